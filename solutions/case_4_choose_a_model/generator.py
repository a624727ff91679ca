"""A paper machine with 24 dials, of which three or four matter, in one of four ways."""

import numpy as np
import pandas as pd
from scipy import stats

from regression_course.cases import Variant
from regression_course.cases.rules import Bands, Labels, Predictions

KINDS = ["straight", "smooth", "steps", "wild errors"]
DIALS = [f"dial_{k}" for k in range(1, 25)]
ROLLS, PLANNED = 220, 150
WILD = 0.04  # the share of results, on a machine that has any
# The error that the last step allows, in units of the tester's ordinary error.
BEST = {"straight": 0.5, "smooth": 0.75, "steps": 0.8, "wild errors": 0.5}


def effect(kind, rng):
    """How many dials matter, their effect in any units, and its description."""
    size = rng.uniform(0.8, 1.2, 4) * rng.choice([-1, 1], 4)
    if kind == "smooth":
        top = rng.uniform(4.2, 4.8)

        def smooth(x):
            arch, a, b = np.cos((x[:, 0] - top) / 2.1), (x[:, 1] - 4.5) / 3, (x[:, 2] - 4.5) / 3
            return 1.9 * size[0] * arch + size[1] * np.tanh(0.7 * a) + size[2] * b * (0.6 + 0.6 * a)

        told = "Strength follows a curve that turns near the middle of {0}, and the slope for {2} changes steadily with {1}. A polynomial or a kernel suits that."
        return 3, smooth, told
    if kind == "steps":
        cuts = [5, *rng.integers(4, 7, 2)]

        def steps(x):
            high = x >= cuts
            return np.where(
                high[:, 0],
                1.2 * size[0] + 1.5 * size[1] * (high[:, 1] - 0.5),
                1.5 * size[2] * (high[:, 2] - 0.5),
            )

        told = f"Strength moves in jumps. With {{0}} at {cuts[0]} or more, it jumps when {{1}} reaches {cuts[1]}. Otherwise it jumps when {{2}} reaches {cuts[2]}. Trees suit that."
        return 3, steps, told
    told = "Strength is a straight-line function of {0}, {1}, {2} and {3}. "
    if kind == "straight":
        told += "Nothing beats a linear model on those four."
    else:
        told += f"But {WILD:.0%} of the results are wild, which calls for a loss that they cannot dominate."
    return 4, lambda x: x @ size, told


def errors(kind, rng, count):
    """The tester's errors, spread evenly over their distribution so that no table is unlucky."""
    wild = round(WILD * count) if kind == "wild errors" else 0
    ordinary = stats.norm.ppf((np.arange(count - wild) + 0.5) / (count - wild))
    huge = rng.uniform(18, 35, wild) * rng.choice([-1, 1], wild, p=[0.7, 0.3])
    return rng.permutation(np.r_[ordinary, huge])


def draw(kind, rng):
    count, shape, told = effect(kind, rng)
    used = rng.choice(len(DIALS), count, replace=False)
    names = [DIALS[k] for k in used]
    x = rng.integers(0, 10, (ROLLS + PLANNED, len(DIALS)))
    raw = shape(x[:, used])
    noise = np.exp(rng.uniform(np.log(2), np.log(9)))
    level, gain = noise * rng.uniform(45, 80), noise * rng.uniform(3.2, 3.8) / raw.std()

    def true_strength(settings):
        return level + gain * (shape(settings) - raw.mean())

    true = true_strength(x[:, used])
    results = true + noise * np.r_[errors(kind, rng, ROLLS), errors(kind, rng, PLANNED)]
    rolls = pd.DataFrame(x[:ROLLS], columns=DIALS).assign(strength=results[:ROLLS].round(1))
    true, results = true[ROLLS:].round(1), results[ROLLS:].round(1)

    spread = np.sqrt(np.mean((true - rolls["strength"].mean()) ** 2))
    ideal = 2 * np.quantile(np.abs(results - true), 0.9)
    effects = {
        name: [
            round(true_strength(np.where(np.arange(count) == k, at, x[:, used])).mean(), 1)
            for at in range(10)
        ]
        for k, name in enumerate(names)
    }
    story = (
        f"{told.format(*names)} The other {len(DIALS) - count} dials do nothing. The tester's "
        f"ordinary error is {noise:.1f} N, and the ideal intervals are {ideal:.1f} N wide."
    )
    truth = {
        "effects": effects,
        "expected": true,
        "results": results,
        "first": names[0],
        "spread": spread,
        "noise": noise,
        "ideal": ideal,
    }
    planned = pd.DataFrame(x[ROLLS:], columns=DIALS)
    return Variant({"rolls": rolls, "planned": planned}, rules(kind, truth), story, truth)


def rules(kind, truth):
    true, results, ideal = truth["expected"], truth["results"], truth["ideal"]
    useful, best = 0.8 * truth["spread"], BEST[kind] * truth["noise"]
    limits = {"useful": useful, "good": (useful + best) / 2, "best": best}
    advice = "Compare several kinds of model on held-out rolls, using only the dials that matter."
    found = {
        "dials": Labels(
            answer="dials",
            needed=list(truth["effects"]),
            alarms=1,
            among=DIALS,
            advice="Take each dial away from a good model, and see whether its held-out error rises.",
        )
    }
    for step, limit in limits.items():
        found[f"predictions_{step}"] = Predictions(
            answer="predictions", truth=true, rmse=limit, advice=advice
        )
    for step, times in {"useful": 2.4, "tight": 1.6}.items():
        found[f"intervals_{step}"] = Bands(
            answer="intervals",
            outcomes=results,
            coverage=0.8,
            widest=times * ideal,
            advice="Take the width from a good model's misses on rolls that it was not fitted to.",
        )
    return found
