# %% [markdown]
# # Assignment 26: Causal designs
#
# You will write the four estimators of [lesson 26](../../course/26_causal_designs.ipynb), then
# check two of a colleague's analyses. The last exercise could come from any earlier lesson.
#
# In exercises 1 to 4, replace `raise NotImplementedError()` with your code. In the others, replace
# the `...` with your answer, and keep your working in the same cell: there you may use any library,
# and any name from the cells that you were given. Run each cell, then the checks below it. For a
# function, grading adds hidden checks on other inputs. For a value or a choice, the visible check
# looks only at its form and for some known slips, so passing it does not show that you are right.
# [Start here](../../course/00_start_here.ipynb) explains checks, hints and marks.

# %% nbgrader={"grade": false, "grade_id": "setup", "locked": true, "schema_version": 3, "solution": false, "task": false}
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

from regression_course import check, data

# %% [markdown]
# ## Exercise 1: `within_estimator` (3 points)
#
# Return the fixed-effects slopes, as a 1-D array with one entry for each column of `features`. That
# is a 2-D array of floats with no column of ones. `y` is 1-D. `groups` is a 1-D array with each
# row's label, which may be a whole number or text. The groups may differ in size, their rows may
# come in any order, and a group may have only one row. There is always exactly one best set of
# slopes.
#
# Leave the arguments unchanged. Do not call statsmodels or scikit-learn. You may use pandas and
# `np.linalg.lstsq`.
#
# **Example.** Group `a` has the points (1, 10) and (3, 14). Group `b` has (5, 2), (6, 3) and (10,
# 13). Less their group's means, the x values are −1, 1, −2, −1, 3 and the y values are −2, 2, −4,
# −3, 7. The slope is 36/16, so the result is `[2.25]`.
#
# **Reread:** [Fixed effects](../../course/26_causal_designs.ipynb#Fixed-effects)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Each row is compared only with its own group. After that, no intercept is left to fit.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Copy the features and the target. For each label, subtract that group's mean from its rows, column
# by column. Then run least squares on what is left, with no column of ones.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "within_estimator", "locked": false, "schema_version": 3, "solution": true, "task": false}
def within_estimator(features: np.ndarray, y: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """The slopes that compare each row only with others of its group."""
    ### BEGIN SOLUTION
    table = pd.DataFrame(np.column_stack([y, features]))
    within = (table - table.groupby(groups).transform("mean")).to_numpy()
    return np.linalg.lstsq(within[:, 1:], within[:, 0])[0]
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_within_estimator", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_within_estimator(within_estimator):
    check.forbid("statsmodels", "sklearn")
    features, y = np.array([[1.0], [3], [5], [6], [10]]), np.array([10.0, 14, 2, 3, 13])
    result = within_estimator(features, y, np.array(["a", "a", "b", "b", "b"]))
    check.arguments_unchanged(within_estimator)
    check.that(np.size(result) == 1, "Return one slope for each feature, with no intercepts.")
    check.close(
        result,
        expected=np.array([2.25]),
        mistakes={
            "That is the pooled slope. Subtract each group's own means, and not the overall ones.": [
                0.0
            ],
            "That averages the groups' slopes. Fit one slope to all the demeaned rows together.": [
                2.142857
            ],
            "Only the target is demeaned. Do the same to the features.": [0.210526],
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for labels, rows, columns in [
        ([7], 6, 1),
        ([40, -3, 12, 5], 30, 3),
        (["x", "north", "b"], 25, 2),
    ]:
        groups = rng.choice(labels, rows)
        groups[0] = "z" if isinstance(labels[0], str) else 99
        dummies = pd.get_dummies(groups).to_numpy(float)
        features = rng.normal(size=(rows, columns)) + dummies @ rng.normal(
            0, 3, (len(dummies.T), columns)
        )
        y = (
            features.sum(axis=1)
            + rng.normal(size=rows)
            + dummies @ rng.normal(0, 9, len(dummies.T))
        )
        check.close(
            within_estimator(features, y, groups),
            np.linalg.lstsq(np.hstack([features, dummies]), y)[0][:columns],
            otherwise="Each column has its own mean in each group, and all the slopes are fitted together.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 2: `difference_in_differences` (2 points)
#
# Return the change in the treated group's mean, less the change in the comparison group's mean, as
# one number. A change is after minus before. All three arguments are 1-D arrays with an entry for
# each row. `treated` is 1 in every row of the treated group, in both periods, and `after` is 1 in
# every row of the later period. Their other entries are the whole number 0.
#
# Each of the four combinations has at least one row, but their sizes may differ. Use the plain mean
# of each. Do not call statsmodels or scikit-learn.
#
# **Example.** The treated group has 10 and 12 before, and 20 after. The comparison group has 5
# before, and 6 and 10 after. The changes are 9 and 3, so the result is 6.
#
# **Reread:** [Difference in differences](../../course/26_causal_designs.ipynb#Difference-in-differences)
#
# <details><summary>Hint 1: a nudge</summary>
#
# You need four means. An array of zeros and ones is not a mask until you compare it with something.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Pick out each combination with two comparisons joined by `&`, and take the mean of y there.
# Subtract within each group, then between the groups.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "difference_in_differences", "locked": false, "schema_version": 3, "solution": true, "task": false}
def difference_in_differences(y: np.ndarray, treated: np.ndarray, after: np.ndarray) -> float:
    """How much more the treated group changed than the comparison group."""

    ### BEGIN SOLUTION
    def change(group: np.ndarray) -> float:
        return y[group & (after == 1)].mean() - y[group & (after == 0)].mean()

    return float(change(treated == 1) - change(treated == 0))
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_difference_in_differences", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_difference_in_differences(difference_in_differences):
    check.forbid("statsmodels", "sklearn")
    y = np.array([10.0, 12, 20, 5, 6, 10])
    check.close(
        difference_in_differences(y, np.array([1, 1, 1, 0, 0, 0]), np.array([0, 0, 1, 0, 1, 1])),
        expected=6.0,
        mistakes={
            "That is the treated group's change alone. Subtract the comparison group's.": 9.0,
            "That is the gap afterwards. Subtract the gap that was there before.": 12.0,
            "That uses totals. The four combinations differ in size, so use means.": -13.0,
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for rows in [4, 15, 200]:
        after, treated = divmod(rng.permutation([0, 1, 2, 3, *rng.integers(0, 4, rows - 4)]), 2)
        table = pd.DataFrame({"y": rng.normal(3, 5, rows), "treated": treated, "after": after})
        check.close(
            difference_in_differences(table["y"].to_numpy(), treated, after),
            smf.ols("y ~ treated * after", table).fit().params["treated:after"],
            otherwise="The rows may come in any order. Pick each combination by both of its columns.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 3: `discontinuity` (3 points)
#
# Return the jump in `y` at `cutoff`, as one number. `running` and `y` are 1-D arrays. Keep the rows
# whose running variable is within `bandwidth` of the cut-off, including any at exactly that
# distance. Fit one least-squares line to those below the cut-off, and another to those at or above
# it. Every row kept counts equally.
#
# The jump is the height of the upper side's line at the cut-off, less that of the lower side's
# line, whichever side was treated. Each side keeps at least two different values. Do not call
# statsmodels or scikit-learn. You may use `np.polyfit`.
#
# **Example.** The running variable is 1, 7, 8, 9, 10, 11, 13 and y is 50, 2, 5, 5, 12, 13, 21. The
# cut-off is 10 and the bandwidth 3, so the first row is left out. At 10, the lower line has reached
# 7 and the upper line is at 11.143. The result is 4.143.
#
# **Reread:** [Regression discontinuity](../../course/26_causal_designs.ipynb#Regression-discontinuity)
#
# <details><summary>Hint 1: a nudge</summary>
#
# If you measure the running variable from the cut-off, what does each line's intercept mean?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Subtract the cut-off from the running variable. Make a mask for each side, with care over which
# ends are included. Fit a line to each, and subtract the intercepts.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "discontinuity", "locked": false, "schema_version": 3, "solution": true, "task": false}
def discontinuity(running: np.ndarray, y: np.ndarray, cutoff: float, bandwidth: float) -> float:
    """The gap at the cut-off between a line fitted just above it and one just below."""
    ### BEGIN SOLUTION
    distance = running - cutoff
    near = np.abs(distance) <= bandwidth
    upper, lower = near & (distance >= 0), near & (distance < 0)
    return float(
        np.polyfit(distance[upper], y[upper], 1)[1] - np.polyfit(distance[lower], y[lower], 1)[1]
    )
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_discontinuity", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_discontinuity(discontinuity):
    check.forbid("statsmodels", "sklearn")
    running, y = np.array([1.0, 7, 8, 9, 10, 11, 13]), np.array([50.0, 2, 5, 5, 12, 13, 21])
    check.close(
        discontinuity(running, y, 10.0, 3.0),
        expected=29 / 7,
        mistakes={
            "That compares the two means, and so counts the slope as part of the jump. Fit a line on each side.": 11.33333,
            "That compares the lines at 0. Compare them at the cut-off.": -12.28571,
            "A row exactly at the cut-off belongs to the upper side.": -1.5,
            "Rows at exactly the bandwidth's distance are kept.": 7.0,
            "That uses every row. Keep only those within the bandwidth.": 18.72350,
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for running, cutoff, bandwidth in [
        (rng.integers(40, 61, 150).astype(float), 50.0, 4.0),
        (rng.uniform(-3, 1, 80), -0.7, 0.9),
        (rng.normal(size=30), 0.0, 100.0),
    ]:
        y = np.sin(running) - 2 * (running >= cutoff) + rng.normal(size=len(running))
        table = pd.DataFrame({"y": y, "x": running - cutoff, "above": 1 * (running >= cutoff)})
        check.close(
            discontinuity(running, y, cutoff, bandwidth),
            smf.ols("y ~ above * x", table[table["x"].abs() <= bandwidth]).fit().params["above"],
            otherwise="The bandwidth reaches the same distance on both sides. The jump is upper minus lower, and may be negative.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 4: `two_stage_least_squares` (3 points)
#
# Return the two-stage least-squares weights, as a 1-D array with one entry for each column of
# `design`, in the same order. `design` holds the ones, the controls and the treatment, or several
# treatments, in any order. `instruments` holds the ones, the same controls and the instruments, and
# has at least as many columns as `design`. Both are 2-D arrays of floats. Use them as they are
# given, and add no column. `y` is 1-D.
#
# There is always exactly one answer. Do not call statsmodels or scikit-learn. You may use
# `np.linalg.lstsq`.
#
# **Example.** The instrument is 0, 0, 1, 1, the treatment is 1, 3, 4, 8 and y is 5, 3, 12, 8. Each
# matrix has a column of ones first. The first stage predicts 2, 2, 6, 6, and the line of y on those
# predictions gives the result, (1, 1.5).
#
# **Reread:** [Two-stage least squares](../../course/26_causal_designs.ipynb#Two-stage-least-squares)
#
# <details><summary>Hint 1: a nudge</summary>
#
# You need not find out which column is the treatment. What does the first stage do to a column that
# is also among the instruments?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Predict every column of the design from the instruments, by least squares. `lstsq` takes all the
# columns at once. Then fit y to that matrix of predictions.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "two_stage_least_squares", "locked": false, "schema_version": 3, "solution": true, "task": false}
def two_stage_least_squares(
    design: np.ndarray, instruments: np.ndarray, y: np.ndarray
) -> np.ndarray:
    """The weights of y on the part of the design that the instruments predict."""
    ### BEGIN SOLUTION
    predicted = instruments @ np.linalg.lstsq(instruments, design)[0]
    return np.linalg.lstsq(predicted, y)[0]
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_two_stage_least_squares", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_two_stage_least_squares(two_stage_least_squares):
    check.forbid("statsmodels", "sklearn")
    design = np.column_stack([np.ones(4), [1, 3, 4, 8]])
    instruments = np.column_stack([np.ones(4), [0, 0, 1, 1]])
    check.close(
        two_stage_least_squares(design, instruments, np.array([5.0, 3, 12, 8])),
        expected=np.array([1, 1.5]),
        mistakes={
            "That is ordinary least squares. Fit y to the first stage's predictions.": [
                4.846154,
                0.538462,
            ],
            "That is the reduced form: y on the instruments. Fit y to the predicted design.": [
                4,
                6,
            ],
        },
    )
    ### BEGIN HIDDEN TESTS
    from statsmodels.sandbox.regression.gmm import IV2SLS

    rng = check.hidden()
    spare = "There may be more instruments than treatments, so the two matrices need not have the same shape."
    check.explain(np.linalg.LinAlgError, spare)
    for controls, treatments, outside in [(2, 1, 1), (1, 1, 3), (1, 2, 2)]:
        shared = np.column_stack([np.ones(60), rng.normal(size=(60, controls))])
        instruments = np.column_stack([shared, rng.normal(size=(60, outside))])
        hidden = rng.normal(size=(60, treatments))
        chosen = instruments @ rng.normal(size=(len(instruments.T), treatments)) + hidden
        design = np.column_stack([shared[:, 0], chosen, shared[:, 1:]])
        y = design.sum(axis=1) + hidden.sum(axis=1) + rng.normal(size=60)
        check.close(
            two_stage_least_squares(design, instruments, y),
            IV2SLS(y, design, instruments).fit().params,
            otherwise="Any column may be a treatment. Predict every one, from all the columns of instruments.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 5: `placebo_effect` (2 points)
#
# A chain of 40 shops plans to refit 15 of them. Here are their simulated monthly sales, in
# thousands of dollars. The refits all opened at the start of month 5, and nobody knew of them
# earlier. Your colleague compares months 5 to 8 with months 1 to 4.

# %% nbgrader={"grade": false, "grade_id": "colleague_shops", "locked": true, "schema_version": 3, "solution": false, "task": false}
rng = np.random.default_rng(27)
shops = pd.DataFrame({"shop": np.repeat(range(40), 8), "month": np.tile(range(1, 9), 40)})
shops["refitted"] = (shops["shop"] < 15).astype(int)
levels = rng.normal(50, 8, 40)[shops["shop"]] + 6 * shops["refitted"]
shops["sales"] = (
    levels + (0.5 + 0.9 * shops["refitted"]) * shops["month"] + rng.normal(0, 1, 320)
).round(1)

refit = smf.ols("sales ~ refitted * after", shops.assign(after=1 * (shops["month"] >= 5))).fit()
print(f"a refit adds {refit.params['refitted:after']:.2f}")

# %% [markdown]
# Run a placebo test. Use only the months before the refits, and pretend that they opened at the
# start of month 3. Set `placebo_effect` to that difference in differences, to within 0.02.
#
# **Reread:** [Parallel trends](../../course/26_causal_designs.ipynb#Parallel-trends)
#
# <details><summary>Hint 1: a nudge</summary>
#
# A placebo looks for an effect where there can be none. So which rows must be left out?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Keep months 1 to 4. Make a new column for "after" that is 1 in months 3 and 4, and repeat your
# colleague's fit.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "placebo_effect", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
early = shops[shops["month"] <= 4]
pretended = smf.ols("sales ~ refitted * after", early.assign(after=1 * (early["month"] >= 3)))
placebo_effect = pretended.fit().params["refitted:after"]
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_placebo_effect", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_placebo_effect(placebo_effect):
    placebo_effect = check.number(placebo_effect)
    check.avoids(
        placebo_effect,
        {
            "That keeps the months after the refits, which may hold a real effect. Leave them out.": 3.3527,
            "That is the refitted shops' change alone. Subtract the other shops' change.": 2.68,
            "That is the gap between the groups in months 3 and 4. Subtract the gap in months 1 and 2.": 9.422,
        },
        rtol=0.003,
    )
    ### BEGIN HIDDEN TESTS
    check.hidden()
    gaps = shops.pivot_table("sales", "month", "refitted").diff(axis=1)[1]
    check.close(
        placebo_effect,
        gaps[[3, 4]].mean() - gaps[[1, 2]].mean(),
        atol=0.02,
        otherwise="Months 1 and 2 are before the pretended refit, and months 3 and 4 are after it.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 6: `price_error` (2 points)
#
# How many fewer boxes of fish are sold when the price is a dollar higher? In this simulated market,
# hungry days raise both price and sales. Storms at sea raise the price and do nothing else, so your
# colleague uses them as an instrument, and runs the two stages by hand.

# %% nbgrader={"grade": false, "grade_id": "colleague_market", "locked": true, "schema_version": 3, "solution": false, "task": false}
rng = np.random.default_rng(26)
storm, hunger = rng.integers(0, 2, 200), rng.normal(0, 1, 200)
market = pd.DataFrame({"storm": storm, "price": 8 + 2 * storm + hunger + rng.normal(0, 0.5, 200)})
market["sold"] = 90 - 5 * market["price"] + 2 * hunger + rng.normal(0, 2, 200)

market["predicted_price"] = smf.ols("price ~ storm", market).fit().fittedvalues
second = smf.ols("sold ~ predicted_price", market).fit()
print(f"slope {second.params['predicted_price']:.2f}, SE {second.bse['predicted_price']:.3f}")

# %% [markdown]
# The slope is right, but its standard error is not. Set `price_error` to the correct standard error
# of the slope, to within 0.003. Use the usual kind, which assumes equal spread, and not a robust
# one.
#
# **Reread:** [Two-stage least squares](../../course/26_causal_designs.ipynb#Two-stage-least-squares)
#
# <details><summary>Hint 1: a nudge</summary>
#
# The second stage measured its residuals from the predicted prices. Which prices did the buyers
# pay?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Keep the second stage's two weights, and find the residuals with the actual prices. Multiply the
# printed standard error by the root mean square of these residuals, and divide by that of
# `second.resid`.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "price_error", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
misses = (
    market["sold"] - second.params["Intercept"] - second.params["predicted_price"] * market["price"]
)
price_error = second.bse["predicted_price"] * np.sqrt(np.sum(misses**2) / second.ssr)
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_price_error", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_price_error(price_error):
    price_error = check.number(price_error)
    check.avoids(
        price_error,
        {
            "That is the second stage's own standard error. Its residuals use the predicted prices.": 0.3326,
            "That multiplies by a ratio of variances. A standard error needs its root.": 0.1937,
            "That ratio is upside down. The residuals from the actual prices go on top.": 0.4359,
            "That belongs to ordinary least squares, whose slope is another one.": 0.1286,
        },
        rtol=0.005,
    )
    ### BEGIN HIDDEN TESTS
    from statsmodels.sandbox.regression.gmm import IV2SLS

    check.hidden()
    columns = market.assign(one=1.0)
    fit = IV2SLS(columns["sold"], columns[["one", "price"]], columns[["one", "storm"]]).fit()
    check.close(
        price_error,
        fit.bse["price"],
        atol=0.003,
        otherwise="Keep both weights of the second stage, and apply them to the actual prices.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 7: `cars_fault` (2 points)
#
# Your colleague is describing the car models of 1970 to 1982 for a museum's catalogue.

# %% nbgrader={"grade": false, "grade_id": "colleague_cars", "locked": true, "schema_version": 3, "solution": false, "task": false}
cars = data.load("cars")
by_weight = smf.ols("np.log(mpg) ~ np.log(weight)", cars).fit()
print(f"slope {by_weight.params['np.log(weight)']:.3f}")

# %% [markdown]
# They write: "Among these models, those of 3,300 pounds typically did about 9.6% fewer miles per
# gallon than those of 3,000 pounds." What, if anything, is wrong with that sentence? Set
# `cars_fault` to one of these:
#
# - `"causal claim"`: it claims an effect that the data cannot show;
# - `"extrapolation"`: it speaks of weights beyond the data;
# - `"misread slope"`: its percentage does not follow from the fit;
# - `"nothing"`: it has none of these faults.
#
# **Reread:** [Choosing a model](../../course/choosing_a_model.ipynb#To-explain)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Take the three charges one at a time. Two can be checked with a line of code, and one by reading
# closely.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Look at the range of the weights. Predict at both weights, undo the logs, and compare. Then ask
# whether the sentence says what would happen if a car were changed.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "cars_fault", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
# 1.1 to the power −1.058 is 0.904. Both weights lie well inside the data, and the sentence only
# compares cars.
cars_fault = "nothing"
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_cars_fault", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_cars_fault(cars_fault):
    cars_fault = check.choice(
        cars_fault, ["causal claim", "extrapolation", "misread slope", "nothing"]
    )
    ### BEGIN HIDDEN TESTS
    check.hidden()
    check.close(
        cars_fault,
        "nothing",
        mistakes={
            "The sentence compares two sets of cars. It does not say what adding weight would do.": "causal claim",
            "Look at the lightest and the heaviest car in the table.": "extrapolation",
            "With logs on both sides, raise the ratio of the weights to the power of the slope.": "misread slope",
        },
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Your functions on real data
#
# The cell runs your four functions on the lesson's four tables. It carries no points.

# %% nbgrader={"grade": false, "grade_id": "real_data", "locked": true, "schema_version": 3, "solution": false, "task": false}
with check.finished_answers():
    countries = data.load("countries")
    doublings = np.log2(countries[["income"]].to_numpy())
    slope = within_estimator(
        doublings, countries["life"].to_numpy(), countries["country"].to_numpy(str)
    )
    print(f"Years of life for a doubled income, within countries: {slope[0]:.2f}")

    donors = data.load("donors")
    california, late = 1 * (donors["state"] == "California"), 1 * (donors["quarter"] >= 4)
    change = difference_in_differences(
        donors["rate"].to_numpy(), california.to_numpy(), late.to_numpy()
    )
    print(f"California's share of donors: {change:.4f}")

    households = data.load("transfers")
    for bandwidth in [0.02, 0.01, 0.005]:
        jump = discontinuity(
            households["income"].to_numpy(), households["support"].to_numpy(), 0.0, bandwidth
        )
        kept = (households["income"].abs() <= bandwidth).sum()
        print(f"Jump in support, from {kept:4} households within {bandwidth}: {jump:.3f}")

    men = data.load("schooling").assign(one=1.0)
    controls = ["one", "experience", "black", "south", "marital_status", "city"]
    design, instruments = (
        men[[first, *controls]].to_numpy() for first in ["education", "near_college"]
    )
    weights = two_stage_least_squares(design, instruments, men["log_wage"].to_numpy())
    print(f"Log wage for a year of education: {weights[0]:.4f}")

# %% [markdown]
# ## Written question (3 points)
#
# Use the results above. They need no standard errors. Households *below* the cut-off were paid. In four or five sentences: what
# does the sign of the jump say about the payment? A colleague says that the narrowest bandwidth has
# the least bias, so it proves that the payment did nothing. What do you reply? And what does this
# design say about paying the very poorest households?

# %% [markdown] nbgrader={"grade": true, "grade_id": "written_jump", "locked": false, "points": 3, "schema_version": 3, "solution": true, "task": false}
# === BEGIN SOLUTION ===
#
# The jump is the upper side less the lower, and the lower side was paid, so a negative jump means
# that the payment raised support, by about 0.1 at the widest bandwidth. The narrowest bandwidth
# does have the least bias, but it keeps only about a quarter of the households, so its estimate is
# much noisier. Its interval would hold both 0 and 0.1, and so proves nothing: we should report all
# three, with their intervals. The design measures the effect for households near the cut-off, and
# the very poorest might respond quite differently.
#
# === BEGIN MARK SCHEME ===
#
# - 1 point: the paid side is the lower, so a negative jump means that the payment raised support.
# - 1 point: fewer rows give a larger standard error, so an estimate near zero does not show that
#   there is no effect.
# - 1 point: the effect is local to the cut-off, and says little about the poorest.
#
# === END MARK SCHEME ===
#
# === END SOLUTION ===
