"""3. Exploring data"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Part, Rng, choice, number, pick, require, template


@template("output", minutes=2, section="First questions for any table")
def read_a_summary(rng: Rng) -> Item:
    name, meaning, centre, sd = pick(
        rng,
        [
            ("pulse", "resting pulses, in beats a minute, of adults", 72, 9),
            ("height", "heights, in cm, of adults", 170, 9),
            ("birth", "birth weights, in grams, of full-term babies", 3400, 450),
        ],
    )
    rows = rng.integers(12, 30) * 10
    values = np.round(rng.normal(centre, sd, rows))
    gaps, code, slip, fine = (
        "Some values are marked as missing",
        "A code such as 0 stands in for missing values",
        "One value has an extra digit",
        "Nothing here looks wrong",
    )
    truth, lost = pick(rng, [gaps, code, slip, fine]), rng.integers(4, 12)
    if truth == gaps:
        values, why = (
            values[lost:],
            f"The count is {rows - lost}, and the table has {rows} rows. `count` skips missing "
            f"values, so {lost} are missing.",
        )
    elif truth == code:
        values[:lost], why = (
            0,
            "The minimum is 0, which is impossible. It is counted as a real value, so the count "
            "is full and the mean is dragged down.",
        )
    elif truth == slip:
        values[0] *= 10
        why = (
            f"The maximum, {values[0]:.0f}, is about ten times the median. It hardly moves the "
            "quartiles, but swells the standard deviation."
        )
    else:
        why = (
            f"All {rows} rows are counted, the extremes are possible, and the mean is close to the "
            "median."
        )
    shown = [
        len(values),
        values.mean(),
        values.std(ddof=1),
        *np.percentile(values, [0, 25, 50, 75, 100]),
    ]
    labels = ["count", "mean", "std", "min", "25%", "50%", "75%", "max"]
    return Item(
        f"A table of {rows} rows holds the {meaning}. This is `table['{name}'].describe()`."
        + bank.output(
            *(f"{label:6}{value:9.1f}" for label, value in zip(labels, shown, strict=True))
        ),
        "What does it show?",
        choice(
            truth,
            {
                gaps: "`count` leaves out missing values, and here it equals the number of rows.",
                code: "Such a code would show as an impossible minimum.",
                slip: "That would show as a maximum about ten times the median.",
                fine: (
                    "Compare the count with the number of rows, and ask whether the minimum and "
                    "maximum are possible."
                ),
            },
        ),
        why,
    )


@template("hand", minutes=2, section="Outliers and the IQR rule")
def find_a_fence(rng: Rng) -> Item:
    values = np.sort(rng.choice(np.arange(20, 60), 9, replace=False))
    values[-1] += pick(rng, [0, 30])
    low, median, high = values[[2, 4, 6]]
    side, sign, start = pick(rng, [("upper", 1, high), ("lower", -1, low)])
    iqr = high - low
    fence = start + sign * 1.5 * iqr
    return Item(
        f"Nine {pick(rng, ['parcels', 'dogs', 'suitcases'])} weigh "
        f"{bank.listed(rng.permutation(values))} kg.",
        f"Where is the {side} fence of the usual IQR rule? Take the quartiles as pandas does.",
        number(
            fence,
            0.1,
            {
                "The fence is measured from the quartile, and not from the median.": median
                + sign * 1.5 * iqr,
                "The fence lies 1.5 IQRs beyond the quartile, and not 1.": start + sign * iqr,
                "That is the quartile itself.": start,
            },
        ),
        f"In order, they are {bank.listed(values)}. A quarter of the eight gaps is two gaps, so "
        f"the quartiles are the third and the seventh: {low} and {high}. The IQR is {iqr}, and "
        f"the fence is {start} {'+' if sign > 0 else '−'} 1.5 × {iqr} = {fence:g}.",
    )


@template("figure", minutes=1, section="Correlation")
def guess_the_correlation(rng: Rng) -> Item:
    x, sign = rng.uniform(-1, 1, 70), pick(rng, [-1, 1])
    noise, group = rng.normal(size=70), np.sign(x)
    y, size, why = pick(
        rng,
        [
            (
                0.15 * x + 0.02 * noise,
                0.95,
                "The points hug one line. It is a shallow line, but r measures tightness, and not "
                "steepness.",
            ),
            (0.5 * x + 0.5 * noise, 0.5, "There is a trend, but the scatter round it is wide."),
            (
                2 * x**2 - 1 + 0.1 * noise,
                0,
                "The relation is strong, but its falling half cancels its rising half. r measures "
                "only a straight trend.",
            ),
            (0.7 * noise, 0, "The cloud has no tilt."),
            (
                1.5 * group - 1.5 * x + 0.1 * noise,
                0.5,
                "Each group slopes one way, but r is worked out over all the points, and the step "
                "between the groups tilts them the other way.",
            ),
        ],
    )
    r = np.corrcoef(x, sign * y)[0, 1]
    require(abs(r - sign * size) < 0.07)
    replies = {}
    for value in [-0.95, -0.5, 0, 0.5, 0.95]:
        if value * size * sign < 0:
            replies[f"{value:g}"] = (
                "The sign is that of the one line that best fits all the points together."
            )
        elif abs(value) > size:
            replies[f"{value:g}"] = (
                "That needs the points to follow one straight line more closely than these do."
            )
        else:
            replies[f"{value:g}"] = (
                "These points follow one straight line more closely than that. How steep it is "
                "does not matter."
            )
    return Item(
        "Here are two columns of a table.",
        "Which is nearest to their correlation?",
        choice(f"{sign * size:g}", replies, in_order=True),
        f"{why} Here r = {r:.2f}.",
        bank.plot(
            "A scatter plot of 70 points, on fixed axes.",
            "x",
            "y",
            bank.Points(x, sign * y),
            ylim=(-2, 2),
        ),
    )


@template("change", minutes=2, section="Correlation")
def correlation_after_a_change(rng: Rng) -> Item:
    r, k = rng.integers(35, 49) / 100 * pick(rng, [-1, 1]), pick(rng, [2, 12, 100])
    change, factor, why = pick(
        rng,
        [
            (
                f"`a` is replaced by `{k} * a + 5`",
                1,
                f"Adding 5 leaves the deviations alone. Multiplying by {k} scales the top and the "
                "bottom of r alike.",
            ),
            (
                f"`a` is replaced by `{k} - a`",
                -1,
                "Every deviation of `a` changes sign, and so does every product.",
            ),
            (
                f"`a` is replaced by `-a`, and `b` by `{k} - b`",
                1,
                "Both deviations change sign, so their products do not.",
            ),
            (
                f"`b` is replaced by `-b / {k}`",
                -1,
                f"The division by {k} cancels between the top and the bottom of r. The minus sign "
                "does not.",
            ),
            (
                "every row is entered twice",
                1,
                "All three sums in r double, and the factor cancels.",
            ),
        ],
    )
    mistakes = {
        "Count how many of the two columns have had their direction reversed.": -factor * r,
        "r has no units. Scaling a column, or repeating the rows, cannot change its size.": factor
        * r
        * (2 if "twice" in change else 1 / k if "/" in change else k),
    }
    return Item(
        f"Two columns, `a` and `b`, have a correlation of {r:g}. Then {change}.",
        "What is their correlation now?",
        number(factor * r, 0.005, mistakes),
        f"{why} So r = {factor * r:g}.",
    )


@template("method", minutes=1, section="Where it goes wrong")
def choose_an_encoding(rng: Rng) -> Item:
    hot, ordinal, hashed, plain = (
        "One-hot columns",
        "One column, numbered in an order that you state",
        "Hashing into a fixed number of columns",
        "One column, just as it is stored",
    )
    k = rng.integers(4, 8)
    right, column, why = pick(
        rng,
        [
            (
                hot,
                f"the depot, stored as a code from 1 to {k} in the order that the depots opened",
                f"The codes are only names. With {k} categories, each can have a weight of its "
                "own.",
            ),
            (
                hot,
                f"the carrier, one of {k} company names",
                f"The names have no order. With {k} categories, each can have a weight of its own.",
            ),
            (
                ordinal,
                "the box size, stored as the text S, M, L or XL. Each step up adds about the same "
                "cost, and you want one weight for it",
                "There is a real order with roughly equal steps. You must state it, since the "
                "alphabet gives L, M, S, XL.",
            ),
            (
                hashed,
                f"the seller's name. There are {k}0,000 sellers, new ones join daily, and memory "
                "is short",
                "One-hot would need tens of thousands of columns, and a new one for each new "
                "seller. Hashing needs no list, at the price of some collisions.",
            ),
            (
                plain,
                f"the number of items in the parcel, stored as 1, 2, 10 or {k}0. Each adds about "
                "the same "
                "cost, and you want one weight for it",
                "These numbers are real amounts, so a single weight on them means something: the "
                "cost of one more item.",
            ),
        ],
    )
    return Item(
        f"A linear model will predict the cost of delivering a parcel. One feature is {column}.",
        "How should it go into the design matrix?",
        choice(
            right,
            {
                hot: (
                    "That gives every category its own weight. Is that wanted here, and is there "
                    "room?"
                ),
                ordinal: (
                    "That is for text or codes whose categories have a real order, with roughly "
                    "equal steps."
                ),
                hashed: (
                    "Hashing makes unrelated categories share a weight. That is worth it only when "
                    "there are very many."
                ),
                plain: (
                    "A linear model takes a column literally, as an amount. Is this one an amount?"
                ),
            },
        ),
        why,
    )


@template("figure", minutes=2, section="Outliers and the IQR rule")
def which_row_to_query(rng: Rng) -> Item:
    length = np.sort(rng.uniform(20, 60, 40))
    length = np.append(length, [rng.uniform(78, 84), 14])
    mass = length**3 / 100 * rng.uniform(0.92, 1.08, 42)
    marked, has_error = [40, 41, rng.integers(28, 38)], rng.random() < 0.75
    require(length[marked[2]] > 48)
    if has_error:
        mass[marked[2]] /= 10
    order = rng.permutation(3)
    names = [""] * 42
    for letter, k in zip("PQR", order, strict=True):
        names[marked[k]] = letter
    large, small, middle = (f"Row {names[k]}" for k in marked)
    replies = {
        large: (
            "It is far from the others, and the IQR rule flags it. But it lies on the same curve, "
            "so it is just a large one."
        ),
        small: "It is the smallest, but it lies on the same curve as the others.",
        middle: "It lies among others of its length.",
    }
    none = "None of the three"
    why = (
        f"{middle} has an ordinary length and an ordinary mass, but not together: others of "
        f"{length[marked[2]]:.0f} cm are about ten times as heavy. No rule on one column would "
        "catch it."
        if has_error
        else (
            f"All three lie on the curve that the others follow. {large} is extreme in both "
            "columns, but being unusual is different from being wrong."
        )
    )
    return Item(
        f"These are the lengths and masses of 42 {pick(rng, ['salmon', 'cod', 'carp'])}.",
        "Which of the labelled rows is most likely to hold a typing error?",
        choice(
            middle if has_error else none,
            dict(sorted(replies.items()))
            | {none: "Compare each labelled row with the others of about its length."},
            in_order=True,
        ),
        why,
        bank.plot(
            "Mass against length, with three of the points labelled P, Q and R.",
            "Length (cm)",
            "Mass (g)",
            bank.Points(length, mass, names=names),
        ),
    )


@template("audit", minutes=2, section="One column at a time")
def report_on_a_skewed_column(rng: Rng) -> Item:
    median, flagged, r = rng.integers(20, 40) * 10, rng.integers(15, 30), rng.integers(1, 4) / 100
    mean = median + rng.integers(15, 25) * 10
    situation = "An insurer explores 500 claims, in euros." + bank.table(
        {
            "Figure": [
                "Mean claim",
                "Median claim",
                "Claims above the upper fence",
                "Correlation with the driver's age",
            ],
            "Value": [mean, median, flagged, r],
        }
    )
    return bank.audit(
        rng,
        situation,
        [
            Part(
                {
                    f"At least half of the claims are below {mean} euros.": (
                        f"Half are at or below the median, {median}, which is lower still."
                    ),
                    f"The claims add up to {500 * mean:,} euros.": (
                        "The total is the mean times the count."
                    ),
                },
                {
                    f"The claims add up to {500 * median:,} euros.": (
                        "The total is the mean times the count, and this uses the median."
                    ),
                    "The mean is so far above the "
                    "median that some claims must "
                    "have been mistyped.": "A long tail of true values does that too.",
                },
            ),
            Part(
                {
                    f"The {flagged} flagged claims are worth a look, but may all be correct.": (
                        "The rule finds what is unusual, and a skewed column has many such values."
                    )
                },
                {
                    f"The {flagged} flagged claims are errors, and should be deleted.": (
                        "The rule finds what is unusual, which is different from wrong."
                    ),
                    f"The other {500 - flagged} claims have been shown to be free of errors.": (
                        "An error can be an ordinary-looking number."
                    ),
                },
            ),
            Part(
                {
                    "A straight line in age would be of almost no use for predicting a claim.": (
                        f"Its R² would be {r:g} squared."
                    )
                },
                {
                    "The size of a claim has nothing to do with the driver's age.": (
                        "r measures only a straight trend. Young and old drivers might both claim "
                        "more than those between."
                    )
                },
            ),
        ],
    )


@template("fault", minutes=2, section="First questions for any table")
def code_that_cleans_a_column(rng: Rng) -> Item:
    code = pick(rng, [-99, -999])
    readings = rng.permutation(
        [*map(str, rng.choice(np.arange(3, 15), 3, replace=False)), "-2", str(code), "np.nan"]
    )
    return bank.find_the_fault(
        rng,
        f"A thermometer, outdoors in winter, logs a failed reading as either NaN or {code}. This "
        "should count the failures, and average the other readings.",
        [
            f"t = np.array([{', '.join(readings)}])",
            Part(
                {
                    f"coded = t == {code}": "It marks the code and nothing else.",
                    "coded = t < -90": "No real reading is that low, so it marks only the code.",
                },
                {"coded = t < 0": "It also marks −2, which is a real temperature."},
            ),
            Part(
                {"gaps = np.isnan(t)": "This is the way to find NaN."},
                {"gaps = t == np.nan": "NaN equals nothing, not even itself, so no gap is found."},
            ),
            Part(
                {"failed = coded | gaps": "A reading has failed if either is true."},
                {
                    "failed = coded & gaps": (
                        "No reading is both the code and NaN, so none is marked."
                    )
                },
            ),
            "good = t[~failed]",
            "print(failed.sum(), round(np.nanmean(good), 1))",
        ],
    )
