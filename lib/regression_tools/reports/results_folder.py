"""Write everything that an instructor takes away from one assignment."""

import contextlib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from regression_tools.classroom import to_gradebook
from regression_tools.classroom.course import Assignment
from regression_tools.classroom.folder import Classroom
from regression_tools.errors import InUse
from regression_tools.grades.result import Result
from regression_tools.lms.forms import Sheet
from regression_tools.reports import class_report, copying, feedback, tables, upload
from regression_tools.saving import save, zipped
from regression_tools.words import some


def write(
    classroom: Classroom, assignment: Assignment, out: Path, sheet: Sheet | None
) -> Iterator[str]:
    """Yields lines for the instructor. A file that is open elsewhere does not stop the others."""
    master = assignment.master
    everything = to_gradebook.show(classroom, assignment)
    results = [result for result in everything if not result.student.unplaced]
    unplaced = [result for result in everything if result.student.unplaced]
    files = {
        "grades.csv": tables.grades(master, results),
        "scores.csv": tables.scores(master, results),
    }
    filled = upload.fill(classroom, assignment, results, sheet) if sheet else None
    if filled:
        files["upload.csv"] = filled.data
    if replies := feedback.write(classroom, assignment, results, out / "feedback"):
        files["feedback.zip"] = zipped(replies)
    matches = copying.in_class(assignment, results)
    files["report.html"] = class_report.page(master, results, unplaced, filled, matches)

    in_use = []
    for name, data in files.items():
        try:
            save(out / name, data)
        except InUse as error:
            in_use.append(error)
    for name in {"upload.csv", "feedback.zip"} - files.keys():
        with contextlib.suppress(FileNotFoundError):  # it must not be taken for this run's
            (out / name).replace(out / name.replace(".", "-outdated."))

    yield f"In all: {class_report.summary(results)}"
    yield from _needing_attention(results)
    yield from _unplaced(unplaced)
    yield from feedback.notices(classroom, assignment, results)
    if filled:
        yield from filled.lines()
    if in_use:
        raise in_use[0]
    yield f"Open {out / 'report.html'}"


def _needing_attention(results: list[Result]) -> Iterator[str]:
    """One line for all who have the same trouble."""
    alike = defaultdict(list)
    for result in results:
        if result.status == "unreadable":
            reasons = [*result.concerns, *result.notes]
            alike["Unreadable:", reasons[0]].append(result.id)
        elif result.concerns and not result.excused:
            alike["Look at", ". ".join(result.concerns)].append(result.id)
    for (start, trouble), ids in alike.items():
        yield f"{start} {some(ids)}: {trouble}"


def _unplaced(results: list[Result]) -> Iterator[str]:
    alike = defaultdict(list)
    for result in results:
        alike[result.student.unplaced].append(str(result.student.as_sender))
    for why, senders in alike.items():
        yield f"Unplaced, as {why}: {some(senders)}."
    if results:
        yield (
            "That work is kept. Give your LMS's sheet with --lms, or say whose it is with "
            "`regress student ID --claim SENDER`."
        )
