"""Second routes to the keys, from what a student sees."""

import numpy as np
import pandas as pd


def _printed(seen):
    shown = []
    exec(seen.blocks[0], {"print": shown.append})
    return shown[0]


value_of_a_comprehension = what_a_key_picks = _printed


def shape_after_broadcasting(seen):
    try:
        return str(
            eval(
                seen.question.split("`")[1], {"t": np.ones(list(map(int, seen.numbers[:2])))}
            ).shape
        )
    except ValueError:
        return "error"


def code_that_centres_a_table(seen):
    names = seen.run()
    marks = pd.DataFrame(names["marks"])
    gaps = marks.sub(means := marks.T.mean(), axis="index")
    return seen.first_wrong(names, means=means, gaps=gaps, counts=gaps.gt(seen.numbers[0]).T.sum())
