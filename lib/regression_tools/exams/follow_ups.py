"""A sheet for each student, from their graded case and the questions in its follow_up.py."""

import base64
import functools
import inspect
import runpy
import secrets
import warnings
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from regression_course.bank import Item, Number, Template
from regression_course.cases import Case, analyses
from regression_tools import progress_bar
from regression_tools.classroom import answers
from regression_tools.classroom.course import Assignment, Exam
from regression_tools.classroom.folder import Classroom
from regression_tools.errors import CourseError
from regression_tools.exams import pictures
from regression_tools.exams.choose import shares
from regression_tools.exams.frozen import Analysis, Frozen, Pool, Question, Store, Version
from regression_tools.grades.result import Result
from regression_tools.judge import case_values
from regression_tools.words import some

FILE = "follow_up.py"
_MINUTES = 10
_PRACTICE = "practice 1"
_LARGEST = 1e6  # no sensible answer to any case comes near this
_INSTEAD = (
    "*Your notebook has no answer that this question can use, so it is about a practice table.*"
)


class Asker:
    """Puts one case's questions to any analysis of it.

    After `rng`, a question's parameters name the case's tables and the student's answers.
    """

    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        path = assignment.master.folder / FILE
        try:
            found = runpy.run_path(str(path)).values()
        except Exception as error:  # it is a program, and can fail in any way
            raise CourseError(f"{assignment.name}/{FILE} fails with {error!r}.") from None
        self.templates = [
            replace(t, unit=assignment.name) for t in found if isinstance(t, Template)
        ]
        self._cases: dict[str, Case] = {}
        self._tables = functools.lru_cache(4)(lambda file, label: self.case(file).tables_of(label))

    def case(self, tables: str) -> Case:
        master = self.assignment.master
        path = master.tables_path(tables)
        if not path.exists():
            raise CourseError(f"{tables} is gone from {self.assignment.dealt}. Restore it.")
        if tables not in self._cases:
            self._cases[tables] = Case(path, master.folder)
        return self._cases[tables]

    def practice(self) -> Analysis:
        """A sound analysis of a table whose truth is no secret."""
        tables = self.assignment.master.tables
        ways = analyses.read(self.assignment.unit.attempts)
        sound = next(way for way in ways.values() if not way.messages)
        found = sound(self._tables(tables, _PRACTICE))
        rules = self.case(tables).keys.rules(_PRACTICE)
        return Analysis(tables, _PRACTICE, case_values.standard(rules, found.__getitem__))

    def ask(self, template: Template, seed: int, own: Analysis | None, other: Analysis) -> Question:
        """About their `own` analysis or, if that will not serve, about the `other`."""
        if own and (item := self._try(template, seed, own)):
            return Question.of(template, seed, item)
        try:
            item = self._item(template, seed, other)
        except Exception as error:
            raise CourseError(f"The follow-up {template.name} fails with {error!r}.") from None
        if own:
            item = replace(item, situation=f"{_INSTEAD}\n\n{item.situation}")
        return Question.of(template, seed, item)

    def _try(self, template: Template, seed: int, own: Analysis) -> Item | None:
        self.case(own.tables)  # a lost file is no fault of the student's
        try:
            item = self._item(template, seed, own)
        except (ArithmeticError, LookupError, ValueError):  # an answer is missing, or absurd
            return None
        if isinstance(item.answer, Number) and not _is_sane(item.answer.value):
            return None
        return item

    def _item(self, template: Template, seed: int, analysis: Analysis) -> Item:
        known = {name: value for name, value in analysis.values.items() if _is_sane(value)}
        known |= self._tables(analysis.tables, analysis.table)
        _, *names = inspect.signature(template.function).parameters
        given = {name: known[name] for name in names}
        function = functools.update_wrapper(
            functools.partial(template.function, **given), template.function
        )
        with warnings.catch_warnings(action="ignore"):
            return replace(template, function=function).draw(seed)


def begin(classroom: Classroom, planned: Exam) -> Frozen:
    """The follow-up, as yet with no sheets."""
    assert planned.plan.follows
    assignment = classroom.course.assignment(planned.plan.follows)
    if planned.plan.units or planned.plan.include or planned.plan.exclude:
        raise CourseError(
            f"course.toml: exams.{planned.name}: it `follows` a case, so it takes no `units`, "
            "`include` or `exclude`."
        )
    if not any(result.hand_in for result in classroom.results(assignment)):
        raise CourseError(f"Nothing is graded yet. Run `regress grade {assignment.unit.number}`.")
    asker = Asker(assignment)
    pools = [Pool(points) for points in shares(planned.plan.points, [1] * len(asker.templates))]
    return Frozen(
        planned.name,
        planned.plan.minutes or _MINUTES,
        [],
        pools,
        follows=assignment.name,
        about=assignment.master.title.rstrip("?"),
        practice=asker.practice(),
    )


def add_sheets(classroom: Classroom, exam: Frozen, store: Store) -> Iterator[str]:
    """For each student who has none. Yields lines for the instructor."""
    assignment = classroom.course.assignment(exam.follows)
    asker = Asker(assignment)
    results = classroom.results(assignment)
    sheets = {}
    for version in exam.versions:
        if version.who:
            for owner in classroom.roster.owners(version.who, exam.follows):
                sheets[owner] = version
    placed = [result for result in results if not result.student.unplaced]
    new = [result for result in placed if result.student not in sheets]
    _require_graded(assignment, new)
    if new and len(asker.templates) != len(exam.pools):
        raise CourseError(f"{exam.follows}/{FILE} must keep its {len(exam.pools)} questions.")
    assert exam.practice
    for result in progress_bar.shown(new, len(new), "Making sheets"):
        version = _version(assignment, result, store)
        for p, (pool, template) in enumerate(zip(exam.pools, asker.templates, strict=True)):
            version.picks.append((p, len(pool.draws)))
            pool.draws.append(asker.ask(template, secrets.randbits(48), version.own, exam.practice))
        exam.versions.append(version)

    if sheets and new:
        yield f"Added at the end: {some([result.student.term_id for result in new])}."
    if without := [version.label for version in exam.versions if not version.own]:
        yield f"On a practice table, for want of work that we could read: {some(without)}."
    changed = [r for r in placed if r.student in sheets and _file(r) != sheets[r.student].file]
    if changed:
        listed = some([result.student.term_id for result in changed])
        yield f"The work of {listed} has changed, but not the sheet. For new sheets, give --redraw."
    if unplaced := [result.id for result in results if result.student.unplaced]:
        yield f"No sheet is on the work from {some(unplaced)}, which fits nobody on the roster."


def today(classroom: Classroom, exam: Frozen) -> dict[tuple[int, int], Question | None]:
    """What follow_up.py now makes of the frozen hand-ins, by pool and draw."""
    asker = Asker(classroom.course.assignment(exam.follows))
    by_name = {template.name: template for template in asker.templates}
    assert exam.practice
    found: dict[tuple[int, int], Question | None] = {}
    for version in progress_bar.shown(exam.versions, len(exam.versions), "Working out keys"):
        for p, d in version.picks:
            frozen = exam.pools[p].draws[d]
            found[p, d] = None
            if template := by_name.get(frozen.template):
                found[p, d] = asker.ask(template, frozen.seed, version.own, exam.practice)
    return found


def _require_graded(assignment: Assignment, results: list[Result]) -> None:
    for result in results:
        run = result.judged
        is_kept = (
            run and run.values is not None and assignment.judged(run.file, run.version).exists()
        )
        if result.held_because == "ungraded" or (run and not is_kept):
            raise CourseError(
                f"Run `regress grade {assignment.unit.number}` first, for the work of {result.id}."
            )


def _version(assignment: Assignment, result: Result, store: Store) -> Version:
    version = Version(result.student.term_id, [], result.student.as_sender, _file(result))
    run = result.judged
    if run and run.values:
        version.own = Analysis(run.tables, run.table, run.values)
        if png := _figure(assignment, assignment.graded(run)):
            version.picture = store.keep(png)
    return version


def _figure(assignment: Assignment, notebook: dict[str, Any]) -> bytes | None:
    """The last picture in the answers that a person marks. The truth's cell is not among those."""
    cells = answers.by_id(notebook)
    outputs = []
    for question in assignment.master.questions.values():
        if not question.tests:
            for cell in answers.answer_cells(cells, question):
                outputs += cell.get("outputs", [])
    shown = [each["data"]["image/png"] for each in outputs if "image/png" in each.get("data", {})]
    if not shown:
        return None
    try:
        return pictures.for_a_sheet(base64.b64decode(shown[-1]))
    except ValueError:
        return None


def _file(result: Result) -> str:
    return result.judged.file if result.judged else ""


def _is_sane(value: Any) -> bool:
    numbers = np.asarray(value)
    return numbers.dtype.kind != "f" or bool((abs(numbers) < _LARGEST).all())
