"""Fill grades into a Canvas gradebook or Moodle worksheet, and change nothing else in it."""

import csv
import io
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from regression_course.errors import CourseError
from regression_course.grading.results import Result

_BOM = "\ufeff"
_IDENTIFIER = re.compile(r"[^\d,;\t]+?\s*(\d+)")  # "Participant 12", in any language
_NUMBER = re.compile(r"\d+([.,](?!\d{3}$)\d+)?")  # not 1,000, which could be one or a thousand


@dataclass(frozen=True)
class Line:
    """A student's row. The first of `ids` is the LMS's own."""

    cells: list[str]
    ids: list[str]
    name: str


@dataclass(frozen=True)
class Sheet:
    rows: list[list[str]]
    lines: list[Line]
    column: int
    maximum: str
    capped: bool  # Moodle skips a grade above the maximum
    delimiter: str
    bom: str

    def match(self, student_ids: list[str]) -> dict[str, Line]:
        """The row of each student who has one. A login or an email address will do for an id."""
        counts = Counter(alias for line in self.lines for alias in set(line.ids))
        index = {alias: line for line in self.lines for alias in line.ids if counts[alias] == 1}
        index |= {line.ids[0]: line for line in self.lines}
        matched = {name: index[_plain_id(name)] for name in student_ids if _plain_id(name) in index}
        owners: dict[str, str] = {}
        for name, line in matched.items():
            if (other := owners.setdefault(line.ids[0], name)) != name:
                raise CourseError(f"{other} and {name} both match the row of {line.name}.")
        return matched

    def fill(self, results: list[Result], out_of: float) -> tuple[bytes, list[str]]:
        """The filled sheet, and a line on each student whose grade it does not carry."""
        matched = self.match([result.record.student_id for result in results])
        maximum = float(self.maximum.replace(",", "."))
        comma = "," in self.maximum or (self.delimiter == ";" and "." not in self.maximum)
        left = []
        for result in results:
            line = matched.get(result.record.student_id)
            why = "not in the sheet" if line is None else result.held_because
            if line and line.cells[self.column].strip().upper() == "EX":
                why = "excused"
            if why:
                left.append(f"{result.record.student_id} {result.name}".strip() + f": {why}")
            elif line and result.score is not None:
                share = min(result.score / out_of, 1) if self.capped else result.score / out_of
                grade = f"{share * maximum:.2f}"
                line.cells[self.column] = grade.replace(".", ",") if comma else grade
        text = io.StringIO()
        csv.writer(text, delimiter=self.delimiter).writerows(self.rows)
        return (self.bom + text.getvalue()).encode(errors="surrogateescape"), left


def read(path: Path, assignment: str, column: str | None) -> Sheet:
    """`column` is the title or id of a Canvas assignment, where its name does not settle it."""
    # Bytes that are not UTF-8 go back out as they came in.
    text = path.read_bytes().decode(errors="surrogateescape")
    try:
        if "\0" in text:
            raise CourseError("this is a workbook or UTF-16 text. Save it as CSV UTF-8.")
        for delimiter in ",;\t":
            stream = io.StringIO(text.removeprefix(_BOM), newline="")
            rows = list(csv.reader(stream, delimiter=delimiter))
            canvas = _canvas(rows, assignment, column)
            if found := canvas or _moodle(rows):
                _check(*found)
                return Sheet(rows, *found, not canvas, delimiter, _BOM * text.startswith(_BOM))
        raise CourseError(
            "this is neither a Canvas gradebook (columns Student and ID) nor a Moodle worksheet "
            "(a column of identifiers such as Participant 12)."
        )
    except (CourseError, csv.Error) as error:
        raise CourseError(f"{path.name}: {error}") from None


def _check(lines: list[Line], column: int, maximum: str) -> None:
    if not (_NUMBER.fullmatch(maximum) and float(maximum.replace(",", "."))):
        raise CourseError(f"the maximum grade is {maximum!r}, not a plain number above 0.")
    for student_id, count in Counter(line.ids[0] for line in lines).items():
        if not student_id.isdigit():
            raise CourseError(f"the id {student_id!r} is not a whole number. Download it again.")
        if count > 1:
            raise CourseError(f"the id {student_id} is on {count} rows.")
    for line in lines:
        line.cells.extend([""] * (column + 1 - len(line.cells)))


def _canvas(
    rows: list[list[str]], assignment: str, wanted: str | None
) -> tuple[list[Line], int, str] | None:
    top = next((at for at, row in enumerate(rows) if {"student", "id"} <= {*_titles(row)}), None)
    if top is None:
        return None
    titles, body = _titles(rows[top]), rows[top + 1 :]
    column = _canvas_column(rows[top], assignment, wanted)
    name, id_column = titles.index("student"), titles.index("id")
    aliases = [at for at, title in enumerate(titles) if title in ("sis user id", "sis login id")]
    points = [row for row in body if _titles([_at(row, name)]) == ["points possible"]]
    if not points:
        raise CourseError("the row Points Possible is missing, so the maximum is unknown.")
    lines = [
        Line(row, [_plain_id(_at(row, at)) for at in [id_column, *aliases]], _name(row, name))
        for row in body
        if _at(row, id_column)
    ]
    return lines, column, _at(points[0], column)


def _canvas_column(header: list[str], assignment: str, wanted: str | None) -> int:
    titles = _titles(header)
    found = {
        at: m for at, title in enumerate(titles) if (m := re.fullmatch(r"(.*) \((\d+)\)", title))
    }
    number, _, topic = assignment.partition("_")
    if wanted:
        fits = [at for at, m in found.items() if _titles([wanted])[0] in (m[0], m[1], m[2])]
    else:
        fits = [at for at, m in found.items() if topic.replace("_", " ") in m[1]]
        pattern = rf"\bassignment 0*{int(number)}\b"
        fits = fits or [at for at, m in found.items() if re.search(pattern, m[1])]
    if len(fits) != 1:
        choices = ", ".join(repr(header[at]) for at in fits or found) or "no assignment's column"
        raise CourseError(f"say which column is {assignment} with --column. It has {choices}.")
    return fits[0]


def _moodle(rows: list[list[str]]) -> tuple[list[Line], int, str] | None:
    """Its headers may be in any language, so the columns can also be told by what they hold."""
    wide = [row for row in rows if sum(bool(cell.strip()) for cell in row) >= 4]
    if not wide or _IDENTIFIER.fullmatch(_at(wide[0], 0)):
        return None
    titles = _titles(wide[0])
    first = titles.index("identifier") if "identifier" in titles else 0
    below = rows[rows.index(wide[0]) + 1 :]
    students = [
        (row, found[1]) for row in below if (found := _IDENTIFIER.fullmatch(_at(row, first)))
    ]
    body = [row for row, _ in students]
    if not body:
        return None
    if {"grade", "maximum grade"} <= {*titles}:
        pairs = [(titles.index("grade"), titles.index("maximum grade"))]
    else:
        pairs = [
            (at - 1, at)
            for at in range(2, len(titles))
            if all(_NUMBER.fullmatch(_at(row, at)) for row in body)
            and all(_NUMBER.fullmatch(_at(row, at - 1) or "0") for row in body)
            and len({_at(row, at) for row in body}) == 1
        ]
    if len(pairs) != 1:
        raise CourseError("the columns Grade and Maximum Grade cannot be told from the others.")
    name = titles.index("full name") if "full name" in titles else 1
    lines = []
    for row, student_id in students:
        emails = [_plain_id(cell) for cell in row if re.fullmatch(r"\S+@\S+", cell.strip())]
        lines.append(Line(row, [student_id, *emails[:1]], _name(row, name)))
    maxima = {_at(row, pairs[0][1]) for row in body}
    if len(maxima) != 1:
        raise CourseError("the column Maximum Grade is not the same on every row.")
    return lines, pairs[0][0], maxima.pop()


def _titles(row: list[str]) -> list[str]:
    return [" ".join(cell.replace("_", " ").casefold().split()) for cell in row]


def _at(row: list[str], column: int) -> str:
    return row[column].strip() if column < len(row) else ""


def _name(row: list[str], column: int) -> str:
    return _at(row, column).encode(errors="replace").decode()


def _plain_id(text: str) -> str:
    """A spreadsheet may have written 123 as 123.0."""
    return re.sub(r"^(\d+)[.,]0{1,2}$", r"\1", text.strip().casefold())
