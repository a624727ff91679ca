"""Say how a result differs from the expected one, without quoting either."""

import numbers
import sys
from typing import Any

import numpy as np
import pandas as pd

VALUES = "The result has the right form but not the right values."


def difference(actual: Any, expected: Any, rtol: float, atol: float) -> str | None:
    """None if the two agree. Lists, tuples, arrays and Series may stand in for one another."""

    def first_of(pairs: Any) -> str | None:
        for actual_part, expected_part in pairs:
            if problem := difference(actual_part, expected_part, rtol, atol):
                return problem
        return None

    if expected is None:
        return None if actual is None else VALUES
    if isinstance(expected, str):
        return None if isinstance(actual, str) and actual == expected else VALUES
    if isinstance(expected, pd.DataFrame):
        if not isinstance(actual, pd.DataFrame):
            return wrong_kind(actual, "a DataFrame")
        if list(actual.columns) != list(expected.columns):
            return "The columns are not the ones asked for, or not in the order asked for."
        if len(actual) != len(expected):
            return f"The result has too {'many' if len(actual) > len(expected) else 'few'} rows."
        if list(actual.index) != list(expected.index):
            return "The row labels (the index) are not the ones asked for."
        columns = zip(actual.items(), expected.items(), strict=True)
        return first_of((a.to_numpy(), e.to_numpy()) for (_, a), (_, e) in columns)
    if isinstance(expected, pd.Series):
        if not isinstance(actual, pd.Series):
            return wrong_kind(actual, "a Series")
        if list(actual.index) != list(expected.index):
            return "The labels (the index) are not the ones asked for, or not in that order."
        return first_of([(actual.to_numpy(), expected.to_numpy())])
    if isinstance(expected, dict):
        if not isinstance(actual, dict):
            return wrong_kind(actual, "a dict")
        if actual.keys() != expected.keys():
            return "The dict does not have the keys asked for."
        return first_of((actual[key], expected[key]) for key in expected)
    if isinstance(expected, set):
        return None if isinstance(actual, set) and actual == expected else VALUES
    if "sympy" in sys.modules and isinstance(expected, sys.modules["sympy"].Expr):
        from regression_course.check import symbolic

        if not isinstance(actual, numbers.Number | sys.modules["sympy"].Expr):
            return wrong_kind(actual, "one sympy expression")
        return first_of([symbolic.sampled(actual, expected)])
    if isinstance(expected, list | tuple) or np.asarray(expected).dtype.kind in "OU":
        if isinstance(expected, numbers.Number):  # a Fraction, or an int beyond 64 bits
            return first_of([(actual, float(expected))])  # type: ignore[arg-type]
        if not isinstance(actual, list | tuple | pd.Series) and not getattr(actual, "ndim", 0):
            return wrong_kind(actual, "several values")
        if len(actual) != len(expected):
            return f"The result has too {'many' if len(actual) > len(expected) else 'few'} items."
        rows = actual.to_numpy() if isinstance(actual, pd.DataFrame) else actual
        return first_of(zip(rows, expected, strict=True))
    return _numeric_difference(actual, np.asarray(expected), rtol, atol)


def _numeric_difference(actual: Any, expected: np.ndarray, rtol: float, atol: float) -> str | None:
    wanted = "an array of numbers" if expected.ndim else "a single number"
    try:
        given = np.asarray(actual)
        if given.dtype.kind in "OU" and any(isinstance(v, str | None) for v in given.flat):
            return wrong_kind(actual, wanted)
        given = given.astype(complex)
    except (TypeError, ValueError, OverflowError):
        return wrong_kind(actual, wanted)
    if given.ndim != expected.ndim:
        got = f"a {given.ndim}-D array" if given.ndim else "a single number"
        wanted = f"a {expected.ndim}-D array" if expected.ndim else wanted
        return f"The result is {got}, but the prompt asks for {wanted}."
    if given.shape != expected.shape:
        swapped = given.shape == expected.shape[::-1]
        return "Rows and columns are swapped." if swapped else "The result has the wrong shape."
    if np.allclose(given, expected, rtol=rtol, atol=atol, equal_nan=True):
        return None
    if np.isfinite(expected).all() and not np.isfinite(given).all():
        return "The result holds nan or inf. Look for a division by zero or a missing value."
    return VALUES


def wrong_kind(actual: Any, wanted: str) -> str:
    found = "a function" if callable(actual) else f"of type {type(actual).__name__}"
    return f"The result is {found}, but the prompt asks for {wanted}."
