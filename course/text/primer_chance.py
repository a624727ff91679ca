# %% [markdown]
# # Primer: chance
#
# Collect your data again and you would get different numbers, and a different answer. How
# different? A computer can repeat a chance event thousands of times, which is called
# **simulation**, so you can watch. All the data here are simulated. This primer needs only school
# algebra and [Start here](00_start_here.ipynb).
#
# ## Can you skip this?
#
# Choose an answer to each question, then click it. If you get all three right without guessing, go
# straight to [lesson 4](04_multiple_regression.ipynb). If the words are new to you, read on: each
# is explained below.

# %% [markdown] tags=["question-skip-sum"]
# **Question.** Two independent quantities have standard deviations of 3 and 4. What is the standard
# deviation of their sum?
#
# <details><summary>7</summary>
#
# No. It is variances that add. See [Sums and averages](#Sums-and-averages).
#
# </details>
# <details><summary>3.5</summary>
#
# No. A sum varies more than either part. See [Sums and averages](#Sums-and-averages).
#
# </details>
# <details><summary>5</summary>
#
# Yes. The variances, 9 and 16, add up to 25.
#
# </details>

# %% [markdown] tags=["question-skip-standard-error"]
# **Question.** A mean of 25 measurements has a standard error of 2. How many would bring that down
# to 1?
#
# <details><summary>100</summary>
#
# Yes. Four times the data halves the standard error.
#
# </details>
# <details><summary>50</summary>
#
# No. It falls more slowly than that. See [Sampling distributions](#Sampling-distributions).
#
# </details>
# <details><summary>625</summary>
#
# No. That squares the number. To halve the standard error, multiply it by 4. See
# [Sampling distributions](#Sampling-distributions).
#
# </details>

# %% [markdown] tags=["question-skip-p-value"]
# **Question.** You test whether a coin is fair, and get a p-value of 0.03. What does that mean?
#
# <details><summary>The probability that the coin is fair is 3%.</summary>
#
# No. That is the usual misreading. See [Could it be luck](#Could-it-be-luck).
#
# </details>
# <details><summary>A fair coin is this uneven 3% of the time.</summary>
#
# Yes. It is worked out by supposing that the coin is fair.
#
# </details>
# <details><summary>The coin favours one of its sides by 3%.</summary>
#
# No. It does not measure the size of an effect. See [Could it be luck](#Could-it-be-luck).
#
# </details>

# %% [markdown]
# ## Distributions
#
# Roll a die 30 times, and then 100,000 times. `np.random.default_rng(0)` makes a source of random
# numbers, and its **seed**, the 0, makes it give the same ones on every run. `integers(1, 7)` then
# draws whole numbers from 1 to 6, stopping short of 7, and `size` says how many. Python ignores the
# underscore in `100_000`. Lines with `plots`, `primers` or `ax` only draw, and you need not follow
# them.

# %% tags=["figure-die"]
import numpy as np

from regression_course import explore, plots, your_turn
from regression_course.plots import primers

rolls = np.random.default_rng(0).integers(1, 7, size=100_000)

few, many = plots.panels(["The first 30 rolls", "100,000 rolls"], "Face", "Share of the rolls")
primers.shares(few, rolls[:30])
primers.shares(many, rolls)
plots.show(few, alt="After 30 rolls the six bars are uneven. After 100,000 they are almost level.")

# %% [markdown]
# In the long run each face gets a sixth of the rolls. That long-run share is its **probability**, a
# number from 0 (never) to 1 (always). The possible values together with their probabilities are a
# **distribution**, and one value produced by it is a **draw**.
#
# A waiting time can be 3 minutes, or 3.01, or anything between, so we cannot give each value a bar.
# A **histogram** gives a bar to each range of values. Here are waits for a bus, drawn by
# `exponential(10)`, which gives many short waits and a few long ones, averaging 10 minutes.

# %% tags=["figure-waits"]
waits = np.random.default_rng(1).exponential(10, size=100_000)

ax = plots.axes("Wait (minutes)", "Density (share per minute)", "Simulated waits", size=(6.4, 3.2))
primers.density(ax, waits, width=5).set(xlim=(0, 60))
plots.show(ax, alt="The first bar, from 0 to 5 minutes, is nearly 0.08 high. Each next is lower.")

print(f"share below 5 minutes: {(waits < 5).mean():.2f}")  # True counts as 1, and False as 0
print(f"0.5 quantile: {np.quantile(waits, 0.5):.0f}, 0.9 quantile: {np.quantile(waits, 0.9):.0f}")

# %% [markdown]
# The first bar holds 0.39 of the waits and is 5 minutes wide, so it is drawn $0.39 / 5 = 0.078$
# high. That height, a share per minute, is the **density**. It makes **area equal probability**,
# and all the areas add up to 1. With ever more draws and narrower bars, the tops become a smooth
# curve. The thin end of a distribution is a **tail**.
#
# You can also start from a share and ask for the value. Nine tenths of the waits are below 23
# minutes, so 23 is the 0.9 **quantile**, or 90th **percentile**. The 0.5 quantile, about 7 minutes,
# is the **median**: half lie below it.

# %% [markdown] tags=["question-area"]
# **Question.** A density curve is level, at a height of 0.25, from 0 to 4 minutes. What is the
# probability of a value between 1 and 3?
#
# <details><summary>0.25</summary>
#
# No. That is the height. Probability is area, so multiply by the width.
#
# </details>
# <details><summary>0.5</summary>
#
# Yes. The width is 2 and the height is 0.25.
#
# </details>
# <details><summary>0.75</summary>
#
# No. That is everything below 3, including the values below 1.
#
# </details>

# %% [markdown]
# ## Mean and variance
#
# Two numbers sum up a distribution: where it is centred, and how widely it spreads. Here is each
# face of a die, with its distance from the centre.

# %% tags=["figure-deviations"]
faces = np.array([1, 2, 3, 4, 5, 6])
ax = plots.axes("Value", "Face", size=(6.4, 2.6))
ax.axvline(3.5, color=plots.BLACK, linestyle="--", label="mean")
ax.hlines(faces, 3.5, faces, label="deviation")
plots.points(ax, faces, faces)
plots.show(ax, alt="The faces 1 to 6 lie up to 2.5 below and above their mean of 3.5.")

# %% [markdown]
# The long-run mean of the draws is the **expected value**. Multiply each value by its probability,
# and add: for a die, $(1 + 2 + 3 + 4 + 5 + 6) \times \frac16 = 3.5$. Despite the name, you never
# roll it. If $x$ stands for a draw, its expected value is written $\operatorname{E}[x]$, or $\mu$
# (mu).
#
# A value minus the mean is its **deviation**. The die's are −2.5, −1.5, −0.5, 0.5, 1.5 and 2.5.
# They cancel, so we square them: 6.25, 2.25, 0.25, 0.25, 2.25, 6.25. The mean of those squares,
# $17.5 / 6 = 2.92$, is the **variance**. Its square root, 1.71, is the **standard deviation**,
# $\sigma$ (sigma). That is back in the original units, and is the size of a typical deviation.
#
# $$\text{variance} = \sigma^2 = \operatorname{E}[(x - \mu)^2]$$
#
# numpy calls them `var` and `std`. Our rolls come close to these values. See, too, what adding 10
# does, and what multiplying by 10 does.

# %%
for values in [rolls, rolls + 10, rolls * 10]:
    print(f"mean {values.mean():.1f}, variance {values.var():.1f}, std {values.std():.1f}")

# %% [markdown]
# Adding a number moves every value and the mean alike, so the spread stays. Multiplying by 10 makes
# each deviation 10 times as large. So the standard deviation is 10 times as large, and the variance
# 100 times.

# %% [markdown]
# **Your turn.** Find the standard deviation of the four equally likely values 1, 1, 5 and 9.

# %% tags=["turn-spread"]
my_sd = ...

your_turn.check("chance-spread", my_sd)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# my_sd = np.sqrt((3**2 + 3**2 + 1**2 + 5**2) / 4)
# ```
#
# The mean is 4. The squared deviations average 11, and its root is 3.32. `np.std` does the same.
#
# </details>

# %% [markdown] tags=["question-variance"]
# **Question.** Some lengths have a variance of 4. You double each, then add 5. What is the variance
# now?
#
# <details><summary>16</summary>
#
# Yes. Doubling multiplies each squared deviation by 4, and adding changes none.
#
# </details>
# <details><summary>8</summary>
#
# No. The standard deviation doubles, from 2 to 4. The variance is its square.
#
# </details>
# <details><summary>21</summary>
#
# No. Adding 5 moves the mean too, so the deviations do not change.
#
# </details>

# %% [markdown]
# ## Independence
#
# Two quantities are **independent** if knowing one tells you nothing about the other. Two dice are,
# so their probabilities multiply: both show six in a sixth of a sixth of the rolls, or 1/36. The
# first die and the total of both are not. Below, `size=(100_000, 2)` makes a table with a pair of
# rolls in each row, and the picture shows which results turn up together in the first 500.

# %% tags=["figure-independence"]
dice = np.random.default_rng(12).integers(1, 7, size=(100_000, 2))
first, second = dice[:, 0], dice[:, 1]
total = first + second

left, right = plots.panels(["Independent", "Not independent"], "First die", share=False)
plots.points(left, first[:500], second[:500], s=80).set(ylabel="Second die")
plots.points(right, first[:500], total[:500], s=80).set(ylabel="Total of both")
plots.show(left, alt="Two dice fill a square evenly. The total rises with the first die.")

# %% [markdown]
# To measure this, multiply the two deviations in each row. A first die of 6 and a total of 10,
# whose means are 3.5 and 7, give $2.5 \times 3 = 7.5$. The product is positive when both are high
# or both are low, and negative when they disagree. The mean of these products is the
# **covariance**.
#
# Its size depends on the units. Divide it by both standard deviations and you get the
# **correlation**, which has no units. It runs from −1, for points exactly on a falling line,
# through 0, to 1 for points exactly on a rising line.

# %%
for other in [second, total]:
    covariance = ((first - first.mean()) * (other - other.mean())).mean()
    correlation = covariance / (first.std() * other.std())
    print(f"covariance {covariance:.2f}, correlation {correlation:.2f}")

# %% [markdown]
# The two dice, in the first line, have a correlation of about 0, as independent quantities always
# do. The first die and the total have about 0.7.

# %% [markdown] tags=["question-covariance"]
# **Question.** $x$ is equally likely to be −1, 0 or 1, and $y = x^2$. Their covariance is 0. Which
# is true?
#
# <details><summary>They are independent, since the covariance is 0.</summary>
#
# No. Independence gives a covariance of 0, but it does not work backwards.
#
# </details>
# <details><summary>We cannot tell, since we lack the correlation.</summary>
#
# No. The correlation is the covariance rescaled, so it is 0 as well.
#
# </details>
# <details><summary>They are dependent, since x fixes the value of y.</summary>
#
# Yes. Knowing $x$ tells you $y$ exactly. Covariance sees only a rising or falling trend, and this
# is a U.
#
# </details>

# %% [markdown]
# ## Sums and averages
#
# Roll two dice and add them. Or roll one and double it. Both give a number from 2 to 12 with a mean
# of 7, because expected values always add. But they do not spread alike.

# %% tags=["figure-sums"]
left, right = plots.panels(["Two dice added", "One die doubled"], "Result", "Share of the rolls")
primers.shares(left, first + second)
primers.shares(right, first + first)
plots.show(left, alt="The sum of two dice peaks at 7. A doubled die is as often 2 or 12 as 6.")
print(f"variances: {(first + second).var():.1f} and {(first + first).var():.1f}")

# %% [markdown]
# With two dice, a high roll is often offset by a low one. Their variance is 5.8, which is
# $2.92 + 2.92$. **For independent quantities, variances add.**
#
# Here is why. If the two deviations are $a$ and $b$, the sum's deviation is $a + b$, and its square
# is $a^2 + b^2 + 2ab$. On average, $a^2$ and $b^2$ are the two variances, and $ab$ is the
# covariance, which is 0. For the doubled die, $a$ and $b$ are the same, so $2ab$ adds two more
# variances and makes four in all.
#
# Now average 4 dice. Their sum has variance $4 \times 2.92$, so its standard deviation is
# $\sqrt4 \times 1.71$. Dividing by 4 to get the average leaves $1.71 / 2$. The same steps work for
# any number $n$ of independent draws, each with standard deviation $\sigma$:
#
# $$\text{standard deviation of their average} = \frac{\sqrt n\,\sigma}{n} = \frac{\sigma}{\sqrt n} .$$
#
# To check, make a table with $n$ dice in each row. `mean(axis=1)` averages across each row, and
# `np.sqrt` is the square root.

# %%
for n in [1, 4, 100]:
    averages = np.random.default_rng(3).integers(1, 7, size=(20_000, n)).mean(axis=1)
    print(f"n = {n}: simulated {averages.std():.2f}, formula {faces.std() / np.sqrt(n):.2f}")

# %% [markdown]
# **Your turn.** One measurement has a standard deviation of 12. What is the standard deviation of
# the average of 9 independent ones?

# %% tags=["turn-average"]
average_sd = ...

your_turn.check("chance-average", average_sd)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# average_sd = 12 / np.sqrt(9)
# ```
#
# Nine times the data gives a third of the spread.
#
# </details>

# %% [markdown] tags=["question-parcel"]
# **Question.** You weigh a parcel once, on scales whose error has a standard deviation of 10 g. You
# write the reading down 100 times and average those. What is the standard deviation of the
# average's error?
#
# <details><summary>1 g</summary>
#
# No. That needs 100 independent errors, which can offset one another. These are all the same error.
#
# </details>
# <details><summary>10 g</summary>
#
# Yes. The average is just the one reading. The formula holds only for independent draws.
#
# </details>
# <details><summary>0.1 g</summary>
#
# No. Even 100 independent weighings would divide it by only $\sqrt{100} = 10$.
#
# </details>

# %% [markdown]
# ## The bell curve
#
# Averaging changes the shape as well as the spread. Single waits for the bus were lopsided. Here is
# the average of 50 waits, worked out 10,000 times.


# %% tags=["figure-bell"]
def draw_averages(n: int) -> plots.Axes:
    means = np.random.default_rng(4).exponential(10, size=(10_000, n)).mean(axis=1)
    ax = plots.axes("Average wait (minutes)", "Density", f"Averages of {n}", size=(6.4, 3.2))
    primers.density(ax, means, width=means.std() / 4)
    return primers.bell(ax, means.mean(), means.std())


plots.show(draw_averages(50), alt="The averages of 50 waits closely follow a bell centred on 10.")

# %% [markdown]
# **Predict, then move the slider.** Will the average of just 2 waits look like a bell? What about
# 20?

# %% tags=["slider-averages"]
explore.sliders(
    draw_averages,
    alt="A histogram of averages of n waits, with a bell curve.",
    n=explore.among([1, 2, 5, 20, 50, 200], start=50),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# With 2 it is still lopsided, with a long tail to the right. With 20 it is near the bell, and with
# 200 nearer still. Watch the numbers along the bottom too: the averages close in on 10.
#
# </details>

# %% [markdown]
# The bell is called the **normal distribution**. Sums and averages of many independent draws take
# this shape, almost whatever the draws themselves look like, a fact known as the **central limit
# theorem**. That is why an error made of many small causes is often close to normal.
#
# A bell is fixed by its mean and its standard deviation. `normal(170, 8)` draws from one with mean
# 170 and standard deviation 8, like heights in centimetres. `abs` drops a minus sign.

# %%
heights = np.random.default_rng(5).normal(170, 8, size=100_000)
for k in [1, 2, 3]:
    print(f"within {k} std: {100 * (abs(heights - 170) < k * 8).mean():.1f}%")

# %% [markdown]
# These shares are the same for every bell: about 68% lie within one standard deviation of the mean,
# 95% within two, and 99.7% within three.

# %% [markdown] tags=["question-two-deviations"]
# **Question.** Marks are normal, with mean 60 and standard deviation 10. About what share are above
# 80?
#
# <details><summary>2.5%</summary>
#
# Yes. 80 is two standard deviations up. About 5% lie that far out, half of them on each side.
#
# </details>
# <details><summary>5%</summary>
#
# No. That includes the marks below 40 as well.
#
# </details>
# <details><summary>16%</summary>
#
# No. That is the share above 70, one standard deviation up.
#
# </details>

# %% [markdown]
# ## Sampling distributions
#
# In real life you do not know the distribution. You have a few draws from it, a **sample**, and you
# work out an **estimate**: the mean of 25 people's heights, say, as a guess at the mean of
# everyone's. Another 25 people would give another estimate. In a simulation we can take 10,000
# samples, one to a row, and see them all.

# %% tags=["figure-sampling"]
samples = np.random.default_rng(6).normal(170, 8, size=(10_000, 25))
estimates = samples.mean(axis=1)

ax = plots.axes("Height (cm)", "Density", size=(6.4, 3.2))
primers.density(ax, heights, width=2, color=plots.GREY, label="single people")
primers.density(ax, estimates, width=1, alpha=0.8, label="means of 25").set(xlim=(145, 195))
plots.show(ax, alt="Two bells centred on 170. The one for means of 25 is a fifth as wide.")
print(f"the estimates have mean {estimates.mean():.1f} and std {estimates.std():.1f}")

# %% [markdown]
# The narrow bell is the estimate's **sampling distribution**: the values that it takes over all the
# samples you might have had. Ask two things about it.
#
# **How wide is it?** Its standard deviation is called the **standard error**. Here that is 1.6 cm,
# which is $\sigma / \sqrt n = 8 / \sqrt{25}$. People differ from the mean by about 8 cm, but the
# estimate misses it by only about 1.6. As it is a bell, 95% of estimates land within two standard
# errors of the truth.
#
# **Is it centred on the truth?** The estimate's expected value minus the truth is its **bias**. The
# mean has none: it is **unbiased**. Not every estimate is. The true variance here is $8^2 = 64$.
# Try estimating that from each sample.

# %%
print(f"dividing by 25: {samples.var(axis=1).mean():.0f} on average")
print(f"dividing by 24: {samples.var(axis=1, ddof=1).mean():.0f} on average")

# %% [markdown]
# The plain variance runs low, at 62, because it measures deviations from the sample's own mean,
# which sits closer to the sample than the true mean does. Dividing the sum of squares by $n - 1$ in
# place of $n$ makes up for that, and `ddof=1` tells numpy to do so. The root of the result is
# written $s$. With one real sample you do not know $\sigma$, so you give the standard error as
# $s / \sqrt n$.

# %% [markdown] tags=["question-basketball"]
# **Question.** You estimate a town's mean height by measuring basketball players. What does
# measuring four times as many do?
#
# <details><summary>It halves the bias and the standard error.</summary>
#
# No. Every new player is tall too, so the estimates stay centred on the wrong value.
#
# </details>
# <details><summary>It halves the spread of the heights.</summary>
#
# No. Players differ as much as ever. It is their mean that steadies.
#
# </details>
# <details><summary>It halves the standard error alone.</summary>
#
# Yes. You get a more precise estimate of the wrong thing.
#
# </details>

# %% [markdown]
# ## Could it be luck
#
# A coin lands heads 60 times in 100. Is it unfair? Suppose that it is fair. This supposition, that
# nothing is going on, is the **null hypothesis**. It is useful because we can simulate it: toss a
# fair coin 100 times, with 1 for heads and 0 otherwise, add up the heads, and repeat that 50,000
# times.

# %% tags=["figure-coin"]
heads = np.random.default_rng(7).integers(0, 2, size=(50_000, 100)).sum(axis=1)
as_far = abs(heads - 50) >= 10

ax = plots.axes("Heads in 100 tosses of a fair coin", "Share of the repeats", size=(6.4, 3.2))
primers.shares(ax, heads, marked=heads[as_far])
plots.show(ax, alt="A bell centred on 50 heads. The tails, from 60 up and 40 down, are hatched.")
print(f"std {heads.std():.1f}; share at least 10 away from 50: {as_far.mean():.2f}")

# %% [markdown]
# The standard deviation is 5 heads, so our 60 is two of them from the centre. The hatched bars are
# the results at least as far out as ours. We count both tails, since 40 heads would have made us
# just as suspicious.
#
# Their share, about 0.06, is the **p-value**: the probability of a result at least this extreme,
# *if* the null hypothesis is true. A fair coin does this about 6 times in 100. The smaller the
# p-value, the harder it is to explain a result by chance.
#
# By custom, a result with a p-value of 0.05 or less is called **significant**. Ours just misses.
# That does not show that the coin is fair, only that 100 tosses have not settled it. Nor is 0.06
# the probability that the coin is fair: we assumed that it was in order to get the number.

# %% [markdown]
# **Your turn.** Another coin lands heads 63 times in 100. Use the simulated `heads` to find its
# p-value.

# %% tags=["turn-tails"]
coin_p = ...

your_turn.check("chance-tails", coin_p)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# coin_p = (abs(heads - 50) >= 13).mean()
# ```
#
# About 1 fair coin in 80 lands so far from 50, on one side or the other.
#
# </details>

# %% [markdown] tags=["question-many-coins"]
# **Question.** You test 200 coins, all of them fair, and call a coin unfair if its p-value is 0.05
# or less. What should you expect?
#
# <details><summary>That none is called unfair.</summary>
#
# No. Fair coins land in the tails too. That is just what the p-value counts.
#
# </details>
# <details><summary>That up to 10 or so are called unfair.</summary>
#
# Yes. Chance alone passes the test up to 5% of the time. Such a false alarm is called a *type I
# error*. Try enough things and some will look real.
#
# </details>
# <details><summary>That about 190 are called unfair.</summary>
#
# No. It is the small p-values that count against a coin, and fair coins seldom give them.
#
# </details>

# %% [markdown]
# ## Summary
#
# - A distribution gives the long-run share of each value. Its mean is its centre, and its standard
#   deviation is its spread.
# - Variances of independent quantities add, so an average of $n$ draws has standard deviation
#   $\sigma / \sqrt n$. Its shape is close to a bell.
# - An estimate has a distribution too. Bias is how far off centre it is, and the standard error is
#   how wide.
# - A p-value says how often chance alone would give a result as extreme as yours.
#
# ## Read further
#
# - [*Computational and Inferential Thinking*](https://inferentialthinking.com/), the textbook of
#   Berkeley's Data 8, chapter 14: means, spread and the bell, by simulation in Python.
# - [Seeing Theory](https://seeing-theory.brown.edu/), from Brown University: the same ideas as
#   pictures that you can play with.
#
# **Back to the course:**
# [Standard errors by simulation](04_multiple_regression.ipynb#Standard-errors-by-simulation), in
# lesson 4, first needs this primer.
