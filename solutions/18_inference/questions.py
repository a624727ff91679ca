"""18. Inference"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Rng, choice, number, pick, template


@template("output", minutes=2, section="Many comparisons")
def claims_that_survive(rng: Rng) -> Item:
    tried = pick(rng, [10, 20, 25, 50])
    p = np.sort(
        rng.choice(
            [0.0003, 0.0007, 0.0014, 0.0018, 0.0022, 0.004, 0.007, 0.009, 0.02, 0.04],
            5,
            replace=False,
        )
    )
    count = np.sum(p < 0.05 / tried)
    return Item(
        f"A team tested {tried} foods for a link with migraine, and printed its five smallest "
        "p-values."
        + bank.output(*(f"food {name}   {value}" for name, value in zip("ABCDE", p, strict=True))),
        "How many survive a Bonferroni correction that holds the family-wise error rate to 5%?",
        number(
            count,
            0,
            {
                "That makes no correction.": 5,
                "Count every test that was tried, and not only those printed.": np.sum(p < 0.01),
            },
        ),
        f"There were {tried} tests, so each needs p below 0.05 / {tried} = {0.05 / tried:g}. "
        f"That is true of {count}.",
    )


@template("change", minutes=2, section="Robust standard errors")
def direction_of_a_robust_error(rng: Rng) -> Item:
    few, many, sd = 10 * rng.integers(3, 7), 100 * rng.integers(3, 7), rng.integers(4, 10)
    sizes, spreads = (
        pick(rng, [(few, many), (many, few), (few, many), (many, few), (many, many)]),
        rng.permutation([sd, 3 * sd]),
    )
    n, v = np.array(sizes), spreads**2
    robust, usual = np.sqrt(np.sum(v / n)), np.sqrt(n @ v / n.sum() * np.sum(1 / n))
    options = dict.fromkeys(
        ["It falls a good deal", "It hardly changes", "It rises a good deal"],
        "The gap's uncertainty comes mostly from the smaller group, but the usual $s$ comes "
        "mostly from the larger. With equal groups, the two balance.",
    )
    return Item(
        "Journey time is fitted to one dummy, for bus against train."
        + bank.table(
            {"Mode": ["Bus", "Train"], "Rows": n, "Residuals' standard deviation": spreads}
        ),
        "What happens to the dummy's standard error when you switch from the usual kind to HC3?",
        choice(list(options)[1 + int(np.sign(round(robust - usual, 6)))], options),
        f"HC3 gives each group its own spread: about √({v[0]}/{n[0]} + {v[1]}/{n[1]}) = "
        f"{robust:.2f}. The usual formula pools the spreads in proportion to the rows, and "
        f"gives {usual:.2f}.",
    )


@template("explain", minutes=3, section="Power")
def explain_a_small_significant_study(rng: Rng) -> Item:
    se, truth = pick(rng, [4, 5, 6]), pick(rng, [2, 3])
    return Item(
        f"Large studies put the effect of tutoring schemes at about {truth} marks. A small "
        f"trial of one more scheme, with a standard error of {se}, is in the news for a "
        f"significant gain of {2.2 * se:.0f}. A head teacher budgets on that gain.",
        "Why is it probably too high, although the trial was run properly?",
        bank.written(
            f"For an effect near {truth}, the trial has very low power.",
            f"Only an estimate above about {1.96 * se:.0f} could be significant.",
            "So the results that get noticed are those that chance has inflated.",
        ),
        f"The bar is 1.96 × {se} = {1.96 * se:.1f}, far above {truth}. Such a trial makes the "
        "news only when chance has exaggerated its estimate, so a repeat will probably find "
        "much less.",
    )
