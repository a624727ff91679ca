import numpy as np
import pytest
from sklearn.linear_model import Lasso, Ridge
from sklearn.preprocessing import scale
from support import model

from regression_course import data

UNIT = "12_ridge_and_lasso"


@pytest.fixture(params=[("cars", "mpg"), ("concrete", "compressive_strength")], ids=lambda p: p[0])
def real(request):
    name, target = request.param
    table = data.load(name).select_dtypes("number")
    # Scaled but not centred, so that the intercept has work to do.
    return scale(table.drop(columns=target), with_mean=False), table[target].to_numpy()


@pytest.mark.parametrize("strength", [0.1, 100, 10_000])
def test_ridge_agrees_with_scikit_learn_when_alpha_is_the_strength(real, strength):
    library = Ridge(alpha=strength, solver="svd").fit(*real)
    ours = model(UNIT).ridge_weights(*real, strength)
    assert np.hstack(ours) == pytest.approx(np.r_[library.intercept_, library.coef_], abs=1e-8)


@pytest.mark.parametrize("strength", [10, 800, 3000])
def test_the_lasso_agrees_with_scikit_learn_when_alpha_is_the_strength_over_2n(real, strength):
    library = Lasso(alpha=strength / (2 * len(real[1])), tol=1e-13, max_iter=10_000).fit(*real)
    intercept, weights = model(UNIT).lasso_coordinate_descent(*real, strength, 1000)
    assert intercept == pytest.approx(library.intercept_, abs=1e-6)
    assert weights == pytest.approx(library.coef_, abs=1e-6)
    assert list(weights == 0) == list(library.coef_ == 0)


def test_the_first_feature_enters_just_below_the_zeroing_strength(real):
    alpha = model(UNIT).zeroing_strength(*real) / (2 * len(real[1]))
    fits = [Lasso(alpha=alpha * factor, tol=1e-12).fit(*real) for factor in [1.001, 0.999]]
    assert [np.count_nonzero(fit.coef_) for fit in fits] == [0, 1]


def test_degrees_of_freedom_add_up_each_targets_pull_on_its_own_prediction(real):
    features = real[0][::5]
    pulls = Ridge(alpha=30).fit(features, np.eye(len(features))).predict(features)
    ours = model(UNIT).effective_degrees_of_freedom(features, 30)
    assert ours + 1 == pytest.approx(np.trace(pulls), abs=1e-8)


def test_the_lessons_three_rows_worked_by_hand():
    answers = model(UNIT)
    rows = np.array([[-1.0, -1], [0, 1], [1, 0]]), np.array([-4.0, 1, 3])
    assert answers.ridge_path(*rows, [0, 1]) == pytest.approx(np.array([[3, 1], [2, 1]]))
    assert answers.lasso_coordinate_descent(*rows, 2, 1)[1] == pytest.approx([3, 0.5])
    assert answers.lasso_coordinate_descent(*rows, 2, 2)[1] == pytest.approx([2.75, 0.625])
    assert answers.effective_degrees_of_freedom(rows[0], 1) == pytest.approx(1.25)
    assert answers.zeroing_strength(*rows) == 14
