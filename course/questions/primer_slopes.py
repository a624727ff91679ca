"""Primer: slopes"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Rng, choice, number, pick, require, template


@template("hand", minutes=2, section="The chain rule")
def slope_of_a_squared_miss(rng: Rng) -> Item:
    x, w, miss = rng.integers(2, 7), rng.integers(1, 5), pick(rng, [-4, -3, -2, 2, 3, 5])
    y = x * w + miss
    require(y > 0)
    mistakes = {
        f"Multiply by the slope of the inside of the bracket too, which is −{x}.": 2 * miss,
        f"The inside of the bracket falls as $w$ rises, so its slope is −{x}.": 2 * x * miss,
        "That is the loss itself, and not its slope.": miss**2,
    }
    return Item(
        f"A loss is $L = ({y} - {x}w)^2$.",
        f"What is its derivative at $w = {w}$?",
        number(-2 * x * miss, 0, mistakes),
        f"The bracket is {miss} there, so the square has a slope of 2 × {miss}. The bracket's own "
        f"slope is −{x}. Along a chain, slopes multiply, which gives {-2 * x * miss}.",
    )


@template("figure", minutes=1, section="The slope of a curve")
def point_with_this_slope(rng: Rng) -> Item:
    x, phase = np.linspace(0, 12, 200), rng.uniform(0, 2 * np.pi)
    angles = {
        "highest": (0, "climbs most steeply"),
        "lowest": (np.pi, "falls most steeply"),
        "nearest to zero": (pick(rng, [0.5, 1.5]) * np.pi, "is level"),
    }
    asked = pick(rng, angles)
    places = [
        ((angle - phase) % (2 * np.pi) * 1.6 + 1, does, name)
        for name, (angle, does) in angles.items()
    ]
    places.sort()
    at = np.array([place for place, _, _ in places])
    replies = {
        f"Point {letter}": (
            f"The curve {does} there. A derivative is a slope, with a sign, and not a height."
        )
        for letter, (_, does, _) in zip("PQR", places, strict=True)
    }
    right = next(
        f"Point {letter}"
        for letter, (_, _, name) in zip("PQR", places, strict=True)
        if name == asked
    )
    marks = (
        bank.Line(x, 5 + 3 * np.sin((x - 1) / 1.6 + phase)),
        bank.Points(at, 5 + 3 * np.sin((at - 1) / 1.6 + phase), names=list("PQR")),
    )
    return Item(
        "Three points are marked on a curve.",
        f"At which is the derivative {asked}?",
        choice(right, replies, in_order=True),
        f"Read the curve from left to right. The derivative is {asked} where it "
        f"{angles[asked][1]}, at {right.split()[1]}.",
        bank.plot("A wavy curve with three points, P, Q and R.", "x", "y", *marks),
    )


@template("change", minutes=2, section="Partial derivatives")
def height_after_a_small_step(rng: Rng) -> Item:
    height, slopes, steps = (
        rng.integers(20, 60),
        rng.choice([-8, -5, -3, 2, 4, 6], 2, replace=False),
        rng.choice([-0.2, -0.1, 0.1, 0.2], 2),
    )
    value = height + slopes @ steps
    mistakes = {
        "Multiply each slope by the size of its step.": height + slopes.sum(),
        "Both letters move, so both changes count.": height + slopes[0] * steps[0],
        "That is the change. Add it to the height.": value - height,
    }
    return Item(
        f"At $a = 3$ and $b = 5$, a smooth loss is {height}. Its partial derivatives there are "
        f"{slopes[0]} for $a$ and {slopes[1]} for $b$.",
        f"About what is the loss at $a = {3 + steps[0]:g}$ and $b = {5 + steps[1]:g}$?",
        number(value, 0.05, mistakes),
        f"Each step changes the loss by about its slope times the step: {height} + {slopes[0]} × "
        f"{steps[0]:g} + {slopes[1]} × {steps[1]:g} = {value:g}.",
    )


@template("hand", minutes=2, section="Flat at the bottom")
def bottom_of_a_loss(rng: Rng) -> Item:
    a, best, lowest = rng.integers(2, 6), pick(rng, [-4, -3, -2, 2, 3, 5]), rng.integers(1, 20)
    b, c = -2 * a * best, a * best**2 + lowest
    question, answer = pick(
        rng,
        [
            (
                "At what $w$ is it lowest?",
                number(
                    best,
                    0,
                    {
                        "The derivative of $w^2$ is $2w$. You lost the 2.": 2 * best,
                        "Check the sign when you solve for $w$.": -best,
                    },
                ),
            ),
            (
                "What is its lowest value?",
                number(
                    lowest,
                    0,
                    {
                        "That is where it is lowest. Put it back into the loss.": best,
                        "The slope is zero at the bottom, but the height need not be.": 0,
                        "That is the loss at $w = 0$.": c,
                    },
                ),
            ),
        ],
    )
    return Item(
        f"A loss is $L = {a}w^2 + {b}w + {c}$.",
        question,
        answer,
        f"Its derivative, ${2 * a}w + {b}$, is zero at $w = {best}$. There the loss is "
        f"{a * best**2} + {b * best} + {c} = {lowest}.",
    )
