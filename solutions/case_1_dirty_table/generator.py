"""Five farms' records of cattle on a weighing plate, with at most one thing wrong."""

import numpy as np
import pandas as pd

from regression_course.cases import Variant
from regression_course.cases.rules import Choice, Labels, Number, Predictions

KINDS = ["other units", "codes", "entered twice", "swapped columns", "nothing"]
FARMS = ["Bridge Farm", "Hill Farm", "Moor Farm", "River Farm", "Wood Farm"]
ROWS = 200


def herd(rng, count, bulls):
    """Each animal's sort, and the weight that the true line gives it."""
    animal = rng.choice(["heifer", "steer"], count).astype(object)
    weight = rng.uniform(280, 520, count) + rng.uniform(0, 120, count) + 40 * (animal == "steer")
    where = rng.choice(count, bulls, replace=False)
    animal[where], weight[where] = "bull", rng.uniform(930, 1180, bulls)
    return animal, weight


def a_sheet(rng, records):
    """A run of rows from one farm."""
    rows = records.index[records["farm"] == rng.choice(FARMS)]
    size = rng.integers(9, 19)
    start = rng.integers(len(rows) - size)
    return rows[start : start + size]


def spoil(kind, rng, records):
    """Damage the records in place. Returns the bad rows, rows that may go with them, and why."""
    if kind == "other units":
        farm = rng.choice(FARMS)
        unit, per_kg = [("pounds", 2.2046), ("stones", 0.15747)][int(rng.random() < 0.3)]
        bad = records.index[records["farm"] == farm]
        records.loc[bad, "weight"] *= per_kg
        return bad, [], f"{farm}'s scales read in {unit}, so its {len(bad)} weights are not in kg."
    if kind == "codes":
        column, code = rng.choice(["signal", "weight"]), rng.choice([0, 999, -999])
        cattle = records.index[records["animal"] != "bull"]
        bad = np.sort(rng.choice(cattle, rng.integers(7, 15), replace=False))
        records.loc[bad, column] = code
        return bad, [], f"In {len(bad)} rows the {column} was lost, and {code} was typed instead."
    if kind == "entered twice":
        sheet = a_sheet(rng, records)
        own = records.index[records["farm"] == records.loc[sheet[0], "farm"]]
        # The copy takes the place of other rows, since every table has the same length.
        starts = [s for s in range(ROWS - len(sheet)) if abs(s - sheet[0]) >= len(sheet)]
        start = rng.choice([s for s in starts if s in own] or starts)
        copy = pd.RangeIndex(start, start + len(sheet))
        records.loc[copy] = records.loc[sheet].set_axis(copy)
        first, bad = (sheet, copy) if sheet[0] < start else (copy, sheet)
        told = (
            f"One sheet was typed in twice: rows {bad[0]} to {bad[-1]} repeat rows {first[0]} to "
            f"{first[-1]}. That hardly moves the line, but it counts {len(bad)} animals twice."
        )
        return bad, first, told
    if kind == "swapped columns":
        bad = a_sheet(rng, records)
        records.loc[bad, ["signal", "weight"]] = records.loc[bad, ["weight", "signal"]].to_numpy()
        return bad, [], f"In rows {bad[0]} to {bad[-1]}, signal and weight changed places."
    return [], [], "Nothing was wrong with this table."


def draw(kind, rng):
    slope, intercept = np.exp(rng.uniform(np.log(2.4), np.log(9))), -rng.uniform(50, 130)
    noise = rng.uniform(7, 12)
    tags = rng.choice(np.arange(1000, 10_000), ROWS + 8, replace=False)
    animal, weight = herd(rng, ROWS, rng.integers(5, 8))
    records = pd.DataFrame(
        {
            "farm": np.repeat(rng.permutation(FARMS), 28 + rng.multinomial(ROWS - 140, [0.2] * 5)),
            "tag": tags[:ROWS],
            "animal": animal,
            "signal": (weight - intercept) / slope,
            "weight": weight + noise * rng.normal(size=ROWS).clip(-2.8, 2.8),
        }
    )
    bad, either_way, told = spoil(kind, rng, records)
    animal, weights = herd(rng, 8, 1)
    signal = ((weights - intercept) / slope).round(1)
    this_morning = pd.DataFrame({"tag": tags[ROWS:], "animal": animal, "signal": signal})
    story = (
        f"{told} The bulls really are that heavy: their signals agree. The true line is weight = "
        f"{slope:.3f} × signal − {-intercept:.1f}, and a good record misses it by about "
        f"{noise:.0f} kg."
    )
    truth = {
        "line": [intercept, slope],
        "bad": list(bad),
        "count": len(bad),
        "either_way": list(either_way),
        "expected": intercept + slope * signal,
    }
    tables = {"records": records.round(1), "this_morning": this_morning}
    return Variant(tables, rules(kind, truth), story, truth)


def rules(kind, truth):
    slope = truth["line"][1]
    return {
        "bad_rows": Labels(
            answer="bad_rows",
            needed=truth["bad"],
            either_way=truth["either_way"],
            misses=1,
            alarms=2,
            among=list(range(ROWS)),
            advice="A bad row repeats another, or has a weight that disagrees with its signal.",
        ),
        "cause": Choice(
            answer="cause",
            options=KINDS,
            right=[kind],
            advice="Print the rows that you doubt, and ask what they have in common.",
        ),
        "slope": Number(
            answer="slope",
            low=0.97 * slope,
            high=1.03 * slope,
            advice="Draw your line over the rows that you kept. Is anything pulling it aside?",
        ),
        "weights": Predictions(
            answer="weights",
            truth=truth["expected"],
            rmse=8,
            advice="Use the intercept and the slope of a line through the good rows.",
        ),
    }
