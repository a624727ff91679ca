"""13. Gradient boosting"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Rng, number, pick, template


@template("hand", minutes=2, section="Other losses")
def step_of_a_refitted_leaf(rng: Rng) -> Item:
    e, rate, before = (
        rng.choice(np.arange(-9, 30), 5, replace=False),
        pick(rng, [0.2, 0.5]),
        rng.integers(30, 60),
    )
    ordered = np.sort(e)
    loss, best, name = pick(
        rng,
        [
            ("squared loss", e.mean(), "mean"),
            ("absolute loss", ordered[2], "median"),
            ("quantile loss at $q = 0.7$", ordered[3], "0.7-quantile"),
            ("quantile loss at $q = 0.3$", ordered[1], "0.3-quantile"),
        ],
    )
    mistakes = {
        "Scale the leaf's value by the learning rate.": before + best,
        "The mean is the best constant only for squared loss.": None
        if name == "mean"
        else before + rate * e.mean(),
        "The median is the best constant only for absolute loss.": None
        if name == "median"
        else before + rate * ordered[2],
    }
    return Item(
        f"A model is boosted with the {loss} and a learning rate of {rate}. One leaf of the "
        f"next tree holds the residuals {bank.listed(e)}, and is set to the best constant for "
        f"them. A row in that leaf was predicted as {before}.",
        "What is its prediction after this round?",
        number(before + rate * best, 0.05, mistakes),
        f"The best constant is the residuals' {name}, {best:g}. The prediction becomes {before} "
        f"+ {rate} × {best:g} = {before + rate * best:g}.",
    )


@template("change", minutes=2, section="Deeper trees")
def fourth_corner_for_stumps(rng: Rng) -> Item:
    base, a, b = rng.integers(10, 30), rng.integers(3, 12), pick(rng, [-6, -4, 5, 8, 10])
    far = rng.random() < 0.5
    hot = 90 if far else 60
    return Item(
        "A sum of 500 boosted stumps predicts a reaction's yield. It was trained on "
        "temperatures from 20 to 60 and pressures from 1 to 3."
        + bank.table(
            {
                "Temperature": [20, 60, 20],
                "Pressure": [1, 1, 3],
                "Prediction": [base, base + a, base + b],
            }
        ),
        f"What does it predict at a temperature of {hot} and a pressure of 3?",
        number(
            base + a + b,
            0.1,
            {
                "Each stump sees one feature, so the two effects add. They do not multiply.": (
                    base + a
                )
                * (base + b)
                / base,
                "Trees are flat beyond their last threshold.": base + a * 1.75 + b if far else None,
                "The temperature has changed too.": base + b,
            },
        ),
        ("Every threshold lies below 60, so 90 is treated as 60. " if far else "")
        + f"Stumps have no interactions. The heat adds {a} at any pressure, so the prediction "
        f"is {base + b} + {a} = {base + a + b}.",
    )


@template("explain", minutes=3, section="Where it goes wrong")
def explain_a_rate_that_lost(rng: Rng) -> Item:
    rounds, error, small = pick(rng, [50, 80, 100]), rng.integers(10, 20), pick(rng, [0.01, 0.005])
    return Item(
        f"With {rounds} rounds of boosting, a learning rate of 0.1 gives a validation RMSE of "
        f"{error}, and a rate of {small} gives {2 * error}. A colleague concludes that small "
        "rates overfit.",
        "What is the likelier cause, how would you check it, and what is a fair comparison?",
        bank.written(
            "The small rate underfits: it has not had enough rounds.",
            "Its training error will be high too, and its validation error still falling.",
            "Give each rate its own best round, by early stopping. The small one needs about "
            f"{0.1 / small:g} times as many.",
        ),
        f"Each round at {small} goes 1/{0.1 / small:g} as far, so the model has not arrived. "
        "Its training error will be high and both errors still falling. Compare the rates each "
        "at its own best round.",
    )
