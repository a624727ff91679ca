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

from regression_course import data, explore, plots, your_turn
from regression_course.plots import diagnostics

# %% tags=["figure-occupations"]
jobs = data.load("duncan").set_index("occupation")

left, right = plots.panels(["", ""], ylabel="Prestige (% who rate it highly)")
plots.points(left, jobs["income"], jobs["prestige"]).set(xlabel="Income (% with a high one)")
plots.points(right, jobs["education"], jobs["prestige"]).set(
    xlabel="Education (% with high school)"
)
plots.show(left, alt="Prestige rises with income, and about as steeply with education.")

# %% [markdown]
# So far we have mostly judged a model by its predictions, and a test set could check those. Part
# two asks what a model's numbers *mean*, and how sure we can be of them. No test set can tell us
# that. The answers rest on assumptions, so we begin by learning to check the assumptions.
#
# **You will learn to**
#
# - say which assumptions matter most, and see when they fail;
# - find the rows on which a conclusion rests;
# - use three remedies: weighted least squares, Huber's loss and quantile regression.
#
# It builds on [4. Multiple regression](04_multiple_regression.ipynb) and
# [14. Uncertainty](14_uncertainty.ipynb).
#
# Part two is statistics, and books on statistics have their own words for things that you know.
#
# | Part one said | Statisticians say |
# |:---|:---|
# | weight | **coefficient**, or *parameter* |
# | target | **response**, *outcome* or *dependent variable* |
# | feature | **covariate**, *predictor* or *explanatory variable* |
# | prediction for a training row | **fitted value** |
#
# From now on the lessons say *coefficient* and *response*, so that you get used to them. We shall
# also need "weight" for something else. A coefficient's symbol is still $w$, and the assignments
# still speak of weights and targets.

# %% [markdown]
# ## Formulas
#
# `smf.ols` builds the design matrix from a **formula**: the response, `~` (read "depends on"), then
# the features, joined by `+`. The names are columns of the frame that follows, and
# the intercept is added for you. The result is the same kind of fit as lesson 4's `sm.OLS` gave.

# %%
prestige = smf.ols("prestige ~ income + education", jobs).fit()
print(prestige.params.round(4).to_string())

# %% [markdown]
# Income and education seem to count about equally. Should we believe it?

# %% [markdown]
# ## What each assumption buys
#
# A row's **error** is the difference between its response and the true line. We never see it. Its
# residual, the difference from the *fitted* line, is our estimate of it. Lesson 4's standard errors
# and p-values make four assumptions about the errors.
#
# 1. They average zero, whatever the values of the features. This fails if the model has the wrong
#    shape, or leaves out a cause that moves together with a feature.
# 2. They are [independent](primer_chance.ipynb#Independence): one row's error says nothing about
#    another's.
# 3. They have the same spread in every row. This is called *constant variance*, or
#    *homoscedasticity*.
# 4. They follow a normal distribution.
#
# No real table meets all four exactly. So the useful question is how much harm each failure does,
# and a simulation can answer it.

# %% [markdown]
# Build a world where all four hold, $y = 1 + 0.5x + \varepsilon$, and four more that each break
# one. We will rerun each world 5,000 times, so each array below holds 5,000 rows of 50 errors. In
# the world with shared errors, each run of ten neighbouring rows has a part of its error in common,
# as ten pupils in one class might.

# %%
rng = np.random.default_rng(0)
x, normal = np.linspace(0, 10, 50), rng.normal(size=(5000, 50))
worlds = {
    "all four hold": normal,
    "skewed errors": rng.exponential(size=(5000, 50)) - 1,  # a long tail to the right
    "unequal spread": normal * (x / 6) ** 2,
    "shared errors": normal + rng.normal(size=(5000, 5)).repeat(10, axis=1),
    "errors rise with x": normal + 0.2 * (x - 5),
}

# %% [markdown]
# We ask two things of each world. Is the fitted slope right on average, or **unbiased**? And does
# the interval "slope ± 2 standard errors" contain the true 0.5 in about 95% of reruns? The share of
# reruns in which it does is the interval's **coverage**. (Lesson 14 used that word for the share of
# new rows that fall inside their intervals. Here the thing to be covered is a true coefficient.)
#
# `np.polyfit` fits a line to every column of a table at once, and gives the slopes first. With
# `cov=True` it also returns their variances. Entry `[0, 0]` is the slope's, and its root is the
# standard error.

# %%
for name, errors in worlds.items():
    fitted, variances = np.polyfit(x, (1 + 0.5 * x + errors).T, 1, cov=True)
    covered = np.abs(fitted[0] - 0.5) <= 2 * np.sqrt(variances[0, 0])
    print(f"{name:19} average slope {fitted[0].mean():.2f}, covered {covered.mean():.0%}")

# %% [markdown]
# Read the results from the top.
#
# **Skewed errors** do almost nothing. A slope is a sum of multiples of many errors, and
# [such sums are nearly normal](primer_chance.ipynb#The-bell-curve) whatever the errors look like.
#
# **Unequal spread** and **shared errors** leave the slope unbiased, but spoil its interval. Here
# both make it too narrow. In other worlds they make it too wide, as lessons
# [18](18_inference.ipynb#Robust-standard-errors) and
# [23](23_groups_and_time.ipynb#Within-and-between-groups) will show. Either way, the reported
# standard error is not the true one.
#
# **Errors that rise with $x$** spoil the slope itself, and no standard error can mend that. This
# failure can also be invisible. The fit takes the rise into its slope, and may leave perfect
# residuals. It happens when a cause that we left out moves with $x$, which is the subject of
# [lesson 20](20_cause_and_effect.ipynb).
#
# So the assumptions are listed above in their usual order of importance. Plots can catch a wrong
# shape, unequal spread and skew. For the rest, you must know how the data arose.

# %% [markdown] tags=["question-least-harm"]
# **Question.** Which of these does the least harm to the interval for a slope?
#
# <details><summary>Ten rows from each of 20 people.</summary>
#
# No. One person's rows share part of their error, and that can make the interval far too narrow.
#
# </details>
# <details><summary>Skewed errors in 200 separate rows.</summary>
#
# Yes. The slope averages the skew away. An interval for one new row would suffer, since it rests on
# a single error.
#
# </details>
# <details><summary>A missing cause that the residuals do not show.</summary>
#
# No. If it moves with the feature, it shifts the slope and need leave no trace.
#
# </details>

# %% [markdown]
# ## Studentized residuals

# %% [markdown]
# Our checks will use residuals in place of the errors. But raw residuals have two faults, and we
# mend those first.
#
# The first is that they do not all have the same spread, even when the errors do. A row with high
# [leverage](14_uncertainty.ipynb#Leverage) $h_i$ pulls the line towards itself, and so shrinks its
# own residual $e_i$. If the errors have standard deviation $\sigma$, that residual has standard
# deviation $\sigma\sqrt{1 - h_i}$. Dividing by this puts all rows on one scale.
#
# The second is that we must estimate $\sigma$, and one wild row can inflate the estimate enough to
# make itself look ordinary. So for row $i$ we use $s_{(i)}$, the estimate from a fit *without* that
# row. The result is the **studentized residual**:
#
# $$t_i = \frac{e_i}{s_{(i)}\sqrt{1 - h_i}} .$$
#
# No refitting is needed. Leaving out row $i$ lowers the SSE by exactly $e_i^2/(1 - h_i)$, and
# lowers the degrees of freedom by one, from $n - p - 1$. So
#
# $$s_{(i)}^2 = \frac{\text{SSE} - e_i^2/(1 - h_i)}{n - p - 2} .$$
#
# Take the first of lesson 14's five points, which has $e = -0.6$ and $h = 0.6$. The SSE is 3.6.
# Without this point it would be $3.6 - 0.36/0.4 = 2.7$, with $5 - 1 - 2 = 2$ degrees of freedom, so
# $s_{(1)}^2 = 1.35$. Then $t_1 = -0.6/\sqrt{1.35 \times 0.4} = -0.816$.
#
# statsmodels calls this the *external* kind. Its *internal* kind uses the ordinary $s$.

# %%
five = smf.ols("y ~ x", pd.DataFrame({"x": [1, 2, 3, 4, 5], "y": [2, 5, 4, 7, 7]})).fit()
print(five.get_influence().resid_studentized_external.round(3))

# %% [markdown]
# With normal errors and plenty of rows, about 1 studentized residual in 20 lies beyond ±2, and very
# few lie beyond ±3.

# %% [markdown]
# **Your turn.** A row has a residual of 3 and a leverage of 0.75. Without it, the errors' standard
# deviation is estimated as 2. What is its studentized residual?

# %% tags=["turn-studentized"]
far_row = ...

your_turn.check("17-studentized", far_row)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# far_row = 3 / (2 * np.sqrt(1 - 0.75))
# ```
#
# It is 3. The raw residual was only 1.5 standard deviations, because this row had pulled the line
# most of the way towards itself.
#
# </details>

# %% [markdown]
# ## Three plots
#
# Three pictures of the studentized residuals each check one thing. Together they are called
# **diagnostic plots**.
#
# - The **residual plot** checks the shape. Its solid curve, a smooth average of the nearby points,
#   should stay near zero.
# - The **scale plot**, or *scale-location plot*, checks the spread. It drops each residual's sign,
#   and shows the square root of what is left, so that a few large ones do not fill the picture. Its
#   curve should be level.
# - The **Q-Q plot**, short for *quantile-quantile*, checks normality. It sets the sorted residuals
#   against the values that a normal distribution would give, and should follow the diagonal.
#
# The last needs an example. Five sorted residuals each stand for a fifth of the distribution, so we
# match them with the middles of those fifths: the 10%, 30%, 50%, 70% and 90%
# [quantiles](primer_chance.ipynb#Distributions). For a normal distribution these are −1.28, −0.52,
# 0, 0.52 and 1.28. If our largest residual is 3, its point is at (1.28, 3), far above the diagonal.
# So points above the diagonal at the right mean a long upper tail.
#
# Here is one rerun from each of three worlds, and from a fourth in which the truth is a parabola.

# %% tags=["figure-three-plots"]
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
# Each column is one world. Skewed errors curve the Q-Q plot, and leave the other two nearly alone.
# Unequal spread opens the residual plot into a funnel, and tilts the scale plot. The wrong shape
# makes a U of the residual plot.
#
# One fault can disturb several plots: unequal spread also bends the Q-Q plot. So mend the shape
# first, then the spread, and look at the tails last.
#
# ## A lineup
#
# Even the healthy first column is not perfectly level. How can we tell a real pattern from one that
# chance has made? Police ask a witness to pick the suspect from a row of innocent people. In the
# same way, a **lineup** hides the real residual plot among plots for which the model is known to be
# true.
#
# To make one innocent plot, take the fitted values and add fresh normal errors, with the fit's own
# variance $s^2$, which statsmodels calls `scale`. That gives a simulated prestige for each
# occupation. Fit the model to it, and keep the residuals. We make seven of these. Before you open
# the answer, decide which of the eight plots is real.

# %% tags=["figure-lineup"]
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
# any pattern that you saw in it is of a kind that chance also makes.
#
# </details>
#
# ## Added variable plots
#
# A residual plot looks at the whole fit. But our conclusion was about two coefficients, and we
# would like a picture of each. A plain plot of prestige against income will not do, because it does
# not hold education fixed. An **added-variable plot**, or *partial regression plot*, does. It takes
# three steps.
#
# 1. Predict income from education, and keep the residuals. A positive one marks an occupation that
#    is paid more than is usual for its schooling. 2. Predict prestige from education, and keep the
#    residuals. A positive one marks an occupation that is admired more than is usual for its
#    schooling. 3. Plot the second against the first.
#
# Education has now been taken out of both. The slope of this plot is exactly income's coefficient
# in the full model, so we can see which rows make that coefficient what it is.

# %% tags=["figure-added-variable"]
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
# Without them, income's coefficient is 0.87 and education's 0.33. "About equally" rested on two
# rows.

# %% [markdown] tags=["question-two-rows"]
# **Question.** What should you do about the minister and the conductor?
#
# <details><summary>Delete them, and report the fit to the other 43.</summary>
#
# No. They are real occupations, correctly recorded. Deleting whatever disagrees makes any model
# look good.
#
# </details>
# <details><summary>Keep them, and report the fit to all 45.</summary>
#
# No. That hides how fragile the result is. These two move income's coefficient from 0.87 to 0.60.
#
# </details>
# <details><summary>Name them, and report the fit both ways.</summary>
#
# Yes. The reader then knows how fragile the answer is.
#
# </details>

# %% [markdown]
# ## Weighted least squares

# %% [markdown]
# We now turn from finding faults to three remedies. The first is for unequal spread.
#
# Two instruments measure the mass of the same stone. One reads 10 grams, and its errors have
# variance 1. The other reads 20, with variance 4. The plain mean, 15, trusts both equally, although
# the first is much the better. It is more precise to count each reading in proportion to one over
# its variance, here 1 and 1/4:
#
# $$\frac{1 \times 10 + \tfrac14 \times 20}{1 + \tfrac14} = 12 .$$
#
# **Weighted least squares** does the same for a regression. It gives row $i$ a **row weight**
# $v_i$, and minimises $\sum_i v_i e_i^2$. The best row weight is one over that row's error
# variance. Only the proportions matter, so it is enough to know that one row has four times the
# variance of another.
#
# No new method is needed. Multiply a row of $X$, and its $y$, by $\sqrt{v_i}$. That multiplies its
# residual by $\sqrt{v_i}$, and so its squared residual by $v_i$. Do so for every row, and use
# ordinary least squares.
#
# In the next world the errors' standard deviation is proportional to $x + 1$, so the row weights
# are $1/(x + 1)^2$. `smf.wls` takes the row weights. `np.polyfit` takes their roots, as `w`, and
# can do all the reruns at once.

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
# Both methods are unbiased, since both average 0.5. But the weighted slope varies less from one
# rerun to the next, as its standard deviation, `std`, shows. Statisticians say that it is more
# *efficient*. If you cannot say how the spread changes, keep the ordinary fit and mend its standard
# errors, as [lesson 18](18_inference.ipynb#Robust-standard-errors) does.

# %% [markdown]
# **Your turn.** Two thermometers read 20 and 30 degrees. Their errors have *standard deviations* of
# 1 and 3. What is the best weighted mean of the readings?

# %% tags=["turn-row-weights"]
best_reading = ...

your_turn.check("17-row-weights", best_reading)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# best_reading = (20 / 1**2 + 30 / 3**2) / (1 / 1**2 + 1 / 3**2)
# ```
#
# The variances are 1 and 9, so the first reading counts nine times as much, and the result is 21.
#
# </details>

# %% [markdown]
# ## The Huber loss
#
# The second remedy is for a few wild responses. Under least squares, a residual of 10 costs as much
# as a hundred residuals of 1, so the line will move a long way to please one row. **Huber's loss**
# is a square for small residuals, and beyond a cutoff it grows only in a straight line. A row past
# the cutoff pulls on the fit with a fixed strength, however far out it is. This is one kind of
# **robust regression**.
#
# We can fit it with the tool that we have just made, by giving wild rows small row weights. But we
# need a fit to see which rows are wild. So start from least squares, and repeat these steps until
# the coefficients settle.
#
# 1. Measure the spread as $s = \text{median}(|e|)/0.6745$. A median ignores wild rows. Half of a
#    normal distribution lies within 0.6745 standard deviations of its mean, so the division turns
#    the median into an estimate of the standard deviation.
# 2. Set the cutoff at $1.345s$. Give a row weight of 1 to the residuals within it. Give each of the
#    others the cutoff divided by its own size, so that a residual of twice the cutoff gets 1/2.
# 3. Refit by weighted least squares.
#
# Say that the residuals are −1, 0.5, 1, −2 and 12. Their sizes have a median of 1, so $s = 1.48$
# and the cutoff is 1.99. The first three rows get a row weight of 1, the fourth very nearly 1, and
# the last only $1.99/12 = 0.17$.
#
# The number 1.345 is a custom, chosen so that little precision is lost when the errors are normal
# after all. `smf.rlm`, for "robust linear model", does all the steps. To see it work, we add one
# stray point to a simulated line.

# %% [markdown]
# <details><summary>Python: the star, and "or"</summary>
#
# The star in `*huber.params` hands over the intercept and the slope as two separate arguments.
# `ax or plots.axes(...)` uses `ax` if it was given, and makes new axes if it is `None`.
#
# </details>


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


# %% tags=["figure-huber"]
left, right = plots.panels(["", ""], "x (simulated)", "y", share=False)
plots.legend_below(draw_stray(9, -15, left))
plots.show(
    draw_stray(40, -15, right),
    alt="Huber's line ignores a stray below the data, but follows one that is also far to the side.",
)

# %% [markdown]
# **Predict, then move the sliders.** The true slope is 0.5. As the stray sinks, does Huber's line
# keep tilting? What if it moves right?

# %% tags=["slider-stray"]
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
# limit. Far to the right, the stray drags both lines. Huber's loss guards against wild responses,
# but not against high leverage.
#
# </details>

# %% [markdown]
# The row weights are useful in themselves, since they point to the rows that do not fit. Here are
# 21 days at a chemical plant, with the ammonia that it lost. The fit keeps its final row weights in
# `weights`.

# %%
plant = smf.rlm("loss ~ air_flow + water_temperature + acid", data.load("stackloss")).fit()
print(plant.params.round(4).to_dict())
print("row weights below 1:", plant.weights[plant.weights < 1].round(2).to_dict())

# %% [markdown]
# Three days get a row weight below 1, and row 20 gets the least. Those are the days to ask the
# plant about.
#
# Huber's fit answers a slightly different question from least squares. If the errors are skewed, as
# with prices, it discounts the long tail, and so no longer estimates the mean. Use it when the far
# rows are faults, and not when they are part of what you want to measure.
#
# ## Quantile regression
#
# *Optional. No later lesson depends on this section, but exercise 7 of the assignment uses it.*
#
# Sometimes unequal spread is itself the finding. Least squares draws one line, through the mean
# response at each $x$. **Quantile regression** draws a line with a chosen share $q$ of the
# responses below it. With $q = 0.5$ it follows the median, and with $q = 0.9$ it runs near the top
# of the cloud.
#
# It does so by minimising the **quantile loss**, which charges $q$ for each unit that a prediction
# is too low, and $1 - q$ for each unit too high. Take $q = 0.9$, and raise the line by one unit.
# That saves 0.9 for each point above the line, and costs 0.1 for each point below. It is worth
# going on until there are nine points below for each one above, and there the line stops.
#
# `smf.quantreg` fits it. Here are 235 Belgian households in 1857.

# %% tags=["figure-quantile-lines"]
households = data.load("engel")
ax = plots.axes("Income (francs a year)", "Spent on food (francs a year)")
plots.points(ax, households["income"], households["food"])
for q, style in [(0.9, "--"), (0.5, "-"), (0.1, ":")]:
    line = smf.quantreg("food ~ income", households).fit(q=q).params
    plots.line(ax, *line, color=plots.BLACK, ls=style, label=f"q = {q}: slope {line['income']:.2f}")
plots.show(ax, alt="Three lines fan out: food spending varies more among richer households.")

# %% [markdown]
# A franc more of income goes with 0.40 more on food among households that spend little for their
# income, and 0.69 among those that spend a lot. One line through the mean would hide that.

# %% [markdown] tags=["question-which-households"]
# **Question.** Which households does the line for $q = 0.9$ use?
#
# <details><summary>All of the households, rich and poor.</summary>
#
# Yes. Every row pulls on it, upwards or downwards, and it settles where the pulls balance.
#
# </details>
# <details><summary>The tenth with the highest incomes.</summary>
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
# **Checking the response for normality.** The assumption is about the errors, not $y$ or $x$.
# Prestige has two humps, but that is no fault: so has education, and the fit accounts for them.

# %% tags=["figure-target-or-residuals"]
left, right = plots.panels(["The response", "The residuals"], ylabel="Occupations", share=False)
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
# The test often misses strong skew in a small sample, and objects to a harmless departure in a
# large one. A plot shows the size of the fault.

# %% [markdown] tags=["question-normality-test"]
# **Question.** With 100,000 rows, a test of normality gives p = 0.0001. What follows?
#
# <details><summary>The slopes are likely to be biased.</summary>
#
# No. Least squares needs no normality to be right on average.
#
# </details>
# <details><summary>The intervals for the slopes are too narrow.</summary>
#
# No. With so many rows, a slope is close to normal even when the errors are not.
#
# </details>
# <details><summary>The errors are not exactly normal.</summary>
#
# Yes, and no more than that. So many rows expose the slightest departure, and also make it matter
# least. Look at a plot to see its size.
#
# </details>

# %% [markdown]
# ## Summary
#
# - First ask whether the errors are unrelated to the features, and independent. Then check shape,
#   spread and tails.
# - A lineup shows what chance looks like. An added-variable plot shows which rows carry a
#   coefficient.
# - Row weights suit a known spread, Huber's loss suits wild responses, and quantile regression
#   describes the spread.
#
# **Next:** build these tools in
# [assignment 17](../exercises/17_checking_a_model/assignment_17.ipynb), then go on to
# [18. Inference](18_inference.ipynb).
#
# In a few days, see what you remember with the mixed questions in [practice](practice.ipynb).
#
# ## Read further
#
# - Gelman, Hill and Vehtari, *Regression and Other Stories* (2020), chapter 11: the assumptions,
#   and checking them by simulation.
# - Buja and others, "Statistical inference for exploratory data analysis and model diagnostics"
#   (2009): the lineup as a test.
