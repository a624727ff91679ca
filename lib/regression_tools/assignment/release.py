"""Make the student's version of a master, with nbgrader's own steps."""

import copy
import json
import re
from pathlib import Path

from nbformat import NotebookNode
from nbgrader import preprocessors as steps

from regression_tools.assignment import beside, markers, pairs
from regression_tools.assignment.master import Master
from regression_tools.assignment.questions import STUDENT_ID, WRITTEN_BLANK, role, sets_a_value
from regression_tools.errors import CourseError
from regression_tools.layout import Unit
from regression_tools.listing import DATA_FILES
from regression_tools.saving import save

_STUB = "# YOUR CODE HERE\nraise NotImplementedError()"


def load(unit: Unit) -> Master:
    """A test that was corrected in either half counts, even before `regress build`."""
    pair = pairs.newest(unit.master, unit.master_text)
    return of(unit, pair.notebook, built=bool(pair.run_with))


def of(unit: Unit, notebook: NotebookNode, built: bool = False) -> Master:
    try:
        released = release(notebook, built)
        public = [*released.cells, *(cell for cell in notebook.cells if role(cell) == "answer")]
        declared = beside.read(unit.master.parent, _text(public), _text(notebook.cells))
        if declared.students:
            released.metadata[DATA_FILES] = declared.students
        earlier = _earlier(unit, released)
        master = Master(notebook, released, unit.master.parent, earlier, tuple(declared.private))
        master.questions  # noqa: B018 (read now, so that a fault is named with its file)
    except CourseError as error:
        raise CourseError(f"{unit.master.name}: {error}") from error
    return master


def release(master: NotebookNode, built: bool = False) -> NotebookNode:
    """What `nbgrader generate_assignment` writes, without touching disk or gradebook."""
    markers.check(master)
    notebook = copy.deepcopy(master)
    # Without the stamps, a change to a hidden test leaves the release as it was.
    for stamp in pairs.STAMPS:
        notebook.metadata.pop(stamp, None)
    values = [cell for cell in notebook.cells if role(cell) == "answer" and sets_a_value(cell)]
    blanks = steps.ClearSolutions(text_stub=WRITTEN_BLANK)
    _run(notebook, steps.LockCells(lock_all_cells=True), blanks, steps.ClearOutput())
    for cell in values:
        name = cell.metadata.nbgrader.grade_id
        blank = f'{name} = "..."' if name == STUDENT_ID else f"{name} = ...  # YOUR ANSWER HERE"
        cell.source = re.sub(f"^{re.escape(_STUB)}", blank, cell.source, flags=re.M)
    scheme = steps.ClearMarkScheme(check_attachment_leakage=False)
    if not built:  # it is slow, and a master that is unchanged since its build has passed it
        _run(notebook, steps.CheckCellMetadata())
    _run(notebook, steps.ClearHiddenTests(), scheme, steps.ComputeChecksums())
    for cell in notebook.cells:  # a picture in a solution or a scheme goes with its text
        pairs.attach(cell, cell.get("attachments", {}))
    return notebook


def remember_wordings(unit: Unit, master: Master) -> None:
    """Keep the text of each cell that a new release changes, as students may hold the old one."""
    lines = []
    for name, texts in master.earlier.items():
        lines += [json.dumps([name, text]) + "\n" for text in texts]
    if lines:
        save(_wordings(unit), "".join(lines).encode())


def _text(cells: list[NotebookNode]) -> str:
    return "\n".join(cell.source for cell in cells)


def _run(notebook: NotebookNode, *preprocessors: steps.NbGraderPreprocessor) -> None:
    for step in preprocessors:
        try:
            step.preprocess(notebook, {})
        except Exception as error:  # nbgrader raises several kinds, all about the master
            raise CourseError(f"nbgrader cannot release this master: {error}") from error


def _wordings(unit: Unit) -> Path:
    return unit.master.with_name("handed_out.jsonl")


def _earlier(unit: Unit, released: NotebookNode) -> dict[str, list[str]]:
    lines = _wordings(unit).read_bytes().splitlines() if _wordings(unit).exists() else []
    cells = [json.loads(line) for line in lines if line.startswith(b"[")]
    try:
        before = json.loads(unit.release.read_bytes())["cells"]
        now = {(cell.id, cell.source) for cell in released.cells}
        then = [(cell["id"], "".join(cell["source"])) for cell in before]
        cells += [pair for pair in then if pair not in now]
    except (FileNotFoundError, KeyError, TypeError, ValueError):
        pass  # the student version is generated, and the build will replace it
    earlier: dict[str, list[str]] = {}
    for name, text in dict.fromkeys(map(tuple, cells)):
        earlier.setdefault(name, []).append(text)
    return earlier
