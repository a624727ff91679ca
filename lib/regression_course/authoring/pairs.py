"""Keep a notebook and its text pair the same, whichever was edited."""

import hashlib
from collections import Counter
from pathlib import Path

import jupytext
import nbformat
from nbformat import NotebookNode

from regression_course.errors import CourseError

# The notebook's metadata remembers the text at the last build, which shows which half has changed.
STAMP = "built_from"
_KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
_FILTERS = {"notebook_metadata_filter": "-all", "cell_metadata_filter": "nbgrader,tags,-all"}


def as_text(notebook: NotebookNode) -> str:
    bare = nbformat.v4.new_notebook(metadata={"kernelspec": _KERNEL, "jupytext": dict(_FILTERS)})
    bare.cells = notebook.cells
    return str(jupytext.writes(bare, fmt="py:percent"))


def from_text(text: str) -> NotebookNode:
    """The notebook for `text`, without outputs, and with the same cell ids every time."""
    notebook = jupytext.reads(text, fmt="py:percent")
    seen: Counter[str] = Counter()
    # A prompt is named for the graded cell below it, so that rewording it keeps its id.
    following = ""
    for cell in reversed(notebook.cells):
        kept = {key: cell.metadata[key] for key in ("nbgrader", "tags") if key in cell.metadata}
        cell.metadata = nbformat.from_dict(kept)
        if grade_id := cell.metadata.get("nbgrader", {}).get("grade_id"):
            cell.id = following = grade_id
        else:
            stem = f"above-{following}" if following else _digest(cell.source)[:8]
            seen[stem] += 1
            cell.id = f"{stem}-{seen[stem]}"
    notebook.metadata = nbformat.from_dict({"kernelspec": _KERNEL})
    notebook.metadata[STAMP] = _digest(as_text(notebook))
    return notebook


def read(path: Path) -> NotebookNode:
    try:
        return nbformat.read(path, as_version=4)
    except (ValueError, nbformat.ValidationError) as error:
        raise CourseError(f"{path.name} is not a valid notebook: {error}") from error


def is_built(notebook_path: Path, text_path: Path) -> bool:
    """Whether both halves are as the last build left them."""
    if not (notebook_path.exists() and text_path.exists()):
        return False
    notebook = read(notebook_path)
    return notebook.metadata.get(STAMP) == _digest(as_text(notebook)) == _stamp_of(text_path)


def newest_text(notebook_path: Path, text_path: Path) -> str:
    """The text of whichever half changed. An error if both did, and differently."""
    if not notebook_path.exists():
        return text_path.read_text(encoding="utf-8")
    notebook = read(notebook_path)
    in_notebook, stamp = as_text(notebook), notebook.metadata.get(STAMP)
    if not text_path.exists():
        return in_notebook
    if _digest(in_notebook) in (stamp, _stamp_of(text_path)):
        return text_path.read_text(encoding="utf-8")
    if _stamp_of(text_path) == stamp:
        return in_notebook
    raise CourseError(
        f"Both {notebook_path.name} and {text_path.name} have changed, so nothing was built. "
        "Put your edits in one, delete the other, and build again."
    )


def _stamp_of(text_path: Path) -> str:
    return str(from_text(text_path.read_text(encoding="utf-8")).metadata[STAMP])


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
