"""The `regress` command. Each subcommand parses, calls and prints."""

import io
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from regression_course import layout
from regression_course.errors import CourseError

# Each command imports its own modules, so that a student's commands never load the grader's.
app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


@app.callback()
def regress() -> None:
    """Take, teach or write the regression course."""


@app.command(context_settings={"ignore_unknown_options": True})
def lab(
    arguments: Annotated[list[str] | None, typer.Argument(metavar="[DIR] [OPTIONS]")] = None,
) -> None:
    """Copy the course into DIR (default my-work) and open JupyterLab there.

    A file that you have edited is never overwritten. Further options go to JupyterLab.
    """
    from regression_course.student import folder, jupyter

    options = list(arguments or [])
    directory = Path(options.pop(0) if options and not options[0].startswith("-") else "my-work")
    for line in folder.refresh(directory):
        print(line, flush=True)
    jupyter.launch(directory, options)


@app.command()
def progress(
    directory: Annotated[Path, typer.Argument(metavar="[DIR]")] = Path("my-work"),
) -> None:
    """Run the visible checks on your assignments, and say what to do next."""
    from regression_course.student.progress import report

    for line in report(directory):
        print(line, flush=True)


@app.command()
def bundle(archive: Annotated[Path, typer.Argument(metavar="ZIP")]) -> None:
    """Write the course for students, without solutions, as a zip file."""
    from regression_course.student.bundle import write

    write(archive)
    print(f"Wrote {archive}")


@app.command()
def build(
    units: Annotated[
        list[str] | None, typer.Argument(help="Names or numbers. Default: all.")
    ] = None,
    rerun: Annotated[bool, typer.Option("--rerun", help="Run unchanged lessons too.")] = False,
) -> None:
    """Sync the notebook pairs, run changed lessons and regenerate exercises/."""
    from regression_course.authoring.build import build

    known = layout.course_units(Path.cwd())
    chosen = [layout.pick(known, name, "unit") for name in units] if units else known
    for path in build(chosen, rerun):
        print(f"Wrote {path.relative_to(Path.cwd())}")
    print("Everything is up to date.")


@app.command()
def grade(
    assignment: Annotated[str, typer.Argument(help="Such as 02_matrix_least_squares, or 02.")],
    source: Annotated[Path, typer.Argument(help="One subfolder a student, or an LMS zip.")],
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Default: grading/results/ASSIGNMENT.")
    ] = None,
    lms: Annotated[
        Path | None,
        typer.Option(metavar="CSV", help="A Canvas gradebook or Moodle worksheet to fill in."),
    ] = None,
    column: Annotated[
        str | None, typer.Option(metavar="TITLE", help="The assignment's title in Canvas.")
    ] = None,
    no_sandbox: Annotated[
        bool, typer.Option("--no-sandbox", help="Run students' code with your own rights.")
    ] = False,
) -> None:
    """Grade a class, and write grades, feedback and a report. A rerun grades only what changed."""
    # Each core has its own worker. This must be set before numpy loads.
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1")
    os.environ["MPLBACKEND"] = "agg"
    from regression_course.grading import pipeline
    from regression_course.grading.course import Assignment

    found = Assignment.find(Path.cwd(), assignment)
    found = found.without_sandbox() if no_sandbox else found
    for line in pipeline.grade(found, source, out, lms, column):
        # A file's name could hold codes that a terminal obeys.
        print("".join(c if c.isprintable() else "?" for c in line), flush=True)


def main() -> None:
    # nbgrader runs `alembic` by name, and the environment may not have been activated.
    os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])
    if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe on Windows cannot take every symbol
        sys.stdout.reconfigure(errors="replace")
    try:
        app()
    except (CourseError, OSError) as error:
        sys.exit(f"regress: {error}")
