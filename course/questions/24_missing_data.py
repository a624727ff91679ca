"""24. Missing data"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Part, Rng, choice, number, pick, require, template


@template("method", minutes=2, section="Why values go missing")
def gaps_and_the_slope(rng: Rng) -> Item:
    x, y = pick(
        rng, [("income", "spending"), ("age", "blood pressure"), ("mileage", "repair cost")]
    )
    options = [
        "MCAR, and the slope is unbiased",
        "MAR, and the slope is unbiased",
        "MAR, and the slope is biased",
        "MNAR, and the slope is unbiased",
        "MNAR, and the slope is biased",
    ]
    gap, cause = pick(rng, [x, y]), pick(rng, [x, y, x, y, None])
    k = 0 if cause is None else 1 + 2 * (gap == cause) + (cause == y)
    reason = (
        f"The higher the {cause}, the likelier a gap, and nothing else affects that chance."
        if cause
        else "A printer smudged forms at random."
    )
    name = (
        "nothing in the table"
        if cause is None
        else "the hidden value itself"
        if gap == cause
        else "a value that we can see"
    )
    return Item(
        f"You fit {y} to {x}, and a straight line is the right shape. Only {gap} has gaps. "
        f"{reason} You drop the rows with gaps.",
        "What kind of gaps are these, and what happens to the slope?",
        choice(
            options[k],
            {
                option: (
                    "The name depends on whether the cause of a gap is seen, hidden or mere chance."
                )
                if option[:4] != options[k][:4]
                else (
                    "The name is right. Among rows with the same feature, does being dropped "
                    "depend on the response?"
                )
                for option in options
            },
            in_order=True,
        ),
        f"The chance of a gap depends on {name}, which is {options[k].split(',')[0]}. "
        + (
            "Rows are dropped for their response, which cuts the top off the cloud and biases "
            "the slope."
            if cause == y
            else f"At each {x} the rows that remain are a fair sample, so the slope is unbiased."
        ),
    )


@template("output", minutes=3, section="Multiple imputation")
def pool_three_copies(rng: Rng) -> Item:
    centre, step, se = rng.integers(10, 30), rng.integers(1, 5), rng.integers(2, 6)
    estimates = centre + step * rng.permutation([-1, 0, 1])
    pooled = np.sqrt(se**2 + 4 / 3 * step**2)
    return Item(
        "A table's gaps are filled three times, with fresh noise, and a slope is fitted to "
        "each copy." + bank.output("slope  std err", *(f"{w:5}  {se:7}" for w in estimates)),
        "What is the pooled standard error, by Rubin's rules?",
        number(
            pooled,
            0.02,
            {
                "That ignores the disagreement between the copies.": se,
                "The copies are not new data, so averaging them does not shrink the error.": se
                / 3**0.5,
                "Multiply the variance between copies by $1 + 1/m$.": np.hypot(se, step),
                "That is the variance. Take its root.": pooled**2,
            },
        ),
        f"Within copies, $W$ = {se**2}. The slopes lie {step}, 0 and {step} from their mean, so "
        f"$B$ = {2 * step**2}/2 = {step**2}. The standard error is √({se**2} + 4/3 × {step**2}) "
        f"= {pooled:.2f}.",
    )


@template("figure", minutes=1, section="Filling by regression")
def how_the_gaps_were_filled(rng: Rng) -> Item:
    x, slope = rng.normal(size=70), pick(rng, [-1, 1])
    y = slope * x + rng.normal(0, 0.7, 70)
    line = np.polyfit(y[:45], x[:45], 1)
    guess, spread = np.polyval(line, y[45:]), np.std(x[:45] - np.polyval(line, y[:45]))
    ways = {
        "With the mean of x": (np.full(25, x[:45].mean()), "puts every filled point at one $x$"),
        "By regression on y": (guess, "puts them on a perfect line, which overstates the relation"),
        "By regression on y, with noise": (
            guess + rng.normal(0, spread, 25),
            "gives them the trend and the scatter of the measured points",
        ),
        "With measured values of x, at random": (
            rng.choice(x[:45], 25),
            "scatters them with no trend, which weakens the relation",
        ),
    }
    require(
        abs(np.corrcoef(list(ways.values())[3][0], y[45:])[0, 1]) < 0.15
        and abs(np.corrcoef(list(ways.values())[2][0], y[45:])[0, 1]) > 0.7
    )
    right = pick(rng, ways)
    return Item(
        "Some rows lacked $x$, purely by chance, and their gaps have been filled.",
        "How were they filled?",
        choice(right, {way: f"That way {look}." for way, (_, look) in ways.items()}),
        f"Look at the squares alone. They were filled {right[0].lower()}{right[1:]}. That "
        f"{ways[right][1]}.",
        bank.plot(
            "A scatter plot of measured rows as dots, and filled rows as squares.",
            "x",
            "y",
            bank.Points(x[:45], y[:45], "Measured"),
            bank.Points(ways[right][0], y[45:], "Filled"),
        ),
    )


@template("change", minutes=2, section="Noise in a feature")
def slope_with_a_noisy_meter(rng: Rng) -> Item:
    slope, sd, noise = pick(rng, [4, 6, 8, 10]), rng.integers(2, 6), rng.integers(1, 6)
    feature, share = rng.random() < 0.7, sd**2 / (sd**2 + noise**2)
    mistakes = (
        {
            "Noise in a feature flattens the line, however many rows there are.": slope,
            "The reliability is a ratio of variances.": slope * sd / (sd + noise)
            if sd != noise
            else None,
        }
        if feature
        else {"Noise in the response leaves its average at each dose where it was.": slope * share}
    )
    return Item(
        f"Growth rises by {slope} for each unit of dose. True doses have a standard deviation "
        f"of {sd}. A cheap meter adds independent noise, with a standard deviation of {noise}, "
        f"to every reading of {'dose' if feature else 'growth'}.",
        "What slope will a very large study find?",
        number(slope * share if feature else slope, 0.05, mistakes),
        f"The reliability is {sd**2} / ({sd**2} + {noise**2}) = {share:.3f}, so the slope is "
        f"{slope} × {share:.3f} = {slope * share:.2f}."
        if feature
        else f"Noise in the response widens the interval, but leaves the slope at {slope}.",
    )


@template("audit", minutes=2, section="Where it goes wrong")
def report_on_filled_gaps(rng: Rng) -> Item:
    rows, share, se = 100 * rng.integers(4, 10), pick(rng, [30, 40, 50]), rng.integers(4, 9) / 10
    return bank.audit(
        rng,
        f"A survey of {rows} people lacks {share}% of their incomes. Nobody knows why. Income "
        "will be a feature in a model of savings. Here is the mean income, in thousands."
        + bank.output(
            "                       mean  std err",
            f"gaps dropped           31.0     {se:.2f}",
            f"gaps filled with mean  31.0     {se * (1 - share / 100):.2f}",
        ),
        [
            Part(
                {
                    "The second standard error is too small to believe.": (
                        "The filled values add to the count and take from the spread, with "
                        "nothing learnt."
                    )
                },
                {
                    "Filling the gaps has made the estimate more precise.": (
                        "The filled values add to the count and take from the spread, with "
                        "nothing learnt."
                    )
                },
            ),
            Part(
                {
                    "If high earners tended not to answer, both means are too low.": (
                        "Both rest on the same observed incomes."
                    )
                },
                {
                    "The two means agree, which shows that the gaps came by chance.": (
                        "Filling with the mean always leaves the mean unchanged."
                    ),
                    "Multiple imputation would remove any bias, whatever caused the gaps.": (
                        "It assumes that the gaps depend only on what was recorded."
                    ),
                },
            ),
            Part(
                {
                    "To estimate income's coefficient by multiple imputation, savings should "
                    "help to fill the gaps.": (
                        "Filling without the response would weaken the relation."
                    ),
                    "To test predictions of savings, savings must not help to fill the gaps.": (
                        "A new row's response is not known."
                    ),
                },
                {
                    "To estimate income's coefficient by multiple imputation, savings must be "
                    "kept out of the filling.": (
                        "That makes rows in which the two are unrelated, and biases the "
                        "coefficient."
                    )
                },
            ),
        ],
    )
