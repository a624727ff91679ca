# %% [markdown]
# # 12. Ridge and lasso
#
# Can you price houses in a town that has had only 40 sales? Suppose you know 18 facts about each.
# To find out, we draw 20 such towns at random from the Ames sales, and fit each one. As in lesson
# 2, the model is for houses of up to 4,000 square feet. The features are standardised, so a weight
# is the change in price that goes with one standard deviation of its feature.
#
# The first cells give the columns plain names, drop the sales with a gap in any of them, and let
# `rng.choice` draw 40 different row numbers for each town. `Ridge` and `Lasso` are this lesson's
# two models.

# %%
import numpy as np
import sympy as sp
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler

from regression_course import data, explore, plots, your_turn
from regression_course.plots import penalties

# %%
# The two "fmt" lines only stop a code formatter from spreading this over 20 lines.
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
sales = data.load("ames").query("GrLivArea <= 4000")  # the rows where this is true
houses = sales.rename(columns=columns).dropna(subset=names)
features, price = houses[names].to_numpy(), houses["SalePrice"].to_numpy() / 1000
rng = np.random.default_rng(0)
towns = [rng.choice(len(houses), 40, replace=False) for _ in range(20)]


# %% tags=["figure-twenty-towns"]
def weights_in_each_town(model: LinearRegression | Ridge | Lasso) -> np.ndarray:
    weights = []
    for town in towns:
        steps = make_pipeline(StandardScaler(), model).fit(features[town], price[town])
        weights.append(steps[-1].coef_)  # the pipeline's last step is the model
    return np.array(weights)


WEIGHT = "Weight (thousand dollars)"
ax = plots.axes(WEIGHT, "Feature", "Least squares: one dot for each town", size=(6.4, 4.8))
penalties.weight_spread(ax, names, weights_in_each_town(LinearRegression()))
plots.show(ax, alt="The weights vary widely between towns, and most take both signs.")

# %% [markdown]
# The towns cannot agree whether a larger garage raises the price or lowers it. Forty
# rows are too few to tell similar features apart, so least squares is free to give one a large
# weight and cancel it with another. This is the variance of lesson 7. One cure is to charge
# for large weights, which is called **regularisation**, or *shrinkage*.
#
# **You will learn to**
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
# weights as a whole shrink towards 0, though one may hold or rise for a while. Suppose that the
# weights (10, −8) and (1, 1) fit about equally well. At $\lambda = 1$ the first pair is charged 164
# and the second 2, so ridge takes the second.
#
# The intercept is not penalised, since adding 100 to every price should just add 100 to every
# prediction. To set it aside, **centre** the data: subtract its mean from each feature and from the
# target. In this lesson $X$ and $y$ are centred, and $X$ has no column of ones. Once you have the
# weights, the intercept puts the fit through the point of averages:
#
# $$w_0 = \bar y - w_1 \bar x_1 - \dots - w_p \bar x_p .$$
#
# The SSE's derivatives are $-2X^\top(y - Xw)$, as in lesson 2. The
# [derivative](primer_slopes.ipynb#Rules-for-derivatives) of $\lambda w_j^2$ is $2\lambda w_j$, so
# the penalty adds $2\lambda w$. Setting the total to zero and halving gives
# $X^\top X w + \lambda w = X^\top y$. The [identity matrix](primer_matrices.ipynb#The-inverse) $I$
# changes nothing that it multiplies, so $\lambda w$ is $\lambda I w$, and we have the normal
# equations with $\lambda$ added along the diagonal:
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
# At $\lambda = 1$ these read $3w_1 + w_2 = 7$ and $w_1 + 3w_2 = 5$, so the weights are (2, 1). At
# $\lambda = 0$ they are (3, 1). sympy, starting from $L$ itself, agrees. So does scikit-learn,
# which calls the strength `alpha`.

# %%
X, y = np.array([[-1, -1], [0, 1], [1, 0]]), np.array([-4, 1, 3])


def sse(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """The SSE of the three rows, when the two weights are `first` and `second`."""
    total = 0
    for i in range(3):
        total = total + (y[i] - X[i, 0] * first - X[i, 1] * second) ** 2
    return total


w1, w2 = sp.symbols("w_1 w_2")
L = sse(w1, w2) + 1 * (w1**2 + w2**2)
print("sympy:       ", sp.solve([sp.diff(L, w1), sp.diff(L, w2)]))
print("scikit-learn:", Ridge(alpha=1).fit(X, y).coef_.round(3))

# %% [markdown]
# **Your turn.** With one centred feature, ridge's equation is
# $(\sum x_i^2 + \lambda)\,w = \sum x_i y_i$. Take $x = -2, 0, 2$ and $y = -5, -1, 6$. What is the
# weight at $\lambda = 3$?

# %% tags=["turn-ridge"]
ridge_weight = ...

your_turn.check("12-ridge", ridge_weight)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# ridge_weight = (-2 * -5 + 2 * 6) / (4 + 4 + 3)
# ```
#
# It is 22/11 = 2, where least squares gives 22/8 = 2.75.
#
# </details>

# %% [markdown] tags=["question-huge-strength"]
# **Question.** What does ridge predict when the strength is enormous?
#
# <details><summary>Zero, for every one of the houses.</summary>
#
# No. The weights go to zero, but the intercept is not penalised.
#
# </details>
# <details><summary>The mean of the training targets.</summary>
#
# Yes. With every weight near zero, the formula for the intercept leaves $w_0 = \bar y$.
#
# </details>
# <details><summary>The same prices as least squares.</summary>
#
# No. Other weights make other predictions. Ridge gives up some fit to the training rows in exchange
# for smaller weights.
#
# </details>

# %% [markdown]
# ## The lasso
#
# The **lasso** charges for the weights' sizes instead of their squares:
#
# $$L = \text{SSE} + \lambda\,(|w_1| + \dots + |w_p|).$$
#
# Books call this an *L1 penalty*, and ridge's an *L2 penalty*. Squaring makes a small weight almost
# free, so ridge has no reason to remove it. The lasso charges the same rate all the way down.
#
# Take our first column alone: $x = -1, 0, 1$ and $y = -4, 1, 3$. Multiplied out, the SSE at weight
# $w$ is $2w^2 - 14w + 26$. While $w$ is positive the penalty is $\lambda w$, so the derivative of
# $L$ is $4w - 14 + \lambda$. Set that to zero:
#
# | $\lambda$ | Equation | Weight |
# |---:|---|---|
# | 0 | $4w = 14$ | 3.5 |
# | 6 | $4w = 8$ | 2 |
# | 14 | $4w = 0$ | 0 |
# | 20 | $4w = -6$ | 0, and not −1.5 |
#
# The last equation gives a negative $w$, but it was only for positive ones. A negative weight would
# raise both the SSE and the penalty. So $L$ climbs on both sides of 0, and the minimum sticks at
# the corner.
#
# For any one feature, write $\rho = \sum_i x_i y_i$ (rho, which here is not a correlation) and
# $z = \sum_i x_i^2$. Ours are $\rho = 7$ and $z = 2$. Least squares gives $w = \rho/z$, and ridge
# gives $\rho/(z + \lambda)$. The lasso moves $\rho$ towards zero by $\lambda/2$ before it divides:
# at $\lambda = 6$ we had $(7 - 3)/2 = 2$. In symbols,
#
# $$w = \frac{S(\rho,\ \lambda/2)}{z}, \qquad S(\rho, t) = \begin{cases} \rho - t & \text{if } \rho > t \\ \rho + t & \text{if } \rho < -t \\ 0 & \text{otherwise.} \end{cases}$$
#
# $S$ is the **soft threshold**: move towards zero by $t$, and stop if you get there. So
# $S(7, 3) = 4$, $S(-7, 3) = -4$ and $S(2, 3) = 0$.

# %% tags=["figure-soft-threshold"]
w = np.linspace(-1.5, 5, 131)
losses = {strength: sse(w, 0) + strength * abs(w) for strength in [0, 6, 20]}

left, right = plots.panels(["The lasso's minimum sticks at 0", "Shrinking, at λ = 6"], share=False)
penalties.sticking(left, w, losses)
penalties.shrinking(right, strength=6, z=2)
plots.show(
    left,
    alt="A strong lasso has its minimum at a corner. Ridge scales weights; the lasso shifts them and zeroes small ones.",
)

# %% [markdown]
# On the right, ridge multiplies every weight by the same fraction. The lasso takes the same amount
# off each, and a small weight does not survive that.

# %% [markdown] tags=["question-lasso-weight"]
# **Question.** One feature has $\rho = -5$ and $z = 2$. What is its lasso weight at $\lambda = 4$?
#
# <details><summary>−3.5</summary>
#
# No. That subtracts 2 from −5, which moves it away from zero. A penalty never does that to a lone
# weight.
#
# </details>
# <details><summary>−0.5</summary>
#
# No. That moves $\rho$ by the whole of $\lambda$. The threshold is $\lambda/2$.
#
# </details>
# <details><summary>0</summary>
#
# No. The threshold is compared with the size of $\rho$, and 5 is more than 2.
#
# </details>
# <details><summary>−1.5</summary>
#
# Yes. Move −5 towards zero by 2, and divide by 2.
#
# </details>

# %% [markdown]
# ## The geometry
#
# *Optional. No later lesson depends on this section.*
#
# A penalty acts like a budget. At $\lambda = 1$, ridge chose (2, 1), whose squares add up to 5. No
# other weights within that budget of 5 can have a smaller SSE, or they would have had a smaller $L$
# too.
#
# With two weights we can draw the budget. The pairs with $w_1^2 + w_2^2 \le 5$ fill a disc. For the
# lasso, a budget such as $|w_1| + |w_2| \le 2$ is a diamond. The contours of the SSE are ovals
# round the least-squares solution, as in lesson 5. Let an oval grow until it first touches the
# budget, and that point is the fit.
#
# `Lasso` wants our $\lambda$ divided by twice the number of rows, for a reason given
# [below](#Conventions). A small `tol`, here `1e-8` or $10^{-8}$, asks it for a precise answer.


# %% tags=["figure-budgets"]
def draw_budgets(ridge_strength: float, lasso_strength: float) -> list[plots.Axes]:
    ridge = Ridge(alpha=ridge_strength).fit(X, y)
    lasso = Lasso(alpha=lasso_strength / (2 * len(y)), tol=1e-8).fit(X, y)
    titles = [f"Ridge, λ = {ridge_strength:g}", f"Lasso, λ = {lasso_strength:g}"]
    left, right = plots.panels(titles, "Weight $w_1$", "Weight $w_2$")
    penalties.geometry(left, sse, np.array([3, 1]), ridge.coef_, diamond=False)
    penalties.geometry(right, sse, np.array([3, 1]), lasso.coef_, diamond=True)
    return [left, right]


plots.show(
    draw_budgets(2, 7),
    alt="An oval touches ridge's disc between the axes, and the lasso's diamond at a corner, where the second weight is 0.",
)

# %% [markdown]
# The disc is smooth, so the oval touches it exactly on an axis only by coincidence. The diamond's
# corners stick out, and they lie on the axes, where a weight is zero. That is how the lasso selects
# features.
#
# **Predict, then move the sliders.** As you weaken the lasso, when does the fit leave the corner?
# Can any ridge strength bring $w_2$ to zero?

# %% tags=["slider-strengths"]
explore.sliders(
    draw_budgets,
    alt="The ovals of equal SSE touching the disc and the diamond at your strengths.",
    ridge_strength=explore.between(0.5, 15, 0.5, start=2),
    lasso_strength=explore.between(0.5, 15, 0.5, start=7),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# The lasso's $w_2$ stays at exactly 0 until the strength falls below 6. Then the fit slides along
# an edge of the diamond, towards least squares. Ridge never gets there. Even at 15 its $w_2$ is
# still above the axis, and a greater strength only shrinks the disc further.
#
# </details>

# %% [markdown]
# ## Coordinate descent
#
# With several features the lasso has no formula. But hold every weight still except $w_j$, and it
# is the one-feature problem again. Its target is the **partial residual** $r$ (not a correlation):
# what is left of $y$ after the *other* features' contributions are taken away.
#
# For our three rows, suppose that $w_1 = 3$. The first column then contributes −3, 0, 3. Take that
# from $y$, and −1, 1, 0 is left for the second column to explain. Treat that as the target, and use
# the formulas above. For feature $j$,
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
# Why divide by `2 * len(y)`? `Lasso` minimises $\text{SSE}/(2n) + \texttt{alpha} \sum_j |w_j|$.
# Multiplying by $2n$ moves no minimum, and gives our $L$ with $\lambda = 2n \times \texttt{alpha}$.
# So the same name means different things, even in one library:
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

# %% [markdown]
# **Your turn.** You have 50 rows, and want the lasso with our $\lambda = 20$. What `alpha` do you
# give to scikit-learn's `Lasso`?

# %% tags=["turn-alpha"]
lasso_alpha = ...

your_turn.check("12-alpha", lasso_alpha)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# lasso_alpha = 20 / (2 * 50)
# ```
#
# `Lasso` divides the SSE by $2n$, so the strength must be divided by the same.
#
# </details>

# %% [markdown] tags=["question-rows-twice"]
# **Question.** You enter every row twice, and keep `alpha` as it was. Whose weights change?
#
# <details><summary>Those of <code>Ridge</code>, but not <code>Lasso</code>.</summary>
#
# Yes. Its SSE has doubled and its penalty has not, so it shrinks less. `Lasso` divides the SSE by
# the number of rows, which has doubled too.
#
# </details>
# <details><summary>Those of <code>Lasso</code>, but not <code>Ridge</code>.</summary>
#
# No. `Lasso` divides the SSE by the number of rows, so the doubling cancels.
#
# </details>
# <details><summary>Those of both <code>Ridge</code> and <code>Lasso</code>.</summary>
#
# No. Look at the table: one of them divides the SSE by $2n$.
#
# </details>

# %% [markdown]
# ## Paths
#
# Back to the first town. Fitting at many strengths gives each weight's **path**. `np.geomspace`
# spaces 60 strengths by a constant ratio, so they lie evenly along a
# [log axis](primer_logarithms.ipynb#Log-axes). `max_iter` allows the lasso plenty of sweeps.

# %%
first_town, actual = features[towns[0]], price[towns[0]]
scaled = StandardScaler().fit_transform(first_town)  # fit, then transform
strengths = np.geomspace(0.1, 20_000, 60)
ridges = [Ridge(alpha=strength) for strength in strengths]
lassos = [Lasso(alpha=strength / (2 * len(actual)), max_iter=100_000) for strength in strengths]

# %% tags=["figure-paths"]
named = ["quality", "living area", "garage spaces", "garage area", "ground floor area"]
panels = penalties.tall_panels(["Ridge", "Lasso"], "Strength λ", WEIGHT)
for ax, models in zip(panels, [ridges, lassos], strict=True):
    weights = np.array([model.fit(scaled, actual).coef_ for model in models])
    penalties.path(ax, strengths, weights, names, named)
plots.legend_below(ax)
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
# that removes every feature, is twice the largest $|\rho_j|$. Our three rows have $\rho_1 = 7$ and
# $\rho_2 = 5$, so it is 14.
#
# Ridge keeps all $p$ features, but uses each only in part. Our first column alone has a
# least-squares weight of $7/2$, and at $\lambda = 6$ a ridge weight of $7/8$. Ridge has kept a
# quarter of it, so we say that the model is worth a quarter of a freely fitted weight.
#
# With several features, a matrix takes the place of that fraction. The normal equations say that
# $X^\top y$ is $X^\top X$ times the least-squares weights, so multiplying those by
# $(X^\top X + \lambda I)^{-1} X^\top X$ gives ridge's. For our three rows at $\lambda = 1$ it is
#
# $$\begin{bmatrix} 3 & 1 \\ 1 & 3 \end{bmatrix}^{-1} \begin{bmatrix} 2 & 1 \\ 1 & 2 \end{bmatrix} = \begin{bmatrix} 5/8 & 1/8 \\ 1/8 & 5/8 \end{bmatrix},$$
#
# which does turn (3, 1) into (2, 1). Its diagonal says that each weight keeps 5/8 of itself, so the
# two are worth $5/8 + 5/8 = 1.25$. The sum of a matrix's diagonal is called its **trace**, and this
# trace is the model's **effective degrees of freedom**. It falls from at most $p$ towards 0 as the
# strength grows. We do not count the intercept.
#
# ## Choosing the strength
#
# Training error always favours $\lambda = 0$, so we cross-validate. `GridSearchCV` does that for
# every setting in a list. Here we ask it to fill the step named `"model"` with each of
# `models[::2]`, every second model of the path. It keeps the mean validation scores in
# `cv_results_`. The scaler goes in the pipeline, so each fold learns its own.

# %%
from sklearn.model_selection import GridSearchCV, KFold

folds, scoring = KFold(5, shuffle=True, random_state=0), "neg_root_mean_squared_error"
validation = []
for models in [ridges, lassos]:
    steps = Pipeline([("scale", StandardScaler()), ("model", models[0])])
    search = GridSearchCV(steps, {"model": models[::2]}, cv=folds, scoring=scoring)
    validation.append(-search.fit(first_town, actual).cv_results_["mean_test_score"])

# %% tags=["figure-validation"]
panels = plots.panels(["Ridge", "Lasso"], "Strength λ", "Validation RMSE (thousand dollars)")
for ax, errors in zip(panels, validation, strict=True):
    penalties.validation_curve(ax, strengths[::2], errors)
plots.show(
    panels, alt="For both penalties the error falls to a shallow minimum, then climbs steeply."
)

# %% [markdown]
# Too weak a penalty leaves the variance, and too strong a one predicts the mean for every house.
# The two best strengths multiply different penalties, so they are not comparable. And the lowest
# score, picked from many on 40 houses, is likely to flatter.
#
# For a fair test, the search must be repeated inside each town, and judged on other sales.
# `RidgeCV` and `LassoCV` each run their own cross-validation over a list of `alphas`, then refit
# with the best. (For speed we standardise once for each town, and not within that search. The sales
# that judge the result take no part in either.) `np.delete` leaves the row numbers outside the
# town.

# %%
from sklearn.linear_model import LassoCV, RidgeCV
from sklearn.metrics import root_mean_squared_error

rivals = {
    "least squares": LinearRegression(),
    "ridge": RidgeCV(alphas=strengths),
    "lasso": LassoCV(alphas=np.geomspace(0.1, 30, 20), max_iter=100_000),  # each is λ / (2n)
}


# %%
def report(samples: list[np.ndarray]) -> None:
    for name, model in rivals.items():
        errors = []
        for town in samples:
            others = np.delete(np.arange(len(houses)), town)
            steps = make_pipeline(StandardScaler(), model).fit(features[town], price[town])
            errors.append(root_mean_squared_error(price[others], steps.predict(features[others])))
        print(f"{name:14} test RMSE: median {np.median(errors):.0f}, worst {max(errors):.0f}")


report(towns)

# %% tags=["figure-three-methods"]
panels = penalties.tall_panels(list(rivals), WEIGHT, "Feature")
for ax, model in zip(panels, rivals.values(), strict=True):
    penalties.weight_spread(ax, names, weights_in_each_town(model))
plots.show(
    panels, alt="Ridge and lasso weights vary less between towns than those of least squares."
)

# %% [markdown]
# The errors are in thousands of dollars. Either penalty takes 5 or 6 off the median, and about 20
# off the worst. The weights lie closer together too, except where a search on so few rows chose a
# weak penalty.
#
# We chose a case that is hard on least squares, with 19 weights to fit from 40 rows. Give each town
# 400 sales instead:

# %%
larger = np.random.default_rng(1)
report([larger.choice(len(houses), 400, replace=False) for _ in range(20)])

# %% [markdown]
# The advantage has almost gone. A penalty cures variance, and with plenty of rows for each feature
# there is little to cure.
#
# ## Where it goes wrong
#
# **The penalty depends on the units.** Measure an area in thousands of square feet instead of
# square feet, and its weight must be a thousand times larger to do the same job. Ridge then charges
# a million times more for it. Standardise first.
#
# **A zero does not mean that a feature is irrelevant.** Which of two similar features survives
# depends on the sample. Count the towns in which the lasso keeps each measure of the garage.
# `names.index` finds a feature's position.

# %%
kept = weights_in_each_town(rivals["lasso"]) != 0
spaces, area = kept[:, names.index("garage spaces")], kept[:, names.index("garage area")]
print(f"only spaces {sum(spaces & ~area)}, only area {sum(area & ~spaces)}")
print(f"both {sum(spaces & area)}, neither {sum(~spaces & ~area)}")

# %% [markdown]
# Nine towns keep both, nine keep one and two keep neither, yet all 20 come from the same market.
# Nor can you refit the survivors and trust their p-values: as with backward elimination in lesson
# 4, they were chosen for looking good.

# %% [markdown] tags=["question-zero-weight"]
# **Question.** The lasso gives "rooms" a weight of exactly 0, and keeps "living area". What does
# that tell you?
#
# <details><summary>The number of rooms is unrelated to the price.</summary>
#
# No. It may be strongly related, and repeat what the area has already said.
#
# </details>
# <details><summary>The true weight of rooms is probably 0.</summary>
#
# No. The lasso zeroes small weights as well as absent ones, and another sample may keep this one.
#
# </details>
# <details><summary>Rooms added too little to pay its penalty.</summary>
#
# Yes. That holds for this sample, this strength and these other features.
#
# </details>
# <details><summary>The weight of living area is now unbiased.</summary>
#
# No. The survivors are shrunk too, and may also carry the share of a feature that was dropped.
#
# </details>

# %% [markdown]
# ## Summary
#
# - A penalty on the weights accepts some bias to remove variance. Standardise the features, leave
#   the intercept free, and choose the strength by cross-validation.
# - Ridge adds $\lambda$ to the diagonal of $X^\top X$. It shrinks the weights and keeps them all.
# - The lasso's penalty has corners, so it sets some weights to zero. Coordinate descent finds them
#   by soft thresholding.
#
# ## Read further
#
# - James, Witten, Hastie, Tibshirani and Taylor, *An Introduction to Statistical Learning*, section
#   6.2, "Shrinkage Methods". It compares the two penalties on simulated data, where the truth is
#   known.
# - Tibshirani, "Regression shrinkage and selection via the lasso", *Journal of the Royal
#   Statistical Society B* 58 (1996). The paper that introduced the lasso.
#
# **Next:** write both methods in
# [assignment 12](../exercises/12_ridge_and_lasso/assignment_12.ipynb), then go on to
# [13. Gradient boosting](13_gradient_boosting.ipynb).
#
# In a few days, see what you remember with the mixed questions in [practice](practice.ipynb).
