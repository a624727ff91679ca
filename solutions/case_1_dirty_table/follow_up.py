"""Three questions on a student's own plate. docs/exams.md says how they are written."""

import numpy as np

from regression_course.bank import Item, choice, number, pick, require, table, template

STEEPER, FLATTER = "A steeper line, and a larger RMSE", "A flatter line, and a larger RMSE"
NO_HARM, NOISIER = "Much the same slope and RMSE", "Much the same slope, and a larger RMSE"
# For each diagnosis: what might happen next year, its result, and why.
NEXT_YEAR = {
    "other units": [
        ("The ten highest signals have their weights in pounds (2.2 to the kilogram).", STEEPER),
        ("The ten lowest signals have their weights in pounds (2.2 to the kilogram).", FLATTER),
        ("The ten highest signals have their weights in stones (6.35 kg each).", FLATTER),
        ("Ten rows with average signals have their weights in stones (6.35 kg each).", NOISIER),
    ],
    "codes": [
        ("The five highest signals have the weight 9999, which means no reading.", STEEPER),
        ("The five lowest signals have the weight 0, which means no reading.", STEEPER),
        ("The five highest signals have the weight 0, which means no reading.", FLATTER),
        ("The five lowest signals have the weight 9999, which means no reading.", FLATTER),
        ("Five rows with average signals have the weight 0, which means no reading.", NOISIER),
    ],
    "entered twice": [
        ("Every record is typed in twice.", NO_HARM),
        ("The ten highest signals are typed in again, with 200 kg added to each.", STEEPER),
        ("The ten lowest signals are typed in again, with 200 kg added to each.", FLATTER),
        ("Ten rows with average signals are typed in again, with 200 kg added to each.", NOISIER),
    ],
    "swapped columns": [
        ("Five rows have the signal and the weight in each other's columns.", FLATTER),
        ("Five rows have the farm and the animal in each other's columns.", NO_HARM),
        ("Ten rows with average signals have the tag number in the weight column.", NOISIER),
        ("The five highest signals have the tag number (over 1000) as their weight.", STEEPER),
    ],
    "nothing": [
        ("Five very large bulls are added, all correctly recorded.", NO_HARM),
        ("The scales read 200 kg too much for the ten highest signals.", STEEPER),
        ("The scales read 200 kg too much for the ten lowest signals.", FLATTER),
        ("The scales read 200 kg too much for ten rows with average signals.", NOISIER),
    ],
}
WHY = {
    STEEPER: "The bad rows lie above the line at its right end, or below it at its left.",
    FLATTER: "The bad rows lie below the line at its right end, or above it at its left.",
    NOISIER: "Rows at the average signal cannot tilt the line, but they are far from it.",
    NO_HARM: "Every row still follows the same line, with the same scatter.",
}


@template("hand", 3, "bad_rows")
def new_rows_from_your_plate(rng, records, bad_rows, slope):
    require(abs(slope) < 30)
    kept, slope = records.drop(index=bad_rows), round(slope, 2)
    intercept = round((kept["weight"] - slope * kept["signal"]).median())
    middle = kept["signal"].median()
    signals = np.round(middle * rng.permutation([0.7, 0.85, 1.0, 1.2, 1.7]) + rng.normal(0, 2, 5))
    expected = intercept + slope * signals
    misses, bad = rng.uniform(-20, 20, 5), pick(rng, [0, 1, 2, 3, 4, None])
    if bad is not None:
        misses[bad] = pick(rng, [-1, 1]) * rng.uniform(110, 150)
    weights = np.round(expected + misses)
    require(weights.min() > 0)
    names = [f"Row {k}" for k in range(1, 6)]
    replies = dict.fromkeys(names, "That row is near your line, however large the animal.")
    replies["None of them"] = "Compare each weight with what your line gives for its signal."
    gaps = ", ".join(f"{gap:.0f}" for gap in weights - expected)
    return Item(
        f"With your slope, the line through the rows that you kept is weight = {slope:g} × signal "
        f"+ {intercept}. Good records lie within 40 kg of it. Five new ones arrive."
        + table({"Row": range(1, 6), "Signal": signals, "Weight": weights}, across=True),
        "Which one, if any, would you reject?",
        choice("None of them" if bad is None else names[bad], replies, in_order=True),
        f"The weights miss the line by {gaps} kg. Only a miss counts, and not an animal's size.",
    )


@template("change", 3, "slope")
def your_slope_with_a_new_amplifier(rng, slope):
    slope, gain = round(slope, 2), pick(rng, [0.4, 0.5, 0.8, 1.25, 1.6, 2, 2.5])
    shift, harness = rng.integers(5, 30), rng.integers(3, 12)
    return Item(
        f"Your slope was {slope:g} kg per mV. The plate gets a new amplifier, which multiplies "
        f"every signal by {gain:g} and then adds {shift} mV. The farms also agree to take "
        f"{harness} kg off every weight, for mud.",
        "What slope should the co-operative now use, in kg per mV?",
        number(
            slope / gain,
            0.02,
            {"A larger signal needs a smaller slope.": slope * gain, "The gain matters.": slope},
        ),
        f"The same kilograms are spread over {gain:g} times the millivolts: {slope:g} / {gain:g} "
        f"= {slope / gain:.2f}. Adding to every signal or weight moves only the intercept.",
    )


@template("change", 2, "cause")
def your_diagnosis_next_year(rng, cause):
    event, result = pick(rng, NEXT_YEAR[cause])
    return Item(
        f"Your diagnosis was “{cause}”. Next year's table, of 200 rows from the same plate, is "
        f"sound but for this. {event} Nobody notices, and a line is fitted by least squares.",
        "What do they get, compared with a fit to a sound table?",
        choice(result, {other: WHY[result] for other in WHY}),
        WHY[result],
    )
