"""17. Checking a model"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Rng, choice, number, pick, template


@template("figure", minutes=2, section="Three plots")
def read_two_diagnostic_plots(rng: Rng) -> Item:
    fitted = np.linspace(10, 30, 150)
    normal = np.sort(rng.normal(size=(40, 150))).mean(axis=0)
    # Each run of 15 rows gets a fair share of the errors, so that chance makes no false pattern.
    runs = rng.permuted(normal.reshape(15, 10), axis=1).T
    e, u = rng.permuted(runs, axis=1).ravel(), (fitted - 20) / 10
    shape, spread, skew, nothing = (
        "The wrong shape",
        "Unequal spread",
        "Skewed errors",
        "None of these",
    )
    right, e, why = pick(
        rng,
        [
            (
                shape,
                0.5 * e + pick(rng, [-3, 3]) * u**2,
                "The residuals' average bends as the fitted value rises. Mend that first, "
                "whatever the Q-Q plot shows.",
            ),
            (
                spread,
                e * (1.1 + pick(rng, [-1, 1]) * u),
                "The band is centred on zero, but much wider at one end. That alone can bend "
                "both ends of the Q-Q plot.",
            ),
            (
                skew,
                pick(rng, [-1, 1]) * np.exp(0.6 * e),
                "The band is level, but reaches much further on one side of zero, and the Q-Q "
                "plot is one curve.",
            ),
            (
                nothing,
                e + rng.normal(0, 0.2, 150),
                "The band is level and even, and the Q-Q plot is straight, apart from chance.",
            ),
        ],
    )
    e = e - np.polyval(np.polyfit(fitted, e, 1), fitted)
    e /= e.std()
    panels = [
        bank.Panel("Against fitted value", [bank.Points(fitted, e)]),
        bank.Panel(
            "Q-Q plot", [bank.Points(normal, np.sort(e)), bank.Line([-2.6, 2.6], [-2.6, 2.6])]
        ),
    ]
    return Item(
        "These plots check a least-squares fit to 150 rows.",
        "What is the main fault, if any?",
        choice(
            right,
            {
                shape: "That would make the middle of the band curve away from zero.",
                spread: "That would make the band much wider at one end.",
                skew: "That gives a level band of one width, with a long tail on one side.",
                nothing: (
                    "Compare the left, middle and right of the band, and then its top and bottom."
                ),
            },
        ),
        why,
        bank.Figure(
            "A residual plot and a normal Q-Q plot of the same residuals.",
            "Fitted value (left), normal quantile (right)",
            "Scaled residual",
            panels,
            share=False,
        ),
    )


@template("method", minutes=2, section="What each assumption buys")
def what_this_failure_spoils(rng: Rng) -> Item:
    n = 100 * rng.integers(3, 9)
    slope, interval, neither, only = (
        "The slope is biased",
        "The slope is unbiased, but its interval is wrong",
        "The slope and its interval are both fine",
        "The slope is biased, but robust errors would mend it",
    )
    right, story, why = pick(
        rng,
        [
            (
                slope,
                "Farmers put more fertiliser on their better soil, and soil is not in the "
                "model. The residual plots look perfect.",
                "Soil is in the error and rises with fertiliser. The slope absorbs it, and "
                "leaves no trace in the residuals.",
            ),
            (
                interval,
                "Doses were random. The yields scatter five times as widely at the highest "
                "doses as at the rest.",
                "Unequal spread leaves the slope right on average, but the usual standard "
                "error assumes one spread.",
            ),
            (
                interval,
                "The plots lie on 12 farms, which differ greatly in soil. Each farm drew one "
                "random dose for all its plots.",
                "Random doses keep the slope unbiased, but a farm's plots share an error, so "
                "the usual interval is too narrow.",
            ),
            (
                neither,
                "Doses were random. The errors have one spread, and a moderately long upper tail.",
                f"With {n} rows, the slope is nearly normal whatever the errors look like.",
            ),
            (
                neither,
                "Each plot was given a low or a high dose at random. A histogram of the yields "
                "has two humps, of equal width.",
                "The two doses make the two humps. The assumptions are about the errors, and "
                "not about the response.",
            ),
        ],
    )
    return Item(
        f"A line is fitted to {n} plots of land, with the usual 95% interval, to find the "
        f"effect of fertiliser on yield. The true effect is a straight line. {story}",
        "What should you expect?",
        choice(
            right,
            {
                slope: "Bias needs errors whose average changes with the dose.",
                interval: (
                    "That is so when errors average zero at every dose, but are shared or "
                    "differ in spread."
                ),
                neither: "Are the errors unrelated to the dose, independent, and of one spread?",
                only: "No kind of standard error changes the slope.",
            },
        ),
        why,
    )


@template("hand", minutes=2, section="Weighted least squares")
def combine_three_readings(rng: Rng) -> Item:
    y, sizes = (
        rng.choice(np.arange(40, 47), 3, replace=False),
        rng.permutation([1, 2, pick(rng, [4, 5])]),
    )
    story, column, v, wrong, why = pick(
        rng,
        [
            (
                "Three instruments measure one mass, with independent errors.",
                "Error's standard deviation",
                1 / sizes**2,
                1 / sizes,
                "one over the squared standard deviation",
            ),
            (
                "Three instruments measure one mass, with independent errors.",
                "Error's variance",
                1 / sizes,
                1 / sizes**2,
                "one over the variance",
            ),
            (
                "One instrument measures one mass on three days. Each value is the mean of "
                "that day's independent readings.",
                "Readings",
                1.0 * sizes,
                1 / sizes,
                "the number of readings, since a mean's variance is divided by that number",
            ),
        ],
    )
    best = v @ y / v.sum()
    return Item(
        story + bank.table({"Value": y, column: sizes}),
        "What is the weighted least-squares estimate of the mass?",
        number(
            best,
            0.05,
            {
                "That trusts all three equally.": y.mean(),
                "Each row weight is one over that value's variance. What is its "
                "variance here?": wrong @ y / wrong.sum(),
            },
        ),
        f"Each row weight is {why}: {bank.listed(v)}. The weighted sum is {v @ y:g}, and "
        f"dividing by {v.sum():g} gives {best:.2f}.",
    )


@template("output", minutes=3, section="Studentized residuals")
def studentize_a_printed_row(rng: Rng) -> Item:
    e, h, s = (
        pick(rng, [-9, -8, -6, 6, 7, 9]),
        pick(rng, [0.19, 0.36, 0.51, 0.64]),
        rng.integers(2, 5),
    )
    rows = rng.integers(10, 16)
    usual = np.sqrt((s**2 * (rows - 3) + e**2 / (1 - h)) / (rows - 2))
    t = e / (s * np.sqrt(1 - h))
    return Item(
        f"A line is fitted to {rows} rows. Here is output for one of them."
        + bank.output(
            f"residual             {e}",
            f"leverage             {h}",
            f"s, with this row     {usual:.2f}",
            f"s, without this row  {s:.2f}",
        ),
        "What is its externally studentized residual?",
        number(
            t,
            0.05,
            {
                "That $s$ is inflated by the very row that is being judged.": t * s / usual,
                "The row pulls the line towards itself. Allow for its leverage.": e / s,
                "The residual's variance shrinks by $1 - h$, so take the root.": t / np.sqrt(1 - h),
            },
        ),
        f"Use the $s$ from the fit without the row: {e} / ({s} × √{1 - h:.2f}) = {t:.2f}.",
    )


@template("change", minutes=2, section="The Huber loss")
def huber_pull_after_a_typo(rng: Rng) -> Item:
    e = rng.choice(np.arange(1, 7), 4, replace=False) * np.array([1, -1, -1, 1])
    wild, k = rng.integers(15, 30), pick(rng, [2, 3, 10])
    cutoff = 1.345 * np.median(np.abs([*e, wild])) / 0.6745
    pull = rng.random() < 0.5
    value = cutoff if pull else 100 * cutoff / (k * wild)
    mistakes = (
        {
            "That is its pull under least squares.": k * wild,
            "That is the spread. The cutoff is 1.345 times it.": cutoff / 1.345,
        }
        if pull
        else {
            "That was its row weight before the change.": value * k,
            "That uses the spread in place of the cutoff.": value / 1.345,
        }
    )
    return Item(
        f"In one step of a Huber fit, the residuals are {bank.listed([*e, wild])}. The spread "
        "is their median size over 0.6745, and the cutoff is 1.345 times the spread. Suppose "
        f"that the last residual were {k} times as large.",
        "What would its row weight times its residual be?"
        if pull
        else "What would its row weight be, as a percentage of an ordinary row's?",
        number(value, 0.2, mistakes, percent=not pull),
        f"The median size is {np.median(np.abs([*e, wild])):g} either way, so the cutoff stays "
        f"at {cutoff:.2f}. The row weight is {cutoff:.2f} / {k * wild} = "
        f"{cutoff / (k * wild):.1%}. Times the residual, that is the cutoff, however far out "
        "the row is.",
    )
