# %% [markdown]
# # Case 7: How likely?
#
# A water company has put listening sensors on 1,200 of its mains, each a pipe of the same length.
# A sensor counts the small leaks that start while it is there. The company also knows which of
# those pipes burst last winter. A burst closes a road, and can be prevented by lining the pipe in
# the autumn. The chief engineer writes:
#
# > I have two questions. My crews argue about whether pipes leak more in clay or in sand. For pipes
# of the same age and pressure, how do the two rates compare? And we have just taken over 50 pipes
# that have no sensors and no records. How likely is each to burst in a winter like the last, and
# how likely must that be before I pay to line it?
#
# The data is simulated, so there is a truth to compare your answers with. Each student has a
# different network. In most, one thing will trip up an analyst who fits the plainest model and
# reads off the answer. In some, nothing will. Use any method you like.
#
# You need lessons [21](../../course/21_logistic_regression.ipynb) and
# [22](../../course/22_count_regression.ipynb), and the curves of lesson
# [19](../../course/19_logs_interactions_splines.ipynb). Allow about two hours.

# %% nbgrader={"grade": false, "grade_id": "setup", "locked": true, "schema_version": 3, "solution": false, "task": false}
import numpy as np
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf

from regression_course import cases, check, plots
from regression_course.plots import conclusions as drawing

case = cases.load("tables_7_8b18ed5d.zip")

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
pipes, unwatched, costs = case.tables(student_id)
pipes.head()

# %% [markdown]
# | Column of `pipes` | Holds |
# |---|---|
# | `soil` | Whether the pipe lies in clay or in sand |
# | `age` | Its age, in years |
# | `pressure` | The pressure in it, as the height in metres to which the water would rise |
# | `months` | How long its sensor has been there |
# | `leaks` | The leaks that the sensor has counted |
# | `burst` | 1 if it burst last winter, and 0 if not |
#
# `unwatched` has the `soil`, `age` and `pressure` of the 50 other pipes, which are of the same sort.
# `costs` has what each mistake loses, in pounds, compared with the right choice. A `false_alarm` is
# lining a pipe that would have held, and a `miss` is leaving one that then bursts.
#
# Add as many cells as you like. Each answer below may be worked out in code or typed in.

# %%
costs

# %% [markdown]
# ## Question 1: `diagnosis` (1 point)
#
# Set `diagnosis` to the one of these that is true of your network.
#
# | `diagnosis` | Meaning |
# |---|---|
# | `"bent log-odds"` | The log-odds of a burst are far from a straight line in some feature |
# | `"unequal exposure"` | Some pipes had several times as long as others in which to show leaks |
# | `"extra spread"` | Leaks vary far more than a Poisson model allows, even one with all that it needs |
# | `"rare outcome"` | Fewer than one pipe in ten burst |
# | `"nothing"` | None of these |
#
# **Reread:** [Extra spread](../../course/22_count_regression.ipynb#Extra-spread)
#
# <details><summary>Hint 1: a plan</summary>
#
# Two of these show in a summary of the table. For the other two, fit the plain models first, and
# look at what they leave over. Mend the mean of a model before you judge its spread.
#
# </details>
# <details><summary>Hint 2: seeing a bend</summary>
#
# A scatter of zeros and ones shows little. Cut a feature into bands with `pd.cut`, and compare the
# share that burst in each band with your model's mean prediction there.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "diagnosis", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
pipes["clay"] = 1 * (pipes["soil"] == "clay")
leaking = smf.glm(
    "leaks ~ clay + age + pressure",
    pipes,
    family=sm.families.Poisson(),
    offset=np.log(pipes["months"]),
).fit(scale="X2")
straight = smf.logit("burst ~ soil + age + pressure", pipes).fit(disp=0)
curved = smf.logit("burst ~ soil + cr(age, df=4, constraints='center') + pressure", pipes).fit(
    disp=0
)
bent = curved.aic < straight.aic
if pipes["months"].max() > 2 * pipes["months"].min():
    diagnosis = "unequal exposure"
elif leaking.scale > 1.5:
    diagnosis = "extra spread"
elif pipes["burst"].mean() < 0.1:
    diagnosis = "rare outcome"
else:
    diagnosis = "bent log-odds" if bent else "nothing"
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_diagnosis", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_diagnosis(diagnosis, student_id):
    options = ["bent log-odds", "unequal exposure", "extra spread", "rare outcome", "nothing"]
    case.judge(student_id, "diagnosis", check.choice(diagnosis, options))


# %% [markdown]
# ## Question 2: `ratio` (2 points)
#
# Set `ratio` to the rate of leaks per month in clay, divided by the rate in sand, for pipes of the
# same age and pressure. Give at least three significant figures. It must be within about one
# standard error of a sound estimate from your table, or of the truth.
#
# **Reread:** [Exposure](../../course/22_count_regression.ipynb#Exposure)
#
# <details><summary>Hint 1: a check</summary>
#
# Which soil did your formula take as its baseline? If clay is the leakier, `ratio` must be above 1.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "ratio", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
ratio = np.exp(leaking.params["clay"])
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_ratio", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_ratio(ratio, student_id):
    case.judge(student_id, "ratio", ratio)


# %% [markdown]
# ## Question 3: `interval` (3 points)
#
# Set `interval` to a 95% confidence interval `(low, high)` for that ratio. It must cover the truth,
# and be from 0.7 to 1.4 times as wide as a sound analysis makes it. One honest interval in twenty
# misses by bad luck, but nobody has been given such a table.
#
# **Reread:** [Extra spread](../../course/22_count_regression.ipynb#Extra-spread)
#
# <details><summary>Hint 1: a nudge</summary>
#
# A Poisson fit does not measure the spread of the counts. It assumes it. Find the interval for the
# weight first, and undo the log last.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "interval", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
interval = tuple(np.exp(leaking.conf_int().loc["clay"]))
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_interval", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_interval(interval, student_id):
    case.judge(student_id, "interval", interval)


# %% [markdown]
# ## Question 4: `risks` (3 points)
#
# Set `risks` to the probability of a burst, from 0 to 1, for each of the 50 `unwatched` pipes, in
# the order of their rows. A list, an array or a Series will do.
#
# Your error is the root mean square of their gaps from the true probabilities. Even a model of the
# right shape has some error, by luck, and yours may be nearly twice that. The limit comes to about
# 0.06 if bursts are common, and about 0.03 if they are rare.
#
# **Reread:** [Calibration](../../course/21_logistic_regression.ipynb#Calibration)
#
# <details><summary>Hint 1: a check</summary>
#
# On pipes that your model has not seen, the mean prediction should be near the share that burst.
# That should hold overall, and also among young, middle-aged and old pipes.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "risks", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
bursting = curved if bent else straight
risks = bursting.predict(unwatched)
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_risks", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_risks(risks, student_id):
    case.judge(student_id, "risks", risks)


# %% [markdown]
# ## Question 5: `threshold` (1 point)
#
# The engineer will line every pipe whose risk is above `threshold`. Set it to the probability that
# loses the least money on average, correct to two decimal places or more.
#
# **Reread:** [A threshold from costs](../../course/21_logistic_regression.ipynb#A-threshold-from-costs)
#
# <details><summary>Hint 1: a nudge</summary>
#
# If your risks are calibrated, you need nothing but `costs`. A search over thresholds on the 1,200
# pipes would only add their luck.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "threshold", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
false_alarm, miss = costs.loc[0, ["false_alarm", "miss"]]
threshold = false_alarm / (false_alarm + miss)
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_threshold", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_threshold(threshold, student_id):
    case.judge(student_id, "threshold", threshold)


# %% [markdown]
# ## A figure for the engineer (2 points)
#
# Draw one figure that lets the engineer judge whether your risks can be believed, by setting them
# against what really happened to the 1,200 pipes. It should make sense without your code.
#
# Draw it with matplotlib, seaborn, pandas or the course's `plots`. Grading has no other library for
# figures.

# %% nbgrader={"grade": true, "grade_id": "figure", "locked": false, "points": 2, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
bands = pipes.assign(risk=bursting.predict()).groupby(pd.qcut(pipes["age"], 8), observed=True)
means = bands[["age", "burst", "risk"]].mean()
ax = plots.axes("Age (years)", "Share that burst", "Eight bands of age, of about 150 pipes each")
plots.points(ax, means["age"], means["burst"], label="last winter")
ax.plot(means["age"], means["risk"], color=plots.BLACK, label="mean predicted risk")
plots.show(ax, alt="In each band of age, the share that burst lies near the mean prediction.")
### BEGIN MARK SCHEME
# - 1 point: compares mean predictions with the share that burst, in bands of predicted risk or of
#   a feature. A scatter of zeros and ones alone does not earn it.
# - 1 point: the axes and marks are labelled, and the reader can tell how many pipes each band has.
### END MARK SCHEME
### END SOLUTION

# %% [markdown]
# ## A note to the engineer (3 points)
#
# In five to seven sentences, with no code: answer the crews' argument, with your interval. Say what
# you checked, and what you changed as a result. Say which sort of pipe is most at risk, how many of
# the 50 to line, and why your threshold is where it is.

# %% [markdown] nbgrader={"grade": true, "grade_id": "note", "locked": false, "points": 3, "schema_version": 3, "solution": true, "task": false}
# === BEGIN SOLUTION ===
#
# The details differ from network to network. For one with extra spread:
#
# At the same age and pressure, pipes in clay leak 1.8 times as often as pipes in sand (95% interval
# 1.5 to 2.1). That is a comparison: the soils may differ in other ways, such as the traffic above
# them. The counts vary five times as much as the simplest model allows, so I widened the interval
# to match. Bursts are likeliest in old pipes under high pressure, and my risks agree with last
# winter's record in every band of age. A missed burst loses 6,000 pounds and a needless lining
# 1,500, so lining pays once the risk passes one in five. That means lining 27 of the 50, many of
# which would have held.
#
# === BEGIN MARK SCHEME ===
#
# - 1 point: gives the ratio and interval as a comparison of rates at equal age and pressure, the
#   right way up, and does not claim to have shown that the soil is the cause.
# - 1 point: says what they checked and what they did about it, or that the plain models passed,
#   with a number from their own table.
# - 1 point: says which pipes are most at risk and how many to line, and explains the threshold by
#   the two costs.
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
def the_truth(variant, ratio, interval, risks):
    alt = "Your risks beside the true ones, and your interval and others against the true ratio."
    return drawing.pipes(variant, ratio, interval, risks), alt
