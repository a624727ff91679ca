"""Second routes to the keys, from what a student sees."""

import numpy as np
import sympy as sp
from seen import numbers_in


def one_entry_of_a_product(seen):
    A, B = (sp.Matrix(m) for m in np.reshape(numbers_in(seen.blocks[0]), (2, 2, 2)))
    _, row, column = map(int, seen.numbers)
    return float(((A.T if "top" in seen else A) * B)[row - 1, column - 1])


def make_a_right_angle(seen):
    u, v = np.array(seen.numbers[:3]), seen.numbers[3:]
    # By Pythagoras.
    return next(
        k for k in range(-60, 61) if np.sum((u + [*v, k]) ** 2) == np.sum(np.square([*u, *v, k]))
    )


def rank_of_a_small_table(seen):
    return sp.Matrix(4, 3, list(map(int, numbers_in(seen.blocks[0])))).rank()


def does_the_product_exist(seen):
    n, p, _, k = map(int, seen.numbers)
    try:
        return str(
            eval(seen.question.split("`")[1], {"A": np.ones((n, p)), "B": np.ones((p, k))}).shape
        )
    except ValueError:
        return "error"
