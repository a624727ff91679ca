# %% [markdown]
# # 13. Gradient boosting
#
# How hard is a rider's head thrown about in a motorcycle crash? Here again are the 133 readings
# from the crash test, a third of them held out for validation. The line is the crudest tree
# there is: a **stump**, with one split and two leaves.

# %%
import numpy as np
import sympy as sp
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeRegressor

from regression_course import data, explore, plots, your_turn
from regression_course.plots import boosting

# %%
crash = data.load("crash")
times, readings = crash[["time"]].to_numpy(), crash["acceleration"].to_numpy()
x_train, x_valid, y_train, y_valid = train_test_split(
    times, readings, test_size=1 / 3, random_state=0
)
grid = np.linspace(2, 58, 561)[:, None]  # a column of times at which to draw each model
TIME, FORCE = "Time after impact (ms)", "Acceleration (g)"

# %% tags=["figure-stump"]
stump = DecisionTreeRegressor(max_depth=1).fit(x_train, y_train)
ax = plots.axes(TIME, FORCE)
boosting.readings(ax, (x_train, y_train), (x_valid, y_valid))
ax.plot(grid, stump.predict(grid), color=plots.RED, label="one stump")
plots.show(ax, alt="Acceleration dives, rebounds and settles. A single step follows it poorly.")

# %% [markdown]
# A forest of stumps would do little better, since they would all make much the same mistake. But
# suppose that the second stump were fitted to the *mistakes* of the first, and the third to what
# the first two still get wrong. That is **boosting**. The small trees are often called *weak
# learners*, and their sum is one of the most accurate methods known for data in tables.
#
# **You will learn to**
#
# - build a model by fitting small trees to residuals, and see that as gradient descent;
# - control it with a learning rate and early stopping;
# - change the loss, to resist wild values or to predict a range.
#
# It builds on [5. Gradient descent](05_gradient_descent.ipynb),
# [10. Regression trees](10_regression_trees.ipynb) and
# [11. Random forests](11_random_forests.ipynb). The [glossary](glossary.ipynb) lists every term and
# symbol.
#
# ## Fitting what is left over
#
# Suppose that a reading is −100 g, and the model so far predicts −40. The residual is −60. We fit a
# small tree to all such residuals, and it might predict −50 for this one. Add that on, and the
# prediction is −90. The residual is now −10, and the next tree starts from there. Each such step is
# a **round**.
#
# Write $F_m(x)$ for the model's prediction after $m$ rounds. Start with the best constant: $F_0$ is
# the mean of the targets. Then, in each of $M$ rounds:
#
# 1. find the residuals of the model so far, $e_i = y_i - F_{m-1}(x_i)$;
# 2. fit a small tree $f_m$ to those residuals;
# 3. add a fraction $\eta$ of it to the model: $F_m(x) = F_{m-1}(x) + \eta\, f_m(x)$.
#
# The fraction is the **learning rate**. scikit-learn's `GradientBoostingRegressor` runs this loop
# for `n_estimators` rounds. Its `staged_predict` hands over the predictions after each round in
# turn, to be looped over or collected by `list`. Watch three rounds with $\eta = 1$.

# %% tags=["figure-three-rounds"]
from sklearn.ensemble import GradientBoostingRegressor

quick = GradientBoostingRegressor(max_depth=1, learning_rate=1, n_estimators=3)
quick.fit(x_train, y_train)
start = np.full(len(grid), y_train.mean())  # the mean, repeated for every time on the grid
stages = [start] + list(quick.staged_predict(grid))
labels = (TIME, FORCE, "Residual (g)")
panels = boosting.rounds(x_train[:, 0], y_train, grid[:, 0], stages, [1, 2, 3], labels)
plots.show(panels, alt="Three stumps, each fitted to residuals, add up to a dive and a rebound.")

# %% [markdown]
# Each new stump in the top row is added to the dotted line below it, giving the solid line. The
# first finds the recovery, and the second the start of the dive. No stump is ever changed once it
# has been added.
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

# %% [markdown]
# **Your turn.** A model starts at 20. For one new row, its three trees predict 10, 6 and −2. With a
# learning rate of 0.5, what does the model predict?

# %% tags=["turn-round"]
boosted_guess = ...

your_turn.check("13-round", boosted_guess)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# boosted_guess = 20 + 0.5 * (10 + 6 - 2)
# ```
#
# Every tree is scaled by the rate, and the start is not.
#
# </details>

# %% [markdown] tags=["question-far-away"]
# **Question.** In this example, what does the model predict at $x = 100$?
#
# <details><summary>12.75, the same as at x = 4.</summary>
#
# Yes. It is to the right of both thresholds, so it gets $8 + 5/2 + 4.5/2$.
#
# </details>
# <details><summary>Over 15, as the targets rise.</summary>
#
# No. Each stump is flat past its threshold, and so is their sum.
#
# </details>
# <details><summary>4.5, from the last stump.</summary>
#
# No. That stump predicts only a correction to the rounds before it.
#
# </details>
# <details><summary>4.75, the stumps' average.</summary>
#
# No. A forest averages its trees. Boosting adds them to the start.
#
# </details>

# %% [markdown]
# ## Why this is gradient descent
#
# Lesson 5 lowered a loss by moving the *weights* against its gradient. Suppose that we could move
# each *prediction* directly. Take one point's loss to be $L = \tfrac12 (y - \hat y)^2$, where the
# half only tidies the derivative. If the target is 15 and the prediction is 8, the loss is 24.5.
# Raise the prediction by 0.01, and the loss falls by about 0.07. So its slope is −7, and the
# residual is 7. That is no accident, as [the chain rule](primer_slopes.ipynb#The-chain-rule) shows.
# Here is minus the derivative, from sympy:

# %%
target, prediction = sp.symbols(r"y \hat{y}")  # r keeps the backslash; \hat prints a hat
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
# correct a split that noise put in the wrong place. We fit 1,000 rounds at each of three rates, and
# keep each model's curve after every round.

# %%
rates = [1, 0.3, 0.1]
models, curves = {}, {}
for rate in rates:
    models[rate] = GradientBoostingRegressor(max_depth=1, learning_rate=rate, n_estimators=1000)
    models[rate].fit(x_train, y_train)
    curves[rate] = list(models[rate].staged_predict(grid))


# %% tags=["figure-three-fits"]
def draw_fit(ax: plots.Axes, learning_rate: float, rounds: int) -> plots.Axes:
    boosting.readings(ax, (x_train, y_train), (x_valid, y_valid))
    ax.plot(grid, curves[learning_rate][rounds - 1], color=plots.RED, linewidth=1.6)
    return ax


titles = ["η = 0.1, 10 rounds", "η = 0.1, 150 rounds", "η = 1, 1,000 rounds"]
panels = plots.panels(titles, TIME, FORCE)
draw_fit(panels[0], 0.1, 10)
draw_fit(panels[1], 0.1, 150)
draw_fit(panels[2], 1, 1000)
plots.show(
    plots.legend_below(panels[0]),
    alt="Three fits: one too flat, one that follows the dive, and one full of spikes.",
)

# %% [markdown]
# Too few rounds underfit. Too many chase single training points, and miss the validation readings
# between them. This is the great difference from a forest, where extra trees only steady the
# average.
#
# **Predict, then move the sliders.** Ten rounds at $\eta = 1$ trace the dive fairly well. About
# how many will $\eta = 0.1$ need to get as deep?


# %% tags=["slider-rounds"]
def draw_rounds(learning_rate: float, rounds: int) -> plots.Axes:
    return draw_fit(plots.axes(TIME, FORCE), learning_rate, rounds)


explore.sliders(
    draw_rounds,
    alt="The boosted stumps at your settings, over the training and validation readings.",
    learning_rate=explore.among([0.1, 0.3, 1], start=1),
    rounds=explore.among([1, 2, 3, 5, 10, 20, 30, 50, 100, 150, 300, 500, 1000], start=10),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# A tenth of the rate suggests 100 rounds, and by then the shape is there. To get as deep takes
# between 150 and 300, because each round closes only a small part of what is left, and what is left
# keeps shrinking.
#
# </details>

# %% [markdown]
# ## Early stopping
#
# Choose the number of rounds as you chose a degree, by the error on rows that the model was not
# fitted to. One fit is enough, since the model with 1,000 rounds contains every shorter one.
# `argmin` gives the position of the smallest error, counting from 0, and the rounds are drawn on a
# [log axis](primer_logarithms.ipynb#Log-axes).


# %%
def staged_errors(model: GradientBoostingRegressor, x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The RMSE after each round."""
    return np.array([np.sqrt(np.mean((y - stage) ** 2)) for stage in model.staged_predict(x)])


# %% tags=["figure-early-stopping"]
panels = plots.panels([f"η = {rate}" for rate in rates], "Rounds (log scale)", "RMSE (g)")
for ax, rate in zip(panels, rates, strict=True):
    validation = staged_errors(models[rate], x_valid, y_valid)
    boosting.error_curves(ax, staged_errors(models[rate], x_train, y_train), validation)
    lowest, best_round, last = validation.min(), validation.argmin() + 1, validation[-1]
    print(f"η = {rate:3}: {lowest:.1f} at round {best_round:3}, {last:.1f} at the end")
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
# we chose it. A final score needs a test set. And as in lesson 9, our validation readings lie
# between training readings of the same crash, so they test only how well the model fills gaps.

# %% [markdown] tags=["question-patience"]
# **Question.** After rounds 0 to 5 the validation errors are 9, 7, 8, 6, 7, 7. With patience 2,
# which round do you keep?
#
# <details><summary>Round 3, where it is lowest.</summary>
#
# Yes. Its 6 is the best so far, and rounds 4 and 5 both fail to beat it.
#
# </details>
# <details><summary>Round 1, where it first turns.</summary>
#
# No. One failure does not use up a patience of 2, and round 3 sets a new best.
#
# </details>
# <details><summary>Round 5, where you stop.</summary>
#
# No. You do stop there, but its last two trees did not help, so you go back.
#
# </details>

# %% [markdown]
# ## Deeper trees
#
# Each stump looks at one feature, so a sum of stumps is a sum of separate effects. It cannot say
# that an extra square foot is worth more in a well-built house. That is an **interaction**, and it
# takes a tree that splits on one feature and then on another. (Lesson 6 used a cross term for the
# same job.) We try it on 1,000 Ames houses of up to 4,000 square feet, with the rest for
# validation. The features are the living area, quality, year, plot area, ground floor area and
# condition.

# %%
houses = data.load("ames").query("GrLivArea <= 4000")
columns = ["GrLivArea", "OverallQual", "YearBuilt", "LotArea", "1stFlrSF", "OverallCond"]
known, held_out, price, held_out_price = train_test_split(
    houses[columns], houses["SalePrice"].to_numpy() / 1000, train_size=1000, random_state=0
)
for depth in [1, 3, 8]:
    model = GradientBoostingRegressor(max_depth=depth, n_estimators=500, random_state=0)
    errors = staged_errors(model.fit(known, price), held_out, held_out_price)
    print(f"depth {depth}: RMSE {errors.min():.1f} thousand dollars at round {errors.argmin() + 1}")

# %% [markdown]
# Each depth is scored at its own best round. On this split depth 3 beats stumps, while depth 8 fits
# the noise too quickly. A sensible start is a depth of 3 to 5, the default rate of 0.1, and early
# stopping. Setting `subsample=0.7` fits each tree to a random 70% of the rows, which often helps.
# For large tables, `HistGradientBoostingRegressor` is far faster, because it tries at most 255
# thresholds for each feature.
#
# ## Other losses
#
# So far the model has aimed at the *mean* target for each $x$, because the mean is the constant
# with the least squared error. Another loss aims at something else. Take five numbers, 1, 2, 3, 4
# and 40, and try three guesses:
#
# | Guess | Total shortfall | Total excess | Shortfall + excess | 0.7 × shortfall + 0.3 × excess |
# |---:|---:|---:|---:|---:|
# | 3 | 38 | 3 | **41** | 27.5 |
# | 4 | 36 | 6 | 42 | **27** |
# | 10 | 30 | 30 | 60 | 30 |
#
# The guess 3 falls short of 4 and 40 by 1 and 37, and exceeds 1 and 2 by 2 and 1. Adding the misses
# as they stand is the **absolute loss**. Its best guess is the median, 3, and not the mean, 10.
# Charging more for falling short, as in the last column, pushes the best guess up. That is the
# **quantile loss**, or pinball loss. It charges $q$ for each unit short and $1 - q$ for each unit
# over, here with $q = 0.7$.
#
# Its best guess is the **$q$-quantile**: the smallest of the numbers that has at least a fraction
# $q$ of them at or below it. Three of our five are at or below 3, which is too few, and four are at
# or below 4. (Unlike the quartiles of lesson 3, this [quantile](primer_chance.ipynb#Distributions)
# never lies between two values.)
#
# Descent needs only a gradient, so boosting can use any of these. With $e = y - \hat y$:
#
# | Loss | $L$ | Negative gradient | Best constant |
# |---|---|---|---|
# | Squared | $e^2 / 2$ | $e$ | mean |
# | Absolute | $\lvert e \rvert$ | $1$ if $e > 0$, and $-1$ if $e < 0$ | median |
# | Quantile | $q\,e$ if $e > 0$, otherwise $(q - 1)\,e$ | $q$ if $e > 0$, and $q - 1$ if $e < 0$ | $q$-quantile |
#
# The last two losses have a corner at $e = 0$, where there is no one slope. We use 0 there. Below,
# `np.where(mask, a, b)` takes `a` where the mask is True, and `b` elsewhere.

# %% tags=["figure-losses"]
e = np.linspace(-2, 2, 400)
losses = {
    "squared": e**2 / 2,
    "absolute": abs(e),
    "quantile, q = 0.9": np.where(e > 0, 0.9 * e, -0.1 * e),
}
plots.show(
    boosting.costs_and_pulls(e, losses),
    alt="The squared loss pulls harder on larger misses. The others pull with fixed force.",
)

# %% [markdown]
# **Your turn.** Two targets are 10 and 30, and both are predicted as 14. What is their total
# quantile loss at $q = 0.9$?

# %% tags=["turn-pinball"]
pinball = ...

your_turn.check("13-pinball", pinball)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# pinball = 0.1 * (14 - 10) + 0.9 * (30 - 14)
# ```
#
# Being 4 too high costs 0.4, and being 16 too low costs 14.4.
#
# </details>

# %% [markdown] tags=["question-baker"]
# **Question.** A baker loses four times as much on each loaf short as on each loaf left over. Which
# loss should predict the demand?
#
# <details><summary>Squared loss, for the mean.</summary>
#
# No. It charges the same for a miss either way, and the baker does not.
#
# </details>
# <details><summary>Quantile loss with q = 0.8.</summary>
#
# Yes. The charges are 0.8 and 0.2, which is four to one. The baker will have enough on about four
# days in five.
#
# </details>
# <details><summary>Quantile loss with q = 0.2.</summary>
#
# No. That makes leftovers the more costly mistake, and runs out on four days in five.
#
# </details>
# <details><summary>Absolute loss, for the median.</summary>
#
# No. It aims at the median, so the baker would run out every other day.
#
# </details>

# %% [markdown]
# A gradient of ±1 tells the tree *where* the model is too low or too high, but not by how much. So
# each round gains a step: keep the tree's splits, and **refit each leaf** to the best constant for
# the residuals in it. The start $F_0$ is likewise the best constant for the targets. Take a leaf
# with our five numbers as its residuals. `np.quantile` follows our rule if we ask for the method
# `"inverted_cdf"`.

# %%
leaf = np.array([1.0, 2.0, 3.0, 4.0, 40.0])
print("squared:", leaf.mean(), "  absolute:", np.median(leaf))
print("quantile 0.7:", np.quantile(leaf, 0.7, method="inverted_cdf"))

# %% [markdown]
# The 40 drags the mean but not the median. To see that at work, we spoil three training readings
# on purpose, as a faulty sensor might. Separately, we fit the 0.1- and 0.9-quantiles of the
# unspoilt readings. scikit-learn calls $q$ `alpha`.

# %%
spoilt = y_train.copy()
spoilt[:3] = 250


# %%
def boosted(targets: np.ndarray, loss: str, q: float = 0.5) -> GradientBoostingRegressor:
    model = GradientBoostingRegressor(
        loss=loss, alpha=q, max_depth=2, n_estimators=250, learning_rate=0.2, random_state=0
    )
    return model.fit(x_train, targets)


squared, absolute = boosted(spoilt, "squared_error"), boosted(spoilt, "absolute_error")
low, high = boosted(y_train, "quantile", 0.1), boosted(y_train, "quantile", 0.9)

# %% tags=["figure-other-losses"]
titles = ["Three readings spoilt", "A band from two quantiles"]
left, right = plots.panels(titles, TIME, FORCE, share=False)
plots.points(left, x_train, spoilt)
left.plot(grid, squared.predict(grid), color=plots.BLACK, linewidth=1, label="squared loss")
left.plot(grid, absolute.predict(grid), color=plots.RED, label="absolute loss")
boosting.readings(right, (x_train, y_train), (x_valid, y_valid))
boosting.band(right, grid, low.predict(grid), high.predict(grid))
plots.show(
    left, alt="Squared loss spikes at spoilt readings. A quantile band widens after the impact."
)

# %%
inside = (low.predict(x_valid) <= y_valid) & (y_valid <= high.predict(x_valid))
print(f"{inside.sum()} of {len(inside)} validation readings are in the band ({inside.mean():.0%})")

# %% [markdown]
# The absolute loss ignores the spoilt readings, though it also misses most of the rebound. The band
# is narrow before the dive and wide after it, as the scatter is, though its upper edge misses the
# dive itself. It aims to hold 80% of new readings, and the exact match here is a coincidence: such
# bands often hold fewer than they aim for. Lesson 14 builds intervals with a guarantee, and says
# when it holds.
#
# ## Matching scikit-learn
#
# *Optional. No later lesson depends on this section.*
#
# Your own boosting will match `GradientBoostingRegressor` to many decimal places, once you allow
# for its conventions. Skip this table for now, and come back if the two differ in the assignment.
#
# | Here | In scikit-learn |
# |---|---|
# | Stumps | Depth 3, unless you set `max_depth=1` |
# | Stages run from round 0, the constant | `staged_predict` begins after round 1 |
# | Of equally good splits, the first wins | Features are tried in an order drawn from `random_state`. Tied splits can treat new rows differently |
# | Features are stored to about 16 digits, Python's usual | They are rounded to about 7, so a new value that sits on a threshold can go the other way |
# | The negative gradient is 0 at a corner | A residual of 0 counts as positive |
# | A quantile is one of the values | So it is in the leaves, but $F_0$ may lie between two |
# | Early stopping returns to the best round | Its setting for patience, `n_iter_no_change`, sets aside a random tenth of the training rows, has a looser test of progress, and keeps every round that it fitted |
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

# %% [markdown] tags=["question-no-validation"]
# **Question.** A forest of 2,000 trees did well, so a friend boosts 2,000 deep trees with no
# validation set. What is the risk?
#
# <details><summary>Slowness, since more trees only steady the fit.</summary>
#
# No. That is true of a forest, whose trees are grown separately. A boosted tree is fitted to
# whatever is left, noise included.
#
# </details>
# <details><summary>Underfitting, since each tree is shrunk.</summary>
#
# No. Shrinkage slows the fit down, but 2,000 small steps go a long way.
#
# </details>
# <details><summary>Overfitting, which training error will show.</summary>
#
# No. The training error keeps falling, however badly the model overfits.
#
# </details>
# <details><summary>Overfitting, which training error will hide.</summary>
#
# Yes. Boosting cuts bias round by round, so it wants shallow trees, and held-out rows to say when
# to stop.
#
# </details>

# %% [markdown]
# ## Summary
#
# - Boosting starts from a constant and adds small trees one after another, each fitted to the
#   negative gradient of the loss. For squared loss that is the residual.
# - More rounds can overfit. Use a small learning rate, and let validation error say when to stop.
# - The loss decides what is predicted: the mean, the median or another quantile.
#
# ## Read further
#
# - James, Witten, Hastie, Tibshirani and Taylor, *An Introduction to Statistical Learning*, section
#   8.2.3, for a short account of boosting beside bagging and forests.
# - scikit-learn's example
#   [Prediction Intervals for Gradient Boosting Regression](https://scikit-learn.org/stable/auto_examples/ensemble/plot_gradient_boosting_quantile.html),
#   which tunes a quantile band and measures how much it holds.
# - Friedman, "Greedy function approximation: a gradient boosting machine", *Annals of Statistics*
#   29 (2001). The source of the gradient view, and of refitting the leaves. It is harder reading.
#
# **Next:** write your own booster in
# [assignment 13](../exercises/13_gradient_boosting/assignment_13.ipynb), then go on to
# [14. Uncertainty](14_uncertainty.ipynb).
#
# In a few days, see what you remember with the mixed questions in [practice](practice.ipynb).
