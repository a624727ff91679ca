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
# about two hours, or much less if you know numpy and pandas. It shows how the course works, and the
# numpy and pandas that the first lessons use.
#
# ## The map of the course
#
# Each unit is a lesson, then an assignment in which you write its methods as Python functions. A
# **case** asks something else: you get a client's question and a table that is yours alone, and
# must find out what is true. Lessons 4, 21 and 23 take two sittings each.
#
# The hours are estimates for a beginner, not measurements, and all come from one rule. We allow a
# minute for every 50 words, and two minutes for each cell of code, question, prediction and
# **Your turn**. An assignment or a case also gets six minutes for each of its points. The total is
# rounded to the nearest half hour.
#
# ### Part one: predicting
#
# | Lesson or case | The question it answers | Hours | Assignment | Hours |
# |:---|:---|---:|:---|---:|
# | [1. Simple least squares](01_simple_least_squares.ipynb) | Which straight line fits best? | 1.5 | [assignment 1](../exercises/01_simple_least_squares/assignment_01.ipynb) | 3 |
# | [2. Matrix least squares](02_matrix_least_squares.ipynb) | How do you predict from several things at once? | 1.5 | [assignment 2](../exercises/02_matrix_least_squares/assignment_02.ipynb) | 3 |
# | [3. Exploring data](03_exploring_data.ipynb) | What should you look for before you fit anything? | 1.5 | [assignment 3](../exercises/03_exploring_data/assignment_03.ipynb) | 3.5 |
# | *[Case 1: The dirty table](../exercises/case_1_dirty_table/case_1.ipynb)* | What is wrong with these records? | 2.5 | | |
# | [4. Multiple regression](04_multiple_regression.ipynb) | What do a model's numbers mean, and which could be chance? | 2 | [assignment 4](../exercises/04_multiple_regression/assignment_04.ipynb) | 3.5 |
# | [5. Gradient descent](05_gradient_descent.ipynb) | Can you find the best fit by small steps downhill? | 1.5 | [assignment 5](../exercises/05_gradient_descent/assignment_05.ipynb) | 3.5 |
# | [6. Polynomial regression](06_polynomial_regression.ipynb) | What if the pattern bends? | 1.5 | [assignment 6](../exercises/06_polynomial_regression/assignment_06.ipynb) | 3 |
# | [7. Overfitting](07_overfitting.ipynb) | Why can a closer fit predict worse? | 1.5 | [assignment 7](../exercises/07_overfitting/assignment_07.ipynb) | 3.5 |
# | [8. Degree selection](08_degree_selection.ipynb) | How do you choose fairly between models? | 1.5 | [assignment 8](../exercises/08_degree_selection/assignment_08.ipynb) | 3.5 |
# | *[Case 2: Find the curve](../exercises/case_2_find_the_curve/case_2.ipynb)* | Which dose gives the best yield? | 2.5 | | |
# | [9. Support vector regression](09_support_vector_regression.ipynb) | What if small misses cost nothing? | 1.5 | [assignment 9](../exercises/09_support_vector_regression/assignment_09.ipynb) | 3 |
# | [10. Regression trees](10_regression_trees.ipynb) | Can yes-or-no questions predict a number? | 1.5 | [assignment 10](../exercises/10_regression_trees/assignment_10.ipynb) | 3.5 |
# | [11. Random forests](11_random_forests.ipynb) | Why do many rough trees beat one careful one? | 2 | [assignment 11](../exercises/11_random_forests/assignment_11.ipynb) | 3 |
# | *[Case 3: Too good to be true](../exercises/case_3_too_good_to_be_true/case_3.ipynb)* | Is a colleague's superb score real? | 2 | | |
# | [12. Ridge and lasso](12_ridge_and_lasso.ipynb) | How do you restrain a model with too much freedom? | 1.5 | [assignment 12](../exercises/12_ridge_and_lasso/assignment_12.ipynb) | 3 |
# | [13. Gradient boosting](13_gradient_boosting.ipynb) | Can each tree mend the misses of those before it? | 1.5 | [assignment 13](../exercises/13_gradient_boosting/assignment_13.ipynb) | 3.5 |
# | [14. Uncertainty](14_uncertainty.ipynb) | How far off might this prediction be? | 2 | [assignment 14](../exercises/14_uncertainty/assignment_14.ipynb) | 3 |
# | *[Case 4: Choose a model](../exercises/case_4_choose_a_model/case_4.ipynb)* | How well can this table be predicted? | 2.5 | | |
# | [15. Numerical stability](15_numerical_stability.ipynb) | When does a right formula give wrong digits? | 2 | [assignment 15](../exercises/15_numerical_stability/assignment_15.ipynb) | 3.5 |
# | [16. Capstone](16_capstone.ipynb) | How do you get from a raw table to a model you can defend? | 2 | [assignment 16](../exercises/16_capstone/assignment_16.ipynb) | 5 |
#
# ### Part two: explaining
#
# | Lesson or case | The question it answers | Hours | Assignment | Hours |
# |:---|:---|---:|:---|---:|
# | [17. Checking a model](17_checking_a_model.ipynb) | Can you trust a model's assumptions? | 2 | [assignment 17](../exercises/17_checking_a_model/assignment_17.ipynb) | 3.5 |
# | [18. Inference](18_inference.ipynb) | How large is an effect, and how sure are you? | 2 | [assignment 18](../exercises/18_inference/assignment_18.ipynb) | 3.5 |
# | *[Case 5: Trust the interval](../exercises/case_5_trust_the_interval/case_5.ipynb)* | Is the effect real, and how large? | 2.5 | | |
# | [19. Logs, interactions and splines](19_logs_interactions_splines.ipynb) | What if an effect is a percentage, bends, or depends on something else? | 2 | [assignment 19](../exercises/19_logs_interactions_splines/assignment_19.ipynb) | 2.5 |
# | [20. Cause and effect](20_cause_and_effect.ipynb) | When does a weight measure a cause? | 2 | [assignment 20](../exercises/20_cause_and_effect/assignment_20.ipynb) | 3 |
# | *[Case 6: What causes what](../exercises/case_6_what_causes_what/case_6.ipynb)* | Should we pay for the programme? | 2.5 | | |
# | [21. Logistic regression](21_logistic_regression.ipynb) | How likely is a yes? | 3.5 | [assignment 21](../exercises/21_logistic_regression/assignment_21.ipynb) | 3 |
# | [22. Count regression](22_count_regression.ipynb) | How many, when the answer cannot be negative? | 2 | [assignment 22](../exercises/22_count_regression/assignment_22.ipynb) | 3 |
# | *[Case 7: How likely](../exercises/case_7_how_likely/case_7.ipynb)* | Who is at risk, and how much? | 2.5 | | |
# | [23. Groups and time](23_groups_and_time.ipynb) | What if the rows are related? | 3 | [assignment 23](../exercises/23_groups_and_time/assignment_23.ipynb) | 3.5 |
# | [24. Missing data](24_missing_data.ipynb) | What should you do about gaps? | 2 | [assignment 24](../exercises/24_missing_data/assignment_24.ipynb) | 3 |
# | *[Case 8: The final report](../exercises/case_8_final_report/case_8.ipynb)* | Can you go from a raw table to a report? | 2.5 | | |
#
# ### Part three: going further
#
# Lessons 25 to 27 can be taken in any order.
#
# | Lesson | The question it answers | Hours | Assignment | Hours |
# |:---|:---|---:|:---|---:|
# | [25. Bayesian regression](25_bayesian_regression.ipynb) | How do you combine the data with what you already knew? | 3 | [assignment 25](../exercises/25_bayesian_regression/assignment_25.ipynb) | 3 |
# | [26. Causal designs](26_causal_designs.ipynb) | Can you find a cause without measuring every confounder? | 2.5 | [assignment 26](../exercises/26_causal_designs/assignment_26.ipynb) | 3 |
# | [27. Neighbours and dimensions](27_neighbours_and_dimensions.ipynb) | What if there are more features than rows? | 2.5 | [assignment 27](../exercises/27_neighbours_and_dimensions/assignment_27.ipynb) | 3 |
# | [28. Project](28_project.ipynb) | Can you answer a question of your own, from real data? | 1 | See below | |
#
# In [the project](../exercises/28_project/assignment_28.ipynb) you choose a question and a real table,
# and write a report that a person marks. No rule can time that, so allow eight to twelve hours. If you
# want to know why the formulas of least squares are true, the optional [proofs](proofs.ipynb) show it.
#
# ### Primers and reference
#
# The lessons need more than school algebra as they go on, and link to a primer wherever they do.
# Each opens with three questions that tell you whether to skip it.
#
# | Primer | First needed in | Hours |
# |:---|:---|---:|
# | [Slopes](primer_slopes.ipynb) | Lesson 1 | 1.5 |
# | [Matrices](primer_matrices.ipynb) | Lesson 2 | 1.5 |
# | [Python](primer_python.ipynb) | Lesson 3 | 1.5 |
# | [Chance](primer_chance.ipynb) | Lesson 4 | 2 |
# | [Logarithms](primer_logarithms.ipynb) | Lesson 6 | 1.5 |
#
# To find out what has stuck, use [Practice](practice.ipynb) after each lesson and again some days
# later. It mixes questions from all that you have read, and brings back the ones that you miss.
#
# Two pages are for looking things up: the [glossary](glossary.ipynb) of terms and symbols, and a
# guide to [choosing a model](choosing_a_model.ipynb).
#
# ### Routes through the course
#
# You need not take it all. For a first look, take lessons 1 to 3 and case 1. Each route below fills
# a term, and teaches every lesson before any that builds on it. The hours include this page, the
# assignments, the primers and a class's exams, and are rounded to the nearest five.
#
# | Route | Lessons, in order | Cases | Hours, roughly |
# |:---|:---|:---|---:|
# | Machine learning, 12 weeks | 1 to 14, 27, 16 | 1 to 4 | 105 |
# | Machine learning, 14 weeks | 1 to 14, 27, 16 to 18, 21 | 1 to 4 | 120 |
# | Statistics, 12 weeks | 1 to 8, 10, 11, 14, 17 to 21 | 1, 2, 5, 6 | 105 |
# | Statistics, 14 weeks | 1 to 8, 10, 11, 14, 17 to 24 | 1, 2, 5 to 8 | 125 |
#
# To make a route of your own, look for "It builds on" near the top of each lesson. If time is short,
# skip the sections that are marked *Optional*.
#
# ## Running cells
#
# This page is a **notebook**: a column of **cells**, some of text and some of code. You run it in
# **JupyterLab**, a program that works in your browser. If you are not there yet, the file `README.md` in
# the course's folder says what to type in a **terminal**, your computer's window for commands. It ends with
# `regress lab`, which copies the course into your **work folder**, `my-work`, and opens this page.
#
# Click the code cell below and press **Shift+Enter**. That runs it and moves on to the next. A cell
# shows whatever it prints, and the value of its last line. This one first imports two **libraries**,
# or collections of ready-made code: numpy, under the short name `np`, and the course's own.

# %%
import numpy as np

from regression_course import check, data, explore, plots, your_turn

hours_per_week = 6
12 * hours_per_week

# %% [markdown]
# Twelve weeks at that pace come to 72 hours. Change the 6 and run the cell again. These notebooks are your own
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
# | you have saved over your work | Look in the folder `earlier-saves`, inside your work folder. |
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
# Someone has already had a try, and it is wrong. `list[float]` and `-> float` are **type hints**:
# notes on what goes in and comes out. The line in triple quotes says what the function is for.
# Neither changes what it does. An index of `-1` picks the last item.


# %%
def spread(values: list[float]) -> float:
    """The largest value minus the smallest."""
    return values[-1] - values[0]


# %% [markdown]
# Below each answer is a cell of **checks**, which calls your function and compares the result with
# the right one. It also knows the results of some likely mistakes, so it can often tell you which
# you have made. In an assignment a failed check appears as a red error, of the kind `AssertionError`.
# Here, `try` and `except` catch it, name it `failure` and print it, so that the rest of the page
# still runs. `@check.exercise` runs the checks below it, and `check.close` asks whether two results
# are nearly equal; you will only ever read these. `expected=7` passes an argument by its name.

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
# function until you do. When it is right you will see `✓ spread: passed the visible checks.` A
# wrong answer gets `✗ Failed.`, and one that you have not started gets `○ Not attempted.`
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

# %% [markdown] tags=["question-same-message"]
# **Question.** Questions like this one follow each idea. Choose an option, then click it. You correct
# your function and run its checks again, but the message is the same. What is the likeliest reason?
#
# <details><summary>You have not yet saved the notebook.</summary>
#
# No. Saving writes the file. The kernel never reads it.
#
# </details>
# <details><summary>You have not run the function's cell.</summary>
#
# Yes. Editing a cell changes the page, and the kernel hears of it only when you run the cell.
#
# </details>
# <details><summary>The checks remember your first try.</summary>
#
# No. They call whatever function the kernel holds, afresh each time.
#
# </details>

# %% [markdown]
# ## Marks and handing in
#
# Each exercise states its points. A cell of checks earns its points if all its checks pass, and
# otherwise none. Many exercises have a second cell, worth less, for awkward cases such as an empty
# list, so a nearly right answer keeps most of its marks.
#
# Grading adds **hidden checks**, which call your function on other inputs. They ask for nothing
# that the exercise does not state, but `return 7` would not get past them. A person marks the
# written questions: click the line `YOUR ANSWER HERE` once and press Enter to open it. Replace all
# its text, then press Shift+Enter.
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
# Your functions should use only their arguments and the libraries that come with Python or with
# the course, since the grader has only the files that you hand in.
#
# Some exercises ask for a value or a choice, in a cell like `slope = ...`, where you replace the three
# dots. Their visible checks look at its form and for known mistakes. Grading checks the value itself.

# %% [markdown] tags=["question-visible-checks"]
# **Question.** Your function passes the visible checks. What will it earn?
#
# <details><summary>Full marks, since every check passed.</summary>
#
# No. It may, but the hidden checks try other inputs.
#
# </details>
# <details><summary>Part marks at least, for the visible checks.</summary>
#
# No. A cell earns its points only if its hidden checks pass too.
#
# </details>
# <details><summary>Full marks or none, as hidden checks decide.</summary>
#
# Yes, for each cell of checks. Read the exercise again, and try a case of your own for each thing
# that it asks for.
#
# </details>

# %% [markdown]
# ## Three habits of Python
#
# A **tuple**, in round brackets that are often left out, is a list that cannot change. Several names
# on the left of `=`, or after `for`, take its items in turn. `**` raises to a power. In an
# **f-string**, which starts with `f`, each pair of braces shows a value: `:.2f` asks for two
# decimals, `:8` for a width of eight, and `:8.2f` for both.

# %%
width, height = (3, 4)
print(f"{width:8} by {height}, with a diagonal of {(width**2 + height**2) ** 0.5:.2f}")

# %% [markdown]
# ## The numpy you need
#
# A numpy **array** is like a list of numbers, except that arithmetic works on every item at once.
# A single number is applied to each item, and two arrays of the same length are paired item by item.
# An array prints without commas, and shows 10.0 as `10.`.

# %%
grams = np.array([250, 400, 700, 650])
centimetres = np.array([25, 32, 35, 40])
print(grams / 1000)
print(grams / centimetres)

# %% [markdown]
# Other operations boil an array down to one number, such as the **mean**, or average: the sum
# divided by the count. The two kinds combine well. The last line below says how far each weight
# lies from the mean of 500.

# %%
print(len(grams), grams.sum(), grams.mean(), grams.max())
print(grams - grams.mean())

# %% [markdown]
# Square brackets pick items, counting from 0. A **slice** such as `1:3` stops just before its end;
# `:2` runs from the start, and `1:` to the finish.
# A comparison gives an array of `True` and `False` called a **mask**, which picks the items where
# it is `True`. Join masks with `&` (and) or `|` (or), with parentheses round each comparison.

# %%
print(grams[0], grams[-1], grams[1:3])
print(grams > 500)
print(centimetres[grams > 500])
print(centimetres[(grams > 300) & (grams < 680)])

# %% [markdown]
# An array can also be a table, with a row for each fish, say, and a column for each measurement.
# `np.column_stack` makes one by standing arrays side by side. Its **shape** is (rows, columns).
# Pick from it with `[row, column]`, where a colon means "all".
# `axis=0` makes a summary run down the rows, leaving one result for each column.

# %%
table = np.column_stack([centimetres, grams])
print(table)
print("shape:", table.shape)
print("second column:", table[:, 1])
print("column means:", table.mean(axis=0))

# %% [markdown]
# A **flat** array such as `grams` has only a length, so its shape is a tuple of one item, written (4,).
#
# Two things catch nearly everyone. The first is that a flat array of shape (4,) is not a column of
# shape (4, 1). `reshape(-1, 1)` makes the column, with −1 for "as many rows as it takes", and
# `grams[:, None]` does the same. Subtract the flat array from the column, and numpy does not complain: it pairs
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
# **Your turn.** A cell like the next one follows each main idea in the lessons. It takes a minute
# or two, and carries no marks. Replace the three dots with your code, and run the cell: it tells
# you whether you are right. Here, use a mask to find the mean *length* of the fish that weigh more
# than 500 grams.

# %% tags=["turn-mask"]
long_mean = ...

your_turn.check("00-mask", long_mean)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# long_mean = centimetres[grams > 500].mean()
# ```
#
# The mask comes from one array, and picks from the other.
#
# </details>

# %% [markdown] tags=["question-shapes"]
# **Question.** One array has shape (100,) and another has shape (100, 1). What shape is their difference?
#
# <details><summary>(100, 100)</summary>
#
# Yes. Every item of one is paired with every item of the other. Flatten the column with `.ravel()`
# first, and you get the 100 differences that you meant.
#
# </details>
# <details><summary>(100,)</summary>
#
# No. That needs both to be flat.
#
# </details>
# <details><summary>(100, 1)</summary>
#
# No. That needs both to be columns. A column and a flat array give every pair, with no error to
# warn you.
#
# </details>

# %% [markdown]
# ## The pandas you need
#
# A pandas **data frame** is a table whose columns have names and can hold text as well as numbers.
# The data sets are installed with the course, and `data.load` gives you one as a frame. These fish were
# caught in a Finnish lake and described in 1917. Weights are in grams and sizes in centimetres.
# `Length1` leaves out the tail, and the other two lengths take in more of it. `head(3)` shows the
# first three rows.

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
# position, so these two lines find the same fish. The first names the row and the column at once.
# The second takes the row, as a Series labelled by the column names, and then picks from that.
# `.to_numpy()` drops the labels and leaves an array.

# %%
print(heavy.loc[142, "Weight"])
print(heavy.iloc[0]["Weight"])
print(heavy["Weight"].to_numpy())

# %% [markdown]
# Real tables have gaps. A missing value appears as `NaN`, short for "not a number", and one of
# these fish has no weight. pandas skips it when it takes a mean. numpy does not, and a single gap
# makes its result `nan`. `.isna()` gives a mask that is `True` at each gap.

# %%
print("missing:", fish["Weight"].isna().sum())  # each True counts as 1
print(f"pandas:  {fish['Weight'].mean():.1f}")  # :.1f rounds to one decimal place
print(f"numpy:   {fish['Weight'].to_numpy().mean():.1f}")

# %% [markdown]
# To make a frame or a Series of your own, give pandas a dictionary. Its keys become a frame's
# column names, or a Series's labels. Both have many methods, such as
# `.abs()`, which drops minus signs, and `.round()`.

# %%
import pandas as pd

print(pd.DataFrame({"grams": [250, 400], "miss": [-1.26, 0.71]}).abs().round(1))
print(pd.Series({"pike": 17, "perch": 56}).sum())

# %% [markdown]
# `groupby` splits the rows by the value in one column, so that you can summarise each group. Each
# turn of the loop gives a pair: the name of a species, and a frame of its rows.

# %%
for species, group in fish.groupby("Species"):
    print(f"{species:10} {len(group):2} fish, mean weight {group['Weight'].mean():3.0f} g")

# %% [markdown]
# **Your turn.** How many of the fish in the frame `fish` have the species `"Pike"`? Make a mask
# with `==`, and add it up.

# %% tags=["turn-count"]
pike_count = ...

your_turn.check("00-count", pike_count)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# pike_count = (fish["Species"] == "Pike").sum()
# ```
#
# In a sum, each True counts as 1.
#
# </details>

# %% [markdown] tags=["question-labels"]
# **Question.** What does `heavy.loc[0]` give, for the three heavy fish above?
#
# <details><summary>The first of the three fish.</summary>
#
# No. That is `heavy.iloc[0]`, which goes by position.
#
# </details>
# <details><summary>An error about a missing label.</summary>
#
# Yes. The rows kept their labels from the whole table, and none of them is labelled 0.
#
# </details>
# <details><summary>The whole table's first fish.</summary>
#
# No. `heavy` holds only the rows that the mask picked.
#
# </details>

# %% [markdown]
# ## Figures and sliders
#
# The course's `plots` module does the drawing, with matplotlib, so that the code you read is about
# the models. Here is a first try at regression: to guess the weight of a fish 30 cm long, average
# the fish of about that length.
#
# The first two lines of the function make the guess. You may skip the rest, as you may all drawing
# code. It makes an empty plot, `ax`, adds dots of a given size (`s`) and solidity (`alpha`), and
# draws a bar from a list of x values and a list of y values. `alt` describes the figure for a reader
# who cannot see it.


# %% tags=["figure-guess"]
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
# an answer first. This one is handed the function `draw_guess` itself, with no brackets, and calls
# it again with each new `length`, which runs from 10 to 58 and starts at 20.
#
# **Predict, then move the slider.** Does a fish of 40 cm weigh twice as much as one of 20 cm?

# %% tags=["slider-length"]
explore.sliders(
    draw_guess,
    alt="The fish, with a bar at the mean weight of those near your chosen length.",
    length=explore.between(10, 58, start=20),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# It weighs far more than twice as much, because a longer fish is also taller and wider. Now slide
# to 58 cm, and see how few fish that guess rests on. Lesson 1 finds a way to let all the points help.
#
# </details>

# %% [markdown]
# ## Read further
#
# - The numpy guide, [NumPy: the absolute basics for beginners](https://numpy.org/doc/stable/user/absolute_beginners.html):
#   arrays, with a picture for each step.
# - The pandas guide, [10 minutes to pandas](https://pandas.pydata.org/docs/user_guide/10min.html): a
#   tour of data frames.
#
# **Next:** [1. Simple least squares](01_simple_least_squares.ipynb).
