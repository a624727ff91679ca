"""The folders in fixtures/ were written by older releases, for simulated students.

format_1*.zip are commit 50c43b4's, and format_2*.zip are commit 8268463's. They have marks,
comments, overrides, extra credit, resubmissions, flags, penalties, decisions and a case. Their
results/ hold the grades that were given then.
"""

import shutil
import zipfile
from pathlib import Path

import pytest
from classroom import (
    MATRIX,
    TINY,
    WORKSHEET,
    ZERO,
    configure,
    feedback,
    grade,
    grades,
    mark,
    regress,
    reported,
    rows,
    sheet,
    totals,
    uploaded,
    write_tiny_master,
)
from support import UNITS

from regression_tools.classroom import dealing, migrate, opening
from regression_tools.classroom.course import Course
from regression_tools.errors import CourseError

pytestmark = pytest.mark.usefixtures("quick")
COLUMNS = ["student_id", "name", "score", "max_score", "awaiting_manual", "status"]
CASE, OTHER = "case_1_dirty_table", "91_other"


def unpack(root, name):
    configure(root, ZERO)
    shutil.rmtree(root / "grading")
    write_tiny_master(root, {"quadruple": 4}, written="format_2" in name, name=OTHER)
    if name == "format_2":
        shutil.copytree(UNITS[CASE].master.parent, root / "solutions" / CASE)
    zipfile.ZipFile(Path(__file__).with_name("fixtures") / f"{name}.zip").extractall(root)


def table(path):
    return [[*map(row.get, COLUMNS), "Flagged" in row["note"]] for row in rows(path / "grades.csv")]


def old_files(root):
    paths = [p for folder in ("records", "received") for p in root.glob(f"grading/{folder}/**/*.*")]
    return {path: path.read_bytes() for path in paths}


@pytest.mark.parametrize(
    ("folder", "name", "source"),
    [
        ("format_1", TINY, "class"),
        ("format_1", MATRIX, "canvas.zip"),
        ("format_1_moodle", TINY, "90.zip"),
        ("format_1_moodle", OTHER, "91.zip"),
        ("format_2", TINY, "class"),
        ("format_2", CASE, "grading/submitted"),
        ("format_2_moodle", TINY, "90.zip"),
        ("format_2_moodle", OTHER, "91.zip"),
    ],
)
def test_every_grade_is_the_same_when_reported_regraded_and_run_again(root, folder, name, source):
    unpack(root, folder)
    then, kept = table(root / "grading/results" / name), old_files(root)
    for command in [["report", name], ["grade", name], ["grade", name, source], ["report", name]]:
        if command == ["grade", name]:
            (root / "grading/gradebook.db").unlink()
        regress(root, *command, "--out", "out")
        assert table(root / "out") == then, command
    assert old_files(root) == kept


@pytest.mark.parametrize("folder", ["format_2", "format_2_moodle"])
def test_the_totals_are_the_same(root, folder):
    unpack(root, folder)
    totals(root)
    assert rows(root / "out/totals.csv") == rows(root / "grading/results/totals.csv")


def test_comments_answers_and_earlier_files_come_across_from_format_1(root):
    unpack(root, "format_1")
    reported(root)
    assert "Say more." in feedback(root, "marked") and "<strong>bold" in feedback(root, "marked")
    assert "on an earlier answer" in feedback(root, "resubmitted")
    assert regress(root, "student", "improved").count("handed in") == 2


def test_comments_decisions_and_pages_still_out_come_across_from_format_2(root):
    unpack(root, "format_2")
    regress(root, "marks", "import", "ben.json", "ana.csv")
    mark(root, "unmarked", "essay", 2)
    found = reported(root)
    assert [found[name][0] for name in ("paged", "imported", "unmarked")] == ["9", "10", "10"]
    assert "Only in the gradebook." in feedback(root, "unrecorded")
    assert feedback(root, "imported").count("Well put.") == 1
    assert "extended by 24 hours: A simulated reason" in regress(root, "student", "extended")
    assert "merged merged and alias" in regress(root, "student", "alias")


def test_a_migrated_term_keeps_the_tables_beside_its_masters(root):
    unpack(root, "format_2")
    with opening.opened(Course.at(root)) as classroom:
        deal = dealing.for_the_class(classroom, CASE)
    assert deal.handout() == {
        p.name: p.read_bytes() for p in UNITS[CASE].release.parent.glob("[ct]*")
    }


def test_moodles_totals_from_format_1_wait_for_the_worksheets(root):
    unpack(root, "format_1_moodle")
    assert [row[-1] for row in totals(root).values()] == [""] * 4
    for name, numbers in [(TINY, (31, 32)), (OTHER, (32, 88))]:
        people = zip(numbers, ["One", "Two"], strict=True)
        lines = [f"Participant {n},Simulated {w},{w}@example.org,,,,10,Yes" for n, w in people]
        regress(root, "report", name, "--lms", sheet(root, WORKSHEET, *lines), "--out", "out")
    assert uploaded(root) == {"Participant 32": "10.00", "Participant 88": "0.00"}
    assert totals(root) == {
        "one@example.org": ["8", "4", "90"],
        "two@example.org": ["8", "0", "40"],
    }


@pytest.mark.parametrize("folder", ["format_1", "format_2"])
@pytest.mark.parametrize("step", ["the draft", "the first rename", "the last rename"])
def test_a_migration_that_is_killed_loses_nothing(root, monkeypatch, folder, step):
    unpack(root, folder)
    then, rename = table(root / "grading/results" / TINY), Path.rename

    def killed(path, target):
        if step == "the first rename" or path.name == ".facts.draft":
            raise SystemExit
        return rename(path, target)

    with monkeypatch.context() as patch, pytest.raises((SystemExit, TypeError)):
        patch.setattr(
            *((migrate, "save", None) if step == "the draft" else (Path, "rename", killed))
        )
        regress(root, "report", TINY)
    reported(root)
    assert table(root / "out") == then


def test_format_2s_facts_restored_beside_a_newer_gradebook_lose_no_mark(root):
    unpack(root, "format_2")
    reported(root)
    mark(root, "unmarked", "essay", 2)
    reported(root)
    before = grades(root)
    shutil.rmtree(root / "grading/facts")
    (root / "grading/facts-format-2").rename(root / "grading/facts")
    reported(root)
    assert grades(root) == before


def test_a_later_format_is_refused(root):
    regress(root, "roster", sheet(root, "id", "ann"))
    (root / "grading/facts/format").write_text("4")
    with pytest.raises(CourseError, match="format 4, from a newer version"):
        regress(root, "report", TINY)


def test_an_old_download_gains_its_feedback_zip_and_keeps_its_marks(root):
    unpack(root, "format_1")
    grade(root, root / "canvas.zip", name=MATRIX)
    assert table(root / "out") == table(root / "grading/results" / MATRIX)
    (name,) = zipfile.ZipFile(root / "out/feedback.zip").namelist()
    assert name.startswith("simulated_1001_501_")
