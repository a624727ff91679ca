"""key.csv and marks.csv."""

from decimal import Decimal
from pathlib import Path

from regression_course.bank import Choice, Number
from regression_tools.classroom import marks_files
from regression_tools.errors import CourseError
from regression_tools.exams.frozen import Frozen, Question
from regression_tools.grades.roster import Student
from regression_tools.reports.tables import Row, written


def key(exam: Frozen) -> bytes:
    header = ["version", "number", "template", "unit", "kind", "points", "answer", "tolerance"]
    rows: list[Row] = [
        [version.label, number, each.template, each.unit, each.kind, points, *_answer(each)]
        for version in exam.versions
        for number, (points, each) in enumerate(exam.questions(version), 1)
    ]
    return written(header, rows)


def marks(exam: Frozen, students: list[Student]) -> bytes:
    """A row for each student's whole score."""
    header = ["assignment", "student_id", "name", "question", "mark", "comment", "marker"]
    marker = marks_files.INSTRUCTOR
    return written(header, [[exam.name, s.term_id, s.name, "", "", "", marker] for s in students])


def is_filled_in(path: Path) -> bool:
    """True also of a file that we cannot read, since it may hold marks."""
    try:
        return path.exists() and bool(marks_files.read(path))
    except CourseError:
        return True


def _answer(question: Question) -> Row:
    answer = question.answer
    if isinstance(answer, Choice):
        return [answer.key, None]
    if isinstance(answer, Number):
        value = answer.key.replace("−", "-").removesuffix("%")
        return [Decimal(value), Decimal(f"{answer.tolerance:g}")]
    return [None, None]
