"""Second routes to the keys, from what a student sees."""

import numpy as np
import sympy as sp

w = sp.Symbol("w")


def slope_of_a_squared_miss(seen):
    y, minus_x = seen.equation()
    return float(sp.diff((y + minus_x * w) ** 2).subs(w, seen.numbers[-1]))


def point_with_this_slope(seen):
    curve, points = seen.marks()
    slopes = np.interp(points.x, curve.x, np.gradient(curve.y, curve.x))
    scores = -slopes if "highest" in seen else slopes if "lowest" in seen else np.abs(slopes)
    return f"Point {points.names[np.argmin(scores)]}"


def height_after_a_small_step(seen):
    a, b, height, slope_a, slope_b, new_a, new_b = seen.numbers
    plane = np.linalg.solve(
        [[1, a, b], [1, a + 1, b], [1, a, b + 1]], height + np.array([0, slope_a, slope_b])
    )
    return plane @ [1, new_a, new_b]


def bottom_of_a_loss(seen):
    grid = np.arange(-10, 11)
    losses = np.polyval(seen.equation(), grid)
    return losses.min() if "value" in seen else grid[losses.argmin()]
