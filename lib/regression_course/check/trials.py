"""One run of one test cell: what it has seen so far, and how it words a failure."""

import textwrap
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from regression_course.check.calls import Alarms
from regression_course.check.failures import CheckFailure, NotAttempted

_MARGIN = 10  # room for a label such as "Expected:"


@dataclass(repr=False)
class Trial:
    namespace: dict[str, Any]
    alarms: Alarms = field(default_factory=Alarms)
    concealed: bool = False
    judged: bool = False  # a value was compared with the right one, not only for its form
    checks_passed: int = 0
    calls_made: int = 0
    values: set[str] = field(default_factory=set)  # the answers that are not functions
    kept: set[str] = field(default_factory=set)  # the variables that calls have changed
    last_call: tuple[str, tuple[Any, ...], dict[str, Any]] | None = None
    none_allowed: bool = False
    forbidden: set[str] = field(default_factory=set)
    explanations: dict[str, str] = field(default_factory=dict)

    def form_only(self, name: str) -> bool:
        """Whether passing says nothing about the answer but that it has the right form."""
        return name in self.values and not (self.concealed or self.judged)

    def details(self, **values: Any) -> str:
        """The last call and the given values, or only the fact that they are hidden."""
        if self.concealed:
            return "This was on a hidden case." if self.last_call else ""
        lines = {label.title(): _shown(value) for label, value in values.items()}
        if self.last_call:
            name, args, kwargs = self.last_call
            shown = [*map(_shown, args), *(f"{k}={_shown(v)}" for k, v in kwargs.items())]
            joint = ",\n" if any("\n" in item for item in shown) else ", "
            lines = {"Call": f"{name}({joint.join(shown)})", **lines}
        return "\n".join(_labelled(label, text) for label, text in lines.items())

    def explained(self, failure: CheckFailure) -> CheckFailure:
        """The failure, with a word on any variable that lives on from one call to the next."""
        if self.kept and not isinstance(failure, NotAttempted):
            failure.advice += (
                f" Your code keeps `{min(self.kept)}` from one call to the next, so an earlier "
                "call can change the result. Start it afresh inside the function."
            )
        return failure


running: list[Trial] = []


def that(condition: Any, message: str) -> None:
    """Check that `condition` holds. Students see `message`, so it must quote no hidden value."""
    if not condition:
        raise CheckFailure(message, running[-1].details())
    running[-1].checks_passed += 1


def _labelled(label: str, text: str) -> str:
    """Every line of the text moves along by the same amount, so that a table stays aligned."""
    indented = textwrap.indent(text, " " * _MARGIN, predicate=lambda _: True)
    return f"{label}:".ljust(_MARGIN) + indented[_MARGIN:]


def _shown(value: Any) -> str:
    if isinstance(value, np.random.Generator):
        return "rng"
    if callable(value) and hasattr(value, "__name__"):
        return str(value.__name__)
    with np.printoptions(precision=6, threshold=60, legacy="1.25"):
        text = f"{value:.7g}" if isinstance(value, float) else repr(value)
    return text if len(text) <= 700 else f"{text[:700]} ..."
