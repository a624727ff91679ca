# %% [markdown]
# # Primer: slopes
#
# Choosing the best line through some data comes down to finding the lowest point of a curve, and
# slopes are how you find it. This primer needs only school algebra and
# [Start here](00_start_here.ipynb).
#
# ## Can you skip this?
#
# Choose an answer to each question, then click it. If you get all three right without guessing, go
# straight to [lesson 1](01_simple_least_squares.ipynb). If the words are new to you, read on: each
# is explained below.

# %% [markdown] tags=["question-skip-slope"]
# **Question.** What is the slope of the curve $y = x^2$ at $x = 5$?
#
# <details><summary>25</summary>
#
# No. That is the curve's height there. See [The slope of a curve](#The-slope-of-a-curve).
#
# </details>
# <details><summary>10</summary>
#
# Yes. The slope at any $x$ is $2x$.
#
# </details>
# <details><summary>5</summary>
#
# No. That is the height divided by $x$. See [The slope of a curve](#The-slope-of-a-curve).
#
# </details>

# %% [markdown] tags=["question-skip-partial"]
# **Question.** What is the partial derivative of $a^2 + ab + b^2$ with respect to $a$?
#
# <details><summary>2a</summary>
#
# No. The term $ab$ changes with $a$ too. See [Partial derivatives](#Partial-derivatives).
#
# </details>
# <details><summary>2a + b + 2b</summary>
#
# No. The term $b^2$ stays still. See [Partial derivatives](#Partial-derivatives).
#
# </details>
# <details><summary>2a + b</summary>
#
# Yes. Treat $b$ as a fixed number.
#
# </details>

# %% [markdown] tags=["question-skip-chain"]
# **Question.** What is the derivative of $(5 - 3w)^2$ with respect to $w$?
#
# <details><summary>−6(5 − 3w)</summary>
#
# Yes. It is $2(5 - 3w)$ for the square, times $-3$ for the inside.
#
# </details>
# <details><summary>2(5 − 3w)</summary>
#
# No. That leaves out the slope of the inside. See [The chain rule](#The-chain-rule).
#
# </details>
# <details><summary>9</summary>
#
# No. That squares the slope of the inside. See [The chain rule](#The-chain-rule).
#
# </details>

# %% [markdown]
# ## The slope of a curve
#
# The **slope** of a straight line is how far it goes up, the **rise**, divided by how far it goes
# across, the **run**. A line that rises 6 over a run of 2 has slope 3. A line that falls has a
# negative slope, and a level one has slope 0.
#
# A curve has no single slope. Suppose that a ball on a ramp has rolled $x^2$ metres after $x$
# seconds. How steep is its curve at 1 second? Zoom in and see.
#
# In the code, `x**2` is $x^2$, and the two `float`s are notes that a number goes in and a number
# comes out. Lines with `plots`, `primers` or `ax` only draw, and you need not follow them.

# %% tags=["figure-zoom"]
from regression_course import explore, plots, your_turn
from regression_course.plots import primers


def distance(x: float) -> float:
    return x**2


panels = primers.zoom(distance, 1, [2, 0.5, 0.01], "Time (seconds)", "Distance (metres)")
plots.show(panels, alt="Three ever closer views of a curve. In the last it looks straight.")

# %% [markdown]
# On the left, the curve bends away from the dashed line. On the right, where the run is a hundredth
# of a second, you cannot tell them apart. Close up, a smooth curve is very nearly a straight line,
# and we know how to measure those.

# %%
for run in [2, 0.5, 0.01, 0.001]:
    rise = distance(1 + run) - distance(1)
    print(f"run {run}: slope {rise / run:.3f}")

# %% [markdown]
# As the run shrinks, the slopes settle on 2. That is the slope of the curve at $x = 1$, also called
# its **derivative** there. Here it is the ball's speed, 2 metres a second. The straight line
# through that point with that slope is the **tangent**.
#
# A derivative tells you what a small change will do: **the change in height is about the slope
# times the step**. A step of 0.01 at slope 2 should add about 0.02, and the last panel shows
# 0.0201.

# %% [markdown] tags=["question-small-step"]
# **Question.** A curve has height 50 and slope $-4$ at $x = 3$. About how high is it at $x = 3.1$?
#
# <details><summary>46</summary>
#
# No. The slope is the change for a step of 1, and this step is a tenth of that.
#
# </details>
# <details><summary>49.6</summary>
#
# Yes. The change is about $-4 \times 0.1 = -0.4$.
#
# </details>
# <details><summary>50.4</summary>
#
# No. A negative slope means that the curve falls as $x$ grows.
#
# </details>

# %% [markdown]
# ## Rules for derivatives
#
# Every point of the curve has a slope of its own. Here are three points of $y = x^2$, with their
# tangents dashed.

# %% tags=["figure-tangents"]
ax = plots.axes("x", "y", "y = x²")
primers.curve(ax, distance, -3, 4)
for x in [-2, 1, 3]:
    primers.tangent(ax, x, x**2, slope=2 * x)
plots.show(ax, alt="A U-shaped curve, with slopes of −4, 2 and 6 where x is −2, 1 and 3.")

# %% [markdown]
# Each slope is twice its $x$. Algebra shows why. Call the run $h$, so that we step from $x$ to
# $x + h$:
#
# $$\frac{\text{rise}}{\text{run}} = \frac{(x + h)^2 - x^2}{h} = \frac{2xh + h^2}{h} = 2x + h .$$
#
# At $x = 1$ with $h = 0.5$ that is 2.5, as we measured. As $h$ shrinks to nothing, only $2x$ is
# left. We write
#
# $$\frac{dy}{dx} = 2x ,$$
#
# and say "the derivative of $y$ **with respect to** $x$". Read $dy$ as "a tiny change in $y$" and
# $dx$ as "the tiny change in $x$ that caused it". The $d$ is not a number. To find a derivative is
# to **differentiate**, and four rules do most of the work.
#
# | Rule | Why | Example | Its derivative |
# |:---|:---|:---|:---|
# | A fixed number has derivative 0 | Its graph is level | $7$ | $0$ |
# | $x^n$ has derivative $n x^{n-1}$, for a power $n$ | As above: $(x + h)^3 - x^3$ is $3x^2h + 3xh^2 + h^3$. Divide by $h$ and let it shrink | $x^3$ | $3x^2$ |
# | A fixed multiplier stays | Five times the height gives five times the rise | $5x^2$ | $5 \times 2x = 10x$ |
# | A sum is done term by term | The rises add up | $x^2 + x^3$ | $2x + 3x^2$ |
#
# Plain $x$ is a line of slope 1, so $4x$ has derivative 4. Put the rules together, and
# $5x^2 + 4x + 7$ has derivative $10x + 4 + 0$.
#
# The library **sympy** knows these rules. `sp.symbols` makes a letter that it can do algebra with,
# and `sp.diff` differentiates a formula with respect to that letter.

# %%
import sympy as sp

letter = sp.symbols("x")
sp.diff(5 * letter**2 + 4 * letter + 7, letter)

# %% [markdown]
# **Your turn.** Use the rules to find the slope of $2x^3 + 5x + 1$ at $x = 2$.

# %% tags=["turn-rules"]
slope_at_2 = ...

your_turn.check("slopes-rules", slope_at_2)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# slope_at_2 = 2 * 3 * 2**2 + 5
# ```
#
# The derivative is $6x^2 + 5$.
#
# </details>

# %% [markdown] tags=["question-rules"]
# **Question.** What is the derivative of $3x^2 - 5x + 8$?
#
# <details><summary>6x + 3</summary>
#
# No. That keeps the 8. Adding 8 lifts the whole curve and makes it no steeper.
#
# </details>
# <details><summary>3x − 5</summary>
#
# No. The derivative of $x^2$ is $2x$, and the 3 multiplies that.
#
# </details>
# <details><summary>6x − 5</summary>
#
# Yes. The three terms give $6x$, $-5$ and 0.
#
# </details>

# %% [markdown]
# ## Flat at the bottom
#
# You must guess one number, $w$, to stand for the three values 2, 3 and 7. A guess of 5 misses them
# by $2 - 5 = -3$, $3 - 5 = -2$ and $7 - 5 = 2$. Square the misses, so that they cannot cancel, and
# add them up: $9 + 4 + 4 = 17$. A score like this, which we want to make small, is called a
# **loss**, $L$. For any guess,
#
# $$L = (2 - w)^2 + (3 - w)^2 + (7 - w)^2 = 3w^2 - 24w + 62 .$$
#
# The second form comes from multiplying out the brackets. By our rules its slope is $6w - 24$.


# %% tags=["figure-loss"]
def loss(w: float) -> float:
    return (2 - w) ** 2 + (3 - w) ** 2 + (7 - w) ** 2


def draw_loss(guess: float) -> plots.Axes:
    ax = plots.axes("Guess, w", "Loss, L", f"A guess of {guess} has a loss of {loss(guess)}")
    primers.curve(ax, loss, 0, 8).set(xlim=(0, 8), ylim=(0, 65))
    return primers.tangent(ax, guess, loss(guess), slope=6 * guess - 24)


plots.show(draw_loss(5), alt="The loss is a U-shaped curve. At a guess of 5 it slopes upwards.")

# %% [markdown]
# **Predict, then move the slider.** The slope at 5 is positive. Should you raise your guess or
# lower it? What will the slope be at the best guess?

# %% tags=["slider-guess"]
explore.sliders(
    draw_loss,
    alt="The loss curve, with its tangent at your guess.",
    guess=explore.between(1, 7, 0.5, start=5),
)

# %% [markdown]
# <details><summary>What happens</summary>
#
# Lower it. A positive slope means that the curve goes down to the left, and a negative one that it
# goes down to the right. At a guess of 4 the slope is 0 and the loss is 14, its lowest.
#
# </details>

# %% [markdown]
# Wherever the curve slopes, a small step downhill lowers the loss. So at the lowest point, the
# **minimum**, it must be flat. That turns a search into an equation: $6w - 24 = 0$, so $w = 4$.
# This is the mean of 2, 3 and 7. Lesson 1 finds a whole line in the same way.
#
# Two cautions. The top of a hill is flat too, so check that your curve is shaped like a U. And a
# curve with a sharp corner, like the point of a V, has no single slope there however far you zoom.

# %% [markdown] tags=["question-lowest"]
# **Question.** Where is $w^2 - 10w + 30$ lowest?
#
# <details><summary>At w = 5</summary>
#
# Yes. Its slope is $2w - 10$, which is 0 there. The height is 5.
#
# </details>
# <details><summary>At w = 0</summary>
#
# No. It is the slope that must be 0, not $w$. The slope at $w = 0$ is $-10$.
#
# </details>
# <details><summary>At w = 10</summary>
#
# No. That forgets the 2 in the derivative of $w^2$. The slope is $2w - 10$.
#
# </details>

# %% [markdown]
# ## Partial derivatives
#
# Usually there are several numbers to choose. With two, $a$ and $b$, the loss is a landscape: $a$
# says how far east you stand, $b$ how far north, and the loss is the height. Take
#
# $$L = a^2 + ab + b^2 - 4a - 5b + 9 ,$$
#
# which is a bowl. The left panel shows it as a map does, with rings called **contours** that join
# points of equal height. We stand at the dot, where $a = 3$, $b = 3$ and the height is 9.


# %% tags=["figure-bowl"]
def height(a: float, b: float) -> float:
    return a**2 + a * b + b**2 - 4 * a - 5 * b + 9


plots.show(
    primers.slices(height, 3, 3),
    alt="Oval contours of a bowl. A cut along a and a cut along b are both U-shaped curves.",
)

# %% [markdown]
# Walk along the solid line, and only $a$ changes. The ground under you is the ordinary curve in the
# middle panel. Walk along the dashed line, and only $b$ changes. Each curve has its own slope at
# the dot, which we can measure with a run of 0.001.

# %%
print(f"moving a: {(height(3.001, 3) - height(3, 3)) / 0.001:.1f}")
print(f"moving b: {(height(3, 3.001) - height(3, 3)) / 0.001:.1f}")

# %% [markdown]
# A slope for one letter, with the others held still, is a **partial derivative**. It is written
# with a curly $\partial$ in place of $d$, and needs no new rules: treat the other letters as fixed
# numbers.
#
# When only $a$ moves, $a^2$ gives $2a$. The term $ab$ is a fixed number times $a$, so it gives $b$.
# The term $-4a$ gives $-4$, and the terms with no $a$ give 0. Do the same for $b$:
#
# $$\frac{\partial L}{\partial a} = 2a + b - 4, \qquad \frac{\partial L}{\partial b} = a + 2b - 5 .$$
#
# At the dot these are $6 + 3 - 4 = 5$ and $3 + 6 - 5 = 4$, as measured. The list of all the partial
# derivatives, here (5, 4), is called the **gradient**.
#
# The bottom of the bowl is flat in both directions, so both must be 0. The first then says
# $b = 4 - 2a$. Put that into the second to get $3 - 3a = 0$. So $a = 1$ and $b = 2$, the centre of
# the rings.

# %% [markdown]
# **Your turn.** Find the gradient of the same bowl where $a = 0$ and $b = 1$. Give a list, with the
# slope for $a$ first.

# %% tags=["turn-gradient"]
my_gradient = ...

your_turn.check("slopes-gradient", my_gradient)

# %% [markdown]
# <details><summary>Solution</summary>
#
# ```python
# my_gradient = [2 * 0 + 1 - 4, 0 + 2 * 1 - 5]
# ```
#
# Both slopes are negative, so raising either letter goes downhill, towards the bottom at (1, 2).
#
# </details>

# %% [markdown] tags=["question-downhill"]
# **Question.** At some point on this bowl, $\partial L / \partial a = 0$ and
# $\partial L / \partial b = 3$. How can you get lower?
#
# <details><summary>Lower a a little.</summary>
#
# No. The ground is level along $a$, so this point is already the lowest along that cut.
#
# </details>
# <details><summary>Lower b a little.</summary>
#
# Yes. The ground rises as $b$ grows, so it falls as $b$ shrinks.
#
# </details>
# <details><summary>Raise b a little.</summary>
#
# No. A positive slope means that raising $b$ takes you uphill.
#
# </details>

# %% [markdown]
# ## The chain rule
#
# Often one thing acts through another. You predict that a value is $2w$, and it turns out to be 7.
# Your miss is $e = 7 - 2w$, and your loss is $L = e^2$. Start at $w = 1$, add 0.01, and follow the
# change along the chain.

# %% tags=["figure-chain"]
ax = primers.chain(
    ["w\n1 → 1.01", "e = 7 − 2w\n5 → 4.98", "L = e²\n25 → 24.8004"], ["slope −2", "slope 10"]
)
plots.show(ax, alt="w rises by 0.01, so the miss falls by 0.02, so the loss falls by about 0.2.")

# %% [markdown]
# The first link is a line of slope $-2$, so it turns a change of 0.01 into one of $-0.02$. The
# second is a square, whose slope at $e = 5$ is $2 \times 5 = 10$, so it turns $-0.02$ into about
# $-0.2$. Altogether the change was multiplied by $-2 \times 10 = -20$.
#
# **Along a chain, slopes multiply.** This is the **chain rule**:
#
# $$\frac{dL}{dw} = \frac{dL}{de} \times \frac{de}{dw} = 2e \times (-2) = -4(7 - 2w) .$$
#
# In practice, differentiate the outside as if the bracket were one letter, then multiply by the
# derivative of what is inside it. sympy gives the same, multiplied out as $8w - 28$. At $w = 1$
# that is $-20$.

# %%
w = sp.symbols("w")
sp.diff((7 - 2 * w) ** 2, w)

# %% [markdown]
# Lesson 1 needs just this case. It predicts a value $y$ from a value $x$ with the line
# $w_0 + w_1 x$, where $w_0$ and $w_1$ are the names of two numbers to choose. The miss is
# $e = y - w_0 - w_1 x$. The data, $x$ and $y$, are fixed, so the miss has slope $-1$ with respect
# to $w_0$, and slope $-x$ with respect to $w_1$. Multiply each by $2e$ for the square:
#
# $$\frac{\partial (e^2)}{\partial w_0} = -2e, \qquad \frac{\partial (e^2)}{\partial w_1} = -2xe .$$
#
# With many points, the loss is a sum of such squares, so its derivatives are sums of such terms.

# %% [markdown] tags=["question-chain"]
# **Question.** What is the slope of $(4w - 1)^2$ at $w = 1$?
#
# <details><summary>6</summary>
#
# No. That is the slope of the square alone, $2 \times 3$. The inside moves 4 times as fast as $w$.
#
# </details>
# <details><summary>10</summary>
#
# No. That adds the two slopes, 6 and 4. Along a chain they multiply.
#
# </details>
# <details><summary>24</summary>
#
# Yes. The inside is 3, so the square has slope 6, and the inside has slope 4.
#
# </details>

# %% [markdown]
# ## Summary
#
# - A derivative is the slope of a curve seen close up. A small step changes the height by about the
#   slope times the step.
# - A smooth curve is flat at its lowest point, so set the derivative to 0 to find it.
# - A partial derivative moves one letter and holds the others still.
# - Along a chain, slopes multiply.
#
# ## Read further
#
# - Grant Sanderson,
#   [The paradox of the derivative](https://www.3blue1brown.com/lessons/derivatives), chapter 2 of
#   *Essence of Calculus*: the shrinking run, animated.
# - The sympy tutorial,
#   [Calculus](https://docs.sympy.org/latest/tutorials/intro-tutorial/calculus.html): how to check
#   any derivative that you work out by hand.
#
# **Back to the course:**
# [Deriving the best line](01_simple_least_squares.ipynb#Deriving-the-best-line), in lesson 1, first
# needs this primer. [Lesson 5](05_gradient_descent.ipynb) follows the gradient downhill.
