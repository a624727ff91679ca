"""The `regress` command. Each subcommand parses, wires and prints."""

import atexit
import contextlib
import gc
import io
import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from regression_tools import layout, threads
from regression_tools.errors import CourseError

if TYPE_CHECKING:
    from regression_tools.classroom.room import Room

# Each command imports its own modules, so that a student's commands never load the grader's.
app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
marks = typer.Typer(no_args_is_help=True, help="Share out written answers, and merge the marks.")
app.add_typer(marks, name="marks")

Name = Annotated[str, Argument(help="Such as 02_matrix_least_squares, 02 or case_1.")]
Out = Annotated[Path | None, Option(metavar="DIR", help="Default: in grading/results.")]
Lms = Annotated[Path | None, Option(metavar="CSV", help="A Canvas gradebook or Moodle worksheet.")]
Column = Annotated[str | None, Option(metavar="TITLE", help="The assignment's title in Canvas.")]
NoSandbox = Annotated[bool, Option("--no-sandbox", help="Run students' code with your own rights.")]


@app.callback()
def regress() -> None:
    """Take, teach or write the regression course."""


@app.command(context_settings={"ignore_unknown_options": True})
def lab(arguments: Annotated[list[str] | None, Argument(metavar="[DIR] [OPTIONS]")] = None) -> None:
    """Copy the course into DIR (default my-work) and open JupyterLab there.

    A file that you have edited is never overwritten. Further options go to JupyterLab.
    """
    from regression_tools.student import editions, folder, jupyter

    options, here = list(arguments or []), Path.cwd()
    named = options and not options[0].startswith("-")
    directory = Path(options.pop(0)) if named else folder.find(anywhere=False)
    if not named and directory != folder.DEFAULT:
        _print([f"Your work is in {directory}."])
    newer = editions.read(here) if editions.is_unzipped_bundle(here) else None
    _print(folder.refresh(directory, here, newer))
    folder.remember(directory)
    jupyter.launch(directory, options)


@app.command()
def progress(directory: Annotated[Path | None, Argument(metavar="[DIR]")] = None) -> None:
    """Run the visible checks on your assignments, and say what to do and practise next."""
    from regression_tools.student import folder
    from regression_tools.student.progress import report

    _print(report(directory or folder.find()))


@app.command()
def update(
    archive: Annotated[Path, Argument(metavar="ZIP")],
    directory: Annotated[Path | None, Argument(metavar="[DIR]")] = None,
) -> None:
    """Add a newer bundle to your work folder, and carry your answers into corrected notebooks."""
    from regression_tools.student import folder

    _print(folder.update(archive, directory or folder.find()))


@app.command()
def bundle(
    archive: Annotated[Path, Argument(metavar="ZIP")],
    units: Annotated[str | None, Option(metavar="01,02", help="Default: the plan's.")] = None,
    week: Annotated[str | None, Option(metavar="N", help="What is due by that week.")] = None,
    colab: Annotated[bool, Option("--colab", help="Notebooks for Google Colab.")] = False,
) -> None:
    """Write the course for students, or part of it, without solutions, as a zip file."""
    from regression_tools import listing, plan
    from regression_tools.student.bundle import choose, source, write, write_for_colab, write_wheel

    chosen = choose(units, week)
    if Path("solutions").is_dir():
        from regression_tools.authoring.build import require_built

        require_built(chosen)
        _print(
            f"Left out {name}, which the build does not list."
            for name in listing.left_out(source())
        )
    if colab:
        write_for_colab(archive, chosen, plan.read(source()).address)
        print(f"Wrote {write_wheel(archive.parent, chosen)}")
    else:
        write(archive, chosen)
    print(f"Wrote {archive}")


@app.command()
def build(
    units: Annotated[list[str] | None, Argument(help="Names or numbers. Default: all.")] = None,
    rerun: Annotated[bool, Option("--rerun", help="Run unchanged notebooks too.")] = False,
) -> None:
    """Sync the notebook pairs, run what has changed, and regenerate exercises/."""
    _quiet_libraries()
    from regression_tools.authoring.build import build

    known = layout.course_units(Path.cwd())
    chosen = [layout.pick(known, name, "unit") for name in units] if units else known
    _print(f"Wrote {path.relative_to(Path.cwd())}" for path in build(chosen, rerun))
    print("Everything is up to date.")


@app.command()
def grade(
    assignment: Name,
    source: Annotated[
        Path | None, Argument(help="A subfolder for each student, or an LMS's zip. Default: none.")
    ] = None,
    out: Out = None,
    lms: Lms = None,
    column: Column = None,
    no_sandbox: NoSandbox = False,
) -> None:
    """Grade a class, and write grades, feedback and a report. A rerun grades only what changed."""
    with _room(sandbox=not no_sandbox) as room:
        from regression_tools.classroom import pipeline
        from regression_tools.lms import sheets
        from regression_tools.reports import results_folder

        found, source = room.course.assignment(assignment), source and source.resolve()
        out = results_folder.place(found, out, source, lms)
        sheet = sheets.read(lms, found.unit, column) if lms else None
        _print(pipeline.grade(room, found, source, sheet))
        _print(results_folder.write(room, found, out, sheet))


@app.command()
def report(assignment: Name, out: Out = None, lms: Lms = None, column: Column = None) -> None:
    """Write the results again from what is stored, with the latest marks. It runs no notebook."""
    with _room() as room:
        from regression_tools.lms import sheets
        from regression_tools.reports import results_folder

        found = room.course.assignment(assignment)
        out = results_folder.place(found, out, None, lms)
        if sheet := sheets.read(lms, found.unit, column) if lms else None:
            room.learn_from(sheet, found)
        elif not room.log(found).facts:
            raise CourseError(f"{found.name} has not been graded. Run `regress grade`.")
        _print(results_folder.write(room, found, out, sheet))


@marks.command("export")
def export_marks(
    assignment: Name,
    out: Annotated[Path, Option(metavar="DIR")],
    split: Annotated[str | None, Option(metavar="NAMES", help="Markers, such as ana,ben.")] = None,
) -> None:
    """Write each marker a page with their share of the answers that wait."""
    with _room() as room:
        from regression_tools.classroom.marks import to_mark
        from regression_tools.reports import marking

        found, names = room.course.assignment(assignment), marking.markers(split)
        if not room.log(found).facts:
            raise CourseError(f"{found.name} has not been graded. Run `regress grade`.")
        _print(marking.write(found, to_mark(room, found), names, out))


@marks.command("import")
def import_marks(files: Annotated[list[Path], Argument(metavar="FILE...")]) -> None:
    """Merge what marking pages saved, or CSV with assignment,student_id,question,mark,comment."""
    with _room() as room:
        from regression_tools.classroom.marks import merge, read

        added, problems = merge(room, [line for path in files for line in read(path)])
    _print([f"Marks added: {added}.", *(f"Left out: {problem}" for problem in problems)])
    if problems:
        raise CourseError(f"Marks left out: {len(problems)}. The others are in the gradebook.")


@app.command()
def student(
    student_id: Annotated[str, Argument(metavar="ID")],
    use: Annotated[str | None, Option(metavar="FILE", help="Count this hand-in.")] = None,
    merge: Annotated[str | None, Option(metavar="OTHER", help="Another id of theirs.")] = None,
    extend: Annotated[str | None, Option(metavar="ASSIGNMENT", help="With --days.")] = None,
    days: Annotated[float | None, Option(metavar="N", help="After the due date.")] = None,
    excuse: Annotated[str | None, Option(metavar="ASSIGNMENT")] = None,
    unexcuse: Annotated[str | None, Option(metavar="ASSIGNMENT")] = None,
    reason: Annotated[str, Option(help="Why. Every decision needs one.")] = "",
    no_sandbox: NoSandbox = False,
) -> None:
    """Show one student's hand-ins, marks and decisions, or record a decision."""
    if any([use, merge, extend, excuse, unexcuse]) != bool(reason.strip()):
        raise CourseError("--reason goes with --use, --merge, --extend, --excuse or --unexcuse.")
    if (extend is None) != (days is None):
        raise CourseError("--extend and --days go together.")
    with _room(sandbox=not no_sandbox) as room:
        from regression_tools.classroom import decisions, pipeline

        who, named, changed = decisions.find(room, student_id), room.course.assignment, []
        if extend and days is not None:
            changed.append(decisions.extend(room, who, named(extend), days, reason))
        for name, on in [(excuse, True), (unexcuse, False)]:
            changed += [decisions.excuse(room, who, named(name), on, reason)] if name else []
        if use:
            changed.append(decisions.use(room, who, use, reason))
        if merge:
            changed += decisions.merge(room, who, decisions.find(room, merge), reason)
        who = decisions.find(room, student_id)
        for assignment in changed:
            pipeline.update(room, assignment, who)
        _print(decisions.history(room, who))


@app.command()
def term(
    out: Out = None,
    drop_lowest: Annotated[int, Option(metavar="N", min=0, help="For each student.")] = 0,
) -> None:
    """Write totals.csv and term.html, with the weights in course.toml."""
    with _room() as room:
        from regression_tools.classroom.term import standings
        from regression_tools.reports import term_page

        out = out or room.course.store / "results"
        _print(term_page.write(*standings(room, drop_lowest), drop_lowest, out))


@app.command()
def gradescope(assignment: Name, archive: Annotated[Path, Argument(metavar="ZIP")]) -> None:
    """Write an autograder to upload to Gradescope. It holds the hidden tests."""
    _quiet_libraries()
    from regression_tools.authoring.build import try_out
    from regression_tools.classroom.course import Course
    from regression_tools.lms.gradescope_autograder import package
    from regression_tools.saving import save_zip
    from regression_tools.student.materials import library

    course = Course.at(Path.cwd())
    found = course.assignment(assignment)
    try_out(found.master)
    code = {name: path.read_bytes() for name, path in library().items()}
    save_zip(archive, package(found.unit, found.master, course.limits, code))
    print(f"Wrote {archive}. Keep it from students.")


@contextlib.contextmanager
def _room(sandbox: bool = True) -> Iterator["Room"]:
    _quiet_libraries()
    layout.course_units(Path.cwd())  # a quick refusal, before the slow imports
    from regression_tools.classroom import room
    from regression_tools.classroom.course import Course

    with room.opened(Course.at(Path.cwd(), sandbox=sandbox)) as opened:
        yield opened


def _quiet_libraries() -> None:
    """No threads, no windows and few collections. This must come before numpy loads."""
    os.environ.update(threads.ONE_EACH, MPLBACKEND="agg")
    gc.set_threshold(50_000)  # importing them makes millions of objects, and no garbage
    atexit.register(gc.freeze)


def _print(lines: Iterable[str]) -> None:
    for line in lines:  # a file's name could hold codes that a terminal obeys
        print("".join(c if c.isprintable() else "?" for c in line), flush=True)


def main() -> None:
    # jsonschema would spend seconds importing this optional grammar, which no notebook needs.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    # A notebook runs `!regress` by name, and the environment may not have been activated.
    os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])
    if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe on Windows cannot take every symbol
        sys.stdout.reconfigure(errors="replace")
    try:
        app()
    except (CourseError, OSError) as error:
        sys.exit(f"regress: {error}")
