"""24. Missing data"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Rng, number, pick, template


@template("hand", minutes=2, section="Patterns of gaps")
def rows_that_a_formula_keeps(rng: Rng) -> Item:
    counts, names = (
        np.r_[10 * rng.integers(10, 30), rng.choice(np.arange(4, 40), 4, replace=False)],
        ["depth", "salt", "wind"],
    )
    lacks = [[], ["depth"], ["salt"], ["wind"], rng.choice(names, 2, replace=False).tolist()]
    used = sorted(rng.choice(names, rng.integers(1, 3), replace=False).tolist())
    gaps = np.array([len(set(pattern) & set(used)) for pattern in lacks])
    kept = counts[gaps == 0]
    return Item(
        "These are the patterns of gaps in a table of fishing trips. `catch` is never missing."
        + bank.table(
            {"Lacks": [" and ".join(pattern) or "nothing" for pattern in lacks], "Rows": counts}
        ),
        f"How many rows does the formula `catch ~ {' + '.join(used)}` use?",
        number(
            kept.sum(),
            0,
            {
                "A gap in a column that the formula does not use drops no row.": counts[0],
                "A row with two gaps is dropped only once.": counts.sum() - counts @ gaps
                if gaps.max() == 2
                else None,
            },
        ),
        f"It keeps every row that has {bank.listed(used)}: {bank.listed(kept, ' + ')} = "
        f"{kept.sum()}.",
    )


@template("change", minutes=2, section="Where it goes wrong")
def error_of_a_mean_after_filling(rng: Rng) -> Item:
    rows, share, se = pick(rng, [500, 800, 1000]), pick(rng, [20, 30, 40, 60]), rng.integers(2, 9)
    kept = 1 - share / 100
    return Item(
        f"Of {rows} parcels, {share}% were not weighed, purely by chance. The mean of the rest "
        f"has a standard error of {se} grams. Someone fills every gap with that mean, and works "
        "out the standard error again in the usual way.",
        "What do they get?",
        number(
            se * kept,
            0.05,
            {
                "That is the honest figure, but the formula takes the filled values as real.": se,
                "The count rises, and the standard deviation falls as well.": se * kept**0.5,
            },
        ),
        f"The sum of squared deviations is unchanged, so the variance falls to about {kept:g} "
        f"of what it was. It is also divided by 1/{kept:g} times as many rows. So the standard "
        f"error is multiplied by {kept:g}, to {se * kept:.1f}.",
    )


@template("explain", minutes=3, section="Filling for prediction")
def explain_an_indicator_that_fails(rng: Rng) -> Item:
    gain, test = rng.integers(15, 35), pick(rng, ["a blood test", "a scan"])
    return Item(
        f"Doctors order {test} only for patients who worry them. In a model of length of stay, "
        f"adding a missing indicator for its result cuts the validation error by {gain}%. Next "
        f"year every patient will be given {test}.",
        "Why did the indicator help? What will happen next year, and what should be done?",
        bank.written(
            "A gap shows that the doctor was not worried, which predicts a short stay.",
            "With no gaps, the model treats everyone as a worrying case, and will tend to "
            "predict too long a stay.",
            "Refit and validate on rows gathered under the new rule.",
        ),
        f"The {gain}% came from the doctors' judgement, which the gap recorded. That clue lasts "
        "only while gaps arise in the same way. Next year mild cases lose their indicator and "
        "are overpredicted, so the model must be fitted again.",
    )
