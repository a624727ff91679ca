# %% [markdown]
# # 27. Neighbours and dimensions
#
# How far will a car of 3,000 pounds, made in 1980, go on a gallon? Someone who had never heard of
# regression would look up a few cars like it, and take their average. Here are 392 cars, with the
# ten nearest to ours ringed.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import KFold, cross_val_score, train_test_split
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from regression_course import data, explore, plots, your_turn
from regression_course.plots import dimensions

# %% tags=["figure-similar-cars"]
cars = data.load("cars").eval("year = 1900 + year")
both, mpg = cars[["weight", "year"]], cars["mpg"]
ours = pd.DataFrame({"weight": [3000], "year": [1980]})
alike = make_pipeline(StandardScaler(), KNeighborsRegressor(10)).fit(both, mpg)
nearest = alike[-1].kneighbors(alike[0].transform(ours), return_distance=False)[0]

WEIGHT = "Weight (pounds)"
ax = plots.axes(WEIGHT, "Model year", f"Their mean is {mpg[nearest].mean():.1f} miles per gallon")
dimensions.ringed(plots.points(ax, cars["weight"], cars["year"]), both.loc[nearest], ours)
plots.show(
    plots.legend_below(ax),
    alt="Cars by weight and year. Ten ringed cars cluster around a star at 3,000 pounds and 1980.",
)

# %% [markdown]
# That is a complete method of regression. It has no equation and no coefficients, and can follow a
# curve of any shape. So why does anyone use anything else? The answer is about the number of
# features, or **dimensions**, and it matters for every method that we have met.
#
# This lesson takes two sittings. The first shows how neighbours work, and how they fail as features
# are added. The [second](#Second-sitting) goes to the extreme: tables with more features than rows.
#
# ## First sitting
#
# **You will learn to**
#
# - predict from the nearest neighbours, and choose how many;
# - put features on one scale before measuring a distance;
# - explain why, with many features, no row has near neighbours.
#
# It builds on [7. Overfitting](07_overfitting.ipynb) and
# [8. Degree selection](08_degree_selection.ipynb). The [glossary](glossary.ipynb) lists every term
# and symbol.
#
# ## Nearest neighbours
#
# To predict for a new row by **$k$-nearest neighbours** (KNN):
#
# 1. Measure its distance to every training row.
# 2. Take the $k$ rows with the smallest distances.
# 3. Predict the mean of their targets.
#
# The usual distance is the one that a ruler measures, the **Euclidean distance**. Square the
# difference in each feature, add, and take the root. For rows $u$ and $v$ with $p$ features,
#
# $$\|u - v\| = \sqrt{(u_1 - v_1)^2 + \dots + (u_p - v_p)^2}.$$
#
# Here are four training rows, and their distances from a new row at (1, 1).
#
# | Row | Target | Differences | Distance |
# |---|---:|---|---:|
# | (1, 2) | 10 | 0, 1 | 1 |
# | (4, 5) | 40 | 3, 4 | 5 |
# | (3, 1) | 16 | 2, 0 | 2 |
# | (3, 3) | 28 | 2, 2 | 2.83 |
#
# With $k = 1$ the prediction is 10. With $k = 2$ it is 13, and with $k = 3$ it is 18. With $k = 4$
# it is the mean of all the targets, wherever the new row is.
#
# In numpy, `np.argsort` gives the positions that would put an array in increasing order.
# scikit-learn's `KNeighborsRegressor` does all three steps. Its `fit` only stores the table, and
# the work is done when you ask for a prediction.

# %%
print("positions, nearest first:", np.argsort([1, 5, 2, 2.83]))

rows, targets = [[1, 2], [4, 5], [3, 1], [3, 3]], [10, 40, 16, 28]
for k in [1, 2, 3, 4]:
    print(f"k = {k}: {KNeighborsRegressor(k).fit(rows, targets).predict([[1, 1]])[0]:.1f}")

# %% [markdown]
# **Your turn.** With the same four training rows and $k = 2$, what is the prediction at (4, 3)?
# Work it out by hand.

# %% tags=["turn-two-nearest"]
at_4_3 = ...

your_turn.check("27-two-nearest", at_4_3)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# at_4_3 = (28 + 40) / 2
# ```
#
# The distances are 3.16, 2, 2.24 and 1. The nearest two rows are (3, 3) and (4, 5).
#
# </details>

# %% [markdown]
# ## Choosing the number of neighbours
#
# With one feature we can draw the whole fit. Predict miles per gallon from weight alone, for three
# values of $k$.

# %% tags=["figure-three-k"]
weight, along = cars[["weight"]].to_numpy(), np.linspace(1000, 6000, 500)


def draw_fit(ax: plots.Axes, k: int) -> plots.Axes:
    model = KNeighborsRegressor(k).fit(weight, mpg)
    plots.points(ax, weight, mpg, alpha=0.3).plot(
        along, model.predict(along[:, None]), color=plots.RED, linewidth=1.5
    )
    ax.set(title=f"k = {k}")
    return ax


MPG = "Miles per gallon"
panels = plots.panels(["", "", ""], WEIGHT, MPG)
for ax, k in zip(panels, [1, 30, 300], strict=True):
    draw_fit(ax, k)
plots.show(
    panels,
    alt="One neighbour gives a jagged line, 30 follow the curve of the cloud, and 300 give a nearly flat line.",
)

# %% [markdown]
# This is lesson 7's trade-off, with the dial turned the other way: a *small* $k$ is the flexible
# end. One neighbour copies that car's noise, so the variance is high. Three hundred include cars
# that are nothing like ours, so the bias is high.
#
# **Predict, then move the slider.** What will the fit be at $k = 392$? And what does it do, for any
# $k$, to the right of the heaviest car?

# %% tags=["slider-k"]
explore.sliders(
    lambda k: draw_fit(plots.axes(WEIGHT, MPG), k),
    alt="The cars, with the fit from your number of neighbours.",
    k=explore.among([1, 3, 10, 30, 60, 100, 200, 300, 392], start=30),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# At 392 every car is a neighbour, so the fit is level, at the overall mean. Beyond the heaviest
# car, the neighbours are always the same $k$ heaviest, so the fit is level there too. Like a tree,
# it cannot carry a trend beyond the data. Even just inside the edge it is biased, since its
# neighbours all lie to one side.
#
# </details>
#
# Choose $k$ by cross-validation. The training error is no guide at all, since each training row is
# its own nearest neighbour.


# %%
def cv_rmse(
    model: object, features: np.ndarray | pd.DataFrame, target: np.ndarray | pd.Series
) -> float:
    folds = KFold(5, shuffle=True, random_state=0)
    return -cross_val_score(
        model, features, target, cv=folds, scoring="neg_root_mean_squared_error"
    ).mean()


for k in [1, 5, 30, 100, 300]:
    print(f"k = {k:3}: cross-validated RMSE {cv_rmse(KNeighborsRegressor(k), weight, mpg):.1f}")

# %% [markdown] tags=["question-training-error"]
# **Question.** No two rows of a table have the same features. A colleague's nearest-neighbour fit
# has a training RMSE of exactly 0. What can you conclude?
#
# <details><summary>The target has very little noise in it.</summary>
#
# No. The training error would be 0 here even if the target were pure noise.
#
# </details>
# <details><summary>The target has leaked into the features.</summary>
#
# No. That is worth fearing when a *test* error is too good. This needs no leak.
#
# </details>
# <details><summary>The fit is using just a single neighbour.</summary>
#
# Yes. Each row's nearest neighbour is itself, at distance 0, so it predicts its own target. That
# says nothing about new rows.
#
# </details>

# %% [markdown]
# ## Distances need a scale
#
# A distance adds up differences in different units. Two cars that differ by 100 pounds and 10 years
# are at a distance of $\sqrt{100^2 + 10^2} = 100.5$. The ten years have hardly counted, only
# because a year is a large unit and a pound is a small one. Give the weights in tonnes, and the
# years would decide everything.
#
# The usual cure is to **standardise**: divide each feature by its standard deviation. Our first
# picture did so. Compare the neighbours with and without.

# %% tags=["figure-scaling"]
raw = KNeighborsRegressor(10).fit(both, mpg)
choices = {
    "In pounds and years": (raw, raw.kneighbors(ours)[1][0]),
    "Standardised": (alike, nearest),
}

panels = plots.panels(["", ""], WEIGHT, "Model year")
for ax, (name, (model, chosen)) in zip(panels, choices.items(), strict=True):
    dimensions.ringed(plots.points(ax, cars["weight"], cars["year"]), both.loc[chosen], ours)
    ax.set(title=f"{name}: cross-validated RMSE {cv_rmse(model, both, mpg):.1f}")
plots.show(
    plots.legend_below(ax),
    alt="Unscaled, the neighbours form a column of cars of the same weight from many years. Standardised, they surround the new car.",
)

# %% [markdown]
# Unscaled, the "neighbours" are cars of the right weight from almost any year, and the error is
# much larger. The scaler goes inside the pipeline, so that it learns its means and spreads from the
# training rows alone, and applies those same ones to each new row.
#
# Standardising does not make the distance *right*. It makes every feature count equally, whether it
# matters or not. That is the next problem.

# %% [markdown]
# **Your turn.** Two cars differ by 600 pounds and by 8 years. The standard deviations are 800
# pounds and 4 years. How far apart are they after standardising?

# %% tags=["turn-scaled-distance"]
cars_apart = ...

your_turn.check("27-scaled-distance", cars_apart)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# cars_apart = np.sqrt((600 / 800) ** 2 + (8 / 4) ** 2)
# ```
#
# It is 2.14, and now the years make up most of it.
#
# </details>

# %% [markdown] tags=["question-units-change"]
# **Question.** You change one feature from metres to millimetres, and scale nothing. Which model's
# predictions change?
#
# <details><summary>Those of the nearest neighbours.</summary>
#
# Yes. That feature's differences are now 1,000 times as large, so it alone decides who is near.
#
# </details>
# <details><summary>Those of ordinary least squares.</summary>
#
# No. The coefficient becomes 1,000 times smaller, and the predictions stay as they were.
#
# </details>
# <details><summary>Those of a single regression tree.</summary>
#
# No. A tree uses only the order of the values within each feature.
#
# </details>
# <details><summary>Those of all three of these models.</summary>
#
# No. Only one of them adds up differences across features.
#
# </details>

# %% [markdown]
# ## The curse of dimensionality
#
# Add some features that are pure noise to the cars' weight and year. Least squares can give such a
# feature a coefficient near zero. Nearest neighbours cannot: every feature enters the distance.

# %% tags=["figure-useless"]
noise = np.random.default_rng(0).normal(size=(len(cars), 100))
errors = pd.DataFrame(columns=["10 neighbours", "least squares", "the mean"], dtype=float)
for extra in [0, 1, 2, 5, 10, 20, 50, 100]:
    padded = np.hstack([both, noise[:, :extra]])
    errors.loc[extra] = [
        cv_rmse(alike, padded, mpg),
        cv_rmse(LinearRegression(), padded, mpg),
        mpg.std(),
    ]
print(errors.loc[[0, 5, 100]].round(1))

ax = dimensions.curves(
    plots.axes("Useless features added", "Cross-validated RMSE (miles per gallon)"), errors
)
plots.show(
    plots.legend_below(ax),
    alt="Neighbours start with the lowest error, are overtaken after a few useless features, and climb towards the error of the mean. Least squares rises slowly.",
)

# %% [markdown]
# With the two real features, the neighbours win, because the truth is curved. A few useless
# features are enough to lose that lead. With 100, the neighbours have lost most of what they knew.
#
# The trouble is not only that these features are useless. Even when all of them matter, **with many
# features, nothing is near**. Suppose that the rows are spread evenly, with each feature between 0
# and 1. We want a small box around a new row that holds 1% of the data.
#
# With one feature, the box is 0.01 wide. With two it is a square of area 0.01, so its side is 0.1.
# With $p$ features its side $s$ must satisfy $s^p = 0.01$.
#
# | Features | 1 | 2 | 3 | 10 | 100 |
# |---|---:|---:|---:|---:|---:|
# | Side of the box | 0.01 | 0.1 | 0.22 | 0.63 | 0.95 |
#
# With ten features, the "nearest" 1% of the rows range over 63% of every feature. They are not like
# the new row at all. More data hardly helps: to keep the side at 0.1, you need ten times as many
# rows for *each* feature that you add. This is the **curse of dimensionality**.

# %% [markdown]
# **Your turn.** There are 5 features, and you want the box to hold 10% of the rows. How long is its
# side?

# %% tags=["turn-box"]
box_side = ...

your_turn.check("27-box", box_side)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# box_side = 0.1 ** (1 / 5)
# ```
#
# It is 0.63. A tenth of the rows already takes well over half of each feature's range.
#
# </details>

# %% [markdown]
# There is another way to see it. Take 1,000 such rows, and measure the distance from a new row to
# each.

# %% tags=["figure-distances"]
rng = np.random.default_rng(1)
panels = plots.panels(["", "", ""], "Distance, over the largest", "Simulated rows")
for ax, p in zip(panels, [2, 10, 500], strict=True):
    distances = np.linalg.norm(rng.uniform(size=(1000, p)) - rng.uniform(size=p), axis=1)
    ax.hist(distances / distances.max(), bins=np.linspace(0, 1, 41), color=plots.BLUE)
    ax.set(title=f"{p} features: nearest {distances.min() / distances.max():.2f}")
plots.show(
    panels,
    alt="With 2 features the distances run from nearly 0 to the largest. With 500 they are all bunched close to the largest.",
)

# %% [markdown]
# With 500 features, the nearest row is almost as far away as the farthest. Each squared distance is
# a sum of 500 small random parts, and such sums all come out much the same.
#
# How does any method survive? By assuming something. Least squares assumes that the effects are
# straight and add up, so *every* row tells it about every slope, however far away that row is. The
# lasso assumes that few features matter. Trees choose which features to split on. Nearest
# neighbours assume almost nothing, and so need the most data. Such methods are called
# **nonparametric**.
#
# There is one more escape. Real features often move together, so that the rows lie close to a line
# or a sheet, and do not fill the box. What counts is then the dimension of that sheet. The second
# sitting finds it.

# %% [markdown] tags=["question-more-rows"]
# **Question.** Nearest neighbours do badly on 2,000 rows with 60 unrelated features, of which about
# 4 matter. What is most likely to help?
#
# <details><summary>Collecting twice as many rows as now.</summary>
#
# No. With 60 features, doubling the rows shrinks the side of the box by about 1%.
#
# </details>
# <details><summary>Finding the features that matter first.</summary>
#
# Yes. In 4 dimensions, 2,000 rows give real neighbours. Make the choice inside each fold, or the
# score will flatter you.
#
# </details>
# <details><summary>Using fewer neighbours than before.</summary>
#
# No. Even the very nearest row is far away, and averaging fewer adds variance.
#
# </details>

# %% [markdown]
# ## Summary of the first sitting
#
# - Nearest neighbours predict the mean target of the $k$ closest training rows. A small $k$ has
#   high variance, and a large one high bias.
# - Distances depend on units, so standardise, with the training rows' means and spreads.
# - With many features, no row is near any other. A method then needs assumptions, or fewer
#   dimensions.
#
# This is a good place to stop. You can now do exercises 1 and 5 of
# [assignment 27](../exercises/27_neighbours_and_dimensions/assignment_27.ipynb).
#
# ---

# %% [markdown]
# ## Second sitting
#
# In the first sitting, extra features pushed the rows apart. Now we have more features than rows.
# (If you have restarted, run the cells above again.)
#
# Measuring the fat in meat takes slow chemistry. Shining infrared light through it takes a moment.
# A Tecator Infratec analyser recorded how much light 215 samples absorbed, at each of 100
# wavelengths. Those 100 numbers are a sample's **spectrum**. Can they predict its fat?
#
# Some rows of the table are exact repeats, which could land on both sides of a split, so we drop
# them. Suppose that we can afford the chemistry for only 60 samples. The rest are our test set.

# %% tags=["figure-spectra"]
meats = data.load("meats").drop_duplicates()
spectra, test_spectra, fat, test_fat = train_test_split(
    meats.filter(like="x_").to_numpy(), meats["fat"].to_numpy(), train_size=60, random_state=0
)
print(f"training {spectra.shape}, test {test_spectra.shape}")

WAVELENGTH, wavelengths = "Wavelength (nm)", np.linspace(850, 1050, 100)
ax = dimensions.spectra(
    plots.axes(WAVELENGTH, "Absorbance", size=(7.2, 4)), wavelengths, spectra, fat
)
plots.show(
    ax,
    alt="Sixty smooth curves of nearly the same shape, at different heights. The fattest have a small extra bump near 930 nm.",
)

# %% [markdown]
# With 100 features and 60 rows, least squares has no single answer. Endlessly many sets of weights
# fit every row exactly. But look at the curves: they are nearly the same shape. There cannot really
# be 100 separate pieces of information in each.
#
# **You will learn to**
#
# - find the few directions in which a wide table varies, and regress on those;
# - compare that with ridge regression;
# - find the exact fit with the smallest weights, and explain why it can predict at all.
#
# It builds on [12. Ridge and lasso](12_ridge_and_lasso.ipynb), and on the
# [singular value decomposition](15_numerical_stability.ipynb#The-singular-value-decomposition) of
# lesson 15.
#
# ## Principal components
#
# Start with two features that we can draw: the height and the waist of 507 adults. If you could
# keep only one number for each person, which should it be? Not height or waist alone, but their
# position along the cloud's long axis, which we might call size.

# %% tags=["figure-axes"]
from sklearn.decomposition import PCA

sizes = data.load("bodies")[["height", "waist"]].to_numpy()
body = PCA(2).fit(sizes)
print(
    "directions:",
    body.components_.round(2).tolist(),
    " variances:",
    body.explained_variance_.round(),
)

ax = plots.points(plots.axes("Height (cm)", "Waist (cm)", size=(5.4, 5)), *sizes.T)
dimensions.directions(ax, body.mean_, body.components_, body.explained_variance_)
plots.show(
    ax,
    alt="A tilted cloud of points. A long line runs along it, and a shorter one crosses it at right angles.",
)

# %% [markdown]
# The direction in which the rows vary most is the first **principal component**. The second is the
# direction of most variance at right angles to the first: here, stout against slim. With more
# features there is a third, at right angles to both, and so on. Finding them is **principal
# component analysis**, or PCA.
#
# A **direction** is a vector of length 1, whose entries are called **loadings**. A row's **score**
# on a component is how far along that direction it lies. To find it, subtract the column means from
# the row, and take the [dot product](primer_matrices.ipynb#The-dot-product) with the direction.
# Here are four rows that are already centred.
#
# | Row | Score along (0.707, 0.707) | Score along (0.707, −0.707) |
# |---|---:|---:|
# | (2, 2) | 2.83 | 0 |
# | (−2, −2) | −2.83 | 0 |
# | (1, −1) | 0 | 1.41 |
# | (−1, 1) | 0 | −1.41 |
# | **Sum of squares** | 16 | 4 |
# | **Variance**, dividing by $n - 1$ | 5.33 | 1.33 |
#
# Each original column has a variance of 3.33, so the total is 6.67 either way. PCA only turns the
# axes. But now the first axis holds 80% of the total, which is called its share of **explained
# variance**. Reversing a direction only changes the sign of its scores, so programs may differ in
# their signs.
#
# Lesson 15's SVD finds the components. Decompose the centred table as $U S V^\top$. The rows of
# $V^\top$ are the directions, largest first. The square of each singular value is that component's
# sum of squares.

# %%
_, singular, Vt = np.linalg.svd([[2, 2], [-2, -2], [1, -1], [-1, 1]], full_matrices=False)
print("squared singular values:", (singular**2).round(1))
print("first direction, without its sign:", np.abs(Vt[0]).round(3))

# %% [markdown]
# **Your turn.** The columns' means are (170, 80), and the first direction is (0.6, 0.8). What is
# the score of a person at (180, 75)?

# %% tags=["turn-score"]
size_score = ...

your_turn.check("27-score", size_score)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# size_score = 0.6 * (180 - 170) + 0.8 * (75 - 80)
# ```
#
# It is $6 - 4 = 2$. They are tall but slim, and so only a little above the average in size.
#
# </details>

# %% [markdown]
# Like a distance, a variance depends on units. Standardise first if the features' units differ. Our
# 100 wavelengths share one unit, so we only centre them.

# %% tags=["figure-components"]
pca = PCA(4, svd_solver="full").fit(spectra)
print(
    "shares of the variance:", ", ".join(f"{share:.2%}" for share in pca.explained_variance_ratio_)
)

loadings = pd.DataFrame(pca.components_.T, wavelengths, [f"component {j}" for j in [1, 2, 3, 4]])
ax = dimensions.curves(plots.axes(WAVELENGTH, "Loading", size=(7.2, 4)), loadings)
plots.show(
    plots.legend_below(ax),
    alt="The first component is nearly level. The second is a tilt. The third and fourth have bumps, near 930 and 970 nm.",
)

# %% [markdown]
# The first component has about the same loading at every wavelength, so it measures the overall
# height of the curve. It holds over 98% of the variance. The second is a tilt, and the next two are
# changes of shape. Four numbers describe each spectrum almost perfectly.

# %% [markdown] tags=["question-pca-target"]
# **Question.** You run PCA on the same spectra again, but now you want to predict protein in place
# of fat. What happens to the components?
#
# <details><summary>They turn towards the channels for protein.</summary>
#
# No. That would need the target, and PCA is never shown it. A method called partial least squares
# does use it.
#
# </details>
# <details><summary>They keep their shapes but change their order.</summary>
#
# No. Their order is that of their variances, which belong to the spectra alone.
#
# </details>
# <details><summary>They stay the same in every single respect.</summary>
#
# Yes. PCA looks only at the features. Such methods are called **unsupervised**.
#
# </details>

# %% [markdown]
# ## Principal components regression
#
# Now the plan is plain. **Principal components regression** (PCR) has three steps.
#
# 1. Find the column means and the first $k$ directions, from the training rows.
# 2. Turn each training row into $k$ scores, and fit the target to them by least squares, with an
#    intercept.
# 3. For a new row, subtract the *training* means, find its scores along the *same* directions, and
#    use that fit.
#
# Give the table's four rows the targets 14, 6, 11 and 9, and keep one component. The scores have
# mean zero, so the intercept is the mean target, 10. The slope is
# $(2.83 \times 14 - 2.83 \times 6)/16 = 1.41$. A new row at (3, 1) has a score of 2.83, so its
# prediction is 14.
#
# In scikit-learn the three steps are a pipeline. The number of components is a dial like a
# polynomial's degree, and we choose it by cross-validation. Ridge regression also copes with a wide
# table, so try it alongside.


# %% tags=["figure-pcr-ridge"]
def pcr(k: int) -> object:
    return make_pipeline(PCA(k, svd_solver="full"), LinearRegression())


# Each fold trains on 48 rows, which have at most 47 components once they are centred.
by_k = pd.Series(
    {k: cv_rmse(pcr(k), spectra, fat) for k in [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 40, 47]}
)
by_strength = pd.Series(
    {10.0**power: cv_rmse(Ridge(10.0**power), spectra, fat) for power in range(-9, 3)}
)

left, right = plots.panels(
    ["PCR", "Ridge"], ylabel="Cross-validated RMSE (per cent fat)", share=False
)
left.plot(by_k, "o-")
left.set(xlabel="Components kept", ylim=(0, 12))
right.plot(by_strength, "o-")
right.set(xlabel="Strength of the penalty", xscale="log", ylim=(0, 12))
plots.show(
    left,
    alt="PCR's error drops sharply at four components, is lowest at six, and rises later. Ridge's error has a broad low valley at small strengths.",
)

# %%
finalists = {
    "3 neighbours": KNeighborsRegressor(3),
    "PCR, 1 component": pcr(1),
    f"PCR, {by_k.idxmin()} components": pcr(by_k.idxmin()),
    f"ridge, strength {by_strength.idxmin():g}": Ridge(by_strength.idxmin()),
}
print(f"{'the mean':22} test RMSE {np.sqrt(np.mean((test_fat - fat.mean()) ** 2)):4.1f}")
for name, model in finalists.items():
    predicted = model.fit(spectra, fat).predict(test_spectra)
    print(f"{name:22} test RMSE {root_mean_squared_error(test_fat, predicted):4.1f}")

# %% [markdown]
# Six components predict the fat to about 3 percentage points, and ridge does just as well. That is
# no accident. In terms of the components, the two methods do nearly the same thing. Each takes the
# least-squares coefficient of every component, and keeps some fraction of it.
#
# - PCR keeps all of the first $k$, and none of the rest.
# - Ridge keeps the fraction $d^2 / (d^2 + \lambda)$, where $d$ is the component's singular value
#   and $\lambda$ is the strength. That is nearly all of a large component, and nearly none of a
#   small one. (The squares of a component's scores add up to $d^2$. So lesson 12's slope,
#   $\sum xy / (\sum x^2 + \lambda)$, is this fraction of $\sum xy / \sum x^2$.)
#
# Both distrust the directions in which the rows hardly vary, because a slope measured over a tiny
# range is mostly noise. PCR cuts them off, and ridge fades them out.

# %% [markdown]
# **Your turn.** Two components have singular values of 6 and 1. At a strength of 4, what fraction
# of each one's coefficient does ridge keep? Give a list of two numbers.

# %% tags=["turn-ridge-fraction"]
fractions_kept = ...

your_turn.check("27-ridge-fraction", fractions_kept)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# fractions_kept = [36 / (36 + 4), 1 / (1 + 4)]
# ```
#
# It keeps 0.9 of the large one, and 0.2 of the small. PCR with one component would keep 1 and 0.
#
# </details>

# %% [markdown]
# ## The minimum-norm fit
#
# What if we use no penalty, and drop nothing? Take one row with the features (1, 2) and the
# target 10. The weights must satisfy $w_1 + 2w_2 = 10$. So (10, 0) fits exactly, and so do (0, 5),
# (2, 4) and (110, −50).
#
# A natural choice is the shortest: the one with the smallest sum of squares. The length of a vector
# is also called its **norm**, so this is the **minimum-norm** fit. The four sums are 100, 25, 20
# and 14,600. The winner, (2, 4), is the row itself, times 2.
#
# That always happens: **the shortest weights are a mixture of the rows.** Any part of $w$ that is
# at right angles to all the rows changes no prediction, and only adds length. So write
# $w = X^\top a$, where $a$ says how much of each row to take. An exact fit needs $Xw = y$, and so
#
# $$X X^\top a = y, \qquad w = X^\top a .$$
#
# Notice the order. $X^\top X$ has a row for each feature, and here has no inverse. $X X^\top$ is
# the small table of the rows' dot products with one another. It has an inverse so long as no row
# can be made from the others. For our one row it is $1 + 4 = 5$, so $a = 2$.
#
# This is the answer that `np.linalg.lstsq` gives when there are many. It is also where ridge ends
# up as its strength falls to zero, and where gradient descent ends up if it starts from zero.

# %%
print("lstsq:        ", np.linalg.lstsq([[1, 2]], [10])[0].round(3))
print("a faint ridge:", Ridge(1e-6, fit_intercept=False).fit([[1, 2]], [10]).coef_.round(3))

# %% [markdown]
# ## Double descent
#
# A fit that passes through every noisy point ought to be dreadful. In lesson 7, a polynomial of
# degree 20 through 21 points was. We stopped there, since higher degrees have no single answer. Now
# we can choose one, and go on.
#
# Simulate such a wave again. For columns we use **Chebyshev polynomials**, which make the same
# curves as plain powers, with less rounding. We also divide the column of degree $j$ by $(j + 1)$,
# raised to a power that we call `damping`. Up to degree 20 that changes no prediction. Beyond it, a
# fast wiggle needs a larger weight than a slow one, so the minimum-norm fit avoids it.

# %%
rng = np.random.default_rng(7)
x, x_test = np.linspace(0, 1, 21), rng.uniform(0, 1, 2000)
y, y_test = (np.sin(2 * np.pi * at) + rng.normal(0, 0.3, len(at)) for at in (x, x_test))


def wave_fit(at: np.ndarray, degree: int, damping: float = 1) -> np.ndarray:
    def columns(values: np.ndarray) -> np.ndarray:
        return (
            np.polynomial.chebyshev.chebvander(2 * values - 1, degree)
            / np.arange(1, degree + 2) ** damping
        )

    return columns(at) @ np.linalg.lstsq(columns(x), y)[0]


descent = pd.DataFrame(
    {"test": {d: root_mean_squared_error(y_test, wave_fit(x_test, d)) for d in range(101)}}
)
print(descent.loc[[1, 3, 20, 30, 100]].round(2).T)

# %% tags=["figure-double-descent"]
left, right = plots.panels(["Test error at every degree", "Degree 100"], share=False)
dimensions.log_scale(left, "y", [0.3, 1, 3, 10, 30, 100]).plot(descent["test"])
left.axvline(20, color=plots.BLACK, linewidth=1, linestyle=":")
left.set(xlabel="Degree", ylabel="Test RMSE")
plots.curve(plots.points(right, x, y), lambda at: wave_fit(at, 100), x, linewidth=1.5)
right.set(xlabel="x", ylabel="Simulated y")
plots.show(
    left,
    alt="The test error falls, climbs to a sharp peak at degree 20, and falls again. The fit of degree 100 passes through every point without wild swings.",
)

# %% [markdown]
# As far as the dotted line, this is lesson 7's curve: down, and then steeply up. The peak is at the
# **interpolation threshold**, where there are exactly as many weights as rows. Only one curve fits
# there, and we must take it, however wild it is. Beyond the peak there are many exact fits, and we
# take the calmest. The more columns, the more there are to choose from, and the error falls again.
# This shape is called **double descent**.
#
# It does not overturn lesson 7. Choosing the smallest weights is itself a kind of regularisation,
# so the number of weights has stopped being a good measure of flexibility. And here the second
# valley is not as low as the first: degree 3 still wins. The effect matters because very large
# models, such as neural networks, work far to the right of the peak.
#
# **Predict, then move the sliders.** At degree 100, take the damping to 0, so that fast wiggles
# cost no more than slow ones. Will the fit still pass through every point? Will it still predict
# well?


# %% tags=["slider-degree"]
def draw_wave(degree: int, damping: float) -> plots.Axes:
    error = root_mean_squared_error(y_test, wave_fit(x_test, degree, damping))
    ax = plots.points(plots.axes("x", "Simulated y", f"Test RMSE {error:.2f}"), x, y)
    ax.set(ylim=(-2.5, 2.5))
    return plots.curve(ax, lambda at: wave_fit(at, degree, damping), x, linewidth=1.5)


explore.sliders(
    draw_wave,
    alt="The minimum-norm polynomial through the wave, at your settings.",
    degree=explore.among([3, 10, 15, 20, 22, 25, 30, 50, 100], start=100),
    damping=explore.among([0, 0.5, 1, 2], start=1),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# It still passes through every point, but it does so with a spike at each, and falls back towards
# zero in between. The test error is much higher. So extra columns do not help by themselves. They
# help when "small weights" means "a plausible curve", and that depends on how the columns are
# scaled. It is a prior, as in [lesson 25](25_bayesian_regression.ipynb#Ridge-as-a-prior).
#
# </details>

# %% [markdown] tags=["question-worst-width"]
# **Question.** You have 80 noisy rows, and fit by least squares with no penalty, taking the
# minimum-norm answer when there are many. With how many columns should you most fear a huge test
# error?
#
# <details><summary>With about 8 columns.</summary>
#
# No. The fit may be biased there, but ten rows for each weight keep it steady.
#
# </details>
# <details><summary>With about 40 columns.</summary>
#
# No. The variance is rising by then, but has much further to go.
#
# </details>
# <details><summary>With about 80 columns.</summary>
#
# Yes. The fit must pass through every noisy point, and has no freedom left in how it does so. A
# ridge penalty removes the peak.
#
# </details>
# <details><summary>With about 800 columns.</summary>
#
# No. There are then many exact fits, and the shortest of them is usually far calmer.
#
# </details>

# %% [markdown]
# ## Where it goes wrong
#
# **The largest component need not predict.** It is common to keep "enough components to explain 95%
# of the variance". For the meats, that rule keeps one, which was hardly better than the mean. Here
# is the fat against the scores on the first component, and on the fourth.

# %% tags=["figure-largest"]
scores = pca.transform(spectra)
panels = plots.panels(["", ""], "Score", "Fat (per cent)", share=False)
for ax, j in zip(panels, [0, 3], strict=True):
    share, r = pca.explained_variance_ratio_[j], np.corrcoef(scores[:, j], fat)[0, 1]
    plots.points(ax, scores[:, j], fat).set(
        title=f"Component {j + 1}: {share:.2%} of variance, r = {r:.2f}"
    )
plots.show(
    panels,
    alt="Fat is loosely related to the first component, and almost as closely to the tiny fourth.",
)

# %% [markdown]
# The first component's correlation, 0.59, removes only a fifth of the RMSE on these rows, since
# $\sqrt{1 - 0.59^2} = 0.81$. On new rows it removed less.
#
# The fourth has less than a thousandth of the first one's variance, and is almost as closely
# related to the fat. Its loadings peak near 930 nm, where fat absorbs light. What varies most in
# the features need not be what matters for the target. The same fact explains the neighbours' poor
# score: the first component makes up nearly all of every distance.
#
# **Components are chosen before the split.** You might answer that by keeping the components that
# are most correlated with the target. If you choose them on all the rows, and then cross-validate,
# the held-out rows have helped to choose. That is [leakage](08_degree_selection.ipynb#Leakage). Try
# it with a target that is pure noise, with a standard deviation of 1, so that no honest RMSE can be
# much below 1. `SelectKBest(f_regression, k=10)` keeps the ten columns that are most correlated
# with the target.

# %%
from sklearn.feature_selection import SelectKBest, f_regression

nonsense = np.random.default_rng(2).normal(size=60)
nonsense = nonsense / nonsense.std()
choose = [PCA(40, svd_solver="full"), SelectKBest(f_regression, k=10)]

chosen_first = make_pipeline(*choose).fit_transform(spectra, nonsense)
print(f"chosen on all the rows: {cv_rmse(LinearRegression(), chosen_first, nonsense):.2f}")
print(
    f"chosen in each fold:    {cv_rmse(make_pipeline(*choose, LinearRegression()), spectra, nonsense):.2f}"
)

# %% [markdown]
# The first score says that we can predict noise. The second is the truth: we do far worse than the
# mean. PCA alone never sees the target, so fitting it to all the rows usually does less harm. But
# it still learns from rows that are meant to be new. Put every step that learns anything inside the
# pipeline.
#
# **Unscaled features decide the components.** If one column is in grams and the rest are in
# kilograms, the first component is just that column. This is the same trap as with distances, and
# has the same cure.

# %% [markdown] tags=["question-ninety-nine"]
# **Question.** The first three of 200 components hold 99% of the variance. How many should you keep
# for predicting?
#
# <details><summary>Three, as the rest hold almost no information.</summary>
#
# No. They hold little of the *features'* variance. The meats' fourth component held under 0.1%, and
# was vital.
#
# </details>
# <details><summary>As many as do best when you cross-validate.</summary>
#
# Yes. Only a score on held-out targets can say which directions matter.
#
# </details>
# <details><summary>All 200, as dropping any loses information.</summary>
#
# No. The smallest components bring more noise than signal. Keeping them all is plain least squares.
#
# </details>

# %% [markdown]
# ## Summary
#
# - Principal components are the directions, at right angles, in which the centred features vary
#   most. They ignore the target.
# - PCR regresses on the first few scores. Ridge fades out the same small directions that PCR cuts
#   off, and often does as well.
# - With more features than rows, many weights fit exactly. The shortest are a mixture of the rows.
# - The test error of such fits peaks where the weights are as many as the rows, and can fall again
#   beyond.
# - Choose the number of components by cross-validation, with every step inside the folds.
#
# ## Read further
#
# - James, Witten, Hastie, Tibshirani and Taylor,
#   [*An Introduction to Statistical Learning*](https://www.statlearning.com) (2023), sections 3.5,
#   6.3, 6.4 and 10.8: neighbours, PCR and partial least squares, wide tables, and double descent.
# - Belkin, Hsu, Ma and Mandal, "Reconciling modern machine-learning practice and the classical
#   bias–variance trade-off" (2019): the paper that named double descent.
#
# **Next:** write these methods in
# [assignment 27](../exercises/27_neighbours_and_dimensions/assignment_27.ipynb), then go on to
# [28. Project](28_project.ipynb).
#
# In a few days, see what you remember with the mixed questions in [practice](practice.ipynb).
