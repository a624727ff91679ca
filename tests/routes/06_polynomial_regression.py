"""Second routes to the keys, from what a student sees."""

import numpy as np
import sympy as sp
from numpy.polynomial import Polynomial
from scipy.optimize import brentq
from scipy.signal import find_peaks
from seen import numbers_in
from sympy.parsing import sympy_parser


def within_reach_of_least_squares(seen):
    def is_linear(option):
        text = option.strip("$").replace("\\", "").translate(str.maketrans("{}", "()"))
        weights = sp.symbols("w_0:3")
        names = {str(w): w for w in weights}
        model = sympy_parser.parse_expr(text, names, transformations=sympy_parser.T[:7, 8])
        return sp.hessian(model, weights).is_zero_matrix is True

    (found,) = (option for option in seen.options if is_linear(option) != ("cannot" in seen))
    return found


def lowest_degree_for_a_shape(seen):
    y = seen.marks()[0].y
    return 1 + sum(len(find_peaks(sign * y, prominence=5)[0]) for sign in (1, -1))


def read_a_fitted_parabola(seen):
    curve = Polynomial(numbers_in(seen.blocks[0].splitlines()[1]))
    if "At what" in seen:
        grid = np.linspace(0, 25, 251)
        return grid[(np.argmax if "highest" in seen else np.argmin)(curve(grid))]
    return curve(seen.numbers[-1]) - curve(seen.numbers[-2])


def effect_with_a_cross_term(seen):
    *_, a, b, new = seen.numbers
    after = (new, b) if "if $a$" in seen else (a, new)
    before, after = (np.dot(seen.equation(), [1, a, b, a * b]) for a, b in [(a, b), after])
    return after - before


def highest_degree_with_one_answer(seen):
    doses, counts = seen.columns(across=True)
    x = np.repeat(doses, counts.astype(int)) / 30 - 1
    return max(d for d in range(10) if np.linalg.matrix_rank(np.vander(x, d + 1)) == d + 1)


def far_beyond_the_data(seen):
    curve = Polynomial(seen.columns()[1])
    return "{} on the left, and {} on".format(
        *("up" if curve(x) > 0 else "down" for x in (-1e6, 1e6))
    )


def code_that_fits_a_curve(seen):
    names = seen.run()
    w = np.polyfit(names["x"], names["y"], 2)
    if names["curve"].degree() != 2 or not np.isclose(names["curve"](9), np.polyval(w, 9)):
        return "Line 3"
    return seen.first_wrong(names, w=w[::-1], bend=w[0])


def entry_from_power_sums(seen):
    *x, _, row, column = map(int, seen.numbers)
    X = np.vander(x, 3, increasing=True)
    return (X.T @ X)[row, column]


def signs_of_a_parabola(seen):
    w2, w1, _ = np.polyfit(seen.marks()[0].x, seen.marks()[0].y, 2)
    return "$w_1$ is {}, and $w_2$ is {}".format(
        *("positive" if w > 0 else "negative" for w in (w1, w2))
    )


def parabola_from_a_new_zero(seen):
    x = np.arange(6.0)
    fitted = Polynomial.fit(x - seen.after("u = x -"), Polynomial(seen.equation())(x), 2)
    return fitted.convert().coef[0 if "intercept" in seen else 2 if "u^2" in seen else 1]


def where_an_effect_changes_sign(seen):
    w = [float(line.split()[-1]) for line in seen.blocks[0].splitlines()]

    def predicted(moved, other):
        oil, heat = (other, moved) if "value of `oil`" in seen else (moved, other)
        return np.dot(w, [1, oil, heat, oil * heat])

    return brentq(lambda other: predicted(1, other) - predicted(0, other), -99, 99)
