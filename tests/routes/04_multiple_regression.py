"""Second routes to the keys, from what a student sees."""

import warnings

import numpy as np
import pandas as pd
import statsmodels.api as sm
from scipy import stats
from scipy.linalg import hadamard
from seen import numbers_in


def _rows(seen, skip=0):
    return {line.split()[0]: numbers_in(line) for line in seen.blocks[0].splitlines()[skip:]}


def _study(rows=64, noise=1.0, spread=1.0, r=0.0):
    """A fit whose errors are exactly at right angles to its features."""
    ones, a, b, e = np.tile(hadamard(4), (rows // 4, 1)).T
    X = np.column_stack([ones, spread * a, r * a + np.sqrt(1 - r**2) * b])
    return sm.OLS(a + noise * e, X).fit()


def fill_in_the_summary(seen):
    _, weight, error, t, p = seen.blocks[0].splitlines()[1].split()
    if weight == "?":
        return float(t) * float(error)
    found = float(weight) / float(error if t == "?" else t)
    assert abs(2 * stats.t.sf(abs(found if t == "?" else float(t)), 115) - float(p)) < 0.002
    return found


def change_the_baseline(seen):
    weights = {name: value for name, (value,) in _rows(seen).items()}
    groups = (
        seen.situation.partition("that is ")[2].partition(".")[0].replace(" or", ",").split(", ")
    )
    y = [weights["const"] + weights.get(group, 0) for group in groups]
    X = pd.get_dummies(groups, dtype=float).drop(columns=seen.situation.split()[-4])
    params = sm.OLS(y, sm.add_constant(X)).fit().params
    return params["const" if "intercept" in seen else seen.question.split()[-2]]


def standard_error_of_a_new_study(seen):
    error, k = seen.numbers
    changes = {
        "rows": {"rows": 4000 * int(k)},
        "deviation": {"noise": k},
        "widely": {"spread": k},
        "correlation of": {"r": k},
    }
    (change,) = (change for words, change in changes.items() if words in seen)
    return error * _study(**{"rows": 4000, **change}).bse[1] / _study(4000).bse[1]


def next_step_of_elimination(seen):
    p = {name: row[-1] for name, row in _rows(seen, skip=2).items()}
    return f"Drop `{max(p, key=p.get)}`, and refit" if max(p.values()) > 0.05 else "Stop"


def sign_with_and_without_the_group(seen):
    a, b = seen.marks()
    X = np.column_stack([np.ones(60), [*a.x, *b.x], np.repeat([0, 1], 30)])
    slopes = [sm.OLS([*a.y, *b.y], X[:, :k]).fit().params[1] for k in (2, 3)]
    words = [
        "near zero" if abs(w) < 0.3 else "clearly positive" if w > 0 else "clearly negative"
        for w in slopes
    ]
    return "First {}, then {}".format(*words)


def luck_in_a_search(seen):
    return 100 * stats.binom.sf(0, *seen.numbers)


def code_that_fits_with_dummies(seen):
    _, _, group, target, *_ = seen.situation.split("`")[1::2]
    rng = np.random.default_rng(0)
    df = pd.DataFrame(
        {"age": rng.normal(size=12), group: list("abc") * 4, target: rng.normal(size=12)}
    )
    with warnings.catch_warnings(action="ignore"):  # a faulty design can be singular
        names = seen.run(df=df, sm=sm)
    if list(names["raw"]) != ["age", group]:
        return "Line 1"
    cols = np.column_stack([df["age"], df[group] == "b", df[group] == "c"])
    X = np.column_stack([np.ones(12), cols])
    return seen.first_wrong(names, cols=cols, X=X, p=sm.OLS(df[target], X).fit().pvalues.iloc[1])


def standard_error_from_the_pieces(seen):
    n, sse = int(seen.after("fitted to")), seen.after("SSE is")
    columns, _ = np.linalg.qr(np.random.default_rng(0).normal(size=(n, 4)))
    fit = sm.OLS(columns[:, 3] * np.sqrt(sse), columns[:, :3] / np.sqrt(seen.numbers[-3:])).fit()
    return fit.bse[1 if "on `depth`" in seen else 2]


def compare_two_categories(seen):
    rows = _rows(seen)
    first, second = (part.split()[0].strip(".") for part in seen.situation.split("table of ")[1:])
    lengths = {first: 10 + seen.numbers[0], second: 10}
    hours = {
        wood: rows["const"][0] + rows["length"][0] * length + rows.get(f"wood_{wood}", [0])[0]
        for wood, length in lengths.items()
    }
    return hours[first] - hours[second]


def what_the_reruns_pin_down(seen):
    (points,) = seen.marks()
    gram = np.linalg.inv(np.cov(points.x, points.y))
    r = gram[0, 1] / np.sqrt(gram[0, 0] * gram[1, 1])
    return "little" if abs(r) < 0.5 else "positive" if r > 0 else "negative"


def summary_in_other_units(seen):
    *old, k = seen.numbers
    before = _study()
    y, X = before.model.endog, before.model.exog
    after = sm.OLS(y * k, X).fit() if "target" in seen else sm.OLS(y, X * [1, k, 1]).fit()
    place = ["coefficient?", "error?", "statistic?"].index(seen.question.split()[-1])
    name = ["params", "bse", "tvalues"][place]
    return old[place] * getattr(after, name)[1] / getattr(before, name)[1]
