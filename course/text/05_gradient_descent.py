# %% [markdown]
# # 5. Gradient descent
#
# How do you find the best line when there is no formula for it? We try on a case where we can check
# the answer. Here are the 157 fish of lesson 3 that have a true weight. We will say *mass* for what
# a fish weighs, and keep *weights* for the model.

# %%
from functools import partial

import numpy as np
import sympy as sp
from sklearn.model_selection import train_test_split

from regression_course import data, explore, plots, your_turn
from regression_course.plots import gradient_descent as descent

# %% tags=["figure-split"]
fish = data.load("fish").query("Weight > 0")
train, test = train_test_split(fish, test_size=0.2, random_state=10)

ax = plots.axes("Length (cm)", "Mass (g)")
descent.split(ax, train, test, "Length1", "Weight", "fish")
plots.show(ax, alt="Mass rises with length. The test fish are scattered among the training fish.")

# %% [markdown]
# Training error flatters, so `train_test_split` has **held out** a random fifth of the fish
# (`random_state` fixes the shuffle). We fit to the **training set** alone, and save the **test
# set** to judge the result.
#
# The normal equations would give the best weights at once. But they grow costly with many
# thousands of features, and most other models have no such formula. This lesson finds the weights
# another way: guess, see which way the error falls, take a step, and repeat. With least squares
# we know where the walk should end.
#
# **You will learn to**
#
# - compute a gradient, check it, and follow it downhill;
# - choose a learning rate, and scale the features so that descent is quick;
# - learn from a few rows at a time, by hand and in a scikit-learn pipeline.
#
# It builds on [2. Matrix least squares](02_matrix_least_squares.ipynb) and
# [3. Exploring data](03_exploring_data.ipynb), and uses the
# [primer on slopes](primer_slopes.ipynb). The [glossary](glossary.ipynb) lists every term and
# symbol.
#
# ## The gradient
#
# The number we want to make small is called the **loss**, $L$, or the *cost function*. Ours is the
# mean squared error, which for a line is
#
# $$L(w_0, w_1) = \frac{1}{n}\sum_i (y_i - w_0 - w_1 x_i)^2 .$$
#
# The data are fixed, so only the weights can vary. Picture them as a position on a map, and the
# loss as the height of the ground there. Which way is down? Ask sympy for the
# [partial derivatives](primer_slopes.ipynb#Partial-derivatives) of one fish's squared error.

# %%
w0, w1, x, y = sp.symbols("w_0 w_1 x y")
squared_error = (y - w0 - w1 * x) ** 2
derivatives = [sp.diff(squared_error, w0), sp.diff(squared_error, w1)]
sp.Matrix(derivatives)

# %% [markdown]
# With $e$ for the residual, these are $-2e$ and $-2xe$, as
# [the chain rule](primer_slopes.ipynb#The-chain-rule) would give by hand. The loss is an average
# over the fish, so its derivatives are the averages of these. The list of derivatives, one for each
# weight, is the **gradient**, written $\nabla L$ ("grad L"). With a design matrix $X$ and any
# number of features,
#
# $$\nabla L = -\frac{2}{n} X^\top e, \qquad e = y - Xw .$$
#
# The gradient points straight uphill, and is longer where the ground is steeper. So we step the
# opposite way, by a multiple $\eta$ ("eta") called the **learning rate**, or *step size*:
#
# $$w \leftarrow w - \eta\, \nabla L .$$
#
# The arrow means "becomes". Repeating this step is **gradient descent**.
#
# Try one step on lesson 2's points (1, 1), (2, 3), (3, 2), with $\eta = 0.1$:
#
# | $w_0, w_1$ | residuals $e$ | loss | $\sum e_i$ | $\sum x_i e_i$ | gradient |
# |---|---|---:|---:|---:|---|
# | 0, 0 | 1, 3, 2 | 4.67 | 6 | 13 | −4, −8.67 |
# | 0.4, 0.867 | −0.27, 0.87, −1 | 0.61 | −0.4 | −1.53 | 0.27, 1.02 |
#
# In the first row, the gradient is $-2/3$ times the two sums. The step takes $w_0$ to
# $0 - 0.1 \times (-4) = 0.4$, and $w_1$ to $0 - 0.1 \times (-8.67) = 0.867$. Both derivatives were
# negative, so both weights went up, and the loss fell from 4.67 to 0.61.

# %% [markdown] tags=["question-next-step"]
# **Question.** In the table's second row, the gradient is 0.27, 1.02. What does the next step do?
#
# <details><summary>It raises both weights, the slope by more.</summary>
#
# No. The gradient points uphill: raising either weight would raise the loss.
#
# </details>
# <details><summary>It lowers both weights, the slope by more.</summary>
#
# Yes. It subtracts 0.027 from the intercept and 0.102 from the slope.
#
# </details>
# <details><summary>It moves the weights to 0.27 and 1.02.</summary>
#
# No. The gradient says how the ground tilts where you stand. It does not say where the bottom is.
#
# </details>

# %% [markdown]
# **Your turn.** The weights are (2, 5), and the gradient there is (−10, 4). Take one step with a
# learning rate of 0.1. Give the new weights as a list.

# %% tags=["turn-step"]
stepped = ...

your_turn.check("05-step", stepped)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# stepped = [2 - 0.1 * -10, 5 - 0.1 * 4]
# ```
#
# Each weight moves against its own derivative: the first up, and the second down.
#
# </details>

# %% [markdown]
# ## Checking a gradient
#
# A slip in a gradient raises no error, so check it. Nudge one weight up and down by a small amount
# $\delta$ ("delta"), hold the others still, and divide the change in the loss by the distance
# between the two:
#
# $$\text{derivative for } w_0 \approx \frac{L(w_0 + \delta, w_1) - L(w_0 - \delta, w_1)}{2\delta} .$$
#
# This is a **central difference**. For our three points, $L(0.1, 0) = 4.277$ and
# $L(-0.1, 0) = 5.077$, which gives $-0.8/0.2 = -4$, as in the table. It works for any smooth loss,
# but computing the loss twice for each weight is too slow for fitting.

# %% [markdown]
# **Your turn.** Estimate the derivative of $L = w^3$ at $w = 2$, by a central difference with
# $\delta = 0.1$.

# %% tags=["turn-difference"]
estimate = ...

your_turn.check("05-difference", estimate)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# estimate = (2.1**3 - 1.9**3) / (2 * 0.1)
# ```
#
# It is 12.01. The exact derivative, $3w^2$, is 12.
#
# </details>

# %% [markdown]
# ## Walking down the loss surface
#
# Now the fish, with length as the only feature. We measure it in feet, for a reason you will see
# shortly. `descend` takes one step for each entry of `batches`, using the rows listed there. For
# now, every step uses every fish: `np.arange` lists the row numbers 0, 1, 2 and so on, and
# `[everyone] * 200` repeats that list for 200 steps. Indexing an array with row numbers picks those
# rows.

# %%
cm, mass = train["Length1"].to_numpy(), train["Weight"].to_numpy()
feet, everyone = cm / 30.48, np.arange(len(train))
derivatives_at = sp.lambdify([w0, w1, x, y], derivatives)


def loss(length: np.ndarray, intercept: float, slope: float) -> float:
    residuals = mass - intercept - slope * length
    return residuals @ residuals / len(mass)


def best_line(length: np.ndarray) -> np.ndarray:
    slope, intercept = np.polyfit(length, mass, 1)  # least squares; the 1 asks for a line
    return np.array([intercept, slope])


# %%
def descend(length: np.ndarray, rate: float, batches: list[np.ndarray]) -> np.ndarray:
    path = [(400.0, -800.0)]  # a poor first guess
    for rows in batches:
        intercept, slope = path[-1]
        # Given arrays, it returns each derivative as an array, with an item for each fish.
        for_intercept, for_slope = derivatives_at(intercept, slope, length[rows], mass[rows])
        path.append((intercept - rate * for_intercept.mean(), slope - rate * for_slope.mean()))
    return np.array(path)


# %% [markdown]
# The path has a row of two weights for each step.

# %%
path = descend(feet, 0.48, [everyone] * 200)
for step in [0, 1, 2, 10, 50, 200]:
    print(f"step {step:3}: weights {path[step].round()}, loss {loss(feet, *path[step]):,.0f}")
print(f"exact:    weights {best_line(feet).round()}, loss {loss(feet, *best_line(feet)):,.0f}")

# %% [markdown]
# <details><summary>Python: the star, and partial</summary>
#
# In a call, a star unpacks a row into separate arguments, so `loss(feet, *row)` means
# `loss(feet, row[0], row[1])`. In the next cell, `partial(loss, feet)` makes a copy of `loss` with
# its first argument filled in, which leaves a function of the two weights.
#
# </details>

# %% [markdown]
# To draw the ground, we [pass the loss as an argument](primer_python.ipynb#Functions-as-arguments).

# %% tags=["figure-surface"]
in_feet, best = partial(loss, feet), best_line(feet)
plots.show(
    descent.surface_and_map(in_feet, descent.WIDE, path[:51], best),
    alt="The loss is a long valley. The path zigzags between its walls, then creeps along the floor to the lowest point.",
)

# %% [markdown]
# This is the **loss surface**, with the first 50 steps. Every point on it is one line through the
# fish. On the right, each ring, or **contour**, joins points with the same loss. The star is the
# least-squares line, and the left view looks up the valley from beyond it.
#
# Each step leaves at a right angle to its contour, which is seldom towards the star. The path
# overshoots the valley floor, comes back, and settles into a walk along it. The rate never
# changes: the steps shrink because the ground flattens. By step 200 the path has **converged**
# on the exact answer. In practice you stop when the gradient is close to zero, or after a set
# number of steps. This surface has no second dip to be trapped in.
#
# ## The learning rate
#
# Here are 20 steps at three rates.

# %% tags=["figure-three-rates"]
walks = {}
for name, rate in [("Crawls", 0.05), ("Converges", 0.48), ("Diverges", 0.58)]:
    steps = descend(feet, rate, [everyone] * 20)
    walks[f"{name}: η = {rate}"] = steps
    print(f"{name:10} loss from {in_feet(*steps[0]):,.0f} to {in_feet(*steps[-1]):,.0f}")
plots.show(
    descent.maps(in_feet, walks, best, "foot"),
    alt="A small rate barely moves along the valley, a middling one nears the lowest point, and a large one bounces ever higher up the walls.",
)

# %% [markdown]
# Too small a rate is safe and slow. Too large a rate **diverges**: each step lands higher on the
# far wall than it started, where the ground is steeper, so the next step is longer still.
#
# One weight shows why the change is so sudden. Let $L = w^2$, whose
# [derivative](primer_slopes.ipynb#Rules-for-derivatives) is $2w$, and start at $w = 1$.
#
# | Rate $\eta$ | Each step multiplies $w$ by $1 - 2\eta$ | The path |
# |---:|---:|---|
# | 0.1 | 0.8 | 1, 0.8, 0.64, 0.51 |
# | 0.9 | −0.8 | 1, −0.8, 0.64, −0.51 |
# | 1.1 | −1.2 | 1, −1.2, 1.44, −1.73 |
#
# Any rate below 1 gets there, and any rate above it diverges. For $L = aw^2$ the multiplier is
# $1 - 2a\eta$, and the limit is $1/a$. The more sharply the ground curves, the smaller the rate
# must be.
#
# **Predict, then move the slider.** With many weights you cannot draw the map, only the loss at
# each step. What shape will that curve have when the path crawls, and when it diverges? Find the
# largest rate that still goes down.


# %% tags=["slider-rate"]
def draw_descent(learning_rate: float) -> list[plots.Axes]:
    steps = descend(feet, learning_rate, [everyone] * 30)
    return descent.map_and_history(in_feet, steps, best, f"η = {learning_rate:g}")


explore.sliders(
    draw_descent,
    alt="The path at your learning rate, beside the loss at each of its steps.",
    learning_rate=explore.between(0.01, 0.6, 0.01, start=0.2),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# The loss drops quickly at first, as the path comes off the wall. At a crawling rate it then sinks
# very slowly, and can look finished when it is not. At a diverging rate it climbs ever faster. The
# largest rate that still goes down is 0.55.
#
# </details>

# %% [markdown] tags=["question-diverging"]
# **Question.** Your loss reads 900, 2,100, 5,300, and later `nan`. What do you try first?
#
# <details><summary>Ten times as many steps.</summary>
#
# No. Each step makes the next one longer. The `nan` means that the numbers have already grown too
# large to store.
#
# </details>
# <details><summary>A better first guess.</summary>
#
# No. On this surface, a rate that is too large diverges from almost any start.
#
# </details>
# <details><summary>A rate one tenth as large.</summary>
#
# Yes. It is diverging. If the loss rises even at a tiny rate, check the sign of your gradient.
#
# </details>

# %% [markdown]
# ## Why scaling matters
#
# The valley's steep walls limit the rate, and its gentle floor then takes many steps. That shape
# comes from the feature. All lengths are positive, so a higher intercept can be offset by a lower
# slope, which makes the long floor. Centimetres make it far worse. Each length is about 30 times as
# large a number, so a change in the slope moves every prediction 30 times as far. The loss becomes
# about $30^2 = 900$ times as sharply curved along $w_1$, and no more so along $w_0$.
#
# The cure is to **standardise** each feature: subtract its mean $\bar x$, and divide by its
# **standard deviation** $s$ (not lesson 4's $s$), the root of the mean squared distance from
# $\bar x$.
#
# $$z = \frac{x - \bar x}{s}$$
#
# The values 1, 1, 7, 7 have $\bar x = 4$ and $s = 3$, and become −1, −1, 1, 1. scikit-learn's
# `StandardScaler` learns $\bar x$ and $s$ in `fit`, and applies them in `transform`. It keeps them
# in `mean_` and `scale_`.

# %%
from sklearn.preprocessing import StandardScaler

scaler = StandardScaler().fit(train[["Length1"]])
z = scaler.transform(train[["Length1"]])[:, 0]
print(f"mean {scaler.mean_[0]:.2f} cm, standard deviation {scaler.scale_[0]:.2f} cm")
print("best weights for z: ", best_line(z).round(1))
print("best weights for cm:", best_line(cm).round(1))

# %% tags=["figure-scaling"]
slow, quick = descend(cm, 0.001, [everyone] * 1000), descend(z, 0.25, [everyone] * 6)

panels = plots.panels(
    ["Centimetres: 1,000 steps, η = 0.001", "Standardised: 6 steps, η = 0.25"], share=False
)
descent.one_map(panels[0], partial(loss, cm), slow, best_line(cm), "cm")
descent.one_map(panels[1], partial(loss, z), quick, best_line(z), "standard deviation")
plots.show(
    panels,
    alt="In centimetres the loss is a narrow trench, and the path stalls in it. Standardised, the contours are circles and the path runs straight to the centre.",
)

# %% [markdown]
# In centimetres the valley is a trench. The rate has to be tiny, and a thousand steps leave us
# short of the star. Standardised, the contours are circles, and downhill points at the answer.
# With several features the bowl is round only if they are uncorrelated, but standardising still
# removes the trouble that comes from units.
#
# The best line has not changed, only its description. Put $z = (x - \bar x)/s$ into
# $\hat y = w_0 + w_1 z$, and the slope for $x$ is $w_1/s$, while the intercept is
# $w_0 - w_1 \bar x/s$. Here the slope is $347.9/10.37$, or about 33.6 grams a centimetre.
#
# The weights depend on $\bar x$ and $s$, so **scale the test set with the
# training set's numbers**. Scaled by its own mean, a catch of giants would look like average fish.
# (A feature that never varies has $s = 0$. `StandardScaler` divides that one by 1.)

# %% [markdown] tags=["question-new-fish"]
# **Question.** The training lengths have mean 26 and standard deviation 10. Three new fish measure
# 46, 56 and 66 cm. What are their standardised lengths?
#
# <details><summary>2, 3 and 4</summary>
#
# Yes. Subtract 26 and divide by 10. The model's weights were learnt on that scale, and on it these
# are very long fish.
#
# </details>
# <details><summary>−1.2, 0 and 1.2</summary>
#
# No. That uses their own mean and standard deviation. The model would take a 56 cm fish for an
# average one.
#
# </details>
# <details><summary>0.7, 0.8 and 1</summary>
#
# No. That divides by the largest of the new fish. The model knows only the scale of its training
# set.
#
# </details>

# %% [markdown]
# ## A few rows at a time
#
# So far each step has read every row, which is called **batch** descent. With millions of rows
# that is slow. The gradient is an average, and a random sample gives a
# rough estimate of an average. So shuffle the rows, cut them into **mini-batches**, and take a step
# on each, with $n$ now the number of rows in that batch. With one row to a batch, this is
# **stochastic** (random) **gradient descent**, or SGD. One pass through all the rows is an
# **epoch**, and each epoch shuffles afresh.

# %% tags=["figure-batches"]
rng = np.random.default_rng(0)
epochs = {}
for name, pieces in [("Batch", 1), ("Mini-batch", 16), ("Stochastic", len(z))]:
    shuffled = rng.permutation(len(z))  # the row numbers, in a random order
    batches = np.array_split(shuffled, pieces)  # cut into near-equal pieces
    epochs[f"{name}: {pieces} per epoch"] = descend(z, 0.1, batches)
plots.show(
    descent.maps(partial(loss, z), epochs, best_line(z), "standard deviation", descent.CLOSE_UP),
    alt="In one epoch, batch descent takes one short step, mini-batch descent nearly arrives, and stochastic descent arrives and jitters round the lowest point.",
)

# %% [markdown]
# Each panel is one epoch at the same rate, and its title counts the steps. Many rough steps get
# much further than a single exact one. But SGD never settles, because each fish pulls the line
# towards itself even at the best weights. Larger batches calm the jitter, and so does a rate that
# shrinks as the steps go by.

# %% [markdown] tags=["question-at-the-minimum"]
# **Question.** You start exactly at the least-squares weights. Which kind of descent moves away?
#
# <details><summary>Neither, since the gradient there is zero.</summary>
#
# No. The average over all the rows is zero, but one row's gradient is not.
#
# </details>
# <details><summary>Both, since every step has some length.</summary>
#
# No. A step is the rate times the gradient, and the batch gradient is zero here: those are the
# normal equations.
#
# </details>
# <details><summary>SGD, since one row's gradient is not zero.</summary>
#
# Yes. A single row still has a residual, and pulls the line towards itself. The pulls cancel only
# on average.
#
# </details>

# %% [markdown]
# ## A pipeline for the fish
#
# Now use length, height and width. Three tools keep the steps in order.
#
# - A `ColumnTransformer` prepares each group of columns in its own way. It takes a list of (a name
#   of your choice, a tool, the columns), and drops every other column, the target included. We
#   standardise the sizes, and give any categories to `OneHotEncoder`, which makes lesson 4's
#   dummies. For now that list is empty.
# - A `Pipeline` chains named steps and acts as one model. Its `fit` learns the scaling and the
#   weights from the training set, and its `predict` reuses both. `pipeline["prepare"]` gets a step
#   back by name.
# - `SGDRegressor` is scikit-learn's SGD. We ask for a constant rate, `eta0`. It halves the squared
#   error, so its 0.02 is our $\eta = 0.01$. `penalty=None` turns off an extra term that lesson 12
#   explains. It stops once the loss has not improved for a few epochs.
#
# The function below takes any scikit-learn model, fits such a pipeline, and prints its errors.

# %%
from sklearn.base import BaseEstimator
from sklearn.compose import ColumnTransformer
from sklearn.linear_model import LinearRegression, SGDRegressor
from sklearn.metrics import mean_squared_error
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import OneHotEncoder


def fit_and_report(name: str, model: BaseEstimator, categories: list[str]) -> Pipeline:
    sizes = ("sizes", StandardScaler(), ["Length1", "Height", "Width"])
    prepare = ColumnTransformer([sizes, ("kinds", OneHotEncoder(drop="first"), categories)])
    pipeline = Pipeline([("prepare", prepare), ("model", model)]).fit(train, train["Weight"])
    errors = [mean_squared_error(part["Weight"], pipeline.predict(part)) for part in (train, test)]
    print(f"{name:14} training MSE {errors[0]:8.2f}, test MSE {errors[1]:8.2f}")
    return pipeline


# %%
exact = fit_and_report("exact", LinearRegression(), [])
sgd = SGDRegressor(penalty=None, learning_rate="constant", eta0=0.02, random_state=0)
walked = fit_and_report("SGD", sgd, [])
print(f"SGD stopped after {sgd.n_iter_} epochs")

# %% [markdown]
# After 12 epochs SGD is within 1% of the exact training error, which no other weights can beat. It
# stops somewhere in its jitter, so another seed gives another answer. This one happens to do better
# than the exact fit on the 32 test fish. That is chance, and picking the seed with the best test
# score would not give a better model.
#
# ## Where it goes wrong
#
# **A column can vanish without a word.** A `ColumnTransformer` accepts an empty list of columns.
# Suppose we ask pandas to find the categorical columns for us, by looking for its special
# `category` type.

# %%
found = list(train.select_dtypes("category").columns)
print("found:", found)
searched = fit_and_report("found columns", LinearRegression(), found)
print(searched["prepare"].get_feature_names_out())
with_species = fit_and_report("with Species", LinearRegression(), ["Species"])

# %% [markdown]
# `Species` is stored as text, so the search found nothing and the model never saw it. Naming it
# cuts the test MSE from 17,212 to 8,381. Ask `get_feature_names_out` what went in.
#
# **Descent cannot mend the model.** It finds the best weights for the shape you chose. Compare the
# density curves of the actual and predicted masses.

# %% tags=["figure-densities"]
ax = descent.densities(fish["Weight"], exact.predict(fish), walked.predict(fish))
print(f"the exact fit gives {(exact.predict(fish) < 0).sum()} fish a negative mass")
plots.show(
    ax,
    alt="The two predicted densities nearly coincide. Both reach below zero, and both stop short of the heaviest fish.",
)

# %% [markdown]
# The two fits agree with each other far better than with the fish, and the exact one gives 19 of
# them a negative mass. Mass curves upwards with size, and no learning rate will bend a straight
# model. The next lesson does.
#
# ## Summary
#
# - The gradient of the mean squared error is $-\frac{2}{n}X^\top e$. Descent steps against it, and
#   central differences check it.
# - Too small a learning rate crawls and too large a one diverges. Standardising, with the training
#   set's means and standard deviations, makes a good rate easier to find.
# - Mini-batches give many cheap, noisy steps in place of one exact one.
#
# ## Read further
#
# - scikit-learn's user guide,
#   ["Stochastic Gradient Descent"](https://scikit-learn.org/stable/modules/sgd.html): the options
#   of `SGDRegressor`, and practical advice.
# - Goh, ["Why Momentum Really Works"](https://distill.pub/2017/momentum/), *Distill* (2017): a way
#   to cross long valleys faster. The mathematics is harder, but start with its sliders.
#
# **Next:** write your own descent in
# [assignment 5](../exercises/05_gradient_descent/assignment_05.ipynb), then go on to
# [6. Polynomial regression](06_polynomial_regression.ipynb).
#
# In a few days, see what you remember with the mixed questions in [practice](practice.ipynb).
