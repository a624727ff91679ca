"""Drawings for rows that come in groups, or in order of time."""

from collections.abc import Iterable

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from regression_course.plots import BLACK, BLUE, GREY, ORANGE


def shrinkage(ax: Axes, separate: pd.Series, pooled: pd.Series, overall: float) -> Axes:
    """Each group's own estimate, joined to its partly pooled one, in increasing order."""
    order = separate.sort_values().index
    places = np.arange(len(order))
    ax.vlines(places, separate[order], pooled[order], color=GREY, linewidth=1)
    ax.plot(places, separate[order], "o", color=BLUE, markerfacecolor="white", label="no pooling")
    ax.plot(places, pooled[order], "o", color=BLUE, label="partial pooling")
    ax.axhline(overall, color=BLACK, linestyle="--", linewidth=1, label="complete pooling")
    ax.set_xticks(places, order, fontsize=8)
    return ax


def correlogram(ax: Axes, correlations: np.ndarray) -> Axes:
    """A bar for the autocorrelation at each lag, given from lag 0 and drawn from lag 1."""
    ax.vlines(np.arange(1, len(correlations)), 0, correlations[1:], color=BLUE, linewidth=8)
    ax.axhline(0, color=BLACK, linewidth=1)
    ax.set(xlabel="Lag", ylabel="Autocorrelation", ylim=(-1, 1))
    ax.locator_params("x", integer=True)
    return ax


def folds(ax: Axes, times: pd.Series, splits: Iterable[tuple[np.ndarray, np.ndarray]]) -> Axes:
    """A row for each split: short marks at its training times, and tall ones at the rest."""
    for row, (train, test) in enumerate(splits, start=1):
        for rows, colour, reach, name in [
            (train, BLUE, 0.1, "train"),
            (test, ORANGE, 0.3, "validate"),
        ]:
            ax.vlines(times.iloc[rows], row - reach, row + reach, color=colour, lw=1, label=name)
    ax.yaxis.set_inverted(True)
    return ax


def people(ax: Axes, person: np.ndarray, day: np.ndarray, reaction: np.ndarray) -> Axes:
    """A thin line through each person's rows."""
    for who in np.unique(person):
        ax.plot(day[person == who], reaction[person == who], color=BLUE, alpha=0.5, linewidth=1)
    return ax
