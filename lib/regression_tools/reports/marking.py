"""One page for each marker, with their share of the written answers. It works offline."""

import base64
import hashlib
import re
from collections.abc import Iterator
from pathlib import Path

from regression_tools.assignment import schemes
from regression_tools.classroom.answers import Cell
from regression_tools.classroom.course import Assignment
from regression_tools.classroom.marks_export import ToMark
from regression_tools.errors import CourseError
from regression_tools.reports import pages
from regression_tools.saving import digest, save
from regression_tools.words import counted

_SCRIPT = Path(__file__).with_name("templates") / "marking.js"


def markers(split: str | None) -> list[str]:
    names = [name.strip() for name in (split or "marking").split(",")]
    repeated = len({name.casefold() for name in names}) < len(names)
    if repeated or not all(re.fullmatch(r"\w[\w .-]*", name) for name in names):
        raise CourseError("--split takes different names with commas between, such as ana,ben.")
    return names


def write(
    assignment: Assignment, waiting: list[ToMark], names: list[str], out: Path
) -> Iterator[str]:
    for marker in names:
        own = [each for each in waiting if each.sent.marker == marker]
        path = out / f"{marker}.html"
        save(path, _page(assignment, marker, own))
        yield f"Wrote {path}, with {counted(len(own), 'answer')}."


def _page(assignment: Assignment, marker: str, waiting: list[ToMark]) -> bytes:
    master = assignment.master
    script = _SCRIPT.read_text("utf-8")
    # A question is about what the student's own code printed and drew.
    drawn = [cell.id for cell in master.cells("written") if cell.cell_type == "code"]
    beside = [*drawn, *(cell.id for cell in master.cells("truth", "demo"))]
    answers = []
    pictures: dict[str, str] = {}
    for each in waiting:
        question = master.questions[each.part.name]
        cells = pages.graded_cells(assignment, each.result)
        own = pages.answer_cells(cells, question)
        others = [cells[name] for name in beside if name in cells and name != question.name]
        for cell in [*own, *others]:
            _move_pictures(cell, pictures)
        answers.append({"sent": each.sent, "part": each.part, "cells": own, "beside": others})
    asked = [master.questions[name] for name in dict.fromkeys(each.part.name for each in waiting)]
    return pages.render(
        "marking.html",
        master=master,
        about={"assignment": assignment.name, "marker": marker, "pictures": pictures},
        answers=answers,
        questions=[(question, schemes.lines(question)) for question in asked],
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _move_pictures(cell: Cell, pictures: dict[str, str]) -> None:
    """Many pictures are the same, so each is kept once, and an output only names its own."""
    for output in cell.get("outputs", []):
        if png := output.get("data", {}).pop("image/png", None):
            name = output.setdefault("picture", digest(png))
            pictures[name] = png
