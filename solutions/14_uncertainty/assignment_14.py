# %% [markdown]
# # Assignment 14: Uncertainty
#
# You will build the diagnostics and intervals of [lesson 14](../../course/14_uncertainty.ipynb),
# then use them to say how far a prediction of a car's fuel economy can be trusted.
#
# Replace each `raise NotImplementedError()` with your code, run the cell, then run the checks
# below it. Grading adds hidden checks of the same contract on other inputs.
# [Start here](../../course/00_start_here.ipynb) explains checks, hints and marks.

# %% nbgrader={"grade": false, "grade_id": "setup", "locked": true, "schema_version": 3, "solution": false, "task": false}
import itertools
from collections.abc import Callable

import numpy as np
from scipy import stats

from regression_course import check, data, plots

# %% [markdown]
# ## Exercise 1: `leverage` (3 points)
#
# Return the leverage of every row of `design`, as a 1-D array. `design` is a 2-D array of floats
# with at least as many rows as columns, and no column can be made from the others. Use it as it
# is: if the model has an intercept, the column of ones is already there. Do not call statsmodels.
#
# **Example.** For a column of ones beside x = 0, 1, 2, 5, the mean of x is 2 and its squared
# deviations add up to 14. The last row has leverage 1/4 + 9/14 = 0.893. All four are 0.536, 0.321,
# 0.25 and 0.893, which add up to 2.
#
# **Reread:** [Leverage](../../course/14_uncertainty.ipynb#Leverage)
#
# <details><summary>Hint 1: a nudge</summary>
#
# The shortcut in the example works only for one feature. In the general formula, which part is the
# same for every row?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Find the inverse of $X^\top X$ once. For each row, multiply row by inverse by row to get one
# number. Or build the whole hat matrix and take its diagonal, which uses more memory.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "leverage", "locked": false, "schema_version": 3, "solution": true, "task": false}
def leverage(design: np.ndarray) -> np.ndarray:
    """The diagonal of the hat matrix."""
    ### BEGIN SOLUTION
    solved = np.linalg.solve(design.T @ design, design.T)
    return np.sum(design * solved.T, axis=1)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_leverage", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_leverage(leverage):
    check.forbid("statsmodels")
    check.explain(
        np.linalg.LinAlgError,
        "That matrix has no inverse. Invert XᵀX, not X or XXᵀ, and add no second column of ones.",
    )
    result = leverage(np.array([[1.0, 0.0], [1.0, 1.0], [1.0, 2.0], [1.0, 5.0]]))
    check.that(np.shape(result) != (4, 4), "That is a whole matrix. Return only its diagonal.")
    check.close(
        result,
        expected=np.array([15, 9, 7, 25]) / 28,
        mistakes={
            "Those are the rows' squared lengths. The inverse of XᵀX goes between.": [1, 2, 5, 26],
            "XᵀX has not been inverted.": [4, 50, 156, 834],
            "Those are the sums of the hat matrix's rows. Take its diagonal.": [1, 1, 1, 1],
            "Each is too small by 1/n, which is the share of the column of ones.": (
                np.array([4, 1, 0, 9]) / 14
            ),
        },
    )
    ### BEGIN HIDDEN TESTS
    import statsmodels.api as sm

    rng = check.hidden()
    for rows, columns, ones in [(9, 3, True), (60, 5, True), (12, 2, False), (5, 1, False)]:
        design = rng.normal(1, 2, (rows, columns))
        if ones:
            design[:, 0] = 1
        check.close(
            leverage(design),
            sm.OLS(rng.normal(size=rows), design).fit().get_influence().hat_matrix_diag,
            otherwise="Use the general formula, on the design as given. It may have any number of "
            "columns, with or without ones.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 2: `cooks_distance` (3 points)
#
# Return Cook's distance for every row, as a 1-D array. `residuals` and `leverages` are 1-D arrays
# from one least-squares fit, and `n_weights` is its number of weights, $p + 1$, intercept included.
# Estimate $s^2$ as the SSE divided by (number of rows − `n_weights`). Every leverage is below 1,
# and the residuals are not all zero. Do not call statsmodels.
#
# **Example.** A line through four points leaves residuals 1, −2, 1, 0, so $s^2 = 6/2 = 3$. The
# leverages are 0.7, 0.3, 0.3, 0.7. The first distance is 1/(2 × 3) × 0.7/0.3² = 1.296, and the
# others are 0.408, 0.102 and 0.
#
# **Reread:** [Influence](../../course/14_uncertainty.ipynb#Influence)
#
# <details><summary>Hint 1: a nudge</summary>
#
# One ingredient is a single number for the whole fit. The rest is arithmetic, item by item.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Find $s^2$ first. Make one array for the push, from the residuals, and one for the lever, from
# the leverages. Multiply them. `n_weights` is needed twice.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "cooks_distance", "locked": false, "schema_version": 3, "solution": true, "task": false}
def cooks_distance(residuals: np.ndarray, leverages: np.ndarray, n_weights: int) -> np.ndarray:
    """How far the fit would move if each row were left out."""
    ### BEGIN SOLUTION
    variance = np.sum(residuals**2) / (len(residuals) - n_weights)
    push = residuals**2 / (n_weights * variance)
    return push * leverages / (1 - leverages) ** 2
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_cooks_distance", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_cooks_distance(cooks_distance):
    check.forbid("statsmodels")
    distances = np.array([1.2962963, 0.4081633, 0.1020408, 0.0])
    leverages = np.array([0.7, 0.3, 0.3, 0.7])
    check.close(
        cooks_distance(np.array([1.0, -2.0, 1.0, 0.0]), leverages, 2),
        expected=distances,
        mistakes={
            "Each is twice too large. Divide the SSE by n − n_weights, and divide the result by "
            "n_weights too.": distances * 2,
            "Your s² divides by n − 1. Subtract the number of weights.": distances * 1.5,
            "The factor 1 − h must be squared.": distances * (1 - leverages),
            "The leverage is missing from the numerator.": distances / leverages,
            "That divides by s. The formula has s².": distances * 3**0.5,
            "n_weights already counts the intercept. Do not add 1 to it.": distances / 3,
        },
    )
    ### BEGIN HIDDEN TESTS
    import statsmodels.api as sm

    rng = check.hidden()
    for rows, columns in [(6, 1), (11, 3), (70, 5)]:
        design = np.column_stack([np.ones(rows), rng.normal(size=(rows, columns - 1))])
        fit = sm.OLS(rng.normal(0, 4, rows), design).fit()
        influence = fit.get_influence()
        check.close(
            cooks_distance(fit.resid, influence.hat_matrix_diag, columns),
            influence.cooks_distance[0],
            otherwise="Check both places where the number of weights appears. It is not always 2.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 3: `bootstrap_interval` (4 points)
#
# Return the percentile interval for any statistic, as the pair `(low, high)`. `rows` is a 1-D or
# 2-D array with one observation in each item or row. `statistic` is a function that takes an array
# of that same shape and returns one number.
#
# - Draw `resamples` resamples. Each has as many rows as `rows`, drawn whole and with replacement.
# - Take all your randomness from the generator `rng`, by any of its methods.
# - Call `statistic` once on each resample, and on nothing else.
# - The ends are the `alpha / 2` and `1 - alpha / 2` quantiles of the results, as `np.quantile`
#   finds them by default.
#
# Do not call `scipy.stats.bootstrap`.
#
# **Example.** If five resamples give 30, 10, 50, 20, 40 and `alpha` is 0.5, the ends are the 0.25
# and 0.75 quantiles: `(20, 40)`.
#
# **Reread:** [Bootstrap intervals](../../course/14_uncertainty.ipynb#Bootstrap-intervals)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Draw row numbers, not values. Indexing an array with an array of row numbers keeps each row
# whole, in one dimension or two.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# In a loop, draw n row numbers with `rng.integers`, pick those rows, and add their statistic to a
# list. After the loop, take the two quantiles of the list.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "bootstrap_interval", "locked": false, "schema_version": 3, "solution": true, "task": false}
def bootstrap_interval(
    rows: np.ndarray,
    statistic: Callable[[np.ndarray], float],
    resamples: int,
    alpha: float,
    rng: np.random.Generator,
) -> tuple[float, float]:
    """The (low, high) ends of the percentile interval."""
    ### BEGIN SOLUTION
    n = len(rows)
    results = [statistic(rows[rng.integers(n, size=n)]) for _ in range(resamples)]
    low, high = np.quantile(results, [alpha / 2, 1 - alpha / 2])
    return float(low), float(high)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_bootstrap_interval", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_bootstrap_interval(bootstrap_interval):
    check.forbid("bootstrap")

    def interval_of(statistic, seed):
        return bootstrap_interval(np.arange(8.0), statistic, 5, 0.5, np.random.default_rng(seed))

    def count_distinct(resample):
        return len(np.unique(resample))

    def in_turn(_resample):
        return next(example)

    example = itertools.cycle([30.0, 10.0, 50.0, 20.0, 40.0])
    ends = interval_of(in_turn, 0)
    check.close(
        ends,
        expected=(20, 40),
        mistakes={
            "That cuts alpha off each end. Share it between the two.": (30, 30),
            "np.percentile counts from 0 to 100, and np.quantile from 0 to 1.": (10.1, 10.3),
            "The low end comes first.": (40, 20),
            "Those are the smallest and largest results. Take the quantiles.": (10, 50),
        },
    )
    same_shape = "Each resample must have the same shape as the data."
    check.close(interval_of(len, 1), (8, 8), otherwise=same_shape)
    low, _ = interval_of(count_distinct, 2)
    check.that(low < 8, "No resample repeats a row. Draw with replacement.")
    low, high = interval_of(np.std, 3)
    check.that(low < high, "Every resample is the same. Draw afresh each time round the loop.")
    ### BEGIN HIDDEN TESTS
    from scipy.stats import chisquare, scoreatpercentile

    def watch(rows, results, alpha, rng):
        seen = []

        def statistic(resample):
            seen.append(np.asarray(resample))
            return results[(len(seen) - 1) % len(results)]

        ends = bootstrap_interval(rows, statistic, len(results), alpha, rng)
        check.that(len(seen) == len(results), "Call the statistic exactly once for each resample.")
        check.that(all(resample.shape == rows.shape for resample in seen), same_shape)
        return ends, np.concatenate(seen)

    rng = check.hidden()
    for shape, resamples, alpha in [((7,), 12, 0.3), ((6, 3), 80, 0.05)]:
        rows, results = rng.normal(size=shape), rng.exponential(size=resamples).tolist()
        ends, drawn = watch(rows, results, alpha, rng)
        check.close(
            ends,
            scoreatpercentile(results, [50 * alpha, 100 - 50 * alpha]),
            otherwise="The ends must be the quantiles that np.quantile gives by default.",
        )
    counts = (drawn[:, None] == rows).all(axis=2).sum(axis=0)
    check.that(counts.sum() == len(drawn), "Your resamples mix values from different rows.")
    check.that(
        chisquare(counts).pvalue > 1e-9,
        "Some rows are drawn too seldom, or never. Can you draw both the first and the last?",
    )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_bootstrap_interval_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_bootstrap_interval_edges(bootstrap_interval):
    check.forbid("bootstrap")

    def with_seed(values, seed):
        return bootstrap_interval(values, np.mean, 10, 0.2, np.random.default_rng(seed))

    own = "The same seed gives two different intervals. Draw from rng, not from np.random."
    deaf = "Different seeds give the same interval. Draw from the rng that is passed in."
    values = np.sqrt(np.arange(20.0))
    first = with_seed(values, 1)
    check.arguments_unchanged(bootstrap_interval)
    check.close(with_seed(values, 1), first, otherwise=own)
    check.that(not np.allclose(with_seed(values, 2), first), deaf)
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    values = rng.normal(size=15)
    first = with_seed(values, 3)
    check.close(with_seed(values, 3), first, otherwise=own)
    check.that(not np.allclose(with_seed(values, 4), first), deaf)
    check.close(
        with_seed(np.full(6, values[0]), 5),
        (values[0], values[0]),
        otherwise="When all the values are equal, so are all the resamples, and both ends.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 4: `prediction_interval` (4 points)
#
# Fit `y` to `design` by least squares, and return the prediction interval for each row of
# `new_rows`, with miss rate `alpha`. The result is a pair of 1-D arrays, `(lower, upper)`.
#
# `design` is as in exercise 1, with more rows than columns, and `y` is 1-D. `new_rows` is 2-D, with
# the same columns as `design`. The degrees of freedom, for both $s^2$ and $t$, are the rows of
# `design` minus its columns. `stats.t.ppf(share, degrees_of_freedom)` gives a quantile of the t
# distribution. You may use anything in numpy and scipy, but not statsmodels.
#
# **Example.** For x = 1, 2, 3, 4, 5 and y = 2, 5, 4, 7, 7, the fit is 1.4 + 1.2x and $s^2 = 1.2$.
# At x = 6 the prediction is 8.6 and $h = 1.1$: a new row's $h$ can exceed 1. With `alpha` 0.05,
# $t = 3.182$, and the interval is $8.6 \pm 3.182\sqrt{1.2}\sqrt{2.1}$, from 3.548 to 13.652.
#
# **Reread:** [Confidence against prediction](../../course/14_uncertainty.ipynb#Confidence-against-prediction)
#
# <details><summary>Hint 1: a nudge</summary>
#
# The weights, $s$, $t$ and $X^\top X$ all come from the training data. Only $\hat y$ and $h$
# change from one new row to the next.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Find the weights, the residuals and $s$. For each new row, find the prediction, and find $h$ by
# putting that row on both sides of the training data's inverse. Then step the half-width down and
# up from each prediction.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "prediction_interval", "locked": false, "schema_version": 3, "solution": true, "task": false}
def prediction_interval(
    design: np.ndarray, y: np.ndarray, new_rows: np.ndarray, alpha: float
) -> tuple[np.ndarray, np.ndarray]:
    """The (lower, upper) ends of the least-squares prediction interval for each new row."""
    ### BEGIN SOLUTION
    n, n_weights = design.shape
    gram = design.T @ design
    weights = np.linalg.solve(gram, design.T @ y)
    variance = np.sum((y - design @ weights) ** 2) / (n - n_weights)
    h = np.sum(new_rows * np.linalg.solve(gram, new_rows.T).T, axis=1)
    half_width = stats.t.ppf(1 - alpha / 2, n - n_weights) * np.sqrt(variance * (1 + h))
    predicted = new_rows @ weights
    return predicted - half_width, predicted + half_width
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_prediction_interval", "locked": true, "points": 4, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_prediction_interval(prediction_interval):
    check.forbid("statsmodels")
    check.explain(
        np.linalg.LinAlgError,
        "That matrix has no inverse. XᵀX comes from the training design as given, not new_rows.",
    )

    def within(half_width):
        return [8.6 - half_width], [8.6 + half_width]

    design = np.column_stack([np.ones(5), np.arange(1.0, 6.0)])
    y = np.array([2.0, 5.0, 4.0, 7.0, 7.0])
    check.close(
        prediction_interval(design, y, np.array([[1.0, 6.0]]), 0.05),
        expected=within(5.051976),
        mistakes={
            "That is the confidence interval. Allow for the new row's own error.": within(3.656352),
            "That leaves out h, the uncertainty of the line itself.": within(3.486195),
            "That uses the normal distribution. Use the t distribution.": within(3.111346),
            "That leaves alpha in each tail. Share it between the two.": within(3.735848),
            "Your s² divides by n. Divide by the degrees of freedom.": within(3.913244),
            "That multiplies by s². Take its root.": within(5.534162),
            "The ends are swapped. Is your t negative?": within(-5.051976),
        },
    )
    ### BEGIN HIDDEN TESTS
    import statsmodels.api as sm

    rng = check.hidden()
    for rows, columns, new, alpha in [(9, 3, 4, 0.1), (40, 4, 4, 0.01), (6, 1, 3, 0.5)]:
        both = rng.normal(1, 2, (rows + new, columns))
        if columns > 1:
            both[:, 0] = 1
        design, new_rows = both[:rows], both[rows:]
        y = design @ rng.normal(size=columns) + rng.normal(0, 2, rows)
        forecast = sm.OLS(y, design).fit().get_prediction(new_rows)
        check.close(
            prediction_interval(design, y, new_rows, alpha),
            tuple(forecast.conf_int(obs=True, alpha=alpha).T),
            otherwise="Allow for any alpha and any number of columns, and give each new row its "
            "own h.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 5: `conformal_half_width` (4 points)
#
# `actual` and `predicted` are 1-D arrays for the $m$ calibration rows, and `alpha` lies strictly
# between 0 and 1. Return the half-width $q$, as one number: the absolute miss at rank
# $\lceil (m + 1)(1 - \alpha) \rceil$, where the smallest has rank 1. Equal misses each take a rank
# of their own. If the rank exceeds $m$, return `np.inf`. Leave the arguments unchanged.
#
# No check depends on a rounding error in $(m + 1)(1 - \alpha)$.
#
# **Example.** Residuals 2, −7, 1, −4, 11, 3 give the sorted misses 1, 2, 3, 4, 7, 11. With `alpha`
# 0.4, 7 × 0.6 = 4.2 rounds up to rank 5, so the result is 7. With `alpha` 0.1 the rank is 7, and
# the result is infinite.
#
# **Reread:** [Split conformal intervals](../../course/14_uncertainty.ipynb#Split-conformal-intervals)
#
# <details><summary>Hint 1: a nudge</summary>
#
# The result is one of the misses itself. By default `np.quantile` blends two neighbours, and knows
# nothing of the $m + 1$.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Work out the rank with `np.ceil`, and turn it into an `int`. Deal with a rank that is too large.
# Otherwise sort the absolute residuals and pick one, remembering where Python starts to count.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "conformal_half_width", "locked": false, "schema_version": 3, "solution": true, "task": false}
def conformal_half_width(actual: np.ndarray, predicted: np.ndarray, alpha: float) -> float:
    """The half-width of the split conformal interval, from the calibration rows."""
    ### BEGIN SOLUTION
    rank = int(np.ceil((len(actual) + 1) * (1 - alpha)))
    if rank > len(actual):
        return np.inf
    return float(np.sort(np.abs(actual - predicted))[rank - 1])
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_conformal_half_width", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_conformal_half_width(conformal_half_width):
    check.explain(IndexError, "Ranks count from 1. An index counts from 0, and must be an int.")
    check.close(
        conformal_half_width(np.array([22.0, 13, 21, 16, 31, 23]), np.full(6, 20.0), 0.4),
        expected=7.0,
        mistakes={
            "That is one rank too high. Ranks count from 1, but Python counts from 0.": 11.0,
            "That is one rank too low. Use m + 1, not m, and round up.": 4.0,
            "Either the residuals kept their signs, or you used alpha for 1 − alpha.": 3.0,
            "That is the width of the whole interval. Return half of it.": 14.0,
        },
        otherwise="Return one of the sorted misses itself, not a blend of two.",
    )
    ### BEGIN HIDDEN TESTS
    from fractions import Fraction

    rng = check.hidden()
    for size, percent in [(12, 30), (40, 10), (57, 20), (250, 5), (30, 85)]:
        actual, predicted = rng.normal(5, 3, (2, size))
        misses = abs(actual - predicted)
        promised = Fraction(100 - percent, 100)
        enough = [q for q in misses if Fraction(int((misses <= q).sum()), size + 1) >= promised]
        check.close(
            conformal_half_width(actual, predicted, percent / 100),
            min(enough),
            otherwise="Sort the absolute misses, and pick the one at the prompt's rank.",
        )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_conformal_half_width_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_conformal_half_width_edges(conformal_half_width):
    too_few = "When the rank exceeds the number of rows, and only then, return infinity."
    check.explain(IndexError, too_few)
    check.explain(ValueError, too_few)
    actual, predicted = np.array([22.0, 13, 21, 16, 31, 23]), np.full(6, 20.0)
    check.close(conformal_half_width(actual, predicted, 0.1), np.inf, otherwise=too_few)
    check.close(conformal_half_width(actual, predicted, 0.2), 11.0, otherwise=too_few)
    check.arguments_unchanged(conformal_half_width)
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    actual, predicted = rng.normal(size=(2, 7))
    check.close(
        conformal_half_width(actual, predicted, 0.5),
        np.median(abs(actual - predicted)),
        otherwise="Rounding up leaves a whole number as it is.",
    )
    check.close(conformal_half_width(actual, predicted, 0.12), np.inf, otherwise=too_few)
    check.close(
        conformal_half_width(np.array([5, -2, 2, 9, 2, -2, 6]), np.zeros(7), 0.45),
        5,
        otherwise="Equal misses each take a rank of their own.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 6: `coverage` (2 points)
#
# Return the share of the `actual` values that lie inside their own intervals, as one number from 0
# to 1. `actual`, `lower` and `upper` are 1-D arrays of the same length. A value exactly on an end
# is inside. Ends may be infinite.
#
# **Example.** Take the values 1, 5, 9, 4, 7 and the intervals 0 to 2, 6 to 8, 3 to 8, 3 to 6 and
# 5 to 9. The first, fourth and fifth are inside, so the result is 0.6.
#
# **Reread:** [Measuring coverage](../../course/14_uncertainty.ipynb#Measuring-coverage)
#
# <details><summary>Hint 1: a nudge</summary>
#
# In arithmetic, True counts as 1 and False as 0.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Compare the values with each end. Join the two comparisons with `&`, each in its own parentheses,
# and average the result.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "coverage", "locked": false, "schema_version": 3, "solution": true, "task": false}
def coverage(actual: np.ndarray, lower: np.ndarray, upper: np.ndarray) -> float:
    """The share of the values that fall inside their intervals."""
    ### BEGIN SOLUTION
    inside = (lower <= actual) & (actual <= upper)
    return float(inside.mean())
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_coverage", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_coverage(coverage):
    check.explain(ValueError, "Arrays cannot use `and` or a chained comparison. Join them with &.")
    check.close(
        coverage(
            np.array([1.0, 5, 9, 4, 7]), np.array([0.0, 6, 3, 3, 5]), np.array([2.0, 8, 8, 6, 9])
        ),
        expected=0.6,
        mistakes={
            "That is a count. Return a share of all the values.": 3,
            "That is a percentage. Return a share from 0 to 1.": 60,
            "That is the share outside the intervals.": 0.4,
            "That looks at only one end of each interval.": 0.8,
            "A value must pass both comparisons, not just either one.": 1.0,
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for size in [1, 13, 200]:
        actual, centres = rng.normal(size=(2, size))
        reach = rng.uniform(0.5, 2, size)
        check.close(
            coverage(actual, centres - reach, centres + reach),
            np.count_nonzero(abs(actual - centres) < reach) / size,
        )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_coverage_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_coverage_edges(coverage):
    on_an_end = "A value exactly on either end of its interval is inside."
    check.close(
        coverage(np.array([1.0, 3.0]), np.array([1.0, 1.0]), np.array([3.0, 3.0])),
        expected=1.0,
        otherwise=on_an_end,
    )
    ### BEGIN HIDDEN TESTS
    import pandas as pd

    rng = check.hidden()
    actual, lower = rng.integers(0, 5, (2, 60))
    expected = pd.Series(actual).between(lower, lower + 2).mean()
    check.close(coverage(actual, lower, lower + 2), expected, otherwise=on_an_end)
    endless = np.full(60, np.inf)
    check.close(coverage(actual, -endless, endless), 1, otherwise="Ends may be infinite.")
    ### END HIDDEN TESTS


# %% [markdown]
# ## Your functions on real data
#
# The cell fits fuel economy to weight for 150 of the cars built up to 1979, and calibrates on 80
# more. It tries 90% intervals on the remaining cars of those years, and then on the cars of 1980
# to 1982. It carries no points.

# %% nbgrader={"grade": false, "grade_id": "real_data", "locked": true, "schema_version": 3, "solution": false, "task": false}
import statsmodels.api as sm

with check.finished_answers():
    cars = data.load("cars")
    tonnes, mpg = cars["weight"].to_numpy() / 2204.6, cars["mpg"].to_numpy()
    design, rng = sm.add_constant(tonnes), np.random.default_rng(0)
    early, late = np.flatnonzero(cars["year"] < 80), np.flatnonzero(cars["year"] >= 80)
    train, calibration, test = np.split(rng.permutation(early), [150, 230])
    fit = sm.OLS(mpg[train], design[train]).fit()
    predicted, influence = fit.predict(design), fit.get_influence()

    h = np.asarray(leverage(design[train]))
    pairs = np.column_stack([tonnes, mpg])[train]
    slopes = bootstrap_interval(pairs, lambda rows: np.polyfit(*rows.T, 1)[0], 500, 0.1, rng)
    lower, upper = map(np.asarray, prediction_interval(design[train], mpg[train], design, 0.1))
    ends = fit.get_prediction(design).conf_int(obs=True, alpha=0.1)
    print(f"{'':26} yours  statsmodels")
    for name, yours, library in [
        ("largest leverage", max(h), max(influence.hat_matrix_diag)),
        ("largest Cook's", max(cooks_distance(fit.resid, h, 2)), max(influence.cooks_distance[0])),
        ("first car, lower end", lower[0], ends[0, 0]),
        ("first car, upper end", upper[0], ends[0, 1]),
        ("slope, low end", slopes[0], fit.conf_int(0.1)[1, 0]),
        ("slope, high end", slopes[1], fit.conf_int(0.1)[1, 1]),
    ]:
        print(f"{name:24} {yours:7.3f} {library:12.3f}")
    print("statsmodels finds the slope's interval by a formula, so those two rows will differ.\n")

    q = conformal_half_width(mpg[calibration], predicted[calibration], 0.1)
    ax = plots.axes("Weight (tonnes)", "Fuel economy (miles per gallon)")
    order = np.argsort(tonnes)
    band = tonnes[order], predicted[order] - q, predicted[order] + q
    ax.fill_between(*band, color=plots.SKY, alpha=0.35, lw=0, label=f"your band, ±{q:.1f}")
    for name, rows, colour, marker in [
        ("test cars to 1979", test, plots.ORANGE, "o"),
        ("cars of 1980 to 1982", late, plots.BLACK, "^"),
    ]:
        by_formula = coverage(mpg[rows], lower[rows], upper[rows])
        conformal = coverage(mpg[rows], predicted[rows] - q, predicted[rows] + q)
        print(f"{len(rows)} {name}: the formula covers {by_formula:.0%}, conformal {conformal:.0%}")
        plots.points(ax, tonnes[rows], mpg[rows], color=colour, marker=marker, alpha=1, label=name)
    plots.show(ax, alt="The band holds most early cars, but most later cars lie above it.")

# %% [markdown]
# ## Written question (3 points)
#
# Use the results above. In four or five sentences: with another seed, the conformal band might
# cover only 84% of the early test cars. Would that contradict the guarantee? Why does the band do
# so badly on the later cars? A colleague suggests calibrating on ten times as many cars from the
# 1970s. Would that help, and what would you do?

# %% [markdown] nbgrader={"grade": true, "grade_id": "written_later_cars", "locked": false, "points": 3, "schema_version": 3, "solution": true, "task": false}
# === BEGIN SOLUTION ===
#
# It would be no contradiction: the guarantee is about the average over many splits, and one split
# with fewer than a hundred calibration cars and test cars can be several points off. The later
# cars go further on a gallon than earlier cars of the same weight, so their misses are larger and
# are not exchangeable with the calibration misses. More cars from the 1970s would only pin down
# the half-width that suits the 1970s. I would calibrate on recent cars, ideally after refitting
# with the year as a feature, and keep measuring the coverage.
#
# === BEGIN MARK SCHEME ===
#
# - 1 point: no, because the guarantee is an average and one split varies by chance.
# - 1 point: the later cars differ from the calibration cars (shift, or not exchangeable).
# - 1 point: more old cars would not help; calibrate on cars like those to be predicted.
#
# === END MARK SCHEME ===
#
# === END SOLUTION ===
