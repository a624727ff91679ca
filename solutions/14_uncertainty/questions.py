"""14. Uncertainty"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Rng, number, pick, require, template


@template("change", minutes=2, section="Leverage")
def line_follows_a_typo(rng: Rng) -> Item:
    x, k, rise = np.sort(rng.choice(10, 5, replace=False)), rng.integers(5), pick(rng, [10, 20, 50])
    require(x.sum() % 5 == 0)
    d = x - x.mean()
    h = 0.2 + d[k] ** 2 / (d @ d)
    return Item(
        f"A least-squares line is fitted to five points, at $x$ = {bank.listed(x)}. The target "
        f"at $x = {x[k]}$ is then raised by {rise}, and the line is fitted again.",
        "By how much does that point's residual rise?",
        number(
            rise * (1 - h),
            0.1,
            {
                "The line follows the point part of the way.": rise,
                "That is how far the line rises. The residual gets the rest.": rise * h,
                "The leverage includes $1/n$.": rise * (1.2 - h),
            },
        ),
        f"Its leverage is 1/5 + {d[k] ** 2:g}/{d @ d:g} = {h:.3f}. The line rises there by that "
        f"share of {rise}, and the residual by the rest, {rise * (1 - h):.2f}.",
    )


@template("output", minutes=3, section="Influence")
def cook_from_an_influence_table(rng: Rng) -> Item:
    p, s, e, h = (
        rng.integers(1, 5),
        rng.integers(2, 5),
        pick(rng, [-8, -6, -5, 5, 7, 9]),
        pick(rng, [0.2, 0.4, 0.5, 0.6]),
    )
    push, lever = e**2 / ((p + 1) * s**2), h / (1 - h) ** 2
    return Item(
        "Here is part of the output for a least-squares fit with an intercept, and for one of "
        "its rows."
        + bank.output(
            f"features              {p}",
            f"residual std dev, s   {s}",
            f"row's residual        {e}",
            f"row's leverage        {h}",
        )
        + "Leaving the row out would move each of the fit's predictions. The squares of those "
        "moves add up to $e^2 h/(1 - h)^2$.",
        "What is the row's Cook's distance?",
        number(
            push * lever,
            0.02,
            {
                "The intercept counts as a weight too.": push * lever * (p + 1) / p,
                "Compare squared moves with $s^2$, and not with $s$.": push * lever * s,
            },
        ),
        f"The squared moves add up to {e**2 * lever:.2f}. Divide by {p + 1} weights and by "
        f"$s^2$ = {s**2}, to get {push * lever:.2f}.",
    )


@template("explain", minutes=3, section="Confidence against prediction")
def explain_a_band_that_misses(rng: Rng) -> Item:
    rows, share, thing = (
        100 * rng.integers(4, 12),
        rng.integers(8, 15),
        pick(rng, ["flats", "lambs", "batteries"]),
    )
    return Item(
        f"An analyst fits a line to {rows} {thing}, and draws its 95% confidence band. Only "
        f"{share}% of new {thing} fall inside. She plans to collect more rows until 95% do.",
        "Is the band at fault? What will more rows do, and what should she draw?",
        bank.written(
            "The band is for the mean at each $x$, so this is no sign of a fault.",
            "More rows narrow it, so it will hold still fewer.",
            "A prediction or conformal interval, which allows for each row's own error.",
        ),
        f"A confidence band shows doubt about the line, which is small with {rows} rows and "
        f"shrinks with more. Single {thing} scatter round the line, so they need a prediction "
        "interval.",
    )
