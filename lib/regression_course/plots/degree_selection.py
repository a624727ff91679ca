"""Drawings of folds, and of the scores by which a degree is chosen."""

from typing import Any

import pandas as pd
from matplotlib.axes import Axes

from regression_course.plots import BLACK, BLUE, GREY, ORANGE


def folds(ax: Axes, k: int) -> Axes:
    """A row of blocks for each round of cross-validation, beside a test set that none uses."""

    def block(left: float, row: float, width: float, height: float, text: str, fill: str) -> None:
        ax.barh(row, width, height, left, color=fill)
        ink = "white" if fill == BLUE else BLACK
        ax.text(left + width / 2, row, text, color=ink, ha="center", va="center")

    numbers = range(1, k + 1)
    for row in numbers:
        for fold in numbers:
            text, fill = ("validate", ORANGE) if fold == row else ("train", BLUE)
            block(fold - 0.48, row, 0.96, 0.8, text, fill)
    block(k + 0.8, (k + 1) / 2, 1.2, k - 0.2, "test set:\nnot used\nuntil the end", "#DDDDDD")
    ax.set(xticks=numbers, yticks=numbers, xlim=(0.45, k + 2.05), ylim=(k + 0.5, 0.5))
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0)
    return ax


def scores(ax: Axes, by_degree: pd.Series, **style: Any) -> Axes:
    """A score against the degree, with a star on the lowest."""
    (line,) = ax.plot(by_degree, **{"marker": "o", "markersize": 4, "color": ORANGE, **style})
    lowest = by_degree.idxmin(), by_degree.min()
    ax.plot(*lowest, "*", color=line.get_color(), markersize=14, mec=BLACK, mew=0.7, zorder=4)
    ax.set_xticks(by_degree.index)
    return ax


def band(ax: Axes, low: float, high: float, label: str) -> Axes:
    """Shade the scores from `low` to `high`."""
    ax.axhspan(low, high, color=GREY, alpha=0.2, linewidth=0, label=label)
    return ax
