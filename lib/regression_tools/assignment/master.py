"""An assignment: its master, its student version, its questions and the files beside it."""

import ast
import copy
import json
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from nbformat import NotebookNode

from regression_tools.assignment import questions, reach
from regression_tools.assignment.questions import Question, Role, Test, role
from regression_tools.errors import Unreadable
from regression_tools.listing import DATA_FILES, TABLES
from regression_tools.saving import digest


@dataclass(frozen=True)
class Master:
    notebook: NotebookNode
    release: NotebookNode
    folder: Path
    # The other wordings in which cells have been handed out, by cell id.
    earlier: dict[str, list[str]] = field(default_factory=dict)
    private: tuple[str, ...] = ()  # files beside it that only the tests read
    dealt: Path | None = None  # the folder of a case's tables for this term

    def cells(self, *roles: Role) -> list[NotebookNode]:
        """The student version's cells that have one of these roles."""
        return [cell for cell in self.release.cells if role(cell) in roles]

    @property
    def title(self) -> str:
        return str(self.release.cells[0].source.partition("\n")[0].lstrip("# "))

    @cached_property
    def questions(self) -> dict[str, Question]:
        return questions.read(self.notebook, self.release)

    @cached_property
    def scored(self) -> dict[str, Question]:
        return {name: question for name, question in self.questions.items() if question.points}

    @property
    def is_report(self) -> bool:
        """Whether its one question is a task, so that all that a student adds is the answer."""
        return [question.form for question in self.questions.values()] == ["task"]

    @cached_property
    def exercises(self) -> list[str]:
        """The names of the questions that the judge scores."""
        return [name for name, question in self.questions.items() if question.tests]

    @cached_property
    def tests(self) -> list[Test]:
        by_id = {test.cell_id: test for q in self.questions.values() for test in q.tests}
        return [by_id[cell.id] for cell in self.cells("test")]

    def worth(self, *names: str) -> float:
        """The points for these questions, or with no names for all."""
        return sum(self.questions[name].worth for name in names or self.questions)

    @cached_property
    def imports(self) -> list[str]:
        """The imports in the course's own cells."""
        nodes = reach.nodes(cell.source for cell in self.cells("given", "demo"))
        return [ast.unparse(n) for n in nodes if isinstance(n, ast.Import | ast.ImportFrom)]

    @cached_property
    def files(self) -> dict[str, Path]:
        """The files that travel with the notebook."""
        paths = {name: self.folder / name for name in self.release.metadata.get(DATA_FILES, [])}
        paths[self.tables] = self.tables_path(self.tables)
        return {name: path for name, path in paths.items() if path.is_file()}

    @cached_property
    def for_tests(self) -> dict[str, Path]:
        """Those, and the files that only the tests may read."""
        return self.files | {name: self.folder / name for name in self.private}

    @cached_property
    def tests_version(self) -> str:
        """Changes when the tests, or the files that they use, are corrected."""
        code = [(c.id, c.source) for c in self.notebook.cells if role(c) in ("given", "test")]
        files = [*self.for_tests.values(), *self.files.values()]
        return digest(json.dumps([code, [digest(path.read_bytes()) for path in files]]))

    @cached_property
    def rules_version(self) -> str:
        """Changes when a case's limits or messages are corrected. Empty if this is no case."""
        sources = [self.folder / "generator.py", self.folder / "attempts.py"]
        if not self.tables:
            return ""
        return digest(b"".join(path.read_bytes() for path in sources if path.exists()))

    @cached_property
    def version(self) -> str:
        """Changes with anything in the assignment or the library that can change an outcome."""
        cells = [(cell.id, cell.source) for cell in self.notebook.cells]
        library = reach.version(c.source for c in self.notebook.cells if c.cell_type == "code")
        return digest(json.dumps([cells, self.tests_version, library]))

    @cached_property
    def tables(self) -> str:
        """The name of a case's tables file. Empty for any other assignment."""
        found = TABLES.search("\n".join(cell.source for cell in self.cells("given")))
        return found[0] if found else ""

    def as_handed_out(self, notebook: bytes) -> "Master":
        """The master, but for a case with the tables that the student's notebook names."""
        if not self.tables:
            return self
        named = TABLES.search(notebook.decode(errors="replace").replace("\0", ""))
        if not named or named[0] == self.tables:
            return self
        if not self.tables_path(named[0]).exists():
            raise Unreadable(f"the notebook uses {named[0]}, which is not among this term's tables")
        return self.with_tables(named[0])

    def with_tables(self, name: str) -> "Master":
        notebook, release = copy.deepcopy([self.notebook, self.release])
        for cell in [*notebook.cells, *release.cells]:
            cell.source = cell.source.replace(self.tables, name)
        return replace(self, notebook=notebook, release=release)

    def tables_path(self, name: str) -> Path:
        if self.dealt and (self.dealt / name).is_file():
            return self.dealt / name
        return self.folder / name
