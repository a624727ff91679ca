"""Drawings for boosting: its rounds one at a time, and its error as the rounds go by."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes

from regression_course.plots import (
    BLACK,
    BLUE,
    GREEN,
    GREY,
    ORANGE,
    RED,
    legend_below,
    panels,
    points,
)


def rounds(
    x: np.ndarray,
    y: np.ndarray,
    grid: np.ndarray,
    stages: Sequence[np.ndarray],
    shown: list[int],
    labels: tuple[str, str, str],
) -> list[Axes]:
    """A column for each round shown: its tree on the residuals, above the model that results.

    `stages[m]` is the model along `grid` after m rounds. `labels` name x, y and the residual.
    """
    titles = [f"Round {m}: fit what is left" for m in shown]
    titles += [f"After round {m}" for m in shown]
    grid_of_axes = panels(titles, labels[0], columns=len(shown))
    for m, top, bottom in zip(shown, grid_of_axes, grid_of_axes[len(shown) :], strict=False):
        before, after = stages[m - 1], stages[m]
        top.axhline(0, color=GREY, linewidth=0.8)
        points(top, x, y - np.interp(x, grid, before), color=GREY, s=12, label="residuals")
        top.plot(grid, after - before, color=GREEN, label="new stump")
        points(bottom, x, y, s=12, label="readings")
        bottom.plot(grid, before, color=BLACK, linewidth=1, linestyle=":", label="model before")
        bottom.plot(grid, after, color=RED, label="model after")
    grid_of_axes[0].set_ylabel(labels[2])
    grid_of_axes[len(shown)].set_ylabel(labels[1])
    legend_below(top)
    return grid_of_axes


def error_curves(ax: Axes, training: np.ndarray, validation: np.ndarray) -> Axes:
    """Both errors after rounds 1, 2, and so on, with the lowest validation error marked."""
    count = np.arange(1, len(training) + 1)
    best = int(np.argmin(validation))
    ax.plot(count, training, color=BLUE, label="training")
    ax.plot(count, validation, color=ORANGE, label="validation")
    ax.plot(count[best], validation[best], "o", color=BLACK, label="best round")
    ax.set_xscale("log")
    ax.xaxis.set_major_formatter("{x:g}")
    return ax


def readings(
    ax: Axes, training: tuple[np.ndarray, np.ndarray], validation: tuple[np.ndarray, np.ndarray]
) -> Axes:
    """Training rows as dots, and validation rows as hollow squares."""
    points(ax, *training, s=18, label="training")
    ax.scatter(*validation, s=16, marker="s", fc="none", ec=BLACK, lw=0.7, label="validation")
    return ax


def costs_and_pulls(residuals: np.ndarray, losses: Mapping[str, np.ndarray]) -> list[Axes]:
    """A new figure: three losses along `residuals`, beside their negative gradients."""
    left, right = panels(["What a miss costs", "How hard it pulls"], "Residual e", share=False)
    for (name, loss), style in zip(losses.items(), ["-", "--", "-."], strict=True):
        left.plot(residuals, loss, style, label=name)
        # Raising the prediction lowers the residual, so this slope is the negative gradient.
        right.plot(residuals, np.gradient(loss, residuals), style)
    left.set(ylabel="Loss L")
    right.set(ylabel="Negative gradient")
    return [left, right]


def band(ax: Axes, grid: np.ndarray, low: np.ndarray, high: np.ndarray) -> Axes:
    """Shade between two curves."""
    ax.fill_between(grid.ravel(), low, high, color=RED, alpha=0.2, lw=0)
    ax.legend(loc="lower right")
    return ax
