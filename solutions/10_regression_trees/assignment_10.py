# %% [markdown]
# # Assignment 10: Regression trees
#
# You will build the tree of [lesson 10](../../course/10_regression_trees.ipynb) from plain numpy,
# then use it to predict a person's weight from their height and waist. Exercises 1 to 3 choose a
# split. Exercises 4 to 6 practise recursion, starting small. **Do not call scikit-learn in any of
# them.**
#
# Throughout, `features` is a 2-D array with a row for each observation, and `y` is a 1-D array of
# their targets. A tree is one of two kinds of dict, with exactly these keys:
#
# - a leaf: `{"value": prediction}`;
# - a split: `{"feature": column number, "threshold": number, "left": tree, "right": tree}`.
#
# Columns are numbered from 0. A row goes left if its value is **at or below** the threshold.
#
# Replace each `raise NotImplementedError()` with your code, run the cell, then run the checks
# below it. Grading adds hidden checks of the same contract on other inputs.
# [Start here](../../course/00_start_here.ipynb) explains checks, hints and marks.

# %% nbgrader={"grade": false, "grade_id": "setup", "locked": true, "schema_version": 3, "solution": false, "task": false}
from collections.abc import Callable

import numpy as np
from sklearn.tree import DecisionTreeRegressor

from regression_course import check, data, plots
from regression_course.plots import trees

# %% [markdown]
# ## Exercise 1: `split_error` (3 points)
#
# Return the split error as one number: the SSE of the targets that go left about their own mean,
# plus the same for those that go right. `x` is one feature, a 1-D array as long as `y`, in any
# order. A point whose `x` equals the threshold goes left. A side with no points adds 0.
#
# **Example.** With x = 1, 2, 3, 4, 5, y = 1, 5, 6, 9, 15 and threshold 2.5, the left side has mean
# 3 and SSE 8. The right side has mean 10 and SSE 42. The split error is 50.
#
# **Reread:** [Choosing a split](../../course/10_regression_trees.ipynb#Choosing-a-split)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Comparing `x` with the threshold gives an array of True and False, which can pick items out of
# `y`. `~` turns it into its opposite.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Pick out the targets of each side. For each side that has any, subtract its mean, square, and add
# up. Then add the two totals.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "split_error", "locked": false, "schema_version": 3, "solution": true, "task": false}
def split_error(x: np.ndarray, y: np.ndarray, threshold: float) -> float:
    """The total SSE when each side of the threshold predicts its own mean."""
    ### BEGIN SOLUTION
    goes_left = x <= threshold
    error = 0.0
    for side in (y[goes_left], y[~goes_left]):
        if len(side):
            deviations = side - side.mean()
            error += deviations @ deviations
    return float(error)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_split_error", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_split_error(split_error):
    check.forbid("sklearn")
    x, y = np.array([1.0, 2.0, 3.0, 4.0, 5.0]), np.array([1.0, 5.0, 6.0, 9.0, 15.0])
    check.close(
        split_error(x, y, 2.5),
        expected=50.0,
        mistakes={
            "That adds the two variances. Weight each by the number of points on its side.": 18.0,
            "That averages the two variances. Weight each by its number of points, and add.": 9.0,
            "That is the mean squared error. The split error is the sum.": 10.0,
            "That measures from the overall mean. Each side predicts its own mean.": 108.8,
            "That is the gain. Return the error that remains.": 58.8,
            "That is the error of the left side alone. Add both sides.": 8.0,
            "That is the error of the right side alone. Add both sides.": 42.0,
            "That adds the absolute residuals. Square them instead.": 14.0,
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for size in [6, 15, 80]:
        x, y = rng.permutation(size) - 2.0, rng.normal(5, 3, size)
        threshold = size // 3 - 1.5
        dummies = np.column_stack([x < threshold, x > threshold])
        check.close(
            split_error(x, y, threshold),
            np.linalg.lstsq(dummies, y)[1][0],
            otherwise="Check that you allow for x in any order.",
        )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_split_error_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_split_error_edges(split_error):
    check.forbid("sklearn")
    x, y = np.array([1.0, 2.0, 3.0]), np.array([1.0, 3.0, 11.0])
    check.close(
        split_error(x, y, 2.0),
        expected=2.0,
        mistakes={
            "A point that equals the threshold goes left.": 32.0,
            "The point that equals the threshold is on neither side. It goes left.": 0.0,
        },
    )
    check.close(
        split_error(x, y, 9.0),
        expected=56.0,
        mistakes={"An empty side has no mean and no variance. It should add 0.": np.nan},
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    x, y = rng.integers(0, 4, 20), rng.integers(0, 30, 20)
    for threshold in [-1, 1, 3]:
        dummies = np.column_stack([x < threshold + 0.5, x > threshold + 0.5])
        check.close(
            split_error(x, y, threshold),
            np.sum((y - dummies @ np.linalg.lstsq(dummies, y)[0]) ** 2),
            otherwise="Check integer inputs, points on the threshold, and an empty left side.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 2: `candidate_thresholds` (2 points)
#
# Return the midpoints between neighbouring distinct values of `x`, in increasing order, as a 1-D
# array. `x` is a 1-D array in any order, and may hold integers. If all its values are equal, the
# result is empty.
#
# **Example.** The distinct values of 7, 1, 2, 7, 4 are 1, 2, 4, 7, so the candidates are 1.5, 3
# and 5.5.
#
# **Reread:** [Choosing a split](../../course/10_regression_trees.ipynb#Choosing-a-split)
#
# <details><summary>Hint 1: a nudge</summary>
#
# `np.unique` sorts an array and removes its repeats.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Take two slices of the sorted distinct values, one without the last and one without the first.
# They line each value up with its neighbour.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "candidate_thresholds", "locked": false, "schema_version": 3, "solution": true, "task": false}
def candidate_thresholds(x: np.ndarray) -> np.ndarray:
    """The midpoints between neighbouring distinct values, from low to high."""
    ### BEGIN SOLUTION
    distinct = np.unique(x)
    return (distinct[:-1] + distinct[1:]) / 2
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_candidate_thresholds", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_candidate_thresholds(candidate_thresholds):
    check.forbid("sklearn")
    check.close(
        candidate_thresholds(np.array([7.0, 1.0, 2.0, 7.0, 4.0])),
        expected=[1.5, 3.0, 5.5],
        mistakes={
            "Those are midpoints of x as it came. Sort it first.": [4, 1.5, 4.5, 5.5],
            "A repeated value leaves no gap to split in. Remove the repeats.": [1.5, 3, 5.5, 7],
            "Those are the values themselves. Return the midpoints between them.": [1, 2, 4, 7],
            "Those are the lower ends of the gaps. Return their midpoints.": [1, 2, 4],
            "Those are half the widths of the gaps. Return their midpoints.": [0.5, 1, 1.5],
            "Those midpoints are rounded down. Divide with / and not //.": [1, 3, 5],
        },
    )
    check.close(candidate_thresholds(np.array([3.0, 3.0])), expected=[])
    ### BEGIN HIDDEN TESTS
    from itertools import pairwise
    from statistics import fmean

    rng = check.hidden()
    for x in [rng.normal(size=25), rng.integers(-9, 9, 30), rng.normal(size=1)]:
        check.close(candidate_thresholds(x), [fmean(gap) for gap in pairwise(sorted(set(x)))])
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 3: `best_split` (5 points)
#
# Try every candidate threshold of every column, and return the split with the smallest split
# error, as `(feature, threshold, error)`. `feature` is the column's number. This exercise builds
# on your `split_error` and `candidate_thresholds`, so get their checks to pass first.
#
# - Consider only splits that leave at least `min_leaf` rows on each side. `min_leaf` is 1 or more.
# - If there is no such split, return `None`. Otherwise return the best, even if it gains nothing.
# - If errors are exactly equal, take the lowest column number, and then the lowest threshold.
#
# **Example.** Column 0 holds 1, 3, 2, 4, column 1 holds 10, 20, 30, 40, and y is 1, 3, 8, 12. The
# best that column 0 can do is an error of 26, at 3.5. Column 1 at 25 separates 1, 3 from 8, 12,
# with an error of 2 + 8. So the result is `(1, 25.0, 10.0)`.
#
# **Reread:** [Choosing a split](../../course/10_regression_trees.ipynb#Choosing-a-split)
#
# <details><summary>Hint 1: a nudge</summary>
#
# You need one loop inside another, and a variable that remembers the best split so far.
# `features[:, j]` is column `j`.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Start with no best split. For each column and each of its candidates, count the rows on each
# side, and skip the candidate if either has too few. Replace the best only when the new error is
# strictly smaller, which settles ties as asked. Return after both loops have ended.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "best_split", "locked": false, "schema_version": 3, "solution": true, "task": false}
def best_split(
    features: np.ndarray, y: np.ndarray, min_leaf: int
) -> tuple[int, float, float] | None:
    """The (feature, threshold, error) of the best allowed split, or None if none is allowed."""
    ### BEGIN SOLUTION
    best, lowest = None, np.inf
    for feature, x in enumerate(features.T):
        for threshold in candidate_thresholds(x):
            on_right = np.count_nonzero(x > threshold)
            if min(on_right, len(y) - on_right) < min_leaf:
                continue
            error = split_error(x, y, threshold)
            if error < lowest:
                best, lowest = (feature, float(threshold), error), error
    return best
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_best_split", "locked": true, "points": 4, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_best_split(best_split):
    check.forbid("sklearn")
    features = np.array([[1.0, 10.0], [3.0, 20.0], [2.0, 30.0], [4.0, 40.0]])
    check.close(
        best_split(features, np.array([1.0, 3.0, 8.0, 12.0]), 1),
        expected=(1, 25.0, 10.0),
        mistakes={
            "That is the best split of column 0 alone. Try every column.": (0, 3.5, 26),
            "That is the first split that you tried. Is your return inside a loop?": (
                0,
                1.5,
                40.667,
            ),
            "That is the last split that you tried. Remember the best so far.": (1, 35, 26),
            "That is the largest error. Keep the smallest.": (0, 2.5, 65),
            "The split is right, but that is its gain. Return its error.": (1, 25, 64),
            "The split is right, but its error is not weighted by the sides' sizes.": (1, 25, 5),
            "The order is feature, threshold, error.": (25, 1, 10),
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for size, columns, telling in [(12, 1, 0), (20, 3, 1), (25, 2, 0), (25, 3, 2)]:
        # Quarters are exact in the 32-bit floats that scikit-learn's trees use.
        features = rng.integers(-20, 20, (size, columns)) / 4
        y = 50 * features[:, telling] + rng.normal(0, 60, size)
        stump = DecisionTreeRegressor(max_depth=1).fit(features, y).tree_
        check.close(
            best_split(features, y, 1),
            (stump.feature[0], stump.threshold[0], stump.impurity[1:] @ stump.n_node_samples[1:]),
            otherwise="Check that every column and candidate competes for the one best split.",
        )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_best_split_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_best_split_edges(best_split):
    check.forbid("sklearn")
    check.allow_none()
    column, y = np.array([[1.0], [2.0], [3.0], [4.0]]), np.array([0.0, 2.0, 4.0, 20.0])
    check.close(
        best_split(column, y, 2),
        expected=(0, 2.5, 130.0),
        mistakes={
            "That leaves fewer than min_leaf rows on the right.": (0, 3.5, 8),
            "A side with exactly min_leaf rows is allowed.": None,
        },
    )
    check.close(best_split(column, y, 3), None, otherwise="With no allowed split, return None.")
    check.close(
        best_split(np.hstack([column, column - 1]), np.array([0.0, 3.0, 3.0, 0.0]), 1),
        expected=(0, 1.5, 6.0),
        otherwise="In a tie, take the lowest column number, and then the lowest threshold.",
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    features, y = rng.integers(0, 40, (18, 2)) / 4, rng.normal(size=18)
    y[features[:, 0].argmin()], y[features[:, 1].argmax()] = 30, -20
    stump = DecisionTreeRegressor(max_depth=1, min_samples_leaf=4).fit(features, y).tree_
    check.close(
        best_split(features, y, 4),
        (stump.feature[0], stump.threshold[0], stump.impurity[1:] @ stump.n_node_samples[1:]),
        otherwise="Check that both sides have at least min_leaf rows.",
    )
    check.close(
        best_split(np.ones((5, 2)), y[:5], 1),
        None,
        otherwise="When every column is constant there is no split. Return None.",
    )
    check.close(
        best_split(np.column_stack([np.ones(4), column]), np.full(4, 2.0), 1),
        (1, 1.5, 0.0),
        mistakes={"Return the best allowed split even if it gains nothing.": None},
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 4: `count_leaves` (2 points)
#
# Return the number of leaves in a tree of any depth. A tree may be a single leaf.
#
# **Example.** A root's left child is a leaf, and its right child splits into two more leaves. The
# result is 3.
#
# **Reread:** [Trees and recursion](../../course/10_regression_trees.ipynb#Trees-and-recursion)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Suppose that someone told you how many leaves the left child has, and how many the right.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# The base case is a leaf: how many leaves is that? For a split, call your function on each child,
# combine the two results, and return that. You need no loop and no counter.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "count_leaves", "locked": false, "schema_version": 3, "solution": true, "task": false}
def count_leaves(tree: dict) -> int:
    """The number of leaves in the tree."""
    ### BEGIN SOLUTION
    if "value" in tree:
        return 1
    return count_leaves(tree["left"]) + count_leaves(tree["right"])
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_count_leaves", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_count_leaves(count_leaves):
    check.explain(KeyError, 'A leaf has only the key "value". Check for a leaf first.')
    check.explain(RecursionError, "The calls never end. Pass each one a child, not the same tree.")
    check.explain(TypeError, "Does every path through your function return a number?")
    branch = {"feature": 0, "threshold": 5.0, "left": {"value": 20.0}, "right": {"value": 30.0}}
    tree = {"feature": 1, "threshold": 2.0, "left": {"value": 10.0}, "right": branch}
    check.close(
        count_leaves(tree),
        expected=3,
        mistakes={
            "That counts the splits as well. Count only the leaves.": 5,
            "That adds up the leaves' values. Each leaf counts as 1.": 60,
            "One leaf is missed. Follow both children all the way down.": 2,
        },
    )
    check.close(count_leaves({"value": 0.0}), expected=1)
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for leaves in [2, 7, 23]:
        model = DecisionTreeRegressor(max_leaf_nodes=leaves, random_state=0)
        model.fit(rng.normal(size=(40, 2)), rng.normal(size=40))
        check.close(count_leaves(trees.as_dict(model)), leaves)
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 5: `predict_tree` (4 points)
#
# Return a 1-D array with the tree's prediction for each row of `features`, in the same order. A
# value that equals a threshold goes left. The tree may be a single leaf, and `features` may hold
# integers. Recursion and loops are both welcome.
#
# **Example.** A tree's root asks whether column 1 is at most 2. If so it predicts 10. If not, it
# asks whether column 0 is at most 5, and predicts 20 for yes and 30 for no. The rows (9, 3),
# (9, 1) and (1, 4) get 30, 10 and 20.
#
# **Reread:** [Reading a tree](../../course/10_regression_trees.ipynb#Reading-a-tree)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Solve it for one row first. Unlike counting leaves, a row visits only one child of each split.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# For each row, start at the root. While the node is not a leaf, look up the row's value in the
# node's column, compare it with the threshold, and move to that child. Collect the leaf's value.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "predict_tree", "locked": false, "schema_version": 3, "solution": true, "task": false}
def predict_tree(tree: dict, features: np.ndarray) -> np.ndarray:
    """The value of the leaf that each row reaches."""
    ### BEGIN SOLUTION
    predicted = []
    for row in features:
        node = tree
        while "value" not in node:
            node = node["left"] if row[node["feature"]] <= node["threshold"] else node["right"]
        predicted.append(node["value"])
    return np.array(predicted)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_predict_tree", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_predict_tree(predict_tree):
    check.forbid("sklearn")
    check.explain(KeyError, 'Only a leaf has the key "value", and only a split has the others.')
    check.explain(RecursionError, "The calls never end. Pass each one a child, not the same tree.")
    branch = {"feature": 0, "threshold": 5.0, "left": {"value": 20.0}, "right": {"value": 30.0}}
    tree = {"feature": 1, "threshold": 2.0, "left": {"value": 10.0}, "right": branch}
    check.close(
        predict_tree(tree, np.array([[9.0, 3.0], [9.0, 1.0], [1.0, 4.0]])),
        expected=[30.0, 10.0, 20.0],
        mistakes={
            "Left and right are swapped. Small values go left.": [10, 20, 10],
            "Every row gets the first row's leaf. Start each row at the root.": [30, 30, 30],
            "Every question looks at column 0. Use the column that the node names.": [30, 30, 10],
            "The predictions are in the order of the leaves. Keep that of the rows.": [10, 20, 30],
            "Only the first row is there. Is your return inside the loop?": [30],
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for depth, columns in [(1, 1), (7, 4)]:
        model = DecisionTreeRegressor(max_depth=depth, random_state=0)
        model.fit(rng.normal(size=(50, columns)), rng.normal(size=50))
        features = rng.normal(size=(30, columns))
        check.close(predict_tree(trees.as_dict(model), features), model.predict(features))
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_predict_tree_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_predict_tree_edges(predict_tree):
    check.forbid("sklearn")
    tree = {"feature": 0, "threshold": 2.0, "left": {"value": 0.5}, "right": {"value": 7.5}}
    check.close(
        predict_tree(tree, np.array([[2], [3]])),
        expected=[0.5, 7.5],
        mistakes={
            "A value that equals the threshold goes left.": [7.5, 7.5],
            "The predictions lost their decimals. Keep them in an array of floats.": [0, 7],
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    model = DecisionTreeRegressor(max_depth=4, random_state=0)
    model.fit(2 * rng.integers(0, 5, (30, 2)), rng.normal(size=30))
    features = rng.integers(0, 9, (30, 2))
    check.close(predict_tree(trees.as_dict(model), features), model.predict(features))
    check.explain(KeyError, "A tree may be a single leaf.")
    check.close(predict_tree({"value": 0.0}, features), np.zeros(30))
    ### END HIDDEN TESTS


# %% [markdown]
# The last exercise is handed the function that chooses its splits, so that a slip in exercise 3
# cannot cost you twice. The checks hand it this one, which has the same arguments and result as
# `best_split` but asks scikit-learn.


# %% nbgrader={"grade": false, "grade_id": "library_split", "locked": true, "schema_version": 3, "solution": false, "task": false}
def library_split(
    features: np.ndarray, y: np.ndarray, min_leaf: int
) -> tuple[int, float, float] | None:
    """The (feature, threshold, error) of scikit-learn's first split, or None if it makes none."""
    model = DecisionTreeRegressor(max_depth=1, min_samples_leaf=min_leaf, random_state=0)
    nodes = model.fit(features, y).tree_
    if nodes.node_count == 1:
        return None
    error = nodes.impurity[1:] @ nodes.n_node_samples[1:]
    return int(nodes.feature[0]), float(nodes.threshold[0]), float(error)


# %% [markdown]
# ## Exercise 6: `grow_tree` (6 points)
#
# Grow a tree on the rows and return it as nested dicts, with exactly the keys given at the top of
# this notebook. To choose a split for some rows, call `find_split(features, y, min_leaf)` on those
# rows. It returns `(feature, threshold, error)` or `None`. Rows at or below the threshold go left.
#
# Return a leaf that holds the mean of `y` when any of these is true:
#
# - `max_depth`, the number of questions that may still be asked, is 0;
# - `find_split` returns `None`;
# - the gain is **at most** `min_gain`. The gain is the SSE of these rows about their mean, minus
#   the split's error. It is not divided by the number of rows.
#
# **Example.** One column holds 1, 2, 3, 4, and y is 1, 3, 8, 20. The best split is at 3.5, and
# gains 218 − 26 = 192. With `max_depth=1`, `min_leaf=1` and `min_gain=0` the tree is
# `{"feature": 0, "threshold": 3.5, "left": {"value": 4.0}, "right": {"value": 20.0}}`. With
# `max_depth=2` the left child splits again, at 2.5, into leaves of 2 and 8.
#
# **Reread:** [Growing and stopping](../../course/10_regression_trees.ipynb#Growing-and-stopping)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Suppose that `grow_tree` already works on fewer rows. What would you give it to get the left
# child? How many questions may that child still ask?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Deal with the three base cases first, in the order listed. Then make an array of True and False
# for the rows that go left, and use it on both `features` and `y`. Call `grow_tree` once for each
# side, with one question fewer and the other settings as they were. Put both results in the dict.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "grow_tree", "locked": false, "schema_version": 3, "solution": true, "task": false}
def grow_tree(
    features: np.ndarray,
    y: np.ndarray,
    find_split: Callable,
    max_depth: int,
    min_leaf: int,
    min_gain: float,
) -> dict:
    """A regression tree for these rows, as nested dicts."""
    ### BEGIN SOLUTION
    leaf = {"value": float(y.mean())}
    if max_depth == 0:
        return leaf
    split = find_split(features, y, min_leaf)
    if split is None:
        return leaf
    feature, threshold, error = split
    if np.sum((y - y.mean()) ** 2) - error <= min_gain:
        return leaf
    goes_left = features[:, feature] <= threshold
    left, right = (
        grow_tree(features[rows], y[rows], find_split, max_depth - 1, min_leaf, min_gain)
        for rows in (goes_left, ~goes_left)
    )
    return {"feature": feature, "threshold": threshold, "left": left, "right": right}
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_grow_tree", "locked": true, "points": 4, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_grow_tree(grow_tree):
    check.forbid("sklearn")
    check.explain(RecursionError, "The calls never end. Give each child only its own rows.")
    check.explain(TypeError, "Pass all six arguments to each call, and allow for a split of None.")
    column, y = np.array([[1.0], [2.0], [3.0], [4.0]]), np.array([1.0, 3.0, 8.0, 20.0])

    def split(threshold, left, right):
        left, right = (
            side if isinstance(side, dict) else {"value": side} for side in (left, right)
        )
        return {"feature": 0, "threshold": threshold, "left": left, "right": right}

    check.close(
        grow_tree(column, y, library_split, 1, 1, 0.0),
        expected=split(3.5, 4.0, 20.0),
        mistakes={
            "The tree stops a level early. A max_depth of 1 allows one question.": {"value": 8},
            "The tree is a level too deep. A max_depth of 0 allows no question.": (
                split(3.5, split(2.5, 2, 8), 20)
            ),
            "The depth never runs out. Each child may ask one question fewer.": (
                split(3.5, split(2.5, split(1.5, 1, 3), 8), 20)
            ),
            "The children are swapped. Small values go left.": split(3.5, 20, 4),
            "A leaf holds the mean of its targets, not their median.": split(3.5, 3, 20),
            "Both leaves hold the overall mean. Give each only its own rows.": split(3.5, 8, 8),
        },
    )
    check.close(
        grow_tree(column, y, library_split, 2, 1, 0.0),
        expected=split(3.5, split(2.5, 2.0, 8.0), 20.0),
        mistakes={
            "The left child should split again. Grow each child as a tree.": split(3.5, 4, 20)
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    features = rng.integers(-200, 200, (90, 3)) / 4
    y = features @ [1.0, -1.2, 0.8] + rng.normal(0, 5, 90)
    model = DecisionTreeRegressor(max_depth=3, random_state=0).fit(features, y)
    check.close(
        grow_tree(features, y, library_split, 3, 1, 0.0),
        trees.as_dict(model),
        otherwise="Check that you divide the rows by the column that the split names.",
    )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_grow_tree_edges", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_grow_tree_edges(grow_tree):
    check.forbid("sklearn")
    check.explain(TypeError, "Pass all six arguments to each call, and allow for a split of None.")
    column, y = np.array([[1.0], [2.0], [3.0], [4.0]]), np.array([0.0, 2.0, 10.0, 12.0])
    stump = {"feature": 0, "threshold": 2.5, "left": {"value": 1.0}, "right": {"value": 11.0}}
    check.close(grow_tree(column, y, library_split, 1, 1, 0.0), expected=stump)
    # The first split gains 100, and the next on each side would gain 2.
    for min_leaf, min_gain, advice in [
        (2, 0.0, "Pass min_leaf on, both to find_split and to each child."),
        (1, 99.0, "Compare min_gain with the fall in SSE, undivided, and pass it to each child."),
        (1, 2.0, "A gain that equals min_gain is too little. Return a leaf."),
    ]:
        check.that(grow_tree(column, y, library_split, 5, min_leaf, min_gain) == stump, advice)
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    features = rng.integers(-200, 200, (60, 2)) / 4
    y = features @ [1.0, -1.2] + rng.normal(0, 5, 60)
    model = DecisionTreeRegressor(
        min_samples_leaf=6, min_impurity_decrease=3000 / 60, random_state=0
    )
    grown, expected = (
        grow_tree(features, y, library_split, 20, 6, 3000.0),
        trees.as_dict(model.fit(features, y)),
    )
    check.that(
        repr(grown).count("value") == model.get_n_leaves(),
        "The tree stops in the wrong places. Check the gain, and the limits that each child gets.",
    )
    check.close(grown, expected)
    check.close(grow_tree(features, y, library_split, 0, 1, 0.0), {"value": np.average(y)})
    check.close(
        grow_tree(
            column, np.array([0.0, 2.0, 10.0, 12.0]), lambda *_, **__: (0, 2.0, 4.0), 1, 1, 0.0
        ),
        stump | {"threshold": 2.0},
        otherwise="Use the split that find_split returns, and send a row on its threshold left.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Your functions on real data
#
# These are the heights, waists and weights of 507 physically active adults. The cell grows your
# tree, with your own `best_split`, on every second person, and tests it on the rest. It sets
# scikit-learn's results beside yours, and carries no points.

# %% nbgrader={"grade": false, "grade_id": "real_data", "locked": true, "schema_version": 3, "solution": false, "task": false}
with check.finished_answers():
    bodies = data.load("bodies")
    sizes, kg = bodies[["waist", "height"]].to_numpy(), bodies["weight"].to_numpy()
    train, test = slice(0, None, 2), slice(1, None, 2)
    yours = grow_tree(sizes[train], kg[train], best_split, 3, 10, 0.0)
    library = DecisionTreeRegressor(max_depth=3, min_samples_leaf=10, random_state=0)
    library.fit(sizes[train], kg[train])

    print("                        yours  scikit-learn")
    print(f"leaves              {count_leaves(yours):9} {library.get_n_leaves():13}")
    for name, rows in [("training RMSE (kg)", train), ("test RMSE (kg)", test)]:
        both = [predict_tree(yours, sizes[rows]), library.predict(sizes[rows])]
        errors = [np.sqrt(np.mean((kg[rows] - predicted) ** 2)) for predicted in both]
        print(f"{name:20}{errors[0]:9.3f} {errors[1]:13.3f}")

    ax = plots.axes("Waist (cm)", "Height (cm)", "Your tree's regions, with their mean weight (kg)")
    trees.partition(ax, yours, sizes[train], kg[train])
    plots.show(ax, alt="Waist and height cut into boxes. Predicted weight rises with both.")

# %% [markdown]
# ## Written question (3 points)
#
# Use the picture above. In four or five sentences: which feature does the root split on, and how
# can you tell? What does the tree predict for someone 190 cm tall with a waist of 140 cm, and would
# you trust it? A friend suggests removing the limits on depth and leaf size, since that lowers the
# training RMSE. What do you reply?

# %% [markdown] nbgrader={"grade": true, "grade_id": "written_bodies", "locked": false, "points": 3, "schema_version": 3, "solution": true, "task": false}
# === BEGIN SOLUTION ===
#
# The root splits on waist: the first cut must cross the whole plane, and only vertical cuts do.
# The person falls in the top right region, so the tree predicts 96.9 kg. I would not trust it,
# because that waist is far beyond any in the data and the tree stays flat there, so the prediction
# is almost surely too low. Without limits each leaf would hold about one person, and the training
# error would be near zero because the tree had memorised the noise. The limits should be chosen by
# the error on people that the tree has not seen, as in cross-validation.
#
# === BEGIN MARK SCHEME ===
#
# - 1 point: waist, because the root's cut runs across the whole picture.
# - 1 point: 96.9 kg, distrusted because a tree cannot extrapolate.
# - 1 point: an unlimited tree overfits, so judge it on held-out or cross-validated error.
#
# === END MARK SCHEME ===
#
# === END SOLUTION ===
