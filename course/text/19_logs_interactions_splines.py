# %% [markdown]
# # 19. Logs, interactions and splines
#
# How does pay change over a working life, and how much more do graduates earn? Here are 3,000 men
# from the Mid-Atlantic states of the US.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

from regression_course import data, explore, plots, your_turn
from regression_course.plots import effects

# %% tags=["figure-wages"]
men = data.load("wages")
AGE, WAGE = "Age (years)", "Wage (thousand dollars a year)"

ax = plots.points(plots.axes(AGE, WAGE), men["age"], men["wage"])
ax.plot(men.groupby("age")["wage"].mean(), color=plots.BLACK, label="average at each age")
plots.show(
    ax,
    alt="Average wages climb until about 40 and then level off. A few men earn far more than the rest.",
)

# %% [markdown]
# A plain linear model makes three claims about these men. It says that a year of age adds a number
# of *dollars*, that it adds the same for *everyone*, and that it adds the same at *every age*. The
# picture already casts doubt on the last. This lesson has a tool for each claim. Logs let an effect
# be a percentage, interactions let it differ between groups, and splines let it bend. All three are
# still fitted by least squares.
#
# **You will learn to**
#
# - read coefficients as percentages, and let one feature's slope depend on another;
# - fit curves that behave at the edges;
# - draw what any model says about one feature.
#
# It builds on [6. Polynomial regression](06_polynomial_regression.ipynb),
# [18. Inference](18_inference.ipynb) and the [primer on logarithms](primer_logarithms.ipynb).
#
# ## Reading weights with logs
#
# Pay rises come in percentages: a promotion that adds 4,000 dollars to a small salary adds 20,000
# to a large one. Build a world in which a degree multiplies pay by exactly 1.5, and each person's
# error multiplies it too:
#
# $$\text{pay} = 40 \times 1.5^{\text{degree}} \times e^{\text{error}} .$$
#
# Here `degree` is 0 or 1, and $1.5^0 = 1$. Least squares fits sums, not products. But logs turn a
# product into a sum:
#
# $$\log \text{pay} = \log 40 + (\log 1.5) \times \text{degree} + \text{error} .$$
#
# That is an ordinary linear model, whose response is the log of pay. A formula may call functions
# such as `np.log`.

# %%
rng = np.random.default_rng(0)
world = pd.DataFrame({"degree": rng.integers(0, 2, 20_000)})  # each is 0 or 1
world["pay"] = 40 * 1.5 ** world["degree"] * np.exp(rng.normal(0, 0.6, len(world)))

known = smf.ols("np.log(pay) ~ degree", world).fit()
print(
    f"coefficient {known.params['degree']:.2f}, and its exponential {np.exp(known.params['degree']):.2f}"
)

# %% [markdown]
# The coefficient is not 0.5. It estimates $\log 1.5 = 0.405$. Adding $w$ to the log of pay
# multiplies pay by $e^w$, so to read the coefficient we take its exponential, and *that* is close
# to 1.5. To turn a factor into a percentage, subtract 1 and multiply by 100, which gives +50%.
#
# If two rows differ by several units of a feature, say $\Delta$ (delta), the log differs by
# $w\Delta$. So the response differs by
#
# $$100\,(e^{w\Delta} - 1) \text{ per cent}.$$
#
# For small coefficients this is near $100\,w\Delta$: 0.03 means 3.05%. For large ones it is not. A
# coefficient of 0.7 means +101%, and −0.7 means −50%.
#
# Now the real men. `C(...)` marks a column as categories, and `Treatment` inside it picks the
# baseline.

# %%
schooling = smf.ols("np.log(wage) ~ C(education, Treatment('high school'))", men).fit()
print(schooling.params.round(3).to_string())

# %% [markdown]
# College has a coefficient of 0.251, and $e^{0.251} = 1.29$. Graduates typically earn 29% more than
# men who stopped after high school. That compares two groups; it is not what a degree would do for
# any one man. For an interval, convert both its ends in the same way.
#
# A feature can be logged too. Then it is the feature that moves in percentages. Doubling $x$ adds
# $\log 2 = 0.69$ to its log, whether it goes from 1 to 2 or from 100 to 200. So every doubling has
# the same effect. That suits a feature such as income, where the first thousand matters more than
# the hundredth. There are four combinations.
#
# | Formula | Rows that differ by | differ in $y$ by |
# |:---|:---|:---|
# | `y ~ x` | 1 in $x$ | $w$ |
# | `np.log(y) ~ x` | 1 in $x$ | a factor of $e^w$ |
# | `y ~ np.log(x)` | a doubling of $x$ | $w \log 2$, or $0.69\,w$ |
# | `np.log(y) ~ np.log(x)` | 1% in $x$ | about $w$ per cent |
#
# In the last row, 1% more of $x$ adds about 0.01 to its log. That adds $0.01\,w$ to the log of $y$,
# which is about $w$ per cent. A coefficient of this kind is called an **elasticity**. Here it is
# for lesson 17's Belgian households.

# %%
food = smf.ols("np.log(food) ~ np.log(income)", data.load("engel")).fit()
print(f"elasticity {food.params['np.log(income)']:.2f}")

# %% [markdown]
# With 1% more income goes 0.86% more spending on food. So the richer households spend more on food,
# but a smaller share of what they have.

# %% [markdown]
# **Your turn.** In a model of log price, each year of a car's age has a coefficient of −0.15. By
# what percentage does the price of a car that is 4 years older differ? Give a fall as a negative
# number.

# %% tags=["turn-per-cent"]
older_car = ...

your_turn.check("19-per-cent", older_car)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# older_car = 100 * (np.exp(-0.15 * 4) - 1)
# ```
#
# The log falls by 0.6, so the price is multiplied by 0.549. It is 45% lower.
#
# </details>

# %% [markdown] tags=["question-log-rent"]
# **Question.** In a model of log rent, each kilometre from the centre has coefficient −0.1. How
# does rent compare 10 km further out?
#
# <details><summary>It is 100% lower.</summary>
#
# No. That adds up ten steps of 10%, but each step takes its share of a smaller rent.
#
# </details>
# <details><summary>It is 10% lower.</summary>
#
# No. That is about right for one kilometre. Ten of them lower the log by 1.
#
# </details>
# <details><summary>It is 63% lower.</summary>
#
# Yes. It is multiplied by $e^{-1} = 0.37$.
#
# </details>

# %% [markdown]
# ## Interactions
#
# Lesson 4 gave two groups of professors
# [parallel lines](04_multiple_regression.ipynb#Dummy-variables). To let their slopes differ, add
# the product of the feature $x$ and the dummy $z$. This product is an **interaction**:
#
# $$\hat y = w_0 + w_1 x + w_2 z + w_3 x z .$$
#
# To see what this does, take each group in turn. Where $z = 0$, the last two terms vanish, and the
# line is $w_0 + w_1 x$. Where $z = 1$, they become $w_2 + w_3 x$, so the line is
# $(w_0 + w_2) + (w_1 + w_3)x$. The coefficient $w_3$ is therefore the *difference between the two
# slopes*.
#
# For example, $\hat y = 10 + 1x - 10z + 2xz$ gives the first group the line $10 + x$, and the
# second $0 + 3x$. They cross at $x = 5$, where both predict 15. Other fields call an interaction
# *effect modification* or *moderation*.
#
# In a formula, `x:z` is the product, and `x * z` is
# short for `x + z + x:z`. We simulate those two crossing lines, and fit them with and without the
# interaction.

# %%
rng = np.random.default_rng(0)
x, z = rng.uniform(0, 10, 1000), rng.integers(0, 2, 1000)
crossing = pd.DataFrame(
    {"x": x, "z": z, "y": np.where(z == 0, 10 + x, 3 * x) + rng.normal(size=1000)}
)
for formula in ["y ~ x + z", "y ~ x * z"]:
    print(formula, smf.ols(formula, crossing).fit().params.round(1).to_dict())

# %% [markdown]
# Without the interaction, the groups look almost alike, since the gaps on either side of the
# crossing cancel. With it, we find both slopes: 1, and 1 + 2.

# %% [markdown]
# **Your turn.** A fit gives $\hat y = 20 + 2x + 6z - 0.5xz$. At $x = 20$, how far is the group with
# $z = 1$ above the group with $z = 0$? If it is below, give a negative number.

# %% tags=["turn-gap"]
gap_at_20 = ...

your_turn.check("19-gap", gap_at_20)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# gap_at_20 = 6 - 0.5 * 20
# ```
#
# The groups' predictions are 56 and 60, so the gap is −4, although the coefficient of $z$ is
# positive.
#
# </details>

# %% [markdown]
# ## Centring
#
# The coefficients of $x$ and $z$ alone are called **main effects**. The name misleads, because it
# suggests an overall effect. Subtract one group's line from the other's, and the gap between them
# is $w_2 + w_3 x$. So $w_2$ is the gap *where $x$ is zero*, and nowhere else. If $x$ is a person's
# height, that is a place where nobody is.
#
# We can move the zero to somewhere useful, by subtracting a chosen value from $x$. This is
# **centring**. If we subtract 5 in the crossing world, the main effect of $z$ becomes the gap at 5,
# which is 0. Here are the professors, with years counted from two different places.

# %%
staff = data.load("salaries")
years, salary = staff["years_since_phd"], staff["salary"] / 1000


def draw_centred(centre: int, ax: plots.Axes | None = None) -> plots.Axes:
    centred = staff.assign(years=years - centre, salary=salary)
    fit = smf.ols("salary ~ years * discipline", centred).fit(cov_type="HC3")
    ax = ax or plots.axes("Years since PhD", "Salary (thousand dollars)")
    gap, error = fit.params["discipline[T.B]"], fit.bse["discipline[T.B]"]
    ax.set_title(
        f"Centre {centre}: main effect of B {gap:.1f} (SE {error:.1f})\ninteraction {fit.params.iloc[-1]:.2f} (SE {fit.bse.iloc[-1]:.2f})"
    )
    return effects.two_lines(ax, years, salary, staff["discipline"], fit.fittedvalues, at=centre)


# %% tags=["figure-centring"]
left, right = plots.panels(["", ""], "Years since PhD", "Salary (thousand dollars)")
plots.show(
    [draw_centred(0, left), draw_centred(22, right)],
    alt="The same two diverging lines twice. Their gap is small at 0 years and twice as large at 22.",
)

# %% [markdown]
# The main effect is the gap at the dotted line: 7.5 for those fresh from a PhD, and 15.6 at 22
# years, which is about the average. Centring at the average is the usual choice. The interaction,
# 0.37, is less than two standard errors from zero, so the lines might yet be parallel. A difference
# between slopes takes many more rows to pin down than a slope does.
#
# These lines also miss a bend, since pay levels off. Give the years a curve, and look again.

# %%
bent = smf.ols("I(salary / 1000) ~ years_since_phd * discipline + I(years_since_phd**2)", staff)
print(f"interaction {bent.fit().params['years_since_phd:discipline[T.B]']:.3f}")

# %% [markdown]
# The interaction has gone. How could a bend produce one? The professors in discipline B are younger
# on average, so more of them are on the steep early part of the curve. A straight line through them
# is steeper for that reason alone. So mend the shape before you believe an interaction. We keep the
# straight lines for the slider.
#
# **Predict, then move the slider.** Which of these change with the centre: the lines, the main
# effect, its standard error, the interaction?

# %% tags=["slider-centre"]
explore.sliders(
    draw_centred,
    alt="Two fitted lines, and the gap between them at your centre.",
    centre=explore.between(0, 55, start=0),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# Only the main effect and its standard error. It is the same model, asked about a different place.
# The fitted gap grows by 0.37 for each year, and is measured best near 15 to 20 years, with plenty
# of rows on both sides.
#
# </details>

# %% [markdown] tags=["question-garden"]
# **Question.** In `price ~ area * garden`, the coefficient of `garden` is negative and the
# interaction is positive. Do houses with gardens sell for less?
#
# <details><summary>They do, since the main effect is negative.</summary>
#
# No. That is the gap for a house with no floor area.
#
# </details>
# <details><summary>It depends on the floor area of the house.</summary>
#
# Yes. Work out the gap at areas that houses really have, or centre the area.
#
# </details>
# <details><summary>They do not, since the interaction is positive.</summary>
#
# No. That says that the gap rises with area, not that it ever passes zero.
#
# </details>

# %% [markdown]
# ## Splines
#
# Wages need a curve. We could use a polynomial, but that is one formula for the whole range, so a
# change in the young men's wages moves the curve among the old. A **spline** is made of separate
# pieces, which meet at chosen places called **knots**.
#
# Start with straight pieces. The building block is the **hinge**, written $(x - k)_+$. It is 0 to
# the left of the knot $k$, and $x - k$ to the right. With a knot at 40, ages of 30, 40 and 50 give
# 0, 0 and 10. Add it to a line as one more column:
#
# $$\hat y = w_0 + w_1 x + w_2 (x - 40)_+ .$$
#
# Up to 40 the hinge is zero, and the slope is $w_1$. After 40 both columns grow, and the slope is
# $w_1 + w_2$. So the hinge's coefficient is the *change* of slope at the knot. The two pieces
# always meet, because the hinge starts from zero.
#
# A hinge makes a sharp corner, and wages do not turn a corner on one birthday. A *cubed* hinge
# starts much more gently: at 0.1 past the knot it is only 0.001. Adding it changes the curve beyond
# the knot with no visible join. So take a cubic, and add a cubed hinge for each knot:
#
# $$\hat y = w_0 + w_1 x + w_2 x^2 + w_3 x^3 + w_4 (x - k_1)_+^3 + w_5 (x - k_2)_+^3 + \dots$$
#
# This is a **cubic spline**, and its columns are called its **basis**. With knots at 2 and 4, the
# row for $x = 3$ is 1, 3, 9, 27, then $(3 - 2)^3 = 1$, and then 0, because 3 is to the left of 4.
# We choose the knots before fitting, so every column is known. The model is still
# [linear in its coefficients](06_polynomial_regression.ipynb#Still-linear-in-the-weights), and
# least squares fits it.
#
# In a formula, `np.maximum(age - 40, 0)` is a hinge. `bs` builds a cubic spline, from other columns
# that give the same curves with less rounding error.

# %% tags=["figure-hinge-and-spline"]
ages = pd.DataFrame({"age": np.arange(18, 81)})
shapes = {"A line and one hinge": ("age + np.maximum(age - 40, 0)", [40])}
shapes["A cubic spline"] = ("bs(age, knots=[30, 40, 60])", [30, 40, 60])

panels = plots.panels(list(shapes), AGE, WAGE)
for ax, (terms, knots) in zip(panels, shapes.values(), strict=True):
    plots.points(ax, men["age"], men["wage"], color=plots.SKY).set(ylim=(40, 180))
    ax.plot(ages["age"], smf.ols(f"wage ~ {terms}", men).fit().predict(ages), color=plots.BLACK)
    ax.vlines(knots, 40, 180, color=plots.GREY, linestyle=":", label="knot")
plots.show(
    plots.legend_below(ax),
    alt="One fit turns a corner at 40. The other curves smoothly through three knots.",
)

# %% [markdown]
# The hinge says that wages rise until 40, and then stay almost level. The spline tells the same
# story smoothly, and adds a fall in old age. The plots leave out wages below 40 and above 180,
# though the fits use them. Given a frame of new rows, `predict` builds their columns from the
# formula.

# %% [markdown]
# **Your turn.** A model predicts $10 + 3x - 2(x - 40)_+$. What does it predict at $x = 30$ and at
# $x = 50$? Give a list of the two.

# %% tags=["turn-hinge"]
two_ages = ...

your_turn.check("19-hinge", two_ages)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# two_ages = [10 + 3 * 30, 10 + 3 * 50 - 2 * (50 - 40)]
# ```
#
# The slope is 3 up to the knot, and $3 - 2 = 1$ after it.
#
# </details>

# %% [markdown]
# ## Behaviour at the edges
#
# Any flexible curve is least sure at the edges, where it has data on one side only. A **natural
# spline** is a cubic spline that is made to run straight beyond its outer knots. In a formula it is
# `cr(x, df=6, constraints='center')`. Here `df` is the number of columns, the knots are placed for
# you, and the constraint stops the columns from duplicating the intercept.
#
# Give a natural spline and a polynomial six columns each, and 30 samples from a world that levels
# off. The rows run from 0 to 10, and we draw a little further.

# %% tags=["figure-edges"]
rng = np.random.default_rng(0)
seen, grid = np.linspace(0, 10, 50), np.linspace(0, 11.5, 100)
panels = plots.panels(["Polynomial of degree 6", "Natural spline"], "x (simulated)", "y")
for _ in range(30):
    sample = pd.DataFrame({"x": seen, "y": 3 * (1 - np.exp(-seen / 2)) + rng.normal(0, 0.4, 50)})
    spline = smf.ols("y ~ cr(x, df=6, constraints='center')", sample).fit()
    curves = [
        np.polynomial.Polynomial.fit(seen, sample["y"], 6)(grid),
        spline.predict(pd.DataFrame({"x": grid})),
    ]
    for ax, curve in zip(panels, curves, strict=True):
        ax.plot(grid, curve, color=plots.BLUE, alpha=0.35, linewidth=1)
for ax in panels:
    ax.plot(grid, 3 * (1 - np.exp(-grid / 2)), "--", color=plots.BLACK, label="truth")
    ax.axvspan(10, 11.5, color=plots.GREY, alpha=0.2, label="no data")
    ax.set(ylim=(-1, 7))
plots.show(
    plots.legend_below(ax),
    alt="Both sets of curves follow the truth. Past the data the polynomials fly apart, and the splines fan out gently.",
)

# %% [markdown]
# In the middle there is little to choose. Past the last row the polynomials fly apart, while the
# splines drift. Neither knows what happens out there, but the spline fails more gently. Three to
# six columns are usually enough, and [cross-validation](08_degree_selection.ipynb#Cross-validation)
# can choose.

# %% [markdown] tags=["question-spline-column"]
# **Question.** One of a spline's columns has a p-value of 0.6. What should you do?
#
# <details><summary>Test all the spline's columns together.</summary>
#
# Yes. They describe one curve. Compare the spline with a straight line, or with no such feature.
#
# </details>
# <details><summary>Drop that column, and fit the others again.</summary>
#
# No. Another basis for the very same curve would give other p-values.
#
# </details>
# <details><summary>Report that the curve is flat near that knot.</summary>
#
# No. The columns overlap, so no single coefficient gives the slope there.
#
# </details>

# %% [markdown]
# ## Additive models
#
# We can now put the tools together. An **additive model** gives each feature its own curve, line or
# set of dummies, and adds them up:
#
# $$\log \text{wage} = \text{a curve in age} + \text{a step for each level of education} + \text{a line in the year} .$$
#
# It has no interactions, so the curve in age has the same shape for every level of education. That
# is a real restriction, but it means that each part can be drawn and understood alone. Books call
# this a *generalised additive model*, or GAM, when the software also chooses how smooth each curve
# should be. We compare it with a model that gives age a straight line.

# %%
CURVE = "cr(age, df=4, constraints='center')"
additive = smf.ols(f"np.log(wage) ~ {CURVE} + education + year", men).fit(cov_type="HC3")
straight = smf.ols("np.log(wage) ~ age + education + year", men).fit()
print(f"adjusted R²: line in age {straight.rsquared_adj:.3f}, spline {additive.rsquared_adj:.3f}")

# %% [markdown]
# ## Effect plots
#
# The spline fits better. But its coefficients mean nothing one by one, since its columns overlap.
# An **effect plot** shows predictions instead. Make up some rows in which one feature varies and
# the others are held at stated values, and draw what the model predicts for them. We vary age, hold
# the year at 2006, and do so for two levels of education. As in
# [lesson 14](14_uncertainty.ipynb#Confidence-against-prediction), `get_prediction` adds a
# confidence band, and `np.exp` undoes the log.

# %% tags=["figure-effect-plot"]
ax = plots.axes(AGE, "Typical wage (thousand dollars a year)", "In 2006, with confidence bands")
for level, colour, style in [("college", plots.BLUE, "-"), ("high school", plots.ORANGE, "--")]:
    rows = ages[ages["age"] >= men[men["education"] == level]["age"].min()]  # no graduate is 18
    table = additive.get_prediction(rows.assign(education=level, year=2006)).summary_frame()
    effects.band(ax, rows["age"], np.exp(table), colour, level, style)
plots.show(
    ax, alt="Two curves rise until the forties and fall after 60. Their bands widen at old ages."
)

# %% [markdown]
# The bands widen among the old, of whom there are few. The two curves keep the same ratio because
# we built the model so, not because the data said so. And despite the name, an effect plot shows
# comparisons. These are different men at each age, and those still working at 75 may be unusual.
#
# ## Partial dependence
#
# *Optional. No later lesson depends on this section, but exercise 3 of the assignment uses it.*
#
# Instead of choosing values for the other features, we can average over them. Set *every* row's age
# to 30, leave the rest alone, predict, and take the mean. Repeat for each age. The result is the
# **partial dependence** on age, and it needs nothing from a model but predictions.
#
# Suppose that a model predicts $x \times z$, and our three rows have $z$ = 1, 2 and 6. At $x = 2$
# the predictions are 2, 4 and 12, so the partial dependence is 6.
#
# Try it on [gradient boosting](13_gradient_boosting.ipynb), a sum of many small trees with no
# coefficients to read. In scikit-learn, `method="brute"` asks for the recipe above. The result
# holds the ages in `grid_values`, and the means in `average`.

# %%
from sklearn import inspection
from sklearn.ensemble import GradientBoostingRegressor

features = pd.get_dummies(men.drop(columns="wage")).astype(float)
boosted = GradientBoostingRegressor(n_estimators=60, random_state=0).fit(features, men["wage"])
dependence = inspection.partial_dependence(boosted, features, ["age"], method="brute")

# %% tags=["figure-partial-dependence"]
ax = plots.axes(AGE, "Average prediction (thousand dollars)", size=(6.4, 3.4))
ax.plot(dependence["grid_values"][0], dependence["average"][0], drawstyle="steps-mid")
plots.show(
    ax,
    alt="The boosted model's average prediction climbs in steps until about 40, and falls after the sixties.",
)

# %% [markdown]
# A quite different model finds much the same shape. But the recipe invents rows, such as
# postgraduates aged 18, and the model can only guess at those. Trust the curve least where features
# are closely tied.

# %% [markdown] tags=["question-flat-dependence"]
# **Question.** The partial dependence on a feature is flat. Does the model ignore that feature?
#
# <details><summary>It does, since changing it changes no prediction.</summary>
#
# No. Changing it leaves the *average* alone. Single predictions may move.
#
# </details>
# <details><summary>It probably does, since so many rows agree.</summary>
#
# No. The curve is an average over the rows, so it cannot show whether they agree.
#
# </details>
# <details><summary>It need not, since effects in different rows can cancel.</summary>
#
# Yes. If the model predicts $x \times z$, and $z$ is +1 for half the rows and −1 for the rest, the
# slopes cancel.
#
# </details>

# %% [markdown]
# ## Where it goes wrong
#
# **Reading a main effect as the effect.** With an interaction, it holds only where the other
# feature is zero. In the crossing world, the coefficient of $z$ was about −10, yet that group was
# ahead for half of all $x$. Keep both main effects in the model, whatever their p-values, or the
# fit will depend on where zero happens to be.
#
# **Undoing a log, and calling it the mean.** Return to the simulated pay of those with no degree.

# %%
no_degree = world.loc[world["degree"] == 0, "pay"]
undone, factor = np.exp(known.params["Intercept"]), np.exp(known.resid).mean()
print(f"log undone {undone:.0f}, median {no_degree.median():.0f}, mean {no_degree.mean():.0f}")
print(f"times the factor {factor:.2f}: {undone * factor:.0f}")

# %% [markdown]
# Doubling and halving are equal steps in logs, but doubling gains more dollars than halving loses.
# Take two people who earn 20 and 80. Their mean is 50. But the mean of their logs is the log of 40,
# since 40 is twice the one and half the other.
#
# So undoing the log gives less than the mean. If the errors are symmetric in logs, it gives the
# median. That is a fair figure for a typical person, but a budget built on 40 a head would fall
# well short of the 48 that is needed.
#
# To get the mean, undo the log of each residual, and average the results. This is the
# **smearing factor**, and we multiply the prediction by it. One factor serves all rows only if the
# errors have the same distribution in every row. If one group's pay varies more, that group needs a
# larger factor.
#
# ## Summary
#
# - With a logged response, $e^w$ is a ratio, and undoing the log gives a typical value below the
#   mean.
# - An interaction is a difference between slopes. Centre the features so that the main effects mean
#   something.
# - A spline joins simple pieces at knots. A natural one runs straight at the ends.
# - When coefficients are hard to read, plot predictions.
#
# **Next:** build these tools in
# [assignment 19](../exercises/19_logs_interactions_splines/assignment_19.ipynb), then go on to
# [20. Cause and effect](20_cause_and_effect.ipynb).
#
# In a few days, see what you remember with the mixed questions in [practice](practice.ipynb).
#
# ## Read further
#
# - James, Witten, Hastie and Tibshirani, *An Introduction to Statistical Learning*, chapter 7:
#   splines and additive models, on these same wages.
# - Gelman, Hill and Vehtari, *Regression and Other Stories* (2020), chapter 12: logs and centring.
# - scikit-learn's guide to
#   [partial dependence](https://scikit-learn.org/stable/modules/partial_dependence.html): also a
#   curve for each row, which reveals interactions.
