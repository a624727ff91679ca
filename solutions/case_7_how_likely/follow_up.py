"""Three questions on a student's own network. docs/exams.md says how they are written."""

import numpy as np

from regression_course.bank import Item, listed, number, pick, require, template


@template("hand", 2, "ratio")
def your_ratio_on_two_pipes(rng, ratio):
    ratio, leaks = round(ratio, 2), pick(rng, range(4, 13))
    months, other_months = rng.choice([6, 9, 12, 18, 24, 36], 2, replace=False)
    require(ratio > 0)
    known, asked, factor = pick(rng, [("sand", "clay", ratio), ("clay", "sand", 1 / ratio)])
    expected = leaks * other_months / months * factor
    return Item(
        f"Your ratio of clay to sand was {ratio:g}. A pipe in {known} is expected to show {leaks} "
        f"leaks in {months} months.",
        f"How many should a pipe in {asked}, of the same age and pressure, show in {other_months} "
        "months?",
        number(expected, 0.1, {"The two are not watched for the same time.": leaks * factor}),
        f"Its rate is {factor:.3f} times {leaks} / {months} a month. Over {other_months} months "
        f"that is {expected:.2f}.",
    )


@template("hand", 4, "risks")
def your_risks_at_new_costs(rng, risks):
    require(min(risks) >= 0 and max(risks) <= 1)
    ranked = np.sort(risks).round(2)
    three = rng.permutation([pick(rng, part) for part in np.split(ranked, [25, 42])])
    alarm, miss = pick(rng, range(1000, 3001, 500)), pick(rng, range(6000, 20001, 2000))
    losses = np.minimum((1 - three) * alarm, three * miss)
    return Item(
        f"Three of your risks were {listed(three)}. Next year a false alarm will lose {alarm} "
        f"pounds, and a miss {miss}. The engineer lines or leaves each pipe, whichever loses less "
        "on average.",
        "If your risks are right, what loss should be expected on the three together?",
        number(losses.sum(), 10, {}),
        f"Lining loses (1 − risk) × {alarm}, and leaving loses risk × {miss}. The smaller for each "
        f"pipe is {listed(losses.round())}, which add up to {losses.sum():.0f}.",
    )


@template("change", 3, "diagnosis")
def your_diagnosis_on_another_network(rng, diagnosis, ratio, interval, risks):
    said = f"Your diagnosis was “{diagnosis}”. "
    if diagnosis == "unequal exposure":
        return with_no_offset(rng, said, round(ratio, 2))
    if diagnosis in ("bent log-odds", "rare outcome"):
        return with_higher_odds(rng, said, round(pick(rng, sorted(risks)[25:]), 2))
    return with_more_spread(rng, said, *(round(end, 2) for end in interval))


def with_no_offset(rng, said, ratio):
    clay, sand = rng.choice([8, 10, 12, 18, 24, 30], 2, replace=False)
    return Item(
        f"{said}On another network the true ratio is yours, {ratio:g}. Its sensors have been in "
        f"clay for {clay} months, and in sand for {sand}. An analyst fits the counts with no offset.",
        "About what ratio of clay to sand do they report?",
        number(ratio * clay / sand, 0.02, {"They compare counts, and not rates.": ratio}),
        f"A count is a rate times the months: {ratio:g} × {clay} / {sand} = "
        f"{ratio * clay / sand:.2f}.",
    )


def with_higher_odds(rng, said, risk):
    require(0 <= risk < 1)
    rise = pick(rng, [0.6, 0.8, 1.0, 1.2, 1.5, 1.8, 2.0])
    odds = risk / (1 - risk) * np.exp(rise)
    return Item(
        f"{said}You gave one pipe a risk of {risk:g}. A hard winter adds {rise:g} to every pipe's "
        "log-odds of a burst.",
        "What is that pipe's risk in a hard winter?",
        number(odds / (1 + odds), 0.005, {}),
        f"Its odds, {risk / (1 - risk):.3f}, are multiplied by exp({rise:g}), to {odds:.3f}. The "
        f"risk is odds / (1 + odds) = {odds / (1 + odds):.3f}.",
    )


def with_more_spread(rng, said, low, high):
    require(0 < low < high)
    times, middle = pick(rng, [4, 9]), (low * high) ** 0.5
    upper = middle * (high / middle) ** times**0.5
    return Item(
        f"{said}Your interval for the ratio was {low:g} to {high:g}. On the log scale its middle "
        f"is at a ratio of {middle:.3f}. Another network gives the same fit, but its dispersion "
        f"is {times} times yours.",
        "What is the upper end of its interval?",
        number(upper, 0.02, {}),
        f"The standard error of the log grows by √{times}. So the upper end is {middle:.3f} × "
        f"({high:g} / {middle:.3f}) to the power {times**0.5:g}, which is {upper:.2f}.",
    )
