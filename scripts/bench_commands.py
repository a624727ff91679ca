"""Time every command at a terminal, on a small and a large input.

A unit is the time that importing pandas and pyplot takes. A machine's speed drifts, so that is
timed again before each command, and the median is used.
"""

import contextlib
import json
import os
import pty
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bench_grading import ENVIRONMENT, hand_in, run, simulated

from regression_tools import layout
from regression_tools.assignment import release
from regression_tools.judge.trial_run import model_answers, submission
from regression_tools.student import folder

PLAN = """
[exams.final]
units = ["01", "02", "03", "04", "05", "06", "07", "08", "09", "10", "11"]
minutes = {minutes}
points = 100
versions = {versions}
weight = 1
"""


@dataclass(frozen=True)
class Size:
    finished: int  # assignments in the student's folder
    students: int
    units: str  # that are bundled
    assignment: str  # that is built, solved and packed for Gradescope
    minutes: int
    versions: int


SMALL = Size(finished=2, students=12, units="01", assignment="01", minutes=15, versions=1)
LARGE = Size(finished=99, students=180, units="", assignment="16", minutes=120, versions=4)


@dataclass(frozen=True)
class Timing:
    seconds: float
    silence: float  # the longest that the terminal showed nothing new
    unit: float


Timings = Iterator[tuple[str, Timing]]


def regress(root: Path, *arguments: str, until: str = "") -> Timing:
    """A command that would go on for ever is ended when it prints `until`."""
    unit, _ = run((root, [sys.executable, "-c", "import pandas, matplotlib.pyplot"]))
    screen, terminal = pty.openpty()
    environment = ENVIRONMENT | {"JUPYTER_DATA_DIR": str(root / "jupyter"), "TERM": "xterm"}
    moments, shown = [time.perf_counter()], b""
    process = subprocess.Popen(
        ["regress", *arguments], cwd=root, env=environment, stdout=terminal, stderr=terminal
    )
    os.close(terminal)
    with contextlib.suppress(OSError):  # how Linux says that the terminal has been closed
        while chunk := os.read(screen, 65536):
            moments.append(time.perf_counter())
            shown += chunk
            if until and until.encode() in shown:
                process.kill()
                break
    failed = process.wait() != 0
    moments.append(time.perf_counter())
    os.close(screen)
    if failed and not (until and until.encode() in shown):
        sys.exit(shown.decode(errors="replace")[-3000:])
    gaps = [later - earlier for earlier, later in zip(moments, moments[1:], strict=False)]
    return Timing(moments[-1] - moments[0], max(gaps), unit)


def a_student(root: Path, finished: list[layout.Unit], bundle: Path) -> Timings:
    lab = ["lab", "work", "--no-browser", "--allow-root"]
    yield "lab, until it serves", regress(root, *lab, until="is running at")
    folder.refresh(root / "work")
    for unit in finished:
        master = release.load(unit)
        notebook = json.dumps(submission(master, model_answers(master)))
        layout.Unit(root / "work", unit.name).release.write_text(notebook, "utf-8")
    yield "progress", regress(root, "progress", "work")
    yield "progress, with nothing changed", regress(root, "progress", "work")
    yield "update", regress(root, "update", str(bundle), "work")


def an_instructor(root: Path, unit: layout.Unit, size: Size) -> Timings:
    for name in ("solutions", "exercises", "course", "docs"):
        shutil.copytree(unit.root / name, root / name)
    shutil.copy(unit.root / "nbgrader_config.py", root)
    (root / "course.toml").write_text(PLAN.format(**vars(size)), "utf-8")
    notebooks = simulated(unit, size.students + 1)
    (root / "class.csv").write_text("\n".join(["id", *notebooks]), "utf-8")
    written = release.load(unit).cells("written")[0].id
    late, notebook = notebooks.popitem()
    hand_in(root / "class", unit, notebooks)
    hand_in(root / "late", unit, {late: notebook})
    rows = [f"{unit.name},{student},{written},1" for student in notebooks]
    (root / "marks.csv").write_text("\n".join(["assignment,student_id,question,mark", *rows]))

    units = ["--units", size.units] if size.units else []
    jobs = {
        "build, with nothing changed": ["build", *size.units.split()],
        "build --rerun, one unit": ["build", "--rerun", size.assignment],
        "roster": ["roster", "class.csv"],
        "bundle --public": ["bundle", "public.zip", "--public", *units],
        "bundle, dealing case 1": ["bundle", "class.zip", "--units", "01,02,03,case_1"],
        "bundle, the same again": ["bundle", "class.zip", "--units", "01,02,03,case_1"],
        "gradescope": ["gradescope", size.assignment, "autograder.zip"],
        "grade": ["grade", unit.name, "class"],
        "grade, the same again": ["grade", unit.name, "class"],
        "grade, one late hand-in": ["grade", unit.name, "late"],
        "marks export": ["marks", "export", unit.name, "--out", "marking"],
        "marks import": ["marks", "import", "marks.csv"],
        "report": ["report", unit.name],
        "student": ["student", late],
        "student --excuse": ["student", late, "--excuse", unit.name, "--reason", "Ill"],
        "solutions": ["solutions", size.assignment],
        "exam": ["exam", "final"],
        "term": ["term"],
    }
    for job, arguments in jobs.items():
        yield job, regress(root, *arguments)


def timed(units: list[layout.Unit], size: Size) -> dict[str, Timing]:
    with tempfile.TemporaryDirectory() as teacher, tempfile.TemporaryDirectory() as student:
        found = dict(an_instructor(Path(teacher), layout.pick(units, "02", "unit"), size))
        bundle = Path(teacher, "public.zip")
        return dict(a_student(Path(student), units[: size.finished], bundle)) | found


def table(units: list[layout.Unit]) -> None:
    small, large = timed(units, SMALL), timed(units, LARGE)
    unit = statistics.median(timing.unit for timing in [*small.values(), *large.values()])
    print(f"\nA unit is {unit:.2f} s.\n")
    print("| `regress` | Small, in units | Large, in units | Longest silence |")
    print("|---|---:|---:|---:|")
    for job in small:
        in_units = [f"{timings[job].seconds / unit:.1f}" for timings in (small, large)]
        silence = max(small[job].silence, large[job].silence)
        print(f"| {job} | {' | '.join(in_units)} | {silence:.1f} s |", flush=True)
