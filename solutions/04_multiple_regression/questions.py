"""4. Multiple regression"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Rng, choice, number, pick, template


@template("hand", minutes=3, section="The formula for a standard error")
def standard_error_from_the_pieces(rng: Rng) -> Item:
    n, variance = rng.integers(8, 14), pick(rng, [4, 9, 16, 25, 36])
    diagonal = np.array(
        [rng.integers(11, 30) / 10, *rng.choice([0.16, 0.25, 0.36, 0.49, 0.64], 2, replace=False)]
    )
    k, sse = rng.integers(1, 3), variance * (n - 3)
    error = np.sqrt(variance * diagonal[k])
    mistakes = {
        "That is the weight's variance. Take its root.": error**2,
        "Divide the SSE by the degrees of freedom, and not by the number of rows.": np.sqrt(
            sse / n * diagonal[k]
        ),
        "The intercept uses up a degree of freedom too.": np.sqrt(sse / (n - 2) * diagonal[k]),
    }
    return Item(
        f"A model with an intercept, `depth` and `flow`, in that order, is fitted to {n} wells. "
        f"Its SSE is {sse}. The diagonal of $(X^\\top X)^{{-1}}$ holds {bank.listed(diagonal)}.",
        f"What is the standard error of the weight on `{['depth', 'flow'][k - 1]}`?",
        number(error, 0.03, mistakes),
        f"There are {n} − 3 = {n - 3} degrees of freedom, so $s^2$ = {sse} / {n - 3} = "
        f"{variance}. The weight's variance is {variance} × {diagonal[k]:g} = {error**2:g}, and "
        f"its root is {error:g}.",
    )


@template("output", minutes=2, section="Dummy variables")
def compare_two_categories(rng: Rng) -> Item:
    start, slope, extra = rng.integers(20, 50), rng.integers(2, 6), rng.integers(2, 7)
    weights = dict(
        zip(
            ["oak", "pine", "teak"],
            [0, *rng.choice([*range(-15, -3), *range(4, 16)], 2, replace=False)],
            strict=True,
        )
    )
    first, second = rng.permutation(list(weights))[:2]
    gap = weights[first] - weights[second]
    mistakes = {
        "They differ in length as well.": gap,
        "Subtract the second table's dummy weight from the first's.": slope * extra - gap,
        "The intercept is in both predictions. The baseline's own weight is 0.": slope * extra
        + gap
        + (start if first == "oak" else -start)
        if "oak" in (first, second)
        else None,
    }
    return Item(
        "The hours needed to make a table are fitted to its length and its wood, which is oak, "
        "pine or teak."
        + bank.output(
            f"const     {start:4}",
            f"length    {slope:4}",
            f"wood_pine {weights['pine']:4}",
            f"wood_teak {weights['teak']:4}",
        )
        + f"A table of {first} is {extra} units longer than a table of {second}.",
        "What is the prediction for the first table minus that for the second?",
        number(slope * extra + gap, 0, mistakes),
        f"Oak is the baseline, with a weight of 0. The woods differ by {weights[first]} − "
        f"{weights[second]} = {gap}, and the lengths add {slope} × {extra}, which makes "
        f"{slope * extra + gap} hours.",
    )


@template("figure", minutes=2, section="Variance inflation")
def what_the_reruns_pin_down(rng: Rng) -> Item:
    r = pick(rng, [-0.95, 0, 0.95])
    covariance = np.linalg.inv([[1, r], [r, 1]]) / 50
    truth = rng.integers(1, 4, size=2)
    w = truth + rng.normal(size=(200, 2)) @ np.linalg.cholesky(covariance).T
    options = {
        0.95: "They have a strong positive correlation",
        -0.95: "They have a strong negative correlation",
        0: "They have little or no correlation",
    }
    replies = {
        options[0.95]: (
            "Features that rise together can stand in for each other, so one weight goes up as the "
            "other goes down."
        ),
        options[-0.95]: (
            "If one feature falls as the other rises, raising both weights changes little. The "
            "dots would run uphill."
        ),
        options[0]: "Then each weight's luck would be its own, and the cloud would be round.",
    }
    why = {
        0.95: (
            "The fits agree on the sum of the weights, but not on how to share it. That happens "
            "when the features rise together."
        ),
        -0.95: (
            "The fits agree on the difference between the weights, but not on their level. That "
            "happens when one feature falls as the other rises."
        ),
        0: "The cloud is small and round, so each weight is pinned down by itself.",
    }[r]
    return Item(
        "A simulation keeps two standardised features fixed, draws fresh errors 200 times, and "
        "fits each time. Each dot is one fit's pair of weights.",
        "What does this tell you about the two features?",
        choice(options[r], replies),
        f"{why} Their correlation is {r}, and the VIF is {1 / (1 - r**2):.0f}.",
        bank.plot(
            "A cloud of 200 pairs of fitted weights.",
            "Weight on the first feature",
            "Weight on the second",
            bank.Points(*w.T),
            xlim=(truth[0] - 1.6, truth[0] + 1.6),
            ylim=(truth[1] - 1.6, truth[1] + 1.6),
        ),
    )


@template("change", minutes=2, section="The formula for a p-value")
def summary_in_other_units(rng: Rng) -> Item:
    error, t, k = pick(rng, [2, 4, 5]), pick(rng, [1.5, 2.5, 3, 4]), pick(rng, [10, 100])
    column, factor = pick(rng, [("feature", 1 / k), ("target", k)])
    asked, old = pick(
        rng, [("coefficient", error * t), ("standard error", error), ("t statistic", t)]
    )
    new = old if asked == "t statistic" else old * factor
    mistakes = (
        {
            "The weight and its standard error change by the same factor, so their ratio "
            "does not.": old * factor
        }
        if new == old
        else {
            "It is in units of the target for each unit of the feature, so it must change.": old,
            "The factor goes the other way.": old / factor,
        }
    )
    return Item(
        f"A feature has a coefficient of {error * t:g}, a standard error of {error} and a t "
        f"statistic of {t:g}. The {column} is then put into smaller units, so that all its values "
        f"are multiplied by {k}, and the model is fitted again.",
        f"What is the new {asked}?",
        number(new, 0.002, mistakes),
        f"The fit is the same in other units. The coefficient becomes {error * t * factor:g} and "
        f"its standard error {error * factor:g}. So t is still {t:g}, and the p-value is "
        "unchanged.",
    )


@template("explain", minutes=3, section="Variance inflation")
def explain_two_large_p_values(rng: Rng) -> Item:
    a, b, target = pick(
        rng,
        [
            ("left foot length", "right foot length", "height"),
            ("engine size", "engine power", "fuel use"),
            ("floor area", "volume", "heating cost"),
        ],
    )
    p = rng.integers(25, 60, size=2) / 100
    return Item(
        f"A model of {target} has two features, {a} and {b}, and an R² of "
        f"{rng.integers(70, 90) / 100}. Their p-values are {p[0]:g} and {p[1]:g}. A colleague "
        "wants to drop both.",
        "Explain how R² can be high while both p-values are large, and say what you would do.",
        bank.written(
            "The features are strongly correlated, so the fit cannot share the effect between "
            "them and both standard errors are large.",
            "Each p-value asks whether that feature adds anything when the other is kept.",
            "Drop one and refit, or test the two together. Do not drop both.",
        ),
        f"The two move together, so either can do the other's work. The p-value of {p[0]:g} says "
        f"only that {a} adds little once {b} is known, and the other says the reverse. Together "
        "they predict well. Drop one and refit, and the other's standard error will shrink.",
    )
