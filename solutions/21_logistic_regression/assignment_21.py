# %% [markdown]
# # Assignment 21: Logistic regression
#
# You will build the fit and the checks of [lesson 21](../../course/21_logistic_regression.ipynb),
# then turn fitted models into statements and decisions.
#
# In exercises 1 to 3, replace `raise NotImplementedError()` with your code. In the others, replace
# the `...` with your answer, and keep your working in the same cell: there you may use any library,
# and any name from the cells that you were given. Run each cell, then the checks below it. For a
# function, grading adds hidden checks on other inputs. For a value or a choice, the visible check
# looks only at its form and for some known slips, so passing it does not show that you are right.
# [Start here](../../course/00_start_here.ipynb) explains checks, hints and marks.

# %% nbgrader={"grade": false, "grade_id": "setup", "locked": true, "schema_version": 3, "solution": false, "task": false}
import numpy as np
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy.special import expit

from regression_course import check, data

# %% [markdown]
# ## Exercise 1: `log_likelihood` (2 points)
#
# Return the log-likelihood, with natural logs, as one number. `y` is a 1-D array of 0s and 1s, and
# `probabilities` holds the probability that the model gave to a 1 in each row. Each is above 0 and
# below 1. There may be thousands of rows. Do not call statsmodels or scikit-learn.
#
# **Example.** With y = 1, 0, 0 and probabilities 0.9, 0.6, 0.2, the outcomes had probabilities 0.9,
# 0.4 and 0.8. The result is $\log 0.9 + \log 0.4 + \log 0.8 = -1.245$.
#
# **Reread:** [Likelihood](../../course/21_logistic_regression.ipynb#Likelihood)
#
# <details><summary>Hint 1: a nudge</summary>
#
# In each row, what probability did the model give to the thing that happened?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Make an array of those probabilities, with `np.where` or with the lesson's formula. Take the logs
# first, and then add them.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "log_likelihood", "locked": false, "schema_version": 3, "solution": true, "task": false}
def log_likelihood(y: np.ndarray, probabilities: np.ndarray) -> float:
    """The log of the probability that the model gave to these outcomes."""
    ### BEGIN SOLUTION
    of_the_outcome = np.where(y == 1, probabilities, 1 - probabilities)
    return float(np.log(of_the_outcome).sum())
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_log_likelihood", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_log_likelihood(log_likelihood):
    check.forbid("statsmodels", "sklearn")
    check.close(
        log_likelihood(np.array([1, 0, 0]), np.array([0.9, 0.6, 0.2])),
        expected=-1.2447948,
        mistakes={
            "That counts only the rows with a 1. The zeros are evidence too.": -0.105361,
            "That is the mean over the rows. Return the sum.": -0.414932,
            "That is the likelihood itself. Return its log.": 0.288,
        },
    )
    check.that(
        np.isfinite(log_likelihood(np.ones(2000, int), np.full(2000, 0.5))),
        "A product of 2,000 probabilities is too small for a computer. Add their logs.",
    )
    ### BEGIN HIDDEN TESTS
    from scipy.stats import bernoulli

    rng = check.hidden()
    for size in [1, 12, 3000]:
        y, probabilities = rng.integers(0, 2, size), rng.uniform(0.01, 0.99, size)
        check.close(log_likelihood(y, probabilities), bernoulli.logpmf(y, probabilities).sum())
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 2: `fit_logistic` (4 points)
#
# Return the weights of maximum likelihood, as a 1-D array with one entry for each column of
# `design`. Use `design`, a 2-D array of floats, as it is: any column of ones is already there. `y`
# is a 1-D array of 0s and 1s. There is no separation, and no column can be made from the others.
#
# Use Newton's method, from weights of zero. Stop when no entry of the step is larger in size than
# `1e-8`, or simply take 25 steps, which is enough for every check. You may use `expit`, but not
# statsmodels, scikit-learn or scipy's `minimize`.
#
# **Example.** For a column of ones beside x = 0, 0, 0, 1, 1, 1, 1, take y = 1, 0, 0, 1, 1, 1, 0.
# The odds are 1/2 where x is 0, and 3 where it is 1. The first step reaches −0.667 and 1.667. The
# result is $\log \frac12 = -0.693$ and $\log 6 = 1.792$.
#
# **Reread:** [Climbing to the maximum](../../course/21_logistic_regression.ipynb#Climbing-to-the-maximum)
#
# <details><summary>Hint 1: a nudge</summary>
#
# $V$ need not be built. `design.T * v` multiplies each column of $X^\top$ by its entry of a 1-D
# array `v`, which gives $X^\top V$.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# In a loop, find the probabilities from the current weights, then the gradient and the curvature
# matrix. Get the step from `np.linalg.solve`, and add it to the weights.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "fit_logistic", "locked": false, "schema_version": 3, "solution": true, "task": false}
def fit_logistic(design: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The maximum-likelihood weights, by Newton's method."""
    ### BEGIN SOLUTION
    weights = np.zeros(design.shape[1])
    for _ in range(25):
        mu = expit(design @ weights)
        curvature = (design.T * (mu * (1 - mu))) @ design
        weights += np.linalg.solve(curvature, design.T @ (y - mu))
    return weights
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_fit_logistic", "locked": true, "points": 4, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_fit_logistic(fit_logistic):
    check.forbid("statsmodels", "sklearn", "minimize")
    check.explain(
        np.linalg.LinAlgError,
        "The curvature has no inverse. Add the step and do not subtract it, and add no second column of ones.",
    )
    design = np.column_stack([np.ones(7), [0, 0, 0, 1, 1, 1, 1]])
    check.close(
        fit_logistic(design, np.array([1, 0, 0, 1, 1, 1, 0])),
        expected=np.log([1 / 2, 6]),
        mistakes={
            "That is only the first step. Work out the probabilities again, and repeat.": [
                -0.666667,
                1.66667,
            ],
            "That is least squares. The weights must give log-odds, not probabilities.": [
                0.333333,
                0.416667,
            ],
            "Those weights give the log-odds of a 0. Check the sign inside the logistic "
            "function.": [0.693147, -1.79176],
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for rows, truth in [(40, [1.0]), (150, [-1, 2, 0.5]), (400, [4, -5, 2, 0])]:
        design = rng.normal(size=(rows, len(truth)))
        y = rng.binomial(1, expit(design @ truth))
        design[:, -1] *= 50
        check.close(
            fit_logistic(design, y),
            sm.Logit(y, design).fit(disp=0).params,
            otherwise="Use the design as given, and update both μ and V until the weights settle.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 3: `calibration_table` (4 points)
#
# Cut the range from 0 to 1 into `bins` bins of equal width, and return a DataFrame with a row for
# each bin that holds any predictions, lowest bin first. Its index may be anything. Its columns,
# in this order, are:
#
# - `count`: the number of predictions in the bin;
# - `predicted`: their mean;
# - `observed`: the share of those rows in which `y` is 1.
#
# `y` is a 1-D array of 0s and 1s, and `probabilities` one of numbers from 0 to 1, both included. A
# prediction exactly on the edge between two bins belongs to the lower one, and 0 belongs to the
# first. Do not call scikit-learn.
#
# **Example.** With 4 bins, predictions 0.9, 0.1, 0.2, 0.8, 0.94 and 0.3, and y = 1, 0, 1, 0, 1, 0,
# the third bin is empty:
#
# | count | predicted | observed |
# |---:|---:|---:|
# | 2 | 0.15 | 0.5 |
# | 1 | 0.3 | 0 |
# | 3 | 0.88 | 0.667 |
#
# **Reread:** [Calibration](../../course/21_logistic_regression.ipynb#Calibration)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Give each row the number of its bin. That is the number of *inner* edges that lie below its
# prediction, which `np.searchsorted` can count.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# The inner edges are the whole numbers from 1 to `bins - 1`, over `bins`. Number the rows. For each
# number that occurs, in order, pick its rows and find the three figures. A `groupby` can do that
# too.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "calibration_table", "locked": false, "schema_version": 3, "solution": true, "task": false}
def calibration_table(y: np.ndarray, probabilities: np.ndarray, bins: int) -> pd.DataFrame:
    """The count, mean prediction and share of ones in each bin that is not empty."""
    ### BEGIN SOLUTION
    inner_edges = np.arange(1, bins) / bins
    rows = pd.DataFrame({"mu": probabilities, "y": y})
    groups = rows.groupby(np.searchsorted(inner_edges, probabilities))
    return groups.agg(count=("y", "size"), predicted=("mu", "mean"), observed=("y", "mean"))
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_calibration_table", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_calibration_table(calibration_table):
    check.forbid("sklearn")

    def figures(*arguments):
        table = calibration_table(*arguments)
        check.that(isinstance(table, pd.DataFrame), "Return a DataFrame.")
        check.that(
            list(table.columns) == ["count", "predicted", "observed"],
            "The columns must be count, predicted and observed, in that order.",
        )
        check.that(table["count"].min() > 0, "Leave out the bins that are empty.")
        return table.to_numpy()

    check.close(
        figures(np.array([1, 0, 1, 0, 1, 0]), np.array([0.9, 0.1, 0.2, 0.8, 0.94, 0.3]), 4),
        expected=[[2, 0.15, 0.5], [1, 0.3, 0], [3, 0.88, 2 / 3]],
        mistakes={
            "That is the number of ones. Divide it by the bin's count.": [
                [2, 0.15, 1],
                [1, 0.3, 0],
                [3, 0.88, 2],
            ],
            "Those are the middles of the bins. Give the mean of the predictions in each.": [
                [2, 0.125, 0.5],
                [1, 0.375, 0],
                [3, 0.875, 0.666667],
            ],
        },
        otherwise="The bins share the whole range from 0 to 1 equally.",
    )
    ### BEGIN HIDDEN TESTS
    from sklearn.calibration import calibration_curve

    rng = check.hidden()
    for size, bins, top in [(9, 1, 1), (15, 10, 0.7), (300, 7, 1)]:
        y, probabilities = rng.integers(0, 2, size), rng.uniform(0, top, size)
        counts = np.histogram(probabilities, bins, (0, 1))[0]
        observed, predicted = calibration_curve(y, probabilities, n_bins=bins)
        check.close(
            figures(y, probabilities, bins),
            np.column_stack([counts[counts > 0], predicted, observed]),
            otherwise="The bins share the whole range from 0 to 1, wherever the predictions lie.",
        )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_calibration_table_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_calibration_table_edges(calibration_table):
    def counts_of(probabilities, bins):
        y = np.arange(len(probabilities)) % 2
        return list(calibration_table(y, np.array(probabilities), bins)["count"])

    on_an_edge = "A prediction on an edge belongs to the lower bin, and 0 belongs to the first bin."
    check.that(counts_of([0.0, 0.2, 0.5, 0.7, 1.0], 2) == [3, 2], on_an_edge)
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for bins in [4, 8]:
        probabilities = rng.integers(0, 17, 80) / 16
        counts = pd.Series(
            pd.cut(probabilities, np.linspace(0, 1, bins + 1), include_lowest=True)
        ).value_counts(sort=False)
        check.that(counts_of(probabilities, bins) == list(counts[counts > 0]), on_an_edge)
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 4: `times_as_likely` (2 points)
#
# Your colleague adds `education`, in years, to the lesson's model of which households switched from
# an unsafe well.

# %% nbgrader={"grade": false, "grade_id": "colleague_schooling", "locked": true, "schema_version": 3, "solution": false, "task": false}
homes = data.load("wells")
switching = smf.logit("switched ~ distance + arsenic + education", homes).fit(disp=0)
claimed = np.exp(12 * switching.params["education"])
print(f"With 12 years of school, not none, a household is {claimed:.2f} times as likely to switch.")

# %% [markdown]
# The number does not mean what the sentence says. Find one that does. From this fit, compare the
# average probability of switching with `education` set to 12 for every household, and with it set
# to 0. Each household keeps its own distance and arsenic. Set `times_as_likely` to the number that
# belongs in the sentence, to within 0.002.
#
# **Reread:** [Effects as probabilities](../../course/21_logistic_regression.ipynb#Effects-as-probabilities) and [Where it goes wrong](../../course/21_logistic_regression.ipynb#Where-it-goes-wrong)
#
# <details><summary>Hint 1: a nudge</summary>
#
# The exponential of a weight is a ratio of what? And "times as likely" is a ratio of what?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Use `assign` to make two copies of `homes`. Predict for each, take the mean of each set of
# predictions, and divide one mean by the other.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "times_as_likely", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
schooled, unschooled = (switching.predict(homes.assign(education=years)) for years in (12, 0))
times_as_likely = schooled.mean() / unschooled.mean()
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_times_as_likely", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_times_as_likely(times_as_likely):
    times_as_likely = check.number(times_as_likely)
    check.avoids(
        times_as_likely,
        {
            "That is an odds ratio. The sentence needs a ratio of probabilities.": 1.6717,
            "That is a difference. The sentence needs a ratio.": 0.11672,
            "That averages each household's ratio. Average the probabilities first.": 1.2389,
            "That compares the households that really have 12 years and none, which differ in "
            "other ways.": 1.3105,
        },
        rtol=0.002,
    )
    ### BEGIN HIDDEN TESTS
    check.hidden()
    without_school = switching.model.exog[:, :3] @ switching.params.iloc[:3]
    with_school = without_school + 12 * switching.params["education"]
    check.close(
        times_as_likely,
        expit(with_school).sum() / expit(without_school).sum(),
        atol=0.002,
        otherwise="Divide the mean prediction at 12 years by the mean prediction at 0.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 5: `visits` (2 points)
#
# A health worker can visit households that are likely to *stay* with their unsafe well. Suppose
# that visiting one that would have switched anyway costs 2 units, and failing to visit one that
# stays costs 3. The other two outcomes cost nothing. Your colleague counts the visits.

# %% nbgrader={"grade": false, "grade_id": "colleague_visits", "locked": true, "schema_version": 3, "solution": false, "task": false}
print(f"visit {(switching.predict(homes) < 0.5).sum()} of {len(homes):,} households")

# %% [markdown]
# Take the probabilities from `switching` as calibrated, and use the rule with the lowest expected
# cost. Set `visits` to the number of the households in `homes` that it visits, to within 3.
#
# **Reread:** [A threshold from costs](../../course/21_logistic_regression.ipynb#A-threshold-from-costs)
#
# <details><summary>Hint 1: a nudge</summary>
#
# The "yes" that we act on is staying, but the model gives the probability of switching. Which
# mistake is the false alarm?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Find each household's probability of staying. Work out the threshold from the two costs, and count
# the households above it. To check, find the expected cost of visiting, and of not visiting, at the
# threshold: they should be equal.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "visits", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
staying = 1 - switching.predict(homes)
visits = (staying > 2 / (2 + 3)).sum()
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_visits", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_visits(visits):
    visits = check.number(visits)
    check.avoids(
        visits,
        {
            "A threshold of 0.5 is best only when both mistakes cost the same.": 814,
            "The dearer mistake is a miss, so visit more readily, not less.": 208,
            "That visits the households that are likely to switch.": 2812,
        },
    )
    ### BEGIN HIDDEN TESTS
    check.hidden()
    chances = switching.predict()
    worth_it = 2 * chances < 3 * (1 - chances)
    check.close(
        visits,
        worth_it.sum(),
        atol=3,
        mistakes={
            "That counts the households that are left alone.": np.sum(~worth_it),
            "That is the share of the households. Give their number.": worth_it.mean(),
        },
        otherwise="Visit a household when that has the lower expected cost.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 6: `separated_groups` (2 points)
#
# Your colleague models whether a car is American from its weight and its number of cylinders, with
# a dummy for each number. The standard errors are absurd.

# %% nbgrader={"grade": false, "grade_id": "colleague_cars", "locked": true, "schema_version": 3, "solution": false, "task": false}
cars = data.load("cars").eval("american = 1 * (origin == 1)")
origin_fit = smf.glm("american ~ weight + C(cylinders)", cars, family=sm.families.Binomial()).fit()
print("standard errors above 1,000:", origin_fit.bse.index[origin_fit.bse > 1000].tolist())

# %% [markdown]
# (`smf.glm` with this family is another way to fit a logistic regression.) Your colleague blames
# every dummy in that list. Among all the numbers of cylinders in the table, listed or not, find
# those whose own log-odds have no finite best value. Set `separated_groups` to a list of those
# numbers, in any order.
#
# **Reread:** [Where it goes wrong](../../course/21_logistic_regression.ipynb#Where-it-goes-wrong)
#
# <details><summary>Hint 1: a nudge</summary>
#
# What are the log-odds of a group in which every target is the same? Remember that the baseline is
# a group too, and that every dummy is measured from it.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Count the American and the other cars for each number of cylinders, with `pd.crosstab` or
# `groupby`. Look for a zero in either column.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "separated_groups", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
share_american = cars.groupby("cylinders")["american"].mean()
separated_groups = share_american.index[share_american.isin([0, 1])].tolist()
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_separated_groups", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_separated_groups(separated_groups):
    separated_groups = check.labels(separated_groups, among=cars["cylinders"].unique())
    check.avoids(
        separated_groups,
        {
            "Those are all the dummies. A fault in the baseline spoils every comparison with it.": {
                4,
                5,
                6,
                8,
            },
        },
    )
    ### BEGIN HIDDEN TESTS
    check.hidden()
    kinds = cars.groupby("cylinders")["american"].nunique()
    pure = set(kinds.index[kinds == 1])
    check.that(
        separated_groups <= pure,
        "A group with few cars of one kind still has finite log-odds, so long as it has some.",
    )
    check.that(
        separated_groups == pure,
        "Some group is missing. Its targets may be all zeros, or all ones.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Your functions on real data
#
# The cell fits two models of switching to alternate households, and judges them on the rest. One
# uses distance, arsenic and education. The other has only an intercept. It carries no points.

# %% nbgrader={"grade": false, "grade_id": "real_data", "locked": true, "schema_version": 3, "solution": false, "task": false}
with check.finished_answers():
    switched = homes["switched"].to_numpy()
    full = sm.add_constant(homes[["distance", "arsenic", "education"]].to_numpy())
    for name, design in [("Three features", full), ("Intercept only", full[:, :1])]:
        own_weights = np.asarray(fit_logistic(design[::2], switched[::2]))
        library = sm.Logit(switched[::2], design[::2]).fit(disp=0)
        unseen, outcomes = expit(design[1::2] @ own_weights), switched[1::2]
        library_score = sm.Logit(outcomes, design[1::2]).loglike(library.params)
        print(
            f"{name}\nweights: yours {own_weights.round(4)}, statsmodels {library.params.round(4)}"
        )
        print(
            f"unseen log-likelihood: yours {log_likelihood(outcomes, unseen):.1f}, statsmodels {library_score:.1f}"
        )
        print(calibration_table(outcomes, unseen, 10).round(2).to_string(index=False), "\n")

# %% [markdown]
# ## Written question (3 points)
#
# Use the results above. In four or five sentences: a colleague points to the row of the first table
# in which 0.26 was predicted and 0.40 observed, and says that the model is badly calibrated. How
# strong is that evidence? They prefer the model with only an intercept, whose one row is close.
# Which model is better, and by what figure? Why would theirs be of little use to the health worker?

# %% [markdown] nbgrader={"grade": true, "grade_id": "written_calibration", "locked": false, "points": 3, "schema_version": 3, "solution": true, "task": false}
# === BEGIN SOLUTION ===
#
# The evidence is weak, since that bin holds only 15 households, and two more switches than expected
# is ordinary luck. The bins that hold hundreds are within a few points of their predictions. The
# model with three features is better, because its log-likelihood on the unseen households is
# higher, that is, closer to zero. Calibration alone is easy to get, by giving everyone the overall
# share. But then every household falls on the same side of any threshold, and the health worker
# could only visit all of them or none.
#
# === BEGIN MARK SCHEME ===
#
# - 1 point: weak evidence, because the bin's count is tiny.
# - 1 point: the model with three features, by its higher log-likelihood on unseen rows.
# - 1 point: one probability for everyone can be calibrated, but cannot tell households apart.
#
# === END MARK SCHEME ===
#
# === END SOLUTION ===
