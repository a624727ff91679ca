# %% [markdown]
# # Assignment 18: Inference
#
# You will build the intervals and tests of [lesson 18](../../course/18_inference.ipynb), then
# review four pieces of a colleague's work, in each of which the fit is right and the conclusion is
# not.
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
from scipy import stats

from regression_course import check, data

# %% [markdown]
# ## Exercise 1: `confidence_intervals` (3 points)
#
# Return the confidence interval for each weight, as a 2-D array with a row for each weight and two
# columns, low end first. `weights` and `errors` are 1-D arrays of estimates and their standard
# errors. `freedom` is the degrees of freedom, $n - p - 1$, and `alpha` is the miss rate: 0.05 for
# 95%. Take the multiplier from the t distribution, with `stats.t.ppf`. Do not call statsmodels.
#
# **Example.** With 10 degrees of freedom and `alpha` 0.05, the multiplier is 2.228. Weights of 5,
# −1 and 0, with standard errors 2, 0.5 and 1, give the rows (0.544, 9.456), (−2.114, 0.114) and
# (−2.228, 2.228).
#
# **Reread:** [Confidence intervals](../../course/18_inference.ipynb#Confidence-intervals)
#
# <details><summary>Hint 1: a nudge</summary>
#
# An interval can miss on either side. What share of the t distribution lies below the multiplier?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Find the one multiplier, and from it an array of half-widths. Make an array of low ends and one of
# high ends, and set them side by side with `np.column_stack`.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "confidence_intervals", "locked": false, "schema_version": 3, "solution": true, "task": false}
def confidence_intervals(
    weights: np.ndarray, errors: np.ndarray, freedom: int, alpha: float
) -> np.ndarray:
    """A (low, high) row for each weight."""
    ### BEGIN SOLUTION
    reach = stats.t.ppf(1 - alpha / 2, freedom) * errors
    return np.column_stack([weights - reach, weights + reach])
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_confidence_intervals", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_confidence_intervals(confidence_intervals):
    check.forbid("statsmodels")
    result = confidence_intervals(np.array([5.0, -1, 0]), np.array([2, 0.5, 1]), 10, 0.05)
    check.that(np.shape(result) == (3, 2), "Return a row for each weight, and two columns.")
    check.close(
        result,
        expected=[[0.5437223, 9.4562777], [-2.1140694, 0.11406943], [-2.2281389, 2.2281389]],
        mistakes={
            "That puts alpha in each tail. Share it between the two.": [
                [1.37508, 8.62492],
                [-1.90623, -0.0937694],
                [-1.81246, 1.81246],
            ],
            "That multiplier is from the normal distribution. Use the t distribution.": [
                [1.08007, 8.91993],
                [-1.97998, -0.020018],
                [-1.95996, 1.95996],
            ],
            "The low end comes first. Is your multiplier negative?": [
                [9.45628, 0.543722],
                [0.114069, -2.11407],
                [2.22814, -2.22814],
            ],
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for rows, columns, alpha in [(4, 1, 0.1), (9, 2, 0.01), (80, 5, 0.5)]:
        fit = sm.OLS(rng.normal(size=rows), rng.normal(size=(rows, columns))).fit()
        check.close(
            confidence_intervals(fit.params, fit.bse, rows - columns, alpha),
            fit.conf_int(alpha),
            otherwise="Use the degrees of freedom as given, and alpha, which is not always 0.05.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 2: `f_statistic` (4 points)
#
# Fit `y` by least squares to each of two design matrices, and return the $F$ statistic for the
# added columns, as one number. `big` holds every column of `small`, in any order, and at least one
# more. It has more rows than columns, does not fit `y` exactly, and no column can be made from the
# others. Use both as they are: any column of ones is already there. `y` is 1-D. Do not call
# statsmodels.
#
# **Example.** For y = 2, 5, 4, 7, 7, a column of ones alone leaves an SSE of 18. Adding x = 1, 2,
# 3, 4, 5 leaves 3.6, with 5 − 2 = 3 degrees of freedom. So $F = (14.4/1)/(3.6/3) = 12$.
#
# **Reread:** [The F test](../../course/18_inference.ipynb#The-F-test)
#
# <details><summary>Hint 1: a nudge</summary>
#
# You need two SSEs and two counts. Both counts come from the matrices' shapes.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# For each matrix, find the weights with `np.linalg.lstsq`, then the residuals and the SSE. The top
# is the fall in SSE for each added column. The bottom is the big model's SSE over its rows minus
# its columns.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "f_statistic", "locked": false, "schema_version": 3, "solution": true, "task": false}
def f_statistic(small: np.ndarray, big: np.ndarray, y: np.ndarray) -> float:
    """The F statistic for the columns that `big` adds to `small`."""
    ### BEGIN SOLUTION
    sse_small, sse_big = (
        np.sum((y - design @ np.linalg.lstsq(design, y)[0]) ** 2) for design in (small, big)
    )
    rows, columns = big.shape
    added = columns - small.shape[1]
    return float((sse_small - sse_big) / added / (sse_big / (rows - columns)))
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_f_statistic", "locked": true, "points": 4, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_f_statistic(f_statistic):
    check.forbid("statsmodels")
    big = np.column_stack([np.ones(5), [1, 2, 3, 4, 5]])
    check.close(
        f_statistic(big[:, :1], big, np.array([2.0, 5, 4, 7, 7])),
        expected=12,
        mistakes={
            "The bottom must use the big model's SSE.": 2.4,
            "The columns already include the intercept. Do not take off another 1.": 8,
            "Those are the small model's degrees of freedom. Use the big model's.": 16,
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for rows, columns, kept in [(8, 3, 1), (20, 4, 3), (60, 7, 3)]:
        big, y = rng.normal(1, 1, (rows, columns)), rng.normal(size=rows)
        small = big[:, -kept:]
        check.close(
            f_statistic(small, big, y),
            sm.OLS(y, big).fit().compare_f_test(sm.OLS(y, small).fit())[0],
            otherwise="Fit each matrix as given, and divide the top by the number of added columns.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 3: `robust_standard_errors` (4 points)
#
# Fit `y` to `design` by least squares, and return the HC3 standard error of every weight, as a 1-D
# array. `design` is like `big` in exercise 2, and every leverage is below 1. `y` is 1-D. Do not
# call statsmodels.
#
# **Example.** For a column of ones beside x = 1, 2, 3, 4, 5, and y = 2, 5, 4, 7, 7, the residuals
# are −0.6, 1.2, −1, 0.8, −0.4, and the leverages 0.6, 0.3, 0.2, 0.3, 0.6. The slope's multiples are
# −0.2, −0.1, 0, 0.1, 0.2. The first row contributes $(-0.2)^2 \times (-0.6/0.4)^2 = 0.09$, and all
# five 0.1724, whose root is 0.415. The intercept's standard error is 1.552.
#
# **Reread:** [Robust standard errors](../../course/18_inference.ipynb#Robust-standard-errors)
#
# <details><summary>Hint 1: a nudge</summary>
#
# One matrix, $(X^\top X)^{-1}X^\top$, gives nearly everything. Its rows are the multiples. Times
# `y` it gives the weights, and `design` times it is the
# [hat matrix](../../course/14_uncertainty.ipynb#Leverage).
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Find that matrix, then the residuals and the leverages. Divide each residual by one minus its
# leverage. For each weight, multiply these by its row of multiples, square, add up, and take the
# root.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "robust_standard_errors", "locked": false, "schema_version": 3, "solution": true, "task": false}
def robust_standard_errors(design: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The HC3 standard error of each weight."""
    ### BEGIN SOLUTION
    multiples = np.linalg.solve(design.T @ design, design.T)
    residuals = y - design @ (multiples @ y)
    leverages = np.sum(design * multiples.T, axis=1)
    return np.sqrt(multiples**2 @ (residuals / (1 - leverages)) ** 2)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_robust_standard_errors", "locked": true, "points": 4, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_robust_standard_errors(robust_standard_errors):
    check.forbid("statsmodels")
    design = np.column_stack([np.ones(5), [1, 2, 3, 4, 5]])
    check.close(
        robust_standard_errors(design, np.array([2.0, 5, 4, 7, 7])),
        expected=[1.5524996, 0.41526977],
        mistakes={
            "Each residual must first be divided by one minus its leverage.": [0.81388, 0.203961],
            "Divide by 1 − h before you square, not after.": [1.10156, 0.285857],
            "Those are the usual standard errors. Let each row's residual speak for it.": [
                1.14891,
                0.34641,
            ],
            "Those are variances. Take their roots.": [2.41026, 0.172449],
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for rows, columns in [(6, 1), (12, 3), (70, 5)]:
        design = rng.normal(1, 2, (rows, columns))
        y = rng.normal(size=rows) * design[:, 0]
        check.close(
            robust_standard_errors(design, y),
            sm.OLS(y, design).fit().HC3_se,
            otherwise="Use the design as given. It may have any number of columns, and no ones.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 4: `postgraduate_gap` (2 points)
#
# How much more do men with a postgraduate degree earn than men of the same age who stopped after
# high school? `wage` is in thousands of dollars a year. The model's baseline is college, so your
# colleague combines the ends of two intervals.

# %% nbgrader={"grade": false, "grade_id": "colleague_wages", "locked": true, "schema_version": 3, "solution": false, "task": false}
men = data.load("wages")
wage_fit = smf.ols("wage ~ age + education", men).fit()
above = wage_fit.conf_int().loc["education[T.postgraduate]"]
below = wage_fit.conf_int().loc["education[T.high school]"]
print(f"from {above[0] - below[1]:.1f} to {above[1] - below[0]:.1f}")
print("spread of residuals:", wage_fit.resid.groupby(men["education"]).std().round().to_dict())

# %% [markdown]
# There are two faults, and the last line of the output shows one of them. Keep the formula and the
# rows, and mend both with the lesson's methods. Set `postgraduate_gap` to the 95% interval
# `(low, high)` for postgraduate minus high school, in thousands of dollars, with each end to within
# 0.05.
#
# **Reread:** [Contrasts](../../course/18_inference.ipynb#Contrasts) and [Robust standard errors](../../course/18_inference.ipynb#Robust-standard-errors)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Does the usual standard error suit those spreads? And is the standard error of a difference the
# sum of two standard errors?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Refit with the lesson's default kind of robust error. Then give `t_test` the difference between
# the two weights, using their names from `params`, and ask the result for its interval.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "postgraduate_gap", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
robust_fit = smf.ols("wage ~ age + education", men).fit(cov_type="HC3", use_t=True)
difference = robust_fit.t_test("education[T.postgraduate] - education[T.high school] = 0")
postgraduate_gap = difference.conf_int()[0]
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_postgraduate_gap", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_postgraduate_gap(postgraduate_gap):
    postgraduate_gap = check.interval(postgraduate_gap)
    check.that(postgraduate_gap[1] > 0, "Take postgraduate minus high school, in that order.")
    check.avoids(
        postgraduate_gap,
        {
            "That contrast assumes one spread, which the five groups do not have.": (49.44, 57.655),
            "That leaves out the covariance. Both weights are measured from the same baseline.": (
                46.625,
                60.47,
            ),
            "That still adds two half-widths. Find the standard error of the difference itself.": (
                44.061,
                63.035,
            ),
        },
    )
    ### BEGIN HIDDEN TESTS
    check.hidden()
    model = smf.ols("wage ~ C(education, Treatment('high school')) + age", data.load("wages"))
    ends = model.fit(cov_type="HC3", use_t=True).conf_int().filter(like="postgraduate", axis=0)
    check.close(
        postgraduate_gap,
        tuple(ends.iloc[0]),
        atol=0.055,
        otherwise="Test the difference between the two weights, with HC3 errors.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 5: `difference_in_gains` (2 points)
#
# In an American experiment of the 1970s, places in job training were given out by lottery. Your
# colleague finds the gain in 1978's earnings separately for men with and without a high-school
# diploma (`no_degree` is 0 and 1). They conclude that "training works only for men with a diploma".

# %% nbgrader={"grade": false, "grade_id": "colleague_training", "locked": true, "schema_version": 3, "solution": false, "task": false}
trial = data.load("job_training")
by_diploma = {}
for group, rows in [
    ("with", trial.query("no_degree == 0")),
    ("without", trial.query("no_degree == 1")),
]:
    by_diploma[group] = smf.ols("earnings_78 ~ trained", rows).fit(cov_type="HC3", use_t=True)
    gain, p = by_diploma[group].params["trained"], by_diploma[group].pvalues["trained"]
    print(f"{group:7} a diploma: gain {gain:,.0f} dollars, p {p:.2f}")

# %% [markdown]
# Put that claim to the right test, using these two fits and their HC3 errors. Set
# `difference_in_gains` to the 95% interval `(low, high)` for the gain with a diploma minus the gain
# without. Use the multiplier 1.96, and give each end in dollars, to within 25.
#
# **Reread:** [Where it goes wrong](../../course/18_inference.ipynb#Where-it-goes-wrong) and [Contrasts](../../course/18_inference.ipynb#Contrasts)
#
# <details><summary>Hint 1: a nudge</summary>
#
# The two fits share no rows. What is the covariance of their estimates?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Take each fit's weight from `params` and its standard error from `bse`. Subtract the weights,
# combine the standard errors by the formula for a contrast, and step down and up from the
# difference.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "difference_in_gains", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
first, second = by_diploma["with"], by_diploma["without"]
centre = first.params["trained"] - second.params["trained"]
half_width = 1.96 * np.sqrt(first.bse["trained"] ** 2 + second.bse["trained"] ** 2)
difference_in_gains = (centre - half_width, centre + half_width)
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_difference_in_gains", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_difference_in_gains(difference_in_gains):
    difference_in_gains = check.interval(difference_in_gains)
    check.that(
        sum(difference_in_gains) > 0,
        "That is centred below 0. Is it the wrong way round? Take with a diploma minus without.",
    )
    check.avoids(
        difference_in_gains,
        {
            "That adds the standard errors. It is their squares that add.": (-2310.7, 6386.8),
            "That subtracts the variances. Both estimates add luck to their difference.": (
                -424.37,
                4500.5,
            ),
        },
        rtol=0.01,
    )
    ### BEGIN HIDDEN TESTS
    check.hidden()
    model = smf.ols("earnings_78 ~ trained * I(1 - no_degree)", data.load("job_training"))
    check.close(
        difference_in_gains,
        tuple(model.fit(cov_type="HC3").conf_int().iloc[-1]),
        atol=25,
        otherwise="Build one interval for the difference, from both HC3 standard errors.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 6: `men_needed` (2 points)
#
# Your colleague plans a new experiment of the same design, which must have 80% power to detect a
# gain of 1,000 dollars, in a test at 0.05. "The old one was significant with 445 men," they say,
# "so 445 will do."

# %% nbgrader={"grade": false, "grade_id": "colleague_plan", "locked": true, "schema_version": 3, "solution": false, "task": false}
overall = smf.ols("earnings_78 ~ trained", trial).fit(cov_type="HC3", use_t=True)
print(f"{len(trial)} men: gain {overall.params['trained']:,.0f}, SE {overall.bse['trained']:.0f}")

# %% [markdown]
# Suppose that earnings vary as they did then, and that the same share of the men is trained. Set
# `men_needed` to the total number of men that the new experiment needs, to within 2%. Start from
# the HC3 standard error above.
#
# **Reread:** [Power](../../course/18_inference.ipynb#Power)
#
# <details><summary>Hint 1: a nudge</summary>
#
# For 80% power, the true effect must be about 2.8 standard errors. Which gain is the true effect
# here?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Work out the standard error that the new experiment must reach, and how many times smaller that is
# than the old one. A standard error shrinks with the root of the number of rows.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "men_needed", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
men_needed = len(trial) * (2.8 * overall.bse["trained"] / 1000) ** 2
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_men_needed", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_men_needed(men_needed):
    men_needed = check.number(men_needed)
    check.avoids(
        men_needed,
        {
            "At that size the true gain is only just significant, which gives 50% power.": 773.56,
            "A standard error shrinks with the root of the number of rows.": 838.16,
            "That plans for the old estimate. The gain to detect is 1,000 dollars.": 490.32,
        },
        rtol=0.01,
    )
    ### BEGIN HIDDEN TESTS
    check.hidden()
    error_needed = 1000 / (stats.norm.ppf(0.975) + stats.norm.ppf(0.8))
    check.close(
        men_needed,
        overall.nobs * (overall.bse["trained"] / error_needed) ** 2,
        rtol=0.02,
        otherwise="Find the standard error that gives 80% power, then the rows that give it.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 7: `clear_districts` (2 points)
#
# In which neighbourhoods of Ames do fireplaces go with price, among houses of the same area? Your
# colleague tests every neighbourhood with at least 100 sales, and lists the successes.

# %% nbgrader={"grade": false, "grade_id": "colleague_fireplaces", "locked": true, "schema_version": 3, "solution": false, "task": false}
large = data.load("ames").groupby("Neighborhood").filter(lambda rows: len(rows) >= 100)
successes = []
for district, rows in large.groupby("Neighborhood"):
    district_fit = smf.ols("SalePrice ~ GrLivArea + Fireplaces", rows).fit(
        cov_type="HC3", use_t=True
    )
    if district_fit.pvalues["Fireplaces"] <= 0.05:
        successes.append(district)
print(successes)

# %% [markdown]
# The list is to be published, and the chance of its holding *any* false alarm must be at most 2%.
# Keep the same tests, and apply the lesson's correction. Set `clear_districts` to the list of the
# names that remain, in any order.
#
# **Reread:** [Many comparisons](../../course/18_inference.ipynb#Many-comparisons)
#
# <details><summary>Hint 1: a nudge</summary>
#
# How many tests did your colleague run? The output does not tell you.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Count the neighbourhoods in `large`, and divide 0.02 by that. Run the loop again with the new
# level, and a list of your own.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "clear_districts", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
p_by_district = {}
for place, sales in large.groupby("Neighborhood"):
    one = smf.ols("SalePrice ~ GrLivArea + Fireplaces", sales).fit(cov_type="HC3", use_t=True)
    p_by_district[place] = one.pvalues["Fireplaces"]
clear_districts = [place for place, p in p_by_district.items() if p <= 0.02 / len(p_by_district)]
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_clear_districts", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_clear_districts(clear_districts):
    clear_districts = check.labels(clear_districts, among=large["Neighborhood"].unique())
    check.that(
        clear_districts != set(successes),
        "That tests each at 0.05, so the chance of some false alarm can be far higher.",
    )
    ### BEGIN HIDDEN TESTS
    from statsmodels.stats.multitest import multipletests

    check.hidden()
    p_values = pd.Series(
        {
            name: smf.ols("SalePrice ~ Fireplaces + GrLivArea", rows)
            .fit(cov_type="HC3", use_t=True)
            .pvalues["Fireplaces"]
            for name, rows in large.groupby("Neighborhood")
        }
    )
    kept = set(p_values.index[multipletests(p_values, 0.02, "bonferroni")[0]])
    check.that(
        not clear_districts < kept,
        "That is stricter than it need be. Count the tests that were run.",
    )
    lenient = set(p_values.index[p_values <= 0.02 / len(successes)])
    check.close(
        clear_districts,
        kept,
        mistakes={
            "That is too lenient. Start from 2%, and count every test, not just the successes.": lenient
        },
        otherwise="Keep the HC3 errors, and divide the level by the number of tests.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Your functions on real data
#
# The cell asks whether the wages of the 3,000 men differ by year, at the same age and education. It
# compares each year up to 2009 with 2003, using HC3 errors. Then it tests all six of those dummies
# together, with your F-test, which assumes one spread. It carries no points.

# %% nbgrader={"grade": false, "grade_id": "real_data", "locked": true, "schema_version": 3, "solution": false, "task": false}
with check.finished_answers():
    without_year = smf.ols("wage ~ age + education", men).fit()
    with_year = smf.ols("wage ~ age + education + C(year)", men).fit(cov_type="HC3", use_t=True)
    design, wage = with_year.model.exog, men["wage"].to_numpy()
    own_errors = np.asarray(robust_standard_errors(design, wage))
    own_ends = confidence_intervals(
        with_year.params.to_numpy(), own_errors, len(wage) - design.shape[1], 0.05
    )
    own_f = f_statistic(without_year.model.exog, design, wage)
    table = pd.DataFrame(
        np.column_stack(
            [with_year.params, own_errors, own_ends, with_year.bse, with_year.conf_int()]
        ),
        index=with_year.params.index,
        columns=["weight", "your SE", "your low", "your high", "SE", "low", "high"],
    )
    print("Thousands of dollars. The last three columns are from statsmodels.")
    print(table.filter(like="year", axis=0).round(2).to_string())
    library_f, library_p, _ = with_year.model.fit().compare_f_test(without_year)
    print(f"\nF for the years: yours {own_f:.3f}, statsmodels {library_f:.3f} (p {library_p:.3f})")

# %% [markdown]
# ## Written question (3 points)
#
# Use the results above. A colleague writes: "2004 is not significant, so wages were the same in
# 2004 as in 2003." In four or five sentences: what is wrong with that? What does the F-test tell
# you that the six rows do not? Finish with one sentence that reports the comparison of 2009 with
# 2003, as you would publish it.

# %% [markdown] nbgrader={"grade": true, "grade_id": "written_years", "locked": false, "points": 3, "schema_version": 3, "solution": true, "task": false}
# === BEGIN SOLUTION ===
#
# The interval for 2004 includes zero, but it also includes a rise of several thousand dollars, so
# the data cannot say that nothing changed. The F-test asks once whether the years differ at all,
# and so avoids six separate chances of a false alarm and any dependence on which year is the
# baseline. Its p-value is small, which is evidence that they do differ, though it assumes one
# spread and does not say which years or by how much. In this survey of 3,000 men, those asked in
# 2009 earned on average 7,300 dollars a year more than men of the same age and education in 2003
# (95% interval 2,400 to 12,300, with HC3 errors).
#
# === BEGIN MARK SCHEME ===
#
# - 1 point: not significant is not zero; the interval for 2004 also holds sizeable changes.
# - 1 point: the F-test judges the years together (one test, or no dependence on the baseline).
# - 1 point: the sentence gives the size with units, the interval and what was held fixed, and
#   claims no cause.
#
# === END MARK SCHEME ===
#
# === END SOLUTION ===
