"""Read what markers send back: a marking page's file, a table of marks, or an LMS's grades."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from regression_tools.errors import CourseError
from regression_tools.grades.ids import Id, Sender
from regression_tools.lms import cells, sheets
from regression_tools.lms.cells import at, column_of, plain_id, titles
from regression_tools.lms.forms import Sheet

INSTRUCTOR = "instructor"  # in the marker column, it outranks any other name
_NEEDED = {"assignment", "student id", "question", "mark"}


@dataclass(frozen=True)
class Page:
    """What a marking page adds to a line: which answer it showed, and when the mark was given."""

    code: str
    stamp: str
    maximum: float
    given_at: str = ""
    ticks: tuple[float, ...] = ()


@dataclass(frozen=True)
class Given:
    """One line of a file. An LMS's mark is `out_of` its own maximum."""

    where: str
    by: str
    coursework: str
    who: Sender
    question: str
    mark: str
    comment: str = ""
    instructor: bool = False
    page: Page | None = None
    out_of: float | None = None


def read(path: Path) -> list[Given]:
    text = cells.text_of(path)
    if not text.lstrip().startswith("{"):
        return _from_table(text, path)
    try:
        return list(_from_page(json.loads(text), path))
    except (AttributeError, KeyError, TypeError, ValueError):
        raise CourseError(f"{path.name} is damaged. Save it again.") from None


def from_sheet(sheet: Sheet, exam: str) -> list[Given]:
    return [
        Given(
            f"{sheet.source}, {row.member.who}",
            sheet.system,
            exam,
            row.member.who,
            "",
            at(row.cells, sheet.column),
            instructor=True,
            out_of=sheets.maximum(sheet),
        )
        for row in sheet.rows
        if at(row.cells, sheet.column) not in ("", "-") and not sheet.is_excused(row)
    ]


def _from_page(saved: dict, path: Path) -> Iterator[Given]:
    for item in saved["marks"]:
        page = Page(
            code=str(item["code"]),
            stamp=str(item["answer"]),
            maximum=float(item["maximum"]),
            given_at=str(item.get("at", "")),
            ticks=tuple(map(float, item.get("ticks", []))),
        )
        yield Given(
            where=path.name,
            by=str(saved["marker"]),
            coursework=str(saved["assignment"]),
            who=Sender(Id(page.code)),
            question=str(item["question"]).strip(),
            mark=str(item["mark"]).strip(),
            comment=str(item["comment"]).strip(),
            page=page,
        )


def _from_table(text: str, path: Path) -> list[Given]:
    try:
        readings = list(cells.readings(text))
    except CourseError as error:
        raise CourseError(f"{path.name}: {error}") from None
    for _, rows in readings:
        for top, header in enumerate(map(titles, rows)):
            if set(header) >= _NEEDED:
                numbered = list(enumerate(rows, start=1))[top + 1 :]
                lines = (_line(header, row, path, number) for number, row in numbered)
                return [line for line in lines if line.mark or line.comment]
    raise CourseError(
        f"{path.name} needs the columns assignment,student_id,question,mark,comment. For an LMS's "
        "sheet, name the exam with --exam."
    )


def _line(header: list[str], row: list[str], path: Path, number: int) -> Given:
    def cell(title: str) -> str:
        return at(row, column_of(header, title)) if titles(row) != header else ""

    where = f"{path.name}, row {number}"
    marker = cell("marker").casefold()
    if "".join(row[len(header) :]).strip():
        raise CourseError(f"{where}, has too many cells. Put quotation marks round a comma.")
    # Our own tables put an apostrophe before an id that a spreadsheet would run.
    who = Sender(Id(plain_id(cell("student id")).removeprefix("'")))
    return Given(
        where=where,
        by=marker or path.name,
        coursework=cell("assignment"),
        who=who,
        question=plain_id(cell("question")),
        mark=cell("mark"),
        comment=cell("comment"),
        instructor=marker == INSTRUCTOR,
    )
