"""Second routes to the keys, from what a student sees."""

import numpy as np
from scipy.optimize import brentq
from seen import numbers_in
from sklearn.linear_model import LinearRegression, SGDRegressor
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler


def _derivative(loss, at):
    return (loss(at + 1e-4) - loss(at - 1e-4)) / 2e-4


def one_step_downhill(seen):
    w, (x, y) = np.array(seen.equation()), seen.columns(across=True)
    k = int("slope" in seen)
    slope = _derivative(
        lambda t: np.mean((y - np.polyval((w + t * np.eye(2)[k])[::-1], x)) ** 2), 0
    )
    return w[k] - seen.after("rate is") * slope


def read_a_loss_curve(seen):
    loss = seen.marks()[0].y
    changes = np.diff(loss)
    if np.all(changes > 0):
        return "diverges"
    if np.any(changes > 0):
        return "batches"
    return "converged" if changes[-1] / changes[0] < 0.01 else "too small"


def path_at_this_rate(seen):
    (a, minus_best), rate = seen.equation(), seen.after("rate of")
    share = (-rate * _derivative(lambda w: a * (w + minus_best) ** 2, 0) + minus_best) / minus_best
    if abs(share) < 1e-6:
        return "lands"
    return "one side" if share > 0 else "closer" if share > -1 else "further"


def undo_the_standardising(seen):
    (mean, sd), (start, slope) = seen.numbers[:2], seen.equation()
    x = np.array([[mean - sd], [mean + sd]])
    model = LinearRegression().fit(x, start + slope * StandardScaler().fit_transform(x)[:, 0])
    if "slope" in seen:
        return model.coef_[0]
    return model.predict([[seen.after("speeds of") if "speeds of" in seen else 0]])[0]


def first_step_on_the_map(seen):
    _, _, start, _, ends, ring = seen.marks()

    def terms(x, y):
        return np.column_stack([x**2, x * y, y**2])

    shape = np.linalg.lstsq(terms(ring.x, ring.y), np.ones(len(ring.x)))[0]
    x, y = start.x[0], start.y[0]
    heights = terms(x + (ends.x - x) / 1000, y + (ends.y - y) / 1000) @ shape
    return f"Towards {ends.names[np.argmin(heights)]}"


def check_a_derivative(seen):
    *points, (_, claimed) = map(numbers_in, seen.blocks[0].splitlines())
    w, loss = np.transpose(points)
    ratio = round(claimed / np.gradient(loss, w)[1], 2)
    return {1: "is right", -1: "sign", 0.5: "factor", seen.numbers[0]: "sums"}[ratio]


def code_that_scales_for_sgd(seen):
    X, y = np.random.default_rng(0).normal(3, 2, size=(20, 2)), np.arange(20.0)
    tools = {
        "StandardScaler": StandardScaler,
        "SGDRegressor": lambda: SGDRegressor(max_iter=5, tol=None),
    }
    names = seen.run(X=X, y=y, train_test_split=train_test_split, **tools)
    fitted, new = names["X_fit"], names["X_new"]
    if "fit_transform" not in seen and not np.allclose(names["scaler"].mean_, fitted.mean(axis=0)):
        return "Line 3"
    Z = (new - fitted.mean(axis=0)) / fitted.std(axis=0)
    return seen.first_wrong(
        names, Z=Z, mse=mean_squared_error(names["y_new"], names["model"].predict(Z))
    )


def two_stochastic_steps(seen):
    w, rate, *rows = seen.numbers
    x, y = np.reshape(rows, (2, 2)).T
    # scikit-learn halves the squared error.
    settings = {"learning_rate": "constant", "eta0": 2 * rate, "max_iter": 1, "tol": None}
    model = SGDRegressor(penalty=None, fit_intercept=False, shuffle=False, **settings)
    return model.fit(x[:, None], y, coef_init=[w]).coef_[0]


def rate_from_a_log(seen):
    (_, start), (_, after), _ = map(numbers_in, seen.blocks[0].splitlines())
    gradient = (start - after) / seen.after("rate of")
    return brentq(lambda rate: start - rate * gradient + (start if "diverge" in seen else 0), 0, 99)


def safe_rate_in_other_units(seen):
    limit, k = seen.numbers
    x, y = np.array([limit**-0.5]), np.array([3.0])
    if "Every $x$" in seen:
        x = x * k if "multiplied" in seen else x / k
    elif "Every $y$" in seen:
        y = y * k
    else:
        x, y = np.repeat(x, int(k)), np.repeat(y, int(k))

    def loss(w):
        return np.mean((y - w * x) ** 2)

    return brentq(lambda rate: loss(-rate * _derivative(loss, 0)) - loss(0), 1e-4, 99)


def which_run_is_which(seen):
    for panel in seen.figure.panels:
        path, best = panel.marks
        distance = np.array(path.y) - best.y[0]
        ratios = distance[1:] / distance[:-1]
        kind = "small" if ratios[0] > 0 else "just below" if ratios[0] > -1 else "just above"
        if ("stochastic" if np.ptp(ratios) > 0.01 else kind) in seen.question:
            return panel.title
