"""1. Simple least squares"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Part, Rng, choice, number, pick, require, template

# What the rows are, the feature and the target.
SETTINGS = [
    ("seedlings", "Weeks since sowing", "Height (cm)"),
    ("deliveries", "Distance (km)", "Time (minutes)"),
    ("repairs", "Parts replaced", "Cost (tens of euros)"),
    ("pupils", "Hours of practice", "Words spelt correctly"),
]


@template("hand", minutes=3, section="Deriving the best line")
def line_through_four_points(rng: Rng) -> Item:
    rows, feature, target = pick(rng, SETTINGS)
    dx = np.array(pick(rng, [(-2, -1, 1, 2), (-3, -1, 1, 3), (-3, -1, 0, 4), (-2, -2, 1, 3)]))
    x, y = rng.integers(4, 8) + dx, 16 + 2 * dx + rng.integers(-3, 4, size=4)
    require(y.sum() % 4 == 0)
    dy = y - y.mean()
    slope, new = (dx @ dy) / (dx @ dx), x.max() - 1
    ends = (y[-1] - y[0]) / (x[-1] - x[0])
    solution = (
        f"The means are {x.mean():g} and {y.mean():g}. The distances from them are "
        f"{bank.listed(dx)} for $x$, and {bank.listed(dy)} for $y$. Their products add up to "
        f"{dx @ dy:g}, and the squares of the first set add up to {dx @ dx}. So the slope is "
        f"{dx @ dy:g} / {dx @ dx} = {slope:.3f}."
    )
    slopes = {
        "You divided by the squared distances of $y$. That fits $x$ to $y$, the wrong way round.": (
            dx @ dy
        )
        / (dy @ dy),
        "You did not subtract the means, which forces the line through the origin.": (x @ y)
        / (x @ x),
        "That slope joins the first point to the last. Least squares uses all four.": ends,
    }
    if rng.random() < 0.5:
        question, answer = (
            "What is the slope of the least-squares line?",
            number(slope, 0.02, slopes),
        )
    else:
        question = f"What does the least-squares line predict at $x = {new}$?"
        predicted = y.mean() + slope * (new - x.mean())
        mistakes = {
            f"The line has the height {y.mean():g} at the mean of $x$, and not at $x = "
            "0$.": y.mean() + slope * new,
            "That leaves out the intercept.": slope * new,
        }
        answer = number(predicted, 0.1, mistakes)
        solution += (
            f" The line passes through the point of averages, so it predicts {y.mean():g} + "
            f"{slope:.3f} × ({new} − {x.mean():g}) = {predicted:.2f}."
        )
    shown = bank.table({f"{feature}, $x$": x, f"{target}, $y$": y}, across=True)
    return Item(f"Here are four {rows}.{shown}", question, answer, solution)


@template("hand", minutes=2, section="Measuring the misses")
def score_four_forecasts(rng: Rng) -> Item:
    actual = rng.integers(10, 21, size=4)
    misses = rng.integers(-5, 6, size=4)
    require(actual.sum() % 4 == 0 and np.ptp(actual) > 3 and misses.min() < 0 < misses.max())
    sse, rival = misses @ misses, np.sum((actual - actual.mean()) ** 2)
    rmse, mae, r2 = np.sqrt(sse / 4), np.abs(misses).mean(), 1 - sse / rival
    working = f"The residuals are {bank.listed(misses)}."
    if rng.random() < 0.5:
        name, answer = (
            "R²",
            number(
                r2,
                0.01,
                {
                    "That is the share of the rival's squared error that is left. R² is 1 "
                    "minus that.": sse / rival,
                    "R² can be negative. It is here, because always predicting the mean does "
                    "better.": 0 if r2 < 0 else None,
                    "The rival predicts the mean of the actual values, and not zero.": 1
                    - sse / (actual @ actual),
                },
            ),
        )
        working += (
            f" Their squares add up to {sse}. A rival who always says {actual.mean():g}, the mean, "
            f"has an SSE of {rival:g}. So R² = 1 − {sse} / {rival:g} = {r2:.3f}."
        )
    else:
        name, answer = (
            "the RMSE",
            number(
                rmse,
                0.02,
                {
                    "That is the mean squared error. Its square root is in the target's units.": sse
                    / 4,
                    "That is the MAE. The RMSE squares the residuals before averaging them.": mae,
                    "Divide by the number of rows before you take the root, and not "
                    "after.": np.sqrt(sse) / 4,
                },
            ),
        )
        working += (
            f" Their squares add up to {sse}, so the RMSE is the square root of {sse} / 4, which "
            f"is {rmse:.2f}."
        )
    things = pick(rng, ["cakes sold", "calls to a help desk", "bicycles hired"])
    shown = bank.table({"Actual": actual, "Forecast": actual - misses}, across=True)
    return Item(
        f"A model forecast the number of {things} on four new days.{shown}",
        f"What is {name} on these days?",
        answer,
        working,
    )


@template("change", minutes=2, section="Measuring the misses")
def line_in_other_units(rng: Rng) -> Item:
    start, slope, rmse = rng.integers(11, 30), rng.integers(2, 7), rng.integers(7, 10)
    origin = pick(rng, [2, 3, 5])
    before = {"intercept": start, "slope": slope, "RMSE": rmse}
    change, after, why = pick(
        rng,
        [
            (
                "The height is now given in millimetres.",
                (10 * start, 10 * slope, 10 * rmse),
                "Every height is 10 times as large a number, and so is every prediction and every "
                "residual.",
            ),
            (
                "The age is now given in months, at 12 to a year.",
                (start, slope / 12, rmse),
                "A month brings a twelfth of a year's growth. Age 0 is still age 0, and no "
                "prediction changes.",
            ),
            (
                "The age is now counted from the day of planting out, when each tree was "
                f"{origin} years old.",
                (start + origin * slope, slope, rmse),
                f"The line is the same, but the new zero is the old age {origin}, where its "
                f"height is {start} + {slope} × {origin}. No prediction changes.",
            ),
            (
                f"The height now includes the pot, which adds {10 * origin} cm to every tree.",
                (start + 10 * origin, slope, rmse),
                f"The points and the line all rise by {10 * origin}, so the steepness and the "
                "residuals stay as they were.",
            ),
        ],
    )
    asked = pick(rng, before)
    old, new = before[asked], dict(zip(before, after, strict=True))[asked]
    tempting = {
        f"This change does alter the {asked}. Ask what happens to one tree's prediction.": old,
        "The factor goes the other way.": old / 10
        if "millimetres" in change
        else old * 12
        if "months" in change and asked == "slope"
        else new,
        f"The units of age do not enter the {asked}, which is a height.": old / 12
        if "months" in change
        else new,
        f"Shifting every row by the same amount does not alter the {asked} in that way.": old
        + 10 * origin
        if "pot" in change
        else old - origin
        if "planting" in change
        else new,
    }
    return Item(
        "A nursery fits the height of its trees in cm to their age in years, and gets $\\hat y = "
        f"{start} + {slope}x$, with an RMSE of {rmse}. {change}",
        f"The line is fitted again. What is the new {asked}?",
        number(new, 0.01, {reply: value for reply, value in tempting.items() if value != new}),
        f"{why} So the {asked} "
        + (f"is still {old}." if new == old else f"goes from {old} to {new:.3g}."),
    )


@template("figure", minutes=1, section="Where it goes wrong")
def trust_this_line(rng: Rng) -> Item:
    x = np.linspace(1, 10, 18) + rng.uniform(-0.2, 0.2, 18)
    sign = pick(rng, [-1, 1])
    y = 30 + sign * 2 * (x - 5) + rng.uniform(-2.5, 2.5, 18)
    curve, stray = "The averages follow a curve", "One stray target tilts a clear trend"
    far, fine = "The whole slope rests on one far-off row", "A line is a fair summary of these rows"
    truth = pick(rng, [curve, stray, far, fine])
    if truth == curve:
        y += pick(rng, [-0.7, 0.7]) * (x - 5.5) ** 2
        why = (
            "The points lie on one side of the line at both ends, and on the other side in the "
            "middle."
        )
    elif truth == stray:
        y[k := pick(rng, [1, 2, 15, 16])] += pick(rng, [-24, 24])
        why = (
            f"All the points follow a line but the one near x = {x[k]:.0f}, which pulls its end of "
            "the fit towards it."
        )
    elif truth == far:
        x, y = np.append(1 + x[1:] / 5, 10), np.append(30 + rng.uniform(-4, 4, 17), 30 + sign * 18)
        why = (
            "Cover the point at x = 10. The others show no clear trend, so the line goes wherever "
            "that point goes."
        )
    else:
        why = (
            "The points scatter evenly on both sides, all along the line, and no one point matters "
            "much."
        )
    fitted = np.polyval(np.polyfit(x, y, 1), x)
    options = {
        curve: (
            "A curve leaves runs of many points on one side of the line, with a bend that survives "
            "the loss of any one point."
        ),
        stray: "That needs a clear trend in the other rows, and one point far above or below it.",
        far: "That needs a row far from the others along x. These are spread evenly.",
        fine: "Look past R². Would you draw this line if you covered one point, or one end?",
    }
    return Item(
        f"This least-squares line has an R² of {np.corrcoef(x, y)[0, 1] ** 2:.2f}.",
        "What should its reader be told?",
        choice(truth, options),
        why + " R² alone could not have told you.",
        bank.plot(
            "A scatter plot of 18 points with their fitted line.",
            "x",
            "y",
            bank.Points(x, y),
            bank.Line(x, fitted),
        ),
    )


@template("figure", minutes=2, section="Residuals and their squares")
def spot_the_least_squares_line(rng: Rng) -> Item:
    x = np.linspace(1, 9, 30)
    y = 10 + pick(rng, [-0.7, 0.7]) * (x - 5) + rng.normal(0, 1.7, 30)
    slope, shift = np.polyfit(x, y, 1)[0], pick(rng, [-2, 2])
    require(0.55 < abs(slope) < 0.85)
    lines = [
        (slope, 0, ""),
        (slope * 2.3, 0, "It is too steep. At each end, most points lie on one side of it."),
        (
            slope * 0.1,
            0,
            "It is too flat. Its residuals balance, but they still have a trend along x.",
        ),
        (
            slope,
            shift,
            f"Most points lie {'below' if shift > 0 else 'above'} it, so its residuals do not add "
            "up to zero.",
        ),
    ]
    panels, replies = [], {}
    for place, k in enumerate(rng.permutation(4), 1):
        tilt, lift, replies[f"Panel {place}"] = lines[k]
        line = bank.Line(x, y.mean() + lift + tilt * (x - 5))
        panels.append(bank.Panel(f"Panel {place}", [bank.Points(x, y), line]))
    right = next(name for name, reply in replies.items() if not reply)
    return Item(
        "Four people drew a line through the same 30 points.",
        "Which line has the smallest sum of squared residuals?",
        choice(right, replies, in_order=True),
        f"The best line passes through the point of averages, (5, {y.mean():.1f}), and leaves no "
        "trend in its residuals: at the left, the middle and the right alike, the points balance "
        f"round it. Only {right.lower()} does both.",
        bank.Figure("Four panels show the same cloud, each with another line.", "x", "y", panels),
    )


@template("output", minutes=2, section="Regression to the mean")
def gain_beyond_luck(rng: Rng) -> Item:
    rows, score, treatment = pick(
        rng,
        [
            ("branches", "service score", "a new manager"),
            ("pupils", "mark", "a new textbook"),
            ("archers", "score", "a new bow"),
        ],
    )
    mean, slope = pick(rng, [50, 60, 70]), pick(rng, [0.4, 0.6, 0.7])
    gap, effect = pick(rng, [-20, -10, 10, 20]), pick(rng, [-3, 0, 2, 3, 5])
    first, expected = mean + gap, mean + slope * gap
    second = expected + effect
    return Item(
        f"Among {rows} for whom nothing changes, the mean {score} is {mean} both this year and "
        f"next. Fitting next year's {score} to this year's gives:"
        + bank.output(f"intercept {mean * (1 - slope):5.1f}", f"slope     {slope:5.1f}")
        + (
            f"Some {rows}, chosen for their {'high' if gap > 0 else 'low'} results, averaged "
            f"{first} this year. They were given {treatment}, and averaged {second:g} the next "
            "year."
        ),
        "By how much did they beat what we should have expected without it? A shortfall is "
        "negative.",
        number(
            effect,
            0.1,
            {
                "That is their whole change. Part of it would have come anyway, as their "
                "luck evened out.": second - first,
                "They would have moved only part of the way to the overall mean.": second - mean,
            },
        ),
        f"With nothing done, a group at {first} is expected to average {mean * (1 - slope):g} + "
        f"{slope} × {first} = {expected:g}, nearer the middle. They averaged {second:g}, so the "
        f"difference is {effect}.",
    )


@template("audit", minutes=2, section="The line through the salaries")
def report_on_a_line(rng: Rng) -> Item:
    thing, per, unit = pick(
        rng,
        [
            ("flat", "floor", "monthly rent"),
            ("shop", "employee", "daily profit"),
            ("hotel room", "square metre", "weekly price"),
        ],
    )
    slope, rmse, r2, step = (
        rng.integers(12, 30),
        rng.integers(9, 16) * 10,
        rng.integers(22, 48),
        rng.integers(3, 7),
    )
    feature = {
        "floor": "floor number",
        "employee": "number of employees",
        "square metre": "area in square metres",
    }[per]
    situation = (
        f"The {unit} of 300 {thing}s, in euros, was fitted to their {feature} in one survey. The "
        "cloud is straight."
        + bank.output(f"slope {slope:6.1f}", f"RMSE  {rmse:6.1f}", f"R2    {r2 / 100:6.2f}")
    )
    return bank.audit(
        rng,
        situation,
        [
            Part(
                {
                    f"Groups of {thing}s that are "
                    f"{step} {per}s apart differ by "
                    f"about {step * slope} euros on "
                    "average.": f"A slope compares averages: {step} × {slope} = {step * slope}."
                },
                {
                    f"Of any two {thing}s that are "
                    f"{step} {per}s apart, one has a "
                    f"{unit} about {step * slope} "
                    "euros higher.": (
                        f"The slope compares averages. Single {thing}s miss the line by about "
                        f"{rmse} euros."
                    ),
                    "The survey shows that each "
                    f"further {per} causes a rise of "
                    f"{slope} euros on average.": (
                        f"Nothing was changed and watched. These are different {thing}s, which may "
                        "differ in other ways too."
                    ),
                },
            ),
            Part(
                {
                    f"The line removes {r2}% of the squared error of always guessing the mean.": (
                        "That is what R² measures."
                    ),
                    f"Most of the variation between {thing}s is left unexplained.": (
                        f"R² is {r2 / 100}, so {100 - r2}% of it is left."
                    ),
                },
                {
                    f"The line predicts {r2}% of the {thing}s correctly.": (
                        "R² compares squared errors. It counts no correct predictions."
                    ),
                    "The line's typical miss is "
                    f"{r2}% smaller than that of "
                    "always guessing the mean.": (
                        f"The squared error is {r2}% smaller. The typical miss is its root, which "
                        f"is only {100 - 10 * np.sqrt(100 - r2):.0f}% smaller."
                    ),
                },
            ),
            Part(
                {
                    f"A miss of {rmse + 20} euros on one {thing} would be no surprise.": (
                        f"The RMSE, {rmse}, is a typical miss, and many are larger."
                    )
                },
                {
                    f"The line is within {rmse} euros of every {thing} in the survey.": (
                        "The RMSE is a typical miss, and not the largest."
                    ),
                    f"On average the line's predictions are {rmse} euros too high.": (
                        "The RMSE has no direction. A least-squares line's residuals average zero."
                    ),
                },
            ),
        ],
    )


@template("fault", minutes=2, section="Measuring the misses")
def code_that_scores_a_line(rng: Rng) -> Item:
    x, y, unit = pick(
        rng, [("rain", "crop", "tonnes"), ("age", "price", "euros"), ("year", "depth", "mm")]
    )
    return bank.find_the_fault(
        rng,
        f"This should predict `{y}`, in {unit}, from `{x}`, and report R² and a typical miss in "
        f"{unit}. Both are arrays, and the functions are scikit-learn's.",
        [
            f"X, y = {x}.reshape(-1, 1), {y}",
            Part(
                {
                    "model = LinearRegression().fit(X, y)": (
                        "The features come first, then the target."
                    )
                },
                {
                    "model = LinearRegression(fit_intercept=False).fit(X, y)": (
                        "It forces the line through the origin, which nothing here asks for."
                    ),
                    "model = LinearRegression().fit(y.reshape(-1, 1), X[:, 0])": (
                        f"It fits `{x}` to `{y}`, which is another line."
                    ),
                },
            ),
            "guess = model.predict(X)",
            Part(
                {
                    "r2 = r2_score(y, guess)": "The actual values come first.",
                    "r2 = model.score(X, y)": "A model's `score` is its R².",
                },
                {
                    "r2 = r2_score(guess, y)": (
                        "With the arguments swapped, the rival predicts the mean of the guesses "
                        "and is scored on them."
                    ),
                    "r2 = model.score(X, guess)": (
                        "It scores the predictions against themselves, and always gives 1."
                    ),
                },
            ),
            Part(
                {
                    "miss = root_mean_squared_error(y, guess)": f"The RMSE is in {unit}.",
                    "miss = mean_absolute_error(guess, y)": (
                        f"The MAE is in {unit}, and is the same in either order."
                    ),
                },
                {
                    "miss = mean_squared_error(y, guess)": f"The MSE is in squared {unit}.",
                    "miss = abs(np.mean(y - guess))": (
                        "Misses above and below cancel before their sign is dropped, so this is "
                        "zero."
                    ),
                },
            ),
            "print(r2, miss)",
        ],
        run=False,
    )


@template("explain", minutes=1, section="Measuring the misses")
def say_a_figure_in_words(rng: Rng) -> Item:
    rows, per, target, unit = pick(
        rng,
        [
            ("cyclists", "km from work", "journey", "minutes"),
            ("orders", "item in the box", "packing time", "seconds"),
        ],
    )
    k = rng.integers(3, 10)
    meanings = {
        "slope": f"Each further {per} goes with a {target} about {k} {unit} longer",
        "intercept": f"Followed back to zero, the line gives a {target} of {k} {unit}",
        "MAE": f"On average, the line misses a {target} by {k} {unit} one way or the other",
        "mean residual": f"On average, each {target} is {k} {unit} longer than the line says",
    }
    asked = pick(rng, meanings)
    return Item(
        f"Last year's line predicts the {target}, in {unit}, from one feature. It is tried on "
        f"this year's {rows}, and the report gives the {asked} as {k}.",
        "Which sentence says that in plain words?",
        choice(
            meanings[asked], {text: f"That would be the {name}." for name, text in meanings.items()}
        ),
        {
            "slope": (
                f"A slope compares averages: rows one unit apart in the feature differ by {k} "
                f"{unit}."
            ),
            "intercept": (
                f"The intercept is the prediction where the feature is 0, here {k} {unit}. No real "
                "row need be there."
            ),
            "MAE": (
                f"The MAE drops the residuals' signs before averaging, so {k} is the size of a "
                "miss, with no direction."
            ),
            "mean residual": (
                f"A residual is actual minus predicted, so the line runs {k} too low. On the rows "
                "that it was fitted to, this mean would be 0."
            ),
        }[asked],
    )
