# %% [markdown]
# # 14. Uncertainty
#
# You measure a fish, and a model says that it weighs 300 grams. Give or take what? Five grams and
# two hundred are very different answers. Here are the training fish of lesson 5, without the one
# recorded at 0 g. As there, we say *mass* for what a fish weighs.

# %%
import numpy as np
import pandas as pd
import statsmodels.api as sm
from sklearn.model_selection import train_test_split

from regression_course import data, explore, plots
from regression_course.plots import uncertainty

# %%
fish = data.load("fish").fillna({"Weight": 340})
train, test = train_test_split(fish, test_size=0.2, random_state=10)
train = train[train["Weight"] > 0]

ax = plots.axes("Length (cm)", "Mass (g)", f"{len(train)} training fish")
plots.points(ax, train["Length1"], train["Weight"])
plots.show(ax, alt="Mass curves upwards with length, and varies far more among long fish.")

# %% [markdown]
# Short fish of one length differ by a few grams, and long ones by hundreds. No single RMSE
# describes both.
#
# **In about 45 minutes you will learn to**
#
# - read a residual plot, and find the points that steer a fit;
# - put an interval round a weight, an average or a single prediction;
# - build intervals for any model, and measure whether they keep their promise.
#
# It builds on the standard errors of [4. Multiple regression](04_multiple_regression.ipynb) and
# the bootstrap of [11. Random forests](11_random_forests.ipynb). The [glossary](glossary.ipynb)
# lists every term and symbol.
#
# ## Residual plots
#
# A **residual plot** shows each residual against its prediction. We hope for a level band with no
# pattern. Try three models. The first adds up length, height and width. The second multiplies
# them, as for the volume of a box. The third lets each have its own exponent:
#
# $$\text{mass} = c \times \text{length}^{w_1} \times \text{height}^{w_2} \times \text{width}^{w_3}.$$
#
# The **logarithm**, `np.log`, turns products into sums and exponents into multipliers. So this
# **log model** is linear in the logs, with intercept $\log c$. `np.exp` undoes the logarithm.

# %%
SIZES = ["Length1", "Height", "Width"]
design, log_mass = sm.add_constant(np.log(train[SIZES])), np.log(train["Weight"])

added = sm.OLS(train["Weight"], sm.add_constant(train[SIZES])).fit()
boxed = sm.OLS(train["Weight"], sm.add_constant(train[SIZES].prod(axis=1))).fit()
logged = sm.OLS(log_mass, design).fit()

# %%
panels = plots.panels(["Sizes added: a bend", "Box: a funnel", "Logs: a level band"], share=False)
for ax, fit, unit in zip(panels, [added, boxed, logged], ["g", "g", "log g"], strict=True):
    uncertainty.residual_plot(ax, fit.fittedvalues, fit.resid, unit)
plots.show(panels, alt="Three residual plots: a U shape, a widening funnel, and a level band.")

# %% [markdown]
# A bend means that the model has the wrong shape. A funnel means **unequal variance**, or
# *heteroscedasticity*: the predictions may be right on average, but the usual standard errors
# assume one spread for all. Fish vary by a percentage of their mass, and logs turn equal
# percentages into equal distances.

# %%
exponents = logged.params[SIZES]
print("exponents", exponents.round(3).to_dict(), f"sum {exponents.sum():.3f}")
print(f"spread of the residuals: {logged.resid.std():.2f}")

# %% [markdown]
# A miss of 0.10 in logs is about 10%. And the exponents add up to 3.004, so doubling every
# measurement multiplies the mass by about $2^3 = 8$, just as geometry says it should.
#
# ## Leverage
#
# Could a few odd fish be behind that result? Add one stray point to twelve simulated ones, and
# watch the line.

# %%
x = np.linspace(1, 7, 12)
y = 2 + 0.5 * x + np.random.default_rng(1).normal(0, 0.6, 12)
without = sm.OLS(y, sm.add_constant(x)).fit()


def draw_stray(stray_x: float, stray_y: float, ax: plots.Axes | None = None) -> plots.Axes:
    fit = sm.OLS(np.append(y, stray_y), sm.add_constant(np.append(x, stray_x))).fit()
    influence = fit.get_influence()
    h, cook = influence.hat_matrix_diag[-1], influence.cooks_distance[0][-1]
    ax = plots.points(ax or plots.axes("x (simulated)", "y"), x, y)
    ax.plot(stray_x, stray_y, "D", color=plots.BLACK, zorder=3)
    ax.axline(
        (0, without.params[0]), slope=without.params[1], c=plots.SKY, label="without the stray"
    )
    ax.axline((0, fit.params[0]), slope=fit.params[1], c=plots.RED, label="with the stray")
    ax.set(xlim=(0, 15), ylim=(0, 13), title=f"Leverage {h:.2f}\nCook's distance {cook:.2f}")
    return ax


# %%
panels = plots.panels(["", "", ""], "x (simulated)", "y")
for ax, stray in zip(panels, [(4, 9), (14, 9.3), (14, 3.5)], strict=True):
    draw_stray(*stray, ax).set_xticks([0, 5, 10, 15])
plots.legend_below(ax)
plots.show(panels, alt="Only the stray that is both far to the side and off the line tilts it.")

# %% [markdown]
# The line is a see-saw, and a point far from the middle has a long lever. To measure the lever,
# write the predictions as $\hat y = Xw = X(X^\top X)^{-1}X^\top y$. The matrix in front of $y$ is
# the **hat matrix**, and its diagonal holds each point's **leverage**:
#
# $$h_i = x_i^\top (X^\top X)^{-1} x_i ,$$
#
# where $x_i$ is row $i$ of the design matrix, stood up as a column. Raise $y_i$ by 1 and its own
# prediction rises by $h_i$. Leverages lie between 0 and 1, add up to the number of weights,
# $p + 1$, and do not depend on the targets at all.
#
# With one feature the formula becomes $1/n + (x_i - \bar x)^2 / \sum_j (x_j - \bar x)^2$. For
# lesson 1's five points, $x = 1, \dots, 5$, the first has leverage $1/5 + 4/10 = 0.6$.
#
# ## Influence
#
# A lever moves nothing until someone pushes. A point has **influence** if leaving it out changes
# the fit. **Cook's distance** adds up the squared changes in all $n$ predictions, and divides by
# $(p + 1)s^2$. Here $s^2 = \text{SSE}/(n - p - 1)$ estimates the variance of the errors. No
# refitting is needed, because the result equals
#
# $$D_i = \frac{e_i^2}{(p + 1)\,s^2} \cdot \frac{h_i}{(1 - h_i)^2} .$$
#
# The first of the five points has residual −0.6, and $s^2 = 3.6/3 = 1.2$. So its distance is
# $0.36/2.4 \times 0.6/0.16 = 0.5625$. statsmodels agrees:

# %%
five = sm.OLS([2, 5, 4, 7, 7], sm.add_constant([1, 2, 3, 4, 5])).fit()
print("leverage       ", five.get_influence().hat_matrix_diag.round(4))
print("Cook's distance", five.get_influence().cooks_distance[0].round(4))

# %% [markdown]
# **Predict, then move the sliders.** Where can the stray sit with high leverage and a Cook's
# distance near zero? Does moving it up and down change its leverage?

# %%
explore.sliders(
    draw_stray,
    alt="Twelve simulated points and your stray, with the line fitted with and without it.",
    stray_x=explore.between(0.5, 14.5, 0.5, start=14),
    stray_y=explore.between(0.5, 12.5, 0.5, start=3.5),
)

# %% [markdown]
# A distance near 1 is large by the usual rule of thumb, but look at any point that stands out
# from the rest. Now the fish:

# %%
influence = logged.get_influence().summary_frame()
print(influence["cooks_d"].nlargest(3).round(2).to_dict())

ax = plots.axes("Leverage", "Residual (log g)", "Larger circles have larger Cook's distances")
names = {142: "pike 142\nand 143", 13: "bream 13"}
uncertainty.bubbles(ax, influence["hat_diag"], logged.resid, influence["cooks_d"], names)
plots.show(ax, alt="Two pike have high leverage, and one bream has by far the largest residual.")

# %% [markdown]
# No fish comes near 1. The two pike are real, and they stay: influence is a reason to check a
# row, not to delete it. Bream 13 is our own doing. Its mass was missing, we filled in 340 g, and
# the residual says that we guessed too low.
#
# ## Bootstrap intervals
#
# Another catch of fish would not give 3.004. We cannot go back to the lake, but the bootstrap can
# imitate it: draw $n$ whole rows with replacement, refit, and repeat $B$ times. Cut $\alpha/2$ of
# the results off each end, and what remains is the **percentile interval**. With a **miss rate**
# of $\alpha = 0.05$, its ends are the 0.025 and 0.975 **quantiles**: the values with those shares
# of the results below them.

# %%
rng = np.random.default_rng(0)
sums = []
for _ in range(1000):
    catch = log_mass.sample(frac=1, replace=True, random_state=rng)  # frac=1 draws n rows
    sums.append(sm.OLS(catch, design.loc[catch.index]).fit().params[SIZES].sum())
low, high = np.quantile(sums, [0.025, 0.975])

# %%
ax = plots.axes("Sum of the three exponents", "Number of resamples", size=(6.4, 3.2))
uncertainty.interval(ax, sums, low, high, f"middle 95%: {low:.2f} to {high:.2f}")
ax.axvline(3, color=plots.BLACK, linestyle="--", label="geometry: 3")
ax.set_ylim(0, 115)
plots.show(ax, alt="The resampled sums form a bell, with 3 near the middle of the interval.")

# %% [markdown]
# So the sum is 3 give or take about 0.05, and coming within 0.004 was luck. This is a 95%
# **confidence interval**: the recipe traps the true value in about 95% of catches. It needs
# independent rows, and enough of them, but neither equal variance nor bell-shaped errors.
#
# ## Confidence against prediction
#
# "What do 30 cm perch weigh on average?" and "What does this 30 cm perch weigh?" have the same best
# guess in a linear model, but different intervals. The first is uncertain only because the line
# is. The second, the **prediction interval**, must also allow for the one fish's own error:
#
# $$\text{confidence: } \hat y \pm t\,s\sqrt{h}, \qquad
# \text{prediction: } \hat y \pm t\,s\sqrt{1 + h} .$$
#
# Here $h$ is the leverage formula with the new row in place of $x_i$, and the training $X$
# unchanged. The multiplier $t$ is the $1 - \alpha/2$ quantile of the t distribution with
# $n - p - 1$ degrees of freedom. For the five points, `scipy.stats.t.ppf(0.975, 3)` gives 3.182.
# At $x = 3$, where $h = 0.2$, the intervals are $5 \pm 1.56$ and $5 \pm 3.82$.
#
# Fit the perch by length alone, in logs, and take `np.exp` of the ends to return to grams.

# %%
perch = train[train["Species"] == "Perch"]
by_length = sm.OLS(np.log(perch["Weight"]), sm.add_constant(np.log(perch["Length1"]))).fit()
lengths = np.arange(7, 43)
forecast = by_length.get_prediction(sm.add_constant(np.log(lengths)))
grams = np.exp(forecast.summary_frame(alpha=0.05)).set_index(lengths)

at_30 = grams.loc[30]
print(f"typical 30 cm perch: {at_30['mean_ci_lower']:.0f} to {at_30['mean_ci_upper']:.0f} g")
print(f"one 30 cm perch:     {at_30['obs_ci_lower']:.0f} to {at_30['obs_ci_upper']:.0f} g")

# %%
ax = uncertainty.bands(plots.axes("Length (cm)", "Mass (g)", "95% intervals"), lengths, grams)
plots.points(ax, perch["Length1"], perch["Weight"], s=18, label="perch")
plots.show(ax, alt="A thin confidence band inside a wide prediction band that holds most perch.")

# %% [markdown]
# More fish would shrink the inner band towards nothing, but not the outer. (We say "typical"
# because undoing an average of logs estimates the median mass, a little below the mean.)
#
# These formulas assume the right shape of model, and independent, normal errors with one variance.
# And a random forest has no $X^\top X$ to put in them.
#
# ## Split conformal intervals
#
# There is a way that works for any model. Hold back $m$ rows, the **calibration set**, and fit
# on the rest. Sort the model's absolute misses on those $m$ rows.
#
# Suppose $m = 9$. A new row from the same source makes a tenth miss, which is equally likely to
# rank first, second or anywhere up to tenth. So it is no larger than the eighth of our nine with
# probability 8/10. In general, the **split conformal interval** is $\hat y \pm q$, where the
# half-width $q$ is the sorted miss at
#
# $$\text{rank} = \lceil (m + 1)(1 - \alpha) \rceil ,$$
#
# counting from 1. The brackets mean "round up". If the rank exceeds $m$, there are too few rows
# for such a promise, and $q$ is infinite.
#
# Try a forest that predicts the strength of concrete, in megapascals (MPa). With $m = 200$ and
# $\alpha = 0.1$, we round 180.9 up to rank 181. `np.split` cuts the shuffled row numbers into 530
# for fitting, 200 for calibration and 300 for testing.

# %%
from sklearn.ensemble import RandomForestRegressor

concrete = data.load("concrete")
features = concrete.drop(columns="compressive_strength").to_numpy()
strength = concrete["compressive_strength"].to_numpy()


def predictions_from(rows: np.ndarray) -> np.ndarray:
    forest = RandomForestRegressor(n_estimators=20, random_state=0)
    return forest.fit(features[rows], strength[rows]).predict(features)


# %%
fitting, calibration, testing = np.split(rng.permutation(len(strength)), [530, 730])
predicted = predictions_from(fitting)
misses = np.abs(strength - predicted)
ordered = np.sort(misses[calibration])
q = ordered[180]  # Python counts from 0
print(f"±{q:.1f} MPa covers {np.mean(misses[testing] <= q):.1%} of {len(testing)} test rows")

# %%
left, right = plots.panels(["Calibration rows set the width", "Test rows check it"], share=False)
uncertainty.ranked_misses(left, ordered, 181).set(xlabel="Rank", ylabel="Absolute miss (MPa)")
uncertainty.conformal_band(right, predicted[testing], strength[testing], q)
right.set(xlabel="Predicted strength (MPa)", ylabel="Actual strength (MPa)")
plots.show(left, alt="The 181st of 200 sorted misses sets a band that holds most of the test rows.")

# %% [markdown]
# ## Measuring coverage
#
# The share of new targets that land inside their intervals is the **coverage**. The guarantee is
# that it is at least $1 - \alpha$ *on average* over calibration sets, so one split cannot test it.
# We repeat the experiment 100 times, beside two ways of breaking the rules. One calibrates on rows
# that the forest was fitted to. The other fits and calibrates on concrete up to 28 days old, then
# predicts for older concrete.

# %%
young, old = np.flatnonzero(concrete["age"] <= 28), np.flatnonzero(concrete["age"] > 28)  # rows


def covered(misses: np.ndarray, calibration: np.ndarray, testing: np.ndarray) -> float:
    return np.mean(misses[testing] <= np.sort(misses[calibration])[180])


# %%
honest, reused, shifted = [], [], []
for _ in range(100):
    rows, young = rng.permutation(len(strength)), rng.permutation(young)
    of_any_age = np.abs(strength - predictions_from(rows[:530]))
    of_young = np.abs(strength - predictions_from(young[:530]))
    honest.append(covered(of_any_age, rows[530:730], rows[730:]))
    reused.append(covered(of_any_age, rows[:200], rows[730:]))
    shifted.append(covered(of_young, young[530:730], old))

# %%
print(f"random split: average {np.mean(honest):.0%}, from {min(honest):.0%} to {max(honest):.0%}")
print(f"training rows: average {np.mean(reused):.0%}; older concrete: {np.mean(shifted):.0%}")

trials = {"Random split": honest, "Calibrated on\ntraining rows": reused}
trials["Tested on\nolder concrete"] = shifted
ax = plots.axes("Coverage of the test rows (%)", "Experiment", "Each dot is one split", (7, 3.4))
uncertainty.coverages(ax, pd.DataFrame(trials), promised=0.9)
plots.show(ax, alt="Random splits cluster round 90% coverage. Both broken versions fall far short.")

# %% [markdown]
# Random splits average 90%, as promised, although single splits stray several points either way.
#
# ## Where it goes wrong
#
# **The new rows are not like the calibration rows.** The argument needs every order of the misses
# to be equally likely, which is called **exchangeability**. Misses on training rows are too small,
# so those intervals cover only 59%. Concrete keeps hardening, and a forest that has seen only young
# samples cannot know it. That is **distribution shift**, and coverage falls to 53%. Nothing in the
# calibration set warned us.
#
# **Right on average is not right for everyone.** Our band has one width, but the misses do not.
# `pd.qcut` sorts the first split's test rows into thirds by their predictions:

# %%
thirds = pd.qcut(predicted[testing], 3, labels=["weak", "middling", "strong"])
for name in thirds.categories:
    print(f"{name:9} {np.mean(misses[testing][thirds == name] <= q):.0%}")

# %% [markdown]
# Weak concrete gets far more than was promised. For the average to be 90%, some other kind must get
# less. The guarantee is **marginal**: it holds over all rows together, and says nothing about any
# one kind. If a group matters to you, calibrate on that group.
#
# ## Summary
#
# - In a residual plot, a bend questions the predictions and a funnel questions the intervals.
# - Leverage measures unusual features. Cook's distance measures how far one row moves the fit.
# - A confidence interval is for a weight or an average. One new observation needs the wider
#   prediction interval.
# - Split conformal intervals suit any model, provided that new rows and calibration rows are
#   exchangeable. Measure the coverage.
#
# ## Check your understanding
#
# <details><summary>1. A point has leverage 0.98 and a tiny residual. Is it harmless?</summary>
#
# You cannot tell from the residual. The fit follows such a point almost wherever it goes, so even
# a wildly wrong target leaves a small one. That is why Cook's distance divides by $(1 - h)^2$.
#
# </details>
#
# <details><summary>2. You collect four times as many fish. What happens to the two intervals?</summary>
#
# $h$ falls to about a quarter, so the confidence interval halves. The prediction interval hardly
# changes, because $1 + h$ was already close to 1.
#
# </details>
#
# <details><summary>3. Does the conformal guarantee hold for a useless model that always predicts zero?</summary>
#
# Yes. Its calibration misses are large, so its intervals are wide. A better model buys narrower
# intervals at the same coverage, so always report both.
#
# </details>
#
# **Next:** build these tools in
# [assignment 14](../exercises/14_uncertainty/assignment_14.ipynb), then go on to
# [15. Numerical stability](15_numerical_stability.ipynb).
