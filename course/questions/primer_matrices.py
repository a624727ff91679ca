"""Primer: vectors and matrices"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Rng, choice, number, pick, require, template


def shown(name: str, matrix: np.ndarray) -> list[str]:
    return [f"{name} =", *("".join(f"{value:4}" for value in row) for row in matrix)]


@template("hand", minutes=2, section="Matrix products")
def one_entry_of_a_product(rng: Rng) -> Item:
    A, B = rng.integers(-3, 7, size=(2, 2, 2))
    row, column = rng.integers(2, size=2)
    name, left = pick(rng, [("AB", A), (r"A^\top B", A.T)])
    mistakes = {
        "A product is not worked out entry by entry. Take a whole row and a whole column.": left[
            row, column
        ]
        * B[row, column],
        "The order matters: the row comes from the left matrix, and the column from the right.": (
            B @ left
        )[row, column],
        "The rows of the transpose are the columns of $A$.": (A @ B)[row, column]
        if left is not A
        else None,
    }
    return Item(
        "Here are two matrices." + bank.output(*shown("A", A), *shown("B", B)),
        f"Counting from 1, what is in row {row + 1}, column {column + 1} of ${name}$?",
        number(left[row] @ B[:, column], 0, mistakes),
        f"Take {'row' if left is A else 'column'} {row + 1} of $A$, and column {column + 1} of "
        f"$B$. Their dot product is {left[row, 0]} × {B[0, column]} + {left[row, 1]} × "
        f"{B[1, column]} = {left[row] @ B[:, column]}.",
    )


@template("hand", minutes=2, section="The dot product")
def make_a_right_angle(rng: Rng) -> Item:
    u, v = rng.integers(-5, 6, size=3), rng.integers(1, 6, size=2)
    require(abs(u[2]) > 1 and u[:2] @ v % u[2] == 0)
    total = u[:2] @ v
    mistakes = {
        "The last product must cancel the others, so check its sign.": total / u[2],
        f"That is the last product. Divide it by {u[2]}.": -total,
    }
    return Item(
        f"The vectors ({bank.listed(u, ', ')}) and ({bank.listed(v, ', ')}, $k$) are at right "
        "angles.",
        "What is $k$?",
        number(-total / u[2], 0, mistakes),
        f"Their dot product must be zero. The first two products add up to {total}, so {u[2]}$k$ "
        f"= {-total}, and $k$ = {-total / u[2]:g}.",
    )


@template("output", minutes=2, section="Rank")
def rank_of_a_small_table(rng: Rng) -> Item:
    a, b, c = rng.integers(1, 7, size=(3, 4))
    require(np.linalg.matrix_rank([a, b, c]) == 3)
    k = rng.integers(2, 4)
    rank, columns, why = pick(
        rng,
        [
            (
                1,
                [a, k * a, -a],
                f"The second column is {k} times the first, and the third is −1 times it.",
            ),
            (
                2,
                [a, b, a + b],
                "The third column is the sum of the other two, and neither of those is a multiple "
                "of the other.",
            ),
            (
                2,
                [a, b, k * a],
                f"The third column is {k} times the first, but the second is not a multiple of "
                "the first.",
            ),
            (
                3,
                [a * [1, 0, 0, 1], b * [0, 1, 0, 1], c * [0, 0, 1, 1]],
                "Each column has an entry where both the others have zero, so none can be made "
                "from them.",
            ),
        ],
    )
    mistakes = {
        "That is the number of rows. The rank cannot be more than the number of columns.": 4,
        "One column, at least, can be made from the others.": 3 if rank < 3 else None,
        "Look for a column that is a multiple of another, or a sum of others. How many are left?": 2
        if rank != 2
        else 1,
    }
    return Item(
        "Here is a matrix." + bank.output(*shown("X", np.column_stack(columns))),
        "What is its rank?",
        number(rank, 0, mistakes),
        f"{why} So the rank is {rank}.",
    )


@template("change", minutes=1, section="The transpose")
def does_the_product_exist(rng: Rng) -> Item:
    n, p, k = rng.integers(20, 90), *rng.choice(np.arange(2, 8), 2, replace=False)
    shapes = {"A": (n, p), "A.T": (p, n), "B": (p, k), "B.T": (k, p)}
    left, right = pick(
        rng, [("A", "B"), ("B.T", "A.T"), ("A.T", "A"), ("B", "B.T"), ("B", "A"), ("A.T", "B")]
    )
    (rows, inner), (other, columns) = shapes[left], shapes[right]
    error = "An error, since the shapes do not fit"
    options = {
        error: f"The inner sizes are {inner} and {other}, which match.",
        f"({inner}, {other})": (
            "Those are the inner sizes. They must match, and the outer ones give the shape."
        ),
        f"({rows}, {inner})": "That is the shape of the left factor.",
        f"({rows}, {columns})": f"The inner sizes, {inner} and {other}, must match.",
    }
    return Item(
        f"`A` has the shape ({n}, {p}), and `B` has the shape ({p}, {k}).",
        f"What is the shape of `{left} @ {right}`?",
        choice(f"({rows}, {columns})" if inner == other else error, options),
        f"Side by side, the shapes are ({rows}, {inner}) and ({other}, {columns}). "
        + (
            "The inner sizes match, and the outer ones are the result's."
            if inner == other
            else "The inner sizes differ, so there is no product."
        ),
    )
