"""Make the student's version of a master, with nbgrader's own steps."""

import copy
from typing import Any

from nbformat import NotebookNode
from nbgrader import preprocessors as steps

from regression_course.authoring.pairs import STAMP
from regression_course.errors import CourseError


class DropStamp(steps.NbGraderPreprocessor):
    """Without the master's stamp, a change to a hidden test leaves the release as it was."""

    def preprocess(self, nb: NotebookNode, resources: Any) -> tuple[NotebookNode, Any]:
        nb.metadata.pop(STAMP, None)
        return nb, resources


def release(master: NotebookNode) -> NotebookNode:
    """What `nbgrader generate_assignment` would write, without touching disk or gradebook."""
    notebook = copy.deepcopy(master)
    for step in (
        DropStamp(),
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
