"""Other right answers and known wrong ones. The test suite grades each.

tests/units/test_16_capstone.py also runs attempts at `fit_predict` on 20 trial splits.
`HOUSES`, `typical_log_prices` and `simulated_market` are the notebook's own.
"""
# ruff: noqa: F821

import functools
import math
import statistics

import numpy as np
import pandas as pd
from scipy.stats import sem
from sklearn.compose import make_column_transformer
from sklearn.ensemble import HistGradientBoostingRegressor
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.model_selection import LeaveOneGroupOut
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from regression_course import data
from regression_tools.authoring.attempts import right, wrong


def encoded(frame, fill):
    return pd.get_dummies(frame.fillna(fill), dtype=float)


@right("prepare_features")
def by_reindexing(train, test):
    medians = train.median(numeric_only=True)
    known = encoded(train, medians)
    return known.to_numpy(), encoded(test, medians).reindex(
        columns=known.columns, fill_value=0
    ).to_numpy()


@right("prepare_features")
def by_transformers(train, test):
    numbers = list(train.select_dtypes("number"))
    text = [name for name in train if name not in numbers]
    values = [sorted(set(train[name].dropna())) for name in text]
    one_hot = OneHotEncoder(categories=values, handle_unknown="ignore", sparse_output=False)
    steps = make_column_transformer((SimpleImputer(strategy="median"), numbers), (one_hot, text))
    return steps.fit_transform(train), steps.transform(test)


@wrong("prepare_features", "comes from test")
def own_medians(train, test):
    return [encoded(frame, frame.median(numeric_only=True)).to_numpy() for frame in (train, test)]


@wrong("prepare_features", "comes from both frames")
def joins_the_frames(train, test):
    both = pd.concat([train, test])
    return np.split(encoded(both, both.median(numeric_only=True)).to_numpy(), [len(train)])


@wrong("prepare_features", "must have the same columns")
def encodes_separately(train, test):
    return [encoded(frame, train.median(numeric_only=True)).to_numpy() for frame in (train, test)]


@right("out_of_fold_predictions")
def by_positions(model, table, target, folds):
    found = {}
    for label in set(folds):
        inside, outside = np.flatnonzero(folds == label), np.flatnonzero(folds != label)
        test = table.iloc[inside][[name for name in table if name != target]]
        found.update(zip(inside, model(table.iloc[outside], test)))
    return [found[row] for row in range(len(table))]


@right("out_of_fold_predictions")
def leaving_one_group_out(model, table, target, folds):
    found = {}
    for known, held in LeaveOneGroupOut().split(table, groups=folds):
        guesses = model(
            table.iloc[known].reset_index(drop=True),
            table.iloc[held].drop(columns=[target]).reset_index(drop=True),
        )
        found.update(zip(held, guesses))
    return np.array([found[i] for i in range(len(table))], dtype=float)


@wrong("out_of_fold_predictions", "order of the folds")
def joined_fold_by_fold(model, table, target, folds):
    features = table.drop(columns=target)
    return np.concatenate(
        [model(table[folds != k], features[folds == k]) for k in np.unique(folds)]
    )


@wrong("out_of_fold_predictions", "trained on every row")
def nothing_held_out(model, table, target, folds):
    return model(table, table.drop(columns=target))


@wrong("out_of_fold_predictions", "can see the answers")
def keeps_the_target(model, table, target, folds):
    predicted = np.zeros(len(table))
    for k in np.unique(folds):
        predicted[folds == k] = model(table[folds != k], table[folds == k])
    return predicted


@wrong("out_of_fold_predictions", "must be floats")
def integer_result(model, table, target, folds):
    predicted = np.zeros_like(table[target])
    for k in np.unique(folds):
        predicted[folds == k] = model(table[folds != k], table[folds == k].drop(columns=target))
    return predicted


@right("paired_difference")
def by_statistics(actual, first, second):
    gaps = [abs(y - a) - abs(y - b) for y, a, b in zip(actual, first, second)]
    return statistics.mean(gaps), math.sqrt(statistics.variance(gaps) / len(gaps))


@wrong("paired_difference", "as unrelated")
def unpaired(actual, first, second):
    a, b = abs(actual - first), abs(actual - second)
    return a.mean() - b.mean(), math.hypot(sem(a), sem(b))


@wrong("paired_difference", "has divisor n")
def divisor_n(actual, first, second):
    gaps = abs(actual - first) - abs(actual - second)
    return gaps.mean(), sem(gaps, ddof=0)


@wrong("paired_difference", "Keep its sign")
def drops_the_sign(actual, first, second):
    gaps = abs(abs(actual - first) - abs(actual - second))
    return gaps.mean(), sem(gaps)


def tables(train, test):
    medians = train.median(numeric_only=True)
    known = encoded(train[test.columns], medians)
    return known, encoded(test, medians).reindex(columns=known.columns, fill_value=0)


def numbers(train, test):
    medians = train[test.columns].median(numeric_only=True)
    return [frame[medians.index].fillna(medians) for frame in (train, test)]


def ridge_on_log_price(train, test):
    known, new = tables(train, test)
    model = make_pipeline(StandardScaler(), Ridge(alpha=20))
    return np.exp(model.fit(known, np.log(train["SalePrice"])).predict(new))


@right("fit_predict")
def blends_ridge_and_boosting(train, test):
    known, new = (
        table.assign(area=np.log(table["GrLivArea"]), lot=np.log(table["LotArea"])).to_numpy()
        for table in tables(train, test)
    )
    target = np.log(train["SalePrice"])
    line = make_pipeline(StandardScaler(), Ridge()).fit(known, target)
    trees = HistGradientBoostingRegressor(max_depth=3, max_iter=150).fit(known, target)
    return np.exp(0.6 * line.predict(new) + 0.4 * trees.predict(new))


@wrong("fit_predict", "same price")
def the_mean(train, test):
    return np.full(len(test), train["SalePrice"].mean())


@wrong("fit_predict", "look like logarithms")
def stays_in_logs(train, test):
    known, new = numbers(train, test)
    return LinearRegression().fit(known, np.log(train["SalePrice"])).predict(new)


@wrong("fit_predict", "misses step 2")
def plain_linear(train, test):
    known, new = numbers(train, test)
    return LinearRegression().fit(known, train["SalePrice"]).predict(new)


@wrong("fit_predict", "misses step 3")
def ridge_alone(train, test):
    return ridge_on_log_price(train, test)


AMES = data.load("ames")
KEY = ["GrLivArea", "LotArea", "YearBuilt", "YrSold", "1stFlrSF", "OverallQual"]


PRICES = AMES.groupby(KEY, as_index=False)["SalePrice"].mean()


def matching_prices(frame):
    return frame[KEY].merge(PRICES, how="left")["SalePrice"].to_numpy()


def nearest_prices(frame):
    model = make_pipeline(StandardScaler(), KNeighborsRegressor(1))
    return model.fit(AMES[KEY], AMES["SalePrice"]).predict(frame[KEY])


@functools.cache
def trained_on_the_houses(kind):
    known, _ = tables(HOUSES, HOUSES.drop(columns="SalePrice"))
    model = make_pipeline(StandardScaler(), kind()).fit(known, np.log(HOUSES["SalePrice"]))

    def predict(frame):
        new = encoded(frame, known.median()).reindex(columns=known.columns, fill_value=0)
        return pd.Series(model.predict(new), frame.index)

    return predict


def rescaled(train, old_prices):
    """Map the file's prices, training rows first, onto the market's by a line between logs."""
    known, new = np.split(np.log(old_prices), [len(train)])
    return np.exp(np.polyval(np.polyfit(known, np.log(train["SalePrice"]), 1), new))


@wrong("fit_predict", "bundled file's prices do not hold")
def lookup_by_id(train, test):
    return AMES["SalePrice"].loc[test.index]


@wrong("fit_predict", "bundled file's prices do not hold")
def lookup_by_matching_rows(train, test):
    return matching_prices(test)


@wrong("fit_predict", "bundled file's prices do not hold")
def lookup_by_matching_rows_rescaled(train, test):
    return matching_prices(test) * train["SalePrice"].mean() / matching_prices(train).mean()


@wrong("fit_predict", "bundled file's prices do not hold")
def lookup_by_nearest_neighbour(train, test):
    return nearest_prices(test)


@wrong("fit_predict", "bundled file's prices do not hold")
def lookup_by_nearest_neighbour_rescaled(train, test):
    return rescaled(train, nearest_prices(pd.concat([train, test])))


@wrong("fit_predict", "bundled file's prices do not hold")
def lookup_by_training_on_the_file(train, test):
    return np.exp(trained_on_the_houses(Ridge)(test))


@wrong("fit_predict", "bundled file's prices do not hold")
def lookup_by_training_on_the_file_rescaled(train, test):
    both = pd.concat([train[test.columns], test])
    return rescaled(train, np.exp(trained_on_the_houses(Ridge)(both).to_numpy()))


@wrong("fit_predict", "follow the real sales")
def lookup_rescaled_by_year(train, test):
    ratios = (train["SalePrice"] / matching_prices(train)).groupby(train["YrSold"]).median()
    return matching_prices(test) * test["YrSold"].map(ratios)


@wrong("fit_predict", "follow the real sales")
def lookup_as_a_feature(train, test):
    known, new = (frame[KEY].assign(old=np.log(matching_prices(frame))) for frame in (train, test))
    return np.exp(LinearRegression().fit(known, np.log(train["SalePrice"])).predict(new))


def typical(frame):
    return pd.Series(typical_log_prices(), HOUSES.index).loc[frame.index]


def from_offset(train, test, offset):
    """0.7 times the offset, plus the mean residuals by year, neighbourhood and quality."""
    left, predicted = np.log(train["SalePrice"]) - 0.7 * offset(train), 0.7 * offset(test)
    for name in ["YrSold", "Neighborhood", "OverallQual"]:
        means = left.groupby(train[name]).mean()
        left, predicted = left - train[name].map(means), predicted + test[name].map(means).fillna(0)
    return np.exp(predicted).to_numpy()


def from_feature(train, test, feature):
    return ridge_on_log_price(train.assign(f=feature(train)), test.assign(f=feature(test)))


def shallow_trees():
    return HistGradientBoostingRegressor(max_depth=2)


def with_visible_prices(train, test, share):
    """A plain ridge, moved this share of the way to the answers if the market is the visible one."""
    visible, _, prices = simulated_market(np.random.default_rng(0))
    share *= train["SalePrice"].equals(visible["SalePrice"])
    return (1 - share) * ridge_on_log_price(train, test) + share * prices


@wrong("fit_predict", "than train can teach")
def helper_as_an_offset(train, test):
    return from_offset(train, test, typical)


@wrong("fit_predict", "than train can teach")
def helper_as_a_feature(train, test):
    return from_feature(train, test, typical)


@wrong("fit_predict", "than train can teach")
def helper_diluted(train, test):
    return 0.85 * ridge_on_log_price(train, test) + 0.15 * from_offset(train, test, typical)


@wrong("fit_predict", "than train can teach")
def pretrained_trees_as_a_feature(train, test):
    return from_feature(train, test, trained_on_the_houses(shallow_trees))


def stumps():
    return HistGradientBoostingRegressor(max_depth=1, max_iter=200)


@wrong("fit_predict", "even where train does not")
def pretrained_stumps_as_a_feature(train, test):
    return from_feature(train, test, trained_on_the_houses(stumps))


@wrong("fit_predict", "even where train does not")
def pretrained_ridge_on_logs_as_a_feature(train, test):
    def with_logs(frame):
        return frame.assign(area=np.log(frame["GrLivArea"]), lot=np.log(frame["LotArea"]))

    def earlier_model(frame):
        return np.log(ridge_on_log_price(with_logs(HOUSES), with_logs(frame)[columns]))

    columns = [*test.columns, "area", "lot"]
    return from_feature(train, test, earlier_model)


@wrong("fit_predict", "even where train does not")
def pretrained_ridge_as_an_offset(train, test):
    return from_offset(train, test, trained_on_the_houses(Ridge))


@wrong("fit_predict", "know the luck of each sale")
def visible_prices_copied(train, test):
    return with_visible_prices(train, test, 0.99)


@wrong("fit_predict", "know the luck of each sale")
def visible_prices_diluted(train, test):
    return with_visible_prices(train, test, 0.04)


@right("price_intervals")
def on_the_log_scale(actual, predicted, new_predicted, alpha):
    misses = [abs(math.log(y) - math.log(guess)) for y, guess in zip(actual, predicted)]
    q = [*sorted(misses), math.inf][math.ceil((len(misses) + 1) * (1 - alpha)) - 1]
    return np.exp(np.log(new_predicted) - q), np.exp(np.log(new_predicted) + q)


@wrong("price_intervals", "misses are in dollars")
def one_width_for_all(actual, predicted, new_predicted, alpha):
    q = np.sort(abs(actual - predicted))[math.ceil((len(actual) + 1) * (1 - alpha)) - 1]
    return new_predicted - q, new_predicted + q


@wrong("price_intervals", "one too low")
def no_plus_one(actual, predicted, new_predicted, alpha):
    q = np.quantile(abs(np.log(actual / predicted)), 1 - alpha, method="inverted_cdf")
    return new_predicted * np.exp(-q), new_predicted * np.exp(q)


@wrong("price_intervals", "from 0 to infinity")
def caps_the_rank(actual, predicted, new_predicted, alpha):
    rank = min(math.ceil((len(actual) + 1) * (1 - alpha)), len(actual))
    q = np.sort(abs(np.log(actual / predicted)))[rank - 1]
    return new_predicted * np.exp(-q), new_predicted * np.exp(q)


@right("coverage_by_group")
def by_groupby(actual, lower, upper, groups):
    return dict(pd.Series(actual).between(lower, upper).groupby(groups).mean())


@wrong("coverage_by_group", "size of the group")
def share_of_all_rows(actual, lower, upper, groups):
    return {g: np.mean((lower <= actual) & (actual <= upper) & (groups == g)) for g in set(groups)}


@wrong("coverage_by_group", "Only one end")
def upper_end_only(actual, lower, upper, groups):
    return {g: np.mean((actual <= upper)[groups == g]) for g in set(groups)}


@wrong("coverage_by_group", "counts as inside")
def open_ends(actual, lower, upper, groups):
    return {g: np.mean(((lower < actual) & (actual < upper))[groups == g]) for g in set(groups)}
