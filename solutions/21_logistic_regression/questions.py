"""21. Logistic regression"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Rng, choice, number, pick, template


@template("hand", minutes=3, section="Climbing to the maximum")
def newton_step_for_an_intercept(rng: Rng) -> Item:
    rows, mu = pick(rng, [10, 20, 40]), pick(rng, [0.2, 0.5, 0.75, 0.8])
    ones, start = rng.integers(2, rows - 1), np.log(mu / (1 - mu))
    gradient, curvature = ones - rows * mu, rows * mu * (1 - mu)
    value = start + gradient / curvature
    return Item(
        f"Of {rows} eggs, {ones} hatch. A logistic model has only an intercept, which now "
        f"stands at {start:.3f}, so that each probability is {mu}.",
        "What is the intercept after one step of Newton's method?",
        number(
            value,
            0.02,
            {
                "Divide the gradient by the curvature.": start + gradient
                if curvature != 1
                else None,
                "Add the step, since we are climbing.": start - gradient / curvature,
                "Add up the curvature over all the rows.": start + rows * gradient / curvature,
            },
        ),
        f"The gradient is {ones} − {rows * mu:g} = {gradient:g}. The curvature is {rows} × {mu} "
        f"× {1 - mu:g} = {curvature:g}. The new intercept is {start:.3f} + "
        f"{gradient / curvature:.3f} = {value:.2f}.",
    )


@template("output", minutes=2, section="The likelihood-ratio test")
def verdict_of_two_likelihoods(rng: Rng) -> Item:
    levels, small, rows = rng.integers(3, 6), -rng.integers(200, 300), 10 * rng.integers(45, 60)
    limits = np.array([3.84, 5.99, 7.81, 9.49, 11.07])
    rise, lost = (
        round(limits[levels - 2] / 2 + pick(rng, [-0.7, -0.4, 0.3, 0.6]), 1),
        pick(rng, [0, 0, 0, 4]),
    )
    yes, no, void = (
        "Region helps, at the 5% level",
        "The gain could well be chance",
        "These two fits cannot be compared",
    )
    right = void if lost else yes if 2 * rise > limits[levels - 2] else no
    return Item(
        f"Region, a category with {levels} levels, is added to a logistic regression."
        + bank.output(
            "          rows  log-likelihood",
            f"without   {rows:4}  {small:14.1f}",
            f"with      {rows - lost:4}  {small + rise:14.1f}",
        )
        + f"The chi-squared 5% points for 1 to 5 degrees of freedom are {bank.listed(limits)}.",
        "What does a likelihood-ratio test say?",
        choice(
            right,
            dict.fromkeys(
                [yes, no],
                "The fits have different rows."
                if lost
                else f"Double the rise, and use {levels - 1} degrees of freedom.",
            )
            | {void: "They are nested, and fitted to the same rows."},
        ),
        f"The second fit lost {lost} rows, which raises a log-likelihood by itself. Refit both "
        "on the same rows."
        if lost
        else (
            f"The statistic is 2 × {rise} = {2 * rise:g}. Region adds {levels - 1} columns, so "
            f"the bar is {limits[levels - 2]}."
        ),
    )


@template("explain", minutes=3, section="A threshold from costs")
def explain_a_high_accuracy(rng: Rng) -> Item:
    rare, cost = rng.integers(1, 4), pick(rng, [19, 24, 49])
    return Item(
        f"{rare}% of welds are faulty. A calibrated model never gives a probability above 0.4. "
        f"At the software's default threshold it is right {100 - rare}% of the time. A missed "
        f"fault costs {cost} times as much as a false alarm.",
        "What is the model doing at that threshold? Is it useless, and what should be done?",
        bank.written(
            f"At 0.5 it calls every weld sound, so {100 - rare}% is only the share of sound welds.",
            "Its probabilities can still pick out the risky welds.",
            f"Inspect above a threshold of 1/{cost + 1}, from the costs.",
        ),
        "It flags nothing, and catches no faults. The fault is in the threshold: the expected "
        f"losses balance at 1/(1 + {cost}) = {1 / (1 + cost):g}, so inspect every weld above "
        "that.",
    )
