"""Sound audits of the lighting trial, and tempting wrong ones."""

import numpy as np
import statsmodels.formula.api as smf
from scipy import stats

from regression_course.cases.analyses import mistaken, sound

EVERY_KIND = ["unequal spread", "a few rows", "many outcomes", "nothing"]


def claimed(shops, claim):
    return shops[["lights"]].assign(change=shops[claim["department"][0]])


def groups(rows):
    return [rows.loc[rows["lights"] == lit, "change"] for lit in (1, 0)]


def stands_apart(rows):
    """The shops that a plot shows far from the rest of their own group."""
    away = (rows["change"] - rows.groupby("lights")["change"].transform("median")).abs()
    return away > 5 * away.groupby(rows["lights"]).transform("quantile", 0.68)


def diagnose(rows, diary):
    events = diary.sort_values("date")["event"]
    if events.str.contains("names").argmax() > events.str.contains("figures").argmax():
        return "many outcomes"
    if stands_apart(rows).any():
        return "a few rows"
    new, old = groups(rows)
    return "unequal spread" if new.std() > 1.6 * old.std() else "nothing"


def level(diagnosis):
    return 0.05 / 20 if diagnosis == "many outcomes" else 0.05


def answers(claim, diagnosis, estimate, interval):
    (low, high), cost = interval, claim["cost"][0]
    decision = "buy" if low > cost else "do not buy" if high < cost else "test more"
    return {
        "diagnosis": diagnosis,
        "estimate": estimate,
        "interval": (low, high),
        "decision": decision,
    }


def read(claim, diagnosis, fit, alpha=0.05):
    return answers(claim, diagnosis, fit.params["lights"], fit.conf_int(alpha).loc["lights"])


@sound
def changes_only_what_is_broken(shops, diary, claim):
    rows = claimed(shops, claim)
    diagnosis = diagnose(rows, diary)
    if diagnosis == "a few rows":
        fit = smf.rlm("change ~ lights", rows).fit()
    elif diagnosis == "unequal spread":
        variances = rows.groupby("lights")["change"].transform("var")
        fit = smf.wls("change ~ lights", rows, weights=1 / variances).fit()
    else:
        fit = smf.ols("change ~ lights", rows).fit()
    return read(claim, diagnosis, fit, level(diagnosis))


@sound
def bootstraps_each_group(shops, diary, claim):
    rows, rng = claimed(shops, claim), np.random.default_rng(0)
    diagnosis = diagnose(rows, diary)
    new, old = [rng.choice(g, (4000, len(g))).mean(1) for g in groups(rows[~stands_apart(rows)])]
    tail = level(diagnosis) / 2
    return answers(claim, diagnosis, np.mean(new - old), np.quantile(new - old, [tail, 1 - tail]))


@sound
def uses_welchs_test_and_rounds(shops, diary, claim):
    rows = claimed(shops, claim)
    diagnosis = diagnose(rows, diary)
    new, old = groups(rows[~stands_apart(rows)])
    ends = stats.ttest_ind(new, old, equal_var=False).confidence_interval(1 - level(diagnosis))
    return answers(claim, diagnosis, round(new.mean() - old.mean()), np.round(ends))


@sound
def takes_the_median_if_shops_stand_apart(shops, diary, claim):
    rows = claimed(shops, claim)
    diagnosis = diagnose(rows, diary)
    if diagnosis == "a few rows":
        return read(claim, diagnosis, smf.quantreg("change ~ lights", rows).fit(q=0.5))
    fit = smf.ols("change ~ lights", rows).fit(cov_type="HC1")
    return read(claim, diagnosis, fit, level(diagnosis))


def the_suppliers(claim):
    return answers(claim, "nothing", claim["estimate"][0], (claim["low"][0], claim["high"][0]))


@mistaken(
    "unequal spread",
    diagnosis="Compare the two groups' standard deviations. The shops with the new lights vary about three times as much as the others, or more.",
    interval="That is near the usual interval, {interval[0]:.0f} to {interval[1]:.0f}, which assumes one spread. The precision depends on the 24 scattered shops, but that formula listens mostly to the 96 quiet ones.",
)
def assumes_one_spread(claim):
    return the_suppliers(claim)


@mistaken(
    "a few rows",
    diagnosis="Plot the two groups. Three shops stand far above the rest, and much of the supplier's estimate comes from them.",
    estimate="{estimate:.0f} is the estimate with the three windfalls left in, and yours is near that. The director asked about an ordinary shop.",
    interval="That is near the supplier's interval, which three windfalls have dragged upwards and widened.",
)
def never_plots_the_shops(claim):
    return the_suppliers(claim)


@mistaken(
    "a few rows",
    diagnosis="The shops with the lights do have the larger standard deviation, but three of them supply all of the excess. Without those, the spreads agree.",
    interval="That is near the HC3 interval with every shop left in. HC3 changes the standard error, and leaves the estimate where the three windfalls put it.",
)
def expects_hc3_to_resist_wild_rows(shops, claim):
    fit = smf.ols("change ~ lights", claimed(shops, claim)).fit(cov_type="HC3", use_t=True)
    return read(claim, "unequal spread", fit)


@mistaken(
    "many outcomes",
    diagnosis="The column looks healthy, but read the diary in order of date. The supplier named the department after it had seen all twenty.",
    interval="That is near {interval[0]:.0f} to {interval[1]:.0f}, the interval for a department chosen in advance. This one was the best of twenty, so its interval must allow for twenty tries.",
)
def skips_the_diary(claim):
    return the_suppliers(claim)


@mistaken(
    "nothing",
    diagnosis="Twenty departments were measured, but the diary shows that this one was named before the lottery. Only one claim was tested.",
    interval="That is near the interval corrected for twenty tries. The department was named in advance, so the correction only throws away precision.",
)
def corrects_a_planned_test(shops, claim):
    fit = smf.ols("change ~ lights", claimed(shops, claim)).fit()
    return read(claim, "many outcomes", fit, 0.05 / 20)


@mistaken(
    "unequal spread",
    diagnosis="The shops with the lights are scattered widely on both sides of their own mean. That is true of the whole group, and dropping a few does not change it.",
)
def blames_the_edges_of_a_wide_group():
    return {"diagnosis": "a few rows"}


@mistaken(
    *EVERY_KIND,
    interval="That is about as wide as the range of single shops. The director needs an interval for the average effect, which is far narrower.",
)
def gives_the_range_of_shops(shops, claim):
    new, old = groups(claimed(shops, claim))
    return {"interval": new.mean() - old.mean() + 2 * new.std() * np.array([-1, 1])}
