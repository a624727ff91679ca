"""The command that writes an exam."""

from typing import Annotated

import typer
from typer import Argument, Option

from regression_tools.cli.shared import Out, opened, say

app = typer.Typer()


@app.command()
def exam(
    name: Annotated[str, Argument(help="As in course.toml: midterm, for [exams.midterm].")],
    out: Out = None,
    redraw: Annotated[
        bool, Option("--redraw", help="Replace the questions with new ones.")
    ] = False,
) -> None:
    """Write an exam's papers, solutions, key and LMS quizzes. A rerun changes no paper."""
    with opened() as classroom:
        from regression_tools.exams import writing

        say(writing.write(classroom, name, out, redraw))
