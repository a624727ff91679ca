"""19. Logs, interactions and splines"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Rng, number, pick, template


@template("change", minutes=2, section="Centring")
def coefficient_after_recoding(rng: Rng) -> Item:
    slope, main, cross, centre = (
        rng.integers(2, 9),
        rng.integers(-30, 31),
        pick(rng, [-3, -2, 2, 4]),
        pick(rng, [5, 10, 12]),
    )
    moved, swapped = f"$x$ is replaced by $x - {centre}$", "the dummy's 0 and 1 are swapped"
    change, term, value, mistakes, why = pick(
        rng,
        [
            (
                moved,
                "$z$",
                main + cross * centre,
                {
                    "It is the gap where the feature is zero, and that place has moved.": main,
                    f"The new zero is at +{centre}.": main - cross * centre,
                },
                f"It becomes the gap at $x = {centre}$: {main} + {cross} × {centre}",
            ),
            (
                moved,
                "the product",
                cross,
                {
                    "The lines have not changed, so nor has the difference of their slopes.": cross
                    * centre
                },
                "It is the difference between the slopes, which stays as it was",
            ),
            (
                swapped,
                "$x$",
                slope + cross,
                {
                    "It is the baseline group's slope, and the baseline has changed.": slope,
                    "The other group's slope is the sum of the two coefficients.": slope - cross,
                },
                f"It becomes the other group's slope: {slope} + {cross}",
            ),
        ],
    )
    return Item(
        f"A fit gives $\\hat y = 50 + {slope}x + {main}z + {cross}xz$, where $z$ is a dummy. "
        f"Then {change}, the product is rebuilt, and the model is fitted again.",
        f"What is the new coefficient of {term}?",
        number(value, 0, mistakes),
        f"The two fitted lines stay the same. {why}, which is {value}.",
    )


@template("hand", minutes=2, section="Splines")
def rise_along_two_hinges(rng: Rng) -> Item:
    slope, first, second = rng.integers(2, 8), pick(rng, [-5, -3, -2, 2]), pick(rng, [-2, 1, 3, 4])
    start = pick(rng, [5, 8, 12, 16])
    end = start + pick(rng, [6, 10])
    moves = np.array([end - start, max(end - 10, 0) - max(start - 10, 0), max(end - 20, 0)])
    w = np.array([slope, first, second])
    return Item(
        f"A building's use of power follows $\\hat y = 90 + {slope}x + {first}(x - 10)_+ + "
        f"{second}(x - 20)_+$.",
        f"By how much does the prediction change as $x$ goes from {start} to {end}?",
        number(
            w @ moves,
            0,
            {
                "A hinge's coefficient is the change of slope, and not the new slope.": w
                @ (moves - [*moves[1:], 0]),
                "A hinge is zero to the left of its knot.": w.sum() * (end - start),
            },
        ),
        f"The three columns rise by {bank.listed(moves)}, so the prediction changes by "
        f"{bank.listed(w * moves, ' + ')} = {w @ moves}.",
    )


@template("explain", minutes=3, section="Where it goes wrong")
def explain_a_total_that_falls_short(rng: Rng) -> Item:
    short, thing = rng.integers(12, 30), pick(rng, ["claims", "orders", "hospital bills"])
    return Item(
        f"A model fits the log of the size of {thing} well, with bell-shaped residuals. An "
        "analyst takes the exponential of each prediction and adds them up. The total is "
        f"{short}% too low, even on the training rows.",
        "Why is that, and how could it be mended?",
        bank.written(
            "Undoing a mean of logs gives about the median, and not the mean.",
            "The sizes are skewed upwards, so their mean is higher, and a total needs means.",
            "Multiply by the mean of the residuals' exponentials, or model the mean directly.",
        ),
        "Errors that balance in logs do not balance in money: doubling adds more than halving "
        "takes away. So each prediction is a median. Scale them up by the mean of the "
        f"residuals' exponentials, here about {100 / (100 - short):.2f}.",
    )
