"""Drawings for conditioning, QR, singular values, and the digits that a method keeps."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from regression_course.plots import BLACK, BLUE, GREEN, GREY, ORANGE, PURPLE, RED, SKY, points

# Relative errors on a reversed logarithmic axis read as correct digits.
_ERRORS = [1, 1e-4, 1e-8, 1e-12, 1e-16]
_DIGITS = ["0", "4", "8", "12", "16"]


def _arrow(ax: Axes, end: np.ndarray | tuple[float, float], colour: str) -> None:
    style = {"arrowstyle": "-|>", "color": colour, "lw": 2, "shrinkA": 0, "shrinkB": 0}
    ax.annotate("", (end[0], end[1]), (0, 0), arrowprops=style)


def fan(ax: Axes, x: np.ndarray, weights: np.ndarray) -> Axes:
    """Two points of height 1, and a thin line for each (intercept, slope) column of `weights`."""
    ends = np.array([-0.5, 2.5])
    ax.plot(ends, weights[0] + ends[:, None] * weights[1], color=RED, lw=0.8, alpha=0.5)
    ax.set(ylim=(-1, 3))
    return points(ax, x, [1, 1], s=50, alpha=1, zorder=3)


def stretched_circle(ax: Axes, matrix: np.ndarray) -> Axes:
    """Every pair of weights of length 1, and the ellipse that a 2 by 2 matrix makes of them."""
    angles = np.linspace(0, 2 * np.pi, 200)
    circle = np.array([np.cos(angles), np.sin(angles)])
    ax.plot(*circle, color=GREY, linewidth=1, label="$w$ of length 1")
    ax.fill(*(matrix @ circle), color=SKY, alpha=0.5, label="$Xw$")
    directions, stretches, _ = np.linalg.svd(matrix)
    for k, colour in enumerate([BLUE, RED]):
        tip = directions[:, k] * stretches[k] * np.sign(directions[0, k])
        ax.plot([0, tip[0]], [0, tip[1]], color=colour, label=f"σ = {stretches[k]:.2g}")
    ax.set(xlim=(-3.2, 3.2), ylim=(-3.2, 3.2), aspect="equal")
    ax.legend(loc="lower right", fontsize=9, handlelength=1)
    return ax


def right_angles(ax: Axes) -> Axes:
    """A sketch of two columns, and of the two perpendicular unit columns that replace them."""
    ax.plot([2, 4, 4], [0, 0, 2], ":", color=BLACK, linewidth=1)
    ax.plot([3.8, 3.8, 4], [0, 0.2, 0.2], color=BLACK, linewidth=1)
    for end, colour, label, at in [
        ((2, 0), BLUE, "ones $= 2q_1$", (1.5, -0.3)),
        ((4, 2), BLUE, "$x = 4q_1 + 2q_2$", (1.7, 1.6)),
        ((1, 0), RED, "$q_1$", (0.75, -0.3)),
        ((0, 1), RED, "$q_2$", (-0.3, 0.85)),
    ]:
        _arrow(ax, end, colour)
        ax.text(*at, label, color=colour, fontsize=11)
    ax.text(4.1, 1, "the part of $x$\nthat is new", va="center")
    ax.set(xlim=(-0.5, 5.3), ylim=(-0.5, 2.2), aspect="equal")
    ax.set_axis_off()
    return ax


def digit_bars(ax: Axes, errors: pd.DataFrame) -> Axes:
    """Bars of correct digits from a table of relative errors: a group a row, a colour a column."""
    rows = np.arange(len(errors))
    for shift, colour, (name, column) in zip(
        [-0.2, 0.2], [BLUE, ORANGE], errors.items(), strict=True
    ):
        ax.barh(rows + shift, column.clip(1e-16, 1) - 1, 0.38, left=1, color=colour, label=name)
    ax.set(xscale="log", xlim=(1, 1e-16), ylim=(len(errors) - 0.5, -0.5))
    ax.set_xticks(_ERRORS, _DIGITS)
    ax.set_yticks(rows, errors.index)
    ax.minorticks_off()
    ax.legend(loc="upper right")
    return ax


def digit_curves(ax: Axes, errors: pd.DataFrame) -> Axes:
    """Curves of correct digits from a table of relative errors, one for each column."""
    styles = zip([RED, PURPLE, BLUE, GREEN], "xs^o", errors.items(), strict=True)
    for colour, marker, (name, column) in styles:
        ax.plot(column.clip(1e-16, 1), color=colour, marker=marker, mfc="none", lw=1.2, label=name)
    ax.set(yscale="log", ylim=(4, 3e-17), xticks=errors.index[1::2])
    ax.set_yticks(_ERRORS, _DIGITS)
    ax.minorticks_off()
    return ax


def singular_values(ax: Axes, shares: np.ndarray, cutoff: float) -> Axes:
    """Singular values as shares of the largest, with the region below the cutoff shaded."""
    ax.semilogy(np.arange(1, len(shares) + 1), shares, "o", color=BLUE)
    floor = shares.min() / 30
    ax.axhspan(floor, cutoff, color=RED, alpha=0.15, linewidth=0, label="treated as zero")
    ax.set_ylim(bottom=floor)
    return ax
