# %% [markdown]
# # 4. Multiple regression
#
# An investor has the accounts of 50 start-ups, and asks which kind of spending goes with profit.
# These firms are simulated, so we will be able to check our answer against the truth.

# %%
import numpy as np
import pandas as pd
import statsmodels.api as sm

from regression_course import data, explore, plots
from regression_course.plots import coefficients, least_squares

# %%
firms = data.load("simulated_startups")
profit, spending = firms["profit"], ["research", "administration", "marketing"]
PROFIT = "Profit (thousand dollars)"

panels = plots.panels(["", "50 simulated start-ups", ""], share=False)
for ax, name in zip(panels, spending, strict=True):
    plots.points(ax, firms[name], profit).set(xlabel=f"{name.title()} (thousand dollars)")
panels[0].set(ylabel=PROFIT)
plots.show(panels, alt="Profit rises with research and with marketing, not with administration.")

# %% [markdown]
# Research and marketing both look valuable. But the firms that spend heavily on one tend to spend
# heavily on the other, so one may be taking the other's credit. **Multiple regression**, a fit with
# several features at once, can separate them.
#
# **In about 45 minutes you will learn to**
#
# - read the weights of such a fit, including those of categories;
# - measure how much of a weight could be luck, with standard errors and p-values;
# - prune a model by backward elimination, and distrust the result.
#
# It builds on [2. Matrix least squares](02_matrix_least_squares.ipynb) and
# [3. Exploring data](03_exploring_data.ipynb). The [glossary](glossary.ipynb) lists every term.
#
# ## Reading coefficients
#
# Statisticians call the weights **coefficients**, and their library is statsmodels. `sm.OLS`, for
# "ordinary least squares", takes the target and then the design matrix. `sm.add_constant` supplies
# the column of ones, and `params` holds the fitted weights.

# %%
for names in [["marketing"], ["marketing", "research"]]:
    print(sm.OLS(profit, sm.add_constant(firms[names])).fit().params.round(3).to_dict())

# %% [markdown]
# Among all firms, a dollar more of marketing goes with 28 cents more profit. Among firms *with the
# same research budget*, it goes with 3.5 cents. A coefficient compares rows that agree in all the
# model's other features, so it changes when they do.
#
# ## Dummy variables
#
# A **dummy variable** is a feature that is 1 for one category and 0 otherwise. The real professors
# of lesson 1 work in theoretical departments (discipline A) or applied ones (B). A dummy for B adds
# its weight to every prediction in that group, so one fit makes two parallel lines.

# %%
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
# to drop one category, the **baseline**. Below, `drop_first` drops California.

# %%
features = pd.get_dummies(firms.drop(columns="profit"), drop_first=True, dtype=float)
design = sm.add_constant(features)
fit = sm.OLS(profit, design).fit()
design.head(4)

# %% [markdown]
# Firm 0 is in California, so both its dummies are 0. A dummy's weight is a difference from the
# baseline: this fit says that a firm in New York earns about 6,700 dollars less than one in
# California that spends the same. Or is that luck?

# %%
print(fit.params.round(3).to_string())

# %% [markdown]
# ## Standard errors by simulation
#
# The simulation made each profit like this:
#
# $$\text{profit} = 50 + 0.8 \times \text{research} + 0.03 \times \text{marketing} + \varepsilon .$$
#
# Each error $\varepsilon$ was drawn from the bell-shaped **normal distribution**, with mean 0 and
# standard deviation $\sigma = 9$. So the state does nothing, and marketing's true weight is 0.03
# where we found 0.047. Other luck would have given other weights. To see which, rerun the year
# 10,000 times: the same firms and budgets, fresh errors, a fresh fit.


# %%
def rerun_weights(marketing_effect: float) -> pd.DataFrame:
    truth = 50 + 0.8 * firms["research"] + marketing_effect * firms["marketing"]
    errors = np.random.default_rng(0).normal(0, 9, size=(10_000, 50))
    profits = truth.to_numpy() + errors  # one row for each rerun
    weights = np.linalg.lstsq(design, profits.T)[0]  # fits each column; item 0 is the weights
    return pd.DataFrame(weights.T, columns=design.columns)


reruns = rerun_weights(0.03)

# %%
ax = plots.axes("Fitted weight of marketing", "Number of reruns", "10,000 simulated years")
coefficients.spread(ax, reruns["marketing"].to_numpy(), 0.03, fit.params["marketing"])
plots.show(ax, alt="The fitted weights form a bell around the true 0.03. Ours is to the right.")

# %% [markdown]
# Least squares is right on average, yet any one fit misses. The standard deviation of this
# histogram, 0.019, is the weight's **standard error** (SE): the typical size of that miss. About
# 95% of reruns land within two standard errors of the truth.
#
# ## P-values by simulation
#
# A sceptic says that marketing does nothing, and that our 0.047 is luck. This claim, that a true
# weight is zero, is the **null hypothesis**. We can build the sceptic's world, and count how often
# luck alone produces a weight as far from zero as ours, on either side.

# %%
no_effect = rerun_weights(0)
titles = ["If marketing did nothing", "If being in New York did nothing"]
panels = plots.panels(titles, "Fitted weight", "Number of simulated reruns", share=False)
for ax, name in zip(panels, ["marketing", "state_New York"], strict=True):
    coefficients.tails(ax, no_effect[name].to_numpy(), fit.params[name])
plots.show(panels, alt="Two bells around zero. Luck rarely reaches our weight for marketing.")

# %% [markdown]
# That share is the **p-value**. Luck matches our marketing weight in 1.4% of reruns, so the sceptic
# needs a coincidence. It matches New York's in 7.4%, which is less remarkable. By custom, a weight
# is called **significant** when its p-value is at most $\alpha = 0.05$, the **significance level**.
#
# A p-value is not the probability that the sceptic is right: we computed it by *assuming* so. Nor
# does it say whether an effect is large enough to matter.
#
# ## The formula for a standard error
#
# Real years cannot be rerun, but algebra can stand in. The weights $w = (X^\top X)^{-1}X^\top y$
# are sums of multiples of the targets. If the errors share one $\sigma$ and are **independent**, so
# that none tells you anything about another, their **variances** (squared standard deviations) add,
# each times its multiple squared. For weight $j$, those squared multiples total entry $j$ on the
# diagonal of $(X^\top X)^{-1}$. sympy confirms it for lesson 2's three points, at $x = 1, 2, 3$:

# %%
import sympy as sp

X = sp.Matrix([[1, 1], [1, 2], [1, 3]])
multiples = (X.T @ X) ** -1 @ X.T
sp.Tuple(multiples, (X.T @ X) ** -1)

# %% [markdown]
# The slope's multiples are −1/2, 0 and 1/2. Their squares total 1/2, the last entry on the right.
# We do not know $\sigma$, so we estimate it from the residuals, and call the estimate $s$:
#
# $$\text{SE}_j = \sqrt{s^2 \left[(X^\top X)^{-1}\right]_{jj}}, \qquad
# s^2 = \frac{\text{SSE}}{n - p - 1}.$$
#
# Fitting $p + 1$ weights soaks up some of the error, so we divide by the **degrees of freedom**
# that remain, $n - p - 1$, instead of $n$. The three points had residuals −0.5, 1 and −0.5. So
# $s^2 = 1.5/(3 - 2)$, and the slope's standard error is $\sqrt{1.5 \times 1/2} = 0.866$.
# statsmodels keeps $s^2$ in `scale` and the standard errors in `bse`.

# %%
print(f"s = {np.sqrt(fit.scale):.2f}, with {fit.df_resid:.0f} degrees of freedom")
pd.DataFrame({"SE from reruns": reruns.std(), "SE from formula": fit.bse}).round(3)

# %% [markdown]
# From one year's data, the formula comes close to 10,000 reruns. It runs a tenth high, because
# this year's $s$ happens to be 9.87 instead of 9.
#
# ## The formula for a p-value
#
# Count how many standard errors a weight lies from zero: $t = w_j / \text{SE}_j$. In the sceptic's
# world, with normal errors, this **t statistic** follows a known curve, the **t distribution**. It
# is a bell with slightly heavier tails, which allow for $s$ being an estimate. The p-value is the
# area in both tails, and scipy's `stats.t.sf` gives the area to the right of a point.

# %%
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
#
# ## Variance inflation
#
# To separate two features, a fit needs rows where one is high and the other low. Collinear features
# offer few. Here are 400 simulated data sets of 50 rows, in which two features with a chosen
# correlation both have a true weight of 1. Each dot is one fit.


# %%
def draw_weights(correlation: float, ax: plots.Axes | None = None) -> plots.Axes:
    first, other, errors = np.random.default_rng(0).normal(size=(3, 400, 50))
    second = correlation * first + np.sqrt(1 - correlation**2) * other
    sets = zip(np.stack([first, second], axis=-1), first + second + errors, strict=True)
    weights = np.array([np.linalg.lstsq(pair, y)[0] for pair, y in sets])
    ax = ax or plots.axes("First weight", "Second weight", size=(4.4, 3.8))
    title = f"Correlation {correlation:g}: standard error {weights[:, 0].std():.2f}"
    ax.set(title=title, xlim=(-1.5, 3.5), ylim=(-1.5, 3.5))
    return plots.points(ax, *weights.T, color=plots.RED, s=8)


# %%
left, right = plots.panels(["", ""], "First weight", "Second weight")
plots.show(
    [draw_weights(0, left), draw_weights(0.98, right)],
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

# %%
explore.sliders(
    draw_weights,
    alt="The two fitted weights in 400 simulated data sets, at your correlation.",
    correlation=explore.between(-0.99, 0.99, 0.01, start=0),
)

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
#
# ## Backward elimination
#
# To prune a model, **backward elimination** finds the feature with the largest p-value. If that
# is above $\alpha$, it drops that one feature, refits, and looks again. The intercept is never a
# candidate, whatever its p-value: without it, the fit is forced through the origin. Here are the
# steps, with the feature about to go in orange.

# %%
order = ["administration", "state_Florida", "state_New York", "marketing"]
fits = [sm.OLS(profit, design.drop(columns=order[:step])).fit() for step in range(5)]
steps = pd.DataFrame([each.pvalues for each in fits], index=range(1, 6))

ax = plots.axes("", "Fit", "P-values for the simulated start-ups", size=(7, 3))
coefficients.p_value_steps(ax, steps[["research", *reversed(order)]], alpha=0.05)
plots.show(ax, alt="Administration goes first, then Florida, New York and marketing.")

# %% [markdown]
# Every refit changes the p-values, which is why we drop one at a time. Dropping a dummy merges its
# state with the baseline. And the last step is a mistake: we know that marketing has an effect. A
# large p-value means only that these data cannot tell a weight from zero.
#
# R² cannot referee between these fits, since it never falls when a feature is added. **Adjusted
# R²** charges for each one:
#
# $$R^2_\text{adj} = 1 - (1 - R^2)\,\frac{n - 1}{n - p - 1}.$$

# %%
for step, each in enumerate(fits, start=1):
    print(f"fit {step}: R² {each.rsquared:.4f}, adjusted {each.rsquared_adj:.4f}")

# %% [markdown]
# It prefers fit 3, which keeps marketing but also the useless New York. Neither rule finds the
# true model.
#
# ## Who beats their budget
#
# The investor may care most about what the model leaves over. A positive residual marks a firm
# that is doing better than its spending predicts.

# %%
research, final = firms["research"], fits[-1]
ax = plots.axes("Research (thousand dollars)", PROFIT, "50 simulated start-ups")
least_squares.residuals(ax, research, profit, final.fittedvalues)
coefficients.name_rows(ax, research, profit, [final.resid.idxmax(), profit.idxmax()])
plots.show(ax, alt="Firm 14 earns most. Firm 49, in the middle, stands furthest above the line.")

# %% [markdown]
# Firm 14 earns most, but firm 49 beats its prediction by most. In real accounts that might be good
# management. Here we know it is mostly luck, and the residual alone cannot tell you which.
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
    smallest.append(noise.pvalues[1:].min())
print(f"something is significant in {np.mean(np.array(smallest) <= 0.05):.0%} of the fits")

# %% [markdown]
# Elimination gives luck further chances with every refit, and ends up keeping something about 42%
# of the time, as you will measure in the assignment. The survivors all show p-values of 0.05 or
# less, because that is how they were chosen. Those p-values no longer mean what they say.
#
# **A coefficient is not a cause.** Return to the professors, and ask how much more the men earn
# than the women.

# %%
for others in [[], ["discipline", "years_since_phd"], ["discipline", "years_since_phd", "rank"]]:
    table = pd.get_dummies(professors[["sex", *others]], drop_first=True, dtype=float)
    pay = sm.OLS(professors["salary"], sm.add_constant(table)).fit()
    gap, error = pay.params["sex_Male"], pay.bse["sex_Male"]
    print(f"gap {gap:6,.0f} dollars, SE {error:,.0f}, holding fixed {others}")

# %% [markdown]
# The three gaps answer different questions. The last does not show that pay is fair. Its standard
# error leaves room for no gap or a large one, and if women are promoted more slowly, comparing
# people of equal rank hides that very effect. To learn what would happen if you *changed*
# something, you need an experiment, or knowledge from outside the table.
#
# **The formula assumes one spread for all the errors.** Salaries break that: lesson 1 showed them
# fanning out. So these standard errors are rough, and a p-value near 0.05 could fall on either
# side. Lesson 14 shows how to spot the trouble, and an interval that does without the assumption.
#
# ## Summary
#
# - A coefficient compares rows that agree in the other features. A dummy's compares with the
#   baseline.
# - A standard error says how much a weight would vary over reruns. Collinearity inflates it.
# - A p-value says how often luck would give so large a weight if the true one were zero. It
#   misleads after a search.
#
# ## Check your understanding
#
# <details><summary>1. You make New York the baseline. What happens to the weights and the predictions?</summary>
#
# The intercept and the dummies' weights change, since they now compare with New York. The spending
# weights and every prediction stay the same.
#
# </details>
#
# <details><summary>2. You collect four times as many similar firms. What happens to the standard errors?</summary>
#
# They roughly halve. The sums in $X^\top X$ grow fourfold, so its inverse shrinks to a quarter.
#
# </details>
#
# <details><summary>3. Two features both have p-values near 0.5. Can you drop both?</summary>
#
# Not safely. Each p-value assumes that the other feature stays. If they are collinear, either may
# be vital once the other has gone.
#
# </details>
#
# **Next:** rebuild these tools in
# [assignment 4](../exercises/04_multiple_regression/assignment_04.ipynb), then go on to
# [5. Gradient descent](05_gradient_descent.ipynb).
