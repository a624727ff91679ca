# %% [markdown]
# # 4. Multiple regression
#
# An investor has the accounts of 50 start-ups, and asks which kind of spending goes with profit.
# These firms are simulated, so we will be able to check our answer against the truth.

# %%
import numpy as np
import pandas as pd
import statsmodels.api as sm

from regression_course import data, explore, plots, your_turn
from regression_course.plots import coefficients, least_squares

# %% tags=["figure-start-ups"]
firms = data.load("simulated_startups")
profit, spending = firms["profit"], ["research", "administration", "marketing"]
PROFIT = "Profit (thousand dollars)"

panels = coefficients.against_each(firms[spending], profit, PROFIT, "50 simulated start-ups")
plots.show(panels, alt="Profit rises with research and with marketing, not with administration.")

# %% [markdown]
# <details><summary>Python: zip, comprehensions and lambda</summary>
#
# From here on, the code often walks through two lists together
# [with `zip`](primer_python.ipynb#Pairing-with-zip), whose `strict=True` checks that their lengths
# match. It builds lists with [comprehensions](primer_python.ipynb#Comprehensions), and uses
# `lambda` to make a small
# [function to pass as an argument](primer_python.ipynb#Functions-as-arguments).
#
# </details>

# %% [markdown]
# Research and marketing both look valuable. But the firms that spend heavily on one tend to spend
# heavily on the other, so one may be taking the other's credit. **Multiple regression**, a fit with
# several features at once, can separate them.
#
# **You will learn to**
#
# - read the weights of such a fit, including those of categories;
# - measure how much of a weight could be chance, with standard errors and p-values;
# - prune a model by backward elimination, and distrust the result.
#
# It builds on [2. Matrix least squares](02_matrix_least_squares.ipynb) and
# [3. Exploring data](03_exploring_data.ipynb). It also leans on the
# [primer on chance](primer_chance.ipynb): read that first, unless standard errors are already
# familiar. The lesson takes two sittings, and the [second](#Second-sitting) starts after the
# formula for a p-value. The [glossary](glossary.ipynb) lists every term.
#
# ## Reading coefficients
#
# Statisticians call the weights **coefficients**, the target the **response**, and the features
# **covariates**. Their library is statsmodels. `sm.OLS`, for "ordinary least squares", takes the
# target and then the design matrix. `sm.add_constant` supplies the column of ones, named `const`.
# `fit()` does the fitting, and its result holds the weights in `params`.

# %%
for names in [["marketing"], ["marketing", "research"]]:
    print(sm.OLS(profit, sm.add_constant(firms[names])).fit().params.round(3).to_dict())

# %% [markdown]
# Among all firms, a dollar more of marketing goes with 28 cents more profit. Among firms *with the
# same research budget*, it goes with 3.5 cents. A coefficient compares rows that agree in all the
# model's other features, so it depends on which those are.

# %% [markdown] tags=["question-shrinking-weight"]
# **Question.** Marketing's weight fell from 0.28 to 0.035 when research joined the model. Why?
#
# <details><summary>With only 50 firms, the first weight was far off by chance.</summary>
#
# No. The gap would remain with any number of firms. The two fits answer different questions.
#
# </details>
# <details><summary>Alone, marketing took the credit for research as well.</summary>
#
# Yes. Firms that spend more on marketing tend to spend more on research, and the first fit gave
# marketing the credit for both.
#
# </details>
# <details><summary>Every weight shrinks when another feature is added.</summary>
#
# No. A weight can shrink, grow or change sign. It depends on how the features are related.
#
# </details>

# %% [markdown]
# ## Dummy variables
#
# A **dummy variable** is a feature that is 1 for one category and 0 otherwise. The real professors
# of lesson 1 work in theoretical departments (discipline A) or applied ones (B). A dummy for B adds
# its weight to every prediction in that group, so one fit makes two parallel lines. `astype(float)`
# turns True and False into 1 and 0.

# %% tags=["figure-parallel-lines"]
professors = data.load("salaries")
years, applied = professors["years_since_phd"], (professors["discipline"] == "B").astype(float)
salary = professors["salary"] / 1000
weights = sm.OLS(salary, sm.add_constant(np.column_stack([years, applied]))).fit().params

ax = plots.axes("Experience (years since PhD)", "Salary (thousand dollars)")
coefficients.parallel_lines(ax, years, salary, applied, weights, ["theoretical", "applied"])
plots.show(ax, alt="Two parallel rising lines. The one for applied departments is higher.")

# %% [markdown]
# Our firms are in three states: California, Florida and New York. One-hot columns for the three
# would add up to the column of ones, which makes $X^\top X$ singular: add 10 to the intercept, take
# 10 from each state, and no prediction changes. This is the **dummy variable trap**. The way out is
# to drop one category, the **baseline**. Below, `drop` removes the profit column, `pd.get_dummies`
# encodes only the text column, and `drop_first` drops California.

# %%
features = pd.get_dummies(firms.drop(columns="profit"), drop_first=True, dtype=float)
design = sm.add_constant(features)
fit = sm.OLS(profit, design).fit()
design.head(4)

# %% [markdown]
# Firm 0 is in California, so both its dummies are 0. A dummy's weight is a difference from the
# baseline: this fit says that a firm in New York earns about 6,700 dollars less than one in
# California that spends the same. Or is that chance?

# %%
print(fit.params.round(3).to_string())  # to_string gives plain text

# %% [markdown]
# **Your turn.** A model of rent has an intercept of 500, and a weight of 10 for each square metre.
# Its dummies have weights of 80 for the north of town and −50 for the south, with the centre as the
# baseline. How much more does it predict for a flat in the north than for one of the same size in
# the south?

# %% tags=["turn-dummies"]
north_over_south = ...

your_turn.check("04-dummies", north_over_south)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# north_over_south = 80 - -50
# ```
#
# Each dummy is a difference from the centre. The intercept and the area are the same for both
# flats, and cancel.
#
# </details>

# %% [markdown]
# ## Standard errors by simulation
#
# The simulation made each profit like this:
#
# $$\text{profit} = 50 + 0.8 \times \text{research} + 0.03 \times \text{marketing} + \varepsilon .$$
#
# Each error $\varepsilon$ was drawn from the [bell curve](primer_chance.ipynb#The-bell-curve), or
# normal distribution, with mean 0 and [standard deviation](primer_chance.ipynb#Mean-and-variance)
# $\sigma = 9$ ("sigma"). So the state does nothing, and marketing's true weight is 0.03 where we
# found 0.047. Other errors would have given other weights. To see which, rerun the year 10,000
# times: the same firms and budgets, fresh errors, a fresh fit.
#
# `np.random.default_rng(0)` makes a generator of random numbers, with seed 0. Its `normal` fills a
# table with errors, and [broadcasting](primer_python.ipynb#Broadcasting-and-axes) adds the 50 true
# values to every row. `np.linalg.lstsq` is numpy's least squares. Given a table of targets, it fits
# each column separately.


# %%
def rerun_weights(marketing_effect: float) -> pd.DataFrame:
    truth = 50 + 0.8 * firms["research"] + marketing_effect * firms["marketing"]
    errors = np.random.default_rng(0).normal(0, 9, size=(10_000, 50))
    profits = truth.to_numpy() + errors  # one row for each rerun
    weights = np.linalg.lstsq(design, profits.T)[0]  # fits each column; item 0 is the weights
    return pd.DataFrame(weights.T, columns=design.columns)  # with the design's column names


reruns = rerun_weights(0.03)

# %% tags=["figure-reruns"]
ax = plots.axes("Fitted weight of marketing", "Number of reruns", "10,000 simulated years")
coefficients.spread(ax, reruns["marketing"].to_numpy(), 0.03, fit.params["marketing"])
plots.show(ax, alt="The fitted weights form a bell around the true 0.03. Ours is to the right.")

# %% [markdown]
# This histogram is the weight's
# [sampling distribution](primer_chance.ipynb#Sampling-distributions). Its standard deviation,
# 0.019, is the weight's **standard error** (SE): the typical size of one fit's miss. About 95% of
# reruns land within two standard errors of the truth.
#
# The histogram is centred on the truth, so here least squares is right on average. That is because
# our model has the right form, and the errors are unrelated to the features. Leave research out,
# and its effect becomes part of the error, which then rises with marketing. The weight of 0.28 that
# we first found is far from 0.03 for that reason, and no number of firms would mend it. A standard
# error measures **sampling variation**: how much an estimate changes by chance from one sample to
# the next. It says nothing about a wrong model.
#
# ## P-values by simulation
#
# A sceptic says that marketing does nothing, and that our 0.047 is chance. This claim, that a true
# weight is zero, is the **null hypothesis**. As in the primer's
# [Could it be luck](primer_chance.ipynb#Could-it-be-luck), we can build the sceptic's world, and
# count how often chance alone produces a weight as far from zero as ours, on either side.

# %% tags=["figure-no-effect"]
no_effect = rerun_weights(0)
titles = ["If marketing did nothing", "If being in New York did nothing"]
panels = plots.panels(titles, "Fitted weight", "Number of simulated reruns", share=False)
for ax, name in zip(panels, ["marketing", "state_New York"], strict=True):
    coefficients.tails(ax, no_effect[name].to_numpy(), fit.params[name])
plots.show(panels, alt="Two bells around zero. Chance rarely reaches our weight for marketing.")

# %% [markdown]
# That share is the **p-value**. Chance matches our marketing weight in 1.4% of reruns, so the
# sceptic needs a coincidence. It matches New York's in 7.4%, which is less remarkable. By custom, a
# weight is called **significant** when its p-value is at most $\alpha = 0.05$ ("alpha"), the
# **significance level**. Calling a weight significant when its true value is zero is a false alarm,
# or **type I error**, and $\alpha$ is how often we allow that.
#
# "Significant" does not mean large enough to matter. With enough rows, a tiny effect gets a tiny
# p-value.

# %% [markdown] tags=["question-p-value"]
# **Question.** The simulated p-value for marketing is 0.014. Which is true?
#
# <details><summary>There is a 1.4% probability that marketing does nothing.</summary>
#
# No. We assumed that it does nothing in order to get the 1.4%, so the figure cannot tell us how
# likely that is.
#
# </details>
# <details><summary>There is a 98.6% probability that 0.047 is the true weight.</summary>
#
# No. We know that the true weight is 0.03. The p-value asks only how our result compares with a
# true weight of zero.
#
# </details>
# <details><summary>If marketing did nothing, 1.4% of fits would be this far out.</summary>
#
# Yes. The p-value is a statement about the data that the sceptic's world would produce.
#
# </details>

# %% [markdown]
# ## The formula for a standard error
#
# Real years cannot be rerun, but algebra can stand in. Start with lesson 2's three points, at
# $x = 1, 2, 3$. The deviations of $x$ are −1, 0 and 1, so lesson 1's formula for the slope comes
# down to
#
# $$w_1 = -\tfrac12\, y_1 + 0\, y_2 + \tfrac12\, y_3 .$$
#
# For the targets 1, 3, 2, that is $-0.5 + 0 + 1 = 0.5$, as we found. The slope is a sum of
# multiples of the targets, so it inherits their errors.
#
# Suppose that each target's error has standard deviation 2. Its
# [variance](primer_chance.ipynb#Mean-and-variance), the square of that, is 4. Suppose too that the
# errors are [independent](primer_chance.ipynb#Independence): none tells you anything about another.
# Then two rules from [Sums and averages](primer_chance.ipynb#Sums-and-averages) apply. Multiplying
# by a number multiplies the variance by that number squared, and the variances in a sum add up.
#
# | Target | Multiple | Multiple squared | Times the variance, 4 |
# |---|---:|---:|---:|
# | $y_1$ | −1/2 | 1/4 | 1 |
# | $y_2$ | 0 | 0 | 0 |
# | $y_3$ | 1/2 | 1/4 | 1 |
# | **sum** | | **1/2** | **2** |
#
# The slope's variance is 2, so its standard error is $\sqrt 2 = 1.41$. We needed just two things:
# the variance of an error, and the sum of the squared multiples.
#
# Matrices give that sum for every weight at once. Since $w = (X^\top X)^{-1}X^\top y$, the
# multiples are the rows of $(X^\top X)^{-1}X^\top$. Here they are, and beside them
# $(X^\top X)^{-1}$:

# %%
import sympy as sp

X = sp.Matrix([[1, 1], [1, 2], [1, 3]])
multiples = (X.T @ X) ** -1 @ X.T
sp.Tuple(multiples, (X.T @ X) ** -1)

# %% [markdown]
# The slope's multiples are in the second row, and their squares total 1/2. The intercept's are in
# the first, and their squares total $16/9 + 1/9 + 4/9 = 7/3$. Both totals stand on the **diagonal**
# of the right-hand matrix, which runs from top left to bottom right. That holds for any design
# matrix. The total for weight $j$ is in row $j$ and column $j$, written $[(X^\top X)^{-1}]_{jj}$.
#
# With real data we do not know the errors' variance $\sigma^2$, so we estimate it from the
# residuals, and call the estimate $s^2$. With $n$ rows and $p$ features (this $p$ is not a
# p-value),
#
# $$\text{SE}_j = \sqrt{s^2 \left[(X^\top X)^{-1}\right]_{jj}}, \qquad
# s^2 = \frac{\text{SSE}}{n - p - 1}.$$
#
# Why not divide by $n$? A line through two points has no residuals at all, however large their
# errors. Each of the $p + 1$ weights uses up one row's worth of error in this way, so we divide by
# the **degrees of freedom** that remain, $n - p - 1$. The three points had residuals −0.5, 1 and
# −0.5. So $s^2 = 1.5/(3 - 2)$, and the slope's standard error is $\sqrt{1.5 \times 1/2} = 0.866$.
# Back to the firms: statsmodels keeps $s^2$ in `scale`, the degrees of freedom in `df_resid` and
# the standard errors in `bse`. `std` gives each column's standard deviation, and a dictionary makes
# a frame with a column for each key.

# %%
print(f"s = {np.sqrt(fit.scale):.2f}, with {fit.df_resid:.0f} degrees of freedom")
pd.DataFrame({"SE from reruns": reruns.std(), "SE from formula": fit.bse}).round(3)

# %% [markdown]
# From one year's data, the formula comes close to 10,000 reruns. It runs a tenth high, because
# this year's $s$ happens to be 9.87 instead of 9.
#
# ## The formula for a p-value
#
# Marketing's weight of 0.047 lies a little over two of its standard errors from zero. That count,
# $t = w_j / \text{SE}_j$, is the **t statistic**. In the sceptic's world, with normal errors, it
# follows a known curve, the **t distribution**. This is a bell with slightly more of its area far
# out, in its **tails**, to allow for $s$ being an estimate. Its exact shape depends on the degrees
# of freedom.
#
# An area under such a [density](primer_chance.ipynb#Distributions) is a probability, so the p-value
# is the area in both tails. In the library scipy, `stats.t.sf` gives the area to the right of a
# point. statsmodels keeps its own results in `tvalues` and `pvalues`.

# %% tags=["figure-t-tails"]
from scipy import stats

t = fit.tvalues["marketing"]
print(f"right tail {stats.t.sf(t, df=44):.3f}, statsmodels' p-value {fit.pvalues['marketing']:.3f}")

ax = plots.axes(
    "t (standard errors from zero)", "Density", "44 degrees of freedom", size=(6.4, 2.8)
)
plots.show(coefficients.t_tails(ax, t, 44), alt="A bell curve with two thin tails shaded.")

# %% [markdown]
# The formula says 3.2% where the simulation said 1.4%. The simulation knew that $\sigma$ is 9. The
# formula must work from the larger $s$, and allow for its being uncertain.

# %% [markdown]
# **Your turn.** A weight is −3, with a standard error of 2 and 20 degrees of freedom. Use
# `stats.t.sf` to find its p-value.

# %% tags=["turn-p-value"]
my_p = ...

your_turn.check("04-p-value", my_p)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# my_p = 2 * stats.t.sf(abs(-3 / 2), df=20)
# ```
#
# The weight is 1.5 standard errors from zero. Chance does that about 15% of the time, so it is not
# significant.
#
# </details>

# %% [markdown]
# So far: a coefficient compares rows that agree in the other features. Its standard error says how
# much it would vary over reruns, and its p-value says how often chance alone would put it so far
# from zero. This is a good place to stop.
#
# ---
#
# ## Second sitting
#
# We now use standard errors and p-values to decide which features to keep, and see how that can
# mislead. If you have restarted the kernel, click this cell and choose
# **Run > Run All Above Selected Cell**.

# %% [markdown]
# ## Variance inflation
#
# To separate two features, a fit needs rows where one is high and the other low. Collinear features
# offer few. Here are 400 simulated data sets of 50 rows, in which two features with a chosen
# correlation both have a true weight of 1. Each dot is one fit. The second feature is a mixture of
# the first and fresh random numbers, in the proportions that give the chosen correlation.


# %%
def simulate_weights(correlation: float) -> np.ndarray:  # np.ndarray is the type of an array
    rng, weights = np.random.default_rng(0), []
    for _ in range(400):  # _ names a value that we do not use
        first, fresh, errors = rng.normal(size=(3, 50))  # three rows: mean 0, standard deviation 1
        second = correlation * first + np.sqrt(1 - correlation**2) * fresh
        target = first + second + errors
        weights.append(np.linalg.lstsq(np.column_stack([first, second]), target)[0])
    return np.array(weights)


# %% tags=["figure-collinear"]
plots.show(
    coefficients.clouds({0: simulate_weights(0), 0.98: simulate_weights(0.98)}),
    alt="With unrelated features the weights cluster. With collinear ones they smear along a line.",
)

# %% [markdown]
# On the right, the fit knows that the weights add up to 2, but not how to share it out. To measure
# this, predict feature $j$ from all the other features and an intercept, and call that fit's score
# $R_j^2$. Collinearity multiplies the variance of $w_j$ by the **variance inflation factor**
#
# $$\text{VIF}_j = \frac{1}{1 - R_j^2}.$$
#
# With two features, $R_j^2$ is their squared correlation. At 0.98 the VIF is
# $1/(1 - 0.98^2) = 25$, and the standard error grows by its root, 5.
#
# **Predict, then move the slider.** What correlation doubles the standard error?

# %% tags=["slider-correlation"]
explore.sliders(
    lambda correlation: coefficients.clouds({correlation: simulate_weights(correlation)}),
    alt="The two fitted weights in 400 simulated data sets, at your correlation.",
    correlation=explore.between(-0.99, 0.99, 0.01, start=0),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# About 0.87, or −0.87. Doubling the standard error takes a VIF of 4, so the squared correlation
# must be 3/4. A correlation of 0.5 costs little, and most of the damage comes above 0.9.
#
# </details>

# %% [markdown]
# statsmodels finds a VIF from a design matrix and the position of one of its columns.

# %%
from statsmodels.stats.outliers_influence import variance_inflation_factor

lengths = sm.add_constant(data.load("fish")[["Length1", "Length2", "Length3"]])
for table, column in [(design, 3), (lengths, 2)]:
    print(f"{table.columns[column]}: VIF {variance_inflation_factor(table.to_numpy(), column):.1f}")

# %% [markdown]
# Marketing's is mild. Above about 10, weights become hard to read one by one, and the fish lengths
# of lesson 3 are far beyond that.

# %% [markdown]
# **Your turn.** The other features predict one feature with an $R^2$ of 0.96. By what factor does
# that multiply the *standard error* of its weight?

# %% tags=["turn-inflation"]
error_factor = ...

your_turn.check("04-inflation", error_factor)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# error_factor = np.sqrt(1 / (1 - 0.96))
# ```
#
# The VIF is 25. That multiplies the variance, so the standard error is 5 times as large.
#
# </details>

# %% [markdown] tags=["question-pruning"]
# **Question.** Two features in one fit both have p-values near 0.5, and you want to prune. What do
# you do?
#
# <details><summary>Drop one of them, and fit the model again.</summary>
#
# Yes. Each p-value assumes that the other feature stays. If they are collinear, either may be vital
# once the other has gone.
#
# </details>
# <details><summary>Drop both, as neither has an effect.</summary>
#
# No. A large p-value shows only that these data cannot tell that weight from zero, perhaps because
# its standard error is huge.
#
# </details>
# <details><summary>Drop both, if their VIFs are high.</summary>
#
# No. That is the most dangerous case. The two may share a strong effect that the fit cannot divide
# between them.
#
# </details>

# %% [markdown]
# ## Backward elimination
#
# To prune a model, **backward elimination** finds the feature with the largest p-value. If that is
# above $\alpha$, it drops that one feature, refits, and looks again. The intercept is never a
# candidate, whatever its p-value: without it, the fit is forced to predict 0 when every feature
# is 0. Here we list the order that the search finds, and refit without the first few. In each row
# of the figure, the feature about to go is in the darker, orange box.

# %% tags=["figure-elimination"]
order = ["administration", "state_Florida", "state_New York", "marketing"]  # [:2] is the first two
fits = [sm.OLS(profit, design.drop(columns=order[:step])).fit() for step in range(5)]
steps = pd.DataFrame([each.pvalues for each in fits], index=range(1, 6))  # a row for each fit

ax = plots.axes("", "Fit", "P-values for the simulated start-ups", size=(7, 3))
coefficients.p_value_steps(ax, steps, alpha=0.05)
plots.show(ax, alt="Administration goes first, then Florida, New York and marketing.")

# %% [markdown]
# Every refit changes the p-values, which is why we drop one at a time. The last step is a mistake:
# we know that marketing has an effect. A large p-value means only that these data cannot tell a
# weight from zero.
#
# The steps also depend on an arbitrary choice. Dropping a dummy merges its state with the baseline,
# so another baseline offers other mergers, and can end in another model. Had New York been the
# baseline, Florida could never have joined California. It is sounder to keep or drop all of a
# category's dummies together. The **F-test** gives one p-value for the whole group, whatever the
# baseline, by asking whether the SSE rises more without them than chance would explain.
# [Lesson 18](18_inference.ipynb) teaches it. In statsmodels:

# %%
no_states = sm.OLS(profit, sm.add_constant(firms[spending])).fit()
print(f"p-value for the states together: {fit.compare_f_test(no_states)[1]:.2f}")  # item 1 is p

# %% [markdown]
# So there is no good evidence that the state matters.
#
# R² cannot choose between the five fits, since it never falls when a feature is added. **Adjusted
# R²** charges for each one:
#
# $$R^2_\text{adj} = 1 - (1 - R^2)\,\frac{n - 1}{n - p - 1}.$$

# %%
for step, each in enumerate(fits, start=1):  # enumerate numbers the items
    print(f"fit {step}: R² {each.rsquared:.4f}, adjusted {each.rsquared_adj:.4f}")

# %% [markdown]
# It prefers fit 3, which keeps marketing but also the useless New York. Neither rule finds the
# true model.

# %% [markdown]
# **Your turn.** A fit to 21 rows, with 10 features, has an R² of 0.6. What is its adjusted R²?

# %% tags=["turn-adjusted"]
my_adjusted = ...

your_turn.check("04-adjusted", my_adjusted)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# my_adjusted = 1 - (1 - 0.6) * (21 - 1) / (21 - 10 - 1)
# ```
#
# It is only 0.2. Ten useless features would reach an R² of about 0.5 on so few rows.
#
# </details>

# %% [markdown]
# ## Who beats their budget
#
# The investor may care most about what the model leaves over. A positive residual marks a firm that
# is doing better than its spending predicts. A fit keeps its predictions in `fittedvalues` and its
# residuals in `resid`, and `idxmax` gives the row label of the largest value.

# %% tags=["figure-residuals"]
research, final = firms["research"], fits[-1]
ax = plots.axes("Research (thousand dollars)", PROFIT, "50 simulated start-ups")
least_squares.residuals(ax, research, profit, final.fittedvalues)
coefficients.name_rows(ax, research, profit, [final.resid.idxmax(), profit.idxmax()])
plots.show(ax, alt="Firm 14 earns most. Firm 49, in the middle, stands furthest above the line.")

# %% [markdown]
# Firm 14 earns most, but firm 49 beats its prediction by most. In real accounts that might be good
# management. Here we know it is mostly a random error, and the residual alone cannot tell you
# which.
#
# ## Where it goes wrong
#
# **Search long enough and noise looks significant.** A useless feature passes the 0.05 test one
# time in twenty. So try ten useless features, on a target that is also simulated noise.

# %%
rng = np.random.default_rng(0)
smallest = []
for _ in range(1000):
    noise = sm.OLS(rng.normal(size=50), sm.add_constant(rng.normal(size=(50, 10)))).fit()
    smallest.append(noise.pvalues[1:].min())  # [1:] skips the intercept
print(f"something is significant in {np.mean(np.array(smallest) <= 0.05):.0%} of the fits")

# %% [markdown]
# Elimination gives a useless feature another try with every refit, and ends up keeping something
# about 42% of the time, as you will measure in the assignment. The survivors all show p-values of
# 0.05 or less, because that is how they were chosen. Those p-values no longer mean what they say.
#
# **A coefficient is not a cause.** Return to the professors, and ask how much more the men earn
# than the women. A professor's `rank` is one of three grades of job, and `+` joins two lists.

# %%
pay_models = []
for others in [[], ["discipline", "years_since_phd"], ["discipline", "years_since_phd", "rank"]]:
    table = pd.get_dummies(professors[["sex"] + others], drop_first=True, dtype=float)
    pay_models.append(sm.OLS(professors["salary"], sm.add_constant(table)))
    print(f"gap {pay_models[-1].fit().params['sex_Male']:6,.0f} dollars, holding fixed {others}")

# %% [markdown]
# The three gaps answer different questions. The last is the smallest, but it does not show that pay
# is nearly fair. If women are promoted more slowly, comparing people of equal rank hides that very
# effect. To learn what would happen if you *changed* something, you need an experiment, or
# knowledge from outside the table.
#
# **The formula assumes one spread for all the errors.** Salaries break that: lesson 1 showed them
# fanning out. **Robust standard errors** do without the assumption. In our table of multiples, they
# replace the one shared variance by an estimate for each row, made from that row's own residual.
# Ask for the usual kind, called HC3, with `cov_type`. (`use_t` keeps the t distribution for the
# p-value.) Here are the three gaps again:

# %%
for pay_model in pay_models:
    for kind in ["nonrobust", "HC3"]:
        pay = pay_model.fit(cov_type=kind, use_t=True)
        gap, error, p = pay.params["sex_Male"], pay.bse["sex_Male"], pay.pvalues["sex_Male"]
        print(f"gap {gap:6,.0f} dollars, {kind:9} SE {error:,.0f}, p-value {p:.3f}")

# %% [markdown]
# The gaps do not change, but for the middle one the verdict does: its p-value is 0.124 by the
# ordinary formula, and 0.029 by the robust one. For salaries, the robust standard error is the one
# to report. It can come out larger as well as smaller. Choose it because the spread is unequal, and
# never because you like its p-value. Both kinds still assume independent errors.

# %% [markdown] tags=["question-forty-features"]
# **Question.** You try 40 features, and report the two whose p-values are below 0.05. What should a
# reader conclude?
#
# <details><summary>Those two matter, and the other 38 do not.</summary>
#
# No. Useless features can pass, and useful ones can fail, as marketing did.
#
# </details>
# <details><summary>Useless features would give about two.</summary>
#
# Yes. One useless feature in twenty passes. Say how many you tried, and test the two on new data.
#
# </details>
# <details><summary>Those two probably matter, and need robust errors.</summary>
#
# No. Robust standard errors allow for unequal spread. They do nothing about a search.
#
# </details>

# %% [markdown]
# ## Summary
#
# - A coefficient compares rows that agree in the other features. A dummy's compares with the
#   baseline.
# - A standard error says how much a weight would vary over reruns. Collinearity inflates it. When
#   the errors' spread is unequal, use a robust one.
# - A p-value says how often chance would give so large a weight if the true one were zero. It
#   misleads after a search.
#
# ## Read further
#
# - James, Witten, Hastie and Tibshirani, *An Introduction to Statistical Learning*, sections 3.2
#   and 3.3: several features, dummy variables and collinearity, at more length.
# - Wasserstein and Lazar, "The ASA Statement on p-Values: Context, Process, and Purpose", *The
#   American Statistician* 70 (2016): what a p-value does and does not say.
# - scikit-learn's example
#   ["Common pitfalls in the interpretation of coefficients of linear models"](https://scikit-learn.org/stable/auto_examples/inspection/plot_linear_model_coefficient_interpretation.html):
#   more ways to misread a weight.
#
# **Next:** rebuild these tools in
# [assignment 4](../exercises/04_multiple_regression/assignment_04.ipynb), then go on to
# [5. Gradient descent](05_gradient_descent.ipynb).
#
# In a few days, see what you remember with the mixed questions in [practice](practice.ipynb).
