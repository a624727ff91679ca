"""Make `nbgrader db student import` read a roster as `regress roster` does, and record it."""

import csv
import functools
import tempfile
from pathlib import Path

from nbgrader.apps.dbapp import DbGenericImportApp, DbStudentImportApp

from regression_tools.errors import CourseError


def take_over(root: Path) -> None:
    DbStudentImportApp.start = functools.partialmethod(_start, root)


def _start(app: DbStudentImportApp, root: Path) -> None:
    from regression_tools.classroom import class_lists, opening
    from regression_tools.classroom.course import Course
    from regression_tools.lms import cells, sheets

    if len(app.extra_args) != 1:
        app.fail("Give the path of one CSV file.")
    path = Path(app.extra_args[0])
    try:
        members = sheets.read_class(path)
        tables = [rows for _, rows in cells.readings(cells.text_of(path))]
        rows = max(tables, key=cells.width)
        with opening.opened(Course.at(root, app.config)) as classroom:
            for line in class_lists.learn(classroom, members, path.name):
                print(line)
            headed = [at for at, row in enumerate(rows) if "id" in cells.titles(row)]
            if headed:  # nbgrader keeps the columns that it knows
                _import(app, rows[headed[0] :])
    except (CourseError, OSError) as error:
        app.fail(str(error).replace("%", "%%"))


def _import(app: DbStudentImportApp, rows: list[list[str]]) -> None:
    header = [title.strip().casefold().replace(" ", "_") for title in rows[0]]
    body = [[cell.strip() for cell in row[: len(header)]] for row in rows[1:]]
    with tempfile.TemporaryDirectory() as folder:
        clean = Path(folder, "roster.csv")
        with clean.open("w", newline="", errors="replace") as file:  # as nbgrader will open it
            csv.writer(file).writerows([header, *filter(any, body)])
        app.extra_args = [str(clean)]
        DbGenericImportApp.start(app)
