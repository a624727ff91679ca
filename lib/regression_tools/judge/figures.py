"""Drawing the closing figure is half the cost of a submission, and right answers all draw the same.

So the judge keeps the model answers' pictures. A student's process reports a fingerprint of what it
would have drawn, and draws only if that is new. No student's picture is ever shown to another.
"""

import contextlib
import hashlib
from collections.abc import Iterator
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PathCollection

from regression_course import plots


@contextlib.contextmanager
def unless_known(fingerprints: list[str]) -> Iterator[None]:
    """In the block, `plots.png` gives "fingerprint:picture", without the picture if it is known."""
    draw = plots.png

    def png(drawing: Any) -> str:
        if (found := fingerprint(drawing)) not in fingerprints:
            return f"{found}:{draw(drawing)}"
        plt.close(drawing.figure)
        return f"{found}:"

    plots.png = png  # type: ignore[assignment]
    try:
        yield
    finally:
        plots.png = draw


def fingerprint(ax: Any) -> str:
    """All that the data decide in a plot of points and lines. Empty for any other figure."""
    if type(ax) is not Axes or ax.figure.axes != [ax]:
        return ""
    dots = [points for points in ax.collections if isinstance(points, PathCollection)]
    if len(dots) < len(ax.collections) or ax.patches or ax.images or ax.texts or ax.artists:
        return ""
    arrays = [ax.get_xlim(), ax.get_ylim(), *(line.get_xydata() for line in ax.lines)]
    for points in dots:
        arrays += [points.get_offsets(), points.get_sizes(), points.get_facecolor()]
        arrays += [] if (shades := points.get_array()) is None else [shades]
    words = [ax.get_title(), ax.get_xlabel(), ax.get_ylabel(), *ax.get_legend_handles_labels()[1]]
    found = hashlib.sha256(repr(words).encode())
    for array in (np.asarray(values, dtype=float) for values in arrays):
        found.update(repr(array.shape).encode())
        # Five figures: finer than a pixel, and coarser than two right methods' rounding errors.
        fraction, power = np.frexp(array)
        found.update((np.ldexp(np.round(fraction * 2**17), power) + 0.0).tobytes())
    return found.hexdigest()[:16]
