"""25. Bayesian regression"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Part, Rng, choice, number, pick, require, template


@template("hand", minutes=2, section="Prior, likelihood and posterior")
def posterior_of_three_slopes(rng: Rng) -> Item:
    slopes = rng.integers(-2, 4) + pick(rng, [1, 2, 5]) * np.arange(3)
    prior = rng.permutation(pick(rng, [[0.1, 0.3, 0.6], [0.2, 0.3, 0.5], [0.1, 0.2, 0.7]]))
    likelihood = rng.choice(np.arange(1, 10), 3, replace=False) / 10
    products = prior * likelihood
    k = rng.integers(3)
    claim, rows = pick(rng, [(f"is {slopes[k]}", [k]), (f"is above {slopes[0]}", [1, 2])])
    value = products[rows].sum() / products.sum()
    mistakes = {
        "That is prior times likelihood. Divide by the total of all three products.": products[
            rows
        ].sum(),
        "That uses the likelihoods alone. Multiply each by its prior first.": likelihood[rows].sum()
        / likelihood.sum(),
        "That is the prior. The data have changed it.": prior[rows].sum(),
    }
    return Item(
        "Only three slopes are thought possible. Here are their probabilities before a study, and "
        "the likelihood that each gives to the study's data."
        + bank.table({"Slope": slopes, "Prior": prior, "Likelihood": likelihood}),
        f"What is the posterior probability that the slope {claim}?",
        number(value, 0.01, mistakes),
        f"The products are {bank.listed(products)}, which add up to {products.sum():.2f}. So the "
        f"answer is {products[rows].sum():.2f} / {products.sum():.2f} = {value:.3f}.",
    )


@template("hand", minutes=3, section="The normal case exactly")
def combine_a_prior_and_a_study(rng: Rng) -> Item:
    effect = pick(
        rng,
        [
            "a fertiliser's effect on yield",
            "a course's effect on marks",
            "an advert's effect on sales",
        ],
    )
    before, found = rng.choice(np.arange(-4, 21), 2, replace=False)
    tau, error = rng.choice([1, 2, 3, 4, 5], 2, replace=False)
    total = 1 / tau**2 + 1 / error**2
    share = 1 / error**2 / total
    working = f"The precisions are 1/{tau**2} and 1/{error**2}, which add up to {total:.4f}."
    if rng.random() < 0.6:
        asked, value = "mean", before + share * (found - before)
        mistakes = {
            "That is half way. The more precise source counts for more.": (before + found) / 2,
            "The source with the smaller variance counts for more, not for less.": found
            - share * (found - before),
            "A precision is one over the variance, not over the standard deviation.": (
                before / tau + found / error
            )
            / (1 / tau + 1 / error),
        }
        working += (
            f" The study has {share:.3f} of that, so the mean moves that share of the way from "
            f"{before} to {found}, to {value:.2f}."
        )
    else:
        asked, value = "standard deviation", total**-0.5
        mistakes = {
            "That adds the variances. Two sources on one quantity add their precisions.": np.hypot(
                tau, error
            ),
            "That is the posterior's precision. Take one over its root.": total,
            "A precision is one over the variance, not over the standard deviation.": 1
            / (1 / tau + 1 / error),
        }
        working += f" The standard deviation is one over the root of that, {value:.2f}."
    return Item(
        f"Your prior for {effect} is normal, with mean {before} and standard deviation {tau}. A "
        f"study estimates it as {found}, with a standard error of {error}, which you may take as "
        "known.",
        f"What is the posterior {asked}?",
        number(value, 0.05, mistakes),
        working,
    )


@template("change", minutes=2, section="Ridge as a prior")
def where_the_posterior_moves(rng: Rng) -> Item:
    slope, tau, k = pick(rng, [-1, 1]) * rng.integers(3, 12), rng.integers(2, 6), rng.integers(2, 5)
    to_zero, to_data, stays = (
        "It moves towards 0",
        f"It moves towards {slope}",
        "It stays where it is",
    )
    change, factor = pick(
        rng,
        [
            (f"The prior's standard deviation is multiplied by {k}.", 1 / k**2),
            (f"The prior's standard deviation is divided by {k}.", k**2),
            (f"The noise's standard deviation is multiplied by {k}.", k**2),
            (f"Every row is entered {k} times.", 1 / k),
            (
                "The standard deviations of the prior and of the noise are both multiplied by "
                f"{k}.",
                1,
            ),
            (
                f"Every row is entered {k**2} times, and the noise's standard deviation is "
                f"multiplied by {k}.",
                1,
            ),
            (
                f"Every row is entered {k} times, and the prior's standard deviation is divided "
                f"by {k}.",
                k,
            ),
        ],
    )
    right = stays if factor == 1 else to_zero if factor > 1 else to_data
    return Item(
        f"A line through the origin has a least-squares slope of {slope}. The slope's prior is "
        f"normal, with mean 0 and standard deviation {tau}, and the noise is taken as known. "
        f"{change}",
        "What happens to the slope's posterior mean?",
        choice(
            right,
            {
                to_zero: "That needs the prior's precision to grow, compared with the data's.",
                to_data: "That needs the data's precision to grow, compared with the prior's.",
                stays: "That needs both precisions to change by the same factor.",
            },
        ),
        "The prior's precision is $1/\\tau^2$. The data's is the sum of $x^2$, over $\\sigma^2$. "
        "The mean depends only on the ratio of the first to the second, which is multiplied by "
        f"{factor:.3g}. {right}.",
    )


@template("figure", minutes=2, section="The Metropolis sampler")
def read_a_trace(rng: Rng) -> Item:
    larger, smaller, drop, nothing = (
        "Make the jumps larger",
        "Make the jumps smaller",
        "Drop the early steps",
        "Use the draws as they are",
    )
    right, jump, start, why = pick(
        rng,
        [
            (
                larger,
                0.04,
                0,
                "The walk creeps, and never crosses the same ground often. Nearly every proposal "
                "is accepted, but each goes almost nowhere.",
            ),
            (
                smaller,
                60,
                0,
                "The trace is a few long flat stretches. Nearly every proposal lands far down "
                "the hill, and is refused.",
            ),
            (
                drop,
                1.5,
                pick(rng, [-40, 40]),
                "The walk starts far away, and then settles into a steady band. The steps before "
                "that are warm-up.",
            ),
            (
                nothing,
                2.4,
                0,
                "From the first step, the trace is a steady band that the walk crosses again and "
                "again.",
            ),
        ],
    )
    path = [float(start)]
    for step, uniform in zip(rng.normal(0, jump, 500), rng.uniform(size=500), strict=True):
        moves = np.log(uniform) < (path[-1] ** 2 - (path[-1] + step) ** 2) / 2
        path.append(path[-1] + moves * step)
    trace = bank.Line(np.arange(501), rng.integers(2, 20) + np.array(path))
    return Item(
        "This is the trace of one coefficient in a Metropolis sampler.",
        "What is the best next step?",
        choice(
            right,
            {
                larger: "That is the cure for a walk that drifts slowly from start to finish.",
                smaller: "That is the cure for a walk that stands still for long stretches.",
                drop: (
                    "That is the cure for a walk that travels at first, and then settles into a "
                    "band."
                ),
                nothing: "A good trace is a steady band of noise from its first step to its last.",
            },
        ),
        why,
        bank.plot("The value of a coefficient at each of 500 steps.", "Step", "Coefficient", trace),
    )


@template("output", minutes=3, section="Predictive intervals")
def spread_of_a_prediction(rng: Rng) -> Item:
    v0, v1, x, noise = (
        pick(rng, [9, 16, 25]),
        pick(rng, [1, 2, 4]),
        rng.integers(2, 6),
        rng.integers(2, 7),
    )
    between = pick(rng, [-2, -1, 1, 2])
    line = v0 + 2 * x * between + x**2 * v1
    is_new = rng.random() < 0.6
    extra = noise**2 * is_new
    mistakes = {
        "The two coefficients vary together. Add twice $x$ times their covariance.": np.sqrt(
            line - 2 * x * between + extra
        ),
        "That is the line alone. A new row has its own noise too.": np.sqrt(line)
        if is_new
        else None,
        "Variances add, and standard deviations do not.": np.sqrt(line) + noise if is_new else None,
        "That includes the noise, which belongs to a single row.": None
        if is_new
        else np.sqrt(line + noise**2),
    }
    asked = "the target of one new row" if is_new else "the height of the line"
    working = f"The line's variance is {v0} + 2 × {x} × {between} + {x**2} × {v1} = {line}."
    if is_new:
        working += f" A new row adds the noise's variance, {extra}."
    return Item(
        f"A Bayesian line has noise with a known standard deviation of {noise}. This is the "
        "posterior covariance matrix of its coefficients."
        + bank.output(
            "           intercept  slope",
            f"intercept  {v0:9} {between:6}",
            f"slope      {between:9} {v1:6}",
        ),
        f"At $x = {x}$, what is the posterior standard deviation of {asked}?",
        number(np.sqrt(line + extra), 0.05, mistakes),
        f"{working} The root of {line + extra} is {np.sqrt(line + extra):.2f}.",
    )


@template("audit", minutes=2, section="Where it goes wrong")
def report_on_a_posterior(rng: Rng) -> Item:
    subject = pick(
        rng,
        [
            "minutes of sleep for each hour outdoors",
            "euros of rent for each square metre",
            "grams of fruit for each day of sun",
        ],
    )
    tau, error, found = rng.integers(3, 7), rng.integers(3, 7), rng.integers(8, 20)
    variance = 1 / (1 / tau**2 + 1 / error**2)
    mean = found * variance / error**2
    low, high = np.round(mean + np.array([-1.645, 1.645]) * np.sqrt(variance), 1)
    require(low > 0)
    situation = f"A slope is measured in {subject}. Its prior is normal." + bank.output(
        f"prior             mean 0, sd {tau}",
        f"least squares     {found}, SE {error}",
        f"posterior mean    {mean:.1f}",
        f"central 90%       {low} to {high}",
    )
    return bank.audit(
        rng,
        situation,
        [
            Part(
                {
                    f"Given the model and the prior, the slope is above {low} with probability "
                    "0.95.": "The central interval leaves 5% in each tail.",
                    f"Given the model and the prior, the slope is from {low} to {high} with "
                    "probability 0.9.": "That is what a credible interval means.",
                },
                {
                    "Whatever the true slope is, 90% of intervals made in this way will "
                    "contain it.": (
                        "That is a confidence interval's promise. This one holds on average over "
                        "the prior."
                    ),
                    f"Given the model and the prior, the slope is above {high} with "
                    "probability 0.1.": "The two tails share the 10%, so each has 5%.",
                },
            ),
            Part(
                {
                    f"A wider prior would have given a posterior mean nearer to {found}.": (
                        "A wider prior has less precision, so the data count for more."
                    ),
                    "A ridge fit of the right strength would "
                    "give the same estimate.": "A normal prior with mean 0 is a ridge penalty.",
                },
                {
                    "A prior with mean 0 favours neither sign, so it has not affected the "
                    "estimate.": f"It has pulled the estimate from {found} to {mean:.1f}.",
                    "A wider prior would have given a narrower interval for the slope.": (
                        "Precisions add, so less from the prior means a wider posterior."
                    ),
                },
            ),
            Part(
                {
                    f"The posterior's standard deviation is less than {min(tau, error)}.": (
                        "Precisions add, so it is narrower than both the prior and the likelihood."
                    ),
                    "With far more rows, this prior would make almost no difference.": (
                        "The data's precision grows with the rows, and the prior's does not."
                    ),
                },
                {
                    "With far more rows, the predictive interval for one new row would shrink "
                    "to a point.": (
                        "The line would be known, but each row would still have its own noise."
                    ),
                    f"It would be sound to centre the prior on {found}, and fit these rows "
                    "again.": "That uses the same rows twice, and makes the posterior too sure.",
                },
            ),
        ],
    )
