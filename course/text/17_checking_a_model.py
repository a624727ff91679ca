# %% [markdown]
# # 17. Checking a model
#
# Does an occupation's prestige go more with its pay or with its schooling? Here are 45 American
# occupations in 1950. For each we know the per cent of its workers with a high income, the per cent
# who finished high school, and the per cent of a survey who rated it highly.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from scipy import stats

from regression_course import data, explore, plots
from regression_course.plots import diagnostics

# %%
jobs = data.load("duncan").set_index("occupation")

left, right = plots.panels(["", ""], ylabel="Prestige (% who rate it highly)")
plots.points(left, jobs["income"], jobs["prestige"]).set(xlabel="Income (% with a high one)")
plots.points(right, jobs["education"], jobs["prestige"]).set(
    xlabel="Education (% with high school)"
)
plots.show(left, alt="Prestige rises with income, and about as steeply with education.")

# %% [markdown]
# So far we have mostly judged a model by its predictions. Part two reads its weights, and no test
# set can check those. We must check the assumptions behind them.
#
# **You will learn to**
#
# - say which assumptions matter most, and see when they fail;
# - find the rows that a weight rests on;
# - use three remedies: row weights, Huber's loss and quantile regression.
#
# It builds on [4. Multiple regression](04_multiple_regression.ipynb) and
# [14. Uncertainty](14_uncertainty.ipynb).
#
# ## Formulas
#
# `smf.ols` builds the design matrix from a **formula**: the target, `~` (read "depends on"), then
# the features, joined by `+`. The names are columns of the frame that follows, and
# the intercept comes unasked. The result is the same kind of fit as lesson 4's `sm.OLS` gave.

# %%
prestige = smf.ols("prestige ~ income + education", jobs).fit()
print(prestige.params.round(4).to_string())

# %% [markdown]
# Income and education seem to count about equally. Should we believe it?
#
# ## What each assumption buys
#
# Lesson 4's standard errors assume that the errors average zero whatever the features, are
# [independent](primer_chance.ipynb#Independence), and share one spread. Its p-values add that they
# are normal.
#
# Build a world where all four hold, $y = 1 + 0.5x + \varepsilon$, and four more that each break
# one. Each array holds 5,000 reruns of 50 errors. `rng.exponential` draws skewed numbers that
# average 1, and `repeat` makes ten neighbouring rows share a piece of luck.

# %%
rng = np.random.default_rng(0)
x, normal = np.linspace(0, 10, 50), rng.normal(size=(5000, 50))
worlds = {
    "all four hold": normal,
    "skewed errors": rng.exponential(size=(5000, 50)) - 1,
    "unequal spread": normal * (x / 6) ** 2,
    "shared luck": normal + rng.normal(size=(5000, 5)).repeat(10, axis=1),
    "errors rise with x": normal + 0.2 * (x - 5),
}

# %% [markdown]
# The interval "slope ± 2 standard errors" should cover the true 0.5 in about 95% of reruns.
# `np.polyfit` fits a line to every column at once, slope first. With `cov=True` it also returns
# their variances: entry `[0, 0]` is the slope's, and its root is the standard error. The share of
# reruns that an interval covers is its **coverage**.

# %%
for name, errors in worlds.items():
    weights, variances = np.polyfit(x, (1 + 0.5 * x + errors).T, 1, cov=True)
    covered = np.abs(weights[0] - 0.5) <= 2 * np.sqrt(variances[0, 0])
    print(f"{name:19} average slope {weights[0].mean():.2f}, covered {covered.mean():.0%}")

# %% [markdown]
# Here the list runs from the least harm to the most, though each depends on its size. Errors that
# rise with $x$ spoil the slope itself. Shared luck and unequal spread leave it right on average,
# but spoil the interval. Skewed errors do almost nothing, because a slope is a weighted sum of many
# errors, and [such sums are nearly normal](primer_chance.ipynb#The-bell-curve).
#
# The worst failure can be invisible. It happens when a cause that we left out moves with $x$. The
# fit absorbs the rise into its slope, and may leave perfect residuals. That is
# [lesson 20's](20_cause_and_effect.ipynb) subject, and shared luck is
# [lesson 23's](23_groups_and_time.ipynb). Plots can catch a wrong shape, unequal spread and skew.

# %% [markdown]
# **Question.** Which of these does the least harm to the interval for a slope?
#
# <details><summary>Measuring each of 20 people ten times, as 200 rows.</summary>
#
# No. One person's rows share their luck, and that can make the interval far too narrow.
#
# </details>
# <details><summary>Skewed errors in 200 independent rows.</summary>
#
# Yes. The slope averages the skew away. An interval for one new row would suffer, since it rests on
# a single error.
#
# </details>
# <details><summary>A missing cause, so long as the residuals look fine.</summary>
#
# No. If it moves with the feature, it shifts the slope and need leave no trace.
#
# </details>

# %% [markdown]
# ## Studentized residuals
#
# A row with high [leverage](14_uncertainty.ipynb#Leverage) $h_i$ pulls the fit towards itself, and
# so shrinks its own residual $e_i$. The **studentized residual** puts all rows on one scale, where
# values beyond ±3 are rare:
#
# $$t_i = \frac{e_i}{s_{(i)}\sqrt{1 - h_i}}, \qquad s_{(i)}^2 = \frac{\text{SSE} - e_i^2/(1 - h_i)}{n - p - 2}.$$
#
# Here $s_{(i)}$ is the errors' spread estimated without row $i$, so that a wild row cannot hide by
# inflating it. The first of lesson 14's five points has $e = -0.6$ and $h = 0.6$, with SSE 3.6. So
# $s_{(1)}^2 = (3.6 - 0.9)/2 = 1.35$, and $t_1 = -0.6/\sqrt{1.35 \times 0.4} = -0.816$. statsmodels
# calls this the *external* kind; the *internal* kind uses the ordinary $s$.

# %%
five = smf.ols("y ~ x", pd.DataFrame({"x": [1, 2, 3, 4, 5], "y": [2, 5, 4, 7, 7]})).fit()
print(five.get_influence().resid_studentized_external.round(3))

# %% [markdown]
# ## Three plots
#
# Three pictures of the studentized residuals each check one thing.
#
# - The **residual plot** checks the shape. Its solid curve, a smooth average of the nearby points,
#   should stay near zero.
# - The **scale plot** checks the spread. It shows the root of each residual's size, and should be
#   level.
# - The **Q-Q plot** checks normality. It sets the sorted residuals against the matching
#   [quantiles](primer_chance.ipynb#Distributions) of a normal distribution, and should follow the
#   diagonal. With 50 rows, the smallest is set against the 1% quantile, the next against the 3%,
#   and so on. Points above the diagonal at the right mean a long upper tail.
#
# Here is one rerun from each of three worlds, and from a fourth in which the truth is a parabola.

# %%
targets = {name: 0.5 * x + worlds[name][3] for name in list(worlds)[:3]}
targets["wrong shape"] = 0.12 * x**2 + normal[3]
checks = {}
for name, y in targets.items():
    fit = smf.ols("y ~ x", pd.DataFrame({"x": x, "y": y})).fit()
    checks[f"Simulated: {name}"] = fit.fittedvalues, fit.get_influence().resid_studentized_external
plots.show(
    diagnostics.three_checks(checks),
    alt="Skew curves the Q-Q plot, unequal spread tilts the scale plot, and a wrong shape makes a U of the residual plot.",
)

# %% [markdown]
# One fault can disturb several plots: unequal spread also bends the Q-Q plot. So mend the shape
# first, then the spread, and look at the tails last.
#
# ## A lineup
#
# Even the healthy first column wobbles. To learn how much wobble is luck, hide the real plot in a
# **lineup** of plots for which the model is true. We make each decoy's target from the fitted
# values and fresh normal errors, whose variance is the fit's $s^2$, `scale`. `assign` returns a
# copy of the frame with that column replaced. Which is real?

# %%
rng = np.random.default_rng(2)
candidates = []
for _ in range(7):
    fake = prestige.fittedvalues + rng.normal(0, np.sqrt(prestige.scale), len(jobs))
    candidates.append(
        smf.ols("prestige ~ income + education", jobs.assign(prestige=fake)).fit().resid
    )
candidates.insert(5, prestige.resid)
plots.show(
    diagnostics.line_up(prestige.fittedvalues, candidates, "%"),
    alt="Eight similar clouds of residuals. Several have a stray point or a hint of a pattern.",
)

# %% [markdown]
# <details><summary>The real plot</summary>
#
# Number 6. If the model were true, you would pick it one time in eight. If it did not stand out,
# any pattern that you saw in it is of a kind that luck also makes.
#
# </details>
#
# ## Added variable plots
#
# A residual plot looks at the whole fit. An **added-variable plot** looks at one weight. Predict
# income from the other features, and keep the residuals: the part of income that education does not
# predict. Do the same to prestige, and plot one against the other. The slope is exactly income's
# weight in the full model.

# %%
extra_income = smf.ols("income ~ education", jobs).fit().resid
extra_prestige = smf.ols("prestige ~ education", jobs).fit().resid
slope = np.polyfit(extra_income, extra_prestige, 1)[0]

ax = plots.axes("Income beyond what education predicts (points)", "Prestige beyond it (points)")
plots.line(plots.points(ax, extra_income, extra_prestige), 0, slope, label=f"slope {slope:.4f}")
diagnostics.name_points(ax, extra_income, extra_prestige, ["minister", "conductor"]).legend(
    loc="upper left"
)
plots.show(
    ax,
    alt="Minister, far left and above the line, and conductor, far right and below it, flatten a rising line.",
)

# %% [markdown]
# Ministers were poorly paid for their schooling, yet admired. Railway conductors were the opposite.
# Both sit far out, and both flatten the line. The lineup hid their leverage, since it plots against
# the prediction, in which schooling and pay offset each other.

# %%
others = jobs.drop(["minister", "conductor"])
print(smf.ols("prestige ~ income + education", others).fit().params.round(4).to_string())

# %% [markdown]
# Without them, income's weight is 0.87 and education's 0.33. "About equally" rested on two rows.

# %% [markdown]
# **Question.** What should you do about the minister and the conductor?
#
# <details><summary>Delete them, since they are outliers.</summary>
#
# No. They are real occupations, correctly recorded. Deleting whatever disagrees makes any model
# look good.
#
# </details>
# <details><summary>Nothing, since two rows in 45 cannot matter much.</summary>
#
# No. They move income's weight from 0.87 to 0.60.
#
# </details>
# <details><summary>Report both fits, and name the two rows.</summary>
#
# Yes. The reader then knows how fragile the answer is.
#
# </details>

# %% [markdown]
# ## Weighted least squares
#
# When some rows are noisier than others, listen to them less. **Weighted least squares** gives row
# $i$ a **row weight** $v_i$, and minimises $\sum_i v_i e_i^2$. The best choice is one over that
# row's error variance.
#
# Two scales read 10 and 20 grams, with variances 1 and 4. Their row weights are 1 and 1/4, and the
# best guess is $(10 + 20/4)/(1 + 1/4) = 12$. In general, multiply each row of $X$ and of $y$ by
# $\sqrt{v_i}$, which multiplies its squared residual by $v_i$, and use ordinary least squares.
#
# In the next world the spread is proportional to $x + 1$. `smf.wls` takes the row weights.
# `np.polyfit` takes their roots, as `w`, and can do all the reruns at once.

# %%
noisy = 1 + 0.5 * x + 0.3 * (x + 1) * normal
first = smf.wls("y ~ x", pd.DataFrame({"x": x, "y": noisy[0]}), weights=1 / (x + 1) ** 2).fit()
slopes = {
    "ordinary": np.polyfit(x, noisy.T, 1)[0],
    "weighted": np.polyfit(x, noisy.T, 1, w=1 / (x + 1))[0],
}
print(f"first rerun: statsmodels {first.params['x']:.3f}, numpy {slopes['weighted'][0]:.3f}")
pd.DataFrame(slopes).agg(["mean", "std"]).round(2)

# %% [markdown]
# Both average 0.5, but the weighted slope's standard deviation, `std`, is smaller. If you cannot
# say how the spread changes, keep the ordinary fit and mend its standard errors, as
# [lesson 18](18_inference.ipynb#Robust-standard-errors) does.
#
# ## The Huber loss
#
# Squaring lets one wild target outvote many good ones. **Huber's loss** is a square for small
# residuals and a straight line for large ones, so that no row's pull grows without limit. It is
# fitted by reweighting. Start from least squares, and repeat until the weights settle:
#
# 1. Measure the spread as $s = \text{median}(|e|)/0.6745$. A median ignores wild rows, and the
#    divisor makes $s$ match the standard deviation of normal errors.
# 2. Give row weight 1 to residuals within the cutoff $1.345s$, and $1.345s/|e_i|$ to the rest. A
#    residual of twice the cutoff gets 1/2.
# 3. Refit by weighted least squares.
#
# The customary 1.345 loses little precision when the errors are normal. `smf.rlm`, for "robust
# linear model", does all this. We add one stray point to a simulated line. The star in
# `*huber.params` hands over the intercept and the slope as two arguments. `ax or ...` makes new
# axes if `ax` is `None`.


# %%
def draw_stray(stray_x: float, stray_y: float, ax: plots.Axes | None = None) -> plots.Axes:
    y = 1 + 0.5 * x + 0.5 * normal[0]
    rows = pd.DataFrame({"x": np.append(x[::3], stray_x), "y": np.append(y[::3], stray_y)})
    ordinary, huber = smf.ols("y ~ x", rows).fit(), smf.rlm("y ~ x", rows).fit()
    ax = plots.points(ax or plots.axes("x (simulated)", "y"), rows["x"], rows["y"])
    plots.line(ax, *ordinary.params, linestyle="--", zorder=3, label="least squares")
    plots.line(ax, *huber.params, color=plots.BLACK, label="Huber")
    ax.set_title(f"Slopes: least squares {ordinary.params['x']:.2f}, Huber {huber.params['x']:.2f}")
    return ax


# %%
left, right = plots.panels(["", ""], "x (simulated)", "y", share=False)
plots.legend_below(draw_stray(9, -15, left))
plots.show(
    draw_stray(40, -15, right),
    alt="Huber's line ignores a stray below the data, but follows one that is also far to the side.",
)

# %% [markdown]
# **Predict, then move the sliders.** The true slope is 0.5. As the stray sinks, does Huber's line
# keep tilting? What if it moves right?

# %%
explore.sliders(
    draw_stray,
    alt="Simulated points and your stray, with the least squares line and Huber's.",
    stray_x=explore.between(0, 40, start=9),
    stray_y=explore.between(-40, 20, 5, start=0),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# Once the stray is past the cutoff, Huber's line hardly moves, while least squares tilts without
# limit. Far to the right, the stray drags both lines. Huber's loss guards against wild targets, but
# not against high leverage.
#
# </details>

# %% [markdown]
# Here are 21 days at a chemical plant, with the ammonia that it lost. The fit's `weights` are its
# final row weights, and `params` the coefficients.

# %%
plant = smf.rlm("loss ~ air_flow + water_temperature + acid", data.load("stackloss")).fit()
print(plant.params.round(4).to_dict())
print("row weights below 1:", plant.weights[plant.weights < 1].round(2).to_dict())

# %% [markdown]
# Three days are turned down, row 20 most of all. Those are the days to ask the plant about.
#
# ## Quantile regression
#
# Sometimes the spread is the finding. **Quantile regression** fits a line with a chosen share $q$
# of the targets below it. It minimises the **quantile loss**, which charges $q$ for each unit that
# a prediction is too low and $1 - q$ for each unit too high. At $q = 0.9$, being too low costs nine
# times as much, so the line rises until only a tenth of the points are above it. `smf.quantreg`
# fits it. Here are 235 Belgian households in 1857.

# %%
households = data.load("engel")
ax = plots.axes("Income (francs a year)", "Spent on food (francs a year)")
plots.points(ax, households["income"], households["food"])
for q, style in [(0.9, "--"), (0.5, "-"), (0.1, ":")]:
    weights = smf.quantreg("food ~ income", households).fit(q=q).params
    plots.line(
        ax, *weights, color=plots.BLACK, ls=style, label=f"q = {q}: slope {weights['income']:.2f}"
    )
plots.show(ax, alt="Three lines fan out: food spending varies more among richer households.")

# %% [markdown]
# A franc more of income goes with 0.40 more on food at the frugal end, and 0.69 at the lavish end.
# One line through the mean would hide that.

# %% [markdown]
# **Question.** Which households does the line for $q = 0.9$ use?
#
# <details><summary>All of them.</summary>
#
# Yes. Every row pulls on it, upwards or downwards, and it settles where the pulls balance.
#
# </details>
# <details><summary>The richest tenth.</summary>
#
# No. The quantile is of food spending at each income, not of income.
#
# </details>
# <details><summary>The tenth who spend most on food.</summary>
#
# No. Those are mostly rich, and the line must also describe the poor.
#
# </details>

# %% [markdown]
# ## Where it goes wrong
#
# **Checking the target for normality.** The assumption is about the errors, not $y$ or $x$.
# Prestige has two humps, but that is no fault: so has education, and the fit accounts for them.

# %%
left, right = plots.panels(["The target", "The residuals"], ylabel="Occupations", share=False)
left.hist(jobs["prestige"], bins=8, edgecolor="white")
right.hist(prestige.resid, bins=8, edgecolor="white")
left.set(xlabel="Prestige (%)")
right.set(xlabel="Residual (points)")
plots.show(left, alt="Prestige piles up at both ends, while its residuals form one hump.")

# %% [markdown]
# **Testing instead of looking.** `stats.shapiro` gives a p-value for the null hypothesis of
# normality. Try it on 10 badly skewed errors, and on 5,000 from `standard_t`, a t distribution that
# with 15 degrees of freedom is almost normal.

# %%
rng = np.random.default_rng(0)
samples = {
    "10 skewed": rng.exponential(size=(300, 10)),
    "5,000 almost normal": rng.standard_t(15, (300, 5000)),
}
for name, rows in samples.items():
    print(f"{name}: alarm in {np.mean([stats.shapiro(row).pvalue <= 0.05 for row in rows]):.0%}")

# %% [markdown]
# It often misses strong skew in a small sample, and objects to a trifle in a large one. A plot
# shows the size of the fault.

# %% [markdown]
# **Question.** With 100,000 rows, a test of normality gives p = 0.0001. What follows?
#
# <details><summary>The slopes are biased.</summary>
#
# No. Least squares needs no normality to be right on average.
#
# </details>
# <details><summary>We should fit the target's logarithm.</summary>
#
# No. That changes what the weights mean, to cure something that may be harmless.
#
# </details>
# <details><summary>Little, until you see a plot.</summary>
#
# Yes. So many rows expose the slightest departure, and also make it matter least.
#
# </details>

# %% [markdown]
# ## Summary
#
# - First ask whether the errors are unrelated to the features, and independent. Then check shape,
#   spread and tails.
# - A lineup shows what luck looks like. An added-variable plot shows which rows carry a weight.
# - Row weights suit a known spread, Huber's loss suits wild targets, and quantile regression
#   describes the spread.
#
# **Next:** build these tools in
# [assignment 17](../exercises/17_checking_a_model/assignment_17.ipynb), then go on to
# [18. Inference](18_inference.ipynb).
#
# ## Read further
#
# - Gelman, Hill and Vehtari, *Regression and Other Stories* (2020), chapter 11: the assumptions,
#   and checking them by simulation.
# - Buja and others, "Statistical inference for exploratory data analysis and model diagnostics"
#   (2009): the lineup as a test.
