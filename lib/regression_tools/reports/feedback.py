"""Each student's feedback, as one page that needs no other file, and as their LMS wants it back."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from nbformat import v4

from regression_course.table_ids import plain
from regression_tools import progress_bar, times
from regression_tools.classroom import to_folders
from regression_tools.classroom.course import Assignment
from regression_tools.classroom.folder import Classroom
from regression_tools.grades.facts import Seen
from regression_tools.grades.result import Result
from regression_tools.grades.roster import Student
from regression_tools.judge.repair import OWN
from regression_tools.reports import pages
from regression_tools.saving import digest, save, zipped
from regression_tools.words import counted


def write(
    classroom: Classroom, assignment: Assignment, results: list[Result], folder: Path
) -> dict[str, bytes]:
    """Write each page. Returns the files that go back to the LMS, by the names that it expects."""
    written = {}
    graded = [result for result in results if result.hand_in or result.whole]
    for result in progress_bar.shown(graded, len(graded), "Feedback "):
        path = folder / pages.page_name(result)
        html = _as_before(path, assignment, result) or page(assignment, result)
        written[result.student] = html
        save(path, html)
        if result.hand_in and result.hand_in.secret:  # where `nbgrader release_feedback` looks
            path = assignment.notebook("feedback", to_folders.nbgrader_id(result))
            save(path.with_suffix(".html"), html)
            to_folders.write_stamps(result, path.parent)
    _remove_old_pages(classroom, folder, {pages.page_name(result) for result in graded})
    return _replies(classroom, assignment, results, written)


def _remove_old_pages(classroom: Classroom, folder: Path, current: set[str]) -> None:
    """A page may be left under an id that has since been merged, or whose work was withdrawn."""
    ids = {plain(own.text) for student in classroom.roster.students for own in student.ids}
    ids |= {plain(seen.who.id.text) for seen in classroom.people.of(Seen)}
    for path in folder.glob("*.html"):
        if path.name not in current and plain(path.stem) in ids:
            path.unlink()


def _replies(
    classroom: Classroom,
    assignment: Assignment,
    results: list[Result],
    written: dict[Student, bytes],
) -> dict[str, bytes]:
    replies = {}
    for seen, members in _addresses(classroom, assignment, results):
        if not classroom.roster.is_group(seen.who):
            html = written[members[0].student]
        else:  # without what was decided for one member alone, if that can be helped
            usual = min(members, key=lambda result: bool(result.whole or result.excused))
            html = page(assignment, usual, seen.who.name)
        replies[seen.reply_to] = _in_the_form_of(seen.reply_to, html)
    return replies


def page(assignment: Assignment, result: Result, name: str = "") -> bytes:
    """Only the student version of the master is used."""
    master = assignment.master
    cells = pages.graded_cells(assignment, result)
    html = pages.render(
        "feedback.html",
        master=master,
        result=result,
        name=name or result.name or result.id,
        # The truth, and the messages that quote it, may be those of a classmate's tables.
        withheld=bool(master.tables and result.flagged) or _is_early(result),
        cells=cells,
        demos=[cells[cell.id] for cell in master.cells("demo") if cell.id in cells],
        truth=[cells[cell.id] for cell in master.cells("truth") if cell.id in cells],
        own=[c for c in cells.values() if c["cell_type"] == "code" and c["id"].startswith(OWN)],
    )
    return html + _signature(assignment, result)


def notices(classroom: Classroom, assignment: Assignment, results: list[Result]) -> Iterator[str]:
    """What the instructor must know before returning a case's feedback."""
    if not assignment.unit.is_case:
        return
    if not classroom.due(assignment):
        yield (
            f"{assignment.name} has no due date, so its feedback shows the truth now. Return it "
            "only when everyone has finished."
        )
    dates = [result.truth_from for result in results if result.truth_from and _is_early(result)]
    if dates:
        last = times.shown(max(dates), classroom.course.plan.timezone)
        yield (
            f"Feedback is withheld from {counted(len(dates), 'student')}, while a table of theirs "
            f"is still in use. Run `regress report` again after {last}."
        )


def _signature(assignment: Assignment, result: Result) -> bytes:
    """Ends a page, and stands for all that went into it."""
    judged = result.judged
    has_run = judged and assignment.judged(judged.file, judged.version).exists()
    fields = {name: value for name, value in vars(result).items() if name != "student"}
    sources = [assignment.kept.key, result.name, fields, has_run, _is_early(result)]
    return f"\n<!-- {digest(repr(sources).encode(errors='replace'))} -->\n".encode()


def _as_before(path: Path, assignment: Assignment, result: Result) -> bytes:
    """The page that is there, if nothing that it shows has changed. Colouring code is slow."""
    html = path.read_bytes() if path.exists() else b""
    return html if html.endswith(_signature(assignment, result)) else b""


def _is_early(result: Result) -> bool:
    return bool(result.truth_from and times.now() < result.truth_from)


def _addresses(
    classroom: Classroom, assignment: Assignment, results: list[Result]
) -> list[tuple[Seen, list[Result]]]:
    """Each sender's latest hand-in in the LMS, even if a file that came by email counts."""
    by_student = {result.student: result for result in results if result.hand_in}
    latest = {}
    sent = [s for s in classroom.people.of(Seen) if s.assignment == assignment.name and s.reply_to]
    for seen in sorted(sent, key=lambda seen: seen.order):
        owners = classroom.roster.owners(seen.who, assignment.name)
        if members := [by_student[owner] for owner in owners if owner in by_student]:
            latest[tuple(owners)] = seen, members
    return list(latest.values())


def _in_the_form_of(name: str, html: bytes) -> bytes:
    if name.endswith(".zip"):
        return zipped({"feedback.html": html})
    if name.endswith(".html"):
        return html
    # As the saved output of one cell, which any viewer of notebooks shows.
    body = re.search(r"(?s)<body>(.*)</body>", html.decode())
    assert body
    shown = v4.new_output("display_data", {"text/html": body[1]})
    source = "# Your feedback is below. Running this cell would clear it."
    cell = v4.new_code_cell(source, id="feedback", outputs=[shown])
    return json.dumps(v4.new_notebook(cells=[cell])).encode()
