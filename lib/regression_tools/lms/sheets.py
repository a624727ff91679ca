"""Read a class list or a sheet of grades however it was saved, and write the upload for one."""

import contextlib
import csv
import io
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from regression_tools.errors import CourseError
from regression_tools.grades.facts import Member
from regression_tools.grades.ids import Id, Sender
from regression_tools.layout import Unit
from regression_tools.lms import canvas, cells, moodle, own_list
from regression_tools.lms.forms import Sheet

_BOM = "\ufeff"
_NEITHER = "this is neither a Canvas gradebook (columns Student and ID) nor"


def read(path: Path, unit: Unit, column: str | None, remembered: str = "") -> Sheet:
    """A Canvas gradebook or a Moodle worksheet, with the column for this unit's grades."""

    def sheet(rows: list[list[str]]) -> Sheet | None:
        if not (found := canvas.class_list(rows)):
            return moodle.worksheet(rows, unit.name)
        if column:
            fits = canvas.called(found, column)
        else:
            fits = canvas.called(found, remembered) or canvas.named_for(found, unit)
        return canvas.with_column(found, canvas.the_one(found, fits, unit.name))

    return _read(path, sheet, "a Moodle worksheet (a column of identifiers such as Participant 12)")


def read_exam(path: Path, name: str, column: str | None, remembered: str = "") -> Sheet:
    """A Canvas gradebook or a Moodle quiz's grades, with the column for this exam."""

    def sheet(rows: list[list[str]]) -> Sheet | None:
        if not (found := canvas.class_list(rows)):
            return moodle.quiz_grades(rows, column)
        if column:
            fits = canvas.called(found, column)
        else:
            fits = canvas.called(found, remembered) or canvas.called(found, name)
        return canvas.with_column(found, canvas.the_one(found, fits, name))

    return _read(path, sheet, 'a Moodle quiz\'s grades (a column such as "Grade/10.00")')


def read_class(path: Path) -> list[Member]:
    """Everyone on a Canvas gradebook, a Moodle worksheet or the instructor's own list."""
    text = cells.text_of(path)
    with _naming(path):
        # With the wrong separator, a list of one column is found too, so the widest comes first.
        tables = [rows for _, rows in cells.readings(text)]
        for rows in sorted(tables, key=cells.width, reverse=True):
            found = _members(rows)
            if found is not None:
                if not found:
                    raise CourseError("it lists nobody.")
                return found
        raise CourseError(f"{_NEITHER} a Moodle worksheet, nor a list with id,name,email,section.")


def upload(sheet: Sheet, shares: dict[Id, float | None]) -> bytes:
    """The rows of these students alone, each with its share of the maximum. None is excused.

    Any other row would be imported too, and could undo a grade entered since the download.
    """
    rows = [dict(enumerate(row)) for row in sheet.head]
    for row in sheet.rows:
        if row.member.who.id in shares:
            grade = _grade(sheet, shares[row.member.who.id])
            rows.append(dict(enumerate(row.cells)) | {sheet.column: grade})
    text = io.StringIO()
    writer = csv.writer(text, delimiter=sheet.delimiter)
    writer.writerows([row.get(column, "") for column in sheet.kept] for row in rows)
    return (sheet.bom + text.getvalue()).encode(errors="surrogateescape")


def _grade(sheet: Sheet, share: float | None) -> str:
    """As this sheet writes one."""
    if share is None:
        return sheet.excused
    if sheet.capped:
        share = min(share, 1)
    grade = f"{share * maximum(sheet):.2f}"
    decimal_comma = "," in sheet.maximum or (sheet.delimiter == ";" and "." not in sheet.maximum)
    return grade.replace(".", ",") if decimal_comma else grade


def maximum(sheet: Sheet) -> float:
    return float(sheet.maximum.replace(",", "."))


def _read(path: Path, sheet_in: Callable[[list[list[str]]], Sheet | None], other: str) -> Sheet:
    # Bytes that are not UTF-8 go back out as they came in.
    text = path.read_bytes().decode(errors="surrogateescape")
    with _naming(path):
        for delimiter, rows in cells.readings(text.removeprefix(_BOM)):
            if sheet := sheet_in(rows):
                if not (cells.NUMBER.fullmatch(sheet.maximum) and maximum(sheet)):
                    raise CourseError(
                        f"the maximum grade is {sheet.maximum!r}, not a plain number above 0."
                    )
                _check_ids(sheet)
                bom = _BOM if text.startswith(_BOM) else ""
                return replace(sheet, delimiter=delimiter, bom=bom, source=path.name)
        raise CourseError(f"{_NEITHER} {other}.")


def _members(rows: list[list[str]]) -> list[Member] | None:
    sheet = canvas.class_list(rows)
    if sheet and canvas.is_gradebook(sheet):
        _check_ids(sheet)
        return [row.member for row in sheet.rows]
    try:
        sheet = moodle.worksheet(rows, "")
    except CourseError:  # a list of ids such as ab123 looks like one at first
        sheet = None
    if not sheet:
        return own_list.members(rows)
    # A participant's number holds for one assignment, and we have not been told which.
    found = []
    for who in (row.member.who for row in sheet.rows):
        if not who.other_ids:
            raise CourseError(
                f"participant {who.id.text} has no email address. Give this worksheet to "
                "`regress grade --lms` instead."
            )
        found.append(Member(Sender(who.other_ids[0], who.name, who.other_ids[1:])))
    return found


def _check_ids(sheet: Sheet) -> None:
    numbered = [row.member.who.id for row in sheet.rows if row.member.who.id.kind == sheet.system]
    for own, count in Counter(numbered).items():
        if not own.text.isdigit():
            raise CourseError(f"the id {own.text!r} is not a whole number. Download it again.")
        if count > 1:
            raise CourseError(f"the id {own.text} is on {count} rows.")


@contextlib.contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except CourseError as error:
        raise CourseError(f"{path.name}: {error}") from None
