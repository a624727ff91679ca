"""The student's process: runs cells and calls functions when asked. It never sees a test."""

import builtins
import contextlib
import os
import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from IPython.utils.capture import capture_output

from regression_course.check import calls, watching
from regression_tools.judge import figures
from regression_tools.judge.shell import Shell
from regression_tools.judge.wire import Wire

MOST_TEXT = 10_000
MOST_DISPLAYS = 12


@dataclass(frozen=True)
class Place:
    """How things stood when "Run All" reached one test cell."""

    names: dict[str, Any]
    answers: dict[str, calls.Observation]
    alarms: calls.Alarms


class Worker:
    def __init__(self, shell: Shell, wire: Wire) -> None:
        self.shell, self.wire = shell, wire
        self.places: dict[str, Place] = {}
        self.current: dict[str, Any] = {}  # the names as the last `enter` set them
        self.carried: dict[str, tuple[Any, Any]] = {}  # what calls have rebound, from and to
        self.turn = threading.Lock()  # the student's threads share one wire

    def serve(self) -> None:
        self.wire.send(pid=os.getpid())
        with contextlib.suppress(EOFError):
            self.turn.acquire()
            while True:
                request = self.wire.receive()
                self.wire.send(**getattr(self, request.pop("do"))(**request))

    def run(self, source: str, known: list[str] | None = None) -> dict[str, Any]:
        """`known` is given for the course's own cells: the figures that need no drawing."""
        printed = calls.Capped(MOST_TEXT)
        sys.path_importer_cache.pop(os.getcwd(), None)  # an earlier cell may have written a module
        with (
            contextlib.redirect_stdout(printed),
            contextlib.redirect_stderr(printed),
            contextlib.nullcontext() if known is None else figures.unless_known(known),
            capture_output(stdout=False, stderr=False) as captured,
        ):
            self.shell.figures_left = MOST_DISPLAYS
            result = self.shell.run_cell(source, store_history=True)  # or `;` hides nothing
            self.shell.show_figures()
            self.shell.figures_left = 0
        displays = [
            {"text": str(shown.data.get("text/plain", ""))[:MOST_TEXT], "png": png}
            for shown in captured.outputs
            if isinstance(png := shown.data.get("image/png", ""), str)
        ]
        # Of each kind, so that many tables cannot crowd out the figure that follows them.
        kinds = [[d for d in displays if bool(d["png"]) == drawn] for drawn in (False, True)]
        kept = {id(shown) for kind in kinds for shown in kind[:MOST_DISPLAYS]}
        displays = [shown for shown in displays if id(shown) in kept]
        error = result.error_before_exec or result.error_in_exec
        seen = self._failed(error) if error else calls.Observation()
        return {"seen": vars(seen), "printed": printed.getvalue(), "displays": displays}

    def mark(self, test: str, uses: list[str]) -> dict[str, Any]:
        """Remember how things stand. `test` is "" at the end of the notebook."""
        names = {key: value for key, value in self.shell.user_ns.items() if not _is_blank(value)}
        names = names if test else dict(self.shell.user_ns)
        answers = {name: calls.look(names[name]) for name in uses if name in names}
        self.places[test] = Place(names, answers, calls.Alarms())
        return {}

    def enter(self, test: str, afresh: bool) -> dict[str, Any]:
        """Go to a test's place in the notebook, with whatever earlier tests' calls have changed.

        Names that are defined only further down count too, so moving a cell costs nothing.
        """
        now, missing = self.shell.user_ns, object()
        for name, value in self.current.items():
            if now.get(name, missing) is not value:
                self.carried[name] = self.carried.get(name, [value])[0], now.get(name)
        self.carried = {} if afresh else self.carried
        self.current = self.places[""].names | self.places[test].names
        for name, (before, after) in self.carried.items():
            self.current[name] = after if self.current[name] is before else self.current[name]
        now.update(self.current)
        return {}

    def look(self, test: str, name: str) -> dict[str, Any]:
        """A value was copied before any call, so it cannot carry a hidden input back."""
        seen = (self.places[""].answers | self.places[test].answers).get(name)
        return {"seen": vars(seen or calls.Observation())}

    def call(self, test: str, name: str, arguments: Any, watch: bool) -> dict[str, Any]:
        names, alarms = self.shell.user_ns, self.places[test].alarms
        self.turn.release()
        seen = calls.invoke(names.get(name), names, alarms, arguments, self.callback, watch)
        self.turn.acquire()
        unset = seen.error == "NameError" and seen.error_text.split("'")[1:2]
        if unset and unset[0] in self.shell.unset:
            seen = self._failed(self.shell.unset[unset[0]])
        return {"seen": vars(seen)}

    def callback(self, index: int) -> Callable[..., Any]:
        def ask(arguments: Any) -> Any:
            with self.turn:
                self.wire.send(callback=index, arguments=arguments)
                reply = self.wire.receive()
            if "error" in reply:
                raise getattr(builtins, reply["error"], ValueError)(reply["text"])
            return reply["value"]

        return calls.as_callback(ask)

    def _failed(self, error: BaseException) -> calls.Observation:
        """A name that a skipped statement would have set is put down to that statement."""
        if isinstance(error, NameError):
            error = self.shell.unset.get(str(error.name), error)
        return calls.failed(error, watching.own_code(self.shell.user_ns))


def _is_blank(value: Any) -> bool:
    stub = type(value) is type(_is_blank) and value.__code__.co_names == ("NotImplementedError",)
    return stub or value is ...
