"""Read what older releases left in the gradebook alone: marks, flags, due dates and students.

Format 2 kept beside each submission what it had last shown there. Format 1 kept nothing.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from regression_tools.classroom.from_gradebook import BY
from regression_tools.classroom.gradebook import TABLES
from regression_tools.classroom.migrate.format_1 import Old

_SHOWN = sa.table("regress_shown", sa.column("id"), sa.column("shown"))


@dataclass
class Submitted:
    """One student's rows, by the names of their cells. `shown` says what they stand for."""

    whole: Any
    notebook: Any = None
    shown: dict[str, Any] = field(default_factory=dict)
    grades: dict[str, Any] = field(default_factory=dict)
    comments: dict[str, Any] = field(default_factory=dict)


@dataclass
class Page:
    """All that the gradebook holds on one assignment."""

    id: str
    name: str
    due: datetime | None
    planned: str  # the due date that was last copied in from course.toml
    maxima: dict[str, float]
    submitted: list[Submitted]


def pages(db: sa.Connection) -> Iterator[Page]:
    def rows(table: str, column: str, ids: Any) -> list[Any]:
        return list(db.execute(sa.select(TABLES[table]).where(TABLES[table].c[column].in_(ids))))

    has_shown = sa.inspect(db).has_table(_SHOWN.name)
    shown = {row.id: row.shown for row in db.execute(sa.select(_SHOWN))} if has_shown else {}
    for assignment in db.execute(sa.select(TABLES["assignment"])).all():
        notebooks = [row.id for row in rows("notebook", "assignment_id", [assignment.id])]
        names = {row.id: row.name for row in rows("base_cell", "notebook_id", notebooks)}
        scored = [*rows("grade_cells", "id", list(names)), *rows("task_cells", "id", list(names))]
        submitted = {
            whole.id: Submitted(whole, shown=json.loads(shown.get(whole.id, "{}")))
            for whole in rows("submitted_assignment", "assignment_id", [assignment.id])
        }
        by_notebook = {}
        for notebook in rows("submitted_notebook", "notebook_id", notebooks):
            by_notebook[notebook.id] = submitted[notebook.assignment_id]
            by_notebook[notebook.id].notebook = notebook
        for grade in rows("grade", "cell_id", list(names)):
            by_notebook[grade.notebook_id].grades[names[grade.cell_id]] = grade
        for comment in rows("comment", "cell_id", list(names)):
            by_notebook[comment.notebook_id].comments[names[comment.cell_id]] = comment
        maxima = {names[row.id]: row.max_score for row in scored}
        planned = shown.get(assignment.id, "")
        yield Page(
            assignment.id,
            assignment.name,
            assignment.duedate,
            planned,
            maxima,
            [*submitted.values()],
        )


def changes(page: Page, facts: list[Old], owner: dict[str, str]) -> Iterator[Old]:
    """What the page says and the facts do not. `owner` has each test cell's question."""
    inherited = {fact["key"]: fact for fact in facts if fact["fact"] == "Inherited"}
    marked = {
        (f["cell"], f["answer"], f["score"], f["extra"]) for f in facts if f["fact"] == "Mark"
    }
    said = {(f["answer"], f["text"]) for f in facts if f["fact"] == "Comment"}
    for row in page.submitted:
        if not row.shown:
            row.shown = _never_shown(row, page, inherited.get(row.whole.student_id), owner)
        shown = row.shown
        about = {key: shown[key] for key in ("student", "sender", "file")} | {"by": BY}
        for cell, grade in row.grades.items():
            unknown = ["?", 0, None, None, None, None]
            answer, maximum, auto, *before = shown["cells"].setdefault(cell, unknown)
            old_score, old_extra, was_waiting = before[:3]
            score, extra = grade.manual_score, grade.extra_credit
            changed = score != old_score or extra != old_extra
            accepted = was_waiting and not grade.needs_manual_grade and auto is not None
            # Older facts may have been restored beside this gradebook.
            is_marked = score is not None or extra is not None
            is_lost = is_marked and (cell, answer, score, extra) not in marked
            if changed or accepted or is_lost:
                against = {"cell": cell, "answer": answer, "maximum": maximum, "auto": auto}
                yield {"fact": "Mark", "score": score, "extra": extra} | about | against
        for question, comment in row.comments.items():
            answer, was = shown["comments"].setdefault(question, ["?", ""])
            text = comment.manual_comment or ""
            if text != was or (text and (answer, text) not in said):
                yield {
                    "fact": "Comment",
                    "question": question,
                    "answer": answer,
                    "text": text,
                } | about
        if row.notebook and bool(row.notebook.flagged) != shown["flagged"]:
            yield {"fact": "Flag", "on": bool(row.notebook.flagged)} | about
        if seconds(row) != shown["extension"]:
            yield {"fact": "Extension", "seconds": seconds(row)} | about | {"by": "nbgrader"}


def seconds(row: Submitted) -> float:
    return float(row.whole.extension.total_seconds()) if row.whole.extension else 0


def _never_shown(row: Submitted, page: Page, fact: Old | None, owner: dict[str, str]) -> Old:
    """What a row that format 2 never wrote stood for, before anyone marked it."""

    def answer(question: str) -> str:
        return str(fact["answers"].get(question, "")) if fact else "?"

    cells = {}
    comments = {question: [answer(question), ""] for question in row.comments}
    for cell, grade in row.grades.items():
        question = owner.get(cell, cell)
        marked = answer(question)
        # Format 1 left a mark in place, but waiting, once its answer had changed.
        if grade.needs_manual_grade and grade.manual_score is not None:
            marked = "?"
            comments[question] = ["?", ""]
        cells[cell] = [marked, page.maxima[cell], grade.auto_score, None, None, False]
    return {
        "student": None,
        "sender": fact["sender"] if fact else [row.whole.student_id, False, ""],
        "file": fact["file"] if fact else "",
        "flagged": bool(fact and fact["doubtful"]),
        "extension": 0,
        "cells": cells,
        "comments": comments,
    }
