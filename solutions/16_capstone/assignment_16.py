# %% [markdown]
# # Assignment 16: Capstone
#
# [Lesson 16](../../course/16_capstone.ipynb) took concrete from a raw table to a defended model.
# You will do the same for the houses of Ames: three tools for preparing and comparing, a model of
# your own choosing, intervals, and a report. Allow about three hours.
#
# Replace each `raise NotImplementedError()` with your code, run the cell, then run the checks
# below it. Grading adds hidden checks of the same contract on other inputs.
# [Start here](../../course/00_start_here.ipynb) explains checks, hints and marks. You may use
# scikit-learn in every exercise, and add cells for your experiments.
#
# `HOUSES` holds the 2,925 houses of up to 4,000 square feet, with `SalePrice` in dollars and 30
# features, gaps and all. Areas are in square feet. `OverallQual` and `OverallCond` rate quality and
# condition from 1 to 10, `Bsmt` means basement, and `YearRemodAdd` is the year of remodelling.

# %% nbgrader={"grade": false, "grade_id": "setup", "locked": true, "schema_version": 3, "solution": false, "task": false}
import functools
from collections.abc import Callable

import numpy as np
import pandas as pd
from sklearn.ensemble import HistGradientBoostingRegressor
from sklearn.linear_model import LinearRegression

from regression_course import check, data, plots

MAIN = ["GrLivArea", "OverallQual", "YearBuilt", "YrSold"]
OTHERS = """
    OverallCond YearRemodAdd LotArea LotFrontage 1stFlrSF TotalBsmtSF BsmtFinSF1 FullBath HalfBath
    BedroomAbvGr Fireplaces GarageCars GarageArea GarageYrBlt WoodDeckSF ScreenPorch Neighborhood
    MSZoning BldgType Condition1 KitchenQual BsmtQual BsmtExposure CentralAir Functional
    SaleCondition
"""
HOUSES = data.load("ames").query("GrLivArea <= 4000")[[*MAIN, *OTHERS.split(), "SalePrice"]]

# %% [markdown]
# ## Exercise 1: `prepare_features` (4 points)
#
# `train` and `test` are frames of features with the same columns in the same order, each holding
# either numbers or text. Return `(train_array, test_array)`: two 2-D arrays of floats, each with
# its frame's rows in order. Learn everything from `train`. The columns of both arrays are:
#
# 1. the numeric columns, in the frame's order, with each gap filled by that column's **median in
#    `train`**;
# 2. then, for each text column in the frame's order, one 0/1 column for **every** value that it
#    has in `train`, in the order of Python's `sorted`. A gap, or a value that `train` does not
#    have, gives 0 in all of them.
#
# No column of `train` is all gaps. There may be no text columns, and the index may be anything.
# Leave the frames unchanged.
#
# **Example.** If `train` has zones B, A, B and areas 10, 20, 60, then a `test` row with zone A and
# no area becomes 20, 1, 0. One with zone C and area 5 becomes 5, 0, 0.
#
# **Reread:** [Gaps and text](../../course/16_capstone.ipynb#Gaps-and-text)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Encoding the two frames separately gives them different columns whenever a value is missing from
# one. Decide the columns from `train`, then apply that decision to both.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Write an inner function that turns one frame into an array. It starts a list with the filled
# numeric columns. For each text column and each of its training values, it adds the comparison of
# the column with that value. `np.column_stack` joins the list.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "prepare_features", "locked": false, "schema_version": 3, "solution": true, "task": false}
def prepare_features(train: pd.DataFrame, test: pd.DataFrame) -> tuple[np.ndarray, np.ndarray]:
    """Both frames as arrays of numbers with the same columns, learnt from `train` alone."""
    ### BEGIN SOLUTION
    medians = train.select_dtypes("number").median()
    levels = {
        name: sorted(train[name].dropna().unique()) for name in train.columns.drop(medians.index)
    }

    def as_array(frame):
        columns = [frame[medians.index].fillna(medians)]
        for name, values in levels.items():
            columns.append(frame[[name]].to_numpy(dtype=object) == np.array(values, dtype=object))
        return np.column_stack(columns).astype(float)

    return as_array(train), as_array(test)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_prepare_features", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_prepare_features(prepare_features):
    train = pd.DataFrame({"zone": ["B", "A", "B"], "area": [10.0, 20.0, 60.0]})
    test = pd.DataFrame({"zone": ["A", "B"], "area": [np.nan, 90.0]})
    check.close(
        prepare_features(train, test)[1],
        expected=np.array([[20, 1, 0], [90, 0, 1]]),
        mistakes={
            "That gap was filled with the mean. Use the median.": [[30, 1, 0], [90, 0, 1]],
            "That median comes from test. Learn it from train.": [[90, 1, 0], [90, 0, 1]],
            "That median comes from both frames. Learn it from train.": [[40, 1, 0], [90, 0, 1]],
            "Put each text column's values in sorted order.": [[20, 0, 1], [90, 1, 0]],
            "Keep a column for every value, the first included.": [[20, 0], [90, 1]],
            "The numeric columns come first.": [[1, 0, 20], [0, 1, 90]],
        },
    )
    check.close(prepare_features(train, test)[0], np.array([[10, 0, 1], [20, 1, 0], [60, 0, 1]]))
    ### BEGIN HIDDEN TESTS
    from sklearn.compose import make_column_transformer
    from sklearn.impute import SimpleImputer
    from sklearn.preprocessing import OneHotEncoder

    rng = check.hidden()
    table = pd.DataFrame({"z": rng.choice(["q", "c", "m"], 70), "y": rng.exponential(size=70)})
    table = table.assign(b=rng.choice(["no", "yes"], 70), a=rng.integers(0, 9, 70))
    table["y"] = table["y"].mask(rng.random(70) < 0.3)
    train, test = table[:40], table[40:].reset_index(drop=True)
    library = make_column_transformer(
        (SimpleImputer(strategy="median"), ["y", "a"]),
        (OneHotEncoder(sparse_output=False), ["z", "b"]),
    )
    check.close(
        prepare_features(train, test),
        (library.fit_transform(train), library.transform(test)),
        otherwise="Check gaps in train, and that several columns keep the frame's order.",
    )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_prepare_features_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_prepare_features_edges(prepare_features):
    gap = "A gap in a text column gets no column of its own, and 0 in the others."
    check.explain(TypeError, gap)
    train = pd.DataFrame({"area": [1.0, np.nan, 3.0], "zone": ["B", "A", None]}, index=[7, 3, 5])
    test = pd.DataFrame({"area": [5.0, 6.0, np.nan], "zone": ["C", "B", "D"]})
    train_array, test_array = prepare_features(train, test)
    check.arguments_unchanged(prepare_features)
    check.that(
        np.shape(train_array)[1] == np.shape(test_array)[1],
        "The two arrays must have the same columns. Take the text values from train alone.",
    )
    check.that(np.shape(train_array)[1] <= 3, f"{gap} Nor does a value that only test has.")
    check.close(train_array, expected=np.array([[1, 0, 1], [2, 1, 0], [3, 0, 0]]), otherwise=gap)
    check.close(
        test_array,
        expected=np.array([[5, 0, 0], [6, 0, 1], [2, 0, 0]]),
        otherwise="A value that train does not have gives 0 in all of its feature's columns.",
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    size = rng.normal(size=6)
    table = pd.DataFrame(
        {"size": size, "kind": ["v", "u", "v", None, "a", "v"]}, index=[4, 4, 0, 9, 1, 1]
    )
    expected = np.column_stack([size, [0, 1, 0, 0, 0, 0], [1, 0, 1, 0, 0, 1]])
    check.close(
        prepare_features(table[:3], table[3:]),
        (expected[:3], expected[3:]),
        otherwise="Check repeated index labels, and gaps and new values in test's text.",
    )
    check.close(prepare_features(table[["size"]], table[["size"]]), (size[:, None], size[:, None]))
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 2: `out_of_fold_predictions` (4 points)
#
# Predict every row of the frame `table` with a model that has not seen it. Return a 1-D array of
# floats, in the order of the rows.
#
# - `target` names the column to predict. `folds` is a 1-D array with a whole-number label for each
#   row, by position. Rows with the same label form a fold. There are at least two labels, and they
#   need not be 0, 1, 2.
# - `model(train, test)` is a function that returns a 1-D array, with a prediction for each row of
#   `test`. Call it once for each fold. `test` is the fold's rows **without the target column**,
#   and `train` is all the other rows, with it.
# - The index may be anything, and the target may hold integers. Leave `table` unchanged.
#
# **Example.** The targets are 1, 2, 3, 6 and the folds are 0, 1, 0, 1. A model that predicts its
# training mean gives 4, 2, 4, 2.
#
# **Reread:** [Every model on the same folds](../../course/16_capstone.ipynb#Every-model-on-the-same-folds)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Comparing `folds` with one label gives True or False for each row. That can select rows of a
# frame, and also say where in an array to put the results.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Make an array of float zeros. For each distinct label, split the table, drop the target from the
# held-out part, and write the model's predictions into that fold's positions.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "out_of_fold_predictions", "locked": false, "schema_version": 3, "solution": true, "task": false}
def out_of_fold_predictions(
    model: Callable, table: pd.DataFrame, target: str, folds: np.ndarray
) -> np.ndarray:
    """Each row's prediction from a model fitted to the other folds."""
    ### BEGIN SOLUTION
    predicted = np.empty(len(table))
    for label in np.unique(folds):
        held_out = folds == label
        predicted[held_out] = model(table[~held_out], table[held_out].drop(columns=target))
    return predicted
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_out_of_fold_predictions", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_out_of_fold_predictions(out_of_fold_predictions):
    saw_target = []

    def training_mean(train, test):
        saw_target.append("y" in test)
        return np.full(len(test), train["y"].mean())

    table = pd.DataFrame({"x": [5.0, 6.0, 7.0, 8.0], "y": [1.0, 2.0, 3.0, 6.0]})
    check.close(
        out_of_fold_predictions(training_mean, table, "y", np.array([0, 1, 0, 1])),
        expected=np.array([4, 2, 4, 2]),
        mistakes={
            "Those are in the order of the folds. Put each back in its own row.": [4, 4, 2, 2],
            "The model was trained on every row. Leave the fold out.": [3, 3, 3, 3],
            "The model was trained on the fold itself. Train it on the other rows.": [2, 4, 2, 4],
        },
    )
    check.that(not any(saw_target), "The model can see the answers. Drop the target from test.")
    ### BEGIN HIDDEN TESTS
    from sklearn.model_selection import PredefinedSplit, cross_val_predict

    def line(train, test):
        saw_target.append("cost" in test)
        return LinearRegression().fit(train[["a", "b"]], train["cost"]).predict(test[["a", "b"]])

    rng = check.hidden()
    for rows, k in [(14, 3), (23, 5)]:
        table = pd.DataFrame(rng.normal(size=(rows, 3)), columns=["a", "cost", "b"])
        folds = rng.permutation(rows) % k
        features, split = table[["a", "b"]], PredefinedSplit(folds)
        check.close(
            out_of_fold_predictions(line, table, "cost", folds),
            cross_val_predict(LinearRegression(), features, table["cost"], cv=split),
            otherwise="Check that you allow for any number of folds, of unequal sizes.",
        )
    check.that(not any(saw_target), "The model can see the answers. Drop the target from test.")
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_out_of_fold_predictions_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_out_of_fold_predictions_edges(out_of_fold_predictions):
    def training_mean(train, test):
        return np.full(len(test), train["y"].mean())

    labels = "Pick rows by position, and loop over the labels that `folds` really has."
    check.explain(KeyError, labels)
    check.explain(IndexError, labels)
    table = pd.DataFrame({"x": [5, 6, 7], "y": [1, 2, 4]}, index=[30, 10, 20])
    check.close(
        out_of_fold_predictions(training_mean, table, "y", np.array([7, 2, 2])),
        expected=np.array([3, 1, 1]),
        otherwise=labels,
    )
    check.arguments_unchanged(out_of_fold_predictions)
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    y = rng.integers(0, 100, 8)
    table, others = pd.DataFrame({"x": 0, "y": y}, index=rng.integers(0, 4, 8)), (y.sum() - y) / 7
    check.close(
        out_of_fold_predictions(training_mean, table, "y", 3 * rng.permutation(8) + 1),
        others,
        mistakes={"Predictions must be floats, even for an integer target.": np.floor(others)},
        otherwise=labels,
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 3: `paired_difference` (3 points)
#
# Two models have predicted the same rows. For each row, take the absolute error of `first` minus
# the absolute error of `second`. Return `(mean, standard_error)` of those differences. The standard
# error is their standard deviation, with divisor $n - 1$, over $\sqrt n$. The three arguments are
# 1-D arrays of the same length, at least 2.
#
# **Example.** Every actual value is 10. The first model says 14, 5, 16 and the second 9, 13, 12. The
# differences are 3, 2, 4, with mean 3 and standard deviation 1, so the result is (3, 0.57735). A
# positive mean favours the second model.
#
# **Reread:** [Is the difference real](../../course/16_capstone.ipynb#Is-the-difference-real)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Subtract row by row before you summarise anything. That is what cancels the rows that are hard
# for both models.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Make the two arrays of absolute errors, then the array of their differences. numpy's standard
# deviation divides by $n$ unless you set `ddof`.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "paired_difference", "locked": false, "schema_version": 3, "solution": true, "task": false}
def paired_difference(
    actual: np.ndarray, first: np.ndarray, second: np.ndarray
) -> tuple[float, float]:
    """How much larger the first model's MAE is than the second's, and the standard error."""
    ### BEGIN SOLUTION
    extra = np.abs(actual - first) - np.abs(actual - second)
    return float(extra.mean()), float(extra.std(ddof=1) / np.sqrt(len(extra)))
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_paired_difference", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_paired_difference(paired_difference):
    check.close(
        paired_difference(
            np.full(3, 10.0), np.array([14.0, 5.0, 16.0]), np.array([9.0, 13.0, 12.0])
        ),
        expected=(3, 0.5773503),
        mistakes={
            "Subtract the second model's errors from the first's.": (-3, 0.57735),
            "That is the standard deviation. Divide it by the root of n.": (3, 1),
            "That standard deviation has divisor n. Use n - 1.": (3, 0.471405),
            "That treats the models as unrelated. Take the differences row by row.": (3, 0.816497),
            "Those errors are squared. Use absolute errors.": (21, 5.507571),
        },
    )
    ### BEGIN HIDDEN TESTS
    from scipy.stats import ttest_rel

    rng = check.hidden()
    for size in [2, 9, 200]:
        actual, misses = rng.normal(50, 9, size), rng.exponential(3, (2, size))
        first, second = actual + misses * rng.choice([-1, 1], (2, size))
        gap = misses[0].mean() - misses[1].mean()
        check.close(
            paired_difference(actual, first, second),
            (gap, gap / ttest_rel(*misses).statistic),
            otherwise="A row's difference is negative where the first model is closer. Keep its sign.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## The market that your model will face
#
# Every real price is in a file on your computer, so the checks cannot use real prices. They use the
# real houses with **simulated prices**, made by the cell below. You need not follow its code, only
# these facts:
#
# - A price depends on the house much as it really did, but with fresh luck for each sale.
# - Each market has its own tastes. Prices climb or fall steeply with `YrSold`, so **keep that
#   column**, although it matters little in the real data. Quality, age and neighbourhood are
#   each valued a little differently too.
# - So a price looked up in the file is wrong, and so is a model fitted to the file. The checks
#   also reject predictions that know what `train` could not have taught them, whether it came from
#   the file, from the functions below or from another market. Learn from `train` alone.
#
# To practise, `train, test, prices = simulated_market(np.random.default_rng(1))` gives you a market
# with its answers. The visible checks use seed 0. The hidden checks use **the same houses** in
# another market, so they bring no new gaps or text values. They also call your function once with
# other prices, and with some columns shuffled or scaled, to see that it takes each column's worth
# from `train`. Its error there is not scored.


# %% nbgrader={"grade": false, "grade_id": "market", "locked": true, "schema_version": 3, "solution": false, "task": false}
TRAIN_ALONE = (
    "Learn from train alone: the bundled file's prices do not hold here, nor do another market's."
)


@functools.cache
def typical_log_prices() -> np.ndarray:
    """The part of each real log price that the house's features explain."""
    features = pd.get_dummies(HOUSES.drop(columns="SalePrice"))
    model = HistGradientBoostingRegressor(max_depth=3, max_iter=200)
    return model.fit(features, np.log(HOUSES["SalePrice"])).predict(features)


def simulated_market(
    rng: np.random.Generator, split: int = 0
) -> tuple[pd.DataFrame, pd.DataFrame, np.ndarray]:
    """1,500 houses with simulated prices, 1,425 without, and the prices of those."""
    typical = typical_log_prices()
    # Tossing a coin for the sign of each real residual keeps its size, but makes it unknowable.
    luck = rng.choice([-1, 1], len(HOUSES)) * (np.log(HOUSES["SalePrice"]) - typical)
    drivers = HOUSES[["OverallQual", "YearBuilt", "YrSold"]]
    weights = rng.choice([-1, 1], 3) * [0.03, 0.03, 0.15]
    tastes = (drivers - drivers.mean()) / drivers.std() @ weights
    district, names = pd.factorize(HOUSES["Neighborhood"])
    fashion = rng.choice([-0.04, 0.04], len(names))[district]
    # The real spread is narrowed to make room for the market's, about the same average level.
    price = np.exp(typical.mean() + 0.7 * (typical - typical.mean() + luck) + tastes + fashion)
    sales = HOUSES.assign(SalePrice=price.round()).sample(frac=1, random_state=split)
    train, test = sales.iloc[:1500], sales.iloc[1500:]
    return train.copy(), test.drop(columns="SalePrice"), test["SalePrice"].to_numpy()


@functools.cache
def beyond_train(known: tuple, new: tuple) -> tuple[Callable, np.ndarray]:
    """A function that strips from values for the `new` houses whatever a good model could learn
    from the `known` ones, and what it leaves of their typical log prices."""
    table = pd.get_dummies(HOUSES.drop(columns="SalePrice"), dtype=float)
    table = table.fillna(table.median()).assign(one=1.0)
    table = table.join(np.log(table[["GrLivArea", "LotArea", "1stFlrSF"]]).add_prefix("log "))
    known, new = (HOUSES.index.get_indexer(labels) for labels in (known, new))
    table, typical = (table / table.abs().max()).to_numpy(), typical_log_prices()
    # This model is shown prices with no luck in them, so it learns more than a real one can.
    bends = typical[known] - table[known] @ np.linalg.lstsq(table[known], typical[known])[0]
    trees = HistGradientBoostingRegressor(
        max_depth=3, max_iter=60, learning_rate=0.5, min_samples_leaf=10, max_bins=32
    )
    learnable = np.column_stack([table[new], trees.fit(table[known], bends).predict(table[new])])
    inverse = np.linalg.pinv(learnable, rcond=1e-10)

    def strip(values: np.ndarray) -> np.ndarray:
        return values - learnable @ (inverse @ values)

    return strip, strip(typical[new])


def echo(predicted: np.ndarray, secret: np.ndarray) -> float:
    """The correlation of two arrays centred on 0, or 0 if `predicted` is only rounding error."""
    return predicted @ secret / (max(np.linalg.norm(predicted), 1e-4) * np.linalg.norm(secret))


def in_logs(predicted: np.ndarray) -> np.ndarray:
    """Log prices. A straight line can put a small house below 0, so they have a floor."""
    return np.log(np.maximum(np.asarray(predicted, dtype=float), 20_000))


def check_values_are_learnt(fit_predict: Callable, rng: np.random.Generator) -> None:
    """For the test cells only: once shuffled, a column must lose the worth that it really has."""
    text = ["MSZoning", "BldgType", "Condition1", "CentralAir", "Functional", "SaleCondition"]
    train, test, _ = simulated_market(np.random.default_rng(0))
    for frame in (train, test):
        frame[text] = frame[text].to_numpy()[rng.permutation(len(frame))]
    numbers = HOUSES.drop(columns="SalePrice").select_dtypes("number").fillna(0)
    table = numbers.join(pd.get_dummies(HOUSES[[*text, "Neighborhood"]], dtype=float))
    values = pd.Series(
        LinearRegression().fit(table / table.max(), typical_log_prices()).coef_, table.columns
    )
    # These prices owe nothing to the lot, and have no luck that could hide that.
    train["LotArea"] = rng.permutation(train["LotArea"].clip(lower=4000))
    train["SalePrice"] = (
        4500 * train["GrLivArea"] ** 0.5 * 1.1 ** (train["OverallQual"] - 6)
    ).round()
    doubled = test.assign(LotArea=2 * test["LotArea"]).set_axis(test.index + 10_000)
    predicted, on_doubled = np.split(in_logs(fit_predict(train, pd.concat([test, doubled]))), 2)
    shuffled = pd.get_dummies(test[text], dtype=float)
    strip, _ = beyond_train(tuple(train.index), tuple(test.index))
    worth = strip((shuffled @ values[shuffled.columns]).to_numpy())
    # A straight line can cancel most of what an earlier model knew of the lot, but not the bend.
    # In the real sales, twice the lot adds about 0.06 to the log price.
    usual = test["LotArea"].between(4000, 20_000).to_numpy()
    bend = np.polyfit(test["LotArea"][usual], (on_doubled - predicted)[usual], 1)[1]
    check.that(
        predicted @ worth / (worth @ worth) < 0.3 and bend < 0.15 * 0.06,
        f"These predictions value features as the real sales do, even where train does not. {TRAIN_ALONE}",
    )


def market_error(fit_predict: Callable, market: tuple) -> float:
    """For the test cells only: the MAE of `fit_predict`, once its result passes these checks."""
    train, test, prices = market
    predicted = np.asarray(fit_predict(train, test), dtype=float)
    check.that(
        predicted.shape == prices.shape, "Return a 1-D array, with a price for each test row."
    )
    check.that(
        np.isfinite(predicted).all(),
        "Some predictions are nan or inf. Look for gaps, or the logarithm of 0.",
    )
    check.that(np.median(predicted) > 100, "Those look like logarithms. Return dollars.")
    check.that(np.ptp(predicted) > 0, "Every house gets the same price. Use its features.")
    # Only a lookup can know a test house's real luck. Without one, this correlation is near 0.
    real_luck = (np.log(HOUSES["SalePrice"]) - typical_log_prices()).loc[test.index]
    check.that(
        real_luck.corr(pd.Series(predicted / prices, test.index), method="spearman") < 0.18,
        f"These predictions follow the real sales. {TRAIN_ALONE}",
    )
    strip, unlearnable = beyond_train(tuple(train.index), tuple(test.index))
    extra = strip(in_logs(predicted))
    # Each sale's coin is tossed apart from train's, so chance alone gives about 0.03 here.
    luck = strip(np.log(prices)) - 0.7 * unlearnable
    rest = extra - unlearnable * (extra @ unlearnable) / (unlearnable @ unlearnable)
    check.that(
        echo(rest, np.sign(luck)) < 0.13,
        f"These predictions know the luck of each sale in this market. {TRAIN_ALONE}",
    )
    # Models that learn from train reach about 0.3. The clip stops one odd house from deciding.
    check.that(
        echo(extra, unlearnable.clip(-0.1, 0.1)) < 0.42,
        f"These predictions know more about the test houses than train can teach. {TRAIN_ALONE}",
    )
    return float(np.mean(np.abs(prices - predicted)))


# %% [markdown]
# ## Exercise 4: `fit_predict` (10 points)
#
# Fit any model you like to `train`, and return a 1-D array with a price in dollars for each row of
# `test`, in order. `train` has the columns of `HOUSES`, and `test` has all but `SalePrice`. Both
# have gaps and a shuffled index, and `test` has text values that `train` lacks. You may call your
# `prepare_features`, or use scikit-learn's tools instead.
#
# You earn points for each baseline that you beat on **mean absolute error** (MAE). The baselines
# are fitted to the same `train`, with gaps filled by its medians.
#
# | Step | Baseline | Visible check: MAE below | Points |
# |---|---|---|---|
# | 1 | Least squares for the price, on the four `MAIN` columns | 18,600 dollars | 4 |
# | 2 | Least squares for the log price, on all the numeric columns | 11,650 dollars | 3 |
# | 3 | Ridge (`alpha=10`) for the log price, on all the columns, one-hot encoded and standardised | 9,170 dollars | 3 |
#
# A step needs both its checks. The visible limit is about 2% below the baseline's MAE. In the
# hidden market any lead over the baseline will do, so the 2% is your allowance for bad luck. Try a
# few practice markets if you have tuned hard to pass the visible one.
#
# Seed anything random, and keep one call under 5 seconds. Do your searching in other cells, write
# the settings that won into the function, and turn slow searches into comments before you hand in,
# since grading runs every cell.
#
# **Example.** Returning `train["SalePrice"].mean()` for every row of `test` has the right form, and
# earns nothing.
#
# **Reread:** [When the target is a price](../../course/16_capstone.ipynb#When-the-target-is-a-price)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Climb one step at a time. Give a linear model more columns. Then fit the logarithm of the price,
# and bring in the text. For the top step, ask what a straight line still misses: plot log price
# against `GrLivArea`, and against `LotArea`.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Add the logarithms of the skewed areas that are never 0. Fit two models to the log price: ridge on
# standardised columns, and a few hundred rounds of boosting with shallow trees. Average their
# predictions, or boost from ridge's residuals. Then undo the logarithm.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "fit_predict", "locked": false, "schema_version": 3, "solution": true, "task": false}
def fit_predict(train: pd.DataFrame, test: pd.DataFrame) -> np.ndarray:
    """A price in dollars for each house in `test`, learnt from `train`."""
    ### BEGIN SOLUTION
    from sklearn.linear_model import Ridge
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    def with_logs(frame):
        return frame.join(np.log(frame[["GrLivArea", "LotArea", "1stFlrSF"]]).add_prefix("log "))

    known, new = prepare_features(with_logs(train.drop(columns="SalePrice")), with_logs(test))
    target = np.log(train["SalePrice"])
    ridge = make_pipeline(StandardScaler(), Ridge()).fit(known, target)
    trees = HistGradientBoostingRegressor(max_depth=3, max_iter=60)
    trees.fit(known, target - ridge.predict(known))
    return np.exp(ridge.predict(new) + trees.predict(new))
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_fit_predict", "locked": true, "points": 4, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_fit_predict(fit_predict):
    advice = "Use more columns, YrSold among them, and learn from train alone: the bundled file's prices do not hold here."
    error = market_error(fit_predict, simulated_market(np.random.default_rng(0)))
    print(f"Your MAE is {error:,.0f} dollars.")
    check.that(error < 18_600, f"An MAE of {error:,.0f} dollars misses step 1. {advice}")

    ### BEGIN HIDDEN TESTS
    def baseline(train, test):
        return LinearRegression().fit(train[MAIN], train["SalePrice"]).predict(test[MAIN])

    rng = check.hidden(0x950CCC721711CAED)
    market = simulated_market(rng)
    check.that(
        market_error(fit_predict, market) < market_error(baseline, market),
        f"Your model misses step 1 in the hidden market. {advice}",
    )
    check_values_are_learnt(fit_predict, rng)
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_fit_predict_step_2", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_fit_predict_step_2(fit_predict):
    advice = "Fit the logarithm of the price, and use the text columns as well as the numbers."
    error = market_error(fit_predict, simulated_market(np.random.default_rng(0)))
    check.that(error < 11_650, f"An MAE of {error:,.0f} dollars misses step 2. {advice}")

    ### BEGIN HIDDEN TESTS
    def baseline(train, test):
        medians = train.drop(columns="SalePrice").median(numeric_only=True)
        known, new = (frame[medians.index].fillna(medians) for frame in (train, test))
        return np.exp(LinearRegression().fit(known, np.log(train["SalePrice"])).predict(new))

    rng = check.hidden(0x950CCC721711CAED)
    market = simulated_market(rng)
    check.that(
        market_error(fit_predict, market) < market_error(baseline, market),
        f"Your model misses step 2 in the hidden market. {advice}",
    )
    check_values_are_learnt(fit_predict, rng)
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_fit_predict_step_3", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_fit_predict_step_3(fit_predict):
    advice = "Straighten the skewed features, and blend a linear model with one that can bend."
    error = market_error(fit_predict, simulated_market(np.random.default_rng(0)))
    check.that(error < 9_170, f"An MAE of {error:,.0f} dollars misses step 3. {advice}")

    ### BEGIN HIDDEN TESTS
    def baseline(train, test):
        from sklearn.impute import SimpleImputer
        from sklearn.linear_model import Ridge
        from sklearn.pipeline import make_pipeline
        from sklearn.preprocessing import StandardScaler

        known = pd.get_dummies(train.drop(columns="SalePrice"))
        new = pd.get_dummies(test).reindex(columns=known.columns, fill_value=0)
        model = make_pipeline(SimpleImputer(strategy="median"), StandardScaler(), Ridge(alpha=10))
        return np.exp(model.fit(known, np.log(train["SalePrice"])).predict(new))

    rng = check.hidden(0x950CCC721711CAED)
    market = simulated_market(rng)
    check.that(
        market_error(fit_predict, market) < market_error(baseline, market),
        f"Your model misses step 3 in the hidden market. {advice}",
    )
    check_values_are_learnt(fit_predict, rng)
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 5: `price_intervals` (4 points)
#
# Build split conformal intervals that widen with the price. `actual` and `predicted` are the
# prices of $m$ calibration houses, and `new_predicted` holds predictions for other houses. All are
# 1-D arrays of positive numbers. Return two 1-D arrays, `(lower, upper)`, for the new houses.
#
# - A calibration house's miss is the absolute difference between the logarithms of its actual and
#   predicted prices.
# - The half-width $q$ is the sorted miss at rank $\lceil (m + 1)(1 - \alpha) \rceil$, counting from
#   1. `alpha` is strictly between 0 and 1.
# - Each interval reaches $q$ either side of the log prediction. Return its ends in dollars.
# - If the rank exceeds $m$, every interval runs from 0 to `np.inf`.
#
# **Example.** Four houses, all predicted at 100, sold for 110, 80, 150 and 50. They missed by
# factors of 1.1, 1.25, 1.5 and 2. With `alpha=0.5` the rank is 3, so a new prediction of 300 gets
# the interval from 200 to 450.
#
# **Reread:** [When the target is a price](../../course/16_capstone.ipynb#When-the-target-is-a-price)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Adding to a logarithm multiplies the price, so the interval reaches further up than down.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Sort the misses and work out the rank. Deal with a rank that is too large. Otherwise turn that
# miss back into a factor, and divide and multiply the new predictions by it.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "price_intervals", "locked": false, "schema_version": 3, "solution": true, "task": false}
def price_intervals(
    actual: np.ndarray, predicted: np.ndarray, new_predicted: np.ndarray, alpha: float
) -> tuple[np.ndarray, np.ndarray]:
    """The lower and upper ends of a conformal interval for each new house."""
    ### BEGIN SOLUTION
    misses = np.sort(np.abs(np.log(actual / predicted)))
    rank = int(np.ceil((len(misses) + 1) * (1 - alpha)))
    factor = np.exp(misses[rank - 1]) if rank <= len(misses) else np.inf
    return new_predicted / factor, new_predicted * factor
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_price_intervals", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_price_intervals(price_intervals):
    actual, predicted = np.array([110.0, 80.0, 150.0, 50.0]), np.full(4, 100.0)
    check.close(
        price_intervals(actual, predicted, np.array([300.0]), 0.5),
        expected=([200], [450]),
        mistakes={
            "Those misses are in dollars. Measure them between logarithms.": ([250], [350]),
            "That rank is one too low. Use m + 1, and round up.": ([240], [375]),
            "That rank is one too high. Python counts from 0.": ([150], [600]),
            "Those ends are logarithms. Return dollars.": ([5.29832], [6.10925]),
            "Take the absolute value of each miss before sorting.": ([272.727], [330]),
            "Divide by the factor for the lower end.": ([150], [450]),
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for size, alpha in [(30, 0.1), (57, 0.2), (200, 0.05), (12, 0.7)]:
        predicted, new = rng.lognormal(12, 0.4, size), rng.lognormal(12, 0.4, 5)
        actual = predicted * rng.lognormal(0, 0.2, size)
        factors = np.append(np.maximum(actual / predicted, predicted / actual), np.inf)
        factor = np.quantile(factors, 1 - alpha, method="inverted_cdf")
        check.close(
            price_intervals(actual, predicted, new, alpha),
            (new / factor, new * factor),
            otherwise="Check the rank: alpha is the share of houses that the intervals may miss.",
        )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_price_intervals_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_price_intervals_edges(price_intervals):
    too_few = "If the rank exceeds m, and only then, each interval runs from 0 to infinity."
    check.explain(IndexError, too_few)
    actual, predicted, new = np.array([110, 80, 200]), np.full(3, 100), np.array([300])
    check.close(price_intervals(actual, predicted, new, 0.1), ([0], [np.inf]), otherwise=too_few)
    check.close(price_intervals(actual, predicted, new, 0.25), ([150], [600]), otherwise=too_few)
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    predicted, new = rng.uniform(100, 200, 7), rng.uniform(100, 200, 3)
    actual = predicted * rng.permutation([1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.7])
    for alpha, factor in [(0.5, 1.4), (0.125, 1.7), (0.12, np.inf)]:
        check.close(
            price_intervals(actual, predicted, new, alpha),
            (new / factor, new * factor),
            otherwise="Check a rank that needs no rounding, a rank of m, and one beyond it.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 6: `coverage_by_group` (3 points)
#
# Intervals that are right on average can still fail one kind of house. Return a dict that maps each
# distinct value in `groups` to the share, from 0 to 1, of that group's `actual` values that lie in
# their intervals. A value equal to either end counts as inside. All four arguments are 1-D arrays
# of the same length, and `groups` holds text or whole numbers.
#
# **Example.** Prices 5, 9, 4, 1, 3 all have the interval from 2 to 6, and belong to the groups old,
# old, new, old, new. The result is `{"new": 1.0, "old": 0.333...}`.
#
# **Reread:** [The final test](../../course/16_capstone.ipynb#The-final-test)
#
# <details><summary>Hint 1: a nudge</summary>
#
# The mean of an array of True and False is the share that are True.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Work out once which rows are inside. For each distinct group, pick out its rows and average.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "coverage_by_group", "locked": false, "schema_version": 3, "solution": true, "task": false}
def coverage_by_group(
    actual: np.ndarray, lower: np.ndarray, upper: np.ndarray, groups: np.ndarray
) -> dict:
    """The share of each group's values that lie inside their intervals."""
    ### BEGIN SOLUTION
    caught = (lower <= actual) & (actual <= upper)
    return {group: float(caught[groups == group].mean()) for group in np.unique(groups).tolist()}
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_coverage_by_group", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_coverage_by_group(coverage_by_group):
    actual, groups = (
        np.array([5.0, 9.0, 4.0, 1.0, 3.0]),
        np.array(["old", "old", "new", "old", "new"]),
    )
    check.close(
        coverage_by_group(actual, np.full(5, 2.0), np.full(5, 6.0), groups),
        expected={"new": 1, "old": 1 / 3},
        mistakes={
            "Divide by the size of the group, not of the whole table.": {"new": 0.4, "old": 0.2},
            "Those are counts. Return shares.": {"new": 2, "old": 1},
            "Those are percentages. Return shares from 0 to 1.": {"new": 100, "old": 33.3333},
            "Only one end of each interval was checked.": {"new": 1, "old": 2 / 3},
            "That is the coverage of all the rows. Take each group's own.": {
                "new": 0.6,
                "old": 0.6,
            },
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for labels in [["a"], ["west", "east", "north"], [2006, 2008, 2010, 2007]]:
        actual, centre, reach = rng.normal(size=90), rng.normal(size=90), rng.uniform(0.5, 2, 90)
        groups = rng.choice(labels, 90)
        check.close(
            coverage_by_group(actual, centre - reach, centre + reach, groups),
            pd.Series(abs(actual - centre) < reach).groupby(groups).mean().to_dict(),
            otherwise="Compare each value with its own interval.",
        )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_coverage_by_group_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_coverage_by_group_edges(coverage_by_group):
    ends = "A value equal to either end of its interval counts as inside."
    actual, groups = np.array([2.0, 6.0, 7.0]), np.array(["a", "b", "c"])
    result = coverage_by_group(actual, np.full(3, 2.0), np.full(3, 6.0), groups)
    check.that("c" in result, "A group with no value inside still appears, with a share of 0.")
    check.close(result, expected={"a": 1, "b": 1, "c": 0}, otherwise=ends)
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    actual = rng.permutation(12) % 4
    result = coverage_by_group(actual, np.ones(12), np.where(actual == 3, np.inf, 1), actual)
    check.close(result, {0: 0, 1: 1, 2: 0, 3: 1}, otherwise=ends)
    ### END HIDDEN TESTS


# %% [markdown]
# ## Your functions on real data
#
# Now for the **real** prices. The cell fits your model to 1,500 houses, calibrates 90% intervals on
# 700 more, and tests on the last 725. Your rival is least squares on the four `MAIN` columns, whose
# cross-validation also sets your function beside scikit-learn's. The cell carries no points. Run it
# when your choices are made: a test set that you tune to is no longer a test. The checks score
# these same houses, at simulated prices, so choose your model by cross-validation on `train` and
# not by running the checks again and again.

# %% nbgrader={"grade": false, "grade_id": "real_data", "locked": true, "schema_version": 3, "solution": false, "task": false}
from sklearn.model_selection import PredefinedSplit, cross_val_predict


def rival(train: pd.DataFrame, test: pd.DataFrame) -> np.ndarray:
    return LinearRegression().fit(train[MAIN], train["SalePrice"]).predict(test[MAIN])


with check.finished_answers():
    shuffled = HOUSES.sample(frac=1, random_state=0, ignore_index=True)
    train, unseen = shuffled[:1500], shuffled[1500:].drop(columns="SalePrice")
    folds, price = np.arange(1500) % 5, train["SalePrice"]
    yours = out_of_fold_predictions(rival, train, "SalePrice", folds)
    library = cross_val_predict(LinearRegression(), train[MAIN], price, cv=PredefinedSplit(folds))
    print(f"Rival's 5-fold MAE: yours {np.mean(abs(price - yours)):,.0f}", end=", ")
    print(f"scikit-learn {np.mean(abs(price - library)):,.0f}")

    early_guess, guess = np.split(np.asarray(fit_predict(train, unseen)), [700])
    early_price, price = np.split(shuffled["SalePrice"].to_numpy()[1500:], [700])
    lead, spread = paired_difference(price, rival(train, unseen[700:]), guess)
    print(f"Your model's test MAE: {np.mean(abs(price - guess)):,.0f} dollars")
    print(f"Its lead over the rival: {lead:,.0f} dollars, with standard error {spread:,.0f}")

    lower, upper = map(np.asarray, price_intervals(early_price, early_guess, guess, 0.1))
    print(
        f"90% intervals: {lower[0] / guess[0]:.2f} to {upper[0] / guess[0]:.2f} times the prediction"
    )
    era = np.where(unseen["YearBuilt"][700:] < 1950, "built before 1950", "built since 1950")
    sale = np.where(unseen["SaleCondition"][700:] == "Normal", "normal sales", "other sales")
    for groups in [np.full(725, "all houses"), era, sale]:
        for group, share in coverage_by_group(price, lower, upper, groups).items():
            print(f"  {group:18}{share:4.0%} of {np.sum(groups == group)} covered")

    ax = plots.axes("Predicted price (thousand dollars)", "Sale price (thousand dollars)")
    band = np.sort([guess, lower, upper]) / 1000
    ax.fill_between(*band, color=plots.RED, alpha=0.2, linewidth=0, label="your 90% intervals")
    plots.points(ax, guess / 1000, price / 1000, color=plots.ORANGE, s=10, label="test houses")
    plots.show(
        ax, alt="Sale price against prediction. Most houses lie in a band that widens with price."
    )

# %% [markdown]
# ## Written report (8 points)
#
# An estate agent in Ames wants to use your model. Write them a report of 200 to 300 words, with the
# numbers above and those from your own experiments, under four headings:
#
# 1. **Model.** What it is, what else you tried, and how you chose without using the test houses.
# 2. **Accuracy.** The error to expect, in dollars, and whether the lead over the rival could be luck.
# 3. **Intervals.** What a 90% interval promises, and for which houses yours fall short.
# 4. **Limits.** Two situations in which the agent should not rely on it, and why.

# %% [markdown] nbgrader={"grade": true, "grade_id": "written_report", "locked": false, "points": 8, "schema_version": 3, "solution": true, "task": false}
# === BEGIN SOLUTION ===
#
# The model gives a useful first estimate for an ordinary Ames house.
#
# **Model.** I fit ridge regression to the log price, using all 30 features and the logarithms of
# three areas, then 60 rounds of boosting on its residuals. Gaps are filled with training medians,
# and text is one-hot encoded. On the same five folds of the 1,500 training houses, ridge alone
# missed by 13,200 dollars on average and this model by 12,700. The paired difference was 540, with
# standard error 160, so I kept the extra steps. The test houses played no part in that choice.
#
# **Accuracy.** On 725 houses that it had never seen, it missed the real price by about 12,700
# dollars on average, and by more on dear houses. That is 13,600 dollars better than a straight line
# on size, quality, age and year of sale. The standard error is 900, so the lead is not luck.
#
# **Intervals.** Quote from 0.86 to 1.17 times the prediction. About nine in ten sales like these
# should fall in their range, and 89% of the test houses did. That is an average, not a promise for
# each house. It held for only 79% of houses built before 1950, and 78% of sales not classed as
# normal, so allow more room for those.
#
# **Limits.** The sales are from Ames in 2006 to 2010, so both prices and intervals need refitting
# for another town or for today's market. No house over 4,000 square feet was included, and for
# those the model would be extrapolating.
#
# === BEGIN MARK SCHEME ===
#
# The numbers depend on the student's model. Check them against the student's own output.
#
# - Model, 2 points: described well enough to rebuild (1); compared with an alternative on the same
#   folds or validation rows, not on the test houses (1).
# - Accuracy, 2 points: the test MAE on real prices, in dollars and plain words (1); the lead judged
#   against its standard error (1).
# - Intervals, 2 points: the promise is about 9 in 10 similar houses on average, not about each
#   house (1); a group's measured coverage is quoted, with a sound conclusion (1).
# - Limits, 2 points: one for each limit with its reason, such as another town or period, houses
#   over 4,000 square feet, unusual sales, or reading the model as the effect of renovating.
# - Withhold both Model points if `fit_predict` uses the bundled file, `HOUSES` or the market's
#   functions. It must learn from `train` alone.
#
# === END MARK SCHEME ===
#
# === END SOLUTION ===
