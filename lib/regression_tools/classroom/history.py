"""One student's history: every hand-in, mark and decision, numbered so that it can be undone."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from regression_course.table_ids import plain
from regression_tools import times
from regression_tools.classroom import dealing
from regression_tools.classroom.course import Assignment, Coursework
from regression_tools.classroom.folder import Classroom
from regression_tools.grades import facts
from regression_tools.grades.facts import Fact
from regression_tools.grades.log import CLASS
from regression_tools.grades.result import Result
from regression_tools.grades.roster import Student
from regression_tools.words import counted


@dataclass(frozen=True)
class Entry:
    log: str
    fact: Fact
    undone: bool


def entries(classroom: Classroom, student: Student) -> list[Entry]:
    """Oldest first, so that an entry keeps its number as others are added."""
    found = []
    for name in [CLASS, *(work.name for work in classroom.begun())]:
        log = classroom.log(name)
        assignment = "" if name == CLASS else name
        theirs = [fact for fact in log.all if _is_about(classroom, student, fact, assignment)]
        uids = {fact.uid for fact in theirs}
        theirs += [
            undo
            for undo in facts.of(log.all, facts.Undo)
            if uids & set(undo.uids) and undo.uid not in uids
        ]
        undone = facts.undone(log.all)
        found += [Entry(name, fact, fact.uid in undone) for fact in theirs]
    return sorted(found, key=lambda entry: entry.fact.when)


def lines(classroom: Classroom, student: Student) -> Iterator[str]:
    yield " ".join(filter(None, [student.id, student.name, student.section]))
    others = dict.fromkeys(own.text for own in student.ids if plain(own.text) != plain(student.id))
    if others:
        yield f"Also known as: {', '.join(others)}"
    if student.unplaced:
        yield f"This work is unplaced, as {student.unplaced}."
    if student.left:
        yield "They have left the class."
    every = entries(classroom, student)

    def listed(log: str, counts: Fact | None = None) -> Iterator[str]:
        for number, entry in enumerate(every, start=1):
            if entry.log == log:
                line = f"{number:3}  {entry.fact.when[:19]} UTC  {told(classroom, entry, every)}"
                if entry.undone:
                    line += " (undone)"
                if counts and entry.fact.uid == counts.uid:
                    line += " (counts)"
                yield line

    yield from listed(CLASS)
    for work in classroom.begun():
        result = next(iter(classroom.results(work, only=student)), None)
        if result:
            yield ""
            yield _heading(classroom, work, result)
            yield from listed(work.name, result.hand_in if result.judged else None)
            for concern in result.concerns:
                yield f"     {concern}"
        elif any(entry.log == work.name for entry in every):
            yield ""
            yield work.name
            yield from listed(work.name)


def _heading(classroom: Classroom, work: Coursework, result: Result) -> str:
    summary = []
    if result.score is not None:
        summary.append(f"{result.score:g} of {classroom.questions(work).worth:g}")
    if result.held_because:
        summary.append(result.held_because)
    return f"{work.name}: {', '.join(summary)}" if summary else work.name


def told(classroom: Classroom, entry: Entry, every: list[Entry]) -> str:
    fact = entry.fact
    if isinstance(fact, facts.Undo):
        numbers = [str(n) for n, other in enumerate(every, start=1) if other.fact.uid in fact.uids]
        return f"took back entry {', '.join(numbers)}: {fact.reason}"
    text = _what(classroom, entry)
    if isinstance(fact, facts.Personal) and fact.by:
        text += f", by {fact.by}"
    if isinstance(fact, facts.Personal) and fact.reason:
        text += f": {fact.reason}"
    return text


def _is_about(classroom: Classroom, student: Student, fact: Fact, assignment: str) -> bool:
    owners = classroom.roster.owners
    match fact:
        case facts.Merge():
            return student in [*owners(fact.who), *owners(fact.other)]
        case facts.Personal() | facts.Undo():
            return student in owners(fact.who, assignment)
        case facts.Listed():
            return any(owners(member.who) == [student] for member in fact.members)
        case facts.HandedOut():
            return fact.accepted
    return False


def _what(classroom: Classroom, entry: Entry) -> str:
    fact = entry.fact
    match fact:
        case facts.HandIn():
            return _handed_in(classroom, fact, entry.log)
        case facts.Mark():
            score = "no mark" if fact.score is None else f"{fact.score:g} of {fact.maximum:g}"
            return f"{fact.cell or 'the whole'}: {score}"
        case facts.Extra():
            return f"{fact.cell}: extra credit of {fact.score or 0:g}"
        case facts.Comment():
            return f'{fact.cell or "the whole"}: "{fact.text}"'
        case facts.Flag():
            return "flagged" if fact.on else "flag cleared"
        case facts.Use():
            return f"use {fact.file}"
        case facts.Extension():
            return f"extended by {times.span(fact.seconds)}" if fact.seconds else "no extension"
        case facts.Excuse():
            return "excused" if fact.on else "no longer excused"
        case facts.Merge():
            return f"merged {fact.who.id.text} and {fact.other.id.text}"
        case facts.Claim():
            return f"claimed the work of {fact.sender}"
        case facts.Spare():
            return f"given the code {dealing.code(classroom.course, fact.number)} for a spare table"
        case facts.Listed():
            return f"a list of {counted(len(fact.members), 'student')} was read from {fact.source}"
        case facts.HandedOut():
            return f"{fact.tables} was accepted for the whole class"
    return "left the class"


def _handed_in(classroom: Classroom, hand_in: facts.HandIn, name: str) -> str:
    assignment = classroom.course.coursework(name)
    assert isinstance(assignment, Assignment)
    kept = assignment.received(hand_in, hand_in.notebook).relative_to(classroom.course.root)
    what = f"{hand_in.uid}: {hand_in.problem}" if hand_in.problem else kept.as_posix()
    dated = f", dated {hand_in.time}" if hand_in.time else ""
    return f"handed in, in {Path(hand_in.source).name}{dated}: {what}"
