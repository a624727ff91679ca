"""A clinic's injuries. The colleague's code always has three faults, and at most one matters."""

import numpy as np
import pandas as pd

from regression_course.cases import Variant
from regression_course.cases.rules import Choice, Number, Predictions

KINDS = ["late column", "same patients", "early selection", "nothing"]
ROWS, WAITING, FRESH = 60, 20, 1000
TESTS = [f"test_{letter}" for letter in "abcdef"]
COLUMNS = [*TESTS, *(f"m{k}" for k in range(1, 301))]
# The shares of the variance in days that belong to two blood tests, and to the patient.
SHARES = {
    "late column": [0.45, 0.3, 0],
    "same patients": [0.72, 0, 0.27],
    "early selection": [0, 0, 0],
    "nothing": [0.58, 0.34, 0],
}


def best_ten(x, y):
    centred = x - x.mean(axis=0)
    return np.argsort(-np.abs(centred.T @ y) / (np.linalg.norm(centred, axis=0) + 1e-9))[:10]


def method(x, y, new, chosen=None):
    """The colleague's predictions for the rows of `new`."""
    chosen = best_ten(x, y) if chosen is None else chosen
    centre = x[:, chosen].mean(axis=0)
    weights = np.linalg.lstsq(x[:, chosen] - centre, y - y.mean())[0]
    return y.mean() + (new[:, chosen] - centre) @ weights


def cross_validated(rng, x, y, groups, chosen=None):
    misses = []
    for _ in range(5):
        fold = rng.permutation(groups.max() + 1)[groups] % 10
        for held in (fold == k for k in range(10)):
            misses.extend(y[held] - method(x[~held], y[~held], x[held], chosen))
    return np.sqrt(np.mean(np.square(misses)))


def draw(kind, rng):
    people = 20 if kind == "same patients" else rng.integers(57, 60)
    returning = rng.permutation(np.resize(np.arange(people), ROWS))
    patient = np.r_[returning, people + np.arange(FRESH)]
    first, second, late = rng.permutation(6)[:3]
    shares = np.array(SHARES[kind])
    effects = np.sqrt(shares) * rng.choice([-1, 1], 3)

    tests = rng.normal(size=(len(patient), 6))
    expected = tests[:, [first, second]] @ effects[:2]
    own = effects[2] * rng.normal(size=people + FRESH)[patient]
    outcome = expected + own + np.sqrt(1 - shares.sum()) * rng.normal(size=len(patient))
    if kind == "late column":
        tests[:, late] = rng.choice([-1, 1]) * outcome + 0.15 * rng.normal(size=len(patient))
    readings = (rng.uniform(45, 80, 6) + rng.uniform(5, 10, 6) * tests).round()
    markers = rng.random((people + FRESH, 300)) < 0.5
    x = np.c_[readings, markers[patient]]
    spread = np.exp(rng.uniform(np.log(4), np.log(36)))
    average = spread * rng.uniform(3.8, 6)
    y, expected = (average + spread * outcome).round().clip(1), average + spread * expected

    table = pd.DataFrame(x.astype(int), columns=COLUMNS)
    table.insert(0, "days", y.astype(int))
    table.insert(0, "patient", rng.permutation(np.arange(1000, 10_000))[patient])
    waiting = table.iloc[ROWS : ROWS + WAITING].drop(columns="days").reset_index(drop=True)
    waiting[TESTS[late]] = np.nan
    taken = rng.choice(["on referral, before the first visit", "at the first visit"], 6).tolist()
    taken[late] = "at the last visit, on discharge"
    blood_tests = pd.DataFrame({"test": TESTS, "taken": taken})

    known, past, days, rows = np.delete(x, late, axis=1), x[:ROWS], y[:ROWS], np.arange(ROWS)
    chosen = best_ten(past, days)
    reported = cross_validated(rng, past, days, rows, chosen)
    careful = cross_validated(rng, known[:ROWS], days, returning)
    true = np.sqrt(np.mean((y[ROWS:] - method(known[:ROWS], days, known[ROWS:])) ** 2))
    # Neither "the score stands" nor its opposite may be a close call.
    if careful > 1.15 * reported if kind == "nothing" else min(careful, true) < 1.48 * reported:
        return draw(kind, rng)
    errors = {
        "As reported": reported,
        "Without the late column": cross_validated(
            rng, known[:ROWS], days, rows, best_ten(known[:ROWS], days)
        ),
        "Folds by patient": cross_validated(rng, past, days, returning, chosen),
        "Selection inside the folds": cross_validated(rng, past, days, rows),
        "All three mended": careful,
        f"On {FRESH:,} new patients": true,
    }
    real = " and ".join(sorted([TESTS[first], TESTS[second]]))
    told = {
        "late column": f"{TESTS[late]} is taken on discharge, and is little more than the recovery time in other units. What really predicts recovery is {real}.",
        "same patients": f"The {ROWS} injuries belong to {people} patients, each of whom heals at a pace of their own. The markers only tell the model who is who. What really predicts recovery is {TESTS[first]}.",
        "early selection": "No column has anything to do with recovery. Among 306, ten matched these rows by chance, and the rows that scored them had helped to pick them. Nothing beats quoting the average.",
        "nothing": f"The score was earned: {real} really do predict recovery, and both are known in time. The code's faults do little harm on this table.",
    }[kind]
    story = (
        f"{told} The code reports an RMSE of about {reported:.1f} days. On {FRESH:,} new "
        f"patients, its method misses by {true:.1f}."
    )
    truth = {
        "errors": errors,
        "expected": expected[ROWS : ROWS + WAITING].round(2),
        "honest": [careful, true],
        "spread": days.std(ddof=1),
        "late": TESTS[late],
        "people": int(people),
    }
    tables = {"injuries": table.iloc[:ROWS], "blood_tests": blood_tests, "waiting": waiting}
    return Variant(tables, rules(kind, truth), story, truth)


def rules(kind, truth):
    careful, true = truth["honest"]
    return {
        "honest_rmse": Number(
            answer="honest_rmse",
            low=0.75 * min(careful, true),
            high=1.25 * max(careful, true),
            advice="Score the ten-column method on unseen patients, with only what a first visit gives, and choose the columns inside each fold.",
        ),
        "flaw": Choice(
            answer="flaw",
            options=KINDS,
            right=[kind],
            advice="Mend one fault at a time, and see which moves the score.",
        ),
        "predictions": Predictions(
            answer="predictions",
            truth=truth["expected"],
            rmse=0.6 * truth["spread"],
            advice="Compare models of several sizes in an honest test, down to quoting the average.",
        ),
    }
