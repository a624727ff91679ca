# %% [markdown]
# # Case 5: Trust the interval?
#
# A supplier says that its shelf lighting makes people buy more. A chain of 120 grocery shops agreed
# to a trial, and drew 24 of them by lottery to have the lights for about three months. The supplier
# analysed the figures itself, and has reported a significant gain in one department. It now offers
# to rent out the lights for that department in every shop. The chain's finance director writes:
#
# > The report has a small p-value and a confidence interval, and it was written by the people who
# want our money. Is the effect real, and how large is it? Now and then a shop has a windfall, as
# when a rival closes next door. I cannot rent those, so tell me what the lights do for an ordinary
# shop, on average. If the report is sound, say so: I do not want to turn down a good offer.
#
# The data is simulated, so there is a truth to compare your answers with. Each student has a
# different trial. Some of the reports have one thing wrong with them, and some have nothing wrong.
# Use any method you like.
#
# You need lessons [17](../../course/17_checking_a_model.ipynb) and
# [18](../../course/18_inference.ipynb). Allow about an hour and a half.

# %% nbgrader={"grade": false, "grade_id": "setup", "locked": true, "schema_version": 3, "solution": false, "task": false}
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

from regression_course import cases, check, plots
from regression_course.plots import conclusions as drawing

pd.set_option("display.max_colwidth", None)
case = cases.load("tables_5_95bba092.zip")

# %% [markdown]
# ## Your table
#
# Put your student id between the quotation marks. It picks your table. On that table the checks
# look only at the form of each answer, and the truth comes with your feedback.
#
# To rehearse, or if you are learning alone, use `"practice 1"`, and so on up to `"practice 4"`. On
# those tables the checks mark your answers in full, and the last cell shows the truth. Before you
# hand in, put your own id back and run every cell again.

# %% nbgrader={"grade": false, "grade_id": "student_id", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
student_id = "model"
### END SOLUTION

# %%
shops, diary, claim = case.tables(student_id)
claim

# %% [markdown]
# | Table | Holds |
# |---|---|
# | `claim` | The supplier's `department`, its `estimate`, the `low` and `high` ends of its 95% interval, and its `p_value`. `cost` is the rent for one shop's lights in that department. Money is in pounds a week |
# | `shops` | A row for each shop. `lights` is 1 if it had the new lights. Each other column is one department's change in profit, in pounds a week, from the same weeks a year earlier |
# | `diary` | What happened and when, from head office's letters, in no particular order |
#
# Start by reproducing the supplier's numbers, which came from ordinary least squares. Then ask what
# has to be true for them to mean what they seem to. Add as many cells as you like. Each answer
# below may be worked out in code or typed in.

# %%
department = claim.loc[0, "department"]
shops[["lights", department]].head()

# %% [markdown]
# ## Question 1: `diagnosis` (2 points)
#
# What, if anything, is wrong with the supplier's analysis? Set `diagnosis` to the one of these that
# describes it best.
#
# | `diagnosis` | Meaning |
# |---|---|
# | `"unequal spread"` | One group of shops, as a whole, varies much more than the other |
# | `"a few rows"` | A few shops, far from all the others, decide the result |
# | `"many outcomes"` | The result was picked from many, after they had been seen |
# | `"nothing"` | The analysis can be trusted as it stands |
#
# **Reread:** [What each assumption buys](../../course/17_checking_a_model.ipynb#What-each-assumption-buys)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Draw every shop, with the two groups side by side. But not every fault leaves a mark on the
# numbers: some are in the order in which things were done.
#
# </details>
# <details><summary>Hint 2: telling two faults apart</summary>
#
# A few wild shops also raise their group's standard deviation. Set them aside for a moment. Do the
# two groups now look alike?
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "diagnosis", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
trial = pd.DataFrame({"lights": shops["lights"], "change": shops[department]})
named, sent = [
    diary.loc[diary["event"].str.contains(word), "date"].item() for word in ["names", "figures"]
]
# Measure each shop against its own group, with a spread that a few wild shops cannot inflate.
away = (trial["change"] - trial.groupby("lights")["change"].transform("median")).abs()
wild = away > 5 * away.groupby(trial["lights"]).transform("quantile", 0.68)
spread = trial.groupby("lights")["change"].std()
if named > sent:
    diagnosis = "many outcomes"
elif wild.any():
    diagnosis = "a few rows"
elif spread.max() > 2 * spread.min():
    diagnosis = "unequal spread"
else:
    diagnosis = "nothing"
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_diagnosis", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_diagnosis(diagnosis, student_id):
    options = ["unequal spread", "a few rows", "many outcomes", "nothing"]
    case.judge(student_id, "diagnosis", check.choice(diagnosis, options))


# %% [markdown]
# ## Question 2: `estimate` (2 points)
#
# By how many pounds a week do the lights raise an ordinary shop's profit in the supplier's
# department, on average? Set `estimate` to that number. It must be within about one standard error
# of a sound estimate from your table, or of the truth.
#
# **Reread:** [The Huber loss](../../course/17_checking_a_model.ipynb#The-Huber-loss)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Some faults move the estimate, and others spoil only the interval round it. Which sort is yours?
# If you set any shops aside, your note must name them and give both results. If you think that the
# estimate is too high but cannot say by how much, keep it, and say so in your note.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "estimate", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
fit = smf.ols("change ~ lights", trial[~wild]).fit(cov_type="HC3", use_t=True)
estimate = fit.params["lights"]
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_estimate", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_estimate(estimate, student_id):
    case.judge(student_id, "estimate", estimate)


# %% [markdown]
# ## Question 3: `interval` (5 points)
#
# Set `interval` to a pair `(low, high)` for that effect, in pounds a week. It should deserve 95%
# confidence, given all that you know of how the result was reached.
#
# It must cover the true effect, and be about as wide as your table justifies. It fails if it is a
# quarter narrower than a sound method makes it, or 40% wider, with a little more room where sound
# methods differ. One honest interval in twenty misses by bad luck, but nobody has been given such a
# table.
#
# **Reread:** [Robust standard errors](../../course/18_inference.ipynb#Robust-standard-errors)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Each fault has its own remedy, and one that is not needed can cost you precision.
#
# </details>
# <details><summary>Hint 2: from a test to an interval</summary>
#
# An interval holds the values that a test does not reject. So whatever level $\alpha$ you would
# test at, `conf_int(alpha=...)` gives the interval to match.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "interval", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
tries = 20 if diagnosis == "many outcomes" else 1
interval = tuple(fit.conf_int(alpha=0.05 / tries).loc["lights"])
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_interval", "locked": true, "points": 5, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_interval(interval, student_id):
    case.judge(student_id, "interval", interval)


# %% [markdown]
# ## Question 4: `decision` (1 point)
#
# The director will act only when the trial settles whether the lights earn their rent. Set
# `decision` to `"buy"` if it shows that they earn more than `cost`, to `"do not buy"` if it shows
# that they earn less, and to `"test more"` if it leaves both open. This is judged by what a sound
# interval shows, and not by the true effect, which the director cannot know.
#
# **Reread:** [Confidence intervals](../../course/18_inference.ipynb#Confidence-intervals)
#
# <details><summary>Hint 1: a nudge</summary>
#
# A p-value compares the effect with zero. Is zero the number that matters to the director?
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "decision", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
cost = claim.loc[0, "cost"]
decision = "buy" if interval[0] > cost else "do not buy" if interval[1] < cost else "test more"
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_decision", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_decision(decision, student_id):
    options = ["buy", "do not buy", "test more"]
    case.judge(student_id, "decision", check.choice(decision, options))


# %% [markdown]
# ## A figure for the director (2 points)
#
# Draw one figure, with more than one panel if you like, that shows the evidence for your diagnosis,
# and your interval against the cost. It should make sense without your code.
#
# Draw it with matplotlib, seaborn, pandas or the course's `plots`. Grading has no other library for
# figures.

# %% nbgrader={"grade": true, "grade_id": "figure", "locked": false, "points": 2, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
left, right = plots.panels(["", "Gain from the lights"], share=False)
if diagnosis == "many outcomes":
    scores = [
        smf.ols(f"{name} ~ lights", shops).fit().tvalues["lights"] for name in shops.columns[1:]
    ]
    left.barh(shops.columns[1:], scores)
    left.set(xlabel="Gain, in standard errors", title="The best of twenty was reported")
else:
    plots.points(left, trial["lights"] + np.linspace(-0.2, 0.2, len(trial)), trial["change"])
    left.set_xticks([0, 1], ["old lights", "new lights"])
    left.set(ylabel="Change in profit (pounds a week)", title=f"Each shop: {department}")
right.hlines(
    ["mine", "the supplier's"], [interval[0], claim["low"][0]], [interval[1], claim["high"][0]]
)
right.axvline(cost, color=plots.BLACK, linestyle="--", label="cost")
right.set(xlabel="Pounds a week, with 95% confidence", ylim=(-1, 2))
plots.show(left, alt="The evidence for the diagnosis, and two intervals against the cost.")
### BEGIN MARK SCHEME
# - 1 point: shows the evidence for the student's diagnosis: the single shops in both groups, or
#   the results of all twenty departments.
# - 1 point: shows their interval against the cost, on axes labelled with units.
### END MARK SCHEME
### END SOLUTION

# %% [markdown]
# ## A note to the director (3 points)
#
# In four to six sentences, with no code: say whether the supplier's report can be trusted, and how
# you know. Give your estimate and interval, and say why they differ from the supplier's, if they
# do. End with your advice, and what the trial leaves open.

# %% [markdown] nbgrader={"grade": true, "grade_id": "note", "locked": false, "points": 3, "schema_version": 3, "solution": true, "task": false}
# === BEGIN SOLUTION ===
#
# The details differ from trial to trial. For one in which the department was picked afterwards:
#
# The supplier named cheese nine days after we sent it the figures for all twenty departments. Among
# twenty, luck alone will often make one look this good, and the other nineteen scatter round zero.
# The cheese counters with the lights gained 62 pounds a week more than the rest, but allowing for
# twenty tries, the 95% interval runs from −15 to 139. That includes both no effect and a gain well
# above the rent of 25, so the trial does not show that the lights pay, nor that they are useless.
# If we want to know, we should draw a new set of shops, and name cheese before we start.
#
# === BEGIN MARK SCHEME ===
#
# - 1 point: says what was wrong, or that nothing was, with evidence from their own tables. Any
#   shops that were set aside are named, with the result both ways.
# - 1 point: gives the estimate and interval in pounds a week, as an average effect, and explains
#   why they differ from the supplier's or agree with them.
# - 1 point: the advice follows from comparing their interval with the cost. It does not read "not
#   significant" as "no effect", or "significant" as "worth buying".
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
def the_truth(variant, estimate, interval):
    alt = "The shops in both groups, or every department's result. Beside them, your interval and others against the true effect."
    return drawing.trial(variant, estimate, interval), alt
