"""Each unit's worked solutions run, explain every answer, and hold no secret."""

import io
import zipfile

import leaks
import nbformat
import pytest
from support import ASSIGNMENTS, PROJECT, ROOT, UNITS, each, master

from regression_course import cases
from regression_tools.authoring import worked
from regression_tools.classroom.course import Course
from regression_tools.reports import solutions


@pytest.mark.parametrize("name", ASSIGNMENTS)
def test_every_checked_answer_has_its_reason_and_no_reason_is_left_over(name):
    reasons = worked.reasons(UNITS[name])
    assert list(reasons) == master(name).exercises and all(reasons.values())


@pytest.mark.parametrize("name", each(ASSIGNMENTS))
def test_the_solutions_run_and_hold_every_answer_but_no_test_scheme_or_truth(name, tmp_path):
    assignment = Course.at(ROOT).assignment(name)
    solutions.write(assignment, tmp_path)  # which runs them, with the visible checks
    files, stem = leaks.unpacked(tmp_path), f"solutions_{UNITS[name].number}"
    assert set(files) == {f"{stem}.html", f"{stem}.ipynb", *master(name).files}
    notebook = nbformat.reads(files[f"{stem}.ipynb"].decode(), 4)
    nbformat.validate(notebook)
    assert all(cell.execution_count for cell in notebook.cells if cell.cell_type == "code")

    found = leaks.search(files)
    text = "\n".join(cell.source for cell in notebook.cells)
    schemes = [question.scheme for question in master(name).questions.values() if question.scheme]
    assert {kind for *_, kind in found} <= {"SOLUTION"} and not any(s in text for s in schemes)
    assert {cell for _, unit, cell, _ in found if unit == name} >= set(master(name).exercises)
    assert text.count("**Why it works.**") == len(master(name).exercises)
    if name != PROJECT:
        assert "**Common mistakes.**" in text and "ther right way" in text
    if tables := master(name).tables:
        keys = cases.Case(UNITS[name].master.with_name(tables)).keys.by_label
        practice = {key["story"] for label, key in keys.items() if "practice" in label}
        secret = {key["story"] for key in keys.values()} - practice
        outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
        shown = {output.get("data", {}).get("text/markdown") for output in outputs}
        assert keys["practice 1"]["story"] in shown and secret and not shown & secret
        about = zipfile.ZipFile(io.BytesIO(files[tables])).read("about.json").decode()
        assert about.count('"story"') == sum("practice" in label for label in keys)
