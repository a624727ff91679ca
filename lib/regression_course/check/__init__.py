"""The checks in an assignment's test cells. docs/writing.md shows how to use them."""

import contextlib
import inspect
import warnings
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import numpy as np

from regression_course.check import older_libraries
from regression_course.check.answers import Answer, handed_to_test
from regression_course.check.compare import VALUES, difference
from regression_course.check.failures import INTERRUPTED, CheckFailure, Raised
from regression_course.check.patterns import pattern, size
from regression_course.check.plain import TextFile
from regression_course.check.trials import Trial, running, that
from regression_course.check.values import array, choice, interval, labels, number

__all__ = ["array", "choice", "interval", "labels", "number", "that"]

older_libraries.keep_in_step()


def exercise(test: Callable[..., None]) -> Trial:
    """Run `test` now, handing it the student's functions and values that its parameters name."""
    names = list(inspect.signature(test).parameters)
    trial = Trial(test.__globals__)
    running.append(trial)
    try:
        with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
            test(*(handed_to_test(name, trial) for name in names))
    except CheckFailure as failure:
        raise trial.explained(failure) from None
    except ImportError:  # the installation is at fault, not the student
        raise
    except Exception as error:  # the test tried to use a result of some unforeseen form
        advice = (
            "The result does not have the form that the prompt asks for. Check its type and shape."
        )
        if trial.values and "not callable" in str(error):
            advice = f"{min(trial.values)} is not a function. Has another cell reused its name?"
        raise CheckFailure(advice, trial.details(problem=error)) from error
    finally:
        running.pop()
    if trial.form_only(names[0]):
        print(f"{names[0]}: has the right form. Grading will check the answer itself.")
    else:
        whole = trial.concealed or trial.judged
        print(f"✓ {names[0]}: passed {'every check' if whole else 'the visible checks'}.")
    return trial


def hidden(seed: int = 0) -> np.random.Generator:
    """Start the hidden cases, whose failures quote no values. Returns their random generator."""
    running[-1].concealed = True
    running[-1].calls_made = 0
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
    trial = running[-1]
    problem = difference(actual, expected, rtol, atol)
    if problem is None:
        trial.checks_passed += 1
        if trial.values:
            trial.judged = True
        return
    advice = _mistake(actual, mistakes or {}, rtol, atol)
    if not advice and problem == VALUES:
        advice = " ".join(filter(None, [pattern(actual, expected, rtol, atol), otherwise]))
    raise CheckFailure(advice or problem, trial.details(expected=expected, got=actual))


def avoids(actual: Any, mistakes: Mapping[str, Any], *, rtol: float = 1e-3) -> None:
    """Name a known wrong value. Unlike `close`, this can be visible without giving the answer."""
    message = _mistake(actual, mistakes, rtol, 1e-9)
    that(not message, message)


def _mistake(actual: Any, mistakes: Mapping[str, Any], rtol: float, atol: float) -> str:
    for message, result in mistakes.items():
        # Loose enough for a result written to four or five figures. But a margin that suits the
        # right answer may be larger than the whole of a mistake's result.
        margin = min(atol, max(0.05 * size(result), 1e-9))
        if not difference(actual, result, max(rtol, 1e-4), margin):
            return message
    return ""


def arguments_unchanged(answer: Answer, message: str | None = None) -> None:
    """Check that the function's last call left its arguments as they were."""
    default = "Your function changes an argument that belongs to its caller. Work on a copy."
    that(not answer.changed_arguments, message or default)


@contextlib.contextmanager
def raises(error: type[Exception], message: str) -> Iterator[None]:
    """Check that the student's function, called inside the block, raises `error` or a subclass."""
    trial = running[-1]
    try:
        yield
    except Raised as failure:
        seen = failure.seen
        # A subclass that the test explains is an accident, unless the student raised it.
        accident = seen.error in trial.explanations and "raise " not in seen.line
        is_subclass = error.__name__ in seen.error_bases and not accident
        if seen.error != error.__name__ and not is_subclass:
            raise
        trial.checks_passed += 1
    else:
        that(False, message)


def forbid(*names: str) -> None:
    """Fail if the student's code calls a function ("polyfit") or package ("sklearn") named here."""
    running[-1].forbidden.update(names)


def explain(error: type[Exception], message: str) -> None:
    """Give `message` if the student's function raises `error` from here on."""
    running[-1].explanations[error.__name__] = message


def allow_none() -> None:
    """Accept None as a result, where otherwise it is taken for a forgotten return."""
    running[-1].none_allowed = True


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
    except KeyboardInterrupt:
        raise CheckFailure(INTERRUPTED) from None
