"""Take a delivery into the course folder. No notebook that was once received is ever removed."""

from datetime import date
from pathlib import Path

from nbgrader.utils import parse_utc

from regression_course.grading.choose import choose
from regression_course.grading.course import Assignment
from regression_course.grading.intake import TIMESTAMP, Delivery
from regression_course.grading.notebooks import Unreadable
from regression_course.grading.records import Record, digest
from regression_course.saving import save


def receive(assignment: Assignment, record: Record, delivery: Delivery, source: Path) -> None:
    """Bring the record up to date with what `source` holds for this student."""
    record.name = delivery.name or record.name
    if not delivery.files:
        return
    try:
        _check_time(delivery)
        choice = choose(assignment, delivery.files)
        file, problem = digest(choice.data), ""
    except Unreadable as error:
        choice, file, problem = None, "", str(error)
    submitted = assignment.notebook("submitted", record.key)
    collected = submitted.resolve().is_relative_to(source)
    same = (file, problem) == (record.file, record.problem)
    # Running the class's zip again must not undo a file that a student has sent in since.
    repeated = record.sources.get(str(source)) == file or problem in record.sources.values()
    if repeated and not (same or collected):
        note = f"Kept a later submission than the one in {source.name}"
        record.notes += [note] * (note not in record.notes)
        return
    record.sources[str(source)] = file or problem
    if not (same and collected):
        record.notes = delivery.notes + (choice.notes if choice else [])
        record.doubtful = bool(choice and choice.tied)
    if record.file and file and not same and record.received(assignment, file).exists():
        record.notes.append("This is an earlier file again, and replaces a later one")
        record.doubtful = True
    record.file, record.problem, record.stamps = file, problem, delivery.stamps
    if choice:
        save(record.received(assignment), choice.data)
    if choice and not collected:
        if submitted.exists():  # it may have come from `nbgrader collect`
            earlier = submitted.read_bytes()
            save(record.received(assignment, digest(earlier)), earlier)
        save(submitted, choice.data)
        write_stamps(record, submitted.parent)


def write_stamps(record: Record, folder: Path) -> None:
    if TIMESTAMP not in record.stamps:
        (folder / TIMESTAMP).unlink(missing_ok=True)
    for name, text in record.stamps.items():
        save(folder / name, text.encode())


def _check_time(delivery: Delivery) -> None:
    if TIMESTAMP in delivery.stamps:
        try:
            date.fromisoformat(delivery.stamps[TIMESTAMP][:10])  # 01/02 could be either month
            parse_utc(delivery.stamps[TIMESTAMP])
        except (ValueError, OverflowError):
            raise Unreadable(
                f"{TIMESTAMP} does not hold a time like 2027-03-01 17:00:00 UTC"
            ) from None
