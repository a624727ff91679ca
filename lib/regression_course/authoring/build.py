"""Bring every generated file up to date with its source."""

from collections.abc import Iterator
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from regression_course.authoring import pairs
from regression_course.authoring.execute import execute
from regression_course.authoring.release import release
from regression_course.layout import Unit
from regression_course.saving import save


def build(units: list[Unit], rerun: bool = False) -> Iterator[Path]:
    """Build the units, yielding each file that changes. `rerun` runs unchanged lessons too."""
    halves = [(unit.lesson, unit.lesson_text) for unit in units if unit.has_lesson]
    halves += [(unit.master, unit.master_text) for unit in units if unit.has_master]
    # Every pair is read before any is written, so that a conflict stops the build at the start.
    texts = {notebook: pairs.newest_text(notebook, text) for notebook, text in halves}
    for unit in units:
        if unit.has_lesson and (rerun or not pairs.is_built(unit.lesson, unit.lesson_text)):
            lesson = pairs.from_text(texts[unit.lesson])
            execute(lesson, unit.lesson)
            yield from _write(unit.lesson_text, texts[unit.lesson])
            yield from _write(unit.lesson, serialised(lesson))
        if unit.has_master:
            master = pairs.from_text(texts[unit.master])
            yield from _write(unit.master_text, texts[unit.master])
            yield from _write(unit.master, serialised(master))
            yield from _write(unit.release, serialised(release(master)))


def serialised(notebook: NotebookNode) -> str:
    return f"{nbformat.writes(notebook)}\n"


def _write(path: Path, text: str) -> Iterator[Path]:
    if save(path, text.encode()):
        yield path
