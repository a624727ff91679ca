"""Three questions on a student's own curve. docs/exams.md says how they are written."""

import numpy as np

from regression_course.bank import Item, choice, listed, number, pick, require, table, template

UP, DOWN = "It may rise, but cannot fall", "It may fall, but cannot rise"
STAYS, EITHER = "It must stay where it is", "It may rise or fall"
DEARER = "Each kilogram costs more wheat, which hurts a large dose more than a small one."
CHEAPER = "Each kilogram costs less wheat, which helps a large dose more than a small one."
ALIKE = "What every dose pays, in wheat, changes by the same amount or not at all."
RESHAPED = "The curve itself changes shape, and we are not told how."
CHANGES = [
    ("The price of wheat falls by a third.", DOWN, DEARER),
    ("A tax is put on each kilogram of the treatment.", DOWN, DEARER),
    ("The price of wheat doubles.", UP, CHEAPER),
    ("The farm gets a grant for each kilogram of the treatment that it uses.", UP, CHEAPER),
    ("The prices of wheat and of the treatment both double.", STAYS, ALIKE),
    ("A wet spring adds half a tonne to the yield at every dose.", STAYS, ALIKE),
    ("A new wheat is sown, which responds differently to the treatment.", EITHER, RESHAPED),
    ("The trial is run again on new plots, and your method fits a new curve.", EITHER, RESHAPED),
]


def spoken_for(trial, requests, predictions):
    """The student's predictions at the requested doses that the trial covers."""
    rows = requests.assign(harvest=np.round(predictions, 2)).drop_duplicates("dose")
    return rows[rows["dose"].between(trial["dose"].min(), trial["dose"].max())]


@template("hand", 4, "predictions")
def your_curve_at_a_new_price(rng, trial, requests, predictions):
    rows = spoken_for(trial, requests, predictions).sample(4, random_state=rng).sort_values("dose")
    price = pick(rng, [0.2, 0.3, 0.8, 1.0, 1.2, 1.5])
    pays = (rows["harvest"] - price * rows["dose"] / 100).to_numpy()
    return Item(
        f"Here are four of your predictions. Next year, 100 kg of the treatment will cost as much "
        f"as {price:g} tonnes of wheat."
        + table({"Dose, kg": rows["dose"], "Yield, tonnes": rows["harvest"]}, across=True),
        "The farm takes whichever of these doses pays best. What is left after the cost, in tonnes?",
        number(pays.max(), 0.02, {"That is the yield, before its cost.": rows["harvest"].max()}),
        f"Each yield less its cost gives {listed(pays.round(2))}. The best is {pays.max():.2f}.",
    )


@template("hand", 3, "expected_error")
def your_error_over_several_plots(rng, trial, requests, predictions, expected_error):
    require(expected_error >= 0.01)
    row = spoken_for(trial, requests, predictions).sample(1, random_state=rng).iloc[0]
    error, plots = round(expected_error, 2), pick(rng, [4, 9])
    low = row["harvest"] - 2 * error / plots**0.5
    return Item(
        f"At a dose of {row['dose']:g} you predicted {row['harvest']:g} tonnes, and you expected "
        f"an RMSE of {error:g} for one plot. A neighbour treats {plots} plots at that dose. "
        "Suppose that your curve is exactly right, and that plots scatter independently.",
        "A range of two standard errors each way should hold their average yield. What is its "
        "lower end?",
        number(low, 0.02, {"That is for one plot.": row["harvest"] - 2 * error}),
        f"The average of {plots} plots has a standard error of {error:g} / √{plots}. Two of those "
        f"below {row['harvest']:g} is {low:.2f}.",
    )


@template("change", 2, "best_dose")
def your_dose_after_a_change(rng, best_dose, shape):
    event, result, why = pick(rng, CHANGES)
    return Item(
        f"You called the curve “{shape}”, and advised a dose of {best_dose:.0f}. Take it that this "
        f"pays best today. {event}",
        "Without working anything out again, what can you say of the dose that then pays best?",
        choice(result, dict.fromkeys([UP, DOWN, STAYS, EITHER], why)),
        why,
    )
