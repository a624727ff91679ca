"""Call a student's function and report, as plain data, what it did.

The notebook's checks and the grader's sandboxed process both come through here, so a function
meets the same conditions in each.
"""

import builtins
import contextlib
import io
import json
import linecache
import sys
import tempfile
import traceback
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from types import FrameType
from typing import Any

import numpy as np

from regression_course.check import plain

# Only these names are passed on: a class of the student's own could spell out a hidden input.
KNOWN_ERRORS = frozenset(
    {name for name, kind in vars(builtins).items() if isinstance(kind, type)}
    | {"LinAlgError", "NotPlain", "StdinNotImplementedError"}
)


@dataclass(frozen=True)
class Outcome:
    """What one call did. `value` and `arguments` are encoded."""

    value: Any = None
    arguments: Any = None  # as the call left them; None if unchanged
    printed: str = ""
    error: str = ""
    error_text: str = ""
    line: str = ""
    called: list[str] = field(default_factory=list)


class Capped(io.StringIO):
    """A text stream that keeps only the first `limit` characters."""

    def __init__(self, limit: int) -> None:
        super().__init__()
        self.room = limit

    def write(self, text: str) -> int:
        if self.room >= 0:
            super().write(text[: self.room])
            self.room -= len(text)
            if self.room < 0:
                super().write("\n[output cut short]\n")
        return len(text)


def invoke(
    function: Any, arguments: Any, callbacks: Callable[[int], Callable[..., Any]], watch: bool
) -> Outcome:
    """Call `function` on its own copy of the encoded `(args, kwargs)`.

    `callbacks` supplies the functions among the arguments. With `watch`, the outcome lists the
    library functions and packages that the student's code called.
    """
    printed = Capped(2000)
    own_globals = getattr(function, "__globals__", {})
    called: set[str] = set()
    stand_ins: dict[int, int] = {}
    with contextlib.ExitStack() as stack:

        def materialise(item: plain.TextFile | int) -> Any:
            if isinstance(item, plain.TextFile):
                path = Path(stack.enter_context(tempfile.TemporaryDirectory()), item.name)
                path.write_text(item.text, encoding="utf-8")
                return str(path)
            callback = callbacks(item)
            stand_ins[id(callback)] = item
            return callback

        def snapshot() -> Any:
            return plain.encode((args, kwargs), lambda item: stand_ins.get(id(item)))

        args, kwargs = plain.decode(arguments, materialise)
        before = json.dumps(snapshot())
        # nbgrader takes anything on stderr for a failure, and a warning is not one.
        stack.enter_context(warnings.catch_warnings(action="ignore"))
        stack.enter_context(np.errstate(all="ignore"))
        stack.enter_context(contextlib.redirect_stdout(printed))
        stack.enter_context(contextlib.redirect_stderr(printed))
        try:
            with _watching(own_globals, called) if watch else contextlib.nullcontext():
                result = function(*args, **kwargs)
            value, after = plain.encode(result), snapshot()
        except (Exception, SystemExit) as error:
            return failed(error, own_globals, printed.getvalue())
    changed = after if json.dumps(after) != before else None
    return Outcome(value, changed, printed.getvalue(), called=sorted(called))


def failed(error: BaseException, own_globals: dict[str, Any], printed: str = "") -> Outcome:
    """The outcome of an exception, with the last line of the student's own code that it passed."""
    line = (error.text or "") if isinstance(error, SyntaxError) else ""
    for frame, number in traceback.walk_tb(error.__traceback__):
        if frame.f_globals is own_globals:
            line = linecache.getline(frame.f_code.co_filename, number)
    kind = next(kind.__name__ for kind in type(error).__mro__ if kind.__name__ in KNOWN_ERRORS)
    return Outcome(printed=printed, error=kind, error_text=str(error)[:300], line=line.strip())


@contextlib.contextmanager
def _watching(own_globals: dict[str, Any], called: set[str]) -> Iterator[None]:
    """Collect what the student's code calls, but not what those libraries call in their turn."""
    spelled: set[str] = set()

    def note(frame: FrameType, event: str, builtin: Any) -> None:
        own = frame.f_globals is own_globals
        if event == "c_call" and own:
            called.add(builtin.__name__)
        elif event == "call" and own:
            spelled.update(frame.f_code.co_names)
        elif event == "call" and not callbacks_running:
            name, package = frame.f_code.co_name, frame.f_globals.get("__name__", "")
            if frame.f_back and frame.f_back.f_globals is own_globals:
                called.update([name, package.partition(".")[0]])
            elif name in spelled:  # reached through a decorator
                called.add(name)

    previous = sys.getprofile()
    sys.setprofile(note)
    try:
        yield
    finally:
        sys.setprofile(previous)


# Non-empty while a function that the test passed in is running: its calls are not the student's.
callbacks_running: list[None] = []


def serve_callback(callback: Callable[..., Any], arguments: Any) -> Any:
    """Run a test's own function on encoded arguments from the student, and encode its result."""
    callbacks_running.append(None)
    try:
        args, kwargs = plain.decode(arguments)
        return plain.encode(callback(*args, **kwargs))
    finally:
        callbacks_running.pop()


def as_callback(serve: Callable[[Any], Any]) -> Callable[..., Any]:
    """The function that the student receives in place of the test's own."""
    return lambda *args, **kwargs: plain.decode(serve(plain.encode((args, kwargs))))
