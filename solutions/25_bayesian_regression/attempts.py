"""Other right answers and known wrong ones. The test suite grades each."""

import math

import numpy as np
from scipy import stats

from regression_tools.authoring.attempts import right, wrong


def log_likelihoods(slopes, x, y, variance):
    return np.array([-np.sum((y - slope * x) ** 2) / (2 * variance) for slope in slopes])


def normalised(logs):
    return np.exp(logs - np.logaddexp.reduce(logs))


@right("grid_posterior")
def with_the_normal_density(slopes, prior, x, y, noise_sd):
    logs = [stats.norm.logpdf(y, slope * x, noise_sd).sum() for slope in slopes]
    return list(normalised(logs + np.log(prior)))


@wrong("grid_posterior", "the likelihood alone")
def no_prior(slopes, prior, x, y, noise_sd):
    return normalised(log_likelihoods(slopes, x, y, noise_sd**2))


@wrong("grid_posterior", "the square of noise_sd")
def sd_for_variance(slopes, prior, x, y, noise_sd):
    return normalised(log_likelihoods(slopes, x, y, noise_sd) + np.log(prior))


@wrong("grid_posterior", "add up to 1")
def prior_last(slopes, prior, x, y, noise_sd):
    return prior * normalised(log_likelihoods(slopes, x, y, noise_sd**2))


@wrong("grid_posterior", "rounded to 0")
def without_logs(slopes, prior, x, y, noise_sd):
    heights = prior * np.exp(log_likelihoods(slopes, x, y, noise_sd**2))
    return heights / heights.sum()


def ridge_inverse(design, strength):
    return np.linalg.inv(design.T @ design + strength * np.eye(len(design.T)))


@right("posterior")
def as_ridge(design, y, prior_sd, noise_sd):
    inverse = ridge_inverse(design, (noise_sd / prior_sd) ** 2)
    return [inverse @ design.T @ y, noise_sd**2 * inverse]


@wrong("posterior", "scale of the noise")
def unscaled_covariance(design, y, prior_sd, noise_sd):
    inverse = ridge_inverse(design, (noise_sd / prior_sd) ** 2)
    return inverse @ design.T @ y, inverse


@wrong("posterior", "Square both")
def not_squared(design, y, prior_sd, noise_sd):
    inverse = ridge_inverse(design, noise_sd / prior_sd)
    return inverse @ design.T @ y, noise_sd * inverse


@wrong("posterior", "That is the precision")
def returns_the_precision(design, y, prior_sd, noise_sd):
    inverse = ridge_inverse(design, (noise_sd / prior_sd) ** 2)
    return inverse @ design.T @ y, np.linalg.inv(inverse) / noise_sd**2


@wrong("posterior", "needs a prior too")
def free_intercept(design, y, prior_sd, noise_sd):
    inverse = ridge_inverse(design, (noise_sd / prior_sd) ** 2 * (np.arange(len(design.T)) > 0))
    return inverse @ design.T @ y, noise_sd**2 * inverse


@wrong("posterior", "the mean must be divided")
def mean_not_divided(design, y, prior_sd, noise_sd):
    covariance = noise_sd**2 * ridge_inverse(design, (noise_sd / prior_sd) ** 2)
    return covariance @ design.T @ y, covariance


@right("predictive_interval")
def from_scipy(row, mean, covariance, noise_sd, level):
    variance = np.sum(np.outer(row, row) * covariance) + noise_sd**2
    return np.array(stats.norm.interval(level, row @ mean, math.sqrt(variance)))


@wrong("predictive_interval", "its own noise too")
def line_only(row, mean, covariance, noise_sd, level):
    return stats.norm.interval(level, row @ mean, math.sqrt(row @ covariance @ row))


@wrong("predictive_interval", "The line is uncertain too")
def noise_only(row, mean, covariance, noise_sd, level):
    return stats.norm.interval(level, row @ mean, noise_sd)


@wrong("predictive_interval", "Add the two variances")
def adds_the_spreads(row, mean, covariance, noise_sd, level):
    return stats.norm.interval(level, row @ mean, math.sqrt(row @ covariance @ row) + noise_sd)


@wrong("predictive_interval", "in each tail")
def one_tail(row, mean, covariance, noise_sd, level):
    return stats.norm.ppf(
        [1 - level, level], row @ mean, math.sqrt(row @ covariance @ row + noise_sd**2)
    )


@wrong("predictive_interval", "only the diagonal")
def independent_weights(row, mean, covariance, noise_sd, level):
    return stats.norm.interval(
        level, row @ mean, math.sqrt(row**2 @ np.diag(covariance) + noise_sd**2)
    )


def walk(accepts, log_density, start, jumps, uniforms):
    path = [start]
    for jump, uniform in zip(jumps, uniforms):
        moves = accepts(uniform, log_density(path[-1] + jump), log_density(path[-1]))
        path.append(path[-1] + jump if moves else path[-1])
    return np.array(path)


def by_the_rule(uniform, proposed, present):
    return uniform < math.exp(min(0, proposed - present))


@right("metropolis")
def with_a_capped_ratio(log_density, start, jumps, uniforms):
    return walk(by_the_rule, log_density, start, jumps, uniforms)[1:]


@wrong("metropolis", "no row of its own")
def keeps_the_start(log_density, start, jumps, uniforms):
    return walk(by_the_rule, log_density, start, jumps, uniforms)


@wrong("metropolis", "even when the walk stays")
def moves_only(log_density, start, jumps, uniforms):
    path = walk(by_the_rule, log_density, start, jumps, uniforms)
    return path[1:][np.diff(path, axis=0).any(axis=1)]


@wrong("metropolis", "only ever climbs")
def always_uphill(log_density, start, jumps, uniforms):
    return walk(lambda u, new, old: new > old, log_density, start, jumps, uniforms)[1:]


@wrong("metropolis", "round to 0")
def divides_densities(log_density, start, jumps, uniforms):
    return walk(
        lambda u, new, old: u < np.exp(new) / np.exp(old), log_density, start, jumps, uniforms
    )[1:]


def prior_chances(row):
    return stats.logistic.cdf(np.random.default_rng(5).normal(0, 10, (100_000, 2)) @ row)


@right("extreme_share")
def simulated():
    return np.mean(np.abs(prior_chances([1, 2]) - 0.5) > 0.49)


@wrong("extreme_share", "only one end")
def upper_end():
    return np.mean(prior_chances([1, 2]) > 0.99)


@wrong("extreme_share", "one weight alone")
def intercept_alone():
    return np.mean(np.abs(prior_chances([1, 0]) - 0.5) > 0.49)


@wrong("extreme_share", "between the two limits")
def the_middle():
    return np.mean(np.abs(prior_chances([1, 2]) - 0.5) < 0.49)


def covered(kept=0.2, multiplier=1.645):
    estimates = np.random.default_rng(6).normal(2, 2, 100_000)
    return np.mean(np.abs(kept * estimates - 2) < multiplier * math.sqrt(0.8))


@right("fixed_coverage")
def simulated_studies():
    return covered()


@wrong("fixed_coverage", "drawn from the prior")
def believes_the_label():
    return 0.9


@wrong("fixed_coverage", "for 95% intervals")
def usual_multiplier():
    return covered(multiplier=1.96)


@wrong("fixed_coverage", "The more precise")
def shares_swapped():
    return covered(kept=0.8)


@right("heights_fault")
def with_a_capital():
    return "Dependent rows"


@wrong("heights_fault", "A squared term")
def a_bend():
    return "curvature"


@wrong("heights_fault", "HC3")
def a_fan():
    return "unequal spread"


@wrong("heights_fault", "widens the interval")
def all_clear():
    return "nothing"
