# %% [markdown]
# # Assignment 23: Groups and time
#
# You will build three tools of [lesson 23](../../course/23_groups_and_time.ipynb), then look again
# at four analyses whose rows are not what a colleague took them for.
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
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, TimeSeriesSplit, cross_val_score

from regression_course import check, data

# %% [markdown]
# ## Exercise 1: `clustered_standard_errors` (5 points)
#
# Fit `y` to `design` by least squares, and return the clustered standard error of every weight, as
# a 1-D array. Include the lesson's allowance, $\frac{G}{G - 1} \cdot \frac{n - 1}{n - p - 1}$,
# where $p + 1$ is the number of columns.
#
# `design` is a 2-D array of floats with more rows than columns, none of which can be made from the
# others. Use it as it is: any column of ones is already there. `y` is 1-D. `groups` is a 1-D array
# with each row's cluster, as a whole number. There are at least two clusters. Their numbers may
# have gaps, and a cluster's rows need not be together. Do not call statsmodels.
#
# **Example.** With only a column of ones, y = 1, 3, 5, 7, 14 has mean 6, and every $c_i$ is 1/5.
# For groups 0, 0, 1, 1, 2, the residuals total −8, 0 and 8. So
# $\text{SE}^2 = \frac32 \times 1 \times (1.6^2 + 0 + 1.6^2) = 7.68$, and the result is the one
# entry 2.771.
#
# **Reread:** [Clustered standard errors](../../course/23_groups_and_time.ipynb#Clustered-standard-errors)
#
# <details><summary>Hint 1: a nudge</summary>
#
# As in lesson 18, the multiples $c_i$ for weight $j$ fill row $j$ of $(X^\top X)^{-1}X^\top$.
# `np.unique` lists the clusters.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Find that matrix and the residuals. For each cluster, multiply its columns of the matrix by its
# residuals, which gives one total for each weight. Square the totals and add them over the
# clusters. Apply the allowance, and take the roots.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "clustered_standard_errors", "locked": false, "schema_version": 3, "solution": true, "task": false}
def clustered_standard_errors(design: np.ndarray, y: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """Each weight's standard error, when the rows of a group may share their luck."""
    ### BEGIN SOLUTION
    multiples = np.linalg.solve(design.T @ design, design.T)
    residuals = y - design @ (multiples @ y)
    totals = np.array(
        [multiples[:, groups == g] @ residuals[groups == g] for g in np.unique(groups)]
    )
    (rows, columns), clusters = design.shape, len(totals)
    allowance = clusters / (clusters - 1) * (rows - 1) / (rows - columns)
    return np.sqrt(allowance * np.sum(totals**2, axis=0))
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_clustered_standard_errors", "locked": true, "points": 5, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_clustered_standard_errors(clustered_standard_errors):
    check.forbid("statsmodels")
    y, groups = np.array([1.0, 3, 5, 7, 14]), np.array([0, 0, 1, 1, 2])
    check.close(
        clustered_standard_errors(np.ones((5, 1)), y, groups),
        expected=[2.7712813],
        mistakes={
            "The allowance for small samples is missing.": [2.26274],
            "Add up within each cluster first, and only then square.": [2.44949],
            "That is a variance. Take its root.": [7.68],
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for rows, columns, clusters in [(10, 1, 2), (24, 3, 5), (90, 4, 12)]:
        design, y = rng.normal(1, 2, (rows, columns)), rng.normal(size=rows)
        groups = 3 + 7 * rng.integers(clusters, size=rows)
        check.close(
            clustered_standard_errors(design, y, groups),
            sm.OLS(y, design).fit(cov_type="cluster", cov_kwds={"groups": groups}).bse,
            otherwise="Check both fractions of the allowance. The clusters' numbers may have gaps, and come in any order.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 2: `autocorrelation` (3 points)
#
# Return $r_k$, the autocorrelation of `series` at the given `lag`, as one number. Use the lesson's
# formula, in which the mean and the bottom come from the whole series. `series` is a 1-D array of
# floats that are not all equal. `lag` is a whole number from 0 to one less than its length. Do not
# call statsmodels.
#
# **Example.** The series 1, 2, 3, 4, 10 has deviations −3, −2, −1, 0, 6, whose squares add up to
# 50. At lag 1 the products are 6, 2, 0 and 0, so the result is 0.16. At lag 0 it is 1.
#
# **Reread:** [Autocorrelation](../../course/23_groups_and_time.ipynb#Autocorrelation)
#
# <details><summary>Hint 1: a nudge</summary>
#
# The top pairs two slices of equal length. One leaves off the start of the series, and the other
# its end.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Subtract the mean once. Slice, multiply and add up, then divide by the sum of all the squares. Try
# lag 0: `values[:-0]` is empty, so count the end of that slice from the length.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "autocorrelation", "locked": false, "schema_version": 3, "solution": true, "task": false}
def autocorrelation(series: np.ndarray, lag: int) -> float:
    """The series' correlation with itself `lag` steps earlier."""
    ### BEGIN SOLUTION
    deviations = series - series.mean()
    earlier = deviations[: len(series) - lag]
    return float(deviations[lag:] @ earlier / (deviations @ deviations))
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_autocorrelation", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_autocorrelation(autocorrelation):
    check.forbid("statsmodels")
    check.close(
        autocorrelation(np.array([1.0, 2, 3, 4, 10]), 1),
        expected=0.16,
        mistakes={
            "That gives each slice its own mean and spread. Take both from the whole series.": 0.898027,
            "Subtract the mean before you multiply.": 0.461538,
            "That wraps round, and pairs the start of the series with its end.": -0.2,
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for size, lag in [(6, 2), (30, 1), (100, 12)]:
        series = 5 + rng.normal(size=size).cumsum()
        check.close(
            autocorrelation(series, lag),
            sm.tsa.acf(series, nlags=lag)[lag],
            otherwise="Pair each value with the one that is lag steps earlier.",
        )
    ### END HIDDEN TESTS


# %% nbgrader={"grade": true, "grade_id": "test_autocorrelation_edges", "locked": true, "points": 1, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_autocorrelation_edges(autocorrelation):
    check.forbid("statsmodels")
    at_zero = "At lag 0 each value is paired with itself. A slice that ends at -0 is empty."
    check.explain(ValueError, at_zero)
    check.close(autocorrelation(np.array([1.0, 2, 3, 4, 10]), 0), expected=1, otherwise=at_zero)
    ### BEGIN HIDDEN TESTS
    series = check.hidden().normal(size=9)
    check.close(autocorrelation(series, 0), 1, otherwise=at_zero)
    check.close(
        autocorrelation(series, 8),
        sm.tsa.acf(series, nlags=8)[8],
        otherwise="At the longest lag there is just one pair.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 3: `forward_splits` (3 points)
#
# Cut the end of a series of `n_rows` rows into `n_splits` blocks of `test_size` rows each, so that
# the last block ends at the last row. Return a list with a pair `(train, test)` for each block,
# earliest first. Both are 1-D arrays of row numbers in rising order: `test` is the block, and
# `train` is every row before it. At least one row comes before the first block. Do not call
# scikit-learn.
#
# **Example.** For 9 rows and 2 blocks of 2, the first pair is rows 0–4 and 5–6. The second is rows
# 0–6 and 7–8.
#
# **Reread:** [Validating forwards](../../course/23_groups_and_time.ipynb#Validating-forwards)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Work back from the end. At which row does the first block start?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Loop over the blocks' first rows, with a `range` that steps by `test_size`. For each, make the two
# arrays with `np.arange`.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "forward_splits", "locked": false, "schema_version": 3, "solution": true, "task": false}
def forward_splits(
    n_rows: int, n_splits: int, test_size: int
) -> list[tuple[np.ndarray, np.ndarray]]:
    """The (train, test) row numbers of each forward fold."""
    ### BEGIN SOLUTION
    starts = range(n_rows - n_splits * test_size, n_rows, test_size)
    return [(np.arange(start), np.arange(start, start + test_size)) for start in starts]
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_forward_splits", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_forward_splits(forward_splits):
    check.forbid("sklearn")
    check.close(
        forward_splits(9, 2, 2),
        expected=[([0, 1, 2, 3, 4], [5, 6]), ([0, 1, 2, 3, 4, 5, 6], [7, 8])],
        mistakes={
            "That trains on rows after the block, which a forecast cannot know.": [
                ([0, 1, 2, 3, 4, 7, 8], [5, 6]),
                ([0, 1, 2, 3, 4, 5, 6], [7, 8]),
            ],
            "The training rows must grow, to take in the earlier blocks.": [
                ([0, 1, 2, 3, 4], [5, 6]),
                ([0, 1, 2, 3, 4], [7, 8]),
            ],
            "The last block must end at the last row.": [([0, 1], [2, 3]), ([0, 1, 2, 3], [4, 5])],
            "Put the earliest block first.": [
                ([0, 1, 2, 3, 4, 5, 6], [7, 8]),
                ([0, 1, 2, 3, 4], [5, 6]),
            ],
        },
    )
    ### BEGIN HIDDEN TESTS
    check.hidden()
    for n_rows, n_splits, test_size in [(13, 4, 3), (20, 5, 1), (50, 3, 7)]:
        check.close(
            forward_splits(n_rows, n_splits, test_size),
            list(TimeSeriesSplit(n_splits, test_size=test_size).split(range(n_rows))),
            otherwise="Count the blocks back from the end of the series.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 4: `father_error` (2 points)
#
# Your colleague fits the heights of Galton's 934 grown children to their parents' heights, all in
# inches, and to their sex.

# %% nbgrader={"grade": false, "grade_id": "colleague_heights", "locked": true, "schema_version": 3, "solution": false, "task": false}
children = data.load("galton")
heights = smf.ols("child ~ father + mother + sex", children).fit()
print(children.head(6).to_string(index=False))
print(f"father: weight {heights.params['father']:.3f}, SE {heights.bse['father']:.4f}")

# %% [markdown]
# That standard error counts 934 independent errors. Decide which rows share their luck, and allow
# for it, with the same model and the lesson's allowance for small samples. Set `father_error` to
# the standard error of the weight of `father`, to within 0.0003. If the labels of your clusters are
# text, `pd.factorize(labels)[0]` turns them into whole numbers.
#
# **Reread:** [Clustered standard errors](../../course/23_groups_and_time.ipynb#Clustered-standard-errors)
#
# <details><summary>Hint 1: a nudge</summary>
#
# What, apart from the features, could make several of these children all taller than predicted?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Refit with `cov_type="cluster"`, and give that column's labels as the groups. Or use exercise 1,
# on `heights.model.exog`.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "father_error", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
families = pd.factorize(children["family"])[0]
father_error = heights.model.fit(cov_type="cluster", cov_kwds={"groups": families}).bse["father"]
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_father_error", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_father_error(father_error):
    father_error = check.number(father_error)
    check.avoids(
        father_error,
        {
            "That still treats every child as independent.": 0.028519,
            "Two clusters are too few, and sex is already in the model. Who shares what the "
            "model lacks?": 0.022272,
            "That groups together strangers whose fathers happen to be equally tall.": 0.043703,
        },
        rtol=0.01,
    )
    ### BEGIN HIDDEN TESTS
    from statsmodels.stats.sandwich_covariance import cov_cluster

    check.hidden()
    variances = np.diag(cov_cluster(heights, children.groupby("family").ngroup().to_numpy()))
    check.close(
        father_error,
        np.sqrt(variances[heights.params.index.get_loc("father")]),
        atol=0.0003,
        otherwise="Cluster the children who share genes and a home.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 5: `pooled_means` (2 points)
#
# Your colleague publishes the mean price of each Ames neighbourhood, in thousands of dollars, with
# no pooling. Here are four of them.

# %% nbgrader={"grade": false, "grade_id": "colleague_league", "locked": true, "schema_version": 3, "solution": false, "task": false}
league = (
    data.load("ames")
    .eval("price = SalePrice / 1000")
    .groupby("Neighborhood")["price"]
    .agg(["mean", "size"])
)
four = league.loc[["Blueste", "GrnHill", "Landmrk", "NoRidge"]]
print(four.round(1).to_string())

# %% [markdown]
# A mean of one or two sales is noisy. Pool these partially, by the lesson's formula. Take the
# overall mean as 187, the standard deviation of the neighbourhoods' true means as 65, and that of
# single sales within a neighbourhood as 52. Set `pooled_means` to the four new estimates, in the
# order of `four`, in thousands of dollars, each to within 0.1.
#
# **Reread:** [Partial pooling](../../course/23_groups_and_time.ipynb#Partial-pooling)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Which of those figures is $\tau$? Neither is the SE: what is the standard error of a mean of
# `size` sales?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# For each row, find the standard error, and from it the fraction that is kept. Start at the overall
# mean, and go that fraction of the way to the row's own mean.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "pooled_means", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
kept = 65**2 / (65**2 + 52**2 / four["size"])
pooled_means = 187 + kept * (four["mean"] - 187)
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_pooled_means", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_pooled_means(pooled_means):
    pooled_means = check.array(pooled_means, 4)
    check.avoids(
        pooled_means,
        {
            "That pulls every mean by the same fraction. A mean of many sales has a smaller "
            "standard error.": [160.53, 243.71, 156.51, 274.39],
            "The fraction is made from variances, so square both τ and the standard error.": [
                152.35,
                246.4,
                159.22,
                317.89,
            ],
            "That pulls the best-measured means furthest. The noisier the estimate, the less of"
            " it we keep.": [184.39, 209.55, 167.49, 188.28],
        },
    )
    ### BEGIN HIDDEN TESTS
    check.hidden()
    precisions = four["size"].to_numpy() / 52**2
    check.close(
        pooled_means,
        (four["mean"].to_numpy() * precisions + 187 / 65**2) / (precisions + 1 / 65**2),
        atol=0.1,
        otherwise="Each standard error is 52 over the root of the number of sales.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 6: `forecast_rmse` (2 points)
#
# Each night, the bicycle scheme wants a forecast of the next day's riders. Your colleague uses the
# last day's count, and the mean count over a week. `rolling(7).mean()` averages each row with the
# six before it.

# %% nbgrader={"grade": false, "grade_id": "colleague_forecast", "locked": true, "schema_version": 3, "solution": false, "task": false}
daily = data.load("riders").groupby("day")[["riders"]].sum()
draft = daily.assign(
    previous=daily["riders"].shift(1), week=daily["riders"].rolling(7).mean()
).dropna()
shuffled = cross_val_score(
    LinearRegression(),
    draft[["previous", "week"]],
    draft["riders"],
    cv=KFold(4, shuffle=True, random_state=0),
    scoring="neg_root_mean_squared_error",
)
print(f"RMSE {-shuffled.mean():.0f} riders")

# %% [markdown]
# This sees the future in two ways. Starting from `daily`, make each feature as recent as it can
# honestly be, with `week` still a mean of seven days. Drop the rows that then have gaps. Validate
# the same linear model forwards, on 4 blocks of 28 days. Set `forecast_rmse` to the mean of the
# four RMSEs, to within 2 riders.
#
# **Reread:** [Validating forwards](../../course/23_groups_and_time.ipynb#Validating-forwards) and [Autocorrelation](../../course/23_groups_and_time.ipynb#Autocorrelation)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Write down which days go into `week` in the row for day 10. Are they all known on the night of day
# 9?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Move the weekly mean down by as many rows as it needs, and no more. Then replace the folds with a
# `TimeSeriesSplit`, or with your own list from exercise 3.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "forecast_rmse", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
known = daily["riders"].shift(1)
honest = daily.assign(previous=known, week=known.rolling(7).mean()).dropna()
forecast_rmse = -cross_val_score(
    LinearRegression(),
    honest[["previous", "week"]],
    honest["riders"],
    cv=TimeSeriesSplit(4, test_size=28),
    scoring="neg_root_mean_squared_error",
).mean()
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_forecast_rmse", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_forecast_rmse(forecast_rmse):
    forecast_rmse = check.number(forecast_rmse)
    check.that(
        forecast_rmse > 0, "An RMSE is positive. scikit-learn's scores have the sign reversed."
    )
    check.avoids(
        forecast_rmse,
        {
            "The folds are mended, but one feature still includes the day that is forecast.": 805.54,
            "The features are mended, but shuffled folds still train on later days.": 742.03,
            "Those blocks are not 28 days long. Give the test size.": 797.04,
        },
    )
    ### BEGIN HIDDEN TESTS
    check.hidden()
    counts = data.load("riders").groupby("day")["riders"].sum().to_numpy()
    windows = np.lib.stride_tricks.sliding_window_view(counts, 8)
    design = sm.add_constant(np.column_stack([windows[:, 6], windows[:, :7].mean(axis=1)]))
    errors = []
    for train, test in TimeSeriesSplit(4, test_size=28).split(design):
        misses = windows[test, 7] - sm.OLS(windows[train, 7], design[train]).fit().predict(
            design[test]
        )
        errors.append(np.sqrt(np.mean(misses**2)))
    check.close(
        forecast_rmse,
        np.mean(errors),
        atol=2,
        otherwise="Both features must end on the day before the one that is forecast.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 7: `lasting_links` (2 points)
#
# Longley's table has a row for each year from 1947 to 1962, in order. Your colleague fits US
# employment, `TOTEMP`, to five other series, one at a time: prices, national product, unemployment,
# the armed forces and population. Almost everything seems to matter.

# %% nbgrader={"grade": false, "grade_id": "colleague_longley", "locked": true, "schema_version": 3, "solution": false, "task": false}
economy = data.load("longley")
candidates = ["GNPDEFL", "GNP", "UNEMP", "ARMED", "POP"]
for candidate in candidates:
    in_levels = smf.ols(f"TOTEMP ~ {candidate}", economy).fit()
    print(f"{candidate:8} R² {in_levels.rsquared:.2f}, p {in_levels.pvalues[candidate]:.3f}")

# %% [markdown]
# Two series that drift often look related. Apply the lesson's remedy, and repeat the five fits,
# each with an intercept and the usual standard errors. Set `lasting_links` to a list of the
# candidates whose p-value is then at most 0.05. (A link that lasts is still not shown to be a
# cause.)
#
# **Reread:** [Where it goes wrong](../../course/23_groups_and_time.ipynb#Where-it-goes-wrong)
#
# <details><summary>Hint 1: a nudge</summary>
#
# In a year when a series rose by more than usual, did employment do so too?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Difference the whole table, target and features alike, and run the same loop on the result. The
# formula skips the first row, which has no change.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "lasting_links", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
changes = economy.diff()
lasting_links = [
    series
    for series in candidates
    if smf.ols(f"TOTEMP ~ {series}", changes).fit().pvalues[series] <= 0.05
]
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_lasting_links", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_lasting_links(lasting_links):
    lasting_links = check.labels(lasting_links, among=candidates)
    check.avoids(
        lasting_links,
        {
            "Those come from the levels, which share a drift.": {"GNP", "GNPDEFL", "POP", "UNEMP"},
        },
    )
    ### BEGIN HIDDEN TESTS
    from scipy.stats import pearsonr

    check.hidden()
    steps = data.load("longley").diff().dropna()
    linked = {name for name in candidates if pearsonr(steps[name], steps["TOTEMP"]).pvalue <= 0.05}
    check.that(
        not lasting_links or not lasting_links < linked,
        "A series is missing. A link counts in either direction.",
    )
    check.close(lasting_links, linked, otherwise="Difference both the target and the feature.")
    ### END HIDDEN TESTS


# %% [markdown]
# ## Your functions on real data
#
# The cell fits a straight trend to the riders in each hour of the year, with a dummy for each hour
# of the day. It finds the trend's standard error with three sizes of cluster, and the
# autocorrelation of each day's mean residual. It carries no points.

# %% nbgrader={"grade": false, "grade_id": "real_data", "locked": true, "schema_version": 3, "solution": false, "task": false}
with check.finished_answers():
    hours = data.load("riders")
    trend = smf.ols("riders ~ C(hour) + day", hours).fit()
    design, counts = trend.model.exog, hours["riders"].to_numpy(float)
    print(
        f"trend {trend.params['day']:.3f} riders an hour, each day; usual SE {trend.bse['day']:.3f}\n"
    )
    print(f"{'':28} yours  statsmodels")
    for length in [1, 7, 28]:
        labels = (hours["day"].to_numpy() - 1) // length
        yours = np.asarray(clustered_standard_errors(design, counts, labels))[-1]
        library = trend.model.fit(cov_type="cluster", cov_kwds={"groups": labels}).bse["day"]
        print(f"SE, {labels.max() + 1:3} clusters of {length:2} days {yours:6.3f} {library:12.3f}")
    by_day = trend.resid.groupby(hours["day"]).mean().to_numpy()
    for lag in [1, 7, 28]:
        yours, library = autocorrelation(by_day, lag), sm.tsa.acf(by_day, nlags=lag)[lag]
        print(f"autocorrelation at {lag:2} days  {yours:6.3f} {library:12.3f}")
    own_sizes = [len(train) for train, _ in forward_splits(365, 3, 28)]
    library_sizes = [len(train) for train, _ in TimeSeriesSplit(3, test_size=28).split(by_day)]
    print(f"\ntraining days in forward folds: yours {own_sizes}, scikit-learn {library_sizes}")

# %% [markdown]
# ## Written question (3 points)
#
# Use the results above. In four or five sentences: why does the standard error keep growing as the
# clusters get longer? Is clustering by day enough, and which figures tell you? A colleague wants to
# use this trend to forecast the next summer. What is missing from the model, and can one year of
# rows supply it?

# %% [markdown] nbgrader={"grade": true, "grade_id": "written_clusters", "locked": false, "points": 3, "schema_version": 3, "solution": true, "task": false}
# === BEGIN SOLUTION ===
#
# Clustering allows for shared luck only within a cluster, and here the residuals stay on one side
# for months, so each longer cluster takes in more of the dependence. Clustering by day is not
# enough, since it assumes that different days are independent, and their residuals are strongly
# autocorrelated at 1, 7 and even 28 days. That long memory is mostly the season, which the model
# lacks: there are more riders in summer than in winter. With one year, each time of year is seen
# only once, so the rows cannot separate growth from season. I would want at least a second year,
# and would validate forwards before trusting a forecast.
#
# === BEGIN MARK SCHEME ===
#
# - 1 point: the dependence reaches beyond the shorter clusters, and only luck within a cluster is
#   allowed for.
# - 1 point: no; cites the autocorrelation between days.
# - 1 point: the season is missing, and one year cannot separate it from the trend.
#
# === END MARK SCHEME ===
#
# === END SOLUTION ===
