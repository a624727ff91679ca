# %% [markdown]
# # 3. Exploring data
#
# Could you weigh a fish with a ruler? Here are 159 fish from one lake in Finland, from a study
# published in 1917. One of the weights in this picture cannot be true. Can you find it?

# %%
import pandas as pd

from regression_course import data, explore, plots, your_turn
from regression_course.plots import exploring

# %% tags=["figure-fish"]
fish = data.load("fish")
LENGTH, WEIGHT = "Length without the tail (cm)", "Weight (g)"

ax = plots.axes(LENGTH, WEIGHT)
exploring.by_group(ax, fish["Length1"], fish["Weight"], fish["Species"])
plots.show(ax, alt="Weight curves upwards with length. Pike lie on a lower curve than the rest.")

# %% [markdown]
# Weight rises along a curve, and pike are light for their length. Least squares would have
# mentioned neither fact, and would have accepted the false weight too. Questioning a table before
# you model it is called **exploratory data analysis**.
#
# **You will learn to**
#
# - find gaps, repeats and errors, and tell an error from a value that is merely large;
# - measure correlation, and spot features that say the same thing;
# - turn categories into numbers without inventing an order.
#
# It builds on [2. Matrix least squares](02_matrix_least_squares.ipynb). The
# [glossary](glossary.ipynb) lists every term and symbol.
#
# ## First questions for any table
#
# How big is it, and what kind of thing does each column hold? `select_dtypes` keeps the columns of
# one kind, and `list` of a frame gives its column names.

# %%
print(fish.shape)
print("numbers:", list(fish.select_dtypes("number")))
print("text:   ", list(fish.select_dtypes(exclude="number")))
fish.describe().round(1)

# %% [markdown]
# `Species` is **categorical**: its values are names. `Weight` is in grams and the rest are in
# centimetres. The three lengths run from the nose to the start, the notch and the tip of the tail.
#
# In the summary, `std` is the **standard deviation**: a measure of spread, which is roughly the
# RMSE of always guessing the mean. The rows 25%, 50% and 75% are the **quartiles**, which cut the
# sorted values into four equal parts. The middle one is the **median**.
#
# Two entries under `Weight` should stop you: the count is 158, and the minimum is 0. pandas marks a
# **missing value** as `NaN`, which equals nothing, not even itself, so we look for it with `isna`.
# `duplicated` marks each row that repeats an earlier one.

# %%
print("repeated rows:", fish.duplicated().sum())
fish[fish["Weight"].isna() | (fish["Weight"] == 0)]

# %% [markdown]
# No fish was entered twice. The bream in row 13 has no weight, and says so. The roach in row 40 is
# worse: it is 19 cm long and weighs 0 g. pandas skips a `NaN` when it averages, but a 0 goes into
# every sum. We leave it in for now, to see which tools catch it.

# %% [markdown] tags=["question-disguised-gap"]
# **Question.** A thermometer's log writes −999 whenever a reading fails. What will `isna` find?
#
# <details><summary>Every failed reading, so they can be dropped.</summary>
#
# No. It finds only `NaN`. To pandas, −999 is a number like any other.
#
# </details>
# <details><summary>No gaps, so the mean is safe to use.</summary>
#
# No. It does find nothing, but each −999 goes into the mean and drags it down.
#
# </details>
# <details><summary>No gaps, so the failures stay in the mean.</summary>
#
# Yes. A gap can be disguised as a number, as our roach's is. Read the minimum and maximum of every
# column.
#
# </details>

# %% [markdown]
# ## One column at a time
#
# For a categorical column, count each category with `value_counts`, and draw bars. For a numeric
# one, a **histogram** cuts the range into equal stretches, called **bins**, and counts the values
# in each. Its look depends on where the cuts fall, so we add a **density curve**: a small smooth
# bump on every value, all added up. It is high where values are crowded.

# %% tags=["figure-one-column"]
counts = fish["Species"].value_counts(ascending=True)
left, right = plots.panels(["Species", "Weight"], share=False)
exploring.bars(left, counts, "Number of fish")
exploring.histogram(right, fish["Weight"], 100, WEIGHT, "Number of fish")  # bins of 100 g
plots.show(left, alt="Perch are commonest and whitefish rarest. Most fish are light, a few heavy.")

# %% [markdown]
# Whatever we learn about whitefish will rest on 6 fish. The weights are **skewed**: a long tail on
# the right pulls the mean, 399 g, far above the median, 272.5 g.
#
# ## Outliers and the IQR rule
#
# An **outlier** is a value far from the rest. The usual rule measures "far" from the lower and
# upper quartiles, $Q_1$ and $Q_3$. The distance between them, the **interquartile range** or IQR,
# spans the middle half of the data. The rule flags whatever lies beyond two **fences**:
#
# $$Q_1 - 1.5 \times \text{IQR} \qquad\text{and}\qquad Q_3 + 1.5 \times \text{IQR}.$$
#
# Take 2, 4, 5, 7, 20. A quarter of the way from the first value to the last stands $Q_1 = 4$, and
# three quarters of the way stands $Q_3 = 7$. The IQR is 3, the fences are −0.5 and 11.5, and 20 is
# flagged. Now drop the 20. Four values have three gaps between them, and a quarter of three gaps is
# 0.75 of a gap. So $Q_1$ lies 0.75 of the way from 2 to 4, at 3.5. Below, `pd.Series` makes a
# Series of a list, `quantile` works this out for any share, and `tolist` makes a list again.

# %%
print(pd.Series([2, 4, 5, 7, 20]).quantile([0.25, 0.75]).tolist())
print(pd.Series([2, 4, 5, 7]).quantile([0.25, 0.75]).tolist())

# %% [markdown]
# matplotlib's `boxplot_stats` applies the rule, with `whis` as the multiplier. It gives a
# dictionary for each column, which holds the quartiles and the flagged values, or "fliers".
# `dropna` leaves out the missing weight, and `isin` marks the rows whose weight is among the
# fliers.

# %% tags=["figure-fences"]
from matplotlib.cbook import boxplot_stats


def draw_fences(multiplier: float) -> plots.Axes:
    box = boxplot_stats(fish["Weight"].dropna(), whis=multiplier)[0]
    flagged = fish[fish["Weight"].isin(box["fliers"])]
    reach = multiplier * box["iqr"]
    ax = plots.axes(LENGTH, WEIGHT, f"Fences at {multiplier:g} × IQR flag {len(flagged)} fish")
    exploring.fences(ax, (box["q1"], box["q3"]), box["q1"] - reach, box["q3"] + reach)
    exploring.flagged(ax, fish["Length1"], fish["Weight"], flagged.index, point_out=40)
    return ax


plots.show(draw_fences(1.5), alt="Three long fish lie outside the fences. The 0 g fish is inside.")

# %% [markdown]
# The rule misses the one weight that we know is wrong. With skewed data, its lower fence is at
# −675 g, where no fish could be.
#
# **Predict, then move the slider.** The multiplier 1.5 is only a custom. How far must you lower it
# to catch the 0 g roach, and how many honest fish are flagged by then?

# %% tags=["slider-fences"]
explore.sliders(
    draw_fences,
    alt="Weight against length, with your fences and the fish that they flag.",
    multiplier=explore.between(0.1, 2, 0.1, start=1.5),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# The multiplier must fall to 0.2. By then 41 fish are flagged, and 40 of them are honest. Among all
# the fish, 0 g is not far from the rest: it is only impossible.
#
# </details>

# %% [markdown]
# What of the three that the usual rule did flag, above the upper fence of 1,445 g? Double a fish's
# length, height and width, and it weighs eight times as much. So weight divided by length cubed
# measures plumpness, whatever the size. We multiply by 100 to get handy numbers, and `to_dict`
# shows each beside its row label.

# %%
pike = fish[fish["Species"] == "Pike"]
plumpness = (100 * pike["Weight"] / pike["Length1"] ** 3).round(2)
heavy = pike["Weight"] > 1445
print("above the fence:", plumpness[heavy].to_dict())
print("other pike: from", plumpness[~heavy].min(), "to", plumpness[~heavy].max())

# %% [markdown]
# Rows 142 to 144 are ordinary pike that grew long. Delete them, and you lose the best evidence
# about large fish.
#
# The rule does better when it compares like with like. In a **box plot**, the box runs from $Q_1$
# to $Q_3$ with a bar at the median, and two lines, the whiskers, reach the last values inside the
# fences. Here each species has its own, with flagged values ringed. On top is a **swarm plot**: a
# dot for every fish, nudged sideways so that none is hidden.

# %% tags=["figure-boxes"]
ax = plots.axes("Species", WEIGHT, size=(9, 4.4))
exploring.boxes_and_swarms(ax, fish["Weight"], fish["Species"])
plots.show(ax, alt="Weights by species. No pike is flagged now, and the 0 g roach is.")

# %% [markdown]
# The pike are cleared and the 0 g roach is ringed, but so are several sound fish. A flag is a
# reason to look, and it takes knowledge of fish to decide. The swarm also shows what a box hides:
# the perch fall into a light group and a heavy one, with few between.
#
# We drop the two rows without a true weight. One comparison does both, since a missing value is not
# greater than 0. Lessons 5, 6 and 8 use these 157 fish. Some copies of this table fill the gap in
# row 13 with 340 g, which the original does not contain. If you drop a row or fill a gap, say so.

# %%
weighed = fish[fish["Weight"] > 0]
len(weighed)

# %% [markdown]
# **Your turn.** The quartiles of some prices are $Q_1 = 20$ and $Q_3 = 50$. Above what price does
# the usual rule flag an outlier?

# %% tags=["turn-fence"]
upper_fence = ...

your_turn.check("03-fence", upper_fence)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# upper_fence = 50 + 1.5 * (50 - 20)
# ```
#
# The IQR is 30, and the fence stands 45 above the upper quartile.
#
# </details>

# %% [markdown] tags=["question-typing-slip"]
# **Question.** Someone types 16,500 g for the heaviest pike instead of 1,650. What moves?
#
# <details><summary>The mean, but not the median.</summary>
#
# Yes. That pike was already last in the sorted list, so the quartiles stay put. This is why the
# rule is built on them.
#
# </details>
# <details><summary>The mean and the median too.</summary>
#
# No. The median is the middle of the sorted list, and the order has not changed.
#
# </details>
# <details><summary>The mean and the upper fence.</summary>
#
# No. The fences come from the quartiles, which do not depend on how large the largest value is.
#
# </details>

# %% [markdown]
# ## Correlation
#
# Do tall fish tend to be wide? Subtract its column's mean from each value, to get its
# **deviation**. The product of a fish's two deviations is positive if it is above average in both
# or below in both, and negative otherwise. The **correlation** adds up these products, then divides
# to cancel the units:
#
# $$r = \frac{\sum_i (x_i - \bar x)(y_i - \bar y)}
# {\sqrt{\sum_i (x_i - \bar x)^2}\,\sqrt{\sum_i (y_i - \bar y)^2}} .$$
#
# It is 1 when the points lie on a rising line, −1 on a falling line, and 0 when the least-squares
# line is flat. For $x = 1, 2, 3$ and $y = 1, 5, 3$, the deviations are −1, 0, 1 and −2, 2, 0. Their
# products add up to 2 and their squares to 2 and 8, so $r = 2/\sqrt{16} = 0.5$.
#
# The **correlation matrix** holds $r$ for every pair of columns. pandas' `corr` computes it, and a
# **heat map** colours it in.

# %% tags=["figure-correlations"]
correlations = weighed.corr(numeric_only=True)

left, right = plots.panels(["Height and width, split at their means", "Every pair"], share=False)
exploring.quadrants(left, weighed["Width"], weighed["Height"])
left.set(xlabel="Width (cm)", ylabel="Height (cm)")
exploring.heat_map(right, correlations)
plots.show(left, alt="Most fish are above both means or below both. All correlations are positive.")

# %% [markdown]
# Positive products dominate, and height with width scores 0.793. The three lengths all score above
# 0.99 with one another, and the first two round to 1.000. Features so close to a straight-line
# relation are called **collinear**. The second and third lengths add little to the first, and
# lesson 4 shows how collinear features make a fit's coefficients uncertain.
#
# Anscombe's four data sets in lesson 1 taught us not to trust one number. A **pair plot** draws the
# points behind each correlation. (For a table of your own, the plotting library seaborn has
# `pairplot`.)

# %% tags=["figure-pair-plot"]
sizes = weighed[["Length1", "Length2", "Width", "Height"]]
figure = exploring.pair_plot(sizes, weighed["Species"], unit="cm")
plots.show(figure, alt="Two lengths form one thin line. Height splits into a ray for each shape.")

# %% [markdown]
# At the top, two lengths form one thin line. In the bottom row the cloud splits into rays, because
# a bream is tall and thin while a pike is long and low. Take one species at a time, giving one
# column's `corr` the other column:

# %%
for species, group in weighed.groupby("Species"):
    print(f"{species:10} height with width {group['Height'].corr(group['Width']):.2f}")

# %% [markdown]
# Every species beats the overall figure, from 0.87 for smelt to 0.98 for perch. Mixing groups can
# weaken a correlation, as here, or strengthen it, or even reverse its sign. A model of these fish
# needs to know the species.

# %% [markdown]
# **Your turn.** Work out the correlation of $x = 1, 2, 3$ with $y = 6, 2, 4$. Start from the
# deviations.

# %% tags=["turn-correlation"]
my_r = ...

your_turn.check("03-correlation", my_r)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# my_r = (-1 * 2 + 0 * -2 + 1 * 0) / (2 * 8) ** 0.5
# ```
#
# The deviations are −1, 0, 1 and 2, −2, 0. Their products add up to −2, and their squares to 2 and
# 8.
#
# </details>

# %% [markdown] tags=["question-zero-correlation"]
# **Question.** Two columns have a correlation of 0. What follows?
#
# <details><summary>Neither helps to predict the other.</summary>
#
# No. For $x = -2, -1, 0, 1, 2$ and $y = x^2$, the products cancel and $r = 0$. Yet $x$ predicts $y$
# perfectly.
#
# </details>
# <details><summary>The least-squares line is flat.</summary>
#
# Yes. The top of the fraction for $r$ is also the top of the fraction for the slope. A curve may
# still be hiding there.
#
# </details>
# <details><summary>It is also 0 within each group.</summary>
#
# No. A rise in one group can cancel a fall in another, and the fish show that groups can differ
# from the whole.
#
# </details>

# %% [markdown]
# ## Turning categories into numbers
#
# A design matrix has no place for the word "Pike". An **encoding** replaces each category with a
# row of numbers.
#
# - **Label** encoding numbers the categories alphabetically.
# - **Ordinal** encoding numbers them in an order that you give, such as small, medium, large.
# - **One-hot** encoding gives each category a column, holding 1 in its rows and 0 elsewhere.
# - **Binary** encoding numbers them from 1 and writes the number in base two, a digit to a column.
#   The digits stand for 4, 2 and 1 here, so the fifth species is 4 + 0 + 1, or 1, 0, 1. Each extra
#   column doubles the number of patterns.
# - **Hashing** scrambles the name into a number by a fixed recipe, and lets that pick one of a set
#   number of columns. It needs no list of categories, but two may **collide** in one column.
#
# The next cell encodes the seven names, which `unique` finds. `pd.get_dummies` makes one-hot
# columns. scikit-learn's encoders learn the categories with `fit` and encode them with `transform`,
# or do both with `fit_transform`. Its hasher wants each name in a list of its own, which a
# [comprehension](primer_python.ipynb#Comprehensions) supplies. We ask it for four columns of plain
# 0s and 1s, and `toarray` makes an ordinary array of its result.

# %% tags=["figure-encodings"]
from sklearn.feature_extraction import FeatureHasher
from sklearn.preprocessing import LabelEncoder

names = sorted(weighed["Species"].unique())  # in alphabetical order
hasher = FeatureHasher(n_features=4, input_type="string", alternate_sign=False)
codes = {
    "Label": LabelEncoder().fit_transform(names),
    "One-hot": pd.get_dummies(names, dtype=int).to_numpy(),
    "Binary": [[0, 0, 1], [0, 1, 0], [0, 1, 1], [1, 0, 0], [1, 0, 1], [1, 1, 0], [1, 1, 1]],
    "Hashing": hasher.transform([[name] for name in names]).toarray(),
}
plots.show(exploring.code_tables(names, codes), alt="Each species as a row in four encodings.")

# %% [markdown]
# ## Where it goes wrong
#
# Hashing has made perch collide with roach, and parkki with pike and smelt, so no model could tell
# them apart. The other three encodings keep every species distinct, but that is not enough.
#
# A linear model takes these numbers literally. Given the labels, it must make the step from bream
# to parkki equal to the step from parkki to perch, for no better reason than the alphabet. See how
# well each encoding predicts a fish's height from its species alone. `pd.DataFrame` makes a frame
# of each table of codes, with the species as its index, so `.loc` can look up the right row for
# every fish.

# %%
from sklearn.linear_model import LinearRegression

for encoding, table in codes.items():  # each key with its value
    features = pd.DataFrame(table, index=names).loc[weighed["Species"]]
    model = LinearRegression().fit(features, weighed["Height"])
    print(f"{encoding:8} R² {model.score(features, weighed['Height']):.2f}")

# %% [markdown]
# Only one-hot leaves each species free to have its own average, so it is the usual choice. (Beside
# an intercept, one of its columns is redundant. Lesson 4 deals with that.) Binary and hashing make
# unrelated categories share coefficients. That price can be worth paying when there are thousands
# of categories, such as postcodes, and hashing also copes with new ones.

# %% [markdown] tags=["question-regions"]
# **Question.** A column holds 1 for American cars, 2 for European and 3 for Japanese. How should it
# go into a linear model?
#
# <details><summary>As one column, just as it stands.</summary>
#
# No. The code will run, but it forces Europe to lie exactly halfway between the other two.
#
# </details>
# <details><summary>As one column, counted from 0.</summary>
#
# No. That changes only the intercept. The invented order and the equal steps remain.
#
# </details>
# <details><summary>As a column for each region.</summary>
#
# Yes. It is a label encoding in disguise. One-hot columns let each region have its own average.
#
# </details>

# %% [markdown]
# Many tutorials apply `LabelEncoder` to features. It is meant for *targets*, in problems where the
# thing to predict is a category and the numbers are only name tags. When a feature has a real order
# and roughly equal steps, use `OrdinalEncoder` and state the order. It takes and returns a table,
# which `ravel` flattens for printing.

# %%
from sklearn.preprocessing import OrdinalEncoder

order = ["small", "medium", "large"]
ordinal = OrdinalEncoder(categories=[order]).fit_transform([[size] for size in order])
print(order, "label:", LabelEncoder().fit_transform(order), "ordinal:", ordinal.ravel())

# %% [markdown]
# The alphabet would have made "small" the largest.
#
# ## Summary
#
# - Read the counts, minima and maxima first. An error can hide as an ordinary-looking number.
# - The IQR rule finds values that are unusual, which is different from wrong.
# - Correlation measures how tightly two columns follow one line. Look at the scatter too, group by
#   group.
# - Encode unordered categories one-hot, unless there are too many.
#
# ## Read further
#
# - seaborn's tutorial,
#   ["Visualizing distributions of data"](https://seaborn.pydata.org/tutorial/distributions.html):
#   how to draw histograms, density curves and pair plots yourself.
# - scikit-learn's user guide,
#   ["Encoding categorical features"](https://scikit-learn.org/stable/modules/preprocessing.html#encoding-categorical-features):
#   the encoders and their options.
#
# **Next:** write these tools yourself in
# [assignment 3](../exercises/03_exploring_data/assignment_03.ipynb). Then
# [case 1](../exercises/case_1_dirty_table/case_1.ipynb) gives you a table of your own, to calibrate
# an instrument from records with a fault in them. After that, go on to
# [4. Multiple regression](04_multiple_regression.ipynb).
#
# In a few days, see what you remember with the mixed questions in [practice](practice.ipynb).
