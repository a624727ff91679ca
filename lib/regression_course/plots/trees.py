"""Drawings of a regression tree: one split, its diagram, its regions and its surface."""

from collections.abc import Iterator, Sequence
from graphlib import TopologicalSorter
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.collections import PolyCollection
from matplotlib.colors import ListedColormap, Normalize

from regression_course.plots import BLACK, BLUE, GREY, ORANGE, RED, points

Tree = dict[str, Any]

# Without its darkest end, so that black text can be read on every shade.
SHADES = ListedColormap(plt.get_cmap("YlGnBu")(np.linspace(0.02, 0.68, 256)))


def as_dict(model: Any, node: int = 0) -> Tree:
    """A fitted scikit-learn tree as nested dicts."""
    table = model.tree_
    if table.children_left[node] < 0:
        return {"value": float(table.value[node, 0, 0])}
    return {
        "feature": int(table.feature[node]),
        "threshold": float(table.threshold[node]),
        "left": as_dict(model, table.children_left[node]),
        "right": as_dict(model, table.children_right[node]),
    }


def scatter(ax: Axes, features: np.ndarray, y: np.ndarray, label: str) -> Axes:
    """The rows in the plane of their two features, shaded by their targets."""
    across, up = features.T
    marks = ax.scatter(across, up, c=y, cmap=SHADES, s=38, edgecolors=BLACK, linewidths=0.4)
    ax.figure.colorbar(marks, ax=ax, label=label)
    return ax


def sides(ax: Axes, x: np.ndarray, y: np.ndarray, threshold: float) -> Axes:
    """The points, the threshold, the mean on each side of it, and the residuals."""
    ax.axvline(threshold, color=GREY, linewidth=1)
    for rows, end in [(x < threshold, x.min() - 0.5), (x > threshold, x.max() + 0.5)]:
        ax.hlines(y[rows].mean(), end, threshold, color=RED)
        ax.vlines(x[rows], y[rows].mean(), y[rows], color=GREY, linestyle=":", zorder=1)
    return points(ax, x, y, alpha=1, zorder=3)


def partition(ax: Axes, tree: Tree, features: np.ndarray, y: np.ndarray, label: str = "") -> Axes:
    """Each leaf's region behind the rows. A `label` asks for a colour bar in place of numbers."""
    frame, scale = _frame(features), _scale(y)
    boxes, values = zip(*_regions(tree, frame), strict=True)
    outlines = [[(a, c), (b, c), (b, d), (a, d)] for (a, b), (c, d) in boxes]
    colours = scale.to_rgba(np.array(values))
    width = 1.2 if len(boxes) <= 20 else 0.5
    ax.add_collection(PolyCollection(outlines, fc=colours, ec=BLACK, lw=width))
    ax.scatter(features[:, 0], features[:, 1], s=5, color=BLACK, alpha=0.35, linewidths=0)
    if label:
        ax.figure.colorbar(scale, ax=ax, label=label)
    else:
        for box, value in zip(boxes, values, strict=True):
            plate = {"boxstyle": "round,pad=0.12", "fc": "white", "ec": "none", "alpha": 0.85}
            upright = np.ptp(box[0]) < 0.1 * np.ptp(frame[0])
            centred = {"ha": "center", "va": "center", "rotation": 90 * upright, "size": 9}
            ax.annotate(f"{value:.1f}", box.mean(axis=1), bbox=plate, weight="bold", **centred)
    ax.set(xlim=frame[0], ylim=frame[1])
    return ax


def diagram(ax: Axes, tree: Tree, names: Sequence[str], y: np.ndarray, route: str = "") -> Axes:
    """The questions and leaves. `route` picks out a path from the root, as in "LRL"."""
    scale = _scale(y)
    leaves: list[Tree] = []

    def place(node: Tree, path: str) -> float:
        style: dict[str, Any]
        if "value" in node:
            at = float(len(leaves))
            text = f"{node['value']:.1f}"
            fill = node["value"]
            leaves.append(node)
            style = {"boxstyle": "square,pad=0.4", "fc": scale.to_rgba(fill)}
        else:
            below = [place(node["left"], path + "L"), place(node["right"], path + "R")]
            at = sum(below) / 2
            text = f"{names[node['feature']]}\n≤ {node['threshold']:g}?"
            style = {"boxstyle": "round,pad=0.3", "fc": "white"}
            for end, turn, word in zip(below, "LR", ["yes", "no"], strict=True):
                taken = route.startswith(path + turn)
                line: dict[str, Any] = {"c": RED, "lw": 3} if taken else {"c": GREY, "lw": 1.2}
                ax.plot([at, end], [-len(path), -len(path) - 1], **line)
                gap = {"fc": "white", "ec": "none", "pad": 1}
                middle = ((at + end) / 2, -len(path) - 0.53)
                ax.annotate(word, middle, ha="center", va="center", size=8, bbox=gap)
        style |= {"ec": RED, "lw": 2} if route and route.startswith(path) else {"ec": BLACK}
        weight = "bold" if "value" in node else "normal"
        ax.text(at, -len(path), text, ha="center", va="center", size=9, weight=weight, bbox=style)
        return at

    place(tree, "")
    ax.margins(0.07, 0.08)
    ax.set_axis_off()
    return ax


def surface(tree: Tree, features: np.ndarray, y: np.ndarray, labels: Sequence[str]) -> Axes:
    """A new 3-D figure in which each region is raised to the height of its prediction."""
    ax = plt.figure(figsize=(6.4, 4.8)).add_subplot(projection="3d")
    boxes, values = map(np.array, zip(*_regions(tree, _frame(features)), strict=True))
    corners, sides = boxes[:, :, 0].T, np.ptp(boxes, axis=2).T
    ax.computed_zorder = False
    # Matplotlib misjudges which of several large faces is in front, so each block is painted
    # whole, from the back.
    for at in _back_to_front(boxes):
        block = (*corners[:, at], 0, *sides[:, at], values[at])
        ax.bar3d(*block, color=_scale(y).to_rgba(values[at]), shade=False, ec=BLACK, lw=0.7)
    ax.set(xlabel=labels[0], ylabel=labels[1], zlabel=labels[2], xmargin=0, ymargin=0)
    ax.xaxis.labelpad = ax.yaxis.labelpad = 10
    ax.locator_params(nbins=5, integer=True)
    ax.view_init(elev=26, azim=-52)
    ax.set_box_aspect((1.3, 1.1, 0.8), zoom=0.95)
    return ax


def star(ax: Axes, x: float, y: float) -> Axes:
    """Mark one row on a map of regions."""
    ax.plot(x, y, "*", color=RED, markersize=17, markeredgecolor="white")
    return ax


def split_errors(ax: Axes, thresholds: np.ndarray, errors: Sequence[float], whole: float) -> Axes:
    """The split error at each threshold, below the SSE `whole` of making no split."""
    ax.plot(thresholds, errors, ".-", linewidth=1)
    ax.axhline(whole, color=GREY, linestyle="--", label="no split")
    ax.set_ylim(0, 1.09 * whole)
    return ax


def depth_errors(ax: Axes, depths: Sequence[int], errors: np.ndarray, chosen: int) -> Axes:
    """Training and validation error, the two columns of `errors`, with one depth marked."""
    ax.plot(depths, errors[:, 0], "o-", color=BLUE, label="training")
    ax.plot(depths, errors[:, 1], "s-", color=ORANGE, label="validation")
    ax.axvline(chosen, color=GREY, linewidth=1)
    ax.set(xlabel="Depth", ylim=(0, 1.1 * errors.max()))
    return ax


def _back_to_front(boxes: np.ndarray) -> list[int]:
    """An order to paint in, for a viewer who stands at large x and small y."""
    (left, right), (near, far) = boxes.transpose(1, 2, 0)
    behind = (left[:, None] < right) & (far[:, None] > near) & ~np.eye(len(boxes), dtype=bool)
    first = {at: np.flatnonzero(column).tolist() for at, column in enumerate(behind.T)}
    return list(TopologicalSorter(first).static_order())


def _regions(tree: Tree, box: np.ndarray) -> Iterator[tuple[np.ndarray, float]]:
    """Each leaf's box, with a row of (low, high) for each feature, and its value."""
    if "value" in tree:
        yield box, tree["value"]
        return
    for branch, edge in [("left", 1), ("right", 0)]:
        part = box.copy()
        part[tree["feature"], edge] = tree["threshold"]
        yield from _regions(tree[branch], part)


def _frame(features: np.ndarray) -> np.ndarray:
    margin = 0.04 * np.ptp(features, axis=0)
    return np.column_stack([features.min(axis=0) - margin, features.max(axis=0) + margin])


def _scale(y: np.ndarray) -> ScalarMappable:
    return ScalarMappable(Normalize(y.min(), y.max()), SHADES)
