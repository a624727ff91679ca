"""The checks in an assignment's test cells. docs/writing.md shows how to use them."""

import contextlib
import inspect
import warnings
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import numpy as np

from regression_course.check.answers import Answer, Trial
from regression_course.check.compare import VALUES, difference
from regression_course.check.failures import CheckFailure, Raised
from regression_course.check.plain import TextFile

_running: list[Trial] = []


def exercise(test: Callable[..., None]) -> Trial:
    """Run `test` now, handing it the student's functions that its parameters name."""
    trial = Trial()
    names = list(inspect.signature(test).parameters)
    _running.append(trial)
    try:
        with warnings.catch_warnings(action="ignore"):
            test(*(Answer(name, test.__globals__.get(name), trial) for name in names))
    except CheckFailure as failure:
        raise failure from None
    except ImportError:  # the installation is at fault, not the student
        raise
    except Exception as error:  # the test tried to use a result of some unforeseen form
        raise CheckFailure(
            "The result does not have the form that the prompt asks for. Check its type and shape.",
            trial.details(problem=error),
        ) from error
    finally:
        _running.pop()
    print(f"{names[0]}: passed {'every check' if trial.concealed else 'the visible checks'}.")
    return trial


def hidden(seed: int = 0) -> np.random.Generator:
    """Start the hidden cases, whose failures quote no values. Returns their random generator."""
    _running[-1].concealed = True
    _running[-1].calls_made = 0
    return np.random.default_rng(seed)


def close(
    actual: Any,
    expected: Any,
    *,
    mistakes: Mapping[str, Any] | None = None,
    otherwise: str | None = None,
    rtol: float = 1e-6,
    atol: float = 1e-9,
) -> None:
    """Check that `actual` matches `expected`, numbers within the tolerance.

    `mistakes` maps a message to the result that the mistake gives. `otherwise` is the message for
    wrong values that none of them explains.
    """
    trial = _running[-1]
    problem = difference(actual, expected, rtol, atol)
    if problem is None:
        trial.checks_passed += 1
        return
    for message, result in (mistakes or {}).items():
        # A looser match, so that a mistake's result can be written to four or five figures.
        if difference(actual, result, max(rtol, 1e-4), atol) is None:
            raise CheckFailure(message, trial.details(expected=expected, got=actual))
    advice = otherwise if otherwise and problem == VALUES else problem
    raise CheckFailure(advice, trial.details(expected=expected, got=actual))


def that(condition: Any, message: str) -> None:
    """Check that `condition` holds. Students see `message`, so it must quote no hidden value."""
    if not condition:
        raise CheckFailure(message, _running[-1].details())
    _running[-1].checks_passed += 1


def arguments_unchanged(answer: Answer, message: str | None = None) -> None:
    """Check that the function's last call left its arguments as they were."""
    default = "Your function changes an argument that belongs to its caller. Work on a copy."
    that(not answer.changed_arguments, message or default)


@contextlib.contextmanager
def raises(error: type[Exception], message: str) -> Iterator[None]:
    """Check that the student's function, called inside the block, raises `error`."""
    try:
        yield
    except Raised as failure:
        if failure.error != error.__name__:
            raise
        _running[-1].checks_passed += 1
    else:
        that(False, message)


def forbid(*names: str) -> None:
    """Fail if the student's code calls a function ("polyfit") or package ("sklearn") named here."""
    _running[-1].forbidden.update(names)


def explain(error: type[Exception], message: str) -> None:
    """Give `message` if the student's function raises `error` from here on."""
    _running[-1].explanations[error.__name__] = message


def allow_none() -> None:
    """Accept None as a result, where otherwise it is taken for a forgotten return."""
    _running[-1].none_allowed = True


def file(name: str, text: str) -> TextFile:
    """An argument that the student's function receives as the path of a file holding `text`."""
    return TextFile(name, text)


@contextlib.contextmanager
def finished_answers() -> Iterator[None]:
    """Wrap unscored code that uses the student's functions, so that a blank one is no error."""
    try:
        yield
    except NotImplementedError:
        print("This cell uses your functions. Come back to it when their checks pass.")
