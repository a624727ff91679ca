import contextlib
import shutil
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from classroom import TINY, gradebook, make_course, solved
from judged import QuickJudge

from regression_tools import workers
from regression_tools.classroom import autograde
from regression_tools.classroom.course import Course


@pytest.fixture(scope="session")
def empty_gradebook(tmp_path_factory):
    """nbgrader takes seconds to make a gradebook, so most tests start from a copy of this one."""
    root = tmp_path_factory.mktemp("first")
    (root / "grading").mkdir()
    gradebook(root).close()
    return root / "grading" / "gradebook.db"


@pytest.fixture
def root(tmp_path, empty_gradebook):
    root = make_course(tmp_path / "course")
    (root / "grading").mkdir()
    shutil.copy(empty_gradebook, root / "grading")
    return root


@pytest.fixture
def tiny(root):
    return Course.at(root).assignment(TINY).master


@pytest.fixture
def quick(monkeypatch):
    """The real judge and sandbox, without the seconds that each run spends starting processes."""

    @contextlib.contextmanager
    def pool(_jobs, _start, assignment, _scratch):
        judge = QuickJudge(assignment.master)
        monkeypatch.setattr(autograde, "_worker", {"assignment": assignment, "judge": judge})
        with Waiting(1) as executor:
            yield executor

    in_this_process = SimpleNamespace(pool=pool, cores=workers.cores)
    monkeypatch.setattr(autograde, "workers", in_this_process)


class Waiting(ThreadPoolExecutor):
    """One job at a time with nothing else running, since the judge changes the working folder."""

    def submit(self, *arguments):
        job = super().submit(*arguments)
        job.exception()
        return job


@pytest.fixture
def full(tiny):
    """8 points, with nothing to mark."""
    return solved(tiny, essay=None)


@pytest.fixture
def half(tiny):
    return solved(tiny, essay=None, triple=None)
