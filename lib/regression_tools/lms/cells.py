"""Read the cells of a CSV file, as spreadsheets and people write them."""

import csv
import io
import math
import re
from collections.abc import Iterator
from pathlib import Path

from regression_tools.errors import CourseError

NUMBER = re.compile(r"\d+([.,](?!\d{3}$)\d+)?")  # not 1,000, which could be one or a thousand


def text_of(path: Path) -> str:
    try:
        return path.read_bytes().decode("utf-8-sig")
    except UnicodeError:
        raise CourseError(f"{path.name} is not UTF-8 text. Save it as CSV UTF-8.") from None


def readings(text: str) -> Iterator[tuple[str, list[list[str]]]]:
    """Each separator that people use, with the rows that it would give."""
    if "\0" in text:
        raise CourseError("this is a workbook or UTF-16 text. Save it as CSV UTF-8.")
    for delimiter in ",;\t|":
        try:
            rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))
        except csv.Error as error:
            raise CourseError(f"this is not a table: {error}.") from None
        yield delimiter, rows


def width(rows: list[list[str]]) -> int:
    return max(map(len, rows), default=0)


def titles(row: list[str]) -> list[str]:
    return [" ".join(cell.replace("_", " ").casefold().split()) for cell in row]


def at(row: list[str], column: int | None) -> str:
    return row[column].strip() if column is not None and column < len(row) else ""


def column_of(header: list[str], *wanted: str) -> int | None:
    """The first of these titles that the header has."""
    return next((header.index(title) for title in wanted if title in header), None)


def printable(text: str) -> str:
    return text.encode(errors="replace").decode()


def plain_id(text: str) -> str:
    """A spreadsheet may have written 123 as 123.0."""
    return re.sub(r"^(\d+)[.,]0{1,2}$", r"\1", printable(text).strip())


def mark(text: str) -> float | None:
    """None for a blank. A mark is never in the thousands, so a comma can only be a decimal one."""
    if not text:
        return None
    try:
        number = float(text.replace(",", "."))
        if math.isfinite(number) and "_" not in text:  # Python would read 1_0 as 10
            return number
    except ValueError:
        pass
    raise CourseError(f"the mark {text[:20]!r} is not a number")
