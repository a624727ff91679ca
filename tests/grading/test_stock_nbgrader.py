"""The masters are ordinary nbgrader notebooks."""

import nbformat
from classroom import MATRIX, TINY, blank, grade, gradebook, grades, rows, run, solved, write_files
from nbgrader.apps.api import NbGraderAPI
from nbgrader.coursedir import CourseDirectory
from support import UNITS, master

from regression_tools.assignment.questions import STOCK_BLANK, WRITTEN_BLANK
from regression_tools.classroom.course import Course

FILE = "assignment_02.ipynb"


def test_a_master_releases_and_grades_in_a_course_with_none_of_our_settings(tmp_path):
    write_files(tmp_path / "source" / MATRIX, {FILE: UNITS[MATRIX].master.read_bytes()})
    run(tmp_path, "nbgrader", "generate_assignment", MATRIX)
    released = nbformat.read(tmp_path / "release" / MATRIX / FILE, 4)
    ours = [c.source.replace(WRITTEN_BLANK, STOCK_BLANK) for c in master(MATRIX).release.cells]
    assert [c.source for c in released.cells] == ours
    parrot = "def inverse_of_matrix(m):\n    return np.array([[-2, 1], [1.5, -0.5]])"
    notebooks = {
        "right": solved(master(MATRIX)),
        "parrot": solved(master(MATRIX), inverse_of_matrix=parrot),
        "blank": blank(master(MATRIX)),
    }
    files = {f"{student}/{MATRIX}/{FILE}": notebook for student, notebook in notebooks.items()}
    write_files(tmp_path / "submitted", files)
    run(tmp_path, "nbgrader", "autograde", MATRIX)
    run(tmp_path, "nbgrader", "export")
    scores = {row["student_id"]: float(row["score"]) for row in rows(tmp_path / "grades.csv")}
    assert scores == {"right": 17, "parrot": 15, "blank": 0}


def test_generate_assignment_writes_the_committed_release_and_nothing_else(root):
    run(root, "nbgrader", "generate_assignment", MATRIX)
    (written,) = (root / "exercises" / MATRIX).iterdir()
    assert written.read_bytes() == UNITS[MATRIX].release.read_bytes()


def test_the_formgraders_autograde_button_takes_our_steps(root, tiny):
    notebook = solved(tiny, triple="def triple(x):\n    exit()")
    write_files(root / "grading/submitted/ann" / TINY, {"assignment_90.ipynb": notebook})
    assignment = Course.at(root).assignment(TINY)
    done = NbGraderAPI(
        CourseDirectory(config=assignment.course.config), config=assignment.course.config
    ).autograde(TINY, "ann")
    assert done["success"], done
    with gradebook(root) as book:
        assert book.find_submission(TINY, "ann").score == 4
    assert "calls exit()" in assignment.notebook("autograded", "ann").read_text("utf-8")


def test_a_students_own_modules_come_through_the_exchange(root, tiny, tmp_path):
    notebook = solved(
        tiny, double="from helpers import double", triple="from my.tools import triple"
    )
    files = {
        "assignment_90.ipynb": notebook,
        "helpers.py": b"def double(x):\n    return 2 * x",
        "my/tools.py": b"def triple(x):\n    return 3 * x",
        "timestamp.txt": b"2027-01-15 09:30:00.000000 UTC",
    }
    inbound = tmp_path / "exchange" / "regression" / "inbound"
    write_files(inbound / f"ann+{TINY}+2027-01-15 09:30:00.000000 UTC+abc", files)
    options = [f"--Exchange.root={tmp_path / 'exchange'}", "--ExchangeCollect.check_owner=False"]
    run(root, "nbgrader", "collect", TINY, *options)
    grade(root, root / "grading" / "submitted")
    assert grades(root)["ann"]["score"] == "8"


def test_generate_solution_works_before_anything_has_been_graded(root):
    run(root, "nbgrader", "generate_solution", TINY)
    (written,) = (root / "grading" / "solution" / TINY).iterdir()
    assert "return 2 * x" in written.read_text("utf-8")


def test_generate_solution_works_on_a_real_master_and_leaves_out_its_scheme(root):
    run(root, "nbgrader", "generate_solution", MATRIX)
    (written,) = (root / "grading" / "solution" / MATRIX).glob("*.ipynb")
    text = written.read_text("utf-8")
    assert "np.linalg.inv" in text and "MARK SCHEME" not in text
