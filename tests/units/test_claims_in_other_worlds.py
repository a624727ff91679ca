"""What part two says about bias and coverage, tried in worlds other than the lessons' own."""

import numpy as np
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy import stats

from regression_course import data


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def usual_coverage(x, errors):
    fitted, variances = np.polyfit(x, errors.T, 1, cov=True)
    return np.mean(abs(fitted[0]) <= stats.t.ppf(0.975, len(x) - 2) * np.sqrt(variances[0, 0]))


def test_unequal_spread_and_shared_errors_can_also_make_an_interval_too_wide(rng):
    x, normal = np.linspace(0, 10, 50), rng.normal(size=(4000, 50))
    assert usual_coverage(x, normal * np.exp(-((x - 5) ** 2) / 8)) > 0.99
    assert usual_coverage(x, normal + np.tile(rng.normal(size=(4000, 5)), 10)) > 0.97


def test_hubers_fit_does_not_estimate_the_mean_of_skewed_errors(rng):
    x = np.linspace(0, 10, 5000)
    y = x * (rng.exponential(size=len(x)) - 1)  # its mean is zero at every x
    assert abs(np.polyfit(x, y, 1)[0]) < 0.1
    assert sm.RLM(y, sm.add_constant(x)).fit().params[1] < -0.2


def test_hc3_uses_the_miss_on_each_row_when_it_is_left_out(rng):
    design, y = sm.add_constant(rng.normal(size=(12, 2))), rng.normal(size=12)
    without = [np.linalg.lstsq(np.delete(design, i, 0), np.delete(y, i))[0] for i in range(12)]
    misses = y - np.sum(design * without, axis=1)
    expected = np.sqrt(np.linalg.pinv(design) ** 2 @ misses**2)
    assert sm.OLS(y, design).fit().HC3_se == pytest.approx(expected)


def test_hc3_is_too_narrow_for_a_group_of_three_rows(rng):
    design = sm.add_constant(1.0 * (np.arange(100) < 3))
    fits = [sm.OLS(y, design).fit() for y in rng.normal(size=(600, 100))]
    assert np.mean([abs(fit.params[1]) <= 1.98 * fit.HC3_se[1] for fit in fits]) < 0.92


def test_one_smearing_factor_fails_when_the_groups_spread_differently(rng):
    group = np.arange(40_000) % 2
    pay = np.exp(rng.normal(0, np.where(group, 1, 0.2)))
    fit = sm.OLS(np.log(pay), sm.add_constant(group)).fit()
    smeared = np.exp(fit.fittedvalues) * np.exp(fit.resid).mean()
    assert smeared[group == 1].mean() < 0.85 * pay[group == 1].mean()


def test_a_right_poisson_model_of_rare_events_has_a_deviance_far_below_its_freedom(rng):
    fit = sm.GLM(rng.poisson(0.05, 2000), np.ones(2000), sm.families.Poisson()).fit()
    assert fit.deviance < 0.4 * fit.df_resid


def test_quasi_poisson_is_too_narrow_when_the_means_differ_widely(rng):
    x = np.linspace(0, 1, 200)
    counts = rng.poisson(np.exp(5 * x) * rng.gamma(2, 0.5, (1000, 200)))
    fits = [sm.GLM(y, sm.add_constant(x), sm.families.Poisson()).fit(scale="X2") for y in counts]
    assert np.mean([abs(fit.params[1] - 5) <= 1.96 * fit.bse[1] for fit in fits]) < 0.9


def test_losing_rows_by_a_feature_changes_the_slope_when_the_truth_bends(rng):
    x = rng.normal(size=5000)
    y = 3 * np.maximum(x, 0) + rng.normal(size=5000)
    assert np.polyfit(x[x < 0.5], y[x < 0.5], 1)[0] < 0.5 * np.polyfit(x, y, 1)[0]


def test_partial_sales_in_edwards_are_cheap_only_when_they_are_huge():
    edwards = data.load("ames").query("Neighborhood == 'Edwards'")
    misses = smf.ols("SalePrice ~ GrLivArea", edwards).fit().resid
    partial, huge = edwards["SaleCondition"] == "Partial", edwards["GrLivArea"] > 4000
    assert ((partial & ~huge).sum(), (partial & huge).sum()) == (4, 3)
    assert misses[partial & ~huge].mean() > 30_000
    assert misses[partial & huge].max() < -50_000


def test_an_odds_ratio_grows_with_a_covariate_even_in_a_randomised_trial(rng):
    treated, other = rng.integers(0, 2, 20_000), rng.normal(size=20_000)
    y = rng.logistic(size=20_000) < treated + 2 * other
    design = sm.add_constant(np.column_stack([treated, other]))
    assert sm.Logit(y, design).fit(disp=0).params[1] == pytest.approx(1, abs=0.1)
    assert sm.Logit(y, design[:, :2]).fit(disp=0).params[1] < 0.7
