"""Find the notebook with a student's work among the files that they handed in."""

import shutil
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, replace

from regression_course.grading.course import Assignment
from regression_course.grading.files import File, Zips
from regression_course.grading.limits import MEGABYTE
from regression_course.grading.notebooks import Unreadable, parse
from regression_course.grading.repair import answers, is_assignment, repair

_DEEPEST_ZIP = 3


@dataclass(frozen=True)
class Choice:
    data: bytes
    notes: list[str]
    tied: bool = False


def choose(assignment: Assignment, files: list[File]) -> Choice:
    """The notebook with the most answers. Raises Unreadable if there is none to grade."""
    master, expected = assignment.master, assignment.unit.master.name
    broken: list[str] = []
    foreign: list[str] = []
    work: dict[str, dict[str, str]] = {}
    best, best_data = "", b""
    with Zips(assignment.limits) as zips:
        candidates = list(_notebooks(files, zips, broken))
        # On a tie, the first wins: the one with the assignment's name, or else the last listed.
        for file in sorted(reversed(candidates), key=lambda file: file.parts[-1] != expected):
            path = "/".join(file.parts)
            path += " (a second file)" * (path in work)
            try:
                if file.size > assignment.limits.notebook_mb * MEGABYTE:
                    limit = assignment.limits.notebook_mb
                    raise Unreadable(f"the notebook is past the limit of {limit} MB")
                notebook = parse(data := file.read())
            except Unreadable as error:
                broken.append(f"{path}: {error}")
                continue
            if not is_assignment(master, notebook):
                foreign.append(f"{path}: this notebook is not {assignment.name}")
                continue
            alone = len(candidates) == 1 and not broken
            work[path] = {} if alone else answers(master, repair(master, notebook)[0])
            if not best or len(work[path]) > len(work[best]):
                best, best_data = path, data
    # An untouched copy beside a damaged file is not the student's work.
    if not best or (broken and not work[best]):
        names = ", ".join(file.parts[-1] for file in files[:5])
        raise Unreadable("; ".join((broken + foreign)[:5]) or f"No notebook, only {names}")
    rivals = [
        path for path in work if len(work[path]) == len(work[best]) and work[path] != work[best]
    ]
    notes = [f"Passed over {problem}" for problem in broken[:5]]
    if rivals:
        notes.append(f"A tie: graded {best}, but {rivals[0]} has as many answers")
    elif len(candidates) > 1 or best not in (expected, f"{assignment.name}/{expected}"):
        notes.append(f"Graded {best}")
    return Choice(best_data, notes, bool(rivals))


def _notebooks(files: list[File], zips: Zips, broken: list[str], depth: int = 0) -> Iterator[File]:
    for file in files:
        name = file.parts[-1].lower()
        try:
            if not file.open:
                continue
            if name.endswith(".zip"):
                if depth == _DEEPEST_ZIP:
                    raise Unreadable(f"the zip is past the limit of {_DEEPEST_ZIP} zips deep")
                inside = [replace(f, parts=file.parts + f.parts) for f in _unzipped(file, zips)]
                yield from _notebooks(inside, zips, broken, depth + 1)
            elif name.endswith(".ipynb") or _looks_like_a_notebook(file):
                yield file
        except Unreadable as error:
            broken.append(f"{'/'.join(file.parts)}: {error}")


def _unzipped(file: File, zips: Zips) -> list[File]:
    """Copied out first, because each step back within an outer zip unpacks it from the start."""
    copy = zips.enter_context(tempfile.SpooledTemporaryFile(MEGABYTE))  # noqa: SIM115
    with file.stream() as stream:
        shutil.copyfileobj(stream, copy)
    return zips.files(copy)


def _looks_like_a_notebook(file: File) -> bool:
    """Browsers add .txt or .json to a notebook's name, and renaming can drop its ending."""
    start = file.read(2000)
    return b"{" in start[:10] and (b'"cells"' in start or b'"nbformat"' in start)
