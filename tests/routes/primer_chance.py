"""Second routes to the keys, from what a student sees."""

import numpy as np
from scipy import stats


def spread_of_a_combination(seen):
    sd, *n = map(int, seen.numbers)
    if not n:
        multiples = [1, -1]
    elif "times" in seen:
        multiples = n
    else:
        multiples = np.ones(n[0]) / (n[0] if "mean" in seen else 1)
    return np.sqrt(multiples @ (sd**2 * np.eye(len(multiples))) @ multiples)


def sample_for_a_smaller_error(seen):
    n, error, wanted = seen.numbers
    counts = np.arange(1, 5000)
    return counts[error * np.sqrt(n / counts) <= wanted + 1e-9][0]


def probability_from_a_density(seen):
    (bars,) = seen.marks()
    assert np.isclose(bars.y.sum() * bars.width, 1)
    waits = stats.rv_histogram((bars.y, np.arange(5) * bars.width))
    return np.diff(waits.cdf(seen.numbers))[0]
