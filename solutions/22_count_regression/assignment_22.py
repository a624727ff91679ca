# %% [markdown]
# # Assignment 22: Count regression
#
# You will build the Poisson regression of [lesson 22](../../course/22_count_regression.ipynb), with
# its two measures of fit, then mend a colleague's analyses of counts.
#
# In exercises 1 to 3, replace `raise NotImplementedError()` with your code. In the others, replace
# the `...` with your answer, and keep your working in the same cell: there you may use any library,
# and any name from the cells that you were given. Run each cell, then the checks below it. For a
# function, grading adds hidden checks on other inputs. For a value or a choice, the visible check
# looks only at its form and for some known slips, so passing it does not show that you are right.
# [Start here](../../course/00_start_here.ipynb) explains checks, hints and marks.

# %% nbgrader={"grade": false, "grade_id": "setup", "locked": true, "schema_version": 3, "solution": false, "task": false}
import numpy as np
import statsmodels.api as sm
import statsmodels.formula.api as smf

from regression_course import check, data

POISSON = sm.families.Poisson()

# %% [markdown]
# ## Exercise 1: `poisson_deviance` (3 points)
#
# Return the deviance, as one number. `y` is a 1-D array of whole counts, some of which may be 0.
# `mu` holds the predicted means, which are all above 0, and need not come from a fit to these
# counts. Where a count is 0, take $y \log(y/\mu)$ as 0. Do not call statsmodels or scikit-learn.
#
# **Example.** Counts of 4 and 1, predicted as 2 and 2, give $2(4 \log 2 - 2) = 1.545$ and
# $2(\log \frac12 + 1) = 0.614$, so the deviance is 2.159. A third count of 0, predicted as 3, would
# add 6.
#
# **Reread:** [Deviance](../../course/22_count_regression.ipynb#Deviance)
#
# <details><summary>Hint 1: a nudge</summary>
#
# numpy makes 0 × log 0 into `nan`, so keep the zeros out of the logarithm. They still count in the
# other term.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Pick the rows with `y > 0`, and add up the first term over those. Add up the second term over all
# the rows. Subtract, and double.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "poisson_deviance", "locked": false, "schema_version": 3, "solution": true, "task": false}
def poisson_deviance(y: np.ndarray, mu: np.ndarray) -> float:
    """Twice the log-likelihood lost to a model that predicts every count exactly."""
    ### BEGIN SOLUTION
    some = y > 0
    return float(2 * (np.sum(y[some] * np.log(y[some] / mu[some])) - np.sum(y - mu)))
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_poisson_deviance", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_poisson_deviance(poisson_deviance):
    check.forbid("statsmodels", "sklearn")
    check.close(
        poisson_deviance(np.array([4, 1]), np.array([2.0, 2.0])),
        expected=2.1588831,
        mistakes={
            "The term y − μ is missing. It adds up to zero only for some fits.": 4.15888,
            "That is the log-likelihood lost. The deviance is twice that.": 1.07944,
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for size in [1, 8, 100]:
        y, mu = 1 + rng.poisson(3, size), rng.uniform(0.2, 9, size)
        check.close(poisson_deviance(y, mu), POISSON.deviance(y, mu))
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_poisson_deviance_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_poisson_deviance_edges(poisson_deviance):
    check.forbid("statsmodels", "sklearn")
    check.explain(ValueError, "There is no log of 0. Keep those rows out of the logarithm.")
    result = poisson_deviance(np.array([4, 1, 0]), np.array([2.0, 2.0, 3.0]))
    check.that(np.isfinite(result), "There is no log of 0. Keep those rows out of the logarithm.")
    check.close(result, expected=8.1588831, otherwise="A count of 0 still adds its second term.")
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for y in [np.zeros(4, int), rng.poisson(0.7, 40)]:
        mu = rng.uniform(0.1, 3, len(y))
        check.close(
            poisson_deviance(y, mu),
            POISSON.deviance(y, mu),
            otherwise="A count of 0 still adds its second term.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 2: `fit_poisson` (4 points)
#
# Return the weights of maximum likelihood for the model $\log \mu = \text{offset} + Xw$, as a 1-D
# array. `design` is a 2-D array of floats, whose first column is the ones. `y` is a 1-D array of
# counts. `offset` is 1-D too, and is already the *log* of each row's exposure. The best weights are
# finite, and there is only one set of them.
#
# Use Newton's method. Start the intercept at the log of (total count / total exposure), and the
# other weights at zero. Stop when no entry of the step is larger in size than `1e-8`, or simply
# take 25 steps, which is enough for every check. Do not call statsmodels, scikit-learn or scipy's
# `minimize`.
#
# **Example.** For a column of ones beside x = 0, 0, 1, 1, take counts 1, 5, 8, 10 and exposures 1,
# 2, 1, 2. The intercept starts at $\log(24/6)$. The two groups' rates are 6/3 and 18/3, so the
# result is $\log 2 = 0.693$ and $\log 3 = 1.099$.
#
# **Reread:** [Finding the weights](../../course/22_count_regression.ipynb#Finding-the-weights) and [Exposure](../../course/22_count_regression.ipynb#Exposure)
#
# <details><summary>Hint 1: a nudge</summary>
#
# This is the loop of logistic regression, with another start, another formula for $\mu$ and another
# $V$. To get the exposures back, undo the log.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Set the starting weights. In a loop, find $\mu$ from the offset and the current weights, then the
# gradient, and the curvature matrix with $\mu$ as $V$'s diagonal. Solve for the step, and add it.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "fit_poisson", "locked": false, "schema_version": 3, "solution": true, "task": false}
def fit_poisson(design: np.ndarray, y: np.ndarray, offset: np.ndarray) -> np.ndarray:
    """The maximum-likelihood weights, by Newton's method."""
    ### BEGIN SOLUTION
    weights = np.zeros(design.shape[1])
    weights[0] = np.log(y.sum() / np.exp(offset).sum())
    for _ in range(25):
        mu = np.exp(offset + design @ weights)
        weights += np.linalg.solve((design.T * mu) @ design, design.T @ (y - mu))
    return weights
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_fit_poisson", "locked": true, "points": 4, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_fit_poisson(fit_poisson):
    check.forbid("statsmodels", "sklearn", "minimize")
    overshoot = "The steps run away. Start the intercept where the prompt says, and add each step."
    check.explain(np.linalg.LinAlgError, overshoot)
    design = np.column_stack([np.ones(4), [0, 0, 1, 1]])
    y, offset = np.array([1, 5, 8, 10]), np.log([1, 2, 1, 2])
    check.close(
        fit_poisson(design, y, offset),
        expected=np.log([2, 3]),
        mistakes={
            "That ignores the offset. Add it to the linear predictor in every step.": [
                1.09861,
                1.09861,
            ],
            "The offset is added, not subtracted.": [1.38629, 1.09861],
            "That is only the first step. Work out μ again, and repeat.": [0.886294, 1],
        },
    )
    result = fit_poisson(design, 1000 * y, offset)
    check.that(np.isfinite(result).all(), overshoot)
    check.close(result, expected=np.log([2000, 3]), otherwise=overshoot)
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for rows, truth, exposure in [
        (6, [1.0], 1),
        (40, [-9, 0.5, -0.3], 1e4),
        (300, [12, 0.4, 0, -0.5], 1e-3),
    ]:
        design = np.column_stack([np.ones(rows), rng.normal(size=(rows, len(truth) - 1))])
        offset = np.log(exposure * rng.uniform(0.5, 3, rows))
        y = rng.poisson(np.exp(offset + design @ truth))
        design[:, 1:] *= 40
        check.close(
            fit_poisson(design, y, offset),
            sm.GLM(y, design, POISSON, offset=offset).fit().params,
            atol=1e-6,
            otherwise="Start from the total count over the total exposure, and update μ each time.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 3: `dispersion` (2 points)
#
# Return the dispersion $\phi$, as one number. `y` and `mu` are as in exercise 1. `n_weights` is the
# fit's number of weights, $p + 1$, intercept included, and is less than the number of rows. Do not
# call statsmodels.
#
# **Example.** Counts of 1, 5, 8, 10 have fitted means 2, 4, 6, 12, from two weights. The squared
# Pearson residuals are 1/2, 1/4, 2/3 and 1/3, so $\phi = 1.75/2 = 0.875$.
#
# **Reread:** [Extra spread](../../course/22_count_regression.ipynb#Extra-spread)
#
# <details><summary>Hint 1: a nudge</summary>
#
# What variance does the Poisson distribution expect in each row?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Square each residual, and divide it by that row's variance. Add these up, and divide by the
# degrees of freedom.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "dispersion", "locked": false, "schema_version": 3, "solution": true, "task": false}
def dispersion(y: np.ndarray, mu: np.ndarray, n_weights: int) -> float:
    """How many times the Poisson variance the counts show."""
    ### BEGIN SOLUTION
    return float(np.sum((y - mu) ** 2 / mu) / (len(y) - n_weights))
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_dispersion", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_dispersion(dispersion):
    check.forbid("statsmodels")
    check.close(
        dispersion(np.array([1, 5, 8, 10]), np.array([2.0, 4, 6, 12]), 2),
        expected=0.875,
        mistakes={
            "That divides by the number of rows. Use the degrees of freedom.": 0.4375,
            "n_weights already counts the intercept. Do not take off another 1.": 1.75,
            "Divide by the fitted mean, not by the count.": 1.05,
            "A squared residual is divided by μ, not by its root.": 1.9974,
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for rows, columns in [(5, 1), (15, 3), (90, 5)]:
        design = np.column_stack([np.ones(rows), rng.normal(size=(rows, columns - 1))])
        y = rng.negative_binomial(2, 0.3, rows)
        fit = sm.GLM(y, design, POISSON).fit(scale="X2")
        check.close(
            dispersion(y, fit.mu, columns),
            fit.scale,
            otherwise="The degrees of freedom are the rows minus n_weights.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 4: `daily_ratio` (2 points)
#
# Is the bicycle scheme busier on a working day than on a day off? Your colleague cuts the year into
# 13 blocks of about four weeks, and totals the riders in each block on each kind of day. They
# report a rate ratio, with its 95% interval.

# %% nbgrader={"grade": false, "grade_id": "colleague_totals", "locked": true, "schema_version": 3, "solution": false, "task": false}
hourly = data.load("riders")
hourly["block"] = (hourly["day"] - 1) * 13 // 365
totals = hourly.groupby(["block", "working_day"], as_index=False).agg(
    riders=("riders", "sum"), days=("day", "nunique")
)
by_block = smf.glm("riders ~ working_day + C(block)", totals, family=POISSON).fit()
print(totals.head(4).to_string(index=False))
print("interval", np.exp(by_block.conf_int().loc["working_day"]).round(2).tolist())

# %% [markdown]
# The ratio is far too high, and its interval far too narrow. Keep the table `totals`, the formula
# and the Poisson family, and mend both faults with the lesson's simplest remedies. Set
# `daily_ratio` to the 95% interval `(low, high)` for the ratio of riders *per day*, working days
# over days off. The fit has only 12 degrees of freedom, so take the multiplier from the t
# distribution (`use_t=True`). Give each end to within 0.003.
#
# **Reread:** [Exposure](../../course/22_count_regression.ipynb#Exposure) and [Extra spread](../../course/22_count_regression.ipynb#Extra-spread)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Did the two rows of a block have the same opportunity to collect riders? And do these totals vary
# as little as Poisson counts would?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Give the model an offset, remembering the log. Fit it as quasi-Poisson. Take the weight's
# interval, and undo the log at both ends.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "daily_ratio", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
per_day = smf.glm(
    "riders ~ working_day + C(block)", totals, family=POISSON, offset=np.log(totals["days"])
)
daily_ratio = np.exp(per_day.fit(scale="X2", use_t=True).conf_int().loc["working_day"])
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_daily_ratio", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_daily_ratio(daily_ratio):
    daily_ratio = check.interval(daily_ratio)
    check.that(daily_ratio[0] > 0.1, "That looks like an interval for the weight. Undo the log.")
    check.that(
        daily_ratio[0] < 2,
        "That is too high. If it compares totals, a block has more working days than days off.",
    )
    check.avoids(
        daily_ratio,
        {
            "The ratio is mended, but that interval still assumes a dispersion of 1.": (
                1.0029,
                1.0106,
            ),
        },
        rtol=0.003,
    )
    ### BEGIN HIDDEN TESTS
    from scipy import stats

    check.hidden()
    fit = sm.GLM(totals["riders"], by_block.model.exog, POISSON, exposure=totals["days"]).fit()
    weight, error = fit.params.iloc[-1], fit.bse.iloc[-1] * np.sqrt(fit.pearson_chi2 / fit.df_resid)
    check.close(
        daily_ratio,
        tuple(np.exp(stats.t.interval(0.95, fit.df_resid, weight, error))),
        atol=0.003,
        mistakes={
            "That multiplier is 1.96, which is too small for so few rows. Use the t distribution.": tuple(
                np.exp(stats.norm.interval(0.95, weight, error))
            )
        },
        otherwise="Use the log of the days as an offset, and widen the standard error by the root of the dispersion.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 5: `night_ratio` (2 points)
#
# Your colleague makes the same comparison for the quietest hour, from 4 to 5 in the morning. The
# table was made by counting hires.

# %% nbgrader={"grade": false, "grade_id": "colleague_night", "locked": true, "schema_version": 3, "solution": false, "task": false}
night = hourly.query("hour == 4")
at_night = smf.glm("riders ~ working_day", night, family=POISSON).fit()
print(f"rate ratio {np.exp(at_night.params['working_day']):.3f}")
print(f"{len(night)} rows, smallest count {night['riders'].min()}")

# %% [markdown]
# Suppose that the scheme was open at that hour on all 365 days. Mend the table, and fit the same
# model. Set `night_ratio` to the rate ratio, working days over days off, to within 0.002. Every day
# appears in `hourly` at some hour.
#
# **Reread:** [Where it goes wrong](../../course/22_count_regression.ipynb#Where-it-goes-wrong)
#
# <details><summary>Hint 1: a nudge</summary>
#
# How many riders were there on a night that has no row? You will also need to know what kind of day
# it was.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Make a table with a row for each day and its `working_day`, by grouping `hourly`. Add the night's
# riders as a column, matched by day, and fill the gaps in that column with `fillna`.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "night_ratio", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
every_night = hourly.groupby("day")[["working_day"]].first()
every_night["riders"] = night.set_index("day")["riders"]
restored = smf.glm("riders ~ working_day", every_night.fillna(0), family=POISSON).fit()
night_ratio = np.exp(restored.params["working_day"])
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_night_ratio", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_night_ratio(night_ratio):
    night_ratio = check.number(night_ratio)
    check.that(night_ratio > 0, "A ratio of counts cannot be negative. Undo the log.")
    check.avoids(
        night_ratio,
        {
            "That leaves out the nights with no riders.": 0.71953,
            "That counts every restored night as a day off. Look up each one's kind of day.": 0.89942,
            "That comes from log(y + 1). Poisson regression takes zeros as they are.": 0.71119,
        },
    )
    ### BEGIN HIDDEN TESTS
    check.hidden()
    kinds = data.load("riders").groupby("working_day")
    rates = kinds.apply(
        lambda rows: rows.query("hour == 4")["riders"].sum() / rows["day"].nunique()
    )
    check.close(
        night_ratio,
        rates[1] / rates[0],
        atol=0.002,
        otherwise="The table needs a row for each of the 365 days, with its own kind of day.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 6: `fireplace_errors` (2 points)
#
# Your colleague fits the number of fireplaces in each Ames house to its floor area. Almost half of
# the counts are zero, and they take that as a sign that the Poisson standard errors are too small.

# %% nbgrader={"grade": false, "grade_id": "colleague_fireplaces", "locked": true, "schema_version": 3, "solution": false, "task": false}
houses = data.load("ames")
hearths = smf.glm("Fireplaces ~ np.log(GrLivArea)", houses, family=POISSON).fit()
print(f"{(houses['Fireplaces'] == 0).mean():.0%} have no fireplace")

# %% [markdown]
# Measure it. Compared with the quasi-Poisson standard errors for this model, what are the plain
# Poisson ones? Set `fireplace_errors` to one of these:
#
# - `"too small"`: under 0.9 times as large;
# - `"about right"`: 0.9 to 1.1 times;
# - `"too large"`: over 1.1 times.
#
# **Reread:** [Extra spread](../../course/22_count_regression.ipynb#Extra-spread)
#
# <details><summary>Hint 1: a nudge</summary>
#
# The share of zeros does not settle it. Which one number does?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Find the dispersion, from `hearths.predict()` and the counts, or by refitting. Quasi-Poisson
# multiplies each standard error by its root.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "fireplace_errors", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
# The dispersion is 0.63: few houses have a second fireplace, and hardly any a third.
fireplace_errors = "too large"
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_fireplace_errors", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_fireplace_errors(fireplace_errors):
    fireplace_errors = check.choice(fireplace_errors, ["too small", "about right", "too large"])
    ### BEGIN HIDDEN TESTS
    check.hidden()
    ratio = np.sqrt(hearths.df_resid / hearths.pearson_chi2)
    verdict = ["too small", "about right", "too large"][np.searchsorted([0.9, 1.1], ratio)]
    check.close(
        fireplace_errors,
        verdict,
        mistakes={
            "Many zeros are no sign of extra spread when the mean is small. Work out the "
            "dispersion.": "too small",
            "The dispersion is not close to 1. Work it out, and take its root.": "about right",
        },
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Your functions on real data
#
# The cell fits the lesson's ships twice, with and without their months of service as the exposure.
# It shows the rate ratio of type B to type A, for the same years and period. It carries no points.

# %% nbgrader={"grade": false, "grade_id": "real_data", "locked": true, "schema_version": 3, "solution": false, "task": false}
with check.finished_answers():
    ships = data.load("ships").query("service > 0")
    incidents = ships["incidents"].to_numpy()
    for name, offset in [
        ("With the offset", np.log(ships["service"].to_numpy())),
        ("Without it", np.zeros(len(ships))),
    ]:
        library = smf.glm(
            "incidents ~ type + C(year) + C(period)", ships, family=POISSON, offset=offset
        ).fit()
        design = library.model.exog
        own_weights = np.asarray(fit_poisson(design, incidents, offset))
        own_means = np.exp(offset + design @ own_weights)
        print(f"{name:16}   yours  statsmodels")
        for label, yours, theirs in [
            ("B over A", np.exp(own_weights[1]), np.exp(library.params["type[T.B]"])),
            ("deviance", poisson_deviance(incidents, own_means), library.deviance),
            (
                "dispersion",
                dispersion(incidents, own_means, len(own_weights)),
                library.pearson_chi2 / library.df_resid,
            ),
        ]:
            print(f"  {label:14} {yours:7.2f} {theirs:12.2f}")

# %% [markdown]
# ## Written question (3 points)
#
# Use the results above. In four or five sentences: why do the two fits disagree about type B, and
# which should a buyer of ships look at? A colleague leaves out the offset, sees the high
# dispersion, and switches to quasi-Poisson. Does that mend their fit? Does the better fit show that
# building a ship as type B would make it safer?

# %% [markdown] nbgrader={"grade": true, "grade_id": "written_ships", "locked": false, "points": 3, "schema_version": 3, "solution": true, "task": false}
# === BEGIN SOLUTION ===
#
# Ships of type B spent far more months in service, so they had more incidents in all, but fewer in
# each month. A buyer cares about the risk for a given amount of sailing, which is what the fit with
# the offset compares. Quasi-Poisson would not mend the other fit, because it only widens the
# standard errors and leaves the ratio where it was; much of that dispersion comes from the missing
# exposure. Even the better fit is only a comparison. Types were not handed out by lottery, and
# those of type B may have sailed calmer routes or had other crews.
#
# === BEGIN MARK SCHEME ===
#
# - 1 point: type B had far more exposure; the buyer wants the rate, from the fit with the offset.
# - 1 point: no; quasi-Poisson changes the standard errors and not the weights.
# - 1 point: no; the types may differ in other ways (a confounder is named, or the lack of
#   randomisation).
#
# === END MARK SCHEME ===
#
# === END SOLUTION ===
