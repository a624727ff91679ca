# %% [markdown]
# # Assignment 8: Degree selection
#
# You will write the methods of [lesson 8](../../course/08_degree_selection.ipynb), then let them
# choose a curve for the weight of a fish.
#
# Replace each `raise NotImplementedError()` with your code, run the cell, then run the checks
# below it. Grading adds hidden checks of the same contract on other inputs.
#
# Three exercises fit least-squares polynomials, with an intercept, to 1-D arrays `x` and `y`. Use
# any method you like: `Polynomial.fit` as in lesson 7, `np.polyfit`, `np.linalg.lstsq`, the normal
# equations or scikit-learn. In the checks, x lies between −2 and 2 and the degree is at most 5, so
# raw powers are safe, and every fit has at least as many different x values as weights. The degree
# can be 0, a constant.

# %% nbgrader={"grade": false, "grade_id": "setup", "locked": true, "schema_version": 3, "solution": false, "task": false}
import numpy as np
from numpy.polynomial import Polynomial

from regression_course import check, data, plots

# %% [markdown]
# ## Exercise 1: `k_fold_indices` (4 points)
#
# Shuffle the row numbers 0 to `n` − 1 and deal them into `k` folds. Return a list of `k` 1-D
# integer arrays, each holding the rows of one fold, in any order.
#
# - Every row is in exactly one fold.
# - The sizes of the folds differ by at most one. It does not matter which are the larger.
# - Take all your randomness from `rng`, using any of its methods, so that the same seed gives the
#   same folds.
# - If `k` is less than 2 or more than `n`, raise a `ValueError`.
#
# Do not call scikit-learn.
#
# **Example.** With `n` = 7 and `k` = 3, one possible result is the folds 4, 0, 6 and 2, 5 and 1, 3.
#
# **Reread:** [Cross-validation](../../course/08_degree_selection.ipynb#Cross-validation)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Cutting off equal blocks leaves either spare rows or a short last fold. How does a card dealer
# avoid both?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Check `k`, then shuffle once with `rng.permutation`. The first fold takes the first shuffled row
# and every `k`th after it, the second starts from the second, and so on. A slice can have a step.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "k_fold_indices", "locked": false, "schema_version": 3, "solution": true, "task": false}
def k_fold_indices(n: int, k: int, rng: np.random.Generator) -> list[np.ndarray]:
    """The row numbers in each of k random folds of nearly equal size."""
    ### BEGIN SOLUTION
    if not 2 <= k <= n:
        raise ValueError("There must be at least 2 folds, and no more folds than rows.")
    shuffled = rng.permutation(n)
    return [shuffled[start::k] for start in range(k)]
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_k_fold_indices", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_k_fold_indices(k_fold_indices):
    check.forbid("sklearn")

    def dealt(n, k, seed):
        folds = k_fold_indices(n, k, np.random.default_rng(seed))
        check.that(len(folds) == k, "Return exactly k folds.")
        check.that(
            all(np.ndim(fold[0]) == 0 and np.asarray(fold).dtype.kind in "iu" for fold in folds),
            "Each fold is one 1-D array of integers: just the rows that it holds out.",
        )
        check.that(
            sorted(np.concatenate(folds)) == list(range(n)),
            "Each row from 0 to n − 1 must be in exactly one fold. Shuffle once, then deal.",
        )
        check.that(
            {len(fold) for fold in folds} == {n // k}, "These folds should be equally large."
        )
        return frozenset(map(frozenset, folds))

    dealt(6, 3, seed=0)
    first, again, other = (dealt(60, 4, seed) for seed in [1, 1, 2])
    check.that(first == again, "The same seed gave different folds. Draw from rng, not np.random.")
    check.that(first != other, "Different seeds gave the same folds. Shuffle the rows with rng.")
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for n, k in [(8, 2), (35, 5), (120, 10)]:
        dealt(n, k, rng.integers(10**6))
    check.that(
        len({dealt(12, 3, seed) for seed in rng.integers(10**6, size=20)}) > 12,
        "The folds are not a free random choice. Shuffle all the rows before you deal.",
    )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_k_fold_indices_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_k_fold_indices_edges(k_fold_indices):
    check.forbid("sklearn")

    def shares_evenly(n, k, rng):
        folds = k_fold_indices(n, k, rng)
        sizes = [len(fold) for fold in folds]
        check.that(sum(sizes) >= n, "The remainder rows are dropped. Give some folds one extra.")
        check.that(
            len(sizes) >= k and min(sizes) > 0,
            "The last fold is empty or missing: the earlier ones used up the rows.",
        )
        check.that(len(sizes) == k, "The remainder rows form an extra fold. Share them out.")
        check.that(max(sizes) - min(sizes) <= 1, "The sizes of the folds differ by more than one.")
        check.that(sorted(np.concatenate(folds)) == list(range(n)), "Use each row exactly once.")

    shares_evenly(9, 4, np.random.default_rng(0))
    shares_evenly(11, 4, np.random.default_rng(0))
    with check.raises(ValueError, "With more folds than rows, raise a ValueError."):
        k_fold_indices(3, 5, np.random.default_rng(0))
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for n, k in [(6, 7), (6, 1), (6, 0)]:
        with check.raises(ValueError, "Raise a ValueError unless k is from 2 to n."):
            k_fold_indices(n, k, rng)
    check.explain(ValueError, "Any k from 2 to n is allowed, whether or not it divides n.")
    for n, k in [(7, 7), (5, 2), (23, 10), (159, 5)]:
        shares_evenly(n, k, rng)
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 2: `cross_validated_rmse` (4 points)
#
# `folds` is a list of integer arrays that between them hold every row once. For each fold, fit a
# polynomial of this `degree` to all the *other* rows, and find its RMSE on the fold. Return a 1-D
# array with one RMSE for each fold, in the order of `folds`. Leave the arguments unchanged.
#
# Do not call `cross_val_score`, `cross_val_predict` or `cross_validate`.
#
# **Example.** Take y = 2, 5, 4, 7, 12, degree 0, and folds of rows 0, 2 and 1, 3 and 4. The first
# fold holds out the targets 2 and 4. The others have mean 8, so its RMSE is
# $\sqrt{(36 + 16)/2} = 5.099$. The other folds give 1 and 7.5.
#
# **Reread:** [Cross-validation](../../course/08_degree_selection.ipynb#Cross-validation)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Indexing an array with a fold picks its rows. `np.delete` returns a copy without them.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# For each fold, remove its rows from both `x` and `y`, and fit to what is left. Predict at the
# fold's own x values, compare with its own targets, and append the RMSE to a list.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "cross_validated_rmse", "locked": false, "schema_version": 3, "solution": true, "task": false}
def cross_validated_rmse(
    x: np.ndarray, y: np.ndarray, degree: int, folds: list[np.ndarray]
) -> np.ndarray:
    """The RMSE on each fold of a polynomial fitted to the other rows."""
    ### BEGIN SOLUTION
    errors = []
    for fold in folds:
        fit = Polynomial.fit(np.delete(x, fold), np.delete(y, fold), degree)
        errors.append(np.sqrt(np.mean((y[fold] - fit(x[fold])) ** 2)))
    return np.array(errors)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_cross_validated_rmse", "locked": true, "points": 4, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_cross_validated_rmse(cross_validated_rmse):
    check.forbid("cross_val_score", "cross_val_predict", "cross_validate")
    x, y = np.linspace(-1, 1, 5), np.array([2.0, 5.0, 4.0, 7.0, 12.0])
    check.close(
        cross_validated_rmse(x, y, 0, [np.array([0, 2]), np.array([1, 3]), np.array([4])]),
        expected=np.array([5.09902, 1, 7.5]),
        mistakes={
            "The fit has seen the fold that scores it. Fit to the other rows only.": [
                3.16228,
                1,
                6,
            ],
            "Those are training errors. Score on the fold held out.": [2.94392, 4.32049, 1.80278],
            "You fit to the fold and score on the rest. Swap them.": [5.8023, 4.32049, 7.71362],
            "Those are mean squared errors. Take their roots.": [26, 1, 56.25],
            "Those are mean absolute errors. The prompt asks for RMSE.": [5, 1, 7.5],
            "That is the mean over the folds. Return each fold's RMSE.": 4.53301,
        },
    )
    ### BEGIN HIDDEN TESTS
    from numpy.polynomial import Legendre

    rng = check.hidden()
    for n, k, degree in [(23, 4, 1), (40, 2, 3), (61, 7, 5)]:
        x = rng.uniform(-1.5, 1.5, n).round(1)
        y = 2 + np.sin(2 * x) + rng.normal(0, 0.4, n)
        folds = np.array_split(rng.permutation(n), k)
        expected = []
        for held in (np.isin(np.arange(n), fold) for fold in folds):
            residuals = y - Legendre.fit(x, y, degree, w=1.0 - held)(x)
            expected.append(np.average(residuals**2, weights=held) ** 0.5)
        check.close(
            cross_validated_rmse(x, y, degree, folds),
            np.array(expected),
            otherwise="Use the degree given, and leave rows out by position: x values can repeat.",
        )
        check.arguments_unchanged(cross_validated_rmse)
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 3: `leave_one_out_rmse` (3 points)
#
# Predict each row from a polynomial of this `degree` fitted to all the other rows. Return one
# number, the RMSE of those $n$ predictions taken together. Values of `x` may repeat.
#
# Do not call `cross_val_score`, `cross_val_predict` or `cross_validate`.
#
# **Example.** With y = 1, 3, 8 and degree 0, the three predictions are 5.5, 4.5 and 2. The
# residuals are −4.5, −1.5 and 6, and the result is $\sqrt{58.5/3} = 4.416$.
#
# **Reread:** [Leave-one-out](../../course/08_degree_selection.ipynb#Leave-one-out)
#
# <details><summary>Hint 1: a nudge</summary>
#
# The loop collects residuals. The square root is taken once, after it.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# For each position, fit without that row, and keep the residual at that row. Then square the
# residuals, average them, and take the root.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "leave_one_out_rmse", "locked": false, "schema_version": 3, "solution": true, "task": false}
def leave_one_out_rmse(x: np.ndarray, y: np.ndarray, degree: int) -> float:
    """The RMSE when each row is predicted from all the others."""
    ### BEGIN SOLUTION
    residuals = []
    for row in range(len(x)):
        fit = Polynomial.fit(np.delete(x, row), np.delete(y, row), degree)
        residuals.append(y[row] - fit(x[row]))
    return float(np.sqrt(np.mean(np.square(residuals))))
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_leave_one_out_rmse", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_leave_one_out_rmse(leave_one_out_rmse):
    check.forbid("cross_val_score", "cross_val_predict", "cross_validate")
    check.close(
        leave_one_out_rmse(np.array([-1.0, 0.0, 1.0]), np.array([1.0, 3.0, 8.0]), 0),
        expected=4.41588,
        mistakes={
            "Averaging one-row RMSEs gives the mean absolute error. Average the squares, then take "
            "one root.": 4.0,
            "That is the training error. Leave each row out of the fit that predicts it.": 2.94392,
            "That is the mean squared error. Take its square root.": 19.5,
            "That is the root of the sum of squares. Divide by n first.": 7.64853,
        },
    )
    ### BEGIN HIDDEN TESTS
    from numpy.polynomial.legendre import legvander

    rng = check.hidden()
    for n, degree in [(8, 1), (18, 2), (30, 5)]:
        x = rng.uniform(-1.5, 1.5, n).round(1)
        y = 2 + np.sin(2 * x) + rng.normal(0, 0.4, n)
        # Leaving a row out divides its residual by one minus its leverage.
        hat = legvander(x, degree) @ np.linalg.pinv(legvander(x, degree))
        check.close(
            leave_one_out_rmse(x, y, degree),
            np.linalg.norm((y - hat @ y) / (1 - hat.diagonal())) / n**0.5,
            otherwise="Use the degree given, and leave rows out by position: x values can repeat.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 4: `select_degree` (3 points)
#
# Cross-validate each degree in the list `degrees` on the given `folds`, and return the degree whose
# fold RMSEs have the lowest mean. The list can be in any order, and the checks have no ties.
#
# This builds on `cross_validated_rmse`. If yours does not pass yet, you may use scikit-learn here.
#
# **Example.** The first check has nine points near a parabola, in three folds. Degrees 0, 2 and 4
# have mean RMSEs of 1.47, 0.49 and 1.42, so the result is 2.
#
# **Reread:** [Cross-validation](../../course/08_degree_selection.ipynb#Cross-validation)
#
# <details><summary>Hint 1: a nudge</summary>
#
# `np.argmin` says where in a list the smallest value is. A position is not yet a degree.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Make a list with one number for each degree, the mean of its fold errors. Find the position of
# the smallest, and look up that position in `degrees`.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "select_degree", "locked": false, "schema_version": 3, "solution": true, "task": false}
def select_degree(x: np.ndarray, y: np.ndarray, degrees: list[int], folds: list[np.ndarray]) -> int:
    """The degree with the lowest mean cross-validated RMSE."""
    ### BEGIN SOLUTION
    means = [np.mean(cross_validated_rmse(x, y, degree, folds)) for degree in degrees]
    return degrees[np.argmin(means)]
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_select_degree", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_select_degree(select_degree):
    x, y = np.linspace(-2, 2, 9), np.array([4.0, 2.0, 1.0, 1.0, 0.0, 0.0, 1.0, 3.0, 4.0])
    folds = [np.array([0, 3, 6]), np.array([1, 4, 7]), np.array([2, 5, 8])]
    check.close(
        select_degree(x, y, [0, 2, 4], folds),
        expected=2,
        mistakes={
            "The highest degree always wins on training error. Choose on the held-out folds.": 4,
            "That is a position in the list. Return the degree at that position.": 1,
            "That degree has the largest error. Choose the smallest.": 0,
        },
    )
    ### BEGIN HIDDEN TESTS
    from numpy.polynomial import Legendre

    rng = check.hidden()
    for true_degree in [0, 1, 2, 3, 4, 5, 1, 2, 3, 3]:
        x = np.linspace(-1.5, 1.5, 30)
        y = Legendre.basis(true_degree)(x / 1.5) + rng.normal(0, 0.3, 30)
        degrees = rng.permutation(6)[:5].tolist()
        # Folds of neighbouring rows favour low degrees, which shows whether the folds are used.
        folds = np.split(np.arange(30) if true_degree > 3 else rng.permutation(30), 3)
        held = [np.isin(np.arange(30), fold) for fold in folds]
        misses = np.abs(
            [[(y - Legendre.fit(x, y, d, w=1.0 - h)(x))[h] for h in held] for d in degrees]
        )
        mse = np.mean(misses**2, axis=2)
        winners = {table.sum(axis=1).argmin() for table in (mse**0.5, mse, misses.sum(axis=2))}
        # Only where RMSE, MSE and MAE agree, so that a slip in exercise 2 does not cost twice.
        if len(winners) == 1:
            check.close(
                select_degree(x, y, degrees, folds),
                degrees[winners.pop()],
                otherwise="Try every degree in the list, and average over all the folds given.",
            )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 5: `one_standard_error_degree` (4 points)
#
# `errors` is a 2-D array of validation errors, with one row for each degree in the list `degrees`
# and one column for each of the $k$ folds. Find the row with the lowest mean. The limit is that
# mean plus that row's standard error, $s/\sqrt k$, where $s$ divides by $k - 1$ (`ddof=1`). Return
# the lowest degree whose mean is at or below the limit.
#
# The list can be in any order, and no two rows tie for the lowest mean.
#
# **Example.** Degrees 2 to 6 have means 9, 5.5, 4.9, 4.5 and 4 over three folds. The best row is
# 2, 4, 6, so $s = 2$ and the limit is $4 + 2/\sqrt 3 = 5.155$. The result is 4.
#
# **Reread:** [The one-standard-error rule](../../course/08_degree_selection.ipynb#The-one-standard-error-rule)
#
# <details><summary>Hint 1: a nudge</summary>
#
# You need the mean of every row, but the standard error of only one.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Average along each row and find the position of the lowest mean. Work out the limit from that
# row. Collect the degrees whose means do not exceed it, and take the smallest.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "one_standard_error_degree", "locked": false, "schema_version": 3, "solution": true, "task": false}
def one_standard_error_degree(degrees: list[int], errors: np.ndarray) -> int:
    """The lowest degree whose mean error is within one standard error of the best."""
    ### BEGIN SOLUTION
    means = errors.mean(axis=1)
    best = errors[means.argmin()]
    limit = means.min() + best.std(ddof=1) / np.sqrt(len(best))
    return min(degree for degree, mean in zip(degrees, means) if mean <= limit)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_one_standard_error_degree", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_one_standard_error_degree(one_standard_error_degree):
    errors = np.array([[8, 9, 10], [5.4, 5.5, 5.6], [4.8, 4.9, 5], [3.5, 4.5, 5.5], [2, 4, 6]])
    check.close(
        one_standard_error_degree([2, 3, 4, 5, 6], errors),
        expected=4,
        mistakes={
            "That degree has the lowest mean. Look for the simplest one within its limit.": 6,
            "The limit uses the standard deviation. Divide it by the root of k.": 3,
            "That is a position in the list. Return the degree at that position.": 2,
            "The limit is too tight. Use the best row's standard error, and divide by the root of "
            "the number of folds.": 5,
        },
    )
    ### BEGIN HIDDEN TESTS
    from scipy.stats import sem

    rng = check.hidden()
    for k, first in [(10, 0), (5, 1), (20, 3), (6, 2)]:
        best = rng.normal(20, 2, k)
        # Each other row's mean is placed a known number of standard errors above the best.
        above = np.array([6, 1.2, *rng.permutation([0.8, 1.5]), 0.3, 0, 2])
        errors = rng.normal(0, 0.3, (7, k))
        errors += (best.mean() + above * sem(best) - errors.mean(axis=1))[:, None]
        errors[5] = best
        degrees = list(range(first, first + 14, 2))
        check.close(
            one_standard_error_degree(degrees, errors),
            degrees[list(above).index(0.8)],
            otherwise="Each row is a degree. The limit comes from the row with the lowest mean.",
        )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_one_standard_error_degree_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_one_standard_error_degree_edges(one_standard_error_degree):
    check.close(
        one_standard_error_degree([1, 2, 3], np.array([[3.0, 3.0], [2.9, 2.9], [1.0, 3.0]])),
        expected=1,
        mistakes={
            "A mean exactly on the limit counts as within it.": 2,
            "The limit is too tight. Use ddof=1, on the row with the lowest mean.": 3,
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for shift in rng.integers(1, 9, 2):
        errors = shift + np.array([[2.0, 3.0], [1.0, 3.0], [3.0, 3.0], [3.0, 3.25]])
        check.close(
            one_standard_error_degree([6, 9, 4, 2], errors),
            4,
            otherwise="The degrees can be in any order. Take the lowest that is within the limit.",
        )
    check.close(one_standard_error_degree([7], rng.uniform(1, 2, (1, 5))), 7)
    check.close(one_standard_error_degree([2, 5], np.array([[9.0, 8.0], [1.0, 1.0]])), 5)
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 6: `information_criteria` (3 points)
#
# Return the pair `(aic, bic)` by the lesson's formulas, with no added constant:
#
# $$\text{AIC} = n \ln\frac{\text{SSE}}{n} + 2m, \qquad
# \text{BIC} = n \ln\frac{\text{SSE}}{n} + m \ln n .$$
#
# `actual` and `predicted` are 1-D arrays of length $n$, and are not identical. `weight_count` is
# $m$, and already includes the intercept.
#
# **Example.** Actual values 1, 4, 6, 9 and predictions 3, 2, 4, 11 have an SSE of 16, so the first
# term is $4 \ln 4 = 5.545$. With 3 weights, the AIC is 11.545 and the BIC is 9.704.
#
# **Reread:** [AIC and BIC](../../course/08_degree_selection.ipynb#AIC-and-BIC)
#
# <details><summary>Hint 1: a nudge</summary>
#
# The two share their first term. In numpy, the natural logarithm is plain `log`.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Find $n$ and the mean squared error, and from them the shared term. Add each criterion's fee.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "information_criteria", "locked": false, "schema_version": 3, "solution": true, "task": false}
def information_criteria(
    actual: np.ndarray, predicted: np.ndarray, weight_count: int
) -> tuple[float, float]:
    """The (AIC, BIC) of a least-squares fit."""
    ### BEGIN SOLUTION
    n = len(actual)
    misfit = n * np.log(np.mean((actual - predicted) ** 2))
    return float(misfit + 2 * weight_count), float(misfit + weight_count * np.log(n))
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_information_criteria", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_information_criteria(information_criteria):
    check.close(
        information_criteria(np.array([1.0, 4.0, 6.0, 9.0]), np.array([3.0, 2.0, 4.0, 11.0]), 3),
        expected=(11.545177, 9.704061),
        mistakes={
            "The AIC comes first, then the BIC.": (9.70406, 11.5452),
            "Divide the SSE by n before taking the logarithm.": (17.0904, 15.2492),
            "The logarithm takes the mean squared error, not its root.": (8.77259, 6.93147),
            "Those are base-10 logarithms. Use the natural one.": (8.40824, 4.21442),
            "The weight count already includes the intercept. Do not add 1.": (13.5452, 11.0904),
            "The first term is not multiplied by n.": (7.38629, 5.54518),
        },
    )
    ### BEGIN HIDDEN TESTS
    from scipy.stats import norm

    rng = check.hidden()
    for n, weight_count, noise in [(6, 1, 0.2), (40, 4, 3.0), (300, 11, 0.7)]:
        actual = rng.normal(5, 3, n)
        predicted = actual + rng.normal(0.3, noise, n)
        spread = np.linalg.norm(actual - predicted) / n**0.5
        deviance = -2 * norm.logpdf(actual, predicted, spread).sum() - n * np.log(2 * np.pi * np.e)
        check.close(
            information_criteria(actual, predicted, weight_count),
            deviance + weight_count * np.array([2, np.log(n)]),
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Your functions on real data
#
# How does the weight of a perch depend on its length? The cell scales length to run from −1 to 1,
# and scores six degrees in every way you have written. The library columns come from scikit-learn
# and statsmodels. Errors are in grams. It carries no points.

# %% nbgrader={"grade": false, "grade_id": "real_data", "locked": true, "schema_version": 3, "solution": false, "task": false}
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import cross_val_score
from statsmodels.regression.linear_model import OLS

from regression_course.plots import degree_selection

with check.finished_answers():
    perch = data.load("fish").query("Species == 'Perch'")
    x = np.interp(perch["Length1"], [perch["Length1"].min(), perch["Length1"].max()], [-1, 1])
    y, n, degrees = perch["Weight"].to_numpy(), len(perch), [1, 2, 3, 4, 5, 6]
    folds = k_fold_indices(n, 5, np.random.default_rng(0))
    rounds = [(np.delete(np.arange(n), fold), fold) for fold in folds]
    errors = np.array([cross_validated_rmse(x, y, degree, folds) for degree in degrees])

    rows = {}
    for degree, fold_errors in zip(degrees, errors):
        design = np.vander(x, degree + 1)
        fit = OLS(y, design).fit()
        aic, bic = information_criteria(y, fit.fittedvalues, degree + 1)
        scores = cross_val_score(
            LinearRegression(), design, y, cv=rounds, scoring="neg_root_mean_squared_error"
        )
        rows[degree] = {
            ("training", ""): np.sqrt(fit.ssr / n),
            ("5-fold", "yours"): fold_errors.mean(),
            ("5-fold", "library"): -scores.mean(),
            ("leave-one-out", "yours"): leave_one_out_rmse(x, y, degree),
            ("leave-one-out", "library"): np.sqrt(fit.get_influence().ess_press / n),
            ("AIC", "yours"): aic,
            ("AIC", "library"): fit.aic - n * np.log(2 * np.pi * np.e),  # less its constant
            ("BIC", "yours"): bic,
        }
    table = pd.DataFrame(rows).T.rename_axis("degree")
    print(table.round(1).to_string())
    print("lowest 5-fold mean: degree", select_degree(x, y, degrees, folds))
    print("one-standard-error rule: degree", one_standard_error_degree(degrees, errors))

    ax = plots.axes("Degree", "RMSE (grams)", f"{n} perch, each winner starred")
    degree_selection.scores(ax, table["training", ""], color=plots.BLUE, label="training")
    degree_selection.scores(ax, table["5-fold", "yours"], marker="s", label="your 5-fold mean")
    plots.show(ax, alt="Training error and your cross-validated error against the degree.")

# %% [markdown]
# ## Written question (3 points)
#
# Use the results above. In four or five sentences: which degree would you use for the perch, and on
# what evidence? A colleague wants degree 6, because it has the lowest training error. Another wants
# to publish the lowest 5-fold mean as the error to expect on new perch. What do you tell each?

# %% [markdown] nbgrader={"grade": true, "grade_id": "written_perch", "locked": false, "points": 3, "schema_version": 3, "solution": true, "task": false}
# === BEGIN SOLUTION ===
#
# I would use degree 2: it has the lowest leave-one-out error and BIC, and although degree 4 has the
# lowest 5-fold mean and AIC, degree 2 is within one standard error of it. To the first colleague I
# would say that training error can never rise with the degree, so it would favour degree 6 on any
# data, and on held-out perch degree 6 does worse than degree 2. To the second, that the lowest of
# six scores is partly the luckiest, so it tends to understate the error. A fair figure needs perch
# that took no part in the choice.
#
# === BEGIN MARK SCHEME ===
#
# - 1 point: a degree supported by the student's own cross-validation, one-standard-error rule, AIC
#   or BIC. Folds differ, so accept any choice that follows from their table.
# - 1 point: training error never rises with the degree, so it cannot choose one.
# - 1 point: the winning score took part in the choice and so tends to flatter; fresh or held-out
#   fish are needed for a fair figure.
#
# === END MARK SCHEME ===
#
# === END SOLUTION ===
