"""A case's answers as plain data, from which a follow-up is made without running the notebook."""

import contextlib
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from regression_course.cases import analyses
from regression_course.cases.rules import Rule
from regression_course.check.failures import CheckFailure
from regression_course.check.plain import NotPlain

_MOST_LABELS = 2000
_LONGEST_LABEL = 80


def standard(rules: Mapping[str, Rule], value_of: Callable[[str], Any]) -> dict[str, Any]:
    """Those that have the form which their rule asks for, right or wrong."""
    found = {}
    for name, rule in {rule.answer: rule for rule in rules.values()}.items():
        with contextlib.suppress(CheckFailure, NotPlain):
            found[name] = _plain(analyses.value_for(rule, {name: value_of(name)}))
    return found


def _plain(value: Any) -> Any:
    if isinstance(value, set):
        labels = [
            int(x) if isinstance(x, int | np.integer) else str(x)[:_LONGEST_LABEL] for x in value
        ]
        return sorted(labels, key=lambda label: (len(str(label)), str(label)))[:_MOST_LABELS]
    return value if isinstance(value, str) else np.asarray(value, float).tolist()
