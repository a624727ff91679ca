"""Call a student's function, or look at their value, and report it as plain data.

The notebook's checks and the grader's sandboxed process both come through here, so an answer meets
the same conditions in each.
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
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from regression_course.check import plain, watching

# Only these names are passed on: a class of the student's own could spell out a hidden input.
KNOWN_ERRORS = frozenset(
    {name for name, kind in vars(builtins).items() if isinstance(kind, type)}
    | {"LinAlgError", "NewProcess", "NotPlain", "StdinNotImplementedError"}
    | {"ChainedAssignmentError"}
)
_PROCESS_MODULES = ("multiprocessing", "concurrent.futures.process", "subprocess")


@dataclass(frozen=True)
class Observation:
    """What one call did, or what one name holds. `value` and `arguments` are encoded."""

    value: Any = None
    is_function: bool = False
    arguments: Any = None  # as the call left them; None if unchanged
    printed: str = ""
    error: str = ""
    error_bases: list[str] = field(default_factory=list)
    error_text: str = ""
    line: str = ""
    called: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)  # the variables that the call changed


@dataclass(frozen=True)
class Alarms:
    """Which warnings the student has made errors, as that stands when this is made."""

    filters: list[Any] = field(default_factory=lambda: list(warnings.filters))
    floating_point: Any = field(default_factory=np.geterr)

    def restore(self, stack: contextlib.ExitStack) -> None:
        stack.enter_context(np.errstate(**self.floating_point))
        stack.enter_context(warnings.catch_warnings())
        warnings.filters[:] = self.filters  # type: ignore[index]
        # nbgrader takes anything on stderr for a failure, and a warning is not one.
        warnings.showwarning = lambda *_, **__: None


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


def look(held: Any) -> Observation:
    """What a name holds. None and `...` stand for no answer."""
    if callable(held) and not type(held).__module__.startswith("sympy"):
        return Observation(is_function=True)
    if isinstance(held, pd.Interval):  # anywhere else it is a label, as pd.cut gives
        held = held.left, held.right
    try:
        return Observation(None if held is ... else plain.encode(held))
    except (plain.NotPlain, RecursionError) as error:
        return Observation(error="NotPlain", error_text=str(error))


def invoke(
    function: Any,
    namespace: dict[str, Any],
    alarms: Alarms,
    arguments: Any,
    callbacks: Callable[[int], Callable[..., Any]],
    watch: bool,
) -> Observation:
    """Call `function`, from a notebook's `namespace`, on a copy of the encoded `(args, kwargs)`.

    `callbacks` supplies the functions among the arguments. With `watch`, the result lists the
    library functions and packages that the student's code called.
    """
    printed = Capped(2000)
    is_own = watching.own_code(namespace, function)
    called: set[str] = set()
    stand_ins: dict[int, int] = {}
    with contextlib.ExitStack() as stack:

        def materialise(item: plain.TextFile | int) -> Any:
            if isinstance(item, plain.TextFile):
                path = Path(stack.enter_context(tempfile.TemporaryDirectory()), item.name)
                path.write_bytes(item.text.replace("\r\n", "\n").encode())
                return str(path)
            callback = callbacks(item)
            stand_ins[id(callback)] = item
            return callback

        def snapshot() -> Any:
            return plain.encode((args, kwargs), lambda item: stand_ins.get(id(item)))

        args, kwargs = plain.decode(arguments, materialise)
        before = json.dumps(snapshot())
        kept = watching.keeping(namespace, function)
        alarms.restore(stack)
        stack.enter_context(contextlib.redirect_stdout(printed))
        stack.enter_context(contextlib.redirect_stderr(printed))
        watcher = watching.calls_by(is_own, sys._getframe(), called)
        try:
            with watcher if watch else contextlib.nullcontext():
                result = function(*args, **kwargs)
            value = plain.encode(result)
            after = snapshot()
        except (Exception, SystemExit) as error:
            return failed(error, is_own, printed.getvalue())
    return Observation(
        value,
        arguments=after if json.dumps(after) != before else None,
        printed=printed.getvalue(),
        called=sorted(called),
        kept=kept(),
    )


def failed(error: BaseException, is_own: watching.IsOwn, printed: str = "") -> Observation:
    """What is seen of an exception, with the last line of the student's own code that it passed."""
    line = ""
    text = str(error)
    if isinstance(error, SyntaxError):
        line = error.text or ""
        if not (error.filename or "").endswith(".py"):
            text = f"{error.msg} (line {error.lineno} of its cell)"
    kinds = [kind.__name__ for kind in type(error).__mro__ if kind.__name__ in KNOWN_ERRORS]
    for frame, number in traceback.walk_tb(error.__traceback__):
        if is_own(frame):
            line = linecache.getline(frame.f_code.co_filename, number)
        elif isinstance(error, PermissionError) and (
            frame.f_globals.get("__name__", "").startswith(_PROCESS_MODULES)
        ):
            kinds = ["NewProcess"]
    return Observation(
        printed=printed,
        error=kinds[0],
        error_bases=kinds[1:],
        error_text=text[:300],
        line=line.strip(),
    )


def serve_callback(callback: Callable[..., Any], arguments: Any) -> Any:
    """Run a test's own function on encoded arguments from the student, and encode its result."""
    watching.in_callback.now = True
    try:
        args, kwargs = plain.decode(arguments)
        return plain.encode(callback(*args, **kwargs))
    finally:
        watching.in_callback.now = False


def as_callback(serve: Callable[[Any], Any]) -> Callable[..., Any]:
    """The function that the student receives in place of the test's own."""
    return lambda *args, **kwargs: plain.decode(serve(plain.encode((args, kwargs))))
