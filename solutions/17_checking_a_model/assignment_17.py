# %% [markdown]
# # Assignment 17: Checking a model
#
# You will build the diagnostics and remedies of
# [lesson 17](../../course/17_checking_a_model.ipynb), then check four fits that a colleague has
# made, and mend what is wrong with them.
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

from regression_course import check, data, plots

# %% [markdown]
# ## Exercise 1: `studentized_residuals` (3 points)
#
# Return the studentized residual of every row, as a 1-D array. Use the external kind, in which the
# spread is estimated without that row. `residuals` and `leverages` are 1-D arrays from one
# least-squares fit, and `n_weights` is its number of weights, $p + 1$, intercept included. Every
# leverage is below 1, and every $s_{(i)}$ is above 0. Do not call statsmodels.
#
# **Example.** A line through five points leaves residuals −0.6, 1.2, −1, 0.8, −0.4, with leverages
# 0.6, 0.3, 0.2, 0.3, 0.6. The SSE is 3.6. Without the third row,
# $s_{(3)}^2 = (3.6 - 1/0.8)/2 = 1.175$, so $t_3 = -1/\sqrt{1.175 \times 0.8} = -1.031$. All five
# are −0.816, 1.633, −1.031, 0.825 and −0.5.
#
# **Reread:** [Studentized residuals](../../course/17_checking_a_model.ipynb#Studentized-residuals)
#
# <details><summary>Hint 1: a nudge</summary>
#
# The SSE is one number, but $s_{(i)}$ is an array, with an entry for each row. Nothing needs to be
# refitted.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Find the SSE, then what is left of it without each row. Divide that by the degrees of freedom of a
# fit with one row fewer. Each residual is then divided by one square root.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "studentized_residuals", "locked": false, "schema_version": 3, "solution": true, "task": false}
def studentized_residuals(
    residuals: np.ndarray, leverages: np.ndarray, n_weights: int
) -> np.ndarray:
    """Each residual over its standard deviation, estimated without its row."""
    ### BEGIN SOLUTION
    sse_without = np.sum(residuals**2) - residuals**2 / (1 - leverages)
    variances = sse_without / (len(residuals) - n_weights - 1)
    return residuals / np.sqrt(variances * (1 - leverages))
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_studentized_residuals", "locked": true, "points": 3, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_studentized_residuals(studentized_residuals):
    check.forbid("statsmodels")
    residuals, leverages = np.array([-0.6, 1.2, -1, 0.8, -0.4]), np.array([0.6, 0.3, 0.2, 0.3, 0.6])
    check.close(
        studentized_residuals(residuals, leverages, 2),
        expected=[-0.81649658, 1.6329932, -1.0314212, 0.825137, -0.5],
        mistakes={
            "Those are the internal kind. Estimate the spread without each row in turn.": [
                -0.866025,
                1.30931,
                -1.02062,
                0.872872,
                -0.57735,
            ],
            "Leaving a row out costs one more degree of freedom.": [
                -1,
                2,
                -1.26323,
                1.01058,
                -0.612372,
            ],
            "Each residual must also be divided by the root of 1 − h.": [
                -0.516398,
                1.36626,
                -0.922531,
                0.690359,
                -0.316228,
            ],
            "Leaving a row out takes more than its squared residual from the SSE, since the fit"
            " moves too.": [-0.745356, 1.38013, -0.980581, 0.785977, -0.482243],
        },
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for rows, columns in [(6, 1), (12, 3), (40, 5)]:
        design = np.column_stack([np.ones(rows), rng.normal(size=(rows, columns - 1))])
        fit = sm.OLS(rng.normal(0, 4, rows), design).fit()
        influence = fit.get_influence()
        check.close(
            studentized_residuals(fit.resid, influence.hat_matrix_diag, columns),
            influence.resid_studentized_external,
            otherwise="Take the degrees of freedom from the number of rows and n_weights.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 2: `weighted_least_squares` (4 points)
#
# Return the weights $w$ that minimise $\sum_i v_i e_i^2$, as a 1-D array with one entry for each
# column of `design`. Use `design` as it is: if the model has an intercept, the column of ones is
# already there. `y` and `row_weights`, the $v_i$, are 1-D. All three hold floats. A row weight may
# be zero, but there is always just one best answer. Leave the arguments unchanged, and do not call
# statsmodels or scikit-learn.
#
# **Example.** For a column of ones beside x = 0, 1, 2, with y = 0, 3, 3 and row weights 1, 1, 4,
# the result is 0.571 and 1.286. Ordinary least squares would give the same if the last row appeared
# four times.
#
# **Reread:** [Weighted least squares](../../course/17_checking_a_model.ipynb#Weighted-least-squares)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Multiplying a row and its target by a number multiplies its *squared* residual by what?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Take the roots of the row weights. Multiply `y` by them, and each row of `design` too, for which
# `[:, None]` turns a 1-D array into a column. Hand both to `np.linalg.lstsq`, and keep the first
# thing that it returns.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "weighted_least_squares", "locked": false, "schema_version": 3, "solution": true, "task": false}
def weighted_least_squares(
    design: np.ndarray, y: np.ndarray, row_weights: np.ndarray
) -> np.ndarray:
    """The weights that minimise the weighted sum of squared residuals."""
    ### BEGIN SOLUTION
    roots = np.sqrt(row_weights)
    return np.linalg.lstsq(design * roots[:, None], y * roots)[0]
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_weighted_least_squares", "locked": true, "points": 4, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_weighted_least_squares(weighted_least_squares):
    check.forbid("statsmodels", "sklearn")
    check.explain(ValueError, "The shapes do not match. Each row weight must scale one row.")
    design = np.array([[1.0, 0.0], [1.0, 1.0], [1.0, 2.0]])
    check.close(
        weighted_least_squares(design, np.array([0.0, 3, 3]), np.array([1.0, 1, 4])),
        expected=[4 / 7, 9 / 7],
        mistakes={
            "That squares the row weights. Multiply the rows by their roots.": [0.592593, 1.22222],
            "That is ordinary least squares. The row weights play no part in it.": [0.5, 1.5],
            "Scale the target as well as the design matrix.": [0.857143, 0.428571],
        },
    )
    check.arguments_unchanged(weighted_least_squares)
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for rows, columns in [(5, 1), (12, 3), (50, 4)]:
        design, y = rng.normal(1, 2, (rows, columns)), rng.normal(size=rows)
        row_weights = np.append(rng.uniform(0.1, 5, rows - 1), 0)
        check.close(
            weighted_least_squares(design, y, row_weights),
            sm.WLS(y, design, row_weights).fit().params,
            otherwise="Use the design as given. It may have any number of columns, and no ones.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 3: `huber_fit` (4 points)
#
# Start from ordinary least squares, reweight exactly `rounds` times, and return the weights as a
# 1-D array. `design` and `y` are as in exercise 2, and `rounds` may be 0. In each round:
#
# - find the residuals $e$ of the latest fit, and from them $s = \text{median}(|e|)/0.6745$, which
#   you may assume is above 0;
# - give row weight 1 to each residual whose size is at most $1.345s$, and $1.345s/|e_i|$ to the
#   rest;
# - refit with those row weights.
#
# You may call your `weighted_least_squares`, in which case this exercise needs that one to be
# right. Do not call statsmodels or scikit-learn.
#
# **Example.** With only a column of ones, y = 0, 1, 2, 3, 14 starts from its mean, 4. The median
# size of a residual is 3, so $s = 4.448$ and the cutoff is 5.982. The last residual, 10, gets row
# weight 0.598. After one round the result is the one weight 3.126.
#
# **Reread:** [The Huber loss](../../course/17_checking_a_model.ipynb#The-Huber-loss)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Both cases of the row weight fit in one expression, with `np.minimum` or `np.maximum`. A residual
# far *below* the fit is turned down too.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Fit once before the loop. Inside it, find the sizes of the residuals from the original `design`
# and `y`, then the cutoff, then the row weights, and replace the fit.
#
# </details>


# %% nbgrader={"grade": false, "grade_id": "huber_fit", "locked": false, "schema_version": 3, "solution": true, "task": false}
def huber_fit(design: np.ndarray, y: np.ndarray, rounds: int) -> np.ndarray:
    """The weights after this many rounds of Huber's reweighting."""
    ### BEGIN SOLUTION
    weights = np.linalg.lstsq(design, y)[0]
    for _ in range(rounds):
        sizes = np.abs(y - design @ weights)
        cutoff = 1.345 * np.median(sizes) / 0.6745
        weights = weighted_least_squares(design, y, cutoff / np.maximum(sizes, cutoff))
    return weights
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_huber_fit", "locked": true, "points": 4, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_huber_fit(huber_fit):
    check.forbid("statsmodels", "sklearn")
    ones, y = np.ones((5, 1)), np.array([0.0, 1, 2, 3, 14])
    check.close(
        huber_fit(ones, y, 1),
        expected=[3.1262292],
        mistakes={
            "The spread comes from the median size of the residuals, not their standard "
            "deviation.": [3.3295],
            "Divide the median by 0.6745 to get s.": [2.6454],
            "No row weight may be above 1.": [2.62595],
        },
        rtol=1e-4,
    )
    check.close(huber_fit(ones, y, 0), [4], otherwise="With no rounds, return least squares.")
    check.close(
        huber_fit(ones, -y, 1),
        [-3.1262],
        rtol=1e-4,
        otherwise="Compare the size of each residual with the cutoff, whatever its sign.",
    )
    ### BEGIN HIDDEN TESTS
    rng = check.hidden()
    for rows, columns, rounds in [(15, 2, 1), (20, 3, 2), (40, 4, 25)]:
        design = np.column_stack([np.ones(rows), rng.normal(size=(rows, columns - 1))])
        y = design @ rng.uniform(2, 5, columns) + rng.normal(size=rows)
        y[:3] += [25, -12, 40]
        # statsmodels counts the opening least-squares fit as an iteration.
        fit = sm.RLM(y, design).fit(maxiter=rounds + 1, tol=0, conv="coefs")
        check.close(
            huber_fit(design, y, rounds),
            fit.params,
            rtol=1e-4,
            atol=1e-4,
            otherwise="Find the residuals, s and the row weights afresh in each round.",
        )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 4: `first_remedy` (2 points)
#
# A colleague models each US state's mean SAT score by its `spending` on each pupil, and by
# `takers`, the per cent of its pupils who sit the test. The R² is high, so they have looked at no
# plots.

# %% nbgrader={"grade": false, "grade_id": "colleague_states", "locked": true, "schema_version": 3, "solution": false, "task": false}
states = data.load("sat").set_index("state")
scores = smf.ols("score ~ spending + takers", states).fit()
print(f"R² {scores.rsquared:.2f}")

# %% [markdown]
# Check the fit by plotting its residuals. Which one change does it most need? Set `first_remedy` to
# one of these:
#
# - `"curve in spending"`: add the square of `spending`;
# - `"curve in takers"`: add the square of `takers`;
# - `"drop a state"`: leave out the state with the largest studentized residual;
# - `"nothing"`: the plots show no more than luck.
#
# **Reread:** [Three plots](../../course/17_checking_a_model.ipynb#Three-plots)
#
# <details><summary>Hint 1: a nudge</summary>
#
# A plot against the prediction can show that the shape is wrong, but not which feature is to blame.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Plot `scores.resid` against each feature in turn, with `plots.points` and `plots.show`. If you see
# a pattern, make the change, and see whether the pattern goes. In a formula, `I(x**2)` adds the
# square of `x`.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "first_remedy", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
# Against takers the residuals make a U. Against spending they are level.
first_remedy = "curve in takers"
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_first_remedy", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_first_remedy(first_remedy):
    options = ["curve in spending", "curve in takers", "drop a state", "nothing"]
    first_remedy = check.choice(first_remedy, options)
    ### BEGIN HIDDEN TESTS
    check.hidden()
    table = data.load("sat")
    table["worst"] = table.index == np.argmax(abs(scores.outlier_test()["student_resid"]))
    # A dummy for one row has the same effect as leaving it out, and keeps the AICs comparable.
    terms = dict(zip(options, ["+ I(spending**2)", "+ I(takers**2)", "+ worst", ""]))
    best = min(
        terms, key=lambda o: smf.ols(f"score ~ spending + takers {terms[o]}", table).fit().aic
    )
    check.close(
        first_remedy,
        best,
        mistakes={
            "The residuals are level against spending, and its square changes almost nothing.": "curve in spending",
            "The other 49 states still show a pattern. Mend the shape before you judge single "
            "rows.": "drop a state",
            "A high R² does not show that the shape is right. Plot the residuals against each "
            "feature.": "nothing",
        },
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 5: `flattening_sales` (2 points)
#
# In the Edwards neighbourhood of Ames, price seems to rise very slowly with floor area. Your
# colleague suspects a few odd sales, and lists the three with the largest studentized residuals.
# `price` is in thousands of dollars, and `area` in thousands of square feet.

# %% nbgrader={"grade": false, "grade_id": "colleague_edwards", "locked": true, "schema_version": 3, "solution": false, "task": false}
houses = data.load("ames").eval("price = SalePrice / 1000").eval("area = GrLivArea / 1000")
edwards = houses[houses["Neighborhood"] == "Edwards"]
local = smf.ols("price ~ area", edwards).fit()
studentized = pd.Series(local.get_influence().resid_studentized_external, edwards.index)
print(f"slope {local.params['area']:.1f}, suspects {studentized.abs().nlargest(3).index.tolist()}")

# %% [markdown]
# Find the three sales that do most to *flatten* this line: those whose removal, one at a time from
# the full `edwards` table, raises the slope most. Set `flattening_sales` to a list of their three
# row labels, from `edwards.index`, in any order.
#
# **Reread:** [Added variable plots](../../course/17_checking_a_model.ipynb#Added-variable-plots)
#
# <details><summary>Hint 1: a nudge</summary>
#
# Plot price against area. A row can be far from the line and hardly tilt it, or tilt it the other
# way.
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# For each label, fit the line to `edwards.drop(label)`, and keep the slope. Put the slopes in a
# Series with those labels, and take the labels of the three largest.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "flattening_sales", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
slope_without = {}
for label in edwards.index:
    rest = edwards.drop(label)
    slope_without[label] = np.polyfit(rest["area"], rest["price"], 1)[0]
flattening_sales = pd.Series(slope_without).nlargest(3).index.tolist()
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_flattening_sales", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_flattening_sales(flattening_sales):
    flattening_sales = check.labels(flattening_sales, among=edwards.index)
    check.that(len(flattening_sales) == 3, "Give three different row labels.")
    check.avoids(
        flattening_sales,
        {
            "Those have the largest residuals. A row also needs leverage, and must pull the slope down.": {
                241,
                891,
                2737,
            },
            "Those make the line steeper: removing each of them lowers the slope.": {
                1497,
                2735,
                2737,
            },
        },
    )
    ### BEGIN HIDDEN TESTS
    check.hidden()
    pulls = local.get_influence().dfbeta[:, 1]
    check.that(
        (pulls[edwards.index.isin(flattening_sales)] < 0).all(),
        "One of those steepens the line. Cook's distance counts a pull in either direction.",
    )
    check.close(
        flattening_sales,
        set(edwards.index[np.argsort(pulls)[:3]]),
        otherwise="Leave out one row at a time, and compare the slopes.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 6: `district_slope` (2 points)
#
# A report gives only each neighbourhood's mean price, mean area and number of sales. Your colleague
# fits a line to those means.

# %% nbgrader={"grade": false, "grade_id": "colleague_districts", "locked": true, "schema_version": 3, "solution": false, "task": false}
districts = houses.groupby("Neighborhood").agg(
    price=("price", "mean"), area=("area", "mean"), sales=("price", "size")
)
print(f"slope {smf.ols('price ~ area', districts).fit().params['area']:.1f}")
print(f"sales in a neighbourhood: {districts['sales'].min()} to {districts['sales'].max()}")

# %% [markdown]
# This trusts a mean of one sale as much as a mean of hundreds. Suppose that every single sale has
# an independent error, with the same variance. Refit `price ~ area` to all the rows of `districts`,
# with the row weights that are best under that assumption. Set `district_slope` to the slope, in
# dollars a square foot (the same as thousands per thousand), to within 0.5.
#
# **Reread:** [Weighted least squares](../../course/17_checking_a_model.ipynb#Weighted-least-squares)
#
# <details><summary>Hint 1: a nudge</summary>
#
# How does the variance of [an average](../../course/primer_chance.ipynb#Sums-and-averages) depend
# on the number of values in it?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Write each row's error variance in terms of `sales`. The row weight is one over that, and a factor
# common to all the rows makes no difference. Pass the row weights to `smf.wls`.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "district_slope", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
district_slope = smf.wls("price ~ area", districts, weights=districts["sales"]).fit().params["area"]
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_district_slope", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_district_slope(district_slope):
    district_slope = check.number(district_slope)
    check.avoids(
        district_slope,
        {
            "That is the unweighted slope.": 173.92,
            "That listens most to the noisiest rows. A row weight is one over a variance.": 194.96,
            "Those row weights are one over the standard deviations. Use the variances.": 189.52,
            "Those row weights have been squared. np.polyfit's w takes their roots.": 211.7,
        },
        rtol=0.003,
    )
    ### BEGIN HIDDEN TESTS
    check.hidden()
    repeated = districts.loc[districts.index.repeat(districts["sales"])]
    check.close(
        district_slope,
        np.polyfit(repeated["area"], repeated["price"], 1)[0],
        atol=0.5,
        otherwise="Weight each neighbourhood by one over the variance of its mean.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Exercise 7: `price_range` (2 points)
#
# An estate agent wants a range of prices for houses of 2,500 square feet, such that a tenth of them
# sell for less and a tenth for more. Your colleague offers the usual 80% prediction interval, and
# checks it on the houses of about that size.

# %% nbgrader={"grade": false, "grade_id": "colleague_range", "locked": true, "schema_version": 3, "solution": false, "task": false}
whole_town = smf.ols("price ~ area", houses).fit()
usual = whole_town.get_prediction(pd.DataFrame({"area": [2.5]})).conf_int(obs=True, alpha=0.2)[0]
similar = houses.loc[houses["area"].between(2.3, 2.7), "price"]
print(f"{usual.round().tolist()} holds {similar.between(*usual).mean():.0%} of similar houses")

# %% [markdown]
# It holds far fewer than 80%, because large houses vary more in price than small ones. Find each
# end from a straight line of its own, `price ~ area`, fitted to all of `houses` by a method that
# assumes neither one spread nor normal errors. Set `price_range` to the pair `(low, high)`, in
# thousands of dollars, each to within 1%. If statsmodels warns that it ran out of iterations, give
# `fit` the argument `max_iter=5000`.
#
# **Reread:** [Quantile regression](../../course/17_checking_a_model.ipynb#Quantile-regression)
#
# <details><summary>Hint 1: a nudge</summary>
#
# What share of the prices should lie below the upper line?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Fit two quantile regressions. Ask each for its prediction at the agent's area, in the units of the
# `area` column.
#
# </details>

# %% nbgrader={"grade": false, "grade_id": "price_range", "locked": false, "schema_version": 3, "solution": true, "task": false}
### BEGIN SOLUTION
lines = [smf.quantreg("price ~ area", houses).fit(q=q, max_iter=5000) for q in (0.1, 0.9)]
price_range = [line.predict(pd.DataFrame({"area": [2.5]})).iloc[0] for line in lines]
### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "test_price_range", "locked": true, "points": 2, "schema_version": 3, "solution": false, "task": false}
@check.exercise
def test_price_range(price_range):
    price_range = check.interval(price_range)
    check.that(price_range[1] < 10_000, "That is far too high. Both columns are in thousands.")
    check.avoids(
        price_range,
        {
            "That is the usual interval, which assumes one spread.": (220.01, 365.04),
            "That leaves a fifth at each end, and so holds only 60%.": (215.32, 364.7),
            "Those are the quantiles of houses of every size. Let them depend on the area.": (
                105.45,
                281.24,
            ),
        },
        rtol=0.005,
    )
    ### BEGIN HIDDEN TESTS
    check.hidden()
    model = sm.QuantReg(houses["price"], sm.add_constant(houses["area"]))
    check.close(
        price_range,
        tuple(model.fit(q=q).params @ [1, 2.5] for q in (0.1, 0.9)),
        rtol=0.01,
        otherwise="Fit one quantile line for each end, to all the houses.",
    )
    ### END HIDDEN TESTS


# %% [markdown]
# ## Your functions on real data
#
# The cell returns to Edwards, and sets your functions beside statsmodels. Its weighted fit supposes
# that a price's standard deviation is proportional to the area. It also fits a line without the
# sales marked `Partial`, of houses that were unfinished when they were last assessed. It carries no
# points.

# %% nbgrader={"grade": false, "grade_id": "real_data", "locked": true, "schema_version": 3, "solution": false, "task": false}
with check.finished_answers():
    area, price = edwards["area"].to_numpy(), edwards["price"].to_numpy()
    design, influence = sm.add_constant(area), local.get_influence()
    own_t = studentized_residuals(local.resid.to_numpy(), influence.hat_matrix_diag, 2)
    own_weighted = weighted_least_squares(design, price, 1 / area**2)
    own_huber = huber_fit(design, price, 50)
    print(f"{'':30} yours  statsmodels")
    for name, yours, library in [
        ("largest studentized residual", max(own_t), max(studentized)),
        ("weighted slope", own_weighted[1], sm.WLS(price, design, 1 / area**2).fit().params[1]),
        ("Huber's slope", own_huber[1], sm.RLM(price, design).fit().params[1]),
    ]:
        print(f"{name:28} {yours:7.2f} {library:12.2f}")

    partial = (edwards["SaleCondition"] == "Partial").to_numpy()
    finished = sm.OLS(price[~partial], design[~partial]).fit().params
    print(f"\nleast squares: slope {local.params['area']:.1f} on all {len(price)} sales,")
    print(f"and {finished[1]:.1f} without the {partial.sum()} partial ones")
    ax = plots.axes("Area (thousand square feet)", "Price (thousand dollars)", "Edwards")
    plots.points(ax, area[~partial], price[~partial], color=plots.SKY, alpha=0.9)
    plots.points(
        ax,
        area[partial],
        price[partial],
        color=plots.BLACK,
        marker="^",
        s=40,
        alpha=1,
        label="partial sale",
    )
    plots.line(ax, *local.params, linestyle="--", zorder=3, label="least squares")
    plots.line(ax, *own_huber, color=plots.BLACK, label="your Huber fit")
    plots.line(ax, *finished, color=plots.BLUE, linestyle=":", label="without partial sales")
    plots.show(
        ax,
        alt="Huber's line lies close to least squares. The line without partial sales is about twice as steep.",
    )

# %% [markdown]
# ## Written question (3 points)
#
# Use the results above. In four or five sentences: why is Huber's slope so close to that of least
# squares, when a few sales plainly distort the line? Your colleague now wants to delete every sale
# whose studentized residual is beyond ±2. What is wrong with that? What would you report to someone
# who is selling a finished house in Edwards?

# %% [markdown] nbgrader={"grade": true, "grade_id": "written_edwards", "locked": false, "points": 3, "schema_version": 3, "solution": true, "task": false}
# === BEGIN SOLUTION ===
#
# The distorting sales are huge houses, far to the right of the rest. With so much leverage they
# pull the line towards themselves, and Huber's loss, which looks only at the size of a residual,
# turns them down only in part. It also turns down some dear houses that steepen the line, which
# cancels most of that gain. Deleting by residual throws out correctly recorded sales merely for
# disagreeing with the line, and makes the fit look more precise than it is. I would give the seller
# the slope without the partial sales, and say that with them it is only about 40 dollars a square
# foot. Those were new houses, unfinished when last assessed, and so a different kind of sale. The
# label does not itself mean a low price: the four of ordinary size sold above the line on average,
# and it is the three huge ones that flatten it.
#
# === BEGIN MARK SCHEME ===
#
# - 1 point: those sales have high leverage, and Huber's loss guards only against wild targets.
#   Accept also that it turns down a sale that steepens the line, which offsets the others.
# - 1 point: a large residual alone is no reason to delete a row (it flatters the fit, or removes
#   real sales).
# - 1 point: use the fit without partial sales, and state the exclusion or report both fits.
#
# === END MARK SCHEME ===
#
# === END SOLUTION ===
