"""Second routes to the keys, from what a student sees."""

import numpy as np
import statsmodels.api as sm
from scipy import stats
from scipy.optimize import brentq
from seen import numbers_in


def controls_from_a_diagram(seen):
    a, b = (f"{name} to T" in seen.figure.alt for name in "PQ")
    return "Both" if a and b else "P alone" if a else "Q alone" if b else "Neither"


def missing_piece_of_the_bias(seen):
    first, second, delta, _ = numbers_in(seen.blocks[0])
    x = np.array([-1, -1, 1, 1])
    sleep = delta * x + [1, -1, 1, -1]
    if "?" in seen.blocks[0].splitlines()[0]:
        return stats.linregress(x, first * x + second * sleep).slope
    return brentq(lambda w: stats.linregress(x, w * x + second * sleep).slope - first, -99, 99)


def direction_of_a_hidden_bias(seen):
    hidden = np.array([-1, -1, 1, 1])
    x = [1, -1, 1, -1] + hidden * (("given more" in seen) - ("given less" in seen))
    slope = stats.linregress(x, x + hidden * (1 if "raises" in seen else -1)).slope
    return "unbiased" if np.isclose(slope, 1) else "high" if slope > 1 else "low"


def gap_at_one_mixture(seen):
    cells = np.array([[numbers_in(cell) for cell in column] for column in seen.columns()[1:]])
    recovered = cells[..., 1].sum(axis=1) @ (cells[..., 0] / cells[..., 1])
    return (recovered[0] - recovered[1]) / 2


def slope_in_a_known_world(seen):
    a, direct, b = numbers_in(seen.blocks[0].replace("- ", "-"))
    x = np.array([-1, -1, 1, 1])
    m = a * x + [1, -1, 1, -1]
    return sm.OLS(direct * x + b * m, np.c_[x, m] if "+ m`" in seen else x).fit().params[0]
