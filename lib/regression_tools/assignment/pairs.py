"""Keep a notebook and its text pair the same, whichever was edited."""

import difflib
import functools
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jupytext
import nbformat
from nbformat import NotebookNode

from regression_tools.errors import CourseError
from regression_tools.saving import digest

# A notebook's metadata remembers its text at the last build, which shows which half has changed,
# and the version of all that it then ran with.
STAMPS = TEXT, RUN = "built_from", "run_with"
_KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
_FILTERS = {"notebook_metadata_filter": "-all", "cell_metadata_filter": "nbgrader,tags,-all"}
_CONFLICT = re.compile(r"^<{7} .*\n((?s:.*?))(?:^\|{7}(?s:.*?))?^={7}\n((?s:.*?))^>{7} .*\n", re.M)


@dataclass(frozen=True)
class Pair:
    """The newer half, in both forms. `run_with` is empty if it has changed since it was built."""

    text: str
    notebook: NotebookNode
    run_with: str = ""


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
            stem = f"above-{following}" if following else digest(cell.source)[:8]
            seen[stem] += 1
            cell.id = f"{stem}-{seen[stem]}"
    notebook.metadata = nbformat.from_dict({"kernelspec": _KERNEL})
    notebook.metadata[TEXT] = digest(as_text(notebook))
    return notebook


def read(path: Path) -> NotebookNode:
    return _parsed(path.read_text(encoding="utf-8"), path)


def newest(notebook_path: Path, text_path: Path) -> Pair:
    """Whichever half changed. An error if both did, and differently."""
    text = text_path.read_text(encoding="utf-8") if text_path.exists() else None
    if text and _CONFLICT.search(text):
        raise CourseError(f"{text_path.name} holds git's conflict markers. Resolve them there.")
    if not notebook_path.exists():
        return _pair(text or "", [], notebook_path)
    saved = notebook_path.read_text(encoding="utf-8")
    if _CONFLICT.search(saved):  # git merges the text half, so that one counts
        if text is None:
            raise CourseError(f"{notebook_path.name} holds git's conflict markers.")
        sides = [
            _parsed(_CONFLICT.sub(side, saved), notebook_path, False) for side in (r"\1", r"\2")
        ]
        return _pair(text, [cell for side in sides for cell in side.cells], notebook_path)
    notebook = _parsed(saved, notebook_path)
    in_notebook = as_text(notebook)
    if text is None:
        return _pair(in_notebook, notebook.cells, notebook_path)
    stamp = notebook.metadata.get(TEXT)
    pair = _pair(text, notebook.cells, notebook_path, strict=False)
    in_text = pair.notebook.metadata[TEXT]
    if digest(in_notebook) == in_text == stamp:
        return Pair(text, pair.notebook, notebook.metadata.get(RUN, ""))
    if digest(in_notebook) in (stamp, in_text):
        return _pair(text, notebook.cells, notebook_path)
    if in_text == stamp:
        return _pair(in_notebook, notebook.cells, notebook_path)
    raise CourseError(
        f"Both {notebook_path.name} and {text_path.name} have changed, so nothing was built. "
        "Put your edits in one, delete the other, and build again."
    )


def attach(cell: NotebookNode, pictures: dict[str, Any]) -> None:
    """Give the cell those of the pasted pictures that its text shows, and no others."""
    cell.pop("attachments", None)
    if shown := {name: pictures[name] for name in _shown(cell) if name in pictures}:
        cell.attachments = shown


def _shown(cell: NotebookNode) -> list[str]:
    if cell.cell_type != "markdown":
        return []
    found = re.findall(r"[(\"']attachment:([^)\"']+?)(?: \"[^\"]*\")?[)\"']", cell.source)
    return [name.replace("%20", " ") for name in found]


def _pair(text: str, saved: list[NotebookNode], path: Path, strict: bool = True) -> Pair:
    """The text cannot hold pasted pictures, so they come from the cells of the saved notebook."""
    notebook = from_text(text)
    holders = [cell for cell in saved if cell.get("attachments")]
    for cell in filter(_shown, notebook.cells):
        pictures: dict[str, Any] = {}
        # Every pasted picture may be called image.png, so the cell most like this one has the say.
        for old in sorted(holders, key=functools.partial(_likeness, cell)):
            pictures |= old.attachments
        attach(cell, pictures)
        lost = set(_shown(cell)) - set(pictures)
        if strict and lost:
            raise CourseError(f"{path.name} shows the picture {min(lost)}, but does not hold it.")
    return Pair(text, notebook)


def _likeness(first: NotebookNode, second: NotebookNode) -> float:
    return difflib.SequenceMatcher(None, first.source.split(), second.source.split()).ratio()


def _parsed(text: str, path: Path, strict: bool = True) -> NotebookNode:
    try:
        return nbformat.reads(text, as_version=4)
    except (ValueError, nbformat.ValidationError) as error:
        if not strict:
            return nbformat.v4.new_notebook()
        raise CourseError(f"{path.name} is not a valid notebook: {error}") from error
