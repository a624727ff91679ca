"""Second routes to the keys, from what a student sees."""

import numpy as np


def per_cent_from_a_log_step(seen):
    count = 100.0
    for _ in range(1 + ("two" in seen) + 2 * ("three" in seen)):
        count = np.exp(np.log(count) + seen.numbers[0])
    return count - 100


def log_from_the_rules(seen):
    a, b, *k = seen.numbers
    a, b = np.exp([a, b])
    return np.log(np.sqrt(a * b) if not k else a / b ** k[0] if "/" in seen else a ** k[0] * b)


def straight_on_which_axes(seen):
    (line,) = seen.marks()
    for step, x in {"Adding 10 to x": line.x, "Doubling x": np.log(line.x)}.items():
        for effect, y in {"adds": line.y, "multiplies": np.log(line.y)}.items():
            if np.corrcoef(x, y)[0, 1] > 1 - 1e-9:
                return f"{step} always {effect}"


def scale_by_a_power_law(seen):
    slope, x, y, new = seen.numbers
    return 10 ** (np.log10(y) + slope * (np.log10(new) - np.log10(x)))
