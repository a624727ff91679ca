"""The student's process: runs cells and calls functions when asked. It never sees a test."""

import builtins
import contextlib
import sys
from collections.abc import Callable
from typing import Any

import matplotlib.pyplot as plt
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config

from regression_course import plots
from regression_course.check import calls
from regression_course.grading.judge.wire import Wire

MOST_TEXT = 10_000
MOST_DISPLAYS = 12


class Shell(InteractiveShell):
    """IPython, except that it installs nothing and leaves the reporting of errors to the judge."""

    def showtraceback(self, *args: Any, **kwargs: Any) -> None:
        pass

    showsyntaxerror = showindentationerror = showtraceback  # type: ignore[assignment]

    def system(self, command: str) -> None:  # type: ignore[override]
        print("[installs and shell commands are skipped during grading]")


def make_shell() -> Shell:
    shell = Shell.instance(config=Config({"HistoryManager": {"enabled": False}}))
    magics: Any = shell.magics_manager
    for name in ("pip", "conda", "mamba", "micromamba", "uv"):
        magics.register_function(lambda line: shell.system(line), magic_name=name)
    magics.register_function(lambda line: None, magic_name="matplotlib")
    assert shell.display_formatter
    shell.display_formatter.active_types = ["text/plain", "image/png"]
    shell.user_ns.update(exit=sys.exit, quit=sys.exit)
    plt.show = lambda *args, **kwargs: None  # open figures are collected after each cell
    return shell


class Worker:
    def __init__(self, shell: Shell, wire: Wire) -> None:
        self.shell, self.wire = shell, wire
        self.marks: dict[str, dict[str, Any]] = {}
        self.final: dict[str, Any] = {}

    def serve(self) -> None:
        self.wire.send(ready=True)
        with contextlib.suppress(EOFError):
            while True:
                request = self.wire.receive()
                self.wire.send(**getattr(self, request.pop("do"))(**request))

    def run(self, source: str) -> dict[str, Any]:
        printed = calls.Capped(MOST_TEXT)
        with (
            contextlib.redirect_stdout(printed),
            contextlib.redirect_stderr(printed),
            capture_output(stdout=False, stderr=False) as captured,
        ):
            result = self.shell.run_cell(source)
        displays = [
            {"text": str(shown.data.get("text/plain", ""))[:MOST_TEXT], "png": png}
            for shown in captured.outputs[:MOST_DISPLAYS]
            if isinstance(png := shown.data.get("image/png", ""), str)
        ]
        for number in plt.get_fignums()[:MOST_DISPLAYS]:
            with contextlib.suppress(Exception):  # a figure that cannot be drawn costs nothing
                displays.append({"text": "Your figure", "png": plots.png(plt.figure(number))})
        plt.close("all")
        error = result.error_before_exec or result.error_in_exec
        outcome = calls.failed(error, self.shell.user_ns) if error else calls.Outcome()
        return {"outcome": vars(outcome), "printed": printed.getvalue(), "displays": displays}

    def mark(self, test: str) -> dict[str, Any]:
        """Remember the names as they stand where this test cell is."""
        self.marks[test] = dict(self.shell.user_ns)
        return {}

    def call(self, test: str, name: str, arguments: Any, watch: bool) -> dict[str, Any]:
        """Call a function as "Run All" would from the test's place in the notebook.

        Names that are defined only further down count too, so moving a cell costs nothing.
        """
        self.final = self.final or dict(self.shell.user_ns)
        here = {key: value for key, value in self.marks[test].items() if not _is_blank(value)}
        self.shell.user_ns.update(self.final | here)
        if name not in self.shell.user_ns:
            return {"missing": True}
        outcome = calls.invoke(self.shell.user_ns[name], arguments, self.callback, watch)
        return {"outcome": vars(outcome)}

    def callback(self, index: int) -> Callable[..., Any]:
        def ask(arguments: Any) -> Any:
            self.wire.send(callback=index, arguments=arguments)
            reply = self.wire.receive()
            if "error" in reply:
                raise getattr(builtins, reply["error"], ValueError)(reply["text"])
            return reply["value"]

        return calls.as_callback(ask)


def _is_blank(value: Any) -> bool:
    return type(value) is type(_is_blank) and value.__code__.co_names == ("NotImplementedError",)
