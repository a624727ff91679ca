"""Other right answers and known wrong ones. The test suite grades each."""

import math

import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from scipy.special import expit

from regression_course import data
from regression_tools.authoring.attempts import right, wrong


@right("log_likelihood")
def plain_loop(y, probabilities):
    return sum(t * math.log(p) + (1 - t) * math.log(1 - p) for t, p in zip(y, probabilities))


@wrong("log_likelihood", "only the rows with a 1")
def ones_only(y, probabilities):
    return y @ np.log(probabilities)


@wrong("log_likelihood", "Return the sum")
def averaged(y, probabilities):
    return np.log(abs(1 - y - probabilities)).mean()


@wrong("log_likelihood", "the likelihood itself")
def no_log(y, probabilities):
    return np.prod(abs(1 - y - probabilities))


@wrong("log_likelihood", "too small for a computer")
def multiplies_first(y, probabilities):
    return np.log(np.prod(abs(1 - y - probabilities)))


def newton(design, y, steps):
    weights = np.zeros(len(design.T))
    for _ in range(steps):
        mu = 1 / (1 + np.exp(-design @ weights))
        step = np.linalg.inv(design.T @ np.diag(mu - mu**2) @ design) @ design.T @ (y - mu)
        weights = weights + step
        if max(abs(step)) <= 1e-8:
            break
    return weights


@right("fit_logistic")
def until_the_step_is_tiny(design, y):
    return newton(design, y, 1000)


@wrong("fit_logistic", "only the first step")
def one_step(design, y):
    return newton(design, y, 1)


@wrong("fit_logistic", "least squares")
def straight_line(design, y):
    return np.linalg.lstsq(design, y)[0]


@wrong("fit_logistic", "the log-odds of a 0")
def models_the_zeros(design, y):
    return newton(design, 1 - y, 25)


@wrong("fit_logistic", "until the weights settle")
def curvature_never_updated(design, y):
    weights = np.zeros(len(design.T))
    for _ in range(25):
        weights += 4 * np.linalg.lstsq(design, y - expit(design @ weights))[0]
    return weights


def tabulated(y, probabilities, numbers):
    picks = [numbers == number for number in sorted(set(numbers))]
    rows = [(pick.sum(), probabilities[pick].mean(), y[pick].mean()) for pick in picks]
    return pd.DataFrame(rows, columns=["count", "predicted", "observed"])


@right("calibration_table")
def by_cut(y, probabilities, bins):
    intervals = pd.cut(probabilities, np.linspace(0, 1, bins + 1), include_lowest=True)
    groups = pd.DataFrame({"predicted": probabilities, "observed": y}).groupby(
        intervals, observed=True
    )
    table = groups.mean()
    table.insert(0, "count", groups.size())
    return table.reset_index(drop=True)


@right("calibration_table")
def by_rounding_up(y, probabilities, bins):
    return tabulated(y, probabilities, np.maximum(np.ceil(probabilities * bins), 1))


@wrong("calibration_table", "the number of ones")
def ones_counted(y, probabilities, bins):
    table = tabulated(y, probabilities, np.ceil(probabilities * bins))
    return table.assign(observed=table["observed"] * table["count"])


@wrong("calibration_table", "the middles of the bins")
def bin_centres(y, probabilities, bins):
    numbers = np.ceil(probabilities * bins)
    return tabulated(y, (numbers - 0.5) / bins, numbers)


@wrong("calibration_table", "belongs to the lower bin")
def rounds_down(y, probabilities, bins):
    return tabulated(y, probabilities, np.minimum(np.floor(probabilities * bins), bins - 1))


@wrong("calibration_table", "0 belongs to the first bin")
def zero_on_its_own(y, probabilities, bins):
    return tabulated(y, probabilities, np.ceil(probabilities * bins))


def chances(**settings):
    homes = data.load("wells")
    fit = smf.logit("switched ~ distance + arsenic + education", homes).fit(disp=0)
    return fit.predict(homes.assign(**settings))


@right("times_as_likely")
def from_expected_counts():
    return round(sum(chances(education=12)) / sum(chances(education=0)), 3)


@wrong("times_as_likely", "an odds ratio")
def of_odds():
    high, low = chances(education=12)[0], chances(education=0)[0]
    return high / (1 - high) / (low / (1 - low))


@wrong("times_as_likely", "a difference")
def subtracted():
    return chances(education=12).mean() - chances(education=0).mean()


@wrong("times_as_likely", "Average the probabilities first")
def mean_of_ratios():
    return (chances(education=12) / chances(education=0)).mean()


@wrong("times_as_likely", "that really have")
def raw_groups():
    shares = data.load("wells").groupby("education")["switched"].mean()
    return shares[12] / shares[0]


@right("visits")
def by_expected_costs():
    return sum(2 * chance < 3 * (1 - chance) for chance in chances())


@wrong("visits", "both mistakes cost the same")
def at_a_half():
    return (chances() < 0.5).sum()


@wrong("visits", "visit more readily")
def costs_swapped():
    return (1 - chances() > 0.6).sum()


@wrong("visits", "likely to switch")
def wrong_outcome():
    return (chances() > 0.4).sum()


@wrong("visits", "the share of the households")
def a_share():
    return (chances() < 0.6).mean()


@wrong("visits", "True or False")
def whether_any():
    return (chances() < 0.6).any()


@wrong("visits", "left alone")
def the_others():
    return (chances() > 0.6).sum()


def cars_by_cylinders():
    cars = data.load("cars")
    return pd.crosstab(cars["cylinders"], cars["origin"] == 1)


@right("separated_groups")
def from_a_table_of_counts():
    return cars_by_cylinders().loc[lambda table: table.min(axis=1) == 0].index


@wrong("separated_groups", "A fault in the baseline")
def every_dummy():
    return cars_by_cylinders().index[1:]


@wrong("separated_groups", "all ones")
def no_ones_only():
    return cars_by_cylinders().loc[lambda table: table[True] == 0].index


@wrong("separated_groups", "few cars of one kind")
def small_cells():
    return cars_by_cylinders().loc[lambda table: table.min(axis=1) <= 10].index
