# %% [markdown]
# # 22. Count regression
#
# How many people will hire a bicycle between six and seven in the morning on a day off? Here are
# those days from lesson 6, with the parabola that least squares gives them.

# %%
import numpy as np
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy import stats

from regression_course import data, explore, plots, your_turn
from regression_course.plots import counts

# %% tags=["figure-riders"]
hires = data.load("riders").query("working_day == 0 and 6 <= hour <= 21")
HOUR, RIDERS, hours = (
    "Hour of the day",
    "Riders in the hour",
    pd.DataFrame({"hour": np.linspace(6, 21, 61)}),
)
parabola = smf.ols("riders ~ hour + I(hour**2)", hires).fit()
print(f"prediction at 6: {parabola.predict(hours)[0]:.0f} riders")

ax = plots.points(plots.axes(HOUR, RIDERS, "Days off"), hires["hour"], hires["riders"])
ax.plot(hours["hour"], parabola.predict(hours), color=plots.RED, label="least squares")
plots.show(
    plots.legend_below(ax),
    alt="Counts are small and close together at dawn, and large and scattered in the afternoon. The parabola starts below zero.",
)

# %% [markdown]
# It predicts −22 riders. It also assumes one spread, where quiet hours plainly vary less than busy
# ones. Both faults come from ignoring that the response is a **count**: 0, 1, 2 and so on.
#
# **You will learn to**
#
# - fit counts and rates, and read the coefficients as ratios;
# - measure the fit, and notice when counts vary more than the model allows;
# - see linear, logistic and count regression as one method.
#
# It builds on the logs of [lesson 19](19_logs_interactions_splines.ipynb#Reading-weights-with-logs)
# and the likelihood of [21. Logistic regression](21_logistic_regression.ipynb).
#
# ## The Poisson distribution
#
# Imagine 10,000 people, each deciding independently whether to ride, and each unlikely to. The
# number who do follows the **Poisson distribution**. If its mean is $\mu$, the probability of a
# count $y$ is
#
# $$\frac{\mu^y e^{-\mu}}{y!} ,$$
#
# where $y!$, read "$y$ factorial", means $1 \times 2 \times \dots \times y$, and $0! = 1$. With a
# mean of 2, the chance of no riders is $e^{-2} = 0.135$. The chance of three is
# $2^3 \times 0.135/6 = 0.180$.
#
# We will not derive the formula, but we can check it. Below, `rng.binomial` lets each of 10,000
# people decide, and counts those who ride. `stats.poisson.pmf` is the formula.

# %% tags=["figure-poisson"]
rng = np.random.default_rng(0)
panels = plots.panels(["", "", ""], "Count", "Share of simulated hours")
for ax, mean in zip(panels, [0.5, 2, 10], strict=True):
    drawn, possible = rng.binomial(10_000, mean / 10_000, size=20_000), np.arange(21)
    ax.bar(
        possible,
        [np.mean(drawn == count) for count in possible],
        color=plots.SKY,
        label="simulated",
    )
    ax.plot(possible, stats.poisson.pmf(possible, mean), ".", color=plots.BLACK, label="Poisson")
    ax.set_title(f"Mean {drawn.mean():.1f}, variance {drawn.var():.1f}")
plots.show(
    plots.legend_below(ax),
    alt="The formula matches the simulated counts. As the mean grows, they spread out and become a bell.",
)

# %% [markdown]
# Look at the titles. A normal distribution has a mean and a separate $\sigma$, but a Poisson
# distribution has only its mean: the [variance](primer_chance.ipynb#Mean-and-variance) *equals* the
# mean. A count that averages 4 has a standard deviation of 2, and one that averages 100 has a
# standard deviation of 10. So busy hours vary more than quiet ones, as the riders do.
#
# ## Poisson regression
#
# Logistic regression kept a probability between 0 and 1, by making its log-odds a straight line. A
# mean count has only one limit: it must be above 0. So **Poisson regression** makes the *log of the
# mean* a straight line. Whatever the linear predictor $z$ is, its exponential is positive:
#
# $$z = w_0 + w_1 x, \qquad \mu = e^{z} .$$
#
# Say that $w_0 = 1$ and $w_1 = 0.8$. At $x = 0$ the mean is $e^1 = 2.72$. At $x = 1$ it is
# $e^{1.8} = 6.05$, and at $x = 2$ it is $e^{2.6} = 13.46$. Each step multiplies it by the same
# factor, $e^{0.8} = 2.23$. The exponential of a coefficient is called a **rate ratio**.
#
# Try a world with those true coefficients, in which `poisson` draws the counts. `smf.glm` fits a
# whole class of models, and its `family` says which.

# %%
POISSON = sm.families.Poisson()
x = np.linspace(0, 1, 200)
true_mean = np.exp(1 + 0.8 * x)
world = pd.DataFrame({"x": x, "y": np.random.default_rng(0).poisson(true_mean)})

known = smf.glm("y ~ x", world, family=POISSON).fit()
pd.DataFrame({"coefficient": known.params, "SE": known.bse}).round(2)

# %% [markdown]
# Both are within two standard errors of the truth. Now the riders, first with the same formula as
# before, and then with a
# [natural spline](19_logs_interactions_splines.ipynb#Behaviour-at-the-edges).

# %%
CURVE = "riders ~ cr(hour, df=4, constraints='center')"
bell = smf.glm("riders ~ hour + I(hour**2)", hires, family=POISSON).fit()
arch = smf.glm(CURVE, hires, family=POISSON).fit()
averages = hires.groupby("hour")["riders"].mean()
print(
    f"at 6: average {averages[6]:.0f}, parabola in logs {bell.predict(hours)[0]:.0f}, spline {arch.predict(hours)[0]:.0f}"
)

# %% tags=["figure-two-curves"]
ax = plots.points(
    plots.axes(HOUR, RIDERS, "Days off"), averages.index, averages, label="average at each hour"
)
ax.plot(hours["hour"], bell.predict(hours), "--", color=plots.RED, label="Poisson, parabola")
ax.plot(hours["hour"], arch.predict(hours), color=plots.BLACK, label="Poisson, spline")
ax.set(ylim=(0, None))
plots.show(
    ax,
    alt="Both curves stay above zero. The bell overshoots at dawn and at its peak, while the spline follows the averages.",
)

# %% [markdown]
# Neither curve can go negative. But a parabola in the log is a bell in the count, which is the
# wrong shape for this day. The log does not spare us from checking the shape. We keep the spline.

# %% [markdown] tags=["question-rain"]
# **Question.** In a Poisson model of riders, rain has coefficient −0.7. What goes with rain?
#
# <details><summary>About 0.7 fewer riders an hour.</summary>
#
# No. The coefficient is added to the log of the mean, not to the mean.
#
# </details>
# <details><summary>About 70% fewer riders.</summary>
#
# No. That shortcut works only for small coefficients.
#
# </details>
# <details><summary>About 50% fewer riders.</summary>
#
# Yes. The mean is multiplied by $e^{-0.7} = 0.50$, in quiet hours and busy ones alike.
#
# </details>

# %% [markdown]
# ## Finding the weights
#
# We fit by [maximum likelihood](21_logistic_regression.ipynb#Likelihood), as in lesson 21: choose
# the coefficients under which the counts that we saw are most probable. The log of the Poisson
# formula is $y \log \mu - \mu - \log y!$. The last term does not involve the coefficients, so it
# cannot change which are best, and we leave it out. Adding over the rows,
#
# $$\ell = \sum_i \big( y_i \log \mu_i - \mu_i \big) .$$
#
# To climb this, we need its gradient and curvature. Since $\mu = e^z$, one row's term is
# $yz - e^z$. sympy differentiates that with respect to $z$.

# %%
import sympy as sp

y, z = sp.symbols("y z")
one_row = y * z - sp.exp(z)
sp.Tuple(one_row.diff(z), -one_row.diff(z, 2))

# %% [markdown]
# Put $\mu$ back in place of $e^z$. The gradient is the residual $y - \mu$, just as in logistic
# regression, and the curvature is $\mu$. So
# [Newton's method](21_logistic_regression.ipynb#Climbing-to-the-maximum) is the same, with each
# row's $\mu_i$ on the diagonal of $V$:
#
# $$(X^\top V X)\,\text{step} = X^\top (y - \mu) .$$
#
# Take counts of 1, 2 and 3, and only an intercept. At $w = 0$ every $\mu$ is 1, so the gradient is
# $6 - 3$, the curvature is 3, and we step by $3/3$ to $w = 1$. Then every $\mu$ is 2.718, and we
# step by $(6 - 8.155)/8.155$, to 0.736. The answer is $\log 2 = 0.693$, the log of the mean.
#
# That first step overshot. With counts in the hundreds, it would overshoot so far that $e^z$ could
# overflow. So start the intercept at the log of the mean count, and the other coefficients at zero.
#
# ## Exposure
#
# Here are incidents of wave damage to five types of cargo ship. Each row is a group of ships of one
# type, built in the same five years and observed in the same period. `service` is their total
# months in service. We drop the groups that had none.

# %% tags=["figure-counts-and-rates"]
ships = data.load("ships").query("service > 0")
by_type = ships.groupby("type")[["incidents", "service"]].sum()
by_type["rate"] = 1000 * by_type["incidents"] / by_type["service"]

left, right = plots.panels(["Counts", "Rates"], "Type of ship", share=False)
left.bar(by_type.index, by_type["incidents"])
right.bar(by_type.index, by_type["rate"])
left.set(ylabel="Incidents")
right.set(ylabel="Incidents per 1,000 months of service")
plots.show(left, alt="Type B has by far the most incidents, but the lowest rate.")

# %% [markdown]
# By its count, type B looks much the worst. By its rate, it is the best. It has most incidents only
# because it did most of the sailing. The amount of opportunity for events to happen is called the
# **exposure**. It might be months at sea, kilometres of road or the population of a town.
#
# We want the features to explain the *rate*, the mean count for each unit of exposure. So let the
# log of the rate be $w_0 + w_1 x$. The mean count is exposure × rate, and the log of a product is a
# sum:
#
# $$\log \mu = \log(\text{exposure}) + w_0 + w_1 x .$$
#
# The first term is called an **offset**. It is added to the linear predictor as it stands, with no
# coefficient to fit, so twice the exposure always means twice the expected count. (A good starting
# intercept is now the log of total count over total exposure.) Year and period are stored as
# numbers, so `C` marks them as categories.

# %%
SHIPS = "incidents ~ type + C(year) + C(period)"
damage = smf.glm(SHIPS, ships, family=POISSON, offset=np.log(ships["service"])).fit()
limits = damage.conf_int()
ratios = np.exp(pd.DataFrame({"rate ratio": damage.params, "low": limits[0], "high": limits[1]}))
ratios.drop("Intercept").round(2)

# %% [markdown]
# For the same years and period, type B had 0.58 times type A's rate of incidents. The intervals are
# the coefficients' intervals, with the log undone. A ratio of 1 would mean no difference.

# %% [markdown]
# **Your turn.** A model of accidents has an intercept of −3, and a coefficient of 0.7 for a wet
# road. Its offset is the log of the kilometres driven, in thousands. How many accidents does it
# expect in 200 thousand kilometres on wet roads?

# %% tags=["turn-exposure"]
wet_accidents = ...

your_turn.check("22-exposure", wet_accidents)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# wet_accidents = np.exp(np.log(200) - 3 + 0.7)
# ```
#
# The rate is $e^{-2.3} = 0.10$ for each thousand kilometres, and 200 of those give 20 accidents.
#
# </details>

# %% [markdown] tags=["question-rates"]
# **Question.** One group of ships had 1 incident in 100 months, and another had 100 in 10,000. Why
# not fit their rates by least squares?
#
# <details><summary>It would trust the two rates equally.</summary>
#
# Yes. One more incident would double the first, and barely move the second. A count with an offset
# keeps that information.
#
# </details>
# <details><summary>It would need the rates to be whole numbers.</summary>
#
# No. It takes any numbers, and that is how it loses track of the evidence behind each.
#
# </details>
# <details><summary>It would give the larger group more say.</summary>
#
# No. It sees two rates of 0.01, and nothing of the evidence behind each. The larger group *should*
# have more say.
#
# </details>

# %% [markdown]
# ## Deviance
#
# How well does the model fit? The SSE treats a miss of 5 alike whether we predicted 2 or 200. For a
# count, the first is a surprise and the second is nothing. The log-likelihood knows the difference,
# but its value is hard to read alone.
#
# So compare it with the best possible. A model that predicted every count exactly would have
# $\mu_i = y_i$, and is called the *saturated* model. Its term for a row is $y \log y - y$, where
# ours is $y \log \mu - \mu$. Subtract ours, add over the rows, and double, as in the
# likelihood-ratio test. The result is the **deviance**:
#
# $$D = 2 \sum_i \Big( y_i \log \frac{y_i}{\mu_i} - (y_i - \mu_i) \Big) .$$
#
# Where $y_i = 0$, the first term is taken as 0. For counts of 0 and 4, both predicted as 2, the
# rows give $2 \times (0 + 2) = 4$ and $2 \times (4 \log 2 - 2) = 1.545$, so $D = 5.545$.

# %%
print(f"by hand: {POISSON.deviance(np.array([0, 4]), np.array([2, 2])):.3f}")
print(f"ships: {damage.deviance:.3f} on {damage.df_resid} degrees of freedom")

# %% [markdown]
# The deviance takes the place of the SSE: lower is better, and zero is perfect. If the model is
# right and the mean counts are not small, each row adds about 1, so the deviance should be near the
# degrees of freedom, $n - p - 1$. The ships' 38.7 is rather more than 25, which is a first sign of
# trouble. (With means well below 1 this rule fails, and even a right model has a much lower
# deviance.)

# %% [markdown]
# ## Comparing two models
#
# Do the five types of ship really differ? Type makes four dummies, and we want one test for them
# all. Lesson 21's [likelihood-ratio test](21_logistic_regression.ipynb#The-likelihood-ratio-test)
# used twice the rise in log-likelihood. Both models' deviances are measured from the same saturated
# model, so that statistic is simply the *fall in deviance*. We compare it with the chi-squared
# distribution, with a degree of freedom for each added column.

# %%
no_type = smf.glm(
    "incidents ~ C(year) + C(period)", ships, family=POISSON, offset=np.log(ships["service"])
).fit()
fall = no_type.deviance - damage.deviance
print(f"deviance {no_type.deviance:.1f} without type, and {damage.deviance:.1f} with it")
print(f"fall {fall:.1f}, p-value {stats.chi2.sf(fall, 4):.5f}")

# %% [markdown]
# Four useless columns would lower the deviance by about 4, and these lower it by 23.7. That looks
# decisive. But the test believes the Poisson model's claim about the variance, and so did the
# intervals above. We must check that claim next.

# %% [markdown]
# ## Extra spread
#
# The Poisson story needs people to decide independently. But a sunny day brings everyone out
# together. Causes that the model lacks make counts vary more than their mean, which is called
# **overdispersion**.
#
# To build such a world, multiply each row's mean by a random factor of its own, which stands for
# the weather and all else that we left out. `rng.gamma` draws positive numbers, set here to average
# 1 with variance `extra`. The band holds the middle 95% or so of a Poisson count, from
# `stats.poisson.interval`.


# %%
def lumpy_counts(mean: np.ndarray, extra: float, rng: np.random.Generator) -> np.ndarray:
    factor = rng.gamma(1 / extra, extra, len(mean)) if extra > 0 else 1
    return rng.poisson(mean * factor)


def draw_spread(extra: float, ax: plots.Axes | None = None) -> plots.Axes:
    mean = np.linspace(1, 100, 600)
    seen = lumpy_counts(mean, extra, np.random.default_rng(0))
    low, high = stats.poisson.interval(0.95, mean)
    ax = ax or plots.axes("True mean", "Simulated count")
    ax.set_title(f"Extra {extra:g}: {np.mean((low <= seen) & (seen <= high)):.0%} inside")
    return counts.expected_range(ax, mean, seen, low, high)


# %% tags=["figure-extra-spread"]
left, right = plots.panels(["", ""], "True mean", "Simulated count")
plots.legend_below(draw_spread(0, left))
plots.show(
    draw_spread(0.2, right),
    alt="Poisson counts stay in their band. With extra spread, many of the larger ones leave it.",
)

# %% [markdown]
# **Predict, then move the slider.** Which counts leave the band first, the small or the large?

# %% tags=["slider-extra-spread"]
explore.sliders(
    draw_spread,
    alt="Simulated counts and the Poisson band, with your amount of extra spread.",
    extra=explore.between(0, 0.5, 0.02, start=0),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# The large ones. The Poisson standard deviation grows with the root of the mean, but the effect of
# the random factor grows with the mean itself. So large counts are seldom Poisson in practice.
#
# </details>

# %% [markdown]
# To measure the excess, divide each residual by the standard deviation that the Poisson model
# claims for it, $\sqrt{\mu_i}$. The result is a **Pearson residual**. If the claim is right, these
# have a variance of 1. Their mean square is called the **dispersion**, $\phi$ (phi). As with $s^2$,
# we divide by the degrees of freedom:
#
# $$\phi = \frac{1}{n - p - 1} \sum_i \frac{(y_i - \mu_i)^2}{\mu_i} .$$
#
# Counts of 0 and 4 with one fitted mean of 2 give $(2 + 2)/1 = 4$. A dispersion of 4 says that the
# variance is four times what the model assumed. So the counts' standard deviation is twice what it
# assumed, and so are the true standard errors.
#
# That suggests the simplest remedy, called **quasi-Poisson**: keep the coefficients, and multiply
# their standard errors by $\sqrt\phi$. In statsmodels, `fit(scale="X2")` does so, and stores $\phi$
# in `scale`. Does it work? We rerun the world whose true slope is 0.8, with `sm.GLM`, which takes a
# design matrix.

# %%
rng, design = np.random.default_rng(0), sm.add_constant(x)
for extra in [0, 0.8]:
    fits = [
        sm.GLM(lumpy_counts(true_mean, extra, rng), design, POISSON).fit(scale="X2")
        for _ in range(600)
    ]
    slope, error, phi = np.array([(fit.params[1], fit.bse[1], fit.scale) for fit in fits]).T
    plain, quasi = [
        np.mean(abs(slope - 0.8) <= 1.96 * each) for each in (error / np.sqrt(phi), error)
    ]
    print(
        f"slope {slope.mean():.2f}, dispersion {phi.mean():.1f}: Poisson covers {plain:.0%}, quasi {quasi:.0%}"
    )

# %% [markdown]
# Extra spread leaves the slope right on average. But it ruins the Poisson "95%" interval, and here
# the remedy restores it.
#
# The remedy assumes that the variance is the same multiple of the mean in every row. That is nearly
# so in this world, whose means are all between 3 and 6. Where the means differ widely, its interval
# can still be too narrow, and the negative binomial of the next section is safer. Now the real
# data.

# %%
for name, fit in [("ships", damage), ("riders", arch)]:
    phi = fit.model.fit(scale="X2").scale
    print(f"{name}: dispersion {phi:.3f}, so multiply the standard errors by {np.sqrt(phi):.1f}")

# %% [markdown]
# The ships' intervals above should be 1.3 times as wide, in logs. For the riders the factor is
# about seven. Our model knows nothing of season or weather, and since a whole day shares its
# weather, even that correction cannot be trusted: see [lesson 23](23_groups_and_time.ipynb).

# %% [markdown]
# The likelihood-ratio test needs the same correction. Divide the fall in deviance by the
# dispersion. Since the dispersion is itself an estimate, we also divide by the number of added
# columns and use the F distribution, as in lesson 18.

# %%
ships_phi = damage.model.fit(scale="X2").scale
corrected = fall / ships_phi / 4
print(f"F = {corrected:.1f}, p-value {stats.f.sf(corrected, 4, damage.df_resid):.3f}")

# %% [markdown]
# The types of ship still seem to differ, but the evidence is far weaker than it looked.

# %% [markdown]
# **Your turn.** A Poisson fit gives a coefficient of 0.5, with a standard error of 0.1. The
# dispersion is 4. Find the lower end of the corrected 95% interval for the *rate ratio*. Use a
# multiplier of 1.96.

# %% tags=["turn-quasi"]
lowest_ratio = ...

your_turn.check("22-quasi", lowest_ratio)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# lowest_ratio = np.exp(0.5 - 1.96 * 0.1 * np.sqrt(4))
# ```
#
# The standard error doubles to 0.2, so the coefficient's interval starts at 0.108. Its exponential
# is 1.11.
#
# </details>

# %% [markdown] tags=["question-dispersion"]
# **Question.** A Poisson fit has dispersion 9, and a coefficient lies 4 standard errors from zero.
# What now?
#
# <details><summary>The coefficient should be divided by 3.</summary>
#
# No. Extra spread makes the coefficient less certain, not smaller.
#
# </details>
# <details><summary>It is really 1.3 standard errors from zero.</summary>
#
# Yes. The standard error grows by $\sqrt 9 = 3$, and the evidence is weak.
#
# </details>
# <details><summary>It is really 0.4 standard errors from zero.</summary>
#
# No. The dispersion is a ratio of variances. The standard error grows by its root, which is 3.
#
# </details>

# %% [markdown]
# ## The negative binomial
#
# Quasi-Poisson widens standard errors, but cannot say how probable any count is. So it cannot tell
# the bicycle scheme how many riders to be ready for. For that we need a distribution with room for
# extra spread.
#
# We have already built one. A Poisson count whose mean is multiplied by a random gamma factor, as
# in `lumpy_counts`, follows the **negative binomial** distribution. Its variance is $\mu + a\mu^2$,
# where $a$ is our `extra`. The first term is the Poisson part, and the second comes from the
# factor. With $a = 0.2$, a mean of 1 has a variance of 1.2, hardly more than Poisson. A mean of 100
# has a variance of 2,100.
#
# `smf.negativebinomial` fits $a$ along with the coefficients, and calls it `alpha`. With no
# argument, `predict()` gives each fitted row's $\mu$. scipy's `stats.nbinom` describes the
# distribution by two other numbers, which the cell works out from $a$ and $\mu$.

# %%
lumpy = smf.negativebinomial(CURVE, hires).fit(method="newton", disp=0)
a = lumpy.params["alpha"]
ranges = {
    "Poisson": stats.poisson.interval(0.95, arch.predict()),
    f"Negative binomial, a = {a:.2f}": stats.nbinom.interval(
        0.95, 1 / a, 1 / (1 + a * lumpy.predict())
    ),
}

# %% [markdown]
# Each band below should hold 95% of the counts.

# %% tags=["figure-two-bands"]
panels = plots.panels(["", ""], HOUR, RIDERS)
for ax, (name, (low, high)) in zip(panels, ranges.items(), strict=True):
    counts.expected_range(ax, hires["hour"], hires["riders"], low, high)
    ax.set_title(f"{name}: {hires['riders'].between(low, high).mean():.0%} inside")
plots.show(
    plots.legend_below(ax),
    alt="Most counts fall outside the thin Poisson band. The negative binomial band holds nearly all, but reaches too high in the afternoon.",
)

# %% [markdown]
# The second band holds about the share that it should, although it reaches well above any afternoon
# that was seen. It is better, and still not the truth.
#
# ## One frame for three models
#
# Linear, logistic and Poisson regression are three cases of one method, the
# **generalised linear model** (GLM). That is the `glm` of `smf.glm`. Each has three parts.
#
# 1. A linear predictor, $z = w_0 + w_1 x + \dots$, which can be any number.
# 2. A **link** function, which says what must be done to the mean $\mu$ to get $z$.
# 3. A **family** of distributions, which says how the response varies round its mean.
#
# | Response | Family | Link | Variance | A coefficient gives |
# |:---|:---|:---|:---|:---|
# | A measurement | normal: `Gaussian()` | $\mu$ itself | $\sigma^2$ | a difference, $w$ |
# | Yes or no | `Binomial()` | $\log\frac{\mu}{1 - \mu}$ | $\mu(1 - \mu)$ | an odds ratio, $e^w$ |
# | A count | `Poisson()` | $\log\mu$ | $\mu$ | a rate ratio, $e^w$ |
#
# One Newton's method fits them all, with the variances in $V$ (for least squares, put ones in
# place of $\sigma^2$). Dummies, interactions and splines work in each, and so do the warnings
# of lesson 20. One rule does not carry over. In logistic regression, adding a feature that predicts
# the response tends to enlarge the other odds ratios, even when it is no confounder. So compare
# such models by their predicted probabilities.
#
# Changing the family gives back our earlier fits; `np.allclose` asks whether two
# arrays agree, apart from rounding.

# %%
shuttle = smf.glm(
    "damaged ~ temperature", data.load("shuttle"), family=sm.families.Binomial()
).fit()
normal = smf.glm("riders ~ hour + I(hour**2)", hires, family=sm.families.Gaussian()).fit()
print("the shuttle:", shuttle.params.round(4).tolist())
print("the same as least squares:", np.allclose(normal.params, parabola.params))

# %% [markdown]
# ## Where it goes wrong
#
# **Taking log(y + 1).** Zero has no log, so people add 1 and use least squares. Here one group's
# mean is always twice the other's. Only the size of the counts changes.

# %%
rng, group = np.random.default_rng(0), np.arange(20_000) % 2
for base in [0.2, 2, 20]:
    sample = pd.DataFrame({"group": group, "y": rng.poisson(base * 2**group)})
    logged = smf.ols("np.log(y + 1) ~ group", sample).fit().params["group"]
    poisson = smf.glm("y ~ group", sample, family=POISSON).fit().params["group"]
    print(
        f"mean {base:4}: ratio by log(y + 1) {np.exp(logged):.2f}, by Poisson {np.exp(poisson):.2f}"
    )

# %% [markdown]
# The added 1 swamps small counts, so the answer depends on whether you counted by the hour or by
# the week. Poisson regression takes the log of the mean, and never of a count, so zeros are no
# trouble.
#
# **Zeros that never became rows.** A table made by counting records has no row where nothing
# happened.

# %%
every_hour = data.load("riders")
print(
    f"{len(every_hour):,} rows for {365 * 24:,} hours; smallest count {every_hour['riders'].min()}"
)

# %% [markdown]
# Some of the absent hours probably had no riders, and in others the scheme may have been shut. Find
# out which. True zeros must be put back, or quiet hours will look busier than they were.

# %% [markdown] tags=["question-many-zeros"]
# **Question.** Four in five of your counts are zero. Does that rule out Poisson regression?
#
# <details><summary>It does not, since the mean may be small.</summary>
#
# Yes. With a mean of 0.2, a Poisson count is zero 82% of the time. Compare the share of zeros with
# the share that the fit expects.
#
# </details>
# <details><summary>It does, since zero has no logarithm.</summary>
#
# No. Only the mean is logged, and the mean is above zero.
#
# </details>
# <details><summary>It does, since Poisson counts are seldom zero.</summary>
#
# No. That depends on the mean. When the mean is small, zero is the commonest count.
#
# </details>

# %% [markdown]
# ## Summary
#
# - Poisson regression makes the log of the mean linear. Its coefficients give rate ratios.
# - An offset allows for unequal exposure.
# - The deviance takes the place of the SSE, and a fall in deviance tests added columns.
# - Always check the dispersion. If it is well above 1, widen the errors or use the negative
#   binomial.
#
# **Next:** build these tools in
# [assignment 22](../exercises/22_count_regression/assignment_22.ipynb). Then
# [case 7](../exercises/case_7_how_likely/case_7.ipynb) gives you a network of water pipes of your
# own, to say how often they leak and which are likely to burst. After that, go on to
# [23. Groups and time](23_groups_and_time.ipynb).
#
# In a few days, see what you remember with the mixed questions in [practice](practice.ipynb).
#
# ## Read further
#
# - Gelman, Hill and Vehtari, *Regression and Other Stories* (2020), chapter 15: counts, and other
#   generalised linear models.
# - O'Hara and Kotze, "Do not log-transform count data" (2010): the first trap, by simulation.
# - Zeileis, Kleiber and Jackman, "Regression models for count data in R" (2008): what to do when
#   there really are too many zeros.
