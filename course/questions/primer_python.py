"""Primer: more Python"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Part, Rng, choice, number, pick, require, template


@template("output", minutes=2, section="Pairing with zip")
def value_of_a_comprehension(rng: Rng) -> Item:
    a, b = (
        rng.choice(np.arange(1, 10), 4, replace=False),
        rng.choice(np.arange(1, 10), 3, replace=False),
    )
    limit, (name, tested) = rng.integers(3, 7), pick(rng, [("x", a[:3]), ("y", b)])
    kept = tested > limit
    require(0 < kept.sum() < 3)
    products = a[:3] * b
    every = np.outer(a, b)[a > limit].sum() if name == "x" else np.outer(a, b)[:, b > limit].sum()
    mistakes = {
        "The `if` keeps only some of the pairs.": products.sum(),
        "`zip` pairs the items by position. It does not pair each with every other.": every,
        "The `if` says which pairs to keep, and not which to drop.": products[~kept].sum(),
    }
    code = bank.output(
        f"a, b = {a.tolist()}, {b.tolist()}",
        f"print(sum(x * y for x, y in zip(a, b) if {name} > {limit}))",
    )
    return Item(
        f"Read this code.{code}",
        "What does it print?",
        number(products[kept].sum(), 0, mistakes),
        "`zip` stops with the shorter list, and gives "
        f"{bank.listed(f'({x}, {y})' for x, y in zip(a, b, strict=False))}. The pairs that pass "
        f"the test give {bank.listed(products[kept], ' + ')}, so it prints {products[kept].sum()}.",
    )


@template("change", minutes=1, section="Broadcasting and axes")
def shape_after_broadcasting(rng: Rng) -> Item:
    n, p = rng.choice(np.arange(2, 10), 2, replace=False)
    whole, error = f"({n}, {p})", "An error"
    code, right, why = pick(
        rng,
        [
            ("t.mean(axis=0)", f"({p},)", f"Axis 0, of size {n}, disappears."),
            ("t.sum(axis=1)", f"({n},)", f"Axis 1, of size {p}, disappears."),
            (
                "t - t.mean(axis=0)",
                whole,
                f"The means have the shape ({p},), which lines up with the last axis.",
            ),
            (
                "t - t.mean(axis=1)",
                error,
                f"The means have the shape ({n},), and lining up from the right puts {n} against "
                f"{p}.",
            ),
            ("t[:, 0] * t[0]", error, f"The shapes are ({n},) and ({p},), and neither size is 1."),
            (
                "t[0][:, None] * t[:, 0]",
                f"({p}, {n})",
                f"The shapes are ({p}, 1) and ({n},), so both are repeated.",
            ),
        ],
    )
    rule = "The axis that you name disappears, and two shapes are lined up from the right."
    return Item(
        f"The array `t` has the shape {whole}.",
        f"What is the shape of `{code}`?",
        choice(
            right,
            {
                **dict.fromkeys(
                    [whole, f"({p}, {n})", f"({n},)", f"({p},)"],
                    f"Work out the shape of each piece first. {rule}",
                ),
                error: "Sizes clash only if they differ and neither is 1 or missing.",
            },
        ),
        why,
    )


@template("output", minutes=1, section="Functions as arguments")
def what_a_key_picks(rng: Rng) -> Item:
    values, centre = rng.choice(np.arange(-9, 20), 5, replace=False), rng.integers(3, 9)
    distances, (name, choose) = (
        np.abs(values - centre),
        pick(rng, [("min", np.argmin), ("max", np.argmax)]),
    )
    require(len(set(distances)) == 5)
    k = choose(distances)
    mistakes = {
        f"That is the key's result. `{name}` gives back the item itself.": distances[k],
        f"`{name}` compares the key's results, and not the items.": values[choose(values)],
    }
    return Item(
        "Read this code."
        + bank.output(
            f"values = {values.tolist()}", f"print({name}(values, key=lambda v: abs(v - {centre})))"
        ),
        "What does it print?",
        number(values[k], 0, mistakes),
        f"The key gives {bank.listed(distances)}. The "
        f"{'smallest' if name == 'min' else 'largest'} of those is {distances[k]}, which belongs "
        f"to the item {values[k]}.",
    )


@template("fault", minutes=2, section="Broadcasting and axes")
def code_that_centres_a_table(rng: Rng) -> Item:
    marks = rng.choice(np.arange(1, 20), (3, 3), replace=False)
    limit = rng.integers(1, 4)
    gaps = marks - marks.mean(axis=1, keepdims=True)
    require(np.ptp(marks.sum(axis=1)) > 3 and np.any(gaps > limit))
    return bank.find_the_fault(
        rng,
        "Each row holds one student's marks. This should count, for each student, the marks that "
        f"are more than {limit} above their own mean. `means` should have the shape (3,).",
        [
            f"marks = np.array({marks.tolist()})",
            Part(
                {
                    "means = marks.mean(axis=1)": (
                        "Axis 1 disappears, which leaves a mean for each student."
                    )
                },
                {
                    "means = marks.mean(axis=0)": (
                        "Axis 0 disappears, which leaves a mean for each test."
                    )
                },
            ),
            Part(
                {
                    "gaps = marks - means[:, None]": (
                        "The means stand as a column, and are repeated across."
                    )
                },
                {
                    "gaps = marks - means": (
                        "The table is square, so there is no error, but the means are lined up "
                        "with the columns."
                    )
                },
            ),
            Part(
                {
                    f"counts = (gaps > {limit}).sum(axis=1)": (
                        "Each True counts as 1, along each row."
                    )
                },
                {
                    f"counts = (gaps > {limit}).sum()": "With no axis, it adds up the whole table.",
                    f"counts = (gaps * (gaps > {limit})).sum(axis=1)": (
                        "It adds up the gaps, where it should count them."
                    ),
                },
            ),
            "print(counts.round(1))",
        ],
    )
