from functools import partial

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LinearRegression, SGDRegressor
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import train_test_split
from support import model

from regression_course import data

UNIT = "05_gradient_descent"
SIZES = ["Length1", "Height", "Width"]


def fish(with_species=False):
    """Standardised training and test designs, and their targets."""
    table = data.load("fish").fillna({"Weight": 340})
    features = table[SIZES]
    if with_species:
        features = features.join(pd.get_dummies(table["Species"], drop_first=True))
    train, test, y, test_y = train_test_split(
        features.to_numpy(float), table["Weight"].to_numpy(), test_size=0.2, random_state=10
    )
    design, test_design = (np.insert(z, 0, 1, axis=1) for z in model(UNIT).standardize(train, test))
    return design, test_design, y, test_y


def descended(design, y):
    answers = model(UNIT)
    gradient = partial(answers.mse_gradient, design, y)
    return answers.gradient_descent(gradient, np.zeros(design.shape[1]), 0.2, 50_000, 1e-9)[-1]


def test_descent_reaches_the_known_errors_on_the_fish():
    design, test_design, y, test_y = fish()
    weights = descended(design, y)
    assert mean_squared_error(y, design @ weights) == pytest.approx(16099.32, abs=0.005)
    assert mean_squared_error(test_y, test_design @ weights) == pytest.approx(11054.92, abs=0.005)
    assert np.sum(np.vstack([design, test_design]) @ weights < 0) == 19


def test_species_lowers_the_test_error():
    design, test_design, y, test_y = fish(with_species=True)
    predicted = test_design @ descended(design, y)
    assert mean_squared_error(test_y, predicted) == pytest.approx(6347.82, abs=0.005)


def test_the_library_sgd_reaches_its_known_errors_on_our_standardised_fish():
    design, test_design, y, test_y = fish()
    sgd = SGDRegressor(penalty=None, learning_rate="constant", eta0=0.02, random_state=90)
    sgd.fit(design[:, 1:], y)
    errors = [
        mean_squared_error(actual, sgd.predict(part[:, 1:]))
        for part, actual in [(design, y), (test_design, test_y)]
    ]
    assert errors == pytest.approx([16156.40, 11612.37], abs=0.005)


@pytest.mark.parametrize(
    ("name", "features", "target"),
    [
        ("concrete", ["cement", "fly_ash", "water", "age"], "compressive_strength"),
        ("cars", ["weight", "horsepower", "displacement", "year"], "mpg"),
    ],
)
def test_descent_matches_scikit_learn_to_one_part_in_a_million(name, features, target):
    answers, table = model(UNIT), data.load(name)
    raw, y = table[features].to_numpy(), table[target].to_numpy()
    design = np.insert(answers.standardize(raw, raw)[0], 0, 1, axis=1)
    weights = answers.original_weights(descended(design, y), raw.mean(axis=0), raw.std(axis=0))
    exact = LinearRegression().fit(raw, y)
    assert weights == pytest.approx([exact.intercept_, *exact.coef_], rel=1e-6)


def test_epochs_of_single_rows_match_scikit_learn_at_twice_the_rate():
    answers, (design, _, y, _) = model(UNIT), fish()
    library = SGDRegressor(penalty=None, learning_rate="constant", eta0=0.02, shuffle=False)
    weights = np.zeros(4)
    for seed in range(5):
        order = np.random.default_rng(seed).permutation(len(y))
        library.partial_fit(design[order, 1:], y[order])
        rng = np.random.default_rng(seed)
        weights = answers.sgd_epoch(answers.mse_gradient, design, y, weights, 0.01, 1, rng)
    assert weights == pytest.approx([*library.intercept_, *library.coef_], rel=1e-9)


def test_the_two_gradients_agree_on_the_fish():
    answers, (design, _, y, _) = model(UNIT), fish()
    weights = np.array([100.0, -50.0, 20.0, 300.0])
    estimate = answers.numerical_gradient(
        lambda w: mean_squared_error(y, design @ w), weights, 0.01
    )
    assert estimate == pytest.approx(answers.mse_gradient(design, y, weights), rel=1e-7)
