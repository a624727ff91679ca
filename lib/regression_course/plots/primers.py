"""Drawings for the primers: arrays as boxes, arrows, slopes and histograms."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle
from numpy.typing import ArrayLike

from regression_course import plots

curve = functools.partial(plots.curve, color=plots.BLUE)
_BOX = {"boxstyle": "round,pad=0.45", "facecolor": "#E3F1FA", "edgecolor": plots.BLUE}


def _blank(width: float, height: float) -> Axes:
    ax = plots.axes("", "", size=(width, height))
    ax.set_axis_off()
    return ax


def _arrow(ax: Axes, start: Any, end: Any, color: str = plots.BLACK, **style: Any) -> None:
    look = {"arrowstyle": "-|>", "color": color, "shrinkA": 0, "shrinkB": 0, **style}
    ax.annotate("", end, start, arrowprops=look)


def boxes(*parts: Any, titles: Sequence[str], shade: Sequence[Any] = ()) -> Axes:
    """Arrays side by side, with any text among `parts` between them.

    `shade` holds an index for each array, which picks the entries to shade.
    """
    arrays = [np.atleast_2d(part) for part in parts if not isinstance(part, str)]
    width = sum(array.shape[1] for array in arrays) + 1.6 * (len(arrays) - 1) + 1.4
    height = max(len(array) for array in arrays)
    ax = _blank(0.6 * width, 0.5 * height + 0.7)
    left, k = 0.0, 0
    for part in parts:
        if isinstance(part, str):
            ax.text(left - 0.8, 0, part, ha="center", va="center", size=15)
            continue
        array, top = arrays[k], len(arrays[k]) / 2
        shaded = np.zeros(array.shape, bool)
        if shade:
            shaded[shade[k]] = True
        for (row, column), value in np.ndenumerate(array):
            x, y = left + column, top - row - 1
            fill = "#A9D8F4" if shaded[row, column] else "white"
            ax.add_patch(Rectangle((x, y), 1, 1, facecolor=fill, edgecolor=plots.GREY))
            text = value if isinstance(value, str) else f"{value:g}".replace("-", "−")
            ax.text(x + 0.5, y + 0.5, text, ha="center", va="center")
        ax.text(left + array.shape[1] / 2, top + 0.2, titles[k], ha="center")
        left, k = left + array.shape[1] + 1.6, k + 1
    ax.set(xlim=(-0.7, width - 0.7), ylim=(-height / 2 - 0.1, height / 2 + 0.8))
    return ax


def chain(stages: Sequence[str], links: Sequence[str]) -> Axes:
    """Boxes in a row, joined by labelled arrows."""
    ax = _blank(2.5 * len(stages), 1.1)
    for k, stage in enumerate(stages):
        ax.text(k, 0, stage, ha="center", va="center", bbox=_BOX)
    for k, link in enumerate(links):
        _arrow(ax, (k + 0.3, 0), (k + 0.7, 0))
        ax.text(k + 0.5, 0.15, link, ha="center", va="bottom")
    ax.set(xlim=(-0.4, len(stages) - 0.6), ylim=(-0.7, 1))
    return ax


def tree(root: dict[str, Any]) -> Axes:
    """Nested dictionaries with a "left" and a "right", whose leaves are numbers."""
    ax = _blank(5.6, 2.6)

    def draw(node: Any, x: float, depth: int) -> None:
        split = isinstance(node, dict)
        ax.text(x, -depth, "fork" if split else f"leaf: {node}", ha="center", bbox=_BOX)
        for side, way in [("left", -1), ("right", 1)] if split else []:
            end = x + way / 2**depth
            ax.plot([x, end], [-depth, -depth - 1], color=plots.GREY, lw=1)
            ax.text((x + end) / 2 + 0.25 * way, -depth - 0.5, side, ha="center")
            draw(node[side], end, depth + 1)

    draw(root, 0, 0)
    ax.margins(0.15)
    ax.autoscale_view()
    return ax


def zoom(
    function: Callable, at: float, runs: Sequence[float], xlabel: str, ylabel: str
) -> list[Axes]:
    """For each run, a close-up of the curve with the straight line across that run."""
    panels = plots.panels([""] * len(runs), xlabel, ylabel, share=False)
    for ax, run in zip(panels, runs, strict=True):
        x, y = [at, at + run], [function(at), function(at + run)]
        curve(ax, function, at - run / 2, at + 1.2 * run, label="curve")
        ax.plot(x, y, "o--", color=plots.RED, lw=1.5, label="straight line")
        ax.plot([x[0], x[1], x[1]], [y[0], y[0], y[1]], ":", c=plots.BLACK, label="run and rise")
        ax.set_title(f"Run {run:g}, rise {y[1] - y[0]:.4g}")
        ax.locator_params(nbins=4)
    plots.legend_below(panels[0])
    return panels


def tangent(ax: Axes, x: float, y: float, slope: float, reach: float = 0.8) -> Axes:
    """A short dashed line through a point, marked with its slope."""
    ax.plot([x - reach, x + reach], [y - slope * reach, y + slope * reach], "--", c=plots.RED)
    ax.plot(x, y, "o", color=plots.BLACK)
    label = f"slope {slope:g}".replace("-", "−")
    if slope > 0:
        align = "right"
    elif slope < 0:
        align = "left"
    else:
        align = "center"
    ax.annotate(label, (x, y), (-8 * np.sign(slope), 9), textcoords="offset points", ha=align)
    return ax


def slices(function: Callable, a: float, b: float) -> list[Axes]:
    """A contour map of a function of a and b, and the cut through a point along each."""
    panels = plots.panels(["From above", f"b held at {b}", f"a held at {a}"], share=False)
    above, along_a, along_b = panels
    grid = np.meshgrid(*[np.linspace(-1, 5, 100)] * 2)
    rings = above.contour(*grid, function(*grid), [3, 5, 9, 15, 25], colors=plots.GREY)
    above.clabel(rings)
    above.axhline(b, color=plots.BLUE)
    above.axvline(a, color=plots.RED, ls="--")
    above.plot(a, b, "o", color=plots.BLACK)
    above.set(xlabel="a", ylabel="b")
    curve(along_a, lambda moved: function(moved, b), -1, 5).set(xlabel="a")
    curve(along_b, lambda moved: function(a, moved), -1, 5, color=plots.RED, ls="--")
    along_b.set(xlabel="b")
    for ax, value in [(along_a, a), (along_b, b)]:
        ax.plot(value, function(a, b), "o", color=plots.BLACK)
        ax.set(ylabel="Height", ylim=(0, 25))
    return panels


def plane(titles: list[str], low: int, high: int) -> list[Axes]:
    """Squared paper for each title, with the same scale across and up."""
    panels = plots.panels(titles, "First entry", "Second entry")
    for ax in panels:
        ticks = range(low, high + 1, 1 if high - low < 11 else 2)
        ax.set(xticks=ticks, yticks=ticks, xlim=(low, high), ylim=(low, high), aspect="equal")
        ax.grid(color="#E5E5E5")
        ax.set_axisbelow(True)
    return panels


def arrow(
    ax: Axes, vector: ArrayLike, name: str, start: ArrayLike = (0, 0), color: str = plots.BLUE
) -> Axes:
    """A vector as an arrow, with its name beside its middle."""
    step, tail = np.asarray(vector), np.asarray(start)
    _arrow(ax, tail, tail + step, color, lw=2)
    aside = np.array([-(9 + 2 * len(name)) * step[1], 11 * step[0]]) / (np.linalg.norm(step) or 1)
    middle = tuple(tail + 0.6 * step)
    ax.annotate(name, middle, tuple(aside), textcoords="offset points", ha="center", va="center")
    return ax


def log_axes(ax: Axes, x_ticks: Sequence[int], y_ticks: Sequence[int]) -> Axes:
    """Make both axes logarithmic, with these numbers written out in full."""
    ax.set(xscale="log", yscale="log")
    ax.set_xticks(x_ticks, map(str, x_ticks))
    ax.set_yticks(y_ticks, map(str, y_ticks))
    ax.minorticks_off()
    return ax


def shares(ax: Axes, values: np.ndarray, marked: np.ndarray | None = None) -> Axes:
    """A bar for each distinct value, as high as its share. Those of `marked` are hatched."""
    distinct, counts = np.unique(values, return_counts=True)
    bars = ax.bar(distinct, counts / len(values), color=plots.SKY)
    for value, bar in zip(distinct, bars, strict=True):
        if marked is not None and value in marked:
            bar.set(facecolor=plots.RED, hatch="///", edgecolor="white")
    ax.xaxis.get_major_locator().set_params(integer=True)  # type: ignore[call-arg]
    return ax


def density(ax: Axes, values: np.ndarray, width: float, **style: Any) -> Axes:
    """A histogram with bars of this width, whose areas add up to 1."""
    edges = width * np.arange(values.min() // width, values.max() // width + 2)
    ax.hist(values, list(edges), density=True, **{"color": plots.SKY, "ec": "white", **style})
    return ax


def bell(ax: Axes, mean: float, deviation: float) -> Axes:
    """The normal density with this mean and standard deviation."""
    z = np.linspace(-4, 4, 200)
    height = np.exp(-(z**2) / 2) / (deviation * np.sqrt(2 * np.pi))
    ax.plot(mean + deviation * z, height, color=plots.BLACK, lw=1.5, label="bell curve")
    return ax
