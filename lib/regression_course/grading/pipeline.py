"""`regress grade`, step by step.

intake     sorts the files by student         (files, lms_names)
receive    keeps each student's notebook      (choose, records)
autograde  scores those that have changed     (notebooks, repair, judge, harmless)
gradebook  saves the scores in nbgrader's database, and reads the manual marks
results    joins the two
tables, sheets, feedback and report write them out
"""

import contextlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from rich.console import Console
from rich.progress import track

from regression_course.errors import CourseError
from regression_course.grading import autograde, intake, records, sheets
from regression_course.grading.course import Assignment
from regression_course.grading.feedback import write_feedback
from regression_course.grading.files import Zips
from regression_course.grading.gradebook import Book
from regression_course.grading.notebooks import Unreadable
from regression_course.grading.receive import receive
from regression_course.grading.records import Record
from regression_course.grading.report import summary, write_report
from regression_course.grading.results import Result, result
from regression_course.grading.tables import write_tables
from regression_course.saving import save

T = TypeVar("T")


def grade(
    assignment: Assignment, source: Path, out: Path | None, lms: Path | None, column: str | None
) -> Iterator[str]:
    """Grade the class and write its results, yielding lines for the instructor."""
    usual = assignment.store / "results" / assignment.name
    source, out = source.resolve(), (out or usual).resolve()
    if out.is_relative_to(source) or assignment.store.is_relative_to(source):
        raise CourseError(f"The results would go inside {source}, among the submissions.")
    if lms and lms.resolve() in [out / f"{name}.csv" for name in ("grades", "scores", "upload")]:
        raise CourseError(f"The results would replace {lms}. Give it another name.")
    sheet = sheets.read(lms, assignment.name, column) if lms else None

    known = records.load(assignment)
    with Zips(assignment.limits) as zips:
        deliveries, strays = intake.deliveries(source, assignment.unit, zips)
        out.mkdir(parents=True, exist_ok=True)
        for delivery in _progress(deliveries, len(deliveries), "Reading "):
            record = known.setdefault(delivery.student_id, Record(delivery.student_id))
            receive(assignment, record, delivery, source)
            record.reports = sorted({*record.reports, str(out)})
            record.save(assignment)
    yield from (f"Ignored {name}, which belongs to no student." for name in dict.fromkeys(strays))
    # A student who was listed here before stays listed, so late work can be graded by itself.
    on_sheet = sheet.match(list(known)) if sheet else {}
    listed = [
        record
        for record in known.values()
        if out == usual.resolve() or str(out) in record.reports or record.student_id in on_sheet
    ]

    with Book(assignment) as book:
        pending = [record for record in listed if _needs_grading(assignment, record, book)]
        with contextlib.closing(autograde.grade_all(assignment, pending)) as findings:
            for record, graded in _progress(findings, len(pending), "Grading "):
                if isinstance(graded, Unreadable):  # not saved, so the next run tries again
                    record.file, record.problem = "", str(graded)
                else:
                    book.save(record, graded)
        book.assign_late_penalties([record for record in listed if record.file])
        results = _results(assignment, listed, book, sheet)

    write_tables(assignment.master, results, out)
    upload = out / "upload.csv"
    filled, not_uploaded = sheet.fill(results, assignment.master.worth()) if sheet else (b"", [])
    if sheet:
        save(upload, filled)
    elif upload.exists():  # it must not be taken for this run's
        upload.replace(out / "upload-outdated.csv")
    for _ in _progress(write_feedback(assignment, results, out), len(results), "Feedback"):
        pass
    write_report(assignment.master, results, not_uploaded, out)

    yield f"Notebooks run: {len(pending)}. In all: {summary(results)}"
    yield from (f"Unreadable: {r.student_id}: {r.problem}" for r in listed if r.problem)
    yield from (f"Left out of upload.csv: {line}" for line in not_uploaded)
    yield f"Open {out / 'report.html'}"


def _needs_grading(assignment: Assignment, record: Record, book: Book) -> bool:
    return bool(record.file) and not (
        record.graded
        and record.graded.version == record.version(assignment)
        and record.key in book.submitted
        and assignment.notebook("autograded", record.key).exists()
    )


def _results(
    assignment: Assignment, listed: list[Record], book: Book, sheet: sheets.Sheet | None
) -> list[Result]:
    """One for each student who handed in, is on nbgrader's roster, or is in the LMS's sheet."""
    names, entries = book.roster(), book.entries()
    keys = {record.key for record in listed} | set(book.submitted)
    listed = listed + [Record(student_id) for student_id in names if student_id not in keys]
    if sheet:
        matched = sheet.match([record.student_id for record in listed])
        taken = {line.ids[0] for line in matched.values()}
        absent = {line.ids[0]: line for line in sheet.lines if line.ids[0] not in taken}
        listed += [Record(student_id) for student_id in absent]
        names |= {student_id: line.name for student_id, line in (matched | absent).items()}
    return [
        result(assignment, r, names.get(r.student_id) or r.name, entries.get(r.key))
        for r in sorted(listed, key=lambda record: record.student_id)
    ]


def _progress(items: Iterable[T], total: int, label: str) -> Iterable[T]:
    console = Console(stderr=True)
    # Without auto_refresh there is no thread, which could hold a lock when the workers fork.
    hidden = not (console.is_terminal and total)
    return track(items, label, total, auto_refresh=False, console=console, disable=hidden)
