"""2. Matrix least squares"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Part, Rng, choice, number, pick, require, template


@template("hand", minutes=3, section="The normal equations")
def weights_from_the_sums(rng: Rng) -> Item:
    n, mean, spread = pick(rng, [4, 5, 10]), rng.integers(1, 4), pick(rng, [10, 20])
    w0, w1 = rng.integers(1, 8), pick(rng, [-2, -1.5, -0.5, 0.5, 1.5, 2, 3])
    sum_x, sum_xx = n * mean, spread + n * mean**2
    sum_y, sum_xy = n * w0 + sum_x * w1, sum_x * w0 + sum_xx * w1
    solution = (
        f"The normal equations are ${n}w_0 + {sum_x}w_1 = {sum_y:g}$ and ${sum_x}w_0 + {sum_xx}w_1 "
        f"= {sum_xy:g}$. Subtract {mean} × the first from the second to get ${spread}w_1 = "
        f"{spread * w1:g}$. So $w_1 = {w1:g}$, and the first equation then gives $w_0 = {w0}$."
    )
    alone = (
        "You divided by the diagonal entry alone. Each equation holds both weights, so solve them "
        "together."
    )
    question, answer = pick(
        rng,
        [
            (
                "What is the least-squares slope?",
                number(
                    w1,
                    0.02,
                    {
                        alone: sum_xy / sum_xx,
                        "That is the intercept, the weight on the column of ones.": w0,
                    },
                ),
            ),
            (
                "What is the least-squares intercept?",
                number(
                    w0,
                    0.02,
                    {
                        alone: sum_y / n,
                        "That is the slope. The intercept is the weight on the column of ones.": w1,
                    },
                ),
            ),
        ],
    )
    shown = bank.output(
        "X.T @ X         X.T @ y",
        f"{n:4} {sum_x:4}       {sum_y:6g}",
        f"{sum_x:4} {sum_xx:4}       {sum_xy:6g}",
    )
    return Item(
        "A design matrix has a column of ones and then one feature. The rows are lost, but these "
        f"products were kept.{shown}",
        question,
        answer,
        solution,
    )


@template("hand", minutes=1, section="The design matrix")
def shape_of_a_product(rng: Rng) -> Item:
    n, p = rng.integers(4, 30) * 10, rng.integers(2, 8)
    k = p + 1
    square, weights, rows = f"{k} by {k}", f"{k} by 1", f"{n} by 1"
    asked, right, why = pick(
        rng,
        [
            (r"X^\top X", square, f"({k} by {n}) times ({n} by {k})"),
            (r"X^\top y", weights, f"({k} by {n}) times ({n} by 1)"),
            (r"X^\top (y - Xw)", weights, f"({k} by {n}) times the residuals, which are {n} by 1,"),
            (
                r"X (X^\top X)^{-1} X^\top y",
                rows,
                f"the last three factors are the weights, and ({n} by {k}) times ({k} by 1)",
            ),
            (r"(X^\top X)^{-1} X^\top", f"{k} by {n}", f"({k} by {k}) times ({k} by {n})"),
        ],
    )
    options = {
        square: (
            "That has a row and a column for each weight. Look at the columns of the last factor."
        ),
        weights: (
            "That is one number for each weight. Look at the rows of the first factor and the "
            "columns of the last."
        ),
        rows: (
            "That is one number for each observation. A product has as many rows as its first "
            "factor."
        ),
        f"{k} by {n}": "A product has as many columns as its last factor.",
        right.replace(f"{k} ", f"{p} ")
        if right != rows
        else f"{p} by 1": "The intercept has a column of its own, and a weight of its own.",
    }
    return Item(
        f"A model with an intercept predicts the fuel used on {n} flights from {p} features. $X$ "
        "is its design matrix, $y$ is the column of targets and $w$ is the column of weights.",
        f"What is the shape of ${asked}$, as rows by columns?",
        choice(right, options),
        f"With the column of ones, $X$ is {n} by {k}. Now {why} gives {right}.",
    )


@template("change", minutes=2, section="The inverse of a matrix")
def change_a_column(rng: Rng) -> Item:
    a, b = pick(rng, [("length", "width"), ("wages", "rent"), ("rain", "snow")])
    k = rng.integers(2, 13)
    singular = "The RMSE stays the same, and many sets of weights tie"
    same = "The RMSE stays the same, and one set of weights is best"
    falls, rises = (
        "The RMSE falls, and one set of weights is best",
        "The RMSE rises, and one set of weights is best",
    )
    made = (
        "The new column can be made from the old ones, the column of ones included, by multiplying "
        "by numbers and adding. It allows no new predictions, and can take over any share of their "
        "work."
    )
    fresh = (
        "The new column cannot be made from the old ones by multiplying by numbers and adding. A "
        "weight of zero on it would do as well as before, and some other weight will almost surely "
        "do better."
    )
    undone = (
        "The old column can be recovered from the new ones, so exactly the same predictions are "
        "possible. There are still three columns, and none can be made from the others."
    )
    lost = "Some predictions that were possible are now out of reach, and none has been gained."
    changes = {
        singular: (
            made,
            [
                f"add the column `{a} - {b}`",
                f"add the column `{k} * {a} + 32`",
                f"add the column `({a} + {b}) / 2`",
            ],
        ),
        falls: (
            fresh,
            [
                f"add the column `{a} * {b}`",
                f"add the column `{a} / {b}`",
                "add a column of random numbers",
            ],
        ),
        same: (undone, [f"replace `{b}` by `{a} + {b}`", f"replace `{a}` by `{k} * {a} - 5`"]),
        rises: (lost, [f"replace both features by the one column `{a} + {b}`", f"drop `{b}`"]),
    }
    right = pick(rng, changes)
    why, actions = changes[right]
    return Item(
        f"A least-squares model has an intercept and two features, `{a}` and `{b}`, and is fitted "
        f"to {k * 50} noisy rows. You {pick(rng, actions)}, and fit again.",
        "What should you expect on those same rows?",
        choice(
            right,
            {
                singular: (
                    "Weights tie only if one column of the new design matrix is a weighted sum of "
                    "the others."
                ),
                same: (
                    "That needs the same possible predictions as before, with no column to spare."
                ),
                falls: (
                    "The RMSE can fall only if the model can now make predictions that it could "
                    "not make before."
                ),
                rises: (
                    "On its own rows, the fit gets worse only if it can no longer make its old "
                    "predictions."
                ),
            },
        ),
        why,
    )


@template("method", minutes=2, section="Choosing rows and columns")
def judge_a_cut(rng: Rng) -> Item:
    target, rows, features, limit, later = pick(
        rng,
        [
            (
                "a journey's duration",
                "journeys",
                "distance and hour of departure",
                "of over {} km",
                "that arrived over {} minutes late",
            ),
            (
                "a repair's final bill",
                "repairs",
                "the car's age and engine power",
                "of cars with over {} horsepower",
                "that turned out to need over {} euros of parts",
            ),
        ],
    )
    size = rng.integers(12, 30) * 10
    sound, on_target = (
        "Sound, if the limit is stated with the results",
        "Unsound, since the rows were chosen by their outcome alone",
    )
    on_fit = "Unsound, since the rows were chosen by their residuals"
    right, cut, why = pick(
        rng,
        [
            (
                sound,
                f"the {rows} {limit.format(size)}, which the firm will no longer take on",
                "The rule uses a feature, known beforehand. At each value that remains, the whole "
                "range of targets remains.",
            ),
            (
                sound,
                f"the {rows} {limit.format(size)}, of which there are too few to learn from",
                "The rule uses a feature, known beforehand, so anyone can tell whether the model "
                "applies to a new row.",
            ),
            (
                on_target,
                f"the {rows} {later.format(size)}, as untypical",
                "Nobody knows beforehand which new rows will be of this kind, and they are the "
                "ones with high targets. The model will predict too low.",
            ),
            (
                on_target,
                f"the tenth of the {rows} with the highest targets, as untypical",
                "Nobody knows beforehand which new rows will be of this kind. Only the low "
                "targets survive at high feature values, so the weights shrink.",
            ),
            (
                on_fit,
                f"the {size // 10} {rows} that a first model predicted worst",
                "Any model looks good without the rows that it gets wrong, and such rows will "
                "turn up again.",
            ),
            (
                on_fit,
                f"each of the {rows} whose removal raises R² the most, {size // 10} times over",
                "Those are the worst misses under another name. The error that is reported will "
                "be too small.",
            ),
        ],
    )
    return Item(
        f"A firm wants to predict {target} in advance, from {features}. Of 5,000 past {rows}, an "
        f"analyst leaves out {cut}.",
        "Which verdict fits this cut best?",
        choice(
            right,
            {
                sound: (
                    "Could you tell, before the outcome is known, whether a new row would have "
                    "been left out?"
                ),
                on_target: (
                    "Look at what the rule really uses: a feature, the outcome alone, or a model's "
                    "misses."
                ),
                on_fit: "No model was fitted in order to choose these rows.",
                "Unsound, since a model must be fitted to every row": (
                    "You may decide whom a model is for. What matters is how the rows are chosen."
                ),
            },
        ),
        why,
    )


@template("output", minutes=2, section="The fit as a projection")
def which_weight_can_improve(rng: Rng) -> Item:
    names = ["intercept", *pick(rng, [("age", "dose"), ("rooms", "floor"), ("speed", "load")])]
    products = rng.uniform(-9, 9, 3) * 10.0 ** rng.integers(-14, -11, 3)
    off, sign = pick(rng, [0, 1, 2, None]), pick(rng, [-1, 1])
    done = "Nothing: these are the least-squares weights"
    right, why = (
        done,
        "Each entry is zero but for rounding: `e-12` means a millionth of a millionth. The "
        "residuals are perpendicular to every column, so no weight can be improved.",
    )
    k = rng.integers(3) if off is None else off
    if off is not None:
        products[off] = sign * rng.uniform(2, 90)
        right = f"{'Raise' if sign > 0 else 'Lower'} the weight in the row `{names[off]}`"
        why = (
            f"Two entries are zero but for rounding. The one for `{names[off]}` is "
            f"{products[off]:.1f}. The SSE's derivative for that weight is −2 times this, "
            f"{-2 * products[off]:.0f} or so, and the SSE falls as the weight "
            f"{'rises' if sign > 0 else 'falls'}."
        )
    options = {
        done: (
            "At the best weights every entry is zero, apart from rounding. Read the powers of ten."
        )
    }
    for j in [k, (k + 1) % 3]:
        reply = (
            "The SSE's derivative is −2 times the entry, so a positive entry calls for a larger "
            "weight."
            if j == off
            else "That entry is zero but for rounding. Read its power of ten."
        )
        options |= {
            f"{verb} the weight in the row `{names[j]}`": reply for verb in ["Raise", "Lower"]
        }
    return Item(
        "A colleague has some weights `w` for a design matrix `X`, and prints `X.T @ (y - X @ w)`."
        + bank.output(
            *(f"{name:10} {value:9.2e}" for name, value in zip(names, products, strict=True))
        ),
        "What small change to one weight would lower the SSE?",
        choice(right, options),
        why,
    )


@template("figure", minutes=2, section="Where it goes wrong")
def slope_after_a_cut(rng: Rng) -> Item:
    x = rng.uniform(0, 10, 240)
    y = 50 + pick(rng, [-3, 3]) * (x - 5) + rng.normal(0, 8, 240)
    flatter, steeper, same = "Clearly flatter", "Clearly steeper", "Much the same"
    squeezed = (
        "The cut is on the target. At one end of the cloud it removes the points that lie furthest "
        "out, so the average there moves towards the rest."
    )
    whole = (
        "The cut is on the feature. At each x that remains, all the targets remain, so their "
        "average has not moved."
    )
    kept, right, why = pick(
        rng,
        [
            (y < 52, flatter, squeezed),
            (y > 48, flatter, squeezed),
            (x < 6, same, whole),
            (np.abs(x - 5) > 2, same, whole),
            (
                np.abs(y - 50) > 10,
                steeper,
                "The cut is on the target, and keeps only its extremes. That pushes the average "
                "down at the low end of the cloud, and up at the high end.",
            ),
        ],
    )
    ratio = np.polyfit(x[kept], y[kept], 1)[0] / np.polyfit(x, y, 1)[0]
    require({flatter: ratio < 0.6, same: abs(ratio - 1) < 0.06, steeper: ratio > 1.4}[right])
    return Item(
        "The averages of this cloud lie on a straight line. Some of its rows are about to be left "
        "out.",
        "How will the line through the rows that are kept compare with the line through all of "
        "them?",
        choice(
            right,
            {
                flatter: (
                    "Take a narrow strip of x at each end. Does the cut bring their average "
                    "targets closer together?"
                ),
                steeper: (
                    "Take a narrow strip of x at each end. Does the cut push their average targets "
                    "further apart?"
                ),
                same: (
                    "That holds for a cut on the feature. This boundary runs across the page, so "
                    "it is a cut on the target."
                ),
            },
        ),
        f"{why} Here the new slope is {ratio:.2f} times the old one.",
        bank.plot(
            "A sloping cloud, in which filled circles are kept and hollow squares left out.",
            "Feature, x",
            "Target, y",
            bank.Points(x[kept], y[kept], "kept"),
            bank.Points(x[~kept], y[~kept], "left out"),
        ),
    )


@template("audit", minutes=2, section="Pricing the houses")
def report_on_a_second_feature(rng: Rng) -> Item:
    alone, both, per_year = rng.integers(60, 80), rng.integers(35, 55), rng.integers(5, 9) * 100
    before, after, rows = (
        rng.integers(30, 36) * 100,
        rng.integers(20, 27) * 100,
        pick(rng, [12, 15, 18]),
    )
    situation = (
        f"The prices of {rows} used vans, in euros, were fitted twice. Distance is in thousands "
        "of km, and age is in years. The RMSE is on these same vans."
        + bank.table(
            {
                "Model": ["Weight on distance", "Weight on age", "RMSE"],
                "First": [-alone, "not used", before],
                "Second": [-both, -per_year, after],
            }
        )
    )
    return bank.audit(
        rng,
        situation,
        [
            Part(
                {
                    "Among vans of the same age, "
                    "10,000 km more goes with a "
                    f"price about {10 * both} euros "
                    "lower.": "The second model's weight compares vans of the same age.",
                    "Taking vans of all ages "
                    "together, 10,000 km more goes "
                    "with a price about "
                    f"{10 * alone} euros lower.": (
                        "The first model's weight takes no account of age."
                    ),
                },
                {
                    "Among vans of the same age, "
                    "10,000 km more goes with a "
                    f"price about {10 * alone} euros "
                    "lower.": f"Only the second model holds age fixed, and it gives {10 * both}.",
                    "The two weights on distance "
                    "disagree, so one of the fits "
                    "has a mistake in it.": (
                        "They answer different questions: with age free to vary, and with age held "
                        "fixed."
                    ),
                },
            ),
            Part(
                {
                    "Adding age could not have raised this RMSE, even if age were useless.": (
                        "A weight of zero on age would have matched the first model."
                    )
                },
                {
                    "Any fall in this RMSE is proof that the added feature is useful.": (
                        "Even a column of random numbers lowers the error on the rows that were "
                        "fitted."
                    )
                },
            ),
            Part(
                {
                    "On other vans, the second "
                    "model will probably miss by "
                    f"more than {after} euros.": (
                        f"Three weights were chosen to suit just {rows} vans, so the training "
                        "error flatters."
                    )
                },
                {
                    "On other vans, the second "
                    "model is as likely to beat an "
                    f"RMSE of {after} as to fall "
                    "short of it.": (
                        f"Three weights were chosen to suit just {rows} vans, so the training "
                        "error tends to be too low."
                    )
                },
            ),
        ],
    )


@template("fault", minutes=2, section="Choosing rows and columns")
def code_that_filters_rows(rng: Rng) -> Item:
    limit = pick(rng, [60, 70, 80])
    sizes = [str(v) for v in rng.permutation([limit - 25, limit - 10, limit, limit + 15])]
    sizes.insert(rng.integers(5), "np.nan")
    prices = (rng.choice(np.arange(2, 20), 5, replace=False) * 10).tolist()
    require(sum(prices) != 5 * prices[sizes.index(str(limit + 15))])
    return bank.find_the_fault(
        rng,
        f"This should set aside the plots whose area is over {limit}, and no others: a plot with "
        "no recorded area stays. It should then print how many are left, and their mean price.",
        [
            f"area = np.array([{', '.join(sizes)}])",
            f"price = np.array({prices})",
            Part(
                {
                    f"keep = ~(area > {limit})": (
                        "A comparison with a missing value is False, and `~` turns that into True."
                    )
                },
                {
                    f"keep = area <= {limit}": (
                        "A comparison with a missing value is False, so the plot with no area is "
                        "dropped."
                    ),
                    f"keep = ~(area >= {limit})": f"It also drops the plot of exactly {limit}.",
                },
            ),
            Part(
                {
                    "left = keep.sum()": "Each True counts as 1.",
                    "left = len(price[keep])": "The mask picks the rows, and `len` counts them.",
                },
                {"left = len(keep)": "A mask has an entry for every row, kept or not."},
            ),
            Part(
                {
                    "mean = price[keep].mean()": "It averages the rows that are kept.",
                    "mean = (price * keep).sum() / left": (
                        "The rows set aside count as 0 in the sum, and are not in the divisor."
                    ),
                },
                {
                    "mean = (price * keep).mean()": (
                        "The row set aside becomes a price of 0, and is still counted."
                    ),
                    "mean = price[~keep].mean()": "It averages the rows that were set aside.",
                },
            ),
            "print(left, round(mean, 1))",
        ],
    )
