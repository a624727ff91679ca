# %% [markdown]
# # 8. Degree selection
#
# Powerful cars burn more fuel, and the relation is plainly a curve. But which curve? We lock away
# a fifth of our 392 cars as a test set, and fit three polynomials to the rest. `MinMaxScaler` first
# rescales the feature to run from −1 to 1, since `LinearRegression` can fit raw powers poorly.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error, r2_score, root_mean_squared_error
from sklearn.model_selection import train_test_split
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import MinMaxScaler, PolynomialFeatures

from regression_course import data, explore, plots, your_turn
from regression_course.plots import degree_selection

# %%
cars, test_cars = train_test_split(data.load("cars"), test_size=0.2, random_state=2)
power, mpg = cars[["horsepower"]].to_numpy(), cars["mpg"].to_numpy()


def polynomial(degree: int) -> Pipeline:
    return make_pipeline(MinMaxScaler((-1, 1)), PolynomialFeatures(degree), LinearRegression())


# %% tags=["figure-three-degrees"]
candidates = {degree: polynomial(degree).fit(power, mpg) for degree in [1, 2, 7]}
ax = plots.axes("Engine power (horsepower)", "Miles per gallon", f"{len(cars)} cars")
degree_selection.curves(ax, power, mpg, candidates)
plots.show(
    ax, alt="Fuel economy falls with power. Degrees 2 and 7 both follow it; a line does not."
)

# %% [markdown]
# The line is too stiff. Between degrees 2 and 7 the eye cannot decide, and training error always
# favours the higher. We need a fair way to choose.
#
# **You will learn to**
#
# - choose a degree by cross-validation, and keep the test set for the end;
# - prefer the simpler model when scores are close, by the one-standard-error rule, AIC or BIC;
# - spot leakage and lucky splits, which make a model look better than it is.
#
# It builds on [7. Overfitting](07_overfitting.ipynb), and on the pipelines of
# [5. Gradient descent](05_gradient_descent.ipynb). The [glossary](glossary.ipynb) lists every term
# and symbol.
#
# ## Validation and test
#
# Least squares chooses the weights, but we must choose the degree. A setting of that kind is a
# **hyperparameter**. If we chose it by test error, the winner would owe its place partly to the
# accidents of those very rows, and its score would flatter it. So the rows have three jobs. The
# training set fits the weights, a **validation set** chooses the degree, and the test set is used
# once, to measure the final choice.
#
# Let us split our 313 cars into 235 for training and 78 for validation, five times over.
# `one_split` returns a Series of validation errors, labelled by degree.

# %%
DEGREES = range(1, 11)


def one_split(seed: int, size: int = 235) -> pd.Series:
    x_fit, x_held, y_fit, y_held = train_test_split(power, mpg, train_size=size, random_state=seed)
    predictions = [polynomial(degree).fit(x_fit, y_fit).predict(x_held) for degree in DEGREES]
    return pd.Series([root_mean_squared_error(y_held, guess) for guess in predictions], DEGREES)


# %% tags=["figure-five-splits"]
ax = plots.axes("Degree", "Validation RMSE (miles per gallon)", "Five splits, each winner starred")
for seed in range(5):
    degree_selection.scores(ax, one_split(seed), color=degree_selection.SPLITS[seed])
plots.show(ax, alt="Five validation curves at different heights, lowest at five different degrees.")

# %% [markdown]
# Five splits give five winners: 2, 4, 6, 7 and 10. They agree only that the line is poor. Which 78
# cars were held out matters more than which curve was fitted.
#
# **Predict, then move the sliders.** Train on fewer cars, and more are left for validation. Will
# the winning degree tend to go up or down? Try several seeds.


# %% tags=["slider-split"]
def draw_split(training_cars: int, seed: int) -> plots.Axes:
    errors = one_split(seed, training_cars)  # its idxmin is the label of the lowest
    ax = plots.axes("Degree", "Validation RMSE (miles per gallon)", f"Winner: {errors.idxmin()}")
    return degree_selection.near_the_lowest(ax, errors)


explore.sliders(
    draw_split,
    alt="Validation error against degree for your split, with a star on the lowest.",
    training_cars=explore.among([20, 40, 80, 160, 235, 290], start=235),
    seed=explore.between(0, 20, start=0),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# It tends to go down. With 20 or 40 training cars, degree 2 wins for most seeds, because higher
# degrees have too much variance. With 160 or 235, the winner is often 7 or more. The best degree
# depends on how much data you have, so we would like to validate without giving up many rows.
#
# </details>

# %% [markdown]
# ## Cross-validation
#
# We can let every row take a turn. Shuffle the rows and deal them into $k$ groups, called
# **folds**. Hold out one fold, fit to all the others, and score on the one held out. Do that for
# each fold, and average the $k$ scores. This is **$k$-fold cross-validation**.

# %% tags=["figure-folds"]
ax = degree_selection.folds(plots.axes("Fold", "Round", size=(6.4, 2.8)), k=5)
plots.show(ax, alt="Five rounds. Each validates on a different fold and trains on the other four.")

# %% [markdown]
# Rows rarely divide evenly, so some folds get one extra: 313 cars in 10 folds make three folds of
# 32 and seven of 31. No row is dropped, and no fold is empty.
#
# Try it by hand on six targets in three folds, with degree 0, which predicts the mean of the rows
# it was fitted to.
#
# | Held out | Fitted to | Prediction | Residuals | RMSE |
# |---|---|---:|---|---:|
# | 1, 3 | 4, 8, 5, 7 | 6 | −5, −3 | 4.12 |
# | 4, 8 | 1, 3, 5, 7 | 4 | 0, 4 | 2.83 |
# | 5, 7 | 1, 3, 4, 8 | 4 | 1, 3 | 2.24 |
#
# The cross-validated RMSE is their mean, 3.06. In scikit-learn, `KFold` makes the folds and
# `cross_val_score` runs the rounds. It takes larger scores to be better, so it reports errors with
# a minus sign, which we remove.

# %%
from sklearn.model_selection import KFold, cross_val_score

RMSE = "neg_root_mean_squared_error"
six_x, six_y = np.arange(6).reshape(-1, 1), [1, 3, 4, 8, 5, 7]  # degree 0 ignores x
print(-cross_val_score(polynomial(0), six_x, six_y, cv=KFold(3), scoring=RMSE).round(2))

# %% [markdown]
# `KFold` shuffles only if you ask. For the cars we do, and give every degree the same ten folds, so
# that none gets an easier test than another. Five or ten is the usual choice. The table `errors`
# has a row for each fold and a column for each degree, and `agg` gives the named summaries of each
# column.

# %%
folds = KFold(10, shuffle=True, random_state=0)
errors = pd.DataFrame(
    {d: -cross_val_score(polynomial(d), power, mpg, cv=folds, scoring=RMSE) for d in DEGREES}
)
summary = errors.agg(["mean", "sem"])  # sem is the standard error of the mean
summary.round(3)

# %% [markdown] tags=["question-which-fit"]
# **Question.** You compare 8 degrees by 5-fold cross-validation, which takes 40 fits. Which do you
# use for predictions?
#
# <details><summary>The fit with the lowest validation error.</summary>
#
# No. It probably had the easiest fold, and it saw only four fifths of the rows.
#
# </details>
# <details><summary>A new fit of the best degree to all the rows.</summary>
#
# Yes. The 40 fits only choose the degree. A forty-first is the model.
#
# </details>
# <details><summary>The fit with the lowest training error.</summary>
#
# No. That will be a fit of the highest degree, whatever the data.
#
# </details>

# %% [markdown]
# ## The one-standard-error rule
#
# Degree 7 has the lowest mean, 4.287, but degree 2 is close at 4.401. Is that gap worth five more
# weights? The row `sem` gives us a scale to judge it by, the **standard error** of each mean. An
# [average of $k$ independent scores](primer_chance.ipynb#Sums-and-averages) varies less than one
# score does, by a factor of $\sqrt k$:
#
# $$\text{SE} = \frac{s}{\sqrt{k}},$$
#
# where $s$ is the standard deviation of the $k$ fold scores, dividing by $k - 1$ because their mean
# has used up one degree of freedom. For the three scores by hand, $s = 0.97$ and the standard error
# is $0.97/\sqrt 3 = 0.56$.
#
# The **one-standard-error rule** says: find the degree with the lowest mean, and add its standard
# error to that mean. Then take the lowest degree whose mean is no higher than this limit.

# %% tags=["figure-one-standard-error"]
mean, standard_error = summary.loc["mean"], summary.loc["sem"]

ax = plots.axes("Degree", "Cross-validated RMSE (miles per gallon)")
degree_selection.one_standard_error(ax, mean, standard_error, chosen=2)
plots.show(ax, alt="Error is lowest at degree 7, but degrees 2 to 10 all lie within its error bar.")

# %% [markdown]
# Every degree from 2 up is in the band, so the rule picks 2. It is a rule of thumb and not a
# significance test: the rounds share most of their training rows, so the standard error is rough.
# It expresses a preference for the simpler model when little is lost.

# %% [markdown] tags=["question-one-standard-error"]
# **Question.** Degrees 1 to 4 have mean errors of 9.0, 5.3, 5.1 and 5.0, each with a standard error
# of 0.4. Which does the rule pick?
#
# <details><summary>Degree 2</summary>
#
# Yes. The limit is 5.0 + 0.4 = 5.4, and degree 2 is the simplest within it.
#
# </details>
# <details><summary>Degree 3</summary>
#
# No. The rule does not step down by one degree. It goes as low as the limit of 5.4 allows.
#
# </details>
# <details><summary>Degree 4</summary>
#
# No. It has the lowest mean, but that only sets the limit.
#
# </details>

# %% [markdown]
# **Your turn.** Four folds give RMSEs of 3, 5, 5 and 7. What is the standard error of their mean?

# %% tags=["turn-fold-error"]
fold_error = ...

your_turn.check("08-fold-error", fold_error)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# fold_error = np.std([3, 5, 5, 7], ddof=1) / np.sqrt(4)
# ```
#
# The squared deviations add up to 8, so $s = \sqrt{8/3} = 1.63$. Dividing by $\sqrt 4$ gives 0.82.
#
# </details>

# %% [markdown]
# ## Leave-one-out
#
# With $k = n$, each fold is a single row. This is **leave-one-out** cross-validation, or LOOCV. It
# involves no shuffling, so everyone gets the same answer, and each fit sees nearly all the data.
# For most models the price is $n$ fits. `cross_val_predict` returns each row's prediction from the
# round that held it out.

# %%
from sklearn.model_selection import LeaveOneOut, cross_val_predict

held_out = cross_val_predict(polynomial(2), power, mpg, cv=LeaveOneOut())
print(f"RMSE of all the held-out predictions: {root_mean_squared_error(mpg, held_out):.2f}")
print(f"mean of the one-row RMSEs:            {np.abs(mpg - held_out).mean():.2f}")

# %% [markdown]
# The first number is the one to report. The RMSE of a single row is just the size of its residual,
# so averaging fold by fold would give the mean absolute error under the wrong name. Larger folds
# soften this without curing it: a mean of fold RMSEs runs below the RMSE of all the predictions
# together, most of all when there are a few large misses. Compare each kind only with its own.
#
# Least squares can skip the $n$ fits. Take the targets 2, 4 and 9, at degree 0. Their mean is 5, so
# the last has a residual of 4. Leave it out, and the prediction is 3, a miss of 6. The residual was
# smaller because the 9 had a one-third share in its own prediction, and $4/(1 - 1/3) = 6$ undoes
# that.
#
# This works for every least-squares fit. Each prediction is a sum of multiples of the targets, and
# the multiple of a row's own target is its **leverage**, $h_i$. Then
#
# $$\text{miss on row } i \text{ when it is left out} = \frac{e_i}{1 - h_i} .$$
#
# Lesson 14 says more about leverage. statsmodels computes it, so one fit gives the same answer as
# 313:

# %%
import statsmodels.api as sm

# [:-1] is the pipeline without its last step, so it only builds the design matrix.
parabola = sm.OLS(mpg, polynomial(2)[:-1].fit_transform(power)).fit()
own_share = parabola.get_influence().hat_matrix_diag  # each row's leverage
misses = parabola.resid / (1 - own_share)
print(f"RMSE from one fit: {np.sqrt(np.mean(misses**2)):.2f}")

# %% [markdown]
# **Your turn.** In a fit to all the rows, one row has a residual of 2 and a leverage of 0.8. By how
# much would the model miss it if it were left out?

# %% tags=["turn-left-out"]
left_out_miss = ...

your_turn.check("08-left-out", left_out_miss)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# left_out_miss = 2 / (1 - 0.8)
# ```
#
# The miss is 10. The residual looked small only because the row had pulled the fit most of the way
# to itself.
#
# </details>

# %% [markdown]
# ## AIC and BIC
#
# *Optional for part one, apart from exercise 6 of the assignment. Part two uses AIC.*
#
# Another approach holds nothing out. Fit once to all $n$ rows, then charge a fee for each weight,
# to make up for the flattery of training error. With $m$ weights, the intercept included, the
# **Akaike** and **Bayesian information criteria** are
#
# $$\text{AIC} = n \ln\frac{\text{SSE}}{n} + 2m, \qquad
# \text{BIC} = n \ln\frac{\text{SSE}}{n} + m \ln n .$$
#
# Here $\ln$ is the natural [logarithm](primer_logarithms.ipynb#Logarithms), `np.log`, which turns a
# ratio into a difference: cutting the SSE [by 1%](primer_logarithms.ipynb#Per-cent-changes) lowers
# the first term by about $n/100$. With 313 cars that is about 3 points. It would pay AIC's fee of 2
# for one more weight, but not BIC's fee of $\ln 313$, which is nearly 6. Lower is better, and only
# differences between models of the same targets mean anything. statsmodels adds the same constant
# to every model's score, so we show each as its distance from the best.

# %%
fits = {d: sm.OLS(mpg, polynomial(d)[:-1].fit_transform(power)).fit() for d in DEGREES}
aic = pd.Series({d: fit.aic for d, fit in fits.items()})
bic = pd.Series({d: fit.bic for d, fit in fits.items()})
gain = len(mpg) * np.log(fits[2].ssr / fits[7].ssr)  # ssr is statsmodels' name for the SSE
print(f"from degree 2 to 7: gain {gain:.1f}, AIC fee {5 * 2}, BIC fee {5 * np.log(len(mpg)):.1f}")

# %% tags=["figure-criteria"]
ax = plots.axes("Degree", "Points above the lowest score", "Each winner starred")
degree_selection.scores(ax, aic - aic.min(), color=plots.GREEN, label="AIC")
degree_selection.scores(ax, bic - bic.min(), color=plots.PURPLE, marker="s", label="BIC")
plots.show(
    ax, alt="AIC is lowest at degree 7 and BIC at degree 2. Both are far higher at degree 1."
)

# %% [markdown]
# Five more weights gain 20.7 points. AIC charges 10 for them and picks degree 7. BIC charges 28.7
# and stays with 2. They ask different questions. AIC looks for the best predictions, and in large
# samples tends to agree with leave-one-out. BIC looks for the true model, supposing that it is on
# the list. These formulas assume independent, bell-shaped errors of equal spread, which is doubtful
# here: low-powered cars scatter more. Cross-validation needs no bell curve and no count of weights.
#
# We choose degree 2, fit it to all 313 cars, and only now unlock the test set.

# %%
final = polynomial(2).fit(power, mpg)
predicted = final.predict(test_cars[["horsepower"]].to_numpy())
print(f"test RMSE {root_mean_squared_error(test_cars['mpg'], predicted):.2f} miles per gallon")

# %% [markdown] tags=["question-reusing-the-test"]
# **Question.** The test error disappoints you. You try other degrees on the test set, and report
# the best. What is wrong with that?
#
# <details><summary>Nothing, since no weights were fitted to those rows.</summary>
#
# No. Choosing a degree is also a way of learning from those rows.
#
# </details>
# <details><summary>The error will be too low, since those rows chose it.</summary>
#
# Yes. The best of several scores is partly chance, and no untouched rows are left to measure the
# choice.
#
# </details>
# <details><summary>The error will be too high, since those rows are new.</summary>
#
# No. Picking the lowest of several errors favours a model that chance has flattered.
#
# </details>

# %% [markdown]
# ## Leakage
#
# **Leakage** is any route by which held-out rows influence the model that is scored on them. Here
# are 60 simulated rows with 2,000 features and a target, all pure noise. Nothing can predict this
# target. `SelectKBest`, scoring by `f_regression`, keeps the ten features most correlated with it.
# We select first and then cross-validate, or else put the selection inside the pipeline.

# %%
from sklearn.feature_selection import SelectKBest, f_regression

rng = np.random.default_rng(0)
features, target = rng.normal(size=(60, 2000)), rng.normal(size=60)
select = SelectKBest(f_regression, k=10)

chosen = select.fit_transform(features, target)  # has seen every target
leaky = cross_val_predict(LinearRegression(), chosen, target, cv=folds)
honest = cross_val_predict(make_pipeline(select, LinearRegression()), features, target, cv=folds)

# %% tags=["figure-leakage"]
titles = ["Selected before the folds", "Selected inside each round"]
panels = plots.panels(titles, "Simulated target (pure noise)", "Held-out prediction")
for ax, guess in zip(panels, [leaky, honest], strict=True):
    degree_selection.scored_points(ax, target, guess, r2_score(target, guess))
plots.show(panels, alt="With leakage, predictions track a random target. Without it, they do not.")

# %% [markdown]
# On the left we seem to predict noise. Among 2,000 features some match the target by chance, and
# they were picked for matching on *all* the rows, the held-out ones included. On the right, the
# pipeline repeats the selection in each round from the training rows alone, and the R² is negative,
# as it should be. Every step that learns from data belongs inside the pipeline, including scaling
# and filling in gaps.
#
# A pipeline cannot stop leaks between the rows themselves. If one fish was measured twice, keep
# both rows in the same fold. If you will predict the future, validate on rows later than those you
# train on.

# %% [markdown] tags=["question-filling-gaps"]
# **Question.** You fill the gaps in a column with its mean, and then cross-validate. Does anything
# leak?
#
# <details><summary>Nothing, because the target played no part in it.</summary>
#
# No. The mean was learnt partly from rows that are later held out. This leak is usually small, but
# it is the same mistake.
#
# </details>
# <details><summary>Nothing, because the folds are shuffled afterwards.</summary>
#
# No. Shuffling changes which rows are held out. They have all gone into the mean already.
#
# </details>
# <details><summary>A little, because held-out rows helped set the mean.</summary>
#
# Yes. Put the filling inside the pipeline, so that each round finds its mean from its own training
# rows.
#
# </details>

# %% [markdown]
# ## A lucky split
#
# In [lesson 6](06_polynomial_regression.ipynb), a degree-2 model of the fish reached a test MSE of
# 2,530. That came from one split, with seed 10. Here are 500.

# %%
fish = data.load("fish").query("Weight > 0")
sizes, grams = fish[["Length1", "Height", "Width"]].to_numpy(), fish["Weight"].to_numpy()


def fish_error(seed: int) -> float:
    x_fit, x_test, y_fit, y_test = train_test_split(sizes, grams, test_size=0.2, random_state=seed)
    return mean_squared_error(y_test, polynomial(2).fit(x_fit, y_fit).predict(x_test))


# %% tags=["figure-many-splits"]
luck = pd.Series([fish_error(seed) for seed in range(500)])
print(f"seed 10: {luck[10]:,.0f}; median {luck.median():,.0f}")
print(f"luckiest {luck.min():,.0f}; unluckiest {luck.max():,.0f}")

ax = plots.axes("Test MSE (grams squared)", "Number of splits", "One model, 500 splits")
degree_selection.splits(ax, luck, seed=10)
plots.show(ax, alt="Test errors spread widely, with a long right tail. Seed 10 is near the median.")

# %% [markdown]
# Our split happened to be typical: the median is 2,581. But the same model could have scored 692 or
# 15,620, and from one split we had no way of knowing. In a small test set, much depends on whether
# a few odd fish land in it. So never try seeds until the score looks good. Cross-validation tests
# on every fish, and its standard error warns how rough the figure is.

# %%
for degree in [1, 2, 3, 4]:
    mse = -cross_val_score(
        polynomial(degree), sizes, grams, cv=folds, scoring="neg_mean_squared_error"
    )
    print(f"degree {degree}: MSE {mse.mean():5.0f}, standard error {pd.Series(mse).sem():4.0f}")

# %% [markdown]
# Degree 2 scores 2929. Degree 3 is lower, at 2427, but its standard error of 513 puts degree 2 just
# inside the limit. The rule stays with degree 2, and other folds might well tip it the other way.
#
# ## Summary
#
# - Fit on training rows, choose on validation rows, and use the test set once.
# - Cross-validation lets every row validate once. Compare models on the same folds, then refit the
#   winner to all those rows.
# - When scores are close, the one-standard-error rule takes the simpler model. AIC and BIC charge
#   for each weight instead of holding rows out.
# - Whatever learns from the data goes inside the pipeline.
#
# ## Read further
#
# - James, Witten, Hastie and Tibshirani, *An Introduction to Statistical Learning*, section 5.1, on
#   cross-validation: one split, leave-one-out and $k$ folds, side by side.
# - scikit-learn's user guide,
#   ["Common pitfalls and recommended practices"](https://scikit-learn.org/stable/common_pitfalls.html):
#   leakage, with wrong and right code.
#
# **Next:** write cross-validation yourself in
# [assignment 8](../exercises/08_degree_selection/assignment_08.ipynb). Then
# [case 2](../exercises/case_2_find_the_curve/case_2.ipynb) gives you a table of your own, to find
# the dose with the best yield. After that, go on to
# [9. Support vector regression](09_support_vector_regression.ipynb).
#
# In a few days, see what you remember with the mixed questions in [practice](practice.ipynb).
