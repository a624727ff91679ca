"""`regress grade`, up to its results: receive the download, and judge what is new."""

import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path

from regression_tools import progress_bar
from regression_tools.classroom import class_lists, gradebook, to_gradebook
from regression_tools.classroom.course import Assignment
from regression_tools.classroom.folder import Classroom
from regression_tools.classroom.receive import receive
from regression_tools.grades import hand_ins
from regression_tools.grades.facts import Claim, HandIn
from regression_tools.grades.grade import last_run
from regression_tools.grades.ids import Sender
from regression_tools.grades.roster import Student
from regression_tools.judge.files import Zips
from regression_tools.lms import canvas, intake, moodle
from regression_tools.lms.forms import Sheet


def take(
    classroom: Classroom, assignment: Assignment, source: Path | None, sheet: Sheet | None
) -> Iterator[str]:
    """Record a download and a sheet, or neither if one of them is wrong."""
    classroom.due(assignment)  # two dates that differ are refused before anything changes
    with gradebook.connected(classroom.course) as db:
        if db:
            to_gradebook.refuse_lost_cells(db, assignment)
    with Zips(assignment.course.limits) as zips:
        deliveries: list[intake.Delivery] = []
        strays: list[str] = []
        if source:
            known = _canvas_ids(classroom, sheet)
            deliveries, strays = intake.deliveries(source, assignment.unit, zips, known)
        if sheet and sheet.system == moodle.SYSTEM:
            senders = [delivery.label.who for delivery in deliveries]
            senders += _unclaimed_senders(classroom, assignment)
            moodle.refuse_another_assignments(sheet, senders, assignment.name)
        if source:
            reading = progress_bar.shown(deliveries, len(deliveries), "Reading ")
            receive(classroom, assignment, reading, source)
    yield from (f"Ignored {name}, which belongs to no student." for name in strays)
    if sheet:
        yield from class_lists.learn_from_sheet(classroom, assignment, sheet)


def judge(
    classroom: Classroom,
    assignment: Assignment,
    again: bool = False,
    only: Student | None = None,
    meanwhile: Callable[[], object] | None = None,
) -> int:
    """Run the notebooks that need it or, with `again`, all that count. Returns how many.

    `meanwhile` is called while the processes for them start.
    """
    if not (pending := _pending(classroom, assignment, again, only)):
        return 0
    from regression_tools.classroom import autograde  # the judge's libraries are slow to import

    runs = autograde.judge_all(classroom, assignment, pending, meanwhile)
    with contextlib.closing(runs):
        return sum(1 for _ in progress_bar.shown(runs, len(pending), "Grading "))


def _pending(
    classroom: Classroom, assignment: Assignment, again: bool, only: Student | None
) -> list[HandIn]:
    """One hand-in for each file that counts, or that the one that counts is compared with."""
    zone, found = classroom.course.plan.timezone, {}
    for student, record in classroom.records(assignment).items():
        counts = hand_ins.counting(record.facts, zone)
        if not counts or only not in (None, student):
            continue
        for hand_in in [counts, *hand_ins.rivals(record.facts, zone)]:
            run = last_run(record.runs.get(hand_in.file, []), assignment.questions)
            is_fresh = run and not run.problem and run.version == assignment.version
            is_kept = assignment.judged(hand_in.file, assignment.version).exists()
            if again or not (is_fresh and is_kept):
                found[hand_in.file] = hand_in
    return list(found.values())


def _canvas_ids(classroom: Classroom, sheet: Sheet | None) -> set[str]:
    ids = [own for student in classroom.roster.listed for own in student.ids]
    ids += [row.member.who.id for row in sheet.rows] if sheet else []
    return {own.text for own in ids if own.kind == canvas.SYSTEM}


def _unclaimed_senders(classroom: Classroom, assignment: Assignment) -> list[Sender]:
    claimed = {claim.sender.id for claim in classroom.people.of(Claim)}
    senders = [hand_in.who for hand_in in classroom.log(assignment.name).of(HandIn)]
    return [sender for sender in senders if sender.id not in claimed]
