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

from regression_course import data, explore, plots
from regression_course.plots import inference

# %%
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
# - test several weights at once, or a difference between two;
# - say what a study could have detected, and report what it found.
#
# It builds on [4. Multiple regression](04_multiple_regression.ipynb) and
# [17. Checking a model](17_checking_a_model.ipynb).
#
# ## Reading the summary
#
# A formula turns a column of text into dummies, with the first category in the alphabet as
# baseline. So `sex[T.Male]` is men minus women. `summary()` prints three tables. We blank its date
# and time, which change on every run.

# %%
pay = smf.ols("salary ~ sex + discipline + years_since_phd", staff).fit()
report = pay.summary()
report.tables[0][3][1].data = report.tables[0][4][1].data = ""
print(report)

# %% [markdown]
# Start in the middle. `coef` is the weight, `std err` its standard error, `t` their ratio, and
# `P>|t|` the p-value. The last two columns are a 95% confidence interval. The rest can be looked up
# here:
#
# | Line | Says |
# |:---|:---|
# | Dep. Variable, Model, Method | The target, and how it was fitted |
# | No. Observations, Df Model, Df Residuals | $n$, $p$ and $n - p - 1$ |
# | Covariance Type | Which standard errors; "nonrobust" assumes one spread |
# | R-squared, Adj. R-squared | As in [lesson 4](04_multiple_regression.ipynb#Backward-elimination) |
# | F-statistic, Prob (F-statistic) | A test that all the slopes are zero, and its p-value |
# | Log-Likelihood, AIC, BIC | Scores for comparing models: see lessons [21](21_logistic_regression.ipynb#Likelihood) and [8](08_degree_selection.ipynb#AIC-and-BIC) |
# | Skew, Kurtosis | The residuals' lopsidedness and weight of tails: 0 and 3 if normal |
# | Omnibus, Jarque-Bera, their Probs | Two tests of normality, and their p-values |
# | Durbin-Watson | Near 2 if each residual is unrelated to the row before |
# | Cond. No. | Large if columns are collinear or on very different scales |
#
# ## Confidence intervals
#
# A **confidence interval** holds the values of a true weight that the data do not rule out, or
# **reject**, by lying significantly far from them:
#
# $$w_j \pm t^* \times \text{SE}_j .$$
#
# The multiplier $t^*$ is the $1 - \alpha/2$ quantile of the t distribution with $n - p - 1$ degrees
# of freedom, where $\alpha = 0.05$ for 95%. Here it is 1.966, so the gap is
# $6.956 \pm 1.966 \times 4.509$ thousand dollars. `ppf` finds quantiles, and `conf_int` does it
# all.

# %%
GAP = "sex[T.Male]"
print(f"multiplier {stats.t.ppf(0.975, pay.df_resid):.3f}")
print("interval", pay.conf_int(alpha=0.05).loc[GAP].round(1).tolist())

# %% [markdown]
# What does 95% promise? Keep the real professors, but simulate their salaries with a true gap of 5.
# `pay.model.exog` is the design matrix, whose column 1 is the dummy for men. `np.where(male, a, b)`
# picks `a` for each man and `b` for each woman, so that we can later give them different spreads.

# %%
design = pay.model.exog
male = design[:, 1] == 1


def rerun(men_spread: float, women_spread: float) -> list:
    errors = np.random.default_rng(1).normal(size=(2000, len(staff)))
    # The true weights: intercept, men, discipline B, years.
    salaries = design @ [75, 5, 15, 1] + errors * np.where(male, men_spread, women_spread)
    return [sm.OLS(y, design).fit() for y in salaries]


# %%
equal = rerun(26, 26)
intervals = np.array([fit.conf_int()[1] for fit in equal])  # row 1 of an array: the gap
print(f"{np.mean((intervals[:, 0] <= 5) & (intervals[:, 1] >= 5)):.1%} of 2,000 cover the truth")

ax = plots.axes("Simulated college", "Gap (thousand dollars)", size=(8, 3.6))
plots.legend_below(inference.catches(ax, intervals[:100], truth=5))
plots.show(ax, alt="A hundred intervals jump about a fixed true gap. A few miss it.")

# %% [markdown]
# The truth stays put, and the intervals move. The 95% describes the recipe: any one interval has
# either covered the truth or missed it.

# %% [markdown]
# **Question.** The real interval runs from −1.9 to 15.8. Which is true?
#
# <details><summary>95% of the men earn between −1.9 and 15.8 more than a comparable woman.</summary>
#
# No. The interval is for an average. Individuals differ far more.
#
# </details>
# <details><summary>If the model holds, a test at 0.05 rejects no gap in that range.</summary>
#
# Yes. It includes zero, which is why the p-value is above 0.05. It also includes 15.
#
# </details>
# <details><summary>A new study has a 95% chance of an estimate in that range.</summary>
#
# No. The new estimate has its own error as well as ours, so on average the chance is lower.
#
# </details>

# %% [markdown]
# ## Robust standard errors
#
# That world had one spread, and the real salaries do not. Recall that a weight is a sum of
# [multiples of the targets](04_multiple_regression.ipynb#The-formula-for-a-standard-error). Call
# row $i$'s multiple $c_i$: for weight $j$, these fill row $j$ of $(X^\top X)^{-1}X^\top$. The
# weight's variance is the sum of $c_i^2$ times each row's error variance.
#
# The usual formula puts the same $s^2$ in every row. A **robust standard error** lets each row's
# residual speak for it. The version called **HC3** first divides by one minus the leverage $h_i$,
# since a fit shrinks its own residuals:
#
# $$\text{SE}_j^2 = \sum_i c_i^2 \left(\frac{e_i}{1 - h_i}\right)^2 .$$
#
# Three points at $x = 1, 2, 3$, as in lesson 4, have multiples −1/2, 0 and 1/2 for the slope. The
# outer two have residuals of −0.5 and leverages of 5/6. Each contributes $\tfrac14 \times (-3)^2$,
# so the standard error is $\sqrt{4.5} = 2.12$.
#
# Each residual is a poor guess at its row's spread, but the sum of many is good. Try three worlds,
# in which the men's and women's spreads are 26 and 26, 27 and 18, and 18 and 36. A fit keeps the
# robust errors in `HC3_se`.

# %%
worlds = {"one spread": equal, "men vary more": rerun(27, 18), "women vary more": rerun(18, 36)}
for name, fits in worlds.items():
    misses = np.array([abs(fit.params[1] - 5) for fit in fits])
    usual, robust = np.array([(fit.bse[1], fit.HC3_se[1]) for fit in fits]).T
    print(
        f"{name:15} usual covers {np.mean(misses <= 1.966 * usual):.0%}, HC3 {np.mean(misses <= 1.966 * robust):.0%}"
    )

# %% [markdown]
# The usual interval can be too wide or too narrow, while HC3 stays close to 95%. The gap's
# precision depends mostly on the small group, yet $s$ comes mostly from the large one.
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
#
# Does rank matter? Its three categories make two dummies, whose separate p-values depend on the
# baseline. The **F-test** judges them together. Fit a small model without them and a big one with
# them, on the same rows:
#
# $$F = \frac{(\text{SSE}_\text{small} - \text{SSE}_\text{big})/k}{\text{SSE}_\text{big}/(n - p - 1)} .$$
#
# Here $k$ counts the added columns, and $p$ the big model's features. The top is the error removed
# for each new column. The bottom is $s^2$, which is what a useless column removes on average. So
# luck gives an $F$ of about 1 on average. If two columns cut the SSE from 120 to 100, leaving 20
# degrees of freedom, $F = 10/5 = 2$.

# %%
small = smf.ols("salary ~ discipline + years_since_phd", staff).fit()
big = smf.ols("salary ~ discipline + years_since_phd + rank", staff).fit()
print(f"F = {big.compare_f_test(small)[0]:.3f}")

# %% [markdown]
# `compare_f_test` returns $F$, its p-value and $k$. To see what luck can do, simulate salaries in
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

# %%
ax, grid = plots.axes("F", "Density", size=(6.4, 3)), np.linspace(0.01, 8, 200)
ax.hist(tests[:, 0], bins=40, density=True, color=plots.SKY, label="simulated: rank does nothing")
ax.plot(grid, stats.f.pdf(grid, 2, big.df_resid), color=plots.BLACK, label="F distribution")
plots.show(ax, alt="Simulated F values follow a falling curve, and few exceed 4.")

# %% [markdown]
# The test raises a false alarm about as often as it should, one time in twenty. The curve, from
# `stats.f.pdf`, is the **F distribution** with $k$ and $n - p - 1$ degrees of freedom, and the
# p-value is its area to the right of $F$. Our 72.6 is far off the page, so the ranks do differ in
# pay. This test assumes one spread; `f_test` on an HC3 fit does without that, given the claims as
# text.

# %%
ranked = big.model.fit(cov_type="HC3", use_t=True)
print(f"robust F = {ranked.f_test('rank[T.AsstProf] = 0, rank[T.Prof] = 0').fvalue:.1f}")

# %% [markdown]
# ## Contrasts
#
# The baseline rank is associate professor. How do full professors compare with assistants? A
# difference between weights is a **contrast**. Weights from one fit have a
# [covariance](primer_chance.ipynb#Independence), which enters its standard error:
#
# $$\text{SE}(w_1 - w_2) = \sqrt{\text{SE}_1^2 + \text{SE}_2^2 - 2\operatorname{Cov}(w_1, w_2)} .$$
#
# The covariance, Cov, is positive if the two tend to err in the same direction, and then part of
# their error cancels. A fit's `cov_params()` holds the covariances, and `t_test` does the sum. Its
# `effect` is the difference itself.

# %%
contrast = ranked.t_test("rank[T.Prof] - rank[T.AsstProf] = 0")
print(f"{contrast.effect[0]:.1f} thousand dollars, interval {contrast.conf_int()[0].round(1)}")

# %% [markdown]
# ## Power
#
# A test's **power** is its chance of a significant result when the effect is real. Suppose that the
# true gap is 5. Estimates fall in a bell round it, with our standard error of about 3.2. That error
# shrinks with the root of the number of rows. In a large sample, the multiplier $t^*$ is 1.96.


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


# %%
left, right = plots.panels(["", ""], "Estimated gap (thousand dollars)", "Simulated studies")
plots.show(
    [draw_power(5, 397, left), draw_power(5, 1600, right)],
    alt="In small studies only overestimates are significant. In large ones most estimates are.",
)

# %% [markdown]
# A study of our size finds a gap of 5 about one time in three. Worse, it succeeds only when luck
# has inflated the estimate: the significant ones average 8.4. Small studies that get noticed tend
# to exaggerate.
#
# **Predict, then move the sliders.** About 1,300 professors give 80% power for a gap of 5. How many
# does a gap of 2.5 need?

# %%
explore.sliders(
    draw_power,
    alt="Estimates from simulated studies, with the significant ones hatched.",
    true_gap=explore.between(0, 12, 0.5, start=5),
    professors=explore.between(100, 6000, 100, start=1300),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# About 5,200: half the effect needs four times the rows. For 80% power the true effect must be
# about 2.8 standard errors. At a true gap of zero, 5% are significant whatever the size.
#
# </details>

# %% [markdown]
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
# <details><summary>A smaller effect.</summary>
#
# Yes, probably. The first estimate was selected for being large.
#
# </details>

# %% [markdown]
# ## Many comparisons
#
# Look for a gap in 20 fair colleges, and each test has its own 5% chance of a false alarm. The
# **Bonferroni correction** tests each of $k$ claims at $\alpha/k$. That keeps the chance of *any*
# false alarm at or below $\alpha$, at a cost in power. Below, `ttest_1samp` tests whether 30 values
# have a true mean of zero, which they do.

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

# %%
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
# We have every professor at this college, so the interval is not about whom we missed. It says how
# far the gap might move if the luck in each salary had fallen otherwise. The sentence compares, and
# names no cause. Whether to hold rank fixed is a question for
# [lesson 20](20_cause_and_effect.ipynb#Mediators).
#
# ## Where it goes wrong
#
# **"Not significant" is read as "zero".** With rank held fixed and a line in years, the interval
# includes zero. It also includes 9,000 dollars a year, and with a curve it just clears zero. Let
# little hang on which side of zero an end falls. To claim that an effect is negligible, you need an
# interval that holds only negligible values.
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

# %% [markdown]
# **Question.** A drug lowers blood pressure by 5 (SE 2) in men and by 3 (SE 2) in women. What can
# you say?
#
# <details><summary>It works for men but not for women.</summary>
#
# No. The women's interval runs from about −1 to 7, and includes the men's estimate.
#
# </details>
# <details><summary>The data cannot tell the two effects apart.</summary>
#
# Yes. The difference is 2, with a standard error of 2.8.
#
# </details>
# <details><summary>It works equally well for both, since the difference is not significant.</summary>
#
# No. The difference could be anywhere from about −4 to 8.
#
# </details>

# %% [markdown]
# **Question.** You switch to HC3 standard errors. What can change?
#
# <details><summary>The intervals and p-values.</summary>
#
# Yes, in either direction. The fit itself is the same.
#
# </details>
# <details><summary>The weights, which now resist outliers.</summary>
#
# No. That is Huber's loss, a different use of the word "robust".
#
# </details>
# <details><summary>The bias from a missing feature.</summary>
#
# No. A biased weight stays biased, with a better measure of its wobble.
#
# </details>

# %% [markdown]
# ## Summary
#
# - An interval's 95% belongs to the recipe. HC3 keeps close to it under unequal spread.
# - An F-test judges several weights together, and a contrast compares two.
# - Low power hides real effects, and exaggerates those that it finds. Many tests find false ones.
# - Report a size and an interval.
#
# **Next:** build these tools in [assignment 18](../exercises/18_inference/assignment_18.ipynb).
# Then [case 5](../exercises/case_5_trust_the_interval/case_5.ipynb) gives you a trial of your own,
# to find out whether a supplier's interval can be trusted. After that, go on to
# [19. Logs, interactions and splines](19_logs_interactions_splines.ipynb).
#
# ## Read further
#
# - Long and Ervin, "Using heteroscedasticity consistent standard errors in the linear regression
#   model" (2000): the case for HC3.
# - Gelman and Stern, "The difference between 'significant' and 'not significant' is not itself
#   statistically significant" (2006): the last trap, in published research.
