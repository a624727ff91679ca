"""27. Neighbours and dimensions"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Part, Rng, choice, number, pick, require, template


@template("hand", minutes=3, section="Distances need a scale")
def nearest_flats(rng: Rng) -> Item:
    steps = np.column_stack([rng.integers(-3, 4, 5), rng.integers(-3, 4, 5)])
    spreads, new = np.array([pick(rng, [10, 20]), 1]), np.array([rng.integers(8, 12) * 10, 4])
    rows, rents, k = (
        new + steps * spreads,
        rng.choice(np.arange(50, 150, 2), 5, replace=False) * 10,
        pick(rng, [1, 2, 3]),
    )
    squared = {True: np.sum(steps**2, axis=1), False: np.sum((rows - new) ** 2, axis=1)}
    require(all(np.sort(d)[k - 1] < np.sort(d)[k] for d in squared.values()))
    nearest = {scaled: np.argsort(d)[:k] for scaled, d in squared.items()}
    scaled = bool(rng.random() < 0.65)
    how = (
        f"after standardising. The standard deviations, from a larger table, are {spreads[0]} for "
        "area and 1 for floor"
        if scaled
        else "on the columns as they are, with no scaling"
    )
    slip = (
        "That uses the raw units. Divide each difference by its standard deviation."
        if scaled
        else "That scales the columns. This model uses them as they are."
    )
    value = rents[nearest[scaled]].mean()
    return Item(
        f"A nearest-neighbour model with $k = {k}$ has these five flats. It measures Euclidean "
        f"distance {how}." + bank.table({"Area": rows[:, 0], "Floor": rows[:, 1], "Rent": rents}),
        f"What rent does it predict for an area of {new[0]} on floor {new[1]}?",
        number(
            value,
            1,
            {
                slip: rents[nearest[not scaled]].mean(),
                "That is the mean of all five. Use only the nearest.": rents.mean(),
            },
        ),
        f"In the table's order, the squared distances are {bank.listed(squared[scaled])}. With $k "
        f"= {k}$ we take the mean of {bank.listed(rents[nearest[scaled]])}, which is {value:.0f}.",
    )


@template("change", minutes=2, section="The curse of dimensionality")
def rows_for_more_features(rng: Rng) -> Item:
    parts, old, added, inside = (
        pick(rng, [2, 4, 5]),
        rng.integers(1, 4),
        rng.integers(2, 4),
        pick(rng, [5, 10, 20]),
    )
    rows, new = inside * parts**old, old + added
    situation = (
        f"A table has {rows} rows, spread evenly over {old} feature{'s' * int(old > 1)}, each from "
        f"0 to 1. A box of side {1 / parts} around a new row holds {inside} of them, on average. "
        f"Now {added} more such features are added."
    )
    working = (
        f"Each added feature leaves {1 / parts} of the box's rows inside it, so {added} of them "
        f"leave 1/{parts**added}."
    )
    if rng.random() < 0.5:
        mistakes = {
            "The need does not grow in step with the features. Each one multiplies it.": rows
            * new
            / old,
            "That allows for only one more feature.": rows * parts,
        }
        return Item(
            situation,
            f"How many rows are needed for a box of that side to hold {inside} again?",
            number(rows * parts**added, 0, mistakes),
            f"{working} We need {parts**added} times the rows, or {rows * parts**added}.",
        )
    value = inside / parts**added
    mistakes = {
        "The count does not fall in step with the features. Each one divides it.": inside
        * old
        / new,
        "That allows for only one more feature.": inside / parts,
    }
    return Item(
        situation,
        "How many rows does a box of that side now hold, on average?",
        number(value, 0.01, mistakes),
        f"{working} That is {value:.3g} rows.",
    )


@template("output", minutes=2, section="Principal components")
def shares_from_singular_values(rng: Rng) -> Item:
    values = np.sort(rng.choice(np.arange(1, 16), 4, replace=False))[::-1]
    rows, k = pick(rng, [6, 9, 11, 21]), rng.integers(1, 3)
    squares = values**2
    if rng.random() < 0.6:
        value = 100 * squares[:k].sum() / squares.sum()
        question = (
            "What share of the total variance is held by "
            f"{['the first component', 'the first two components'][k - 1]}?"
        )
        answer = number(
            value,
            0.5,
            {
                "Variances go with the squares of the singular values.": 100
                * values[:k].sum()
                / values.sum(),
                "That is the share that is left out.": 100 - value,
            },
            percent=True,
        )
        working = f"The share is {squares[:k].sum()} / {squares.sum()}, or {value:.1f}%."
    else:
        value = squares[k - 1] / (rows - 1)
        question = f"What is the variance of the scores on component {k}, dividing by $n - 1$?"
        answer = number(
            value,
            0.05,
            {
                "Square the singular value first.": values[k - 1] / (rows - 1),
                "That is the sum of squares. Divide it by one "
                "less than the number of rows.": squares[k - 1],
                "Here $n$ is the number of rows, and not of features.": squares[k - 1] / 3,
            },
        )
        working = f"The variance is {squares[k - 1]} / {rows - 1} = {value:.2f}."
    return Item(
        f"A table of {rows} rows and 4 features is centred. These are its singular values."
        + bank.output("  ".join(f"{v:.1f}" for v in values)),
        question,
        answer,
        f"The components' sums of squares are {bank.listed(squares)}. {working}",
    )


@template("figure", minutes=2, section="Where it goes wrong")
def which_component_predicts(rng: Rng) -> Item:
    first, second, neither = (
        "The first component does",
        "The second component does",
        "Neither component does",
    )
    scores, angle = rng.normal(size=(90, 2)), pick(rng, [-1, 1]) * rng.uniform(0.6, 0.95)
    right, signal, why = pick(
        rng,
        [
            (
                first,
                scores[:, 0],
                "The markers change along the cloud's long axis, which is the first component.",
            ),
            (
                second,
                scores[:, 1],
                "The markers change across the cloud's short axis, which is the second "
                "component. PCR with one component would miss it.",
            ),
            (neither, rng.normal(size=90), "The two kinds of marker are mixed in every direction."),
        ],
    )
    low, high = signal < -0.3, signal > 0.3
    shown = low | high
    if right == neither:
        require(np.abs(np.corrcoef(scores[shown].T, high[shown])[2, :2]).max() < 0.12)
    x, y = (scores * [3, 0.9] @ [[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]]).T
    return Item(
        "Two features are in the same units. Each row's marker shows whether its target is high "
        "or low.",
        "Which principal component, if either, tells high targets from low ones?",
        choice(
            right,
            {
                first: (
                    "The first component runs along the cloud's long axis. Do the markers change "
                    "in that direction?"
                ),
                second: (
                    "The second component runs across the cloud's short axis. Do the markers "
                    "change in that direction?"
                ),
                neither: (
                    "There is a direction in which the markers change from one kind to the other."
                ),
            },
        ),
        why,
        bank.plot(
            "A long tilted cloud of points, with two kinds of marker.",
            "Feature 1",
            "Feature 2",
            bank.Points(x[high], y[high], "high target"),
            bank.Points(x[low], y[low], "low target"),
            aspect="equal",
        ),
    )


@template("hand", minutes=2, section="The minimum-norm fit")
def shortest_exact_weights(rng: Rng) -> Item:
    row, amount, j = (
        rng.choice([-3, -2, -1, 1, 2, 3, 4], 3, replace=False),
        pick(rng, [-2, 0.5, 2, 3]),
        rng.integers(3),
    )
    target, value = amount * (row @ row), amount * row[j]
    mistakes = {
        "That fits with this feature alone. Sharing the work gives shorter weights.": target
        / row[j],
        "That gives each feature a third of the work. A larger "
        "feature should do more of it.": target / 3 / row[j],
    }
    return Item(
        "A model with no intercept has three weights and only one training row. Its features are "
        f"{bank.listed(row)}, and its target is {target:g}.",
        f"In the minimum-norm fit, what is the {['first', 'second', 'third'][j]} weight?",
        number(value, 0.02, mistakes),
        "The shortest weights are a multiple of the row. The row's dot product with itself is "
        f"{row @ row}, so the multiple is {target:g} / {row @ row} = {amount:g}. The weights are "
        f"{bank.listed(amount * row)}.",
    )


@template("fault", minutes=2, section="Principal components regression")
def code_that_scores_components(rng: Rng) -> Item:
    k, target = rng.integers(3, 9), pick(rng, ["sugar", "age", "octane"])
    return bank.find_the_fault(
        rng,
        f"This should fit `{target}` to the first {k} principal components of `X`, and predict "
        "for the rows `new`. The features share one unit.",
        [
            Part(
                {
                    f"pca = PCA({k}).fit(X)": (
                        "The components come from the training rows alone, and `PCA` centres them "
                        "itself."
                    )
                },
                {
                    f"pca = PCA({k}).fit(X[:{k + 1}])": (
                        "This finds the directions from the first few rows alone."
                    ),
                    f"pca = PCA({k}).fit(X / X.std(axis=0))": (
                        "The directions and means are those of scaled features, but the later "
                        "lines give it raw ones."
                    ),
                },
            ),
            Part(
                {
                    "Z = pca.transform(X)": "These are the training rows' scores.",
                    "Z = (X - pca.mean_) @ pca.components_.T": (
                        "A score is the centred row's dot product with a direction."
                    ),
                },
                {
                    "Z = X @ pca.components_.T": (
                        "These rows are not centred, and the new ones are, so the intercept will "
                        "be wrong."
                    ),
                    f"Z = X[:, :{k}]": (
                        "Those are the first features, and not the scores on the first components."
                    ),
                },
            ),
            f"fit = LinearRegression().fit(Z, {target})",
            Part(
                {
                    "Z_new = pca.transform(new)": (
                        "New rows get the training rows' means and directions."
                    ),
                    "Z_new = (new - X.mean(axis=0)) @ pca.components_.T": (
                        "New rows get the training rows' means and directions."
                    ),
                },
                {
                    "Z_new = pca.fit_transform(new)": (
                        "This finds new directions from the new rows, and the fit's coefficients "
                        "belong to the old ones."
                    ),
                    "Z_new = (new - new.mean(axis=0)) @ pca.components_.T": (
                        "This centres the new rows on their own mean, and so loses how they "
                        "differ from the training rows."
                    ),
                },
            ),
            "guess = fit.predict(Z_new)",
        ],
        run=False,
    )
