"""The course's figures: one look, and alt text on each. A topic's drawings are in its submodule."""

import base64
import io
from collections.abc import Callable
from typing import Any

import matplotlib as mpl
import matplotlib.pyplot as plt
import numpy as np
from cycler import cycler
from IPython.display import display
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

# Okabe and Ito's palette, which colour-blind readers can tell apart.
BLUE, RED, GREEN, ORANGE = "#0072B2", "#D55E00", "#009E73", "#E69F00"
PURPLE, SKY, BLACK, GREY = "#CC79A7", "#56B4E9", "#222222", "#8C8C8C"
PALETTE = [BLUE, RED, GREEN, ORANGE, PURPLE, SKY, BLACK]

mpl.rcParams.update(
    {
        "axes.prop_cycle": cycler(color=PALETTE),
        "axes.spines.right": False,
        "axes.spines.top": False,
        "axes.titlesize": 11,
        "figure.constrained_layout.use": True,
        "font.size": 10,
        "legend.edgecolor": "#CCCCCC",
        "legend.framealpha": 0.85,
        "lines.linewidth": 2,
    }
)


def axes(xlabel: str, ylabel: str, title: str = "", size: tuple[float, float] = (6.4, 4.0)) -> Axes:
    """A new figure with one pair of labelled axes."""
    _, ax = plt.subplots(figsize=size)
    ax.set(xlabel=xlabel, ylabel=ylabel, title=title)
    return ax


def panels(
    titles: list[str], xlabel: str = "", ylabel: str = "", columns: int = 0, share: bool = True
) -> list[Axes]:
    """A new figure with one panel for each title. With `share`, all have the same scales."""
    columns = columns or len(titles)
    rows = -(-len(titles) // columns)
    size = (min(4.4 * columns, 9.6), 3.6 if rows == 1 else 2.7 * rows)
    _, grid = plt.subplots(rows, columns, figsize=size, sharex=share, sharey=share, squeeze=False)
    for ax, title in zip(grid.flat, titles, strict=True):
        ax.set(xlabel=xlabel, ylabel=ylabel, title=title)
        if share:
            ax.label_outer()
    return list(grid.flat)


def points(ax: Axes, x: ArrayLike, y: ArrayLike, **style: Any) -> Axes:
    """Scatter the data, with smaller and fainter marks the more there are."""
    count = np.size(x)
    if count <= 60:
        size, alpha = 34, 0.9
    elif count <= 1200:
        size, alpha = 16, 0.55
    else:
        size, alpha = 6, 0.3
    ax.scatter(x, y, **{"s": size, "alpha": alpha, "color": BLUE, "linewidths": 0, **style})
    return ax


def line(ax: Axes, intercept: float, slope: float, **style: Any) -> Axes:
    """Draw a straight line across what the axes already show."""
    ends = np.array(ax.dataLim.intervalx)
    ax.plot(ends, intercept + slope * ends, **{"color": RED, **style})
    return ax


def curve(ax: Axes, function: Callable[..., Any], *span: ArrayLike, **style: Any) -> Axes:
    """Draw `function` from the smallest value in `span` to the largest."""
    values = np.hstack([np.ravel(part) for part in span])
    along = np.linspace(values.min(), values.max(), 500)
    ax.plot(along, function(along), **{"color": RED, **style})
    return ax


def legend_below(ax: Axes) -> Axes:
    """One row of keys for all the panels of this figure, where it can hide no point."""
    keys = {
        k.get_label(): k for each in ax.figure.axes for k in each.get_legend_handles_labels()[0]
    }
    ax.figure.legend(
        handles=list(keys.values()), loc="outside lower center", ncols=len(keys), frameon=False
    )
    return ax


def png(drawing: Axes | Figure | list[Axes]) -> str:
    """Close the figure and return it as a base64 PNG. Labelled artists get a legend."""
    first = drawing[0] if isinstance(drawing, list) else drawing
    figure = first if isinstance(first, Figure) else first.figure
    assert isinstance(figure, Figure)
    for ax in figure.axes:
        if not figure.legends and not ax.get_legend() and ax.get_legend_handles_labels()[0]:
            ax.legend()
    image = io.BytesIO()
    figure.savefig(image, format="png", dpi=100, metadata={"Software": None})
    plt.close(figure)
    return base64.b64encode(image.getvalue()).decode()


def show(drawing: Axes | Figure | list[Axes], alt: str) -> None:
    """Display the figure. `alt` says what it shows, for a reader who cannot see it."""
    bundle = {"image/png": png(drawing), "text/plain": alt}
    display(bundle, raw=True, metadata={"image/png": {"alt": alt}})
