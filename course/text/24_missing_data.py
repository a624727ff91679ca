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

from regression_course import data, explore, plots, your_turn
from regression_course.plots import gaps, inference

# %% tags=["figure-gaps"]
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
# days, including most of June. Does it matter? Sometimes dropping rows costs only a little
# precision, and sometimes it changes the answer. Filling the gaps can mend that, or make it worse.
# This lesson shows how to tell which.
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
# What matters is *why* a value is absent. There are three cases, whose standard names are
# confusing. The second, in particular, does not mean what it says: the gaps follow a pattern, but
# the pattern depends only on things that we have recorded.
#
# | The chance of a gap depends on | Name | Example |
# |:---|:---|:---|
# | Nothing in the table | **Missing completely at random** (MCAR) | A sample is dropped on the floor |
# | Only values that we can see | **Missing at random** (MAR) | The meter is switched off on hot days, and we know the temperature |
# | The hidden value itself, even given the rest | **Missing not at random** (MNAR) | The meter fails when ozone is high |
#
# With real gaps we can never see what was lost. So build a world in which $y = x + \varepsilon$,
# with a true slope of 1, and hide about half of the $x$ values ourselves, in each of the three
# ways. Every array has 600 reruns of 200 rows. In the last two ways, a high value makes a gap more
# likely, but not certain.

# %%
x, errors, chance = np.random.default_rng(0).normal(size=(3, 600, 200))
y = x + errors
lost = {
    "by chance": chance > 0,  # completely at random
    "where y is high": y + 0.7 * chance > 0,  # at random, since y is seen
    "where x is high": x + 0.5 * chance > 0,  # not at random
}

# %% [markdown]
# Dropping the rows with gaps is called **complete-case analysis**, or *listwise deletion*. In the
# code, `~` turns "lost" into "kept".

# %% tags=["figure-three-losses"]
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
# Take the three panels in turn.
#
# **Lost by chance.** The rows that remain are a smaller sample of the same world. We lose some
# precision, and nothing else.
#
# **Lost where $y$ is high.** This cuts the top off the cloud. At large $x$, only the rows with
# unusually low errors remain, so the right-hand end of the line is pulled down, and the slope is
# too flat.
#
# **Lost where $x$ is high.** The mean of $x$ should be 0, and is now far too low. Yet the slope is
# right. A regression describes $y$ *at each* $x$, and at each $x$ the rows that remain are still a
# fair sample. We have simply seen less of the right-hand end. This does need the line to be the
# right shape. If the truth bends, a line through the left-hand part has a different slope from a
# line through it all.
#
# Notice that the case with the worst name did no harm to the slope, and "missing at random" did.
# For dropping rows, the question to ask is this: among rows with the same features, does being
# dropped have anything to do with the response? If not, a correct model's coefficients stay
# unbiased. The table alone cannot confirm this, since the evidence is what is missing. Ask whoever
# collected it.

# %% [markdown]
# **Your turn.** A table has 1,000 rows and 10 columns. Each value is missing with probability 0.1,
# independently of the others. How many rows do you expect a fit on all ten columns to use?

# %% tags=["turn-complete-rows"]
rows_used = ...

your_turn.check("24-complete-rows", rows_used)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# rows_used = 1000 * 0.9**10
# ```
#
# A row is complete only if all ten values are there. That leaves about 349 rows, although nine
# tenths of the values are present.
#
# </details>

# %% [markdown] tags=["question-which-loss"]
# **Question.** You fit income on age. Which loss of rows can bias the slope, if the line is the
# right shape?
#
# <details><summary>Young people answer less often, whatever they earn.</summary>
#
# No. There are fewer young rows, but they are a fair sample of the young.
#
# </details>
# <details><summary>Half of all the forms are lost in the post.</summary>
#
# No. The interval widens, and that is all.
#
# </details>
# <details><summary>High earners answer less often, whatever their age.</summary>
#
# Yes. That selects on the response, as in the middle panel.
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
# The indicator does nothing when gaps come by chance. In the other two worlds it helps, because a
# gap is a sign of a high value, and the indicator's coefficient lets the model raise its prediction
# for those rows.
#
# Its 0.90 even beats a table with no gaps, whose errors have a standard deviation of 1. That is
# possible because a high response *causes* the gap, so the gap gives away part of the answer. It is
# fair only if the gap is already there when you must predict, and only while gaps go on arising in
# the same way.
#
# For prediction, never fill a feature from the response. A new row's response is the very thing
# that you do not have.
#
# ## Filling by regression
#
# For inference we want unbiased coefficients and intervals that cover, and that is harder. Take the
# world where dropping rows failed, and try three ways to fill $x$.
#
# 1. **Mean imputation.** Put the mean of the known $x$ values in every gap.
# 2. **Regression imputation.** In the complete rows, fit $x$ to the other columns, here just $y$.
#    Put that fit's prediction in each gap. If the fit is $\hat x = 0.5y$, a row with $y = 3$ gets
#    1.5. 3. **Regression with noise**, or *stochastic regression imputation*. Do the same, and then
#    add a random error as large as that fit's residuals. If they have a standard deviation of 0.7,
#    the row gets a draw from a bell with mean 1.5 and standard deviation 0.7.
#
# The line that we fill from is itself only an estimate. To allow for that, the third way fits it to
# a [bootstrap sample](11_random_forests.ipynb#The-bootstrap) of the complete rows, so that each
# filling uses a slightly different line. In the code, `rng.choice` draws that sample, and
# `np.polyval` computes a line's predictions.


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


# %% tags=["figure-three-fillings"]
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
    fitted, variances = np.polyfit(x, y, 1, cov=True)
    return fitted[0], np.sqrt(variances[0, 0])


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
# The mean leaves the slope as flat as dropping rows did. Predictions without noise lie on a perfect
# line, which makes the slope too steep. Adding noise gets the slope right.
#
# Yet even that interval covers too seldom. About a hundred of the 200 values of $x$ are our own
# guesses, and the fit does not know it. It treats them as if they had been measured, and so reports
# a standard error that is too small.

# %% [markdown] tags=["question-why-noise"]
# **Question.** Why add noise to a prediction that was our best guess?
#
# <details><summary>To bring each filled value closer to its truth.</summary>
#
# No. On average they land further from it. It is the table as a whole that improves.
#
# </details>
# <details><summary>To make the filled rows scatter like real ones.</summary>
#
# Yes. Best guesses lie exactly on a line, which makes the relation look tighter than it is.
#
# </details>
# <details><summary>To make the standard error of the slope smaller.</summary>
#
# No. A smaller standard error is not the aim. Filling without noise gives a small one, round the
# wrong slope.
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

# %% tags=["figure-estimates"]
ax = plots.axes("Estimated slope in 600 simulated studies", "Filled by", size=(7, 3.6))
# Between dictionaries, | joins them.
inference.reruns(ax, found | {"multiple imputation": multiple}, truth=1)
plots.show(
    ax,
    alt="Filling by the mean gives slopes that are too low, and by regression too high. The two methods with noise centre on the truth.",
)

# %% [markdown]
# Now the interval covers about as often as it should, in a world where the values are missing at
# random and we fill from the right model. The condition matters. Try 150 reruns of the world where
# a high $x$ hides itself.

# %%
not_at_random = impute_many(lost["where x is high"][:150])

# %% [markdown]
# Dropping those rows left the slope right, but filling them does not. The rows that we see make
# the missing values seem lower than they were, and every copy repeats that mistake.
#
# In practice, **Rubin's rules** replace the heap with a formula. The heap is wide for two reasons:
# each bell has a width of its own, and the bells have different centres. The formula adds those two
# variances. The **pooled estimate** is the mean of the $m$ estimates, and its standard error is
# given by
#
# $$\text{SE}^2 = W + \Big(1 + \frac1m\Big) B .$$
#
# $W$, the variance *within* copies, is the mean of their squared standard errors. $B$, the variance
# *between* them, is the variance of their estimates, dividing by $m - 1$. The $1/m$ allows for our
# having made only $m$ copies.
#
# Say that three copies give estimates of 1, 2 and 3, each with a standard error of 1. The pooled
# estimate is 2, and $W = 1$. The estimates lie −1, 0 and 1 from their mean, so
# $B = (1 + 0 + 1)/2 = 1$. The standard error is $\sqrt{1 + \tfrac43 \times 1} = 1.53$. Any single
# copy would have claimed 1.

# %% [markdown]
# **Your turn.** Four filled copies give slopes of 4, 4, 6 and 6, each with a standard error of 2.
# What is the pooled standard error?

# %% tags=["turn-rubin"]
pooled_error = ...

your_turn.check("24-rubin", pooled_error)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# within, between = 2**2, np.var([4, 4, 6, 6], ddof=1)
# pooled_error = np.sqrt(within + (1 + 1 / 4) * between)
# ```
#
# $W = 4$ and $B = 4/3$, so the standard error is 2.38.
#
# </details>

# %% [markdown]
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
# method. That is no surprise. Most of these gaps are in the response, and a row with no response
# says little about a slope. Imputation gains most when the gaps are in features.
#
# Both answers assume that the gaps do not depend on the unseen ozone. If the meter failed *because*
# ozone was high, both could be wrong. Both also treat the days as independent, which
# [lesson 23](23_groups_and_time.ipynb#Autocorrelation) gives us reason to doubt.

# %% [markdown] tags=["question-more-copies"]
# **Question.** You go from 20 imputations to 2,000. What happens to the pooled standard error?
#
# <details><summary>It stays about as large as it was.</summary>
#
# Yes. Only the $1/m$ fades. $W$ and $B$ reflect the data and their gaps, and stay.
#
# </details>
# <details><summary>It falls to a tenth of its size.</summary>
#
# No. Copies are not new data. That would happen if you stacked them and fitted once, which is
# wrong.
#
# </details>
# <details><summary>It falls to that of complete data.</summary>
#
# No. That would be about $\sqrt W$. The cost of the gaps, $B$, does not go away.
#
# </details>

# %% [markdown]
# ## Noise in a feature
#
# *Optional. No later lesson depends on this section, but exercise 6 of the assignment uses it.*
#
# A value can also be partly missing: we see the truth plus some **measurement error**. Independent
# noise in the response only widens the intervals. Noise in a feature is worse. It smears the points
# sideways, and flattens the line, which is called **attenuation**, or *regression dilution*.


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


# %% tags=["figure-attenuation"]
left, right = plots.panels(["", ""], "Measured x (simulated)", "Measured y")
plots.show(
    [draw_noise(0, 1, left), draw_noise(1, 0, right)],
    alt="Noise in y leaves the slope near 1. The same noise in x halves it.",
)

# %% [markdown]
# Why the difference? Noise in $y$ moves points up and down, equally often each way, so the average
# $y$ at each $x$ stays where it was. Noise in $x$ moves points sideways. The rows with the highest
# readings are then mostly rows with a fairly high true $x$ and a positive error. Their $y$ follows
# only the true $x$, so it is lower than the reading suggests. The opposite happens at the low end,
# and the line flattens.
#
# With one feature, the slope is multiplied by the share of the readings' variance that is real.
# This share is called the **reliability**:
#
# $$\frac{\text{variance of the true } x}{\text{variance of the true } x + \text{variance of the noise}} .$$
#
# On the right both variances are 1, so the slope halves.
#
# **Predict, then move the sliders.** They set the noise's standard deviation. What slope will a
# noise of 2 in $x$ give? Can noise in $y$ undo it?

# %% tags=["slider-noise"]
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
# **Your turn.** The true slope is 2. The true $x$ has a standard deviation of 3, and is measured
# with noise whose standard deviation is 1. What slope will a fit to the readings find?

# %% tags=["turn-attenuation"]
flatter_slope = ...

your_turn.check("24-attenuation", flatter_slope)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# flatter_slope = 2 * 3**2 / (3**2 + 1**2)
# ```
#
# The reliability is 9/10, so the slope is 1.8.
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
# several features, noise in one can push the others' coefficients either way.

# %% [markdown] tags=["question-noisy-confounder"]
# **Question.** You adjust for a confounder, but can measure it only roughly. What happens?
#
# <details><summary>The confounding goes, and the interval widens.</summary>
#
# No. The fit can hold fixed only the reading, and rows with equal readings still differ in the
# truth.
#
# </details>
# <details><summary>Every coefficient moves towards zero.</summary>
#
# No. The treatment may pick up the credit that the noisy confounder loses.
#
# </details>
# <details><summary>Part of the confounding stays in the estimate.</summary>
#
# Yes. A noisy control is only partly a control.
#
# </details>

# %% [markdown]
# ## Where it goes wrong
#
# **Filling with the mean spoils the standard errors.** Take the easiest case, with values lost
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
# from the spread, and we have learnt nothing new. So for a mean, the interval is much too narrow.
# For a slope, the same filling errs in the other direction.

# %%
rng, by_chance = np.random.default_rng(0), {"gaps dropped": [], "filled with the mean": []}
for xs, ys, gone in zip(x, y, lost["by chance"], strict=True):
    by_chance["gaps dropped"].append(slope_and_error(xs[~gone], ys[~gone]))
    by_chance["filled with the mean"].append(slope_and_error(fill("mean", xs, ys, gone, rng), ys))
for name, fits in by_chance.items():
    slope, slope_error = np.mean(fits, axis=0)
    print(f"{name:21} slope {slope:.2f}, SE {slope_error:.3f}")

# %% [markdown]
# The slope is unchanged, and its standard error has *risen*, from 0.101 to 0.125. The filled rows
# all stand at the middle of $x$, where they cannot tilt the line, but their large residuals
# increase $s$. In neither case is the reported standard error the true one.

# %% [markdown]
# **Gaps in disguise.** Tables often record "unknown" as 0, −1 or 999, like the 0 g fish of
# [lesson 3](03_exploring_data.ipynb). `isna` will not find these. Plot every column.
#
# **Comparing models on different rows.** Adding a feature with gaps silently drops rows, so R², AIC
# and the coefficients can all change for that reason alone. Check `nobs`, the number of rows that a
# fit used. To give such a fit clustered standard errors, drop those rows yourself first, with
# `dropna()`, so that the column of groups is as long as the rows that remain.
#
# ## Summary
#
# - Count the gaps, ask why they are there, and report how many rows each fit used.
# - Dropping rows biases the coefficients when the loss depends on the response, given the features.
# - To predict, fill inside the pipeline, and add an indicator. For inference, if the values are
#   missing at random, impute many times with noise, and pool.
# - Noise in a lone feature flattens its slope.
#
# **Next:** build these tools in [assignment 24](../exercises/24_missing_data/assignment_24.ipynb).
# Then [case 8](../exercises/case_8_final_report/case_8.ipynb) gives you one question and a raw
# table of your own, to answer in a one-page report. That is the end of part two. Part three starts
# with [25. Bayesian regression](25_bayesian_regression.ipynb).
#
# In a few days, see what you remember with the mixed questions in [practice](practice.ipynb).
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
