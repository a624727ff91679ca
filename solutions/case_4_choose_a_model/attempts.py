"""Sound ways to choose a model for the paper machine, and tempting wrong ones."""

import itertools

import numpy as np
from scipy import stats
from sklearn.ensemble import GradientBoostingRegressor, RandomForestRegressor
from sklearn.linear_model import HuberRegressor, LassoCV, LinearRegression
from sklearn.model_selection import cross_val_predict
from sklearn.svm import SVR
from sklearn.tree import DecisionTreeRegressor

from regression_course.cases.analyses import mistaken, sound

EVERY_KIND = ["straight", "smooth", "steps", "wild errors"]


def arrays(rolls, planned):
    """The old settings, their strengths and the new settings, with the dials standardised."""
    x, new = ((table[planned.columns].to_numpy() - 4.5) / 2.9 for table in (rolls, planned))
    return x, rolls["strength"].to_numpy(), new


def answers(planned, used, predictions, half_width):
    return {
        "dials": list(planned.columns[used]),
        "predictions": predictions.round(1),
        "intervals": np.c_[predictions - half_width, predictions + half_width].round(1),
    }


def least_squares(design, y):
    """The weights, and each row's miss when it is left out."""
    inverse = np.linalg.pinv(design)
    leverage = np.einsum("ij,ji->i", design, inverse).clip(max=0.99)
    return inverse @ y, (y - design @ (inverse @ y)) / (1 - leverage)


def tame(x, y):
    """Which rolls are not wildly far from a straight-line model."""
    misses = np.abs(y - LinearRegression().fit(x, y).predict(x))
    return misses < 7 * np.median(misses)


def by_eye(x, y):
    """The dials whose graph of averages is not flat, once those already found are allowed for."""
    used, left, bins = [], y - y.mean(), np.digitize(x, [-0.7, 0, 0.7]).T
    while True:
        averages = np.array([(np.bincount(b, left) / np.bincount(b))[b] for b in bins])
        explained = (averages**2).sum(axis=1) / left.var()
        if explained.max() < 16:  # luck alone passes 16 about once in 1,000 dials
            return sorted(set(used))
        used.append(explained.argmax())
        left = left - averages[used[-1]]


def powers(x, degree):
    terms = itertools.combinations_with_replacement([np.ones(len(x)), *x.T], degree)
    return np.column_stack([np.prod(term, axis=0) for term in terms])


@sound
def drops_wild_rolls_then_tries_polynomials_and_a_tree(rolls, planned):
    x, y, new = arrays(rolls, planned)
    keep = tame(x, y)
    x, y = x[keep], y[keep]
    used, tried = by_eye(x, y), []
    for degree in [1, 2, 3]:
        weights, misses = least_squares(powers(x[:, used], degree), y)
        tried.append((misses, powers(new[:, used], degree) @ weights))
    for depth in [2, 3, 4]:
        tree = DecisionTreeRegressor(max_depth=depth, random_state=0).fit(x[:, used], y)
        tried.append((y - cross_val_predict(tree, x[:, used], y), tree.predict(new[:, used])))
    misses, predictions = min(tried, key=lambda pair: pair[0].std())
    return answers(planned, used, predictions, 1.645 * misses.std())


@sound
def kernels_against_boosting_with_a_calibration_set(rolls, planned):
    x, y, new = arrays(rolls, planned)
    used = by_eye(x, stats.rankdata(y))
    x, new, scale = x[:, used], new[:, used], stats.iqr(y)
    models = [
        SVR(kernel="linear", C=scale, epsilon=scale / 10),
        SVR(C=10 * scale, epsilon=scale / 10, gamma=0.1),
        GradientBoostingRegressor(n_estimators=40, learning_rate=0.15, random_state=0),
    ]
    misses = [np.abs(y[150:] - m.fit(x[:150], y[:150]).predict(x[150:])) for m in models]
    best = np.argmin(np.mean(misses, axis=1))
    half_width = np.sort(misses[best])[63]  # of 70, since 71 × 0.9 rounds up to 64
    return answers(planned, used, models[best].fit(x, y).predict(new), half_width)


@sound
def adds_one_term_at_a_time_by_bic(rolls, planned):
    x, y, new = arrays(rolls, planned)
    keep, both = tame(x, y), np.r_[x, new]
    # A term is the set of its dials and its column: a slope, a square, a jump, or two multiplied.
    simple = [
        ({k}, column)
        for k, dial in enumerate(both.T)
        for column in [dial, dial**2, *(1.0 * (dial > cut) for cut in np.unique(dial)[:-1])]
    ]
    chosen, offered, rows, y = [(set(), np.ones(len(both)))], simple, np.flatnonzero(keep), y[keep]
    while True:
        basis = np.linalg.qr(np.column_stack([column[rows] for _, column in chosen]))[0]
        left, columns = y - basis @ (basis.T @ y), np.column_stack([c[rows] for _, c in offered])
        columns -= basis @ (basis.T @ columns)
        gains = (left @ columns) ** 2 / ((columns**2).sum(axis=0) + 1e-6)
        # Three times BIC's usual price for a term, since so many are tried.
        if -len(y) * np.log(1 - gains.max() / (left @ left)) < 3 * np.log(len(y)):
            break
        dials, column = offered[gains.argmax()]
        chosen.append((dials, column))
        if len(dials) == 1:
            offered = offered + [(dials | other, column * c) for other, c in simple]
    design = np.column_stack([column for _, column in chosen])
    weights, misses = least_squares(design[rows], y)
    used = sorted(set().union(*(dials for dials, _ in chosen)))
    return answers(planned, used, design[len(x) :] @ weights, np.quantile(np.abs(misses), 0.92))


@mistaken(
    "smooth",
    "steps",
    predictions_best="These are near the predictions of a straight-line model. Plot its residuals against the dials that matter, two at a time: they still have a shape.",
    intervals_tight="These are near a straight-line model's intervals. They are honest, but a model that fitted better would earn narrower ones.",
)
def assumes_straight_lines(rolls, planned):
    x, y, new = arrays(rolls, planned)
    weights, misses = least_squares(powers(x, 1), y)
    return answers(planned, [], powers(new, 1) @ weights, np.quantile(np.abs(misses), 0.9))


@mistaken(
    "wild errors",
    predictions_best="These are near the predictions of least squares on every roll. A few results are wild, and squaring gives them most of the say. Use another loss, or leave them out of the fit.",
)
def squares_the_wild_errors(rolls, planned):
    return assumes_straight_lines.function(rolls, planned)


@mistaken(
    "wild errors",
    intervals_tight="These are about 1.645 RMSEs each way, which is right for a bell curve. Here a few wild results inflate the RMSE, and nine misses in ten are far smaller.",
)
def assumes_a_bell_curve(rolls, planned):
    x, y, new = arrays(rolls, planned)
    model = HuberRegressor().fit(x, y)
    return answers(planned, [], model.predict(new), 1.645 * np.std(y - model.predict(x)))


@mistaken(
    "straight",
    "smooth",
    predictions_best="These are near the predictions of a forest on all 24 dials. It builds slopes out of steps, and spends splits on dials that do nothing. Here a simpler model does far better.",
    intervals_tight="These are about as narrow as a forest's misses on its own training rolls. It has half memorised those, so new results fall outside too often.",
)
def trusts_a_forest_and_its_training_error(rolls, planned):
    x, y, new = arrays(rolls, planned)
    forest = RandomForestRegressor(40, random_state=0).fit(x, y)
    return answers(
        planned, [], forest.predict(new), np.quantile(np.abs(y - forest.predict(x)), 0.9)
    )


@mistaken(
    "straight",
    intervals_useful="These are about as narrow as confidence intervals for the average at each setting. One roll's result has the tester's error on top.",
)
def gives_confidence_intervals(rolls, planned):
    x, y, new = arrays(rolls, planned)
    used = by_eye(x, y)
    weights, misses = least_squares(powers(x[:, used], 1), y)
    half_width = 1.645 * misses.std() * np.sqrt(len(weights) / len(y))
    return answers(planned, used, powers(new[:, used], 1) @ weights, half_width)


@mistaken(
    *EVERY_KIND,
    predictions_useful="You have given about the same strength for every setting, but some of the dials matter a great deal.",
    intervals_useful="These are about as wide as the spread of all the strengths. They hold the results, but tell the manager nothing about any setting.",
)
def plays_safe(rolls, planned):
    middle, y = np.full(len(planned), rolls["strength"].mean()), rolls["strength"]
    return answers(planned, [], middle, np.quantile(np.abs(y - y.mean()), 0.95))


@mistaken(
    "smooth",
    dials="You have the dials that are correlated with strength, but not {first}. Its effect turns round in the middle, so its correlation is near zero.",
)
def screens_by_correlation(rolls, planned):
    correlations = rolls[planned.columns].corrwith(rolls["strength"])
    return {"dials": list(planned.columns[correlations.abs() > 0.2])}


@mistaken(
    "straight",
    dials="That is near the list of dials to which a cross-validated lasso gives any weight. Tuned for prediction, it lets in idle dials with tiny weights. Look at their sizes.",
)
def keeps_whatever_the_lasso_keeps(rolls, planned):
    x, y, _ = arrays(rolls, planned)
    return {"dials": list(planned.columns[LassoCV().fit(x, y).coef_ != 0])}
