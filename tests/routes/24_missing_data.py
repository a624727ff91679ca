"""Second routes to the keys, from what a student sees."""

import itertools
import re

import numpy as np
import pandas as pd
from scipy import stats
from seen import numbers_in


def gaps_and_the_slope(seen):
    y, x, gap = re.search(r"fit (.*) to (.*?), .* Only (.*) has", seen.text).groups()
    feature, error = np.random.default_rng(0).normal(size=(2, 5000))
    table = {x: feature, y: feature + error}
    cause = next((name for name in table if f"higher the {name}" in seen), None)
    kept = table[cause] < 0 if cause else np.arange(5000) < 2500
    slope = stats.linregress(feature[kept], table[y][kept]).slope
    name = "MNAR" if cause == gap else "MAR" if cause else "MCAR"
    return f"{name}, and the slope is {'unbiased' if abs(slope - 1) < 0.1 else 'biased'}"


def pool_three_copies(seen):
    estimates, se = np.reshape(numbers_in(seen.blocks[0]), (3, 2)).T
    between = np.mean([(a - b) ** 2 / 2 for a, b in itertools.combinations(estimates, 2)])
    return np.sqrt(np.mean(se**2) + between + between / 3)


def how_the_gaps_were_filled(seen):
    filled = seen.marks()[1]
    if np.ptp(filled.x) == 0:
        return "mean"
    r = abs(stats.pearsonr(filled.x, filled.y).statistic)
    return "By regression on y" if r > 0.999 else "noise" if r > 0.4 else "random"


def slope_with_a_noisy_meter(seen):
    slope, sd, size = seen.numbers
    x, noise = sd * np.array([-1, -1, 1, 1]), size * np.array([1, -1, 1, -1])
    return stats.linregress(
        *((x + noise, slope * x) if "reading of dose" in seen else (x, slope * x + noise))
    ).slope


def rows_that_a_formula_keeps(seen):
    lacks, counts = seen.columns()
    table = pd.DataFrame(
        [
            {name: None if name in gaps else 1 for name in ("depth", "salt", "wind")}
            for gaps in np.repeat(lacks, counts.astype(int))
        ]
    )
    return len(table.dropna(subset=[name for name in table if name in seen.question]))


def error_of_a_mean_after_filling(seen):
    rows, share, se = seen.numbers
    weighed = (-1.0) ** np.arange(round(rows * (1 - share / 100)))
    return stats.sem(np.r_[weighed * se / stats.sem(weighed), np.zeros(int(rows) - len(weighed))])
