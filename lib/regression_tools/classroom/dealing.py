"""Deal a case: draw this term's secret tables, and record that they went out."""

import copy
import secrets
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from regression_course import table_ids
from regression_tools.classroom.course import Assignment, Course
from regression_tools.classroom.folder import Classroom
from regression_tools.errors import CourseError
from regression_tools.grades.facts import HandedOut, Judged, Spare, of
from regression_tools.grades.roster import Student
from regression_tools.grades.tables import spare_label
from regression_tools.saving import digest, save
from regression_tools.words import counted

if TYPE_CHECKING:
    from regression_tools.assignment.master import Master

_FEWEST_SPARES = 20
_MOST_CODES = 500  # that a file of tables answers to; its spares go round again for these


@dataclass(frozen=True)
class Deal:
    """`fact` is recorded only once something that holds the tables has been written."""

    assignment: Assignment
    fact: HandedOut

    @cached_property
    def master(self) -> "Master":
        return self.assignment.master.with_tables(self.fact.tables)

    def handout(self) -> dict[str, bytes]:
        """The student's notebook, which names these tables, and the files that travel with it."""
        import nbformat
        from nbgrader.utils import compute_checksum

        notebook = copy.deepcopy(self.master.release)
        for cell in notebook.cells:
            if self.fact.tables in cell.source and "checksum" in cell.metadata.get("nbgrader", {}):
                cell.metadata.nbgrader.checksum = compute_checksum(cell)
        files = {name: path.read_bytes() for name, path in self.master.files.items()}
        content = f"{nbformat.writes(notebook)}\n".encode()
        return {self.assignment.unit.release.name: content} | files


def handed_out(classroom: Classroom, assignment: Assignment) -> list[Path]:
    """Every file of tables that a student's notebook may rightly name."""
    names = [deal.tables for deal in classroom.log(assignment.name).of(HandedOut)]
    return [assignment.master.tables_path(name) for name in names]


def for_the_class(classroom: Classroom, name: str) -> Deal:
    """The tables that this term's class has of a case. They are drawn if it has none yet."""
    case = classroom.course.assignment(name)
    case.questions  # noqa: B018 (kept now, while the master is at hand, for `regress student`)
    handed = [deal for deal in classroom.log(case.name).of(HandedOut) if not deal.accepted]
    deal = Deal(case, handed[-1] if handed else _draw(classroom, case))
    if not case.master.tables_path(deal.fact.tables).exists():
        raise CourseError(
            f"{deal.fact.tables} has been handed out, but is gone from {case.dealt}. Restore it "
            "and its key from your backup."
        )
    return deal


def record(classroom: Classroom, deals: list[Deal]) -> Iterator[str]:
    for deal in deals:
        log = classroom.log(deal.assignment.name)
        fact = deal.fact
        if fact in log.of(HandedOut):
            continue
        log.add(fact)
        if fact.holders:
            spares = counted(fact.count - len(fact.holders), "spare")
            how = f"a table for each of {counted(len(fact.holders), 'student')}, and {spares}"
        else:
            how = f"{fact.count} tables. With no roster, ids pick among them, and some will share"
        yield f"Dealt {deal.assignment.name}: {how}."
    yield from give_spares(classroom)


def accept(classroom: Classroom, case: Assignment) -> str:
    """Take the tables that hand-ins use, though no bundle of this term held them, as handed out."""
    log = classroom.log(case.name)
    known = {"", *(deal.tables for deal in log.of(HandedOut))}
    used = sorted({judged.tables for judged in log.of(Judged)} - known)
    log.add(*(picked_by_id(case.master.tables_path(name), True) for name in used))
    if not used:
        return "Every table that is in use had been handed out or accepted already."
    return f"Accepted for the whole class: {', '.join(used)}."


def picked_by_id(tables: Path, accepted: bool) -> HandedOut:
    """The fact for a file of tables that were dealt to nobody in this class."""
    from regression_course.cases import Case

    about = Case(tables).about
    names, count = tuple(about["tables"]), about["variants"]
    return HandedOut(tables=tables.name, names=names, count=count, accepted=accepted)


def give_spares(classroom: Classroom) -> Iterator[str]:
    """Give a code to each student who has no table in a case that has been dealt."""
    cases = [assignment for assignment in classroom.course.assignments() if assignment.unit.is_case]
    deals = [d for case in cases for d in classroom.log(case.name).of(HandedOut) if d.holders]
    if not deals:
        return
    lacking = dict.fromkeys(student for deal in deals for student in _unserved(classroom, deal))
    first = len(of(classroom.people.all, Spare))
    numbers = {student: number for number, student in enumerate(lacking, start=first)}
    classroom.learn(*(Spare(who=s.as_sender, number=number) for s, number in numbers.items()))
    for student, number in numbers.items():
        typed = f'student_id = "{code(classroom.course, number)}"'
        line = f"{student} has a spare table. Tell them to type {typed}"
        if any(number - d.first_spare >= d.count - len(d.holders) for d in deals):
            line += ". The spares have run out, so another newcomer has the same one"
        yield f"{line}."


def _unserved(classroom: Classroom, deal: HandedOut) -> list[Student]:
    """Those who have neither a table of their own in this deal, nor one of its spares."""
    roster = classroom.roster
    holders = [who for who, _ in deal.holders]
    late = [spare.who for spare in classroom.people.of(Spare) if spare.number >= deal.first_spare]
    served = {roster.owners(who)[0] for who in [*holders, *late]}
    return [student for student in roster.listed if student.lasts and student not in served]


def code(course: Course, spare: int) -> str:
    return f"spare-{digest(f'{_secret(course)} spare {spare}')[:8]}"


def _draw(classroom: Classroom, case: Assignment) -> HandedOut:
    from regression_tools.authoring import variants

    course = classroom.course
    seed = f"{_secret(course)} {course.plan.seed}"
    opening = {}
    for student in classroom.roster.listed:
        if may_type := _opening(classroom, student):
            opening[student] = may_type
    if not (classroom.roster.exists and opening):
        return picked_by_id(variants.draw(case.unit, case.master, seed, case.dealt), False)

    labels = {student: f"variant {k}" for k, student in enumerate(opening)}
    spares = [f"spare {k}" for k in range(max(_FEWEST_SPARES, len(labels) // 10))]
    fact = HandedOut(
        tables="",
        names=(),
        count=len(labels) + len(spares),
        holders=tuple((student.as_sender, label) for student, label in labels.items()),
        first_spare=len(of(classroom.people.all, Spare)),
    )
    opens = {typed: labels[student] for student in opening for typed in opening[student]}
    for number in range(fact.first_spare, fact.first_spare + _MOST_CODES):
        opens[code(course, number)] = spare_label(fact, number)
    salt = digest(f"{seed} salt {case.name}")
    sealed = dict(sorted((table_ids.sealed(typed, salt), label) for typed, label in opens.items()))
    about = {"salt": salt, "holders": sealed}
    path = variants.draw(
        case.unit, case.master, seed, case.dealt, [*labels.values(), *spares], about
    )
    return replace(fact, tables=path.name)


def _opening(classroom: Classroom, student: Student) -> list[str]:
    """What this student may type: any id that is theirs alone, or a code that they were given."""
    roster = classroom.roster
    ids = [own.text for own in student.ids if not own.assignment]
    spares = [s for s in classroom.people.of(Spare) if roster.owners(s.who) == [student]]
    codes = [code(classroom.course, spare.number) for spare in spares]
    return [text for text in ids if roster.holders(text) == [student]] + codes


def _secret(course: Course) -> str:
    """It is made unasked, and lives beside the keys, outside git."""
    path = course.store / "cases" / "secret"
    if not path.exists():
        save(path, secrets.token_hex(16).encode())
    return path.read_text("utf-8").strip()
