"""Second routes to the keys, from what a student sees."""

import numpy as np
import statsmodels.api as sm
from seen import numbers_in


def which_point_steers(seen):
    (points,) = seen.marks()
    found = sm.OLS(points.y, sm.add_constant(points.x)).fit().get_influence()
    size = (
        found.hat_matrix_diag
        if "leverage" in seen
        else found.cooks_distance[0]
        if "Cook" in seen
        else abs(found.resid)
    )
    return f"Point {points.names[size.argmax()]}"


def other_interval_from_the_output(seen):
    guess, se, s = numbers_in(seen.blocks[0])
    return guess + 2 * s * np.sqrt(("next" in seen) + (se / s) ** 2)


def conformal_end_by_hand(seen):
    _, *misses, guess, level = seen.numbers
    return guess + np.quantile([*np.abs(misses), 1e9], level / 100 - 1e-9, method="inverted_cdf")


def width_with_more_rows(seen):
    rows, own = seen.after("With"), "one trout" in seen
    return seen.after("width of") * np.sqrt(
        (own + 1 / rows / seen.before("times")) / (own + 1 / rows)
    )


def line_follows_a_typo(seen):
    *x, at, rise = seen.numbers
    return sm.OLS(rise * (np.array(x) == at), sm.add_constant(x)).fit().resid[x.index(at)]


def cook_from_an_influence_table(seen):
    p, s, e, h = numbers_in(seen.blocks[0])
    studentized = e / s / np.sqrt(1 - h)
    return studentized**2 / (p + 1) * h / (1 - h)
