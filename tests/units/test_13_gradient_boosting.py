import numpy as np
import pytest
from sklearn.ensemble import GradientBoostingRegressor
from support import model

from regression_course import data

UNIT = "13_gradient_boosting"
TOLERANCE = 1e-9  # in the target's units, on every row after every round


def crash():
    table = data.load("crash")
    return table[["time"]].to_numpy(), table["acceleration"].to_numpy()


def concrete():
    table = data.load("concrete")
    return table.iloc[:, :-1].to_numpy(), table["compressive_strength"].to_numpy()


def test_two_rounds_give_the_lessons_table():
    answers = model(UNIT)
    x, y = np.array([[1.0], [2.0], [3.0], [4.0]]), np.array([2.0, 4.0, 11.0, 15.0])
    stages = answers.staged_predictions(*answers.boost(x, y, 2, 0.5, answers.fit_stump), 0.5, x)
    assert stages[-1] == pytest.approx([4.75, 4.75, 9.75, 12.75])
    assert ((y - stages) ** 2).sum(axis=1) == pytest.approx([110, 35, 14.75])


@pytest.mark.parametrize(("load", "rounds", "rate"), [(crash, 200, 0.1), (concrete, 40, 0.5)])
def test_boosted_stumps_match_scikit_learn_on_seen_and_unseen_rows(load, rounds, rate):
    answers, (features, actual) = model(UNIT), load()
    # Whole numbers survive scikit-learn's rounding to float32, and so do their midpoints.
    features = (10 * features).round()
    training = features[::2], actual[::2]
    start, stumps = answers.boost(*training, rounds, rate, answers.fit_stump)
    library = GradientBoostingRegressor(
        max_depth=1, n_estimators=rounds, learning_rate=rate, random_state=0
    ).fit(*training)

    ours = answers.staged_predictions(start, stumps, rate, features)
    assert np.abs(ours[1:] - list(library.staged_predict(features))).max() < TOLERANCE


@pytest.mark.parametrize("q", [0.1, 0.5, 0.9])
def test_quantile_boosting_matches_scikit_learn_given_its_rule_for_a_zero_residual(q):
    answers, (features, actual) = model(UNIT), concrete()
    library = GradientBoostingRegressor(
        loss="quantile", alpha=q, max_depth=1, n_estimators=10, random_state=0
    ).fit(features, actual)

    predicted = np.full(len(actual), np.quantile(actual, q))
    for theirs in library.staged_predict(features):
        downhill = answers.negative_gradient(actual, predicted, "quantile", q)
        stump = answers.fit_stump(features, np.where(downhill == 0, q, downhill))
        stump = answers.refit_leaves(stump, features, actual - predicted, q)
        predicted = predicted + 0.1 * answers.predict_stump(stump, features)
        assert np.abs(predicted - theirs).max() < TOLERANCE
