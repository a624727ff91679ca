"""The student's function as a test sees it: called on copies, with every mishap put into words."""

import functools
import json
import textwrap
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from regression_course.check import calls, plain
from regression_course.check.failures import CheckFailure, NotAttempted, Raised

# Watching for forbidden calls is slow, so it covers only the first visible and hidden calls.
_WATCHED_CALLS = 2

Callbacks = list[Callable[..., Any]]
Caller = Callable[[Any, Callbacks, bool], calls.Outcome]


@dataclass(frozen=True)
class Remote:
    """Stands in a namespace for a function that lives in another process."""

    call: Caller


@dataclass
class Trial:
    """One run of one test cell."""

    concealed: bool = False
    checks_passed: int = 0
    calls_made: int = 0
    last_call: tuple[str, tuple[Any, ...], dict[str, Any]] | None = None
    none_allowed: bool = False
    forbidden: set[str] = field(default_factory=set)
    explanations: dict[str, str] = field(default_factory=dict)

    def details(self, **values: Any) -> str:
        """The last call and the given values, or only the fact that they are hidden."""
        if self.concealed:
            return "This was on a hidden case."
        lines = {label.title(): _shown(value) for label, value in values.items()}
        if self.last_call:
            name, args, kwargs = self.last_call
            shown = [*map(_shown, args), *(f"{k}={_shown(v)}" for k, v in kwargs.items())]
            joint = ",\n" if any("\n" in item for item in shown) else ", "
            lines = {"Call": f"{name}({joint.join(shown)})", **lines}
        return "\n".join(
            f"{label + ':':10}{textwrap.indent(text, ' ' * 10).lstrip()}"
            for label, text in lines.items()
        )


class Answer:
    """Callable like the student's function. Raises CheckFailure if that gives no result."""

    def __init__(self, name: str, function: Any, trial: Trial) -> None:
        self.name, self.function, self.trial = name, function, trial
        self.changed_arguments = False

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        trial = self.trial
        trial.last_call = (self.name, args, kwargs)
        trial.calls_made += 1
        outcome = self._outcome(args, kwargs)
        if outcome.printed and not trial.concealed and not isinstance(self.function, Remote):
            print(outcome.printed, end="")
        if outcome.error == "NotImplementedError":
            raise NotAttempted(
                f"Replace `raise NotImplementedError()` in {self.name} with your code, and run "
                "that cell again."
            )
        if outcome.error:
            told = replace(outcome, error_text="") if trial.concealed else outcome
            raise Raised(told, trial.details(), trial.explanations.get(outcome.error))
        if used := trial.forbidden.intersection(outcome.called):
            raise CheckFailure(
                f"Your function calls {min(used)}, which the prompt rules out. Write this one "
                "yourself."
            )
        if outcome.value is None and not trial.none_allowed:
            raise CheckFailure(
                "Your function prints its result but does not return it. Use return."
                if outcome.printed
                else "Your function returns None. Does every path through it end in a return?",
                trial.details(),
            )
        self.changed_arguments = _carry_back(outcome.arguments, args, kwargs)
        return plain.decode(outcome.value)

    def _outcome(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> calls.Outcome:
        callbacks: Callbacks = []

        def number(callback: Any) -> int:
            if not callable(callback):
                raise plain.NotPlain(type(callback).__name__)
            callbacks.append(callback)
            return len(callbacks) - 1

        def local(index: int) -> Callable[..., Any]:
            return calls.as_callback(functools.partial(calls.serve_callback, callbacks[index]))

        arguments = plain.encode((args, kwargs), number)
        watch = bool(self.trial.forbidden) and self.trial.calls_made <= _WATCHED_CALLS
        if isinstance(self.function, Remote):
            return self.function.call(arguments, callbacks, watch)
        if self.function is None:
            raise NotAttempted(f"{self.name} is not defined. Run the cell that defines it.")
        return calls.invoke(self.function, arguments, local, watch)


def _carry_back(after: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> bool:
    """Advance the test's random generators as the call did. True if anything else changed."""
    if after is None:
        return False
    new_args, new_kwargs = plain.decode(after, lambda _: print)
    changed = False
    for old, new in zip([*args, *kwargs.values()], [*new_args, *new_kwargs.values()], strict=True):
        if isinstance(old, np.random.Generator):
            old.bit_generator.state = new.bit_generator.state
        elif not isinstance(old, plain.TextFile):
            first, second = (json.dumps(plain.encode(v, lambda _: None)) for v in (old, new))
            changed |= first != second
    return changed


def _shown(value: Any) -> str:
    if isinstance(value, np.random.Generator):
        return "rng"
    if callable(value) and hasattr(value, "__name__"):
        return str(value.__name__)
    with np.printoptions(precision=6, threshold=60, legacy="1.25"):
        text = f"{value:.7g}" if isinstance(value, float) else repr(value)
    return text if len(text) <= 700 else f"{text[:700]} ..."
