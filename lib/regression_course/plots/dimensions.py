"""Drawings of neighbours, principal components, and errors on a log scale."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.ticker import NullFormatter

from regression_course.plots import BLACK, BLUE, GREEN, RED

_LOOKS = [(BLUE, "-"), (RED, "--"), (GREEN, ":"), (BLACK, "-.")]


def ringed(ax: Axes, rows: pd.DataFrame, new: pd.DataFrame) -> Axes:
    """Ring the neighbours, and star the new row. Each table has the two plotted columns."""
    (x, y), (new_x, new_y) = rows.to_numpy().T, new.to_numpy().T
    ax.scatter(x, y, 70, facecolor="none", edgecolor=BLACK, label="neighbours")
    ax.scatter(new_x, new_y, 170, RED, marker="*", edgecolor="white", label="new car")
    return ax


def curves(ax: Axes, table: pd.DataFrame) -> Axes:
    """A line in its own colour and pattern for each column, against the index."""
    for (name, values), (colour, style) in zip(table.items(), _LOOKS, strict=False):
        ax.plot(values, style, color=colour, label=name)
    return ax


def log_scale(ax: Axes, which: str, ticks: list[float]) -> Axes:
    """Make the "x" or the "y" axis logarithmic, with plain numbers at the ticks."""
    ax.set(**{f"{which}scale": "log"})
    axis = ax.xaxis if which == "x" else ax.yaxis
    axis.set_ticks(ticks, [f"{tick:g}" for tick in ticks])
    axis.set_minor_formatter(NullFormatter())
    return ax


def spectra(ax: Axes, wavelengths: np.ndarray, rows: np.ndarray, fat: np.ndarray) -> Axes:
    """A line for each sample, coloured by its fat."""
    paths = [np.column_stack([wavelengths, row]) for row in rows]
    lines = LineCollection(paths, array=fat, cmap="viridis", linewidths=1)
    ax.add_collection(lines)
    ax.autoscale()
    ax.figure.colorbar(lines, ax=ax, label="Fat (per cent)")
    return ax


def directions(ax: Axes, centre: np.ndarray, rows: np.ndarray, variances: np.ndarray) -> Axes:
    """A line along each component, two standard deviations each way, on equal scales."""
    for number, (row, variance) in enumerate(zip(rows, variances, strict=True), start=1):
        ends = centre + np.outer([-2, 2], row) * np.sqrt(variance)
        colour, style = [(RED, "-"), (BLACK, "--")][number - 1]
        ax.plot(*ends.T, style, color=colour, label=f"component {number}")
    ax.set_aspect("equal")
    return ax
