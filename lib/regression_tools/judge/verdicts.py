"""Run the master's test cells against a submission, and decide each one."""

import contextlib
import functools
import io
import json
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from types import CodeType
from typing import Any

from nbformat import NotebookNode

from regression_course.cases import Case, Revealed
from regression_course.check import plain
from regression_course.check.failures import CheckFailure, NotAttempted
from regression_course.check.trials import Trial
from regression_tools.assignment.master import Master
from regression_tools.assignment.notebooks import parse
from regression_tools.assignment.questions import STUDENT_ID, Test, grade_id, role
from regression_tools.errors import CourseError
from regression_tools.judge import case_values, written
from regression_tools.judge.choose import Work
from regression_tools.judge.launcher import Launcher, preloaded
from regression_tools.judge.limits import Limits
from regression_tools.judge.outcomes import Outcome, Verdict
from regression_tools.judge.repair import OWN, repair
from regression_tools.judge.session import Lost
from regression_tools.judge.submission import Submission, display_output, error_output, text_output
from regression_tools.saving import digest


class Judge:
    """Grades any number of notebooks against one master. Use it in a `with` block."""

    def __init__(self, master: Master, limits: Limits, launcher: Launcher | None = None) -> None:
        self.master = master
        self.launcher = launcher or Launcher(preloaded([master]), limits)
        self.given: dict[str, dict[str, Any]] = {}  # the course's own names, for each set of tables
        self.form_only: dict[str, bool] = {}  # by test, on its last pass
        self.pictures: dict[str, str] = {}  # see `figures`

    def __enter__(self) -> "Judge":
        return self

    def __exit__(self, *_: object) -> None:
        self.launcher.close()

    def run(
        self, work: Work, only: str | None = None, demos: bool = True, model: bool = False
    ) -> Outcome:
        """Repair and judge a notebook. `only` names a single exercise to judge.

        With `model`, the work is the author's own, so its figures can stand for any like them.
        """
        master = self.master.as_handed_out(work.notebook)
        handed_in = parse(work.notebook)
        repaired = repair(master, handed_in)
        notebook = repaired.notebook
        demos = demos and not only
        cells = _cells_to_run(master, notebook, only, demos)
        files = work.companions | {name: path.read_bytes() for name, path in master.files.items()}
        answers = {name: digest(text) for name, text in repaired.answers.items()}
        outcome = Outcome([], answers, repaired.notes, notebook)
        tests = [test for test in master.tests if only in (None, test.exercise)]
        with contextlib.closing(Submission(self.launcher, master, cells, files)) as submission:
            submission.pictures = self.pictures
            submission.start()  # even with no tests, a marker needs the outputs
            if failure := self._open_table(master, submission, outcome):
                for test in tests:
                    cause = failure if test.exercise in answers else NotAttempted()
                    outcome.verdicts.append(_verdict(test, (cause, ""), {}))
            else:
                outcome.verdicts = self._verdicts(master, tests, submission)
            if model:
                self.pictures |= submission.drawn
            for cell in cells:
                if role(cell) == "truth":
                    self._reveal(master, cell, submission, outcome)
            if outcome.table and demos:
                outcome.values = self._values(master, submission)
        if master.is_report:  # the student's cells keep their order, and all go below the task
            notebook.cells.sort(key=lambda c: (c.id.startswith(OWN), role(c) == "task"))
        written.gather(repaired, handed_in)
        _show_verdicts(notebook, outcome.verdicts)
        return outcome

    def grade(self, notebook: NotebookNode, only: str | None = None) -> list[Verdict]:
        return self.run(Work(json.dumps(notebook).encode()), only).verdicts

    def _open_table(
        self, master: Master, submission: Submission, outcome: Outcome
    ) -> CheckFailure | None:
        """Find which of a case's tables the notebook opened. If none, all else fails for that."""
        cases = self._cases(master)
        if not (cases and STUDENT_ID in master.questions):
            return None
        outcome.tables = master.tables
        try:
            with submission.at(master.tests[0].cell_id, hidden=False) as answers:
                typed = answers[STUDENT_ID].look().value
        except CheckFailure:
            return CheckFailure(
                "The cell that sets `student_id` does not run, so no table was opened. Put your "
                'id between quotation marks, as in `student_id = "0712345"`.'
            )
        outcome.student_id = "" if typed is ... else str(typed).strip()[:200]
        try:
            outcome.table = cases[0].label(outcome.student_id)
        except NotAttempted:
            return CheckFailure(
                "`student_id` is blank, so no table was opened. Put your id between its quotation "
                "marks."
            )
        except CheckFailure as failure:
            return failure
        return None

    def _verdicts(self, master: Master, tests: list[Test], submission: Submission) -> list[Verdict]:
        failures: dict[str, tuple[CheckFailure, str]] = {}
        lost: dict[str, CheckFailure] = {}
        # Failures on visible examples quote the student's results. They all come first, while
        # the student's process has seen no hidden input that a result could carry out.
        for hidden in (False, True):
            for test in tests:
                if test.cell_id in failures or (hidden and test.source == test.visible):
                    continue
                # One wait for the time limit is enough for an exercise.
                failure = lost.get(test.exercise) or self._try(master, test, submission, hidden)
                if isinstance(failure, Lost) and not test.cell_id.endswith("_edges"):
                    lost[test.exercise] = failure
                if failure:
                    failures[test.cell_id] = failure, _details(master, test, failure, hidden)
        return [_verdict(test, failures.get(test.cell_id), self.form_only) for test in tests]

    def _try(
        self, master: Master, test: Test, submission: Submission, hidden: bool
    ) -> CheckFailure | None:
        namespace = dict(self._given(master))
        try:
            with submission.at(test.cell_id, hidden) as answers, _beside(master):
                namespace |= answers
                exec(_compiled(test.source if hidden else test.visible), namespace)
        except CheckFailure as failure:
            return failure
        except (ImportError, NameError, SyntaxError) as error:
            # A test's own faults are not the student's.
            raise _fault(test.cell_id, error) from error
        trial = namespace.get(test.cell_id)
        if isinstance(trial, Trial):
            self.form_only[test.cell_id] = trial.form_only(test.exercise)
        ran_in_full = hidden or test.source == test.visible
        if master.notebook is not master.release and ran_in_full and not _checked_something(trial):
            raise CourseError(f"The test cell {test.cell_id} checks nothing. Mend the master.")
        return None

    def _reveal(
        self, master: Master, cell: NotebookNode, submission: Submission, outcome: Outcome
    ) -> None:
        """A case's truth is drawn here, since the student's process must never hold it."""
        namespace = dict(self._given(master))
        with (
            contextlib.suppress(CheckFailure),
            submission.at(cell.id, hidden=False) as answers,
            _beside(master),
        ):
            namespace |= answers
            exec(_compiled(cell.source), namespace)
        for shown in namespace.values():
            if isinstance(shown, Revealed):
                cell.outputs = [text_output(shown.story), display_output(shown.alt, shown.png)]
                outcome.fits_another = shown.fits_another

    def _values(self, master: Master, submission: Submission) -> dict[str, Any]:
        """A case's answers as their tests saw them, since a later cell may reuse a name."""
        places = {test.exercise: test.cell_id for test in master.tests}

        def value_of(name: str) -> Any:
            with submission.at(places[name], hidden=False) as answers:
                return plain.decode(answers[name].look().value)

        rules = self._cases(master)[0].keys.rules("practice 1")  # all ask for the same form
        tested = {name: rule for name, rule in rules.items() if rule.answer in places}
        return case_values.standard(tested, value_of)

    def _cases(self, master: Master) -> list[Case]:
        return [value for value in self._given(master).values() if isinstance(value, Case)]

    def _given(self, master: Master) -> dict[str, Any]:
        if master.tables not in self.given:
            namespace: dict[str, Any] = {}
            for cell in master.cells("given"):
                try:
                    with _beside(master):
                        exec(_compiled(_finding_its_tables(cell.source, master)), namespace)
                except Exception as error:
                    raise _fault(cell.id, error) from error
            self.given[master.tables] = namespace
        return self.given[master.tables]


def _cells_to_run(
    master: Master, notebook: NotebookNode, only: str | None, demos: bool
) -> list[NotebookNode]:
    cells = [cell for cell in notebook.cells if demos or role(cell) not in ("demo", "truth")]
    if only and not master.tables:  # outside a case, each value is worked out on its own
        values = {name for name, question in master.questions.items() if question.kind == "value"}
        other_values = values - {only}
        cells = [cell for cell in cells if cell.id not in other_values]
    return cells


def _show_verdicts(notebook: NotebookNode, verdicts: list[Verdict]) -> None:
    """Make each verdict the output of its test cell."""
    by_cell = {verdict.cell_id: verdict for verdict in verdicts}
    for cell in notebook.cells:
        verdict = by_cell.get(grade_id(cell))
        if not verdict:
            continue
        if verdict.state == "passed":
            cell.outputs = [text_output("Passed.\n")]
        else:
            cell.outputs = [error_output(f"{verdict.advice}\n{verdict.details}")]


def _details(master: Master, test: Test, failure: CheckFailure, hidden: bool) -> str:
    """Where the test failed, and on what, unless that would give a hidden case away."""
    if not hidden:
        case = failure.details
    elif master.questions[test.exercise].kind == "function":
        case = "This was on a hidden case."
    else:
        case = ""
    return f"{failure.where}\n{case}".strip("\n")


def _checked_something(trial: object) -> bool:
    if not isinstance(trial, Trial):
        return False
    used_an_answer = trial.last_call or trial.values
    return bool(used_an_answer and trial.checks_passed)


@contextlib.contextmanager
def _beside(master: Master) -> Iterator[None]:
    """The course's own cells run quietly, among the master's files."""
    sys.path.append(str(master.folder))
    try:
        with contextlib.chdir(master.folder), contextlib.redirect_stdout(io.StringIO()):
            yield
    finally:
        sys.path.remove(str(master.folder))


def _finding_its_tables(source: str, master: Master) -> str:
    """A term's tables, and their keys, are not beside the master."""
    if not master.tables:
        return source
    path = os.path.relpath(master.tables_path(master.tables), master.folder)
    return source.replace(master.tables, Path(path).as_posix())


def _fault(cell: str, error: Exception) -> CourseError:
    return CourseError(f"The master's cell {cell} fails with {type(error).__name__}: {error}")


@functools.cache
def _compiled(source: str) -> CodeType:
    lines = ["" if line.startswith(("%", "!")) else line for line in source.splitlines()]
    return compile("\n".join(lines), "<the master>", "exec")


def _verdict(
    test: Test, failed: tuple[CheckFailure, str] | None, form_only: dict[str, bool]
) -> Verdict:
    if failed is None:
        advice = "only its form is checked" if form_only.get(test.cell_id) else ""
        return Verdict(test.cell_id, "passed", advice)
    failure, details = failed
    state: Any = "not attempted" if isinstance(failure, NotAttempted) else "failed"
    return Verdict(test.cell_id, state, failure.advice, details)
