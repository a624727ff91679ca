# %% [markdown]
# # Assignment 15: Numerical stability
#
# You will write the solvers of [lesson 15](../../course/15_numerical_stability.ipynb), and the
# tools that judge them. Then you will race them against the textbook formula on real data.
#
# Replace each `raise NotImplementedError()` with your code, run the cell, then run the checks
# below it. Grading adds hidden checks of the same contract on other inputs.
# [Start here](../../course/00_start_here.ipynb) explains checks, hints and marks.

# %% nbgrader={"grade": false, "grade_id": "setup", "locked": true, "schema_version": 3, "solution": false, "task": false}
import numpy as np
import scipy.linalg

from regression_course import check, data, plots

# %% [markdown]
# ## Exercise 1: `correct_digits` (3 points)
#
# `computed` and `exact` are 1-D arrays of finite floats, of the same length, and no exact value is
# zero. Return the number of correct digits in the worst entry, as one number: minus the base-10
# logarithm of the largest relative error. Do not round it, but keep it between 0 and 16. So a
# perfect match gives 16, and an error of 100% or more gives 0.
#
# **Example.** Computed 2.0002 and 505 against exact 2 and 500 have relative errors 0.0001 and 0.01.
# The worse is $10^{-2}$, so the result is 2.
#
# **Reread:** [Counting correct digits](../../course/15_numerical_stability.ipynb#Counting-correct-digits)
#
# <details><summary>Hint 1: a nudge</summary>
#
# `np.log10` is the logarithm that you need. Zero has no logarithm, so what will you do with a
# perfect match?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Find each entry's relative error, without its sign, and take the largest. Hold it between
# $10^{-16}$ and 1, for which `np.clip` is handy. Take the logarithm last.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "correct_digits", "locked": false, "schema_version": 3, "solution": true, "task": false}
def correct_digits(computed: np.ndarray, exact: np.ndarray) -> float:
    """The number of correct digits in the worst entry, from 0 to 16."""
    ### BEGIN SOLUTION
    worst = np.max(np.abs((computed - exact) / exact))
    return float(np.log10(1 / np.clip(worst, 1e-16, 1)))
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_correct_digits", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_correct_digits(correct_digits):
    check.close(
        correct_digits(np.array([2.0002, 505.0]), np.array([2.0, 500.0])),
        expected=2.0,
        mistakes={
            "That is the best entry. Judge by the worst.": 4.0,
            "That is an average over the entries. Judge by the worst.": 3.0,
            "That is the natural logarithm. Use base 10.": 4.60517,
            "That divides by the computed value. Divide by the exact one.": 2.004321,
            "That is the relative error. Turn it into digits.": 0.01,
            "Check the sign of the logarithm, and that each error is divided by its exact value.": 0,
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for size, sign, direction in [(1, 1, 1), (4, -1, 1), (9, 1, -1), (6, -1, -1)]:
        exact, digits = sign * 10 ** rng.uniform(-5, 5, size), rng.uniform(0.2, 8, size)
        check.close(
            correct_digits(exact * (1 + direction * 10**-digits), exact),
            min(digits),
            otherwise="Errors and exact values can both be negative. Do not round the result.",
        )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_correct_digits_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_correct_digits_edges(correct_digits):
    exact = np.array([3.0, -8.0])
    perfect, hopeless = "A perfect match has 16 digits.", "The result must not go below 0."
    check.explain(ValueError, f"Zero has no logarithm. {perfect}")
    check.close(correct_digits(exact, exact), expected=16, mistakes={perfect: np.inf})
    check.close(correct_digits(101 * exact, exact), expected=0, otherwise=hopeless)
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    exact = rng.normal(size=5)
    check.close(correct_digits(exact, exact), 16, otherwise=perfect)
    check.close(correct_digits(-exact, exact), 0, otherwise=hopeless)
    check.close(
        correct_digits(np.array([1.0, 2.0**-70 + 2.0**-110]), np.array([1.0, 2.0**-70])),
        40 * np.log10(2),
        otherwise="One entry may be perfect while another is not, and exact values may be tiny.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 2: `condition_number` (3 points)
#
# Return the condition number of `matrix`, a 2-D array with at least as many rows as columns. Use it
# as given, without scaling its columns. If its smallest singular value is exactly 0, return
# `np.inf`. Your result must stay within 1% for condition numbers up to $10^{11}$. You may call
# `np.linalg.svd`, but not `np.linalg.cond`.
#
# **Example.** The matrix with rows (3, 1), (1, 3) and (2, 2) has singular values 4.899 and 2, so
# its condition number is 2.449.
#
# **Reread:** [Conditioning](../../course/15_numerical_stability.ipynb#Conditioning)
#
# <details><summary>Hint 1: a nudge</summary>
#
# You need neither $U$ nor $V$. With `compute_uv=False`, `np.linalg.svd` returns only the singular
# values, largest first.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Find the singular values of the matrix itself. Deal with a smallest value of zero, and otherwise
# compare the two ends.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "condition_number", "locked": false, "schema_version": 3, "solution": true, "task": false}
def condition_number(matrix: np.ndarray) -> float:
    """The ratio of the largest singular value to the smallest."""
    ### BEGIN SOLUTION
    singular = np.linalg.svd(matrix, compute_uv=False)
    if singular.min() == 0:
        return np.inf
    return float(singular.max() / singular.min())
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_condition_number", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_condition_number(condition_number):
    check.forbid("cond")
    check.explain(np.linalg.LinAlgError, "The matrix need not be square. Use its singular values.")
    check.close(
        condition_number(np.array([[3.0, 1.0], [1.0, 3.0], [2.0, 2.0]])),
        expected=2.44949,
        mistakes={
            "That is the condition number of XᵀX, which is the square of the one asked for.": 6.0,
            "The ratio is upside down. A condition number is at least 1.": 0.408248,
            "That is the largest singular value. Compare it with the smallest.": 4.898979,
            "That compares the entries of the matrix. Compare its singular values.": 3.0,
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for shape in [(3, 3), (20, 5), (4, 1)]:
        matrix = rng.normal(size=shape) * rng.uniform(0.1, 10, shape[1])
        check.close(
            condition_number(matrix),
            np.linalg.cond(matrix),
            otherwise="Compare the largest singular value with the smallest, however many there are.",
        )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_condition_number_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_condition_number_edges(condition_number):
    check.forbid("cond")
    singular = "When the smallest singular value is 0, return infinity."
    check.explain(ZeroDivisionError, singular)
    check.that(condition_number(np.zeros((3, 2))) == np.inf, singular)
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for ratio in [1e9, 1e11]:
        left, right = (scipy.linalg.orth(rng.normal(size=(rows, 4))) for rows in (12, 4))
        check.that(
            abs(condition_number(left * np.geomspace(1e-3, 1e-3 / ratio, 4) @ right) / ratio - 1)
            < 0.01,
            "Small singular values are lost. Do not form XᵀX, or treat a small value as zero.",
        )
    check.that(condition_number(np.diag([rng.uniform(1, 9), 0])) == np.inf, singular)
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 3: `back_substitute` (4 points)
#
# Solve $Rw = b$, and return $w$ as a 1-D array of floats. `upper` is the square, upper triangular
# $R$, and `right_side` is the 1-D $b$. Both may hold integers. Leave them unchanged. If the
# diagonal holds an exact 0, raise a `ValueError`.
#
# Write the loop yourself. Do not call `solve`, `inv`, `pinv`, `lstsq` or anything from scipy.
#
# **Example.** Take the rows (2, 1, 3), (0, 4, 2), (0, 0, 5) and $b = (13, 2, 15)$. The last
# equation gives $w_2 = 3$. Then $w_1 = (2 - 2 \times 3)/4 = -1$, and
# $w_0 = (13 + 1 - 9)/2 = 2.5$.
#
# **Reread:** [Back substitution](../../course/15_numerical_stability.ipynb#Back-substitution)
#
# <details><summary>Hint 1: a nudge</summary>
#
# `reversed(range(n))` counts down to 0. When you reach a row, which weights do you already know?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Check the diagonal, and start a new array of float zeros. For each row, from the last to the
# first, work out what the known weights contribute. Take that from the right side, and divide by
# the diagonal entry.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "back_substitute", "locked": false, "schema_version": 3, "solution": true, "task": false}
def back_substitute(upper: np.ndarray, right_side: np.ndarray) -> np.ndarray:
    """The solution of an upper triangular system of equations."""
    ### BEGIN SOLUTION
    if np.any(np.diag(upper) == 0):
        raise ValueError("The diagonal holds a zero, so there is no single solution.")
    weights = np.zeros(len(right_side))
    for row in reversed(range(len(weights))):
        known = upper[row] @ weights  # the weights not yet found are still zero
        weights[row] = (right_side[row] - known) / upper[row, row]
    return weights
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_back_substitute", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_back_substitute(back_substitute):
    check.forbid("solve", "inv", "pinv", "lstsq", "scipy")
    check.close(
        back_substitute(np.array([[2.0, 1, 3], [0, 4, 2], [0, 0, 5]]), np.array([13.0, 2, 15])),
        expected=np.array([2.5, -1, 3]),
        mistakes={
            "No row uses the weights below it. Start at the last row and work up.": [6.5, 0.5, 3],
            "The first row is never reached. Check where your loop stops.": [0, -1, 3],
            "The known terms are added. Subtract them from the right side.": [12, 2, 3],
            "The weights are in reverse order.": [3, -1, 2.5],
            "Divide each row by its diagonal entry.": [-4, -28, 15],
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for size in [2, 1, 5, 12]:
        diagonal = rng.uniform(1, 3, size) * rng.choice([-1, 1], size)
        upper = np.triu(rng.normal(size=(size, size)), 1) + np.diag(diagonal)
        weights = rng.normal(size=size)
        check.close(back_substitute(upper, upper @ weights), weights)
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_back_substitute_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_back_substitute_edges(back_substitute):
    check.forbid("solve", "inv", "pinv", "lstsq", "scipy")
    whole = (
        "Integer inputs go wrong. An array of integers drops the fractions that you store in it."
    )
    check.close(
        back_substitute(np.array([[2, 1], [0, 4]]), np.array([3, 2])),
        expected=np.array([1.25, 0.5]),
        otherwise=whole,
    )
    zero = "When the diagonal holds a zero, raise a ValueError."
    with check.raises(ValueError, zero):
        back_substitute(np.array([[1.0, 2.0], [0.0, 0.0]]), np.array([1.0, 1.0]))
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    upper, right_side = np.triu(rng.integers(2, 9, (4, 4))), rng.integers(1, 20, 4)
    weights = np.linalg.solve(upper, right_side)
    check.close(back_substitute(upper, right_side), weights, otherwise=whole)
    with check.raises(ValueError, zero):
        back_substitute(upper * np.array([0, 1, 1, 1]), right_side)
    check.explain(ValueError, "Raise ValueError only for an exact zero, not for a small number.")
    check.close(back_substitute(upper * 1e-20, right_side * 1e-20), weights)
    check.arguments_unchanged(back_substitute)
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 4: `qr_least_squares` (5 points)
#
# Return the least-squares weights as a 1-D array, by way of QR. `design` is a 2-D array with at
# least as many rows as columns, and no column is an exact combination of the others. Use it as
# given: add no column of ones. `y` is 1-D. Both may hold integers. Leave them unchanged.
#
# The checks include designs with condition numbers up to $10^{11}$, whose targets can be fitted
# almost exactly. There your error must be under 0.1% of the length of the true weights. QR manages
# that easily, and anything that forms $X^\top X$ does not.
#
# You may call `np.linalg.qr`. For the triangular system, use your `back_substitute`,
# `scipy.linalg.solve_triangular` or `np.linalg.solve`. Do not call `lstsq`, `pinv`, `svd`,
# scikit-learn or statsmodels. Work in floats: no sympy, mpmath or `fractions`.
#
# **Example.** For a column of ones beside x = 1, 1, 3, 3, and y = 2, 4, 5, 9, the lesson found
# the weights 1 and 2.
#
# **Reread:** [QR](../../course/15_numerical_stability.ipynb#QR)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Look at the last equation in the lesson's section. Neither $X^\top X$ nor $X^\top y$ is in it.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Factorise the design itself. Measure the targets along each column of $Q$, which gives one number
# for each weight. That is the right side of a triangular system.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "qr_least_squares", "locked": false, "schema_version": 3, "solution": true, "task": false}
def qr_least_squares(design: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The least-squares weights, found without squaring the condition number."""
    ### BEGIN SOLUTION
    orthonormal, upper = np.linalg.qr(design)
    return scipy.linalg.solve_triangular(upper, orthonormal.T @ y)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_qr_least_squares", "locked": true, "points": 4, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_qr_least_squares(qr_least_squares):
    check.explain(ValueError, "The shapes do not fit. The right side is Q's transpose times y.")
    check.explain(np.linalg.LinAlgError, "R has no inverse. Factorise the design as it is given.")
    check.close(
        qr_least_squares(np.array([[1.0, 1], [1, 1], [1, 3], [1, 3]]), np.array([2.0, 4, 5, 9])),
        expected=np.array([1.0, 2.0]),
        mistakes={
            "That is Q's transpose times y. Now solve the system with R.": [-10, 4],
        },
    )
    squared = (
        "Your weights lose their digits on an ill-conditioned design. Forming XᵀX, by any route, "
        "squares the condition number, and RᵀR is the same matrix. Solve Rw = Qᵀy instead. If you "
        "do that already, take Q from np.linalg.qr: plain Gram-Schmidt loses as many digits."
    )

    def keeps_digits(design, weights):
        for error in [np.linalg.LinAlgError, ValueError, ZeroDivisionError]:
            check.explain(error, squared)
        found = qr_least_squares(design, design @ weights)
        check.that(np.linalg.norm(found - weights) < 1e-3 * np.linalg.norm(weights), squared)

    keeps_digits(np.array([[1, 1], [1e-9, 0], [0, 1e-9]]), np.array([3.0, -1.0]))
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for shape in [(30, 6), (12, 4), (50, 9)]:
        left, right = (scipy.linalg.orth(rng.normal(size=(rows, shape[1]))) for rows in shape)
        design = left * np.geomspace(1, 1e-11, shape[1]) @ right
        keeps_digits(design, rng.normal(size=shape[1]))
    keeps_digits(np.vander(np.linspace(0, 1, 40), 15, increasing=True), rng.normal(size=15))
    # Last, so that an answer which forms XᵀX and then calls one of these hears about XᵀX.
    rng = check.hidden(1)
    check.forbid("lstsq", "pinv", "svd", "sklearn", "statsmodels", "sympy", "mpmath", "fractions")
    for shape in [(8, 3), (40, 5)]:
        design, y = rng.normal(size=shape), rng.normal(size=shape[0])
        check.close(qr_least_squares(design, y), np.linalg.lstsq(design, y)[0])
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_qr_least_squares_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_qr_least_squares_edges(qr_least_squares):
    check.forbid("lstsq", "pinv", "svd", "sklearn", "statsmodels", "sympy", "mpmath", "fractions")
    check.close(qr_least_squares(np.array([[1], [2]]), np.array([1, 4])), expected=np.array([1.8]))
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    design, y = rng.integers(-9, 9, (7, 3)), rng.integers(-9, 9, 7)
    expected = np.linalg.lstsq(design, y)[0]
    check.close(qr_least_squares(design, y), expected, otherwise="Integer inputs go wrong.")
    squared = (
        "A square, ill-conditioned design goes wrong. Forming XᵀX squares its condition number."
    )
    for error in [np.linalg.LinAlgError, ValueError, ZeroDivisionError]:
        check.explain(error, squared)
    design, weights = scipy.linalg.hilbert(8), rng.normal(size=8)
    found = qr_least_squares(design, design @ weights)
    check.that(np.linalg.norm(found - weights) < 1e-3 * np.linalg.norm(weights), squared)
    check.arguments_unchanged(qr_least_squares)
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 5: `svd_least_squares` (4 points)
#
# Return the least-squares weights as a 1-D array, by way of the SVD. Leave out every term whose
# singular value is at or below `cutoff` times the largest. `design` is a 2-D array of floats, used
# as given. It may have redundant columns, or more columns than rows. `y` is 1-D, and `cutoff` is at
# least 0 and below 1.
#
# You may call `np.linalg.svd`, but not `lstsq`, `pinv`, scikit-learn or statsmodels.
#
# **Example.** The design with rows (10, 0), (0, 0.5) and (0, 0) has singular values 10 and 0.5. For
# y = 20, 3, 7 the weights are 2 and 6. A `cutoff` of 0.1 drops singular values up to 1, and the
# weights become 2 and 0.
#
# **Reread:** [The singular value decomposition](../../course/15_numerical_stability.ipynb#The-singular-value-decomposition)
#
# <details><summary>Hint 1: a nudge</summary>
#
# numpy returns $V^\top$, not $V$. So $u_j$ is a *column* of its first result, and $v_j$ is a *row*
# of its third. `full_matrices=False` leaves out the ones that have no singular value.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Start with a zero for each column of the design. Go through the singular values, skipping those
# that are too small. For each of the others, add its term of the lesson's sum.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "svd_least_squares", "locked": false, "schema_version": 3, "solution": true, "task": false}
def svd_least_squares(design: np.ndarray, y: np.ndarray, cutoff: float = 1e-12) -> np.ndarray:
    """The shortest least-squares weights, once small singular values are dropped."""
    ### BEGIN SOLUTION
    left, singular, right = np.linalg.svd(design, full_matrices=False)
    kept = singular > cutoff * singular.max()
    return (y @ left[:, kept] / singular[kept]) @ right[kept]
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_svd_least_squares", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_svd_least_squares(svd_least_squares):
    check.forbid("lstsq", "pinv", "sklearn", "statsmodels")
    check.explain(ValueError, "The shapes do not fit. Check full_matrices, and each transpose.")
    design, y = np.array([[10.0, 0], [0, 0.5], [0, 0]]), np.array([20.0, 3, 7])
    check.close(
        svd_least_squares(design, y, 1e-12),
        expected=np.array([2.0, 6.0]),
        mistakes={"That multiplies by the singular values. Divide by them.": [200, 1.5]},
    )
    check.close(
        svd_least_squares(design, y, 0.1),
        expected=np.array([2.0, 0.0]),
        mistakes={"Nothing is dropped. The limit is cutoff times the largest value.": [2, 6]},
    )
    design = np.array([[2.0, 1, 0], [1, 3, 4], [0, 5, 1], [1, 0, 2]])
    check.close(
        svd_least_squares(design, np.array([4.0, 19, 13, 7]), 1e-12),
        expected=np.array([1.0, 2.0, 3.0]),
        otherwise="numpy returns V's transpose. Each direction v is a row of it, not a column.",
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for cutoff in [1e-12, 3e-4, 0.03, 0.5]:
        left, right = (scipy.linalg.orth(rng.normal(size=(rows, 5))) for rows in (14, 5))
        design, y = left * np.geomspace(700, 0.07, 5) @ right, rng.normal(size=14)
        check.close(svd_least_squares(design, y, cutoff), np.linalg.lstsq(design, y, cutoff)[0])
    design = design[:, [0, 1, 2, 0]]
    check.close(
        svd_least_squares(design, y, 1e-10),
        np.linalg.lstsq(design, y, 1e-10)[0],
        otherwise="Identical columns should share their weight equally.",
    )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_svd_least_squares_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_svd_least_squares_edges(svd_least_squares):
    check.forbid("lstsq", "pinv", "sklearn", "statsmodels")
    check.close(
        svd_least_squares(np.diag([4.0, 1.0]), np.array([8.0, 3.0]), 0.25),
        expected=np.array([2.0, 0.0]),
        otherwise="A singular value exactly at the limit is dropped.",
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    y = rng.normal(size=2)
    check.close(svd_least_squares(np.diag([2.0, 0.0]), y, 0.0), np.array([y[0] / 2, 0]))
    left, right = (scipy.linalg.orth(rng.normal(size=(rows, 4))) for rows in (9, 4))
    design, weights = left * np.geomspace(1, 1e-9, 4) @ right, rng.normal(size=4)
    check.close(
        svd_least_squares(design, design @ weights, 1e-13),
        weights,
        atol=1e-4,
        otherwise="Small singular values are lost. Decompose the design itself, not XᵀX.",
    )
    for error in [ValueError, IndexError]:
        check.explain(error, "A design may have more columns than singular values.")
    design, y = rng.normal(size=(3, 6)), rng.normal(size=3)
    check.close(svd_least_squares(design, y, 1e-12), np.linalg.lstsq(design, y)[0])
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 6: `original_weights` (3 points)
#
# A model was fitted to standardised features, each of them (feature − mean) / scale. Return, as a
# 1-D array, the weights that make the same predictions from the original features. `weights` and
# the result have $p + 1$ entries, intercept first. `means` and `scales` have $p$. All are 1-D
# arrays of floats, and the scales are positive. Leave them unchanged.
#
# **Example.** With weights 7, 6, 2, means 10, 1 and scales 2, 4, the model is
# $7 + 6(x_1 - 10)/2 + 2(x_2 - 1)/4$. Multiplied out, its weights are −23.5, 3 and 0.5.
#
# **Reread:** [Centring](../../course/15_numerical_stability.ipynb#Centring)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Multiply the example out on paper. Which pieces have no $x$ in them?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Find the new slopes first, since they need only the scales. Each new slope, times its feature's
# mean, then comes off the intercept. Join the two parts in a new array.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "original_weights", "locked": false, "schema_version": 3, "solution": true, "task": false}
def original_weights(weights: np.ndarray, means: np.ndarray, scales: np.ndarray) -> np.ndarray:
    """Weights for the original features, from weights for the standardised ones."""
    ### BEGIN SOLUTION
    slopes = weights[1:] / scales
    return np.append(weights[0] - slopes @ means, slopes)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_original_weights", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_original_weights(original_weights):
    check.explain(ValueError, "The shapes do not fit. The intercept has no mean and no scale.")
    check.close(
        original_weights(np.array([7.0, 6, 2]), np.array([10.0, 1]), np.array([2.0, 4])),
        expected=np.array([-23.5, 3, 0.5]),
        mistakes={
            "The slopes are right, but the intercept changes too.": [7, 3, 0.5],
            "Correct the intercept with the new slopes, not the old ones.": [-55, 3, 0.5],
            "Check the sign of the intercept's correction.": [37.5, 3, 0.5],
            "That multiplies by the scales. Divide by them.": [-121, 12, 8],
            "The intercept comes first.": [3, 0.5, -23.5],
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for size in [1, 3, 6]:
        features, y = rng.normal(5, 3, (20, size)), rng.normal(size=20)
        means, scales = features.mean(axis=0), features.std(axis=0)
        standardised, plain = (
            np.linalg.lstsq(np.column_stack([np.ones(20), table]), y)[0]
            for table in [(features - means) / scales, features]
        )
        check.close(original_weights(standardised, means, scales), plain)
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_original_weights_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_original_weights_edges(original_weights):
    result = original_weights(np.array([7.0, 6.0]), np.array([10.0]), np.array([2.0]))
    check.close(result, expected=np.array([-23.0, 3.0]))
    check.arguments_unchanged(original_weights)
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    weights = rng.normal(size=5)
    check.close(
        original_weights(weights, np.zeros(4), np.ones(4)),
        weights,
        otherwise="With means of 0 and scales of 1, nothing should change.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Your functions on real data
#
# The cell fits US employment with a cubic in the year, and counts each route's correct digits
# against sympy's exact answer. The last route standardises the columns first. The counts will vary
# a little from one computer to another. It carries no points.

# %% nbgrader={"grade": false, "grade_id": "real_data", "locked": true, "schema_version": 3, "solution": false, "task": false}
import sympy as sp

with check.finished_answers():
    longley = data.load("longley")
    whole = np.vander(longley["YEAR"].to_numpy(dtype=np.int64), 4, increasing=True)
    X, targets = sp.Matrix(whole), sp.Matrix(longley["TOTEMP"].tolist())
    exact = np.array((X.T @ X).solve(X.T @ targets), dtype=float).ravel()
    design, y = whole.astype(float), longley["TOTEMP"].to_numpy(dtype=float)
    means, scales = design[:, 1:].mean(axis=0), design[:, 1:].std(axis=0)
    standardised = np.column_stack([design[:, 0], (design[:, 1:] - means) / scales])

    print("condition number      yours    numpy")
    for name, matrix in [
        ("columns of length 1", design / np.linalg.norm(design, axis=0)),
        ("standardised", standardised),
    ]:
        print(f"{name:19} {condition_number(matrix):.1e}  {np.linalg.cond(matrix):.1e}")

    stretches = np.linalg.svd(design, compute_uv=False)
    shares = ", ".join(f"{share:.0e}" for share in stretches / stretches[0])
    print(f"Singular values of the columns as given, as shares of the largest: {shares}")

    upper, ones = np.linalg.qr(standardised, mode="r"), np.ones(4)
    agree = np.allclose(back_substitute(upper, ones), scipy.linalg.solve_triangular(upper, ones))
    print(f"On this design's R, your back substitution agrees with scipy's: {agree}")

    def by_scipy(matrix, right_side):
        return scipy.linalg.lstsq(matrix, right_side, cond=0, lapack_driver="gelsy")[0]

    routes = {
        "normal equations": by_scipy(design.T @ design, design.T @ y),
        "scipy's QR": by_scipy(design, y),
        "your QR": qr_least_squares(design, y),
        "your SVD, cutoff 1e-12": svd_least_squares(design, y, 1e-12),
        "the same, standardised": original_weights(
            np.asarray(svd_least_squares(standardised, y, 1e-12)), means, scales
        ),
    }
    digits = [correct_digits(np.asarray(weights), exact) for weights in routes.values()]
    ax = plots.axes("Correct digits in the worst weight", "Route", size=(6.4, 3.2))
    ax.bar_label(ax.barh(list(routes), digits), fmt="%.1f", padding=3)
    ax.set(xlim=(0, 16), ylim=(len(routes) - 0.5, -0.5))
    plots.show(ax, alt="The normal equations and the unscaled SVD keep no digits. QR keeps many.")

# %% [markdown]
# ## Written question (3 points)
#
# Use the results above. In four to six sentences: how does the first condition number explain the
# gap between the normal equations and QR? Why does the SVD fail on the columns as given, although
# it never forms $X^\top X$? Does QR's count mean that we know the weight of year³ in the real
# economy to that many digits?

# %% [markdown] nbgrader={"grade": true, "grade_id": "written_digits", "locked": false, "points": 3, "schema_version": 3, "solution": true, "task": false}
# === BEGIN SOLUTION ===
#
# The condition number is about $10^9$, so QR loses up to 9 of its 16 digits. The normal equations
# work with its square, about $10^{18}$, which is more than a float has to lose. The columns as
# given differ in size by a factor of billions, so the smallest singular value falls below the
# cutoff and is dropped, and the SVD solves a different problem. Standardising lifts it above. QR's
# digits say only that we found the least-squares weights for these 16 rows. Noise in the data and
# the choice of a cubic leave the real relation far less certain.
#
# === BEGIN MARK SCHEME ===
#
# - 1 point: QR loses digits according to κ, the normal equations according to κ², which uses all 16.
# - 1 point: badly scaled columns put singular values below the cutoff, so they are dropped.
# - 1 point: no, because numerical accuracy is not statistical accuracy.
#
# === END MARK SCHEME ===
#
# === END SOLUTION ===
