"""3. Exploring data"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Rng, choice, number, pick, require, template


@template("hand", minutes=3, section="Correlation")
def correlation_of_four_rows(rng: Rng) -> Item:
    dx, dy = rng.integers(-4, 5, size=(2, 4))
    require(dx.sum() == 0 == dy.sum() and dx @ dx > 4 and dy @ dy > 4)
    x, y = dx + rng.integers(5, 10), dy + rng.integers(10, 20)
    r = dx @ dy / np.sqrt((dx @ dx) * (dy @ dy))
    mistakes = {
        "That is the slope of the line. A correlation divides by the spread of both columns.": dx
        @ dy
        / (dx @ dx),
        "Take the square root of the divisor.": dx @ dy / ((dx @ dx) * (dy @ dy)),
        "Subtract each column's mean first.": x @ y / np.sqrt((x @ x) * (y @ y)),
    }
    return Item(
        "A gardener records four plants."
        + bank.table({"Leaves": x, "Height (cm)": y}, across=True),
        "What is the correlation between the two?",
        number(r, 0.02, mistakes),
        f"The deviations are {bank.listed(dx)}, and {bank.listed(dy)}. Their products add up to "
        f"{dx @ dy}, and their squares to {dx @ dx} and {dy @ dy}. So r is {dx @ dy} divided by "
        f"the square root of {dx @ dx} × {dy @ dy}, which is {r:.3f}.",
    )


@template("output", minutes=2, section="First questions for any table")
def mean_without_the_code(rng: Rng) -> Item:
    real, coded, gaps, mean = (
        pick(rng, [40, 60, 80]),
        pick(rng, [10, 20]),
        pick(rng, [5, 10, 15]),
        rng.integers(40, 90),
    )
    code = pick(rng, [0, -1, -99])
    shown = round((real * mean + coded * code) / (real + coded), 2)
    rows, count = real + coded + gaps, real + coded
    value = (shown * count - coded * code) / real
    mistakes = {
        "pandas skips NaN, but it took the code for a real value.": shown,
        "The printed mean already skips the NaN rows, so its total is the mean times the count.": (
            shown * rows - coded * code
        )
        / real,
        "Divide by the number of real values.": (shown * count - coded * code) / (rows - coded),
    }
    return Item(
        f"A column of {rows} rows holds the ages of patients. You learn that in {coded} of the "
        f"rows, an unknown age was typed as {code}. This summary was made before anyone knew."
        + bank.output(f"count  {count:6}", f"mean   {shown:6.2f}"),
        "What is the mean of the ages that are really known?",
        number(value, 0.2, mistakes),
        f"The {count} counted values add up to {shown * count:.0f}, of which the codes make up "
        f"{coded * code}. That leaves {shown * count - coded * code:.0f} for {real} real ages, a "
        f"mean of {value:.1f}.",
    )


@template("change", minutes=2, section="Outliers and the IQR rule")
def what_a_typo_moves(rng: Rng) -> Item:
    values = np.sort(rng.choice(np.arange(11, 60), 9, replace=False))
    k = pick(rng, [0, 1, 4, 5, 7, 8])
    typed = values.copy()
    typed[k] *= 10
    before, after = np.sort(values), np.sort(typed)
    asked, old, new = pick(
        rng, [("median", before[4], after[4]), ("IQR", before[6] - before[2], after[6] - after[2])]
    )
    if new == old:
        mistakes = {
            "That is how far the mean moves. This figure depends only on the middle of "
            "the sorted list.": values[k]
        }
    else:
        mistakes = {
            "The mistyped value has jumped past the others, so the sorted order has changed.": 0,
            "That is how far the mean moves.": values[k],
        }
    question = f"By how much does the {asked} change? A fall is negative."
    if asked == "IQR":
        question += " With nine values, the quartiles are the third and the seventh."
    return Item(
        f"Nine rents, in tens of euros, are {bank.listed(values)}. The {values[k]} is mistyped as "
        f"{typed[k]}.",
        question,
        number(new - old, 0, mistakes),
        f"In order, the values are now {bank.listed(after)}. The {asked} was {old} and is now "
        f"{new}, a change of {new - old}. The mean rises by {values[k]}.",
    )


@template("figure", minutes=2, section="Correlation")
def correlation_within_and_across(rng: Rng) -> Item:
    within, across = pick(rng, [-1, 1]), pick(rng, [-1, 1])
    x = rng.normal(size=(2, 25)) + [[4], [10]]
    y = (
        15
        + within * (x - [[4], [10]])
        + across * np.array([[-3.5], [3.5]])
        + rng.normal(0, 0.5, (2, 25))
    )
    signs = {1: "positive", -1: "negative"}
    options = {
        (a, b): f"{signs[a].capitalize()} within each site, and {signs[b]} over all the points"
        for a in signs
        for b in signs
    }
    replies = {
        text: "Cover one site, and look at the tilt of the other."
        if a != within
        else (
            "Over all the points, the step from one site to the other outweighs the tilt within "
            "them."
        )
        for (a, _), text in options.items()
    }
    return Item(
        "Soil samples were taken at two sites.",
        "What are the correlations between moisture and acidity?",
        choice(options[within, across], replies),
        f"Each cloud by itself has r near {np.corrcoef(x[0], y[0])[0, 1]:.1f}. Pooled, the "
        "deviations are taken from the overall means, so the positions of the two clouds decide, "
        f"and r = {np.corrcoef(x.ravel(), y.ravel())[0, 1]:.2f}.",
        bank.plot(
            "Two clouds of points, one of circles and one of squares.",
            "Moisture",
            "Acidity",
            bank.Points(x[0], y[0], "site 1"),
            bank.Points(x[1], y[1], "site 2"),
        ),
    )


@template("explain", minutes=3, section="Where it goes wrong")
def explain_what_labels_assume(rng: Rng) -> Item:
    feature, names = pick(
        rng,
        [
            ("fuel", ["coal", "gas", "wood"]),
            ("wall", ["brick", "stone", "timber"]),
            ("region", ["east", "north", "west"]),
        ],
    )
    means = rng.integers(30, 40) + np.array([0, rng.integers(15, 30), rng.integers(-4, 5)])
    return Item(
        f"A linear model of heating cost has one feature, `{feature}`, encoded as 0, 1 and 2. Its "
        "R² is near zero. The three groups are of equal size."
        + bank.table({feature.capitalize(): names, "Code": range(3), "Mean cost": means}),
        "Explain why the model does so badly although the groups differ, and say what you would "
        "do.",
        bank.written(
            f"One weight forces equal steps, so {names[1]} must be predicted half way between the "
            "other two.",
            "The order of the codes is arbitrary, and the means do not follow it.",
            "Use one-hot columns, so that each group can have its own mean.",
        ),
        f"With one weight, the predictions lie on a line in the code, so {names[1]} is half way "
        f"between {names[0]} and {names[2]}. The real means are {bank.listed(means)}, and the "
        "best line through them is nearly flat. One-hot columns let the model give each group "
        "its own mean.",
    )
