"""Show results in nbgrader's gradebook, so that its formgrader and its exports agree with ours."""

import re
import uuid
from collections import defaultdict
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa

from regression_tools.classroom import from_gradebook, gradebook, gradebook_cells, to_folders
from regression_tools.classroom.course import Assignment
from regression_tools.classroom.folder import Classroom
from regression_tools.classroom.from_gradebook import BY
from regression_tools.classroom.gradebook import TABLES, VIEW
from regression_tools.classroom.to_folders import nbgrader_id
from regression_tools.errors import CourseError
from regression_tools.grades import log
from regression_tools.grades.facts import Comment, Due, Extension, Fact, Flag, Mark, Word
from regression_tools.grades.result import Result


def show(classroom: Classroom, assignment: Assignment) -> list[Result]:
    """In one transaction, so that no edit is overwritten. Returns the results that it showed."""
    gradebook.make(classroom.course)
    with gradebook.connected(classroom.course) as db:
        assert db
        from_gradebook.take_in(classroom, db)
        refuse_lost_cells(db, assignment)
        _leave_the_date_to_the_plan(classroom, assignment)
        results = classroom.results(assignment)
        graded = [result for result in results if result.judged and not result.student.unplaced]
        page = _Page(db, assignment, classroom.due(assignment))
        for result in graded:
            page.put(result)
        gone = page.save()
        to_folders.write(assignment, classroom.log(assignment.name), graded, gone)
    return results


def refuse_lost_cells(db: sa.Connection, assignment: Assignment) -> None:
    """A question's id may have been changed by mistake, and its marks would count for nothing."""
    questions = assignment.master.questions
    known = {*questions, *(cell for question in questions.values() for cell in question.points)}
    said = sa.or_(VIEW.c.number.is_not(None), VIEW.c.extra.is_not(None), VIEW.c.text != "")
    shown = sa.select(VIEW.c.fact).filter_by(log=assignment.name).where(said)
    for fact in map(log.parsed, filter(None, db.scalars(shown))):
        if isinstance(fact, Word) and fact.cell not in known:
            raise CourseError(
                f"The master no longer has the cell {fact.cell}, which has manual marks or "
                "comments. Put it back, or clear them in the formgrader."
            )


def _leave_the_date_to_the_plan(classroom: Classroom, assignment: Assignment) -> None:
    """Once course.toml agrees with the date set in nbgrader, it alone can move it."""
    facts = classroom.log(assignment.name)
    planned = classroom.course.plan.slot(assignment.name).due
    if planned and facts.latest(Due) == Due(time=planned):
        facts.add(Due(time=None))


class _Page:
    """One assignment's rows. `put` says what they should be, and `save` writes what differs."""

    def __init__(self, db: sa.Connection, assignment: Assignment, due: datetime | None) -> None:
        self.db = db
        self.name = assignment.name
        ids = gradebook_cells.match(db, assignment, due)
        self.id = ids.assignment
        self.notebook = ids.notebook
        self.scored = ids.scored
        self.commented = ids.commented
        self.view = {row.id: row for row in self._rows(VIEW, "log", [self.name])}
        self.students = set(db.scalars(sa.select(TABLES["student"].c.id)))
        self.wanted_view: list[dict[str, Any]] = [{"id": self.id, "text": str(due or "")}]
        self.inserts: dict[str, list[dict[str, Any]]] = defaultdict(list)
        self.updates: list[tuple[str, str, dict[str, Any]]] = []
        # What is there now, by the values that tell one row from another. `put` takes them out.
        self.old: dict[str, dict[tuple[str, str], Any]] = {}
        for table, column, values, other in [
            ("submitted_assignment", "assignment_id", [self.id], "student_id"),
            ("submitted_notebook", "notebook_id", [self.notebook], "assignment_id"),
            ("grade", "cell_id", [*self.scored.values()], "notebook_id"),
            ("comment", "cell_id", [*self.commented.values()], "notebook_id"),
        ]:
            rows = self._rows(TABLES[table], column, values)
            self.old[table] = {(getattr(r, column), getattr(r, other)): r for r in rows}

    def put(self, result: Result) -> None:
        assert result.hand_in
        student = nbgrader_id(result)
        who, file = result.hand_in.who, result.hand_in.file
        if student not in self.students:
            self._enter(student, result.name)
        whole = self._row(
            "submitted_assignment",
            {"assignment_id": self.id, "student_id": student},
            {"timestamp": result.time, "extension": timedelta(seconds=result.extension) or None},
            Extension(who=result.student.as_sender, by="nbgrader", seconds=0),
            {"number": result.extension},
        )
        notebook = self._row(
            "submitted_notebook",
            {"notebook_id": self.notebook, "assignment_id": whole},
            {"flagged": result.flagged, "late_submission_penalty": result.penalty or None},
            Flag(who=who, by=BY, file=file, on=False),
            {"flag": result.flagged},
        )
        signed: dict[str, Any] = {"who": who, "by": BY, "instructor": True, "file": file}
        self._put_marks(result, notebook, signed)
        self._put_comments(result, notebook, signed)

    def _put_marks(self, result: Result, notebook: str, signed: dict[str, Any]) -> None:
        for part in result.parts.values():
            for name, cell in part.cells.items():
                # A mark that no longer holds stays in the facts, but must not count for nbgrader.
                score = part.scores[name]
                given = score.mark.score if score.mark else None
                against: dict[str, Any] = {"maximum": cell.maximum, "auto": cell.auto}
                self._row(
                    "grade",
                    {"cell_id": self.scored[name], "notebook_id": notebook},
                    {"auto_score": cell.auto, "manual_score": given, "extra_credit": score.extra}
                    | {"needs_manual_grade": score.waiting},
                    Mark(**signed, **against, cell=name, answer=part.answer, score=None),
                    {"number": given, "extra": score.extra, "flag": score.waiting},
                )

    def _put_comments(self, result: Result, notebook: str, signed: dict[str, Any]) -> None:
        assert result.judged
        for name, cell_id in self.commented.items():
            said = result.parts[name].comments if name in result.parts else []
            text = "\n\n".join(comment.text for comment in said) or None
            answer = result.judged.answer(name)
            self._row(
                "comment",
                {"cell_id": cell_id, "notebook_id": notebook},
                {"auto_comment": None if answer.text else "No response.", "manual_comment": text},
                Comment(**signed, cell=name, answer=answer, text=""),
                {"text": text},
            )

    def save(self) -> list[str]:
        """Returns the students whose rows have gone, as their work is no longer theirs."""
        db = self.db
        wholes = self.old["submitted_assignment"].values()
        gone = [row.student_id for row in wholes if row.id in self.view]
        for table in reversed(self.old):
            ours = [{"row": row.id} for row in self.old[table].values() if row.id in self.view]
            if ours:
                db.execute(sa.delete(TABLES[table]).filter_by(id=sa.bindparam("row")), ours)
        for table in self.old:
            if self.inserts[table]:
                db.execute(sa.insert(TABLES[table]), self.inserts[table])
        for table, row_id, values in self.updates:
            db.execute(sa.update(TABLES[table]).filter_by(id=row_id), values)

        blank = dict.fromkeys(VIEW.c.keys()) | {"log": self.name}
        wanted = {row["id"]: blank | row for row in self.wanted_view}
        for row_id in self.view.keys() - wanted.keys():
            db.execute(sa.delete(VIEW).filter_by(id=row_id))
        shown = {row_id: row._asdict() for row_id, row in self.view.items()}
        gradebook.replace_view(db, [row for row in wanted.values() if row != shown.get(row["id"])])
        for student in gone:
            self._remove(student)
        return gone

    def _rows(self, table: sa.Table, column: str, values: list[str]) -> list[Any]:
        return list(self.db.execute(sa.select(table).where(table.c[column].in_(values))))

    def _row(
        self,
        table: str,
        place: dict[str, str],
        values: dict[str, Any],
        change: Fact,
        shown: dict[str, Any],
    ) -> str:
        """`change` is the fact that an edit here would be. Returns the row's id."""
        first, second = place.values()
        row = self.old[table].get((first, second))
        line = log.written(replace(change, uid="", when=""))
        if row is not None and self._is_of_another_answer(row.id, change, line):
            row = None  # a new id, so that a formgrader tab that still shows the old cannot mark it
        if row is None:
            row_id = uuid.uuid4().hex
            self.inserts[table].append({"id": row_id} | place | values)
        else:
            row_id = self.old[table].pop((first, second)).id
            if any(getattr(row, column) != value for column, value in values.items()):
                self.updates.append((table, row_id, values))
        self.wanted_view.append({"id": row_id, "fact": line} | shown)
        return str(row_id)

    def _is_of_another_answer(self, row_id: str, change: Fact, line: str) -> bool:
        before = self.view[row_id].fact if row_id in self.view else None
        if not (before and before != line and isinstance(change, Word)):
            return False
        return replace(log.parsed(before), file=change.file, who=change.who) != change  # type: ignore[call-arg]

    def _enter(self, student: str, name: str) -> None:
        # Some of the formgrader's pages take a name for HTML.
        values = {"id": student, "last_name": re.sub(r"[<>]", "", name)[:128] or None}
        table = TABLES["student"]
        if not self.db.scalar(sa.select(table.c.id).filter_by(lms_user_id=student)):
            values["lms_user_id"] = student
        self.db.execute(sa.insert(table), values)
        self.students.add(student)
        details = gradebook.details(self._rows(table, "id", [student])[0])
        own = {"id": gradebook.student_row(student), "log": log.CLASS, "flag": True}
        gradebook.replace_view(self.db, [own | {"text": details}])

    def _remove(self, student: str) -> None:
        """Take away a student whom we entered, once they have no work left."""
        own = gradebook.student_row(student)
        entered = self.db.scalar(sa.select(VIEW.c.flag).filter_by(id=own))
        if entered and not self._rows(TABLES["submitted_assignment"], "student_id", [student]):
            self.db.execute(sa.delete(TABLES["student"]).filter_by(id=student))
            self.db.execute(sa.delete(VIEW).filter_by(id=own))
