"""Rebuild a student's notebook round their work, so that it has each of the master's cells once.

The student's code keeps its order, because grading sees what "Run All" would.
"""

import ast
import copy
import difflib
import itertools
import re
from collections import Counter
from dataclasses import dataclass
from typing import Any

from nbformat import NotebookNode

from regression_tools.assignment.master import Master
from regression_tools.assignment.notebooks import PASTED, new_cell
from regression_tools.assignment.questions import STOCK_BLANK, STUDENT_ID, WRITTEN_BLANK, role
from regression_tools.listing import TABLES

OWN = "own-"  # starts the id of each cell that the student added
_TEST = re.compile(r"^@check\.exercise\s+def (test_\w+)\(\s*(\w+).*?(?=^[^\s)]|\Z)", re.M | re.S)


@dataclass(frozen=True)
class Repaired:
    notebook: NotebookNode
    notes: list[str]  # one on each kind of repair
    answers: dict[str, str]  # the student's text for each question that they have attempted
    guessed: set[str]  # written answers that may be only notes, as their own cells are blank
    parts: dict[str, list[str]]  # the ids of the cells that hold each written answer


def repair(master: Master, notebook: NotebookNode) -> Repaired:
    """`notebook` comes from `parse`."""
    damage = _Damage(master)
    cells = [part for cell in notebook.cells for part in damage.identify(cell)]
    cells = damage.drop_copies(cells)
    for name, question in master.questions.items():
        if question.form == "code":
            cells = damage.find_answer(cells, name)
    cells = damage.find_written(cells)
    cells = damage.restore(cells)
    repaired = NotebookNode(master.release | {"cells": []})
    for number, cell in enumerate(cells):
        model = damage.models.get(cell.id)
        whole = new_cell((model or cell).cell_type, cell.source, cell.id or f"{OWN}{number}")
        whole.metadata = copy.deepcopy(model.metadata) if model else NotebookNode()
        if model and "attachments" in model:
            whole.attachments = model.attachments
        repaired.cells.append(whole)
    notes = [f"{kind}: {_listed(names)}" for kind, names in damage.found.items()]
    parts = damage.written_parts(repaired.cells)
    ids = {name: [cell.id for cell in held] for name, held in parts.items()}
    return Repaired(repaired, notes, damage.answers(repaired.cells, parts), damage.guessed, ids)


def is_assignment(master: Master, notebook: NotebookNode) -> bool:
    """Whether at least half of the exercises in the notebook are this assignment's."""
    text = "\n".join(cell.source for cell in notebook.cells)
    if theirs := TABLES.search(text):
        return master.tables.startswith(f"tables_{theirs[1]}_")
    tested = {found[2] for found in _TEST.finditer(text)}
    damage = _Damage(master)
    ours = {
        name
        for name in set(master.questions) - {STUDENT_ID}
        if name in tested or any(c.id == name or damage.defines(c, name) for c in notebook.cells)
    }
    # A written question has no name to find, once the ids are gone. Its prompt shows it.
    prompts = {damage.by_source.get(cell.source.strip(), "") for cell in notebook.cells}
    if master.is_report:  # a student may have typed into it
        prompts |= {damage.by_heading.get(_heading(cell.source), "") for cell in notebook.cells}
    ours |= {damage.questions[n] for n in prompts if n in damage.questions and not master.tests}
    return len(ours) >= max(len(tested - ours), 1)


class _Damage:
    """The steps of one repair. A cell's id is a master cell's, or "" for the student's own."""

    def __init__(self, master: Master) -> None:
        self.asked, self.is_report = master.questions, master.is_report
        self.models = {cell.id: cell for cell in master.release.cells}
        self.order = list(self.models)
        self.stubs = {cell.id for cell in master.cells("answer", "written")}
        self.written = [name for name, asked in self.asked.items() if asked.form == "markdown"]
        self.questions = {self.order[self.order.index(name) - 1]: name for name in self.written}
        self.questions |= {cell.id: cell.id for cell in master.cells("task")}
        self.wordings = {name: list(texts) for name, texts in master.earlier.items()}
        for name, model in self.models.items():
            self.wordings[name] = [*self.wordings.get(name, []), model.source]
        for name in self.written:
            stock = self.models[name].source.replace(WRITTEN_BLANK, STOCK_BLANK)
            self.wordings[name] += [stock, stock.replace(STOCK_BLANK, WRITTEN_BLANK)]
        fixed = [name for name in self.wordings if name not in self.stubs]
        self.by_source = {text.strip(): name for name in fixed for text in self.wordings[name]}
        self.by_source |= {self.models[n].source.strip(): n for n in fixed if n in self.models}
        prose = [n for n in fixed if n in self.models and self.models[n].cell_type == "markdown"]
        self.by_heading = {_heading(text): name for name in prose for text in self.wordings[name]}
        self.prose = {self.models[name].source: name for name in prose}
        self.found: dict[str, list[str]] = {}
        self.guessed: set[str] = set()

    def note(self, kind: str, name: str) -> None:
        self.found.setdefault(kind, []).append(
            name if self.models[name].metadata.get("nbgrader") else "text"
        )

    def defines(self, cell: NotebookNode, name: str) -> bool:
        pattern = {
            "function": rf"^(def +{name} *\(|{name} *= *lambda\b)",
            "written": r"(?!)",
        }.get(self.asked[name].kind, rf"^(\w+, *)*{name}(, *\w+)* *(:[^=\n]+)?=(?!=)")
        return name in cell.source and bool(re.search(pattern, cell.source, re.M))

    def is_blank(self, cell: NotebookNode, name: str) -> bool:
        return any(_same(cell.source, stub) for stub in self.wordings[name])

    def written_parts(self, cells: list[NotebookNode]) -> dict[str, list[NotebookNode]]:
        """Each written answer's own cell unless it is blank, and those added next to it."""
        ids, found = [cell.id for cell in cells], {}
        free = {
            cell.id
            for cell in cells
            if cell.id.startswith(OWN)
            if not any(self.defines(cell, n) for n, q in self.asked.items() if q.kind == "function")
        }
        for name, question in self.asked.items():
            if question.kind != "written" or question.form == "task":
                continue
            at = ids.index(name)
            above = below(cells[::-1], name)[::-1]
            under_its_prompt = ids[at - len(above) - 1] == self.order[self.order.index(name) - 1]
            near = [*(above if under_its_prompt else []), cells[at], *below(cells, name)]
            held = [c for c in near if c.id in {name, *free} and not self.is_blank(c, name)]
            if question.form == "markdown" and self.is_blank(cells[at], name):
                held = []  # `find_written` found no text, and code alone is no answer
            elif not held:  # a figure may have been drawn further down
                later = itertools.takewhile(lambda cell: role(cell) != "answer", cells[at:])
                held = [c for c in later if c.id in free and c.cell_type == "code"]
                held = [cell for cell in held if not _is_prose(cell.source)]
                self.guessed |= {name} if held else set()
            free -= {cell.id for cell in held}
            found[name] = held
        return found

    def answers(
        self, cells: list[NotebookNode], parts: dict[str, list[NotebookNode]]
    ) -> dict[str, str]:
        found = {}
        for name in (name for name in self.asked if name in self.stubs):
            if name in parts:
                if texts := dict.fromkeys(cell.source.strip() for cell in parts[name]):
                    found[name] = "\n\n".join(texts)
                continue
            holders = [cell for cell in cells if cell.id == name]
            if self.asked[name].kind == "function":
                holders += [c for c in cells if c.cell_type == "code" and self.defines(c, name)]
            if not self.is_blank(holders[-1], name):
                found[name] = holders[-1].source.strip()
        # A task is answered by the student's cells below it, or else by their work as a whole.
        own = {cell.id: cell.source for cell in cells if cell.id.startswith(OWN)}
        whole = [*found.values(), *own.values()]
        for name in (name for name in self.asked if name not in self.stubs and whole):
            held = own.values() if self.is_report else [c.source for c in below(cells, name)]
            found[name] = "\n\n".join(held) or "\n".join(whole)
        return found

    def identify(self, cell: NotebookNode) -> list[NotebookNode]:
        """The master cell that this one is, and whatever the student has added to it."""
        source = cell.source.strip()
        name = self.by_source.get(source) or (cell.id if cell.id in self.models else "")
        if not name and cell.cell_type == "markdown":
            name = self.by_heading.get(_heading(cell.source)) or self._reworded(source)
        if name not in self.models and (name or cell.id.startswith("above-")):
            # The course no longer has this cell, but the student's code may need what it defined.
            runs = cell.cell_type == "code" and "check." not in source
            return [new_cell("code", cell.source)] if runs else []
        if not name or name in self.stubs:
            if name and cell.metadata.get("as_handed_out"):
                self.wordings[name].append(cell.source)
            return [new_cell(cell.cell_type, cell.source, name)] if source else []
        model = self.models[name]
        restored = new_cell(model.cell_type, model.source, name)
        restored.metadata.was_run = cell.cell_type == "code"
        if source == model.source.strip():
            return [restored]
        if source in self.by_source or cell.metadata.get("as_handed_out"):
            added = cell.source if role(model) == "given" else ""
        else:
            added = self._added(cell, model)
            if added.strip() or model.cell_type == "code":
                self.note("Restored changed cells", name)
            if _is_working(model) and added.strip():
                # Theirs is what ran on their screen. Ours only supplies what theirs leaves out.
                restored.metadata.was_run = False
                return [restored, new_cell(cell.cell_type, added)]
        own = [new_cell(cell.cell_type, added)] if added.strip() else []
        return [*own, restored] if model.cell_type == "code" else [restored, *own]

    def _added(self, cell: NotebookNode, model: NotebookNode) -> str:
        if model.cell_type == "code":
            return _TEST.sub("", cell.source)
        if cell.cell_type == "code":
            return str(cell.source.replace(model.source, ""))
        typed = min((_typed_into(text, cell.source) for text in self.wordings[model.id]), key=len)
        if self.is_report:
            return typed if self._reworded(cell.source) == model.id else str(cell.source)
        return typed if model.id in self.questions or "def " in typed else ""

    def _reworded(self, source: str) -> str:
        """The text cell of which this is another wording, if its id and heading are both lost."""
        words = source.split()
        for text, name in self.prose.items():
            matcher = difflib.SequenceMatcher(None, words, text.split(), autojunk=False)
            if matcher.real_quick_ratio() > 0.8 and matcher.ratio() > 0.8:
                return name
        return ""

    def drop_copies(self, cells: list[NotebookNode]) -> list[NotebookNode]:
        """Keep every version of an answer, and the last copy of a text or a test.

        The course's working is first needed where it first stands. A later copy runs as theirs.
        """
        left = Counter(cell.id for cell in cells)
        kept: list[NotebookNode] = []
        for cell in cells:
            left[cell.id] -= 1
            if cell.id and left[cell.id]:
                self.note("Merged duplicated cells", cell.id)
            if cell.id and _is_working(self.models[cell.id]):
                if all(other.id != cell.id for other in kept):
                    kept.append(cell)
                elif cell.metadata.was_run:
                    kept.append(new_cell("code", cell.source))
            elif not (cell.id and left[cell.id]) or cell.id in self.stubs:
                kept.append(cell)
        return kept

    def find_answer(self, cells: list[NotebookNode], name: str) -> list[NotebookNode]:
        """Give the answer cell's id to the last cell that defines the function or the value."""
        named = [cell for cell in cells if cell.id == name]
        tries = [c for c in cells if self.defines(c, name) and not self.is_blank(c, name)]
        # Code in a text cell may be an old try, switched off. It counts if there is no other.
        tries = [cell for cell in tries if cell.cell_type == "code"] or [
            cell for cell in tries if cell.id == name or not _is_prose(cell.source)
        ]
        blanks = [cell for cell in cells if cell.id in ("", name) and self.is_blank(cell, name)]
        changed = [cell for cell in named if not self.is_blank(cell, name)]
        if changed and self.asked[name].kind != "function":  # exploring sets the same names
            tries = []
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
        kept = [c for c in cells if c is chosen or c.id or not self.is_blank(c, name)]
        if chosen.id:  # one cell holds two answers
            at = next(at for at, cell in enumerate(kept) if cell is chosen)
            kept.insert(at + 1, new_cell("code", f"# {name} is in the cell above.", name))
        else:
            chosen.id = name
        return kept

    def find_written(self, cells: list[NotebookNode]) -> list[NotebookNode]:
        """Gather each written answer: from its own cell, or below its question, or anywhere."""
        placeholders = {text.strip() for name in self.written for text in self.wordings[name]}
        cells = [cell for cell in cells if cell.source.strip() not in placeholders or cell.id]
        beneath: dict[str, list[NotebookNode]] = {}
        question = ""
        for cell in cells:
            if cell.id:
                question = self.questions.get(cell.id, cell.id if cell.id in self.written else "")
            elif not question and PASTED.search(cell.source):
                continue  # it may be the answer to a question that asks for a figure
            elif cell.cell_type == "markdown" or (question and _is_prose(cell.source)):
                beneath.setdefault(question, []).append(cell)
        for name in self.written:
            named = [cell for cell in cells if cell.id == name]
            parts = [cell for cell in named if cell.source.strip() not in placeholders]
            in_place = name in beneath and not named
            if not parts and (parts := beneath.pop(name, []) or beneath.pop("", [])):
                self.guessed |= set() if in_place else {name}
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


def below(cells: list[Any], name: str) -> list[Any]:
    """The student's own cells that follow this one in a repaired notebook."""
    after = cells[[cell["id"] for cell in cells].index(name) + 1 :]
    return list(itertools.takewhile(lambda cell: cell["id"].startswith(OWN), after))


def _is_working(model: NotebookNode) -> bool:
    """Whether it is code of the course's that answers build on, such as a colleague's analysis."""
    return model.cell_type == "code" and role(model) in ("given", "other")


def _typed_into(wording: str, source: str) -> str:
    """What `source` adds to a text cell. A line that only replaces another is a rewording."""
    ours, theirs, flat = wording.splitlines(), source.splitlines(), " ".join(wording.split())
    added = []
    for _, start, stop, first, last in difflib.SequenceMatcher(None, ours, theirs).get_opcodes():
        replaced, lines = ours[start:stop], theirs[first:last]
        added += [n[len(o) :] for o, n in zip(replaced, lines, strict=False) if n.startswith(o)]
        added += lines[len(replaced) :]
    return "\n".join(line for line in added if " ".join(line.split()) not in flat).strip()


def _same(source: str, stub: str) -> bool:
    return source[: 2 * len(stub)].split() == stub.split() and not source[2 * len(stub) :].strip()


def _heading(source: str) -> str:
    return source.strip().partition("\n")[0]


def _is_prose(source: str) -> bool:
    """Whether the text is only comments, or not Python at all."""
    try:
        return not ast.parse(source[:20_000]).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return not re.search(r"^(%|!|def |import |from \S+ import )", source, re.M)


def _listed(names: list[str]) -> str:
    distinct = list(dict.fromkeys(names))
    return ", ".join(distinct[:3]) + (f" and {len(distinct) - 3} more" if distinct[3:] else "")
