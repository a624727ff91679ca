"""A student's notebook, running in its own process. A cell that ends it costs only that cell."""

import contextlib
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from nbformat import NotebookNode

from regression_course.check.answers import Callbacks
from regression_course.check.calls import KNOWN_ERRORS, Outcome
from regression_course.check.failures import CheckFailure, NotAttempted, Raised
from regression_course.grading.judge.launcher import Launcher
from regression_course.grading.judge.session import Lost, Session
from regression_course.grading.master import grade_id, role

_DEMO_SHARE = 1 / 6  # of the time limit: a demo is unscored, and hangs whenever an answer does
_MOST_OUTPUT = 5_000_000


class Submission:
    def __init__(self, launcher: Launcher, cells: list[NotebookNode]) -> None:
        self.launcher = launcher
        self.cells = [cell for cell in cells if cell.cell_type == "code" and cell.source.strip()]
        self.lines = {line.strip() for cell in self.cells for line in cell.source.splitlines()}
        self.failures: dict[str, CheckFailure] = {}  # by cell id
        self.fatal: set[str] = set()
        self.done: set[str] = set()
        self.room = _MOST_OUTPUT
        self.session: Session | None = None

    def close(self) -> None:
        if self.session:
            self.session.close()
        self.session = None

    def start(self) -> Session:
        """The running process. After a loss, a new one replays all but the fatal cells."""
        while not self.session or self.session.ended_because:
            self.close()
            self.session = Session(self.launcher)
            for cell in self.cells:
                if cell.id in self.fatal or (cell.id in self.done and role(cell) == "demo"):
                    continue
                try:
                    self._run(self.session, cell)
                except Lost as lost:
                    self.fatal.add(cell.id)
                    self._fail(cell, lost)
                    break
        return self.session

    @contextlib.contextmanager
    def timed(self) -> Iterator[None]:
        with self.start().timed(self.launcher.limits.cpu_seconds):
            yield

    def call(
        self, test: str, name: str, hidden: bool, arguments: Any, callbacks: Callbacks, watch: bool
    ) -> Outcome:
        assert self.session
        reply = self.session.ask(
            callbacks, do="call", test=test, name=name, arguments=arguments, watch=watch
        )
        outcome = None if "missing" in reply else self._outcome(reply)
        if outcome is None or outcome.error == "NotImplementedError":
            raise self._why_undefined(name, blank=outcome is not None)
        return replace(outcome, error_text="") if hidden else outcome

    def _why_undefined(self, name: str, blank: bool) -> CheckFailure:
        for cell in reversed(self.cells):
            defines = grade_id(cell) == name or re.search(rf"\bdef {name}\b", cell.source)
            if defines and cell.id in self.failures:
                return self.failures[cell.id]
        return NotAttempted("" if blank else f"The notebook has no function called {name}.")

    def _outcome(self, reply: dict[str, Any]) -> Outcome:
        """The process may say anything, so keep only a known error and a line that it wrote."""
        outcome = Outcome(**reply["outcome"])
        error = outcome.error if outcome.error in KNOWN_ERRORS | {""} else "Exception"
        line = outcome.line if outcome.line in self.lines else ""
        return replace(outcome, error=error, line=line, error_text=str(outcome.error_text)[:300])

    def _run(self, session: Session, cell: NotebookNode) -> None:
        seconds = self.launcher.limits.cpu_seconds * (_DEMO_SHARE if role(cell) == "demo" else 1)
        with session.timed(seconds):
            if role(cell) == "test":
                session.ask(do="mark", test=grade_id(cell))
                return
            reply = session.ask(do="run", source=cell.source)
        try:
            outcome = self._outcome(reply)
            # A replay may follow hidden calls, so nothing that it prints or raises is kept.
            if cell.id not in self.done:
                cell.outputs = self._outputs(reply)
        except (KeyError, TypeError):
            raise self._spoilt(session, "Your code interfered with the grader.") from None
        if outcome.error == "MemoryError":  # what it took is still held
            raise self._spoilt(session, Raised(outcome).advice)
        if outcome.error:
            blank = outcome.error == "NotImplementedError"
            self._fail(cell, NotAttempted() if blank else Raised(outcome))
        self.done.add(cell.id)

    def _spoilt(self, session: Session, reason: str) -> Lost:
        session.ended_because = reason
        return Lost(reason)

    def _fail(self, cell: NotebookNode, failure: CheckFailure) -> None:
        if cell.id not in self.done:
            self.failures[cell.id] = failure
            cell.outputs.append(error_output(str(failure)))

    def _outputs(self, reply: dict[str, Any]) -> list[NotebookNode]:
        """Text and PNG only, so that nothing a student outputs can run in a page."""
        outputs = [text_output(str(reply["printed"]))] if reply["printed"] else []
        for shown in reply["displays"]:
            data = {"text/plain": _printable(str(shown["text"]))}
            if re.fullmatch(r"[A-Za-z0-9+/=\n]+", shown["png"]):
                data["image/png"] = shown["png"]
            outputs.append(
                NotebookNode(
                    output_type="display_data", data=NotebookNode(data), metadata=NotebookNode()
                )
            )
        self.room -= len(str(outputs))
        return outputs if self.room > 0 else [text_output("[output cut short]\n")]


def text_output(text: str) -> NotebookNode:
    return NotebookNode(output_type="stream", name="stdout", text=_printable(text))


def error_output(text: str) -> NotebookNode:
    lines = _printable(text).splitlines()
    return NotebookNode(output_type="error", ename="CheckFailure", evalue=lines[0], traceback=lines)


def _printable(text: str) -> str:
    return text.encode(errors="replace").decode()
