"""20. Cause and effect"""

from typing import TYPE_CHECKING

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Part, Rng, choice, number, pick, template

if TYPE_CHECKING:
    from matplotlib.axes import Axes


@template("figure", minutes=2, section="Colliders")
def controls_from_a_diagram(rng: Rng) -> Item:
    places = {"T": (0, 0), "Y": (4, 0), "P": (2, 2), "Q": (2, -2)}
    roles = {
        "confounder": ("{0}T {0}Y", "causes both T and Y, so it must be adjusted for"),
        "mediator": (
            "T{0} {0}Y",
            "is a step from T to Y, so adjusting for it hides part of the effect",
        ),
        "collider": ("T{0} Y{0}", "is caused by both, so adjusting for it makes a false link"),
    }
    drawn = [pick(rng, ["confounder", *roles]) for _ in "PQ"]
    arrows = [
        "TY",
        *(
            arrow
            for name, role in zip("PQ", drawn, strict=True)
            for arrow in roles[role][0].format(name).split()
        ),
    ]

    def draw(ax: "Axes") -> None:
        ax.axis("off")
        for name, place in places.items():
            ax.text(
                *place,
                name,
                size=15,
                ha="center",
                va="center",
                bbox={"boxstyle": "circle", "fc": "white"},
            )
        for start, end in arrows:
            ax.annotate(
                "",
                places[end],
                places[start],
                arrowprops={
                    "arrowstyle": "-|>",
                    "color": "black",
                    "shrinkA": 16,
                    "shrinkB": 16,
                    "mutation_scale": 22,
                },
            )

    options = ["Neither P nor Q", "P alone", "Q alone", "Both P and Q"]
    why = " ".join(
        f"{name} is a {role}: it {roles[role][1]}." for name, role in zip("PQ", drawn, strict=True)
    )
    return Item(
        "This causal diagram is complete. You want the total effect of the treatment T on the "
        "response Y.",
        "What should the regression adjust for?",
        choice(
            options[(drawn[0] == "confounder") + 2 * (drawn[1] == "confounder")],
            dict.fromkeys(
                options,
                "Follow the arrows at P and at Q. Adjust only for a variable whose arrows both "
                "point away from it.",
            ),
            in_order=True,
        ),
        why,
        bank.plot(
            f"A diagram with arrows from {bank.listed(f'{a} to {b}' for a, b in arrows)}.",
            "",
            "",
            bank.Drawing(draw),
            xlim=(-0.5, 4.5),
            ylim=(-2.5, 2.5),
        ),
    )


@template("output", minutes=2, section="Omitted variable bias")
def missing_piece_of_the_bias(rng: Rng) -> Item:
    effect, other, delta = (
        rng.integers(-6, 7),
        pick(rng, [-4, -3, 2, 3, 5]),
        pick(rng, [-2, -0.5, 0.5, 1.5, 2]),
    )
    short, back = effect + other * delta, round(0.4 / delta, 2)
    long = rng.random() < 0.5
    value, known, sign = (effect, short, -1) if long else (short, effect, 1)
    return Item(
        "Four models are fitted to the same workers. One slope is hidden."
        + bank.output(
            f"output ~ coffee           coffee {short if long else '?'}",
            f"output ~ coffee + sleep   coffee {'?' if long else effect}, sleep {other}",
            f"sleep ~ coffee            coffee {delta}",
            f"coffee ~ sleep            sleep {back}",
        ),
        "What is the hidden slope?",
        number(
            value,
            0.05,
            {
                "You need how much sleep goes with a unit of coffee, so sleep is "
                "the response.": known + sign * other * back,
                "The short slope is the long one plus the bias.": known - sign * other * delta,
            },
        ),
        f"A unit more coffee goes with a change of {delta} in sleep, and each unit of that with "
        f"{other} in output. So the short slope is the long one plus {other * delta:g}. They "
        f"are {short:g} and {effect}.",
    )


@template("change", minutes=2, section="Omitted variable bias")
def direction_of_a_hidden_bias(rng: Rng) -> Item:
    treatment, response, hidden, people = pick(
        rng,
        [
            ("extra feed", "weight gain", "age", "lambs"),
            ("advertising", "sales", "distance from the town centre", "shops"),
            ("fertiliser", "yield", "altitude", "fields"),
        ],
    )
    link, effect = pick(rng, [-1, 1, -1, 1, 0]), pick(rng, [-1, 1])
    given = (
        f"The {people} with greater {hidden} were given {'more' if link > 0 else 'less'}."
        if link
        else "The amounts were given out by lottery."
    )
    options = {
        "It is too low": "That needs the two links to have opposite signs.",
        "It is unbiased": (
            f"That needs {hidden} to be unrelated to the treatment, or to have no effect."
        ),
        "It is too high": "That needs the two links to have the same sign.",
    }
    return Item(
        f"A study fits {response} to {treatment} alone. {given} In itself, greater {hidden} "
        f"{'raises' if effect > 0 else 'lowers'} {response}. Nothing else confounds the "
        "comparison.",
        "On average, how does the fitted slope compare with the true effect?",
        choice(list(options)[1 + link * effect], options),
        f"The bias is the effect of {hidden}, which is "
        f"{'positive' if effect > 0 else 'negative'}, times its slope on the treatment, which "
        f"is {['negative', 'zero', 'positive'][link + 1]}. The product is "
        f"{['negative', 'zero', 'positive'][link * effect + 1]}.",
    )


@template("hand", minutes=3, section="When groups reverse a trend")
def gap_at_one_mixture(rng: Rng) -> Item:
    mild, severe = (
        10 * rng.integers(7, 9) + np.array([pick(rng, [0, 5, 10]), 0]),
        10 * rng.integers(3, 6) + np.array([pick(rng, [-10, 10, 20]), 0]),
    )
    share = np.array([pick(rng, [20, 40]), pick(rng, [60, 80])])
    mix, gaps = share.mean() / 100, np.array([mild[0] - mild[1], severe[0] - severe[1]])
    fair, raw = gaps @ [mix, 1 - mix], -np.diff(mild * share + severe * (100 - share))[0] / 100
    cells = [
        [f"{rate[k] * n[k] // 100} of {n[k]}" for k in (0, 1)]
        for rate, n in [(mild, share), (severe, 100 - share)]
    ]
    return Item(
        "The table shows how many patients recovered. Severity was judged before treatment, "
        "and is the only confounder."
        + bank.table({"Drug": ["New", "Old"], "Mild": cells[0], "Severe": cells[1]}),
        "By how many percentage points would recovery change if all 200 had the new drug, "
        "compared with all having the old? Give a fall as negative.",
        number(
            fair,
            0.3,
            {
                "That compares the raw totals, but the new drug went to more severe cases.": raw,
                "Weight the two gaps by how common each kind of case is.": gaps.mean()
                if mix != 0.5
                else None,
            },
        ),
        f"Among mild cases the rates are {mild[0]}% and {mild[1]}%, and among severe ones "
        f"{severe[0]}% and {severe[1]}%. Of all 200, {mix:.0%} are mild. So the change is "
        f"{mix:g} × {gaps[0]} + {1 - mix:g} × {gaps[1]} = {fair:g} points.",
    )


@template("audit", minutes=2, section="Mediators")
def report_on_a_lottery(rng: Rng) -> Item:
    total, direct = rng.integers(8, 14), rng.integers(1, 4)
    return bank.audit(
        rng,
        "A town gave free bicycles to some residents, by lottery. It recorded their age at the "
        "start, their hours of cycling afterwards, and their fitness a year later."
        + bank.output(
            "features            bicycle  std err",
            f"bicycle             {total:7}      1.5",
            f"bicycle + age       {total + 0.2:7}      1.1",
            f"bicycle + cycling   {direct:7}      1.4",
        ),
        [
            Part(
                {
                    f"Being given a bicycle raised fitness by about {total}, on average.": (
                        "The lottery makes the simple comparison an estimate of the total effect."
                    )
                },
                {
                    "With cycling controlled, we see that the scheme's total effect is "
                    f"only {direct}.": (
                        "Cycling is a mediator. Holding it fixed removes the main way in which "
                        "a bicycle helps."
                    )
                },
            ),
            Part(
                {
                    "Adjusting for age was not needed to remove bias, but it improved precision.": (
                        "Age cannot affect a lottery, but it explains some of the variation in "
                        "fitness."
                    )
                },
                {
                    "The smaller standard error shows that age was a confounder.": (
                        "Age cannot affect a lottery. It only explains some of the variation "
                        "in fitness."
                    )
                },
            ),
            Part(
                {
                    "Comparing only the residents who later entered a race could "
                    "bias the result.": (
                        "Entering may depend on both the bicycle and fitness, which makes it a "
                        "collider."
                    )
                },
                {
                    "Thanks to the lottery, comparing only those who later entered a race "
                    "would be just as fair.": (
                        "Entering may depend on both the bicycle and fitness, which makes it a "
                        "collider."
                    ),
                    "Thanks to the lottery, the coefficient of cycling is a causal effect too.": (
                        "Only the bicycles were randomised. People chose how much to cycle."
                    ),
                },
            ),
        ],
    )
