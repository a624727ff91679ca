"""7. Overfitting"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Rng, choice, number, pick, template


@template("hand", minutes=2, section="Bias and variance")
def error_with_more_rows(rng: Rng) -> Item:
    bias, noise, k = rng.integers(1, 5), rng.integers(2, 6), pick(rng, [2, 4, 10])
    variance = k * rng.integers(2, 9)
    total = bias**2 + variance / k + noise**2
    mistakes = {
        "That is the expected squared error. Take its root.": total,
        "Only the variance shrinks. The bias and the noise stay.": np.sqrt(
            (bias**2 + variance + noise**2) / k
        ),
        "The noise on the new observation is still there.": np.sqrt(total - noise**2),
        "Add the squares, and then take one root.": bias + np.sqrt(variance / k) + noise,
    }
    return Item(
        f"At one input, a model's prediction has a bias of {bias} and a variance of {variance}. "
        f"The noise has a standard deviation of {noise}. Suppose that the variance is inversely "
        "proportional to the number of training rows.",
        f"With {k} times as many rows, what is the root of the expected squared error on a new "
        "observation there?",
        number(np.sqrt(total), 0.05, mistakes),
        f"The variance falls to {variance / k:g}, and nothing else changes. The expected squared "
        f"error is {bias**2} + {variance / k:g} + {noise**2} = {total:g}, whose root is "
        f"{np.sqrt(total):.2f}.",
    )


@template("figure", minutes=2, section="Training and test error")
def read_the_two_error_curves(rng: Rng) -> Item:
    degrees, best, noise = np.arange(1, 13), rng.integers(4, 8), rng.integers(3, 9)
    bias = np.maximum(best - degrees, 0) ** 1.3 * 0.45
    train = noise * np.sqrt((1 + bias) * (1 - degrees / 15))
    test = noise * np.sqrt(1 + bias + degrees / 25 + 0.12 * np.maximum(degrees - best, 0) ** 2)
    under, over, good = "It underfits", "It overfits", "It is about the best on offer"
    right, asked = pick(rng, [(under, best - 3), (over, best + 4), (good, best)])
    lines = [
        bank.Line(degrees, errors, f"curve {k}", marked=True)
        for k, errors in enumerate(rng.permutation([train, test]), 1)
    ]
    return Item(
        "One of these curves is the training error of polynomials, and the other is their test "
        "error. The labels have been lost.",
        f"What is true of degree {asked}?",
        choice(
            right,
            {
                under: (
                    "Then a higher degree would lower the test error. The test curve is the one "
                    "that turns up again."
                ),
                over: (
                    "Then a lower degree would lower the test error. The test curve is the one "
                    "that turns up again."
                ),
                good: (
                    "The curve that only falls is the training error, and cannot judge. Find the "
                    "lowest point of the other."
                ),
            },
        ),
        "Training error never rises with the degree, so the curve that turns up is the test "
        f"error. It is lowest at degree {best}. Lower degrees underfit, and higher ones overfit.",
        bank.plot(
            "Two curves of error against degree, from 1 to 12.",
            "Degree",
            "RMSE",
            *lines,
            xticks=degrees,
        ),
    )


@template("method", minutes=2, section="Where it goes wrong")
def where_the_misses_are(rng: Rng) -> Item:
    low, high, noise = rng.integers(2, 5) * 10, rng.integers(7, 10) * 10, rng.integers(2, 5)
    x = np.array([low - 12, *np.linspace(low + 5, high - 5, 4).round(), high + 14])
    outside, over, under, fine = (
        "It misses badly only where it has to extrapolate",
        "It overfits within the range of its data",
        "It underfits within the range of its data",
        "It does well on all these rows",
    )
    right, train, sizes, why = pick(
        rng,
        [
            (
                outside,
                0.9,
                [9, 1, 1, 1, 1, 12],
                "The four misses inside the training range are of the size of the noise. Only the "
                "two outside it are large.",
            ),
            (
                over,
                0.2,
                [14, 5, 4, 5, 4, 16],
                "The training error is far below the noise, and the misses are large even inside "
                "the training range.",
            ),
            (
                under,
                4,
                [6, 4, 4, 4, 4, 6],
                "The misses are large inside the training range, and so is the training error.",
            ),
            (
                fine,
                0.9,
                [1, 1, 1, 1, 1, 1],
                "Every miss, like the training error, is of the size of the noise.",
            ),
        ],
    )
    misses = np.round(noise * np.array(sizes) * rng.uniform(0.7, 1.2, 6) * rng.choice([-1, 1], 6))
    return Item(
        f"A polynomial was fitted to rows with $x$ from {low} to {high}. Its training RMSE is "
        f"{train * noise:.1f}, and the noise is {noise}. These are its misses on six test rows."
        + bank.table({"$x$": x, "Miss": misses}, across=True),
        "Which description fits best?",
        choice(
            right,
            {
                outside: (
                    "That needs small misses inside the training range, and large ones outside."
                ),
                over: (
                    "That needs a training error well below the noise, and large misses inside the "
                    "training range."
                ),
                under: "That needs a training error well above the noise.",
                fine: "Compare each miss with the noise.",
            },
        ),
        why,
    )


@template("change", minutes=2, section="Interpolation")
def errors_after_a_change(rng: Rng) -> Item:
    rows = rng.integers(11, 16)
    change, train, test, why = pick(
        rng,
        [
            (
                f"fit the same degree to {20 * rows} rows",
                "rises",
                "falls",
                "The weights can no longer chase each row's error, so the training error rises "
                "towards the noise, and the test error falls towards it.",
            ),
            (
                "lower the degree to 3",
                "rises",
                "falls",
                "A cubic cannot chase the errors, but it is the right shape.",
            ),
            (
                f"raise the degree to {rows - 1}",
                "falls",
                "rises",
                f"With {rows} weights the curve passes through every point, and swings further "
                "between them.",
            ),
            (
                "repeat the study with half the noise",
                "falls",
                "falls",
                "With no bias, both errors are in proportion to the noise.",
            ),
            (
                "repeat the study with twice the noise",
                "rises",
                "rises",
                "With no bias, both errors are in proportion to the noise.",
            ),
        ],
    )
    ways = ["rises", "falls"]
    options = {
        (a, b): f"The training error {a}, and the test error {b}" for a in ways for b in ways
    }
    replies = {
        text: (
            "Ask how much of its own rows' errors the fit can now absorb, and how large those are."
        )
        if a != train
        else "Ask how far the errors can now move the curve from the truth."
        for (a, _), text in options.items()
    }
    return Item(
        f"The truth is a cubic. A polynomial of degree {rows - 3} is fitted to {rows} evenly "
        f"spaced noisy rows, and tested on many others from the same range. You then {change}.",
        "What should you expect?",
        choice(options[train, test], replies),
        why,
    )


@template("explain", minutes=3, section="Training and test error")
def explain_a_perfect_fit(rng: Rng) -> Item:
    rows, thing = rng.integers(8, 15), pick(rng, ["sales figures", "crop yields", "reaction times"])
    return Item(
        f"A consultant fits a polynomial of degree {rows - 1} through {rows} {thing}, each at a "
        "different $x$. They report an R² of 1, as proof that they have found the true law.",
        "Explain why this is no evidence, what you expect on new rows, and how you would check.",
        bank.written(
            f"{rows} weights can pass through any {rows} such points, even pure noise.",
            "The curve has fitted the errors too, so it has high variance and will miss new rows "
            "badly.",
            "Score it on rows that were not fitted, against a simpler model.",
        ),
        f"Degree {rows - 1} has {rows} weights, so R² would be 1 whatever the targets were. The "
        "curve obeys every error, and swings between the points to do so. Hold some rows out, or "
        "gather new ones, and compare its error there with that of a low degree.",
    )
