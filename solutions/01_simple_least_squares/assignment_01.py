# %% [markdown]
# # Assignment 1: Simple least squares
#
# You will build the tools of [lesson 1](../../course/01_simple_least_squares.ipynb) from plain
# numpy, then use them to predict a car's fuel economy from its weight.
#
# Replace each `raise NotImplementedError()` with your code, run the cell, then run the checks
# below it. Grading adds hidden checks of the same contract on other inputs.
# [Start here](../../course/00_start_here.ipynb) explains checks, hints and marks.

# %% nbgrader={"grade": false, "grade_id": "setup", "locked": true, "schema_version": 3, "solution": false, "task": false}
import numpy as np
import sympy as sp

from regression_course import check, data, plots

# %% [markdown]
# ## Exercise 1: `sum_squared_errors` (2 points)
#
# Return the sum of squared errors, as one number. `actual` and `predicted` are 1-D arrays of the
# same length.
#
# **Example.** Actual values 3, 5, 4 and predictions 1, 5, 7 leave residuals 2, 0, −3, so the
# result is 4 + 0 + 9 = 13.
#
# **Reread:** [Residuals and their squares](../../course/01_simple_least_squares.ipynb#Residuals-and-their-squares)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Arithmetic on two arrays works item by item, so you need no loop.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Make the array of residuals. Square it, which squares each item. Add up the items last.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "sum_squared_errors", "locked": false, "schema_version": 3, "solution": true, "task": false}
def sum_squared_errors(actual: np.ndarray, predicted: np.ndarray) -> float:
    """The sum of the squared residuals."""
    ### BEGIN SOLUTION
    residuals = actual - predicted
    return float(np.sum(residuals**2))
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_sum_squared_errors", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_sum_squared_errors(sum_squared_errors):
    check.close(
        sum_squared_errors(np.array([3.0, 5.0, 4.0]), np.array([1.0, 5.0, 7.0])),
        expected=13.0,
        mistakes={
            "That is the square of the sum. Square each residual first, then add.": 1.0,
            "That is the mean of the squares. The SSE is their sum.": 4.33333,
            "That is the sum of the absolute residuals. Square them instead.": 5.0,
            "The residuals are not squared, so they cancel.": -1.0,
            "That is one square for each point. Add them up.": [4.0, 0.0, 9.0],
        },
    )
    ### BEGIN HIDDEN TESTS
    from scipy.spatial.distance import sqeuclidean

    rng = check.hidden()
    for size in [1, 2, 7, 60]:
        actual, predicted = rng.normal(5, 3, (2, size))
        check.close(sum_squared_errors(actual, predicted), sqeuclidean(actual, predicted))
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 2: `fit_line` (4 points)
#
# Return the least-squares line for predicting `y` from `x`, as the pair `(intercept, slope)`. Both
# are 1-D arrays of the same length, and may hold integers. Leave them unchanged. If every `x` is
# the same there is no best slope: raise a `ValueError`.
#
# Use the formula from the lesson. Do not call `polyfit`, `lstsq`, `linregress`, `Polynomial.fit`,
# scikit-learn or statsmodels.
#
# **Example.** For x = 0, 1, 2, 5 and y = 3, 3, 6, 12, the means are 2 and 6. The products of the
# deviations add up to 27 and the squared deviations of x to 14. The slope is 27/14 = 1.929 and the
# intercept is 6 − 2 × 27/14 = 2.143.
#
# **Reread:** [Deriving the best line](../../course/01_simple_least_squares.ipynb#Deriving-the-best-line)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Each row of the lesson's table is one array. Which weight must you find first?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Check whether the smallest and largest `x` are equal, and if so `raise ValueError("...")`. Make
# two new arrays of deviations from the means. The slope is a ratio of two sums of their products.
# The intercept then puts the line through the point of averages.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "fit_line", "locked": false, "schema_version": 3, "solution": true, "task": false}
def fit_line(x: np.ndarray, y: np.ndarray) -> tuple[float, float]:
    """The (intercept, slope) of the least-squares line."""
    ### BEGIN SOLUTION
    if x.min() == x.max():
        raise ValueError("Every x is the same, so no slope is best.")
    x_deviations = x - x.mean()
    y_deviations = y - y.mean()
    slope = np.sum(x_deviations * y_deviations) / np.sum(x_deviations**2)
    return float(y.mean() - slope * x.mean()), float(slope)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_fit_line", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_fit_line(fit_line):
    check.forbid("polyfit", "lstsq", "linregress", "fit", "sklearn", "statsmodels")
    check.close(
        fit_line(np.array([0.0, 1.0, 2.0, 5.0]), np.array([3.0, 3.0, 6.0, 12.0])),
        expected=(2.142857, 1.928571),
        mistakes={
            "Both numbers are right, but the intercept comes first.": (1.92857, 2.14286),
            "That line predicts x from y. The roles of x and y are swapped.": (-1.0, 0.5),
            "The slope's denominator holds the deviations of y. It needs those of x.": (5.0, 0.5),
            "The slope is right. Check the sign in the intercept.": (9.85714, 1.92857),
            "The slope uses raw x and y. Subtract their means first.": (1.0, 2.5),
            "np.cov divides by n − 1 and np.var by n. Use one divisor.": (0.857143, 2.57143),
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for size in [5, 12, 200]:
        x = rng.uniform(-3, 10, size)
        y = rng.normal(0, 5) + rng.normal(0, 3) * x + rng.normal(size=size)
        check.close(fit_line(x, y), np.polyfit(x, y, 1)[::-1])
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_fit_line_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_fit_line_edges(fit_line):
    check.forbid("polyfit", "lstsq", "linregress", "fit", "sklearn", "statsmodels")
    check.close(fit_line(np.array([1.0, 3.0]), np.array([4.0, 3.0])), expected=(4.5, -0.5))
    check.arguments_unchanged(fit_line)
    with check.raises(ValueError, "When every x is the same, raise a ValueError."):
        fit_line(np.array([2.0, 2.0, 2.0]), np.array([1.0, 2.0, 3.0]))
    with check.raises(
        ValueError,
        "The mean of equal values can be off by a rounding error, so their deviations need not be "
        "exactly 0. Compare the x values themselves.",
    ):
        fit_line(np.array([0.1, 0.1, 0.1]), np.array([1.0, 2.0, 3.0]))
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    x, y = rng.integers(0, 20, (2, 9))
    check.close(fit_line(x, y), np.polyfit(x, y, 1)[::-1], otherwise="Integer inputs go wrong.")
    check.close(fit_line(x, np.full(9, 7.0)), (7.0, 0.0))
    check.explain(ValueError, "Raise ValueError only when all the x values are the same.")
    check.close(fit_line(np.array([1.0, 1.0, 2.0, 1.0]), np.array([1.0, 2.0, 7.0, 3.0])), (-3, 5))
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 3: `rmse` (2 points)
#
# Return the root mean squared error of the predictions, dividing by the number of points. The
# arguments are 1-D arrays of the same length. Do not call scikit-learn or statsmodels.
#
# **Example.** Actual values 3, 5 and predictions 0, 5 leave residuals 3 and 0. The mean of their
# squares is 4.5, and its root is 2.121.
#
# **Reread:** [Measuring the misses](../../course/01_simple_least_squares.ipynb#Measuring-the-misses)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Read the name backwards to get the order of the steps.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Errors, squares, mean, root. The root is taken once, of a single number.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "rmse", "locked": false, "schema_version": 3, "solution": true, "task": false}
def rmse(actual: np.ndarray, predicted: np.ndarray) -> float:
    """The root mean squared error."""
    ### BEGIN SOLUTION
    mean_squared_error = np.mean((actual - predicted) ** 2)
    return float(np.sqrt(mean_squared_error))
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_rmse", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_rmse(rmse):
    check.forbid("sklearn", "statsmodels")
    check.close(
        rmse(np.array([3.0, 5.0]), np.array([0.0, 5.0])),
        expected=2.12132,
        mistakes={
            "That is the mean squared error. Take its square root.": 4.5,
            "That is the mean absolute error. Average the squares, then take the root.": 1.5,
            "That is the root of the SSE. Divide by the number of points, n, first.": 3.0,
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for size in [1, 3, 8, 90]:
        actual, predicted = rng.normal(5, 3, (2, size))
        check.close(
            rmse(actual, predicted),
            np.linalg.norm(actual - predicted) / size**0.5,
            mistakes={
                "That is the spread of the residuals about their own mean. Measure from zero.": (
                    np.std(actual - predicted, ddof=1)
                ),
            },
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 4: `r_squared` (3 points)
#
# Return R² for any predictions, good or bad. It can be negative. The arguments are 1-D arrays of
# the same length, and the actual values are not all equal. Do not call scikit-learn or
# statsmodels.
#
# **Example.** Actual values 1, 2, 6 have mean 3, so always predicting the mean gives an SSE of
# 4 + 1 + 9 = 14. Predictions 2, 4, 5 give an SSE of 6, so R² = 1 − 6/14 = 0.571.
#
# **Reread:** [Measuring the misses](../../course/01_simple_least_squares.ipynb#Measuring-the-misses)
#
# <details><summary>Hint 1: a nudge</summary>
#
# You need two sums of squared errors: the model's, and the rival's. What does the rival predict?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# The rival predicts the mean of `actual` for every point. Divide the model's sum by the rival's to
# get the share of error that remains. R² is the share that has gone.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "r_squared", "locked": false, "schema_version": 3, "solution": true, "task": false}
def r_squared(actual: np.ndarray, predicted: np.ndarray) -> float:
    """The share of the mean's squared error that the predictions remove."""
    ### BEGIN SOLUTION
    model_error = np.sum((actual - predicted) ** 2)
    rival_error = np.sum((actual - actual.mean()) ** 2)
    return float(1 - model_error / rival_error)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_r_squared", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_r_squared(r_squared):
    check.forbid("sklearn", "statsmodels")
    check.close(
        r_squared(np.array([1.0, 2.0, 6.0]), np.array([2.0, 4.0, 5.0])),
        expected=0.5714286,
        mistakes={
            "The arguments are swapped: the denominator is the spread of the actual values.": (
                -0.285714
            ),
            "That is the squared correlation. It equals R² only for a least-squares fit on its "
            "own data.": 0.75,
            "That is the share of error that remains. Subtract it from 1.": 0.428571,
            "That is the spread of the predictions over the spread of the actual values. It equals "
            "R² only for a least-squares fit on its own data.": 0.333333,
        },
    )
    ### BEGIN HIDDEN TESTS
    from sklearn.metrics import explained_variance_score, r2_score

    rng = check.hidden()
    for size, noise in [(4, 0.5), (30, 1), (30, 9)]:
        actual = rng.normal(5, 3, size)
        predicted = actual + rng.normal(1, noise, size)
        check.close(
            r_squared(actual, predicted),
            r2_score(actual, predicted),
            mistakes={
                "R² can be negative. Do not cut it off at 0.": 0.0,
                "The variance of the residuals ignores their mean. Use their squares.": (
                    explained_variance_score(actual, predicted)
                ),
            },
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 5: `graph_of_averages` (4 points)
#
# The lesson grouped heights by rounding them. Here the caller chooses the groups: `edges` is an
# increasing 1-D array, and each neighbouring pair of edges bounds one **bin**. Return two 1-D
# arrays, `(centres, averages)`: the midpoint of each bin, and the mean of `y` over the points
# whose `x` falls in it, from left to right.
#
# - Every bin, the last included, holds its left edge but not its right.
# - Points outside all the bins are ignored.
# - A bin with no points is left out of both arrays.
#
# **Example.** With x = 1, 2, 11, 13, y = 4, 8, 10, 30 and edges 0, 10, 20, the centres are 5 and
# 15 and the averages are 6 and 20.
#
# **Reread:** [The graph of averages](../../course/01_simple_least_squares.ipynb#The-graph-of-averages)
#
# <details><summary>Hint 1: a nudge</summary>
#
# A comparison on `x` gives an array of True and False, which can pick items out of `y`. Join two
# comparisons with `&`, each in its own parentheses.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Start two empty lists. For each pair of neighbouring edges, pick out the `y` values in that bin.
# If there are any, append the midpoint to one list and their mean to the other. Turn both lists
# into arrays.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "graph_of_averages", "locked": false, "schema_version": 3, "solution": true, "task": false}
def graph_of_averages(
    x: np.ndarray, y: np.ndarray, edges: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The centre of each bin that holds points, and the mean of y in it."""
    ### BEGIN SOLUTION
    centres, averages = [], []
    for left, right in zip(edges[:-1], edges[1:]):
        in_bin = (x >= left) & (x < right)
        if in_bin.any():
            centres.append((left + right) / 2)
            averages.append(y[in_bin].mean())
    return np.array(centres), np.array(averages)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_graph_of_averages", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_graph_of_averages(graph_of_averages):
    x, y = np.array([1.0, 2.0, 11.0, 13.0]), np.array([4.0, 8.0, 10.0, 30.0])
    check.close(
        graph_of_averages(x, y, np.array([0.0, 10.0, 20.0])),
        expected=([5, 15], [6, 20]),
        mistakes={
            "Those are the bins' left edges. Return their midpoints.": ([0, 10], [6, 20]),
            "Those are the mean x in each bin. Return the midpoints.": ([1.5, 12], [6, 20]),
            "Those are the totals of y. Return its means.": ([5, 15], [12, 40]),
            "The centres come first, then the averages.": ([6, 20], [5, 15]),
            "Only the first bin is there. Is your return inside the loop?": ([5], [6]),
        },
    )
    ### BEGIN HIDDEN TESTS
    from scipy.stats import binned_statistic

    rng = check.hidden()
    for bins in [1, 4, 9]:
        edges = np.cumsum(rng.uniform(1, 3, bins + 1)) - 6
        x, y = rng.uniform(edges[0], edges[-1], 300), rng.exponential(4, 300)
        centres = np.convolve(edges, [0.5, 0.5], "valid")
        check.close(
            graph_of_averages(x, y, edges),
            (centres, binned_statistic(x, y, "mean", edges).statistic),
            mistakes={
                "Those are the medians of y. Return its means.": (
                    centres,
                    binned_statistic(x, y, "median", edges).statistic,
                )
            },
            otherwise="Check that you allow for bins of different widths, and for unsorted x.",
        )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_graph_of_averages_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_graph_of_averages_edges(graph_of_averages):
    x, y = np.array([0.5, 2.5]), np.array([1.0, 3.0])
    check.close(
        graph_of_averages(x, y, np.array([0.0, 1.0, 2.0, 3.0])),
        expected=([0.5, 2.5], [1, 3]),
        mistakes={"Leave an empty bin out of both arrays.": ([0.5, 1.5, 2.5], [1, np.nan, 3])},
    )
    x, y = np.array([0.0, 0.5, 1.0, 1.5, 2.0]), np.array([1.0, 3.0, 8.0, 10.0, 30.0])
    check.close(
        graph_of_averages(x, y, np.array([0.0, 1.0, 2.0])),
        expected=([0.5, 1.5], [2, 9]),
        otherwise="Every bin, the last included, holds its left edge but not its right.",
    )
    ### BEGIN HIDDEN TESTS
    import pandas as pd

    rng = check.hidden()
    x, y = rng.choice([-3, 0, 1, 2, 3, 7, 8, 10, 14], 80), rng.integers(0, 50, 80)
    edges = np.array([0, 2, 5, 7, 10])
    means = pd.Series(y).groupby(pd.cut(x, edges, right=False), observed=True).mean()
    check.close(
        graph_of_averages(x, y, edges),
        ([interval.mid for interval in means.index], means.to_numpy()),
        otherwise="Check integer inputs, and points outside all the bins.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 6: `best_weight` (3 points)
#
# Derive the least-squares formula for any model with one weight. `actual` and `predicted` are
# lists of sympy expressions, one for each point, and the predictions contain the symbol `weight`.
# Return the value of `weight` that makes the SSE smallest, as one sympy expression. There is
# always exactly one, and it need not be simplified.
#
# **Example.** A model that predicts the constant $c$ for two points has
# $\text{SSE} = (y_1 - c)^2 + (y_2 - c)^2$. Its derivative is zero at $c = (y_1 + y_2)/2$: the best
# constant is the mean.
#
# **Reread:** [Deriving the best line](../../course/01_simple_least_squares.ipynb#Deriving-the-best-line)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Python's own `sum`, `-` and `**` work on sympy expressions. With lists you do not need `sp.Sum`.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Build the SSE as one expression, and differentiate it with respect to `weight`. Given one
# expression and one symbol, `sp.solve` returns a list of the values that make the expression zero.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "best_weight", "locked": false, "schema_version": 3, "solution": true, "task": false}
def best_weight(actual: list[sp.Expr], predicted: list[sp.Expr], weight: sp.Symbol) -> sp.Expr:
    """The value of `weight` that minimises the sum of squared errors."""
    ### BEGIN SOLUTION
    squared_error = sum((value - guess) ** 2 for value, guess in zip(actual, predicted))
    (solution,) = sp.solve(sp.diff(squared_error, weight), weight)
    return solution
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_best_weight", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_best_weight(best_weight):
    c, w, x1, x2, y1, y2 = sp.symbols("c w x1 x2 y1 y2")
    check.close(
        best_weight([y1, y2], [c, c], c),
        expected=(y1 + y2) / 2,
        mistakes={
            "sp.solve returns a list of solutions. Return the one inside it.": [(y1 + y2) / 2],
            "That is the derivative. Solve for the weight that makes it zero.": 4 * c
            - 2 * (y1 + y2),
        },
    )
    check.close(  # a line through the origin
        best_weight([y1, y2], [w * x1, w * x2], w),
        expected=(x1 * y1 + x2 * y2) / (x1**2 + x2**2),
        mistakes={
            "That makes the residuals add up to zero. Minimise the sum of their squares.": (
                (y1 + y2) / (x1 + x2)
            ),
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    k, offset = sp.symbols("k offset")
    for size in [1, 4]:
        x, y = sp.Matrix(rng.integers(1, 9, size)), sp.Matrix(sp.symbols(f"t:{size}"))
        check.close(
            best_weight(list(y), [offset + k * value for value in x], k),
            x.dot(y - offset * sp.ones(size, 1)) / x.dot(x),
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Your functions on real data
#
# These are 392 car models from 1970 to 1982. The cell fits fuel economy to weight with your
# functions, and sets scikit-learn's results beside yours. It carries no points.

# %% nbgrader={"grade": false, "grade_id": "real_data", "locked": true, "schema_version": 3, "solution": false, "task": false}
from sklearn.linear_model import LinearRegression
from sklearn.metrics import r2_score, root_mean_squared_error

with check.finished_answers():
    cars = data.load("cars")
    tonnes, mpg = cars["weight"].to_numpy() / 2204.6, cars["mpg"].to_numpy()
    intercept, slope = fit_line(tonnes, mpg)
    fitted = intercept + slope * tonnes
    model = LinearRegression().fit(tonnes[:, None], mpg)
    library = model.predict(tonnes[:, None])

    print("              yours  scikit-learn")
    print(f"intercept {intercept:9.3f} {model.intercept_:13.3f}")
    print(f"slope     {slope:9.3f} {model.coef_[0]:13.3f}")
    print(f"RMSE      {rmse(mpg, fitted):9.3f} {root_mean_squared_error(mpg, library):13.3f}")
    print(f"R²        {r_squared(mpg, fitted):9.3f} {r2_score(mpg, library):13.3f}")

    centres, averages = graph_of_averages(tonnes, mpg, np.linspace(0.6, 2.4, 10))
    ax = plots.axes("Weight (tonnes)", "Fuel economy (miles per gallon)")
    plots.points(ax, tonnes, mpg, color=plots.SKY)
    plots.line(ax, intercept, slope, label="your line")
    ax.plot(centres, averages, "o", color=plots.BLACK, label="your graph of averages")
    plots.show(ax, alt="Fuel economy falls with weight. The averages bend away from the line.")

# %% [markdown]
# ## Written question (3 points)
#
# Use the results above. In four or five sentences: what does the slope say about these cars, in
# its units? What does the graph of averages show that R² does not? Would you use the line for a
# 3.5-tonne van, and why?

# %% [markdown] nbgrader={"grade": true, "grade_id": "written_cars", "locked": false, "points": 3, "schema_version": 3, "solution": true, "task": false}
# === BEGIN SOLUTION ===
#
# Cars that are one tonne heavier travel, on average, about 16.9 fewer miles on a gallon. The
# averages lie above the line for the lightest and heaviest cars and below it in between, so the
# true relation is a curve that flattens. An R² of 0.69 gives no sign of that. I would not use the
# line for the van: it is far heavier than any of these cars, and the line predicts about −13 miles
# per gallon, which is impossible.
#
# === BEGIN MARK SCHEME ===
#
# - 1 point: the slope with its sign and both units, as an average or predicted difference.
# - 1 point: the averages bend, or the line's misses follow a pattern.
# - 1 point: no, because 3.5 tonnes is outside the data or because the prediction is negative.
#
# === END MARK SCHEME ===
#
# === END SOLUTION ===
