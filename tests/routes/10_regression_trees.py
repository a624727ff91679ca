"""Second routes to the keys, from what a student sees."""

import functools
import re

import numpy as np
from seen import numbers_in
from sklearn.tree import DecisionTreeRegressor


def _split_error(x, y, cut):
    sides = (x <= cut)[:, None]
    return np.sum((y - DecisionTreeRegressor().fit(sides, y).predict(sides)) ** 2)


def error_of_one_split(seen):
    return _split_error(*seen.columns(across=True), seen.after("at most"))


def follow_a_printed_tree(seen):
    row, passed = {"area": seen.after("for an area of"), "age": seen.after("and an age of")}, []
    for line in seen.blocks[0].splitlines():
        bars, text = line.split("--- ")
        del passed[bars.count("|") - 1 :]
        if not text.startswith("value"):
            passed.append(eval(text, row))
        elif all(passed):
            return numbers_in(text)[0]


def first_cut_by_eye(seen):
    (points,) = seen.marks()
    return min(
        seen.options, key=lambda option: _split_error(points.x, points.y, *numbers_in(option))
    )


def tree_after_a_change(seen):
    old = dict(
        zip(["dose", "age", "effect"], np.random.default_rng(0).uniform(1, 4, (3, 60)), strict=True)
    )
    old["effect"] **= 4
    name, formula = re.search(r"replace `(\w+)` by `(.*?)`", seen.text).groups()
    found = []
    for rows in (old, old | {name: eval(formula, {"log": np.log, **old})}):
        X = np.column_stack([rows["dose"], rows["age"]])
        found.append(
            DecisionTreeRegressor(max_depth=3, random_state=0).fit(X, rows["effect"]).predict(X)
        )
    if not np.array_equal(*(np.equal.outer(each, each) for each in found)):
        return "may well"
    return "same predictions" if np.allclose(*found) else "other predictions"


def leaves_after_pruning(seen):
    sizes = zip(*seen.columns(across=True), strict=True)
    return min(sizes, key=lambda size: size[1] + seen.numbers[0] * size[0])[0]


def code_that_walks_a_tree(seen):
    find, best = seen.run()["find"], min if "lowest" in seen else max
    a, b = {"value": 5}, {"value": 1 if best is min else 8}
    if find(a) != 5:
        return "Line 3"
    if find({"left": a, "right": a}) != 5 or find({"left": b, "right": a}) not in (5, b["value"]):
        return "Line 6"
    return (
        "No line" if find({"left": a, "right": {"left": a, "right": b}}) == b["value"] else "Line 5"
    )


def prediction_of_a_stump(seen):
    x, y = seen.columns(across=True)
    return DecisionTreeRegressor(max_depth=1).fit(x[:, None], y).predict([seen.numbers[-1:]])[0]


def gain_from_a_diagram(seen):
    _, rows, means, variances = seen.columns()
    assert np.isclose(rows[1:] @ (variances + (means - means[0]) ** 2)[1:], 50 * variances[0])
    return rows[1] * rows[2] / rows[0] * (means[1] - means[2]) ** 2


def root_from_the_map(seen):
    class Axes:
        def plot(self, a, b, *_, **style):
            if np.ptp(a) + np.ptp(b) == 10:
                self.root = f"a at most {a[0]}" if a[0] == a[1] else f"b at most {b[0]}"

    seen.marks()[0].function(ax := Axes())
    return ax.root


def most_leaves_under_two_limits(seen):
    rows, depth, least = map(int, seen.numbers)

    @functools.cache
    def most(rows, depth):
        cuts = range(least, rows - least + 1, least) if depth else []
        return max((most(k, depth - 1) + most(rows - k, depth - 1) for k in cuts), default=1)

    return most(rows, depth)
