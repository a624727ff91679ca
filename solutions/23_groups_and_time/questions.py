"""23. Groups and time"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Rng, number, pick, require, template


@template("change", minutes=2, section="Clustered standard errors")
def error_after_copying_rows(rng: Rng) -> Item:
    people, k, se = pick(rng, [200, 300, 400]), pick(rng, [4, 9, 16]), 1.2 * rng.integers(2, 9)
    clustered = rng.random() < 0.5
    usual = se / k**0.5
    return Item(
        f"A survey has one row for each of {people} people, and their mean has a standard error "
        f"of {se:.1f}. A faulty merge repeats every row {k} times.",
        "What standard error is now reported, "
        f"{'with clustering by person' if clustered else 'by the usual formula'}?",
        number(
            se if clustered else usual,
            0.05,
            {
                "A person's copies push the same way, and are added before squaring."
                if clustered
                else "That is the true one, but the formula takes the copies for new people.": usual
                if clustered
                else se,
                "No standard error falls that fast.": se / k,
            },
        ),
        f"Each row's push is 1/{k} of what it was, so each person's total is unchanged, and the "
        f"clustered error stays at {se:.1f}. The usual formula counts {k} times the rows, and "
        f"reports {se:.1f} / {k**0.5:g} = {usual:.2f}.",
    )


@template("hand", minutes=3, section="Clustered standard errors")
def clustered_error_of_a_mean(rng: Rng) -> Item:
    y = rng.integers(1, 13, (3, 2))
    require(y.sum() % 6 == 0)
    totals = (y - y.mean()).sum(axis=1)
    se = np.sqrt(1.5 * totals @ totals) / 6
    require(se > 0)
    return Item(
        "Three trees each give two apples, whose sugar is measured. You estimate the overall mean."
        + bank.table({"Tree": [1, 2, 3], "First": y[:, 0], "Second": y[:, 1]}),
        "What is its standard error, clustered by tree? Include the factor $G/(G - 1)$ in the "
        "variance.",
        number(
            se,
            0.03,
            {
                "That treats the six apples as independent.": y.std(ddof=1) / 6**0.5,
                "That leaves out the factor of 3/2.": se / 1.5**0.5,
            },
        ),
        f"The mean is {y.mean():g}, and the trees' residuals add up to {bank.listed(totals)}. "
        f"Each row's multiple is 1/6, so the variance is 3/2 × {totals @ totals:g}/36, whose "
        f"root is {se:.2f}.",
    )


@template("explain", minutes=3, section="Partial pooling")
def explain_a_league_table(rng: Rng) -> Item:
    few, many = rng.integers(5, 12), 100 * rng.integers(3, 8)
    return Item(
        "In a league table of surgeons' mean recovery times, both the best and the worst did "
        f"only about {few} operations. Most did about {many}. A manager wants to reward the "
        "first and retrain the last.",
        "Why are those two at the ends? What would a mixed model do to their estimates, and to "
        "the others?",
        bank.written(
            "A mean of few rows is noisy, so it is often extreme by chance.",
            "Partial pooling draws those two far towards the overall mean.",
            "Surgeons with many operations have small standard errors, and move little.",
        ),
        f"A mean of {few} has about {(many / few) ** 0.5:.0f} times the standard error of a "
        f"mean of {many}. A mixed model keeps the share τ²/(τ² + SE²) of each gap from the "
        "average, which is small for those two and much nearer 1 for the rest.",
    )
