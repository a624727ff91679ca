"""A student's notebook, running in its own process. A cell that ends it costs only that cell."""

import contextlib
import functools
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from nbformat import NotebookNode

from regression_course.check import blanks
from regression_course.check.answers import Callbacks, Remote
from regression_course.check.calls import KNOWN_ERRORS, Observation
from regression_course.check.failures import (
    CheckFailure,
    NotAttempted,
    Raised,
    Renamed,
    misspelling,
)
from regression_tools.assignment.master import Master
from regression_tools.assignment.notebooks import new_cell
from regression_tools.assignment.questions import STUDENT_ID, grade_id, role
from regression_tools.judge.launcher import Launcher
from regression_tools.judge.session import Lost, Session

_MOST_OUTPUT = 5_000_000
_FUNCTION = re.compile(r"^def +(\w{1,80}) *\(", re.M)


class Submission:
    def __init__(
        self, launcher: Launcher, master: Master, cells: list[NotebookNode], files: dict[str, bytes]
    ) -> None:
        self.launcher = launcher
        self.files = files
        self.cells = [cell for cell in cells if cell.cell_type == "code" and cell.source.strip()]
        self.cells.append(new_cell("code", ""))  # marks the end of the notebook
        self.uses = {test.cell_id: list(test.uses) for test in master.tests}
        self.uses[""] = [cell.id for cell in master.cells("answer")]
        self.uses |= {cell.id: self.uses[""] for cell in master.cells("truth")}
        self.functions = {n for n, asked in master.questions.items() if asked.kind == "function"}
        modules = [data.decode(errors="replace") for n, data in files.items() if n.endswith(".py")]
        text = "\n".join([*(cell.source for cell in self.cells), *modules])
        self.lines = {line.strip() for line in text.splitlines()}
        self.words = set(re.findall(r"\w+", text))
        self.failures: dict[str, CheckFailure] = {}  # by cell id
        self.fatal: set[str] = set()
        self.done: set[str] = set()
        self.room = _MOST_OUTPUT
        self.pictures: dict[str, str] = {}  # the model answers', by fingerprint
        self.drawn: dict[str, str] = {}  # this notebook's own
        self.session: Session | None = None

    def close(self) -> None:
        if self.session:
            self.session.close()
        self.session = None

    def start(self) -> Session:
        """The running process. After a loss, a new one replays all but the fatal cells."""
        while not self.session or self.session.ended_because:
            self.close()
            self.session = Session(self.launcher, self.files)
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
    def at(self, test: str, hidden: bool) -> Iterator[dict[str, Remote]]:
        """The student's answers as they stand at one test cell, within its time limit."""
        session = self.start()
        with session.timed(self.launcher.limits.cpu_seconds):
            # A hidden run repeats the visible cases, so it must not inherit what they changed.
            session.ask(do="enter", test=test, afresh=hidden)
            yield {
                name: Remote(
                    functools.partial(self._look, session, test, name),
                    functools.partial(self._call, session, test, name, hidden),
                )
                for name in self.uses[""]
            }

    def _look(self, session: Session, test: str, name: str) -> Observation:
        if name == STUDENT_ID:  # one id for the whole case, or some of it could use a practice's
            test = next(iter(self.uses))
        seen = self._observation(session.ask(do="look", test=test, name=name))
        if seen.value is None and not (seen.is_function or seen.error):
            raise self._why_undefined(name, blank=False)
        return seen

    def _call(
        self,
        session: Session,
        test: str,
        name: str,
        hidden: bool,
        arguments: Any,
        callbacks: Callbacks,
        watch: bool,
    ) -> Observation:
        request = {"test": test, "name": name, "arguments": arguments, "watch": watch}
        seen = self._observation(session.ask(callbacks, do="call", **request))
        if seen.error == "NotImplementedError":
            raise self._why_undefined(name, blank=True)
        return replace(seen, error_text="") if hidden else seen

    def _why_undefined(self, name: str, blank: bool) -> CheckFailure:
        for cell in reversed(self.cells):
            defines = grade_id(cell) == name or re.search(rf"\bdef {name}\b", cell.source)
            if defines and cell.id in self.failures:
                return self.failures[cell.id]
        own = [cell for cell in self.cells if role(cell) in ("answer", "other")]
        defined = {cell.id: _FUNCTION.findall(cell.source) for cell in own}
        others = [n for names in defined.values() for n in names if n not in self.uses[""]]
        if misspelt := misspelling(name, others):
            return Renamed(name, misspelt)
        if name in self.functions and not blank:
            in_its_cell = [other for other in defined.get(name, []) if other in others]
            if in_its_cell:
                return Renamed(name, in_its_cell[-1])
        if slip := blanks.slip(name, [cell.source for cell in own]):
            return slip
        return NotAttempted("" if blank else f"The notebook does not define {name}.")

    def _observation(self, reply: dict[str, Any]) -> Observation:
        """The process may say anything, so keep only a known error and words that it wrote."""
        seen = Observation(**reply["seen"])
        return replace(
            seen,
            error=seen.error if seen.error in KNOWN_ERRORS | {""} else "Exception",
            error_text=str(seen.error_text)[:300],
            line=seen.line if seen.line in self.lines else "",
            kept=[name for name in seen.kept if name in self.words],
        )

    def _run(self, session: Session, cell: NotebookNode) -> None:
        with session.timed(self.launcher.limits.cpu_seconds):
            if cell.id in self.uses:
                session.ask(do="mark", test=cell.id, uses=self.uses[cell.id])
                return
            known = [*self.pictures] if role(cell) == "demo" else None
            reply = session.ask(do="run", source=cell.source, known=known)
        try:
            seen = self._observation(reply)
            # A replay may follow hidden calls, so nothing that it prints or raises is kept.
            if cell.id not in self.done:
                cell.outputs = self._outputs(reply)
        except (KeyError, TypeError):
            raise self._spoilt(session, "Your code interfered with the grader.") from None
        if seen.error == "MemoryError":  # what it took is still held
            raise self._spoilt(session, Raised(seen).advice)
        if seen.error:
            blank = seen.error == "NotImplementedError"
            self._fail(cell, NotAttempted() if blank else Raised(seen))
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
            fingerprint, _, png = str(shown["png"]).rpartition(":")
            if fingerprint and png:
                self.drawn[fingerprint] = png
            outputs.append(
                display_output(str(shown["text"]), png or self.pictures.get(fingerprint, ""))
            )
        self.room -= len(str(outputs))
        return outputs if self.room > 0 else [text_output("[output cut short]\n")]


def text_output(text: str) -> NotebookNode:
    return NotebookNode(output_type="stream", name="stdout", text=_printable(text))


def display_output(text: str, png: str) -> NotebookNode:
    data = NotebookNode({"text/plain": _printable(text)})
    if re.fullmatch(r"[A-Za-z0-9+/=\n]+", png):
        data["image/png"] = png
    return NotebookNode(output_type="display_data", data=data, metadata=NotebookNode())


def error_output(text: str) -> NotebookNode:
    lines = _printable(text).splitlines()
    return NotebookNode(output_type="error", ename="CheckFailure", evalue=lines[0], traceback=lines)


def _printable(text: str) -> str:
    return text.encode(errors="replace").decode()
