"""14. Uncertainty"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Part, Rng, choice, number, pick, require, template


@template("figure", minutes=2, section="Influence")
def which_point_steers(rng: Rng) -> Item:
    side, slope = pick(rng, [-1, 1]), pick(rng, [-0.6, 0.6])
    x = np.r_[np.linspace(-2, 2, 14), side * 8, -side * 5.5, 0.1]
    e = np.r_[rng.normal(0, 0.35, 14), 0, pick(rng, [-4, 4]), pick(rng, [-6.5, 6.5])]
    y, names = 10 + slope * x + e, rng.permutation(["P", "Q", "R"]).tolist()
    X = np.c_[np.ones(17), x]
    hat = X @ np.linalg.pinv(X)
    h, miss = np.diag(hat)[14:], (y - hat @ y)[14:]
    cook = miss**2 * h / (1 - h) ** 2
    require(cook[1] > 1.5 * max(cook[0], cook[2]))
    k, asked = pick(
        rng,
        [
            (0, "highest leverage"),
            (1, "largest Cook's distance"),
            (2, "largest residual, ignoring sign"),
        ],
    )
    about = [
        "is furthest from the mean of $x$, but agrees with the trend of the cloud",
        "is both far out in $x$ and well off the trend, so leaving it out changes the fit most",
        "is furthest from the line, but in the middle of $x$, where it has no lever",
    ]
    said = {f"Point {n}": f"{n} {text}." for n, text in zip(names, about, strict=True)}
    return Item(
        "A least-squares line is to be fitted to all these points.",
        f"Which will have the {asked}?",
        choice(f"Point {names[k]}", dict(sorted(said.items())), in_order=True),
        " ".join(said.values()),
        bank.plot(
            "A cloud of points, and three more that lie apart from it, named P, Q and R.",
            "x",
            "y",
            bank.Points(x + 10, y, names=[""] * 14 + names),
            xlim=(0, 20),
        ),
    )


@template("output", minutes=3, section="Confidence against prediction")
def other_interval_from_the_output(rng: Rng) -> Item:
    se, s, guess = rng.integers(3, 9), rng.integers(6, 16), 10 * rng.integers(12, 30)
    one, half = np.hypot(se, s), rng.random() < 0.65
    asked = (
        "the time that the next such delivery will take"
        if half
        else "the average time of all such deliveries"
    )
    reach = 2 * (one if half else se)
    mistakes = (
        {
            "That allows only for the delivery's own error, and not for the line's.": guess + 2 * s,
            "That is for the average. One delivery also has an error of its own.": guess + 2 * se,
            "Add the variances, and not the standard errors.": guess + 2 * (s + se),
        }
        if half
        else {
            "That is for one delivery. Their own errors cancel in the average.": guess + 2 * one,
            "$s$ describes single deliveries, and not the line.": guess + 2 * s,
        }
    )
    return Item(
        "A line predicts a delivery's minutes from its distance. Here is its output for one "
        "distance. Take the multiplier $t$ to be 2."
        + bank.output(
            f"prediction               {guess}",
            f"std err of fitted line   {se}",
            f"residual std dev, s      {s}",
        ),
        f"What is the upper end of a 95% interval for {asked}?",
        number(guess + reach, 0.2, mistakes),
        (
            f"One delivery needs a prediction interval, whose standard error is √({se}² + {s}²) "
            f"= {one:.2f}."
            if half
            else f"An average needs a confidence interval, with the line's standard error, {se}."
        )
        + f" The upper end is {guess} + {reach:.1f} = {guess + reach:.1f}.",
    )


@template("hand", minutes=2, section="Split conformal intervals")
def conformal_end_by_hand(rng: Rng) -> Item:
    m, level, guess = rng.integers(9, 15), pick(rng, [70, 75, 80]), 10 * rng.integers(5, 12)
    misses = rng.choice(np.arange(1, 30), m, replace=False) * rng.choice([-1, 1], m)
    rank, naive, sizes = -(-(m + 1) * level // 100), -(-m * level // 100), np.sort(np.abs(misses))
    return Item(
        f"A model's residuals on {m} calibration rows are {bank.listed(misses)}. It predicts "
        f"{guess} for a new row.",
        f"What is the upper end of the {level}% split conformal interval?",
        number(
            guess + sizes[rank - 1],
            0,
            {
                "Drop the signs before you sort.": guess + np.sort(misses)[rank - 1],
                "The new row counts too: use $m + 1$.": guess + sizes[naive - 1]
                if naive < rank
                else None,
            },
        ),
        f"The rank is {m + 1} × {level / 100} = {(m + 1) * level / 100:g}, rounded up if need "
        f"be to {rank}. In order of size the misses are {bank.listed(sizes)}. Number {rank} is "
        f"{sizes[rank - 1]}, so the end is {guess + sizes[rank - 1]}.",
    )


@template("change", minutes=1, section="Confidence against prediction")
def width_with_more_rows(rng: Rng) -> Item:
    rows, k, width = pick(rng, [200, 300, 500]), pick(rng, [4, 9, 16]), 12 * rng.integers(2, 8)
    what, shrinks = pick(
        rng,
        [
            ("confidence interval for the slope", True),
            ("bootstrap interval for the mean mass at 30 cm", True),
            ("prediction interval for one trout of 30 cm", False),
            ("split conformal interval for one trout", False),
        ],
    )
    options = {
        f"About {width}": "That would be so if the width came from each trout's own error.",
        f"About {width / k**0.5:g}": (
            "That would be so if the width came only from doubt about the line."
        ),
        f"About {width / k:.3g}": (
            "No standard error falls that fast. It goes with the square root of the rows."
        ),
    }
    return Item(
        "A line predicts the mass of farmed trout from their length, and has the right shape. "
        f"With {rows} trout, the 95% {what} has a width of {width}. The study is repeated with "
        f"{k} times as many.",
        "How wide will that interval be?",
        choice(list(options)[int(shrinks)], options),
        f"Its width is all doubt about the line, which falls by √{k} = {k**0.5:g}, to "
        f"{width / k**0.5:g}."
        if shrinks
        else (
            f"With {rows} rows the line is already well known. Nearly all the width is one "
            f"trout's own error, which more rows do not reduce, so it stays near {width}."
        ),
    )


@template("audit", minutes=2, section="Where it goes wrong")
def report_on_a_conformal_band(rng: Rng) -> Item:
    level, q, m = pick(rng, [80, 90]), rng.integers(4, 15), pick(rng, [200, 300, 400])
    return bank.audit(
        rng,
        "A forest predicts the price of used vans, in hundreds of pounds. It is calibrated on "
        f"{m} other vans, drawn at random from the same year's sales. Its {level}% split "
        f"conformal interval is the prediction ± {q}.",
        [
            Part(
                {
                    f"On average, the method covers at least {level}% of vans from that "
                    "year's sales.": "That is the guarantee, for exchangeable rows."
                },
                {
                    f"The guarantee means that {level}% of the dearest vans are covered too.": (
                        "The guarantee is an average over all vans. A group with larger misses "
                        "gets less."
                    ),
                    f"At least {level} of the next 100 such vans are sure to be covered.": (
                        "The guarantee is an average. Any one batch can fall short."
                    ),
                },
            ),
            Part(
                {
                    "The guarantee holds even if the forest is a poor model.": (
                        "A poor model gets wide intervals, but the ranks still work."
                    )
                },
                {
                    "The guarantee needs the misses to follow a bell curve.": (
                        "It uses only their ranks."
                    ),
                    "Calibrating on the training vans would have done as well.": (
                        "Misses on training rows are too small."
                    ),
                },
            ),
            Part(
                {
                    "If prices jump next year, far fewer vans may be covered.": (
                        "New rows would no longer be like the calibration rows."
                    )
                },
                {
                    "Ten times the calibration vans would shrink the interval to about a third.": (
                        f"The half-width would settle on the {level}% quantile of the misses, "
                        "and not shrink towards zero."
                    )
                },
            ),
        ],
    )
