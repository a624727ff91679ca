"""A marker sees all of a written answer or a figure, wherever the student put it."""

import nbformat
import pytest
from classroom import add_figure_question, as_work, cell, place, solved, stripped, with_cells
from judged import QuickJudge

from regression_tools import markup

pytestmark = pytest.mark.xdist_group("figures")
DRAWS = "import matplotlib.pyplot as plt\nplt.plot([1, 2]);"
PICTURE = "iVBORw0KGgo="


@pytest.fixture(scope="module")
def judge(tmp_path_factory):
    return QuickJudge(add_figure_question(tmp_path_factory.mktemp("figure")))


def pictures(outcome):
    outputs = cell(outcome.notebook, "figure").outputs
    return [output.data for output in outputs if "image/png" in output.get("data", {})]


@pytest.mark.parametrize("step", [0, 1, 2, 3])
def test_a_figure_above_or_anywhere_below_its_blank_is_marked(judge, step):
    notebook = solved(judge.master, figure=None)
    outcome = judge.run(as_work(with_cells(notebook, DRAWS, at=place(notebook, "figure") + step)))
    assert "figure" in outcome.answers and len(pictures(outcome)) == 1
    assert cell(outcome.notebook, "figure").source == DRAWS
    assert cell(outcome.notebook, "note").source == "My view."


def test_exploring_before_the_question_is_no_answer(judge):
    notebook = with_cells(solved(judge.master, figure=None, note=None), DRAWS)
    assert set(judge.run(as_work(notebook)).answers) == {"double", "triple"}


@pytest.mark.parametrize(
    ("kind", "step", "damage"),
    [("markdown", 1, None), ("markdown", 0, None), ("code", 1, None), ("markdown", 1, stripped)],
)
def test_an_answer_in_two_cells_is_seen_whole_and_a_change_to_either_counts(
    judge, kind, step, damage
):
    def marked(more):
        notebook = solved(judge.master)
        with_cells(notebook, more, at=place(notebook, "note") + step, kind=kind)
        return judge.run(as_work(damage(notebook) if damage else notebook))

    first, second = marked("print('Moreover')"), marked("print('However')")
    shown = markup.html(cell(first.notebook, "note").source)
    assert "My view." in shown and "Moreover" in shown
    assert first.answers["note"] != second.answers["note"]


@pytest.mark.parametrize(
    ("source", "mime"),
    [
        ("import plotnine\nplotnine.ggplot()", "image/png"),
        (f"{DRAWS}\nfrom adjustText import adjust_text", "image/png"),
        ("from IPython.display import Image\nImage('C:/mine.jpg')", "image/jpeg"),
    ],
)
def test_a_figure_that_grading_cannot_draw_is_shown_as_saved_and_says_so(judge, source, mime):
    notebook = solved(judge.master, figure=source)
    cell(notebook, "figure").outputs = [nbformat.v4.new_output("display_data", {mime: PICTURE})]
    shown = pictures(judge.run(as_work(notebook)))[-1]
    assert shown["image/png"] == PICTURE and "Saved in the notebook" in shown["text/plain"]


def test_a_saved_picture_never_stands_in_for_one_that_grading_draws(judge):
    notebook = solved(judge.master, figure=DRAWS)
    cell(notebook, "figure").outputs = [
        nbformat.v4.new_output("display_data", {"image/png": PICTURE})
    ]
    (shown,) = pictures(judge.run(as_work(notebook)))
    assert shown["image/png"] != PICTURE


def test_a_picture_pasted_below_the_blank_is_the_figure(judge):
    notebook = solved(judge.master, figure=None, note=None)
    pasted = f"![a](data:image/png;base64,{PICTURE})"
    with_cells(notebook, pasted, at=place(notebook, "figure") + 1, kind="markdown")
    outcome = judge.run(as_work(notebook))
    assert [shown["image/png"] for shown in pictures(outcome)] == [PICTURE]
    assert "figure" in outcome.answers and "note" not in outcome.answers


@pytest.mark.parametrize("text", ["It is 500$, not 800$.", "$5 or $8", "12$/kg and 9$/kg"])
def test_dollar_amounts_read_as_typed(text):
    assert markup.line(text) == text and "<math" in markup.line(f"{text} for $x^2$")
