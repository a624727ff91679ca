"""Read format 1's records, one for each student in each assignment, as format 2's facts."""

import html
import json
from collections import defaultdict
from pathlib import Path
from typing import Any

import nh3

from regression_tools.assignment.notebooks import parse
from regression_tools.classroom.course import Assignment, Course, safe
from regression_tools.errors import CourseError
from regression_tools.layout import Unit
from regression_tools.lms.exchange import SECRET
from regression_tools.saving import save

VERSION = "format-1"  # stands for the version of the tests that it graded with
_FOR_THE_INSTRUCTOR = ("Check the id", "Kept a later", "This is an earlier file")
Old = dict[str, Any]  # a fact of format 2


def read(course: Course) -> dict[str, list[Old]]:
    logs: dict[str, list[Old]] = defaultdict(list)
    for folder in sorted(course.store.glob("records/*/")):
        assignment = Assignment(course, Unit(course.root, folder.name))
        for path in sorted(folder.glob("*.json")):
            try:
                record = json.loads(path.read_bytes())
            except ValueError:
                raise CourseError(f"{path} is damaged. Restore it from your backup.") from None
            sender = [record["student_id"], False, record["name"]]
            logs["students"].append({"fact": "Seen", "assignment": folder.name, "sender": sender})
            logs["students"].append({"fact": "Entered", "key": safe(record["student_id"])})
            for fact in [*_hand_ins(assignment, record), *_graded(assignment, record)]:
                logs[folder.name].append(fact | {"sender": sender})
    return logs


def as_typed(notebook: dict[str, Any], received: Path) -> dict[str, Any]:
    """Format 1 kept a graded notebook's written answers only as HTML. This puts the text back."""
    typed = {}
    if received.exists():
        typed = {cell.id: cell.source for cell in parse(received.read_bytes()).cells}
    for cell in notebook["cells"]:
        source = "".join(cell["source"]).removeprefix("\0html")
        if cell["cell_type"] == "markdown" and source.startswith('<div class="tex2jax_ignore">'):
            source = typed.get(cell["id"]) or html.unescape(nh3.clean(source, tags=set()))
        cell["source"] = source
    return notebook


def _hand_ins(assignment: Assignment, record: dict[str, Any]) -> list[Old]:
    """Every notebook that was received, with the one that counted last."""
    folder = assignment.course.store / "received" / assignment.name / safe(record["student_id"])
    kept = sorted(folder.glob("*.ipynb"), key=lambda path: path.stat().st_mtime)
    files = [path.stem for path in kept]
    graded = (record["graded"] or {}).get("version", "")[:16]
    last = [got for got in (record["file"] or graded, record["problem"]) if got]
    earlier = [got for got in [*files, *record["sources"].values()] if got not in last]
    found = []
    for got in dict.fromkeys([*earlier, *last]):
        sources = [source for source, theirs in record["sources"].items() if theirs == got]
        for source in sources or ["an earlier run"]:
            hand_in: Old = {"fact": "HandIn", "source": source}
            hand_in |= {"file": got, "notebook": got} if got in files else {"problem": got}
            if last and got == last[-1]:
                hand_in |= _about_the_last(record)
            found.append(hand_in)
    return found


def _about_the_last(record: dict[str, Any]) -> Old:
    """What a record says only of its last hand-in."""
    return {
        "stamps": record["stamps"],
        "doubtful": record["doubtful"],
        "notes": [note for note in record["notes"] if not note.startswith(_FOR_THE_INSTRUCTOR)],
        "system": "exchange" if SECRET in record["stamps"] else "",
    }


def _graded(assignment: Assignment, record: dict[str, Any]) -> list[Old]:
    if not (graded := record["graded"]):
        return []
    key = safe(record["student_id"])
    about = {"file": graded["version"][:16], "answers": graded["answers"]}
    found = [{"fact": "Inherited", "key": key, "doubtful": record["doubtful"]} | about]
    copy = assignment.notebook("autograded", key)
    # A version with no ending is one whose copy was being replaced when a run was killed.
    if copy.exists() and "-" in graded["version"]:
        save(assignment.judged(about["file"], VERSION), copy.read_bytes())
        run = {"version": VERSION, "verdicts": graded["verdicts"], "repairs": graded["repairs"]}
        found.append({"fact": "Judged"} | about | run)
    return found
