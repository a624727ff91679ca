"""What a marker is shown of each answer: its cells, and the digests that a mark is held to."""

import json
import re
from typing import Any

from regression_tools.assignment.questions import Question
from regression_tools.grades.facts import Answer
from regression_tools.judge.repair import below
from regression_tools.saving import digest

Cell = dict[str, Any]
_PICTURE = re.compile(r"!\[Figure\]\(data:image/png;base64,([^)]*)\)")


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
    own = answer_cells(cells, question)
    outputs = [output for cell in own for output in cell.get("outputs", [])]
    # A text that goes on in a cell of code has that cell's figures set into it.
    in_text = [png for cell in own for png in _PICTURE.findall(cell["source"])]
    figures = len(in_text) + sum("image/png" in output.get("data", {}) for output in outputs)
    shown = [*outputs, *in_text]
    return Answer(text, digest(json.dumps(shown, sort_keys=True)) if shown else "", figures, table)
