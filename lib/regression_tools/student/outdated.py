"""Tell from a student's notebook itself that it lacks a correction, whatever it is now called.

A record of what was handed out is not enough: a tab that was open can save the old wording back.
"""

from collections.abc import Container, Iterable, Iterator
from pathlib import Path

from regression_tools.student import saves
from regression_tools.student.editions import Wording, wording


def lacks_a_correction(theirs: Wording, newest: Wording, earlier: Iterable[Wording]) -> bool:
    for edition in earlier:
        withdrawn = set(edition.values()) - set(newest.values())
        if not withdrawn.isdisjoint(theirs.values()):
            return True
        added = newest.keys() - edition.keys()
        if added and added.isdisjoint(theirs):
            return True
    return False


def own_notebooks(directory: Path, handed_out: Container[str]) -> Iterator[tuple[str, Wording]]:
    """The notebooks that a student has renamed, moved, copied or made."""
    for path in sorted(directory.rglob("*.ipynb")):
        inside = path.relative_to(directory)
        hidden = any(part.startswith(".") or part == saves.FOLDER for part in inside.parts)
        if path.is_file() and not hidden and inside.as_posix() not in handed_out:
            yield inside.as_posix(), wording(path.read_bytes())


def began_as(theirs: Wording, editions: Iterable[Wording]) -> bool:
    """Whether it has most of some edition's cells. Even blank answers are fewer than half."""
    for edition in editions:
        texts = set(edition.values())
        shared = texts.intersection(theirs.values())
        if len(shared) > len(texts) / 2:
            return True
    return False
