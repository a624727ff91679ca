"""The truth of cases 1 to 4, drawn beside a student's answers. A missing answer is None."""

import numpy as np
from matplotlib.axes import Axes

from regression_course import plots
from regression_course.cases import Variant


def dirty_table(
    variant: Variant, listed: set[int] | None, slope: float | None, weights: np.ndarray | None
) -> list[Axes]:
    """The records about the true line, and each row's miss in the order of the table."""
    records = variant.tables["records"]
    intercept, true_slope = variant.truth["line"]
    signal, weight = records["signal"], records["weight"]
    bad = records.index.isin(variant.truth["bad"])
    ringed = records.index.isin(listed or [])
    left, right = plots.panels(["The records", "Row by row"], share=False)
    misses = weight - intercept - true_slope * signal
    for ax, x, y in [(left, signal, weight), (right, records.index, misses)]:
        plots.points(ax, x[~bad], y[~bad], label="good row")
        if bad.any():
            ax.scatter(x[bad], y[bad], s=20, marker="x", color=plots.RED, label="bad row")
        if ringed.any():
            ring = {"facecolors": "none", "edgecolors": plots.BLACK, "linewidths": 0.6}
            ax.scatter(x[ringed], y[ringed], s=70, label="in your list", **ring)  # type: ignore[arg-type]
    ends = np.array([signal[~bad].min(), signal[~bad].max()])
    left.plot(ends, intercept + true_slope * ends, color=plots.BLACK, lw=1, label="true line")
    if slope is not None:
        yours = weight[~bad].mean() + slope * (ends - signal[~bad].mean())
        left.plot(ends, yours, "--", color=plots.GREEN, label="your slope")
    if weights is not None:
        asked = variant.tables["this_morning"]["signal"]
        left.plot(asked, weights, "D", ms=5, color=plots.PURPLE, label="your weights")
    left.set(xlabel="Signal (mV)", ylabel="Recorded weight (kg)")
    right.set(xlabel="Row label", ylabel="Distance above the true line (kg)")
    plots.legend_below(left)
    return [left, right]


def find_the_curve(
    variant: Variant, predictions: np.ndarray | None, dose: float | None
) -> list[Axes]:
    """The true curve through the plots, and what each dose pays."""
    trial = variant.tables["trial"]
    asked = variant.tables["requests"]["dose"]
    doses = np.array(variant.truth["doses"])
    yields = np.array(variant.truth["yields"])
    left, right = plots.panels(["The yield", "What each dose pays"], share=False)
    plots.points(left, trial["dose"], trial["harvest"], label="one plot")
    left.plot(doses, yields, color=plots.BLACK, label="the truth")
    tried = asked.between(doses[0], doses[-1]).to_numpy()
    if predictions is not None:
        left.plot(asked[tried], predictions[tried], "D", ms=5, color=plots.RED, label="yours")
    floor = np.full((~tried).sum(), trial["harvest"].min())
    left.plot(asked[~tried], floor, "x", color=plots.GREY, label="request beyond the trial")
    right.plot(doses, yields - variant.truth["cost"] * doses, color=plots.BLACK)
    if dose is not None:
        right.axvline(dose, color=plots.RED, linestyle="--", label="your dose")
    left.set(xlabel="Dose (kg per hectare)", ylabel="Yield (tonnes per hectare)")
    right.set(xlabel="Dose (kg per hectare)", ylabel="Yield less cost (tonnes per hectare)")
    plots.legend_below(left)
    return [left, right]


def too_good_to_be_true(
    variant: Variant, rmse: float | None, predictions: np.ndarray | None
) -> list[Axes]:
    """The method's error by each way of testing it, and the predictions against the truth."""
    errors, expected = variant.truth["errors"], variant.truth["expected"]
    left, right = plots.panels(["The ten-column method", "The waiting patients"], share=False)
    colours = [plots.GREY] * (len(errors) - 1) + [plots.BLUE]
    left.barh(list(errors), list(errors.values()), color=colours)
    left.invert_yaxis()
    if rmse is not None:
        left.axvline(rmse, color=plots.RED, linestyle="--", label="your estimate")
    ends = variant.tables["injuries"]["days"].agg(["min", "max"])
    right.plot(ends, ends, color=plots.BLACK, lw=1, label="a perfect prediction")
    if predictions is not None:
        plots.points(right, expected, predictions, color=plots.RED, label="your prediction")
    left.set(xlabel="RMSE (days)")
    right.set(xlabel="True average for such a patient (days)", ylabel="Predicted (days)")
    plots.legend_below(left)
    return [left, right]


def choose_a_model(
    variant: Variant,
    dials: set[str] | None,
    predictions: np.ndarray | None,
    intervals: np.ndarray | None,
) -> list[Axes]:
    """Each dial's true effect, the predictions' errors, and the new results in their intervals."""
    expected = np.array(variant.truth["expected"])
    results = np.array(variant.truth["results"])
    titles = ["What the dials do, on average", "Your predictions", "Your intervals"]
    left, middle, right = plots.panels(titles, share=False)
    left.set_prop_cycle(color=[plots.BLUE, plots.RED, plots.GREEN, plots.PURPLE])
    for (name, effect), mark in zip(variant.truth["effects"].items(), "os^Dv", strict=False):
        missed = dials is not None and name not in dials
        label = f"{name} (missed)" if missed else name
        left.plot(effect, marker=mark, ms=4, lw=1, label=label)
    left.legend(fontsize=8)
    left.set(xlabel="Setting", ylabel="True strength (N)")
    middle.axhline(0, color=plots.BLACK, lw=1)
    if predictions is not None:
        plots.points(middle, expected, predictions - expected)
    middle.set(xlabel="True strength (N)", ylabel="Prediction less the truth (N)")
    place = expected.argsort().argsort()
    outside = np.zeros(len(results), bool)
    if intervals is not None:
        lower, upper = intervals.T
        outside = (results < lower) | (results > upper)
        right.vlines(place, lower, upper, color=plots.SKY, lw=1, alpha=0.6)
        right.set_title(f"Your intervals hold {1 - outside.mean():.0%}")
    right.plot(place[~outside], results[~outside], ".", ms=3, color=plots.BLACK, label="result")
    if outside.any():
        right.plot(place[outside], results[outside], "x", ms=4, color=plots.RED, label="outside")
    right.legend(fontsize=8)
    right.set(xlabel="Planned settings, weakest first", ylabel="Strength (N)")
    return [left, middle, right]
