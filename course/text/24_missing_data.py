# %% [markdown]
# # 24. Missing data
#
# How much more ozone is in New York's air on a hotter day? We have readings for 153 days in the
# summer of 1973, but not all of them.

# %%
import numpy as np
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf

from regression_course import data, explore, plots
from regression_course.plots import gaps, inference

# %%
air = data.load("air")[["ozone", "sunlight", "wind", "temperature"]]
OZONE = "np.log(ozone) ~ temperature + wind + sunlight"
print(air.isna().sum().to_dict())
print(f"the fit uses {smf.ols(OZONE, air).fit().nobs:.0f} of {len(air)} rows")

ax = plots.axes("Days since 1 May", "Column", "Black marks a missing value", size=(8, 2.4))
plots.show(
    gaps.gap_map(ax, air),
    alt="Ozone has many gaps, most of them in June. Sunlight has a few, and wind and temperature have none.",
)

# %% [markdown]
# A formula drops every row with a gap in any column that it uses, and says nothing. Here that is 42
# days, including most of June. Does it matter?
#
# **You will learn to**
#
# - tell when dropping rows biases a fit;
# - fill gaps for prediction, and fill them differently for inference;
# - allow for a feature that is measured with noise.
#
# It builds on [18. Inference](18_inference.ipynb),
# [20. Cause and effect](20_cause_and_effect.ipynb) and the pipelines of
# [lesson 8](08_degree_selection.ipynb#Leakage).
#
# ## Patterns of gaps
#
# A row's **missing pattern** is the set of columns that it lacks. `isna()` gives True at each gap,
# and `pd.crosstab` counts the rows with each combination.

# %%
pd.crosstab(
    air["ozone"].isna(), air["sunlight"].isna(), rownames=["no ozone"], colnames=["no sunlight"]
)

# %% [markdown]
# So there are four patterns: 111 complete rows, 35 that lack only ozone, 5 that lack only sunlight,
# and 2 that lack both. Small losses add up. With 20 columns that each lose 5% of their values
# independently, only $0.95^{20} = 36\%$ of rows are complete.
#
# ## Why values go missing
#
# What matters is why a value is absent. There are three cases, with standard but confusing names.
#
# | The chance of a gap depends on | Name | Example |
# |:---|:---|:---|
# | Nothing in the table | **Missing completely at random** | A sample is dropped on the floor |
# | Only values that we can see | **Missing at random** | The meter is switched off on hot days, and we know the temperature |
# | The hidden value itself, even given the rest | **Missing not at random** | The meter fails when ozone is high |
#
# Build a world in which $y = x + \varepsilon$, so that the true slope is 1. Then lose about half of
# the $x$ values, in each of the three ways. Every array has 600 reruns of 200 rows.

# %%
x, errors, chance = np.random.default_rng(0).normal(size=(3, 600, 200))
y = x + errors
lost = {
    "by chance": chance > 0,  # completely at random
    "where y is high": y + 0.7 * chance > 0,  # at random, since y is seen
    "where x is high": x + 0.5 * chance > 0,  # not at random
}

# %% [markdown]
# Dropping the rows with gaps is called **complete-case analysis**. In the code, `~` turns "lost"
# into "kept".

# %%
panels = plots.panels([f"Lost {way}" for way in lost], "x (simulated)", "y")
for ax, (way, gone) in zip(panels, lost.items(), strict=True):
    gaps.survivors(ax, x[0], y[0], gone[0])
    slopes = [
        np.polyfit(xs[kept], ys[kept], 1)[0] for xs, ys, kept in zip(x, y, ~gone, strict=True)
    ]
    # The z in the layout prints -0.00 as 0.00.
    print(f"lost {way:16} average slope {np.mean(slopes):.2f}, mean of x {x[~gone].mean():z.2f}")
plots.show(
    plots.legend_below(ax),
    alt="The complete rows give about the right line, except when rows with high y are lost. Then the line is too flat.",
)

# %% [markdown]
# Losing rows by chance costs only precision. Losing those with high $x$ spoils the mean of $x$,
# which should be 0, but not the slope: at each $x$, the remaining targets are still a fair sample.
# Losing those with high $y$ cuts the top off the cloud, and flattens the line.
#
# So dropping rows leaves a correct model's weights unbiased if, given the features, being dropped
# has nothing to do with the target. The table alone cannot confirm this, since the evidence is what
# is missing. Ask whoever collected it.

# %% [markdown]
# **Question.** You fit income on age. Which loss of rows can bias the slope, if the line is the
# right shape?
#
# <details><summary>Young people answer less often, whatever they earn.</summary>
#
# No. There are fewer young rows, but they are a fair sample of the young.
#
# </details>
# <details><summary>Half of the forms are lost in the post.</summary>
#
# No. The interval widens, and that is all.
#
# </details>
# <details><summary>At every age, high earners answer less often.</summary>
#
# Yes. That selects on the target, as in the middle panel.
#
# </details>

# %% [markdown]
# ## Filling for prediction
#
# Filling a gap is called **imputation**. We cannot refuse to predict a new row for having a gap,
# and although scikit-learn's trees accept one, a linear model needs a number. Simple filling often
# serves: `SimpleImputer` puts in the column's median.
# With `add_indicator=True` it also adds a **missing indicator**, a dummy that marks the
# filled rows, in case the gap is itself a clue.
#
# The median is learnt from data, so it belongs inside the pipeline, where each fold learns its own.
# Try it on the first 20 reruns, joined into one long column. `np.nan` is how numpy writes a gap.

# %%
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline


def filled_rmse(gone: np.ndarray, indicator: bool) -> float:
    feature = np.where(gone, np.nan, x)[:20].reshape(-1, 1)
    model = make_pipeline(
        SimpleImputer(strategy="median", add_indicator=indicator), LinearRegression()
    )
    return -cross_val_score(
        model, feature, y[:20].ravel(), scoring="neg_root_mean_squared_error"
    ).mean()


# %%
for way, gone in lost.items():
    print(
        f"lost {way:16} RMSE {filled_rmse(gone, False):.2f}, with indicator {filled_rmse(gone, True):.2f}"
    )

# %% [markdown]
# The indicator does nothing when gaps come by chance, and helps in the other two worlds. Its 0.90
# even beats a table with no gaps, whose errors have a spread of 1, because a high target causes
# the gap. That is fair only if the gap is already there when you must predict, and only while gaps
# arise in the same way. And never fill a feature from the target here: a new row's target is the
# thing that you do not have.
#
# ## Filling by regression
#
# For inference we want honest weights and intervals, and that is harder. Take the world where
# dropping rows failed, and try three ways to fill $x$.
#
# 1. Use its mean.
# 2. Use **regression imputation**: fit $x$ on the other columns in the complete rows, and predict
#    it in the rest. If that fit is $\hat x = 0.5y$, a row with $y = 3$ gets 1.5.
# 3. Do the same, but add a random error as large as that fit's residuals.
#
# The third also fits to a [bootstrap sample](11_random_forests.ipynb#The-bootstrap) of the complete
# rows, because the line that we fill from is uncertain too. `rng.choice` draws that sample, and
# `np.polyval` computes a line's predictions. Given arrays of means or spreads, `rng.normal` draws
# from a different bell for each item.


# %%
def fill(
    how: str, x: np.ndarray, y: np.ndarray, gone: np.ndarray, rng: np.random.Generator
) -> np.ndarray:
    rows = np.flatnonzero(~gone)  # the positions where the mask is True
    if how == "mean":
        return np.where(gone, x[rows].mean(), x)
    if how == "regression":
        return np.where(gone, np.polyval(np.polyfit(y[rows], x[rows], 1), y), x)
    rows = rng.choice(rows, len(rows))
    guess = np.polyval(np.polyfit(y[rows], x[rows], 1), y)
    return np.where(gone, rng.normal(guess, np.std(x[rows] - guess[rows])), x)


# %%
rng, hidden = np.random.default_rng(0), lost["where y is high"]
WAYS = ["mean", "regression", "regression and noise"]
panels = plots.panels([f"Filled by {how}" for how in WAYS], "x (simulated)", "y")
for ax, how in zip(panels, WAYS, strict=True):
    gaps.filled(ax, fill(how, x[0], y[0], hidden[0], rng), y[0], hidden[0])
plots.show(
    plots.legend_below(ax),
    alt="Means form an upright stripe, and predictions a perfect line. Only with noise do the filled rows look like data.",
)

# %% [markdown]
# Only the third looks like data. It may seem like cheating to fill $x$ from $y$, and then fit $y$
# on $x$. But random values drawn without $y$ would make rows in which the two are unrelated, and so
# weaken the very relation that we are measuring.
#
# Now fit every rerun as if the filled values were real, and see how often the 95% interval covers
# the true slope. Its t multiplier is 1.97 for 200 rows, and 1.98 for 100.


# %%
def slope_and_error(x: np.ndarray, y: np.ndarray) -> tuple[float, float]:
    weights, variances = np.polyfit(x, y, 1, cov=True)
    return weights[0], np.sqrt(variances[0, 0])


rng, found = np.random.default_rng(0), {}
for how in WAYS:
    fits = [
        slope_and_error(fill(how, xs, ys, gone, rng), ys)
        for xs, ys, gone in zip(x, y, hidden, strict=True)
    ]
    found[how], error = np.array(fits).T
    print(
        f"{how:21} slope {found[how].mean():.2f}, covered {np.mean(abs(found[how] - 1) <= 1.97 * error):.0%}"
    )

# %% [markdown]
# The mean leaves the slope as flat as dropping rows did, and the perfect line makes it too steep.
# Noise gets the slope right. Yet its interval is still too narrow, because the fit takes a hundred
# guesses for a hundred measurements.

# %% [markdown]
# **Question.** Why add noise to a prediction that was our best guess?
#
# <details><summary>To bring each filled value closer to its truth.</summary>
#
# No. On average they land further from it. It is the table as a whole that improves.
#
# </details>
# <details><summary>So that filled rows scatter like real ones.</summary>
#
# Yes. Best guesses lie exactly on a line, which makes the relation look tighter than it is.
#
# </details>
# <details><summary>To keep the true values private.</summary>
#
# No. We do not know the true values.
#
# </details>

# %% [markdown]
# ## Multiple imputation
#
# To show the fit how unsure the guesses are, make them several times. **Multiple imputation** fills
# the table $m$ times with fresh noise, and fits each copy. The estimates differ, and their
# disagreement measures what the gaps have cost.
#
# Each copy gives a bell of plausible slopes, centred on its estimate and as wide as its standard
# error. Draw values from all $m$ bells, heap them together, and take the middle 95% of the heap.


# %%
def impute_many(gaps: np.ndarray) -> np.ndarray:
    rng, ends = np.random.default_rng(0), []
    for xs, ys, gone in zip(x, y, gaps, strict=False):  # a rerun for each row of gaps
        bells = np.array([slope_and_error(fill(WAYS[2], xs, ys, gone, rng), ys) for _ in range(10)])
        heap = rng.normal(bells[:, 0], bells[:, 1], size=(200, 10))  # a column for each bell
        ends.append(np.quantile(heap, [0.025, 0.975]))
    low, high = np.array(ends).T
    slopes = (low + high) / 2
    print(f"average slope {slopes.mean():.2f}, covered {np.mean((low <= 1) & (high >= 1)):.0%}")
    return slopes


multiple = impute_many(hidden)

# %%
ax = plots.axes("Estimated slope in 600 simulated studies", "Filled by", size=(7, 3.6))
# Between dictionaries, | joins them.
inference.reruns(ax, found | {"multiple imputation": multiple}, truth=1)
plots.show(
    ax,
    alt="Filling by the mean gives slopes that are too low, and by regression too high. The two methods with noise centre on the truth.",
)

# %% [markdown]
# Now the interval keeps its promise, in a world where the values are missing at random and we fill
# from the right model. The condition matters. Try 150 reruns of the world where a high $x$ hides
# itself.

# %%
not_at_random = impute_many(lost["where x is high"][:150])

# %% [markdown]
# Dropping those rows left the slope right, but filling them does not. The rows that we see make
# the missing values seem lower than they were, and every copy repeats that mistake.
#
# In practice, **Rubin's rules** replace the heap with a formula. The **pooled estimate** is the
# mean of the $m$ estimates, and
#
# $$\text{SE}^2 = W + \Big(1 + \frac1m\Big) B .$$
#
# $W$, the variance *within* copies, is the mean of their squared standard errors. $B$, the variance
# *between* them, is the variance of their estimates, dividing by $m - 1$. The $1/m$ allows for our
# having made only $m$ copies.
#
# Estimates of 1, 2 and 3, each with standard error 1, pool to 2. Both $W$ and $B$ are 1, so the
# standard error is $\sqrt{1 + 4/3} = 1.53$.
#
# When several columns have gaps, **chained equations** fill each in turn from the others, and go
# round several times. statsmodels' `MICEData` does so. Its noise comes from borrowing the real
# value of a row with a similar prediction. `MICE` then fits and pools: here 20 copies, after 5
# rounds to settle, skipping a round between copies. `np.asarray` makes plain arrays of the results,
# in which temperature follows the intercept.

# %%
from statsmodels.imputation.mice import MICE, MICEData

logged = air.assign(ozone=np.log(air["ozone"]))
LOGGED = "ozone ~ temperature + wind + sunlight"
dropped = smf.ols(LOGGED, logged).fit()
chain = MICEData(logged)
np.random.seed(0)  # the seed for statsmodels 0.14
chain.rng = np.random.RandomState(0)  # the same seed for later versions
imputed = MICE(LOGGED, sm.OLS, chain, n_skip=1).fit(n_burnin=5, n_imputations=20)
for name, fit in [("complete rows", dropped), ("imputed", imputed)]:
    print(f"{name:14} temperature {np.asarray(fit.params)[1]:.3f}, SE {np.asarray(fit.bse)[1]:.3f}")

# %% [markdown]
# A degree Fahrenheit goes with about 5% more ozone, at the same wind and sunlight, by either
# method. That is no surprise. Most of these gaps are in the target, and a row with no target says
# little about a slope. Imputation gains most when the gaps are in features.
#
# Both answers assume that the gaps do not depend on the unseen ozone. If the meter failed *because*
# ozone was high, both could be wrong. Both also treat the days as independent, which
# [lesson 23](23_groups_and_time.ipynb#Autocorrelation) gives us reason to doubt.

# %% [markdown]
# **Question.** You go from 20 imputations to 2,000. What happens to the pooled standard error?
#
# <details><summary>It barely changes.</summary>
#
# Yes. Only the $1/m$ fades. $W$ and $B$ reflect the data and their gaps, and stay.
#
# </details>
# <details><summary>It falls to a tenth.</summary>
#
# No. Copies are not new data. That would happen if you stacked them and fitted once, which is
# wrong.
#
# </details>
# <details><summary>It falls to what complete data would give.</summary>
#
# No. That would be about $\sqrt W$. The cost of the gaps, $B$, does not go away.
#
# </details>

# %% [markdown]
# ## Noise in a feature
#
# A value can also be partly missing: we see the truth plus some **measurement error**. Independent
# noise in the target only widens the intervals. Noise in a feature is worse. It smears the points
# sideways, and flattens the line, which is called **attenuation**.


# %%
def draw_noise(in_x: float, in_y: float, ax: plots.Axes | None = None) -> plots.Axes:
    true_x, error, blur_x, blur_y = np.random.default_rng(0).normal(size=(4, 3000))
    seen_x, seen_y = true_x + in_x * blur_x, true_x + 0.5 * error + in_y * blur_y
    slope, intercept = np.polyfit(seen_x, seen_y, 1)
    ax = plots.points(ax or plots.axes("Measured x (simulated)", "Measured y"), seen_x, seen_y)
    plots.line(ax, 0, 1, color=plots.BLACK, linestyle="--", label="true relation")
    ax.set(
        title=f"Noise {in_x:g} in x and {in_y:g} in y: slope {slope:.2f}",
        xlim=(-6, 6),
        ylim=(-6, 6),
    )
    return plots.line(ax, intercept, slope, label="fit")


# %%
left, right = plots.panels(["", ""], "Measured x (simulated)", "Measured y")
plots.show(
    [draw_noise(0, 1, left), draw_noise(1, 0, right)],
    alt="Noise in y leaves the slope near 1. The same noise in x halves it.",
)

# %% [markdown]
# A very high reading is usually a fairly high truth plus some luck, and $y$ follows only the truth.
# With one feature, the slope is multiplied by the **reliability**:
#
# $$\frac{\text{variance of the true } x}{\text{variance of the true } x + \text{variance of the noise}} .$$
#
# On the right both variances are 1, so the slope halves.
#
# **Predict, then move the sliders.** They set the noise's standard deviation. What slope will a
# noise of 2 in $x$ give? Can noise in $y$ undo it?

# %%
explore.sliders(
    draw_noise,
    alt="Simulated points with your amounts of noise, the true relation and the fit.",
    in_x=explore.between(0, 2, 0.25, start=0),
    in_y=explore.between(0, 2, 0.25, start=0),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# About $1/(1 + 2^2) = 0.2$. Noise in $y$ thickens the cloud and leaves the slope near where it was.
#
# </details>

# %% [markdown]
# More rows do not help, but a second measurement does. If two readings have independent noise of
# the same size, their correlation estimates the reliability, and we can divide by it.

# %%
true_x, error, blur, other_blur = np.random.default_rng(1).normal(size=(4, 20_000))
flattened = np.polyfit(true_x + blur, true_x + error, 1)[0]
reliability = np.corrcoef(true_x + blur, true_x + other_blur)[0, 1]
print(
    f"slope {flattened:.2f}, reliability {reliability:.2f}, corrected {flattened / reliability:.2f}"
)

# %% [markdown]
# To predict from equally noisy readings, keep the flat line: it is the best one for that job. With
# several features, noise in one can push the others' weights either way.

# %% [markdown]
# **Question.** You adjust for a confounder, but can measure it only roughly. What happens?
#
# <details><summary>The confounding goes, but the interval widens.</summary>
#
# No. The fit can hold fixed only the reading, and rows with equal readings still differ in the
# truth.
#
# </details>
# <details><summary>Every weight moves towards zero.</summary>
#
# No. The treatment may pick up the credit that the noisy confounder loses.
#
# </details>
# <details><summary>Some of the confounding remains.</summary>
#
# Yes. A noisy control is only partly a control.
#
# </details>

# %% [markdown]
# ## Where it goes wrong
#
# **Filling with the mean makes intervals too narrow.** Take the kindest case, with values lost
# purely by chance, and just estimate the mean of $x$. Its
# [standard error](primer_chance.ipynb#Sums-and-averages) is the standard deviation over $\sqrt n$.
# pandas skips gaps when it computes both, and `sem` does the division.

# %%
with_gaps = pd.DataFrame(np.where(lost["by chance"], np.nan, x).T)  # a column for each rerun
for name, table in [
    ("gaps dropped", with_gaps),
    ("filled with the mean", with_gaps.fillna(with_gaps.mean())),
]:
    print(
        f"{name:21} SE {table.sem().mean():.2f}, covered {(table.mean().abs() <= 1.98 * table.sem()).mean():.0%}"
    )

# %% [markdown]
# The estimate is the same, but its standard error has halved. The filled values add to $n$ and take
# from the spread, and we have learnt nothing new.
#
# **Gaps in disguise.** Tables often record "unknown" as 0, −1 or 999, like the 0 g fish of
# [lesson 3](03_exploring_data.ipynb). `isna` will not find these. Plot every column.
#
# **Comparing models on different rows.** Adding a feature with gaps silently drops rows, so R², AIC
# and the weights can all change for that reason alone. Check `nobs`, the number of rows that a fit
# used. To cluster such a fit, drop those rows yourself first, with `dropna()`, so that the column of
# groups is as long as the rows that remain.
#
# ## Summary
#
# - Count the gaps, ask why they are there, and report how many rows each fit used.
# - Dropping rows biases the weights when the loss depends on the target, given the features.
# - To predict, fill inside the pipeline, and add an indicator. For inference, if the values are
#   missing at random, impute many times with noise, and pool.
# - Noise in a lone feature flattens its slope.
#
# **Next:** build these tools in [assignment 24](../exercises/24_missing_data/assignment_24.ipynb).
# Then [case 8](../exercises/case_8_final_report/case_8.ipynb) gives you one question and a raw
# table of your own, to answer in a one-page report. That is the end of part two.
#
# ## Read further
#
# - Van Buuren, *Flexible Imputation of Missing Data* (2018), on
#   [the three cases](https://stefvanbuuren.name/fimd/sec-MCAR.html) and
#   [the simple fixes](https://stefvanbuuren.name/fimd/sec-simplesolutions.html): a free book on
#   multiple imputation.
# - scikit-learn's guide to
#   [imputing missing values](https://scikit-learn.org/stable/modules/impute.html): other fillers
#   for a pipeline.
