"""Drawings for a first look at a table: groups, spreads, correlations and encodings."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from regression_course.plots import BLACK, BLUE, GREY, ORANGE, PALETTE, RED, points

_COLOURS = [GREY if colour == ORANGE else colour for colour in PALETTE]  # ORANGE is too near RED
_MARKERS = "osD^vPX"
_SHADES = LinearSegmentedColormap.from_list("shades", ["white", BLUE])


def by_group(ax: Axes, x: pd.Series, y: pd.Series, groups: pd.Series, named: bool = True) -> Axes:
    """Scatter up to seven groups, each with its own colour and shape."""
    for name, colour, marker in zip(groups.unique(), _COLOURS, _MARKERS, strict=False):
        style = {"color": colour, "marker": marker, "label": name if named else None}
        points(ax, x[groups == name], y[groups == name], s=30 if named else 18, alpha=0.8, **style)
    return ax


def boxes_and_swarms(ax: Axes, values: pd.Series, groups: pd.Series) -> Axes:
    """A box plot of each group, with its values beside one another on top."""
    values = values.dropna()
    groups = groups[values.index]
    names = list(groups.unique())
    ax.boxplot(
        [values[groups == name] for name in names],
        positions=range(len(names)),
        widths=0.7,
        manage_ticks=False,
        medianprops={"color": BLACK, "linewidth": 2},
        flierprops={"markersize": 10},
    )
    colours = _COLOURS[: len(names)]
    return sns.swarmplot(
        x=groups, y=values, hue=groups, palette=colours, size=3.6, legend=False, ax=ax
    )


def fences(ax: Axes, quartiles: tuple[float, float], low: float, high: float) -> Axes:
    """Shade the middle half of the vertical scale, and draw the two fences."""
    ax.axhspan(*quartiles, color=GREY, alpha=0.18, linewidth=0, zorder=0, label="middle half")
    for height, name in [(low, "lower"), (high, "upper")]:
        ax.axhline(height, color=RED, linewidth=1.5)
        ax.annotate(
            f"{name} fence: {height:.0f}".replace("-", "−"),
            (0.01, height),
            xycoords=ax.get_yaxis_transform(),
            xytext=(0, 4 if name == "upper" else -12),
            textcoords="offset points",
            color=RED,
        )
    return ax


def flagged(ax: Axes, x: pd.Series, y: pd.Series, rows: pd.Index, point_out: int) -> Axes:
    """Scatter the data, ring the flagged rows, and point an arrow at one row."""
    points(ax, x, y)
    ax.scatter(x[rows], y[rows], s=60, facecolors="none", edgecolors=BLACK, label="flagged")
    arrow = {"arrowstyle": "->", "shrinkB": 4}
    at = (x[point_out], y[point_out])
    ax.annotate(f"row {point_out}", at, (60, -14), textcoords="offset points", arrowprops=arrow)
    ax.set_ylim(-0.7 * y.max(), 1.15 * y.max())
    ax.legend(loc="upper left", bbox_to_anchor=(1, 1))
    return ax


def quadrants(ax: Axes, x: pd.Series, y: pd.Series) -> Axes:
    """Split a scatter at its means, and colour by the sign of the product of the deviations."""
    agree = (x > x.mean()) == (y > y.mean())
    ax.axvline(x.mean(), color=GREY, linewidth=1)
    ax.axhline(y.mean(), color=GREY, linewidth=1)
    points(ax, x[agree], y[agree], s=18, alpha=0.8, label="positive product")
    points(ax, x[~agree], y[~agree], s=24, alpha=1, color=ORANGE, marker="v", label="negative")
    ax.legend(loc="lower right", fontsize=8.5, handletextpad=0, borderaxespad=0.2)
    return ax


def heat_map(ax: Axes, correlations: pd.DataFrame) -> Axes:
    """A table of correlations, each cell coloured by its value."""
    style = {"annot_kws": {"size": 8.5}, "cbar_kws": {"label": "Correlation"}, "linewidths": 1}
    sns.heatmap(correlations, cmap=_SHADES, annot=True, fmt=".3f", ax=ax, **style)
    ax.tick_params(length=0, labelsize=9)
    ax.tick_params("x", labelrotation=45)
    return ax


def pair_plot(frame: pd.DataFrame, groups: pd.Series, unit: str) -> Figure:
    """Each column against each later one, with the groups marked."""
    size = frame.shape[1] - 1
    figure, grid = plt.subplots(size, size, figsize=(8, 6.6), sharex="col", sharey="row")
    for (row, column), ax in np.ndenumerate(grid):
        if column > row:
            ax.remove()
            continue
        x, y = frame.iloc[:, column], frame.iloc[:, row + 1]
        by_group(ax, x, y, groups, named=False)
        ax.set(xlabel=f"{x.name} ({unit})", ylabel=f"{y.name} ({unit})")
        ax.label_outer()
    figure.legend(grid[0, 0].collections, groups.unique(), loc=(0.8, 0.72), markerscale=1.5)
    return figure


def code_tables(names: list[str], codes: dict[str, ArrayLike]) -> Figure:
    """Side by side, the row of numbers that each encoding gives to each category."""
    tables = [np.reshape(table, (len(names), -1)).astype(int) for table in codes.values()]
    widths = [table.shape[1] for table in tables]
    figure, row = plt.subplots(1, len(tables), figsize=(8.4, 3.6), width_ratios=widths, sharey=True)
    for ax, title, table in zip(row, codes, tables, strict=True):
        style = {"cmap": _SHADES, "linewidths": 0.5, "linecolor": "#CCCCCC"}
        sns.heatmap(
            table, annot=True, cbar=False, xticklabels=[], yticklabels=names, ax=ax, **style
        )
        count = table.shape[1]
        noun = "columns" if count > 1 else "column"
        ax.set(title=title, xlabel=f"{count} {noun}")
        ax.tick_params(length=0, labelrotation=0)
    figure.get_layout_engine().set(wspace=0.1)  # type: ignore[call-arg, union-attr]
    return figure


def bars(ax: Axes, counts: pd.Series, xlabel: str) -> Axes:
    """A bar for each category, with its count at the end."""
    ax.bar_label(ax.barh(counts.index, counts), padding=3)
    ax.set_xlabel(xlabel)
    return ax


def histogram(ax: Axes, values: pd.Series, width: float, xlabel: str, ylabel: str) -> Axes:
    """Bins of this width from zero, under a density curve that stops where the data does."""
    edges = np.arange(0, values.max() + width, width)
    sns.histplot(values, bins=edges, kde=True, kde_kws={"cut": 0}, ax=ax)
    ax.set(xlabel=xlabel, ylabel=ylabel)
    return ax
