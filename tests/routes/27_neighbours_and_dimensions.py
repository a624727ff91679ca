"""Second routes to the keys, from what a student sees."""

import numpy as np
from seen import numbers_in
from sklearn.decomposition import PCA
from sklearn.neighbors import KNeighborsRegressor


def nearest_flats(seen):
    area, floor, rent = seen.columns()
    spreads = np.array([seen.before("for area") if "standardising" in seen else 1, 1])
    model = KNeighborsRegressor(int(seen.after("k ="))).fit(np.c_[area, floor] / spreads, rent)
    return model.predict([seen.numbers[-2:] / spreads])[0]


def rows_for_more_features(seen):
    rows, features, _, _, side, inside, added = seen.numbers[:7]
    volume = side ** (features + added)
    return inside / volume if "are needed" in seen else rows * volume


def shares_from_singular_values(seen):
    noise = np.random.default_rng(0).normal(size=(int(seen.numbers[0]), 4))
    pca = PCA().fit(np.linalg.qr(noise - noise.mean(axis=0))[0] * numbers_in(seen.blocks[0]))
    if "share" in seen:
        return 100 * pca.explained_variance_ratio_[: 1 + ("first two" in seen)].sum()
    return pca.explained_variance_[int(seen.after("on component")) - 1]


def which_component_predicts(seen):
    high, low = (np.c_[points.x, points.y] for points in seen.marks())
    scores = PCA().fit_transform(np.vstack([high, low]))
    r = np.abs(np.corrcoef(scores.T, np.arange(len(scores)) < len(high))[2, :2])
    return "Neither" if r.max() < 0.4 else ["first", "second"][r.argmax()]


def shortest_exact_weights(seen):
    *row, target = seen.numbers
    place = [f"the {word} weight" in seen for word in ["first", "second", "third"]].index(True)
    return np.linalg.lstsq([row], [target])[0][place]


def neighbours_from_a_picture(seen):
    (points,), (k, new) = seen.marks(), seen.numbers
    return KNeighborsRegressor(int(k)).fit(points.x[:, None], points.y).predict([[new]])[0]


def predict_from_one_component(seen):
    mean_1, mean_2, along_1, along_2, start, slope = numbers_in(seen.blocks[0])
    weights = slope * np.array([along_1, along_2])
    return start - weights @ [mean_1, mean_2] + weights @ seen.numbers


def step_along_the_double_descent(seen):
    rows, columns, new = seen.numbers
    after = (new, columns) if "rows are increased" in seen else (rows, new)
    # The variance of the fit goes with the smaller of the two counts, over the gap between them.
    was, now = (1 + min(size) / (abs(size[0] - size[1]) + 1) for size in [(rows, columns), after])
    return "rises" if now > 2 * was else "falls" if now < was / 2 else "barely"
