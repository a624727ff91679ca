"""What each unit needs first. It is stated once, in the notebook, where students read it.

That is the first sentence to begin "It builds on" or "You need". Its links name the lessons, and
two links joined by "to" name those between them as well.
"""

import json
import re
from collections.abc import Iterator

from regression_tools.layout import Unit
from regression_tools.plan import FILE, Plan

_STATEMENT = re.compile(r"^(?:It builds on|You need) .*?(?=\n\n|\Z)", re.M | re.S)
_LESSON = re.compile(r"(\)\s+to\s+)?\[[^]]*\]\((?:[./]*course/)?(\d\d)_[^)]*")


def of(unit: Unit, known: list[Unit]) -> list[Unit]:
    """The lessons that this unit builds on directly. Every bundle has the primers."""
    if not (unit.is_case or unit.number.isdecimal()):
        return []  # a reference page goes into every bundle, whatever it draws on
    numbers: list[int] = []
    for is_range, number in _LESSON.findall(_statement(unit)):
        first = numbers[-1] if is_range and numbers else int(number)
        numbers += range(first, int(number) + 1)
    wanted = {f"{number:02}" for number in numbers if number}
    return [other for other in known if other.number in wanted]


def lacking(chosen: list[Unit], known: list[Unit], place: str) -> Iterator[str]:
    """A line for each of these units that needs one which is not among them."""
    for unit in chosen:
        if absent := [other.name for other in of(unit, known) if other not in chosen]:
            yield f"{unit.name} builds on {', '.join(absent)}, which {place} lacks."


def faults(plan: Plan, known: list[Unit]) -> Iterator[str]:
    """A line for whatever the plan sets without, or before, something that it needs."""
    chosen = plan.chosen(known)
    yield from lacking(chosen, known, FILE)
    needs = {unit.name: [other.name for other in of(unit, known)] for unit in chosen}
    for name, exam in plan.exams.items():
        needs[name] = [exam.follows] if exam.follows else exam.units
        if absent := [need for need in needs[name] if need not in {u.name for u in chosen}]:
            yield f"{name} asks about {', '.join(absent)}, which {FILE} lacks."
    for name, needed in needs.items():
        for need in needed:
            week, taught = plan.slot(name).week, plan.slot(need).week
            if week is not None and taught is not None and week < taught:
                yield f"{name} is in week {week}, but needs {need}, which is in week {taught}."


def _statement(unit: Unit) -> str:
    try:
        cells = json.loads((unit.release if unit.is_case else unit.lesson).read_bytes())["cells"]
        prose = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown"]
    except (FileNotFoundError, KeyError, TypeError, ValueError):
        return ""  # whoever opens the notebook reports the damage
    found = _STATEMENT.search("\n\n".join(prose))
    return found[0] if found else ""
