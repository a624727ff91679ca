# %% [markdown]
# # Assignment 19: Logs, interactions and splines
#
# You will build three tools of [lesson 19](../../course/19_logs_interactions_splines.ipynb), then
# mend three readings of a model that a colleague has got wrong.
#
# In exercises 1 to 3, replace `raise NotImplementedError()` with your code. In the others, replace
# the `...` with your answer, and keep your working in the same cell: there you may use any library,
# and any name from the cells that you were given. Run each cell, then the checks below it. For a
# function, grading adds hidden checks on other inputs. For a value or a choice, the visible check
# looks only at its form and for some known slips, so passing it does not show that you are right.
# [Start here](../../course/00_start_here.ipynb) explains checks, hints and marks.

# %% nbgrader={"grade": false, "grade_id": "setup", "locked": true, "schema_version": 3, "solution": false, "task": false}
from collections.abc import Callable

import numpy as np
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf

from regression_course import check, data, plots

# %% [markdown]
# ## Exercise 1: `percent_effect` (2 points)
#
# A model's target is a natural logarithm, and one of its features, which is not logged, has the
# given `weight`. Return the per cent by which the target differs between rows that differ by
# `change` in that feature. A fall is negative. `weight` is one number, or a 1-D array such as the
# two ends of an interval, and the result has the same form. `change` is one number.
#
# **Example.** With a weight of 0.2 and a change of 3, the target is multiplied by
# $e^{0.6} = 1.822$, so the result is 82.2. With a change of −3 it is −45.1.
#
# **Reread:** [Reading weights with logs](../../course/19_logs_interactions_splines.ipynb#Reading-weights-with-logs)
#
# <details><summary>Hint 1: a nudge</summary>
#
# First find the factor by which the target is multiplied. What factor means no change?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Multiply the weight by the change, and undo the log with `np.exp`, which also takes arrays. Then
# turn that factor into a per cent rise.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "percent_effect", "locked": false, "schema_version": 3, "solution": true, "task": false}
def percent_effect(weight: float | np.ndarray, change: float) -> float | np.ndarray:
    """The per cent difference in the target that goes with this change in the feature."""
    ### BEGIN SOLUTION
    return 100 * (np.exp(weight * change) - 1)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_percent_effect", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_percent_effect(percent_effect):
    check.close(
        percent_effect(0.2, 3),
        expected=82.21188,
        mistakes={
            "That shortcut holds only for small weights. Undo the log.": 60,
            "Percentages compound, and do not add. Put the change inside the exponential.": 66.4208,
            "That is the new value as a per cent of the old. Give the difference.": 182.212,
            "That is a share. Return a per cent.": 0.822119,
        },
    )
    check.explain(TypeError, "math.exp takes only one number. np.exp also takes an array.")
    check.close(percent_effect(np.array([0.0, 0.2]), -3), expected=[0, -45.118836])
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for weight in [float(rng.normal()), rng.normal(size=2), rng.normal(size=5)]:
        change = rng.uniform(-2, 2)
        before, after = np.exp(1 + weight * 4), np.exp(1 + weight * (4 + change))
        check.close(percent_effect(weight, change), (after - before) / before * 100)
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 2: `spline_basis` (3 points)
#
# Return the design matrix of a cubic spline, as a 2-D array with a row for each item of `x`. Its
# columns are $1, x, x^2, x^3$, and then $(x - k)_+^3$ for each knot $k$, in the order given. `x` is
# a 1-D array of floats, and `knots` is a list, which may be empty. Do not call patsy, statsmodels
# or scikit-learn.
#
# **Example.** With knots at 2 and 4, x = 1, 3, 6 gives
#
# | 1 | $x$ | $x^2$ | $x^3$ | knot 2 | knot 4 |
# |---:|---:|---:|---:|---:|---:|
# | 1 | 1 | 1 | 1 | 0 | 0 |
# | 1 | 3 | 9 | 27 | 1 | 0 |
# | 1 | 6 | 36 | 216 | 64 | 8 |
#
# **Reread:** [Splines](../../course/19_logs_interactions_splines.ipynb#Splines)
#
# <details><summary>Hint 1: a nudge</summary>
#
# `np.maximum` compares item by item, where `np.max` finds the one largest item.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Make a list of the four powers, and a list with one cubed hinge for each knot. Join the lists, and
# hand them to `np.column_stack`.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "spline_basis", "locked": false, "schema_version": 3, "solution": true, "task": false}
def spline_basis(x: np.ndarray, knots: list[float]) -> np.ndarray:
    """The columns 1, x, x², x³, then a cubed hinge for each knot."""
    ### BEGIN SOLUTION
    powers = [x**power for power in range(4)]
    hinges = [np.maximum(x - knot, 0) ** 3 for knot in knots]
    return np.column_stack(powers + hinges)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_spline_basis", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_spline_basis(spline_basis):
    check.forbid("patsy", "statsmodels", "sklearn")
    result = spline_basis(np.array([1.0, 3, 6]), [2, 4])
    check.that(np.shape(result) != (3, 5), "A column is missing. Is the column of ones there?")
    check.close(
        result,
        expected=np.array([[1, 1, 1, 1, 0, 0], [1, 3, 9, 27, 1, 0], [1, 6, 36, 216, 64, 8]]),
        mistakes={
            "Those hinges make corners. Cube them.": [
                [1, 1, 1, 1, 0, 0],
                [1, 3, 9, 27, 1, 0],
                [1, 6, 36, 216, 4, 2],
            ],
            "A hinge is zero to the left of its knot.": [
                [1, 1, 1, 1, -1, -27],
                [1, 3, 9, 27, 1, -1],
                [1, 6, 36, 216, 64, 8],
            ],
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for size, knots in [(1, [0.5]), (7, []), (30, [1.5, -2.0, 0.25])]:
        x = rng.uniform(-4, 4, size)
        past = x[:, None] - np.array(knots)
        check.close(
            spline_basis(x, knots),
            np.hstack([np.vander(x, 4, increasing=True), (past**3 + abs(past) ** 3) / 2]),
            otherwise="Make one column for each knot, in the order given. x may be negative.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 3: `partial_dependence` (4 points)
#
# Return the partial dependence of a model on one feature, as a 1-D array with an entry for each
# value in `grid`. `features` is a 2-D array of floats, and `column` is the position of the feature
# in it. `predict` is a function that takes a 2-D array with those columns, and returns a 1-D array
# with a prediction for each row. Leave `features` unchanged, and do not call scikit-learn.
#
# **Example.** A model predicts $x z^2$, and the rows $(x, z)$ are (5, 1), (7, 2) and (9, 6). For
# column 0 and a grid of 0, 3, 6, the result is 0, 41 and 82. At $x = 3$, for instance, the
# predictions are 3, 12 and 108.
#
# **Reread:** [Partial dependence](../../course/19_logs_interactions_splines.ipynb#Partial-dependence)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Predict first and average afterwards. The prediction for an average row is a different thing.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Copy `features`. For each value in the grid, set the whole column of the copy to that value,
# predict, and keep the mean.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "partial_dependence", "locked": false, "schema_version": 3, "solution": true, "task": false}
def partial_dependence(
    predict: Callable[[np.ndarray], np.ndarray], features: np.ndarray, column: int, grid: np.ndarray
) -> np.ndarray:
    """The mean prediction when every row's `column` is set to each value in `grid`."""
    ### BEGIN SOLUTION
    altered, means = features.copy(), []
    for value in grid:
        altered[:, column] = value
        means.append(predict(altered).mean())
    return np.array(means)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_partial_dependence", "locked": true, "points": 4, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_partial_dependence(partial_dependence):
    check.forbid("sklearn")

    def predict(rows):
        rows = np.asarray(rows)
        return rows[:, 0] * rows[:, 1] ** 2

    features = np.array([[5.0, 1], [7, 2], [9, 6]])
    check.close(
        partial_dependence(predict, features, 0, np.array([0.0, 3, 6])),
        expected=[0, 41, 82],
        mistakes={
            "Those are the predictions for the average row. Predict for every row, then average.": [
                0,
                27,
                54,
            ],
            "That adds each value to the column. Replace the column with it.": [119, 160, 201],
        },
    )
    check.arguments_unchanged(partial_dependence)

    ### BEGIN HIDDEN TESTS
    def product(rows):
        return np.prod(np.cos(rows), axis=1)

    rng = check.hidden()
    for shape, column, size in [((6, 3), 2, 4), ((25, 4), 1, 7), ((4, 2), 0, 1)]:
        features, grid = rng.uniform(-1, 1, shape), rng.uniform(-1, 1, size)
        check.close(
            partial_dependence(product, features, column, grid),
            np.cos(grid) * product(np.delete(features, column, axis=1)).mean(),
            otherwise="Change only the column asked for, which is not always the first.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 4: `lighter_car` (2 points)
#
# How much further does a lighter car go on a gallon? Your colleague fits fuel economy to the cars'
# `weight` and year, and reads off an answer.

# %% nbgrader={"grade": false, "grade_id": "colleague_cars", "locked": true, "schema_version": 3, "solution": false, "task": false}
cars = data.load("cars")
economy = smf.ols("np.log(mpg) ~ np.log(weight) + year", cars).fit()
print(f"30% lighter goes with {-30 * economy.params['np.log(weight)']:.1f}% more miles a gallon")

# %% [markdown]
# The model is sound, but the reading is not. Take two cars of the same year, the second 30% lighter
# than the first. Set `lighter_car` to the per cent by which this model's prediction of miles per
# gallon is higher for the second, to within 0.2. (For 12%, give 12.)
#
# **Reread:** [Reading weights with logs](../../course/19_logs_interactions_splines.ipynb#Reading-weights-with-logs)
#
# <details><summary>Hint 1: a nudge</summary>
#
# The feature is `np.log(weight)`. By how much does *that* change when a car's weight is multiplied
# by 0.7?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Find the change in the logged feature, and convert it as in exercise 1. To check, predict for two
# made-up cars, undo the logs, and compare.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "lighter_car", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
lighter_car = 100 * (0.7 ** economy.params["np.log(weight)"] - 1)
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_lighter_car", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_lighter_car(lighter_car):
    lighter_car = check.number(lighter_car)
    check.that(abs(lighter_car) > 2, "That looks like a share or a factor. Give a per cent.")
    check.avoids(
        lighter_car,
        {
            "Multiplying by the elasticity works only for small changes.": 28.023,
            "A fall of 30% does not lower the log by 0.3.": 32.343,
            "That is a hundred times the difference in logs. Undo the log.": 33.316,
            "That compares with a car that is 30% heavier.": -21.735,
        },
        rtol=0.003,
    )
    ### BEGIN HIDDEN TESTS
    check.hidden()
    logs = economy.predict(pd.DataFrame({"weight": np.array([1000, 700]), "year": [75, 75]}))
    check.close(
        lighter_car,
        100 * np.expm1(logs[1] - logs[0]),
        atol=0.2,
        otherwise="Compare the predictions for two cars, with the logs undone.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 5: `cooling_gap` (2 points)
#
# Your colleague lets the slope of price on floor area differ between houses with and without
# central air conditioning. They report that "houses with it sell for significantly less". `price`
# is in thousands of dollars, and `area` in square feet.

# %% nbgrader={"grade": false, "grade_id": "colleague_cooling", "locked": true, "schema_version": 3, "solution": false, "task": false}
houses = data.load("ames").eval("price = SalePrice / 1000").rename(columns={"GrLivArea": "area"})
cooling = smf.ols("price ~ area * CentralAir", houses).fit(cov_type="HC3", use_t=True)
print(cooling.params.round(3).to_dict())
print("interval", cooling.conf_int().loc["CentralAir[T.Y]"].round(1).tolist())

# %% [markdown]
# Ask the same model about a house that exists. Take the median area of the houses *without* central
# air (`CentralAir` is `"N"`). Set `cooling_gap` to the 95% interval `(low, high)` for the gap in
# price at that area, with minus without. Keep all the rows and the HC3 errors, and give each end in
# thousands of dollars, to within 0.1.
#
# **Reread:** [Centring](../../course/19_logs_interactions_splines.ipynb#Centring)
#
# <details><summary>Hint 1: a nudge</summary>
#
# At what area does your colleague's interval hold? You can move that place.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Find the median, and make a copy of the table with it subtracted from the area. Fit the same
# formula to the copy, and read the same row of `conf_int()`.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "cooling_gap", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
typical_area = houses.loc[houses["CentralAir"] == "N", "area"].median()
centred = houses.assign(area=houses["area"] - typical_area)
recentred = smf.ols("price ~ area * CentralAir", centred).fit(cov_type="HC3", use_t=True)
cooling_gap = recentred.conf_int().loc["CentralAir[T.Y]"]
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_cooling_gap", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_cooling_gap(cooling_gap):
    cooling_gap = check.interval(cooling_gap)
    check.avoids(
        cooling_gap,
        {
            "That is the gap for a house with no floor area.": (-42.179, -3.8445),
            "That is at the median of all the houses. Use those without central air.": (
                62.03,
                73.056,
            ),
            "That uses the usual standard errors. Keep HC3.": (40.183, 56.659),
            "That model has no interaction, and so one gap for every area.": (51.37, 63.82),
        },
        rtol=0.003,
    )
    ### BEGIN HIDDEN TESTS
    check.hidden()
    at = data.load("ames").groupby("CentralAir")["GrLivArea"].median()["N"]
    check.close(
        cooling_gap,
        tuple(cooling.t_test(np.array([0, 1, 0, at])).conf_int()[0]),
        atol=0.1,
        otherwise="Centre the area at that median, and keep the interaction.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 6: `wage_bill` (2 points)
#
# A firm plans to hire 100 men aged 40, of whom 60 have finished college and 40 only high school. It
# expects them to earn what such men earn in the survey of wages. Your colleague works out the
# yearly bill, in thousands of dollars.

# %% nbgrader={"grade": false, "grade_id": "colleague_bill", "locked": true, "schema_version": 3, "solution": false, "task": false}
men = data.load("wages")
pay = smf.ols("np.log(wage) ~ cr(age, df=4, constraints='center') + education", men).fit()
hires = pd.DataFrame(
    {"age": np.full(100, 40), "education": ["college"] * 60 + ["high school"] * 40}
)
print(f"{100 * np.exp(pay.predict(hires).mean()):,.0f}")

# %% [markdown]
# That budget will probably fall short, for two reasons. Keep the fit `pay`, and suppose that its
# errors have the same distribution in every row, though not necessarily a normal one. Set
# `wage_bill` to the *expected* total of the 100 wages, in thousands of dollars, to within 10.
#
# **Reread:** [Where it goes wrong](../../course/19_logs_interactions_splines.ipynb#Where-it-goes-wrong)
#
# <details><summary>Hint 1: a nudge</summary>
#
# A total is a sum of means. Twice over, your colleague undoes the log of an average and takes it
# for an average.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Undo the log for each man separately, and add up. Then correct the total by the factor that the
# lesson makes from the residuals.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "wage_bill", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
wage_bill = np.exp(pay.predict(hires)).sum() * np.exp(pay.resid).mean()
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_wage_bill", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_wage_bill(wage_bill):
    wage_bill = check.number(wage_bill)
    check.that(
        1000 < wage_bill < 100_000, "Give the total for all 100 men, in thousands of dollars."
    )
    check.avoids(
        wage_bill,
        {
            "That adds up typical wages. The mean is higher than a log undone.": 11324,
            "That still averages the men's logs. Undo the log for each man first.": 11732,
            "That is your colleague's figure. Did you average the residuals before undoing "
            "their logs?": 11251,
        },
    )
    ### BEGIN HIDDEN TESTS
    check.hidden()
    possible = np.exp(np.add.outer(pay.predict(hires).to_numpy(), pay.resid.to_numpy()))
    check.close(
        wage_bill,
        possible.mean(axis=1).sum(),
        atol=10,
        otherwise="Undo each man's log, and use the smearing factor of the whole fit.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Your functions on real data
#
# The cell fits the cars' fuel economy to their weight and a spline in horsepower, using your basis.
# It draws your partial dependence on horsepower, and compares it with that of statsmodels' own
# spline. It also converts the weight of `year` in exercise 4's model. It carries no points.

# %% nbgrader={"grade": false, "grade_id": "real_data", "locked": true, "schema_version": 3, "solution": false, "task": false}
with check.finished_answers():
    table, mpg = cars[["horsepower", "weight"]].to_numpy(float), cars["mpg"].to_numpy()

    def columns_of(rows):
        return np.column_stack([spline_basis(rows[:, 0] / 100, [0.9, 1.3]), rows[:, 1] / 1000])

    own_fit, powers = sm.OLS(mpg, columns_of(table)).fit(), np.arange(50.0, 230, 5)
    own_curve = partial_dependence(lambda rows: own_fit.predict(columns_of(rows)), table, 0, powers)
    library_fit = smf.ols("mpg ~ bs(horsepower, knots=[90, 130]) + weight", cars).fit()
    print("horsepower   yours  statsmodels")
    for power, yours in zip(powers[::10], own_curve[::10]):
        library = library_fit.predict(cars.assign(horsepower=power)).mean()
        print(f"{power:10.0f} {yours:7.2f} {library:12.2f}")
    print(f"\ncorrelation of horsepower and weight: {np.corrcoef(table.T)[0, 1]:.2f}")
    print(
        f"ten years newer, at the same weight: {percent_effect(economy.params['year'], 10):+.0f}% mpg"
    )

    ax = plots.points(plots.axes("Horsepower", "Fuel economy (miles per gallon)"), table[:, 0], mpg)
    ax.plot(powers, own_curve, color=plots.BLACK, label="your partial dependence")
    plots.show(
        ax,
        alt="The curve falls steeply and then slowly, to about 19, well above all the most powerful cars.",
    )

# %% [markdown]
# ## Written question (3 points)
#
# Use the results above. In four or five sentences: at 200 horsepower, the curve lies well above
# every real car. Why is that no sign of a bad fit? How far would you trust that part of the curve,
# and why? A colleague reads it as "fitting a 200 horsepower engine in place of one of 150 would
# cost only about 1.4 miles a gallon". Does the analysis show that?

# %% [markdown] nbgrader={"grade": true, "grade_id": "written_dependence", "locked": false, "points": 3, "schema_version": 3, "solution": true, "task": false}
# === BEGIN SOLUTION ===
#
# The curve averages over the weights of all the cars, whereas the real cars of 200 horsepower are
# nearly all very heavy, and the model puts their poor economy down to that. To draw it, we gave 200
# horsepower to small, light cars too. Hardly any such cars are in the table, as the correlation of
# 0.86 suggests, so that part rests on a few rows and on the assumption that the two features simply
# add, and I would trust it little. Nor does it show what a new engine would do. It compares
# different cars, which also differ in year and design, and a larger engine would itself add weight.
#
# === BEGIN MARK SCHEME ===
#
# - 1 point: the curve holds weight at the mix of all cars, and the real powerful cars are heavier.
# - 1 point: little trust, because it rests on invented rows (light, powerful cars) or on few rows
#   at the edge.
# - 1 point: no; it compares different cars or describes the model, and is not the result of a
#   change.
#
# === END MARK SCHEME ===
#
# === END SOLUTION ===
