"""Copy into the facts whatever people have changed in nbgrader's gradebook since we wrote it.

nbgrader's own lookups each join six tables, which is too slow for a large class, so these queries
ask only for the rows that differ from our view.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, TypeVar

import sqlalchemy as sa

from regression_tools.classroom import gradebook
from regression_tools.classroom.folder import Classroom
from regression_tools.classroom.gradebook import COPY, TABLES, VIEW
from regression_tools.grades import log
from regression_tools.grades.facts import (
    Answer,
    Comment,
    Due,
    Extension,
    Extra,
    Fact,
    Flag,
    Listed,
    Mark,
    Member,
)
from regression_tools.grades.ids import EMAIL, ROSTER, Id, Sender

BY = "the formgrader"
UNKNOWN = Answer("?")  # in a row that we never wrote, we cannot say what the marker saw
F = TypeVar("F", bound=Fact)
# The name of a log, the new facts for it, and the row of the view that accounts for them.
Change = tuple[str, list[Fact], dict[str, Any]]


def take_in(classroom: Classroom, db: sa.Connection) -> None:
    """The facts are written first, so a run that is killed here only reads a change twice."""
    _restore(classroom, db)
    changes = [*_due_dates(db), *_marks(db), *_comments(db), *_flags(db), *_extensions(db)]
    new: dict[str, list[Fact]] = defaultdict(list)
    for name, facts, _ in changes:
        new[name] += facts
    for name, facts in new.items():
        classroom.log(name).add(*facts)
    gradebook.replace_view(db, [row | {"log": name} for name, _, row in changes])
    _students(classroom, db)
    _copy(classroom, db)


def member(row: sa.Row) -> Member:
    others = [Id(row.email, EMAIL)] if row.email else []
    if row.lms_user_id not in (None, "", row.id):
        others.append(Id(row.lms_user_id))
    name = " ".join(filter(None, [row.first_name, row.last_name]))
    return Member(Sender(Id(row.id, ROSTER), name, tuple(others)))


def _differing(db: sa.Connection, table: str, *differences: Any) -> list[Any]:
    """Rows of a submission's table, with their view and the names of their owner and assignment."""
    own, whole, one = TABLES[table], TABLES["submitted_assignment"], TABLES["submitted_notebook"]
    columns = [*(column.label(f"shown_{column.name}") for column in VIEW.c)]
    columns += [whole.c.student_id.label("student"), TABLES["assignment"].c.name.label("log")]
    joined: Any = own.outerjoin(VIEW, VIEW.c.id == own.c.id)
    if table in ("grade", "comment"):
        joined = joined.join(one).join(
            TABLES["base_cell"], own.c.cell_id == TABLES["base_cell"].c.id
        )
        columns.append(TABLES["base_cell"].c.name.label("cell"))
    if own is not whole:
        joined = joined.join(whole, one.c.assignment_id == whole.c.id)
    joined = joined.join(TABLES["assignment"], whole.c.assignment_id == TABLES["assignment"].c.id)
    return list(
        db.execute(sa.select(own, *columns).select_from(joined).where(sa.or_(*differences)))
    )


def _shown(row: Any, otherwise: F) -> F:
    """A new fact about what this row showed."""
    if not row.shown_fact:
        return otherwise
    fresh = Fact()
    return replace(log.parsed(row.shown_fact), uid=fresh.uid, when=fresh.when)  # type: ignore[return-value]


def _view(row: Any, **values: Any) -> dict[str, Any]:
    return {"id": row.id, "fact": row.shown_fact} | values


def _marks(db: sa.Connection) -> Iterator[Change]:
    grade = TABLES["grade"].c
    # An override that waits is shown as empty, and saving it so accepts the automatic score.
    accepted = VIEW.c.flag & ~grade.needs_manual_grade & grade.auto_score.is_not(None)
    for row in _differing(
        db,
        "grade",
        grade.manual_score.is_distinct_from(VIEW.c.number),
        grade.extra_credit.is_distinct_from(VIEW.c.extra),
        accepted,
    ):
        signed: dict[str, Any] = {"by": BY, "instructor": True, "cell": row.cell}
        unknown = Mark(who=Sender(Id(row.student)), **signed, answer=UNKNOWN, score=None, maximum=0)
        mark = _shown(row, unknown)
        facts: list[Fact] = []
        is_extra = row.extra_credit != row.shown_extra
        if row.manual_score != row.shown_number or not is_extra:
            facts.append(replace(mark, score=row.manual_score))
        if is_extra:
            on: dict[str, Any] = {"file": mark.file, "answer": mark.answer, "maximum": mark.maximum}
            facts.append(Extra(who=mark.who, **signed, **on, score=row.extra_credit))
        now = {"number": row.manual_score, "extra": row.extra_credit}
        yield row.log, facts, _view(row, **now, flag=row.needs_manual_grade)


def _comments(db: sa.Connection) -> Iterator[Change]:
    now = sa.func.coalesce(TABLES["comment"].c.manual_comment, "")
    shown = sa.func.coalesce(VIEW.c.text, "")
    for row in _differing(db, "comment", now != shown):
        who = Sender(Id(row.student))
        unknown = Comment(who=who, by=BY, instructor=True, cell=row.cell, answer=UNKNOWN, text="")
        comment = replace(_shown(row, unknown), text=row.manual_comment or "")
        yield row.log, [comment], _view(row, text=row.manual_comment)


def _flags(db: sa.Connection) -> Iterator[Change]:
    now = sa.func.coalesce(TABLES["submitted_notebook"].c.flagged, False)
    shown = sa.func.coalesce(VIEW.c.flag, False)
    for row in _differing(db, "submitted_notebook", now != shown):
        flag = _shown(row, Flag(who=Sender(Id(row.student)), by=BY, file="", on=False))
        yield row.log, [replace(flag, on=bool(row.flagged))], _view(row, flag=bool(row.flagged))


def _extensions(db: sa.Connection) -> Iterator[Change]:
    given = TABLES["submitted_assignment"].c.extension.is_not(None)
    for row in _differing(db, "submitted_assignment", given, VIEW.c.number != 0):
        seconds = row.extension.total_seconds() if row.extension else 0
        if abs(seconds - (row.shown_number or 0)) > 0.001:
            extension = _shown(
                row, Extension(who=Sender(Id(row.student)), by="nbgrader", seconds=0)
            )
            yield row.log, [replace(extension, seconds=seconds)], _view(row, number=seconds)


def _due_dates(db: sa.Connection) -> Iterator[Change]:
    own = TABLES["assignment"]
    for row in db.execute(sa.select(own, VIEW.c.text).outerjoin(VIEW, VIEW.c.id == own.c.id)).all():
        if str(row.duedate or "") != (row.text or ""):
            yield row.name, [Due(time=row.duedate)], {"id": row.id, "text": str(row.duedate or "")}


def _students(classroom: Classroom, db: sa.Connection) -> None:
    """Someone who is added by hand joins the class, but does not make a roster."""
    shown = {row.id: row.text for row in db.execute(sa.select(VIEW).filter_by(log=log.CLASS))}
    rows = db.execute(sa.select(TABLES["student"]).order_by("id")).all()
    changed = [r for r in rows if gradebook.details(r) != shown.get(gradebook.student_row(r.id))]
    if not changed:
        return
    # `nbgrader autograde` enters whoever has a folder, with nothing but the folder's name.
    graded = set(db.scalars(sa.select(TABLES["submitted_assignment"].c.student_id)))
    listed = {m.who.id for each in classroom.people.of(Listed) for m in each.members}
    view: list[dict[str, Any]] = []
    for row in changed:
        added = member(row)
        entered = row.id in graded and added.who == Sender(added.who.id)
        is_new = added.who.id not in listed or gradebook.student_row(row.id) in shown
        if is_new and not entered:
            classroom.learn(Listed(members=(added,), source="nbgrader", is_roster=False))
        own = {"id": gradebook.student_row(row.id), "log": log.CLASS, "flag": entered}
        view.append(own | {"text": gradebook.details(row)})
    gradebook.replace_view(db, view)


def _restore(classroom: Classroom, db: sa.Connection) -> None:
    """Put back any facts that the gradebook has seen and grading/facts has lost."""
    for name, (count, last) in _copied(db).items():
        path = classroom.facts / f"{name}.jsonl"
        lines = log.read_lines(path)
        if len(lines) < count or lines[count - 1] != last:
            copied = db.scalars(sa.select(COPY.c.line).filter_by(log=name).order_by("number")).all()
            kept = set(lines)
            log.append_lines(path, [line for line in copied if line not in kept])
            db.execute(sa.delete(COPY).filter_by(log=name))
            classroom.reread()


def _copy(classroom: Classroom, db: sa.Connection) -> None:
    copied = _copied(db)
    for path in classroom.facts.glob("*.jsonl"):
        start, _ = copied.get(path.stem, (0, ""))
        numbered = list(enumerate(log.read_lines(path), start=1))[start:]
        if numbered:
            rows = [{"log": path.stem, "number": n, "line": line} for n, line in numbered]
            db.execute(sa.insert(COPY), rows)


def _copied(db: sa.Connection) -> dict[str, tuple[int, str]]:
    """For each log, how many lines the gradebook has of it, and the last of them."""
    ends = sa.select(COPY.c.log, sa.func.max(COPY.c.number)).group_by(COPY.c.log)
    rows = db.execute(sa.select(COPY).where(sa.tuple_(COPY.c.log, COPY.c.number).in_(ends)))
    return {row.log: (row.number, row.line) for row in rows}
