# %% [markdown]
# # Start here
#
# How much should this house sell for? What does this fish weigh, if all you have is a tape measure?
# How many people will hire a bicycle at eight tomorrow morning? Each question asks for a number,
# and each can be answered by learning from cases where the number is known. That is **regression**.
# In this course you will build its main methods yourself, from a straight line to a forest of
# decision trees, and learn how far to trust each one.
#
# You need basic Python (variables, lists, loops and functions) and school algebra. This page takes
# about 30 minutes. It shows how the course works, and the numpy and pandas that the first lessons
# use.
#
# ## The map of the course
#
# Each unit is a lesson of about 45 minutes, then an assignment in which you write the lesson's
# methods as Python functions. Take units 1 to 11 in order.
#
# | Lesson | The question it answers | Assignment |
# |:---|:---|:---|
# | [1. Simple least squares](01_simple_least_squares.ipynb) | Which straight line fits best? | [assignment 1](../exercises/01_simple_least_squares/assignment_01.ipynb) |
# | [2. Matrix least squares](02_matrix_least_squares.ipynb) | How do you predict from several things at once? | [assignment 2](../exercises/02_matrix_least_squares/assignment_02.ipynb) |
# | [3. Exploring data](03_exploring_data.ipynb) | What should you look for before you fit anything? | [assignment 3](../exercises/03_exploring_data/assignment_03.ipynb) |
# | [4. Multiple regression](04_multiple_regression.ipynb) | What do a model's numbers mean, and which could be chance? | [assignment 4](../exercises/04_multiple_regression/assignment_04.ipynb) |
# | [5. Gradient descent](05_gradient_descent.ipynb) | Can you find the best fit by small steps downhill? | [assignment 5](../exercises/05_gradient_descent/assignment_05.ipynb) |
# | [6. Polynomial regression](06_polynomial_regression.ipynb) | What if the pattern bends? | [assignment 6](../exercises/06_polynomial_regression/assignment_06.ipynb) |
# | [7. Overfitting](07_overfitting.ipynb) | Why can a closer fit predict worse? | [assignment 7](../exercises/07_overfitting/assignment_07.ipynb) |
# | [8. Degree selection](08_degree_selection.ipynb) | How do you choose fairly between models? | [assignment 8](../exercises/08_degree_selection/assignment_08.ipynb) |
# | [9. Support vector regression](09_support_vector_regression.ipynb) | What if small misses cost nothing? | [assignment 9](../exercises/09_support_vector_regression/assignment_09.ipynb) |
# | [10. Regression trees](10_regression_trees.ipynb) | Can yes-or-no questions predict a number? | [assignment 10](../exercises/10_regression_trees/assignment_10.ipynb) |
# | [11. Random forests](11_random_forests.ipynb) | Why do many rough trees beat one careful one? | [assignment 11](../exercises/11_random_forests/assignment_11.ipynb) |
#
# Units 12 to 15 go further, and the capstone uses everything.
#
# | Lesson | The question it answers | Assignment |
# |:---|:---|:---|
# | [12. Ridge and lasso](12_ridge_and_lasso.ipynb) | How do you restrain a model with too much freedom? | [assignment 12](../exercises/12_ridge_and_lasso/assignment_12.ipynb) |
# | [13. Gradient boosting](13_gradient_boosting.ipynb) | Can each tree mend the misses of those before it? | [assignment 13](../exercises/13_gradient_boosting/assignment_13.ipynb) |
# | [14. Uncertainty](14_uncertainty.ipynb) | How far off might this prediction be? | [assignment 14](../exercises/14_uncertainty/assignment_14.ipynb) |
# | [15. Numerical stability](15_numerical_stability.ipynb) | When does a right formula give wrong digits? | [assignment 15](../exercises/15_numerical_stability/assignment_15.ipynb) |
# | [16. Capstone](16_capstone.ipynb) | How do you get from a raw table to a model you can defend? | [assignment 16](../exercises/16_capstone/assignment_16.ipynb) |
#
# Two pages are for looking things up: the [glossary](glossary.ipynb) of terms and symbols, and a
# guide to [choosing a model](choosing_a_model.ipynb).
#
# ## Running cells
#
# This page is a **notebook**: a column of **cells**, some of text and some of code. In JupyterLab,
# click the code cell below and press **Shift+Enter**. That runs it and moves on to the next. A
# cell shows whatever it prints, and the value of its last line.

# %%
import numpy as np

from regression_course import check, data, explore, plots

minutes_per_lesson = 45
16 * minutes_per_lesson / 60

# %% [markdown]
# The lessons come to 12 hours. Change the 45 and run the cell again. These notebooks are your own
# copies, so change whatever you like, and save with **Ctrl+S** (**Cmd+S** on a Mac).
#
# The code runs in a Python process called the **kernel**, which remembers every name from the
# cells you have run, in the order you ran them. It starts empty, even though the page shows results
# saved earlier. So begin each notebook at the top.
#
# | If | Then |
# |:---|:---|
# | you get a `NameError` | You have probably skipped a cell. Choose **Run > Run All Above Selected Cell**. |
# | a cell shows `[*]` and never ends | Choose **Kernel > Interrupt Kernel**. |
# | the results stop making sense | Choose **Kernel > Restart Kernel and Run All Cells**. |
# | text turns into raw symbols | You have opened it for editing. Press Shift+Enter. |
#
# ## Checks and hints
#
# An exercise gives you the first lines of a function, and you replace its
# `raise NotImplementedError()` with your code. Here is one for practice, with no marks.
#
# > Write `spread(values)`, which returns the largest of a list of numbers minus the smallest. For
# > 4, 9 and 2 the result is 7.
#
# Someone has already had a try, and it is wrong.


# %%
def spread(values: list[float]) -> float:
    """The largest value minus the smallest."""
    return values[-1] - values[0]


# %% [markdown]
# Below each answer is a cell of **checks**, which calls your function and compares the result with
# the right one. It also knows the results of some likely mistakes, so it can often tell you which
# you have made. In an assignment a failed check appears as a red error. Here, `try` and `except`
# print it instead, so that the rest of the page still runs.

# %%
try:

    @check.exercise
    def test_spread(spread):
        check.close(
            spread([4, 9, 2]),
            expected=7,
            mistakes={
                "That is the last value minus the first. The list may be in any order.": -2,
                "That is the smallest minus the largest. Swap them.": -7,
            },
        )

except AssertionError as failure:
    print(failure)

# %% [markdown]
# Mend `spread`, **run its cell again**, then run the checks again. The kernel keeps the old
# function until you do. When it is right you will see `spread: passed the visible checks.` A
# function that you have not started gets `Not attempted.`
#
# Every exercise has two hints. Click one to open it, and try the first before you read the second.
#
# <details><summary>Hint 1: a nudge</summary>
#
# Does it matter where in the list the largest value stands?
#
# </details>
# <details><summary>Hint 2: a plan</summary>
#
# Python's `max` and `min` each take a list. Return the difference of their results.
#
# </details>
#
# ## Marks and handing in
#
# Each exercise states its points. A cell of checks earns its points if all its checks pass, and
# otherwise none. Many exercises have a second cell, worth less, for awkward cases such as an empty
# list, so a nearly right answer keeps most of its marks.
#
# Grading adds **hidden checks**, which call your function on other inputs. They ask for nothing
# that the exercise does not state, but `return 7` would not get past them. A person marks the
# written questions: double-click `YOUR ANSWER HERE` and type over it.
#
# To see where you stand, save your notebooks, add a cell with the **+** button above, and run
# `!regress progress` in it. It runs the visible checks of every assignment and says what to do
# next. The `!` marks a terminal command, so leave it out if you type this in a terminal.
#
# To hand in an assignment:
#
# 1. Choose **Kernel > Restart Kernel and Run All Cells**. Grading also starts from an empty kernel,
#    so this finds any answer that leans on a cell you have since deleted. The run stops at the first
#    failed check; carry on from the cell below it with Shift+Enter.
# 2. Save, and send your instructor that one notebook under its own name, such as
#    `assignment_01.ipynb`. It is in `exercises`, inside your work folder.
#
# An unfinished exercise costs only its own points, unless a later one says that it builds on it.
# Your functions should use only their arguments and the course's libraries, since the grader has
# none of your files.
#
# ## The numpy you need
#
# A numpy **array** is like a list of numbers, except that arithmetic works on every item at once.
# A single number is applied to each item, and two arrays of the same length are paired item by item.

# %%
grams = np.array([250, 400, 700, 650])
centimetres = np.array([25, 32, 35, 40])
print(grams / 1000)
print(grams / centimetres)

# %% [markdown]
# Other operations boil an array down to one number. The two kinds combine well: the last line below
# says how far each weight lies from the mean of 500.

# %%
print(len(grams), grams.sum(), grams.mean(), grams.max())
print(grams - grams.mean())

# %% [markdown]
# Square brackets pick items, counting from 0. A **slice** such as `1:3` stops just before its end.
# A comparison gives an array of `True` and `False` called a **mask**, which picks the items where
# it is `True`. Join masks with `&` (and) or `|` (or), with parentheses round each comparison.

# %%
print(grams[0], grams[-1], grams[1:3])
print(grams > 500)
print(centimetres[grams > 500])
print(centimetres[(grams > 300) & (grams < 680)])

# %% [markdown]
# An array can also be a table, with a row for each case and a column for each measurement. Its
# **shape** is (rows, columns). Pick from it with `[row, column]`, where a colon means "all".
# `axis=0` makes a summary run down the rows, leaving one result for each column.

# %%
table = np.column_stack([centimetres, grams])
print(table)
print("shape:", table.shape)
print("second column:", table[:, 1])
print("column means:", table.mean(axis=0))

# %% [markdown]
# Two things catch nearly everyone. The first is that a flat array of shape (4,) is not a column of
# shape (4, 1). `reshape(-1, 1)` makes the column, with −1 for "as many rows as it takes", and
# `grams[:, None]` does the same. Subtract one from the other and numpy does not complain: it pairs
# every item with every other, and gives 16 results where you wanted 4. When a result looks strange,
# print its shape.

# %%
column = grams.reshape(-1, 1)
print(grams.shape, column.shape, (column - grams).shape)

# %% [markdown]
# The second is that `=` gives an array another name, and does not copy it. The same goes for a
# slice, and for an argument passed to your function. Use `.copy()` before you change an array that
# belongs to someone else.

# %%
original = np.array([1, 2, 3])
same, separate = original, original.copy()
same[0] = 99
print(original, separate)

# %% [markdown]
# ## The pandas you need
#
# A pandas **data frame** is a table whose columns have names and can hold text as well as numbers.
# The data sets are installed with the course, and `data.load` gives you one as a frame. These fish were
# caught in a Finnish lake and described in 1917. Weights are in grams and sizes in centimetres.

# %%
fish = data.load("fish")
print(fish.shape)
fish.head(3)

# %% [markdown]
# There are 159 rows and 7 columns. The bold numbers down the left are the **index**, which labels
# the rows. One name in square brackets gives a single column, called a **Series**, which behaves
# much like an array. A list of names gives a smaller frame, and a mask picks rows.

# %%
heavy = fish[fish["Weight"] > 1500]
heavy[["Species", "Weight", "Length1"]]

# %% [markdown]
# The three rows have kept their labels. `.loc` looks a row up by its label and `.iloc` by its
# position, so these two lines find the same fish. `.to_numpy()` drops the labels and leaves an array.

# %%
print(heavy.loc[142, "Weight"])
print(heavy.iloc[0]["Weight"])
print(heavy["Weight"].to_numpy())

# %% [markdown]
# Real tables have gaps. A missing value appears as `NaN`, short for "not a number", and one of
# these fish has no weight. pandas skips it when it takes a mean. numpy does not, and a single gap
# makes its result `nan`.

# %%
print("missing:", fish["Weight"].isna().sum())
print(f"pandas:  {fish['Weight'].mean():.1f}")  # :.1f rounds to one decimal place
print(f"numpy:   {fish['Weight'].to_numpy().mean():.1f}")

# %% [markdown]
# `groupby` splits the rows by the value in one column, so that you can summarise each group.

# %%
for species, group in fish.groupby("Species"):
    print(f"{species:10} {len(group):2} fish, mean weight {group['Weight'].mean():3.0f} g")

# %% [markdown]
# ## Figures and sliders
#
# The course's `plots` module does the drawing, with matplotlib, so that the code you read is about
# the models. Here is a first try at regression: to guess the weight of a fish 30 cm long, average
# the fish of about that length.


# %%
def draw_guess(length: float) -> plots.Axes:
    similar = fish[(fish["Length1"] - length).abs() <= 3]
    guess = similar["Weight"].mean()
    ax = plots.axes("Length (cm)", "Weight (g)", f"A fish of {length} cm: about {guess:.0f} g")
    plots.points(ax, fish["Length1"], fish["Weight"], color=plots.GREY)
    plots.points(ax, similar["Length1"], similar["Weight"], s=16, alpha=1, label="within 3 cm")
    ax.plot([length - 3, length + 3], [guess, guess], color=plots.RED, label="their mean weight")
    return ax


plots.show(draw_guess(30), alt="Weight curves upwards with length. A bar marks the mean at 30 cm.")

# %% [markdown]
# Most lessons have a slider, which appears when you run its cell. You learn more if you commit to
# an answer first.
#
# **Predict, then move the slider.** Does a fish of 40 cm weigh twice as much as one of 20 cm?

# %%
explore.sliders(
    draw_guess,
    alt="The fish, with a bar at the mean weight of those near your chosen length.",
    length=explore.between(10, 58, start=20),
)

# %% [markdown]
# It weighs far more than twice as much, because a longer fish is also taller and wider. Now slide
# to 58 cm, and see how few fish that guess rests on. Lesson 1 finds a way to let all the points help.
#
# ## Check your understanding
#
# <details><summary>1. You correct your function and run its checks again, but the message is the same. What did you forget?</summary>
#
# To run the function's own cell. Editing a cell changes the page, and the kernel hears of the
# change only when you run it.
#
# </details>
#
# <details><summary>2. Your function passes the visible checks. Is it sure to get full marks?</summary>
#
# No. The hidden checks try other inputs. Read the exercise again, and try your function on a case
# of your own for each thing that it asks for.
#
# </details>
#
# <details><summary>3. One array has shape (100,) and another has shape (100, 1). What shape is their difference?</summary>
#
# (100, 100), with every item of one paired with every item of the other. Flatten the column with
# `.ravel()` first, and you get the 100 differences that you meant.
#
# </details>
#
# **Next:** [1. Simple least squares](01_simple_least_squares.ipynb).
