"""Make the student's version of a master, with nbgrader's own steps."""

import copy

from nbformat import NotebookNode
from nbgrader import preprocessors as steps

from regression_course.authoring.pairs import STAMP
from regression_course.errors import CourseError


def release(master: NotebookNode) -> NotebookNode:
    """What `nbgrader generate_assignment` would write, without touching disk or gradebook."""
    notebook = copy.deepcopy(master)
    # Without the stamp, a change to a hidden test leaves the release as it was.
    notebook.metadata.pop(STAMP, None)
    for step in (
        steps.LockCells(lock_all_cells=True),
        steps.ClearSolutions(),
        steps.ClearOutput(),
        steps.CheckCellMetadata(),
        steps.ClearHiddenTests(),
        steps.ClearMarkScheme(),
        steps.ComputeChecksums(),
    ):
        try:
            notebook, _ = step.preprocess(notebook, {})
        except Exception as error:  # nbgrader raises several kinds, all about the master
            raise CourseError(f"nbgrader cannot release this master: {error}") from error
    return notebook
