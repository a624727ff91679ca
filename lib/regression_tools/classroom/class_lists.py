"""Learn who is in the class, from a roster or from an LMS's sheet."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from regression_tools.classroom import dealing, to_gradebook
from regression_tools.classroom.course import Assignment, Coursework
from regression_tools.classroom.folder import Classroom
from regression_tools.grades.facts import Column, Excuse, HandIn, Listed, Member, of
from regression_tools.lms import canvas
from regression_tools.lms.forms import Sheet
from regression_tools.words import counted, some


def learn(classroom: Classroom, members: list[Member], source: str) -> list[str]:
    """Record one class list. Returns lines on what that changed."""
    before = classroom.roster
    listed = Listed(members=_without_shared_ids(members), source=source)
    lists = classroom.people.of(Listed)
    latest = {member.who.id: member for each in lists for member in each.members}
    if listed in lists and all(latest[member.who.id] == member for member in listed.members):
        return list(dealing.give_spares(classroom))
    classroom.learn(listed)

    known = {own.plain for student in before.students if student.lists for own in student.ids}
    rows = [classroom.roster.owners(member.who)[0] for member in listed.members]
    new = [str(student) for student in rows if not known & {own.plain for own in student.ids}]
    names = ", ".join(new) if before.exists else some(new)  # the first time, it is everyone
    lines = [f"New on the roster ({len(new)}): {names}."] if new else []
    if back := [str(student) for student in rows if student.left]:
        lines.append(f"On {source}, but recorded as having left: {some(back)}.")
    return [*lines, *dealing.give_spares(classroom)]


def learn_the_roster(classroom: Classroom, sheets: dict[str, list[Member]]) -> Iterator[str]:
    """`regress roster`. Sheets add up, so those who are on none of these are only named."""
    before = {student.id for student in classroom.roster.students if not student.left}
    for source, members in sheets.items():
        yield from learn(classroom, members, Path(source).name)
    roster = classroom.roster
    if before - {student.id for student in roster.students} or roster.unplaced:
        yield from _after_a_change(classroom)
    given = {roster.owners(m.who)[0] for each in sheets.values() for m in _without_shared_ids(each)}
    yield f"The class has {counted(len(roster.listed), 'student')}."
    if absent := [str(student) for student in roster.listed if student not in given]:
        yield f"On no sheet given this time ({len(absent)}): {', '.join(absent)}."
        yield "They stay in the class. To remove one, use `regress student ID --leave`."


def _after_a_change(classroom: Classroom) -> Iterator[str]:
    """Work that was graded earlier may now be someone else's, or nobody's."""
    for work in classroom.begun():
        if isinstance(work, Assignment) and classroom.log(work.name).of(HandIn):
            results = to_gradebook.show(classroom, work)
            if senders := [str(r.student.as_sender) for r in results if r.student.unplaced]:
                yield f"Unplaced in {work.name}: {some(senders)}. Use `regress student ID --claim`."


def learn_from_sheet(classroom: Classroom, work: Coursework, sheet: Sheet) -> Iterator[str]:
    """An `--lms` sheet lists the class, and says who is excused and which column is ours."""
    members = [row.member for row in sheet.rows]
    yield from learn(classroom, members, sheet.source)
    yield from learn_the_column(classroom, work, sheet)


def learn_the_column(classroom: Classroom, work: Coursework, sheet: Sheet) -> Iterator[str]:
    log = classroom.log(work.name)
    roster = classroom.roster
    if sheet.system == canvas.SYSTEM and log.latest(Column) != Column(title=sheet.title):
        log.add(Column(title=sheet.title))
    # Each EX counts once, so that an old sheet cannot undo the instructor's later word.
    told = {roster.owners(e.who)[0] for e in of(log.all, Excuse) if e.by == sheet.system}
    excused = [roster.owners(row.member.who)[0] for row in sheet.rows if sheet.is_excused(row)]
    if new := [student for student in excused if student not in told]:
        reason = f"{sheet.excused} in {sheet.source}"
        log.add(*(Excuse(who=s.as_sender, by=sheet.system, reason=reason) for s in new))
        yield f"Excused, as the sheet says: {some([student.id for student in new])}."


def remembered_column(classroom: Classroom, work: Coursework) -> str:
    column = classroom.log(work.name).latest(Column)
    return column.title if column else ""


def _without_shared_ids(members: list[Member]) -> tuple[Member, ...]:
    """An address that two rows share tells nobody apart."""
    count = Counter(own.plain for member in members for own in set(member.who.ids))
    found = []
    for member in members:
        own = tuple(other for other in member.who.other_ids if count[other.plain] == 1)
        found.append(replace(member, who=replace(member.who, other_ids=own)))
    return tuple(found)
