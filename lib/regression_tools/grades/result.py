"""What goes into a grade, besides the facts, and what comes out."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta, tzinfo
from typing import Literal

from regression_tools.grades.facts import Answer, Comment, Fact, Finding, HandIn, Judged, Mark
from regression_tools.grades.marks import Cell, Score
from regression_tools.grades.roster import Student


@dataclass(frozen=True)
class Record:
    """The facts about one student in one assignment, oldest first, with the runs of their files."""

    student: Student
    facts: Sequence[Fact]
    runs: Mapping[str, Sequence[Judged]] = field(default_factory=dict)  # by file
    table_doubts: Sequence[str] = ()  # only the whole class's facts can raise these


@dataclass(frozen=True)
class Questions:
    """What is asked today. `points` is by question, then by scored cell."""

    points: Mapping[str, Mapping[str, float]]
    worth: float
    tested: Collection[str] = ()  # the questions that the judge scores
    tests: str = ""  # as in `Judged`
    rules: str = ""
    on_paper: bool = False  # an exam, for which nothing is handed in


@dataclass(frozen=True)
class Deadline:
    """The plan for one assignment. `penalty` takes the points earned and the seconds late."""

    due: datetime | None = None
    zone: tzinfo | None = None
    penalty: Callable[[Student, float, float], float] = lambda *_: 0


@dataclass(frozen=True)
class Part:
    """One question, with each of its scored cells."""

    name: str
    answers: Sequence[Answer]  # as in `Cell`
    cells: Mapping[str, Cell]
    scores: Mapping[str, Score]
    failures: Sequence[Finding] = ()
    comments: Sequence[Comment] = ()

    @property
    def answer(self) -> Answer:
        return self.answers[-1]

    @property
    def worth(self) -> float:
        return sum(cell.maximum for cell in self.cells.values())

    @property
    def score(self) -> float:
        return sum(score.points for score in self.scores.values())

    @property
    def waiting(self) -> float:
        """The points that a person has still to give."""
        return sum(self.cells[name].maximum for name, s in self.scores.items() if s.waiting)

    @property
    def marks(self) -> list[Mark]:
        return [score.mark for score in self.scores.values() if score.mark]

    @property
    def messages(self) -> list[str]:
        return list(dict.fromkeys(failure.advice for failure in self.failures))


@dataclass(frozen=True)
class Result:
    """A grade, or the reason to hold it. Students see `notes`, but not `concerns`."""

    student: Student
    id: str
    status: Literal["graded", "ungraded", "unreadable", "missing"] = "missing"
    held_because: str = ""  # empty if the score is final
    score: float | None = None
    hand_in: HandIn | None = None
    judged: Judged | None = None
    parts: Mapping[str, Part] = field(default_factory=dict)
    whole: Mark | None = None  # a score for the whole, which stands in place of the parts'
    notes: tuple[str, ...] = ()
    concerns: tuple[str, ...] = ()
    time: datetime | None = None
    extension: float = 0
    seconds_late: float = 0
    penalty: float = 0
    flagged: bool = False
    excused: bool = False
    truth_from: datetime | None = None  # until then, someone may still be at work on this table

    @property
    def name(self) -> str:
        return self.student.name

    @property
    def earned(self) -> float:
        return sum(part.score for part in self.parts.values())

    @property
    def waiting(self) -> float:
        return 0 if self.whole else sum(part.waiting for part in self.parts.values())

    def due(self, for_the_class: datetime) -> datetime:
        return for_the_class + timedelta(seconds=self.extension)
