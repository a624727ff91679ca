from functools import partial

import numpy as np
import pytest
from sklearn.preprocessing import scale
from sklearn.svm import SVR
from support import model

from regression_course import data, plots
from regression_course.plots import support_vectors

UNIT = "09_support_vector_regression"


def standardised(name, target):
    table = data.load(name).select_dtypes("number")
    return scale(table.drop(columns=target)), scale(table[target])


def both_fits(features, actual, C, epsilon):
    library = SVR(kernel="linear", C=C, epsilon=epsilon, tol=1e-5).fit(features, actual)
    ours = model(UNIT).fit_linear_svr(features, actual, C, epsilon)
    return ours, (library.intercept_[0], library.coef_[0])


@pytest.mark.parametrize("C", [0.01, 1])
@pytest.mark.parametrize("name, target", [("cars", "mpg"), ("concrete", "compressive_strength")])
def test_the_descent_agrees_with_scikit_learn_on_real_data(name, target, C):
    features, actual = standardised(name, target)
    ours, library = both_fits(features, actual, C, 0.25)
    objective = partial(model(UNIT).svr_objective, features, actual, C=C, epsilon=0.25)
    assert objective(*ours) == pytest.approx(objective(*library), rel=1e-5)
    assert np.hstack(ours) == pytest.approx(np.hstack(library), abs=0.005)


def test_the_recipe_comes_within_one_percent_on_random_problems_with_moderate_c():
    rng = np.random.default_rng(0)
    for _ in range(30):
        n, p = rng.choice([5, 15, 50]), rng.integers(1, 5)
        C, epsilon = rng.choice([0.05, 1, 3]), rng.choice([0, 0.1, 0.5])
        features = scale(rng.normal(size=(n, p)) + rng.normal(size=(n, 1))) + rng.uniform(-1, 1)
        actual = scale(features @ rng.normal(size=p) + rng.standard_t(2, n)) + rng.uniform(-4, 4)
        ours, library = both_fits(features, actual, C, epsilon)
        objective = partial(model(UNIT).svr_objective, features, actual, C=C, epsilon=epsilon)
        assert objective(*ours) <= 1.01 * objective(*library)


def test_the_kernel_functions_rebuild_scikit_learns_crash_curve():
    answers = model(UNIT)
    time, acceleration = standardised("crash", "acceleration")
    library = SVR(C=3, epsilon=0.3, gamma=3).fit(time, acceleration)
    fitted = library.support_vectors_, library.dual_coef_[0], library.intercept_[0]
    predicted = answers.kernel_predict(time, *fitted, partial(answers.rbf_kernel, gamma=3))
    assert predicted == pytest.approx(library.predict(time), abs=1e-9)


def test_the_lessons_five_points_worked_by_hand():
    answers = model(UNIT)
    x, y = np.arange(1.0, 6), np.array([2.0, 5, 4, 7, 7])
    above, below = answers.slack_variables(y, 3 + 0.5 * x, 1)
    assert (above.tolist(), below.tolist()) == ([0, 0, 0, 1, 0.5], [0.5, 0, 0, 0, 0])
    assert answers.svr_objective(x[:, None], y, 3, np.array([0.5]), 2, 1) == 4.125
    assert np.hstack(both_fits(x[:, None], y, 2, 1)[1]) == pytest.approx([2, 1], abs=1e-4)


def test_slack_is_drawn_vertically_from_the_tubes_edge():
    ax = plots.axes("x", "y")
    support_vectors.slack(ax, np.arange(3.0), np.array([8, 5, 1]), np.array([5, 4.5, 5]), 1)
    drawn = [np.array(lines.get_segments()).tolist() for lines in ax.collections]
    plots.png(ax)
    assert drawn == [[[[0, 6], [0, 8]]], [[[2, 4], [2, 1]]]]
