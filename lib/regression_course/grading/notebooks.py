"""Read a student's notebook, keeping only what grading uses."""

import json
import re
from typing import Any

from nbformat import NotebookNode

from regression_course.errors import CourseError

MOST_CELLS = 2000
_PICTURES = ["image/png", "image/jpeg", "image/gif"]


class Unreadable(CourseError):
    """One submission cannot be graded. The message says why."""


def parse(data: bytes) -> NotebookNode:
    """The cells' types, sources, names and pasted pictures. Outputs and tags are left behind.

    nbformat's reader is not used, because it refuses much that other editors write.
    """
    if not data.strip():
        raise Unreadable("the file is empty")
    try:
        document = json.loads(data.decode(json.detect_encoding(data), "replace"))
    except (ValueError, RecursionError):
        raise Unreadable("the file is cut short or damaged (it is not valid JSON)") from None
    try:
        sheets = document.get("worksheets", [document])  # format 3 has worksheets
        cells = [cell for sheet in sheets for cell in sheet["cells"]]
        if len(cells) > MOST_CELLS:
            raise Unreadable(f"the notebook is past the limit of {MOST_CELLS} cells")
        return NotebookNode(cells=[_cell(cell) for cell in cells], metadata=NotebookNode())
    except (AttributeError, KeyError, TypeError):
        raise Unreadable("the file is JSON, but not a notebook") from None


def new_cell(cell_type: str, source: str, cell_id: str = "") -> NotebookNode:
    cell = NotebookNode(cell_type=cell_type, id=cell_id, metadata=NotebookNode(), source=source)
    if cell_type == "code":
        cell.update(execution_count=None, outputs=[])
    return cell


def _cell(raw: dict[str, Any]) -> NotebookNode:
    kind = "code" if raw.get("cell_type") == "code" else "markdown"
    source = _text(raw.get("source") or raw.get("input") or "")
    metadata = _mapping(raw.get("metadata"))
    # nbgrader's name for the cell if it survives, or else Jupyter's, or else Colab's.
    name = _mapping(metadata.get("nbgrader")).get("grade_id") or raw.get("id") or metadata.get("id")
    for title, formats in _mapping(raw.get("attachments")).items():
        for mime in set(_PICTURES) & set(_mapping(formats)):
            picture = f"(data:{mime};base64,{''.join(_text(formats[mime]).split())})"
            source = source.replace(f"(attachment:{title})", picture, 1)
    return new_cell(kind, source, str(name or ""))


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _text(lines: str | list[str]) -> str:
    return re.sub(r"\r\n?", "\n", "".join(lines)).encode(errors="replace").decode()
