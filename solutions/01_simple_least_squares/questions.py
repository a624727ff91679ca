"""1. Simple least squares"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Rng, choice, number, pick, require, template


@template("hand", minutes=3, section="Deriving the best line")
def two_smudged_residuals(rng: Rng) -> Item:
    x = np.arange(1, 6)
    e = rng.integers(-4, 5, size=5)
    e[4] = -(x[:4] - 4) @ e[:4] + (x[3] - 4) * e[3]
    e[3] = -(e[:3].sum() + e[4])
    require(np.abs(e).max() < 9)
    asked, other = rng.permutation(5)[:2]
    known = np.delete(np.arange(5), [asked, other])
    total, moment = -e[known].sum(), -x[known] @ e[known]
    shown = ["a" if k == asked else "b" if k == other else e[k] for k in range(5)]
    return Item(
        "These are the residuals of a least-squares line through five points. Two have been "
        "smudged." + bank.table({"$x$": x, "Residual": shown}, across=True),
        "What is a?",
        number(
            e[asked],
            0,
            {
                "That is a + b. The residuals times $x$ must add up to zero as well.": total,
                "The two need not be equal. The residuals times $x$ must add up to zero as "
                "well.": total / 2,
                "That is b.": e[other],
            },
        ),
        f"The residuals add up to zero, so a + b = {total}. So do the residuals times $x$, so "
        f"{x[asked]}a + {x[other]}b = {moment}. Together these give a = {e[asked]} and b = "
        f"{e[other]}.",
    )


@template("output", minutes=2, section="Measuring the misses")
def r_squared_from_two_errors(rng: Rng) -> Item:
    rival = pick(rng, [20, 25, 40, 50])
    model = round(rival * rng.uniform(0.3, 1.35))
    target = pick(
        rng,
        ["a ferry's delay in minutes", "a patient's blood pressure", "a well's depth in metres"],
    )
    r2 = 1 - (model / rival) ** 2
    return Item(
        f"Two ways of predicting {target} were scored on the same rows."
        + bank.output(
            "                          RMSE",
            f"the mean of these rows  {rival:6.1f}",
            f"last year's model       {model:6.1f}",
        ),
        "What is the R² of last year's model on these rows?",
        number(
            r2,
            0.01,
            {
                "R² compares squared errors. Square the ratio of the RMSEs.": 1 - model / rival,
                "That is the share of the squared error that is left.": 1 - r2,
                "R² is negative when the mean does better.": 0 if r2 < 0 else None,
            },
        ),
        f"Both RMSEs are over the same rows, so the ratio of the SSEs is ({model} / {rival})² = "
        f"{1 - r2:.3f}, and R² = 1 − {1 - r2:.3f} = {r2:.3f}.",
    )


@template("change", minutes=2, section="Deriving the best line")
def one_more_point(rng: Rng) -> Item:
    start, slope, centre = rng.integers(30, 50), pick(rng, [-2, 2, 3]), rng.integers(5, 9)
    offset, residual = pick(rng, [-4, 0, 4]), pick(rng, [-6, -6, 0, 6, 6])
    x, on_line = centre + offset, start + slope * (centre + offset)
    up, down = "The slope becomes a larger number", "The slope becomes a smaller number"
    shifts, stays = "The line shifts, with the same slope", "The line stays exactly where it is"
    if residual == 0:
        right, why = stays, "It adds nothing to the SSE of the line that was already the best."
    elif offset == 0:
        right, why = (
            shifts,
            "It is at the mean of $x$, where it can move the line but cannot tilt it.",
        )
    else:
        right = up if offset * residual > 0 else down
        why = (
            f"It is to the {'right' if offset > 0 else 'left'} of the mean of $x$, and pulls that "
            f"end of the line {'up' if residual > 0 else 'down'}."
        )
    tilt = (
        "A point tilts the line by its residual times its distance from the mean of $x$. Check the "
        "sign of each."
    )
    return Item(
        f"The least-squares line through ten points is $\\hat y = {start} + {slope}x$, and the "
        f"mean of their $x$ is {centre}. An eleventh point is added at ({x}, "
        f"{on_line + residual}).",
        "What happens when the line is fitted again?",
        choice(
            right,
            {
                up: tilt,
                down: tilt,
                shifts: "That needs a point off the line, exactly at the mean of $x$.",
                stays: "Only a point that lies on the line leaves it alone.",
            },
        ),
        f"At $x = {x}$ the line gives {on_line}, so the new point's residual is {residual}. {why}",
    )


@template("figure", minutes=2, section="Residuals and their squares")
def squared_error_from_a_picture(rng: Rng) -> Item:
    x = np.sort(rng.choice(np.arange(1, 8), 4, replace=False))
    start, slope = pick(rng, [(2, 1), (3, 1), (10, -1), (11, -1)])
    e = rng.integers(-3, 4, size=4)
    require(e.min() < 0 < e.max() and np.count_nonzero(e) >= 3)
    ends = np.array([0, 8])
    mistakes = {
        "Square each residual before adding.": np.abs(e).sum(),
        "Square first and then add, or misses above and below cancel.": e.sum() ** 2,
        "Residuals are measured vertically, and not at right angles to the line.": e @ e / 2,
    }
    return Item(
        "Someone has drawn a line by eye through four points. Every point lies on a crossing of "
        "the grid.",
        "What is this line's sum of squared errors?",
        number(e @ e, 0, mistakes),
        f"From left to right, the vertical distances from the line are {bank.listed(e)}. The SSE "
        f"is {bank.listed(e**2, ' + ')} = {e @ e}.",
        bank.plot(
            "Four points and a straight line, on a grid of unit steps.",
            "x",
            "y",
            bank.Points(x, start + slope * x + e),
            bank.Line(ends, start + slope * ends),
            grid=True,
            xticks=range(9),
            yticks=range(14),
        ),
    )


@template("explain", minutes=3, section="Regression to the mean")
def explain_an_extreme_group(rng: Rng) -> Item:
    rows, measure, action, is_high = pick(
        rng,
        [
            ("junctions", "accidents", "fitted with cameras", True),
            ("wards", "infections", "inspected", True),
            ("sales staff", "sales", "given a prize", True),
            ("farms", "lambs born", "given a new feed", False),
        ],
    )
    before = rng.integers(30, 45)
    after = before + (-1 if is_high else 1) * rng.integers(6, 12)
    return Item(
        f"The 20 {rows} with the {'most' if is_high else 'fewest'} {measure} last year, out of "
        f"400, were {action}. Their average went from {before} to {after}. The average of all 400 "
        "hardly moved. A manager puts the whole change down to what was done.",
        "Explain why some of the change was to be expected, and say how the true effect could be "
        "measured.",
        bank.written(
            "They were chosen for an extreme result, part of which was chance.",
            "The chance is drawn afresh, so their average would tend to "
            f"{'fall' if is_high else 'rise'} anyway.",
            f"Treat a random half of such extreme {rows}, and compare the two halves.",
        ),
        f"An average of {before} is partly a lasting difference and partly one year's luck. The "
        "luck does not repeat, so the group moves towards the overall mean with nothing done. "
        f"That may explain all of the change of {abs(after - before)}, or only some. If a random "
        f"half of the extreme {rows} were treated, both halves would drift alike, and the gap "
        "between them would measure the effect.",
    )
