# %% [markdown]
# # 10. Regression trees
#
# How far will a car go on a gallon? Here are 392 models, each placed by its weight and its year,
# and shaded by its fuel economy in miles per gallon (mpg).

# %%
import numpy as np

from regression_course import data, explore, plots
from regression_course.plots import trees

# %%
cars = data.load("cars")
features = np.column_stack([(cars["weight"] * 0.4536).round(), cars["year"] + 1900])
mpg = cars["mpg"].to_numpy()

WEIGHT, YEAR, MPG = "Weight (kg)", "Model year", "Fuel economy (mpg)"
ax = trees.scatter(plots.axes(WEIGHT, YEAR), features, mpg, MPG)
plots.show(ax, alt="Cars by weight and year. Light, late models have the best fuel economy.")

# %% [markdown]
# A dealer would answer without a formula. Is the car light or heavy? Early or late? Cars like
# that do about 24. A **regression tree** works the same way, and finds its questions in the data.
#
# **In about 45 minutes you will learn to**
#
# - read a tree as a list of questions, as a map and as a surface;
# - choose the best question, and use recursion to ask the next;
# - decide how large a tree should be, and recognise what it cannot do.
#
# It builds on [7. Overfitting](07_overfitting.ipynb) and
# [8. Degree selection](08_degree_selection.ipynb). The [glossary](glossary.ipynb) lists every term
# and symbol.
#
# ## Reading a tree
#
# Let scikit-learn grow a tree that may ask three questions of each car. (`random_state` settles
# any tie between equally good questions.) Then follow a new car through it: 1,100 kg, from 1976.

# %%
from sklearn.tree import DecisionTreeRegressor

model = DecisionTreeRegressor(max_depth=3, random_state=0).fit(features, mpg)
tree = trees.as_dict(model)

left, right = plots.panels(["The questions", "The regions, with their mean mpg"], share=False)
trees.diagram(left, tree, ["weight", "year"], mpg, route="LLR")
trees.partition(right, tree, features, mpg).set(xlabel=WEIGHT, ylabel=YEAR)
right.plot(1100, 1976, "*", color=plots.RED, markersize=17, markeredgecolor="white")
plots.show(left, alt="A tree with eight leaves beside the plane cut into eight matching boxes.")

# %% [markdown]
# Each box in the diagram is a **node**. Start at the top one, the **root**. Each question is a
# **split**: it compares one feature with a **threshold**, and sends the car to the left **child**
# for yes and to the right for no. Our car takes the red path: at most 1,254 kg, before 1978, over
# 947 kg. It ends at a **leaf**, a node with no question, which predicts 24.4 mpg. The **depth** of
# a tree is the number of questions on its longest path.
#
# The map shows the same tree. The root's cut, at 1,254 kg, crosses the whole map. Each later
# question cuts only the piece that reached it. So the plane is divided, or **partitioned**, into
# one rectangle for each leaf, and the red star lies in the one marked 24.4. Where does that number
# come from?

# %%
weight, year = features.T
neighbours = (weight > 947) & (weight <= 1254) & (year <= 1977.5)
print(f"{neighbours.sum()} cars in the region, with mean {mpg[neighbours].mean():.1f} mpg")
print(f"the tree predicts {model.predict([[1100, 1976]])[0]:.1f} mpg")

# %% [markdown]
# **A leaf is a region**, and it predicts the mean target of the training rows inside. This is the
# graph of averages from lesson 1, with bins that the data chose. Every car in a region gets the
# same prediction, so where a linear model is a tilted plane, a tree is a set of steps.

# %%
ax = trees.surface(tree, features, mpg, [WEIGHT, YEAR, MPG])
plots.show(ax, alt="Eight flat-topped blocks that step down from light, late cars to heavy ones.")

# %% [markdown]
# ## Choosing a split
#
# A split is good if the targets on each side lie close to that side's mean. So we add the two
# sides' sums of squared errors, and call the total the **split error**:
#
# $$\text{SSE}_\text{split} = \sum_{i \text{ on the left}} (y_i - \bar y_\text{left})^2
# + \sum_{i \text{ on the right}} (y_i - \bar y_\text{right})^2 .$$
#
# Here $\bar y_\text{left}$ and $\bar y_\text{right}$ are the two means. Take six points, with
# $x$ = 1, 2, 3, 4, 5, 6 and $y$ = 1, 3, 2, 8, 6, 13. Every threshold between 3 and 4 divides them
# in the same way, so we need try only one in each gap. The **candidate thresholds** are the
# midpoints between neighbouring distinct values of $x$.
#
# | Threshold | Left $y$ | Right $y$ | Left SSE | Right SSE | Split error |
# |---|---|---|---|---|---|
# | 1.5 | 1 | 3, 2, 8, 6, 13 | 0 | 77.2 | 77.2 |
# | 2.5 | 1, 3 | 2, 8, 6, 13 | 2 | 62.75 | 64.75 |
# | **3.5** | 1, 3, 2 | 8, 6, 13 | 2 | 26 | **28** |
# | 4.5 | 1, 3, 2, 8 | 6, 13 | 29 | 24.5 | 53.5 |
# | 5.5 | 1, 3, 2, 8, 6 | 13 | 34 | 0 | 34 |

# %%
panels = plots.panels(["Threshold 1.5", "Threshold 3.5: the best", "Threshold 5.5"], "x", "y")
for ax, threshold in zip(panels, [1.5, 3.5, 5.5], strict=True):
    trees.sides(ax, np.arange(1, 7), np.array([1, 3, 2, 8, 6, 13]), threshold)
plots.show(ax, alt="Three ways to split six points, with each side's mean and its residuals.")

# %% [markdown]
# At 3.5 the means (red) are 2 and 9, so the squared residuals add up to
# (1 + 1 + 0) + (1 + 9 + 16) = 28. With no split, the SSE about the overall mean is 101.5. The fall
# of 73.5 is the split's **gain**.
#
# A side's SSE is its variance (`np.var`) times its number of rows, and that weighting matters. Add
# the bare variances, and 5.5 wins with 34/5 + 0 = 6.8, against 2/3 + 26/3 = 9.3. One point,
# which always fits its own mean, has counted for as much as the other five.
#
# With several features, try every candidate of every feature and keep the best. We can watch that
# contest on the cars with a tool from lesson 4: least squares on one dummy variable also predicts
# the mean of each side.

# %%
from sklearn.linear_model import LinearRegression

panels = plots.panels(["Splitting on weight", "Splitting on year"], share=False)
for ax, x, name, step in zip(panels, [weight, year], [WEIGHT, YEAR], [10, 1], strict=True):
    thresholds = np.arange(x.min() + 0.5, x.max(), step)
    dummies = [(x <= threshold)[:, None] for threshold in thresholds]
    errors = [np.sum((mpg - LinearRegression().fit(d, mpg).predict(d)) ** 2) for d in dummies]
    ax.plot(thresholds, errors, ".-", linewidth=1)
    ax.axhline(len(mpg) * mpg.var(), color=plots.GREY, linestyle="--", label="no split")
    ax.set(xlabel=f"Threshold: {name.lower()}", ylabel="Split error (mpg²)", ylim=(0, 26_000))
plots.show(ax, alt="Split error by threshold. Weight, near 1,250 kg, dips far lower than year.")

# %% [markdown]
# Weight wins, near 1,250 kg, and so it became the root. You may have read that trees split on
# *entropy*. That is for trees that predict a category. It asks only whether labels differ, so 20
# and 21 mpg would be as far apart as 20 and 45. Regression trees split on squared error.
#
# ## Trees and recursion
#
# Cover the root of the diagram with your thumb. What remains is two smaller trees. We can store a
# tree in just that way. A leaf is a dict that holds a value. A split is a dict that holds a
# question (a column number and a threshold) and two more trees. Here is one for the six points,
# whose right side has been split again.

# %%
lower = {"value": 2.0}
upper = {"feature": 0, "threshold": 5.5, "left": {"value": 7.0}, "right": {"value": 13.0}}
small = {"feature": 0, "threshold": 3.5, "left": lower, "right": upper}

print(small["right"]["left"])
print("Is the root a leaf?", "value" in small)

# %% [markdown]
# What is the highest prediction a tree can make? For a leaf, it is the leaf's value. For a split,
# it is the higher of the answers for its two children. Those are the same question about smaller
# trees, so the function that we are writing can answer them. A function that calls itself is
# **recursive**.


# %%
def highest(node: dict) -> float:
    if "value" in node:
        return node["value"]
    return max(highest(node["left"]), highest(node["right"]))


print(highest(small), round(highest(tree), 1))

# %% [markdown]
# Each call has its own `node`, and waits while the calls that it
# started do their work:
#
# ```text
# highest(small)              a split, so ask both children
#     highest(lower)          a leaf: returns 2
#     highest(upper)          a split, so ask both children
#         highest(its left)   a leaf: returns 7
#         highest(its right)  a leaf: returns 13
#                             upper returns max(7, 13) = 13
#                             small returns max(2, 13) = 13
# ```
#
# To write a recursive function, you do not have to trace it. Settle two things.
#
# 1. The **base case**: an input so simple that you can return the answer at once.
# 2. The step: *suppose that the function already works* on smaller inputs. How would you build
#    your answer from theirs? Remember to `return` it.
#
# If the inputs never shrink to the base case, Python gives up with a `RecursionError`.
#
# ## Growing and stopping
#
# Growing is recursive too. To grow a tree on some rows:
#
# 1. If there is a reason to stop, return a leaf that holds their mean target.
# 2. Otherwise take their best split. Grow one tree on the rows that go left, and another on the
#    rows that go right. Return a split that holds both.
#
# This is **greedy**: it takes the best split now, without looking ahead, so it need not find the
# best tree of its size. Left alone, it goes on until the rows in each leaf are alike in target or
# in features. There are three usual reasons to stop sooner.
#
# | Stop when | In scikit-learn |
# |---|---|
# | the depth has reached a limit | `max_depth` |
# | every split would leave too few rows on one side | `min_samples_leaf` |
# | the best split gains too little | `min_impurity_decrease`: the gain divided by $n$, the number of training rows |
#
# Depth plays the part that degree played for polynomials, and we choose it in the same way, by
# cross-validation. `cross_validate` is like `cross_val_score`, but can report training scores too.

# %%
from sklearn.model_selection import KFold, cross_validate


def rmse_pair(model: object) -> tuple[float, float]:
    """The training and validation RMSE, averaged over five folds."""
    folds, scoring = KFold(5, shuffle=True, random_state=0), "neg_root_mean_squared_error"
    scores = cross_validate(
        model, features, mpg, cv=folds, scoring=scoring, return_train_score=True
    )
    return -scores["train_score"].mean(), -scores["test_score"].mean()


depths = range(1, 13)
by_depth = np.array([rmse_pair(DecisionTreeRegressor(max_depth=d, random_state=0)) for d in depths])
for depth in [1, 4, 12]:
    print("depth {:2}: training {:.2f}, validation {:.2f}".format(depth, *by_depth[depth - 1]))
print("linear:   training {:.2f}, validation {:.2f}".format(*rmse_pair(LinearRegression())))


# %%
def draw_depth(depth: int) -> plots.Axes:
    grown = DecisionTreeRegressor(max_depth=depth, random_state=0).fit(features, mpg)
    titles = [f"Depth {depth}: {grown.get_n_leaves()} leaves", "Error by depth"]
    left, right = plots.panels(titles, share=False)
    trees.partition(left, trees.as_dict(grown), features, mpg, MPG).set(xlabel=WEIGHT, ylabel=YEAR)
    right.plot(depths, by_depth[:, 0], "o-", color=plots.BLUE, label="training")
    right.plot(depths, by_depth[:, 1], "s-", color=plots.ORANGE, label="validation")
    right.axvline(depth, color=plots.GREY, linewidth=1)
    right.set(xlabel="Depth", ylabel="RMSE (mpg)", ylim=(0, 6))
    return left


plots.show(draw_depth(8), alt="Depth 8 cuts thin slivers. Validation error is lowest at depth 4.")

# %% [markdown]
# At depth 4 the tree beats the linear model, 3.12 mpg to 3.44. Deeper trees cut slivers around
# single cars, and their validation error climbs while their training error goes on falling.
#
# **Predict, then move the slider.** Each level can double the number of leaves. Will depth 12 have
# 4,096? At what depth do you first see a region that you would not trust?

# %%
explore.sliders(
    draw_depth,
    alt="The regions of a tree of your chosen depth, beside the error at each depth.",
    depth=explore.between(1, 12, start=2),
)

# %% [markdown]
# ## Pruning
#
# Stopping early can miss a good split that lies just below a poor one. **Pruning** grows the whole
# tree first, then turns branches back into leaves. It charges a penalty $\lambda$ for each leaf,
# and keeps the cut-down tree with the smallest cost:
#
# $$\text{SSE} + \lambda \times \text{number of leaves} .$$
#
# Our small tree has an SSE of 4, so it costs $4 + 3\lambda$. Without its second split it costs
# $28 + 2\lambda$. That split survives as long as $\lambda$ is below 24, its gain. scikit-learn
# calls this **cost-complexity pruning**, and its `ccp_alpha` is $\lambda / n$.

# %%
for penalty in [0, 10, 100, 1000]:
    pruned = DecisionTreeRegressor(ccp_alpha=penalty / len(mpg), random_state=0)
    leaves = pruned.fit(features, mpg).get_n_leaves()
    print(f"λ = {penalty:4}: {leaves:3} leaves, validation RMSE {rmse_pair(pruned)[1]:.2f}")

# %% [markdown]
# A penalty of 100 keeps 14 leaves, and brings the error down to 3.32. That is no better than
# depth 4 on these cars: pruning is another way to choose a size, with no promise of a better one.
#
# ## Where it goes wrong
#
# **A tree cannot extrapolate.** Every prediction is a mean of training targets, so none can be
# higher than the highest of them. Fit economy to weight using only the cars over 1,300 kg, and ask
# about the lighter ones.

# %%
heavy = weight > 1300
grid = np.linspace(700, 2350, 800)[:, None]
steps = DecisionTreeRegressor(max_depth=3, min_samples_leaf=15).fit(weight[heavy, None], mpg[heavy])
line = LinearRegression().fit(weight[heavy, None], mpg[heavy])

ax = plots.axes(WEIGHT, MPG)
plots.points(ax, weight[heavy], mpg[heavy], label="training cars")
plots.points(ax, weight[~heavy], mpg[~heavy], color=plots.ORANGE, label="unseen cars")
ax.plot(grid, steps.predict(grid), color=plots.RED, label="tree")
ax.plot(grid, line.predict(grid), color=plots.BLACK, linewidth=1.2, label="line")
plots.show(ax, alt="Below 1,300 kg the tree stays flat, while the cars and the line keep rising.")

# %% [markdown]
# The outermost region runs on for ever, so the tree gives a 750 kg car the economy of a 1,300 kg
# one. The line is too low as well, but it does carry the trend on.
#
# **A tree is unstable.** Near its lowest point, the split error for weight was almost flat. With
# slightly different cars another threshold wins, and every question below it is then chosen on
# different rows. Here is the root for five random halves of the data.

# %%
rng = np.random.default_rng(0)
for _ in range(5):
    half = rng.permutation(len(mpg))[:196]
    root = trees.as_dict(model.fit(features[half], mpg[half]))
    print(f"{['weight', 'year'][root['feature']]} ≤ {root['threshold']:g}")

# %% [markdown]
# So do not read 1,254 kg as a fact about cars. The next lesson puts this weakness to use.
#
# ## Summary
#
# - A tree partitions the features into regions, and predicts the mean training target in each.
# - Each split is the feature and threshold with the smallest total SSE. The same rule then runs
#   on each side, by recursion.
# - Limit a tree by depth, leaf size or gain, or prune it, and choose the limit by cross-validation.
# - Its predictions are steps, which stay flat beyond the data.
#
# ## Check your understanding
#
# <details><summary>1. What does our first tree predict for a 1,600 kg car from 1981? And for the same weight in 2020?</summary>
#
# No, no, no: 21.4 mpg. The car from 2020 gives the same three answers, so it gets the same
# prediction.
#
# </details>
#
# <details><summary>2. Would standardising the features change the predictions?</summary>
#
# No. A split depends on the order of the values, and standardising keeps it. The thresholds move
# with the units, and the same cars fall on each side.
#
# </details>
#
# <details><summary>3. Four points lie at the corners of a square. Two opposite corners have target 0, and the others have target 10. What does the first split gain?</summary>
#
# Nothing: either cut leaves a mean of 5 on both sides. Yet one more level fits all four exactly. A
# rule that stops on too little gain never finds that tree. Growing in full and then pruning can.
#
# </details>
#
# **Next:** grow your own in
# [assignment 10](../exercises/10_regression_trees/assignment_10.ipynb), then go on to
# [11. Random forests](11_random_forests.ipynb).
