"""12. Ridge and lasso"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Rng, number, pick, template


@template("hand", minutes=3, section="Coordinate descent")
def update_one_lasso_weight(rng: Rng) -> Item:
    first, second = (
        np.array([-1, -1, 1, 1]),
        np.array(pick(rng, [[-2, 0, 1, 1], [1, 1, 0, -2], [-1, 0, -1, 2]])),
    )
    y, held, strength = rng.integers(-7, 8, 4), pick(rng, [-2, 1, 2, 3]), pick(rng, [4, 6, 8])
    y[3] -= y.sum()
    partial = y - held * first

    def update(target: np.ndarray, threshold: float) -> float:
        return np.sign(second @ target) * max(abs(second @ target) - threshold, 0) / 6

    weight = update(partial, strength / 2)
    return Item(
        f"Coordinate descent is minimising SSE + {strength}(|$w_1$| + |$w_2$|) on these centred "
        f"rows. It has just set $w_1$ to {held}."
        + bank.table({"$x_1$": first, "$x_2$": second, "$y$": y}),
        "What does it now set $w_2$ to?",
        number(
            weight,
            0.02,
            {
                "First take the other feature's contribution away from $y$.": update(
                    y, strength / 2
                ),
                "That leaves out the penalty.": update(partial, 0),
            },
        ),
        f"The partial residuals are {bank.listed(partial)}, so ρ = {second @ partial} and $z$ = "
        f"6. Move ρ towards zero by {strength / 2:g}, stopping at zero, and divide by 6, to get "
        f"{weight:.2f}.",
    )


@template("output", minutes=2, section="Conventions")
def features_left_by_a_lasso(rng: Rng) -> Item:
    rows, alpha = pick(rng, [20, 40, 50]), pick(rng, [0.5, 1.5, 2.5])
    rho = (rng.choice(np.arange(1, 30), 6, replace=False) * rows // 10 + 1) * rng.choice([-1, 1], 6)
    left = np.sum(np.abs(rho) > rows * alpha)
    return Item(
        f"Six standardised features on {rows} rows are exactly uncorrelated, and `y` is centred."
        + bank.output(">>> X.T @ y", str(rho))
        + f"`Lasso(alpha={alpha})` minimises SSE/(2$n$) + `alpha` × the sum of the weights' sizes.",
        "How many of its weights are not zero?",
        number(
            left,
            0,
            {
                "`alpha` is not λ. Multiply the objective by $2n$ first.": np.sum(
                    np.abs(rho) > alpha / 2
                ),
                "The threshold is λ/2, and not λ.": np.sum(np.abs(rho) > 2 * rows * alpha),
            },
        ),
        f"Here λ = 2 × {rows} × {alpha} = {2 * rows * alpha:g}. Uncorrelated features do not "
        "disturb each other, so a weight survives if the size of its ρ is above λ/2 = "
        f"{rows * alpha:g}. That is true of {left}.",
    )


@template("explain", minutes=3, section="Ridge regression")
def explain_a_split_weight(rng: Rng) -> Item:
    w, thing = 2 * rng.integers(2, 8), pick(rng, ["thermometer", "rain gauge", "flow meter"])
    return Item(
        f"A standardised column from a {thing} is entered twice by mistake. The two copies' "
        f"weights add up to {w}.",
        f"Compare the weights ({w}, 0) and ({w // 2}, {w // 2}). Which does ridge prefer, and "
        "which does the lasso? Say why.",
        bank.written(
            "Both pairs give the same predictions and SSE, so only the penalty can decide.",
            f"Ridge prefers the even split, whose squares add up to {w**2 // 2} and not {w**2}.",
            f"The lasso has no preference: the sizes add up to {w} either way.",
        ),
        f"The SSE is the same for both. Ridge charges λ × {w**2} for the first and λ × "
        f"{w**2 // 2} for the second, so it splits the weight evenly. The lasso charges λ × {w} "
        "for either, so which copy it keeps is an accident.",
    )
