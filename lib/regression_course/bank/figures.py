"""An item's figure, held as data until someone wants the picture. All are black and white."""

import io
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

if TYPE_CHECKING:
    import matplotlib.figure
    from matplotlib.axes import Axes

WIDTH = 4.4  # inches. At the width of a phone, the labels are still as large as small text
_DASHES = ["-", "--", ":", "-."]
_MARKERS = [("o", "black"), ("s", "white"), ("^", "0.6"), ("D", "white")]


@dataclass(frozen=True, eq=False)
class Points:
    """`names` are written beside the points, one each. A second set gets another marker."""

    x: ArrayLike
    y: ArrayLike
    label: str = ""
    names: Sequence[str] = ()

    def draw(self, ax: "Axes", turn: int) -> None:
        marker, fill = _MARKERS[turn]
        size = 26 if np.size(self.x) <= 25 else 9
        style = {"facecolors": fill, "edgecolors": "black", "linewidths": 0.8, "zorder": 3}
        ax.scatter(self.x, self.y, size, marker=marker, label=self.label, **style)  # type: ignore
        for name, x, y in zip(self.names, np.ravel(self.x), np.ravel(self.y), strict=False):
            label = ax.annotate(name, (x, y), (5, 5), textcoords="offset points", weight="bold")
            label.set_bbox({"facecolor": "white", "edgecolor": "none", "pad": 0.6})


@dataclass(frozen=True, eq=False)
class Line:
    """A panel's lines are solid, dashed, dotted and dash-dotted, in that order."""

    x: ArrayLike
    y: ArrayLike
    label: str = ""
    marked: bool = False

    def draw(self, ax: "Axes", turn: int) -> None:
        marker, fill = _MARKERS[turn] if self.marked else ("", "black")
        style: dict[str, Any] = {"marker": marker, "markerfacecolor": fill, "markersize": 4}
        ax.plot(self.x, self.y, color="black", ls=_DASHES[turn], lw=1.4, label=self.label, **style)


@dataclass(frozen=True, eq=False)
class Band:
    x: ArrayLike
    low: ArrayLike
    high: ArrayLike
    label: str = ""

    def draw(self, ax: "Axes", turn: int) -> None:
        style: dict[str, Any] = {"facecolor": ["0.87", "0.7"][turn], "edgecolor": "0.45"}
        ax.fill_between(self.x, self.low, self.high, lw=0.6, label=self.label, **style)


@dataclass(frozen=True, eq=False)
class Bars:
    """`x` holds the bars' names or their centres."""

    x: ArrayLike
    y: ArrayLike
    width: float = 0.8

    def draw(self, ax: "Axes", turn: int) -> None:
        ax.bar(self.x, self.y, self.width, color=["0.75", "white"][turn], edgecolor="black", lw=0.6)


@dataclass(frozen=True, eq=False)
class Drawing:
    """Anything else: a function that draws on the axes."""

    function: Callable[["Axes"], object]

    def draw(self, ax: "Axes", turn: int) -> None:
        self.function(ax)


Mark = Points | Line | Band | Bars | Drawing


@dataclass(frozen=True, eq=False)
class Panel:
    title: str
    marks: Sequence[Mark]


@dataclass(frozen=True, eq=False)
class Figure:
    """Panels go two to a row. `axes` is passed to each one's `set`, as in {"yscale": "log"}."""

    alt: str
    xlabel: str
    ylabel: str
    panels: Sequence[Panel]
    share: bool = True
    grid: bool = False
    axes: dict[str, Any] | None = None

    def png(self, dpi: int = 150) -> bytes:
        image = io.BytesIO()
        self.drawn().savefig(image, format="png", dpi=dpi, metadata={"Software": None})
        return image.getvalue()

    def drawn(self) -> "matplotlib.figure.Figure":
        import matplotlib.figure  # slow to load, and most items have no figure

        columns = min(len(self.panels), 2)
        rows = math.ceil(len(self.panels) / columns)
        height = 3.3 if columns == 1 else 0.6 + 1.8 * rows
        figure = matplotlib.figure.Figure((WIDTH, height), layout="constrained", facecolor="white")
        grid = figure.subplots(rows, columns, sharex=self.share, sharey=self.share, squeeze=False)
        for ax, panel in zip(grid.flat, self.panels, strict=False):
            self._draw(ax, panel)
        for spare in grid.flat[len(self.panels) :]:
            spare.remove()
        if columns == 1:
            grid[0, 0].set(xlabel=self.xlabel, ylabel=self.ylabel)
        else:
            figure.supxlabel(self.xlabel, fontsize=10)
            figure.supylabel(self.ylabel, fontsize=10)
        if keys := grid[0, 0].get_legend_handles_labels()[0]:
            across = 2 if len(keys) == 4 else 3
            figure.legend(handles=keys, loc="outside upper center", ncols=across, frameon=False)
        return figure

    def _draw(self, ax: "Axes", panel: Panel) -> None:
        for k, mark in enumerate(panel.marks):
            turn = sum(type(earlier) is type(mark) for earlier in panel.marks[:k])
            mark.draw(ax, turn)
        ax.set_title(panel.title, fontsize=10)
        ax.set(axisbelow=True, **(self.axes or {}))
        ax.spines[["top", "right"]].set_visible(False)
        if self.grid:
            ax.grid(color="0.8", linewidth=0.5)


def plot(
    alt: str, xlabel: str, ylabel: str, *marks: Mark, grid: bool = False, **axes: Any
) -> Figure:
    """A figure of one panel. Give it a grid if values must be read from it."""
    return Figure(alt, xlabel, ylabel, [Panel("", marks)], grid=grid, axes=axes)
