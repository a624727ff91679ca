"""Turn markers' lines into facts. A line that says nothing new adds none."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from regression_course.table_ids import plain
from regression_tools.assignment import schemes
from regression_tools.classroom import class_lists, to_gradebook
from regression_tools.classroom.course import Assignment, Coursework
from regression_tools.classroom.folder import Classroom
from regression_tools.classroom.marks_files import Given, from_sheet
from regression_tools.errors import CourseError
from regression_tools.grades import marks
from regression_tools.grades.facts import WHOLE, Answer, Comment, Exported, Mark, Word, of
from regression_tools.grades.marks import Cell, Score
from regression_tools.grades.result import Result
from regression_tools.grades.roster import Student
from regression_tools.lms import cells, sheets


@dataclass
class Imported:
    """`problems` are for the instructor to put right, and `changes` for them to know."""

    added: int = 0
    changes: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Target:
    """The cell that a line is about. A group's work has one `owner`, its first member."""

    result: Result
    owner: Student
    question: str
    name: str
    cell: Cell

    def __str__(self) -> str:
        return f"{self.result.id}, {self.name or 'the whole score'}"


def merge(classroom: Classroom, given: list[Given]) -> Imported:
    imported = Imported()
    by_work = defaultdict(list)
    known: dict[str, Coursework] = {}
    for line in given:
        try:
            work = classroom.course.coursework(line.coursework)
        except CourseError as error:
            imported.problems.append(f"Left out: {line.where}: {error}")
            continue
        if not isinstance(work, Assignment):
            _require_a_roster(classroom)
        known[work.name] = work
        by_work[work.name].append(line)
    for name, lines in by_work.items():
        _Import(classroom, known[name], imported).take(lines)
    return imported


def merge_sheets(
    classroom: Classroom, name: str, paths: list[Path], column: str | None
) -> Imported:
    """An exam's marks, from Canvas's gradebook or a Moodle quiz's grades."""
    if not classroom.course.plan.exams:
        raise CourseError(f"course.toml has no [exams.{name}].")
    exam = classroom.course.coursework(name)
    if isinstance(exam, Assignment):
        raise CourseError(f"{exam.name} is not an exam in course.toml.")
    _require_a_roster(classroom)
    remembered = class_lists.remembered_column(classroom, exam)
    found = [sheets.read_exam(path, exam.name, column, remembered) for path in paths]
    told: list[str] = []
    for sheet in found:
        told += class_lists.learn_the_column(classroom, exam, sheet)
    imported = merge(classroom, [line for sheet in found for line in from_sheet(sheet, exam.name)])
    return replace(imported, changes=[*told, *imported.changes])


def _require_a_roster(classroom: Classroom) -> None:
    if not classroom.roster.exists:
        raise CourseError("Exam marks need a roster. Run `regress roster SHEET` first.")


class _Import:
    def __init__(self, classroom: Classroom, work: Coursework, imported: Imported) -> None:
        self.classroom = classroom
        self.work = work
        self.imported = imported
        self.log = classroom.log(work.name)
        self.roster = classroom.roster
        self.worth = classroom.questions(work).worth
        self.results = {result.student: result for result in classroom.results(work)}
        self.by_id = {plain(r.id): r for r in self.results.values() if not r.student.unplaced}
        sent = [each for exported in self.log.of(Exported) for each in exported.answers]
        self.on_a_page = {(each.code, each.question, each.stamp): each for each in sent}
        self.last_sent = {(self._owner(each.who), each.question): each for each in sent}
        # With those that were undone, so that the same file again does not bring them back.
        self.said: dict[tuple[Student, str], list[Word]] = defaultdict(list)
        for word in of(self.log.all, Word):
            self.said[self._owner(word.who), word.cell].append(word)

    def take(self, lines: list[Given]) -> None:
        offers: dict[tuple[Student, str, str], list[tuple[Given, _Target]]] = defaultdict(list)
        for line in lines:
            try:
                target = self._target(line)
            except CourseError as error:
                self.imported.problems.append(f"Left out: {line.where}: {error}")
            else:
                offers[target.owner, target.name, line.by].append((line, target))
        new: list[tuple[Word, _Target]] = []
        for rivals in offers.values():
            line, target = max(reversed(rivals), key=lambda rival: _given_at(rival[0]))
            try:
                _refuse_two_marks([line for line, _ in rivals])
                new += [(word, target) for word in self._words(line, target)]
            except CourseError as error:
                self.imported.problems.append(f"Left out: {line.where}: {target}: {error}")
        self.log.add(*(word for word, _ in new))
        if isinstance(self.work, Assignment) and new:
            after = to_gradebook.show(self.classroom, self.work)
        else:
            after = self.classroom.results(self.work)
        self._tell(new, {result.student: result for result in after})

    def _owner(self, who: Any) -> Student:
        return self.roster.owners(who, self.work.name)[0]

    def _target(self, line: Given) -> _Target:
        result = self._result(line)
        if not isinstance(self.work, Assignment):
            owner = result.student
            if not line.question:
                return _Target(result, owner, WHOLE, WHOLE, Cell(self.worth, None, [Answer()]))
        elif not (result.hand_in and result.parts):
            raise CourseError(f"{result.id} has no graded work in {self.work.name}")
        else:
            owner = self._owner(result.hand_in.who)
        names = []
        for part in result.parts.values():
            for name, cell in part.cells.items():
                spellings = [name, part.name] if len(part.cells) == 1 else [name]
                if line.question.casefold() in map(str.casefold, spellings):
                    return _Target(result, owner, part.name, name, cell)
                names.append(name)
        if not names:
            raise CourseError("its papers are not written here, so leave `question` empty")
        raise CourseError(f"{result.id}: the question is not one of: {', '.join(names)}")

    def _result(self, line: Given) -> Result:
        text = line.who.id.text
        if line.page:
            sent = self.on_a_page.get((line.page.code, line.question, line.page.stamp))
            students = [self._owner(sent.who)] if sent else []
        elif line.out_of:
            students = self.roster.owners(line.who)
        elif plain(text) in self.by_id:
            return self.by_id[plain(text)]
        else:
            students = self.roster.called(text, self.work.name)
        if len(students) > 1:
            raise CourseError(f"{text} fits {' and '.join(str(s.as_sender) for s in students)}")
        if not students or students[0] not in self.results:
            raise CourseError(
                f"{text} has no graded work in {self.work.name}, or is not in the class"
            )
        return self.results[students[0]]

    def _words(self, line: Given, target: _Target) -> Iterator[Word]:
        score = self._score(line, target)
        cell = target.cell
        hand_in = target.result.hand_in
        signed: dict[str, Any] = {
            "who": hand_in.who if hand_in else target.owner.as_sender,
            "by": line.by,
            "instructor": line.instructor,
            "file": hand_in.file if hand_in else "",
            "answer": cell.answers[-1],
        }
        mark = Mark(**signed, cell=target.name, score=score, maximum=cell.maximum, auto=cell.auto)
        comment = Comment(**signed, cell=target.question, text=line.comment)
        given = of(self.said[target.owner, target.name], Mark)
        own = [word for word in given if word.by == line.by]
        standing = [word for word in given if not marks.outdated(word, cell)]
        live = [word for word in marks.since_cleared(standing) if word.by == line.by]
        said = [w for w in of(self.said[target.owner, target.question], Comment) if w.by == line.by]
        on_this = [word.text for word in said if word.answer in cell.answers]
        last_comment = on_this[-1] if on_this else ""

        if line.page and line.page.given_at:
            last = max((w.given_at for w in own if w.answer in cell.answers), default="")
            if line.page.given_at < last or (line.page.given_at == last and live):
                return
            yield replace(mark, given_at=line.page.given_at, missed=self._missed(line, target))
            if line.comment != last_comment:
                yield comment
            return

        # A table does not say which answer it is about, so the same row again is the old word.
        was = ""
        if own:
            was = marks.outdated(own[-1], cell)
        elif not on_this:
            was = "has changed"
        if was and not line.page and _is_repeat(score, line.comment, own, said):
            raise CourseError(
                f"it {was} since this row was first imported. To give the same mark again, use a "
                "marking page, the formgrader or another name in the column `marker`"
            )
        last_score = live[-1].score if live else None
        if score not in (None, last_score):
            yield replace(mark, missed=self._missed(line, target))
        if line.comment not in ("", last_comment):
            yield comment

    def _score(self, line: Given, target: _Target) -> float | None:
        """The line's mark, if it is in range and is on the answer that now stands."""
        cell = target.cell
        score = cells.mark(line.mark)
        sent = self.last_sent.get((target.owner, target.question))
        if line.page:
            sent = self.on_a_page[line.page.code, line.question, line.page.stamp]
        if sent and not marks.is_on(sent.answer, cell.answers):
            raise CourseError("the answer has changed since it was exported, so export it again")
        if line.page and line.page.maximum != cell.maximum:
            raise CourseError(
                f"it was marked out of {line.page.maximum:g}, but is now worth {cell.maximum:g}"
            )
        most = line.out_of or cell.maximum
        if score is not None and not 0 <= score <= most:
            raise CourseError(f"the mark {line.mark} is out of range, which is 0 to {most:g}")
        if score is not None and line.out_of:
            return round(score / line.out_of * cell.maximum, 6)
        return score

    def _missed(self, line: Given, target: _Target) -> tuple[str, ...]:
        if not (line.page and isinstance(self.work, Assignment)):
            return ()
        scheme = schemes.lines(self.work.master.questions[target.question])
        lines = [each for each in scheme if each.points]
        if len(lines) != len(line.page.ticks):
            return ()
        return tuple(
            each.text
            for each, tick in zip(lines, line.page.ticks, strict=True)
            if tick < each.points
        )

    def _tell(self, new: list[tuple[Word, _Target]], after: dict[Student, Result]) -> None:
        told = set()
        for word, target in new:
            if not isinstance(word, Mark):
                continue
            result = after[target.result.student]
            old = _standing(target.result, target)
            now = _standing(result, target)
            whole = result.whole
            if whole and target.name != WHOLE and not isinstance(self.work, Assignment):
                line = (
                    f"Not changed: {target.result.id} keeps the whole score of {whole.score:g}, "
                    "in place of the questions' marks. Take it back with `regress student --undo`."
                )
                if line not in self.imported.changes:
                    self.imported.changes.append(line)
            elif now.why:
                if (target.owner, target.name) not in told:
                    self.imported.problems.append(f"Waits: {target} {now.why}")
                told.add((target.owner, target.name))
            elif now.mark and now.mark.instructor and now.mark.uid != word.uid:
                if word.score not in (None, now.mark.score):
                    self.imported.changes.append(
                        f"Not changed: {target} stays {now.mark.score:g}, as you gave it. "
                        f"{word.by} gave {word.score:g}."
                    )
            elif old.waiting and not old.why.startswith("has marks that"):
                if not now.waiting:
                    self.imported.added += 1
            elif _shown(old) != _shown(now):
                change = f"Changed: {target}, from {_shown(old)} to {_shown(now)}, by {word.by}."
                self.imported.changes.append(change)


def _is_repeat(score: float | None, comment: str, given: list[Mark], said: list[Comment]) -> bool:
    """Whether a row says nothing but what its marker last gave and said."""
    last_score = given[-1].score if given else None
    last_comment = said[-1].text if said else ""
    return score in (None, last_score) and comment in ("", last_comment)


def _standing(result: Result, target: _Target) -> Score:
    if target.name != WHOLE:
        return result.parts[target.question].scores[target.name]
    why = "".join(c.removeprefix("The whole score ") for c in result.concerns if "whole score" in c)
    return Score(result.score or 0, waiting=not result.whole, mark=result.whole, why=why)


def _shown(score: Score) -> str:
    return "no mark" if score.waiting else f"{score.points:g}"


def _given_at(line: Given) -> str:
    return line.page.given_at if line.page else ""


def _refuse_two_marks(lines: list[Given]) -> None:
    """With no time on them, neither of one marker's lines is her later word."""
    marked = [line for line in lines if line.mark]
    if len({cells.mark(line.mark) for line in marked}) > 1 and not all(map(_given_at, marked)):
        both = " and ".join(f"{line.mark} in {line.where}" for line in marked)
        raise CourseError(f"one marker's marks conflict, {both}")
