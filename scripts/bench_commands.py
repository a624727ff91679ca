"""Time the commands that people wait for, on a small and a large input.

A unit is the time that importing pandas and pyplot takes, in the same run.
"""

import json
import shutil
import sys
import tempfile
from collections.abc import Iterator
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
Timings = Iterator[tuple[str, float]]


def seconds(root: Path, *arguments: str) -> float:
    return run((root, ["regress", *arguments]))[0]


def a_student(root: Path, finished: list[layout.Unit]) -> Timings:
    ENVIRONMENT["JUPYTER_DATA_DIR"] = str(root / "jupyter")
    folder.refresh(root / "work")
    for unit in finished:
        master = release.load(unit)
        notebook = json.dumps(submission(master, model_answers(master)))
        layout.Unit(root / "work", unit.name).release.write_text(notebook, "utf-8")
    yield "progress", seconds(root, "progress", "work")
    yield "progress, with nothing changed", seconds(root, "progress", "work")


def an_instructor(root: Path, unit: layout.Unit, size: int) -> Timings:
    for name in ("solutions", "exercises", "course"):
        shutil.copytree(unit.root / name, root / name)
    shutil.copy(unit.root / "nbgrader_config.py", root)
    exam = {"minutes": 120, "versions": 4} if size > 100 else {"minutes": 15, "versions": 1}
    (root / "course.toml").write_text(PLAN.format(**exam), "utf-8")
    notebooks = simulated(unit, size + 1)
    (root / "class.csv").write_text("\n".join(["id", *notebooks]), "utf-8")
    late, notebook = notebooks.popitem()
    hand_in(root / "class", unit, notebooks)
    hand_in(root / "late", unit, {late: notebook})

    yield "roster", seconds(root, "roster", "class.csv")
    yield "bundle, dealing case 1", seconds(root, "bundle", "a.zip", "--units", "02,case_1")
    yield "bundle, again", seconds(root, "bundle", "a.zip", "--units", "02,case_1")
    yield "grade", seconds(root, "grade", unit.name, "class")
    yield "grade, the same again", seconds(root, "grade", unit.name, "class")
    yield "grade, one late hand-in", seconds(root, "grade", unit.name, "late")
    yield "marks export", seconds(root, "marks", "export", unit.name, "--out", "marking")
    written = release.load(unit).cells("written")[0].id
    rows = [f"{unit.name},{student},{written},1" for student in notebooks]
    (root / "marks.csv").write_text("\n".join(["assignment,student_id,question,mark", *rows]))
    yield "marks import", seconds(root, "marks", "import", "marks.csv")
    yield "report", seconds(root, "report", unit.name)
    yield "student", seconds(root, "student", late)
    yield "student --excuse", seconds(root, "student", late, "--excuse", "02", "--reason", "Ill")
    yield "exam", seconds(root, "exam", "final")
    yield "term", seconds(root, "term")


def timed(assignments: int, size: int) -> dict[str, float]:
    units = [unit for unit in layout.course_units(Path.cwd()) if unit.has_master]
    with tempfile.TemporaryDirectory() as name:
        found = dict(a_student(Path(name), units[:assignments]))
        return found | dict(an_instructor(Path(name), layout.pick(units, "02", "unit"), size))


def main() -> None:
    importing = (Path.cwd(), [sys.executable, "-c", "import pandas, matplotlib.pyplot"])
    unit = min(run(importing)[0] for _ in range(5))
    small, large = timed(assignments=2, size=12), timed(assignments=99, size=180)
    print(f"A unit is {unit:.2f} s.\n\n| `regress` | Small | Large |\n|---|---:|---:|")
    for job in small:
        print(f"| {job} | {small[job] / unit:.1f} | {large[job] / unit:.1f} |")


if __name__ == "__main__":
    main()
