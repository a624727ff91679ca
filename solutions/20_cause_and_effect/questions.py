"""20. Cause and effect"""

from regression_course import bank
from regression_course.bank import Item, Rng, choice, number, pick, template


@template("hand", minutes=2, section="Mediators")
def slope_in_a_known_world(rng: Rng) -> Item:
    direct, a, b = rng.integers(-3, 6), pick(rng, [-2, 2, 3, 0.5]), pick(rng, [-3, 2, 4])
    adjusted, total = rng.random() < 0.4, direct + a * b
    return Item(
        "A simulation draws $x$ at random, and then makes $m$ and $y$. Each noise is independent."
        + bank.output(
            f"m = {a} * x + noise", f"y = {direct} * x + {b} * m + noise".replace("+ -", "- ")
        ),
        "With very many rows, what coefficient does $x$ get in `y ~ "
        f"x{' + m' if adjusted else ''}`?",
        number(
            direct if adjusted else total,
            0.05,
            {
                "With $m$ held fixed, only the direct effect is left."
                if adjusted
                else "With $m$ left out, $x$ gets the credit for what it does through $m$.": total
                if adjusted
                else direct,
                "Effects along a route multiply.": direct + a + b,
            },
        ),
        f"The direct effect is {direct}, and the route through $m$ adds {a} × {b}, for a total "
        f"of {total:g}. Adjusting for the mediator gives the first, and leaving it out gives "
        "the total.",
    )


@template("method", minutes=1, section="Colliders")
def role_of_a_third_variable(rng: Rng) -> Item:
    confounder, mediator, collider = (
        "A confounder: adjust for it",
        "A mediator: leave it out",
        "A collider: leave it out",
    )
    right, effect, third = pick(
        rng,
        [
            (
                confounder,
                "gritting a road on crashes",
                "the night's frost, which sends out the gritters and makes roads slippery",
            ),
            (
                confounder,
                "a statin on strokes",
                "earlier cholesterol, which guides prescribing and harms arteries",
            ),
            (
                mediator,
                "a statin on strokes",
                "later cholesterol, which the drug lowers and which harms arteries",
            ),
            (
                mediator,
                "speed cameras on crashes",
                "the traffic's speed once the cameras are up, which affects stopping distances",
            ),
            (
                collider,
                "an advertising budget on a film's ticket sales",
                "a later trade award, given for both big campaigns and big audiences",
            ),
            (
                collider,
                "night shifts on back pain",
                "resigning at the end of the study, which either of them can prompt",
            ),
        ],
    )
    why = {
        confounder: "causes both the treatment and the response",
        mediator: "is changed by the treatment, and changes the response",
        collider: "is caused by both the treatment and the response",
    }
    return Item(
        f"You want the total effect of {effect}. The table also records {third}.",
        "What is that third variable, and what should be done with it?",
        choice(
            right, {option: f"That is a variable which {text}." for option, text in why.items()}
        ),
        f"It {why[right]}.",
    )


@template("explain", minutes=3, section="Overlap")
def explain_an_estimate_without_overlap(rng: Rng) -> Item:
    age, rows = rng.integers(26, 32), 1000 * rng.integers(5, 20)
    return Item(
        f"Everyone who took a coding course was under {age}. Of the {rows} workers used for "
        "comparison, 97% are over 40. A regression of pay on the course and a straight line in "
        "age gives a very narrow interval.",
        "Why might the estimate be badly wrong? What would you do, and what doubt would remain?",
        bank.written(
            "The groups hardly overlap, so the estimate rests on extending the line in age. "
            "The interval does not allow for that.",
            f"Trim to workers under {age}, and compare like with like.",
            "Unmeasured confounders, such as ambition, remain.",
        ),
        "The pay of untrained young workers is mostly guessed from older ones, along a line "
        f"that may be the wrong shape. Keep only those under {age}. People still chose the "
        "course, so hidden confounders may remain.",
    )
