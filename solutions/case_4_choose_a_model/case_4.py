# %% [markdown]
# # Case 4: Choose a model
#
# A factory makes paper on a machine with 24 dials, each numbered from 0 to 9. To learn what they
# do, the engineers made 220 trial rolls with the dials set at random, and tested the strength of
# each. The production manager writes:
#
# > I have 150 more settings that we might use, and I cannot afford to try them. For each, I want
# the strength to expect, and a range that will hold the test result nine times in ten. A range so
# wide that it must be right is no use to me. The operators also spend half their day on those
# dials, and I suspect that most do nothing. Which ones matter?
#
# You now know lines, penalties, polynomials, kernels, trees, forests and boosting. None is best on
# every table, and nobody will tell you which suits yours. The data is simulated, and each student
# has a different machine. On some a plain model is the best there is. On some the tester now and
# then gives a wild result, and will go on doing so.
#
# You need lessons [8](../../course/08_degree_selection.ipynb) to
# [14](../../course/14_uncertainty.ipynb). Allow about three hours.

# %% nbgrader={"grade": false, "grade_id": "setup", "locked": true, "schema_version": 3, "solution": false, "task": false}
import numpy as np
import pandas as pd

from regression_course import cases, check, plots
from regression_course.plots import cases as drawing

case = cases.load("tables_4_34f276ad.zip")

# %% [markdown]
# ## Your machine
#
# Put your student id between the quotation marks. It picks your machine. On that machine the checks
# look only at the form of each answer, and the truth comes with your feedback.
#
# To rehearse, or if you are learning alone, use `"practice 1"`, and so on up to `"practice 4"`. On
# those machines the checks mark your answers in full, and the last cell shows the truth. Before you
# hand in, put your own id back and run every cell again.

# %% nbgrader={"grade": false, "grade_id": "student_id", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
student_id = "model"
### END SOLUTION

# %%
rolls, planned = case.tables(student_id)
rolls.head()

# %% [markdown]
# `rolls` has the dials, `dial_1` to `dial_24`, and the `strength` that the tester gave, in newtons.
# `planned` has the dials alone, for the 150 new settings.
#
# Add as many cells as you like here. Your answers are worked out again when they are graded, so
# keep the code behind them to a few seconds. Once a long search has finished, type in the settings
# that it chose and delete it. Give `random_state` to anything random.
#
# ## Question 1: `dials` (3 points)
#
# Set `dials` to a list of the names of the dials that affect strength, such as
# `["dial_3", "dial_17"]`. List every one that does. You may include one that does not. Among so
# many, a dial that does nothing can still lower a held-out error by a few per cent, through luck.
#
# **Reread:** [Permutation importance](../../course/11_random_forests.ipynb#Permutation-importance)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Plot strength against each dial. A dial can matter a great deal and have no correlation with
# strength, and a model can give a small weight to a dial that does nothing.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Draw up a short list with a flexible model, and find a model that predicts well from it. Then take
# each dial away in turn. Does the error on held-out rolls clearly rise?
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "dials", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
from sklearn.ensemble import RandomForestRegressor
from sklearn.linear_model import HuberRegressor, LinearRegression
from sklearn.model_selection import cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler
from sklearn.tree import DecisionTreeRegressor

strength = rolls["strength"].to_numpy()
forest = RandomForestRegressor(40, min_samples_leaf=3, max_features=0.5, random_state=0)
forest.fit(rolls[planned.columns], rolls["strength"].rank())  # no rank is wild
short_list = list(pd.Series(forest.feature_importances_, planned.columns).nlargest(6).index)
models = {
    "robust line": make_pipeline(StandardScaler(), HuberRegressor()),
    "quadratic": make_pipeline(PolynomialFeatures(2), LinearRegression()),
    "tree": DecisionTreeRegressor(max_leaf_nodes=8, min_samples_leaf=4, random_state=0),
}


def misses(model, columns):
    return np.abs(strength - cross_val_predict(model, rolls[columns].to_numpy(), strength))


scores = pd.Series({name: misses(model, short_list).mean() for name, model in models.items()})
best = models[scores.idxmin()]
without = {dial: misses(best, [d for d in short_list if d != dial]).mean() for dial in short_list}
dials = [dial for dial in short_list if without[dial] > 1.08 * scores.min()]
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_dials", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_dials(dials, student_id):
    case.judge(student_id, "dials", dials)


# %% [markdown]
# ## Question 2: `predictions` (6 points)
#
# Set `predictions` to the strength that you expect for each row of `planned`, in newtons and in
# order. They are compared with the true strength at those settings, free of the tester's error, by
# root mean square. There are three steps, worth 2 points each.
#
# | Step | Your predictions must |
# |---|---|
# | Useful | have at most four fifths of the error of always guessing the average |
# | Good | get about halfway from there to the last step |
# | Best | come near the right kind of model, tuned, and fitted to the dials that matter |
#
# **Reread:** [Cross-validation](../../course/08_degree_selection.ipynb#Cross-validation), [Other losses](../../course/13_gradient_boosting.ipynb#Other-losses)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Fit a straight-line model first, and plot its residuals against its predictions and against the
# dials. Curves, jumps and a few huge misses each call for a different model.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Score several kinds of model on the same folds, with all the dials and then with only those that
# matter. If a few misses are huge, they will decide an RMSE by themselves, so compare mean absolute
# errors too.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "predictions", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
predictions = best.fit(rolls[dials], strength).predict(planned[dials])
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_predictions_useful", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_predictions_useful(predictions, student_id):
    case.judge(student_id, "predictions_useful", predictions)


# %% nbgrader={"grade": true, "grade_id": "test_predictions_good", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_predictions_good(predictions, student_id):
    case.judge(student_id, "predictions_good", predictions)


# %% nbgrader={"grade": true, "grade_id": "test_predictions_best", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_predictions_best(predictions, student_id):
    case.judge(student_id, "predictions_best", predictions)


# %% [markdown]
# ## Question 3: `intervals` (4 points)
#
# Set `intervals` to a 90% interval for the tester's result on each row of `planned`: an array or a
# frame with 150 rows and two columns, the lower end first. `np.column_stack([lower, upper])` makes
# one.
#
# To allow for luck, they need hold only 80% of the results. If they do, they earn 2 points for an
# average width under 2.4 times that of the ideal intervals, which someone who knew the truth would
# give. They earn 2 more for a width under 1.6 times the ideal.
#
# **Reread:** [Split conformal intervals](../../course/14_uncertainty.ipynb#Split-conformal-intervals)
#
# <details><summary>Hint 1: a nudge</summary>
#
# The interval is for one roll's result, not for the average at that setting. How large are your
# model's misses on rolls that it was not fitted to? Do they follow a bell curve?
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "intervals", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
half_width = np.quantile(misses(best, dials), 0.9, method="higher")
intervals = np.column_stack([predictions - half_width, predictions + half_width])
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_intervals_useful", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_intervals_useful(intervals, student_id):
    case.judge(student_id, "intervals_useful", intervals)


# %% nbgrader={"grade": true, "grade_id": "test_intervals_tight", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_intervals_tight(intervals, student_id):
    case.judge(student_id, "intervals_tight", intervals)


# %% [markdown]
# ## A figure for the manager (2 points)
#
# Draw one figure, with several panels if you like, that shows the manager what the dials that
# matter do to strength. It should make sense without your code.
#
# Draw it with matplotlib, seaborn, pandas or the course's `plots`. Grading has no other library for
# figures.

# %% nbgrader={"grade": true, "grade_id": "figure", "locked": false, "points": 2, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
panels = plots.panels(dials, "Setting", "Strength (N)")
for ax, dial in zip(panels, dials):
    averages = [best.predict(rolls[dials].assign(**{dial: at})).mean() for at in range(10)]
    plots.points(ax, rolls[dial], strength, label="one trial roll")
    ax.plot(range(10), averages, color=plots.RED, label="model, averaged over the other dials")
plots.show(plots.legend_below(ax), alt="Strength against each dial that matters, with the model.")
### BEGIN MARK SCHEME
# - 1 point: strength against each dial that the student chose, with the dials named and strength in
#   newtons.
# - 1 point: shows the shape of each effect, from the model or from averages, and not only a cloud
#   of points or a ranking.
### END MARK SCHEME
### END SOLUTION

# %% [markdown]
# ## A note to the manager (3 points)
#
# In four to six sentences, with no code: say which dials matter and what they do. Say which model
# you chose, what it beat, and what about this machine makes it the right one. Say what your ranges
# promise, and what they do not.

# %% [markdown] nbgrader={"grade": true, "grade_id": "note", "locked": false, "points": 3, "schema_version": 3, "solution": true, "task": false}
# === BEGIN SOLUTION ===
#
# The details differ from machine to machine. For one whose strength moves in steps:
#
# Only dials 4, 9 and 20 matter. Strength jumps when dial 9 passes 5 if dial 4 is high, and when
# dial 20 does if it is low. I used a small decision tree, which is built of such jumps:
# on rolls that it had not seen it missed by 4 N on average, where a straight-line model missed by 8
# N. The ranges are the prediction give or take 9 N, which held nine in ten of those unseen rolls.
# Expect about 15 of the 150 results to fall outside, and more if the machine or its pulp changes.
#
# === BEGIN MARK SCHEME ===
#
# - 1 point: names the dials and describes their effects in plain words that agree with the
#   student's own analysis.
# - 1 point: compares at least two kinds of model on held-out rolls, and ties the winner to
#   something in the data: straight lines, curves, jumps or wild results.
# - 1 point: says that about one result in ten will fall outside, and gives one limit, such as that
#   this holds on average, or only while the machine stays as it was.
#
# === END MARK SCHEME ===
#
# === END SOLUTION ===

# %% [markdown]
# ## The truth
#
# On a practice machine, run this cell once you have given your answers.


# %% nbgrader={"grade": false, "grade_id": "truth", "locked": true, "schema_version": 3, "solution": false, "task": false}
@case.reveal
def the_truth(variant, dials, predictions, intervals):
    alt = "What each dial truly does, your predictions against the truth, and your intervals."
    return drawing.choose_a_model(variant, dials, predictions, intervals), alt
