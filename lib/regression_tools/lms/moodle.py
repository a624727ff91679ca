"""Moodle: the download of submissions, the grading worksheet, a quiz's grades, and feedback."""

import re
from collections.abc import Iterable

from regression_tools.errors import CourseError
from regression_tools.grades.facts import Member
from regression_tools.grades.ids import Id, Sender, given_by_the_university, plain_name
from regression_tools.lms.cells import NUMBER, at, column_of, plain_id, printable, titles
from regression_tools.lms.forms import Label, Row, Sheet

SYSTEM = "moodle"
_FOLDER = re.compile(r"(.*)_(\d+)_assignsubmission_(?:file|onlinetext)(?:_(.*))?")
_IDENTIFIER = re.compile(r"[^\d,;\t|]+?\s*(\d+)")  # "Participant 12", in any language
_EMAIL = re.compile(r"\S+@\S+")
_DATE = re.compile(r"-|.*\d{4}.*\d[:.]\d\d.*|.*\d[:.]\d\d.*\d{4}.*")
_NO = "no nein non não nee nej nei nie ne nem nu ei hayır όχι нет ні いいえ 否 아니오 لا".split()  # noqa: SIM905


def label(parts: tuple[str, ...], assignment: str) -> Label | None:
    if not (found := _FOLDER.fullmatch(parts[0])):
        return None
    name, number, file = found.groups()
    name = name.replace("_", " ")
    reply_to = f"{name}_{number}_assignsubmission_file/feedback.html"
    inside = (file, *parts[1:]) if file else parts[1:]
    who = Sender(Id(number, SYSTEM, assignment), "" if name == "Participant" else name)
    return Label(who, inside, SYSTEM, reply_to=reply_to)


def worksheet(rows: list[list[str]], assignment: str) -> Sheet | None:
    """Its headers may be in any language, so the columns can also be told by what they hold."""
    wide = [row for row in rows if sum(bool(cell.strip()) for cell in row) >= 4]
    if not wide or _IDENTIFIER.fullmatch(at(wide[0], 0)):
        return None
    header = titles(wide[0])
    first = column_of(header, "identifier") or 0
    below = rows[rows.index(wide[0]) + 1 :]
    body = []
    for row in below:
        if found := _IDENTIFIER.fullmatch(at(row, first)):
            body.append((row, found[1]))
    if not body:
        return None
    cells = [row for row, _ in body]
    grade, maximum = _grade_columns(header, cells)
    maxima = {at(row, maximum) for row in cells}
    if len(maxima) != 1:
        raise CourseError("the column Maximum Grade is not the same on every row.")
    name = _name_column(header, cells, grade)
    changeable = column_of(header, "grade can be changed") or maximum + 1
    groups = _group_columns(header, cells, name or 0, grade)

    students = []
    for row, number in body:
        who = Sender(Id(number, SYSTEM, assignment), printable(at(row, name)), _ids(header, row))
        locked = at(row, changeable).casefold() in _NO
        status = printable(at(row, column_of(header, "status")))
        students.append(
            Row(
                Member(who, groups=tuple(printable(at(row, k)) for k in groups if at(row, k))),
                row,
                locked="Moodle says that the grade cannot be changed" if locked else "",
                status=status if re.search(r"(?i)\b(draft|late)\b", status) else "",
            )
        )
    kept = [first, grade, *_modified_columns(header, cells, maximum)]
    return Sheet(SYSTEM, [wide[0]], students, sorted(kept), grade, maxima.pop(), capped=True)


def quiz_grades(rows: list[list[str]], wanted: str | None) -> Sheet | None:
    """A quiz's results, whose column of grades is titled like "Grade/10.00"."""
    for top, header in enumerate(map(titles, rows)):
        totals = {}
        for k, title in enumerate(header):
            found = re.fullmatch(r"(?P<name>.+?) ?/(?P<maximum>.+)", title)
            if found and NUMBER.fullmatch(found["maximum"]):
                totals[k] = found
        if not totals:
            continue
        fits = list(totals)
        if wanted:
            (called,) = titles([wanted])
            fits = [k for k in fits if called in (header[k], totals[k]["name"])]
        if not fits:
            raise CourseError(f"no column of grades is called {wanted!r}.")
        column = fits[0]  # the total comes before each question's own column
        students = []
        for row in rows[top + 1 :]:
            if ids := _ids(header, row):  # the closing row of averages has none
                students.append(Row(Member(Sender(ids[0], other_ids=ids[1:])), row))
        if not students:
            raise CourseError("it has no email address, username or ID number to tell students by.")
        maximum = totals[column]["maximum"]
        return Sheet(SYSTEM, [rows[top]], students, column=column, maximum=maximum)
    return None


def refuse_another_assignments(sheet: Sheet, senders: Iterable[Sender], assignment: str) -> None:
    """Each assignment numbers its participants afresh, so another's would swap students.

    A worksheet may be for one section, so senders who are not on it say nothing against it.
    """
    names = {row.member.who.id: plain_name(row.member.who.name) for row in sheet.rows}
    groups = {plain_name(group) for row in sheet.rows for group in row.member.groups}
    fits = strange = swapped = False
    for sender in senders:
        if sender.id.kind != SYSTEM:
            continue
        name = plain_name(sender.name)
        number_is_listed = sender.id in names
        listed = names.get(sender.id, "")
        names_differ = name and listed and name != listed
        if name in groups or (number_is_listed and not names_differ):
            fits = True
            continue
        name_is_listed = bool(name) and name in names.values()
        if name_is_listed or number_is_listed:
            strange = True
        if name_is_listed and number_is_listed:
            swapped = True
    if swapped or (strange and not fits):
        raise CourseError(
            f"The worksheet's participants are not those of the {assignment} download, so nothing "
            "was changed. Download the worksheet from the same assignment in Moodle."
        )


def _ids(header: list[str], row: list[str]) -> tuple[Id, ...]:
    emails = [cell for cell in row if _EMAIL.fullmatch(cell.strip())]
    others = [at(row, k) for k, title in enumerate(header) if title in ("id number", "username")]
    return tuple(given_by_the_university(plain_id(text)) for text in [*emails[:1], *others] if text)


def _name_column(header: list[str], body: list[list[str]], grade: int) -> int | None:
    """None under anonymous marking, where the status comes straight after the identifier."""
    if "identifier" in header:
        return column_of(header, "full name")
    has_addresses = any(_EMAIL.fullmatch(cell.strip()) for cell in body[0])
    all_differ = len({at(row, 1) for row in body}) == len(body)
    return 1 if has_addresses or (grade > 2 and all_differ) else None


def _group_columns(header: list[str], body: list[list[str]], name: int, grade: int) -> list[int]:
    if "identifier" in header:
        return [k for k in range(name + 1, grade) if header[k] == "group"]
    # In another language, the group is one of the columns before the grade. A download's folder
    # is never named like a status, so they can all be offered.
    return [k for k in range(name + 2, grade) if "@" not in at(body[0], k)]


def _modified_columns(header: list[str], body: list[list[str]], maximum: int) -> list[int]:
    """Moodle needs the time of the last grade. Its comments must stay out, or they are erased."""
    if "identifier" in header:
        return [k for k, title in enumerate(header) if title == "last modified (grade)"]
    after = range(maximum + 1, len(header))
    return [k for k in after if all(_DATE.fullmatch(at(row, k)) for row in body)]


def _grade_columns(header: list[str], body: list[list[str]]) -> tuple[int, int]:
    if {"grade", "maximum grade"} <= {*header}:
        return header.index("grade"), header.index("maximum grade")
    pairs = [
        (k - 1, k)
        for k in range(2, len(header))
        if all(NUMBER.fullmatch(at(row, k)) for row in body)
        and all(NUMBER.fullmatch(at(row, k - 1) or "0") for row in body)
        and len({at(row, k) for row in body}) == 1
    ]
    if len(pairs) != 1:
        raise CourseError("the columns Grade and Maximum Grade cannot be told from the others.")
    return pairs[0]
