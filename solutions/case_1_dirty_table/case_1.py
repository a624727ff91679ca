# %% [markdown]
# # Case 1: The dirty table
#
# A farmers' co-operative wants to weigh cattle without stopping them. It has bought a plate that
# lies in a gateway and gives a signal, in millivolts, as an animal walks over it. The maker says
# that weight is a straight-line function of the signal, but leaves the buyer to find the line.
#
# So the plate went round five farms. Each farm walked some cattle over it, weighed each of them
# once on its own scales, and wrote the results on paper. The office typed the sheets into one
# table. The co-operative's manager writes:
#
# > We shall be selling animals by these weights, so the line has to be right. Nobody has checked
# the table. If any of it is wrong, tell me which rows and why, so that I can ring the farm. But do
# not send me after records that are fine. Eight animals crossed the plate this morning: what do
# they weigh?
#
# An assignment asks whether you can write a method. A case asks whether you can find out what is
# true, by any method you like. The data is simulated, so there is a truth to compare your answers
# with. Each student has a different plate and a different table. Some tables have one thing wrong
# with them, and some have nothing wrong.
#
# You need lessons [1](../../course/01_simple_least_squares.ipynb) to
# [3](../../course/03_exploring_data.ipynb). Allow about an hour and a half.

# %% nbgrader={"grade": false, "grade_id": "setup", "locked": true, "schema_version": 3, "solution": false, "task": false}
import numpy as np
import pandas as pd

from regression_course import cases, check, plots
from regression_course.plots import cases as drawing

pd.set_option("display.max_rows", 200)
case = cases.load("tables_1_7bcd8e60.zip")

# %% [markdown]
# ## Your table
#
# Put your student id between the quotation marks. It picks your table. On that table the checks
# look only at the form of each answer, and the truth comes with your feedback.
#
# To rehearse, or if you are learning alone, use `"practice 1"`, and so on up to `"practice 5"`. On
# those tables the checks mark your answers in full, and the last cell shows the truth. Before you
# hand in, put your own id back and run every cell again.

# %% nbgrader={"grade": false, "grade_id": "student_id", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
student_id = "model"
### END SOLUTION

# %%
records, this_morning = case.tables(student_id)
records.head()

# %% [markdown]
# | Column of `records` | Should hold |
# |---|---|
# | `farm` | Where the animal was weighed |
# | `tag` | The number on its ear tag, which no other animal has |
# | `animal` | Heifer, steer or bull |
# | `signal` | The plate's signal, in millivolts (mV) |
# | `weight` | The weight on the farm's scales, in kilograms |
#
# `this_morning` has a `tag`, an `animal` and a `signal` for each of the eight. Those are correct.
#
# Look before you fit. Add as many cells as you like here. Each answer below may be worked out in
# code or typed in.

# %%
records.describe().round(1)

# %% [markdown]
# ## Question 1: `bad_rows` (3 points)
#
# Set `bad_rows` to a list of the labels of the rows that should not be used as they stand, such as
# `[17, 18, 140]`, or to `[]` if there are none. A row's label is the number on its left. List a bad
# row even if you can mend it. If a record appears twice, the later copy is the bad one. There
# may be a few bad rows, or dozens.
#
# You may miss one bad row, and list up to two good ones.
#
# **Reread:** [First questions for any table](../../course/03_exploring_data.ipynb#First-questions-for-any-table)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Some faults show in a summary, some only in a picture of two columns together, and some in
# neither. Ask each of the lesson's first questions, then plot weight against signal, farm by farm.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# For each point that looks odd, ask whether it is only large, or whether its two numbers disagree
# with each other. Print those rows and read them. If `odd` is a column of True and False,
# `records.index[odd]` gives their labels.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "bad_rows", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
# Weight over signal is nearly the same for every good row, and no bad row can move its median far.
ratio = records["weight"] / records["signal"]
typical = records[(ratio / ratio.median()).between(0.7, 1.4)]
rough = np.polyfit(typical["signal"], typical["weight"], 1)
misses = records["weight"] - np.polyval(rough, records["signal"])
off_the_line = misses.abs() > 5 * misses[typical.index].std()
bad_rows = list(records.index[off_the_line | records.duplicated()])
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_bad_rows", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_bad_rows(bad_rows, student_id):
    case.judge(student_id, "bad_rows", bad_rows)


# %% [markdown]
# ## Question 2: `cause` (2 points)
#
# What happened? Set `cause` to one of these, in quotation marks.
#
# | `cause` | Meaning |
# |---|---|
# | `"other units"` | Some values were measured in a different unit |
# | `"codes"` | A number was written down to mean "no reading" |
# | `"entered twice"` | Some records were typed in again |
# | `"swapped columns"` | Some values were typed into each other's columns |
# | `"nothing"` | The table can be used as it is |
#
# **Reread:** [Outliers and the IQR rule](../../course/03_exploring_data.ipynb#Outliers-and-the-IQR-rule)
#
# <details><summary>Hint 1: a test for your explanation</summary>
#
# An explanation says what the bad rows have in common, and often how to undo the damage. Try
# undoing it on a copy of the table. Do the rows land among the others?
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "cause", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
bad = records.loc[bad_rows]
turned_round = bad["signal"] - np.polyval(rough, bad["weight"])
if bad.empty:
    cause = "nothing"
elif records.duplicated().any():
    cause = "entered twice"
elif bad["signal"].nunique() == 1 or bad["weight"].nunique() == 1:
    cause = "codes"
elif turned_round.abs().median() < 30:
    cause = "swapped columns"
else:
    cause = "other units"
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_cause", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_cause(cause, student_id):
    options = ["other units", "codes", "entered twice", "swapped columns", "nothing"]
    case.judge(student_id, "cause", check.choice(cause, options))


# %% [markdown]
# ## Question 3: `slope` (3 points)
#
# By how many kilograms does weight rise for each extra millivolt? Set `slope` to that number, with
# at least three significant figures. You may mend any bad rows or leave them out. It must be within
# 3% of the plate's true slope.
#
# **Reread:** [The line through the salaries](../../course/01_simple_least_squares.ipynb#The-line-through-the-salaries)
#
# <details><summary>Hint 1: a check</summary>
#
# Draw your line over the rows that you kept. It should run through the middle of them from one end
# to the other. An empty plate need not give a signal of zero.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "slope", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
good = records.drop(index=bad_rows)
slope, intercept = np.polyfit(good["signal"], good["weight"], 1)
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_slope", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_slope(slope, student_id):
    case.judge(student_id, "slope", slope)


# %% [markdown]
# ## Question 4: `weights` (2 points)
#
# Set `weights` to your eight predictions for `this_morning`, in kilograms and in the order of its
# rows. A list, an array or a Series will do. They must be within 8 kg of the true line, as a root
# mean square.
#
# **Reread:** [Measuring the misses](../../course/01_simple_least_squares.ipynb#Measuring-the-misses)
#
# <details><summary>Hint 1: a check</summary>
#
# Compare each prediction with good records that have about the same signal.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "weights", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
weights = intercept + slope * this_morning["signal"]
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_weights", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_weights(weights, student_id):
    case.judge(student_id, "weights", weights)


# %% [markdown]
# ## A figure for the manager (2 points)
#
# Draw one figure that shows the manager your line, the records that it rests on, and any that you
# rejected or mended. It should make sense without your code.
#
# Draw it with matplotlib, seaborn, pandas or the course's `plots`. Grading has no other library for
# figures.

# %% nbgrader={"grade": true, "grade_id": "figure", "locked": false, "points": 2, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
ax = plots.axes("Signal (mV)", "Recorded weight (kg)", f"Each millivolt is {slope:.2f} kg")
plots.points(ax, good["signal"], good["weight"], label="used")
plots.line(ax, intercept, slope, color=plots.BLACK, label="calibration line")
if bad_rows:
    ax.scatter(bad["signal"], bad["weight"], marker="x", color=plots.RED, label=cause)
plots.show(ax, alt="Weight against signal, with the line and any rejected rows.")
### BEGIN MARK SCHEME
# - 1 point: weight against signal with the student's line, and both axes labelled with units.
# - 1 point: the rows that they rejected or mended are marked and named in a legend. If they
#   rejected none, the figure shows every row, with the bulls on the line.
### END MARK SCHEME
### END SOLUTION

# %% [markdown]
# ## A note to the manager (3 points)
#
# In four to six sentences, with no code: say what was wrong with the table, if anything, and how
# you know. Say what you did about the heaviest animals, and why. Give the rule for turning a signal
# into a weight, and how far out it will typically be for one animal.

# %% [markdown] nbgrader={"grade": true, "grade_id": "note", "locked": false, "points": 3, "schema_version": 3, "solution": true, "task": false}
# === BEGIN SOLUTION ===
#
# The details differ from table to table. For one with a farm in other units:
#
# The 34 weights from Moor Farm are all about 2.2 times what their signals suggest, so I believe
# that its scales read in pounds. Divided by 2.205, they fall among the other farms' records, but
# please ask the farm to confirm it. The five bulls are far heavier than the rest, yet their signals
# are higher to match, so I kept them. To get a weight in kilograms, multiply the signal by 3.41 and
# take off 85. For one animal, expect that to be out by about 9 kg.
#
# === BEGIN MARK SCHEME ===
#
# - 1 point: says what was wrong, or that nothing was, with evidence from their own table that
#   supports it.
# - 1 point: keeps the bulls, because their weights agree with their signals. Being unusual is not
#   being wrong.
# - 1 point: gives the rule with its units, and a typical miss in kilograms that was measured on
#   good rows.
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
def the_truth(variant, bad_rows, slope, weights):
    alt = "The true line and the bad rows, beside your line, your predictions and your list."
    return drawing.dirty_table(variant, bad_rows, slope, weights), alt
