# %% [markdown]
# # 6. Polynomial regression
#
# When does a city want its bicycles? Washington's bike-share scheme counted its riders hour by hour
# through 2011. Here are the weekends and holidays, from 6 in the morning to 9 at night, with the
# graph of averages and the least-squares line. numpy's `Polynomial.fit(x, y, 1)` fits the line (1
# is the highest power of $x$), and returns it as a function that gives predictions.

# %%
import numpy as np
import pandas as pd
import sympy as sp
from numpy.polynomial import Polynomial

from regression_course import data, explore, own_data, plots, your_turn
from regression_course.plots import polynomial

# %% tags=["figure-riders"]
daytime = data.load("riders").query("6 <= hour <= 21")
days_off, working = daytime.query("working_day == 0"), daytime.query("working_day == 1")
averages = days_off.groupby("hour")["riders"].mean()
line = Polynomial.fit(days_off["hour"], days_off["riders"], 1)

HOUR, RIDERS = "Hour of the day", "Riders in the hour"
ax = plots.axes(HOUR, RIDERS, "Days off")
polynomial.by_hour(ax, days_off["hour"], days_off["riders"], averages)
polynomial.curve(ax, line, 6, 21, label="least-squares line")
plots.show(ax, alt="The averages form an arch. The line is above both its ends and below its top.")

# %% [markdown]
# The line is too high at dawn, too low all afternoon, and says that the busiest hour is the last.
# More data would not help, because no line rises and then falls. We need a curve, and we can fit
# one without any new machinery.
#
# **You will learn to**
#
# - fit a curve by treating powers of a feature as extra features;
# - tell what shapes a degree allows, and find a curve's peaks and troughs;
# - let features multiply one another, and predict from a table of your own.
#
# It builds on [2. Matrix least squares](02_matrix_least_squares.ipynb) and the pipelines of
# [5. Gradient descent](05_gradient_descent.ipynb). The [glossary](glossary.ipynb) lists every term
# and symbol.
#
# ## Still linear in the weights
#
# A **polynomial** is a weighted sum of powers of $x$. Its highest power is its **degree**, $d$:
#
# $$\hat y = w_0 + w_1 x + w_2 x^2 + \dots + w_d x^d .$$
#
# Degree 1 is a line, and degree 2 is a **parabola**, or **quadratic**. Degree 3 is a **cubic**.
# With weights 1, −2, 3, the prediction at $x = 2$ is $1 - 2 \times 2 + 3 \times 4 = 9$.
#
# The curve is not straight, but look at what is unknown. Once the data are in, $x^2$ is a column of
# numbers like any other, and each weight merely multiplies a column. So this is lesson 2's model,
# $\hat y = Xw$, with one column of $X$ for each power from $x^0 = 1$ to $x^d$. The *linear* in
# linear regression means linear in the weights. The normal equations still give the best ones.

# %% [markdown]
# **Your turn.** A cubic has the weights 5, 0, −2, 1, lowest power first. What does it predict at
# $x = 3$?

# %% tags=["turn-evaluate"]
at_three = ...

your_turn.check("06-evaluate", at_three)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# at_three = 5 + 0 * 3 - 2 * 3**2 + 1 * 3**3
# ```
#
# The row of the design matrix is 1, 3, 9, 27, and the prediction is its dot product with the
# weights.
#
# </details>

# %% [markdown] tags=["question-linear-in-weights"]
# **Question.** Which of these is beyond the normal equations?
#
# <details><summary>A weight times the square root of x</summary>
#
# No, they can fit that. $\sqrt{x}$ is a column that you can compute before you know any weight.
#
# </details>
# <details><summary>The feature x to the power of a weight</summary>
#
# Yes. In $x^w$ the weight does not multiply a column, so the model is not linear in its weights.
#
# </details>
# <details><summary>One weight times x, plus another times x³</summary>
#
# No, they can fit that. The curve bends, but each weight only multiplies a column.
#
# </details>

# %% [markdown]
# ## A parabola by hand
#
# Take the points (1, 1), (2, 4), (3, 9), (4, 15). They follow $y = x^2$, except that the last falls
# one short. For degree 2,
#
# $$X = \begin{bmatrix} 1 & 1 & 1 \\ 1 & 2 & 4 \\ 1 & 3 & 9 \\ 1 & 4 & 16 \end{bmatrix}.$$
#
# Each entry of $X^\top X$ multiplies two columns and adds. A power of $x$ times a power of $x$ is
# another power, so all we need is a table of **power sums**:
#
# | | $x^0$ | $x$ | $x^2$ | $x^3$ | $x^4$ | $y$ | $xy$ | $x^2y$ |
# |---|---:|---:|---:|---:|---:|---:|---:|---:|
# | | 1 | 1 | 1 | 1 | 1 | 1 | 1 | 1 |
# | | 1 | 2 | 4 | 8 | 16 | 4 | 8 | 16 |
# | | 1 | 3 | 9 | 27 | 81 | 9 | 27 | 81 |
# | | 1 | 4 | 16 | 64 | 256 | 15 | 60 | 240 |
# | **sum** | **4** | **10** | **30** | **100** | **354** | **29** | **96** | **338** |
#
# Counting from 0, row $j$ and column $k$ of $X^\top X$ hold $\sum x^{j+k}$, and row $j$ of
# $X^\top y$ holds $\sum x^j y$. So the normal equations are
#
# $$\begin{bmatrix} 4 & 10 & 30 \\ 10 & 30 & 100 \\ 30 & 100 & 354 \end{bmatrix}
# \begin{bmatrix} w_0 \\ w_1 \\ w_2 \end{bmatrix} =
# \begin{bmatrix} 29 \\ 96 \\ 338 \end{bmatrix}.$$
#
# sympy's `solve` finds the weights in exact fractions.

# %%
w = sp.Matrix([[4, 10, 30], [10, 30, 100], [30, 100, 354]]).solve(sp.Matrix([29, 96, 338]))
x = sp.symbols("x")
parabola = w[0] + w[1] * x + w[2] * x**2
parabola

# %% [markdown]
# In daily work, `Polynomial.fit(x, y, degree)` does this. It rescales $x$ internally, so ask it to
# `convert` before you read the weights from `coef`, lowest power first.

# %%
small = Polynomial.fit([1, 2, 3, 4], [1, 4, 9, 15], 2)
print("weights:    ", small.convert().coef.round(4))
print("predictions:", small(np.array([1, 2, 3, 4])).round(4))

# %% [markdown]
# Those are $-3/4$, $19/20$ and $3/4$. The predictions miss by at most 0.15, yet the weights are far
# from the 0, 0, 1 of $y = x^2$. The columns $x$ and $x^2$ rise together, so one can stand in for
# the other. Read the curve, not its separate weights.
#
# Two points fix a line and three a parabola. In general, degree $d$ needs at least $d + 1$
# *different* values of $x$. With fewer, $X^\top X$ is singular.
#
# ## Degree as bends
#
# A curve **bends** wherever it is not straight, and a higher degree can bend in more ways. The
# easiest way to measure that freedom is to count peaks and troughs, which are called **turning
# points**. A curve can bend without turning, as the fish's masses do.
#
# At a turning point the curve is flat, so its derivative is zero. By the
# [rules for derivatives](primer_slopes.ipynb#Rules-for-derivatives), you multiply each term by its
# power, and lower that power by one:

# %%
w0, w1, w2, w3 = sp.symbols("w_0 w_1 w_2 w_3")
sp.diff(w0 + w1 * x + w2 * x**2 + w3 * x**3, x)

# %% [markdown]
# The derivative has degree $d - 1$, so it has at most $d - 1$ **roots**, the values of $x$ that
# make it zero. A polynomial of degree $d$ therefore has **at most** $d - 1$ turning points. The
# days off need one, so try a parabola. Its derivative $w_1 + 2w_2x$ is zero at $x = -w_1/(2w_2)$.

# %% tags=["figure-parabola"]
arch = Polynomial.fit(days_off["hour"], days_off["riders"], 2)
weights = arch.convert().coef
print(f"weights {weights.round(2)}, peak at hour {-weights[1] / (2 * weights[2]):.1f}")
print(f"at 6 in the morning: predicted {arch(6):.0f} riders, actual average {averages.loc[6]:.0f}")

ax = plots.axes(HOUR, "Average riders in the hour", "Days off: degree 2")
plots.points(ax, averages.index, averages, label="average at each hour")
polynomial.turns(ax, arch, 6, 21)
plots.show(
    ax, alt="A parabola follows the arch of averages, but dips below zero at 6 in the morning."
)

# %% [markdown]
# This is far better than the line, but look at the left end. At 6 in the morning the parabola
# predicts −22 riders, where the average is 14. Nothing tells a polynomial that a count cannot be
# negative. Always check a fit at the ends of the data, and against what is possible.
# [Lesson 22](22_count_regression.ipynb) has a model made for counts.
#
# Working days have two rush hours. Two peaks need a trough between them, which makes three turning
# points, so nothing below degree 4 can do it. Each curve here is fitted to all the hourly counts.
# The dots are their averages, and the rings mark the turning points. The fits are kept in a
# dictionary, built by a [comprehension](primer_python.ipynb#Comprehensions), with the degrees as
# its keys.

# %% tags=["figure-rush-hours"]
commuters = working.groupby("hour")["riders"].mean()


def draw_degrees(degrees: list[int]) -> list[plots.Axes]:
    fits = {d: Polynomial.fit(working["hour"], working["riders"], d) for d in degrees}
    return polynomial.rush_hours(commuters, fits)


plots.show(
    draw_degrees([2, 3, 4, 6]),
    alt="Degrees 2 and 3 miss the rush hours. Degree 4 finds both, and degree 6 comes closer.",
)

# %% [markdown]
# Degree 2 is allowed one turning point and shows none. Degree 6 is allowed five and shows three.
# Turning points can fall outside the data, or not exist at all: $x^3 + x$ only ever climbs. Its
# derivative is $1 + 3x^2$, which is never zero. Ask numpy for the roots anyway:

# %%
roots = Polynomial([1, 0, 3]).roots()  # weights in our order, lowest power first
print("imaginary parts:", np.sort(roots.imag).round(3))

# %% [markdown]
# No ordinary number has a negative square, so numpy answers with **complex numbers**, a wider kind
# in which such roots exist. You need just one fact about them. Each has a real part, `.real`, and
# an imaginary part, `.imag`, and only a root whose imaginary part is zero is a place on the $x$
# axis. These two are not, so they are not turning points.

# %% [markdown]
# **Your turn.** A crop's yield is fitted by $\hat y = 10 + 12x - 1.5x^2$, where $x$ is the dose of
# fertiliser. Which dose gives the highest yield?

# %% tags=["turn-peak"]
best_dose = ...

your_turn.check("06-peak", best_dose)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# best_dose = -12 / (2 * -1.5)
# ```
#
# The derivative is $12 - 3x$, which is zero at 4.
#
# </details>

# %% [markdown] tags=["question-three-peaks"]
# **Question.** A graph of averages has three peaks. What is the lowest degree that could have them
# all?
#
# <details><summary>3</summary>
#
# No. The degree does not count peaks. A cubic has at most one peak and one trough.
#
# </details>
# <details><summary>4</summary>
#
# No. That allows three turning points, but the troughs between the peaks count too.
#
# </details>
# <details><summary>6</summary>
#
# Yes. Three peaks and two troughs make five turning points. It may take a higher degree to follow
# them well.
#
# </details>

# %% [markdown]
# **Predict, then move the slider.** There are 16 different hours. Which degree passes through all
# 16 averages, and would you trust it at half past eight at night?

# %% tags=["slider-degree"]
explore.sliders(
    lambda degree: draw_degrees([degree]),
    alt="The working-day averages and a polynomial of your degree, with its turning points ringed.",
    degree=explore.between(1, 15, start=4),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# Degree 15 has 16 weights, and passes through all 16 averages. Between the last two it plunges to
# more than a thousand riders below zero. Hitting every point says nothing about the places in
# between.
#
# </details>

# %% [markdown]
# ## Several features
#
# Lesson 5 left 19 fish with a negative mass. A straight model says that an extra centimetre of
# length adds the same mass to every fish, but it must add more to a deep fish than to a slender
# one. A **cross term**, the product of two features, is what statisticians call an **interaction**.
# It lets the effect of one depend on the other. If $\hat y = 2ab$, one more unit of $a$ adds 2 when
# $b = 1$, and 10 when $b = 5$. Degree 2 in two features $a$ and $b$ has the columns
# $1, a, b, a^2, ab, b^2$, and scikit-learn's `PolynomialFeatures` builds them for any number.

# %%
from sklearn.preprocessing import PolynomialFeatures

expand = PolynomialFeatures(2).fit(pd.DataFrame({"a": [2], "b": [3], "c": [5]}))
print(expand.get_feature_names_out())

# %% [markdown]
# Three features give ten columns. Put that step into a pipeline, between the scaling and the fit,
# with lesson 5's fish and split. `make_pipeline` is `Pipeline` without the names. Given the
# features and the target, `train_test_split` cuts both in the same way.

# %%
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import cross_val_score, train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

fish = data.load("fish").query("Weight > 0")
sizes, mass = fish[["Length1", "Height", "Width"]], fish["Weight"]
train, test, train_mass, test_mass = train_test_split(sizes, mass, test_size=0.2, random_state=10)

# %%
models = {}
for degree in [1, 2]:
    model = make_pipeline(StandardScaler(), PolynomialFeatures(degree), LinearRegression())
    models[degree] = model.fit(train, train_mass)
    on_train = mean_squared_error(train_mass, model.predict(train))
    on_test = mean_squared_error(test_mass, model.predict(test))
    print(f"degree {degree}: training MSE {on_train:,.0f}, test MSE {on_test:,.0f}")

# %% tags=["figure-fish"]
panels = plots.panels(["Degree 1", "Degree 2"], "Actual mass (g)", "Predicted mass (g)")
for ax, fitted in zip(panels, models.values(), strict=True):
    polynomial.against_actual(ax, train_mass, fitted.predict(train), label="training")
    polynomial.against_actual(
        ax, test_mass, fitted.predict(test), marker="s", color=plots.ORANGE, label="test"
    )
plots.show(
    panels,
    alt="At degree 1 the predictions bow away from the diagonal. At degree 2 they lie along it.",
)

# %% [markdown]
# Perfect predictions would lie on the dashed diagonal. The bow has all but gone, and the test MSE
# falls from 17,212 to 2,530. But that rests on 32 fish, so get a second opinion. Cut the training
# set into five parts, and let each take a turn at being held out while the model is fitted to the
# other four. The mean of the five scores is the **5-fold** score. `cross_val_score` does the work,
# with `cv` for the number of parts and `scoring` for the measure. It reports an MSE with a minus
# sign, which we remove. Lesson 8 treats all this in full.

# %%
errors = -cross_val_score(models[2], train, train_mass, cv=5, scoring="neg_mean_squared_error")
print(f"MSE of each part {errors.round()}, mean {errors.mean():,.0f}")
print(f"fish with a negative mass: {(models[2].predict(sizes) < 0).sum()}")

# %% [markdown]
# The mean, 2,715, agrees that the curve is a real improvement. But the five scores run from 1,263
# to 3,887, so any one small test set gives only a rough figure. And 6 fish still get a negative
# mass. Lesson 14 finds a shape that cannot do that.

# %% [markdown] tags=["question-cross-term"]
# **Question.** In a model of mass, the cross term of length and height has a positive weight. What
# does that say?
#
# <details><summary>Extra length adds more mass to a taller fish.</summary>
#
# Yes. A cross term makes the slope for one feature depend on the value of the other.
#
# </details>
# <details><summary>A longer fish tends to be a taller fish too.</summary>
#
# No. That is a correlation between the features. A cross term is about how they combine to predict
# the target.
#
# </details>
# <details><summary>Length and height each add mass separately.</summary>
#
# No. Separate weights on length and height can already say that, with no product.
#
# </details>

# %% [markdown]
# ## A predictor
#
# What mark should you expect after 8 hours of study? Here is a predictor, tried on 60 simulated
# students. The `own_data` calls fetch the two columns and check the input. The prediction is
# `curve(value)`, which the last line draws.


# %%
def predict(
    frame: pd.DataFrame, feature: str, target: str, value: float, degree: int = 2
) -> plots.Axes:
    x, y = own_data.columns(frame, feature, target, degree)
    caution = own_data.caution(x, value)
    curve = Polynomial.fit(x, y, degree)
    return polynomial.prediction(x, y, curve, value, (feature, target), caution)


# %% tags=["figure-prediction"]
study = data.load("simulated_study").rename(columns={"marks": "simulated marks"})  # old name: new
ax = predict(study, "hours", "simulated marks", value=8)
plots.show(ax, alt=f"Marks rise with hours and level off, with a parabola. {ax.get_title()}")

# %% [markdown]
# **Predict, then move the sliders.** What will the parabola say about 30 hours? Will degree 3 or 4
# say something more sensible?

# %% tags=["slider-hours"]
explore.sliders(
    lambda hours, degree: predict(study, "hours", "simulated marks", hours, degree),
    alt="The simulated marks, the fitted curve and its prediction at your number of hours.",
    hours=explore.between(0, 40, 0.5, start=8),
    degree=explore.between(1, 6, start=2),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# The marks level off near 90, but the parabola comes back down, to 43 at 30 hours. Degree 3 says
# 145 and degree 4 says 59. The three curves are close to one another where there are students, and
# wildly apart where there are none.
#
# </details>

# %% [markdown]
# The predictor takes any frame of your own. For a CSV file beside this notebook, start with
# `mine = own_data.read("my_file.csv")`. When something cannot be used, it tells you why. Here `try`
# and `except` catch that message and print it. Mend this table and run the cell again.

# %% tags=["figure-own-table"]
mine = pd.DataFrame({"day": [1, 2, 3, 4, 5], "height": [2.0, 3.1, "forgot", 7.9, 11.2]})
try:
    ax = predict(mine, "day", "height", value=3.5)
    plots.show(ax, alt=f"Your data with a fitted curve. {ax.get_title()}")
except own_data.Unusable as problem:
    print(problem)

# %% [markdown]
# ## Where it goes wrong
#
# **A parabola cannot level off.** We know the truth behind the simulated marks: they climb towards
# 92 and stay there. (The dashed line's formula uses an
# [exponential](primer_logarithms.ipynb#Exponentials), `np.exp`.) Ask about a student who works for
# 35 hours.

# %% tags=["figure-extrapolation"]
ax = predict(study, "hours", "simulated marks", value=35)
polynomial.curve(
    ax, lambda h: 92 - 65 * np.exp(-h / 5), 0.5, 35, color=plots.GREY, ls="--", label="truth"
)
plots.show(ax, alt=f"The truth stays level while the parabola plunges. {ax.get_title()}")

# %% [markdown]
# The prediction is under 5 marks. The only way for a rising parabola to flatten is to peak, and
# then it must come down as fast as it went up. A higher degree is no cure: far from the data the
# highest power takes over, and every polynomial but a constant heads up or down without limit.
# Predicting outside the data is called **extrapolation**, and polynomials are very bad at it.

# %% [markdown] tags=["question-falling-parabola"]
# **Question.** A parabola fitted to the marks peaks, and then falls. What does that show about long
# hours of study?
#
# <details><summary>More study lowers marks, past the peak.</summary>
#
# No. We know that the true marks never fall. A parabola that flattens has no choice but to come
# down.
#
# </details>
# <details><summary>Nothing, as the shape must fall.</summary>
#
# Yes. To see whether marks really fall, look at the students beyond the peak, and try a shape that
# can level off.
#
# </details>
# <details><summary>Marks probably fall, provided that R² is high.</summary>
#
# No. R² rewards the steep climb, which the parabola follows well. It does not guarantee every part
# of the curve.
#
# </details>

# %% [markdown]
# **Integer powers overflow.** Even numpy's roomy integers, `int64`, stop at about
# $9.2 \times 10^{18}$, and then give wrong answers without a warning. Take the sixth power of a
# year. (In the output, `e+19` means $\times 10^{19}$.)

# %%
years = np.array([2011], dtype=np.int64)
print(f"as integers: {(years**6)[0]:.3e}")
print(f"as floats:   {(years.astype(float) ** 6)[0]:.3e}")

# %% [markdown]
# Convert to floats *before* you raise to a power. Even then, columns of such different sizes lose
# digits to rounding, which is why `Polynomial.fit` and our pipeline both rescale first.
# Lesson 15 counts the digits.
#
# ## Summary
#
# - Polynomial regression is least squares with powers of the features as columns. Cross terms let
#   one feature's effect depend on another.
# - Degree $d$ has $d + 1$ weights, needs as many different $x$ values, and has at most $d - 1$
#   turning points.
# - A polynomial describes the range of its data, and should not be trusted beyond it.
#
# ## Read further
#
# - James, Witten, Hastie and Tibshirani, *An Introduction to Statistical Learning*, section 7.1,
#   "Polynomial Regression": the rest of that chapter covers curves that behave better at the ends.
# - scikit-learn's
#   [example of polynomial interpolation](https://scikit-learn.org/stable/auto_examples/linear_model/plot_polynomial_interpolation.html):
#   `PolynomialFeatures` in a pipeline, at several degrees.
#
# **Next:** fit curves from scratch in
# [assignment 6](../exercises/06_polynomial_regression/assignment_06.ipynb), then go on to
# [7. Overfitting](07_overfitting.ipynb).
#
# In a few days, see what you remember with the mixed questions in [practice](practice.ipynb).
