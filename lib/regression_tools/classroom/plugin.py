"""What nbgrader_config.py plugs into nbgrader, so that its commands and buttons take our steps."""

import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

from nbconvert.exporters import NotebookExporter
from nbformat import NotebookNode
from nbgrader.exchange.default import ExchangeReleaseAssignment
from nbgrader.preprocessors import NbGraderPreprocessor

from regression_tools import layout, listing
from regression_tools.assignment import release
from regression_tools.authoring.build import remove_strays, try_out
from regression_tools.classroom import dealing, opening, pipeline, to_folders, to_gradebook
from regression_tools.classroom.course import Assignment, Course, safe
from regression_tools.classroom.receive import receive
from regression_tools.errors import Unreadable
from regression_tools.grades.ids import Id, Sender
from regression_tools.judge import files
from regression_tools.layout import Unit
from regression_tools.lms import intake
from regression_tools.saving import save


class Release(NbGraderPreprocessor):
    """For `nbgrader generate_assignment`, which has already copied the master's other files."""

    def preprocess(self, nb: NotebookNode, resources: Any) -> tuple[NotebookNode, Any]:
        unit = layout.assignment(Path.cwd(), resources["nbgrader"]["assignment"])
        master = release.load(unit)
        remove_strays(unit, master)
        try_out(master)
        for name, path in master.files.items():
            save(unit.release.parent / name, path.read_bytes())
        return master.release, resources


class HandOut(ExchangeReleaseAssignment):
    """For `nbgrader release_assignment`, which would copy all of a folder in exercises/."""

    def do_copy(self, src: str, dest: str, log: object = None) -> None:
        root = Path(self.coursedir.root).resolve()
        name = Path(src).name
        with opening.opened(Course.at(root, self.config)) as classroom:
            deals = [dealing.for_the_class(classroom, name)] if Unit(root, name).is_case else []
            files = deals[0].handout() if deals else _listed(root, name)
            with tempfile.TemporaryDirectory() as scratch:
                for inside, data in files.items():
                    save(Path(scratch, name, inside), data)
                super().do_copy(str(Path(scratch, name)), dest, log)
            for line in dealing.record(classroom, deals):
                self.log.info(line)


def _listed(root: Path, name: str) -> dict[str, bytes]:
    folder = f"exercises/{name}/"
    own = [path for path in listing.course(root) if path.startswith(folder)]
    return {path.removeprefix(folder): (root / path).read_bytes() for path in own}


def register(notebooks: list[str], **_: Any) -> None:
    """`nbgrader autograde` wants the assignment in the gradebook before it starts."""
    course = Course.at(Path.cwd())  # nbgrader has moved to the course folder
    for name in {unit.name for unit in layout.units(course.root)} & {*Path(notebooks[0]).parts}:
        with opening.opened(course) as classroom:
            to_gradebook.show(classroom, course.assignment(name))


class Grader(NotebookExporter):
    """For `nbgrader autograde`, in place of reading the notebook and running it in a kernel."""

    def from_filename(self, filename: str, resources: Any = None, **_: Any) -> Any:
        name, folder = resources["nbgrader"]["assignment"], resources["nbgrader"]["student"]
        assignment = Course.at(Path.cwd(), self.config).assignment(name)
        graded = assignment.notebook("autograded", folder)
        if Path(filename).resolve() != graded.resolve():  # nbgrader passes that through again
            graded = _grade(assignment, folder)
        return graded.read_text("utf-8"), resources | {"output_extension": ".ipynb"}


def _grade(assignment: Assignment, folder: str) -> Path:
    """Grade one of the folders in grading/submitted. Returns the graded notebook."""
    source = assignment.folder("submitted", folder).resolve()
    listed = [replace(file, parts=(folder, *file.parts)) for file in files.in_folder(source)]
    with opening.opened(assignment.course) as classroom:
        receive(classroom, assignment, intake.sort(listed, assignment.unit)[0], source)
        named = [student for student in classroom.roster.students if safe(student.id) == folder]
        if not named:
            named = classroom.roster.owners(Sender(Id(folder)), assignment.name)
        student = named[0]
        pipeline.judge(classroom, assignment, only=student)
        results = to_gradebook.show(classroom, assignment)
    result = next((result for result in results if result.student is student), None)
    if student.unplaced or not result:
        raise Unreadable(
            f"The work of {folder} is kept, but {student.unplaced or 'they have left'}"
        )
    if not result.judged:
        raise Unreadable(". ".join([*result.notes, *result.concerns]))
    return assignment.notebook("autograded", to_folders.nbgrader_id(result))
