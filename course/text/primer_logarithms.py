# %% [markdown]
# # Primer: logarithms
#
# Prices, weights and populations tend to change by multiplying. Logarithms turn multiplying into
# adding, which is what a straight line can describe. This primer needs
# only school algebra and [Start here](00_start_here.ipynb).
#
# ## Can you skip this?
#
# Choose an answer to each question, then click it. If you get all three right without guessing, go
# straight back to your lesson. If the words are new to you, read on: each is explained below.

# %% [markdown] tags=["question-skip-product"]
# **Question.** Which of these equals $\ln(ab)$, for any positive $a$ and $b$?
#
# <details><summary>ln a + ln b</summary>
#
# Yes. A logarithm turns a product into a sum.
#
# </details>
# <details><summary>ln a × ln b</summary>
#
# No. The product does not survive. See [Logarithms](#Logarithms).
#
# </details>
# <details><summary>b ln a</summary>
#
# No. That is $\ln(a^b)$. See [Logarithms](#Logarithms).
#
# </details>

# %% [markdown] tags=["question-skip-step"]
# **Question.** The natural logarithm of a price rises by 0.03. What has happened to the price?
#
# <details><summary>It has risen by 3 cents.</summary>
#
# No. A step in the logarithm multiplies the price. See [Per cent changes](#Per-cent-changes).
#
# </details>
# <details><summary>It has risen by about 0.03%.</summary>
#
# No. That is a hundred times too small. See [Per cent changes](#Per-cent-changes).
#
# </details>
# <details><summary>It has risen by about 3%.</summary>
#
# Yes. It has been multiplied by $e^{0.03}$, which is about 1.03.
#
# </details>

# %% [markdown] tags=["question-skip-halfway"]
# **Question.** What lies halfway between 1 and 100 on a log axis?
#
# <details><summary>50.5</summary>
#
# No. That is halfway on an ordinary axis. See [Log axes](#Log-axes).
#
# </details>
# <details><summary>10</summary>
#
# Yes. Each half multiplies by 10.
#
# </details>
# <details><summary>2</summary>
#
# No. That is the logarithm of 100, to base 10. See [Log axes](#Log-axes).
#
# </details>

# %% [markdown]
# ## Exponentials
#
# Two ponds each start with one square metre of weed. In one, the weed gains 2 square metres a week.
# In the other, it doubles every week.
#
# In the code, `np.arange(6)` is the array 0, 1, 2, 3, 4, 5, and `2**weeks` raises 2 to each of
# those powers. Lines with `plots`, `primers` or `ax` only draw, and you need not follow them.

# %% tags=["figure-ponds"]
import numpy as np

from regression_course import data, explore, plots, your_turn
from regression_course.plots import primers

weeks = np.arange(6)
ax = plots.axes("Week", "Weed (square metres)", size=(6.4, 3.4))
ax.plot(weeks, 1 + 2 * weeks, "s--", label="adds 2 a week")
ax.plot(weeks, 2**weeks, "o-", label="doubles every week")
plots.show(ax, alt="Adding gives a straight line. Doubling starts lower, then curves far above it.")
print(2**weeks)

# %% [markdown]
# After $x$ weeks the second pond has $2^x$ square metres. This is an **exponential**: each equal
# step in $x$ multiplies it by the same number. The 2 is its **base**, and $x$ is the **exponent**,
# or power.
#
# Three weeks and then two more multiply the weed by 8 and then by 4, which makes 32. So
# $2^3 \times 2^2 = 2^5$: **to multiply powers of one base, add the exponents.** That rule gives a
# meaning to other exponents too.
#
# | Exponent | In the pond | Value |
# |:---|:---|:---|
# | $2^0$ | No time has passed | $1$ |
# | $2^{-1}$ | A week earlier, there was half as much | $1/2$ |
# | $2^{-3}$ | Three weeks earlier | $1/8$ |
# | $2^{0.5}$ | Half a week, and two of those must make a doubling | $\sqrt2$, about 1.41 |
#
# However far back you go, the amount stays above 0. Powers of 10 work in the same way, and Python
# has a short form for them: `3e4` is $3 \times 10^4 = 30{,}000$, and `1e-3` is $10^{-3} = 0.001$.
#
# One base is used more than any other. A bank pays 100% interest a year, so 1 dollar becomes 2. If
# it pays 50% twice, the first payment earns interest too, and you have $1.5 \times 1.5 = 2.25$.
# What if it pays in ever smaller pieces?

# %%
for pieces in [1, 2, 12, 1000, 1000000]:
    print(f"paid in {pieces}: {(1 + 1 / pieces) ** pieces:.3f}")

# %% [markdown]
# The result settles at 2.718, a number called $e$. (It is not the `e` in `3e4`, nor the $e$ that
# the lessons use for a prediction's miss.) The exponential $e^x$ is also written $\exp(x)$, and is
# `np.exp(x)` in numpy. What makes it handy is that **for small $x$, $e^x$ is close to $1 + x$**.
# That comes from the bank: a thousand payments that each multiply by 1.001 make about $e$, so one
# of them is about $e^{0.001}$.

# %%
print(np.exp([0, 0.001, 0.05, 1, -1]).round(3))  # round(3) keeps three decimal places

# %% [markdown] tags=["question-negative-exponent"]
# **Question.** What is $10^{-2}$?
#
# <details><summary>−100</summary>
#
# No. A negative exponent divides. It never makes the result negative.
#
# </details>
# <details><summary>0.01</summary>
#
# Yes. Start from 1 and divide by 10 twice.
#
# </details>
# <details><summary>−20</summary>
#
# No. That is $10 \times (-2)$. An exponent counts how often to multiply or divide by the base.
#
# </details>

# %% [markdown]
# ## Logarithms
#
# Now ask the question backwards: when does the weed cover 8 square metres? Find 8 on the upright
# axis, go across to the curve, and read off the week. The right panel swaps the axes, so that you
# can read it directly.

# %% tags=["figure-inverse"]
left, right = plots.panels(["The exponential", "The logarithm"], share=False)
primers.curve(left, np.exp2, -2, 4).set(xlabel="Week", ylabel="Weed (square metres)")
left.plot([-2, 3, 3], [8, 8, 0], ":", color=plots.BLACK)
primers.curve(right, np.log2, 0.25, 16).set(xlabel="Weed (square metres)", ylabel="Week")
right.plot([8, 8, 0], [-2, 3, 3], ":", color=plots.BLACK)
plots.show(left, alt="The exponential takes 3 to 8. The logarithm, which flattens, takes 8 to 3.")

# %% [markdown]
# The answer, 3, is the **logarithm** of 8 to base 2, written $\log_2 8 = 3$. A logarithm, or
# **log**, is the exponent that you need. It undoes the exponential.
#
# | Base | Written | In numpy | Example |
# |:---|:---|:---|:---|
# | 2 | $\log_2$ | `np.log2` | $\log_2 8 = 3$, since $2^3 = 8$ |
# | 10 | $\log_{10}$ | `np.log10` | $\log_{10} 0.01 = -2$, since $10^{-2} = 0.01$ |
# | $e$ | $\ln$ | `np.log` | $\ln 2.718$ is about 1, since $e^1 = e$ |
#
# Base 10 counts digits: a number whose log is between 3 and 4 lies between 1,000 and 10,000. The
# log to base $e$ is the **natural logarithm**. In this course, as in numpy, a plain "log" means
# that one.
#
# In each of these bases the log of 1 is 0, and numbers between 0 and 1 have negative logs. **Zero
# and negative numbers have no log**, since no exponent gives them: numpy warns you, and returns
# `-inf` (minus infinity) or `nan`. And a larger number always has a larger log, so whatever makes a
# quantity smallest makes its log smallest too.
#
# Since multiplying adds exponents, it adds logs. Check each rule on the pond, then read it with
# letters, where $a$ and $b$ are any positive numbers and $k$ is any power. The rules hold in every
# base.
#
# | With numbers | In logs to base 2 | The rule |
# |:---|:---|:---|
# | $8 \times 4 = 32$ | $3 + 2 = 5$ | $\ln(ab) = \ln a + \ln b$ |
# | $32 / 4 = 8$ | $5 - 2 = 3$ | $\ln(a / b) = \ln a - \ln b$ |
# | $4^3 = 64$ | $3 \times 2 = 6$ | $\ln(a^k) = k \ln a$ |

# %%
print(f"ln 6 = {np.log(6):.3f}, and ln 2 + ln 3 = {np.log(2):.3f} + {np.log(3):.3f}")
print(f"exp undoes it: {np.exp(np.log(6)):.3f}")

# %% [markdown] tags=["question-log-2000"]
# **Question.** $\log_{10} 2$ is about 0.3. What is $\log_{10} 2000$?
#
# <details><summary>About 3.3</summary>
#
# Yes. $2000 = 2 \times 1000$, so add 0.3 and 3.
#
# </details>
# <details><summary>About 300</summary>
#
# No. Multiplying a number by 1,000 adds 3 to its log. It does not multiply the log.
#
# </details>
# <details><summary>About 0.9</summary>
#
# No. That multiplies the two logs, 0.3 and 3. It is the log of $2^3 = 8$.
#
# </details>

# %% [markdown]
# **Your turn.** The weed starts at 1 square metre and doubles every week. After how many weeks does
# it cover 1,000? Use a logarithm.

# %% tags=["turn-doubling"]
weeks_needed = ...

your_turn.check("logarithms-doubling", weeks_needed)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# weeks_needed = np.log2(1000)
# ```
#
# It takes just under 10 weeks, since $2^{10} = 1{,}024$.
#
# </details>

# %% [markdown] tags=["question-rules"]
# **Question.** Which of these is true for all positive $a$ and $b$?
#
# <details><summary>ln(a + b) = ln a + ln b</summary>
#
# No. The right side is the log of the product. There is no simple rule for the log of a sum.
#
# </details>
# <details><summary>ln(a / b) = ln a / ln b</summary>
#
# No. Dividing the numbers subtracts their logs.
#
# </details>
# <details><summary>ln(1 / a) = −ln a</summary>
#
# Yes. It is $\ln 1 - \ln a$, and $\ln 1 = 0$.
#
# </details>

# %% [markdown]
# ## Per cent changes
#
# A rise of 10% multiplies a price by 1.1, and a fall of 10% multiplies it by 0.9. The multiplier is
# called a **factor**. Here three prices each rise by 10%.

# %% tags=["figure-ten-per-cent"]
before = np.array([20, 100, 400])
after = before * 1.1
change_in_log = np.log(after) - np.log(before)

ax = primers.boxes(
    before[:, None],
    "→",
    after[:, None],
    (after - before)[:, None],
    change_in_log.round(3)[:, None],
    titles=["before", "after", "change", "change in log"],
)
plots.show(ax, alt="Prices of 20, 100 and 400 rise by 2, 10 and 40. Each log rises by 0.095.")

# %% [markdown]
# The changes in dollars differ, but each log rises by 0.095, which is $\ln 1.1$. **Equal per cent
# changes are equal steps in the log.** So if you predict the log of a price, a miss of 10% counts
# the same for a cheap house as for a dear one.
#
# It is no accident that 0.095 is close to 10%, or 0.1. A step of $d$ in the natural log multiplies
# the price by $e^d$, and for small $d$ that is about $1 + d$. So **a small step in the natural log,
# times 100, is about the per cent change**. For any step, large or small, take the 1 away from the
# factor and multiply by 100:
#
# $$\text{per cent change} = 100\,(e^d - 1) .$$


# %% tags=["figure-rough-and-exact"]
def exact_change(step: float) -> float:  # the floats are notes: a number in, a number out
    return 100 * (np.exp(step) - 1)


def draw_change(step: float) -> plots.Axes:
    title = f"Step {step:.2f}: roughly {100 * step:.0f}%, exactly {exact_change(step):.1f}%"
    ax = plots.axes("Step in the natural log", "Change (per cent)", title, size=(6.4, 3.4))
    primers.curve(ax, exact_change, -1, 1, label="exact")
    ax.plot([-1, 1], [-100, 100], "--", color=plots.GREY, label="100 times the step")
    return plots.points(ax, step, exact_change(step), color=plots.BLACK, zorder=3)


plots.show(
    draw_change(0.1), alt="The exact curve touches the line at 0, and is above it elsewhere."
)

# %% [markdown]
# **Predict, then move the slider.** Is a step of 0.7 a rise of 70%? Is a step of −1 a fall of 100%?

# %% tags=["slider-step"]
explore.sliders(
    draw_change,
    alt="The exact and the rough per cent change, with a dot at your step.",
    step=explore.between(-1, 1, 0.05, start=0.1),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# A step of 0.7 is a rise of 101%, about a doubling. A step of −1 is a fall of 63%, and no step ever
# takes a price to 0. The rough reading is good between about −0.1 and 0.1.
#
# </details>

# %% [markdown]
# Per cent changes do not add up. A rise of 50% and then a fall of 50% take 100 to 150 and then
# to 75. Steps in the log do add up, and opposite steps cancel: doubling is $\ln 2 = 0.693$, and
# halving is $-0.693$.
#
# One thing does not survive the trip into logs and back. The mean of 1, 10 and 100 is 37. Their
# logs to base 10 are 0, 1 and 2, whose mean is 1, and undoing that log gives 10. This is the
# **geometric mean**. It is below the ordinary mean unless all the numbers are equal, because logs
# shrink the large values most.

# %% [markdown] tags=["question-garage"]
# **Question.** Suppose that a garage adds 0.4 to the natural log of a house's price. $e^{0.4}$ is
# about 1.49. What does the garage add to the price?
#
# <details><summary>40%</summary>
#
# No. That rough reading is for small steps, and 0.4 is too large for it.
#
# </details>
# <details><summary>49%</summary>
#
# Yes. The price is multiplied by 1.49.
#
# </details>
# <details><summary>149%</summary>
#
# No. The new price is 149% of the old one, and 100 of those were there before.
#
# </details>

# %% [markdown]
# **Your turn.** A price falls from 80 to 60. What is the step in its natural log?

# %% tags=["turn-step"]
log_step = ...

your_turn.check("logarithms-step", log_step)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# log_step = np.log(60) - np.log(80)
# ```
#
# It is −0.288, the log of the factor 0.75. Any fall of 25% gives the same step.
#
# </details>

# %% [markdown]
# ## Log axes
#
# On a **log axis**, each number is placed according to its log, but keeps its own label. So equal
# distances stand for equal factors: 1 to 10 is as far as 10 to 100. Here are the ponds again, over
# 10 weeks.

# %% tags=["figure-log-axis"]
longer = np.arange(11)
left, right = plots.panels(
    ["Ordinary axis", "Log axis"], "Week", "Weed (square metres)", share=False
)
for ax in [left, right]:
    ax.plot(longer, 1 + 2 * longer, "s--", label="adds 2 a week")
    ax.plot(longer, 2**longer, "o-", label="doubles every week")
right.set_yscale("log")
plots.show(left, alt="On a log axis the doubling pond is a straight line, and the other flattens.")

# %% [markdown]
# On the left, the early weeks are squashed flat. On the right you can read them all, and **the
# exponential is a straight line**, because each week multiplies it by the same factor. The labels
# $10^0$, $10^1$, $10^2$ and $10^3$ are 1, 10, 100 and 1,000. The small ticks after 10 are 20, 30
# and so on up to 90. There is no 0 on a log axis.
#
# When you must try values of very different sizes, space them in the same way. `np.linspace` gives
# equal steps from a first value to a last, here five values in all. `np.geomspace` gives equal
# factors. `np.logspace` does too, but you give it the exponents of 10.

# %%
print(np.linspace(0, 100, 5))
print(np.geomspace(1, 10000, 5).round().astype(int))  # as whole numbers
print(np.logspace(0, 4, 5).round().astype(int))

# %% [markdown]
# Both axes can be log axes. Here are the real fish from
# [Start here](00_start_here.ipynb#The-pandas-you-need). We keep those with a weight above 0, since
# the rest have no log.

# %% tags=["figure-power-law"]
fish = data.load("fish")
weighed = fish[fish["Weight"] > 0]

left, right = plots.panels(["Ordinary axes", "Log axes"], "Length (cm)", "Weight (g)", share=False)
for ax in [left, right]:
    plots.points(ax, weighed["Length1"], weighed["Weight"])
right.plot([8, 80], [8, 8000], "--", color=plots.BLACK, label="weight = length³ / 64")
primers.log_axes(right, [10, 20, 40, 80], [10, 100, 1000, 10000])
plots.show(left, alt="Weight curves upwards with length. On log axes the fish lie along a line.")

# %% [markdown]
# The curve has become a line. A fish twice as long is also about twice as tall and twice as wide,
# so it weighs about $2^3 = 8$ times as much. Write that as $y = c\,x^3$, where $y$ is the weight,
# $x$ is the length and $c$ is a fixed number, 1/64 for the dashed line. Take logs of both sides,
# with the rules for products and powers:
#
# $$\ln y = \ln c + 3 \ln x .$$
#
# So $\ln y$ goes up by 3 for each 1 that $\ln x$ goes up: a straight line with slope 3. A rule such
# as this, with $x$ raised to a fixed power, is a **power law**. **On two log axes, a power law is a
# straight line whose slope is the power.** In per cents, a fish 1% longer is about 3% heavier.

# %% [markdown] tags=["question-population"]
# **Question.** A town's population, drawn on a log axis against ordinary years, is a rising
# straight line. What is it doing?
#
# <details><summary>Gaining the same number each year.</summary>
#
# No. That is straight on an ordinary axis. On a log axis it flattens, like the first pond.
#
# </details>
# <details><summary>Growing as a power of the year.</summary>
#
# No. A power law is straight when both axes are log axes, and the years are on an ordinary one.
#
# </details>
# <details><summary>Gaining the same per cent each year.</summary>
#
# Yes. Equal steps up a log axis are equal factors.
#
# </details>

# %% [markdown]
# ## Summary
#
# - An exponential multiplies by the same factor at each step. A logarithm undoes it, and exists
#   only for positive numbers.
# - Logs turn products into sums, and powers into multiples.
# - A step of $d$ in the natural log is a factor of $e^d$: for small steps, a change of about $100d$
#   per cent.
# - On a log axis, equal distances are equal factors.
#
# ## Read further
#
# - Kalid Azad,
#   [An Intuitive Guide to Exponential Functions & e](https://betterexplained.com/articles/an-intuitive-guide-to-exponential-functions-e/):
#   the bank's interest, at a slower pace.
# - Claus Wilke, *Fundamentals of Data Visualization*,
#   [chapter 3](https://clauswilke.com/dataviz/coordinate-systems-axes.html): when to use a log
#   axis, and how to label one.
#
# **Back to the course:** [lesson 6](06_polynomial_regression.ipynb#Where-it-goes-wrong) uses one
# exponential, and [AIC and BIC](08_degree_selection.ipynb#AIC-and-BIC), in lesson 8, first needs
# logarithms. [Lesson 16](16_capstone.ipynb#When-the-target-is-a-price) models the log of a price.
