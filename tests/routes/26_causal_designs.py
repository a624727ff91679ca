"""Second routes to the keys, from what a student sees."""

import numpy as np
import pandas as pd
from seen import numbers_in


def _interaction(treated, after, y):
    design = np.column_stack([np.ones(len(y)), treated, after, treated * after])
    return np.linalg.lstsq(design, y)[0][3]


def two_towns_before_and_after(seen):
    names, before, after = seen.columns()
    treated = np.array([f"only {name}" in seen for name in names])
    effect = _interaction(np.tile(treated, 2), np.repeat([0, 1], 2), np.append(before, after))
    return after[treated][0] - effect if "without the policy" in seen else effect


def slope_within_three_shops(seen):
    shop, staff, sales = seen.columns()
    return np.linalg.lstsq(np.column_stack([staff, pd.get_dummies(shop)]), sales)[0][0]


def judge_the_earlier_trends(seen):
    treated, comparison = seen.marks()
    drift = np.polyfit(treated.x[:5], (treated.y - comparison.y)[:5], 1)[0]
    return "on target" if abs(drift) < 0.3 else "too high" if drift > 0 else "too low"


def read_two_stages(seen):
    treatment = seen.text.split("instrument for `")[1].split("`")[0]
    lines = sorted(seen.blocks[0].splitlines()[1:], key=lambda line: line.startswith(treatment))
    (reduced, _), (first, error) = map(numbers_in, lines)
    return first**2 / error**2 if "F statistic" in seen else reduced / first


def jump_from_an_uncentred_fit(seen):
    weights = numbers_in(seen.blocks[0])
    x = 0 if "points less" in seen else seen.numbers[0]
    return np.dot(weights, [1, 1, x, x]) - np.dot(weights, [1, 0, x, 0])


def bias_from_a_direct_route(seen):
    effect, push, direct = seen.numbers
    offer = np.array([0, 0, 1, 1])
    hours = np.array([1, 3, 1, 3]) + push * offer
    return np.cov(offer, effect * hours + direct * offer)[0, 1] / np.cov(offer, hours)[0, 1]


def placebo_from_a_picture(seen):
    years = [int(seen.after("with year")) - 1, 2]
    y = np.concatenate([line.y[years] for line in seen.marks()])
    return _interaction(np.repeat([1, 0], 2), np.tile([0, 1], 2), y)
