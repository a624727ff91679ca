"""2. Matrix least squares"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Rng, choice, number, pick, require, template


@template("hand", minutes=2, section="The design matrix")
def one_entry_of_the_normal_equations(rng: Rng) -> Item:
    columns = {
        "the ones": np.ones(4, dtype=int),
        "$x_1$": rng.integers(-2, 6, 4),
        "$x_2$": rng.integers(0, 7, 4),
    }
    y = rng.integers(1, 9, 4)
    names, X = list(columns), np.column_stack(list(columns.values()))
    row, column = pick(rng, [(0, 1), (1, 1), (1, 2), (2, 1), (0, 2), (1, None), (2, None)])
    left, right = X[:, row], y if column is None else X[:, column]
    where = (
        f"row {row + 1} of $X^\\top y$"
        if column is None
        else f"row {row + 1}, column {column + 1} of $X^\\top X$"
    )
    shifted = (
        None if 2 in (row, column) else X[:, row + 1] @ (y if column is None else X[:, column + 1])
    )
    return Item(
        "A model has an intercept and two features. Its design matrix $X$ has the column of ones "
        "first." + bank.table({"$x_1$": X[:, 1], "$x_2$": X[:, 2], "$y$": y}),
        f"Counting from 1, what is the entry in {where}?",
        number(
            left @ right,
            0,
            {
                "The first column of $X$ is the ones, so the features are its second "
                "and third.": shifted,
                "Multiply item by item and then add. You added first.": left.sum() * right.sum(),
            },
        ),
        f"It is the dot product of {names[row]} with "
        f"{'$y$' if column is None else names[column]}: {bank.listed(left * right, ' + ')} = "
        f"{left @ right}.",
    )


@template("output", minutes=2, section="Pricing the houses")
def gap_between_two_predictions(rng: Rng) -> Item:
    start, per_cm, per_year = rng.integers(-90, -40), rng.integers(11, 25) / 10, rng.integers(3, 9)
    girth, years = rng.integers(2, 7) * 5, pick(rng, [-4, -3, -2, 2, 3])
    gap = per_cm * girth + per_year * years
    return Item(
        "A vet predicts a donkey's weight in kg from its girth in cm and its age in years."
        + bank.output(
            f"intercept_  {start}",
            "features    ['girth', 'age']",
            f"coef_       [{per_cm}, {per_year}.0]",
        )
        + (
            f"Bruno's girth is {girth} cm more than Clara's, and he is {abs(years)} years "
            f"{'older' if years > 0 else 'younger'}."
        ),
        "What is Bruno's predicted weight minus Clara's?",
        number(
            gap,
            0.1,
            {
                "Both predictions hold the intercept, so it cancels.": gap + start,
                "They differ in age as well.": per_cm * girth,
                "Check which of them is older.": per_cm * girth - per_year * years,
            },
        ),
        "The intercept cancels, and each weight multiplies the difference in its feature: "
        f"{per_cm} × {girth} + {per_year} × {years} = {gap:g} kg.",
    )


@template("method", minutes=2, section="The fit as a projection")
def which_residuals_are_possible(rng: Rng) -> Item:
    x = np.sort(rng.choice(6, 4, replace=False))
    draws = rng.integers(-3, 4, size=(600, 4))
    draws = draws[np.count_nonzero(draws, axis=1) >= 3]
    balanced, level = draws.sum(axis=1) == 0, draws @ x == 0
    groups = [
        draws[balanced & level],
        draws[balanced & ~level],
        draws[~balanced & level],
        draws[balanced & ~level][::-1],
    ]
    require(all(len(group) > 1 for group in groups))
    texts = [bank.listed(group[0], ", ") for group in groups]
    require(len(set(texts)) == 4)
    replies = {
        text: (
            f"Their sum is {g[0].sum()} and their dot product with $x$ is {g[0] @ x}. Both must be "
            "zero."
        )
        for text, g in zip(texts, groups, strict=True)
    }
    return Item(
        "A line with an intercept is fitted by least squares to four points, whose $x$ values "
        f"are {bank.listed(x)}.",
        "Which of these could be its residuals, in the same order?",
        choice(texts[0], replies),
        "The residuals must be perpendicular to both columns of the design matrix. For "
        f"{texts[0]}, the sum is 0, and the dot product with $x$ is "
        f"{bank.listed(groups[0][0] * x, ' + ')} = 0.",
    )


@template("change", minutes=2, section="The inverse of a matrix")
def weights_that_tie(rng: Rng) -> Item:
    big, small, factor = pick(
        rng, [("hours", "minutes", 60), ("weeks", "days", 7), ("years", "months", 12)]
    )
    on_big, on_small = rng.integers(2, 9) * 10, rng.integers(2, 6)
    new_small = on_small + pick(rng, [-2, -1, 1, 2])
    new_big = on_big + factor * (on_small - new_small)
    return Item(
        f"By mistake, a design matrix holds the same duration twice: in {big}, and in {small} "
        f"({factor} to each). One program returns the weights {on_big} on {big} and {on_small} on "
        f"{small}. Another, with exactly the same predictions and intercept, has {new_small} on "
        f"{small}.",
        f"What is its weight on {big}?",
        number(
            new_big,
            0,
            {
                "With only one weight changed, the predictions would differ.": on_big,
                f"The column of {small} is {factor} times as large, so a unit of its "
                f"weight does {factor} times the work.": on_big + on_small - new_small,
                "When one weight takes on more of the work, the other must give some up.": 2
                * on_big
                - new_big,
            },
        ),
        f"Each of the {big} adds {on_big} + {factor} × {on_small} = {on_big + factor * on_small} "
        "to the prediction. The second program must match that, so its weight is "
        f"{on_big + factor * on_small} − {factor} × {new_small} = {new_big}.",
    )


@template("explain", minutes=3, section="The normal equations")
def explain_a_zero_sum(rng: Rng) -> Item:
    n, feature = rng.integers(30, 90), pick(rng, ["age", "depth", "income"])
    column, claim = pick(
        rng,
        [
            ("the column of ones", "the residuals add up to zero"),
            (f"the column `{feature}`", f"the residuals times `{feature}` add up to zero"),
        ],
    )
    return Item(
        f"A model with an intercept and the feature `{feature}` is fitted to {n} rows by least "
        f"squares. A colleague finds that {claim}, and takes it as a sign that the model is good.",
        "Starting from the normal equations, show that this had to happen. What does it say about "
        "the model?",
        bank.written(
            r"Rewrites $X^\top X w = X^\top y$ as $X^\top e = 0$, with $e = y - Xw$.",
            f"Picks out the equation that belongs to {column}.",
            "Says that it holds for any least-squares fit, good or bad, so it is no evidence.",
        ),
        "The normal equations say that $X^\\top (y - Xw) = 0$, so each column of $X$ has a dot "
        f"product of zero with the {n} residuals. For {column}, that means that {claim}. It would "
        "hold even for a line through a curve, so it shows only that the equations were solved.",
    )
