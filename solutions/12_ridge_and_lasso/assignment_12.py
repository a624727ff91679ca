# %% [markdown]
# # Assignment 12: Ridge and lasso
#
# You will build both methods of [lesson 12](../../course/12_ridge_and_lasso.ipynb) from plain numpy,
# then use them on six overlapping measurements of cars.
#
# Replace each `raise NotImplementedError()` with your code, run the cell, then run the checks
# below it. Grading adds hidden checks of the same contract on other inputs.
# [Start here](../../course/00_start_here.ipynb) explains checks, hints and marks.
#
# Throughout, `features` has shape (n, p) with no column of ones, `actual` has shape (n,), and
# `strength` is the lesson's $\lambda$. **The data does not arrive centred. Centre it yourself, but do
# not standardise it.** The examples share three rows:
#
# | | `features` | `actual` | centred features | centred target |
# |---|---|---:|---|---:|
# | row 0 | 0, 1 | 5 | −1, −1 | −5 |
# | row 1 | 1, 3 | 14 | 0, 1 | 4 |
# | row 2 | 2, 2 | 11 | 1, 0 | 1 |
# | mean | 1, 2 | 10 | 0, 0 | 0 |

# %% nbgrader={"grade": false, "grade_id": "setup", "locked": true, "schema_version": 3, "solution": false, "task": false}
import numpy as np

from regression_course import check, data, plots

FEATURES = np.array([[0.0, 1.0], [1.0, 3.0], [2.0, 2.0]])
ACTUAL = np.array([5.0, 14.0, 11.0])

# %% [markdown]
# ## Exercise 1: `ridge_weights` (4 points)
#
# Return the pair `(intercept, weights)` that minimises $\text{SSE} + \lambda \sum_j w_j^2$: a number,
# and an array of shape (p,). The intercept is not penalised. The arrays may hold integers, and must
# be left unchanged. There may be more features than rows, or two equal columns. `strength` is 0
# only when least squares has a single solution.
#
# Anything in `np.linalg` is allowed. Do not call scikit-learn or statsmodels.
#
# **Example.** For the three rows, centred, $X^\top X$ has rows (2, 1) and (1, 2), and $X^\top y$ is
# (6, 9). At `strength` 2 the equations are $4w_1 + w_2 = 6$ and $w_1 + 4w_2 = 9$. The weights are
# 1 and 2, and the intercept is 10 − 1 × 1 − 2 × 2 = 5.
#
# **Reread:** [Ridge regression](../../course/12_ridge_and_lasso.ipynb#Ridge-regression)
#
# <details><summary>Hint 1: a nudge</summary>
#
# `np.eye` makes an identity matrix, and `axis=0` asks `mean` for one mean for each column.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Make centred copies of the features and the target. Build the two sides of the lesson's equations
# and solve them. The intercept needs the means of the original data.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "ridge_weights", "locked": false, "schema_version": 3, "solution": true, "task": false}
def ridge_weights(
    features: np.ndarray, actual: np.ndarray, strength: float
) -> tuple[float, np.ndarray]:
    """The (intercept, weights) of ridge regression."""
    ### BEGIN SOLUTION
    means = features.mean(axis=0)
    centred = features - means
    left_side = centred.T @ centred + strength * np.eye(len(means))
    # Centred columns add up to zero, so centring the target too would change nothing.
    weights = np.linalg.solve(left_side, centred.T @ actual)
    return float(actual.mean() - means @ weights), weights
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_ridge_weights", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_ridge_weights(ridge_weights):
    check.forbid("sklearn", "statsmodels")
    check.close(
        ridge_weights(FEATURES, ACTUAL, 2.0),
        expected=(5.0, np.array([1.0, 2.0])),
        mistakes={
            "The intercept is penalised too. Leave it free.": (1.31579, [1.35088, 3.22807]),
            "The weights are right. The intercept must allow for the features' means.": (
                10,
                [1, 2],
            ),
            "The weights are right. Find the intercept from the means before centring.": (
                0,
                [1, 2],
            ),
            "The strength is added to every entry. It belongs on the diagonal only.": (
                5.28571,
                [-0.428571, 2.57143],
            ),
            "That penalises the mean squared error. Ours is added to the SSE.": (
                7.28571,
                [0.619048, 1.04762],
            ),
            "That is least squares. The strength has no effect.": (1, [1, 4]),
        },
        otherwise="Check that each column is centred on its own mean, and is not rescaled.",
    )
    ### BEGIN HIDDEN TESTS
    from sklearn.linear_model import Ridge

    rng = check.hidden()
    for n, p, strength in [(6, 1, 3.0), (12, 3, 0.0), (50, 6, 25.0)]:
        features = rng.normal(rng.uniform(-3, 3, p), rng.uniform(0.5, 3, p), (n, p))
        actual = features @ rng.normal(size=p) + rng.normal(7, 1, n)
        model = Ridge(alpha=strength, solver="svd").fit(features, actual)
        check.close(ridge_weights(features, actual, strength), (model.intercept_, model.coef_))
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_ridge_weights_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_ridge_weights_edges(ridge_weights):
    check.forbid("sklearn", "statsmodels")
    check.close(
        ridge_weights(np.array([[0.0, 0.0, 5.0], [2.0, 2.0, 5.0]]), np.array([1.0, 7.0]), 2.0),
        expected=(2.0, np.array([1.0, 1.0, 0.0])),
        otherwise="Rows are observations, even when there are more columns than rows.",
    )
    check.arguments_unchanged(ridge_weights)
    ### BEGIN HIDDEN TESTS
    from sklearn.linear_model import Ridge

    rng = check.hidden()
    for n, p in [(4, 9), (5, 5)]:
        features, actual = rng.integers(0, 9, (n, p)), rng.integers(0, 50, n)
        model = Ridge(alpha=0.5, solver="svd").fit(features, actual)
        check.close(
            ridge_weights(features, actual, 0.5),
            (model.intercept_, model.coef_),
            otherwise="Check integer inputs, and tables with no more rows than columns.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 2: `ridge_path` (2 points)
#
# `strengths` is a 1-D array of m positive numbers, in any order. Return an array of shape (m, p)
# whose row `i` holds the ridge weights at `strengths[i]`, without the intercept.
#
# This builds on your `ridge_weights`. If that is not working yet, you may call scikit-learn here.
#
# **Example.** For the three rows and strengths 2, 1, 7, the result has rows (1, 2), (1.125, 2.625)
# and (0.5625, 0.9375).
#
# **Reread:** [Paths](../../course/12_ridge_and_lasso.ipynb#Paths)
#
# <details><summary>Hint 1: a nudge</summary>
#
# `np.array` turns a list of equally long 1-D arrays into a table, with one row for each.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Go through the strengths in the order given. Fit at each, and keep only the weights.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "ridge_path", "locked": false, "schema_version": 3, "solution": true, "task": false}
def ridge_path(features: np.ndarray, actual: np.ndarray, strengths: np.ndarray) -> np.ndarray:
    """The ridge weights, with one row for each strength."""
    ### BEGIN SOLUTION
    return np.array([ridge_weights(features, actual, strength)[1] for strength in strengths])
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_ridge_path", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_ridge_path(ridge_path):
    path = np.array([[1.0, 2.0], [1.125, 2.625], [0.5625, 0.9375]])
    check.close(
        ridge_path(FEATURES, ACTUAL, np.array([2.0, 1.0, 7.0])),
        expected=path,
        mistakes={
            "Keep the strengths in the order given.": path[[1, 0, 2]],
            "Leave the intercepts out.": np.column_stack([[5, 3.625, 7.5625], path]),
            "That is only the first fit. Return after the loop, not inside it.": path[:1],
            "The strengths pile up. Start each fit from the unpenalised matrix.": (
                [[1, 2], [0.875, 1.625], [0.440559, 0.713287]]
            ),
        },
    )
    ### BEGIN HIDDEN TESTS
    from sklearn.linear_model import Ridge

    rng = check.hidden()
    for p, m in [(1, 4), (3, 3), (5, 1), (4, 12)]:
        features, actual = rng.normal(2, 3, (20, p)), rng.normal(7, 4, 20)
        strengths = 10 ** rng.uniform(-1, 3, m)
        path = [Ridge(alpha=s, solver="svd").fit(features, actual).coef_ for s in strengths]
        check.close(ridge_path(features, actual, strengths), np.array(path))
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 3: `effective_degrees_of_freedom` (3 points)
#
# Return ridge's effective degrees of freedom, as one number: the trace of
# $(X^\top X + \lambda I)^{-1} X^\top X$, where $X$ holds the centred features. Do not count the
# intercept. `strength` is 0 only when $X^\top X$ has an inverse.
#
# **Example.** For the three rows at `strength` 2, the matrix has rows (7/15, 2/15) and
# (2/15, 7/15). The result is 14/15 = 0.933.
#
# **Reread:** [Paths](../../course/12_ridge_and_lasso.ipynb#Paths)
#
# <details><summary>Hint 1: a nudge</summary>
#
# `np.trace` adds up a diagonal. At strength 0 your function should return p.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Centre the columns and form $X^\top X$ once. Multiply it by the inverse of its penalised version,
# with a matrix product. `np.linalg.solve` can do both steps, as it accepts a matrix on the right.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "effective_degrees_of_freedom", "locked": false, "schema_version": 3, "solution": true, "task": false}
def effective_degrees_of_freedom(features: np.ndarray, strength: float) -> float:
    """How many freely fitted weights a ridge fit is worth, leaving out the intercept."""
    ### BEGIN SOLUTION
    centred = features - features.mean(axis=0)
    products = centred.T @ centred
    return float(np.trace(np.linalg.solve(products + strength * np.eye(len(products)), products)))
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_effective_degrees_of_freedom", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_effective_degrees_of_freedom(effective_degrees_of_freedom):
    check.close(
        effective_degrees_of_freedom(FEATURES, 2.0),
        expected=0.9333333,
        mistakes={
            "That counts the intercept. Leave it out.": 1.93333,
            "The features are not centred.": 1.26984,
            "That adds up the whole matrix. The trace is the diagonal only.": 1.2,
            "That multiplies the matrices item by item. Use a matrix product.": 1.06667,
            "That treats each feature alone. Features that overlap are worth less.": 1.0,
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for n, p, strength in [(6, 1, 3.0), (12, 3, 0.0), (40, 5, 60.0), (4, 7, 0.5)]:
        features = rng.normal(rng.uniform(-3, 3, p), rng.uniform(0.5, 3, p), (n, p))
        spreads = (n - 1) * np.linalg.eigvalsh(np.atleast_2d(np.cov(features.T)))
        check.close(
            effective_degrees_of_freedom(features, strength), np.sum(spreads / (spreads + strength))
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 4: `soft_threshold` (2 points)
#
# Move each value towards zero by `threshold`, which is 0 or more, stopping at zero. `values` is one
# number or a 1-D float array. Return the same kind, and leave the caller's array unchanged.
#
# **Example.** With `threshold` 2, the values 5, −3, 1.5, −2 become 3, −1, 0, 0.
#
# **Reread:** [The lasso](../../course/12_ridge_and_lasso.ipynb#The-lasso)
#
# <details><summary>Hint 1: a nudge</summary>
#
# An `if` cannot judge a whole array. `np.sign`, `np.abs` and `np.maximum` work on arrays and on
# single numbers alike.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Shrink each value's size, without letting it go below zero. Then give it back its sign.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "soft_threshold", "locked": false, "schema_version": 3, "solution": true, "task": false}
def soft_threshold(values: np.ndarray | float, threshold: float) -> np.ndarray | float:
    """Each value moved towards zero by `threshold`, and no further than zero."""
    ### BEGIN SOLUTION
    return np.sign(values) * np.maximum(np.abs(values) - threshold, 0)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_soft_threshold", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_soft_threshold(soft_threshold):
    check.explain(ValueError, "Python's if and max cannot judge a whole array. Work item by item.")
    check.close(
        soft_threshold(np.array([5.0, -3.0, 1.5, -2.0]), 2.0),
        expected=np.array([3.0, -1.0, 0.0, 0.0]),
        mistakes={
            "That is a hard threshold. The values that survive must shrink too.": [5, -3, 0, 0],
            "That is a hard threshold. Large values must shrink too.": [5, -3, 0, -2],
            "Negative values lose their sign.": [3, 1, 0, 0],
            "Large negative values survive too. They move up towards zero.": [3, 0, 0, 0],
            "Small values overshoot. They must stop at zero.": [3, -1, -0.5, 0],
            "Use the threshold as given. Halving the strength is the caller's job.": [
                4,
                -2,
                0.5,
                -1,
            ],
        },
    )
    check.arguments_unchanged(soft_threshold)
    check.explain(TypeError, "The function must also work on one number.")
    check.close(soft_threshold(-7.0, 3.0), expected=-4.0)
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for size, threshold in [(1, 0.05), (30, 1.5), (6, 0.0), (None, 0.2), (None, 40.0)]:
        values = rng.normal(0, 3, size)
        check.close(
            soft_threshold(values, threshold), values - np.clip(values, -threshold, threshold)
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 5: `lasso_coordinate_descent` (5 points)
#
# Run coordinate descent on $\text{SSE} + \lambda \sum_j |w_j|$, and return `(intercept, weights)` as
# in exercise 1. Both arrays hold floats, and must be left unchanged. `strength` is positive.
#
# - Centre the data, and start with every weight at 0.
# - Make exactly `sweeps` sweeps, 1 or more. Each updates the weights from first to last, using the
#   newest values of the others.
# - A column whose values are all the same has $z_j = 0$. Its weight stays 0.
# - Find the intercept at the end, from the means.
#
# This builds on your `soft_threshold`. Do not call scikit-learn or statsmodels.
#
# **Example.** For the three rows at `strength` 4, the threshold is 2. The first sweep finds
# $\rho_1 = 6$, so $w_1 = (6 - 2)/2 = 2$, and then $\rho_2 = 7$, so $w_2 = 2.5$. A second sweep gives
# 0.75 and 3.125. Both times the intercept comes to 3.
#
# **Reread:** [Coordinate descent](../../course/12_ridge_and_lasso.ipynb#Coordinate-descent)
#
# <details><summary>Hint 1: a nudge</summary>
#
# The partial residual for feature j is the ordinary residual with feature j's own contribution
# added back. It is also the ordinary residual after you set weight j to 0.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Loop over the sweeps, and inside that over the columns. Skip a column whose $z_j$ is 0. For the
# rest, find the partial residual and $\rho_j$, threshold, divide, and store the new weight at once.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "lasso_coordinate_descent", "locked": false, "schema_version": 3, "solution": true, "task": false}
def lasso_coordinate_descent(
    features: np.ndarray, actual: np.ndarray, strength: float, sweeps: int
) -> tuple[float, np.ndarray]:
    """The (intercept, weights) of the lasso after this many sweeps."""
    ### BEGIN SOLUTION
    means = features.mean(axis=0)
    centred, target = features - means, actual - actual.mean()
    weights = np.zeros(len(means))
    for _ in range(sweeps):
        for j, column in enumerate(centred.T):
            if column.any():
                partial = target - centred @ weights + column * weights[j]
                weights[j] = soft_threshold(column @ partial, strength / 2) / (column @ column)
    return float(actual.mean() - means @ weights), weights
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_lasso_coordinate_descent", "locked": true, "points": 4, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_lasso_coordinate_descent(lasso_coordinate_descent):
    check.forbid("sklearn", "statsmodels")
    check.close(
        lasso_coordinate_descent(FEATURES, ACTUAL, 4.0, 1),
        expected=(3.0, np.array([2.0, 2.5])),
        mistakes={
            "The threshold is half the strength, and it is applied before dividing.": (5, [1, 2]),
            "Each update must use the newest values of the other weights.": (1, [2, 3.5]),
            "Divide by the column's sum of squares after thresholding.": (0, [4, 3]),
            "Divide by the column's sum of squares, which need not be n.": (
                4.88889,
                [1.33333, 1.88889],
            ),
            "The weights are right. The intercept must allow for the features' means.": (
                10,
                [2, 2.5],
            ),
            "That is the final minimum. Stop after the given number of sweeps.": (
                3,
                [1 / 3, 10 / 3],
            ),
        },
        otherwise="Check that the data is centred, and that the weights start at 0.",
    )
    check.close(
        lasso_coordinate_descent(FEATURES, ACTUAL, 4.0, 2),
        expected=(3.0, np.array([0.75, 3.125])),
        mistakes={
            "The partial residual must not subtract the feature's own contribution.": (8, [0, 1]),
            "The second sweep changes nothing. It starts from the first one's weights.": (
                3,
                [2, 2.5],
            ),
        },
    )
    ### BEGIN HIDDEN TESTS
    from sklearn.linear_model import Lasso

    rng = check.hidden()
    for n, p, strength, sweeps in [(8, 1, 3.0, 1), (15, 4, 0.5, 3), (30, 6, 90.0, 150)]:
        features = rng.normal(rng.uniform(-3, 3, p), rng.uniform(0.5, 3, p), (n, p))
        features += rng.normal(size=(n, 1))
        actual = features @ rng.normal(size=p) + rng.normal(7, 1, n)
        model = Lasso(alpha=strength / (2 * n), max_iter=sweeps, tol=0).fit(features, actual)
        check.close(
            lasso_coordinate_descent(features, actual, strength, sweeps),
            (model.intercept_, model.coef_),
            otherwise="Check negative weights, weights that return to 0, and that each column is "
            "divided by its own sum of squares.",
        )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_lasso_coordinate_descent_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_lasso_coordinate_descent_edges(lasso_coordinate_descent):
    check.forbid("sklearn", "statsmodels")
    constant = "A constant column has nothing to divide by. Leave its weight at 0."
    check.explain(ZeroDivisionError, constant)
    check.close(
        lasso_coordinate_descent(np.column_stack([[4.0, 4.0, 4.0], FEATURES]), ACTUAL, 4.0, 1),
        expected=(3.0, np.array([0.0, 2.0, 2.5])),
        mistakes={constant: (np.nan, np.full(3, np.nan))},
    )
    check.arguments_unchanged(lasso_coordinate_descent)
    ### BEGIN HIDDEN TESTS
    from sklearn.linear_model import Lasso

    rng = check.hidden()
    features, actual = rng.normal(2, 3, (12, 4)), rng.normal(7, 4, 12)
    features[:, 2] = -3.0
    for strength in [2.0, 5000.0]:
        model = Lasso(alpha=strength / 24, tol=1e-12).fit(features, actual)
        check.close(
            lasso_coordinate_descent(features, actual, strength, 100),
            (model.intercept_, model.coef_),
            otherwise="Check a constant column among others, and a strength that zeroes them all.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 6: `zeroing_strength` (2 points)
#
# Return the smallest $\lambda$ at which the lasso of exercise 5 leaves every weight at 0, as one
# number. Work it out exactly, without trying strengths.
#
# **Example.** For the three rows, with both weights at 0, $\rho_1 = 6$ and $\rho_2 = 9$. The result
# is 18.
#
# **Reread:** [Paths](../../course/12_ridge_and_lasso.ipynb#Paths)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Which feature would be the first to get past the threshold? Its $\rho_j$ may be negative.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Centre, and find every $\rho_j$ with one matrix product. Take the largest in size. Which strength
# has that as its threshold?
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "zeroing_strength", "locked": false, "schema_version": 3, "solution": true, "task": false}
def zeroing_strength(features: np.ndarray, actual: np.ndarray) -> float:
    """The smallest strength at which the lasso keeps no feature."""
    ### BEGIN SOLUTION
    centred = features - features.mean(axis=0)
    return float(2 * np.abs(centred.T @ actual).max())
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_zeroing_strength", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_zeroing_strength(zeroing_strength):
    check.close(
        zeroing_strength(FEATURES, ACTUAL),
        expected=18.0,
        mistakes={
            "That is the threshold. The threshold is only half the strength.": 9.0,
            "The data is not centred.": 138.0,
            "That is scikit-learn's alpha. Return the lesson's λ.": 3.0,
            "That stops only the weakest feature. It must stop them all.": 12.0,
        },
    )
    check.close(
        zeroing_strength(FEATURES, -ACTUAL),
        expected=18.0,
        otherwise="A feature can enter with a negative weight. Compare sizes, without their signs.",
    )
    ### BEGIN HIDDEN TESTS
    from sklearn.linear_model import lasso_path

    rng = check.hidden()
    for n, p in [(6, 1), (20, 4), (5, 5), (7, 12)]:
        features, actual = rng.normal(2, rng.uniform(0.5, 3, p), (n, p)), rng.normal(7, 4, n)
        alphas, *_ = lasso_path(features - features.mean(axis=0), actual - actual.mean(), eps=0.9)
        check.close(zeroing_strength(features, actual), 2 * n * alphas[0])
    ### END HIDDEN TESTS


# %% [markdown]
# ## Your functions on real data
#
# The cell predicts the fuel economy of 392 cars from six standardised features, and sets
# scikit-learn's weights beside yours. Displacement is the size of the engine. It carries no points.

# %% nbgrader={"grade": false, "grade_id": "real_data", "locked": true, "schema_version": 3, "solution": false, "task": false}
from sklearn.linear_model import Lasso, Ridge

with check.finished_answers():
    cars = data.load("cars")
    names = ["cylinders", "displacement", "horsepower", "weight", "acceleration", "year"]
    features = ((cars[names] - cars[names].mean()) / cars[names].std(ddof=0)).to_numpy()
    mpg = cars["mpg"].to_numpy()
    results = [
        ridge_weights(features, mpg, 100.0)[1],
        Ridge(alpha=100).fit(features, mpg).coef_,
        lasso_coordinate_descent(features, mpg, 800.0, 300)[1],
        Lasso(alpha=800 / (2 * len(mpg)), tol=1e-8).fit(features, mpg).coef_,
    ]
    print("               ridge, λ = 100    lasso, λ = 800   correlation")
    print("               yours  library    yours  library   with weight")
    for j, name in enumerate(names):
        row = "".join(f"{weights[j]:z9.3f}" for weights in results)
        print(f"{name:12}{row}{cars[name].corr(cars['weight']):13.2f}")
    print(f"ridge's degrees of freedom: {effective_degrees_of_freedom(features, 100.0):.2f} of 6")
    print(f"the lasso's zeroing strength: {zeroing_strength(features, mpg):.0f}")

    strengths = np.geomspace(0.1, 100_000, 60)
    ax = plots.axes("Strength λ", "Weight (miles per gallon)", "Your ridge path")
    ax.semilogx(strengths, ridge_path(features, mpg, strengths), label=names)
    plots.show(ax, alt="As the strength grows, four related features come to share one weight.")

# %% [markdown]
# ## Written question (3 points)
#
# Use the results above. In four to six sentences: a colleague sees the lasso's weight on
# displacement and concludes that engine size has nothing to do with fuel economy. What would you
# tell them? Why does ridge treat displacement differently? They then try to repeat your lasso with
# `Lasso(alpha=800)`. What weights do they get, and why?

# %% [markdown] nbgrader={"grade": true, "grade_id": "written_cars", "locked": false, "points": 3, "schema_version": 3, "solution": true, "task": false}
# === BEGIN SOLUTION ===
#
# Displacement has a correlation of 0.93 with the car's weight, so its zero says only that it adds
# too little, once weight is in the model, to pay the penalty. Cars with large engines do use more
# fuel. Ridge charges for squares, so several small weights cost less than one large one, and it
# shares the effect among the similar features. scikit-learn's `alpha` of 800 is a λ of
# 2 × 392 × 800 = 627,200. That is far beyond the zeroing strength of about 5,100, so every weight
# is 0.
#
# === BEGIN MARK SCHEME ===
#
# - 1 point: displacement is correlated with a feature that was kept, so zero does not mean unrelated.
# - 1 point: a squared penalty favours sharing among similar features, or has no corner at zero.
# - 1 point: all zero, because `alpha` is λ/(2n), so this is far above the zeroing strength.
#
# === END MARK SCHEME ===
#
# === END SOLUTION ===
