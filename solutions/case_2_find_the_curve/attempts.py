"""Sound analyses of the dose trial, and tempting wrong ones."""

import numpy as np
from numpy.polynomial import Chebyshev
from scipy.signal import find_peaks

from regression_course.cases.analyses import mistaken, sound

CURVED = ["one peak", "a plateau", "two humps"]
EVERY_KIND = [*CURVED, "a line"]


def columns(trial):
    return trial["dose"].to_numpy(float), trial["harvest"].to_numpy()


def rms(values):
    return np.sqrt(np.mean(np.square(values)))


def by_eye(doses, fitted, error):
    if rms(fitted - Chebyshev.fit(doses, fitted, 1)(doses)) < 0.6 * error:
        return "a line"
    peaks, _ = find_peaks(fitted, prominence=2 * error)
    return ["a plateau", "one peak", "two humps"][min(len(peaks), 2)]


def answers(trial, requests, curve, error):
    doses = np.linspace(trial["dose"].min(), trial["dose"].max(), 150)
    asked = requests["dose"].to_numpy(float)
    return {
        "predictions": curve(asked.clip(doses[0], doses[-1])).round(2),
        "cannot_say": np.flatnonzero((asked < doses[0]) | (asked > doses[-1])),
        "expected_error": error,
        "best_dose": round(doses[np.argmax(curve(doses) - doses / 200)]),
        "shape": by_eye(doses, curve(doses), error),
    }


def polynomial(trial, requests, degree):
    x, y = columns(trial)
    curve = Chebyshev.fit(x, y, degree)
    return answers(trial, requests, curve, rms(y - curve(x)))


def fold_errors(x, y, degree, folds):
    return [
        rms(y[f] - Chebyshev.fit(np.delete(x, f), np.delete(y, f), degree)(x[f])) for f in folds
    ]


@sound
def five_folds_and_the_one_standard_error_rule(trial, requests):
    x, y = columns(trial)
    folds = np.array_split(np.random.default_rng(0).permutation(len(x)), 5)
    errors = np.array([fold_errors(x, y, degree, folds) for degree in range(1, 13)])
    means = errors.mean(axis=1)
    limit = means.min() + errors[means.argmin()].std(ddof=1) / np.sqrt(5)
    at = np.argmax(means <= limit)
    return answers(trial, requests, Chebyshev.fit(x, y, at + 1), means[at])


@sound
def lowest_bic(trial, requests):
    (x, y), n = columns(trial), len(trial)
    fits = [Chebyshev.fit(x, y, degree) for degree in range(1, 16)]
    best = min(fits, key=lambda f: 2 * n * np.log(rms(y - f(x))) + len(f) * np.log(n))
    return answers(trial, requests, best, rms(y - best(x)) * np.sqrt(n / (n - len(best))))


@sound
def local_lines_chosen_by_leave_one_out(trial, requests):
    x, y = columns(trial)

    def smoother(at, width):
        gap = x - at[:, None]
        near = np.exp(-0.5 * (gap / width) ** 2)
        first, second = ((near * gap**k).sum(axis=1, keepdims=True) for k in (1, 2))
        weights = near * (second - gap * first)
        return weights / weights.sum(axis=1, keepdims=True)

    def left_out(width):
        hat = smoother(x, width)
        return rms((y - hat @ y) / (1 - hat.diagonal()))

    width = min(np.ptp(x) * np.geomspace(0.03, 0.5, 8), key=left_out)
    return answers(trial, requests, lambda at: smoother(at, width) @ y, left_out(width))


@mistaken(
    *CURVED,
    predictions="These are near the predictions of a straight line. Its residuals, plotted against dose, still have a shape.",
    expected_error="A straight line misses by {expected_error:.2f}, and your figure is near that. Much of that error is a shape that a curve can follow.",
    shape="A straight line leaves long runs of plots on one side of it. A curve predicts held-out plots far better.",
)
def fits_a_line(trial, requests):
    return polynomial(trial, requests, 1)


@mistaken(
    "a plateau",
    "two humps",
    predictions="These are near the predictions of a parabola. It can only rise and fall once, at matching rates, and your plots do something else.",
    shape="A parabola would say so, since it has no other way to stop rising. Look at the plots themselves, and at its residuals.",
)
def assumes_a_parabola(trial, requests):
    return polynomial(trial, requests, 2) | {"shape": "one peak"}


@mistaken(
    "two humps",
    best_dose="A parabola's best dose is {best_dose:.0f} kg, and yours is near that. One arch cannot follow two humps, and so it misses the top of the better one.",
)
def takes_the_top_of_a_parabola(trial, requests):
    return polynomial(trial, requests, 2)


@mistaken(
    "a line",
    predictions="These are near the predictions of a very high degree. Training error always falls as the degree rises, but here the ripples are noise.",
    shape="The humps are in the fit, and not in the field. A straight line predicts held-out plots as well as any curve.",
)
def chooses_by_training_error(trial, requests):
    return polynomial(trial, requests, 30) | {"shape": "two humps"}


@mistaken(
    *EVERY_KIND,
    predictions="These are near the harvests of the single plots closest to each dose. Each of those carries its own luck, which a curve through many plots averages away.",
)
def copies_the_nearest_plot(trial, requests):
    x, y = columns(trial)
    return {"predictions": [y[np.abs(x - dose).argmin()] for dose in requests["dose"]]}


@mistaken(
    *EVERY_KIND,
    expected_error="The mean squared error is about {expected_error:.2g}, and your figure is near that. Its square root is in tonnes per hectare.",
)
def forgets_the_root(trial, requests):
    return {"expected_error": lowest_bic.function(trial, requests)["expected_error"] ** 2}


@mistaken(
    *EVERY_KIND,
    cannot_say="A formula answers at any dose, but no plot had less than {least} kg or more than {most} kg. Beyond those, even a straight line may bend.",
)
def trusts_the_curve_everywhere():
    return {"cannot_say": []}


@mistaken(
    *EVERY_KIND,
    cannot_say="You have the doses that are too high. The trial has a lower end too: no plot had less than {least} kg.",
)
def looks_only_at_the_top_end(trial, requests):
    return {"cannot_say": requests.index[requests["dose"] > trial["dose"].max()]}
