# %% [markdown]
# # Case 6: What causes what?
#
# A firm that sells office equipment sent some of its 700 sales staff on a course this February.
# There was no lottery: places went to those whom somebody chose, or who asked. It is now the end of
# the year, and the firm knows how much profit each person brought in from April to November. It
# also holds six scores for each of them, gathered at different times for different reasons. The
# sales director writes:
#
# > A place costs 3 thousand pounds, and I am thinking of sending everybody. One of my analysts
# compared the two groups, another put every column into a regression, and they do not agree. How
# much profit would the course add for each person, on average? Should we pay for it? If there are
# people of whom the records can tell us nothing, leave them out of the average, and say so.
#
# The data is simulated, so there is a truth to compare your answers with. Each student has a
# different firm, and a score that must be adjusted for in one firm may ruin the answer in another.
# You may assume that everything that affected both who got a place and their profit is in the
# table. In real work, nobody can promise you that.
#
# You need lessons [18](../../course/18_inference.ipynb) to
# [20](../../course/20_cause_and_effect.ipynb). Allow about two hours.

# %% nbgrader={"grade": false, "grade_id": "setup", "locked": true, "schema_version": 3, "solution": false, "task": false}
import pandas as pd
import statsmodels.formula.api as smf

from regression_course import cases, check, plots
from regression_course.plots import conclusions as drawing

pd.set_option("display.max_colwidth", None)
case = cases.load("tables_6_835be679.zip")

# %% [markdown]
# ## Your table
#
# Put your student id between the quotation marks. It picks your table. On that table the checks
# look only at the form of each answer, and the truth comes with your feedback.
#
# To rehearse, or if you are learning alone, use `"practice 1"`, and so on up to `"practice 3"`. On
# those tables the checks mark your answers in full, and the last cell shows the truth. Before you
# hand in, put your own id back and run every cell again.

# %% nbgrader={"grade": false, "grade_id": "student_id", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
student_id = "model"
### END SOLUTION

# %%
staff, notes = case.tables(student_id)
staff.head()

# %% [markdown]
# | Column of `staff` | Holds |
# |---|---|
# | `team` | Whether they sell in the field or by phone. Nobody changed team this year |
# | `years` | Their years of service, as of January |
# | Six scores | Points, where 50 is about average and higher is better |
# | `course` | 1 if they took the course in February, and 0 if not |
# | `profit` | The profit on their sales from April to November, in thousands of pounds |
#
# The personnel office has written a note on how each score was recorded. Read them all, and sketch
# a causal diagram on paper before you fit anything. Add as many cells as you like. Each answer
# below may be worked out in code or typed in.

# %%
notes

# %% [markdown]
# ## Question 1: `adjust_for` (3 points)
#
# Which of the six scores should be held fixed, to find the total effect of the course? Set
# `adjust_for` to a list of their names, in the form `["one_score", "another"]`.
#
# The list must have every score that is needed, and none that would bias the answer. A score that
# is neither needed nor harmful may be in or out. Your model may use `team` and `years` as well,
# whether or not you list them.
#
# **Reread:** [Colliders](../../course/20_cause_and_effect.ipynb#Colliders)
#
# <details><summary>Hint 1: a nudge</summary>
#
# No correlation or p-value can answer this. Put the course, the profit and the six scores on a
# line in order of time.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# For each score, find when the number that is now in the table was fixed. That need not be when it
# was first taken, planned or typed in. Then ask what could have changed it, and what it could have
# changed.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "adjust_for", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
# Scores from March may be mediators, and those from December colliders. The rest came first.
later = notes["note"].str.contains("March|December")
adjust_for = list(notes.loc[~later, "column"])
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_adjust_for", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_adjust_for(adjust_for, student_id):
    case.judge(student_id, "adjust_for", adjust_for)


# %% [markdown]
# ## Question 2: `complication` (1 point)
#
# The right columns may not be enough. Set `complication` to the one of these that is true of your
# firm.
#
# | `complication` | Meaning |
# |---|---|
# | `"differs by team"` | The course does much more for one team than for the other |
# | `"no overlap"` | A large part of the staff is unlike anyone who took the course |
# | `"neither"` | One effect suits everybody, and every large part of the staff has some who took it |
#
# **Reread:** [Overlap](../../course/20_cause_and_effect.ipynb#Overlap)
#
# <details><summary>Hint 1: a plan</summary>
#
# For each column that was fixed before the course, draw those who took it and those who did not.
# Then let the course's weight depend on the team, with an
# [interaction](../../course/19_logs_interactions_splines.ipynb#Interactions).
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "complication", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
longest = staff.loc[staff["course"] == 1, "years"].max()
comparable = staff[staff["years"] <= longest].copy()
# With the dummy centred, the course's own weight is its average over these staff.
in_field = comparable["team"] == "field"
comparable["field"] = in_field - in_field.mean()
formula = " + ".join(["profit ~ course * field + years", *adjust_for])
fit = smf.ols(formula, comparable).fit(cov_type="HC3", use_t=True)
if len(comparable) < 0.8 * len(staff):
    complication = "no overlap"
elif fit.pvalues["course:field"] < 0.05:
    complication = "differs by team"
else:
    complication = "neither"
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_complication", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_complication(complication, student_id):
    options = ["differs by team", "no overlap", "neither"]
    case.judge(student_id, "complication", check.choice(complication, options))


# %% [markdown]
# ## Question 3: `effect` (3 points)
#
# Set `effect` to the total effect of the course on one person's profit, in thousands of pounds, to
# two decimal places or more. Average it over all the staff for whom the records can speak, whether
# or not they took the course. It must be within about one standard error of a sound estimate from
# your table, or of the truth.
#
# **Reread:** [Confounders](../../course/20_cause_and_effect.ipynb#Confounders)
#
# <details><summary>Hint 1: if the effect differs</summary>
#
# A single weight is an average of the teams' effects, but it favours the team that has most to say
# about the course. The director would be sending everybody, so each team should count by its size.
#
# </details>
# <details><summary>Hint 2: if overlap is poor</summary>
#
# Rows that resemble nobody who took the course can affect its weight only through the shape that
# you assumed. Look at the residuals, and see whether the answer survives without those rows.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "effect", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
effect = fit.params["course"]
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_effect", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_effect(effect, student_id):
    case.judge(student_id, "effect", effect)


# %% [markdown]
# ## Question 4: `interval` (3 points)
#
# Set `interval` to a 95% confidence interval `(low, high)` for that average effect, in thousands of
# pounds. It must cover the truth, and be from 0.7 to 1.5 times as wide as a sound analysis makes
# it. One honest interval in twenty misses by bad luck, but nobody has been given such a table.
#
# **Reread:** [Contrasts](../../course/18_inference.ipynb#Contrasts)
#
# <details><summary>Hint 1: an interval for an average of effects</summary>
#
# `t_test` takes any weighted sum of weights, such as `"a + 0.4 * b = 0"`. Or use
# [centring](../../course/19_logs_interactions_splines.ipynb#Centring), so that one weight is the
# average that you want.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "interval", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
interval = tuple(fit.conf_int().loc["course"])
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_interval", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_interval(interval, student_id):
    case.judge(student_id, "interval", interval)


# %% [markdown]
# ## A figure for the director (2 points)
#
# Draw one figure that sets your estimate and interval beside those of the two analysts, and against
# the cost of a place. It should make sense without your code.
#
# Draw it with matplotlib, seaborn, pandas or the course's `plots`. Grading has no other library for
# figures.

# %% nbgrader={"grade": true, "grade_id": "figure", "locked": false, "points": 2, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
everything = " + ".join(["profit ~ course + team + years", *notes["column"]])
analyses = {
    "Nothing": smf.ols("profit ~ course", staff).fit(),
    "Every column": smf.ols(everything, staff).fit(),
    "What came before (mine)": fit,
}
ax = plots.axes("Gain in profit (thousand pounds), with 95% interval", "Held fixed", size=(7, 2.8))
for name, each in analyses.items():
    ax.plot(each.conf_int().loc["course"], [name, name], color=plots.BLUE)
    ax.plot(each.params["course"], name, "o", color=plots.BLUE)
ax.axvline(3, color=plots.BLACK, linestyle="--", label="cost of a place")
plots.show(ax, alt="Three estimates of the course's effect, with intervals, against its cost.")
### BEGIN MARK SCHEME
# - 1 point: shows the raw comparison, the fit with every column and the student's own estimate,
#   each with an interval and a label that the director could follow.
# - 1 point: marks the cost of a place, on an axis labelled with units.
### END MARK SCHEME
### END SOLUTION

# %% [markdown]
# ## A note to the director (4 points)
#
# In six to eight sentences, with no code: explain why neither analyst's method can be trusted, with
# examples from your own scores. (One may land near your answer by luck, since biases can cancel.)
# Give your estimate and interval, say whom they apply to, and advise whether to pay. Say what must
# be true for your number to be an effect, and how the firm could find out without assuming it.

# %% [markdown] nbgrader={"grade": true, "grade_id": "note", "locked": false, "points": 4, "schema_version": 3, "solution": true, "task": false}
# === BEGIN SOLUTION ===
#
# The details differ from firm to firm. For one with poor overlap:
#
# Places went mostly to people who already scored well for planning and listening, so the simple
# comparison credits the course with their head start. The regression on every column errs the other
# way: it holds fixed confidence, which the course may raise, and accuracy, which a panel scored
# after seeing the profits. Comparing people who were alike beforehand, I estimate that the course
# adds 5.1 thousand pounds a person (95% interval 4.2 to 6.0), against a cost of 3. That applies
# only to staff with up to six years of service, since nobody with more has taken it. I would pay
# for the newer staff. The figure is the course's effect only if nothing that we failed to record,
# such as ambition, affected both who went and what they sold, and the interval makes no allowance
# for that. Giving next year's places by lottery, long servers included, would settle both doubts.
#
# === BEGIN MARK SCHEME ===
#
# - 1 point: explains the raw comparison by a confounder, and the fit with every column by a
#   mediator or a collider, each named from their own notes.
# - 1 point: gives the estimate and interval with units, and says whom they cover. If the teams
#   differ, gives each team's effect.
# - 1 point: the advice follows from comparing their interval with the cost, and goes no further
#   than the staff for whom the records speak.
# - 1 point: says that the claim rests on there being no unrecorded confounder, and proposes a
#   lottery. No point if it says that the regression proves the effect.
#
# === END MARK SCHEME ===
#
# === END SOLUTION ===

# %% [markdown]
# ## The truth
#
# On a practice table, run this cell once you have given your answers.


# %% nbgrader={"grade": false, "grade_id": "truth", "locked": true, "schema_version": 3, "solution": false, "task": false}
@case.reveal
def the_truth(variant, effect, interval):
    alt = "Adjusted profit against service. Beside it, your interval and others against the truth."
    return drawing.programme(variant, effect, interval), alt
