"""What nbgrader_config.py plugs into nbgrader, so that its commands and buttons take our steps."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from nbconvert.exporters import NotebookExporter
from nbformat import NotebookNode
from nbgrader.preprocessors import NbGraderPreprocessor

from regression_course import layout
from regression_course.authoring.release import release
from regression_course.grading import autograde, files, intake, records
from regression_course.grading.course import Assignment
from regression_course.grading.gradebook import Book
from regression_course.grading.notebooks import Unreadable
from regression_course.grading.receive import receive
from regression_course.grading.records import Record


class Release(NbGraderPreprocessor):
    """For `nbgrader generate_assignment`. It leaves the gradebook's cells to `Book`."""

    def preprocess(self, nb: NotebookNode, resources: Any) -> tuple[NotebookNode, Any]:
        return release(nb), resources


def register(notebooks: list[str], **_: Any) -> None:
    """`nbgrader autograde` wants the assignment in the gradebook before it starts."""
    root = Path.cwd()  # nbgrader has moved to the course folder
    names = {unit.name for unit in layout.units(root)}
    for name in names.intersection(Path(notebooks[0]).parts):
        Book(Assignment.find(root, name)).close()


class Grader(NotebookExporter):
    """For `nbgrader autograde`, in place of reading the notebook and running it in a kernel."""

    def from_filename(self, filename: str, resources: Any = None, **_: Any) -> Any:
        name, key = resources["nbgrader"]["assignment"], resources["nbgrader"]["student"]
        assignment = Assignment.find(Path.cwd(), name, self.config)
        graded = assignment.notebook("autograded", key)
        if Path(filename).resolve() != graded.resolve():  # nbgrader passes that through again
            _grade(assignment, key)
        return graded.read_text("utf-8"), resources | {"output_extension": ".ipynb"}


def _grade(assignment: Assignment, key: str) -> None:
    folder = assignment.folder("submitted", key)
    listed = [replace(file, parts=(key, *file.parts)) for file in files.in_folder(folder)]
    (delivery,), _ = intake.sort(listed, assignment.unit)
    record = next(iter(records.load(assignment, key).values()), Record(key))
    receive(assignment, record, delivery, folder.resolve())
    record.save(assignment)
    if record.problem:
        raise Unreadable(record.problem)
    with Book(assignment) as book, autograde.judge_for(assignment) as judge:
        book.save(record, autograde.grade_one(assignment, judge, record))
        book.assign_late_penalties([record])
