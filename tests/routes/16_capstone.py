"""Second routes to the keys, from what a student sees."""

import numpy as np
import pandas as pd
from scipy import stats
from scipy.optimize import brentq
from seen import numbers_in
from sklearn.metrics import mean_pinball_loss


def lead_in_standard_errors(seen):
    _, first, second = seen.columns(across=True)
    return stats.ttest_rel(first, second).statistic


def partner_for_a_blend(seen):
    errors = [np.mean((seen.marks(k)[0].x + seen.marks(k)[0].y) ** 2) for k in range(3)]
    return f"Model {1 + (np.argmin if 'lowest' in seen else np.argmax)(errors)}"


def price_from_a_log_interval(seen):
    centre, q = numbers_in(seen.blocks[0])
    return brentq(lambda price: np.log(price) - centre - (q if "upper" in seen else -q), 1, 1000)


def code_that_prepares_new_rows(seen):
    names = seen.run()
    train, new = pd.Series(names["train"]), pd.Series(names["new"])
    old = train.fillna(train.median())
    centred = new.fillna(train.median()) - old.mean()
    return seen.first_wrong(
        names, fill=train.median(), centred=centred, ready=centred / old.std(ddof=0)
    )


def error_of_a_blend(seen):
    y, forest, ridge = seen.columns()
    return 2 * mean_pinball_loss(y, (forest + ridge) / 2)
