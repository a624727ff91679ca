"""Sound and mistaken ways to do a case, as its attempts.py lists them."""

import contextlib
import copy
import inspect
import runpy
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pandas as pd

from regression_course.cases.rules import Rule
from regression_course.check.trials import Trial, running

Answers = dict[str, Any]


@dataclass(frozen=True)
class Analysis:
    """A way to do a case. A mistaken one has the `kinds` it fails on, and a message by rule."""

    function: Callable[..., Answers]
    kinds: tuple[str, ...] = ()
    messages: dict[str, str] = field(default_factory=dict)

    def __call__(self, tables: dict[str, pd.DataFrame]) -> Answers:
        names = inspect.signature(self.function).parameters
        with warnings.catch_warnings(action="ignore"):
            return self.function(*(tables[name].copy() for name in names))


def sound(function: Callable[..., Answers]) -> Analysis:
    """Mark an analysis that must earn every mark on every variant. Its parameters name tables."""
    return Analysis(function)


def mistaken(*kinds: str, **messages: str) -> Callable[[Callable[..., Answers]], Analysis]:
    """Mark an analysis that must fail each named rule on these kinds, and be told its message.

    A message is formatted with the analysis's own answers and the variant's `truth`.
    """
    return lambda function: Analysis(function, kinds, messages)


def read(path: Path) -> dict[str, Analysis]:
    found = runpy.run_path(str(path))
    return {name: value for name, value in found.items() if isinstance(value, Analysis)}


def value_for(rule: Rule, answers: Answers) -> Any:
    """An analysis's answer, in the form that the rule takes."""
    with _apart_from_any_test():
        return rule.standard(copy.deepcopy(answers[rule.answer]))


@contextlib.contextmanager
def _apart_from_any_test() -> Iterator[None]:
    running.append(Trial({}))
    try:
        yield
    finally:
        running.pop()
