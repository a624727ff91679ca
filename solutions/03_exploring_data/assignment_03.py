# %% [markdown]
# # Assignment 3: Exploring data
#
# You will build the tools of [lesson 3](../../course/03_exploring_data.ipynb), then turn them on
# the Ames house sales, a table too wide to check by eye.
#
# Replace each `raise NotImplementedError()` with your code, run the cell, then run the checks
# below it. Grading adds hidden checks of the same contract on other inputs.
# [Start here](../../course/00_start_here.ipynb) explains checks, hints and marks.

# %% nbgrader={"grade": false, "grade_id": "setup", "locked": true, "schema_version": 3, "solution": false, "task": false}
import numpy as np
import pandas as pd

from regression_course import check, data, plots

# %% [markdown]
# ## Exercise 1: `missing_counts` (2 points)
#
# Return a dict that maps the name of each column with gaps to its number of missing values. Leave
# out the columns that have none, so a complete frame gives an empty dict. Columns may hold numbers
# or text. Missing means what pandas means by it, `NaN` or `None`: a 0 is a value.
#
# **Example.**
#
# | species | weight | length |
# |---|---:|---:|
# | Pike | NaN | 40 |
# | None | 0 | 19 |
# | Bream | NaN | 30 |
# | Perch | NaN | 22 |
#
# gives `{"species": 1, "weight": 3}`.
#
# **Reread:** [First questions for any table](../../course/03_exploring_data.ipynb#First-questions-for-any-table)
#
# <details><summary>Hint 1: a nudge</summary>
#
# When you add up True and False values, each True counts as 1.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Start an empty dict and go through the column names. Mark each column's missing values as the
# lesson did, count the marks, and store the count if it is above zero.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "missing_counts", "locked": false, "schema_version": 3, "solution": true, "task": false}
def missing_counts(frame: pd.DataFrame) -> dict[str, int]:
    """The number of missing values in each column that has any."""
    ### BEGIN SOLUTION
    counts = frame.isna().sum()
    return counts[counts > 0].to_dict()
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_missing_counts", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_missing_counts(missing_counts):
    frame = pd.DataFrame(
        {
            "species": ["Pike", None, "Bream", "Perch"],
            "weight": [np.nan, 0, np.nan, np.nan],
            "length": [40, 19, 30, 22],
        }
    )
    check.close(
        missing_counts(frame),
        expected={"species": 1, "weight": 3},
        mistakes={
            "Leave out the columns that have no gaps.": {"species": 1, "weight": 3, "length": 0},
            "Those count the values that are present.": {"species": 3, "weight": 1, "length": 4},
            "A 0 may be an error, but it is not a missing value.": {"species": 1, "weight": 4},
            "The gap in the text column is not counted.": {"weight": 3},
            "No gap was found. NaN does not equal itself, so == cannot find it.": {},
            "Those are shares of the rows. Return counts.": {"species": 0.25, "weight": 0.75},
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for gaps in [{"b": 1, "d": 12, "e": 5}, {}, {"a": 7, "c": 2}]:
        columns = {name: rng.integers(0, 3, 12).tolist() for name in "abcd"} | {"e": ["x"] * 12}
        for name, count in gaps.items():
            for row in rng.choice(12, count, replace=False):
                columns[name][row] = None if name == "e" else np.nan
        check.close(missing_counts(pd.DataFrame(columns)), gaps)
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 2: `iqr_outliers` (4 points)
#
# Return a list of the index labels of the values that lie beyond the fences, in the order in which
# they appear in the Series. The fences stand `multiplier` IQRs below $Q_1$ and above $Q_3$.
#
# - Take the quartiles as the lesson does, which is the default of both pandas and numpy.
# - A value exactly on a fence is not an outlier. With no outliers, return an empty list.
# - Missing values play no part in the quartiles, and are never outliers.
# - The index may hold any distinct labels.
#
# Do not call matplotlib's `boxplot_stats` or `boxplot`.
#
# **Example.** The values 30, 10, 12, 1, 14, 11, 13, 15, 20 have the labels 0 to 8. Their quartiles
# are 11 and 15, so the fences are 5 and 21. The result is `[0, 3]`: the labels of 30 and 1.
#
# **Reread:** [Outliers and the IQR rule](../../course/03_exploring_data.ipynb#Outliers-and-the-IQR-rule)
#
# <details><summary>Hint 1: a nudge</summary>
#
# A Series' own methods skip missing values; most of numpy's functions do not. Filtering a Series
# keeps its labels.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Find the two quartiles, then the two fences. Mark the values that are below one fence or above
# the other, keep those, and make a list of their index.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "iqr_outliers", "locked": false, "schema_version": 3, "solution": true, "task": false}
def iqr_outliers(values: pd.Series, multiplier: float = 1.5) -> list:
    """The index labels of the values beyond the fences."""
    ### BEGIN SOLUTION
    lower, upper = values.quantile([0.25, 0.75])
    reach = multiplier * (upper - lower)
    beyond = (values < lower - reach) | (values > upper + reach)
    return list(values.index[beyond])
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_iqr_outliers", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_iqr_outliers(iqr_outliers):
    check.forbid("boxplot_stats", "boxplot")
    values = pd.Series([30.0, 10.0, 12.0, 1.0, 14.0, 11.0, 13.0, 15.0, 20.0])
    check.close(
        iqr_outliers(values),
        expected=[0, 3],
        mistakes={
            "Those are the outlying values. Return their index labels.": [30, 1],
            "That misses the low outlier. There is a fence on each side.": [0],
            "The fences stand too close. Measure from the quartiles, not the median.": [0, 3, 8],
            "Keep the labels in the order in which they appear in the Series.": [3, 0],
            "That is True or False for each value. Return the labels.": values.isin([30, 1]).values,
        },
    )
    check.close(
        iqr_outliers(values, 3),
        expected=[0],
        mistakes={"Use the multiplier that is passed in, not always 1.5.": [0, 3]},
    )
    ### BEGIN HIDDEN TESTS
    from matplotlib.cbook import boxplot_stats

    rng = check.hidden()
    for size, multiplier in [(40, 1.5), (200, 0.5), (75, 2.5), *[(10, 0.3), (12, 0.2)] * 5]:
        values = rng.normal(0, 20) + rng.standard_t(2, size)
        fliers = boxplot_stats(values, whis=multiplier)[0]["fliers"]
        check.that(
            list(iqr_outliers(pd.Series(values), multiplier))
            == list(np.flatnonzero(np.isin(values, fliers))),
            "The wrong values are flagged. Check both fences, and use the default quartiles.",
        )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_iqr_outliers_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_iqr_outliers_edges(iqr_outliers):
    check.forbid("boxplot_stats", "boxplot")
    check.close(
        iqr_outliers(pd.Series([-2, 4, 4, 4, 6, 8, 8, 8, 14])),
        expected=[],
        mistakes={"A value exactly on a fence is not an outlier.": [0, 8]},
    )
    check.close(
        iqr_outliers(pd.Series([2, 4, np.nan, 5, 7, 20])),
        expected=[5],
        mistakes={
            "One missing value has made the quartiles NaN. Leave it out of them.": [],
            "A missing value is not an outlier.": [2, 5],
            "Dropping the missing value has shifted the positions. Return index labels.": [4],
        },
    )
    check.close(
        iqr_outliers(pd.Series([2, 4, 5, 7, 20], index=list("abcde"))),
        expected=["e"],
        mistakes={"That is a position. Return the label from the index.": [4]},
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    labels = rng.permutation(100)[:13]
    values = pd.Series([99, np.nan, -30, 10, 10, 20, 20, 15, 15, 35, -5, 15, 15], index=labels)
    check.close(
        iqr_outliers(values),
        [labels[0], labels[2]],
        otherwise="Check an index that is out of order, missing values, and values on a fence.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 3: `correlation_matrix` (4 points)
#
# `features` is a 2-D array with $n$ rows and $p$ columns, and may hold integers. Return the
# $p \times p$ array whose entry in row $j$ and column $k$ is the correlation of columns $j$ and
# $k$. No value is missing and no column is constant. There may be just one column, or more columns
# than rows. Leave `features` unchanged.
#
# Use the formula from the lesson. Do not call `corr`, `corrwith`, `corrcoef`, `cov` or `pearsonr`.
#
# **Example.** The columns 1, 2, 3 and 9, 1, 5 have deviations −1, 0, 1 and 4, −4, 0. The products
# add up to −4 and the squares to 2 and 32, so $r = -4/\sqrt{64}$. The result is
# `[[1, -0.5], [-0.5, 1]]`.
#
# **Reread:** [Correlation](../../course/03_exploring_data.ipynb#Correlation)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Two loops over the columns will do. For a shorter way, recall from lesson 2 that $X^\top X$ holds
# the sum of products for every pair of columns. `axis=0` makes a mean or a sum work column by
# column.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Subtract from each column its own mean. Divide each column of deviations by the root of its own
# sum of squares. Each correlation is now the sum of products of two of these columns.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "correlation_matrix", "locked": false, "schema_version": 3, "solution": true, "task": false}
def correlation_matrix(features: np.ndarray) -> np.ndarray:
    """The correlation of every pair of columns."""
    ### BEGIN SOLUTION
    deviations = features - features.mean(axis=0)
    scaled = deviations / np.sqrt(np.sum(deviations**2, axis=0))
    return scaled.T @ scaled
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_correlation_matrix", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_correlation_matrix(correlation_matrix):
    check.forbid("corr", "corrwith", "corrcoef", "cov", "pearsonr")
    features = np.array([[1.0, 9.0], [2.0, 1.0], [3.0, 5.0]])
    expected = np.array([[1, -0.5], [-0.5, 1]])
    result = correlation_matrix(features)
    check.that(np.shape(result) != (3, 3), "That compares the rows. Compare the columns.")
    check.close(
        result,
        expected,
        mistakes={
            "Those are the sums of products. Divide to cancel the units.": [[2, -4], [-4, 32]],
            "Subtract each column's mean before you multiply.": [[1, 0.671764], [0.671764, 1]],
            "That subtracts the mean of the whole table. Each column has its own.": (
                [[1, -0.583807], [-0.583807, 1]]
            ),
            "The denominator needs square roots.": [[0.5, -0.0625], [-0.0625, 0.03125]],
            "One step divides by n − 1 and another by n. Use one divisor, or none.": 1.5 * expected,
            "One step divides by n and another by n − 1. Use one divisor, or none.": expected / 1.5,
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for rows, columns in [(8, 3), (60, 5), (4, 4)]:
        features = rng.normal(3, 2, (rows, columns)) @ rng.normal(size=(columns, columns))
        check.close(correlation_matrix(features), np.corrcoef(features, rowvar=False))
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_correlation_matrix_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_correlation_matrix_edges(correlation_matrix):
    check.forbid("corr", "corrwith", "corrcoef", "cov", "pearsonr")
    check.close(correlation_matrix(np.array([[1.0], [2.0], [6.0]])), expected=np.array([[1.0]]))
    check.arguments_unchanged(correlation_matrix)
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for shape in [(9, 3), (3, 5)]:
        features = rng.permutation(60)[: shape[0] * shape[1]].reshape(shape)
        check.close(
            correlation_matrix(features),
            np.corrcoef(features, rowvar=False),
            otherwise="Check integer inputs: an integer array drops any fractions stored in it.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 4: `collinear_pairs` (4 points)
#
# `correlations` is a correlation matrix as a frame, with the same names in the same order on its
# rows and its columns. Return a list of `(first, second, r)` tuples, one for each pair of different
# columns whose correlation is at least `threshold` in size, whether positive or negative.
#
# - List each pair once. `first` is the name that comes earlier in the frame, and `r` keeps its sign.
# - Put the strongest pair first, again ignoring signs. Pairs that tie may come in any order.
# - With no such pairs, return an empty list.
#
# **Example.** With a threshold of 0.8,
#
# | | width | length | speed |
# |---|---:|---:|---:|
# | **width** | 1 | 0.85 | −0.7 |
# | **length** | 0.85 | 1 | −0.9 |
# | **speed** | −0.7 | −0.9 | 1 |
#
# gives `[("length", "speed", -0.9), ("width", "length", 0.85)]`.
#
# **Reread:** [Correlation](../../course/03_exploring_data.ipynb#Correlation)
#
# <details><summary>Hint 1: a nudge</summary>
#
# The matrix says everything twice, and its diagonal says nothing. Which entries are left?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# For each name, go through the names after it and look up the pair with `.loc`. Collect the pairs
# that are strong enough. Python's `sorted` takes a `key`, a function that gives the number to sort
# each item by, and `reverse=True` puts the largest first.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "collinear_pairs", "locked": false, "schema_version": 3, "solution": true, "task": false}
def collinear_pairs(correlations: pd.DataFrame, threshold: float) -> list[tuple[str, str, float]]:
    """The pairs of columns correlated at least as strongly as `threshold`, strongest first."""
    ### BEGIN SOLUTION
    names, pairs = list(correlations.columns), []
    for position, first in enumerate(names):
        for second in names[position + 1 :]:
            r = float(correlations.loc[first, second])
            if abs(r) >= threshold:
                pairs.append((first, second, r))
    return sorted(pairs, key=lambda pair: abs(pair[2]), reverse=True)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_collinear_pairs", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_collinear_pairs(collinear_pairs):
    names = ["width", "length", "speed"]
    table = pd.DataFrame([[1, 0.85, -0.7], [0.85, 1, -0.9], [-0.7, -0.9, 1]], names, names)
    strongest, second = ("length", "speed", -0.9), ("width", "length", 0.85)
    pairs = collinear_pairs(table, 0.8)
    check.that(all(pair[0] != pair[1] for pair in pairs), "A column is paired with itself.")
    check.that(len(pairs) != 4, "Each pair appears twice. List it once.")
    check.close(
        pairs,
        expected=[strongest, second],
        mistakes={
            "A strong negative correlation counts too. Compare its size.": [second],
            "Put the strongest pair first, ignoring signs.": [second, strongest],
            "Each r should keep its sign.": [("length", "speed", 0.9), second],
            "Within a pair, follow the frame's order of names, not the alphabet's.": (
                [strongest, ("length", "width", 0.85)]
            ),
            "Within a pair, the name that is earlier in the frame comes first.": (
                [("speed", "length", -0.9), ("length", "width", 0.85)]
            ),
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for size, threshold in [(4, 0.2), (7, 0.55), (6, 0.3)]:
        names = rng.permutation(list("abcdefgh"))[:size].tolist()
        matrix = np.corrcoef(rng.normal(size=(size, 5)))
        rows, columns = np.nonzero(np.triu(np.abs(matrix) > threshold, k=1))
        order = np.argsort(-np.abs(matrix[rows, columns]))
        check.close(
            collinear_pairs(pd.DataFrame(matrix, names, names), threshold),
            [(names[j], names[k], matrix[j, k]) for j, k in zip(rows[order], columns[order])],
            otherwise="Check the order of the pairs and of their names, and do not round r.",
        )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_collinear_pairs_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_collinear_pairs_edges(collinear_pairs):
    table = pd.DataFrame([[1, 0.75], [0.75, 1]], ["a", "b"], ["a", "b"])
    check.close(collinear_pairs(table, 0.9), expected=[])
    check.close(
        collinear_pairs(table, 0.75),
        expected=[("a", "b", 0.75)],
        mistakes={"A correlation equal to the threshold counts.": []},
    )
    ### BEGIN HIDDEN TESTS
    check.hidden()
    names = ["feet", "metres"]
    check.close(
        collinear_pairs(pd.DataFrame(np.ones((2, 2)), names, names), 0.9),
        [("feet", "metres", 1.0)],
        mistakes={"Two different columns can have r = 1. Skip the diagonal by position.": []},
    )
    names = ["a", "b", "c"]
    table = pd.DataFrame([[1, 0.5, 0.5], [0.5, 1, 0], [0.5, 0, 1]], names, names)
    check.that(len(collinear_pairs(table, 0.4)) == 2, "Two pairs with the same r both count.")
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 5: `one_hot_encode` (3 points)
#
# `values` is a list of at least one string, and `categories` is a list of distinct strings. Return
# a 2-D array of 0s and 1s, with a row for each value and a column for each category, in the order
# given. A category that never occurs still gets its column, and a value that is not among the
# categories gets a row of zeros. That way, new data always gets the columns that the model was
# fitted to.
#
# Do not call `get_dummies` or scikit-learn.
#
# **Example.** The values Perch, Pike, Bream, Pike with the categories Pike, Bream, Perch give
# `[[0, 0, 1], [1, 0, 0], [0, 1, 0], [1, 0, 0]]`.
#
# **Reread:** [Turning categories into numbers](../../course/03_exploring_data.ipynb#Turning-categories-into-numbers)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Each entry answers one question: is this row's value this column's category?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Start with an array of zeros of the right shape. Go through the values, and for each one that is
# among the categories, set one entry of its row to 1.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "one_hot_encode", "locked": false, "schema_version": 3, "solution": true, "task": false}
def one_hot_encode(values: list[str], categories: list[str]) -> np.ndarray:
    """A row for each value, with a 1 in its category's column."""
    ### BEGIN SOLUTION
    return np.array([[int(value == category) for category in categories] for value in values])
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_one_hot_encode", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_one_hot_encode(one_hot_encode):
    check.forbid("get_dummies", "sklearn")
    expected = np.array([[0, 0, 1], [1, 0, 0], [0, 1, 0], [1, 0, 0]])
    check.close(
        one_hot_encode(["Perch", "Pike", "Bream", "Pike"], ["Pike", "Bream", "Perch"]),
        expected,
        mistakes={
            "The columns are in alphabetical order. Keep the order given.": expected[:, [1, 2, 0]],
            "The columns follow the values. Take them from the categories.": expected[:, [2, 0, 1]],
            "That is an ordinal encoding. Give each category its own column.": [2, 0, 1, 0],
            "The first category has lost its column. Keep them all.": expected[:, 1:],
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for count, size in [(2, 9), (6, 40), (4, 4)]:
        categories = rng.permutation(["ash", "birch", "elm", "fir", "oak", "yew"])[:count]
        positions = rng.permutation(np.arange(size) % count)
        check.close(
            one_hot_encode(categories[positions].tolist(), categories.tolist()),
            np.eye(count)[positions],
        )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_one_hot_encode_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_one_hot_encode_edges(one_hot_encode):
    check.forbid("get_dummies", "sklearn")
    for error in [ValueError, KeyError]:
        check.explain(error, "A value that is not among the categories gets a row of zeros.")
    check.close(
        one_hot_encode(["Eel", "Pike"], ["Pike", "Bream", "Perch"]),
        expected=np.array([[0, 0, 0], [1, 0, 0]]),
        otherwise="A value that is not among the categories gets a row of zeros.",
    )
    ### BEGIN HIDDEN TESTS
    check.hidden()
    check.close(one_hot_encode(["oak"], ["oak"]), np.ones((1, 1)))
    check.close(
        one_hot_encode(["red oak", "elm", "oak"], ["oak", "red oak"]),
        np.array([[0, 1], [0, 0], [1, 0]]),
        otherwise="A value matches a category only if the whole name is the same.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 6: `binary_encode` (4 points)
#
# The arguments are as in exercise 5. Number the categories 1, 2, 3, ... in the order given, and
# give the number 0 to any value that is not among them. Return a 2-D array of 0s and 1s with a row
# for each value: its number in base two, with the units digit last.
#
# Use the fewest columns that can hold the number of the last category, whether or not that
# category occurs. So 3 categories need two columns, and 4 need three.
#
# **Example.** With the categories Pike, Bream, Perch, Smelt, Roach, the values Smelt, Pike, Roach,
# Perch have the numbers 4, 1, 5, 3. The result is `[[1, 0, 0], [0, 0, 1], [1, 0, 1], [0, 1, 1]]`.
#
# **Reread:** [Turning categories into numbers](../../course/03_exploring_data.ipynb#Turning-categories-into-numbers)
#
# <details><summary>Hint 1: a nudge</summary>
#
# A number's last binary digit is its remainder on division by 2 (`% 2`). Halving it and dropping
# the fraction (`// 2`) removes that digit.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Find the width first: count how many halvings bring the number of categories down to 0. Then find
# each value's number, and fill its row from right to left, taking off one digit at a time.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "binary_encode", "locked": false, "schema_version": 3, "solution": true, "task": false}
def binary_encode(values: list[str], categories: list[str]) -> np.ndarray:
    """A row for each value, holding the binary digits of its category's number."""
    ### BEGIN SOLUTION
    number_of = {category: number for number, category in enumerate(categories, start=1)}
    numbers = np.array([number_of.get(value, 0) for value in values])
    place_values = 2 ** np.arange(len(categories).bit_length())[::-1]
    return numbers[:, None] // place_values % 2
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_binary_encode", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_binary_encode(binary_encode):
    categories = ["Pike", "Bream", "Perch", "Smelt", "Roach"]
    expected = np.array([[1, 0, 0], [0, 0, 1], [1, 0, 1], [0, 1, 1]])
    check.close(
        binary_encode(["Smelt", "Pike", "Roach", "Perch"], categories),
        expected,
        mistakes={
            "The digits are backwards. The units digit comes last.": expected[:, ::-1],
            "The numbering starts at 0. Start at 1, and keep 0 for unknown values.": (
                [[0, 1, 1], [0, 0, 0], [1, 0, 0], [0, 1, 0]]
            ),
            "The categories are numbered alphabetically. Keep the order given.": (
                [[1, 0, 1], [0, 1, 1], [1, 0, 0], [0, 1, 0]]
            ),
            "Those are the categories' numbers. Now write each in base two.": [4, 1, 5, 3],
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for count, width in [(3, 2), (7, 3), (12, 4), (41, 6)]:
        categories = [f"kind {number}" for number in rng.permutation(count)]
        numbers = np.append(rng.integers(1, count + 1, 15), count).astype(np.uint8)
        check.close(
            binary_encode([categories[number - 1] for number in numbers], categories),
            np.unpackbits(numbers[:, None], axis=1)[:, -width:],
        )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_binary_encode_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_binary_encode_edges(binary_encode):
    for error in [ValueError, KeyError]:
        check.explain(error, "Check a value that is not a category, and the width for 4 of them.")
    check.close(
        binary_encode(["Pike", "Eel"], ["Pike", "Bream", "Perch", "Smelt"]),
        expected=np.array([[0, 0, 1], [0, 0, 0]]),
        mistakes={
            "Four categories need three columns, since 4 is written 1, 0, 0.": [[0, 1], [0, 0]],
            "The width depends on the categories, not on the values that occur.": [[1], [0]],
        },
        otherwise="A value that is not among the categories gets the number 0.",
    )
    ### BEGIN HIDDEN TESTS
    check.hidden()
    for count, width in [(1, 1), (2, 2), (16, 5), (256, 9)]:
        categories = [f"kind {number}" for number in range(count)]
        expected = np.zeros((2, width))
        expected[1, 0] = 1
        check.close(binary_encode(["other", categories[-1]], categories), expected)
    ### END HIDDEN TESTS


# %% [markdown]
# ## Your functions on real data
#
# Lesson 2 used three of the 80 columns in the Ames sales. This cell looks through the others with
# your functions, and sets the libraries' results beside yours. It carries no points.

# %% nbgrader={"grade": false, "grade_id": "real_data", "locked": true, "schema_version": 3, "solution": false, "task": false}
from matplotlib.cbook import boxplot_stats

with check.finished_answers():
    sales = data.load("ames")
    gaps = missing_counts(sales)
    print(f"Columns with gaps: {len(gaps)} (pandas: {sales.isna().any().sum()})")
    print(f"PoolQC, the quality of the pool, is missing for {gaps['PoolQC']} houses.")
    print(f"PoolArea is 0 for {(sales['PoolArea'] == 0).sum()} houses.")

    area, price = sales["GrLivArea"], sales["SalePrice"] / 1000
    flagged = iqr_outliers(price)
    print(
        f"\nFlagged prices: {len(flagged)} (matplotlib: {len(boxplot_stats(price)[0]['fliers'])})"
    )

    numeric = sales.select_dtypes("number").dropna(axis="columns")
    table = pd.DataFrame(correlation_matrix(numeric.to_numpy()), numeric.columns, numeric.columns)
    print("\nStrongest correlations among the columns with no gaps:")
    for first, second, r in collinear_pairs(table, 0.7):
        print(f"  {first} with {second}: {r:.3f} (pandas: {sales[first].corr(sales[second]):.3f})")

    places = sales["Neighborhood"].tolist()
    known = sorted(set(places))
    one_hot, binary = one_hot_encode(places, known), binary_encode(places, known)
    print(f"\nNeighbourhoods: {np.shape(one_hot)[1]} columns one-hot, {np.shape(binary)[1]} binary")
    print("One-hot agrees with pandas:", np.array_equal(one_hot, pd.get_dummies(places)))

    ax = plots.axes("Living area (square feet)", "Sale price (thousand dollars)")
    plots.points(ax, area, price, s=14, alpha=0.5)
    plots.points(ax, area[flagged], price[flagged], color=plots.RED, label="flagged by your rule")
    plots.show(ax, alt="The dearest houses are flagged. Three huge, cheap houses are not.")

# %% [markdown]
# ## Written question (3 points)
#
# A colleague proposes to clean this table by deleting every sale whose price is flagged, and every
# row with a missing value. Use the results above to reply in four to six sentences. What would
# each deletion do? Which sales in the picture deserve a closer look, and why does the rule miss
# them?

# %% [markdown] nbgrader={"grade": true, "grade_id": "written_cleaning", "locked": false, "points": 3, "schema_version": 3, "solution": true, "task": false}
# === BEGIN SOLUTION ===
#
# The 137 flagged sales are the upper tail of a skewed column: mostly large houses at prices that
# suit their size, with no sign of error. Deleting them cuts on the target, and would teach a model
# that large houses are cheaper than they are. PoolQC is missing for 2,917 houses, exactly as many
# as have no pool, so its gaps mean "no pool", and deleting rows with gaps would leave at most 13
# sales. The sales to look into are the three houses of over 4,500 square feet that sold for under
# 200,000 dollars. Their prices are ordinary for Ames and odd only for their size, which a rule that
# sees one column cannot notice.
#
# === BEGIN MARK SCHEME ===
#
# - 1 point: the flagged prices are plausible, or deleting them would distort the model.
# - 1 point: the gaps in PoolQC mean that there is no pool, or deleting would lose almost every row.
# - 1 point: the huge, cheap houses, missed because the rule looks at price alone.
#
# === END MARK SCHEME ===
#
# === END SOLUTION ===
