"""Second routes to the keys, from what a student sees."""

import numpy as np
import statsmodels.api as sm
from scipy import stats
from seen import numbers_in


def read_two_diagnostic_plots(seen):
    x, e = seen.marks()[0].x, seen.marks()[0].y
    if abs(np.corrcoef((x - 20) ** 2, e)[0, 1]) > 0.6:
        return "shape"
    low, high = (stats.iqr(part) for part in (e[:40], e[-40:]))
    return (
        "spread"
        if max(low / high, high / low) > 2.3
        else "Skewed"
        if abs(stats.skew(e)) > 0.8
        else "None"
    )


def combine_three_readings(seen):
    y, size = seen.columns()
    if "Readings" in seen:
        return np.repeat(y, size.astype(int)).mean()
    return sm.GLS(y, np.ones(3), sigma=size**2 if "deviation" in seen else size).fit().params[0]


def studentize_a_printed_row(seen):
    e, h, _, s = numbers_in(seen.blocks[0])
    # The miss when the row is left out, over the standard error of that prediction.
    return e / (1 - h) / (s * np.sqrt(1 + h / (1 - h)))


def huber_pull_after_a_typo(seen):
    e = np.array(seen.numbers[:5]) * [1, 1, 1, 1, seen.after("residual were")]
    weight = sm.robust.norms.HuberT().weights(e / sm.robust.scale.mad(e, center=0))[-1]
    return weight * (100 if "percentage" in seen else e[-1])


def coefficient_from_an_added_variable_plot(seen):
    return stats.linregress(seen.marks()[0].x, seen.marks()[0].y).slope * seen.after("first had")
