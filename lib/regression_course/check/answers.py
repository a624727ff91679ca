"""The student's answer as a test sees it: always a copy, with every mishap put into words."""

import functools
import inspect
import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from regression_course.check import blanks, calls, plain
from regression_course.check.failures import (
    INTERRUPTED,
    CheckFailure,
    NotAttempted,
    Raised,
    Renamed,
    misspelling,
)
from regression_course.check.trials import Trial

# Watching for forbidden calls is slow, so it covers only the first visible and hidden calls.
_WATCHED_CALLS = 2
_MOST_CHILDREN = 100_000

Callbacks = list[Callable[..., Any]]
Caller = Callable[[Any, Callbacks, bool], calls.Observation]


@dataclass(frozen=True)
class Remote:
    """Stands in a namespace for an answer that lives in another process."""

    look: Callable[[], calls.Observation]
    call: Caller


def handed_to_test(name: str, trial: Trial) -> Any:
    """An `Answer` if the student has made `name` a function, or else a copy of its value."""
    held = trial.namespace.get(name)
    seen = held.look() if isinstance(held, Remote) else calls.look(held)
    if seen.is_function:
        return Answer(name, held, trial)
    if seen.error:
        raise Raised(seen)
    if seen.value is None:
        advice = f"Put your answer in place of the `...` in `{name} = ...`, and run that cell."
        if held is None:
            advice = blanks.why_not_run(name, trial.namespace)
        raise _slip(name, trial.namespace) or NotAttempted(advice)
    trial.values.add(name)
    return plain.decode(seen.value)


def _slip(name: str, namespace: dict[str, Any]) -> CheckFailure | None:
    """IPython keeps the code that has run as `_ih`."""
    return _renamed(name, namespace) or blanks.slip(name, namespace.get("_ih", []))


def _renamed(name: str, namespace: dict[str, Any]) -> Renamed | None:
    """Looks for a function of the student's with nearly this name, or the blank one's docstring."""
    own = {
        key: value.__doc__
        for key, value in namespace.items()
        if inspect.isfunction(value) and value.__globals__ is namespace
    }
    if theirs := misspelling(name, own):
        return Renamed(name, theirs)
    if docstring := own.get(name):
        for other, text in own.items():
            if other != name and text == docstring:
                return Renamed(name, other)
    return None


class Answer:
    """Callable like the student's function. Raises CheckFailure if that gives no result."""

    def __init__(self, name: str, function: Any, trial: Trial) -> None:
        self.name, self.function, self.trial = name, function, trial
        self.changed_arguments = False

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        trial = self.trial
        trial.last_call = (self.name, args, kwargs)
        trial.calls_made += 1
        seen = self._observation(args, kwargs)
        trial.kept.update(seen.kept)
        if seen.printed and not trial.concealed and not isinstance(self.function, Remote):
            print(seen.printed, end="")
        if seen.error == "NotImplementedError":
            raise _slip(self.name, trial.namespace) or NotAttempted(
                f"Replace `raise NotImplementedError()` in {self.name} with your code, and run "
                "that cell again."
            )
        if seen.error:
            told = replace(seen, error_text="") if trial.concealed else seen
            raise Raised(told, trial.details(), trial.explanations.get(seen.error))
        if used := trial.forbidden.intersection(seen.called):
            raise CheckFailure(
                f"Your function calls {min(used)}, which the prompt rules out. Write this one "
                "yourself."
            )
        if seen.value is None and not trial.none_allowed:
            if seen.printed:
                advice = "Your function prints its result but does not return it. Use return."
            else:
                advice = "Your function returns None. Does every path through it end in a return?"
            raise CheckFailure(advice, trial.details())
        self.changed_arguments = _carry_back(seen.arguments, args, kwargs)
        return plain.decode(seen.value)

    def _observation(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> calls.Observation:
        callbacks: Callbacks = []

        def number(callback: Any) -> int:
            if not callable(callback):
                raise plain.NotPlain(type(callback).__name__)
            callbacks.append(callback)
            return len(callbacks) - 1

        def local(index: int) -> Callable[..., Any]:
            return calls.as_callback(functools.partial(calls.serve_callback, callbacks[index]))

        trial = self.trial
        arguments = plain.encode((args, kwargs), number)
        watch = bool(trial.forbidden) and trial.calls_made <= _WATCHED_CALLS
        if isinstance(self.function, Remote):
            return self.function.call(arguments, callbacks, watch)
        try:
            return calls.invoke(
                self.function, trial.namespace, trial.alarms, arguments, local, watch
            )
        except KeyboardInterrupt:  # only here: in grading, an interrupt is meant for the grader
            raise CheckFailure(INTERRUPTED) from None


def _carry_back(after: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> bool:
    """Advance the test's random generators as the call did. True if anything else changed."""
    if after is None:
        return False
    new_args, new_kwargs = plain.decode(after, lambda _: print)
    changed = False
    for old, new in zip([*args, *kwargs.values()], [*new_args, *new_kwargs.values()], strict=True):
        if isinstance(old, np.random.Generator):
            ours, theirs = old.bit_generator, new.bit_generator
            ours.state = theirs.state
            seeds: Any = ours.seed_seq
            spawned = theirs.seed_seq.n_children_spawned - seeds.n_children_spawned
            seeds.spawn(min(max(spawned, 0), _MOST_CHILDREN))
        elif not isinstance(old, plain.TextFile):
            first, second = (json.dumps(plain.encode(v, lambda _: None)) for v in (old, new))
            changed |= first != second
    return changed
