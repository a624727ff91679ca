"""16. Capstone"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Part, Rng, choice, number, pick, require, template


@template("hand", minutes=3, section="Is the difference real")
def lead_in_standard_errors(rng: Rng) -> Item:
    second, gaps = rng.integers(6, 30, 4), rng.integers(-3, 7, 4)
    require(gaps.sum() % 4 == 0 and gaps.std() > 0)
    first, se = second + gaps, gaps.std(ddof=1) / 2
    return Item(
        "Two models miss the same four unrelated cases by these amounts."
        + bank.table({"Case": [1, 2, 3, 4], "A": first, "B": second}, across=True),
        "What is A's MAE minus B's, divided by the standard error of that gap?",
        number(
            gaps.mean() / se,
            0.05,
            {
                "Both models met the same cases, so use the spread of the differences.": gaps.mean()
                / np.sqrt((first.var(ddof=1) + second.var(ddof=1)) / 4),
                "Divide the standard deviation by the root of the number of cases.": gaps.mean()
                / se
                / 2,
            },
        ),
        f"The differences are {bank.listed(gaps)}, with mean {gaps.mean():g} and standard "
        f"deviation {2 * se:.2f} (dividing by 3). The standard error is {2 * se:.2f} / √4 = "
        f"{se:.2f}, so the ratio is {gaps.mean() / se:.2f}.",
    )


@template("figure", minutes=2, section="Blending")
def partner_for_a_blend(rng: Rng) -> Item:
    own, other = np.linalg.qr(rng.normal(size=(60, 2)))[0].T * np.sqrt(60)
    links = rng.permutation([0.97, 0.75, pick(rng, [0.0, -0.6])])
    panels = [
        bank.Panel(f"Model {k}", [bank.Points(4 * own, 4 * (r * own + np.sqrt(1 - r**2) * other))])
        for k, r in enumerate(links, 1)
    ]
    best = rng.random() < 0.65
    k = links.argmin() if best else links.argmax()
    return Item(
        "Your model and three others all have an out-of-fold RMSE of 4. Each panel sets "
        "another model's residuals against yours. You will average your predictions with those "
        "of one of them.",
        f"Which partner gives the {'lowest' if best else 'highest'} RMSE?",
        choice(
            f"Model {k + 1}",
            {
                f"Model {j}": (
                    f"That blend has an RMSE of {4 * np.sqrt((1 + r) / 2):.1f}. Errors cancel "
                    "only where they differ."
                )
                for j, r in enumerate(links, 1)
            }
            | {
                "All give the same": (
                    "Equal errors can cancel or not, depending on whether they fall on the "
                    "same rows."
                )
            },
            in_order=True,
        ),
        f"A blend's residual is the mean of the two. Model {k + 1}'s residuals agree "
        f"{'least' if best else 'most'} with yours (correlation {links[k]:g}), so that blend "
        f"has an RMSE of {4 * np.sqrt((1 + links[k]) / 2):.1f}.",
        bank.Figure(
            "Three scatter plots of another model's residuals against yours.",
            "Your residual",
            "Its residual",
            panels,
        ),
    )


@template("output", minutes=2, section="When the target is a price")
def price_from_a_log_interval(rng: Rng) -> Item:
    centre, q, sign = rng.integers(40, 56) / 10, pick(rng, [0.3, 0.4, 0.5]), pick(rng, [-1, 1])
    guess, end = np.exp(centre), np.exp(centre + sign * q)
    return Item(
        "A model predicts the natural log of a bicycle's price in pounds. Its conformal "
        "interval is also made in logs."
        + bank.output(f"prediction   {centre}", f"half-width   {q}"),
        f"What is the {'upper' if sign > 0 else 'lower'} end of the interval, in pounds?",
        number(
            end,
            1,
            {
                "Adding in logs multiplies the price. It does not add pounds.": guess
                + sign * np.exp(q),
                "The factor is $e^q$. It is near $1 + q$ only when $q$ is small.": guess
                * (1 + sign * q),
            },
        ),
        f"Find the end in logs, {centre + sign * q:.1f}, and then undo the log: {end:.1f} "
        f"pounds. That is {guess:.1f} {'times' if sign > 0 else 'divided by'} {np.exp(q):.2f}.",
    )


@template("fault", minutes=2, section="Gaps and text")
def code_that_prepares_new_rows(rng: Rng) -> Item:
    train, new = rng.choice(np.arange(10, 60), 3, replace=False), rng.integers(65, 95, 2)
    return bank.find_the_fault(
        rng,
        "This should prepare new rows for a model. The model was fitted to `train` after its "
        "gaps were filled with the median and the filled column was standardised.",
        [
            f"train = np.array([{train[0]}, np.nan, {train[1]}, {train[2]}])",
            f"new = np.array([np.nan, {new[0]}, {new[1]}])",
            "old = np.nan_to_num(train, nan=np.nanmedian(train))",
            Part(
                {
                    "fill = np.nanmedian(train)": "A gap gets the training median.",
                    "fill = np.median(old)": (
                        "Filling with the median leaves the training median as it was."
                    ),
                },
                {
                    "fill = np.nanmedian(new)": (
                        "A row's value now depends on which other new rows came with it."
                    ),
                    "fill = np.nanmedian(np.append(train, new))": (
                        "The new rows must have no say in what is learnt."
                    ),
                },
            ),
            "rows = np.nan_to_num(new, nan=fill)",
            Part(
                {"centred = rows - old.mean()": "It uses the training mean."},
                {
                    "centred = rows - rows.mean()": (
                        "These rows are unusually large, and centring on their own mean hides "
                        "that from the model."
                    )
                },
            ),
            Part(
                {"ready = centred / old.std()": "It uses the training spread."},
                {
                    "ready = centred / rows.std()": (
                        "The model's weight is for one training standard deviation."
                    ),
                    "ready = centred / np.nanstd(train)": (
                        "The training column was standardised after it was filled, which "
                        "changed its spread."
                    ),
                },
            ),
            "print(ready.round(2))",
        ],
    )


@template("audit", minutes=2, section="The final test")
def report_on_a_final_test(rng: Rng) -> Item:
    gap, covered, clear = rng.integers(3, 7) / 10, rng.integers(86, 90), rng.random() < 0.5
    se = gap / 5 if clear else gap
    lead, level = (
        "Boosting's lead over the forest is too large to put down to chance.",
        "Boosting's lead over the forest could well be chance.",
    )
    why = f"The gap is {gap / se:g} times its standard error."
    return bank.audit(
        rng,
        "Two models predict the yield of vineyards. Boosting won the cross-validation, was "
        "given 90% conformal intervals, and was then tested once on new vineyards."
        + bank.output(
            f"CV MAE, forest minus boosting   {gap}",
            f"paired std err of that gap      {se:.2f}",
            f"covered, all test vineyards     {covered} of 100",
            "covered, the steep ones         12 of 22",
        ),
        [
            Part({lead if clear else level: why}, {level if clear else lead: why}),
            Part(
                {
                    "The overall coverage is in line with the promise.": (
                        f"A count out of 100 strays by 3 or more by chance, so {covered} is "
                        "ordinary."
                    )
                },
                {
                    "The overall coverage shows that the intervals were built wrongly.": (
                        f"A count out of 100 strays by 3 or more by chance, so {covered} is "
                        "ordinary."
                    )
                },
            ),
            Part(
                {
                    "Growers on steep land should allow a wider margin.": (
                        "Only 12 of 22 were covered, where about 20 were expected."
                    )
                },
                {
                    "A grower on steep land can count on the same 90%.": (
                        "Only 12 of 22 were covered. The promise is an average over all vineyards."
                    ),
                    "We can tune until the steep ones are covered, and quote the new test "
                    "score as unbiased.": "A test set that guides a choice is no longer a test.",
                },
            ),
        ],
    )
