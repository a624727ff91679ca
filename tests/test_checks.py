"""The checks on their own: what crosses the wire, and what each comparison says."""

import json
import textwrap
from fractions import Fraction
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import sympy as sp
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from regression_course import check
from regression_course.check import plain
from regression_course.check.failures import CheckFailure, NotAttempted

FRAME = pd.DataFrame({"a": [1.5, np.nan], "b": ["x", "y"]}, index=[7, 7])
X = np.array([1.0, 2.0, 4.0, 7.0])
SCALARS = (
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False)
    | st.text()
    | st.fractions()
)


def crossed(value):
    return plain.decode(json.loads(json.dumps(plain.encode(value))))


def said(body, **names):
    """The advice from a test cell with this body, or "" if it passes."""
    cell = f"@check.exercise\ndef test(answer):\n{textwrap.indent(body, '    ')}"
    try:
        exec(cell, {"check": check, "np": np} | names)
    except CheckFailure as failure:
        return failure.advice
    return ""


@settings(derandomize=True, database=None, deadline=None)
@given(
    st.recursive(
        SCALARS,
        lambda inner: (
            st.lists(inner)
            | st.tuples(inner, inner)
            | st.sets(SCALARS)
            | st.dictionaries(SCALARS, inner)
        ),
        max_leaves=8,
    )
)
def test_plain_python_crosses_unchanged(value):
    assert crossed(value) == value and type(crossed(value)) is type(value)


@settings(derandomize=True, database=None, deadline=None)
@given(
    arrays.arrays(
        arrays.boolean_dtypes() | arrays.integer_dtypes() | arrays.floating_dtypes(),
        arrays.array_shapes(min_dims=0, min_side=0),
    )
)
def test_an_array_keeps_its_type_shape_and_values(array):
    np.testing.assert_array_equal(crossed(array.T), array.T, strict=True)


@pytest.mark.parametrize(
    ("value", "arrives"),
    [
        (np.str_("a"), "a"),
        (np.float32(0.5), 0.5),
        (np.int8(3), 3),
        (np.True_, True),
        (pd.Interval(0, 1), "(0, 1]"),
        (range(2), [0, 1]),
        ({"a": 1}.keys(), ["a"]),
        (np.complex128(1j), 1j),
        (sp.Symbol("x") ** 2 / 3, sp.Symbol("x") ** 2 / 3),
    ],
)
def test_a_value_arrives_in_the_same_form_in_the_notebook_and_in_the_judge(value, arrives):
    for copy in (crossed(value), plain.decode(plain.encode(value))):
        assert copy == arrives and type(copy) is type(arrives)


def test_frames_and_series_keep_their_labels():
    pd.testing.assert_frame_equal(crossed(FRAME), FRAME)
    pd.testing.assert_series_equal(crossed(FRAME["a"]), FRAME["a"])


def test_a_generator_keeps_its_state_and_its_children():
    ours = np.random.default_rng(5)
    ours.random(), ours.spawn(2)
    theirs = crossed(ours)
    assert (theirs.random(), theirs.spawn(1)[0].random()) == (
        ours.random(),
        ours.spawn(1)[0].random(),
    )


@pytest.mark.parametrize(
    "data",
    [
        ["array", "O", [1], ""],
        ["other", 0],
        ["file", "a", "b"],
        {},
        ["sympy", ["Pow", ["rational", 9, 1], ["rational", 99, 1]]],
    ],
)
def test_nothing_but_plain_data_is_decoded(data):
    with pytest.raises(plain.NotPlain):
        plain.decode(data)


@pytest.mark.parametrize(
    ("actual", "expected", "advice"),
    [
        (1 + 1e-8, 1, ""),
        ((1, 2), np.array([1, 2]), ""),
        (pd.Series([1, 2]), [1, 2], ""),
        (Fraction(1, 2), 0.5, ""),
        (np.nan, np.nan, ""),
        (np.str_("a"), "a", ""),
        (FRAME, FRAME, ""),
        ("1", 1, "of type str"),
        ([1], 1, "a 1-D array, but the prompt asks for a single number"),
        (np.ones((2, 3)), np.ones((3, 2)), "swapped"),
        ([1, 2, 3], [1, 2], "too many items"),
        ({"a": 1}, {"b": 1}, "keys"),
        (FRAME[["b", "a"]], FRAME, "columns"),
        (FRAME.reset_index(drop=True), FRAME, "row labels"),
        (np.inf, 1, "nan or inf"),
        (-X, X, "wrong sign"),
        (X[::-1], X, "reverse order"),
        (X[[1, 0, 2, 3]], X, "another order"),
        (3.7 * X, X, "same factor"),
        (X + 3.7, X, "same amount"),
        (X - 1, X, "too small by exactly 1"),
        (6.0, 3.0, "twice"),
        (9.0, 3.0, "the square of"),
        (0 * X, X, "all zeros"),
        ([1, 2, 4, 9], X, "only in its last entry"),
        ([1, 5, 5, 7], X, "only in some entries"),
        ((1.0, -2.0), (1.0, 2.0), "Only the second part of the result is wrong. It has the wrong"),
        ({"b": -2, "a": -1}, {"a": 1, "b": 2}, "wrong sign"),
        (3.01, 3.0, "close, but not close enough"),
        (5.0, 3.0, "too high"),
        ([9, 0, 8, 3], X, "not the right values"),
        ("b", "a", "not the right values"),
    ],
)
def test_each_comparison_says_what_it_can_see_and_quotes_no_value(actual, expected, advice):
    found = said(
        "check.hidden()\ncheck.close(answer(), wanted)", answer=lambda: actual, wanted=expected
    )
    assert advice in found and bool(advice) == bool(found)
    assert "3.7" not in found and "." not in found.replace(". ", "").rstrip(".")


@pytest.mark.parametrize(
    ("call", "answer", "result"),
    [
        ("number(answer)", np.array([[2.5]]), 2.5),
        ("number(answer)", "2.5", "is text"),
        ("number(answer)", [1, 2], "holds 2 numbers"),
        ("number(answer)", np.nan, "nan"),
        ("number(answer)", abs, "a function"),
        ("interval(answer)", pd.Series([1, 2]), (1, 2)),
        ("interval(answer)", (2, 1), "lower end"),
        ("array(answer, 2)", [[1], [2]], [1, 2]),
        ("array(answer, 3)", [1, 2], "shape (2,)"),
        ("labels(answer)", pd.Index([3, 1]), {1, 3}),
        ("labels(answer)", [], set()),
        ("labels(answer, ['Lot Area'])", "lot_area", {"Lot Area"}),
        ("labels(answer, ['a'])", ["b"], "'b' is not one of"),
        ("labels(answer)", X > 2, "True and False"),
        ("choice(answer, ['a', 'b'])", "c", 'Choose one of: "a", "b"'),
        ("choice(answer, ['a', 'b']) == 'b'", " B ", True),
    ],
)
def test_each_kind_of_value_is_brought_to_one_form_or_told_why_not(call, answer, result):
    if isinstance(result, str):
        assert result in said(f"check.{call}", answer=answer)
    else:
        assert said(f"check.close(check.{call}, result)", answer=answer, result=result) == ""


@pytest.mark.parametrize("names", [{}, {"answer": ...}, {"answer": None}])
def test_a_missing_value_is_not_attempted(names):
    assert said("check.number(answer)", **names) == NotAttempted().advice


def test_a_file_reaches_the_function_with_single_line_endings():
    body = r"check.close(answer(check.file('a.csv', 'a\r\n1\r\n')), 'a\n1\n')"
    assert said(body, answer=lambda path: Path(path).read_bytes().decode()) == ""


@pytest.mark.parametrize(
    ("call", "answer", "result"),
    [
        ("interval(answer)", pd.Interval(55, 65), (55, 65)),
        ("interval(answer)", pd.Interval(np.float64(0.5), 1.5, closed="both"), (0.5, 1.5)),
        ("interval(answer)", (np.array([55.0]), 65.0), (55, 65)),
        ("interval(answer)", [55, pd.Series([65.0])], (55, 65)),
        ("array(answer, 3)", [1, np.array([[2]]), 3], [1, 2, 3]),
        ("choice(answer, ['a', 'b'])", np.select([True], ["b"], "a"), "b"),
        ("choice(answer, ['a', 'b'])", np.where([False], "a", "b"), "b"),
        ("choice(answer, ['a', 'b'])", pd.Series(["b"]), "b"),
    ],
)
def test_a_value_is_accepted_in_the_wrapping_that_a_library_gives_it(call, answer, result):
    assert said(f"check.close(check.{call}, result)", answer=answer, result=result) == ""


@pytest.mark.parametrize("answer", [(1, 579), (0, 25), (1, 579.5)])
def test_a_comma_in_a_number_is_named(answer):
    assert "comma" in said("check.number(answer)", answer=answer)
    assert "comma" not in said("check.number(answer)", answer=np.array(answer))


@pytest.mark.parametrize("answer", [np.True_, False, np.array([True])])
def test_true_or_false_is_no_number(answer):
    assert "True or False" in said("check.number(answer)", answer=answer)


@pytest.mark.parametrize(
    ("answer", "wanted", "limit"),
    [(0.51, 1540, "atol=3"), (14, 1540, "atol=3"), (39, 20, "rtol=0.05"), (0.03, 9, "atol=0.05")],
)
def test_a_wide_tolerance_names_no_mistake_that_was_not_made(answer, wanted, limit):
    body = f"check.close(answer, {wanted}, {limit}, mistakes={{'That is tiny.': 0.002}})"
    assert said(body, answer=answer) in ("The result is too low.", "The result is too high.")


def test_rounding_is_named_only_when_the_answer_was_rounded():
    assert "rounded" in said("check.close(answer, np.pi)", answer=3.14)
    assert "round" not in said("check.close(answer, np.pi)", answer=3.1437)
