"""15. Numerical stability"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Part, Rng, choice, number, pick, template


@template("output", minutes=2, section="Squaring the condition number")
def digits_from_singular_values(rng: Rng) -> Item:
    top, lost = rng.integers(0, 2), rng.integers(2, 8)
    route, squares = pick(
        rng,
        [
            ("QR", False),
            ("the SVD, with no cutoff", False),
            ("`np.linalg.solve(X.T @ X, X.T @ y)`", True),
            ("`np.linalg.inv(X.T @ X) @ X.T @ y`", True),
        ],
    )
    front = rng.integers(12, 19) / 10
    left = 16 - lost * (1 + squares)
    return Item(
        "A design matrix has columns of equal length, and these singular values. The model "
        "fits almost exactly, and floats hold 16 digits."
        + bank.output(
            f"[{front * 10.0**top:.1e}  {0.6 * 10.0**top:.1e}  {front * 10.0 ** (top - lost):.1e}]"
        ),
        "By the usual rule, how many correct digits should you count on in weights found by "
        f"{route}?",
        number(
            left,
            0,
            {
                "Forming $X^\\top X$ squares the condition number, whatever is done next."
                if squares
                else "This route never forms $X^\\top X$, so nothing is squared.": 16
                - lost * (2 - squares),
                "That is the number lost.": 16 - left if left != 8 else None,
            },
        ),
        f"The largest singular value over the smallest is $10^{{{lost}}}$. This route "
        f"{'squares that' if squares else 'does not square that'}, so it loses about "
        f"{16 - left} digits and keeps {left}.",
    )


@template("hand", minutes=2, section="Back substitution")
def weights_from_a_triangle(rng: Rng) -> Item:
    w, R = rng.integers(-4, 6, 3), np.triu(rng.integers(-3, 5, (3, 3)))
    np.fill_diagonal(R, rng.integers(2, 5, 3))
    b, known = R @ w, R[0, 1:] @ w[1:]
    return Item(
        "A design matrix is factorised as $X = QR$. Here are $R$ and $Q^\\top y$."
        + bank.output(
            "     R          Q'y",
            *(f"{r[0]:3}{r[1]:3}{r[2]:3}   {v:7}" for r, v in zip(R, b, strict=True)),
        ),
        "What is the first of the three least-squares weights?",
        number(
            w[0],
            0.01,
            {
                "The first equation holds the other two weights too. Start from the bottom.": b[0]
                / R[0, 0],
                "Subtract the known terms. You added them.": (b[0] + known) / R[0, 0],
                "Divide by the entry on the diagonal.": b[0] - known if w[0] else None,
            },
        ),
        f"Solve $Rw = Q^\\top y$ upwards. The last weight is {b[2]} / {R[2, 2]} = {w[2]}. The "
        f"middle one is ({b[1]} − {R[1, 2] * w[2]}) / {R[1, 1]} = {w[1]}. The first is ({b[0]} "
        f"− {known}) / {R[0, 0]} = {w[0]}.",
    )


@template("figure", minutes=2, section="Conditioning")
def condition_from_an_ellipse(rng: Rng) -> Item:
    long, short, turn = (
        pick(rng, [4, 5, 6, 8]),
        pick(rng, [1, 2, 3]),
        np.linspace(0, 2 * np.pi, 201),
    )
    x, y = rng.permutation([long, short])[:, None] * np.array([np.cos(turn), np.sin(turn)])
    gram, kappa = rng.random() < 0.5, long / short
    return Item(
        "Every pair of weights $w$ of length 1 is multiplied by a 2 by 2 matrix $X$. The "
        "results $Xw$ trace this curve, which crosses the axes at whole numbers.",
        "What is the condition number of " + ("$X^\\top X$?" if gram else "$X$?"),
        number(
            kappa ** (1 + gram),
            0.05,
            {
                "That belongs to $X$, and $X^\\top X$ stretches twice over."
                if gram
                else "That belongs to $X^\\top X$.": kappa ** (2 - gram),
                "Divide the largest stretch by the smallest.": kappa ** -(1 + gram),
            },
        ),
        f"The singular values are the longest and shortest stretches, {long} and {short}. So "
        f"$X$ has κ = {kappa:.2f}, and $X^\\top X$ has κ² = {kappa**2:.2f}.",
        bank.plot(
            "An ellipse centred on the origin, on a grid.",
            "First entry of Xw",
            "Second entry of Xw",
            bank.Line(x, y),
            grid=True,
            aspect="equal",
            xticks=range(-8, 9, 2),
            yticks=range(-8, 9, 2),
            xlim=(-9, 9),
            ylim=(-9, 9),
        ),
    )


@template("method", minutes=2, section="Centring")
def cure_for_bad_digits(rng: Rng) -> Item:
    year, degree = rng.integers(1950, 1990), rng.integers(6, 9)
    centre, drop, qr, nothing = (
        "Centre and scale, then rebuild the columns",
        "Remove one column that is redundant",
        "Keep the columns, and solve by QR",
        "Change nothing: the digits suffice",
    )
    right, story, why = pick(
        rng,
        [
            (
                centre,
                f"The columns are the powers 0 to {degree} of the years {year} to {year + 30}. "
                "QR gives weights that differ wildly between two computers. You need a curve "
                "of this degree.",
                "Raw powers of years are almost copies of each other. Centring and scaling the "
                "year first gives the same curves from well-conditioned columns.",
            ),
            (
                drop,
                f"The columns are ones, and a dummy for each of {degree} regions. Every row is "
                "in one region. QR finds a zero on the diagonal of $R$.",
                "The dummies add up to the ones exactly. No scaling or solver can make the "
                "weights unique, so one column must go.",
            ),
            (
                qr,
                f"The columns are already standardised, all are needed, and κ is $10^{degree}$. "
                "The fit is almost exact. You use the normal equations, and need six correct "
                "digits.",
                f"The normal equations keep about {16 - 2 * degree} digits, and QR about "
                f"{16 - degree}.",
            ),
            (
                nothing,
                f"The columns are already standardised, all are needed, and κ is {degree}0. You "
                "use the normal equations, and need six correct digits.",
                f"Even squared, κ is only {degree**2}00, which costs under 4 of the 16 digits.",
            ),
        ],
    )
    return Item(
        story,
        "What is the least that must be done to get reliable weights?",
        choice(
            right,
            {
                centre: "That helps when columns are nearly alike because they lie far from zero.",
                drop: "That is for a column which is an exact combination of the others.",
                qr: (
                    "That is needed when κ² costs too many digits, and is enough only when κ "
                    "does not."
                ),
                nothing: "Count the digits that this route loses.",
            },
        ),
        why,
    )


@template("audit", minutes=2, section="Where it goes wrong")
def report_on_a_hard_fit(rng: Rng) -> Item:
    columns, lost = rng.integers(7, 11), rng.integers(1, 3)
    return bank.audit(
        rng,
        f"`np.linalg.lstsq` fits the powers 0 to {columns - 1} of a pressure, which takes 200 "
        "different values from 900 to 1,100. It gives no warning."
        + bank.output(f"columns   {columns}", f"rank      {columns - 3 - lost}"),
        [
            Part(
                {
                    f"The solver left out {3 + lost} directions whose singular values were "
                    "below its cutoff.": "The rank counts those that it kept."
                },
                {
                    f"Exactly {3 + lost} of the powers are combinations of the others, even in "
                    "exact arithmetic.": (
                        "Powers of 200 different values are independent. They only look "
                        "redundant at this scale."
                    ),
                    f"The solver set the weights of the top {3 + lost} powers to zero.": (
                        "It drops directions, each of which mixes the columns."
                    ),
                },
            ),
            Part(
                {
                    "Another polynomial of this degree may have a lower SSE.": (
                        "With directions left out, this need not be the least-squares fit."
                    )
                },
                {
                    "With no warning, we can trust this to be the least-squares fit.": (
                        "A cutoff changes the model silently."
                    )
                },
            ),
            Part(
                {
                    "Centring and scaling the pressure first would allow the same curves.": (
                        "A polynomial in the rescaled pressure is a polynomial of the same "
                        "degree in the pressure."
                    )
                },
                {
                    "Solving the normal equations would recover the lost digits.": (
                        "That squares the condition number."
                    ),
                    "Centring the pressure first would change which curves can be fitted.": (
                        "It changes the weights, but the set of curves is the same."
                    ),
                },
            ),
        ],
    )
