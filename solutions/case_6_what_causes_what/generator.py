"""A firm's records of a sales course, in which each score has a role that only its note tells."""

import numpy as np
import pandas as pd
from scipy.special import expit

from regression_course.cases import Variant
from regression_course.cases.rules import Choice, Interval, Labels, Number

KINDS = ["differs by team", "no overlap", "neither"]
SCORES = ["accuracy", "confidence", "listening", "negotiation", "planning", "product_knowledge"]
NOTES = {
    "confounder": [
        "Scored the autumn before the course. Managers had it to hand when they gave out places.",
        "Scored at the interview for the job. The training office used it to choose whom to invite.",
        "Typed in only last week, from paper tests that were sat before places were handed out. "
        "The waiting list was drawn up from those tests.",
        "Scored in January, on the form with which everyone said whether they wanted a place.",
    ],
    "bystander": [
        "Scored the autumn before the course by an outside firm, which showed it to nobody.",
        "Scored last year for a survey. The forms lay unopened until this study.",
    ],
    "mediator": [
        "Scored in March by an outside assessor. The course spends a day on this skill.",
        "Meant as a starting score, but the assessor was ill, and did not come until March.",
    ],
    "collider": [
        "Scored this December by a panel, which saw each person's profit and training record.",
        "First scored at the interview for the job. The system keeps only the latest score, which "
        "managers revise each December in the light of the year's profit and any courses taken.",
    ],
}
STAFF = 700


def standard(values):
    return (values - values.mean()) / values.std()


def fit(columns, profit):
    """The first column's weight, and its standard error."""
    design = np.column_stack([*columns, np.ones(len(profit))])
    multiples = np.linalg.pinv(design)
    residuals = profit - design @ multiples @ profit
    return multiples[0] @ profit, np.linalg.norm(multiples[0] * residuals)


def firm(kind, rng, roles):
    """The staff, in units of the noise in profit, and what made their profit what it was."""
    field = rng.random(STAFF) < 0.3
    limit = rng.integers(5, 8)
    senior = rng.random(STAFF) < 0.4
    years = np.where(senior, rng.integers(limit + 1, 31, STAFF), rng.integers(1, limit + 1, STAFF))
    scores = {name: rng.normal(size=STAFF) for name in roles}
    weights = {
        name: rng.uniform(0.6, 0.9) if role == "confounder" else 0.25
        for name, role in roles.items()
        if role in ("confounder", "bystander")
    }
    favoured = rng.choice([-1, 1])
    pull = sum(0.5 * favoured * scores[name] for name in roles if roles[name] == "confounder")
    chance = expit(np.where(field, 0.1, -2.5) + pull + 0.75 * (kind == "no overlap"))
    course = (rng.random(STAFF) < chance) & ~(senior & (kind == "no overlap"))

    average = rng.uniform(-0.2, 2.6)
    gap = rng.choice([-1, 1]) * rng.uniform(2.1, 2.7) * (kind == "differs by team")
    effects = average + gap * (field - field.mean())
    level = rng.uniform(0.6, 1.2)
    profit = level * field + effects * course + sum(w * scores[n] for n, w in weights.items())
    if kind == "no overlap":
        profit += rng.uniform(5.5, 7) * np.clip((years - limit) / 2, 0, 1)
    else:
        profit += rng.uniform(0.05, 0.18) * years
    profit += 0.8 * rng.normal(size=STAFF)
    # The course's push on a mediator is already in `effects`. Its own luck adds to the noise.
    mediators = [name for name in roles if roles[name] == "mediator"]
    for name in mediators:
        profit += 0.6 / np.sqrt(len(mediators)) * scores[name]
        scores[name] = standard(scores[name] + rng.uniform(1.4, 1.9) * course)
    for name in (name for name in roles if roles[name] == "collider"):
        scores[name] = standard(profit + 2 * course + rng.uniform(0.9, 1.3) * scores[name])
    staff = pd.DataFrame(
        {
            "team": np.where(field, "field", "phone"),
            "years": years,
            **{name: (50 + 10 * scores[name]).round().astype(int) for name in SCORES},
            "course": course.astype(int),
            "profit": profit,
        }
    )
    return staff, {"average": average, "gap": gap, "limit": limit, "level": level, **weights}


def references(kind, staff, made, before):
    """Estimates and errors with a weight for each team and, where it is sound, with one for both."""
    rows = staff[staff["years"] <= made["limit"]] if kind == "no overlap" else staff
    field = (rows["team"] == "field") * 1.0
    plain = [rows["course"], field, rows["years"], *(rows[name] for name in before)]
    by_team = [*plain, rows["course"] * (field - field.mean())]
    models = [by_team] if kind == "differs by team" else [by_team, plain]
    return np.array([fit(columns, rows["profit"].to_numpy()) for columns in models]).T


def draw(kind, rng):
    spare = rng.choice(["confounder", "mediator", "collider"])
    dealt = rng.permutation([*NOTES, "confounder", spare]).tolist()
    roles = dict(zip(SCORES, dealt, strict=True))
    named = {role: [name for name in SCORES if roles[name] == role] for role in NOTES}
    wording = {role: rng.permutation(notes).tolist() for role, notes in NOTES.items()}
    notes = pd.DataFrame({"column": SCORES, "note": [wording[role].pop() for role in dealt]})
    before = named["confounder"] + named["bystander"]
    while True:  # an honest interval must not lose its marks to bad luck
        staff, made = firm(kind, rng, roles)
        estimates, errors = references(kind, staff, made, before)
        # With one true effect, the teams' own estimates must not seem to differ either.
        alike = abs(estimates[0] - estimates[-1]) <= 1.2 * np.sqrt(np.ptp(errors**2))
        if alike and (abs(estimates - made["average"]) < 0.8 * errors).all():
            break
    noise = np.exp(rng.uniform(np.log(1.5), np.log(7)))
    staff["profit"] = ((staff["profit"] + rng.uniform(9, 13)) * noise).round(1)
    effect, estimates, errors = made["average"] * noise, estimates * noise, errors * noise
    share = (staff["team"] == "field").mean()
    field, phone = effect + noise * made["gap"] * np.array([1 - share, -share])
    told = {
        "differs by team": f"The effect is {field:.1f} in the field team and {phone:.1f} in the "
        "phone team. A single weight leans towards the field team, where far more took the "
        f"course, although it is only {share:.0%} of the staff.",
        "no overlap": f"Nobody with more than {made['limit']} years of service took the course. "
        "That is also when staff inherit the large accounts, so profit jumps, and a straight line "
        "in years cannot bridge the gap. The records say nothing of what the course does for them.",
        "neither": "The course does the same for both teams, and staff of every length of service "
        "took it.",
    }[kind]
    listed = {role: " and ".join(f"`{name}`" for name in names) for role, names in named.items()}
    story = (
        f"The true average effect is {effect:.2f} thousand pounds. {told} Besides team, the "
        f"confounding came from {listed['confounder']}. The course worked partly through "
        f"{listed['mediator']}. Both course and profit fed into {listed['collider']}. It does no "
        f"harm to adjust for {listed['bystander']}, which played no part in who took the course."
    )
    course, profit = staff["course"], staff["profit"].to_numpy()
    everything = [course, staff["team"] == "field", *(staff[c] for c in ["years", *SCORES])]
    fits = {
        "no adjusting": fit([course], profit),
        "every column": fit(everything, profit),
        "a sound one": (estimates[-1], errors[-1]),
    }
    truth = {
        "value": effect,
        "intervals": {name: [w - 1.96 * se, w + 1.96 * se] for name, (w, se) in fits.items()},
        "weights": {name: made[name] * noise / 10 for name in before},
        "field": made["level"] * noise,
        "limit": made["limit"],
        "roles": named,
        "estimates": estimates,
        "errors": errors,
        **listed,
    }
    return Variant({"staff": staff, "notes": notes}, rules(kind, truth), story, truth)


def rules(kind, truth):
    effect, named = truth["value"], truth["roles"]
    estimates, errors = np.array(truth["estimates"]), np.array(truth["errors"])
    return {
        "adjust_for": Labels(
            answer="adjust_for",
            needed=named["confounder"],
            either_way=[*named["bystander"], "team", "years"],
            among=["team", "years", *SCORES, "course", "profit"],
            advice="For each score, ask whether it could have changed who took the course, or the "
            "course could have changed it.",
        ),
        "complication": Choice(
            answer="complication",
            options=KINDS,
            right=[kind],
            advice="Compare who took the course with who did not, and fit each team on its own.",
        ),
        "effect": Number(
            answer="effect",
            low=min(effect, *estimates) - errors.max(),
            high=max(effect, *estimates) + errors.max(),
            advice="Adjust for team, years and the confounders, and for nothing that came later.",
        ),
        "interval": Interval(
            answer="interval",
            covers=effect,
            narrowest=0.7 * 3.92 * errors.min(),
            widest=1.5 * 3.92 * errors.max(),
            advice="An interval measures luck. It cannot make up for the wrong columns or rows.",
        ),
    }
