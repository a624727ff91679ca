# %% [markdown]
# # Assignment 11: Random forests
#
# You will build the parts of the forest in [lesson 11](../../course/11_random_forests.ipynb), then
# assemble them to predict a car's fuel economy. You need nothing from assignment 10: single trees
# are supplied. **Do not call scikit-learn in any exercise.**
#
# Throughout, `features` is a 2-D array with a row for each observation, and `y` is a 1-D array of
# their targets. `rng` is a numpy generator. Take all your randomness from it, with whichever of its
# methods you like, and do not make or seed a generator of your own.
#
# Replace each `raise NotImplementedError()` with your code, run the cell, then run the checks
# below it. Grading adds hidden checks of the same contract on other inputs.
# [Start here](../../course/00_start_here.ipynb) explains checks, hints and marks.

# %% nbgrader={"grade": false, "grade_id": "setup", "locked": true, "schema_version": 3, "solution": false, "task": false}
from collections.abc import Callable

import numpy as np

from regression_course import check, data, plots

# %% [markdown]
# ## Exercise 1: `bootstrap_indices` (2 points)
#
# Return the row numbers of one bootstrap sample, as a 1-D array of `n` integers in any order. Each
# is drawn from 0 to `n - 1`, with equal chances and with replacement. `n` is 1 or more.
#
# **Example.** With `n = 5`, one call might give 3, 0, 3, 4, 0, and the next 1, 2, 2, 0, 4.
#
# **Reread:** [The bootstrap](../../course/11_random_forests.ipynb#The-bootstrap)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Rolls of a die are draws with replacement. What die do you need, and how many rolls?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# One call to the generator makes all the draws. Remember that rows start at 0, and that the upper
# end of a range is excluded.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "bootstrap_indices", "locked": false, "schema_version": 3, "solution": true, "task": false}
def bootstrap_indices(n: int, rng: np.random.Generator) -> np.ndarray:
    """n row numbers, drawn with replacement."""
    ### BEGIN SOLUTION
    return rng.integers(0, n, size=n)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_bootstrap_indices", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_bootstrap_indices(bootstrap_indices):
    check.forbid("sklearn")
    rng = np.random.default_rng(0)
    first, second = (np.asarray(bootstrap_indices(50, rng)) for _ in range(2))
    check.that(first.shape == (50,), "Return n row numbers in a 1-D array, repeats included.")
    check.that(first.dtype.kind in "iu", "Row numbers must be integers.")
    check.that(len(set(first)) < 50, "No row is repeated. Draw with replacement.")
    check.that(
        list(first) != list(second),
        "Two calls gave the same sample. Use rng as it comes, with no seed of your own.",
    )
    again = bootstrap_indices(50, np.random.default_rng(0))
    check.that(list(again) == list(first), "The same seed gave a new sample. Draw only from rng.")
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    small = [np.asarray(bootstrap_indices(4, rng)) for _ in range(25)]
    check.that(all(sample.shape == (4,) for sample in small), "Return exactly n row numbers.")
    drawn = set(np.concatenate(small))
    check.that(drawn <= set(range(4)), "Row numbers run from 0 to n - 1.")
    check.that(
        len(drawn) == 4, "The first or last row is never drawn. Check the ends of the range."
    )
    check.close(bootstrap_indices(1, rng), [0])
    large = np.asarray(bootstrap_indices(5000, rng))
    # Both limits are more than six standard deviations wide.
    check.that(
        abs(len(set(large)) / 5000 - 0.632) < 0.03 and abs(large.mean() / 5000 - 0.5) < 0.03,
        "Every row must have the same chance at every draw.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 2: `choose_features` (2 points)
#
# Return the columns that may compete at one split: a 1-D array of `m` *different* integers from 0
# to `p - 1`, in any order. Every such choice must be equally likely. `m` is between 1 and `p`.
#
# **Example.** With `p = 8` and `m = 3`, one call might give 6, 0, 3, but never 6, 0, 6.
#
# **Reread:** [Random features](../../course/11_random_forests.ipynb#Random-features)
#
# <details><summary>Hint 1: a nudge</summary>
#
# This is dealing cards, not rolling dice.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Shuffle all the column numbers with `rng.permutation`, and deal from the top. Or read about
# `replace` in the help for `rng.choice`.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "choose_features", "locked": false, "schema_version": 3, "solution": true, "task": false}
def choose_features(p: int, m: int, rng: np.random.Generator) -> np.ndarray:
    """m of the p column numbers, drawn without replacement."""
    ### BEGIN SOLUTION
    return rng.choice(p, size=m, replace=False)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_choose_features", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_choose_features(choose_features):
    check.forbid("sklearn")
    rng = np.random.default_rng(0)
    first, second = (np.asarray(choose_features(60, 40, rng)) for _ in range(2))
    check.that(first.shape == (40,), "Return m column numbers in a 1-D array.")
    check.that(first.dtype.kind in "iu", "Column numbers must be integers.")
    check.that(len(set(first)) == 40, "A column is repeated. Draw without replacement.")
    check.that(first.max() >= 40, "Only the first m columns appear. Choose among all p.")
    check.that(
        set(first) != set(second),
        "Two calls chose the same columns. Use rng as it comes, with no seed of your own.",
    )
    again = choose_features(60, 40, np.random.default_rng(0))
    check.that(set(again) == set(first), "The same seed gave a new choice. Draw only from rng.")
    ### BEGIN HIDDEN TESTS
    from itertools import combinations

    rng = check.hidden()
    check.close(
        sorted(choose_features(6, 6, rng)), np.arange(6), otherwise="Columns run from 0 to p - 1."
    )
    check.that(np.shape(choose_features(5, 1, rng)) == (1,), "Return an array even when m is 1.")
    chosen = {tuple(sorted(choose_features(4, 2, rng))) for _ in range(70)}
    check.that(
        chosen == set(combinations(range(4), 2)),
        "Some sets of columns are never chosen. Every set of m must have the same chance.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 3: `grow_forest` (4 points)
#
# Grow `n_trees` trees, each on its own bootstrap sample of the rows. This exercise builds on your
# `bootstrap_indices`.
#
# `grow` is a function. `grow(some_features, their_targets)` returns one tree, and sees to the
# random choice of features by itself, so give it every column. Keep whatever it returns, without
# looking inside.
#
# Return the pair `(trees, samples)`. `trees` is a list of the trees. `samples` is a 2-D integer
# array of shape `(n_trees, n)`. Its row `b` holds the row numbers that tree `b` was grown on, in the
# order in which `grow` received them.
#
# **Example.** If y is 10, 20, 30 and the first sample is 2, 0, 2, then the first call to `grow` gets
# rows 2, 0 and 2 of `features`, and the targets 30, 10, 30.
#
# **Reread:** [Averaging trees](../../course/11_random_forests.ipynb#Averaging-trees)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Indexing an array with an array of row numbers picks out those rows, repeats and all.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Start two empty lists. For each tree, draw one sample, and use that same sample on both
# `features` and `y`. Append the tree to one list and the sample to the other. Turn the second list
# into an array.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "grow_forest", "locked": false, "schema_version": 3, "solution": true, "task": false}
def grow_forest(
    features: np.ndarray, y: np.ndarray, grow: Callable, n_trees: int, rng: np.random.Generator
) -> tuple[list, np.ndarray]:
    """The trees, and the bootstrap sample that each was grown on."""
    ### BEGIN SOLUTION
    samples = np.array([bootstrap_indices(len(y), rng) for _ in range(n_trees)])
    return [grow(features[rows], y[rows]) for rows in samples], samples
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_grow_forest", "locked": true, "points": 4, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_grow_forest(grow_forest):
    check.forbid("sklearn")

    def grow(features, y):  # a stand-in for a tree, which just records what it was given
        return {"features": features, "y": y}

    features, y = np.arange(60.0).reshape(30, 2), np.arange(30.0) * 10
    result = grow_forest(features, y, grow, 3, np.random.default_rng(0))
    check.that(
        len(result) == 2 and isinstance(result[0], list), "Return the pair (trees, samples)."
    )
    trees, samples = result[0], np.asarray(result[1])
    check.that(len(trees) == 3, "There should be n_trees trees. Is your return inside the loop?")
    check.that(samples.shape == (3, 30), "samples needs one row of n row numbers for each tree.")
    check.that(samples.dtype.kind in "iu", "Row numbers must be integers.")
    check.that(len(set(samples[0])) < 30, "No row is repeated. Draw with replacement.")
    check.that(
        len(np.unique(samples, axis=0)) == 3,
        "The trees share one sample. Draw afresh for each, from rng, with no seed of your own.",
    )
    check.close(
        trees[0],
        expected=grow(features[samples[0]], y[samples[0]]),
        mistakes={
            "The tree was grown on the original rows. Give it its sample.": grow(features, y),
            "The features are resampled but the targets are not.": grow(features[samples[0]], y),
        },
        otherwise="Draw once for each tree. Use that sample for features, for y and in samples.",
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for size, columns, count in [(12, 1, 1), (25, 4, 6)]:
        features, y = rng.normal(size=(size, columns)), rng.normal(size=size)
        trees, samples = grow_forest(features, y, grow, count, np.random.default_rng(size))
        check.that(np.shape(samples) == (count, size), "samples must have shape (n_trees, n).")
        check.that(len(np.unique(samples, axis=0)) == count, "Each tree needs its own sample.")
        check.close(
            trees,
            [grow(features.take(rows, axis=0), y.take(rows)) for rows in samples],
            otherwise="Each tree must be grown on the rows that its own row of samples names.",
        )
    same, other = (grow_forest(features, y, grow, 6, np.random.default_rng(s))[1] for s in (25, 1))
    check.that(
        np.array_equal(same, samples) and not np.array_equal(other, samples),
        "The samples must depend on rng, and on nothing else.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 4: `forest_predict` (2 points)
#
# Return the forest's prediction for each row of `features`, as a 1-D array. Here a tree is a
# function: `tree(features)` returns a 1-D array with its prediction for each row. `trees` is a list
# of one or more of them.
#
# **Example.** For two rows, three trees predict (1, 10), (2, 20) and (6, 60). The forest predicts
# (3, 30).
#
# **Reread:** [Averaging trees](../../course/11_random_forests.ipynb#Averaging-trees)
#
# <details><summary>Hint 1: a nudge</summary>
#
# You can loop over a list of functions, and call each in turn.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Collect the predictions in a table with a row for each tree. You want one mean for each column,
# so tell numpy which axis to average away.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "forest_predict", "locked": false, "schema_version": 3, "solution": true, "task": false}
def forest_predict(trees: list[Callable], features: np.ndarray) -> np.ndarray:
    """The mean of the trees' predictions for each row."""
    ### BEGIN SOLUTION
    return np.mean([tree(features) for tree in trees], axis=0)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_forest_predict", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_forest_predict(forest_predict):
    check.forbid("sklearn")
    check.explain(AttributeError, "Each tree is a function. Call it on the features.")
    trees = [lambda rows: rows[:, 0], lambda rows: 2 * rows[:, 0], lambda rows: 6 * rows[:, 0]]
    check.close(
        forest_predict(trees, np.array([[1.0], [10.0]])),
        expected=[3.0, 30.0],
        mistakes={
            "That is one mean for each tree. Average over the trees, for each row.": [5.5, 11, 33],
            "That is one mean of everything. Keep a prediction for each row.": 16.5,
            "That is the sum of the trees. Take their mean.": [9, 90],
            "That divides by the number of rows. Divide by the number of trees.": [4.5, 45],
            "That is the median of the trees. Take their mean.": [2, 20],
            "That is the last tree alone. Keep the predictions of all of them.": [6, 60],
        },
    )
    ### BEGIN HIDDEN TESTS
    from sklearn.ensemble import RandomForestRegressor

    rng = check.hidden()
    for count, size in [(1, 3), (4, 1), (5, 5)]:
        forest = RandomForestRegressor(count, random_state=0)
        forest.fit(rng.normal(size=(20, 3)), rng.normal(size=20))
        features = rng.normal(size=(size, 3))
        trees = [tree.predict for tree in forest.estimators_]
        check.close(forest_predict(trees, features), forest.predict(features))
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 5: `out_of_bag_rmse` (5 points)
#
# Return the out-of-bag RMSE, as one number. `predictions` and `samples` are 2-D arrays with a row
# for each tree. `predictions[b, i]` is tree `b`'s prediction for training row `i`, and `samples[b]`
# holds the `n` row numbers that tree `b` was grown on.
#
# - A row's out-of-bag prediction is the mean over the trees whose samples do not contain it.
# - A row that is in every sample has none. Leave it out of the RMSE, and out of the count.
# - If that leaves no rows at all, raise a `ValueError`.
#
# **Example.** Let y be 10, 20, 30. Row 0 is out of bag for the second and third trees, which average
# 13. Row 1 gets 21 from the third tree, and row 2 gets 25 from the first and second. The misses are
# −3, −1 and 5, so the RMSE is √(35/3) = 3.416.
#
# | Sample | Predictions |
# |---|---|
# | 0, 0, 1 | 10, 20, **24** |
# | 1, 1, 1 | **12**, 19, **26** |
# | 2, 2, 2 | **14**, **21**, 30 |
#
# **Reread:** [Out-of-bag error](../../course/11_random_forests.ipynb#Out-of-bag-error)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Work through the training rows, not the trees. `i in sample` says whether a sample contains row
# `i`.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# For each row, collect its predictions from the trees that did not draw it. If there are any,
# average them and store the residual. At the end, check that you stored some, and take their RMSE.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "out_of_bag_rmse", "locked": false, "schema_version": 3, "solution": true, "task": false}
def out_of_bag_rmse(predictions: np.ndarray, samples: np.ndarray, y: np.ndarray) -> float:
    """The RMSE when each row is predicted only by the trees that did not see it."""
    ### BEGIN SOLUTION
    squares = []
    for row, actual in enumerate(y):
        unseen_by = (samples != row).all(axis=1)
        if unseen_by.any():
            squares.append((actual - predictions[unseen_by, row].mean()) ** 2)
    if not squares:
        raise ValueError("No row is out of bag for any tree.")
    return float(np.sqrt(np.mean(squares)))
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_out_of_bag_rmse", "locked": true, "points": 4, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_out_of_bag_rmse(out_of_bag_rmse):
    check.forbid("sklearn")
    predictions = np.array([[10.0, 20.0, 24.0], [12.0, 19.0, 26.0], [14.0, 21.0, 30.0]])
    samples = np.array([[0, 0, 1], [1, 1, 1], [2, 2, 2]])
    check.close(
        out_of_bag_rmse(predictions, samples, np.array([10.0, 20.0, 30.0])),
        expected=3.415650,
        mistakes={
            "That uses every tree for every row. Use only those that did not draw it.": 2.24433,
            "That uses the trees that drew each row. Use the others.": 0.288675,
            "That scores the trees one at a time. Average each row's predictions first.": 3.82099,
            "That averages the trees' own RMSEs. Average each row's predictions first.": 4.02592,
            "That divides by the number of trees. Divide by the number that missed the row.": 10.7789,
            "That is the mean squared error. Take its square root.": 11.6667,
        },
    )
    ### BEGIN HIDDEN TESTS
    from sklearn.ensemble import RandomForestRegressor

    rng = check.hidden()
    features, y = rng.normal(size=(12, 2)), rng.normal(size=12)
    forest = RandomForestRegressor(20, oob_score=True, random_state=0).fit(features, y)
    predictions = np.array([tree.predict(features) for tree in forest.estimators_])
    check.close(
        out_of_bag_rmse(predictions, np.array(forest.estimators_samples_), y),
        np.linalg.norm(y - forest.oob_prediction_) / np.sqrt(12),
        otherwise="Check that you take the mean of the right trees. Each row of both tables is a tree.",
    )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_out_of_bag_rmse_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_out_of_bag_rmse_edges(out_of_bag_rmse):
    check.forbid("sklearn")
    predictions, y = np.array([[10.0, 17.0]]), np.array([10.0, 20.0])
    check.close(
        out_of_bag_rmse(predictions, np.array([[0, 0]]), y),
        expected=3.0,
        mistakes={
            "A row that is in every sample has no trees to average. Leave it out.": np.nan,
            "A row that is in every sample is being predicted as 0. Leave it out.": 7.38241,
            "Divide by the number of rows that have a prediction, not by n.": 2.12132,
        },
    )
    with check.raises(ValueError, "When no row is ever out of bag, raise a ValueError."):
        out_of_bag_rmse(predictions, np.array([[1, 0]]), y)
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    predictions, y = rng.integers(-2, 3, (3, 30)), rng.integers(-2, 3, 30)
    samples = rng.integers(0, 30, (3, 30))
    seen = [np.bincount(sample, minlength=30) > 0 for sample in samples]
    residuals = y - np.ma.masked_array(predictions, seen).mean(axis=0)
    check.close(
        out_of_bag_rmse(predictions, samples, y),
        np.sqrt((residuals**2).mean()),
        otherwise="Check integer inputs, predictions of 0, and rows that are in every sample.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 6: `permutation_importance` (5 points)
#
# Return a 1-D array with the importance of each column of `features`. `predict` is a fitted model,
# as a function: give it a table with the same shape and row order as `features`, and it returns a
# 1-D array of predictions.
#
# For each column, shuffle that column alone, and find the RMSE against `y`. Do this `repeats` times,
# with a new shuffle each time. The importance is the mean of those RMSEs minus the RMSE with nothing
# shuffled. It can be negative. A shuffle puts the same values in a random order. Leave the caller's
# arrays unchanged.
#
# **Example.** A model has an RMSE of 3. Two shuffles of column 0 give 4.8 and 5.2, so its importance
# is 5 − 3 = 2. The model ignores column 1, so that column's importance is 0.
#
# **Reread:** [Permutation importance](../../course/11_random_forests.ipynb#Permutation-importance)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Given an array, `rng.permutation` returns a shuffled copy. `features.copy()` gives you a table that
# is safe to spoil.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Find the unshuffled RMSE once. Then loop over the columns, and inside that over the repeats. Each
# time, start from a fresh copy of the table, replace the one column, predict, and note the RMSE.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "permutation_importance", "locked": false, "schema_version": 3, "solution": true, "task": false}
def permutation_importance(
    predict: Callable, features: np.ndarray, y: np.ndarray, repeats: int, rng: np.random.Generator
) -> np.ndarray:
    """The mean rise in RMSE when each column in turn is shuffled."""

    ### BEGIN SOLUTION
    def error(table: np.ndarray) -> float:
        return np.sqrt(np.mean((y - predict(table)) ** 2))

    shuffled_errors = np.empty((repeats, features.shape[1]))
    for repeat, column in np.ndindex(shuffled_errors.shape):
        table = features.copy()
        table[:, column] = rng.permutation(features[:, column])
        shuffled_errors[repeat, column] = error(table)
    return shuffled_errors.mean(axis=0) - error(features)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_permutation_importance", "locked": true, "points": 4, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_permutation_importance(permutation_importance):
    check.forbid("sklearn")
    features = np.column_stack([np.tile([-2.0, -1, 0, 1, 2], 200), np.arange(1000.0)])
    y = 2 * features[:, 0] + np.tile([3.0, -3.0], 500)
    check.close(
        permutation_importance(
            lambda rows: 2 * rows[:, 0], features, y, 5, np.random.default_rng(0)
        ),
        expected=[2.0, 0.0],
        atol=0.25,  # room for the luck of the shuffles
        mistakes={
            "Those are the shuffled RMSEs. Subtract the RMSE with nothing shuffled.": [5, 3],
            "The sign is reversed. Importance is the rise in error.": [-2, 0],
            "Column 0 is also shuffled when column 1 is scored. Shuffle one column at a time, "
            "in a fresh copy.": [2, 2],
            "No shuffle reaches the model. Put the shuffled column into the table.": [0, 0],
            "That is a ratio of RMSEs. Take their difference.": [1.67, 1],
        },
        otherwise="Check that you use the RMSE, not its square, and the mean over the repeats.",
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for columns, repeats in [(1, 1), (3, 4)]:
        features, weights = rng.normal(size=(25, columns)), rng.normal(0, 3, columns)
        y = features @ weights + rng.normal(size=25)
        asked = []

        def predict(table, asked=asked, weights=weights):
            asked.append(np.array(table))
            return table @ weights

        result = permutation_importance(predict, features, y, repeats, rng)
        check.that(asked, "Call predict on each shuffled table.")
        # The reference scores the very tables that the student made, so any use of rng will do.
        tables = np.unique(asked, axis=0)
        moved = (tables != features).any(axis=1)
        check.that(moved.sum(axis=1).max() <= 1, "Shuffle only one column at a time.")
        check.that(
            (np.sort(tables, axis=1) == np.sort(features, axis=0)).all(),
            "A shuffle keeps the same values. Do not draw them with replacement.",
        )
        check.that(
            (moved.sum(axis=0) == repeats).all(),
            "Each column needs as many different shuffles as there are repeats.",
        )
        rises = np.linalg.norm(y - tables @ weights, axis=1) - np.linalg.norm(
            y - features @ weights
        )
        check.close(
            result,
            rises @ moved / repeats / np.sqrt(25),
            otherwise="Find the RMSE of each shuffle, then take the mean of those RMSEs.",
        )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_permutation_importance_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_permutation_importance_edges(permutation_importance):
    check.forbid("sklearn")
    features = np.arange(40.0).reshape(20, 2)

    def importance(y, seed):
        rng = np.random.default_rng(seed)
        return permutation_importance(lambda rows: rows[:, 0], features, y, 2, rng)[0]

    backwards = importance(features[::-1, 0], 0)  # this model is so bad that shuffling helps it
    check.arguments_unchanged(permutation_importance)
    check.that(backwards < 0, "An importance can be negative. Keep its sign.")
    ### BEGIN HIDDEN TESTS
    y = check.hidden().normal(size=20)
    first, same, other = (importance(y, seed) for seed in (1, 1, 2))
    check.that(first == same != other, "The shuffles must depend on rng, and on nothing else.")
    ### END HIDDEN TESTS


# %% [markdown]
# ## Your functions on real data
#
# This cell assembles a forest from all six of your functions, to predict the fuel economy of 392
# cars. Its `grow` asks your `choose_features` for two columns at every split, and lets scikit-learn
# find the threshold. The library's own forest draws other random numbers, so expect similar results
# and not equal ones. The cell carries no points.

# %% nbgrader={"grade": false, "grade_id": "real_data", "locked": true, "schema_version": 3, "solution": false, "task": false}
from functools import partial

from sklearn import inspection
from sklearn.ensemble import RandomForestRegressor
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeRegressor

with check.finished_answers():
    names = ["cylinders", "displacement", "horsepower", "weight", "acceleration", "year"]
    cars = data.load("cars")
    train, test, y_train, y_test = train_test_split(
        cars[names].to_numpy(), cars["mpg"].to_numpy(), random_state=0
    )
    rng = np.random.default_rng(0)

    def grow(features, y):
        """A tree, as a function from rows to predictions. Fewer than 20 rows make a leaf."""
        if len(y) >= 20:
            columns = choose_features(len(names), 2, rng)
            stump = DecisionTreeRegressor(max_depth=1, random_state=0).fit(features[:, columns], y)
            if stump.get_n_leaves() == 2:
                column, cut = columns[stump.tree_.feature[0]], stump.tree_.threshold[0]
                low = features[:, column] <= cut
                below, above = grow(features[low], y[low]), grow(features[~low], y[~low])
                return lambda rows: np.where(rows[:, column] <= cut, below(rows), above(rows))
        mean = y.mean()
        return lambda rows: np.full(len(rows), mean)

    trees, samples = grow_forest(train, y_train, grow, 20, rng)
    predict = partial(forest_predict, trees)  # forest_predict, with its first argument filled in
    library = RandomForestRegressor(
        20, max_features=2, min_samples_split=13, oob_score=True, random_state=0
    )
    library.fit(train, y_train)  # it counts a repeated row once, and 20 draws hold about 13 rows

    by_tree = np.array([tree(train) for tree in trees])
    yours = [
        np.mean([root_mean_squared_error(y_test, tree(test)) for tree in trees]),
        root_mean_squared_error(y_test, predict(test)),
        out_of_bag_rmse(by_tree, np.asarray(samples), y_train),
    ]
    theirs = [
        np.mean([root_mean_squared_error(y_test, tree.predict(test)) for tree in library]),
        root_mean_squared_error(y_test, library.predict(test)),
        root_mean_squared_error(y_train, library.oob_prediction_),
    ]
    print("RMSE (mpg)           yours  scikit-learn")
    for name, a, b in zip(["one tree, test", "forest, test", "forest, out of bag"], yours, theirs):
        print(f"{name:19}{a:7.2f}{b:14.2f}")

    your_rises = permutation_importance(predict, test, y_test, 3, rng)
    their_rises = inspection.permutation_importance(
        library, test, y_test, scoring="neg_root_mean_squared_error", n_repeats=3, random_state=0
    ).importances_mean
    ax = plots.axes("Rise in test RMSE (mpg)", "Shuffled feature")
    ax.barh(np.arange(6) + 0.2, your_rises, 0.4, label="yours")
    ax.barh(np.arange(6) - 0.2, their_rises, 0.4, color=plots.GREY, label="scikit-learn")
    ax.set_yticks(range(6), names)
    plots.show(
        ax, alt="Both forests rely on year and four measures of size, and hardly on acceleration."
    )

# %% [markdown]
# ## Written question (3 points)
#
# Use the results above. In four or five sentences: why does the forest beat its typical tree? Would
# 2,000 trees bring the error near zero? Cylinders, displacement, horsepower and weight are strongly
# correlated. A friend sees the long bar for year, and concludes that a car's year matters more than
# its size. What do you reply?

# %% [markdown] nbgrader={"grade": true, "grade_id": "written_forest", "locked": false, "points": 3, "schema_version": 3, "solution": true, "task": false}
# === BEGIN SOLUTION ===
#
# Each tree sees different rows and features, so their errors partly cancel in the average, which has
# less variance than one tree. More trees would help only a little: the trees are correlated, which
# puts a floor under the variance, and averaging removes neither bias nor noise. The four correlated
# features all measure size, so when one is shuffled the splits on the other three still work, and
# each bar understates size as a whole. Year has no such stand-in. A fair comparison would shuffle
# the four together, and even that would describe the model and not a cause.
#
# === BEGIN MARK SCHEME ===
#
# - 1 point: the trees differ, so averaging cuts variance.
# - 1 point: no, because of the correlation between trees, or because bias and noise remain.
# - 1 point: correlated features share their importance, so single bars understate size.
#
# === END MARK SCHEME ===
#
# === END SOLUTION ===
