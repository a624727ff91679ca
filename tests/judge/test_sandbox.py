"""What docs/sandbox.md promises, on files and servers that each test sets up."""

import socket

import psutil
import pytest
from classroom import solved, write_tiny_master

from regression_tools.errors import CourseError
from regression_tools.judge import launcher
from regression_tools.judge.limits import Limits
from regression_tools.judge.verdicts import Judge

pytestmark = pytest.mark.xdist_group("sandbox")


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    return write_tiny_master(tmp_path_factory.mktemp("course"))


@pytest.fixture(scope="module")
def judges(tiny):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("INSTRUCTOR_TOKEN", "secret")
        with Judge(tiny, Limits()) as confined, Judge(tiny, Limits(sandbox=False)) as free:
            yield confined, free


def scores(judge, line):
    """`double` earns its points only if the line runs."""
    answer = f"import os, socket, subprocess\ndef double(x):\n    {line}\n    return 2 * x"
    return [4 * (v.state == "passed") for v in judge.grade(solved(judge.master, double=answer))]


@pytest.mark.parametrize(
    "line",
    [
        "open({file!r}).read()",
        "open({file!r}, 'a').write('x')",
        "os.listdir(os.path.dirname({file!r}))",
        "os.chmod({file!r}, 0o600)",
        "os.truncate({file!r}, 0)",
        "open('/proc/{pid}/environ').read()",
        "os.kill({pid}, 0)",
        "socket.create_connection(('127.0.0.1', {port})).close()",
        "subprocess.run(['true'])",
        "os.fork() or os._exit(0)",
    ],
)
def test_the_sandbox_stops_what_works_without_it(judges, tmp_path, line):
    (file := tmp_path / "private.txt").write_text("private")
    with socket.create_server(("127.0.0.1", 0)) as server:
        line = line.format(file=str(file), port=server.getsockname()[1], pid=psutil.Process().pid)
        assert scores(judges[0], line) == [0, 4]
        assert file.read_text() == "private"
        assert scores(judges[1], line) == [4, 4]


def test_the_environment_holds_no_secret(judges):
    for judge in judges:
        assert scores(judge, "assert 'INSTRUCTOR_TOKEN' not in os.environ") == [4, 4]


def test_each_submission_has_an_empty_scratch_folder(judges):
    line = "assert x > 1 or not os.listdir(); x > 1 and open('notes', 'w').write('x')"
    assert scores(judges[0], line) == scores(judges[0], line) == [4, 4]


def test_without_linux_grading_names_the_option_and_works_with_it(tiny, monkeypatch):
    monkeypatch.setattr(launcher, "CAN_FORK", False)
    with pytest.raises(CourseError, match="--no-sandbox"):
        Judge(tiny, Limits())
    with Judge(tiny, Limits(sandbox=False, cpu_seconds=1)) as judge:
        assert scores(judge, "while True: pass") == [0, 4]


def test_grading_stops_if_students_could_import_from_the_course_folder(tiny, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    refusal = pytest.raises(CourseError, match="which holds solutions")
    guarded = launcher.Launcher([], Limits(), [tmp_path / "solutions"])
    with Judge(tiny, Limits(), guarded) as judge, refusal:
        scores(judge, "pass")
