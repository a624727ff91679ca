"""The machine that grades: its time zones, its disk and its own limits."""

import shutil
import zoneinfo
from pathlib import Path

import pytest
from classroom import TINY, as_work, grades, hand_in, make_course, run, solved, write_tiny_master

from regression_tools.judge.limits import Limits
from regression_tools.judge.verdicts import Judge

pytestmark = pytest.mark.xdist_group("surroundings")


def double(line):
    return f"def double(x):\n    {line}\n    return 2 * x"


def test_time_zones_are_read_from_wherever_python_keeps_them(tmp_path, monkeypatch):
    """Under conda that is within the environment, and outside its lib."""
    paris = next(p for place in zoneinfo.TZPATH if (p := Path(place, "Europe", "Paris")).is_file())
    (tmp_path / "zones" / "Europe").mkdir(parents=True)
    shutil.copy(paris, tmp_path / "zones" / "Europe")
    monkeypatch.setenv("PYTHONTZPATH", str(tmp_path / "zones"))
    master = write_tiny_master(tmp_path / "course")
    lines = [
        f"import zoneinfo; assert zoneinfo.TZPATH == ({str(tmp_path / 'zones')!r},)",
        "import zoneinfo; zoneinfo.ZoneInfo('Europe/Paris')",
        "import pandas; pandas.Timestamp('2027-01-15').tz_localize('Europe/Paris')",
    ]
    with Judge(master, Limits()) as judge:
        verdicts = [judge.grade(solved(master, double=double(line)))[0] for line in lines]
    assert [verdict.advice for verdict in verdicts] == [""] * 3


@pytest.fixture(scope="module")
def judge(tmp_path_factory):
    with Judge(write_tiny_master(tmp_path_factory.mktemp("c")), Limits()) as judge:
        yield judge


@pytest.mark.parametrize(
    "line",
    [
        "[open(f'{k}.bin', 'wb').truncate(10**8) for k in range(3)]",
        "[open(f'{k}.txt', 'w').close() for k in range(2100)]",
        "import tempfile; files = [tempfile.TemporaryFile() for _ in range(3)]; "
        "[file.truncate(10**8) for file in files]",
    ],
)
def test_writing_too_much_costs_that_answer_alone_and_names_the_limit(judge, line):
    notebook = solved(judge.master, double=f"{line}\n{double('pass')}")
    lost, kept = judge.run(as_work(notebook)).verdicts
    assert "256 MB in 2000 files" in lost.advice and kept.state == "passed"


@pytest.mark.parametrize("limit", ["-v 2000000", "-f 100000"])
def test_grading_keeps_within_the_shells_own_limits(tmp_path, limit):
    root = make_course(tmp_path)
    hand_in(root, ann=solved(write_tiny_master(root)))
    run(root, "bash", "-c", f"ulimit {limit} && regress grade {TINY} class --out out")
    assert grades(root)["ann"]["score"] == "8"
