"""Check the form of a value that a student hands in, and return it in one standard form."""

import numbers
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from regression_course.check.compare import wrong_kind
from regression_course.check.failures import COMMA
from regression_course.check.trials import that


def number(value: Any) -> float:
    """One finite number, alone or as the only entry of an array."""
    found = _floats(value, "one number")
    problem = f"The answer holds {found.size} numbers, but the prompt asks for one."
    # What 1,234 or 0,5 or 1,234.5 comes to.
    typed = type(value) is tuple and all(type(part) is int for part in value[:-1])
    if typed and found.size > 1:
        problem += f" {COMMA}"
    that(found.size == 1, problem)
    that(
        not isinstance(_alone(value), bool),
        "The answer is True or False, but the prompt asks for a number.",
    )
    return float(found.item())


def interval(value: Any) -> tuple[float, float]:
    """Two numbers, the lower first."""
    found = _floats(value, "an interval, such as (1.5, 2.5)").ravel()
    that(found.size == 2, "An interval is two numbers, such as (1.5, 2.5).")
    that(found[0] <= found[1], "Put the lower end of the interval first.")
    return float(found[0]), float(found[1])


def array(value: Any, *shape: int) -> np.ndarray:
    """Numbers in this shape. A single row or column will do for a 1-D array."""
    found = _floats(value, "an array of numbers")
    if len(shape) == 1 and found.size in found.shape:
        found = found.ravel()
    that(
        found.shape == shape,
        f"The answer has shape {found.shape}, but the prompt asks for {shape}.",
    )
    return found


def labels(value: Any, among: Sequence[Any] | pd.Index | None = None) -> set[Any]:
    """Row labels or column names in any order, perhaps none. Text is matched in any case."""
    wanted = "a list of labels, which may be empty: []"
    that(not (callable(value) or isinstance(value, pd.DataFrame)), wrong_kind(value, wanted))
    ordered = list(value) if isinstance(value, set) else value
    items = np.ravel(np.array(ordered, object)).tolist()
    that(
        not any(isinstance(item, bool) for item in items),
        "That is a column of True and False. Use it to pick out the labels themselves.",
    )
    that(all(isinstance(item, str | numbers.Real) for item in items), wrong_kind(value, wanted))
    if among is None:
        return set(items)
    known = {_spelling(label): label for label in among}
    unknown = [item for item in items if _spelling(item) not in known]
    example = repr(unknown[0]) if unknown else ""
    that(not unknown, f"{example[:40]} is not one of the labels to choose from.")
    return {known[_spelling(item)] for item in items}


def choice(value: Any, options: Sequence[str]) -> str:
    """One of `options`, whatever its case and spacing."""
    known = {_spelling(option): option for option in options}
    value = _alone(value)
    listed = ", ".join(f'"{option}"' for option in options)
    that(isinstance(value, str) and _spelling(value) in known, f"Choose one of: {listed}.")
    return known[_spelling(value)]


def _floats(value: Any, wanted: str) -> np.ndarray:
    that(not isinstance(value, str), f"The answer is text. Give {wanted}, with no quotation marks.")
    if isinstance(value, list | tuple) and any(isinstance(v, numbers.Real) for v in value):
        value = [_alone(part) for part in value]
    try:
        found = np.asarray(value, dtype=float)
    except (TypeError, ValueError, OverflowError):
        that(False, wrong_kind(value, wanted))
    that(np.isfinite(found).all(), "The answer holds nan or inf. Look for a missing value.")
    return found


def _alone(value: Any) -> Any:
    """The only entry of an array, list or Series that has just one. Anything else is unchanged."""
    if isinstance(value, np.ndarray | pd.Series | pd.DataFrame) and value.size == 1:
        return np.asarray(value).item()
    if isinstance(value, list | tuple) and len(value) == 1:
        return _alone(value[0])
    return value


def _spelling(label: Any) -> str:
    if isinstance(label, float) and label.is_integer():
        label = int(label)
    return " ".join(str(label).replace("_", " ").casefold().split())
