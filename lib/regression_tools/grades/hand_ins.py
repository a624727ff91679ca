"""Which of a student's hand-ins counts."""

import contextlib
from collections.abc import Sequence
from datetime import UTC, datetime, tzinfo

from regression_tools import times
from regression_tools.errors import CourseError
from regression_tools.grades.facts import Fact, HandIn, Use


def candidates(facts: Sequence[Fact]) -> list[HandIn]:
    """The readable hand-ins. A choice of file settles matters among those that came before it."""
    readable: list[HandIn] = []
    chosen_among: list[HandIn] = []
    for fact in facts:
        if isinstance(fact, HandIn) and fact.file:
            readable.append(fact)
            chosen_among.append(fact)
        elif isinstance(fact, Use):
            same = [hand_in for hand_in in readable if hand_in.file == fact.file]
            if same:
                chosen_among = same
    return chosen_among


def counting(facts: Sequence[Fact], zone: tzinfo | None) -> HandIn | None:
    """The latest: by the system's own times or numbers if it gives any, and else by arrival."""
    kept = None
    for new in candidates(facts):
        if kept is None or (new.file, new.source) == (kept.file, kept.source):
            kept = new  # the second case is a corrected time
        elif new.blank != kept.blank:  # an untouched copy is the wrong file, not a new version
            kept = kept if new.blank else new
        elif is_later(new, kept, zone) is not False:
            kept = new
    return kept


def is_later(new: HandIn, old: HandIn, zone: tzinfo | None) -> bool | None:
    """None if nothing says so but the order in which they reached us."""
    # Two times with no zone are still in order, whichever zone it is.
    old_time, new_time = time(old, zone or UTC), time(new, zone or UTC)
    if old_time and new_time:
        return new_time >= old_time
    if old.order and new.order:
        return new.order >= old.order
    return None


def rivals(facts: Sequence[Fact], zone: tzinfo | None) -> list[HandIn]:
    """The work from other sources that the one that counts replaced only by arriving later."""
    if not (counts := counting(facts, zone)):
        return []
    last_from = {h.source: h for h in candidates(facts) if not h.blank}
    return [
        other
        for other in last_from.values()
        if other.source != counts.source
        and other.file != counts.file
        and is_later(counts, other, zone) is None
    ]


def time(hand_in: HandIn, zone: tzinfo | None) -> datetime | None:
    """In UTC. None if there is none, or if it could mean two things."""
    with contextlib.suppress(CourseError):
        return times.utc(hand_in.time, zone)
    return None
