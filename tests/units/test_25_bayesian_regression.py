import numpy as np
import pytest
from scipy import stats
from sklearn.linear_model import Ridge
from support import model


@pytest.fixture
def answers():
    return model("25_bayesian_regression")


@pytest.mark.parametrize(("rows", "prior_sd", "noise_sd"), [(30, 0.5, 3.0), (3, 4.0, 1.5)])
def test_the_posterior_mean_is_ridge_at_the_ratio_of_the_variances(
    answers, rows, prior_sd, noise_sd
):
    rng = np.random.default_rng(0)
    design, y = rng.normal(size=(rows, 5)), rng.normal(size=rows)
    ridge = Ridge((noise_sd / prior_sd) ** 2, fit_intercept=False).fit(design, y)
    assert answers.posterior(design, y, prior_sd, noise_sd)[0] == pytest.approx(ridge.coef_)


def test_over_worlds_drawn_from_the_prior_90_per_cent_intervals_cover_90_per_cent(answers):
    rng, covered = np.random.default_rng(1), []
    design, row = rng.normal(size=(4, 3)), np.array([1.0, -2, 3])
    for truth in rng.normal(0, 2, (3000, 3)):
        mean, covariance = answers.posterior(design, rng.normal(design @ truth, 3), 2, 3)
        low, high = answers.predictive_interval(row, mean, covariance, 3, 0.9)
        credible = np.abs(truth - mean) < 1.645 * np.sqrt(np.diag(covariance))
        covered.append([*credible, low < rng.normal(row @ truth, 3) < high])
    assert np.mean(covered, axis=0) == pytest.approx([0.9] * 4, abs=0.017)  # three standard errors


def test_the_grid_and_the_sampler_agree_with_the_exact_posterior(answers):
    rng = np.random.default_rng(2)
    x, y = np.array([1.0, 2, 4]), np.array([3.0, 2, 9])
    (mean,), ((variance,),) = answers.posterior(x[:, None], y, 1.5, 2)
    slopes = np.linspace(-3, 7, 1001)
    on_grid = answers.grid_posterior(slopes, stats.norm.pdf(slopes, 0, 1.5), x, y, 2)
    assert on_grid / 0.01 == pytest.approx(stats.norm.pdf(slopes, mean, np.sqrt(variance)))

    def log_density(w):
        return -np.sum((y - w * x) ** 2) / 8 - w[0] ** 2 / 4.5

    chain = answers.metropolis(
        log_density, np.ones(1), rng.normal(size=(20_000, 1)), rng.uniform(size=20_000)
    )
    assert (chain.mean(), chain.std()) == pytest.approx((mean, np.sqrt(variance)), abs=0.02)


def test_only_clustering_changes_the_interval_for_the_heights(answers):
    fit, families = answers.by_father, answers.children["family"].factorize()[0]
    clustered = fit.model.fit(cov_type="cluster", cov_kwds={"groups": families})
    assert clustered.bse["father"] / fit.bse["father"] > 1.4
    assert fit.HC3_se["father"] / fit.bse["father"] == pytest.approx(1, abs=0.05)
    curved = answers.smf.ols(
        "child ~ father + I((father - father.mean()) ** 2) + sex", answers.children
    ).fit()
    assert abs(curved.params["father"] - fit.params["father"]) < fit.bse["father"] / 2
