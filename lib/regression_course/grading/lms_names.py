"""Read whose file it is from the names that Canvas, Moodle, Blackboard and nbgrader give it."""

import os
import re
import statistics
from dataclasses import dataclass

from regression_course.grading.files import File

_MOODLE = re.compile(r"(.*)_(\d+)_assignsubmission_(?:file|onlinetext)(?:_(.*))?")
_BLACKBOARD = re.compile(r"(.+_.+)_attempt_(\d{4}-\d\d-\d\d)-(\d\d-\d\d-\d\d)(?:_(.+)|\.txt)")
_EXCHANGE = re.compile(r"(.+?)\+(\w+)\+(\d{4}-\d\d-\d\d [^+]+)(?:\+.*)?")
_CANVAS_ANONYMOUS = re.compile(r"(?:(late)_)?anon_([a-z0-9]+)_(?:\d+_)?(.+)", re.I)
_CANVAS_ENTRY = re.compile(r"(.*?)(?:_(late))?_(\d+)_((?:text|link)(?:-\d+)?\.html)", re.I)
_CANVAS_IDS = re.compile(r"(?:_(late))?(?=_([1-9]\d*)_([1-9]\d*)_(.+))", re.I)


@dataclass(frozen=True)
class Label:
    """`parts` is the file's path as the student handed it in."""

    student_id: str
    parts: tuple[str, ...]
    name: str = ""
    time: str = ""
    assignment: str = ""
    notes: tuple[str, ...] = ()


class Names:
    """Some names can be read in two ways. The rest of the class settles which."""

    def __init__(self, files: list[File]) -> None:
        leaves = [file.parts[-1] for file in files if file.open]
        readings = [_canvas_readings(leaf) for leaf in leaves]
        sure = [found[0] for found in readings if len(found) == 1]
        self.id_lengths = [
            statistics.median(len(found[group]) for found in sure) if sure else 99
            for group in (2, 3)
        ]
        stems = {found[1] for leaf in leaves if (found := _BLACKBOARD.fullmatch(leaf))}
        self.title = os.path.commonprefix(list(stems)).rpartition("_")[0]
        self.receipts: dict[str, tuple[str, str]] = {}
        for file in files:
            if file.open and (found := _BLACKBOARD.fullmatch(file.parts[-1])) and not found[4]:
                text = file.read(500).decode("utf-8-sig", "replace")
                who = re.match(r"[^:\n]+: (.*) \((.+)\)", text)
                if who and found[1].endswith(f"_{who[2]}"):
                    self.receipts[found[1]] = who[2], who[1]

    def label(self, parts: tuple[str, ...], is_file: bool) -> Label | None:
        """What the first part of the path says, if an LMS wrote it."""
        first, rest = parts[0], parts[1:]
        if found := _MOODLE.fullmatch(first):
            return Label(found[2], (found[3], *rest) if found[3] else rest, found[1])
        if found := _EXCHANGE.fullmatch(first):
            return Label(found[1], rest, time=found[3], assignment=found[2])
        if rest or not is_file:
            return None
        if found := _BLACKBOARD.fullmatch(first):
            username = found[1].removeprefix(f"{self.title}_")
            username, name = self.receipts.get(found[1], (username, ""))
            time = f"{found[2]} {found[3].replace('-', ':')}"
            return Label(username, (found[4],) if found[4] else (), name, time)
        return self._canvas(first)

    def _canvas(self, leaf: str) -> Label | None:
        if found := _CANVAS_ANONYMOUS.fullmatch(leaf):
            return Label(found[2], (found[3],), notes=_late(found[1]))
        if readings := _canvas_readings(leaf):
            user, attachment = self.id_lengths
            found = min(readings, key=lambda r: abs(len(r[2]) - user) + abs(len(r[3]) - attachment))
            doubt = (f"Check the id: {leaf} can be read in two ways",) if readings[1:] else ()
            return Label(
                found[2], (found[4],), leaf[: found.start()], notes=_late(found[1]) + doubt
            )
        if found := _CANVAS_ENTRY.fullmatch(leaf):
            return Label(found[3], (found[4],), found[1], notes=_late(found[2]))
        return None


def _canvas_readings(leaf: str) -> list[re.Match[str]]:
    """The places where the two ids could start. They follow LATE, or lie in one run of numbers."""
    readings = list(_CANVAS_IDS.finditer(leaf))
    late = [found for found in readings if found[1]]
    return late[:1] or [
        found
        for found in readings
        if re.fullmatch(r"[\d_]*", leaf[readings[0].end() : found.end()])
    ]


def _late(mark: str | None) -> tuple[str, ...]:
    return ("Canvas marks it late",) if mark else ()
