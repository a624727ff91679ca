# %% [markdown]
# # Assignment 24: Missing data
#
# You will count gaps, fill them and pool the results, as in
# [lesson 24](../../course/24_missing_data.ipynb). Then you will mend three analyses in which a
# colleague has overlooked what the table does not know.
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
# ## Exercise 1: `missing_patterns` (3 points)
#
# Count the rows of `frame` that have each pattern of gaps, and return a dict. Each key is a tuple
# of the names of the columns that a row lacks, in the frame's order of columns. Its value is the
# number of rows that lack exactly those. Complete rows have the empty tuple, `()`, as their key.
# Include only the patterns that occur. The columns may hold numbers or text, and a gap is whatever
# `isna` finds.
#
# **Example.** This frame gives `{(): 1, ("wind",): 2, ("wind", "ozone"): 1}`, in any order.
#
# | wind | ozone |
# |---:|---:|
# | 7 | 41 |
# | | 36 |
# | | |
# | | 0 |
#
# **Reread:** [Patterns of gaps](../../course/24_missing_data.ipynb#Patterns-of-gaps)
#
# <details><summary>Hint 1: a nudge</summary>
#
# A row of `frame.isna().to_numpy()` is an array of True and False, which can pick names out of
# `frame.columns`.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Start an empty dict. For each row, make the tuple of the names that it lacks, and add 1 to that
# key's count. `counts.get(key, 0)` gives 0 for a key that is new.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "missing_patterns", "locked": false, "schema_version": 3, "solution": true, "task": false}
def missing_patterns(frame: pd.DataFrame) -> dict[tuple[str, ...], int]:
    """The number of rows that lack each set of columns."""
    ### BEGIN SOLUTION
    counts = {}
    for gaps in frame.isna().to_numpy():
        pattern = tuple(frame.columns[gaps])
        counts[pattern] = counts.get(pattern, 0) + 1
    return counts
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_missing_patterns", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_missing_patterns(missing_patterns):
    frame = pd.DataFrame({"wind": [7, np.nan, np.nan, np.nan], "ozone": [41, 36, np.nan, 0]})
    check.close(
        missing_patterns(frame),
        expected={(): 1, ("wind",): 2, ("wind", "ozone"): 1},
        mistakes={
            "Count the complete rows too, under the empty tuple.": {
                ("wind",): 2,
                ("wind", "ozone"): 1,
            },
            "Those are the columns that each row has, not those that it lacks.": {
                ("wind", "ozone"): 1,
                ("ozone",): 2,
                (): 1,
            },
            "Keep the names in the frame's order, and do not sort them.": {
                (): 1,
                ("wind",): 2,
                ("ozone", "wind"): 1,
            },
            "That counts each column's gaps. Count the rows with each combination.": {
                ("wind",): 3,
                ("ozone",): 1,
            },
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    check.explain(TypeError, "A column may hold text. Find the gaps with isna, not np.isnan.")
    for rows, share in [(3, 0), (5, 1), (60, 0.3)]:
        frame = pd.DataFrame(rng.normal(size=(rows, 3)), rng.permutation(rows) + 10, list("cab"))
        frame = frame.assign(kind="text").mask(rng.random((rows, 4)) < share)
        counts = frame.isna().value_counts()
        check.close(
            missing_patterns(frame),
            {tuple(frame.columns[list(gaps)]): count for gaps, count in counts.items()},
            otherwise="Count each row once, under exactly the columns that it lacks.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 2: `impute_by_regression` (4 points)
#
# Fill the gaps in one `column` of `frame`, and return that column as a Series with the frame's
# index. `predictors` is a list of the names of one or more other columns. All these columns hold
# floats.
#
# - Fit `column` to an intercept and the predictors by least squares, on the rows in which all of
#   them are present. There are enough such rows for one best fit.
# - Replace each gap with its prediction, adding no noise. Keep the values that were there.
# - If a row lacks a predictor too, its gap stays.
# - Pay no attention to any other column, or to its gaps.
#
# Leave `frame` unchanged, and do not call statsmodels or scikit-learn.
#
# **Example.** With a = 0, 1, 2, 4 as the predictor, the column b = 1, 4, 4, gap has the fit 1.5 +
# 1.5a. The result is 1, 4, 4, 7.5.
#
# **Reread:** [Filling by regression](../../course/24_missing_data.ipynb#Filling-by-regression)
#
# <details><summary>Hint 1: a nudge</summary>
#
# You need the design matrix twice: its complete rows to fit, and all its rows to predict. A
# prediction from a row with a gap comes out as a gap by itself.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Build the design matrix for every row, and mark the rows that are complete in `column` and the
# predictors. Fit to those. Predict for all, and use the predictions only where the column has a
# gap.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "impute_by_regression", "locked": false, "schema_version": 3, "solution": true, "task": false}
def impute_by_regression(frame: pd.DataFrame, column: str, predictors: list[str]) -> pd.Series:
    """The column, with each gap replaced by its prediction from the predictors."""
    ### BEGIN SOLUTION
    design = np.column_stack([np.ones(len(frame)), frame[predictors]])
    complete = frame[[column, *predictors]].notna().all(axis=1).to_numpy()
    weights = np.linalg.lstsq(design[complete], frame.loc[complete, column])[0]
    return frame[column].fillna(pd.Series(design @ weights, index=frame.index))
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_impute_by_regression", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_impute_by_regression(impute_by_regression):
    check.forbid("statsmodels", "sklearn")
    frame = pd.DataFrame({"a": [0.0, 1, 2, 4], "b": [1, 4, 4, np.nan]})
    check.close(
        impute_by_regression(frame, "b", ["a"]),
        expected=pd.Series([1, 4, 4, 7.5]),
        mistakes={
            "That replaces the values that were there too. Fill only the gaps.": [1.5, 3, 4.5, 7.5],
            "That fills with the mean. Predict each gap from its own row.": [1, 4, 4, 3],
            "That fit has no intercept.": [1, 4, 4, 9.6],
        },
    )
    check.arguments_unchanged(impute_by_regression)
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for rows, predictors, gaps in [(9, ["r"], 0), (15, ["s", "p"], 4), (60, ["p", "r", "s"], 20)]:
        frame = pd.DataFrame(rng.normal(2, 1, (rows, 4)), rng.permutation(rows) + 5, list("pqrs"))
        frame.loc[rng.choice(frame.index, gaps, replace=False), "q"] = np.nan
        fit = smf.ols("q ~ " + " + ".join(predictors), frame).fit()
        check.close(
            impute_by_regression(frame, "q", predictors),
            frame["q"].fillna(fit.predict(frame)),
            otherwise="Use just the predictors named, in one fit. The index may be anything.",
        )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_impute_by_regression_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_impute_by_regression_edges(impute_by_regression):
    check.forbid("statsmodels", "sklearn")
    which_rows = "Fit to the rows that have the column and every predictor, whatever their gaps in other columns. A row that lacks a predictor keeps its gap."
    check.explain(np.linalg.LinAlgError, which_rows)
    frame = pd.DataFrame(
        {
            "a": [0, 1, 2, 4, np.nan, np.nan],
            "b": [1, 4, 4, np.nan, 9, np.nan],
            "other": [np.nan, 1, 1, 1, 1, 1],
        }
    )
    check.close(
        impute_by_regression(frame, "b", ["a"]),
        expected=pd.Series([1, 4, 4, 7.5, 9, np.nan]),
        otherwise=which_rows,
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    frame = pd.DataFrame(rng.normal(2, 1, (80, 4)), columns=list("pqrs")).mask(
        rng.random((80, 4)) < 0.25
    )
    fit = smf.ols("p ~ q + s", frame).fit()
    check.close(
        impute_by_regression(frame, "p", ["q", "s"]),
        frame["p"].fillna(fit.predict(frame)),
        otherwise=which_rows,
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 3: `pool_estimates` (3 points)
#
# Pool several weights at once by Rubin's rules. `estimates` and `errors` are 2-D arrays, with a row
# for each of the $m$ filled copies and a column for each weight. They hold the copies' weights and
# their standard errors, and $m$ is at least 2. Return a pair of 1-D arrays: the pooled estimates,
# and their standard errors. Do not call statsmodels.
#
# **Example.** Three copies give one weight as 2, 4 and 6, with standard errors 1, 1 and 2. Then
# $W = 2$ and $B = 4$, so it pools to 4, with standard error $\sqrt{2 + \frac43 \times 4} = 2.708$.
# They all give a second weight as 5, with standard error 3. The result is `([4, 5], [2.708, 3])`.
#
# **Reread:** [Multiple imputation](../../course/24_missing_data.ipynb#Multiple-imputation)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Every mean and variance runs down the copies, which is `axis=0`. `np.var` divides by $m$ unless
# you give it `ddof=1`.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Find $W$ from the squared errors, and $B$ from the estimates. Each is an array with an entry for
# each weight. Combine them, and take the root last.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "pool_estimates", "locked": false, "schema_version": 3, "solution": true, "task": false}
def pool_estimates(estimates: np.ndarray, errors: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each weight's pooled estimate and standard error."""
    ### BEGIN SOLUTION
    within = np.mean(errors**2, axis=0)
    between = np.var(estimates, axis=0, ddof=1)
    return estimates.mean(axis=0), np.sqrt(within + (1 + 1 / len(estimates)) * between)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_pool_estimates", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_pool_estimates(pool_estimates):
    check.forbid("statsmodels")
    estimates, errors = np.array([[2.0, 5], [4, 5], [6, 5]]), np.array([[1.0, 3], [1, 3], [2, 3]])
    check.close(
        pool_estimates(estimates, errors),
        expected=([4, 5], [2.7080128, 3]),
        mistakes={
            "That leaves out B, the disagreement between the copies.": ([4, 5], [1.41421, 3]),
            "B divides by m − 1, not by m.": ([4, 5], [2.35702, 3]),
            "The factor 1 + 1/m is missing.": ([4, 5], [2.44949, 3]),
            "For W, square the standard errors first, and then average.": ([4, 5], [2.66667, 3]),
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for m, width in [(2, 1), (4, 4), (20, 3)]:
        estimates, errors = rng.normal(size=(m, width)), rng.uniform(0.2, 2, (m, width))
        # Half the mean squared difference between two different copies is B.
        between = ((estimates[:, None] - estimates) ** 2).sum(axis=(0, 1)) / (2 * m * (m - 1))
        variances = (np.linalg.norm(errors, axis=0) ** 2 + (m + 1) * between) / m
        check.close(
            pool_estimates(estimates, errors),
            (estimates.sum(axis=0) / m, np.sqrt(variances)),
            otherwise="m is the number of rows, and each column is pooled by itself.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 4: `aic_drop` (2 points)
#
# Does `frontage`, the feet of street that a lot touches, help to predict a house's price in Ames?
# Your colleague adds it to a model, and is astonished at how far the
# [AIC](../../course/08_degree_selection.ipynb#AIC-and-BIC) falls.

# %% nbgrader={"grade": false, "grade_id": "colleague_frontage", "locked": true, "schema_version": 3, "solution": false, "task": false}
houses = (
    data.load("ames")
    .eval("price = SalePrice / 1000")
    .rename(columns={"GrLivArea": "area", "LotFrontage": "frontage", "MasVnrArea": "veneer"})[
        ["price", "area", "frontage", "veneer"]
    ]
)
smaller = smf.ols("price ~ area", houses).fit()
larger = smf.ols("price ~ area + frontage", houses).fit()
print(f"the AIC falls by {smaller.aic - larger.aic:,.0f}")

# %% [markdown]
# Most of that fall has nothing to do with what frontage says about price. Compare the same two
# formulas fairly, filling no gaps and using as many rows as a fair comparison can. Set `aic_drop`
# to the smaller model's AIC minus the larger one's, to within 0.1.
#
# **Reread:** [Where it goes wrong](../../course/24_missing_data.ipynb#Where-it-goes-wrong)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Look at `nobs` for each fit. The AIC is a sum over rows.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Make one table without the rows that either formula would drop, but keep those whose only gap is
# in a column that neither uses. `dropna` takes a `subset`. Fit both formulas to that table.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "aic_drop", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
measured = houses.dropna(subset=["frontage"])
aic_drop = (
    smf.ols("price ~ area", measured).fit().aic
    - smf.ols("price ~ area + frontage", measured).fit().aic
)
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_aic_drop", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_aic_drop(aic_drop):
    aic_drop = check.number(aic_drop)
    check.that(
        abs(aic_drop) < 1000,
        "That is far too large. See from their nobs whether the two fits still use different rows.",
    )
    check.avoids(
        aic_drop,
        {
            "That also drops rows for a gap in a column that neither model uses.": 39.599,
            "That fills the gaps with the mean. Compare the models on real values only.": 56.143,
        },
    )
    ### BEGIN HIDDEN TESTS
    check.hidden()
    same_rows = sm.OLS(larger.model.endog, larger.model.exog[:, :2]).fit()
    check.close(
        aic_drop,
        larger.nobs * np.log(same_rows.ssr / larger.ssr) - 2,
        atol=0.1,
        otherwise="Fit both models to exactly the rows that have a frontage.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 5: `frontage_error` (2 points)
#
# Your colleague now wants the weight of frontage from all the houses. They fill its gaps ten times,
# by regression with noise, and store the ten tables in `copies`. So far, so good. Then they stack
# the tables, and fit once.


# %% nbgrader={"grade": false, "grade_id": "colleague_copies", "locked": true, "schema_version": 3, "solution": false, "task": false}
def filled_copy(rng):
    known = houses.dropna(subset=["frontage"])
    resample = known.iloc[rng.integers(len(known), size=len(known))]
    filler = smf.ols("frontage ~ price + area", resample).fit()
    guesses = filler.predict(houses) + rng.normal(0, np.sqrt(filler.scale), len(houses))
    return houses.fillna({"frontage": guesses})


copies = [filled_copy(np.random.default_rng(seed)) for seed in range(10)]
stacked = smf.ols("price ~ area + frontage", pd.concat(copies, ignore_index=True)).fit()
print(f"weight {stacked.params['frontage']:.3f}, SE {stacked.bse['frontage']:.4f}")

# %% [markdown]
# Ten copies are not ten times the evidence. Use the same ten tables and the same formula, with the
# usual standard errors in each fit, and combine them properly. Set `frontage_error` to the standard
# error of the weight of `frontage`, to within 0.0002.
#
# **Reread:** [Multiple imputation](../../course/24_missing_data.ipynb#Multiple-imputation)
#
# <details><summary>Hint 1: a nudge</summary>
#
# An honest standard error has two parts. One is what each copy reports, and the other is how far
# the copies disagree.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Fit each copy, and collect the weight of `frontage` and its standard error. Apply Rubin's rules to
# the two lists, by hand or with exercise 3.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "frontage_error", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
each_fit = [smf.ols("price ~ area + frontage", table).fit() for table in copies]
inside = np.mean([one.bse["frontage"] ** 2 for one in each_fit])
across = np.var([one.params["frontage"] for one in each_fit], ddof=1)
frontage_error = np.sqrt(inside + (1 + 1 / len(copies)) * across)
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_frontage_error", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_frontage_error(frontage_error):
    frontage_error = check.number(frontage_error)
    check.avoids(
        frontage_error,
        {
            "That is what one copy reports, and so takes the guesses for measurements.": 0.048046,
            "That is only the disagreement between the copies. Each has its own error too.": 0.017235,
            "That shrinks with the number of copies, but copies are not new data.": 0.015193,
        },
        rtol=0.01,
    )
    ### BEGIN HIDDEN TESTS
    check.hidden()
    fits = [sm.OLS(t["price"], sm.add_constant(t[["area", "frontage"]])).fit() for t in copies]
    within = sum(fit.cov_params() for fit in fits) / len(fits)
    between = pd.DataFrame([fit.params for fit in fits]).cov()
    check.close(
        frontage_error,
        np.sqrt((within + between + between / len(fits)).loc["frontage", "frontage"]),
        atol=0.0002,
        otherwise="Fit each copy by itself, and pool by Rubin's rules.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 6: `corrected_slope` (2 points)
#
# In the sleep study, people slept normally until after day 2. Are those who are usually slow also
# the slowest after a week of short nights? Your colleague takes day 0's reaction time as each
# person's usual one, and fits day 9's to it.

# %% nbgrader={"grade": false, "grade_id": "colleague_sleep", "locked": true, "schema_version": 3, "solution": false, "task": false}
times = (
    data.load("sleep").pivot(index="subject", columns="day", values="reaction").add_prefix("day")
)
print(f"slope {smf.ols('day9 ~ day0', times).fit().params['day0']:.2f}")

# %% [markdown]
# One day's test is a noisy reading of a person's usual time. Treat days 0 and 1 as two readings of
# it, with independent noise of the same size. Correct your colleague's slope for that noise, by the
# lesson's method. Set `corrected_slope` to the estimated slope of day 9's time on the *true* usual
# time, to within 0.01. (It is a rough estimate. There are only 18 people, and neighbouring days
# may well share some of their noise.)
#
# **Reread:** [Noise in a feature](../../course/24_missing_data.ipynb#Noise-in-a-feature)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Does noise in a feature make its slope too steep or too flat? Which two columns tell you by how
# much?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Estimate the reliability from the two readings. The fitted slope is the true one times the
# reliability, so work backwards.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "corrected_slope", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
flat_slope = smf.ols("day9 ~ day0", times).fit().params["day0"]
corrected_slope = flat_slope / times["day0"].corr(times["day1"])
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_corrected_slope", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_corrected_slope(corrected_slope):
    corrected_slope = check.number(corrected_slope)
    check.avoids(
        corrected_slope,
        {
            "Noise has already flattened the slope, and that flattens it again.": 0.79216,
            "The reliability is the correlation of the two readings, not its square.": 1.9811,
            "That uses the correlation with the target. Use the two readings of the feature.": 2.0849,
        },
        rtol=0.005,
    )
    ### BEGIN HIDDEN TESTS
    check.hidden()
    c = np.cov(times[["day0", "day1", "day9"]].T)
    check.close(
        corrected_slope,
        c[0, 2] / c[0, 1] * np.sqrt(c[1, 1] / c[0, 0]),
        atol=0.01,
        otherwise="Divide the slope on day 0 by the reliability.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Your functions on real data
#
# The cell returns to New York's air, and this time asks only for the summer's mean ozone. It fills
# the gaps from temperature and wind, first once with no noise, then 20 times with it. To keep the
# cell short, those copies all use one fit, where the lesson drew a new one for each. It also fills
# ozone itself, so a few guesses are negative: a real analysis would fill its log. It carries no
# points.

# %% nbgrader={"grade": false, "grade_id": "real_data", "locked": true, "schema_version": 3, "solution": false, "task": false}
with check.finished_answers():
    air = data.load("air")
    print("rows that lack each set of columns:", dict(missing_patterns(air)))
    print("gaps in ozone, by month:", air["ozone"].isna().groupby(air["month"]).sum().to_dict())
    own_fill = impute_by_regression(air, "ozone", ["temperature", "wind"])
    library = smf.ols("ozone ~ temperature + wind", air).fit()
    library_fill = air["ozone"].fillna(library.predict(air))
    noise = np.random.default_rng(0).normal(0, np.sqrt(library.scale), (20, len(air)))
    noisy = pd.DataFrame((own_fill.to_numpy() + noise * air["ozone"].isna().to_numpy()).T)
    pooled, pooled_error = pool_estimates(
        noisy.mean().to_numpy()[:, None], noisy.sem().to_numpy()[:, None]
    )

    print(f"\n{'Ozone (parts per billion)':29}  mean    SE")
    for name, column in [
        ("gaps dropped", air["ozone"]),
        ("filled with the mean", air["ozone"].fillna(air["ozone"].mean())),
        ("filled once, yours", own_fill),
        ("filled once, statsmodels", library_fill),
    ]:
        print(f"{name:29} {column.mean():5.2f} {column.sem():5.2f}")
    print(
        f"{'filled 20 times, your pooling':29} {np.ravel(pooled)[0]:5.2f} {np.ravel(pooled_error)[0]:5.2f}"
    )

# %% [markdown]
# ## Written question (3 points)
#
# Use the results above. In four or five sentences: a colleague prefers filling with the mean,
# because it gives the smallest standard error. What is wrong with that? Why is the pooled standard
# error larger than that from filling once? The means all agree closely: does that show that the
# gaps have caused no bias, and what would you ask whoever ran the meter?

# %% [markdown] nbgrader={"grade": true, "grade_id": "written_ozone", "locked": false, "points": 3, "schema_version": 3, "solution": true, "task": false}
# === BEGIN SOLUTION ===
#
# Filling with the mean adds rows and takes away spread without adding any information, so its
# standard error is too small, and its interval would miss too often. Filling once by regression
# also treats guesses as measurements. The copies with noise have the spread that the guesses lack
# and disagree with each other, and pooling adds that disagreement to the error. The agreement of
# the means proves little, since every one of these methods assumes that a gap does not depend on
# the unseen ozone, given what we can see. I would ask why the meter was off, above all in June, and
# whether it tended to fail when ozone was very high or very low.
#
# === BEGIN MARK SCHEME ===
#
# - 1 point: the small standard error is false, since the filled values add no information.
# - 1 point: pooling includes the uncertainty of the filled values (the noise, or the variance
#   between copies).
# - 1 point: no; all the methods assume that the gaps do not depend on the unseen ozone, so ask why
#   they arose.
#
# === END MARK SCHEME ===
#
# === END SOLUTION ===
