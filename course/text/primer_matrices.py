# %% [markdown]
# # Primer: vectors and matrices
#
# To predict for a whole table, you do the same small sum for every row. Matrices let you write all
# those sums at once, and undo them. This primer needs only school
# algebra and [Start here](00_start_here.ipynb).
#
# ## Can you skip this?
#
# Choose an answer to each question, then click it. If you get all three right without guessing, go
# straight to [lesson 2](02_matrix_least_squares.ipynb). If the words are new to you, read on: each
# is explained below.

# %% [markdown] tags=["question-skip-dot"]
# **Question.** What is the dot product of (2, 3) and (3, −2)?
#
# <details><summary>(6, −6)</summary>
#
# No. Those products still have to be added. See [The dot product](#The-dot-product).
#
# </details>
# <details><summary>6</summary>
#
# No. That adds all four numbers. See [The dot product](#The-dot-product).
#
# </details>
# <details><summary>0</summary>
#
# Yes. So the two vectors are at right angles.
#
# </details>

# %% [markdown] tags=["question-skip-shape"]
# **Question.** A matrix $X$ has 100 rows and 3 columns. What is the shape of $X^\top X$?
#
# <details><summary>3 by 3</summary>
#
# Yes. It holds the dot product of each column with each column.
#
# </details>
# <details><summary>100 by 100</summary>
#
# No. That is $X X^\top$. See [The transpose](#The-transpose).
#
# </details>
# <details><summary>100 by 3</summary>
#
# No. That would be multiplying entry by entry. See [Matrix products](#Matrix-products).
#
# </details>

# %% [markdown] tags=["question-skip-rank"]
# **Question.** The third column of a 3 by 3 matrix is the sum of the other two. What follows?
#
# <details><summary>Its rank is 3.</summary>
#
# No. A column can add nothing new without being a copy. See [Rank](#Rank).
#
# </details>
# <details><summary>It has no inverse.</summary>
#
# Yes. Its rank is at most 2.
#
# </details>
# <details><summary>Its inverse is its transpose.</summary>
#
# No. Those are different things. See [The inverse](#The-inverse).
#
# </details>

# %% [markdown]
# ## Vectors
#
# A **vector** is a list of numbers, called its **entries**. One with two entries can be drawn as an
# arrow: (3, 4) goes 3 across and 4 up. In numpy it is an array. Lines with `plots`, `primers` or
# `ax` only draw, and you need not follow them.

# %%
import numpy as np

from regression_course import explore, plots, your_turn
from regression_course.plots import primers

u = np.array([3, 4])
v = np.array([2, -1])
print("u + v:", u + v, "  2v:", 2 * v)

# %% tags=["figure-vectors"]
one, added, scaled = primers.plane(["A vector", "Adding", "Multiplying by 2"], -3, 6)
primers.arrow(one, u, "u")
primers.arrow(added, u, "u")
primers.arrow(added, v, "v", start=u)
primers.arrow(added, u + v, "", color=plots.BLACK)
primers.arrow(scaled, v, "v", start=[0, 2])
primers.arrow(scaled, 2 * v, "2v", color=plots.BLACK)
plots.show(one, alt="The arrow u; v joined to its tip to make a sum; and v stretched to double.")

# %% [markdown]
# Vectors add entry by entry. In the picture, you follow one arrow and then the other, and the black
# arrow is their sum. An arrow is the same vector wherever it starts. Multiplying by 2 doubles every
# entry, which stretches the arrow without turning it.
#
# The arrow $u$ is the long side of a right-angled triangle whose other sides are 3 and 4. By
# Pythagoras its **length** is $\sqrt{3^2 + 4^2} = 5$. Length is written with double bars, $\|u\|$,
# and is also called the **norm**. Call the entries $u_1$ and $u_2$, and
#
# $$\|u\| = \sqrt{u_1^2 + u_2^2} .$$
#
# With more entries, add more squares. Nobody can draw a vector with 100 entries, but the arithmetic
# is the same. The **distance** between two vectors is the length of their difference.
#
# In numpy, `**` raises to a power and `np.sqrt` is the square root. The tools for vectors and
# matrices are in `np.linalg`, short for **linear algebra**, the name of this subject. Do not
# confuse length with Python's `len`, which counts the entries.

# %%
print(np.sqrt((u**2).sum()), np.linalg.norm(u))

# %% [markdown] tags=["question-length"]
# **Question.** What is the length of (2, −1, 2)?
#
# <details><summary>3</summary>
#
# Yes. The squares are 4, 1 and 4, which add up to 9, and the root of 9 is 3.
#
# </details>
# <details><summary>5</summary>
#
# No. That walks 2, then 1, then 2, turning corners. The arrow goes straight there.
#
# </details>
# <details><summary>9</summary>
#
# No. That is the squared length. Take its root.
#
# </details>

# %% [markdown]
# ## The dot product
#
# You buy 2 kg of apples and 1 kg of pears, at 3 and 4 dollars a kilogram. To get the bill, multiply
# matching entries and add: $2 \times 3 + 1 \times 4 = 10$.

# %% tags=["figure-bill"]
basket = np.array([2, 1])
prices = np.array([3, 4])
ax = primers.boxes(basket, "·", prices, "=", basket @ prices, titles=["kg", "dollars a kg", "bill"])
plots.show(ax, alt="The amounts 2 and 1, dotted with the prices 3 and 4, give a bill of 10.")

# %% [markdown]
# This is the **dot product**. It takes two vectors with equally many entries, and gives one number:
#
# $$u \cdot v = u_1 v_1 + u_2 v_2 .$$
#
# numpy writes it with `@`. A `*` multiplies the entries and does not add them. A vector's dot
# product with itself is its sum of squares, which is its squared length.

# %%
print("with *:", basket * prices, "  with @:", basket @ prices, "  u @ u:", u @ u)

# %% [markdown]
# The dot product also says how far two arrows agree in direction.


# %% tags=["figure-right-angle"]
def draw_pair(across: int, up: int) -> plots.Axes:
    other = np.array([across, up])
    ax = primers.plane([f"(2, 1) · ({across}, {up}) = {basket @ other}"], -4, 4)[0]
    primers.arrow(ax, basket, "fixed")
    return primers.arrow(ax, other, "yours", color=plots.BLACK)


plots.show(draw_pair(-1, 2), alt="The arrows (2, 1) and (−1, 2) meet at a right angle.")

# %% [markdown]
# **Predict, then move the sliders.** These two arrows meet at a right angle, and their dot product
# is 0. Will it be positive or negative when you swing yours towards the fixed one? Find another
# place where it is 0.

# %% tags=["slider-arrow"]
explore.sliders(
    draw_pair,
    alt="A fixed arrow and yours, with their dot product.",
    across=explore.between(-4, 4, start=-1),
    up=explore.between(-4, 4, start=2),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# It is positive when the angle between the arrows is less than a right angle, and negative when it
# is more. It is 0 at (−2, 4), (1, −2) and (2, −4), which are all at right angles to the fixed
# arrow, and at (0, 0), where there is no arrow.
#
# </details>

# %% [markdown]
# Pythagoras explains it. The arrows $u$ and $v$, joined tip to tail, make a triangle with $u + v$.
# Multiply out $(u_1 + v_1)^2 + (u_2 + v_2)^2$, and you get $\|u\|^2 + \|v\|^2 + 2\,u \cdot v$. The
# angle is a right angle exactly when the first two squares alone make up the total, so **a dot
# product of 0 means a right angle**. Such vectors are called **perpendicular**, or **orthogonal**.

# %% [markdown]
# **Your turn.** Find the dot product of (1, −2, 4) and (3, 5, 2).

# %% tags=["turn-dot"]
my_dot = ...

your_turn.check("matrices-dot", my_dot)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# my_dot = np.array([1, -2, 4]) @ np.array([3, 5, 2])
# ```
#
# It is $3 - 10 + 8 = 1$.
#
# </details>

# %% [markdown] tags=["question-perpendicular"]
# **Question.** Which vector is perpendicular to (1, 1, 1)?
#
# <details><summary>(−1, −1, −1)</summary>
#
# No. That points the opposite way, and the dot product is $-3$.
#
# </details>
# <details><summary>(2, −3, 1)</summary>
#
# Yes. $2 - 3 + 1 = 0$. So is any vector whose entries add up to 0.
#
# </details>
# <details><summary>(1, 0, 0)</summary>
#
# No. The dot product is 1. Having zeros in it is not enough.
#
# </details>

# %% [markdown]
# ## Matrix products
#
# A **matrix** is a table of numbers, usually named by a capital letter. Its shape is given rows
# first, so 3 rows and 2 columns is "3 by 2". In numpy you type it as a list of rows. Let $X$ hold
# three shoppers' baskets, one to a row, and let $w$ be the prices, standing as a column. Each
# shopper's bill is the dot product of their row with $w$.

# %% tags=["figure-bills"]
X = np.array([[2, 1], [0, 3], [1, 1]])
w = np.array([[3], [4]])
ax = primers.boxes(X, "@", w, "=", X @ w, titles=["X", "w", "bills"], shade=[0, (), 0])
plots.show(ax, alt="The first row of X, 2 and 1, and the prices, 3 and 4, give the first bill, 10.")

# %% [markdown]
# The column of bills is the **product** $Xw$, or `X @ w`. The shaded row and the shaded prices make
# the shaded bill. Check the second: $0 \times 3 + 3 \times 4 = 12$.
#
# You can also read it by columns: $Xw$ is 3 times the apple column plus 4 times the pear column,
# $(6, 0, 3) + (4, 12, 4) = (10, 12, 7)$. So much of one vector plus so much of another is called a
# **linear combination** of them.
#
# A second shop charges 5 and 1 dollars. Put its prices beside the first, and the product gains a
# column of bills.

# %% tags=["figure-two-shops"]
W = np.array([[3, 5], [4, 1]])
ax = primers.boxes(
    X,
    "@",
    W,
    "=",
    X @ W,
    titles=["X: 3 by 2", "W: 2 by 2", "XW: 3 by 2"],
    shade=[2, np.s_[:, 1], (2, 1)],
)
plots.show(ax, alt="The third row of X and the second column of W give 6, in that row and column.")

# %% [markdown]
# That is the whole rule: **each entry of a product is the dot product of a row on the left with a
# column on the right.** Here the third row and second column give $1 \times 5 + 1 \times 1 = 6$.
#
# So the left matrix needs as many columns as the right one has rows. Write the shapes side by side,
# "3 by **2**, **2** by 1": the inner numbers must match, and the outer ones are the shape of the
# result. Order matters, then. $WX$ would be "2 by **2**, **3** by 2", and does not exist. Even
# where both orders exist, they usually differ. Brackets can move, though: for any three matrices
# that fit, $(AB)C = A(BC)$.

# %% [markdown] tags=["question-product-shape"]
# **Question.** `A` has shape (50, 4) and `B` has shape (4, 2). What is the shape of `A @ B`?
#
# <details><summary>(4, 4)</summary>
#
# No. The inner numbers are used up by the dot products.
#
# </details>
# <details><summary>(2, 50)</summary>
#
# No. The rows of the result come from the left matrix, and its columns from the right.
#
# </details>
# <details><summary>(50, 2)</summary>
#
# Yes. There is an entry for each of the 50 rows of `A` with each of the 2 columns of `B`.
#
# </details>

# %% [markdown]
# ## The transpose
#
# The **transpose** of $X$ has its columns written as rows. It is written $X^\top$, or `X.T` in
# numpy. The small $\top$ is not a power.

# %% tags=["figure-transpose"]
ax = primers.boxes(
    X.T,
    "@",
    X,
    "=",
    X.T @ X,
    titles=["X.T: 2 by 3", "X: 3 by 2", "X.T @ X"],
    shade=[0, np.s_[:, 0], (0, 0)],
)
plots.show(ax, alt="The first column of X, 2, 0, 1, is the first row of X.T. Together they give 5.")

# %% [markdown]
# A product takes rows from its left matrix, so transposing is the way to take dot products of
# *columns*. $X^\top X$ holds the dot product of each column of $X$ with each column. The apples
# with themselves give $4 + 0 + 1 = 5$, and the apples with the pears give $2 + 0 + 1 = 3$.
#
# The 3 appears twice, since pears with apples is the same sum. So $X^\top X$ equals its own
# transpose, and is called **symmetric**. It is also **square**, with as many rows as columns. The
# entries from top left to bottom right, 5 and 11, are its **diagonal**.
#
# In formulas a vector stands as a column, so $u^\top v$ is a row times a column: another way to
# write the dot product. In the same way $u^\top u$ is a sum of squares. Transposing a product
# reverses its order, $(XW)^\top = W^\top X^\top$, because the same rows and columns meet from the
# other side.

# %% [markdown] tags=["question-more-houses"]
# **Question.** A table $X$ has a row for each of 1,000 houses, and 3 columns. You add 1,000 more
# houses. What happens to the shape of $X^\top X$?
#
# <details><summary>It stays at 3 by 3.</summary>
#
# Yes. Each dot product adds up more terms, but there is still one for each pair of columns.
#
# </details>
# <details><summary>It becomes 2,000 square.</summary>
#
# No. The shapes are "3 by 2,000" and "2,000 by 3", and the result takes the outer numbers.
#
# </details>
# <details><summary>It becomes 2,000 by 3.</summary>
#
# No. That is the shape of $X$ itself.
#
# </details>

# %% [markdown]
# ## The inverse
#
# Now go backwards. You have lost the price list, but you have two receipts: 2 kg of apples and 1 kg
# of pears cost 10 dollars, and 1 kg of each cost 7. With $w_1$ and $w_2$ for the two prices, the
# receipts say $2w_1 + w_2 = 10$ and $w_1 + w_2 = 7$. Each equation is a line, and the prices lie on
# both.

# %% tags=["figure-receipts"]
apples = np.array([0, 5])
ax = plots.axes("Price of apples (dollars a kg)", "Price of pears (dollars a kg)", size=(5, 3.4))
ax.plot(apples, 10 - 2 * apples, label="prices that fit the first receipt")
ax.plot(apples, 7 - apples, "--", label="prices that fit the second")
plots.show(ax, alt="Two lines cross where apples cost 3 dollars and pears cost 4.")

# %% [markdown]
# Subtract the second equation from the first, and $w_1 = 3$. Then $w_2 = 4$. Call the two bills
# $b_1$ and $b_2$, and the same steps work whatever they are: $w_1 = b_1 - b_2$, and
# $w_2 = b_2 - w_1 = -b_1 + 2b_2$. That recipe is itself a matrix, with rows (1, −1) and (−1, 2).
#
# If $A$ is the matrix of the two baskets, it turns prices into bills: $Aw = b$. The matrix that
# turns them back is the **inverse** of $A$, written $A^{-1}$, so $w = A^{-1}b$. numpy finds it with
# `np.linalg.inv`.

# %% tags=["figure-inverse"]
A = np.array([[2, 1], [1, 1]])
inverse = np.linalg.inv(A)
ax = primers.boxes(inverse, "@", A, "=", inverse @ A, titles=["inverse of A", "A", "identity"])
plots.show(ax, alt="The inverse, with rows 1, −1 and −1, 2, times A gives rows 1, 0 and 0, 1.")

# %% [markdown]
# Doing a thing and undoing it changes nothing. So $A^{-1}A$ is the matrix that changes nothing, the
# **identity**, $I$. It has ones on its diagonal and zeros elsewhere. Try it on the prices:
# $1 \times 3 + 0 \times 4 = 3$ and $0 \times 3 + 1 \times 4 = 4$. It is to matrices what 1 is to
# numbers, and multiplying by an inverse takes the place of dividing.
#
# Only a square matrix can have an inverse. If all you want is $w$, `np.linalg.solve` goes straight
# there, with less work and less rounding.

# %%
bills = np.array([10, 7])
print(inverse @ bills, np.linalg.solve(A, bills))

# %% [markdown]
# **Your turn.** Next week the same two baskets, the rows of `A`, cost 13 and 8 dollars. Find the
# new prices of apples and pears.

# %% tags=["turn-solve"]
new_prices = ...

your_turn.check("matrices-solve", new_prices)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# new_prices = np.linalg.solve(A, [13, 8])
# ```
#
# Apples cost 5 and pears 3. Check the first bill: $2 \times 5 + 3 = 13$.
#
# </details>

# %% [markdown] tags=["question-inverse"]
# **Question.** A matrix has rows (2, 0) and (0, 4). What are the rows of its inverse?
#
# <details><summary>(−2, 0) and (0, −4)</summary>
#
# No. That would undo adding the matrix. An inverse undoes multiplying by it.
#
# </details>
# <details><summary>(1/2, 0) and (0, 1/4)</summary>
#
# Yes. The matrix doubles a vector's first entry and multiplies its second by 4. This undoes both.
#
# </details>
# <details><summary>(0, 1/2) and (1/4, 0)</summary>
#
# No. That would also swap the two entries of a vector, which the matrix never did.
#
# </details>

# %% [markdown]
# ## Rank
#
# Suppose that the second receipt had been for 4 kg of apples and 2 kg of pears, at 20 dollars. That
# is the first receipt doubled, and tells you nothing new. Prices of 3 and 4 fit both receipts, but
# so do 5 and 0. Call this matrix of baskets $B$, and draw the columns of both matrices as arrows,
# the first in blue and the second in black.

# %% tags=["figure-rank"]
B = np.array([[2, 1], [4, 2]])
left, right = primers.plane(["The columns of A", "The columns of B"], -1, 5)
primers.arrow(left, A[:, 0], "")
primers.arrow(left, A[:, 1], "", color=plots.BLACK)
primers.arrow(right, B[:, 0], "")
primers.arrow(right, B[:, 1], "", color=plots.BLACK)
plots.show(left, alt="The columns of A point in two directions. Those of B lie along one line.")

# %% [markdown]
# The columns of $A$ point in different directions, so with so much of one and so much of the other,
# negative amounts allowed, you can reach any point on the page. The columns of $B$ lie along one
# line, and no combination of them ever leaves it.
#
# Columns are **linearly independent** if none is a linear combination of the others. The **rank**
# of a matrix is the largest number of such columns that you can pick from it: the number of
# directions that it really has. A spare column need not be a multiple of just one other. In `C`
# below, the third is the first plus the second. `np.linalg.matrix_rank` does the counting.

# %%
C = np.array([[2, 1, 3], [0, 3, 3], [1, 1, 2]])
print(np.linalg.matrix_rank(A), np.linalg.matrix_rank(B), np.linalg.matrix_rank(C))

# %% [markdown]
# $A$ has rank 2, as many as its columns, which is called **full rank**. $B$ has rank 1, and $C$ has
# rank 2 of a possible 3. A square matrix of less than full rank is **singular**, and has no
# inverse: different prices give the same bills, so nothing can tell from the bills which prices
# they were.
#
# If a table $X$ has a spare column, then so does $X^\top X$, which is therefore singular. You will
# meet this when a table holds the same information twice.

# %% [markdown] tags=["question-rank"]
# **Question.** A table of 500 houses has three columns: area downstairs, area upstairs, and total
# area. What is its rank?
#
# <details><summary>3</summary>
#
# No. The columns all differ, but the third is the sum of the first two.
#
# </details>
# <details><summary>500</summary>
#
# No. The rank can never be more than the number of columns.
#
# </details>
# <details><summary>2</summary>
#
# Yes. Any two of the columns give you the other.
#
# </details>

# %% [markdown]
# ## Summary
#
# - A dot product multiplies matching entries and adds them. It is 0 for vectors at right angles.
# - A matrix product is a table of dot products, rows with columns. The inner shapes must match.
# - The transpose turns columns into rows, so $X^\top X$ holds the dot products of the columns of
#   $X$.
# - The inverse undoes a square matrix. It exists only if no column can be made from the others.
#
# ## Read further
#
# - Stephen Boyd and Lieven Vandenberghe,
#   [*Introduction to Applied Linear Algebra*](https://web.stanford.edu/~boyd/vmls/), chapters 1 to
#   5: vectors, length and independence, with examples from data. It is free online.
# - Grant Sanderson, *Essence of Linear Algebra*, a series of videos at
#   [3Blue1Brown](https://www.3blue1brown.com/): matrices as ways of moving arrows.
#
# **Back to the course:** [The design matrix](02_matrix_least_squares.ipynb#The-design-matrix), in
# lesson 2, first needs this primer.
