"""Other right answers and known wrong ones. The test suite grades each."""

import numpy as np

from regression_tools.authoring.attempts import right, wrong


def demeaned(values, groups):
    return np.array([row - values[groups == g].mean(axis=0) for row, g in zip(values, groups)])


@right("within_estimator")
def with_dummies(features, y, groups):
    dummies = groups[:, None] == np.unique(groups)
    return np.linalg.lstsq(np.hstack([features, dummies]), y)[0][: features.shape[1]]


@right("within_estimator")
def row_by_row(features, y, groups):
    within = demeaned(features, groups)
    return np.linalg.solve(within.T @ within, within.T @ demeaned(y, groups))


@wrong("within_estimator", "the pooled slope")
def pooled(features, y, groups):
    return np.linalg.lstsq(features - features.mean(axis=0), y - y.mean())[0]


@wrong("within_estimator", "averages the groups' slopes")
def a_slope_each(features, y, groups):
    within = demeaned(features, groups)
    return np.mean(
        [np.linalg.lstsq(within[groups == g], y[groups == g])[0] for g in set(groups)], axis=0
    )


@wrong("within_estimator", "Only the target")
def target_only(features, y, groups):
    return np.linalg.lstsq(features, demeaned(y, groups))[0]


@wrong("within_estimator", "no intercepts")
def keeps_the_intercepts(features, y, groups):
    return np.linalg.lstsq(np.hstack([features, groups[:, None] == np.unique(groups)]), y)[0]


def cell(y, treated, after, group, period):
    return y[(treated == group) & (after == period)]


@right("difference_in_differences")
def as_an_interaction(y, treated, after):
    return np.linalg.lstsq(np.column_stack([np.ones(len(y)), treated, after, treated * after]), y)[
        0
    ][3]


@wrong("difference_in_differences", "change alone")
def before_and_after(y, treated, after):
    return cell(y, treated, after, 1, 1).mean() - cell(y, treated, after, 1, 0).mean()


@wrong("difference_in_differences", "the gap afterwards")
def afterwards_only(y, treated, after):
    return cell(y, treated, after, 1, 1).mean() - cell(y, treated, after, 0, 1).mean()


@wrong("difference_in_differences", "uses totals")
def totals(y, treated, after):
    return np.sum(y * (2 * treated - 1) * (2 * after - 1))


def gap(running, y, near, upper, at, degree=1):
    low, high = (
        np.polyfit(running[near & side], y[near & side], degree) for side in (~upper, upper)
    )
    return np.polyval(high, at) - np.polyval(low, at)


@right("discontinuity")
def read_off_at_the_cutoff(running, y, cutoff, bandwidth):
    near = (running >= cutoff - bandwidth) & (running <= cutoff + bandwidth)
    return gap(running, y, near, running >= cutoff, cutoff)


@wrong("discontinuity", "the two means")
def two_means(running, y, cutoff, bandwidth):
    return gap(running, y, abs(running - cutoff) <= bandwidth, running >= cutoff, cutoff, 0)


@wrong("discontinuity", "the lines at 0")
def intercepts(running, y, cutoff, bandwidth):
    return gap(running, y, abs(running - cutoff) <= bandwidth, running >= cutoff, 0)


@wrong("discontinuity", "belongs to the upper side")
def cutoff_counted_below(running, y, cutoff, bandwidth):
    return gap(running, y, abs(running - cutoff) <= bandwidth, running > cutoff, cutoff)


@wrong("discontinuity", "distance are kept")
def edges_dropped(running, y, cutoff, bandwidth):
    return gap(running, y, abs(running - cutoff) < bandwidth, running >= cutoff, cutoff)


@wrong("discontinuity", "uses every row")
def no_bandwidth(running, y, cutoff, bandwidth):
    return gap(running, y, np.isfinite(running), running >= cutoff, cutoff)


@right("two_stage_least_squares")
def with_a_projection(design, instruments, y):
    hat = instruments @ np.linalg.inv(instruments.T @ instruments) @ instruments.T
    return np.linalg.solve(design.T @ hat @ design, design.T @ hat @ y)


@wrong("two_stage_least_squares", "ordinary least squares")
def no_first_stage(design, instruments, y):
    return np.linalg.lstsq(design, y)[0]


@wrong("two_stage_least_squares", "the reduced form")
def reduced_form(design, instruments, y):
    return np.linalg.lstsq(instruments, y)[0]


@wrong("two_stage_least_squares", "more instruments than treatments")
def one_instrument_each(design, instruments, y):
    return np.linalg.solve(instruments.T @ design, instruments.T @ y)


@wrong("two_stage_least_squares", "Any column may be a treatment")
def last_column_only(design, instruments, y):
    predicted = instruments @ np.linalg.lstsq(instruments, design[:, -1])[0]
    return np.linalg.lstsq(np.column_stack([design[:, :-1], predicted]), y)[0]


def mean_sales(refitted, first, last):
    table = shops  # noqa: F821 (the notebook gives it)
    return table["sales"][
        (table["refitted"] == refitted) & table["month"].between(first, last)
    ].mean()


def lead(first, last):
    return mean_sales(1, first, last) - mean_sales(0, first, last)


@right("placebo_effect")
def from_four_means():
    return round(lead(3, 4) - lead(1, 2), 2)


@wrong("placebo_effect", "keeps the months after")
def every_month():
    return lead(3, 8) - lead(1, 2)


@wrong("placebo_effect", "change alone")
def refitted_only():
    return mean_sales(1, 3, 4) - mean_sales(1, 1, 2)


@wrong("placebo_effect", "the gap between the groups")
def gap_only():
    return lead(3, 4)


def errors_and_ratio():
    table, fit = market, second  # noqa: F821 (the notebook gives them)
    actual = table["sold"] - fit.predict(table.assign(predicted_price=table["price"]))
    return fit.bse.iloc[1], actual.std() / fit.resid.std()


@right("price_error")
def rescaled():
    error, ratio = errors_and_ratio()
    return round(error * ratio, 3)


@wrong("price_error", "second stage's own")
def as_printed():
    return errors_and_ratio()[0]


@wrong("price_error", "needs its root")
def by_the_variances():
    error, ratio = errors_and_ratio()
    return error * ratio**2


@wrong("price_error", "upside down")
def divided():
    error, ratio = errors_and_ratio()
    return error / ratio


@right("cars_fault")
def with_a_capital():
    return "Nothing"


@wrong("cars_fault", "compares two sets of cars")
def sees_a_cause():
    return "causal claim"


@wrong("cars_fault", "the lightest and the heaviest")
def out_of_range():
    return "extrapolation"


@wrong("cars_fault", "logs on both sides")
def expects_ten_per_cent():
    return "misread slope"
