"""10. Regression trees"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Rng, choice, number, pick, require, template


def sse(y: np.ndarray) -> float:
    return float(np.sum((y - y.mean()) ** 2))


@template("hand", minutes=4, section="Choosing a split")
def prediction_of_a_stump(rng: Rng) -> Item:
    x, y = (
        np.sort(rng.choice(np.arange(1, 10), 4, replace=False)) * 2,
        rng.integers(1, 10, size=4) * 2,
    )
    errors = np.array([sse(y[:k]) + sse(y[k:]) for k in (1, 2, 3)])
    require(np.sort(errors)[1] > errors.min() + 4)
    k, new = np.argmin(errors) + 1, pick(rng, [0, 25])
    side, nearest = (y[:k], y[0]) if new == 0 else (y[k:], y[-1])
    mistakes = {
        "A leaf predicts the mean of all its rows, and not the target of the nearest.": nearest
        if len(side) > 1
        else None,
        "That is the mean of the other leaf.": (y[k:] if new == 0 else y[:k]).mean(),
        "That is the prediction with no split at all.": y.mean(),
    }
    return Item(
        "A regression tree of depth 1 is grown on these rows."
        + bank.table({"$x$": x, "$y$": y}, across=True),
        f"What does it predict at $x = {new}$?",
        number(side.mean(), 0.05, mistakes),
        f"The thresholds {bank.listed((x[1:] + x[:-1]) / 2)} have split errors of "
        f"{bank.listed(errors.round(1))}, so the cut is at {(x[k] + x[k - 1]) / 2:g}. The new row "
        f"joins the leaf that holds {bank.listed(side)}, whose mean is {side.mean():.2f}.",
    )


@template("output", minutes=2, section="Choosing a split")
def gain_from_a_diagram(rng: Rng) -> Item:
    rows = np.array(pick(rng, [(10, 40), (40, 10), (20, 30), (5, 45)]))
    means, variances = (
        rng.integers(10, 30) + np.array([0, pick(rng, [-10, -5, 5, 10])]),
        rng.integers(2, 15, size=2),
    )
    mean = rows @ means / 50
    gain = rows @ (means - mean) ** 2
    parent = (gain + rows @ variances) / 50
    mistakes = {
        "Multiply each variance by its number of rows, to get an SSE.": parent - variances.sum(),
        "That is the gain for each row. The question asks for the fall in the SSE.": gain / 50,
        "That is the split error that remains.": rows @ variances,
    }
    return Item(
        "This is one split of a tree. Each node's variance is the mean squared distance of its "
        "targets from their mean."
        + bank.table(
            {
                "Node": ["Parent", "Left", "Right"],
                "Rows": [50, *rows],
                "Mean": [mean, *means],
                "Variance": [parent, *variances],
            }
        ),
        "By how much does the split lower the SSE?",
        number(gain, 0.5, mistakes),
        f"The parent's SSE is 50 × {parent:g} = {50 * parent:g}. The children's add up to "
        f"{rows[0]} × {variances[0]} + {rows[1]} × {variances[1]} = {rows @ variances}. The gain "
        f"is {gain:g}.",
    )


@template("figure", minutes=2, section="Reading a tree")
def root_from_the_map(rng: Rng) -> Item:
    root, first, second = rng.choice(np.arange(2, 9), 3, replace=False)
    require(abs(first - second) > 1)
    inner, is_turned = pick(rng, [k for k in range(2, 9) if k != root]), rng.random() < 0.5
    low, high = (0, first) if inner < root else (second, 10)
    cuts = [
        ([root, root], [0, 10]),
        ([0, root], [first, first]),
        ([root, 10], [second, second]),
        ([inner, inner], [low, high]),
    ]
    require(abs(inner - root) > 1)
    names = "ba" if is_turned else "ab"
    lines = [cut[::-1] if is_turned else cut for cut in cuts]
    texts = [
        f"Is {names[k]} at most {value}?"
        for k, value in [(0, root), (1, first), (1, second), (0, inner)]
    ]
    return Item(
        "A tree on the features a and b divides the plane into these five regions.",
        "What does its root ask?",
        choice(
            texts[0],
            dict.fromkeys(
                texts,
                "That cut stops at another one, so it was asked only of the rows that reached it.",
            ),
        ),
        "The root's question is asked of every row, so its cut crosses the whole map. Only the "
        f"one at {names[0]} = {root} does.",
        bank.plot(
            "A square divided into five rectangles by four straight cuts.",
            "a",
            "b",
            bank.Drawing(lambda ax: [ax.plot(*line, "k", lw=2) for line in lines]),
            grid=True,
            xlim=(0, 10),
            ylim=(0, 10),
            xticks=range(11),
            yticks=range(11),
        ),
    )


@template("change", minutes=2, section="Growing and stopping")
def most_leaves_under_two_limits(rng: Rng) -> Item:
    rows, depth, least = rng.integers(6, 30) * 10, rng.integers(3, 7), pick(rng, [5, 10, 20, 25])
    by_depth, by_size = 2**depth, rows // least
    require(by_depth != by_size)
    mistakes = {
        "Each leaf needs its share of rows, and there are too few for that many."
        if by_depth > by_size
        else "The depth limit allows fewer than that.": max(by_depth, by_size),
        "Each level can double the number of leaves.": 2 * depth,
    }
    return Item(
        f"A tree was grown on {rows} rows with no limits, and gave every row a leaf of its own. "
        f"It is grown again with `max_depth={depth}` and `min_samples_leaf={least}`.",
        "What is the largest number of leaves that these settings allow?",
        number(min(by_depth, by_size), 0, mistakes),
        f"The depth allows $2^{depth}$ = {by_depth} leaves. With at least {least} rows in each, "
        f"{rows} rows can fill {by_size}. Both limits hold, so the answer is "
        f"{min(by_depth, by_size)}.",
    )


@template("explain", minutes=3, section="Where it goes wrong")
def explain_a_flat_forecast(rng: Rng) -> Item:
    thing, last, level = (
        pick(rng, ["passengers", "subscribers", "visitors"]),
        rng.integers(2015, 2024),
        rng.integers(40, 90),
    )
    return Item(
        f"The number of {thing} has risen steadily every year. A tree fitted to the years up to "
        f"{last} has an excellent score under shuffled cross-validation, but predicts {level} "
        f"thousand for both {last + 1} and {last + 10}.",
        "Explain the two equal predictions, and why the cross-validation gave no warning.",
        bank.written(
            f"Every year after {last} falls in the same outermost leaf.",
            "A leaf predicts the mean of its training targets, so a tree cannot carry a trend on.",
            "Shuffled folds hold out years that lie between training years, so they test filling "
            "in and not forecasting.",
        ),
        f"The last threshold is at or before {last}, so all later years answer every question "
        f"alike and reach one leaf, whose mean is {level} thousand. In shuffled folds, nearly "
        "every held-out year has training years on both sides. Validating on the latest years "
        "would have shown the fault.",
    )
