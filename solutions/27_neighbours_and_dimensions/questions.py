"""27. Neighbours and dimensions"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Rng, choice, number, pick, require, template


@template("figure", minutes=2, section="Nearest neighbours")
def neighbours_from_a_picture(rng: Rng) -> Item:
    x, y = np.sort(rng.choice(np.arange(1, 13), 7, replace=False)), rng.integers(1, 10, 7)
    new, k = pick(rng, [0, 14, *range(2, 12)]), pick(rng, [2, 3, 4])
    distances = np.abs(x - new)
    order = np.argsort(distances)
    require(
        distances[order[k - 1]] < distances[order[k]] and distances[order[0]] < distances[order[1]]
    )
    value = y[order[:k]].mean()
    mistakes = {
        "That is the nearest point alone.": y[order[0]],
        "That is the mean of all seven points.": y.mean(),
    }
    return Item(
        "These are all the training rows of a nearest-neighbour model with one feature. Every "
        "point lies on a crossing of the grid.",
        f"With $k = {k}$, what does it predict at $x = {new}$?",
        number(value, 0.05, mistakes),
        f"Distance is measured along $x$ alone. The nearest are at {bank.listed(x[order[:k]])}, "
        f"with targets of {bank.listed(y[order[:k]])}. Their mean is {value:.2f}.",
        bank.plot(
            "Seven points on a grid of unit steps.",
            "x",
            "y",
            bank.Points(x, y),
            grid=True,
            xticks=range(15),
            yticks=range(11),
        ),
    )


@template("output", minutes=3, section="Principal components regression")
def predict_from_one_component(rng: Rng) -> Item:
    means, direction = (
        rng.integers(2, 9, 2) * 10,
        np.array(pick(rng, [(0.6, 0.8), (0.8, -0.6), (0.8, 0.6), (0.28, 0.96)])),
    )
    step, start, slope = (
        rng.integers(-3, 4, 2) * 5,
        rng.integers(20, 60),
        pick(rng, [-2, 0.5, 2, 3]),
    )
    score = step @ direction
    mistakes = {
        "Subtract the training means before taking the dot product.": start
        + slope * (means + step) @ direction,
        "That leaves out the intercept.": slope * score,
        "That is the score. Put it into the fitted line.": score,
    }
    return Item(
        "A principal components regression of a wine's price keeps one component of two features, "
        "which were centred and not scaled."
        + bank.output(
            f"training means  {means[0]:6} {means[1]:6}",
            f"direction       {direction[0]:6} {direction[1]:6}",
            f"intercept       {start:6}",
            f"slope on score  {slope:6}",
        ),
        f"What does it predict for a wine whose features are {bank.listed(means + step)}?",
        number(start + slope * score, 0.05, mistakes),
        f"Less the means, the features are {bank.listed(step)}. Their dot product with the "
        f"direction is {score:.4g}. The prediction is {start} + {slope} × {score:.4g} = "
        f"{start + slope * score:.4g}.",
    )


@template("change", minutes=2, section="Double descent")
def step_along_the_double_descent(rng: Rng) -> Item:
    n = rng.integers(4, 13) * 10
    rises, falls, same = "It rises sharply", "It falls sharply", "It barely changes"
    right, rows, columns, change, why = pick(
        rng,
        [
            (
                rises,
                n,
                n // 2,
                f"The columns are increased to {n}.",
                "The fit arrives at the interpolation threshold.",
            ),
            (
                rises,
                n // 2,
                n,
                f"The rows are increased to {n}.",
                "More rows usually help, but these bring the fit to the interpolation threshold.",
            ),
            (
                falls,
                n,
                n,
                f"The columns are increased to {5 * n}.",
                "The fit leaves the threshold. With many exact fits to choose from, the shortest "
                "is calmer.",
            ),
            (
                falls,
                n,
                n,
                f"The rows are increased to {5 * n}.",
                "The fit leaves the threshold, and no longer has to pass through the noise.",
            ),
            (
                same,
                n,
                20 * n,
                f"The columns are increased to {21 * n}.",
                "The fit is far beyond the threshold both before and after.",
            ),
            (
                same,
                20 * n,
                n,
                f"The rows are increased to {21 * n}.",
                "The fit has plenty of rows for each column both before and after.",
            ),
        ],
    )
    return Item(
        "A noisy target is fitted by least squares with no penalty, taking the minimum-norm "
        f"weights when many fit exactly. There are {rows} rows and {columns} columns, which are "
        f"all noisy measurements of the same few things. {change}",
        "What should you expect of the test error?",
        choice(
            right,
            {
                rises: "That happens as the numbers of rows and columns become equal.",
                falls: "That happens as the numbers of rows and columns stop being equal.",
                same: (
                    "The error has a tall peak where the rows and columns are equal in number. Is "
                    "the fit there, before or after?"
                ),
            },
        ),
        f"The error peaks where the columns are as many as the rows. {why}",
    )


@template("explain", minutes=4, section="Where it goes wrong")
def explain_a_rule_for_components(rng: Rng) -> Item:
    things, target = pick(
        rng,
        [
            ("photographs of leaves", "disease"),
            ("recordings of engines", "wear"),
            ("scans of grain", "moisture"),
        ],
    )
    share, kept = pick(rng, [90, 95, 99]), rng.integers(2, 5)
    return Item(
        f"An analyst has {rng.integers(6, 15) * 10} {things}, with {rng.integers(3, 9) * 100} "
        f"features each. They keep {kept} principal components, since those hold {share}% of the "
        f"variance. The fit predicts {target} badly, and they conclude that the features say "
        "nothing about it.",
        "Why does that not follow? Say how they should choose the number of components, and from "
        "which rows they should find them while they choose.",
        bank.written(
            "Components are ranked by the features' variance, without the target.",
            "So a small component that was dropped may be the one that predicts.",
            "Choose the number by cross-validation, finding the components again in each fold.",
        ),
        f"PCA never sees the {target}. The largest components may be such things as overall "
        f"brightness or loudness, and the signal may lie in the {100 - share}% that was dropped. "
        "They should cross-validate a pipeline of PCA and least squares over a range of sizes, "
        "so that each fold finds its components from its own training rows. They might also "
        "compare it with ridge.",
    )
