"""Other right answers and known wrong ones. The test suite grades each."""

import numpy as np
import statsmodels.formula.api as smf
from scipy import stats

from regression_course import data
from regression_tools.authoring.attempts import right, wrong


@right("confidence_intervals")
def one_at_a_time(weights, errors, freedom, alpha):
    return [stats.t.interval(1 - alpha, freedom, w, e) for w, e in zip(weights, errors)]


@wrong("confidence_intervals", "alpha in each tail")
def one_sided(weights, errors, freedom, alpha):
    return np.transpose(stats.t.interval(1 - 2 * alpha, freedom, weights, errors))


@wrong("confidence_intervals", "the normal distribution")
def by_the_normal(weights, errors, freedom, alpha):
    return np.transpose(stats.norm.interval(1 - alpha, weights, errors))


@wrong("confidence_intervals", "The low end comes first")
def lower_quantile(weights, errors, freedom, alpha):
    reach = stats.t.ppf(alpha / 2, freedom) * errors
    return np.column_stack([weights - reach, weights + reach])


@wrong("confidence_intervals", "not always 0.05")
def always_95(weights, errors, freedom, alpha):
    return np.transpose(stats.t.interval(0.95, freedom, weights, errors))


def sse(design, y):
    residuals = y - design @ np.linalg.pinv(design) @ y
    return residuals @ residuals


@right("f_statistic")
def from_the_ratio(small, big, y):
    return (sse(small, y) / sse(big, y) - 1) * (len(y) - len(big.T)) / (len(big.T) - len(small.T))


@wrong("f_statistic", "the big model's SSE")
def small_below(small, big, y):
    return (1 - sse(big, y) / sse(small, y)) * (len(y) - len(big.T)) / (len(big.T) - len(small.T))


@wrong("f_statistic", "already include the intercept")
def intercept_twice(small, big, y):
    return (
        (sse(small, y) / sse(big, y) - 1) * (len(y) - len(big.T) - 1) / (len(big.T) - len(small.T))
    )


@wrong("f_statistic", "the small model's degrees of freedom")
def small_freedom(small, big, y):
    return (sse(small, y) / sse(big, y) - 1) * (len(y) - len(small.T)) / (len(big.T) - len(small.T))


@wrong("f_statistic", "number of added columns")
def one_column_only(small, big, y):
    return (sse(small, y) / sse(big, y) - 1) * (len(y) - len(big.T))


def sandwich(design, y, variances_of):
    bread = np.linalg.inv(design.T @ design)
    hat = design @ bread @ design.T
    filling = np.diag(variances_of(y - hat @ y, np.diag(hat)))
    return np.sqrt(np.diag(bread @ design.T @ filling @ design @ bread))


@right("robust_standard_errors")
def as_a_sandwich(design, y):
    return sandwich(design, y, lambda e, h: e**2 / (1 - h) ** 2)


@wrong("robust_standard_errors", "divided by one minus its leverage")
def hc0(design, y):
    return sandwich(design, y, lambda e, h: e**2)


@wrong("robust_standard_errors", "before you square")
def hc2(design, y):
    return sandwich(design, y, lambda e, h: e**2 / (1 - h))


@wrong("robust_standard_errors", "the usual standard errors")
def one_spread(design, y):
    return sandwich(design, y, lambda e, h: np.full(len(e), e @ e / (len(e) - h.sum())))


@wrong("robust_standard_errors", "Those are variances")
def no_root(design, y):
    return sandwich(design, y, lambda e, h: e**2 / (1 - h) ** 2) ** 2


def rebased_interval(kind):
    model = smf.ols("wage ~ age + C(education, Treatment('high school'))", data.load("wages"))
    return model.fit(cov_type=kind).conf_int().filter(like="postgraduate", axis=0)


def two_weights(kind):
    fit = smf.ols("wage ~ age + education", data.load("wages")).fit(cov_type=kind)
    names = ["education[T.postgraduate]", "education[T.high school]"]
    return fit.params[names] @ [1, -1], fit.bse[names]


@right("postgraduate_gap")
def with_another_baseline():
    return rebased_interval("HC3")


@wrong("postgraduate_gap", "assumes one spread")
def usual_errors():
    return rebased_interval("nonrobust")


@wrong("postgraduate_gap", "leaves out the covariance")
def as_if_independent():
    gap, errors = two_weights("HC3")
    return stats.norm.interval(0.95, gap, np.hypot(*errors))


@wrong("postgraduate_gap", "adds two half-widths")
def ends_combined():
    gap, errors = two_weights("HC3")
    return stats.norm.interval(0.95, gap, errors.sum())


def gains_and_errors():
    groups = data.load("job_training").groupby("no_degree")
    fits = [smf.ols("earnings_78 ~ trained", rows).fit(cov_type="HC3") for _, rows in groups]
    return np.array([(fit.params["trained"], fit.bse["trained"]) for fit in fits]).T


@right("difference_in_gains")
def by_an_interaction():
    model = smf.ols("earnings_78 ~ trained * I(1 - no_degree)", data.load("job_training"))
    return model.fit(cov_type="HC3", use_t=True).conf_int().iloc[-1]


@wrong("difference_in_gains", "their squares that add")
def errors_added():
    gains, errors = gains_and_errors()
    return stats.norm.interval(0.95, gains[0] - gains[1], errors.sum())


@wrong("difference_in_gains", "Both estimates add luck")
def variances_subtracted():
    gains, errors = gains_and_errors()
    return stats.norm.interval(0.95, gains[0] - gains[1], np.sqrt(errors**2 @ [1, -1]))


@wrong("difference_in_gains", "the wrong way round")
def reversed_order():
    gains, errors = gains_and_errors()
    return stats.norm.interval(0.95, gains[1] - gains[0], np.hypot(*errors))


def shrinkage_needed(multiple, gain=1000):
    fit = smf.ols("earnings_78 ~ trained", data.load("job_training")).fit()
    return multiple * fit.HC3_se["trained"] / (gain or fit.params["trained"])


@right("men_needed")
def from_normal_quantiles():
    return int(np.ceil(445 * shrinkage_needed(stats.norm.ppf([0.975, 0.8]).sum()) ** 2))


@wrong("men_needed", "50% power")
def just_significant():
    return 445 * shrinkage_needed(1.96) ** 2


@wrong("men_needed", "the root of the number of rows")
def no_square():
    return 445 * shrinkage_needed(2.8)


@wrong("men_needed", "the old estimate")
def for_the_old_gain():
    return 445 * shrinkage_needed(2.8, gain=None) ** 2


def districts_below(level, kind="HC3"):
    return [
        name
        for name, rows in data.load("ames").groupby("Neighborhood")
        if len(rows) >= 100
        if smf.ols("SalePrice ~ GrLivArea + Fireplaces", rows)
        .fit(cov_type=kind, use_t=True)
        .pvalues["Fireplaces"]
        <= level
    ]


@right("clear_districts")
def in_lower_case():
    return {name.lower() for name in districts_below(0.02 / 13)}


@wrong("clear_districts", "tests each at 0.05")
def uncorrected():
    return districts_below(0.05)


@wrong("clear_districts", "Keep the HC3 errors")
def usual_errors_again():
    return districts_below(0.02 / 13, "nonrobust")


@wrong("clear_districts", "stricter than")
def counts_every_neighbourhood():
    return districts_below(0.02 / 28)


@wrong("clear_districts", "Start from 2%")
def starts_from_five_per_cent():
    return districts_below(0.05 / 13)


@wrong("clear_districts", "not just the successes")
def counts_the_successes():
    return districts_below(0.02 / 10)
