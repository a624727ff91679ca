"""Second routes to the keys, from what a student sees."""

import numpy as np
import pandas as pd
import statsmodels.api as sm
from scipy.optimize import minimize_scalar
from seen import numbers_in


def pool_one_school(seen):
    overall, tau, sd, rows, own = seen.numbers
    return minimize_scalar(lambda m: ((m - overall) / tau) ** 2 + rows * ((own - m) / sd) ** 2).x


def autocorrelation_by_eye(seen):
    fit = sm.OLS(seen.marks()[0].y, sm.add_constant(np.arange(70))).fit()
    watson = sm.stats.durbin_watson(fit.resid)
    return "narrow" if watson < 1 else "wide" if watson > 3 else "right"


def forecast_with_a_lag(seen):
    (start, rho), (last, ahead) = numbers_in(seen.blocks[0]), seen.numbers
    settled = start / (1 - rho)
    return settled + rho**ahead * (last - settled)


def code_that_validates_a_forecast(seen):
    names, cut = seen.run(), int(seen.after("first"))
    y = pd.Series(names["y"])
    rise = (y[cut - 1] - y[0]) / (cut - 1)
    return seen.first_wrong(names, rise=rise, latest=y.shift()[cut:], miss=y.diff()[cut:] - rise)


def error_after_copying_rows(seen):
    people, se, k = seen.numbers
    person = np.repeat(np.arange(int(people)), int(k))
    model = sm.OLS(se * np.sqrt(people - 1) * (-1) ** person, np.ones(len(person)))
    return (
        model.fit(cov_type="cluster", cov_kwds={"groups": person})
        if "clustering" in seen
        else model.fit()
    ).bse[0]


def clustered_error_of_a_mean(seen):
    tree, first, second = seen.columns()
    groups = {"groups": np.tile(tree, 2).astype(int)}
    return sm.OLS(np.r_[first, second], np.ones(6)).fit(cov_type="cluster", cov_kwds=groups).bse[0]
