# %% [markdown]
# # 28. Project
#
# Until now, someone else has chosen your question, and has known the answer. In the project you
# choose the question and the table, and nobody knows the answer. No check will turn green. A person
# will read your report, and ask whether they can believe it.
#
# This short lesson shows one report that earns belief, and one that does not. Both use the same
# table: ozone and the weather in New York, on each day from May to September 1973.
#
# **You will learn to**
#
# - state a question and a plan before you fit anything;
# - check a model by simulating from it, and revise it in the open;
# - write a conclusion that says no more than the data do.
#
# It builds on [17. Checking a model](17_checking_a_model.ipynb),
# [18. Inference](18_inference.ipynb) and the [guide to choosing a model](choosing_a_model.ipynb).
# The [glossary](glossary.ipynb) lists every term and symbol.
#
# ## A model report
#
# The report has six parts, and yours should have the same. The notes in the folds are ours, and are
# not part of it.
#
# ### Question and plan
#
# Ozone near the ground harms the lungs, and wind should blow it away. **Among summer days in New
# York that are equally warm, how much lower is the ozone on a day with 5 mph more wind?** This is a
# comparison of days. It would help a forecaster to decide when to warn people.
#
# I will fit ozone to wind and temperature by least squares, and report wind's coefficient with a
# 95% interval. Temperature is included because still days tend to be hot, and heat speeds up the
# making of ozone. I will check the model by simulating from it. The days are consecutive, so I will
# also check whether their errors are related.
#
# <details><summary>Why this earns its marks</summary>
#
# The question names the rows, the target, one feature and the size of a difference. The plan names
# one model and one number to report, and gives a reason for the control. It was written before any
# fit, so the result could not shape it.
#
# </details>
#
# ### The data
#
# The readings come from the New York State Department of Conservation and the National Weather
# Service. A row is a day. Ozone is in parts per billion (ppb), wind in miles per hour, and
# temperature in °F.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

from regression_course import data, explore, plots, your_turn
from regression_course.plots import inference

# %% tags=["figure-ozone"]
air = data.load("air")
days = air.dropna(subset=["ozone"])
print(f"{len(days)} of {len(air)} days have a reading. Gaps by month:")
print(air["ozone"].isna().groupby(air["month"]).sum().to_dict())

WIND, OZONE = "Wind (mph)", "Ozone (ppb)"
left, right = plots.panels(["By wind", "By temperature"], ylabel=OZONE, share=False)
plots.points(left, days["wind"], days["ozone"]).set(xlabel=WIND)
plots.points(right, days["temperature"], days["ozone"]).set(xlabel="Temperature (°F)")
plots.show(
    left,
    alt="Ozone falls along a curve as wind rises, and rises with temperature. It is most scattered where it is high.",
)

# %% [markdown]
# I leave out the 37 days with no ozone reading, and no others. Of those, 21 are in June, so the
# results say little about that month. Ozone is highest on still, hot days.
#
# ### First fit
#
# I fit the model as planned.

# %%
first = smf.ols("ozone ~ wind + temperature", days).fit()
low, high = 5 * first.conf_int().loc["wind"]
print(f"5 mph more wind: {5 * first.params['wind']:.0f} ppb, from {low:.0f} to {high:.0f}")

# %% [markdown]
# ### Check
#
# If this model is right, summers simulated from it should look like the real one. I keep each day's
# weather, and add normal noise of the fitted size to each prediction.

# %%
rng = np.random.default_rng(0)


def simulate(fit: object) -> np.ndarray:
    """1,000 simulated summers, one in each row."""
    return rng.normal(fit.fittedvalues, np.sqrt(fit.scale), (1000, len(days)))


def compare(copies: np.ndarray) -> list[plots.Axes]:
    for name, measure in [("lowest", np.min), ("median", np.median), ("highest", np.max)]:
        low, high = np.quantile(measure(copies, axis=1), [0.025, 0.975])
        print(
            f"{name:7} day: real {measure(days['ozone']):3.0f}, 95% of copies {low:.0f} to {high:.0f}"
        )
    panels = plots.panels(["The real summer", "Simulated", "Simulated again"], WIND, OZONE)
    for ax, ozone in zip(panels, [days["ozone"], *copies[:2]], strict=True):
        plots.points(ax, days["wind"], ozone).axhline(0, color=plots.GREY, linewidth=1)
    return panels


# %% tags=["figure-first-check"]
plots.show(
    compare(simulate(first)),
    alt="The real points curve and stay above zero. The simulated ones form a straight band that dips well below zero.",
)

# %% [markdown]
# The model fails. Its summers have days of negative ozone, which is impossible, and they lack the
# very high days that a forecaster cares about most. The real points bend, and spread out where
# ozone is high.
#
# <details><summary>Why this earns its marks</summary>
#
# A failed check is a finding, and costs nothing. The writer chose numbers that could have shown a
# fault, and said what they showed. For a yes-or-no target, simulate with
# `rng.binomial(1, fit.predict())`, and for a count with `rng.poisson(fit.predict())`. Then compare
# something that the fit did not aim at, such as the number of zeros, or the share of ones in each
# range of a feature.
#
# </details>
#
# ### Revision
#
# A positive target whose spread grows with its level suggests a logarithm. This was not in my plan.
# I fit the log of ozone, and run the same check, after undoing the log.

# %% tags=["figure-second-check"]
second = smf.ols("np.log(ozone) ~ wind + temperature", days).fit()
plots.show(
    compare(np.exp(simulate(second))),
    alt="The simulated summers now curve, stay above zero and fan out like the real one.",
)

# %% [markdown]
# The copies now look like the real summer, and the median and the highest day are within their
# range, though the copies' highest days tend to overshoot. One real day, of 1 ppb, is still lower
# than the model expects. I have no reason to think that it is an error, so I keep it.
#
# Next I check the errors of neighbouring days. Then I see whether the answer depends on my choices:
# the kind of standard error, the one very low day, and whether sunlight is a control.

# %%
residuals = second.resid.reindex(air.index)  # with gaps, so that neighbours are one day apart
print(f"correlation of one day's residual with the next: {residuals.autocorr():.2f}")


def per_cent(rows: pd.DataFrame, extra: str = "", errors: str = "HC3") -> np.ndarray:
    """The change in ozone for 5 mph more wind: the low end, the estimate and the high end."""
    fit = smf.ols(f"np.log(ozone) ~ wind + temperature {extra}", rows).fit(cov_type=errors)
    low, high = fit.conf_int().loc["wind"]
    return 100 * (np.exp(5 * np.array([low, fit.params["wind"], high])) - 1)


versions = {
    "reported: robust errors": per_cent(days),
    "usual errors": per_cent(days, errors="nonrobust"),
    "without the day of 1 ppb": per_cent(days[days["ozone"] > 1]),
    "with sunlight too": per_cent(days, extra="+ sunlight"),
}
print(pd.DataFrame(versions, index=["low", "estimate", "high"]).T.round())

# %% [markdown]
# The correlation between days is small, so I treat them as independent. I report robust (HC3)
# errors, which give the widest of the four intervals. The estimate hardly depends on these choices.
# I tried no other models.
#
# ### Conclusion
#
# **Among equally warm days, one with 5 mph more wind typically had 23% less ozone. The 95% interval
# runs from 5% to 38% less.** On a day that would otherwise have the median of 32 ppb, that is about
# 7 ppb less. So wind is worth a forecaster's attention, but one summer fixes its size only roughly.
# I had planned a straight line in ppb, which gave 15 ppb less. I changed to logs because that model
# predicted negative ozone.
#
# There are two main limits. First, this compares days, and does not isolate the wind. Windy days
# may bring air from cleaner places, in which case speed alone does less than I found. Second, a
# quarter of the readings are missing. If the instrument failed most on still, smoggy days, the true
# difference is larger. The figures describe one city in 1973, and I would not apply them to today's
# air.
#
# <details><summary>Why this earns its marks</summary>
#
# It answers the question that was asked, in units that a forecaster knows, with an interval. It
# says which analysis was planned and which was not. Its limits belong to this table, and each says
# what it could do to the answer. "More data would help" is true of every study, and earns nothing.
#
# </details>

# %% [markdown]
# **Your turn.** In the revised model, `second`, by what per cent is ozone lower on a day with 10
# mph more wind, at the same temperature? Give a positive number.

# %% tags=["turn-ten-mph"]
lower_by = ...

your_turn.check("28-ten-mph", lower_by)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# lower_by = 100 * (1 - np.exp(10 * second.params["wind"]))
# ```
#
# It is 41%, which is less than twice 23%. The second 5 mph takes its share from what the first has
# left.
#
# </details>

# %% [markdown]
# A reader may think of a test that the writer did not. Here is one.
#
# **Predict, then move the slider.** Leave out one month at a time. Will any one month turn out to
# carry the whole result?


# %% tags=["slider-month"]
def draw_without(month_left_out: int) -> plots.Axes:
    rest = days[days["month"] != month_left_out]
    fits = {f"all {len(days)} days": days, f"the other {len(rest)}": rest}
    intervals = {
        name: 5 * smf.ols(second.model.formula, rows).fit(cov_type="HC3").conf_int().loc["wind"]
        for name, rows in fits.items()
    }
    ax = plots.axes("Change in log ozone for 5 mph more wind", "", size=(6.4, 2.2))
    ax.set(xlim=(-0.7, 0.2))
    return inference.estimates(ax, intervals)


explore.sliders(
    draw_without,
    alt="The estimate and its interval, with and without one month.",
    month_left_out=explore.between(5, 9, start=5),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# The estimate stays below zero, whichever month goes. But without July, or without August, the
# interval reaches past zero. Those two months have most of the high readings. The report was right
# to say that the size is known only roughly, and this check would have made it better still.
#
# </details>

# %% [markdown] tags=["question-failed-check"]
# **Question.** Your first model fails its check, and your second passes. What belongs in the
# report?
#
# <details><summary>The second alone, as the first was a mistake.</summary>
#
# No. The reader would take the second for your plan, and could not judge how much you had searched.
#
# </details>
# <details><summary>Both models, as the check explains the change.</summary>
#
# Yes. The failed check is the evidence for the second model.
#
# </details>
# <details><summary>The first alone, as it was the one planned.</summary>
#
# No. A plan protects you from chasing results. It does not oblige you to believe a model that
# predicts the impossible.
#
# </details>

# %% [markdown]
# ## A weak report
#
# Here is another report on the same table. Its code runs, and its numbers are copied correctly.
# Read it as a marker would, and list its faults before you go on.

# %%
tidy = air.fillna(0)
tidy = tidy[smf.ols("ozone ~ wind + temperature", tidy).fit().resid.abs() < 35]
everything = smf.ols("ozone ~ wind + temperature + sunlight + month + day", tidy).fit()
print(f"{len(tidy)} rows, R² {everything.rsquared:.2f}")
print(pd.DataFrame({"coefficient": everything.params, "p": everything.pvalues}).round(3))

# %% [markdown]
# > (1) In this project I explore the factors that affect ozone.
# >
# > (2) First I cleaned the data and removed the outliers.
# >
# > (3) The model has an R² of 0.57, which proves that it is accurate.
# >
# > (4) Wind has the largest coefficient, so it is the most important factor, and sunlight is the
# > least.
# >
# > (5) Sunlight has p = 0.263, so it has no effect on ozone.
# >
# > (6) In conclusion, wind significantly reduces ozone, so cities should be built with wider
# > streets.

# %% [markdown] tags=["question-zeros"]
# **Question.** Sentence 2 does not say that the gaps were filled with 0. What does that filling do?
#
# <details><summary>It adds 37 days of clean air that nobody saw.</summary>
#
# Yes. A gap means that the ozone is unknown. The lowest real reading is 1, and the median is 32.
#
# </details>
# <details><summary>It widens the intervals, but adds no bias.</summary>
#
# No. The zeros are all too low, so they pull the fit down wherever they are.
#
# </details>
# <details><summary>It has no effect, as zeros add nothing to a sum.</summary>
#
# No. Least squares tries to pass near each of them, as it does with any other target.
#
# </details>

# %% [markdown] tags=["question-trimmed"]
# **Question.** Sentence 3 offers R² as proof of accuracy. What is the chief reason to distrust it?
#
# <details><summary>It is too far below 1 for any model to be useful.</summary>
#
# No. There is no such threshold. A model with a low R² can answer a question well.
#
# </details>
# <details><summary>It was not adjusted for the five features used.</summary>
#
# No. With over a hundred rows, that would change it by about 0.02.
#
# </details>
# <details><summary>It was found after the worst misses were removed.</summary>
#
# Yes. Any model fits well on the rows that it fits well. And those removed include the days of
# highest ozone, which matter most.
#
# </details>

# %% [markdown] tags=["question-largest"]
# **Question.** Sentence 4 ranks the features by their coefficients. Why does that fail?
#
# <details><summary>The features should be ranked by their p-values.</summary>
#
# No. A p-value measures the evidence that a coefficient is not zero, and not how much it matters.
#
# </details>
# <details><summary>The features are correlated with one another.</summary>
#
# No. They are, but the ranking would fail even if they were not.
#
# </details>
# <details><summary>The coefficients have a mixture of both signs.</summary>
#
# No. We could compare their sizes without the signs, if the sizes were comparable.
#
# </details>
# <details><summary>The features are measured in different units.</summary>
#
# Yes. Sunlight ranges over hundreds of units and wind over about twenty. Measure wind in feet a
# minute, and its coefficient becomes tiny.
#
# </details>

# %% [markdown]
# **Your turn.** How many of the days with ozone above 100 ppb did the weak report remove? The table
# `air` has them all, and `tidy` has the rows that were kept.

# %% tags=["turn-worst-days"]
removed_days = ...

your_turn.check("28-worst-days", removed_days)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# removed_days = (air["ozone"] > 100).sum() - (tidy["ozone"] > 100).sum()
# ```
#
# All seven. The report describes ozone with every dangerous day left out.
#
# </details>

# %% [markdown]
# <details><summary>The other faults, and a mark</summary>
#
# Sentence 1 asks no question, so no result could answer it. Sentence 5 takes a large p-value as
# proof of no effect. Sentence 6 turns a comparison of days into a cause, and one summer in one city
# into a law. There is no figure, no check, no interval and no unit, and the choices that changed
# the answer most are hidden in the word "cleaned".
#
# By the project's rubric it earns about 2 marks of 20: one for a model that runs on a numerical
# target, and one for a notebook that can be run again. The model report has no cleverer method. It
# differs in what it tells the reader.
#
# </details>
#
# ## Summary
#
# - Ask one question that a number can answer, and write the plan before the fit.
# - Say what a row is, where the table came from, and which rows you left out.
# - Simulate from the model, and compare the copies with the real table. Revise for a reason, and
#   check again.
# - Report the estimate in the target's units, with its interval, everything else that you tried,
#   and its limits.
#
# ## Read further
#
# - Gelman, Hill and Vehtari, *Regression and Other Stories* (2020), chapter 11 and appendix B:
#   checking a model, and ten pieces of advice for a real analysis.
# - Gelman and Loken, "The statistical crisis in science", *American Scientist* 102 (2014): how
#   honest people get false results by choosing the analysis after seeing the data.
#
# **Next:** choose your own question in [the project](../exercises/28_project/assignment_28.ipynb).
#
# In a few days, see what you remember with the mixed questions in [practice](practice.ipynb).
