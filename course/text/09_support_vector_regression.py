# %% [markdown]
# # 9. Support vector regression
#
# What happens to a head in a motorcycle crash? In a laboratory test for helmets, its acceleration
# was recorded 133 times in the first 60 milliseconds. The unit, g, is the pull of gravity.

# %%
import numpy as np
from sklearn.linear_model import LinearRegression
from sklearn.svm import SVR

from regression_course import data, explore, plots, your_turn
from regression_course.plots import support_vectors

# %% tags=["figure-crash"]
crash = data.load("crash")
time, acceleration = crash["time"].to_numpy(), crash["acceleration"].to_numpy()

TIME, ACCELERATION = "Time after impact (ms)", "Head acceleration (g)"
ax = plots.points(plots.axes(TIME, ACCELERATION), time, acceleration)
plots.show(ax, alt="Acceleration is flat, plunges below −100 g at 21 ms, rebounds, then settles.")

# %% [markdown]
# The readings are noisy, so a curve that passes near one has done all we can ask. Least squares
# never accepts that: every residual, however small, tugs at the fit. **Support vector regression**
# (SVR) lets you say how near is near enough. We work it out for a straight line, then bend the line
# to fit the crash.
#
# **You will learn to**
#
# - read an ε-tube, its slack and its support vectors;
# - write down what SVR minimises, and minimise it;
# - fit curves with a kernel, and say what ε, C and γ each do.
#
# It builds on [5. Gradient descent](05_gradient_descent.ipynb) and
# [8. Degree selection](08_degree_selection.ipynb). The [glossary](glossary.ipynb) lists every term
# and symbol.
#
# ## The tube and the slack
#
# Choose a tolerance $\varepsilon$ (epsilon), in the target's units. In this lesson $\varepsilon$
# always means that tolerance, never the error term. The **ε-tube** reaches $\varepsilon$ above the
# line and $\varepsilon$ below it, so it is $2\varepsilon$ wide. It is measured vertically, like a
# residual, and not at right angles to the line.
#
# Here is scikit-learn's `SVR`, fitted to 16 made-up points. `kernel="linear"` asks for a straight
# line, and we come to `C` in the next section. As in
# [Start here](00_start_here.ipynb#The-numpy-you-need), `x[:, None]` stands `x` up as a column.

# %% tags=["figure-tube"]
x = np.linspace(0.5, 9.5, 16)  # 16 evenly spaced values
y = 3 + 0.4 * x + np.array([4, -10, 3, 23, -4, -21, 6, -3, 4, -6, 2, 20, -5, -25, 10, -3]) / 10
line = SVR(kernel="linear", epsilon=1, C=1).fit(x[:, None], y)

ax = plots.axes("x", "y", "16 made-up points, ε = 1", size=(7.6, 5))
support_vectors.measured(ax, x, y, line)
plots.show(
    plots.legend_below(ax),
    alt="A line inside a tube. Vertical segments join the points outside to the tube's edge. "
    "Those points, and two on the edge, are ringed.",
)

# %% [markdown]
# A point inside the tube costs nothing. A point outside pays for its **slack**, its vertical
# distance *to the tube's edge*. With $\varepsilon = 1$, a point 3 above the line has a slack of 2.
# We write $\xi$ (xi) for slack above the tube and $\xi^*$ for slack below. With the residual
# $e_i = y_i - \hat y_i$, and "max" for the larger of two numbers,
#
# $$\xi_i = \max(0,\ e_i - \varepsilon), \qquad \xi_i^* = \max(0,\ -e_i - \varepsilon).$$
#
# Neither is ever negative, and at least one is zero. Their sum is the point's **ε-insensitive
# loss**, $\max(0, |e_i| - \varepsilon)$, where $|e_i|$ is the residual without its sign. Try it on
# the five points of lesson 1, with the line $\hat y = 3 + 0.5x$ and $\varepsilon = 1$:
#
# | $x$ | 1 | 2 | 3 | 4 | 5 |
# |---|---:|---:|---:|---:|---:|
# | $y$ | 2 | 5 | 4 | 7 | 7 |
# | $e$ | −1.5 | 1 | −0.5 | 2 | 1.5 |
# | $\xi$ | 0 | 0 | 0 | 1 | 0.5 |
# | $\xi^*$ | 0.5 | 0 | 0 | 0 | 0 |

# %% [markdown] tags=["question-slack"]
# **Question.** The prediction is 10, $\varepsilon$ is 2 and the target is 5. What is the slack?
#
# <details><summary>5, below the tube.</summary>
#
# No. That is the distance to the line. Slack starts at the tube's edge.
#
# </details>
# <details><summary>3, below the tube.</summary>
#
# Yes. The tube runs from 8 to 12, so $\xi^* = 8 - 5 = 3$ and $\xi = 0$.
#
# </details>
# <details><summary>4, below the tube.</summary>
#
# No. That puts the edge at 9. The tube reaches a whole $\varepsilon$ to each side.
#
# </details>
# <details><summary>−3, below the tube.</summary>
#
# No. Slack is a distance. The star in $\xi^*$ records the side.
#
# </details>

# %% [markdown]
# The ringed points in the picture, outside the tube or on its edge, are the **support vectors** (a
# row of features is a [vector](primer_matrices.ipynb#Vectors)). They alone hold the line in place.
# The model lists their positions in `support_`. `x[kept, None]` picks those items and makes them a
# column, so we can fit again without the rest. (`SVR` keeps its intercept in an array, and its
# slopes in a table of one row.)

# %%
kept = line.support_
refitted = SVR(kernel="linear", epsilon=1, C=1).fit(x[kept, None], y[kept])
print("positions of the support vectors:", kept)
for name, fit in [("all 16 points", line), ("those alone", refitted)]:
    print(f"{name}: intercept {fit.intercept_[0]:.2f}, slope {fit.coef_[0, 0]:.2f}")

# %% [markdown]
# ## The objective
#
# If the tube is wide, many lines have no slack at all. SVR prefers the flattest, whose predictions
# change least when a feature is a little off. With one feature, it measures steepness by the square
# of the slope. With $p$ features it adds up the squared weights, $w_1^2 + \dots + w_p^2$, leaving
# out the intercept $w_0$. That sum is written $\|w\|^2$, since $\|w\|$ is the
# [length of the vector](primer_matrices.ipynb#Vectors) $w$. The quantity to minimise, the
# **objective**, is
#
# $$L = \tfrac12 \|w\|^2 + C \sum_i (\xi_i + \xi_i^*).$$
#
# You choose $C$, the price of one unit of slack. Our table holds 2 units, so at $C = 2$ that line
# has $L = \tfrac12 \times 0.5^2 + 2 \times 2 = 4.125$. The best line, $\hat y = 2 + x$, is steeper
# but has no slack, and $L = 0.5$.
#
# Here are three settings.


# %% tags=["figure-three-settings"]
def draw_tube(ax: plots.Axes, epsilon: float, C: float) -> plots.Axes:
    model = SVR(kernel="linear", epsilon=epsilon, C=C).fit(x[:, None], y)
    return support_vectors.straight(ax, x, y, model)


settings = [(1, 0.003), (1, 10), (2.5, 10)]
panels = plots.panels([f"ε = {epsilon}, C = {C}" for epsilon, C in settings], "x", "y")
for ax, (epsilon, C) in zip(panels, settings, strict=True):
    draw_tube(ax, epsilon, C)
plots.show(
    plots.legend_below(panels[0]),
    alt="Small C gives a nearly flat tube with much slack. Large C follows the points. A wide "
    "tube is flatter and rests on fewer support vectors.",
)

# %% [markdown]
# When slack is cheap (left), the line stays nearly flat and pays for it. When slack is expensive
# (middle), the line follows the points. A wider tube (right) needs fewer support vectors.
#
# **Predict, then move the sliders.** How many support vectors will there be at $\varepsilon = 0$?
# What will the line do once a level tube can hold every point?


# %% tags=["slider-tube"]
def draw_line(epsilon: float, C: float) -> plots.Axes:
    ax = draw_tube(plots.axes("x", "y", "16 made-up points", size=(7.6, 4.4)), epsilon, C)
    ax.set(ylim=(0, 10))
    return plots.legend_below(ax)


explore.sliders(
    draw_line,
    alt="The tube, slack and support vectors at your settings.",
    epsilon=explore.between(0, 4, 0.25, start=1),
    C=explore.among([0.001, 0.003, 0.01, 0.03, 0.1, 1, 10], start=1),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# At $\varepsilon = 0$ the tube has no inside, so all 16 points are support vectors. From
# $\varepsilon = 3$ a level tube holds every point. It has no slack and no slope, so $L = 0$. The
# line stays level, there are no support vectors, and $C$ makes no difference.
#
# </details>

# %% [markdown]
# **Your turn.** A line has a slope of 2 and an intercept of 7. Its residuals are 3, −0.5 and −2.
# With $\varepsilon = 1$ and $C = 10$, what is its objective $L$?

# %% tags=["turn-objective"]
my_objective = ...

your_turn.check("09-objective", my_objective)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# my_objective = 2**2 / 2 + 10 * (2 + 0 + 1)
# ```
#
# The slacks are 2, 0 and 1, which cost 30. The slope costs 2, and the intercept is free.
#
# </details>

# %% [markdown] tags=["question-rows-twice"]
# **Question.** You enter every row twice. Which $C$ gives the same line as before?
#
# <details><summary>The same C as before.</summary>
#
# No. The objective holds the *sum* of the slacks. That has doubled and the charge for steepness has
# not, so the balance has shifted.
#
# </details>
# <details><summary>Twice the C of before.</summary>
#
# No. That would make the slack count four times as heavily as before.
#
# </details>
# <details><summary>Half the C of before.</summary>
#
# Yes. Twice the slack at half the price leaves every line's objective as it was.
#
# </details>

# %% [markdown]
# ## Finding the best line
#
# No formula gives the best weights, but we can walk downhill as in lesson 5. For that we need the
# [derivative of $L$ for each weight](primer_slopes.ipynb#Partial-derivatives), written
# $\partial L / \partial w$: how fast $L$ changes as that weight alone rises.
#
# Go back to the table, with $C = 2$. Two points are above the tube and one is below. (The point on
# its upper edge stays free as the line rises.) Raise the intercept by 0.01. The two slacks above
# each shrink by 0.01 and the one below grows by 0.01, so $L$ changes by
# $2 \times (-0.01 - 0.01 + 0.01) = -0.02$. The derivative is $-0.02/0.01 = -2$.
#
# Raise the slope by 0.01 instead, and the line rises by $0.01x$. The points above are at $x = 4$
# and 5, and the point below is at $x = 1$, so the slack contributes $2 \times (-4 - 5 + 1) = -16$
# to the derivative. The term $\tfrac12 w_1^2$
# [contributes](primer_slopes.ipynb#Rules-for-derivatives) $w_1 = 0.5$, for a total of $-15.5$. Both
# derivatives are negative, so a step downhill raises both weights.
#
# To write this for any data, give each point a **side** $s_i$: $+1$ above the tube, $-1$ below it,
# and 0 inside or on the edge. Ours are −1, 0, 0, 1, 1. With $x_{ij}$ for feature $j$ of point $i$,
#
# $$\frac{\partial L}{\partial w_0} = -C \sum_i s_i, \qquad \frac{\partial L}{\partial w_j} = w_j - C \sum_i s_i x_{ij}.$$
#
# There is a catch. Wherever a point crosses the tube's edge, $L$ has a corner, and the minimum is
# usually at one. Take a single point $(1, 3)$, a line $\hat y = wx$, $\varepsilon = 1$ and $C = 4$.
# Until the tube reaches the point, at $w = 2$, the objective is $\tfrac12 w^2 + 4(2 - w)$, with
# derivative $w - 4$. After that there is no slack, and the derivative is $w$. It jumps from −2 to 2
# without passing through zero, so steps at a fixed learning rate $\eta$ never get small.
#
# Below, each step multiplies the rate by `shrink`. `np.maximum` takes the larger of two values,
# item by item.


# %%
def descend(shrink: float) -> list[float]:
    w, rate, path = 0.0, 0.2, [0.0]
    for _ in range(50):
        derivative = w - 4 if w < 2 else w  # w - 4 before the corner, and w after it
        w = w - rate * derivative
        rate = rate * shrink
        path.append(w)
    return path


# %% tags=["figure-corner"]
weights = np.linspace(0, 3.5, 141)
objective = weights**2 / 2 + 4 * np.maximum(0, 2 - weights)
panels = support_vectors.corner(weights, objective, descend(shrink=1), descend(shrink=0.9))
plots.show(
    panels,
    alt="The objective has a corner at 2. A fixed rate hops across; a shrinking one settles.",
)

# %% [markdown]
# The cure is to shrink the rate, slowly enough that the walk arrives before its steps die out. This
# is **subgradient descent**, a subgradient being what stands in for the gradient at a corner. Here
# is a recipe for standardised features and a target of about the same spread:
#
# 1. Start with every weight at 0, and $\eta = 1/(1 + Cn)$. The gradient grows with $C$ and with the
#    number of rows $n$, so this keeps the first steps to a sensible length.
# 2. Find each point's side, and from the sides all the derivatives.
# 3. Subtract $\eta$ times its derivative from each weight, the intercept included.
# 4. Multiply $\eta$ by 0.997, and go back to 2. Stop after 3,000 steps.
#
# The walk is slowest when $C$ is large and hardly any point lies outside the tube, and there it can
# stop short. scikit-learn takes a different route to the minimum. In the assignment you will
# compare the two.
#
# ## Outliers
#
# The derivatives ask which side of the tube a point is on, and never how far. Under least squares a
# point ten times further away pulls ten times harder. Under SVR it pulls just the same. Recall
# Anscombe's made-up set C, where one stray point tilted the line:

# %% tags=["figure-outlier"]
stray = data.load("anscombe").sort_values("x3")  # set C is x3 and y3, put in order of x
features = stray[["x3"]]
panels = plots.panels(["Anscombe's set C", "The stray point 8 higher"], "x", "y")
for ax, lift in zip(panels, [0, 8], strict=True):
    target = stray["y3"].copy()
    target[stray["x3"] == 13] += lift  # the stray is the point at x = 13
    tube = SVR(kernel="linear", epsilon=0.1, C=1).fit(features, target)
    squares = LinearRegression().fit(features, target)
    support_vectors.two_lines(ax, features, target, {"SVR": tube, "least squares": squares})
plots.show(panels, alt="Least squares tilts further as the stray point rises. SVR does not move.")

# %% [markdown]
# This protects you from a wild *target*. A wild *feature* is still multiplied into the slope's
# derivative, and one point far out along $x$ can drag the SVR line too.

# %% [markdown] tags=["question-far-point"]
# **Question.** A training point lies well above the tube. You move it ten times as far up and fit
# again. What does the SVR line do?
#
# <details><summary>It stays put, because the point's side is the same.</summary>
#
# Yes. The point's side is still +1, so no derivative changes. The objective is larger, but its
# minimum is in the same place.
#
# </details>
# <details><summary>It rises, because the point now has more slack.</summary>
#
# No. The point does have more slack, but raising the line by 0.01 still saves only 0.01 of it. The
# pull is the same as before.
#
# </details>
# <details><summary>It falls, because the point is now discarded.</summary>
#
# No. Nothing is discarded. The point is a support vector, and pulls as hard as any other outside
# the tube.
#
# </details>

# %% [markdown]
# ## Kernels
#
# So far the fit is straight. Three steps will let it bend.
#
# **First, write the slope in terms of the points.**
# Set the slope's derivative to zero, as for a
# [smooth minimum](primer_slopes.ipynb#Flat-at-the-bottom), and the formula above says that the
# slope is the sum of $C s_i$ times $x_i$. Each point's multiplier is its **dual coefficient**,
# $a_i$. It is $C$ above the tube, $-C$ below it and 0 inside. A point on the edge is at a corner of
# $L$, and takes whatever value between makes the pulls balance. Here are the six support vectors of
# our first picture, where $C = 1$. Their $a_i$ are in `dual_coef_`.

# %%
dual, support_x = line.dual_coef_[0], x[line.support_]
print("x:", support_x.round(1))
print("a:", dual.round(3))
print(f"sum of a times x: {np.sum(dual * support_x):.2f}")

# %% [markdown]
# That is the slope, 0.40.
#
# **Second, predict without the slope.** At $x = 5$ the line gives $3 + 0.4 \times 5 = 5$. Put the
# sum in place of the 0.4, and the same prediction reads
#
# $$3 - 0.359\,(1.1 \times 5) + 1\,(2.3 \times 5) - \dots + 0.359\,(8.9 \times 5) = 5 .$$
#
# Each bracket combines one support vector with the new $x$. Call it $K(x_i, x)$, and every
# prediction is
#
# $$\hat y = w_0 + \sum_i a_i\, K(x_i, x).$$
#
# A function like $K$, which turns two rows into one number, is a **kernel**. This one just
# multiplies, and is the linear kernel. With several features it is the
# [dot product](primer_matrices.ipynb#The-dot-product) of the two rows.
#
# **Third, change the kernel.** The usual choice says how *near* two rows are. It is the **radial
# basis function** (RBF) kernel:
#
# $$K(u, v) = \exp\left(-\gamma\, \|u - v\|^2\right).$$
#
# Here $\|u - v\|^2$ is the squared distance between rows $u$ and $v$: square the difference in each
# feature, and add. The [exponential](primer_logarithms.ipynb#Exponentials) $\exp(z)$, or `np.exp`,
# raises 2.718… to the power $z$. So $K$ is 1 for equal rows and fades towards 0 as they part, at a
# pace set by $\gamma$ (gamma). For rows (0, 0) and (1, 2) the squared distance is 5, and at
# $\gamma = 0.1$, $K = \exp(-0.5) = 0.607$.
#
# Try it with one feature, an intercept of 10 and $\gamma = 0.5$. Suppose that there are two support
# vectors: one at 0 with $a = 2$, and one at 2 with $a = -2$.
#
# | New $x$ | $K(0, x)$ | $K(2, x)$ | Prediction |
# |---:|---:|---:|---|
# | 0 | 1 | 0.135 | 10 + 2 − 0.27 = 11.73 |
# | 1 | 0.607 | 0.607 | 10 + 1.21 − 1.21 = 10 |
# | 2 | 0.135 | 1 | 10 + 0.27 − 2 = 8.27 |
# | 9 | 0.000 | 0.000 | 10 |
#
# The curve is a constant plus one bump on each support vector, of height $a_i$. scikit-learn finds
# the heights afresh for the new kernel. That amounts to fitting a linear SVR to new features, like
# the powers of lesson 6, without ever computing them. We take that on trust, and the tutorial
# listed at the end explains why.

# %% [markdown]
# **Your turn.** Find the RBF kernel of the rows (1, 1) and (4, 5), with $\gamma = 0.04$.

# %% tags=["turn-kernel"]
nearness = ...

your_turn.check("09-kernel", nearness)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# nearness = np.exp(-0.04 * (3**2 + 4**2))
# ```
#
# The squared distance is 25, so $K = \exp(-1) = 0.37$.
#
# </details>

# %% [markdown]
# To see the bumps, fit the crash with a wide tube, after standardising both time and acceleration.
# scikit-learn's `rbf_kernel` gives a table of $K$, with a row for each time on our grid and a
# column for each support vector, whose features the model keeps in `support_vectors_`. Multiplying
# by the dual coefficients [scales each column](primer_python.ipynb#Broadcasting-and-axes) into its
# bump.

# %%
from sklearn.metrics.pairwise import rbf_kernel

scaled_time = ((time - time.mean()) / time.std())[:, None]
scaled_target = (acceleration - acceleration.mean()) / acceleration.std()
grid = np.linspace(scaled_time.min(), scaled_time.max(), 300)[:, None]

wide = SVR(kernel="rbf", epsilon=1.1, C=3, gamma=5).fit(scaled_time, scaled_target)
bumps = rbf_kernel(grid, wide.support_vectors_, gamma=5) * wide.dual_coef_[0]

# %% tags=["figure-bumps"]
titles = [f"{len(wide.support_)} bumps", "Their sum, plus the intercept"]
left, right = plots.panels(titles, "Time (standardised)", "Acceleration (standardised)")
support_vectors.bumps(left, grid, bumps)
support_vectors.tube(right, grid[:, 0], wide.predict(grid), wide.epsilon)
support_vectors.ringed(right, scaled_time[:, 0], scaled_target, wide.support_)
plots.show(
    plots.legend_below(right),
    alt="A few bell-shaped bumps, some up and some down, add up to a curve that dips and rebounds.",
)

# %% [markdown]
# Support vectors at the top of the tube lift the curve, and those at the bottom press it down. The
# tube looks thin on the steep parts, but vertically it is the same everywhere.
#
# From here on, let scikit-learn do the standardising. A pipeline scales the features, as in
# lesson 5. `TransformedTargetRegressor` wraps it so that the target is scaled too, and the
# predictions are converted back to g. The `SVR` inside sees the scaled target, so its $\varepsilon$
# is in standard deviations.

# %%
from sklearn.compose import TransformedTargetRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler


def scaled(model: SVR) -> TransformedTargetRegressor:
    steps = make_pipeline(StandardScaler(), model)
    return TransformedTargetRegressor(steps, transformer=StandardScaler())


# %% [markdown]
# Now narrow the tube to 15 g, and vary $\gamma$. The kernel is RBF unless we say otherwise.


# %% tags=["figure-three-gammas"]
def draw_crash(ax: plots.Axes, epsilon: float, C: float, gamma: float) -> plots.Axes:
    # Dividing turns epsilon from g into standard deviations.
    model = scaled(SVR(epsilon=epsilon / acceleration.std(), C=C, gamma=gamma))
    model.fit(time[:, None], acceleration)
    support = model.regressor_[-1].support_  # the fitted pipeline's last step is the SVR
    ax.set(title=f"γ = {gamma}: {len(support)} support vectors", ylim=(-160, 100))
    return support_vectors.curved(ax, time, acceleration, model.predict, epsilon, support)


panels = support_vectors.stacked(3, TIME, ACCELERATION)
for ax, gamma in zip(panels, [0.1, 3, 300], strict=True):
    draw_crash(ax, epsilon=15, C=3, gamma=gamma)
plots.show(
    plots.legend_below(ax),
    alt="Small gamma misses the dip, medium gamma follows it smoothly, and large gamma is jagged.",
)

# %% [markdown]
# Broad bumps underfit, and narrow ones chase the noise. Choose $\gamma$, $C$ and $\varepsilon$ as
# you chose a degree, by cross-validation. Since the scaling is inside the model, it is redone in
# each fold.

# %%
from sklearn.model_selection import KFold, cross_val_score

folds = KFold(5, shuffle=True, random_state=0)
for gamma in [0.1, 3, 300]:
    model = scaled(SVR(epsilon=0.3, C=3, gamma=gamma))  # 0.3 standard deviations is about 15 g
    scores = cross_val_score(
        model, time[:, None], acceleration, cv=folds, scoring="neg_root_mean_squared_error"
    )
    print(f"γ = {gamma:3}: cross-validated RMSE {-scores.mean():.0f} g")

# %% [markdown]
# The middle $\gamma$ wins. These folds are shuffled, so the score says how well the curve fills in
# *between* readings of this crash. It does not measure a forecast of later times, or of another
# crash.
#
# **Predict, then move the sliders.** At $\gamma = 3$, how wide can you make the tube before the
# rebound is lost? Can a smaller $C$ calm the curve at $\gamma = 300$, and at what cost?


# %% tags=["slider-curve"]
def draw_curve(epsilon: float, C: float, gamma: float) -> plots.Axes:
    ax = plots.axes(TIME, ACCELERATION, size=(7.6, 4.4))
    return plots.legend_below(draw_crash(ax, epsilon, C, gamma))


explore.sliders(
    draw_curve,
    alt="The crash readings with the curved tube at your settings.",
    epsilon=explore.between(0, 80, 5, start=15),
    C=explore.among([0.01, 0.1, 0.3, 1, 3, 10, 100], start=3),
    gamma=explore.among([0.1, 0.3, 1, 3, 10, 30, 100, 300], start=3),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# The rebound is still clear at $\varepsilon = 45$, though the dip has grown shallower. It sinks
# from there, and at 80 the curve no longer rises above zero. A smaller $C$ does calm the spikes,
# because no bump can be taller than $C$. But it limits the bumps that we need as well: at $C = 0.1$
# the dip is less than half as deep as the readings.
#
# </details>

# %% [markdown] tags=["question-jagged"]
# **Question.** An RBF fit is jagged, with a low training error and a high validation error. What do
# you try first?
#
# <details><summary>A larger γ, to make the bumps wider.</summary>
#
# No. $\gamma$ multiplies the squared distance, so a larger one makes $K$ fade sooner and the bumps
# narrower.
#
# </details>
# <details><summary>A larger C, to charge more for bends.</summary>
#
# No. $C$ is the price of slack. Raising it makes the curve work harder to reach every point.
#
# </details>
# <details><summary>A smaller ε, to use more points.</summary>
#
# No. That asks the curve to follow even the smallest residuals, which are mostly noise.
#
# </details>
# <details><summary>A smaller γ, to make the bumps wider.</summary>
#
# Yes. Each bump then spreads over many points, and cannot chase any one of them.
#
# </details>

# %% [markdown]
# ## Where it goes wrong
#
# **Unscaled data gives a flat line.** Least squares makes the same predictions in any units. SVR
# does not. Fit the salaries of lesson 1 in dollars, with scikit-learn's defaults: the RBF kernel,
# $C = 1$, $\varepsilon = 0.1$, and a $\gamma$ that adapts to the spread of the features.

# %% tags=["figure-unscaled"]
professors = data.load("salaries").sort_values("years_since_phd")
years, salary = professors[["years_since_phd"]], professors["salary"]

titles = ["In dollars and years", "Both standardised"]
panels = plots.panels(titles, "Experience (years since PhD)", "Salary (dollars)")
for ax, model in zip(panels, [SVR(), scaled(SVR())], strict=True):
    predicted = model.fit(years, salary).predict(years)
    plots.points(ax, years, salary).plot(years, predicted, color=plots.RED)
    ax.set(ylim=(50_000, 260_000))
    ax.text(0, 245_000, f"predictions span {predicted.max() - predicted.min():,.0f} dollars")
plots.show(panels, alt="On raw salaries the fit is flat. After standardising it follows the cloud.")

# %% [markdown]
# No bump can be taller than $C$, which here means one dollar. Even 397 of them cannot bend a curve
# by tens of thousands. When there are several features they need scaling too, or the one with the
# largest units decides every distance.
#
# **Bumps fade.** Far from the training rows every $K$ is nearly 0, so an RBF model predicts its
# intercept, whatever the trend was.
#
# ## Summary
#
# - Residuals within $\varepsilon$ are free. Beyond that, slack is measured vertically from the
#   tube's edge, and costs $C$ a unit.
# - SVR minimises $\tfrac12\|w\|^2$ plus that cost. Only the support vectors affect the fit, and a
#   distant one pulls no harder than a near one.
# - With the RBF kernel the fit is a sum of bumps, which $\gamma$ narrows. Standardise the features
#   and the target first.
#
# ## Read further
#
# - scikit-learn's user guide,
#   [Support Vector Machines: Regression](https://scikit-learn.org/stable/modules/svm.html#regression),
#   for the library's other kernels and its advice on large tables.
# - Smola and Schölkopf, "A tutorial on support vector regression", *Statistics and Computing* 14
#   (2004). It derives the dual coefficients and says which functions can be kernels. It needs more
#   calculus than this course.
#
# **Next:** fit a tube yourself in
# [assignment 9](../exercises/09_support_vector_regression/assignment_09.ipynb), then go on to
# [10. Regression trees](10_regression_trees.ipynb).
#
# In a few days, see what you remember with the mixed questions in [practice](practice.ipynb).
