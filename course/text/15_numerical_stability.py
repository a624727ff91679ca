# %% [markdown]
# # 15. Numerical stability
#
# Can a correct formula give a wrong answer? Here is employment in the United States from 1947 to
# 1962. We fit a polynomial of degree 4 in the year, twice, with the formula of lesson 2:
# $w = (X^\top X)^{-1} X^\top y$. sympy works it out in exact fractions, and numpy in ordinary
# computer arithmetic. `sp.Rational` turns a stored number into the fraction that it equals.

# %%
import numpy as np
import pandas as pd
import scipy.linalg
import sympy as sp

from regression_course import data, explore, plots
from regression_course.plots import stability


# %%
def exactly(design: np.ndarray, y: np.ndarray) -> np.ndarray:
    X = sp.Matrix(*design.shape, [sp.Rational(value) for value in design.flat])
    targets = sp.Matrix([sp.Rational(value) for value in y])
    return np.array((X.T @ X).solve(X.T @ targets), dtype=float).ravel()


def by_inverse(design: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.linalg.inv(design.T @ design) @ design.T @ y


# %%
longley = data.load("longley").astype(float)
year, employed = longley["YEAR"].to_numpy(), longley["TOTEMP"].to_numpy()
powers = np.vander(year, 5, increasing=True)  # the columns 1, year, year², year³, year⁴

panels = plots.panels(["Exact", "In numpy"], "Year", "People in work (millions)", share=False)
for ax, route in zip(panels, [exactly, by_inverse], strict=True):
    plots.points(ax, year, employed / 1000).set_xticks([1950, 1955, 1960])
    ax.plot(year, powers @ route(powers, employed) / 1000, color=plots.RED)
plots.show(panels, alt="The exact curve follows the points. numpy's curve misses them.")

# %% [markdown]
# numpy gave no error and no warning, but its curve is not the least-squares fit. On another
# computer you may get a different wrong curve.
#
# **In about 45 minutes you will learn to**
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
# A **float** holds about 16 significant digits, and the result of every operation is rounded to
# fit. That is plenty, until you subtract two nearly equal numbers. Python writes
# $10^{-13}$ as `1e-13`.

# %%
print((1 + 1e-13) - 1)
print((1 + 1e-16) - 1)

# %% [markdown]
# The leading digits cancel, and what is left includes the rounding error. This is
# **cancellation**. To measure the damage, take the **relative error**, and ask which power of ten
# it is. That is what $\log_{10}$ does: $\log_{10} 0.001 = -3$.
#
# $$\text{correct digits} = -\log_{10} \frac{|\text{computed} - \text{exact}|}{|\text{exact}|} .$$
#
# The first result is off by 8 parts in 10,000, so it has about 3 correct digits. The second is off
# by 100%, and has none. We will judge a set of weights by its worst one.
#
# ## Conditioning
#
# Rounding is a tiny nudge to the numbers, so first ask what a nudge can do. Draw a line through
# two points, nudge their heights by up to 0.1, and draw it again.


# %%
def draw_nudges(gap: float, ax: plots.Axes | None = None) -> plots.Axes:
    design = np.array([[1, 1 - gap / 2], [1, 1 + gap / 2]])
    nudges = np.random.default_rng(0).uniform(-0.1, 0.1, (2, 30))
    weights = np.linalg.solve(design, 1 + nudges)  # one column for each nudge
    ax = ax or plots.axes("x", "y")
    ax.plot([-0.5, 2.5], [[1, -0.5], [1, 2.5]] @ weights, color=plots.RED, lw=0.8, alpha=0.5)
    ax.set(ylim=(-1, 3), title=f"Gap {gap:g}: condition number {np.linalg.cond(design):.0f}")
    return plots.points(ax, design[:, 1], [1, 1], s=50, alpha=1, zorder=3)


# %%
left, right = plots.panels(["", ""], "x", "y")
draw_nudges(2, left)
draw_nudges(0.1, right)
plots.show(left, alt="Lines through two distant points agree. Through close points they fan out.")

# %% [markdown]
# The same nudges that hardly matter on the left swing the line wildly on the right. That problem
# is **ill-conditioned**: its column $x$, 0.95 and 1.05, is almost a copy of its column of ones.
#
# **Predict, then move the slider.** The number in the title measures the trouble. If you halve a
# small gap, what happens to that number, and to the spread of the slopes?

# %%
explore.sliders(
    draw_nudges,
    alt="Thirty lines through two nudged points, at the gap that you chose.",
    gap=explore.among([0.025, 0.05, 0.1, 0.2, 0.4, 0.8, 2], start=0.4),
)

# %% [markdown]
# To see where it comes from, think of $X$ as a machine that turns weights into predictions. Feed
# it every $w$ of length 1, where **length** is the root of the sum of squares. That circle comes
# out as an ellipse.

# %%
panels = plots.panels(["Rows (2, 1) and (1, 2)", "Rows (2, 1.9) and (1.9, 2)"], "First entry")
for ax, corner in zip(panels, [1, 1.9], strict=True):
    stability.stretched_circle(ax, np.array([[2, corner], [corner, 2]]))
panels[0].set(ylabel="Second entry")
plots.show(panels, alt="One matrix makes a circle a plump ellipse. The other makes it a needle.")

# %% [markdown]
# The distances from the centre along the ellipse's axes are the **singular values** $\sigma$ of
# the matrix. A tiny one marks a direction in which the weights can move a long way while the
# predictions barely notice. The **condition number** compares the extremes:
#
# $$\kappa = \frac{\sigma_{\max}}{\sigma_{\min}} .$$
#
# Here it is $3/1 = 3$ on the left and $3.9/0.1 = 39$ on the right. Solving for the weights can
# multiply a relative error by $\kappa$. So if $\kappa = 10^6$, you may lose up to about 6 of your
# 16 digits, however well you compute.
#
# ## Squaring the condition number
#
# The singular values of $X^\top X$ are the squares of those of $X$. So its condition number is
# $\kappa^2$, and you lose 12 digits where 6 would have done. A method that loses far more than the
# problem demands is **unstable**. Watch it happen with $\delta = 10^{-8}$:
#
# $$X = \begin{bmatrix} 1 & 1 \\ \delta & 0 \\ 0 & \delta \end{bmatrix}, \qquad
# X^\top X = \begin{bmatrix} 1 + \delta^2 & 1 \\ 1 & 1 + \delta^2 \end{bmatrix}.$$

# %%
thin = np.array([[1, 1], [1e-8, 0], [0, 1e-8]])
print(f"condition number {np.linalg.cond(thin):.1e}")
print((thin.T @ thin).tolist())

# %% [markdown]
# $X$ had about 8 digits to spare, but $1 + 10^{-16}$ rounds to 1, and the stored $X^\top X$ is
# singular. The harm is done before anything is inverted, so `np.linalg.solve` cannot undo it. That is
# why careful software avoids forming $X^\top X$.
#
# ## QR
#
# Least squares would be easy if the columns were **orthonormal**: each of length 1, and at right
# angles to the others. So rebuild them. Take four points with $x = 1, 1, 3, 3$. The column of ones
# has length 2, and halving it gives $q_1$. The product of $x$ with $q_1$ is 4, so $x$ contains
# $4q_1$. Subtract that and $(-1, -1, 1, 1)$ is left, which we halve to get $q_2$.

# %%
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
# Orthonormal columns make $Q^\top Q$ the identity. So the normal equations become
# $R^\top R w = R^\top Q^\top y$, and we cancel $R^\top$ on paper, where it costs no digits:
#
# $$R\,w = Q^\top y .$$
#
# $R$ has the same condition number as $X$. Nothing has been squared.
#
# ## Back substitution
#
# $R$ is **upper triangular**: everything below its diagonal is zero. So its last equation has one
# unknown, the one above has one more, and so on. With targets 2, 4, 5 and 9, $Q^\top y = (10, 4)$:
#
# $$2w_0 + 4w_1 = 10, \qquad 2w_1 = 4 .$$
#
# The last gives $w_1 = 2$, and then $w_0 = (10 - 4 \times 2)/2 = 1$. Working upwards like this is
# **back substitution**. For a right side $b$, each step is
#
# $$w_i = \Big(b_i - \sum_{j > i} R_{ij}\, w_j\Big) \Big/ R_{ii} .$$

# %%
small = np.array([[1.0, 1], [1, 1], [1, 3], [1, 3]])
Q, R = np.linalg.qr(small)
print(Q.round(3), R.round(3), sep="\n")

# %% [markdown]
# numpy's signs differ from ours, but they cancel in $QR$. It also builds $Q$ by a series of
# reflections, because our subtractions, known as *Gram-Schmidt*, suffer from cancellation too.
#
# ## The singular value decomposition
#
# QR needs columns that are not exact combinations of each other. The **singular value
# decomposition**, or SVD, copes even without that. It writes $X = U S V^\top$. The columns $v_j$
# of $V$ are the directions on the circle that become the ellipse's axes, the columns $u_j$ of $U$
# point along those axes, and the diagonal matrix $S$ holds the stretches $\sigma_j$. To solve,
# measure $y$ along each axis and undo the stretch:
#
# $$w = \sum_j \frac{u_j^\top y}{\sigma_j}\, v_j .$$
#
# A $\sigma_j$ that should be zero usually comes out as rounding error, and dividing by it would
# be a disaster. So we leave out the terms whose $\sigma_j$ is at or below a **cutoff** times the
# largest. The number kept is the numerical **rank**. Try two identical columns:

# %%
twins = np.array([[3.0, 3.0], [4.0, 4.0]])
U, stretches, Vt = np.linalg.svd(twins, full_matrices=False)  # Vt has each v in a row
print("singular values", stretches.round(3))
print("weights", np.linalg.lstsq(twins, [6, 8], rcond=1e-12)[0].round(3))  # rcond is the cutoff

# %% [markdown]
# One term survives, with $u = (0.6, 0.8)$, $\sigma = 7.071$ and $v = (0.707, 0.707)$. It gives
# $10/7.071 \times v = (1, 1)$. Any two weights that add up to 2 would fit, and the SVD picks the
# shortest such pair.
#
# ## Four routes on real data
#
# In 1967 James Longley tested the regression programs of his day by predicting our employment
# figures from six features, most of which rise together. Several programs got hardly a digit
# right. We repeat his test against sympy's exact answer.

# %%
ROUTES = {
    "invert XᵀX": by_inverse,
    "solve XᵀX": lambda X, y: np.linalg.solve(X.T @ X, X.T @ y),
    "QR": lambda X, y: scipy.linalg.lstsq(X, y, cond=0, lapack_driver="gelsy")[0],  # scipy's QR
    "SVD": lambda X, y: np.linalg.pinv(X, rcond=0) @ y,  # with no cutoff
}


def worst_errors(design: np.ndarray, y: np.ndarray) -> pd.Series:
    exact = exactly(design, y)
    found = pd.DataFrame({name: route(design, y) for name, route in ROUTES.items()})
    return (found.div(exact, axis=0) - 1).abs().max()


# %%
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

# %%
crash = data.load("crash")
time, acceleration = crash["time"].to_numpy(), crash["acceleration"].to_numpy()

panels = plots.panels(["Powers of time", "Powers of (time − 30) / 30"], "Degree", "Correct digits")
for ax, x in zip(panels, [time, (time - 30) / 30], strict=True):
    powers = np.vander(x, 15, increasing=True)
    errors = {d: worst_errors(powers[:, : d + 1], acceleration) for d in range(1, 15)}
    stability.digit_curves(ax, pd.DataFrame(errors).T)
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
raw, scaled = (np.vander(x, 9, increasing=True) for x in [time, (time - 30) / 30])
fitted = {}
for name, X in [("raw", raw), ("rescaled", scaled)]:
    weights, _, rank, _ = np.linalg.lstsq(X, acceleration)
    fitted[name] = X @ weights
    print(f"{name:8} rank {rank}, RMSE {np.sqrt(np.mean((acceleration - fitted[name]) ** 2)):.0f}")

# %%
left, right = plots.panels(["Singular values of the raw powers", "The two fits"], share=False)
stretches = np.linalg.svd(raw, compute_uv=False)
stability.singular_values(left, stretches / stretches[0], cutoff=len(raw) * np.finfo(float).eps)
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
# ## Check your understanding
#
# <details><summary>1. A well-scaled design has a condition number of a billion. About how many digits do QR and the normal equations keep?</summary>
#
# If the model fits closely, QR keeps about $16 - 9 = 7$. The normal equations would lose 18, so
# they keep none.
#
# </details>
#
# <details><summary>2. A friend forms XᵀX, then solves the normal equations by QR. Is that stable?</summary>
#
# No. The digits were lost when $X^\top X$ was rounded, and no solver can bring them back. QR must
# be applied to $X$ itself.
#
# </details>
#
# <details><summary>3. Two programs give very different weights, but almost the same predictions on the training data. How can that be?</summary>
#
# The weights differ along a direction with a tiny singular value, which $X$ squashes almost to
# nothing. On new rows that do not share the training data's near-repetition, the predictions can
# be far apart.
#
# </details>
#
# **Next:** write the stable solvers in
# [assignment 15](../exercises/15_numerical_stability/assignment_15.ipynb), then go on to
# [16. Capstone](16_capstone.ipynb).
