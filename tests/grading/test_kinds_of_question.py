"""Values, choices and tasks, in the notebook's folder, in grading and in feedback."""

import nbformat
import pytest
from classroom import (
    FILE,
    TINY,
    add_to_master,
    blank,
    cell,
    feedback,
    grade,
    graded_cell,
    grades,
    hand_in,
    mark,
    regress,
    scores,
    solved,
    with_cells,
    write_tiny_master,
    write_zip,
)

from regression_tools.student import folder, materials, progress

pytestmark = pytest.mark.usefixtures("quick")
QUESTIONS = {
    "slope": ("2.5", "number(slope)", "2.5", "0.4"),
    "ends": ("(1, 2)", "interval(ends)", "(1, 2)", "(0, 3)"),
    "guesses": ("[1, 2, 3]", "array(guesses, 3)", "[1, 2, 3]", "[3, 3, 3]"),
    "odd_rows": ("[4, 9]", "labels(odd_rows)", "{4, 9}", "{4}"),
    "q1": ('"b"', 'choice(q1, ["a", "b"])', '"b"', '"a"'),
}


@pytest.fixture
def asks(root):
    cells = []
    for name, (model, form, right, wrong) in QUESTIONS.items():
        test = f"@check.exercise\ndef test_{name}({name}):\n    {name} = check.{form}\n"
        test += "    ### BEGIN HIDDEN TESTS\n    check.hidden()\n"
        test += (
            f"    check.close({name}, {right}, mistakes={{'Not that {name}.': {wrong}}})\n"
            "    ### END HIDDEN TESTS"
        )
        answer = f"### BEGIN SOLUTION\n{name} = {model}\n### END SOLUTION"
        cells += [nbformat.v4.new_markdown_cell(f"## Question: `{name}` (1 point)")]
        cells += [graded_cell(answer, name, solution=True), graded_cell(test, f"test_{name}", 1)]
    write_tiny_master(root, {"double": 2})
    return add_to_master(root, *cells)


def test_each_kind_is_right_wrong_or_not_attempted(root, asks):
    kinds = [question.kind for question in asks.questions.values()]
    assert kinds == ["function", "written", "value", "value", "value", "value", "value"]
    assert cell(asks.release, "slope").source.startswith("slope = ...")
    wrong = solved(asks, **{name: f"{name} = {given[3]}" for name, given in QUESTIONS.items()})
    elsewhere = with_cells(solved(asks, slope=None, q1='q1 = " B"'), "slope = 5 / 2")
    reused = with_cells(solved(asks), "slope = 0\nguesses.clear()", at=99)
    grade(
        root,
        hand_in(
            root,
            right=solved(asks),
            wrong=wrong,
            blank=blank(asks),
            elsewhere=elsewhere,
            reused=reused,
        ),
    )
    assert {name: score for name, (score, _) in scores(root).items()} == {
        "right": "9",
        "elsewhere": "9",
        "reused": "9",
        "wrong": "4",
        "blank": "0",
    }
    assert all(f"Not that {name}." in feedback(root, "wrong") for name in QUESTIONS)
    assert "2.5" not in feedback(root, "wrong").partition("</style>")[2]
    assert feedback(root, "blank").count("<td>Not attempted.") == 7


def test_progress_checks_the_form_of_each_kind_and_says_that_that_is_all(
    root, asks, tmp_path, monkeypatch
):
    regress(root, "build", TINY)
    monkeypatch.setattr(materials, "root", lambda: root)
    folder.refresh(work := tmp_path / "work")
    notebook = with_cells(
        solved(asks, essay=None, ends="ends = 3", q1=None), "A note.", kind="markdown"
    )
    nbformat.write(notebook, work / "exercises" / TINY / FILE)
    report = " ".join(" ".join(progress.report(work)).split())
    for line in [
        "passed slope (only its form is checked)",
        "failed ends An interval is two",
        "not attempted q1",
        "1 written question still to answer",
    ]:
        assert line in report


def test_a_task_cell_is_marked_like_a_written_question(root):
    scheme = "=== BEGIN MARK SCHEME ===\n- 3 points: it has axes.\n=== END MARK SCHEME ==="
    task = graded_cell(f"## Sketch (3 points)\n\nDraw it.\n\n{scheme}", "sketch", 3, solution=True)
    task.metadata.nbgrader.update(grade=False, solution=False, locked=True, task=True)
    asks = add_to_master(root, task)
    done = with_cells(solved(asks, essay=None), "print('my sketch')", at=99)
    grade(root, source := hand_in(root, ann=done, bo=blank(asks)))
    assert scores(root) == {"ann": ("8", "3"), "bo": ("0", "0")}
    mark(root, "ann", "sketch", 2.5, "Label it.")
    grade(root, source)
    assert (grades(root)["ann"]["score"], grades(root)["ann"]["max_score"]) == ("10.5", "13")
    assert "Label it." in feedback(root, "ann") and "it has axes" not in feedback(root, "ann")


def test_a_module_handed_in_beside_the_notebook_is_kept_with_it(root, tiny):
    notebook = solved(tiny, double="from helpers import double")
    files = {f"ann_1_5_{FILE}": notebook, "ann_1_6_helpers-1.py": b"double = lambda x: 2 * x"}
    grade(root, source := write_zip(root / "class.zip", files))
    source.unlink()
    write_tiny_master(root, hidden=70)
    regress(root, "grade", TINY, "--out", "out")
    assert scores(root) == {"1": ("8", "2")}
