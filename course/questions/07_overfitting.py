"""7. Overfitting"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Part, Rng, choice, number, pick, require, template


@template("output", minutes=1, section="Learning curves")
def diagnose_two_errors(rng: Rng) -> Item:
    noise = rng.integers(4, 30)
    stiff, loose, good, leak = (
        "It is too stiff: try a more flexible model",
        "It follows the noise: try more rows or a simpler model",
        "It is as good as these features allow",
        "The scores are too good: look for a mistake in the test",
    )
    right, train, test, why = pick(
        rng,
        [
            (
                stiff,
                2.4,
                2.5,
                "Both errors are far above the noise, and close together. The model misses the "
                "pattern even on its own rows.",
            ),
            (
                loose,
                0.4,
                2.5,
                "The training error is below the noise, and the test error is far above it. The "
                "model has learnt the accidents of its own rows.",
            ),
            (
                good,
                0.96,
                1.04,
                "Both errors are near the noise, which no model of these features can beat on new "
                "rows.",
            ),
            (
                leak,
                0.3,
                0.35,
                "On new rows even the truth misses by the noise. A test error far below it means "
                "that the test rows were not really new.",
            ),
        ],
    )
    train, test = noise * np.array([train, test]) * rng.uniform(0.98, 1.02, 2)
    return Item(
        f"Repeated measurements at the same feature values have a standard deviation of {noise}. "
        "A model is scored on its training rows and on 2,000 test rows."
        + bank.output(f"training RMSE {train:5.1f}", f"test RMSE     {test:5.1f}"),
        "What is the best reading?",
        choice(
            right,
            {
                stiff: (
                    "A stiff model does badly on its own training rows too, compared with the "
                    "noise."
                ),
                loose: (
                    "That shows as a test error well above both the training error and the noise."
                ),
                good: (
                    "Two errors can agree and still be wrong. Compare them with the noise, "
                    f"{noise}."
                ),
                leak: "That needs a test error well below the noise.",
            },
        ),
        f"The noise is {noise}. {why}",
    )


@template("figure", minutes=2, section="Learning curves")
def what_a_learning_curve_asks_for(rng: Rng) -> Item:
    noise, most = rng.integers(3, 9), pick(rng, [100, 200, 400])
    rows, freedom, nothing = (
        "More rows, with the same model",
        "A more flexible model, with the same rows",
        "Neither would help much",
    )
    right, level, weights, why = pick(
        rng,
        [
            (
                rows,
                1,
                0.45,
                "At the right-hand edge the gap is still wide and closing, with the noise between "
                "the curves. That is variance, which more rows cure.",
            ),
            (
                freedom,
                1.9,
                0.03,
                "The curves have met, far above the noise. That is bias, which no number of rows "
                "can cure.",
            ),
            (
                nothing,
                1,
                0.03,
                "The curves have met at the noise. Only features that explain part of the noise "
                "could do better.",
            ),
        ],
    )
    share = np.linspace(0.55 if right == rows else 0.06, 1, 10)
    spent = weights / share
    train, test = (
        noise * level * np.sqrt([1 - spent, 1 / (1 - spent)]) * rng.uniform(0.985, 1.015, (2, 10))
    )
    sizes = share * most
    marks = (
        bank.Line(sizes, test, "test", marked=True),
        bank.Line(sizes, train, "training", marked=True),
        bank.Line(sizes, np.full(10, noise), "noise"),
    )
    return Item(
        f"This is a model's learning curve. You have {most} training rows, and know the noise "
        "from repeated measurements.",
        "What would lower the test error by a useful amount?",
        choice(
            right,
            {
                rows: (
                    "More rows close the gap between the curves. At the right-hand edge, hardly "
                    "any gap is left."
                ),
                freedom: "That helps when even the training error is well above the noise.",
                nothing: "At the right-hand edge, the test error is still well above the noise.",
            },
        ),
        f"With {most} rows, the errors are {train[-1]:.1f} and {test[-1]:.1f}, and the noise is "
        f"{noise}. {why}",
        bank.plot(
            "Training and test RMSE against the number of rows, with a level line at the noise.",
            "Training rows",
            "RMSE",
            *marks,
            xlim=(0, 1.03 * most),
            ylim=(0, 1.1 * test.max()),
        ),
    )


@template("hand", minutes=3, section="Bias and variance")
def split_the_error(rng: Rng) -> Item:
    truth, bias, noise = rng.integers(10, 40), pick(rng, [-3, -2, 2, 3, 4]), rng.integers(2, 5)
    strays = rng.integers(-4, 5, size=4)
    require(strays.sum() == 0 and strays.any())
    variance = np.mean(strays**2)
    working = (
        f"The predictions average {truth + bias}, so the bias is {bias}. They stray from that "
        f"average by {bank.listed(strays)}, so the variance is {strays @ strays} / 4 = "
        f"{variance:g}."
    )
    if rng.random() < 0.4:
        question, answer = (
            "What is the variance of the prediction?",
            number(
                variance,
                0.05,
                {
                    "Variance is measured from the predictions' own average. From the "
                    "truth, you get the squared bias as well.": variance + bias**2,
                    "That is the standard deviation.": np.sqrt(variance),
                },
            ),
        )
    else:
        total = bias**2 + variance + noise**2
        question, answer = (
            "What is the expected squared error on a new observation there?",
            number(
                total,
                0.05,
                {
                    "A new observation brings its own error too.": total - noise**2,
                    "The noise enters as its square.": total - noise**2 + noise,
                    "The bias enters as its square.": total - bias**2 + bias,
                },
            ),
        )
        working += f" The total is {bias**2} + {variance:g} + {noise**2} = {total:g}."
    return Item(
        f"At one value of $x$ the truth is {truth}, and the noise has a standard deviation of "
        f"{noise}. Depending on its training sample, a model predicts "
        f"{bank.listed(truth + bias + strays)} there. Take these four as all the possibilities, "
        "equally likely.",
        question,
        answer,
        working,
    )


@template("change", minutes=2, section="Bias and variance")
def what_a_change_does(rng: Rng) -> Item:
    degree, rows = rng.integers(3, 6), rng.integers(3, 7) * 10
    change, bias, variance, why = pick(
        rng,
        [
            (
                f"raise the degree to {degree + 4}",
                -1,
                1,
                "The extra freedom lets the average fit follow the truth more closely, and lets "
                "each fit follow its own errors.",
            ),
            (
                "lower the degree to 1",
                1,
                -1,
                "A line cannot follow the wave, but its two weights are pinned down well.",
            ),
            (
                f"measure {4 * rows} rows over the same range",
                0,
                -1,
                "More rows average away more of the errors. They cannot change the shapes that "
                "the degree allows.",
            ),
            (
                "use a better instrument, with half the noise",
                0,
                -1,
                "The average fit is the fit to the truth, whatever the noise. Smaller errors move "
                "each fit less.",
            ),
            (
                "use a cheaper instrument, with twice the noise",
                0,
                1,
                "The average fit is the fit to the truth, whatever the noise. Larger errors move "
                "each fit more.",
            ),
            (
                "enter each of the rows twice, with the same targets",
                0,
                0,
                "The copies bring no fresh errors, and the least-squares fit is exactly what it "
                "was.",
            ),
        ],
    )
    words = {-1: "falls", 0: "hardly changes", 1: "rises"}
    options = {
        (b, v): f"The bias {words[b]}, and the variance {words[v]}"
        for b, v in [(-1, 1), (1, -1), (0, -1), (0, 1), (0, 0), (-1, -1)]
    }
    replies = {
        text: (
            "Bias comes from the shapes that the model can take. Have those changed, and which way?"
        )
        if b != bias
        else "Variance comes from how far fresh errors can move the fit."
        for (b, _), text in options.items()
    }
    return Item(
        f"A polynomial of degree {degree} is fitted to {rows} evenly spaced, noisy measurements "
        f"of one smooth wave. You then {change}.",
        "What happens to the size of the bias, and to the variance?",
        choice(options[bias, variance], replies),
        why,
    )


@template("figure", minutes=2, section="Bias and variance")
def many_fits_at_once(rng: Rng) -> Item:
    grid, phase = np.linspace(0, 1, 100), rng.uniform(-0.4, 0.4)
    sign = pick(rng, [-1, 1])
    settings = {
        ("high", "low"): (1, 200, 0.3),
        ("low", "high"): (7, 16, 0.5),
        ("low", "low"): (5, 300, 0.25),
        ("high", "high"): (1, 8, 1.3),
    }
    asked, panels, replies = pick(rng, settings), [], {}
    for place, k in enumerate(rng.permutation(4), 1):
        (bias, variance), (degree, rows, noise) = list(settings.items())[k]
        x = np.linspace(0, 1, rows)
        samples = sign * np.sin(2 * np.pi * x + phase) + rng.normal(0, noise, (14, rows))
        fits = np.vander(grid, degree + 1) @ np.polyfit(x, samples.T, degree)
        curves = bank.Drawing(lambda ax, fits=fits: ax.plot(grid, fits, color="0.6", lw=0.7))
        panels.append(
            bank.Panel(
                f"Panel {place}",
                [curves, bank.Line(grid, sign * np.sin(2 * np.pi * grid + phase), "truth")],
            )
        )
        replies[f"Panel {place}"] = (
            ""
            if (bias, variance) == asked
            else f"Those fits have {bias} bias and {variance} variance."
        )
    right = next(name for name, reply in replies.items() if not reply)
    return Item(
        "Each panel shows one method fitted to 14 fresh samples, as thin lines, with the truth as "
        "a thick one.",
        f"Which has {asked[0]} bias and {asked[1]} variance?",
        choice(right, replies, in_order=True),
        "Bias is how far the middle of the bundle lies from the truth. Variance is how wide the "
        f"bundle is. In {right.lower()} the bundle "
        f"{'misses' if asked[0] == 'high' else 'follows'} the truth, and is "
        f"{'wide' if asked[1] == 'high' else 'narrow'}.",
        bank.Figure(
            "Four panels, each with a bundle of thin fitted curves and one thick wave.",
            "x",
            "y",
            panels,
            axes={"ylim": (-2.5, 2.5)},
        ),
    )


@template("output", minutes=2, section="Training and test error")
def which_score_is_impossible(rng: Rng) -> Item:
    rows = rng.integers(6, 9)
    degrees = [1, 2, 3, rows - 2, rows - 1]
    train = np.append(np.round(rng.uniform(5, 9) * np.cumprod(rng.uniform(0.55, 0.8, 4)), 1), 0)
    test = np.round(train[0] * np.array([1.3, 1.0, 1.1, 2.5, 9]) * rng.uniform(0.85, 1.15, 5), 1)
    rise, last, lucky, fine = (
        "A training error rises with the degree",
        f"The training error at degree {rows - 1} is not zero",
        "A test error is below its training error",
        "Nothing: all these scores are possible",
    )
    right = pick(rng, [rise, last, fine])
    if rng.random() < 0.6:
        test[0] = round(train[0] * 0.9, 1)
    why = (
        "The training error falls to zero when the weights are as many as the rows. Test errors "
        "depend on the luck of the test rows, and can do anything."
    )
    if right == rise:
        k = rng.integers(1, 4)
        train[k] = round(train[k - 1] + 0.4, 1)
        why = (
            f"Degree {degrees[k]} could copy the fit of degree {degrees[k - 1]} by giving its "
            f"extra weights the value zero, so it cannot do worse than {train[k - 1]:g} on the "
            "training rows."
        )
    elif right == last:
        train[-1] = round(train[-2] * 0.7, 1)
        why = (
            f"Degree {rows - 1} has {rows} weights, so it passes through all {rows} points, and "
            "its training error must be 0."
        )
    return Item(
        f"Polynomials were fitted by least squares to {rows} points with different $x$ values, "
        "and scored on 10 others."
        + bank.table({"Degree": degrees, "Training RMSE": train, "Test RMSE": test}),
        "What here, if anything, proves that the code has a mistake?",
        choice(
            right,
            {
                rise: "That would prove it, but read down the column again.",
                last: "That would prove it, but here it is zero.",
                lucky: "Ten test rows can happen to be easy ones. That would prove nothing.",
                fine: (
                    "Check the training errors against two rules: a higher degree can copy a "
                    "lower, and enough weights pass through every point."
                ),
            },
        ),
        why,
    )


@template("fault", minutes=2, section="Training and test error")
def code_that_holds_rows_out(rng: Rng) -> Item:
    degree, thing = rng.integers(2, 7), pick(rng, ["engine size", "floor area", "age"])
    return bank.find_the_fault(
        rng,
        f"The arrays `x` and `y` are sorted by `x`, which is {thing}. This should estimate a "
        "curve's RMSE on new rows like these.",
        [
            Part(
                {"parts = train_test_split(x, y, random_state=0)": "It shuffles before it cuts."},
                {
                    "parts = train_test_split(x, y, shuffle=False)": (
                        "The rows are sorted, so the test set is the largest values alone, and "
                        "this tests extrapolation."
                    )
                },
            ),
            "x_fit, x_new, y_fit, y_new = parts",
            Part(
                {
                    f"curve = Polynomial.fit(x_fit, y_fit, {degree})": (
                        "Only the training rows are fitted."
                    )
                },
                {
                    f"curve = Polynomial.fit(x, y, {degree})": (
                        "The test rows are among those fitted, so the score flatters."
                    ),
                    f"curve = Polynomial.fit(x_new, y_new, {degree})": (
                        "It fits the very rows that it will be scored on."
                    ),
                },
            ),
            Part(
                {
                    "misses = y_new - curve(x_new)": "These are the misses on unseen rows.",
                    "misses = curve(x_new) - y_new": "The sign is lost in squaring.",
                },
                {
                    "misses = y_fit - curve(x_fit)": (
                        "These are the training residuals, which flatter."
                    )
                },
            ),
            "print(np.sqrt(np.mean(misses**2)))",
        ],
        run=False,
    )


@template("audit", minutes=2, section="Learning curves")
def report_on_three_degrees(rng: Rng) -> Item:
    noise, middle, high = rng.integers(4, 10), rng.integers(3, 5), rng.integers(12, 17)
    train, test = np.round(noise * np.array([[2.1, 0.93, 0.55], [2.2, 1.1, 3.4]]), 1)
    situation = (
        "Three polynomials were fitted to 25 rows, and scored on 1,000 others from the same "
        f"range. The noise has a standard deviation of {noise}."
        + bank.table({"Degree": [1, middle, high], "Training RMSE": train, "Test RMSE": test})
    )
    return bank.audit(
        rng,
        situation,
        [
            Part(
                {
                    "With 2,500 training rows, the "
                    "line would still miss by far "
                    "more than the noise.": "Its two errors already agree, so its trouble is bias."
                },
                {
                    "With 2,500 training rows, the "
                    "line's test error would come "
                    "close to the noise.": (
                        "Its two errors already agree, so its trouble is bias, which rows do not "
                        "cure."
                    )
                },
            ),
            Part(
                {
                    "With 2,500 training rows, "
                    f"degree {high} would probably "
                    "have a higher training error "
                    "than now.": (
                        "It could no longer chase the errors, so it would rise towards the noise."
                    ),
                    f"With 2,500 training rows, degree {high} might do as well as any.": (
                        "Its trouble is variance, which rows cure."
                    ),
                },
                {
                    f"Degree {high} would overfit these measurements however many rows it had.": (
                        "A degree is too high only for a given amount of data."
                    ),
                    f"Degree {high} has a training "
                    "error below the noise, so it "
                    "has come closest to the truth.": (
                        "It gets below the noise only by fitting the errors of its own rows."
                    ),
                },
            ),
            Part(
                {
                    "No model of this feature can "
                    "be expected to bring the test "
                    f"RMSE much below {noise}.": "Even the truth misses new rows by the noise."
                },
                {
                    "A well-chosen degree between "
                    f"{middle} and {high} could "
                    "halve the best test error.": (
                        f"Half of {test[1]:g} is far below the noise, which even the truth cannot "
                        "beat."
                    )
                },
            ),
        ],
    )
