"""Keep nbgrader's gradebook up to date, and read the marks back.

Its own lookups each join six tables, which is too slow for a large class. So these queries name
the columns that they need.
"""

import json
import logging
import re
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from nbgrader import api
from nbgrader.api import Comment, Grade, Student, SubmittedAssignment, SubmittedNotebook
from nbgrader.preprocessors import AssignLatePenalties
from nbgrader.utils import parse_utc
from sqlalchemy import delete, insert, or_, select, update

from regression_course.errors import CourseError
from regression_course.grading.course import Assignment
from regression_course.grading.intake import TIMESTAMP
from regression_course.grading.records import Graded, Record


@dataclass(frozen=True)
class Mark:
    """One scored cell. A manual mark is `outdated` if the answer has changed since."""

    score: float
    manual: bool
    waiting: bool
    outdated: float | None


@dataclass
class Entry:
    """What the gradebook holds on one submission."""

    flagged: bool
    penalty: float
    seconds_late: float
    marks: dict[str, Mark] = field(default_factory=dict)
    comments: dict[str, str] = field(default_factory=dict)


class Book(api.Gradebook):
    """The gradebook, open at one assignment, whose cells it first matches to the master's."""

    def __init__(self, assignment: Assignment) -> None:
        super().__init__(assignment.coursedir.db_url, assignment.coursedir.course_id)
        self.task = assignment
        self.names = assignment.unit.notebook_name, assignment.name
        self.assignment_id = self.update_or_create_assignment(assignment.name).id
        kernelspec = json.dumps(assignment.master.release.metadata.kernelspec)
        notebook = self.update_or_create_notebook(*self.names, kernelspec=kernelspec)
        self.notebook_id = notebook.id
        self._match_cells(notebook)
        self.scored = {cell.name: cell.id for cell in notebook.grade_cells}
        self.commented = {cell.name: cell.id for cell in notebook.solution_cells}
        self.submitted = {row.student_id: row for row in self._submissions()}

    def __enter__(self) -> "Book":
        return self

    def _match_cells(self, notebook: api.Notebook) -> None:
        master = self.task.master
        scored = {cell.id: cell for cell in master.cells("test", "written")}
        commented = {cell.id for cell in master.cells("answer", "written")}
        gone = [cell for cell in notebook.grade_cells if cell.name not in scored]
        gone += [cell for cell in notebook.solution_cells if cell.name not in commented]
        by_hand = {
            Grade: or_(Grade.manual_score.is_not(None), Grade.extra_credit.is_not(None)),
            Comment: Comment.manual_comment != "",
        }
        for cell in gone:
            for table, marked in by_hand.items():
                if self.db.scalar(select(table.id).where(table.cell_id == cell.id, marked)):
                    raise CourseError(
                        f"The master no longer has the cell {cell.name}, which has manual marks or "
                        "comments. Put it back, or clear them in the formgrader."
                    )
                self.db.execute(delete(table).where(table.cell_id == cell.id))
            self.db.delete(cell)
        known = {cell.name: cell for cell in notebook.grade_cells}
        for name, cell in scored.items():
            row = known.get(name) or api.GradeCell(name=name, notebook=notebook)
            row.max_score, row.cell_type = float(cell.metadata.nbgrader.points), cell.cell_type
            self.db.add(row)
        for name in commented - {cell.name for cell in notebook.solution_cells}:
            self.db.add(api.SolutionCell(name=name, notebook=notebook))
        self.db.commit()

    def _submissions(self) -> list[Any]:
        one, whole = SubmittedNotebook, SubmittedAssignment
        query = select(one.id, one.flagged, one.late_submission_penalty)
        query = query.add_columns(whole.student_id, whole.timestamp, whole.extension)
        return list(self.db.execute(query.join(whole).where(one.notebook_id == self.notebook_id)))

    def _upsert(self, table: Any, key: dict[str, Any], **values: Any) -> str:
        row_id = self.db.scalar(select(table.id).filter_by(**key))
        if row_id is None:
            row_id = key.get("id", api.new_uuid())
            self.db.execute(insert(table.__table__), key | values | {"id": row_id})
        elif values:
            self.db.execute(update(table.__table__).filter_by(id=row_id), values)
        return str(row_id)

    def save(self, record: Record, graded: Graded) -> None:
        """Save the findings in one transaction, and only then mark the record as graded."""
        if not self.db.scalar(select(Student.id).filter_by(id=record.key)):
            # Some of the formgrader's pages take a name for HTML.
            name = re.sub(r"[<>]", "", record.name)[:128] or None
            self._upsert(Student, {"id": record.key}, last_name=name, lms_user_id=record.key)
        whole = self._upsert(
            SubmittedAssignment,
            {"assignment_id": self.assignment_id, "student_id": record.key},
            timestamp=_time(record),
        )
        is_new = not (record.graded and record.graded.version.startswith(record.file))
        one = self._upsert(
            SubmittedNotebook,
            {"notebook_id": self.notebook_id, "assignment_id": whole},
            **({"flagged": True} if record.doubtful and is_new else {}),
        )
        # A blank written answer scores 0. Any other waits for a person.
        scores = {name: None if name in graded.answers else 0.0 for name in self.scored}
        scores |= {verdict.cell_id: verdict.score for verdict in graded.verdicts}
        exercises = {verdict.cell_id: verdict.exercise for verdict in graded.verdicts}
        earlier = (record.graded or graded).answers
        query = select(Grade.cell_id, Grade.id, Grade.manual_score, Grade.needs_manual_grade)
        query = query.where(Grade.notebook_id == one, Grade.cell_id.in_(self.scored.values()))
        rows = {row.cell_id: row for row in self.db.execute(query)}
        new_rows = []
        for name, cell_id in self.scored.items():
            values = {"auto_score": scores[name], "needs_manual_grade": scores[name] is None}
            if (row := rows.get(cell_id)) is None:
                new_rows.append(values | {"cell_id": cell_id, "notebook_id": one})
                continue
            if row.manual_score is not None:
                answer = exercises.get(name, name)
                changed = earlier.get(answer) != graded.answers.get(answer)
                values["needs_manual_grade"] = row.needs_manual_grade or changed
            self.db.execute(update(Grade.__table__).filter_by(id=row.id), values)
        if new_rows:
            self.db.execute(insert(Grade.__table__), new_rows)
        for name, cell_id in self.commented.items():
            comment = None if name in graded.answers else "No response."
            self._upsert(Comment, {"cell_id": cell_id, "notebook_id": one}, auto_comment=comment)
        self.db.commit()
        record.graded = graded
        record.save(self.task)

    def assign_late_penalties(self, records: list[Record]) -> None:
        """nbgrader's own step. It runs last, because a penalty may depend on the manual marks."""
        rows = {row.student_id: row for row in self._submissions()}
        quiet = logging.Logger("late penalties", logging.ERROR)
        step = AssignLatePenalties(config=self.task.config, log=quiet)
        due = self.find_assignment(self.task.name).duedate
        for record in (record for record in records if record.key in rows):
            row, time = rows[record.key], _time(record)
            if time != row.timestamp:  # the same notebook, handed in again
                key = {"assignment_id": self.assignment_id, "student_id": record.key}
                self._upsert(SubmittedAssignment, key, timestamp=time)
                self.db.commit()
            if row.late_submission_penalty or (due and time and time > due):
                names = dict(zip(["notebook", "assignment"], self.names, strict=True))
                names |= {"student": record.key, "db_url": self.task.coursedir.db_url}
                step.preprocess(self.task.master.release, {"nbgrader": names})

    def entries(self) -> dict[str, Entry]:
        """Every submission's marks and comments, by the student's key."""
        due = self.find_assignment(self.task.name).duedate
        by_notebook: dict[str, Entry] = {}
        by_student = {}
        for row in self._submissions():
            late = row.timestamp - due if due and row.timestamp else timedelta()
            seconds = max((late - (row.extension or timedelta())).total_seconds(), 0)
            entry = Entry(bool(row.flagged), row.late_submission_penalty or 0, seconds)
            by_notebook[row.id] = by_student[row.student_id] = entry
        names = {cell_id: name for name, cell_id in [*self.scored.items(), *self.commented.items()]}
        query = select(Grade.__table__).where(Grade.cell_id.in_(names))
        for grade in self.db.execute(query):
            by_notebook[grade.notebook_id].marks[names[grade.cell_id]] = _mark(grade)
        query = select(Comment.__table__).where(Comment.cell_id.in_(names))
        for comment in self.db.execute(query.where(Comment.manual_comment != "")):
            by_notebook[comment.notebook_id].comments[names[comment.cell_id]] = (
                comment.manual_comment
            )
        return by_student

    def roster(self) -> dict[str, str]:
        """The name of each student who was entered in the gradebook, not added by grading."""
        query = select(Student.id, Student.first_name, Student.last_name, Student.lms_user_id)
        return {
            row.id: " ".join(filter(None, [row.first_name, row.last_name]))
            for row in self.db.execute(query)
            if row.lms_user_id != row.id
        }


def _time(record: Record) -> datetime | None:
    return parse_utc(record.stamps.get(TIMESTAMP))


def _mark(grade: Any) -> Mark:
    if grade.needs_manual_grade:
        return Mark(grade.auto_score or 0, False, True, grade.manual_score)
    manual = grade.manual_score is not None
    score = grade.manual_score if manual else grade.auto_score or 0
    return Mark(score + (grade.extra_credit or 0), manual, False, None)
