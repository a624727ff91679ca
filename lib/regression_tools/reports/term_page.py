"""totals.csv and term.html: each section, who is falling behind, and what to teach again."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from regression_tools.classroom.course import Course
from regression_tools.grades.term import Item, Total
from regression_tools.layout import Unit
from regression_tools.reports import pages, tables
from regression_tools.saving import save
from regression_tools.words import counted, some

_RECENT = 3
_MOST_MISTAKES = 12
_MOST_COLUMNS = 14  # in one table, so that all of it fits a laptop's screen


@dataclass
class _Mistake:
    advice: str
    made_in: dict[int, set[str]] = field(default_factory=lambda: defaultdict(set))  # by student
    places: Counter[tuple[str, str]] = field(default_factory=Counter)  # assignment and question

    @property
    def again(self) -> int:
        return sum(len(names) > 1 for names in self.made_in.values())


def write(course: Course, items: list[Item], totals: list[Total], out: Path) -> Iterator[str]:
    sections = defaultdict(list)
    for total in totals:
        sections[total.student.section].append(total)
    waiting = sum(total.waits for total in totals)
    reasons = _reasons(totals)
    concerns = [(total, _falling_behind(total)) for total in totals]
    page = pages.render(
        "term.html",
        items=items,
        blocks=[items[at : at + _MOST_COLUMNS] for at in range(0, len(items), _MOST_COLUMNS)],
        titles={item.name: _title(course, item.name) for item in items},
        shares=_shares(items),
        groups=list(dict.fromkeys(item.group for item in items)),
        totals=totals,
        waiting=waiting,
        reasons=reasons,
        sections=[_section(name, members) for name, members in sorted(sections.items())],
        behind=[(total, why) for total, why in concerns if why],
        mistakes=_persistent(course, totals),
    )
    save(out / "term.html", page)
    save(out / "totals.csv", tables.totals([item.name for item in items], totals))

    yield f"Students: {len(totals)}. Assignments and exams: {len(items)}. Not final: {waiting}."
    yield from reasons
    if unlinked := sum(not total.student.lasts for total in totals):
        yield (
            f"{counted(unlinked, 'row')} cannot be followed from one assignment to the next. Give "
            "each assignment's Moodle worksheet to `regress report --lms`."
        )
    zeros = sum(entry.state == "missing" for total in totals for entry in total.entries.values())
    if zeros:
        yield (
            f"{counted(zeros, 'piece')} of missing work count as 0 here. No upload.csv holds them, "
            "so enter those zeros in your LMS."
        )
    yield f"Open {out / 'term.html'}"


def _title(course: Course, name: str) -> str:
    short = name if name in course.plan.exams else Unit(course.root, name).number
    return short.replace("_", " ")


def _shares(items: list[Item]) -> dict[str, float]:
    """Each item's share of the total, before anything is dropped or excused."""
    inside: Counter[Any] = Counter()
    for item in items:
        inside[item.group] += item.weight  # type: ignore[assignment]
    whole = sum(group.weight for group in inside if inside[group])
    shares: dict[str, float] = {}
    for item in items:
        if item.weight and whole:
            shares[item.name] = item.weight / inside[item.group] * item.group.weight / whole
        else:
            shares[item.name] = 0
    return shares


def _reasons(totals: list[Total]) -> list[str]:
    waiting = defaultdict(list)
    for total in totals:
        for name, entry in total.entries.items():
            if entry.state == "waiting":
                waiting[name, entry.why].append(total.student.term_id)
    return [
        f"Waiting in {name} ({why}): {some(ids)}." for (name, why), ids in sorted(waiting.items())
    ]


def _section(name: str, members: list[Total]) -> dict[str, Any]:
    so_far = [total.so_far for total in members if total.so_far is not None]
    states = Counter(entry.state for total in members for entry in total.entries.values())
    median = statistics.median(so_far) if so_far else None
    return {"name": name or "No section", "size": len(members), "median": median, "states": states}


def _falling_behind(total: Total) -> str:
    entries = [entry for entry in total.entries.values() if entry.counts]
    recent, earlier = entries[-_RECENT:], entries[:-_RECENT]
    reasons = []
    missed = sum(entry.state == "missing" for entry in recent)
    if missed > 1:
        reasons.append(f"Missed {missed} of the last {len(recent)}")
    if total.so_far is not None and total.so_far < 50:
        reasons.append("Under 50% so far")
    if earlier:
        now = statistics.mean(entry.share for entry in recent)
        before = statistics.mean(entry.share for entry in earlier)
        if before - now > 0.25:
            reasons.append(f"Down from {before:.0%} to {now:.0%} in the last {_RECENT}")
    return ". ".join(reasons)


def _persistent(course: Course, totals: list[Total]) -> list[dict[str, Any]]:
    """The mistakes still in work as handed in. Making one again elsewhere counts twice."""
    found: dict[str, _Mistake] = {}
    for number, total in enumerate(totals):
        for name, entry in total.entries.items():
            if not entry.result:
                continue
            for part in entry.result.parts.values():
                if part.failures and part.failures[0].state == "failed":
                    advice = part.failures[0].advice
                    mistake = found.setdefault(advice, _Mistake(advice))
                    mistake.made_in[number].add(name)
                    mistake.places[name, part.name] += 1
    rows = []
    worst_first = sorted(found.values(), key=lambda m: len(m.made_in) + m.again, reverse=True)
    for mistake in worst_first[:_MOST_MISTAKES]:
        name, question = mistake.places.most_common(1)[0][0]
        section = pages.reread(course.assignment(name).master.questions[question])
        rows.append({"mistake": mistake, "question": question, "section": section or name})
    return rows
