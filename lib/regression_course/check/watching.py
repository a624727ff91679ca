"""See what a student's function does besides returning: what it calls, and what it keeps."""

import contextlib
import inspect
import os
import sys
import threading
from collections.abc import Callable, Iterator
from types import FrameType
from typing import Any

IsOwn = Callable[[FrameType], bool]
# Set while a function that the test passed in is running: its calls are not the student's.
in_callback = threading.local()


def own_code(namespace: dict[str, Any], function: Any = None) -> IsOwn:
    """Tells whether a frame runs the notebook's code, or that of a module beside it."""
    inner = getattr(inspect.unwrap(function), "__globals__", {})
    known = {id(namespace): True}
    if "__file__" not in inner:
        known[id(inner)] = True
    here = os.getcwd()

    def is_own(frame: FrameType) -> bool:
        names = frame.f_globals
        if id(names) not in known:
            package = os.path.join(here, str(names.get("__name__")).partition(".")[0])
            known[id(names)] = str(names.get("__file__")).startswith(package)
        return known[id(names)]

    return is_own


@contextlib.contextmanager
def calls_by(is_own: IsOwn, caller: FrameType, called: set[str]) -> Iterator[None]:
    """Collect what the student's code calls, but not what those libraries call in their turn."""
    spelled: set[str] = set()

    def note(frame: FrameType, event: str, builtin: Any) -> None:
        if event == "c_call" and is_own(frame):
            called.add(builtin.__name__)
        elif event == "call" and is_own(frame):
            spelled.update(frame.f_code.co_names)
        elif event == "call" and not getattr(in_callback, "now", False):
            name = frame.f_code.co_name
            package = frame.f_globals.get("__name__", "")
            # `caller` reaches a library directly if the answer is just another name for it.
            if frame.f_back and (frame.f_back is caller or is_own(frame.f_back)):
                called.update([name, package.partition(".")[0]])
            elif name in spelled:  # reached through a decorator
                called.add(name)

    previous = sys.getprofile()
    previous_for_threads = threading.getprofile()
    threading.setprofile(note)
    sys.setprofile(note)
    try:
        yield
    finally:
        sys.setprofile(previous)
        threading.setprofile(previous_for_threads)


def keeping(namespace: dict[str, Any], function: Any) -> Callable[[], list[str]]:
    """Returns a function that names the globals and default arguments changed from now on."""

    def held() -> dict[str, tuple[Any, int]]:
        found = dict(namespace)
        inner = inspect.unwrap(function)
        if inspect.isfunction(inner):
            arguments = inner.__code__.co_varnames[: inner.__code__.co_argcount]
            defaults = inner.__defaults__ or ()  # those of the last arguments
            found |= zip(reversed(arguments), reversed(defaults), strict=False)
            found |= vars(inner)
        return {name: (value, _length(value)) for name, value in found.items()}

    before = held()

    def changed() -> list[str]:
        names = []
        for name, (value, length) in held().items():
            if name not in before or name.startswith("__"):
                continue
            old_value, old_length = before[name]
            if value is not old_value or length != old_length:
                names.append(name)
        return names

    return changed


def _length(value: Any) -> int:
    return len(value) if type(value) in (list, dict, set) else 0
