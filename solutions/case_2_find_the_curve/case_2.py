# %% [markdown]
# # Case 2: Find the curve
#
# A farm has tried a new soil treatment on 100 plots of wheat, each at its own dose, and weighed the
# harvest. Nobody knows what shape to expect. The treatment feeds the crop, but in quantity it may
# scorch the roots, and it may also kill a pest that lives among them. The farm manager writes:
#
# > I have to order for next year. Each 100 kg of the stuff costs me what I get for half a tonne of
# wheat, so which dose pays best? The neighbours have heard about the trial, too, and have sent me
# the doses that they mean to use. What yield should each expect, and how far out might that be? If
# the trial cannot tell us, I would rather say so.
#
# The data is simulated, so there is a true curve to compare yours with. Each student has a
# different one, and it may be no curve at all, but a straight line. Use any method you like.
#
# You need lessons [6](../../course/06_polynomial_regression.ipynb) to
# [8](../../course/08_degree_selection.ipynb). Allow about two hours.

# %% nbgrader={"grade": false, "grade_id": "setup", "locked": true, "schema_version": 3, "solution": false, "task": false}
import numpy as np
import pandas as pd

from regression_course import cases, check, plots
from regression_course.plots import cases as drawing

case = cases.load("tables_2_425f7421.zip")

# %% [markdown]
# ## Your trial
#
# Put your student id between the quotation marks. It picks your trial. On that trial the checks
# look only at the form of each answer, and the truth comes with your feedback.
#
# To rehearse, or if you are learning alone, use `"practice 1"`, and so on up to `"practice 4"`. On
# those trials the checks mark your answers in full, and the last cell shows the truth. Before you
# hand in, put your own id back and run every cell again.

# %% nbgrader={"grade": false, "grade_id": "student_id", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
student_id = "model"
### END SOLUTION

# %%
trial, requests = case.tables(student_id)
pd.concat({"trial": trial.describe(), "requests": requests.describe()}, axis=1).round(1)

# %% [markdown]
# `trial` has a row for each plot: its `dose`, in kilograms per hectare, and its `harvest`, the
# yield in tonnes per hectare. Doses were given to plots by lot, and every record has been checked.
# `requests` has the `dose` that each of 24 neighbours means to use, on land like the farm's.
#
# Add as many cells as you like here. Each answer below may be worked out in code or typed in.
#
# ## Question 1: `predictions` (3 points)
#
# Set `predictions` to the yield that you expect at each dose in `requests`, in tonnes per hectare
# and in the order of its rows. Give a number for all 24. Any that the trial cannot speak for are
# not marked, so leave them in even if your curve makes them absurd.
#
# The rest are compared with the true curve, by root mean square. The limit is what a well-chosen
# curve achieves on your trial, with room to spare. A curve that is too stiff will fail it, and so
# will one that follows the noise.
#
# **Reread:** [Cross-validation](../../course/08_degree_selection.ipynb#Cross-validation)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Draw several curves over the plots, from very stiff to very supple. Then find a score for them
# that does not always favour the supplest.
#
# </details>
# <details><summary>Hint 2: if high degrees misbehave</summary>
#
# The tenth power of a dose is a huge number, and the fit can lose its accuracy without a warning.
# Standardise the dose first, or use `np.polynomial.Polynomial.fit`, which rescales for you.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "predictions", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
def fit(rows, degree):
    return np.polynomial.Polynomial.fit(rows["dose"], rows["harvest"], degree)


def cross_validated(degree):
    fold, misses = trial.index % 10, []
    for k in range(10):
        held = trial[fold == k]
        misses.extend(held["harvest"] - fit(trial[fold != k], degree)(held["dose"]))
    return np.sqrt(np.mean(np.square(misses)))


scores = pd.Series({degree: cross_validated(degree) for degree in range(1, 11)})
curve = fit(trial, scores.idxmin())
predictions = curve(requests["dose"])
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_predictions", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_predictions(predictions, student_id):
    case.judge(student_id, "predictions", predictions)


# %% [markdown]
# ## Question 2: `cannot_say` (1 point)
#
# Set `cannot_say` to a list of the row labels in `requests` for which the trial gives no evidence,
# such as `[3, 11]`, or to `[]` if there are none. The list must be exactly right. None of the
# requests is a close call.
#
# **Reread:** [Where it goes wrong](../../course/06_polynomial_regression.ipynb#Where-it-goes-wrong)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Mark the requested doses on your picture of the trial. A formula gives a number for any dose. For
# which of them do the plots stand behind that number?
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "cannot_say", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
tried = requests["dose"].between(trial["dose"].min(), trial["dose"].max())
cannot_say = list(requests.index[~tried])
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_cannot_say", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_cannot_say(cannot_say, student_id):
    case.judge(student_id, "cannot_say", cannot_say)


# %% [markdown]
# ## Question 3: `expected_error` (2 points)
#
# A neighbour treats one plot at a dose that the trial covers. How far will its harvest be from your
# prediction? Set `expected_error` to the RMSE to expect, in tonnes per hectare. It must be between
# 0.8 and 1.3 times the scatter of your plots about the true curve.
#
# **Reread:** [A lucky split](../../course/08_degree_selection.ipynb#A-lucky-split)
#
# <details><summary>Hint 1: a nudge</summary>
#
# The neighbour's plot played no part in your fit. Which of your scores was measured on plots like
# that, and on enough of them to be steady?
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "expected_error", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
expected_error = scores.min()
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_expected_error", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_expected_error(expected_error, student_id):
    case.judge(student_id, "expected_error", expected_error)


# %% [markdown]
# ## Question 4: `best_dose` (3 points)
#
# Set `best_dose` to the dose that pays best, among those that the trial can speak for, in kilograms
# per hectare. What a dose pays is its yield less its cost, which is 0.005 tonnes of wheat for each
# kilogram.
#
# You need not hit the exact spot. On the true curve, your dose must pay nearly as well as the best:
# short of it by less than three quarters of the scatter between plots.
#
# **Reread:** [A predictor](../../course/06_polynomial_regression.ipynb#A-predictor)
#
# <details><summary>Hint 1: a plan</summary>
#
# Work out what your curve pays on a fine grid of doses, and draw it. The highest point need not be
# a turning point, and a turning point need not be the highest.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "best_dose", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
doses = np.linspace(trial["dose"].min(), trial["dose"].max(), 200)
best_dose = doses[np.argmax(curve(doses) - 0.005 * doses)]
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_best_dose", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_best_dose(best_dose, student_id):
    case.judge(student_id, "best_dose", best_dose)


# %% [markdown]
# ## Question 5: `shape` (1 point)
#
# What does the true yield do across the doses that were tried, before any cost is taken off? Set
# `shape` to one of these, in quotation marks.
#
# | `shape` | The yield |
# |---|---|
# | `"a line"` | changes at one steady rate, if at all |
# | `"one peak"` | rises, then falls |
# | `"a plateau"` | rises, then stays level |
# | `"two humps"` | rises and falls, then does so again |
#
# **Reread:** [Bias and variance](../../course/07_overfitting.ipynb#Bias-and-variance)
#
# <details><summary>Hint 1: a nudge</summary>
#
# A polynomial cannot stay level, so it ripples instead. Believe a rise or a fall only if it is
# large beside the scatter, and survives a change of degree.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "shape", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
fitted = curve(doses)
rim = np.minimum(np.maximum.accumulate(fitted), np.maximum.accumulate(fitted[::-1])[::-1])
if scores[1] < 1.15 * scores.min():
    shape = "a line"
elif (rim - fitted)[20:-20].max() > 1.8 * expected_error:  # the depth of the deepest valley
    shape = "two humps"
elif fitted.max() - fitted[-10] > 2.2 * expected_error:
    shape = "one peak"
else:
    shape = "a plateau"
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_shape", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_shape(shape, student_id):
    options = ["a line", "one peak", "a plateau", "two humps"]
    case.judge(student_id, "shape", check.choice(shape, options))


# %% [markdown]
# ## A figure for the manager (2 points)
#
# Draw one figure that shows the manager the trial, your curve and the dose that you recommend. It
# should make sense without your code, and claim no more than the trial shows.
#
# Draw it with matplotlib, seaborn, pandas or the course's `plots`. Grading has no other library for
# figures.

# %% nbgrader={"grade": true, "grade_id": "figure", "locked": false, "points": 2, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
ax = plots.axes("Dose (kg per hectare)", "Yield (tonnes per hectare)")
plots.points(ax, trial["dose"], trial["harvest"], label="one plot")
ax.plot(doses, fitted, color=plots.RED, label="expected yield")
ax.axvline(best_dose, color=plots.BLACK, linestyle=":", label=f"pays best: {best_dose:.0f} kg")
plots.show(ax, alt="Yield against dose, with the fitted curve and the dose that pays best.")
### BEGIN MARK SCHEME
# - 1 point: the plots, the student's curve and their dose, with both axes labelled with units.
# - 1 point: the curve stops where the trial's doses stop, or is clearly marked as a guess beyond
#   them.
### END MARK SCHEME
### END SOLUTION

# %% [markdown]
# ## A note to the manager (3 points)
#
# In four to six sentences, with no code: say what to order and how much the exact dose matters. Say
# why you trust this curve more than a simpler or a more elaborate one. Say what to tell the
# neighbours.

# %% [markdown] nbgrader={"grade": true, "grade_id": "note", "locked": false, "points": 3, "schema_version": 3, "solution": true, "task": false}
# === BEGIN SOLUTION ===
#
# The details differ from trial to trial. For one with a plateau:
#
# Order about 120 kg per hectare: the yield stops rising near there, and anything from 105 to 150 kg
# pays almost as well. I tested each curve on plots that it had not been fitted to. A straight line
# missed them by 0.8 tonnes per hectare and my curve by 0.4, and more elaborate curves did no
# better. The neighbours should expect a single plot to be about 0.4 tonnes per hectare above or
# below my figure. For the five who mean to use less than 40 kg or more than 260 kg I have no
# figure, because no plot had such a dose.
#
# === BEGIN MARK SCHEME ===
#
# - 1 point: a dose with its units that allows for the cost, and a range that does about as well. If
#   the best dose is at an end of the trial, says that a better one may lie beyond it.
# - 1 point: defends the curve by its error on held-out plots, or by AIC or BIC, against at least
#   one rival. Training error or appearance alone does not earn this.
# - 1 point: gives the neighbours the error with its units, and declines to predict outside the
#   doses tried.
#
# === END MARK SCHEME ===
#
# === END SOLUTION ===

# %% [markdown]
# ## The truth
#
# On a practice trial, run this cell once you have given your answers.


# %% nbgrader={"grade": false, "grade_id": "truth", "locked": true, "schema_version": 3, "solution": false, "task": false}
@case.reveal
def the_truth(variant, predictions, best_dose):
    alt = "The true curve beside your predictions, and what each dose pays beside your dose."
    return drawing.find_the_curve(variant, predictions, best_dose), alt
