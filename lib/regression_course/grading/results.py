"""Join the judge's findings and the gradebook's marks into one result for each student."""

from dataclasses import dataclass, field
from typing import Literal

from regression_course.grading.course import Assignment
from regression_course.grading.gradebook import Entry
from regression_course.grading.judge.verdicts import Verdict
from regression_course.grading.records import Record


@dataclass(frozen=True)
class Part:
    """One exercise or written question. `waiting` is the points that a person has still to give."""

    name: str
    score: float
    waiting: float
    attempted: bool
    by_hand: bool
    outdated: bool  # the answer has changed since it was marked by hand
    failures: list[Verdict]
    comment: str

    @property
    def messages(self) -> list[str]:
        return list(dict.fromkeys(verdict.advice for verdict in self.failures))


@dataclass(frozen=True)
class Result:
    record: Record
    name: str
    status: Literal["graded", "unreadable", "missing"]
    notes: list[str]
    parts: dict[str, Part] = field(default_factory=dict)
    penalty: float = 0
    flagged: bool = False

    @property
    def score(self) -> float | None:
        total = sum(part.score for part in self.parts.values())
        return max(total - self.penalty, 0) if self.status == "graded" else None

    @property
    def waiting(self) -> float:
        return sum(part.waiting for part in self.parts.values())

    @property
    def held_because(self) -> str:
        """Why the score is not final. Empty if it is."""
        if self.status != "graded":
            return self.status
        return "awaits manual marks" if self.waiting else "flagged" if self.flagged else ""


def result(assignment: Assignment, record: Record, name: str, entry: Entry | None) -> Result:
    if not record.file:
        if record.problem:
            return Result(record, name, "unreadable", [record.problem, *record.notes])
        return Result(record, name, "missing", ["Nothing was handed in"])
    assert record.graded and entry
    notes = [*record.notes, *record.graded.repairs]
    if len(list(record.received(assignment).parent.glob("*.ipynb"))) > 1:
        notes.append("Resubmitted; the earlier file is kept")
    parts = {}
    for part, cells in assignment.master.points.items():
        marks = {cell: entry.marks[cell] for cell in cells}
        failures = [v for v in record.graded.verdicts if v.exercise == part and v.state != "passed"]
        parts[part] = Part(
            part,
            score=sum(mark.score for mark in marks.values()),
            waiting=sum(cells[cell] for cell, mark in marks.items() if mark.waiting),
            attempted=part in record.graded.answers,
            by_hand=any(mark.manual for mark in marks.values()),
            outdated=any(mark.outdated is not None for mark in marks.values()),
            failures=failures,
            comment=entry.comments.get(part, ""),
        )
        notes += [
            f"{part} has changed since its manual mark of {mark.outdated:g}, so mark it again"
            for mark in marks.values()
            if mark.outdated is not None
        ]
    if entry.seconds_late:
        notes.append(f"Late by {entry.seconds_late / 3600:.1f} hours, penalty {entry.penalty:g}")
    if entry.flagged:
        notes.append("Flagged in the formgrader")
    return Result(record, name, "graded", notes, parts, entry.penalty, entry.flagged)
