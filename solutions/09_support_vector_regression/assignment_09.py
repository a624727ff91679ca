# %% [markdown]
# # Assignment 9: Support vector regression
#
# You will build the tube of [lesson 9](../../course/09_support_vector_regression.ipynb) from plain
# numpy, fit it to cars, and rebuild the crash test's curve from its support vectors.
#
# Replace each `raise NotImplementedError()` with your code, run the cell, then run the checks
# below it. Grading adds hidden checks of the same contract on other inputs.
# [Start here](../../course/00_start_here.ipynb) explains checks, hints and marks.

# %% nbgrader={"grade": false, "grade_id": "setup", "locked": true, "schema_version": 3, "solution": false, "task": false}
from collections.abc import Callable

import numpy as np

from regression_course import check, data, plots

# %% [markdown]
# ## Exercise 1: `epsilon_insensitive_loss` (2 points)
#
# Return a 1-D array with the ε-insensitive loss of each point. `actual` and `predicted` are 1-D
# float arrays of the same length. `epsilon`, 0 or more, is the distance from the prediction to
# either edge of the tube.
#
# **Example.** Actual values 8, 5, 1 and predictions 5, 4.5, 5 leave residuals 3, 0.5, −4. With
# `epsilon` 1 the losses are 2, 0, 3.
#
# **Reread:** [The tube and the slack](../../course/09_support_vector_regression.ipynb#The-tube-and-the-slack)
#
# <details><summary>Hint 1: a nudge</summary>
#
# `np.max` finds the one largest item of an array. `np.maximum` compares two things item by item.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Find how far each point is from its prediction, whichever side it is on. Take off the part that
# is free. Replace anything negative with zero.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "epsilon_insensitive_loss", "locked": false, "schema_version": 3, "solution": true, "task": false}
def epsilon_insensitive_loss(
    actual: np.ndarray, predicted: np.ndarray, epsilon: float
) -> np.ndarray:
    """How far each point lies outside the tube."""
    ### BEGIN SOLUTION
    return np.maximum(np.abs(actual - predicted) - epsilon, 0)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_epsilon_insensitive_loss", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_epsilon_insensitive_loss(epsilon_insensitive_loss):
    check.explain(ValueError, "Python's max and if cannot judge a whole array. Work item by item.")
    check.close(
        epsilon_insensitive_loss(np.array([8.0, 5.0, 1.0]), np.array([5.0, 4.5, 5.0]), 1.0),
        expected=[2.0, 0.0, 3.0],
        mistakes={
            "That is the total. Return one loss for each point.": 5.0,
            "That is the mean. Return one loss for each point.": 1.66667,
            "That is the distance to the line. Measure to the tube's edge.": [3.0, 0.0, 4.0],
            "A point inside the tube has a loss of 0, never less.": [2.0, -0.5, 3.0],
            "Points below the tube have a loss too.": [2.0, 0.0, 0.0],
            "Points above the tube have a loss too.": [0.0, 0.0, 3.0],
            "The tube reaches a whole epsilon on each side, not half.": [2.5, 0.0, 3.5],
            "This loss is not squared.": [4.0, 0.0, 9.0],
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for size, epsilon in [(1, 0.3), (8, 0.0), (60, 2.5), (5, 40.0)]:
        actual, predicted = rng.normal(5, 3, (2, size))
        nearest = np.clip(actual, predicted - epsilon, predicted + epsilon)
        check.close(epsilon_insensitive_loss(actual, predicted, epsilon), np.abs(actual - nearest))
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 2: `slack_variables` (2 points)
#
# Take the same arguments, and return two 1-D arrays, `(above, below)`: the slack $\xi$ above the
# tube and the slack $\xi^*$ below it. Each has one item for every point, and no item is negative.
#
# **Example.** For the residuals 3, 0.5, −4 and `epsilon` 1, `above` is 2, 0, 0 and `below` is
# 0, 0, 3.
#
# **Reread:** [The tube and the slack](../../course/09_support_vector_regression.ipynb#The-tube-and-the-slack)
#
# <details><summary>Hint 1: a nudge</summary>
#
# At what height is the top edge of the tube, at each point? And the bottom edge?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Work out by how much each actual value exceeds the top edge, and by how much it falls short of the
# bottom edge. In both arrays, a negative number means that there is no slack on that side.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "slack_variables", "locked": false, "schema_version": 3, "solution": true, "task": false}
def slack_variables(
    actual: np.ndarray, predicted: np.ndarray, epsilon: float
) -> tuple[np.ndarray, np.ndarray]:
    """Each point's slack above the tube, and its slack below."""
    ### BEGIN SOLUTION
    residuals = actual - predicted
    return np.maximum(residuals - epsilon, 0), np.maximum(-residuals - epsilon, 0)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_slack_variables", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_slack_variables(slack_variables):
    check.close(
        slack_variables(np.array([8.0, 5.0, 1.0]), np.array([5.0, 4.5, 5.0]), 1.0),
        expected=([2, 0, 0], [0, 0, 3]),
        mistakes={
            "The two are swapped. Above means that the actual value is the larger.": (
                [0, 0, 3],
                [2, 0, 0],
            ),
            "That is the distance to the line. Measure to the tube's edge.": ([3, 0, 0], [0, 0, 4]),
            "Slack is a distance, so it is positive below the tube too.": ([2, 0, 0], [0, 0, -3]),
            "Keep an item for every point, with 0 where it has no slack.": ([2], [3]),
            "A point with no slack on one side gets 0 there.": ([2, -0.5, -5], [-4, -1.5, 3]),
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for size, epsilon in [(1, 0.3), (8, 0.0), (60, 2.5), (5, 40.0)]:
        actual, predicted = rng.normal(5, 3, (2, size))
        top, bottom = predicted + epsilon, predicted - epsilon
        check.close(
            slack_variables(actual, predicted, epsilon),
            (
                np.where(actual > top, actual - top, 0),
                np.where(actual < bottom, bottom - actual, 0),
            ),
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 3: `svr_objective` (3 points)
#
# Return the objective $\tfrac12 \|w\|^2 + C \sum_i (\xi_i + \xi_i^*)$ of a linear model, as one
# number. `features` has shape (n, p), with no column of ones, and `actual` has shape (n,).
# `weights` has shape (p,). The `intercept` is a separate number, and no part of $\|w\|^2$.
#
# You may call your earlier functions, once their checks pass.
#
# **Example.** With intercept 1 and weights 3, −1, the rows (1, 0), (0, 1), (2, 2) are predicted as
# 4, 0, 5. If the actual values are 8, 0.5, 1 and `epsilon` is 1, the slacks add up to 6. At `C` = 2
# the objective is (9 + 1)/2 + 2 × 6 = 17.
#
# **Reread:** [The objective](../../course/09_support_vector_regression.ipynb#The-objective)
#
# <details><summary>Hint 1: a nudge</summary>
#
# A point's two slacks add up to its ε-insensitive loss.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Predict with a matrix product and the intercept. Add up the losses, and multiply that total alone
# by `C`. Then add half the sum of the squared weights.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "svr_objective", "locked": false, "schema_version": 3, "solution": true, "task": false}
def svr_objective(
    features: np.ndarray,
    actual: np.ndarray,
    intercept: float,
    weights: np.ndarray,
    C: float,
    epsilon: float,
) -> float:
    """Half the squared weights, plus C times the total slack."""
    ### BEGIN SOLUTION
    residuals = actual - (intercept + features @ weights)
    slack = np.maximum(np.abs(residuals) - epsilon, 0)
    return float(weights @ weights / 2 + C * slack.sum())
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_svr_objective", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_svr_objective(svr_objective):
    features, actual = np.array([[1.0, 0.0], [0.0, 1.0], [2.0, 2.0]]), np.array([8.0, 0.5, 1.0])
    check.close(
        svr_objective(features, actual, 1.0, np.array([3.0, -1.0]), 2.0, 1.0),
        expected=17.0,
        mistakes={
            "The squared weights must be halved.": 22.0,
            "The intercept is not part of the squared weights.": 17.5,
            "That uses the mean slack. The objective uses the sum.": 9.0,
            "C multiplies the slack, not the weights.": 16.0,
            "C is missing. It multiplies the total slack.": 11.0,
            "That uses the length of the weights. Use its square.": 13.58114,
            "Square each weight first, then add.": 14.0,
            "The predictions leave out the intercept.": 18.0,
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for n, p, C, epsilon in [(1, 1, 2.0, 0.0), (4, 4, 0.3, 0.5), (40, 3, 7.0, 2.0)]:
        features, actual = rng.normal(size=(n, p)), rng.normal(2, 3, n)
        intercept, weights = rng.normal(3), rng.normal(size=p)
        steepness = np.linalg.norm(weights) ** 2 / 2
        misses = [abs(y - intercept - row.dot(weights)) for row, y in zip(features, actual)]
        slack = sum(miss - epsilon for miss in misses if miss > epsilon)
        check.close(
            svr_objective(features, actual, intercept, weights, C, epsilon),
            steepness + C * slack,
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 4: `fit_linear_svr` (5 points)
#
# Return the pair `(intercept, weights)` that makes the objective of exercise 3 as small as you can:
# a number, and an array of shape (p,). `features` has shape (n, p), with no column of ones, and
# `actual` has shape (n,). Leave both unchanged.
#
# **You are judged by the objective you reach. It must be no more than 1% above the smallest
# possible.** The lesson's recipe gets there on every problem in the checks, and any other method
# of your own is welcome. Do not call scikit-learn, statsmodels or scipy.
#
# The checks use up to 50 rows and 4 features, `C` from 0.05 to 10, and `epsilon` from 0 to 0.5.
# The features and the target already have a spread near 1, so do not rescale them. Their means need
# not be 0. The visible checks use tiny problems whose answers are known, and accept every line
# within the 1%. The cell at the end of the notebook shows how near you get on real data.
#
# **Example.** For one feature −1, 0, 1 and actual values 0, 2, 4, take `C` = 2 and `epsilon` = 0.5.
# The best line has intercept 2 and weight 1.5. It has no slack, so its objective is 1.125, and any
# line whose objective is at most 1.136 passes. To test your derivatives: with the intercept
# and weight at 0, the sides are 0, 1, 1, and the derivatives are −4 for the intercept and −2 for the weight.
#
# **Reread:** [Finding the best line](../../course/09_support_vector_regression.ipynb#Finding-the-best-line)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Only the steps need a loop. `np.sign` turns each residual into +1, −1 or 0, and the sums over
# points for all p weights are one matrix product, as in lesson 5.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Set up the intercept, an array of p zeros and the rate. In each step, find the residuals, then the
# sides, with 0 wherever the residual is within `epsilon`. Use the lesson's two formulas: only the
# one for the weights contains the weight itself. Step against the derivatives, and shrink the rate.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "fit_linear_svr", "locked": false, "schema_version": 3, "solution": true, "task": false}
def fit_linear_svr(
    features: np.ndarray, actual: np.ndarray, C: float, epsilon: float
) -> tuple[float, np.ndarray]:
    """The (intercept, weights) that minimise the SVR objective."""
    ### BEGIN SOLUTION
    n, p = features.shape
    intercept, weights = 0.0, np.zeros(p)
    rate = 1 / (1 + C * n)
    for _ in range(3000):
        residuals = actual - intercept - features @ weights
        sides = np.sign(residuals) * (np.abs(residuals) > epsilon)
        intercept += rate * C * sides.sum()
        weights -= rate * (weights - C * (sides @ features))
        rate *= 0.997
    return float(intercept), weights
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_fit_linear_svr", "locked": true, "points": 4, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_fit_linear_svr(fit_linear_svr):
    check.forbid("sklearn", "statsmodels", "scipy")
    features, actual = np.array([[-1.0], [0.0], [1.0]]), np.array([0.0, 2.0, 4.0])
    check.close(
        fit_linear_svr(features, actual, 2.0, 0.5),
        expected=(2.0, np.array([1.5])),
        atol=0.02,
        mistakes={
            "That line is steeper than the tube requires. A point inside the tube has side 0, "
            "and a weight's derivative includes the weight itself.": (2.0, [2.0]),
            "The intercept is pulled towards 0. Only the weights are penalised.": (1.75, [1.75]),
            "The intercept never moves. It takes a step too.": (0.0, [2.0]),
        },
        otherwise="The line has not settled at the minimum. Check the signs of the derivatives, "
        "that the slack's part is a sum times C, and that the rate shrinks at every step.",
    )
    check.close(  # with cheaper slack, the best line is flatter
        fit_linear_svr(features, actual, 0.5, 0.5)[1],
        expected=np.array([1.0]),
        atol=0.15,
        otherwise="A smaller C should give a flatter line. Each weight's derivative needs both "
        "the weight itself and C.",
    )
    similar = np.array([[-1.0, -1.0], [-0.5, -0.3], [0.5, 0.3], [1.0, 1.0]])
    check.close(
        fit_linear_svr(similar, np.array([0.0, 0.3, 1.7, 2.0]), 10.0, 0.0),
        expected=(1.0, np.array([2.0, -1.0])),
        atol=0.05,
        otherwise="Two similar features make a long valley, and the descent stops before its end. "
        "Take more steps, and shrink the rate more slowly.",
    )
    ### BEGIN HIDDEN TESTS
    from sklearn.svm import SVR

    rng = check.hidden()
    for n, p, C, epsilon in [(12, 1, 1.0, 0.3), (30, 3, 0.1, 0.1), (50, 2, 5.0, 0.5)]:
        features = rng.normal(0.5, 1, (n, p))
        actual = features @ rng.normal(size=p) + 0.5 * rng.standard_t(3, n)
        actual = (actual - actual.mean()) / actual.std() + rng.uniform(-3, 3)
        best = SVR(kernel="linear", C=C, epsilon=epsilon, tol=1e-6).fit(features, actual)
        fits = [fit_linear_svr(features, actual, C, epsilon), (best.intercept_[0], best.coef_[0])]
        reached, smallest = (
            np.dot(w, w) / 2 + C * (np.abs(actual - b - features @ w) - epsilon).clip(min=0).sum()
            for b, w in fits
        )
        check.that(
            reached <= 1.01 * smallest,
            "The objective is more than 1% above the smallest. Compare your starting rate, its "
            "shrinking and the number of steps with the lesson's recipe.",
        )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_fit_linear_svr_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_fit_linear_svr_edges(fit_linear_svr):
    check.forbid("sklearn", "statsmodels", "scipy")
    features, actual = np.array([[-1.0], [0.0], [1.0]]), np.array([-3.0, -4.0, -5.0])
    check.close(
        fit_linear_svr(features, actual, 10.0, 0.25),
        expected=(-4.0, np.array([-0.75])),
        atol=0.02,
        otherwise="A falling line below zero goes wrong. Check the points below the tube.",
    )
    check.arguments_unchanged(fit_linear_svr)
    ### BEGIN HIDDEN TESTS
    from sklearn.svm import SVR

    rng = check.hidden(1)
    for n, C, epsilon in [(10, 0.05, 0.0), (40, 10.0, 0.1)]:
        features = 0.9 * rng.normal(size=(n, 1)) + 0.4 * rng.normal(size=(n, 4))
        actual = features @ [1.5, -1, 0.5, 0] + 0.3 * rng.normal(size=n) - 3
        best = SVR(kernel="linear", C=C, epsilon=epsilon, tol=1e-6).fit(features, actual)
        fits = [fit_linear_svr(features, actual, C, epsilon), (best.intercept_[0], best.coef_[0])]
        reached, smallest = (
            np.dot(w, w) / 2 + C * (np.abs(actual - b - features @ w) - epsilon).clip(min=0).sum()
            for b, w in fits
        )
        check.that(
            reached <= 1.01 * smallest,
            "With correlated features and a very small or large C, the objective is more than 1% "
            "above the smallest. Check the starting rate, and take enough steps.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 5: `rbf_kernel` (3 points)
#
# `first` has shape (m, p) and `second` has shape (n, p). Both hold floats. Return the array of
# shape (m, n) whose item `[i, j]` is $\exp(-\gamma \|u - v\|^2)$, where $u$ is row `i` of `first`
# and $v$ is row `j` of `second`. Do not call scikit-learn.
#
# **Example.** Let `first` have rows (0, 0), (1, 2) and `second` have rows (0, 0), (1, 0), (3, 1).
# The squared distances are 0, 1, 10 from the first row and 5, 4, 5 from the second. With `gamma`
# 0.1 the result has rows 1, 0.905, 0.368 and 0.607, 0.670, 0.607.
#
# **Reread:** [Kernels](../../course/09_support_vector_regression.ipynb#Kernels)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Two loops, one inside the other, are fast enough here. For one loop, subtract a single row from
# the whole of `second`.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Make an (m, n) array of zeros. Fill it with the squared distances, each a sum over the p features.
# Apply `gamma`, the minus sign and `np.exp` to the whole array at the end.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "rbf_kernel", "locked": false, "schema_version": 3, "solution": true, "task": false}
def rbf_kernel(first: np.ndarray, second: np.ndarray, gamma: float) -> np.ndarray:
    """The RBF kernel between each row of `first` and each row of `second`."""
    ### BEGIN SOLUTION
    squared_distances = np.array([np.sum((second - row) ** 2, axis=1) for row in first])
    return np.exp(-gamma * squared_distances)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_rbf_kernel", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_rbf_kernel(rbf_kernel):
    check.forbid("sklearn")
    check.explain(ValueError, "The arrays can differ in length. Pair every row with every row.")
    first, second = np.array([[0.0, 0.0], [1.0, 2.0]]), np.array([[0.0, 0], [1, 0], [3, 1]])
    right = np.array([[1, 0.9048374, 0.3678794], [0.6065307, 0.67032, 0.6065307]])
    check.close(
        rbf_kernel(first, second, 0.1),
        expected=right,
        mistakes={
            "The minus sign is missing. The kernel fades with distance.": 1 / right,
            "That uses the distance. The kernel uses its square.": (
                [[1, 0.90484, 0.72889], [0.79963, 0.81873, 0.79963]]
            ),
            "Square each feature's difference first, then add.": (
                [[1, 0.90484, 0.201897], [0.40657, 0.67032, 0.90484]]
            ),
            "The squared distance is a sum over the features, not a mean, and is not halved.": (
                right**0.5
            ),
            "gamma is missing. It multiplies the squared distance.": right**10,
        },
    )
    ### BEGIN HIDDEN TESTS
    from sklearn.metrics import pairwise

    rng = check.hidden()
    for m, n, p, gamma in [(1, 4, 1, 2.0), (3, 3, 3, 0.2), (5, 1, 2, 1.0), (20, 30, 4, 0.05)]:
        first, second = rng.normal(size=(m, p)), rng.normal(size=(n, p))
        check.close(rbf_kernel(first, second, gamma), pairwise.rbf_kernel(first, second, gamma))
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 6: `kernel_predict` (3 points)
#
# Return a 1-D array with the prediction $w_0 + \sum_i a_i K(x_i, x)$ for each row $x$ of `features`,
# which has shape (m, p). The rows $x_i$ are `support_vectors`, of shape (n, p), and the $a_i$ are
# `coefficients`, of shape (n,).
#
# `kernel` is a function, and need not be the RBF kernel. Call it as `kernel(first, second)` on two
# 2-D arrays. It returns a table with a row for each row of `first` and a column for each row of
# `second`, and $K(u, v)$ always equals $K(v, u)$.
#
# **Example.** Take the linear kernel, which for one feature is $K(u, v) = uv$. With support vectors
# 1 and 3, coefficients 2 and −1, and intercept 10, the prediction at 4 is
# 10 + 2 × 4 − 1 × 12 = 6. At 0 it is 10, and at −2 it is 12.
#
# **Reread:** [Kernels](../../course/09_support_vector_regression.ipynb#Kernels)
#
# <details><summary>Hint 1: a nudge</summary>
#
# One call to `kernel` gives every $K$ that you need. Which shape of table suits a matrix product
# with the coefficients?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Get the table with a row for each prediction and a column for each support vector. Treat it as a
# table of features, with the coefficients as its weights. Add the intercept once.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "kernel_predict", "locked": false, "schema_version": 3, "solution": true, "task": false}
def kernel_predict(
    features: np.ndarray,
    support_vectors: np.ndarray,
    coefficients: np.ndarray,
    intercept: float,
    kernel: Callable[[np.ndarray, np.ndarray], np.ndarray],
) -> np.ndarray:
    """The predictions of a fitted kernel model."""
    ### BEGIN SOLUTION
    return intercept + kernel(features, support_vectors) @ coefficients
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_kernel_predict", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_kernel_predict(kernel_predict):
    def linear(first, second):
        return first @ second.T

    check.explain(
        ValueError,
        "Check the shapes: kernel takes two 2-D arrays, and its table needs one column for each "
        "coefficient.",
    )
    features, support_vectors = np.array([[4.0], [0.0], [-2.0]]), np.array([[1.0], [3.0]])
    check.close(
        kernel_predict(features, support_vectors, np.array([2.0, -1.0]), 10.0, linear),
        expected=np.array([6.0, 10.0, 12.0]),
        mistakes={
            "The intercept is missing.": [-4.0, 0.0, 2.0],
            "Add the intercept once, not once for each support vector.": [16.0, 20.0, 22.0],
            "Multiply each support vector's kernel value by its coefficient.": [26.0, 10.0, 2.0],
            "That averages over the support vectors. Add them up.": [8.0, 10.0, 11.0],
        },
    )
    ### BEGIN HIDDEN TESTS
    from functools import partial

    from sklearn.metrics import pairwise
    from sklearn.svm import SVR

    rng = check.hidden()
    for name, p, m in [("rbf", 1, 7), ("poly", 3, 1), ("rbf", 2, 10)]:
        train, features = rng.normal(size=(10, p)), rng.normal(size=(m, p))
        model = SVR(kernel=name, gamma=0.7, coef0=1, epsilon=0).fit(train, rng.normal(2, 1, 10))
        kernel = partial(pairwise.PAIRWISE_KERNEL_FUNCTIONS[name], gamma=0.7)
        fitted = model.support_vectors_, model.dual_coef_[0], model.intercept_[0]
        check.close(
            kernel_predict(features, *fitted, kernel),
            model.predict(features),
            otherwise="Use the kernel that is passed in, whichever it is.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Your functions on real data
#
# The first cell fits the fuel economy of 392 cars to their weight and model year, all
# standardised, with your descent and with scikit-learn. The second takes scikit-learn's support
# vectors for the crash test, and rebuilds the curve with your kernel. They carry no points.

# %% nbgrader={"grade": false, "grade_id": "real_data", "locked": true, "schema_version": 3, "solution": false, "task": false}
from sklearn.svm import SVR

with check.finished_answers():
    cars = data.load("cars")[["weight", "year", "mpg"]]
    cars = ((cars - cars.mean()) / cars.std(ddof=0)).to_numpy()
    features, actual = cars[:, :2], cars[:, 2]
    model = SVR(kernel="linear", C=1, epsilon=0.25).fit(features, actual)
    fits = {
        "yours": fit_linear_svr(features, actual, 1.0, 0.25),
        "scikit-learn": (model.intercept_[0], model.coef_[0]),
    }
    print("             intercept  weight    year  objective  slack above  slack below")
    for name, (intercept, weights) in fits.items():
        objective = svr_objective(features, actual, intercept, weights, 1.0, 0.25)
        above, below = slack_variables(actual, intercept + features @ weights, 0.25)
        print(
            f"{name:12}{intercept:10.3f}{weights[0]:8.3f}{weights[1]:8.3f}"
            f"{objective:11.2f}{np.sum(above):13.1f}{np.sum(below):13.1f}"
        )

# %% nbgrader={"grade": false, "grade_id": "crash_curve", "locked": true, "schema_version": 3, "solution": false, "task": false}
with check.finished_answers():
    crash = data.load("crash")
    crash = ((crash - crash.mean()) / crash.std(ddof=0)).to_numpy()
    time, acceleration = crash[:, :1], crash[:, 1]
    model = SVR(C=3, epsilon=0.3, gamma=3).fit(time, acceleration)
    grid = np.linspace(-2, 5, 200)[:, None]
    fitted = model.support_vectors_, model.dual_coef_[0], model.intercept_[0]
    curve = kernel_predict(grid, *fitted, lambda first, second: rbf_kernel(first, second, 3.0))
    losses = epsilon_insensitive_loss(acceleration, model.predict(time), 0.3)
    print(f"{len(time)} readings, {len(model.support_)} support vectors")
    print(f"{np.sum(np.asarray(losses) > 0.001)} readings lie outside the tube")
    print(f"intercept {model.intercept_[0]:.2f}")

    ax = plots.axes("Time (standardised)", "Acceleration (standardised)")
    plots.points(ax, time, acceleration)
    ax.plot(grid, curve, color=plots.RED, linewidth=3, label="your kernel_predict")
    ax.plot(grid, model.predict(grid), ":", color=plots.BLACK, label="scikit-learn")
    plots.show(ax, alt="Both curves follow the crash readings, then level off beyond the last one.")

# %% [markdown]
# ## Written question (3 points)
#
# Use the crash results above. In four to six sentences: why are there more support vectors than
# readings outside the tube? Suppose that a reading well above the tube is moved ten times further
# above it. With the scaling left as it is, what happens to the curve when you
# refit, and why? Finally, at what height does the curve level off on the right, and is that
# evidence about the rider's head?

# %% [markdown] nbgrader={"grade": true, "grade_id": "written_crash", "locked": false, "points": 3, "schema_version": 3, "solution": true, "task": false}
# === BEGIN SOLUTION ===
#
# Readings exactly on the tube's edge have no slack, but they help to hold the curve in place, so
# they are support vectors too. Moving the high reading further up leaves the curve as it is: it was
# already above the tube, so its coefficient is already at the limit C, and its pull depends on its
# side and not on its distance. On the right the curve levels off at the intercept, because every
# bump has faded to nothing there. The model would do that whatever the head did next, so it is no
# evidence.
#
# === BEGIN MARK SCHEME ===
#
# - 1 point: points on the edge of the tube are support vectors too.
# - 1 point: the curve does not change, because the pull (or coefficient) of a point outside the
#   tube does not grow with its distance.
# - 1 point: at the intercept, because the kernel fades far from the data, so it is not evidence.
#
# === END MARK SCHEME ===
#
# === END SOLUTION ===
