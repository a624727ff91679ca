"""11. Random forests"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Rng, choice, number, pick, require, template


@template("hand", minutes=3, section="Out-of-bag error")
def out_of_bag_error_by_hand(rng: Rng) -> Item:
    y = rng.integers(10, 40, size=3)
    unseen = rng.random((4, 3)) < 0.4
    counts = unseen.sum(axis=0)
    require(sorted(counts) in ([0, 2, 2], [1, 2, 2]) and not unseen.all(axis=1).any())
    misses = np.where(unseen, rng.choice([-8, -6, -4, -2, 2, 4, 6, 8], size=(4, 3)), 0)
    averages = misses.sum(axis=0)[counts > 0] / counts[counts > 0]
    rmse = np.sqrt(np.mean(averages**2))
    columns = {
        f"Row {k}": [
            f"{y[k] + m}{' (out)' if out else ''}"
            for m, out in zip(misses[:, k], unseen[:, k], strict=True)
        ]
        + [y[k]]
        for k in range(3)
    }
    mistakes = {
        "Average each row's predictions first, and score afterwards.": np.sqrt(
            np.mean(misses[unseen] ** 2)
        ),
        "That is the training error. Use only the trees that did not see the row.": np.sqrt(
            np.mean(misses.mean(axis=0) ** 2)
        ),
        "A row that every tree saw is left out. It does not count as a miss of 0.": np.sqrt(
            np.sum(averages**2) / 3
        )
        if 0 in counts
        else None,
    }
    return Item(
        "Four trees predict three training rows. “Out” marks a row that was not in that tree's "
        "sample." + bank.table({"Tree": ["1", "2", "3", "4", "Actual"], **columns}),
        "What is the out-of-bag RMSE?",
        number(rmse, 0.05, mistakes),
        f"Averaging only the predictions marked “out”, {len(averages)} rows get a prediction: "
        f"{bank.listed(y[counts > 0] + averages)}. These are off by {bank.listed(averages)}, so "
        f"the RMSE is {rmse:.2f}.",
    )


@template("output", minutes=3, section="Why averaging works")
def floor_from_two_forests(rng: Rng) -> Item:
    floor, few = rng.integers(8, 40), pick(rng, [2, 4, 5])
    spare = 20 * rng.integers(2, 7)
    mistakes = {
        "That forest still has some variance that more trees would remove.": floor + spare / few,
        "That is the part that more trees remove.": spare,
        "Only the part that the trees do not share averages away.": 0,
    }
    return Item(
        "A simulation measures the variance of a forest's prediction at one input, over many "
        "training sets."
        + bank.output(
            "trees  variance", f"{1:5}{floor + spare:10.1f}", f"{few:5}{floor + spare / few:10.1f}"
        ),
        "What variance would a forest of very many such trees have?",
        number(floor, 0.2, mistakes),
        "The variance is a floor plus a part that is divided by the number of trees. Going from "
        f"1 tree to {few} removes {1 - 1 / few:g} of that part, and the fall is "
        f"{spare - spare / few:g}. So the part is {spare}, and the floor is {floor + spare} − "
        f"{spare} = {floor}.",
    )


@template("change", minutes=2, section="Random features")
def chance_that_a_strong_feature_competes(rng: Rng) -> Item:
    p, m = pick(rng, [6, 8, 10, 12]), rng.integers(2, 5)
    value = 100 * (1 - (p - m) * (p - m - 1) / (p * (p - 1)))
    mistakes = {
        "That is the chance for one particular copy.": 100 * m / p,
        "That counts twice the splits at which both are drawn.": 200 * m / p,
        "The features for a split are drawn without replacement.": 100 * (1 - (1 - 2 / p) ** m),
    }
    return Item(
        f"A forest draws {m} features at each split. One feature is far the strongest. A copy of "
        f"it is added, which brings the number of features to {p}.",
        "At what share of the splits is at least one of the two on offer?",
        number(value, 0.5, mistakes, percent=True),
        f"The first is left out with probability {p - m}/{p}. Given that, the copy is left out "
        f"with probability {p - m - 1}/{p - 1}. So both are missing {100 - value:.1f}% of the "
        f"time, and at least one is on offer {value:.1f}% of the time.",
    )


@template("figure", minutes=2, section="Averaging trees")
def which_fit_is_the_forest(rng: Rng) -> Item:
    x, grid = np.linspace(1.5, 8.5, 7), np.linspace(0, 10, 300)
    y = 10 + pick(rng, [-1, 1]) * (x - 5) + rng.uniform(2, 3.5, 7) * (-1) ** np.arange(7)

    def full_tree(rows: np.ndarray) -> np.ndarray:
        """With one feature, a full tree gives the target of the nearest row."""
        return y[rows][np.abs(grid[:, None] - x[rows]).argmin(axis=1)]

    fits = {
        "one full tree": (full_tree(np.arange(7)), "passes through every point, in flat steps"),
        "a forest of full trees": (
            np.mean([full_tree(rng.integers(7, size=7)) for _ in range(40)], axis=0),
            "has many small steps, goes only part of the way to each point, and is level beyond "
            "the data",
        ),
        "a tree of depth 1": (
            min(
                (
                    np.where(grid < cut, y[x < cut].mean(), y[x > cut].mean())
                    for cut in (x[1:] + x[:-1]) / 2
                ),
                key=lambda fit: np.sum((np.interp(x, grid, fit) - y) ** 2),
            ),
            "has just two levels",
        ),
        "a cubic": (
            np.polyval(np.polyfit(x, y, 3), grid),
            "is smooth, and does not stay level beyond the data",
        ),
    }
    asked, panels, replies = pick(rng, ["one full tree", "a forest of full trees"]), [], {}
    for place, name in enumerate(rng.permutation(list(fits)), 1):
        panels.append(
            bank.Panel(f"Panel {place}", [bank.Points(x, y), bank.Line(grid, fits[name][0])])
        )
        replies[f"Panel {place}"] = (
            "" if name == asked else f"That fit {fits[name][1]}. It is {name}."
        )
    right = next(name for name, reply in replies.items() if not reply)
    return Item(
        "Four models are fitted to the same seven points.",
        f"Which is {asked}?",
        choice(right, replies, in_order=True),
        f"The fit in {right.lower()} {fits[asked][1]}.",
        bank.Figure(
            "Four panels show the same points, each with another fitted curve.",
            "x",
            "y",
            panels,
            axes={"ylim": (y.min() - 1.5, y.max() + 1.5)},
        ),
    )


@template("explain", minutes=3, section="Why averaging works")
def explain_why_more_trees_do_not_overfit(rng: Rng) -> Item:
    few, many, error = (
        rng.integers(2, 6) * 100,
        rng.integers(2, 6) * 1000,
        rng.integers(30, 90) / 10,
    )
    return Item(
        f"A forest of {few} trees has a validation RMSE of {error:g}. One colleague says that "
        f"{many} trees would cut it sharply. Another says that so many would overfit, as a high "
        "degree does.",
        "Say what will happen and why, and name one change that could lower the error.",
        bank.written(
            "The error will stay about the same: it will neither fall sharply nor rise.",
            "More trees shrink only the variance that the trees do not share, which is already "
            "tiny, and add no flexibility.",
            "Names a change to the correlation or the bias, such as fewer features at each split, "
            "better features or more rows.",
        ),
        f"The unshared variance has already been divided by {few}, so dividing it by {many} "
        f"leaves the error near {error:g}. Each new tree is grown in the same way and merely "
        "averaged in, so the model is no more flexible. To do better, lower the floor: try "
        "another `max_features`, or get better features or more rows.",
    )
