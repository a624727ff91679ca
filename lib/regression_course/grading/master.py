"""An assignment as the grader sees it: the master, its student version, and each cell's role."""

import ast
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from nbformat import NotebookNode

from regression_course.errors import CourseError

# "given" is the course's own code, such as imports. A "demo" uses the student's answers, unscored.
Role = Literal["answer", "written", "test", "given", "demo", "other"]


def grade_id(cell: NotebookNode) -> str:
    return str(cell.metadata.get("nbgrader", {}).get("grade_id", ""))


def role(cell: NotebookNode) -> Role:
    marks = cell.metadata.get("nbgrader", {})
    if marks.get("solution"):
        return "written" if marks.get("grade") else "answer"
    if cell.cell_type != "code" or not marks:
        return "other"
    if marks.get("grade"):
        return "test"
    return "demo" if "check.finished_answers" in cell.source else "given"


@dataclass(frozen=True)
class Test:
    """A scored cell. `visible` is the part of `source` that students have."""

    cell_id: str
    exercise: str
    points: float
    source: str
    visible: str


@dataclass(frozen=True)
class Master:
    notebook: NotebookNode
    release: NotebookNode

    @classmethod
    def load(cls, path: Path) -> "Master":
        # Imported here because nbgrader is slow to load, and the judge alone does not need it.
        from regression_course.authoring import pairs
        from regression_course.authoring.release import release

        # A test that was corrected in either half counts, even before `regress build`.
        notebook = pairs.from_text(pairs.newest_text(path, path.with_suffix(".py")))
        return cls(notebook, release(notebook))

    def cells(self, *roles: Role) -> list[NotebookNode]:
        """The student version's cells that have one of these roles."""
        return [cell for cell in self.release.cells if role(cell) in roles]

    @cached_property
    def exercises(self) -> list[str]:
        return [grade_id(cell) for cell in self.cells("answer")]

    @cached_property
    def tests(self) -> list[Test]:
        tests = []
        for cell, released in zip(self.notebook.cells, self.release.cells, strict=True):
            if role(cell) == "test":
                name = grade_id(cell)
                found = re.search(rf"^@check\.exercise\s+def {name}\(\s*(\w+)", cell.source, re.M)
                if not found or found[1] not in self.exercises:
                    raise CourseError(
                        f"The test cell {name} must hold `@check.exercise` and `def {name}(f)`, "
                        "where f is the id of an answer cell."
                    )
                points = float(cell.metadata.nbgrader.points)
                tests.append(Test(name, found[1], points, cell.source, released.source))
        return tests

    @cached_property
    def points(self) -> dict[str, dict[str, float]]:
        """For each exercise and then each written question, its scored cells and their points."""
        points: dict[str, dict[str, float]] = {name: {} for name in self.exercises}
        for test in self.tests:
            points[test.exercise][test.cell_id] = test.points
        for cell in self.cells("written"):
            points[cell.id] = {cell.id: float(cell.metadata.nbgrader.points)}
        return points

    def worth(self, *names: str) -> float:
        """The points for these exercises or written questions, or with no names for all."""
        return sum(sum(self.points[name].values()) for name in names or self.points)

    def prompt(self, name: str) -> str:
        """The text above an answer cell."""
        cells = self.release.cells
        return str(cells[[cell.id for cell in cells].index(name) - 1].source)

    @cached_property
    def imports(self) -> list[str]:
        """The import statements in the course's own cells of the student version."""
        trees = [ast.parse(cell.source) for cell in self.cells("given", "demo")]
        nodes = [node for tree in trees for node in ast.walk(tree)]
        return [ast.unparse(n) for n in nodes if isinstance(n, ast.Import | ast.ImportFrom)]
