"""Bring every generated file up to date with its source."""

import re
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from regression_tools import listing, progress_bar
from regression_tools.assignment import pairs, reach, release
from regression_tools.assignment.master import Master
from regression_tools.authoring import variants
from regression_tools.authoring.execute import execute
from regression_tools.errors import CourseError
from regression_tools.judge.limits import Limits
from regression_tools.judge.trial_run import verify
from regression_tools.judge.verdicts import Judge
from regression_tools.layout import Unit
from regression_tools.saving import save

_POINTS = re.compile(r"\((\d+(?:\.\d+)?) (?:points?|marks?)\)")


def build(units: list[Unit], rerun: bool = False) -> Iterator[Path]:
    """Build the units, yielding each file that changes. `rerun` runs unchanged notebooks too."""
    # Every pair is read before any is written, so that a conflict stops the build at the start.
    lessons, masters = {}, {}
    for unit in progress_bar.shown(units, len(units), "Reading "):
        if unit.has_lesson:
            lessons[unit] = pairs.newest(unit.lesson, unit.lesson_text)
        if unit.has_master:
            masters[unit] = pairs.newest(unit.master, unit.master_text)
    for unit in units:
        if unit in masters:
            yield from _build_master(unit, masters[unit], rerun)
        pair = lessons.get(unit)
        if pair and (rerun or pair.run_with != lesson_version(pair)):
            execute(pair.notebook, unit.lesson)
            pair.notebook.metadata[pairs.RUN] = lesson_version(pair)
            yield from _write(unit.lesson_text, pair.text.encode())
            yield from _write(unit.lesson, serialised(pair.notebook))
    for root in {unit.root for unit in units}:
        yield from list_contents(root)


def list_contents(root: Path) -> Iterator[Path]:
    """A file is listed once git tracks it. Being left in a folder is not enough."""
    path = root / "lib" / "regression_tools" / listing.CONTENTS.name
    if path.exists() and (root / ".git").exists() and shutil.which("git"):
        command = ["git", "ls-files", "-z", *listing.FOLDERS]
        tracked = subprocess.run(command, cwd=root, capture_output=True, encoding="utf-8").stdout
        names = {*tracked.split("\0"), *path.read_text("utf-8").splitlines()}
        lines = [f"{name}\n" for name in sorted(names) if (root / name).is_file()]
        yield from _write(path, "".join(lines).encode())


def require_built(units: list[Unit]) -> None:
    """Raise unless each assignment is sound, and its student version is its master's."""
    assignments = [unit for unit in units if unit.has_master]
    for unit in progress_bar.shown(assignments, len(assignments), "Checking "):
        pair = pairs.newest(unit.master, unit.master_text)
        master = release.of(unit, pair.notebook)
        if pair.run_with != master.version:
            try_out(master)
        stale = _lacks_tables(master, unit)
        for path, data in handout(unit, master).items():
            if stale or not path.exists() or path.read_bytes() != data:
                name = path.relative_to(unit.root).as_posix()
                raise CourseError(f"{name} is not up to date. Run `regress build`.")


def lesson_version(pair: pairs.Pair) -> str:
    return reach.version(cell.source for cell in pair.notebook.cells if cell.cell_type == "code")


def handout(unit: Unit, master: Master) -> dict[Path, bytes]:
    """Everything that belongs in the unit's folder of exercises/."""
    files = {unit.release.parent / name: path.read_bytes() for name, path in master.files.items()}
    return {unit.release: serialised(master.release)} | files


def serialised(notebook: NotebookNode) -> bytes:
    return f"{nbformat.writes(notebook)}\n".encode()


def _build_master(unit: Unit, pair: pairs.Pair, rerun: bool) -> Iterator[Path]:
    master = release.of(unit, pair.notebook)
    text = pair.text
    if _lacks_tables(master, unit):
        tables = variants.draw(unit, master, "the repository's own", master.folder)
        yield tables
        text = text.replace(master.tables, tables.name)
        for cell in pair.notebook.cells:
            cell.source = cell.source.replace(master.tables, tables.name)
        pair.notebook.metadata[pairs.TEXT] = pairs.from_text(text).metadata[pairs.TEXT]
        master = release.of(unit, pair.notebook)
    if rerun or pair.run_with != master.version:
        with progress_bar.doing(f"Trying the model answers of {unit.name}"):
            try_out(master)
    master.notebook.metadata[pairs.RUN] = master.version
    release.remember_wordings(unit, master)
    files = {unit.master_text: text.encode(), unit.master: serialised(master.notebook)}
    for path, data in (files | handout(unit, master)).items():
        yield from _write(path, data)
    remove_strays(unit, master)


def _lacks_tables(master: Master, unit: Unit) -> bool:
    """A case's tables are drawn once. A class gets its own, when they are handed out."""
    return unit.is_case and not (master.folder / master.tables).is_file()


def remove_strays(unit: Unit, master: Master) -> None:
    """Drop copies of the master's other files that nbgrader has put in exercises/."""
    for path in list(unit.release.parent.rglob("*")):
        name = path.relative_to(unit.release.parent).as_posix()
        copied = (master.folder / name).is_file() and path != unit.release
        if copied and name not in master.files:
            path.unlink()


def try_out(master: Master) -> None:
    _check_stated_points(master)
    with Judge(master, Limits(sandbox=False)) as judge:  # the code is the author's own
        verify(judge, demos=True)


def _check_stated_points(master: Master) -> None:
    stated: dict[str, list[str]] = {}  # the questions under each heading, by the first of them
    for name, question in master.questions.items():
        if question.heading or not stated:
            first = name
            stated[first] = []
        stated[first].append(name)
    for name, group in stated.items():
        found = _POINTS.search(master.questions[name].heading)
        if found and abs(float(found[1]) - master.worth(*group)) > 1e-9:
            raise CourseError(
                f"{master.folder.name}: The heading above {name} says {found[1]} points, but its "
                f"cells give {master.worth(*group):g}."
            )


def _write(path: Path, data: bytes) -> Iterator[Path]:
    if save(path, data):
        yield path
