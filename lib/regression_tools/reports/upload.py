"""upload.csv, and all that the LMS must be told besides."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from regression_tools import times
from regression_tools.classroom.course import Assignment
from regression_tools.classroom.folder import Classroom
from regression_tools.grades.facts import Excuse, latest
from regression_tools.grades.ids import Id
from regression_tools.grades.result import Result
from regression_tools.lms import canvas, moodle, sheets
from regression_tools.lms.forms import Row, Sheet
from regression_tools.words import some

_MOST_LISTED = 10


@dataclass
class Upload:
    """Each list has a line on a student."""

    sheet: Sheet
    data: bytes = b""
    left_out: list[str] = field(default_factory=list)
    zeros: list[str] = field(default_factory=list)  # 0 in our totals, but not in the upload
    statuses: list[str] = field(default_factory=list)  # drafts and late work, as the LMS has them

    def lines(self) -> Iterator[str]:
        yield f'Filled the column "{self.sheet.title}" in upload.csv.'
        if len(self.left_out) > _MOST_LISTED:  # so many would push the warnings off the screen
            count = len(self.left_out)
            yield f"Left out of upload.csv: {count} students. The report says who, and why."
        else:
            yield from (f"Left out of upload.csv: {line}" for line in self.left_out)
        if self.zeros:
            yield (
                "Missing work counts as 0 in `regress term`, but upload.csv leaves it out. Enter 0 "
                f"in your LMS for: {some(self.zeros)}."
            )
        if self.statuses:
            yield (
                f"Moodle has {len(self.statuses)} of these as drafts or as late. They are graded "
                "like the rest, with no penalty. The report lists them."
            )
        if self.sheet.system == moodle.SYSTEM:
            yield "Give Moodle upload.csv first, then feedback.zip, or it will skip the grades."


def fill(
    classroom: Classroom, assignment: Assignment, results: list[Result], sheet: Sheet
) -> Upload:
    rows = {classroom.roster.owners(row.member.who)[0]: row for row in sheet.rows}
    records = classroom.records(assignment)
    due = classroom.due(assignment)
    upload = Upload(sheet)
    shares: dict[Id, float | None] = {}
    for result in results:
        row = rows.get(result.student)
        who = f"{result.id} {result.name}".strip()
        if row and row.status and result.hand_in:
            upload.statuses.append(f"{who}: {row.status}")
        if row and result.held_because == "missing":
            still_has_time = due and times.now() < result.due(due)
            if not still_has_time:
                upload.zeros.append(result.id)
        excuse = latest(records[result.student].facts, Excuse)
        if why := _why_left_out(result, row, sheet, excuse):
            upload.left_out.append(f"{who}: {why}")
        elif row:
            share = (result.score or 0) / assignment.master.worth()
            shares[row.member.who.id] = None if result.excused else share
    upload.data = sheets.upload(sheet, shares)
    return upload


def _why_left_out(result: Result, row: Row | None, sheet: Sheet, excuse: Excuse | None) -> str:
    if not row:
        if any(own.kind == canvas.ANONYMOUS for own in result.student.ids):
            return "not in the sheet, as an anonymous id is in no gradebook"
        return "not in the sheet"
    if row.locked:
        return row.locked
    if sheet.is_excused(row) and (not excuse or excuse.on):
        return "excused"
    if result.excused and sheet.excused:
        return ""
    return result.held_because
