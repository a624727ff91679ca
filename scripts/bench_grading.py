"""Time `regress grade` beside stock nbgrader, on the same simulated submissions."""

import contextlib
import csv
import os
import random
import shutil
import sys
import tempfile
import time
from pathlib import Path

import psutil
import simulated_class

from regression_tools import layout, threads
from regression_tools.assignment import release
from regression_tools.classroom import opening, to_gradebook
from regression_tools.classroom.course import Assignment, Course
from regression_tools.grades import facts
from regression_tools.grades.ids import Id, Sender

ENVIRONMENT = os.environ | {
    "PATH": os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()]),
    **threads.ONE_EACH,
}
Scores = dict[str, float]


def run(
    *jobs: tuple[Path, list[str]], watch_memory: bool = False, check: bool = True
) -> tuple[float, float]:
    """Run the commands side by side. Returns seconds, and the peak megabytes of all processes."""
    began, peak = time.perf_counter(), 0
    with tempfile.TemporaryFile("w+") as log:
        running = [
            psutil.Popen(command, cwd=folder, env=ENVIRONMENT, stdout=log, stderr=log)
            for folder, command in jobs
        ]
        while watch_memory and running[0].poll() is None:
            with contextlib.suppress(psutil.Error):
                family = [running[0], *running[0].children(recursive=True)]
                peak = max(peak, sum(process.memory_full_info().pss for process in family))
            time.sleep(1)
        if any([process.wait() for process in running]) and check:
            log.seek(0)
            sys.exit(log.read()[-3000:])
    return time.perf_counter() - began, peak / 2**20


def hand_in(folder: Path, unit: layout.Unit, notebooks: dict[str, bytes]) -> None:
    for student, notebook in notebooks.items():
        (folder / student / unit.name).mkdir(parents=True)
        (folder / student / unit.name / unit.master.name).write_bytes(notebook)


def scores(table: Path) -> Scores:
    with table.open(encoding="utf-8", newline="") as file:
        return {row["student_id"]: float(row["score"]) for row in csv.DictReader(file)}


def ours(
    unit: layout.Unit, notebooks: dict[str, bytes], watch_memory: bool = True
) -> tuple[float, float, Scores]:
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        shutil.copytree(unit.master.parent, root / "solutions" / unit.name)
        shutil.copy(unit.root / "nbgrader_config.py", root)
        hand_in(root / "class", unit, notebooks)
        command = ["regress", "grade", unit.name, "class", "--out", "out"]
        if unit.is_case:
            command.append("--accept-tables")
        seconds, memory = run(
            (root, command), watch_memory=watch_memory and sys.platform == "linux"
        )
        assert len(list(root.glob("out/feedback/*.html"))) == len(notebooks)
        return seconds, memory, scores(root / "out" / "grades.csv")


def stock(unit: layout.Unit, notebooks: dict[str, bytes], processes: int) -> tuple[float, Scores]:
    """Each process has its own course and share of the class, so none waits for a gradebook."""
    with tempfile.TemporaryDirectory() as name:
        roots = [Path(name, str(number)) for number in range(processes)]
        for number, root in enumerate(roots):
            (root / "source" / unit.name).mkdir(parents=True)
            shutil.copy(unit.master, root / "source" / unit.name)
            for path in release.load(unit).files.values():
                shutil.copy(path, root / "source" / unit.name)
            hand_in(root / "submitted", unit, dict(list(notebooks.items())[number::processes]))

        def step(*arguments: str, check: bool = True) -> float:
            return run(*((root, ["nbgrader", *arguments]) for root in roots), check=check)[0]

        step("generate_assignment", unit.name)
        seconds = step("autograde", unit.name, check=False)
        step("autograde", unit.name)  # untimed: now and then it fails on a sound notebook
        seconds += step("generate_feedback", unit.name)
        step("export")
        return seconds, {k: v for root in roots for k, v in scores(root / "grades.csv").items()}


def simulated(unit: layout.Unit, size: int, kind: str = "mixed") -> dict[str, bytes]:
    """`right` is the model answers, `varied` any right ones, and `mixed` has mistakes too."""
    skills = simulated_class.skills(size) if kind == "mixed" else [1.0] * size
    notebooks = simulated_class.notebooks(unit, skills, varied=kind != "right")
    return {f"s{number:04}": notebook for number, notebook in enumerate(notebooks)}


def compare(unit: layout.Unit, size: int, kind: str) -> None:
    """Stock nbgrader gets the same cores, as one process on each."""
    notebooks, cores = simulated(unit, size, kind), os.cpu_count() or 1
    seconds, _, expected = ours(unit, notebooks, watch_memory=False)  # watching takes a core's time
    print(f"\n{unit.name}, {size} {kind} submissions")
    print(f"  regress grade: {seconds:.1f} s", flush=True)
    theirs, found = stock(unit, notebooks, cores)
    print(f"  stock, as {cores} processes: {theirs:.1f} s, {theirs / seconds:.1f} times ours")
    differ = {s: (score, found[s]) for s, score in expected.items() if score != found[s]}
    print(f"  scores that differ (ours, stock): {differ or 'none'}", flush=True)


def scale(unit: layout.Unit, size: int) -> None:
    (small, _, _), (large, memory, _) = (ours(unit, simulated(unit, n)) for n in (size, 10 * size))
    print(f"\n{unit.name}, {size} and {10 * size} mixed submissions")
    print(f"  regress grade: {small:.1f} s and {large:.1f} s, {memory:.0f} MB")
    print(f"  time for each submission: {large / 10 / small:.2f} times that at {size}", flush=True)


def alone(unit: layout.Unit, size: int) -> None:
    seconds, memory, _ = ours(unit, simulated(unit, size, "varied"))
    print(f"\n{unit.name}, {size} right submissions: {seconds:.1f} s, {memory:.0f} MB", flush=True)


def drawn_at_random(assignment: Assignment, who: Sender, rng: random.Random) -> list[facts.Fact]:
    master, file, answer = assignment.master, who.id.text, facts.Answer("a")
    states = rng.choices(["passed", "failed"], [4, 1], k=len(master.tests))
    judged = facts.Judged(
        file=file,
        version=assignment.version,
        tests=master.tests_version,
        answers=dict.fromkeys(master.questions, answer),
        findings=tuple(
            facts.Finding(test.cell_id, state, f"Mend {test.exercise}.")
            for test, state in zip(master.tests, states, strict=True)
        ),
    )
    marks = [
        facts.Mark(who=who, cell=cell.id, answer=answer, maximum=master.worth(cell.id), score=1)
        for cell in master.cells("written")
    ]
    return [facts.HandIn(who=who, source="class", file=file), judged, *marks]


def term(units: list[layout.Unit], size: int) -> None:
    """Judging a whole term would take an hour, so its outcomes and marks are drawn at random."""
    rng = random.Random(0)
    with tempfile.TemporaryDirectory() as name:
        shutil.copytree(units[0].root / "solutions", Path(name, "solutions"))
        shutil.copy(units[0].root / "nbgrader_config.py", name)
        with opening.opened(Course.at(Path(name))) as classroom:
            for assignment in (classroom.course.assignment(unit.name) for unit in units):
                senders = [Sender(Id(f"s{k}")) for k in range(size)]
                classroom.learn(*(facts.Seen(assignment=assignment.name, who=s) for s in senders))
                drawn = [fact for who in senders for fact in drawn_at_random(assignment, who, rng)]
                classroom.log(assignment.name).add(*drawn)
                to_gradebook.show(classroom, assignment)
        seconds, _ = run((Path(name), ["regress", "term"]))
    print(
        f"\nregress term, {size} students by {len(units)} assignments: {seconds:.1f} s", flush=True
    )
