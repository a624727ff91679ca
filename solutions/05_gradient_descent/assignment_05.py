# %% [markdown]
# # Assignment 5: Gradient descent
#
# You will build the parts of [lesson 5](../../course/05_gradient_descent.ipynb) for any number of
# features, then use them to predict the strength of concrete from its recipe.
#
# Replace each `raise NotImplementedError()` with your code, run the cell, then run the checks
# below it. Grading adds hidden checks of the same contract on other inputs.
# [Start here](../../course/00_start_here.ipynb) explains checks, hints and marks.

# %% nbgrader={"grade": false, "grade_id": "setup", "locked": true, "schema_version": 3, "solution": false, "task": false}
from collections.abc import Callable

import numpy as np

from regression_course import check, data, plots

# %% [markdown]
# ## Exercise 1: `standardize` (4 points)
#
# `train` and `test` are 2-D arrays with a row for each observation and the same columns. Return the
# pair `(train_scaled, test_scaled)`. In both, each column has had the **training** column's mean
# subtracted, and has been divided by the training column's standard deviation.
#
# - The standard deviation divides by $n$, not $n - 1$. That is numpy's default.
# - If all the training values in a column are equal, subtract the mean and divide by 1.
# - The arrays may hold integers. Leave them unchanged, and do not call scikit-learn or scipy.
#
# **Example.** A training column 1, 1, 7, 7 has mean 4 and standard deviation 3, and becomes
# −1, −1, 1, 1. Test values 10 and 16 in that column become 2 and 4.
#
# **Reread:** [Why scaling matters](../../course/05_gradient_descent.ipynb#Why-scaling-matters)
#
# <details><summary>Hint 1: a nudge</summary>
#
# With `axis=0`, an array's `mean`, `std`, `min` and `max` give one number for each column.
# Arithmetic between a 2-D array and such a row applies it to every row.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Find the means and standard deviations once, from `train`. Wherever a column's smallest and
# largest values are equal, replace its standard deviation with 1. Then do the same arithmetic to
# both arrays.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "standardize", "locked": false, "schema_version": 3, "solution": true, "task": false}
def standardize(train: np.ndarray, test: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Both arrays, scaled by the means and standard deviations of the training columns."""
    ### BEGIN SOLUTION
    means = train.mean(axis=0)
    constant = train.min(axis=0) == train.max(axis=0)
    spreads = np.where(constant, 1.0, train.std(axis=0))
    return (train - means) / spreads, (test - means) / spreads
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_standardize", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_standardize(standardize):
    check.forbid("sklearn", "scipy")
    train = np.array([[1.0, 10.0], [1.0, 30.0], [7.0, 10.0], [7.0, 30.0]])
    test = np.array([[10.0, 20.0], [16.0, 0.0]])
    scaled = np.array([[-1, -1], [-1, 1], [1, -1], [1, 1]]), np.array([[2, 0], [4, -2]])
    check.close(
        standardize(train, test),
        expected=scaled,
        mistakes={
            "The test set is scaled by its own mean and spread. Use the training set's.": (
                scaled[0],
                [[-1, 1], [1, -1]],
            ),
            "That standard deviation divides by n − 1. Divide by n.": [
                part * 0.866025 for part in scaled
            ],
            "That divides by the variance. Use its root, the standard deviation.": [
                part / [3, 10] for part in scaled
            ],
            "That uses one mean and spread for the whole table. Each column needs its own.": [
                (part - 12) / 10.88577 for part in (train, test)
            ],
            "The test set comes back unscaled. Did you take the means after scaling train?": (
                scaled[0],
                test,
            ),
        },
    )
    ### BEGIN HIDDEN TESTS
    from sklearn.preprocessing import StandardScaler

    rng = check.hidden()
    for rows, others, columns in [(9, 4, 1), (5, 1, 7), (40, 12, 3)]:
        centres, spreads = rng.normal(0, 20, columns), rng.uniform(0.1, 9, columns)
        train, test = (rng.normal(centres, spreads, (size, columns)) for size in (rows, others))
        scaler = StandardScaler().fit(train)
        check.close(standardize(train, test), (scaler.transform(train), scaler.transform(test)))
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_standardize_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_standardize_edges(standardize):
    check.forbid("sklearn", "scipy")
    train, test = np.array([[5.0, 1.0], [5.0, 3.0]]), np.array([[8.0, 4.0]])
    result = standardize(train, test)
    check.that(
        np.isfinite(result[0]).all(),
        "A column of equal values has no spread. Divide that column by 1.",
    )
    check.close(result, expected=([[0, -1], [0, 1]], [[3, 2]]))
    check.arguments_unchanged(standardize)
    check.close(
        standardize(np.array([[0.1], [0.1], [0.1]]), np.array([[0.6]])),
        expected=([[0], [0], [0]], [[0.5]]),
        otherwise="Rounding can give equal values a standard deviation just above 0. Compare the values themselves.",
    )
    ### BEGIN HIDDEN TESTS
    from sklearn.preprocessing import StandardScaler

    rng = check.hidden()
    train, test = rng.integers(0, 30, (2, 8, 3))
    train[:, 1] = 6
    scaler = StandardScaler().fit(train)
    check.explain(TypeError, "An array of integers cannot hold the scaled values. Make new arrays.")
    check.close(
        standardize(train, test),
        (scaler.transform(train), scaler.transform(test)),
        otherwise="Integer inputs go wrong. An array of integers cuts off the decimals put in it.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 2: `original_weights` (2 points)
#
# `weights` were fitted to $p$ standardised features, and hold $p + 1$ numbers, intercept first.
# `means` and `spreads` hold the $p$ means and standard deviations that were used. All three are
# 1-D arrays of floats. Return a 1-D array of the $p + 1$ weights, intercept first, that make the
# same predictions from the features in their original units.
#
# **Example.** With weights 50, 6, 20, means 4, 10 and standard deviations 3, 5, the model is
# $50 + 6(x_1 - 4)/3 + 20(x_2 - 10)/5$. That is $2 + 2x_1 + 4x_2$, so the result is 2, 2, 4.
#
# **Reread:** [Why scaling matters](../../course/05_gradient_descent.ipynb#Why-scaling-matters)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Multiply out the example's brackets. What does each feature leave behind in the constant term?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Find the new slopes first. The intercept then loses one product of a new slope and a mean for
# every feature. `np.concatenate` joins a list of arrays or lists end to end.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "original_weights", "locked": false, "schema_version": 3, "solution": true, "task": false}
def original_weights(weights: np.ndarray, means: np.ndarray, spreads: np.ndarray) -> np.ndarray:
    """The same model's weights, for features that have not been standardised."""
    ### BEGIN SOLUTION
    slopes = weights[1:] / spreads
    return np.concatenate([[weights[0] - slopes @ means], slopes])
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_original_weights", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_original_weights(original_weights):
    check.explain(
        ValueError, "There is one more weight than there are means. Treat the intercept apart."
    )
    check.close(
        original_weights(np.array([50.0, 6.0, 20.0]), np.array([4.0, 10.0]), np.array([3.0, 5.0])),
        expected=np.array([2.0, 2.0, 4.0]),
        mistakes={
            "The slopes are right. Subtracting the means moves the intercept too.": [50, 2, 4],
            "The slopes are right. Check the sign of the change to the intercept.": [98, 2, 4],
            "The intercept's change uses the old slopes. It needs the new ones.": [-174, 2, 4],
            "That multiplies by the standard deviations. The features were divided by them.": [
                -1022,
                18,
                100,
            ],
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for columns in [1, 3, 6]:
        weights, means = rng.normal(0, 5, columns + 1), rng.normal(0, 9, columns)
        spreads, z = rng.uniform(0.2, 6, columns), rng.normal(size=(20, columns))
        design = np.column_stack([np.ones(20), means + spreads * z])
        refitted = np.linalg.lstsq(design, weights[0] + z @ weights[1:])[0]
        check.close(original_weights(weights, means, spreads), refitted)
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 3: `mse_gradient` (3 points)
#
# Return the gradient of the mean squared error at `weights`, as a 1-D array with one derivative
# for each weight. `design` is a 2-D array of floats with one column for each weight: any column of
# ones is already in it. `y` and `weights` are 1-D arrays of floats. There may be only one row.
#
# **Example.** For the lesson's points (1, 1), (2, 3), (3, 2) and weights 0, 0, the result is
# −4, −8.667.
#
# **Reread:** [The gradient](../../course/05_gradient_descent.ipynb#The-gradient)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Follow the shapes. There is a residual for each row, but a derivative for each column.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Make the predictions with a matrix product, and from them the residuals. A second product, with
# the transpose, sums column times residual for every column. Then apply the formula's factor.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "mse_gradient", "locked": false, "schema_version": 3, "solution": true, "task": false}
def mse_gradient(design: np.ndarray, y: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """The derivative of the mean squared error with respect to each weight."""
    ### BEGIN SOLUTION
    residuals = y - design @ weights
    return -2 / len(y) * (design.T @ residuals)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_mse_gradient", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_mse_gradient(mse_gradient):
    design, y = np.array([[1.0, 1.0], [1.0, 2.0], [1.0, 3.0]]), np.array([1.0, 3.0, 2.0])
    check.explain(
        ValueError,
        "The shapes do not match. Check which product needs the transpose, and add no column of ones.",
    )
    check.close(
        mse_gradient(design, y, np.array([0.0, 0.0])),
        expected=np.array([-4.0, -8.666667]),
        mistakes={
            "That is the gradient of the sum of squares. The loss is their mean.": [-12, -26],
            "The sign is reversed. The gradient points uphill.": [4, 8.66667],
            "That is half the gradient. The derivative of a square brings a 2.": [-2, -4.33333],
            "That divides by the number of weights. Divide by the number of rows.": [-6, -13],
        },
    )
    check.close(
        mse_gradient(design, y, np.array([1.0, 0.5])),
        expected=np.zeros(2),
        otherwise="At the least-squares weights the gradient is zero. Check your residuals.",
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for rows, columns in [(1, 3), (4, 4), (30, 1), (25, 5)]:
        design, y = rng.normal(1, 2, (rows, columns)), rng.normal(3, 4, rows)
        weights = rng.normal(size=columns)
        # A tiny imaginary nudge gives a derivative to full precision.
        nudged = weights + 1e-20j * np.eye(columns)
        expected = np.mean((y - nudged @ design.T) ** 2, axis=1).imag / 1e-20
        check.close(mse_gradient(design, y, weights), expected)
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 4: `numerical_gradient` (4 points)
#
# Estimate the gradient of any loss by central differences, and return it as a 1-D array. `loss` is
# a function: call it with one 1-D array of weights and it returns a number. Nudge each weight in
# turn by `delta`, up and down, with the others at their given values.
#
# `weights` is a 1-D array and may hold integers. Leave it unchanged.
#
# **Example.** For the loss $w_0^3 + w_0 w_1$ at weights 2, 5 with `delta` 0.1, the first entry is
# $(19.761 - 16.359)/0.2 = 17.01$, close to the true derivative of 17. The second is 2.
#
# **Reread:** [Checking a gradient](../../course/05_gradient_descent.ipynb#Checking-a-gradient)
#
# <details><summary>Hint 1: a nudge</summary>
#
# `up = weights` makes a second name for the same array, not a copy. Adding two arrays does make a
# new one.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# For each position, make an array of zeros with `delta` in that one place. Call the loss at the
# weights plus that array and at the weights minus it. Divide the difference by the distance
# between the two points.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "numerical_gradient", "locked": false, "schema_version": 3, "solution": true, "task": false}
def numerical_gradient(loss: Callable, weights: np.ndarray, delta: float) -> np.ndarray:
    """The central-difference estimate of the gradient of `loss` at `weights`."""
    ### BEGIN SOLUTION
    nudges = delta * np.eye(len(weights))
    changes = [loss(weights + nudge) - loss(weights - nudge) for nudge in nudges]
    return np.array(changes) / (2 * delta)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_numerical_gradient", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_numerical_gradient(numerical_gradient):
    def loss(w):
        return w[0] ** 3 + w[0] * w[1]

    check.close(
        numerical_gradient(loss, np.array([2.0, 5.0]), 0.1),
        expected=np.array([17.01, 2.0]),
        mistakes={
            "That only nudges upwards. A central difference nudges both ways.": [17.61, 2],
            "That is twice the gradient. The two points are two deltas apart.": [34.02, 4],
            "That multiplies by delta. Put the whole denominator in parentheses.": [0.1701, 0.02],
            "That nudges all the weights together. Nudge one at a time.": 19.01,
            "The first weight is still nudged when you turn to the second.": [17.01, 1.9],
            "That ignores the delta that was passed in.": [17, 2],
            "Both calls see the same weights. Are your two arrays really copies?": [0, 0],
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for size, delta in [(1, 0.3), (3, 1e-4), (6, 0.05)]:
        weights, pace = rng.normal(size=(2, size))
        check.close(
            numerical_gradient(lambda w, pace=pace: np.exp(pace @ w), weights, delta),
            np.exp(pace @ weights) * np.sinh(pace * delta) / delta,
        )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_numerical_gradient_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_numerical_gradient_edges(numerical_gradient):
    def loss(w):
        return np.sum(np.square(w))

    check.explain(TypeError, "An array of integers cannot hold a small nudge. Work in floats.")
    check.close(
        numerical_gradient(loss, np.array([3, -1]), 0.01),
        expected=np.array([6.0, -2.0]),
        otherwise="Integer weights go wrong: an array of integers cuts off a small nudge.",
    )
    numerical_gradient(loss, np.array([3.0, -1.0]), 0.25)
    check.arguments_unchanged(numerical_gradient)
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    weights, slopes = rng.integers(-9, 9, 5), rng.normal(size=5)
    check.close(
        numerical_gradient(lambda w: slopes @ w, weights, 0.001),
        slopes,
        otherwise="With integer weights, the result must still hold floats.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 5: `gradient_descent` (4 points)
#
# Walk downhill from `start`, and return the whole path as a 2-D array. Its first row is `start`,
# and each step adds a row. `gradient` is a function: call it with a 1-D array of weights and it
# returns the gradient there, as a 1-D array.
#
# - Take at most `max_steps` steps. It may be 0.
# - Before each step, find the gradient's length: the root of the sum of its squares. If that is
#   less than `tolerance`, stop without taking the step.
# - `start` is a 1-D array and may hold integers. Leave it unchanged.
#
# **Example.** The loss $w_0^2 + w_1^2$ has gradient $2w$, so at a learning rate of 0.25 each step
# halves the weights. Two steps from 6, 8 give the rows (6, 8), (3, 4), (1.5, 2). The gradient's
# length at those rows is 20, 10 and 5, so a tolerance of 9 ends the path there too, however many
# steps are allowed.
#
# **Reread:** [Walking down the loss surface](../../course/05_gradient_descent.ipynb#Walking-down-the-loss-surface)
#
# <details><summary>Hint 1: a nudge</summary>
#
# `-=` overwrites an array, and so changes it for your caller and in every list that holds it. Plain
# subtraction makes a new one.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Keep a list that begins with the start. In a loop, get the gradient at the newest entry, `break`
# if it is short enough, and otherwise append the next weights. Make the list an array at the end.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "gradient_descent", "locked": false, "schema_version": 3, "solution": true, "task": false}
def gradient_descent(
    gradient: Callable, start: np.ndarray, learning_rate: float, max_steps: int, tolerance: float
) -> np.ndarray:
    """The weights at the start and after each step, one row each."""
    ### BEGIN SOLUTION
    path = [start]
    for _ in range(max_steps):
        uphill = gradient(path[-1])
        if np.linalg.norm(uphill) < tolerance:
            break
        path.append(path[-1] - learning_rate * uphill)
    return np.array(path)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_gradient_descent", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_gradient_descent(gradient_descent):
    def gradient(w):
        return 2 * w

    check.close(
        gradient_descent(gradient, np.array([6.0, 8.0]), 0.25, 2, 0.0),
        expected=np.array([[6, 8], [3, 4], [1.5, 2]]),
        mistakes={
            "That walks uphill. Step against the gradient.": [[6, 8], [9, 12], [13.5, 18]],
            "Every row is the same array, overwritten at each step. Make a new one each time.": [
                [1.5, 2]
            ]
            * 3,
            "The steps share one array, overwritten each time. Make a new one at each step.": [
                [6, 8],
                [1.5, 2],
                [1.5, 2],
            ],
            "The gradient is found only once. Find it afresh at each step.": [
                [6, 8],
                [3, 4],
                [0, 0],
            ],
            "The start is missing. It is the first row.": [[3, 4], [1.5, 2]],
            "The last step is missing. There is one more row than there are steps.": [
                [6, 8],
                [3, 4],
            ],
            "Those are the final weights. Return the whole path.": [1.5, 2],
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for size, rate, steps in [(1, 0.3, 1), (3, 0.1, 12), (5, 0.9, 6)]:
        start, best = rng.normal(0, 5, (2, size))
        curvature = rng.uniform(0.5, 4, size)
        shrunk = (1 - rate * curvature) ** np.arange(steps + 1)[:, None]
        check.close(
            gradient_descent(lambda w, c=curvature, b=best: c * (w - b), start, rate, steps, 0.0),
            best + shrunk * (start - best),
        )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_gradient_descent_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_gradient_descent_edges(gradient_descent):
    def gradient(w):
        return 2 * w

    halving = np.array([6.0, 8.0]) / 2.0 ** np.arange(6)[:, None]
    check.close(
        gradient_descent(gradient, np.array([6.0, 8.0]), 0.25, 5, 9.0),
        expected=halving[:3],
        mistakes={
            "The path never stops early. Compare the gradient's length with the tolerance.": halving,
            "That is a step too many. Test the gradient's length, not its square, before you step.": halving[
                :4
            ],
            "That stops too soon. Test the length of the whole gradient, not one entry or the step.": halving[
                :2
            ],
            "That stops at once. Test the length of the gradient, not of the step.": halving[:1],
        },
    )
    check.arguments_unchanged(
        gradient_descent, "Your function overwrites the caller's start. Work on a copy."
    )
    check.close(
        gradient_descent(gradient, np.array([6.0, 8.0]), 0.25, 5, 10.0),
        expected=halving[:3],
        mistakes={"A length equal to the tolerance is not less than it.": halving[:2]},
    )
    check.explain(TypeError, "An array of integers cannot hold the new weights. Work in floats.")
    check.close(
        gradient_descent(gradient, np.array([6, 8]), 0.25, 2, 0.0),
        expected=halving[:3],
        otherwise="An integer start goes wrong: an array of integers cuts off the decimals.",
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    start = rng.normal(0, 5, 4)
    path = start * 0.9 ** np.arange(30)[:, None]
    length = 2 * np.hypot.reduce(start)
    for steps, tolerance, rows in [(0, 0.0, 1), (9, 1.1 * length, 1), (25, 0.9**6.5 * length, 8)]:
        check.close(gradient_descent(gradient, start, 0.05, steps, tolerance), path[:rows])
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 6: `sgd_epoch` (4 points)
#
# Run one epoch of mini-batch descent, and return the final weights as a 1-D array. `gradient` is a
# working version of exercise 3: call it as `gradient(design, y, weights)`, with a 2-D array of just
# the batch's rows and a 1-D array of their targets.
#
# - Shuffle by calling `rng.permutation(n)` once, where `n` is the number of rows. It returns the
#   row numbers in a random order. Make no other use of `rng`.
# - Take the rows in that order, `batch_size` at a time, with one step for each batch. Any rows left
#   over make one last, smaller batch.
# - `design`, `y` and `weights` hold floats. Leave them unchanged.
#
# **Example.** With 5 rows, the order 2, 4, 3, 0, 1 and a `batch_size` of 2, there are three steps:
# on rows 2 and 4, on rows 3 and 0, and on row 1. Each starts where the last one ended.
#
# **Reread:** [A few rows at a time](../../course/05_gradient_descent.ipynb#A-few-rows-at-a-time)
#
# <details><summary>Hint 1: a nudge</summary>
#
# `range` takes a third argument, its stride, and a slice that runs past the end just stops there.
# The lesson's `np.array_split` evens out the batches' sizes, which is not what is asked here.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Draw the order. For each position at which a batch begins, slice out its row numbers, and use them
# to pick from both `design` and `y`. Replace the weights with a new array, one step downhill.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "sgd_epoch", "locked": false, "schema_version": 3, "solution": true, "task": false}
def sgd_epoch(
    gradient: Callable,
    design: np.ndarray,
    y: np.ndarray,
    weights: np.ndarray,
    learning_rate: float,
    batch_size: int,
    rng: np.random.Generator,
) -> np.ndarray:
    """The weights after one shuffled pass through the rows."""
    ### BEGIN SOLUTION
    order = rng.permutation(len(y))
    for first in range(0, len(y), batch_size):
        rows = order[first : first + batch_size]
        weights = weights - learning_rate * gradient(design[rows], y[rows], weights)
    return weights
    ### END SOLUTION


# %% nbgrader={"grade": false, "grade_id": "library_gradient", "locked": true, "schema_version": 3, "solution": false, "task": false}
from scipy.optimize import approx_fprime


def library_gradient(design: np.ndarray, y: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """scipy's estimate of the gradient, so that these checks do not depend on exercise 3."""
    return approx_fprime(weights, lambda w: np.mean((y - design @ w) ** 2), 1e-7)


# %% nbgrader={"grade": true, "grade_id": "test_sgd_epoch", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_sgd_epoch(sgd_epoch):
    design = np.array([[1.0, 1.0], [1.0, 2.0], [1.0, 3.0], [1.0, 0.0]])
    y = np.array([1.0, 3.0, 2.0, 5.0])
    rng = np.random.default_rng(0)  # its order is 2, 0, 1, 3
    check.close(
        sgd_epoch(library_gradient, design, y, np.zeros(2), 0.1, 2, rng),
        expected=np.array([0.9, 0.96]),
        rtol=1e-4,
        mistakes={
            "The rows are not shuffled. Take them in the order that rng gives.": [0.81, 0.55],
            "Only the first batch is used. Is your return inside the loop?": [0.3, 0.7],
            "Every gradient is taken at the first weights. Use the newest ones.": [1.1, 1.3],
            "The design is shuffled but y is not. Pick the same rows from both.": [0.9, 0.68],
            "Each step uses every row. Pass on only the batch's rows.": [0.795, 0.68],
            "The weights are nan. Is there an empty batch at the end?": [np.nan, np.nan],
        },
    )
    ### BEGIN HIDDEN TESTS
    from sklearn.linear_model import SGDRegressor

    rng = check.hidden()
    design, y, start = rng.normal(size=(12, 3)), rng.normal(2, 3, 12), rng.normal(size=3)
    order = np.random.default_rng(5).permutation(12)
    library = SGDRegressor(penalty=None, fit_intercept=False, shuffle=False, max_iter=1, tol=None)
    library.set_params(learning_rate="constant", eta0=0.06)
    library.fit(design[order], y[order], coef_init=start.copy())
    result = sgd_epoch(library_gradient, design, y, start, 0.03, 1, np.random.default_rng(5))
    check.close(result, library.coef_, atol=1e-4)
    for size in [3, 12]:
        expected = start
        for rows in order.reshape(-1, size):
            expected = expected - 0.08 * library_gradient(design[rows], y[rows], expected)
        result = sgd_epoch(library_gradient, design, y, start, 0.08, size, np.random.default_rng(5))
        check.close(result, expected, atol=1e-4)
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_sgd_epoch_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_sgd_epoch_edges(sgd_epoch):
    def batch_size_squared(design, y, weights):  # a stand-in that reveals the batches
        return np.array([-(len(y) ** 2.0)])

    design, y = np.ones((7, 1)), np.arange(7.0)
    check.close(
        sgd_epoch(batch_size_squared, design, y, np.zeros(1), 1.0, 3, np.random.default_rng(0)),
        expected=np.array([3**2 + 3**2 + 1**2]),
        mistakes={
            "The leftover rows are dropped. They make one last, smaller batch.": [18],
            "The batches are evened out. All but the last must hold batch_size rows.": [17],
            "The leftover rows join another batch. They make one of their own.": [25],
        },
    )
    check.arguments_unchanged(
        sgd_epoch, "Your function overwrites the caller's weights or data. Work on a copy."
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    design, y, start = rng.normal(size=(11, 2)), rng.normal(2, 3, 11), rng.normal(size=2)
    mine, theirs = np.random.default_rng(8), np.random.default_rng(8)
    for size, cuts in [(4, [4, 8]), (20, []), (9, [9])]:
        expected = start
        for rows in np.split(mine.permutation(11), cuts):
            expected = expected - 0.1 * library_gradient(design[rows], y[rows], expected)
        check.close(
            sgd_epoch(library_gradient, design, y, start, 0.1, size, theirs),
            expected,
            atol=1e-4,
            otherwise="Check a batch_size above the number of rows, and that you use rng once.",
        )
        check.arguments_unchanged(sgd_epoch)
    ### END HIDDEN TESTS


# %% [markdown]
# ## Your functions on real data
#
# These are 1,030 samples of concrete, each with seven ingredients (kg per cubic metre), an age
# (days) and a crushing strength (megapascals, MPa). The cell fits strength with your batch descent
# and with your mini-batches of 16, both at a rate of 0.05, and sets scikit-learn's exact fit beside
# them. It carries no points.

# %% nbgrader={"grade": false, "grade_id": "real_data", "locked": true, "schema_version": 3, "solution": false, "task": false}
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

with check.finished_answers():
    concrete = data.load("concrete")
    strength = concrete.pop("compressive_strength").to_numpy()
    train, test, y, test_y = train_test_split(concrete.to_numpy(), strength, random_state=0)
    design, test_design = (np.insert(part, 0, 1, axis=1) for part in standardize(train, test))
    start, rng = np.zeros(9), np.random.default_rng(0)

    def training_loss(weights):
        return np.mean((y - design @ weights) ** 2)

    gap = mse_gradient(design, y, start) - numerical_gradient(training_loss, start, 1e-4)
    print("Your two gradients agree:", np.abs(gap).max() < 1e-6)

    batch = gradient_descent(lambda w: mse_gradient(design, y, w), start, 0.05, 9000, 1e-6)
    mini = [start]
    for _ in range(60):
        mini.append(sgd_epoch(mse_gradient, design, y, mini[-1], 0.05, 16, rng))
    exact = LinearRegression().fit(train, y)

    print(f"{'':18}    batch  mini-batch  scikit-learn")
    print(f"{'epochs':18} {len(batch) - 1:8} {len(mini) - 1:11}")
    ends = batch[-1], mini[-1]
    columns = [original_weights(w, train.mean(axis=0), train.std(axis=0)) for w in ends]
    columns.append([exact.intercept_, *exact.coef_])
    for name, *row in zip(["intercept", *concrete.columns], *columns):
        print(f"{name:18} {row[0]:8.3f} {row[1]:11.3f} {row[2]:13.3f}")
    predictions = [test_design @ w for w in ends] + [exact.predict(test)]
    row = [np.mean((test_y - predicted) ** 2) for predicted in predictions]
    print(f"{'test MSE':18} {row[0]:8.2f} {row[1]:11.2f} {row[2]:13.2f}")

    ax = plots.axes("Epoch", "Training MSE (MPa²)")
    ax.plot([training_loss(w) for w in batch[:61]], color=plots.BLUE, label="your batch descent")
    ax.plot([training_loss(w) for w in mini], color=plots.GREEN, ls="-.", label="your mini-batches")
    lowest = np.mean((y - exact.predict(train)) ** 2)
    ax.axhline(lowest, color=plots.GREY, linestyle="--", label="least squares")
    ax.set_ylim(90, 250)
    plots.show(
        ax,
        alt="Mini-batches fall at once and then jitter. Batch descent falls slowly and smoothly.",
    )

# %% [markdown]
# ## Written question (3 points)
#
# Use the results above. In four to six sentences: why are the mini-batches so far ahead in the first
# epochs, at the same learning rate? Why does their loss never settle on the dashed line, and what
# would you change so that it came closer? What would happen at this rate if the features were not
# standardised, and why?

# %% [markdown] nbgrader={"grade": true, "grade_id": "written_concrete", "locked": false, "points": 3, "schema_version": 3, "solution": true, "task": false}
# === BEGIN SOLUTION ===
#
# An epoch is one step of batch descent but 49 steps of mini-batch descent, and each of those points
# roughly the right way. The loss never settles because the gradient on 16 rows is not zero even at
# the best weights, so each batch knocks them a little way off. A rate that shrinks over time, or
# larger batches, would calm that. Without standardising, features in the hundreds would make the
# loss curve far more sharply, so a rate of 0.05 would overshoot further at every step and diverge.
#
# === BEGIN MARK SCHEME ===
#
# - 1 point: mini-batches take many steps in each epoch, and batch descent takes one.
# - 1 point: each batch's gradient is noisy, with a remedy (a smaller or shrinking rate, or larger
#   batches).
# - 1 point: it diverges, because large feature values make the surface too steep for that rate.
#
# === END MARK SCHEME ===
#
# === END SOLUTION ===
