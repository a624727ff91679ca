# %% [markdown]
# # 7. Overfitting
#
# How many miles does a car go per gallon (`mpg`), given how heavy it is? Suppose you could test
# only 18 cars, spread from the lightest to the heaviest. Here are two polynomials fitted to them.
# The small squares are 374 more cars that neither fit has seen.

# %%
import numpy as np
import pandas as pd
from numpy.polynomial import Polynomial
from sklearn.metrics import root_mean_squared_error

from regression_course import data, explore, plots, your_turn
from regression_course.plots import overfitting

# %%
cars = data.load("cars").sort_values("weight", kind="stable")  # lightest first; ties keep order
cars["tonnes"] = cars["weight"] / 2204.6  # a new column, from pounds
seen = cars.iloc[::23]  # every 23rd row
unseen = cars.drop(seen.index)
car_fits = {degree: Polynomial.fit(seen["tonnes"], seen["mpg"], degree) for degree in [2, 10]}

# %% tags=["figure-cars"]
for degree, fit in car_fits.items():
    misses = [root_mean_squared_error(part["mpg"], fit(part["tonnes"])) for part in (seen, unseen)]
    print(f"degree {degree:2}: RMSE {misses[0]:.1f} on the seen cars, {misses[1]:.1f} on the rest")
plots.show(
    overfitting.cars(seen, unseen, car_fits),
    alt="A parabola follows all the cars. Degree 10 swings far from the unseen ones.",
)

# %% [markdown]
# Degree 10 is closer to the cars it was given, and misses some of the others wildly. It has
# **overfitted**: it has learnt the accidents of 18 particular cars along with the pattern.
#
# **You will learn to**
#
# - tell underfitting from overfitting by comparing training and test error;
# - split a model's error into bias, variance and noise;
# - read a learning curve to see whether more data would help.
#
# It builds on the held-out split of [5. Gradient descent](05_gradient_descent.ipynb) and on
# [6. Polynomial regression](06_polynomial_regression.ipynb). The [glossary](glossary.ipynb) lists
# every term and symbol.
#
# Lesson 6's `Polynomial.fit` rescales $x$ to run from −1 to 1 before taking powers. That matters:
# raw powers differ so much in size that scikit-learn's `LinearRegression` can return a poor fit to
# them without a warning.
#
# ## Training and test error
#
# A model is fitted to a **training set** and judged on a **test set** of rows it has never seen.
# With real data you make the two by shuffling the row numbers and cutting the list in two, as
# `train_test_split` does. Shuffling matters because files are often sorted. The cars' file is in
# order of year, and the last fifth would be a test of the newest cars alone.
#
# For now we simulate, so that we know the truth. It is one smooth wave, which rises to 1, falls to
# −1 and returns to 0 as $x$ goes from 0 to 1. We call it $f(x)$. Its formula is $\sin 2\pi x$, but
# only its shape matters. Each target is $y = f(x) + \varepsilon$, where the error term is drawn
# from a [bell curve](primer_chance.ipynb#The-bell-curve) with mean 0 and standard deviation
# $\sigma = 0.3$. We call $\sigma$ the **noise**. The generator `rng` supplies the random numbers,
# and its seed, 9, makes them the same on every run.


# %%
def truth(x: np.ndarray) -> np.ndarray:
    return np.sin(2 * np.pi * x)


def observe(x: np.ndarray, rng: np.random.Generator, noise: float = 0.3) -> np.ndarray:
    return truth(x) + rng.normal(0, noise, len(x))


# %%
rng = np.random.default_rng(9)
x = np.linspace(0, 1, 21)  # 21 evenly spaced values
y = observe(x, rng)
x_test = rng.uniform(0, 1, 500)  # 500 values anywhere in the same range
y_test = observe(x_test, rng)

# %% [markdown]
# Now fit every degree from 0 to 20 to the 21 training points, and score each fit on both sets.

# %%
fits = [Polynomial.fit(x, y, degree) for degree in range(21)]
errors = pd.DataFrame()  # its rows will be numbered from 0, like the degrees
errors["training"] = [root_mean_squared_error(y, fit(x)) for fit in fits]
errors["test"] = [root_mean_squared_error(y_test, fit(x_test)) for fit in fits]

# %% tags=["figure-every-degree"]
shown = {degree: fits[degree] for degree in [0, 1, 3, 9, 15, 20]}
panels = overfitting.grid_beside_errors(
    x, y, shown, truth, errors, 0.3, "Simulated wave, every degree"
)
overfitting.name_the_stretches(panels[0])
plots.show(
    panels,
    alt="Six fits to a simulated wave, from a flat line to wild swings. Beside them, training "
    "error falls to zero as the degree rises, while test error is lowest at degree 3 and then soars.",
)

# %% [markdown]
# Read the small panels in order, and find each on the chart.
#
# Degrees 0 and 1 **underfit**. They are too stiff to follow the wave, so they do badly on both
# sets. Degree 3 has the two turning points that the wave needs. Its test RMSE of 0.31 is near the
# noise, and on average no model can beat the noise: even the truth misses each new point by
# $\varepsilon$. A cubic is not exactly a wave, so higher degrees still have a little of the true
# shape to gain. But they spend most of their extra freedom on the errors in the training points,
# and the two curves part.
#
# The training RMSE can never rise, because a higher degree could set its extra weight to zero and
# do exactly as well. So training error cannot choose a degree. It always votes for the highest.

# %% [markdown] tags=["question-training-error-rises"]
# **Question.** On the same rows, your training RMSE is higher at degree 8 than at degree 5. What
# has happened?
#
# <details><summary>Degree 8 has overfitted the rows.</summary>
#
# No. Overfitting raises the test error. It lowers the training error.
#
# </details>
# <details><summary>Degree 8 has underfitted the rows.</summary>
#
# No. It can make every curve that degree 5 can, by setting three weights to zero.
#
# </details>
# <details><summary>The computation has gone wrong.</summary>
#
# Yes. True least-squares fits cannot do this. The usual cause is rounding, after taking powers of a
# large $x$. Scale $x$ first.
#
# </details>

# %% [markdown]
# **Your turn.** `fits[9]` is the fit of degree 9. Find its RMSE on the test set, `x_test` and
# `y_test`. Do you expect it to be above the noise, or below?

# %% tags=["turn-test-error"]
degree_9_rmse = ...

your_turn.check("07-test-error", degree_9_rmse)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# degree_9_rmse = root_mean_squared_error(y_test, fits[9](x_test))
# ```
#
# It is above the noise of 0.3, although the same fit's training RMSE is below it.
#
# </details>

# %% [markdown]
# ## Interpolation
#
# Two points fix a line and three a parabola. In general, $n$ points with different $x$ values fix
# one polynomial with $n$ weights that passes through them all. Passing through every point is
# called **interpolation**, and degree 20, with 21 weights, does it here. Its training RMSE is zero
# and its test RMSE is 389, on a wave whose height is 1. To see why, move the middle training point
# up by 0.1, a third of the noise, and fit again.

# %%
nudged = y.copy()
nudged[10] += 0.1
for degree in [3, 9, 20]:
    refit = Polynomial.fit(x, nudged, degree)
    change = refit(x_test) - fits[degree](x_test)  # np.abs, below, drops the signs
    print(f"degree {degree:2}: predictions move by up to {np.abs(change).max():.2f}")

# %% [markdown]
# The cubic averages the nudge away among 21 points. Degree 20 must obey it while still hitting the
# other 20 exactly, and can do so only by swinging far out between them.
#
# **Predict, then move the sliders.** Degree 15 overfits 21 points. Will it overfit 200? Will it
# overfit 21 points that have no noise? And what should happen if you ask for more weights than
# there are points?


# %% tags=["slider-degree"]
def draw_fit(degree: int, sample_size: int, noise: float) -> plots.Axes:
    rng = np.random.default_rng(9)
    x = np.linspace(0, 1, sample_size)
    y = observe(x, rng, noise)
    if degree + 1 > sample_size:
        return overfitting.many_exact_fits(x, y, degree, truth)
    fit = Polynomial.fit(x, y, degree)
    training = root_mean_squared_error(y, fit(x))
    test = root_mean_squared_error(observe(x_test, rng, noise), fit(x_test))
    ax = plots.axes("x", "y", f"Simulated wave: training RMSE {training:.2f}, test RMSE {test:.2f}")
    return overfitting.fit(ax, x, y, fit, truth)


explore.sliders(
    draw_fit,
    alt="Your polynomial, the simulated points it was fitted to, and the true wave.",
    degree=explore.between(0, 20, start=15),
    sample_size=explore.among([5, 8, 12, 16, 21, 30, 50, 100, 200], start=21),
    noise=explore.between(0, 1, 0.05, start=0.3),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# With 21 points, degree 15 has a test RMSE of 0.85. With 200 it has 0.31, close to the noise. With
# no noise, both errors are 0.00: there are no accidents to learn, and this wave is so smooth that a
# polynomial can follow it almost exactly. With more weights than points, endlessly many curves pass
# through them all, and the data cannot choose between them.
#
# </details>

# %% [markdown]
# Do not conclude that a high degree is safe whenever there is no noise. That depends on the truth.
# **Runge's function**, $1/(1 + 25x^2)$, is a single narrow hill. Fit degree 20 to 21 evenly spaced
# points on it, with no noise at all.


# %%
def hill(x: np.ndarray) -> np.ndarray:
    return 1 / (1 + 25 * x**2)


known, between = np.linspace(-1, 1, 21), np.linspace(-1, 1, 1001)
through = Polynomial.fit(known, hill(known), 20)
for name, places in [("training", known), ("test", between)]:
    print(f"{name} RMSE {root_mean_squared_error(hill(places), through(places)):.1f}")

# %% [markdown]
# The curve passes through every point, and still has a test RMSE of 11.9, on a hill of height 1.
# Near the two ends it swings far out between the points.

# %% [markdown]
# ## Bias and variance
#
# Our training set was one of many that we might have drawn. In a simulation we can draw the others.
# Keep the same $x$ values, draw fresh errors 200 times, and fit each degree to every sample.

# %% tags=["figure-bundles"]
fresh = np.random.default_rng(1)
samples = [observe(x, fresh) for _ in range(200)]
refits = {d: [Polynomial.fit(x, sample, d) for sample in samples] for d in range(16)}

panels = plots.panels(["Degree 1: bias", "Degree 3", "Degree 15: variance"], "x", "y")
for ax, degree in zip(panels, [1, 3, 15], strict=True):
    overfitting.bundle(ax, refits[degree], truth, x)
plots.legend_below(ax)
plots.show(
    panels,
    alt="Fits to many simulated samples. Lines agree but miss the wave, cubics hug it, and "
    "degree-15 curves scatter widely around it.",
)

# %% [markdown]
# There are two ways to be wrong. The lines agree with each other, and all miss the wave in the same
# way. The degree-15 curves are right on average (the wobble at the ends would fade with more than
# 200 samples), but each is wrong in its own way, and in practice you get only one of them.
#
# Fix one value of $x$. Say the truth there is 5, and three samples predict 4, 7 and 10. Their
# average is 7, which is 2 too high: that is the **bias**. They lie −3, 0 and 3 from their own
# average, and the mean of the squares, $(9 + 0 + 9)/3 = 6$, is their **variance**. Now score them
# against the truth. They miss by −1, 2 and 5, so the mean squared miss is $(1 + 4 + 25)/3 = 10$.
# That is $2^2 + 6$: the bias squared, plus the variance.
#
# For the general rule, write $\operatorname{E}[\dots]$ for the
# [expected value](primer_chance.ipynb#Mean-and-variance), the average over all the samples that we
# might draw:
#
# $$\text{bias} = \operatorname{E}[\hat y] - f(x), \qquad
# \text{variance} = \operatorname{E}\big[(\hat y - \operatorname{E}[\hat y])^2\big].$$
#
# A new observation brings its own error too, so the miss on it is a sum of three parts:
#
# $$\hat y - y = \underbrace{\operatorname{E}[\hat y] - f(x)}_{\text{bias}}
# + \underbrace{\hat y - \operatorname{E}[\hat y]}_{\text{sampling error}} - \varepsilon .$$
#
# Squaring a sum gives the square of each part, and the products of different parts. The bias is a
# fixed number, and the other two parts average to zero and are
# [independent](primer_chance.ipynb#Independence), so each of those products averages to zero. Only
# the squares remain:
#
# $$\operatorname{E}\big[(\hat y - y)^2\big] = \text{bias}^2 + \text{variance} + \sigma^2 .$$
#
# To score a whole curve, find the squared bias and the variance at each $x$, then average each
# along the curve. In the assignment you will find the average prediction from the samples, which
# works for any model. Least squares has a shortcut. Its predictions are sums of multiples of the
# targets, so the errors average away, and the average of all possible fits is just the fit to the
# truth with no noise.

# %%
grid = np.linspace(0, 1, 101)
parts = pd.DataFrame(columns=["noise²", "bias²", "variance"], dtype=float)
for degree, curves in refits.items():
    average = Polynomial.fit(x, truth(x), degree)(grid)  # fit, then predict on the grid
    squared_bias = np.mean((average - truth(grid)) ** 2)
    variance = np.mean([(curve(grid) - average) ** 2 for curve in curves])  # over curves and x
    parts.loc[degree] = [0.3**2, squared_bias, variance]  # adds a row
parts.loc[[1, 3, 5, 9, 15]].round(5)

# %% tags=["figure-error-parts"]
ax = plots.axes("Degree", "Expected squared error on a new point", "Simulated wave, 21 points")
overfitting.stacked(ax, parts)
plots.show(ax, alt="Stacked bars by degree: noise is constant, bias vanishes and variance grows.")

# %% [markdown]
# Going from degree 1 to degree 3 removes nearly all the bias at a small price in variance. Bias
# goes on falling after that: its square drops from 0.0052 at degree 3 to 0.00002 at degree 5. But
# there is little left to gain, and the variance grows by more. This is the **bias-variance
# trade-off**, and it is why the test error falls and then rises.

# %% [markdown]
# **Your turn.** At one value of $x$ the truth is 10. Four samples predict 9, 11, 11 and 13 there,
# and the noise is $\sigma = 2$. What is the expected squared error on a new observation?

# %% tags=["turn-expected-error"]
predictions = np.array([9, 11, 11, 13])
expected_error = ...

your_turn.check("07-expected-error", expected_error)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# bias = predictions.mean() - 10
# expected_error = bias**2 + predictions.var() + 2**2
# ```
#
# The bias is 1 and the variance is 2, so the three parts are $1 + 2 + 4 = 7$. More than half is
# noise, which no model can remove.
#
# </details>

# %% [markdown] tags=["question-noise-floor"]
# **Question.** What would bring the expected test RMSE on this wave down to 0.1?
#
# <details><summary>Perhaps a far larger set of training points.</summary>
#
# No. More points shrink the variance, but each new observation still brings its own error.
#
# </details>
# <details><summary>No model or sample size could.</summary>
#
# Yes. With no bias and no variance, $\sigma^2$ remains. A test score far below the noise is a
# reason to look for a mistake.
#
# </details>
# <details><summary>A degree high enough to follow every point.</summary>
#
# No. Degree 20 reached zero in training error only, on points whose errors it had already seen.
#
# </details>

# %% [markdown]
# ## Learning curves
#
# Would more data help? A **learning curve** holds the degree still and plots both errors against
# the size of the training set. With real data you fit to the first few of your shuffled training
# rows, then to more and more, and keep the test set the same throughout. Here we can simulate each
# size afresh, and average 30 tries to smooth out chance differences.


# %%
def one_try(degree: int, size: int, rng: np.random.Generator) -> dict[str, float]:
    x = np.linspace(0, 1, size)
    y = observe(x, rng)
    fit = Polynomial.fit(x, y, degree)
    test = root_mean_squared_error(observe(x_test, rng), fit(x_test))
    return {"size": size, "training": root_mean_squared_error(y, fit(x)), "test": test}


# %% tags=["figure-learning-curves"]
sizes, draws = [16, 21, 30, 45, 70, 100, 150, 200], np.random.default_rng(2)
panels = plots.panels(["Degree 1", "Degree 3", "Degree 15"], "Simulated training points", "RMSE")
for ax, degree in zip(panels, [1, 3, 15], strict=True):
    # A list of dictionaries makes a frame with a row for each.
    tries = pd.DataFrame([one_try(degree, size, draws) for size in sizes * 30])  # 30 of each
    overfitting.errors(ax, tries.groupby("size").mean(), noise=0.3)
plots.legend_below(ax)
plots.show(
    panels,
    alt="Learning curves. At degree 1 both errors stay high. At degree 3 both soon reach the "
    "noise. At degree 15 a wide gap between them closes as points are added.",
)

# %% [markdown]
# For the line, the curves meet early and far above the noise. That is bias, and no amount of data
# cures it. For degree 15 a wide gap closes as points are added. That is variance, which data does
# cure. Notice that its training error *rises*: 16 weights can chase the errors of 16 points, but
# not those of 200. A degree is too high only for a given amount of data.
#
# | Training error | Test error | Diagnosis | What helps |
# |---|---|---|---|
# | well above the noise | high too | underfitting | a higher degree, better features |
# | near or below the noise | well above it | overfitting | a lower degree, more data |
# | near the noise | near the noise | a good fit | only features that explain part of the noise |
#
# With real data nobody tells you the noise. Estimate it from repeated measurements at the same $x$,
# or from the level at which a flexible model's learning curves meet.

# %% [markdown] tags=["question-more-data"]
# **Question.** The noise is 2. Model A has training RMSE 0.5 and test RMSE 6. Model B has 5.8
# and 6. Which would gain much from more data?
#
# <details><summary>Model A would gain more.</summary>
#
# Yes. A training error far below the noise means that it is fitting the noise, and more points will
# close the gap.
#
# </details>
# <details><summary>Model B would gain more.</summary>
#
# No. It cannot follow even the points that it has. It needs a more flexible shape or better
# features.
#
# </details>
# <details><summary>Both would gain equally.</summary>
#
# No. The same test error can come from variance or from bias, and the training error tells you
# which.
#
# </details>

# %% [markdown]
# ## Where it goes wrong
#
# A rising test error does not always mean what it seems to. This small simulated example is a line
# plus noise. Of its 11 points, those in odd positions train and the rest test. A slice's third
# number is its step, so `1::2` means positions 1, 3, 5 and so on.

# %%
small_x = np.linspace(-1, 1.5, 11)
small_y = small_x + np.random.RandomState(0).rand(11)  # an older generator: noise from 0 to 1
train, test, inside = np.s_[1::2], np.s_[::2], np.s_[2:-1:2]  # np.s_ stores a slice
small_fits = [Polynomial.fit(small_x[train], small_y[train], degree) for degree in range(5)]

print("degree  all six test points  the four inside")
for degree, fit in enumerate(small_fits):
    both = [root_mean_squared_error(small_y[rows], fit(small_x[rows])) for rows in (test, inside)]
    print(f"{degree:6} {both[0]:20.4f} {both[1]:16.4f}")

# %% tags=["figure-extrapolation"]
ax = plots.axes("x", "y", "Eleven simulated points")
overfitting.beyond_the_range(ax, small_x, small_y, train, test, small_fits[1], small_fits[4])
plots.show(ax, alt="Degree 4 is close to the inner test points, and far from the rightmost one.")

# %% [markdown]
# Over all six test points the error climbs from 0.2293 at degree 1 to 0.6138 at degree 4, a
# textbook picture of overfitting. But the two end points lie outside the training range, and they
# cause the whole rise, the right-hand one above all. On the four inside, degree 4 happens to be
# the best. So this example shows that polynomials are bad at **extrapolation**, predicting beyond
# the data. The wave is the better evidence of overfitting, since all its test points were inside.
#
# Nor can the table go on to degree 5. Six weights and five training points make the fit
# **underdetermined**: endlessly many curves pass through all five, and the test error depends on
# which one your software happens to pick.

# %% [markdown] tags=["question-chosen-by-test"]
# **Question.** We picked degree 3 for the wave because its test error was the lowest of 21. How
# good an estimate is that error for new data?
#
# <details><summary>It is likely to be a little low.</summary>
#
# Yes. By choosing with the test set we have begun to fit to it. The next lesson mends this.
#
# </details>
# <details><summary>It is likely to be about right.</summary>
#
# No. The weights never saw the test points, but our choice of degree did.
#
# </details>
# <details><summary>It is likely to be a little high.</summary>
#
# No. Picking the lowest score favours a fit that chance has flattered.
#
# </details>

# %% [markdown]
# ## Summary
#
# - Training error never rises with the degree. Test error typically falls, then rises.
# - Expected squared error is squared bias plus variance plus squared noise. Stiff models suffer
#   from bias, and flexible ones from variance.
# - More data reduces variance, but cannot make a stiff model bend. A learning curve shows which
#   trouble you have.
# - Before blaming overfitting, see where the large misses are.
#
# ## Read further
#
# - James, Witten, Hastie and Tibshirani, *An Introduction to Statistical Learning*, section 2.2.2,
#   "The Bias-Variance Trade-Off": the same split of the error, for other kinds of curve.
# - scikit-learn's user guide,
#   ["Validation curves: plotting scores to evaluate models"](https://scikit-learn.org/stable/modules/learning_curve.html):
#   how to get both of this lesson's charts for any model.
#
# **Next:** measure all of this yourself in
# [assignment 7](../exercises/07_overfitting/assignment_07.ipynb), then go on to
# [8. Degree selection](08_degree_selection.ipynb).
#
# In a few days, see what you remember with the mixed questions in [practice](practice.ipynb).
