"""Read nbgrader's gradebook, without writing to it: the roster, due dates and people's marks.

Beside each submission we keep a row of our own that says what was last shown there. Whatever now
differs from that is a person's doing, and becomes a fact. nbgrader's own lookups each join six
tables, which is too slow for a large class, so these queries name the tables that they need.
"""

import contextlib
import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from nbgrader import api

from regression_tools.classroom.course import Course
from regression_tools.classroom.facts import Comment, Extension, Fact, Flag, Inherited, Mark
from regression_tools.classroom.students import Students, token
from regression_tools.errors import CourseError

SHOWN = sa.Table(
    "regress_shown",
    sa.MetaData(),
    sa.Column("id", sa.String(32), primary_key=True),  # of a submission or an assignment
    sa.Column("shown", sa.Text),
)
TABLES = api.Base.metadata.tables
_BY = "the formgrader"


@dataclass
class Submitted:
    """One student's rows. Grades and comments are by the name of their cell."""

    whole: Any
    notebook: Any = None
    shown: dict[str, Any] | None = None
    grades: dict[str, Any] = field(default_factory=dict)
    comments: dict[str, Any] = field(default_factory=dict)


@dataclass
class Page:
    """All that the gradebook holds on one assignment."""

    id: str = ""
    due: datetime | None = None
    planned: str = ""  # the due date that was last copied in from course.toml
    maxima: dict[str, float] = field(default_factory=dict)
    submitted: dict[str, Submitted] = field(default_factory=dict)  # by student key


@contextlib.contextmanager
def connected(course: Course) -> Iterator[sa.Connection | None]:
    """One transaction, or None if there is no gradebook yet."""
    url = sa.make_url(course.coursedir.db_url)
    if url.drivername == "sqlite" and not Path(url.database or "").exists():
        yield None
        return
    engine = sa.create_engine(url)
    try:
        with plain_errors(), engine.begin() as db:
            yield db if sa.inspect(db).has_table("alembic_version") else None
    finally:
        engine.dispose()


@contextlib.contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except sa.exc.DatabaseError as error:
        advice = "Close the program that is using it, and run this again." * (
            "locked" in str(error.orig)
        )
        raise CourseError(f"The gradebook cannot be used: {error.orig}. {advice}".strip()) from None


def roster(db: sa.Connection | None) -> list[dict[str, Any]]:
    return [
        {
            "id": row.id,
            "aliases": [alias for alias in (row.email, row.lms_user_id) if alias],
            "name": " ".join(filter(None, [row.first_name, row.last_name])),
            "by_hand": bool(row.first_name or row.email or row.lms_user_id != row.id),
        }
        for row in (db.execute(sa.select(TABLES["student"]).order_by("id")) if db else [])
    ]


def heading(db: sa.Connection | None, name: str) -> Page:
    """The page's id and dates alone."""
    if not (
        db and (found := db.execute(sa.select(TABLES["assignment"]).filter_by(name=name)).first())
    ):
        return Page()
    page = Page(found.id, found.duedate)
    if sa.inspect(db).has_table(SHOWN.name):
        page.planned = db.scalar(sa.select(SHOWN.c.shown).filter_by(id=page.id)) or ""
    return page


def read(db: sa.Connection | None, name: str) -> Page:
    def rows(table: str, column: str, ids: Any) -> list[Any]:
        assert db
        return list(db.execute(sa.select(TABLES[table]).where(TABLES[table].c[column].in_(ids))))

    page = heading(db, name)
    if not (db and page.id):
        return page
    notebooks = [row.id for row in rows("notebook", "assignment_id", [page.id])]
    names = {row.id: row.name for row in rows("base_cell", "notebook_id", notebooks)}
    for table in ("grade_cells", "task_cells"):
        page.maxima |= {names[row.id]: row.max_score for row in rows(table, "id", list(names))}
    by_id = {}
    for whole in rows("submitted_assignment", "assignment_id", [page.id]):
        by_id[whole.id] = page.submitted[whole.student_id] = Submitted(whole)
    for notebook in rows("submitted_notebook", "notebook_id", notebooks):
        by_id[notebook.id] = by_id[notebook.assignment_id]
        by_id[notebook.id].notebook = notebook
    for grade in rows("grade", "cell_id", list(names)):
        by_id[grade.notebook_id].grades[names[grade.cell_id]] = grade
    for comment in rows("comment", "cell_id", list(names)):
        by_id[comment.notebook_id].comments[names[comment.cell_id]] = comment
    if sa.inspect(db).has_table(SHOWN.name):
        wholes = TABLES["submitted_assignment"].c
        ours = SHOWN.c.id.in_(sa.select(wholes.id).where(wholes.assignment_id == page.id))
        for row in db.execute(sa.select(SHOWN).where(ours)):
            by_id[row.id].shown = json.loads(row.shown)
    return page


def changes(
    page: Page, students: Students, name: str, facts: list[Fact], owner: dict[str, str]
) -> list[Fact]:
    """What people have done here since we last wrote. `owner` has each test cell's question."""
    inherited = {fact.key: fact for fact in facts if isinstance(fact, Inherited)}
    found: list[Fact] = []
    for key, row in page.submitted.items():
        shown = row.shown or _as_inherited(row, page, inherited.get(key), students, name, owner)
        about = {"student": shown["student"], "by": _BY}
        signed = about | {"sender": shown["sender"]}
        for cell, grade in row.grades.items():
            answer, maximum, auto, *before = shown["cells"].get(
                cell, ["?", 0, None, None, None, None]
            )
            now = [grade.manual_score, grade.extra_credit, grade.needs_manual_grade]
            if now[:2] != before[:2] or (before[2] and not now[2] and auto is not None):
                against = {"cell": cell, "answer": answer, "maximum": maximum, "auto": auto}
                found.append(Mark(**signed, **against, score=now[0], extra=now[1]))
        for question, comment in row.comments.items():
            answer, before = shown["comments"].get(question, ["?", ""])
            if (text := comment.manual_comment or "") != before:
                found.append(Comment(**signed, question=question, answer=answer, text=text))
        if row.notebook and bool(row.notebook.flagged) != shown["flagged"]:
            found.append(Flag(**about, file=shown["file"], on=bool(row.notebook.flagged)))
        seconds = row.whole.extension.total_seconds() if row.whole.extension else 0
        if seconds != shown["extension"]:
            found.append(Extension(**about | {"by": "nbgrader"}, seconds=seconds))
    return _not_yet_recorded(found, facts)


def _as_inherited(
    row: Submitted,
    page: Page,
    fact: Inherited | None,
    students: Students,
    name: str,
    owner: dict[str, str],
) -> dict[str, Any]:
    """What a row that we have never written stands for, before anyone marked it."""
    key = row.whole.student_id
    sender = fact.sender if fact else (key, False, "")

    def answer(question: str) -> str:
        return fact.answers.get(question, "") if fact else "?"

    cells, comments = {}, {question: [answer(question), ""] for question in row.comments}
    for cell, grade in row.grades.items():
        # The first format left a mark in place, but waiting, once its answer had changed.
        outdated = grade.needs_manual_grade and grade.manual_score is not None
        marked = "?" if outdated else answer(owner.get(cell, cell))
        comments |= {owner.get(cell, cell): ["?", ""]} if outdated else {}
        cells[cell] = [marked, page.maxima[cell], grade.auto_score, None, None, False]
    return {
        "student": students.sender_token(sender, name) if fact else token(key),
        "sender": sender,
        "file": fact.file if fact else "",
        "flagged": bool(fact and fact.doubtful),
        "extension": 0,
        "cells": cells,
        "comments": comments,
    }


def _not_yet_recorded(found: list[Fact], facts: list[Fact]) -> list[Fact]:
    """A run may have stopped between recording a change and writing the gradebook."""

    def subject(fact: Fact) -> tuple[Any, ...]:
        return type(fact), *(getattr(fact, name, None) for name in ("student", "cell", "question"))

    latest: dict[tuple[Any, ...], Fact | None] = defaultdict(lambda: None)
    latest |= {subject(fact): fact for fact in facts} if found else {}
    return [fact for fact in found if fact != latest[subject(fact)]]
