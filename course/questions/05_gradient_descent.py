"""5. Gradient descent"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Part, Rng, choice, number, pick, require, template


@template("hand", minutes=3, section="The gradient")
def one_step_downhill(rng: Rng) -> Item:
    x, e = np.sort(rng.choice(5, 4, replace=False)), rng.integers(-3, 4, size=4)
    w, rate, k = rng.integers(2, 6, size=2), pick(rng, [0.1, 0.2]), pick(rng, [0, 1, 1])
    total = [e.sum(), x @ e][k]
    step = rate * total / 2
    mistakes = {
        "That step goes uphill. Subtract the rate times the derivative.": w[k] - step,
        "The loss is a mean, so divide by the number of rows.": w[k] + 4 * step,
        "The derivative of a square has a factor of 2.": w[k] + step / 2,
        "For the slope, each residual is multiplied by its $x$.": w[k] + rate * e.sum() / 2
        if k
        else None,
    }
    return Item(
        f"Gradient descent on the mean squared error has reached the line $\\hat y = {w[0]} + "
        f"{w[1]}x$. The learning rate is {rate}."
        + bank.table({"$x$": x, "$y$": w[0] + w[1] * x + e}, across=True),
        f"What is the {['intercept', 'slope'][k]} after one more step on all four rows?",
        number(w[k] + step, 0.01, mistakes),
        f"The residuals are {bank.listed(e)}. {['They', 'Multiplied by $x$, they'][k]} add up to "
        f"{total}, so the derivative is −(2/4) × {total} = {-total / 2:g}. The new weight is "
        f"{w[k]} − {rate} × {-total / 2:g} = {w[k] + step:g}.",
    )


@template("figure", minutes=1, section="The learning rate")
def read_a_loss_curve(rng: Rng) -> Item:
    steps, floor, start = np.arange(61), rng.integers(15, 30), rng.integers(60, 90)
    lower, higher = (
        "The rate is so large that it diverges",
        "The rate is too small for so few steps",
    )
    calm, stop = "Small batches keep it from settling", "It has converged on the best weights"
    right = pick(rng, [lower, higher, calm, stop])
    multiplier, why = {
        lower: (
            -1.02,
            "The loss grows at every step, and faster each time. Each step lands higher on the "
            "far wall of the valley.",
        ),
        higher: (
            0.998,
            "The loss falls steadily, and is nowhere near levelling off. The steps are safe but "
            "tiny.",
        ),
        calm: (
            0.85,
            "The loss falls quickly, then jumps about and never settles. Each small batch pulls "
            "the weights towards its own rows.",
        ),
        stop: (
            0.9,
            "The loss has levelled off smoothly. It is not zero because no line passes through "
            "all the points.",
        ),
    }[right]
    distance = [1.0]
    for _ in steps[1:]:
        distance.append(distance[-1] * multiplier + (rng.normal(0, 0.15) if right == calm else 0))
    loss = floor + start * np.square(distance)
    require(right != calm or 0.2 * start < np.ptp(loss[10:]) < 0.5 * start)
    return Item(
        "This is the loss on all the training rows, during a descent for a linear model with "
        "standardised features.",
        "What has happened to this descent?",
        choice(
            right,
            {
                lower: "Then the loss would grow at every step.",
                higher: (
                    "Then the loss would still be falling, slowly and steadily, when the steps ran "
                    "out."
                ),
                calm: "Then the loss would come down and jitter. This curve is smooth.",
                stop: "A converged loss is level and steady.",
            },
        ),
        why,
        bank.plot(
            "A curve of the loss over 60 steps.",
            "Step",
            "Mean squared error",
            bank.Line(steps, loss),
            ylim=(0, 1.1 * loss.max()),
        ),
    )


@template("change", minutes=2, section="The learning rate")
def path_at_this_rate(rng: Rng) -> Item:
    a, best, reach = (
        pick(rng, [2, 4, 5, 10]),
        rng.integers(1, 6),
        pick(rng, [0.1, 0.2, 0.4, 0.5, 0.6, 0.8, 0.9, 1.2, 1.5, 2]),
    )
    rate, multiplier = reach / a, 1 - 2 * reach
    glide, land, swing, grow = (
        f"It approaches {best} from one side",
        f"It lands on {best} in one step",
        f"It swings across {best}, closer each time",
        f"It swings across {best}, further each time",
    )
    right = (
        glide if multiplier > 0 else land if multiplier == 0 else swing if multiplier > -1 else grow
    )
    needs = {
        glide: "between 0 and 1",
        land: "of exactly 0",
        swing: "between −1 and 0",
        grow: "below −1",
    }
    return Item(
        f"Gradient descent minimises $L = {a}(w - {best})^2$, starting from $w = 0$, with a "
        f"learning rate of {rate:g}.",
        "What does $w$ do?",
        choice(
            right,
            {
                text: (
                    f"That needs each step to multiply the distance from {best} by a number "
                    f"{need}. Remember the 2 and the {a} in the derivative."
                )
                for text, need in needs.items()
            },
        ),
        f"The derivative is ${2 * a}(w - {best})$, so each step multiplies $w - {best}$ by 1 − "
        f"{2 * a} × {rate:g} = {multiplier:.2g}. The path begins "
        f"{bank.listed(np.round(best - best * multiplier ** np.arange(4), 2), ', ')}.",
    )


@template("change", minutes=2, section="Why scaling matters")
def undo_the_standardising(rng: Rng) -> Item:
    mean, sd, per_unit, start = (
        rng.integers(3, 9) * 10,
        pick(rng, [4, 5, 20]),
        pick(rng, [-3, -2, 2, 3, 4]),
        rng.integers(30, 50) * 10,
    )
    slope, new = per_unit * sd, mean + pick(rng, [-2, -1, 1, 2]) * sd
    batch = f" Three new rows arrive, with speeds of {bank.listed([new, new + sd, new + 2 * sd])}."
    z = (new - mean) // sd
    extra, question, answer, solution = pick(
        rng,
        [
            (
                "",
                "What is the slope for each km/h of the original speed?",
                number(
                    per_unit,
                    0.05,
                    {
                        f"That is for each standard deviation, which is {sd} km/h.": slope,
                        f"One km/h is 1/{sd} of a standard deviation, so divide.": slope * sd,
                    },
                ),
                f"A rise of {sd} km/h raises $z$ by 1, and changes the prediction by {slope}. So "
                f"the slope is {slope} / {sd} = {per_unit}.",
            ),
            (
                "",
                "What is the intercept, in terms of the original speed?",
                number(
                    start - per_unit * mean,
                    0.5,
                    {
                        f"That is the prediction at $z = 0$, which is a speed of {mean}.": start,
                        "The slope must be put into km/h first.": start - slope * mean,
                    },
                ),
                f"A speed of 0 has $z$ = −{mean} / {sd} = {-mean / sd:g}. The prediction there is "
                f"{start} + {slope} × {-mean / sd:g} = {start - per_unit * mean}.",
            ),
            (
                batch,
                "What is the prediction for the first of them?",
                number(
                    start + slope * z,
                    0.5,
                    {
                        "The speed must be standardised before it meets these weights.": start
                        + slope * new,
                        "New rows are scaled by the training set's mean and standard "
                        "deviation, and not by their own.": start - slope * np.sqrt(1.5),
                    },
                ),
                f"With the training set's numbers, $z$ = ({new} − {mean}) / {sd} = {z}. The "
                f"prediction is {start} + {slope} × {z} = {start + slope * z}.",
            ),
        ],
    )
    return Item(
        f"In a training set, speed has a mean of {mean} km/h and a standard deviation of {sd}. It "
        f"is standardised to $z$, and descent finds $\\hat y = {start} + {slope}z$.{extra}",
        question,
        answer,
        solution,
    )


@template("figure", minutes=2, section="Walking down the loss surface")
def first_step_on_the_map(rng: Rng) -> Item:
    tilt = pick(rng, [-1, 1]) * rng.uniform(0.5, 1.05)
    along, across = np.array([np.cos(tilt), np.sin(tilt)]), np.array([-np.sin(tilt), np.cos(tilt)])
    start = pick(rng, [-2.6, 2.6]) * along + pick(rng, [-1, 1]) * across
    curvature = np.outer(along, along) + 8 * np.outer(across, across)
    down = -curvature @ start
    sideways = np.array([-down[1], down[0]])
    arrows = [
        (down, ""),
        (
            -start,
            "That points at the minimum, but descent cannot see the minimum. It feels only the "
            "slope where it stands.",
        ),
        (-down, "That is the gradient itself, which points uphill."),
        (
            sideways * np.sign(sideways @ start),
            "That runs along the contour, where the loss does not change.",
        ),
    ]
    circle = np.linspace(0, 2 * np.pi, 100)
    rings = [
        np.sqrt(level * start @ curvature @ start)
        * (np.outer(np.cos(circle), along) + np.outer(np.sin(circle), across) / np.sqrt(8))
        for level in (0.1, 0.45, 1, 1.8)
    ]
    contours = bank.Drawing(lambda ax: [ax.plot(*ring.T, color="0.6", lw=1) for ring in rings])
    ends, replies = [], {}
    for place, k in enumerate(rng.permutation(4), 1):
        direction, replies[f"Towards {place}"] = arrows[k]
        ends.append(start + 1.4 * direction / np.linalg.norm(direction))
    spokes = bank.Drawing(lambda ax: [ax.plot(*np.transpose([start, end]), "k") for end in ends])
    marks = [
        contours,
        spokes,
        bank.Points([start[0]], [start[1]], "start"),
        bank.Points([0], [0], "minimum"),
        bank.Points(*np.transpose(ends), names=list("1234")),
        bank.Line(*rings[2].T),
    ]
    right = next(name for name, reply in replies.items() if not reply)
    return Item(
        "These are the contours of a loss, with both weights on the same scale. Four directions "
        "lead from the start.",
        "Which way does the first step of gradient descent go?",
        choice(right, replies, in_order=True),
        "The step is straight downhill, at a right angle to the contour through the start, which "
        f"is {right.lower()}. In a long valley, that is mostly across the valley, and not at the "
        "minimum.",
        bank.plot(
            "Oval contours round a minimum, with four numbered directions leaving a point on one "
            "of them.",
            "First weight",
            "Second weight",
            *marks,
            aspect="equal",
            xlim=start[0] / 2 + np.array([-3.2, 3.2]),
            ylim=start[1] / 2 + np.array([-3.2, 3.2]),
        ),
    )


@template("output", minutes=2, section="Checking a gradient")
def check_a_derivative(rng: Rng) -> Item:
    n, w, true, loss = (
        pick(rng, [20, 50]),
        rng.integers(1, 6),
        pick(rng, [-1, 1]) * rng.integers(3, 20),
        rng.integers(20, 60),
    )
    diagnoses = {
        "The code is right": 1,
        "The code has the wrong sign": -1,
        "The code has lost a factor of 2": 0.5,
        "The code sums where it should average": n,
    }
    right = pick(rng, diagnoses)
    losses = [loss + true * step + 3 * step**2 for step in (-0.1, 0, 0.1)]
    return Item(
        f"You are checking code for the gradient of a mean squared error on {n} rows. You work "
        "out the loss at three values of one weight."
        + bank.output(
            *(
                f"w = {w + step:.1f}   loss {value:.2f}"
                for step, value in zip((-0.1, 0, 0.1), losses, strict=True)
            ),
            f"code's derivative at {w}: {true * diagnoses[right]:g}",
        ),
        "What does the check suggest?",
        choice(
            right,
            {
                text: (
                    f"Then the code would have given {true * factor:g}. Divide the change in the "
                    "loss by 0.2, the whole distance between the outer weights."
                )
                for text, factor in diagnoses.items()
            },
        ),
        f"The central difference is ({losses[2]:.2f} − {losses[0]:.2f}) / 0.2 = {true}. The code "
        f"gives {true * diagnoses[right]:g}, which is {diagnoses[right]:g} times that.",
    )


@template("fault", minutes=2, section="A pipeline for the fish")
def code_that_scales_for_sgd(rng: Rng) -> Item:
    share = pick(rng, [0.2, 0.25, 0.3])
    return bank.find_the_fault(
        rng,
        "This should fit a linear model by SGD on standardised features, and give an honest MSE "
        "for rows that had no part in the fit.",
        [
            f"parts = train_test_split(X, y, test_size={share})",
            "X_fit, X_new, y_fit, y_new = parts",
            Part(
                {
                    "scaler = StandardScaler().fit(X_fit)": (
                        "The scaling is learnt from the training rows alone."
                    )
                },
                {
                    "scaler = StandardScaler().fit(X)": (
                        "The held-out rows help to set the scaling, so they have a part in the fit."
                    ),
                    "scaler = StandardScaler().fit(X_new)": (
                        "The scaling is learnt from the held-out rows."
                    ),
                },
            ),
            "model = SGDRegressor().fit(scaler.transform(X_fit), y_fit)",
            Part(
                {
                    "Z = scaler.transform(X_new)": (
                        "New rows get the same scaling as the training rows."
                    )
                },
                {
                    "Z = scaler.fit_transform(X_new)": (
                        "It learns a new mean and spread from the test rows, so the weights no "
                        "longer match the columns."
                    ),
                    "Z = np.asarray(X_new)": (
                        "The weights were fitted to standardised features, and these are raw."
                    ),
                },
            ),
            "misses = y_new - model.predict(Z)",
            Part(
                {
                    "mse = np.mean(misses**2)": "It squares, and then averages.",
                    "mse = misses @ misses / len(y_new)": "The dot product is the sum of squares.",
                },
                {
                    "mse = np.mean(misses) ** 2": (
                        "It averages before squaring, so misses above and below cancel."
                    ),
                    "mse = misses @ misses / len(y)": (
                        "It divides by all the rows, but only the held-out ones are in the sum."
                    ),
                },
            ),
        ],
        run=False,
    )


@template("audit", minutes=2, section="A few rows at a time")
def report_on_a_descent(rng: Rng) -> Item:
    batch, batches, epochs, exact = (
        pick(rng, [20, 50]),
        rng.integers(3, 9) * 10,
        rng.integers(5, 13),
        rng.integers(400, 600),
    )
    situation = (
        f"A linear model was fitted to {batch * batches} rows by mini-batch descent, with {batch} "
        f"rows to a batch, a constant rate and {epochs} epochs. It was then fitted exactly."
        + bank.table(
            {
                "Fit": ["Descent", "Exact"],
                "Training MSE": [exact + 4, exact],
                "Test MSE": [exact + 21, exact + 26],
            }
        )
    )
    return bank.audit(
        rng,
        situation,
        [
            Part(
                {
                    f"The descent took {batches * epochs} steps.": (
                        f"There are {batches} batches in each of {epochs} epochs."
                    ),
                    f"Each row was used {epochs} times.": "An epoch uses every row once.",
                },
                {
                    f"The descent took {epochs} steps.": (
                        f"It steps after every batch, which makes {batches} × {epochs} = "
                        f"{batches * epochs}."
                    ),
                    f"Each row was used {batches * epochs} times.": (
                        f"A row is in one batch of each epoch, so it is used {epochs} times."
                    ),
                },
            ),
            Part(
                {
                    f"No learning rate could bring the training MSE below {exact}.": (
                        "The exact weights have the lowest training error that this model allows."
                    )
                },
                {
                    f"With enough epochs, the training MSE would fall well below {exact}.": (
                        "The exact weights have the lowest training error that this model allows."
                    ),
                    "The descent must have been trapped in a second, shallower dip of the loss.": (
                        "This loss has only one dip. Noisy steps at a constant rate jitter round "
                        "it."
                    ),
                },
            ),
            Part(
                {
                    "Another shuffle could easily "
                    "have put the descent's test MSE "
                    "above the exact fit's.": (
                        "It stops somewhere in its jitter, so its small lead is luck."
                    )
                },
                {
                    "The test MSEs show that descent finds better weights than the exact method.": (
                        "It stops somewhere in its jitter, so a lead of 5 on one test set is luck."
                    )
                },
            ),
        ],
    )


@template("method", minutes=1, section="A few rows at a time")
def choose_how_to_fit(rng: Rng) -> Item:
    k = rng.integers(3, 9)
    exact, batch, mini, bend = (
        "Solve the normal equations",
        "Use batch descent",
        "Use mini-batch descent",
        "Change the model, and not the way it is fitted",
    )
    right, story, why = pick(
        rng,
        [
            (
                exact,
                f"A linear model has {k} features and {k}00 rows. You want the least-squares "
                "weights, to the last digit.",
                "With so few features the equations are solved at once, and there is no rate to "
                "choose.",
            ),
            (
                mini,
                f"A linear model has {k}00,000 features, and its {k}0 million rows stream past, "
                "too many to hold in memory. Good weights will do.",
                "The equations are far too large, and one exact gradient would need a whole pass. "
                "A few rows give a rough gradient cheaply.",
            ),
            (
                batch,
                f"A smooth model is not linear in its {k} weights, and has only {k}0 rows. You "
                "want the steps to settle at a constant rate.",
                "There is no formula for the weights. With so few rows the exact gradient is "
                "cheap, and it shrinks to nothing at the minimum.",
            ),
            (
                bend,
                f"After {k}00 epochs, a linear model's gradient is almost zero. It still predicts "
                "too low at both ends of a feature, and too high in the middle.",
                "The descent has converged, so every method would give these weights. The data "
                "bend, and the model cannot.",
            ),
        ],
    )
    return Item(
        story,
        "What should you do?",
        choice(
            right,
            {
                exact: (
                    "That needs a model that is linear in a modest number of weights, and it finds "
                    "only the weights that a converged descent finds."
                ),
                batch: (
                    "Each step reads every row, and it can only approach the best weights for the "
                    "model as it stands."
                ),
                mini: (
                    "Its steps are cheap, but at a constant rate they never settle, and they "
                    "cannot improve on the best weights."
                ),
                bend: "Nothing here shows that the model has the wrong shape.",
            },
        ),
        why,
    )
