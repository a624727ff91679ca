"""The facts behind every grade. They are only ever added to: to take one back, add an `Undo`.

There is one log about the class, and one for each assignment or exam.
"""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, TypeVar

from regression_tools.grades.ids import Sender

WHOLE = ""  # in place of a cell, for a mark on the whole of an assignment or an exam


@dataclass(frozen=True, kw_only=True)
class Fact:
    """Two facts are equal if they say the same, whenever they were recorded."""

    uid: str = field(default_factory=lambda: secrets.token_hex(6), compare=False)
    when: str = field(default_factory=lambda: f"{datetime.now(UTC):%F %T.%f}", compare=False)


@dataclass(frozen=True, kw_only=True)
class Undo(Fact):
    """Takes back other facts of the same log. `who` is the student in whose history it stands."""

    uids: tuple[str, ...]
    who: Sender
    reason: str


@dataclass(frozen=True, kw_only=True)
class Personal(Fact):
    """About one student or, if `who` is a group, about each of its members."""

    who: Sender
    by: str = ""
    reason: str = ""


# About the class


@dataclass(frozen=True)
class Member:
    who: Sender
    section: str = ""
    groups: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Listed(Fact):
    """A class list. One that is no roster adds students, but does not say who exists."""

    members: tuple[Member, ...]
    source: str = field(default="", compare=False)
    is_roster: bool = True


@dataclass(frozen=True, kw_only=True)
class Seen(Fact):
    """A download has had something from this sender. `reply_to` names their feedback's file."""

    assignment: str
    who: Sender
    reply_to: str = ""
    order: int = 0


@dataclass(frozen=True, kw_only=True)
class Claim(Personal):
    """Work from this sender is theirs. With `by_name`, so is later work under the same name."""

    sender: Sender
    by_name: bool = False


@dataclass(frozen=True, kw_only=True)
class Merge(Personal):
    other: Sender


@dataclass(frozen=True, kw_only=True)
class Left(Personal):
    pass


@dataclass(frozen=True, kw_only=True)
class Spare(Personal):
    """They came after a case was dealt, and were given the spare table of this number."""

    number: int


# About an assignment or an exam


@dataclass(frozen=True, kw_only=True)
class Due(Fact):
    """The due date that was set through nbgrader, in UTC."""

    time: datetime | None


@dataclass(frozen=True, kw_only=True)
class Column(Fact):
    """The column that the instructor chose in the LMS's gradebook."""

    title: str


@dataclass(frozen=True, kw_only=True)
class Verified(Fact):
    """Under this version, the model answers earned full marks and a blank none."""

    version: str


@dataclass(frozen=True, kw_only=True)
class Paper(Fact):
    """An exam's points, by the number of the question. They are the same in every version."""

    points: dict[str, float]


@dataclass(frozen=True, kw_only=True)
class HandedOut(Fact):
    """A case's file of tables has gone to the class.

    With `holders`, each has the table of that label. The spares, from `first_spare` on, follow
    those in turn. Without, an id picks one of the `count`, by a rule that uses the tables' `names`.
    """

    tables: str
    names: tuple[str, ...]
    count: int
    holders: tuple[tuple[Sender, str], ...] = ()
    first_spare: int = 0
    accepted: bool = False  # it went out by another road than `regress bundle`


@dataclass(frozen=True, kw_only=True)
class HandIn(Personal):
    """`file` is the digest of the work, or else `problem` says why there is none."""

    source: str
    run: int = 0  # the same for all that one run received
    file: str = ""
    problem: str = ""
    notebook: str = ""  # the digest of the notebook alone
    companions: dict[str, str] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    doubtful: bool = False  # another file may be the right one
    blank: bool = False
    time: str = ""  # as the system wrote it
    order: int = 0  # higher for a later hand-in, where a system gives no time
    system: str = ""
    secret: str = ""  # an exchange wants this back with the feedback
    partners: tuple[Sender, ...] = ()  # the others who handed in the same file with them


@dataclass(frozen=True)
class Answer:
    """What a marker is shown of one answer, as digests. All is empty if it was not attempted."""

    text: str = ""
    output: str = ""
    figures: int = 0
    table: str = ""


@dataclass(frozen=True)
class Finding:
    """The judge's word on one test cell."""

    cell_id: str
    state: str
    advice: str = ""
    details: str = ""


@dataclass(frozen=True, kw_only=True)
class Judged(Fact):
    """One run of one file. `version` covers all that could change it, and `tests` the tests."""

    file: str
    version: str
    tests: str = ""  # empty if unknown
    rules: str = ""  # the version of a case's rules; empty if they are stored in its key
    problem: str = ""
    findings: tuple[Finding, ...] = ()
    answers: dict[str, Answer] = field(default_factory=dict)
    repairs: tuple[str, ...] = ()
    typed_id: str = ""  # in a case, what was typed, and the file and label of the table it opened
    tables: str = ""
    table: str = ""
    fits_another: bool = False
    values: dict[str, Any] | None = None  # a case's answers; None if this run did not keep them

    def answer(self, question: str) -> Answer:
        return self.answers.get(question, Answer())


@dataclass(frozen=True, kw_only=True)
class Word(Personal):
    """What a person said of one answer, in the hand-in `file`."""

    cell: str
    file: str = ""
    answer: Answer = Answer()
    instructor: bool = False


@dataclass(frozen=True, kw_only=True)
class Mark(Word):
    """Against one maximum and one automatic score. With no `score`, it takes a mark away."""

    score: float | None
    maximum: float
    auto: float | None = None
    given_at: str = ""  # by a marking page's clock
    missed: tuple[str, ...] = ()  # the lines of the scheme that were not ticked in full


@dataclass(frozen=True, kw_only=True)
class Extra(Word):
    """Extra credit, which only the instructor gives."""

    score: float | None
    maximum: float
    auto: float | None = None


@dataclass(frozen=True, kw_only=True)
class Comment(Word):
    text: str


@dataclass(frozen=True, kw_only=True)
class Flag(Personal):
    file: str
    on: bool


@dataclass(frozen=True, kw_only=True)
class Use(Personal):
    """Of the hand-ins so far, this file counts."""

    file: str


@dataclass(frozen=True, kw_only=True)
class Extension(Personal):
    seconds: float


@dataclass(frozen=True, kw_only=True)
class Excuse(Personal):
    on: bool = True


@dataclass(frozen=True)
class Sent:
    """One answer on a marking page, which knows it by `code`, `question` and `stamp`."""

    who: Sender
    question: str
    answer: Answer
    code: str
    stamp: str
    marker: str = ""


@dataclass(frozen=True, kw_only=True)
class Exported(Fact):
    answers: tuple[Sent, ...]


F = TypeVar("F", bound=Fact)


def of(facts: Iterable[Fact], kind: type[F]) -> list[F]:
    return [fact for fact in facts if isinstance(fact, kind)]


def latest(facts: Iterable[Fact], kind: type[F]) -> F | None:
    found = of(facts, kind)
    return found[-1] if found else None


def undone(facts: Sequence[Fact]) -> set[str]:
    """The uids of those that have been taken back. An undoing can be undone too."""
    found: set[str] = set()
    for undo in reversed(of(facts, Undo)):
        if undo.uid not in found:
            found.update(undo.uids)
    return found


def in_force(facts: Sequence[Fact]) -> list[Fact]:
    gone = undone(facts)
    return [fact for fact in facts if fact.uid not in gone and not isinstance(fact, Undo)]
