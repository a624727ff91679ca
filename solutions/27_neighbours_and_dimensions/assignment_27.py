# %% [markdown]
# # Assignment 27: Neighbours and dimensions
#
# You will write the methods of [lesson 27](../../course/27_neighbours_and_dimensions.ipynb), then
# mend two of a colleague's analyses. The last exercise could come from any earlier lesson.
#
# In exercises 1 to 4, replace `raise NotImplementedError()` with your code. In the others, replace
# the `...` with your answer, and keep your working in the same cell: there you may use any library,
# and any name from the cells that you were given. Run each cell, then the checks below it. For a
# function, grading adds hidden checks on other inputs. For a value or a choice, the visible check
# looks only at its form and for some known slips, so passing it does not show that you are right.
# [Start here](../../course/00_start_here.ipynb) explains checks, hints and marks.

# %% nbgrader={"grade": false, "grade_id": "setup", "locked": true, "schema_version": 3, "solution": false, "task": false}
import numpy as np
from sklearn.decomposition import PCA
from sklearn.ensemble import RandomForestRegressor
from sklearn.feature_selection import SelectKBest, f_regression
from sklearn.linear_model import LinearRegression
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import KFold, cross_val_score, train_test_split
from sklearn.neighbors import KNeighborsRegressor

from regression_course import check, data

# %% [markdown]
# ## Exercise 1: `knn_predict` (3 points)
#
# Return a 1-D array with a prediction for each row of `new`: the plain mean of the targets of its
# `k` nearest training rows. `features` and `new` are 2-D arrays of floats with the same columns,
# and `y` is 1-D. Use Euclidean distance on the columns as they are given, without scaling them. A
# training row at distance 0 counts like any other.
#
# `k` is at least 1, and at most the number of training rows. No check has a tie for the last place.
# Do not call scikit-learn.
#
# **Example.** The training rows (3, 0), (2, 2), (0, 1) and (5, 5) have targets 10, 20, 40 and 90.
# From (0, 0), their distances are 3, 2.83, 1 and 7.07. With `k` = 2 the prediction there is 30. At
# (5, 4) it is 55.
#
# **Reread:** [Nearest neighbours](../../course/27_neighbours_and_dimensions.ipynb#Nearest-neighbours)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Deal with one new row at a time. `np.argsort` gives the positions that would put an array in
# increasing order.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# For each new row, subtract it from all the training rows, square, and add across the columns. Take
# the positions of the k smallest totals, and average y at those positions.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "knn_predict", "locked": false, "schema_version": 3, "solution": true, "task": false}
def knn_predict(features: np.ndarray, y: np.ndarray, new: np.ndarray, k: int) -> np.ndarray:
    """For each new row, the mean target of the k training rows nearest to it."""
    ### BEGIN SOLUTION
    predictions = []
    for row in new:
        squared_distances = np.sum((features - row) ** 2, axis=1)
        predictions.append(y[np.argsort(squared_distances)[:k]].mean())
    return np.array(predictions)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_knn_predict", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_knn_predict(knn_predict):
    check.forbid("sklearn")
    features, y = np.array([[3.0, 0], [2, 2], [0, 1], [5, 5]]), np.array([10.0, 20, 40, 90])
    check.close(
        knn_predict(features, y, np.array([[0.0, 0], [5, 4]]), 2),
        expected=np.array([30.0, 55]),
        mistakes={
            "That adds the sizes of the differences. Euclidean distance adds their squares.": [
                25,
                55,
            ],
            "Those are the farthest rows. Take the smallest distances.": [50, 25],
            "That skips the nearest row. Positions start at 0.": [15, 15],
            "That is the nearest row alone. Average the nearest k.": [40, 90],
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for rows, columns, k in [(8, 1, 1), (40, 3, 5), (6, 9, 6), (30, 2, 4)]:
        features = rng.normal(size=(rows, columns)) * rng.uniform(0.2, 5, columns)
        y, new = rng.normal(size=rows), np.vstack([rng.normal(size=(4, columns)), features[:1]])
        check.close(
            knn_predict(features, y, new, k),
            KNeighborsRegressor(k).fit(features, y).predict(new),
            otherwise="Take the plain mean of k targets. Do not scale the columns, or skip a row at distance 0.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 2: `principal_components` (3 points)
#
# Return the pair `(directions, variances)` for the first `k` principal components of `features`, a
# 2-D array of floats. Centre each column, but do not scale it. `directions` is 2-D, with a *row* of
# length 1 for each component, and a column for each feature. Either sign of a row will do.
# `variances` is 1-D, and holds the variance of each component's scores, dividing by $n - 1$. The
# largest comes first.
#
# There may be more features than rows. `k` is at least 1, and the first `k` variances are all
# different and above 0. Leave the argument unchanged. Do not call scikit-learn. You may use
# `np.linalg.svd`, as the lesson does.
#
# **Example.** The rows (16, 28), (4, 12), (14, 17) and (6, 23) have the mean (10, 20). Along the
# direction (0.6, 0.8) their scores are 10, −10, 0 and 0, with variance 200/3. Along (0.8, −0.6)
# they are 0, 0, 5 and −5, with variance 50/3.
#
# **Reread:** [Principal components](../../course/27_neighbours_and_dimensions.ipynb#Principal-components)
#
# <details><summary>Hint 1: a nudge</summary>
#
# The SVD of the centred table holds everything that you need, already in order.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Subtract each column's mean, making a new array. Take its SVD. The directions are the first rows
# of the third result. Each variance comes from the square of a singular value.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "principal_components", "locked": false, "schema_version": 3, "solution": true, "task": false}
def principal_components(features: np.ndarray, k: int) -> tuple[np.ndarray, np.ndarray]:
    """The k directions in which the rows vary most, and the variance along each."""
    ### BEGIN SOLUTION
    _, stretches, directions = np.linalg.svd(features - features.mean(axis=0), full_matrices=False)
    return directions[:k], stretches[:k] ** 2 / (len(features) - 1)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_principal_components", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_principal_components(principal_components):
    check.forbid("sklearn")
    result = principal_components(np.array([[16.0, 28], [4, 12], [14, 17], [6, 23]]), 2)
    check.arguments_unchanged(principal_components)
    check.that(
        len(result) == 2 and np.ndim(result[0]) == 2 and np.ndim(result[1]) == 1,
        "Return two things: the 2-D directions first, and then the 1-D variances.",
    )
    check.that(
        np.sum(result[1]) < 700, "The variances are far too large. Centre each column first."
    )
    check.close(
        result[1],
        expected=np.array([200, 50]) / 3,
        mistakes={
            "That divides by n. Divide by n − 1.": [50, 12.5],
            "Those are the singular values. Square them, and divide by n − 1.": [14.14214, 7.07107],
            "Those are sums of squares. Divide by n − 1.": [200, 50],
            "Put the component with the largest variance first.": [16.66667, 66.66667],
        },
        otherwise="Centre each column on its own mean, and do not scale it.",
    )
    check.close(
        np.abs(result[0]),
        expected=np.array([[0.6, 0.8], [0.8, 0.6]]),
        otherwise="Each direction has length 1, and they come in the order of their variances.",
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for rows, columns, k in [(30, 4, 4), (12, 5, 1), (6, 15, 3)]:
        features = rng.normal(3, 1, (rows, columns)) @ rng.normal(size=(columns, columns))
        library = PCA(k, svd_solver="full").fit(features)
        directions, variances = principal_components(features, k)
        in_rows = "Return the first k directions, each as a row, with a column for each feature."
        check.that(np.shape(directions) == (k, columns), in_rows)
        signs = np.sign(np.sum(directions * library.components_, axis=1))
        check.close(directions * signs[:, None], library.components_, atol=1e-7, otherwise=in_rows)
        check.close(
            variances, library.explained_variance_, otherwise="Here n is the number of rows."
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 3: `pcr_predict` (3 points)
#
# Return a 1-D array with the prediction of principal components regression for each row of `new`.
# Find the first `k` components of the training rows, `features`, centred and not scaled. Fit `y` to
# their scores by least squares, with an intercept. Nothing may be learnt from `new`, which is 2-D
# and may have only one row.
#
# The arguments are as in exercises 1 and 2. You may call your `principal_components`, but a fault
# in it would then cost marks here too. Do not call scikit-learn.
#
# **Example.** Give the four rows of exercise 2 the targets 9, 1, 8 and 2, and take `k` = 1. The
# line on the first score is 5 + 0.4 × score. The new rows (13, 24) and (20, 25) have scores 5 and
# 10, so the result is (7, 9).
#
# **Reread:** [Principal components regression](../../course/27_neighbours_and_dimensions.ipynb#Principal-components-regression)
#
# <details><summary>Hint 1: a nudge</summary>
#
# A new row must go through exactly the same steps as a training row. Whose mean do you subtract
# from it?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Keep the training means and the directions. Turn both tables into scores with them. The training
# scores have mean zero, so the intercept is the mean of y, and `np.linalg.lstsq` gives the other
# weights.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "pcr_predict", "locked": false, "schema_version": 3, "solution": true, "task": false}
def pcr_predict(features: np.ndarray, y: np.ndarray, new: np.ndarray, k: int) -> np.ndarray:
    """Predictions from least squares on the first k principal components."""
    ### BEGIN SOLUTION
    centre = features.mean(axis=0)
    directions = np.linalg.svd(features - centre, full_matrices=False)[2][:k]
    weights = np.linalg.lstsq((features - centre) @ directions.T, y)[0]
    return y.mean() + (new - centre) @ directions.T @ weights
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_pcr_predict", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_pcr_predict(pcr_predict):
    check.forbid("sklearn")
    features, y = np.array([[16.0, 28], [4, 12], [14, 17], [6, 23]]), np.array([9.0, 1, 8, 2])
    check.close(
        pcr_predict(features, y, np.array([[13.0, 24], [20, 25]]), 1),
        expected=np.array([7.0, 9]),
        mistakes={
            "That centres the new rows on their own mean. Use the training rows' mean.": [4, 6],
            "The new rows are not centred. Subtract the training rows' mean from them too.": [
                15.8,
                17.8,
            ],
            "The intercept is missing. Add the mean of y.": [2, 4],
            "That uses every component. Keep the first k.": [7, 12],
        },
    )
    ### BEGIN HIDDEN TESTS
    from sklearn.pipeline import make_pipeline

    rng = check.hidden()
    for rows, columns, k, fresh in [(30, 4, 4, 5), (12, 5, 2, 1), (8, 20, 3, 6)]:
        table = rng.normal(3, 1, (rows + fresh, columns)) @ rng.normal(size=(columns, columns))
        features, new, y = table[:rows], table[rows:], rng.normal(10, 2, rows)
        library = make_pipeline(PCA(k, svd_solver="full"), LinearRegression()).fit(features, y)
        check.close(
            pcr_predict(features, y, new, k),
            library.predict(new),
            otherwise="The means, the directions and the weights all come from the training rows alone.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 4: `minimum_norm_weights` (2 points)
#
# Of all the weights that fit `y` exactly, return those with the smallest sum of squares, as a 1-D
# array. `design` is a 2-D array of floats with at least as many columns as rows, and no row can be
# made from the others. Use it as it is given: add no column, and centre nothing. Every weight
# counts in the sum.
#
# Do not call `lstsq`, `pinv`, scikit-learn or statsmodels. You may use `np.linalg.solve`, `inv` or
# `svd`. The answer must be exact, apart from rounding, so do not use ridge with a small penalty.
#
# **Example.** The rows (1, 1, 0) and (0, 1, 1) have targets 3 and 6. The weights (3, 0, 6) fit
# exactly, with a sum of squares of 45. The result is (0, 3, 3), whose sum is 18.
#
# **Reread:** [The minimum-norm fit](../../course/27_neighbours_and_dimensions.ipynb#The-minimum-norm-fit)
#
# <details><summary>Hint 1: a nudge</summary>
#
# The shortest weights are a mixture of the rows. So there is only one unknown for each row.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Make the small square matrix of the rows' dot products with one another. Solve it against y, to
# find how much of each row to take. Then add up the rows in those amounts.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "minimum_norm_weights", "locked": false, "schema_version": 3, "solution": true, "task": false}
def minimum_norm_weights(design: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The shortest vector of weights that fits every row exactly."""
    ### BEGIN SOLUTION
    return design.T @ np.linalg.solve(design @ design.T, y)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_minimum_norm_weights", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_minimum_norm_weights(minimum_norm_weights):
    check.forbid("lstsq", "pinv", "sklearn", "statsmodels")
    check.explain(
        np.linalg.LinAlgError,
        "With more columns than rows, XᵀX has no inverse. Use the rows' dot products, XXᵀ.",
    )
    design, y = np.array([[1.0, 1, 0], [0, 1, 1]]), np.array([3.0, 6])
    result = minimum_norm_weights(design, y)
    check.that(
        np.size(result) != 2,
        "That is one number for each row. Turn those amounts into one weight for each column.",
    )
    check.close(design @ result, y, otherwise="Those weights do not fit the rows exactly.")
    check.close(
        result,
        expected=np.array([0.0, 3, 3]),
        atol=1e-7,
        otherwise="Those weights fit, but shorter ones do too. The shortest are a mixture of the rows.",
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for rows, columns in [(1, 4), (3, 3), (7, 30)]:
        design, y = rng.normal(1, 2, (rows, columns)), rng.normal(5, 3, rows)
        check.close(
            minimum_norm_weights(design, y),
            np.linalg.pinv(design) @ y,
            atol=1e-7,
            otherwise="Use the design as it is given, with no centring and no penalty.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 5: `scaled_rmse` (2 points)
#
# Your colleague prices the Ames houses, in thousands of dollars, from their ten nearest neighbours.
# They are surprised at how badly it does.

# %% nbgrader={"grade": false, "grade_id": "colleague_houses", "locked": true, "schema_version": 3, "solution": false, "task": false}
houses = data.load("ames")
facts, price = (
    houses[["GrLivArea", "LotArea", "OverallQual", "YearBuilt"]],
    houses["SalePrice"] / 1000,
)
known, unknown, known_price, unknown_price = facts[::2], facts[1::2], price[::2], price[1::2]

by_neighbours = KNeighborsRegressor(10).fit(known, known_price)
print(f"test RMSE {root_mean_squared_error(unknown_price, by_neighbours.predict(unknown)):.1f}")

# %% [markdown]
# Keep the split, the four features and the ten neighbours. Standardise the features, learning
# nothing from the test rows. Set `scaled_rmse` to the new test RMSE, in thousands of dollars, to
# within 0.01.
#
# **Reread:** [Distances need a scale](../../course/27_neighbours_and_dimensions.ipynb#Distances-need-a-scale)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Lots differ by thousands of square feet, and quality by a few points. Which decides who is a
# neighbour?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Put a `StandardScaler` and the model in a pipeline. You will need to import both tools. Fit it to
# the known houses, and score it on the others.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "scaled_rmse", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

on_one_scale = make_pipeline(StandardScaler(), KNeighborsRegressor(10)).fit(known, known_price)
scaled_rmse = root_mean_squared_error(unknown_price, on_one_scale.predict(unknown))
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_scaled_rmse", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_scaled_rmse(scaled_rmse):
    scaled_rmse = check.number(scaled_rmse)
    check.that(scaled_rmse < 1000, "Give the RMSE, not its square, in thousands of dollars.")
    check.avoids(
        scaled_rmse,
        {
            "That is the error on the training rows. Score the other houses.": 30.664,
            "That finds the spreads from all the houses. Use the training rows alone.": 32.689,
            "That scales the test rows by their own means and spreads. Use those of the training rows.": 32.944,
            "The model was fitted to scaled rows, and then given unscaled ones.": 114.572,
        },
        rtol=0.0003,
    )
    ### BEGIN HIDDEN TESTS
    from scipy.spatial import KDTree

    check.hidden()
    nearest = KDTree(known / known.std()).query(unknown / known.std(), 10)[1]
    check.close(
        scaled_rmse,
        root_mean_squared_error(unknown_price, known_price.to_numpy()[nearest].mean(axis=1)),
        atol=0.01,
        otherwise="Divide each feature by its standard deviation among the training rows, in both tables.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 6: `honest_rmse` (2 points)
#
# Your colleague has 300 simulated measurements on each of 50 patients, and wants to predict days in
# hospital. They find 35 principal components, keep the 8 that are most correlated with the target,
# and cross-validate.

# %% nbgrader={"grade": false, "grade_id": "colleague_patients", "locked": true, "schema_version": 3, "solution": false, "task": false}
rng = np.random.default_rng(28)
measurements, days = rng.normal(size=(50, 300)), rng.normal(20, 5, 50)

components = PCA(35, svd_solver="full").fit_transform(measurements)
best = SelectKBest(f_regression, k=8).fit_transform(components, days)
scores = cross_val_score(
    LinearRegression(), best, days, cv=KFold(5), scoring="neg_root_mean_squared_error"
)
print(f"cross-validated RMSE {-scores.mean():.2f} days")

# %% [markdown]
# That score is too kind. Keep the same three steps with the same settings, and the same five
# unshuffled folds, but let no step see the fold on which it is scored. Set `honest_rmse` to the
# mean of the five RMSEs, to within 0.001.
#
# **Reread:** [Where it goes wrong](../../course/27_neighbours_and_dimensions.ipynb#Where-it-goes-wrong)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Which of the three steps learn something from the rows? Each of those must be done again in every
# fold.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Put all three steps in one pipeline, with `make_pipeline` from `sklearn.pipeline`. Cross-validate
# that on the raw measurements.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "honest_rmse", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
from sklearn.pipeline import make_pipeline

steps = make_pipeline(
    PCA(35, svd_solver="full"), SelectKBest(f_regression, k=8), LinearRegression()
)
honest_rmse = -cross_val_score(
    steps, measurements, days, cv=KFold(5), scoring="neg_root_mean_squared_error"
).mean()
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_honest_rmse", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_honest_rmse(honest_rmse):
    honest_rmse = check.number(honest_rmse)
    check.that(
        honest_rmse > 0, "An RMSE is positive. scikit-learn's score has a minus sign in front."
    )
    check.avoids(
        honest_rmse,
        {
            "The components are still found from all the rows. That step belongs inside the folds too.": 5.2547,
            "That keeps the first 8 components. Keep your colleague's way of choosing them.": 4.3875,
            "That keeps all 35 components. The step that chooses 8 is missing.": 4.7970,
        },
        rtol=0.002,
    )
    ### BEGIN HIDDEN TESTS
    check.hidden()
    errors = []
    for train, test in KFold(5).split(days):
        turned = PCA(35, svd_solver="full").fit(measurements[train]).transform(measurements)
        kept = turned[:, np.argsort(f_regression(turned[train], days[train])[0])[-8:]]
        predicted = LinearRegression().fit(kept[train], days[train]).predict(kept[test])
        errors.append(root_mean_squared_error(days[test], predicted))
    check.close(
        honest_rmse,
        np.mean(errors),
        atol=0.001,
        otherwise="Do all three steps again in each fold, starting from the raw measurements.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 7: `forest_fault` (2 points)
#
# Your colleague predicts the strength of concrete, in MPa, and reports this figure as the error to
# expect on new batches like these.

# %% nbgrader={"grade": false, "grade_id": "colleague_concrete", "locked": true, "schema_version": 3, "solution": false, "task": false}
batches = data.load("concrete").drop_duplicates()
mixes, strength = batches.drop(columns="compressive_strength"), batches["compressive_strength"]
mixes_a, mixes_b, strength_a, strength_b = train_test_split(mixes, strength, random_state=0)

forest = RandomForestRegressor(30, random_state=0).fit(mixes, strength)
print(f"RMSE {root_mean_squared_error(strength_b, forest.predict(mixes_b)):.1f}")

# %% [markdown]
# Which of these, if any, makes the figure misleading? Count a fault only if mending it changes the
# figure by more than a fifth. Set `forest_fault` to one of these:
#
# - `"too few trees"`: the forest is too small to have settled;
# - `"unscaled features"`: the largest units decide the fit;
# - `"leakage"`: the fit has used something that it should not have;
# - `"nothing"`: none of these matters here.
#
# **Reread:** [Choosing a model](../../course/choosing_a_model.ipynb#The-order-of-work)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Read the code one name at a time. Then measure: do not guess.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Make one change at a time, under new names, and see which moves the RMSE.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "forest_fault", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
# The forest was fitted to every row, including those that score it. Fitted to mixes_a alone, its
# RMSE is more than twice as large.
forest_fault = "leakage"
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_forest_fault", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_forest_fault(forest_fault):
    forest_fault = check.choice(
        forest_fault, ["too few trees", "unscaled features", "leakage", "nothing"]
    )
    ### BEGIN HIDDEN TESTS
    check.hidden()
    check.close(
        forest_fault,
        "leakage",
        mistakes={
            "More trees change the figure only a little. Follow each table through the code.": "too few trees",
            "A tree compares values within one feature at a time, so their units do not matter.": "unscaled features",
            "One change more than doubles the figure. Follow each table through the code.": "nothing",
        },
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Your functions on real data
#
# The cell trains on the lesson's 60 samples of meat, and predicts the fat in the other 133. It
# carries no points.

# %% nbgrader={"grade": false, "grade_id": "real_data", "locked": true, "schema_version": 3, "solution": false, "task": false}
with check.finished_answers():
    meats = data.load("meats").drop_duplicates()
    spectra, other_spectra, fat, other_fat = train_test_split(
        meats.filter(like="x_").to_numpy(), meats["fat"].to_numpy(), train_size=60, random_state=0
    )
    share = principal_components(spectra, 1)[1][0] / spectra.var(axis=0, ddof=1).sum()
    print(f"The first component holds {share:.1%} of the variance. Test RMSE, in per cent fat:")
    results = {
        "the mean": np.full(133, fat.mean()),
        "3 neighbours": knn_predict(spectra, fat, other_spectra, 3),
    }
    for k in [1, 6, 59]:
        results[f"PCR, k = {k}"] = pcr_predict(spectra, fat, other_spectra, k)
    for name, predicted in results.items():
        print(f"  {name:13} {root_mean_squared_error(other_fat, predicted):5.1f}")

# %% [markdown]
# ## Written question (3 points)
#
# Use the results above. In four or five sentences: how can one component hold nearly all the
# variance, and yet predict so badly? What has that to do with the poor score of the neighbours? And
# why do 59 components do worse than 6?

# %% [markdown] nbgrader={"grade": true, "grade_id": "written_spectra", "locked": false, "points": 3, "schema_version": 3, "solution": true, "task": false}
# === BEGIN SOLUTION ===
#
# Components are chosen for the variance of the features, without looking at the target. The first
# is the overall height of the spectrum, which is only loosely related to fat, and much of the
# useful information lies in small changes of shape. That same component makes up nearly all of
# every distance, so the neighbours are samples of a similar height, and not samples with similar
# fat. With 59 components and an intercept, the fit passes through all 60 training rows. It uses
# directions in which the spectra hardly vary, whose weights are mostly noise, so its variance is
# high.
#
# === BEGIN MARK SCHEME ===
#
# - 1 point: components are chosen without the target, so large variance need not be relevant.
# - 1 point: the first component dominates the distances, so the neighbours are alike in the wrong
#   way.
# - 1 point: 59 components fit the 60 rows exactly, or overfit; the small components add variance.
#
# === END MARK SCHEME ===
#
# === END SOLUTION ===
