"""Second routes to the keys, from what a student sees."""

import numpy as np
from numpy.polynomial import Polynomial, legendre
from seen import numbers_in
from sklearn.model_selection import train_test_split


def _exact(degree, x, noise, truth):
    """The mean squared bias, variance, and expected training MSE of a least-squares polynomial."""
    grid = np.linspace(-1, 1, 201)
    X, at = legendre.legvander(x, int(degree)), legendre.legvander(grid, int(degree))
    multiples = at @ np.linalg.pinv(X)
    bias = np.mean((multiples @ truth(x) - truth(grid)) ** 2)
    variance = noise**2 * np.mean(np.sum(multiples**2, axis=1))
    return np.array([bias, variance, noise**2 * (1 - (degree + 1) / len(x))])


def _before_and_after(seen, truth):
    degree, rows, *new = map(int, seen.numbers)
    before = _exact(degree, np.linspace(-1, 1, rows), 1, truth)
    if "the degree to" in seen:
        degree = new[0]
    elif new:
        rows = new[0]
    noise = 0.5 if "half the noise" in seen else 2 if "twice the noise" in seen else 1
    return before, _exact(degree, np.linspace(-1, 1, rows), noise, truth), noise


def diagnose_two_errors(seen):
    train, test = np.array(numbers_in(seen.blocks[0])) / seen.numbers[0]
    if test < 0.8:
        return "too good"
    return "as good" if test < 1.2 else "stiff" if train > 1.2 else "follows"


def what_a_learning_curve_asks_for(seen):
    test, train, noise = (line.y[-1] for line in seen.marks())
    return "Neither" if test < 1.1 * noise else "flexible" if train > 1.1 * noise else "More rows"


def split_the_error(seen):
    truth, noise, *predictions = seen.numbers
    if "variance of" in seen:
        return np.var(predictions)
    return np.mean(np.subtract.outer(predictions, [truth - noise, truth + noise]) ** 2)


def what_a_change_does(seen):
    before, after, _ = _before_and_after(seen, lambda x: np.sin(np.pi * x))
    ratios = (after / before)[:2]
    words = ["falls" if r < 0.7 else "rises" if r > 1.4 else "hardly changes" for r in ratios]
    return "The bias {}, and the variance {}".format(*words)


def many_fits_at_once(seen):
    class Axes:
        def plot(self, _, fits, **style):
            self.fits = fits

    scores = []
    for panel in seen.figure.panels:
        panel.marks[0].function(ax := Axes())
        bias = np.std(ax.fits.mean(axis=1) - panel.marks[1].y)
        scores.append(
            [
                "high" if bias > 0.3 else "low",
                "high" if ax.fits.std(axis=1).mean() > 0.15 else "low",
            ]
        )
    return seen.figure.panels[scores.index(seen.question.split()[2:6:3])].title


def which_score_is_impossible(seen):
    _, train, _ = seen.columns()
    signs = {"rises": np.any(np.diff(train) > 0), "not zero": train[-1] > 0}
    (found,) = [name for name, is_seen in signs.items() if is_seen] or ["Nothing"]
    return found


def code_that_holds_rows_out(seen):
    x, y = np.arange(40.0), np.random.default_rng(0).normal(size=40)
    names = seen.run(x=x, y=y, train_test_split=train_test_split, Polynomial=Polynomial)
    if names["x_new"].min() > names["x_fit"].max():
        return "Line 1"
    honest = np.polyval(
        np.polyfit(names["x_fit"], names["y_fit"], names["curve"].degree()), names["x_new"]
    )
    if not np.allclose(names["curve"](names["x_new"]), honest):
        return "Line 3"
    return seen.first_wrong(
        {"misses": np.abs(names["misses"])}, misses=np.abs(names["y_new"] - honest)
    )


def error_with_more_rows(seen):
    bias, variance, noise, k = seen.numbers
    signs = np.array([-1, 1])
    return np.sqrt(
        np.mean(np.subtract.outer(bias + signs * np.sqrt(variance / k), signs * noise) ** 2)
    )


def read_the_two_error_curves(seen):
    (test,) = (line for line in seen.marks() if np.any(np.diff(line.y) > 0))
    gap = seen.numbers[0] - test.x[np.argmin(test.y)]
    return "best" if gap == 0 else "overfits" if gap > 0 else "underfits"


def where_the_misses_are(seen):
    low, high, train, noise = seen.numbers
    x, misses = seen.columns(across=True)
    inside, large = (x >= low) & (x <= high), np.abs(misses) > 2 * noise
    if large[inside].any():
        return "underfits" if train > noise else "overfits"
    return "extrapolate" if large.any() else "does well"


def errors_after_a_change(seen):
    before, after, noise = _before_and_after(seen, lambda x: x**3)
    rises = [after[2] > before[2], after[1] + noise**2 > before[1] + 1]
    return "The training error {}, and the test error {}".format(
        *("rises" if r else "falls" for r in rises)
    )
