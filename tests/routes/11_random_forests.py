"""Second routes to the keys, from what a student sees."""

import itertools
import re
from dataclasses import replace

import numpy as np
from scipy import stats
from seen import numbers_in
from sklearn.metrics import root_mean_squared_error
from sklearn.tree import DecisionTreeRegressor
from sklearn.utils import resample


def one_out_of_bag_prediction(seen):
    _, samples, predictions = seen.columns()
    return np.mean(
        [
            p
            for s, p in zip(samples, predictions, strict=True)
            if seen.numbers[-1] not in numbers_in(s)
        ]
    )


def variance_of_a_forest(seen):
    variance, rho, *trees = seen.numbers

    def of_average(count):
        return variance * np.where(np.eye(count), 1, rho).mean()

    return of_average(int(trees[0])) if trees else 2 * of_average(20) - of_average(10)


def chance_of_being_drawn(seen):
    times = stats.binom(n := int(seen.numbers[0]), 1 / n)
    return 100 * (times.pmf(0) if "nowhere" in seen else times.sf(0))


def what_the_forest_needs(seen):
    forest, goal = seen.marks()
    floor = np.sqrt(np.polyfit(1 / forest.x, forest.y**2, 1)[1])
    return "Nothing" if forest.y[-1] <= goal.y[0] else "Add" if floor < goal.y[0] else "Change"


def out_of_bag_error_by_hand(seen):
    actual, predicted = [], []
    for *cells, target in seen.columns()[1:]:
        if unseen := [numbers_in(cell)[0] for cell in cells if "out" in str(cell)]:
            actual.append(float(target))
            predicted.append(np.mean(unseen))
    return root_mean_squared_error(actual, predicted)


def floor_from_two_forests(seen):
    trees, variances = np.reshape(numbers_in(seen.blocks[0]), (2, 2)).T
    return np.polyfit(1 / trees, variances, 1)[1]


def chance_that_a_strong_feature_competes(seen):
    m, p = map(int, seen.numbers)
    return 100 * np.mean([min(drawn) < 2 for drawn in itertools.combinations(range(p), m)])


def which_fit_is_the_forest(seen):
    for panel in seen.figure.panels:
        points, fit = panel.marks
        is_tree = set(fit.y) <= set(points.y) and len(set(fit.y)) > 2
        is_forest = not is_tree and len(set(fit.y)) > 2 and fit.y[0] == fit.y[1]
        if is_forest if "forest" in seen else is_tree:
            return panel.title


def code_that_bags_a_model(seen):
    X, samples = np.arange(20.0)[:, None], set()

    def noted(*arrays, **options):
        drawn = resample(*arrays, **options)
        samples.add(tuple(np.sort(np.ravel(drawn[0]))))
        return drawn

    short = replace(seen, situation=re.sub(r"range\(\d+\)", "range(4)", seen.situation))
    names = short.run(
        X=X, y=X[:, 0], new=X[:3], resample=noted, DecisionTreeRegressor=DecisionTreeRegressor
    )
    if len(samples) == 1 or not np.array_equal(names["Xb"][:, 0], names["yb"]):
        return "Line 3"
    if names["tree"].get_n_leaves() != len(set(names["yb"])):
        return "Line 4"
    return seen.first_wrong(
        names, guess=[np.mean(row) for row in zip(*names["votes"], strict=True)]
    )
