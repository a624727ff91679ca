"""10. Regression trees"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Part, Rng, choice, number, pick, require, template


def sse(y: np.ndarray) -> float:
    return float(np.sum((y - y.mean()) ** 2))


@template("hand", minutes=3, section="Choosing a split")
def error_of_one_split(rng: Rng) -> Item:
    x, y, cut = (
        rng.permutation(np.arange(1, 7)) * 10,
        rng.integers(1, 16, size=6),
        pick(rng, [25, 45]),
    )
    left, right = y[x <= cut], y[x > cut]
    require(
        left.sum() % len(left) == 0 == right.sum() % len(right)
        and abs(left.mean() - right.mean()) > 2
    )
    error = sse(left) + sse(right)
    mistakes = {
        "Each side counts in proportion to its rows. Add the two SSEs, and not the "
        "two variances.": left.var() + right.var(),
        "Each side is measured from its own mean.": sse(y),
        "Square the distances from each side's mean.": np.abs(left - left.mean()).sum()
        + np.abs(right - right.mean()).sum(),
    }
    return Item(
        "A regression tree is choosing its first question for these six rows."
        + bank.table({"Speed": x, "Wear": y}, across=True),
        f"The target is wear. What is the split error of “speed at most {cut}”?",
        number(error, 0.1, mistakes),
        f"The left side has the targets {bank.listed(left)}, with a mean of {left.mean():g} and "
        f"an SSE of {sse(left):g}. The right has {bank.listed(right)}, with a mean of "
        f"{right.mean():g} and an SSE of {sse(right):g}. Together they make {error:g}.",
    )


@template("output", minutes=1, section="Reading a tree")
def follow_a_printed_tree(rng: Rng) -> Item:
    area, age, large = rng.integers(6, 10) * 10, rng.integers(2, 6) * 10, rng.integers(12, 16) * 10
    values = np.sort(rng.choice(np.arange(12, 45), 4, replace=False))[[1, 0, 2, 3]] * 10
    at, years, leaf = pick(
        rng,
        [
            (area - 15, age - 8, 0),
            (area, age, 0),
            (area - 5, age + 60, 1),
            (large, age + 9, 2),
            (area + 10, age - 9, 2),
            (2 * large, age + 5, 3),
        ],
    )
    tree = bank.output(
        f"|--- area <= {area}",
        f"|   |--- age <= {age}",
        f"|   |   |--- value: {values[0]}",
        f"|   |--- age >  {age}",
        f"|   |   |--- value: {values[1]}",
        f"|--- area >  {area}",
        f"|   |--- area <= {large}",
        f"|   |   |--- value: {values[2]}",
        f"|   |--- area >  {large}",
        f"|   |   |--- value: {values[3]}",
    )
    paths = [
        f"area at most {area} and age at most {age}",
        f"area at most {area} and age over {age}",
        f"area over {area} but at most {large}",
        f"area over {large}",
    ]
    mistakes = {
        f"That leaf is for flats with {path}.": values[k]
        for k, path in enumerate(paths)
        if k != leaf
    }
    return Item(
        "A tree predicts the price of a flat, in thousands of euros. No training flat had an "
        f"area above {large + 30}, or an age above {age + 30}.{tree}",
        f"What does it predict for an area of {at} and an age of {years}?",
        number(values[leaf], 0, mistakes),
        f"The flat has {paths[leaf]}, so it gets that leaf's mean, {values[leaf]}. A value equal "
        "to a threshold goes with “at most”, and the outer regions run on for ever at the same "
        "level.",
    )


@template("figure", minutes=1, section="Choosing a split")
def first_cut_by_eye(rng: Rng) -> Item:
    x, jump = np.arange(1, 41), rng.integers(3)
    edges = [10.5, 20.5, 30.5]
    steps = rng.choice([-1, 1], 3) * np.where(np.arange(3) == jump, 6, rng.uniform(0, 2.5, 3))
    y = 20 + (x[:, None] > edges) @ steps + rng.normal(0, 0.7, 40)
    y[-1] += (stray := pick(rng, [-9, 9]))
    cuts = [*edges, 39.5]
    errors = [sse(y[x < cut]) + sse(y[x > cut]) for cut in cuts]
    require(np.argmin(errors) == jump and np.sort(errors)[1] > 1.4 * min(errors))
    replies = {
        f"At {cut}": (
            f"That leaves the large step inside one side, and a split error of {error:.0f}."
        )
        for cut, error in zip(cuts, errors, strict=True)
    }
    replies["At 39.5"] = (
        f"That cures one miss of about {abs(stray)}, but every row counts, and it leaves a split "
        f"error of {errors[3]:.0f}."
    )
    return Item(
        "A regression tree may ask one question about x.",
        "Which of these thresholds gives the smallest split error?",
        choice(f"At {cuts[jump]}", replies, in_order=True),
        "The best split leaves each side close to its own mean, over all its rows. At "
        f"{cuts[jump]} the means are {y[x < cuts[jump]].mean():.1f} and "
        f"{y[x > cuts[jump]].mean():.1f}, and the split error is {errors[jump]:.0f}. The next "
        f"best is {np.sort(errors)[1]:.0f}.",
        bank.plot(
            "Forty points at several levels, for x from 1 to 40.", "x", "y", bank.Points(x, y)
        ),
    )


@template("change", minutes=2, section="Choosing a split")
def tree_after_a_change(rng: Rng) -> Item:
    k = rng.integers(2, 10)
    same, scaled, other = (
        "The same groups of rows, with the same predictions",
        "The same groups of rows, with other predictions",
        "The groups of rows may well change",
    )
    order = (
        "The rows keep their order along that feature, so every possible split divides them as "
        "before, with the same error."
    )
    right, change, why = pick(
        rng,
        [
            (same, "replace `dose` by `log(dose)`", order),
            (same, f"replace `dose` by `dose ** {k}`", order),
            (
                scaled,
                f"replace `effect` by `{k} * effect`",
                f"Every split error is multiplied by {k * k}, so the same splits win. Each leaf's "
                f"mean is multiplied by {k}.",
            ),
            (
                scaled,
                f"replace `effect` by `effect + {10 * k}`",
                "Distances from a mean are unchanged, so the same splits win. Each leaf's mean "
                f"rises by {10 * k}.",
            ),
            (
                other,
                "replace `effect` by `log(effect)`",
                "The logarithm shrinks the gaps among large targets, so the split errors change "
                "by different amounts, and other splits can win.",
            ),
            (
                other,
                "replace `dose` by `dose / age`",
                "Dividing by another column puts the rows in a new order, so other splits are on "
                "offer.",
            ),
        ],
    )
    return Item(
        "A tree of depth 3 predicts `effect` from `dose` and `age`. All three are positive. You "
        f"{change}, and grow it again.",
        "What do its leaves hold now, on the training rows?",
        choice(
            right,
            {
                same: (
                    "That holds when a feature is changed in a way that keeps its order. Is that "
                    "what was done?"
                ),
                scaled: (
                    "That holds when the target is shifted or multiplied by a constant, and for "
                    "nothing else here."
                ),
                other: (
                    "A split depends only on the order of a feature, and on which split error is "
                    "smallest. Neither has changed."
                ),
            },
        ),
        why,
    )


@template("hand", minutes=2, section="Pruning")
def leaves_after_pruning(rng: Rng) -> Item:
    leaves, penalty = np.array([1, 2, 3, 5, 8]), rng.integers(2, 16) * 5
    gains = np.sort(rng.choice(np.arange(1, 20), 4, replace=False))[::-1] * 5 * np.diff(leaves)
    errors = rng.integers(2, 9) * 10 + np.append(np.cumsum(gains[::-1])[::-1], 0)
    costs = errors + penalty * leaves
    require(np.sum(costs == costs.min()) == 1)
    best = leaves[np.argmin(costs)]
    careless = leaves[np.sum(np.cumprod(gains > penalty))]
    mistakes = {
        "That has the smallest SSE, but each leaf must be paid for.": 8,
        "A step that adds several leaves pays the penalty for each.": careless
        if careless != best
        else None,
    }
    return Item(
        f"A tree can be cut back to any of these sizes. Pruning charges λ = {penalty} for each "
        "leaf." + bank.table({"Leaves": leaves, "Training SSE": errors}, across=True),
        "How many leaves does it keep?",
        number(best, 0, mistakes),
        f"Add {penalty} times the leaves to each SSE, to get {bank.listed(costs)}. The smallest "
        f"is {costs.min()}, and the number of leaves there is {best}.",
    )


@template("method", minutes=1, section="Where it goes wrong")
def tree_line_or_neither(rng: Rng) -> Item:
    k = rng.integers(3, 9)
    tree, line, curve = (
        "A tree of depth 2",
        "A linear model of the raw features",
        "A polynomial of degree 2",
    )
    right, story, why = pick(
        rng,
        [
            (
                tree,
                f"A courier charges one price up to {k} kg and another above it, with a fixed "
                f"extra for heavy parcels that go abroad. You have {k}00 bills, and want to "
                "recover the rules.",
                "The truth is a few flat regions, cut by thresholds on single features.",
            ),
            (
                tree,
                "A fridge's alarm sounds for about a minute a day, unless the room is above "
                f"{20 + k} degrees and the door seal is old, when it sounds for about an hour. "
                "You want to predict the minutes.",
                "The target jumps at a threshold, and only when two conditions hold together. Two "
                "questions describe that.",
            ),
            (
                line,
                "A taxi's fare is a fixed sum plus so much a kilometre and so much a minute. "
                f"Your records are of trips under {k} km, and you must price trips of {3 * k} km.",
                "The truth is a plane, and a linear model carries it beyond the data. A tree "
                "would give the fare of its longest trips.",
            ),
            (
                line,
                "A firm's wage bill has risen by about the same amount in each of the last "
                f"{3 * k} years. You must forecast it {k} years ahead.",
                "The trend is straight, and a linear model carries it on. A tree would repeat the "
                "level of the last years.",
            ),
            (
                curve,
                f"A thrown ball's height was filmed {k}0 times during one flight, with small "
                "errors. You want its height between the frames.",
                "The height rises and falls smoothly, as a parabola does. A small tree would give "
                "four flat steps.",
            ),
            (
                curve,
                "A crop's yield rises smoothly with fertiliser, peaks, and falls again. You have "
                f"{k}0 plots, and want to predict within their range.",
                "The truth is one smooth arch. Three weights can follow it, where a small tree "
                "has only four levels.",
            ),
        ],
    )
    return Item(
        story,
        "Which model suits the task best?",
        choice(
            right,
            {
                tree: "A tree predicts in flat steps, and stays level beyond its data.",
                line: "A linear model can neither jump at a threshold nor turn round.",
                curve: (
                    "A parabola cannot jump at a threshold, and its needless bend is a risk beyond "
                    "the data."
                ),
            },
        ),
        why,
    )


@template("fault", minutes=2, section="Trees and recursion")
def code_that_walks_a_tree(rng: Rng) -> Item:
    a, b, c = rng.choice(np.arange(2, 20), 3, replace=False)
    aim, joined = pick(
        rng,
        [
            ("the lowest prediction that a tree can make", "min"),
            ("the highest prediction that a tree can make", "max"),
        ],
    )
    require({"min": min, "max": max}[joined](a, b, c) == c)
    return bank.find_the_fault(
        rng,
        f"This should find {aim}. The thresholds are left out, for short.",
        [
            "def find(node):",
            "    if 'value' in node:",
            Part(
                {"        return node['value']": "A leaf can make only one prediction."},
                {
                    "        return 1": (
                        "That would be for counting leaves. A leaf's prediction is its value."
                    )
                },
            ),
            "    a = find(node['left'])",
            Part(
                {"    b = find(node['right'])": "It asks the same question of the other child."},
                {
                    "    b = find(node['left'])": "The right child is never visited.",
                    "    b = node['right'].get('value', a)": (
                        "It looks only one level down, and misses any leaf below that."
                    ),
                },
            ),
            Part(
                {f"    return {joined}(a, b)": "It combines the two children's answers."},
                {
                    "    return (a + b) / 2": (
                        "That averages the two answers, and gives a number that the tree may never "
                        "predict."
                    ),
                    "    return a + b": (
                        "No row reaches more than one leaf, so predictions are never added."
                    ),
                },
            ),
            f"low = {{'left': {{'value': {b}}}, 'right': {{'value': {c}}}}}",
            f"print(find({{'left': {{'value': {a}}}, 'right': low}}))",
        ],
    )


@template("audit", minutes=2, section="Growing and stopping")
def report_on_a_tree(rng: Rng) -> Item:
    depth, cut, top, rows = (
        rng.integers(3, 6),
        rng.integers(12, 25),
        rng.integers(70, 99) * 10,
        rng.integers(30, 60) * 10,
    )
    situation = (
        f"A tree with a depth limit of {depth} predicts a café's daily takings from the weather, "
        f"using {rows} days. Its root asks whether the temperature is at most {cut}.5 degrees. The "
        f"best day in the training set took {top} euros."
    )
    return bank.audit(
        rng,
        situation,
        [
            Part(
                {
                    f"The tree can make at most {2**depth} different predictions.": (
                        f"Each of {depth} levels can at most double the leaves."
                    )
                },
                {
                    f"The tree can make at most {2 * depth - 1} different predictions.": (
                        f"Each level can double the leaves, so there can be {2**depth}."
                    ),
                    f"The tree is sure to have the lowest SSE of any tree of depth {depth}.": (
                        "It is grown greedily, one split at a time, without looking ahead."
                    ),
                },
            ),
            Part(
                {
                    f"Even for a record heatwave, it will predict no more than {top} euros.": (
                        "Every prediction is a mean of training targets."
                    )
                },
                {
                    "If takings rise with "
                    "temperature, it will predict "
                    f"over {top} euros for a record "
                    "heatwave.": (
                        "Every prediction is a mean of training targets, so none can pass the "
                        "highest."
                    )
                },
            ),
            Part(
                {
                    "Another year's data might well give another root.": (
                        "Nearby thresholds often have almost the same split error."
                    ),
                    "A deeper tree would have a training error at least as low.": (
                        "A further split never raises the SSE."
                    ),
                },
                {
                    f"The root shows that customers change their habits at {cut}.5 degrees.": (
                        "A tree must cut somewhere, even on a smooth slope, and other days would "
                        "move the cut."
                    ),
                    "A deeper tree would have a validation error at least as low.": (
                        "That holds for the training error. Small leaves follow the noise."
                    ),
                },
            ),
        ],
    )
