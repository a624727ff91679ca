# %% [markdown]
# # 21. Logistic regression
#
# On the night before the space shuttle Challenger was lost, in January 1986, engineers argued over
# whether cold could damage the rubber O-rings that sealed its boosters. About 31 °F was expected.
# Here are the 23 earlier flights whose rings were examined. What was the chance of damage?

# %%
import numpy as np
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy.special import expit

from regression_course import data, explore, plots, your_turn
from regression_course.plots import logistic

# %% tags=["figure-flights"]
flights = data.load("shuttle")
temperature, damaged = flights["temperature"].to_numpy(), flights["damaged"].to_numpy()
TEMPERATURE, degrees = "Launch temperature (°F)", np.linspace(30, 85, 100)

ax = logistic.outcomes(plots.axes(TEMPERATURE, "Any damage (1 is yes)"), temperature, damaged)
straight = smf.ols("damaged ~ temperature", flights).fit()
ax.plot(
    degrees,
    straight.predict(pd.DataFrame({"temperature": degrees})),
    color=plots.RED,
    label="least squares",
)
plots.show(
    ax,
    alt="All four flights below 65 degrees had damage. A straight line rises above 1 in the cold and falls below 0 in the warm.",
)

# %% [markdown]
# Every response so far has been a measurement. This one is a yes or a no, which we write as 1 or 0.
# It is called a **binary response**. The average of a column of zeros and ones is the share of
# ones, so a regression on it predicts a probability.
#
# The straight line does that badly. At 31 °F it predicts a probability far above 1, and at 85 °F
# one below 0. We need a curve that stays between 0 and 1, and a way to fit it.
#
# This lesson takes two sittings. The first builds the model and fits it. The
# [second](#Second-sitting) takes one real analysis from a first fit to a report.
#
# ## First sitting
#
# **You will learn to**
#
# - move between probabilities, odds and log-odds;
# - score a model by its likelihood, and find the best coefficients by Newton's method;
# - test whether a feature helps, by comparing two likelihoods.
#
# It builds on [18. Inference](18_inference.ipynb), the gradient of
# [lesson 5](05_gradient_descent.ipynb#The-gradient), and the
# [primer on logarithms](primer_logarithms.ipynb). As always, log means the natural logarithm,
# `np.log`.
#
# ## Odds
#
# A straight line can reach any number, and a probability cannot. So we will stretch the scale of
# probability until it too can reach any number, and draw the line on that scale. The stretching
# takes two steps.
#
# Write $\mu$ (mu) for the probability that $y = 1$. The first step is to take the **odds**, the
# probability of yes divided by the probability of no:
#
# $$\text{odds} = \frac{\mu}{1 - \mu} .$$
#
# A probability of 0.8 gives odds of $0.8/0.2 = 4$, or four yeses for each no. As the probability
# nears 1, the odds grow without limit. But they still cannot go below 0.
#
# The second step is to take the logarithm, which gives the **log-odds**, also called the **logit**.
# Odds below 1 have a negative logarithm, so now there is no lower limit either.
#
# | Probability | 0.01 | 0.2 | 0.5 | 0.8 | 0.99 |
# |:---|---:|---:|---:|---:|---:|
# | Odds | 1/99 | 1/4 | 1 | 4 | 99 |
# | Log-odds | −4.6 | −1.4 | 0 | 1.4 | 4.6 |
#
# **Logistic regression** says that the log-odds follow a straight line. The line's value is called
# the **linear predictor**, $z$:
#
# $$z = w_0 + w_1 x .$$
#
# To get back to a probability, undo the two steps. The exponential undoes the logarithm, so the
# odds are $e^z$. Odds of 4 meant four yeses in every $4 + 1$ cases. In the same way, odds of $e^z$
# mean a probability of
#
# $$\mu = \frac{e^z}{e^z + 1} = \frac{1}{1 + e^{-z}} .$$
#
# The second form is the first with its top and bottom divided by $e^z$. This is the
# **logistic function**, or *sigmoid*, and scipy calls it `expit`.

# %% tags=["figure-logistic-function"]
ax = plots.axes("Linear predictor z (log-odds)", "Probability", size=(6.4, 3.2))
plots.curve(ax, expit, [-6, 6])
marked = np.array([-4.6, -1.4, 0, 1.4, 4.6])
plots.points(ax, marked, expit(marked), zorder=3, label="the five columns of the table")
plots.show(
    ax, alt="An S-shaped curve rises from 0 to 1, and is steepest at z = 0, where it is 0.5."
)

# %% [markdown]
# The curve is steep in the middle, and flattens as it nears 0 or 1 without ever reaching them.
#
# Try a model of the flights with $w_0 = 15$ and $w_1 = -0.23$. At 70 °F, the linear predictor is
# $15 - 0.23 \times 70 = -1.1$. The odds of damage are $e^{-1.1} = 0.333$, so its probability is
# $0.333/1.333 = 0.25$.

# %% [markdown]
# **Your turn.** What probability of damage does the same model give at 60 °F? Use `np.exp`, and
# take the same three steps.

# %% tags=["turn-probability"]
chance_at_60 = ...

your_turn.check("21-probability", chance_at_60)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# odds_at_60 = np.exp(15 - 0.23 * 60)
# chance_at_60 = odds_at_60 / (odds_at_60 + 1)
# ```
#
# The log-odds are 1.2, the odds are 3.32, and the probability is 0.77.
#
# </details>

# %% [markdown]
# ## Likelihood
#
# Where did 15 and −0.23 come from? We need a score that says how well any pair of coefficients
# fits. The idea is to ask how probable the model makes the things that really happened.
#
# Suppose that a model gives three flights these probabilities of damage, and only the first flight
# is damaged.
#
# | Flight | Probability of damage, $\mu$ | Outcome, $y$ | Probability of that outcome | Its log |
# |:---|---:|---:|---:|---:|
# | first | 0.9 | 1 | 0.9 | −0.105 |
# | second | 0.6 | 0 | 1 − 0.6 = 0.4 | −0.916 |
# | third | 0.2 | 0 | 1 − 0.2 = 0.8 | −0.223 |
#
# If the flights are [independent](primer_chance.ipynb#Independence), the probability of all three
# outcomes together is the product, $0.9 \times 0.4 \times 0.8 = 0.288$. That is the model's
# **likelihood**. A model that had given the second flight a lower probability of damage would have
# a higher likelihood.
#
# With thousands of rows, the product becomes too small for a computer to store. The log of a
# product is the sum of the logs, so we add up the last column instead. The total, −1.245, is the
# **log-likelihood**, $\ell$. As a formula,
#
# $$\ell = \sum_i \big[\, y_i \log \mu_i + (1 - y_i) \log(1 - \mu_i) \,\big] .$$
#
# This says no more than the table. In a row with $y_i = 1$, the second term is multiplied by zero,
# which leaves $\log \mu_i$. In a row with $y_i = 0$, the first term is multiplied by zero, which
# leaves $\log(1 - \mu_i)$.
#
# The log of a probability is never above zero, so neither is $\ell$, and nearer zero is better. A
# confident mistake is very costly: an outcome that was given a probability of 0.001 adds −6.9. In
# machine learning, $-\ell/n$ is called the **log loss**, or *cross-entropy*, and for that, lower is
# better.

# %% [markdown]
# **Your turn.** Two more flights are each given a probability of damage of 0.7. One is damaged and
# the other is not. What is the log-likelihood of these two flights?

# %% tags=["turn-log-likelihood"]
two_flights = ...

your_turn.check("21-log-likelihood", two_flights)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# two_flights = np.log(0.7) + np.log(0.3)
# ```
#
# The outcomes had probabilities 0.7 and 0.3. The likelihood is 0.21, and its log is −1.56.
#
# </details>

# %% [markdown]
# **Maximum likelihood** chooses the coefficients that make $\ell$ as large as possible. Before we
# let the computer search, try some curves by eye.
#
# It is easiest to describe a curve by its slope $w_1$ and its *halfway* temperature, where the
# probability is 0.5. The log-odds are 0 there, so $w_0 + w_1 \times \text{halfway} = 0$, and that
# gives $w_0$. `smf.logit` builds the model from a formula, as `smf.ols` does, and its `loglike`
# scores any coefficients that we try.
#
# In the figure, a grey stroke joins each flight to the curve. A long stroke marks an outcome that
# the curve thought unlikely.

# %%
shuttle_model = smf.logit("damaged ~ temperature", flights)


def draw_curve(halfway: float, slope: float, ax: plots.Axes | None = None) -> plots.Axes:
    intercept = -slope * halfway  # so that the probability is 0.5 at this temperature
    ax = ax or plots.axes(TEMPERATURE, "Probability of damage")
    ax.plot(degrees, expit(intercept + slope * degrees), color=plots.RED)
    ax.set_title(f"Log-likelihood {shuttle_model.loglike(np.array([intercept, slope])):.2f}")
    return logistic.shortfalls(ax, temperature, damaged, expit(intercept + slope * temperature))


# %% tags=["figure-three-curves"]
panels = plots.panels(["", "", ""], TEMPERATURE, "Probability of damage")
for ax, slope in zip(panels, [-0.05, -0.25, -1], strict=True):
    draw_curve(65, slope, ax)
plots.show(
    panels,
    alt="A shallow, a moderate and a steep S-curve. The moderate one has the highest log-likelihood.",
)

# %% [markdown]
# **Predict, then move the sliders.** The steep curve passes closest to most of the flights. Why
# does it score worst? How high can you get the score?

# %% tags=["slider-curve"]
explore.sliders(
    draw_curve,
    alt="The flights, your logistic curve and its log-likelihood.",
    halfway=explore.between(50, 80, start=60),
    slope=explore.between(-1, 0, 0.01, start=-0.6),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# The steep curve gives the damage at 75 °F a probability of about $e^{-10}$, so that one flight
# adds −10 to its log-likelihood. The best score is about −10.16, with halfway near 65 and a slope
# near −0.23.
#
# </details>

# %% [markdown]
# Is this a new principle, unrelated to least squares? It is the same one. Suppose that a line's
# errors follow a [normal curve](primer_chance.ipynb#The-bell-curve) with standard deviation
# $\sigma$. For a measurement, the height of that curve plays the part of the probability. At a
# residual $r$, the height is
#
# $$\text{a constant} \times \exp\Big(-\frac{r^2}{2\sigma^2}\Big) ,$$
#
# where $\exp(a)$ is another way to write $e^a$. You need not know where this formula comes from.
# Its log is a constant minus $r^2/(2\sigma^2)$. Add that up over the rows, and the squared
# residuals add up to the SSE:
#
# $$\ell = \text{a constant} - \frac{\text{SSE}}{2\sigma^2} .$$
#
# So the line with the largest likelihood is the line with the smallest SSE. Least squares is
# maximum likelihood for normal errors.

# %% [markdown] tags=["question-likelihood"]
# **Question.** The likelihood of some coefficients is 0.288. What has probability 0.288?
#
# <details><summary>That these coefficients are right, given the outcomes.</summary>
#
# No. We assumed these coefficients in order to compute it, so it cannot say how probable they are.
#
# </details>
# <details><summary>That these outcomes occur, given the coefficients.</summary>
#
# Yes. Its use is to compare different coefficients on the same outcomes.
#
# </details>
# <details><summary>That the next prediction is right, given its features.</summary>
#
# No. It covers all the rows together, and shrinks with every row added.
#
# </details>

# %% [markdown]
# ## Climbing to the maximum
#
# Least squares had a formula for its best coefficients. Logistic regression has none, so we start
# from a guess and climb.
#
# Picture the log-likelihood as a hill, with the coefficients as our position on it. As in lesson 5,
# we call the steepness of the hill its **gradient**. That lesson took steps of the gradient times a
# learning rate, which we had to choose. **Newton's method** works out the size of each step for
# itself. At the top of a hill the gradient is zero. Suppose that the gradient is 6 where we stand,
# and falls by 2 for each unit that we move. Then it should reach zero after $6/2 = 3$ units. We
# call the rate at which the gradient falls the **curvature**, so the rule is
#
# $$\text{step} = \frac{\text{gradient}}{\text{curvature}} .$$
#
# The curvature changes a little as we move, so one step does not land exactly on the top. We
# measure both again, and repeat.
#
# To use the rule, we need the gradient and curvature of the log-likelihood. Start with one row, and
# ask how its term of $\ell$ changes as its linear predictor $z$ changes. sympy finds the
# [derivative](primer_slopes.ipynb#The-slope-of-a-curve), and then the derivative of that, which is
# minus the curvature. We claim that the results are
#
# $$\text{gradient} = y - \mu, \qquad \text{curvature} = \mu(1 - \mu) .$$
#
# The cell subtracts each claim from sympy's result. Two zeros mean that both are right.

# %%
import sympy as sp

y, z = sp.symbols("y z")
mu = 1 / (1 + sp.exp(-z))
one_row = y * sp.log(mu) + (1 - y) * sp.log(1 - mu)
row_gradient = sp.diff(one_row, z)
row_curvature = -sp.diff(row_gradient, z)
print(sp.simplify(row_gradient - (y - mu)), sp.simplify(row_curvature - mu * (1 - mu)))

# %% [markdown]
# The gradient is just the residual, the outcome minus its predicted probability. A row with $y = 1$
# pulls $z$ up, a row with $y = 0$ pulls it down, and a row pulls hardest when it is badly
# predicted.
#
# **One coefficient.** Take four rows with outcomes 1, 1, 1 and 0, and a model with only an
# intercept, so that $z = w$ in every row. The log-likelihood is a sum over the rows, so its
# gradient and curvature are sums too.
#
# Start at $w = 0$, where $\mu = 0.5$. The gradient is $0.5 + 0.5 + 0.5 - 0.5 = 1$. The curvature is
# $4 \times 0.5 \times 0.5 = 1$. So we step by $1/1$, to $w = 1$. The loop carries on from there.

# %%
outcomes, guesses = np.array([1, 1, 1, 0]), [0.0]
for _ in range(4):
    w = guesses[-1]
    rise, curvature = np.sum(outcomes - expit(w)), 4 * expit(w) * (1 - expit(w))
    print(f"w = {w:.4f}: gradient {rise:.4f}, curvature {curvature:.4f}")
    guesses.append(w + rise / curvature)

# %% tags=["figure-newton"]
ax = plots.axes("Intercept w", "Log-likelihood", "Outcomes 1, 1, 1 and 0", size=(6.4, 3.2))
logistic.newton_steps(ax, lambda w: 3 * np.log(expit(w)) + np.log(1 - expit(w)), guesses[:3])
plots.show(ax, alt="A smooth hill. The first step lands close to its top, and the second on it.")

# %% [markdown]
# Three steps reach 1.0986, where the gradient is zero. That is $\log 3$, so the fitted odds are
# three to one, just as in the data.
#
# **Several coefficients.** Now let $z = w_0 + w_1 x$. Raising $w_1$ by 1 raises a row's $z$ by that
# row's $x$. By the [chain rule](primer_slopes.ipynb#The-chain-rule), the row's gradient with
# respect to $w_1$ is therefore $x$ times its residual. So the two gradients are
#
# $$\sum_i 1 \times (y_i - \mu_i) \quad \text{and} \quad \sum_i x_i (y_i - \mu_i) .$$
#
# Each is one column of the design matrix times the residuals, added up. As one vector, they are
# $X^\top (y - \mu)$.
#
# The curvature needs a table, because moving either coefficient changes both gradients. Write
# $v_i = \mu_i(1 - \mu_i)$ for row $i$'s curvature. Moving $w_0$ by a small amount $a$, and $w_1$ by
# $b$, moves that row's $z$ by $a + b x_i$. The curvature is the rate at which the row's residual
# falls as $z$ rises, so the residual falls by about $v_i (a + b x_i)$.
#
# The first gradient adds up the residuals, so it falls by the sum of these amounts. The second adds
# up $x_i$ times the residuals, so it falls by the sum of $x_i$ times these amounts. We want each
# gradient to reach zero. So we set each fall, on the left, equal to the gradient that we have now,
# on the right:
#
# $$a \sum v_i + b \sum v_i x_i = \sum (y_i - \mu_i)$$
#
# $$a \sum v_i x_i + b \sum v_i x_i^2 = \sum x_i (y_i - \mu_i) .$$
#
# These are two equations for the two parts of the step. To write them with matrices, let $V$ have
# the $v_i$ on its diagonal and zeros elsewhere. Then $VX$ is the design matrix with each row
# multiplied by its $v_i$, so its two columns hold $v_i$ and $v_i x_i$. The entries of $X^\top V X$
# are the dot products of $X$'s columns, 1 and $x_i$, with those two. They are the four sums on the
# left. So, for any number of coefficients,
#
# $$(X^\top V X)\,\text{step} = X^\top (y - \mu), \qquad w_\text{new} = w + \text{step}.$$
#
# It is still "curvature times step equals gradient", and it has the form of lesson 2's
# [normal equations](02_matrix_least_squares.ipynb#The-normal-equations).
#
# Try one step by hand. Give our four rows $x = -2, 1, 2, -1$, and start from $w_0 = w_1 = 0$. Every
# $v_i$ is 0.25, and the residuals are 0.5, 0.5, 0.5 and −0.5. On the left, $\sum v_i = 1$,
# $\sum v_i x_i = 0$ and $\sum v_i x_i^2 = 2.5$. On the right, the residuals add up to 1, and $x$
# times the residuals adds up to $-1 + 0.5 + 1 + 0.5 = 1$. So the equations are $a = 1$ and
# $2.5b = 1$, and we step to $w_0 = 1$ and $w_1 = 0.4$.
#
# The whole method is this:
#
# 1. Start with every coefficient at zero.
# 2. Compute each row's $\mu$, and from it $V$.
# 3. Solve the equations for the step, and add it to the coefficients.
# 4. Go back to 2, until the step is tiny.
#
# Books call it *iteratively reweighted least squares*, because each step is a
# [weighted least squares](17_checking_a_model.ipynb#Weighted-least-squares) fit. Take
# $(y_i - \mu_i) / v_i$ as the response, and multiply each row by $\sqrt{v_i}$, as that lesson did.
# Every product of two columns then gains a factor $v_i$. So $X^\top X$ becomes $X^\top V X$, and on
# the right the factor cancels the division, which leaves $X^\top (y - \mu)$. These are the
# equations above, so that fit's coefficients are the step.
#
# This is what statsmodels' `fit` does. Below, `disp=0` silences the progress report, `llf` is the log-likelihood
# reached, and `predict` gives probabilities.

# %%
shuttle = shuttle_model.fit(disp=0)
print(shuttle.params.round(4).to_dict(), f"log-likelihood {shuttle.llf:.2f}")
print("interval for the slope", shuttle.conf_int().loc["temperature"].round(2).tolist())
print(shuttle.predict(pd.DataFrame({"temperature": [70, 53, 31]})).round(4).tolist())

# %% [markdown]
# The fit gives damage a probability of 0.23 at 70 °F, and 0.94 at 53 °F, the coldest launch until
# then. Its 0.9996 at 31 °F is far outside the data, and rests wholly on the curve's shape. The
# honest message was that cold went with damage, and that nobody had flown anywhere near that cold.

# %% [markdown] tags=["question-newton-step"]
# **Question.** At your current guess, the log-likelihood has gradient −3 and curvature 6. What does
# Newton's method do?
#
# <details><summary>It lowers the coefficient by 0.5.</summary>
#
# Yes. The step is −3/6. A negative gradient means that the top of the hill is to the left.
#
# </details>
# <details><summary>It raises the coefficient by 0.5.</summary>
#
# No. Lesson 5 stepped against the gradient, to go down a loss. Here we are climbing, so we step
# with it.
#
# </details>
# <details><summary>It lowers the coefficient by 2.</summary>
#
# No. That is the curvature over the gradient. A sharper curve should give a shorter step.
#
# </details>

# %% [markdown]
# ## How sure is the fit
#
# The interval for the slope ran from −0.44 to −0.02. Where does it come from? Picture the
# log-likelihood as a hill again. If its peak is sharp, a slightly different coefficient fits much
# worse, so the data fix the coefficient closely. If the peak is broad, many values fit almost
# equally well. With one coefficient,
#
# $$\text{SE} = \frac{1}{\sqrt{\text{curvature at the top}}} .$$
#
# We take this rule on trust, but we can check it where we know the answer. For the mean $m$ of $n$
# normal values, the log-likelihood is a constant minus $\sum (y_i - m)^2 / (2\sigma^2)$. Its
# gradient is $\sum (y_i - m) / \sigma^2$, which falls by $n / \sigma^2$ as $m$ rises by 1. That is
# the curvature, and the rule gives the familiar $\sigma / \sqrt{n}$.
#
# Our four rows ended with a curvature of 0.75, so their intercept has a standard error of
# $1/\sqrt{0.75} = 1.15$. With several coefficients, the squared standard errors are on the diagonal
# of $(X^\top V X)^{-1}$, much as they came from $(X^\top X)^{-1}$ in lesson 4. The 95% interval is
# the coefficient ± 1.96 standard errors, and is called a **Wald interval**.
#
# This is an approximation, which improves as rows are added. So test it in a world where the true
# slope is 1. To simulate an outcome with probability 0.7, draw a number evenly between 0 and 1 with
# `rng.random`, and say yes if it is below 0.7. `sm.Logit` is the same model as `smf.logit`, given a
# design matrix.

# %%
rng = np.random.default_rng(0)
for n in [40, 400]:
    x = np.linspace(-2, 2, n)
    design = sm.add_constant(x)
    fits = [sm.Logit(rng.random(n) < expit(x), design).fit(disp=0) for _ in range(1000)]
    slopes = np.array([fit.params[1] for fit in fits])
    errors = np.array([fit.bse[1] for fit in fits])
    covered = np.mean(abs(slopes - 1) <= 1.96 * errors)
    print(f"{n} rows: average slope {slopes.mean():.2f}, 95% interval covers {covered:.0%}")

# %% [markdown]
# The coverage is close to 95% at both sizes. But with 40 rows the slope is too large on average.
# Unlike least squares, logistic regression is a little biased in small samples, and our 23 flights
# are fewer still.
#
# ## The likelihood-ratio test
#
# Does temperature help at all? Lesson 18's F-test compared the SSEs of a small model and a big one.
# The **likelihood-ratio test** compares their log-likelihoods. The big model must hold all the
# small one's columns, and be fitted to the same rows. The statistic is
#
# $$2\,(\ell_\text{big} - \ell_\text{small}) .$$
#
# A difference of logs is the log of a ratio, which gives the test its name. Even a useless column
# raises $\ell$ a little, by fitting accidents. With the factor of 2, each useless column adds about
# 1 to the statistic, on average. We take this, and the curve below, on trust: both come from a
# theorem about large samples.
#
# If all $k$ added columns are useless, the statistic follows, approximately, a known curve: the
# **chi-squared distribution** with $k$ degrees of freedom. The p-value is that curve's area to the
# right of our statistic, which `stats.chi2.sf` gives. For one added column, a statistic above 3.84
# has a p-value below 0.05.
#
# Our small model has only an intercept, and its formula is `damaged ~ 1`.

# %%
from scipy import stats

no_temperature = smf.logit("damaged ~ 1", flights).fit(disp=0)
statistic = 2 * (shuttle.llf - no_temperature.llf)
print(f"log-likelihoods {no_temperature.llf:.2f} and {shuttle.llf:.2f}, statistic {statistic:.2f}")
print(f"likelihood-ratio p-value {stats.chi2.sf(statistic, 1):.3f}")
print(f"Wald p-value {shuttle.pvalues['temperature']:.3f}")

# %% [markdown]
# A useless column would seldom gain as much as 7.95. The Wald p-value, which comes from the
# coefficient and its standard error, points the same way but is larger. The two agree in large
# samples. When they differ, the likelihood-ratio test is usually the better guide, since it
# measures the hill's real height and does not estimate it from the curvature at the top.

# %% [markdown]
# **Your turn.** Adding the two dummies of a three-level category raises a model's log-likelihood
# from −120.0 to −117.5. Find the p-value.

# %% tags=["turn-likelihood-ratio"]
category_p = ...

your_turn.check("21-likelihood-ratio", category_p)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# category_p = stats.chi2.sf(2 * (-117.5 - -120.0), 2)
# ```
#
# The statistic is 5, with 2 degrees of freedom. The p-value is 0.082, so two useless columns would
# do this well about one time in twelve.
#
# </details>

# %% [markdown]
# ## Summary of the first sitting
#
# - Logistic regression makes the log-odds a straight line. The logistic function turns them back
#   into a probability.
# - The likelihood is the probability that the model gives to what happened. We choose the
#   coefficients that make it largest.
# - Newton's method finds them, by steps of gradient over curvature. The curvature at the top gives
#   the standard errors.
# - Twice the rise in log-likelihood tests whether added columns help.
#
# This is a good place to stop. You can now do exercises 1 and 2 of
# [assignment 21](../exercises/21_logistic_regression/assignment_21.ipynb).
#
# ---

# %% [markdown]
# ## Second sitting
#
# In the first sitting we made the log-odds of a yes a straight line, $z = w_0 + w_1 x$, and fitted
# it by maximum likelihood. Now we use that on a real question. Our first model will turn out to be
# wrong, as first models usually are, and we will find the fault and mend it.
#
# **You will learn to**
#
# - report a fit as odds ratios and as probabilities;
# - check it by calibration and by binned residuals, and improve it;
# - turn its probabilities into decisions.
#
# If you have restarted the kernel, click this cell and choose
# **Run > Run All Above Selected Cell**.
#
# ## Effects as probabilities
#
# Many wells in Bangladesh hold arsenic, a slow poison. Researchers tested the wells of one
# district, and advised the households with an unsafe well to switch to a safe one nearby. A few
# years later they came back to 3,020 of those households. Who had switched?
#
# We expect switching to be commoner where the well is more dangerous, and where a safe one is
# closer. `arsenic` is in hundreds of micrograms per litre, and the safe limit is 0.5. `distance` is
# in metres. One metre would have a tiny coefficient, so the formula counts distance in hundreds of
# metres.

# %%
homes = data.load("wells")
print(f"{homes['switched'].mean():.0%} switched")
switching = smf.logit("switched ~ I(distance / 100) + arsenic", homes).fit(disp=0)
pd.DataFrame({"coefficient": switching.params, "odds ratio": np.exp(switching.params)}).round(4)

# %% [markdown]
# The signs are as we expected. But what does −0.9 mean? There are three ways to say it.
#
# **As an odds ratio.** Another 100 m adds −0.9 to the log-odds. Adding to a logarithm multiplies
# the thing itself, so the odds are multiplied by $e^{-0.9} = 0.41$. The exponential of a
# coefficient is called an **odds ratio**. At equal arsenic, a household 100 m further from a safe
# well has 0.41 times the odds of switching.
#
# That one number holds for every household, but few people think in odds. What it does to a
# probability depends on where we start.
#
# | Probability at first | Odds | Odds × 0.41 | Probability 100 m further | Change |
# |---:|---:|---:|---:|---:|
# | 0.50 | 1 | 0.41 | 0.29 | −0.21 |
# | 0.95 | 19 | 7.79 | 0.89 | −0.06 |
#
# **As a picture.** Choose some values for the other feature, and draw the predicted probabilities.

# %% tags=["figure-switching"]
ax = plots.axes("Distance to a safe well (m)", "Probability of switching")
metres = np.linspace(0, 300, 50)
for arsenic, style in [(4, "-"), (2, "--"), (0.6, ":")]:
    chances = switching.predict(pd.DataFrame({"distance": metres, "arsenic": arsenic}))
    ax.plot(metres, chances, style, label=f"arsenic {arsenic}")
ax.set(ylim=(0, 1))
plots.show(
    ax, alt="Three falling curves. Switching is likelier with more arsenic and a nearer safe well."
)

# %% [markdown]
# Each curve is a piece of the logistic function. How steep is it? For one row, the gradient is
# the residual $y - \mu$, and the curvature says that it falls at the rate $\mu(1 - \mu)$ as $z$
# rises. So $\mu$ rises at that rate. It is largest at a probability of 0.5, where a step of 1 in
# $z$ moves the probability by about $0.5 \times 0.5 = 1/4$. This gives a quick rule:
# **divide a coefficient by 4** to get the most that one unit of its feature can move the
# probability. For distance, that is $-0.9/4$, or about −0.22.
#
# **As an average.** Predict for every household as it is. Predict again with every household 100 m
# further away, and its arsenic unchanged. Then average the differences. The result is an
# **average predictive comparison**, which economists call an *average marginal effect*.

# %%
further = homes.assign(distance=homes["distance"] + 100)
print(f"{(switching.predict(further) - switching.predict(homes)).mean():.2f}")

# %% [markdown]
# So 100 m goes with a probability of switching that is 21 **percentage points** lower, as from 60%
# to 39%. That is close to the quick rule, because most of these households have probabilities near
# a half.

# %% [markdown]
# **Your turn.** One more unit of arsenic has an odds ratio of 1.585. A household has a probability
# of switching of 0.6. What is the probability for one that is the same, but with one more unit of
# arsenic?

# %% tags=["turn-odds-ratio"]
more_arsenic = ...

your_turn.check("21-odds-ratio", more_arsenic)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# new_odds = 0.6 / 0.4 * 1.585
# more_arsenic = new_odds / (new_odds + 1)
# ```
#
# Odds of 1.5 become odds of 2.38, which is a probability of 0.70.
#
# </details>

# %% [markdown] tags=["question-quarter-rule"]
# **Question.** A feature has a coefficient of 0.4 in a logistic regression. What goes with one more
# unit of it?
#
# <details><summary>A probability higher by 0.4 in each row.</summary>
#
# No. It is the log-odds that rise by 0.4. The probability moves much less.
#
# </details>
# <details><summary>A probability higher by 0.1 in each row.</summary>
#
# No. A row that is already at 0.99 has no room to rise so far.
#
# </details>
# <details><summary>A probability higher by 0.1 at most.</summary>
#
# Yes. That is a quarter of the coefficient, and is reached near a probability of 0.5.
#
# </details>

# %% [markdown]
# ## Calibration
#
# Before we report those numbers, we should check the model. A first check is whether its
# probabilities mean what they say. A model is **calibrated** if, among the rows to which it gives
# about 0.7, about 70% are ones, and likewise for every other probability.
#
# To check, cut the range from 0 to 1 into bins of equal width. In each bin that holds any rows,
# compare the mean prediction with the share of ones. Say that a bin holds predictions of 0.62,
# 0.64, 0.66 and 0.68, whose outcomes are 1, 0, 1 and 1. The mean prediction is 0.65, and the share
# of ones is 0.75. That gives one point of a **calibration plot**. The points of a calibrated model
# lie near the diagonal.
#
# To learn what good and bad look like, simulate two worlds. In one the log-odds really are a
# straight line in $x$. In the other they bend, and we will wrongly fit a straight line all the
# same.

# %%
rng = np.random.default_rng(0)
signal = rng.uniform(-3, 3, 6000)


def world_with(log_odds: np.ndarray) -> pd.DataFrame:
    yes = rng.random(len(signal)) < expit(log_odds)
    return pd.DataFrame({"x": signal, "y": yes.astype(int)})


cases = {
    "Simulated: right shape": ("y ~ x", world_with(signal)),
    "Simulated: wrong shape": ("y ~ x", world_with(signal + signal**2 - 2)),
    "The wells": ("y ~ distance + arsenic", homes.assign(y=homes["switched"])),
}

# %% [markdown]
# We fit each model to half of its rows, and check it on the other half. scikit-learn's
# `calibration_curve` does the binning, and returns the shares of ones and the mean predictions.

# %% tags=["figure-calibration"]
from sklearn.calibration import calibration_curve

panels = plots.panels(list(cases), "Mean prediction", "Share of ones")
for ax, (formula, rows) in zip(panels, cases.values(), strict=True):
    train, test = rows.iloc[::2], rows.iloc[1::2]  # alternate rows
    predicted = smf.logit(formula, train).fit(disp=0).predict(test)
    shares, means = calibration_curve(test["y"], predicted, n_bins=10)
    logistic.calibration(ax, means, shares)
plots.show(
    panels,
    alt="The right model follows the diagonal, and the wrong one snakes across it. The wells follow it, except in the outer bins.",
)

# %% [markdown]
# The wrong shape shows at once. The wells follow the diagonal in the middle. Their outer bins hold
# few households, and so can stray by chance, which is why a calibration table should give each
# bin's count.
#
# It is tempting to stop here, but this check is easy to pass. A bin holds all the households with a
# similar *prediction*: some near a safe well with little arsenic, and some far away with a lot. If
# the model is too high for one kind and too low for the other, the mistakes cancel. We need to look
# at each feature separately.
#
# ## Binned residuals
#
# In lesson 17 we found a wrong shape by plotting residuals. Here a residual is $y - \mu$. If a
# household has $\mu = 0.6$, its residual is either 0.4 or −0.6, so a plot of single residuals shows
# two stripes and little else.
#
# The remedy is to average. Sort the households by one feature, cut them into bins of about equal
# *count*, and take the mean residual in each. These are **binned residuals**. A bin's mean residual
# is the share who switched, minus the share that the model expected. If the model is right, it is
# zero apart from chance.
#
# To see how much chance allows, we give each mean its
# [standard error](primer_chance.ipynb#Sampling-distributions), which pandas calls `sem`. About 19
# bins in 20 should lie within two standard errors of zero. `pd.qcut` makes the bins, and
# `duplicates="drop"` merges bins where many rows share one value.


# %%
def binned(residuals: pd.Series, feature: pd.Series) -> pd.DataFrame:
    bins = pd.qcut(feature, 12, duplicates="drop")
    # observed=True leaves out any bin that has no rows.
    return pd.DataFrame(
        {
            "feature": feature.groupby(bins, observed=True).mean(),
            "residual": residuals.groupby(bins, observed=True).mean(),
            "error": residuals.groupby(bins, observed=True).sem(),
        }
    )


# %% [markdown]
# We do this for both features. We also do it for the years of education of the head of the
# household, which the model has not used. If education does not matter, its bins too should be near
# zero.

# %% tags=["figure-binned-first"]
LABELS = {
    "distance": "Distance (m)",
    "arsenic": "Arsenic (100 µg per litre)",
    "education": "Education (years)",
}


def draw_binned(predicted: pd.Series) -> plots.Axes:
    panels = plots.panels(["", "", ""], share=False)
    for ax, (column, label) in zip(panels, LABELS.items(), strict=True):
        logistic.binned_residuals(ax, binned(homes["switched"] - predicted, homes[column]))
        ax.set(xlabel=label)
    panels[0].set(ylabel="Share who switched, minus predicted")
    return plots.legend_below(ax)


plots.show(
    draw_binned(switching.predict(homes)),
    alt="Binned residuals of the first model. Distance shows no clear pattern. The lowest arsenic bin is far below zero, and the rest form an arch. High education is above zero.",
)

# %% [markdown]
# Distance shows some scatter, but no clear pattern. Arsenic does show one. Its first bin is far
# below zero, the middle bins are mostly above, and the last is below again. An arch like this means
# that the truth bends where our model is straight. Look more closely at the wells that are only
# just unsafe.

# %%
barely = homes[homes["arsenic"] <= 0.6]
print(f"{len(barely)} households at 0.6 or less")
print(f"predicted to switch {switching.predict(barely).mean():.0%}")
print(f"really switched     {barely['switched'].mean():.0%}")

# %% [markdown]
# The model expects 49% of them to switch, and 33% did. That is a large mistake, about a large
# group, and the calibration plot did not reveal it.
#
# The third panel shows a second fault. Households with many years of education switched more often
# than the model expects.

# %% [markdown] tags=["question-binned-sign"]
# **Question.** In one bin, the mean residual is −0.15, with a standard error of 0.03. What does
# that say about the households in it?
#
# <details><summary>They switched more often than the model predicts.</summary>
#
# No. A residual is the outcome minus the prediction, so a negative mean says that the outcomes were
# lower.
#
# </details>
# <details><summary>They switched less often than the model predicts.</summary>
#
# Yes. The share who switched is 15 percentage points below the prediction, and five standard errors
# is too far for chance.
#
# </details>
# <details><summary>They may well fit the model, as single residuals are larger.</summary>
#
# No. Single residuals are always large here. It is their mean that should be near zero, and this
# one is five standard errors away.
#
# </details>

# %% [markdown]
# ## Mending the model
#
# Think about what the arch means. To a family, a reading of 1.5 instead of 0.5 is the difference
# between a safe well and a dangerous one. A reading of 6 instead of 5 is bad news either way. Our
# model gives both steps the same effect on the log-odds. We want a curve that rises quickly at
# first and then flattens, as a
# [logarithm](19_logs_interactions_splines.ipynb#Reading-weights-with-logs) does.
#
# We try three changes, one at a time.
#
# 1. Use the log of arsenic.
# 2. Use instead the log of the *excess* over the safe limit, arsenic − 0.5. This rises more steeply
#    still among the wells that are only just unsafe.
# 3. Add education. Its bins lie a little below zero up to five or six years, and then rise.
#    Lesson 19's [hinge](19_logs_interactions_splines.ipynb#Splines) has that shape: it counts only the years
#    beyond five.
#
# Our first model, and those from changes 1 and 2, have the same number of columns. None of the
# three contains another, so the likelihood-ratio test cannot compare them. [AIC](08_degree_selection.ipynb#AIC-and-BIC) can. Its
# general form is $-2\ell + 2m$, for a model with $m$ coefficients. (For least squares, once $\sigma$
# is estimated too, this comes to lesson 8's formula plus a constant. We take that on trust.) Lower
# is better, and a difference of 10 is large.

# %%
homes["excess"] = homes["arsenic"] - 0.5
homes["later_years"] = np.maximum(homes["education"] - 5, 0)
barely = homes[homes["arsenic"] <= 0.6]

tried = {}
for terms in ["arsenic", "np.log(arsenic)", "np.log(excess)", "np.log(excess) + later_years"]:
    fit = smf.logit(f"switched ~ I(distance / 100) + {terms}", homes).fit(disp=0)
    print(f"{terms:29} AIC {fit.aic:.1f}, at 0.6 or less {fit.predict(barely).mean():.0%}")
    tried[terms] = fit

# %% [markdown]
# The log of arsenic lowers the AIC by 32, but still predicts 43% where 33% switched. The log of the
# excess lowers it by another 18, and gets that group right. Education brings a further large gain.
# A better score does not prove that the faults have gone, so we draw the same check again.

# %% tags=["figure-binned-mended"]
mended = tried["np.log(excess) + later_years"]
plots.show(
    draw_binned(mended.predict(homes)),
    alt="Binned residuals of the mended model. The arch in arsenic and the rise in education have gone, and nearly all bins are within two standard errors of zero.",
)

# %% [markdown]
# The arch has gone, and so has the rise with education. Two bins of distance still lie just beyond
# two standard errors. Among some thirty bins we expect one or two to do so, and these form no
# pattern, so we stop. Chasing each of them would be overfitting.
#
# Now the report. It needs the comparisons again, from the mended model.

# %%
further = homes.assign(distance=homes["distance"] + 100)
doubled = homes.assign(excess=2 * homes["excess"])
for name, changed in [("100 m further", further), ("twice the excess", doubled)]:
    print(f"{name}: {(mended.predict(changed) - mended.predict(homes)).mean():+.2f}")
term = "I(distance / 100)"
low, high = np.exp(mended.conf_int().loc[term])
print(f"odds ratio for 100 m: {np.exp(mended.params[term]):.2f}, interval {low:.2f} to {high:.2f}")

# %% [markdown]
# > Of 3,020 households with an unsafe well, 58% switched. Among households with the same arsenic
# > and education, those 100 m further from a safe well were on average 22 percentage points less
# > likely to switch. Their odds were 0.37 times as large (95% interval, 0.30 to 0.46). Twice the
# > excess of arsenic over the safe limit went with 7 points more switching. Only a third switched where the well was
# > just over the limit. We tried four models, and chose the forms for arsenic and education after
# > looking at residuals. These are comparisons between households, and not the results of an
# > experiment.
#
# The finding about distance has hardly changed, which is reassuring. The finding about nearly safe
# wells is new, and a health worker would want to know it. The report also says that we chose the
# model by looking at the data, because intervals make no allowance for that.
#
# ## A threshold from costs
#
# Often a probability must end in an action: inspect this machine, or leave it. We then need a
# **threshold**, a probability above which we treat a row as a yes. This is called
# **classification**, and it can go wrong in two ways.
#
# | | The machine is sound | The machine is faulty |
# |:---|:---|:---|
# | We inspect it | a **false alarm**, or *false positive*: 1 hour lost | right |
# | We leave it | right | a **miss**, or *false negative*: 4 hours lost |
#
# Take a machine whose probability of a fault is 0.3. If we inspect it, there is a 0.7 chance of
# losing 1 hour, so we lose 0.7 hours on average. If we leave it, there is a 0.3 chance of losing 4,
# so we lose 1.2 on average. We should inspect it, although it is probably sound.
#
# At any probability $\mu$, inspecting loses $(1 - \mu) \times 1$ and leaving loses $\mu \times 4$.
# The two are equal when $1 = 5\mu$, so the threshold is 1/5. The same steps with any two costs give
#
# $$\text{threshold} = \frac{\text{cost of a false alarm}}{\text{cost of a false alarm} + \text{cost of a miss}} .$$
#
# To check, simulate 50,000 machines, each with its own known probability of a fault, and try every
# threshold.

# %%
rng = np.random.default_rng(0)
risk = expit(rng.normal(-1.5, 1.5, 50_000))
faulty = rng.random(len(risk)) < risk


def hours_lost(threshold: float) -> float:
    inspected = risk > threshold
    false_alarms, misses = inspected & ~faulty, ~inspected & faulty  # ~ means "not"
    return 1 * false_alarms.mean() + 4 * misses.mean()


# %% tags=["figure-costs"]
thresholds = np.linspace(0, 1, 51)
ax = plots.axes("Threshold", "Hours lost per simulated machine", size=(6.4, 3.2))
ax.plot(thresholds, [hours_lost(threshold) for threshold in thresholds])
ax.axvline(0.2, color=plots.BLACK, linestyle="--", label="1 / (1 + 4)")
plots.show(ax, alt="The cost is lowest at a threshold of 0.2, and clearly higher at 0.5.")

# %% [markdown]
# The loss is lowest at 0.2. Software usually classifies at 0.5, which is best only when both
# mistakes cost the same. The formula needs calibrated probabilities, as these simulated ones are.

# %% [markdown]
# **Your turn.** Sending a real letter to the junk folder costs you 19 times as much as letting a
# junk letter through. Above what probability of junk should a letter go to the junk folder?

# %% tags=["turn-threshold"]
junk_threshold = ...

your_turn.check("21-threshold", junk_threshold)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# junk_threshold = 19 / (19 + 1)
# ```
#
# Here "yes" means junk, so losing a real letter is the false alarm. It is so costly that we act
# only when we are 95% sure.
#
# </details>

# %% [markdown] tags=["question-accuracy"]
# **Question.** One machine in 100 is faulty. A model's yes-or-no answers are right 99% of the time.
# What does that show?
#
# <details><summary>It finds about 99% of the faulty machines.</summary>
#
# No. Its few mistakes may be every one of the faulty machines.
#
# </details>
# <details><summary>It does as well as calling every machine sound.</summary>
#
# Yes. That useless rule also scores 99%. Count the misses and the false alarms separately, and give
# each its cost.
#
# </details>
# <details><summary>Its probabilities are well calibrated.</summary>
#
# No. The share of right answers, called *accuracy*, does not say whether a predicted 0.3 comes true
# three times in ten.
#
# </details>

# %% [markdown]
# ## ROC curves
#
# *Optional. No later lesson depends on this section.*
#
# If the costs are not known yet, we can show what every threshold would do. Each threshold gives
# two shares:
#
# - the **true positive rate**, or *sensitivity*: of the rows that are really ones, the share that
#   we call yes;
# - the **false positive rate**: of the rows that are really zeros, the share that we call yes. One
#   minus this is the *specificity*.
#
# Suppose that two ones have predictions 0.9 and 0.4, and two zeros have 0.6 and 0.2. A threshold of
# 0.7 catches one of the ones and neither zero, so the rates are 0.5 and 0. A threshold of 0.3
# catches both ones and one zero, so they are 1 and 0.5.
#
# The **ROC curve** plots the first rate against the second, for every threshold. (The letters stand
# for *receiver operating characteristic*, a name from radar.) Guessing at random gives the
# diagonal, and a perfect model reaches the top left corner.
#
# The area under the curve, or **AUC**, has a simple meaning. Pick a one and a zero at random: the
# AUC is the probability that the one has the higher prediction. Our four rows make four such pairs,
# and three are in the right order, so their AUC is 0.75.
#
# To see why, lower the threshold through 0.9, 0.6, 0.4 and 0.2, and sketch the curve. It steps up by
# a half at each row with $y = 1$, and right by a half at each row with $y = 0$: up, right, up, right.
# So each row with $y = 1$ owns a level strip, as tall as its step, and each row with $y = 0$ an
# upright strip, as wide as its step. They cut the square into four equal cells, one for each pair.
# A cell lies under the curve if its step up came first, which is to say if its pair is in the right
# order. Three of the four do.

# %% tags=["figure-roc"]
from sklearn.metrics import roc_auc_score, roc_curve

ax = plots.axes("False positive rate", "True positive rate", "The wells", size=(4.8, 4.4))
for name, fit, style in [("first", switching, "--"), ("mended", mended, "-")]:
    false_rate, true_rate, _ = roc_curve(homes["switched"], fit.predict(homes))
    area = roc_auc_score(homes["switched"], fit.predict(homes))
    ax.plot(false_rate, true_rate, style, label=f"{name} model: AUC {area:.2f}")
ax.plot([0, 1], [0, 1], ":", color=plots.GREY, label="guessing: AUC 0.50")
plots.show(
    ax, alt="Two ROC curves bow modestly above the diagonal. The mended model's is a little higher."
)

# %% [markdown]
# Both models are well short of perfect, since much about a family's choice is not in our table. And
# mending the model raised the AUC only from 0.65 to 0.67. The AUC depends only on the *order* of
# the predictions: halve every probability, and it does not change. So it cannot tell you whether
# the probabilities are right.
#
# ## Where it goes wrong
#
# **An odds ratio is read as a risk ratio.** "Twice as likely" means that one *probability* is twice
# another. Such a ratio of probabilities is a **risk ratio**, or *relative risk*. See what doubling
# the *odds* does.
#
# | Probability at first | With the odds doubled | Risk ratio |
# |---:|---:|---:|
# | 0.01 | 0.0198 | 1.98 |
# | 0.5 | 0.667 | 1.33 |
# | 0.9 | 0.947 | 1.05 |
#
# The two ratios are close only when the outcome is rare. For a common outcome, predict the two
# probabilities and divide them.
#
# **Separation.** Suppose that every row with a positive $x$ is a one, and every row with a negative
# $x$ is a zero. A steeper curve then gives every row a higher probability for its outcome, so it
# always scores better. Watch the log-likelihood of four such rows as the slope grows.

# %%
split = smf.logit("y ~ x", pd.DataFrame({"x": [-2, -1, 1, 2], "y": [0, 0, 1, 1]}))
for slope in [1, 2, 5, 10]:
    print(f"slope {slope:2}: log-likelihood {split.loglike(np.array([0, slope])):.4f}")

# %% [markdown]
# It creeps towards zero and never arrives. The hill has no top, so there is no best slope, and
# Newton's method climbs until the software gives up. This is **separation**. Its signs are huge
# coefficients, even larger standard errors, and sometimes a warning.
#
# A category whose rows are all zeros, or all ones, does the same, because its dummy's coefficient
# can always improve by growing. You can merge such a category with another. Or you can add a
# **penalty**, a charge for large coefficients as in
# [lesson 12](12_ridge_and_lasso.ipynb#Ridge-regression), which gives the hill a top again.
#
# **scikit-learn adds a penalty unless told not to.** Its setting `C` is one over the penalty's
# strength, and is 1 by default. So its coefficients are pulled towards zero, by an amount that
# depends on the feature's units. With temperature in tens of degrees, the shuttle's slope should be
# ten times −0.232, or −2.32. A huge `C` turns the penalty off, and a small `tol` asks for a precise
# answer.

# %%
from sklearn.linear_model import LogisticRegression

for freedom in [1, 1e9]:
    fitted = LogisticRegression(C=freedom, tol=1e-8).fit(flights[["temperature"]] / 10, damaged)
    print(f"C = {freedom:g}: slope {fitted.coef_[0, 0]:.2f}")

# %% [markdown]
# The default has shrunk the slope to −1.29. That can help predictions, but it is
# not the maximum likelihood estimate.
#
# **Leaving out the zeros.** The discussion before the Challenger launch dwelt on the flights that
# had damage. Fit a straight line to the number of damaged rings, first for those flights alone, and
# then for all.

# %%
for name, rows in [("damaged flights", flights[flights["damaged"] == 1]), ("all flights", flights)]:
    print(
        f"{len(rows):2} {name}: {10 * np.polyfit(rows['temperature'], rows['rings'], 1)[0]:.2f} rings per 10 °F"
    )

# %% [markdown]
# Among the seven, there is no trend. The evidence lay in the 16 flights where nothing happened,
# every one of them warm. Keeping only the rows in which something happened can erase a relation.

# %% [markdown] tags=["question-risk-ratio"]
# **Question.** A treatment has an odds ratio of 3 for recovery. A quarter of untreated patients
# recover. What share of treated ones do?
#
# <details><summary>75%</summary>
#
# No. That triples the probability. It is the odds that are tripled.
#
# </details>
# <details><summary>28%</summary>
#
# No. An odds ratio multiplies odds. It does not add percentage points.
#
# </details>
# <details><summary>50%</summary>
#
# Yes. Odds of 1/3 become odds of 1, or one in two. The risk ratio is only 2.
#
# </details>

# %% [markdown]
# ## Summary
#
# - Logistic regression makes the log-odds linear, and is fitted by maximum likelihood.
# - The exponential of a coefficient is an odds ratio, which is not a ratio of probabilities. Report
#   probabilities as well.
# - A good calibration plot is not enough. Plot binned residuals against each feature, mend what you
#   find, and check again.
# - To act on a probability, take the threshold from the costs of the two mistakes.
#
# **Next:** build these tools in
# [assignment 21](../exercises/21_logistic_regression/assignment_21.ipynb), then go on to
# [22. Count regression](22_count_regression.ipynb).
#
# In a few days, see what you remember with the mixed questions in [practice](practice.ipynb).
#
# ## Read further
#
# - Gelman, Hill and Vehtari, *Regression and Other Stories* (2020), chapters 13 and 14: building
#   and checking logistic models, with these same wells.
# - Dalal, Fowlkes and Hoadley, "Risk analysis of the space shuttle: pre-Challenger prediction of
#   failure" (1989): the full analysis of these flights.
