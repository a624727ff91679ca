"""The truth of cases 5 to 8, drawn beside a student's answers. A missing answer is None."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from scipy import stats

from regression_course import plots
from regression_course.cases import Variant

Ends = tuple[float, float]


def trial(variant: Variant, estimate: float | None, interval: Ends | None) -> list[Axes]:
    """The evidence for the diagnosis, and the intervals against the cost."""
    shops = variant.tables["shops"]
    claim = variant.tables["claim"].iloc[0]
    left, right = plots.panels([f"The shops: {claim['department']}", "The effect"], share=False)
    if variant.kind == "many outcomes":  # the named department's shops would look healthy
        old, new = (rows.drop(columns="lights") for _, rows in shops.groupby("lights"))
        gains = pd.Series(stats.ttest_ind(new, old).statistic, new.columns).sort_values()
        colours = [plots.RED if name == claim["department"] else plots.SKY for name in gains.index]
        left.barh(gains.index, gains, color=colours)
        left.set(title=f"The best of {len(gains)}", xlabel="Gain (standard errors)")
        left.tick_params("y", labelsize=7)
    else:
        across = shops["lights"] + np.random.default_rng(0).uniform(-0.2, 0.2, len(shops))
        _marked(left, across, shops[claim["department"]], variant.truth["marked"])
        left.set_xticks([0, 1], ["old lights", "new lights"])
        left.set(ylabel="Change in profit (pounds a week)")
    right.axvline(claim["cost"], color=plots.GREY, linestyle=":", label="cost")
    _compare(right, variant, estimate, interval, "Pounds a week")
    return [plots.legend_below(left), right]


def programme(variant: Variant, effect: float | None, interval: Ends | None) -> list[Axes]:
    """Profit against service once the other causes are taken out, and the intervals."""
    staff, truth = variant.tables["staff"], variant.truth
    left, right = plots.panels(["Like with like", "The effect"], share=False)
    rest = staff["profit"] - sum(w * (staff[c] - 50) for c, w in truth["weights"].items())
    rest -= truth["field"] * (staff["team"] == "field")
    others = staff["course"] == 0
    plots.points(left, staff["years"][others], rest[others], color=plots.GREY, label="no course")
    for team, colour, marker in [("field", plots.RED, "^"), ("phone", plots.BLUE, "s")]:
        rows = (staff["course"] == 1) & (staff["team"] == team)
        style = {"color": colour, "marker": marker, "s": 12, "label": f"course, {team}"}
        plots.points(left, staff["years"][rows], rest[rows], **style)
    left.set(xlabel="Years of service", ylabel="Adjusted profit (thousand pounds)")
    _compare(right, variant, effect, interval, "Thousands of pounds")
    return [plots.legend_below(left), right]


def pipes(
    variant: Variant, ratio: float | None, interval: Ends | None, risks: np.ndarray | None
) -> list[Axes]:
    """The true chance that each unwatched pipe bursts, and the intervals for the rate ratio."""
    ages, truth = variant.tables["unwatched"]["age"], variant.truth
    left, right = plots.panels(["Bursts", "Leaks"], share=False)
    plots.points(left, ages, truth["risks"], label="true risk")
    if risks is not None:
        left.vlines(ages, truth["risks"], risks, color=plots.GREY, linewidth=0.8)
        left.plot(ages, risks, "x", color=plots.GREEN, label="your risk")
    left.axhline(truth["best"], color=plots.GREY, linestyle=":", label="best threshold")
    left.set(xlabel="Age of the pipe (years)", ylabel="Chance of a burst")
    _compare(right, variant, ratio, interval, "Rate in clay over rate in sand")
    return [plots.legend_below(left), right]


def homes(variant: Variant, saving: float | None, interval: Ends | None) -> list[Axes]:
    """Each home's gas, estate by estate, and the intervals."""
    table = variant.tables["homes"]
    left, right = plots.panels(["The table as it came", "The saving"], share=False)
    for insulated, colour, name in [(0, plots.GREY, "not insulated"), (1, plots.BLUE, "insulated")]:
        rows = table[table["insulated"] == insulated]
        gap = rows["gas_before"].isna()
        left.plot(rows["estate"][~gap], rows["gas_after"][~gap], ".", color=colour, label=name)
        left.plot(rows["estate"][gap], rows["gas_after"][gap], "x", ms=4, color=colour)
    left.plot([], [], "x", ms=4, color=plots.BLACK, label="no earlier bill")
    left.set(xlabel="Estate", ylabel="Gas afterwards (recorded as kWh)")
    _compare(right, variant, saving, interval, "kWh a year")
    return [plots.legend_below(left), right]


def _marked(ax: Axes, x: pd.Series, y: pd.Series, rows: list[int]) -> None:
    plots.points(ax, x.drop(rows), y.drop(rows))
    if rows:
        ax.plot(x[rows], y[rows], "x", color=plots.RED, label="had a windfall")


def _compare(
    ax: Axes, variant: Variant, estimate: float | None, interval: Ends | None, units: str
) -> None:
    """The intervals of the analyses that the variant names, above the student's own."""
    others = variant.truth["intervals"]
    for row, ends in enumerate(others.values()):
        ax.plot(ends, [row, row], "|-", color=plots.BLUE)
    if interval is not None:
        ax.plot(interval, [len(others)] * 2, "|-", color=plots.GREEN)
    if estimate is not None:
        ax.plot(estimate, len(others), "D", color=plots.GREEN)
    ax.axvline(variant.truth["value"], color=plots.BLACK, lw=1, linestyle="--", label="true value")
    ax.set_yticks(range(len(others) + 1), [*others, "yours"])
    ax.set(xlabel=units, ylim=(len(others) + 0.5, -0.5))
    ax.locator_params(axis="x", nbins=5)
