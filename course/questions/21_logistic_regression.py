"""21. Logistic regression"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Part, Rng, number, pick, template


@template("output", minutes=3, section="Odds")
def probability_from_a_logit_table(rng: Rng) -> Item:
    start, slope, dummy = (
        rng.integers(-30, -9) / 10,
        rng.integers(2, 7) / 10,
        pick(rng, [-1.2, -0.8, 0.7, 1.1]),
    )
    years, monthly, leaves = rng.integers(1, 7), rng.random() < 0.5, rng.random() < 0.6
    z = start + slope * years + dummy * monthly
    mu = 1 / (1 + np.exp(-z))
    value = mu if leaves else 1 - mu
    return Item(
        "A logistic regression models whether a customer leaves (1) or stays (0). Plans are "
        "annual or monthly."
        + bank.output(
            "                   coef",
            f"Intercept        {start:6}",
            f"plan[T.monthly]  {dummy:6}",
            f"faults           {slope:6}",
        )
        + f"One customer's plan is {'monthly' if monthly else 'annual'}, and `faults` is {years}.",
        f"What is the probability that this customer {'leaves' if leaves else 'stays'}?",
        number(
            value,
            0.01,
            {
                "That is the probability of the other outcome.": 1 - value,
                "Those are the odds. Divide by one plus the odds.": value / (1 - value),
                "That is the linear predictor, which is in log-odds.": z,
            },
        ),
        f"The log-odds of leaving are {start} + {dummy * monthly:g} + {slope} × {years} = "
        f"{z:.1f}. The odds are {np.exp(z):.3f}, so the probability of leaving is {mu:.3f}, and "
        f"of staying {1 - mu:.3f}.",
    )


@template("change", minutes=2, section="Where it goes wrong")
def risk_after_an_odds_ratio(rng: Rng) -> Item:
    start, ratio, units = (
        pick(rng, [20, 25, 40, 50, 60, 75]),
        pick(rng, [0.5, 1.5, 2, 3]),
        pick(rng, [1, 2, 3]),
    )
    odds = start / (100 - start) * ratio**units
    risk = 100 * odds / (1 + odds)
    summed = start / (100 - start) * ratio * units
    return Item(
        "In a logistic model of whether a seed sprouts, each degree of warmth has an odds "
        f"ratio of {ratio}. At 12 degrees the probability is {start}%.",
        f"What is it at {12 + units} degrees?",
        number(
            risk,
            0.5,
            {
                "The ratio multiplies the odds, and not the probability.": start * ratio**units,
                "Those are the new odds. Turn them back into a probability.": 100 * odds,
                "Each degree multiplies the odds again.": 100 * summed / (1 + summed)
                if summed != odds
                else None,
            },
            percent=True,
        ),
        f"The odds start at {start}/{100 - start}. They are multiplied by {ratio**units:g}, to "
        f"{odds:.3f}. The probability is {odds:.3f} / {1 + odds:.3f} = {risk:.1f}%.",
    )


@template("figure", minutes=2, section="Odds")
def coefficient_from_a_logistic_curve(rng: Rng) -> Item:
    half, step = rng.integers(3, 8), pick(rng, [-3, -2, -1, 1, 2, 3])
    level, x = pick(rng, [0.8, 0.9]), np.linspace(0, 10, 100)
    z = np.log(level / (1 - level))
    slope = z / step
    return Item(
        "This is a fitted logistic regression. The two marked points lie on crossings of the grid.",
        "What is the coefficient of $x$?",
        number(
            slope,
            0.05,
            {
                "That is the slope of the probability. The coefficient is the slope of "
                "the log-odds.": (level - 0.5) / step,
                "That is the odds ratio. Take its logarithm.": np.exp(slope),
            },
        ),
        f"At $x = {half}$ the probability is 0.5, so the log-odds are 0. At $x = {half + step}$ "
        f"it is {level}, so they are log {level / (1 - level):.0f} = {z:.2f}. The slope is "
        f"{z:.2f} / {step} = {slope:.2f}.",
        bank.plot(
            "An S-shaped curve of probability against x, with two marked points.",
            "x",
            "Probability",
            bank.Line(x, 1 / (1 + np.exp(-slope * (x - half)))),
            bank.Points([half, half + step], [0.5, level]),
            grid=True,
            xticks=range(11),
            yticks=np.arange(11) / 10,
        ),
    )


@template("method", minutes=2, section="A threshold from costs")
def threshold_for_a_decision(rng: Rng) -> Item:
    alarm, miss = 10 * rng.choice([1, 2, 3, 5, 8, 12, 15], 2, replace=False)
    event, act, wasted, missed = pick(
        rng,
        [
            ("a payment is a fraud", "block it", "Blocking an honest payment", "Allowing a fraud"),
            (
                "a crate has gone bad",
                "discard it",
                "Discarding a good crate",
                "Shipping a bad crate",
            ),
        ],
    )
    costs = rng.permutation([f"{wasted} costs {alarm} pounds.", f"{missed} costs {miss} pounds."])
    value = alarm / (alarm + miss)
    return Item(
        f"A calibrated model gives the probability that {event}. {' '.join(costs)} A right "
        "decision costs nothing.",
        f"Above what probability should you {act}?",
        number(
            value,
            0.01,
            {
                "The dearer a miss is, the lower the threshold should be.": 1 - value,
                "A half is best only when both mistakes cost the same.": 0.5,
                "Those are the odds at the threshold.": alarm / miss,
            },
        ),
        f"At probability μ, acting loses {alarm}(1 − μ) on average, and not acting loses "
        f"{miss}μ. They are equal at {alarm}/{alarm + miss} = {value:.2f}.",
    )


@template("hand", minutes=2, section="Likelihood")
def log_likelihood_of_three_rows(rng: Rng) -> Item:
    mu, y = (
        rng.choice([0.1, 0.2, 0.3, 0.6, 0.7, 0.8, 0.9], 3, replace=False),
        rng.permutation([0, 1, rng.integers(2)]),
    )
    given = np.where(y, mu, 1 - mu)
    value = np.log(given).sum()
    return Item(
        "A model gives each of three independent days a probability of rain."
        + bank.table({"Probability": mu, "Rained": np.where(y, "yes", "no")}),
        "What is its log-likelihood?",
        number(
            value,
            0.02,
            {
                "For a dry day, use the probability of a dry day.": np.log(mu).sum(),
                "The dry days count too.": np.log(mu) @ y,
                "That is the likelihood. Take its natural log.": given.prod(),
            },
        ),
        f"It gave what happened probabilities of {bank.listed(given)}. Their product is "
        f"{given.prod():.3f}, whose natural log is {value:.2f}.",
    )


@template("audit", minutes=2, section="Where it goes wrong")
def report_on_a_logistic_fit(rng: Rng) -> Item:
    ratio, base, auc = pick(rng, [2, 3, 4]), pick(rng, [50, 60]), rng.integers(72, 85) / 100
    risk = 100 * base * ratio / (100 - base + base * ratio)
    return bank.audit(
        rng,
        "A logistic regression models who passes a driving test. All six learners from one "
        "school passed. For a certain learner from elsewhere, without lessons, the model "
        f"predicts {base}%."
        + bank.output(
            "            coef  std err",
            f"lessons    {np.log(ratio):5.2f}     0.15",
            "school     21.40  9120.00",
            f"AUC on new learners: {auc}",
        ),
        [
            Part(
                {
                    f"A like learner with lessons has {ratio} times the odds of passing.": (
                        f"The exponential of the coefficient is {ratio}."
                    ),
                    f"For a like learner with lessons, it predicts about {risk:.0f}%.": (
                        f"Multiply the odds by {ratio}, and turn them back into a probability."
                    ),
                },
                {
                    f"A like learner with lessons has {ratio} times the probability of passing.": (
                        f"That is the odds ratio. The probability goes from {base}% to {risk:.0f}%."
                    )
                },
            ),
            Part(
                {
                    "The school's coefficient has no finite best value.": (
                        "Its rows are all ones, which is separation."
                    )
                },
                {
                    "The school's huge standard error shows that its learners' results "
                    "varied widely.": "They all passed. The huge figures come from separation.",
                    "The school's coefficient shows that its future learners are all but "
                    "certain to pass.": (
                        "Six passes cannot show that. The huge coefficient comes from separation."
                    ),
                },
            ),
            Part(
                {
                    "The AUC does not tell us whether the probabilities are calibrated.": (
                        "It depends only on their order."
                    )
                },
                {
                    f"The AUC says that {auc:.0%} of new learners are classified rightly.": (
                        "It is the share of pairs, one pass and one fail, that are put in the "
                        "right order."
                    )
                },
            ),
        ],
    )
