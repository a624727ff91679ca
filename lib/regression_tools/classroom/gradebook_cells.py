"""Make the gradebook's assignment, its notebook and its cells agree with the master."""

import json
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from regression_tools.classroom.course import Assignment
from regression_tools.classroom.gradebook import TABLES

# The master's cells that each of nbgrader's tables lists, by their roles.
_ROLES: dict[str, Any] = {
    "grade_cells": ("test", "written"),
    "task_cells": ("task",),
    "solution_cells": ("answer", "written"),
}


@dataclass(frozen=True)
class Ids:
    """In the gradebook. Those of cells are by the cells' names."""

    assignment: str
    notebook: str
    scored: dict[str, str]
    commented: dict[str, str]


def match(db: sa.Connection, assignment: Assignment, due: datetime | None) -> Ids:
    ids = _if_they_agree(db, assignment)
    if not ids:
        _rewrite(db, assignment)
        ids = _if_they_agree(db, assignment)
    assert ids
    table = TABLES["assignment"]
    differs = table.c.duedate.is_distinct_from(due)
    db.execute(sa.update(table).filter_by(id=ids.assignment).where(differs).values(duedate=due))
    return ids


def _if_they_agree(db: sa.Connection, assignment: Assignment) -> Ids | None:
    notebooks, whole, base = TABLES["notebook"], TABLES["assignment"], TABLES["base_cell"]
    named = (whole.c.name == assignment.name) & (notebooks.c.name == assignment.unit.notebook_name)
    notebook = db.execute(sa.select(notebooks).join(whole).where(named)).first()
    if not notebook:
        return None
    ids = {}
    for table, roles in _ROLES.items():
        own = sa.select(base.c.name, TABLES[table]).join_from(base, TABLES[table])
        rows = db.execute(own.where(base.c.notebook_id == notebook.id)).all()
        cells = assignment.master.cells(*roles)
        if table == "solution_cells":
            agree = {row.name for row in rows} == {cell.id for cell in cells}
        else:
            wanted = {(c.id, c.metadata.nbgrader.points, c.cell_type) for c in cells}
            agree = {(row.name, row.max_score, row.cell_type) for row in rows} == wanted
        if not agree:
            return None
        ids[table] = {row.name: row.id for row in rows}
    scored = ids["grade_cells"] | ids["task_cells"]
    commented = ids["solution_cells"] | ids["task_cells"]
    return Ids(notebook.assignment_id, notebook.id, scored, commented)


def _rewrite(db: sa.Connection, assignment: Assignment) -> None:
    from nbgrader import api
    from sqlalchemy.orm import Session

    master = assignment.master
    name = assignment.unit.notebook_name
    session = Session(db)
    course_id = assignment.course.directory_setting("course_id")
    if not session.get(api.Course, course_id):
        session.add(api.Course(id=course_id))
    whole = session.scalar(sa.select(api.Assignment).filter_by(name=assignment.name))
    whole = whole or api.Assignment(name=assignment.name, course_id=course_id)
    notebook = next((notebook for notebook in whole.notebooks if notebook.name == name), None)
    notebook = notebook or api.Notebook(name=name, assignment=whole)
    notebook.kernelspec = json.dumps(master.release.metadata.kernelspec)
    session.add(whole)
    session.flush()

    for kind in (api.GradeCell, api.TaskCell, api.SolutionCell):
        there = session.scalars(sa.select(kind).filter_by(notebook_id=notebook.id))
        known = {row.name: row for row in there}
        for cell in master.cells(*_ROLES[kind.__tablename__]):
            row = known.pop(cell.id, None) or kind(name=cell.id, notebook_id=notebook.id)
            if kind is not api.SolutionCell:
                row.max_score = float(cell.metadata.nbgrader.points)
                row.cell_type = cell.cell_type
            session.add(row)
        for row in known.values():
            for table in ("grade", "comment"):
                db.execute(sa.delete(TABLES[table]).filter_by(cell_id=row.id))
            session.delete(row)
    session.flush()
