"""8. Degree selection"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Rng, choice, number, pick, require, template


@template("hand", minutes=3, section="The one-standard-error rule")
def limit_from_fold_scores(rng: Rng) -> Item:
    mean, strays = rng.integers(15, 40), rng.integers(-6, 7, size=4)
    require(strays.sum() == 0 and strays @ strays > 30)
    sd = strays.std(ddof=1)
    mistakes = {
        "That adds the standard deviation of the scores. The mean of 4 varies half as much.": mean
        + sd,
        "Divide by the square root of the number of folds.": mean + sd / 4,
        "The scores' variance divides by one fewer than the number of folds.": mean
        + strays.std() / 2,
    }
    return Item(
        "In a 4-fold cross-validation, the model with the lowest mean error scored "
        f"{bank.listed(mean + strays)}.",
        "By the one-standard-error rule, how high may a simpler model's mean be, and still be "
        "chosen?",
        number(mean + sd / 2, 0.05, mistakes),
        f"The mean is {mean}. The squared deviations add up to {strays @ strays}, so $s$ is the "
        f"root of {strays @ strays} / 3, which is {sd:.2f}. The standard error is {sd:.2f} / 2, "
        f"and the limit is {mean + sd / 2:.2f}.",
    )


@template("method", minutes=2, section="Leakage")
def which_step_leaks(rng: Rng) -> Item:
    safe = {
        "Convert pounds to kilograms": "The factor is fixed.",
        "Take the logarithm of income": "Each row's value depends on that row alone.",
        "Add the square of age as a column": "Each row's value depends on that row alone.",
        "Drop a column that will not be recorded in future": (
            "The reason comes from outside the data."
        ),
        "Replace the code −99 with a missing value": "The rule is fixed in advance.",
    }
    leaky = {
        "Replace each town by its mean target": "Each row's own target goes into its feature.",
        "Keep the columns most correlated with the target": (
            "The held-out targets help to choose the columns."
        ),
        "Fill each gap with its column's mean": (
            "The held-out rows help to set that mean. The leak is small, but it is one."
        ),
        "Drop the rows that a first fit misses worst": (
            "The held-out targets decide which rows will be scored."
        ),
    }
    none = "None of these three"
    chosen = rng.permutation(list(safe))[:3].tolist()
    right, why = (
        none,
        "Each step follows a rule that was fixed without looking at the other rows, so it would "
        "be the same inside every fold.",
    )
    if rng.random() < 0.75:
        right, why = pick(rng, leaky.items())
        chosen[rng.integers(3)] = right
        why += " A step that learns from data belongs inside the pipeline."
    options = {step: f"That learns nothing from the data. {safe.get(step)}" for step in chosen} | {
        none: "One of them uses other rows, or the targets, to decide what to do."
    }
    return Item(
        f"An analyst prepares all {rng.integers(3, 20) * 100} rows of a table, and only then "
        "cross-validates a model.",
        "Which step, if any, lets held-out rows influence the model that is scored on them?",
        choice(right, options, in_order=True),
        why,
    )


@template("output", minutes=2, section="Validation and test")
def which_score_to_report(rng: Rng) -> Item:
    degrees, base = np.arange(1, 6), rng.integers(20, 60)
    train = base - np.cumsum(rng.integers(5, 15, 5)) / 10
    validation, test = (
        base + np.array([rng.permutation(5), rng.permutation(5)]) * 0.7 + [[0.2], [0.5]]
    )
    best = np.argmin(validation)
    require(best < 4)
    mistakes = {
        "That score chose the degree, so it flatters.": validation[best],
        "That lets the test set choose the degree, and then it is no longer a fair "
        "test.": test.min(),
        "Training error always favours the highest degree, and cannot choose.": test[-1],
    }
    return Item(
        "An analyst has printed more than they should have looked at. These are RMSEs on three "
        "separate sets of rows."
        + bank.table(
            {"Degree": degrees, "Training": train, "Validation": validation, "Test": test}
        ),
        "Following the proper procedure, with the lowest score winning, what RMSE should be "
        "reported for new rows?",
        number(test[best], 0.01, mistakes),
        f"The validation set chooses degree {best + 1}, with {validation[best]:g}. The test set "
        f"then measures that one choice, and gives {test[best]:g}.",
    )


@template("change", minutes=2, section="AIC and BIC")
def rows_at_which_aic_switches(rng: Rng) -> Item:
    extra, fall = rng.integers(1, 5), pick(rng, [1, 2, 4, 5])
    gain = -np.log(1 - fall / 100)
    value = 2 * extra / gain
    mistakes = {
        "AIC charges 2 for each extra weight.": value / 2,
        "The fee is for every extra weight.": 2 / gain if extra > 1 else None,
    }
    return Item(
        f"Degree {2 + extra} has an SSE {fall}% lower than degree 2. Suppose that this percentage "
        f"stays the same as more rows are gathered. AIC is $n \\ln(\\text{{SSE}}/n)$ plus its fee "
        "for the weights.",
        "At about how many rows does AIC begin to prefer the higher degree?",
        number(value, 6, mistakes),
        f"The first term falls by $n$ × {gain:.4f}, since ln {1 - fall / 100:g} = −{gain:.4f}. "
        f"The fee rises by 2 × {extra} = {2 * extra}. They are equal at $n$ = {value:.0f}.",
    )


@template("explain", minutes=3, section="A lucky split")
def explain_a_chosen_seed(rng: Rng) -> Item:
    seeds, best = rng.integers(2, 9) * 10, rng.integers(20, 40)
    return Item(
        f"A colleague splits 120 rows into training and test sets with {seeds} different seeds. "
        f"The test RMSEs of the same model run from {best} to {best * 2}. They report {best}, "
        "since “no test row was used in that fit”.",
        "Explain what is wrong, and what they should report.",
        bank.written(
            "The scores differ by the luck of which rows were held out, and the model is no "
            "better for any seed.",
            "Choosing the seed by its test score uses the test rows, so the lowest flatters.",
            "Report the mean over the splits, or a cross-validated score, with its spread.",
        ),
        f"The seed changes the test and not the method. The {best} belongs to the easiest of "
        f"{seeds} test sets, and new rows will not be chosen for being easy. The average of the "
        "scores, or a cross-validated RMSE with its standard error, is the honest figure.",
    )
