# %% [markdown]
# # 14. Uncertainty
#
# You measure a fish, and a model says that it weighs 300 grams. Give or take what? Five grams and
# two hundred are very different answers. Here are lesson 3's fish, without the one recorded at 0 g,
# and with a fifth held out. As in lesson 5, we say *mass* for what a fish weighs.
#
# One fish had no mass recorded, and lesson 5 left it out. Many copies of this table fill that gap
# with 340 g, and for once so will we, to see whether this lesson's tools can find the invented
# value.

# %%
import numpy as np
import pandas as pd
import statsmodels.api as sm
from sklearn.model_selection import train_test_split

from regression_course import data, explore, plots, your_turn
from regression_course.plots import uncertainty

# %% tags=["figure-fish"]
fish = data.load("fish").fillna({"Weight": 340})  # fillna fills the gaps in that column
train, test = train_test_split(fish, test_size=0.2, random_state=10)
train = train[train["Weight"] > 0]

ax = plots.axes("Length (cm)", "Mass (g)", f"{len(train)} training fish")
plots.points(ax, train["Length1"], train["Weight"])
plots.show(ax, alt="Mass curves upwards with length, and varies far more among long fish.")

# %% [markdown]
# Short fish of one length differ by a few grams, and long ones by hundreds. No single RMSE
# describes both.
#
# **You will learn to**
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
# Here $c$ is a constant. The [logarithm](primer_logarithms.ipynb#Logarithms), `np.log`, turns
# products into sums and exponents into multipliers:
#
# $$\log \text{mass} = \log c + w_1 \log \text{length} + w_2 \log \text{height} + w_3 \log \text{width}.$$
#
# So this **log model** is linear in the logs, and least squares can fit it. `np.exp` undoes the
# logarithm. We fit with lesson 4's `sm.OLS`.

# %%
SIZES = ["Length1", "Height", "Width"]
box = train["Length1"] * train["Height"] * train["Width"]
design, log_mass = sm.add_constant(np.log(train[SIZES])), np.log(train["Weight"])

added = sm.OLS(train["Weight"], sm.add_constant(train[SIZES])).fit()
boxed = sm.OLS(train["Weight"], sm.add_constant(box)).fit()
logged = sm.OLS(log_mass, design).fit()

# %% tags=["figure-residual-plots"]
panels = plots.panels(["Sizes added: a bend", "Box: a funnel", "Logs: a level band"], share=False)
for ax, fit, unit in zip(panels, [added, boxed, logged], ["g", "g", "log g"], strict=True):
    uncertainty.residual_plot(ax, fit.fittedvalues, fit.resid, unit)
plots.show(panels, alt="Three residual plots: a U shape, a widening funnel, and a level band.")

# %% [markdown]
# A bend, meaning any curve in the band, says that the model has the wrong shape. A funnel means
# **unequal variance**, or *heteroscedasticity*: the predictions may be right on average, but the
# usual standard errors assume one spread for all. Fish vary by a percentage of their mass, and logs
# turn equal percentages into equal distances.

# %%
exponents = logged.params[SIZES]
print("exponents", exponents.round(3).to_dict(), f"sum {exponents.sum():.3f}")
print(f"spread of the residuals: {logged.resid.std():.2f}")

# %% [markdown]
# A miss of 0.10 in logs is [about 10%](primer_logarithms.ipynb#Per-cent-changes). And the exponents
# add up to 3.004, so doubling every measurement multiplies the mass by about $2^3 = 8$, just as
# geometry says it should.

# %% [markdown] tags=["question-funnel"]
# **Question.** A residual plot is level, but opens into a funnel. What should you doubt first?
#
# <details><summary>The shape of the fitted curve.</summary>
#
# No. The wrong shape shows as a bend. A level band says that the predictions are about right on
# average.
#
# </details>
# <details><summary>The points at the wide end.</summary>
#
# No. They are ordinary for their size. Deleting them would hide how uncertain large predictions
# are.
#
# </details>
# <details><summary>The usual standard errors.</summary>
#
# Yes. They assume one spread, so an interval for a single case will be too wide at one end and too
# narrow at the other.
#
# </details>

# %% [markdown]
# ## Leverage
#
# Could a few odd fish be behind that result? Add one stray point to twelve simulated ones, and
# watch the line. The titles give two measures from statsmodels' `get_influence`, which this section
# and the next explain.

# %%
x = np.linspace(1, 7, 12)
y = 2 + 0.5 * x + np.random.default_rng(1).normal(0, 0.6, 12)
without = sm.OLS(y, sm.add_constant(x)).fit()


def draw_stray(ax: plots.Axes, stray_x: float, stray_y: float) -> plots.Axes:
    all_x, all_y = np.append(x, stray_x), np.append(y, stray_y)  # the stray added on the end
    fit = sm.OLS(all_y, sm.add_constant(all_x)).fit()
    measures = fit.get_influence()
    h = measures.hat_matrix_diag[-1]  # the last point's leverage
    cook = measures.cooks_distance[0][-1]  # item 0 holds the distances
    plots.points(ax, x, y).set(title=f"Leverage {h:.2f}\nCook's distance {cook:.2f}")
    return uncertainty.stray_point(ax, (stray_x, stray_y), without.params, fit.params)


# %% tags=["figure-leverage"]
panels = plots.panels(["", "", ""], "x (simulated)", "y")
draw_stray(panels[0], 4, 9)
draw_stray(panels[1], 14, 9.3)
draw_stray(panels[2], 14, 3.5)
plots.legend_below(panels[0])
plots.show(panels, alt="Only the stray that is both far to the side and off the line tilts it.")

# %% [markdown]
# The line turns about the middle of the data, like a plank on a pivot, so a point far from the
# middle has a long lever. To measure the lever, raise one point's target by 1, refit, and see how
# far the line follows it. Try each of lesson 1's five points in turn.

# %%
five_design, five_y = sm.add_constant([1, 2, 3, 4, 5]), np.array([2, 5, 4, 7, 7])
five = sm.OLS(five_y, five_design).fit()
for i in range(5):
    raised = five_y.copy()
    raised[i] += 1
    rise = sm.OLS(raised, five_design).fit().fittedvalues[i] - five.fittedvalues[i]
    print(f"x = {i + 1}: its own prediction rises by {rise:.1f}")

# %% [markdown]
# That rise is the point's **leverage**, $h_i$, as in
# [lesson 8](08_degree_selection.ipynb#Leave-one-out). The line follows an end point three times as
# far as it follows the middle one. With one feature,
#
# $$h_i = \frac1n + \frac{(x_i - \bar x)^2}{\sum_j (x_j - \bar x)^2},$$
#
# which for the first point is $1/5 + 4/10 = 0.6$.
#
# With more features, write the predictions as $\hat y = Xw = X(X^\top X)^{-1}X^\top y$. The
# [product of the matrices](primer_matrices.ipynb#Matrix-products) in front of $y$ is the **hat
# matrix**, so called because it puts the hat on $y$. Its row $i$ says how much of each target goes
# into prediction $i$, so the leverages are on its diagonal:
#
# $$h_i = x_i^\top (X^\top X)^{-1} x_i .$$
#
# Here $x_i$ is row $i$ of the design matrix, stood up as a column. Leverages lie between 0 and 1,
# add up to the number of weights, $p + 1$, and do not depend on the targets at all.
#
# ## Influence
#
# A lever moves nothing until someone pushes. A point has **influence** if leaving it out changes
# the fit. Leave out the first of the five points, and the line changes from $1.4 + 1.2x$ to
# $2.6 + 0.9x$. The five predictions move by 0.9, 0.6, 0.3, 0 and −0.3, and the squares of those add
# up to 1.35.
#
# To judge that, compare it with the noise. As in lesson 4, $s^2 = \text{SSE}/(n - p - 1)$ estimates
# the variance of the errors, and here it is $3.6/3 = 1.2$. **Cook's distance**, $D_i$, divides the
# sum by $s^2$ and by the number of weights: $1.35/(2 \times 1.2) = 0.5625$.
#
# No refitting is needed, because the result always equals
#
# $$D_i = \frac{e_i^2}{(p + 1)\,s^2} \cdot \frac{h_i}{(1 - h_i)^2} .$$
#
# The first factor is the push, and the second is the lever. Our point has residual −0.6 and
# leverage 0.6, which gives $0.36/2.4 \times 0.6/0.16 = 0.5625$ again. statsmodels agrees:

# %%
print("leverage       ", five.get_influence().hat_matrix_diag.round(4))
print("Cook's distance", five.get_influence().cooks_distance[0].round(4))

# %% [markdown]
# **Predict, then move the sliders.** Where can the stray sit with high leverage and a Cook's
# distance near zero? Does moving it up and down change its leverage?

# %% tags=["slider-stray"]
explore.sliders(
    lambda stray_x, stray_y: draw_stray(plots.axes("x (simulated)", "y"), stray_x, stray_y),
    alt="Twelve simulated points and your stray, with the line fitted with and without it.",
    stray_x=explore.between(0.5, 14.5, 0.5, start=14),
    stray_y=explore.between(0.5, 12.5, 0.5, start=3.5),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# Far to the right and on the line through the others, as at (14, 9), the stray has a long lever but
# does not push, so its Cook's distance is near zero. Moving it up and down never changes its
# leverage, which depends on $x$ alone.
#
# </details>

# %% [markdown] tags=["question-high-leverage"]
# **Question.** A point has leverage 0.98 and a small residual. What does that say about its target?
#
# <details><summary>It is sound, since the fit passes close to it.</summary>
#
# No. The fit follows 98% of any change in that target, so it would pass close to a wildly wrong one
# too.
#
# </details>
# <details><summary>It may be wrong, since the fit would follow it.</summary>
#
# Yes. Fit without the point, and see how far off it is then. Cook's distance allows for this by
# dividing by $(1 - h)^2$.
#
# </details>
# <details><summary>It is wrong, since high leverage marks an error.</summary>
#
# No. It marks unusual features, and takes no notice of the target. Such a row may be your best
# evidence.
#
# </details>

# %% [markdown]
# **Your turn.** A fit has 3 weights, and $s^2 = 4$. One row has a residual of 2 and a leverage of
# 0.75. What is its Cook's distance?

# %% tags=["turn-cook"]
my_distance = ...

your_turn.check("14-cook", my_distance)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# my_distance = 2**2 / (3 * 4) * 0.75 / (1 - 0.75) ** 2
# ```
#
# The push is only 1/3, but the lever is 12. A distance of 4 is very large.
#
# </details>

# %% [markdown]
# A distance near 1 is large by the usual rule of thumb, but look at any point that stands out
# from the rest. Now the fish. `summary_frame` puts both measures in a table, and `nlargest(3)`
# picks the three largest distances, with their row labels.

# %% tags=["figure-influence"]
influence = logged.get_influence().summary_frame()
print(influence["cooks_d"].nlargest(3).round(2).to_dict())

ax = plots.axes("Leverage", "Residual (log g)", "Larger circles have larger Cook's distances")
names = {142: "pike 142\nand 143", 13: "bream 13"}
uncertainty.bubbles(ax, influence["hat_diag"], logged.resid, influence["cooks_d"], names)
plots.show(ax, alt="Two pike have high leverage, and one bream has by far the largest residual.")

# %% [markdown]
# No fish comes near 1. The two pike are real, and they stay: influence is a reason to check a row,
# not to delete it. Bream 13 is our own doing. It is the fish whose mass we filled in, and its
# residual says that 340 g was too low. We keep it only so that the figures below match those above.
# In your own work, leave out a row whose target is missing.
#
# ## Bootstrap intervals
#
# Another catch of fish would not give 3.004. How far would it stray? We cannot go back to the lake
# to see that [sampling distribution](primer_chance.ipynb#Sampling-distributions), but the bootstrap
# can imitate it: draw $n$ whole rows with replacement, refit, and repeat $B$ times.
#
# Take $B = 1{,}000$, sort the results, and cut 25 off each end. What remains is the middle 95%,
# called the **percentile interval**. The share cut off is the **miss rate**, here $\alpha = 0.05$.
# So the ends are the $\alpha/2$ and $1 - \alpha/2$ [quantiles](primer_chance.ipynb#Distributions):
# the values with shares 0.025 and 0.975 of the results below them.

# %%
rng = np.random.default_rng(0)
sums = []
for _ in range(1000):
    rows = rng.integers(0, len(train), size=len(train))  # n positions, with replacement
    refit = sm.OLS(log_mass.iloc[rows], design.iloc[rows]).fit()
    sums.append(refit.params[SIZES].sum())
low, high = np.quantile(sums, [0.025, 0.975])

# %% tags=["figure-bootstrap"]
ax = plots.axes("Sum of the three exponents", "Number of resamples", size=(6.4, 3.2))
uncertainty.interval(ax, sums, low, high, f"middle 95%: {low:.2f} to {high:.2f}")
ax.axvline(3, color=plots.BLACK, linestyle="--", label="geometry: 3")
ax.set_ylim(0, 115)
plots.show(ax, alt="The resampled sums form a bell, with 3 near the middle of the interval.")

# %% [markdown]
# So the sum is 3 give or take about 0.05, and coming within 0.004 was a coincidence. This is a 95%
# **confidence interval**: the method's interval contains the true value in about 95% of catches. It
# needs [independent](primer_chance.ipynb#Independence) rows, and plenty of them, but neither equal
# variance nor bell-shaped errors. With only a few dozen rows it tends to be too narrow.

# %% [markdown] tags=["question-more-resamples"]
# **Question.** You take 100,000 bootstrap samples instead of 1,000. What happens to the interval?
#
# <details><summary>It becomes about a tenth as wide.</summary>
#
# No. That would take a hundred times as many *fish*. Resampling the same ones adds no information.
#
# </details>
# <details><summary>It becomes somewhat wider.</summary>
#
# No. More turn up, but we still cut off the same share at each end.
#
# </details>
# <details><summary>It stays about as wide.</summary>
#
# Yes. More resamples only reduce the randomness of the resampling itself.
#
# </details>

# %% [markdown]
# ## Confidence against prediction
#
# "What do 30 cm perch weigh on average?" and "What does this 30 cm perch weigh?" have the same best
# guess in a linear model, but different intervals. The first is uncertain only because the line is.
# The second, the **prediction interval**, must also allow for the one fish's own error.
#
# Take the five points at $x = 3$, where the prediction is 5 and the leverage is $h = 0.2$. There
# the line is just the mean of five targets, so
# [its variance](primer_chance.ipynb#Sums-and-averages) is a fifth of one target's:
# $s^2 h = 1.2 \times 0.2 = 0.24$. A new point brings an independent error of its own, with variance
# 1.2. Variances add, to 1.44. The square roots, 0.49 and 1.2, are the two standard errors.
#
# With plenty of rows, a 95% interval reaches about two standard errors each way. With few it must
# reach further, because $s$ is itself a rough estimate. The multiplier $t$ is the $1 - \alpha/2$
# quantile of lesson 4's t distribution, with $n - p - 1$ degrees of freedom. scipy's name for a
# quantile is `ppf`.

# %%
from scipy import stats

t = stats.t.ppf(0.975, df=3)
print(f"t = {t:.3f}: the line 5 ± {t * np.sqrt(0.24):.2f}, a new point 5 ± {t * np.sqrt(1.44):.2f}")

# %% [markdown]
# The same holds at any row:
#
# $$\text{confidence: } \hat y \pm t\,s\sqrt{h}, \qquad \text{prediction: } \hat y \pm t\,s\sqrt{1 + h} .$$
#
# Here $h$ is the leverage formula with the new row in place of $x_i$, and the training $X$
# unchanged.
#
# statsmodels' `get_prediction` finds both. In its table, the columns that start with `mean_ci` are
# the confidence interval, and those with `obs_ci` are the prediction interval. We fit the perch by
# length alone, in logs, and take `np.exp` of the ends to return to grams. Then we try the
# prediction intervals on the perch that we held out.

# %%
perch = train[train["Species"] == "Perch"]
by_length = sm.OLS(np.log(perch["Weight"]), sm.add_constant(np.log(perch["Length1"]))).fit()
lengths = np.arange(7, 43)
forecast = by_length.get_prediction(sm.add_constant(np.log(lengths)))
grams = np.exp(forecast.summary_frame(alpha=0.05)).set_index(lengths)  # label rows by length

# %%
at_30 = grams.loc[30]
print(f"typical 30 cm perch: {at_30['mean_ci_lower']:.0f} to {at_30['mean_ci_upper']:.0f} g")
print(f"one 30 cm perch:     {at_30['obs_ci_lower']:.0f} to {at_30['obs_ci_upper']:.0f} g")

# %%
unseen = test[test["Species"] == "Perch"]
for_unseen = by_length.get_prediction(sm.add_constant(np.log(unseen["Length1"])))
ends = np.exp(for_unseen.summary_frame(alpha=0.05))
caught = (ends["obs_ci_lower"] <= unseen["Weight"]) & (unseen["Weight"] <= ends["obs_ci_upper"])
print(f"{caught.sum()} of {len(unseen)} held-out perch are inside their prediction intervals")

# %% tags=["figure-two-bands"]
ax = uncertainty.bands(plots.axes("Length (cm)", "Mass (g)", "95% intervals"), lengths, grams)
plots.points(ax, perch["Length1"], perch["Weight"], s=18, label="perch")
plots.show(ax, alt="A thin confidence band inside a wide prediction band that holds most perch.")

# %% [markdown]
# More fish would shrink the inner band towards nothing, but not the outer. (We say "typical"
# because [undoing an average of logs](primer_logarithms.ipynb#Per-cent-changes) estimates the
# median mass, a little below the mean.)

# %% [markdown]
# **Your turn.** At some new row, $s = 10$, the leverage is $h = 0.44$, and the multiplier is
# $t = 2$. How far does the *prediction* interval reach on each side?

# %% tags=["turn-half-widths"]
reach = ...

your_turn.check("14-half-widths", reach)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# reach = 2 * 10 * np.sqrt(1 + 0.44)
# ```
#
# It reaches 24. The confidence interval for the average reaches only 13.3.
#
# </details>

# %% [markdown] tags=["question-one-perch"]
# **Question.** The 95% confidence interval at 30 cm is 433 to 470 g. You catch a 30 cm perch of 520
# g. What does that show?
#
# <details><summary>This fish is rarer than one in twenty.</summary>
#
# No. That interval is for the typical mass. Most single fish lie outside it.
#
# </details>
# <details><summary>This fish is of an ordinary mass.</summary>
#
# Yes. One fish is judged by the prediction interval, 351 to 580 g.
#
# </details>
# <details><summary>The interval rests on too few fish.</summary>
#
# No. More data would narrow it. Four times as many perch would halve it, and hardly change the
# prediction interval.
#
# </details>

# %% [markdown]
# These formulas assume the right shape of model, and independent errors that follow one
# [bell curve](primer_chance.ipynb#The-bell-curve). And a random forest has no $X^\top X$ to put in
# them.
#
# ## Split conformal intervals
#
# There is a way that works for any model. Hold back $m$ rows, the **calibration set**, and fit on
# the rest. Sort the model's misses on those $m$ rows, ignoring their signs.
#
# Suppose that $m = 9$, and the misses are 1, 1.5, 2, 3, 4, 5, 6, 8 and 12. A new row from the same
# source makes a tenth miss. Nothing sets it apart from the nine, so it is equally likely to rank
# first, second or anywhere up to tenth. In eight of those ten places it is below 8, the eighth of
# our misses. So "the prediction, give or take 8" holds the new target with probability 8/10.
#
# In general, the **split conformal interval** is $\hat y \pm q$, where the half-width $q$ (not
# lesson 13's share) is the sorted miss at
#
# $$\text{rank} = \lceil (m + 1)(1 - \alpha) \rceil ,$$
#
# counting from 1. The brackets mean "round up". We had $10 \times 0.8 = 8$. If the rank exceeds
# $m$, there are too few rows for such a promise, and $q$ is infinite.
#
# Try a forest that predicts the strength of concrete, in megapascals (MPa). The calibration rows
# must be new to the model in just the way that future rows will be, and ours will be new *recipes*.
# So we number the recipes as in [lesson 11](11_random_forests.ipynb), and split those: 100 for
# calibration, 80 for testing and the rest for fitting. For the first two sets we draw one row of
# each recipe, so that no two of their rows are relatives. `groupby` followed by `sample(1)` does
# that, and `isin` makes a mask of the rows whose recipe is in a list.

# %%
from scipy.cluster.hierarchy import fclusterdata
from sklearn.ensemble import RandomForestRegressor

concrete = data.load("concrete").rename(columns={"compressive_strength": "strength"})
FEATURES = list(concrete.columns[:8])  # seven ingredients and the age
concrete["recipe"] = fclusterdata(concrete[FEATURES[:7]], 1, "distance", metric="chebyshev")


# %%
def split_recipes(table: pd.DataFrame, seed: int) -> list[pd.DataFrame]:
    """Rows for fitting, for calibration and for testing, with no recipe in two of them."""
    one_each = table.groupby("recipe").sample(1, random_state=seed)
    shuffled = one_each.iloc[np.random.default_rng(seed).permutation(len(one_each))]
    fitting = table[table["recipe"].isin(shuffled["recipe"].iloc[180:])]
    return [fitting, shuffled.iloc[:100], shuffled.iloc[100:180]]


# %%
def forest_on(rows: pd.DataFrame) -> RandomForestRegressor:
    forest = RandomForestRegressor(n_estimators=10, random_state=0)
    return forest.fit(rows[FEATURES], rows["strength"])


def misses(forest: RandomForestRegressor, rows: pd.DataFrame) -> np.ndarray:
    return np.abs(rows["strength"].to_numpy() - forest.predict(rows[FEATURES]))


# %% [markdown]
# With $m = 100$ and $\alpha = 0.1$, we round 90.9 up to rank 91. The mean of a mask is the share of
# it that is True.

# %%
fitting, calibration, testing = split_recipes(concrete, seed=0)
forest = forest_on(fitting)
ordered = np.sort(misses(forest, calibration))
q = ordered[90]  # Python counts from 0
print(f"±{q:.1f} MPa covers {np.mean(misses(forest, testing) <= q):.0%} of 80 test recipes")

# %% tags=["figure-conformal"]
left, right = plots.panels(["Calibration rows set the width", "Test rows check it"], share=False)
uncertainty.ranked_misses(left, ordered, 91).set(xlabel="Rank", ylabel="Absolute miss (MPa)")
predicted, actual = forest.predict(testing[FEATURES]), testing["strength"].to_numpy()
uncertainty.conformal_band(right, predicted, actual, q)
right.set(xlabel="Predicted strength (MPa)", ylabel="Actual strength (MPa)")
plots.show(left, alt="The 91st of 100 sorted misses sets a band that holds most of the test rows.")

# %% [markdown]
# **Your turn.** You have 49 calibration rows, and want a 75% conformal interval. Which rank of
# miss, counting from 1, is its half-width?

# %% tags=["turn-rank"]
my_rank = ...

your_turn.check("14-rank", my_rank)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# my_rank = np.ceil((49 + 1) * 0.75)
# ```
#
# $50 \times 0.75 = 37.5$, and we round up so as to keep the promise.
#
# </details>

# %% [markdown] tags=["question-useless-model"]
# **Question.** You build 90% conformal intervals round a useless model, which always predicts zero.
# How often do they hold the target?
#
# <details><summary>Far less than 90% of the time.</summary>
#
# No. The model's calibration misses are large, so its intervals are wide enough to make up for it.
#
# </details>
# <details><summary>Close to 90% of the time.</summary>
#
# Yes. The argument about ranks never asked for a good model. A better one buys narrower intervals,
# so report the width too.
#
# </details>
# <details><summary>Very nearly all of the time.</summary>
#
# No. They are only as wide as nine misses in ten require.
#
# </details>

# %% [markdown]
# ## Measuring coverage
#
# The share of new targets that land inside their intervals is the **coverage**. The guarantee is
# that it is at least $1 - \alpha$ *on average* over calibration sets, so one split cannot test it.
# We repeat the experiment 30 times, beside three ways of breaking the rules. All four are tested on
# recipes that the forest has never seen.
#
# - **Training rows:** calibrate on rows that the forest was fitted to.
# - **Split by row:** calibrate on held-out rows, but let their recipes into the fit at other ages.
# - **Older concrete:** fit and calibrate on concrete up to 28 days old, then predict for older.


# %%
def covered(model: RandomForestRegressor, held: pd.DataFrame, new: pd.DataFrame) -> np.ndarray:
    """Whether each new row is inside the interval that the 100 held rows give."""
    return misses(model, new) <= np.sort(misses(model, held))[90]


young, old = concrete[concrete["age"] <= 28], concrete[concrete["age"] > 28]


# %%
def experiment(seed: int) -> dict[str, float]:
    fit_rows, held, new = split_recipes(concrete, seed)
    model, some = forest_on(fit_rows), fit_rows.sample(100, random_state=seed)
    young_rows, young_held, _ = split_recipes(young, seed)
    new_and_old = old[~old["recipe"].isin(young_rows["recipe"])]
    return {
        "By recipe": covered(model, held, new).mean(),
        "Training rows": covered(model, some, new).mean(),
        "Split by row": covered(forest_on(fit_rows.drop(some.index)), some, new).mean(),
        "Older concrete": covered(forest_on(young_rows), young_held, new_and_old).mean(),
    }


trials = pd.DataFrame([experiment(seed) for seed in range(30)])

# %% tags=["figure-coverage"]
for name in trials:  # each column's name
    shares = trials[name]
    print(f"{name:15} average {shares.mean():.0%}, from {shares.min():.0%} to {shares.max():.0%}")

ax = plots.axes("Coverage of the test rows (%)", "Experiment", "Each dot is one split", (7, 3.6))
uncertainty.coverages(ax, trials, promised=0.9)
plots.show(
    ax, alt="Splits by recipe cluster round 90% coverage. The three broken versions fall short."
)

# %% [markdown]
# Splits by recipe average 91%, in line with the promise, although single splits stray far either
# way.
#
# ## Where it goes wrong
#
# **The new rows are not like the calibration rows.** The argument needs every order of the misses
# to be equally likely, which is called **exchangeability**. Each broken version loses it.
#
# Misses on training rows are too small, so those intervals cover only 42%. The split by row is the
# easy mistake to make, because its calibration rows really were held out. But the forest knew most
# of their recipes, so their misses are too small as well, and the "90%" band covers 77% of new
# recipes. A test set split by row would share the leak, and report that all was well.
#
# Concrete keeps hardening, and a forest that has seen only young samples cannot know it. That is
# **distribution shift**, and coverage falls to 60%. Nothing in the calibration set warned us.
#
# **Right on average is not right for everyone.** Our band has one width, but the misses do not.
# Compare the recipes that the forest expects to be weak with those that it expects to be strong,
# pooling the test rows of ten splits.

# %%
weak, strong = [], []
for seed in range(10):
    fit_rows, held, new = split_recipes(concrete, seed)
    model = forest_on(fit_rows)
    inside, expected = covered(model, held, new), model.predict(new[FEATURES])
    weak.extend(inside[expected < 25])  # extend appends each item
    strong.extend(inside[expected > 45])
print(f"predicted under 25 MPa: {np.mean(weak):.0%}; over 45 MPa: {np.mean(strong):.0%}")

# %% [markdown]
# Weak concrete gets more than was promised, and strong concrete less. The guarantee is
# **marginal**: it holds over all rows together, and says nothing about any one kind. If a group
# matters to you, calibrate on that group.
#
# ## Summary
#
# - In a residual plot, a bend questions the predictions and a funnel questions the intervals.
# - Leverage measures unusual features. Cook's distance measures how far one row moves the fit.
# - A confidence interval is for a weight or an average. One new observation needs the wider
#   prediction interval.
# - Split conformal intervals suit any model, provided that new rows and calibration rows are
#   exchangeable. Split by whatever will be new, and measure the coverage.
#
# ## Read further
#
# - James, Witten, Hastie, Tibshirani and Taylor, *An Introduction to Statistical Learning*, section
#   5.2, "The Bootstrap", which sets resampling beside true repeated samples.
# - Angelopoulos and Bates,
#   [A Gentle Introduction to Conformal Prediction and Distribution-Free Uncertainty Quantification](https://arxiv.org/abs/2107.07511),
#   for intervals whose width adapts to each row.
#
# **Next:** build these tools in [assignment 14](../exercises/14_uncertainty/assignment_14.ipynb).
# Then [case 4](../exercises/case_4_choose_a_model/case_4.ipynb) gives you a table of your own, to
# predict with 90% intervals. After that, go on to
# [15. Numerical stability](15_numerical_stability.ipynb).
#
# In a few days, see what you remember with the mixed questions in [practice](practice.ipynb).
