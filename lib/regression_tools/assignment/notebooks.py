"""Read a student's notebook, keeping only what grading uses."""

import contextlib
import hashlib
import json
import re
from typing import Any

from nbformat import NotebookNode

from regression_tools.errors import Unreadable

MOST_CELLS = 2000
_PICTURES = ["image/png", "image/jpeg", "image/gif"]
# A picture pasted into a cell, as `parse` leaves it in the cell's text.
PASTED = re.compile(r"!\[[^]\n]*\]\(data:image/\w+;base64,([A-Za-z0-9+/=]+)\)")


def parse(data: bytes) -> NotebookNode:
    """The cells' types, sources, names, and saved pictures and text. All else is left behind.

    nbformat's reader is not used, because it refuses much that other editors write.
    """
    if not data.strip():
        raise Unreadable("the file is empty")
    try:
        document = json.loads(data.decode(json.detect_encoding(data), "replace"))
    except (ValueError, RecursionError):
        if re.search(rb"^(<{7}|>{7}) ", data, re.M):
            raise Unreadable(
                "the file holds git's conflict markers (<<<<<<<), which must be resolved"
            ) from None
        raise Unreadable("the file is cut short or damaged (it is not valid JSON)") from None
    try:
        sheets = document.get("worksheets", [document])  # format 3 has worksheets
        cells = [cell for sheet in sheets for cell in sheet["cells"]]
        if len(cells) > MOST_CELLS:
            raise Unreadable(f"the notebook is past the limit of {MOST_CELLS} cells")
        return NotebookNode(cells=[_cell(cell) for cell in cells], metadata=NotebookNode())
    except (AttributeError, KeyError, OverflowError, TypeError):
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
    cell = new_cell(kind, source, str(name or ""))
    cell.metadata.as_handed_out = _has_its_checksum(cell, _mapping(metadata.get("nbgrader")))
    cell.metadata.saved_pictures = _saved_pictures(raw.get("outputs"))
    cell.metadata.saved_text = _saved_text(raw.get("outputs"))
    return cell


def _saved_pictures(outputs: Any) -> list[str]:
    found = []
    for output in _list(outputs):
        data = _mapping(_mapping(output).get("data"))
        picture = next((data[mime] for mime in _PICTURES if mime in data), "")
        if picture:
            with contextlib.suppress(TypeError):  # a damaged output is no reason to refuse the work
                found.append("".join(picture))
    return found


def _saved_text(outputs: Any) -> str:
    found = []
    for output in map(_mapping, _list(outputs)):
        data = _mapping(output.get("data"))
        if not set(_PICTURES) & set(data):
            with contextlib.suppress(TypeError):
                found.append(_text(output.get("text") or data.get("text/plain", "")).rstrip())
    return "\n".join(filter(None, found))


def _has_its_checksum(cell: NotebookNode, marks: dict[str, Any]) -> bool:
    """Whether nbgrader's checksum shows the cell to be unchanged, whichever version it is from."""
    grade, solution = bool(marks.get("grade")), bool(marks.get("solution"))
    locked = not solution and (grade or bool(marks.get("locked")))
    points = marks.get("points") if grade else ""
    parts = [cell.source, cell.cell_type, grade, solution, locked, cell.id]
    parts.append(float(points) if isinstance(points, int | float) else "")
    checksum = hashlib.md5("".join(map(str, parts)).encode(errors="replace"), usedforsecurity=False)
    return checksum.hexdigest() == marks.get("checksum")


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _text(lines: str | list[str]) -> str:
    text = re.sub(r"\r\n?", "\n", "".join(lines)).replace("\0", "")
    return text.encode(errors="replace").decode()
