"""17. Checking a model"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Rng, choice, number, pick, template


@template("figure", minutes=2, section="Added variable plots")
def coefficient_from_an_added_variable_plot(rng: Rng) -> Item:
    slope, x = pick(rng, [-3, -2, -1.5, 1.5, 2, 3]), np.linspace(-4, 4, 17)
    e, simple, gap = rng.normal(0, 1.2, 17), pick(rng, [-1, 0.5, 4]), pick(rng, [2, 3, 4])
    e -= np.polyval(np.polyfit(x, e, 1), x)
    return Item(
        "A model predicts a crop's yield from rain and sunshine. Fitted alone, rain has a "
        f"slope of {simple}. The figure shows what is left of yield and of rain after each is "
        "fitted to sunshine, with their least-squares line.",
        f"Two fields had equal sunshine, and the first had {gap} units more rain. What is its "
        "predicted yield minus the second's?",
        number(
            gap * slope,
            0.8,
            {
                "That slope does not hold sunshine fixed.": gap * simple,
                "That is for one unit of rain.": slope,
            },
        ),
        f"This is an added-variable plot, so its slope, {slope}, is rain's coefficient in the "
        f"full model. The difference is {gap} × {slope} = {gap * slope:g}.",
        bank.plot(
            "Residuals of yield against residuals of rain, with a line.",
            "Rain, given sunshine",
            "Yield, given sunshine",
            bank.Points(x, slope * x + e),
            bank.Line(x, slope * x),
            grid=True,
            yticks=range(-14, 15, 2),
        ),
    )


@template("method", minutes=1, section="The Huber loss")
def remedy_for_these_rows(rng: Rng) -> Item:
    k = rng.integers(3, 8)
    weighted, huber, quantile, plain = (
        "Weighted least squares",
        "Huber's robust regression",
        "Quantile regression",
        "Ordinary least squares",
    )
    right, story, why = pick(
        rng,
        [
            (
                weighted,
                f"Each row is a town's mean water use. Some means rest on {k} homes and some on "
                f"{k}00, and the counts are known. You want the most precise slope.",
                "A mean's variance is known up to a factor, so the counts are the best row "
                "weights.",
            ),
            (
                huber,
                f"A logger records a wild value about once in {k}0 readings, and nothing marks "
                "which. The other errors are normal. You want the most precise slope for the "
                "sound readings.",
                "The far rows are faults, and Huber's loss limits their pull at little cost in "
                "precision.",
            ),
            (
                quantile,
                f"A courier wants a time, for each distance, that only {k}% of parcels will "
                "exceed. Delays are skewed, and fan out with distance.",
                f"The aim is the {1 - k / 100:g}-quantile at each distance, and not the mean.",
            ),
            (
                plain,
                "A garage wants the mean repair bill at each age of car. About one bill in "
                f"{k}0 is huge, and real. The spread is the same at every age.",
                "The huge bills are part of the mean, so they must not be discounted.",
            ),
        ],
    )
    return Item(
        story,
        "Which fit suits the task best?",
        choice(
            right,
            {
                weighted: (
                    "That needs known differences in the rows' variances, and aims at the mean."
                ),
                huber: "That discounts far rows, which is right only when they are faults.",
                quantile: (
                    "That aims at a chosen quantile. For normal errors even the median is a "
                    "less precise guide to the centre."
                ),
                plain: "That trusts every row equally, and aims at the mean.",
            },
        ),
        why,
    )


@template("explain", minutes=3, section="Where it goes wrong")
def explain_a_rejected_normality_test(rng: Rng) -> Item:
    rows, p = 1000 * rng.integers(4, 10), pick(rng, [0.001, 0.004])
    return Item(
        f"On {rows} rows, a test rejects the normality of a fit's residuals, with p = {p}. "
        "Their Q-Q plot is nearly straight. A referee says that the slope's interval is "
        "therefore worthless.",
        "Reply, and name two assumptions that matter more.",
        bank.written(
            "With so many rows the test detects harmless departures, and the plot shows that "
            "this one is small.",
            "The slope is a sum of many errors, so it is nearly normal anyway.",
            "Two of: errors that average zero at every $x$, independence, equal spread.",
        ),
        f"With {rows} rows a tiny departure is significant, and the slope is nearly normal "
        "regardless. Ask instead about the shape and omitted causes, independence, and equal "
        "spread.",
    )
