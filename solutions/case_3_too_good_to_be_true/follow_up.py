"""Three questions on a student's own audit. docs/exams.md says how they are written."""

from regression_course.bank import Item, choice, number, pick, require, template

# For each diagnosis, the change that would expose it, and why it would.
EXPOSES = {
    "late column": (
        "Using only what is known at the end of the first visit",
        "The model loses the column that was recorded after the outcome.",
    ),
    "same patients": (
        "Keeping all of one person's injuries in the same fold",
        "The model can no longer be scored on someone whom it has met.",
    ),
    "early selection": (
        "Ranking the columns afresh on each fold's training rows",
        "The held-out rows then play no part in the choice of columns.",
    ),
    "nothing": (
        "No such change would raise it by as much as 30%",
        "To say that the score stands is to say that no repair moves it far.",
    ),
}


@template("hand", 3, "honest_rmse")
def your_rmse_against_the_average(rng, injuries, honest_rmse):
    error, spread = round(honest_rmse, 1), round(injuries["days"].std(ddof=0), 1)
    require(error > 0)
    share = 1 - (error / spread) ** 2
    unsquared = 1 - error / spread
    return Item(
        f"Your honest RMSE for the colleague's method was {error:g} days. Quoting the average to "
        f"every patient has an RMSE of {spread:g} days.",
        "What R² should the clinic expect from the method on new patients? It may be negative.",
        number(
            share,
            0.01,
            {"R² compares squared errors.": unsquared if abs(unsquared - share) > 0.03 else None},
        ),
        f"R² is the share of the average's squared error that is removed: 1 − ({error:g} / "
        f"{spread:g})² = {share:.2f}.",
    )


@template("method", 2, "flaw")
def the_repair_for_your_diagnosis(rng, flaw):
    right, why = EXPOSES[flaw]
    idle = pick(rng, ["Using twenty folds in place of ten", "Standardising every column first"])
    options = dict.fromkeys([*(change for change, _ in EXPOSES.values()), idle], why)
    return Item(
        f"Your diagnosis was “{flaw}”. Your colleague agrees to make one change to the code.",
        "If your diagnosis is right, which change, if any, raises the reported RMSE by a "
        "large amount?",
        choice(right, options),
        why,
    )


@template("change", 4, "honest_rmse")
def your_rmse_with_a_leak(rng, honest_rmse):
    error, leaked = round(honest_rmse, 1), pick(rng, range(18, 46, 3))
    honest = (60 - leaked) / 60
    return Item(
        f"Another clinic scores the method on 60 held-out rows. Through a leak, {leaked} of them "
        f"are predicted exactly. On the others it has your honest RMSE, {error:g} days.",
        "What RMSE does that clinic report?",
        number(error * honest**0.5, 0.1, {"Average the squares, not the misses.": error * honest}),
        f"The mean squared error is {60 - leaked} × {error:g}² / 60. Its root is "
        f"{error * honest**0.5:.1f}.",
    )
