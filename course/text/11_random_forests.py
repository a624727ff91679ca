# %% [markdown]
# # 11. Random forests
#
# How strong will this concrete be? The sure way to find out is to cast it, wait for weeks and crush
# it. We have 1,030 such tests, each with the amounts of seven ingredients and the age in days.
# Strength is in megapascals (MPa). Let us hold some tests out, divide the rest in two, and grow a
# full tree on each half.

# %%
import numpy as np
import pandas as pd
import sympy as sp
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeRegressor

from regression_course import data, explore, plots
from regression_course.plots import forests

# %%
concrete = data.load("concrete")
features = concrete.drop(columns="compressive_strength").to_numpy()
strength = concrete["compressive_strength"].to_numpy()
train, test, y_train, y_test = train_test_split(features, strength, random_state=0)

first = DecisionTreeRegressor(random_state=0).fit(train[::2], y_train[::2]).predict(test)
second = DecisionTreeRegressor(random_state=0).fit(train[1::2], y_train[1::2]).predict(test)

# %%
ax = plots.axes("First tree's prediction (MPa)", "Second tree's prediction (MPa)", size=(5, 4.4))
plots.points(ax, first, second, color=plots.ORANGE, alpha=0.8, label="held-out concrete")
plots.line(ax, 0, 1, color=plots.GREY, linestyle="--", label="agreement")
plots.show(ax, alt="Two trees' predictions for the same concrete, often 10 or 20 MPa apart.")

for name, predicted in [("first", first), ("second", second), ("average", (first + second) / 2)]:
    print(f"{name:8} test RMSE {root_mean_squared_error(y_test, predicted):.2f}")

# %% [markdown]
# The two trees often disagree by 10 MPa or more. Yet their average beats both, because where one
# is too high the other is sometimes too low. If two trees help, what about two hundred? We cannot
# cut the data into two hundred useful parts, so we need another way to make trees differ.
#
# **In about 45 minutes you will learn to**
#
# - build a forest from bootstrap samples and random choices of features;
# - say why averaging helps, and what limits it;
# - measure a forest's error without a test set, and find which features it relies on.
#
# It builds on [10. Regression trees](10_regression_trees.ipynb), and on bias and variance from
# [7. Overfitting](07_overfitting.ipynb). The [glossary](glossary.ipynb) lists every term and symbol.
#
# ## The bootstrap
#
# Put the $n$ row numbers in a bag. Draw one, note it, and *put it back*. Do that $n$ times. This is
# drawing **with replacement**, and the rows that you noted are a **bootstrap sample**. It is as
# large as the data, but has some rows several times and others not at all. It imitates collecting
# the data afresh. Here are five samples of ten rows.

# %%
from sklearn.utils import resample

samples = [resample(np.arange(10), random_state=seed) for seed in range(5)]
print("sample 1:", samples[0])
ax = plots.axes("Row", "Sample", "How often each row was drawn", size=(6.4, 2.8))
plots.show(forests.tally(ax, samples), alt="Each sample repeats some rows and leaves others out.")

# %% [markdown]
# A row that a sample missed is **out of bag** for it. One draw misses a given row with probability
# $1 - 1/n$, so all $n$ draws miss it with probability $(1 - 1/n)^n$. That is about 37% for any
# large $n$. Without replacement, $n$ draws would just shuffle the rows, and every tree would see
# the same data.
#
# In numpy, chance comes from a generator, which moves on with each call. `rng.integers(1, 7)` rolls
# a die: the upper end is excluded. Make *one* generator and keep using it. If you start a new one
# from the same seed for each tree, you get the same "random" sample every time.

# %%
print(f"out of bag, for 1,000 rows: {(1 - 1 / 1000) ** 1000:.1%}")
rng = np.random.default_rng(1)
print("one generator: ", *[rng.integers(1, 7, size=4) for _ in range(3)])
print("seeded 3 times:", *[np.random.default_rng(1).integers(1, 7, size=4) for _ in range(3)])

# %% [markdown]
# ## Averaging trees
#
# Draw a bootstrap sample, grow a tree on it, and repeat until you have $B$ trees. To predict, ask
# every tree and take the mean. This is **bagging**, short for bootstrap aggregating. It is easiest
# to see with one feature, so we return to the crash test of lesson 9. scikit-learn calls $B$
# `n_estimators`, and keeps the trees in `estimators_`.

# %%
from sklearn.ensemble import RandomForestRegressor

time, acceleration = data.load("crash").to_numpy().T
bagged = RandomForestRegressor(n_estimators=200, min_samples_leaf=5, random_state=0)
bagged.fit(time[:, None], acceleration)
grid = np.linspace(2, 58, 500)
curves = np.array([tree.predict(grid[:, None]) for tree in bagged.estimators_])

# %%
TIME, ACCELERATION = "Time after impact (ms)", "Head acceleration (g)"
panels = plots.panels(["Tree 1", "Tree 2", "Tree 3"], TIME, ACCELERATION)
for ax, sample, curve in zip(panels, bagged.estimators_samples_, curves, strict=False):
    forests.resampled(ax, time, acceleration, sample).plot(grid, curve, color=plots.RED)
plots.show(ax, alt="Three bootstrap samples of the crash data give three different staircases.")

# %% [markdown]
# Larger dots were drawn more often, and hollow ones are out of bag. Each tree has the right general
# shape, but puts its steps in places of its own. Now lay a hundred of them on top of each other.


# %%
def running_average(predictions: np.ndarray) -> np.ndarray:
    """Row b is the average of rows 0 to b. `cumsum` keeps a running total."""
    return predictions.cumsum(axis=0) / np.arange(1, len(predictions) + 1)[:, None]


def draw_forest(trees: int) -> plots.Axes:
    ax = plots.axes(TIME, ACCELERATION, f"B = {trees}", size=(8, 4.4))
    plots.points(ax, time, acceleration)
    return forests.crowd(ax, grid, curves[:trees], running_average(curves)[trees - 1])


plots.show(draw_forest(100), alt="A hundred jagged grey trees behind their smooth red average.")

# %% [markdown]
# No single tree looks like the red curve. It is still a staircase, but the trees disagree about
# where each cliff belongs, so the average breaks most cliffs into many small steps.
#
# **Predict, then move the slider.** Which changes the average more: going from 1 tree to 10, or
# from 50 to 200? Will it start to chase single points as trees are added?

# %%
explore.sliders(
    draw_forest,
    alt="Your chosen number of trees, behind their average.",
    trees=explore.among([1, 2, 3, 5, 10, 20, 50, 100, 200], start=1),
)

# %% [markdown]
# ## Why averaging works
#
# Fix one input, and imagine repeating everything with new training data. One tree's prediction
# there has some variance $\sigma^2$. Two trees from the same forest share their data, so they tend
# to stray in the same direction, with some correlation $\rho$ ("rho").
#
# The average strays by the sum of the $B$ trees' deviations, divided by $B$. Squaring that sum
# gives $B^2$ products. In $B$ of them a tree meets itself, and the product averages $\sigma^2$. In
# the other $B(B - 1)$ it meets another tree, and the product averages $\rho\sigma^2$. sympy's
# `apart` sorts the total into simple fractions of $B$.

# %%
B, rho, sigma = sp.symbols("B rho sigma")
variance = (B * sigma**2 + B * (B - 1) * rho * sigma**2) / B**2
sp.apart(variance, B)

# %% [markdown]
# $$\text{variance of the average} = \rho\sigma^2 + \frac{(1 - \rho)\,\sigma^2}{B}$$
#
# More trees shrink the second term towards zero, and do nothing to the first. With $\sigma^2 = 100$
# and $\rho = 0.3$, ten trees give 30 + 7 = 37, and no number of trees gets below 30. Averaging
# leaves the bias as it was, so we use deep trees, whose bias is low and whose variance is high.

# %%
forest = RandomForestRegressor(n_estimators=200, oob_score=True, random_state=0).fit(train, y_train)
by_tree = np.array([tree.predict(test) for tree in forest.estimators_])
errors = [root_mean_squared_error(y_test, predicted) for predicted in running_average(by_tree)]
print("test RMSE:", ", ".join(f"B = {b}: {errors[b - 1]:.2f}" for b in [1, 10, 50, 200]))

# %%
counts = np.arange(1, 201)
left, right = plots.panels(
    ["In theory", "On the concrete"], "Number of trees, B (log scale)", share=False
)
for r, colour in [(0.6, plots.PURPLE), (0.3, plots.GREEN), (0, plots.BLACK)]:
    left.semilogx(counts, r + (1 - r) / counts, color=colour, label=f"ρ = {r}")
right.semilogx(counts, errors, color=plots.ORANGE)
ticks = {"xticks": [1, 3, 10, 30, 100], "xticklabels": [1, 3, 10, 30, 100]}
left.set(ylabel="Variance, as a share of one tree's", **ticks)
right.set(ylabel="Test RMSE (MPa)", ylim=(0, 9), **ticks)
plots.show(left, alt="Variance falls to a floor set by the correlation. Test error levels off too.")

# %% [markdown]
# Most of the benefit comes from the first ten trees. The error then levels off, and does not turn
# upwards as it did for degree and depth. More trees cost time, but do not cause overfitting.
#
# ## Random features
#
# To lower the floor $\rho\sigma^2$, make the trees less alike. If one feature is much the best,
# nearly every tree starts with it. So at *each split*, draw $m$ of the $p$ features, without
# replacement, and let only those compete. The next split draws again. Bagging with this rule is a
# **random forest**.
#
# scikit-learn calls $m$ `max_features`. Its default is all $p$, so the forests above were plain
# bagging. We try other values on the Ames houses, with 24 numeric columns that have no gaps.

# %%
houses = data.load("ames").select_dtypes("number").dropna(axis=1)
price = houses["SalePrice"].to_numpy() / 1000
houses = houses.drop(columns=["SalePrice", "MSSubClass"])  # the second is a code, not an amount
known, unseen = train_test_split(np.arange(len(houses)), random_state=0)
table = houses.to_numpy()

# %%
by_m = pd.DataFrame(index=[1, 3, 8, 24], columns=["one tree", "forest", "alike"], dtype=float)
for m in by_m.index:
    model = RandomForestRegressor(n_estimators=80, max_features=m, random_state=0)
    model.fit(table[known], price[known])
    misses = np.array([price[unseen] - tree.predict(table[unseen]) for tree in model.estimators_])
    pairs = np.corrcoef(misses)[np.triu_indices(80, 1)]  # each pair of trees, once
    error = root_mean_squared_error(price[unseen], model.predict(table[unseen]))
    by_m.loc[m] = np.sqrt(np.mean(misses**2)), error, pairs.mean()
print(by_m.round(2).rename_axis(columns="m"))

# %%
titles = ["How alike the trees are", "How wrong they are, alone and together"]
left, right = plots.panels(titles, "Features at each split, m", share=False)
left.plot(by_m["alike"], "o-", color=plots.BLACK)
right.plot(by_m["one tree"], "s-", color=plots.GREY, label="one tree")
right.plot(by_m["forest"], "o-", color=plots.RED, label="forest")
left.set(ylabel="Correlation of two trees' residuals", xticks=by_m.index, ylim=(0, 0.55))
right.set(ylabel="Held-out RMSE (thousand dollars)", xticks=by_m.index, ylim=(25, 58))
plots.show(
    left,
    alt="With fewer features the trees are less correlated and each is worse. The forest's error is lowest in between.",
)

# %% [markdown]
# The column `alike` is the average correlation between two trees' residuals. It is not $\rho$ itself,
# since it includes the bias and noise that all trees share. Lowering $m$ from 24 to 8 makes each
# tree worse, yet the forest's RMSE falls by about a thousand dollars. The benefit is modest, and
# at $m = 1$ the trees are so weak that it is lost. A third of the features is a common first guess.
#
# ## Out-of-bag error
#
# Each training row is out of bag for about a third of the trees, and to those trees it is new data.
# So predict each row by averaging *only the trees that never saw it*. The RMSE of those predictions
# is the **out-of-bag error**. Take three rows and three trees, and keep the bold predictions:
#
# | | Its sample | Row 0 | Row 1 | Row 2 |
# |---|---|---|---|---|
# | Tree 1 | 0, 0, 1 | 10 | 20 | **22** |
# | Tree 2 | 1, 1, 1 | **17** | 20 | **24** |
# | Tree 3 | 1, 2, 2 | **15** | 20 | 31 |
# | Out-of-bag average | | 16 | none | 23 |
# | Actual | | 10 | 20 | 31 |
#
# Row 1 is in every sample, so it is left out. The others miss by −6 and 8, for an RMSE of
# $\sqrt{(36 + 64)/2} = 7.07$. We average the predictions first and score afterwards. Scoring each
# tree by itself would measure a tree, not the forest. With `oob_score=True`, scikit-learn has
# already made these predictions for the concrete.

# %%
print(f"training RMSE   {root_mean_squared_error(y_train, forest.predict(train)):.2f}")
print(f"out-of-bag RMSE {root_mean_squared_error(y_train, forest.oob_prediction_):.2f}")
print(f"test RMSE       {root_mean_squared_error(y_test, forest.predict(test)):.2f}")

# %% [markdown]
# The training error flatters badly. The out-of-bag error is close to the test error, and needed no
# held-out rows and no second fit.
#
# ## Permutation importance
#
# Nobody can read two hundred trees, but we can experiment on them. Take held-out rows and shuffle
# one column, so that each house gets some other house's value. Predict again, with no refitting.
# The rise in RMSE is that feature's **permutation importance**. One shuffle can be lucky, so we
# average several, and restore the column before trying the next.
#
# We do it twice: as the data stand, and with a second copy of the living area, in square metres.

# %%
from sklearn.inspection import permutation_importance


def importances(frame: pd.DataFrame) -> pd.Series:
    model = RandomForestRegressor(n_estimators=20, random_state=0).fit(
        frame.iloc[known], price[known]
    )
    settings = {"scoring": "neg_root_mean_squared_error", "n_repeats": 3, "random_state": 0}
    shuffles = permutation_importance(model, frame.iloc[unseen], price[unseen], **settings)
    return pd.Series(shuffles.importances_mean, frame.columns)


once = importances(houses)
twice = importances(houses.assign(GrLivAreaMetres=houses["GrLivArea"] * 0.0929))

# %%
panels = plots.panels(["As the data stand", "With the area given twice"], share=False)
for ax, rises in zip(panels, [once, twice], strict=True):
    top = rises.nlargest(6)[::-1]
    colours = np.where(top.index.str.startswith("GrLivArea"), plots.RED, plots.BLUE)
    ax.bar_label(ax.barh(top.index, top, color=colours), fmt="%.1f", padding=3)
    ax.set(xlabel="Rise in RMSE (thousand dollars)", ylabel="Shuffled feature", xlim=(0, 43))
plots.show(ax, alt="Overall quality matters most. Living area drops once it has a twin.")

# %% [markdown]
# The forest leans most on the assessor's rating of overall quality, then on living area. But give
# the area a twin and its importance falls, from 14.6 to 4.2. Size matters as much as it ever did.
# When one copy is shuffled, the splits on the other still work. Importance says what *this model*
# relies on. Close relatives share the credit, so each can look less important than their group. Nor
# does importance show a cause.
#
# ## Where it goes wrong
#
# **A forest cannot extrapolate.** It averages trees, so it too stays flat beyond the data, and never
# predicts more than the largest training target.
#
# **Out of bag is not always unseen.** The laboratories crushed many of these recipes at several
# ages. A row can be out of bag while the same recipe, at another age, is in the sample. Our
# random test set has the same leak. To ask about a *new* recipe, `GroupKFold` keeps all the rows of
# a recipe in the same fold.

# %%
from scipy.cluster.hierarchy import fclusterdata
from sklearn.model_selection import GroupKFold, KFold, cross_val_predict

# One number for each recipe. Amounts within 1 kg count as the same, since some rows are rounded.
recipe = fclusterdata(concrete.iloc[:, :7], 1, criterion="distance", metric="chebyshev")
print(recipe.max(), "recipes")
model = RandomForestRegressor(n_estimators=20, random_state=0)
for name, folds in [
    ("random folds", KFold(5, shuffle=True, random_state=0).split(features)),
    ("whole recipes", GroupKFold(5, shuffle=True, random_state=0).split(features, groups=recipe)),
]:
    predicted = cross_val_predict(model, features, strength, cv=folds)  # each row when held out
    print(f"{name:14} RMSE {root_mean_squared_error(strength, predicted):.2f}")

# %% [markdown]
# For a recipe that nobody has tried, expect a miss of about 6.8 MPa, not 5.2. Out-of-bag error
# describes new rows that have as many close relatives in the data as the old rows have.
#
# ## Summary
#
# - A random forest averages deep trees. Each grows on its own bootstrap sample, and each split
#   chooses among a fresh random subset of the features.
# - Averaging cuts variance, down to a floor set by the correlation between trees. Random features
#   lower that correlation, at the price of weaker trees.
# - Out-of-bag error scores each row with the trees that did not see it.
# - Permutation importance is the rise in error when one feature is shuffled.
#
# ## Check your understanding
#
# <details><summary>1. A friend's forest of 500 trees predicts exactly what its first tree does. What went wrong?</summary>
#
# The trees are identical, so $\rho = 1$ and averaging gains nothing. Probably every tree was given
# the same seed, or the rows were drawn without replacement and every split saw all the features.
#
# </details>
#
# <details><summary>2. With only five trees, would you expect the out-of-bag error to be above or below the test error?</summary>
#
# Above. Each row is predicted by about two trees, while a test row gets all five, and a smaller
# average has more variance. With hundreds of trees the difference fades.
#
# </details>
#
# <details><summary>3. Two features each have an importance near zero. Is it safe to remove both?</summary>
#
# Not always. Each may be covering for the other. Remove them, fit again, and compare the
# validation errors.
#
# </details>
#
# **Next:** assemble a forest in
# [assignment 11](../exercises/11_random_forests/assignment_11.ipynb), then go on to
# [12. Ridge and lasso](12_ridge_and_lasso.ipynb).
