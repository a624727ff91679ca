# %% [markdown]
# # Case 3: Too good to be true
#
# A clinic treats sports injuries, and wants to tell each new patient how long recovery will take. A
# colleague of yours has built a model from 60 past injuries, using six blood tests and 300 genetic
# markers. The clinic's director writes:
#
# > Your colleague says that the model was cross-validated, and that its error is well below that of
# quoting the average. I should like to believe it. Before we start giving dates to patients, will
# you check? If the figure is wrong, I need the right one. If it stands, say so, and we shall go
# ahead. There are 20 new patients waiting, none of whom we have seen before.
#
# The data is simulated, so we can find out how the model really does on new patients. Every student
# audits the same code, on a different table. On some tables its score is an illusion, and on some
# it is earned.
#
# You need [lesson 8](../../course/08_degree_selection.ipynb) and
# [lesson 11](../../course/11_random_forests.ipynb). Allow about two hours.

# %% nbgrader={"grade": false, "grade_id": "setup", "locked": true, "schema_version": 3, "solution": false, "task": false}
import numpy as np
import pandas as pd

from regression_course import cases, check, plots
from regression_course.plots import cases as drawing

case = cases.load("tables_3_ee3b15fb.zip")

# %% [markdown]
# ## Your clinic
#
# Put your student id between the quotation marks. It picks your tables. On those the checks look
# only at the form of each answer, and the truth comes with your feedback.
#
# To rehearse, or if you are learning alone, use `"practice 1"`, and so on up to `"practice 4"`. On
# those tables the checks mark your answers in full, and the last cell shows the truth. Before you
# hand in, put your own id back and run every cell again.

# %% nbgrader={"grade": false, "grade_id": "student_id", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
student_id = "model"
### END SOLUTION

# %%
injuries, blood_tests, waiting = case.tables(student_id)
injuries.head()

# %% [markdown]
# | Column of `injuries` | Holds |
# |---|---|
# | `patient` | The patient's number at the clinic |
# | `days` | The days that this injury took to heal |
# | `test_a` to `test_f` | Blood tests. The table `blood_tests` says when each is taken |
# | `m1` to `m300` | 1 if the patient carries that genetic marker, and 0 if not |
#
# `waiting` has the same columns, except `days`, for the new patients. It holds what the clinic
# knows at the end of a first visit, which is when the prediction is given.
#
# ## Your colleague's code
#
# It keeps the ten columns that are most correlated with `days`, and fits them by least squares.

# %%
from sklearn.feature_selection import SelectKBest, f_regression
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, cross_val_predict

features, days = injuries.drop(columns=["patient", "days"]), injuries["days"]
best_ten = SelectKBest(f_regression, k=10).fit_transform(features, days)
folds = KFold(10, shuffle=True, random_state=0)
held_out = cross_val_predict(LinearRegression(), best_ten, days, cv=folds)

reported = np.sqrt(np.mean((days - held_out) ** 2))
print(f"RMSE of quoting the average: {np.std(days):.1f} days")
print(f"RMSE of the model:           {reported:.1f} days")

# %% [markdown]
# Add as many cells as you like here. Each answer below may be worked out in code or typed in.

# %% [markdown]
# ## Question 1: `honest_rmse` (4 points)
#
# Suppose that the clinic adopts your colleague's method, the best ten columns and least squares,
# for patients like those who are waiting. What RMSE should it expect? Set `honest_rmse` to your
# estimate, in days. Estimate it for that method, even if you know a better one. It can use only what
# will be known about a patient when the prediction is given.
#
# Sixty rows cannot give an exact figure. Yours must be within a quarter of the method's true error,
# or of what a careful test on your table gives, or else lie between the two.
#
# **Reread:** [Leakage](../../course/08_degree_selection.ipynb#Leakage)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Picture a new patient at the end of the first visit. What does the model know about them, and what
# has it learnt from them? Now ask the same about a held-out row in the code above. Look at all
# three tables.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Write one function that scores the method, with a switch for each thing that you would change.
# `make_pipeline` puts a step inside the folds, and `GroupKFold` keeps related rows together.
# Average over a few shuffles, since one can be lucky.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "honest_rmse", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
from sklearn.model_selection import GroupKFold
from sklearn.pipeline import make_pipeline

known = list(waiting.drop(columns="patient").dropna(axis=1))


def method(k=10):
    return make_pipeline(SelectKBest(f_regression, k=k), LinearRegression())


def score(model, table, groups):
    splits = GroupKFold(10, shuffle=True, random_state=0).split(table, groups=groups)
    guesses = cross_val_predict(model, np.asarray(table), days.to_numpy(), cv=splits)
    return np.sqrt(np.mean((days - guesses) ** 2))


honest_rmse = score(method(), features[known], injuries["patient"])
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_honest_rmse", "locked": true, "points": 4, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_honest_rmse(honest_rmse, student_id):
    case.judge(student_id, "honest_rmse", honest_rmse)


# %% [markdown]
# ## Question 2: `flaw` (2 points)
#
# Code can break a rule and get away with it. If mending every fault raises the RMSE on *your*
# table by less than 30%, the score stands. Otherwise, which fault does the most to flatter it? Set
# `flaw` to one of these, in quotation marks.
#
# | `flaw` | Meaning |
# |---|---|
# | `"late column"` | The model leans on something that is recorded only after the outcome |
# | `"same patients"` | It is scored on patients whom it has already met |
# | `"early selection"` | Its columns were picked with the help of the rows that score it |
# | `"nothing"` | The score stands: with every fault mended, the RMSE rises by less than 30% |
#
# **Reread:** [Where it goes wrong](../../course/11_random_forests.ipynb#Where-it-goes-wrong)
#
# <details><summary>Hint 1: a plan</summary>
#
# Reading the code gives you suspects. To convict one, start from your colleague's code, mend that
# fault alone, and see how far the score moves.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "flaw", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
in_time = SelectKBest(f_regression, k=10).fit_transform(features[known], days)
one_mended = pd.Series(
    {
        "late column": score(LinearRegression(), in_time, injuries.index),
        "same patients": score(LinearRegression(), best_ten, injuries["patient"]),
        "early selection": score(method(), features, injuries.index),
    }
)
flaw = one_mended.idxmax() if honest_rmse > 1.3 * reported else "nothing"
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_flaw", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_flaw(flaw, student_id):
    options = ["late column", "same patients", "early selection", "nothing"]
    case.judge(student_id, "flaw", check.choice(flaw, options))


# %% [markdown]
# ## Question 3: `predictions` (4 points)
#
# Set `predictions` to the days that you expect each patient in `waiting` to need, in the order of
# its rows. Now use whichever method does best in an honest test, however simple it is.
#
# They are compared with the true average for patients with the same tests and markers. The root
# mean square of the differences must be under 0.6 times the standard deviation of `days`.
#
# **Reread:** [Cross-validation](../../course/08_degree_selection.ipynb#Cross-validation)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Nothing says that ten columns is the right number. Put rivals through the test that you built for
# question 1, and include the simplest rival of all.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "predictions", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
from sklearn.dummy import DummyRegressor

rivals = [DummyRegressor(), *(method(k) for k in [1, 2, 3, 5])]
errors = np.array([score(rival, features[known], injuries["patient"]) for rival in rivals])
simplest = rivals[np.argmax(errors < 1.05 * errors.min())]
predictions = simplest.fit(features[known], days).predict(waiting[known])
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_predictions", "locked": true, "points": 4, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_predictions(predictions, student_id):
    case.judge(student_id, "predictions", predictions)


# %% [markdown]
# ## A figure for the director (2 points)
#
# Draw one figure that lets the director compare your colleague's score with your own, and shows
# what accounts for any difference. It should make sense without your code.
#
# Draw it with matplotlib, seaborn, pandas or the course's `plots`. Grading has no other library for
# figures.

# %% nbgrader={"grade": true, "grade_id": "figure", "locked": false, "points": 2, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
bars = {"As reported": reported} | dict(one_mended.add_prefix("Mended: "))
bars["All three mended"] = honest_rmse
ax = plots.axes("Cross-validated RMSE (days)", "")
ax.barh(list(bars)[::-1], list(bars.values())[::-1])
ax.axvline(np.std(days), color=plots.BLACK, linestyle=":", label="quoting the average")
plots.show(plots.legend_below(ax), alt="The reported error, and the error with each fault mended.")
### BEGIN MARK SCHEME
# - 1 point: the reported and the honest results on one scale, labelled in days. Bars of error will
#   do, and so will predicted against actual.
# - 1 point: shows which fault accounts for the gap or, if the score stands, that mending the faults
#   changes little.
### END MARK SCHEME
### END SOLUTION

# %% [markdown]
# ## A note to the director (3 points)
#
# In four to six sentences, with no code: say whether the reported error can be believed and why, in
# words that a doctor would follow. Say how you tested it. Say what the clinic should tell its
# patients, and whether that improves on quoting the average.

# %% [markdown] nbgrader={"grade": true, "grade_id": "note", "locked": false, "points": 3, "schema_version": 3, "solution": true, "task": false}
# === BEGIN SOLUTION ===
#
# The details differ from table to table. For one in which patients return:
#
# The reported error of 5 days should not be believed. The 60 injuries belong to only 20 people, so
# the model was tested on patients whom it had met, and it could recognise them by their markers. I
# tested it again on patients whom it had never seen, choosing its columns without them and using
# only what is known at a first visit. Its error was then 14 days, no better than the 13 days of
# quoting the average. One blood test alone does better, at 10 days. I would give patients that
# estimate, and tell them that it is often out by a week or two.
#
# === BEGIN MARK SCHEME ===
#
# - 1 point: explains in plain words how the fault flattered the score on their table or, if it
#   stands, that the faults were tested and do little harm.
# - 1 point: describes a test that mirrors real use: new patients, only what is known at a first
#   visit, and columns chosen without the held-out rows.
# - 1 point: a recommendation that follows from their honest errors, in days, set against quoting
#   the average.
#
# === END MARK SCHEME ===
#
# === END SOLUTION ===

# %% [markdown]
# ## The truth
#
# On practice tables, run this cell once you have given your answers.


# %% nbgrader={"grade": false, "grade_id": "truth", "locked": true, "schema_version": 3, "solution": false, "task": false}
@case.reveal
def the_truth(variant, honest_rmse, predictions):
    alt = (
        "The reported, mended and true errors beside yours, and your predictions against the truth."
    )
    return drawing.too_good_to_be_true(variant, honest_rmse, predictions), alt
