# %% [markdown]
# # 20. Cause and effect
#
# In 1995, the American states that spent most on their schools had some of the lowest scores in the
# SAT, a test for entry to college. Would cutting budgets raise scores?

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

from regression_course import data, explore, plots
from regression_course.plots import causes, inference

# %%
states = data.load("sat")
short = smf.ols("score ~ spending", states).fit()

ax = plots.axes("Spending per pupil (thousand dollars)", "Mean SAT score", "50 US states")
plots.points(ax, states["spending"], states["score"])
plots.line(ax, *short.params, label=f"slope {short.params['spending']:.1f}")
plots.show(ax, alt="Scores tend to be lower in states that spend more on each pupil.")

# %% [markdown]
# The line compares different states. The question is about one state, with and without a cut. The
# difference between those two outcomes is the cut's **causal effect**, and we only ever see one of
# the outcomes. The thing that we would change is called the **treatment**.
#
# **You will learn to**
#
# - say why an experiment measures an effect, and when a regression can;
# - decide from a diagram which features to include, and which to leave out;
# - work out how far a missing feature shifts a weight.
#
# It builds on [17. Checking a model](17_checking_a_model.ipynb) and
# [18. Inference](18_inference.ipynb).
#
# ## Confounders
#
# In our simulated school, each weekly hour of tutoring adds exactly 2 to a pupil's mark. Earlier
# attainment, on a scale where 0 is average, also raises the mark. And the school gives more
# tutoring to pupils who are behind: `targeting` says how strongly. Each array has a row for each
# study, and a column for each pupil.


# %%
def school(targeting: float, shape: tuple = (300, 200)) -> tuple:  # 300 studies of 200 pupils
    attainment, chance, luck = np.random.default_rng(0).normal(size=(3, *shape))
    tutoring = 6 - targeting * attainment + chance
    mark = 50 + 2 * tutoring + 6 * attainment + 4 * luck
    return tutoring, mark, attainment


# %% [markdown]
# To **adjust** for a variable, or *control* for it, is to include it as a feature. For each study
# we find tutoring's weight twice: alone, and adjusted for a third variable.


# %%
def both_weights(tutoring: np.ndarray, mark: np.ndarray, third: np.ndarray) -> pd.DataFrame:
    found = []
    for x, y, z in zip(tutoring, mark, third, strict=True):
        design = np.column_stack([np.ones(len(x)), x, z])
        found.append([np.linalg.lstsq(design[:, :2], y)[0][1], np.linalg.lstsq(design, y)[0][1]])
    return pd.DataFrame(found, columns=["alone", "adjusted"])


# %%
arrows = ["tutoring -> mark", "attainment -> mark", "attainment -> tutoring"]
plots.show(
    causes.world(arrows, both_weights(*school(targeting=1)), truth=2),
    alt="Attainment points to tutoring and to the mark. Alone, tutoring's weight is near −1. Adjusted, it is near the true 2.",
)

# %% [markdown]
# On the left is a **causal diagram**, in which each arrow runs from a cause to something that it
# changes. On the right, each dot is one study, and the bar is their mean. Alone, tutoring seems to
# do harm, because the pupils who get most were behind already. A common cause of the treatment and
# the target is a **confounder**. Adjusting for it compares pupils of equal attainment, and recovers
# the truth.
#
# ## Randomisation
#
# Adjusting needs us to know the confounder, and to have measured it. Suppose instead that the
# school hands out tutoring by lottery. This is **randomisation**, and it removes every arrow into
# the treatment.

# %%
arrows = ["tutoring -> mark", "attainment -> mark"]
plots.show(
    causes.world(arrows, both_weights(*school(targeting=0)), truth=2),
    alt="Nothing points to tutoring. Both weights centre on 2, and the adjusted one varies less.",
)

# %% [markdown]
# Now both are right on average. A lottery is unrelated to everything about a pupil, including what
# nobody thought to measure. Adjusting still helps, since it removes noise.

# %% [markdown]
# **Question.** In a randomised trial, the treated group turns out slightly older. What does that
# show?
#
# <details><summary>The randomisation failed.</summary>
#
# No. A lottery balances the groups on average, not in every draw.
#
# </details>
# <details><summary>Nothing unusual.</summary>
#
# Yes. The standard error allows for such luck. If age predicts the target, planning to adjust for
# it would make the estimate more precise.
#
# </details>
# <details><summary>Age is a confounder, so the method is biased.</summary>
#
# No. Age did not decide who was treated. In another draw they might as easily be younger.
#
# </details>

# %% [markdown]
# ## Omitted variable bias
#
# How wrong is a fit that leaves a variable out? Call the treatment $x$ and the omitted variable
# $z$. Rows with one more unit of $x$ have, on average, $\delta$ (delta) more units of $z$, where
# $\delta$ is the slope of $z$ *on* $x$, that is, with $z$ as the target. Each of those units brings
# $w_z$ with it, and the short model, which lacks $z$, gives $x$ the credit:
#
# $$w_\text{short} = w_x + w_z\,\delta .$$
#
# Here $w_x$ and $w_z$ come from the long model, which has both. The last term is the
# **omitted-variable bias**. In the school, an hour more of tutoring goes with half a unit less
# attainment, so the short slope is $2 + 6 \times (-0.5) = -1$.


# %%
def draw_school(targeting: float) -> plots.Axes:
    tutoring, mark, attainment = school(targeting, shape=(2000,))
    slope, intercept = np.polyfit(tutoring, mark, 1)
    title = f"Slope {slope:.1f}, where the true effect is 2. δ = {np.polyfit(tutoring, attainment, 1)[0]:.2f}"
    ax = plots.points(plots.axes("Tutoring (hours, simulated)", "Mark", title), tutoring, mark)
    ax.set(xlim=(0, 12), ylim=(25, 100))
    return plots.line(ax, intercept, slope)


# %% [markdown]
# **Predict, then move the slider.** Negative targeting means that the strongest pupils get most
# tutoring. What happens to the slope?

# %%
explore.sliders(
    draw_school,
    alt="Marks against tutoring in the simulated school, at your strength of targeting.",
    targeting=explore.between(-1.2, 1.2, 0.2, start=1),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# At −1, δ is about +0.5, and the slope is about 5. Tutoring now takes credit for attainment. A
# confounder can hide an effect, reverse it or inflate it, and only at zero is the slope right.
#
# </details>

# %% [markdown]
# Back to the states. In some, only a few ambitious pupils sit the SAT, and in others most do.
# `takers` is that percentage.

# %%
long = smf.ols("score ~ spending + takers", states).fit()
delta = smf.ols("takers ~ spending", states).fit().params["spending"]
print("long ", long.params.round(3).to_dict())
print(f"short {short.params['spending']:.3f}, delta {delta:.3f}")

# %% [markdown]
# The high spenders test more of their pupils, and testing more goes with a lower mean. The formula
# holds exactly, apart from rounding: $12.287 - 2.851 \times 11.638 = -20.89$. Among states that
# test the same share, a thousand dollars more goes with 12 points *more*. So the opening plot is no
# case for cuts. Nor is 12 proved to be the effect. It moves with the shape that we give the model,
# and states differ in other ways too.
#
# What does adjusting do to the data? To **residualise** a column is to replace it with its
# residuals from a fit on the other features. As with lesson 17's
# [added-variable plot](17_checking_a_model.ipynb#Added-variable-plots), do this to both treatment
# and target, and the simple slope is the adjusted weight.

# %%
left_over = pd.DataFrame()
for name in ["score", "spending"]:
    left_over[name] = smf.ols(f"{name} ~ takers", states).fit().resid
print(f"{smf.ols('score ~ spending', left_over).fit().params['spending']:.3f}")

# %% [markdown]
# Try it by hand. In two classes, pupils have 1 and 3 hours with marks 70 and 74, and 5 and 7 hours
# with marks 50 and 54. More hours go with lower marks. Residualising on class subtracts each
# class's means, which leaves hours of ±1 and marks of ±2: a slope of 2.
#
# So an adjusted weight uses only the part of the treatment that the controls cannot predict. To
# call it an effect is to claim that this part is as good as a lottery.

# %% [markdown]
# **Question.** Ability raises wages, and able people stay longer at school. You fit wages on
# schooling alone. What do you expect of the slope?
#
# <details><summary>It is too large.</summary>
#
# Yes. Both $w_z$ and $\delta$ are positive, so their product is.
#
# </details>
# <details><summary>It is too small, since a cause is missing.</summary>
#
# No. Schooling takes credit for the missing cause that travels with it.
#
# </details>
# <details><summary>It is right, given enough rows.</summary>
#
# No. More rows narrow the interval round the wrong number.
#
# </details>

# %% [markdown]
# ## Mediators
#
# Should we then adjust for everything? Here is a school with a lottery, where tutoring works mostly
# by getting pupils to practise. An hour adds 0.5 directly, and brings an hour of practice that adds
# 1.5. The total is still 2.

# %%
chance, habit, luck = np.random.default_rng(1).normal(size=(3, 300, 200))
hours = 6 + chance
practice = hours + habit
marks = 50 + 0.5 * hours + 1.5 * practice + 4 * luck

arrows = ["tutoring -> mark", "tutoring -> practice", "practice -> mark"]
plots.show(
    causes.world(arrows, both_weights(hours, marks, practice), truth=2),
    alt="Tutoring points to practice, which points to the mark. Alone, the weight is near 2. Adjusted, it is near 0.5.",
)

# %% [markdown]
# A step on the way from treatment to target is a **mediator**. Holding it fixed shuts off part of
# the **total effect**, and leaves the **direct effect**, 0.5. (Even that needs the mediator to
# share no hidden cause with the target.) In lesson 18, rank may be a mediator: if women are
# promoted more slowly, comparing within ranks hides that part of the gap.
#
# ## Colliders
#
# In the same school, the teachers score each pupil for a prize, rewarding both hours of tutoring
# and marks. The score comes afterwards, and changes nothing.

# %%
prize = 2 * hours + marks + np.random.default_rng(2).normal(0, 3, hours.shape)

arrows = ["tutoring -> mark", "tutoring -> prize", "mark -> prize"]
plots.show(
    causes.world(arrows, both_weights(hours, marks, prize), truth=2),
    alt="Tutoring and the mark both point to the prize. Alone, the weight is near 2. Adjusted, it is negative.",
)

# %% [markdown]
# Adjusting has ruined a perfect experiment. A common *effect* of two variables is a **collider**.
# Take two pupils with the same score. If one had more hours, the other probably had better marks,
# or they would not have tied. Holding a collider fixed creates a link between its causes. So does
# choosing rows by it, such as studying only the prize winners.
#
# | The third variable | Is a | For the total effect |
# |:---|:---|:---|
# | causes both treatment and target | confounder | adjust for it |
# | lies between them | mediator | leave it out |
# | is caused by both | collider | leave it out, and do not select rows by it |
#
# In all three worlds the third variable is correlated with both of the others, and improves the
# predictions. The table of data cannot tell you which world you are in. The arrows come from
# knowing how the data arose.

# %% [markdown]
# **Question.** You want the total effect of a diet, begun in January, on blood pressure in June.
# Which is the best control?
#
# <details><summary>Body mass in May.</summary>
#
# No. The diet may work by changing body mass, which makes this a mediator.
#
# </details>
# <details><summary>Whichever raises R² most.</summary>
#
# No. Mediators and colliders often raise it most of all.
#
# </details>
# <details><summary>Blood pressure last December.</summary>
#
# Yes. It may affect who diets, it predicts June's, and the diet cannot have changed it.
#
# </details>
# <details><summary>Whether a doctor praised them in July.</summary>
#
# No. Both the diet and the result could cause that, which makes it a collider.
#
# </details>

# %% [markdown]
# ## When groups reverse a trend
#
# In 1973, Berkeley's six largest graduate departments admitted a much larger share of men than of
# women.

# %%
applicants = data.load("admissions")
totals = applicants.groupby("sex")[["admitted", "applied"]].sum()
print((100 * totals["admitted"] / totals["applied"]).round(1).to_dict())

ax = plots.axes("Department", "Admitted (%)", "Larger marks stand for more applicants")
plots.show(
    causes.admission_rates(ax, applicants),
    alt="Within departments, women's rates are close to men's or higher. Few women applied to A and B, which admit most.",
)

# %% [markdown]
# Overall, 44.5% against 30.4%. Yet in four of the six departments, women's rate was the higher. Few
# women applied to A and B, which were the easiest to enter. A comparison that reverses within
# groups is called **Simpson's paradox**.
#
# Neither view is automatically right. The choice of department comes after sex, so it is a
# mediator. Rates within departments bear on how the committees behaved, if the men and women who
# chose each were equally strong. The overall rate also reflects whatever led women to the crowded
# subjects.
#
# ## Overlap
#
# Can adjusting replace an experiment? For once we can check. In the 1970s, an American scheme gave
# out places in job training by lottery, to men who had struggled to find work. For some of the
# winners and losers, we have earnings in 1978.
#
# Now pretend that there was no lottery. Discard the men who lost it, and compare the trained men
# with a general survey. `pd.concat` stacks the two tables.

# %%
experiment, survey = data.load("job_training"), data.load("job_survey")
trained = experiment[experiment["trained"] == 1]
observed = pd.concat([trained, survey], ignore_index=True)

panels = plots.panels(
    [f"{len(trained)} trained men", f"{len(survey):,} surveyed men"],
    "Earnings in 1975, before training (dollars)",
    "Share of the group",
)
for ax, group in zip(panels, [trained, survey], strict=True):
    shares = np.ones(len(group)) / len(group)
    ax.hist(group["earnings_75"], np.arange(0, 28_000, 2000), weights=shares, edgecolor="white")
plots.show(
    panels, alt="Most trained men had earned almost nothing. Most surveyed men had earned far more."
)

# %% [markdown]
# The groups have poor **overlap**: most surveyed men resemble hardly anyone who was trained. (The
# survey's tall last bar is a cap on what was recorded.) A regression bridges the gap with its
# straight lines, so the answer leans on their being right. In a formula, `I(age**2)` means "do this
# arithmetic, and use it as a column".

# %%
BACKGROUND = "+ age + I(age**2) + education + black + hispanic + married + no_degree"
analyses = {
    "experiment": (experiment, ""),
    "survey, alone": (observed, ""),
    "survey, with background": (observed, BACKGROUND),
    "and with earlier earnings": (observed, BACKGROUND + "+ earnings_74 + earnings_75"),
}
intervals = {}
for name, (rows, controls) in analyses.items():
    fit = smf.ols(f"earnings_78 ~ trained {controls}", rows).fit(cov_type="HC3")
    intervals[name] = fit.conf_int().loc["trained"]
    print(f"{name:26}{fit.params['trained']:7,.0f}")

# %%
ax = plots.axes("Weight of training (dollars), with 95% interval", "Analysis", size=(7.5, 2.8))
plots.show(
    inference.estimates(ax, intervals),
    alt="The experiment's interval is above zero. Two survey intervals are far below zero, and the last straddles it.",
)

# %% [markdown]
# The experiment estimates a gain of 1,794 dollars. The raw survey says a loss of 8,498. Adjusting
# for background still gives a confident loss. Only with earlier earnings do we reach 794, with an
# interval that includes the experiment's answer, and zero. Without the experiment, nothing would
# have told us when to stop. An interval measures luck, and makes no allowance for a missing
# confounder.
#
# ## Who is harmed
#
# Acting on the raw survey could have closed a scheme that, on the experiment's evidence, helped
# poor men. Models that only predict can do harm too. In 2019, Obermeyer and colleagues studied one
# that picked patients for extra care by their predicted medical *costs*. Less was spent on Black
# patients than on equally ill white ones, so it ranked them as healthier.
#
# Simulate two groups with the same needs, one of which gets 30% less spent on it. Then pick the
# costliest tenth, as a perfect model of cost would.

# %%
need = np.random.default_rng(0).exponential(size=100_000)
underserved = np.arange(len(need)) % 2 == 1  # every other patient
for name, score in [("need", need), ("cost", need * np.where(underserved, 0.7, 1))]:
    picked = score > np.quantile(score, 0.9)
    print(f"picked by {name}: {underserved[picked].mean():.0%} are from the underserved half")

# %% [markdown]
# By cost, the underserved half get 31% of the places. The rule never looked at anyone's group.
# Before a model is used on people, ask whether its target is what you care about, who is missing
# from its rows, and how its errors fall on each group.
#
# ## Where it goes wrong
#
# **"Control for everything."** Adjusting mended one of our worlds and broke two. Draw the diagram
# first, and be wary of anything measured after the treatment.
#
# **Reading every weight in a table as an effect.** Controls are chosen for one treatment. Here is
# the first school again, with many pupils.

# %%
tutoring, mark, attainment = school(1, shape=(100_000,))
pupils = pd.DataFrame({"tutoring": tutoring, "mark": mark, "attainment": attainment})
for formula in ["mark ~ tutoring + attainment", "mark ~ attainment"]:
    print(smf.ols(formula, pupils).fit().params.round(1).to_dict())

# %% [markdown]
# In the first fit, tutoring's 2 is a total effect. Attainment's 6 is not: a unit more attainment
# also costs an hour of tutoring, so its total effect is 4. For tutoring, attainment is a
# confounder. For attainment, tutoring is a mediator. Each question needs its own model.

# %% [markdown]
# **Question.** A survey of a million people, with 40 controls, links coffee to long life with p <
# 0.001. What has it ruled out?
#
# <details><summary>Confounding, because of the 40 controls.</summary>
#
# No. One missing or badly measured confounder is enough, such as illness that puts people off
# coffee.
#
# </details>
# <details><summary>Bias, because of the million rows.</summary>
#
# No. Bias does not shrink as rows are added.
#
# </details>
# <details><summary>Luck, as the likely explanation.</summary>
#
# Yes, and only that. Unless it was picked from many tests, the link is probably there. Its cause is
# still open.
#
# </details>

# %% [markdown]
# ## Summary
#
# - A weight is a comparison. Randomisation makes it an effect.
# - Without a lottery, you need every confounder, a model of the right shape, and overlap.
# - Adjust for confounders, but not for mediators or colliders. The data alone cannot tell them
#   apart.
# - An omitted variable shifts a weight by its own weight times its slope on the treatment.
#
# **Next:** build these tools in
# [assignment 20](../exercises/20_cause_and_effect/assignment_20.ipynb). Then
# [case 6](../exercises/case_6_what_causes_what/case_6.ipynb) gives you a firm of your own, to
# judge from its records whether a training course is worth paying for. After that, go on to
# [21. Logistic regression](21_logistic_regression.ipynb).
#
# ## Read further
#
# - Cinelli, Forney and Pearl, "A crash course in good and bad controls" (2024): many more diagrams,
#   each with its verdict.
# - Westreich and Greenland, "The Table 2 fallacy" (2013): why one table's weights are not all
#   effects.
# - Obermeyer, Powers, Vogeli and Mullainathan, "Dissecting racial bias in an algorithm used to
#   manage the health of populations" (2019): the study of medical costs.
