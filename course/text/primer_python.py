# %% [markdown]
# # Primer: more Python
#
# The lessons keep their code short with a few habits that a first course in Python often leaves
# out. This primer needs variables, lists, loops and functions, and
# [Start here](00_start_here.ipynb).
#
# ## Can you skip this?
#
# Choose an answer to each question, then click it. If you get all three right without guessing, go
# straight back to your lesson. If the code is new to you, read on: all of it is explained below.

# %% [markdown] tags=["question-skip-zip"]
# **Question.** What is `[a * b for a, b in zip([1, 2], [10, 20])]`?
#
# <details><summary><code>[10, 20, 20, 40]</code></summary>
#
# No. That pairs every item with every other. See [Pairing with zip](#Pairing-with-zip).
#
# </details>
# <details><summary><code>[10, 40]</code></summary>
#
# Yes. The pairs are 1 with 10, and 2 with 20.
#
# </details>
# <details><summary><code>50</code></summary>
#
# No. Nothing adds them up. See [Comprehensions](#Comprehensions).
#
# </details>

# %% [markdown] tags=["question-skip-key"]
# **Question.** What is `min([-5, 2, 4], key=lambda x: x * x)`?
#
# <details><summary><code>-5</code></summary>
#
# No. The key changes what is compared. See [Functions as arguments](#Functions-as-arguments).
#
# </details>
# <details><summary><code>4</code></summary>
#
# No. That is the smallest square. See [Functions as arguments](#Functions-as-arguments).
#
# </details>
# <details><summary><code>2</code></summary>
#
# Yes. It is the item whose square is smallest.
#
# </details>

# %% [markdown] tags=["question-skip-axis"]
# **Question.** The array `table` has shape (5, 3). What does `table - table.mean(axis=1)` do?
#
# <details><summary>It raises an error about the two shapes.</summary>
#
# Yes. The five means have shape (5,), which does not line up with three columns.
#
# </details>
# <details><summary>It subtracts each row's mean.</summary>
#
# No. That needs the means as a column. See [Broadcasting and axes](#Broadcasting-and-axes).
#
# </details>
# <details><summary>It subtracts each column's mean.</summary>
#
# No. That is `axis=0`. See [Broadcasting and axes](#Broadcasting-and-axes).
#
# </details>

# %% [markdown]
# ## Comprehensions
#
# Many loops do one thing: make a new list, with an item for each item of an old one. Here each
# number is squared, which Python writes `** 2`. Lines with `plots`, `primers` or `ax` only draw,
# and you need not follow them.

# %% tags=["figure-comprehension"]
import numpy as np

from regression_course import plots, your_turn
from regression_course.plots import primers

misses = [3, -1, 4, -2]
squares = []
for miss in misses:
    squares.append(miss**2)

ax = primers.boxes(misses, "→", squares, titles=["misses", "squares"], shade=[(0, 1), (0, 1)])
plots.show(ax, alt="The list 3, −1, 4, −2 becomes the list 9, 1, 16, 4, item by item.")

# %% [markdown]
# A **list comprehension** says the same in one line. Read it from the `for`: "for each miss in
# misses, take its square". An `if` at the end keeps only the items that pass a test.

# %%
print([miss**2 for miss in misses])
print([miss**2 for miss in misses if miss > 0])

# %% [markdown]
# A **dictionary** stores **values** under labels called **keys**. It is written
# `{key: value, key: value}`, and square brackets look a key up. Braces and a colon make a
# dictionary comprehension. Here `range(1, 4)` counts 1, 2, 3, stopping just before its end.

# %%
cubes = {number: number**3 for number in range(1, 4)}
print(cubes)
print(cubes[2])

# %% [markdown]
# You will see two more forms. Inside a call such as `sum(...)`, the square brackets may be left
# out, and the items are then handed over one at a time. And when the loop's variable is not used,
# it is named `_` by custom. `range(3)` counts 0, 1, 2, so the second line does something three
# times.

# %%
print(sum(miss**2 for miss in misses))
print(["again" for _ in range(3)])

# %% [markdown]
# **Your turn.** Write a comprehension that doubles each negative number in `misses`, and leaves out
# the others.

# %% tags=["turn-comprehension"]
doubled = ...

your_turn.check("python-comprehension", doubled)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# doubled = [2 * miss for miss in misses if miss < 0]
# ```
#
# The `if` picks the items, and the front of the comprehension says what to do with each.
#
# </details>

# %% [markdown] tags=["question-filter"]
# **Question.** What is `[n + 1 for n in [1, 2, 3] if n > 1]`?
#
# <details><summary><code>[2, 3, 4]</code></summary>
#
# No. The `if` tests `n` itself, before 1 is added, so the first item is dropped.
#
# </details>
# <details><summary><code>[1, 3, 4]</code></summary>
#
# No. An item that fails the test is left out altogether.
#
# </details>
# <details><summary><code>[3, 4]</code></summary>
#
# Yes. The items 2 and 3 pass the test, and each gains 1.
#
# </details>

# %% [markdown]
# ## Pairing with zip
#
# Two lists often belong together, item by item. `zip` walks along both at once.

# %% tags=["figure-zip"]
actual, guessed = [10, 20, 30], [12, 19, 34]
pairs = list(zip(actual, guessed, strict=True))
print(pairs)

ax = primers.boxes(
    actual,
    "and",
    guessed,
    "→",
    pairs,
    titles=["actual", "guessed", "a pair in each row"],
    shade=[(0, 0), (0, 0), 0],
)
plots.show(ax, alt="The first items of two lists, 10 and 12, make the first of three pairs.")

# %% [markdown]
# `zip` hands out its pairs one at a time, and `list` collects them. Each pair is a **tuple**, which
# is like a list that cannot be changed, and is shown in parentheses. Left to itself, `zip` stops at
# the end of the shorter list and says nothing. `strict=True` makes unequal lengths an error.
#
# Put several names on the left of `=`, and each gets one item. This is **unpacking**, and the first
# line of that cell used it. It works after `for` too, in a loop or a comprehension.

# %%
print([truth - guess for truth, guess in zip(actual, guessed, strict=True)])

# %% [markdown]
# Two other tools make pairs. `enumerate` pairs each item with its position, counting from 0 unless
# you give it a `start`. A dictionary's `.items()` pairs each key with its value.

# %%
print(list(enumerate(actual, start=1)))
for number, cube in cubes.items():
    print(number, "cubed is", cube)

# %% [markdown]
# You can zip what is already paired. Parentheses after `for` then unpack the inner pair.

# %%
for day, (truth, guess) in zip(["Mon", "Tue", "Wed"], pairs, strict=True):
    print(day, truth - guess)

# %% [markdown]
# A star unpacks a list where it stands, as if you had typed its items one by one. It works inside
# another list, and in a call.

# %%
print([0, *actual])
print(*actual)

# %% [markdown] tags=["question-unequal-lengths"]
# **Question.** What is `list(zip([1, 2, 3], [7, 8]))`?
#
# <details><summary><code>[(1, 7), (2, 8)]</code></summary>
#
# Yes. The 3 is lost without a word, which is why the lessons add `strict=True`.
#
# </details>
# <details><summary><code>[(1, 2, 3), (7, 8)]</code></summary>
#
# No. That keeps each list together. `zip` takes one item from each list at a time.
#
# </details>
# <details><summary><code>[(1, 7), (2, 8), (3, None)]</code></summary>
#
# No. `zip` never fills a gap. It stops at the end of the shorter list.
#
# </details>

# %% [markdown]
# ## Functions as arguments
#
# A function is a value, like a number or a list. With parentheses, `abs(-2)` **calls** the function
# and gives 2, the number without its sign. Without them, `abs` is the function itself, which you
# can hand to another function to call. The values handed over in a call are its **arguments**, and
# one written as `name=value` is a **keyword argument**.
#
# `min` takes a function under the name `key`, which has nothing to do with a dictionary's keys. It
# calls that function on each item, and gives you the item with the smallest result.

# %% tags=["figure-key"]
ax = primers.boxes(
    misses,
    "→",
    [abs(miss) for miss in misses],
    "→",
    min(misses, key=abs),
    titles=["misses", "abs of each", "the item chosen"],
    shade=[(0, 1), (0, 1), ()],
)
plots.show(ax, alt="Of 3, −1, 4 and −2, the item with the smallest size is −1, so min chooses it.")
print(min(misses), min(misses, key=abs))

# %% [markdown]
# Your own functions can take functions too. `change` below works for any function of one number.
#
# Its first line has **type hints**, as all the course's functions do. They are notes for the
# reader, and Python does not enforce them. `start: float` says that `start` should be a number,
# `Callable` means a function, and `-> float` describes the result. The `= 1` gives `step` a
# **default**, used when the caller leaves it out.

# %%
from collections.abc import Callable


def change(function: Callable, start: float, step: float = 1) -> float:
    return function(start + step) - function(start)


def square(x: float) -> float:
    return x**2


print(change(square, 3), change(square, 3, step=2))

# %% [markdown]
# From 3 to 4 the square goes from 9 to 16, a change of 7. From 3 to 5 it changes by 16.
#
# A function that you need only once does not need a name. `lambda x: x**2` is the same function as
# `square`. Its arguments stand before the colon, and what it returns stands after it. The second
# line below picks the pair with the largest gap between its two items.

# %%
print(change(lambda x: x**2, 3))
print(max(pairs, key=lambda pair: abs(pair[0] - pair[1])))

# %% [markdown] tags=["question-calling"]
# **Question.** Why does `change(square(3), 3)` fail?
#
# <details><summary>It hands over a function that is not a <code>lambda</code>.</summary>
#
# No. `change(square, 3)` worked. A `lambda` only saves you from naming it.
#
# </details>
# <details><summary>It hands over a number in place of a function.</summary>
#
# Yes. The parentheses call `square` first. Leave them off to hand over the function itself.
#
# </details>
# <details><summary>It hands over no value for <code>step</code>.</summary>
#
# No. `step` has a default, so it may be left out.
#
# </details>

# %% [markdown]
# ## Broadcasting and axes
#
# Here are two students' marks in three tests. The directions of an array are its **axes**, numbered
# in the order of its shape: axis 0 runs down the rows, and axis 1 across the columns.

# %% tags=["figure-axes"]
marks = np.array([[4, 7, 10], [2, 3, 4]])
test_means = marks.mean(axis=0)
student_means = marks.mean(axis=1)
print(marks.shape, test_means.shape, student_means.shape)

ax = primers.boxes(
    marks,
    test_means,
    student_means,
    titles=["marks", "mean(axis=0)", "mean(axis=1)"],
    shade=[np.s_[:, 0], (0, 0), []],
)
plots.show(ax, alt="A table of 2 rows and 3 columns has 3 means along axis 0 and 2 along axis 1.")

# %% [markdown]
# **The axis that you name is the one that disappears.** With `axis=0`, shape (2, 3) loses its 2,
# and leaves a mean for each test: the shaded 4 and 2 become 3. With `axis=1` it loses its 3, and
# leaves a mean for each student. `axis=-1` means the last axis. A shape is a tuple, and Python
# writes a tuple of one item with a comma, as in (3,).
#
# Now subtract each test's mean from its marks. The shapes differ, so numpy acts as if the one row
# of means were repeated to fill the table. This is **broadcasting**. The shaded row is the imagined
# copy.

# %% tags=["figure-broadcasting"]
ax = primers.boxes(
    marks,
    "−",
    [test_means, test_means],
    "=",
    marks - test_means,
    titles=["(2, 3)", "(3,) repeated", "(2, 3)"],
    shade=[[], 1, []],
)
plots.show(ax, alt="The row of means, 3, 5, 7, is repeated and taken from both rows of marks.")

# %% [markdown]
# To see whether two shapes will broadcast, line them up **from the right**. Each pair of sizes must
# be equal, or one of them must be 1 or missing. That one is repeated.
#
# | First shape | Second shape | Result |
# |---:|---:|:---|
# | (2, 3) | (3,) | (2, 3): the row is repeated downwards |
# | (2, 3) | (2, 1) | (2, 3): the column is repeated across |
# | (2, 1) | (3,) | (2, 3): both are repeated, so every item meets every other |
# | (2, 3) | (2,) | An error: 3 is lined up with 2 |
#
# The last row is `marks - student_means`. To make it work, stand the means up as a column. In
# `[:, None]`, the colon keeps the axis that is there, and `None` adds a new one of size 1.

# %%
print(student_means[:, None].shape)
print(marks - student_means[:, None])

# %% [markdown]
# **Your turn.** Use `max` with an `axis` to find each *student's* best mark in `marks`.

# %% tags=["turn-axis"]
best_marks = ...

your_turn.check("python-axis", best_marks)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# best_marks = marks.max(axis=1)
# ```
#
# We want the tests to disappear, and they lie along axis 1.
#
# </details>

# %% [markdown] tags=["question-shapes"]
# **Question.** `x` has shape (4,) and `y` has shape (6,). What is the shape of `x[:, None] - y`?
#
# <details><summary>(4, 6)</summary>
#
# Yes. A column of 4 meets a row of 6, and you get the difference of every pair.
#
# </details>
# <details><summary>(4,)</summary>
#
# No. Each of the 4 items meets all 6, so nothing is lost.
#
# </details>
# <details><summary>(6, 4)</summary>
#
# No. `x[:, None]` is the column, so its 4 items give the 4 rows.
#
# </details>

# %% [markdown]
# ## Recursion
#
# Some data hold smaller copies of themselves. This **tree** is drawn growing downwards. At each
# fork there is a left branch and a right one, and each branch is either a number, called a
# **leaf**, or another tree. We store a fork as a dictionary.

# %% tags=["figure-tree"]
tree = {"left": 5, "right": {"left": 2, "right": 9}}
plots.show(primers.tree(tree), alt="A fork leads to the leaf 5 and to a fork with leaves 2 and 9.")

# %% [markdown]
# How would you add up the leaves, without knowing how deep the tree goes? The total of a leaf is
# its number. The total of a fork is the total of its left branch plus the total of its right. That
# description uses itself, and a function may do the same, which is called **recursion**.
#
# `isinstance(branch, dict)` asks whether `branch` is a dictionary, and the hint `dict | int` means
# "a dictionary or a whole number".


# %%
def total(branch: dict | int) -> int:
    if not isinstance(branch, dict):
        return branch
    left = total(branch["left"])
    right = total(branch["right"])
    print(f"a fork adds {left} and {right}")
    return left + right


total(tree)

# %% [markdown]
# The lower fork finishes first. The call for the top fork got 5 from its left branch, then waited
# while another call worked out 11 for its right. **Each call has its own variables**, so the inner
# call's `left`, 2, did not disturb the outer call's 5.
#
# A recursive function needs two things. One is a **base case**, which it answers without calling
# itself: here, a leaf. The other is that every call it makes is on something smaller, so that the
# base case is reached. Without both, Python gives up with a `RecursionError`. To write one, do not
# follow all the calls in your head. Suppose that it already works for the branches, and ask how to
# combine their answers.

# %% [markdown] tags=["question-recursion"]
# **Question.** You replace the last line of `total` with `return max(left, right)`. What is
# `total(tree)` now?
#
# <details><summary>11</summary>
#
# No. The lower fork runs the same new code, so it no longer adds its leaves.
#
# </details>
# <details><summary>5</summary>
#
# No. A `return` ends only its own call. The calls that are waiting carry on.
#
# </details>
# <details><summary>9</summary>
#
# Yes. The lower fork returns 9, and the top one takes the larger of 5 and 9.
#
# </details>

# %% [markdown]
# ## Reading a traceback
#
# When Python cannot go on, it **raises an error**, also called an **exception**, and prints a
# **traceback**: the calls that were under way. Suppose that you run this cell.
#
# ```python
# def centred(table):
#     return table - table.mean(axis=1)
#
# def largest_gap(table):
#     return centred(table).max()
#
# largest_gap(marks)
# ```
#
# The cell calls one function, which calls another, which fails.

# %% tags=["figure-calls"]
ax = primers.chain(
    ["your cell\nline 7", "largest_gap\nline 5", "centred\nline 2 fails"], ["calls", "calls"]
)
plots.show(ax, alt="The cell calls largest_gap, which calls centred, where line 2 fails.")

# %% [markdown]
# The traceback lists the same three places from top to bottom. Here it is, slightly shortened.
# `In[12]` names the cell by the number in its margin, and an arrow marks the line that was running.
#
# ```text
# ValueError                       Traceback (most recent call last)
# Cell In[12], line 7
# ----> 7 largest_gap(marks)
#
# Cell In[12], line 5, in largest_gap(table)
# ----> 5     return centred(table).max()
#
# Cell In[12], line 2, in centred(table)
# ----> 2     return table - table.mean(axis=1)
#
# ValueError: operands could not be broadcast together with shapes (2,3) (2,)
# ```
#
# **Read the last line first.** It gives the kind of error and the reason. *Operands* are the things
# on either side of a sign such as `-`, and these have the shapes that failed in the table above.
#
# **Then go up to the nearest line that you wrote**, here line 2. Pass over any lines from inside a
# library, which start with `File`: the cause is nearly always what you gave the library. **Then
# print what that line uses**, shapes above all. The cure here is `[:, None]` after the mean.
#
# | The last line says | It usually means |
# |:---|:---|
# | `NameError` | A name is misspelt, or the cell that makes it has not been run |
# | `TypeError` | A value is of the wrong kind, or a call has too many or too few arguments |
# | anything about `NoneType` | A function has no `return`, so it gave back `None`, Python's "nothing" |
# | `ValueError` | The kind is right but the value is not, as with shapes that do not fit |
# | `IndexError` | A position is past the end. Three items are numbered 0, 1 and 2 |
# | `KeyError` | A dictionary has no such key, or a data frame no such column |
# | `AttributeError` | The name after a dot does not exist for this value: a list has no `.mean` |
# | `SyntaxError` | Python cannot read the line. Look for an unclosed bracket, there or just above |

# %% [markdown] tags=["question-none"]
# **Question.** The line `error = actual[0] - predict(3)` ends in
# `TypeError: unsupported operand type(s) for -: 'int' and 'NoneType'`. An `int` is a whole number.
# Where should you look first?
#
# <details><summary>At <code>actual</code>, for a list that is empty.</summary>
#
# No. That would be an `IndexError`. The left side was a whole number, so it is fine.
#
# </details>
# <details><summary>At <code>predict</code>, for a missing <code>return</code>.</summary>
#
# Yes. The right side was `None`. A function that prints its answer, and does not return it, gives
# `None`.
#
# </details>
# <details><summary>At the minus sign, for a typing mistake.</summary>
#
# No. A traceback shows where a bad value was noticed. It was often made somewhere else.
#
# </details>

# %% [markdown]
# ## Summary
#
# - A comprehension builds a list or a dictionary from a loop, and `zip` lets that loop walk along
#   two lists at once.
# - A function without its parentheses can be handed to another. `lambda` makes one on the spot.
# - The axis that you name disappears. Shapes broadcast from the right.
# - A recursive function has a base case, and calls itself on something smaller.
# - Read a traceback from its last line, then find the nearest line of your own.
#
# ## Read further
#
# - The Python tutorial, [Data Structures](https://docs.python.org/3/tutorial/datastructures.html):
#   comprehensions, tuples, dictionaries and ways to loop.
# - The numpy guide, [Broadcasting](https://numpy.org/doc/stable/user/basics.broadcasting.html): the
#   rule, with more pictures and more than two axes.
#
# **Back to the course:** [lesson 3](03_exploring_data.ipynb#Turning-categories-into-numbers) uses
# one comprehension, and [lesson 4](04_multiple_regression.ipynb) needs most of this primer.
# Recursion waits until [lesson 10](10_regression_trees.ipynb#Trees-and-recursion).
