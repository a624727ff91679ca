# %% [markdown]
# # 16. Capstone
#
# An engineer has a new recipe for concrete, and would rather not wait a month to crush a sample.
# How strong will it be, and how far can your answer be trusted? We have 1,030 laboratory results to
# learn from. This time nobody says which model to use.

# %%
import numpy as np
import pandas as pd
from scipy.cluster.hierarchy import fclusterdata

from regression_course import data, explore, plots, your_turn
from regression_course.plots import comparison

# %% tags=["figure-concrete"]
raw = data.load("concrete").rename(columns={"compressive_strength": "strength"})
STRENGTH = "Strength (MPa)"
ax = plots.axes("Cement (kg per cubic metre)", STRENGTH)
young, names = raw["age"] < 28, ["28 days or older", "younger"]
comparison.two_groups(ax, raw["cement"], raw["strength"], young, names)
plots.show(ax, alt="Strength rises with cement and young samples are weaker, with wide scatter.")

# %% [markdown]
# More cement helps, and so does time, but much is left to explain. We will go from this raw table
# to a model that we can defend, in the order that you will follow in the assignment.
#
# **You will learn to**
#
# - compare every model so far fairly, and tell a real lead from chance;
# - improve a model with better features, and by blending;
# - test it once, give it intervals, and report what it cannot do.
#
# It builds on every lesson from [8. Degree selection](08_degree_selection.ipynb)
# to [14. Uncertainty](14_uncertainty.ipynb). The [glossary](glossary.ipynb) lists every term and
# symbol.
#
# ## Split before you choose
#
# First fix the score. We take the MAE, in megapascals (MPa), because the engineer can read it as
# "the average miss". Then ask what a *new* row will be. Here it is a new recipe, while our table
# holds the same recipes again and again, crushed at different ages. Some are even entered twice
# over, once with the amounts rounded. So we drop exact repeats, and number the recipes as in
# [lesson 11](11_random_forests.ipynb): two rows are linked if no ingredient differs by more than 1
# kg. `nunique` counts a column's different values, and `sum().sum()` adds down each column and then
# across.

# %%
ingredients = list(raw.columns[:7])
concrete = raw.drop_duplicates().copy()
concrete["recipe"] = fclusterdata(concrete[ingredients], 1, "distance", metric="chebyshev")
print(f"{raw.isna().sum().sum()} gaps, {raw.duplicated().sum()} duplicate rows")
print(f"{len(concrete)} samples of {concrete['recipe'].nunique()} recipes")

# %% [markdown]
# So we split whole recipes, three ways. Every choice will be made on the **development set**. A
# calibration set will size the intervals, and a test set will be opened once, at the end. For
# those two we draw one sample of each recipe, so that no two of their rows are relatives.
# `set_index` labels those rows by their recipe, for `loc` to look up.

# %%
recipes = np.random.default_rng(0).permutation(concrete["recipe"].unique())
one_each = concrete.groupby("recipe").sample(1, random_state=0).set_index("recipe")
calibration, test = one_each.loc[recipes[:60]], one_each.loc[recipes[60:120]]
development = concrete[concrete["recipe"].isin(recipes[120:])]
actual = development["strength"]
print(len(development), "development samples of", development["recipe"].nunique(), "recipes")

# %% [markdown] tags=["question-patients"]
# **Question.** A hospital wants to predict blood pressure for *new* patients, from a table with ten
# visits by each old one. How should it split the rows?
#
# <details><summary>By holding out visits at random.</summary>
#
# No. Most test patients would also be in training, so the score would describe a return visit.
#
# </details>
# <details><summary>By holding out the last visits.</summary>
#
# No. That tests a forecast for known patients, which is a different question.
#
# </details>
# <details><summary>By holding out whole patients.</summary>
#
# Yes. The held-out rows are then new in the way that future rows will be.
#
# </details>

# %% [markdown]
# ## Better features
#
# Before trying models, use what is known about the subject. Concrete hardens quickly at first and
# then ever more slowly, which suggests the [logarithm](primer_logarithms.ipynb#Logarithms) of its
# age. And builders judge a mix by its ratio of water to *binder*: the cement, slag and fly ash that
# glue it together. Making such columns, here with `assign`, is called **feature engineering**.


# %%
def engineered(table: pd.DataFrame) -> pd.DataFrame:
    binder = table["cement"] + table["blast_furnace_slag"] + table["fly_ash"]
    return table[ingredients].assign(
        log_age=np.log(table["age"]), log_ratio=np.log(table["water"] / binder)
    )


plain, features = development[ingredients + ["age"]], engineered(development)

# %% tags=["figure-features"]
panels = plots.panels(["A bend", "Straighter", "A new feature"], ylabel=STRENGTH, share=False)
comparison.trend(panels[0], plain["age"], actual, "Age (days)")
comparison.trend(panels[1], features["log_age"], actual, "log(age)")
comparison.trend(panels[2], features["log_ratio"], actual, "log(water / binder)")
plots.show(
    panels, alt="Strength bends with age, is straighter in log age, and falls with the water ratio."
)

# %% [markdown]
# The black lines are graphs of averages. They mix different recipes at each age, so the late dip
# need not mean that concrete weakens. Both new columns give a linear model a trend that it can use.
#
# ## Every model on the same folds
#
# Here are all our models in one dict. It starts with a **baseline**, which here means a simple rule
# that any serious model must beat: `DummyRegressor` always predicts the training mean. The settings
# are first guesses, and `RidgeCV` picks its own penalty from the training rows. `max_features=0.5`
# means half of the features. We leave SVR's target in MPa, and give it a $C$ and an $\varepsilon$
# to suit. Scaling sits inside each pipeline, so it is learnt afresh in every fold.

# %%
from sklearn.dummy import DummyRegressor
from sklearn.ensemble import GradientBoostingRegressor, RandomForestRegressor
from sklearn.linear_model import Lasso, LinearRegression, RidgeCV, SGDRegressor
from sklearn.model_selection import GroupKFold, KFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler
from sklearn.svm import SVR
from sklearn.tree import DecisionTreeRegressor

# %%
scale, square = StandardScaler(), PolynomialFeatures(2)
models = {
    "the mean": DummyRegressor(),
    "least squares": LinearRegression(),
    "gradient descent": make_pipeline(scale, SGDRegressor(random_state=0)),
    "quadratic": make_pipeline(scale, square, LinearRegression()),
    "quadratic ridge": make_pipeline(scale, square, RidgeCV(alphas=np.geomspace(0.01, 1000, 11))),
    "quadratic lasso": make_pipeline(scale, square, Lasso(alpha=0.1, max_iter=10_000)),
    "SVR": make_pipeline(scale, SVR(C=100, epsilon=2, gamma=0.05)),
    "tree": DecisionTreeRegressor(min_samples_leaf=3, random_state=0),
    "forest": RandomForestRegressor(n_estimators=40, max_features=0.5, random_state=0),
    "boosting": GradientBoostingRegressor(n_estimators=300, subsample=0.7, random_state=0),
}

# %% [markdown]
# Some folds are easier than others, so we make the folds once and hand the same ones to every
# model. `GroupKFold` keeps each recipe within one fold. `cross_val_predict` holds out each fold in
# turn, fits a copy of the model to the rest, and puts the predictions back in the rows' own order.
# Every row ends with one **out-of-fold prediction**, from a model that never saw it.

# %%
splitter = GroupKFold(5, shuffle=True, random_state=0)
folds = list(splitter.split(plain, groups=development["recipe"]))


def out_of_fold(table: pd.DataFrame) -> pd.DataFrame:
    """A column of out-of-fold predictions for each model."""
    predictions = pd.DataFrame(index=table.index)
    for name, model in models.items():
        predictions[name] = cross_val_predict(model, table, actual, cv=folds)
    return predictions


# %% [markdown]
# We run them all twice, on the raw features and on the engineered ones. `sub(actual, axis=0)`
# subtracts the actual strengths from every column, row by row.

# %%
before, after = out_of_fold(plain), out_of_fold(features)
misses = after.sub(actual, axis=0).abs()
scores = pd.DataFrame({"raw features": before.sub(actual, axis=0).abs().mean()})
scores["engineered"] = misses.mean()
scores.round(1)

# %% tags=["figure-ten-models"]
ax = plots.axes("Out-of-fold MAE (MPa)", "Model")
comparison.before_and_after(ax, scores)
plots.show(
    ax, alt="Engineered features help every model but the mean. Boosting has the lowest error."
)

# %% [markdown]
# Two logarithms cut the error of least squares from 8.2 to 5.6, which beats a quadratic or a tree
# on the raw features. Boosting gains least, since it had found the bends for itself. Gradient
# descent almost ties with least squares, as it should: it is another way to fit the same model.
# None of the settings was tuned, so this ranks these ten models, and not the methods at their best.

# %% [markdown] tags=["question-logarithms"]
# **Question.** We took logarithms before making the folds, but scaled inside them. Did the
# logarithms leak?
#
# <details><summary>They did not, as each uses one row alone.</summary>
#
# Yes. Scaling learns a mean and a spread from other rows, so it must not see the held-out ones. A
# logarithm learns nothing.
#
# </details>
# <details><summary>They did, as they were outside the pipeline.</summary>
#
# No. Every step that *learns from the data* must be. A held-out row's logarithm is the same
# whatever the other rows hold.
#
# </details>
# <details><summary>They did not, as they ignore the target.</summary>
#
# No. Those leak the most, but a mean or a median of the features also carries news of the held-out
# rows.
#
# </details>

# %% [markdown]
# ## Is the difference real
#
# The leaders are close. Would other recipes have put them in another order? Hard recipes are hard
# for every model, so compare two models on each case and study the *differences*. This is a
# **paired comparison**. Suppose that one model misses three cases by 4, 5 and 6, and another by 1,
# 3 and 2. The differences are 3, 2 and 4. Their mean, 3, is the gap in MAE. Their standard
# deviation is $s = 1$, with divisor $n - 1$, so the
# [standard error of that mean](primer_chance.ipynb#Sums-and-averages) is
#
# $$\frac{s}{\sqrt n} = \frac{1}{\sqrt 3} \approx 0.58 .$$
#
# With plenty of cases, a gap of less than two standard errors
# [could well be chance](primer_chance.ipynb#Could-it-be-luck). The formula needs unrelated cases,
# so we first average within each recipe. Every recipe then counts once, so these gaps differ a
# little from those in the table. `agg` computes several summaries at once, and pandas calls the
# standard error `sem`.

# %%
by_recipe = misses.groupby(development["recipe"]).mean()
rivals = by_recipe[["least squares", "quadratic lasso", "SVR", "tree", "forest"]]
gaps = rivals.sub(by_recipe["boosting"], axis=0).agg(["mean", "sem"])
gaps.round(2)

# %% tags=["figure-differences"]
EXTRA = "Extra miss per recipe, against boosting (MPa)"
ax = plots.axes(EXTRA, "Model", "Bars reach two standard errors", size=(6.4, 2.8))
comparison.differences(ax, gaps.to_dict("list"))  # each name, with its two numbers
plots.show(
    ax,
    alt="Every rival misses by more than boosting. The bars of SVR and the forest nearly reach zero.",
)

# %% [markdown]
# Boosting is clearly ahead of the linear models and the single tree. Its lead over SVR and the
# forest only just clears two standard errors, so treat that as unsettled. The bars are a rough
# guide, since the folds share training rows and we picked the winner after looking.

# %% [markdown]
# **Your turn.** One model misses four cases by 10, 21, 32 and 41. Another misses the same cases by
# 9, 18, 29 and 40. Find the standard error of the mean difference.

# %% tags=["turn-paired"]
gap_error = ...

your_turn.check("16-paired", gap_error)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# differences = np.array([10, 21, 32, 41]) - np.array([9, 18, 29, 40])
# gap_error = differences.std(ddof=1) / np.sqrt(4)
# ```
#
# The differences are 1, 3, 3 and 1. Their mean of 2 has a standard error of only 0.58, although
# each model's misses vary widely. Pairing has removed the difference between easy and hard cases.
#
# </details>

# %% [markdown] tags=["question-small-lead"]
# **Question.** A slow model leads a fast one by 0.1 MPa, with a standard error of 0.3. What do you
# conclude?
#
# <details><summary>The slow one is probably a little better.</summary>
#
# No. A lead of a third of a standard error turns up by chance all the time.
#
# </details>
# <details><summary>The two are equally accurate.</summary>
#
# No. The data allow anything from about 0.5 behind to 0.7 ahead. Failing to find a difference does
# not show that there is none.
#
# </details>
# <details><summary>Either one could be the better of the two.</summary>
#
# Yes. Unless a gap of up to 0.7 MPa would matter, choose on other grounds, such as speed.
#
# </details>

# %% [markdown]
# ## Blending
#
# We need not choose. A **blend**, or *ensemble*, averages the predictions of two models. Where one
# guesses too high and the other too low, the errors partly cancel, so it pays to blend models of
# *different kinds*, such as a smooth one and one made of steps.

# %% tags=["figure-blend"]
shares = np.linspace(0, 1, 21)


def draw_blend(partner: str) -> plots.Axes:
    errors = []
    for share in shares:
        blend = share * after[partner] + (1 - share) * after["boosting"]
        errors.append(abs(actual - blend).mean())
    ax = plots.axes(f"Share given to {partner}", "Out-of-fold MAE (MPa)")
    return comparison.blend_curve(ax, shares, errors, alone="boosting")


plots.show(
    draw_blend("SVR"), alt="The error dips below that of either model when the two are mixed."
)

# %% [markdown]
# SVR is the weaker model, yet adding some of it helps. The gain is small enough to be chance, but
# it costs little. The dip is broad, so we give SVR a third and tune no further. Another way to
# combine two models is to fit the smooth one first, boost on its residuals, and add the two
# predictions.
#
# **Predict, then move the slider.** The forest scores nearly as well as boosting. Will it make a
# better partner than SVR? Can even least squares help?

# %% tags=["slider-partner"]
explore.sliders(
    draw_blend,
    alt="The error of boosting blended with your chosen model, at every share from 0 to 1.",
    partner=explore.among(list(models)[:-1], start="SVR"),  # every name but the last, boosting
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# The forest helps about half as much as SVR, although it scores better alone. Like boosting it is
# made of steps, so their mistakes are more alike. Even least squares helps a little, at a share of
# about 0.15. Read the vertical scale, though: no partner gains much more than 0.1 MPa, and always
# predicting the mean gains nothing.
#
# </details>

# %% [markdown]
# ## The final test
#
# The choices are made. `VotingRegressor` averages a list of named models, here in the proportions 1
# to 2, and we fit it to the whole development set. With 60 calibration recipes, the half-width of a
# 90% conformal interval is the miss of rank $\lceil 61 \times 0.9 \rceil = 55$. Only then do we
# open the test set.

# %%
from sklearn.ensemble import VotingRegressor

final = VotingRegressor([(name, models[name]) for name in ["SVR", "boosting"]], weights=[1, 2])
final.fit(features, actual)
calibration_miss = abs(calibration["strength"] - final.predict(engineered(calibration)))
q = np.sort(calibration_miss)[54]  # rank 55, since Python counts from 0

# %%
predicted = final.predict(engineered(test))
miss = abs(test["strength"] - predicted)
print(f"test MAE {miss.mean():.1f} MPa, with standard error {miss.sem():.1f}")
print(f"±{q:.1f} MPa covers {(miss <= q).sum()} of {len(test)} test recipes")

# %% tags=["figure-test"]
ax = plots.axes("Predicted strength (MPa)", "Measured strength (MPa)", "60 unseen recipes")
comparison.within_band(ax, predicted, test["strength"], q, "90% interval")
plots.show(ax, alt="Measured against predicted strength. Most test recipes lie inside the band.")

# %% [markdown]
# Nine in ten would be 54. Is 52 a failure? Neither set of 60 recipes influenced the model, so we
# can pool their misses and deal them out again, to see how much that count varies from one split to
# another. `np.concatenate` joins the two lists of misses. In each deal, the first 60 set the width
# and the other 60 test it.

# %%
pooled, rng = np.concatenate([calibration_miss, miss]), np.random.default_rng(0)
covered = []
for _ in range(2000):
    deal = rng.permutation(pooled)
    covered.append(np.sum(deal[60:] <= np.sort(deal[:60])[54]))
print(f"deals that cover 52 or fewer: {np.mean(np.array(covered) <= 52):.0%}")

# %% [markdown]
# About one deal in four does as badly, so 52 is nothing unusual. But the promise is also an average
# over all *kinds* of recipe. Check any group that matters by finding the share of its own rows that
# are covered.

# %%
for kind, rows in [("under 40 MPa", predicted < 40), ("40 or more", predicted >= 40)]:
    print(f"predicted {kind}: {rows.sum()} recipes, {(miss[rows] <= q).mean():.0%} covered")

# %% [markdown]
# The strong mixes get only 73%. That rests on 22 recipes, but it matches the widening scatter in
# the figure, and the engineer should be told. Now we can give our answer. A report says what the
# model is, how it was chosen, how wrong it will be, and where it stops applying:
#
# > **Model.** A blend of boosting and SVR on the ingredients, log age and log water-to-binder ratio.
# > We chose it after comparing ten models by five-fold cross-validation on 195 recipes.
# >
# > **Accuracy.** It missed 60 unseen recipes by 5.0 MPa on average, with standard error 0.6.
# >
# > **Intervals.** Allow 9.0 MPa either way. The method aims to cover nine recipes in ten, and it
# > covered 52 of the 60. Allow more above 40 MPa, where it covered about three in four.
# >
# > **Limits.** It knows only laboratory samples of these seven ingredients. Use it to choose which
# > recipes to try, and crush a sample before you build.

# %% [markdown] tags=["question-new-ingredient"]
# **Question.** The engineer's next recipe has an ingredient that none of ours had. Does the 90%
# still hold?
#
# <details><summary>It does, since the method suits any model.</summary>
#
# No. They work for any model, but only for rows that are exchangeable with the calibration rows.
#
# </details>
# <details><summary>It does not, since no calibration row is like it.</summary>
#
# Yes. The model cannot even see the new ingredient, and no calibration recipe had it. Crush a
# sample.
#
# </details>
# <details><summary>It probably does, if the other amounts are usual.</summary>
#
# No. The row would *look* ordinary to the model, which is why nothing would warn you.
#
# </details>

# %% [markdown]
# The one-page guide to [choosing a model](choosing_a_model.ipynb) condenses all this for your own
# projects. The houses in the assignment need two more things that concrete did not.
#
# ## Gaps and text
#
# Most models take only complete rows of numbers. Filling a gap with an estimate, such as the
# column's median, is called **imputation**, and `SimpleImputer` does it. Text needs the one-hot
# encoding of lesson 3. Both must be learnt from the training rows alone, and then applied unchanged
# to new rows. Here are three invented houses to learn from, and two to apply it to. `np.nan` is a
# gap. The encoder's two settings tell it to accept a category that it has not seen, and to return
# an ordinary array.

# %%
from sklearn.impute import SimpleImputer
from sklearn.preprocessing import OneHotEncoder

known = pd.DataFrame({"area": [10, 20, 60], "zone": ["B", "A", "B"]})
new = pd.DataFrame({"area": [np.nan, 5], "zone": ["A", "C"]})
filler = SimpleImputer(strategy="median").fit(known[["area"]])
encoder = OneHotEncoder(handle_unknown="ignore", sparse_output=False).fit(known[["zone"]])
print(np.column_stack([filler.transform(new[["area"]]), encoder.transform(new[["zone"]])]))

# %% [markdown]
# The columns are area, zone A and zone B. The gap became 20, the training median. Zone C was never
# seen, so it has no weight to use, and gets 0 in both columns. In pandas,
# `frame.select_dtypes("number")` picks out the numeric columns, and `fillna` fills gaps.
#
# ## When the target is a price
#
# A good neighbourhood adds a *percentage* to a price, and expensive houses are missed by more
# dollars than cheap ones. Logarithms
# [turn percentages into sums](primer_logarithms.ipynb#Per-cent-changes), which is what a linear
# model can fit. So fit the model to `np.log(price)`, and apply `np.exp` to its predictions. The
# result estimates the median price of such houses more nearly than their mean, which suits the MAE.
# Features that are **skewed**, with a long tail of large values, often straighten under a logarithm
# too.
#
# Do the intervals in logarithms as well. If the conformal half-width there is $q = 0.2$, then
# undoing the logarithm turns "plus or minus $q$" into "times or divided by `np.exp(q)`":

# %%
for price in [100_000, 400_000]:
    low, high = np.exp(np.log(price) + np.array([-0.2, 0.2]))
    print(f"{price:,} dollars: from {low:,.0f} to {high:,.0f}")

# %% [markdown]
# **Your turn.** A model of log price predicts 12.0 for a house, and the conformal half-width in
# logs is 0.3. What is the upper end of the interval, in dollars?

# %% tags=["turn-log-interval"]
highest_price = ...

your_turn.check("16-log-interval", highest_price)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# highest_price = np.exp(12.0 + 0.3)
# ```
#
# Add in logs, and undo the log last. The prediction is about 163,000 dollars, and the upper end is
# 1.35 times that.
#
# </details>

# %% [markdown]
# ## Where it goes wrong
#
# **The folds answer an easier question.** Had we shuffled rows and not recipes, the model would
# often have seen the very recipe that it was asked about.

# %%
by_row = KFold(5, shuffle=True, random_state=0)
leaky = cross_val_predict(models["boosting"], features, actual, cv=by_row)
print(f"boosting's MAE by rows    {abs(actual - leaky).mean():.1f}")
print(f"boosting's MAE by recipes {misses['boosting'].mean():.1f}")

# %% [markdown]
# **Going back after the test.** If you change the model because its test score disappointed you,
# the test set has become a second validation set, and the next score will flatter. Say so in the
# report, or find new data.
#
# ## Summary
#
# - Fix the score and split the data first, in the way that new rows will really differ from old.
# - Compare models on the same folds, against a baseline, by their paired differences.
# - Try better features and a blend before a long search of settings.
# - Test once. Report the error, the intervals and the limits together.
#
# ## Read further
#
# - scikit-learn's
#   [Common pitfalls and recommended practices](https://scikit-learn.org/stable/common_pitfalls.html),
#   for leaks and inconsistent preparation, each shown done wrongly and rightly.
# - De Cock, "Ames, Iowa: Alternative to the Boston housing data as an end of semester regression
#   project", *Journal of Statistics Education* 19 (2011). It tells where the assignment's houses
#   came from, and which sales are unusual.
#
# **Next:** price the houses of Ames in
# [assignment 16](../exercises/16_capstone/assignment_16.ipynb), with
# [Choosing a model](choosing_a_model.ipynb) beside you.
#
# In a few days, see what you remember with the mixed questions in [practice](practice.ipynb).
#
# That ends part one, which asked how well we can predict. Part two asks what a model's weights
# mean, and how sure of them we can be. It begins with
# [17. Checking a model](17_checking_a_model.ipynb).
