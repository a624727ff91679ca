# %% [markdown]
# # 8. Degree selection
#
# Powerful cars burn more fuel, and the relation is plainly a curve. But which curve? We lock away
# a fifth of our 392 cars as a test set, and fit three polynomials to the rest.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error, r2_score, root_mean_squared_error
from sklearn.model_selection import train_test_split
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import MinMaxScaler, PolynomialFeatures

from regression_course import data, explore, plots
from regression_course.plots import degree_selection

# %%
cars, test_cars = train_test_split(data.load("cars"), test_size=0.2, random_state=2)
power, mpg = cars[["horsepower"]].to_numpy(), cars["mpg"].to_numpy()


def polynomial(degree: int) -> Pipeline:
    return make_pipeline(MinMaxScaler((-1, 1)), PolynomialFeatures(degree), LinearRegression())


# %%
along = np.linspace(power.min(), power.max(), 200)[:, None]
ax = plots.axes("Engine power (horsepower)", "Miles per gallon", f"{len(cars)} cars")
plots.points(ax, power, mpg)
for degree, colour, dashes in [(1, plots.BLACK, ":"), (2, plots.RED, "-"), (7, plots.BLACK, "-")]:
    predicted = polynomial(degree).fit(power, mpg).predict(along)
    ax.plot(along, predicted, color=colour, linestyle=dashes, label=f"degree {degree}")
plots.show(
    ax, alt="Fuel economy falls with power. Degrees 2 and 7 both follow it; a line does not."
)

# %% [markdown]
# The line is too stiff. Between degrees 2 and 7 the eye cannot decide, and training error always
# favours the higher. We need a fair way to choose.
#
# **In about 45 minutes you will learn to**
#
# - choose a degree by cross-validation, and keep the test set for the end;
# - prefer the simpler model when scores are close, by the one-standard-error rule, AIC or BIC;
# - spot leakage and lucky splits, which make a model look better than it is.
#
# It builds on [7. Overfitting](07_overfitting.ipynb), and on the pipelines of
# [5. Gradient descent](05_gradient_descent.ipynb). The [glossary](glossary.ipynb) lists every term
# and symbol. Our pipeline starts with `MinMaxScaler`, which rescales the feature to run from −1
# to 1. On raw powers of horsepower, `LinearRegression` would quietly return poor fits.
#
# ## Validation and test
#
# Least squares chooses the weights, but we must choose the degree. A setting of that kind is a
# **hyperparameter**. If we chose it by test error, the winner would owe its place partly to luck
# on those very rows, and its score would flatter it. So the rows have three jobs. The training set
# fits the weights, a **validation set** chooses the degree, and the test set is used once, to
# measure the final choice.
#
# Let us split our 313 cars into 235 for training and 78 for validation, five times over.

# %%
DEGREES = range(1, 11)


def one_split(seed: int, size: int = 235) -> pd.Series:
    x_fit, x_held, y_fit, y_held = train_test_split(power, mpg, train_size=size, random_state=seed)
    if len(np.unique(x_fit)) <= max(DEGREES):
        raise ValueError("Degree 10 has 11 weights, so it needs 11 cars of different power.")
    predictions = [polynomial(degree).fit(x_fit, y_fit).predict(x_held) for degree in DEGREES]
    return pd.Series([root_mean_squared_error(y_held, guess) for guess in predictions], DEGREES)


# %%
ax = plots.axes("Degree", "Validation RMSE (miles per gallon)", "Five splits, each winner starred")
for seed in range(5):
    degree_selection.scores(ax, one_split(seed), color=plots.PALETTE[seed])
plots.show(ax, alt="Five validation curves at different heights, lowest at five different degrees.")

# %% [markdown]
# Five splits give five winners: 2, 4, 6, 7 and 10. They agree only that the line is poor. Which 78
# cars were held out matters more than which curve was fitted.
#
# **Predict, then move the sliders.** Train on fewer cars, and more are left for validation. Will
# the winning degree tend to go up or down? Try several seeds.


# %%
def draw_split(training_cars: int, seed: int) -> plots.Axes:
    errors = one_split(seed, training_cars)
    ax = plots.axes("Degree", "Validation RMSE (miles per gallon)", f"Winner: {errors.idxmin()}")
    ax.set_ylim(min(3, errors.min() - 0.5), max(8, errors.min() + 2))
    return degree_selection.scores(ax, errors)


explore.sliders(
    draw_split,
    alt="Validation error against degree for your split, with a star on the lowest.",
    training_cars=explore.among([10, 20, 40, 80, 160, 235, 290], start=235),
    seed=explore.between(0, 20, start=0),
)

# %% [markdown]
# ## Cross-validation
#
# We can let every row take a turn. Shuffle the rows and deal them into $k$ groups, called
# **folds**. Hold out one fold, fit to all the others, and score on the one held out. Do that for
# each fold, and average the $k$ scores. This is **$k$-fold cross-validation**.

# %%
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
six_x, six_y = np.arange(6)[:, None], [1, 3, 4, 8, 5, 7]
print(-cross_val_score(polynomial(0), six_x, six_y, cv=KFold(3), scoring=RMSE).round(2))

# %% [markdown]
# `KFold` shuffles only if you ask. For the cars we do, and give every degree the same ten folds,
# so that none gets an easier test than another. Five or ten is the usual choice.

# %%
folds = KFold(10, shuffle=True, random_state=0)
errors = pd.DataFrame(
    {d: -cross_val_score(polynomial(d), power, mpg, cv=folds, scoring=RMSE) for d in DEGREES}
)
summary = errors.agg(["mean", "sem"])
summary.round(3)

# %% [markdown]
# ## The one-standard-error rule
#
# Degree 7 has the lowest mean, 4.287, but degree 2 is close at 4.401. Is that gap worth five
# more weights? The row `sem` gives a yardstick, the **standard error** of each mean:
#
# $$\text{SE} = \frac{s}{\sqrt{k}},$$
#
# where $s$ is the standard deviation of the $k$ fold scores, dividing by $k - 1$. For the three
# scores by hand, $s = 0.97$ and the standard error is $0.97/\sqrt 3 = 0.56$.
#
# The **one-standard-error rule** says: find the degree with the lowest mean, and add its standard
# error to that mean. Then take the lowest degree whose mean is no higher than this limit.

# %%
mean, standard_error = summary.loc["mean"], summary.loc["sem"]

ax = plots.axes("Degree", "Cross-validated RMSE (miles per gallon)")
ax.errorbar(DEGREES, mean, standard_error, fmt="none", color=plots.ORANGE, lw=1, capsize=3)
degree_selection.scores(ax, mean, label="mean of ten folds, ± one standard error")
degree_selection.band(ax, mean[7], mean[7] + standard_error[7], "within one SE of the lowest")
ax.annotate("simplest in the band", (2, mean[2]), (2.2, 4.78), arrowprops={"arrowstyle": "->"})
plots.show(ax, alt="Error is lowest at degree 7, but degrees 2 to 10 all lie within its error bar.")

# %% [markdown]
# Every degree from 2 up is in the band, so the rule picks 2. It is a rule of thumb and not a
# significance test: the rounds share most of their training rows, so the standard error is rough.
# It expresses a preference for the simpler model when little is lost.
#
# ## Leave-one-out
#
# With $k = n$, each fold is a single row. This is **leave-one-out** cross-validation. It involves
# no shuffling, so everyone gets the same answer, and each fit sees nearly all the data. The price
# is $n$ fits. `cross_val_predict` returns each row's prediction from the round that held it out.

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
# ## AIC and BIC
#
# Another approach holds nothing out. Fit once to all $n$ rows, then charge a fee for each weight,
# to make up for the flattery of training error. With $m$ weights, the intercept included, the
# **Akaike** and **Bayesian information criteria** are
#
# $$\text{AIC} = n \ln\frac{\text{SSE}}{n} + 2m, \qquad
# \text{BIC} = n \ln\frac{\text{SSE}}{n} + m \ln n .$$
#
# Here $\ln$ is the natural logarithm, `np.log`, which turns a ratio into a difference: cutting the
# SSE by 1% lowers the first term by about $n/100$. Lower is better, and only differences between
# models of the same targets mean anything. statsmodels adds the same constant to every model's
# score, so we show each as its distance from the best.

# %%
import statsmodels.api as sm

# [:-1] is the pipeline without its last step, so it only builds the design matrix.
fits = {d: sm.OLS(mpg, polynomial(d)[:-1].fit_transform(power)).fit() for d in DEGREES}
criteria = pd.DataFrame({d: {"AIC": fit.aic, "BIC": fit.bic} for d, fit in fits.items()}).T
gain = len(mpg) * np.log(fits[2].ssr / fits[7].ssr)  # ssr is statsmodels' name for the SSE
print(f"from degree 2 to 7: gain {gain:.1f}, AIC fee {5 * 2}, BIC fee {5 * np.log(len(mpg)):.1f}")

# %%
ax = plots.axes("Degree", "Points above the lowest score", "Each winner starred")
for name, colour, marker in [("AIC", plots.GREEN, "o"), ("BIC", plots.PURPLE, "s")]:
    above = criteria[name] - criteria[name].min()
    degree_selection.scores(ax, above, color=colour, marker=marker, label=name)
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

# %% [markdown]
# ## Leakage
#
# **Leakage** is any route by which held-out rows influence the model that is scored on them. Here
# are 60 simulated rows with 2,000 features and a target, all pure noise. Nothing can predict this
# target. `SelectKBest` keeps the ten features most correlated with it. We select first and then
# cross-validate, or else put the selection inside the pipeline.

# %%
from sklearn.feature_selection import SelectKBest, f_regression

rng = np.random.default_rng(0)
features, target = rng.normal(size=(60, 2000)), rng.normal(size=60)
select = SelectKBest(f_regression, k=10)

chosen = select.fit_transform(features, target)  # has seen every target
leaky = cross_val_predict(LinearRegression(), chosen, target, cv=folds)
honest = cross_val_predict(make_pipeline(select, LinearRegression()), features, target, cv=folds)

# %%
titles = ["Selected before the folds", "Selected inside each round"]
panels = plots.panels(titles, "Simulated target (pure noise)", "Held-out prediction")
for ax, guess, colour in zip(panels, [leaky, honest], [plots.RED, plots.BLUE], strict=True):
    plots.points(ax, target, guess, color=colour)
    ax.text(0.03, 0.93, f"R² = {r2_score(target, guess):.2f}", transform=ax.transAxes)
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
#
# ## A lucky split
#
# In [lesson 6](06_polynomial_regression.ipynb), a degree-2 model of the fish reached a test MSE of
# 1385. That came from one split, with seed 10. Here are 500.

# %%
fish = data.load("fish").fillna({"Weight": 340})
sizes, grams = fish[["Length1", "Height", "Width"]].to_numpy(), fish["Weight"].to_numpy()


def fish_error(seed: int) -> float:
    x_fit, x_test, y_fit, y_test = train_test_split(sizes, grams, test_size=0.2, random_state=seed)
    return mean_squared_error(y_test, polynomial(2).fit(x_fit, y_fit).predict(x_test))


# %%
luck = pd.Series(map(fish_error, range(500)))
print(
    f"seed 10: {luck[10]:.0f}; median {luck.median():.0f}; {(luck < luck[10]).mean():.0%} do better"
)

ax = plots.axes("Test MSE (grams squared)", "Number of splits", "One model, 500 splits")
ax.hist(luck, bins=50, color=plots.ORANGE, alpha=0.55)
ax.axvline(luck[10], color=plots.RED, label="seed 10")
ax.axvline(luck.median(), color=plots.BLACK, linestyle="--", label="median")
plots.show(
    ax, alt="Test errors spread widely, with a long right tail. Seed 10 is near the low end."
)

# %% [markdown]
# The median is 2972, and only 5% of splits do better than ours did. The model is good, but 1385
# was luck: in a small test set, much depends on whether a few odd fish land in it. Cross-validation
# tests on every fish, and its standard error warns how rough the figure is.

# %%
for degree in [1, 2, 3, 4]:
    mse = -cross_val_score(
        polynomial(degree), sizes, grams, cv=folds, scoring="neg_mean_squared_error"
    )
    print(f"degree {degree}: MSE {mse.mean():5.0f}, standard error {pd.Series(mse).sem():4.0f}")

# %% [markdown]
# Degree 2 scores 2820, close to the typical split. Degree 3 is lower, but by less than its standard
# error, so the one-standard-error rule stays with degree 2.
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
# ## Check your understanding
#
# <details><summary>1. You compare 8 degrees by 5-fold cross-validation. How many fits is that, and which one do you keep?</summary>
#
# Forty, and you keep none of them. They choose the degree. A forty-first fit, of that degree to all
# the rows, is the model.
#
# </details>
#
# <details><summary>2. You try 300 models and report the best cross-validated error. Why is it likely to be too low?</summary>
#
# Each score is the model's real error plus some luck, and the lowest of 300 has probably had good
# luck. That is why we keep a test set that took no part in the choice.
#
# </details>
#
# <details><summary>3. Can the one-standard-error rule pick a higher degree than the lowest mean does?</summary>
#
# No. The degree with the lowest mean is always within its own limit, so the rule picks that degree
# or a lower one.
#
# </details>
#
# **Next:** write cross-validation yourself in
# [assignment 8](../exercises/08_degree_selection/assignment_08.ipynb), then go on to
# [9. Support vector regression](09_support_vector_regression.ipynb).
