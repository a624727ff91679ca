"""Causal diagrams, beside the estimates that their worlds give."""

from collections.abc import Mapping

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from regression_course.plots import BLACK, BLUE, ORANGE, SKY, inference

_PLACES = {"tutoring": (0.16, 0.25), "mark": (0.86, 0.25)}
_THIRD_PLACE = (0.5, 0.8)


def diagram(
    ax: Axes, arrows: list[str], places: Mapping[str, tuple[float, float]] = _PLACES
) -> Axes:
    """Boxes joined by arrows written as "a -> b". One variable may be left out of `places`."""
    pairs = [arrow.split(" -> ") for arrow in arrows]
    boxes = {}
    for name in sorted({name for pair in pairs for name in pair}):
        box = {"boxstyle": "round,pad=0.5", "facecolor": "white", "edgecolor": BLUE}
        x, y = places.get(name, _THIRD_PLACE)
        boxes[name] = ax.text(x, y, name, ha="center", va="center", fontsize=11, bbox=box)
    for cause, effect in pairs:
        start, end = boxes[cause], boxes[effect]
        style = {"arrowstyle": "-|>", "color": BLACK, "linewidth": 1.5, "mutation_scale": 18}
        style |= {"patchA": start.get_bbox_patch(), "patchB": end.get_bbox_patch()}
        ax.annotate("", end.get_position(), start.get_position(), arrowprops=style)
    ax.set_axis_off()
    return ax


def world(arrows: list[str], slopes: pd.DataFrame, truth: float) -> Axes:
    """A new figure: the diagram, and a row of estimates for each column of `slopes`."""
    _, (left, right) = plt.subplots(1, 2, figsize=(9, 2.7), width_ratios=[2, 3])
    diagram(left, arrows)
    inference.reruns(right, {str(name): found for name, found in slopes.items()}, truth)
    right.set(
        xlabel="Coefficient of tutoring in simulated studies (marks per hour)", xlim=(-2.2, 4.2)
    )
    right.legend(loc="center right")
    return right


def admission_rates(ax: Axes, table: pd.DataFrame) -> Axes:
    """Each department's rate for each sex, as a disc whose area shows how many applied."""
    looks = [(-0.17, ORANGE, "////"), (0.17, SKY, "")]
    for (sex, rows), (shift, colour, hatch) in zip(table.groupby("sex"), looks, strict=True):
        places = np.arange(len(rows))
        rate = 100 * rows["admitted"] / rows["applied"]
        ax.scatter(places + shift, rate, rows["applied"], colour, hatch=hatch, ec=BLACK, label=sex)
    ax.set_xticks(places, rows["department"])
    ax.set_ylim(0, 100)
    ax.margins(x=0.08)
    ax.legend(markerscale=0.6)
    return ax
