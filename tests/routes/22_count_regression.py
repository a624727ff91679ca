"""Second routes to the keys, from what a student sees."""

import numpy as np
import pandas as pd
import statsmodels.api as sm
from scipy import stats
from seen import numbers_in


def count_with_an_offset(seen):
    start, w = numbers_in(seen.blocks[0])
    return sm.families.Poisson().fitted(
        start + w * ("unlit" not in seen) + np.log(seen.after("a year on"))
    )


def interval_after_overdispersion(seen):
    w, se, pearson, freedom = seen.numbers
    return stats.lognorm(np.sqrt(se**2 * pearson / freedom), scale=np.exp(w)).ppf(
        stats.norm.cdf(-2)
    )


def dispersion_by_eye(seen):
    (points,) = seen.marks()
    phi = np.mean(points.y**2 / points.x)
    return "less" if phi < 0.3 else "more" if phi > 3 else "About"


def code_that_compares_two_rates(seen):
    names = seen.run()
    X = np.c_[np.ones(4), [0, 0, 1, 1]]
    w = sm.GLM(names["jams"], X, sm.families.Poisson(), exposure=names["hours"]).fit().params
    return seen.first_wrong(names, old=np.exp(w[0]), new=np.exp(w.sum()), w=w[1])


def chance_of_a_quiet_spell(seen):
    calls = stats.poisson(np.prod(seen.numbers) / 60)
    return calls.pmf(0) if "no calls" in seen else calls.sf(0)


def f_from_two_deviances(seen):
    small, big, phi = numbers_in(seen.blocks[0])
    return (small / phi - big / phi) / (
        pd.get_dummies(range(int(seen.numbers[0])), drop_first=True).shape[1]
    )
