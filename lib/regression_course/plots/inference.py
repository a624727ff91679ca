"""Drawings for estimates, their intervals, and what reruns of a study would give."""

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from regression_course.plots import BLACK, BLUE, GREY, ORANGE, SKY


def estimates(ax: Axes, intervals: dict[str, ArrayLike]) -> Axes:
    """A row for each named symmetric (low, high) interval, with a dot at its estimate."""
    low, high = np.array(list(intervals.values())).T
    rows = np.arange(len(intervals))
    ax.axvline(0, color=GREY, linewidth=1)
    ax.errorbar((low + high) / 2, rows, xerr=(high - low) / 2, fmt="o", color=BLUE, capsize=4)
    ax.set_yticks(rows, list(intervals))
    ax.set_ylim(len(rows) - 0.5, -0.5)
    return ax


def catches(ax: Axes, intervals: np.ndarray, truth: float) -> Axes:
    """One upright bar for each (low, high) row, heavier where it misses the truth."""
    low, high = intervals.T
    number = np.arange(1, len(low) + 1)
    caught = (low <= truth) & (truth <= high)
    for rows, colour, width, name in [(caught, SKY, 1.5, "covers"), (~caught, BLACK, 3, "misses")]:
        ax.vlines(number[rows], low[rows], high[rows], color=colour, linewidth=width, label=name)
    ax.axhline(truth, color=BLACK, linestyle="--", linewidth=1, label="truth")
    return ax


def discoveries(ax: Axes, found: np.ndarray, significant: np.ndarray, truth: float) -> Axes:
    """A histogram of estimates, hatched where they were significant."""
    heights, edges = np.histogram(found, 60)
    ax.stairs(heights, edges, fill=True, color=SKY, label="not significant")
    heights = np.histogram(found[significant], edges)[0]
    ax.stairs(heights, edges, fill=True, fc=ORANGE, ec=BLACK, hatch="//", label="significant")
    ax.axvline(truth, color=BLACK, linestyle="--", label="truth")
    return ax


def reruns(ax: Axes, methods: dict[str, ArrayLike], truth: float) -> Axes:
    """A row of dots for each method's estimates, with a bar at their mean."""
    for row, found in enumerate(methods.values()):
        values = np.asarray(found)
        ax.plot(values, row + np.linspace(-0.2, 0.2, len(values)), ".", color=BLUE, alpha=0.25)
        ax.vlines(values.mean(), row - 0.27, row + 0.27, color=BLACK, zorder=3)
        backing = {"facecolor": "white", "linewidth": 0, "pad": 1}
        ax.text(values.mean(), row - 0.33, f"{values.mean():.2f}", ha="center", bbox=backing)
    ax.axvline(truth, color=BLACK, linestyle="--", linewidth=1, label="truth")
    ax.set_yticks(range(len(methods)), list(methods))
    ax.set_ylim(len(methods) - 0.5, -0.65)
    return ax
