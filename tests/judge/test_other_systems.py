"""What differs on older Linux, macOS and Windows, simulated here."""

import errno
import io
import sys
import time
from pathlib import Path

import psutil
import pytest
from classroom import solved, write_files, write_tiny_master

from regression_tools.judge import launcher, session
from regression_tools.judge.limits import Limits
from regression_tools.judge.verdicts import Judge
from regression_tools.judge.wire import Wire

OLD_LANDLOCK = "import py_landlock.landlock as l\nl.get_abi_version = lambda: 2"
SPINS = """
import sys
from pathlib import Path
from classroom import solved, write_tiny_master
from regression_tools.judge import launcher, limits, verdicts
launcher.CAN_FORK = False
master = write_tiny_master(Path.cwd())
answer = f"open({str(Path('started').resolve())!r}, 'w')\\nwhile True: pass"
verdicts.Judge(master, limits.Limits(sandbox=False)).grade(solved(master, double=answer))
"""


@pytest.fixture
def tiny(tmp_path):
    return write_tiny_master(tmp_path / "course")


def test_the_first_figure_in_a_process_that_was_not_warmed_up_is_drawn(tiny, monkeypatch):
    monkeypatch.setattr(launcher, "CAN_FORK", False)
    with Judge(tiny, Limits(sandbox=False)) as judge:
        assert verdict(judge, "import matplotlib.pyplot as p; p.plot([1, 2])").state == "passed"


def verdict(judge, line):
    answer = f"import os, time\ndef double(x):\n    {line}\n    return 2 * x"
    return judge.grade(solved(judge.master, double=answer))[0]


@pytest.mark.parametrize("mode", ["os.O_RDONLY", "3"])
def test_an_old_landlock_still_lets_no_readable_file_be_emptied(tiny, tmp_path, monkeypatch, mode):
    write_files(tmp_path / "path", {"sitecustomize.py": OLD_LANDLOCK.encode(), "kept": b"kept"})
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "path"))
    kept = tmp_path / "path" / "kept"
    with Judge(tiny, Limits()) as judge:
        assert verdict(judge, f"open({str(kept)!r}).read()").state == "passed"
        assert verdict(judge, f"os.open({str(kept)!r}, {mode} | os.O_TRUNC)").state == "failed"
    assert kept.read_text() == "kept"


def test_without_fork_no_submission_outlives_its_judge(tmp_path):
    tests = str(Path(__file__).parents[1])
    judge = psutil.Popen(
        [sys.executable, "-c", f"import sys; sys.path.append({tests!r}){SPINS}"], cwd=tmp_path
    )
    while not (tmp_path / "started").exists():
        assert judge.poll() is None
        time.sleep(0.05)
    family = judge.children(recursive=True)
    judge.kill()
    judge.wait()
    alive = [
        p for p in psutil.wait_procs(family, timeout=20)[1] if p.status() != psutil.STATUS_ZOMBIE
    ]
    for survivor in alive:
        survivor.kill()
    assert family and alive == []


def test_on_macos_sleep_counts_though_psutil_never_reports_it(tiny, monkeypatch):
    monkeypatch.setattr(launcher, "CAN_FORK", False)
    monkeypatch.setattr(psutil.Process, "status", lambda _: "running")
    monkeypatch.setattr(session, "_WALL_FACTOR", 1000)
    with Judge(tiny, Limits(sandbox=False, cpu_seconds=1)) as judge:
        assert "time limit" in verdict(judge, "time.sleep(4)").advice


def test_in_a_windows_venv_the_process_behind_the_redirector_is_watched(
    tiny, tmp_path, monkeypatch
):
    redirector = tmp_path / "python"
    redirector.write_text(f'#!/bin/sh\n"{sys.executable}" "$@"\nexit $?\n')
    redirector.chmod(0o755)
    monkeypatch.setattr(launcher, "CAN_FORK", False)
    monkeypatch.setattr(sys, "executable", str(redirector))
    with Judge(tiny, Limits(sandbox=False, memory_mb=100)) as judge:
        assert "100 MB" in verdict(judge, "held = b'x' * 400_000_000; time.sleep(2)").advice


def test_on_windows_closing_a_broken_pipe_is_no_error():
    class Broken(io.BytesIO):
        def close(self):
            super().close()
            raise OSError(errno.EINVAL, "Invalid argument")

    wire = Wire(io.BytesIO(), Broken())
    wire.close()
    assert wire.reader.closed and wire.writer.closed
