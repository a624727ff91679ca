"""18. Inference"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Part, Rng, choice, number, pick, template


@template("output", minutes=3, section="Contrasts")
def end_of_a_contrast(rng: Rng) -> Item:
    a, b, first, second = *rng.integers(3, 7, 2), *rng.choice(np.arange(5, 30), 2, replace=False)
    cov = rng.integers(4, min(a, b) ** 2 - 1)
    se, gap = np.sqrt(a**2 + b**2 - 2 * cov), first - second
    asked, end, mistakes, why = pick(
        rng,
        [
            *[
                (
                    "oats minus rye",
                    gap + 2 * se,
                    {
                        "Both are measured from the same baseline, so they are not "
                        "independent.": gap + 2 * np.hypot(a, b),
                        "For a difference, twice the covariance is subtracted.": gap
                        + 2 * np.sqrt(a**2 + b**2 + 2 * cov),
                        "Subtract the covariance twice.": gap + 2 * np.sqrt(a**2 + b**2 - cov),
                    },
                    f"The difference is {gap}, with standard error √({a**2} + {b**2} − 2 × "
                    f"{cov}) = {se:.2f}.",
                )
            ]
            * 3,
            (
                "barley minus rye",
                2 * b - second,
                {"That is for rye minus barley.": second + 2 * b},
                "Barley is the baseline, so this is rye's coefficient with its sign changed: "
                f"{-second}, with standard error {b}.",
            ),
        ],
    )
    return Item(
        "A model compares the yields of barley, oats and rye. Take $t^*$ to be 2."
        + bank.output(
            "               coef  std err",
            f"crop[T.oats]  {first:5}  {a:7}",
            f"crop[T.rye]   {second:5}  {b:7}",
            f"covariance of the two: {cov}",
        ),
        f"What is the upper end of the 95% interval for {asked}?",
        number(end, 0.1, mistakes),
        f"{why} Two standard errors above that is {end:.2f}.",
    )


@template("hand", minutes=2, section="The F test")
def f_for_a_category(rng: Rng) -> Item:
    levels, others, freedom, s2 = (
        rng.integers(3, 7),
        rng.integers(1, 4),
        pick(rng, [10, 15, 20]),
        rng.integers(2, 7),
    )
    k, f = levels - 1, pick(rng, [2, 3, 4, 5, 6, 8])
    rows, big, fall = freedom + k + others + 1, freedom * s2, f * k * s2
    return Item(
        f"A model of {rows} loaves has {others + 1} coefficients, counting the intercept. Its "
        f"SSE is {big + fall}. Adding the oven, a category with {levels} levels, lowers the SSE "
        f"to {big}.",
        "What is the F statistic for the oven?",
        number(
            f,
            0.03,
            {
                "One level is the baseline, and has no column.": f * k / levels,
                "Divide the fall by the number of added columns.": f * k,
                "Take $s^2$ from the big model.": fall / k / ((big + fall) / (freedom + k)),
            },
        ),
        f"The oven adds {k} columns, which remove {fall} / {k} = {f * s2} each. The big model "
        f"has {rows} − {k + others + 1} = {freedom} degrees of freedom, so $s^2$ = {s2} and $F$ "
        f"= {f}.",
    )


@template("figure", minutes=2, section="Where it goes wrong")
def what_an_interval_settles(rng: Rng) -> Item:
    limit = pick(rng, [2, 4, 5])
    kinds = [
        ("shows that the gain is too small to matter, though above zero", 0.15, 0.7),
        ("shows that the gain is large enough to matter", 1.3, 2.9),
        ("leaves open both a gain of zero and a gain that matters", -0.6, 2.5),
        ("leaves open a gain of zero, but rules out a gain that matters", -0.45, 0.55),
    ]
    order, asked = rng.permutation(4), rng.integers(4)
    ends = limit * (np.array([kinds[k][1:] for k in order]) + rng.uniform(-0.05, 0.1, (4, 2)))
    said = {
        f"Study {j + 1}": (
            f"Study {j + 1} runs from {ends[j, 0]:.1f} to {ends[j, 1]:.1f}, so it {kinds[k][0]}."
        )
        for j, k in enumerate(order)
    }
    right = f"Study {order.tolist().index(asked) + 1}"
    marks = [
        bank.Drawing(lambda ax: ax.hlines([1, 2, 3, 4], *ends.T, color="black")),
        bank.Points(ends.ravel(), np.repeat([1, 2, 3, 4], 2)),
    ]
    return Item(
        "Four studies each tried a different way of teaching reading. These are their 95% "
        f"intervals. A gain matters only if it is at least {limit} marks.",
        f"Which study {kinds[asked][0]}?",
        choice(right, said, in_order=True),
        f"Compare each interval with both 0 and {limit}. {said[right]}",
        bank.plot(
            "Four intervals for a gain, one above another.",
            "Gain in marks",
            "Study",
            *marks,
            grid=True,
            yticks=[1, 2, 3, 4],
            xticks=limit * np.arange(-1, 4),
        ),
    )


@template("change", minutes=2, section="Power")
def rows_for_enough_power(rng: Rng) -> Item:
    rows, se, effect = pick(rng, [40, 50, 80, 100]), rng.integers(2, 7), rng.integers(4, 13)
    ratio = 2.8 * se / effect
    return Item(
        f"A pilot study of {rows} patients estimates a drug's effect with a standard error of "
        f"{se}. The main study must have 80% power, at the 5% level, for a true effect of "
        f"{effect}. A normal curve has 2.5% of its area above 1.96, and 20% above 0.84.",
        "How many patients does it need?",
        number(
            rows * ratio**2,
            3,
            {
                "That puts the true effect just on the bar, which gives 50% power.": rows
                * (1.96 * se / effect) ** 2,
                "A standard error falls with the root of the rows, so square the ratio.": rows
                * ratio,
            },
        ),
        "The effect must be 1.96 + 0.84 = 2.8 standard errors, so the standard error must be "
        f"{effect / 2.8:.3f}. That takes {rows} × ({se} / {effect / 2.8:.3f})² = "
        f"{rows * ratio**2:.0f} patients.",
    )


@template("audit", minutes=2, section="Where it goes wrong")
def report_on_two_trials(rng: Rng) -> Item:
    se = rng.integers(2, 6)
    a, b = se * pick(rng, [2.5, 3]), se * pick(rng, [1, 1.5])
    return bank.audit(
        rng,
        "A diet was tried in two separate randomised trials, on volunteers who answered an "
        "advert at a gym. The effect is on cholesterol."
        + bank.output(
            "        fall  std err   95% interval",
            *(
                f"{who:6} {w:5.1f} {se:8} {w - 1.96 * se:7.1f} to {w + 1.96 * se:.1f}"
                for who, w in [("women", a), ("men", b)]
            ),
        ),
        [
            Part(
                {
                    "The trials do not show that the effect differs between the sexes.": (
                        f"The difference, {a - b:g}, has a standard error of {se * 2**0.5:.1f}."
                    )
                },
                {
                    "Being significant only in women, the effect is shown to be larger in them.": (
                        f"Test the difference. It is {a - b:g}, with a standard error of "
                        f"{se * 2**0.5:.1f}."
                    )
                },
            ),
            Part(
                {
                    f"A fall of {a:g} in men is compatible with the data.": (
                        "It lies inside the men's interval."
                    )
                },
                {
                    "The diet has been shown to do nothing for men.": (
                        f"Their interval holds zero, but also {b + 1.96 * se:.1f}."
                    )
                },
            ),
            Part(
                {
                    "If the diet did nothing for women, an estimate so far from zero "
                    "would be rare.": f"It is {a / se:g} standard errors from zero."
                },
                {
                    f"For 95% of women, the fall lies between {a - 1.96 * se:.1f} and "
                    f"{a + 1.96 * se:.1f}.": (
                        "The interval is for the average effect, and not for single people."
                    ),
                    "With enough such volunteers, the interval is sure to close in on the "
                    "effect in the whole nation.": "More rows do not mend selection bias.",
                },
            ),
        ],
    )
