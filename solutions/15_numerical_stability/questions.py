"""15. Numerical stability"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Rng, number, pick, template


@template("hand", minutes=3, section="The singular value decomposition")
def weight_after_a_cutoff(rng: Rng) -> Item:
    large, small, cutoff = (
        pick(rng, [5, 10, 20]),
        pick(rng, [0.01, 0.02, 0.5]),
        pick(rng, [0.0002, 0.01]),
    )
    along = np.array([large * rng.integers(2, 7), pick(rng, [-2, -1, 1, 2])])
    terms, kept = along / [large, small] * [0.6, 0.8], small > cutoff * large
    weight = terms[0] + kept * terms[1]
    return Item(
        "Least squares is solved by the SVD. A term is left out if its singular value is at or "
        f"below {cutoff} times the largest."
        + bank.table(
            {
                "$\\sigma_j$": [large, small],
                "$u_j^\\top y$": along,
                "$v_j$": ["(0.6, 0.8)", "(0.8, -0.6)"],
            }
        ),
        "What is the first weight?",
        number(
            weight,
            0.05,
            {
                "Compare the second singular value with the cutoff times the largest.": terms[0]
                + (not kept) * terms[1],
                "Undo each stretch: divide by it.": along[0] * large * 0.6
                + kept * along[1] * small * 0.8,
            },
        ),
        f"The limit is {cutoff * large:g}, so the second term is "
        f"{'kept' if kept else 'left out'}. The first gives {along[0]} / {large} × 0.6 = "
        f"{terms[0]:g}." + (f" The second adds {terms[1]:g}, to make {weight:g}." if kept else ""),
    )


@template("change", minutes=2, section="Counting correct digits")
def digits_left_by_a_subtraction(rng: Rng) -> Item:
    digits, size, gap, front = (
        pick(rng, [12, 16]),
        rng.integers(4, 8),
        rng.integers(-3, 3),
        rng.integers(2, 5),
    )
    subtract = rng.random() < 0.75
    left = digits - (size - gap) * subtract
    return Item(
        f"Two distances are each about ${front} \\times 10^{size}$ metres, and each is stored "
        f"to {digits} correct digits. They differ by about {front * 10.0**gap:g} metres.",
        f"How many correct digits has their {'difference' if subtract else 'sum'}? Count by "
        "powers of ten.",
        number(
            left,
            0,
            {
                "The error stays the same size while the result shrinks, so digits are lost."
                if subtract
                else "Nothing cancels in a sum of positive numbers.": digits
                - (size - gap) * (not subtract),
                "That is how many leading digits the two share.": size - gap,
            },
        ),
        f"The difference is $10^{{{size - gap}}}$ times smaller than the distances, with an "
        f"error of the same size, so {digits} − {size - gap} = {left} digits remain."
        if subtract
        else (
            "The sum and its error both about double, so the relative error is as before: "
            f"{digits} digits."
        ),
    )


@template("explain", minutes=3, section="Conditioning")
def explain_two_sets_of_weights(rng: Rng) -> Item:
    power, weight = rng.integers(8, 11), rng.integers(2, 9) * 1000
    return Item(
        "Two computers solve the same normal equations. One gives a feature a weight of "
        f"{weight}, and the other gives it -{weight // 4}. Their fitted values nearly agree. "
        f"The design's condition number is $10^{{{power}}}$.",
        "Why do the weights differ, how can the fitted values agree, and what would you do?",
        bank.written(
            f"The normal equations square κ, which costs all 16 digits ({2 * power} by the rule).",
            "The weights differ along a direction with a tiny singular value, which hardly "
            "moves the predictions.",
            "Use QR or the SVD, or centre and scale the columns.",
        ),
        f"κ² is $10^{{{2 * power}}}$, so rounding decides the weights. It moves them in a "
        f"direction that $X$ barely stretches. QR would keep about {16 - power} digits, and "
        "centring may lower κ itself.",
    )
