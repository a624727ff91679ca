"""Lay a figure out again for a phone, with its panels one above another."""

import textwrap

from matplotlib.axes import Axes
from matplotlib.figure import Figure

WIDTH = 4.2  # inches, so that a label is still about 11 pixels high on a page of 360
_MOST_IN_A_COLUMN = 6
_LETTERS = 44  # of a title that fit across a panel


def restack(figure: Figure) -> bool:
    """Change the figure in place. False, with no change, if it would lose its meaning or room."""
    if not all(ax.get_subplotspec() and ax.get_label() != "<colorbar>" for ax in figure.axes):
        return False
    places = list(dict.fromkeys(ax.get_subplotspec() for ax in figure.axes))  # twins share one
    is_diagram = len(places) == 1 and any(len(ax.texts) > 3 or not ax.axison for ax in figure.axes)
    if is_diagram or len(places) > _MOST_IN_A_COLUMN or figure.get_figwidth() <= WIDTH + 0.5:
        return False
    labels = [_labels(ax) for ax in figure.axes]
    grid = figure.add_gridspec(len(places), 1)
    for ax, (across, up) in zip(figure.axes, labels, strict=True):
        ax.set_subplotspec(grid[places.index(ax.get_subplotspec())])
        ax.set(xlabel=_wrapped(across), ylabel=_wrapped(up))
        ax.title.set_text(_wrapped(ax.get_title()))
        if len(ax.get_shared_y_axes().get_siblings(ax)) > 1:
            ax.tick_params(labelleft=True)
        if len(ax.get_shared_x_axes().get_siblings(ax)) > 1:
            ax.tick_params(labelbottom=True)
    for legend in list(figure.legends):
        keys = legend.legend_handles
        names = [text.get_text() for text in legend.get_texts()]
        legend.remove()
        figure.legend(keys, names, loc="outside lower center", frameon=False)
    if title := figure.get_suptitle():
        figure.suptitle(_wrapped(title), fontsize=11)
    height = 3.7 if len(places) == 1 else 3.1 * len(places)
    figure.set_size_inches(WIDTH, height + 0.6 * len(figure.legends))
    figure.set_layout_engine("constrained")
    return True


def _labels(ax: Axes) -> tuple[str, str]:
    """A panel that leaned on its neighbour's labels needs its own once it stands alone."""
    across = [other.get_xlabel() for other in [ax, *ax.get_shared_x_axes().get_siblings(ax)]]
    up = [other.get_ylabel() for other in [ax, *ax.get_shared_y_axes().get_siblings(ax)]]
    return next(filter(None, across), ""), next(filter(None, up), "")


def _wrapped(text: str) -> str:
    if "$" in text:  # a formula cannot be broken
        return text
    return "\n".join(textwrap.fill(line, _LETTERS) for line in text.splitlines())
