"""Primer: chance"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Part, Rng, number, pick, template


@template("hand", minutes=2, section="Sums and averages")
def spread_of_a_combination(rng: Rng) -> Item:
    sd, n = rng.integers(2, 10) * 2, pick(rng, [4, 9, 16, 25])
    root = np.sqrt(n)
    what, value, mistakes, why = pick(
        rng,
        [
            (
                f"the total mass of {n} apples, picked independently",
                sd * root,
                {
                    "Variances add, and standard deviations do not.": sd * n,
                    "That is the variance.": n * sd**2,
                },
                f"The variances add up to {n} × {sd**2}, whose root is",
            ),
            (
                f"the mean mass of {n} apples, picked independently",
                sd / root,
                {
                    f"Divide by the square root of {n}.": sd / n,
                    "Heavy and light apples partly cancel in a mean.": sd,
                },
                f"The mean of {n} independent draws has 1/{root:g} of their standard deviation, "
                "which is",
            ),
            (
                f"{n} times the mass of one apple",
                sd * n,
                {
                    "That is for separate apples, whose luck partly cancels. Here there is "
                    "only one.": sd * root
                },
                f"Every deviation is multiplied by {n}, which gives",
            ),
            (
                "the mass of one apple minus that of another, picked independently",
                sd * np.sqrt(2),
                {
                    "The means cancel, but the luck does not. Variances add for a difference "
                    "too.": 0,
                    "Variances add, and standard deviations do not.": 2 * sd,
                },
                f"Changing a sign leaves a variance alone, so the two add up to {2 * sd**2}, "
                "whose root is",
            ),
        ],
    )
    return Item(
        f"The masses of apples have a standard deviation of {sd} g.",
        f"What is the standard deviation of {what}?",
        number(value, 0.05, mistakes),
        f"{why} {value:.4g} g.",
    )


@template("change", minutes=2, section="Sampling distributions")
def sample_for_a_smaller_error(rng: Rng) -> Item:
    n, error, k = rng.integers(2, 9) * 10, pick(rng, [0.5, 1, 2]), pick(rng, [2, 3, 4, 5])
    start = f"The mean of {n} independent measurements has a standard error of {error * k:g}."
    return Item(
        start,
        f"How many measurements in all would give a standard error of {error:g}?",
        number(
            n * k * k,
            0,
            {
                "The standard error falls with the square root of the number, so the number "
                "must rise with the square.": n * k,
                "That is how many more are needed. The question asks for the total.": n * k * k - n,
            },
        ),
        f"The standard error must be divided by {k}, so the number must be multiplied by {k * k}, "
        f"which gives {n * k * k}.",
    )


@template("figure", minutes=2, section="Distributions")
def probability_from_a_density(rng: Rng) -> Item:
    width, shares = pick(rng, [2, 5, 10]), rng.multinomial(6, [0.25] * 4) + 1
    first = rng.integers(3)
    heights, value = shares / 10 / width, shares[first : first + 2].sum() / 10
    mistakes = {
        "That adds the heights. A probability is an area, so multiply by the width.": value / width,
        "The range covers two bars.": shares[first] / 10,
    }
    return Item(
        "This is the density of the wait for a tram.",
        f"What is the probability of a wait between {first * width} and {(first + 2) * width} "
        "minutes?",
        number(value, 0.01, mistakes),
        f"The two bars are {heights[first]:g} and {heights[first + 1]:g} high, and each is "
        f"{width} wide. Their areas add up to {value:g}.",
        bank.plot(
            "A histogram of four bars of equal width, on a grid.",
            "Wait (minutes)",
            "Density (per minute)",
            bank.Bars((np.arange(4) + 0.5) * width, heights, width),
            grid=True,
            xticks=np.arange(5) * width,
            yticks=np.arange(shares.max() + 2) / 10 / width,
        ),
    )


@template("audit", minutes=2, section="Could it be luck")
def report_on_a_simulated_test(rng: Rng) -> Item:
    heads, p = pick(rng, [(56, 27), (57, 19), (58, 13), (59, 9)])
    situation = (
        f"A taster picks the dearer of two teas in {heads} of 100 trials. In a simulation of pure "
        f"guessing, {p}% of the runs are at least as far from 50 as that. The runs form a bell "
        "with a standard deviation of 5."
    )
    return bank.audit(
        rng,
        situation,
        [
            Part(
                {
                    f"A guesser would land this far from 50 about {p} times in 100.": (
                        "That is what the simulation counted."
                    )
                },
                {
                    f"There is a {p}% chance that the taster was guessing.": (
                        "The simulation supposed guessing, so it cannot say how likely guessing is."
                    )
                },
            ),
            Part(
                {
                    "The taster may have some skill that 100 trials were too few to show.": (
                        "A result that luck can match does not rule skill out."
                    )
                },
                {
                    "The result is not significant, which shows that the taster has no skill.": (
                        "It shows only that these trials cannot tell skill from luck."
                    )
                },
            ),
            Part(
                {
                    "About 95% of guessers would score between 40 and 60.": (
                        "That is two standard deviations each way."
                    ),
                    "The same share of right answers "
                    "in 1,000 trials would be much "
                    "harder to put down to luck.": (
                        "The share's standard error would be about a third as large."
                    ),
                },
                {
                    "About 95% of guessers would score between 45 and 55.": (
                        "That is one standard deviation each way, which holds about two thirds."
                    ),
                    "The same share of right answers "
                    "in 1,000 trials would have the "
                    "same p-value.": (
                        "The share's standard error would be about a third as large, so the "
                        "p-value would be far smaller."
                    ),
                },
            ),
        ],
    )
