"""22. Count regression"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Part, Rng, choice, number, pick, require, template


@template("output", minutes=2, section="Exposure")
def count_with_an_offset(rng: Rng) -> Item:
    start, w, length, lit = (
        rng.integers(-8, 9) / 10,
        pick(rng, [-0.7, -0.5, -0.3, 0.4]),
        rng.integers(4, 25),
        rng.random() < 0.7,
    )
    rate = np.exp(start + w * lit)
    return Item(
        "A Poisson regression models a year's crashes on stretches of road, with the log of "
        "the length in km as an offset. The dummy `lit` is 1 for a road with lamps."
        + bank.output("            coef", f"Intercept  {start:5}", f"lit        {w:5}"),
        f"How many crashes does it expect in a year on {length} km of "
        f"{'lit' if lit else 'unlit'} road?",
        number(
            length * rate,
            0.1,
            {
                "That is the rate for one km.": rate,
                "The offset is added to the log, so the length multiplies the count.": rate
                + length,
                "The linear predictor is the log of the rate.": length * (start + w * lit),
            },
        ),
        f"The log of the rate is {start + w * lit:.1f}, so the rate is {rate:.3f} for each km. "
        f"Over {length} km that is {length * rate:.2f}.",
    )


@template("change", minutes=3, section="Extra spread")
def interval_after_overdispersion(rng: Rng) -> Item:
    w, se, phi, freedom = (
        rng.integers(2, 9) / 10,
        pick(rng, [0.05, 0.08, 0.1]),
        pick(rng, [2.25, 4, 6.25, 9]),
        pick(rng, [40, 80, 120]),
    )
    low = w - 2 * se * phi**0.5
    return Item(
        f"In a Poisson model of calls to a helpline, Monday has a coefficient of {w}, with a "
        f"standard error of {se}. The squared Pearson residuals add up to {phi * freedom:g}, on "
        f"{freedom} degrees of freedom. You switch to quasi-Poisson, and take two standard "
        "errors each way.",
        "What is the lower end of the interval for Monday's rate ratio?",
        number(
            np.exp(low),
            0.02,
            {
                "That is the Poisson interval, with no allowance for extra spread.": np.exp(
                    w - 2 * se
                ),
                "The dispersion multiplies the variance, so take its root.": np.exp(
                    w - 2 * se * phi
                ),
                "That is the coefficient's lower end. Undo the log.": low,
            },
        ),
        f"The dispersion is {phi * freedom:g} / {freedom} = {phi}. The coefficient stays, and "
        f"its standard error becomes {se} × √{phi} = {se * phi**0.5:g}. The lower end is "
        f"{low:.2f} in logs, or a ratio of {np.exp(low):.2f}.",
    )


@template("figure", minutes=2, section="Extra spread")
def dispersion_by_eye(rng: Rng) -> Item:
    mu, phi = np.linspace(20, 100, 160), pick(rng, [0.1, 1, 9])
    y = np.maximum(0, np.round(mu + np.sqrt(phi * mu) * rng.normal(size=160)))
    options = {
        "Far less than Poisson counts": (
            "Then nearly all would lie well within 10 of a mean of 100."
        ),
        "About as much as Poisson counts": (
            "Then about 19 in 20 would lie within 20 of a mean of 100."
        ),
        "Far more than Poisson counts": "Then many would lie more than 20 from a mean of 100.",
    }
    return Item(
        "Each point is one day's count of visitors, less the mean that a Poisson regression "
        "fitted for that day.",
        "How much do these counts vary round their means?",
        choice(list(options)[[0.1, 1, 9].index(phi)], options),
        "A Poisson count with a mean of 100 has a standard deviation of 10. At the right of "
        f"the plot, these have one of about {10 * phi**0.5:.0f}, so the dispersion is about "
        f"{phi}. Some widening from left to right is expected in any case.",
        bank.plot(
            "Residuals of daily counts, drawn against their fitted means.",
            "Fitted mean",
            "Count minus fitted mean",
            bank.Points(mu, y - mu),
            grid=True,
        ),
    )


@template("method", minutes=1, section="One frame for three models")
def family_for_this_response(rng: Rng) -> Item:
    k = rng.integers(3, 9)
    poisson, offset, binomial, negative = (
        "Poisson, with no offset",
        "Poisson, with an offset",
        "Logistic regression",
        "Negative binomial",
    )
    right, story, why = pick(
        rng,
        [
            (
                offset,
                "Each row counts the infections on one ward. Wards were watched for between "
                f"{k} and {k}0 weeks. You want to compare weekly rates. At equal means, the "
                "variance is close to the mean.",
                "The exposure differs, so its log goes in as an offset.",
            ),
            (
                poisson,
                f"Each row counts the flaws in {k} metres of cloth. Many counts are zero. At "
                "equal means, the variance is close to the mean. You want to compare looms.",
                "Every row has the same exposure, and zeros are no trouble to a Poisson model.",
            ),
            (
                binomial,
                f"Each row is one parcel, of {k},000. About half were late. You want the chance "
                "of lateness at each distance.",
                "The response is a yes or a no, and its mean must stay below 1.",
            ),
            (
                negative,
                f"Each row counts one night's admissions. On like nights the mean is {k}0 and "
                f"the variance is {k}00. You want a number of beds that will suffice on 99 "
                "nights in 100.",
                "The variance is ten times the mean, and a tail probability needs a "
                "distribution with room for that.",
            ),
        ],
    )
    return Item(
        story,
        "Which is the simplest model that suits the task?",
        choice(
            right,
            {
                poisson: "That is for counts with equal exposure, whose variance is their mean.",
                offset: "That is for counts with unequal exposure, whose variance is their mean.",
                binomial: "That is for a yes or a no in each row.",
                negative: "That is for counts which vary more than their mean.",
            },
        ),
        why,
    )


@template("fault", minutes=2, section="Exposure")
def code_that_compares_two_rates(rng: Rng) -> Item:
    counts, hours = rng.integers(2, 15, 4), rng.choice([10, 20, 40, 50, 80], 4, replace=False)
    require(
        counts[0] * hours[1] != counts[1] * hours[0]
        and counts[2] * hours[3] != counts[3] * hours[2]
        and counts[:2].sum() * hours[2:].sum() != counts[2:].sum() * hours[:2].sum()
    )
    return bank.find_the_fault(
        rng,
        "The first two pumps are old and the last two are new. This should print the "
        "coefficient that a Poisson regression of jams, with log hours as an offset, gives to "
        "a dummy for new pumps.",
        [
            f"jams = np.array({counts.tolist()})",
            f"hours = np.array({hours.tolist()})",
            *(
                Part(
                    {
                        f"{name} = jams[{rows}].sum() / hours[{rows}].sum()": (
                            "A group's fitted rate is its total count over its total exposure."
                        ),
                        f"{name} = jams[{rows}].mean() / hours[{rows}].mean()": (
                            "That equals the total count over the total exposure."
                        ),
                    },
                    {
                        f"{name} = (jams[{rows}] / hours[{rows}]).mean()": (
                            "It counts a pump that ran briefly as much as one that ran for long."
                        ),
                        f"{name} = jams[{rows}].mean()": "It ignores the exposure.",
                    },
                )
                for name, rows in [("old", ":2"), ("new", "2:")]
            ),
            Part(
                {
                    "w = np.log(new / old)": "The coefficient is the log of the rate ratio.",
                    "w = np.log(new) - np.log(old)": (
                        "The coefficient is the difference of the log rates."
                    ),
                },
                {
                    "w = new / old": "That is the rate ratio. The coefficient is its log.",
                    "w = np.log(old / new)": (
                        "The old pumps are the baseline, so they go underneath."
                    ),
                },
            ),
            "print(round(w, 3))",
        ],
    )
