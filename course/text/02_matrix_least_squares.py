# %% [markdown]
# # 2. Matrix least squares
#
# What is a house worth? The assessor's office in Ames, Iowa, recorded 2,930 sales between 2006
# and 2010. We read the file, and look before we fit anything. It is a **CSV file**: plain text,
# with a line for each row and commas between the values. `data.path` says where it is,
# `pd.read_csv` makes a data frame of it, and `describe` summarises each column. For now, read the
# rows `count`, `mean`, `min` and `max`. Lesson 3 explains the others.

# %%
import numpy as np
import pandas as pd
import sympy as sp

from regression_course import data, explore, plots, your_turn
from regression_course.plots import least_squares

# %%
sales = pd.read_csv(data.path("ames"))
print(sales.shape)
sales[["SalePrice", "GrLivArea", "YearBuilt"]].describe().round()

# %% [markdown]
# Of the 80 columns we keep three: the price in dollars, the living area above ground in square
# feet, and the year the house was built.

# %% tags=["figure-houses"]
AREA, PRICE = "Living area (square feet)", "Sale price (thousand dollars)"
left, right = plots.panels(["By size", "By age"], ylabel=PRICE, share=False)
plots.points(left, sales["GrLivArea"], sales["SalePrice"] / 1000).set(xlabel=AREA)
plots.points(right, sales["YearBuilt"], sales["SalePrice"] / 1000).set(xlabel="Year built")
plots.show(left, alt="Price rises with area and with year built. Three huge houses sold cheaply.")

# %% [markdown]
# Larger houses cost more, and so do newer ones. We would like to use both facts at once, but the
# slope formula of lesson 1 has room for one feature. Written with matrices, least squares has room
# for any number.
#
# **You will learn to**
#
# - cut a raw table down to the rows and columns that a question needs;
# - build a design matrix, and derive the normal equations that give the best weights;
# - see the fit as a projection, and check it against scikit-learn.
#
# It builds on [1. Simple least squares](01_simple_least_squares.ipynb). A **matrix** is a table of
# numbers, and a **vector** is a single column of them. If they are new to you, read the
# [primer on matrices](primer_matrices.ipynb) first. The [glossary](glossary.ipynb) lists every term
# and symbol.
#
# ## Choosing rows and columns
#
# Five houses are larger than 4,000 square feet, and three of them sold for very little. It is
# tempting to delete those three because they fit badly. But any model looks good once you have
# removed the rows that it gets wrong. First find out what they are. `.loc[mask, names]` picks rows
# and columns at once.

# %%
huge = sales["GrLivArea"] > 4000
sales.loc[huge, ["GrLivArea", "SalePrice", "SaleCondition"]]

# %% [markdown]
# All three are `Partial` sales, which the assessor's notes define as homes not finished when they
# were last assessed. The label alone does not mean a low price, but these three prices may not be
# those of finished houses. That leaves only two other sales of this size, too few to learn from. So
# we decide whom the model is for: **houses in Ames of up to 4,000 square feet**. All five go, the
# expensive with the cheap, and we will claim nothing about larger houses.
#
# `~` means "not": it swaps True and False in a mask.

# %%
houses = sales.loc[~huge, ["GrLivArea", "YearBuilt", "SalePrice"]]
print(f"{huge.sum()} set aside, {len(houses)} left")  # in a sum, each True counts as 1

# %% [markdown]
# Comparing a missing value with `<`, `>` or `==` always gives False. So "remove what is too large"
# keeps a row whose area is missing, while "keep what is small enough" would silently drop it. These
# columns have no gaps, but the next file you meet will.

# %% [markdown] tags=["question-leaving-out"]
# **Question.** Which is a sound reason to leave a house out?
#
# <details><summary>It has the largest residual of all.</summary>
#
# No. That is a reason to look at it. It may be the best evidence you have that the model is wrong.
#
# </details>
# <details><summary>R² goes up when it is left out.</summary>
#
# No. You can nearly always raise R² by dropping the worst misses, and such houses will still turn
# up when the model is used.
#
# </details>
# <details><summary>The model is not for its kind.</summary>
#
# Yes, provided that you can recognise the kind without knowing the price, and that you state the
# limit along with the results.
#
# </details>

# %% [markdown]
# ## The design matrix
#
# With $p$ features, $x_1$ to $x_p$, the prediction for one house is as follows. (The subscript now
# numbers the features, such as area and year, and not the houses.)
#
# $$\hat y = w_0 \cdot 1 + w_1 x_1 + \dots + w_p x_p .$$
#
# A model that multiplies each feature by a weight and adds up is called **linear**. Writing $w_0$
# as $w_0 \cdot 1$ makes the intercept a weight like the others, on a feature that is always 1. Now
# give each house a row, starting with that 1. This table of $n$ rows and $p + 1$ columns is the
# **design matrix** $X$, which some books call the *model matrix*. For three points with
# $x = 1, 2, 3$:
#
# $$\hat y = Xw =
# \begin{bmatrix} 1 & 1 \\ 1 & 2 \\ 1 & 3 \end{bmatrix}
# \begin{bmatrix} w_0 \\ w_1 \end{bmatrix} =
# \begin{bmatrix} w_0 + w_1 \\ w_0 + 2w_1 \\ w_0 + 3w_1 \end{bmatrix}.$$
#
# The vector $w$ holds the weights, or coefficients, and $\hat y$ holds all three predictions. That
# is all a [matrix product](primer_matrices.ipynb#Matrix-products) does: take each row on the left
# and each column on the right, multiply them item by item, and add. numpy and sympy write it `@`.
# For one row and one column, the result is a single number, their
# [dot product](primer_matrices.ipynb#The-dot-product). The
# [transpose](primer_matrices.ipynb#The-transpose) $X^\top$, written `X.T`, turns rows into columns.

# %% [markdown]
# **Your turn.** The design matrix below describes three flats, by their rooms and their floor. Use
# `@` to predict all three rents at once, with an intercept of 100, a weight of 200 for a room and a
# weight of −10 for a floor.

# %% tags=["turn-product"]
flats = np.array([[1, 2, 0], [1, 3, 5], [1, 1, 2]])
rents = ...

your_turn.check("02-product", rents)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# rents = flats @ np.array([100, 200, -10])
# ```
#
# Each prediction is one row times the weights. The second is $100 + 600 - 50 = 650$.
#
# </details>

# %% [markdown] tags=["question-design-shape"]
# **Question.** You have 500 houses and 4 features. What is the shape of the design matrix?
#
# <details><summary>500 rows and 4 columns</summary>
#
# No. That leaves the intercept with no column to multiply.
#
# </details>
# <details><summary>500 rows and 5 columns</summary>
#
# Yes. There is a row for each house, a column for each feature and a column of ones. So there are 5
# weights.
#
# </details>
# <details><summary>5 rows and 500 columns</summary>
#
# No. That is its transpose. In this course each observation is a row.
#
# </details>

# %% [markdown]
# ## The normal equations
#
# Let our three points have targets 1, 3 and 2. Lesson 1 found two conditions that the best line
# meets: the residuals add up to zero, and so do the residuals times $x$. Try them on two lines.
#
# | Line | Residuals $e$ | $1e_1 + 1e_2 + 1e_3$ | $1e_1 + 2e_2 + 3e_3$ |
# |---|---|---:|---:|
# | $\hat y = x$ | 0, 1, −1 | 0 | −1 |
# | $\hat y = 1 + 0.5x$ | −0.5, 1, −0.5 | 0 | 0 |
#
# The second line meets both, so it is the best. Now look at the multipliers in the headings: 1, 1,
# 1 and 1, 2, 3. They are the two columns of $X$. Each condition is the dot product of one column
# with the residuals. The transpose lays those columns down as rows, so one product, $X^\top e$,
# works out both. For the first line,
#
# $$X^\top e = \begin{bmatrix} 1 & 1 & 1 \\ 1 & 2 & 3 \end{bmatrix}
# \begin{bmatrix} 0 \\ 1 \\ -1 \end{bmatrix} = \begin{bmatrix} 0 \\ -1 \end{bmatrix}.$$
#
# Those conditions came from the derivatives of the SSE, which were $-2$ times these sums. So the
# derivatives, stacked in a column, are $-2X^\top e$. sympy confirms it. With the targets in a
# column $y$, the residuals are $e = y - Xw$, and the SSE is the dot product of $e$ with itself.
# `sp.Tuple` shows results side by side.

# %%
w0, w1 = sp.symbols("w_0 w_1")
X = sp.Matrix([[1, 1], [1, 2], [1, 3]])  # a list for each row
y = sp.Matrix([1, 3, 2])  # a flat list makes a column

e = y - X @ sp.Matrix([w0, w1])
sse = e.dot(e)  # the dot product
sp.Tuple(sp.Matrix([sp.diff(sse, w0), sp.diff(sse, w1)]), -2 * X.T @ e)

# %% [markdown]
# The two agree. Another feature adds a column to $X$, a weight to $w$ and one more condition of the
# same kind, so the formula holds for any number of features.
#
# At the best weights every derivative is zero, so $X^\top (y - Xw) = 0$. Multiply out the bracket
# and move one term across, and you have the **normal equations**:
#
# $$X^\top X\, w = X^\top y .$$
#
# They are $p + 1$ ordinary equations in $p + 1$ unknowns, however many houses there are. For the
# three points:
#
# $$\begin{bmatrix} 3 & 6 \\ 6 & 14 \end{bmatrix}
# \begin{bmatrix} w_0 \\ w_1 \end{bmatrix} = \begin{bmatrix} 6 \\ 13 \end{bmatrix}.$$
#
# That is, $3w_0 + 6w_1 = 6$ and $6w_0 + 14w_1 = 13$. Subtract twice the first from the second to
# get $2w_1 = 1$. So $w_1 = 1/2$ and $w_0 = 1$.

# %% [markdown]
# **Your turn.** Test the line $\hat y = 2$ on the three points, whose targets are 1, 3 and 2. Work
# out both entries of $X^\top e$, as a list. Is it the best line?

# %% tags=["turn-conditions"]
conditions = ...

your_turn.check("02-conditions", conditions)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# conditions = [-1 + 1 + 0, 1 * -1 + 2 * 1 + 3 * 0]
# ```
#
# The residuals are −1, 1 and 0. They balance, but the second condition fails, so a line with some
# slope will do better.
#
# </details>

# %% [markdown]
# ## The inverse of a matrix
#
# To solve $aw = b$ for a number $w$, you multiply by $1/a$. The matching idea for a square matrix
# $A$ is its **[inverse](primer_matrices.ipynb#The-inverse)** $A^{-1}$, the matrix that undoes it.
# $A^{-1}A$ is the **identity**, which has ones on its diagonal and zeros elsewhere, and changes
# nothing that it multiplies. Multiply both sides of the normal equations by the inverse of
# $X^\top X$, and
#
# $$w = (X^\top X)^{-1} X^\top y .$$

# %%
inverse = (X.T @ X) ** -1  # sympy's way to write the inverse
sp.Tuple(inverse, inverse @ (X.T @ X), inverse @ X.T @ y)

# %% [markdown]
# Those are the inverse, the identity, and the weights we found by hand. Notice that the inverse is
# not one over each entry. For arrays of numbers, the tools are in `np.linalg`, numpy's module for
# matrices.
#
# Just as 0 has no reciprocal, some matrices have no inverse. They are called **singular**.
# $X^\top X$ is singular when one column of $X$ can be made from the others, such as the same area
# in square feet and in square metres. Many sets of weights then fit equally well, since one column
# can take over any share of the other's work. The primer's section on
# [rank](primer_matrices.ipynb#Rank) shows how to detect this.
#
# ## The fit as a projection
#
# Think of the three targets as one [arrow](primer_matrices.ipynb#Vectors) in three dimensions, with
# an axis for each observation: $y$ goes 1 along, 3 across and 2 up. The two columns of $X$ are
# arrows too. Every prediction $Xw$ is so much of the first plus so much of the second, so all
# possible predictions form a flat plane. The target sticks out of it.

# %% tags=["figure-projection"]
ax = least_squares.projection(plots.axes("", "", size=(6.4, 3.3)))
plots.show(
    ax, alt="The target arrow rises from a plane. The prediction is its shadow on the plane."
)

# %% [markdown]
# The SSE is the squared distance from $y$ to $\hat y$, and the nearest point of a plane is the one
# straight below: the **projection** of $y$. The residual then meets every column of $X$ at a right
# angle. Two arrows are at right angles when their item-by-item products add up to zero, so this
# says $X^\top e = 0$ once more. *Normal* is an old word for perpendicular.

# %%
residuals = y - X @ sp.Matrix([1, sp.Rational(1, 2)])  # Rational makes an exact fraction
print("residuals:", list(residuals), "  X.T @ residuals:", list(X.T @ residuals))

# %% [markdown]
# ## Pricing the houses
#
# For the houses, start with area alone. $X^\top X$ and $X^\top y$ then hold just five different
# sums, as they did for the three points:
#
# $$\begin{bmatrix} n & \sum x_i \\ \sum x_i & \sum x_i^2 \end{bmatrix}
# \begin{bmatrix} w_0 \\ w_1 \end{bmatrix} = \begin{bmatrix} \sum y_i \\ \sum x_i y_i \end{bmatrix}.$$
#
# Between two flat arrays, `@` is the dot product, so `area @ price` is $\sum x_i y_i$.
# `np.linalg.solve` takes the two sides and finds the weights. It does so without forming an
# inverse, which is quicker and loses less to rounding.

# %%
area = houses["GrLivArea"].to_numpy(dtype=float)
price = houses["SalePrice"].to_numpy(dtype=float)

left_side = [[len(area), area.sum()], [area.sum(), area @ area]]
right_side = [price.sum(), area @ price]
intercept, slope = np.linalg.solve(left_side, right_side)
print(f"price = {intercept:.2f} + {slope:.4f} × area")

# %% tags=["figure-fitted-line"]
ax = plots.axes(AREA, PRICE)
plots.points(ax, area, price / 1000)
plots.line(ax, intercept / 1000, slope / 1000, label="least-squares line")
plots.show(ax, alt="Price against area with the fitted line. The scatter widens for larger houses.")

# %% [markdown]
# Each extra square foot goes with about 116 dollars more. We asked for floats, numbers with a
# decimal point, on purpose (`dtype` is the type of an array's items). These sums run to hundreds of
# billions. numpy's whole numbers have a fixed amount of room, and the kind called `int32`
# **overflows** just past two billion: it gives a wrong answer, often with no warning. Now let
# scikit-learn fit the same line, and then add the year. It supplies the column of ones itself.

# %%
from sklearn.linear_model import LinearRegression
from sklearn.metrics import r2_score, root_mean_squared_error

for features in [["GrLivArea"], ["GrLivArea", "YearBuilt"]]:
    model = LinearRegression().fit(houses[features], price)
    predicted = model.predict(houses[features])
    error, r2 = root_mean_squared_error(price, predicted), r2_score(price, predicted)
    print(f"{features}: intercept {model.intercept_:.2f}, weights {model.coef_.round(4)}")
    print(f"    RMSE {error:.2f}, R² {r2:.6f}")

# %% [markdown]
# The first fit is ours. Adding the year cuts the typical miss from about 54,500 dollars to about
# 44,300. The weight on area falls to 100, because it now compares houses *of the same age*: part of
# what looked like the value of space was the value of being new. The huge negative intercept is the
# price of a house with no floor, built in the year 0. It only sets the height of the fit.

# %% [markdown] tags=["question-random-column"]
# **Question.** You add a column of random numbers as a third feature, and fit again. What happens
# to the RMSE on these houses?
#
# <details><summary>It falls a little, or stays the same.</summary>
#
# Yes. A weight of zero would do exactly as well as before, and least squares finds the best weights
# there are. So a fall does not show that a feature is useful.
#
# </details>
# <details><summary>It rises a little, or stays the same.</summary>
#
# No. That may happen on new houses. On these, the fit can always fall back on a weight of zero.
#
# </details>
# <details><summary>It stays the same, to the last digit.</summary>
#
# No. By chance, a random column matches a little of what the fit had missed, and least squares uses
# that.
#
# </details>

# %% [markdown]
# ## Where it goes wrong
#
# **Cutting on the target changes the question.** We can tell whether a house is under 4,000 square
# feet before it is sold, so that cut just limits where the model applies. We cannot tell what it
# will sell for, so a cut on price leaves a model for houses that nobody can pick out in advance.
# See what happens if we keep only the sales up to 200,000 dollars.


# %% tags=["figure-cutoff"]
def draw_cutoff(highest_price: int) -> plots.Axes:
    kept = price <= highest_price * 1000
    cut = LinearRegression().fit(area[kept].reshape(-1, 1), price[kept])
    ax = plots.axes(AREA, PRICE, f"Sales up to {highest_price},000 dollars")
    lines = (intercept, slope), (cut.intercept_, cut.coef_[0])
    return least_squares.cutoff(ax, area, price, kept, lines)


plots.show(draw_cutoff(200), alt="Without the dearer sales, the line is less than half as steep.")

# %% [markdown]
# Among large houses only the bargains survive the cut, so space looks far cheaper than it is.
#
# **Predict, then move the slider.** How high must the cutoff be before the slope comes within 10
# dollars of 116?

# %% tags=["slider-cutoff"]
explore.sliders(
    draw_cutoff,
    alt="The line through the sales below your cutoff, beside the line through all of them.",
    highest_price=explore.between(100, 650, 25, start=200),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# It must reach 475,000 dollars, which removes fewer than one sale in a hundred. The dearest houses
# are also among the largest, so they have a strong say in the slope.
#
# </details>

# %% [markdown]
# The assignment's pipeline, its functions run one after another, makes a mild cut of this kind, at
# the cheap end. Check how much any such cut matters. This one moves the slope by less than a
# dollar:

# %%
dearer = price >= 50_000  # Python ignores the underscore
mild = LinearRegression().fit(area[dearer].reshape(-1, 1), price[dearer])
print(f"{dearer.sum()} houses: price = {mild.intercept_:.2f} + {mild.coef_[0]:.4f} × area")

# %% [markdown] tags=["question-modest-homes"]
# **Question.** You want a model for modest homes. Which rows should you fit it to?
#
# <details><summary>Those that sold for under 200,000 dollars.</summary>
#
# No. The large houses among them are all bargains, and you cannot know beforehand whether a new
# house belongs.
#
# </details>
# <details><summary>Those with under 1,500 square feet of floor.</summary>
#
# Yes. Area is known before the sale, and at each area that you keep, you keep the whole range of
# prices.
#
# </details>
# <details><summary>Those that pass both of these two tests.</summary>
#
# No. Any cut on the target keeps only the bargains among the larger houses, whatever other cut
# comes with it.
#
# </details>

# %% [markdown]
# **Training error flatters.** The weights were chosen to suit these very houses, so the error on
# them, the **training error**, tends to be lower than the error on new ones. With thousands of
# houses and three weights the gap is tiny. With ten houses it is large. `sample` picks ten rows at
# random, and `drop` leaves the rest. `random_state` is a **seed**: the same number there gives the
# same "random" choice on every run. One choice could be unusual, so we average over 100 seeds, with
# `np.mean`.

# %%
both = ["GrLivArea", "YearBuilt"]
on_few, on_others = [], []
for seed in range(100):
    few = houses.sample(10, random_state=seed)
    others = houses.drop(few.index)
    small = LinearRegression().fit(few[both], few["SalePrice"])
    on_few.append(root_mean_squared_error(few["SalePrice"], small.predict(few[both])))
    on_others.append(root_mean_squared_error(others["SalePrice"], small.predict(others[both])))
print(f"RMSE on the ten it was fitted to: {np.mean(on_few):,.0f}")
print(f"RMSE on all the others:           {np.mean(on_others):,.0f}")

# %% [markdown]
# **A table can be the wrong way round.** Some people store one observation in each column. A handy
# rule, which you will write in the assignment, is to transpose any table that has fewer rows than
# columns. But it is a guess. Given 3 houses with 5 features each, it sees 5 houses with 3 features.
# When you know the layout, say so; every later lesson puts observations in rows.
#
# ## Summary
#
# - The design matrix has a row for each observation, and a column of ones for the intercept. All
#   the predictions are $Xw$.
# - The best weights solve the normal equations $X^\top X w = X^\top y$. These say that the
#   residuals are perpendicular to every column.
# - Which rows you keep is part of the model. Say whom the model is for, define that by features and
#   not by the target, and never drop a row just because it fits badly.
#
# ## Read further
#
# - Margalit and Rabinoff, *Interactive Linear Algebra*,
#   ["The Method of Least Squares"](https://textbooks.math.gatech.edu/ila/least-squares.html): the
#   projection, in pictures that you can move.
# - De Cock, "Ames, Iowa: Alternative to the Boston Housing Data as an End of Semester Regression
#   Project", *Journal of Statistics Education* 19 (2011): where these sales came from.
#
# **Next:** build the whole pipeline in
# [assignment 2](../exercises/02_matrix_least_squares/assignment_02.ipynb), then go on to
# [3. Exploring data](03_exploring_data.ipynb).
#
# In a few days, see what you remember with the mixed questions in [practice](practice.ipynb).
