"""Sound estimates of what insulation saves, and tempting wrong ones."""

import numpy as np
import statsmodels.api as sm
import statsmodels.formula.api as smf

from regression_course.cases.analyses import mistaken, sound

GROUPED = ["grouped, gaps", "grouped, units", "grouped, steered"]
EVERY_KIND = [*GROUPED, "gaps, codes", "gaps, steered", "nothing"]
BEFORE = ["floor_area", "gas_before"]


def believable(homes):
    return homes[(homes["gas_after"] / homes["gas_after"].median()).between(0.2, 2.5)]


def mended(homes):
    ratio = homes["gas_after"] / homes["gas_after"].median()
    in_kwh = homes["gas_after"] * np.where(ratio < 0.2, 11.2, 1)
    return believable(homes.assign(gas_after=in_kwh))


def by_estate(homes):
    return homes.groupby("estate")["insulated"].nunique().max() == 1


def gaps_are_uneven(homes):
    return np.ptp(homes["gas_before"].isna().groupby(homes["insulated"]).mean()) > 0.15


def fit(homes, columns, clustered, target="gas_after"):
    """The weight of insulation on the complete rows, and its standard error."""
    rows = homes.dropna(subset=[target, *columns])
    model = sm.OLS(
        rows[target].to_numpy(), np.c_[rows[["insulated", *columns]], np.ones(len(rows))]
    )
    errors = {"cov_type": "cluster", "cov_kwds": {"groups": rows["estate"].to_numpy()}}
    found = model.fit(**errors) if clustered else model.fit()
    return found.params[0], found.bse[0]


def copies(homes, count, helpers=()):
    others = np.c_[homes[["insulated", "floor_area", "gas_after", *helpers]], np.ones(len(homes))]
    before, rng = homes["gas_before"].to_numpy(), np.random.default_rng(1)
    known = np.flatnonzero(~np.isnan(before))
    for _ in range(count):
        sample = rng.choice(known, len(known))
        guess = others @ np.linalg.lstsq(others[sample], before[sample])[0]
        drawn = rng.normal(guess, np.std((before - guess)[sample]))
        yield homes.assign(gas_before=np.where(np.isnan(before), drawn, before))


def pooled(fits):
    weights, errors = np.transpose(fits)
    return weights.mean(), np.sqrt(np.mean(errors**2) + (1 + 1 / len(fits)) * weights.var(ddof=1))


def answers(weight, error):
    return {"saving": -weight, "interval": (-weight - 2 * error, -weight + 2 * error)}


def careful(homes, columns=BEFORE, clustered=True):
    if not gaps_are_uneven(homes):
        return fit(homes, columns, clustered)
    return pooled([fit(copy, columns, clustered) for copy in copies(homes, 10)])


@sound
def drops_what_it_can_and_imputes_only_if_it_must(homes):
    return answers(*careful(believable(homes), clustered=by_estate(homes)))


@sound
def mends_imputes_and_clusters_whatever_it_sees(homes):
    filled = copies(mended(homes), 15, helpers=["thermostat"])
    return answers(*pooled([fit(copy, BEFORE, clustered=True) for copy in filled]))


@sound
def relies_on_the_lottery_if_it_held(homes):
    gap, error = fit(homes, [], by_estate(homes), target="floor_area")
    if abs(gap) > 2 * error:
        return answers(*careful(mended(homes)))
    return answers(*fit(mended(homes), [], by_estate(homes)))


@sound
def averages_each_estate_if_estates_were_chosen(homes):
    def weight(rows):
        rows = rows.groupby("estate").mean() if by_estate(homes) else rows
        found = smf.ols("gas_after ~ insulated + floor_area + gas_before", rows).fit()
        return found.params["insulated"], found.bse["insulated"]

    return answers(*pooled([weight(copy) for copy in copies(believable(homes), 5)]))


@mistaken(
    *GROUPED,
    interval="That is near {interval[0]:,.0f} to {interval[1]:,.0f}, which counts every home as separate evidence. Whole estates were insulated together, and their homes share their luck.",
)
def counts_every_home(homes):
    return answers(*careful(believable(homes), clustered=False))


@mistaken(
    "grouped, gaps",
    "gaps, codes",
    "gaps, steered",
    saving="{saving:,.0f} is the saving in the complete rows, and yours is near that. The rows that the fit dropped are mostly insulated homes that went on using a lot of gas.",
)
def lets_the_formula_drop_rows(homes):
    return answers(*fit(believable(homes), BEFORE, by_estate(homes)))


@mistaken(
    "grouped, units",
    saving="{saving:,.0f} is the saving with {count} readings left in cubic metres, and yours is near that. Plot `gas_after`, estate by estate.",
    interval="That is near the interval with {count} readings left in cubic metres, which both shift it and widen it.",
)
def takes_cubic_metres_for_kwh(homes):
    return answers(*careful(homes))


@mistaken(
    "gaps, codes",
    saving="{saving:,.0f} is the saving with {count} readings of {code} left in, and yours is near that. Those meters were never read.",
    interval="That is near the interval with {count} readings of {code} left in. They are gaps in disguise.",
)
def takes_codes_for_readings(homes):
    return answers(*careful(homes))


@mistaken(
    "grouped, steered",
    "gaps, steered",
    saving="{saving:,.0f} is the plain difference between the groups, and yours is near that. They were not alike: the insulated homes are larger, and used more gas to begin with.",
)
def takes_the_lottery_on_trust(homes):
    return answers(*fit(homes, [], by_estate(homes)))


@mistaken(
    "gaps, steered",
    saving="{saving:,.0f} is the saving with only floor area held fixed, and yours is near that. Places went by earlier use of gas, so that column is needed, gaps and all.",
)
def avoids_the_column_with_gaps(homes):
    return answers(*fit(homes, ["floor_area"], clustered=False))


@mistaken(
    *EVERY_KIND,
    saving="{saving:,.0f} is the saving with the thermostat held fixed, and yours is near that. Insulated households chose to be warmer, and the board's saving is what is left after that.",
)
def holds_the_thermostat_fixed(homes):
    return answers(*careful(believable(homes), [*BEFORE, "thermostat"]))


@mistaken(
    "grouped, units",
    "nothing",
    saving="{saving:,.0f} is how far the insulated homes' use fell, and yours is near that. The weather changed too, as the other homes show.",
)
def compares_this_year_with_last(homes):
    rows = believable(homes).query("insulated == 1")
    return {"saving": (rows["gas_before"] - rows["gas_after"]).mean()}


@mistaken(
    *EVERY_KIND,
    saving="The sign is wrong. The weight of `insulated` is the change in gas, and a fall in gas is a positive saving.",
)
def reports_the_change(homes):
    return {"saving": careful(believable(homes))[0]}


@mistaken(
    "nothing",
    interval="That is over twice as wide as it need be. The lottery was home by home, and neighbours' residuals are unrelated, so caution here only throws evidence away.",
)
def widens_the_interval_to_be_safe(homes):
    weight, error = fit(homes, BEFORE, clustered=False)
    return answers(weight, 2.2 * error)
