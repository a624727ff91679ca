"""How long a beginner should allow for a notebook. The start page states the method and results."""

import re

from nbformat import NotebookNode

WORDS_A_MINUTE = 50
MINUTES_A_CODE_CELL = 2
MINUTES_A_TASK = 2  # a question, a prediction or a turn
MINUTES_A_POINT = 6
_TASKS = ("**Question.**", "**Predict", "**Your turn.**")


def minutes(notebook: NotebookNode) -> float:
    """The time to study a lesson, or to do an assignment as it is handed out."""
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    words = re.findall(r"[A-Za-z']{2,}", re.sub(r"\]\([^)]*\)|</?\w+>", " ", prose))
    code_cells = sum(cell.cell_type == "code" for cell in notebook.cells)
    points = sum(cell.metadata.get("nbgrader", {}).get("points", 0) for cell in notebook.cells)
    return (
        len(words) / WORDS_A_MINUTE
        + MINUTES_A_CODE_CELL * code_cells
        + MINUTES_A_TASK * sum(prose.count(task) for task in _TASKS)
        + MINUTES_A_POINT * points
    )


def hours(notebook: NotebookNode) -> float:
    """The same, to the nearest half hour."""
    return max(0.5, round(minutes(notebook) / 30) / 2)
