"""11. Random forests"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Part, Rng, choice, number, pick, require, template


@template("hand", minutes=3, section="Out-of-bag error")
def one_out_of_bag_prediction(rng: Rng) -> Item:
    samples, row = np.sort(rng.integers(0, 4, size=(5, 4))), rng.integers(4)
    unseen = ~np.any(samples == row, axis=1)
    require(2 <= unseen.sum() <= 3)
    target = rng.integers(20, 50)
    predictions = np.where(unseen, target + rng.integers(-12, 13, size=5), target)
    value = predictions[unseen].mean()
    mistakes = {
        "That is the whole forest's prediction, which includes trees that "
        "were grown on this row.": predictions.mean(),
        "Use the trees whose samples lack the row.": target,
        "Divide by the number of trees that did not see the row.": predictions[unseen].sum() / 5,
    }
    return Item(
        "Five trees were grown on bootstrap samples of the rows 0 to 3."
        + bank.table(
            {
                "Tree": range(1, 6),
                "Its sample": [bank.listed(s, ", ") for s in samples],
                f"Prediction for row {row}": predictions,
            }
        ),
        f"What is the out-of-bag prediction for row {row}?",
        number(value, 0.05, mistakes),
        f"Row {row} is missing from the samples of trees "
        f"{bank.listed(np.flatnonzero(unseen) + 1)}. The mean of their predictions, "
        f"{bank.listed(predictions[unseen])}, is {value:.2f}.",
    )


@template("change", minutes=2, section="Why averaging works")
def variance_of_a_forest(rng: Rng) -> Item:
    variance, rho, trees = (
        pick(rng, [40, 60, 80, 200]),
        pick(rng, [0.1, 0.2, 0.25, 0.4, 0.5]),
        pick(rng, [4, 5, 10, 20, None]),
    )
    floor = rho * variance
    if trees is None:
        question, value = (
            "What does the variance of their average approach, as trees are added without limit?",
            floor,
        )
        mistakes = {
            "Only the part that the trees do not share averages away.": 0,
            "That is the part that averages away.": variance - floor,
        }
        rest = "The rest is divided by the number of trees, and vanishes."
    else:
        question, value = (
            f"What is the variance of the average of {trees} such trees?",
            floor + (variance - floor) / trees,
        )
        mistakes = {
            "That would need the trees to be uncorrelated.": variance / trees,
            "That is the floor, which needs endlessly many trees.": floor,
        }
        rest = (
            f"The other {variance - floor:g} is divided by {trees}, which gives {value:g} in all."
        )
    return Item(
        f"At one input, a single tree's prediction has a variance of {variance}. Any two trees of "
        f"the forest have a correlation of {rho} there.",
        question,
        number(value, 0.1, mistakes),
        f"The shared part is {rho} × {variance} = {floor:g}, and averaging leaves it alone. {rest}",
    )


@template("hand", minutes=2, section="The bootstrap")
def chance_of_being_drawn(rng: Rng) -> Item:
    n = rng.integers(3, 9)
    missed = 100 * (1 - 1 / n) ** n
    word, value = pick(rng, [("at least once", 100 - missed), ("nowhere", missed)])
    one_draw = 100 / n if word == "at least once" else 100 - 100 / n
    mistakes = {
        "That is the chance of the opposite.": 100 - value,
        f"That is for a single draw, and the sample has {n}.": one_draw,
        "That is the limit for a very large table.": 63.2 if word == "at least once" else 36.8,
    }
    return Item(
        f"A bootstrap sample is drawn from a table of just {n} rows.",
        f"What is the chance that the first row appears {word} in it?",
        number(value, 0.5, mistakes, percent=True),
        f"Each of the {n} draws misses the row with probability {n - 1}/{n}. All of them miss it "
        f"with probability $({n - 1}/{n})^{n}$ = {missed:.1f}%, so it appears with probability "
        f"{100 - missed:.1f}%.",
    )


@template("figure", minutes=2, section="Why averaging works")
def what_the_forest_needs(rng: Rng) -> Item:
    trees = pick(rng, [20, 40, 80])
    more, other, done = (
        "Add more trees",
        "Change the trees or the features",
        "Nothing: the goal is met",
    )
    right, now, floor, why = pick(
        rng,
        [
            (
                more,
                1.06,
                0.86,
                "The curve is still falling at its right-hand end, and is close to the goal. Its "
                "remaining variance will average away.",
            ),
            (
                other,
                1.32,
                1.3,
                "The curve has levelled off above the goal. What is left is bias, noise and the "
                "variance that the trees share, and more trees touch none of them.",
            ),
            (
                done,
                0.85,
                0.83,
                "The curve is already below the goal, and more trees would only cost time.",
            ),
        ],
    )
    trees = pick(rng, [4, 8]) if right == more else trees
    goal, counts = rng.integers(4, 12), np.arange(1, trees + 1)
    errors = goal * np.sqrt(floor**2 + (now**2 - floor**2) * trees / counts)
    return Item(
        "This is a forest's validation error as its trees are added. The client needs an RMSE of "
        f"{goal} or less.",
        "What is the sensible next step?",
        choice(
            right,
            {
                more: (
                    "More trees help only while the curve is still falling, and are needed only "
                    "while it is above the goal."
                ),
                other: "That is called for when the curve has levelled off above the goal.",
                done: "The curve ends above the goal.",
            },
        ),
        f"With {trees} trees the RMSE is {errors[-1]:.1f}. {why}",
        bank.plot(
            "Validation RMSE against the number of trees, with a level line at the goal.",
            "Trees",
            "RMSE",
            bank.Line(counts, errors, "forest"),
            bank.Line([1, trees], [goal, goal], "goal"),
            xticks=np.arange(1, 5) * trees // 4,
        ),
    )


@template("output", minutes=2, section="Where it goes wrong")
def which_error_to_quote(rng: Rng) -> Item:
    unit, row = pick(rng, [("runner", "race"), ("cow", "milking"), ("machine", "inspection")])
    base, count = rng.integers(20, 60) / 10, rng.integers(5, 12) * 10
    scores = {
        "training rows": round(0.4 * base, 1),
        "out of bag": base,
        f"folds by {unit}": round(base * rng.uniform(1.4, 1.8), 1),
    }
    is_new = rng.random() < 0.5
    task = (
        f"for a {unit} that is not in the table"
        if is_new
        else f"to fill in a lost {row} of one of these {count} {unit}s"
    )
    texts = [f"About {score:g}" for score in scores.values()]
    replies = [
        "Most of the trees were grown on the row that they are scored on.",
        f"An out-of-bag row's {unit} still has other rows in the sample. A new {unit} has none.",
        f"That is for a {unit} with no rows in the table. This one has many.",
    ]
    return Item(
        f"A table has 15 {row}s for each of {count} {unit}s. A forest of 300 trees has these RMSEs."
        + bank.output(*(f"{name:18}{score:5.1f}" for name, score in scores.items())),
        f"What RMSE should you expect when it is used {task}?",
        choice(texts[1 + is_new], dict(zip(texts, replies, strict=True))),
        "Quote the score whose held-out rows have as many relatives in the training set as the "
        f"real ones will. Here that is “{list(scores)[1 + is_new]}”, since the {unit} "
        f"{'has no' if is_new else 'has'} other rows there.",
    )


@template("audit", minutes=2, section="Permutation importance")
def report_on_importances(rng: Rng) -> Item:
    base, top, twins = rng.integers(20, 40), rng.integers(11, 19), rng.integers(5, 15, size=2) / 10
    situation = (
        f"A forest predicts a shop's daily sales, with a validation RMSE of {base}. The two "
        "temperatures have a correlation of 0.98. These are its permutation importances on the "
        "validation rows."
        + bank.table(
            {
                "Feature": ["staff on duty", "temperature at noon", "temperature at 2 pm"],
                "Rise in RMSE": [top, *twins],
            }
        )
    )
    return bank.audit(
        rng,
        situation,
        [
            Part(
                {
                    "Of the three, this forest relies most on the number of staff.": (
                        "That is what the importance measures."
                    )
                },
                {
                    "Putting more staff on duty is the best way to raise sales.": (
                        "Importance shows what the model relies on, and neither a cause nor a "
                        "direction. Staff may be called in for busy days."
                    )
                },
            ),
            Part(
                {
                    f"With the staff column shuffled, the RMSE is about {base + top}.": (
                        f"The importance is the rise: {base} + {top}."
                    )
                },
                {
                    "A forest fitted again without "
                    "the staff column would be sure "
                    "to have an RMSE of about "
                    f"{base + top}.": (
                        "Shuffling involves no refitting. A new forest could lean on the other "
                        "features instead."
                    ),
                    f"Each extra member of staff adds about {top} to the predicted sales.": (
                        "An importance is a rise in error, and not a slope."
                    ),
                },
            ),
            Part(
                {
                    "The two temperatures together "
                    "may matter far more than either "
                    "figure suggests.": "When one is shuffled, the splits on its twin still work."
                },
                {
                    "Dropping both temperatures "
                    "could cost no more than about "
                    f"{twins.sum():.1f} in RMSE.": (
                        "When one is shuffled, its twin covers for it. With both gone, nothing "
                        "would."
                    )
                },
            ),
        ],
    )


@template("fault", minutes=2, section="The bootstrap")
def code_that_bags_a_model(rng: Rng) -> Item:
    trees = rng.integers(2, 9) * 25
    return bank.find_the_fault(
        rng,
        f"This should bag {trees} deep trees, and give one prediction for each row of `new`. The "
        "functions are scikit-learn's.",
        [
            "votes = []",
            f"for b in range({trees}):",
            Part(
                {
                    "    Xb, yb = resample(X, y, random_state=b)": (
                        "Each tree gets its own sample, with features and targets kept together."
                    )
                },
                {
                    "    Xb, yb = resample(X, y, random_state=0)": (
                        "Every tree gets the same sample, so the average gains almost nothing."
                    ),
                    "    Xb, yb = resample(X, y, replace=False)": (
                        "Without replacement the rows are only shuffled, so every tree sees the "
                        "same data."
                    ),
                    "    Xb, yb = resample(X), resample(y)": (
                        "The features and the targets are drawn separately, so they no longer "
                        "belong together."
                    ),
                },
            ),
            Part(
                {
                    "    tree = DecisionTreeRegressor().fit(Xb, yb)": (
                        "A full tree is grown on the sample."
                    )
                },
                {
                    "    tree = DecisionTreeRegressor().fit(X, y)": (
                        "The sample is never used, so the trees all see the same rows."
                    ),
                    "    tree = DecisionTreeRegressor(max_depth=1).fit(Xb, yb)": (
                        "These trees are not deep, and averaging will not remove their bias."
                    ),
                },
            ),
            "    votes.append(tree.predict(new))",
            Part(
                {
                    "guess = np.mean(votes, axis=0)": "It averages over the trees.",
                    "guess = sum(votes) / len(votes)": "It averages over the trees.",
                },
                {
                    "guess = np.mean(votes, axis=1)": (
                        "It averages over the new rows, and gives one number for each tree."
                    )
                },
            ),
        ],
        run=False,
    )


@template("explain", minutes=1, section="Random features")
def say_what_a_setting_does(rng: Rng) -> Item:
    p, trees = rng.integers(4, 9) * 3, rng.integers(1, 4) * 100
    alike, weaker, steady, bias = (
        "Each tree is a little better, but the trees are more alike",
        "Each tree is a little worse, but the trees are less alike",
        "The trees are of the same kind, but their average is steadier",
        "Each tree is stiffer, and averaging will not undo that",
    )
    right, change, why = pick(
        rng,
        [
            (
                weaker,
                f"`max_features` from {p} to {p // 3}",
                "The best feature is often not on offer, so single trees suffer. They also differ "
                "more, which lowers the floor under the variance of their average.",
            ),
            (
                alike,
                f"`max_features` from 2 to {p}",
                "Every split can now take the best feature, so the trees tend to make the same "
                "choices, and averaging removes less.",
            ),
            (
                steady,
                f"`n_estimators` from 10 to {trees}",
                "Each tree is grown just as before. The part of the variance that they do not "
                "share is divided by a larger number.",
            ),
            (
                bias,
                "`max_depth` from no limit to 2",
                "Each tree has at most four leaves, so its bias is high, and the average has the "
                "same bias as its trees.",
            ),
        ],
    )
    return Item(
        f"A forest has {p} features, some much more useful than others. A colleague changes "
        f"{change}.",
        "Which sentence tells them what that does?",
        choice(
            right,
            {
                alike: "That comes from offering more features at each split.",
                weaker: "That comes from offering fewer features at each split.",
                steady: "That comes from growing more trees, with nothing else changed.",
                bias: "That comes from limiting the size of the trees.",
            },
        ),
        why,
    )
