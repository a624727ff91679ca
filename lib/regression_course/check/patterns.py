"""Say what can be seen in wrong numbers of the right form, without quoting any of them."""

import math
from typing import Any

import numpy as np
import pandas as pd

_PLACES = ["first", "second", "third", "fourth"]
# A check may allow a wide margin, but a relation is named only if it holds to three figures.
_LIKENESS = 1e-3
_FACTORS = {2: "twice", 0.5: "half", 100: "a hundred times", 0.01: "a hundredth of"}


def pattern(actual: Any, expected: Any, rtol: float, atol: float) -> str:
    """How `actual` strays from `expected`, or "" if in no way that has a name."""
    try:
        got, wanted = (np.array(_flat(value, expected), float) for value in (actual, expected))
    except (KeyError, TypeError, ValueError, OverflowError):
        return ""
    if got.shape != wanted.shape or not got.size:
        return ""

    def same(first: Any, second: Any) -> Any:
        share = min(max(rtol, 1e-9), _LIKENESS)
        margin = min(atol, _LIKENESS * size(second))
        return np.isclose(first, second, rtol=share, atol=margin, equal_nan=True)

    right = np.isclose(got, wanted, rtol=max(rtol, 1e-9), atol=atol, equal_nan=True)
    if right.all():  # the difference is in something other than the numbers
        return ""
    if same(got, -wanted).all():
        return "The result has the wrong sign. Look for a subtraction the wrong way round."
    if same(np.sort(got), np.sort(wanted)).all():
        order = "reverse" if same(got[::-1], wanted).all() else "another"
        return f"The result has the right values, but in {order} order."
    if isinstance(expected, tuple) and 1 < len(expected) <= len(_PLACES):
        sizes = np.cumsum([len(_flat(part, part)) for part in expected])[:-1]
        wrong = [at for at, part in enumerate(np.split(right, sizes)) if not part.all()]
        if len(wrong) == 1:
            seen = pattern(list(actual)[wrong[0]], expected[wrong[0]], rtol, atol)
            seen = seen.replace("The result", "It")
            return f"Only the {_PLACES[wrong[0]]} part of the result is wrong. {seen}".strip()
    return _relation(got, wanted, same) or _extent(got, wanted, right)


def size(value: Any) -> float:
    """The largest finite number in a result, ignoring signs. 0 if it holds none."""
    found = [abs(item) for item in _flat(value, value) if isinstance(item, int | float)]
    return max(filter(math.isfinite, found), default=0.0)


def _relation(got: np.ndarray, wanted: np.ndarray, same: Any) -> str:
    several = len(np.unique(wanted)) > 1
    if not got.any():
        return f"The result is {'all zeros' if got.size > 1 else 'zero'}, and should not be."
    if several and same(got, got[0]).all():
        return "The result has the same value in every entry, and should not."
    if same(abs(got), abs(wanted)).all():
        return "The result has the right sizes, but some entries have the wrong sign."
    for step, word in [(1, "large"), (-1, "small")]:
        if same(got, wanted + step).all() and np.allclose(got - wanted, step, rtol=_LIKENESS):
            return f"The result is too {word} by exactly 1. Check where you start counting."
    for factor, words in _FACTORS.items():
        if same(got, factor * wanted).all():
            return f"The result is {words} what it should be."
    for power, words in [(2, "square"), (0.5, "square root"), (-1, "reciprocal")]:
        if same(got, wanted**power).all():
            return f"The result is the {words} of what it should be."
    if several and same(got, wanted + np.mean(got - wanted)).all():
        return "The result is off by the same amount in every entry. Look at what you add to it."
    if np.count_nonzero(wanted) > 1:
        best_factor = got @ wanted / (wanted @ wanted)
        if same(got, wanted * best_factor).all():
            return (
                "The result is off by the same factor in every entry. Look at what you divide by."
            )
    if got.size > 2 and (same(got[1:], wanted[:-1]).all() or same(got[:-1], wanted[1:]).all()):
        return "The result has the right values, but one place along from where they belong."
    return ""


def _extent(got: np.ndarray, wanted: np.ndarray, right: np.ndarray) -> str:
    if right.any():
        where = "some entries"
        if right[1:].all() or right[:-1].all():
            where = f"its {'last' if right[0] else 'first'} entry"
        elif right[0] and not right[1:].any():
            where = "every entry after the first"
        return f"The result is partly right: it is wrong only in {where}."
    if np.allclose(got, wanted, rtol=0.01, atol=0):
        if any(np.array_equal(got, wanted.round(places)) for places in range(7)):
            return "The result is close, but not close enough. It has been rounded."
        return "The result is close, but not close enough."
    if (got > wanted).all() or (got < wanted).all():
        direction = "high" if got[0] > wanted[0] else "low"
        every = " in every entry" if got.size > 1 else ""
        return f"The result is too {direction}{every}."
    return ""


def _flat(value: Any, model: Any) -> list[Any]:
    """The numbers in `value`, with a dict's in the order of `model`'s keys."""
    if isinstance(model, dict):
        return [item for key in model for item in _flat(value[key], model[key])]
    if isinstance(model, list | tuple):
        rows = value.to_numpy() if isinstance(value, pd.DataFrame) else value
        return [item for pair in zip(rows, model, strict=True) for item in _flat(*pair)]
    return [item for item in np.ravel(value).tolist() if not isinstance(item, str | None)]
