"""Second routes to the keys, from what a student sees."""

import numpy as np
from seen import numbers_in


def read_a_model_with_logs(seen):
    (w,), k = numbers_in(seen.blocks[0]), seen.numbers[0]
    z = w * (np.array([3, 3 + k]) if "more" in seen else np.log([3, 3 * k]))
    return 100 * (np.exp(z[1]) / np.exp(z[0]) - 1) if "np.log(sales)" in seen else z[1] - z[0]


def gap_with_an_interaction(seen):
    x = seen.after("temperature of") - (seen.after("minus") if "temperature minus" in seen else 0)
    return np.dot(seen.equation(), [1, x, 1, x]) - np.dot(seen.equation(), [1, x, 0, 0])


def hinge_from_a_picture(seen):
    (line,) = seen.marks()
    return np.linalg.solve(
        np.c_[np.ones(3), line.x, np.maximum(line.x - seen.after("(x -"), 0)], line.y
    )[2]


def code_that_compares_log_predictions(seen):
    names, x = seen.run(), seen.after("at age") - 40
    start, slope, main, cross = names["w"]
    return seen.first_wrong(
        names, x=x, member=start + main + (slope + cross) * x, ratio=np.exp(main + cross * x)
    )


def coefficient_after_recoding(seen):
    x, z = np.array([0, 1, 0, 1]), np.array([0, 0, 1, 1])
    y = np.c_[np.ones(4), x, z, x * z] @ seen.equation()
    x, z = (x, 1 - z) if "swapped" in seen else (x - seen.after("by $x -"), z)
    return np.linalg.solve(np.c_[np.ones(4), x, z, x * z], y)[
        3 if "of the product" in seen else 1 if "swapped" in seen else 2
    ]


def rise_along_two_hinges(seen):
    _, slope, first, _, second, _ = seen.equation()
    return sum(
        slope + first * (x >= 10) + second * (x >= 20)
        for x in range(int(seen.after("from")), int(seen.numbers[-1]))
    )
