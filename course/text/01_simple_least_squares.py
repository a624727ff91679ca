# %% [markdown]
# # 1. Simple least squares
#
# Does experience pay? Here are the salaries of 397 professors at one American college in 2008–09,
# against the years since each earned a PhD.

# %%
import numpy as np
import sympy as sp

from regression_course import data, explore, plots
from regression_course.plots import least_squares

# %%
professors = data.load("salaries")
years = professors["years_since_phd"].to_numpy()
salary = professors["salary"].to_numpy() / 1000

ax = plots.axes("Experience (years since PhD)", "Salary (thousand dollars)")
plots.points(ax, years, salary)
plots.show(ax, alt="Salary against experience. The cloud of points rises and fans out.")

# %% [markdown]
# The cloud rises to the right, but by how much a year? Two people with rulers would draw two
# different lines through it. This lesson gives a rule that picks one.
#
# **In about 45 minutes you will learn to**
#
# - fit a straight line by least squares, and derive the formula that does it;
# - say how wrong the line is, with RMSE, MAE and R²;
# - recognise data that a line describes badly.
#
# It builds on the numpy and pandas in [Start here](00_start_here.ipynb). The
# [glossary](glossary.ipynb) lists every term and symbol.
#
# ## The graph of averages
#
# Start with an easier cloud: the heights and weights of 25,000 simulated adults. To guess the
# weight of someone 180 cm tall, you could average the weights of everyone of about that height.
# Do that for every height and you have the **graph of averages**.

# %%
people = data.load("simulated_heights")
averages = people.groupby(people["height"].round())["weight"].mean()

ax = plots.axes("Height (cm)", "Weight (kg)", "25,000 simulated adults")
plots.points(ax, people["height"], people["weight"], color=plots.SKY)
plots.points(ax, averages.index, averages, color=plots.BLACK, label="average at each height")
plots.show(ax, alt="A wide cloud of weights, whose averages at each height lie along a line.")

# %% [markdown]
# Individuals scatter widely, yet the averages fall almost on a straight line. They wobble only at
# the ends, where each rests on a few people. **Regression** is the job of estimating this average
# of one quantity, the **target** $y$, at each value of another, the **feature** $x$.
#
# With 397 professors, most averages would be of the wobbly kind. So we assume that the true
# averages lie on a line, and let all the points help to place it:
#
# $$y_i = \beta_0 + \beta_1 x_i + \varepsilon_i .$$
#
# Here $i$ numbers the $n$ observations. The **intercept** $\beta_0$ is the average target at
# $x = 0$, and the **slope** $\beta_1$ is how much that average rises for each unit of $x$. The
# **error term** $\varepsilon_i$ is everything else that affects observation $i$, such as a
# professor's field or luck. We never see the $\beta$s or the errors. We see only points.
#
# ## Residuals and their squares
#
# Our estimates of the intercept and slope are called **weights**, $w_0$ and $w_1$. They give a
# **prediction** $\hat y_i$ for each point, which misses by the **residual** $e_i$:
#
# $$\hat y_i = w_0 + w_1 x_i, \qquad e_i = y_i - \hat y_i .$$
#
# A good line has small residuals. Adding them up will not measure that, because misses above and
# below cancel. So we square them first, and get the **sum of squared errors**, where $\sum_i$
# means "add up over all the points":
#
# $$\text{SSE} = \sum_i (y_i - \hat y_i)^2 .$$
#
# Take five points, and try the line $\hat y = 3 + 0.5x$.

# %%
x = np.array([1, 2, 3, 4, 5])
y = np.array([2, 5, 4, 7, 7])
y - (3 + 0.5 * x)

# %% [markdown]
# The squares of these residuals are 2.25, 1, 0.25, 4 and 2.25, so the SSE is 9.75. In the picture
# they are real squares, and the SSE is their total area.


# %%
def draw_squares(intercept: float, slope: float) -> plots.Axes:
    ax = plots.axes("x", "y", f"Intercept {intercept:g}, slope {slope:g}", size=(5, 4.2))
    least_squares.squares(ax, x, y, intercept + slope * x)
    ax.set(xlim=(-1, 9), ylim=(0, 9))
    ax.text(5.8, 3, f"total area {sum(square.get_height() ** 2 for square in ax.patches):.2f}")
    return ax


plots.show(draw_squares(3, 0.5), alt="Five points, a shallow line, and a square on each residual.")

# %% [markdown]
# **Predict, then move the sliders.** To shrink the total area, should the line be steeper or
# flatter? When you change the slope, which way must the intercept go? Find the smallest area you
# can.

# %%
explore.sliders(
    draw_squares,
    alt="The five points with your line, and a square on each residual.",
    intercept=explore.between(0, 5, 0.1, start=3),
    slope=explore.between(0, 2, 0.1, start=0.5),
)

# %% [markdown]
# The line with the smallest possible SSE is the **least-squares line**. Squaring makes one miss of
# 2 cost as much as four misses of 1, so this line works hardest to avoid large misses.
#
# ## Deriving the best line
#
# Hold one weight still and vary the other, and the SSE traces a parabola that opens upwards. At
# the bottom, the parabola is flat. Its steepness is called the **derivative** of the SSE with
# respect to that weight, so the best line is the one where both derivatives are zero. You need no
# calculus to find them: sympy does algebra on symbols, and `sp.diff` takes a derivative.

# %%
w0, w1 = sp.symbols("w_0 w_1")
i, n = sp.symbols("i n", integer=True)
xs, ys = sp.IndexedBase("x"), sp.IndexedBase("y")  # xs[i] is an Indexed symbol

sse = sp.Sum((ys[i] - w0 - w1 * xs[i]) ** 2, (i, 0, n - 1))
derivatives = sp.Matrix([sp.diff(sse, w0), sp.diff(sse, w1)])
derivatives

# %% [markdown]
# Each is $-2$ times something simple. Setting them to zero says
#
# $$\sum_i e_i = 0 \qquad\text{and}\qquad \sum_i x_i e_i = 0 .$$
#
# The residuals balance, and they have no trend left along $x$. Divide the first equation by $n$
# and it reads $\bar y = w_0 + w_1 \bar x$, where a bar means an average: the line passes through
# the point of averages. That fixes $w_0$ once we know $w_1$, and turns each residual into
# $e_i = (y_i - \bar y) - w_1 (x_i - \bar x)$. Since the residuals add up to zero, the second
# equation can be written $\sum_i (x_i - \bar x)\, e_i = 0$. Put one into the other and solve:
#
# $$w_1 = \frac{\sum_i (x_i - \bar x)(y_i - \bar y)}{\sum_i (x_i - \bar x)^2},
# \qquad w_0 = \bar y - w_1 \bar x .$$
#
# For our five points, $\bar x = 3$ and $\bar y = 5$:
#
# | | | | | | | sum |
# |---|---:|---:|---:|---:|---:|---:|
# | $x_i - \bar x$ | −2 | −1 | 0 | 1 | 2 | 0 |
# | $y_i - \bar y$ | −3 | 0 | −1 | 2 | 2 | 0 |
# | their product | 6 | 0 | 0 | 2 | 4 | 12 |
# | $(x_i - \bar x)^2$ | 4 | 1 | 0 | 1 | 4 | 10 |
#
# So the slope is $12/10 = 1.2$ and the intercept is $5 - 1.2 \times 3 = 1.4$. To check our
# algebra, `sp.lambdify` turns the two derivatives into an ordinary function of the data, and
# `sp.solve` finds the weights that make both zero.

# %%
derivatives_for = sp.lambdify([w0, w1, xs, ys, n], list(derivatives))
equations = derivatives_for(w0, w1, x, y, len(x))
print(equations)
print(sp.solve(equations, [w0, w1]))

# %% [markdown]
# Those are 1.4 and 1.2. Set the sliders there and the area is 3.60. Did you get that low?
#
# ## The line through the salaries
#
# The same two equations serve for 397 points. In daily work you would call scikit-learn, which
# wants its features as a table with one column each.

# %%
from sklearn.linear_model import LinearRegression

solution = sp.solve(derivatives_for(w0, w1, years, salary, len(years)), [w0, w1])
model = LinearRegression().fit(years.reshape(-1, 1), salary)
print(f"our equations: intercept {solution[w0]:.2f}, slope {solution[w1]:.3f}")
print(f"scikit-learn:  intercept {model.intercept_:.2f}, slope {model.coef_[0]:.3f}")

# %%
predicted = model.predict(years.reshape(-1, 1))

ax = plots.axes("Experience (years since PhD)", "Salary (thousand dollars)")
plots.points(ax, years, salary)
plots.line(ax, model.intercept_, model.coef_[0], label="least-squares line")
plots.show(ax, alt="The salaries with a gently rising line. Many points lie far from it.")

# %% [markdown]
# Professors one year further from their PhD earn, on average, 985 dollars more. That compares
# different people in the same year. It does not say what raise any of them will get. And it is one
# figure for a whole career: the cloud climbs faster than the line at first, and then levels off.
#
# ## Measuring the misses
#
# The SSE grows with the number of points and is in squared units, so it is hard to read. Three
# measures are easier:
#
# $$\text{RMSE} = \sqrt{\frac{\text{SSE}}{n}}, \qquad
# \text{MAE} = \frac{1}{n}\sum_i |e_i|, \qquad
# R^2 = 1 - \frac{\text{SSE}}{\sum_i (y_i - \bar y)^2}.$$
#
# SSE divided by $n$ is the **mean squared error** (MSE). Its root, the **RMSE**, is a typical miss
# in the units of the target. The **mean absolute error** (MAE) is another, less swayed by a few
# large misses. **R²** compares the model with a rival who ignores $x$ and always predicts
# $\bar y$. It is 1 for perfect predictions, 0 for a tie with the rival, and negative for a loss.

# %%
from sklearn.metrics import mean_absolute_error, r2_score, root_mean_squared_error

print(f"RMSE {root_mean_squared_error(salary, predicted):.1f} thousand dollars")
print(f"MAE  {mean_absolute_error(salary, predicted):.1f} thousand dollars")
print(f"R²   {r2_score(salary, predicted):.3f}")

# %% [markdown]
# Experience removes only 17.6% of the rival's squared error, and a typical miss is 27,500 dollars.
# The line tells us something about professors and little about any one professor.
#
# You may meet R² as the square of the **correlation** $r$, a number from −1 to 1 that says how
# tightly two quantities follow a line. That holds for a least-squares line on the data it was
# fitted to, but not for predictions in general. Add 50,000 dollars to every prediction:

# %%
for name, guess in [("fitted", predicted), ("50 too high", predicted + 50)]:
    r = np.corrcoef(salary, guess)[0, 1]
    print(f"{name:12} squared correlation {r**2:.3f}, R² {r2_score(salary, guess):.3f}")

# %% [markdown]
# The correlation does not notice. R² does.
#
# ## Regression to the mean
#
# The method's odd name comes from Francis Galton, who compared the heights of parents and their
# grown children in 1886. Here are the fathers and sons in his records.

# %%
sons = data.load("galton").query("sex == 'male'")
heredity = LinearRegression().fit(sons[["father"]], sons["child"])
gap = sons["child"].mean() - sons["father"].mean()

ax = plots.axes("Father's height (inches)", "Son's height (inches)")
plots.points(ax, sons["father"], sons["child"])
plots.line(ax, gap, 1, color=plots.GREY, linestyle="--", label="slope 1")
plots.line(ax, heredity.intercept_, heredity.coef_[0], label=f"slope {heredity.coef_[0]:.2f}")
plots.show(ax, alt="Sons' against fathers' heights. The fitted line is about half as steep as 1.")

# %% [markdown]
# A father who is an inch taller than average has sons who are, on average, only 0.45 inches taller
# than average. Galton called this *regression*, a going back, towards the middle. No force is at
# work. A very tall man usually owes his height partly to things he passes on and partly to chance,
# and his sons draw their own chance. For the same reason, the students with the worst marks on one
# test tend to do better on the next, whether or not anyone helps them.
#
# ## Where it goes wrong
#
# Least squares returns a line for any points with at least two different $x$ values. It never
# tells you that a line was the wrong thing to ask for. Francis Anscombe made up four small data
# sets to show this.

# %%
quartet = data.load("anscombe")
panels = plots.panels(["A", "B", "C", "D"], "x", "y", columns=2)
for k, ax in enumerate(panels, start=1):
    feature, target = quartet[[f"x{k}"]], quartet[f"y{k}"]
    fit = LinearRegression().fit(feature, target)
    plots.points(ax, feature, target).axline((0, fit.intercept_), slope=fit.coef_[0], c=plots.RED)
    r2 = fit.score(feature, target)
    ax.text(1, 12, f"ŷ = {fit.intercept_:.2f} + {fit.coef_[0]:.2f}x,  R² = {r2:.2f}")
plots.show(panels, alt="One line fits a loose cloud, an arch, a row with an outlier and a column.")

# %% [markdown]
# All four have the same line and the same R², and only A is well described by them. B is a curve.
# In C, one stray point has tilted the line away from the other ten. In D, one point sets the slope
# by itself. Plot the data before you believe a fit.
#
# ## Summary
#
# - A regression line estimates the average target at each value of the feature.
# - Least squares picks the line with the smallest sum of squared residuals. It passes through
#   $(\bar x, \bar y)$, and its residuals add up to zero.
# - RMSE and MAE give a typical miss in the target's units. R² compares the model with always
#   predicting the mean. None of them replaces a plot.
#
# ## Check your understanding
#
# <details><summary>1. You measure salary in dollars instead of thousands. What happens to the slope, the RMSE and R²?</summary>
#
# The slope and the RMSE carry the target's units, so both grow a thousandfold. R² is a ratio of
# two sums in the same units, and stays as it was.
#
# </details>
#
# <details><summary>2. A line's residuals add up to zero. Must it be the least-squares line?</summary>
#
# No. That is true of every line through the point of averages, whatever its slope. The second
# condition, that no trend is left in the residuals, picks out the best one.
#
# </details>
#
# <details><summary>3. Tall fathers have less tall sons. Do tall sons have even taller fathers?</summary>
#
# No, their fathers are on average nearer the middle too. Regression to the mean works in both
# directions, which is why the line for predicting $x$ from $y$ is not the line for predicting $y$
# from $x$.
#
# </details>
#
# **Next:** write these tools yourself in
# [assignment 1](../exercises/01_simple_least_squares/assignment_01.ipynb), then go on to
# [2. Matrix least squares](02_matrix_least_squares.ipynb).
