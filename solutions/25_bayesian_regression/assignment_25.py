# %% [markdown]
# # Assignment 25: Bayesian regression
#
# You will find a posterior in the three ways of
# [lesson 25](../../course/25_bayesian_regression.ipynb): on a grid, by a formula and by sampling.
# Then you will test two claims that a colleague makes about priors. The last exercise could come
# from any earlier lesson.
#
# In exercises 1 to 4, replace `raise NotImplementedError()` with your code. In the others, replace
# the `...` with your answer, and keep your working in the same cell: there you may use any library,
# and any name from the cells that you were given. Run each cell, then the checks below it. For a
# function, grading adds hidden checks on other inputs. For a value or a choice, the visible check
# looks only at its form and for some known slips, so passing it does not show that you are right.
# [Start here](../../course/00_start_here.ipynb) explains checks, hints and marks.

# %% nbgrader={"grade": false, "grade_id": "setup", "locked": true, "schema_version": 3, "solution": false, "task": false}
from collections.abc import Callable

import numpy as np
import statsmodels.formula.api as smf
from scipy import stats

from regression_course import check, data

# %% [markdown]
# ## Exercise 1: `grid_posterior` (3 points)
#
# The model is a line through the origin, $y = \beta x + \varepsilon$. The errors are independent
# and normal, with mean 0 and standard deviation `noise_sd`. Return the posterior probability of
# each candidate in `slopes`, as a 1-D array that adds up to 1.
#
# `prior` gives each candidate's prior probability, up to a constant factor: it need not add up
# to 1. Some entries may be 0, but not all. `slopes`, `prior`, `x` and `y` are 1-D arrays of floats.
# There may be thousands of rows, so that every likelihood is too small for a float.
#
# **Example.** The candidates 0, 1 and 2 have priors 2, 1 and 1. The rows are (1, 2) and (2, 3), and
# `noise_sd` is 2. The SSEs are 13, 2 and 1, so the likelihoods are in proportion to 0.197, 0.779
# and 0.882. The result is 0.192, 0.379 and 0.429.
#
# **Reread:** [A posterior on a grid](../../course/25_bayesian_regression.ipynb#A-posterior-on-a-grid) and [Working in logs](../../course/25_bayesian_regression.ipynb#Working-in-logs)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Only the ratios of the likelihoods matter. What may you subtract from every log without changing a
# ratio?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Find each candidate's SSE, and from it the log-likelihood. Add the log of the prior: numpy makes
# log 0 into minus infinity, with a warning that does no harm here. Subtract the largest total, undo
# the log, and divide by the sum.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "grid_posterior", "locked": false, "schema_version": 3, "solution": true, "task": false}
def grid_posterior(
    slopes: np.ndarray, prior: np.ndarray, x: np.ndarray, y: np.ndarray, noise_sd: float
) -> np.ndarray:
    """The posterior probability of each candidate slope."""
    ### BEGIN SOLUTION
    sse = np.array([np.sum((y - slope * x) ** 2) for slope in slopes])
    with np.errstate(divide="ignore"):
        logs = np.log(prior) - sse / (2 * noise_sd**2)
    heights = np.exp(logs - logs.max())
    return heights / heights.sum()
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_grid_posterior", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_grid_posterior(grid_posterior):
    slopes, prior = np.array([0.0, 1, 2]), np.array([2.0, 1, 1])
    result = grid_posterior(slopes, prior, np.array([1.0, 2]), np.array([2.0, 3]), 2.0)
    check.close(
        np.sum(result), 1, otherwise="Probabilities add up to 1. Divide by their sum, last of all."
    )
    check.close(
        result,
        expected=[0.19163025, 0.37895616, 0.42941359],
        mistakes={
            "That is the likelihood alone. Multiply it by the prior.": [0.10597, 0.41911, 0.47492],
            "Divide the SSE by twice the variance, which is the square of noise_sd.": [
                0.053011,
                0.414614,
                0.532375,
            ],
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for candidates, rows, noise_sd in [(2, 1, 0.7), (9, 4, 3.0), (60, 12, 1.5)]:
        slopes, prior = np.linspace(-1, 2, candidates), rng.uniform(0.1, 5, candidates)
        x, y = rng.normal(size=(2, rows))
        heights = prior * stats.norm.pdf(y, np.outer(slopes, x), noise_sd).prod(axis=1)
        check.close(
            grid_posterior(slopes, prior, x, y, noise_sd),
            heights / heights.sum(),
            otherwise="The log-likelihood is minus the SSE, over twice the square of noise_sd.",
        )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_grid_posterior_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_grid_posterior_edges(grid_posterior):
    tiny = "Every height has rounded to 0. Add the logs of prior and likelihood, and subtract the largest total before you undo the log."
    check.explain(ZeroDivisionError, tiny)
    x, y = np.ones(4000), np.tile([0.0, 3.0], 2000)
    for prior, expected in [([1.0, 1, 3], [0, 0.25, 0.75]), ([1.0, 0, 0], [1, 0, 0])]:
        result = grid_posterior(np.array([0.0, 1, 2]), np.array(prior), x, y, 1.0)
        check.that(np.isfinite(result).all(), tiny)
        check.close(
            result, expected, otherwise="A candidate with a prior of 0 has a posterior of 0."
        )
    ### BEGIN HIDDEN TESTS
    from scipy.special import softmax

    rng = check.hidden()
    slopes, x = np.linspace(0.9, 1.1, 11), rng.normal(size=3000)
    y, prior = rng.normal(x, 2), rng.uniform(1, 2, 11) * (slopes > 0.95)
    logs = stats.norm.logpdf(y, np.outer(slopes, x), 2).sum(axis=1) + np.log(prior)
    check.close(grid_posterior(slopes, prior, x, y, 2.0), softmax(logs), otherwise=tiny)
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 2: `posterior` (3 points)
#
# Return the pair `(mean, covariance)` of the exact posterior: a 1-D array with an entry for each
# column of `design`, and a square 2-D array. Every weight has its own independent normal prior,
# with mean 0 and standard deviation `prior_sd`. The errors are normal, with standard deviation
# `noise_sd`. Both of these are single numbers above 0.
#
# Use the 2-D array `design` as it is given. Do not add a column or centre anything, and give a
# column of ones the same prior as the others. There may be more columns than rows. `y` is 1-D. Do
# not call scikit-learn or statsmodels.
#
# **Example.** Take a column of ones beside x = 0, 1, 2, with y = 1, 2, 6, `prior_sd` 2 and
# `noise_sd` 4. The precision matrix has the rows (7/16, 3/16) and (3/16, 9/16). Its inverse, the
# covariance, has the rows (2.667, −0.889) and (−0.889, 2.074). The mean is (0.722, 1.315).
#
# **Reread:** [The normal case exactly](../../course/25_bayesian_regression.ipynb#The-normal-case-exactly) and [Several weights](../../course/25_bayesian_regression.ipynb#Several-weights)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Precisions add. One comes from the prior, and the other from the rows. Each is one over a
# *variance*.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Build the precision matrix, with `np.eye` for the prior's part. Invert it with `np.linalg.inv`.
# Multiply the result into the transposed design times y, and divide by the variance of the noise.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "posterior", "locked": false, "schema_version": 3, "solution": true, "task": false}
def posterior(
    design: np.ndarray, y: np.ndarray, prior_sd: float, noise_sd: float
) -> tuple[np.ndarray, np.ndarray]:
    """The mean and the covariance matrix of the weights, given the rows."""
    ### BEGIN SOLUTION
    precision = design.T @ design / noise_sd**2 + np.eye(design.shape[1]) / prior_sd**2
    covariance = np.linalg.inv(precision)
    return covariance @ design.T @ y / noise_sd**2, covariance
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_posterior", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_posterior(posterior):
    check.forbid("sklearn", "statsmodels")
    result = posterior(np.array([[1.0, 0], [1, 1], [1, 2]]), np.array([1.0, 2, 6]), 2.0, 4.0)
    check.that(
        len(result) == 2 and np.ndim(result[0]) == 1 and np.ndim(result[1]) == 2,
        "Return two things: the 1-D mean first, and then the 2-D covariance.",
    )
    check.close(
        result[1],
        expected=np.array([[72, -24], [-24, 56]]) / 27,
        mistakes={
            "That is the precision. The covariance is its inverse.": np.array([[7, 3], [3, 9]])
            / 16,
            "That leaves out the scale of the noise. Each part of the precision is divided by its own variance.": np.array(
                [[9, -3], [-3, 7]]
            )
            / 54,
            "A precision is one over a variance. Square both standard deviations.": np.array(
                [[14, -6], [-6, 10]]
            )
            / 13,
            "The column of ones needs a prior too, like every other column.": np.array(
                [[72, -24], [-24, 24]]
            )
            / 9,
        },
        otherwise="The covariance is wrong. Add the two precisions, and invert their sum.",
    )
    check.close(
        result[0],
        expected=np.array([39, 71]) / 54,
        mistakes={
            "The covariance is right, but the mean must be divided by the variance of the noise.": np.array(
                [39, 71]
            )
            * 16
            / 54
        },
        otherwise="The covariance is right, but the mean is not.",
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for rows, columns, prior_sd, noise_sd in [
        (6, 1, 0.5, 3.0),
        (40, 4, 7.0, 0.3),
        (3, 8, 1.5, 2.5),
    ]:
        design, y = rng.normal(1, 2, (rows, columns)), rng.normal(5, 3, rows)
        # Condition the joint normal distribution of the weights and the targets.
        between = prior_sd**2 * design
        gain = np.linalg.solve(design @ between.T + noise_sd**2 * np.eye(rows), between).T
        check.close(
            posterior(design, y, prior_sd, noise_sd),
            (gain @ y, prior_sd**2 * np.eye(columns) - gain @ between),
            atol=1e-7,
            otherwise="Use the design as given, and divide each part of the precision by its own variance.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 3: `predictive_interval` (2 points)
#
# Return the pair `(low, high)`: the central posterior predictive interval for the target of one new
# row. `row` is 1-D, laid out like a row of the design matrix, so it already holds any 1 that it
# needs. `mean` and `covariance` describe the posterior of the weights. `level` is the probability
# that the interval holds, such as 0.9. The noise is known, so take the multiplier from the normal
# distribution, with `stats.norm.ppf`.
#
# **Example.** The row is (1, 2), the mean is (3, 4), and the covariance has the rows (4, −1) and
# (−1, 4). The prediction is 11, and the line's variance there is 16. With `noise_sd` 3, the whole
# variance is 25. At a level of 0.9 the multiplier is 1.645, and the result is (2.776, 19.224).
#
# **Reread:** [Predictive intervals](../../course/25_bayesian_regression.ipynb#Predictive-intervals)
#
# <details><summary>Hint 1: a nudge</summary>
#
# There are two reasons to be unsure of a new target. Do their standard deviations add, or their
# variances?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Multiply the row into the mean for the centre. Put the covariance between two copies of the row
# for the line's variance, and add that of the noise. A central interval leaves half of the
# remaining probability in each tail.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "predictive_interval", "locked": false, "schema_version": 3, "solution": true, "task": false}
def predictive_interval(
    row: np.ndarray, mean: np.ndarray, covariance: np.ndarray, noise_sd: float, level: float
) -> tuple[float, float]:
    """The central interval that holds a new row's target with probability `level`."""
    ### BEGIN SOLUTION
    spread = np.sqrt(row @ covariance @ row + noise_sd**2)
    reach = stats.norm.ppf((1 + level) / 2) * spread
    return float(row @ mean - reach), float(row @ mean + reach)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_predictive_interval", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_predictive_interval(predictive_interval):
    covariance = np.array([[4.0, -1], [-1, 4]])
    check.close(
        predictive_interval(np.array([1.0, 2]), np.array([3.0, 4]), covariance, 3.0, 0.9),
        expected=(2.7757319, 19.2242681),
        mistakes={
            "That is the credible interval for the line. A new target has its own noise too.": (
                4.42059,
                17.57941,
            ),
            "That allows for the noise alone. The line is uncertain too.": (6.06544, 15.93456),
            "Add the two variances, and not the two standard deviations.": (-0.513975, 22.51398),
            "That leaves 10% in each tail. The two tails share what the level leaves.": (
                4.59224,
                17.40776,
            ),
            "That uses only the diagonal of the covariance. The weights vary together.": (
                2.14219,
                19.85781,
            ),
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for size, noise_sd, level in [(1, 0.4, 0.5), (3, 2.0, 0.95), (6, 5.0, 0.99)]:
        row, mean = rng.normal(size=(2, size))
        root = rng.normal(size=(size, size))
        spread = np.hypot(np.linalg.norm(root @ row), noise_sd)
        check.close(
            predictive_interval(row, mean, root.T @ root, noise_sd, level),
            stats.norm.interval(level, np.sum(row * mean), spread),
            otherwise="Work the multiplier out from the level that you are given.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 4: `metropolis` (4 points)
#
# Write the Metropolis sampler so that it works in logs. `log_density` is a function. It takes a 1-D
# array of weights, and returns the log of prior × likelihood, which may be as low as −10,000, or
# `-np.inf` where the prior is 0. `start` is a 1-D array of floats, at which the log is finite.
#
# The random numbers have been drawn for you, so draw none yourself. `jumps` is 2-D, with a row for
# each step, and `uniforms` has one number between 0 and 1 for each step. At step `i`, propose the
# present position plus `jumps[i]`. Move there if `uniforms[i]` is less than the ratio of the two
# densities, proposed over present. Otherwise stay.
#
# Return a 2-D array with the shape of `jumps`, whose row `i` is the position *after* step `i`. So
# the start has no row of its own, and no warm-up is dropped. Leave the arguments unchanged.
#
# **Example.** The log density is $-w^2/2$ and the start is 1. The jumps are −1, 2, 1 and 1, and the
# uniforms are 0.9, 0.5, 0.4 and 0.3. The four ratios are 1.65, 0.135, 0.607 and 0.223. So the walk
# moves, stays, moves and stays, and the result is `[[0], [0], [1], [1]]`.
#
# **Reread:** [The Metropolis sampler](../../course/25_bayesian_regression.ipynb#The-Metropolis-sampler) and [Working in logs](../../course/25_bayesian_regression.ipynb#Working-in-logs)
#
# <details><summary>Hint 1: a nudge</summary>
#
# The log of a ratio is a difference of logs. What must you do to the uniform number before you
# compare it with that?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Keep the present position and its log density. For each jump, make the proposal as a new array,
# and find its log density. If the log of the uniform is below the difference, replace both. Record
# the position whether you moved or not.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "metropolis", "locked": false, "schema_version": 3, "solution": true, "task": false}
def metropolis(
    log_density: Callable[[np.ndarray], float],
    start: np.ndarray,
    jumps: np.ndarray,
    uniforms: np.ndarray,
) -> np.ndarray:
    """The position of the walk after each step."""
    ### BEGIN SOLUTION
    position, level, chain = start, log_density(start), []
    for jump, uniform in zip(jumps, uniforms):
        proposed_level = log_density(position + jump)
        if np.log(uniform) < proposed_level - level:
            position, level = position + jump, proposed_level
        chain.append(position)
    return np.array(chain)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_metropolis", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_metropolis(metropolis):
    jumps, uniforms = np.array([[-1.0], [2], [1], [1]]), np.array([0.9, 0.5, 0.4, 0.3])
    result = metropolis(lambda w: -(w[0] ** 2) / 2, np.array([1.0]), jumps, uniforms)
    check.arguments_unchanged(metropolis)
    check.that(
        len(result) >= 4, "Record the position at every step, even when the walk stays where it is."
    )
    check.that(len(result) == 4, "Return one row for each step. The start has no row of its own.")
    check.close(
        result,
        expected=np.array([[0.0], [0], [1], [1]]),
        mistakes={
            "That walk only ever climbs. It must sometimes go down: compare the log of the uniform with the difference of the logs.": np.zeros(
                (4, 1)
            ),
            "That records each proposal. Record where the walk is after it has decided.": [
                [0],
                [2],
                [1],
                [2],
            ],
            "That records the position before each step. Record it afterwards.": [
                [1],
                [0],
                [0],
                [1],
            ],
        },
        otherwise="Each ratio is the proposal's density over that of the present position.",
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for size in [1, 3]:
        target = stats.multivariate_normal(rng.normal(size=size))
        start, jumps, uniforms = (
            rng.normal(size=size),
            rng.normal(size=(40, size)),
            rng.uniform(size=40),
        )
        path = [start]
        for jump, uniform in zip(jumps, uniforms):
            moves = uniform * target.pdf(path[-1]) < target.pdf(path[-1] + jump)
            path.append(path[-1] + moves * jump)
        check.close(
            metropolis(target.logpdf, start, jumps, uniforms),
            np.array(path[1:]),
            otherwise="When the walk moves, the density that it compares with must move too.",
        )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_metropolis_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_metropolis_edges(metropolis):
    tiny = "These densities round to 0. Subtract their logs, and do not divide the densities."
    check.explain(ZeroDivisionError, tiny)
    jumps, uniforms = np.array([[-1.0], [2], [1], [1]]), np.array([0.9, 0.5, 0.4, 0.3])
    result = metropolis(lambda w: -5000 - w[0] ** 2 / 2, np.array([1.0]), jumps, uniforms)
    check.close(result, expected=np.array([[0.0], [0], [1], [1]]), otherwise=tiny)
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    jumps, uniforms, path = rng.normal(size=(30, 1)), rng.uniform(size=30), [np.array([0.5])]
    for jump, uniform in zip(jumps, uniforms):
        moves = uniform * stats.expon.pdf(path[-1]) < stats.expon.pdf(path[-1] + jump)
        path.append(path[-1] + moves * jump)
    check.close(
        metropolis(lambda w: stats.expon.logpdf(w[0]) - 9000, path[0], jumps, uniforms),
        np.array(path[1:]),
        otherwise="A proposal whose log density is minus infinity is always refused.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 5: `extreme_share` (2 points)
#
# Your colleague predicts whether a patient will recover. Their logistic model has the log odds
# $w_0 + w_1 x$, and they give each weight an independent normal prior with mean 0 and standard
# deviation 10. "It is so wide that it assumes nothing," they say.
#
# Take a patient with $x = 2$. Before any data, how likely does this prior think it that the
# patient's chance of recovery is below 0.01 or above 0.99? Set `extreme_share` to that probability,
# between 0 and 1, to within 0.01. You may work it out exactly, or simulate at least 100,000 draws.
#
# **Reread:** [Where it goes wrong](../../course/25_bayesian_regression.ipynb#Where-it-goes-wrong)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Ask what the prior says about something that you could observe. Each draw of the two weights gives
# this patient a chance.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Draw both weights many times, and work out the log odds at x = 2 for each pair. Turn them into
# chances. Count the share that lies beyond either limit.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "extreme_share", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
# The log odds are normal, and the variances of their two terms add.
log_odds = stats.norm(0, np.sqrt(10**2 + (2 * 10) ** 2))
extreme_share = 2 * log_odds.sf(np.log(0.99 / 0.01))
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_extreme_share", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_extreme_share(extreme_share):
    extreme_share = check.number(extreme_share)
    check.that(0 <= extreme_share <= 1, "Give a probability between 0 and 1, and not a percentage.")
    check.avoids(
        extreme_share,
        {
            "That counts only one end. Add the chances below 0.01 and those above 0.99.": 0.4186,
            "That uses one weight alone. The log odds hold both the intercept and twice the slope.": 0.6459,
            "That is the share between the two limits. We want the share beyond them.": 0.1628,
        },
        rtol=0.025,
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    chances = stats.logistic.cdf(rng.normal(0, 10, (1_000_000, 2)) @ [1, 2])
    check.close(
        extreme_share,
        np.mean(np.abs(chances - 0.5) > 0.49),
        atol=0.011,
        otherwise="Draw the two weights separately, each with a standard deviation of 10, and turn the log odds into chances.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 6: `fixed_coverage` (2 points)
#
# A study's least-squares slope is normal around the true slope, with a known standard error of 2.
# Your colleague combines it with a normal prior of mean 0 and standard deviation 1, and reports the
# central 90% credible interval. "Whatever the true slope is," they say, "nine such intervals in ten
# will contain it."
#
# Suppose that the true slope is exactly 2, and that the study is repeated many times, always with
# this prior. Set `fixed_coverage` to the share of the credible intervals that contain 2, as a
# number between 0 and 1, to within 0.01. You may work it out exactly, or simulate at least 100,000
# studies.
#
# **Reread:** [The normal case exactly](../../course/25_bayesian_regression.ipynb#The-normal-case-exactly) and [Where it goes wrong](../../course/25_bayesian_regression.ipynb#Where-it-goes-wrong)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Every study has the same posterior standard deviation. Only the posterior mean changes, and it is
# a fixed fraction of the study's own estimate.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Add the two precisions to get the posterior's. Draw many estimates around 2. Shrink each by the
# data's share of the precision, and see whether it lies within 1.645 posterior standard deviations
# of 2.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "fixed_coverage", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
# The precisions are 1 and 1/4, so the posterior has a mean of 0.2 estimates and a variance of 0.8.
reach = stats.norm.ppf(0.95) * np.sqrt(0.8)
posterior_means = stats.norm(0.2 * 2, 0.2 * 2)
fixed_coverage = posterior_means.cdf(2 + reach) - posterior_means.cdf(2 - reach)
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_fixed_coverage", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_fixed_coverage(fixed_coverage):
    fixed_coverage = check.number(fixed_coverage)
    check.that(0 <= fixed_coverage <= 1, "Give a share between 0 and 1, and not a percentage.")
    check.avoids(
        fixed_coverage,
        {
            "That holds on average over slopes drawn from the prior. Here the slope is always 2.": 0.9,
            "That is for 95% intervals. The multiplier for 90% is 1.645.": 0.649,
            "That gives the estimate the prior's share of the precision. The more precise of the two counts for more.": 0.6273,
        },
        rtol=0.012,
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    low, high = stats.norm.interval(0.9, rng.normal(2, 2, 1_000_000) / 5, 1.25**-0.5)
    check.close(
        fixed_coverage,
        np.mean((low < 2) & (high > 2)),
        atol=0.011,
        otherwise="A precision is one over a variance. Each interval is centred on its own posterior mean.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 7: `heights_fault` (2 points)
#
# Your colleague wants to know how much taller children are, on average, when their father is an
# inch taller. They fit Galton's table of grown children, and report this 95% interval.

# %% nbgrader={"grade": false, "grade_id": "colleague_heights", "locked": true, "schema_version": 3, "solution": false, "task": false}
children = data.load("galton")
by_father = smf.ols("child ~ father + sex", children).fit()
print(children.head(6).to_string(index=False))
print("interval", by_father.conf_int().loc["father"].round(2).tolist())

# %% [markdown]
# Which of these, if any, makes the interval misleading? Count a fault only if mending it changes
# the interval's width by more than a fifth, or moves its centre by more than a standard error. For a
# curve, take the slope at the mean father's height. Set `heights_fault` to one of these:
#
# - `"curvature"`: the relation bends;
# - `"dependent rows"`: the errors are not independent;
# - `"unequal spread"`: the errors' variance changes from row to row;
# - `"nothing"`: none of these matters here.
#
# **Reread:** [Choosing a model](../../course/choosing_a_model.ipynb#To-explain)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Look at the six rows, and ask how the table was collected. Then measure: do not guess.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Each fault has a remedy in the guide. Try each remedy, and compare the result with your
# colleague's.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "heights_fault", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
# Brothers and sisters share more than a father. Clustering by family raises the standard error
# from 0.030 to 0.044. HC3 leaves it at 0.030, and a squared term adds nothing.
heights_fault = "dependent rows"
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_heights_fault", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_heights_fault(heights_fault):
    heights_fault = check.choice(
        heights_fault, ["curvature", "dependent rows", "unequal spread", "nothing"]
    )
    ### BEGIN HIDDEN TESTS
    check.hidden()
    check.close(
        heights_fault,
        "dependent rows",
        mistakes={
            "A squared term adds almost nothing here. Ask how the rows were collected.": "curvature",
            "HC3 gives almost the same interval. Ask how the rows were collected.": "unequal spread",
            "One of the remedies widens the interval a good deal. Look at the first column.": "nothing",
        },
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Your functions on real data
#
# The cell fits the lesson's 12 professors, with salary in thousands of dollars and experience in
# decades beyond 20 years. It uses three priors, and finds the slope both by your formula and by
# your sampler. It carries no points.

# %% nbgrader={"grade": false, "grade_id": "real_data", "locked": true, "schema_version": 3, "solution": false, "task": false}
with check.finished_answers():
    few = data.load("salaries").iloc[::34]
    design = np.column_stack([np.ones(12), (few["years_since_phd"] - 20) / 10])
    pay = few["salary"].to_numpy() / 1000 - 100
    rng = np.random.default_rng(0)
    print("prior sd   slope by formula   by sampling   90% interval for a salary at 30 years")
    for prior_sd in [1, 20, 1000]:
        mean, covariance = posterior(design, pay, prior_sd, 27)

        def log_density(w, prior_sd=prior_sd):
            return -np.sum((pay - design @ w) ** 2) / (2 * 27**2) - w @ w / (2 * prior_sd**2)

        jumps = rng.normal(0, min(1.5 * prior_sd, 10), (5000, 2))
        slopes = np.asarray(metropolis(log_density, np.zeros(2), jumps, rng.uniform(size=5000)))[
            500:, 1
        ]
        low, high = predictive_interval(np.array([1.0, 1]), mean, covariance, 27, 0.9)
        exact = f"{mean[1]:4.1f} ± {np.sqrt(covariance[1][1]):.1f}"
        print(
            f"{prior_sd:8}   {exact:>16}   {slopes.mean():5.1f} ± {slopes.std():.1f}   {100 + low:.0f} to {100 + high:.0f}"
        )

# %% [markdown]
# ## Written question (3 points)
#
# Use the results above, in which each ± is one posterior standard deviation. In four or five
# sentences: the first prior gives the slope with the smallest ±, so has it learnt the most from the
# data? Why do the other two priors nearly agree, although one is 50 times as wide? If you had a
# million professors, would the interval for one person's salary shrink to a point?

# %% [markdown] nbgrader={"grade": true, "grade_id": "written_priors", "locked": false, "points": 3, "schema_version": 3, "solution": true, "task": false}
# === BEGIN SOLUTION ===
#
# No: the first posterior is almost exactly its prior, 0 ± 1, so it has learnt the least, and is
# narrow only because we assumed so. Both of the other priors have far less precision than the 12
# rows, and precisions add, so the likelihood decides nearly everything in each. With a million
# professors the line would be known almost exactly, but each person would still differ from it by
# the noise. The interval would settle at about 1.645 × 27, or 44 thousand dollars, each side of the
# line.
#
# === BEGIN MARK SCHEME ===
#
# - 1 point: no; that posterior is nearly the prior, and its narrowness was assumed.
# - 1 point: both wide priors have little precision beside the data's, so the likelihood dominates.
# - 1 point: no; the uncertainty in the weights vanishes, but the noise remains.
#
# === END MARK SCHEME ===
#
# === END SOLUTION ===
