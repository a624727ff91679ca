"""Drawings for bootstrap samples, and for many trees behind their average."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.colors import ListedColormap

from regression_course.plots import BLACK, BLUE, GREEN, GREY, ORANGE, PURPLE, RED, panels, points


def tally(ax: Axes, samples: Sequence[np.ndarray]) -> Axes:
    """A grid of how often each sample drew each row."""
    counts = np.array([np.bincount(sample, minlength=len(sample)) for sample in samples])
    shades = ListedColormap(["#FBE3B0", "#BFDFF2", "#7DB9DE", BLUE])
    rows = np.arange(counts.shape[1])
    numbers = np.arange(1, len(counts) + 1)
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
    ax.scatter(x[counts == 0], y[counts == 0], s=12, fc="none", ec=BLACK, linewidths=0.6)
    return points(ax, x, y, s=14 * counts)


def crowd(ax: Axes, grid: np.ndarray, curves: np.ndarray, average: np.ndarray) -> Axes:
    """Each row of `curves` as a thin line, behind their average."""
    lines = [np.column_stack([grid, curve]) for curve in curves]
    alpha = float(np.clip(2.4 / np.sqrt(len(lines)), 0.1, 0.8))
    ax.add_collection(LineCollection(lines, colors=GREY, lw=0.8, alpha=alpha, zorder=0))
    ax.plot([], [], color=GREY, linewidth=0.8, label="single trees")
    ax.plot(grid, average, color=RED, linewidth=2.6, label="their average")
    return ax


def floors(
    counts: np.ndarray, variances: Mapping[float, np.ndarray], errors: Sequence[float], unit: str
) -> list[Axes]:
    """A new figure: the variance at each correlation, beside a real forest's test error."""
    titles = ["In theory", "On the concrete"]
    left, right = panels(titles, "Number of trees, B (log scale)", share=False)
    for (rho, variance), colour in zip(variances.items(), [PURPLE, GREEN, BLACK], strict=True):
        left.semilogx(counts, variance, color=colour, label=f"ρ = {rho}")
    right.semilogx(counts, errors, color=ORANGE)
    ticks = {"xticks": [1, 3, 10, 30, 100], "xticklabels": [1, 3, 10, 30, 100]}
    left.set(ylabel="Variance, as a share of one tree's", **ticks)
    right.set(ylabel=f"Test RMSE ({unit})", ylim=(0, 1.1 * max(errors)), **ticks)
    return [left, right]


def feature_trade(table: pd.DataFrame, unit: str) -> list[Axes]:
    """A new figure of the columns "alike", "one tree" and "forest", against features per split."""
    titles = ["How alike the trees are", "How wrong they are, alone and together"]
    left, right = panels(titles, "Features at each split, m", share=False)
    left.plot(table["alike"], "o-", color=BLACK)
    right.plot(table["one tree"], "s-", color=GREY, label="one tree")
    right.plot(table["forest"], "o-", color=RED, label="forest")
    left.set(ylabel="Correlation of two trees' residuals", xticks=table.index, ylim=(0, 0.55))
    right.set(ylabel=f"Validation RMSE ({unit})", xticks=table.index)
    return [left, right]


def importance_bars(ax: Axes, rises: pd.Series, highlight: str) -> Axes:
    """The six largest importances. Names that start with `highlight` stand out."""
    top = rises.nlargest(6)[::-1]
    colours = np.where(top.index.str.startswith(highlight), RED, BLUE)
    ax.bar_label(ax.barh(top.index, top, color=colours), fmt="%.1f", padding=3)
    return ax
