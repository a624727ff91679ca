"""Templates: how one is declared, where they are found, and how an item is drawn from one."""

import functools
import runpy
import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

import numpy as np

from regression_course.bank.items import Choice, Item, Unsuitable
from regression_course.bank.text import tidy

Rng = np.random.Generator
T = TypeVar("T")
KINDS = {
    "figure": "Read a figure",
    "output": "Read output",
    "hand": "Work by hand",
    "change": "Predict a change",
    "fault": "Find the fault",
    "method": "Choose the method",
    "audit": "Audit a claim",
    "explain": "Explain",
}
_MOST_TRIES = 2000


@dataclass(frozen=True)
class Template:
    """`section` is the heading to reread in the lesson `unit`, whose title is `title`."""

    function: Callable[[Rng], Item]
    kind: str
    minutes: float
    section: str
    unit: str = ""
    title: str = ""
    is_kept_back: bool = False

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def anchor(self) -> str:
        return self.section.replace(" ", "-")

    def draw(self, seed: int) -> Item:
        """The same name and seed always give the same item."""
        rng = np.random.default_rng([zlib.crc32(self.name.encode()), seed])
        for _ in range(_MOST_TRIES):
            try:
                return _finished(self.function(rng), rng)
            except Unsuitable as problem:
                reason = problem
        raise ValueError(f"{self.name} gave no suitable item in {_MOST_TRIES} tries. {reason}")


def template(
    kind: str, minutes: float, section: str
) -> Callable[[Callable[[Rng], Item]], Template]:
    """Declare a template. Records and exam plans hold its name, so never rename one."""
    if kind not in KINDS:
        raise ValueError(f"{kind!r} is not a kind of question. Choose from {', '.join(KINDS)}.")
    return lambda function: Template(function, kind, minutes, section)


def pick(rng: Rng, choices: Iterable[T]) -> T:
    """One of `choices`, as it is. `rng.choice` would turn it into a numpy value."""
    listed = list(choices)
    return listed[rng.integers(len(listed))]


def require(condition: object) -> None:
    """Draw again unless this holds. Use it to keep ties and near misses out of a question."""
    if not condition:
        raise Unsuitable("One of its requirements is too seldom met.")


def open_files() -> list[Path]:
    """They are beside the lessons: in the wheel's copy of the course, or in the checkout."""
    library = Path(__file__).resolve().parents[2]
    installed = library / "regression_tools" / "materials"
    root = installed if installed.is_dir() else library.parent
    return sorted(root.glob("course/questions/*.py"))


@functools.cache
def open_templates() -> tuple[Template, ...]:
    return tuple(found for path in open_files() for found in read(path))


def kept_back(course: Path) -> tuple[Template, ...]:
    """The templates in the course folder's solutions/, which no student is given."""
    paths = sorted(course.glob("solutions/*/questions.py"))
    return tuple(found for path in paths for found in read(path))


def read(path: Path) -> list[Template]:
    """The templates in one file. The first line of its docstring is its lesson's title."""
    names = runpy.run_path(str(path))
    is_kept_back = path.name == "questions.py"
    unit = path.parent.name if is_kept_back else path.stem
    title = (names["__doc__"] or unit).splitlines()[0]
    found = [value for value in names.values() if isinstance(value, Template)]
    return [replace(each, unit=unit, title=title, is_kept_back=is_kept_back) for each in found]


def _finished(item: Item, rng: Rng) -> Item:
    answer = item.answer
    if isinstance(answer, Choice) and not answer.in_order:
        order = rng.permutation(len(answer.options)).tolist()
        answer = Choice(tuple(answer.options[k] for k in order), order.index(answer.right))
    return Item(tidy(item.situation), tidy(item.question), answer, tidy(item.solution), item.figure)
