"""A housing association's raw records of an insulation scheme, with two flaws or none."""

import numpy as np
import pandas as pd
from scipy.special import expit

from regression_course.cases import Variant
from regression_course.cases.rules import Interval, Number

KINDS = [
    "grouped, gaps",
    "grouped, units",
    "grouped, steered",
    "gaps, codes",
    "gaps, steered",
    "nothing",
]
ESTATES, EACH = 60, 12
HOMES, ESTATE = ESTATES * EACH, np.repeat(np.arange(ESTATES), EACH)


def fit(target, columns, rows, grouped):
    """The first column's weight on these rows, and its standard error."""
    design = np.column_stack([*columns, np.ones(HOMES)])[rows]
    multiples = np.linalg.pinv(design)
    pulls = multiples[0] * (target[rows] - design @ (multiples @ target[rows]))
    pulls = np.bincount(ESTATE[rows], pulls) if grouped else pulls
    return multiples[0] @ target[rows], 1.02 * np.linalg.norm(pulls)


def imputed(rng, world, rows, grouped):
    """The same with the earlier bills imputed 30 times, and pooled by Rubin's rules."""
    after, before, lost = world["after"], world["before"], world["lost"]
    others = np.column_stack([world["insulated"], world["area"], after, np.ones(HOMES)])
    known, found = np.flatnonzero(rows & ~lost), []
    for _ in range(30):
        sample = rng.choice(known, len(known))
        guess = others @ np.linalg.lstsq(others[sample], before[sample])[0]
        filled = np.where(lost, rng.normal(guess, np.std((before - guess)[sample])), before)
        found.append(fit(after, [world["insulated"], world["area"], filled], rows, grouped))
    weights, errors = np.transpose(found)
    return weights.mean(), np.sqrt(np.mean(errors**2) + weights.var(ddof=1))


def scheme(kind, rng, saving):
    """What really happened, in units of the noise in a year's gas."""
    area = 0.75 * rng.normal(size=ESTATES)[ESTATE] + 0.66 * rng.normal(size=HOMES)
    before = area + 1.2 * rng.normal(size=HOMES)
    need = before.reshape(ESTATES, EACH).mean(axis=1) if "grouped" in kind else before
    queue = rng.normal(size=len(need)) + 1.5 * need / need.std() * ("steered" in kind)
    insulated = 1 * (queue > np.median(queue))
    insulated = insulated[ESTATE] if "grouped" in kind else insulated
    shared = 0.4 * ("grouped" in kind)
    habit = rng.normal(size=HOMES)
    luck = np.sqrt(shared) * rng.normal(size=ESTATES)[ESTATE] + 0.5 * habit
    luck += np.sqrt(0.75 - shared) * rng.normal(size=HOMES)
    after = 0.65 * before - saving * insulated + luck
    chance = np.full(HOMES, 0.25)
    if "gaps" in kind:
        high = after - 0.65 * area
        chance = np.where(insulated, expit(2.5 * (high - high[insulated == 1].mean()) - 0.2), 0.03)
    spoilt = np.zeros(HOMES, bool)
    if "units" in kind:
        side = np.unique(ESTATE[insulated == rng.integers(2)])
        spoilt = np.isin(ESTATE, rng.choice(side, rng.integers(3, 6), replace=False))
    if "codes" in kind:
        spoilt = rng.random(HOMES) < np.where(insulated, 0.01, 0.07)
    return {
        "area": area,
        "before": before,
        "insulated": insulated,
        "thermostat": habit + 1.7 * insulated,
        "after": after,
        "lost": rng.random(HOMES) < chance,
        "spoilt": spoilt,
    }


def references(kind, rng, world):
    """The saving and its error by each route that is sound here, with imputation first."""
    after, insulated, grouped = world["after"], world["insulated"], "grouped" in kind
    found = []
    for rows in [~world["spoilt"]] + [np.ones(HOMES, bool)] * ("units" in kind):
        found.append(imputed(rng, world, rows, grouped))
        if "gaps" not in kind:
            columns = [insulated, world["area"], world["before"]]
            found.append(fit(after, columns, rows & ~world["lost"], grouped))
        if "steered" not in kind:
            found += [
                fit(after, [insulated, *more], rows, grouped) for more in ([], [world["area"]])
            ]
    if kind == "grouped, steered":
        # A fit to the estates' averages finds it harder to tell the work from the need for it.
        columns = [np.bincount(ESTATE, world[c])[ESTATE] / EACH for c in ("area", "before")]
        found.append(fit(after, [insulated, *columns], np.ones(HOMES, bool), grouped))
    weights, errors = np.transpose(found)
    return -weights, errors


def is_plain_to_see(kind, world):
    """Whether the groups' floor areas show clearly if the lottery was kept to."""
    gap, error = fit(world["area"], [world["insulated"]], np.ones(HOMES, bool), "grouped" in kind)
    return gap > 4 * error if "steered" in kind else abs(gap) < 1.3 * error


def draw(kind, rng):
    saving = rng.uniform(0.5, 3.4)
    while True:  # an honest interval must not lose its marks to bad luck
        world = scheme(kind, rng, saving)
        if is_plain_to_see(kind, world):
            estimates, errors = references(kind, rng, world)
            if (abs(estimates - saving) < 0.8 * errors).all():
                break
    noise, usual = np.exp(rng.uniform(np.log(600), np.log(1900))), rng.uniform(11, 13)
    weather = rng.choice([-1, 1]) * rng.uniform(1, 1.6)
    after = noise * (usual + weather + world["after"])
    spoilt, code = world["spoilt"], rng.choice([0, 99999])
    recorded = np.where(spoilt, after / 11.2 if "units" in kind else code, after.round(-1))
    homes = pd.DataFrame(
        {
            "estate": ESTATE + 1,
            "floor_area": (88 + 13 * world["area"]).round().astype(int),
            "gas_before": np.where(world["lost"], np.nan, noise * (usual + world["before"])).round(
                -1
            ),
            "insulated": world["insulated"],
            "thermostat": np.round(2 * (18.5 + world["thermostat"])) / 2,
            "gas_after": recorded.round().astype(int),
        }
    )
    saving, estimates, errors = saving * noise, estimates * noise, errors * noise
    lost = [world["lost"][world["insulated"] == side].mean() for side in (1, 0)]
    estates = ", ".join(map(str, np.unique(ESTATE[spoilt]) + 1))
    flaws = {
        "grouped": "Whole estates were insulated together, and the homes on an estate share their "
        f"luck, so the evidence is {ESTATES} estates and not {HOMES} homes.",
        "steered": "There was no fair lottery: places went mostly to the heavier users of gas. "
        "Adjusting for earlier use mends that here, but the table alone could not prove it.",
        "gaps": "Insulated households whose bills stayed high seldom sent in the old one: it is "
        f"missing for {lost[0]:.0%} of insulated homes and {lost[1]:.0%} of the others. So the "
        "complete rows flatter the scheme.",
        "units": f"On estates {estates}, `gas_after` was left in cubic metres.",
        "codes": f"In {spoilt.sum()} homes the meter was not read, and {code} was typed instead.",
    }
    told = [flaws[flaw] for flaw in kind.split(", ") if flaw in flaws]
    told = told or ["Nothing was wrong with this table, and no estate had luck of its own."]
    told += ["The lottery was fair."] * ("steered" not in kind)
    told += ["The old bills went missing purely by chance."] * ("gaps" not in kind)
    story = (
        f"{' '.join(told)} Insulated households turned their thermostats up, which is part of the "
        f"effect and must not be held fixed. The true average saving is {saving:,.0f} kWh a year."
    )
    columns = [homes["insulated"], homes["floor_area"], homes["gas_before"]]
    weight, error = fit(recorded, columns, ~world["lost"], grouped=False)
    sides = 1.96 * np.array([-1, 1])
    intervals = {
        "unchecked fit": -weight + error * sides,
        "a sound one": estimates[0] + errors[0] * sides,
    }
    truth = {
        "value": saving,
        "intervals": intervals,
        "count": spoilt.sum(),
        "code": code,
        "estimates": estimates,
        "errors": errors,
    }
    return Variant({"homes": homes}, rules(kind, truth), story, truth)


def rules(kind, truth):
    saving, estimates, errors = truth["value"], truth["estimates"], np.array(truth["errors"])
    # Ways of imputing differ by more, beside the error, when the homes are independent.
    margin = errors[0] * (1.2 if "grouped" in kind else 1.8)
    return {
        "saving": Number(
            answer="saving",
            low=min(saving, *estimates) - margin,
            high=max(saving, *estimates) + margin,
            advice="Is every reading real and in kWh? Were the groups alike beforehand? Which "
            "rows did your fit drop, and which columns did it hold fixed?",
        ),
        "interval": Interval(
            answer="interval",
            covers=saving,
            narrowest=0.72 * 3.92 * errors.min(),
            widest=1.45 * 3.92 * errors.max(),
            advice="Get the estimate right first. Then ask how many separate pieces of evidence "
            "the table holds.",
        ),
    }
