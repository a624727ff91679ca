# %% [markdown]
# # Case 8: The final report
#
# A housing association owns 720 homes on 60 estates, all heated by gas. Last summer it had the
# walls of half of them insulated, and it now has a year of meter readings. The chair of its board
# writes:
#
# > How much gas does insulating a home save in a year, on average, with people living in it as
# they choose? The work pays for itself if the saving is 1,500 kilowatt-hours (kWh) or more. We vote
# next month on whether to do the other half. Please send one page, which the board can read without
# you in the room.
#
# A clerk sends the table, with what is known of its history:
#
# > The homes were meant to be picked by lottery. We left that to the contractor, and have no record
# of how it was done. The contractor had each home's floor area and its use of gas in the year
# before, and nothing else, but has not kept the figures for gas. So when the year was over, we
# asked the tenants to send in their old bills. Not all of them did. The new readings were taken by
# each estate's caretaker. The meters show cubic metres, and the caretakers were asked to multiply
# by 11.2 to get kWh. Nobody has checked any of it.
#
# The data is simulated, so there is a truth to compare your answers with. Each student has a
# different table. Most have two things wrong with them, and some have nothing wrong. This time
# there is no list of suspects, and the report is worth half of the marks.
#
# You need lessons [17](../../course/17_checking_a_model.ipynb) to
# [24](../../course/24_missing_data.ipynb). Allow about four hours,
# with one of them for writing.

# %% nbgrader={"grade": false, "grade_id": "setup", "locked": true, "schema_version": 3, "solution": false, "task": false}
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

from regression_course import cases, check, plots
from regression_course.plots import conclusions as drawing

pd.set_option("display.max_rows", 200)
case = cases.load("tables_8_5a38a708.zip")

# %% [markdown]
# ## Your table
#
# Put your student id between the quotation marks. It picks your table. On that table the checks
# look only at the form of each answer, and the truth comes with your feedback.
#
# To rehearse, or if you are learning alone, use `"practice 1"`, and so on up to `"practice 6"`. On
# those tables the checks mark your answers in full, and the last cell shows the truth. Before you
# hand in, put your own id back and run every cell again.

# %% nbgrader={"grade": false, "grade_id": "student_id", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
student_id = "model"
### END SOLUTION

# %%
homes = case.tables(student_id)
homes.head()

# %% [markdown]
# | Column of `homes` | Should hold |
# |---|---|
# | `estate` | The number of the estate on which the home stands |
# | `floor_area` | Its floor area, in square metres |
# | `gas_before` | The gas that it used in the year before the work, in kWh |
# | `insulated` | 1 if its walls were insulated, and 0 if not |
# | `thermostat` | The temperature that the tenants had set in the January after the work, in °C |
# | `gas_after` | The gas that it used in the year after the work, in kWh |
#
# Add as many cells as you like. Keep a list of what you check, including the checks that find
# nothing, since the report needs both. Each answer below may be worked out in code or typed in.

# %%
homes.describe().round(1)

# %% [markdown]
# ## Question 1: `saving` (4 points)
#
# Set `saving` to the average amount by which insulating a home reduces its use of gas, in kWh a
# year. It is positive if insulation saves gas. Any sound route will do. The truth and several
# sound estimates from your table span a range, and your answer may lie up to about a standard error
# outside it.
#
# **Reread:** [Why values go missing](../../course/24_missing_data.ipynb#Why-values-go-missing)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Read the clerk's letter a sentence at a time. What could have gone wrong at that step, and what
# mark would it have left on the table? Do not stop at the first thing that you find.
#
# </details>
# <details><summary>Hint 2: four questions</summary>
#
# Can [every value be believed](../../course/03_exploring_data.ipynb#First-questions-for-any-table)?
# Do the groups look as a [lottery](../../course/20_cause_and_effect.ipynb#Randomisation) would
# leave them? Which columns [could the work have changed](../../course/20_cause_and_effect.ipynb#Mediators)?
# How many rows did your fit use, and how do the others differ from them?
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "saving", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
# Readings in cubic metres are about a tenth of the rest. Codes are impossible even when converted.
typical = homes["gas_after"].median()
in_kwh = homes["gas_after"] * np.where(homes["gas_after"] < 0.2 * typical, 11.2, 1)
clean = homes.assign(gas_after=in_kwh)[(in_kwh / typical).between(0.2, 2.5)]

# Imputing, adjusting for what came before, and clustering do little harm where they are not needed.
rng, known, copies = np.random.default_rng(0), clean.dropna(), []
for _ in range(10):
    sample = known.sample(frac=1, replace=True, random_state=rng)
    filler = smf.ols("gas_before ~ gas_after + insulated + floor_area", sample).fit()
    guesses = filler.predict(clean) + rng.normal(0, np.sqrt(filler.scale), len(clean))
    filled = clean.fillna({"gas_before": guesses})
    fit = smf.ols("gas_after ~ insulated + floor_area + gas_before", filled).fit(
        cov_type="cluster", cov_kwds={"groups": filled["estate"]}
    )
    copies.append({"saving": -fit.params["insulated"], "error": fit.bse["insulated"]})
copies = pd.DataFrame(copies)
saving = copies["saving"].mean()
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_saving", "locked": true, "points": 4, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_saving(saving, student_id):
    case.judge(student_id, "saving", saving)


# %% [markdown]
# ## Question 2: `interval` (4 points)
#
# Set `interval` to a 95% confidence interval `(low, high)` for that saving, in kWh a year. It must
# cover the truth. Sound routes give different widths. Yours may be up to a quarter narrower than
# the narrowest, or 40% wider than the widest. One honest interval in twenty misses by bad luck, but
# nobody has been given such a table.
#
# **Reread:** [Clustered standard errors](../../course/23_groups_and_time.ipynb#Clustered-standard-errors)
#
# <details><summary>Hint 1: a nudge</summary>
#
# How many separate pieces of evidence does your table hold? And does your interval treat any guess
# as if it were a measurement?
#
# </details>
# <details><summary>Hint 2: two remedies at once</summary>
#
# [Rubin's rules](../../course/24_missing_data.ipynb#Multiple-imputation) need only an estimate and
# a standard error from each copy of the table. That can be any kind of standard error. If you use
# `MICEData`, `next_sample().copy()` gives you one filled copy at a time. Without `.copy()`, each
# new table overwrites the last.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "interval", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
error = np.sqrt((copies["error"] ** 2).mean() + (1 + 1 / len(copies)) * copies["saving"].var())
interval = (saving - 2 * error, saving + 2 * error)
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_interval", "locked": true, "points": 4, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_interval(interval, student_id):
    case.judge(student_id, "interval", interval)


# %% [markdown]
# ## A figure for the board (2 points)
#
# Draw the one figure that goes with your report. It should show the board your answer against the
# saving that pays for the work, and how far the answer moves under other ways of treating the
# table.
#
# Draw it with matplotlib, seaborn, pandas or the course's `plots`. Grading has no other library for
# figures.

# %% nbgrader={"grade": true, "grade_id": "figure", "locked": false, "points": 2, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
others = {
    "Plain difference, table as sent": smf.ols("gas_after ~ insulated", homes).fit(),
    "Like with like, complete rows": smf.ols(fit.model.formula, clean).fit(),
}
ranges = {name: -each.conf_int().loc["insulated"] for name, each in others.items()}
ax = plots.axes("Gas saved (kWh a year), with 95% interval", "", size=(7.5, 2.8))
for name, ends in (ranges | {"My estimate": interval}).items():
    ax.plot(ends, [name, name], color=plots.BLUE)
    ax.plot(np.mean(ends), name, "o", color=plots.BLUE)
ax.axvline(1500, color=plots.BLACK, linestyle="--", label="pays for itself")
plots.show(ax, alt="The saving by three analyses, with intervals, against 1,500 kWh.")
### BEGIN MARK SCHEME
# - 1 point: shows the student's estimate and interval against 1,500 kWh, on an axis with units.
# - 1 point: shows at least one other analysis, labelled in words that the board could follow.
### END MARK SCHEME
### END SOLUTION

# %% [markdown]
# ## The report (10 points)
#
# Write one page for the board: at most 500 words, with no code. Use these five headings, each of
# which is worth 2 points. A report that reasons well from a wrong number can still earn most of
# them.
#
# 1. **Answer.** The saving, its interval and your advice on the vote.
# 2. **The records.** What was wrong with them, if anything, and your evidence. What you checked
#    and found sound.
# 3. **Method.** What you compared, what you held fixed or did not, and why. How many homes you used.
# 4. **Other analyses.** What at least one other way of treating the table gives, and why you prefer
#    yours.
# 5. **Limits.** Whether you may say that insulation *caused* the saving, and what the interval does
#    not allow for.
#
# Lesson 18 shows how to [report a result](../../course/18_inference.ipynb#Reporting-a-result).

# %% [markdown] nbgrader={"grade": true, "grade_id": "report", "locked": false, "points": 10, "schema_version": 3, "solution": true, "task": false}
# === BEGIN SOLUTION ===
#
# The details differ from table to table. For one with no fair lottery, and uneven gaps:
#
# **Answer.** I estimate that insulating a home saves 2,100 kWh of gas a year, on average (95%
# interval 1,850 to 2,350). All of that range is above the 1,500 at which the work pays for itself.
# I advise going ahead, with one precaution that I give at the end.
#
# **The records.** Two things are wrong. First, the homes were not picked by a fair lottery. The
# insulated ones are 10 square metres larger on average, which is far more than luck would give, and
# they used more gas beforehand. Second, the old bill is missing for 47% of insulated homes, and for
# only 3% of the others. The insulated homes that did not send one are those that still use most
# gas. I found no impossible readings, and none left in cubic metres. The estates have a mixture of
# insulated and other homes, and neighbours' results are no more alike than their sizes explain.
#
# **Method.** I compared insulated homes with others of the same floor area and the same earlier
# use, by regression. I kept all 720 homes. Where the old bill was missing, I filled in a plausible
# one from the rest of that home's record, ten times over, and widened the interval by how much
# the ten answers disagreed. I did not hold the thermostat fixed. Tenants of insulated homes keep
# them nearly two degrees warmer, and the saving that you asked for is what remains after that.
#
# **Other analyses.** The plain difference between the groups is only 700 kWh, because the insulated
# homes were heavier users to begin with. Using only the homes with both bills gives 2,700 kWh,
# because it leaves out the insulated homes that did worst. Each of those errs in a direction that
# we know, so I prefer the figure between them.
#
# **Limits.** With no lottery, the saving is the effect of insulation only if the contractor chose
# by size and earlier use alone, as the clerk believes. If it also favoured, say, walls that were
# easy to treat, the figure could be off. I have also assumed that the missing bills are like those
# of similar homes that sent one. The interval allows for luck, and for neither of these doubts. It
# describes one year's weather, and the homes still to be done are smaller, so they may save less.
# As a precaution, do those in two rounds, draw the first by a lottery that we run ourselves, and
# get the readings from the gas supplier.
#
# === BEGIN MARK SCHEME ===
#
# Read no further than 500 words. Judge the reasoning from the student's own numbers.
#
# - 1 point: opens with the saving and its interval, in kWh a year and sensibly rounded.
# - 1 point: the advice follows from comparing that interval with 1,500 kWh, and admits it if the
#   interval leaves the question open.
# - 1 point: reports both of the table's flaws, each with evidence from the table. If it has none,
#   says so.
# - 1 point: names at least two checks that found nothing, and claims no flaw that is not there.
# - 1 point: says in plain words what was compared, how each flaw that they found was handled, and
#   how many homes were used.
# - 1 point: leaves the thermostat out, because insulation can change it.
# - 1 point: gives the result of at least one other analysis.
# - 1 point: explains why it differs from their own, or why the two agree.
# - 1 point: the causal claim is no stronger than the design allows. If the groups look as a lottery
#   would leave them, it may claim an effect on that ground. If not, it says that the claim assumes
#   no other confounder.
# - 1 point: names something that the interval does not allow for, such as the reason for the gaps
#   or another year's weather, and says what would settle it.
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
def the_truth(variant, saving, interval):
    alt = "Each home's gas by estate. Beside it, your interval and others against the true saving."
    return drawing.homes(variant, saving, interval), alt
