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

from regression_course import data, explore, plots
from regression_course.plots import logistic

# %%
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
# The target is 0 or 1, so its average is a probability. A straight line soon gives probabilities
# above 1 and below 0. We need a curve that cannot, and a way to fit it.
#
# **You will learn to**
#
# - fit a model by maximum likelihood, with Newton's method;
# - turn its weights into odds and probabilities;
# - check those probabilities, and make decisions with them.
#
# It builds on [18. Inference](18_inference.ipynb), the gradient of
# [lesson 5](05_gradient_descent.ipynb#The-gradient), and the
# [primer on logarithms](primer_logarithms.ipynb).
#
# ## Odds
#
# Write $\mu$ (mu) for the probability that $y = 1$. Its **odds** are $\mu/(1 - \mu)$: a probability
# of 0.8 is odds of 4, or four yeses to each no. Odds have no ceiling, and their logarithm, the
# **log-odds**, has no floor either.
#
# | Probability | 0.01 | 0.2 | 0.5 | 0.8 | 0.99 |
# |:---|---:|---:|---:|---:|---:|
# | Odds | 1/99 | 1/4 | 1 | 4 | 99 |
# | Log-odds | −4.6 | −1.4 | 0 | 1.4 | 4.6 |
#
# So a straight line can safely give log-odds. **Logistic regression** computes the usual weighted
# sum, called the **linear predictor** $z$, and converts it back to a probability:
#
# $$z = w_0 + w_1 x, \qquad \mu = \frac{1}{1 + e^{-z}} .$$
#
# The second formula is the S-shaped **logistic function**. scipy calls it `expit`.
#
# ## Likelihood
#
# Which weights are best? Those that make what happened least surprising. Suppose that a model gives
# three flights probabilities of damage 0.9, 0.6 and 0.2, and only the first is damaged. It gave the
# three outcomes probabilities 0.9, 0.4 and 0.8. For independent rows these multiply, to 0.288. That
# is the model's **likelihood**.
#
# A product of many probabilities is too small for a computer, so we add their logs. Here the
# **log-likelihood** is $\log 0.288 = -1.245$. In general it is
#
# $$\ell = \sum_i \big[\, y_i \log \mu_i + (1 - y_i) \log(1 - \mu_i) \,\big] ,$$
#
# in which $y_i$ switches on one term or the other. It is never above zero, and a confident mistake
# costs dearly. **Maximum likelihood** chooses the weights that make $\ell$ largest. `smf.logit`
# builds the model, and its `loglike` scores any weights that we try. Below, each upright stroke is
# the probability that the curve gave to what did *not* happen.

# %%
shuttle_model = smf.logit("damaged ~ temperature", flights)


def draw_curve(halfway: float, slope: float, ax: plots.Axes | None = None) -> plots.Axes:
    intercept = -slope * halfway  # so that the probability is 0.5 at this temperature
    ax = ax or plots.axes(TEMPERATURE, "Probability of damage")
    ax.plot(degrees, expit(intercept + slope * degrees), color=plots.RED)
    ax.set_title(f"Log-likelihood {shuttle_model.loglike(np.array([intercept, slope])):.2f}")
    return logistic.shortfalls(ax, temperature, damaged, expit(intercept + slope * temperature))


# %%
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

# %%
explore.sliders(
    draw_curve,
    alt="The flights, your logistic curve and its log-likelihood.",
    halfway=explore.between(50, 80, start=60),
    slope=explore.between(-1, 0, 0.01, start=-0.6),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# The steep curve calls the damage at 75 °F all but impossible, and that one flight costs it 10. The
# best score is about −10.16, with halfway near 65 and a slope near −0.23.
#
# </details>

# %% [markdown]
# Least squares is maximum likelihood too. The [normal curve](primer_chance.ipynb#The-bell-curve)
# has a height proportional to $\exp(-e^2/2\sigma^2)$ at a residual $e$. Take logs and add over the
# rows, and $\ell$ is a constant minus $\text{SSE}/2\sigma^2$. The most likely line is the one with
# the least SSE.

# %% [markdown]
# **Question.** The likelihood of some weights is 0.288. What has probability 0.288?
#
# <details><summary>That those weights are the true ones, given these outcomes.</summary>
#
# No. We assumed those weights in order to compute it.
#
# </details>
# <details><summary>These outcomes, if those weights are true.</summary>
#
# Yes. It is useful for comparing weights on the same data.
#
# </details>
# <details><summary>That the next prediction is right.</summary>
#
# No. It covers all the rows together, and shrinks with every row added.
#
# </details>

# %% [markdown]
# ## Climbing to the maximum
#
# No formula gives the best weights, so we climb. Lesson 5 used the slope and a learning rate.
# **Newton's method** also uses the **curvature**, the rate at which the slope falls. If the slope
# is 6 and falls by 2 for each unit that we move, it should reach zero 3 units on. So step by slope
# over curvature, and repeat.
#
# Take four rows with targets 1, 1, 1 and 0, and only an intercept $w$. sympy finds the
# [derivatives](primer_slopes.ipynb#The-slope-of-a-curve), and `subs` puts in a value. `diff(w, 2)`
# differentiates twice, giving the slope's own slope: minus the curvature.

# %%
import sympy as sp

w = sp.Symbol("w")
mu = 1 / (1 + sp.exp(-w))
score = 3 * sp.log(mu) + sp.log(1 - mu)  # the log-likelihood
guess = 0.0
for _ in range(4):
    rise, curvature = float(score.diff(w).subs(w, guess)), -float(score.diff(w, 2).subs(w, guess))
    print(f"w = {guess:.4f}: slope {rise:.4f}, curvature {curvature:.4f}")
    guess += rise / curvature

# %% [markdown]
# Three steps reach 1.0986, which is $\log 3$: odds of three to one, as in the data. The slope here
# is $\sum (y_i - \mu)$, which starts at $3 - 2 = 1$. The curvature is $\sum \mu(1 - \mu)$, which
# starts at $4 \times 0.25 = 1$.
#
# With several weights, the slope becomes a gradient, the curvature a matrix, and dividing becomes
# solving equations:
#
# $$(X^\top V X)\,\text{step} = X^\top (y - \mu), \qquad w_\text{new} = w + \text{step}.$$
#
# $V$ has each row's $\mu_i(1 - \mu_i)$ on its diagonal, and zeros elsewhere. Start from zero
# weights, recompute $\mu$ and $V$ each time, and stop when the step is tiny. Each step is a
# [weighted least squares](17_checking_a_model.ipynb#Weighted-least-squares) fit. statsmodels does
# just this; `disp=0` silences its progress report, `llf` is the log-likelihood reached, and
# `predict` gives probabilities.

# %%
shuttle = shuttle_model.fit(disp=0)
print(shuttle.params.round(4).to_dict(), f"log-likelihood {shuttle.llf:.2f}")
print("interval for the slope", shuttle.conf_int().loc["temperature"].round(2).tolist())
print(shuttle.predict(pd.DataFrame({"temperature": [70, 53, 31]})).round(4).tolist())

# %% [markdown]
# The fit gives damage a probability of 0.23 at 70 °F, and 0.94 at 53 °F, the coldest launch until
# then. Its 0.9996 at 31 °F is far outside the data, and rests wholly on the curve's shape. The
# honest message was that cold went with damage, and that nobody had flown anywhere near that cold.
#
# The standard errors come from the curvature: a sharp peak pins the weights down. They are
# approximations that improve with more rows, so test them where the true slope is 1. `sm.Logit` is
# the same model, given a design matrix. `rng.random` draws evenly between 0 and 1, so each
# comparison is true with the probability that we want.

# %%
rng = np.random.default_rng(0)
for n in [40, 400]:
    x = np.linspace(-2, 2, n)
    design = sm.add_constant(x)
    fits = [sm.Logit(rng.random(n) < expit(x), design).fit(disp=0) for _ in range(1000)]
    slopes, errors = np.array([(fit.params[1], fit.bse[1]) for fit in fits]).T
    print(
        f"{n} rows: average slope {slopes.mean():.2f}, 95% interval covers {np.mean(abs(slopes - 1) <= 1.96 * errors):.0%}"
    )

# %% [markdown]
# Coverage is close to the promise, but small samples exaggerate the slope. Our 23 flights are fewer
# still.
#
# ## Effects as probabilities
#
# In Bangladesh, 3,020 households were told that their well held unsafe levels of arsenic. Who had
# switched wells a few years later? Arsenic is in hundreds of micrograms per litre, and we count the
# distance to a safe well in hundreds of metres.

# %%
homes = data.load("wells")
switching = smf.logit("switched ~ I(distance / 100) + arsenic", homes).fit(disp=0)
pd.DataFrame({"weight": switching.params, "odds ratio": np.exp(switching.params)}).round(4)

# %% [markdown]
# A weight adds to the log-odds, so its exponential multiplies the odds, and is called an **odds
# ratio**. At equal arsenic, a household 100 m further from a safe well has 0.41 times the odds of
# switching. Few people think in odds, so draw the probabilities.

# %%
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
# The same 100 m matters more in some places than in others. A curve is steepest at probability 0.5,
# where its slope is a quarter of the weight. For one number, move every household 100 m further
# away, and average the change in the predictions. This is an **average predictive comparison**.

# %%
further = homes.assign(distance=homes["distance"] + 100)
print(f"{(switching.predict(further) - switching.predict(homes)).mean():.2f}")

# %% [markdown]
# So 100 m goes with a chance of switching that is 21 percentage points lower, as from 60%
# to 39%.

# %% [markdown]
# **Question.** A feature has weight 0.4 in a logistic regression. What goes with one more unit of
# it?
#
# <details><summary>A probability higher by 0.4.</summary>
#
# No. The log-odds are higher by 0.4. The probability moves far less.
#
# </details>
# <details><summary>A probability higher by the same amount in every row.</summary>
#
# No. A row that is already at 0.99 has no room to rise much.
#
# </details>
# <details><summary>A probability higher by 0.1 at most.</summary>
#
# Yes. That is a quarter of the weight, reached near a probability of 0.5.
#
# </details>

# %% [markdown]
# ## Calibration
#
# A model is **calibrated** if, among the rows to which it gives about 0.7, about 70% are ones. To
# check, cut the range from 0 to 1 into bins of equal width. In each bin that holds any rows,
# compare the mean prediction with the share of ones. Predictions of 0.6, 0.7, 0.7 and 0.8 with
# targets 1, 0, 1, 1 give 0.70 against 0.75.
#
# Use rows that the model has not seen. We try a world where the log-odds are straight, one where
# they curve, and the wells. `calibration_curve` returns the shares and the mean predictions.

# %%
from sklearn.calibration import calibration_curve

rng = np.random.default_rng(0)
signal = rng.uniform(-3, 3, 6000)
cases = {}
for name, log_odds in [
    ("Simulated: right shape", signal),
    ("Simulated: wrong shape", signal + signal**2 - 2),
]:
    cases[name] = (
        "y ~ x",
        pd.DataFrame({"x": signal, "y": 1 * (rng.random(6000) < expit(log_odds))}),
    )
cases["The wells"] = "y ~ distance + arsenic", homes.assign(y=homes["switched"])

# %%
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
# few households and so can stray by luck, which is why a calibration table should give each bin's
# count.
#
# ## A threshold from costs
#
# To act, we need a **threshold**: a probability above which we treat a row as a yes. Suppose that
# checking a sound machine (a false alarm) wastes 1 hour, and ignoring a faulty one (a miss)
# costs 4. At a probability $\mu$ of a fault, checking wastes $1 - \mu$ hours on average, and
# ignoring costs $4\mu$. Checking is better once $\mu$ passes 1/5. In general,
#
# $$\text{threshold} = \frac{\text{cost of a false alarm}}{\text{cost of a false alarm} + \text{cost of a miss}} .$$
#
# Try every threshold on simulated machines. `~faulty` marks the sound ones.

# %%
rng = np.random.default_rng(0)
risk = expit(rng.normal(-1.5, 1.5, 50_000))
faulty, thresholds = rng.random(len(risk)) < risk, np.linspace(0, 1, 51)
costs = [np.mean(np.where(risk > cut, 1 * ~faulty, 4 * faulty)) for cut in thresholds]

ax = plots.axes("Threshold", "Hours lost per simulated machine", size=(6.4, 3.2))
ax.plot(thresholds, costs)
ax.axvline(0.2, color=plots.BLACK, linestyle="--", label="1 / (1 + 4)")
plots.show(ax, alt="The cost is lowest at a threshold of 0.2, and clearly higher at 0.5.")

# %% [markdown]
# The habitual 0.5 is best only when both mistakes cost the same. And the formula needs calibrated
# probabilities, as these simulated ones are.

# %% [markdown]
# **Question.** One machine in 100 is faulty. A model's yes-or-no answers are right 99% of the time.
# Is it useful?
#
# <details><summary>We cannot tell yet.</summary>
#
# Yes. Saying "sound" every time also scores 99%. Count the misses and the false alarms, and price
# them.
#
# </details>
# <details><summary>It is, since it makes few mistakes.</summary>
#
# No. Those few may be every one of the faulty machines.
#
# </details>
# <details><summary>It is, if it is also calibrated.</summary>
#
# No. Giving every machine 0.01 is perfectly calibrated, and singles out none.
#
# </details>

# %% [markdown]
# ## Where it goes wrong
#
# **An odds ratio is read as a risk ratio.** A **risk ratio** divides two probabilities. Doubling
# the odds takes a probability of 0.01 to 0.0198, nearly double. But it takes 0.5 to 0.667, and 0.9
# to 0.947. "Twice as likely" is fair only for rare outcomes.
#
# **Separation.** If some line splits the zeros from the ones perfectly, a steeper curve always
# scores better, and no best weights exist. Here the ones are exactly the positive $x$, and the
# log-likelihood creeps towards zero as the slope grows.

# %%
split = smf.logit("y ~ x", pd.DataFrame({"x": [-2, -1, 1, 2], "y": [0, 0, 1, 1]}))
print({slope: round(float(split.loglike(np.array([0, slope]))), 4) for slope in [1, 2, 5, 10]})

# %% [markdown]
# The signs of this **separation** are huge weights, huger standard errors, and sometimes a warning.
# A small category with no ones in it does the same. Merge such categories, or add a **penalty**: a
# charge for large weights, as in [lesson 12](12_ridge_and_lasso.ipynb#Ridge-regression).
#
# **scikit-learn penalises unless told not to.** Its `C` is one over the penalty's strength, and is
# 1 by default. How much that matters depends on the units. Here temperature is in tens of degrees,
# so the slope should be −2.32. A huge `C` turns the penalty off, and a small `tol` asks for a
# precise answer.

# %%
from sklearn.linear_model import LogisticRegression

for freedom in [1, 1e9]:
    fitted = LogisticRegression(C=freedom, tol=1e-8).fit(flights[["temperature"]] / 10, damaged)
    print(f"C = {freedom:g}: slope {fitted.coef_[0, 0]:.2f}")

# %% [markdown]
# **Leaving out the zeros.** The discussion before the launch dwelt on the flights that had damage.
# Fit the number of damaged rings, with and without the others.

# %%
for name, rows in [("damaged flights", flights[flights["damaged"] == 1]), ("all flights", flights)]:
    print(
        f"{len(rows):2} {name}: {10 * np.polyfit(rows['temperature'], rows['rings'], 1)[0]:.2f} rings per 10 °F"
    )

# %% [markdown]
# Among the seven, there is no trend. The evidence lay in the 16 flights where nothing happened,
# every one of them warm. Choosing rows by their target can erase a relation.

# %% [markdown]
# **Question.** A treatment has an odds ratio of 3 for recovery. Half of untreated patients recover.
# What share of treated ones do?
#
# <details><summary>150%.</summary>
#
# No. That triples the probability, and no share can pass 100%.
#
# </details>
# <details><summary>75%.</summary>
#
# Yes. Odds of 1 become odds of 3, or three in four. The risk ratio is 1.5.
#
# </details>
# <details><summary>53%.</summary>
#
# No. An odds ratio multiplies odds. It does not add percentage points.
#
# </details>

# %% [markdown]
# ## Summary
#
# - Logistic regression makes the log-odds linear, and is fitted by maximum likelihood.
# - The exponential of a weight is an odds ratio. Report probabilities as well.
# - Check calibration on unseen rows, and take the threshold from the costs.
#
# **Next:** build these tools in
# [assignment 21](../exercises/21_logistic_regression/assignment_21.ipynb), then go on to
# [22. Count regression](22_count_regression.ipynb).
#
# ## Read further
#
# - Gelman, Hill and Vehtari, *Regression and Other Stories* (2020), chapters 13 and 14: building
#   and checking logistic models.
# - Dalal, Fowlkes and Hoadley, "Risk analysis of the space shuttle: pre-Challenger prediction of
#   failure" (1989): the full analysis of these flights.
