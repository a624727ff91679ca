"""Other right answers and known wrong ones. The test suite grades each."""

import math

import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

from regression_course import data
from regression_tools.authoring.attempts import right, wrong


@right("percent_effect")
def by_compounding(weight, change):
    return 100 * (math.e**weight) ** change - 100


@wrong("percent_effect", "only for small weights")
def shortcut(weight, change):
    return 100 * weight * change


@wrong("percent_effect", "Percentages compound")
def steps_added(weight, change):
    return 100 * np.expm1(weight) * change


@wrong("percent_effect", "Give the difference")
def whole_factor(weight, change):
    return 100 * np.exp(weight * change)


@wrong("percent_effect", "That is a share")
def as_a_share(weight, change):
    return np.expm1(weight * change)


@right("spline_basis")
def row_by_row(x, knots):
    return [[1, v, v * v, v**3] + [(v - k) ** 3 if v > k else 0 for k in knots] for v in x]


@wrong("spline_basis", "Cube them")
def plain_hinges(x, knots):
    return [[1, v, v * v, v**3] + [max(v - k, 0) for k in knots] for v in x]


@wrong("spline_basis", "zero to the left")
def no_hinge(x, knots):
    return [[1, v, v * v, v**3] + [(v - k) ** 3 for k in knots] for v in x]


@wrong("spline_basis", "column of ones")
def no_ones(x, knots):
    return [[v, v * v, v**3] + [max(v - k, 0) ** 3 for k in knots] for v in x]


@wrong("spline_basis", "in the order given")
def sorts_the_knots(x, knots):
    return [[1, v, v * v, v**3] + [max(v - k, 0) ** 3 for k in sorted(knots)] for v in x]


def set_to(features, column, value):
    return np.where(np.arange(features.shape[1]) == column, value, features)


@right("partial_dependence")
def in_one_call(predict, features, column, grid):
    stacked = np.vstack([set_to(features, column, value) for value in grid])
    return predict(stacked).reshape(len(grid), -1).mean(axis=1)


@wrong("partial_dependence", "for the average row")
def average_row(predict, features, column, grid):
    return [predict(set_to(features.mean(axis=0, keepdims=True), column, v))[0] for v in grid]


@wrong("partial_dependence", "Replace the column")
def shifts(predict, features, column, grid):
    return [predict(set_to(features, column, features + v)).mean() for v in grid]


@wrong("partial_dependence", "Work on a copy")
def overwrites(predict, features, column, grid):
    means = []
    for value in grid:
        features[:, column] = value
        means.append(predict(features).mean())
    return means


@wrong("partial_dependence", "not always the first")
def first_column(predict, features, column, grid):
    return [predict(set_to(features, 0, value)).mean() for value in grid]


def economy_fit():
    return smf.ols("np.log(mpg) ~ np.log(weight) + year", data.load("cars")).fit()


def elasticity():
    return economy_fit().params["np.log(weight)"]


@right("lighter_car")
def from_two_cars():
    first, second = np.exp(
        economy_fit().predict(pd.DataFrame({"weight": np.array([3000, 2100]), "year": [76, 76]}))
    )
    return round(100 * (second - first) / first, 1)


@wrong("lighter_car", "only for small changes")
def in_proportion():
    return -30 * elasticity()


@wrong("lighter_car", "does not lower the log by 0.3")
def log_falls_by_the_share():
    return 100 * np.expm1(-0.3 * elasticity())


@wrong("lighter_car", "the difference in logs")
def log_not_undone():
    return 100 * np.log(0.7) * elasticity()


@wrong("lighter_car", "30% heavier")
def heavier():
    return 100 * (1.3 ** elasticity() - 1)


def gap_at(area, kind="HC3"):
    fit = smf.ols("I(SalePrice / 1000) ~ GrLivArea * CentralAir", data.load("ames")).fit(
        cov_type=kind
    )
    return fit.t_test(np.array([0, 1, 0, area])).conf_int()


def median_without():
    return data.load("ames").query("CentralAir == 'N'")["GrLivArea"].median()


@right("cooling_gap")
def by_a_contrast():
    return gap_at(median_without())


@wrong("cooling_gap", "no floor area")
def main_effect():
    return gap_at(0)


@wrong("cooling_gap", "all the houses")
def overall_median():
    return gap_at(data.load("ames")["GrLivArea"].median())


@wrong("cooling_gap", "Keep HC3")
def usual_errors():
    return gap_at(median_without(), "nonrobust")


@wrong("cooling_gap", "no interaction")
def parallel_lines():
    model = smf.ols("I(SalePrice / 1000) ~ GrLivArea + CentralAir", data.load("ames"))
    return model.fit(cov_type="HC3").conf_int().loc["CentralAir[T.Y]"]


def logs_and_residuals():
    formula = "np.log(wage) ~ cr(age, df=4, constraints='center') + education"
    fit = smf.ols(formula, data.load("wages")).fit()
    logs = fit.predict(pd.DataFrame({"age": [40, 40], "education": ["college", "high school"]}))
    return logs.to_numpy(), fit.resid.to_numpy()


@right("wage_bill")
def with_every_residual():
    logs, residuals = logs_and_residuals()
    return round(np.exp(logs + residuals[:, None]).mean(axis=0) @ [60, 40])


@wrong("wage_bill", "The mean is higher")
def no_smearing():
    logs, _ = logs_and_residuals()
    return np.exp(logs) @ [60, 40]


@wrong("wage_bill", "averages the men's logs")
def logs_averaged():
    logs, residuals = logs_and_residuals()
    return 100 * np.exp(logs @ [0.6, 0.4]) * np.exp(residuals).mean()


@wrong("wage_bill", "average the residuals before")
def factor_of_one():
    logs, residuals = logs_and_residuals()
    return 100 * np.exp(logs @ [0.6, 0.4]) * np.exp(residuals.mean())
