"""The instructor's decisions about one student. None is recorded until all are checked."""

import difflib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from regression_course.table_ids import plain
from regression_tools.classroom import dealing, history
from regression_tools.classroom.course import Assignment
from regression_tools.classroom.folder import Classroom
from regression_tools.errors import CourseError
from regression_tools.grades.facts import (
    WHOLE,
    Claim,
    Excuse,
    Extension,
    Fact,
    HandIn,
    Left,
    Mark,
    Merge,
    Undo,
    Use,
    of,
)
from regression_tools.grades.ids import plain_name
from regression_tools.grades.log import CLASS
from regression_tools.grades.roster import Student, are_two
from regression_tools.saving import digest

BY = "regress student"


def find(classroom: Classroom, text: str) -> Student:
    """By any of their ids. The id of work that is unplaced will do too."""
    found = classroom.roster.called(text)
    if len(found) == 1:
        return found[0]
    if found:
        both = " and ".join(map(str, found))
        raise CourseError(f"{text} is an id of {both}. Give the one that stands first here.")
    nearest = difflib.get_close_matches(text, [student.id for student in classroom.roster.students])
    hint = f" Did you mean {nearest[0]}?" if nearest else ""
    raise CourseError(f"No student is known as {text}.{hint} To add one, use `regress roster`.")


@dataclass
class Decisions:
    classroom: Classroom
    student: Student
    reason: str
    facts: list[tuple[str, Fact]] = field(default_factory=list)  # each with the name of its log
    lines: list[str] = field(default_factory=list)

    def extend(self, name: str, days: float) -> None:
        """Days count from the due date, so the latest extension replaces any other."""
        if not 0 <= days <= 3650:
            raise CourseError("--days must be from 0 to 3650.")
        work = self.classroom.course.coursework(name)
        self._add(work.name, Extension, seconds=days * 86400)
        timed = any(hand_in.time for hand_in in self.classroom.log(work.name).of(HandIn))
        if isinstance(work, Assignment) and not timed:
            self.lines.append(
                "Canvas and Moodle give us no times, and take off late penalties themselves. If "
                "you use either, give this extension there too."
            )

    def excuse(self, name: str, on: bool) -> None:
        self._add(self.classroom.course.coursework(name).name, Excuse, on=on)

    def score(self, name: str, points: float) -> None:
        work = self.classroom.course.coursework(name)
        worth = self.classroom.questions(work).worth
        if not 0 <= points <= worth:
            raise CourseError(f"--points must be from 0 to {worth:g} for {work.name}.")
        self._add(work.name, Mark, cell=WHOLE, score=points, maximum=worth, by=BY, instructor=True)

    def use(self, file: str) -> None:
        name, hand_ins = self._hand_ins(file)
        if not hand_ins[0].file:
            raise CourseError(f"{file} could not be read. To give it a score, use --score.")
        self._add(name, Use, file=hand_ins[0].file)

    def withdraw(self, file: str) -> None:
        name, hand_ins = self._hand_ins(file)
        self._add(name, Undo, uids=tuple(hand_in.uid for hand_in in hand_ins))

    def leave(self) -> None:
        if self.student.left:
            raise CourseError(f"{self.student.id} has left already.")
        self._add(CLASS, Left)

    def merge(self, other_id: str) -> None:
        other = find(self.classroom, other_id)
        if other is self.student:
            raise CourseError(f"Those are already one student, {other.id}.")
        if are_two(self.student, other):
            raise CourseError(
                f"{self.student.id} and {other.id} are two rows of one class list, so they are two "
                "people. If one has the other's work, use --withdraw, and grade it again."
            )
        self._add(CLASS, Merge, other=other.as_sender)

    def claim(self, text: str) -> None:
        """`text` is an id or a name, as the list of unplaced work gives it."""
        if self.student.unplaced:
            raise CourseError(f"{self.student.id} is not on the roster. Name the student first.")
        roster = self.classroom.roster
        name = plain_name(text)
        fits = {}
        for work in self.classroom.begun():
            for who in (hand_in.who for hand_in in self.classroom.log(work.name).of(HandIn)):
                owner = roster.owners(who, work.name)[0]
                by_name = bool(name) and plain_name(who.name) == name
                named = by_name or plain(text) in (plain(who.id.text), plain(str(who)))
                if named and not owner.lists and owner is not self.student:
                    fits[who.id.plain] = Claim(
                        who=self.student.as_sender, sender=who, by_name=by_name, reason=self.reason
                    )
        if not fits:
            raise CourseError(
                f"No work waits under {text!r}. `regress report` lists any that does."
            )
        # One name may stand over a sender in each assignment, but one id over only one name.
        names = {plain_name(claim.sender.name) for claim in fits.values()} - {""}
        if len(names) > 1 or len({(own.kind, own.assignment) for own in fits}) < len(fits):
            both = " and ".join(f'"{claim.sender}"' for claim in fits.values())
            raise CourseError(f"{text!r} could be {both}. Give one of those.")
        self.facts += [(CLASS, claim) for claim in fits.values()]

    def undo(self, number: int) -> None:
        entries = history.entries(self.classroom, self.student)
        if not 1 <= number <= len(entries):
            raise CourseError(f"The history of {self.student.id} has no entry {number}.")
        entry = entries[number - 1]
        if entry.undone:
            raise CourseError(f"Entry {number} has been undone already.")
        self._add(entry.log, Undo, uids=(entry.fact.uid,))
        self.lines.append(f"Undone: {history.told(self.classroom, entry, entries)}")

    def record(self) -> Iterator[str]:
        from regression_tools.classroom import pipeline, to_gradebook  # a history needs neither

        classroom = self.classroom
        who = self.student.as_sender
        for name, fact in self.facts:
            if name == CLASS:
                classroom.learn(fact)
            else:
                classroom.log(name).add(fact)
        yield from self.lines
        names = {name for name, _ in self.facts}
        student = classroom.roster.owners(who)[0]
        for work in classroom.begun():
            if isinstance(work, Assignment) and names & {CLASS, work.name}:
                pipeline.judge(classroom, work, only=student)
                to_gradebook.show(classroom, work)
        yield from dealing.give_spares(classroom)

    def _add(self, log: str, kind: type[Fact], **fields: object) -> None:
        fields |= {"who": self.student.as_sender, "reason": self.reason}
        self.facts.append((log, kind(**fields)))  # type: ignore[arg-type]

    def _hand_ins(self, file: str) -> tuple[str, list[HandIn]]:
        """`file` is as their history names it, or the path of a file that they handed in."""
        path = Path(file)
        wanted = digest(path.read_bytes()) if path.is_file() else path.stem
        found: dict[str, list[HandIn]] = {}
        for work in self.classroom.begun():
            record = self.classroom.records(work).get(self.student)
            if not record:
                continue
            for hand_in in of(record.facts, HandIn):
                names = [hand_in.file, hand_in.notebook, hand_in.uid]
                if len(wanted) >= 6 and any(name.startswith(wanted) for name in names):
                    found.setdefault(work.name, []).insert(0, hand_in)
        if not found:
            raise CourseError(
                f"{file} is not among the hand-ins of {self.student.id}. Give one from `regress "
                "student`, or put a new file in a folder named for them, and grade that."
            )
        return next(iter(found.items()))
