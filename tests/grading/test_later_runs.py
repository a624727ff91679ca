"""No run spoils an earlier one, and no mark outlives what it was given for."""

import sqlite3
import subprocess
import time
from pathlib import Path

import pytest
from classroom import (
    ADDS,
    FILE,
    MATRIX,
    TINY,
    as_bytes,
    blank,
    configure,
    edit_master,
    feedback,
    grade,
    gradebook,
    grades,
    hand_in,
    mark,
    regress,
    rows,
    run,
    scores,
    solved,
    stored,
    uploaded,
    write_files,
    write_tiny_master,
    write_zip,
)
from support import master

from regression_tools.assignment import release
from regression_tools.errors import CourseError
from regression_tools.layout import Unit

pytestmark = pytest.mark.usefixtures("quick")


def test_another_assignments_zip_is_refused_and_changes_nothing(root, tiny):
    ours = write_zip(root / "90.zip", {f"s_{k}_50{k}_{FILE}": solved(tiny) for k in (1, 2, 3)})
    other = solved(master(MATRIX))
    foreign = write_zip(root / "02.zip", {f"s_{k}_40{k}_a.ipynb": other for k in (1, 2, 3, 4)})
    grade(root, ours)
    before = stored(root)
    with pytest.raises(CourseError, match="holds another assignment"):
        grade(root, foreign)
    assert stored(root) == before
    grade(root, ours)
    assert scores(root) == dict.fromkeys("123", ("8", "2"))


@pytest.mark.parametrize("kind", ["pdf", "cut", "last week's", "untouched"])
def test_a_later_wrong_file_leaves_the_readable_one_counting(root, tiny, kind):
    later = {
        "pdf": {"ann/work.pdf": b"%PDF"},
        "cut": {f"ann/{FILE}": as_bytes(solved(tiny))[:300]},
        "last week's": {"ann/a.ipynb": solved(master(MATRIX))},
        "untouched": {f"ann/{FILE}": blank(tiny)},
    }
    grade(root, hand_in(root, ann=solved(tiny)))
    assert "ann: Passed over another file, in late" in grade(
        root, write_files(root / "late", later[kind])
    )
    assert scores(root) == {"ann": ("8", "2")}
    assert "Passed over another file" in (root / "out/report.html").read_text("utf-8")


def test_a_second_run_waits_for_the_first_and_its_later_hand_in_counts(root, tiny):
    slow = "import time\ntime.sleep(2)\ndef double(x):\n    return 2 * x"
    hand_in(root, ann=solved(tiny, double=slow, triple=None))
    first = subprocess.Popen(["regress", "grade", TINY, "class", "--out", "out"], cwd=root)
    while not list(root.glob("grading/received/*/ann/*.ipynb")):
        assert first.poll() is None
        time.sleep(0.02)
    grade(root, hand_in(root, "late", ann=solved(tiny)))
    assert first.wait() == 0
    assert scores(root) == {"ann": ("8", "2")}


def test_a_login_and_an_lms_id_are_one_student_whose_mark_follows_them(root, tiny):
    sheet = root / "canvas.csv"
    sheet.write_text("Student,ID,SIS Login ID,Tiny (7)\nPoints Possible,,,10\nBo,1002,Net2,\n")
    grade(root, hand_in(root, "a", net2=solved(tiny, triple=None)))
    mark(root, "net2", "essay", 1)
    grade(root, hand_in(root, "b", **{"1002": solved(tiny)}))
    grade(root, root / "b", sheet)
    assert scores(root) == {"net2": ("9", "0")}
    assert uploaded(root) == {"1002": "9.00"}
    with gradebook(root) as book:
        assert [(s.id, s.score) for s in book.students] == [("net2", 9)]
    assert [path.name for path in (root / "out/feedback").iterdir()] == ["net2.html"]


@pytest.mark.parametrize("points", [1, 5])
def test_a_mark_waits_when_its_questions_points_change(root, tiny, points):
    grade(root, source := hand_in(root, ann=solved(tiny)))
    mark(root, "ann", "essay", 2)
    edit_master(root, lambda cells: cells["essay"].metadata.nbgrader.update(points=points))
    grade(root, source)
    assert scores(root) == {"ann": ("8", str(points))}
    with gradebook(root) as book:
        assert book.find_submission(TINY, "ann").score == 8
    write_tiny_master(root)
    grade(root, source)
    assert scores(root) == {"ann": ("10", "0")}


@pytest.mark.parametrize("typed", [25, -1])
def test_a_mark_out_of_range_waits(root, tiny, typed):
    grade(root, source := hand_in(root, ann=solved(tiny)))
    mark(root, "ann", "essay", typed)
    assert "outside 0 to 2" in grade(root, source)
    assert scores(root) == {"ann": ("8", "2")}


def test_an_override_waits_once_its_test_is_corrected_until_it_is_cleared(root, tiny):
    write_tiny_master(root, hidden=70)
    small_only = "def double(x):\n    return 2 * x if x < 10 else 0"
    grade(root, source := hand_in(root, ann=solved(tiny, double=small_only, essay=None)))
    mark(root, "ann", "test_double", 0.5)
    write_tiny_master(root)
    grade(root, source)
    assert scores(root) == {"ann": ("4", "4")}
    mark(root, "ann", "test_double", None)
    grade(root, source)
    assert scores(root) == {"ann": ("8", "0")}


@pytest.mark.parametrize("given", [{"score": None, "extra": 1}, {"score": 1}])
def test_what_was_given_for_a_replaced_answer_waits_and_is_not_in_the_score(root, tiny, given):
    grade(root, hand_in(root, ann=solved(tiny, triple=ADDS, essay=None)))
    mark(root, "ann", "test_triple", **given)
    grade(root, hand_in(root, ann=solved(tiny, essay=None)))
    assert scores(root) == {"ann": ("4", "4")}
    assert "4 of 10 points</strong>, with 4 still to be marked" in feedback(root, "ann")


@pytest.mark.parametrize("built", [False, True])
@pytest.mark.parametrize("stripped", [False, True])
@pytest.mark.parametrize(("old", "new"), [("estate agent", "owner"), ("Written question", "Essay")])
def test_a_reworded_question_leaves_a_blank_blank(root, built, stripped, old, new):
    question = (
        "## Written question (2 points)\n"
        "\nWhy might the estate agent doubt this model?\n"
        "Give two reasons, and say which of them matters more to the buyer of a small "
        "old house."
    )
    edit_master(root, lambda cells: cells["above-essay-1"].update(source=question))
    if built:
        regress(root, "build", TINY)
    notebook = solved(release.load(Unit(root, TINY)), essay=None)
    if stripped:
        notebook.cells = [{"cell_type": c.cell_type, "source": c.source} for c in notebook.cells]
    edit_master(
        root, lambda cells: cells["above-essay-1"].update(source=question.replace(old, new))
    )
    if built:
        regress(root, "build", TINY)
    grade(root, hand_in(root, ann=notebook))
    assert scores(root) == {"ann": ("8", "0")}
    assert "Restored changed" not in grades(root)["ann"]["note"]


def test_a_corrected_visible_test_earns_nobody_a_note(root, tiny):
    edit_master(
        root,
        lambda cells: cells["test_double"].update(
            source=cells["test_double"].source.replace("That adds", "This adds")
        ),
    )
    grade(root, hand_in(root, ann=solved(tiny)))
    assert grades(root)["ann"]["note"] == ""


def test_a_locked_gradebook_gets_one_line(root, tiny):
    grade(root, source := hand_in(root, ann=solved(tiny)))
    other = sqlite3.connect(root / "grading/gradebook.db")
    other.execute("begin exclusive")
    done = run(root, "regress", "grade", TINY, source, check=False)
    other.close()
    assert done.returncode == 1 and done.stderr.count("\n") == 1 and "locked" in done.stderr


def test_report_needs_no_zip_and_has_the_formgraders_marks(root, tiny):
    source = write_zip(root / "class.zip", {f"ann_11_501_{FILE}": solved(tiny)})
    grade(root, source)
    source.unlink()
    mark(root, "11", "essay", 1.5, "Good.")
    regress(root, "report", TINY, "--out", "out")
    assert scores(root) == {"11": ("9.5", "0")} and "Good." in feedback(root, "11")
    assert sum(float(row["score"]) for row in rows(root / "out/scores.csv")) == 9.5


def test_report_holds_grades_from_before_a_test_was_corrected(root, tiny):
    grade(root, hand_in(root, ann=solved(tiny, essay=None)))
    write_tiny_master(root, hidden=70)
    assert "the tests have changed" in regress(root, "report", TINY)
    assert "the tests have changed" not in regress(root, "grade", TINY)


def test_marks_outlive_the_gradebook(root, tiny):
    grade(root, source := hand_in(root, ann=solved(tiny)))
    mark(root, "ann", "essay", 1.5, "Good.")
    grade(root, source)
    (root / "grading/gradebook.db").unlink()
    grade(root, source)
    with gradebook(root) as book:
        assert book.find_submission(TINY, "ann").score == 9.5


def test_a_half_written_fact_is_no_fact(root, tiny):
    grade(root, hand_in(root, ann=solved(tiny)))
    with (root / "grading/facts" / f"{TINY}.jsonl").open("a") as log:
        log.write('{"fact": "HandIn", "sen')
    for _ in range(2):
        grade(root, hand_in(root, bob=blank(tiny)))
    assert scores(root) == {"ann": ("8", "2"), "bob": ("0", "0")}


def test_a_table_that_is_open_in_excel_is_named_and_the_rest_are_written(root, tiny, monkeypatch):
    replace = Path.replace

    def as_on_windows(draft, target):
        if target.name == "grades.csv":
            raise PermissionError(13, "Access is denied")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    with pytest.raises(CourseError, match="grades.csv is open in another program"):
        grade(root, hand_in(root, ann=solved(tiny)))
    assert {path.name for path in (root / "out").iterdir()} == {
        "feedback",
        "report.html",
        "scores.csv",
    }


def test_an_old_config_is_told_which_line_to_change(root):
    configure(root, 'c.Autograde.exporter_class = "regression_course.grading.plugin.Grader"')
    with pytest.raises(CourseError, match="to regression_tools.classroom.plugin"):
        regress(root, "report", TINY)
