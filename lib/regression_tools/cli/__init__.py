"""The `regress` command. Each subcommand parses, wires and prints."""

import io
import os
import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from regression_tools import layout
from regression_tools.cli import exams, grading, handing_out, solutions
from regression_tools.cli.shared import quiet_libraries, say
from regression_tools.errors import CourseError

# Each command imports its own modules, so that a student's commands never load the grader's.
app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
app.add_typer(handing_out.app)
app.add_typer(grading.app)
app.add_typer(solutions.app)
app.add_typer(exams.app)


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
        say([f"Your work is in {directory}."])
    newer = editions.read(here) if editions.is_unzipped_bundle(here) else None
    say(folder.refresh(directory, here, newer))
    folder.remember(directory)
    jupyter.launch(directory, options)


@app.command()
def progress(directory: Annotated[Path | None, Argument(metavar="[DIR]")] = None) -> None:
    """Run the visible checks on your assignments, and say what to do and practise next."""
    from regression_tools.student import folder
    from regression_tools.student.progress import report

    say(report(directory or folder.find()))


@app.command()
def update(
    archive: Annotated[Path, Argument(metavar="ZIP")],
    directory: Annotated[Path | None, Argument(metavar="[DIR]")] = None,
) -> None:
    """Add a newer bundle to your work folder, and carry your answers into corrected notebooks."""
    from regression_tools.student import folder

    say(folder.update(archive, directory or folder.find()))


@app.command()
def build(
    units: Annotated[list[str] | None, Argument(help="Names or numbers. Default: all.")] = None,
    rerun: Annotated[bool, Option("--rerun", help="Run unchanged notebooks too.")] = False,
) -> None:
    """Sync the notebook pairs, run what has changed, and regenerate exercises/."""
    quiet_libraries()
    from regression_tools.authoring.build import build

    known = layout.course_units(Path.cwd())
    chosen = [layout.pick(known, name, "unit") for name in units] if units else known
    say(f"Wrote {path.relative_to(Path.cwd())}" for path in build(chosen, rerun))
    print("Everything is up to date.")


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
