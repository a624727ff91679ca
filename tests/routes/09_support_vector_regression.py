"""Second routes to the keys, from what a student sees."""

import numpy as np
from scipy.optimize import brentq
from seen import numbers_in
from sklearn.compose import TransformedTargetRegressor
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVR


def _slack(y, predicted, epsilon):
    return np.abs(y - np.clip(y, predicted - epsilon, predicted + epsilon)).sum()


def _tube(x, y):
    return SVR(kernel="linear", epsilon=1, C=1, tol=1e-8).fit(x[:, None], y)


def total_slack(seen):
    (start, slope), (x, y) = seen.equation(), seen.columns(across=True)
    slack = _slack(y, start + slope * x, seen.after("ε ="))
    return slope**2 / 2 + seen.after("C =") * slack if "objective" in seen else slack


def rows_the_tube_needs(seen):
    _, line, points = seen.marks()
    model = _tube(points.x, points.y)
    assert np.allclose(model.predict(line.x[:, None]), line.y, atol=1e-3)
    return len(model.support_) if "support vectors?" in seen else 10 - len(model.support_)


def move_one_point(seen):
    _, line, points = seen.marks()
    k, y = points.names.index("P"), points.y.copy()
    y[k] += 6 if "moved up" in seen else -6
    shift = _tube(points.x, y).predict([[points.x[k]]])[0] - line.y[k]
    return "stays" if abs(shift) < 1e-3 else "rises" if shift > 0 else "falls"


def add_up_the_bumps(seen):
    gamma, intercept, new = seen.numbers
    x, dual = seen.columns(across=True)
    return intercept + rbf_kernel([[new]], x[:, None], gamma=gamma)[0] @ dual


def mend_the_curved_tube(seen):
    points, curve = seen.marks()
    fitted = np.interp(points.x, curve.x, curve.y)
    if np.sum(np.diff(np.sign(np.diff(curve.y))) != 0) > 10:
        return "Lower γ"
    if np.corrcoef(fitted, points.y)[0, 1] < 0.75:
        return "Raise γ"
    return "Raise C" if fitted.std() < 0.6 * points.y.std() else "Leave"


def same_fit_after_a_change(seen):
    C, epsilon, gamma, k = seen.numbers
    x, y = np.linspace(0, 1, 8)[:, None], np.array([0, 30, 5, 9, -40, 8, 2, 50.0])
    wanted = SVR(C=C, epsilon=epsilon, gamma=gamma, tol=1e-7).fit(x, y).predict(x)
    if "row" in seen:
        x, y, wanted = (np.repeat(values, int(k), axis=0) for values in (x, y, wanted))
    elif "target" in seen:
        y, wanted = y * k, wanted * k
    else:
        x = x * k
    for a, b, c in [(1 / k, 1, 1), (k, k, 1), (1, 1, 1 / k**2)]:
        model = SVR(C=C * a, epsilon=epsilon * b, gamma=gamma * c, tol=1e-7).fit(x, y)
        if np.allclose(model.predict(x), wanted, atol=1e-2):
            return {"C": model.C, "ε": model.epsilon, "γ": model.gamma}[seen.question.split()[2]]


def code_that_scales_for_svr(seen):
    X, new = np.linspace(0, 9, 12)[:, None], np.array([[2.0], [3.0]])
    y = 100 + 90 * X[:, 0] ** 2
    targets = dict.fromkeys(["rent", "output", "mass"], y)
    tube = seen.after("up to") / y.std()
    steps = make_pipeline(StandardScaler(), SVR(epsilon=tube))
    model = TransformedTargetRegressor(steps, transformer=StandardScaler()).fit(X, y)
    try:
        names = seen.run(X=X, new=new, SVR=SVR, StandardScaler=StandardScaler, **targets)
    except ValueError:  # scikit-learn refuses a negative ε
        return "Line 3"
    return seen.first_wrong(
        names, tube=tube, rows=(new - X.mean()) / X.std(), guess=model.predict(new)
    )


def derivative_of_the_tube_objective(seen):
    (epsilon, C, slope), (x, e) = seen.numbers, seen.columns(across=True)

    def objective(lift, tilt):
        return (slope + tilt) ** 2 / 2 + C * _slack(e, lift + tilt * x, epsilon)

    step = np.array([0, 0.01] if "the slope?" in seen else [0.01, 0])
    return (objective(*step) - objective(*-step)) / 0.02


def read_the_dual_coefficients(seen):
    (C, rows), dual = seen.numbers, numbers_in(seen.blocks[0])
    assert abs(sum(dual)) < 1e-9
    if "above" in seen:
        return dual.count(C)
    at_limit = dual.count(C) + dual.count(-C)
    return rows - at_limit if "no slack" in seen else at_limit


def price_at_which_lines_tie(seen):
    *_, slopes, slacks = seen.columns()
    return brentq(lambda C: np.diff(slopes**2 / 2 + C * slacks)[0], 0, 100)


def slack_from_a_picture(seen):
    tube, line, points = seen.marks()
    return _slack(points.y, np.interp(points.x, line.x, line.y), tube.high[0] - line.y[0])
