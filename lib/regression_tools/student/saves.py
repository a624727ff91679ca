"""Keep earlier versions of a student's notebooks, where JupyterLab's file browser shows them."""

import contextlib
import json
import re
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from regression_tools.saving import save

FOLDER = "earlier-saves"
LATEST = OLDER = 20
_UNLABELLED = re.compile(r"^(?!before update).* \d\d\.\d\d\.\d\d( \(\d+\))?$")
_WIDGET = "application/vnd.jupyter.widget-view+json"


def keep(directory: Path, name: str, content: bytes, label: str = "") -> Path:
    """Put by a version of the file `name`, and return where.

    The time comes first, since JupyterLab's file browser shows only the start of a name.
    """
    folder = directory / FOLDER / Path(name).stem
    stem = f"{time.strftime('%b %d %H.%M.%S')} {label}".strip()
    path = folder / f"{stem}{Path(name).suffix}"
    number = 1
    while path.exists():
        number += 1
        path = folder / f"{stem} ({number}){path.suffix}"
    save(path, content)
    return path


def before_save(model: dict[str, Any], path: str, contents_manager: Any, **_: Any) -> None:
    """Jupyter's `pre_save_hook`."""
    if model.get("type") != "notebook":
        return
    cells = model["content"]["cells"]
    # A slider dies with its kernel. Without this view of it, Jupyter shows its line of text.
    for cell in cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(_WIDGET, None)
    directory = Path(contents_manager.root_dir)
    name = path.strip("/")
    with contextlib.suppress(FileNotFoundError, KeyError, TypeError, ValueError):
        before = json.loads((directory / name).read_bytes())
        if not name.startswith(f"{FOLDER}/") and _lines(before["cells"]) != _lines(cells):
            for cell in before["cells"]:
                if "outputs" in cell:
                    cell.update(outputs=[], execution_count=None)
            kept = keep(directory, name, json.dumps(before, indent=1).encode())
            for spare in _spare(kept.parent):
                spare.unlink()


def _spare(folder: Path) -> Iterator[Path]:
    """All but the latest, and the older ones that hold most text that the next save lacks."""
    routine = [path for path in folder.glob("*.ipynb") if _UNLABELLED.search(path.stem)]
    paths = sorted(routine, key=lambda path: path.stat().st_mtime_ns)
    if len(paths) > LATEST + OLDER:
        texts = [set(_saved_lines(path)) for path in paths]
        lost = {
            path: sum(map(len, text - following))
            for path, text, following in zip(paths[:-LATEST], texts, texts[1:], strict=False)
        }
        yield from sorted(lost, key=lost.__getitem__)[:-OLDER]


def _saved_lines(path: Path) -> list[str]:
    try:
        return _lines(json.loads(path.read_bytes())["cells"])
    except (KeyError, TypeError, ValueError):
        return []


def _lines(cells: list[dict[str, Any]]) -> list[str]:
    return [line for cell in cells for line in "".join(cell["source"]).splitlines()]
