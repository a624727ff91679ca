# %% [markdown]
# # 26. Causal designs
#
# Do people live longer when their country grows richer? Here are 142 countries, each measured every
# five years from 1952 to 2007. We measure income per person in doublings, so that each step along
# the axis is twice the income of the step before.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

from regression_course import data, explore, plots, your_turn
from regression_course.plots import causes, designs, inference

# %% tags=["figure-countries"]
countries = data.load("countries")
countries["doublings"] = np.log2(countries["income"] / 1000)
pooled = smf.ols("life ~ doublings", countries).fit()

ax = plots.axes("Income per person (doublings from 1,000 dollars)", "Life expectancy (years)")
plots.line(plots.points(ax, countries["doublings"], countries["life"]), *pooled.params)
ax.set(title=f"Slope {pooled.params['doublings']:.1f} years for each doubling")
plots.show(
    ax,
    alt="Life expectancy rises steadily with the log of income, from about 40 years to about 80.",
)

# %% [markdown]
# Twice the income goes with 5.8 more years of life. But rich and poor countries differ in climate,
# schools, government and much else. Lesson 20 called such things confounders, and adjusted for
# them. That works only if you have measured them all, and here we could not even list them.
#
# There is another way. Look for a part of the data in which the treatment varied for a reason that
# you understand, and use only that part. Such a plan is a **research design**, and the lucky
# circumstance is often called a **natural experiment**. We meet four designs. Each removes
# confounders that nobody measured, and each rests on one assumption in return. We will simulate
# each, break its assumption, and then try it on real data.
#
# As in most writing on causes, we call the target the **outcome**. This lesson takes two sittings.
# The first has two designs that follow the same units over time. The [second](#Second-sitting) has
# two that find something like a lottery.
#
# ## First sitting
#
# **You will learn to**
#
# - remove every confounder that stays the same within a group, with fixed effects;
# - estimate the effect of a policy by a difference in differences;
# - say what each assumes, and test that as far as it can be tested.
#
# It builds on [20. Cause and effect](20_cause_and_effect.ipynb), the
# [interactions](19_logs_interactions_splines.ipynb#Interactions) of lesson 19 and the
# [clustered standard errors](23_groups_and_time.ipynb#Clustered-standard-errors) of lesson 23. The
# [glossary](glossary.ipynb) lists every term and symbol.
#
# ## Fixed effects
#
# A table that follows the same units over time is called **panel data**. It lets us compare each
# unit with *itself*.
#
# Simulate some farms, each over eight years. A bag of fertiliser truly adds 2 tonnes to the
# harvest. But farmers on poor soil use more fertiliser, and we have no measure of soil. (`pests` is
# for later, and is 0 for now.)


# %%
def farms(count: int, rng: np.random.Generator, pests: float = 0) -> pd.DataFrame:
    farm = np.repeat(np.arange(count), 8)
    soil = rng.normal(size=count)[farm]  # the same in all of a farm's years
    outbreak = pests * rng.normal(size=len(farm))  # different every year
    bags = 6 - 1.5 * soil + outbreak + rng.normal(0, 0.8, len(farm))
    harvest = 30 + 2 * bags + 8 * soil - 3 * outbreak + rng.normal(0, 1, len(farm))
    return pd.DataFrame({"farm": farm + 1, "bags": bags, "harvest": harvest})


# %% [markdown]
# The cure is to give each farm an intercept of its own, $a_g$ for farm $g$. These intercepts are
# the **fixed effects**:
#
# $$y = a_g + \beta x + \varepsilon .$$
#
# Take care: lesson 23's mixed models use the same words for the coefficients that all groups share,
# and call $a_g$ a random effect. Here each $a_g$ is fitted freely, with no pooling.
#
# Whatever stays the same on a farm, such as its soil, its slope or its owner's skill, becomes part
# of $a_g$. We need not know what those things are. In a formula, `C(farm)` makes the
# [dummy variables](04_multiple_regression.ipynb#Dummy-variables) that do this.

# %% tags=["figure-farms"]
four = farms(4, np.random.default_rng(3))
one_line = smf.ols("harvest ~ bags", four).fit()
own_slope = smf.ols("harvest ~ bags + C(farm)", four).fit().params["bags"]

titles = [
    f"One intercept: slope {one_line.params['bags']:.1f}",
    f"One for each farm: slope {own_slope:.1f}",
]
left, right = plots.panels(titles, "Fertiliser (bags)", "Simulated harvest (tonnes)")
plots.line(plots.points(left, four["bags"], four["harvest"]), *one_line.params)
designs.group_lines(
    right, four["bags"], four["harvest"], "farm " + four["farm"].astype(str), own_slope
)
plots.show(
    plots.legend_below(right),
    alt="One line through all the points falls. Within each of four farms, the harvest rises with fertiliser.",
)

# %% [markdown]
# With one intercept, fertiliser seems to do harm, because the line compares farms on good soil with
# farms on bad. With an intercept for each, the slope is near the true 2.
#
# With thousands of groups, dummies are slow, and there is a shortcut. Average the equation over one
# farm's years, and subtract that average from each year. The intercept $a_g$ is the same in both,
# so it cancels:
#
# $$y - \bar y_g = \beta\,(x - \bar x_g) + (\varepsilon - \bar\varepsilon_g).$$
#
# Here $\bar x_g$ and $\bar y_g$ are that farm's own means, and subtracting them is called
# **demeaning**. Least squares on the demeaned columns, with no intercept, is the **within
# estimator**. It gives exactly the same slope as the dummies. Try it on two farms and two years:
#
# | Farm | $x$ | $y$ | $x - \bar x_g$ | $y - \bar y_g$ |
# |---|---:|---:|---:|---:|
# | Good soil | 1 | 40 | −1 | −3 |
# | Good soil | 3 | 46 | 1 | 3 |
# | Poor soil | 6 | 20 | −2 | −4 |
# | Poor soil | 10 | 28 | 2 | 4 |
#
# The slope is the sum of the products over the sum of the squares:
# $(3 + 3 + 8 + 8)/(1 + 1 + 4 + 4) = 2.2$. The farms' own slopes are 3 and 2. The second counts for
# more, because its fertiliser varied more. A farm whose fertiliser never varied would not count at
# all.
#
# With several features, demean each of them, and fit them together. In pandas, `transform("mean")`
# gives each row its own group's mean.

# %% [markdown]
# **Your turn.** In the table `four`, subtract each farm's mean from its `bags`. What is the
# standard deviation of what is left? That is all the variation that the within estimator can use.

# %% tags=["turn-demean"]
within_sd = ...

your_turn.check("26-demean", within_sd)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# own_means = four.groupby("farm")["bags"].transform("mean")
# within_sd = (four["bags"] - own_means).std()
# ```
#
# It is 0.84, against 2.90 for `bags` itself. Fixed effects discard every comparison between farms,
# the sound with the confounded, so their standard errors are often larger.
#
# </details>

# %% [markdown]
# **The assumption: no confounder changes within a group.** Break it. Let pests strike in some
# years. They cut the harvest, and the farmer responds with more fertiliser. Here are 60 simulated
# studies of each kind, with 20 farms in each.

# %% tags=["figure-pests"]
rng = np.random.default_rng(1)
found = {}
for name, pests in [("soil alone", 0), ("soil and pests", 1)]:
    studies = [farms(20, rng, pests) for _ in range(60)]
    found[f"{name}: one intercept"] = [np.polyfit(s["bags"], s["harvest"], 1)[0] for s in studies]
    found[f"{name}: fixed effects"] = [
        smf.ols("harvest ~ bags + C(farm)", s).fit().params["bags"] for s in studies
    ]

ax = inference.reruns(plots.axes("Estimated tonnes for a bag", "", size=(7.6, 3.6)), found, truth=2)
plots.show(
    plots.legend_below(ax),
    alt="Fixed effects centre on the true 2 when only soil confounds, and near 0 when pests do too.",
)

# %% [markdown]
# Fixed effects remove the soil, and do nothing about the pests.
#
# Now the countries. Fixed effects for `country` remove climate and geography. But something else
# changed within every country over these years: vaccines and antibiotics spread, while incomes also
# rose. We can remove whatever all countries share in a given year by giving each *year* an
# intercept too. That makes **two-way fixed effects**. A country's rows are related, so we cluster
# the standard errors.

# %%
by_country = {"groups": pd.factorize(countries["country"])[0]}  # a number for each country
for effects in ["1", "C(country)", "C(country) + C(year)"]:
    fit = smf.ols(f"life ~ doublings + {effects}", countries).fit(
        cov_type="cluster", cov_kwds=by_country
    )
    print(f"{effects:21} slope {fit.params['doublings']:.1f}, SE {fit.bse['doublings']:.1f}")

# %% [markdown]
# Country effects alone raise the slope, to 6.8. With year effects it falls to 1.0. Countries that
# grew faster than others gained only a little more life than others did. Most of the 6.8 came from
# progress that the whole world shared.
#
# Is 1.0 the effect of income? Only if nothing else moved both within a country. A war or an
# epidemic lowers both, just as the pests moved both bags and harvest. The design has removed two
# large families of confounders, and left a third.

# %% [markdown] tags=["question-constant-feature"]
# **Question.** You add each country's distance from the equator to the model with country effects.
# What do you learn about its coefficient?
#
# <details><summary>Its effect, free of the other lasting differences.</summary>
#
# No. Distance is itself a lasting difference, and the country's intercept has already absorbed it.
#
# </details>
# <details><summary>Nothing, however many years of data you gather.</summary>
#
# Yes. It never changes within a country, so after demeaning its column is all zeros. Fixed effects
# can only measure things that change.
#
# </details>
# <details><summary>Its effect, though with a wide standard error.</summary>
#
# No. That happens to a feature that changes a little. This one does not change at all, so there is
# no estimate.
#
# </details>

# %% [markdown]
# ## Difference in differences
#
# Often the treatment is a single event: a law, say, that starts on one date in some places and not
# in others. Suppose that one town makes its buses free, and we count journeys per person in a
# month.
#
# | | Before | After | Change |
# |---|---:|---:|---:|
# | Town with free buses | 20 | 29 | 9 |
# | Town without | 12 | 16 | 4 |
# | **Gap** | 8 | 13 | **5** |
#
# Two simple comparisons both mislead. The treated town rose by 9, but journeys rose elsewhere too,
# perhaps because petrol became dearer. The gap afterwards is 13, but there was a gap of 8 before.
#
# What we want is the **counterfactual**: what the treated town would have done without free buses.
# Suppose that it would have risen by 4, like the other town, to 24. It reached 29, so the effect
# is 5. This is the **difference in differences**:
#
# $$(\text{treated after} - \text{treated before}) - (\text{comparison after} - \text{comparison before}).$$
#
# The first subtraction removes whatever is constant in each town. The second removes whatever
# happened to both. It is two-way fixed effects in their simplest form. As a regression, it is the
# coefficient of an interaction between two columns of zeros and ones.

# %%
towns = pd.DataFrame({"treated": [1, 1, 0, 0], "after": [0, 1, 0, 1], "journeys": [20, 29, 12, 16]})
print(smf.ols("journeys ~ treated * after", towns).fit().params.round(1).to_string())

# %% [markdown]
# Each coefficient is in the table: the comparison town before, the gap before, the comparison
# town's change, and the effect.

# %% [markdown]
# **Your turn.** A region brings in a tax on sugary drinks, and its sales fall from 50 to 41. In the
# next region, with no tax, they fall from 70 to 64. What is the difference in differences?

# %% tags=["turn-counterfactual"]
tax_effect = ...

your_turn.check("26-counterfactual", tax_effect)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# tax_effect = (41 - 50) - (64 - 70)
# ```
#
# Sales fell by 9, but we suppose that they would have fallen by 6 anyway. The estimate is −3.
#
# </details>

# %% [markdown]
# ## Parallel trends
#
# **The assumption: without the treatment, both groups would have changed by the same amount.** This
# is called **parallel trends**. The groups may start at different levels. They may not be heading
# in different directions.
#
# Break it. Simulate eight months, with free buses from month 5. `drift` is how much faster the
# treated town was growing anyway, perhaps because it was building houses near its bus routes.


# %% tags=["figure-trends"]
def draw_towns(ax: plots.Axes, effect: float, drift: float) -> plots.Axes:
    month, noise = (
        pd.Series(range(1, 9), index=range(1, 9)),
        np.random.default_rng(2).normal(0, 0.15, (2, 8)),
    )
    comparison = 10 + month + noise[0]
    treated = 18 + (1 + drift) * month + effect * (month >= 5) + noise[1]
    gap = treated - comparison
    estimate = gap[month >= 5].mean() - gap[month < 5].mean()
    ax.set(title=f"True effect {effect}, estimate {estimate:.1f}", ylim=(8, 46))
    designs.trends(ax, treated, comparison, start=5)
    return designs.counterfactual(ax, treated, comparison, start=5)


left, right = plots.panels(["", ""], "Month", "Simulated journeys per person")
draw_towns(left, effect=5, drift=0)
draw_towns(right, effect=0, drift=1.25)
plots.show(
    plots.legend_below(right),
    alt="On the left, parallel lines and then a jump. On the right, two lines that part steadily from the start. Both give an estimate near 5.",
)

# %% [markdown]
# The two estimates are nearly the same, and on the right the buses did nothing. With only one
# "before" and one "after", you could not tell these worlds apart. With several earlier periods you
# can: on the right, the lines were parting before the treatment began.
#
# A **placebo test** turns that look into a number. Keep only the periods *before* the treatment,
# pretend that it began part of the way through them, and estimate its effect. The true answer is
# zero, so anything far from zero counts against the design.
#
# **Predict, then move the sliders.** Set the true effect to 5. Can a drift hide it altogether? What
# would the first four months look like then?


# %% tags=["slider-drift"]
def draw_world(effect: float, drift: float) -> plots.Axes:
    ax = plots.axes("Month", "Simulated journeys per person", size=(7, 4.2))
    return plots.legend_below(draw_towns(ax, effect, drift))


explore.sliders(
    draw_world,
    alt="The two towns' journeys, and the estimate, at your settings.",
    effect=explore.between(-5, 5, 1, start=5),
    drift=explore.between(-1.5, 1.5, 0.25, start=0),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# The middle of "after" is four months later than the middle of "before", so the estimate is the
# effect plus four times the drift. A drift of −1.25 hides an effect of 5. The gap between the towns
# then narrows through the first four months, and a placebo test would show it.
#
# </details>
#
# Now a real policy. In July 2011, California changed the question on its form for a driving
# licence. People had been able to tick a box to become an organ donor. Now they had to answer yes
# or no. The hope was that more would register. We have the share who did, in six quarters, for
# California and 26 other places. The change came at the start of quarter 4.
#
# The column `treated` is 1 for California from then on, so it is the *product* of being in the
# treated group and coming after. A dummy for each state and each quarter replaces those two.

# %%
donors = data.load("donors")
donors["treated"] = 1 * ((donors["state"] == "California") & (donors["quarter"] >= 4))
two_way = smf.ols("rate ~ treated + C(state) + C(quarter)", donors).fit()
print(f"effect on the share who register: {two_way.params['treated']:.5f}")

# %% [markdown]
# Registration *fell*, by 2.2 percentage points, compared with the other states. Were the trends
# parallel before? Plot each group's change from its own mean in the first three quarters.
#
# And how sure can we be? Clustered standard errors need many treated clusters, and we have one. So
# use another kind of placebo. Pretend in turn that each other state was the treated one, and see
# how often a state that did nothing gets an estimate as large.

# %% tags=["figure-donors"]
# pivot makes a table with a row for each quarter and a column for each state.
rates = 100 * donors.pivot(index="quarter", columns="state", values="rate")
changes = rates - rates.loc[1:3].mean()
late = changes.loc[4:6].mean()
each = pd.Series({state: late[state] - late.drop(state).mean() for state in late.index})
print(
    f"{(each.abs() >= abs(each['California'])).sum()} of {len(each)} are as far from zero as California, itself included"
)

left, right = plots.panels(["California and the rest", "Each state as if treated"], share=False)
designs.trends(
    left, changes["California"], changes.drop(columns="California").mean(axis=1), start=4
)
left.set(xlabel="Quarter", ylabel="Change (percentage points)")
right.hist(each, bins=np.arange(-6, 14), color=plots.SKY)
right.axvline(each["California"], color=plots.BLACK, label="California's estimate")
right.set(xlabel="Estimate (percentage points)", ylabel="Number of states")
plots.show(
    plots.legend_below(left),
    alt="California moves roughly with the others for three quarters, then drops as they rise. Its estimate is towards the low end of the 27.",
)

# %% [markdown]
# Before the change, the two lines stay within about half a point of each other. Afterwards they
# part. But four other places, with no such change, have estimates as far from zero. So the new
# question does not seem to have helped, and may have done harm. One treated state cannot tell us
# much more.

# %% [markdown] tags=["question-pre-trends"]
# **Question.** Two regions' trends were parallel for ten years. Then one raised its minimum wage,
# in the month that its largest factory closed. What does the difference in differences measure?
#
# <details><summary>The wage's effect, since the earlier trends were parallel.</summary>
#
# No. The assumption is about what would have happened *afterwards*. Earlier years can support it,
# and cannot prove it.
#
# </details>
# <details><summary>The wage's effect, since fixed effects remove the factory.</summary>
#
# No. They remove what is constant in a region, or shared by both. The closure is neither.
#
# </details>
# <details><summary>Both effects together, since they came at the same time.</summary>
#
# Yes. Anything else that strikes only the treated group, at the same time, is counted as the
# treatment. You have to know the history.
#
# </details>

# %% [markdown]
# ## Summary of the first sitting
#
# - Fixed effects compare each group with itself. They remove every confounder that is constant
#   within a group, and none that changes.
# - Demeaning within groups gives the same slopes as a dummy for each group.
# - A difference in differences is the treated group's change less the comparison group's.
# - It assumes parallel trends. Plot the earlier periods, and run a placebo test.
#
# This is a good place to stop. You can now do exercises 1, 2 and 5 of
# [assignment 26](../exercises/26_causal_designs/assignment_26.ipynb).
#
# ---

# %% [markdown]
# ## Second sitting
#
# The first two designs removed confounders by subtracting them. The next two look for a part of the
# treatment that was handed out almost by chance: by a rule with a sharp edge, or by a push from
# outside. Neither needs the same units to be measured twice.
#
# **You will learn to**
#
# - measure a jump at a cut-off, and choose how much data to use;
# - estimate an effect with an instrument, by two-stage least squares;
# - recognise a weak instrument, and say whose effect each design measures.
#
# ## Regression discontinuity
#
# A college gives a scholarship to everyone who scores 60 or more in its entrance exam. Does the
# money improve their final marks? Scholars do better, but they were better students to begin with.
# Yet a student who scored 60.1 is hardly different from one who scored 59.9, and only one of them
# was paid. Near the line, the rule is as good as a lottery.
#
# The score that decides is the **running variable**, and the line is the **cut-off**. If the
# outcome jumps at the cut-off, we credit the jump to the treatment. This design is a **regression
# discontinuity**. Simulate it, with a true effect of 5 marks. We measure the score from the
# cut-off, and let the final mark follow it along a curve.


# %%
def students(rng: np.random.Generator) -> pd.DataFrame:
    score = rng.uniform(-30, 30, 1000)  # points above the cut-off
    paid = 1 * (score >= 0)
    mark = 55 + 18 * np.tanh(score / 18) + 5 * paid + rng.normal(0, 6, 1000)  # tanh is an S shape
    return pd.DataFrame({"score": score, "paid": paid, "mark": mark})


college = students(np.random.default_rng(4))

# %% [markdown]
# Few students are exactly at the cut-off, so we must use those some way from it. The distance that
# we allow, on each side, is the **bandwidth**. We cannot simply compare the two sides' means, since
# the upper side has higher scores as well as the money. Instead:
#
# 1. Keep the rows within the bandwidth.
# 2. Fit a line to those below the cut-off, and another to those at or above it.
# 3. Subtract the lines' heights *at the cut-off*.
#
# For example, suppose that scores of −3 and −1 have marks of 50 and 54, and scores of 1 and 3 have
# 63 and 67. The means differ by 13. But each side rises by 2 marks a point, so the lower line
# reaches 56 at the cut-off, and the upper line starts from 61. The jump is 5.
#
# One regression with an interaction fits both lines, and gives a standard error too. Since the
# score is measured from the cut-off, the coefficient of `paid` is the gap there. In the figure,
# each dot is the mean of a narrow bin of scores.


# %% tags=["figure-cutoff"]
def draw_jump(ax: plots.Axes, bandwidth: float) -> plots.Axes:
    fit = smf.ols("mark ~ paid * score", college[college["score"].abs() <= bandwidth]).fit()
    ax.set(title=f"Bandwidth {bandwidth}: jump {fit.params['paid']:.1f}, SE {fit.bse['paid']:.1f}")
    designs.binned(ax, college["score"], college["mark"], np.arange(-30, 31, 2))
    return designs.two_sides(ax, college["score"], college["mark"], bandwidth)


SCORE, MARK = "Entrance score (points above the cut-off)", "Simulated final mark"
left, right = plots.panels(["", ""], SCORE, MARK)
draw_jump(left, bandwidth=10)
draw_jump(right, bandwidth=30)
plots.show(
    left,
    alt="Marks rise along an S-shaped curve with a step at zero. Short lines measure the step well. Long lines miss the bend and exaggerate it.",
)

# %% [markdown]
# On the right, straight lines cannot follow the curve, and their error at the cut-off is counted as
# part of the jump. The standard error is smaller there, and knows nothing of that bias.
#
# **Predict, then move the slider.** If a narrow bandwidth has less bias, why not use the narrowest?

# %% tags=["slider-bandwidth"]
explore.sliders(
    lambda bandwidth: draw_jump(plots.axes(SCORE, MARK), bandwidth),
    alt="The two lines and their jump, at your bandwidth.",
    bandwidth=explore.among([1, 2, 4, 6, 10, 15, 20, 30], start=10),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# At a bandwidth of 1, each line rests on about 20 students, and the standard error is 2.1, against
# 1.2 at a bandwidth of 10. This is lesson 7's trade between bias and variance. Choose a bandwidth
# over which the dots look straight, and report the results for narrower and wider ones too.
#
# </details>

# %% [markdown]
# **Your turn.** The cut-off is a score of 60, and this time the score was not measured from it. The
# line below is $10 + 0.7 \times \text{score}$, and the line above is
# $28 + 0.5 \times \text{score}$. What is the jump?

# %% tags=["turn-jump"]
jump_at_60 = ...

your_turn.check("26-jump", jump_at_60)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# jump_at_60 = (28 + 0.5 * 60) - (10 + 0.7 * 60)
# ```
#
# The lines are at 58 and 52, so it is 6. The intercepts differ by 18, but that is the gap at a
# score of 0, where the upper line has no students.
#
# </details>

# %% [markdown]
# **The assumption: nothing else jumps at the cut-off.** It fails if another rule uses the same
# line. It also fails if people can choose their side. Break it: suppose that keen students who just
# miss ask for their paper to be marked again, and are lifted over the line. Keen students would
# have earned 8 more marks anyway.

# %% tags=["figure-sorting"]
rng = np.random.default_rng(5)
keen = rng.uniform(size=1000) < 0.5
honest = college.assign(mark=college["mark"] + 8 * keen)
lifted = keen & honest["score"].between(-4, 0)
# mask replaces the scores of the lifted rows, and keeps the others.
gamed = honest.assign(
    score=honest["score"].mask(lifted, -honest["score"] / 2), paid=honest["paid"] | lifted
)
gamed["mark"] += 5 * lifted  # they do get the money

panels = plots.panels(["", ""], SCORE, "Number of simulated students")
for ax, name, table in zip(panels, ["No appeals", "Appeals"], [honest, gamed], strict=True):
    fit = smf.ols("mark ~ paid * score", table[table["score"].abs() <= 10].astype(float)).fit()
    ax.hist(table["score"], bins=np.arange(-20, 21, 2), color=plots.SKY)
    ax.set(title=f"{name}: jump {fit.params['paid']:.1f}")
    ax.axvline(0, color=plots.BLACK, linewidth=1, linestyle=":")
plots.show(
    panels,
    alt="Without appeals the histogram of scores is level. With them it has a hollow just below the cut-off and a spike just above.",
)

# %% [markdown]
# The students just above the line are now keener than those just below, and the estimate is too
# high. This **manipulation** leaves a trace: a hollow on one side of the cut-off, and a heap on the
# other. So always draw the histogram. Also look for a jump in things that the treatment cannot have
# changed, such as age. That is a **balance check**, and it should find nothing.
#
# Now a real rule. From 2005, Uruguay made monthly payments to households whose score for income
# fell below a cut-off. Officials worked the score out from a survey, by a formula that households
# did not know. Later, households near the line were asked whether the government was worse than the
# last one (0), the same (0.5) or better (1). Did the money win their support? Here the treated side
# is the *lower* one.

# %% tags=["figure-transfers"]
households = data.load("transfers")
for outcome, bandwidth in [("support", 0.02), ("support", 0.01), ("support", 0.005), ("age", 0.02)]:
    near = households[households["income"].abs() <= bandwidth]
    fit = smf.ols(f"{outcome} ~ paid * income", near).fit(cov_type="HC3")
    print(
        f"{outcome:7} within {bandwidth:5}: paid {fit.params['paid']:8.5f}, SE {fit.bse['paid']:.3f}"
    )

INCOME = "Income score, from the cut-off (paid below 0)"
ax = plots.axes(INCOME, "Mean support for the government")
designs.binned(ax, households["income"], households["support"], np.linspace(-0.02, 0.02, 21))
designs.two_sides(ax, households["income"], households["support"], bandwidth=0.02)
plots.show(
    ax,
    alt="Support is about 0.83 among the paid households, and steps down to about 0.73 at the cut-off.",
)

# %% [markdown]
# With all the rows, the payment raised support by 0.10, with a standard error of 0.03. Narrower
# bandwidths give smaller and noisier estimates. The narrowest is near zero, but its interval
# includes 0.10 as well. The household's mean age shows no clear jump, as it should not.
#
# Whatever the number, it is a **local** effect: the effect on households near the cut-off. The
# design says nothing about those far from it.

# %% [markdown] tags=["question-pension"]
# **Question.** People get a free bus pass on their 65th birthday, which is also when most of them
# retire. Their hours of walking jump at 65. What does the jump show?
#
# <details><summary>The joint effect of the pass and retiring.</summary>
#
# Yes. Two things change at one cut-off, and the design cannot separate them.
#
# </details>
# <details><summary>The effect of the pass on people of 65.</summary>
#
# No. It would, if nothing else changed at 65. Nobody can choose their age, but that is only half of
# the assumption.
#
# </details>
# <details><summary>The gradual effect of growing older.</summary>
#
# No. A gradual effect has no jump. The lines on each side take care of it.
#
# </details>

# %% [markdown]
# ## Instruments
#
# Does a year of education raise your wage? People who study for longer may be more able, and would
# have earned more anyway. We cannot measure ability, and cannot hand out years of school by
# lottery.
#
# But suppose that something else pushes some people to study for longer, for no reason of their
# own. Young people who happen to grow up near a college can live at home, so studying costs them
# less. A push like that is an **instrument**, or **instrumental variable**.

# %% tags=["figure-instrument"]
places = {
    "near a college": (0.12, 0.2),
    "education": (0.52, 0.2),
    "wage": (0.9, 0.2),
    "ability (not measured)": (0.71, 0.82),
}
arrows = [
    "near a college -> education",
    "education -> wage",
    "ability (not measured) -> education",
    "ability (not measured) -> wage",
]
ax = causes.diagram(plots.axes("", "", size=(6.4, 2.2)), arrows, places)
plots.show(
    ax,
    alt="Living near a college points to education, which points to wage. Unmeasured ability points to both education and wage.",
)

# %% [markdown]
# The arrows that are *missing* matter most. An instrument must meet three conditions.
#
# 1. **Relevance.** It changes the treatment.
# 2. **Independence.** It shares no cause with the outcome. It is as good as random.
# 3. **Exclusion.** It affects the outcome only through the treatment. This is the **exclusion
#    restriction**.
#
# Suppose that they hold. People near a college average 13.5 years of education, and the others 13.
# Their wages are 4% higher. The only way in which the college can have raised their wages is
# through that extra half year. So a whole year is worth 8%:
#
# $$\text{effect} = \frac{\text{the instrument's effect on the outcome}}{\text{the instrument's effect on the treatment}} = \frac{4\%}{0.5} = 8\% .$$
#
# The bottom of this fraction is called the **first stage**, and the top the **reduced form**. The
# ratio is the **Wald estimator**.

# %% [markdown]
# **Your turn.** A lottery gives some people a voucher for a gym. Winners exercise for 3.0 hours a
# week, and losers for 2.2. The winners' resting pulse averages 68, and the losers' 70. What is the
# effect on the pulse of one more hour a week?

# %% tags=["turn-wald"]
pulse_per_hour = ...

your_turn.check("26-wald", pulse_per_hour)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# pulse_per_hour = (68 - 70) / (3.0 - 2.2)
# ```
#
# The voucher lowered the pulse by 2, by adding 0.8 hours. So an hour lowers it by 2.5.
#
# </details>

# %% [markdown]
# ## Two-stage least squares
#
# To allow for controls, or for several instruments, we get the same ratio from two regressions.
#
# 1. Fit the treatment to the instruments and the controls. Keep the predictions.
# 2. Fit the outcome to those *predictions* and the same controls.
#
# With one yes-or-no instrument and no controls, stage 1 predicts each group's mean treatment. So
# stage 2 draws a line through two points, and its slope is the difference in outcome over the
# difference in treatment: our ratio.
#
# This is **two-stage least squares** (2SLS). The predictions vary only with the instruments and the
# controls, so ability has no part in them. In matrices, let $Z$ hold the ones, the controls and the
# instruments. Stage 1 fits each column of the design $X$ to $Z$, and gives the predictions
# $\hat X$. A control predicts itself perfectly, so it passes through unchanged. Stage 2 fits $y$ to
# $\hat X$.
#
# Simulate it, with a true effect of 0.08 on the log of the wage. `push` is how many years the
# college adds. `direct` is for later.


# %%
def people(rng: np.random.Generator, push: float = 2, direct: float = 0) -> pd.DataFrame:
    near, ability = rng.integers(0, 2, 1000), rng.normal(size=1000)
    education = 12 + push * near + 1.5 * ability + rng.normal(size=1000)
    log_wage = 5 + 0.08 * education + 0.2 * ability + direct * near + rng.normal(0, 0.1, 1000)
    return pd.DataFrame({"near": near, "education": education, "log_wage": log_wage})


town = people(np.random.default_rng(6))
town["predicted"] = smf.ols("education ~ near", town).fit().fittedvalues
second = smf.ols("log_wage ~ predicted", town).fit()
print(f"least squares {np.polyfit(town['education'], town['log_wage'], 1)[0]:.3f}")
print(f"two stages    {second.params['predicted']:.3f}")

# %% [markdown]
# Least squares credits education with the work of ability. Two stages come close to the truth.
#
# **The second stage's own standard error is wrong.** That regression takes its residuals from the
# *predicted* education. But wages depend on the education that people really had. The right
# residuals use the same coefficients with the *actual* treatment. A standard error is in proportion
# to the size of the residuals, so we can mend it: multiply by the root mean square of the right
# residuals, and divide by that of the wrong ones. statsmodels' `IV2SLS` takes the outcome, the
# design and the instruments, and does it properly.

# %%
from statsmodels.sandbox.regression.gmm import IV2SLS

town["one"] = 1.0
proper = IV2SLS(town["log_wage"], town[["one", "education"]], town[["one", "near"]]).fit()
for name, fit in [("second stage", second), ("IV2SLS", proper)]:
    size = np.sqrt(np.mean(fit.resid**2))
    print(
        f"{name:12}  slope {fit.params.iloc[1]:.3f}, residuals {size:.3f}, SE {fit.bse.iloc[1]:.4f}"
    )

# %% [markdown]
# The slopes agree, and the standard errors are in the same ratio as the residuals. Here the second
# stage's is too large. In other data it is too small.
#
# Now break the design, in two ways. First let the college raise wages directly, by 0.1, as it might
# if it brings good employers to the town. That breaks exclusion. Then make the push very small,
# which makes a **weak instrument**.


# %% tags=["figure-broken"]
def wald(table: pd.DataFrame) -> float:
    means = table.groupby("near").mean()
    change = means.loc[1] - means.loc[0]
    return change["log_wage"] / change["education"]


rng = np.random.default_rng(7)
worlds = {"sound": {}, "exclusion broken": {"direct": 0.1}, "weak": {"push": 0.1}}
panels = plots.panels(
    [name.capitalize() for name in worlds], "Estimated effect", "Simulated studies"
)
for ax, settings in zip(panels, worlds.values(), strict=True):
    estimates = np.array([wald(people(rng, **settings)) for _ in range(300)])
    ax.hist(estimates.clip(-0.2, 0.4), bins=np.linspace(-0.2, 0.4, 41), color=plots.SKY)
    ax.axvline(0.08, color=plots.BLACK, linestyle="--", linewidth=1, label="truth")
plots.show(
    plots.legend_below(panels[0]),
    alt="A sound instrument's estimates gather at the truth. With exclusion broken they gather tightly at 0.13. A weak one's are scattered widely.",
)

# %% [markdown]
# With exclusion broken, the estimates are precise and wrong, and nothing in the data warns you.
# With one instrument, exclusion cannot be tested. It has to be argued.
#
# A weak instrument divides by a number near zero, so its estimates are wild. (The bars at each end
# hold all those beyond the axis.) They also lean towards the biased answer of least squares, and
# any small direct effect is magnified. Weakness, at least, can be measured. Take the
# [F statistic](18_inference.ipynb#The-F-test) for the instruments in the first stage, which for one
# instrument is the square of its $t$. A common rule calls an F below 10 weak. Treat that as a
# minimum: the usual interval can be too narrow well above it.
#
# Now the real study, by David Card. It followed 3,003 young American men, and recorded whether each
# grew up in a county with a four-year college. We use the controls of a well-known reanalysis,
# which enters the code for marital status as a plain number.

# %%
men = data.load("schooling").assign(one=1.0)
controls = ["one", "experience", "black", "south", "marital_status", "city"]
others = " + ".join(controls[1:])

plain = smf.ols(f"log_wage ~ education + {others}", men).fit()
first = smf.ols(f"education ~ near_college + {others}", men).fit()
card = IV2SLS(
    men["log_wage"], men[["education", *controls]], men[["near_college", *controls]]
).fit()
print(
    f"first stage: {first.params['near_college']:.2f} years, F {first.tvalues['near_college'] ** 2:.1f}"
)
for name, fit in [("least squares", plain), ("two stages", card)]:
    print(f"{name:13} {fit.params['education']:.4f}, SE {fit.bse['education']:.4f}")

# %% [markdown]
# A nearby college adds a third of a year, with an F of 15.8. The instrument puts a year's worth at
# 0.124, or about 13%, against 0.071 by least squares. We expected ability to make least squares too
# *high*, so this is a surprise. There are three readings.
#
# - **Chance.** The standard error is 0.05, so the interval easily includes 0.071. An instrument
#   uses only a small part of the variation, and pays for that in precision.
# - **A broken assumption.** Counties with colleges may have better schools and better jobs.
# - **Other people.** An instrument measures the effect on those whom it moves, the **compliers**:
#   here, men who studied for longer only because a college was near. They may gain more from a year
#   than others do. This is called the **local average treatment effect**. (That reading assumes
#   that the college put nobody off studying.)

# %% [markdown] tags=["question-strong-first-stage"]
# **Question.** A study uses parents' income as an instrument for years of education. Its
# first-stage F is 400. What does that establish?
#
# <details><summary>That the estimate is free of confounding.</summary>
#
# No. Rich parents help their children's wages in many other ways, and F does not look at wages at
# all.
#
# </details>
# <details><summary>That the instrument moves the treatment.</summary>
#
# Yes, and only that. Independence and exclusion are separate conditions, and here both are very
# doubtful.
#
# </details>
# <details><summary>That the exclusion restriction is met.</summary>
#
# No. Exclusion is about other routes to the outcome. The first stage cannot see them.
#
# </details>
# <details><summary>That the instrument is too strong to use.</summary>
#
# No. An instrument cannot be too strong. This one is poor for other reasons.
#
# </details>

# %% [markdown]
# ## Where it goes wrong
#
# **A high polynomial at the cut-off.** It is tempting to keep all the rows, and follow any bend
# with a polynomial of high degree on each side. But the jump is read at the very end of each curve,
# which is where [polynomials swing most](07_overfitting.ipynb#Interpolation). Try it where we know
# the answer. Among Uruguay's paid households, pretend that there is a cut-off at −0.01. Everyone on
# both sides was paid, so the true jump is zero.

# %% tags=["figure-polynomial"]
paid = households[households["paid"] == 1].assign(
    income=lambda table: 100 * (table["income"] + 0.01)
)
panels = plots.panels(
    ["", ""], "Income score from a pretended cut-off (hundredths)", "Mean support"
)
for ax, degree in zip(panels, [1, 7], strict=True):
    powers = " + ".join(f"I(income**{power})" for power in range(1, degree + 1))
    fit = smf.ols(
        f"support ~ above * ({powers})", paid.assign(above=1 * (paid["income"] >= 0))
    ).fit()
    designs.binned(ax, paid["income"], paid["support"], np.linspace(-1, 1, 21))
    designs.two_sides(ax, paid["income"], paid["support"], bandwidth=1, degree=degree)
    ax.set(
        xticks=[-1, -0.5, 0, 0.5, 1],
        title=f"Degree {degree}: jump {fit.params['above']:.2f}, SE {fit.bse['above']:.2f}",
    )
plots.show(
    panels,
    alt="Two straight lines nearly meet at the pretended cut-off. Two curves of degree 7 swing apart there.",
)

# %% [markdown]
# The lines find a jump of 0.01. The curves of degree 7 find one of 0.17, downwards, which is larger
# than the payment's real effect. Their standard error is three times as large as well, and on the
# far right one curve dives for no reason. Use lines, or at most parabolas, and a narrower
# bandwidth.
#
# **The design is chosen by its result.** Each design leaves you choices: the comparison group, the
# bandwidth, the controls. Try enough, and one will give a small p-value, as in
# [lesson 18](18_inference.ipynb#Many-comparisons). Choose before you look, and show the others.
#
# **Treatments that start at different times.** Two-way fixed effects then use places that are
# already treated as comparisons for those treated later. If the effect grows over time, the
# estimate can even have the wrong sign. Compare each newly treated group only with places that are
# not yet treated.

# %% [markdown] tags=["question-which-design"]
# **Question.** A city gives a grant to every school with fewer than 200 pupils. You have one year's
# results and pupil counts for all its 900 schools. Which design fits?
#
# <details><summary>Fixed effects for each of the schools.</summary>
#
# No. With one row for each school, its own intercept would fit it exactly, and leave nothing to
# compare.
#
# </details>
# <details><summary>A difference in differences by size.</summary>
#
# No. That needs results from before the grant as well.
#
# </details>
# <details><summary>Least squares on the grant alone.</summary>
#
# No. Small schools differ from large ones in many ways, and this would credit them all to the
# grant.
#
# </details>
# <details><summary>A discontinuity in the pupil count.</summary>
#
# Yes. Compare schools just under 200 with those just over. Draw the histogram first, since a school
# could turn pupils away to stay under the line.
#
# </details>

# %% [markdown]
# ## Summary
#
# | Design | Compares | Assumes | Check |
# |---|---|---|---|
# | Fixed effects | Each unit with itself | No confounder changes within a unit | Add effects for time; ask what else changed |
# | Difference in differences | Changes in two groups | Parallel trends | Earlier periods; placebo tests |
# | Discontinuity | Each side of a cut-off | Nothing else jumps there | The histogram; balance; other bandwidths |
# | Instrument | Those pushed with those not pushed | The push is as good as random, and acts only through the treatment | First-stage F; the rest must be argued |
#
# - A design replaces "I measured every confounder" with an assumption that is easier to defend. Say
#   what it is.
# - Each measures the effect on particular units: those that changed, those treated, those near the
#   line, or those moved by the instrument.
# - Take an instrument's standard error from residuals that use the actual treatment.
#
# ## Read further
#
# - Huntington-Klein, [*The Effect*](https://theeffectbook.net) (2021), chapters 16 and 18 to 20:
#   these four designs, with the countries, the donors and the transfers.
# - Cunningham, [*Causal Inference: The Mixtape*](https://mixtape.scunning.com) (2021): more of the
#   mathematics, and the reanalysis of Card's study.
# - Gelman and Imbens, "Why high-order polynomials should not be used in regression discontinuity
#   designs" (2019).
#
# **Next:** write the four estimators in
# [assignment 26](../exercises/26_causal_designs/assignment_26.ipynb), then go on to
# [27. Neighbours and dimensions](27_neighbours_and_dimensions.ipynb).
#
# In a few days, see what you remember with the mixed questions in [practice](practice.ipynb).
