"""Choose the templates for one round of practice."""

import itertools
import random
from collections import Counter
from collections.abc import Sequence
from datetime import date

from regression_course import bank
from regression_course.bank import Template
from regression_course.practice.record import Record

LENGTH = 10
EXAM_MINUTES = 30


def self_marking() -> list[Template]:
    return [t for t in bank.open_templates() if not isinstance(t.draw(0).answer, bank.Written)]


def within_reach(templates: Sequence[Template], unit: str, record: Record) -> list[Template]:
    """Those of the lessons up to `unit`, and any from a primer that the student has tried."""
    if unit.startswith("primer"):
        return [t for t in templates if t.unit == unit]
    tried = [t for t in templates if t.unit.startswith("primer") and t.name in record.templates]
    return [t for t in templates if t.unit <= unit] + tried


def mixed(templates: Sequence[Template], record: Record, today: date) -> list[Template]:
    """What is due comes first, shakiest first. Then what is new, and then what is due soonest."""

    def urgency(template: Template) -> tuple[int, int]:
        memory = record.templates.get(template.name)
        if memory is None:
            return 1, 0
        if memory.due <= today:
            return 0, memory.level
        return 2, memory.due.toordinal()

    chosen = sorted(_spread(templates), key=urgency)[:LENGTH]
    random.shuffle(chosen)
    return list(itertools.islice(itertools.cycle(chosen), LENGTH))


def mock_exam(templates: Sequence[Template]) -> list[Template]:
    chosen: list[Template] = []
    for template in _spread(templates):
        if sum(t.minutes for t in chosen) + template.minutes <= EXAM_MINUTES:
            chosen.append(template)
    return chosen


def _spread(templates: Sequence[Template]) -> list[Template]:
    """In a random order that visits every unit before it returns to any."""
    visits: Counter[str] = Counter()
    turns = {}
    for template in random.sample(templates, len(templates)):
        turns[template] = visits[template.unit]
        visits[template.unit] += 1
    return sorted(turns, key=turns.__getitem__)
