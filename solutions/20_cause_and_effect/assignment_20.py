# %% [markdown]
# # Assignment 20: Cause and effect
#
# You will take adjustment apart, as [lesson 20](../../course/20_cause_and_effect.ipynb) did, but
# with many controls at once. Then you will decide which comparison answers each of three questions.
#
# In exercises 1 to 3, replace `raise NotImplementedError()` with your code. In the others, replace
# the `...` with your answer, and keep your working in the same cell: there you may use any library,
# and any name from the cells that you were given. Run each cell, then the checks below it. For a
# function, grading adds hidden checks on other inputs. For a value or a choice, the visible check
# looks only at its form and for some known slips, so passing it does not show that you are right.
# [Start here](../../course/00_start_here.ipynb) explains checks, hints and marks.

# %% nbgrader={"grade": false, "grade_id": "setup", "locked": true, "schema_version": 3, "solution": false, "task": false}
import numpy as np
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf

from regression_course import check, data

# %% [markdown]
# ## Exercise 1: `residualize` (3 points)
#
# Replace each column of `columns` with its residuals from a least-squares fit on an intercept and
# all the `controls` together. Both arguments are 2-D arrays of floats with the same rows, and the
# result has the shape of `columns`. `controls` has at least one column, but no column of ones: add
# that yourself. No control can be made from the others and the ones. Leave the arguments unchanged,
# and do not call statsmodels or scikit-learn.
#
# **Example.** Four pupils have hours 1, 3, 5, 7 and marks 70, 74, 50, 54, which are the two
# columns. The one control is their class: 0, 0, 1, 1. The hours become −1, 1, −1, 1, and the marks
# −2, 2, −2, 2.
#
# **Reread:** [Omitted variable bias](../../course/20_cause_and_effect.ipynb#Omitted-variable-bias)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Every column is fitted to the same design matrix. `np.linalg.lstsq` accepts a 2-D target, and fits
# each of its columns.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Put a column of ones beside the controls. Find the weights, multiply to get the predictions, and
# subtract those from `columns`.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "residualize", "locked": false, "schema_version": 3, "solution": true, "task": false}
def residualize(columns: np.ndarray, controls: np.ndarray) -> np.ndarray:
    """The part of each column that the controls and an intercept cannot predict."""
    ### BEGIN SOLUTION
    design = np.column_stack([np.ones(len(controls)), controls])
    return columns - design @ np.linalg.lstsq(design, columns)[0]
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_residualize", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_residualize(residualize):
    check.forbid("statsmodels", "sklearn")
    pupils = np.array([[1.0, 70], [3, 74], [5, 50], [7, 54]])
    check.close(
        residualize(pupils, np.array([[0.0], [0], [1], [1]])),
        expected=np.array([[-1, -2], [1, 2], [-1, -2], [1, 2]]),
        mistakes={
            "That fit has no intercept. Add a column of ones to the controls.": [
                [1, 70],
                [3, 74],
                [-1, -2],
                [1, 2],
            ],
            "Those are the predictions. Return what they leave over.": [
                [2, 72],
                [2, 72],
                [6, 52],
                [6, 52],
            ],
            "That only subtracts the means. The controls play no part in it.": [
                [-3, 8],
                [-1, 12],
                [1, -12],
                [3, -8],
            ],
        },
    )
    check.arguments_unchanged(residualize)
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for rows, width, n_controls in [(7, 1, 2), (15, 3, 1), (50, 2, 4)]:
        columns, controls = rng.normal(3, 2, (rows, width)), rng.normal(1, 1, (rows, n_controls))
        fits = [sm.OLS(column, sm.add_constant(controls)).fit() for column in columns.T]
        check.close(
            residualize(columns, controls),
            np.column_stack([fit.resid for fit in fits]),
            otherwise="Fit each column to an intercept and all the controls together.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 2: `adjusted_effect` (3 points)
#
# Return, as one number, the weight of `treatment` in the least-squares fit of `y` on an intercept,
# `treatment` and `controls`. `treatment` and `y` are 1-D arrays of floats, and `controls` is as in
# exercise 1. The controls do not predict the treatment exactly. You may use your `residualize`, in
# which case this exercise needs that one to be right, or fit the long model. Do not call
# statsmodels or scikit-learn.
#
# **Example.** For the four pupils, with hours as the treatment, marks as `y` and class as the
# control, the result is 2. Without the control the slope would be −3.6.
#
# **Reread:** [Omitted variable bias](../../course/20_cause_and_effect.ipynb#Omitted-variable-bias)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Once the treatment and the target have both been residualised, one simple slope is all that is
# left to find.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Set the treatment and `y` side by side, and residualise them together. Both results average zero,
# so the slope is the sum of their products over the sum of the treatment's squares.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "adjusted_effect", "locked": false, "schema_version": 3, "solution": true, "task": false}
def adjusted_effect(treatment: np.ndarray, y: np.ndarray, controls: np.ndarray) -> float:
    """The treatment's weight, adjusted for the controls."""
    ### BEGIN SOLUTION
    extra_treatment, extra_y = residualize(np.column_stack([treatment, y]), controls).T
    return float(extra_treatment @ extra_y / (extra_treatment @ extra_treatment))
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_adjusted_effect", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_adjusted_effect(adjusted_effect):
    check.forbid("statsmodels", "sklearn")
    hours, marks = np.array([1.0, 3, 5, 7]), np.array([70.0, 74, 50, 54])
    check.close(
        adjusted_effect(hours, marks, np.array([[0.0], [0], [1], [1]])),
        expected=2,
        mistakes={
            "That is the slope with no controls.": -3.6,
            "Residualise the treatment too, and not only the target.": 0.4,
            "That is the slope of the treatment on the target. Swap them.": 0.5,
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for rows, n_controls in [(6, 1), (20, 3), (80, 5)]:
        controls = rng.normal(1, 1, (rows, n_controls))
        treatment, y = controls.sum(axis=1) + rng.normal(size=(2, rows))
        fit = sm.OLS(y, sm.add_constant(np.column_stack([treatment, controls]))).fit()
        check.close(
            adjusted_effect(treatment, y, controls),
            fit.params[1],
            otherwise="Adjust for an intercept and every column of controls.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 3: `omitted_variable_bias` (3 points)
#
# A short model fits `y` to `treatment`. A long model adds every column of `omitted`, which is a 2-D
# array like `controls` above. Return each omitted column's part of the bias, $w_z\,\delta$, as a
# 1-D array. Here $w_z$ is that column's weight in the one long model, and $\delta$ is the simple
# slope of that column on the treatment. Every fit has an intercept, and one best answer. The parts
# add up to the treatment's short weight minus its long one. Do not call statsmodels or
# scikit-learn.
#
# **Example.** For the four pupils, with class omitted, the long model is 68 + 2 × hours − 28 ×
# class. The slope of class on hours is 0.2. So the result has the one entry −5.6, which is −3.6 −
# 2.
#
# **Reread:** [Omitted variable bias](../../course/20_cause_and_effect.ipynb#Omitted-variable-bias)
#
# <details><summary>Hint 1: a nudge</summary>
#
# In the fit that gives $\delta$, the omitted column is the target and the treatment is the feature.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Fit the long model once, and keep the weights of the omitted columns. Fit each omitted column to
# an intercept and the treatment, and keep the slopes. Multiply the two arrays item by item.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "omitted_variable_bias", "locked": false, "schema_version": 3, "solution": true, "task": false}
def omitted_variable_bias(treatment: np.ndarray, y: np.ndarray, omitted: np.ndarray) -> np.ndarray:
    """How far leaving out each column shifts the treatment's weight."""
    ### BEGIN SOLUTION
    short = np.column_stack([np.ones(len(y)), treatment])
    long_weights = np.linalg.lstsq(np.column_stack([short, omitted]), y)[0]
    deltas = np.linalg.lstsq(short, omitted)[0][1]
    return long_weights[2:] * deltas
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_omitted_variable_bias", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_omitted_variable_bias(omitted_variable_bias):
    check.forbid("statsmodels", "sklearn")
    hours, marks = np.array([1.0, 3, 5, 7]), np.array([70.0, 74, 50, 54])
    check.close(
        omitted_variable_bias(hours, marks, np.array([[0.0], [0], [1], [1]])),
        expected=[-5.6],
        mistakes={
            "δ is the slope of the omitted column on the treatment, not the other way round.": [
                -112
            ],
            "Take each omitted column's weight from the long model, which also has the "
            "treatment.": [-4],
            "δ is a slope, not a correlation.": [-25.044],
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for rows, width in [(8, 1), (20, 2), (60, 4)]:
        omitted = rng.normal(1, 1, (rows, width))
        treatment, y = omitted.sum(axis=1) + rng.normal(size=(2, rows))
        fit = sm.OLS(y, sm.add_constant(np.column_stack([omitted, treatment]))).fit()
        check.close(
            omitted_variable_bias(treatment, y, omitted),
            fit.params[1:-1] * np.polyfit(treatment, omitted, 1)[0],
            otherwise="Take all the weights from one long model, with every omitted column in it.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 4: `total_effect` (2 points)
#
# In the job-training experiment, the lottery and the training came after the earnings of 1975, and
# before those of 1978. Your colleague makes three new columns, and controls for everything.

# %% nbgrader={"grade": false, "grade_id": "colleague_controls", "locked": true, "schema_version": 3, "solution": false, "task": false}
trial = data.load("job_training")
trial["idle_75"] = 1 * (trial["earnings_75"] == 0)
trial["idle_78"] = 1 * (trial["earnings_78"] == 0)
trial["rise"] = 1 * (trial["earnings_78"] > trial["earnings_75"])
everything = smf.ols(
    "earnings_78 ~ trained + age + education + earnings_75 + idle_75 + idle_78 + rise", trial
).fit()
print(f"weight {everything.params['trained']:.0f}, p {everything.pvalues['trained']:.2f}")

# %% [markdown]
# They conclude that the scheme did little. You want the *total* effect of training on 1978's
# earnings. Remove every control that could bias that, and keep all the others, since they may
# remove noise. Use all the rows. Set `total_effect` to the weight of `trained`, in dollars, to
# within 2.
#
# **Reread:** [Mediators](../../course/20_cause_and_effect.ipynb#Mediators) and [Colliders](../../course/20_cause_and_effect.ipynb#Colliders)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Of each of the six controls, ask whether winning the lottery could have changed it.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Read how each new column was made, and note the latest year that goes into it. Refit without those
# that were settled only after the training.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "total_effect", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
before_only = "earnings_78 ~ trained + age + education + earnings_75 + idle_75"
total_effect = smf.ols(before_only, trial).fit().params["trained"]
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_total_effect", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_total_effect(total_effect):
    total_effect = check.number(total_effect)
    check.avoids(
        total_effect,
        {
            "One control is still on the path: training may raise earnings by getting men into "
            "work.": 775.82,
            "One control is still made from the size of the target.": 757.14,
            "That is unbiased, but drops the safe controls too. Keep those.": 1794.3,
            "You have dropped a control that was settled before the lottery.": 1621.4,
        },
    )
    ### BEGIN HIDDEN TESTS
    check.hidden()
    earlier = sm.add_constant(trial[["trained", "age", "education", "earnings_75", "idle_75"]])
    check.close(
        total_effect,
        sm.OLS(trial["earnings_78"], earlier).fit().params["trained"],
        atol=2,
        otherwise="Keep exactly the controls that the training could not have changed.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 5: `bedroom_gaps` (2 points)
#
# A builder in Ames offers two ways to gain a bedroom. A **partition** divides an existing room, and
# adds no floor area. An **extension** adds a bedroom of 150 square feet. Your colleague fits one
# model, and says that either goes with the same rise in price.

# %% nbgrader={"grade": false, "grade_id": "colleague_bedrooms", "locked": true, "schema_version": 3, "solution": false, "task": false}
houses = data.load("ames").rename(
    columns={"SalePrice": "price", "BedroomAbvGr": "bedrooms", "GrLivArea": "area"}
)[["price", "bedrooms", "area"]]
print(f"{smf.ols('price ~ bedrooms', houses).fit().params['bedrooms']:,.0f} dollars a bedroom")

# %% [markdown]
# Sales cannot prove what building work would do, but we can at least compare houses that differ as
# the work would make them differ. Fit one least-squares model to all of `houses`, with no logs,
# curves or interactions, that can make both comparisons. Set `bedroom_gaps` to two differences in
# predicted price, after minus before: `[partition, extension]`. Give each in dollars, to within 50.
# Do not be put off by their signs, or read them as effects. Among houses of one area, those with
# more bedrooms tend to be older and of lower quality, and this model leaves that out.
#
# **Reread:** [Omitted variable bias](../../course/20_cause_and_effect.ipynb#Omitted-variable-bias)
#
# <details><summary>Hint 1: a nudge</summary>
#
# In your colleague's fit, a bedroom brings with it however much area usually comes with a bedroom.
# Is that true of either job?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Include both features. For each job, write down how much each feature changes, multiply by the
# weights, and add up.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "bedroom_gaps", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
both = smf.ols("price ~ bedrooms + area", houses).fit().params
bedroom_gaps = [both["bedrooms"], both["bedrooms"] + 150 * both["area"]]
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_bedroom_gaps", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_bedroom_gaps(bedroom_gaps):
    bedroom_gaps = check.array(bedroom_gaps, 2)
    check.that(
        abs(bedroom_gaps[0] - bedroom_gaps[1]) > 50,
        "The two jobs differ. The extension changes both the bedrooms and the area.",
    )
    check.avoids(
        bedroom_gaps[1],
        {
            "The short model's bedroom comes with the usual extra area, which is not 150 square"
            " feet.": 13889,
            "The extension adds a bedroom as well as the area.": 20454,
        },
        rtol=0.003,
    )
    ### BEGIN HIDDEN TESTS
    check.hidden()
    fit = smf.ols("SalePrice ~ BedroomAbvGr + GrLivArea", data.load("ames")).fit()
    prices = fit.predict(
        pd.DataFrame({"BedroomAbvGr": [3, 4, 4], "GrLivArea": [1400, 1400, 1550]})
    ).to_numpy()
    check.close(
        bedroom_gaps,
        prices[1:] - prices[0],
        atol=50,
        otherwise="Use one model with both features, and give the partition first.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 6: `comparable_rate` (2 points)
#
# At Berkeley in 1973, 44.5% of the men who applied were admitted, and 30.4% of the women. To allow
# for departments, your colleague averages the women's six rates.

# %% nbgrader={"grade": false, "grade_id": "colleague_admissions", "locked": true, "schema_version": 3, "solution": false, "task": false}
applicants = data.load("admissions")
applicants["rate"] = 100 * applicants["admitted"] / applicants["applied"]
print(applicants.pivot(index="department", columns="sex", values=["applied", "rate"]).round(1))
print(applicants.groupby("sex")["rate"].mean().round(1).to_dict())

# %% [markdown]
# That cannot be set beside the men's 44.5%, since men did not apply to the six departments in equal
# numbers. Find the figure that can. Suppose that women kept their own rate in each department, but
# spread their applications as the men did. Set `comparable_rate` to the per cent of them who would
# be admitted, to within 0.1.
#
# **Reread:** [When groups reverse a trend](../../course/20_cause_and_effect.ipynb#When-groups-reverse-a-trend)
#
# <details><summary>Hint 1: a nudge</summary>
#
# An overall rate is a weighted average of the departments' rates. Whose rates do you need, and
# whose numbers of applicants?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# For each department, find how many of the men would have been admitted at the women's rate. Add
# these up, and divide by the number of men. To check your method, put in the men's own rates, which
# should give 44.5.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "comparable_rate", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
by_sex = applicants.pivot(index="department", columns="sex")
comparable_rate = np.average(by_sex["rate", "female"], weights=by_sex["applied", "male"])
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_comparable_rate", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_comparable_rate(comparable_rate):
    comparable_rate = check.number(comparable_rate)
    check.that(1 < comparable_rate < 100, "Give a per cent, from 0 to 100.")
    check.avoids(
        comparable_rate,
        {
            "That is the women's actual rate, with their own choice of departments.": 30.354,
            "That uses the men's rates and the women's applications. Swap them.": 30.245,
            "That spreads them like all the applicants together. Use the men alone.": 42.996,
        },
        rtol=0.003,
    )
    ### BEGIN HIDDEN TESTS
    check.hidden()
    women, men = (rows.set_index("department") for _, rows in applicants.groupby("sex"))
    check.close(
        comparable_rate,
        (women["rate"] * men["applied"]).sum() / men["applied"].sum(),
        atol=0.1,
        otherwise="Weight each of the women's rates by the number of men who applied there.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Your functions on real data
#
# The cell returns to the lesson's comparison of trained men with a general survey, in which nobody
# drew lots. It adjusts for eight controls, and shares out the change in the weight of training
# among them. It carries no points.

# %% nbgrader={"grade": false, "grade_id": "real_data", "locked": true, "schema_version": 3, "solution": false, "task": false}
with check.finished_answers():
    experiment = data.load("job_training")
    observed = pd.concat(
        [experiment.query("trained == 1"), data.load("job_survey")], ignore_index=True
    ).astype(float)
    names = observed.columns.drop(["trained", "earnings_78"])
    treated, earned = observed["trained"].to_numpy(), observed["earnings_78"].to_numpy()
    background = observed[names].to_numpy()
    short_weight = smf.ols("earnings_78 ~ trained", observed).fit().params["trained"]
    long_weight = (
        smf.ols("earnings_78 ~ trained + " + " + ".join(names), observed).fit().params["trained"]
    )
    parts = np.asarray(omitted_variable_bias(treated, earned, background))
    unexplained = np.asarray(residualize(treated[:, None], background))
    print(f"{'':30} yours  statsmodels")
    for name, yours, library in [
        ("adjusted weight", adjusted_effect(treated, earned, background), long_weight),
        ("short minus long", parts.sum(), short_weight - long_weight),
        (
            "SSE of trained on controls",
            np.sum(unexplained**2),
            sm.OLS(treated, sm.add_constant(background)).fit().ssr,
        ),
    ]:
        print(f"{name:27} {yours:8.1f} {library:12.1f}")

    means = observed.groupby("trained")[names].mean().T.set_axis(["surveyed", "trained"], axis=1)
    print("\nEach group's mean, and each control's part of the bias (dollars)")
    print(means.round(2).assign(bias=parts.round().astype(int)).to_string())

# %% [markdown]
# ## Written question (3 points)
#
# Use the results above. In four or five sentences: which control accounts for most of the bias, and
# why is its part negative? A colleague says that, with eight controls and 16,000 rows, the adjusted
# weight must be the effect of training. What would have to be true for that, and can this table
# confirm it? Name something that is not in the table and might still bias the weight, and say in
# which direction.

# %% [markdown] nbgrader={"grade": true, "grade_id": "written_survey", "locked": false, "points": 3, "schema_version": 3, "solution": true, "task": false}
# === BEGIN SOLUTION ===
#
# Earnings in 1975 account for most. Higher earnings then go with higher earnings in 1978, so their
# weight is positive, but the trained men had earned far less, so δ is negative, and so is the
# product. For the adjusted weight to be the effect, no other common cause of training and earnings
# may be missing, and the straight lines must hold between two groups that hardly overlap. The table
# cannot show that nothing is missing, and more rows only narrow the interval. A criminal record,
# for instance, may be commoner among the trained men and lower their earnings, which would leave
# the weight too low.
#
# === BEGIN MARK SCHEME ===
#
# - 1 point: earnings in 1975, with both signs: a positive weight times a negative δ.
# - 1 point: it needs no missing confounder (overlap and shape may be added), which neither the
#   table nor its size can confirm.
# - 1 point: a plausible missing confounder, with a direction that follows from the two signs given
#   for it.
#
# === END MARK SCHEME ===
#
# === END SOLUTION ===
