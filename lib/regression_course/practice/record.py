"""What a student has missed, and when each question should come back."""

import itertools
import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from regression_course.bank import Template

FILE = "practice-record.json"
# Days until a template comes back, at each level. A miss puts it at level 0.
GAPS = [1, 3, 7, 21, 60]
FIRST_TIME_RIGHT = 2


class Damaged(Exception):
    """The file is not a record."""


@dataclass(frozen=True)
class Memory:
    level: int
    due: date


@dataclass
class Record:
    """`reached` is the unit that the student last chose. `templates` are by name."""

    reached: str = ""
    templates: dict[str, Memory] = field(default_factory=dict)

    def note(self, name: str, is_right: bool, today: date) -> None:
        """A right answer moves a template up only once it is due: cramming proves little."""
        before = self.templates.get(name)
        if not is_right:
            level = 0
        elif before is None:
            level = FIRST_TIME_RIGHT
        elif before.due <= today:
            level = min(before.level + 1, len(GAPS) - 1)
        else:
            return
        self.templates[name] = Memory(level, today + timedelta(days=GAPS[level]))

    def summary(self, templates: Iterable[Template], today: date) -> list[str]:
        """What is due, and then a line for each lesson in which something is shaky."""
        tried = {t: self.templates[t.name] for t in templates if t.name in self.templates}
        if not tried:
            return []
        soonest = max(today, min(memory.due for memory in tried.values()))
        count = sum(memory.due <= soonest for memory in tried.values())
        when = "now" if soonest == today else f"on {soonest}"
        subject = "question is" if count == 1 else "questions are"
        lines = [f"{count} {subject} due {when}."]
        shaky: dict[str, dict[str, None]] = defaultdict(dict)
        for template, memory in tried.items():
            if memory.level == 0:
                shaky[template.title][template.section] = None
        lines += [f"Shaky: {title} ({'; '.join(sections)})" for title, sections in shaky.items()]
        if not shaky:
            lines.append("Nothing that you have tried is shaky.")
        return lines


def read(path: Path) -> Record:
    try:
        stored = json.loads(path.read_bytes())
        templates = {name: _memory(entry) for name, entry in stored["templates"].items()}
        return Record(str(stored["reached"]), templates)
    except FileNotFoundError:
        return Record()
    except (AttributeError, KeyError, TypeError, ValueError) as problem:
        raise Damaged(path) from problem


def _memory(entry: dict[str, Any]) -> Memory:
    if entry["level"] not in range(len(GAPS)):
        raise ValueError("There is no such level.")
    return Memory(int(entry["level"]), date.fromisoformat(entry["due"]))


def write(path: Path, record: Record) -> None:
    templates = {
        name: {"level": memory.level, "due": memory.due.isoformat()}
        for name, memory in record.templates.items()
    }
    stored = {"format": 1, "reached": record.reached, "templates": templates}
    draft = path.with_name(f".{path.name}.draft")  # so that a crash cannot leave half a record
    draft.write_text(json.dumps(stored, indent=1), "utf-8")
    draft.replace(path)


def set_aside(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-damaged-{count}") for count in itertools.count(1))
    return path.rename(next(name for name in names if not name.exists()))
