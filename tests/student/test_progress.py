"""`regress progress` tells a student where they stand, and changes nothing."""

import dataclasses
from datetime import date, timedelta
from pathlib import Path

import nbformat
import pytest
from support import master

from regression_course.practice import record
from regression_tools.errors import CourseError
from regression_tools.judge import launcher
from regression_tools.judge.trial_run import model_answers
from regression_tools.student import checked, folder, progress

FIRST = "exercises/01_simple_least_squares/assignment_01.ipynb"
SECOND = "exercises/02_matrix_least_squares/assignment_02.ipynb"


@pytest.fixture
def work(course, work):
    folder.refresh(work)
    return work


def report(work):
    """The report's lines, without their alignment."""
    before = {path: path.is_file() and path.read_bytes() for path in work.rglob("*")}
    lines = [" ".join(line.split()) for line in progress.report(work)]
    assert {path: path.is_file() and path.read_bytes() for path in work.rglob("*")} == before
    return lines


def test_untouched_assignments_are_not_run(work, monkeypatch):
    monkeypatch.delattr(checked.Checker, "run")
    lines = report(work)
    assert lines[0] == "01_simple_least_squares 0 passed, 0 failed, 6 not attempted"
    assert "hidden tests" in lines[-2]
    assert lines[-1].startswith("Next: read ") and lines[-1].endswith(f"{work / FIRST}.")


@pytest.mark.parametrize("can_fork", sorted({False, launcher.CAN_FORK}))
def test_right_wrong_blank_and_hanging_answers_are_told_apart(work, type_in, monkeypatch, can_fork):
    monkeypatch.setattr(launcher, "CAN_FORK", can_fork)  # as on macOS and Windows
    monkeypatch.setattr(progress, "LIMITS", dataclasses.replace(progress.LIMITS, cpu_seconds=3))
    type_in(
        work / FIRST,
        sum_squared_errors="def sum_squared_errors(a, p):\n    while True:\n        pass",
        fit_line=model_answers(master("01_simple_least_squares"))["fit_line"],
        rmse="def rmse(a, p):\n    open('notes', 'w').close()\n    return np.mean((a - p) ** 2)",
    )
    lines = report(work)
    assert lines[0] == "01_simple_least_squares 1 passed, 2 failed, 3 not attempted"
    assert "time limit" in lines[lines.index("failed sum_squared_errors") + 1]
    assert "mean squared error" in lines[lines.index("failed rmse") + 1]
    assert {"passed fit_line", "not attempted r_squared"} < set(lines)
    assert any("written question" in line for line in lines)
    assert lines[-1] == f"Next: mend sum_squared_errors in {work / FIRST}."


def test_an_unreadable_notebook_does_not_stop_the_report(work, type_in):
    (work / FIRST).write_text('{"cells": [')
    type_in(work / SECOND, **model_answers(master("02_matrix_least_squares")))
    lines = report(work)
    assert lines[0] == "01_simple_least_squares unreadable"
    assert lines[2] == "02_matrix_least_squares 6 passed, 0 failed, 0 not attempted"
    assert lines[-1].startswith(f"Next: rename {work / FIRST}")


def test_finished_work_is_to_be_handed_in(course, work, type_in):
    (course / SECOND).unlink()
    type_in(work / FIRST, **model_answers(master("01_simple_least_squares")))
    assert report(work)[-1].startswith("Next: hand in")


def test_a_missing_notebook_is_to_be_fetched(work):
    (work / FIRST).unlink()
    lines = report(work)
    assert lines[0] == "01_simple_least_squares missing"
    assert lines[-1].startswith("Next: run `regress lab`")


@pytest.mark.parametrize("name", [".", "my-work"])
def test_the_work_folder_is_found_from_inside_it(work, monkeypatch, name):
    monkeypatch.chdir(work / "course")
    assert list(progress.report(Path(name))) == list(progress.report(work))


def test_a_mistyped_folder_or_one_without_assignments_is_an_error(work):
    for directory in (work / "mistyped", work.parent):
        with pytest.raises(CourseError, match="no assignments in"):
            report(directory)


@pytest.mark.parametrize("fetched_again", [False, True])
def test_a_renamed_notebook_is_found(work, type_in, fetched_again):
    type_in(work / FIRST, rmse="def RMSE(a, p):\n    return 1")
    renamed = (work / FIRST).rename((work / FIRST).with_name("my homework.ipynb"))
    if fetched_again:
        folder.refresh(work)
    lines = report(work)
    assert lines[1] == f"in {renamed}"
    assert not any("\n" in line for line in progress.report(work))
    assert "called RMSE" in lines[lines.index("failed rmse") + 1]
    assert lines[-1] == f"Next: mend rmse in {renamed}."


def test_a_syntax_error_comes_with_its_line(work, type_in):
    type_in(work / FIRST, rmse="def rmse(a, p):\n    for x in a\n        pass")
    lines = report(work)
    assert lines[lines.index("failed rmse") + 2 :][:2] == [
        "SyntaxError: expected ':' (line 2 of its cell)",
        "Your line: for x in a",
    ]


@pytest.mark.parametrize("at", [1, 99])
def test_a_note_is_not_the_written_answer_and_a_helper_module_is_found(work, type_in, at):
    (work / FIRST).with_name("helpers.py").write_text("def root(x):\n    return x ** 0.5")
    answer = "from helpers import root\ndef rmse(a, p):\n    return root(np.mean((a - p) ** 2))"
    type_in(work / FIRST, rmse=answer)
    notebook = nbformat.read(work / FIRST, 4)
    notebook.cells.insert(at, nbformat.v4.new_markdown_cell("Ask about this on Monday."))
    nbformat.write(notebook, work / FIRST)
    assert {"passed rmse", "1 written question still to answer"} < set(report(work))


def test_conflict_markers_are_named(work):
    (work / FIRST).write_text('{\n<<<<<<< HEAD\n"cells": []\n=======\n>>>>>>> theirs\n}')
    lines = report(work)
    assert "git's conflict markers" in lines[1] and lines[-1].startswith("Next: resolve git's")


def test_the_report_says_what_is_shaky_and_due_and_leaves_a_damaged_record_alone(course, work):
    folder.refresh(work)
    kept, path = record.Record(), work / "course" / record.FILE
    kept.note("score_four_forecasts", False, date.today() - timedelta(days=3))
    kept.note("weights_from_the_sums", True, date.today())
    kept.note("a_template_since_removed", False, date.today())
    record.write(path, kept)
    assert report(work)[-5:-3] == [
        "1 question is due now.",
        "Shaky: 1. Simple least squares (Measuring the misses)",
    ]
    path.write_text("{")
    assert "cannot be read" in report(work)[-4] and path.read_text() == "{"


def test_a_run_is_remembered_only_until_its_notebook_or_a_file_beside_it_changes(
    work, type_in, monkeypatch
):
    runs, judged = [], checked.Checker._judged
    monkeypatch.setattr(checked.Checker, "_judged", lambda *given: runs.append(1) or judged(*given))
    helpers = (work / FIRST).with_name("helpers.py")
    helpers.write_text(
        "import numpy as np\n" + model_answers(master("01_simple_least_squares"))["rmse"]
    )
    type_in(work / FIRST, rmse="from helpers import rmse")
    assert report(work) == report(work) and "passed rmse" in report(work) and len(runs) == 1
    helpers.write_text("def rmse(a, p):\n    return 0")
    assert "failed rmse" in report(work) and "failed rmse" in report(work) and len(runs) == 3
