"""Write grades.csv and scores.csv."""

import csv
import io
import re
from pathlib import Path

from regression_course.grading.master import Master
from regression_course.grading.results import Result
from regression_course.saving import save

Row = list[str | float | None]


def write_tables(master: Master, results: list[Result], out: Path) -> None:
    grades: list[Row] = []
    scores: list[Row] = []
    for r in results:
        student_id, note = r.record.student_id, ". ".join(r.notes)
        grades.append([student_id, r.name, r.score, master.worth(), r.waiting, r.status, note])
        for name in master.exercises:
            part = r.parts.get(name)
            score, message = (part.score, " ".join(part.messages)) if part else (None, r.status)
            scores.append([student_id, name, score, master.worth(name), message])
    _write(
        out / "grades.csv", "student_id,name,score,max_score,awaiting_manual,status,note", grades
    )
    _write(out / "scores.csv", "student_id,exercise,score,max_score,message", scores)


def _write(path: Path, header: str, rows: list[Row]) -> None:
    text = io.StringIO()
    csv.writer(text).writerows([header.split(","), *([_cell(v) for v in row] for row in rows)])
    save(path, text.getvalue().encode())


def _cell(value: str | float | None) -> str:
    if not isinstance(value, str):
        return "" if value is None else f"{round(value, 4):g}"
    # A spreadsheet runs a cell that starts like a formula. Some split cells at ";" or a tab too.
    return re.sub(r"(^|[;\t])(?=[\s\"]*[=+@-])", r"\1'", re.sub(r"[\r\n]+", " ", value))
