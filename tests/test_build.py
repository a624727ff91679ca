"""`regress build` follows whichever half of a pair changed, and never loses an edit."""

import re
import shutil

import nbformat
import pytest
from classroom import (
    FILE,
    TINY,
    add_to_master,
    edit_master,
    graded_cell,
    hand_in,
    make_course,
    regress,
    run,
    scores,
    solved,
    stripped,
    write_files,
    write_tiny_master,
)
from support import ROOT

from regression_tools import layout
from regression_tools.assignment import reach, release
from regression_tools.authoring.build import build
from regression_tools.errors import CourseError
from regression_tools.layout import Unit
from regression_tools.student import materials


@pytest.fixture
def unit(tmp_path):
    write_tiny_master(tmp_path)
    unit = Unit(tmp_path, TINY)
    with pytest.MonkeyPatch.context() as patch:  # it is sound, and trying it takes seconds
        patch.setattr("regression_tools.authoring.build.try_out", id)
        list(build([unit]))
    return unit


def edit(path, new):
    path.write_text(path.read_text("utf-8").replace("Why?", new), "utf-8")


def test_the_same_input_gives_the_same_bytes(unit):
    before = unit.master.read_bytes(), unit.release.read_bytes()
    assert list(build([unit])) == []
    unit.master.unlink()
    unit.release.unlink()
    assert list(build([unit])) == [unit.master, unit.release]
    assert (unit.master.read_bytes(), unit.release.read_bytes()) == before


@pytest.mark.parametrize("half", ["master", "master_text"])
def test_an_edit_to_either_half_reaches_the_other_and_the_release(unit, half):
    edit(getattr(unit, half), "How?")
    list(build([unit]))
    for path in [unit.master, unit.master_text, unit.release]:
        assert "How?" in path.read_text("utf-8")


def test_edits_to_both_halves_stop_the_build_and_both_stay(unit):
    edit(unit.master, "How?")
    edit(unit.master_text, "When?")
    with pytest.raises(CourseError, match="Both .* have changed"):
        list(build([unit]))
    assert "How?" in unit.master.read_text("utf-8")
    assert "When?" in unit.master_text.read_text("utf-8")


def test_a_lesson_that_shows_a_warning_is_not_built(unit):
    unit.lesson_text.parent.mkdir(parents=True)
    unit.lesson_text.write_text("# %%\nimport warnings\n\nwarnings.warn('careful')\n")
    with pytest.raises(CourseError, match="shows a warning"):
        list(build([unit]))
    assert not unit.lesson.exists()


def change(unit, old, new):
    text = unit.master_text.read_text("utf-8")
    assert old in text
    unit.master_text.write_text(text.replace(old, new, 1), "utf-8")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "BEGIN HIDDEN TESTS",
            "BEGIN HIDDEN TEST",
            "Cell test_double, line 4: .* should read BEGIN",
        ),
        ("BEGIN HIDDEN TESTS", "begin hidden tests", "Cell test_double, line 4"),
        ("### BEGIN HIDDEN TESTS", "# secret", "line 5: check.hidden needs"),
        ("END HIDDEN TESTS", "END HIDEN TESTS", "Cell test_double, line 7"),
        ("BEGIN SOLUTION", "START SOLUTION", "Cell double, line 2"),
        ("### BEGIN SOLUTION", "# mine", "line 4: END SOLUTION is out of place"),
        ("### END SOLUTION", "# done", "BEGIN SOLUTION has no END"),
        ("=== END SOLUTION", "=== END SOLUTOIN", "Cell essay, line 3"),
        ("(2 points)", "(3 points)", "says 3 points, but its cells give 2"),
        ("2 * 7)", "2 * 8)", "The model answer fails test_double"),
        ("2 * 7)", "2 * sevn)", "The model answer fails test_double"),
        ("def double(x):\n", "def double(x):\n    return x + x\n", "A blank notebook passes"),
    ],
)
def test_a_slip_in_a_master_stops_the_build_and_hands_nothing_out(unit, old, new, message):
    before = unit.release.read_bytes()
    change(unit, old, new)
    with pytest.raises(CourseError, match=message):
        list(build([unit]))
    assert unit.release.read_bytes() == before


def test_headings_and_comments_are_not_taken_for_markers(unit):
    change(
        unit,
        "# Why?",
        "# ### The solution\n# ### Hidden tests\n# ### End of the solution path\n# ## Mark scheme",
    )
    assert unit.release in list(build([unit]))


def test_an_unsound_master_is_neither_bundled_nor_graded(unit):
    for name in ["nbgrader_config.py", materials.START_PAGE]:  # these make it a course folder
        write_files(unit.root, {name: (ROOT / name).read_bytes()})
    hand_in(unit.root, ann=solved(release.load(unit)))
    change(unit, "2 * 7)", "2 * 8)")
    for command in [["bundle", "course.zip"], ["grade", TINY, "class"]]:
        with pytest.raises(CourseError, match="The model answer fails test_double"):
            regress(unit.root, *command)
    assert not list(unit.root.glob("course.zip")) + list(unit.root.glob("grading/results/*"))


def test_a_closing_cell_that_calls_a_dropped_exercise_is_refused(unit):
    add_to_master(
        unit.root, graded_cell("with check.finished_answers():\n    halve(2)", "real_data")
    )
    with pytest.raises(CourseError, match="real_data fails .* 'halve' is not defined"):
        list(build([unit]))


def test_pasted_pictures_stay_in_the_master_and_only_public_ones_are_handed_out(unit):
    def paste(cells):
        for name, data in [("above-essay-1", "UFVCTElD"), ("essay", "U0VDUkVU")]:
            cells[name].source = re.sub(
                r"(Why\?|Because\.)", r"\1 ![a](attachment:image.png)", cells[name].source
            )
            cells[name].attachments = {"image.png": {"image/png": data}}

    edit_master(unit.root, paste)
    for _ in range(2):
        list(build([unit]))
        assert re.findall("UFVCTElD|U0VDUkVU", unit.master.read_text("utf-8")) == [
            "UFVCTElD",
            "U0VDUkVU",
        ]
        assert re.findall("UFVCTElD|U0VDUkVU", unit.release.read_text("utf-8")) == ["UFVCTElD"]
        change(unit, "# Why", "# Why, and Why")


def test_data_beside_a_master_travels_with_it_and_nothing_else_does(unit):
    beside = {"rents.csv": b"2", "answers.csv": b"14", "attempts.py": b"", "notes.md": b""}
    write_files(unit.master.parent, beside)
    change(unit, "import check", 'import check\n\nTWO = int(open("rents.csv").read())')
    change(unit, "return 2 * x", "return TWO * x")
    change(unit, "2 * 7)", 'int(open("answers.csv").read()))')
    with pytest.raises(CourseError, match="files.toml does not say who") as refusal:
        list(build([unit]))
    lines = re.findall(r"\w+ = \[.*?\]", str(refusal.value))
    assert lines == ['students = ["rents.csv"]', 'private = ["answers.csv"]']
    (unit.master.parent / "files.toml").write_text("\n".join(lines))
    list(build([unit]))
    handed_out = {f"exercises/{TINY}/{name}" for name in (FILE, "rents.csv")}
    assert set(materials.files(unit.root)) == handed_out
    shutil.copy(ROOT / "nbgrader_config.py", unit.root)
    run(unit.root, "nbgrader", "generate_assignment", TINY, "--force")
    assert set(materials.files(unit.root)) == handed_out
    assert {path.name for path in unit.release.parent.iterdir()} == {FILE, "rents.csv"}


@pytest.mark.parametrize(
    "line",
    ['students = ["attempts.py"]', 'students = ["../x.csv"]', 'student = ["a.csv"]', "students"],
)
def test_a_list_of_files_that_is_wrong_or_would_leak_is_refused(unit, line):
    write_files(unit.master.parent, {"attempts.py": b"", "../x.csv": b"", "a.csv": b""})
    (unit.master.parent / "files.toml").write_text(line)
    with pytest.raises(CourseError, match="files.toml"):
        list(build([unit]))


def test_a_change_to_drawing_code_or_data_runs_the_lesson_again(unit, monkeypatch, tmp_path):
    library = write_files(
        tmp_path / "regression_course",
        dict.fromkeys(
            ["plots/__init__.py", "plots/trees.py", "plots/other.py", "data/fish.csv"], b""
        ),
    )
    monkeypatch.setattr(reach, "_LIBRARY", library)
    ran = []
    monkeypatch.setattr("regression_tools.authoring.build.execute", lambda *_: ran.append(1))
    write_files(
        unit.lesson_text.parent,
        {unit.lesson_text.name: b'# %%\nfrom regression_course.plots import trees\n\n"fish"\n'},
    )
    for changed, runs in [
        ("plots/other.py", 1),
        ("plots/trees.py", 2),
        ("plots/other.py", 2),
        ("data/fish.csv", 3),
    ]:
        (library / changed).write_text(f"# {len(ran)}")
        list(build([unit]))
        assert len(ran) == runs


def test_the_build_mends_a_git_merge_of_edits_to_different_paragraphs(unit):
    def git(*arguments):
        return run(
            unit.root,
            "git",
            "-c",
            "user.name=A",
            "-c",
            "user.email=a@example.org",
            *arguments,
            check=False,
        )

    shutil.copy(ROOT / ".gitattributes", unit.root)
    git("init", "-b", "main"), git("add", "."), git("commit", "-m", "Start")
    for branch, old, new in [("one", "Why?", "How?"), ("two", "A tiny", "A small")]:
        git("checkout", "-b", branch, "main")
        change(unit, old, new)
        list(build([unit]))
        git("add", "."), git("commit", "-m", branch)
    assert "CONFLICT" in git("merge", "one").stdout
    list(build([unit]))
    for path in (unit.master, unit.release):
        assert re.search("A small.*How", str(nbformat.read(path, 4)))


@pytest.mark.parametrize("ending", ["2.0 if test_double else 0", "score = 2 * double(1)\nscore"])
def test_a_test_cell_that_ends_in_partial_credit_is_refused(unit, ending):
    edit_master(
        unit.root, lambda c: c["test_double"].update(source=f"{c['test_double'].source}\n{ending}")
    )
    with pytest.raises(CourseError, match="for partial credit use several cells"):
        list(build([unit]))


def test_a_master_with_only_a_written_question_builds_and_grades(tmp_path):
    root = make_course(tmp_path)
    notebook = write_tiny_master(root).notebook
    notebook.cells[1:-2] = []
    nbformat.write(notebook, Unit(root, TINY).master)
    assert run(root, "regress", "build", TINY).stderr == ""
    master = release.load(Unit(root, TINY))
    hand_in(root, ann=solved(master), ben=stripped(solved(master)))
    assert "Traceback" not in run(root, "regress", "grade", TINY, "class", "--out", "out").stderr
    assert scores(root) == dict.fromkeys(["ann", "ben"], ("0", "2"))


def test_a_unit_is_found_as_people_write_it_or_told_how_one_is_named(unit):
    write_files(unit.root, {"solutions/quiz_1/quiz_1.ipynb": b"{}"})
    with pytest.raises(CourseError, match="is named like 30_topic"):
        layout.assignment(unit.root, "quiz_1")
    assert layout.assignment(unit.root, "Assignment 90") == unit
    assert {layout.assignment(ROOT, n).number for n in ("Case 5", "case5", "CASE-5")} == {"case_5"}


def test_a_comment_does_not_change_what_kind_a_cell_is(unit):
    change(unit, "import check", "import check  # not for check.finished_answers")
    assert [cell.id for cell in release.load(unit).cells("given")] == ["setup"]
