import numpy as np
import pytest
import statsmodels.api as sm
import sympy as sp
from support import model

from regression_course import data

UNIT = "15_numerical_stability"


def longley():
    table = data.load("longley").astype(float)
    y = table.pop("TOTEMP").to_numpy()
    return sm.add_constant(table.to_numpy()), y


def crash_polynomial():
    crash = data.load("crash")
    return np.vander(crash["time"], 13), crash["acceleration"].to_numpy()


def digits(weights, design, y):
    X = sp.Matrix(*design.shape, [sp.Rational(value) for value in design.flat])
    exact = (X.T @ X).solve(X.T @ sp.Matrix([sp.Rational(value) for value in y]))
    return model(UNIT).correct_digits(weights, np.array(exact, dtype=float).ravel())


@pytest.mark.parametrize(
    ("problem", "kept", "ceiling"), [(longley, 10, 9), (crash_polynomial, 5, 2)]
)
def test_qr_keeps_digits_that_the_normal_equations_lose(problem, kept, ceiling):
    design, y = problem()
    assert digits(model(UNIT).qr_least_squares(design, y), design, y) >= kept
    assert digits(np.linalg.solve(design.T @ design, design.T @ y), design, y) < ceiling


def test_the_svd_of_standardised_features_recovers_longleys_weights():
    design, y = longley()
    means, scales = design[:, 1:].mean(axis=0), design[:, 1:].std(axis=0)
    weights = model(UNIT).svd_least_squares(sm.add_constant((design[:, 1:] - means) / scales), y)
    assert digits(model(UNIT).original_weights(weights, means, scales), design, y) >= 11


def test_the_solvers_agree_with_statsmodels_on_concrete():
    concrete = data.load("concrete")
    y = concrete.pop("compressive_strength").to_numpy()
    design, answers = sm.add_constant(concrete.to_numpy()), model(UNIT)
    fit, (q, r) = sm.OLS(y, design).fit(), np.linalg.qr(design)
    np.testing.assert_allclose(answers.qr_least_squares(design, y), fit.params, rtol=1e-9)
    np.testing.assert_allclose(answers.svd_least_squares(design, y), fit.params, rtol=1e-9)
    np.testing.assert_allclose(answers.back_substitute(r, q.T @ y), fit.params, rtol=1e-9)
    assert answers.condition_number(design) == pytest.approx(fit.condition_number, rel=1e-6)
