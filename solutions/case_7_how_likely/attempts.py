"""Sound analyses of the leaks and bursts, and tempting wrong ones."""

import numpy as np
import statsmodels.api as sm
import statsmodels.formula.api as smf
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from regression_course.cases.analyses import mistaken, sound

STRAIGHT = ["unequal exposure", "extra spread", "rare outcome", "nothing"]
EVERY_KIND = ["bent log-odds", *STRAIGHT]
CLAY = "I(1 * (soil == 'clay'))"
LEAKS, BURSTS = f"leaks ~ {CLAY} + age + pressure", "burst ~ soil + age + pressure"


def poisson(pipes, formula=LEAKS, **errors):
    offset = np.log(pipes["months"])
    return smf.glm(formula, pipes, family=sm.families.Poisson(), offset=offset).fit(**errors)


def logit(pipes, formula=BURSTS):
    return smf.logit(formula, pipes).fit(disp=0)


def ratio(fit):
    return {"ratio": np.exp(fit.params[CLAY]), "interval": tuple(np.exp(fit.conf_int().loc[CLAY]))}


def diagnose(pipes):
    if pipes["months"].max() > 1.5 * pipes["months"].min():
        return "unequal exposure"
    if poisson(pipes, scale="X2").scale > 1.5:
        return "extra spread"
    if pipes["burst"].mean() < 0.1:
        return "rare outcome"
    bent = logit(pipes, BURSTS + " + I(age**2)").pvalues.iloc[-1] < 0.05
    return "bent log-odds" if bent else "nothing"


def answers(costs, diagnosis, leaks, risks):
    threshold = round(costs["false_alarm"][0] / costs.sum(axis=1)[0], 2)
    return {"diagnosis": diagnosis, "risks": risks, "threshold": threshold} | ratio(leaks)


def features(pipes):
    return np.column_stack([pipes["soil"] == "clay", pipes["age"], pipes["pressure"]])


@sound
def changes_only_what_is_broken(pipes, unwatched, costs):
    diagnosis = diagnose(pipes)
    leaks = poisson(pipes)
    if diagnosis == "extra spread":
        leaks = smf.negativebinomial(LEAKS, pipes).fit(method="newton", disp=0)
    bursts = logit(pipes, BURSTS + " + I(age**2)" * (diagnosis == "bent log-odds"))
    return answers(costs, diagnosis, leaks, bursts.predict(unwatched))


@sound
def uses_splines_and_robust_errors_throughout(pipes, unwatched, costs):
    curves = "cr(age, df=4, constraints='center') + cr(pressure, df=3, constraints='center')"
    leaks = poisson(pipes, f"leaks ~ {CLAY} + {curves}", cov_type="HC3")
    risks = logit(pipes, f"burst ~ soil + {curves}").predict(unwatched)
    return answers(costs, diagnose(pipes), leaks, risks)


@sound
def fits_the_exposure_and_uses_scikit_learn(pipes, unwatched, costs):
    diagnosis = diagnose(pipes)
    formula = LEAKS + " + np.log(months)" * (diagnosis == "unequal exposure")
    leaks = smf.glm(formula, pipes, family=sm.families.Poisson()).fit(scale="X2")
    known, new = [
        np.column_stack([features(rows), (rows["age"] - 50) ** 2, (rows["age"] - 50) ** 3])
        for rows in (pipes, unwatched)
    ]
    model = make_pipeline(StandardScaler(), LogisticRegression()).fit(known, pipes["burst"])
    return answers(costs, diagnosis, leaks, model.predict_proba(new)[:, 1].round(3))


@mistaken(
    "bent log-odds",
    diagnosis="Plot the share that burst in bands of age, beside your model's mean prediction in each. The log-odds are far from straight.",
    risks="These are near the risks from log-odds that are straight in age. The true ones bend, so the middle ages are wrong one way and both ends the other.",
)
def keeps_the_log_odds_straight(pipes, unwatched):
    return {"diagnosis": "nothing", "risks": logit(pipes).predict(unwatched)}


@mistaken(
    "unequal exposure",
    diagnosis="Compare `months` for the two soils. One was watched for far longer than the other.",
    ratio="{ratio:.3g} is the ratio of counts, and yours is near that. One soil was watched for longer, so the ratio of rates needs an offset.",
    interval="That is near the interval for the ratio of counts, which takes no account of how long each pipe was watched.",
)
def leaves_out_the_offset(pipes):
    fit = smf.glm(LEAKS, pipes, family=sm.families.Poisson()).fit(scale="X2")
    return {"diagnosis": "nothing"} | ratio(fit)


@mistaken(
    "unequal exposure",
    diagnosis="The dispersion is high only while the months are left out. With an offset it falls to {dispersion:.1f}.",
)
def measures_the_dispersion_without_the_offset():
    return {"diagnosis": "extra spread"}


@mistaken(
    "extra spread",
    diagnosis="The dispersion of the leaks is {dispersion:.1f}, where the Poisson model assumes 1.",
    interval="That is near the plain Poisson interval, {interval[0]:.3g} to {interval[1]:.3g}. With a dispersion of {dispersion:.1f}, it claims far more precision than the counts have.",
)
def trusts_the_poisson_interval(pipes):
    return {"diagnosis": "nothing"} | ratio(poisson(pipes))


@mistaken(
    "rare outcome",
    risks="These are near the risks from a fit that gives bursts and sound pipes equal weight. Only {share:.1%} of pipes burst, so they are far too high. Leave the rows alone, and lower the threshold.",
)
def balances_the_classes(pipes, unwatched):
    model = LogisticRegression(class_weight="balanced").fit(features(pipes), pipes["burst"])
    return {"risks": model.predict_proba(features(unwatched))[:, 1]}


@mistaken(
    "rare outcome",
    risks="These say that hardly any pipe can burst. That is nearly always right, and no use: give each pipe its probability.",
)
def says_that_nothing_bursts(unwatched):
    return {"risks": np.zeros(len(unwatched))}


@mistaken(
    "nothing",
    diagnosis="The variance of the leaks is above their mean, but soil, age and pressure explain that. Round the fitted means, the dispersion is {dispersion:.1f}.",
)
def compares_the_raw_variance_with_the_mean():
    return {"diagnosis": "extra spread"}


@mistaken(
    "bent log-odds",
    "rare outcome",
    "nothing",
    ratio="{ratio:.3g} compares the soils as they stand, and yours is near that. The pipes in clay are older, so hold age fixed.",
)
def compares_the_soils_as_they_stand(pipes):
    return ratio(poisson(pipes, f"leaks ~ {CLAY}"))


@mistaken(
    *EVERY_KIND,
    ratio="{ratio:.3g} is the weight of clay, and yours is near that. It is the log of the ratio.",
)
def reports_the_weight(pipes):
    return {"ratio": poisson(pipes).params[CLAY]}


@mistaken(*EVERY_KIND, threshold="A half is best only when both mistakes cost the same.")
def cuts_at_a_half():
    return {"threshold": 0.5}


@mistaken(
    *EVERY_KIND,
    threshold="The costs are the wrong way round. The dearer a miss is, the lower the risk at which you should act.",
)
def swaps_the_costs(costs):
    return {"threshold": costs["miss"][0] / costs.sum(axis=1)[0]}
