"""Second routes to the keys, from what a student sees."""

import numpy as np
import statsmodels.api as sm
from scipy import stats
from scipy.optimize import brentq
from seen import numbers_in
from statsmodels.stats.multitest import multipletests


def end_of_a_contrast(seen):
    first, a, second, b, cov = numbers_in(seen.blocks[0])
    c = np.array(["oats minus" in seen, -1])
    return c @ [first, second] + 2 * np.sqrt(c @ [[a**2, cov], [cov, b**2]] @ c)


def f_for_a_category(seen):
    rows, coefficients, small, levels, big = seen.numbers
    return (small / big - 1) * (rows - coefficients - levels + 1) / (levels - 1)


def what_an_interval_settles(seen):
    low, high = seen.marks()[1].x.reshape(4, 2).T
    limit = seen.after("at least")
    zero, matters = "leaves open" in seen, "enough" in seen or "both" in seen
    return f"Study {np.flatnonzero(((low < 0) == zero) & ((high > limit) == matters)).item() + 1}"


def rows_for_enough_power(seen):
    rows, se, _, _, effect = seen.numbers[:5]
    return brentq(
        lambda n: stats.norm.sf(1.96, effect / se * np.sqrt(n / rows)) - stats.norm.cdf(0.84),
        1,
        1e5,
    )


def claims_that_survive(seen):
    p = numbers_in(seen.blocks[0]) + [1] * int(seen.numbers[0] - 5)
    return multipletests(p, method="bonferroni")[0].sum()


def direction_of_a_robust_error(seen):
    _, n, sd = seen.columns()
    n = n.astype(int)
    fit = sm.OLS(
        np.repeat(sd, n) * (-1) ** np.arange(n.sum()), sm.add_constant(np.repeat([0, 1], n))
    ).fit()
    ratio = fit.HC3_se[1] / fit.bse[1]
    return "rises" if ratio > 1.2 else "falls" if ratio < 0.8 else "hardly"
