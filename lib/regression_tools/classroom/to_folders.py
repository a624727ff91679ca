"""Write each notebook where nbgrader looks: as handed in, and as graded and made harmless."""

import contextlib
import json
import shutil
from pathlib import Path

from regression_tools import markup
from regression_tools.classroom.course import Assignment, safe
from regression_tools.errors import Unreadable
from regression_tools.grades.facts import HandIn, of
from regression_tools.grades.log import Log
from regression_tools.grades.result import Result
from regression_tools.judge.repair import OWN
from regression_tools.lms import exchange
from regression_tools.lms.exchange import SECRET, TIMESTAMP
from regression_tools.saving import digest, save


def nbgrader_id(result: Result) -> str:
    """The exchange needs the id that they handed in under."""
    if result.hand_in and result.hand_in.system == exchange.SYSTEM:
        return safe(result.hand_in.who.id.text)
    return safe(result.student.id)


def write(assignment: Assignment, log: Log, results: list[Result], gone: list[str]) -> None:
    """`gone` are ids that no longer have any work."""
    copies = {h.notebook for h in of(log.all, HandIn) if h.system != exchange.SYSTEM}
    received = {hand_in.notebook for hand_in in of(log.all, HandIn)}
    for student in gone:
        shutil.rmtree(assignment.folder("autograded", student), ignore_errors=True)
        if _digest(assignment.notebook("submitted", student)) in copies:
            shutil.rmtree(assignment.folder("submitted", student))
    for result in results:
        assert result.hand_in
        _write_graded(assignment, result)
        submitted = assignment.notebook("submitted", nbgrader_id(result))
        # Any other file there has come from `nbgrader collect`, and is yet to be graded.
        there = _digest(submitted)
        if result.hand_in.system != exchange.SYSTEM and (not there or there in received):
            with contextlib.suppress(Unreadable):
                save(submitted, assignment.work(result.hand_in).notebook)
                write_stamps(result, submitted.parent)


def write_stamps(result: Result, folder: Path) -> None:
    """The exchange needs its own back unchanged. Any other time is in UTC, for nbgrader."""
    stamps = {TIMESTAMP: f"{result.time} UTC"} if result.time else {}
    if result.hand_in and result.hand_in.secret:
        stamps = {TIMESTAMP: result.hand_in.time, SECRET: result.hand_in.secret}
    if TIMESTAMP not in stamps:
        (folder / TIMESTAMP).unlink(missing_ok=True)
    for name, text in stamps.items():
        save(folder / name, text.encode())


def _write_graded(assignment: Assignment, result: Result) -> None:
    assert result.judged
    if not (notebook := assignment.graded(result.judged)):
        return
    for cell in notebook["cells"]:
        theirs = cell["id"] in result.judged.answers or cell["id"].startswith(OWN)
        is_task = cell["metadata"].get("nbgrader", {}).get("task")
        if theirs and cell["cell_type"] == "markdown" and not is_task:
            cell["source"] = markup.for_formgrader(cell["source"])
    path = assignment.notebook("autograded", nbgrader_id(result))
    save(path, json.dumps(notebook).encode())
    write_stamps(result, path.parent)


def _digest(path: Path) -> str:
    return digest(path.read_bytes()) if path.exists() else ""
