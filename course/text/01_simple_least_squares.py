# %% [markdown]
# # 1. Simple least squares
#
# Does experience pay? Here are the salaries of 397 professors at one American college in 2008–09,
# against the years since each earned a PhD. (In every lesson, you can skim the lines that only
# draw: those that use `plots`, one of its modules such as `least_squares`, or a figure's axes,
# `ax`.)

# %%
import numpy as np
import sympy as sp

from regression_course import data, explore, plots, your_turn
from regression_course.plots import least_squares

# %% tags=["figure-salaries"]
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
# **You will learn to**
#
# - fit a straight line by least squares, and derive the formula that does it;
# - say how wrong the line is, with RMSE, MAE and R²;
# - recognise data that a line describes badly.
#
# It builds on the numpy and pandas in [Start here](00_start_here.ipynb). One section uses
# derivatives, which the [primer on slopes](primer_slopes.ipynb) teaches from the beginning. The
# [glossary](glossary.ipynb) lists every term and symbol.
#
# ## The graph of averages
#
# Start with an easier cloud: the heights and body masses of 25,000 simulated adults. To guess the
# mass of someone 180 cm tall, you could average the masses of everyone of about that height. Do
# that for every height and you have the **graph of averages**. Below, `round` gives each height to
# the nearest centimetre, `groupby` groups the people by that, and we take each group's mean mass,
# from the column `"weight"`. The result is a Series, with the heights as its index.

# %% tags=["figure-averages"]
people = data.load("simulated_heights")
averages = people.groupby(people["height"].round())["weight"].mean()

ax = plots.axes("Height (cm)", "Body mass (kg)", "25,000 simulated adults")
plots.points(ax, people["height"], people["weight"], color=plots.SKY)
plots.points(ax, averages.index, averages, color=plots.BLACK, label="average at each height")
plots.show(ax, alt="A wide cloud of masses, whose averages at each height lie along a line.")

# %% [markdown]
# Individuals scatter widely, yet the averages fall almost on a straight line. They wobble only at
# the ends, where each rests on a few people. **Regression** is the job of estimating this average
# of one quantity, the **target** $y$, at each value of another, the **feature** $x$. Books on
# statistics call the target the **response**, and a feature a **predictor** or **covariate**.
#
# With 397 professors, most averages would be of the wobbly kind. So we assume that the true
# averages lie on a line, and let all the points help to place it:
#
# $$y_i = \beta_0 + \beta_1 x_i + \varepsilon_i .$$
#
# An assumption like this, about how the target depends on the feature, is a **model**. Each
# professor is one **observation**. There are $n$ of them, and $x_i$ and $y_i$ belong to number $i$.
# The **intercept** $\beta_0$ ("beta nought") is the average target at $x = 0$, and the **slope**
# $\beta_1$ is how much that average rises for each unit of $x$. The **error term** $\varepsilon_i$
# ("epsilon") is how far observation $i$ lies from the true line, because of everything else, such
# as a professor's field or skill at bargaining. We never see the $\beta$s or the errors. We see
# only points.
#
# ## Residuals and their squares
#
# Our estimates of the intercept and slope are called **weights**, $w_0$ and $w_1$ or, in
# statistics, **coefficients**. Choosing them is called **fitting** the line. They give a
# **prediction**, or *fitted value*, $\hat y_i$ ("y hat") for each point, which misses by the
# **residual** $e_i$:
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
# they are real squares, and the SSE is their total area. Other books call the SSE the *residual sum
# of squares*, or RSS.


# %% tags=["figure-squares"]
def draw_squares(intercept: float, slope: float) -> plots.Axes:
    predicted = intercept + slope * x
    return least_squares.total_area(x, y, predicted, f"Intercept {intercept:g}, slope {slope:g}")


plots.show(draw_squares(3, 0.5), alt="Five points, a shallow line, and a square on each residual.")

# %% [markdown]
# <details><summary>Python: type hints</summary>
#
# In the function's first line, `: float` and `-> plots.Axes` are **type hints**. They tell a reader
# what goes in and what comes out, and change nothing.
#
# </details>

# %% [markdown]
# **Your turn.** Find the SSE of the line $\hat y = 2 + x$ on the same five points, which are in `x`
# and `y`. Is it better than the line above?

# %% tags=["turn-sse"]
my_sse = ...

your_turn.check("01-sse", my_sse)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# my_sse = ((y - (2 + x)) ** 2).sum()
# ```
#
# The residuals are −1, 1, −1, 1 and 0. The SSE is 4, well below 9.75.
#
# </details>

# %% [markdown]
# **Predict, then move the sliders.** To shrink the total area, should the line be steeper or
# flatter? When you change the slope, which way must the intercept go? Find the smallest area you
# can.

# %% tags=["slider-line"]
explore.sliders(
    draw_squares,
    alt="The five points with your line, and a square on each residual.",
    intercept=explore.between(0, 5, 0.1, start=3),
    slope=explore.between(0, 2, 0.1, start=0.5),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# The line should be steeper. Steepening it lifts it at every one of our points, so the intercept
# must come down to make up for that. The smallest area is 3.60, at intercept 1.4 and slope 1.2.
#
# </details>

# %% [markdown]
# The line with the smallest possible SSE is the **least-squares line**. Squaring makes one miss of
# 2 cost as much as four misses of 1, so this line works hardest to avoid large misses.

# %% [markdown] tags=["question-zero-sum"]
# **Question.** A line's residuals add up to zero. What does that tell you?
#
# <details><summary>It is the least-squares line.</summary>
#
# No. The flat line at 5 misses our points by −3, 0, −1, 2 and 2, which add up to zero. Its SSE is
# 18, far above the best.
#
# </details>
# <details><summary>Its misses above and below it balance.</summary>
#
# Yes, and nothing more. They may all be huge, which is why we square them before adding.
#
# </details>
# <details><summary>Half of the points lie above it.</summary>
#
# No. Residuals of −1, −1, −1, −1 and 4 add up to zero, with only one point above the line.
#
# </details>

# %% [markdown]
# ## Deriving the best line
#
# Sliders will not do for 397 points. We want a formula. Hold the intercept at 1.4, and try five
# slopes.

# %%
for slope in [1.0, 1.1, 1.2, 1.3, 1.4]:
    print(f"slope {slope}: SSE {((y - (1.4 + slope * x)) ** 2).sum():.2f}")

# %% [markdown]
# <details><summary>Python: the layout in an f-string</summary>
#
# What follows a colon sets the layout. `.2f` gives two decimal places, `,` separates thousands,
# `.0%` gives a percentage, `g` drops needless zeros, and a plain number sets the width.
#
# </details>

# %% [markdown]
# The SSE falls and rises again in a U shape. Its steepness as one weight changes, with the other
# held still, is its **derivative** for that weight (see
# [the slope of a curve](primer_slopes.ipynb#The-slope-of-a-curve) and
# [partial derivatives](primer_slopes.ipynb#Partial-derivatives)). A U is
# [flat at the bottom](primer_slopes.ipynb#Flat-at-the-bottom), so the best line is the one where
# both derivatives are zero.
#
# The library sympy will find them, because it does algebra on letters. `sp.symbols` makes letters,
# and `sp.IndexedBase` makes a letter that takes a subscript. `sp.Sum` is $\sum$, here with $i$
# running from 0 to $n - 1$. `sp.diff` takes a derivative, and `sp.Matrix` stacks the two results in
# a column.

# %%
w0, w1 = sp.symbols("w_0 w_1")  # two results, and a name for each
i, n = sp.symbols("i n", integer=True)
xs, ys = sp.IndexedBase("x"), sp.IndexedBase("y")  # xs[i] stands for x with subscript i

sse = sp.Sum((ys[i] - w0 - w1 * xs[i]) ** 2, (i, 0, n - 1))
derivatives = sp.Matrix([sp.diff(sse, w0), sp.diff(sse, w1)])
derivatives

# %% [markdown]
# Take out a factor of $-2$. What is left in the first sum is the residual
# $e_i = y_i - w_0 - w_1 x_i$, and in the second it is $x_i$ times the residual. So both derivatives
# are zero when
#
# $$\sum_i e_i = 0 \qquad\text{and}\qquad \sum_i x_i e_i = 0 .$$
#
# In words, the residuals balance, and they have no trend left along $x$. Three steps solve these
# equations. A bar means an average, so $\bar x$ is the mean of the $x_i$.
#
# **First,** divide the left equation by $n$. It says that the average residual,
# $\bar y - w_0 - w_1 \bar x$, is zero. So $w_0 = \bar y - w_1 \bar x$: the line passes through the
# point of averages, $(\bar x, \bar y)$.
#
# **Second,** put that $w_0$ into the residual, which becomes
# $e_i = (y_i - \bar y) - w_1 (x_i - \bar x)$.
#
# **Third,** subtract $\bar x$ times the left equation from the right one, to get
# $\sum_i (x_i - \bar x)\, e_i = 0$. With the residual from the second step, this reads
#
# $$\sum_i (x_i - \bar x)(y_i - \bar y) - w_1 \sum_i (x_i - \bar x)^2 = 0 .$$
#
# Only $w_1$ is unknown, so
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
# So the slope is $12/10 = 1.2$ and the intercept is $5 - 1.2 \times 3 = 1.4$. To check our algebra,
# `sp.lambdify` turns the two derivatives into an ordinary Python function, whose arguments are the
# symbols in the list. We call it with our numbers for the data, but leave the weights as letters.
# Then `sp.solve` finds the weights that make both results zero, and returns them in a dictionary.

# %%
derivatives_for = sp.lambdify([w0, w1, xs, ys, n], list(derivatives))
equations = derivatives_for(w0, w1, x, y, len(x))
print(equations)
print(sp.solve(equations, [w0, w1]))

# %% [markdown]
# Those are 1.4 and 1.2, as the sliders found.

# %% [markdown]
# **Your turn.** For some other points, $\bar x = 4$ and $\bar y = 10$. The products of the
# deviations add up to 30, and the squared deviations of $x$ add up to 20. Find the best line, as a
# list: intercept first, then slope.

# %% tags=["turn-line"]
my_line = ...

your_turn.check("01-line", my_line)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# my_line = [10 - 1.5 * 4, 30 / 20]
# ```
#
# The slope is 1.5. The line must pass through (4, 10), so the intercept is 4.
#
# </details>

# %% [markdown]
# ## The line through the salaries
#
# The same two equations serve for 397 points. In daily work you would call the library
# scikit-learn, imported as `sklearn`. `LinearRegression()` makes a blank model, and its `fit` takes
# the features, as a table with one column each, and then the target. It returns the fitted model,
# in which `intercept_` holds the intercept, `coef_` holds a slope for each feature, and `predict`
# gives predictions.

# %%
from sklearn.linear_model import LinearRegression

solution = sp.solve(derivatives_for(w0, w1, years, salary, len(years)), [w0, w1])
model = LinearRegression().fit(years.reshape(-1, 1), salary)
print(f"our equations: intercept {solution[w0]:.2f}, slope {solution[w1]:.3f}")
print(f"scikit-learn:  intercept {model.intercept_:.2f}, slope {model.coef_[0]:.3f}")

# %% tags=["figure-fitted-line"]
predicted = model.predict(years.reshape(-1, 1))

ax = plots.axes("Experience (years since PhD)", "Salary (thousand dollars)")
plots.points(ax, years, salary)
plots.line(ax, model.intercept_, model.coef_[0], label="least-squares line")
plots.show(ax, alt="The salaries with a gently rising line. Many points lie far from it.")

# %% [markdown]
# Professors one year further from their PhD earn, on average, 985 dollars more. That compares
# different people in the same year. It does not say what raise any of them will get. And it is one
# figure for a whole career: the cloud climbs faster than the line at first, and then levels off.

# %% [markdown] tags=["question-reading-a-slope"]
# **Question.** Which statement does the slope of 0.985 support?
#
# <details><summary>Each professor gains about 985 dollars every year.</summary>
#
# No. Nobody was followed from one year to the next. Those who started long ago may differ from the
# newcomers in many ways.
#
# </details>
# <details><summary>Of any two professors, the senior one earns 985 dollars more a year.</summary>
#
# No. The line describes averages. In the picture, many newcomers earn more than many veterans.
#
# </details>
# <details><summary>Groups a year apart differ by about 985 dollars.</summary>
#
# Yes. A slope compares the average target at different values of the feature. It is a rough figure
# here, since the cloud is not quite straight.
#
# </details>

# %% [markdown]
# ## Measuring the misses
#
# The SSE grows with the number of points and is in squared units, so it is hard to read. Three
# measures are easier:
#
# $$\text{RMSE} = \sqrt{\frac{\text{SSE}}{n}}, \qquad
# \text{MAE} = \frac{1}{n}\sum_i |e_i|, \qquad
# R^2 = 1 - \frac{\text{SSE}}{\sum_i (y_i - \bar y)^2}.$$
#
# SSE divided by $n$ is the **mean squared error** (MSE). Its square root, the **root mean squared
# error** (RMSE), is a typical miss in the units of the target. The **mean absolute error** (MAE) is
# another: $|e_i|$ is the size of a residual without its sign, so a few large misses sway it less.
# **R²** compares the model with a rival who ignores $x$ and always predicts $\bar y$. It is 1 for
# perfect predictions, 0 for a tie with the rival, and negative if the rival wins.
#
# For the five points, the best line misses by −0.6, 1.2, −1, 0.8 and −0.4. The RMSE is
# $\sqrt{3.6/5} = 0.85$ and the MAE is $4/5 = 0.8$. The rival always says 5 and has an SSE of 18, so
# $R^2 = 1 - 3.6/18 = 0.8$. scikit-learn has all three measures. Each takes the actual values first,
# and then the predictions.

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
# fitted to, but not for predictions in general. Add 50,000 dollars to every prediction, and see.
# (Lesson 3 explains how $r$ is found. `np.corrcoef` returns a small table, with $r$ in row 0,
# column 1.)

# %%
# Each pair in parentheses is a tuple, a list that cannot change. Its items become name and guess.
for name, guess in [("fitted", predicted), ("50 too high", predicted + 50)]:
    r = np.corrcoef(salary, guess)[0, 1]
    print(f"{name:12} squared correlation {r**2:.3f}, R² {r2_score(salary, guess):.3f}")

# %% [markdown]
# The correlation does not notice. R² does.

# %% [markdown] tags=["question-units"]
# **Question.** You measure salary in dollars instead of thousands, and fit again. What changes?
#
# <details><summary>The slope and the RMSE, but not R².</summary>
#
# Yes. The slope and the RMSE carry the target's units, so both grow a thousandfold. R² is a ratio
# of two sums in the same units.
#
# </details>
# <details><summary>The RMSE and R², but not the slope.</summary>
#
# No. The rival's misses grow by the same factor, and R² compares the two. The slope is now in
# dollars a year.
#
# </details>
# <details><summary>The slope, the RMSE and R², all three.</summary>
#
# No. R² has no units. The fit is just as good, although a miss of 27.5 is now written as 27,500.
#
# </details>

# %% [markdown]
# ## Regression to the mean
#
# The method's odd name comes from Francis Galton, who compared the heights of parents and their
# grown children in 1886. Here are the fathers and sons in his records. `query` keeps the rows that
# meet a condition written as text, and the double brackets in `sons[["father"]]` give a table with
# one column. The dashed line shows what we would see if sons stood as far from their average as
# their fathers did.

# %% tags=["figure-galton"]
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

# %% [markdown] tags=["question-tutoring"]
# **Question.** A school tutors the ten pupils with the worst marks. On the next test their average
# is higher. What has the school learnt about tutoring?
#
# <details><summary>It works, since the same pupils improved.</summary>
#
# No. They were picked for low marks, which came partly from a bad day. On another day they would
# probably have done better anyway.
#
# </details>
# <details><summary>It does nothing, since low marks rise anyway.</summary>
#
# No. Regression to the mean may explain all of the rise or only some of it. These marks cannot say
# which.
#
# </details>
# <details><summary>Little, since no similar pupils went without.</summary>
#
# Yes. Tutor a random half of the weakest pupils. Both halves drift towards the middle, and the
# difference between them measures the tutoring.
#
# </details>

# %% [markdown]
# ## Where it goes wrong
#
# Least squares returns a line for any points with at least two different $x$ values. It never tells
# you that a line was the wrong thing to ask for. Francis Anscombe made up four small data sets to
# show this. They are in columns `x1` and `y1` to `x4` and `y4`. A fitted model's `score` is its R².

# %% tags=["figure-anscombe"]
quartet = data.load("anscombe")
panels = plots.panels(["A", "B", "C", "D"], "x", "y", columns=2)
for k in [1, 2, 3, 4]:
    feature, target = quartet[[f"x{k}"]], quartet[f"y{k}"]
    fit = LinearRegression().fit(feature, target)
    r2 = fit.score(feature, target)
    least_squares.captioned_line(panels[k - 1], feature, target, fit.intercept_, fit.coef_[0], r2)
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
# ## Read further
#
# - James, Witten, Hastie and Tibshirani, *An Introduction to Statistical Learning*, section 3.1,
#   "Simple Linear Regression": the same line, fitted to sales and advertising.
# - Anscombe, "Graphs in Statistical Analysis", *The American Statistician* 27 (1973): the five
#   pages that introduced the four data sets.
#
# **Next:** write these tools yourself in
# [assignment 1](../exercises/01_simple_least_squares/assignment_01.ipynb), then go on to
# [2. Matrix least squares](02_matrix_least_squares.ipynb).
#
# In a few days, see what you remember with the mixed questions in [practice](practice.ipynb).
