"""Other right answers and known wrong ones. The test suite grades each."""

import math

import numpy as np
from sklearn.decomposition import PCA
from sklearn.feature_selection import SelectKBest, f_regression
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import cross_val_score
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline

from regression_course import data
from regression_tools.authoring.attempts import right, wrong


@right("knn_predict")
def plain_loops(features, y, new, k):
    ranked = [sorted(range(len(y)), key=lambda i: math.dist(features[i], row)) for row in new]
    return [sum(y[i] for i in order[:k]) / k for order in ranked]


def in_order(features, y, new, power=2):
    return y[np.argsort(np.sum(np.abs(new[:, None] - features) ** power, axis=2), axis=1)]


@wrong("knn_predict", "adds their squares")
def city_blocks(features, y, new, k):
    return in_order(features, y, new, power=1)[:, :k].mean(axis=1)


@wrong("knn_predict", "the farthest rows")
def wrong_end(features, y, new, k):
    return in_order(features, y, new)[:, -k:].mean(axis=1)


@wrong("knn_predict", "skips the nearest")
def from_one(features, y, new, k):
    return in_order(features, y, new)[:, 1 : k + 1].mean(axis=1)


@wrong("knn_predict", "the nearest row alone")
def ignores_k(features, y, new, k):
    return in_order(features, y, new)[:, 0]


@right("principal_components")
def from_the_covariance(features, k):
    variances, columns = np.linalg.eigh(np.cov(features.T))
    return -columns.T[::-1][:k], variances[::-1][:k]


@wrong("principal_components", "largest variance first")
def smallest_first(features, k):
    variances, columns = np.linalg.eigh(np.cov(features.T))
    return columns.T[:k], variances[:k]


@wrong("principal_components", "Centre each column first")
def not_centred(features, k):
    _, values, rows = np.linalg.svd(features)
    return rows[:k], values[:k] ** 2 / (len(features) - 1)


@wrong("principal_components", "That divides by n.")
def over_n(features, k):
    _, values, rows = np.linalg.svd(features - features.mean(axis=0))
    return rows[:k], values[:k] ** 2 / len(features)


@wrong("principal_components", "each as a row")
def takes_columns(features, k):
    _, values, rows = np.linalg.svd(features - features.mean(axis=0))
    return rows.T[:k], values[:k] ** 2 / (len(features) - 1)


def slopes(features, y, k):
    u, values, rows = np.linalg.svd(features - features.mean(axis=0))
    return sum(u[:, j] @ y / values[j] * rows[j] for j in range(k))


@right("pcr_predict")
def by_a_shortened_svd(features, y, new, k):
    return y.mean() + (new - features.mean(axis=0)) @ slopes(features, y, k)


@wrong("pcr_predict", "on their own mean")
def own_mean(features, y, new, k):
    return y.mean() + (new - new.mean(axis=0)) @ slopes(features, y, k)


@wrong("pcr_predict", "not centred")
def raw_new_rows(features, y, new, k):
    return y.mean() + new @ slopes(features, y, k)


@wrong("pcr_predict", "intercept is missing")
def no_intercept(features, y, new, k):
    return (new - features.mean(axis=0)) @ slopes(features, y, k)


@wrong("pcr_predict", "every component")
def keeps_them_all(features, y, new, k):
    return y.mean() + (new - features.mean(axis=0)) @ slopes(features, y, min(features.shape))


@right("minimum_norm_weights")
def by_the_svd(design, y):
    u, values, rows = np.linalg.svd(design, full_matrices=False)
    return rows.T @ (u.T @ y / values)


@wrong("minimum_norm_weights", "has no inverse")
def normal_equations(design, y):
    return np.linalg.solve(design.T @ design, design.T @ y)


@wrong("minimum_norm_weights", "one number for each row")
def stops_early(design, y):
    return np.linalg.solve(design @ design.T, y)


@wrong("minimum_norm_weights", "shorter ones do too")
def first_columns_only(design, y):
    rows, columns = design.shape
    return np.append(np.linalg.solve(design[:, :rows], y), np.zeros(columns - rows))


def house_error(prepare, scored=slice(1, None, 2)):
    sales = data.load("ames")
    table, y = (
        sales[["GrLivArea", "LotArea", "OverallQual", "YearBuilt"]],
        sales["SalePrice"] / 1000,
    )
    fit = KNeighborsRegressor(10).fit(standardised(table[::2], table[::2]), y[::2])
    return math.sqrt(np.mean((fit.predict(prepare(table[scored], table[::2])) - y[scored]) ** 2))


def standardised(rows, by):
    return (rows - by.mean()) / by.std()


@right("scaled_rmse")
def scaled_by_hand():
    return round(house_error(standardised), 2)


@wrong("scaled_rmse", "on the training rows")
def training_error():
    return house_error(standardised, scored=slice(0, None, 2))


@wrong("scaled_rmse", "by their own means")
def two_scalers():
    return house_error(lambda rows, by: standardised(rows, rows))


@wrong("scaled_rmse", "from all the houses")
def scaled_before_the_split():
    table, y = standardised(facts, facts), price  # noqa: F821 (the notebook gives them)
    fit = KNeighborsRegressor(10).fit(table[::2], y[::2])
    return math.sqrt(np.mean((fit.predict(table[1::2]) - y[1::2]) ** 2))


@wrong("scaled_rmse", "given unscaled ones")
def test_rows_left_raw():
    return house_error(lambda rows, by: rows)


def patients_error(*steps, before=None):
    table, y = measurements, days  # noqa: F821 (the notebook gives them)
    table = before.fit_transform(table) if before else table
    model = make_pipeline(*steps, LinearRegression())
    return np.sqrt(-cross_val_score(model, table, y, scoring="neg_mean_squared_error")).mean()


@right("honest_rmse")
def all_inside():
    return round(patients_error(PCA(35), SelectKBest(f_regression, k=8)), 3)


@wrong("honest_rmse", "still found from all the rows")
def components_outside():
    return patients_error(SelectKBest(f_regression, k=8), before=PCA(35))


@wrong("honest_rmse", "the first 8")
def largest_eight():
    return patients_error(PCA(8))


@wrong("honest_rmse", "all 35")
def no_choice():
    return patients_error(PCA(35))


@right("forest_fault")
def with_a_capital():
    return "Leakage"


@wrong("forest_fault", "More trees")
def wants_more_trees():
    return "too few trees"


@wrong("forest_fault", "units do not matter")
def wants_a_scaler():
    return "unscaled features"


@wrong("forest_fault", "more than doubles")
def all_clear():
    return "nothing"
