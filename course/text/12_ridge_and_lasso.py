# %% [markdown]
# # 12. Ridge and lasso
#
# Can you price houses in a town that has had only 40 sales? Suppose you know 18 facts about each.
# To find out, we draw 20 such towns at random from the Ames sales
# and fit each one. The features are standardised, so a weight is the change in price that goes with
# one standard deviation of its feature.

# %%
import numpy as np
import sympy as sp
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler

from regression_course import data, explore, plots
from regression_course.plots import penalties

# %%
# fmt: off
columns = {
    "OverallQual": "quality", "OverallCond": "condition", "YearBuilt": "year built",
    "YearRemodAdd": "year remodelled", "GrLivArea": "living area", "1stFlrSF": "ground floor area",
    "TotalBsmtSF": "basement area", "BsmtFinSF1": "finished basement", "GarageCars": "garage spaces",
    "GarageArea": "garage area", "TotRmsAbvGrd": "rooms", "BedroomAbvGr": "bedrooms",
    "FullBath": "bathrooms", "HalfBath": "half bathrooms", "Fireplaces": "fireplaces",
    "LotArea": "plot area", "WoodDeckSF": "deck area", "OpenPorchSF": "porch area",
}
# fmt: on
names = list(columns.values())

# %%
sales = data.load("ames").query("GrLivArea <= 4000")  # without lesson 2's five huge houses
houses = sales.rename(columns=columns).dropna(subset=names)
features, price = houses[names].to_numpy(), houses["SalePrice"].to_numpy() / 1000
rng = np.random.default_rng(0)
towns = [rng.choice(len(houses), 40, replace=False) for _ in range(20)]


# %%
def weights_in_each_town(model: LinearRegression | Ridge | Lasso) -> np.ndarray:
    steps = make_pipeline(StandardScaler(), model)  # steps[-1] is the model
    return np.array([steps.fit(features[town], price[town])[-1].coef_ for town in towns])


WEIGHT = "Weight (thousand dollars)"
ax = plots.axes(WEIGHT, "Feature", "Least squares: one dot for each town", size=(6.4, 4.8))
penalties.weight_spread(ax, names, weights_in_each_town(LinearRegression()))
plots.show(ax, alt="The weights vary widely between towns, and most take both signs.")

# %% [markdown]
# The towns cannot agree whether a larger garage raises the price or lowers it. Forty
# rows are too few to tell similar features apart, so least squares is free to give one a large
# weight and cancel it with another. This is the variance of lesson 7. One cure is to charge
# for large weights, which is called **regularisation**.
#
# **In about 45 minutes you will learn to**
#
# - fit ridge regression by a formula, and the lasso one weight at a time;
# - see why only the lasso sets weights to exactly zero;
# - read a path of weights, choose a point on it, and translate between libraries.
#
# It builds on [2. Matrix least squares](02_matrix_least_squares.ipynb),
# [7. Overfitting](07_overfitting.ipynb) and [8. Degree selection](08_degree_selection.ipynb). The
# [glossary](glossary.ipynb) lists every term and symbol.
#
# ## Ridge regression
#
# **Ridge regression** minimises the SSE plus a **penalty** on the squared weights:
#
# $$L = \text{SSE} + \lambda\,(w_1^2 + \dots + w_p^2).$$
#
# You choose the **strength** $\lambda$ (lambda). At 0 this is least squares, and as it grows the
# weights as a whole shrink towards 0, though one may hold or rise for a while.
#
# The intercept is not penalised, since adding 100 to every price should just add 100 to every
# prediction. To set it aside, **centre** the data: subtract its mean from each feature and from the
# target. In this lesson $X$ and $y$ are centred, and $X$ has no column of ones. Once you have the
# weights, the intercept puts the fit through the point of averages:
#
# $$w_0 = \bar y - w_1 \bar x_1 - \dots - w_p \bar x_p .$$
#
# The SSE's derivatives are $-2X^\top(y - Xw)$, as in lesson 2, and the penalty adds $2\lambda w$.
# Setting the total to zero gives the normal equations with $\lambda$ added along the diagonal, where
# $I$ is the identity matrix:
#
# $$(X^\top X + \lambda I)\, w = X^\top y .$$
#
# For $\lambda > 0$ these always have exactly one solution, even with more features than rows. Here
# are three centred rows, and their equations:
#
# $$X = \begin{bmatrix} -1 & -1 \\ 0 & 1 \\ 1 & 0 \end{bmatrix},\quad
# y = \begin{bmatrix} -4 \\ 1 \\ 3 \end{bmatrix},\qquad
# \begin{bmatrix} 2 + \lambda & 1 \\ 1 & 2 + \lambda \end{bmatrix} w =
# \begin{bmatrix} 7 \\ 5 \end{bmatrix}.$$
#
# At $\lambda = 0$ the weights are (3, 1), and at $\lambda = 1$ they are (2, 1). sympy, starting from
# $L$ itself, agrees. So does scikit-learn, which calls the strength `alpha`.

# %%
X, y = np.array([[-1, -1], [0, 1], [1, 0]]), np.array([-4, 1, 3])


def sse(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    return sum((value - a * first - b * second) ** 2 for (a, b), value in zip(X, y, strict=True))


w1, w2 = sp.symbols("w_1 w_2")
L = sse(w1, w2) + 1 * (w1**2 + w2**2)
print("sympy:       ", sp.solve([L.diff(w1), L.diff(w2)]))
print("scikit-learn:", Ridge(alpha=1).fit(X, y).coef_.round(3))

# %% [markdown]
# ## The lasso
#
# The **lasso** charges for the weights' sizes instead of their squares:
#
# $$L = \text{SSE} + \lambda\,(|w_1| + \dots + |w_p|).$$
#
# Squaring makes a small weight almost free, so ridge has no reason to remove it. The lasso charges
# the same rate all the way down.
#
# Take one feature, and write $\rho = \sum_i x_i y_i$ (rho, which here is not a correlation) and
# $z = \sum_i x_i^2$. Least squares gives $w = \rho/z$, and ridge gives $\rho/(z + \lambda)$. For a
# positive $w$, the lasso's derivative is $2zw - 2\rho + \lambda$, which is zero at
# $w = (\rho - \lambda/2)/z$. For a negative $w$, the sign of $\lambda$ flips. If $\rho$ is within
# $\lambda/2$ of zero, neither case works, and the minimum is at the corner $w = 0$. Altogether,
#
# $$w = \frac{S(\rho,\ \lambda/2)}{z}, \qquad
# S(\rho, t) = \begin{cases} \rho - t & \text{if } \rho > t \\ \rho + t & \text{if } \rho < -t \\
# 0 & \text{otherwise.} \end{cases}$$
#
# $S$ is the **soft threshold**: move $t$ towards zero, and stop if you get there. Our first column
# alone has $\rho = 7$ and $z = 2$, so its weight is 3.5 at $\lambda = 0$, 2 at $\lambda = 6$, and 0
# from $\lambda = 14$ on.

# %%
left, right = plots.panels(["The lasso's minimum sticks at 0", "Shrinking, at λ = 6"], share=False)
w = np.linspace(-1.5, 5, 131)
for strength, colour in [(0, plots.BLACK), (6, plots.RED), (20, plots.PURPLE)]:
    loss = sse(w, 0) + strength * abs(w)
    left.plot(w, loss, "-o", color=colour, markevery=[loss.argmin()], label=f"λ = {strength}")
left.set(xlabel="Weight", ylabel="L", ylim=(0, 80))

right.plot([-6, 6], [-6, 6], color=plots.BLACK, lw=1, label="least squares")
right.plot([-6, 6], [-1.5, 1.5], color=plots.GREEN, label="ridge")
right.plot([-6, -1.5, 1.5, 6], [-4.5, 0, 0, 4.5], color=plots.RED, label="lasso")
right.set(xlabel="Least-squares weight", ylabel="Penalised weight")
plots.show(
    left,
    alt="A strong lasso has its minimum at a corner. Ridge scales weights; the lasso shifts them and zeroes small ones.",
)

# %% [markdown]
# ## The geometry
#
# A penalty acts like a budget. Among all weights with no larger a penalty than the fit's, the fit
# has the least SSE, or it would not be the minimum. With two weights, ridge's budget is a disc and
# the lasso's is a diamond. Weights of equal SSE form ovals round the least-squares solution, so let
# the oval grow until it first touches the budget.


# %%
def draw_budgets(ridge_strength: float, lasso_strength: float) -> list[plots.Axes]:
    models = {
        f"Ridge, λ = {ridge_strength:g}": Ridge(alpha=ridge_strength),
        f"Lasso, λ = {lasso_strength:g}": Lasso(alpha=lasso_strength / (2 * len(y)), tol=1e-8),
    }
    panels = plots.panels(list(models), "Weight $w_1$", "Weight $w_2$")
    for ax, model in zip(panels, models.values(), strict=True):
        weights = model.fit(X, y).coef_
        penalties.geometry(ax, sse, np.array([3, 1]), weights, diamond=isinstance(model, Lasso))
    return panels


plots.show(
    draw_budgets(2, 7),
    alt="An oval touches ridge's disc between the axes, and the lasso's diamond at a corner, where the second weight is 0.",
)

# %% [markdown]
# The disc is smooth, so the oval touches it exactly on an axis only by coincidence. The diamond's
# corners stick out, and they lie on the axes, where a weight is zero. That is how the lasso selects
# features. We will come to the `2 * len(y)`.
#
# **Predict, then move the sliders.** As you weaken the lasso, when does the fit leave the corner?
# Can any ridge strength bring $w_2$ to zero?

# %%
explore.sliders(
    draw_budgets,
    alt="The ovals of equal SSE touching the disc and the diamond at your strengths.",
    ridge_strength=explore.between(0.5, 15, 0.5, start=2),
    lasso_strength=explore.between(0.5, 15, 0.5, start=7),
)

# %% [markdown]
# ## Coordinate descent
#
# With several features the lasso has no formula. But hold every weight still except $w_j$, and it
# is the one-feature problem again. Its target is the **partial residual** $r$: what is left of $y$
# after the *other* features' contributions are taken away.
#
# $$\rho_j = \sum_i x_{ij}\, r_i, \qquad z_j = \sum_i x_{ij}^2, \qquad
# w_j = \frac{S(\rho_j,\ \lambda/2)}{z_j}.$$
#
# **Coordinate descent** starts with all weights at 0 and updates each in turn, always using the
# newest values of the others. One pass through the features is a **sweep**. No update can raise
# $L$, and repeated sweeps close in on the minimum. For our three rows at $\lambda = 2$:
#
# | Sweep | Weight | Partial residual | $\rho_j$ | New value |
# |---|---|---|---:|---|
# | 1 | $w_1$ | −4, 1, 3 | 7 | (7 − 1)/2 = 3 |
# | 1 | $w_2$ | −1, 1, 0 | 2 | (2 − 1)/2 = 0.5 |
# | 2 | $w_1$ | −3.5, 0.5, 3 | 6.5 | 2.75 |
# | 2 | $w_2$ | −1.25, 1, 0.25 | 2.25 | 0.625 |
#
# scikit-learn's own sweeps show where this is heading:

# %%
print(Lasso(alpha=2 / (2 * len(y)), tol=1e-8).fit(X, y).coef_.round(3))

# %% [markdown]
# ## Conventions
#
# Why divide by `2 * len(y)`? `Lasso` minimises $\text{SSE}/(2n) + \texttt{alpha} \sum_j |w_j|$. Multiplying
# by $2n$ moves no minimum, and gives our $L$ with $\lambda = 2n \times \texttt{alpha}$. So the same
# name means different things, even in one library:
#
# | Tool | Minimises | To match our $\lambda$ |
# |---|---|---|
# | `Ridge` | $\text{SSE} + \texttt{alpha} \sum w_j^2$ | `alpha` = $\lambda$ |
# | `Lasso` | $\text{SSE}/(2n) + \texttt{alpha} \sum \lvert w_j \rvert$ | `alpha` = $\lambda/(2n)$ |
#
# Both `Ridge` and `Lasso` centre for you and leave the intercept free. Neither standardises. `Lasso`
# also stops sweeping once it is near enough, as set by `tol`, so its last digits can differ from
# yours. The $C$ of lesson 9 runs the other way: it multiplies the loss, so a larger $C$ is a weaker
# penalty.
#
# ## Paths
#
# Back to the first town. Fitting at many strengths gives each weight's **path**. `np.geomspace`
# spaces the strengths by a constant ratio.

# %%
town = towns[0]
scaled, actual = StandardScaler().fit_transform(features[town]), price[town]
strengths = np.geomspace(0.1, 20_000, 60)
ridges = [Ridge(alpha=strength) for strength in strengths]
lassos = [Lasso(alpha=strength / (2 * len(town)), max_iter=100_000) for strength in strengths]

# %%
named = ["quality", "living area", "garage spaces", "garage area", "ground floor area"]
panels = plots.panels(["Ridge", "Lasso"], "Strength λ", WEIGHT)
for ax, models in zip(panels, [ridges, lassos], strict=True):
    weights = np.array([model.fit(scaled, actual).coef_ for model in models])
    penalties.path(ax, strengths, weights, names, named)
plots.legend_below(ax)
ax.figure.set_figheight(4.4)
plots.show(
    panels,
    alt="Ridge weights fade smoothly towards zero. Lasso weights reach it one after another.",
)

# %% [markdown]
# Both start near least squares. Ridge's weights fade together, and the two measures of the garage,
# which began with opposite signs, come to agree. The lasso's weights drop out one by one.
#
# The lasso's path has an end. While all weights are 0, every partial residual is $y$ itself, and no
# weight moves unless its $|\rho_j|$ exceeds $\lambda/2$. So the **zeroing strength**, the smallest
# that removes every feature, is twice the largest $|\rho_j|$. For our three rows it is 14.
#
# Ridge keeps all $p$ features, but uses each only in part. The matrix
# $(X^\top X + \lambda I)^{-1} X^\top X$ turns the least-squares weights into ridge's. The sum of
# its diagonal, called its **trace**, is the **effective degrees of freedom**: how many freely
# fitted weights the model is worth. It falls from at most $p$ towards 0, and we do not count the
# intercept. For our three rows at $\lambda = 1$,
#
# $$\begin{bmatrix} 3 & 1 \\ 1 & 3 \end{bmatrix}^{-1} \begin{bmatrix} 2 & 1 \\ 1 & 2 \end{bmatrix} =
# \begin{bmatrix} 5/8 & 1/8 \\ 1/8 & 5/8 \end{bmatrix},$$
#
# so the two weights are worth $5/8 + 5/8 = 1.25$.
#
# ## Choosing the strength
#
# Training error always favours $\lambda = 0$, so we cross-validate. `GridSearchCV` scores every
# setting in a list: here, every second model of the path. The scaler goes in the pipeline, so each
# fold learns its own.

# %%
from sklearn.model_selection import GridSearchCV, KFold

folds, scoring = KFold(5, shuffle=True, random_state=0), "neg_root_mean_squared_error"
panels = plots.panels(["Ridge", "Lasso"], "Strength λ", "Validation RMSE (thousand dollars)")
for ax, models in zip(panels, [ridges, lassos], strict=True):
    steps = Pipeline([("scale", StandardScaler()), ("model", models[0])])
    search = GridSearchCV(steps, {"model": models[::2]}, cv=folds, scoring=scoring)
    errors = -search.fit(features[town], actual).cv_results_["mean_test_score"]
    best, label = errors.argmin(), f"lowest at λ = {strengths[::2][errors.argmin()]:.0f}"
    ax.semilogx(strengths[::2], errors, "-o", markevery=[best], color=plots.ORANGE, label=label)
plots.show(
    panels, alt="For both penalties the error falls to a shallow minimum, then climbs steeply."
)

# %% [markdown]
# Too weak a penalty leaves the variance, and too strong a one predicts the mean for every house.
# The two best strengths multiply different penalties, so they are not comparable. And the lowest
# score, picked from many on 40 houses, is likely to flatter.
#
# For a fair test, let `RidgeCV` and `LassoCV` run their own quick search in each town, then predict
# all the sales outside it.

# %%
from sklearn.linear_model import LassoCV, RidgeCV
from sklearn.metrics import root_mean_squared_error

rivals = {
    "least squares": LinearRegression(),
    "ridge": RidgeCV(alphas=strengths),
    "lasso": LassoCV(alphas=np.geomspace(0.1, 30, 20), max_iter=100_000),
}
test_errors = {name: [] for name in rivals}
for town in towns:
    others = np.delete(np.arange(len(houses)), town)
    for name, model in rivals.items():
        steps = make_pipeline(StandardScaler(), model).fit(features[town], price[town])
        error = root_mean_squared_error(price[others], steps.predict(features[others]))
        test_errors[name].append(error)

# %%
print("Test RMSE in thousand dollars")
for name, errors in test_errors.items():
    print(f"{name:14} median {np.median(errors):.0f}, worst {max(errors):.0f}")

panels = plots.panels([name.capitalize() for name in rivals], WEIGHT, "Feature")
panels[0].figure.set_figheight(4.8)
for ax, model in zip(panels, rivals.values(), strict=True):
    penalties.weight_spread(ax, names, weights_in_each_town(model))
plots.show(
    panels, alt="Ridge and lasso weights vary less between towns than those of least squares."
)

# %% [markdown]
# Either penalty takes 5,000 or 6,000 dollars off the median error, and about 20,000 off the worst.
# The weights huddle closer too, except where a search on so few rows chose a weak penalty.
#
# ## Where it goes wrong
#
# **The penalty depends on the units.** Measure an area in thousands of square feet instead of
# square feet, and its weight must be a thousand times larger to do the same job. Ridge then charges
# a million times more for it. Standardise first.
#
# **A zero does not mean that a feature is irrelevant.** Which of two similar features survives
# depends on the sample. Count the towns in which it keeps each measure of the garage:

# %%
kept = weights_in_each_town(rivals["lasso"]) != 0
spaces, area = kept[:, names.index("garage spaces")], kept[:, names.index("garage area")]
print(f"only spaces {sum(spaces & ~area)}, only area {sum(area & ~spaces)}")
print(f"both {sum(spaces & area)}, neither {sum(~spaces & ~area)}")

# %% [markdown]
# Nine towns keep both, nine keep one and two keep neither, yet all 20 come from the same market.
# Nor can you refit the survivors and trust their p-values: as with backward elimination in lesson
# 4, they were chosen for looking good.
#
# ## Summary
#
# - A penalty on the weights accepts some bias to remove variance. Standardise the features, leave
#   the intercept free, and choose the strength by cross-validation.
# - Ridge adds $\lambda$ to the diagonal of $X^\top X$. It shrinks the weights and keeps them all.
# - The lasso's penalty has corners, so it sets some weights to zero. Coordinate descent finds them
#   by soft thresholding.
#
# ## Check your understanding
#
# <details><summary>1. Two columns are identical. How does each penalty share a total weight of 6 between them?</summary>
#
# Ridge gives each 3, because $3^2 + 3^2$ is the smallest sum of squares. To the lasso, 3 and 3 cost
# the same as 6 and 0, so it has no single answer.
#
# </details>
#
# <details><summary>2. What do both models predict when the strength is enormous?</summary>
#
# The mean of the training targets. The weights are zero, or nearly, and the intercept is free.
#
# </details>
#
# <details><summary>3. You enter every row twice and keep alpha. Does Ridge's fit change? Does Lasso's?</summary>
#
# `Ridge` shrinks less, because its SSE has doubled and its penalty has not. `Lasso` divides the SSE
# by the number of rows, so its fit stays the same.
#
# </details>
#
# **Next:** write both methods in
# [assignment 12](../exercises/12_ridge_and_lasso/assignment_12.ipynb), then go on to
# [13. Gradient boosting](13_gradient_boosting.ipynb).
