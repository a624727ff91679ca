# %% [markdown]
# # 5. Gradient descent
#
# How do you find the best line when there is no formula for it? We try on a case where we can check
# the answer. Here are lesson 3's fish as they are usually shared: all 159, with the missing weight
# filled in as 340 g and the 0 g roach left in. We will say *mass* for what a fish weighs, and keep
# *weights* for the model.

# %%
from functools import partial

import numpy as np
import seaborn as sns
import sympy as sp
from sklearn.model_selection import train_test_split

from regression_course import data, explore, plots
from regression_course.plots import gradient_descent as descent

# %%
fish = data.load("fish").fillna({"Weight": 340})
train, test = train_test_split(fish, test_size=0.2, random_state=10)

ax = plots.axes("Length (cm)", "Mass (g)")
plots.points(ax, train["Length1"], train["Weight"], s=24, label=f"{len(train)} training fish")
plots.points(
    ax,
    test["Length1"],
    test["Weight"],
    color=plots.ORANGE,
    marker="s",
    label=f"{len(test)} test fish",
)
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
# **In about 45 minutes you will learn to**
#
# - compute a gradient, check it, and follow it downhill;
# - choose a learning rate, and scale the features so that descent is quick;
# - learn from a few rows at a time, by hand and in a scikit-learn pipeline.
#
# It builds on [2. Matrix least squares](02_matrix_least_squares.ipynb) and
# [3. Exploring data](03_exploring_data.ipynb). The [glossary](glossary.ipynb) lists every term and
# symbol.
#
# ## The gradient
#
# The number we want to make small is called the **loss**, $L$. Ours is the mean squared error,
# which for a line is
#
# $$L(w_0, w_1) = \frac{1}{n}\sum_i (y_i - w_0 - w_1 x_i)^2 .$$
#
# The data are fixed, so only the weights can vary. Picture them as a position on a
# map, and the loss as the height of the ground there. Which way is down? Ask sympy for the
# derivatives of one fish's squared error.

# %%
w0, w1, x, y = sp.symbols("w_0 w_1 x y")
squared_error = (y - w0 - w1 * x) ** 2
derivatives = [sp.diff(squared_error, w0), sp.diff(squared_error, w1)]
sp.Matrix(derivatives)

# %% [markdown]
# With $e$ for the residual, these are $-2e$ and $-2xe$. The loss is an average over the fish, so
# its derivatives are the averages of these. The list of derivatives, one for each weight, is the
# **gradient**, written $\nabla L$. With a design matrix $X$ and any number of features,
#
# $$\nabla L = -\frac{2}{n} X^\top e, \qquad e = y - Xw .$$
#
# The gradient points straight uphill, and is longer where the ground is steeper. So we step the
# opposite way, by a multiple $\eta$ ("eta") called the **learning rate**:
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
# Both derivatives were negative, so both weights went up, and the loss fell from 4.67 to 0.61.
#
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
#
# ## Walking down the loss surface
#
# Now the fish, with length as the only feature. We measure it in feet, for a reason you will see
# shortly. `descend` takes one step for each entry of `batches`, using the rows listed there. For
# now, every step uses every fish.

# %%
cm, mass = train["Length1"].to_numpy(), train["Weight"].to_numpy()
feet, everyone = cm / 30.48, np.arange(len(train))
derivatives_at = sp.lambdify([w0, w1, x, y], derivatives)


def loss(length: np.ndarray, intercept: float, slope: float) -> float:
    return sum(
        (m - intercept - slope * size) ** 2 for size, m in zip(length, mass, strict=True)
    ) / len(mass)


def best_line(length: np.ndarray) -> np.ndarray:
    return np.polyfit(length, mass, 1)[::-1]  # the exact least-squares intercept and slope


# %%
def descend(length: np.ndarray, rate: float, batches: list[np.ndarray]) -> np.ndarray:
    path = [(400.0, -800.0)]  # a poor first guess
    for rows in batches:
        intercept, slope = path[-1]
        for_intercept, for_slope = derivatives_at(intercept, slope, length[rows], mass[rows])
        path.append((intercept - rate * for_intercept.mean(), slope - rate * for_slope.mean()))
    return np.array(path)


# %%
path = descend(feet, 0.48, [everyone] * 200)
for step in [0, 1, 2, 10, 50, 200]:
    print(f"step {step:3}: weights {path[step].round()}, loss {loss(feet, *path[step]):,.0f}")
print(f"exact:    weights {best_line(feet).round()}, loss {loss(feet, *best_line(feet)):,.0f}")

# %%
WINDOW = ((-1000, 1600), (-1050, 1550))
LABELS = ("Intercept $w_0$ (g)", "Slope $w_1$ (g per foot)", "Loss (million g²)")
in_feet = partial(loss, feet)  # the loss with its first argument filled in

views = descent.surface_and_map(in_feet, WINDOW, path[:51], best_line(feet), LABELS)
plots.show(
    views,
    alt="The loss is a long valley. The path zigzags between its walls, then creeps along the floor to the lowest point.",
)

# %% [markdown]
# This is the **loss surface**, with the first 50 steps. Every point on it is one line through the
# fish. On the right, each ring, or **contour**, joins points with the same loss. The left view
# looks up the valley from beyond the star.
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

# %%
rates = {"Crawls": 0.05, "Converges": 0.48, "Diverges": 0.56}
panels = plots.panels([f"{name}: η = {rate}" for name, rate in rates.items()], *LABELS[:2])
for ax, (name, rate) in zip(panels, rates.items(), strict=True):
    path = descend(feet, rate, [everyone] * 20)
    descent.walk(descent.contours(ax, in_feet, WINDOW), path, best_line(feet))
    print(f"{name:10} loss from {in_feet(*path[0]):,.0f} to {in_feet(*path[-1]):,.0f}")
plots.show(
    panels,
    alt="A small rate barely moves along the valley, a middling one nears the lowest point, and a large one bounces ever higher up the walls.",
)

# %% [markdown]
# Too small a rate is safe and slow. Too large a rate **diverges**: each step lands higher on the
# far wall than it started, where the ground is steeper, so the next step is longer still.
#
# One weight shows why the change is so sudden. If $L = a w^2$, the derivative is $2aw$, and a step
# multiplies $w$ by $1 - 2a\eta$. That shrinks $w$ only while $\eta < 1/a$. The more sharply the
# ground curves, the smaller the rate must be.
#
# **Predict, then move the slider.** With many weights you cannot draw the map, only the loss at
# each step. What shape will that curve have when the path crawls, and when it diverges? Find the
# largest rate that still goes down.


# %%
def draw_descent(learning_rate: float) -> list[plots.Axes]:
    path = descend(feet, learning_rate, [everyone] * 30)
    left, right = plots.panels(
        [f"η = {learning_rate:g}", "Loss at each step"], *LABELS[:2], share=False
    )
    descent.walk(descent.contours(left, in_feet, WINDOW), path, best_line(feet))
    return [left, descent.history(right, in_feet(*path.T), in_feet(*best_line(feet)))]


explore.sliders(
    draw_descent,
    alt="The path at your learning rate, beside the loss at each of its steps.",
    learning_rate=explore.between(0.01, 0.6, 0.01, start=0.2),
)

# %% [markdown]
# ## Why scaling matters
#
# The valley's steep walls limit the rate, and its gentle floor then takes many steps. That shape
# comes from the feature. All lengths are positive, so a higher intercept can be offset by a lower
# slope, which makes the long floor. Centimetres make it far worse: the loss becomes about 900 times
# as sharply curved along $w_1$, and no more so along $w_0$.
#
# The cure is to **standardise** each feature: subtract its mean $\bar x$, and divide by its
# **standard deviation** $s$, the root of the mean squared distance from $\bar x$.
#
# $$z = \frac{x - \bar x}{s}$$
#
# The values 1, 1, 7, 7 have $\bar x = 4$ and $s = 3$, and become −1, −1, 1, 1. scikit-learn's
# `StandardScaler` learns $\bar x$ and $s$ in `fit`, and applies them in `transform`.

# %%
from sklearn.preprocessing import StandardScaler

scaler = StandardScaler().fit(train[["Length1"]])
z = scaler.transform(train[["Length1"]])[:, 0]
print(f"mean {scaler.mean_[0]:.2f} cm, standard deviation {scaler.scale_[0]:.2f} cm")
print("best weights for z: ", best_line(z).round(1))
print("best weights for cm:", best_line(cm).round(1))

# %%
panels = plots.panels(
    ["Centimetres: 1,000 steps, η = 0.001", "Standardised: 6 steps, η = 0.25"],
    LABELS[0],
    share=False,
)
runs = [(cm, 0.001, 1000, "cm"), (z, 0.25, 6, "standard deviation")]
for ax, (length, rate, steps, unit) in zip(panels, runs, strict=True):
    descent.contours(ax, partial(loss, length), WINDOW).set_ylabel(f"Slope $w_1$ (g per {unit})")
    descent.walk(ax, descend(length, rate, [everyone] * steps), best_line(length))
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
# $w_0 - w_1 \bar x/s$. Here $348.6/10.48 = 33.3$ grams a centimetre.
#
# The weights depend on $\bar x$ and $s$, so **scale the test set with the
# training set's numbers**. Scaled by its own mean, a catch of giants would look like average fish.
# (A feature that never varies has $s = 0$. `StandardScaler` divides that one by 1.)
#
# ## A few rows at a time
#
# So far each step has read every row, which is called **batch** descent. With millions of rows
# that is slow. The gradient is an average, and a random sample gives a
# rough estimate of an average. So shuffle the rows, cut them into **mini-batches**, and take a step
# on each, with $n$ now the number of rows in that batch. With one row to a batch, this is
# **stochastic** (random) **gradient descent**, or SGD. One pass through all the rows is an
# **epoch**, and each epoch shuffles afresh.

# %%
rng = np.random.default_rng(0)
plans = {"Batch: 1 step": 1, "Mini-batch: 16 steps": 16, "Stochastic: 127 steps": 127}
panels = plots.panels(list(plans), LABELS[0], "Slope $w_1$ (g per standard deviation)")
for ax, pieces in zip(panels, plans.values(), strict=True):
    shuffled = rng.permutation(len(z))  # the row numbers, in a random order
    path = descend(z, 0.1, np.array_split(shuffled, pieces))  # cut into near-equal pieces
    descent.contours(ax, partial(loss, z), ((-350, 1200), (-900, 650)))
    descent.walk(ax, path, best_line(z))
plots.show(
    panels,
    alt="In one epoch, batch descent takes one short step, mini-batch descent nearly arrives, and stochastic descent arrives and jitters round the lowest point.",
)

# %% [markdown]
# Each panel is one epoch at the same rate. Many rough steps get
# much further than a single exact one. But SGD never settles, because each fish pulls the line
# towards itself even at the best weights. Larger batches calm the jitter, and so does a rate that
# shrinks as the steps go by.
#
# ## A pipeline for the fish
#
# Now use length, height and width. A `ColumnTransformer` prepares each named group of columns in
# its own way. A `Pipeline` chains that to a model, so `fit` learns the scaling from the training
# set and `predict` reuses it. `SGDRegressor` is scikit-learn's SGD. Its rate is `eta0`, and
# `penalty=None` turns off an extra term that lesson 12 explains. It halves the squared error, so
# its 0.02 is our $\eta = 0.01$.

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
sgd = SGDRegressor(penalty=None, learning_rate="constant", eta0=0.02, random_state=90)
walked = fit_and_report("SGD", sgd, [])
print(f"SGD stopped after {sgd.n_iter_} epochs")

# %% [markdown]
# After 11 epochs SGD is within half a per cent of the exact training error, which no other weights
# can beat. SGD stops somewhere in its jitter, and this seed is a lucky one: try others, and most
# land a little further off. Both do better on the test fish than on the training fish. That is the
# luck of a small split: the first picture shows that the heaviest fish all went into training.
#
# ## Where it goes wrong
#
# **A column can vanish without a word.** A `ColumnTransformer` drops every column it is not told
# about, and accepts an empty list. Suppose we ask pandas to find the categorical columns for us.

# %%
found = list(train.select_dtypes("category").columns)
print("found:", found)
print(fit_and_report("found columns", LinearRegression(), found)["prepare"].get_feature_names_out())
with_species = fit_and_report("with Species", LinearRegression(), ["Species"])

# %% [markdown]
# `Species` is stored as text, so the search found nothing and the model never saw it. Naming it
# cuts the test MSE from 11,055 to 6,348. Ask `get_feature_names_out` what went in.
#
# **Descent cannot mend the model.** It finds the best weights for the shape you chose. Compare the
# densities of the actual and predicted masses. (`cut=0` ends each curve
# at its last value.)

# %%
ax = plots.axes("Mass (g)", "Density (per g)", "All 159 fish")
ax.axvspan(-450, 0, color=plots.GREY, alpha=0.2, linewidth=0, label="impossible")
sns.kdeplot(fish["Weight"], cut=0, color=plots.BLUE, fill=True, label="actual", ax=ax)
sns.kdeplot(exact.predict(fish), cut=0, color=plots.RED, label="predicted, exact", ax=ax)
sns.kdeplot(walked.predict(fish), cut=0, color=plots.BLACK, ls=":", label="predicted, SGD", ax=ax)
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
# ## Check your understanding
#
# <details><summary>1. In batch descent, your loss reads 900, 2,100, 5,300, and later nan. What do you try?</summary>
#
# It is diverging, and the numbers have grown too large to store. Standardise the features and cut
# the rate tenfold. If the loss rises even at a tiny rate, check the sign of your gradient.
#
# </details>
#
# <details><summary>2. You add up the 127 fish's derivatives instead of averaging them. What changes?</summary>
#
# The lowest point stays where it is, but every step is 127 times as long. A rate that worked will
# now probably diverge, and the right rate depends on how many rows you have.
#
# </details>
#
# <details><summary>3. You start exactly at the least-squares weights. Does batch descent move? Does SGD?</summary>
#
# Batch descent stays, because $X^\top e = 0$ there: those are the normal equations. SGD moves,
# because a single row's residual is not zero. The pulls cancel only on average.
#
# </details>
#
# **Next:** write your own descent in
# [assignment 5](../exercises/05_gradient_descent/assignment_05.ipynb), then go on to
# [6. Polynomial regression](06_polynomial_regression.ipynb).
