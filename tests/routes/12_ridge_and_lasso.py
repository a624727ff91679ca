"""Second routes to the keys, from what a student sees."""

import numpy as np
from seen import numbers_in
from sklearn.linear_model import Lasso, Ridge


def _lasso(X, y, strength):
    return Lasso(alpha=strength / (2 * len(y)), fit_intercept=False).fit(X, y).coef_


def one_weight_under_a_penalty(seen):
    (x, y), strength = seen.columns(across=True), seen.after("SSE} +")
    return (
        _lasso(x[:, None], y, strength)
        if "|w|" in seen
        else Ridge(strength).fit(x[:, None], y).coef_
    )[0]


def predict_from_the_paths(seen):
    mean, *row, strength = seen.numbers
    return mean + np.dot(row, [np.interp(strength, line.x, line.y) for line in seen.marks()])


def shrinkage_after_a_change(seen):
    x, y, k = np.array([[-1.0], [1]]), np.array([-1.0, 1]), seen.numbers[1]
    model = Ridge(0.5) if "Ridge" in seen else Lasso(0.2)
    x = x * k if "multiplied" in seen else x / k if "divided" in seen else x
    y = y + k * ("raised" in seen)
    copies = int(k) if "entered" in seen else 1
    share = model.fit(x.repeat(copies, 0), y.repeat(copies)).coef_[0] * x[1, 0]
    return "same" if np.isclose(share, 0.8) else "less" if share > 0.8 else "more"


def update_one_lasso_weight(seen):
    first, second, y = seen.columns()
    return _lasso(second[:, None], y - seen.after("$ to ") * first, seen.after("SSE +"))[0]


def features_left_by_a_lasso(seen):
    rows, rho = int(seen.numbers[0]), numbers_in(seen.blocks[0])
    X = np.eye(rows, 6) * np.sqrt(rows)
    return np.count_nonzero(
        Lasso(seen.after("alpha="), fit_intercept=False, tol=1e-12).fit(X, X @ rho / rows).coef_
    )
