"""Add up a term: each student's entry for every piece of work, and their weighted total."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from regression_tools.grades.result import Result
from regression_tools.grades.roster import Student

State = Literal["final", "missing", "excused", "not due", "waiting"]


@dataclass(frozen=True)
class Group:
    name: str = ""
    weight: float = 1
    drop_lowest: int = 0


@dataclass(frozen=True)
class Item:
    """One assignment, case or exam. It has no `results` if it has never been graded."""

    name: str
    worth: float
    weight: float = 1
    group: Group = Group()
    droppable: bool = True
    due: datetime | None = None
    results: Sequence[Result] = ()


@dataclass(frozen=True)
class Entry:
    """Missing work counts as 0. `why` is the reason that an entry waits."""

    item: Item
    state: State
    result: Result | None = None
    why: str = ""
    share: float = 0
    dropped: bool = False

    @property
    def has_weight(self) -> bool:
        return self.item.weight > 0 and self.item.group.weight > 0

    @property
    def counts(self) -> bool:
        return self.state in ("final", "missing") and self.has_weight


@dataclass(frozen=True)
class Total:
    student: Student
    entries: Mapping[str, Entry]  # by the item's name
    so_far: float | None  # in per cent, leaving out work that waits

    @property
    def waits(self) -> bool:
        return any(entry.state == "waiting" and entry.has_weight for entry in self.entries.values())

    @property
    def final(self) -> float | None:
        return None if self.waits else self.so_far


def totals(items: Sequence[Item], listed: Sequence[Student], now: datetime) -> list[Total]:
    """For everyone who is listed, or has a result."""
    results = {item.name: {result.student: result for result in item.results} for item in items}
    students = [*listed, *(student for each in results.values() for student in each)]
    doubts = {item.name: _unplaced(item) for item in items}
    found = []
    for student in dict.fromkeys(student for student in students if not student.unplaced):
        entries = [
            _entry(item, student, results[item.name].get(student), doubts[item.name], now)
            for item in items
        ]
        entries, so_far = added_up(entries)
        found.append(Total(student, {entry.item.name: entry for entry in entries}, so_far))
    return sorted(found, key=lambda total: total.student.term_id)


def added_up(entries: Sequence[Entry]) -> tuple[list[Entry], float | None]:
    """The entries with those that are dropped marked so, and the total in per cent."""
    groups = defaultdict(list)
    for entry in entries:
        if entry.counts:
            groups[entry.item.group].append(entry)
    kept = {group: _best(members, group.drop_lowest) for group, members in groups.items()}
    names = {entry.item.name for members in kept.values() for entry in members}
    marked = [replace(e, dropped=e.counts and e.item.name not in names) for e in entries]
    if not kept:
        return marked, None
    weighted = sum(group.weight * _mean(members) for group, members in kept.items())
    return marked, 100 * weighted / sum(group.weight for group in kept)


def _best(entries: list[Entry], drop: int) -> list[Entry]:
    """What is left after dropping up to `drop` entries, chosen to give the highest mean.

    The lowest shares need not be the best to drop, as weights differ. So this drops those that pull
    the mean down most, and does so again from the new mean, until it stops rising.
    """
    kept = entries
    while True:
        mean = _mean(kept)
        low = [entry for entry in entries if entry.item.droppable and entry.share < mean - 1e-12]
        low.sort(key=lambda entry: entry.item.weight * (entry.share - mean))
        dropped = {entry.item.name for entry in low[:drop]}
        better = [entry for entry in entries if entry.item.name not in dropped]
        if _mean(better) <= mean + 1e-12:
            return kept
        kept = better


def _mean(entries: list[Entry]) -> float:
    return sum(e.share * e.item.weight for e in entries) / sum(e.item.weight for e in entries)


def _unplaced(item: Item) -> bool:
    """Whether some of the work could be that of a student who seems to have handed in nothing."""
    return any(r.hand_in and (r.student.unplaced or not r.student.lasts) for r in item.results)


def _entry(
    item: Item, student: Student, result: Result | None, doubt: bool, now: datetime
) -> Entry:
    held = result.held_because if result else "missing"
    if held == "excused":
        return Entry(item, "excused", result)
    if result and not held:
        return Entry(item, "final", result, share=(result.score or 0) / (item.worth or 1))
    if not student.could_be_in(item.name):
        return Entry(item, "waiting", why="this id is known in another assignment only")
    if result and (result.hand_in or result.concerns or result.status == "graded"):
        return Entry(item, "waiting", result, held)

    if item.due:
        due = result.due(item.due) if result else item.due
        if now < due:
            return Entry(item, "not due", result)
    if held != "missing":
        return Entry(item, "waiting", result, held)
    if not any(other.hand_in for other in item.results):
        return Entry(item, "waiting", result, "it has not been graded")
    if doubt:
        return Entry(item, "waiting", result, "some work has not been placed, and may be theirs")
    return Entry(item, "missing", result)
