"""A trial of 100 doses, whose yields follow one of four shapes."""

import numpy as np
import pandas as pd

from regression_course.cases import Variant
from regression_course.cases.rules import Choice, Labels, Number, Predictions

KINDS = ["a line", "one peak", "a plateau", "two humps"]
PLOTS, REQUESTS = 100, 24
COST = 0.005  # tonnes of wheat for each kilogram of treatment


def bump(at, centre, width):
    return np.exp(-0.5 * ((at - centre) / width) ** 2)


def response(kind, rng):
    """The gain in yield, in units of the scatter, as the dose goes from 0 (least) to 1 (most)."""
    height = rng.uniform(7, 9)
    if kind == "a line":  # steep enough to pay for itself, or clearly not
        rise = height if rng.random() < 0.5 else rng.uniform(0, 0.6)
        return lambda at: rise * at
    if kind == "one peak":
        centre = rng.uniform(0.3, 0.62)
        return lambda at: height * bump(at, centre, 0.2 - 0.04 * np.tanh(4 * (at - centre)))
    if kind == "a plateau":
        knee = rng.uniform(0.2, 0.33)
        return lambda at: 1.3 * height * (1 - np.logaddexp(0, 25 * (knee - at)) / (25 * knee))
    first, second = rng.uniform(0.2, 0.26), rng.uniform(0.74, 0.8)
    sizes = [(1, 0.85), (0.65, 1.25)][rng.integers(2)]
    return lambda at: (
        height * (sizes[0] * bump(at, first, 0.13) + sizes[1] * bump(at, second, 0.13))
    )


def paying(least, most, pays, scatter):
    """The doses that pay nearly as well as the best. `pays` is for evenly spaced ones."""
    doses = np.linspace(least, most, len(pays))
    return doses[np.array(pays) >= max(pays) - 0.75 * scatter]


def draw(kind, rng):
    noise = np.exp(rng.uniform(np.log(0.15), np.log(0.65)))
    span = round(noise * rng.uniform(2.6, 3.4) / COST)
    least = round(span * rng.uniform(0.2, 0.6))
    base, gain = rng.uniform(2, 7), response(kind, rng)

    def curve(dose):
        return base + noise * gain((dose - least) / span)

    places = np.r_[0, (np.arange(1, PLOTS - 1) + rng.random(PLOTS - 2)) / PLOTS, 1]
    dose = rng.permutation(least + span * places).round().astype(int)
    errors = noise * rng.normal(size=PLOTS)
    trial = pd.DataFrame({"dose": dose, "harvest": (curve(dose) + errors).round(2)})
    scatter = np.sqrt(np.mean(errors**2))

    below, above = rng.integers(1, 3), rng.integers(2, 5)
    count = REQUESTS - below - above
    inside = 0.03 + 0.94 * (np.arange(count) + rng.random(count)) / count
    places = np.r_[inside, rng.uniform(-0.2, -0.14, below), rng.uniform(1.15, 1.5, above)]
    asked = rng.permutation(least + span * places).round().astype(int)
    tried = (asked >= least) & (asked <= least + span)

    grid = np.linspace(least, least + span, 401)
    pays = curve(grid) - COST * grid
    good = paying(least, least + span, pays, scatter)
    if np.diff(good).max() > span / 100:  # two separate stretches of doses pay about as well
        return draw(kind, rng)
    story = (
        f"The true shape is {kind}, and your plots scatter about it by {scatter:.2f} tonnes per "
        f"hectare. Of the doses tried, {grid[pays.argmax()]:.0f} kg pays best, and anything from "
        f"{good[0]:.0f} to {good[-1]:.0f} kg pays nearly as well. The trial says nothing about "
        f"doses below {least} kg or above {least + span} kg."
    )
    truth = {
        "doses": grid[::5],
        "yields": curve(grid[::5]).round(3),
        "cost": COST,
        "least": least,
        "most": least + span,
        "scatter": scatter,
        "tried": tried,
        "expected": curve(asked).round(3),
        "pays": pays,
    }
    return Variant(
        {"trial": trial, "requests": pd.DataFrame({"dose": asked})},
        rules(kind, truth),
        story,
        truth,
    )


def rules(kind, truth):
    least, most, scatter = truth["least"], truth["most"], truth["scatter"]
    tried, good = np.array(truth["tried"]), paying(least, most, truth["pays"], scatter)
    slack = 0.03 * (most - least)  # so that a dose at an end of the trial may be rounded
    return {
        "predictions": Predictions(
            answer="predictions",
            truth=truth["expected"],
            rmse=scatter * (0.4 if kind == "a line" else 0.58),
            scored=tried,
            advice="Compare curves by their error on plots that they were not fitted to.",
        ),
        "cannot_say": Labels(
            answer="cannot_say",
            needed=np.flatnonzero(~tried),
            among=list(range(REQUESTS)),
            advice=f"The trial's doses run from {least} to {most} kg.",
        ),
        "expected_error": Number(
            answer="expected_error",
            low=0.8 * scatter,
            high=1.3 * scatter,
            advice="Cross-validate, so that every plot is held out once.",
        ),
        "best_dose": Number(
            answer="best_dose",
            low=good[0] - slack * (good[0] == least),
            high=good[-1] + slack * (good[-1] == most),
            advice="Take the cost off your curve, and look only among the doses that were tried.",
        ),
        "shape": Choice(
            answer="shape",
            options=KINDS,
            right=[kind],
            advice="Believe only the rises and falls that are large beside the scatter.",
        ),
    }
