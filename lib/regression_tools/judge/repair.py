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
        repaired.cells.append(_rebuilt(cell, model, cell.id or f"{OWN}{number}"))
    notes = [f"{kind}: {_listed(names)}" for kind, names in damage.found.items()]
    parts = damage.written_parts(repaired.cells)
    ids = {name: [cell.id for cell in held] for name, held in parts.items()}
    return Repaired(repaired, notes, damage.answers(repaired.cells, parts), damage.guessed, ids)


def _rebuilt(cell: NotebookNode, model: NotebookNode | None, name: str) -> NotebookNode:
    """The cell's text, with all else taken from the master's cell, if it is one."""
    if not model:
        return new_cell(cell.cell_type, cell.source, name)
    whole = new_cell(model.cell_type, cell.source, name)
    whole.metadata = copy.deepcopy(model.metadata)
    if "attachments" in model:
        whole.attachments = model.attachments
    return whole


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
    if not master.tests:
        ours |= {damage.questions[prompt] for prompt in prompts if prompt in damage.questions}
    return len(ours) >= max(len(tested - ours), 1)


class _Damage:
    """The steps of one repair. A cell's id is a master cell's, or "" for the student's own."""

    def __init__(self, master: Master) -> None:
        self.asked = master.questions
        self.is_report = master.is_report
        self.models = {cell.id: cell for cell in master.release.cells}
        self.order = list(self.models)
        self.stubs = {cell.id for cell in master.cells("answer", "written")}
        self.written = [name for name, asked in self.asked.items() if asked.form == "markdown"]
        self.questions = {self._prompt_of(name): name for name in self.written}
        self.questions |= {cell.id: cell.id for cell in master.cells("task")}
        self.wordings = {name: list(texts) for name, texts in master.earlier.items()}
        for name, model in self.models.items():
            self.wordings[name] = [*self.wordings.get(name, []), model.source]
        for name in self.written:
            stock = self.models[name].source.replace(WRITTEN_BLANK, STOCK_BLANK)
            self.wordings[name] += [stock, stock.replace(STOCK_BLANK, WRITTEN_BLANK)]
        fixed = [name for name in self.wordings if name not in self.stubs]
        self.by_source = {text.strip(): name for name in fixed for text in self.wordings[name]}
        current = [name for name in fixed if name in self.models]
        self.by_source |= {self.models[name].source.strip(): name for name in current}
        prose = [name for name in current if self.models[name].cell_type == "markdown"]
        self.by_heading = {_heading(text): name for name in prose for text in self.wordings[name]}
        self.prose = {self.models[name].source: name for name in prose}
        self.found: dict[str, list[str]] = {}
        self.guessed: set[str] = set()

    def _prompt_of(self, name: str) -> str:
        """The id of the cell just above this one in the master."""
        return str(self.order[self.order.index(name) - 1])

    def note(self, kind: str, name: str) -> None:
        shown = name if self.models[name].metadata.get("nbgrader") else "text"
        self.found.setdefault(kind, []).append(shown)

    def defines(self, cell: NotebookNode, name: str) -> bool:
        kind = self.asked[name].kind
        if kind == "written" or name not in cell.source:
            return False
        if kind == "function":
            pattern = rf"^(def +{name} *\(|{name} *= *lambda\b)"
        else:
            pattern = rf"^(\w+, *)*{name}(, *\w+)* *(:[^=\n]+)?=(?!=)"
        return bool(re.search(pattern, cell.source, re.M))

    def is_blank(self, cell: NotebookNode, name: str) -> bool:
        return any(_same(cell.source, stub) for stub in self.wordings[name])

    def written_parts(self, cells: list[NotebookNode]) -> dict[str, list[NotebookNode]]:
        """Each written answer's own cell unless it is blank, and those added next to it."""
        ids = [cell.id for cell in cells]
        functions = [name for name, question in self.asked.items() if question.kind == "function"]
        own = [cell for cell in cells if cell.id.startswith(OWN)]
        free = {cell.id for cell in own if not any(self.defines(cell, name) for name in functions)}
        found = {}
        for name, question in self.asked.items():
            if question.kind != "written" or question.form == "task":
                continue
            at = ids.index(name)
            near = [cells[at], *below(cells, name)]
            above = _above(cells, name)
            if ids[at - len(above) - 1] == self._prompt_of(name):
                near = above + near
            held = [c for c in near if c.id in {name, *free} and not self.is_blank(c, name)]
            if question.form == "markdown" and self.is_blank(cells[at], name):
                held = []  # `find_written` found no text, and code alone is no answer
            elif not held:  # a figure may have been drawn further down
                later = itertools.takewhile(lambda cell: role(cell) != "answer", cells[at:])
                held = [c for c in later if c.id in free and c.cell_type == "code"]
                held = [cell for cell in held if not _is_prose(cell.source)]
                if held:
                    self.guessed.add(name)
            free -= {cell.id for cell in held}
            found[name] = held
        return found

    def answers(
        self, cells: list[NotebookNode], parts: dict[str, list[NotebookNode]]
    ) -> dict[str, str]:
        found = {}
        for name in self.asked:
            if name not in self.stubs:
                continue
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
        if not whole:
            return found
        tasks = [name for name in self.asked if name not in self.stubs]
        for name in tasks:
            held = own.values() if self.is_report else [c.source for c in below(cells, name)]
            found[name] = "\n\n".join(held) or "\n".join(whole)
        return found

    def identify(self, cell: NotebookNode) -> list[NotebookNode]:
        """The master cell that this one is, and whatever the student has added to it."""
        source = cell.source.strip()
        name = self._name_of(cell)
        if name not in self.models and (name or cell.id.startswith("above-")):
            # The course no longer has this cell, but the student's code may need what it defined.
            runs = cell.cell_type == "code" and "check." not in source
            return [new_cell("code", cell.source)] if runs else []
        if not name or name in self.stubs:
            if name and cell.metadata.get("as_handed_out"):
                self.wordings[name].append(cell.source)
            return [new_cell(cell.cell_type, cell.source, name)] if source else []
        return self._restored(cell, name)

    def _name_of(self, cell: NotebookNode) -> str:
        """The id of the master cell that has this one's text, or else its id or its heading."""
        source = cell.source.strip()
        if name := self.by_source.get(source):
            return name
        if cell.id in self.models:
            return str(cell.id)
        if cell.cell_type == "markdown":
            return self.by_heading.get(_heading(cell.source)) or self._reworded(source)
        return ""

    def _restored(self, cell: NotebookNode, name: str) -> list[NotebookNode]:
        """One of the course's own cells as it should be, with a cell for what was added to it."""
        source = cell.source.strip()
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
            comes_again = bool(cell.id) and left[cell.id] > 0
            if comes_again:
                self.note("Merged duplicated cells", cell.id)
            if cell.id and _is_working(self.models[cell.id]):
                if all(other.id != cell.id for other in kept):
                    kept.append(cell)
                elif cell.metadata.was_run:
                    kept.append(new_cell("code", cell.source))
            elif not comes_again or cell.id in self.stubs:
                kept.append(cell)
        return kept

    def find_answer(self, cells: list[NotebookNode], name: str) -> list[NotebookNode]:
        """Give the answer cell's id to the last cell that defines the function or the value."""
        named = [cell for cell in cells if cell.id == name]
        chosen = self._last_try(cells, named, name)
        if chosen is None:
            return cells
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

    def _last_try(
        self, cells: list[NotebookNode], named: list[NotebookNode], name: str
    ) -> NotebookNode | None:
        """The cell that counts as the answer. `named` are those that have the answer cell's id."""
        changed = [cell for cell in named if not self.is_blank(cell, name)]
        if changed and self.asked[name].kind != "function":  # exploring sets the same names
            return changed[-1]
        tries = [c for c in cells if self.defines(c, name) and not self.is_blank(c, name)]
        if in_code := [cell for cell in tries if cell.cell_type == "code"]:
            return in_code[-1]
        # Code in a text cell may be an old try, switched off. It counts if there is no other.
        if in_text := [cell for cell in tries if cell.id == name or not _is_prose(cell.source)]:
            return in_text[-1]
        if changed:
            return changed[-1]
        blanks = [cell for cell in cells if cell.id in ("", name) and self.is_blank(cell, name)]
        return blanks[-1] if blanks else None

    def find_written(self, cells: list[NotebookNode]) -> list[NotebookNode]:
        """Gather each written answer: from its own cell, or below its question, or anywhere."""
        placeholders = {text.strip() for name in self.written for text in self.wordings[name]}
        cells = [cell for cell in cells if cell.source.strip() not in placeholders or cell.id]
        beneath = self._text_by_question(cells)
        for name in self.written:
            named = [cell for cell in cells if cell.id == name]
            parts = [cell for cell in named if cell.source.strip() not in placeholders]
            if not parts:
                in_place = name in beneath and not named
                parts = beneath.pop(name, []) or beneath.pop("", [])
                if parts:
                    self.note("Found answers outside their marked cells", name)
                    if not in_place:
                        self.guessed.add(name)
            if not parts:
                parts = named[:1]
            if parts:
                text = "\n\n".join(dict.fromkeys(cell.source for cell in parts))
                parts[0].update(id=name, source=text)
                merged = {id(cell) for cell in [*parts, *named]} - {id(parts[0])}
                cells = [cell for cell in cells if id(cell) not in merged]
        return cells

    def _text_by_question(self, cells: list[NotebookNode]) -> dict[str, list[NotebookNode]]:
        """The student's own text cells, by the question that they stand under, or else by ""."""
        beneath: dict[str, list[NotebookNode]] = {}
        question = ""
        for cell in cells:
            if cell.id in self.questions:
                question = self.questions[cell.id]
            elif cell.id:
                question = cell.id if cell.id in self.written else ""
            elif not question and PASTED.search(cell.source):
                continue  # it may be the answer to a question that asks for a figure
            elif cell.cell_type == "markdown" or (question and _is_prose(cell.source)):
                beneath.setdefault(question, []).append(cell)
        return beneath

    def restore(self, cells: list[NotebookNode]) -> list[NotebookNode]:
        """Put back missing cells, and bring the course's own code above what needs it."""
        rank = {name: at for at, name in enumerate(self.order)}
        present = [cell.id for cell in cells if cell.id]
        for before, name in zip(present, present[1:], strict=False):
            if rank[name] < rank[before]:
                self.note("Cells out of order near", name)
        self._put_back_missing(cells)
        self._raise_given(cells, rank)
        return cells

    def _put_back_missing(self, cells: list[NotebookNode]) -> None:
        after = -1
        for name, model in self.models.items():
            ids = [cell.id for cell in cells]
            if name in ids:
                after = ids.index(name)
            else:
                self.note("Restored missing or unmarked cells", name)
                after += 1
                cells.insert(after, new_cell(model.cell_type, model.source, name))

    def _raise_given(self, cells: list[NotebookNode], rank: dict[str, int]) -> None:
        """Move each given cell above all code that follows it in the master.

        The student's own code counts as standing where the first given cell does.
        """
        given = [name for name, model in self.models.items() if role(model) == "given"]
        for name in reversed(given):
            own_rank = rank[given[0]]
            code = [(at, c.id) for at, c in enumerate(cells) if c.cell_type == "code"]
            first = next(at for at, other in code if rank.get(other, own_rank) >= rank[name])
            now_at = [cell.id for cell in cells].index(name)
            cells.insert(first, cells.pop(now_at))


def below(cells: list[Any], name: str) -> list[Any]:
    """The student's own cells that follow this one in a repaired notebook."""
    at = [cell["id"] for cell in cells].index(name)
    return list(itertools.takewhile(lambda cell: cell["id"].startswith(OWN), cells[at + 1 :]))


def _above(cells: list[NotebookNode], name: str) -> list[NotebookNode]:
    """The student's own cells that come just before this one, in their order."""
    nearest_first = below(list(reversed(cells)), name)
    return list(reversed(nearest_first))


def _is_working(model: NotebookNode) -> bool:
    """Whether it is code of the course's that answers build on, such as a colleague's analysis."""
    return model.cell_type == "code" and role(model) in ("given", "other")


def _typed_into(wording: str, source: str) -> str:
    """What `source` adds to a text cell. A line that only replaces another is a rewording."""
    ours, theirs = wording.splitlines(), source.splitlines()
    flat = " ".join(wording.split())
    added = []
    for _, start, stop, first, last in difflib.SequenceMatcher(None, ours, theirs).get_opcodes():
        replaced, lines = ours[start:stop], theirs[first:last]
        for old, new in zip(replaced, lines, strict=False):
            if new.startswith(old):
                added.append(new.removeprefix(old))
        added += lines[len(replaced) :]
    return "\n".join(line for line in added if " ".join(line.split()) not in flat).strip()


def _same(source: str, stub: str) -> bool:
    """Whether they differ only in spacing. A long source is not split into words to find out."""
    longest = 2 * len(stub)
    return source[:longest].split() == stub.split() and not source[longest:].strip()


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
    listed = ", ".join(distinct[:3])
    if len(distinct) > 3:
        return f"{listed} and {len(distinct) - 3} more"
    return listed
