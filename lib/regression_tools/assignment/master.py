"""An assignment: its master, its student version, its questions and the files beside it."""

import ast
import copy
import json
import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from nbformat import NotebookNode

from regression_tools.assignment import questions, reach
from regression_tools.assignment.questions import Question, Role, Test, role
from regression_tools.errors import Unreadable
from regression_tools.saving import digest

# A case's notebook names its tables, and so the variants that it was handed out with.
TABLES = re.compile(r"tables_(\w+)_[0-9a-f]{8}\.zip")
_NEVER_SENT = re.compile(r"attempts|generator|key_|handed_out|assignment_\d|case_\d|\.|__")


@dataclass(frozen=True)
class Master:
    notebook: NotebookNode
    release: NotebookNode
    folder: Path
    # The other wordings in which cells have been handed out, by cell id.
    earlier: dict[str, list[str]] = field(default_factory=dict)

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
        """The files that travel with the notebook: those that it names outside its hidden tests."""
        cells = [*self.release.cells, *(c for c in self.notebook.cells if role(c) == "answer")]
        return self._named_in("\n".join(cell.source for cell in cells))

    @cached_property
    def tests_version(self) -> str:
        """Changes when the tests, or the files that they use, are corrected."""
        code = [(c.id, c.source) for c in self.notebook.cells if role(c) in ("given", "test")]
        sources = [source for _, source in code]
        files = [*self._named_in("\n".join(sources)).values(), *self.files.values()]
        return digest(json.dumps([code, [digest(path.read_bytes()) for path in files]]))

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
        named = self.tables and TABLES.search(notebook.decode(errors="replace").replace("\0", ""))
        if not named or named[0] == self.tables:
            return self
        if not (self.folder / named[0]).exists():
            raise Unreadable(f"the notebook uses {named[0]}, which is not in {self.folder.name}")
        halves = copy.deepcopy([self.notebook, self.release])
        for cell in [*halves[0].cells, *halves[1].cells]:
            cell.source = cell.source.replace(self.tables, named[0])
        return replace(self, notebook=halves[0], release=halves[1])

    def _named_in(self, text: str) -> dict[str, Path]:
        found = {}
        for path in sorted(self.folder.rglob("*")):
            inside = path.relative_to(self.folder)
            first, stem = re.escape(inside.parts[0]), re.escape(Path(inside.parts[0]).stem)
            if path.suffix == ".py":
                name = rf"\b(import|from) {stem}\b"
            else:  # by its own name, or its folder's, or in quotes without its ending
                name = rf"(?<![\w.-]){first}{'/' * bool(inside.parts[1:])}|[\"']{stem}[\"']"
            private = path.suffix == ".ipynb" or any(map(_NEVER_SENT.match, inside.parts))
            if path.is_file() and not private and re.search(name, text):
                found[inside.as_posix()] = path
        return found
