"""Run the visible checks on a student's assignments, and say what to do next."""

import contextlib
import json
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from regression_tools import layout
from regression_tools.assignment.master import Master
from regression_tools.assignment.notebooks import parse
from regression_tools.errors import CourseError, Unreadable
from regression_tools.judge.choose import Work, companions_in
from regression_tools.judge.limits import Limits
from regression_tools.judge.outcomes import Verdict
from regression_tools.judge.repair import is_assignment, repair
from regression_tools.student import editions, folder, saves
from regression_tools.student.checked import Checker
from regression_tools.words import counted

# The code is the student's own, and they are waiting at the terminal.
LIMITS = Limits(cpu_seconds=10, sandbox=False)
_SYNTAX = ("SyntaxError", "IndentationError", "TabError")
_STATES = ("passed", "failed", "not attempted")


@dataclass(frozen=True)
class Progress:
    """How far one assignment has got. `next_step` is empty once nothing is left to do."""

    summary: str
    details: list[str]
    next_step: str


def report(directory: Path) -> Iterator[str]:
    """The lines of the report, each as soon as it is known. Nothing in `directory` changes."""
    directory = _work_folder(directory)
    files = editions.newest(directory)
    masters = {}
    for name, content in files.items():
        unit = layout.Unit(directory, name.split("/")[1])
        if unit.release == directory / name:
            # The student version has only the visible checks.
            release = nbformat.v4.to_notebook_json(json.loads(content))
            masters[unit] = Master(release, release, unit.release.parent.resolve())
    edited = [m for unit, m in masters.items() if _is_edited(unit, files)]
    width = max((len(unit.name) for unit in masters), default=0)
    next_step = ""
    with contextlib.closing(Checker(edited, LIMITS)) as checker:
        for unit, master in masters.items():
            progress = _progress(unit, master, checker)
            yield f"{unit.name:{width}}  {progress.summary}"
            yield from "\n".join(progress.details).splitlines()
            next_step = next_step or progress.next_step
    yield ""
    if practised := _practice(directory):
        yield from [*practised, ""]
    yield "These are the visible checks, on your saved notebooks. Grading adds hidden tests."
    yield f"Next: {next_step or 'hand in your assignments. Nothing here is left to do.'}"


def _practice(directory: Path) -> list[str]:
    """What is due and what is shaky, from the record that the practice notebook keeps."""
    from regression_course.practice import record

    notebook = directory / "course" / "practice.ipynb"
    try:
        kept = record.read(notebook.with_name(record.FILE))
    except (OSError, record.Damaged):
        return [f"Practice: your record cannot be read. Run {notebook} to start a new one."]
    if not kept.templates:
        if not notebook.exists():
            return []
        return [f"Practice: none yet. To test yourself, run {notebook}."]
    from regression_course import bank

    lines = kept.summary(bank.open_templates(), date.today())
    return [f"Practice, in {notebook}:", *map(_indented, lines)]


def _work_folder(directory: Path) -> Path:
    """`directory`, or the work folder that it is in: a notebook may have run the command."""
    if (directory / "exercises").is_dir() or (directory / folder.RECORD).is_file():
        return directory
    if directory.is_dir() or directory == folder.DEFAULT:
        for parent in directory.resolve().parents:
            if (parent / folder.RECORD).is_file():
                return parent
    raise CourseError(
        f"There are no assignments in {directory}. Name your work folder, or run `regress lab` "
        "to make one."
    )


def _is_edited(unit: layout.Unit, files: dict[str, bytes]) -> bool:
    handed_out = files[unit.release.relative_to(unit.root).as_posix()]
    return unit.release.is_file() and unit.release.stat().st_size != len(handed_out)


def _progress(unit: layout.Unit, master: Master, checker: Checker) -> Progress:
    path = _notebook(unit, master)
    try:
        data = path.read_bytes()
        notebook = parse(data)
        master = master.as_handed_out(data)
    except FileNotFoundError:
        return Progress("missing", [], f"run `regress lab` to get {path}.")
    except (OSError, Unreadable) as problem:
        step = f"rename {path}, and run `regress lab` to get a new copy."
        if "conflict markers" in str(problem):
            step = f"resolve git's conflict in {path}, or take a copy from {saves.FOLDER}."
        return Progress("unreadable", [_indented(str(problem))], step)
    if not _is_started(master, notebook):
        summary = _counts(["not attempted"] * len(master.exercises))
        reading = "" if unit.is_case else f"read {unit.lesson}, then "
        return Progress(summary, [], f"{reading}start {path}.")

    repaired = repair(master, notebook)
    written = {name for name, question in master.questions.items() if question.kind == "written"}
    unwritten = len(written - (repaired.answers.keys() - repaired.guessed))
    try:
        outcome = checker.run(master, Work(data, companions_in(path, LIMITS)))
    except CourseError as problem:  # such as a data file that is no longer beside the notebook
        return Progress("cannot be checked", [_indented(str(problem))], "run `regress lab`.")
    verdicts = {verdict.cell_id: verdict for verdict in outcome.verdicts}
    worst = {
        name: _worst([verdicts[test.cell_id] for test in master.questions[name].tests])
        for name in master.exercises
    }

    details = []
    if path != unit.release:
        details.append(f"    in {path}")
    for name, verdict in worst.items():
        details += _about_an_exercise(name, verdict)
    steps = [f"mend {name}" for name, v in worst.items() if v.state == "failed"]
    steps += [f"write {name}" for name, v in worst.items() if v.state == "not attempted"]
    if unwritten:
        details.append(f"    {counted(unwritten, 'written question')} still to answer")
        steps.append("answer the written questions")
    if outcome.table.startswith("practice"):
        details.append(f'    This is on "{outcome.student_id}", which cannot be handed in')
        steps.append("put your own id back in `student_id`, and run every cell again,")
    step = f"{steps[0]} in {path}." if steps else ""
    return Progress(_counts([verdict.state for verdict in worst.values()]), details, step)


def _about_an_exercise(name: str, verdict: Verdict) -> list[str]:
    heading = f"    {verdict.state:13}  {name}"
    if verdict.state == "passed" and verdict.advice:
        return [f"{heading} ({verdict.advice})"]
    if verdict.state != "failed":
        return [heading]
    lines = [heading, _indented(verdict.advice, 21)]
    if "Your line: " in verdict.details or verdict.details.startswith(_SYNTAX):
        where = verdict.details.partition("\nCall: ")[0].splitlines()
        lines += [_indented(line, 21) for line in where]
    return lines


def _notebook(unit: layout.Unit, master: Master) -> Path:
    """The assignment under its own name or, if that is missing or blank, a renamed copy of it."""
    with contextlib.suppress(FileNotFoundError):
        try:
            if _is_started(master, parse(unit.release.read_bytes())):
                return unit.release
        except (Unreadable, IsADirectoryError, PermissionError):
            return unit.release
    answers = {unit.release: 0 if unit.release.exists() else -1}
    for place in (unit.release.parent, unit.root / "exercises", unit.root):
        for path in sorted(set(place.glob("*.ipynb")) - {unit.release}):
            with contextlib.suppress(OSError, Unreadable):
                notebook = parse(path.read_bytes())
                if is_assignment(master, notebook):
                    answers[path] = len(repair(master, notebook).answers)
    return max(answers, key=answers.__getitem__)


def _is_started(master: Master, notebook: NotebookNode) -> bool:
    repaired = repair(master, notebook)
    ours = {cell.source for cell in master.release.cells}
    code = [c.source for c in notebook.cells if c.cell_type == "code" and c.source not in ours]
    return bool(repaired.answers.keys() - repaired.guessed) or "def " in "".join(code)


def _worst(own: list[Verdict]) -> Verdict:
    """An exercise has passed only when all its cells of checks have."""
    return next((verdict for verdict in own if verdict.state != "passed"), own[0])


def _counts(states: list[str]) -> str:
    if not states:
        return "no checks: a person marks it"
    return ", ".join(f"{states.count(state)} {state}" for state in _STATES)


def _indented(text: str, columns: int = 4) -> str:
    return textwrap.fill(text, 100, initial_indent=" " * columns, subsequent_indent=" " * columns)
