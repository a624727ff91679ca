# %% [markdown]
# # 2. Matrix least squares
#
# What is a house worth? The assessor's office in Ames, Iowa, recorded 2,930 sales between 2006 and
# 2010. We read the file, and look before we fit anything.

# %%
import numpy as np
import pandas as pd
import sympy as sp

from regression_course import data, explore, plots
from regression_course.plots import least_squares

# %%
sales = pd.read_csv(data.path("ames"))
print(sales.shape)
sales[["SalePrice", "GrLivArea", "YearBuilt"]].describe().round()

# %% [markdown]
# Of the 80 columns we keep three: the price in dollars, the living area above ground in square
# feet, and the year the house was built.

# %%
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
# **In about 45 minutes you will learn to**
#
# - cut a raw table down to the rows and columns that a question needs;
# - build a design matrix, and derive the normal equations that give the best weights;
# - see the fit as a projection, and check it against scikit-learn.
#
# It builds on [1. Simple least squares](01_simple_least_squares.ipynb). You need not have met
# matrices. The [glossary](glossary.ipynb) lists every term and symbol.
#
# ## Choosing rows and columns
#
# Five houses are larger than 4,000 square feet, and three of them sold for very little. Least
# squares works hardest on its largest misses, so those few would pull the line away from thousands
# of ordinary homes. We set them aside, along with the sales below 50,000 dollars.
#
# A comparison on a column gives True or False for each row. `|` means "or", `~` means "not", and
# indexing with the result keeps the rows marked True.

# %%
huge = sales["GrLivArea"] > 4000
cheap = sales["SalePrice"] < 50_000
houses = sales.loc[~(huge | cheap), ["GrLivArea", "YearBuilt", "SalePrice"]]
print(f"{huge.sum()} huge, {cheap.sum()} cheap, {len(houses)} left")

# %% [markdown]
# Comparing a missing value with `<`, `>` or `==` always gives False. So "remove what is too large"
# keeps a row whose area is missing, while "keep what is small enough" would silently drop it. These
# columns have no gaps, but the next file you meet will.
#
# ## The design matrix
#
# With $p$ features, the prediction for one house is
#
# $$\hat y = w_0 \cdot 1 + w_1 x_1 + \dots + w_p x_p .$$
#
# Writing $w_0$ as $w_0 \cdot 1$ makes the intercept a weight like the others, on a feature that is
# always 1. Now give each house a row, starting with that 1. This table of $n$ rows and $p + 1$
# columns is the **design matrix** $X$. For three points with $x = 1, 2, 3$:
#
# $$\hat y = Xw =
# \begin{bmatrix} 1 & 1 \\ 1 & 2 \\ 1 & 3 \end{bmatrix}
# \begin{bmatrix} w_0 \\ w_1 \end{bmatrix} =
# \begin{bmatrix} w_0 + w_1 \\ w_0 + 2w_1 \\ w_0 + 3w_1 \end{bmatrix}.$$
#
# That is all a **matrix product** does: take each row on the left and each column on the right,
# multiply them item by item, and add. numpy and sympy write it `@`. The **transpose** $X^\top$,
# written `X.T`, turns rows into columns.
#
# ## The normal equations
#
# Stack the targets in a column $y$, and the residuals are the column $e = y - Xw$. Their sum of
# squares is $e^\top e$. As in lesson 1, we ask sympy for its derivative with respect to each
# weight. Let our three points have targets 1, 3 and 2.

# %%
w = sp.Matrix(sp.symbols("w_0 w_1"))
X = sp.Matrix([[1, 1], [1, 2], [1, 3]])
y = sp.Matrix([1, 3, 2])

e = y - X @ w
derivatives = (e.T @ e).jacobian(w).T  # one derivative for each weight
derivatives

# %% [markdown]
# There is a pattern. Raising one weight lowers each residual by the matching entry in that
# weight's column of $X$, so its derivative is $-2$ times the sum of column times residual. All the
# derivatives together are $-2X^\top e$. sympy confirms it for a design matrix full of symbols:

# %%
any_X, any_y = sp.Matrix(sp.MatrixSymbol("X", 3, 2)), sp.Matrix(sp.MatrixSymbol("y", 3, 1))
any_e = any_y - any_X @ w
sp.expand((any_e.T @ any_e).jacobian(w).T + 2 * any_X.T @ any_e).is_zero_matrix

# %% [markdown]
# At the best weights every derivative is zero, so $X^\top (y - Xw) = 0$. Rearranged, these are the
# **normal equations**:
#
# $$X^\top X\, w = X^\top y .$$
#
# They are $p + 1$ ordinary equations in $p + 1$ unknowns, however many houses there are. For the
# three points:
#
# $$\begin{bmatrix} 3 & 6 \\ 6 & 14 \end{bmatrix}
# \begin{bmatrix} w_0 \\ w_1 \end{bmatrix} = \begin{bmatrix} 6 \\ 13 \end{bmatrix}.$$
#
# Subtract twice the first row from the second to get $2w_1 = 1$. So $w_1 = 1/2$ and $w_0 = 1$.
#
# ## The inverse of a matrix
#
# To solve $aw = b$ for a number $w$, you multiply by $1/a$. The matching idea for a square matrix
# $A$ is its **inverse** $A^{-1}$, the matrix that undoes it. $A^{-1}A$ is the **identity**, which
# has ones on its diagonal and zeros elsewhere, and changes nothing that it multiplies. So
#
# $$w = (X^\top X)^{-1} X^\top y .$$

# %%
inverse = (X.T @ X) ** -1
sp.Tuple(inverse, inverse @ (X.T @ X), inverse @ X.T @ y)

# %% [markdown]
# Those are the inverse, the identity, and the weights we found by hand. Notice that the inverse is
# not one over each entry. For arrays of numbers, the tools are in `np.linalg`.
#
# Just as 0 has no reciprocal, some matrices have no inverse. They are called **singular**.
# $X^\top X$ is singular when one column of $X$ can be made from the others, such as the same area
# in square feet and in square metres. Many sets of weights then fit equally well.
#
# ## The fit as a projection
#
# Think of the three targets $y$ as one arrow in three dimensions, with an axis for each
# observation. The two columns of $X$ are arrows too. Every prediction $Xw$ is so much of the first
# plus so much of the second, so all possible predictions form a flat plane. The target sticks out
# of it.

# %%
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
residuals = y - X @ sp.Matrix([1, sp.Rational(1, 2)])
print("residuals:", list(residuals), "  X.T @ residuals:", list(X.T @ residuals))

# %% [markdown]
# ## Pricing the houses
#
# For the houses, start with area alone. $X^\top X$ and $X^\top y$ then hold just five different
# sums, and `np.linalg.solve` solves the equations without forming an inverse.

# %%
area = houses["GrLivArea"].to_numpy(dtype=float)
price = houses["SalePrice"].to_numpy(dtype=float)

left_side = [[len(area), area.sum()], [area.sum(), area @ area]]
right_side = [price.sum(), area @ price]
intercept, slope = np.linalg.solve(left_side, right_side)
print(f"price = {intercept:.2f} + {slope:.4f} × area")

# %%
ax = plots.axes(AREA, PRICE)
plots.points(ax, area, price / 1000)
plots.line(ax, intercept / 1000, slope / 1000, label="least-squares line")
plots.show(ax, alt="Price against area with the fitted line. The scatter widens for larger houses.")

# %% [markdown]
# Each extra square foot goes with about 116 dollars more. We asked for floats on purpose: these
# sums run to hundreds of billions, and a 32-bit integer wraps round without warning just past two
# billion. Now let scikit-learn fit the same line, and then add the year. It supplies the column of
# ones itself.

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
# 44,400. The weight on area falls to 100, because it now compares houses *of the same age*: part
# of what looked like the value of space was the value of being new. The huge negative intercept is
# the price of a house with no floor, built in the year 0. It only sets the height of the fit.
#
# ## Where it goes wrong
#
# **Cutting on the target changes the question.** We can tell whether a house is under 4,000 square
# feet before it is sold, so that cut just limits where the model applies. We cannot tell whether
# it will sell for over 50,000 dollars. That cut removed only 11 sales, but see what a deeper one
# does.


# %%
def draw_cutoff(highest_price: int) -> plots.Axes:
    kept = price <= highest_price * 1000
    cut = LinearRegression().fit(area[kept, None], price[kept])
    ax = plots.axes(AREA, PRICE, f"Sales up to {highest_price},000 dollars")
    plots.points(ax, area, price / 1000, color=plots.GREY)
    plots.points(ax, area[kept], price[kept] / 1000, s=6)
    plots.line(ax, intercept / 1000, slope / 1000, color=plots.BLACK, ls="--", label="all sales")
    label = f"kept sales: {cut.coef_[0]:.0f} dollars a square foot"
    return plots.line(ax, cut.intercept_ / 1000, cut.coef_[0] / 1000, label=label)


plots.show(draw_cutoff(200), alt="Without the dearer sales, the line is less than half as steep.")

# %% [markdown]
# Among large houses only the bargains survive the cut, so space looks far cheaper than it is.
#
# **Predict, then move the slider.** How high must the cutoff be before the slope comes within 10
# dollars of 116?

# %%
explore.sliders(
    draw_cutoff,
    alt="The line through the sales below your cutoff, beside the line through all of them.",
    highest_price=explore.between(100, 650, 25, start=200),
)

# %% [markdown]
# **Training error flatters.** The weights were chosen to suit these very houses, so the error on
# them, the **training error**, tends to be lower than the error on new ones. With thousands of
# houses and three weights the gap is tiny. With ten houses it is not:

# %%
few = houses.sample(10, random_state=1)
others = houses.drop(few.index)
small_model = LinearRegression().fit(few[features], few["SalePrice"])
for name, group in [("the ten it was fitted to", few), ("all the others", others)]:
    error = root_mean_squared_error(group["SalePrice"], small_model.predict(group[features]))
    print(f"RMSE on {name}: {error:,.0f}")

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
# - Which rows you keep is part of the model. Cut on features if you must, and be wary of cutting
#   on the target.
#
# ## Check your understanding
#
# <details><summary>1. You have 500 houses and 4 features. What are the shapes of the design matrix, of its transpose times itself, and of the weights?</summary>
#
# $X$ is 500 × 5, with its column of ones. $X^\top X$ is 5 × 5, and $w$ is 5 × 1.
#
# </details>
#
# <details><summary>2. Why do the residuals add up to zero, and when would they not?</summary>
#
# They are perpendicular to the column of ones, and multiplying by ones and adding is just adding.
# Leave that column out and the fit is forced through the origin, with no such promise.
#
# </details>
#
# <details><summary>3. Can adding a feature raise the training RMSE?</summary>
#
# No. The new model could give that feature a weight of zero and do exactly as well as before, and
# least squares picks the best weights there are. So a fall in training error does not show that
# the feature is useful.
#
# </details>
#
# **Next:** build the whole pipeline in
# [assignment 2](../exercises/02_matrix_least_squares/assignment_02.ipynb), then go on to
# [3. Exploring data](03_exploring_data.ipynb).
