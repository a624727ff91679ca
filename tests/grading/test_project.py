"""The project, from a simulated student's hand-in to the term's totals."""

import re
import shutil

import nbformat
import numpy as np
import pytest
from bs4 import BeautifulSoup
from classroom import blank, cell, grade, grades, regress, rows, with_cells, write_zip
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output
from support import PROJECT, UNITS, master

from regression_course import data, plots

pytestmark = pytest.mark.usefixtures("quick")
FILE = "assignment_28.ipynb"
SHEET = b"\xef\xbb\xbfDay,Covers,Profit\r\n13/01/2026,10,$(300.00)\r\n14/01/2026,30,$100.00\r\n"
SAVED = "Saved in the notebook that was handed in"


def report(load, formula):
    """Text and code in turn, with a figure and a printed slope."""
    y, x = formula.split(" ~ ")
    notebook = blank(master(PROJECT))
    notebook.cells += [
        new_markdown_cell("## Question and plan\n\nMy plan."),
        new_code_cell(f"table = {load}\nplt.scatter(table['{x}'], table['{y}']);"),
        new_code_cell("table.head(1)"),
        new_markdown_cell("## First fit"),
        new_code_cell(f"print('slope', smf.ols('{formula}', table).fit().params.iloc[1].round(2))"),
        new_markdown_cell("## Conclusion\n\nMy last words."),
    ]
    return notebook


def own_report():
    return report("own_data.read('café.csv')", "Profit ~ Covers")


@pytest.fixture
def marked(root):
    """Grades the files, and returns what the marker is shown of each report, and the rubric."""
    shutil.copytree(UNITS[PROJECT].master.parent, root / "solutions" / PROJECT)

    def hand_in(files):
        grade(root, write_zip(root / "class.zip", files), name=PROJECT)
        regress(root, "marks", "export", PROJECT, "--out", "pages")
        text = (root / "pages" / "marking.html").read_text("utf-8")
        page = BeautifulSoup(re.sub(r"(</?)template", r"\1div", text), "html.parser")
        return page.select("[data-code]"), page.select("[data-points]")

    return hand_in


def test_whole_reports_reach_the_marker_beside_the_rubric_and_their_marks_reach_the_totals(
    root, marked
):
    reports, rubric = marked(
        {
            f"ann/{FILE}": report("data.load('schools')", "reading ~ income"),
            f"bo/{FILE}": report("data.load('births')", "weight ~ weeks"),
            f"cy/{FILE}": own_report(),
            "cy/café.csv": SHEET,
            f"di/{FILE}": blank(master(PROJECT)),
        }
    )
    whole = r"(?s)My plan.*First fit.*slope (\d+\.\d+).*My last words"
    births, schools = data.load("births"), data.load("schools")
    slopes = [
        np.polyfit(births["weeks"], births["weight"], 1)[0],
        np.polyfit(schools["income"], schools["reading"], 1)[0],
        400 / 20,
    ]
    assert sorted(float(re.search(whole, shown.text)[1]) for shown in reports) == pytest.approx(
        slopes, abs=0.005
    )
    assert [len(shown.select("img")) for shown in reports] == [1, 1, 1]
    assert not any("..." in shown.text for shown in reports), "a table has lost columns"
    assert not any(SAVED in shown.text for shown in reports)
    stated = re.findall(r"(?m)^\| ([\w ]+) \| (\d) \|", master(PROJECT).release.cells[0].source)
    assert [(line.strong.text, float(line["data-points"])) for line in rubric] == [
        (f"{part}.", float(points)) for part, points in stated
    ]
    assert sum(int(points) for _, points in stated) == float(reports[0]["data-maximum"]) == 20

    lines = [
        f"{PROJECT},{name},report,{mark}," for name, mark in [("ann", 17), ("bo", 9), ("cy", 20)]
    ]
    (root / "marks.csv").write_text(
        "\n".join(["assignment,student_id,question,mark,comment", *lines])
    )
    regress(root, "marks", "import", "marks.csv")
    regress(root, "term", "--out", "out")
    totals = {row["student_id"]: float(row["total"]) for row in rows(root / "out" / "totals.csv")}
    assert totals == {"ann": 85, "bo": 45, "cy": 100, "di": 0}


def test_a_report_whose_table_was_not_handed_in_shows_its_saved_outputs_so_labelled(root, marked):
    notebook = own_report()
    picture = {"image/png": plots.png(plots.axes("x", "y", size=(1, 1)))}
    notebook.cells[-5].outputs = [new_output("display_data", picture)]
    notebook.cells[-2].outputs = [
        new_output("stream", text="slope 20.0 <b>as typed</b>\n"),
        new_output("execute_result", {"text/plain": "a saved table"}),
    ]
    (shown,), _ = marked({f"cy/{FILE}": notebook})
    assert re.search(
        rf"(?s)Cannot open.*{SAVED}.*{SAVED}.*slope 20.0 <b>as typed.*a saved table", shown.text
    )
    assert "My last words" in shown.text and len(shown.select("img")) == 1
    assert float(grades(root)["cy"]["awaiting_manual"]) == 20


def test_the_marker_sees_what_was_written_anywhere_in_the_notebook(marked):
    notebook = report("chosen", "reading ~ income")
    with_cells(notebook, "chosen = data.load('schools')", at=2)
    with_cells(notebook, "A preface.", at=0, kind="markdown")
    with_cells(
        notebook, "# Assignment 28: Project\n\nUnder the same title.", at=99, kind="markdown"
    )
    cell(notebook, "report").source += "\n\nTyped into the prompt."
    stripped = nbformat.from_dict(notebook)
    for each in stripped.cells:
        each.metadata = {}
        del each["id"]
    reports, _ = marked({f"ann/{FILE}": notebook, f"bo/{FILE}": stripped})
    assert len(reports) == 2
    for shown in reports:
        wanted = r"(?s)A preface.*schools.*Typed into the prompt.*slope 1.94.*Under the same title"
        assert re.search(wanted, shown.text) and "Choose a table" not in shown.text


def test_a_mark_waits_again_once_the_missing_table_arrives(root, marked):
    marked({f"cy/{FILE}": (notebook := own_report())})
    (root / "marks.csv").write_text(f"assignment,student_id,question,mark\n{PROJECT},cy,report,5")
    regress(root, "marks", "import", "marks.csv")
    (shown,), _ = marked({f"cy/{FILE}": notebook, "cy/café.csv": SHEET})
    assert "slope 20.0" in shown.text
