"""A randomised trial of shop lighting, and a supplier's claim with at most one thing wrong."""

import numpy as np
import pandas as pd
from scipy import stats

from regression_course.cases import Variant
from regression_course.cases.rules import Choice, Interval, Number

KINDS = ["unequal spread", "a few rows", "many outcomes", "nothing"]
DECISIONS = ["buy", "do not buy", "test more"]
DEPARTMENTS = (  # noqa: SIM905
    "baby bakery beer books cheese clothes coffee dairy fish flowers frozen fruit meat pets "
    "salads snacks sweets toys vegetables wine"
).split()
SHOPS, LIT = 120, 24


def compare(change, lit):
    """The difference in means, with its usual standard error and one for two spreads."""
    new, old = change[lit], change[~lit]
    a, b, m, n = new.var(axis=0, ddof=1), old.var(axis=0, ddof=1), len(new), len(old)
    pooled = ((m - 1) * a + (n - 1) * b) / (m + n - 2)
    return new.mean(0) - old.mean(0), np.sqrt(pooled / m + pooled / n), np.sqrt(a / m + b / n)


def trial(kind, rng, lit):
    """Changes in units of the noise, the claimed column, its true effect, and any windfalls."""
    while True:
        changes, marked = rng.normal(size=(SHOPS, 20)).clip(-2.7, 2.7), []
        column = rng.integers(20)
        if kind == "many outcomes":
            column = np.argmax(np.divide(*compare(changes, lit)[:2]))
        elif kind == "unequal spread":
            changes[lit, column] *= rng.uniform(3.2, 4.2)
        elif kind == "a few rows":
            marked = sorted(rng.choice(np.flatnonzero(lit), 3, replace=False).tolist())
        kept = ~np.isin(np.arange(SHOPS), marked)
        luck, usual, error = compare(changes[kept, column], lit[kept])
        if not (error > 1.6 * usual if kind == "unequal spread" else abs(error / usual - 1) < 0.07):
            continue
        if kind == "many outcomes":
            if 2.25 < luck / max(usual, error) < 2.7:
                return changes, column, 0.0, marked
        # An honest interval must not lose its marks to bad luck.
        elif abs(luck) < 0.8 * error:
            least = {"unequal spread": 1.4, "a few rows": 0, "nothing": 3.5}[kind]
            effect = max(0, rng.uniform(least - 0.5, 8) * error)
            changes[lit, column] += effect
            changes[marked, column] = effect + rng.uniform(8, 12, len(marked))
            if np.divide(*compare(changes[:, column], lit)[:2]) > 2.1:
                return changes, column, effect, marked


def price(kind, rng, estimate, error, half):
    """A decision, and a cost so far from the interval's ends that sound analyses agree on it."""
    inside = {"unequal spread": 1.4, "many outcomes": 1.8}.get(kind, 0.3)
    costs = {
        "buy": estimate - half - rng.uniform(1.2, 2) * error,
        "do not buy": estimate + half + rng.uniform(1.5, 2.2) * error,
        "test more": estimate - rng.uniform(0.7, 1) * inside * error,
    }
    possible = [name for name, cost in costs.items() if cost > 0.3 * error]
    decision = "buy" if "buy" in possible and rng.random() < 0.55 else rng.choice(possible)
    return str(decision), round(costs[decision])


def diary(rng, department, named_late):
    events = [
        "The supplier offers a trial, free of charge.",
        "Head office draws 24 shops by lottery.",
        "The new lights are switched on, in every department of those shops.",
        "The trial ends.",
        "Head office sends the supplier the figures for every department.",
        "The supplier sends its report.",
    ]
    events.insert(
        5 if named_late else 1, f"The supplier names {department} as the one to judge by."
    )
    days = np.cumsum(rng.integers(4, 15, len(events)))
    days[events.index("The trial ends.") :] += 70
    dates = pd.Timestamp("2025-01-06") + pd.to_timedelta(days, unit="D")
    table = pd.DataFrame({"date": dates.strftime("%Y-%m-%d"), "event": events})
    return table.sample(frac=1, random_state=rng).reset_index(drop=True)


def draw(kind, rng):
    lit = rng.permutation(SHOPS) < LIT
    changes, column, effect, marked = trial(kind, rng, lit)
    noise = np.exp(rng.uniform(np.log(20), np.log(900)))
    scales = noise * np.exp(rng.uniform(-0.8, 0.3, 20))
    changes = ((changes + rng.normal(0, 0.4, 20)) * scales).round().astype(int)
    effect, department = effect * scales[column], DEPARTMENTS[column]
    shops = pd.DataFrame(changes, columns=DEPARTMENTS)
    shops.insert(0, "lights", lit.astype(int))

    claimed, usual, _ = compare(changes[:, column], lit)
    kept = ~shops.index.isin(marked)
    estimate, _, error = compare(changes[kept, column], lit[kept])
    half = error * (3.09 if kind == "many outcomes" else 2.02)
    decision, cost = price(kind, rng, estimate, error, half)
    theirs = [claimed - 1.98 * usual, claimed + 1.98 * usual]
    claim = {
        "department": department,
        "estimate": round(claimed, 1),
        "low": round(theirs[0], 1),
        "high": round(theirs[1], 1),
        "p_value": float(f"{2 * stats.t.sf(claimed / usual, SHOPS - 2):.2g}"),
        "cost": cost,
    }
    told = {
        "unequal spread": "The lights did very different things in different shops, so the 24 "
        "vary far more than the 96. The supplier's estimate was fair, but its standard error "
        f"took its spread mostly from the 96: {usual:.1f}, where it should be about {error:.1f}.",
        "a few rows": f"Three shops with the lights, rows {str(marked)[1:-1]}, had windfalls that "
        f"owed nothing to them. Those three lift the estimate from {estimate:.0f} to {claimed:.0f}.",
        "many outcomes": "The lights did nothing in any department. The supplier saw all twenty "
        f"results, and only then named {department}, where luck had been kindest.",
        "nothing": "The supplier's analysis was sound. It named the department in advance, the "
        "two groups have the same spread, and no shop stands apart.",
    }[kind]
    story = (
        f"{told} The true effect on {department} is {effect:.0f} pounds a week, and the cost is "
        f'{cost}. On the evidence of the trial, the decision is "{decision}".'
    )
    truth = {
        "value": effect,
        "marked": marked,
        "cost": cost,
        "sound": [estimate, error, half],
        "right_decision": decision,
        "intervals": {"the supplier's": theirs, "a sound one": [estimate - half, estimate + half]},
    }
    tables = {
        "shops": shops,
        "diary": diary(rng, department, kind == "many outcomes"),
        "claim": pd.DataFrame([claim]),
    }
    return Variant(tables, rules(kind, truth), story, truth)


def rules(kind, truth):
    effect, marked, cost = truth["value"], truth["marked"], truth["cost"]
    estimate, error, half = truth["sound"]
    margin = error * (1.4 if marked else 0.9)
    return {
        "diagnosis": Choice(
            answer="diagnosis",
            options=KINDS,
            right=[kind],
            advice="Plot the two groups side by side, and read the diary in order of date.",
        ),
        "estimate": Number(
            answer="estimate",
            low=min(estimate, effect) - margin,
            high=max(estimate, effect) + margin,
            advice="Compare ordinary shops with and without the lights, in the claimed department.",
        ),
        "interval": Interval(
            answer="interval",
            covers=effect,
            narrowest=2 * half * 0.76,
            widest=2 * half * (1.6 if marked else 1.38),
            advice="Ask what the usual interval assumes, and mend only what fails here.",
        ),
        "decision": Choice(
            answer="decision",
            options=DECISIONS,
            right=[truth["right_decision"]],
            advice=f"A sound interval runs from about {estimate - half:.0f} to "
            f"{estimate + half:.0f}. Compare it with the cost, {cost}, and not with zero.",
        ),
    }
