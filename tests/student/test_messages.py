"""What a check says about a slip that is not in the mathematics."""

import pytest
from classroom import as_bytes, blank, cell, solved, with_cells
from judged import QuickJudge
from nbclient import NotebookClient
from nbgrader.utils import determine_grade
from support import master

from regression_course.check.failures import CheckFailure, NotAttempted, misspelling
from regression_tools.assignment.notebooks import parse
from regression_tools.assignment.questions import STOCK_BLANK, WRITTEN_BLANK
from regression_tools.judge.limits import Limits
from regression_tools.judge.repair import repair
from regression_tools.judge.verdicts import Judge

pytestmark = pytest.mark.xdist_group("messages")
MASTER = master("01_simple_least_squares")
STUB = cell(MASTER.release, "rmse").source


def check_after(*sources):
    names = {}
    for source in [cell(MASTER.release, "setup").source, *sources]:
        exec(source, names)
    with pytest.raises(CheckFailure) as failure:
        exec(cell(MASTER.release, "test_rmse").source, names)
    return failure.value


@pytest.fixture(scope="module")
def judge():
    with Judge(MASTER, Limits()) as judge:
        yield judge


@pytest.mark.parametrize("name", ["RMSE", "rsme", "root_mean_square"])
def test_a_renamed_function_is_told_so_in_the_notebook_and_in_grading(judge, name):
    source = cell(solved(MASTER), "rmse").source.replace("def rmse", f"def {name}")
    said = check_after(STUB, source).advice
    assert f"is called {name}, but the checks look for rmse" in said
    verdict = judge.grade(solved(MASTER, rmse=source), only="rmse")[0]
    assert (verdict.state, verdict.advice) == ("failed", said)


def test_a_renamed_function_is_found_in_a_new_kernel_or_in_another_cell(judge):
    source = "def RMSE(a, p):\n    return 1"
    verdict = judge.grade(with_cells(blank(MASTER), source), only="rmse")[0]
    assert "called RMSE" in verdict.advice and verdict.advice == check_after(source).advice


def test_a_helper_or_another_exercise_is_not_taken_for_a_renamed_function(judge):
    source = f"def mse(a, p):\n    return 1\n\n{STUB}"
    assert isinstance(check_after(source), NotAttempted)
    assert judge.grade(solved(MASTER, rmse=source), only="rmse")[0].state == "not attempted"
    assert {verdict.state for verdict in judge.grade(blank(MASTER))} == {"not attempted"}
    assert misspelling("qr_least_squares", ["svd_least_squares"]) == ""


def test_an_interrupt_gets_one_line():
    failure = check_after("def rmse(a, p):\n    raise KeyboardInterrupt")
    (line,) = failure._render_traceback_()
    assert "a loop that never ends" in line


def test_the_three_results_have_their_own_signs_and_stock_nbgrader_reads_them():
    notebook = solved(MASTER, fit_line=None, rmse="def rmse(a, p):\n    return 0.0")
    names = ["sum_squared_errors", "fit_line", "rmse"]
    wanted = {"setup", *names, *(f"test_{name}" for name in names)}
    notebook.cells = [c for c in notebook.cells if c.id in wanted]
    NotebookClient(notebook, allow_errors=True, startup_timeout=300).execute()
    passed, untried, failed = tests = [cell(notebook, f"test_{name}") for name in names]
    assert [(o.name, o.text[0]) for o in passed.outputs] == [("stdout", "✓")]
    assert "○ Not attempted." in untried.outputs[0].traceback[0]
    assert "✗ Failed." in failed.outputs[0].traceback[0]
    assert [determine_grade(test)[0] for test in tests] == [2, 0, 0]


@pytest.mark.parametrize("marked", [True, False])
@pytest.mark.parametrize("text", [STOCK_BLANK, WRITTEN_BLANK])
def test_each_form_of_a_blank_written_answer_counts_as_blank(text, marked):
    notebook = blank(MASTER)
    written = cell(notebook, "written_cars")
    assert written.source == WRITTEN_BLANK
    written.source = text
    if not marked:
        written.update(id="other", metadata={})
    assert repair(MASTER, parse(as_bytes(notebook))).answers == {}
    written.source = f"{text}\n\nMy view."
    assert "My view." in repair(MASTER, parse(as_bytes(notebook))).answers["written_cars"]


def moved_below(cells, at):
    cells.insert(at + 1, cells.pop(at))


@pytest.mark.parametrize("editor", ["__session__", "__vsc_ipynb_file__"])
@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (lambda cells, at: cells[at].update(cell_type="markdown"), "Esc and then Y"),
        (lambda cells, at: cells[at].update(cell_type="raw"), "Esc and then Y"),
        (lambda cells, at: cells[at].update(source=""), "is empty"),
        (moved_below, "lies below this check"),
        (lambda cells, at: cells.pop(at), "has been deleted"),
        (lambda cells, at: None, "Run its cell"),
    ],
)
def test_what_became_of_an_answers_cell_is_named_with_the_way_back(tmp_path, editor, slip, words):
    notebook = solved(MASTER)
    slip(notebook.cells, notebook.cells.index(cell(notebook, "rmse")))
    (tmp_path / "a.ipynb").write_bytes(as_bytes(notebook))
    assert words in check_after(f"{editor} = {str(tmp_path / 'a.ipynb')!r}").details


def test_a_comma_before_a_zero_is_named_in_grading():
    inference = master("18_inference")
    notebook = solved(inference, men_needed="men_needed = 1,079")
    assert "comma" in QuickJudge(inference).grade(notebook, "men_needed")[0].advice
