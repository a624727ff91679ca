# %% [markdown]
# # 15. Numerical stability
#
# Can a correct formula give a wrong answer? Here is employment in the United States from 1947
# to 1962. We fit a polynomial of degree 4 in the year, twice, with the formula of lesson 2:
# $w = (X^\top X)^{-1} X^\top y$. sympy works it out in exact fractions, and numpy in ordinary
# computer arithmetic. `sp.Rational` turns a stored number into the fraction that it equals, and
# `applyfunc` does that to every entry of a matrix. `np.linalg.inv` is numpy's
# [inverse](primer_matrices.ipynb#The-inverse).

# %%
import numpy as np
import pandas as pd
import scipy.linalg
import sympy as sp

from regression_course import data, explore, plots, your_turn
from regression_course.plots import stability


# %%
def exactly(design: np.ndarray, y: np.ndarray) -> np.ndarray:
    X = sp.Matrix(design).applyfunc(sp.Rational)
    targets = sp.Matrix(y).applyfunc(sp.Rational)
    weights = (X.T @ X).solve(X.T @ targets)
    return np.array(weights, dtype=float).ravel()  # rounded only now, and made flat


def by_inverse(design: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.linalg.inv(design.T @ design) @ design.T @ y


# %% tags=["figure-two-curves"]
longley = data.load("longley").astype(float)
year, employed = longley["YEAR"].to_numpy(), longley["TOTEMP"].to_numpy()  # thousands in work
powers = np.vander(year, 5, increasing=True)  # the columns 1, year, year², year³, year⁴
curves = [powers @ exactly(powers, employed), powers @ by_inverse(powers, employed)]

panels = plots.panels(["Exact", "In numpy"], "Year", "People in work (millions)", share=False)
for ax, curve in zip(panels, curves, strict=True):
    plots.points(ax, year, employed / 1000).set_xticks([1950, 1955, 1960])
    ax.plot(year, curve / 1000, color=plots.RED)
plots.show(panels, alt="The exact curve follows the points. numpy's curve misses them.")

# %% [markdown]
# numpy gave no error and no warning, but its curve is not the least-squares fit. On another
# computer you may get a different wrong curve.
#
# **You will learn to**
#
# - count the correct digits in a result, and foresee how many a problem will cost;
# - explain why forming $X^\top X$ doubles that cost;
# - avoid it with QR, the SVD and centring.
#
# It builds on [2. Matrix least squares](02_matrix_least_squares.ipynb) and
# [6. Polynomial regression](06_polynomial_regression.ipynb). The [glossary](glossary.ipynb) lists
# every term and symbol.
#
# ## Counting correct digits
#
# A **float** is the computer's number with a decimal point. It holds about 16 significant digits,
# counted from the first that is not zero, and the result of every operation is rounded to fit. That
# is plenty, until you subtract two nearly equal numbers. Python writes $10^{-13}$ as `1e-13`, so
# these lines should print `1e-13` and `1e-16`.

# %%
print((1 + 1e-13) - 1)
print((1 + 1e-16) - 1)

# %% [markdown]
# The leading digits cancel, and what is left includes the rounding error. This is **cancellation**.
# To measure the damage, take the **relative error**: the error divided by the exact value. If you
# compute 200.2 for 200, it is 0.001, and three digits are right. Counting them means asking which
# power of ten the error is. That is what the [logarithm](primer_logarithms.ipynb#Logarithms) to
# base ten does: $\log_{10} 0.001 = -3$.
#
# $$\text{correct digits} = -\log_{10} \frac{|\text{computed} - \text{exact}|}{|\text{exact}|} .$$
#
# The first result is off by 8 parts in 10,000, so it has about 3 correct digits. The second is off
# by 100%, and has none. We will judge a set of weights by its worst one.

# %% [markdown]
# **Your turn.** A program gives 50.005 where the exact answer is 50. How many correct digits is
# that? `np.log10` is the logarithm to base ten.

# %% tags=["turn-digits"]
my_digits = ...

your_turn.check("15-digits", my_digits)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# my_digits = -np.log10(abs(50.005 - 50) / 50)
# ```
#
# The relative error is 0.0001, so four digits are right.
#
# </details>

# %% [markdown] tags=["question-correct-digits"]
# **Question.** One program gives 5,000,001 for 5,000,000. Another gives 0.0011 for 0.0010. Which
# has more correct digits?
#
# <details><summary>The second, since its error is the smaller.</summary>
#
# No. That is a tenth of the exact value, so it has one correct digit.
#
# </details>
# <details><summary>The first, since its error is the smaller share.</summary>
#
# Yes. Its relative error is 1 in 5,000,000, which is nearly seven correct digits.
#
# </details>
# <details><summary>Neither, since both are floats of 16 digits.</summary>
#
# No. A float *stores* 16 digits. Nothing makes them the right ones.
#
# </details>

# %% [markdown]
# ## Conditioning
#
# Rounding is a tiny nudge to the numbers, so first ask what a nudge can do. Draw a line through
# two points, nudge their heights by up to 0.1, and draw it again. We do that 30 times:
# `np.linalg.solve` takes a column of heights for each try, and returns a column of weights for
# each.


# %%
def draw_nudges(ax: plots.Axes, gap: float) -> plots.Axes:
    design = np.array([[1, 1 - gap / 2], [1, 1 + gap / 2]])
    heights = 1 + np.random.default_rng(0).uniform(-0.1, 0.1, (2, 30))
    weights = np.linalg.solve(design, heights)
    ax.set(title=f"Gap {gap:g}: condition number {np.linalg.cond(design):.0f}")
    return stability.fan(ax, design[:, 1], weights)


# %% tags=["figure-nudges"]
left, right = plots.panels(["", ""], "x", "y")
draw_nudges(left, gap=2)
draw_nudges(right, gap=0.1)
plots.show(left, alt="Lines through two distant points agree. Through close points they fan out.")

# %% [markdown]
# The same nudges that hardly matter on the left swing the line wildly on the right. That problem
# is **ill-conditioned**: its column $x$, 0.95 and 1.05, is almost a copy of its column of ones.
#
# **Predict, then move the slider.** The number in the title, from `np.linalg.cond`, measures the
# trouble. If you halve a small gap, what happens to that number, and to the spread of the slopes?

# %% tags=["slider-gap"]
explore.sliders(
    lambda gap: draw_nudges(plots.axes("x", "y"), gap),
    alt="Thirty lines through two nudged points, at the gap that you chose.",
    gap=explore.among([0.025, 0.05, 0.1, 0.2, 0.4, 0.8, 2], start=0.4),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# Both double. The number goes from 20 at a gap of 0.2 to 40 at 0.1, and 80 at 0.05. A slope is a
# difference in height divided by the gap, so the same nudges tilt the line twice as much.
#
# </details>

# %% [markdown]
# To see where that number comes from, think of $X$ as a machine that turns weights into
# predictions, by a [matrix product](primer_matrices.ipynb#Matrix-products). Let its rows be (2, 1)
# and (1, 2).
#
# - The weights (1, 1) come out as (3, 3), three times as long.
# - The weights (1, −1) come out as (1, −1), no longer than before.
#
# So the machine stretches some directions more than others. Feed it every $w$ of
# [length](primer_matrices.ipynb#Vectors) 1, where **length** is the root of the sum of squares.
# Those make a circle, which comes out as an oval, or ellipse.

# %% tags=["figure-ellipses"]
panels = plots.panels(["Rows (2, 1) and (1, 2)", "Rows (2, 1.9) and (1.9, 2)"], "First entry")
for ax, corner in zip(panels, [1, 1.9], strict=True):
    stability.stretched_circle(ax, np.array([[2, corner], [corner, 2]]))
panels[0].set(ylabel="Second entry")
plots.show(panels, alt="One matrix makes a circle a wide ellipse. The other makes it a needle.")

# %% [markdown]
# The distances from the centre along the ellipse's axes, its longest and shortest directions, are
# the **singular values** of the matrix. We write them $\sigma$, which here is not a standard
# deviation. A tiny one marks a direction in which the weights can move a long way while the
# predictions barely notice. The **condition number** $\kappa$ (kappa) divides the largest by the
# smallest:
#
# $$\kappa = \frac{\sigma_{\max}}{\sigma_{\min}} .$$
#
# Here it is $3/1 = 3$ on the left and $3.9/0.1 = 39$ on the right. With the right-hand matrix,
# targets of (3.9, 3.9) need the weights (1, 1). Nudge the targets to (4.0, 3.8), and the weights
# become (2, 0). Each target moved by one part in 39, and each weight by 100%.
#
# That is the worst case: solving for the weights can multiply a relative error by $\kappa$. So if
# $\kappa = 10^6$, you may lose up to about 6 of your 16 digits, however well you compute.
#
# ## Squaring the condition number
#
# The normal equations use $X^\top X$, which stretches twice over. For the left-hand matrix it has
# rows (5, 4) and (4, 5). It turns (1, 1) into (9, 9) and leaves (1, −1) alone, so its condition
# number is 9 where that of $X$ was 3.
#
# This always happens. The singular values of $X^\top X$ are the squares of those of $X$. So its
# condition number is $\kappa^2$, and you lose 12 digits where 6 would have done. A method that
# loses far more than the problem demands is **unstable**. Watch it happen with a tiny number
# $\delta = 10^{-8}$:
#
# $$X = \begin{bmatrix} 1 & 1 \\ \delta & 0 \\ 0 & \delta \end{bmatrix}, \qquad
# X^\top X = \begin{bmatrix} 1 + \delta^2 & 1 \\ 1 & 1 + \delta^2 \end{bmatrix}.$$

# %%
thin = np.array([[1, 1], [1e-8, 0], [0, 1e-8]])
print(f"condition number {np.linalg.cond(thin):.1e}")  # :.1e writes it with a power of ten
print((thin.T @ thin).tolist())

# %% [markdown]
# $X$ had about 8 digits to spare, but $1 + 10^{-16}$ rounds to 1, and the stored $X^\top X$ is
# singular: its two columns are the same, so it has no inverse. The harm is done before anything is
# inverted, so `np.linalg.solve` cannot undo it. That is why careful software avoids forming
# $X^\top X$.

# %% [markdown] tags=["question-a-billion"]
# **Question.** A design with columns of similar size has a condition number of a billion, $10^9$.
# How many digits can you count on from the normal equations?
#
# <details><summary>About 7, whichever way you solve them.</summary>
#
# No. The problem itself may cost 9 digits, but the normal equations square the condition number
# first.
#
# </details>
# <details><summary>About 7, if you avoid the inverse.</summary>
#
# No. The digits went when $X^\top X$ was rounded, before either was called.
#
# </details>
# <details><summary>About 16, as for any float.</summary>
#
# No. The formula is exact, but every step of working it out is rounded.
#
# </details>
# <details><summary>None, whichever way you solve them.</summary>
#
# Yes. They face a condition number of $10^{18}$, and there are only 16 digits to lose.
#
# </details>

# %% [markdown]
# ## QR
#
# Least squares would be easy if the columns were **orthonormal**: each of length 1, and at right
# angles to the others. Two columns are at right angles when their
# [dot product](primer_matrices.ipynb#The-dot-product) is 0, and a column of length 1 has dot
# product 1 with itself. So $X^\top X$ would be the identity, with nothing left to solve.
#
# We can rebuild the columns to make it so. Take four points with $x = 1, 1, 3, 3$.
#
# 1. The column of ones has length $\sqrt 4 = 2$. Halve it to get
#    $q_1 = (\tfrac12, \tfrac12, \tfrac12, \tfrac12)$.
# 2. The dot product of $x$ with $q_1$ is 4. That is how far $x$ reaches in the direction of $q_1$.
# 3. Take that part away: $x - 4q_1 = (-1, -1, 1, 1)$. What is left is at right angles to $q_1$.
# 4. It has length 2, so halve it to get $q_2 = (-\tfrac12, -\tfrac12, \tfrac12, \tfrac12)$.

# %% tags=["figure-right-angles"]
ax = stability.right_angles(plots.axes("", "", size=(6.0, 2.8)))
plots.show(ax, alt="Two slanting columns, rebuilt from two perpendicular arrows of length 1.")

# %% [markdown]
# Put the new columns in $Q$ and the recipe for the old ones in $R$, and you have the
# **QR factorisation**:
#
# $$X = \begin{bmatrix} 1 & 1 \\ 1 & 1 \\ 1 & 3 \\ 1 & 3 \end{bmatrix} =
# \frac12 \begin{bmatrix} 1 & -1 \\ 1 & -1 \\ 1 & 1 \\ 1 & 1 \end{bmatrix}
# \begin{bmatrix} 2 & 4 \\ 0 & 2 \end{bmatrix} = QR .$$
#
# Orthonormal columns make $Q^\top Q$ the identity.
# [Transposing](primer_matrices.ipynb#The-transpose) a product reverses its order, so
# $X^\top = R^\top Q^\top$, and $X^\top X = R^\top Q^\top Q R = R^\top R$. The normal equations
# become $R^\top R w = R^\top Q^\top y$. We multiply both sides by the inverse of $R^\top$ on paper,
# where it costs no digits:
#
# $$R\,w = Q^\top y .$$
#
# $R$ has the same condition number as $X$. Nothing has been squared.
#
# ## Back substitution
#
# $R$ is **upper triangular**: everything below its diagonal is zero. So its last equation has one
# unknown, the one above has one more, and so on. Take targets 2, 4, 5 and 9. Their dot products
# with $q_1$ and $q_2$ are 10 and 4, so $Q^\top y = (10, 4)$, and the equations are
#
# $$2w_0 + 4w_1 = 10, \qquad 2w_1 = 4 .$$
#
# The last gives $w_1 = 2$, and then $w_0 = (10 - 4 \times 2)/2 = 1$. Working upwards like this is
# **back substitution**. In each row, take the right side $b_i$, subtract the terms whose weights
# you already know, and divide by the entry on the diagonal. With $R_{ij}$ for the entry in row $i$
# and column $j$,
#
# $$w_i = \Big(b_i - \sum_{j > i} R_{ij}\, w_j\Big) \Big/ R_{ii} .$$
#
# numpy finds the two factors with `np.linalg.qr`.

# %%
small = np.array([[1.0, 1], [1, 1], [1, 3], [1, 3]])
Q, R = np.linalg.qr(small)
print(Q.round(3), R.round(3), sep="\n")  # a new line between the two

# %% [markdown]
# numpy's signs differ from ours, but they cancel in $QR$. Our four steps are known as
# *Gram-Schmidt*. Their subtractions can suffer from cancellation, so numpy builds $Q$ by a safer
# method.

# %% [markdown]
# **Your turn.** Solve $3w_0 + 2w_1 = 19$ and $4w_1 = 20$ by back substitution. Give the list
# $w_0, w_1$.

# %% tags=["turn-substitute"]
solved = ...

your_turn.check("15-substitute", solved)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# solved = [(19 - 2 * 5) / 3, 20 / 4]
# ```
#
# The last equation gives $w_1 = 5$, and then the first has only one unknown.
#
# </details>

# %% [markdown] tags=["question-qr-too-late"]
# **Question.** A friend forms $X^\top X$, then solves the normal equations by QR. How accurate are
# the weights?
#
# <details><summary>Little better than by inverting.</summary>
#
# Yes. The digits were lost when $X^\top X$ was rounded, and no solver can bring them back. QR must
# be applied to $X$ itself.
#
# </details>
# <details><summary>As accurate as QR applied to X.</summary>
#
# No. It solves the problem that it is given well, but that problem's condition number has been
# squared.
#
# </details>
# <details><summary>A few digits better than by inverting.</summary>
#
# No. The matrix with $\delta$ was ruined without one.
#
# </details>

# %% [markdown]
# ## The singular value decomposition
#
# QR needs columns that are not exact combinations of each other. Otherwise step 3 leaves nothing,
# and step 4 divides by zero. Another route copes even then, and it comes from the ellipse.
#
# Go back to the matrix with rows (2, 1) and (1, 2). It stretches (1, 1) by 3 and (1, −1) by 1.
# Which weights give the targets (7, 5)? Split the targets along those two directions, and undo each
# stretch:
#
# | Direction | Its part of the targets | Stretch | Its part of the weights |
# |---|---|---:|---|
# | (1, 1) | (6, 6) | 3 | (2, 2) |
# | (1, −1) | (1, −1) | 1 | (1, −1) |
# | **Sum** | **(7, 5)** | | **(3, 1)** |
#
# Check it: $2 \times 3 + 1 = 7$ and $3 + 2 \times 1 = 5$.
#
# Every matrix has such directions, at right angles to one another, though most turn them as well as
# stretching them. So for each we need three things: a direction $v_j$ that goes in, the direction
# $u_j$ that comes out, and the stretch $\sigma_j$. Both directions are given length 1. Finding them
# is the **singular value decomposition**, or SVD. It is written $X = U S V^\top$, where the $u_j$
# are the columns of $U$, the $v_j$ are the columns of $V$, and $S$ has the $\sigma_j$ on its
# diagonal and zeros elsewhere.

# %%
U, stretches, Vt = np.linalg.svd([[2, 1], [1, 2]], full_matrices=False)  # one u for each stretch
for j in range(2):
    u, v = U[:, j], Vt[j]  # Vt is V transposed, so each v is a row
    print(
        f"stretch {stretches[j]:.0f}: in along {(v / v[0]).round()}, out along {(u / u[0]).round()}"
    )

# %% [markdown]
# Those are our two directions. We divided each by its first entry to show that, since at length 1
# the direction (1, 1) is (0.707, 0.707). Each row of the table took three steps. For the first:
#
# 1. Measure the targets along $u_1$, by a dot product: $0.707 \times 7 + 0.707 \times 5 \approx 8.49$.
# 2. Undo the stretch: $8.49/3 = 2.83$.
# 3. Go that far along $v_1$: $2.83 \times (0.707, 0.707) = (2, 2)$.
#
# Adding up the rows gives the formula. With more points than weights, part of $y$ lies along no
# $u_j$. That part is the residual, and the same sum gives the least-squares weights:
#
# $$w = \sum_j \frac{u_j^\top y}{\sigma_j}\, v_j .$$
#
# Now take two identical columns. They turn the weights (1, −1) into nothing, so one stretch is
# zero. In floats it usually comes out as rounding error instead, and dividing by it would be a
# disaster. So we leave out the terms whose $\sigma_j$ is at or below a **cutoff** times the
# largest. The number kept is the numerical **rank**, the computer's estimate of the
# [rank](primer_matrices.ipynb#Rank). `np.linalg.lstsq` does all this. It calls the cutoff `rcond`,
# and returns the weights, the SSE, the rank and the singular values.

# %%
twins = np.array([[3.0, 3.0], [4.0, 4.0]])
shared, _, twins_rank, twins_stretches = np.linalg.lstsq(twins, [6, 8], rcond=1e-12)
print("singular values", twins_stretches.round(3), " rank", twins_rank, " weights", shared.round(3))

# %% [markdown]
# One term survives, with $u = (0.6, 0.8)$, $\sigma = 7.071$ and $v = (0.707, 0.707)$. The targets
# (6, 8) measure 10 along $u$, so the weights are $10/7.071 \times v = (1, 1)$. Any two weights that
# add up to 2 would fit, and the SVD picks the shortest such pair.

# %% [markdown] tags=["question-same-predictions"]
# **Question.** Two programs give very different weights, but almost the same predictions on the
# training data. What is the likely reason?
#
# <details><summary>One of the programs probably has a bug.</summary>
#
# No. Both may have an SSE as low as floats can tell.
#
# </details>
# <details><summary>The design matrix has a tiny singular value.</summary>
#
# Yes. $X$ squashes that difference almost to nothing. On new rows, whose features need not repeat
# each other so closely, the predictions can be far apart.
#
# </details>
# <details><summary>The SSE has two separate valleys.</summary>
#
# No. The SSE of a linear model has one valley. Here its floor is long and almost level.
#
# </details>

# %% [markdown]
# ## Four routes on real data
#
# In 1967 James Longley tested the regression programs of his day by predicting our employment
# figures from six features, most of which rise together. Several programs got hardly a digit right.
# We repeat his test against sympy's exact answer, with `np.ones` for the column of ones. Each route
# below is a [small function](primer_python.ipynb#Functions-as-arguments) from a design and targets
# to weights. The last two are library versions of what you will write in the assignment, with their
# cutoffs turned off.

# %%
ROUTES = {
    "invert XᵀX": by_inverse,
    "solve XᵀX": lambda X, y: np.linalg.solve(X.T @ X, X.T @ y),
    "QR": lambda X, y: scipy.linalg.lstsq(X, y, cond=0, lapack_driver="gelsy")[0],  # gelsy is QR
    "SVD": lambda X, y: np.linalg.pinv(X, rcond=0) @ y,  # pinv(X) @ y is the sum above
}


def worst_errors(design: np.ndarray, y: np.ndarray) -> pd.Series:
    """For each route, the largest relative error among its weights."""
    exact = exactly(design, y)
    errors = {name: abs(route(design, y) / exact - 1).max() for name, route in ROUTES.items()}
    return pd.Series(errors)


# %% tags=["figure-longley"]
features = longley.drop(columns="TOTEMP")
versions = {"as given": features, "standardised": (features - features.mean()) / features.std()}
designs = {name: np.column_stack([np.ones(16), table]) for name, table in versions.items()}
errors = pd.DataFrame({name: worst_errors(X, employed) for name, X in designs.items()})

ax = plots.axes("Correct digits in the worst weight", "Route", "Longley's data", (7.4, 3.4))
stability.digit_bars(ax, errors)
plots.show(
    ax, alt="Routes through XᵀX keep about 7 digits, QR and SVD 11. Standardising helps all."
)

# %% [markdown]
# The counts vary a little between computers, which add things up in different orders. On the data
# as given, the routes through $X^\top X$ keep about 7 digits, and the others about 11.
#
# Could we have foreseen that? Part of a condition number merely reflects units, which hardly
# affect QR or the normal equations. To forecast their digits, first scale each column to length 1.
# `np.linalg.norm` with `axis=0` finds those lengths.

# %%
for name, X in designs.items():
    print(f"{name}: condition number {np.linalg.cond(X / np.linalg.norm(X, axis=0)):.0e}")

# %% [markdown]
# A $\kappa$ of 40,000 costs between 4 and 5 digits, and its square costs 9. That is what we saw.
#
# ## Centring
#
# Standardising brought $\kappa$ down to about 100. The years 1947 to 1962 are almost a multiple of
# the column of ones, like our two close points. **Centring**, subtracting the mean, puts a column
# at right angles to the ones. The model is the same, and you can get the original weights back. If
# a feature has mean 10 and scale 2, then
#
# $$7 + 6 \cdot \frac{x - 10}{2} = \Big(7 - \frac{6 \times 10}{2}\Big) + \frac{6}{2}\,x = -23 + 3x .$$
#
# Polynomials gain most, if you centre and scale *before* taking powers. Here are the crash test's
# times, as given and moved to lie between −1 and 1.

# %% tags=["figure-digits-by-degree"]
crash = data.load("crash")
time, acceleration = crash["time"].to_numpy(), crash["acceleration"].to_numpy()

panels = plots.panels(["Powers of time", "Powers of (time − 30) / 30"], "Degree", "Correct digits")
for ax, x in zip(panels, [time, (time - 30) / 30], strict=True):
    by_degree = {}
    for degree in range(1, 15):
        by_degree[degree] = worst_errors(np.vander(x, degree + 1, increasing=True), acceleration)
    stability.digit_curves(ax, pd.DataFrame(by_degree).T)
plots.legend_below(ax)
plots.show(panels, alt="Digits fall with degree, most slowly for QR. Rescaling keeps far more.")

# %% [markdown]
# Inverting and solving fall together. On raw powers they have no correct digit by about degree 12,
# while QR still has several. The SVD promises each singular value only to about 16 digits *of the
# largest*, so columns of wildly different sizes can hurt it. After rescaling, it is as good as QR.
#
# ## Where it goes wrong
#
# **A cutoff can change your model without telling you.** `np.linalg.lstsq` uses the SVD, and so
# does scikit-learn's `LinearRegression`. Each has a default cutoff, which cannot tell a redundant
# column from a badly scaled one. A polynomial of degree 8 has nine weights:

# %%
raw = np.vander(time, 9, increasing=True)
scaled = np.vander((time - 30) / 30, 9, increasing=True)
fitted = {}
for name, X in [("raw", raw), ("rescaled", scaled)]:
    weights, _, rank, _ = np.linalg.lstsq(X, acceleration)
    fitted[name] = X @ weights
    print(f"{name:8} rank {rank}, RMSE {np.sqrt(np.mean((acceleration - fitted[name]) ** 2)):.0f}")

# %% tags=["figure-cutoff"]
left, right = plots.panels(["Singular values of the raw powers", "The two fits"], share=False)
values = np.linalg.svd(raw, compute_uv=False)  # the singular values alone
cutoff = len(raw) * 2.2e-16  # numpy's default: the number of rows times one rounding error
stability.singular_values(left, values / values[0], cutoff)
left.set(xlabel="Position, largest first", ylabel="Share of the largest")
plots.points(right, time, acceleration).set(xlabel="Time (ms)", ylabel="Acceleration (g)")
right.plot(time, fitted["raw"], color=plots.RED, label="raw")
right.plot(time, fitted["rescaled"], "--", color=plots.BLACK, label="rescaled")
plots.show(left, alt="Two singular values are below the cutoff, and the raw fit is the poorer.")

# %% [markdown]
# Two directions were dropped, and the RMSE is 30 where least squares can reach 26. Rescale first,
# and look at the rank.
#
# **Correct digits are not true digits.** We have asked whether the computer found the
# least-squares weights for these numbers. But measurement error is a nudge too, and a far larger
# one than rounding. If features nearly repeat each other, their weights stay uncertain whatever
# the route. That calls for more data, or for [ridge](12_ridge_and_lasso.ipynb). And when residuals
# are large, the problem's own sensitivity has a part that grows like $\kappa^2$, which even QR
# must pay.
#
# ## Summary
#
# - A float holds about 16 digits, and a condition number of $10^6$ can cost 6 of them.
# - Forming $X^\top X$ squares the condition number. The formula is for deriving, and is safe to
#   compute only when $\kappa$ is small.
# - QR solves $Rw = Q^\top y$ by back substitution. The SVD also handles redundant columns, by
#   dropping small singular values.
# - Centre and scale first. It helps every route.
#
# ## Read further
#
# - The Python tutorial,
#   [Floating-Point Arithmetic: Issues and Limitations](https://docs.python.org/3/tutorial/floatingpoint.html),
#   for why even 0.1 cannot be stored exactly.
# - Trefethen and Bau, *Numerical Linear Algebra*. Its opening lectures draw the SVD as an ellipse,
#   and go on to QR, least squares and conditioning, with the proofs that we left out. It expects a
#   first course in matrices.
#
# **Next:** write the stable solvers in
# [assignment 15](../exercises/15_numerical_stability/assignment_15.ipynb), then go on to
# [16. Capstone](16_capstone.ipynb).
#
# In a few days, see what you remember with the mixed questions in [practice](practice.ipynb).
