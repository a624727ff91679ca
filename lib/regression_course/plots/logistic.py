"""Drawings for models of yes-or-no targets."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from regression_course.plots import BLACK, BLUE, GREY, RED, curve, points


def outcomes(ax: Axes, x: np.ndarray, y: np.ndarray) -> Axes:
    """Zeros and ones, with repeats stacked inwards so that each can be seen."""
    repeats = np.array([np.sum((x[:i] == x[i]) & (y[:i] == y[i])) for i in range(len(x))])
    return points(ax, x, y + 0.04 * repeats * (1 - 2 * y), zorder=3)


def shortfalls(ax: Axes, x: np.ndarray, y: np.ndarray, chances: np.ndarray) -> Axes:
    """Outcomes, each joined to the probability that a curve gives it."""
    ax.vlines(x, y, chances, color=GREY, linewidth=1)
    return outcomes(ax, x, y)


def calibration(ax: Axes, predicted: np.ndarray, observed: np.ndarray) -> Axes:
    """The share of ones in each bin against its mean prediction, with the diagonal."""
    ax.axline((0, 0), slope=1, color=BLACK, linestyle="--", linewidth=1)
    ax.plot(predicted, observed, "o-", color=BLUE, clip_on=False)
    ax.set(xlim=(0, 1), ylim=(0, 1))
    return ax


def binned_residuals(ax: Axes, bins: pd.DataFrame) -> Axes:
    """Each bin's mean residual, with a bar two standard errors each way.

    `bins` has the columns feature, residual and error. A bar that misses zero gets a square.
    """
    ax.axhline(0, color=BLACK, linestyle="--", linewidth=1)
    far = bins["residual"].abs() > 2 * bins["error"]
    looks = [(~far, "o", BLUE, "within 2 SE of zero"), (far, "s", RED, "further out")]
    for rows, marker, colour, name in looks:
        x, y, error = (bins.loc[rows, column] for column in ["feature", "residual", "error"])
        ax.vlines(x, y - 2 * error, y + 2 * error, color=colour, linewidth=1)
        ax.plot(x, y, marker, color=colour, markersize=5, label=name)
    ax.set(ylim=(-0.3, 0.3))
    return ax


def newton_steps(ax: Axes, height: Callable[..., Any], guesses: list[float]) -> Axes:
    """A log-likelihood curve, with the numbered guesses that climb it."""
    curve(ax, height, [-0.5, 2.5], color=BLUE)
    for number, guess in enumerate(guesses):
        ax.plot(guess, height(guess), "o", color=BLACK)
        name = f"step {number}" if number else "start"
        shift = (-34, 6) if number < 2 else (4, 6)
        ax.annotate(name, (guess, height(guess)), xytext=shift, textcoords="offset points")
    ax.margins(y=0.12)
    return ax
