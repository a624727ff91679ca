"""Connect to nbgrader's database, where we keep two tables of our own.

VIEW has a row for each of nbgrader's that we have written: what we put there, and the fact that a
change to it would be. COPY has the facts again, in case older ones are restored beside it.
"""

import contextlib
from collections.abc import Iterator
from pathlib import Path

import sqlalchemy as sa

from regression_tools.classroom.course import Course
from regression_tools.errors import CourseError

_THEIRS = sa.MetaData()
TABLES = _THEIRS.tables  # nbgrader's, from the first connection on
_OURS = sa.MetaData()
VIEW = sa.Table(
    "regress_view",
    _OURS,
    sa.Column("id", sa.String(160), primary_key=True),
    sa.Column("log", sa.String(128), index=True),
    sa.Column("fact", sa.Text),
    sa.Column("number", sa.Float),  # a mark, or an extension in seconds
    sa.Column("extra", sa.Float),
    sa.Column("flag", sa.Boolean),  # a mark that waits, a flag, or a student whom we entered
    sa.Column("text", sa.Text),  # a comment, a due date, or a student's details
)
COPY = sa.Table(
    "regress_facts",
    _OURS,
    sa.Column("log", sa.String(128), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("line", sa.Text),
)


@contextlib.contextmanager
def connected(course: Course) -> Iterator[sa.Connection | None]:
    """One transaction, in which nobody else can write, or None if there is no gradebook yet."""
    url = sa.make_url(course.directory_setting("db_url"))
    if url.drivername == "sqlite" and not Path(url.database or "").exists():
        yield None
        return
    engine = sa.create_engine(url)
    try:
        with _plain_errors(), engine.begin() as db:
            if not sa.inspect(db).has_table("alembic_version"):
                yield None
                return
            _reflect(db)
            _OURS.create_all(db)
            db.execute(sa.delete(VIEW).filter_by(id=""))  # changes nothing, but takes the lock
            yield db
    finally:
        engine.dispose()


def make(course: Course) -> None:
    """As nbgrader would, but for starting the `alembic` command, which takes seconds."""
    with connected(course) as db:
        if db:
            return
    from alembic.runtime.migration import MigrationContext
    from alembic.script import ScriptDirectory
    from nbgrader import api
    from nbgrader.dbutil import ALEMBIC_DIR

    engine = sa.create_engine(course.directory_setting("db_url"))
    try:
        with _plain_errors(), engine.begin() as db:
            api.Base.metadata.create_all(db)
            MigrationContext.configure(db).stamp(ScriptDirectory(ALEMBIC_DIR), "head")
    finally:
        engine.dispose()


def student_row(student_id: str) -> str:
    """The id in VIEW of a student's row."""
    return f"student {student_id}"


def details(row: sa.Row) -> str:
    """All that nbgrader knows of a student, as VIEW keeps it."""
    return repr([row.first_name, row.last_name, row.email, row.lms_user_id])


def replace_view(db: sa.Connection, rows: list[dict[str, object]]) -> None:
    if rows:
        gone = sa.delete(VIEW).where(VIEW.c.id == sa.bindparam("row"))
        db.execute(gone, [{"row": row["id"]} for row in rows])
        db.execute(sa.insert(VIEW), [dict.fromkeys(VIEW.c.keys()) | row for row in rows])


def _reflect(db: sa.Connection) -> None:
    if not TABLES:
        extension = sa.Column("extension", sa.Interval)  # SQLite keeps it as a date
        sa.Table("submitted_assignment", _THEIRS, extension, autoload_with=db)
        _THEIRS.reflect(db, only=lambda name, _: name not in _OURS.tables)


@contextlib.contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except sa.exc.DatabaseError as error:
        problem = f"The gradebook cannot be used: {error.orig}."
        if "locked" in problem:
            problem += " Close the program that is using it, and run this again."
        raise CourseError(problem) from None
