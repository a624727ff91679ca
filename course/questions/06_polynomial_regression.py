"""6. Polynomial regression"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Part, Rng, choice, number, pick, require, template


@template("method", minutes=1, section="Still linear in the weights")
def within_reach_of_least_squares(rng: Rng) -> Item:
    k = rng.integers(2, 6)
    linear = {
        f"w_0 + w_1 x^{k}": f"x^{k}",
        r"w_0 + w_1 \sqrt{x} + w_2 x": r"\sqrt{x}",
        f"w_0 + w_1 / (x + {k})": f"1 / (x + {k})",
        f"w_0 + w_1 {k}^x": f"{k}^x",
        f"w_0 + w_1 (x - {k})^2": f"(x - {k})^2",
    }
    beyond = [
        "w_0 + w_1 x^{w_2}",
        "w_0 + w_1 / (x + w_2)",
        r"w_0 + w_1 \sqrt{x + w_2}",
        f"w_0 + w_1 {k}^{{w_2 x}}",
    ]
    easy, hard = rng.permutation(list(linear)), rng.permutation(beyond)
    if rng.random() < 0.5:
        word, right = "cannot", hard[0]
        options = {
            f"${form}$": (
                f"Work out the column ${linear[form]}$ first, and each weight merely multiplies a "
                "column."
            )
            for form in easy[:3]
        }
        why = (
            f"In ${right}$, the column that $w_1$ multiplies cannot be worked out until $w_2$ is "
            "known. In the others, every column can be worked out from $x$ alone."
        )
    else:
        word, right = "can", easy[0]
        options = {
            f"${form}$": (
                "The column that $w_1$ multiplies depends on $w_2$, so there is no design matrix "
                "to write down."
            )
            for form in hard[:3]
        }
        why = (
            f"The column ${linear[right]}$ can be worked out from $x$ alone, so ${right}$ is "
            "linear in its weights, however it curves. In the others, $w_2$ is inside the column."
        )
    return Item(
        "Four models of $y$ are proposed. Every $w$ is a weight to be fitted.",
        f"Which {word} be written as $Xw$, and fitted by the normal equations?",
        choice(f"${right}$", options),
        why,
    )


@template("figure", minutes=1, section="Degree as bends")
def lowest_degree_for_a_shape(rng: Rng) -> Item:
    turns = rng.integers(1, 6)
    x = np.linspace(0.35, turns + 0.65, 12 * turns + 12)
    sign = pick(rng, [-1, 1])
    y = (
        50
        + sign * rng.uniform(12, 18) * np.cos(np.pi * x)
        + rng.uniform(-2, 2) * x
        + rng.normal(0, 0.5, len(x))
    )
    peaks = (turns + (sign < 0)) // 2
    mistakes = {
        "That is the number of turning points. Degree $d$ has at most $d - 1$.": turns,
        "Troughs are turning points too.": peaks + 1 if peaks < turns else None,
        "That is the number of weights. The degree is one fewer.": turns + 2,
    }
    return Item(
        "This is a graph of averages of the "
        f"{pick(rng, ['queue at a canteen', 'load on a server'])}.",
        "What is the lowest degree of polynomial that could have all its peaks and troughs?",
        number(turns + 1, 0, mistakes),
        f"Not counting the two ends, the number of peaks is {peaks} and of troughs "
        f"{turns - peaks}, which makes {turns}. Degree $d$ has at most $d - 1$ turning points, so "
        f"the degree must be at least {turns + 1}.",
        bank.plot(
            "A row of averages that rises and falls over time.",
            "Hour",
            "Average",
            bank.Points(x * 24 / (turns + 1), y),
        ),
    )


@template("output", minutes=2, section="Degree as bends")
def read_a_fitted_parabola(rng: Rng) -> Item:
    bend, turn, start = (
        pick(rng, [-2, -0.5, -0.25, 0.5, 2]),
        rng.integers(3, 10) * 2,
        rng.integers(70, 90) * 10,
    )
    slope, at = -2 * bend * turn, rng.integers(2, 20)
    shown = bank.output(
        ">>> Polynomial.fit(x, y, 2).convert().coef", f"array([{start}, {slope:g}, {bend:g}])"
    )
    rise = slope + bend * (2 * at + 1)
    question, answer, solution = pick(
        rng,
        [
            (
                f"At what $x$ is the predicted yield {'highest' if bend < 0 else 'lowest'}?",
                number(
                    turn,
                    0.1,
                    {
                        "The derivative of $w_2 x^2$ is $2 w_2 x$. You lost the 2.": 2 * turn,
                        "Solve $w_1 + 2 w_2 x = 0$ again, with care for the sign.": -turn,
                    },
                ),
                f"The weights come lowest power first. The derivative is ${slope:g} + "
                f"{2 * bend:g}x$, which is zero at $x = {turn}$.",
            ),
            (
                f"By how much does the prediction change as $x$ goes from {at} to {at + 1}? A "
                "fall is negative.",
                number(
                    rise,
                    0.1,
                    {
                        "$x$ cannot rise while $x^2$ stays still, so the weight on $x$ is "
                        "not the whole change.": slope,
                        f"$x^2$ rises by {2 * at + 1}, and not by 1.": slope + bend,
                    },
                ),
                f"$x$ rises by 1, and $x^2$ by {(at + 1) ** 2} − {at**2} = {2 * at + 1}. The "
                f"change is {slope:g} + {bend:g} × {2 * at + 1} = {rise:g}.",
            ),
        ],
    )
    return Item(
        f"A reaction's yield $y$ is fitted to its temperature $x$, which runs from 0 to 25.{shown}",
        question,
        answer,
        solution,
    )


@template("change", minutes=2, section="Several features")
def effect_with_a_cross_term(rng: Rng) -> Item:
    start, on_a, on_b, cross = (
        rng.integers(5, 30),
        rng.integers(2, 9),
        rng.integers(2, 9),
        pick(rng, [-2, -0.5, 0.5, 2, 3]),
    )
    a, b, step = rng.integers(2, 8), rng.integers(2, 8), rng.integers(1, 4)
    name, own, moved, other, still = pick(rng, [("a", on_a, a, "b", b), ("b", on_b, b, "a", a)])
    change = step * (own + cross * still)
    mistakes = {
        f"That is the change where ${other} = 0$. The cross term changes too.": step * own,
        f"The cross term changes by its weight times ${other}$, for each unit of ${name}$.": step
        * (own + cross),
    }
    return Item(
        f"A crop is predicted from water $a$ and fertiliser $b$ by $\\hat y = {start} + {on_a}a + "
        f"{on_b}b + {cross}ab$. A field has $a = {a}$ and $b = {b}$.",
        f"By how much does its prediction change if ${name}$ rises to {moved + step}? A fall is "
        "negative.",
        number(change, 0, mistakes),
        f"With ${other} = {still}$, each unit of ${name}$ adds {own} + {cross} × {still} = "
        f"{own + cross * still:g}. It rises by {step}, so the change is {change:g}.",
    )


@template("hand", minutes=1, section="A parabola by hand")
def highest_degree_with_one_answer(rng: Rng) -> Item:
    doses = np.sort(rng.choice(np.arange(1, 13), rng.integers(3, 8), replace=False)) * 5
    counts = rng.choice([0, 1, 2, 3, 4], len(doses), p=[0.15, 0.15, 0.2, 0.25, 0.25])
    used = np.count_nonzero(counts)
    require(used > 2)
    mistakes = {
        "Repeats at one dose add no new value of $x$.": counts.sum() - 1,
        "That is the number of weights, one of which is the intercept.": used,
        "A dose with no measurements gives no row.": len(doses) - 1 if used < len(doses) else None,
    }
    return Item(
        "A trial measured a response at several doses. Some samples were spoilt."
        + bank.table({"Dose": doses, "Usable rows": counts}, across=True),
        "What is the highest degree of polynomial in the dose that has just one set of "
        "least-squares weights?",
        number(used - 1, 0, mistakes),
        f"There are {counts.sum()} rows, but only {used} different doses among them. Degree $d$ "
        f"has $d + 1$ weights and needs as many different values, so the highest is {used - 1}.",
    )


@template("output", minutes=1, section="Where it goes wrong")
def far_beyond_the_data(rng: Rng) -> Item:
    degree, last = rng.integers(2, 5), pick(rng, [-1, 1])
    weights = [
        rng.integers(20, 90),
        *(
            np.round(rng.uniform(2, 9) / 10**k * pick(rng, [-1, 1]), k + 1)
            for k in range(degree - 1)
        ),
        last * rng.integers(2, 9) / 10**degree,
    ]
    words = {1: "up", -1: "down"}
    options = {
        (a, b): f"It heads {words[a]} on the left, and {words[b]} on the right"
        for a in words
        for b in words
    }
    left = last * (-1) ** degree
    replies = {
        text: "Far out, only the highest power matters, however small its weight."
        if b != last
        else f"A negative $x$ to the power {degree} is {'negative' if degree % 2 else 'positive'}."
        for (_, b), text in options.items()
    }
    replies["It levels off on both sides"] = "No polynomial but a constant levels off."
    return Item(
        "A polynomial was fitted to temperatures $x$ from −10 to 10."
        + bank.table({"Power of $x$": map(str, range(degree + 1)), "Weight": weights}),
        "What does its prediction do very far outside that range?",
        choice(options[left, last], replies),
        f"The term ${weights[-1]:g}x^{degree}$ outgrows all the others. It is "
        f"{'positive' if last > 0 else 'negative'} for large positive $x$, and since the power is "
        f"{'odd, it has the opposite' if degree % 2 else 'even, it has the same'} sign for large "
        "negative $x$.",
    )


@template("audit", minutes=2, section="Where it goes wrong")
def report_on_a_parabola(rng: Rng) -> Item:
    top, beyond, bend = pick(rng, [8, 10, 12]), rng.integers(2, 5), pick(rng, [0.2, 0.5])
    peak, start = top + beyond, rng.integers(10, 30)
    slope = 2 * bend * peak
    situation = (
        "A firm fits the typing speed of new staff to their weeks of practice, $x$, which run "
        f"from 1 to {top}. The parabola $\\hat y = {start} + {slope:g}x - {bend}x^2$ follows the "
        "averages closely."
    )
    return bank.audit(
        rng,
        situation,
        [
            Part(
                {
                    f"The fitted speed rises all the way from week 1 to week {top}.": (
                        f"The peak is at {slope:g} / {2 * bend:g} = {peak}, beyond the data."
                    ),
                    f"The data cannot tell us what happens after week {peak}.": (
                        f"They stop at week {top}."
                    ),
                },
                {
                    "Staff should stop practising "
                    f"after week {peak}, when they "
                    "begin to slow down.": (
                        f"The data stop at week {top}. A parabola that flattens must come down, "
                        "whatever people do."
                    )
                },
            ),
            Part(
                {
                    "Each week of practice goes with a smaller gain than the week before.": (
                        "The weight on $x^2$ is negative, so the slope falls."
                    )
                },
                {
                    f"Each week of practice goes with a gain of about {slope:g}.": (
                        f"That is the slope at $x = 0$. By week {top} it is "
                        f"{slope - 2 * bend * top:g}."
                    ),
                    f"The weight {bend} is so much "
                    f"smaller than {slope:g} that "
                    "its term can be ignored.": (
                        f"It multiplies $x^2$, and at week {top} takes off {bend * top**2:g}."
                    ),
                },
            ),
            Part(
                {
                    "Although the fit is curved, the normal equations give its exact weights.": (
                        "It is linear in the weights."
                    ),
                    "A cubic would fit these same rows at least as closely.": (
                        "It could give $x^3$ a weight of zero."
                    ),
                },
                {
                    "Since the fit is curved, the normal equations could not have found it.": (
                        "It is linear in the weights, with $x^2$ as one more column."
                    ),
                    f"A cubic would be a safe way to predict the speed in week {5 * top}.": (
                        "Far from the data the highest power takes over, and a cubic runs off even "
                        "faster."
                    ),
                },
            ),
        ],
    )


@template("fault", minutes=2, section="A parabola by hand")
def code_that_fits_a_curve(rng: Rng) -> Item:
    a, b, new = rng.integers(1, 4), rng.integers(6, 13), rng.integers(11, 30) / 10
    y = [int(b + a * k * k + rng.integers(-1, 2)) for k in range(5)]
    return bank.find_the_fault(
        rng,
        f"This should fit a parabola, and print its weight on $x^2$ and its prediction at {new}.",
        [
            "from numpy.polynomial import Polynomial",
            f"x, y = np.arange(5.0), np.array({y})",
            Part(
                {"curve = Polynomial.fit(x, y, 2)": "A parabola has degree 2."},
                {
                    "curve = Polynomial.fit(x, y, 3)": (
                        "The last argument is the degree, and not the number of weights."
                    ),
                    "curve = Polynomial.fit(y, x, 2)": "The feature comes first.",
                },
            ),
            Part(
                {"w = curve.convert().coef": "`convert` undoes the rescaling of $x$."},
                {"w = curve.coef": "These weights belong to a rescaled $x$."},
            ),
            Part(
                {"bend = w[2]": "The lowest power comes first."},
                {"bend = w[0]": "The lowest power comes first, so this is the intercept."},
            ),
            f"print(round(bend, 2), round(curve({new}), 2))",
        ],
    )
