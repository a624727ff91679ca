# %% [markdown]
# # Proofs
#
# *Optional. No lesson or assignment depends on this page.*
#
# The lessons showed you that least squares works, mostly by simulation. A simulation covers the
# cases that you tried. A proof covers them all, and shows exactly which assumption each result
# needs. Here are six results that the course has used, each proved, then confirmed by the computer,
# and followed by exercises for paper.
#
# You need [2. Matrix least squares](02_matrix_least_squares.ipynb), and the primers on
# [matrices](primer_matrices.ipynb) and [chance](primer_chance.ipynb). You need no calculus. Every
# step is either shown, or cites something marked **Assumed**. Read with a pencil, in two sittings:
# the first ends after the estimate of the noise.
#
# ## The setting
#
# The design matrix $X$ has $n$ rows and $m$ columns. With $p$ features and an intercept,
# $m = p + 1$. We treat $X$ as fixed: imagine repeating the study with the same features, and fresh
# errors. The targets are
#
# $$y = X\beta + \varepsilon ,$$
#
# where $\beta$ holds the true coefficients and $\varepsilon$ the errors. We write
# $\operatorname{E}[\dots]$ for an average over all those repeats, called the **expectation**.
#
# **Assumed, about the data.** Each proof says which of these it uses.
#
# - **A1. Full rank.** No column of $X$ can be made from the others. That is, $Xv = 0$ only when
#   $v = 0$.
# - **A2. The right mean.** $\operatorname{E}[\varepsilon] = 0$. So the model has the right shape,
#   and leaves out no confounder.
# - **A3. Equal, uncorrelated errors.** Every error has the variance $\sigma^2$, and no two are
#   correlated. In one formula, $\operatorname{E}[\varepsilon\varepsilon^\top] = \sigma^2 I$. (A
#   column times a row is a matrix: here, row $i$ and column $j$ hold $\varepsilon_i\varepsilon_j$.)
#
# Nothing on this page assumes that the errors are normal.
#
# **Assumed, from algebra.** We take these standard rules without proof.
#
# - **R1.** Matrix products can be regrouped and multiplied out like ordinary ones, but their order
#   must be kept.
# - **R2.** $(AB)^\top = B^\top A^\top$, $(A + B)^\top = A^\top + B^\top$ and $(A^\top)^\top = A$. A
#   single number is its own transpose, so $a^\top b = b^\top a$.
# - **R3.** A square matrix has an inverse if the only vector that it turns into 0 is 0. The inverse
#   of a **symmetric** matrix, one equal to its own transpose, is symmetric.
# - **R4.** Expectation is linear. For a random vector or matrix $U$ and fixed $A$, $B$ and $C$,
#   $\operatorname{E}[AUB + C] = A \operatorname{E}[U] B + C$. The expectation of a sum is the sum
#   of the expectations.
#
# We will also use the squared length $\|v\|^2 = v^\top v$. It is a sum of squares, so it is never
# negative, and is 0 only when $v = 0$.
#
# sympy will confirm the algebra on one small design, with the targets left as symbols. For the
# simulations we use errors that are far from normal, to show that normality is not needed.

# %%
import numpy as np
import sympy as sp

X = sp.Matrix([[1, 0, 1], [1, 1, 0], [1, 2, 2], [1, 4, 1], [1, 7, 3]])
y = sp.Matrix(sp.symbols("y_1:6"))
n, m = X.shape

design, beta, sigma = np.array(X, dtype=float), np.array([3, 2, -1]), 2
errors = sigma * (
    np.random.default_rng(0).exponential(size=(n, 400_000)) - 1
)  # skewed, with mean 0
studies = (design @ beta)[:, None] + errors  # one study in each column
fitted = np.linalg.lstsq(design, studies)[0]

# %% [markdown]
# ## Least squares and the hat matrix
#
# First, the tools that every later proof uses. They need only A1.
#
# **$X^\top X$ has an inverse.** Suppose that $X^\top X v = 0$. Multiply on the left by $v^\top$. By
# R2 that gives $\|Xv\|^2 = 0$, so $Xv = 0$, and so $v = 0$ by A1. By R3, the inverse exists.
# $X^\top X$ is symmetric by R2, so its inverse is too. We can therefore define
#
# $$A = (X^\top X)^{-1} X^\top, \qquad w = Ay, \qquad e = y - Xw .$$
#
# Two facts about $A$ will do most of our work. By R2 and R3, $A^\top = X (X^\top X)^{-1}$. So both
# come from cancelling a matrix with its inverse:
#
# $$AX = (X^\top X)^{-1} X^\top X = I, \qquad AA^\top = (X^\top X)^{-1} X^\top X (X^\top X)^{-1} = (X^\top X)^{-1} .$$
#
# **The residuals are at right angles to every column.**
# $X^\top e = X^\top y - X^\top X (X^\top X)^{-1} X^\top y = 0$. These are the normal equations.
#
# **$w$ has the least SSE, and nothing else does.** Take any other coefficients, $w + d$. Their
# residuals are $e - Xd$, so their SSE is
#
# $$\|e - Xd\|^2 = \|e\|^2 - 2\, d^\top X^\top e + \|Xd\|^2 = \|e\|^2 + \|Xd\|^2 .$$
#
# The middle term vanished because $X^\top e = 0$. The last is above zero unless $Xd = 0$, which by
# A1 means $d = 0$. ∎
#
# (The square marks the end of a proof.) That argument used only $X^\top e = 0$. So **any
# coefficients whose residuals are at right angles to every column are the least-squares ones**. We
# will use this twice more.
#
# The predictions are $\hat y = Xw = Hy$, where $H = XA$ is the **hat matrix**. The residuals are
# $e = My$, where $M = I - H$. These have three properties.
#
# 1. They are symmetric. By R2 and R3, $H^\top = X (X^\top X)^{-1} X^\top = H$, and so $M^\top = M$.
# 2. $HX = X(AX) = X$, and so $MX = 0$.
# 3. Using one twice is the same as using it once. $HH = (HX)A = H$, and $MM = I - 2H + HH = M$.

# %%
A = (X.T @ X) ** -1 @ X.T
H = X @ A
M = sp.eye(n) - H
print("AX = I:", sp.eye(m) == A @ X, "  MX = 0:", (M @ X).is_zero_matrix)
print("M is symmetric:", M.is_symmetric(), "  MM = M:", (M @ M - M).is_zero_matrix)

# %% [markdown]
# **Exercise 1.** Show that if $X$ has a column of ones, the residuals add up to zero.
#
# <details><summary>Solution</summary>
#
# Each entry of $X^\top e = 0$ is the dot product of one column with $e$. For the column of ones,
# that is $\sum_i e_i$.
#
# </details>
#
# **Exercise 2.** Show that $\|y\|^2 = \|\hat y\|^2 + \|e\|^2$.
#
# <details><summary>Solution</summary>
#
# Since $y = Xw + e$, we have $\|y\|^2 = \|Xw\|^2 + 2\, w^\top X^\top e + \|e\|^2$. The middle term
# is zero. This is Pythagoras' theorem, for the right angle in lesson 2's picture.
#
# </details>
#
# ## Unbiasedness
#
# **Claim.** Under A1 and A2, $\operatorname{E}[w] = \beta$. An estimate that is right on average is
# called **unbiased**.
#
# **Proof.** Put the model into the formula for $w$, and use $AX = I$:
#
# $$w = A(X\beta + \varepsilon) = \beta + A\varepsilon .$$
#
# So the estimate is the truth, plus a fixed mixture of the errors. By R4 and A2,
# $\operatorname{E}[w] = \beta + A \operatorname{E}[\varepsilon] = \beta$. ∎
#
# A3 was not used. Unequal or correlated errors do not bias the coefficients, which is why lessons
# 18 and 23 mended only the standard errors.

# %%
print("truth:", beta, "  mean of the estimates:", fitted.mean(axis=1).round(1))

# %% [markdown]
# **Exercise 3.** Suppose that the truth is $y = X\beta + \gamma z + \varepsilon$, where $z$ is a
# fixed column, but you fit $X$ alone. Find $\operatorname{E}[w]$.
#
# <details><summary>Solution</summary>
#
# Now $w = \beta + \gamma Az + A\varepsilon$, so $\operatorname{E}[w] = \beta + \gamma Az$. The
# vector $Az$ holds the coefficients from fitting $z$ to $X$. This is lesson 20's
# [omitted variable bias](20_cause_and_effect.ipynb#Omitted-variable-bias): the effect of $z$, times
# its slope on each feature.
#
# </details>
#
# **Exercise 4.** With one feature and no intercept, ridge gives
# $\sum x_i y_i / (\sum x_i^2 + \lambda)$. Show that it is biased towards zero.
#
# <details><summary>Solution</summary>
#
# By A2, $\operatorname{E}[y_i] = \beta x_i$. By R4, the expectation is
# $\beta \sum x_i^2 / (\sum x_i^2 + \lambda)$. For $\lambda > 0$, that is $\beta$ times a fraction
# below 1.
#
# </details>
#
# ## The covariance of the coefficients
#
# The **covariance matrix** of a random vector $u$, whose mean is $\mu$, is defined as
# $\operatorname{Cov}(u) = \operatorname{E}[(u - \mu)(u - \mu)^\top]$. Its diagonal holds the
# variances of the entries of $u$.
#
# **Claim.** Under A1 to A3, $\operatorname{Cov}(w) = \sigma^2 (X^\top X)^{-1}$.
#
# **Proof.** We have just seen that $w$ has the mean $\beta$, and that $w - \beta = A\varepsilon$.
# So, by R2 and then R4,
#
# $$\operatorname{Cov}(w) = \operatorname{E}[A\varepsilon\varepsilon^\top A^\top] = A \operatorname{E}[\varepsilon\varepsilon^\top]\, A^\top .$$
#
# By A3 the middle is $\sigma^2 I$. That leaves $\sigma^2 AA^\top$, which is
# $\sigma^2 (X^\top X)^{-1}$. ∎
#
# The roots of its diagonal are lesson 4's
# [standard errors](04_multiple_regression.ipynb#The-formula-for-a-standard-error). Without A3 we
# must stop one step early, with the errors' covariance between $A$ and $A^\top$. That is the
# "sandwich" which [robust standard errors](18_inference.ipynb#Robust-standard-errors) estimate.

# %%
print("formula:  ", np.sqrt(np.diag(sigma**2 * np.linalg.inv(design.T @ design))).round(2))
print("simulated:", fitted.std(axis=1).round(2))

# %% [markdown]
# **Exercise 5.** $X$ is a single column of ones. Find $w$ and its variance.
#
# <details><summary>Solution</summary>
#
# $X^\top X = n$ and $X^\top y = \sum y_i$, so $w = \bar y$. Its variance is $\sigma^2 / n$, the
# familiar one for a mean.
#
# </details>
#
# **Exercise 6.** A new row has the features $r$, and a fresh error with mean 0 and variance
# $\sigma^2$, uncorrelated with the others. Find the expected square of its miss,
# $y_\text{new} - r^\top w$.
#
# <details><summary>Solution</summary>
#
# The miss is $\varepsilon_\text{new} - r^\top A\varepsilon$. Square it and take the expectation.
# The first part gives $\sigma^2$. The cross term gives 0, since the errors are uncorrelated. The
# last is $r^\top (A\varepsilon)(A\varepsilon)^\top r$ by R2, and its expectation is
# $r^\top \operatorname{Cov}(w)\, r$ by R4. The total is
# $\sigma^2 \left(1 + r^\top (X^\top X)^{-1} r\right)$: the noise, and the uncertainty of the line.
#
# </details>
#
# ## Degrees of freedom
#
# Why do we estimate $\sigma^2$ by dividing the SSE by $n - p - 1$, and not by $n$?
#
# We need one more tool. The **trace** of a square matrix, $\operatorname{tr}$, is the sum of its
# diagonal. It has the property that $\operatorname{tr}(BC) = \operatorname{tr}(CB)$, because both
# are the sum of $B_{ij} C_{ji}$ over every $i$ and $j$.
#
# **Claim.** Under A1 to A3, $\operatorname{E}[\text{SSE}] = (n - m)\,\sigma^2$. So if $n > m$, then
# $\text{SSE}/(n - m)$ is unbiased for $\sigma^2$.
#
# **Proof.** First write the residuals in terms of the errors. Since $MX = 0$,
#
# $$e = M(X\beta + \varepsilon) = M\varepsilon .$$
#
# By R2, R4 and A3, and then properties 1 and 3 of $M$,
#
# $$\operatorname{E}[ee^\top] = M \operatorname{E}[\varepsilon\varepsilon^\top]\, M^\top = \sigma^2 MM = \sigma^2 M .$$
#
# The diagonal of $ee^\top$ holds the squared residuals, so adding it up gives
# $\operatorname{E}[\text{SSE}] = \sigma^2 \operatorname{tr}(M)$. It remains to find that trace.
# $AX$ is the identity with $m$ rows, so
#
# $$\operatorname{tr}(H) = \operatorname{tr}(XA) = \operatorname{tr}(AX) = m, \qquad \operatorname{tr}(M) = \operatorname{tr}(I) - \operatorname{tr}(H) = n - m .$$
#
# That is the claim. ∎
#
# The fit bends towards the errors, and each coefficient absorbs one error's worth of variance. Our
# design has 5 rows and 3 columns, and $\sigma^2$ is 4.

# %%
sse = np.sum((studies - design @ fitted) ** 2, axis=0)
print("trace of M:", M.trace())
print(f"mean of SSE / n: {sse.mean() / n:.1f}   mean of SSE / (n - m): {sse.mean() / (n - m):.1f}")

# %% [markdown]
# **Exercise 7.** The **leverage** $h_i$ is entry $i$ of the diagonal of $H$. Find the variance of
# the residual $e_i$, and the mean leverage.
#
# <details><summary>Solution</summary>
#
# The residual has mean 0, since $e = M\varepsilon$. So its variance is entry $i$ of the diagonal of
# $\sigma^2 M$, which is $\sigma^2 (1 - h_i)$. That is why a
# [studentized residual](17_checking_a_model.ipynb#Studentized-residuals) divides by
# $\sqrt{1 - h_i}$. The leverages add up to $\operatorname{tr}(H) = m$, so their mean is $m/n$.
#
# </details>
#
# **Exercise 8.** Show that $0 \le h_i \le 1$.
#
# <details><summary>Solution</summary>
#
# $H = HH^\top$, by properties 1 and 3. So $h_i$ is the sum of the squares of row $i$ of $H$, and
# cannot be negative. The same argument for $M$ shows that $1 - h_i$ cannot be negative.
#
# </details>
#
# This is a good place to stop.
#
# ---
#
# ## The Gauss-Markov theorem
#
# Least squares is unbiased, but so are other methods. You could fit a slope through the first and
# last points alone. Could some other method be steadier?
#
# Call an estimate **linear** if it is $By$, for a matrix $B$ that does not depend on $y$. Least
# squares is linear, with $B = A$.
#
# **Claim.** Under A1 to A3, take any linear estimate that is unbiased whatever $\beta$ is. Each of
# its coefficients has at least the variance of the least-squares one. For short, least squares is
# the **best linear unbiased estimator**, or BLUE.
#
# **Proof.** Write $B = A + D$, so that $D$ is how the rival differs from least squares.
#
# *What unbiasedness forces.* By R4 and A2, $\operatorname{E}[By] = BX\beta = \beta + DX\beta$. That
# must equal $\beta$ for every $\beta$. Taking $\beta$ to be each column of $I$ in turn shows that
# every column of $DX$ is zero. So $DX = 0$.
#
# *The rival's covariance.* Now $By - \beta = B\varepsilon$. The same steps as for $w$ give
#
# $$\operatorname{Cov}(By) = \sigma^2 BB^\top = \sigma^2 \left(AA^\top + DA^\top + AD^\top + DD^\top\right).$$
#
# *The middle terms vanish.* $DA^\top = DX (X^\top X)^{-1} = 0$, and $AD^\top$ is its transpose. So
#
# $$\operatorname{Cov}(By) = \operatorname{Cov}(w) + \sigma^2 DD^\top .$$
#
# Entry $j$ of the diagonal of $DD^\top$ is the sum of the squares of row $j$ of $D$. It cannot be
# negative, so no variance is smaller than that of least squares. ∎
#
# To confirm it, take as the rival a fit that gives the five rows unequal row weights, though their
# errors are equal.

# %%
V = sp.diag(1, 5, 1, 9, 2)
B = (X.T @ V @ X) ** -1 @ X.T @ V
D = B - A
print("unbiased:", sp.eye(m) == B @ X, "  BB' = AA' + DD':", B @ B.T == A @ A.T + D @ D.T)
print("least squares:", fitted.std(axis=1).round(2))
print("the rival:    ", (np.array(B, dtype=float) @ studies).std(axis=1).round(2))

# %% [markdown]
# Notice what the theorem leaves open. Ridge is biased, and can have a smaller total error. The
# Huber fit is not linear, and can be steadier when the errors have heavy tails. And if A3 fails,
# [weighted least squares](17_checking_a_model.ipynb#Weighted-least-squares) can do better.
#
# **Exercise 9.** For $x = 0, 1, 2, 3$, compare the variance of the least-squares slope with that of
# $(y_4 - y_1)/3$, the slope through the end points. You may use lesson 4's formula,
# $\sigma^2 / \sum (x_i - \bar x)^2$, which exercise 12 proves.
#
# <details><summary>Solution</summary>
#
# The sum of squares is 5, so least squares has the variance $\sigma^2/5 = 0.2\,\sigma^2$. The rival
# is unbiased, and its variance is $(\sigma^2 + \sigma^2)/9 = 0.22\,\sigma^2$. It is a little worse,
# as the theorem says.
#
# </details>
#
# **Exercise 10.** Show that least squares is also best for any prediction: for a fixed row $r$, the
# variance of $r^\top By$ is at least that of $r^\top w$.
#
# <details><summary>Solution</summary>
#
# By R2 and R4, the variance of $r^\top u$ is $r^\top \operatorname{Cov}(u)\, r$. So the two
# variances differ by $\sigma^2 r^\top DD^\top r = \sigma^2 \|D^\top r\|^2$, which cannot be
# negative.
#
# </details>
#
# ## The Frisch-Waugh-Lovell theorem
#
# What does "holding the other features fixed" mean, in arithmetic? Split the design into one
# column, $x$, and all the others, $Z$. Write the full fit as
#
# $$y = Zc + bx + e ,$$
#
# where $b$ is the coefficient of $x$. Let $M_Z$ be the matrix that gives the residuals of a fit to
# $Z$ alone, which exists since some of the columns of $X$ have full rank if all do.
# Then $\tilde x = M_Z x$ and $\tilde y = M_Z y$ are what is left of $x$ and $y$, once
# $Z$ has predicted what it can.
#
# **Claim.** Under A1 alone, fitting $\tilde y$ to $\tilde x$, with no intercept, gives the same
# coefficient $b$ and the same residuals $e$ as the full fit.
#
# **Proof.** Multiply the full fit by $M_Z$, and take its three terms in turn.
#
# - $M_Z Z = 0$, by property 2. The first term vanishes.
# - $M_Z\, bx = b \tilde x$, by definition.
# - $M_Z e = e - Z (Z^\top Z)^{-1} Z^\top e = e$, because the full fit's residuals are at right
#   angles to every column of $Z$.
#
# So $\tilde y = b \tilde x + e$. To show that this is the least-squares fit, we need only that $e$
# is at right angles to $\tilde x$. Since $M_Z$ is symmetric,
#
# $$\tilde x^\top e = x^\top M_Z e = x^\top e = 0 .$$
#
# Finally, $\tilde x$ is not zero, or $x$ could be made from $Z$, against A1. So the small fit has
# only one answer, and it is $b = \tilde x^\top \tilde y / \tilde x^\top \tilde x$. ∎
#
# This is why the slope of an [added-variable plot](17_checking_a_model.ipynb#Added-variable-plots)
# is the feature's coefficient. sympy confirms it for any targets.

# %%
Z, x = X[:, :2], X[:, 2]
M_Z = sp.eye(n) - Z @ (Z.T @ Z) ** -1 @ Z.T
x_left, y_left = M_Z @ x, M_Z @ y
sp.Tuple((A @ y)[2], sp.expand(x_left.dot(y_left) / x_left.dot(x_left)))

# %% [markdown]
# **Exercise 11.** Let $Z$ hold one dummy variable for each group, and nothing else. What does $M_Z$
# do to a column? Which method of the course does the theorem then justify?
#
# <details><summary>Solution</summary>
#
# The columns of $Z$ do not overlap, so $Z^\top Z$ is diagonal, and holds the groups' sizes.
# $Z^\top y$ holds their totals. So the fit to $Z$ predicts each group's mean, and $M_Z$ subtracts
# it. The theorem says that demeaning gives the same slope as the dummies, which is lesson 26's
# [within estimator](26_causal_designs.ipynb#Fixed-effects) for one feature. We assume, without
# proof, that the same holds for several.
#
# </details>
#
# **Exercise 12.** Under A1 to A3, show that the variance of $b$ is $\sigma^2 / \|\tilde x\|^2$.
# What does that say when $x$ is nearly a mixture of the other columns?
#
# <details><summary>Solution</summary>
#
# By properties 1 and 3, $\tilde x^\top \tilde y = x^\top M_Z M_Z y = \tilde x^\top y$. So
# $b = \tilde x^\top y / \|\tilde x\|^2$, a fixed mixture of the targets. By A3 its variance is
# $\sigma^2 \|\tilde x\|^2 / \|\tilde x\|^4$, as claimed. If $Z$ is only the ones, $\tilde x$ is
# $x - \bar x$. If $Z$ nearly predicts $x$, then $\tilde x$ is short and the variance is huge. That
# is [variance inflation](04_multiple_regression.ipynb#Variance-inflation).
#
# </details>
#
# ## The leave-one-out shortcut
#
# Lesson 8 found every [leave-one-out](08_degree_selection.ipynb#Leave-one-out) miss from a single
# fit. Here is why that works.
#
# Leave out row $i$, and fit the rest. Call that fit's coefficients $w_{(i)}$, and its prediction
# for the missing row $q$. The leave-one-out miss is $y_i - q$.
#
# **Claim.** If A1 holds with row $i$ left out, then $y_i - q = e_i / (1 - h_i)$, where $h_i$ is
# entry $i$ of the diagonal of $H$.
#
# **Proof.** Make a new column of targets, $y^*$, by replacing $y_i$ with $q$. We fit all $n$ rows
# to it, in two ways.
#
# *First, by thought.* Each entry of $X^\top e$ is a sum over the rows, so $X^\top e$ is the sum of
# every row times its residual. Try the coefficients $w_{(i)}$. Row $i$ has a residual of exactly
# zero, so it adds nothing. The other rows add up to zero, by their own normal equations. The
# residuals are therefore at right angles to every column, and $w_{(i)}$ is the least-squares fit to
# $y^*$. Its prediction for row $i$ is $q$.
#
# *Second, by the hat matrix.* That prediction is entry $i$ of $Hy^*$. The columns $y^*$ and $y$
# differ only in entry $i$, by $q - y_i$, and row $i$ of $H$ multiplies that entry by $h_i$. So the
# prediction is $\hat y_i + h_i (q - y_i)$.
#
# The two must be equal. Subtract each from $y_i$:
#
# $$y_i - q = e_i + h_i\,(y_i - q), \qquad \text{so} \qquad (1 - h_i)(y_i - q) = e_i .$$
#
# We may divide, so long as $h_i$ is not 1. To see that it is not, take targets that are 1 in row
# $i$ and 0 elsewhere. For those, $e = My$ is column $i$ of $M$. If $h_i$ were 1, that column's
# squared length, which is $1 - h_i$ by properties 1 and 3, would be 0. The fit would then be exact:
# some coefficients would give 0 for every other row, and 1 for this one. By A1 for the other rows,
# only $w = 0$ gives 0 for them all, and it does not give 1. ∎

# %%
for i in range(n):
    others = [row for row in range(n) if row != i]
    refitted = X[others, :].solve_least_squares(y[others, :])
    miss, shortcut = y[i] - X[i, :].dot(refitted), (M @ y)[i] / (1 - H[i, i])
    print(f"row {i + 1}: leverage {float(H[i, i]):.2f}, difference {sp.expand(miss - shortcut)}")

# %% [markdown]
# **Exercise 13.** The model is only an intercept. Show directly that the leave-one-out miss is
# $e_i \times n/(n - 1)$, and check that the shortcut agrees.
#
# <details><summary>Solution</summary>
#
# The other rows' mean is $q = (n \bar y - y_i)/(n - 1)$. So $y_i - q = n (y_i - \bar y)/(n - 1)$.
# Every entry of $H$ is $1/n$, and $1/(1 - 1/n) = n/(n - 1)$.
#
# </details>
#
# **Exercise 14.** Under A1 to A3, find the expected square of the leave-one-out miss. Compare it
# with that of the residual, and with $\sigma^2$.
#
# <details><summary>Solution</summary>
#
# By exercise 7, $\operatorname{E}[e_i^2] = \sigma^2 (1 - h_i)$. Dividing by $(1 - h_i)^2$ gives
# $\sigma^2 / (1 - h_i)$. So the training error is below the noise, and the leave-one-out error is
# above it. That is the gap between lesson 7's two curves.
#
# </details>
#
# ## Summary
#
# | Result | Needs |
# |---|---|
# | Frisch-Waugh-Lovell, and the leave-one-out shortcut | Full rank, which for the shortcut must hold without the row. They are arithmetic, and hold for any targets |
# | The coefficients are unbiased | The right mean as well |
# | The usual standard errors, dividing by $n - p - 1$, and Gauss-Markov | Equal, uncorrelated errors as well |
#
# We have not proved that the $t$ and $F$ statistics follow their distributions. That needs normal
# errors to hold exactly, or many rows to hold nearly, and the course assumes it.
#
# ## Read further
#
# - Seber and Lee, *Linear Regression Analysis* (2nd edition, 2003), chapters 3 and 4: these
#   results, and the distributions of $t$ and $F$.
# - Hansen, *Econometrics* (2022), chapters 3, 4 and 7: the same algebra, and what survives when the
#   features are random and the sample is large.
