"""The commands that keep a class's grades."""

from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from regression_tools.cli.shared import Name, Out, opened, say
from regression_tools.errors import CourseError

if TYPE_CHECKING:
    from regression_tools.classroom.course import Assignment
    from regression_tools.classroom.folder import Classroom
    from regression_tools.lms.forms import Sheet

app = typer.Typer()
marks = typer.Typer(no_args_is_help=True, help="Share out written answers, and merge the marks.")
app.add_typer(marks, name="marks")

Lms = Annotated[Path | None, Option(metavar="CSV", help="A Canvas gradebook or Moodle worksheet.")]
Column = Annotated[str | None, Option(metavar="TITLE", help="The column's title in that sheet.")]
NoSandbox = Annotated[bool, Option("--no-sandbox", help="Run students' code with your own rights.")]


@app.command()
def roster(files: Annotated[list[Path], Argument(metavar="SHEET...")]) -> None:
    """Learn the class from a Canvas gradebook, a Moodle worksheet or id,name,email,section."""
    from regression_tools.lms import sheets

    lists = {str(path): sheets.read_class(path) for path in files}
    with opened() as classroom:
        from regression_tools.classroom import class_lists

        say(class_lists.learn_the_roster(classroom, lists))


@app.command()
def grade(
    assignment: Name,
    source: Annotated[
        Path | None, Argument(help="A subfolder for each student, or an LMS's zip. Default: none.")
    ] = None,
    out: Out = None,
    lms: Lms = None,
    column: Column = None,
    again: Annotated[bool, Option("--again", help="Run every notebook again.")] = False,
    accept_tables: Annotated[
        bool, Option("--accept-tables", help="A case's tables went out by another road.")
    ] = False,
    no_sandbox: NoSandbox = False,
) -> None:
    """Grade a class, and write grades, feedback and a report. A rerun grades only what changed."""
    with opened(sandbox=not no_sandbox) as classroom:
        from regression_tools.classroom import dealing, pipeline
        from regression_tools.reports import out_folder

        found, source = classroom.course.assignment(assignment), source and source.resolve()
        if accept_tables and not found.unit.is_case:
            raise CourseError(f"--accept-tables is for cases, and {found.name} is not one.")
        out = out_folder.place(found, out, source, lms)
        sheet = _sheet(classroom, found, lms, column)
        say(pipeline.take(classroom, found, source, sheet))
        run = pipeline.judge(classroom, found, again, meanwhile=_results_folder)
        say([f"Notebooks run: {run}."])
        if accept_tables:
            say([dealing.accept(classroom, found)])
        say(_results_folder().write(classroom, found, out, sheet))


@app.command()
def report(assignment: Name, out: Out = None, lms: Lms = None, column: Column = None) -> None:
    """Write the results again from what is stored, with the latest marks. It runs no notebook."""
    with opened() as classroom:
        from regression_tools.classroom import pipeline
        from regression_tools.reports import out_folder

        found = classroom.course.assignment(assignment)
        out = out_folder.place(found, out, None, lms)
        if not (sheet := _sheet(classroom, found, lms, column)):
            _require_graded(classroom, found)
        say(pipeline.take(classroom, found, None, sheet))
        say(_results_folder().write(classroom, found, out, sheet))


@marks.command("export")
def export_marks(
    assignment: Name,
    out: Annotated[Path, Option(metavar="DIR")],
    split: Annotated[str | None, Option(metavar="NAMES", help="Markers, such as ana,ben.")] = None,
) -> None:
    """Write each marker a page with their share of the answers that wait."""
    with opened() as classroom:
        from regression_tools.classroom.marks_export import share_out
        from regression_tools.reports import marking

        found, names = classroom.course.assignment(assignment), marking.markers(split)
        _require_graded(classroom, found)
        say(marking.write(found, share_out(classroom, found, names), names, out))


@marks.command("import")
def import_marks(
    files: Annotated[list[Path], Argument(metavar="FILE...")],
    exam: Annotated[str | None, Option(metavar="NAME", help="FILE is an LMS's grades.")] = None,
    column: Column = None,
) -> None:
    """Merge what marking pages saved, or CSV with assignment,student_id,question,mark,comment."""
    if column and not exam:
        raise CourseError("--column goes with --exam.")
    with opened() as classroom:
        from regression_tools.classroom import marks_files, marks_import

        if exam:
            imported = marks_import.merge_sheets(classroom, exam, files, column)
        else:
            given = [line for path in files for line in marks_files.read(path)]
            imported = marks_import.merge(classroom, given)
    say([f"Marks added: {imported.added}.", *imported.changes, *imported.problems])
    if imported.problems:
        raise CourseError(f"Marks left out or waiting: {len(imported.problems)}. Any others count.")


Work = Annotated[str | None, Option(metavar="ASSIGNMENT")]


@app.command()
def student(
    student_id: Annotated[str, Argument(metavar="ID")],
    use: Annotated[str | None, Option(metavar="FILE", help="Count this hand-in.")] = None,
    withdraw: Annotated[str | None, Option(metavar="FILE", help="It was not theirs.")] = None,
    claim: Annotated[str | None, Option(metavar="SENDER", help="That work is theirs.")] = None,
    merge: Annotated[str | None, Option(metavar="OTHER", help="Another id of theirs.")] = None,
    extend: Annotated[str | None, Option(metavar="ASSIGNMENT", help="With --days.")] = None,
    days: Annotated[float | None, Option(metavar="N", help="After the due date.")] = None,
    score: Annotated[str | None, Option(metavar="ASSIGNMENT", help="With --points.")] = None,
    points: Annotated[float | None, Option(metavar="N", help="A whole, final score.")] = None,
    excuse: Work = None,
    unexcuse: Work = None,
    leave: Annotated[bool, Option("--leave", help="They have left the class.")] = False,
    undo: Annotated[int | None, Option(metavar="N", help="Take back that entry.")] = None,
    reason: Annotated[str, Option(help="Why. Every decision needs one.")] = "",
    no_sandbox: NoSandbox = False,
) -> None:
    """Show one student's hand-ins, marks and decisions, or record a decision."""
    options = [use, withdraw, claim, merge, extend, score, excuse, unexcuse, undo]
    decides = leave or any(option is not None for option in options)
    if decides != bool(reason.strip()):
        raise CourseError("Every decision needs a --reason, and --reason needs a decision.")
    if (extend is None) != (days is None):
        raise CourseError("--extend and --days go together.")
    if (score is None) != (points is None):
        raise CourseError("--score and --points go together.")
    with opened(sandbox=not no_sandbox) as classroom:
        from regression_tools.classroom import decisions, history

        who = decisions.find(classroom, student_id)
        decided = decisions.Decisions(classroom, who, reason)
        if undo is not None:
            decided.undo(undo)
        if extend is not None and days is not None:
            decided.extend(extend, days)
        if score is not None and points is not None:
            decided.score(score, points)
        if excuse is not None:
            decided.excuse(excuse, on=True)
        if unexcuse is not None:
            decided.excuse(unexcuse, on=False)
        if use is not None:
            decided.use(use)
        if withdraw is not None:
            decided.withdraw(withdraw)
        if claim is not None:
            decided.claim(claim)
        if merge is not None:
            decided.merge(merge)
        if leave:
            decided.leave()
        if decides:
            say(decided.record())
        say(history.lines(classroom, classroom.roster.owners(who.as_sender)[0]))


@app.command()
def term(
    out: Out = None,
    drop_lowest: Annotated[int, Option(metavar="N", min=0, help="For each student.")] = 0,
) -> None:
    """Write totals.csv and term.html, with the weights in course.toml."""
    with opened() as classroom:
        from regression_tools import times
        from regression_tools.classroom.term import items
        from regression_tools.grades.term import totals
        from regression_tools.reports import term_page

        counted, course = items(classroom, drop_lowest), classroom.course
        found = totals(counted, classroom.roster.listed, times.now())
        say(term_page.write(course, counted, found, out or course.store / "results"))


def _results_folder() -> ModuleType:
    """It is slow to import, so `grade` does that while it would otherwise wait."""
    from regression_tools.reports import results_folder

    return results_folder


def _sheet(
    classroom: "Classroom", assignment: "Assignment", path: Path | None, column: str | None
) -> "Sheet | None":
    from regression_tools.classroom.class_lists import remembered_column
    from regression_tools.lms import sheets

    if not path:
        if column:
            raise CourseError("--column goes with --lms.")
        return None
    return sheets.read(path, assignment.unit, column, remembered_column(classroom, assignment))


def _require_graded(classroom: "Classroom", assignment: "Assignment") -> None:
    from regression_tools.grades.facts import Personal

    if not classroom.log(assignment.name).of(Personal) and not classroom.roster.exists:
        raise CourseError(f"{assignment.name} has not been graded. Run `regress grade`.")
