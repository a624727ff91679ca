# %% [markdown]
# # 23. Groups and time
#
# How fast do reactions slow when people are short of sleep? Eighteen volunteers were tested on ten
# days in a row. After day 2, they had only three hours in bed each night. That makes 180 rows. But
# is it 180 pieces of evidence, or 18?

# %%
import numpy as np
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf

from regression_course import data, explore, plots, your_turn
from regression_course.plots import dependence

# %% tags=["figure-sleep"]
sleep = data.load("sleep")
pooled = smf.ols("reaction ~ day", sleep).fit()
print(f"slope {pooled.params['day']:.4f}, usual SE {pooled.bse['day']:.4f}")

ax = plots.axes("Day", "Reaction time (ms)", "One thin line for each person")
for _, rows in sleep.groupby("subject"):
    ax.plot(rows["day"], rows["reaction"], color=plots.BLUE, alpha=0.5, linewidth=1)
plots.line(ax, *pooled.params, color=plots.BLACK, linewidth=3, label="least squares")
plots.show(
    ax,
    alt="Most people slow down, at different rates. Those who are slow on one day tend to be slow on the next.",
)

# %% [markdown]
# A straight line is a simplification, but a fair summary: reactions are 10.5 ms slower each day.
# The doubt is about its standard error. The usual formula assumes that the 180 errors are
# [independent](primer_chance.ipynb#Independence). They plainly are not, since someone who is above
# the line today is likely to be above it tomorrow.
#
# Rows are often related, in one of two ways. They may come in groups, as here, or they may follow
# one another in time. This lesson gives a sitting to each: first groups, and
# [then time](#Second-sitting).
#
# ## First sitting
#
# **You will learn to**
#
# - tell a comparison within groups from one between groups, and say what each does to a standard
#   error;
# - compute standard errors that allow for groups;
# - estimate each group with help from the others.
#
# It builds on the standard errors of
# [lesson 4](04_multiple_regression.ipynb#The-formula-for-a-standard-error), and the robust ones of
# [18. Inference](18_inference.ipynb#Robust-standard-errors).
#
# ## Within and between groups
#
# A group of rows whose errors are related is called a **cluster**: one person's days, one school's
# pupils, one firm's years. Data in which the same people are measured again and again are called
# *repeated measures*, or *panel data*.
#
# You might expect that clusters always make the usual standard error too small. They do not. It
# depends on what the rows of a cluster share, and on what we are comparing.
#
# The figure above shows two things that a person's rows can share. One is a **level**: some people
# are slower than others on every day. The other is a **slope**: some people suffer more from each
# short night. We simulate studies like ours, with a setting for how much people differ in each. On
# average they start at 250 ms and slow by 10 ms a day, and each test has an independent error of
# its own, with standard deviation 25.

# %%
person = np.repeat(np.arange(18), 10)  # 0, 0, ..., 0, 1, 1, ...: whose row it is
day = np.tile(np.arange(10), 18)  # 0, 1, ..., 9, 0, 1, ...: which day it is


def study(level_sd: float, slope_sd: float, rng: np.random.Generator) -> np.ndarray:
    levels = rng.normal(250, level_sd, 18)  # one for each person
    slopes = rng.normal(10, slope_sd, 18)
    # levels[person] gives each of the 180 rows the level of its own person.
    return levels[person] + slopes[person] * day + rng.normal(0, 25, 180)


# %% tags=["figure-levels-and-slopes"]
WORLDS = {"People are alike": (0, 0), "Levels differ": (37, 0), "Levels and slopes differ": (25, 6)}
panels = plots.panels(list(WORLDS), "Day", "Simulated reaction time (ms)")
for ax, (level_sd, slope_sd) in zip(panels, WORLDS.values(), strict=True):
    dependence.people(ax, person, day, study(level_sd, slope_sd, np.random.default_rng(3)))
plots.show(
    panels,
    alt="Three simulated studies. The people's lines form one tight bundle, then a wide band of parallel lines, then a fan.",
)

# %% [markdown]
# For each world we will rerun the study 1,000 times. The standard deviation of the 1,000 estimates
# is the *true* standard error. We compare it with the standard error that the usual formula
# reports, and count how often the usual 95% interval covers the truth.


# %%
def report(name: str, fits: list, truth: float) -> None:
    """Judge the standard error and interval of coefficient 1, over many reruns."""
    estimates = np.array([fit.params[1] for fit in fits])
    reported = np.mean([fit.bse[1] for fit in fits])
    # Fitted to arrays, conf_int() has a row of two ends for each coefficient.
    low, high = np.array([fit.conf_int()[1] for fit in fits]).T
    covered = np.mean((low <= truth) & (truth <= high))
    print(
        f"{name:25} true SE {estimates.std():5.2f}, reported {reported:5.2f}, covers {covered:.0%}"
    )


rng, reruns = np.random.default_rng(0), {}
for name, (level_sd, slope_sd) in WORLDS.items():
    reruns[name] = [study(level_sd, slope_sd, rng) for _ in range(1000)]
    report(name, [sm.OLS(y, sm.add_constant(day)).fit() for y in reruns[name]], truth=10)

# %% [markdown]
# Take the three lines in turn.
#
# **When people are alike,** the errors are independent, and the formula is right.
#
# **When only levels differ,** the reported standard error is too *large*. Everyone is tested on
# every day, so the slope compares each person's late days with the same person's early days. It is
# a comparison **within** clusters. If Ana is always 40 ms slower than average, that raises her
# early and late days alike, and cancels. So the true standard error is no larger than in the first
# world. But the formula sees large residuals, and does not know that they cancel.
#
# **When slopes differ too,** the reported standard error is too *small*. If we happen to recruit
# people who suffer badly from short nights, all their rows tilt the line in the same direction, and
# nothing cancels. We have a sample of only 18 slopes.
#
# Now ask a different question of the second world, where only levels differ. Give nine of the
# people a pill that does nothing, and compare them with the other nine. This is a comparison
# **between** clusters: each person is wholly on one side of it.

# %%
pill = (person < 9).astype(float)
with_pill = sm.add_constant(np.column_stack([pill, day]))
report(
    "Pill, levels differ", [sm.OLS(y, with_pill).fit() for y in reruns["Levels differ"]], truth=0
)

# %% [markdown]
# These are the same simulated reaction times, and now the reported standard error is far too small.
# Ana's extra 40 ms counts ten times on one side of the comparison, and never on the other. The
# formula believes that we compared 90 people with 90, when we compared 9 with 9.
#
# | The feature varies | The rows of a cluster share | The usual standard error is |
# |:---|:---|:---|
# | between clusters, like the pill | a level | too small, often by far |
# | within clusters, like the day | a level only | too large |
# | within clusters, like the day | a slope as well | too small, if the slopes differ enough |

# %% [markdown] tags=["question-within-or-between"]
# **Question.** Thirty people each try two keyboards, five times on each. Some people type much
# faster than others, but the second keyboard helps everyone equally. You fit speed on keyboard, and
# ignore who typed. What is true of the usual standard error?
#
# <details><summary>It is too small, since the 300 rows come from 30 people.</summary>
#
# No. That would hold if each person had used only one keyboard. Here each person is on both sides
# of the comparison.
#
# </details>
# <details><summary>It is too large, since each person's speed cancels out.</summary>
#
# Yes. The comparison is within people. Their differences in speed swell the residuals, but do not
# disturb the estimate.
#
# </details>
# <details><summary>It is right, since the keyboard helps everyone equally.</summary>
#
# No. The formula still counts the differences between people as noise in the comparison.
#
# </details>

# %% [markdown]
# ## Clustered standard errors
#
# With real data we do not know which world we are in. We want a standard error that is right in all
# of them.
#
# Recall two steps from earlier lessons. A coefficient is a sum of
# [multiples of the responses](04_multiple_regression.ipynb#The-formula-for-a-standard-error). If
# row $i$'s multiple is $c_i$, that row moves the coefficient by $c_i$ times its error. We cannot
# see the error, so we use the residual $e_i$, and call $c_i e_i$ the row's *push*. Lesson 18's
# robust standard error squared each row's push, and added up the squares. That relies on the rule
# that variances add, which holds for independent things, but fails for things that rise and fall
# together.
#
# Rows in one cluster are not independent. But different *clusters* are. So we first add up the
# pushes within each cluster, and then square and add the clusters' totals. If a cluster's rows push
# the same way, its total is large. If they push in opposite ways, they cancel in the total, just as
# they do in the estimate. The result is the **clustered standard error**, also called
# *cluster-robust*:
#
# $$\text{SE}^2 = \frac{G}{G - 1} \cdot \frac{n - 1}{n - p - 1} \sum_g \Big( \sum_{i \text{ in } g} c_i e_i \Big)^2 .$$
#
# The inner sum is the total for cluster $g$, and the outer sum runs over all $G$ clusters. As usual
# there are $n$ rows and $p$ features. The two fractions in front are a customary allowance for
# residuals being smaller than errors. They take the place of lesson 18's division by $1 - h_i$, and
# are near 1 when there are many clusters.
#
# Try it on four rows: 1 and 3 from Ana, and 5 and 7 from Ben. We fit only an intercept, so the
# estimate is the mean, 4. A mean is a quarter of each response, added up, so every $c_i$ is 1/4.
#
# | Person | Response | Residual $e_i$ | Push $c_i e_i$ | Cluster's total | Squared |
# |:---|---:|---:|---:|---:|---:|
# | Ana | 1 | −3 | −0.75 | | |
# | Ana | 3 | −1 | −0.25 | −1 | 1 |
# | Ben | 5 | 1 | 0.25 | | |
# | Ben | 7 | 3 | 0.75 | 1 | 1 |
#
# The squares add up to 2. With $G = 2$, $n = 4$ and $p = 0$, the fractions are $2/1$ and $3/3$. So
# $\text{SE}^2 = 2 \times 1 \times 2 = 4$, and the standard error is 2.
#
# In statsmodels, ask for `cov_type="cluster"`, and give each row's cluster in `cov_kwds`. The
# formula `y ~ 1` means an intercept alone.

# %%
four = smf.ols("y ~ 1", pd.DataFrame({"y": [1, 3, 5, 7]}))
by_person = four.fit(cov_type="cluster", cov_kwds={"groups": np.array([0, 0, 1, 1])})
print(f"usual SE {four.fit().bse.iloc[0]:.2f}, clustered {by_person.bse.iloc[0]:.2f}")

# %% [markdown]
# **Your turn.** Keep the same four responses, but now Ana has 1 and 5, and Ben has 3 and 7. Work
# out the clustered standard error of the mean, as in the table.

# %% tags=["turn-clustered"]
regrouped_error = ...

your_turn.check("23-clustered", regrouped_error)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# ana, ben = (-3 + 1) / 4, (-1 + 3) / 4
# regrouped_error = np.sqrt(2 * 1 * (ana**2 + ben**2))
# ```
#
# The totals are −0.5 and 0.5, so the standard error is 1. Each person's pushes now partly cancel,
# and the result is *below* the usual 1.29.
#
# </details>

# %% [markdown]
# With features in the model, only the multiples change. As in lesson 18, those for coefficient $j$
# are in row $j$ of $(X^\top X)^{-1}X^\top$.
#
# Does it work? Fit the same simulated studies again. The standard error now rests on 18 totals, so
# its interval should use a t distribution with $G - 1 = 17$ degrees of freedom. `use_t=True` asks
# for that.


# %%
def clustered_fit(y: np.ndarray, design: np.ndarray, groups: np.ndarray) -> object:
    return sm.OLS(y, design).fit(cov_type="cluster", cov_kwds={"groups": groups}, use_t=True)


for name, studies in reruns.items():
    report(name, [clustered_fit(y, sm.add_constant(day), person) for y in studies], truth=10)
pill_fits = [clustered_fit(y, with_pill, person) for y in reruns["Levels differ"]]
report("Pill, levels differ", pill_fits, truth=0)

# %% [markdown]
# In all four cases the reported standard error is close to the true one, and the coverage is close
# to 95%. Clustering lowered the standard error where it was too large, and raised it where it was
# too small. Now the real study.

# %%
clustered = pooled.model.fit(cov_type="cluster", cov_kwds={"groups": sleep["subject"]}, use_t=True)
print(f"slope {clustered.params['day']:.4f}, clustered SE {clustered.bse['day']:.4f}")

# %% [markdown]
# The slope is unchanged, because clustering changes only the standard error. That rises from 1.24
# to 1.55. Shared levels alone would have lowered it, so the rise suggests that these people differ
# in their slopes.
#
# There is a simple way to confirm this. Fit a separate line to each person, and treat the 18 slopes
# as 18 independent measurements. The standard error of their mean is their standard deviation over
# $\sqrt{18}$.
#
# For later, we also print the typical standard error of one person's slope. It is variances that
# add, so we average the 18 squared standard errors, and take the root.

# %%
slope_of, errors = {}, []
for who, rows in sleep.groupby("subject"):
    own = smf.ols("reaction ~ day", rows).fit()
    slope_of[who] = own.params["day"]
    errors.append(own.bse["day"])
separate = pd.Series(slope_of)
print(f"mean {separate.mean():.2f}, standard deviation {separate.std():.2f}")
print(f"standard error of the mean {separate.std() / np.sqrt(18):.2f}")
print(f"standard error of one person's slope {np.sqrt(np.mean(np.square(errors))):.1f}")

# %% [markdown]
# It is 1.55 again. So, for the average slope, we have 18 pieces of evidence and not 180.
#
# Clustered standard errors have one weakness: they need enough clusters, on *each* side of the
# comparison. See what happens if only two of the 18 people get the pill.

# %%
rare_pill = sm.add_constant(np.column_stack([person < 2, day]))
rare_fits = [clustered_fit(y, rare_pill, person) for y in reruns["Levels differ"]]
report("Pill for two people", rare_fits, truth=0)

# %% [markdown]
# Two people cannot show how much people vary, and the interval is much too narrow. Be wary whenever
# a comparison rests on a handful of clusters, or one cluster is far larger than the rest.

# %% [markdown] tags=["question-which-clusters"]
# **Question.** A teaching method is given by lottery to 20 of 40 schools, and 4,000 pupils are
# tested. What are the clusters?
#
# <details><summary>The 4,000 single pupils.</summary>
#
# No. The lottery removes bias, but a school's pupils still share their teachers, and the comparison
# is between schools.
#
# </details>
# <details><summary>The 40 separate schools.</summary>
#
# Yes. The clusters are the units to which the treatment was handed out.
#
# </details>
# <details><summary>The 2 arms of the trial.</summary>
#
# No. The difference between treated and untreated is what we are measuring. Two clusters leave
# nothing from which to measure chance.
#
# </details>

# %% [markdown]
# ## Partial pooling
#
# So far we have wanted the average slope. Suppose that we now want one particular person's. There
# are two obvious answers, and each has a fault.
#
# - **Complete pooling** puts all the rows together, and gives everyone the overall slope. It
#   ignores real differences between people.
# - **No pooling** uses only that person's own rows. Ten rows give a noisy slope, and the most
#   extreme of 18 noisy slopes is probably extreme partly by chance.
#
# **Partial pooling** starts at the overall slope, and goes part of the way towards the person's
# own. How far should it go? A person's own estimate differs from the overall one for two reasons.
# Their true slope is different, and their estimate has an error. Call the standard deviation of
# people's *true* slopes $\tau$ (tau), and the standard error of this person's own estimate SE. The
# two are independent, so their variances add, to $\tau^2 + \text{SE}^2$. We keep the fraction of
# the difference that is real:
#
# $$\text{pooled estimate} = \text{overall} + \frac{\tau^2}{\tau^2 + \text{SE}^2} \times (\text{own} - \text{overall}) .$$
#
# If the own estimate is exact, SE is 0, the fraction is 1, and we keep it all. If people do not
# really differ, $\tau$ is 0, the fraction is 0, and everyone gets the overall slope.
#
# Say that $\tau$ and SE are both 6. The fraction is $36/(36 + 36)$, or a half. With an overall
# slope of 10, an own slope of 20 becomes $10 + 0.5 \times 10 = 15$. This pull towards the middle is
# called **shrinkage**.
#
# We have not proved that this fraction is the best, but we can test it. Simulate 10,000 people
# whose true slopes we know, try every fraction from 0 to 1, and measure how far the results are
# from the truth.


# %% tags=["figure-best-share"]
def draw_fractions(own_error: float) -> plots.Axes:
    rng = np.random.default_rng(0)
    truth = rng.normal(10, 6, 10_000)  # tau is 6
    own = truth + rng.normal(0, own_error, len(truth))
    fractions = np.linspace(0, 1, 41)
    rmse = [np.sqrt(np.mean((10 + kept * (own - 10) - truth) ** 2)) for kept in fractions]
    ax = plots.axes(
        "Fraction kept (0 is complete pooling, 1 is no pooling)",
        "RMSE of simulated slopes (ms a day)",
        size=(6.4, 3.4),
    )
    ax.plot(fractions, rmse)
    best = 6**2 / (6**2 + own_error**2)
    ax.axvline(best, color=plots.BLACK, linestyle="--", label=f"the formula: {best:.2f}")
    return ax


plots.show(
    draw_fractions(6),
    alt="The error is 6 at both ends, and falls to about 4.3 at a fraction of one half, where the formula puts it.",
)

# %% [markdown]
# Both extremes miss by about 6, and the compromise by only about 4.3. This is lesson 1's
# [regression to the mean](01_simple_least_squares.ipynb#Regression-to-the-mean), put to work.
#
# **Predict, then move the slider.** With fewer tests of each person, the standard error of their
# own slope might be 12. Where will the lowest point of the curve be?

# %% tags=["slider-own-error"]
explore.sliders(
    draw_fractions,
    alt="The error of the pooled slopes against the fraction kept, at your standard error.",
    own_error=explore.between(1, 15, start=6),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# It moves left, to $36/(36 + 144) = 0.2$. The noisier a person's own estimate, the less of it we
# should keep. With a standard error of 1, we keep almost all.
#
# </details>

# %% [markdown]
# **Your turn.** Schools' true mean marks have a standard deviation of 4, around an overall mean
# of 60. One small school has a mean of 75, with a standard error of 8. What is its partly pooled
# estimate?

# %% tags=["turn-shrink"]
small_school = ...

your_turn.check("23-shrink", small_school)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# kept = 4**2 / (4**2 + 8**2)
# small_school = 60 + kept * (75 - 60)
# ```
#
# The fraction kept is $16/80 = 0.2$, so the estimate is 63. So noisy a mean is weak evidence that
# the school is exceptional.
#
# </details>

# %% [markdown]
# ## Mixed models
#
# The formula needs $\tau$, and nobody tells us that. But we can estimate it. The 18 separate slopes
# have a standard deviation of 6.56. Part of that spread is error, whose size we know from each
# person's residuals: we printed a typical standard error of 2.8. What remains must be real.
# Variances add, so $\tau$ is about $\sqrt{6.56^2 - 2.8^2} = 5.9$.
#
# A **mixed model**, also called a *multilevel* or *hierarchical* model, does this in one fit. It
# describes the data just as our function `study` made them:
#
# $$\text{reaction} = (w_0 + a_g) + (w_1 + b_g) \times \text{day} + \text{error} .$$
#
# The coefficients $w_0$ and $w_1$ describe the average person, and are called **fixed effects**.
# Person $g$ departs from them by $a_g$ in level and $b_g$ in slope. These departures are called
# **random effects**: a *random intercept* and a *random slope*. The model assumes that they are
# drawn from normal distributions, and are unrelated to the features. It estimates how widely they
# spread, by a form of [maximum likelihood](21_logistic_regression.ipynb#Likelihood).
#
# In `smf.mixedlm`, `groups` names the clusters. By default each cluster gets only its own level,
# which is our second world. `re_formula="~ day"` gives each its own slope as well, which is our
# third. We fit both. The table `cov_re` holds the variances of the random effects, so $\tau$ is the
# root of its entry for `day`.

# %%
levels_only = smf.mixedlm("reaction ~ day", sleep, groups="subject").fit()
mixed = smf.mixedlm("reaction ~ day", sleep, groups="subject", re_formula="~ day").fit()
for name, fit in [("own levels", levels_only), ("own levels and slopes", mixed)]:
    print(f"{name:22} slope {fit.params['day']:.2f}, SE {fit.bse['day']:.2f}")
print(f"tau {np.sqrt(mixed.cov_re.loc['day', 'day']):.1f}")

# %% [markdown]
# With levels alone, the standard error is 0.80, *below* the usual 1.24. That is what we should
# expect from the second world. But it is the wrong world for these people, and 0.80 is only about
# half of the right answer. A mixed model allows only for the kinds of sharing that you put into it.
#
# With slopes as well, the standard error is 1.55, the same as the clustered one. We also learn
# something new: people's true slopes have a standard deviation of about 5.9 ms a day.
#
# The fit's `random_effects` holds each person's estimated departures. Adding the overall slope to
# each $b_g$ gives the partly pooled slopes.

# %% tags=["figure-shrinkage"]
departures = pd.DataFrame(mixed.random_effects)  # a column for each person
partial = mixed.params["day"] + departures.loc["day"]

ax = plots.axes("Person", "Slope (ms a day)", size=(7, 3.6))
dependence.shrinkage(ax, separate, partial, overall=mixed.params["day"])
plots.show(
    ax, alt="The most extreme slopes are drawn towards the overall slope. Most move only a little."
)

# %% [markdown]
# The extreme slopes at both ends are drawn inwards. Most move only a little, because ten days fix a
# slope fairly well. A few move outwards, which our simple formula would never do. The model also
# shrinks each person's level, and when it lowers the start of someone's line, the line must tilt
# upwards to stay near their points. When it raises the start, the line tilts downwards.
#
# Which tool should you use? If you want only an average effect and have many clusters, clustered
# standard errors assume less. If you want to know how much the groups differ, or to estimate each
# one, use a mixed model.

# %% [markdown] tags=["question-hospitals"]
# **Question.** Under partial pooling, which hospital's death rate moves furthest towards the
# national rate?
#
# <details><summary>A small one, far from the national rate.</summary>
#
# Yes. Its own figure is both far out and noisy. The top and bottom of a ranking are often small
# places.
#
# </details>
# <details><summary>A large one, far from the national rate.</summary>
#
# No. Its standard error is small, so it keeps nearly all of its own figure.
#
# </details>
# <details><summary>A small one, near the national rate.</summary>
#
# No. It keeps only a small fraction of its difference, but that difference was small already.
#
# </details>

# %% [markdown]
# ## Summary of the first sitting
#
# - The usual standard error assumes independent rows. With clusters it can be too small or too
#   large.
# - A shared level harms a comparison between clusters, and cancels in a comparison within them.
#   Slopes that differ do not cancel.
# - A clustered standard error adds up the pushes in each cluster before squaring. It needs many
#   clusters.
# - Partial pooling draws each group's estimate towards the overall one, and draws the noisiest
#   furthest. A mixed model estimates how far.
#
# This is a good place to stop. You can now do exercises 1, 4 and 5 of
# [assignment 23](../exercises/23_groups_and_time/assignment_23.ipynb).
#
# ---

# %% [markdown]
# ## Second sitting
#
# In the first sitting, rows were related because they belonged to the same person. Now they are
# related because they are close in time. There are no separate groups: January is like February,
# February is like March, and the likeness fades with distance. We meet the same trouble with
# standard errors, and a new one with validation.
#
# **You will learn to**
#
# - model a trend and a season, and measure how far neighbouring residuals are related;
# - allow for that in a standard error, and use it in a forecast;
# - validate a forecast without letting it see the future.
#
# It builds on the cross-validation of
# [8. Degree selection](08_degree_selection.ipynb#Cross-validation). If you have restarted the
# kernel, click this cell and choose **Run > Run All Above Selected Cell**.
#
# ## Trend and season
#
# A **time series** is a quantity measured at regular times. Ours is the carbon dioxide in the air
# above Hawaii, each month, in parts per million (ppm). What pattern does it follow, and how well
# can we forecast it?

# %% tags=["figure-co2"]
gas = data.load("co2")
dates = gas["year"] + (gas["month"] - 0.5) / 12  # the middle of each month

whole, close = plots.panels(
    ["The whole series", "Its first three years"], "Year", "Carbon dioxide (ppm)", share=False
)
whole.plot(dates, gas["co2"], linewidth=1)
close.plot(dates[:36], gas["co2"][:36], "o-", linewidth=1, markersize=3)
close.locator_params("x", integer=True)
plots.show(
    whole, alt="The series climbs ever faster. Seen close up, it rises and falls once a year."
)

# %% [markdown]
# Two patterns stand out. There is a slow drift, called the **trend**, which curves gently upwards.
# And there is a pattern that repeats each year, called the **season**: plants take in carbon
# dioxide during the northern summer, and release it in winter.
#
# We already have a tool for each. A parabola in time can follow the trend. For the season, we treat
# the month as a category, with `C(month)`. That makes a
# [dummy](04_multiple_regression.ipynb#Dummy-variables) for every month but January, whose
# coefficient says how far that month lies above January once the trend is allowed for.

# %%
gas["time"] = dates - 1965  # in years
SEASONAL = "co2 ~ time + I(time**2) + C(month)"
seasonal = smf.ols(SEASONAL, gas).fit()
print(f"R² {seasonal.rsquared:.3f}")
print(seasonal.params[["C(month)[T.5]", "C(month)[T.10]"]].round(1).to_dict())

# %% [markdown]
# May lies above January, and October below it. The R² is almost 1, but that says little, since any
# model that follows a strong trend gets a high R². As always, look at the residuals. For a time
# series, plot them in order of time, and also plot each against the one before it.

# %% tags=["figure-residuals-in-time"]
residuals = seasonal.resid
left, right = plots.panels(["In order of time", "Against the month before"], share=False)
left.plot(dates, residuals, linewidth=1)
left.axhline(0, color=plots.GREY, linewidth=1)
left.set(xlabel="Year", ylabel="Residual (ppm)")
plots.points(right, residuals[:-1], residuals[1:])
right.set(xlabel="Last month's residual (ppm)", ylabel="This month's residual (ppm)")
plots.show(
    left,
    alt="The residuals stay on one side of zero for years at a time, and each is close to the one before it.",
)

# %% [markdown]
# Independent residuals would jump from one side of zero to the other at random. These stay on one
# side for years. The right-hand panel says the same thing: if you know last month's residual, you
# can guess this month's well.
#
# ## Autocorrelation
#
# We can put a number on that panel. The value $k$ steps earlier in a series is called its **lag**
# $k$. The correlation of a series with its own lag $k$ is its **autocorrelation**, $r_k$, also
# called *serial correlation*:
#
# $$r_k = \frac{\sum_t (e_t - \bar e)(e_{t-k} - \bar e)}{\sum_t (e_t - \bar e)^2} .$$
#
# Here $e_t$ is the series' value at step $t$, and $\bar e$ is the mean of the whole series. The top
# multiplies each deviation from the mean by the deviation $k$ steps earlier. The first $k$ values
# have no such partner, so the top has only $n - k$ terms. The bottom has all $n$.
#
# Take the series 1, 2, 3, 4, whose mean is 2.5, and a lag of 1.
#
# | Value | Deviation | Deviation one step earlier | Product | Deviation squared |
# |---:|---:|---:|---:|---:|
# | 1 | −1.5 | | | 2.25 |
# | 2 | −0.5 | −1.5 | 0.75 | 0.25 |
# | 3 | 0.5 | −0.5 | −0.25 | 0.25 |
# | 4 | 1.5 | 0.5 | 0.75 | 2.25 |
# | **sum** | | | **1.25** | **5** |
#
# So $r_1 = 1.25/5 = 0.25$. Lesson 3's formula would give 1 for the same three pairs, since they lie
# on a line. This formula uses the whole series' mean and sum of squares instead. That matters with
# four values, and hardly at all in a long series that does not drift.
#
# In statsmodels, `sm.tsa.acf` gives $r_0$, which is always 1, then $r_1$,
# and so on up to the lag that you ask for.

# %%
print("by hand:", sm.tsa.acf([1, 2, 3, 4], nlags=1))
print("carbon dioxide's residuals:", sm.tsa.acf(seasonal.resid, nlags=3).round(2))

# %% [markdown]
# **Your turn.** Work out $r_1$ for the zigzag 1, 3, 1, 3, as in the table. What sign do you expect?

# %% tags=["turn-autocorrelation"]
zigzag = ...

your_turn.check("23-autocorrelation", zigzag)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# zigzag = (-1 + -1 + -1) / 4
# ```
#
# The deviations are −1, 1, −1 and 1. Each of the three products is −1, and the four squares add up
# to 4. A negative autocorrelation means that a high value tends to be followed by a low one.
#
# </details>

# %% [markdown]
# The carbon dioxide's residuals have an autocorrelation of 0.88 at lag 1. What does that do to an
# interval? To find out, we need to simulate errors that remember their past. Let each error be a
# fraction $\rho$ (rho) of the one before, plus fresh noise:
#
# $$\text{error}_t = \rho \times \text{error}_{t-1} + \text{fresh noise} .$$
#
# This is called an **autoregressive** series, or *AR(1)*. The fresh noise averages zero, whatever
# came before. So with $\rho = 0.8$, an error of 10 is followed *on average* by 8, then 6.4, then 5.1.
# Put the errors in one column, and the errors one step later in another, and a line fitted to them
# has a slope of 0.8. Two steps later the slope is 0.64, and three steps later 0.51.
#
# With $\rho$ between $-1$ and 1, the errors' spread soon settles, because the shrinking by $\rho$
# balances the fresh noise. Now set lesson 1's formula for a slope beside lesson 3's for a
# correlation. The two fractions have the same top. When both columns have the same spread, their
# bottoms are equal too, and the slope *is* the correlation. So 0.8, 0.64 and 0.51 are also the
# autocorrelations, which fade as the lag grows.
#
# We make 1,000 such series, of 200 steps each, and fit a straight line in time to each one. They
# have no true trend, so a 95% interval for the slope should cover zero in 95% of them. As in lesson
# 17, `np.polyfit` fits every column at once, and gives each slope and its variance.


# %%
def with_memory(rho: float) -> np.ndarray:  # 200 steps down, 1,000 reruns across
    series = np.random.default_rng(0).normal(size=(200, 1000))
    for step in range(1, 200):
        series[step] += rho * series[step - 1]
    return series


def usual_coverage(series: np.ndarray) -> float:
    coefficients, variances = np.polyfit(np.arange(200), series, 1, cov=True)
    slopes, errors = coefficients[0], np.sqrt(variances[0, 0])
    return np.mean(abs(slopes) <= 1.97 * errors)  # 1.97 is the t multiplier for 200 rows


# %% tags=["figure-memory"]
def draw_memory(rho: float) -> list[plots.Axes]:
    series = with_memory(rho)
    titles = [f"One rerun with ρ = {rho:g}", "Its autocorrelations"]
    left, right = plots.panels(titles, "Step", "Simulated value", share=False)
    covered = usual_coverage(series)
    left.figure.suptitle(f"Over 1,000 reruns, the interval for the trend covers {covered:.0%}")
    left.plot(series[:, 0], linewidth=1)
    left.set(ylim=(-8, 8))
    return [left, dependence.correlogram(right, sm.tsa.acf(series[:, 0], nlags=15))]


plots.show(
    draw_memory(0.8),
    alt="A series that wanders in long swings, and autocorrelations that fade as the lag grows.",
)

# %% [markdown]
# The "95%" interval covers only about half the time. A trend compares early steps with late ones.
# Neighbouring errors push it the same way, like one person's rows in the comparison of pills. A
# long swing near either end of the series looks like a trend, and the formula counts every step of
# that swing as fresh evidence.
#
# **Predict, then move the slider.** What happens to the coverage at $\rho = 0$, and below 0?

# %% tags=["slider-memory"]
explore.sliders(
    draw_memory,
    alt="A simulated series, its autocorrelations, and the coverage of the usual interval.",
    rho=explore.between(-0.9, 0.9, 0.1, start=0.8),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# At 0 it covers about 95%. Below 0 the series zigzags, neighbours cancel, and the interval is wider
# than it need be: it covers nearly always. Positive autocorrelation is the common kind, and the
# dangerous one.
#
# </details>

# %% [markdown]
# ## Standard errors for a series
#
# Clustered standard errors do not apply directly, since a series has no separate groups. But the
# idea carries over. Squaring a cluster's total, say $(a + b)^2 = a^2 + b^2 + 2ab$, gives each row's
# squared push, plus twice the product of the pushes for every *pair* of rows in it. Those
# products are what allows for the rows being related.
#
# **Newey–West** standard errors include such a product for every pair of rows that are close in
# time. You say how close, with `maxlags`, and the pairs count for less as they near that limit.
# Choose a lag by which the autocorrelations have faded. In the figure, they have by 15. statsmodels
# calls these standard errors `"HAC"`, for *heteroscedasticity and autocorrelation consistent*.

# %%
steps = sm.add_constant(np.arange(200))
fits = [sm.OLS(y, steps).fit(cov_type="HAC", cov_kwds={"maxlags": 15}) for y in with_memory(0.8).T]
low, high = np.array([fit.conf_int()[1] for fit in fits]).T
print(f"Newey-West covers {np.mean((low <= 0) & (high >= 0)):.0%}")

# %% [markdown]
# That is much better than a half, and still short of 95%. There are two reasons. Counting the more
# distant pairs for less leaves out some real dependence. And these 200 steps hold only a few long
# swings, so we are in the position of someone with few clusters. With strong autocorrelation, treat
# even a corrected interval as too narrow.
#
# ## Forecasting from the past
#
# Autocorrelation harms an interval, but it helps a forecast. If last month was above the curve,
# this month probably will be too. To let the model use that, give it last month's value as a
# feature. `shift(1)` moves a column down by one row, so that each row holds the value from the row
# before.

# %%
gas["previous"] = gas["co2"].shift(1)
gas[["year", "month", "co2", "previous"]].head(3)

# %% [markdown]
# The first row has no past, so it gets a gap, and the formula leaves it out. For each model we
# print $s$, the standard deviation of its errors, and the autocorrelation of its residuals at lag
# 1.

# %%
lagged = smf.ols(SEASONAL + " + previous", gas).fit()
for name, fit in [("trend and season", seasonal), ("with the lag", lagged)]:
    print(f"{name}: s {np.sqrt(fit.scale):.2f}, autocorrelation {sm.tsa.acf(fit.resid)[1]:.2f}")

# %% [markdown]
# The typical miss is less than half of what it was, and the autocorrelation is down from 0.88 to
# −0.19. There is a price. This model needs last month's reading, so it is this good only one month
# ahead. Beyond that, it must feed in its own forecasts, and their errors add up. How far ahead we must forecast is called the **horizon**. For every feature, ask: will I
# know this on the day that I make the forecast?

# %% [markdown] tags=["question-horizon"]
# **Question.** You forecast each month's sales six months ahead. Which feature can you use?
#
# <details><summary>Sales in the month before the one forecast.</summary>
#
# No. It is in your table now, but will not be known on the day of the forecast.
#
# </details>
# <details><summary>Average sales in the year of the one forecast.</summary>
#
# No. That average includes the very month that you are forecasting.
#
# </details>
# <details><summary>Sales twelve months before the one forecast.</summary>
#
# Yes. Any lag of six or more is known in time.
#
# </details>

# %% [markdown]
# ## Validating forwards
#
# How good will our forecasts be? Lesson 8 answered such questions by shuffling the rows into folds.
# But a shuffled fold asks the model to predict March 1980 when it has already seen February and
# April. A real forecast never has that help. Validation should copy the way in which the model will
# be used.
#
# **Forward validation**, also called *time series cross-validation*, cuts the end of the series
# into blocks. It predicts each block from all the rows before it, and from none after. With 10 rows
# and two blocks of 3:
#
# | Round | Train on rows | Validate on rows |
# |---:|:---|:---|
# | 1 | 0 to 3 | 4, 5, 6 |
# | 2 | 0 to 6 | 7, 8, 9 |
#
# In scikit-learn this is `TimeSeriesSplit`. Here it is beside shuffled folds, with five blocks of
# 48 months.

# %% tags=["figure-folds"]
from sklearn.model_selection import KFold, TimeSeriesSplit

schemes = {
    "Shuffled": KFold(5, shuffle=True, random_state=0),
    "Forwards": TimeSeriesSplit(5, test_size=48),
}
panels = plots.panels(list(schemes), "Year", "Fold")
for ax, scheme in zip(panels, schemes.values(), strict=True):
    dependence.folds(ax, dates, scheme.split(gas))
plots.show(
    plots.legend_below(ax),
    alt="Shuffled folds scatter validation months among training months. Forward folds put four years of validation after all the training.",
)

# %% [markdown]
# **Your turn.** A series has 100 rows. You validate forwards, with four blocks of 10 rows. How many
# rows does the *second* round train on?

# %% tags=["turn-forward"]
second_round = ...

your_turn.check("23-forward", second_round)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# second_round = 100 - 4 * 10 + 10
# ```
#
# The blocks take the last 40 rows, so the first round trains on 60. The second also has the first
# block, which makes 70.
#
# </details>

# %% [markdown]
# The same reasoning applies to groups. If the model will be used on new people, validate it on
# people whom it has not seen. scikit-learn's `GroupKFold` keeps all of a person's rows in one fold.
#
# ## Where it goes wrong
#
# **Shuffled folds see the future.** How much does that matter? We score two models under both
# schemes. One is our trend and season, whose design matrix is `seasonal.model.exog`. The other is a
# [regression tree](10_regression_trees.ipynb) that is given only the time. Grown in full, it
# predicts each month by copying the nearest month that it was trained on.

# %%
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import cross_val_score
from sklearn.tree import DecisionTreeRegressor

rivals = {
    "trend and season": (LinearRegression(), seasonal.model.exog),
    "tree": (DecisionTreeRegressor(random_state=0), gas[["time"]]),
}
for name, (model, features) in rivals.items():
    for label, scheme in schemes.items():
        scores = cross_val_score(
            model, features, gas["co2"], cv=scheme, scoring="neg_root_mean_squared_error"
        )
        print(f"{name:17}{label}: RMSE {-scores.mean():.1f}")

# %% [markdown]
# Shuffling makes both look better than they are, and the tree most of all. It scores 1.3, where its
# real forecasts miss by 4.9. With shuffled folds, it has only to fill a gap between months that it
# knows. Asked about the next four years, it repeats the last value that it saw.
#
# **Two wandering series look related.** Set $\rho = 1$, and a series forgets nothing: each value is
# the last one plus a fresh step. This is a **random walk**. Steps of 1, −2 and 3 give the walk 1,
# −1, 2, a running total that numpy calls `cumsum`. Prices and populations often behave much like
# this.
#
# Here are three pairs of walks. Within each pair, the two have nothing to do with each other.

# %% tags=["figure-walks"]
moves = np.random.default_rng(1).normal(size=(1000, 2, 200))  # 1,000 pairs, of 200 steps each
walks = moves.cumsum(axis=2)  # running totals along the steps

panels = plots.panels(["", "", ""], "Step", "Simulated value")
for ax, (first, second) in zip(panels, walks[:3], strict=True):
    ax.plot(first, linewidth=1.5)
    ax.plot(second, "--", linewidth=1.5)
    ax.set_title(f"Correlation {np.corrcoef(first, second)[0, 1]:.2f}")
plots.show(
    panels,
    alt="Three pairs of unrelated random walks, which drift together or apart for long stretches.",
)

# %% [markdown]
# Each walk drifts somewhere. If both happen to drift up, they are positively correlated, and if one
# drifts down, negatively. Now fit one walk to the other in all 1,000 pairs, and count the
# significant slopes. Then do the same with their changes from step to step, which `np.diff` finds.
# `stats.linregress` is a quick way to fit a line and get the usual p-value.

# %%
from scipy import stats

for name, pairs in [("the walks", walks), ("their changes", np.diff(walks, axis=2))]:
    p_values = np.array([stats.linregress(first, second).pvalue for first, second in pairs])
    print(f"{name}: significant in {np.mean(p_values <= 0.05):.0%}")

# %% [markdown]
# A sound test would raise a false alarm in 5% of the pairs, and this one does in 83%. That is
# called **spurious regression**. Replacing each series by its changes is called **differencing**,
# which in pandas is `diff()`. The changes of a random walk are its independent steps, so the usual
# test works again.

# %% [markdown] tags=["question-cheese"]
# **Question.** Over 50 years, a country's cheese sales and its number of engineers have a
# correlation of 0.95. What is the best next step?
#
# <details><summary>Test whether 0.95 is significant with 50 rows.</summary>
#
# No. It will be, but that test assumes 50 independent errors.
#
# </details>
# <details><summary>Compare their yearly changes.</summary>
#
# Yes. If both merely grew, their changes need show no link. Even a link there would not prove a
# cause.
#
# </details>
# <details><summary>Collect monthly figures, to have more rows.</summary>
#
# No. More rows along the same two drifts make the false p-value smaller still.
#
# </details>

# %% [markdown]
# ## Summary
#
# - Related rows break the usual standard error. For groups, use clustered standard errors or a
#   mixed model.
# - In a time series, model the trend and the season, and then look at the residuals'
#   autocorrelation.
# - Positive autocorrelation makes the usual interval for a trend too narrow. Newey–West standard
#   errors mend part of that.
# - A lag can improve a forecast, if it will be known in time. Validate forwards.
# - Two series that drift will seem related. Compare their changes.
#
# **Next:** build these tools in
# [assignment 23](../exercises/23_groups_and_time/assignment_23.ipynb), then go on to
# [24. Missing data](24_missing_data.ipynb).
#
# In a few days, see what you remember with the mixed questions in [practice](practice.ipynb).
#
# ## Read further
#
# - Cameron and Miller, "A practitioner's guide to cluster-robust inference" (2015): what to cluster
#   on, and what to do with few clusters.
# - Hyndman and Athanasopoulos, *Forecasting: Principles and Practice*,
#   [section 5.10](https://otexts.com/fpp3/tscv.html): forward validation, in a free book on
#   forecasting.
