"""25. Bayesian regression"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Rng, number, pick, require, template


@template("hand", minutes=3, section="The Metropolis sampler")
def follow_the_walker(rng: Rng) -> Item:
    places = np.arange(1, 8)
    heights, start = rng.choice([1, 2, 4, 5, 8, 10], 7), rng.integers(3, 6)
    jumps, uniforms = rng.choice([-1, 1], 4), rng.choice([0.15, 0.35, 0.45, 0.7, 0.9], 4)
    here, visited, moved, steps = start, [], [], []
    for jump, uniform in zip(jumps, uniforms, strict=True):
        require(1 <= here + jump <= 7)
        ratio = heights[here + jump - 1] / heights[here - 1]
        moved.append(uniform < ratio)
        here += jump * moved[-1]
        visited.append(here)
        steps.append(f"{ratio:.3g} ({'move to' if moved[-1] else 'stay at'} {here})")
    require(1 <= sum(moved) <= 3)
    mistakes = {
        "A step on which the walker stays is recorded too.": np.mean(np.array(visited)[moved]),
        "The walker does not accept every proposal.": np.mean(start + np.cumsum(jumps)),
    }
    return Item(
        "A coefficient can take only these values, with these heights of prior times likelihood."
        + bank.table({"Value": places, "Height": heights}, across=True)
        + f"A Metropolis sampler starts at {start}. It moves when the uniform number is less than "
        "the ratio of the heights."
        + bank.table({"Step": range(1, 5), "Jump": jumps, "Uniform": uniforms}, across=True),
        "What is the mean of the four positions that it records, one after each step?",
        number(np.mean(visited), 0.01, mistakes),
        f"The ratios, proposed over present, are {bank.listed(steps)}. The mean of "
        f"{bank.listed(visited)} is {np.mean(visited):g}.",
    )


@template("change", minutes=2, section="Ridge as a prior")
def ridge_strength_for_a_prior(rng: Rng) -> Item:
    noise, tau, k = pick(rng, [6, 12, 18, 30]), pick(rng, [2, 3, 4]), pick(rng, [2, 3])
    old = (noise / tau) ** 2
    change, new_noise, new_tau = pick(
        rng,
        [
            (
                f"You now think that the coefficients may be {k} times as large as that.",
                noise,
                tau * k,
            ),
            (
                f"You now learn that the noise's standard deviation is {k} times as large.",
                noise * k,
                tau,
            ),
            (
                f"You now multiply every feature by {k}, and want the same predictions as before.",
                noise,
                tau / k,
            ),
        ],
    )
    value = (new_noise / new_tau) ** 2
    mistakes = {
        "That is the strength before the change.": old,
        "The strength is a ratio of variances, so the factor is squared.": np.sqrt(old * value),
        "The factor goes the other way.": old**2 / value,
    }
    return Item(
        "A ridge fit is meant to equal a posterior mean. The noise has standard deviation "
        f"{noise}, and each coefficient has a normal prior with mean 0 and standard deviation "
        f"{tau}. {change}",
        "What should the strength of the penalty be now?",
        number(value, 0.05, mistakes),
        f"The noise's standard deviation is now {new_noise:g}, and the prior's is {new_tau:.3g}. "
        f"The strength is the square of their ratio, {value:.2f}.",
    )


@template("output", minutes=2, section="Working in logs")
def posterior_from_log_heights(rng: Rng) -> Item:
    gaps = rng.choice([0, 0.5, 1, 1.5, 2, 3], 3, replace=False)
    logs, k = -rng.integers(900, 4000) - gaps, rng.integers(3)
    heights = np.exp(gaps.min() - gaps)
    value = heights[k] / heights.sum()
    mistakes = {
        "That is a share of the logs. Undo the logs first.": logs[k] / logs.sum(),
        "That is the height compared with the largest. Divide by the total of the three.": heights[
            k
        ],
        "A log that is further below zero means a smaller height.": np.exp(gaps[k])
        / np.exp(gaps).sum(),
    }
    return Item(
        "A grid has three candidate slopes. For each, a program prints the natural log of prior "
        "times likelihood."
        + bank.output(*(f"slope {j + 1}: {log:.1f}" for j, log in enumerate(logs))),
        f"What is the posterior probability of slope {k + 1}?",
        number(value, 0.01, mistakes),
        f"Subtract the largest log, to get {bank.listed(gaps.min() - gaps)}. The exponentials are "
        f"{bank.listed(heights.round(3))}. So the answer is {heights[k]:.3f} / "
        f"{heights.sum():.3f} = {value:.3f}.",
    )


@template("explain", minutes=4, section="Where it goes wrong")
def explain_a_very_wide_prior(rng: Rng) -> Item:
    event, width = (
        pick(rng, ["a seed sprouts", "a loan is repaid", "a parcel is late"]),
        pick(rng, [50, 100, 1000]),
    )
    return Item(
        f"An analyst models the chance that {event}. They give its log odds a normal prior with "
        f"mean 0 and standard deviation {width}, “so as to assume nothing”.",
        "What does this prior in fact say about the chance? How could they have seen that before "
        "using any data, and what should they do?",
        bank.written(
            "It says that the chance is almost surely very near 0 or very near 1.",
            "Draw log odds from the prior, turn them into chances, and look: a prior predictive "
            "check.",
            "Use a weakly informative prior, with a standard deviation of a few units, or "
            "compare the results under several.",
        ),
        "Log odds beyond ±5 mean chances below 0.01 or above 0.99, and with a standard deviation "
        f"of {width} nearly all of the prior lies out there. Drawing from the prior and plotting "
        "the chances would show two spikes, at 0 and 1. A standard deviation near 1.5 spreads "
        "the chance almost evenly. They should use something like it, and report whether another "
        "reasonable prior changes the conclusion.",
    )
