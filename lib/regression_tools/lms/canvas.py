"""Canvas: the download of submissions, the gradebook, and "Re-upload submissions"."""

import re
from collections.abc import Collection
from dataclasses import replace

from regression_tools.errors import CourseError
from regression_tools.grades.facts import Member
from regression_tools.grades.ids import Id, Sender, given_by_the_university
from regression_tools.layout import Unit
from regression_tools.lms.cells import at, plain_id, printable, titles
from regression_tools.lms.forms import Label, Row, Sheet

SYSTEM = "canvas"
ANONYMOUS = "canvas, anonymous"
# Canvas strips a group's name, then takes the first two parts that are all digits for the user and
# the attachment. We do not know the groups' names, so `_after_a_group` looks for signs of one.
_FILE = re.compile(r"((.*?)(?:_(late))?_([1-9]\d*)_([1-9]\d*)_)(.+)", re.I)
_NUMBERED = re.compile(r"((.*?_\d+)(?:_(late))?_([1-9]\d*)_([1-9]\d*)_)(.+)", re.I)
_GROUP = re.compile(r"(group|team|pair|lab|gruppe|groupe|grupo|gruppo|groep|equipo|équipe)_\d+$")
_ANONYMOUS = re.compile(r"((?:(late)_)?anon_([a-z0-9]+)_(?:(\d+)_)?)(.+)", re.I)
_ENTRY = re.compile(r"(.*?)(?:_(late))?_(\d+)_((?:text|link)(?:-\d+)?\.html)", re.I)
_NAMES = ["student", "lastname", "firstname"]
_OTHER_IDS = ["sis user id", "sis login id", "integration id"]


def label(leaf: str, assignment: str, users: Collection[str]) -> Label | None:
    """`users` are the Canvas ids that the class is known to have."""
    if found := _ANONYMOUS.fullmatch(leaf):
        start, late, user, attachment, file = found.groups()
        who = Sender(Id(user, ANONYMOUS, assignment))
    elif found := _after_a_group(leaf, users) or _FILE.fullmatch(leaf):
        start, name, late, user, attachment, file = found.groups()
        who = Sender(Id(user, SYSTEM), name)
    elif found := _ENTRY.fullmatch(leaf):
        name, late, user, file = found.groups()
        start = attachment = ""
        who = Sender(Id(user, SYSTEM), name)
    else:
        return None
    # Canvas shows feedback under the student's own file name, so it must be of the same kind.
    ending = "zip" if file.lower().endswith(".zip") else "ipynb"
    return Label(
        who,
        (file,),
        SYSTEM,
        order=int(attachment or 0),
        notes=("Canvas marks it late",) if late else (),
        reply_to=f"{start}feedback.{ending}" if attachment else "",
    )


def _after_a_group(leaf: str, users: Collection[str]) -> re.Match[str] | None:
    """The other reading of a name such as group_1_101_9001_a.ipynb, if it is the right one."""
    first, second = _FILE.fullmatch(leaf), _NUMBERED.fullmatch(leaf)
    if not (first and second):
        return None
    first_name, first_user = first.group(2, 4)
    second_name, second_user = second.group(2, 4)
    if second_name != f"{first_name}_{first_user}":
        return None
    is_group = _GROUP.search(second_name) or (second_user in users and first_user not in users)
    return second if is_group else None


def class_list(rows: list[list[str]]) -> Sheet | None:
    """A gradebook, with no column of grades chosen yet."""
    top = next((k for k, row in enumerate(rows) if _is_header(titles(row))), None)
    if top is None:
        return None
    header, body = titles(rows[top]), rows[top + 1 :]
    id_column = header.index("id")
    names = [k for k, title in enumerate(header) if title in _NAMES]
    others = [k for k, title in enumerate(header) if title in _OTHER_IDS]
    sections = [k for k, title in enumerate(header) if title == "section"]
    points = [row for row in body if "points possible" in titles([at(row, k) for k in names])]
    students = []
    for row in body:
        if not at(row, id_column):
            continue
        name = printable(", ".join(filter(None, (at(row, k) for k in names))))
        if name.casefold() in ("student, test", "test student"):  # Canvas's "Student View"
            continue
        ids = [given_by_the_university(plain_id(at(row, k))) for k in others if at(row, k)]
        who = Sender(Id(plain_id(row[id_column]), SYSTEM), name, tuple(ids))
        section = printable("".join(at(row, k) for k in sections))
        students.append(Row(Member(who, section), row))
    kept = [*names, id_column, *others, *sections]
    return Sheet(SYSTEM, [rows[top], *points[:1]], students, kept, excused="EX")


def is_gradebook(sheet: Sheet) -> bool:
    """An instructor's own list can have the columns Student and ID too."""
    return len(sheet.head) > 1 or bool({*_OTHER_IDS} & {*titles(sheet.head[0])})


def with_column(sheet: Sheet, column: int) -> Sheet:
    if len(sheet.head) < 2:
        raise CourseError("the row Points Possible is missing, so the maximum is unknown.")
    # Canvas compares every column that it is given with the live grades, so give it only ours.
    kept = sorted([*sheet.kept, column])
    return replace(sheet, kept=kept, column=column, maximum=at(sheet.head[1], column))


def columns(sheet: Sheet) -> dict[int, tuple[str, str]]:
    """The title and the id of each assignment, by its column."""
    matches = (re.fullmatch(r"(.*) \((\d+)\)", title) for title in titles(sheet.head[0]))
    return {k: (match[1], match[2]) for k, match in enumerate(matches) if match}


def called(sheet: Sheet, *names: str) -> list[int]:
    """The columns that have one of these as their whole title, or as their id."""
    wanted = set(titles(list(names)))
    return [
        k for k, (title, own) in columns(sheet).items() if wanted & {title, own, f"{title} ({own})"}
    ]


def named_for(sheet: Sheet, unit: Unit) -> list[int]:
    """The columns that may be this unit's. An exact title settles it."""
    word = "case" if unit.is_case else "assignment"
    number = rf"0*{unit.number.removeprefix('case_').lstrip('0')}\b"
    topic = re.escape(unit.name.removeprefix(unit.number).replace("_", " ").strip())
    found = {k: title for k, (title, _) in columns(sheet).items()}

    exact = rf"{word} ?#?{number}(\W+(the )?{topic})?"
    if fits := [k for k, title in found.items() if re.fullmatch(exact, title)]:
        return fits
    fits = [k for k, title in found.items() if re.search(rf"{topic}|\b{word} ?#?{number}", title)]
    if fits and not unit.is_case:  # "Homework 2" may be meant as well as a quiz on the same topic
        rivals = rf"\b(homework|hw|exercises?|problem set|lab) ?#?{number}"
        fits += [k for k, title in found.items() if k not in fits and re.search(rivals, title)]
    if len(fits) == 1 and re.search(r"\b(quiz|exam|test|reading|follow)\b", found[fits[0]]):
        return []
    return fits


def the_one(sheet: Sheet, fits: list[int], name: str) -> int:
    if len(fits) == 1:
        return fits[0]
    choices = ", ".join(repr(sheet.head[0][k]) for k in fits or columns(sheet))
    raise CourseError(
        f"say which column is {name} with --column. It has {choices or 'none for an assignment'}."
    )


def _is_header(row: list[str]) -> bool:
    return "id" in row and not set(_NAMES).isdisjoint(row)
