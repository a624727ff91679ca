"""Drawings for fixed effects, differences in differences, discontinuities and instruments."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from regression_course.plots import BLACK, BLUE, GREY, PALETTE, RED

_MARKERS = "os^Dv"


def group_lines(ax: Axes, x: pd.Series, y: pd.Series, groups: pd.Series, slope: float) -> Axes:
    """Each group's points, with a line of the shared slope through their means."""
    for number, name in enumerate(groups.unique()):
        own_x, own_y = x[groups == name], y[groups == name]
        ax.scatter(own_x, own_y, 22, PALETTE[number], marker=_MARKERS[number], label=name)
        ends = np.array([own_x.min(), own_x.max()])
        ax.plot(ends, own_y.mean() + slope * (ends - own_x.mean()), color=PALETTE[number], lw=1.2)
    return ax


def trends(ax: Axes, treated: pd.Series, others: pd.Series, start: int) -> Axes:
    """Two groups' means in each period, and an upright line before the first treated period."""
    ax.plot(treated, "o-", color=RED, label="treated")
    ax.plot(others, "s-", color=BLUE, label="comparison")
    ax.axvline(start - 0.5, color=BLACK, linewidth=1, linestyle=":")
    return ax


def counterfactual(ax: Axes, treated: pd.Series, others: pd.Series, start: int) -> Axes:
    """The path that parallel trends would have given the treated group."""
    gap = (treated - others)[treated.index < start].mean()
    assumed = (others + gap)[others.index >= start]
    ax.plot(assumed, "o--", color=GREY, markerfacecolor="white", label="assumed counterfactual")
    return ax


def binned(ax: Axes, running: pd.Series, y: pd.Series, edges: np.ndarray) -> Axes:
    """The mean of each bin, and an upright line at the cut-off, which is 0."""
    bins = pd.cut(running, edges, right=False)
    means = pd.DataFrame({"x": running, "y": y}).groupby(bins, observed=True).mean()
    ax.scatter(means["x"], means["y"], 26, BLUE, zorder=3)
    ax.axvline(0, color=BLACK, linewidth=1, linestyle=":")
    return ax


def two_sides(
    ax: Axes, running: pd.Series, y: pd.Series, bandwidth: float, degree: int = 1
) -> Axes:
    """A polynomial on each side of 0, fitted to the rows within the bandwidth."""
    for end in [-bandwidth, bandwidth]:
        rows = (running.abs() <= bandwidth) & ((running >= 0) == (end > 0))
        along = np.linspace(0, end, 200)
        ax.plot(along, np.polynomial.Polynomial.fit(running[rows], y[rows], degree)(along), c=RED)
    return ax
