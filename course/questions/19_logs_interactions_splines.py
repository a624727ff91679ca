"""19. Logs, interactions and splines"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Part, Rng, choice, number, pick, require, template


@template("output", minutes=2, section="Reading weights with logs")
def read_a_model_with_logs(rng: Rng) -> Item:
    w, k = pick(rng, [-0.6, -0.4, -0.3, 0.3, 0.4, 0.5, 0.7]), pick(rng, [2, 3, 4])
    left, right, change, value, mistakes, why = pick(
        rng,
        [
            (
                "np.log(sales)",
                "neighbours",
                f"{k} more neighbours",
                100 * np.expm1(w * k),
                {
                    "That shortcut holds only for small changes in the log.": 100 * w * k,
                    "Percentages compound. They do not add.": 100 * k * np.expm1(w),
                },
                f"The log differs by {w * k:.1f}, so sales differ by a factor of "
                f"{np.exp(w * k):.3f}",
            ),
            (
                "np.log(sales)",
                "np.log(neighbours)",
                f"{k} times the neighbours",
                100 * (k**w - 1),
                {
                    "An elasticity can be multiplied up like that only for small changes.": 100
                    * w
                    * (k - 1),
                    "The feature is logged too, so it moves by the log of that factor.": 100
                    * np.expm1(w * k),
                },
                f"The log differs by {w} × log {k}, so sales differ by a factor of {k**w:.3f}",
            ),
            (
                "sales",
                "np.log(neighbours)",
                f"{k} times the neighbours",
                100 * w * np.log(k),
                {
                    "The feature moves by the log of that factor.": 100 * w * k,
                    "The logarithm is the natural one.": 100 * w * np.log10(k),
                },
                f"The log of neighbours differs by {np.log(k):.3f}, which is multiplied by "
                f"{100 * w:g}",
            ),
        ],
    )
    percent = left != "sales"
    return Item(
        "A chain of shops fits this model."
        + bank.output(f"{left} ~ {right}", f"coefficient of {right}: {w if percent else 100 * w:g}")
        + f"One shop has {change} {'than' if 'more' in change else 'of'} another.",
        f"By {'what percentage' if percent else 'how much'} do its predicted sales differ from "
        "the other's? Give a fall as negative.",
        number(value, 1, mistakes, percent=percent),
        f"{why}. That is a difference of {value:.1f}{'%' if percent else ''}.",
    )


@template("hand", minutes=2, section="Interactions")
def gap_with_an_interaction(rng: Rng) -> Item:
    slope, main, cross, centre = (
        rng.integers(2, 7),
        rng.integers(-20, 21),
        pick(rng, [-3, -2, 2, 3]),
        pick(rng, [0, 10, 20]),
    )
    require(abs(main) > 1)
    at = centre + pick(rng, [4, 5, 8, 12])
    gap = main + cross * (at - centre)
    meaning = f"the temperature minus {centre}" if centre else "the temperature"
    return Item(
        f"Seedlings' heights follow $\\hat y = 80 + {slope}x + {main}z + {cross}xz$. Here $x$ "
        f"is {meaning}, and $z$ is 1 for fed plants and 0 for unfed.",
        f"At a temperature of {at}, what is the predicted height of a fed plant minus that of "
        "an unfed one?",
        number(
            gap,
            0,
            {
                "The main effect is the gap only where $x$ is zero.": main,
                "The temperature was centred.": main + cross * at if centre else None,
                "Both plants get the main effect of $x$, so it cancels.": gap
                + slope * (at - centre),
            },
        ),
        f"There $x$ = {at - centre}. The terms without $z$ cancel, which leaves {main} + "
        f"{cross} × {at - centre} = {gap}.",
    )


@template("figure", minutes=2, section="Splines")
def hinge_from_a_picture(rng: Rng) -> Item:
    before, after = rng.choice([-2, -1, 0, 1, 2, 3], 2, replace=False)
    knot = pick(rng, [2, 3, 4])
    x = np.array([0, knot, 6])
    y = before * x + (after - before) * np.maximum(x - knot, 0)
    y += 1 - y.min()
    require(before != 0 and y.max() < 14)
    return Item(
        f"This is the model $\\hat y = w_0 + w_1 x + w_2 (x - {knot})_+$. Its coefficients are "
        "whole numbers.",
        "What is $w_2$?",
        number(
            after - before,
            0,
            {
                "That is the slope after the knot, which is $w_1 + w_2$.": after,
                "Take the earlier slope from the later one.": before - after,
            },
        ),
        f"The slope is {before} before the knot and {after} after it. The hinge's coefficient "
        f"is the change, {after - before}.",
        bank.plot(
            "Two straight pieces that meet at a knot, on a grid.",
            "x",
            "Prediction",
            bank.Line(x, y, marked=True),
            grid=True,
            yticks=range(y.max() + 2),
        ),
    )


@template("method", minutes=2, section="Additive models")
def formula_for_this_claim(rng: Rng) -> Item:
    y, x, group = pick(
        rng, [("rent", "area", "city"), ("cost", "load", "route"), ("fare", "distance", "firm")]
    )
    forms = [
        f"`{y} ~ {x} + {group}`",
        f"`{y} ~ {x} * {group}`",
        f"`np.log({y}) ~ {x} + {group}`",
        f"`np.log({y}) ~ np.log({x}) + {group}`",
        f"`{y} ~ np.log({x}) + {group}`",
    ]
    claims = [
        f"each extra unit of {x} adds a fixed sum to the {y}, the same for every {group}",
        f"each extra unit of {x} adds a fixed sum to the {y}, which depends on the {group}",
        f"each extra unit of {x} adds a fixed percentage to the {y}, the same for every {group}",
        f"each doubling of {x} adds a fixed percentage to the {y}, the same for every {group}",
        f"each doubling of {x} adds a fixed sum to the {y}, the same for every {group}",
    ]
    k = rng.integers(5)
    return Item(
        f"A client believes that {claims[k]}. The general level differs from one {group} to "
        "another.",
        "Which formula says that, with no more coefficients than it needs?",
        choice(
            forms[k],
            {form: f"That says that {claim}." for form, claim in zip(forms, claims, strict=True)},
        ),
        "Log the response for percentages, log the feature for doublings, and add an "
        f"interaction only if the slope depends on the {group}. That gives {forms[k]}.",
    )


@template("fault", minutes=2, section="Centring")
def code_that_compares_log_predictions(rng: Rng) -> Item:
    slope, main, cross, age = (
        rng.integers(2, 6) / 100,
        rng.integers(2, 6) / 10,
        pick(rng, [-0.01, 0.01, 0.02]),
        pick(rng, [25, 50, 55]),
    )
    require(abs(main + cross * (age - 40)) > 0.12)
    return bank.find_the_fault(
        rng,
        "A model of log pay has the coefficients `w`, for the intercept, age minus 40, a dummy "
        "for union members, and the product of those two. This should print by what percentage "
        f"a member's typical pay exceeds a non-member's, at age {age}.",
        [
            f"w = np.array([3.2, {slope}, {main}, {cross}])",
            Part(
                {f"x = {age} - 40": "Age is centred as it was in the fit."},
                {
                    f"x = {age}": "The model's feature is age minus 40.",
                    f"x = 40 - {age}": (
                        "The centre is subtracted from the age, and not the age from the centre."
                    ),
                },
            ),
            Part(
                {"member = w @ [1, x, 1, x]": "The dummy is 1, so the product is `x`."},
                {
                    "member = w @ [1, x, 1, 0]": (
                        "It leaves out the interaction, which matters away from age 40."
                    ),
                    "member = w @ [1, x, 1, 1]": "The last column is `x` times the dummy.",
                },
            ),
            "other = w @ [1, x, 0, 0]",
            Part(
                {
                    "ratio = np.exp(member - other)": "A difference of logs is the log of a ratio.",
                    "ratio = np.exp(member) / np.exp(other)": (
                        "It undoes each log, and then divides."
                    ),
                },
                {
                    "ratio = member / other": "That is a ratio of logs, and not of pay.",
                    "ratio = 1 + member - other": "That shortcut holds only for small differences.",
                },
            ),
            "print(round(100 * (ratio - 1), 1))",
        ],
    )
