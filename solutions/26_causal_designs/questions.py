"""26. Causal designs"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Rng, number, pick, template


@template("output", minutes=3, section="Regression discontinuity")
def jump_from_an_uncentred_fit(rng: Rng) -> Item:
    cutoff, slope = pick(rng, [20, 40, 50]), rng.integers(2, 9) / 10
    extra, jump = pick(rng, [-0.3, -0.2, -0.1, 0.1, 0.2]), rng.integers(-8, 12)
    is_centred = rng.random() < 0.3
    shown = jump if is_centred else jump - extra * cutoff
    measured = f"points less {cutoff}" if is_centred else "points"
    if is_centred:
        mistakes = {
            "`x` is already measured from the cut-off, so it is 0 there.": shown + extra * cutoff
        }
    else:
        mistakes = {
            "That is the gap where `x` is 0. Find the gap at the cut-off.": shown,
            "Both lines share the coefficient of `x`. Only the interaction changes the gap.": shown
            + (slope + extra) * cutoff,
        }
    at = 0 if is_centred else cutoff
    return Item(
        f"Tenants with {cutoff} points or more are given a flat, and `housed` is 1 for them. The "
        f"column `x` holds each tenant's {measured}. Their later well-being is fitted near the "
        "cut-off."
        + bank.output(
            f"Intercept {rng.integers(20, 50):8.2f}",
            f"housed    {shown:8.2f}",
            f"x         {slope:8.2f}",
            f"housed:x  {extra:8.2f}",
        ),
        "What is the estimated effect of a flat, at the cut-off?",
        number(jump, 0.05, mistakes),
        f"The gap between the two lines is {shown:g} + {extra} × `x`. At the cut-off `x` is {at}, "
        f"so the gap is {jump}.",
    )


@template("change", minutes=3, section="Two-stage least squares")
def bias_from_a_direct_route(rng: Rng) -> Item:
    effect, push, direct = (
        rng.integers(2, 9),
        pick(rng, [0.1, 0.2, 0.25, 0.5, 2]),
        pick(rng, [-2, -1, 1, 2, 3]),
    )
    value = effect + direct / push
    mistakes = {
        "That is the true effect. The estimate credits the hours "
        "with all that the offer does.": effect,
        "The direct effect is divided by the first stage too.": effect + direct,
        "That is the reduced form. Divide it by the first stage.": effect * push + direct,
    }
    return Item(
        f"An hour of coaching truly adds {effect} points to a score. A random offer raises the "
        f"mean hours of coaching by {push}. Unknown to the analyst, the offer also changes the "
        f"score directly, by {direct} points.",
        "In a very large study with the offer as its instrument, what will the estimated effect "
        "of an hour be?",
        number(value, 0.05, mistakes),
        f"The offer changes the score by {effect} × {push} + {direct} = "
        f"{effect * push + direct:g}. Dividing by the first stage, {push}, gives {value:g}. The "
        "weaker the instrument, the more a direct effect is magnified.",
    )


@template("figure", minutes=3, section="Parallel trends")
def placebo_from_a_picture(rng: Rng) -> Item:
    year, drift = np.arange(1, 5), rng.integers(-2, 3)
    comparison = rng.integers(2, 5) + np.cumsum(rng.integers(0, 2, 4))
    treated = comparison + 7 + drift * (year - 2) + pick(rng, [-2, 2, 3]) * (year == 4)
    gaps, first = treated - comparison, rng.integers(1, 3)
    mistakes = {
        "That uses year 4, when the treatment was real.": gaps[3] - gaps[2],
        "That is the gap between the groups. Find how much the gap changed.": gaps[2],
        "That is the treated group's change alone.": treated[2] - treated[first - 1]
        if comparison[2] != comparison[first - 1]
        else None,
    }
    value = gaps[2] - gaps[first - 1]
    return Item(
        "The treated group got its treatment between years 3 and 4. Every point lies on a "
        "crossing of the grid.",
        f"What is the placebo difference in differences, with year {first} as before and year 3 "
        "as after?",
        number(value, 0, mistakes),
        f"The gap, treated less comparison, is {gaps[first - 1]} in year {first} and {gaps[2]} in "
        f"year 3. It changed by {value} with no treatment, which "
        f"{'counts against' if value else 'is consistent with'} parallel trends.",
        bank.plot(
            "An outcome in two groups over four years, on a grid.",
            "Year",
            "Outcome",
            bank.Line(year, treated, "treated", marked=True),
            bank.Line(year, comparison, "comparison", marked=True),
            grid=True,
            xticks=year,
            yticks=range(comparison.min() - 1, treated.max() + 2),
        ),
    )


@template("explain", minutes=4, section="Fixed effects")
def explain_what_fixed_effects_leave(rng: Rng) -> Item:
    unit, x, y, lasting, changing = pick(
        rng,
        [
            (
                "city",
                "police officers",
                "crime",
                "its street plan",
                "a new gang, which brings both crime and recruitment",
            ),
            (
                "café",
                "spending on adverts",
                "takings",
                "its location",
                "a festival, which brings both adverts and customers",
            ),
            (
                "runner",
                "miles of training",
                "race times",
                "natural talent",
                "an injury, which both cuts training and slows races",
            ),
        ],
    )
    return Item(
        f"An analyst has {rng.integers(6, 15)} years of data on each {unit} in a survey, and fits "
        f"{y} to {x}, with a fixed effect for each {unit}. They say that this removes all "
        "confounding.",
        "Give one confounder that it removes and one that it does not, and explain the difference.",
        bank.written(
            f"It removes something that is constant for a {unit}, such as {lasting}.",
            f"It leaves something that changes and moves both variables, such as {changing}.",
            f"Subtracting each {unit}'s means cancels only what is the same in all its years.",
        ),
        f"The fit compares each {unit} with its own mean. Anything constant, such as {lasting}, "
        "is the same in each year as in the mean, and cancels. Something that comes and goes "
        f"does not cancel. One example is {changing}. The slope still includes its work.",
    )
