"""The command that writes worked solutions."""

import typer

from regression_tools.cli.shared import Name, Out, opened, say

app = typer.Typer()


@app.command()
def solutions(assignment: Name, out: Out = None) -> None:
    """Write worked solutions for students, as a page and a notebook, once the work is past due."""
    with opened() as classroom:
        from regression_tools.reports.solutions import require_over, write

        found = classroom.course.assignment(assignment)
        warnings = require_over(classroom, found)
    say([*write(found, out), *warnings])
