"""An exam as it was first drawn, kept in grading/exams/. Only its keys can change."""

import json
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import TypeAdapter

from regression_course.bank import Choice, Figure, Item, Number, Template, Written
from regression_tools.errors import CourseError
from regression_tools.grades.ids import Sender
from regression_tools.saving import digest, save


@dataclass(frozen=True)
class Question:
    """One draw. `picture` names its figure's file, and `plotted` is a digest of what that shows."""

    template: str
    unit: str
    kind: str
    minutes: float
    seed: int
    situation: str
    question: str
    instruction: str
    answer: Number | Choice | Written
    solution: str
    picture: str = ""
    alt: str = ""
    plotted: str = ""

    @classmethod
    def of(cls, template: Template, seed: int, item: Item) -> "Question":
        drawn = cls(
            template=template.name,
            unit=template.unit,
            kind=template.kind,
            minutes=template.minutes,
            seed=seed,
            situation=item.situation,
            question=item.question,
            instruction=item.answer.instruction if isinstance(item.answer, Number) else "",
            answer=item.answer,
            solution=item.solution,
        )
        if not item.figure:
            return drawn
        return replace(drawn, alt=item.figure.alt, plotted=_plotted(item.figure))

    @property
    def asked(self) -> tuple[object, ...]:
        """Equal for two draws that put the same question, in whatever order its options stand."""
        options = self.answer.options if isinstance(self.answer, Choice) else ()
        texts = frozenset(option.text for option in options)
        return self.situation, self.question, self.plotted, type(self.answer), texts

    def keyed_as(self, today: "Question") -> "Question":
        """With the key of a draw that asks the same. The options stay in their printed order."""
        answer = today.answer
        if isinstance(answer, Choice) and isinstance(self.answer, Choice):
            by_text = {option.text: option for option in answer.options}
            options = tuple(by_text[option.text] for option in self.answer.options)
            right = options.index(answer.options[answer.right])
            answer = replace(answer, options=options, right=right)
        return replace(self, answer=answer, solution=today.solution)


@dataclass
class Pool:
    """The draws of one template. A version has one from each pool."""

    points: float
    draws: list[Question] = field(default_factory=list)

    @property
    def is_written(self) -> bool:
        return any(isinstance(draw.answer, Written) for draw in self.draws)


@dataclass(frozen=True)
class Analysis:
    """The answers to a case, on the table of that label in the file `tables`."""

    tables: str
    table: str
    values: dict[str, Any]


@dataclass
class Version:
    """Each of `picks` is a pool and a draw in it. The rest is for a follow-up, on one hand-in."""

    label: str
    picks: list[tuple[int, int]]
    who: Sender | None = None
    file: str = ""
    own: Analysis | None = None
    picture: str = ""


@dataclass
class Frozen:
    """A follow-up asks about the `practice` analysis wherever a student's own will not serve."""

    name: str
    minutes: int
    units: list[str]  # as the plan gave them
    pools: list[Pool]
    versions: list[Version] = field(default_factory=list)
    follows: str = ""
    about: str = ""
    practice: Analysis | None = None

    def questions(self, version: Version) -> list[tuple[float, Question]]:
        return [(self.pools[p].points, self.pools[p].draws[d]) for p, d in version.picks]

    @property
    def points(self) -> dict[str, float]:
        """By the question's number, which is the place of its pool."""
        return {str(number): pool.points for number, pool in enumerate(self.pools, 1)}

    @property
    def worth(self) -> float:
        return round(sum(self.points.values()), 6)

    @property
    def title(self) -> str:
        words = self.name.replace("_", " ").replace("follow up", "follow-up")
        return words[0].upper() + words[1:]


@dataclass(frozen=True)
class Store:
    """One exam's folder in grading/exams/."""

    folder: Path

    def read(self) -> Frozen | None:
        path = self.folder / "exam.json"
        if not path.exists():
            return None
        try:
            return TypeAdapter(Frozen).validate_python(json.loads(path.read_bytes()))
        except ValueError:
            raise CourseError(f"{path} is damaged. Restore it from your backup.") from None

    def write(self, exam: Frozen) -> None:
        save(self.folder / "exam.json", json.dumps(TypeAdapter(Frozen).dump_python(exam)).encode())

    def set_aside(self) -> Path:
        """Keep a copy of the exam that is about to be replaced, in case it has been sat."""
        data = (self.folder / "exam.json").read_bytes()
        copy = self.folder / f"earlier-{digest(data)[:8]}.json"
        save(copy, data)
        return copy

    def keep(self, png: bytes) -> str:
        name = f"{digest(png)}.png"
        save(self.folder / "pictures" / name, png)
        return name

    def picture(self, name: str) -> bytes:
        return (self.folder / "pictures" / name).read_bytes()


def _plotted(figure: Figure) -> str:
    """Of the numbers, since the pixels change with matplotlib's version."""
    shown: list[object] = []
    for panel in figure.panels:
        for mark in panel.marks:
            shown += [_rounded(values) for values in vars(mark).values() if not callable(values)]
        shown.append(panel.title)
    return digest(repr(shown))


def _rounded(values: Any) -> list[Any]:
    flat = np.ravel(values)
    if flat.dtype.kind == "f":
        flat = flat.round(6) + 0  # adding 0 turns -0.0 into 0.0
    return flat.tolist()
