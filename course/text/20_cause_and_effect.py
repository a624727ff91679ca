# %% [markdown]
# # 20. Cause and effect
#
# In 1995, the American states that spent most on their schools had some of the lowest scores in the
# SAT, a test for entry to college. Would cutting budgets raise scores?

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

from regression_course import data, explore, plots, your_turn
from regression_course.plots import causes, inference

# %% tags=["figure-states"]
states = data.load("sat")
short = smf.ols("score ~ spending", states).fit()

ax = plots.axes("Spending per pupil (thousand dollars)", "Mean SAT score", "50 US states")
plots.points(ax, states["spending"], states["score"])
plots.line(ax, *short.params, label=f"slope {short.params['spending']:.1f}")
plots.show(ax, alt="Scores tend to be lower in states that spend more on each pupil.")

# %% [markdown]
# The line compares *different* states. The question is about *one* state, with and without a cut.
# The thing that we would change, here spending, is called the **treatment**.
#
# Think of a smaller case. With tutoring, Ana would get a mark of 64. Without it, she would get 60.
# These are her two *potential outcomes*, and their difference, 4, is the **causal effect** of
# tutoring on her. But she either has tutoring or does not, so we see only one of them. The one that
# did not happen is called the **counterfactual**.
#
# We are forced to use other people in its place. If Ben had no tutoring and got 70, comparing him
# with Ana suggests that tutoring costs 6 marks. The comparison fails because Ben is not what Ana
# would have been. This lesson is about when other rows can stand in for the counterfactual, and
# when they cannot.
#
# **You will learn to**
#
# - say why an experiment measures an effect, and when a regression can;
# - decide from a diagram which features to include, and which to leave out;
# - work out how far a missing feature shifts a coefficient.
#
# It builds on [17. Checking a model](17_checking_a_model.ipynb) and
# [18. Inference](18_inference.ipynb).
#
# ## Confounders
#
# With real data we never know the true effect, so we cannot tell whether a method has found it. We
# therefore build a school where we do know. Each weekly hour of tutoring adds exactly 2 to a
# pupil's mark. The pupil's *attainment*, meaning how well they were doing before, also raises the
# mark. It is measured on a scale where 0 is average.
#
# Like a real school, ours gives more tutoring to pupils who are behind, and `targeting` says how
# strongly. We simulate 300 separate studies of it. Each array has a row for each study, and a
# column for each pupil.


# %%
def school(targeting: float, shape: tuple = (300, 200)) -> tuple:  # 300 studies of 200 pupils
    attainment, chance, error = np.random.default_rng(0).normal(size=(3, *shape))
    tutoring = 6 - targeting * attainment + chance
    mark = 50 + 2 * tutoring + 6 * attainment + 4 * error
    return tutoring, mark, attainment


# %% [markdown]
# To **adjust** for a variable, or *control* for it, is to include it as a feature. A feature that
# is included for this purpose is called a **covariate**, or a *control*. For each study we find
# tutoring's coefficient twice: alone, and adjusted for a third variable.


# %%
def both_coefficients(tutoring: np.ndarray, mark: np.ndarray, third: np.ndarray) -> pd.DataFrame:
    found = []
    for x, y, z in zip(tutoring, mark, third, strict=True):
        design = np.column_stack([np.ones(len(x)), x, z])
        found.append([np.linalg.lstsq(design[:, :2], y)[0][1], np.linalg.lstsq(design, y)[0][1]])
    return pd.DataFrame(found, columns=["alone", "adjusted"])


# %% tags=["figure-confounder"]
arrows = ["tutoring -> mark", "attainment -> mark", "attainment -> tutoring"]
plots.show(
    causes.world(arrows, both_coefficients(*school(targeting=1)), truth=2),
    alt="Attainment points to tutoring and to the mark. Alone, tutoring's coefficient is near −1. Adjusted, it is near the true 2.",
)

# %% [markdown]
# On the left is a **causal diagram**, in which each arrow runs from a cause to something that it
# changes. Books call it a *directed acyclic graph*, or DAG. On the right, each dot is one study,
# and the bar is their mean.
#
# Alone, tutoring has a coefficient near −1, and seems to do harm. The diagram shows why. Tutoring
# is linked to the mark by two routes. One is its own arrow. The other runs backwards through
# attainment: much tutoring is a sign of low attainment, and low attainment brings a low mark. The
# simple slope mixes the two routes.
#
# A common cause of the treatment and the response is a **confounder**. Adjusting for it compares
# pupils of equal attainment. That closes the second route, and recovers the truth.
#
# ## Randomisation
#
# Adjusting needs us to know the confounder, and to have measured it. Suppose instead that the
# school hands out tutoring by lottery. This is **randomisation**, and it removes every arrow into
# the treatment.

# %% tags=["figure-lottery"]
arrows = ["tutoring -> mark", "attainment -> mark"]
plots.show(
    causes.world(arrows, both_coefficients(*school(targeting=0)), truth=2),
    alt="Nothing points to tutoring. Both coefficients centre on 2, and the adjusted one varies less.",
)

# %% [markdown]
# Now both are right on average. Attainment still affects the mark, but pupils with much tutoring
# and pupils with little have the same attainment, on average. The same goes for their health, their
# homes, and everything that nobody thought to measure. So each group is a fair stand-in for the
# other's counterfactual. A study of this kind is a **randomised experiment**, and one without a
# lottery is an **observational study**.
#
# Adjusting still helps here, for another reason. It explains some of the variation in marks, so the
# estimates vary less.

# %% [markdown] tags=["question-older-group"]
# **Question.** In a randomised trial, the treated group turns out slightly older. What does that
# show?
#
# <details><summary>The lottery was not carried out properly.</summary>
#
# No. A lottery balances the groups on average, not in every draw.
#
# </details>
# <details><summary>Chance has made the groups a little unequal.</summary>
#
# Yes. The standard error allows for such chance differences. If age predicts the response, planning
# to adjust for it would make the estimate more precise.
#
# </details>
# <details><summary>Age is a confounder, and biases the method.</summary>
#
# No. Age did not decide who was treated. In another draw they might as easily be younger.
#
# </details>

# %% [markdown]
# ## Omitted variable bias
#
# How wrong is a fit that leaves a confounder out? We can say exactly. Call the treatment $x$ and
# the omitted variable $z$. The *long* model has both, with coefficients $w_x$ and $w_z$. The
# *short* model has only $x$.
#
# Compare two groups of rows, one with a unit more of $x$ than the other. Their responses differ for
# two reasons.
#
# 1. The unit of $x$ itself adds $w_x$.
# 2. The groups also differ in $z$, by an amount that we call $\delta$ (delta). Each unit of $z$
#    adds $w_z$, so this adds $w_z\,\delta$.
#
# To find $\delta$, fit a line with $z$ as the response and $x$ as the feature, and take its slope.
# The short model cannot see $z$, so it gives $x$ the credit for both parts:
#
# $$w_\text{short} = w_x + w_z\,\delta .$$
#
# The last term is the
# **omitted-variable bias**. In the school, an hour more of tutoring goes with half a unit less
# attainment, so the short slope is $2 + 6 \times (-0.5) = -1$, as the simulation found.
#
# The bias is a product. So it is zero if $z$ does not affect the response, or if $z$ is unrelated
# to the treatment, which is what a lottery ensures. And you can often tell its sign without any
# data, from the signs of its two parts.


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

# %% tags=["slider-targeting"]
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
# and response, and the simple slope is the adjusted coefficient.

# %%
left_over = pd.DataFrame()
for name in ["score", "spending"]:
    left_over[name] = smf.ols(f"{name} ~ takers", states).fit().resid
print(f"{smf.ols('score ~ spending', left_over).fit().params['spending']:.3f}")

# %% [markdown]
# It is the same 12.287. This fact is called the *Frisch–Waugh–Lovell theorem*. Try it by hand, on
# four pupils in two classes.
#
# | Class | Hours | Mark | Hours minus the class's mean | Mark minus the class's mean |
# |:---|---:|---:|---:|---:|
# | strong | 1 | 70 | −1 | −2 |
# | strong | 3 | 74 | 1 | 2 |
# | weak | 5 | 50 | −1 | −2 |
# | weak | 7 | 54 | 1 | 2 |
#
# In the raw columns, more hours go with lower marks. A fit on class alone predicts each class's
# mean, so the last two columns are the residuals. In those, each hour goes with 2 more marks.
#
# So an adjusted coefficient uses only the part of the treatment that the controls cannot predict.
# To call it an effect is to claim that this part is as good as a lottery.

# %% [markdown]
# **Your turn.** In a long model, an hour of exercise lowers blood pressure by 1, and a year of age
# raises it by 0.5. People who exercise an hour more are, on average, 4 years younger. What slope
# will exercise have if age is left out?

# %% tags=["turn-omitted"]
short_slope = ...

your_turn.check("20-omitted", short_slope)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# short_slope = -1 + 0.5 * -4
# ```
#
# The slope is −3, three times the true effect. Exercise gets the credit for being young.
#
# </details>

# %% [markdown] tags=["question-ability"]
# **Question.** Ability raises wages, and able people stay longer at school. You fit wages on
# schooling alone. What do you expect of the slope?
#
# <details><summary>It overstates the effect of schooling.</summary>
#
# Yes. Both $w_z$ and $\delta$ are positive, so their product is.
#
# </details>
# <details><summary>It understates the effect of schooling.</summary>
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

# %% tags=["figure-mediator"]
chance, habit, error = np.random.default_rng(1).normal(size=(3, 300, 200))
hours = 6 + chance
practice = hours + habit
marks = 50 + 0.5 * hours + 1.5 * practice + 4 * error

arrows = ["tutoring -> mark", "tutoring -> practice", "practice -> mark"]
plots.show(
    causes.world(arrows, both_coefficients(hours, marks, practice), truth=2),
    alt="Tutoring points to practice, which points to the mark. Alone, the coefficient is near 2. Adjusted, it is near 0.5.",
)

# %% [markdown]
# This time the simple slope is right, and adjusting spoils it. A step on the way from the treatment
# to the response is a **mediator**. Adjusting for practice compares pupils who had different
# tutoring but practised equally. That leaves out the main way in which tutoring helps.
#
# The effect by all routes together, 2, is the **total effect**. What remains with the mediator held
# fixed, 0.5, is the **direct effect**. A school that is deciding whether to pay for tutoring needs
# the total. (And the adjusted coefficient equals the direct effect only if the mediator shares no
# hidden cause with the response.)
#
# In lesson 18, rank may be a mediator: if women are
# promoted more slowly, comparing within ranks hides that part of the gap.

# %% [markdown]
# **Your turn.** A training course raises pay directly by 200 dollars. It also adds 3 points to a
# skill score, and each point raises pay by 150. What is the course's total effect on pay?

# %% tags=["turn-total-effect"]
course_effect = ...

your_turn.check("20-total-effect", course_effect)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# course_effect = 200 + 3 * 150
# ```
#
# Along a route, effects multiply. Across routes, they add. A model that adjusted for the skill
# score would report only 200 of the 650.
#
# </details>

# %% [markdown]
# ## Colliders
#
# In the same school, the teachers score each pupil for a prize, rewarding both hours of tutoring
# and marks. The score comes afterwards, and changes nothing.

# %% tags=["figure-collider"]
prize = 2 * hours + marks + np.random.default_rng(2).normal(0, 3, hours.shape)

arrows = ["tutoring -> mark", "tutoring -> prize", "mark -> prize"]
plots.show(
    causes.world(arrows, both_coefficients(hours, marks, prize), truth=2),
    alt="Tutoring and the mark both point to the prize. Alone, the coefficient is near 2. Adjusted, it is negative.",
)

# %% [markdown]
# Adjusting has ruined a perfect experiment. A common *effect* of two variables is a **collider**.
# It has that name because two arrows meet at it.
#
# To see the harm, take two pupils who both have a prize score of 74. One had 8 hours of tutoring,
# which earned 16 of those points, so her mark was about 58. The other had 4 hours, so his mark was
# about 66. Among pupils with the same score, more hours must go with lower marks, whatever tutoring
# really does.
#
# So holding a collider fixed creates a link between its causes. Choosing rows by it does the same,
# as when we study only the prize winners. That is one kind of lesson 18's
# [selection bias](18_inference.ipynb#Whom-the-rows-represent).
#
# | The third variable | Is a | For the total effect |
# |:---|:---|:---|
# | causes both treatment and response | confounder | adjust for it |
# | lies between them | mediator | leave it out |
# | is caused by both | collider | leave it out, and do not select rows by it |
#
# In all three worlds the third variable is correlated with both of the others, and improves the
# predictions. The table of data cannot tell you which world you are in. The arrows come from
# knowing how the data arose.

# %% [markdown] tags=["question-best-control"]
# **Question.** You want the total effect of a diet, begun in January, on blood pressure in June.
# Which is the best control?
#
# <details><summary>Body mass in May.</summary>
#
# No. The diet may work by changing body mass, which makes this a mediator.
#
# </details>
# <details><summary>Whichever raises R² the most.</summary>
#
# No. Mediators and colliders often raise it most of all.
#
# </details>
# <details><summary>Blood pressure last December.</summary>
#
# Yes. It may affect who diets, it predicts June's, and the diet cannot have changed it.
#
# </details>
# <details><summary>Praise from a doctor in July.</summary>
#
# No. Both the diet and the result could cause that, which makes it a collider.
#
# </details>

# %% [markdown]
# ## When groups reverse a trend
#
# In 1973, Berkeley's six largest graduate departments admitted a much larger share of men than of
# women.

# %% tags=["figure-berkeley"]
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
# There is no contradiction in it. An overall rate is an average of the departments' rates, in which
# each counts according to how many applied. Say that an easy department admits 60% of each sex, and
# a hard one 20%. If three quarters of the men choose the easy one, their overall rate is 50%. If
# only a quarter of the women do, theirs is 30%. To compare the sexes fairly *within* departments,
# give both the same mixture of departments.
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

# %% tags=["figure-overlap"]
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
# survey's tall last bar is a cap on what was recorded.) To adjust is to compare like with like, and
# here there is often no like to compare. A regression fills the gap by extending its straight
# lines, so its answer depends on those lines being right. We try it with more and more covariates.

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

# %% tags=["figure-four-analyses"]
ax = plots.axes("Coefficient of training (dollars), with 95% interval", "Analysis", size=(7.5, 2.8))
plots.show(
    inference.estimates(ax, intervals),
    alt="The experiment's interval is above zero. Two survey intervals are far below zero, and the last straddles it.",
)

# %% [markdown]
# The experiment estimates a gain of 1,794 dollars. The raw survey says a loss of 8,498. Adjusting
# for background still gives a confident loss. Only with earlier earnings do we reach 794, with an
# interval that includes the experiment's answer, and zero. Without the experiment, nothing would
# have told us when to stop. An interval measures chance, and makes no allowance for a missing
# confounder.

# %% [markdown]
# Poor overlap has a remedy: leave out the comparison rows that resemble nobody who was treated.
# This is called **trimming**. Nearly all the trained men earned little before the scheme, so we
# keep only the men, in both groups, who earned under 5,000 dollars in each of 1974 and 1975. The
# rule uses only what was known before the treatment, and never the response.

# %%
similar = observed.query("earnings_74 < 5000 and earnings_75 < 5000")
print(
    f"kept {similar['trained'].sum()} trained and {(similar['trained'] == 0).sum():,} surveyed men"
)
for name, controls in [
    ("alone", ""),
    ("background", BACKGROUND),
    ("and earnings", BACKGROUND + "+ earnings_74 + earnings_75"),
]:
    fit = smf.ols(f"earnings_78 ~ trained {controls}", similar).fit(cov_type="HC3")
    print(f"{name:13}{fit.params['trained']:6,.0f}, SE {fit.bse['trained']:.0f}")

# %% [markdown]
# The three answers now run from 945 to 2,474 dollars, on either side of the experiment's 1,794.
# Before trimming, they ran from −8,498 to 794. When like is compared with like, the choice of model
# matters much less, although it still matters. *Matching* and *propensity scores* are more careful
# ways to do the same thing.
#
# Trimming has a price, and a limit. The answer now describes only men with low earnings. And it
# does nothing about a confounder that nobody measured.
#
# Is there any hope when a confounder is unmeasured? Sometimes there is. Needing every confounder is
# the price of *adjusting*, and other designs avoid it. They compare the same people before and
# after a change, or people just either side of a cut-off, or they find something like a lottery in
# the way that the treatment arose. Each has an assumption of its own.
# [26. Causal designs](26_causal_designs.ipynb) teaches them.

# %% [markdown]
# ## Who is harmed
#
# *Optional. No later lesson depends on this section.*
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
# Before a model is used on people, ask whether its response is what you care about, who is missing
# from its rows, and how its errors fall on each group.
#
# ## Where it goes wrong
#
# **"Control for everything."** Adjusting mended one of our worlds and broke two. Draw the diagram
# first, and be wary of anything measured after the treatment.
#
# **Reading every coefficient in a table as an effect.** Controls are chosen for one treatment. Here
# is the first school again, with many pupils.

# %%
tutoring, mark, attainment = school(1, shape=(100_000,))
pupils = pd.DataFrame({"tutoring": tutoring, "mark": mark, "attainment": attainment})
for formula in ["mark ~ tutoring + attainment", "mark ~ attainment"]:
    print(smf.ols(formula, pupils).fit().params.round(1).to_dict())

# %% [markdown]
# In the first fit, tutoring's 2 is a total effect. Attainment's 6 is not: a unit more attainment
# also costs an hour of tutoring, so its total effect is 4. For tutoring, attainment is a
# confounder. For attainment, tutoring is a mediator. Each question needs its own model.

# %% [markdown] tags=["question-coffee"]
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
# <details><summary>Chance, because of the small p-value.</summary>
#
# Yes, and only that. Unless it was picked from many tests, the link is probably there. Its cause is
# still open.
#
# </details>

# %% [markdown]
# ## Summary
#
# - A coefficient is a comparison. Randomisation makes it an effect.
# - To find an effect by adjusting, you need every confounder, a model of the right shape, and
#   overlap. Other designs replace those assumptions with different ones.
# - Adjust for confounders, but not for mediators or colliders. The data alone cannot tell them
#   apart.
# - An omitted variable shifts a coefficient by its own coefficient times its slope on the
#   treatment.
#
# **Next:** build these tools in
# [assignment 20](../exercises/20_cause_and_effect/assignment_20.ipynb). Then
# [case 6](../exercises/case_6_what_causes_what/case_6.ipynb) gives you a firm of your own, to
# judge from its records whether a training course is worth paying for. After that, go on to
# [21. Logistic regression](21_logistic_regression.ipynb).
#
# In a few days, see what you remember with the mixed questions in [practice](practice.ipynb).
#
# ## Read further
#
# - Cinelli, Forney and Pearl, "A crash course in good and bad controls" (2024): many more diagrams,
#   each with its verdict.
# - Westreich and Greenland, "The Table 2 fallacy" (2013): why one table's coefficients are not all
#   effects.
# - Obermeyer, Powers, Vogeli and Mullainathan, "Dissecting racial bias in an algorithm used to
#   manage the health of populations" (2019): the study of medical costs.
