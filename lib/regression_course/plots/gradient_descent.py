"""Drawings of a loss over two weights, and of a path across it."""

from collections.abc import Callable
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap, LogNorm, PowerNorm
from matplotlib.ticker import MaxNLocator

from regression_course.plots import BLACK, BLUE, GREY, ORANGE, RED, axes, panels, points

Loss = Callable[[float, float], float]  # of an intercept and a slope
Window = tuple[tuple[float, float], tuple[float, float]]

WIDE: Window = ((-1000, 1600), (-1050, 1550))
CLOSE_UP: Window = ((-350, 1200), (-900, 650))

_INTERCEPT = "Intercept $w_0$ (g)"
_SLOPE = "Slope $w_1$ (g per {})"
_LOSS = "Loss (million g²)"
_IN_FEET = _INTERCEPT, _SLOPE.format("foot"), _LOSS
_DEPTH = LinearSegmentedColormap.from_list("depth", ["#4A9BCB", "#A9D7F2", "#F7FBFE"])
_MARK: dict[str, Any] = {
    "color": BLACK,
    "linestyle": "none",
    "markeredgecolor": "white",
    "zorder": 5,
}


def contours(ax: Axes, loss: Loss, window: Window) -> Axes:
    """The loss as a map, darker where it is lower."""
    w0, w1 = np.meshgrid(*(np.linspace(*ends, 81) for ends in window))
    height = np.vectorize(loss)(w0, w1)
    levels = np.geomspace(height.min() * 0.999, height.max() * 1.001, 13)
    ax.contourf(w0, w1, height, levels, cmap=_DEPTH, norm=LogNorm())
    ax.contour(w0, w1, height, levels[1:], colors=BLUE, linewidths=0.5, alpha=0.6)
    ax.set(xlim=window[0], ylim=window[1], aspect="equal")
    ax.locator_params(nbins=6, steps=[1, 5, 10])
    return ax


def walk(ax: Axes, path: np.ndarray, best: Any) -> Axes:
    """The path, with a row for each point, a dot at its start and a star on the best weights."""
    size = 4 if len(path) <= 60 else 2
    ax.plot(*path.T, "o-", color=RED, markersize=size, linewidth=size / 3, zorder=4)
    ax.plot(*path[:1].T, marker="o", markersize=8, **_MARK)
    ax.plot(*np.transpose([best]), marker="*", markersize=15, **_MARK)
    return ax


def history(ax: Axes, losses: np.ndarray, lowest: float) -> Axes:
    """The loss at each step, above the lowest there is."""
    ax.plot(losses / 1e6, "o-", color=RED, markersize=3, linewidth=1.3)
    ax.axhline(lowest / 1e6, color=GREY, linestyle="--", label="least squares")
    ax.legend(loc="upper right")
    ax.set(xlabel="Step", ylabel=_LOSS, ylim=(0, 1.5 * losses[0] / 1e6))
    return ax


def one_map(
    ax: Axes, loss: Loss, path: np.ndarray, best: Any, unit: str, window: Window = WIDE
) -> Axes:
    """A path on the contours. `unit` is that of the fish's length."""
    ax.set(xlabel=_INTERCEPT, ylabel=_SLOPE.format(unit))
    return walk(contours(ax, loss, window), path, best)


def maps(
    loss: Loss, paths: dict[str, np.ndarray], best: Any, unit: str, window: Window = WIDE
) -> list[Axes]:
    """A panel for each path, keyed by its title."""
    row = panels(list(paths))
    for ax, path in zip(row, paths.values(), strict=True):
        one_map(ax, loss, path, best, unit, window).label_outer()
    return row


def map_and_history(loss: Loss, path: np.ndarray, best: Any, title: str) -> list[Axes]:
    """A path on the contours, beside the loss at each of its steps."""
    left, right = panels([title, "Loss at each step"], share=False)
    losses = np.array([loss(*weights) for weights in path])
    return [one_map(left, loss, path, best, "foot"), history(right, losses, loss(*best))]


def split(ax: Axes, train: pd.DataFrame, test: pd.DataFrame, x: str, y: str, noun: str) -> Axes:
    """The training rows as dots and the test rows as squares."""
    points(ax, train[x], train[y], s=24, label=f"{len(train)} training {noun}")
    return points(ax, test[x], test[y], color=ORANGE, marker="s", label=f"{len(test)} test {noun}")


def densities(actual: pd.Series, exact: np.ndarray, stochastic: np.ndarray) -> Axes:
    """Density curves of the masses and of two fits' predictions, each ending at its last value."""
    ax = axes("Mass (g)", "Density (per g)", f"All {len(actual)} fish")
    ax.axvspan(-450, 0, color=GREY, alpha=0.2, linewidth=0, label="impossible")
    sns.kdeplot(actual, cut=0, color=BLUE, fill=True, label="actual", ax=ax)
    sns.kdeplot(exact, cut=0, color=RED, label="predicted, exact", ax=ax)
    sns.kdeplot(stochastic, cut=0, color=BLACK, linestyle=":", label="predicted, SGD", ax=ax)
    return ax


def surface_and_map(
    loss: Loss, window: Window, path: np.ndarray, best: Any, labels: tuple[str, str, str] = _IN_FEET
) -> list[Axes]:
    """One path, on the loss surface and on its contours. The surface is drawn in millions."""
    figure = plt.figure(figsize=(9.6, 4.5))
    grid = figure.add_gridspec(1, 2, width_ratios=[1.35, 1], wspace=0.16)
    solid: Any = figure.add_subplot(grid[0], projection="3d", computed_zorder=False)
    solid.set(xlabel=labels[0], ylabel=labels[1], zlabel=labels[2])
    _valley(solid, np.vectorize(lambda w0, w1: loss(w0, w1) / 1e6), path, best)

    flat = figure.add_subplot(grid[1], title="Seen from above")
    one_map(flat, loss, path, best, "foot", window)
    for name, at, offset in [("start", path[0], (-28, -3)), ("least squares", best, (0, 16))]:
        box = {"boxstyle": "round", "color": "white", "alpha": 0.85}
        flat.annotate(name, at, offset, textcoords="offset points", ha="center", bbox=box)
    return [solid, flat]


def _valley(ax: Any, loss: np.vectorize, path: np.ndarray, best: Any) -> None:
    # Only the strip that the path uses: the corners of a square would tower over it.
    along = (path[-1] - best) / np.linalg.norm(path[-1] - best)
    frame = np.array([along, [-along[1], along[0]]])
    length, width = np.abs((path - best) @ frame.T).max(axis=0)
    strip = np.meshgrid(np.linspace(-0.3, 1.1, 61) * length, np.linspace(-1.2, 1.2, 61) * width)
    w0, w1 = (np.stack(strip, axis=-1) @ frame + best).T
    mesh = {"rcount": 20, "ccount": 20, "edgecolor": (BLUE, 0.45), "linewidth": 0.4}
    ax.plot_surface(w0, w1, loss(w0, w1), cmap=_DEPTH, norm=PowerNorm(0.6), **mesh)
    walk(ax, np.column_stack([path, loss(*path.T)]), [*best, loss(*best)])
    ax.view_init(elev=24, azim=np.degrees(np.arctan2(*-along[::-1])) - 9)
    ax.set_box_aspect((1, 1, 0.6), zoom=0.98)
    ax.set_title("The loss surface", y=0.96)
    for axis in (ax.xaxis, ax.yaxis, ax.zaxis):
        axis.set_major_locator(MaxNLocator(4, steps=[1, 5, 10]))
        axis.set_pane_color("white")
        axis.gridlines.set_alpha(0.3)
