"""Carry a student's work into a corrected notebook."""

import copy
import json
from collections.abc import Set
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from regression_tools.assignment.master import Master
from regression_tools.assignment.notebooks import parse
from regression_tools.assignment.questions import STOCK_BLANK, STUDENT_ID, WRITTEN_BLANK, role
from regression_tools.errors import Unreadable
from regression_tools.judge.repair import OWN, repair
from regression_tools.saving import digest
from regression_tools.student import links

_NOT_BLANK = "\0"  # `parse` drops this character, so no student's cell holds it


def carried(theirs: bytes, corrected: bytes, folder: Path, then: Set[str] = frozenset()) -> bytes:
    """The corrected notebook with their answers and own cells, or `theirs` if it needs no change.

    `then` holds the texts of the cells that theirs started with, if known.
    Raises Unreadable on damage.
    """
    mine = links.mend(theirs)
    work = parse(mine)
    try:
        old = nbformat.reads(mine.decode(), as_version=4)
        new = nbformat.reads(links.mend(corrected).decode(), as_version=4)
    except Exception:  # nbformat has several kinds, for what other editors write
        raise Unreadable("Jupyter cannot read it") from None
    if any(role(cell) in ("answer", "written", "task") for cell in new.cells):
        master = Master(new, new, folder, _earlier(old, work, new, then))
        new.cells = _assignment(old, work, master, mine)
    else:
        new.cells = _lesson(old, new)
    if [cell.source for cell in new.cells] == [cell.source for cell in old.cells]:
        return theirs
    return json.dumps(new, indent=1).encode()


def _earlier(
    old: NotebookNode, work: NotebookNode, new: NotebookNode, then: Set[str]
) -> dict[str, list[str]]:
    """The cells of theirs that differ only because the course's have changed."""
    now = {cell.id: cell.source for cell in new.cells}
    found = {}
    for raw, cell in zip(old.cells, work.cells, strict=True):
        # Other editors ignore a lock, so a locked cell may hold the course's text and then theirs.
        locked = raw.metadata.get("editable") is False and not raw.metadata.get("nbgrader")
        likely = locked and not then and now.get(cell.id, _NOT_BLANK) not in cell.source
        if cell.source in then or cell.metadata.as_handed_out or likely:
            found[cell.id] = [cell.source]
    return {name: texts for name, texts in found.items() if texts != [now.get(name)]}


def _assignment(old: NotebookNode, work: NotebookNode, master: Master, data: bytes) -> list:
    answered = repair(master, copy.deepcopy(work))
    # A case's answers belong to the tables that it had.
    if answered.answers.keys() - answered.guessed - {STUDENT_ID}:
        master = master.as_handed_out(data)
    # Grading takes a stray note for a blank question's answer. Here it must stay a note.
    written = {cell.id for cell in master.cells("written")}
    for cell in work.cells:
        if cell.id not in written:
            continue
        if cell.metadata.as_handed_out or cell.source.strip() in ("", STOCK_BLANK, WRITTEN_BLANK):
            cell.source = _NOT_BLANK
            cell.metadata.as_handed_out = False
    repaired = repair(master, work)
    cells = repaired.notebook.cells
    blanks = {cell.id: cell.source for cell in master.cells("answer", "written")}
    outdated = {texts[0] for texts in master.earlier.values()}
    as_written = {cell.source: raw for raw, cell in zip(old.cells, work.cells, strict=True)}
    for at, cell in enumerate(cells):
        own = as_written.get(cell.source, cell)
        if cell.id in blanks:
            answer = cell.source.replace(_NOT_BLANK, "") if cell.id in repaired.answers else ""
            cell.source = answer or blanks[cell.id]
        elif cell.id.startswith(OWN) and not own.metadata.get("nbgrader"):
            cells[at] = NotebookNode(own | {"id": cell.id})  # with its outputs and pictures
    return [c for c in cells if not (c.id.startswith(OWN) and c.source in outdated)]


def _lesson(old: NotebookNode, new: NotebookNode) -> list:
    """A lesson's cell is named for its text, so its id shows whether the student has edited it."""
    cells = list(new.cells)
    after = 0
    for cell in old.cells:
        name = cell.get("id", "")
        ids = [other.get("id") for other in cells]
        untouched = name.startswith(digest(cell.source)[:8])
        if name in ids:
            at = ids.index(name)
            if not untouched:
                cells[at] = cell
            after = at + 1
        elif not untouched and cell.source.strip():
            cells.insert(after, NotebookNode(cell | {"id": name or f"{OWN}{len(cells)}"}))
            after += 1
    return cells
