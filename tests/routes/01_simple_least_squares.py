"""Second routes to the keys, from what a student sees."""

import numpy as np
import sympy as sp
from sklearn import metrics
from sklearn.linear_model import LinearRegression


def _fit(x, y):
    return LinearRegression().fit(np.reshape(x, (-1, 1)), y)


def line_through_four_points(seen):
    model = _fit(*seen.columns(across=True))
    return model.coef_[0] if "slope" in seen else model.predict([[seen.numbers[-1]]])[0]


def score_four_forecasts(seen):
    score = metrics.r2_score if "R²" in seen else metrics.root_mean_squared_error
    return score(*seen.columns(across=True))


def line_in_other_units(seen):
    start, slope = seen.equation()
    x = np.array([6.0, 6, 9, 9])
    y = start + slope * x + seen.after("RMSE of") * np.array([1, -1, 1, -1])
    if "millimetres" in seen:
        y = y * 10
    elif "months" in seen:
        x = x * 12
    elif "pot" in seen:
        y = y + seen.after("adds")
    else:
        x = x - seen.after("each tree was")
    model = _fit(x, y)
    rmse = metrics.root_mean_squared_error(y, model.predict(x[:, None]))
    return {"intercept?": model.intercept_, "slope?": model.coef_[0], "RMSE?": rmse}[
        seen.question.split()[-1]
    ]


def trust_this_line(seen):
    x, y = seen.marks()[0].x, seen.marks()[0].y
    if np.diff(np.sort(x)).max() > np.ptp(x) / 2:
        return "far-off"
    line, bend = (y - np.polyval(np.polyfit(x, y, degree), x) for degree in (1, 2))
    if np.abs(line).max() > 2.8 * line.std():
        return "stray"
    return "curve" if bend.std() < line.std() / 2 else "fair summary"


def spot_the_least_squares_line(seen):
    return min(seen.figure.panels, key=lambda p: np.sum((p.marks[0].y - p.marks[1].y) ** 2)).title


def gain_beyond_luck(seen):
    intercept, slope = (float(line.split()[1]) for line in seen.blocks[0].splitlines())
    return seen.before("the next year") - intercept - slope * seen.after("results, averaged")


def code_that_scores_a_line(seen):
    x, y = np.array([1.0, 2, 4, 7]), np.array([9.0, 14, 12, 20])
    arrays = dict.fromkeys(["rain", "age", "year"], x)
    arrays |= dict.fromkeys(["crop", "price", "depth"], y)
    names = seen.run(**arrays, **vars(metrics), LinearRegression=LinearRegression)
    e = y - np.polyval(np.polyfit(x, y, 1), x)
    if not np.allclose(names["guess"], y - e):
        return "Line 2"
    miss = np.abs(e).mean() if "absolute" in seen else e.std()
    return seen.first_wrong(names, r2=1 - e.var() / y.var(), miss=miss)


def two_smudged_residuals(seen):
    x, e = seen.columns(across=True)
    e = sp.Matrix([sp.Symbol(v) if v.isalpha() else int(v) for v in e])
    return float(sp.solve([sum(e), e.dot(x.astype(int).tolist())])[sp.Symbol("a")])


def r_squared_from_two_errors(seen):
    rival, model = (float(line.split()[-1]) for line in seen.blocks[0].splitlines()[1:])
    return metrics.r2_score([-rival, rival], [model - rival, model + rival])


def one_more_point(seen):
    start, slope = seen.equation()
    *_, centre, new_x, new_y = seen.numbers
    x = centre + np.linspace(-3, 3, 10)
    model = _fit([*x, new_x], [*(start + slope * x), new_y])
    if np.isclose(model.coef_[0], slope):
        return "stays" if np.isclose(model.intercept_, start) else "shifts"
    return "larger" if model.coef_[0] > slope else "smaller"


def squared_error_from_a_picture(seen):
    points, line = seen.marks()
    return 4 * metrics.mean_squared_error(points.y, np.interp(points.x, line.x, line.y))
