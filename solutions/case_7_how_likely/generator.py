"""A water company's records of leaks and bursts, with at most one trap for the plain models."""

import numpy as np
import pandas as pd
import statsmodels.api as sm
from scipy.optimize import brentq
from scipy.special import expit

from regression_course.cases import Variant
from regression_course.cases.rules import Choice, Interval, Number, Predictions

KINDS = ["bent log-odds", "unequal exposure", "extra spread", "rare outcome", "nothing"]
PIPES, UNWATCHED = 1200, 50


def network(rng, count):
    """Older pipes are likelier to lie in clay, so the soils cannot be compared as they stand."""
    age = rng.integers(5, 101, count)
    clay = rng.random(count) < expit((age - 52) / 30)
    soil, pressure = np.where(clay, "clay", "sand"), rng.integers(25, 76, count)
    return pd.DataFrame({"soil": soil, "age": age, "pressure": pressure})


def design(pipes):
    """Ones, the dummy for clay, and age and pressure on scales from about -1 to 1."""
    age, pressure = (pipes["age"] - 52) / 48, (pipes["pressure"] - 50) / 25
    return np.column_stack([np.ones(len(pipes)), pipes["soil"] == "clay", age, pressure])


def leaks(kind, rng, pipes):
    """Add `months` and `leaks`. Returns the true log ratio, and the fit that estimates it."""
    columns = design(pipes)
    clay = columns[:, 1] == 1
    ratio = rng.uniform(np.log(0.35), np.log(4))
    rate = np.exp(columns @ [0, ratio, rng.uniform(0.55, 0.75), rng.uniform(0.1, 0.3)])
    months = rng.integers(35, 37, PIPES)
    if kind == "unequal exposure":
        early = rng.random(PIPES) < np.where(clay == (rng.random() < 0.5), 0.85, 0.2)
        months = np.where(early, rng.integers(26, 37, PIPES), rng.integers(6, 17, PIPES))
    mean = rate * months * rng.uniform(2.8, 4) / np.mean(rate * months)
    extra = rng.uniform(1, 1.5)
    while True:  # an honest interval must not lose its marks to bad luck
        luck = rng.gamma(1 / extra, extra, PIPES) if kind == "extra spread" else 1
        pipes["months"], pipes["leaks"] = months, rng.poisson(mean * luck)
        model = sm.GLM(pipes["leaks"].to_numpy(), columns, sm.families.Poisson(), np.log(months))
        fit = model.fit(scale="X2")
        calm = kind == "extra spread" or abs(fit.scale - 1) < 0.07
        if calm and abs(fit.params[1] - ratio) < 0.8 * fit.bse[1]:
            return ratio, fit


def bursts(kind, rng, pipes, unwatched):
    """Add `burst`. Returns the unwatched pipes' true risks, and how far luck moves a sound fit."""
    columns = design(pd.concat([pipes, unwatched]))
    age, weights = columns[:, 2], [0, rng.uniform(-0.8, 0.8), *rng.uniform(0.9, 1.5, 2)]
    log_odds = columns @ weights
    if kind == "bent log-odds":
        bend = rng.choice([-1, 1]) * rng.uniform(3.2, 4)
        log_odds += bend * age**2 - 0.7 * weights[2] * age
    share = rng.uniform(0.035, 0.045) if kind == "rare outcome" else rng.uniform(0.2, 0.42)
    risks = expit(log_odds + brentq(lambda w: expit(log_odds + w).mean() - share, -20, 20))
    # What luck would do to the predictions of a fit with a few more curves than it needs.
    roomy = np.column_stack([columns, age**2, age**3, age**4, columns[:, 3] ** 2])
    variances = risks * (1 - risks)
    spread = np.linalg.inv(roomy[:PIPES].T * variances[:PIPES] @ roomy[:PIPES])
    slopes = roomy[PIPES:] * variances[PIPES:, None]
    expected = np.sqrt(np.mean(np.sum(slopes @ spread * slopes, axis=1)))
    while True:  # luck must neither spoil a sound fit, nor suggest a bend that is not there
        pipes["burst"] = 1 * (rng.random(PIPES) < risks[:PIPES])
        plain, curved = [
            sm.Logit(pipes["burst"].to_numpy(), each[:PIPES]).fit(disp=0)
            for each in (columns, roomy)
        ]
        missed = np.sqrt(np.mean((curved.predict(roomy[PIPES:]) - risks[PIPES:]) ** 2))
        plainly = kind == "bent log-odds" or curved.llf - plain.llf < 1.5
        if plainly and missed < 1.1 * expected and pipes["burst"].mean() < 1.15 * share:
            return risks[PIPES:], expected


def draw(kind, rng):
    pipes, unwatched = network(rng, PIPES), network(rng, UNWATCHED)
    log_ratio, fit = leaks(kind, rng, pipes)
    risks, luck = bursts(kind, rng, pipes, unwatched)
    false_alarm = 100 * int(rng.integers(8, 31))
    # Even where bursts are rare, some pipes should be worth lining.
    dearer = np.exp(rng.uniform(np.log(7 if kind == "rare outcome" else 1.5), np.log(14)))
    miss = int(round(false_alarm * dearer, -2))
    best, ratio = false_alarm / (false_alarm + miss), np.exp(log_ratio)
    estimate, error = fit.params[1], fit.bse[1]
    ends = np.exp(estimate + 1.96 * error * np.array([-1, 1]))
    watched = pipes.groupby("soil")["months"].mean()
    share = pipes["burst"].mean()
    told = {
        "bent log-odds": "The log-odds of a burst are a parabola in age, so a straight line gives "
        "too high a risk at some ages and too low a risk at others.",
        "unequal exposure": f"Pipes in clay were watched for {watched['clay']:.0f} months on "
        f"average, and pipes in sand for {watched['sand']:.0f}, so counts are not rates.",
        "extra spread": "Some pipes are leakier than others for reasons that nobody recorded. The "
        f"dispersion is {fit.scale:.1f}, so the Poisson interval is far too narrow.",
        "rare outcome": f"Only {share:.1%} of the pipes burst. The plain logistic model is still "
        "right: it is the threshold that must be low, and the risks must be left as they are.",
        "nothing": "The plain Poisson and logistic models were both right.",
    }[kind]
    story = (
        f"{told} At equal age and pressure, pipes in clay leak at {ratio:.2f} times the rate of "
        f"those in sand. The best threshold is {best:.3f}, and the true risk is above it for "
        f"{np.sum(risks > best)} of the {UNWATCHED} unwatched pipes."
    )
    plain = sm.GLM(fit.model.endog, fit.model.exog, sm.families.Poisson()).fit()
    truth = {
        "value": ratio,
        "intervals": {"plain Poisson": np.exp(plain.conf_int()[1]), "a sound one": ends},
        "risks": risks,
        "best": best,
        "share": share,
        "dispersion": fit.scale,
        "sound": [estimate, error],
        "luck": luck,
    }
    costs = pd.DataFrame({"false_alarm": [false_alarm], "miss": [miss]})
    return Variant(
        {"pipes": pipes, "unwatched": unwatched, "costs": costs}, rules(kind, truth), story, truth
    )


def rules(kind, truth):
    ratio, best, (estimate, error) = truth["value"], truth["best"], truth["sound"]
    log_ratio, ends = np.log(ratio), truth["intervals"]["a sound one"]
    return {
        "diagnosis": Choice(
            answer="diagnosis",
            options=KINDS,
            right=[kind],
            advice="Look at the months by soil, the dispersion, the share that burst, and that "
            "share in bands of age.",
        ),
        "ratio": Number(
            answer="ratio",
            low=np.exp(min(estimate, log_ratio) - 1.2 * error),
            high=np.exp(max(estimate, log_ratio) + 1.2 * error),
            advice="Compare leaks per month at equal age and pressure, with clay on top.",
        ),
        "interval": Interval(
            answer="interval",
            covers=ratio,
            narrowest=0.7 * np.ptp(ends),
            widest=1.45 * np.ptp(ends),
            advice="Check the dispersion, and undo the log at both ends of the weight's interval.",
        ),
        "risks": Predictions(
            answer="risks",
            truth=truth["risks"],
            rmse=1.8 * truth["luck"],
            advice="Use soil, age and pressure, and check the shape of the fit against each.",
        ),
        "threshold": Number(
            answer="threshold",
            low=best - 0.006,
            high=best + 0.006,
            advice="Find the risk at which lining and leaving a pipe cost the same on average.",
        ),
    }
