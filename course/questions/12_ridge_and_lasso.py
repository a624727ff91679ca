"""12. Ridge and lasso"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Part, Rng, choice, number, pick, require, template


@template("hand", minutes=2, section="The lasso")
def one_weight_under_a_penalty(rng: Rng) -> Item:
    a, b = rng.integers(1, 4, 2)
    x, y = np.array([-a, 0, a]), rng.integers(-6, 7, 3)
    y[1] = -y[0] - y[2]
    rho, z, strength = x @ y, x @ x, 4 * b + pick(rng, [0, 6])
    require(rho != 0)
    ridge, lasso = rho / (z + strength), np.sign(rho) * max(abs(rho) - strength / 2, 0) / z
    mistakes = {"That is least squares, with no penalty.": rho / z}
    if rng.random() < 0.35:
        penalty, weight, step = "w^2", ridge, f"Ridge adds λ to $z$: {rho} / ({z} + {strength})"
        mistakes["That is the weight under a penalty on $|w|$."] = lasso
    else:
        penalty, weight = "|w|", lasso
        step = (
            f"The lasso moves ρ towards zero by λ/2 = {strength / 2:g}, stops if it gets there, "
            f"and divides by {z}"
        )
        mistakes["That is the weight under a penalty on $w^2$."] = ridge
        if lasso == 0:
            mistakes["A penalty cannot push a weight through zero."] = (
                rho - np.sign(rho) * strength / 2
            ) / z or None
        else:
            mistakes["The threshold is λ/2, and not λ."] = (
                np.sign(rho) * max(abs(rho) - strength, 0) / z
            )
    return Item(
        f"The line $\\hat y = wx$ is fitted to these centred rows by minimising $\\text{{SSE}} "
        f"+ {strength}{penalty}$." + bank.table({"$x$": x, "$y$": y}, across=True),
        "What is $w$?",
        number(weight, 0.02, mistakes),
        f"The sum of $xy$ is ρ = {rho}, and the sum of $x^2$ is $z$ = {z}. {step}. That gives "
        f"{weight:.2f}.",
    )


@template("figure", minutes=2, section="Paths")
def predict_from_the_paths(rng: Rng) -> Item:
    start = rng.choice([2, 3, 4, 5, 6], 3, replace=False) * rng.permutation([1, 1, -1])
    steps, row, mean = rng.integers(1, 5), rng.choice([-2, -1, 1, 2], 3), 10 * rng.integers(3, 9)
    grid = np.arange(8)
    paths = np.sign(start)[:, None] * np.maximum(np.abs(start)[:, None] - grid, 0)
    weights = paths[:, steps]
    lines = [bank.Line(20 * grid, path, name) for path, name in zip(paths, "ABC", strict=True)]
    return Item(
        "These are the lasso's paths for three standardised features. The training targets "
        f"have a mean of {mean}. A new row has standardised values of {bank.listed(row)} for A, "
        "B and C.",
        f"What does the model with λ = {20 * steps} predict for it?",
        number(
            mean + weights @ row,
            0.4,
            {
                "Those are the weights at λ = 0.": mean + start @ row,
                "The intercept is not penalised. With centred features it is the "
                "mean target.": weights @ row,
            },
        ),
        f"At λ = {20 * steps} the weights are {bank.listed(weights)}. The features are centred, "
        f"so the intercept is {mean} at every strength. The prediction is {mean} + "
        f"{bank.listed(weights * row, ' + ')} = {mean + weights @ row}.",
        bank.plot(
            "Three weights, each drawn against the strength of the penalty.",
            "Strength λ",
            "Weight",
            *lines,
            grid=True,
            yticks=range(-6, 7),
            xticks=20 * grid,
        ),
    )


@template("change", minutes=2, section="Where it goes wrong")
def shrinkage_after_a_change(rng: Rng) -> Item:
    k, tool = pick(rng, [10, 100]), pick(rng, ["Ridge", "Lasso"])
    more, less, same = "It is shrunk more", "It is shrunk less", "It is shrunk by the same share"
    copies = (
        (less, "The SSE grows and the penalty does not, so the penalty counts for less.")
        if tool == "Ridge"
        else (
            same,
            "`Lasso` divides the SSE by twice the number of rows, so its objective is unchanged.",
        )
    )
    change, right, why = pick(
        rng,
        [
            (
                f"The feature is multiplied by {k}.",
                less,
                f"A weight 1/{k} of the size now does the same job, and is charged less.",
            ),
            (
                f"The feature is divided by {k}.",
                more,
                f"The weight must be {k} times as large to do the same job, and is charged more.",
            ),
            (
                f"Every target is raised by {k}.",
                same,
                "The intercept takes up the change, and it is not penalised.",
            ),
            (f"Every row is entered {k} times.", *copies),
        ],
    )
    ask = (
        "Has the charge for a given line risen or fallen, compared with what that line saves "
        "in error?"
    )
    return Item(
        f"scikit-learn's `{tool}` is fitted to one feature, with no scaling. Its weight is 80% "
        f"of the least-squares weight. {change} Both models are fitted again, with the same "
        "`alpha`.",
        "Compared with least squares, what happens to the penalised weight?",
        choice(
            right,
            {
                more: f"That needs the penalty to count for more. {ask}",
                less: f"That needs the penalty to count for less. {ask}",
                same: f"This change does alter the balance. {ask}",
            },
        ),
        why,
    )


@template("method", minutes=1, section="Choosing the strength")
def which_penalty_if_any(rng: Rng) -> Item:
    n = 10 * rng.integers(5, 10)
    ridge, lasso, plain = (
        "Ridge, tuned by cross-validation",
        "The lasso, tuned by cross-validation",
        "Least squares, with its usual intervals",
    )
    right, story, why = pick(
        rng,
        [
            (
                lasso,
                f"A clinic has {n} patients and 300 blood markers. It wants a cheap test that "
                "predicts recovery from only a handful of them.",
                "Only the lasso sets weights to zero, so that most markers need not be measured.",
            ),
            (
                lasso,
                f"A mill has {n} trial runs with 120 sensors. It must predict paper strength "
                "after removing most of the sensors.",
                "Only the lasso sets weights to zero, which frees sensors to be removed.",
            ),
            (
                ridge,
                f"A dairy has {n} samples, each scanned at 200 wavelengths at no extra cost. "
                "Every wavelength carries a little of the signal, with noise of its own. It "
                "wants the best predictions of fat.",
                f"With 200 features and {n} rows a penalty is needed. Many small, similar "
                "effects suit ridge, which averages them, where the lasso would discard most.",
            ),
            (
                plain,
                f"A trial gave {n}0 plots random doses of three fertilisers. The grower wants "
                "an unbiased estimate of each effect, with its uncertainty.",
                f"With {n}0 rows for three unrelated features there is little variance to cure, "
                "and a penalty would bias each estimate towards zero.",
            ),
        ],
    )
    return Item(
        story,
        "Which fit suits the task best?",
        choice(
            right,
            {
                ridge: (
                    "Ridge keeps every feature, and pulls the weights towards zero. Is that "
                    "wanted here?"
                ),
                lasso: (
                    "The lasso drops features and shrinks the rest. Is a short list wanted here?"
                ),
                plain: "With more features than rows, least squares has no single answer.",
            },
        ),
        why,
    )


@template("audit", minutes=2, section="Where it goes wrong")
def report_on_a_lasso(rng: Rng) -> Item:
    kept, dropped = rng.permutation(pick(rng, [["length", "wheelbase"], ["width", "track"]]))
    weight, rows, gap = rng.integers(4, 12) / 10, rng.integers(35, 60), rng.integers(3, 8) / 10
    return bank.audit(
        rng,
        f"A lasso predicts fuel use from 25 standardised features of {rows} cars. Its strength "
        f"had the best cross-validated error of 60 that were tried. `{kept}` and `{dropped}` "
        "have a correlation of 0.96."
        + bank.output(
            f"weight of {kept:12} {weight}",
            f"weight of {dropped:12} 0.0",
            "features kept          7",
            f"best CV RMSE           {1 + gap:.1f}",
        ),
        [
            Part(
                {
                    f"Another sample might keep {dropped} and drop {kept}.": (
                        "Which of two near copies survives depends on the sample."
                    ),
                    f"This model can predict without measuring {dropped}.": (
                        "Its weight is exactly zero."
                    ),
                },
                {
                    f"Fuel use is unrelated to {dropped}.": (
                        f"It is almost a copy of {kept}, which is doing the work of both."
                    )
                },
            ),
            Part(
                {
                    f"The error on new cars may well exceed {1 + gap:.1f}.": (
                        "The best of 60 scores tends to flatter."
                    )
                },
                {
                    f"Since it was cross-validated, {1 + gap:.1f} is an unbiased estimate of "
                    "the error on new cars.": (
                        "The same folds chose the strength, so the score tends to flatter."
                    )
                },
            ),
            Part(
                {
                    "A weaker penalty would fit these cars at least as closely.": (
                        "Training error never rises as the penalty weakens."
                    )
                },
                {
                    "Refitting the 7 by least squares will give valid p-values.": (
                        "The 7 were chosen for looking good on these rows."
                    ),
                    "A stronger penalty would fit these cars more closely.": (
                        "Training error never falls as the penalty grows."
                    ),
                },
            ),
        ],
    )
