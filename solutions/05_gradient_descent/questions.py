"""5. Gradient descent"""

from regression_course import bank
from regression_course.bank import Item, Rng, choice, number, pick, template


@template("hand", minutes=3, section="A few rows at a time")
def two_stochastic_steps(rng: Rng) -> Item:
    x, y, w, rate = (
        rng.permutation([1, 2]),
        rng.integers(2, 12, size=2),
        rng.integers(0, 3),
        pick(rng, [0.05, 0.1]),
    )
    first = w + 2 * rate * x[0] * (y[0] - w * x[0])
    second = first + 2 * rate * x[1] * (y[1] - first * x[1])
    mistakes = {
        "The second step starts from the new weight, so work out its residual afresh.": first
        + 2 * rate * x[1] * (y[1] - w * x[1]),
        "That is one step on both rows together.": w + rate * x @ (y - w * x),
        "That is after the first row only.": first,
    }
    return Item(
        "The model $\\hat y = wx$ has no intercept. Stochastic gradient descent on the squared "
        f"error starts at $w = {w}$, with a learning rate of {rate}. It meets the row ({x[0]}, "
        f"{y[0]}), and then the row ({x[1]}, {y[1]}).",
        "What is $w$ after both?",
        number(second, 0.01, mistakes),
        f"For one row the derivative is $-2xe$. The first residual is {y[0] - w * x[0]}, which "
        f"takes $w$ to {first:g}. The second is then {y[1] - first * x[1]:g}, so $w$ = {first:g} "
        f"+ {rate} × 2 × {x[1]} × {y[1] - first * x[1]:g} = {second:g}.",
    )


@template("output", minutes=2, section="The learning rate")
def rate_from_a_log(rng: Rng) -> Item:
    multiplier, rate, start = (
        pick(rng, [0.9, 0.8, 0.6, 0.5, -0.5, -0.6, -1.5, -2]),
        pick(rng, [0.1, 0.2, 0.3]),
        pick(rng, [10, 20]),
    )
    limit = 2 * rate / (1 - multiplier)
    asked, value, other = pick(
        rng,
        [
            (
                "Above what learning rate would this descent diverge?",
                limit,
                (
                    "That rate reaches the minimum in one step. Divergence starts at twice that.",
                    limit / 2,
                ),
            ),
            (
                "What learning rate would reach the minimum in one step?",
                limit / 2,
                (
                    "At that rate the weight hops from side to side for ever. Half of it lands in "
                    "the middle.",
                    limit,
                ),
            ),
        ],
    )
    return Item(
        "A loss has the form $L = aw^2$, with $a$ unknown. Descent with a learning rate of "
        f"{rate} gives:"
        + bank.output(*(f"step {k}   w = {start * multiplier**k:7.2f}" for k in range(3))),
        asked,
        number(value, 0.01, dict([other])),
        f"Each step multiplies $w$ by $1 - 2a\\eta$, which here is {multiplier}. So $a$ = "
        f"{1 / limit:.3f}. The multiplier is 0 at a rate of $1/(2a)$ = {limit / 2:.3f}, and "
        f"passes −1 at $1/a$ = {limit:.3f}.",
    )


@template("change", minutes=2, section="Why scaling matters")
def safe_rate_in_other_units(rng: Rng) -> Item:
    limit, k = pick(rng, [0.2, 0.4, 0.8]), pick(rng, [2, 4, 5])
    change, factor, mistakes, why = pick(
        rng,
        [
            (
                f"Every $x$ is multiplied by {k}.",
                1 / k**2,
                {
                    "The curvature depends on the square of $x$.": 1 / k,
                    "Larger values of $x$ make the valley steeper, so the rate must fall.": k**2,
                },
                f"The loss curves as the mean of $x^2$, which is {k**2} times as large",
            ),
            (
                f"Every $x$ is divided by {k}.",
                k**2,
                {
                    "The curvature depends on the square of $x$.": k,
                    "Smaller values of $x$ make the valley gentler, so the rate can rise.": 1
                    / k**2,
                },
                f"The loss curves as the mean of $x^2$, which is 1/{k**2} as large",
            ),
            (
                f"Every $y$ is multiplied by {k}.",
                1,
                {
                    "The minimum moves further away, but the valley curves just as sharply.": 1 / k,
                    "The targets do not enter the curvature.": 1 / k**2,
                },
                "The loss curves as the mean of $x^2$, which has not changed",
            ),
            (
                f"Every row is entered {k} times.",
                1,
                {"The loss is a mean, so repeating the rows leaves it as it was.": 1 / k},
                "The loss is a mean, so it is the same function as before",
            ),
        ],
    )
    return Item(
        "Batch descent on the mean squared error of the model $\\hat y = wx$ diverges at any "
        f"learning rate above {limit}. {change}",
        "What is the limit now?",
        number(limit * factor, 0.001, {reply: limit * wrong for reply, wrong in mistakes.items()}),
        f"{why}. The limit is 1 over the curvature, so it is now {limit * factor:g}.",
    )


@template("figure", minutes=2, section="A few rows at a time")
def which_run_is_which(rng: Rng) -> Item:
    runs = {
        "batch descent with a small rate": (0.02, 0),
        "batch descent with a rate just below the limit": (0.95, 0),
        "batch descent with a rate just above the limit": (1.01, 0),
        "stochastic descent with a constant rate": (0.15, 0.45),
    }
    looks = [
        "creeps smoothly towards the best weight",
        "overshoots at every step, by less each time",
        "overshoots at every step, by more each time",
        "gets near quickly, and then wanders irregularly",
    ]
    best, asked, panels, replies = rng.integers(3, 6), rng.integers(4), [], {}
    for place, k in enumerate(rng.permutation(4), 1):
        rate, noise = list(runs.values())[k]
        path = [0.0]
        for _ in range(25):
            path.append(path[-1] - 2 * rate * (path[-1] - best) + rng.normal(0, 2 * noise))
        panels.append(
            bank.Panel(
                f"Run {place}",
                [bank.Line(range(26), path), bank.Line([0, 25], [best, best], "best weight")],
            )
        )
        replies[f"Run {place}"] = (
            "" if k == asked else f"That run {looks[k]}. It is {list(runs)[k]}."
        )
    right = next(name for name, reply in replies.items() if not reply)
    return Item(
        "Four runs of gradient descent fit the same single weight.",
        f"Which is {list(runs)[asked]}?",
        choice(right, replies, in_order=True),
        f"Such a run {looks[asked]}, as {right.lower()} does.",
        bank.Figure(
            "Four panels, each with the path of a weight over 25 steps.", "Step", "Weight", panels
        ),
    )


@template("explain", minutes=3, section="Why scaling matters")
def explain_a_narrow_valley(rng: Rng) -> Item:
    large, small = pick(
        rng,
        [
            ("income in euros", "number of children"),
            ("altitude in metres", "slope as a fraction"),
            ("mass in grams", "age in years"),
        ],
    )
    spread = rng.integers(2, 9) * 1000
    return Item(
        f"A model has two features: {large}, with a standard deviation of {spread}, and {small}, "
        "with one of about 1. Gradient descent either diverges or barely moves the second "
        "weight, whatever rate is tried.",
        "Explain why no rate works, and give a cure. Does the cure change the best model's "
        "predictions?",
        bank.written(
            "The loss is far more sharply curved along the first weight, which sets a tiny limit "
            "on the rate.",
            "At that rate, progress along the gently curved second weight is very slow.",
            "Standardise the features. The best predictions are unchanged.",
        ),
        f"The curvature goes with the square of a feature's size, so it is about {spread**2:,} "
        "times as great along the first weight. A rate small enough to be safe there hardly "
        "moves the second. Standardising gives both directions a similar curvature. It only "
        "describes the same model in other units, so the best predictions are the same.",
    )
