"""Second routes to the keys, from what a student sees."""

import re

import numpy as np
import pandas as pd
from scipy.stats import linregress
from seen import numbers_in


def weights_from_the_sums(seen):
    sums = np.reshape(numbers_in(seen.blocks[0]), (2, 3))
    return np.linalg.solve(sums[:, :2], sums[:, 2])[int("slope" in seen)]


def shape_of_a_product(seen):
    n, p = map(int, seen.numbers[:2])
    X = np.random.default_rng(0).normal(size=(n, p + 1))
    y, w, inverse = X[:, :1], X[:1].T, np.linalg.inv(X.T @ X)
    products = {
        r"X^\top X": X.T @ X,
        r"X^\top y": X.T @ y,
        r"X^\top (y - Xw)": X.T @ (y - X @ w),
        r"X (X^\top X)^{-1} X^\top y": X @ inverse @ X.T @ y,
        r"(X^\top X)^{-1} X^\top": inverse @ X.T,
    }
    return "{} by {}".format(*products[seen.question.split("$")[1]].shape)


def change_a_column(seen):
    rng = np.random.default_rng(0)
    a, b, *spans = re.findall("`(.*?)`", seen.situation)
    old = pd.DataFrame({"ones": 1, a: rng.uniform(1, 9, 30), b: rng.uniform(1, 9, 30)})
    y, new = rng.normal(size=30), old.copy()
    if "drop" in seen:
        del new[b]
    else:
        new["new"] = old.eval(spans[-1]) if spans else rng.normal(size=30)
    if "replace" in seen:
        new = new.drop(columns=[a, b] if "both" in seen else spans[0])
    before, after = (np.std(y - X @ np.linalg.lstsq(X, y)[0]) for X in (old, new))
    if np.isclose(before, after, rtol=1e-10):
        return "many sets" if np.linalg.matrix_rank(new) < new.shape[1] else "same, and one"
    return "falls" if after < before else "rises"


def which_weight_can_improve(seen):
    for name, value in map(str.split, seen.blocks[0].splitlines()):
        if abs(float(value)) > 1e-6:
            return f"{'Raise' if float(value) > 0 else 'Lower'} the weight in the row `{name}`"
    return "Nothing"


def slope_after_a_cut(seen):
    kept, out = seen.marks()
    ratio = (
        linregress(kept.x, kept.y).slope / linregress([*kept.x, *out.x], [*kept.y, *out.y]).slope
    )
    return "flatter" if ratio < 0.8 else "steeper" if ratio > 1.2 else "same"


def code_that_filters_rows(seen):
    names = seen.run()
    rows = pd.DataFrame({name: names[name] for name in ["area", "price"]})
    keep = rows["area"].fillna(0) <= seen.after("is over")
    return seen.first_wrong(names, keep=keep, left=len(rows[keep]), mean=rows["price"][keep].mean())


def one_entry_of_the_normal_equations(seen):
    x1, x2, y = seen.columns()
    X = np.column_stack([np.ones(4), x1, x2])
    row = int(seen.after("in row")) - 1
    return (X.T @ X)[row, int(seen.after(", column")) - 1] if ", column" in seen else (X.T @ y)[row]


def gap_between_two_predictions(seen):
    weights = np.array(numbers_in(seen.blocks[0]))
    years = seen.after("he is") * (1 if "older" in seen else -1)
    return weights @ [1, 100 + seen.after("girth is"), 9 + years] - weights @ [1, 100, 9]


def which_residuals_are_possible(seen):
    # Residuals have nothing left in them for a second fit to find.
    (found,) = (
        o for o in seen.options if np.allclose(np.polyfit(seen.numbers, numbers_in(o), 1), 0)
    )
    return found


def weights_that_tie(seen):
    factor, on_big, on_small, new_small = seen.numbers
    big = np.arange(1.0, 5)
    return linregress(big, on_big * big + (on_small - new_small) * factor * big).slope
