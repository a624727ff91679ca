"""6. Polynomial regression"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Rng, choice, number, pick, template


@template("hand", minutes=2, section="A parabola by hand")
def entry_from_power_sums(rng: Rng) -> Item:
    x = np.sort(rng.choice([-3, -2, -1, 1, 2, 3], 4, replace=False))
    row, column = pick(rng, [(1, 2), (2, 1), (2, 2), (0, 2), (1, 1)])
    power = row + column
    mistakes = {
        "Multiplying two powers of $x$ adds the exponents.": np.sum(x ** (row * column))
        if row * column != power
        else None,
        "Raise each value to the power before adding.": x.sum() ** power,
        "A negative value to an odd power is negative.": np.sum(np.abs(x) ** power)
        if power % 2
        else None,
    }
    return Item(
        f"A parabola is fitted to four points, whose $x$ values are {bank.listed(x)}. The design "
        "matrix $X$ has a column for each power, lowest first.",
        f"Counting from 0, what is in row {row}, column {column} of $X^\\top X$?",
        number(np.sum(x**power), 0, mistakes),
        f"It is the dot product of the columns $x^{row}$ and $x^{column}$, which is the sum of "
        f"$x^{power}$: {bank.listed(x**power, ' + ')} = {np.sum(x**power)}.",
    )


@template("figure", minutes=2, section="Degree as bends")
def signs_of_a_parabola(rng: Rng) -> Item:
    bend, turn = pick(rng, [-1, 1]), pick(rng, [-1, 1]) * rng.uniform(1.5, 3)
    x = np.linspace(-5, 5, 60)
    y = rng.integers(-5, 6) + bend * 0.4 * (x - turn) ** 2
    slope = -np.sign(bend * turn)
    words = {1: "positive", -1: "negative"}
    options = {
        (a, b): f"$w_1$ is {words[a]}, and $w_2$ is {words[b]}" for a in words for b in words
    }
    replies = {
        text: "$w_2$ is positive for a bowl, and negative for an arch."
        if b != bend
        else "$w_1$ is the slope where $x = 0$. Look at the curve there."
        for (_, b), text in options.items()
    }
    return Item(
        "This is the curve $\\hat y = w_0 + w_1 x + w_2 x^2$.",
        "What are the signs of its weights?",
        choice(options[slope, bend], replies),
        f"It is {'a bowl' if bend > 0 else 'an arch'}, so $w_2$ is {words[bend]}. The derivative "
        f"at $x = 0$ is $w_1$, and the curve is {'rising' if slope > 0 else 'falling'} there, "
        f"since it turns at about {turn:.1f}.",
        bank.plot(
            "A parabola on a grid, for x from −5 to 5.",
            "x",
            "Prediction",
            bank.Line(x, y),
            grid=True,
        ),
    )


@template("change", minutes=3, section="Still linear in the weights")
def parabola_from_a_new_zero(rng: Rng) -> Item:
    w0, w1, w2, k = (
        rng.integers(5, 30),
        pick(rng, [-6, -4, 4, 6, 8]),
        pick(rng, [-3, -2, 2, 3]),
        rng.integers(2, 6),
    )
    new = [w0 + w1 * k + w2 * k**2, w1 + 2 * w2 * k, w2]
    place = pick(rng, [0, 1, 1, 2])
    mistakes = [
        {
            f"The intercept is now the prediction at $x = {k}$.": w0,
            f"Put in $x = u + {k}$, and not $u - {k}$.": w0 - w1 * k + w2 * k**2,
        },
        {
            "This weight is the slope at zero, and the zero has moved.": w1,
            f"Put in $x = u + {k}$, and not $u - {k}$.": w1 - 2 * w2 * k,
            "The middle term of a square has a factor of 2.": w1 + w2 * k,
        },
        {"A shift does not change how sharply the curve bends.": w2 * k**2},
    ][place]
    return Item(
        f"A least-squares parabola is $\\hat y = {w0} + {w1}x + {w2}x^2$. It is fitted again to "
        f"the same rows, with the feature $u = x - {k}$ in place of $x$.",
        f"What is the new {['intercept', 'weight on $u$', 'weight on $u^2$'][place]}?",
        number(new[place], 0, mistakes),
        f"The curve is the same. Put $x = u + {k}$ into it and multiply out, to get ${new[0]} + "
        f"{new[1]}u + {new[2]}u^2$.",
    )


@template("output", minutes=2, section="Several features")
def where_an_effect_changes_sign(rng: Rng) -> Item:
    cross, level = pick(rng, [-0.5, -0.2, 0.2, 0.5]), rng.integers(2, 8) * 5
    weights = {"1": rng.integers(40, 90), "oil": 0.0, "heat": 0.0, "oil heat": cross}
    moved, other = rng.permutation(["oil", "heat"])
    weights[moved], weights[other] = -cross * level, -cross * rng.integers(2, 8) * 5
    return Item(
        "The crispness of a snack is fitted to two settings and their product."
        + bank.output(*(f"{name:9}{value:6g}" for name, value in weights.items())),
        f"At what value of `{other}` does `{moved}` make no difference to the prediction?",
        number(
            level,
            0.1,
            {
                f"That is the value of `{moved}` at which `{other}` makes no difference.": -weights[
                    other
                ]
                / cross,
                "Check the sign.": -level,
            },
        ),
        f"Each unit of `{moved}` adds {weights[moved]:g} + {cross} × `{other}`. That is zero when "
        f"`{other}` is {level}, and has opposite signs on either side.",
    )


@template("explain", minutes=3, section="Where it goes wrong")
def explain_a_wild_forecast(rng: Rng) -> Item:
    thing, top, degree = (
        pick(rng, ["a puppy's mass", "a battery's charge", "a tree's height"]),
        rng.integers(8, 15),
        rng.integers(2, 5),
    )
    return Item(
        f"A polynomial of degree {degree} follows {thing} closely for times from 0 to {top}, as "
        f"it rises and levels off. At time {4 * top} it predicts a negative value. A colleague "
        f"suggests degree {degree + 3}, since that has a higher R².",
        "Explain the negative prediction, and say whether the suggestion will help.",
        bank.written(
            f"Time {4 * top} is far outside the data, where the highest power takes over.",
            "No polynomial but a constant levels off, so a higher degree will also run away.",
            "R² on the fitted rows cannot fall with the degree, and says nothing about "
            "extrapolation.",
        ),
        f"The fit is held in place only between 0 and {top}. Beyond that the term in $x^{degree}$ "
        f"takes over, and its weight happens to be negative. Degree {degree + 3} must have at "
        "least as high an R², but it too heads up or down without limit. Either keep to the "
        "range of the data, or use a shape that levels off.",
    )
