"""Second routes to the keys, from what a student sees."""

import numpy as np
from scipy import special, stats
from seen import numbers_in


def _on_a_grid(prior_mean, prior_sd, estimate, error):
    grid = np.linspace(-60, 60, 24001)
    heights = special.softmax(
        stats.norm.logpdf(grid, prior_mean, prior_sd) + stats.norm.logpdf(estimate, grid, error)
    )
    mean = grid @ heights
    return mean, np.sqrt((grid - mean) ** 2 @ heights)


def posterior_of_three_slopes(seen):
    slopes, prior, likelihood = seen.columns()
    named = seen.numbers[-1]
    return np.average(
        slopes > named if "above" in seen else slopes == named, weights=prior * likelihood
    )


def combine_a_prior_and_a_study(seen):
    return _on_a_grid(*seen.numbers)["mean?" not in seen]


def where_the_posterior_moves(seen):
    slope, tau, k = seen.after("slope of"), seen.after("standard deviation"), seen.numbers[-1]
    rows = seen.after("entered") if "entered" in seen else 1
    both = "both multiplied" in seen
    noise = k if both or "noise's standard deviation is multiplied" in seen else 1
    wider = k if both or "prior's standard deviation is multiplied" in seen else 1
    wider /= k if "is divided" in seen else 1
    shift = abs(_on_a_grid(0, tau * wider, slope, 2 * noise / rows**0.5)[0]) - abs(
        _on_a_grid(0, tau, slope, 2)[0]
    )
    return (
        "stays"
        if abs(shift) < 1e-6
        else "towards 0"
        if shift < 0
        else f"towards {slope:g}".replace("-", "−")
    )


def read_a_trace(seen):
    values = seen.marks()[0].y
    accepted = np.mean(np.diff(values) != 0)
    if accepted > 0.85 or accepted < 0.1:
        return "larger" if accepted > 0.85 else "smaller"
    return (
        "Drop" if abs(values[0] - values[250:].mean()) > 6 * values[250:].std() else "as they are"
    )


def spread_of_a_prediction(seen):
    root = np.linalg.cholesky(np.reshape(numbers_in(seen.blocks[0]), (2, 2)))
    noise, x = seen.numbers
    return np.linalg.norm([*([1, x] @ root), noise * ("one new row" in seen)])


def follow_the_walker(seen):
    height = dict(zip(*seen.columns(across=True), strict=True))
    path = [seen.after("starts at")]
    for _, jump, uniform in seen.table(across=True, which=1).to_numpy():
        path.append(path[-1] + jump * (uniform * height[path[-1]] < height[path[-1] + jump]))
    return np.mean(path[1:])


def ridge_strength_for_a_prior(seen):
    noise, _, tau, k = seen.numbers
    return noise**2 / tau**2 * k ** (-2 if "coefficients may be" in seen else 2)


def posterior_from_log_heights(seen):
    return special.softmax(numbers_in(seen.blocks[0])[1::2])[int(seen.numbers[-1]) - 1]
