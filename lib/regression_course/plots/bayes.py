"""Drawings of priors, posteriors and draws from them."""

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from regression_course.plots import BLACK, BLUE, GREY, ORANGE, RED, SKY


def updating(
    ax: Axes, grid: np.ndarray, prior: np.ndarray, likelihood: np.ndarray, posterior: np.ndarray
) -> Axes:
    """The three curves, each scaled to have an area of 1."""
    for name, heights, colour, style in [
        ("prior", prior, GREY, "--"),
        ("likelihood", likelihood, ORANGE, ":"),
        ("posterior", posterior, BLUE, "-"),
    ]:
        ax.plot(grid, heights / np.trapezoid(heights, grid), style, color=colour, label=name)
    ax.fill_between(grid, posterior / np.trapezoid(posterior, grid), color=BLUE, alpha=0.12)
    ax.set_ylim(bottom=0)
    return ax


def lines(ax: Axes, x: np.ndarray, heights: np.ndarray) -> Axes:
    """One thin line for each column of `heights`."""
    ax.plot(x, heights, color=RED, linewidth=0.8, alpha=0.4)
    return ax


def bands(ax: Axes, x: np.ndarray, means: np.ndarray, targets: np.ndarray) -> Axes:
    """The middle 90% of simulated lines and of simulated targets. Each has a row for each x."""
    for draws, colour, name in [(targets, SKY, "one new row"), (means, ORANGE, "the line")]:
        low, high = np.quantile(draws, [0.05, 0.95], axis=1)
        ax.fill_between(x, low, high, color=colour, alpha=0.45, lw=0, label=f"90% for {name}")
    ax.plot(x, means.mean(axis=1), color=BLACK, label="posterior mean")
    return ax


def against_copies(ax: Axes, copies: ArrayLike, real: float) -> Axes:
    """A histogram of a statistic in simulated tables, and its value in the real one."""
    ax.hist(np.asarray(copies), bins=30, color=SKY, label="simulated tables")
    ax.axvline(real, color=BLACK, label="the real table")
    return ax


def trace(ax: Axes, values: np.ndarray) -> Axes:
    """One coefficient's value at each step of a walk."""
    ax.plot(values, color=BLUE, linewidth=0.7)
    return ax
