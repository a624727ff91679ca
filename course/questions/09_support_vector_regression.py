"""9. Support vector regression"""

import numpy as np
from sklearn.svm import SVR

from regression_course import bank
from regression_course.bank import Item, Part, Rng, choice, number, pick, require, template


def fitted_tube(rng: Rng) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Ten points' x, residuals and predictions under the best line for ε = 1 and C = 1."""
    x, slope = np.arange(1.0, 11), pick(rng, [-0.5, -0.4, 0.4, 0.5])
    sides = rng.choice([-1, 0, 1], size=10, p=[0.22, 0.56, 0.22])
    edge = rng.choice(10, 2, replace=False)
    sides[edge] = 0
    # The dual coefficients of the two points on the edge must make the pulls balance.
    dual = np.linalg.solve([[1, 1], x[edge]], [-sides.sum(), slope - sides @ x])
    require(np.all((np.abs(dual) > 0.15) & (np.abs(dual) < 0.85)) and 1 < np.abs(sides).sum() < 7)
    e = np.where(sides == 0, rng.uniform(-0.5, 0.5, 10), sides * rng.uniform(1.7, 2.8, 10))
    e[edge] = np.sign(dual)
    return x, e, 7 + slope * (x - 5)


def tube_figure(x: np.ndarray, e: np.ndarray, line: np.ndarray, names: list[str]) -> bank.Figure:
    tube = bank.Band(x, line - 1, line + 1)
    alt = "Ten points round a straight line, which runs along the middle of a shaded tube."
    return bank.plot(alt, "x", "y", tube, bank.Line(x, line), bank.Points(x, line + e, names=names))


@template("hand", minutes=3, section="The objective")
def total_slack(rng: Rng) -> Item:
    start, slope, epsilon, C = (
        rng.integers(5, 10),
        pick(rng, [2, 3, 4]),
        pick(rng, [1, 2]),
        pick(rng, [0.5, 2, 3]),
    )
    x, e = np.arange(4), rng.integers(-5, 6, size=4)
    slack = np.maximum(0, np.abs(e) - epsilon)
    require(e.min() < -epsilon and e.max() > epsilon and 0 in slack)
    totals = {
        "Slack is measured from the tube's edge, and not from the line.": np.abs(e)[
            slack > 0
        ].sum(),
        "Slack below the tube counts too, and is never negative.": (np.sign(e) * slack).sum(),
        "The tube reaches a whole ε to each side of the line.": np.maximum(
            0, np.abs(e) - epsilon / 2
        ).sum(),
    }
    solution = (
        f"The line predicts {bank.listed(start + slope * x)}, so the residuals are "
        f"{bank.listed(e)}. Beyond ε = {epsilon}, they leave slacks of {bank.listed(slack, ' + ')} "
        f"= {slack.sum()}."
    )
    question, answer = "What is the total slack?", number(slack.sum(), 0, totals)
    if rng.random() < 0.6:
        flat = slope**2 / 2
        mistakes = {reply: flat + C * total for reply, total in totals.items()} | {
            "The intercept is left out of the charge for steepness.": flat
            + start**2 / 2
            + C * slack.sum(),
            "$C$ is the price of slack. It does not multiply the squared slope.": C * flat
            + slack.sum(),
        }
        question, answer = (
            f"What is this line's objective at $C = {C}$?",
            number(flat + C * slack.sum(), 0, mistakes),
        )
        solution += f" The objective is ½ × {slope}² + {C} × {slack.sum()} = {answer.value:g}."
    shown = bank.table({"$x$": x, "$y$": start + slope * x + e}, across=True)
    return Item(
        f"Support vector regression tries the line $\\hat y = {start} + {slope}x$, with ε = "
        f"{epsilon}, on these points.{shown}",
        question,
        answer,
        solution,
    )


@template("figure", minutes=1, section="The tube and the slack")
def rows_the_tube_needs(rng: Rng) -> Item:
    x, e, line = fitted_tube(rng)
    inside, outside = np.sum(np.abs(e) < 1), np.sum(np.abs(e) > 1)
    edge = (
        "The two points on the edge have no slack, but they hold the tube in place. They are "
        "support vectors too."
    )
    swapped = (
        "It is the points outside the tube or on its edge that hold the line. Those inside do "
        "nothing."
    )
    if rng.random() < 0.5:
        question, answer = (
            "How many of the points are support vectors?",
            number(
                outside + 2,
                0,
                {
                    edge: outside,
                    swapped: inside,
                    "Only two are on the edge, but those outside the tube are support vectors "
                    "too.": 2,
                },
            ),
        )
    else:
        question = (
            "How many of the points have no say in the fit, so that a small move up or down would "
            "leave both the line and its objective unchanged?"
        )
        answer = number(inside, 0, {edge: inside + 2, swapped: outside + 2})
    return Item(
        "This is a linear support vector regression with its tube, fitted with ε = 1 and C = 1.",
        question,
        answer,
        f"There are {outside} points outside the tube and 2 on its edge, which makes "
        f"{outside + 2} support vectors. The other {inside} are strictly inside. They cost "
        "nothing and pull on nothing.",
        tube_figure(x, e, line, []),
    )


@template("change", minutes=2, section="Outliers")
def move_one_point(rng: Rng) -> Item:
    x, e, line = fitted_tube(rng)
    k = pick(rng, np.flatnonzero(np.abs(e) != 1))
    side = 0 if abs(e[k]) < 1 else np.sign(e[k])
    move = pick(rng, [-6, 6])
    new_side = np.sign(move)
    places = {-1: "below the tube", 0: "inside the tube", 1: "above the tube"}
    up, down, stays = "It rises", "It falls", "It stays exactly where it is"
    right = stays if side == new_side else up if move > 0 else down
    y = line + e
    y[k] += move
    shift = SVR(kernel="linear", epsilon=1).fit(x[:, None], y).predict([[x[k]]])[0] - line[k]
    require(right == stays or abs(shift) > 0.05)
    pull = (
        "A point pulls the line towards its own side of the tube, and how far out it lies makes no "
        "difference. Has its side changed?"
    )
    return Item(
        "This is a linear support vector regression with its tube, fitted with ε = 1 and C = 1. "
        f"Point P is moved {'up' if move > 0 else 'down'} by 6, and the model is fitted again.",
        "What happens to the line's height at P's value of x?",
        choice(
            right,
            {
                up: pull,
                down: pull,
                stays: (
                    "Distance does not matter, but the side of the tube does, and P has changed "
                    "side."
                ),
            },
        ),
        f"P starts {places[side]} and ends {places[new_side]}. "
        + (
            "Its side is the same, so no derivative changes, and nor does the best line."
            if right == stays
            else f"Its pull has changed, and the line follows it by {abs(shift):.2f}."
        ),
        tube_figure(x, e, line, ["P" if j == k else "" for j in range(10)]),
    )


@template("hand", minutes=3, section="Kernels")
def add_up_the_bumps(rng: Rng) -> Item:
    start, height, gamma = rng.integers(5, 20), rng.integers(2, 6), pick(rng, [0.1, 0.2, 0.5])
    centres = rng.integers(0, 3) + np.array([0, rng.integers(2, 5)])
    dual = pick(rng, [-1, 1]) * np.array([height, -height])
    new = pick(rng, [*centres, centres[0] - 1, centres[1] + 1, 30])
    distances = np.abs(centres - new)
    kernel = np.exp(-gamma * distances**2)
    predicted = start + dual @ kernel
    mistakes = {
        "That leaves out the intercept, which is all that remains where the bumps have "
        "faded.": predicted - start
    }
    if new != 30:
        mistakes["The kernel uses the squared distance."] = start + dual @ np.exp(
            -gamma * distances
        )
        mistakes["γ multiplies the squared distance. It does not divide it."] = (
            start + dual @ np.exp(-(distances**2) / gamma)
        )
    return Item(
        f"A support vector regression has the RBF kernel with γ = {gamma}, an intercept of "
        f"{start}, and two support vectors."
        + bank.table({"$x$": centres, "Dual coefficient": dual}, across=True),
        f"What does it predict at $x = {new}$?",
        number(predicted, 0.03, mistakes),
        f"The squared distances are {bank.listed(distances**2)}. Multiply each by −{gamma} and "
        f"take the exponential, to get {kernel[0]:.3f} and {kernel[1]:.3f}. The prediction is "
        f"{start} + {dual[0]} × {kernel[0]:.3f} + {dual[1]} × {kernel[1]:.3f} = {predicted:.2f}.",
    )


@template("figure", minutes=2, section="Kernels")
def mend_the_curved_tube(rng: Rng) -> Item:
    x, grid = np.linspace(-2, 2, 45), np.linspace(-2, 2, 300)
    y = 1.3 * np.sin(rng.uniform(2.6, 3.2) * x + rng.uniform(0, 6)) + rng.normal(0, 0.25, 45)
    narrower, wider, dearer, nothing = "Raise γ", "Lower γ", "Raise C", "Leave both as they are"
    right, gamma, C, why = pick(
        rng,
        [
            (
                narrower,
                0.03,
                10,
                "The curve is too stiff to turn where the points turn. Its bumps are much wider "
                "than the waves, and a larger γ narrows them.",
            ),
            (
                wider,
                200,
                10,
                "The curve jumps from point to point. Each bump covers only one or two points, "
                "and a smaller γ widens them.",
            ),
            (
                dearer,
                2,
                0.04,
                "The curve turns in the right places, so the bumps have the right width. It is "
                "too shallow, because no bump can be taller than C.",
            ),
            (
                nothing,
                2,
                10,
                "The curve follows the waves to their full height, and ignores the scatter round "
                "them.",
            ),
        ],
    )
    curve = SVR(gamma=gamma, C=C, epsilon=0.1).fit(x[:, None], y).predict(grid[:, None])
    return Item(
        "This curve is a support vector regression with the RBF kernel. The feature and the "
        "target have been put on a sensible scale.",
        "Which change would most improve its predictions for new points?",
        choice(
            right,
            {
                narrower: (
                    "That narrows the bumps. It helps when the curve is too stiff to turn where "
                    "the points do."
                ),
                wider: "That widens the bumps. It helps when the curve chases single points.",
                dearer: (
                    "That allows taller bumps. It is the cure when the curve turns in all the "
                    "right places but is too shallow."
                ),
                nothing: (
                    "Compare the curve with the smooth wave that you would draw through the points."
                ),
            },
        ),
        f"{why} It was fitted with γ = {gamma} and C = {C}.",
        bank.plot(
            "45 points that rise and fall in waves, with a fitted curve.",
            "x",
            "y",
            bank.Points(x, y),
            bank.Line(grid, curve),
        ),
    )


@template("change", minutes=2, section="The objective")
def same_fit_after_a_change(rng: Rng) -> Item:
    k, C, epsilon, gamma = (
        pick(rng, [2, 4, 5, 10]),
        pick(rng, [4, 8, 20]),
        pick(rng, [0.5, 2, 3]),
        pick(rng, [10, 20, 50]),
    )
    rows, target, feature = (
        f"Every row is entered {k} times.",
        f"Every target is multiplied by {k}.",
        f"The one feature is multiplied by {k}.",
    )
    change, name, old, factor, why = pick(
        rng,
        [
            (
                rows,
                "C",
                C,
                1 / k,
                f"Every curve now has {k} times the slack, so each unit must cost 1/{k} as much.",
            ),
            (
                rows,
                "ε",
                epsilon,
                1,
                "The residuals are as they were, so the tube keeps its width. It is C that must "
                "change.",
            ),
            (
                target,
                "ε",
                epsilon,
                k,
                f"ε is in the target's units, and every residual is now {k} times as large.",
            ),
            (
                target,
                "C",
                C,
                k,
                f"Every bump must be {k} times as tall, and C is the limit on a bump's height.",
            ),
            (
                target,
                "γ",
                gamma,
                1,
                "γ acts on distances between features, and those have not changed.",
            ),
            (
                feature,
                "γ",
                gamma,
                1 / k**2,
                f"Every squared distance is now {k**2} times as large, and γ times it must stay "
                "the same.",
            ),
            (
                feature,
                "ε",
                epsilon,
                1,
                "ε is in the target's units, and the target has not changed.",
            ),
        ],
    )
    if factor == 1:
        mistakes = {
            f"This change does not touch what {name} measures.": old * k,
            f"{name} need not make up for this change.": old / k,
        }
    else:
        mistakes = {
            f"With the same {name}, the fit would change.": old,
            "The factor goes the other way.": old / factor,
        }
        mistakes["The kernel uses the squared distance."] = old / k if name == "γ" else None
    return Item(
        f"An RBF support vector regression is fitted, with no scaling, at C = {C}, ε = {epsilon} "
        f"and γ = {gamma}. {change} You will choose all three settings again, to get the same "
        "curve in the new units.",
        f"What should {name} be?",
        number(old * factor, 0.01, mistakes),
        f"{why} So {name} should be {old * factor:g}.",
    )


@template("fault", minutes=2, section="Where it goes wrong")
def code_that_scales_for_svr(rng: Rng) -> Item:
    target, unit, tolerance = pick(
        rng, [("rent", "euros", 50), ("output", "kW", 200), ("mass", "grams", 30)]
    )
    return bank.find_the_fault(
        rng,
        f"This should fit an RBF curve to standardised data, ignore misses of up to {tolerance} "
        f"{unit}, and predict `{target}` in {unit} for the rows `new`. `X` has one feature.",
        [
            f"mid, sd = {target}.mean(), {target}.std()",
            "scaler = StandardScaler().fit(X)",
            Part(
                {
                    f"tube = {tolerance} / sd": (
                        "The model sees a target in standard deviations, so ε must be in those too."
                    )
                },
                {
                    f"tube = {tolerance}": (
                        f"The model sees a standardised target, so this tube reaches {tolerance} "
                        "standard deviations and the fit is flat."
                    ),
                    f"tube = ({tolerance} - mid) / sd": (
                        "ε is a distance between two targets, so the mean cancels and must not be "
                        "subtracted."
                    ),
                },
            ),
            "svr = SVR(epsilon=tube)",
            f"svr.fit(scaler.transform(X), ({target} - mid) / sd)",
            Part(
                {
                    "rows = scaler.transform(new)": (
                        "New rows get the scaling that the training rows had."
                    )
                },
                {
                    "rows = StandardScaler().fit_transform(new)": (
                        "It scales the new rows by their own mean and spread, so they land in the "
                        "wrong places on the curve."
                    ),
                    "rows = new": (
                        "The curve was fitted to standardised features, and these are raw."
                    ),
                },
            ),
            Part(
                {
                    "guess = mid + sd * svr.predict(rows)": "It undoes the target's scaling.",
                    "guess = svr.predict(rows) * sd + mid": "It undoes the target's scaling.",
                },
                {
                    "guess = sd * (svr.predict(rows) + mid)": (
                        "The mean was subtracted first, so it must be added last."
                    ),
                    "guess = svr.predict(rows)": (
                        f"These predictions are in standard deviations, and not in {unit}."
                    ),
                },
            ),
        ],
        run=False,
    )


@template("audit", minutes=2, section="Where it goes wrong")
def report_on_an_svr(rng: Rng) -> Item:
    rows, support, epsilon, top = (
        rng.integers(20, 40) * 10,
        rng.integers(60, 120),
        rng.integers(2, 7),
        pick(rng, [30, 40, 50]),
    )
    situation = (
        "An RBF support vector regression predicts a kiln's temperature, in degrees, from the "
        f"minutes since it was lit. The readings cover 0 to {top} minutes, and rise throughout."
        + bank.output(
            f"rows             {rows}",
            f"epsilon          {epsilon} degrees",
            f"support vectors  {support}",
        )
    )
    return bank.audit(
        rng,
        situation,
        [
            Part(
                {
                    f"At least {rows - support} "
                    f"readings lie within {epsilon} "
                    "degrees of the curve.": (
                        f"The {rows} − {support} rows that are not support vectors are inside the "
                        "tube."
                    )
                },
                {
                    f"Every reading lies within {epsilon} degrees of the curve.": (
                        "ε is the miss that costs nothing. Larger misses are allowed, at a price."
                    ),
                    f"Only {support} of the readings lie within {epsilon} degrees of the curve.": (
                        "The support vectors are the rows outside the tube or on its edge."
                    ),
                },
            ),
            Part(
                {
                    "With the same settings, the "
                    f"{support} support vectors "
                    "alone would give the same "
                    "curve.": "The other rows have dual coefficients of zero."
                },
                {
                    f"The {support} support vectors are outliers, which the fit ignores.": (
                        "They are the only rows that the fit does not ignore."
                    ),
                    "The support vector furthest "
                    "from the curve pulls on it "
                    "harder than any other.": (
                        "Every row outside the tube pulls equally hard, however far out it is."
                    ),
                },
            ),
            Part(
                {
                    f"At {top * 5} minutes the model "
                    "will predict about its "
                    "intercept, whatever the kiln "
                    "does.": "Far from every support vector, all the bumps have faded."
                },
                {
                    f"At {top * 5} minutes the model will carry on the rise that it found.": (
                        "Far from every support vector the bumps have faded, and only the "
                        "intercept is left."
                    ),
                    f"At {top * 5} minutes the model "
                    "will hold the level that it "
                    f"reached at {top}.": (
                        "Far from every support vector the bumps have faded, and the curve returns "
                        "to its intercept."
                    ),
                },
            ),
        ],
    )


@template("method", minutes=1, section="Outliers")
def tube_or_squares(rng: Rng) -> Item:
    k = rng.integers(3, 9)
    squares, straight, curved, none = (
        "A least-squares line",
        "SVR with the linear kernel",
        "SVR with the RBF kernel",
        "None of these, until the bad rows are mended",
    )
    right, story, why = pick(
        rng,
        [
            (
                straight,
                f"A spring's length rises in proportion to its load. About one length in {k}0 was "
                "misread, and is far too large. You must predict for loads a little beyond those "
                "tried.",
                "A wild target pulls a tube no harder than any other point outside it, and the "
                "linear kernel carries the trend on.",
            ),
            (
                curved,
                "A river's level rises and falls in a way that no simple formula describes. "
                f"About one reading in {k}0 is a wild spike. You must fill in times between the "
                "readings.",
                "The RBF kernel can follow any smooth shape within the data, and the tube's loss "
                "keeps the spikes from dragging it.",
            ),
            (
                squares,
                "Claims rise in a straight line with a car's value, on average. About one claim "
                f"in {k}0 is huge, and real. You must predict the average claim, to set a premium.",
                "The huge claims are part of the average. SVR would largely ignore them, and the "
                "premium would be too low.",
            ),
            (
                none,
                f"Rent rises in a straight line with floor area. About one area in {k}0 was typed "
                "with three extra zeros. You want the rent for each square metre.",
                "A wild feature is multiplied into the slope's derivative, so it drags an SVR "
                "line as well as a least-squares one.",
            ),
        ],
    )
    return Item(
        story,
        "Which suits the task best?",
        choice(
            right,
            {
                squares: (
                    "Least squares follows the average, wild rows included. Is that wanted here?"
                ),
                straight: (
                    "It is straight, and it discounts wild targets but not wild features. Is that "
                    "what this task needs?"
                ),
                curved: (
                    "It bends, discounts wild targets, and falls back to its intercept beyond the "
                    "data. Is that what this task needs?"
                ),
                none: "That is so when a feature is wild. Here it is the targets that are.",
            },
        ),
        why,
    )
