"""Second routes to the keys, from what a student sees."""

import re

import numpy as np
import pandas as pd
from scipy import stats
from seen import numbers_in


def _summary(seen):
    return {name: float(value) for name, value in map(str.split, seen.blocks[0].splitlines())}


def read_a_summary(seen):
    shown = _summary(seen)
    signs = {
        "marked": shown["count"] < seen.numbers[0],
        "code": shown["min"] <= 0,
        "digit": shown["max"] > 4 * shown["50%"],
    }
    (found,) = [name for name, is_seen in signs.items() if is_seen] or ["Nothing"]
    return found


def find_a_fence(seen):
    values = pd.Series(seen.numbers)
    reach = 1.5 * stats.iqr(values)
    return values.quantile(0.75) + reach if "upper" in seen else values.quantile(0.25) - reach


def guess_the_correlation(seen):
    r = stats.pearsonr(seen.marks()[0].x, seen.marks()[0].y).statistic
    return min(seen.options, key=lambda option: abs(numbers_in(option)[0] - r))


def correlation_after_a_change(seen):
    r, u, v = seen.numbers[0], np.array([1, 1, -1, -1]), np.array([1, -1, 1, -1])
    rows = pd.DataFrame({"a": u, "b": r * u + np.sqrt(1 - r**2) * v})
    for name, formula in re.findall(r"`(\w)` (?:is replaced )?by `(.*?)`", seen.text):
        rows[name] = rows.eval(formula)
    rows = pd.concat([rows, rows]) if "twice" in seen else rows
    return rows.corr().loc["a", "b"]


def which_row_to_query(seen):
    (points,) = seen.marks()
    plumpness = points.y / points.x**3
    odd = np.flatnonzero(np.abs(np.log(plumpness / np.median(plumpness))) > 0.5)
    return f"Row {points.names[odd[0]]}" if len(odd) else "None"


def code_that_cleans_a_column(seen):
    names = seen.run()
    t = pd.Series(names["t"])
    coded = t == seen.numbers[0]
    return seen.first_wrong(names, coded=coded, gaps=t.isna(), failed=t.mask(coded).isna())


def correlation_of_four_rows(seen):
    return stats.pearsonr(*seen.columns(across=True)).statistic


def mean_without_the_code(seen):
    (_, coded, code), shown = seen.numbers, _summary(seen)
    return np.average([shown["mean"], code], weights=[shown["count"], -coded])


def what_a_typo_moves(seen):
    *values, old, new = seen.numbers
    measure = np.median if "median" in seen else stats.iqr
    return measure([new if value == old else value for value in values]) - measure(values)


def correlation_within_and_across(seen):
    a, b = seen.marks()
    within, across = stats.pearsonr(b.x, b.y), stats.pearsonr([*a.x, *b.x], [*a.y, *b.y])
    words = ["positive" if r.statistic > 0 else "negative" for r in (within, across)]
    return f"{words[0].capitalize()} within each site, and {words[1]}"
