"""Drawings for support vector regression: the tube, the slack and the support vectors."""

import numpy as np
from matplotlib.axes import Axes

from regression_course.plots import BLACK, GREEN, PURPLE, RED, points


def tube(ax: Axes, x: np.ndarray, predicted: np.ndarray, epsilon: float) -> Axes:
    """The fit, with a band that reaches `epsilon` above and below it. `x` is increasing."""
    low, high = predicted - epsilon, predicted + epsilon
    ax.fill_between(x, low, high, color=RED, alpha=0.12, linewidth=0, label="ε-tube")
    ax.plot(x, low, x, high, color=RED, linewidth=0.7)
    ax.plot(x, predicted, color=RED, label="fit")
    return ax


def slack(
    ax: Axes, x: np.ndarray, actual: np.ndarray, predicted: np.ndarray, epsilon: float
) -> Axes:
    """A vertical segment from each point outside the tube to the tube's nearer edge."""
    width = 3 if len(x) <= 60 else 1.2
    for edge, outside, colour, label in [
        (predicted + epsilon, actual > predicted + epsilon, GREEN, "slack above, ξ"),
        (predicted - epsilon, actual < predicted - epsilon, PURPLE, "slack below, ξ*"),
    ]:
        ax.vlines(x[outside], edge[outside], actual[outside], colour, lw=width, label=label)
    return ax


def name_slack(
    ax: Axes, x: np.ndarray, actual: np.ndarray, predicted: np.ndarray, epsilon: float
) -> Axes:
    """Write ξ or ξ* beside each segment of slack that is long enough to carry it."""
    for at, value, centre in zip(x, actual, predicted, strict=True):
        edge, name = (centre + epsilon, "ξ") if value > centre else (centre - epsilon, "ξ*")
        if abs(value - centre) > 1.3 * epsilon:
            middle = (at, (value + edge) / 2)
            ax.annotate(name, middle, (8, 0), textcoords="offset points", va="center", size=13)
    return ax


def ringed(ax: Axes, x: np.ndarray, actual: np.ndarray, support: np.ndarray) -> Axes:
    """The points, with a ring round those whose positions are in `support`."""
    size, width = (130, 1.3) if len(x) <= 60 else (42, 0.7)
    ring = {"s": size, "color": "none", "edgecolors": BLACK, "linewidths": width, "alpha": None}
    points(ax, x[support], actual[support], label="support vector", zorder=4, **ring)
    return points(ax, x, actual, alpha=1, zorder=3)


def ruler(ax: Axes, x: float, low: float, high: float, label: str) -> Axes:
    """A labelled vertical arrow from `low` to `high`."""
    arrow = {"arrowstyle": "<->", "color": BLACK, "shrinkA": 0, "shrinkB": 0}
    ax.annotate("", (x, low), (x, high), arrowprops=arrow)
    middle = (x, (low + high) / 2)
    ax.annotate(label, middle, (4, 0), textcoords="offset points", va="center", size=13)
    return ax
