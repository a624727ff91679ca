"""Sound analyses of the cattle records, and tempting wrong ones."""

import numpy as np
from scipy import stats

from regression_course.cases.analyses import mistaken, sound

OFF_THE_LINE = ["other units", "codes", "swapped columns"]
EVERY_KIND = [*OFF_THE_LINE, "entered twice", "nothing"]


def line(rows):
    return np.polyfit(rows["signal"], rows["weight"], 1)


def misses(rows, fit):
    return (rows["weight"] - np.polyval(fit, rows["signal"])).abs()


def swapped(rows):
    return rows.rename(columns={"signal": "weight", "weight": "signal"})


def explain(records, bad_rows, fit):
    bad = records.loc[bad_rows]
    if len(bad) < 3:
        return "nothing"
    if misses(bad, fit).median() < 30:
        return "entered twice"
    if min(bad["signal"].value_counts().size, bad["weight"].value_counts().size) <= 3:
        return "codes"
    return "swapped columns" if misses(swapped(bad), fit).median() < 30 else "other units"


def answers(records, this_morning, bad_rows, fit):
    return {
        "bad_rows": list(bad_rows),
        "cause": explain(records, bad_rows, fit),
        "slope": fit[0],
        "weights": np.polyval(fit, this_morning["signal"]),
    }


def by_eye(records):
    """The rows that stand clear of the band in a scatter plot, or that repeat a tag."""
    band = stats.siegelslopes(records["weight"], records["signal"])
    return records.index[(misses(records, tuple(band)) > 60) | records["tag"].duplicated()]


def inside_fences(column):
    low, high = column.quantile([0.25, 0.75])
    return column.between(low - 1.5 * (high - low), high + 1.5 * (high - low))


@sound
def drops_what_stands_clear_and_rounds(records, this_morning):
    bad = by_eye(records)
    slope, intercept = line(records.drop(index=bad))
    return answers(records, this_morning, bad, [float(f"{slope:.3g}"), round(intercept)])


@sound
def trusts_the_tidiest_farm_then_uses_three_rmse(records, this_morning):
    sets = [rows for _, rows in records.groupby("farm")]
    samples = [rows.iloc[k::3] for rows in sets for k in range(3)]
    fit = min(map(line, samples), key=lambda fit: misses(records, fit).median())
    near = records[misses(records, fit) < 70]
    fit = line(near)
    far = misses(records, fit) > 3 * np.sqrt(np.mean(misses(near, fit) ** 2))
    bad = records.index[far | records.duplicated(keep=False)]
    return answers(records, this_morning, bad, line(records.drop(index=bad)))


@sound
def mends_what_can_be_mended(records, this_morning):
    bad = by_eye(records)
    fit = line(records.drop(index=bad))
    cause, mended = explain(records, bad, fit), records.copy()
    if cause == "other units":
        heavy = records.loc[bad, "weight"].median() > records["weight"].median()
        mended.loc[bad, "weight"] *= 0.4536 if heavy else 6.35
    elif cause == "swapped columns":
        mended.loc[bad] = swapped(records.loc[bad])[records.columns]
    else:
        mended = records.drop(index=bad)
    return answers(records, this_morning, bad, line(mended))


@sound
def averages_the_farms_lines(records, this_morning):
    bad = by_eye(records)
    farms = [rows for _, rows in records.drop(index=bad).groupby("farm") if len(rows) > 10]
    return answers(records, this_morning, bad, np.mean([line(rows) for rows in farms], axis=0))


@mistaken(
    *OFF_THE_LINE,
    bad_rows="You passed the table as sound, but {count} rows lie far from the line that the rest follow. Plot weight against signal.",
    cause="Something was wrong: {count} rows have a weight that disagrees with their signal.",
    slope="With the {count} bad rows left in, the slope is {slope:.3g}, and yours is near that. Least squares gives the wildest rows the most say.",
    weights="These are near the predictions of a line with the {count} bad rows left in.",
)
def fits_without_looking(records, this_morning):
    return answers(records, this_morning, [], line(records))


@mistaken(
    "entered twice",
    bad_rows="Every row lies near the line, but {count} of them repeat earlier rows. A plot hides a repeat behind its original: count the tags, or use `duplicated`.",
    cause="The scatter plot looks clean, but {count} ear tags appear twice.",
)
def looks_only_at_the_plot(records, this_morning):
    return answers(records, this_morning, [], line(records))


@mistaken(
    *EVERY_KIND,
    bad_rows="That is near the list that the IQR rule gives. It flags values that are unusual, such as the bulls', and cannot tell whether a row is wrong. Ask whether weight and signal agree.",
)
def deletes_whatever_is_outside_the_fences(records):
    inside = inside_fences(records["signal"]) & inside_fences(records["weight"])
    return {"bad_rows": records.index[~inside]}


@mistaken(
    "nothing",
    bad_rows="Those rows have the largest residuals, but some rows always do. They are the edge of one band, with no gap between them and the rest.",
    cause="The bulls weigh about twice what the others do, as if in pounds. But their signals are as high as their weights, so they are simply heavy.",
)
def must_find_something(records):
    return {"bad_rows": misses(records, line(records)).nlargest(10).index, "cause": "other units"}


@mistaken(*EVERY_KIND, bad_rows="Those are the rows to keep. List the ones to reject.")
def lists_the_good_rows(records):
    return {"bad_rows": records.index.difference(by_eye(records))}


@mistaken(
    *EVERY_KIND,
    slope="Signal against weight has a slope of {slope:.3g} mV for each kg, and yours is near that. The manager needs kg for each mV, so weight is the target.",
)
def predicts_the_signal(records):
    return {"slope": line(swapped(records.drop(index=by_eye(records))))[0]}


@mistaken(
    *EVERY_KIND,
    slope="A line forced through zero has a slope of {slope:.3g}, and yours is near that. The empty plate gives a signal too, so the line needs an intercept.",
)
def divides_weight_by_signal(records):
    good = records.drop(index=by_eye(records))
    return {"slope": good["weight"].sum() / good["signal"].sum()}
