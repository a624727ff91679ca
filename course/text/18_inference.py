# %% [markdown]
# # 18. Inference
#
# A college asks whether it pays its men more than comparable women. It wants a number, and to know
# how far to trust it. Going from the rows that we have to the process that made them is
# **inference**.

# %%
import numpy as np
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy import stats

from regression_course import data, explore, plots, your_turn
from regression_course.plots import inference

# %% tags=["figure-salaries"]
staff = data.load("salaries")
staff["salary"] = staff["salary"] / 1000

ax = plots.axes("Experience (years since PhD)", "Salary (thousand dollars)")
for sex, colour, marker in [("Male", plots.SKY, "o"), ("Female", plots.BLACK, "^")]:
    rows = staff[staff["sex"] == sex]
    plots.points(
        ax,
        rows["years_since_phd"],
        rows["salary"],
        color=colour,
        marker=marker,
        alpha=0.9,
        label=f"{sex}: {len(rows)}",
    )
plots.show(ax, alt="Salaries fan out with experience. Most of the few women have under 25 years.")

# %% [markdown]
# **You will learn to**
#
# - read statsmodels' summary, and build intervals that survive unequal spread;
# - test several coefficients at once, or a difference between two;
# - say what a study could have detected, and report what it found.
#
# It builds on [4. Multiple regression](04_multiple_regression.ipynb) and
# [17. Checking a model](17_checking_a_model.ipynb).
#
# ## Reading the summary
#
# We fit salary, in thousands of dollars, to sex, discipline and experience. A formula turns a
# column of text into dummies, with the first category in the alphabet as the baseline. So the
# coefficient named `sex[T.Male]` is men minus women, among people of the same discipline and
# experience. We will call it *the gap*.
#
# Every statistical program prints a table like the one below, and most published results come from
# one. It is worth learning to read. statsmodels' `summary()` makes three tables, and the second is
# the one that matters most.

# %%
pay = smf.ols("salary ~ sex + discipline + years_since_phd", staff).fit()
print(pay.summary().tables[1])

# %% [markdown]
# Read along the row for `sex[T.Male]`. `coef` is the coefficient: men earn about 6.96 thousand
# dollars more. `std err` is its standard error, 4.51. `t` is the first divided by the second, so
# the gap is about one and a half standard errors from zero. `P>|t|` is the p-value: if the true gap
# were zero, chance would give one this large about 12% of the time. The last two columns are a 95%
# confidence interval, our next topic.
#
# Add a cell and run `print(pay.summary())` to see the other two tables. You need not learn their
# lines, but you can look them up here.
#
# | Line | Says |
# |:---|:---|
# | Dep. Variable, Model, Method | The response, and how it was fitted |
# | No. Observations, Df Model, Df Residuals | $n$, $p$ and $n - p - 1$ |
# | Covariance Type | Which standard errors; "nonrobust" assumes one spread |
# | R-squared, Adj. R-squared | As in [lesson 4](04_multiple_regression.ipynb#Backward-elimination) |
# | F-statistic, Prob (F-statistic) | A test that all the slopes are zero, and its p-value |
# | Log-Likelihood, AIC, BIC | Scores for comparing models: see lessons [21](21_logistic_regression.ipynb#Likelihood) and [8](08_degree_selection.ipynb#AIC-and-BIC) |
# | Skew, Kurtosis | The residuals' lack of symmetry, and how long their tails are: 0 and 3 if normal |
# | Omnibus, Jarque-Bera, their Probs | Two tests of normality, and their p-values |
# | Durbin-Watson | Near 2 if each residual is unrelated to the row before |
# | Cond. No. | Large if columns are collinear or on very different scales |
#
# ## Confidence intervals
#
# A p-value tests just one claim, that the true gap is zero. We could test any other value in the
# same way: is our estimate too many standard errors from 3, or from 20? If it is, we **reject**
# that value. A **confidence interval** is the set of all the values that we do not reject. They are
# the ones within a certain number of standard errors of the estimate:
#
# $$w_j \pm t^* \times \text{SE}_j .$$
#
# For a 95% interval we leave out a share $\alpha = 0.05$ of the t distribution, half in each tail.
# So the multiplier $t^*$, also called the *critical value*, is the $1 - \alpha/2 = 0.975$ quantile
# of the t distribution with $n - p - 1$ degrees of freedom. Here it is 1.966, and the gap is
# $6.956 \pm 1.966 \times 4.509$ thousand dollars. `ppf` finds quantiles, and `conf_int` does it
# all.

# %%
GAP = "sex[T.Male]"
print(f"multiplier {stats.t.ppf(0.975, pay.df_resid):.3f}")
print("interval", pay.conf_int(alpha=0.05).loc[GAP].round(1).tolist())

# %% [markdown]
# **Your turn.** A coefficient is 12, with a standard error of 4 and only 8 degrees of freedom. Use
# `stats.t.ppf` to find the *upper* end of its 90% interval.

# %% tags=["turn-interval"]
upper_end = ...

your_turn.check("18-interval", upper_end)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# upper_end = 12 + stats.t.ppf(0.95, 8) * 4
# ```
#
# A 90% interval leaves 5% in each tail, so we need the 0.95 quantile, which is 1.86. The interval
# runs from 4.56 to 19.44.
#
# </details>

# %% [markdown]
# What does 95% promise? Keep the real professors, but simulate their salaries with a true gap of 5.
# `pay.model.exog` is the design matrix, whose column 1 is the dummy for men. `np.where(male, a, b)`
# picks `a` for each man and `b` for each woman, so that we can later give them different spreads.

# %%
design = pay.model.exog
male = design[:, 1] == 1


def rerun(men_spread: float, women_spread: float) -> list:
    errors = np.random.default_rng(1).normal(size=(2000, len(staff)))
    # The true coefficients: intercept, men, discipline B, years.
    salaries = design @ [75, 5, 15, 1] + errors * np.where(male, men_spread, women_spread)
    return [sm.OLS(y, design).fit() for y in salaries]


# %% tags=["figure-hundred-intervals"]
equal = rerun(26, 26)
intervals = np.array([fit.conf_int()[1] for fit in equal])  # row 1 of an array: the gap
print(f"{np.mean((intervals[:, 0] <= 5) & (intervals[:, 1] >= 5)):.1%} of 2,000 cover the truth")

ax = plots.axes("Simulated college", "Gap (thousand dollars)", size=(8, 3.6))
plots.legend_below(inference.catches(ax, intervals[:100], truth=5))
plots.show(ax, alt="A hundred intervals jump about a fixed true gap. A few miss it.")

# %% [markdown]
# The truth stays where it is, and the intervals move. So the 95% describes the method: of all the
# intervals that it makes, 95% cover the truth. Any one interval has either covered the truth or
# missed it, and we do not know which.

# %% [markdown] tags=["question-reading-an-interval"]
# **Question.** The real interval runs from −1.9 to 15.8. Which is true?
#
# <details><summary>95% of the men earn that much more than a similar woman.</summary>
#
# No. The interval is for an average. Individuals differ far more.
#
# </details>
# <details><summary>A test at 0.05 would reject no gap in that range.</summary>
#
# Yes, if the model holds. The range includes zero, which is why the p-value is above 0.05. It also
# includes 15.
#
# </details>
# <details><summary>95% of new studies would give a gap in that range.</summary>
#
# No. The new estimate has its own error as well as ours, so on average the chance is lower.
#
# </details>

# %% [markdown]
# ## Robust standard errors

# %% [markdown]
# That simulated world had one spread for all its errors. The real salaries do not: the first figure
# shows them fanning out. We need a standard error that allows each row its own spread.
#
# Recall that a coefficient is a sum of
# [multiples of the responses](04_multiple_regression.ipynb#The-formula-for-a-standard-error). Call
# row $i$'s multiple $c_i$. For coefficient $j$, these fill row $j$ of $(X^\top X)^{-1}X^\top$. The
# rows are independent, so their variances add:
#
# $$\text{SE}_j^2 = \sum_i c_i^2 \times (\text{variance of row } i\text{'s error}) .$$
#
# The usual formula puts the same $s^2$ in every row. A **robust standard error** puts in an
# estimate for each row, made from that row alone. Books also call it a *sandwich* or
# *heteroscedasticity-consistent* (HC) standard error.
#
# The simplest estimate is the squared residual, $e_i^2$. But that runs small, because each row has
# pulled the fit towards itself. The version called **HC3** uses instead the miss that the fit would
# have made if the row had been left out. [Lesson 8](08_degree_selection.ipynb#Leave-one-out) showed
# that this is $e_i/(1 - h_i)$, where $h_i$ is the leverage. So
#
# $$\text{SE}_j^2 = \sum_i c_i^2 \left(\frac{e_i}{1 - h_i}\right)^2 .$$
#
# Take lesson 4's three points, at $x = 1, 2, 3$ with responses 1, 3, 2.
#
# | $x$ | Multiple $c_i$ for the slope | Residual $e_i$ | Leverage $h_i$ | Miss when left out | $c_i^2 \times \text{miss}^2$ |
# |---:|---:|---:|---:|---:|---:|
# | 1 | −1/2 | −0.5 | 5/6 | −3 | 2.25 |
# | 2 | 0 | 1 | 1/3 | 1.5 | 0 |
# | 3 | 1/2 | −0.5 | 5/6 | −3 | 2.25 |
#
# The slope's standard error is $\sqrt{4.5} = 2.12$. You can confirm the first miss: the line
# through the other two points predicts 4 at $x = 1$, where the response is 1.
#
# Lesson 17 divided a residual by $\sqrt{1 - h_i}$, which exactly undoes its shrinkage when all the
# errors have one spread. HC3 divides by $1 - h_i$, and so goes a little further. That caution helps
# its intervals in small samples.
#
# One residual is a poor estimate of its row's spread. But we need only the sum over all the rows,
# and in a sum the overestimates and underestimates largely cancel. Try three worlds, in which the
# men's and women's standard deviations are 26 and 26, 27 and 18, and 18 and 36. A fit keeps the
# robust standard errors in `HC3_se`.

# %%
worlds = {"one spread": equal, "men vary more": rerun(27, 18), "women vary more": rerun(18, 36)}
for name, fits in worlds.items():
    misses = np.array([abs(fit.params[1] - 5) for fit in fits])
    usual, robust = np.array([(fit.bse[1], fit.HC3_se[1]) for fit in fits]).T
    print(
        f"{name:15} usual covers {np.mean(misses <= 1.966 * usual):.0%}, HC3 {np.mean(misses <= 1.966 * robust):.0%}"
    )

# %% [markdown]
# The usual interval can be too wide or too narrow, while HC3 stays close to 95%. Here is why. There
# are 358 men and only 39 women, so the gap's uncertainty comes mostly from the women. But $s$ comes
# mostly from the men. When the men vary more, $s$ overstates the noise that matters, and when the
# women do, it understates it.
#
# HC3 has a limit of its own. It learns the women's spread from the women's residuals, so it needs
# enough of them. With only two or three rows in a group, its interval too is too narrow.
#
# For the real data, fit the same model again with `cov_type="HC3"`. With `use_t=True` it keeps the
# t distribution.

# %%
robust_pay = pay.model.fit(cov_type="HC3", use_t=True)
print("spread of residuals:", pay.resid.groupby(staff["sex"]).std().round().to_dict())
for name, fit in [("usual", pay), ("HC3", robust_pay)]:
    print(f"{name:5} gap {fit.params[GAP]:.3f}, SE {fit.bse[GAP]:.3f}, p {fit.pvalues[GAP]:.2f}")

# %% [markdown]
# The college resembles the second world. The gap is unchanged, but its standard error falls from
# 4.509 to 3.184. Choose the kind of error before you see the p-values. With independent rows, HC3
# is a sound default.
#
# ## The F test

# %% [markdown]
# Does rank matter? Its three categories make two dummies. Each has a p-value, but each compares
# just one rank with the baseline, and another baseline would give other p-values. We want one test
# of the claim that *both* coefficients are zero.
#
# The **F-test** fits two models to the same rows: a small one without the columns in question, and
# a big one with them. Such models are called *nested*. The big model always has the lower SSE,
# since even a useless column fits a few accidents. On average, a useless column lowers the SSE by
# one error variance, which the big model estimates as $s^2$. So we ask how much the SSE fell for
# each new column, and compare that with $s^2$:
#
# $$F = \frac{(\text{SSE}_\text{small} - \text{SSE}_\text{big})/k}{\text{SSE}_\text{big}/(n - p - 1)} .$$
#
# Here $k$ counts the added columns, and $p$ the big model's features. Useless columns give an $F$
# of about 1, and useful ones give more.
#
# Say that two columns cut the SSE from 120 to 100, and leave 20 degrees of freedom. Each removed
# 10, and $s^2 = 100/20 = 5$, so $F = 2$. Now the professors.

# %%
small = smf.ols("salary ~ discipline + years_since_phd", staff).fit()
big = smf.ols("salary ~ discipline + years_since_phd + rank", staff).fit()
print(f"F = {big.compare_f_test(small)[0]:.3f}")

# %% [markdown]
# `compare_f_test` returns $F$, its p-value and $k$. To see what chance can do, simulate salaries in
# which rank plays no part.

# %%
no_rank = small.fittedvalues.to_numpy() + np.random.default_rng(0).normal(0, 26, (2000, len(staff)))
tests = np.array(
    [
        sm.OLS(y, big.model.exog).fit().compare_f_test(sm.OLS(y, small.model.exog).fit())
        for y in no_rank
    ]
)
print(f"p is at most 0.05 in {np.mean(tests[:, 1] <= 0.05):.1%}; largest F {tests[:, 0].max():.1f}")

# %% tags=["figure-f-distribution"]
ax, grid = plots.axes("F", "Density", size=(6.4, 3)), np.linspace(0.01, 8, 200)
ax.hist(tests[:, 0], bins=40, density=True, color=plots.SKY, label="simulated: rank does nothing")
ax.plot(grid, stats.f.pdf(grid, 2, big.df_resid), color=plots.BLACK, label="F distribution")
plots.show(ax, alt="Simulated F values follow a falling curve, and few exceed 4.")

# %% [markdown]
# The curve is the **F distribution** with $k$ and $n - p - 1$ degrees of freedom, and the p-value
# is its area to the right of $F$. It matches the simulation well, so the test raises a false alarm
# about as often as it should, one time in twenty. Our 72.6 is far beyond anything that chance
# produced, so the ranks do differ in pay.
#
# A table of such tests is called an **analysis of variance**, or **ANOVA**. The "one-way ANOVA" of
# many textbooks is this same test, for a model with one category and nothing else.
#
# The F-test assumes one spread for all rows. For a version that does not, call `f_test` on an HC3
# fit, and write out the claims to be tested.

# %%
ranked = big.model.fit(cov_type="HC3", use_t=True)
print(f"robust F = {ranked.f_test('rank[T.AsstProf] = 0, rank[T.Prof] = 0').fvalue:.1f}")

# %% [markdown]
# **Your turn.** Three new columns cut a model's SSE from 260 to 200. The bigger model has 50
# degrees of freedom left. What is $F$?

# %% tags=["turn-f-statistic"]
three_columns = ...

your_turn.check("18-f-statistic", three_columns)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# three_columns = ((260 - 200) / 3) / (200 / 50)
# ```
#
# Each column removed 20, where a useless one would remove about 4. So $F = 5$.
#
# </details>

# %% [markdown]
# ## Contrasts
#
# The baseline rank is associate professor, so the table compares each of the other two ranks with
# that one. How do full professors compare with assistants? The estimate is easy: subtract one
# coefficient from the other. A difference of this kind is called a **contrast**.
#
# Its standard error needs more care. For independent estimates, the variances would add. But these
# two are both measured from the same baseline. If the associate professors in our table happen to
# be paid unusually little, both coefficients come out too high together, and that part of their
# error cancels in the difference. The [covariance](primer_chance.ipynb#Independence), Cov, measures
# how far two estimates err together:
#
# $$\text{SE}(w_1 - w_2) = \sqrt{\text{SE}_1^2 + \text{SE}_2^2 - 2\operatorname{Cov}(w_1, w_2)} .$$
#
# With standard errors of 3 and 4 and no covariance, the difference has a standard error of
# $\sqrt{9 + 16} = 5$. With a covariance of 8, it has only $\sqrt{25 - 16} = 3$. So you cannot find
# the interval for a difference from the two separate intervals.
#
# A fit's `cov_params()` holds the covariances, and `t_test` does the whole calculation. Its
# `effect` is the difference itself.

# %%
contrast = ranked.t_test("rank[T.Prof] - rank[T.AsstProf] = 0")
print(f"{contrast.effect[0]:.1f} thousand dollars, interval {contrast.conf_int()[0].round(1)}")

# %% [markdown]
# **Your turn.** Two coefficients have standard errors of 5 and 6, and a covariance of 22.5. What is
# the standard error of their difference?

# %% tags=["turn-contrast"]
difference_error = ...

your_turn.check("18-contrast", difference_error)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# difference_error = np.sqrt(5**2 + 6**2 - 2 * 22.5)
# ```
#
# It is 4, which is less than either standard error alone.
#
# </details>

# %% [markdown]
# ## Power
#
# A test can be wrong in two ways.
#
# | | The test is significant | It is not |
# |:---|:---|:---|
# | There is no true effect | a false alarm, or **type I error** | right |
# | There is a true effect | right | a missed effect, or **type II error** |
#
# Testing at 0.05 holds the chance of a type I error to 5%. It promises nothing about type II
# errors. A test's **power** is its chance of a significant result when the effect is real. It
# depends on how large the effect is, compared with the standard error.
#
# Suppose that the true gap is 5. Over many studies like ours, the estimates would form a bell round
# 5, with our standard error of about 3.2. An estimate is significant if it clears a bar 1.96
# standard errors from zero, since 1.96 is $t^*$ for a large sample. The power is the share of the
# bell that clears it. To try other sizes of study, we use the rule that four times the rows halve
# the standard error.


# %%
def draw_power(true_gap: float, professors: int, ax: plots.Axes | None = None) -> plots.Axes:
    error = 3.2 * np.sqrt(397 / professors)
    found = np.random.default_rng(0).normal(true_gap, error, 20_000)
    significant = np.abs(found) >= 1.96 * error
    ax = ax or plots.axes("Estimated gap (thousand dollars)", "Simulated studies")
    ax.set_title(
        f"{professors:,} professors: {significant.mean():.0%} significant,\nand those average {found[significant].mean():.1f}"
    )
    return plots.legend_below(inference.discoveries(ax, found, significant, true_gap))


# %% tags=["figure-power"]
left, right = plots.panels(["", ""], "Estimated gap (thousand dollars)", "Simulated studies")
plots.show(
    [draw_power(5, 397, left), draw_power(5, 1600, right)],
    alt="In small studies only overestimates are significant. In large ones most estimates are.",
)

# %% [markdown]
# A study of our size, on the left, finds a gap of 5 only about one time in three. With four times
# the rows, on the right, the bell is half as wide, and most of it clears the bar.
#
# Low power has a second cost. On the left, an estimate must be above $1.96 \times 3.2 = 6.3$ to be
# significant, and that is more than the truth. So the study succeeds only when chance has inflated
# its estimate, and the significant ones average 8.4. Small studies that get noticed tend to
# exaggerate.
#
# The usual aim is a power of 80%. For that, 80% of the bell must lie above the bar. A bell has 80%
# of its area above a point 0.84 standard errors below its centre, so the true effect must be
# $1.96 + 0.84 = 2.8$ standard errors. For a gap of 5 we need a standard error of $5/2.8 = 1.79$.
# Ours is 1.79 times too large, so we need $1.79^2 = 3.2$ times our 397 rows, or about 1,300.
#
# **Predict, then move the sliders.** About 1,300 professors give 80% power for a gap of 5. How many
# does a gap of 2.5 need?

# %% tags=["slider-power"]
explore.sliders(
    draw_power,
    alt="Estimates from simulated studies, with the significant ones hatched.",
    true_gap=explore.between(0, 12, 0.5, start=5),
    professors=explore.between(100, 6000, 100, start=1300),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# About 5,200: half the effect needs four times the rows. At a true gap of zero, 5% are significant
# whatever the size.
#
# </details>

# %% [markdown] tags=["question-small-study"]
# **Question.** A small study with low power reports a significant effect. What should you expect
# from a large repeat?
#
# <details><summary>A larger effect, since it showed even in a small study.</summary>
#
# No. In a small study only large estimates can be significant, whatever the truth.
#
# </details>
# <details><summary>The same effect, since least squares is unbiased.</summary>
#
# No. It is unbiased over all studies, not over those picked for being significant.
#
# </details>
# <details><summary>A smaller effect, since only large estimates could pass.</summary>
#
# Yes, probably. The first estimate was selected for being large.
#
# </details>

# %% [markdown]
# ## Many comparisons
#
# Look for a gap in 20 colleges that all pay fairly. Each test has a 95% chance of raising no false
# alarm. But the chance that *none* of them does is only $0.95^{20} = 0.36$. So about two times in
# three, you will accuse at least one college. This is the problem of **multiple comparisons**.
#
# The **Bonferroni correction** tests each of $k$ claims at $\alpha/k$, here $0.05/20 = 0.0025$.
# Twenty chances of 0.0025 add up to at most 0.05. So the chance of *any* false alarm, called the
# *family-wise error rate*, is at most $\alpha$. The price is lower power for each test.
#
# To check, give each simulated college 30 values whose true mean is zero. `ttest_1samp` gives the
# p-value for that claim.

# %%
noise = np.random.default_rng(0).normal(size=(30, 5000, 20))  # values, reruns, colleges
# noise is a stack of tables. Testing along axis 0 leaves a p-value for each rerun and college.
smallest = stats.ttest_1samp(noise, 0).pvalue.min(axis=1)
for level in [0.05, 0.05 / 20]:
    print(f"each test at {level}: some false alarm in {np.mean(smallest <= level):.0%} of reruns")

# %% [markdown]
# Count every test that you tried, including those that you did not report.
#
# ## Reporting a result
#
# Give the size with its units, the interval, the rows, and what was held fixed. Show the other
# reasonable models too. Pay levels off with experience, which our straight line misses, so we also
# give the years a curve. In a formula, `I(...)` marks ordinary arithmetic, here a square.

# %%
LINE, CURVE = "+ discipline + years_since_phd", "+ I(years_since_phd**2)"
models = {
    "nothing": "",
    "discipline, years": LINE,
    "discipline, curve in years": LINE + CURVE,
    "rank, discipline, years": LINE + "+ rank",
    "rank, discipline, curve in years": LINE + CURVE + "+ rank",
}
gaps = {}
for name, terms in models.items():
    fit = smf.ols(f"salary ~ sex {terms}", staff).fit(cov_type="HC3", use_t=True)
    gaps[name] = fit.conf_int().loc[GAP]
    print(f"{name}: gap {fit.params[GAP]:.1f}, interval {gaps[name].round(1).tolist()}")

# %% tags=["figure-five-models"]
ax = plots.axes(
    "Men minus women (thousand dollars), with 95% interval", "Held fixed", size=(8, 3.2)
)
plots.show(
    inference.estimates(ax, gaps),
    alt="The gap shrinks as more is held fixed. With rank, one interval just includes zero and one just clears it.",
)

# %% [markdown]
# > Among 397 professors at one college, men earned on average 7,000 dollars more than women of the
# same discipline and experience (95% interval 700 to 13,200, with HC3 errors). With a curve in
# experience, the gap is 8,200 (2,000 to 14,300).
#
# The report compares, and
# names no cause. Whether to hold rank fixed is a question for
# [lesson 20](20_cause_and_effect.ipynb#Mediators).

# %% [markdown]
# ## Whom the rows represent
#
# An interval says how much an estimate would vary if the data were gathered again. But gathered
# again from where? The wider set of cases that we want to describe is called the **population**,
# and there are three common situations.
#
# - **The rows are a random sample of the population,** as in a good survey. The interval then
#   allows for our having drawn these people and not others.
# - **The rows are the whole population.** We have every professor at this college, so the gap among
#   them is known exactly. The interval answers another question: could a way of setting pay that
#   ignores sex, but has many small accidents in it, have produced a gap this large?
# - **The rows are whoever was easy to reach.** This is a *convenience sample*. The interval then
#   describes people who are reached in that way, and perhaps nobody else.
#
# No standard error allows for having the wrong people. Suppose that a union surveys a country's
# professors. The true gap is 10 in private colleges and 2 in public ones, and half of all
# professors work in each, so the national gap is 6. But four in five of the replies come from
# public colleges.

# %%
rng = np.random.default_rng(0)
for replies in [400, 40_000]:
    is_public, is_man = rng.random(replies) < 0.8, rng.random(replies) < 0.5
    paid = 100 + np.where(is_public, 2, 10) * is_man + rng.normal(0, 20, replies)
    survey = sm.OLS(paid, sm.add_constant(is_man.astype(float))).fit()
    print(f"{replies:6,} replies: interval {survey.conf_int()[1].round(1).tolist()}")

# %% [markdown]
# With more replies, the interval closes in on $0.8 \times 2 + 0.2 \times 10 = 3.6$, and firmly
# excludes the national 6. This is **selection bias**, and more rows do not reduce it. So every
# report should say who is in the table, and how they got there. Ours is about one college in one
# year, and says nothing of any other.

# %% [markdown]
# ## Where it goes wrong
#
# **"Not significant" is read as "zero".** With rank held fixed and a line in years, the interval
# includes zero. It also includes 9,000 dollars a year, and with a curve it just clears zero. A
# conclusion should not depend on whether one end is just above zero or just below it. To claim that
# an effect is negligible, you need an interval that holds only negligible values.
#
# **One effect is significant and another is not, so they are said to differ.** Simulate two
# separate studies of the *same* true gap, 6, each with a standard error of 3. They share no rows,
# so their covariance is zero, and their difference has standard error $\sqrt{3^2 + 3^2}$.

# %%
first, second = np.random.default_rng(0).normal(6, 3, size=(2, 20_000))
print(
    f"just one is significant: {np.mean((abs(first) > 1.96 * 3) != (abs(second) > 1.96 * 3)):.0%}"
)
print(f"the difference is significant: {np.mean(abs(first - second) > 1.96 * np.sqrt(18)):.0%}")

# %% [markdown]
# Half the time the verdicts disagree, although the effects are identical. To compare two effects,
# test their difference, which raises a false alarm only 5% of the time.

# %% [markdown] tags=["question-two-effects"]
# **Question.** A drug lowers blood pressure by 5 (SE 2) in men and by 3 (SE 2) in women. What can
# you say?
#
# <details><summary>It works for men, and does not work for women.</summary>
#
# No. The women's interval runs from about −1 to 7, and includes the men's estimate.
#
# </details>
# <details><summary>It may work equally well for both, or may not.</summary>
#
# Yes. The difference is 2, with a standard error of 2.8.
#
# </details>
# <details><summary>It works equally well for men and for women.</summary>
#
# No. The difference could be anywhere from about −4 to 8.
#
# </details>

# %% [markdown] tags=["question-what-hc3-changes"]
# **Question.** You switch to HC3 standard errors. What can change?
#
# <details><summary>The intervals and the p-values of the fit.</summary>
#
# Yes, in either direction. The fit itself is the same.
#
# </details>
# <details><summary>The pull of outliers on the fit.</summary>
#
# No. That is Huber's loss, a different use of the word "robust".
#
# </details>
# <details><summary>The bias from a missing feature.</summary>
#
# No. A biased coefficient stays biased, with a better measure of how it varies.
#
# </details>

# %% [markdown]
# ## Summary
#
# - An interval's 95% belongs to the method. HC3 keeps close to it under unequal spread.
# - An F-test judges several coefficients together, and a contrast compares two.
# - Low power hides real effects, and exaggerates those that it finds. Many tests find false ones.
# - Report a size and an interval, and say whom the rows represent.
#
# **Next:** build these tools in [assignment 18](../exercises/18_inference/assignment_18.ipynb).
# Then [case 5](../exercises/case_5_trust_the_interval/case_5.ipynb) gives you a trial of your own,
# to find out whether a supplier's interval can be trusted. After that, go on to
# [19. Logs, interactions and splines](19_logs_interactions_splines.ipynb).
#
# In a few days, see what you remember with the mixed questions in [practice](practice.ipynb).
#
# ## Read further
#
# - Long and Ervin, "Using heteroscedasticity consistent standard errors in the linear regression
#   model" (2000): the case for HC3.
# - Gelman and Stern, "The difference between 'significant' and 'not significant' is not itself
#   statistically significant" (2006): the last trap, in published research.
