"""Refuse a master whose markers would let a solution, a hidden test or a scheme reach students."""

import difflib
import re

from nbformat import NotebookNode

from regression_tools.errors import CourseError

_REGIONS = ["SOLUTION", "HIDDEN TESTS", "MARK SCHEME"]
_MARKERS = [f"{end} {region}" for region in _REGIONS for end in ("BEGIN", "END")]
_SYNONYMS = {"START": "BEGIN", "STOP": "END"}


def check(notebook: NotebookNode) -> None:
    for at, cell in enumerate(notebook.cells, start=1):
        name = cell.metadata.get("nbgrader", {}).get("grade_id") or at
        opened: list[tuple[str, int]] = []
        for number, line in enumerate(cell.source.splitlines(), start=1):
            marker = next((marker for marker in _MARKERS if marker in line), "")
            end, _, region = marker.partition(" ")
            if end == "BEGIN" and region not in dict(opened):
                opened.append((region, number))
            elif end == "END" and opened and opened[-1][0] == region:
                opened.pop()
            elif end:
                raise _fault(name, number, f"{end} {region} is out of place among the markers")
            elif meant := _misspelt(line):
                raise _fault(name, number, f"`{line.strip()}` should read {meant}")
            elif "check.hidden(" in line and "HIDDEN TESTS" not in dict(opened):
                raise _fault(name, number, "check.hidden needs BEGIN HIDDEN TESTS above it")
        if opened:
            region, number = opened[0]
            raise _fault(name, number, f"BEGIN {region} has no END {region}")


def _misspelt(line: str) -> str:
    """The marker that a comment, a heading or a line in capitals looks like, if any."""
    words = " ".join(re.findall(r"[^\W_]+", line))
    stands_out = line.lstrip().startswith(("#", "=")) or words.isupper()
    if len(words) > 30 or not stands_out:
        return ""
    first, _, rest = words.upper().partition(" ")
    words = f"{_SYNONYMS.get(first, first)} {rest}"
    # A heading such as "The solution" or "Hidden tests" has nothing like BEGIN or END in front.
    if not (_starts_like(words, "BEGIN") or _starts_like(words, "END")):
        return ""
    nearest = difflib.get_close_matches(words, _MARKERS, n=1, cutoff=0.75)
    return nearest[0] if nearest else ""


def _starts_like(words: str, start: str) -> bool:
    return bool(difflib.get_close_matches(words[: len(start)], [start], cutoff=0.6))


def _fault(cell: str | int, line: int, problem: str) -> CourseError:
    return CourseError(f"Cell {cell}, line {line}: {problem}.")
