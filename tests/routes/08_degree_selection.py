"""Second routes to the keys, from what a student sees."""

import numpy as np
import statsmodels.api as sm
from scipy import stats
from scipy.optimize import brentq
from sklearn import feature_selection, linear_model, model_selection, pipeline
from sklearn.dummy import DummyRegressor
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import LeaveOneOut, cross_val_predict


def _simplest_within(degrees, means, errors):
    limit = sum(min(zip(means, errors, strict=True)))
    return min(degree for degree, mean in zip(degrees, means, strict=True) if mean <= limit)


def apply_the_one_error_rule(seen):
    return _simplest_within(*seen.columns())


def leave_one_out_by_hand(seen):
    y = seen.numbers
    return root_mean_squared_error(
        y, cross_val_predict(DummyRegressor(), np.eye(3), y, cv=LeaveOneOut())
    )


def what_the_criteria_prefer(seen):
    n, fits = int(seen.numbers[0]), {}
    columns, _ = np.linalg.qr(np.vander(np.linspace(-1, 1, n), 8, increasing=True))
    for degree, sse in zip(*seen.columns(), strict=True):
        fits[int(degree)] = sm.OLS(
            columns[:, -1] * np.sqrt(sse), columns[:, : int(degree) + 1]
        ).fit()
    aic, bic = min(fits, key=lambda d: fits[d].aic), min(fits, key=lambda d: fits[d].bic)
    return f"AIC prefers degree {aic}, and BIC prefers degree {bic}"


def one_error_rule_by_eye(seen):
    class Axes:
        def errorbar(self, x, y, error, **style):
            self.chosen = _simplest_within(x, y, [error] * len(x))

    seen.marks()[0].function(ax := Axes())
    return ax.chosen


def miss_when_left_out(seen):
    target, predicted, leverage = seen.numbers
    # A line through the origin and two rows, the first of which has this leverage.
    x = np.sqrt([leverage, 1 - leverage])
    other = brentq(lambda y: x[0] * (x @ [target, y]) - predicted, -1e4, 1e4)
    return x[0] * other / x[1]


def limit_from_fold_scores(seen):
    scores = seen.numbers[1:]
    return np.mean(scores) + stats.sem(scores)


def which_score_to_report(seen):
    return seen.table().sort_values("Validation")["Test"].iloc[0]


def rows_at_which_aic_switches(seen):
    high, fall, low = seen.numbers

    def aic(n, sse, degree):
        return n * np.log(sse / n) + 2 * (degree + 1)

    return brentq(lambda n: aic(n, 100 - fall, high) - aic(n, 100, low), 1, 1e4)


def code_that_selects_a_model(seen):
    def spy(model, rows, y, cv, scoring):
        first_fold = next(cv.split(rows))[1]
        faults = {
            "Line 2": rows.shape != X.shape,
            "Line 4": np.ptp(first_fold) < len(first_fold),
            "Line 5": scoring != "neg_root_mean_squared_error",
        }
        found.extend(line for line, is_faulty in faults.items() if is_faulty)
        return y

    X, found = np.random.default_rng(0).normal(size=(50, 20)), []
    tools = vars(feature_selection) | vars(linear_model) | vars(model_selection) | vars(pipeline)
    seen.run(**tools | {"X": X, "y": np.arange(50.0), "cross_val_score": spy})
    (line,) = found or ["No line"]
    return line
