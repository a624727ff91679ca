"""Open grading/ for one command, which has it to itself until it ends."""

import contextlib
import sys
from collections.abc import Iterator

import filelock

from regression_tools.classroom import from_gradebook, gradebook, migrate
from regression_tools.classroom.course import Course
from regression_tools.classroom.folder import Classroom


@contextlib.contextmanager
def opened(course: Course) -> Iterator[Classroom]:
    """By the time that it yields, deleting the gradebook would change no grade."""
    course.store.mkdir(exist_ok=True)
    lock = filelock.FileLock(course.store / ".lock")
    try:
        lock.acquire(blocking=False)
    except filelock.Timeout:
        print("Waiting for another run to finish.", file=sys.stderr, flush=True)
        lock.acquire()
    try:
        migrate.bring_up_to_date(course)
        classroom = Classroom(course)
        _take_in(classroom)
        yield classroom
        _take_in(classroom)  # so that the gradebook has its copy of the new facts
    finally:
        lock.release()


def _take_in(classroom: Classroom) -> None:
    with gradebook.connected(classroom.course) as db:
        if db:
            from_gradebook.take_in(classroom, db)
