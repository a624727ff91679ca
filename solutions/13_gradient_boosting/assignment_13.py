# %% [markdown]
# # Assignment 13: Gradient boosting
#
# You will build the booster of [lesson 13](../../course/13_gradient_boosting.ipynb) from plain
# numpy, then use it to predict the strength of concrete.
#
# Replace each `raise NotImplementedError()` with your code, run the cell, then run the checks
# below it. Grading adds hidden checks of the same contract on other inputs.
# [Start here](../../course/00_start_here.ipynb) explains checks, hints and marks.
#
# Throughout, `features` is a 2-D array with a row for each observation. A **stump** is a dict such
# as `{"feature": 0, "threshold": 2.5, "left": -5.0, "right": 5.0}`. A row gets the `left` value if
# its entry in column `feature` is **at most** `threshold`, and the `right` value otherwise. You
# may use `predict_stump`, given below, in any answer.

# %% nbgrader={"grade": false, "grade_id": "setup", "locked": true, "schema_version": 3, "solution": false, "task": false}
from collections.abc import Callable

import numpy as np

from regression_course import check, data, plots


def predict_stump(stump: dict, features: np.ndarray) -> np.ndarray:
    """The stump's value for each row."""
    goes_left = features[:, stump["feature"]] <= stump["threshold"]
    return np.where(goes_left, stump["left"], stump["right"])


def make_stump(feature: int, threshold: float, left: float, right: float) -> dict:
    """A short way to write a stump."""
    return {"feature": feature, "threshold": threshold, "left": left, "right": right}


# %% [markdown]
# ## Exercise 1: `fit_stump` (4 points)
#
# Return the stump with the smallest SSE on the 1-D array `target`. Do not call scikit-learn.
#
# - In every column, try each threshold that lies halfway between two neighbouring *distinct*
#   values. The rows come in any order.
# - `left` and `right` are the means of `target` on each side. One row is enough for a side.
# - If splits tie exactly, take the lowest column, then the lowest threshold.
# - If every column is constant, return feature 0, threshold `np.inf`, and the mean of `target` as
#   both values. Otherwise always split, even if it gains nothing.
#
# **Example.** One column 1, 2, 3, 4 and the target −6, −4, 3, 7 give
# `{"feature": 0, "threshold": 2.5, "left": -5.0, "right": 5.0}`.
#
# **Reread:** [Two rounds by hand](../../course/13_gradient_boosting.ipynb#Two-rounds-by-hand)
#
# <details><summary>Hint 1: a nudge</summary>
#
# `np.unique` sorts a column and drops its repeats. A split's SSE is the sum of the squared
# distances from each target to the mean of its own side.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Begin with the stump for constant columns as your best, and an infinite best SSE. Loop over the
# columns, and within each over its thresholds from low to high. Replace the best only when a split
# has a strictly smaller SSE.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "fit_stump", "locked": false, "schema_version": 3, "solution": true, "task": false}
def fit_stump(features: np.ndarray, target: np.ndarray) -> dict:
    """The one split, with a mean on each side, that has the smallest SSE."""
    ### BEGIN SOLUTION
    best, lowest = make_stump(0, np.inf, target.mean(), target.mean()), np.inf
    for feature, column in enumerate(features.T):
        values = np.unique(column)
        for threshold in (values[:-1] + values[1:]) / 2:
            goes_left = column <= threshold
            left, right = target[goes_left].mean(), target[~goes_left].mean()
            error = np.sum((target - np.where(goes_left, left, right)) ** 2)
            if error < lowest:
                best, lowest = make_stump(feature, threshold, left, right), error
    return best
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_fit_stump", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_fit_stump(fit_stump):
    check.forbid("sklearn")
    column = np.array([[1.0], [2.0], [3.0], [4.0]])
    check.close(
        fit_stump(column, np.array([-6.0, -4.0, 3.0, 7.0])),
        expected=make_stump(0, 2.5, -5, 5),
        mistakes={
            "Put the threshold halfway between two values, not on one.": make_stump(0, 2, -5, 5),
            "Left is the side at or below the threshold.": make_stump(0, 2.5, 5, -5),
            "Those are the totals on each side. Return the means.": make_stump(0, 2.5, -10, 10),
        },
    )
    features = np.array([[1.0, 30.0], [2.0, 10.0], [3.0, 50.0], [4.0, 20.0], [5.0, 40.0]])
    check.close(
        fit_stump(features, np.array([7.0, 0.0, 10.0, 2.0, 4.0])),
        expected=make_stump(1, 25, 1, 7),
        mistakes={
            "Only the first column was tried. Try them all.": make_stump(0, 3.5, 17 / 3, 3),
            "That split has the smallest sum of the two sides' variances. Add their SSEs, so "
            "that a larger side counts for more.": make_stump(1, 45, 3.25, 10),
        },
        otherwise="Try every column, and sort its values before you find the thresholds.",
    )
    ### BEGIN HIDDEN TESTS
    from sklearn.tree import DecisionTreeRegressor

    rng = check.hidden()
    for rows, columns in [(2, 1), (25, 3), (40, 5), (60, 2), (30, 4), (30, 1), (31, 1)]:
        features, target = rng.normal(size=(rows, columns)), rng.exponential(3, rows)
        if columns == 1:  # the best split cuts off the lowest row, or the highest
            target[features[:, 0].argsort()[-(rows % 2)]] += 50
        tree = DecisionTreeRegressor(max_depth=1).fit(features, target).tree_
        check.close(
            fit_stump(features, target),
            make_stump(tree.feature[0], tree.threshold[0], *tree.value[1:, 0, 0]),
            atol=1e-6,
            otherwise="Try every threshold of every column, the first and last included, and "
            "compare the splits by their SSE.",
        )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_fit_stump_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_fit_stump_edges(fit_stump):
    check.close(
        fit_stump(np.array([[1.0], [1.0], [3.0]]), np.array([0.0, 8.0, 10.0])),
        expected=make_stump(0, 2, 4, 10),
        otherwise="Rows with equal values stay together. Take thresholds between distinct values.",
    )
    check.close(
        fit_stump(np.array([[1.0, 1.0], [2.0, 2.0], [3.0, 3.0]]), np.array([0.0, 2.0, 4.0])),
        expected=make_stump(0, 1.5, 0, 3),
        otherwise="When splits tie, take the lowest column, then the lowest threshold.",
    )
    constant = "When every column is constant, return the stump that the prompt describes."
    for error in (ValueError, TypeError, IndexError, UnboundLocalError):
        check.explain(error, constant)
    check.close(
        fit_stump(np.ones((2, 2)), np.array([1.0, 5.0])),
        expected=make_stump(0, np.inf, 3, 3),
        otherwise=constant,
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    target, group = rng.integers(0, 40, 21), rng.permutation(np.arange(21) % 2)
    features = np.column_stack([np.full(21, 6), 3 * group + 4])
    check.close(
        fit_stump(features, target),
        make_stump(1, 5.5, *np.bincount(group, target) / np.bincount(group)),
        otherwise="Check integer inputs, and a constant column beside one that varies.",
    )
    check.close(
        fit_stump(features, np.full(21, 2.0)),
        make_stump(1, 5.5, 2, 2),
        otherwise="Split whenever a column varies, even if it gains nothing.",
    )
    mean = sum(target) / 21
    check.close(
        fit_stump(features[:, :1], target), make_stump(0, np.inf, mean, mean), otherwise=constant
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 2: `boost` (4 points)
#
# Run `rounds` rounds of boosting with squared loss on the 1-D targets `actual`. Return
# `(start, stumps)`: the starting constant, as one number, and the list of stumps in the order
# they were fitted. Do not call scikit-learn.
#
# - `fit` is a function that the caller supplies: `fit(features, target)` returns a stump. Use it
#   in each round, so that this exercise does not depend on your first.
# - Store each stump as `fit` returned it. Apply `learning_rate` when you update the predictions,
#   not to the stored values.
# - `rounds` may be 0, and `actual` may hold integers. Leave the arguments unchanged.
#
# **Example.** One column 1, 2, 3, 4 with targets 2, 4, 11, 15, two rounds and a rate of 0.5 give
# the start 8. If `fit` always splits at 2.5, the first stump's values are −5 and 5, and the
# second's are −2.5 and 2.5.
#
# **Reread:** [Fitting what is left over](../../course/13_gradient_boosting.ipynb#Fitting-what-is-left-over)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Carry the current predictions for the training rows from one round to the next.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Predict the mean for every row. In each round, fit a stump to the residuals, keep it, and add its
# predictions, scaled by the rate, to yours.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "boost", "locked": false, "schema_version": 3, "solution": true, "task": false}
def boost(
    features: np.ndarray, actual: np.ndarray, rounds: int, learning_rate: float, fit: Callable
) -> tuple[float, list[dict]]:
    """The starting constant, and one stump for each round."""
    ### BEGIN SOLUTION
    start = float(actual.mean())
    predicted, stumps = np.full(len(actual), start), []
    for _ in range(rounds):
        stump = fit(features, actual - predicted)
        stumps.append(stump)
        predicted += learning_rate * predict_stump(stump, features)
    return start, stumps
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_boost", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_boost(boost):
    def split_in_half(features, target):
        return make_stump(0, 2.5, np.mean(target[:2]), np.mean(target[2:]))

    def model(*sizes):
        return 8, [make_stump(0, 2.5, -size, size) for size in sizes]

    check.forbid("sklearn")
    column, actual = np.array([[1.0], [2.0], [3.0], [4.0]]), np.array([2.0, 4.0, 11.0, 15.0])
    check.close(
        boost(column, actual, 3, 0.5, split_in_half),
        expected=model(5, 2.5, 1.25),
        mistakes={
            "Every round sees the same residuals. Update the predictions.": model(5, 5, 5),
            "The whole stump was added. Scale it by the learning rate.": model(5, 0, 0),
            "Store each stump as it was fitted, without the rate.": model(2.5, 1.25, 0.625),
            "The residual is actual minus predicted.": model(-5, -7.5, -11.25),
            "The predictions move the wrong way. Add the scaled stump.": model(5, 7.5, 11.25),
            "Each update forgets the earlier stumps. Add to the last predictions.": model(
                5, 2.5, 3.75
            ),
            "Fit each stump to the residuals, not to the targets.": (
                8,
                [make_stump(0, 2.5, 3, 13)] * 3,
            ),
        },
        otherwise="Start from the mean, and make each stump by calling the argument `fit`.",
    )
    ### BEGIN HIDDEN TESTS
    from sklearn.ensemble import GradientBoostingRegressor
    from sklearn.tree import DecisionTreeRegressor

    def as_stump(model):
        tree = model.tree_
        return make_stump(tree.feature[0], tree.threshold[0], *tree.value[1:, 0, 0])

    def by_library(features, target):
        return as_stump(DecisionTreeRegressor(max_depth=1).fit(features, target))

    rng = check.hidden()
    for rounds, rate in [(1, 1.0), (6, 0.1), (10, 0.7)]:
        features = rng.normal(size=(80, 3))
        actual = 20 + features @ [3, -2, 2] + rng.normal(size=80)
        library = GradientBoostingRegressor(max_depth=1, n_estimators=rounds, learning_rate=rate)
        trees = library.fit(features, actual).estimators_[:, 0]
        check.close(
            boost(features, actual, rounds, rate, by_library),
            (library.init_.constant_.item(), [as_stump(tree) for tree in trees]),
            otherwise="Check that you start from the mean, and use the rate that you are given.",
        )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_boost_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_boost_edges(boost):
    def split_off_first(features, target):
        return make_stump(0, 0.5, target[0], np.mean(target[1:]))

    whole = "With integer targets, the predictions and residuals must still be floats."
    check.explain(TypeError, whole)
    column = np.array([[0.0], [1.0]])
    check.close(boost(column, np.array([1.0, 2.0]), 0, 0.5, split_off_first), expected=(1.5, []))
    check.arguments_unchanged(boost)
    check.close(
        boost(column, np.array([1, 2]), 1, 0.5, split_off_first),
        expected=(1.5, [make_stump(0, 0.5, -0.5, 0.5)]),
        otherwise=whole,
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    actual = rng.integers(0, 50, 7)
    left, right = actual[0] - actual.mean(), actual[1:].mean() - actual.mean()
    stumps = [make_stump(0, 0.5, left * 0.75**m, right * 0.75**m) for m in range(4)]
    for targets in (actual, actual.astype(float)):
        result = boost(np.arange(7.0)[:, None], targets, 4, 0.25, split_off_first)
        check.close(result, (actual.mean(), stumps), otherwise=whole)
        check.arguments_unchanged(boost)
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 3: `staged_predictions` (3 points)
#
# Return the model's predictions for `features` after every round, as a 2-D array. With $M$ stumps
# and $n$ observations its shape is $(M + 1, n)$: row 0 holds `start` for every observation, and
# row $m$ the predictions after $m$ rounds. The stumps do not yet include `learning_rate`. The list
# may be empty, and `start` may be an integer.
#
# **Example.** Start at 8 with a rate of 0.5, and take the lesson's two stumps: −5 or 5 split at
# 2.5, then −1.5 or 4.5 split at 3.5. For $x = 1$ and $x = 4$ the rows are 8, 8, then 5.5, 10.5,
# then 4.75, 12.75.
#
# **Reread:** [Two rounds by hand](../../course/13_gradient_boosting.ipynb#Two-rounds-by-hand)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Each row is the row before it plus one scaled stump.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Keep a list of rows that begins with the constant one. For each stump, append a *new* array:
# `+=` would change the array that you have already stored.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "staged_predictions", "locked": false, "schema_version": 3, "solution": true, "task": false}
def staged_predictions(
    start: float, stumps: list[dict], learning_rate: float, features: np.ndarray
) -> np.ndarray:
    """One row of predictions for each round, from round 0."""
    ### BEGIN SOLUTION
    stages = [np.full(len(features), float(start))]
    for stump in stumps:
        stages.append(stages[-1] + learning_rate * predict_stump(stump, features))
    return np.array(stages)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_staged_predictions", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_staged_predictions(staged_predictions):
    stumps = [make_stump(0, 2.5, -5.0, 5.0), make_stump(0, 3.5, -1.5, 4.5)]
    stages = np.array([[8, 8], [5.5, 10.5], [4.75, 12.75]])
    check.close(
        staged_predictions(8.0, stumps, 0.5, np.array([[1.0], [4.0]])),
        expected=stages,
        mistakes={
            "Round 0 is missing. The first row holds the start.": stages[1:],
            "Every row is the last one. Store a new array in each round.": stages[[2, 2, 2]],
            "Scale each stump by the learning rate.": [[8, 8], [3, 13], [1.5, 17.5]],
            "Each row needs all the stumps so far, not only the latest.": [
                [8, 8],
                [5.5, 10.5],
                [7.25, 10.25],
            ],
            "The learning rate scales the stumps, but not the start.": stages - 4,
        },
    )
    ### BEGIN HIDDEN TESTS
    from sklearn.ensemble import GradientBoostingRegressor

    rng = check.hidden()
    for rounds, rate, rows in [(1, 1.0, 5), (12, 0.2, 30), (5, 0.6, 1)]:
        features, new = rng.normal(size=(50, 3)), rng.normal(size=(rows, 3))
        library = GradientBoostingRegressor(max_depth=1, n_estimators=rounds, learning_rate=rate)
        library.fit(features, 5 + features.sum(axis=1))
        trees = [model.tree_ for model in library.estimators_[:, 0]]
        stumps = [make_stump(t.feature[0], t.threshold[0], *t.value[1:, 0, 0]) for t in trees]
        check.close(
            staged_predictions(library.init_.constant_.item(), stumps, rate, new),
            np.array([library.init_.predict(new), *library.staged_predict(new)]),
            otherwise="Check that each stump reads its own column, and that you use the given rate.",
        )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_staged_predictions_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_staged_predictions_edges(staged_predictions):
    whole = "With an integer start, the predictions must still be floats."
    column = np.array([[1.0], [2.0]])
    check.close(staged_predictions(3.0, [], 0.5, column), expected=np.array([[3, 3]]))
    check.explain(TypeError, whole)
    check.close(
        staged_predictions(3, [make_stump(0, 1.0, -1.0, 1.0)], 0.5, column),
        expected=np.array([[3, 3], [2.5, 3.5]]),
        mistakes={"A value equal to the threshold goes left.": [[3, 3], [3.5, 3.5]]},
        otherwise=whole,
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    features, start = rng.integers(0, 2, (9, 2)), int(rng.integers(10, 50))
    check.close(staged_predictions(start, [], 0.1, features), start * np.ones((1, 9)))
    check.close(
        staged_predictions(start, [make_stump(1, 0, 0, 3)] * 3, 0.1, features),
        start + 0.3 * np.outer(range(4), features[:, 1]),
        otherwise="Check integer inputs, and values equal to a threshold.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 4: `early_stopping_round` (3 points)
#
# `errors` is a 1-D array, and `errors[m]` is the validation error after $m$ rounds, from round 0.
# Read it in order. Stop as soon as `patience` rounds in a row have failed to be **strictly** lower
# than the best error so far, or when the errors run out. Return the number of the best round seen
# by then. `patience` is at least 1, and there is at least one error.
#
# **Example.** Errors 9, 6, 5, 7, 6, 4, 8 give round 2 with patience 2, and round 5 with patience 3.
#
# **Reread:** [Early stopping](../../course/13_gradient_boosting.ipynb#Early-stopping)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Compare each error with the best so far, not with the one just before it.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Remember the best round, which is 0 at first. At each later round, either it becomes the best, or
# you check how many rounds have passed since the best and leave the loop if that is enough.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "early_stopping_round", "locked": false, "schema_version": 3, "solution": true, "task": false}
def early_stopping_round(errors: np.ndarray, patience: int) -> int:
    """The best round seen before the patience runs out."""
    ### BEGIN SOLUTION
    best = 0
    for current, error in enumerate(errors):
        if error < errors[best]:
            best = current
        if current - best >= patience:
            break
    return best
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_early_stopping_round", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_early_stopping_round(early_stopping_round):
    errors = np.array([9.0, 6.0, 5.0, 7.0, 6.0, 4.0, 8.0])
    check.close(
        early_stopping_round(errors, 2),
        expected=2,
        mistakes={
            "Two rounds in a row fail to beat the best so far, so round 5 is never seen.": 5,
            "That is the round at which you stop. Return the best round.": 4,
            "Count from 0: the first error belongs to round 0.": 3,
        },
    )
    check.close(
        early_stopping_round(errors, 3),
        expected=5,
        mistakes={"That stops too soon. Only two rounds in a row had failed.": 2},
    )
    check.close(
        early_stopping_round(np.array([9.0, 10.0, 7.0, 8.0, 5.0, 6.0, 7.0]), 2),
        expected=4,
        mistakes={"Start counting afresh after each new best round.": 2},
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for patience in [1, 2, 3, 5, 8, 50] * 4:
        errors = 20 + np.cumsum(rng.normal(-0.3, 1, 40))
        # The answer is the first round that none of the next `patience` rounds beats.
        unbeaten = [m for m in range(40) if errors[m] == errors[: m + patience + 1].min()]
        check.close(
            early_stopping_round(errors, patience),
            unbeaten[0],
            otherwise="Check long and short patience, and errors that run out before it does.",
        )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_early_stopping_round_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_early_stopping_round_edges(early_stopping_round):
    equal = "An error equal to the best is not an improvement."
    check.close(early_stopping_round(np.array([5.0, 3.0, 3.0, 3.0, 1.0]), 2), 1, otherwise=equal)
    check.close(early_stopping_round(np.array([4.0]), 1), expected=0)
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    falling = np.sort(rng.uniform(1, 9, 12))[::-1]
    check.close(early_stopping_round(falling, 3), 11, otherwise="The last round can be the best.")
    check.close(early_stopping_round(falling[::-1], 3), 0, otherwise="Round 0 can be the best.")
    check.close(early_stopping_round(np.maximum(falling, falling[6]), 9), 6, otherwise=equal)
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 5: `negative_gradient` (3 points)
#
# Return the negative gradient of the loss with respect to each prediction, as a 1-D array.
# `actual` and `predicted` are 1-D float arrays of the same length. With $e$ for actual minus
# predicted, `loss` is one of:
#
# - `"squared"`: $L = e^2 / 2$;
# - `"absolute"`: $L = \lvert e \rvert$;
# - `"quantile"`: $L = q\,e$ if $e > 0$, otherwise $(q - 1)\,e$. Only this one uses `q`.
#
# Where $e = 0$, return 0. For any other `loss`, raise a `ValueError`.
#
# **Example.** Actual values 5, 1 and predictions 2, 3 give 3, −2 for the squared loss, 1, −1 for
# the absolute loss, and 0.9, −0.1 for the quantile loss with `q=0.9`.
#
# **Reread:** [Other losses](../../course/13_gradient_boosting.ipynb#Other-losses)
#
# <details><summary>Hint 1: a nudge</summary>
#
# The result points the way that the prediction should move: it is positive where the prediction
# is too low.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Find the residuals, then take one branch for each loss. `np.sign` gives −1, 0 or 1 for each item.
# The quantile loss has three cases as well: above, below and exactly zero.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "negative_gradient", "locked": false, "schema_version": 3, "solution": true, "task": false}
def negative_gradient(
    actual: np.ndarray, predicted: np.ndarray, loss: str, q: float = 0.5
) -> np.ndarray:
    """Minus the derivative of each point's loss with respect to its prediction."""
    ### BEGIN SOLUTION
    residuals = actual - predicted
    if loss == "squared":
        return residuals
    if loss == "absolute":
        return np.sign(residuals)
    if loss == "quantile":
        return q * (residuals > 0) + (q - 1) * (residuals < 0)
    raise ValueError(f"There is no loss called {loss!r}.")
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_negative_gradient", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_negative_gradient(negative_gradient):
    actual, predicted = np.array([5.0, 1.0]), np.array([2.0, 3.0])
    uphill = "That is the gradient, which points uphill. Return its negative."
    check.close(
        negative_gradient(actual, predicted, "squared"),
        expected=np.array([3, -2]),
        mistakes={
            uphill: [-3, 2],
            "The half in the loss cancels the 2 from the square.": [6, -4],
            "Each point has its own loss, so do not divide by their number.": [1.5, -1],
        },
    )
    check.close(
        negative_gradient(actual, predicted, "absolute"),
        expected=np.array([1, -1]),
        mistakes={uphill: [-1, 1], "That is the loss itself. Return its slope.": [3, 2]},
    )
    check.close(
        negative_gradient(actual, predicted, "quantile", 0.9),
        expected=np.array([0.9, -0.1]),
        mistakes={
            uphill: [-0.9, 0.1],
            "The two sides are swapped: q applies where the prediction is too low.": [0.1, -0.9],
            "A prediction that is too high must be pushed down.": [0.9, 0.1],
        },
    )
    ### BEGIN HIDDEN TESTS
    from sklearn import metrics

    rng = check.hidden()
    for loss, q, measure in [
        ("squared", 0.3, lambda a, p: metrics.mean_squared_error(a, p) / 2),
        ("absolute", 0.8, metrics.mean_absolute_error),
        ("quantile", 0.25, lambda a, p: metrics.mean_pinball_loss(a, p, alpha=0.25)),
        ("quantile", 0.6, lambda a, p: metrics.mean_pinball_loss(a, p, alpha=0.6)),
    ]:
        actual = rng.normal(size=6)
        predicted = actual + rng.permutation([-4, -1, -0.2, 0.2, 1, 4]) * rng.uniform(0.5, 1, 6)
        falls = [
            measure(actual, predicted - step) - measure(actual, predicted + step)
            for step in 0.01 * np.eye(6)
        ]
        check.close(negative_gradient(actual, predicted, loss, q), 6 * np.array(falls) / 0.02)
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_negative_gradient_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_negative_gradient_edges(negative_gradient):
    exact, corner = np.array([2.0]), "Where the prediction is exactly right, return 0."
    for loss in ["absolute", "quantile"]:
        check.close(negative_gradient(exact, exact, loss, 0.9), np.zeros(1), otherwise=corner)
    with check.raises(ValueError, "For a loss that you do not know, raise a ValueError."):
        negative_gradient(exact, exact, "cubed")
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    predicted, side = rng.normal(size=12), rng.permutation(12) % 3
    actual = predicted + np.array([-2.0, 0.0, 3.0])[side]
    for loss, values in [("absolute", [-1, 0, 1]), ("quantile", [-0.8, 0, 0.2])]:
        result = negative_gradient(actual, predicted, loss, 0.2)
        check.close(result, np.array(values)[side], otherwise=corner)
    with check.raises(ValueError, "For a loss that you do not know, raise a ValueError."):
        negative_gradient(actual, predicted, "hinge")
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 6: `refit_leaves` (3 points)
#
# Return a new stump with the same split as `stump`, whose `left` and `right` are the
# `q`-quantiles of the `residuals` (1-D, one for each row of `features`) on each side.
#
# - As in the lesson, the `q`-quantile is the smallest value with at least a fraction `q` of the
#   values at or below it. It never lies between two of them. `q` is strictly between 0 and 1.
# - A side with no rows keeps its old value.
# - Leave the arguments unchanged.
#
# **Example.** If the residuals on the left are 1, 2, 3, 4, 40 and those on the right are −6, −2,
# then `q=0.7` gives 4 on the left and −2 on the right.
#
# **Reread:** [Other losses](../../course/13_gradient_boosting.ipynb#Other-losses)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Left to itself, `np.quantile` blends two neighbouring values. The lesson shows how to stop it.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Copy the dict. Work out which rows go left, from the stump's column and threshold. For each side
# that has any rows, overwrite its value in the copy.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "refit_leaves", "locked": false, "schema_version": 3, "solution": true, "task": false}
def refit_leaves(stump: dict, features: np.ndarray, residuals: np.ndarray, q: float) -> dict:
    """The same split, with each leaf set to the best constant for the quantile loss."""
    ### BEGIN SOLUTION
    refitted = dict(stump)
    on_left = features[:, stump["feature"]] <= stump["threshold"]
    for side, rows in [("left", on_left), ("right", ~on_left)]:
        if rows.any():
            refitted[side] = np.quantile(residuals[rows], q, method="inverted_cdf")
    return refitted
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_refit_leaves", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_refit_leaves(refit_leaves):
    column, residuals = np.arange(7.0)[:, None], np.array([3.0, 40.0, 1.0, 4.0, 2.0, -2.0, -6.0])
    check.close(
        refit_leaves(make_stump(0, 4.5, 0.7, -0.3), column, residuals, 0.7),
        expected=make_stump(0, 4.5, 4, -2),
        mistakes={
            "Those quantiles lie between two residuals. Each must be one of them.": make_stump(
                0, 4.5, 3.8, -3.2
            ),
            "Those are the means. Return the quantiles.": make_stump(0, 4.5, 10, -4),
            "Those are the medians. Use q.": make_stump(0, 4.5, 3, -4),
            "That is the quantile of all the residuals. Take each side's own.": make_stump(
                0, 4.5, 3, 3
            ),
            "Left is the side at or below the threshold.": make_stump(0, 4.5, -2, 4),
        },
    )

    ### BEGIN HIDDEN TESTS
    def cheapest(values, q):
        misses = values[:, None] - values
        return values[np.maximum(q * misses, (q - 1) * misses).sum(axis=0).argmin()]

    rng = check.hidden()
    for feature, q in enumerate([0.13, 0.51, 0.87]):
        features, residuals = rng.normal(size=(60, 3)), rng.exponential(5, 60) - 3
        low = features[:, feature] < 0.2
        check.close(
            refit_leaves(make_stump(feature, 0.2, 1.0, 1.0), features, residuals, q),
            make_stump(feature, 0.2, cheapest(residuals[low], q), cheapest(residuals[~low], q)),
            otherwise="Check that you split on the stump's own column, and that each leaf is the "
            "smallest residual with at least a fraction q at or below it.",
        )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_refit_leaves_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_refit_leaves_edges(refit_leaves):
    column, residuals = np.arange(4.0)[:, None], np.array([8.0, 2.0, 6.0, 4.0])
    empty = "A side with no rows keeps its old value."
    check.explain(IndexError, empty)
    check.close(
        refit_leaves(make_stump(0, 3.0, 1.0, -1.0), column, residuals, 0.5),
        expected=make_stump(0, 3, 4, -1),
        mistakes={
            "A value equal to the threshold goes left.": make_stump(0, 3, 6, 4),
            "Exactly a fraction q at or below it is enough.": make_stump(0, 3, 6, -1),
        },
        otherwise=empty,
    )
    check.arguments_unchanged(refit_leaves)
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    features, residuals = rng.uniform(1, 2, (8, 2)), rng.normal(size=8)
    check.close(
        refit_leaves(make_stump(1, 0.0, 7.0, 9.0), features, residuals, 0.25),
        make_stump(1, 0, 7, sorted(residuals)[1]),
        otherwise="Check an empty left side, and a fraction that is met exactly.",
    )
    check.arguments_unchanged(refit_leaves)
    ### END HIDDEN TESTS


# %% [markdown]
# ## Your functions on real data
#
# These are 425 samples of concrete, all crushed at 28 days old to find their strength in
# megapascals (MPa). The cell boosts stumps on 120 of them with your functions, and validates on the
# rest, beside scikit-learn. It then takes one round towards the 0.9-quantile. It carries no points.

# %% nbgrader={"grade": false, "grade_id": "real_data", "locked": true, "schema_version": 3, "solution": false, "task": false}
from sklearn.ensemble import GradientBoostingRegressor

from regression_course.plots import boosting

with check.finished_answers():
    samples = data.load("concrete").query("age == 28").sample(frac=1, random_state=0)
    recipe = samples[["cement", "blast_furnace_slag", "water"]].to_numpy().round()
    strength = samples["compressive_strength"].to_numpy()
    known, actual = recipe[:120], strength[:120]

    start, stumps = boost(known, actual, 100, 0.8, fit_stump)
    misses = staged_predictions(start, stumps, 0.8, recipe) - strength
    training, validation = (np.sqrt(np.mean(part**2, axis=1)) for part in np.hsplit(misses, [120]))
    library = GradientBoostingRegressor(max_depth=1, learning_rate=0.8, random_state=0)
    library.set_params(n_estimators=1000)
    theirs = list(library.fit(known, actual).staged_predict(recipe[120:]))

    print("Validation RMSE   yours  scikit-learn")
    for m in [1, 10, 100, 1000]:
        error = np.sqrt(np.mean((theirs[m - 1] - strength[120:]) ** 2))
        yours = f"{validation[m]:.3f}" if m <= 100 else "not run"
        print(f"round {m:4} {yours:>12} {error:13.3f}")
    for patience in [1, 20]:
        m = early_stopping_round(validation, patience)
        print(f"Patience {patience} keeps round {m}, with RMSE {validation[m]:.2f}.")

    level = np.full(120, np.quantile(actual, 0.9, method="inverted_cdf"))
    split = fit_stump(known, negative_gradient(actual, level, "quantile", 0.9))
    upper = level + predict_stump(refit_leaves(split, known, actual - level, 0.9), known)
    library.set_params(loss="quantile", alpha=0.9, learning_rate=1, n_estimators=1)
    print("0.9-quantile after one round:", np.unique(upper).round(2), end=" ")
    print("and by scikit-learn:", np.unique(library.fit(known, actual).predict(known)).round(2))

    ax = plots.axes("Rounds (log scale)", "RMSE (MPa)", "Your booster")
    boosting.error_curves(ax, training[1:], validation[1:])
    plots.show(ax, alt="Training error keeps falling, while validation error levels off.")

# %% [markdown]
# ## Written question (3 points)
#
# Use the results above. In four or five sentences: a colleague wants to run 5,000 rounds "because
# more trees never hurt a random forest". What do you tell them? Why do the two values of patience
# keep different rounds? And why should you not quote the kept round's RMSE as the error to expect
# on new concrete?

# %% [markdown] nbgrader={"grade": true, "grade_id": "written_stopping", "locked": false, "points": 3, "schema_version": 3, "solution": true, "task": false}
# === BEGIN SOLUTION ===
#
# A forest averages trees that are grown separately, so more of them only steady the average. Each
# boosted tree is fitted to the remaining training residuals, which in the end are mostly noise:
# here validation error is already higher at round 1,000 than at round 100. The validation curve is
# bumpy, so a patience of 1 gives up at the first round that fails to improve, while a patience of
# 20 waits and finds a lower error. That round was chosen for its low error on these very rows, so
# the figure tends to flatter, and a fair one needs a separate test set.
#
# === BEGIN MARK SCHEME ===
#
# - 1 point: boosting keeps fitting the training residuals and so can overfit, unlike averaging.
# - 1 point: the validation curve is not smooth, and a short patience stops at a passing rise.
# - 1 point: the round was selected on the validation rows, so a separate test set is needed.
#
# === END MARK SCHEME ===
#
# === END SOLUTION ===
