"""Run the master's test cells against a submission, and decide each one."""

import contextlib
import functools
import io
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from types import CodeType
from typing import Any, Literal

from nbformat import NotebookNode

from regression_course.check.answers import Remote, Trial
from regression_course.check.failures import CheckFailure, NotAttempted
from regression_course.errors import CourseError
from regression_course.grading.judge.launcher import Launcher
from regression_course.grading.judge.session import Lost
from regression_course.grading.judge.submission import Submission, error_output, text_output
from regression_course.grading.limits import Limits
from regression_course.grading.master import Master, Test, grade_id, role


@dataclass(frozen=True)
class Verdict:
    cell_id: str
    exercise: str
    points: float
    state: Literal["passed", "failed", "not attempted"]
    advice: str = ""
    details: str = ""

    @property
    def score(self) -> float:
        return self.points if self.state == "passed" else 0.0


class Judge:
    """Grades any number of notebooks against one master. Use it in a `with` block."""

    def __init__(self, master: Master, limits: Limits, private: Sequence[Path] = ()) -> None:
        self.master = master
        self.launcher = Launcher(master.imports, limits, private)
        self.given: dict[str, Any] = {}
        with contextlib.redirect_stdout(io.StringIO()):
            for cell in master.cells("given"):
                exec(cell.source, self.given)

    def __enter__(self) -> "Judge":
        return self

    def __exit__(self, *_: object) -> None:
        self.launcher.close()

    def grade(self, notebook: NotebookNode, only: str | None = None) -> list[Verdict]:
        """Judge a repaired notebook, and put this run's outputs in its cells.

        `only` names a single exercise to judge, and skips the demos.
        """
        tests = [test for test in self.master.tests if only in (None, test.exercise)]
        cells = [cell for cell in notebook.cells if not (only and role(cell) == "demo")]
        failures: dict[str, tuple[CheckFailure, str]] = {}
        lost: dict[str, CheckFailure] = {}
        with contextlib.closing(Submission(self.launcher, cells)) as submission:
            # Failures on visible examples quote the student's results. They all come first, while
            # the student's process has seen no hidden input that a result could carry out.
            for hidden in (False, True):
                for test in tests:
                    if test.cell_id in failures or (hidden and test.source == test.visible):
                        continue
                    # One wait for the time limit is enough for an exercise.
                    failure = lost.get(test.exercise) or self._try(test, submission, hidden)
                    if isinstance(failure, Lost) and not test.cell_id.endswith("_edges"):
                        lost[test.exercise] = failure
                    if failure:
                        case = "This was on a hidden case." if hidden else failure.details
                        failures[test.cell_id] = failure, f"{failure.where}\n{case}".strip()
        verdicts = {test.cell_id: _verdict(test, failures.get(test.cell_id)) for test in tests}
        for cell in notebook.cells:
            if verdict := verdicts.get(grade_id(cell)):
                cell.outputs = [
                    text_output("Passed.\n")
                    if verdict.state == "passed"
                    else error_output(f"{verdict.advice}\n{verdict.details}")
                ]
        return list(verdicts.values())

    def _try(self, test: Test, submission: Submission, hidden: bool) -> CheckFailure | None:
        namespace = self.given | {
            name: Remote(functools.partial(submission.call, test.cell_id, name, hidden))
            for name in self.master.exercises
        }
        try:
            with submission.timed(), contextlib.redirect_stdout(io.StringIO()):
                exec(_compiled(test.source if hidden else test.visible), namespace)
        except CheckFailure as failure:
            return failure
        trial = namespace.get(test.cell_id)
        if not (isinstance(trial, Trial) and trial.calls_made and trial.checks_passed):
            raise CourseError(f"The test cell {test.cell_id} checks nothing. Mend the master.")
        return None


@functools.cache
def _compiled(source: str) -> CodeType:
    return compile(source, "<test cell>", "exec")


def _verdict(test: Test, failed: tuple[CheckFailure, str] | None) -> Verdict:
    if failed is None:
        return Verdict(test.cell_id, test.exercise, test.points, "passed")
    failure, details = failed
    state: Any = "not attempted" if isinstance(failure, NotAttempted) else "failed"
    return Verdict(test.cell_id, test.exercise, test.points, state, failure.advice, details)
