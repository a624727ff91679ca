from functools import partial

import numpy as np
import pytest
from sklearn.ensemble import RandomForestRegressor
from sklearn.inspection import permutation_importance
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeRegressor
from support import model

from regression_course import data

UNIT = "11_random_forests"


@pytest.fixture(scope="module")
def concrete():
    table = data.load("concrete").to_numpy()
    return train_test_split(table[:, :-1], table[:, -1], random_state=0)


@pytest.fixture(scope="module")
def library(concrete):
    train, _, y_train, _ = concrete
    forest = RandomForestRegressor(100, max_features=3, oob_score=True, random_state=0)
    return forest.fit(train, y_train)


def test_the_same_trees_give_scikit_learns_predictions_and_out_of_bag_error(concrete, library):
    answers, (train, test, y_train, _) = model(UNIT), concrete
    trees = [tree.predict for tree in library.estimators_]
    by_tree, samples = np.array([tree(train) for tree in trees]), library.estimators_samples_
    assert answers.forest_predict(trees, test) == pytest.approx(library.predict(test), abs=1e-9)
    assert answers.out_of_bag_rmse(by_tree, np.array(samples), y_train) == pytest.approx(
        root_mean_squared_error(y_train, library.oob_prediction_), abs=1e-9
    )


def test_the_assembled_forest_is_within_five_percent_of_scikit_learns_error(concrete, library):
    answers, (train, test, y_train, y_test) = model(UNIT), concrete
    rng = np.random.default_rng(0)

    def grow(features, y):
        tree = DecisionTreeRegressor(max_features=3, random_state=rng.integers(2**31))
        return tree.fit(features, y).predict

    trees, _ = answers.grow_forest(train, y_train, grow, 100, rng)
    error = partial(root_mean_squared_error, y_test)
    assert error(answers.forest_predict(trees, test)) == pytest.approx(
        error(library.predict(test)), rel=0.05
    )


def test_importances_are_within_half_a_megapascal_of_scikit_learns(concrete, library):
    _, test, _, y_test = concrete
    ours = model(UNIT).permutation_importance(
        library.predict, test, y_test, 10, np.random.default_rng(0)
    )
    theirs = permutation_importance(
        library, test, y_test, scoring="neg_root_mean_squared_error", n_repeats=10, random_state=0
    )
    assert ours == pytest.approx(theirs.importances_mean, abs=0.5)


def test_the_lessons_three_trees_have_its_out_of_bag_error():
    predictions = np.array([[10, 20, 22], [17, 20, 24], [15, 20, 31]])
    samples = np.array([[0, 0, 1], [1, 1, 1], [1, 2, 2]])
    error = model(UNIT).out_of_bag_rmse(predictions, samples, np.array([10, 20, 31]))
    assert error == pytest.approx(7.07, abs=0.005)
