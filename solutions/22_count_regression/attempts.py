"""Other right answers and known wrong ones. The test suite grades each."""

import math

import numpy as np
import statsmodels.api as sm
import statsmodels.formula.api as smf

from regression_course import data
from regression_tools.authoring.attempts import right, wrong


@right("poisson_deviance")
def plain_loop(y, mu):
    return sum(2 * (k * math.log(k / m) - k + m) if k else 2 * m for k, m in zip(y, mu))


@wrong("poisson_deviance", "y − μ is missing")
def first_term_only(y, mu):
    return 2 * sum(k * math.log(k / m) for k, m in zip(y, mu) if k)


@wrong("poisson_deviance", "The deviance is twice that")
def not_doubled(y, mu):
    return sum(k * math.log(k / m) - k + m if k else m for k, m in zip(y, mu))


@wrong("poisson_deviance", "log of 0")
def logs_a_zero(y, mu):
    return 2 * np.sum(y * np.log(y / mu) - y + mu)


@wrong("poisson_deviance", "still adds")
def skips_the_zeros(y, mu):
    return 2 * sum(k * math.log(k / m) - k + m for k, m in zip(y, mu) if k)


def newton(design, y, exposure, steps=100, start=None):
    weights = np.eye(len(design.T))[0] * math.log(start or sum(y) / sum(exposure))
    for _ in range(steps):
        mu = exposure * np.exp(design @ weights)
        step = np.linalg.inv(design.T @ np.diag(mu) @ design) @ design.T @ (y - mu)
        weights = weights + step
        if max(abs(step)) <= 1e-8:
            break
    return weights


@right("fit_poisson")
def until_the_step_is_tiny(design, y, offset):
    return newton(design, y, np.exp(offset))


@wrong("fit_poisson", "ignores the offset")
def no_offset(design, y, offset):
    return newton(design, y, np.ones(len(y)))


@wrong("fit_poisson", "added, not subtracted")
def offset_subtracted(design, y, offset):
    return newton(design, y, np.exp(-offset))


@wrong("fit_poisson", "only the first step")
def one_step(design, y, offset):
    return newton(design, y, np.exp(offset), steps=1)


@wrong("fit_poisson", "Start the intercept")
def starts_at_zero(design, y, offset):
    return newton(design, y, np.exp(offset), start=1)


@right("dispersion")
def from_pearson_residuals(y, mu, n_weights):
    pearson = (y - mu) / np.sqrt(mu)
    return pearson @ pearson / (y.size - n_weights)


@wrong("dispersion", "the degrees of freedom")
def plain_mean(y, mu, n_weights):
    return np.mean((y - mu) ** 2 / mu)


@wrong("dispersion", "already counts the intercept")
def intercept_twice(y, mu, n_weights):
    return np.sum((y - mu) ** 2 / mu) / (len(y) - n_weights - 1)


@wrong("dispersion", "the fitted mean")
def over_the_count(y, mu, n_weights):
    return np.sum((y - mu) ** 2 / y) / (len(y) - n_weights)


@wrong("dispersion", "squared residual is divided by μ")
def over_the_root(y, mu, n_weights):
    return np.sum((y - mu) ** 2 / np.sqrt(mu)) / (len(y) - n_weights)


def block_fit(with_exposure=True, scale=None, use_t=True):
    hours = data.load("riders").eval("block = (day - 1) * 13 // 365")
    groups = hours.groupby(["block", "working_day"])
    table = groups[["riders"]].sum().reset_index()
    days = groups["day"].nunique().to_numpy() if with_exposure else None
    formula = "riders ~ working_day + C(block)"
    model = smf.glm(formula, table, family=sm.families.Poisson(), exposure=days)
    return model.fit(scale=scale, use_t=use_t)


@right("daily_ratio")
def widened_by_hand():
    fit = block_fit()
    reach = 2.179 * fit.bse["working_day"] * math.sqrt(fit.pearson_chi2 / fit.df_resid)
    return np.exp(fit.params["working_day"] + np.array([-reach, reach]))


@wrong("daily_ratio", "a dispersion of 1")
def plain_poisson():
    return np.exp(block_fit().conf_int().loc["working_day"])


@wrong("daily_ratio", "more working days")
def no_exposure():
    return np.exp(block_fit(False, "X2").conf_int().loc["working_day"])


@wrong("daily_ratio", "more working days")
def no_exposure_and_the_normal_multiplier():
    return np.exp(block_fit(False, "X2", use_t=False).conf_int().loc["working_day"])


@wrong("daily_ratio", "Use the t distribution")
def normal_multiplier():
    return np.exp(block_fit(scale="X2", use_t=False).conf_int().loc["working_day"])


@wrong("daily_ratio", "Undo the log")
def left_in_logs():
    return block_fit(scale="X2").conf_int().loc["working_day"]


def nights():
    hours = data.load("riders")
    hours["riders"] *= hours["hour"] == 4
    return hours.groupby("day").agg({"working_day": "max", "riders": "sum"})


def ratio_of_means(table):
    means = table.groupby("working_day")["riders"].mean()
    return means[1] / means[0]


@right("night_ratio")
def from_two_means():
    return round(ratio_of_means(nights()), 3)


@wrong("night_ratio", "the nights with no riders")
def zeros_absent():
    return ratio_of_means(nights().query("riders > 0"))


@wrong("night_ratio", "as a day off")
def both_columns_filled():
    table = nights()
    return ratio_of_means(table.assign(working_day=table["working_day"] * (table["riders"] > 0)))


@wrong("night_ratio", "log(y + 1)")
def adds_one():
    return np.exp(smf.ols("np.log(riders + 1) ~ working_day", nights()).fit().params["working_day"])


@right("fireplace_errors")
def with_a_capital():
    return "Too large"


@wrong("fireplace_errors", "Many zeros are no sign")
def agrees():
    return "too small"


@wrong("fireplace_errors", "not close to 1")
def assumes_poisson():
    return "about right"
