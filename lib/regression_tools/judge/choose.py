"""Find the notebook with a student's work among the files that they handed in."""

import json
import re
import shutil
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from regression_tools.assignment.master import Master
from regression_tools.assignment.notebooks import parse
from regression_tools.errors import Foreign, Unreadable
from regression_tools.judge.files import File, Zips, in_folder
from regression_tools.judge.limits import MEGABYTE, Limits
from regression_tools.judge.repair import is_assignment, repair
from regression_tools.layout import Unit
from regression_tools.listing import TABLES
from regression_tools.saving import digest

_DEEPEST_ZIP = 3
_MOST_COMPANIONS = 200
_COMPANION = re.compile(r".*\.(py|csv|tsv|txt|json|npy|npz|xlsx|parquet)", re.I)


@dataclass(frozen=True)
class Work:
    """A notebook, and the modules and data that were handed in beside it."""

    notebook: bytes
    companions: dict[str, bytes] = field(default_factory=dict)

    @property
    def digest(self) -> str:
        if not self.companions:
            return digest(self.notebook)
        others = {name: digest(data) for name, data in sorted(self.companions.items())}
        return digest(self.notebook + json.dumps(others).encode())


@dataclass(frozen=True)
class Chosen:
    work: Work
    file: File
    notes: list[str]
    tied: bool = False


def choose(unit: Unit, master: Master, files: list[File], limits: Limits) -> Chosen:
    """The notebook with the most answers. Raises Unreadable if there is none to grade."""
    expected = unit.master.name
    broken: list[str] = []
    foreign: list[str] = []
    work: dict[str, dict[str, str]] = {}
    best = ""
    best_data = b""
    best_file = File(())
    with Zips(limits) as zips:
        everything = list(_opened(files, zips, broken))
        candidates = [file for file in everything if _is_notebook(file, broken)]
        # On a tie, the first wins: the one with the assignment's name, or else the last listed.
        for file in sorted(reversed(candidates), key=lambda file: file.parts[-1] != expected):
            path = "/".join(file.parts)
            if path in work:
                path += " (a second file)"
            try:
                if file.size > limits.notebook_mb * MEGABYTE:
                    raise Unreadable(f"the notebook is past the limit of {limits.notebook_mb} MB")
                data = file.read()
                notebook = parse(data)
                if not is_assignment(master, notebook):
                    foreign.append(f"{path}: this notebook is not {unit.name}")
                    continue
                theirs = master.as_handed_out(data)
            except Unreadable as error:
                broken.append(f"{path}: {error}")
                continue
            alone = len(candidates) == 1 and not broken
            work[path] = {} if alone else repair(theirs, notebook).answers
            if not best or len(work[path]) > len(work[best]):
                best, best_data, best_file = path, data, file
        # An untouched copy beside a damaged file is not the student's work.
        if not best or (broken and not work[best]):
            raise _nothing_to_grade(files, broken, foreign)
        others = list(set(everything) - set(candidates))
        companions = _companions(best_file, best_data, others, limits, broken)
    rivals = [
        path for path in work if len(work[path]) == len(work[best]) and work[path] != work[best]
    ]
    notes = [f"Passed over {problem}" for problem in broken[:5]]
    if rivals:
        notes.append(f"A tie: graded {best}, but {rivals[0]} has as many answers")
    elif len(candidates) > 1 or best not in (expected, f"{unit.name}/{expected}"):
        notes.append(f"Graded {best}")
    return Chosen(Work(best_data, companions), best_file, notes, bool(rivals))


def _nothing_to_grade(files: list[File], broken: list[str], foreign: list[str]) -> Unreadable:
    problems = "; ".join((broken + foreign)[:5])
    if broken:
        return Unreadable(problems)
    if foreign:
        return Foreign(problems)
    names = ", ".join(file.parts[-1] for file in files[:5])
    return Unreadable(f"No notebook, only {names}")


def companions_in(notebook: Path, limits: Limits) -> dict[str, bytes]:
    """What would go with this notebook if its whole folder were handed in."""
    files = [file for file in in_folder(notebook.parent) if file.open]
    return _companions(File((notebook.name,)), notebook.read_bytes(), files, limits, [])


def _companions(
    notebook: File, text: bytes, files: list[File], limits: Limits, broken: list[str]
) -> dict[str, bytes]:
    """The modules and data in the notebook's folder and below, up to the limit for a notebook."""
    folder = notebook.parts[:-1]
    room = limits.notebook_mb * MEGABYTE
    found = {}
    beside = [
        f for f in files if f.parts[: len(folder)] == folder and _COMPANION.fullmatch(f.parts[-1])
    ]
    for file in sorted(beside, key=lambda file: (file.size, file.parts))[:_MOST_COMPANIONS]:
        path = "/".join(file.parts[len(folder) :])
        # Canvas renames a file that is handed in again, as helpers-1.py.
        if path.encode() not in text:
            path = re.sub(r"-\d+(\.\w+)$", r"\1", path)
        room -= file.size
        try:
            if room < 0:
                raise Unreadable(f"the files are past the limit of {limits.notebook_mb} MB")
            found[path] = file.read()
        except Unreadable as error:
            broken.append(f"{path}: {error}")
    return found


def _opened(files: list[File], zips: Zips, broken: list[str], depth: int = 0) -> Iterator[File]:
    """The files, with each zip's contents in its place."""
    for file in files:
        if not file.open:
            continue
        try:
            if not file.parts[-1].lower().endswith(".zip"):
                yield file
            elif depth == _DEEPEST_ZIP:
                raise Unreadable(f"the zip is past the limit of {_DEEPEST_ZIP} zips deep")
            elif not TABLES.fullmatch(file.parts[-1]):
                inside = [replace(f, parts=file.parts + f.parts) for f in _unzipped(file, zips)]
                yield from _opened(inside, zips, broken, depth + 1)
        except Unreadable as error:
            broken.append(f"{'/'.join(file.parts)}: {error}")


def _unzipped(file: File, zips: Zips) -> list[File]:
    """Copied out first, because each step back within an outer zip unpacks it from the start."""
    copy = zips.enter_context(tempfile.SpooledTemporaryFile(MEGABYTE))  # noqa: SIM115
    with file.stream() as stream:
        shutil.copyfileobj(stream, copy)
    return zips.files(copy)


def _is_notebook(file: File, broken: list[str]) -> bool:
    """Browsers add .txt or .json to a notebook's name, and renaming can drop its ending."""
    if file.parts[-1].lower().endswith(".ipynb"):
        return True
    try:
        start = file.read(2000)
    except Unreadable as error:
        broken.append(f"{'/'.join(file.parts)}: {error}")
        return False
    return b"{" in start[:10] and (b'"cells"' in start or b'"nbformat"' in start)
