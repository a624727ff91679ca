"""grades.csv, scores.csv and totals.csv."""

import csv
import io
import re
from decimal import Decimal

from regression_tools.assignment.master import Master
from regression_tools.grades.result import Result
from regression_tools.grades.term import Entry, Total

Row = list[str | float | Decimal | None]  # a Decimal keeps all its digits


def grades(master: Master, results: list[Result]) -> bytes:
    header = ["student_id", "name", "score", "max_score", "awaiting_manual", "status", "note"]
    rows: list[Row] = []
    for result in results:
        points = [result.score, master.worth(), result.waiting]
        note = ". ".join([*result.notes, *result.concerns])
        rows.append([result.id, result.name, *points, result.status, note])
    return written(header, rows)


def scores(master: Master, results: list[Result]) -> bytes:
    """A student's rows add up to their score in grades.csv."""
    rows: list[Row] = []
    for result in results:
        for name, question in master.scored.items():
            if part := result.parts.get(name):
                message = " ".join(part.messages)
                if part.waiting and not result.whole:
                    message = "Still to be marked."
                rows.append([result.id, name, part.score, question.worth, message])
            else:
                rows.append([result.id, name, None, question.worth, result.status])
        if result.penalty:
            rows.append([result.id, "late_penalty", -result.penalty, 0, ""])
        if result.whole:
            change = (result.score or 0) - result.earned
            rows.append([result.id, "set_by_instructor", change, 0, ""])
    return written(["student_id", "exercise", "score", "max_score", "message"], rows)


def totals(names: list[str], every: list[Total]) -> bytes:
    rows: list[Row] = []
    for total in every:
        student = total.student
        final = None if total.final is None else round(total.final, 2)
        entries = map(_entry, total.entries.values())
        rows.append([student.term_id, student.name, student.section, *entries, final])
    return written(["student_id", "name", "section", *names, "total"], rows)


def _entry(entry: Entry) -> str | float | None:
    if entry.state == "final" and entry.result:
        return entry.result.score
    if entry.state == "missing":
        return 0
    if entry.state == "not due":
        return None
    return entry.state


def written(header: list[str], rows: list[Row]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(header)
    for row in rows:
        writer.writerow([_cell(value) for value in row])
    return text.getvalue().encode(errors="replace")


def _cell(value: str | float | Decimal | None) -> str:
    if isinstance(value, Decimal):
        return f"{value:f}"
    if value is None:
        return ""
    if not isinstance(value, str):
        return f"{round(value, 4):g}"
    one_line = re.sub(r"[\r\n]+", " ", value)
    # A spreadsheet runs a cell that starts like a formula. Some split cells at ";" or a tab too.
    return re.sub(r"(^|[;\t])(?=[\s\"]*[=+@-])", r"\1'", one_line)
