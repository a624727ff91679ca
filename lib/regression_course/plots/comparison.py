"""Drawings that set models side by side."""

from collections.abc import Mapping

import pandas as pd
from matplotlib.axes import Axes

from regression_course.plots import BLACK, GREY, ORANGE


def before_and_after(ax: Axes, errors: pd.DataFrame) -> Axes:
    """A line for each row of `errors`, from its value in the first column to that in the second."""
    before, after = errors.columns
    ax.hlines(errors.index, errors[before], errors[after], color=GREY, linewidth=1.2)
    ax.plot(errors[before], errors.index, "o", color=GREY, markerfacecolor="white", label=before)
    ax.plot(errors[after], errors.index, "o", color=ORANGE, markersize=8, label=after)
    ax.grid(axis="x", alpha=0.25)
    ax.set_xlim(left=0)
    ax.invert_yaxis()
    return ax


def differences(ax: Axes, summaries: Mapping[str, tuple[float, float]]) -> Axes:
    """Each (mean, standard error) as a dot, with a bar of two standard errors either side."""
    ax.axvline(0, color=GREY, linestyle="--", linewidth=1)
    for name, (mean, standard_error) in summaries.items():
        ax.errorbar(mean, name, xerr=2 * standard_error, fmt="o", color=ORANGE, ecolor=BLACK)
    ax.set_ylim(len(summaries) - 0.5, -0.5)
    return ax
