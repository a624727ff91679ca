"""A failed check, and the words for the ways in which any function can go wrong."""

import difflib
import re
from collections.abc import Iterable

from regression_course.check.calls import Observation

_ADVICE = {
    "RecursionError": "Your function calls itself without end. Do the work in its body, or give "
    "the recursion a case that stops it.",
    "FileNotFoundError": "Your code opens a file that is not there. A path on your own computer "
    "does not exist on the grader's: use the path that is passed in.",
    "PermissionError": "Your code reaches for a file or a connection that grading does not allow. "
    "Use only the arguments that are passed in.",
    "NewProcess": "Your code starts another process, which grading does not allow. Use a plain "
    "loop or threads in place of processes.",
    "EOFError": "Your code waits for input(), and nobody types during grading. Use the arguments.",
    "SystemExit": "Your code calls exit(). Use return to leave a function.",
    "MemoryError": "Your code asks for more memory than the limit allows.",
    "NameError": "Your code uses a name that is not defined. Check its spelling, and that it is an "
    "argument or is set in a cell above.",
    "ModuleNotFoundError": "Your code imports a module that is neither part of the course nor "
    "beside your notebook. If it is a file of your own, hand it in too.",
    "NotPlain": "Your answer is an object that the checks cannot read. Give the numbers, lists, "
    "arrays or frames that the prompt asks for.",
}
_ADVICE["StdinNotImplementedError"] = _ADVICE["EOFError"]
OUTDATED = (
    "This works only in older libraries, such as Colab's. Grading uses newer ones, where it fails "
    "or gives another result. Change it as the warning says."
)
_ADVICE |= dict.fromkeys(
    ["ChainedAssignmentError", "DeprecationWarning", "FutureWarning"], OUTDATED
)
COMMA = (
    "Python reads a comma as the gap between two numbers. Write 12345 for 12,345, and 0.5 for 0,5."
)
INTERRUPTED = "You interrupted your code. If it would not finish, look for a loop that never ends."


class CheckFailure(AssertionError):
    """`advice` says what probably went wrong, and `where` in the student's code.

    Only `details` may quote the case that failed.
    """

    def __init__(self, advice: str, details: str = "", where: str = "") -> None:
        super().__init__(advice)
        self.advice, self.details, self.where = advice, details, where

    def __str__(self) -> str:
        return "\n".join(filter(None, [self.advice, self.where, self.details]))

    def _render_traceback_(self) -> list[str]:
        """IPython shows these lines in place of a traceback through the library."""
        return f"\x1b[1;31m✗ Failed.\x1b[0m {self}".splitlines()


class NotAttempted(CheckFailure):
    """The answer is still blank."""

    def __init__(self, details: str = "") -> None:
        super().__init__("Not attempted.", details)

    def _render_traceback_(self) -> list[str]:
        return [f"\x1b[1;34m○ {self.advice}\x1b[0m", *self.details.splitlines()]


class Renamed(CheckFailure):
    """The answer is there, under another name."""

    def __init__(self, name: str, theirs: str) -> None:
        super().__init__(
            f"Your function is called {theirs}, but the checks look for {name}. Give it that name "
            "exactly, and run its cell again."
        )


def misspelling(name: str, others: Iterable[str]) -> str:
    """One of `others` that is `name` but for capitals, underscores or a slip, or else ""."""
    wanted = name.replace("_", "").casefold()
    for other in others:
        letters = other.replace("_", "").casefold()
        # Two exercises can be as alike as qr_least_squares and svd_least_squares, at 0.83.
        near = difflib.SequenceMatcher(None, wanted, letters).ratio() > 0.87
        if other != name and (near or sorted(letters) == sorted(wanted)):
            return other
    return ""


class Raised(CheckFailure):
    """The student's code raised an exception."""

    def __init__(self, seen: Observation, details: str = "", advice: str | None = None) -> None:
        general = _ADVICE.get(seen.error, f"Your code stopped with {seen.error}.")
        if "leading zeros" in seen.error_text and re.search(r"\d,0\d", seen.line):
            general = COMMA
        where = f"{seen.error}: {seen.error_text}".removesuffix(": ")
        if seen.line:
            where += f"\nYour line: {seen.line}"
        super().__init__(advice or general, details, where)
        self.seen = seen
