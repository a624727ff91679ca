"""22. Count regression"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Rng, number, pick, template


@template("hand", minutes=2, section="The Poisson distribution")
def chance_of_a_quiet_spell(rng: Rng) -> Item:
    rate, minutes, ratio = pick(rng, [1, 2, 3]), pick(rng, [15, 20, 30]), pick(rng, [0.5, 1.5, 2])
    mu, none = rate * ratio * minutes / 60, rng.random() < 0.5

    def chance(mean: float) -> float:
        return np.exp(-mean) if none else 1 - np.exp(-mean)

    return Item(
        f"Calls to a fire station follow a Poisson model. By day the mean is {rate} an hour, "
        f"and night has a rate ratio of {ratio}.",
        f"What is the probability of {'no calls' if none else 'at least one call'} in {minutes} "
        "minutes of the night?",
        number(
            chance(mu),
            0.01,
            {
                "That is for a whole hour.": chance(rate * ratio),
                "That is for the day.": chance(mu / ratio),
                "That is the probability of the opposite.": 1 - chance(mu),
            },
        ),
        f"The mean is {rate} × {ratio} × {minutes}/60 = {mu:.3f}. The chance of none is "
        f"$e^{{-\\mu}}$ = {np.exp(-mu):.3f}, and of at least one {1 - np.exp(-mu):.3f}.",
    )


@template("output", minutes=2, section="Comparing two models")
def f_from_two_deviances(rng: Rng) -> Item:
    levels, phi, f, big = (
        rng.integers(3, 7),
        pick(rng, [1.5, 2, 3, 4]),
        pick(rng, [1, 1.5, 2, 4, 5]),
        rng.integers(90, 200),
    )
    fall = f * phi * (levels - 1)
    return Item(
        f"Habitat, a category with {levels} levels, is added to a Poisson model of moths in traps."
        + bank.output(
            f"deviance without habitat   {big + fall:g}",
            f"deviance with habitat      {big}",
            f"dispersion with habitat    {phi}",
        ),
        "What is the F statistic for habitat, allowing for the extra spread?",
        number(
            f,
            0.03,
            {
                "Divide by the dispersion too.": f * phi,
                "A deviance is like a variance, so divide by the dispersion and not by its root.": f
                * phi**0.5,
                "One level is the baseline, and has no column.": fall / phi / levels,
                "Divide by the number of added columns too.": fall / phi,
            },
        ),
        f"The deviance falls by {fall:g}, for {levels - 1} columns. So $F$ = {fall:g} / "
        f"{levels - 1} / {phi} = {f}.",
    )


@template("explain", minutes=3, section="Where it goes wrong")
def explain_the_absent_zeros(rng: Rng) -> Item:
    mean, (low, high) = (
        pick(rng, [0.2, 0.5]),
        pick(rng, [("village", "town"), ("Sunday", "Friday")]),
    )
    return Item(
        "A table of burglaries per day is made by counting police reports, so a day with none "
        f"has no row. The true means are {mean} for a {low} and 5 for a {high}. A Poisson "
        "regression compares the two.",
        "What happens to each fitted mean and to the rate ratio? How would you mend the table?",
        bank.written(
            f"The {low}'s mean is far too high, since every row is at least 1.",
            f"The {high}'s hardly changes, so the ratio is pulled towards 1.",
            "Add a zero for each day that was observed and had no report.",
        ),
        f"The {low}'s rows average {mean / -np.expm1(-mean):.2f} instead of {mean}. The {high} "
        f"seldom has a zero to lose. The ratio of {5 / mean:g} appears as "
        f"{5 / -np.expm1(-5) * -np.expm1(-mean) / mean:.1f}. Put the true zeros back.",
    )
