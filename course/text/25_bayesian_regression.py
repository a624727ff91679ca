# %% [markdown]
# # 25. Bayesian regression
#
# How much more does a professor earn for ten more years of experience? Lesson 1 had 397 professors
# to answer that. Suppose that you could ask only 12. We measure experience in decades, and salary
# in thousands of dollars.

# %%
import numpy as np
import statsmodels.api as sm
from scipy import stats

from regression_course import data, explore, plots, your_turn
from regression_course.plots import bayes

# %% tags=["figure-twelve"]
professors = data.load("salaries")
few = professors.iloc[::34]  # every 34th row
decades, salary = few["years_since_phd"].to_numpy() / 10, few["salary"].to_numpy() / 1000
slope, intercept = np.polyfit(decades, salary, 1)

EXPERIENCE, SALARY = "Experience (decades since PhD)", "Salary (thousand dollars)"
ax = plots.axes(EXPERIENCE, SALARY, f"Least squares: slope {slope:.1f}")
plots.line(plots.points(ax, decades, salary), intercept, slope)
plots.show(ax, alt="Twelve widely scattered salaries, with a line that rises only slightly.")

# %% [markdown]
# The slope is 3.5, but with so much scatter it could easily have been negative, or 15. Yet you knew
# something before you asked anybody. Pay usually rises with experience, and it does not rise by a
# million dollars a decade. Least squares has no place for that knowledge. **Bayesian regression**
# has: it starts from what you believed before, and uses the data to revise it.
#
# It also answers a question that lesson 18 had to refuse: *how probable* is it that the slope is
# above zero?
#
# This lesson takes two sittings. The first revises a belief about a line. The
# [second](#Second-sitting) uses the result to predict, and deals with models for which there is no
# formula.
#
# ## First sitting
#
# **You will learn to**
#
# - combine a prior and a likelihood into a posterior, on a grid;
# - find the posterior exactly when everything is normal, and read a credible interval;
# - see ridge regression as a prior.
#
# It builds on [12. Ridge and lasso](12_ridge_and_lasso.ipynb), [18. Inference](18_inference.ipynb)
# and the [likelihood](21_logistic_regression.ipynb#Likelihood) of lesson 21. The
# [glossary](glossary.ipynb) lists every term and symbol.
#
# ## Prior, likelihood and posterior
#
# Until now the true slope $\beta$ has been a fixed number, and only the data have had
# probabilities. In this lesson we also use probability to say how sure we are about $\beta$. There
# are three parts.
#
# 1. The **prior** gives a probability to each possible slope, before we see the data.
# 2. The **likelihood** says how well each slope predicts the data that we then saw.
# 3. The **posterior** gives a probability to each slope, after we have seen the data.
#
# **Bayes' rule** joins them. The sign $\propto$ means "is in proportion to":
#
# $$\text{posterior} \propto \text{prior} \times \text{likelihood}.$$
#
# So a slope ends up probable if it was plausible to begin with, *and* it predicts the data well. To
# turn the products into probabilities, divide each by their total.
#
# To keep to one unknown, we make two simplifications. We measure experience and salary from their
# means, so that the line is $y = \beta x + \varepsilon$, with no intercept. And we take the errors
# to be normal, with a known standard deviation of $\sigma = 27$, which is about what lesson 1
# found. The height of that [bell curve](primer_chance.ipynb#The-bell-curve) at a residual $e$ is in
# proportion to $\exp(-e^2 / 2\sigma^2)$. That is the likelihood of one row: 1 for a perfect
# prediction, and less for a miss.
#
# Try it with only three possible slopes, 0, 10 and 20, and one professor. She has 2 decades more
# experience than the average, and earns 45 more. Here $2\sigma^2 = 1458$.
#
# | Slope | Prior | Prediction | Residual | Likelihood | Prior × likelihood | Posterior |
# |---:|---:|---:|---:|---:|---:|---:|
# | 0 | 0.25 | 0 | 45 | 0.249 | 0.062 | 0.10 |
# | 10 | 0.50 | 20 | 25 | 0.651 | 0.326 | 0.51 |
# | 20 | 0.25 | 40 | 5 | 0.983 | 0.246 | 0.39 |
# | **Total** | 1 | | | | 0.634 | 1 |
#
# The last column is the one before it, divided by 0.634. A slope of 20 predicted her salary best,
# so its probability has risen, from 0.25 to 0.39. A slope of 10 is still the favourite. One
# professor is not much evidence.

# %% [markdown]
# **Your turn.** Only two slopes are possible. Their priors are 0.8 and 0.2, and their likelihoods
# are 0.1 and 0.6. What is the posterior probability of the second?

# %% tags=["turn-two-slopes"]
second_slope = ...

your_turn.check("25-two-slopes", second_slope)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# second_slope = 0.2 * 0.6 / (0.8 * 0.1 + 0.2 * 0.6)
# ```
#
# The products are 0.08 and 0.12, so it is 0.6. The data favour it by 6 to 1, which outweighs a
# prior of 4 to 1 against.
#
# </details>

# %% [markdown] tags=["question-zero-prior"]
# **Question.** Your prior gives negative slopes a probability of exactly 0. A million rows then
# show a clear fall. What does the posterior say about negative slopes?
#
# <details><summary>They have become nearly certain.</summary>
#
# No. Data overwhelm a prior that is small, but not one that is zero. Zero times any likelihood is
# zero.
#
# </details>
# <details><summary>They remain entirely impossible.</summary>
#
# Yes. Their products are all zero, so the posterior piles up just above 0. Give a small prior, and
# not zero, to anything that could be true.
#
# </details>
# <details><summary>They are as likely as the others.</summary>
#
# No. Bayes' rule multiplies the prior by the likelihood. It does not take an average of the two.
#
# </details>

# %% [markdown]
# ## A posterior on a grid
#
# Three candidates are too few. Take 601, evenly spaced from −25 to 35. Such a list is a **grid**.
#
# We need a prior for them. Suppose that pay scales at other colleges lead you to expect about 8
# thousand dollars a decade, and that anything from −4 to 20 would not surprise you much. A normal
# curve with mean 8 and standard deviation 6 says that. `stats.norm.pdf` gives its height, or
# **density**, at each candidate.
#
# The rows are independent, so their likelihoods multiply. That lets us take them one at a time: the
# posterior after one professor is the prior for the next.

# %%
x, y = decades - decades.mean(), salary - salary.mean()
grid = np.linspace(-25, 35, 601)
prior = stats.norm.pdf(grid, 8, 6)

belief = prior / prior.sum()
for x_i, y_i in zip(x, y, strict=True):
    belief = belief * stats.norm.pdf(y_i, grid * x_i, 27)  # this row's likelihood, for each slope
    belief = belief / belief.sum()

# %% tags=["figure-updating"]
SLOPE = "Slope (thousand dollars a decade)"
ax = plots.axes(SLOPE, "Density", "After 12 professors")
bayes.updating(ax, grid, prior, likelihood=belief / prior, posterior=belief)
plots.show(
    ax,
    alt="The posterior peaks at 6, between the likelihood at 3.5 and the prior at 8, and is narrower than both.",
)

# %% [markdown]
# The likelihood peaks at the least-squares slope, 3.5. The posterior lies between that and the
# prior, and is narrower than either, since it draws on both.
#
# The posterior is the whole answer, and we can ask it what we like. Its mean is each slope times
# its probability, added up. The probability of a range of slopes is the sum over that range. A 90%
# **credible interval** is a range that holds 90% of the posterior. We use the central one, which
# leaves 5% in each tail. `np.cumsum` gives the running total of the probabilities.

# %%
so_far = np.cumsum(belief)
print(f"posterior mean {np.sum(grid * belief):.1f}")
print(f"probability that the slope is above 0: {belief[grid > 0].sum():.2f}")
print(f"90% credible interval {grid[so_far >= 0.05][0]:.1f} to {grid[so_far >= 0.95][0]:.1f}")

# %% [markdown]
# We may now say what people always want to say: "There is a 90% probability that the slope is
# between −1.4 and 13.5." The price is five more words: *given this model and prior*.

# %% [markdown]
# **Your turn.** A union says that pay rises by more than 10 thousand dollars a decade. Use `grid`
# and `belief` to find the posterior probability that it is right.

# %% tags=["turn-above-ten"]
union_right = ...

your_turn.check("25-above-ten", union_right)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# union_right = belief[grid > 10].sum()
# ```
#
# It is about 0.19. The claim is in doubt, but 12 professors are far from ruling it out.
#
# </details>

# %% [markdown]
# ## Working in logs
#
# We divided by the total after every row. Why not multiply all the likelihoods first, and divide
# once? Because a product of many small numbers is too small for a computer, which rounds it to 0.
# This is **underflow**. The cure is to add [logarithms](primer_logarithms.ipynb#Logarithms)
# instead. The log of one row's likelihood is $-e^2/2\sigma^2$, so for all the rows,
#
# $$\log \text{posterior} = \log \text{prior} - \frac{\text{SSE}}{2\sigma^2} + \text{a constant}.$$
#
# The SSE has come back. Under normal errors, the slope with the least SSE is the one with the
# greatest likelihood.
#
# Any constant will do, because it cancels when we divide by the total. So before undoing the logs,
# subtract the largest of them from them all. Here are three candidates whose logs are very low.

# %%
logs = np.array([-2001.0, -2000.0, -2003.0])
print("as they are:     ", np.exp(logs))
print("less the largest:", np.exp(logs + 2000).round(3))

# %% [markdown]
# The first line has lost everything. The second keeps the ratios, which are all that we need.
#
# ## The normal case exactly
#
# When the prior and the errors are both normal, the posterior is normal too, and there is a
# formula. It is simplest in terms of **precision**, which is one over a variance. A precise belief
# is a narrow one.
#
# Call the prior's mean $m$ and its standard deviation $\tau$ (tau). Let $w$ be the least-squares
# slope. Its standard error is $\text{SE} = \sigma / \sqrt{\sum x_i^2}$. Then two rules give the
# posterior.
#
# **Precisions add.**
#
# $$\text{posterior precision} = \frac{1}{\tau^2} + \frac{1}{\text{SE}^2}.$$
#
# **The mean is an average, in which each source counts by its precision.**
#
# $$\text{posterior mean} = \frac{m / \tau^2 + w / \text{SE}^2}{1/\tau^2 + 1/\text{SE}^2}.$$
#
# For example, take a prior of 0 with $\tau = 2$, and an estimate of 10 with an SE of 1. The
# precisions are 0.25 and 1, which add to 1.25. The data have four fifths of that, so the posterior
# mean is 8. Its standard deviation is $1/\sqrt{1.25} = 0.89$.
#
# <details><summary>Where the rules come from</summary>
#
# With the slope $\beta$ in place of the best one, $w$, each residual $e_i$ becomes
# $e_i - (\beta - w) x_i$. Square these and add. The cross term holds $\sum x_i e_i$, which is 0 at
# the best slope. So the SSE is its least value plus $(\beta - w)^2 \sum x_i^2$.
# So, apart from a constant, the log of the posterior is
#
# $$-\frac{(\beta - m)^2}{2\tau^2} - \frac{(\beta - w)^2}{2\,\text{SE}^2}.$$
#
# That is a parabola in $\beta$, and a curve whose log is a parabola is a normal curve. The
# multiplier of $-\beta^2/2$ is its precision, which gives the first rule. Setting the derivative to
# zero finds its peak, which gives the second.
#
# </details>
#
# Here are the professors again.

# %%
error = 27 / np.sqrt(np.sum(x**2))
from_prior, from_data = 1 / 6**2, 1 / error**2
centre = (8 * from_prior + slope * from_data) / (from_prior + from_data)
spread = 1 / np.sqrt(from_prior + from_data)
print(
    f"SE {error:.1f}, so the data have {from_data / (from_prior + from_data):.0%} of the precision"
)
print(f"posterior mean {centre:.1f}, standard deviation {spread:.1f}")
print(f"90% credible interval {centre - 1.645 * spread:.1f} to {centre + 1.645 * spread:.1f}")

# %% [markdown]
# The formula agrees with the grid. (A normal curve has 90% of its area within 1.645 standard
# deviations of its mean.) With only 12 rows, the prior supplies more than half of the precision.
# More rows change that.
#
# **Predict, then move the sliders.** Start from a prior that is badly wrong, with a mean of −10.
# How many professors does it take to bring the posterior above zero? What if the prior's standard
# deviation is 1?

# %% tags=["slider-prior"]
others = professors.drop(few.index).sample(frac=1, random_state=0)
in_turn = professors.loc[[*few.index, *others.index]]  # our 12 come first


def draw_update(prior_mean: float, prior_sd: float, rows: int) -> plots.Axes:
    years, pay = in_turn["years_since_phd"][:rows] / 10, in_turn["salary"][:rows] / 1000
    estimate, se = np.polyfit(years, pay, 1)[0], 27 / np.sqrt(np.sum((years - years.mean()) ** 2))
    before, evidence = (
        stats.norm.pdf(grid, prior_mean, prior_sd),
        stats.norm.pdf(grid, estimate, se),
    )
    ax = plots.axes(
        SLOPE, "Density", f"Posterior mean {np.average(grid, weights=before * evidence):.1f}"
    )
    return bayes.updating(ax, grid, before, evidence, before * evidence)


explore.sliders(
    draw_update,
    alt="The prior, likelihood and posterior of the slope at your settings.",
    prior_mean=explore.between(-10, 20, 2, start=8),
    prior_sd=explore.among([1, 2, 6, 20, 100], start=6),
    rows=explore.among([12, 25, 50, 100, 200, 397], start=12),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# With a standard deviation of 6, the posterior mean is about zero with 25 professors and above it
# with 50, and with all 397 it is close to the least-squares slope. With a standard deviation of 1,
# even 397 bring it only to about zero. It is then narrow, and sits where neither the prior nor the
# data think it likely. When the two curves hardly overlap, do not report their compromise. Find out
# which is wrong.
#
# </details>

# %% [markdown] tags=["question-halfway"]
# **Question.** Your prior for a slope is 0, with a standard deviation of 3. A study estimates 6,
# with a standard error of 3. What is the posterior's standard deviation?
#
# <details><summary>About 4.2.</summary>
#
# No. That adds the variances, as for a sum of two quantities. Here we have two sources on one
# quantity, so the precisions add.
#
# </details>
# <details><summary>Exactly 3.</summary>
#
# No. Two equally good sources are better than one, even when they disagree.
#
# </details>
# <details><summary>About 2.1.</summary>
#
# Yes. The precision is $1/9 + 1/9$, so the variance is 4.5. The mean is 3, half way between.
#
# </details>
# <details><summary>Exactly 1.5.</summary>
#
# No. Doubling the precision halves the variance, and not the standard deviation.
#
# </details>

# %% [markdown]
# ## Several weights
#
# Now let the intercept be unknown too, along with any number of other coefficients, or weights.
# Give each an independent normal prior with mean 0 and standard deviation $\tau$. The same two
# rules hold, with matrices. The precision matrix $A$ is the data's part plus the prior's, where $I$
# is the [identity](primer_matrices.ipynb#The-inverse):
#
# $$A = \frac{X^\top X}{\sigma^2} + \frac{I}{\tau^2}, \qquad \text{covariance} = A^{-1}, \qquad \text{mean} = A^{-1}\, \frac{X^\top y}{\sigma^2}.$$
#
# The mean is again an average, weighted by precision. The data's part, $X^\top X / \sigma^2$, times
# the least-squares weights is $X^\top y / \sigma^2$, by the normal equations. The prior's part
# times its mean is 0. Multiplying by $A^{-1}$ takes the place of dividing by the total precision.
#
# The **covariance matrix** has each weight's variance on its diagonal. Its other entries say how
# two weights vary together: a negative one means that if the first is higher than we think, the
# second is probably lower.
#
# Take lesson 2's three points, with $x = 1, 2, 3$ and $y = 1, 3, 2$, and let $\sigma = \tau = 1$.
# Then
#
# $$A = \begin{bmatrix} 3 & 6 \\ 6 & 14 \end{bmatrix} + \begin{bmatrix} 1 & 0 \\ 0 & 1 \end{bmatrix}, \qquad A^{-1} = \frac{1}{24} \begin{bmatrix} 15 & -6 \\ -6 & 4 \end{bmatrix}, \qquad A^{-1} \begin{bmatrix} 6 \\ 13 \end{bmatrix} = \begin{bmatrix} 0.5 \\ 0.667 \end{bmatrix}.$$
#
# Least squares gave (1, 0.5). The posterior mean is nearer to (0, 0), although the slope alone has
# risen to make up for the lower intercept.
#
# A prior centred on zero must make sense for *every* weight, so choose the units with care. For the
# professors, measure experience from 2 decades and salary from 100 thousand dollars. The intercept
# is then how far a professor of 20 years is above 100 thousand. It is reasonable to expect both
# weights to be within 40 or so of zero, so take $\tau = 20$.
#
# You will code the formula in the assignment. Here we take another route, which shows what a prior
# is worth. **A normal prior acts like extra rows of data**: one for each weight, saying "this
# weight is 0". To give that row the right precision, put $\sigma/\tau$ in the weight's column. The
# extra rows add $(\sigma/\tau)^2 I$ to $X^\top X$, just as the formula requires. `"fixed scale"`
# tells statsmodels that we know the variance of the noise.


# %%
def as_rows(decades: np.ndarray) -> np.ndarray:
    return np.column_stack([np.ones(len(decades)), decades - 2])


def update(decades: np.ndarray, salary: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    rows = np.vstack([as_rows(decades), 27 / 20 * np.eye(2)])  # two extra rows
    targets = np.append(salary - 100, [0, 0])
    fit = sm.OLS(targets, rows).fit(cov_type="fixed scale", cov_kwds={"scale": 27**2})
    return fit.params, fit.cov_params()


mean, covariance = update(decades, salary)
print("posterior means:    ", mean.round(2))
print("standard deviations:", np.sqrt(np.diag(covariance)).round(2))

# %% [markdown]
# ## Ridge as a prior
#
# Multiply $A$ by $\sigma^2$, and the equations for the posterior mean read
#
# $$\left(X^\top X + \frac{\sigma^2}{\tau^2}\, I\right) w = X^\top y .$$
#
# These are the equations of [ridge regression](12_ridge_and_lasso.ipynb#Ridge-regression), with the
# strength $\lambda = (\sigma/\tau)^2$. Our prior covers the intercept too, so we hand scikit-learn
# the column of ones as an ordinary feature.

# %%
from sklearn.linear_model import Ridge

ridge = Ridge(alpha=(27 / 20) ** 2, fit_intercept=False).fit(as_rows(decades), salary - 100)
print("ridge:", ridge.coef_.round(2))

# %% [markdown]
# The weights are the same. So whoever uses ridge has a prior, whether or not they say so. A strong
# penalty means "I expect small weights, compared with the noise". The Bayesian view adds two
# things: a way to think about the strength, and a measure of uncertainty to go with the fit.

# %% [markdown]
# **Your turn.** A ridge fit has strength 25, and the noise has a standard deviation of 10. What
# standard deviation does that imply for the prior on each weight?

# %% tags=["turn-ridge-prior"]
implied_sd = ...

your_turn.check("25-ridge-prior", implied_sd)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# implied_sd = 10 / np.sqrt(25)
# ```
#
# The strength is $(\sigma/\tau)^2$, so $\sigma/\tau = 5$ and $\tau = 2$.
#
# </details>

# %% [markdown] tags=["question-units"]
# **Question.** You keep the same prior on the slope, with mean 0 and standard deviation 20, but
# give the salaries and their noise in dollars, not thousands. What happens to the fitted line?
#
# <details><summary>It becomes almost perfectly level.</summary>
#
# Yes. The prior now says that a decade is worth about 20 *dollars* at most, which is a very strong
# claim. A prior has units, as a ridge penalty does.
#
# </details>
# <details><summary>It stays just as it was before.</summary>
#
# No. That is true of least squares. But the slope is now 1,000 times as large a number, and the
# prior has not grown with it.
#
# </details>
# <details><summary>It moves to least squares' line.</summary>
#
# No. That would need a wider prior. Beside slopes in the thousands, 20 is very narrow.
#
# </details>

# %% [markdown]
# ## Summary of the first sitting
#
# - The posterior is in proportion to the prior times the likelihood. On a grid, multiply and divide
#   by the total. With many rows, add logs.
# - A 90% credible interval holds 90% of the posterior, given the model and the prior.
# - With a normal prior and normal errors, precisions add, and each source counts by its precision.
# - The posterior mean is ridge's fit, at a strength of $(\sigma/\tau)^2$.
#
# This is a good place to stop. You can now do exercises 1 and 2 of
# [assignment 25](../exercises/25_bayesian_regression/assignment_25.ipynb).
#
# ---

# %% [markdown]
# ## Second sitting
#
# In the first sitting we found a posterior for the professors' line: a `mean` and a `covariance`
# for its two weights. (If you have restarted, run the cells above again.) Now we put it to work.
# One idea serves throughout: **draw many possible sets of weights, and do with each what you would
# do if it were the truth.**
#
# **You will learn to**
#
# - see what a prior and a posterior claim, by drawing lines from them;
# - give an interval for a new row, and check a model by simulating from it;
# - draw from a posterior that has no formula, with the Metropolis sampler.
#
# ## Drawing lines
#
# It is hard to judge "a standard deviation of 20 on each weight". It is easy to judge a picture of
# salaries. So draw 60 pairs of weights from the prior, and plot each as a line. Then do the same
# from the posterior. `rng.multivariate_normal` draws weights that vary together as a covariance
# matrix says.

# %% tags=["figure-lines"]
rng = np.random.default_rng(0)
along = np.linspace(0, 5, 51)
sources = {"prior": (np.zeros(2), 20**2 * np.eye(2)), "posterior": (mean, covariance)}

panels = plots.panels([f"60 lines from the {name}" for name in sources], EXPERIENCE, SALARY)
for ax, (middle, variation) in zip(panels, sources.values(), strict=True):
    drawn = rng.multivariate_normal(middle, variation, 60, method="cholesky")
    bayes.lines(ax, along, 100 + as_rows(along) @ drawn.T)
plots.points(panels[1], decades, salary, zorder=3)
plots.show(
    panels,
    alt="Lines from the prior fan out widely. Those from the posterior form a narrower bundle through the points.",
)

# %% [markdown]
# The left panel is a **prior predictive check**: it shows what the prior expects, before any data.
# This one allows steep rises and steep falls, and a few of its lines reach a salary of zero. So it
# is somewhat wider than our real beliefs, but it rules out the absurd, such as millions. A prior
# like that is called **weakly informative**, and is a good default.
#
# On the right, the data have removed most of those lines. The bundle is narrowest where the
# professors are, and spreads out where there are few.
#
# ## Predictive intervals
#
# What will a newly chosen professor earn, after 3 decades? There are two reasons to be unsure, as
# in [lesson 14](14_uncertainty.ipynb#Confidence-against-prediction). We do not know the line, and
# people differ from the line. Simulate both: draw a line, and then add noise. The results follow
# the **posterior predictive distribution**.

# %% tags=["figure-bands"]
drawn = rng.multivariate_normal(mean, covariance, 20_000, method="cholesky")
on_line = 100 + as_rows(along) @ drawn.T  # a row for each experience, a column for each draw
new_salaries = on_line + rng.normal(0, 27, len(drawn))
for name, values in [("the line", on_line[30]), ("one professor", new_salaries[30])]:
    low, high = np.quantile(values, [0.05, 0.95])
    print(f"at 3 decades, {name}: sd {values.std():.0f}, 90% interval {low:.0f} to {high:.0f}")

ax = bayes.bands(plots.axes(EXPERIENCE, SALARY), along, on_line, new_salaries)
plots.points(ax, decades, salary)
plots.show(
    plots.legend_below(ax),
    alt="A narrow band for the line lies inside a much wider band for one new salary.",
)

# %% [markdown]
# In the normal case we can do without the simulation. Write the new row of the design matrix as
# $r$, and the posterior covariance as $S$. The prediction is $r$ times the posterior mean. For two
# weights and $r = (1, x)$, the line's height is $w_0 + x w_1$. Its variance is that of each term,
# plus twice their covariance: $S_{00} + x^2 S_{11} + 2x S_{01}$. With matrices, that sum is
# $r^\top S r$, for any number of weights. The noise is independent of the line, so the
# [variances add](primer_chance.ipynb#Sums-and-averages):
#
# $$\text{variance of a new target} = r^\top S r + \sigma^2 .$$
#
# Take the
# three points of the first sitting, and $x = 3$. The line's variance is
# $(15 + 36 - 36)/24 = 0.625$. With the noise, the variance is 1.625 and the standard deviation
# 1.27. The prediction is $0.5 + 3 \times 0.667 = 2.5$, so the 90% **predictive interval** is
# $2.5 \pm 1.645 \times 1.27$, or 0.4 to 4.6.
#
# The multiplier for any level comes from `stats.norm.ppf`, which gives the point with a stated
# share of the bell curve below it. For 90%, that share is 0.95.

# %% [markdown]
# **Your turn.** At some experience, the line's posterior standard deviation is 36. The noise is
# still 27. What is the standard deviation of a new salary there?

# %% tags=["turn-new-salary"]
new_salary_sd = ...

your_turn.check("25-new-salary", new_salary_sd)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# new_salary_sd = np.sqrt(36**2 + 27**2)
# ```
#
# It is 45. More data could shrink the 36 to nothing, but never the 27.
#
# </details>

# %% [markdown]
# ## Checking by simulation
#
# A posterior is only as good as its model, and ours says that everyone's salary has the same noise.
# If the model is right, tables simulated from it should look like the real one. Comparing them is a
# **posterior predictive check**. It is the idea of lesson 17's
# [lineup](17_checking_a_model.ipynb#A-lineup), with the weights drawn afresh for each copy.
#
# Twelve rows could hide almost any fault, so use all 397. Choose a number that would show the fault
# that you fear. Ours is the spread of salaries among those with 2 decades or more, divided by the
# spread among those with less than one.

# %%
all_decades = professors["years_since_phd"].to_numpy() / 10
all_salaries = professors["salary"].to_numpy() / 1000


def spread_ratio(salaries: np.ndarray) -> float:
    return salaries[all_decades >= 2].std() / salaries[all_decades < 1].std()


drawn = rng.multivariate_normal(*update(all_decades, all_salaries), 1000, method="cholesky")
copies = [rng.normal(100 + as_rows(all_decades) @ weights, 27) for weights in drawn]
ratios = [spread_ratio(copy) for copy in copies]
print(f"real table {spread_ratio(all_salaries):.1f}, largest of 1,000 copies {max(ratios):.1f}")

# %% tags=["figure-check"]
ax = plots.axes("Spread of senior salaries over spread of junior ones", "Number of tables")
bayes.against_copies(ax, ratios, spread_ratio(all_salaries))
plots.show(
    plots.legend_below(ax),
    alt="The simulated ratios gather near 1. The real one is far to the right of them all.",
)

# %% [markdown]
# No copy comes close. Real salaries fan out with experience, and the model's do not. Its predictive
# intervals are therefore too wide for a young professor, and too narrow for an old one. No choice
# of prior for the weights would mend that. We need another likelihood, such as one whose noise
# grows with experience.

# %% [markdown] tags=["question-check-mean"]
# **Question.** A colleague checks the same model by the mean of all the salaries. The real mean
# falls in the middle of the copies' means. What have they learnt?
#
# <details><summary>That the model's errors are close to normal.</summary>
#
# No. The mean says nothing about the shape of the errors. Compare the extremes for that.
#
# </details>
# <details><summary>That the prior was well chosen for the slope.</summary>
#
# No. With 397 rows, almost any wide prior gives the same copies.
#
# </details>
# <details><summary>That the model can safely be used to predict.</summary>
#
# No. We have just seen this very model fail. A check finds only the faults that its number can
# show.
#
# </details>
# <details><summary>That the intercept has done its usual job.</summary>
#
# Yes, and no more. Any fit with an intercept matches the mean, so this check could hardly fail.
# Choose a number that the fit did not aim at.
#
# </details>

# %% [markdown]
# ## The Metropolis sampler
#
# Most models have no formula for their posterior, and a grid soon fails: 100 values for each of 10
# weights make $10^{20}$ combinations. But all that we used in this sitting were *draws*. There is a
# way to get them from nothing more than prior × likelihood.
#
# Here is a case that needs it. Of the shuttle flights in lesson 21, four were launched below 65 °F,
# and all four had damage. Of the other 19, three did. Fit a logistic regression, with log odds
# $w_0$ for a warm launch and $w_0 + w_1$ for a cold one. Since every cold flight had damage, a
# larger $w_1$ always fits better, and maximum likelihood has no answer. Lesson 21 called this
# **separation**. (We chose 65 °F after looking, to produce it. Do not choose a threshold that way
# in a real study.)
#
# A prior mends it. Four flights do not make us believe that damage is *certain* in the cold. Give
# each weight a normal prior with a standard deviation of 2.5, which on the scale of log odds allows
# very large effects, but not infinite ones. `expit` is the logistic function.

# %%
from scipy.special import expit


def height(w: np.ndarray) -> float:
    """Prior times likelihood, apart from a constant factor."""
    warm, cold = expit(w[0]), expit(w[0] + w[1])
    likelihood = warm**3 * (1 - warm) ** 16 * cold**4
    return np.exp(-(w[0] ** 2 + w[1] ** 2) / (2 * 2.5**2)) * likelihood


# %% [markdown]
# Think of `height` as a hill over the two weights. The **Metropolis sampler** walks about on it, by
# these rules.
#
# 1. **Propose** a new position: the present one plus a random jump, equally likely in opposite
#    directions.
# 2. Find the **ratio** of the heights, proposed over present.
# 3. Draw a uniform random number between 0 and 1. If it is less than the ratio, **move**. Otherwise
#    **stay**.
# 4. **Record** the position, whether you moved or not, and go back to 1.
#
# So a proposal uphill is always accepted. One that is half as high is accepted half of the time.
#
# Why does that work? Take just two places, with A twice as high as B. Every proposal from B to A is
# accepted, and half of those from A to B. The traffic each way balances when the walker is at A
# twice as often as at B. The same holds for every pair of places, so in the long run **the time
# spent at each place is in proportion to its height**. The recorded positions are draws from the
# posterior. We never need the total that Bayes' rule divides by, since it cancels in the ratio.


# %%
def walk(jump_sd: float, steps: int, seed: int) -> np.ndarray:
    rng, here, visited = np.random.default_rng(seed), np.array([0.0, -4.0]), []
    for _ in range(steps):
        proposal = rng.normal(here, jump_sd)
        if rng.uniform() < height(proposal) / height(here):
            here = proposal
        visited.append(here)
    return np.array(visited)


chain = walk(jump_sd=1.2, steps=20_000, seed=0)
kept = chain[500:]

# %% [markdown]
# The list of positions is a **chain**, and methods of this kind are called **Markov chain Monte
# Carlo**, or MCMC. We started in a poor place on purpose. The first steps only find the hill, so we
# drop them as **warm-up**, also called burn-in. A plot of the chain against the step is a **trace
# plot**. With only two weights, we can also check the draws against a grid.

# %% tags=["figure-chain"]
w0, w1 = np.meshgrid(np.linspace(-6, 3, 181), np.linspace(-4, 12, 161))
on_grid = height([w0, w1]).sum(axis=1)  # add up over the intercept

COLD = "Coefficient of cold (log odds)"
left, right = plots.panels(["The first 1,000 steps", "All the draws kept"], share=False)
bayes.trace(left, chain[:1000, 1]).set(xlabel="Step", ylabel=COLD)
right.hist(kept[:, 1], bins=40, density=True, color=plots.SKY, label="sampler")
right.plot(w1[:, 0], on_grid / on_grid.sum() / 0.1, color=plots.BLACK, label="grid")
right.set(xlabel=COLD, ylabel="Density")
plots.show(
    left,
    alt="The chain climbs from −4 and then wanders around 4. Its histogram matches the curve from the grid.",
)

# %% [markdown]
# They agree, and the coefficient now has a finite answer. Draws make the next step easy too. To get
# the posterior of anything that depends on the weights, work it out for each draw.

# %%
cold_risk = expit(kept[:, 0] + kept[:, 1])
for name, values in [("coefficient", kept[:, 1]), ("risk when cold", cold_risk)]:
    low, middle, high = np.quantile(values, [0.05, 0.5, 0.95])
    print(f"{name}: median {middle:.2f}, 90% credible interval {low:.2f} to {high:.2f}")

# %% [markdown]
# Damage in the cold is likely, but not certain. The data say that the coefficient is not small. How
# large it might be is decided mostly by the prior, and a report should say so.
#
# With more rows, `height` would underflow. A working sampler therefore compares the *log* of the
# uniform number with the *difference* of the two log heights. You will write that one.

# %% [markdown]
# **Your turn.** The log of the height is −50 where the walker is, and −52 at the proposal. What is
# the probability that it moves?

# %% tags=["turn-acceptance"]
chance_of_moving = ...

your_turn.check("25-acceptance", chance_of_moving)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# chance_of_moving = np.exp(-52 - (-50))
# ```
#
# The ratio of the heights is $e^{-2} = 0.135$. It goes that far downhill about one time in seven.
#
# </details>

# %% [markdown]
# **Predict, then move the slider.** With tiny jumps, will the walker accept many of its proposals
# or few? Will that make a good chain? What about huge jumps?


# %% tags=["slider-jump"]
def draw_walk(jump_sd: float) -> plots.Axes:
    values = walk(jump_sd, steps=1000, seed=0)[:, 1]
    ax = plots.axes("Step", COLD, f"{np.mean(np.diff(values) != 0):.0%} of proposals accepted")
    ax.set(ylim=(-5, 10))
    return bayes.trace(ax, values)


explore.sliders(
    draw_walk,
    alt="The trace of 1,000 steps at your size of jump.",
    jump_sd=explore.among([0.03, 0.1, 0.3, 1.2, 4, 12], start=1.2),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# Tiny jumps are nearly all accepted, but the walker creeps, and at 0.03 it has not reached the top
# after 1,000 steps. Huge jumps nearly all land far down the hill and are refused, so the trace is a
# few long flat stretches. A good chain accepts roughly a quarter to a half, and looks like a band
# of noise. Even then each draw resembles the one before, so 1,000 draws are worth far fewer
# independent ones. Run several chains from different starts, and trust them only if they agree.
#
# </details>

# %% [markdown] tags=["question-repeats"]
# **Question.** To save memory, a colleague records the position only when the walker moves. What
# does that do to the draws?
#
# <details><summary>They become spread out too widely.</summary>
#
# Yes. The walker stays longest where the hill is highest, since most proposals from there lead
# down. Without the repeats, the peak gets too few draws.
#
# </details>
# <details><summary>They become too closely bunched.</summary>
#
# No. Refusals are commonest near the peak, so that is where draws are lost.
#
# </details>
# <details><summary>They are fewer but just as good.</summary>
#
# No. The repeats are how the chain spends more time in the more probable places.
#
# </details>

# %% [markdown]
# ## Partial pooling again
#
# Where should a prior come from? Sometimes from the other rows. In
# [lesson 23](23_groups_and_time.ipynb#Partial-pooling), 18 people each had a slope: how much their
# reactions slowed for each day of short sleep. We pulled each person's own estimate towards the
# overall slope, keeping the fraction $\tau^2 / (\tau^2 + \text{SE}^2)$ of the difference.
#
# That is this lesson's rule. The prior for one person is what people in general are like: the
# overall slope, with a standard deviation $\tau$. The likelihood comes from that person's own ten
# days. Suppose, in round numbers, that the overall slope is 10 ms a day, $\tau$ is 6, and one
# person's estimate is −3 with an SE of 3.

# %%
by_pooling = 10 + 6**2 / (6**2 + 3**2) * (-3 - 10)
by_precision = (10 / 6**2 + -3 / 3**2) / (1 / 6**2 + 1 / 3**2)
print(f"partial pooling {by_pooling:.1f}, posterior mean {by_precision:.1f}")

# %% [markdown]
# A mixed model estimates that prior from the groups themselves, which is called **empirical
# Bayes**. A fully Bayesian **hierarchical model** goes one step further. It gives $\tau$ a prior of
# its own, and draws it along with the weights. The noise $\sigma$, which we took as known, is
# handled in the same way: it is one more direction in which the sampler walks.
#
# ## Where it goes wrong
#
# **A flat prior is taken for no assumption.** It is tempting to make the prior very wide, so as to
# "let the data speak". But flat on one scale is not flat on another. Draw a log odds from three
# priors, and see what each says about the probability.

# %% tags=["figure-flat"]
widths = [0.5, 1.5, 20]
panels = plots.panels(
    [f"Log odds with sd {sd}" for sd in widths], "Probability of damage", "Share of draws"
)
for ax, sd in zip(panels, widths, strict=True):
    chances = expit(rng.normal(0, sd, 20_000))
    ax.hist(chances, bins=20, range=(0, 1), weights=np.full(20_000, 1 / 20_000), color=plots.BLUE)
plots.show(
    panels,
    alt="A narrow prior gives probabilities near a half, a moderate one spreads them evenly, and a wide one piles them at 0 and 1.",
)

# %% [markdown]
# The widest prior makes the boldest claim: that damage is almost impossible or almost certain. A
# wide prior on a slope likewise says that a huge effect is far more probable than a modest one.
# Simulate from your prior, and report whether another reasonable one changes the conclusion. That
# is a **sensitivity analysis**.
#
# **A credible interval is taken for a confidence interval.** They make different promises. A 90%
# [confidence interval](18_inference.ipynb#Confidence-intervals) covers the truth in 90% of repeated
# studies, *whatever the truth is*. A credible interval covers it 90% of the time *on average over
# truths drawn from the prior*. Test both, with the first sitting's prior of 8 ± 6 and the standard
# error of 12 professors.


# %%
def both_cover(truths: np.ndarray) -> tuple[float, float]:
    estimates = rng.normal(truths, error)  # one simulated study for each truth
    centres = (8 * from_prior + estimates * from_data) / (from_prior + from_data)
    credible = np.mean(np.abs(centres - truths) < 1.645 * spread)
    return credible, np.mean(np.abs(estimates - truths) < 1.645 * error)


worlds = {"drawn from the prior": rng.normal(8, 6, 100_000)}
worlds |= {f"always {truth}": np.full(100_000, truth) for truth in [8, 16, 24]}
for name, truths in worlds.items():
    credible, confidence = both_cover(truths)
    print(f"true slope {name:20}  credible {credible:.0%}, confidence {confidence:.0%}")

# %% [markdown]
# Over worlds drawn from the prior, both cover 90%, and the credible interval does so while being a
# third shorter. Where the truth is what the prior expected, it does even better. Where the truth is
# far out in the prior's tail, it usually misses. The shorter interval is a reward for knowing
# something, and you lose it if what you knew was wrong.
#
# **The data are used twice.** If you centre the prior on the estimate from these same rows, each
# row counts two times, and the posterior is too narrow. Take the prior from other studies, or from
# what is physically plausible.

# %% [markdown] tags=["question-which-promise"]
# **Question.** With a wide prior and thousands of rows, a 90% credible interval for a slope runs
# from 2.0 to 3.0. What would the 90% confidence interval be?
#
# <details><summary>Much wider, as it has no prior to help it.</summary>
#
# No. A wide prior adds almost no precision to that of thousands of rows.
#
# </details>
# <details><summary>Unknown, as it answers another question.</summary>
#
# No. It does answer another question, but here we can still tell: both are the estimate, give or
# take 1.645 standard errors.
#
# </details>
# <details><summary>Nearly the same, as the rows decide both.</summary>
#
# Yes. The two differ in meaning always, and in their numbers only when the prior has a real share
# of the precision.
#
# </details>

# %% [markdown]
# ## Summary
#
# - To use a posterior, draw weights from it, and work out what you want for each draw.
# - A new target's variance is that of the line plus that of the noise.
# - Simulate from the prior to see what it assumes, and from the posterior to see what the model
#   misses.
# - The Metropolis sampler needs only ratios of prior × likelihood. Drop the warm-up, keep the
#   repeats, and look at the trace.
# - A very wide prior is still an assumption. A credible interval keeps its promise on average over
#   the prior, and not for every truth.
#
# ## Read further
#
# - McElreath, *Statistical Rethinking* (2nd edition, 2020), chapters 2 to 4 and 9: grids, priors
#   for lines, and samplers, with little mathematics.
# - Gelman, Hill and Vehtari, *Regression and Other Stories* (2020), chapters 9 and 11: prediction,
#   priors, and checking by simulation.
# - [PyMC](https://www.pymc.io/) and [Stan](https://mc-stan.org/) have samplers that cope with
#   thousands of weights. Use one of them for real work.
#
# **Next:** find posteriors yourself in
# [assignment 25](../exercises/25_bayesian_regression/assignment_25.ipynb), then go on to
# [26. Causal designs](26_causal_designs.ipynb).
#
# In a few days, see what you remember with the mixed questions in [practice](practice.ipynb).
