"""16. Capstone"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Rng, choice, number, pick, template


@template("hand", minutes=2, section="Blending")
def error_of_a_blend(rng: Rng) -> Item:
    y, misses = rng.integers(20, 50, 3), 2 * rng.integers(-4, 5, (2, 3))
    blend, apart = np.abs(misses.mean(axis=0)).mean(), np.abs(misses).mean()
    return Item(
        "A blend takes the plain average of two models' predictions."
        + bank.table({"Actual": y, "Forest": y + misses[0], "Ridge": y + misses[1]}),
        "What is the blend's MAE?",
        number(
            blend,
            0.05,
            {
                "That averages the two MAEs. Average the predictions first, so that "
                "errors can cancel.": apart if apart != blend else None,
                "Drop each miss's sign before averaging over the rows.": abs(misses.mean()),
            },
        ),
        f"The blend predicts {bank.listed(y + misses.mean(axis=0))}, and misses by "
        f"{bank.listed(np.abs(misses.mean(axis=0)))}. The mean is {blend:.2f}.",
    )


@template("method", minutes=1, section="Split before you choose")
def rows_for_this_step(rng: Rng) -> Item:
    develop, calibrate, test = "The development set", "The calibration set", "The test set"
    right, task, why = pick(
        rng,
        [
            (
                develop,
                "decide whether the log of mileage is a better feature than mileage",
                "That is a choice, and every choice is made on the development set.",
            ),
            (
                develop,
                "find the median that will fill gaps in the test rows",
                "The median is part of the model, so it is learnt with the model.",
            ),
            (
                calibrate,
                "decide how many days either way to allow round each prediction",
                "The width comes from misses on rows that neither shaped the model nor will "
                "judge it.",
            ),
            (
                test,
                "find what share of the finished intervals hold the truth",
                "Only rows that set neither the model nor the width can judge both.",
            ),
            (
                test,
                "see whether the finished intervals cover old buses as often as new ones",
                "Only rows that set neither the model nor the width can judge both.",
            ),
        ],
    )
    return Item(
        "A depot predicts the days until a bus needs repair, with conformal intervals. Its "
        f"{10 * rng.integers(30, 90)} buses are split into development, calibration and test "
        f"sets. It needs to {task}.",
        "Which rows should it use?",
        choice(
            right,
            {
                develop: "These rows shaped the model, so its misses on them are too small.",
                calibrate: "These rows set the intervals' width, and must do nothing else.",
                test: "These rows judge the finished work, so they must not shape it.",
                "All the rows together": "Then no rows would be left that are new to the result.",
            },
        ),
        why,
    )


@template("explain", minutes=3, section="Is the difference real")
def explain_a_paired_lead(rng: Rng) -> Item:
    mae, gap = rng.integers(20, 40), pick(rng, [1, 1.5])
    return Item(
        f"On the same 200 unrelated journeys, two models have MAEs of {mae} and {mae + gap:g} "
        "minutes, each with a standard error of 2. The gap, worked out journey by journey, has "
        "a standard error of 0.2. A colleague says that the models cannot be told apart.",
        "Who is right, and how can the gap be known better than either MAE?",
        bank.written(
            f"The lead is clear: {gap / 0.2:g} paired standard errors.",
            "Hard journeys are hard for both models, which makes each MAE uncertain.",
            "That shared part cancels in each journey's difference.",
        ),
        f"The gap of {gap:g} is {gap / 0.2:g} times its own standard error, so it is not "
        "chance. Most of the doubt in each MAE is about which journeys were drawn, and that "
        "moves both alike.",
    )
