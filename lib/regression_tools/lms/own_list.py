"""The instructor's own class list: id,name,email,section, or nbgrader's columns."""

import re

from regression_course.table_ids import plain
from regression_tools.errors import CourseError
from regression_tools.grades.facts import Member
from regression_tools.grades.ids import EMAIL, ROSTER, Id, Sender
from regression_tools.lms.cells import at, column_of, plain_id, titles

_ID = ["id", "student id", "studentid", "student number", "id number", "username", "login"]
_EMAIL = ["email", "e-mail", "email address", "e-mail address"]
_NAME = ["name", "full name", "student name", "student"]
_FIRST = ["first name", "firstname", "given name"]
_LAST = ["last name", "lastname", "surname", "family name"]


def members(rows: list[list[str]]) -> list[Member] | None:
    """None if no row is its header."""
    for top, header in enumerate(map(titles, rows)):
        if column_of(header, *_ID) is not None:
            return _below(header, list(enumerate(rows, start=1))[top + 1 :])
    return None


def _below(header: list[str], rows: list[tuple[int, list[str]]]) -> list[Member]:
    found: dict[str, tuple[int, Member]] = {}
    for number, row in rows:
        if not "".join(row).strip() or titles(row) == header:
            continue
        try:
            member = _member(header, row)
        except CourseError as error:
            raise CourseError(f"row {number} {error}.") from None
        first, same = found.setdefault(plain(member.who.id.text), (number, member))
        if same != member:
            raise CourseError(f"the id {member.who.id.text} is on rows {first} and {number}.")
    return [member for _, member in found.values()]


def _member(header: list[str], row: list[str]) -> Member:
    def cell(*wanted: str) -> str:
        return " ".join(at(row, column_of(header, *wanted)).split())

    if "".join(row[len(header) :]).strip():
        raise CourseError("has too many cells. Put quotation marks round a name with a comma")
    own, email = plain_id(cell(*_ID)), cell(*_EMAIL)
    if not own:
        raise CourseError("has no id")
    if re.fullmatch(r"\d[.,]\d+E\+\d+", own, re.I):
        raise CourseError(f"has the id {own}, which a spreadsheet has rounded. Format it as text")
    is_a_note = "".join(row).strip() == own and not re.fullmatch(r"\w\S*", own)
    if is_a_note or (re.fullmatch(r"(?i)(total|sum|count)s?:?", own) and not email):
        raise CourseError(f"is for {own!r}, which is no student. Delete it")
    if email and "@" not in email and re.search(r"\w\w", email.replace("N/A", "")):
        raise CourseError(f"has {email!r} as an email address")
    others = [Id(email, EMAIL)] if "@" in email else []
    in_lms = plain_id(cell("lms user id"))
    if in_lms not in ("", own):
        others.append(Id(in_lms))
    name = cell(*_NAME) or f"{cell(*_FIRST)} {cell(*_LAST)}".strip()
    return Member(Sender(Id(own, ROSTER), name, tuple(others)), cell("section"))
