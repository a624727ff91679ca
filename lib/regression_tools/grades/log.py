"""One file of facts: a line of JSON for each, oldest first."""

import functools
import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from regression_tools.errors import CourseError
from regression_tools.grades import facts
from regression_tools.grades.facts import F, Fact

FORMAT = 3
CLASS = "students"  # the name of the log about the class


class Log:
    """`all` has every fact that was ever recorded, and `facts` those that are in force."""

    def __init__(self, folder: Path, name: str) -> None:
        self.name = name
        self.path = folder / f"{name}.jsonl"
        self.lines = read_lines(self.path)
        self.all: list[Fact] = []
        for number, line in enumerate(self.lines, start=1):
            try:
                self.all.append(parsed(line))
            except (KeyError, TypeError, ValueError):
                raise damaged(self.path, number) from None
        self.facts = facts.in_force(self.all)

    def of(self, kind: type[F]) -> list[F]:
        return facts.of(self.facts, kind)

    def latest(self, kind: type[F]) -> F | None:
        return facts.latest(self.facts, kind)

    def add(self, *new: Fact) -> None:
        """The caller holds the lock on grading/."""
        if not new:
            return
        lines = [written(fact) for fact in new]
        append_lines(self.path, lines)
        self.lines += lines
        self.all += new
        if facts.of(new, facts.Undo):
            self.facts = facts.in_force(self.all)
        else:
            self.facts += new


def read_lines(path: Path) -> list[str]:
    """A last line that is cut short was never a fact. One that only lacks its ending is."""
    if not path.exists():
        return []
    lines = path.read_text("utf-8", errors="replace").split("\n")
    if not _is_whole(lines[-1]):
        lines.pop()
    return [line for line in lines if line.strip()]


def append_lines(path: Path, lines: Iterable[str]) -> None:
    with path.open("a+b") as file:
        file.seek(max(file.tell() - 1, 0))
        if file.read() not in (b"", b"\n"):
            file.seek(0)
            before, ending, last = file.read().rpartition(b"\n")
            if _is_whole(last):
                file.write(b"\n")
            else:
                file.truncate(len(before + ending))
        file.write("".join(f"{line}\n" for line in lines).encode())
        file.flush()
        os.fsync(file.fileno())


def damaged(path: Path, line: int) -> CourseError:
    return CourseError(f"Line {line} of {path} is damaged. Restore it from your backup.")


def _is_whole(line: str | bytes) -> bool:
    try:
        json.loads(line)
    except ValueError:
        return False
    return True


@functools.cache
def _adapter(kind: str) -> TypeAdapter[Any]:
    return TypeAdapter(vars(facts)[kind])


def parsed(line: str) -> Fact:
    fields = json.loads(line)
    return _adapter(fields["fact"]).validate_python(fields)  # type: ignore[no-any-return]


def written(fact: Fact) -> str:
    kind = type(fact).__name__
    fields = _adapter(kind).dump_python(fact, exclude_defaults=True)
    return json.dumps({"fact": kind, "uid": fact.uid, "when": fact.when} | fields, default=str)
