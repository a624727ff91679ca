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

from regression_course import data, explore, plots
from regression_course.plots import counts

# %%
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
# ones. Both faults come from ignoring that the target is a **count**: 0, 1, 2 and so on.
#
# **You will learn to**
#
# - fit counts and rates, and read the weights as ratios;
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
# where $y!$ means $1 \times 2 \times \dots \times y$, and $0! = 1$. With a mean of 2, the chance of
# no riders is $e^{-2} = 0.135$. Below, `rng.binomial` counts the yeses among the 10,000, and
# `stats.poisson.pmf` is the formula.

# %%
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
# There is no separate $\sigma$. The [variance](primer_chance.ipynb#Mean-and-variance) equals the
# mean, so a count that averages 100 has a standard deviation of 10.
#
# ## Poisson regression
#
# **Poisson regression** makes the *log of the mean* linear, so that the mean itself is always
# positive:
#
# $$z = w_0 + w_1 x, \qquad \mu = e^{z} .$$
#
# One more unit of $x$ multiplies the mean by $e^{w_1}$, which is called a **rate ratio**. Try a
# world where the true weights are 1 and 0.8, and `poisson` draws the counts. `smf.glm` fits a whole
# class of models, and its `family` says which.

# %%
POISSON = sm.families.Poisson()
x = np.linspace(0, 1, 200)
true_mean = np.exp(1 + 0.8 * x)
world = pd.DataFrame({"x": x, "y": np.random.default_rng(0).poisson(true_mean)})

known = smf.glm("y ~ x", world, family=POISSON).fit()
pd.DataFrame({"weight": known.params, "SE": known.bse}).round(2)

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

# %%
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

# %% [markdown]
# **Question.** In a Poisson model of riders, rain has weight −0.7. What goes with rain?
#
# <details><summary>0.7 fewer riders in each hour.</summary>
#
# No. The weight is added to the log of the mean, not to the mean.
#
# </details>
# <details><summary>70% fewer riders.</summary>
#
# No. That shortcut works only for small weights.
#
# </details>
# <details><summary>Half as many riders.</summary>
#
# Yes. The mean is multiplied by $e^{-0.7} = 0.50$, in quiet hours and busy ones alike.
#
# </details>

# %% [markdown]
# ## Finding the weights
#
# The fit is by maximum likelihood. Take the log of the Poisson formula and add over the rows.
# Leaving out $\log y!$, which no weight can change,
#
# $$\ell = \sum_i \big( y_i \log \mu_i - \mu_i \big) .$$
#
# sympy gives one row's slope and curvature with respect to its linear predictor $z$.

# %%
import sympy as sp

y, z = sp.symbols("y z")
one_row = y * z - sp.exp(z)
sp.Tuple(one_row.diff(z), -one_row.diff(z, 2))

# %% [markdown]
# The slope is $y - \mu$, just as in logistic regression, and the curvature is $\mu$. So
# [Newton's method](21_logistic_regression.ipynb#Climbing-to-the-maximum) is the same, with each
# row's $\mu_i$ on the diagonal of $V$:
#
# $$(X^\top V X)\,\text{step} = X^\top (y - \mu) .$$
#
# Take counts of 1, 2 and 3, and only an intercept. At $w = 0$ every $\mu$ is 1, so the slope is
# $6 - 3$, the curvature is 3, and we step to $w = 1$. Then every $\mu$ is 2.718, and we step by
# $(6 - 8.155)/8.155$, to 0.736. The answer is $\log 2 = 0.693$, the log of the mean.
#
# That first step overshot. With counts in the hundreds, it would overshoot so far that $e^z$ could
# overflow. So start the intercept at the log of the mean count, and the other weights at zero.
#
# ## Exposure
#
# Here are incidents of wave damage to five types of cargo ship. Each row is a group of ships of one
# type, built in the same five years and observed in the same period. `service` is their total
# months in service. We drop the groups that had none.

# %%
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
# Type B has most incidents because it did most of the sailing. The amount of opportunity for events
# is the **exposure**, and we want the rate for each unit of it. Since mean = exposure × rate,
#
# $$\log \mu = \log(\text{exposure}) + w_0 + w_1 x .$$
#
# The first term is an **offset**: it is added to the linear predictor as it stands, with no weight
# to fit. (A good starting intercept is now the log of total count over total exposure.) Year and
# period are stored as numbers, so `C` marks them as categories.

# %%
SHIPS = "incidents ~ type + C(year) + C(period)"
damage = smf.glm(SHIPS, ships, family=POISSON, offset=np.log(ships["service"])).fit()
limits = damage.conf_int()
ratios = np.exp(pd.DataFrame({"rate ratio": damage.params, "low": limits[0], "high": limits[1]}))
ratios.drop("Intercept").round(2)

# %% [markdown]
# For the same years and period, type B had 0.58 times type A's rate of incidents. The intervals are
# the weights' intervals, with the log undone. A ratio of 1 would mean no difference.

# %% [markdown]
# **Question.** One group of ships had 1 incident in 100 months, and another had 100 in 10,000. Why
# not fit their rates by least squares?
#
# <details><summary>It would trust both equally.</summary>
#
# Yes. One more incident would double the first, and barely move the second. A count with an offset
# keeps that information.
#
# </details>
# <details><summary>The rates differ too much.</summary>
#
# No. Both are 1 in 100.
#
# </details>
# <details><summary>Least squares needs whole numbers.</summary>
#
# No. It takes any numbers, and that is how it loses track of the evidence behind each.
#
# </details>

# %% [markdown]
# ## Deviance
#
# The SSE treats a miss of 5 alike whether we predicted 2 or 200. The **deviance** takes its place.
# It is twice the log-likelihood that our model loses to one that predicts every count exactly:
#
# $$D = 2 \sum_i \Big( y_i \log \frac{y_i}{\mu_i} - (y_i - \mu_i) \Big) .$$
#
# Where $y_i = 0$, the first term is taken as 0. For counts of 0 and 4, both predicted as 2, the
# rows give $2 \times (0 + 2) = 4$ and $2 \times (4 \log 2 - 2) = 1.545$, so $D = 5.545$.

# %%
print(f"by hand: {POISSON.deviance(np.array([0, 4]), np.array([2, 2])):.3f}")
print(f"ships: {damage.deviance:.3f} on {damage.df_resid} degrees of freedom")

# %% [markdown]
# Lower is better, and zero is perfect. If the model is right and the counts are not tiny, the
# deviance should be near the degrees of freedom, $n - p - 1$. The ships' 38.7 is rather more than
# 25.
#
# ## Extra spread
#
# The Poisson story needs people to decide independently. But a sunny day brings everyone out
# together. Causes that the model lacks make counts vary more than their mean, which is called
# **overdispersion**.
#
# To build such a world, multiply each row's mean by its own luck. `rng.gamma` draws positive
# numbers, set here to average 1 with variance `extra`. The band holds the middle 95% or so of a
# Poisson count, from `stats.poisson.interval`.


# %%
def lumpy_counts(mean: np.ndarray, extra: float, rng: np.random.Generator) -> np.ndarray:
    luck = rng.gamma(1 / extra, extra, len(mean)) if extra > 0 else 1
    return rng.poisson(mean * luck)


def draw_spread(extra: float, ax: plots.Axes | None = None) -> plots.Axes:
    mean = np.linspace(1, 100, 600)
    seen = lumpy_counts(mean, extra, np.random.default_rng(0))
    low, high = stats.poisson.interval(0.95, mean)
    ax = ax or plots.axes("True mean", "Simulated count")
    ax.set_title(f"Extra {extra:g}: {np.mean((low <= seen) & (seen <= high)):.0%} inside")
    return counts.expected_range(ax, mean, seen, low, high)


# %%
left, right = plots.panels(["", ""], "True mean", "Simulated count")
plots.legend_below(draw_spread(0, left))
plots.show(
    draw_spread(0.2, right),
    alt="Poisson counts stay in their band. With extra spread, many of the larger ones leave it.",
)

# %% [markdown]
# **Predict, then move the slider.** Which counts leave the band first, the small or the large?

# %%
explore.sliders(
    draw_spread,
    alt="Simulated counts and the Poisson band, with your amount of extra spread.",
    extra=explore.between(0, 0.5, 0.02, start=0),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# The large ones. Poisson spread grows with the root of the mean, but luck that multiplies grows
# with the mean itself. So large counts are seldom Poisson in practice.
#
# </details>

# %% [markdown]
# To measure the excess, divide each residual by its Poisson standard deviation, $\sqrt{\mu_i}$,
# which gives a **Pearson residual**. The **dispersion** $\phi$ (phi) is their mean square, and
# should be near 1:
#
# $$\phi = \frac{1}{n - p - 1} \sum_i \frac{(y_i - \mu_i)^2}{\mu_i} .$$
#
# Counts of 0 and 4 with one fitted mean of 2 give $(2 + 2)/1 = 4$. The simplest remedy, called
# **quasi-Poisson**, keeps the weights and multiplies their standard errors by $\sqrt\phi$. In
# statsmodels, `fit(scale="X2")` does so, and stores $\phi$ in `scale`. Does it work? We rerun the
# world whose true slope is 0.8, with `sm.GLM`, which takes a design matrix.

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
# Extra spread leaves the slope right on average. But it wrecks the Poisson "95%" interval, and here
# the remedy restores it. It assumes that the variance is the same multiple of the mean in every
# row. That is nearly so in this world, whose means are all alike. Where they differ widely, its
# interval can still be too narrow. Now the real data.

# %%
for name, fit in [("ships", damage), ("riders", arch)]:
    phi = fit.model.fit(scale="X2").scale
    print(f"{name}: dispersion {phi:.3f}, so multiply the standard errors by {np.sqrt(phi):.1f}")

# %% [markdown]
# The ships' intervals above should be 1.3 times as wide, in logs. For the riders the factor is
# about seven. Our model knows nothing of season or weather, and since a whole day shares its
# weather, even that correction cannot be trusted: see [lesson 23](23_groups_and_time.ipynb).

# %% [markdown]
# **Question.** A Poisson fit has dispersion 9, and a weight lies 4 standard errors from zero. What
# now?
#
# <details><summary>The weight itself should be divided by 3.</summary>
#
# No. Extra spread makes the weight less certain, not smaller.
#
# </details>
# <details><summary>It is really only 1.3 standard errors out.</summary>
#
# Yes. The standard error grows by $\sqrt 9 = 3$, and the evidence is weak.
#
# </details>
# <details><summary>Nothing changes if there are many rows.</summary>
#
# No. The standard error is too small by the same factor at any size.
#
# </details>

# %% [markdown]
# ## The negative binomial
#
# Quasi-Poisson widens standard errors, but gives no probabilities for the counts. The **negative
# binomial** distribution does. It is exactly what `lumpy_counts` draws, and its variance is
# $\mu + a\mu^2$, where $a$ is our `extra`. `smf.negativebinomial` fits $a$ along with the weights,
# and calls it `alpha`. With no argument, `predict()` gives each fitted row's $\mu$. scipy's
# `stats.nbinom` describes the distribution by two other numbers, which we work out from $a$ and
# $\mu$.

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

# %%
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
# We have now met three **generalised linear models**, the `glm` of `smf.glm`. Each has a linear
# predictor, a **link** function that turns the mean into that predictor, and a **family** of
# distributions for the target.
#
# | Target | Family | Link | Variance | A weight gives |
# |:---|:---|:---|:---|:---|
# | A measurement | normal: `Gaussian()` | $\mu$ itself | $\sigma^2$ | a difference, $w$ |
# | Yes or no | `Binomial()` | $\log\frac{\mu}{1 - \mu}$ | $\mu(1 - \mu)$ | an odds ratio, $e^w$ |
# | A count | `Poisson()` | $\log\mu$ | $\mu$ | a rate ratio, $e^w$ |
#
# One Newton's method fits them all, with the variances in $V$ (for least squares, put ones in
# place of $\sigma^2$). Dummies, interactions and splines work in each, and so do the warnings
# of lesson 20. Changing the family gives back our earlier fits; `np.allclose` asks whether two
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

# %% [markdown]
# **Question.** Four in five of your counts are zero. Does that rule out Poisson regression?
#
# <details><summary>It does, since zero has no logarithm.</summary>
#
# No. Only the mean is logged, and the mean is above zero.
#
# </details>
# <details><summary>It does, unless the zeros are dropped.</summary>
#
# No. Dropping them would inflate every rate.
#
# </details>
# <details><summary>Not by itself.</summary>
#
# Yes. With a mean of 0.2, a Poisson count is zero 82% of the time. Compare the share of zeros with
# the share that the fit expects.
#
# </details>

# %% [markdown]
# ## Summary
#
# - Poisson regression makes the log of the mean linear. Its weights give rate ratios.
# - An offset allows for unequal exposure. The deviance takes the place of the SSE.
# - Always check the dispersion. If it is well above 1, widen the errors or use the negative
#   binomial.
#
# **Next:** build these tools in
# [assignment 22](../exercises/22_count_regression/assignment_22.ipynb). Then
# [case 7](../exercises/case_7_how_likely/case_7.ipynb) gives you a network of water pipes of your
# own, to say how often they leak and which are likely to burst. After that, go on to
# [23. Groups and time](23_groups_and_time.ipynb).
#
# ## Read further
#
# - Gelman, Hill and Vehtari, *Regression and Other Stories* (2020), chapter 15: counts, and other
#   generalised linear models.
# - O'Hara and Kotze, "Do not log-transform count data" (2010): the first trap, by simulation.
# - Zeileis, Kleiber and Jackman, "Regression models for count data in R" (2008): what to do when
#   there really are too many zeros.
