"""Sound estimates of what the sales course does, and tempting wrong ones."""

import numpy as np
import statsmodels.formula.api as smf

from regression_course.cases.analyses import mistaken, sound

EVERY_KIND = ["differs by team", "no overlap", "neither"]
MEDIATORS, COLLIDERS, BYSTANDERS = "March", "December", "nobody|unopened"


def scores(notes, *left_out):
    return list(notes.loc[~notes["note"].str.contains("|".join(left_out)), "column"])


def earlier(notes):
    return scores(notes, MEDIATORS, COLLIDERS)


def model(rows, columns, terms="course + team + years", **errors):
    return smf.ols(" + ".join([f"profit ~ {terms}", *columns]), rows).fit(**errors)


def within_reach(staff):
    return staff[staff["years"] <= staff.loc[staff["course"] == 1, "years"].max()]


def diagnose(staff, notes):
    if len(within_reach(staff)) < 0.8 * len(staff):
        return "no overlap"
    fit = model(staff, earlier(notes), "course * team + years")
    return "differs by team" if fit.pvalues["course:team[T.phone]"] < 0.05 else "neither"


def read(fit, columns, complication="neither"):
    return {
        "adjust_for": columns,
        "complication": complication,
        "effect": fit.params["course"],
        "interval": tuple(fit.conf_int().loc["course"]),
    }


def averaged(rows, columns, complication="neither"):
    """The two teams' effects, averaged by centring the dummy for team."""
    field = rows["team"] == "field"
    fit = model(rows.assign(field=field - field.mean()), columns, "course * field + years")
    return read(fit, columns, complication)


def otherwise_sound(staff, columns):
    return averaged(within_reach(staff), columns)


@sound
def uses_the_fewest_columns_and_the_simplest_model(staff, notes):
    columns, complication = scores(notes, MEDIATORS, COLLIDERS, BYSTANDERS), diagnose(staff, notes)
    if complication == "differs by team":
        return averaged(staff, columns, complication)
    return read(model(within_reach(staff), columns), columns, complication)


@sound
def fits_each_team_alone(staff, notes):
    teams = [rows for _, rows in within_reach(staff).groupby("team")]
    fits = [model(rows, earlier(notes), "course + years", cov_type="HC3") for rows in teams]
    shares = np.array([len(rows) for rows in teams]) / sum(map(len, teams))
    effect = shares @ [fit.params["course"] for fit in fits]
    error = np.linalg.norm(shares * [fit.bse["course"] for fit in fits])
    return {
        "adjust_for": ["team", "years", *earlier(notes)],
        "complication": diagnose(staff, notes),
        "effect": round(effect, 2),
        "interval": (effect - 2 * error, effect + 2 * error),
    }


@sound
def keeps_every_row_with_a_dummy_for_each_year(staff, notes):
    fit = model(staff, earlier(notes), "course * team + C(years)")
    phone = (staff["team"] == "phone").mean()
    contrast = fit.t_test(f"course + {phone:.4f} * course:team[T.phone] = 0")
    return {
        "adjust_for": earlier(notes),
        "complication": diagnose(staff, notes),
        "effect": contrast.effect[0],
        "interval": contrast.conf_int()[0],
    }


@mistaken(
    *EVERY_KIND,
    adjust_for="Your list has none of the confounders, or hardly any. Places were not given by lottery: read the notes on {confounder}.",
    effect="Without adjusting for any score, the course's weight is {effect:.3g}, and yours is near that. It mixes the course's work with the differences in {confounder} that were there before.",
    interval="That is near the interval with no score held fixed. It is centred on a confounded estimate, and no interval allows for that.",
)
def adjusts_for_no_score(staff):
    return otherwise_sound(staff, [])


@mistaken(
    *EVERY_KIND,
    adjust_for="Adjusting for everything is not the safe choice. The course could have changed {mediator}, and {collider} too.",
    effect="With every score held fixed, the course's weight is {effect:.3g}, and yours is near that. Some of those scores were taken after the course, and are among its results.",
    interval="That is near the interval with every score held fixed. It is narrow because the later scores predict profit well, and it is round the wrong number.",
)
def adjusts_for_everything(staff, notes):
    return otherwise_sound(staff, list(notes["column"]))


@mistaken(
    *EVERY_KIND,
    adjust_for="Look again at {mediator}, scored after the course and before the profit was earned. The course may work through it, so holding it fixed hides part of the effect.",
    effect="With {mediator} held fixed, the course's weight is {effect:.3g}, and yours is near that. That is the direct effect, and the firm would be paying for the total.",
)
def holds_a_mediator_fixed(staff, notes):
    return otherwise_sound(staff, scores(notes, COLLIDERS))


@mistaken(
    *EVERY_KIND,
    adjust_for="Look again at {collider}, last scored by people who knew both the profit and who took the course. Holding a collider fixed creates a false link between its causes.",
    effect="With {collider} held fixed, the course's weight is {effect:.3g}, and yours is near that. Of two people with the same such score, the one without the course needed more profit to earn it.",
)
def holds_a_collider_fixed(staff, notes):
    return otherwise_sound(staff, scores(notes, MEDIATORS))


@mistaken(
    "differs by team",
    complication="Fit each team on its own, or add an interaction. The course does very different things for the two.",
    effect="One weight for both teams comes to {effect:.3g}, and yours is near that. It leans towards the small field team, where far more took the course. Average the teams' effects by their shares of the staff.",
)
def gives_both_teams_one_weight(staff, notes):
    return read(model(staff, earlier(notes)), earlier(notes))


@mistaken(
    "no overlap",
    complication="Plot years of service for those who took the course and those who did not. Nobody with more than {limit} years took it.",
    effect="With every row and a straight line in years, the course's weight is {effect:.3g}, and yours is near that. Staff with more than {limit} years never took it, and their profit is far from any such line.",
)
def bridges_the_gap_with_a_line(staff, notes):
    return read(model(staff, earlier(notes)), earlier(notes))


@mistaken(
    "neither",
    complication="The teams differ in profit, and in how many took the course. But the course's effect is the same in both, to within luck: test the interaction.",
)
def takes_a_difference_in_level_for_one_in_effect():
    return {"complication": "differs by team"}
