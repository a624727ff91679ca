# %% [markdown]
# # 10. Regression trees
#
# How far will a car go on a gallon? Here are 392 models, each placed by its weight and its year,
# and shaded by its fuel economy in miles per gallon (mpg).

# %%
import numpy as np

from regression_course import data, explore, plots, your_turn
from regression_course.plots import trees

# %% tags=["figure-cars"]
cars = data.load("cars")
kilograms, model_year = (cars["weight"] * 0.4536).round(), cars["year"] + 1900  # from pounds
features = np.column_stack([kilograms, model_year])
mpg = cars["mpg"].to_numpy()

WEIGHT, YEAR, MPG = "Weight (kg)", "Model year", "Fuel economy (mpg)"
ax = trees.scatter(plots.axes(WEIGHT, YEAR), features, mpg, MPG)
plots.show(ax, alt="Cars by weight and year. Light, late models have the best fuel economy.")

# %% [markdown]
# A dealer would answer without a formula. Is the car light or heavy? Early or late? Cars like
# that do about 24. A **regression tree**, or *decision tree*, works the same way, and finds its
# questions in the data.
#
# **You will learn to**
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
# Let scikit-learn's `DecisionTreeRegressor` grow a tree that may ask three questions of each car.
# (`random_state` settles any tie between equally good questions.) Then follow a new car through it:
# 1,100 kg, from 1976.

# %% tags=["figure-tree-and-map"]
from sklearn.tree import DecisionTreeRegressor

model = DecisionTreeRegressor(max_depth=3, random_state=0).fit(features, mpg)
tree = trees.as_dict(model)  # the same tree as Python dicts, which we look inside below

left, right = plots.panels(["The questions", "The regions, with their mean mpg"], share=False)
trees.diagram(left, tree, ["weight", "year"], mpg, route="LLR")  # left, left, right
trees.partition(right, tree, features, mpg).set(xlabel=WEIGHT, ylabel=YEAR)
trees.star(right, 1100, 1976)
plots.show(left, alt="A tree with eight leaves beside the plane cut into eight matching boxes.")

# %% [markdown]
# Each box in the diagram is a **node**. Start at the top one, the **root**. Each question is a
# **split**: it compares one feature with a **threshold**, and sends the car to the left **child**
# for yes and to the right for no. Our car takes the thick path: at most 1,254 kg, before 1978, over
# 947 kg. It ends at a **leaf**, a node with no question, which predicts 24.4 mpg. The **depth** of
# a tree is the number of questions on its longest path.
#
# The map shows the same tree. The root's cut, at 1,254 kg, crosses the whole map. Each later
# question cuts only the piece that reached it. So the plane is divided, or **partitioned**, into
# one rectangle for each leaf, and the star lies in the one marked 24.4. Where does that number
# come from?

# %%
weight, year = features[:, 0], features[:, 1]
neighbours = (weight > 947) & (weight <= 1254) & (year <= 1977.5)
print(f"{neighbours.sum()} cars in the region, with mean {mpg[neighbours].mean():.1f} mpg")
print(f"the tree predicts {model.predict([[1100, 1976]])[0]:.1f} mpg")

# %% [markdown]
# **A leaf is a region**, and it predicts the mean target of the training rows inside. This is the
# graph of averages from lesson 1, with bins that the data chose. Every car in a region gets the
# same prediction, so where a linear model is a tilted plane, a tree is a set of steps.

# %% tags=["figure-steps"]
ax = trees.surface(tree, features, mpg, [WEIGHT, YEAR, MPG])
plots.show(ax, alt="Eight flat-topped blocks that step down from light, late cars to heavy ones.")

# %% [markdown] tags=["question-later-year"]
# **Question.** Follow the diagram. The tree predicts 21.4 mpg for a 1,600 kg car from 1981. What
# does it predict for the same weight in 2020?
#
# <details><summary>More than 21.4, as economy rises with the year.</summary>
#
# No. A linear model would carry that trend on. A tree asks only which side of a threshold the year
# is on.
#
# </details>
# <details><summary>Nothing, as the car is outside every region.</summary>
#
# No. The outer regions run on for ever, so the tree answers, and gives no warning.
#
# </details>
# <details><summary>Exactly 21.4, as the car reaches the same leaf.</summary>
#
# Yes. The car gives the same three answers, so it reaches the same leaf.
#
# </details>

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

# %% tags=["figure-three-thresholds"]
panels = plots.panels(["Threshold 1.5", "Threshold 3.5: the best", "Threshold 5.5"], "x", "y")
for ax, threshold in zip(panels, [1.5, 3.5, 5.5], strict=True):
    trees.sides(ax, np.array([1, 2, 3, 4, 5, 6]), np.array([1, 3, 2, 8, 6, 13]), threshold)
plots.show(ax, alt="Three ways to split six points, with each side's mean and its residuals.")

# %% [markdown]
# At 3.5 the means (the level lines) are 2 and 9, so the squared residuals add up to
# (1 + 1 + 0) + (1 + 9 + 16) = 28. With no split, the SSE about the overall mean is 101.5. The fall
# of 73.5 is the split's **gain**.
#
# A side's SSE is its [variance](primer_chance.ipynb#Mean-and-variance) (`np.var`) times its number
# of rows, and that multiplication matters. Add the bare variances, and 5.5 wins with 34/5 + 0 =
# 6.8, against 2/3 + 26/3 = 9.3. One point, which always fits its own mean, has counted for as much
# as the other five.

# %% [markdown]
# **Your turn.** A split puts the targets 2 and 6 on the left, and 10, 11 and 15 on the right. What
# is its split error?

# %% tags=["turn-split-error"]
my_split_error = ...

your_turn.check("10-split-error", my_split_error)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# my_split_error = (2**2 + 2**2) + (2**2 + 1**2 + 3**2)
# ```
#
# The means are 4 and 12. The left SSE is 8, and the right is 14.
#
# </details>

# %% [markdown] tags=["question-better-split"]
# **Question.** One split leaves 2 rows with variance 0 and 8 rows with variance 5. Another leaves 5
# rows on each side, both with variance 3. Which is better?
#
# <details><summary>The second, since 15 + 15 is less than 0 + 40.</summary>
#
# Yes. Its split error is $5 \times 3 + 5 \times 3 = 30$, against $2 \times 0 + 8 \times 5 = 40$.
#
# </details>
# <details><summary>The first, since 0 + 5 is less than 3 + 3.</summary>
#
# No. That lets 2 rows count for as much as 8. Multiply each variance by its number of rows.
#
# </details>
# <details><summary>The first, since one side is fitted perfectly.</summary>
#
# No. Cutting off a row or two nearly always gives a good fit on that side. What counts is the total
# over all the rows.
#
# </details>

# %% [markdown]
# With several features, try every candidate of every feature and keep the best. We can watch that
# contest on the cars with a tool from lesson 4: least squares on one dummy variable also predicts
# the mean of each side.

# %%
from sklearn.linear_model import LinearRegression


def error_at(x: np.ndarray, threshold: float) -> float:
    dummy = (x <= threshold)[:, None]  # True counts as 1, and False as 0
    side_means = LinearRegression().fit(dummy, mpg).predict(dummy)
    return np.sum((mpg - side_means) ** 2)


# %% [markdown]
# `np.arange(start, stop, step)` is `range` for arrays. We step by 10 kg and by one year, and a
# [comprehension](primer_python.ipynb#Comprehensions) collects the errors.

# %% tags=["figure-split-errors"]
tried = {}
for name, x, step in [(WEIGHT, weight, 10), (YEAR, year, 1)]:
    thresholds = np.arange(x.min() + 0.5, x.max(), step)
    tried[name] = thresholds, [error_at(x, threshold) for threshold in thresholds]

panels = plots.panels(["Splitting on weight", "Splitting on year"], share=False)
for ax, name in zip(panels, tried, strict=True):
    thresholds, errors = tried[name]
    trees.split_errors(ax, thresholds, errors, whole=len(mpg) * mpg.var())
    ax.set(xlabel=f"Threshold: {name.lower()}", ylabel="Split error (mpg²)")
plots.show(ax, alt="Split error by threshold. Weight, near 1,250 kg, dips far lower than year.")

# %% [markdown]
# Weight wins, near 1,250 kg, and so it became the root. You may have read that trees split on
# *entropy*, a measure of how mixed a set of labels is. That is for trees that predict a category.
# It asks only whether labels differ, so 20 and 21 mpg would be as far apart as 20 and 45.
# Regression trees split on squared error.

# %% [markdown] tags=["question-standardising"]
# **Question.** You standardise both features and grow the tree again. What happens to its
# predictions?
#
# <details><summary>They improve, because weight no longer dominates.</summary>
#
# No. That is a worry for SVR, which adds up distances across features. A split looks at one feature
# at a time, and is scored in the target's units.
#
# </details>
# <details><summary>They stay, because the order of the values stays.</summary>
#
# Yes. Standardising keeps the order of the values. The thresholds move with the units, and the same
# cars fall on each side.
#
# </details>
# <details><summary>They shrink, because they are now in standard units.</summary>
#
# No. A leaf holds a mean of the targets, and we have not scaled those.
#
# </details>

# %% [markdown]
# ## Trees and recursion
#
# Cover the root of the diagram with your thumb. What remains is two smaller trees. We can store a
# tree in just that way. A leaf is a dict that holds a value. A split is a dict that holds a
# question (a column number and a threshold) and two more trees. Here is one for the six points,
# whose right side has been split again. `"value" in small` asks whether the dict has that key.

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
# **recursive**. The Python primer takes [recursion](primer_python.ipynb#Recursion) more slowly.


# %%
def highest(node: dict) -> float:
    if "value" in node:
        return node["value"]
    return max(highest(node["left"]), highest(node["right"]))


print(highest(small), round(highest(tree), 1))

# %% [markdown]
# Each call has its own `node`, and waits while the calls that it started do their work:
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

# %% [markdown]
# **Your turn.** Using square brackets, reach into `small` for the value of the leaf that a point
# with $x = 6$ ends in.

# %% tags=["turn-reach"]
reached = ...

your_turn.check("10-reach", reached)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# reached = small["right"]["right"]["value"]
# ```
#
# Six is above 3.5, and then above 5.5, so the point goes right twice.
#
# </details>

# %% [markdown]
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
# It returns a dict, in which `"test_score"` holds the scores on the held-out folds.
#
# A score means little without a rival. We give the same folds to a linear model, and to the
# quadratic of lesson 6, which can follow a bend.

# %%
from sklearn.model_selection import KFold, cross_validate


def rmse_pair(model: object) -> tuple[float, float]:  # object allows anything
    """The training and validation RMSE, averaged over five folds."""
    folds, scoring = KFold(5, shuffle=True, random_state=0), "neg_root_mean_squared_error"
    scores = cross_validate(
        model, features, mpg, cv=folds, scoring=scoring, return_train_score=True
    )
    return -scores["train_score"].mean(), -scores["test_score"].mean()


# %%
depths = range(1, 13)
by_depth = np.array([rmse_pair(DecisionTreeRegressor(max_depth=d, random_state=0)) for d in depths])
for depth in [1, 4, 12]:
    training, validation = by_depth[depth - 1]
    print(f"depth {depth:2}: training {training:.2f}, validation {validation:.2f}")

# %%
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

quadratic = make_pipeline(StandardScaler(), PolynomialFeatures(2), LinearRegression())
for name, rival in [("linear", LinearRegression()), ("quadratic", quadratic)]:
    training, validation = rmse_pair(rival)
    print(f"{name:9}: training {training:.2f}, validation {validation:.2f}")


# %% tags=["figure-depth"]
def draw_depth(depth: int) -> plots.Axes:
    """A tree of this depth, with its leaves counted, beside the errors of every depth."""
    grown = DecisionTreeRegressor(max_depth=depth, random_state=0).fit(features, mpg)
    titles = [f"Depth {depth}: {grown.get_n_leaves()} leaves", "Error by depth"]
    left, right = plots.panels(titles, share=False)
    trees.partition(left, trees.as_dict(grown), features, mpg, MPG).set(xlabel=WEIGHT, ylabel=YEAR)
    trees.depth_errors(right, depths, by_depth, depth).set(ylabel="RMSE (mpg)")
    return left


plots.show(draw_depth(8), alt="Depth 8 cuts thin slivers. Validation error is lowest at depth 4.")

# %% [markdown]
# Depth 4 is the best tree, at 3.12 mpg. Deeper trees cut slivers around single cars, and their
# validation error climbs while their training error goes on falling.
#
# The best tree beats the linear model's 3.44, but loses to the quadratic's 2.94, even though we
# picked its depth on these very folds. Economy changes smoothly with weight and year, and steps are
# a clumsy way to follow a smooth surface. A single tree earns its place by being easy to read, and
# by finding bends without being told their shape. For accuracy, lessons 11 and 13 combine many
# trees.
#
# **Predict, then move the slider.** Each level can double the number of leaves. Will depth 12 have
# 4,096? At what depth do you first see a region that you would not trust?

# %% tags=["slider-depth"]
explore.sliders(
    draw_depth,
    alt="The regions of a tree of your chosen depth, beside the error at each depth.",
    depth=explore.between(1, 12, start=2),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# Depth 12 has only 316 leaves. There are 392 cars, and a leaf with one car cannot be split. The
# doubling holds up to depth 4, with 16. Thin strips that hold only a few cars are plain by depth 5
# or 6, which is where the validation error starts to climb.
#
# </details>

# %% [markdown]
# ## Pruning
#
# *Optional. No later lesson depends on this section.*
#
# Stopping early can miss a good split that lies just below a poor one. **Pruning** grows the whole
# tree first, then turns branches back into leaves. It charges a penalty $\lambda$ (lambda) for each
# leaf, and keeps the cut-down tree with the smallest cost:
#
# $$\text{SSE} + \lambda \times \text{number of leaves} .$$
#
# Our small tree has three leaves, holding 1, 3, 2, then 8, 6, then 13. Its SSE is $2 + 2 + 0 = 4$,
# so it costs $4 + 3\lambda$. Without its second split it costs $28 + 2\lambda$. At $\lambda = 10$
# that is 34 against 48, and the split stays. At $\lambda = 30$ it is 94 against 88, and the split
# goes. It survives as long as $\lambda$ is below 24, its gain. scikit-learn calls this
# **cost-complexity pruning**, and its `ccp_alpha` is $\lambda / n$.

# %%
for penalty in [0, 10, 100, 1000]:
    pruned = DecisionTreeRegressor(ccp_alpha=penalty / len(mpg), random_state=0)
    leaves = pruned.fit(features, mpg).get_n_leaves()
    print(f"λ = {penalty:4}: {leaves:3} leaves, validation RMSE {rmse_pair(pruned)[1]:.2f}")

# %% [markdown]
# A penalty of 100 keeps 14 leaves, and brings the error down to 3.32. That is no better than
# depth 4 on these cars: pruning is another way to choose a size, with no promise of a better one.

# %% [markdown] tags=["question-four-corners"]
# **Question.** Four points lie at the corners of a square. Two opposite corners have target 0, and
# the others have target 10. What does a tree do if it stops whenever the best split gains nothing?
#
# <details><summary>It fits all four, in two levels.</summary>
#
# No. That tree exists, but a greedy rule does not look ahead to find it.
#
# </details>
# <details><summary>It cuts along the diagonal.</summary>
#
# No. A split asks about one feature, so every cut is parallel to an axis.
#
# </details>
# <details><summary>It makes one split and stops.</summary>
#
# No. Work out that split's gain. Either cut leaves a 0 and a 10 on each side, so both means are
# still 5.
#
# </details>
# <details><summary>It predicts 5 at every point.</summary>
#
# Yes. No first split gains anything, though one more level would fit exactly. Growing in full and
# then pruning can find that tree.
#
# </details>

# %% [markdown]
# ## Where it goes wrong
#
# **A tree cannot extrapolate.** Every prediction is a mean of training targets, so none can be
# higher than the highest of them. Fit economy to weight using only the cars over 1,300 kg, and ask
# about the lighter ones.

# %% tags=["figure-extrapolation"]
heavy = weight > 1300
grid = np.linspace(700, 2350, 800)[:, None]
steps = DecisionTreeRegressor(max_depth=3, min_samples_leaf=15).fit(weight[heavy, None], mpg[heavy])
line = LinearRegression().fit(weight[heavy, None], mpg[heavy])

ax = plots.axes(WEIGHT, MPG)
plots.points(ax, weight[heavy], mpg[heavy], label="training cars")
plots.points(ax, weight[~heavy], mpg[~heavy], color=plots.GREY, marker="s", label="unseen cars")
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
    half = rng.permutation(len(mpg))[:196]  # shuffle the row numbers, and keep the first half
    regrown = DecisionTreeRegressor(max_depth=3, random_state=0).fit(features[half], mpg[half])
    root = trees.as_dict(regrown)
    print(["weight", "year"][root["feature"]], "≤", root["threshold"])  # column 0 or 1, by name

# %% [markdown]
# So do not read 1,254 kg as a fact about cars. The next lesson puts this weakness to use.
#
# ## Summary
#
# - A tree partitions the features into regions, and predicts the mean training target in each.
# - Each split is the feature and threshold with the smallest total SSE. The same rule then runs
#   on each side, by recursion.
# - Limit a tree by depth, leaf size or gain, or prune it, and choose the limit by cross-validation.
# - Its predictions are steps, which stay flat beyond the data. Where the truth is smooth, a smooth
#   model often does better.
#
# ## Read further
#
# - James, Witten, Hastie, Tibshirani and Taylor, *An Introduction to Statistical Learning*, section
#   8.1, "The Basics of Decision Trees". It covers the same ground, and adds trees that predict a
#   category.
# - scikit-learn's user guide,
#   [Minimal Cost-Complexity Pruning](https://scikit-learn.org/stable/modules/tree.html#minimal-cost-complexity-pruning),
#   for the order in which branches are cut.
#
# **Next:** grow your own in [assignment 10](../exercises/10_regression_trees/assignment_10.ipynb),
# then go on to [11. Random forests](11_random_forests.ipynb).
#
# In a few days, see what you remember with the mixed questions in [practice](practice.ipynb).
