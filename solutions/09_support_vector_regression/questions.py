"""9. Support vector regression"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Rng, number, pick, require, template


@template("hand", minutes=3, section="Finding the best line")
def derivative_of_the_tube_objective(rng: Rng) -> Item:
    x, e = np.arange(1, 6), rng.choice([-4, -3, -2, -0.5, 0, 0.5, 2, 3, 5], size=5)
    slope, C = pick(rng, [1, 2, 3]), pick(rng, [2, 3])
    sides = np.sign(e) * (np.abs(e) > 1)
    require(2 < np.abs(sides).sum() < 5)
    if rng.random() < 0.6:
        weight, by, own = "slope", x, slope
        working = (
            f"The sides times $x$ add up to {sides @ x:g}, so the derivative is {slope} − {C} × "
            f"{sides @ x:g}"
        )
    else:
        weight, by, own = "intercept", np.ones(5), 0
        working = (
            f"They add up to {sides.sum():g}. The intercept is not charged for, so the derivative "
            f"is −{C} × {sides.sum():g}"
        )
    value = own - C * sides @ by
    mistakes = {
        "Only a point's side counts, and not how far out it lies.": own
        - C * (e - sides) * np.abs(sides) @ by,
        "Raising the line shrinks the slack above it, so those points count negatively.": own
        + C * sides @ by,
        "The charge for steepness adds the slope itself.": value - own if own else None,
    }
    return Item(
        f"A linear support vector regression has ε = 1 and C = {C}. Its current line has a slope "
        f"of {slope}, and leaves these residuals (actual minus predicted)."
        + bank.table({"$x$": x, "Residual": e}, across=True),
        f"What is the derivative of the objective with respect to the {weight}?",
        number(value, 0, mistakes),
        f"The sides are {bank.listed(sides)}. {working} = {value:g}.",
    )


@template("output", minutes=2, section="Kernels")
def read_the_dual_coefficients(rng: Rng) -> Item:
    C, rows = pick(rng, [2, 5, 10]), rng.integers(14, 30)
    above, below = rng.integers(1, 4, size=2)
    edge = np.round(rng.uniform(-0.9, 0.9, 2) * C, 1)
    edge = np.append(edge, C * (below - above) - edge.sum())
    require(np.all((np.abs(edge) > 0.1 * C) & (np.abs(edge) < 0.9 * C)))
    dual = rng.permutation([*[C] * above, *[-C] * below, *edge])
    question, value, mistakes = pick(
        rng,
        [
            (
                "How many rows can lie above the tube, at most?",
                above,
                {
                    "A coefficient between 0 and C belongs to a row on the edge, which "
                    "has no slack.": np.sum(dual > 0)
                },
            ),
            (
                "How many rows can have any slack, at most?",
                above + below,
                {
                    "A coefficient strictly between −C and C belongs to a row on the edge, "
                    "which has no slack.": len(dual)
                },
            ),
            (
                "How many rows are sure to have no slack?",
                rows - above - below,
                {"The rows on the edge have no slack either.": rows - len(dual)},
            ),
        ],
    )
    return Item(
        f"A support vector regression with C = {C} was fitted to {rows} rows. These are all the "
        "entries of its `dual_coef_`." + bank.output(" ".join(f"{a:.1f}" for a in dual)),
        question,
        number(value, 0, mistakes),
        f"A row above the tube has the coefficient {C}, and one below it has −{C}: there are "
        f"{above} and {below} of those. The 3 with values between lie on the edge. The "
        f"{rows - len(dual)} rows that are not listed have no slack either. So the answer is "
        f"{value}.",
    )


@template("change", minutes=3, section="The objective")
def price_at_which_lines_tie(rng: Rng) -> Item:
    flat, steep = np.sort(rng.choice(np.arange(1, 7), 2, replace=False))
    little, extra = rng.integers(1, 6), pick(rng, [2, 4, 5, 8, 10])
    starts = rng.choice(np.arange(2, 9), 2, replace=False)
    gap = (steep**2 - flat**2) / 2
    mistakes = {
        "The charge is half the squared slope.": 2 * gap / extra,
        "The slopes are squared before they are compared.": (steep - flat) / 2 / extra,
        "C multiplies the slack, so divide the other way.": extra / gap,
        "The intercepts are not charged for.": (gap + (starts[1] ** 2 - starts[0] ** 2) / 2)
        / extra,
    }
    return Item(
        "A linear support vector regression compares two lines on the same rows, with the same ε."
        + bank.table(
            {
                "Line": ["Flat", "Steep"],
                "Intercept": starts,
                "Slope": [flat, steep],
                "Total slack": [little + extra, little],
            }
        ),
        "As C rises from zero, at what value does the steep line start to have the lower "
        "objective?",
        number(gap / extra, 0.02, mistakes),
        f"The objectives are {flat**2 / 2:g} + {little + extra}C and {steep**2 / 2:g} + "
        f"{little}C. They are equal when {extra}C = {gap:g}, at C = {gap / extra:g}. Dearer slack "
        "favours the steep line.",
    )


@template("figure", minutes=2, section="The tube and the slack")
def slack_from_a_picture(rng: Rng) -> Item:
    x, ends = np.array([1, 2, 4, 5, 7]), np.array([0, 8])
    (start, slope), epsilon = pick(rng, [(4, 1), (12, -1)]), pick(rng, [1, 2])
    e = rng.integers(-4, 5, size=5)
    slack = np.maximum(0, np.abs(e) - epsilon)
    require(e.min() < -epsilon and e.max() > epsilon and 0 in slack)
    middle = start + slope * ends
    mistakes = {
        "Slack starts at the tube's edge, and not at the line.": np.abs(e)[slack > 0].sum(),
        "That counts the points outside. Add up how far out they are.": np.count_nonzero(slack),
        "Slack below the tube is positive too.": np.sign(e) @ slack,
    }
    return Item(
        "Here is a line with its ε-tube. Every point lies on a crossing of the grid.",
        "What is the total slack?",
        number(slack.sum(), 0, mistakes),
        f"The tube reaches {epsilon} above and below the line. From left to right, the vertical "
        f"distances beyond its edge are {bank.listed(slack, ' + ')} = {slack.sum()}.",
        bank.plot(
            "Five points and a shaded tube round a line, on a grid of unit steps.",
            "x",
            "y",
            bank.Band(ends, middle - epsilon, middle + epsilon),
            bank.Line(ends, middle),
            bank.Points(x, start + slope * x + e),
            grid=True,
            xticks=range(9),
            yticks=range(17),
        ),
    )


@template("explain", minutes=3, section="Outliers")
def explain_a_mistyped_target(rng: Rng) -> Item:
    target, true = pick(rng, ["weight", "price", "depth"]), rng.integers(40, 90)
    return Item(
        f"One row, with a {target} of {true}, already lies above the tube of a linear support "
        "vector regression, and above the least-squares line. It is then mistyped as "
        f"{true * pick(rng, [10, 100])}, and both models are fitted again.",
        "Say what happens to each line, and explain the difference from the two losses.",
        bank.written(
            "The least-squares line moves towards the row, and the SVR line does not move.",
            "A squared residual's pull grows with the residual.",
            "Outside the tube the loss rises at a constant rate, so only the row's side counts, "
            "and that is unchanged.",
        ),
        "The derivative of a squared residual is proportional to the residual, so the mistyped "
        f"row pulls the least-squares line far harder than it did at {true}. Outside the tube, "
        "SVR's loss rises by C for each unit, so the row pulls just as it did before. The "
        "objective is larger, but its minimum is in the same place.",
    )
