"""Primer: logarithms"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Rng, choice, number, pick, template


@template("change", minutes=2, section="Per cent changes")
def per_cent_from_a_log_step(rng: Rng) -> Item:
    step, times = pick(rng, [-0.6, -0.4, -0.3, 0.3, 0.4, 0.5, 0.7]), rng.integers(1, 4)
    total = step * times
    value = 100 * (np.exp(total) - 1)
    mistakes = {
        "A step is close to the per cent change only when it is small.": 100 * total,
        "That is the new size as a share of the old. Take away the 100% that you started "
        "with.": value + 100,
        "Steps in the log add up, but per cent changes do not.": times * 100 * (np.exp(step) - 1)
        if times > 1
        else None,
    }
    return Item(
        "The natural logarithm of the number of "
        f"{pick(rng, ['voles in a field', 'users of an app', 'cells in a dish'])} changes by "
        f"{step} each month.",
        "What is the per cent change after "
        f"{['one month', 'two months', 'three months'][times - 1]}? A fall is negative.",
        number(value, 1, mistakes, percent=True),
        f"The log changes by {total:g} in all, which multiplies the number by exp({total:g}) = "
        f"{np.exp(total):.3f}. That is a change of {value:.1f}%.",
    )


@template("hand", minutes=2, section="Logarithms")
def log_from_the_rules(rng: Rng) -> Item:
    a, b, k = *rng.choice(np.arange(12, 40), 2, replace=False) / 10, rng.integers(2, 5)
    formula, value, mistakes, working = pick(
        rng,
        [
            (
                f"a^{k} b",
                k * a + b,
                {
                    f"A power becomes a multiple: {k} times the log.": a**k + b,
                    "A product becomes a sum.": k * a * b,
                },
                f"{k} × {a:g} + {b:g}",
            ),
            (
                f"a / b^{k}",
                a - k * b,
                {
                    "A ratio becomes a difference.": a / (k * b),
                    "The power belongs to $b$ alone.": k * (a - b),
                },
                f"{a:g} − {k} × {b:g}",
            ),
            (
                r"\sqrt{ab}",
                (a + b) / 2,
                {
                    "A square root is the power 0.5, which halves the log.": np.sqrt(a + b),
                    "A product becomes a sum.": a * b / 2,
                },
                f"({a:g} + {b:g}) / 2",
            ),
        ],
    )
    return Item(
        f"You know that $\\ln a = {a:g}$ and $\\ln b = {b:g}$.",
        f"What is the natural logarithm of ${formula}$?",
        number(value, 0.02, mistakes),
        "Logs turn products into sums, ratios into differences and powers into multiples. So it "
        f"is {working} = {value:g}.",
    )


@template("figure", minutes=2, section="Log axes")
def straight_on_which_axes(rng: Rng) -> Item:
    x, start = np.geomspace(1, 100, 30), rng.integers(2, 9)
    steps = {"linear": "Adding 10 to x", "log": "Doubling x"}
    effects = {
        "linear": "always adds the same amount to y",
        "log": "always multiplies y by the same factor",
    }
    across, up = pick(rng, steps), pick(rng, effects)
    along = np.log10(x) / 2 if across == "log" else x / 100
    y = (
        start * 10 ** (rng.uniform(2, 3) * along)
        if up == "log"
        else start + rng.integers(30, 90) * along
    )
    options = {(a, b): f"{steps[a]} {effects[b]}" for a in steps for b in effects}
    replies = {
        text: (
            f"Read the labels on the {'x' if a != across else 'y'} axis. Do equal distances add, "
            "or multiply?"
        )
        for (a, _), text in options.items()
    }
    words = {"linear": "equal amounts", "log": "equal factors"}
    return Item(
        "On these axes, the relation is a straight line.",
        "Which describes it?",
        choice(options[across, up], replies),
        "A straight line goes equal distances up for equal distances across. Here equal "
        f"distances across are {words[across]} of x, and equal distances up are {words[up]} of y.",
        bank.plot(
            "A rising straight line, on axes whose labels you must read.",
            "x",
            "y",
            bank.Line(x, y),
            grid=True,
            xscale=across,
            yscale=up,
        ),
    )


@template("hand", minutes=1, section="Log axes")
def scale_by_a_power_law(rng: Rng) -> Item:
    slope, factor, mass = pick(rng, [-2, -1, 0.5, 2, 3]), pick(rng, [4, 9]), rng.integers(2, 9) * 81
    value = mass * float(factor) ** slope
    mistakes = {
        "The slope is a power, and not a multiplier.": mass * factor * slope,
        "That would need a slope of 1.": mass * factor,
    }
    return Item(
        f"With both axes logarithmic, $y$ against $x$ is a straight line of slope {slope}. At $x "
        f"= 10$, $y$ is {mass}.",
        f"What is $y$ at $x = {10 * factor}$?",
        number(value, 0.5, mistakes),
        f"This is a power law. Multiplying $x$ by {factor} multiplies $y$ by "
        f"${factor}^{{{slope}}}$, which gives {value:g}.",
    )
