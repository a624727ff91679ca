"""Drawings for bootstrap samples, and for many trees behind their average."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.colors import ListedColormap

from regression_course.plots import BLACK, BLUE, GREY, ORANGE, RED, points


def tally(ax: Axes, samples: Sequence[np.ndarray]) -> Axes:
    """A grid of how often each sample drew each row."""
    counts = np.array([np.bincount(sample, minlength=len(sample)) for sample in samples])
    shades = ListedColormap(["#FBE3B0", "#BFDFF2", "#7DB9DE", BLUE])
    rows, numbers = np.arange(counts.shape[1]), np.arange(1, len(counts) + 1)
    ax.pcolormesh(rows, numbers, counts, cmap=shades, vmin=-0.5, vmax=3.5, ec="white", lw=2)
    for (sample, row), count in np.ndenumerate(counts):
        colour = "white" if count > 2 else BLACK
        ax.text(row, sample + 1, str(count or "out"), ha="center", va="center", color=colour)
    ax.set(xticks=rows, yticks=numbers)
    ax.invert_yaxis()
    ax.tick_params(length=0)
    ax.spines[:].set_visible(False)
    return ax


def resampled(ax: Axes, x: np.ndarray, y: np.ndarray, sample: np.ndarray) -> Axes:
    """The points, each with an area that shows how often it was drawn. The rest are hollow."""
    counts = np.bincount(sample, minlength=len(x))
    ax.scatter(x[counts == 0], y[counts == 0], s=12, fc="none", ec=ORANGE, linewidths=0.9)
    return points(ax, x, y, s=14 * counts)


def crowd(ax: Axes, grid: np.ndarray, curves: np.ndarray, average: np.ndarray) -> Axes:
    """Each row of `curves` as a thin line, behind their average."""
    lines = [np.column_stack([grid, curve]) for curve in curves]
    alpha = float(np.clip(2.4 / np.sqrt(len(lines)), 0.1, 0.8))
    ax.add_collection(LineCollection(lines, colors=GREY, lw=0.8, alpha=alpha, zorder=0))
    ax.plot([], [], color=GREY, linewidth=0.8, label="single trees")
    ax.plot(grid, average, color=RED, linewidth=2.6, label="their average")
    return ax
