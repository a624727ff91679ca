"""Second routes to the keys, from what a student sees."""

import numpy as np
from seen import numbers_in
from sklearn.ensemble import GradientBoostingRegressor


def one_round_of_boosting(seen):
    x, y = seen.columns(across=True)
    rate, cut, new = seen.numbers
    model = GradientBoostingRegressor(learning_rate=rate, n_estimators=1, max_depth=1).fit(
        x[:, None], y
    )
    assert model.estimators_[0, 0].tree_.threshold[0] == cut
    return y[int(new) - 1] - model.predict([[new]])[0]


def round_kept_with_patience(seen):
    errors, patience = np.array(numbers_in(seen.blocks[0])[2::3]), seen.after("patience of")
    return next(
        errors[:k].argmin() for k in range(1, 12) if k - 1 - errors[:k].argmin() == patience
    )


def what_the_boosting_curves_ask(seen):
    error = seen.marks()[1].y
    return (
        "fewer"
        if error[-1] > 1.2 * error.min()
        else "more"
        if error[-len(error) // 10] > 1.02 * error[-1]
        else "Keep"
    )


def quantile_for_these_costs(seen):
    miss = np.linspace(0, 1, 301) - np.linspace(0, 1, 301)[:, None]
    return (
        np.where(miss > 0, seen.after("too few") * miss, -seen.after("too many") * miss)
        .sum(axis=1)
        .argmin()
        / 300
    )


def code_that_boosts_two_groups(seen):
    names, rate = seen.run(), seen.after("rate of")
    y, lines = names["y"], [line[3:].strip() for line in seen.blocks[0].splitlines()]
    model = GradientBoostingRegressor(learning_rate=rate, n_estimators=2).fit(
        [[0], [0], [1], [1]], y
    )
    if np.allclose(names["fit"], model.predict([[0], [0], [1], [1]])):
        return "No line"
    wanted = {2: np.full(4, y.mean()), 4: y - names["fit"], 6: names["fit"] + rate * names["tree"]}
    return next(
        f"Line {k}"
        for k, value in wanted.items()
        if not np.allclose(eval(lines[k - 1].split(" = ")[1], names), value)
    )


def step_of_a_refitted_leaf(seen):
    *_, rate, a, b, c, d, e, before = seen.numbers
    miss = np.array([a, b, c, d, e]) - (grid := np.arange(-10, 30, 0.1))[:, None]
    q = seen.after("q =") if "quantile" in seen else 0.5
    loss = miss**2 if "squared" in seen else np.maximum(q * miss, (q - 1) * miss)
    return before + rate * grid[loss.sum(axis=1).argmin()]


def fourth_corner_for_stumps(seen):
    rows = seen.table().to_numpy()
    model = GradientBoostingRegressor(learning_rate=1, n_estimators=25, max_depth=1)
    return model.fit(rows[:, :2], rows[:, 2]).predict([seen.numbers[-2:]])[0]
