"""13. Gradient boosting"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Part, Rng, choice, number, pick, require, template


@template("hand", minutes=3, section="Two rounds by hand")
def one_round_of_boosting(rng: Rng) -> Item:
    y, rate, new = rng.integers(1, 21, 4), pick(rng, [0.1, 0.2, 0.5]), rng.integers(1, 5)
    errors = [y[:k].var() * k + y[k:].var() * (4 - k) for k in (1, 2, 3)]
    require(y.sum() % 4 == 0 and np.diff(sorted(errors))[0] > 1)
    cut = np.argmin(errors) + 1
    leaf, start = y[:cut] if new <= cut else y[cut:], y.mean()
    step = leaf.mean() - start
    return Item(
        f"Gradient boosting with squared loss, stumps and a learning rate of {rate} is fitted "
        f"to these points. The first stump splits at {cut + 0.5}."
        + bank.table({"$x$": [1, 2, 3, 4], "$y$": y}, across=True),
        f"After that one round, what is the residual at $x = {new}$?",
        number(
            y[new - 1] - start - rate * step,
            0.05,
            {
                "That adds the whole stump. Scale it by the learning rate.": y[new - 1]
                - leaf.mean(),
                "The stump is fitted to the residuals, and not to the targets.": y[new - 1]
                - start
                - rate * leaf.mean(),
                "The model starts from the mean, and not from zero.": y[new - 1]
                - rate * leaf.mean(),
            },
        ),
        f"The start is the mean, {start:g}. This point's leaf holds the residuals "
        f"{bank.listed(leaf - start)}, with mean {step:.2f}. The residual becomes {y[new - 1]} "
        f"− ({start:g} + {rate} × {step:.2f}) = {y[new - 1] - start - rate * step:.2f}.",
    )


@template("output", minutes=2, section="Early stopping")
def round_kept_with_patience(rng: Rng) -> Item:
    patience = rng.integers(2, 4)
    errors = np.r_[60, 54 - 2 * np.arange(10) + rng.integers(-7, 8, 10)]
    best = stop = 0
    while stop - best < patience and stop < 10:
        stop += 1
        best = stop if errors[stop] < errors[best] else best
    require(stop - best == patience and len(set(errors)) == 11)
    first, lowest = np.argmax(np.diff(errors) > 0), errors.argmin()
    log = bank.output(
        "round  train  valid", *(f"{k:5} {58 * 0.85**k:6.1f} {e:6}" for k, e in enumerate(errors))
    )
    return Item(
        f"Here is the RMSE after each round of boosting.{log}The fit is repeated with early "
        f"stopping and a patience of {patience}, going back to the best round seen.",
        "Which round is kept?",
        number(
            best,
            0,
            {
                "That is where it stops. It then goes back.": stop,
                "It stops before it ever sees that round.": lowest if lowest != best else None,
                "One rise is not enough to stop it.": first if first != best else None,
            },
        ),
        f"Round {best} has a validation error of {errors[best]}, the best so far. The next "
        f"{patience} rounds fail to beat it, so the fit stops at round {stop} and keeps round "
        f"{best}.",
    )


@template("figure", minutes=2, section="Small steps")
def what_the_boosting_curves_ask(rng: Rng) -> Item:
    rounds = np.arange(1, pick(rng, [200, 300, 500]) + 1)
    fewer, more, leave = "Use far fewer rounds", "Use far more rounds", "Keep about this many"
    right, reach, why = pick(
        rng,
        [
            (fewer, 14, "Validation error turned upwards long ago. The later trees fit noise."),
            (
                more,
                0.8,
                "Both errors are still falling at the last round. The model has not arrived.",
            ),
            (
                leave,
                3.6,
                "Validation error has reached the bottom of its valley. Only training error "
                "has more to give.",
            ),
        ],
    )
    t, scale = reach * rng.uniform(0.95, 1.05) * rounds / rounds[-1], rng.integers(2, 9)
    train, valid = (
        scale * (6 * np.exp(-t) + 3 * np.exp(-t / 6)),
        scale * (6 * np.exp(-t) + 3.1 + 0.2 * t),
    )
    return Item(
        "A boosted model is fitted for all the rounds shown. Its learning rate and depth are "
        "to stay as they are.",
        "What should be done for the best predictions on new rows?",
        choice(
            right,
            {
                fewer: "That helps only if validation error was clearly lower earlier on.",
                more: (
                    "That helps only while validation error is still falling. Training error "
                    "always falls."
                ),
                leave: "Is the last round at the bottom of the validation curve?",
            },
        ),
        why,
        bank.plot(
            "Training and validation error, drawn against the number of rounds.",
            "Round",
            "RMSE",
            bank.Line(rounds, train, "Training"),
            bank.Line(rounds, valid, "Validation"),
            ylim=(0, None),
        ),
    )


@template("method", minutes=2, section="Other losses")
def quantile_for_these_costs(rng: Rng) -> Item:
    short, over = rng.choice([1, 2, 3, 4, 7, 9], 2, replace=False)
    thing = pick(rng, ["loaves", "bunches of flowers", "lunches"])
    costs = rng.permutation(
        [f"Each one too few costs it {short}0 pence.", f"Each one too many costs it {over}0 pence."]
    )
    q = short / (short + over)
    return Item(
        f"A shop will order as many {thing} as a boosted model predicts. {' '.join(costs)} The "
        "model can be fitted with the quantile loss at any $q$.",
        "Which $q$ gives the lowest cost in the long run?",
        number(
            q,
            0.01,
            {
                "The loss charges $q$ for falling short, and $1 - q$ for going over.": 1 - q,
                "The median is best only when the two costs are equal.": 0.5,
            },
        ),
        "The loss charges $q$ for each unit short and $1 - q$ for each unit over. Those must "
        f"be in the ratio {short} to {over}, so $q$ = {short}/{short + over} = {q:.2f}.",
    )


@template("fault", minutes=2, section="Fitting what is left over")
def code_that_boosts_two_groups(rng: Rng) -> Item:
    y, rate = rng.integers(1, 20, 4), pick(rng, [0.2, 0.3, 0.4])
    require(abs(y[:2].sum() - y[2:].sum()) > 3)
    return bank.find_the_fault(
        rng,
        "This should run two rounds of boosting with squared loss and a learning rate of "
        f"{rate}. Each stump has the first two rows in one leaf and the last two in the other.",
        [
            f"y = np.array({y.tolist()})",
            Part(
                {"fit = np.full(4, y.mean())": "The best constant is the mean."},
                {
                    "fit = np.full(4, y.std())": (
                        "The start is the best constant, which is the mean."
                    ),
                    f"fit = np.full(4, {rate} * y.mean())": (
                        "The learning rate scales the trees, and not the start."
                    ),
                },
            ),
            "for _ in range(2):",
            Part(
                {"    left = y - fit": "Each tree fits what the model so far leaves."},
                {
                    "    left = y - y.mean()": (
                        "These are the first residuals every time, so the second tree repeats "
                        "the first."
                    ),
                    "    left = fit - y": "That is the gradient, so adding it climbs the loss.",
                },
            ),
            "    tree = left.reshape(2, 2).mean(axis=1).repeat(2)",
            Part(
                {f"    fit = fit + {rate} * tree": "A fraction of the tree is added."},
                {
                    f"    fit = {rate} * (fit + tree)": (
                        "Only the new tree is scaled. This shrinks the whole model."
                    ),
                    f"    fit = {1 - rate:g} * fit + {rate} * tree": (
                        "The tree predicts residuals, so it is added to the model and not "
                        "averaged with it."
                    ),
                },
            ),
            "print(fit.round(2))",
        ],
    )
