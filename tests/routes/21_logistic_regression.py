"""Second routes to the keys, from what a student sees."""

import re

import numpy as np
import statsmodels.api as sm
from scipy import stats
from scipy.optimize import brentq
from scipy.special import expit, logit
from seen import numbers_in
from sklearn.metrics import log_loss


def probability_from_a_logit_table(seen):
    mu = expit(
        np.dot(numbers_in(seen.blocks[0]), [1, "is monthly" in seen, seen.after("`faults` is")])
    )
    return mu if "leaves?" in seen else 1 - mu


def risk_after_an_odds_ratio(seen):
    ratio, before, start, after = seen.numbers
    return 100 * expit(logit(start / 100) + np.log(ratio) * (after - before))


def coefficient_from_a_logistic_curve(seen):
    return stats.linregress(seen.marks()[0].x, logit(seen.marks()[0].y)).slope


def threshold_for_a_decision(seen):
    alarm, miss = (
        float(re.search(rf"(?:{act})[^.]* (\d+) pounds", seen.text)[1])
        for act in ("Blocking|Discarding", "Allowing|Shipping")
    )
    return brentq(lambda mu: alarm * (1 - mu) - miss * mu, 0, 1)


def log_likelihood_of_three_rows(seen):
    mu, rained = seen.columns()
    return -log_loss(rained == "yes", mu, normalize=False)


def newton_step_for_an_intercept(seen):
    rows, ones, _, mu = seen.numbers
    model, w = sm.Logit(1.0 * (np.arange(rows) < ones), np.ones(int(rows))), [logit(mu)]
    return w[0] - model.score(w)[0] / model.hessian(w)[0, 0]


def verdict_of_two_likelihoods(seen):
    rows, small, kept, big = numbers_in(seen.blocks[0])
    return (
        "cannot"
        if rows != kept
        else "helps"
        if stats.chi2.sf(2 * (big - small), seen.numbers[0] - 1) < 0.05
        else "chance"
    )
