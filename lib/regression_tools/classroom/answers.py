"""What a marker is shown of each answer: its cells, and the digests that a mark is held to."""

import json
from typing import Any

from regression_tools.assignment.questions import Question
from regression_tools.grades.facts import Answer
from regression_tools.judge.repair import below
from regression_tools.saving import digest

Cell = dict[str, Any]


def by_id(notebook: dict[str, Any]) -> dict[str, Cell]:
    return {cell["id"]: cell for cell in notebook.get("cells", [])}


def answer_cells(cells: dict[str, Cell], question: Question) -> list[Cell]:
    if question.name not in cells:
        return []
    if question.form == "task":
        return below([*cells.values()], question.name)
    return [cells[question.name]]


def as_shown(text: str, question: Question | None, cells: dict[str, Cell], table: str) -> Answer:
    """`text` is the judge's digest of the answer. What a tested answer prints is not marked."""
    if not question or question.tests:
        return Answer(text, table=table)
    outputs = [out for cell in answer_cells(cells, question) for out in cell.get("outputs", [])]
    figures = sum("image/png" in output.get("data", {}) for output in outputs)
    printed = digest(json.dumps(outputs, sort_keys=True)) if outputs else ""
    return Answer(text, printed, figures, table)
