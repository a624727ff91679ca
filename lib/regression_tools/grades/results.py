"""Sort one assignment's facts by student, and grade each of them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from regression_tools.grades import hand_ins
from regression_tools.grades.facts import (
    Extension,
    Fact,
    HandIn,
    Judged,
    Personal,
    Seen,
    latest,
    of,
)
from regression_tools.grades.grade import grade, last_run
from regression_tools.grades.result import Deadline, Questions, Record, Result
from regression_tools.grades.roster import Roster, Student
from regression_tools.grades.tables import Tables


def records(
    name: str, facts: Sequence[Fact], about_the_class: Sequence[Fact], roster: Roster
) -> dict[Student, Record]:
    """One for each student who has handed in or is expected to, and for each unplaced hand-in."""
    runs = defaultdict(list)
    about: dict[Student, list[Fact]] = defaultdict(list)
    for fact in facts:
        if isinstance(fact, Judged):
            runs[fact.file].append(fact)
        elif isinstance(fact, Personal):
            for owner in roster.owners(fact.who, name):
                about[owner].append(fact)
    senders = [fact.who for fact in of(about_the_class, Seen) if fact.assignment == name]
    everyone = [
        *about,
        *(owner for sender in senders for owner in roster.owners(sender, name)),
        *(student for student in roster.listed if student.could_be_in(name)),
    ]
    return {
        student: Record(student, about[student], runs)
        for student in everyone
        if not student.left and (of(about[student], HandIn) or not student.unplaced)
    }


def results(
    name: str,
    facts: Sequence[Fact],
    about_the_class: Sequence[Fact],
    roster: Roster,
    questions: Questions,
    plan: Deadline,
    only: Student | None = None,
) -> list[Result]:
    """In the order of their ids. Work that is unplaced is among them."""
    found = records(name, facts, about_the_class, roster)
    opened = {}
    groups = {}
    for student, record in found.items():
        hand_in = hand_ins.counting(record.facts, plan.zone)
        if not hand_in:
            continue
        judged = last_run(record.runs.get(hand_in.file, []), questions)
        if judged and judged.tables:
            opened[student] = judged
            senders = [hand_in.who, *hand_in.partners]
            groups[student] = {owner for who in senders for owner in roster.owners(who, name)}
    tables = Tables([*facts, *about_the_class], roster, opened) if opened else None

    graded = []
    for student, record in found.items():
        if only not in (None, student):
            continue
        truth_from = None
        if tables and student in opened:
            record = replace(record, table_doubts=tables.doubts(opened[student], groups[student]))
            if plan.due:
                sharing = [found[s] for s in tables.sharing(opened[student]) if s in found]
                truth_from = plan.due + timedelta(seconds=max(map(_extension, sharing)))
        result = grade(record, questions, plan)
        graded.append(replace(result, id=roster.shown_id(student, name), truth_from=truth_from))
    return sorted(graded, key=lambda result: result.id)


def _extension(record: Record) -> float:
    extension = latest(record.facts, Extension)
    return extension.seconds if extension else 0
