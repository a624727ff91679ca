# %% [markdown]
# # 9. Support vector regression
#
# What happens to a head in a motorcycle crash? In a laboratory test for helmets, its acceleration
# was recorded 133 times in the first 60 milliseconds. The unit, g, is the pull of gravity.

# %%
import numpy as np
from sklearn.linear_model import LinearRegression
from sklearn.svm import SVR

from regression_course import data, explore, plots
from regression_course.plots import support_vectors

# %%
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
# **In about 45 minutes you will learn to**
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
# residual, and not at right angles to the line. Here is scikit-learn's fit to 16 made-up points.

# %%
x = np.linspace(0.5, 9.5, 16)
y = 3 + 0.4 * x + np.array([4, -10, 3, 23, -4, -21, 6, -3, 4, -6, 2, 20, -5, -25, 10, -3]) / 10


def draw_tube(ax: plots.Axes, epsilon: float, C: float) -> plots.Axes:
    model = SVR(kernel="linear", epsilon=epsilon, C=C).fit(x[:, None], y)
    ends = np.array([-0.5, 11])
    support_vectors.tube(ax, ends, model.predict(ends[:, None]), epsilon)
    support_vectors.slack(ax, x, y, model.predict(x[:, None]), epsilon)
    return support_vectors.ringed(ax, x, y, model.support_)


# %%
line = SVR(kernel="linear", epsilon=1, C=1).fit(x[:, None], y)
left, right = line.predict([[-0.2], [10.3]])

ax = draw_tube(plots.axes("x", "y", "16 made-up points, ε = 1", size=(7.6, 5)), epsilon=1, C=1)
support_vectors.name_slack(ax, x, y, line.predict(x[:, None]), epsilon=1)
support_vectors.ruler(ax, -0.2, left - 1, left + 1, "").text(-0.4, left + 1.15, "2ε", size=13)
support_vectors.ruler(ax, 10.3, right, right + 1, "ε")
support_vectors.ruler(ax, 10.3, right - 1, right, "ε")
plots.show(
    plots.legend_below(ax),
    alt="A line inside a tube. Vertical segments join the points outside to the tube's edge. "
    "Those points, and two on the edge, are ringed.",
)

# %% [markdown]
# A point inside the tube costs nothing. A point outside pays for its **slack**, its vertical
# distance *to the tube's edge*: $\xi$ (xi) if it lies above, $\xi^*$ if below. With the residual
# $e_i = y_i - \hat y_i$,
#
# $$\xi_i = \max(0,\ e_i - \varepsilon), \qquad \xi_i^* = \max(0,\ -e_i - \varepsilon).$$
#
# Neither is ever negative, and at least one is zero. Their sum, $\max(0, |e_i| - \varepsilon)$, is
# the point's **ε-insensitive loss**. Try it on the five points of lesson 1, with the line
# $\hat y = 3 + 0.5x$ and $\varepsilon = 1$:
#
# | $x$ | 1 | 2 | 3 | 4 | 5 |
# |---|---:|---:|---:|---:|---:|
# | $y$ | 2 | 5 | 4 | 7 | 7 |
# | $e$ | −1.5 | 1 | −0.5 | 2 | 1.5 |
# | $\xi$ | 0 | 0 | 0 | 1 | 0.5 |
# | $\xi^*$ | 0.5 | 0 | 0 | 0 | 0 |
#
# The ringed points in the picture, outside the tube or on its edge, are the **support vectors**
# (a row of features is a vector). They alone hold the line in place. The model lists their
# positions in `support_`, so we can throw the others away and fit again:

# %%
for rows in [np.arange(16), line.support_]:
    fit = SVR(kernel="linear", epsilon=1, C=1).fit(x[rows, None], y[rows])
    print(f"{len(rows):2} points: intercept {fit.intercept_[0]:.2f}, slope {fit.coef_[0, 0]:.2f}")

# %% [markdown]
# ## The objective
#
# If the tube is wide, many lines have no slack at all. SVR prefers the flattest, whose predictions
# change least when a feature is a little off. It measures steepness by
# $\|w\|^2 = w_1^2 + \dots + w_p^2$, which leaves out the intercept $w_0$. The quantity to minimise,
# the **objective**, is
#
# $$L = \tfrac12 \|w\|^2 + C \sum_i (\xi_i + \xi_i^*).$$
#
# You choose $C$, the price of one unit of slack. Our table holds 2 units, so at $C = 2$ that line
# has $L = \tfrac12 \times 0.5^2 + 2 \times 2 = 4.125$. The best line, $\hat y = 2 + x$, is steeper
# but has no slack, and $L = 0.5$.

# %%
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
# When slack is cheap (left), the line stays nearly flat and pays for it. When slack is dear
# (middle), the line follows the points. A wider tube (right) needs fewer support vectors.
#
# **Predict, then move the sliders.** How many support vectors will there be at $\varepsilon = 0$?
# What will the line do once a level tube can hold every point?


# %%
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
# ## Finding the best line
#
# No formula gives the best weights, but we can walk downhill as in lesson 5. Give each point a
# **side** $s_i$: $+1$ above the tube, $-1$ below it, and 0 inside or on the edge. Raising the line
# a little shortens each slack above by that much and lengthens each slack below. Raising weight
# $w_j$ does the same, multiplied by the point's feature $x_{ij}$. So the derivatives are
#
# $$\frac{\partial L}{\partial w_0} = -C \sum_i s_i, \qquad
# \frac{\partial L}{\partial w_j} = w_j - C \sum_i s_i x_{ij}.$$
#
# In our table the sides are −1, 0, 0, 1, 1. At $C = 2$ the derivatives are $-2$ for the intercept
# and $0.5 - 2(-1 + 4 + 5) = -15.5$ for the slope, so a step downhill raises both.
#
# There is a catch. Wherever a point crosses the tube's edge, $L$ has a corner, and the minimum is
# usually at one. Take a single point $(1, 3)$, a line $\hat y = wx$, $\varepsilon = 1$ and $C = 4$.
# The derivative is $w - 4$ until the tube reaches the point at $w = 2$, and then jumps to $w$. It
# never fades to zero, so steps at a fixed learning rate $\eta$ never get small.


# %%
def descend(shrink: float) -> list[float]:
    w, rate, path = 0.0, 0.2, [0.0]
    for _ in range(50):
        w -= rate * (w - 4 if w < 2 else w)
        rate *= shrink
        path.append(w)
    return path


# %%
left, right = plots.panels(["The minimum is a corner", "Walking towards it"], share=False)
w = np.linspace(0, 3.5, 141)
left.plot(w, w**2 / 2 + 4 * (2 - w).clip(min=0), color=plots.BLACK)
left.set(xlabel="Weight w", ylabel="Objective L")
right.plot(descend(shrink=1), ".-", lw=1, color=plots.GREY, label="fixed rate")
right.plot(descend(shrink=0.9), ".-", lw=1.5, color=plots.RED, label="shrinking rate")
right.set(xlabel="Step", ylabel="Weight w")
plots.show(
    left, alt="The objective has a corner at 2. A fixed rate hops across; a shrinking one settles."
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

# %%
stray = data.load("anscombe").sort_values("x3")
features = stray[["x3"]]
panels = plots.panels(["Anscombe's set C", "The stray point 8 higher"], "x", "y")
for ax, lift in zip(panels, [0, 8], strict=True):
    target = stray["y3"] + lift * (stray["x3"] == 13)
    squares = LinearRegression().fit(features, target)
    tube = SVR(kernel="linear", epsilon=0.1, C=1).fit(features, target)
    plots.points(ax, features, target, zorder=3)
    plots.line(ax, tube.intercept_[0], tube.coef_[0, 0], label=f"SVR, slope {tube.coef_[0, 0]:.2f}")
    label = f"least squares, slope {squares.coef_[0]:.2f}"
    plots.line(ax, squares.intercept_, squares.coef_[0], color=plots.BLACK, label=label)
    ax.legend(loc="upper left")
plots.show(panels, alt="Least squares tilts further as the stray point rises. SVR does not move.")

# %% [markdown]
# This protects you from a wild *target*. A wild *feature* is still multiplied into the slope's
# derivative, and one point far out along $x$ can drag the SVR line too.
#
# ## Kernels
#
# Set the derivative for $w_j$ to zero and you get $w_j = \sum_i a_i x_{ij}$. The **dual
# coefficient** $a_i$ is $C$ for a point above the tube, $-C$ below, 0 inside, and something in
# between on the edge. Put these weights into the prediction at a new row $x$:
#
# $$\hat y = w_0 + \sum_i a_i\, K(x_i, x),$$
#
# where $K(x_i, x)$ multiplies the two rows item by item and adds. Only support vectors count in
# the sum, and the features appear only inside $K$. Such a function of two rows is a **kernel**.
# Swapping it for another valid kernel amounts to fitting a linear SVR to new features, like the
# powers of lesson 6, without ever computing them. The usual choice is the **radial basis function**
# (RBF) kernel:
#
# $$K(u, v) = \exp\left(-\gamma\, \|u - v\|^2\right).$$
#
# Here $\|u - v\|^2$ is the squared distance between the rows: square the difference in each
# feature, and add. The function $\exp(z)$, or `np.exp`, raises 2.718… to the power $z$. So $K$ is 1
# for equal rows and fades towards 0 as they part, at a pace set by $\gamma$ (gamma). For rows
# (0, 0) and (1, 2) the squared distance is 5, and at $\gamma = 0.1$, $K = \exp(-0.5) = 0.607$.
#
# The fitted curve is therefore a constant plus one bump on each support vector, of height $a_i$.
# To see them, fit the crash with a wide tube. We standardise both time and acceleration, and
# scikit-learn's `rbf_kernel` gives a table of $K$ for every pair of rows.

# %%
from sklearn.metrics.pairwise import rbf_kernel

scaled_time = ((time - time.mean()) / time.std())[:, None]
scaled_target = (acceleration - acceleration.mean()) / acceleration.std()
grid = np.linspace(scaled_time.min(), scaled_time.max(), 300)[:, None]

wide = SVR(kernel="rbf", epsilon=1.1, C=3, gamma=5).fit(scaled_time, scaled_target)
bumps = rbf_kernel(grid, wide.support_vectors_, gamma=5) * wide.dual_coef_[0]

# %%
titles = [f"{len(wide.support_)} bumps", "Their sum, plus the intercept"]
left, right = plots.panels(titles, "Time (standardised)", "Acceleration (standardised)")
for bump, height in zip(bumps.T, wide.dual_coef_[0], strict=True):
    left.plot(grid, bump, color=plots.GREEN if height > 0 else plots.PURPLE, lw=1.5)
support_vectors.tube(right, grid[:, 0], wide.predict(grid), wide.epsilon)
support_vectors.ringed(right, scaled_time[:, 0], scaled_target, wide.support_)
plots.show(
    plots.legend_below(right),
    alt="A few bell-shaped bumps, some up and some down, add up to a curve that dips and rebounds.",
)

# %% [markdown]
# Support vectors at the top of the tube lift the curve, and those at the bottom press it down. The
# tube looks thin on the steep parts, but vertically it is the same everywhere. Now narrow it to 15
# g, convert the predictions back to g, and vary $\gamma$.


# %%
def draw_crash(ax: plots.Axes, epsilon: float, C: float, gamma: float) -> plots.Axes:
    mean, spread = acceleration.mean(), acceleration.std()
    model = SVR(epsilon=epsilon / spread, C=C, gamma=gamma).fit(scaled_time, scaled_target)
    curve, predicted = (mean + spread * model.predict(rows) for rows in (grid, scaled_time))
    support_vectors.tube(ax, time.mean() + time.std() * grid[:, 0], curve, epsilon)
    support_vectors.slack(ax, time, acceleration, predicted, epsilon)
    ax.set(title=f"γ = {gamma}: {len(model.support_)} support vectors", ylim=(-160, 100))
    return support_vectors.ringed(ax, time, acceleration, model.support_)


panels = plots.panels([""] * 3, TIME, ACCELERATION, columns=1)
panels[0].figure.set_figwidth(7.6)
for ax, gamma in zip(panels, [0.1, 3, 300], strict=True):
    draw_crash(ax, epsilon=15, C=3, gamma=gamma)
plots.show(
    plots.legend_below(ax),
    alt="Small gamma misses the dip, medium gamma follows it smoothly, and large gamma is jagged.",
)

# %% [markdown]
# Broad bumps underfit, and narrow ones chase the noise. Choose $\gamma$, $C$ and $\varepsilon$ as
# you chose a degree, by cross-validation, with the scaling redone in each fold. A pipeline scales
# the features, and `TransformedTargetRegressor` scales the target and converts predictions back.

# %%
from sklearn.compose import TransformedTargetRegressor
from sklearn.model_selection import KFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler


def scaled(model: SVR) -> TransformedTargetRegressor:
    steps = make_pipeline(StandardScaler(), model)
    return TransformedTargetRegressor(steps, transformer=StandardScaler())


# %%
folds = KFold(5, shuffle=True, random_state=0)
for gamma in [0.1, 3, 300]:
    model = scaled(SVR(epsilon=0.3, C=3, gamma=gamma))  # 0.3 standard deviations is about 15 g
    scores = cross_val_score(
        model, time[:, None], acceleration, cv=folds, scoring="neg_root_mean_squared_error"
    )
    print(f"γ = {gamma:<4} cross-validated RMSE {-scores.mean():.0f} g")

# %% [markdown]
# **Predict, then move the sliders.** At $\gamma = 3$, how wide can you make the tube before the
# rebound is lost? Can a smaller $C$ calm the curve at $\gamma = 300$, and at what cost?


# %%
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
# ## Where it goes wrong
#
# **Unscaled data gives a flat line.** Least squares makes the same predictions in any units. SVR
# does not. Fit the salaries of lesson 1 in dollars, with scikit-learn's defaults: the RBF kernel,
# $C = 1$, $\varepsilon = 0.1$, and a $\gamma$ that adapts to the spread of the features.

# %%
professors = data.load("salaries").sort_values("years_since_phd")
years, salary = professors[["years_since_phd"]], professors["salary"]

titles = ["In dollars and years", "Both standardised"]
panels = plots.panels(titles, "Experience (years since PhD)", "Salary (dollars)")
for ax, model in zip(panels, [SVR(), scaled(SVR())], strict=True):
    predicted = model.fit(years, salary).predict(years)
    plots.points(ax, years, salary).plot(years, predicted, color=plots.RED)
    ax.set(ylim=(50_000, 260_000))
    ax.text(0, 245_000, f"predictions span {np.ptp(predicted):,.0f} dollars")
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
# ## Check your understanding
#
# <details><summary>1. The prediction is 10, ε is 2 and the target is 5. What are the two slacks?</summary>
#
# The tube runs from 8 to 12, and the point is 3 below its lower edge. So $\xi = 0$ and
# $\xi^* = 3$.
#
# </details>
#
# <details><summary>2. You add a training point strictly inside the tube. What happens to the fit?</summary>
#
# Nothing. The old fit's objective is unchanged, and a new point cannot lower any other fit's
# objective, so the old fit is still the best.
#
# </details>
#
# <details><summary>3. You enter every row twice. Which C gives the same line as before?</summary>
#
# Half the old one. The objective holds the sum of the slacks, not their mean, and that sum has
# doubled.
#
# </details>
#
# **Next:** fit a tube yourself in
# [assignment 9](../exercises/09_support_vector_regression/assignment_09.ipynb), then go on to
# [10. Regression trees](10_regression_trees.ipynb).
