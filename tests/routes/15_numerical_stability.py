"""Second routes to the keys, from what a student sees."""

import numpy as np
from seen import numbers_in


def digits_from_singular_values(seen):
    X = np.diag(numbers_in(seen.blocks[0]))
    return 16 + np.log10(1 / np.linalg.cond(X.T @ X if "X.T" in seen else X))


def weights_from_a_triangle(seen):
    rows = np.reshape(numbers_in(seen.blocks[0]), (3, 4))
    return np.linalg.lstsq(rows[:, :3], rows[:, 3])[0][0]


def condition_from_an_ellipse(seen):
    (curve,) = seen.marks()
    X = np.array([curve.x[:-1], curve.y[:-1]]).T
    return np.linalg.cond(X.T @ X if "top" in seen else X)


def weight_after_a_cutoff(seen):
    sigma, along, v = seen.columns()
    X = np.diag(sigma) @ [numbers_in(row) for row in v]
    return np.linalg.lstsq(X, along, rcond=seen.numbers[0])[0][0]


def digits_left_by_a_subtraction(seen):
    front, _, power = numbers_in(seen.situation)[:3]
    distance = front * 10**power
    result = seen.after("differ by") if "difference" in seen else distance
    return -np.log10(distance * 10 ** -seen.after("stored to") / result)
