"""What the commands share: their common options, their output, and the way into grading/."""

import atexit
import contextlib
import gc
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from regression_tools import layout, threads

if TYPE_CHECKING:
    from regression_tools.classroom.folder import Classroom

Name = Annotated[str, Argument(help="Such as 02_matrix_least_squares, 02 or case_1.")]
Out = Annotated[Path | None, Option(metavar="DIR", help="Default: in grading/results.")]


@contextlib.contextmanager
def opened(sandbox: bool = True) -> Iterator["Classroom"]:
    quiet_libraries()
    layout.course_units(Path.cwd())  # a quick refusal, before the slow imports
    from regression_tools.classroom import opening
    from regression_tools.classroom.course import Course

    with opening.opened(Course.at(Path.cwd(), sandbox=sandbox)) as classroom:
        yield classroom


def quiet_libraries() -> None:
    """No threads, no windows and few collections. This must come before numpy loads."""
    os.environ.update(threads.ONE_EACH, MPLBACKEND="agg")
    gc.set_threshold(50_000)  # importing them makes millions of objects, and no garbage
    atexit.register(gc.freeze)


def say(lines: Iterable[str]) -> None:
    for line in lines:  # a file's name could hold codes that a terminal obeys
        print("".join(c if c.isprintable() else "?" for c in line), flush=True)
