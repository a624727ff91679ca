# %% [markdown]
# # 13. Gradient boosting
#
# How hard is a rider's head thrown about in a motorcycle crash? Here again are the 133 readings
# from the crash test, a third of them held out for validation. The red line is the crudest tree
# there is: a **stump**, with one split and two leaves.

# %%
import numpy as np
import sympy as sp
from sklearn.metrics import root_mean_squared_error as rmse
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeRegressor

from regression_course import data, explore, plots
from regression_course.plots import boosting

# %%
crash = data.load("crash")
times, readings = crash[["time"]].to_numpy(), crash["acceleration"].to_numpy()
x_train, x_valid, y_train, y_valid = train_test_split(
    times, readings, test_size=1 / 3, random_state=0
)
grid = np.linspace(2, 58, 561)[:, None]  # a column of times at which to draw each model
TIME, FORCE = "Time after impact (ms)", "Acceleration (g)"

# %%
stump = DecisionTreeRegressor(max_depth=1).fit(x_train, y_train)
ax = plots.axes(TIME, FORCE)
plots.points(ax, x_train, y_train, s=22, label="training")
plots.points(ax, x_valid, y_valid, s=22, alpha=0.9, color=plots.ORANGE, label="validation")
ax.plot(grid, stump.predict(grid), color=plots.RED, label="one stump")
plots.show(ax, alt="Acceleration dives, rebounds and settles. A single step follows it poorly.")

# %% [markdown]
# A forest of stumps would do little better, since they would all make much the same mistake. But
# suppose that the second stump were fitted to the *mistakes* of the first, and the third to what
# the first two still get wrong. That is **boosting**, one of the most accurate methods known for
# data in tables.
#
# **In about 45 minutes you will learn to**
#
# - build a model by fitting small trees to residuals, and see that as gradient descent;
# - control it with a learning rate and early stopping;
# - change the loss, to resist wild values or to predict a range.
#
# It builds on [5. Gradient descent](05_gradient_descent.ipynb),
# [10. Regression trees](10_regression_trees.ipynb) and
# [11. Random forests](11_random_forests.ipynb). The [glossary](glossary.ipynb) lists every term
# and symbol.
#
# ## Fitting what is left over
#
# Write $F_m(x)$ for the model's prediction after $m$ **rounds**. Start with the best constant: $F_0$
# is the mean of the targets. Then, in each of $M$ rounds:
#
# 1. find the residuals of the model so far, $e_i = y_i - F_{m-1}(x_i)$;
# 2. fit a small tree $f_m$ to those residuals;
# 3. add a fraction $\eta$ of it to the model: $F_m(x) = F_{m-1}(x) + \eta\, f_m(x)$.
#
# The fraction is the **learning rate**. scikit-learn's `GradientBoostingRegressor` runs this loop,
# and its `staged_predict` hands over the predictions after each round in turn. Watch three rounds
# with $\eta = 1$.

# %%
from sklearn.ensemble import GradientBoostingRegressor

quick = GradientBoostingRegressor(max_depth=1, learning_rate=1, n_estimators=3).fit(
    x_train, y_train
)
stages = [np.full(len(grid), y_train.mean()), *quick.staged_predict(grid)]
labels = (TIME, FORCE, "Residual (g)")
panels = boosting.rounds(x_train[:, 0], y_train, grid[:, 0], stages, [1, 2, 3], labels)
plots.show(panels, alt="Three stumps, each fitted to residuals, add up to a dive and a rebound.")

# %% [markdown]
# Each green step is added to the dotted line below it, giving the red line. The first finds the
# recovery, and the second the start of the dive. No stump is ever changed once it has been added.
#
# ## Two rounds by hand
#
# Take four points, and $\eta = 1/2$. A stump tries a threshold halfway between each pair of
# neighbouring $x$ values, predicts the mean on each side, and keeps the threshold that leaves the
# smallest SSE. For the first residuals below, thresholds 1.5, 2.5 and 3.5 leave 62, 10 and 44.7.
#
# | | $x = 1$ | $x = 2$ | $x = 3$ | $x = 4$ | SSE |
# |---|---|---|---|---|---|
# | Target $y$ | 2 | 4 | 11 | 15 | |
# | **Start** $F_0$ | **8** | **8** | **8** | **8** | 110 |
# | Residuals | −6 | −4 | 3 | 7 | |
# | Stump $f_1$, split at 2.5 | −5 | −5 | 5 | 5 | |
# | $F_1 = F_0 + f_1 / 2$ | **5.5** | **5.5** | **10.5** | **10.5** | 35 |
# | Residuals | −3.5 | −1.5 | 0.5 | 4.5 | |
# | Stump $f_2$, split at 3.5 | −1.5 | −1.5 | −1.5 | 4.5 | |
# | $F_2 = F_1 + f_2 / 2$ | **4.75** | **4.75** | **9.75** | **12.75** | 14.75 |
#
# Here are the same two rounds with ordinary trees, and then with the library.

# %%
x, y = np.array([[1.0], [2.0], [3.0], [4.0]]), np.array([2.0, 4.0, 11.0, 15.0])
f_1 = DecisionTreeRegressor(max_depth=1).fit(x, y - 8).predict(x)
f_2 = DecisionTreeRegressor(max_depth=1).fit(x, y - (8 + f_1 / 2)).predict(x)
library = GradientBoostingRegressor(max_depth=1, learning_rate=0.5, n_estimators=2).fit(x, y)
print("by hand:", 8 + f_1 / 2 + f_2 / 2, "  library:", library.predict(x))

# %% [markdown]
# To predict for a new $x$, send it through every stump, scale each answer by $\eta$, and add them
# to the start. For $x = 3.2$ that is $8 + 5/2 - 1.5/2 = 9.75$.
#
# ## Why this is gradient descent
#
# Lesson 5 lowered a loss by moving the *weights* against its gradient. Suppose that we could move
# each *prediction* directly. Take one point's loss to be $L = \tfrac12 (y - \hat y)^2$, where the
# half only tidies the derivative, and ask which way is downhill.

# %%
target, prediction = sp.symbols(r"y \hat{y}")
-sp.diff((target - prediction) ** 2 / 2, prediction)

# %% [markdown]
# The **negative gradient** is the residual. So adding $\eta$ times the residual to each prediction
# would be one step of gradient descent. But we know residuals only at the training points, and we
# need a step for every $x$. The tree supplies one: it copies the negative gradient as well as its
# few leaves allow. Hence the name **gradient boosting**.
#
# ## Small steps
#
# Taking only a fraction of each tree is called **shrinkage**. It leaves room for later trees to
# correct a split that noise put in the wrong place. We fit 1,000 rounds at each of three rates.

# %%
rates = [1, 0.3, 0.1]
models = {
    rate: GradientBoostingRegressor(max_depth=1, learning_rate=rate, n_estimators=1000)
    for rate in rates
}
curves = {rate: list(models[rate].fit(x_train, y_train).staged_predict(grid)) for rate in rates}


# %%
def draw_fit(ax: plots.Axes, learning_rate: float, rounds: int) -> plots.Axes:
    plots.points(ax, x_train, y_train)
    plots.points(ax, x_valid, y_valid, s=16, color=plots.ORANGE)
    ax.plot(grid, curves[learning_rate][rounds - 1], color=plots.RED, linewidth=1.6)
    return ax


panels = plots.panels(
    ["η = 0.1, 10 rounds", "η = 0.1, 150 rounds", "η = 1, 1,000 rounds"], TIME, FORCE
)
for ax, setting in zip(panels, [(0.1, 10), (0.1, 150), (1, 1000)], strict=True):
    draw_fit(ax, *setting)
plots.show(
    panels, alt="Three fits: one too flat, one that follows the dive, and one full of spikes."
)

# %% [markdown]
# Too few rounds underfit. Too many chase single training points, and miss the orange ones between
# them. This is the great difference from a forest, where extra trees only steady the average.
#
# **Predict, then move the sliders.** Ten rounds at $\eta = 1$ trace the dive fairly well. About
# how many will $\eta = 0.1$ need to get as deep?

# %%
explore.sliders(
    lambda learning_rate, rounds: draw_fit(plots.axes(TIME, FORCE), learning_rate, rounds),
    alt="The boosted stumps at your settings, over the training and validation readings.",
    learning_rate=explore.among(rates[::-1], start=1),
    rounds=explore.among([1, 2, 3, 5, 10, 20, 30, 50, 100, 150, 300, 500, 1000], start=10),
)

# %% [markdown]
# ## Early stopping
#
# Choose the number of rounds as you chose a degree, by the error on rows that the model was not
# fitted to. One fit is enough, since the model with 1,000 rounds contains every shorter one.

# %%
panels = plots.panels([f"η = {rate}" for rate in rates], "Rounds (log scale)", "RMSE (g)")
for ax, rate in zip(panels, rates, strict=True):
    training = np.array([rmse(y_train, stage) for stage in models[rate].staged_predict(x_train)])
    validation = np.array([rmse(y_valid, stage) for stage in models[rate].staged_predict(x_valid)])
    boosting.error_curves(ax, training, validation)
    best = validation.argmin()
    print(
        f"η = {rate:3}: {validation[best]:.1f} at round {best + 1:3}, {validation[-1]:.1f} at the end"
    )
plots.show(
    panels, alt="Training error keeps falling. Validation error turns up, later at smaller rates."
)

# %% [markdown]
# Training error keeps falling, so it cannot tell you when to stop. Validation error turns upwards,
# at round 11 for $\eta = 1$ and round 147 for $\eta = 0.1$. A tenth of the rate needs roughly ten
# times the rounds. The best errors are alike here, but the small rate's valley is smoother and
# spans many more rounds, so it is harder to miss.
#
# **Early stopping** saves fitting the useless rounds. The curve is bumpy, so we do not give up at
# the first rise. We stop when a set number of rounds in a row, the **patience**, have failed to
# beat the best error so far, and go back to the best round. Suppose that the errors are:
#
# | Round | 0 | 1 | 2 | 3 | 4 | 5 | 6 |
# |---|---|---|---|---|---|---|---|
# | Validation RMSE | 9 | 6 | 5 | 7 | 6 | 4 | 8 |
#
# With patience 2, rounds 3 and 4 both fail to beat 5, so we stop and keep round 2. With patience 3
# we last long enough to find round 5. Either way the winning error is a little flattering, because
# we chose it. A final score needs a test set.
#
# ## Deeper trees
#
# Each stump looks at one feature, so a sum of stumps is a sum of separate effects. It cannot say
# that an extra square foot is worth more in a well-built house. That is an **interaction**, and it
# takes a tree that splits on one feature and then on another. We try it on 1,000 Ames houses, with
# the rest for validation.

# %%
houses = data.load("ames").query("GrLivArea <= 4000")
columns = ["GrLivArea", "OverallQual", "YearBuilt", "LotArea", "1stFlrSF", "OverallCond"]
known, held_out, price, held_out_price = train_test_split(
    houses[columns], houses["SalePrice"] / 1000, train_size=1000, random_state=0
)
for depth in [1, 3, 8]:
    model = GradientBoostingRegressor(max_depth=depth, n_estimators=500, random_state=0)
    errors = [
        rmse(held_out_price, stage) for stage in model.fit(known, price).staged_predict(held_out)
    ]
    print(f"depth {depth}: best validation RMSE {min(errors):.1f} thousand dollars")

# %% [markdown]
# Depth 3 beats stumps, while depth 8 fits the noise too quickly. A sensible start is a depth of 3
# to 5, the default rate of 0.1, and early stopping.
# Setting `subsample=0.7` fits each tree to a random 70% of the rows, which often
# helps. For large tables, `HistGradientBoostingRegressor` is far faster, because it tries at most
# 255 thresholds for each feature.
#
# ## Other losses
#
# Descent needs only a gradient, so we can swap the loss. With $e = y - \hat y$:
#
# | Loss | $L$ | Negative gradient | Best constant |
# |---|---|---|---|
# | Squared | $e^2 / 2$ | $e$ | mean |
# | Absolute | $\lvert e \rvert$ | $1$ if $e > 0$, and $-1$ if $e < 0$ | median |
# | Quantile | $q\,e$ if $e > 0$, otherwise $(q - 1)\,e$ | $q$ if $e > 0$, and $q - 1$ if $e < 0$ | $q$-quantile |
#
# The **$q$-quantile** of some numbers is the smallest of them that has at least a fraction $q$ at
# or below it. (Unlike the quartiles of lesson 3, it never lies between two values.)
# The **quantile loss**, or pinball loss, aims for it by charging unequally: with
# $q = 0.9$, guessing too low costs nine times as much as guessing too high. The last two losses
# have a corner at $e = 0$, where there is no one slope. We use 0 there.

# %%
e = np.linspace(-2, 2, 400)
left, right = plots.panels(["What a miss costs", "How hard it pulls"], "Residual e", share=False)
for name, style, loss in [
    ("squared", "-", e**2 / 2),
    ("absolute", "--", abs(e)),
    ("quantile, q = 0.9", "-.", np.maximum(0.9 * e, -0.1 * e)),
]:
    left.plot(e, loss, style, label=name)
    right.plot(e, np.gradient(loss, e), style)  # raising ŷ lowers e, so this is minus dL/dŷ
left.set(ylabel="Loss L")
right.set(ylabel="Negative gradient")
plots.show(
    left, alt="The squared loss pulls harder on larger misses. The others pull with fixed force."
)

# %% [markdown]
# A gradient of ±1 tells the tree *where* the model is too low or too high, but not by how much. So
# each round gains a step: keep the tree's splits, and **refit each leaf** to the best constant for
# the residuals in it. The start $F_0$ is likewise the best constant for the targets. For a leaf
# with residuals 1, 2, 3, 4 and 40:

# %%
leaf = np.array([1.0, 2.0, 3.0, 4.0, 40.0])
print("squared:", leaf.mean(), "  absolute:", np.median(leaf))
print("quantile 0.7:", np.quantile(leaf, 0.7, method="inverted_cdf"))  # the rule above

# %% [markdown]
# The 40 drags the mean but not the median. To see that at work, we spoil three training readings
# on purpose, as a faulty sensor might. Separately, we fit the 0.1- and 0.9-quantiles of the true
# readings. scikit-learn calls $q$ `alpha`.

# %%
spoilt = y_train.copy()
spoilt[:3] = 250
settings = {"max_depth": 2, "n_estimators": 250, "learning_rate": 0.2, "random_state": 0}
squared, absolute = (
    GradientBoostingRegressor(loss=loss, **settings).fit(x_train, spoilt)
    for loss in ["squared_error", "absolute_error"]
)
low, high = (
    GradientBoostingRegressor(loss="quantile", alpha=q, **settings).fit(x_train, y_train)
    for q in [0.1, 0.9]
)

# %%
left, right = plots.panels(
    ["Three readings spoilt", "A band from two quantiles"], TIME, FORCE, share=False
)
plots.points(left, x_train, spoilt)
left.plot(grid, squared.predict(grid), color=plots.BLACK, linewidth=1, label="squared loss")
left.plot(grid, absolute.predict(grid), color=plots.RED, label="absolute loss")
right.fill_between(
    grid[:, 0], low.predict(grid), high.predict(grid), color=plots.RED, alpha=0.2, lw=0
)
plots.points(right, x_train, y_train, label="training")
plots.points(right, x_valid, y_valid, s=16, color=plots.ORANGE, label="validation")
right.legend(loc="lower right")
plots.show(
    left, alt="Squared loss spikes at spoilt readings. A quantile band widens after the impact."
)

inside = (low.predict(x_valid) <= y_valid) & (y_valid <= high.predict(x_valid))
print(f"{inside.sum()} of {len(inside)} validation readings are in the band ({inside.mean():.0%})")

# %% [markdown]
# The absolute loss ignores the spoilt readings, though it also misses most of the rebound. The band
# is narrow before the dive and wide after it, as the scatter is. It aims to hold 80% of new
# readings, and the exact match here is luck. Lesson 14 builds intervals with a guarantee.
#
# ## Matching scikit-learn
#
# Your own boosting will match `GradientBoostingRegressor` to many decimal places, once you allow
# for its conventions.
#
# | Here | In scikit-learn |
# |---|---|
# | Stumps | Depth 3, unless you set `max_depth=1` |
# | Stages run from round 0, the constant | `staged_predict` begins after round 1 |
# | Of equally good splits, the first wins | Features are tried in an order drawn from `random_state`. Tied splits can treat new rows differently |
# | Features keep about 16 digits | They are rounded to about 7, so a new value that sits on a threshold can go the other way |
# | The negative gradient is 0 at a corner | A residual of 0 counts as positive |
# | A quantile is one of the values | So it is in the leaves, but $F_0$ may lie between two |
# | Early stopping returns to the best round | `n_iter_no_change` sets aside a tenth of the training rows, has a looser test of progress, and keeps every round that it fitted |
#
# ## Where it goes wrong
#
# **Tuning one setting at a time.** The rate and the number of rounds trade against each other.
# Lower the rate while keeping 100 rounds, and you may conclude that small rates are bad, when the
# model has merely not arrived.
#
# **Asking beyond the data.** A sum of trees is flat past its last threshold, just as one tree is.
# The crash test ends before 58 ms, and the model will give the same answer for ever:

# %%
print(models[0.1].predict([[58], [100], [10_000]]).round(1))

# %% [markdown]
# ## Summary
#
# - Boosting starts from a constant and adds small trees one after another, each fitted to the
#   negative gradient of the loss. For squared loss that is the residual.
# - More rounds can overfit. Use a small learning rate, and let validation error say when to stop.
# - The loss decides what is predicted: the mean, the median or another quantile.
#
# ## Check your understanding
#
# <details><summary>1. A forest uses deep trees, and boosting shallow ones. Why?</summary>
#
# Averaging cuts variance but leaves bias, so a forest wants trees with little bias. Boosting cuts
# bias round by round, so it can afford crude trees. A fully grown one would fit the residuals,
# noise included, and leave the others nothing to learn.
#
# </details>
#
# <details><summary>2. In the example by hand, what does the model predict at x = 0 and at x = 100?</summary>
#
# 4.75 and 12.75, the same as at $x = 1$ and $x = 4$. Each new point lands in the same leaves as
# the training point nearest to it.
#
# </details>
#
# <details><summary>3. A baker loses four times as much on each loaf short as on each loaf left over. Which loss should predict demand?</summary>
#
# The quantile loss with $q = 0.8$, since $0.8 / 0.2 = 4$. The baker will then have enough on about
# four days in five.
#
# </details>
#
# **Next:** write your own booster in
# [assignment 13](../exercises/13_gradient_boosting/assignment_13.ipynb), then go on to
# [14. Uncertainty](14_uncertainty.ipynb).
