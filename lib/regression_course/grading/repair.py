"""Rebuild a student's notebook round their work, so that it has each of the master's cells once.

The student's code keeps its order, because grading sees what "Run All" would.
"""

import ast
import copy
import re
from collections import Counter

from nbformat import NotebookNode

from regression_course.grading.master import Master, role
from regression_course.grading.notebooks import new_cell

OWN = "own-"  # starts the id of each cell that the student added
_TEST = re.compile(r"^@check\.exercise\s+def (test_\w+)\(\s*(\w+).*?(?=^[^\s)]|\Z)", re.M | re.S)


def repair(master: Master, notebook: NotebookNode) -> tuple[NotebookNode, list[str]]:
    """The repaired notebook, and a note on each kind of repair. `notebook` comes from `parse`."""
    damage = _Damage(master)
    cells = [part for cell in notebook.cells for part in damage.identify(cell)]
    cells = damage.drop_copies(cells)
    for name in master.exercises:
        cells = damage.find_answer(cells, name)
    cells = damage.find_written(cells)
    cells = damage.restore(cells)
    repaired = NotebookNode(master.release | {"cells": []})
    for number, cell in enumerate(cells):
        model = damage.models.get(cell.id)
        whole = new_cell((model or cell).cell_type, cell.source, cell.id or f"{OWN}{number}")
        whole.metadata = copy.deepcopy(model.metadata) if model else NotebookNode()
        repaired.cells.append(whole)
    return repaired, [f"{kind}: {_listed(names)}" for kind, names in damage.found.items()]


def answers(master: Master, repaired: NotebookNode) -> dict[str, str]:
    """The student's text for each exercise and written question that they have attempted."""
    found = {}
    for stub in master.cells("answer", "written"):
        holders = [cell for cell in repaired.cells if cell.id == stub.id]
        holders += [c for c in repaired.cells if c.cell_type == "code" and _defines(c, stub.id)]
        if not _same(holders[-1].source, stub.source):
            found[stub.id] = holders[-1].source.strip()
    return found


def is_assignment(master: Master, notebook: NotebookNode) -> bool:
    """Whether at least half of the exercises in the notebook are this assignment's."""
    tested = {found[2] for cell in notebook.cells for found in _TEST.finditer(cell.source)}
    ours = {
        name
        for name in master.exercises
        if name in tested or any(c.id == name or _defines(c, name) for c in notebook.cells)
    }
    return len(ours) >= max(len(tested - ours), 1)


class _Damage:
    """The steps of one repair. A cell's id is a master cell's, or "" for the student's own."""

    def __init__(self, master: Master) -> None:
        self.models = {cell.id: cell for cell in master.release.cells}
        self.order = list(self.models)
        self.stubs = {cell.id for cell in master.cells("answer", "written")}
        self.written = [cell.id for cell in master.cells("written")]
        self.questions = {self.order[self.order.index(name) - 1]: name for name in self.written}
        fixed = [cell for cell in master.release.cells if cell.id not in self.stubs]
        self.by_source = {cell.source.strip(): cell.id for cell in fixed}
        self.by_heading = {_heading(c): c.id for c in fixed if c.cell_type == "markdown"}
        self.found: dict[str, list[str]] = {}

    def note(self, kind: str, name: str) -> None:
        self.found.setdefault(kind, []).append(
            name if self.models[name].metadata.get("nbgrader") else "text"
        )

    def identify(self, cell: NotebookNode) -> list[NotebookNode]:
        """The master cell that this one is, and whatever the student has added to it."""
        source = cell.source.strip()
        name = self.by_source.get(source) or (cell.id if cell.id in self.models else "")
        if not name and cell.cell_type == "markdown":
            name = self.by_heading.get(_heading(cell), "")
        if not name or name in self.stubs:
            return [new_cell(cell.cell_type, cell.source, name)] if source else []
        model = self.models[name]
        restored = new_cell(model.cell_type, model.source, name)
        if source == model.source.strip():
            return [restored]
        self.note("Restored changed cells", name)
        if model.cell_type == "code":
            added = _TEST.sub("", cell.source)
        elif cell.cell_type == "code":
            added = cell.source.replace(model.source, "")
        else:  # an earlier wording, unless an answer may have been typed into it
            known = set(model.source.splitlines())
            added = "\n".join(line for line in cell.source.splitlines() if line not in known)
            added = added if name in self.questions or "def " in added else ""
        own = [new_cell(cell.cell_type, added)] if added.strip() else []
        return [*own, restored] if model.cell_type == "code" else [restored, *own]

    def drop_copies(self, cells: list[NotebookNode]) -> list[NotebookNode]:
        """Keep every version of an answer, and the last copy of anything else."""
        left = Counter(cell.id for cell in cells)
        kept = []
        for cell in cells:
            left[cell.id] -= 1
            if cell.id and left[cell.id]:
                self.note("Merged duplicated cells", cell.id)
            if not (cell.id and left[cell.id]) or cell.id in self.stubs:
                kept.append(cell)
        return kept

    def find_answer(self, cells: list[NotebookNode], name: str) -> list[NotebookNode]:
        """Give the answer cell's id to the last cell that defines the function."""
        stub = self.models[name].source
        named = [cell for cell in cells if cell.id == name]
        tries = [c for c in cells if _defines(c, name) and not _same(c.source, stub)]
        # Code in a text cell may be an old try, switched off. It counts if there is no other.
        tries = [cell for cell in tries if cell.cell_type == "code"] or [
            cell for cell in tries if cell.id == name or not _is_prose(cell.source)
        ]
        blanks = [cell for cell in cells if _same(cell.source, stub)]
        changed = [cell for cell in named if not _same(cell.source, stub)]
        if not (tries or named or blanks):
            return cells
        chosen = (tries or changed or blanks)[-1]
        if chosen.cell_type != "code":
            self.note("Restored the cell type of", name)
        if chosen.id != name:
            self.note("Found answers outside their marked cells", name)
        chosen.cell_type = "code"
        for cell in named:
            cell.id = ""
        kept = [c for c in cells if c is chosen or not _same(c.source, stub)]
        if chosen.id:  # one cell holds two answers
            at = next(at for at, cell in enumerate(kept) if cell is chosen)
            kept.insert(at + 1, new_cell("code", f"# {name} is in the cell above.", name))
        else:
            chosen.id = name
        return kept

    def find_written(self, cells: list[NotebookNode]) -> list[NotebookNode]:
        """Gather each written answer: from its own cell, or below its question, or anywhere."""
        placeholders = {self.models[name].source.strip() for name in self.written}
        cells = [cell for cell in cells if cell.source.strip() not in placeholders or cell.id]
        below: dict[str, list[NotebookNode]] = {}
        question = ""
        for cell in cells:
            if cell.id:
                question = self.questions.get(cell.id, cell.id if cell.id in self.written else "")
            elif cell.cell_type == "markdown" or (question and _is_prose(cell.source)):
                below.setdefault(question, []).append(cell)
        for name in self.written:
            named = [cell for cell in cells if cell.id == name]
            parts = [cell for cell in named if cell.source.strip() not in placeholders]
            if not parts and (parts := below.pop(name, []) or below.pop("", [])):
                self.note("Found answers outside their marked cells", name)
            if parts := parts or named[:1]:
                text = "\n\n".join(dict.fromkeys(cell.source for cell in parts))
                parts[0].update(id=name, source=text)
                merged = {id(cell) for cell in [*parts, *named]} - {id(parts[0])}
                cells = [cell for cell in cells if id(cell) not in merged]
        return cells

    def restore(self, cells: list[NotebookNode]) -> list[NotebookNode]:
        """Put back missing cells, and bring the course's own code above what needs it."""
        rank = {name: at for at, name in enumerate(self.order)}
        present = [cell.id for cell in cells if cell.id]
        for before, name in zip(present, present[1:], strict=False):
            if rank[name] < rank[before]:
                self.note("Cells out of order near", name)
        after = -1
        for name, model in self.models.items():
            ids = [cell.id for cell in cells]
            if name in ids:
                after = ids.index(name)
            else:
                self.note("Restored missing or unmarked cells", name)
                after += 1
                cells.insert(after, new_cell(model.cell_type, model.source, name))
        given = [name for name, model in self.models.items() if role(model) == "given"]
        for name in reversed(given):
            code = [(at, c.id) for at, c in enumerate(cells) if c.cell_type == "code"]
            first = next(at for at, other in code if rank.get(other, rank[given[0]]) >= rank[name])
            cells.insert(first, cells.pop([cell.id for cell in cells].index(name)))
        return cells


def _defines(cell: NotebookNode, name: str) -> bool:
    return bool(re.search(rf"^(def +{name} *\(|{name} *= *lambda\b)", cell.source, re.M))


def _same(source: str, stub: str) -> bool:
    return source[: 2 * len(stub)].split() == stub.split() and not source[2 * len(stub) :].strip()


def _heading(cell: NotebookNode) -> str:
    return str(cell.source.strip().partition("\n")[0])


def _is_prose(source: str) -> bool:
    """Whether the text is only comments, or not Python at all."""
    try:
        return not ast.parse(source[:20_000]).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return not re.search(r"^(%|!|def |import |from \S+ import )", source, re.M)


def _listed(names: list[str]) -> str:
    distinct = list(dict.fromkeys(names))
    return ", ".join(distinct[:3]) + (f" and {len(distinct) - 3} more" if distinct[3:] else "")
