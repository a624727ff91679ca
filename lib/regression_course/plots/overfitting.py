"""Drawings of fitted curves beside the truth, and of training error beside test error."""

from collections.abc import Callable, Sequence
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike

from regression_course.plots import BLACK, BLUE, GREY, ORANGE, RED, legend_below, points

Curve = Callable[[np.ndarray], np.ndarray]


def curve(ax: Axes, function: Curve, between: ArrayLike, **style: Any) -> Axes:
    """Draw `function` from the smallest value in `between` to the largest."""
    along = np.linspace(np.asarray(between).min(), np.asarray(between).max(), 500)
    ax.plot(along, function(along), **{"color": RED, **style})
    return ax


def fit(ax: Axes, x: np.ndarray, y: np.ndarray, fitted: Curve, truth: Curve) -> Axes:
    """The training points, the truth and a fit, which may run off the top or bottom."""
    points(ax, x, y, s=16, zorder=3, label="training points")
    curve(ax, truth, x, color=GREY, linestyle="--", label="truth")
    curve(ax, fitted, x, label="fit")
    reach = max(2.0, 1.1 * np.abs(y).max())
    ax.set_ylim(-reach, reach)
    return ax


def bundle(ax: Axes, fits: Sequence[Curve], truth: Curve, between: ArrayLike) -> Axes:
    """Forty of the fits, the average of them all, and the truth."""
    for fitted in fits[:40]:
        curve(ax, fitted, between, linewidth=0.8, alpha=0.25)
    ax.plot([], [], color=RED, linewidth=0.8, label="one sample's fit")
    curve(ax, lambda x: np.mean([f(x) for f in fits], axis=0), between, color=BLACK)
    ax.lines[-1].set_label("average fit")
    curve(ax, truth, between, color=GREY, linestyle="--", label="truth")
    ax.set_ylim(-2, 2)
    return ax


def errors(ax: Axes, table: pd.DataFrame, noise: float | None = None, top: float = 1.0) -> Axes:
    """The columns "training" and "test" against the index, above a line at the noise."""
    ax.plot(table["training"], "o-", color=BLUE, markersize=4, label="training RMSE")
    ax.plot(table["test"], "s-", color=ORANGE, markersize=4, label="test RMSE")
    if noise is not None:
        ax.axhline(noise, color=GREY, linestyle=":", zorder=1, label="noise")
    ax.set_ylim(-0.02 * top, top)
    ax.xaxis.set_major_locator(MaxNLocator(5, integer=True, steps=[1, 2, 5, 10]))
    return ax


def grid_beside_errors(
    x: np.ndarray,
    y: np.ndarray,
    fits: dict[int, Curve],
    truth: Curve,
    table: pd.DataFrame,
    noise: float,
    title: str,
) -> list[Axes]:
    """Six fits, keyed by degree, beside the errors of every degree with those six marked."""
    figure = plt.figure(figsize=(10, 6))
    grid = figure.add_gridspec(3, 3, width_ratios=[1, 1, 1.75])
    chart = figure.add_subplot(grid[:, 2], xlabel="Degree", ylabel="RMSE", title=title)
    errors(chart, table, noise, top=1.2).set_xticks(list(fits))
    for place, (degree, fitted) in enumerate(fits.items()):
        row, column = divmod(place, 2)
        ax = fit(figure.add_subplot(grid[row, column]), x, y, fitted, truth)
        ax.set(xlabel="x" if row == 2 else "", ylabel="" if column else "y", xticks=[0, 0.5, 1])
        ax.tick_params(labelbottom=row == 2, labelleft=not column)
        ax.set_title(f"Degree {degree}", loc="left", fontweight="bold")
        training, test = table.loc[degree, ["training", "test"]]
        shown = f"{test:.2f}" if test < 10 else f"{test:.0f}"
        ax.set_title(f"train {training:.2f}, test {shown}", loc="right", fontsize=9)
        chart.axvline(degree, color=GREY, linewidth=0.6, alpha=0.5, zorder=0)
    legend_below(chart)
    return figure.axes
