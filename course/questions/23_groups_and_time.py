"""23. Groups and time"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Part, Rng, choice, number, pick, require, template


@template("method", minutes=2, section="Within and between groups")
def usual_error_in_this_design(rng: Rng) -> Item:
    groups, rows = rng.integers(20, 40), pick(rng, [10, 20, 30])
    small, large, fine = "Too small", "Too large", "About right"
    right, story, why = pick(
        rng,
        [
            (
                small,
                "Half of the herds get a new feed, for all their cows. Herds differ a lot in "
                "their usual yield.",
                f"The comparison is between herds. It rests on {groups} herds, and the formula "
                f"counts {groups * rows} cows.",
            ),
            (
                large,
                "Half of the cows in every herd get a new feed. Herds differ a lot in their "
                "usual yield, and the feed adds the same in each.",
                "The comparison is within herds, so their levels cancel. The formula still "
                "counts those levels as noise.",
            ),
            (
                small,
                "Half of the cows in every herd get a new feed. Herds have the same usual "
                "yield, but the feed helps a lot in some and harms in others.",
                f"The effects differ and do not cancel, so we have a sample of only {groups} "
                "effects.",
            ),
            (
                fine,
                "Half of the herds get a new feed, for all their cows. Two cows of one herd "
                "are no more alike than two from different herds on the same feed.",
                "The errors are independent, so the grouping does no harm.",
            ),
            (
                large,
                "Every cow is measured once on the old feed and once on a new one. Cows differ "
                "a lot in their usual yield, and the feed adds the same for each.",
                "The comparison is within cows, so their levels cancel. The formula still "
                "counts those levels as noise.",
            ),
        ],
    )
    return Item(
        f"A trial samples {groups} herds of {rows} cows. {story} Milk yield is fitted to a "
        "dummy for the feed alone, to estimate its average effect in all herds.",
        "What is the usual standard error, compared with the true one?",
        choice(
            right,
            {
                small: "That needs shared errors that push the estimate the same way.",
                large: "That needs shared errors that cancel in the comparison.",
                fine: "That needs the rows' errors to be independent.",
            },
        ),
        why,
    )


@template("hand", minutes=2, section="Partial pooling")
def pool_one_school(rng: Rng) -> Item:
    overall, gap, tau, rows, se = (
        rng.integers(50, 65),
        pick(rng, [-20, -15, -10, 10, 15, 20]),
        rng.integers(2, 7),
        pick(rng, [4, 9, 16]),
        rng.integers(2, 6),
    )
    kept, sd = tau**2 / (tau**2 + se**2), se * rows**0.5
    return Item(
        f"Schools' true mean marks average {overall}, with a standard deviation of {tau}. "
        f"Within a school, pupils' marks have a standard deviation of {sd:g}. A sample of "
        f"{rows} pupils from one school averages {overall + gap}.",
        "What is the partly pooled estimate of that school's mean?",
        number(
            overall + kept * gap,
            0.1,
            {
                "That is the school's own mean, with no pooling.": overall + gap,
                "Use the standard error of the school's mean, and not the pupils' spread.": overall
                + gap * tau**2 / (tau**2 + sd**2),
                "That keeps the share that is noise.": overall + (1 - kept) * gap
                if tau != se
                else None,
                "Use variances, and not standard deviations.": overall + gap * tau / (tau + se)
                if tau != se
                else None,
            },
        ),
        f"The school's own standard error is {sd:g} / √{rows} = {se}. The share kept is "
        f"{tau**2} / ({tau**2} + {se**2}) = {kept:.3f}. The estimate is {overall} + {kept:.3f} "
        f"× {gap} = {overall + kept * gap:.1f}.",
    )


@template("figure", minutes=1, section="Autocorrelation")
def autocorrelation_by_eye(rng: Rng) -> Item:
    rho, e = pick(rng, [-0.8, 0, 0.8]), rng.normal(size=70)
    for t in range(1, 70):
        e[t] += rho * e[t - 1]
    e -= np.polyval(np.polyfit(range(70), e, 1), range(70))
    r = e[1:] @ e[:-1] / (e @ e)
    require(abs(r - rho) < 0.1)
    options = {
        "It is far too wide": (
            "That goes with residuals that change sign at almost every step, and so cancel."
        ),
        "It is about right": "That goes with residuals that say nothing about the next one.",
        "It is far too narrow": "That goes with long runs on one side of zero.",
    }
    return Item(
        "A straight trend is fitted to 70 weeks of sales. These are its residuals.",
        "What do they suggest about the usual 95% interval for the trend?",
        choice(list(options)[1 + int(np.sign(rho))], options),
        f"The autocorrelation at lag 1 is {r:.2f}. "
        + [
            "Neighbouring errors cancel, so the trend is better known than the formula says.",
            "That is near zero, as the formula assumes.",
            "Neighbouring errors push the trend the same way, so there is less evidence than "
            "the formula counts.",
        ][1 + int(np.sign(rho))],
        bank.plot(
            "Seventy residuals, joined in order of time.",
            "Week",
            "Residual",
            bank.Line(range(1, 71), e, marked=True),
            grid=True,
        ),
    )


@template("output", minutes=2, section="Forecasting from the past")
def forecast_with_a_lag(rng: Rng) -> Item:
    start, rho, last, ahead = (
        rng.integers(2, 9) * 5,
        pick(rng, [0.4, 0.5, 0.6, 0.8]),
        10 * rng.integers(3, 13),
        pick(rng, [2, 3]),
    )
    path = [last]
    for _ in range(ahead):
        path.append(start + rho * path[-1])
    return Item(
        "A model predicts a reservoir's level from its level the week before."
        + bank.output("level ~ previous", f"Intercept   {start}", f"previous    {rho}")
        + f"This week's level is {last}.",
        f"What is the forecast for {ahead} weeks from now?",
        number(
            path[-1],
            0.1,
            {
                "That is next week's forecast. Feed it back in.": path[1],
                "The intercept is added at every step.": start + rho**ahead * last,
            },
        ),
        "The later weeks' lags are not known yet, so each forecast stands in for the next lag. "
        f"Each step is {start} + {rho} × the last, which gives {bank.listed(path[1:])}.",
    )


@template("fault", minutes=2, section="Validating forwards")
def code_that_validates_a_forecast(rng: Rng) -> Item:
    cut, sales = rng.integers(5, 8), 20 + np.cumsum(rng.integers(1, 9, 10))
    require(len({np.diff(part).mean() for part in (sales[:cut], sales, sales[cut:])}) == 3)
    return bank.find_the_fault(
        rng,
        "Each day's sales are to be forecast on the evening before, as the latest sales plus "
        f"the mean daily rise. This should learn the rise from the first {cut} days, and print "
        "the MAE on the rest.",
        [
            f"y = np.array({sales.tolist()})",
            Part(
                {f"rise = np.diff(y[:{cut}]).mean()": "It uses only the training days."},
                {
                    "rise = np.diff(y).mean()": "It learns from the days that are to be forecast.",
                    f"rise = np.diff(y[{cut}:]).mean()": (
                        "It learns from the days that are to be forecast."
                    ),
                },
            ),
            Part(
                {
                    f"latest = y[{cut - 1}:-1]": (
                        "Each forecast uses the day before, which is known by then."
                    )
                },
                {
                    f"latest = y[{cut}:]": "That is the very day that is being forecast.",
                    f"latest = y[{cut - 2}:-2]": "That is two days before, and not one.",
                },
            ),
            Part(
                {
                    f"miss = y[{cut}:] - (latest + rise)": (
                        "It compares each later day with its forecast."
                    ),
                    f"miss = y[{cut}:] - latest - rise": (
                        "It compares each later day with its forecast."
                    ),
                },
                {
                    f"miss = y[{cut}:] - latest + rise": (
                        "The rise belongs to the forecast, so it is subtracted too."
                    ),
                    f"miss = y[:{10 - cut}] - (latest + rise)": (
                        "It compares the forecasts with the first days."
                    ),
                },
            ),
            "print(np.abs(miss).mean().round(2))",
        ],
    )


@template("audit", minutes=2, section="Where it goes wrong")
def report_on_two_series(rng: Rng) -> Item:
    r2, p, months = (
        rng.integers(70, 92) / 100,
        rng.integers(50, 90) / 100,
        12 * rng.integers(10, 20),
    )
    return bank.audit(
        rng,
        f"The price of cheese is fitted to a share index over {months} months. Both wander like "
        "random walks."
        + bank.output(
            "            R2   p-value   lag-1 autocorr of residuals",
            f"levels    {r2:.2f}    <0.001   0.96",
            f"changes   0.00      {p:.2f}   0.02",
        ),
        [
            Part(
                {
                    "Unrelated series could well give a result like the first row.": (
                        "Two random walks often drift together by chance."
                    )
                },
                {
                    "The first p-value shows that the link is very unlikely to be chance.": (
                        "It assumes independent errors, and these have an autocorrelation of 0.96."
                    )
                },
            ),
            Part(
                {
                    "The second row gives no evidence that the two move together "
                    "month by month.": "Its residuals look independent, and its p-value is large."
                },
                {
                    "The second row proves that the two are unrelated.": (
                        "A large p-value is a lack of evidence, and no proof."
                    ),
                    "The first model is the sounder, since its R² is higher.": (
                        "They have different responses, and a shared drift gives a high R² by "
                        "itself."
                    ),
                },
            ),
            Part(
                {
                    "Shuffled folds would probably flatter the first model's forecasts.": (
                        "Each month would be predicted with help from its neighbours on both sides."
                    )
                },
                {
                    "Shuffled folds would give a fair measure of next year's forecast error.": (
                        "They let the model see the future."
                    ),
                    "Newey–West errors would correct the first model's slope.": (
                        "They change only the standard error."
                    ),
                },
            ),
        ],
    )
