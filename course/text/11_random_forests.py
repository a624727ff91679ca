# %% [markdown]
# # 11. Random forests
#
# How strong will this concrete be? The sure way to find out is to cast it, wait for weeks and crush
# it. We have 1,030 such tests, each with the amounts of seven ingredients and the age in days.
# Strength is in megapascals (MPa), the pressure at which the sample breaks.
#
# Many of these tests are one recipe crushed at several ages. We want to predict for *new* recipes,
# so a recipe must not be in both the training set and the test set. That would be the leakage of
# lesson 8. Some amounts were recorded rounded, so we link two rows if none of their ingredients
# differs by more than 1 kg. scipy's `fclusterdata` numbers the linked groups from 1. Its last two
# settings mean "link by distance" and "take the largest difference as the distance".

# %%
import numpy as np
import pandas as pd
import sympy as sp
from scipy.cluster.hierarchy import fclusterdata
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeRegressor

from regression_course import data, explore, plots, your_turn
from regression_course.plots import forests

# %%
concrete = data.load("concrete")
features = concrete.drop(columns="compressive_strength").to_numpy()
strength = concrete["compressive_strength"].to_numpy()
ingredients = features[:, :7]  # every column but the age
recipe = fclusterdata(ingredients, 1, criterion="distance", metric="chebyshev")
print(len(concrete), "tests of", recipe.max(), "recipes")

# %% [markdown]
# We hold out 80 whole recipes. `np.unique` lists each number once, `permutation` shuffles them, and
# `np.isin` makes a mask of the rows whose recipe is among those chosen. Then we divide the training
# recipes in two, and grow a full tree, with no limit on its depth, on each half.

# %%
chosen = np.random.default_rng(0).permutation(np.unique(recipe))[:80]
held_out = np.isin(recipe, chosen)
train, y_train = features[~held_out], strength[~held_out]
test, y_test = features[held_out], strength[held_out]

# %%
even = recipe[~held_out] % 2 == 0  # % gives the remainder, so these are the even recipes
first = DecisionTreeRegressor(random_state=0).fit(train[even], y_train[even]).predict(test)
second = DecisionTreeRegressor(random_state=0).fit(train[~even], y_train[~even]).predict(test)
whole = DecisionTreeRegressor(random_state=0).fit(train, y_train).predict(test)

# %% tags=["figure-two-trees"]
ax = plots.axes("First tree's prediction (MPa)", "Second tree's prediction (MPa)", size=(5, 4.4))
plots.points(ax, first, second, color=plots.ORANGE, alpha=0.8, label="held-out concrete")
plots.line(ax, 0, 1, color=plots.GREY, linestyle="--", label="agreement")
plots.show(ax, alt="Two trees' predictions for the same concrete, often 10 or 20 MPa apart.")

# %%
guesses = {"first": first, "second": second, "their average": (first + second) / 2}
guesses["one tree on both halves"] = whole
for name, predicted in guesses.items():
    print(f"{name:24} test RMSE {root_mean_squared_error(y_test, predicted):.2f}")

# %% [markdown]
# The two trees often disagree by 10 MPa or more. Yet their average beats both, because where one is
# too high the other is sometimes too low. It even does a little better than one tree grown on all
# the training rows. If two trees help, what about two hundred? We cannot cut the data into two
# hundred useful parts, so we need another way to make trees differ.
#
# **You will learn to**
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
# the data afresh. scikit-learn's `resample` draws one. Here are five samples of the row numbers 0
# to 9.

# %% tags=["figure-bootstrap"]
from sklearn.utils import resample

samples = [resample(np.arange(10), random_state=seed) for seed in range(5)]
print("sample 1:", samples[0])
ax = plots.axes("Row", "Sample", "How often each row was drawn", size=(6.4, 2.8))
plots.show(forests.tally(ax, samples), alt="Each sample repeats some rows and leaves others out.")

# %% [markdown]
# A row that a sample missed is **out of bag** for it. With ten rows, one draw misses a given row
# with probability 0.9. The draws are [independent](primer_chance.ipynb#Independence), so their
# probabilities multiply, and all ten miss it with probability $0.9^{10} = 0.35$. For $n$ rows that
# is $(1 - 1/n)^n$, which is about 37% for any large $n$. Without replacement, $n$ draws would just
# shuffle the rows, and every tree would see the same data.
#
# In numpy, chance comes from a generator, which moves on with each call. `rng.integers(1, 7)` rolls
# a die: the upper end is excluded. Make *one* generator and keep using it. If you start a new one
# from the same seed for each tree, you get the same "random" sample every time.

# %%
print(f"out of bag, for 1,000 rows: {(1 - 1 / 1000) ** 1000:.1%}")  # :.1% shows a percentage
rng = np.random.default_rng(1)
for _ in range(3):
    afresh = np.random.default_rng(1)
    print("one generator", rng.integers(1, 7, size=4), " new one", afresh.integers(1, 7, size=4))

# %% [markdown]
# **Your turn.** A table has only 4 rows. What is the probability that its first row is out of bag
# in one bootstrap sample?

# %% tags=["turn-out-of-bag"]
missed = ...

your_turn.check("11-out-of-bag", missed)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# missed = (3 / 4) ** 4
# ```
#
# Each of the four draws misses it with probability 3/4. The result, 0.32, is already near the 37%
# of a large table.
#
# </details>

# %% [markdown] tags=["question-bootstrap"]
# **Question.** You draw a bootstrap sample from 1,000 rows. What does it hold?
#
# <details><summary>1,000 rows, all of them different.</summary>
#
# No. That is drawing without replacement. A tree does not care about the order, so every tree would
# be the same.
#
# </details>
# <details><summary>1,000 rows, about 630 of them different.</summary>
#
# Yes. About 37% of the rows are never drawn, and repeats take their places.
#
# </details>
# <details><summary>About 630 rows, all of them different.</summary>
#
# No. About 630 different rows appear, but the repeats stay in, and count once for each time that
# they were drawn.
#
# </details>

# %% [markdown]
# ## Averaging trees
#
# Draw a bootstrap sample, grow a tree on it, and repeat until you have $B$ trees. To predict, ask
# every tree and take the mean. This is **bagging**, short for bootstrap aggregating. A model made
# of many models is called an **ensemble**. It is easiest to see with one feature, so we return to
# the crash test of lesson 9. scikit-learn's `RandomForestRegressor` calls $B$ `n_estimators`, and
# keeps the trees in `estimators_` and their samples in `estimators_samples_`. Each row of `curves`
# below is one tree's predictions along a grid of times.

# %%
from sklearn.ensemble import RandomForestRegressor

crash = data.load("crash")
time, acceleration = crash["time"].to_numpy(), crash["acceleration"].to_numpy()
bagged = RandomForestRegressor(n_estimators=200, min_samples_leaf=5, random_state=0)
bagged.fit(time[:, None], acceleration)
grid = np.linspace(2, 58, 500)
curves = np.array([tree.predict(grid[:, None]) for tree in bagged.estimators_])

# %% tags=["figure-three-trees"]
TIME, ACCELERATION = "Time after impact (ms)", "Head acceleration (g)"
panels = plots.panels(["Tree 1", "Tree 2", "Tree 3"], TIME, ACCELERATION)
for b in range(3):
    ax = forests.resampled(panels[b], time, acceleration, bagged.estimators_samples_[b])
    ax.plot(grid, curves[b], color=plots.RED)
plots.show(ax, alt="Three bootstrap samples of the crash data give three different staircases.")

# %% [markdown]
# Larger dots were drawn more often, and hollow ones are out of bag. Each tree has the right general
# shape, but puts its steps in places of its own. Now lay a hundred of them on top of each other.
# `mean(axis=0)` [averages down the rows](primer_python.ipynb#Broadcasting-and-axes), over the
# trees.


# %% tags=["figure-average"]
def draw_forest(trees: int) -> plots.Axes:
    average = curves[:trees].mean(axis=0)
    ax = plots.axes(TIME, ACCELERATION, f"B = {trees}", size=(8, 4.4))
    plots.points(ax, time, acceleration)
    return forests.crowd(ax, grid, curves[:trees], average)


plots.show(draw_forest(100), alt="A hundred jagged grey trees behind their much smoother average.")

# %% [markdown]
# No single tree looks like the thick curve. It is still a staircase, but the trees disagree about
# where each cliff belongs, so the average breaks most cliffs into many small steps.
#
# **Predict, then move the slider.** Which changes the average more: going from 1 tree to 10, or
# from 50 to 200? Will it start to chase single points as trees are added?

# %% tags=["slider-trees"]
explore.sliders(
    draw_forest,
    alt="Your chosen number of trees, behind their average.",
    trees=explore.among([1, 2, 3, 5, 10, 20, 50, 100, 200], start=1),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# From 1 tree to 10 the large cliffs break up. From 50 to 200 you can hardly see a change. The
# average settles down and does not chase single points, because each new tree is grown in the same
# way as the others, and knows nothing of their misses.
#
# </details>

# %% [markdown]
# ## Why averaging works
#
# Fix one input, and imagine repeating everything with new training data. A tree's prediction there
# would stray from its usual value, by an amount that statisticians call its *deviation*. To keep
# the numbers simple, say that it is always 10 too high or 10 too low, equally often. Its
# [variance](primer_chance.ipynb#Mean-and-variance), the average squared stray, is 100.
#
# Now average two such trees. If they stray the same way, the average is off by 10 too. If they
# stray opposite ways, it is off by nothing. So everything depends on how often they agree:
#
# | They stray the same way | Variance of their average | Average product of their strays | Correlation |
# |---|---:|---:|---:|
# | always | 100 | 100 | 1 |
# | 65% of the time | 0.65 × 100 = 65 | 65 − 35 = 30 | 0.3 |
# | half the time | 0.5 × 100 = 50 | 50 − 50 = 0 | 0 |
#
# The product of the two strays is 100 when they agree and −100 when they do not. Its average,
# divided by the variance, is their [correlation](primer_chance.ipynb#Independence). Trees in one
# forest share their data, so they agree more than half the time, as in the middle row.
#
# There is another way to get that row's 65. Call the strays $a$ and $b$. The square of their
# average is
#
# $$\left(\frac{a + b}{2}\right)^2 = \frac{aa + ab + ba + bb}{4}, \quad\text{which averages}\quad \frac{100 + 30 + 30 + 100}{4} = 65 .$$
#
# This way works for any number of trees. With ten, the square holds $10 \times 10$ products. In 10
# of them a tree meets itself, and in the other 90 it meets another tree. So the variance is
# $(10 \times 100 + 90 \times 30)/100 = 37$.
#
# In symbols, let each of $B$ trees have variance $\sigma^2$, and each pair have correlation $\rho$
# (rho). There are $B$ products that average $\sigma^2$, and $B(B - 1)$ that average $\rho\sigma^2$.
# sympy's `apart` sorts the total into a part with $B$ and a part without.

# %%
B, rho, sigma = sp.symbols("B rho sigma")
variance = (B * sigma**2 + B * (B - 1) * rho * sigma**2) / B**2
sp.apart(variance, B)

# %% [markdown]
# With the signs tidied, that is
#
# $$\text{variance of the average} = \rho\sigma^2 + \frac{(1 - \rho)\,\sigma^2}{B} .$$
#
# More trees shrink the second term towards zero, and do nothing to the first. With $\sigma^2 = 100$
# and $\rho = 0.3$, ten trees give 30 + 7 = 37 again, and no number of trees gets below 30.
# Averaging leaves the bias as it was, so we use deep trees, whose bias is low and whose variance is
# high.
#
# Try it on the concrete, averaging the first tree, the first two, and so on. (`oob_score=True` is
# for later.) The figure has a [log axis](primer_logarithms.ipynb#Log-axes), on which each tenfold
# rise takes the same space.

# %%
forest = RandomForestRegressor(n_estimators=200, oob_score=True, random_state=0).fit(train, y_train)
by_tree = np.array([tree.predict(test) for tree in forest.estimators_])
counts = np.arange(1, 201)
errors = [root_mean_squared_error(y_test, by_tree[:count].mean(axis=0)) for count in counts]
for count in [1, 10, 50, 200]:
    print(f"B = {count:3}: test RMSE {errors[count - 1]:.2f}")

# %% tags=["figure-floors"]
in_theory = {r: r + (1 - r) / counts for r in [0.6, 0.3, 0]}  # the formula, with a variance of 1
plots.show(
    forests.floors(counts, in_theory, errors, "MPa"),
    alt="Variance falls to a floor set by the correlation. Test error levels off too.",
)

# %% [markdown]
# Most of the benefit comes from the first ten trees. The error then levels off, and does not climb
# as it did for degree and depth. More trees cost time, but do not cause overfitting. A forest can
# still overfit, if its trees are too deep for noisy data.

# %% [markdown]
# **Your turn.** Each tree has a variance of 50, and each pair has a correlation of 0.2. What is the
# variance of the average of 20 trees?

# %% tags=["turn-variance"]
forest_variance = ...

your_turn.check("11-variance", forest_variance)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# forest_variance = 0.2 * 50 + (1 - 0.2) * 50 / 20
# ```
#
# It is 12, of which 10 is the floor that no number of trees can remove.
#
# </details>

# %% [markdown] tags=["question-more-trees"]
# **Question.** A forest of 500 trees is not accurate enough. What will 5,000 trees do?
#
# <details><summary>Overfit the training rows.</summary>
#
# No. The extra trees only steady an average. None is fitted to what the others missed.
#
# </details>
# <details><summary>Cut the variance to a tenth.</summary>
#
# No. That holds only for uncorrelated trees. In our example the variance would go from 30.14 to
# 30.01.
#
# </details>
# <details><summary>Remove most of the bias.</summary>
#
# No. Every tree has the same bias, so their average has it too.
#
# </details>
# <details><summary>Leave the error much as it is.</summary>
#
# Yes. The term with $B$ in it has almost gone already. What remains is the floor, the bias and the
# noise.
#
# </details>

# %% [markdown]
# ## Random features
#
# To lower the floor $\rho\sigma^2$, make the trees less alike. If one feature is much the best,
# nearly every tree starts with it. So at *each split*, draw $m$ of the $p$ features, without
# replacement, and let only those compete. The next split draws again. Bagging with this rule is a
# **random forest**.
#
# scikit-learn calls $m$ `max_features`. Its default is all $p$, so the forests above were plain
# bagging. We try other values on the Ames houses, with the 24 numeric features that have no gaps:
# `dropna(axis=1)` drops each column that has one. Every row is a different sale, so here we can
# split by row. We are choosing a setting, so the held-out houses are a validation set.

# %%
numeric = data.load("ames").select_dtypes("number").dropna(axis=1)
price = numeric["SalePrice"].to_numpy() / 1000
houses = numeric.drop(columns=["SalePrice", "MSSubClass"])  # the second is a code, not an amount
table = houses.to_numpy()
known, unseen = train_test_split(np.arange(len(houses)), random_state=0)  # row numbers, 25% unseen

# %%
by_m = {}
for m in [1, 3, 8, 24]:
    model = RandomForestRegressor(n_estimators=80, max_features=m, oob_score=True, random_state=0)
    by_m[m] = model.fit(table[known], price[known])

# %% [markdown]
# For each forest we want three numbers: the RMSE of a single tree, the RMSE of the average, and how
# alike the trees are. `np.corrcoef` gives the correlation of every row of a table with every row.
# We leave out the ones on its diagonal, where a tree meets itself.


# %%
def measure(model: RandomForestRegressor) -> dict[str, float]:
    misses = np.array([price[unseen] - tree.predict(table[unseen]) for tree in model.estimators_])
    return {
        "one tree": np.sqrt(np.mean(misses**2)),
        "forest": np.sqrt(np.mean(misses.mean(axis=0) ** 2)),
        "alike": (np.corrcoef(misses).sum() - 80) / (80 * 79),  # 80 ones, and 80 × 79 pairs
    }


measured = pd.DataFrame({m: measure(model) for m, model in by_m.items()}).T  # a row for each m
print(measured.round(2))

# %% tags=["figure-random-features"]
plots.show(
    forests.feature_trade(measured, "thousand dollars"),
    alt="With fewer features the trees are less correlated and each is worse. The forest's error is lowest in between.",
)

# %% [markdown]
# Each row is one value of $m$. The column `alike` is the average correlation between two trees'
# residuals. It is not $\rho$ itself, since it includes the bias and noise that all trees share.
# Lowering $m$ from 24 to 3 makes each tree worse, yet the forest's RMSE falls from 29.65 to 28.04
# thousand dollars. At $m = 1$ the trees are so weak that the benefit is lost. It is modest anyway,
# and one split is too little to choose between 3 and 8. We go on with 8, since a third of the
# features is a common first guess.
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
# already made these predictions, in `oob_prediction_`. Here are the houses.

# %%
usual = by_m[8]
print(f"training RMSE   {root_mean_squared_error(price[known], usual.predict(table[known])):.2f}")
print(f"out-of-bag RMSE {root_mean_squared_error(price[known], usual.oob_prediction_):.2f}")
print(f"validation RMSE {root_mean_squared_error(price[unseen], usual.predict(table[unseen])):.2f}")

# %% [markdown]
# The training error flatters badly. The out-of-bag error is close to the validation error, and
# needed no held-out rows and no second fit. It works because the rows are unrelated. We will see
# below what happens when they are not.

# %% [markdown] tags=["question-five-trees"]
# **Question.** A forest has only five trees, and its rows are unrelated. How will its out-of-bag
# error tend to compare with its test error?
#
# <details><summary>Higher, since fewer trees predict each row.</summary>
#
# Yes. Each row is predicted by about two trees, while a test row gets all five, and a smaller
# average has more variance. With hundreds of trees the difference fades.
#
# </details>
# <details><summary>Lower, since it is measured on training rows.</summary>
#
# No. They are the forest's training rows, but each is predicted only by trees that never saw it.
#
# </details>
# <details><summary>The same, since both use unseen rows.</summary>
#
# No. Both do, but count how many of the five trees take part in each prediction.
#
# </details>

# %% [markdown]
# ## Permutation importance
#
# *Optional. No later lesson depends on this section, but exercise 6 of the assignment uses it.*
#
# Nobody can read two hundred trees, but we can experiment on them. Take held-out rows and shuffle
# one column, so that each house gets some other house's value. Predict again, with no refitting.
# The rise in RMSE is that feature's **permutation importance**. The result varies from one shuffle
# to the next, so we average several, and restore the column before trying the next.
#
# scikit-learn's `permutation_importance` does this, with `n_repeats` shuffles of each column. We
# run it twice: as the data stand, and with a second copy of the living area, `GrLivArea`, in square
# metres. `assign` returns a copy of a frame with a column added.

# %%
from sklearn.inspection import permutation_importance


def importances(frame: pd.DataFrame) -> pd.Series:
    model = RandomForestRegressor(n_estimators=20, random_state=0)
    model.fit(frame.iloc[known], price[known])
    rows, actual, scoring = frame.iloc[unseen], price[unseen], "neg_root_mean_squared_error"
    rises = permutation_importance(
        model, rows, actual, scoring=scoring, n_repeats=3, random_state=0
    )
    return pd.Series(rises.importances_mean, frame.columns)  # one mean rise for each column


once = importances(houses)
twice = importances(houses.assign(GrLivAreaMetres=houses["GrLivArea"] * 0.0929))

# %% tags=["figure-importance"]
panels = plots.panels(["As the data stand", "With the area given twice"], share=False)
for ax, rises in zip(panels, [once, twice], strict=True):
    forests.importance_bars(ax, rises, highlight="GrLivArea")
    ax.set(xlabel="Rise in RMSE (thousand dollars)", ylabel="Shuffled feature", xlim=(0, 43))
plots.show(ax, alt="Overall quality matters most. Living area drops once it has a twin.")

# %% [markdown]
# The forest relies most on the assessor's rating of overall quality, then on living area. But give
# the area a twin and its importance falls, from 14.6 to 4.2. Size matters as much as it ever did.
# When one copy is shuffled, the splits on the other still work. Importance says what *this model*
# relies on. Close relatives share the credit, so each can look less important than their group. Nor
# does importance show a cause.

# %% [markdown] tags=["question-zero-importance"]
# **Question.** Two features each have an importance near zero. What can you conclude?
#
# <details><summary>Neither of them is related to the target.</summary>
#
# No. Each may be covering for the other, or a third feature may carry the same information.
#
# </details>
# <details><summary>A forest can probably do without both.</summary>
#
# No. Each was shuffled while the other stayed. Remove both, fit again, and compare the validation
# errors.
#
# </details>
# <details><summary>This forest can spare either, but maybe not both.</summary>
#
# Yes. Each could be shuffled while the other stayed, and that is all that the experiment tried.
#
# </details>

# %% [markdown]
# ## Where it goes wrong
#
# **A forest cannot extrapolate.** It averages trees, so it too stays flat beyond the data, and never
# predicts more than the largest training target.
#
# **Out of bag is not always unseen.** Go back to the concrete. A row can be out of bag while the
# same recipe, at another age, is in the sample. Our test set holds only new recipes, and the two
# errors disagree.

# %%
print(f"out-of-bag RMSE {root_mean_squared_error(y_train, forest.oob_prediction_):.2f}")
print(f"test RMSE       {root_mean_squared_error(y_test, forest.predict(test)):.2f}")

# %% [markdown]
# Were our 80 recipes just hard ones? Cross-validation lets every recipe take a turn. `GroupKFold`
# is like `KFold`, but keeps each group of rows in one fold. The `split` method of either lists the
# rows of each round.

# %%
from sklearn.model_selection import GroupKFold, KFold, cross_val_predict

by_row = KFold(5, shuffle=True, random_state=0).split(features)
by_recipe = GroupKFold(5, shuffle=True, random_state=0).split(features, groups=recipe)
small_forest = RandomForestRegressor(n_estimators=20, random_state=0)
for name, folds in [("shuffled rows", by_row), ("whole recipes", by_recipe)]:
    predicted = cross_val_predict(small_forest, features, strength, cv=folds)
    print(f"{name} RMSE {root_mean_squared_error(strength, predicted):.2f}")

# %% [markdown]
# The gap is still there. For a recipe that nobody has tried, expect a miss of nearly 7 MPa, not 5.
# Out-of-bag error, like shuffled folds, describes new rows that have as many close relatives in the
# data as the old rows have.
#
# ## Summary
#
# - A random forest averages deep trees. Each grows on its own bootstrap sample, and each split
#   chooses among a fresh random subset of the features.
# - Averaging cuts variance, down to a floor set by the correlation between trees. Random features
#   lower that correlation, at the price of weaker trees.
# - Out-of-bag error scores each row with the trees that did not see it. It flatters when rows come
#   in related groups.
# - Permutation importance is the rise in error when one feature is shuffled.
#
# ## Read further
#
# - James, Witten, Hastie, Tibshirani and Taylor, *An Introduction to Statistical Learning*, section
#   8.2, for a second account of bagging and forests at about this level.
# - Breiman, "Random forests", *Machine Learning* 45 (2001). The paper that named the method, and
#   weighs the strength of the trees against their correlation.
# - scikit-learn's user guide,
#   [Permutation feature importance](https://scikit-learn.org/stable/modules/permutation_importance.html),
#   for more on features that share the credit.
#
# **Next:** assemble a forest in
# [assignment 11](../exercises/11_random_forests/assignment_11.ipynb). Then
# [case 3](../exercises/case_3_too_good_to_be_true/case_3.ipynb) gives you a table of your own, to
# audit a colleague's superb score. After that, go on to
# [12. Ridge and lasso](12_ridge_and_lasso.ipynb).
#
# In a few days, see what you remember with the mixed questions in [practice](practice.ipynb).
