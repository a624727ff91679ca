# %% [markdown]
# # 23. Groups and time
#
# How fast do reactions slow when people are short of sleep? Eighteen volunteers were tested on ten
# days in a row. After day 2, they had only three hours in bed each night. That makes 180 rows. But
# is it 180 pieces of evidence, or 18?

# %%
import numpy as np
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf

from regression_course import data, explore, plots
from regression_course.plots import dependence

# %%
sleep = data.load("sleep")
pooled = smf.ols("reaction ~ day", sleep).fit()
print(f"slope {pooled.params['day']:.4f}, usual SE {pooled.bse['day']:.4f}")

ax = plots.axes("Day", "Reaction time (ms)", "One thin line for each person")
for _, rows in sleep.groupby("subject"):
    ax.plot(rows["day"], rows["reaction"], color=plots.BLUE, alpha=0.5, linewidth=1)
plots.line(ax, *pooled.params, color=plots.BLACK, linewidth=3, label="least squares")
plots.show(
    ax,
    alt="Most people slow down, at different rates. Those who are slow on one day tend to be slow on the next.",
)

# %% [markdown]
# A straight line is a simplification, but a fair summary: 10.5 ms slower each day. The trouble is
# its standard error. Someone above the line today is likely to be above it tomorrow, so the errors
# are not [independent](primer_chance.ipynb#Independence).
#
# **You will learn to**
#
# - get honest standard errors when rows come in groups;
# - estimate each group with help from the others;
# - model trend, season and memory, and validate a forecast.
#
# It builds on [8. Degree selection](08_degree_selection.ipynb) and the robust errors of
# [18. Inference](18_inference.ipynb#Robust-standard-errors).
#
# ## Clustered standard errors
#
# A group of rows that share their luck is a **cluster**: one person's days, one school's pupils,
# one firm's years. Lesson 18 wrote a weight as a sum of multiples $c_i$ of the targets, and
# estimated its variance by squaring each row's $c_i e_i$. That assumes that different rows' errors
# tend to cancel.
#
# Within a cluster they may not. So a **clustered standard error** adds up within each cluster
# first, and only then squares:
#
# $$\text{SE}^2 = \frac{G}{G - 1} \cdot \frac{n - 1}{n - p - 1} \sum_g \Big( \sum_{i \text{ in } g} c_i e_i \Big)^2 .$$
#
# Here $g$ runs over the $G$ clusters, and the two fractions are a customary allowance for small
# samples.
#
# Fit only a mean to 1 and 3 from one person, and 5 and 7 from another. Every $c_i$ is 1/4, and the
# residuals are −3, −1, 1 and 3. The clusters' totals are −1 and 1, so
# $\text{SE}^2 = 2 \times 1 \times 2 = 4$. statsmodels takes the clusters' labels in `cov_kwds`, and
# the formula `y ~ 1` means an intercept alone.

# %%
four = smf.ols("y ~ 1", pd.DataFrame({"y": [1, 3, 5, 7]}))
by_person = four.fit(cov_type="cluster", cov_kwds={"groups": np.array([0, 0, 1, 1])})
print(f"usual SE {four.fit().bse.iloc[0]:.2f}, clustered {by_person.bse.iloc[0]:.2f}")

# %% [markdown]
# Now simulate the study. Each person gets their own starting level and their own slope, and the
# slopes average 10. `np.repeat` gives labels like 0, 0, 1, 1, and `np.tile` days like 0, 9, 0, 9.
# With `use_t=True`, the clustered interval uses a t distribution with $G - 1$ degrees of freedom.
# A comprehension in round brackets hands over its items one at a time. `dict` makes a dictionary
# from pairs of key and value.


# %%
def coverage_over(tests: int, people: int = 18) -> dict:
    rng = np.random.default_rng(0)
    person, day = np.repeat(range(people), tests), np.tile(np.linspace(0, 9, tests), people)
    design, hits = sm.add_constant(day), []
    for _ in range(600):
        levels, slopes = rng.normal(250, 25, people), rng.normal(10, 6, people)
        model = sm.OLS(levels[person] + slopes[person] * day + rng.normal(0, 25, len(day)), design)
        fits = model.fit(), model.fit(cov_type="cluster", cov_kwds={"groups": person}, use_t=True)
        hits.append([low <= 10 <= high for low, high in (fit.conf_int()[1] for fit in fits)])
    return dict(zip(["usual", "clustered"], np.mean(hits, axis=0), strict=True))


# %%
pd.DataFrame({f"{tests} tests each": coverage_over(tests) for tests in [10, 100]}).round(2)

# %% [markdown]
# The usual "95%" interval covers too seldom, and testing the same people more often makes it
# *worse*. It shrinks as if each test were a new person. The clustered interval stays near 95%. It
# does need enough clusters: with only a handful, or one that dwarfs the rest, it too can mislead.

# %%
clustered = pooled.model.fit(cov_type="cluster", cov_kwds={"groups": sleep["subject"]}, use_t=True)
print(f"slope {clustered.params['day']:.4f}, clustered SE {clustered.bse['day']:.4f}")

# %% [markdown]
# The real slope is unchanged, and its standard error rises from 1.24 to 1.55.

# %% [markdown]
# **Question.** A teaching method is given by lottery to 20 of 40 schools, and 4,000 pupils are
# tested. What are the clusters?
#
# <details><summary>There are none, since there was a lottery.</summary>
#
# No. The lottery removes bias, but a whole school still shares its teachers and its luck.
#
# </details>
# <details><summary>The 40 schools.</summary>
#
# Yes. Cluster at the level at which the treatment was handed out.
#
# </details>
# <details><summary>The two groups, treated and untreated.</summary>
#
# No. Their difference is what we are measuring. It leaves nothing from which to measure the luck.
#
# </details>

# %% [markdown]
# ## Partial pooling
#
# What is one particular person's slope? **Complete pooling** gives everyone the overall slope, and
# ignores real differences. **No pooling** fits each person alone, and takes their luck at face
# value. **Partial pooling** goes part of the way from the first to the second:
#
# $$\text{overall} + \frac{\tau^2}{\tau^2 + \text{SE}^2} \times (\text{own} - \text{overall}) .$$
#
# Here $\tau$ (tau) is the standard deviation of people's true slopes, and SE is the standard error
# of this person's own estimate. If both are 6, the fraction is a half, and an own slope of 20
# beside an overall 10 becomes 15. The noisier the estimate, the less of it we keep. Try that on
# simulated people.

# %%
rng = np.random.default_rng(0)
truth = rng.normal(10, 6, 10_000)
own = truth + rng.normal(0, 6, len(truth))
for name, kept in [("complete", 0), ("none", 1), ("partial", 0.5)]:
    guess = own.mean() + kept * (own - own.mean())
    print(f"pooling {name:9} RMSE {np.sqrt(np.mean((guess - truth) ** 2)):.1f}")

# %% [markdown]
# The compromise beats both. It is lesson 1's
# [regression to the mean](01_simple_least_squares.ipynb#Regression-to-the-mean), put to work.
#
# A **mixed model** estimates $\tau$ from the data. It has ordinary weights for the average person,
# and **random effects**: each person's departures from them, assumed to be normal and unrelated to
# the features. In `smf.mixedlm`, `groups` names the clusters, and `re_formula="~ day"` gives each
# its own intercept and slope. The fit's `cov_re` holds their variances, and `random_effects` each
# person's departures.

# %%
mixed = smf.mixedlm("reaction ~ day", sleep, groups="subject", re_formula="~ day").fit()
print(
    f"slope {mixed.params['day']:.2f}, SE {mixed.bse['day']:.2f}, tau {np.sqrt(mixed.cov_re.loc['day', 'day']):.1f}"
)

separate = pd.Series(
    {who: np.polyfit(rows["day"], rows["reaction"], 1)[0] for who, rows in sleep.groupby("subject")}
)
partial = mixed.params["day"] + pd.DataFrame(mixed.random_effects).loc["day"]

# %%
ax = plots.axes("Person", "Slope (ms a day)", size=(7, 3.6))
dependence.shrinkage(ax, separate, partial, overall=mixed.params["day"])
plots.show(
    ax, alt="The most extreme slopes are drawn towards the overall slope. Most move only a little."
)

# %% [markdown]
# The standard error agrees with the clustered one, and we learn more: people's true slopes have a
# standard deviation of about 5.9 ms a day. Ten days pin each slope down fairly well, so most move
# only a little. A few move the other way, because the model pools intercepts and slopes together.

# %% [markdown]
# **Question.** Under partial pooling, which hospital's death rate moves furthest towards the
# national rate?
#
# <details><summary>A small, extreme one.</summary>
#
# Yes. Its own figure is both far out and noisy. The top and bottom of a league table are often
# small places.
#
# </details>
# <details><summary>A large, extreme one.</summary>
#
# No. Its standard error is small, so it keeps nearly all of its own figure.
#
# </details>
# <details><summary>They all move by the same amount.</summary>
#
# No. The fraction kept depends on each one's standard error.
#
# </details>

# %% [markdown]
# ## Trend and season
#
# A **time series** is a column measured at regular times. Here is the carbon dioxide in the air
# above Hawaii, each month. It has a **trend**, a slow drift, and a **season**, a pattern that
# repeats. A parabola in time can follow the first, and a dummy for each month the second.

# %%
gas = data.load("co2")
dates = gas["year"] + (gas["month"] - 0.5) / 12
gas["time"] = dates - 1965  # in years
SEASONAL = "co2 ~ time + I(time**2) + C(month)"
seasonal = smf.ols(SEASONAL, gas).fit()
print(f"R² {seasonal.rsquared:.3f}")

# %%
left, right = plots.panels(["The series", "What trend and season leave"], "Year", share=False)
left.plot(dates, gas["co2"], linewidth=1)
right.plot(dates, seasonal.resid, linewidth=1)
right.axhline(0, color=plots.GREY, linewidth=1)
left.set(ylabel="Carbon dioxide (parts per million)")
right.set(ylabel="Residual (parts per million)")
plots.show(
    left,
    alt="The series climbs with a yearly zigzag. The residuals stay on one side of zero for years at a time.",
)

# %% [markdown]
# The fit is very close, yet the residuals stay on one side for years. In a time series, neighbours
# share their luck.
#
# ## Autocorrelation
#
# The value $k$ steps earlier is a series' **lag** $k$. The **autocorrelation** $r_k$ is the series'
# correlation with that lag:
#
# $$r_k = \frac{\sum_t (e_t - \bar e)(e_{t-k} - \bar e)}{\sum_t (e_t - \bar e)^2} .$$
#
# Here $e_t$ is the series' value at step $t$. The top has $n - k$ pairs. The bottom, and the mean
# $\bar e$, use the whole series. For 1, 2, 3, 4, the deviations are −1.5, −0.5, 0.5 and 1.5, so
# $r_1 = (0.75 - 0.25 + 0.75)/5 = 0.25$. `sm.tsa.acf` gives $r_0$, which is always 1, then $r_1$,
# and so on.

# %%
print("by hand:", sm.tsa.acf([1, 2, 3, 4], nlags=1))
print("carbon dioxide's residuals:", sm.tsa.acf(seasonal.resid, nlags=3).round(2))

# %% [markdown]
# What does that do to an interval? Simulate errors with a memory: each is a share $\rho$ (rho) of
# the last, plus fresh noise. There is no trend, so a 95% interval for the trend should cover zero.


# %%
def with_memory(rho: float) -> np.ndarray:  # 200 steps down, 1,000 reruns across
    series = np.random.default_rng(0).normal(size=(200, 1000))
    for step in range(1, 200):
        series[step] += rho * series[step - 1]
    return series


def draw_memory(rho: float) -> list[plots.Axes]:
    series = with_memory(rho)
    weights, variances = np.polyfit(np.arange(200), series, 1, cov=True)
    # 1.97 is the t multiplier for 200 rows.
    covered = np.mean(abs(weights[0]) <= 1.97 * np.sqrt(variances[0, 0]))
    left, right = plots.panels(
        [f"One rerun with ρ = {rho:g}", "Its autocorrelations"],
        "Step",
        "Simulated value",
        share=False,
    )
    left.figure.suptitle(f"Over 1,000 reruns, the interval for the trend covers {covered:.0%}")
    left.plot(series[:, 0], linewidth=1)
    left.set(ylim=(-8, 8))
    return [left, dependence.correlogram(right, sm.tsa.acf(series[:, 0], nlags=15))]


# %%
plots.show(
    draw_memory(0.8),
    alt="A series that wanders in long swings, and autocorrelations that fade as the lag grows.",
)

# %% [markdown]
# **Predict, then move the slider.** At $\rho = 0.8$ the interval covers about half the time. What
# happens at 0, and below 0?

# %%
explore.sliders(
    draw_memory,
    alt="A simulated series, its autocorrelations, and the coverage of the usual interval.",
    rho=explore.between(-0.9, 0.9, 0.1, start=0.8),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# At 0 it covers about 95%. Below 0 the series zigzags, neighbours cancel, and the interval is wider
# than it need be: it covers nearly always. Positive memory is the common kind, and the dangerous
# one.
#
# </details>

# %% [markdown]
# **Newey–West** standard errors extend the clustered idea to rows within `maxlags` steps of each
# other. statsmodels calls them `"HAC"`.

# %%
steps = sm.add_constant(np.arange(200))
fits = [sm.OLS(y, steps).fit(cov_type="HAC", cov_kwds={"maxlags": 15}) for y in with_memory(0.8).T]
print(f"Newey-West covers {np.mean([fit.pvalues[1] > 0.05 for fit in fits]):.0%}")

# %% [markdown]
# An interval covers zero exactly when the p-value is above 0.05, which is what we counted. The
# result is much better, and still short of 95%. A series with a long memory holds little
# independent evidence, even about its own noise.
#
# For forecasting, memory is a gift: use last month's value as a feature. `shift(1)` moves a column
# down one row, and the formula skips the first row, which has no past.

# %%
lagged = smf.ols(SEASONAL + " + previous", gas.assign(previous=gas["co2"].shift(1))).fit()
for name, fit in [("trend and season", seasonal), ("with the lag", lagged)]:
    print(f"{name}: s {np.sqrt(fit.scale):.2f}, autocorrelation {sm.tsa.acf(fit.resid)[1]:.2f}")

# %% [markdown]
# The residuals' spread is more than halved, and their autocorrelation is down from 0.88 to −0.19.
# But this model looks only one month ahead, since it needs last month's reading.

# %% [markdown]
# **Question.** You forecast sales six months ahead. Which feature can you use?
#
# <details><summary>Sales in the month before the one that you forecast.</summary>
#
# No. It is in your table now, but will not be known on the day of the forecast.
#
# </details>
# <details><summary>That year's average sales.</summary>
#
# No. The average includes the very month that you are forecasting.
#
# </details>
# <details><summary>Sales in the same month a year earlier.</summary>
#
# Yes. Any lag of six or more is known in time.
#
# </details>

# %% [markdown]
# ## Validating forwards
#
# A forecast uses the past to predict the future, so its validation must too. **Forward validation**
# cuts the end of the series into blocks, and predicts each block from all the rows before it. With
# 10 rows and two blocks of 3, we train on rows 0–3 to predict 4–6, then on 0–6 to predict 7–9. In
# scikit-learn this is `TimeSeriesSplit`.

# %%
from sklearn.model_selection import KFold, TimeSeriesSplit

schemes = {
    "Shuffled": KFold(5, shuffle=True, random_state=0),
    "Forwards": TimeSeriesSplit(5, test_size=48),
}
panels = plots.panels(list(schemes), "Year", "Fold")
for ax, scheme in zip(panels, schemes.values(), strict=True):
    dependence.folds(ax, dates, scheme.split(gas))
plots.show(
    plots.legend_below(ax),
    alt="Shuffled folds scatter validation months among training months. Forward folds put four years of validation after all the training.",
)

# %% [markdown]
# The same rule applies to groups. To predict for new people, keep each person's rows in one fold,
# with `GroupKFold`.
#
# ## Where it goes wrong
#
# **Shuffled folds see the future.** Compare our trend and season with a
# [regression tree](10_regression_trees.ipynb), which predicts from the training rows that are most
# like the new one.

# %%
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import cross_val_score
from sklearn.tree import DecisionTreeRegressor

rivals = {
    "trend and season": (LinearRegression(), seasonal.model.exog),
    "tree": (DecisionTreeRegressor(random_state=0), gas[["time"]]),
}
for name, (model, features) in rivals.items():
    for label, scheme in schemes.items():
        scores = cross_val_score(
            model, features, gas["co2"], cv=scheme, scoring="neg_root_mean_squared_error"
        )
        print(f"{name:17}{label}: RMSE {-scores.mean():.1f}")

# %% [markdown]
# Shuffling flatters both, and the tree most: 1.3, where a real forecast misses by 4.9. It has only
# to fill a gap between months that it knows. Asked about the next four years, it repeats the last
# value that it saw.
#
# **Two wandering series look related.** A **random walk** is a running total of independent steps,
# which `cumsum` computes. It has perfect memory, $\rho = 1$. Fit one walk to another that has
# nothing to do with it. `stats.linregress` fits a line and gives the usual p-value.

# %%
from scipy import stats

moves = np.random.default_rng(1).normal(size=(1000, 2, 200))  # reruns, two series, steps
walks = moves.cumsum(axis=2)
for name, pairs in [("levels", walks), ("changes", moves)]:
    print(
        f"{name}: significant in {np.mean([stats.linregress(*pair).pvalue <= 0.05 for pair in pairs]):.0%}"
    )

# %%
panels = plots.panels(["", "", ""], "Step", "Simulated level")
for ax, (first, second) in zip(panels, walks[:3], strict=True):
    ax.plot(first, linewidth=1.5)
    ax.plot(second, "--", linewidth=1.5)
    ax.set_title(f"Correlation {np.corrcoef(first, second)[0, 1]:.2f}")
plots.show(
    panels,
    alt="Three pairs of unrelated random walks, which drift together or apart for long stretches.",
)

# %% [markdown]
# Each walk drifts somewhere, and two drifts tend to look like a relation: 83% of these unrelated
# pairs are significant. This is **spurious regression**. Fitting the changes from step to step,
# called **differencing**, brings the false alarms back to about 5%. In pandas that is `diff()`.

# %% [markdown]
# **Question.** Over 50 years, a country's cheese sales and its number of engineers have a
# correlation of 0.95. What should you do first?
#
# <details><summary>Trust it, since 50 rows make 0.95 highly significant.</summary>
#
# No. That p-value assumes 50 independent errors.
#
# </details>
# <details><summary>Compare their changes from year to year.</summary>
#
# Yes. If both merely grew, their changes need show no link. Even a link there would not prove a
# cause.
#
# </details>
# <details><summary>Collect monthly figures, to get more rows.</summary>
#
# No. More rows along the same two drifts make the false p-value smaller still.
#
# </details>

# %% [markdown]
# ## Summary
#
# - Rows that share their luck hold less evidence than their number suggests. Cluster the errors, or
#   use a mixed model.
# - Partial pooling draws noisy estimates towards the overall one.
# - In a time series, model trend and season, then look at the residuals' autocorrelation.
# - Validate a forecast forwards, with only what would have been known at the time.
#
# **Next:** build these tools in
# [assignment 23](../exercises/23_groups_and_time/assignment_23.ipynb), then go on to
# [24. Missing data](24_missing_data.ipynb).
#
# ## Read further
#
# - Cameron and Miller, "A practitioner's guide to cluster-robust inference" (2015): what to cluster
#   on, and what to do with few clusters.
# - Hyndman and Athanasopoulos, *Forecasting: Principles and Practice*,
#   [section 5.10](https://otexts.com/fpp3/tscv.html): forward validation, in a free book on
#   forecasting.
