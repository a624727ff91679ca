"""People change their minds, and a mark is on what its marker saw."""

import re
import shutil

import pytest
from classroom import (
    FILE,
    TINY,
    WORKSHEET,
    ZERO,
    add_to_master,
    configure,
    decide,
    feedback,
    grade,
    gradebook,
    graded_cell,
    grades,
    hand_in,
    import_marks,
    mark,
    moodle,
    on_page,
    regress,
    reported,
    saved_page,
    scores,
    sheet,
    solved,
    totals,
    uploaded,
    with_cells,
    write_files,
)
from nbgrader.api import MissingEntry

pytestmark = pytest.mark.usefixtures("quick")


def table(root, *lines, name="ana.csv"):
    rows = [f"90,{line}" for line in lines]
    return sheet(root, "assignment,student_id,question,mark,comment,marker", *rows, name=name)


@pytest.fixture
def known(root, tiny):
    """Ann's essay waits, and this is what Ana's page knows of it."""
    grade(root, hand_in(root, ann=solved(tiny)))
    regress(root, "marks", "export", TINY, "--out", "pages", "--split", "ana")
    return on_page(root / "pages/ana.html")["My view."]


@pytest.mark.parametrize("imports", [["1", "2"], ["12"], ["21"], ["2", "1"], ["1", "2", "1"]])
def test_a_markers_later_word_counts_in_whatever_order_her_files_come(root, known, imports):
    saved_page(root / "1", "ana", [(known, 0, "Too short.", 1)])
    saved_page(root / "2", "ana", [(known, 2, "Short, but right.", 2)])
    printed = "".join(regress(root, "marks", "import", *files) for files in imports)
    assert reported(root) == {"ann": ("10", "0")}
    assert "Short, but right." in feedback(root, "ann") and "Too short" not in feedback(root, "ann")
    assert ("Changed: ann, essay, from 0 to 2" in printed) == (imports[0] == "1")


@pytest.mark.parametrize(("first", "second"), [("a.csv", "a.csv"), ("a.csv", "b.csv")])
def test_a_marker_corrects_her_table_of_marks(root, known, first, second):
    marker = "" if first == second else "Ana"
    import_marks(root, table(root, f"ann,essay,0,Old.,{marker}", name=first))
    import_marks(root, table(root, f"ann,essay,1,New.,{marker.lower()}", name=second))
    assert reported(root) == {"ann": ("9", "0")}
    assert "New." in feedback(root, "ann") and "Old." not in feedback(root, "ann")


@pytest.mark.parametrize("settled_by", ["ben", "instructor", "the formgrader"])
def test_two_markers_conflict_until_one_gives_way_or_the_instructor_decides(
    root, known, settled_by
):
    import_marks(root, table(root, "ann,essay,2,,ana"))
    assert "2 by ana and 1 by ben" in import_marks(root, table(root, "ann,essay,1,,ben"))
    assert reported(root) == {"ann": ("8", "2")}
    if settled_by == "the formgrader":
        mark(root, "ann", "essay", 2)
    else:
        import_marks(root, table(root, f"ann,essay,2,,{settled_by}"))
    assert reported(root) == {"ann": ("10", "0")}


@pytest.mark.parametrize("again", ["the same page", "a later page", "a table"])
@pytest.mark.parametrize(("score", "rewritten"), [(2, "Mine."), (1, "Mine."), (2, " ")])
def test_the_instructors_comment_and_mark_stay(root, known, again, score, rewritten):
    import_marks(root, file := saved_page(root / "1", "ana", [(known, 1, "Hers.", 1)]))
    mark(root, "ann", "essay", score, rewritten)
    if again == "a later page":
        file = saved_page(root / "1", "ana", [(known, score % 2, "Hers.", 2)])
    import_marks(root, table(root, "ann,essay,1,Hers.,ana") if again == "a table" else file)
    assert reported(root) == {"ann": (str(8 + score), "0")}
    assert "Hers." not in feedback(root, "ann") and rewritten in feedback(root, "ann")


@pytest.mark.parametrize("before", ["her own cleared", "another cleared", "a comment", "extra"])
def test_an_import_counts_after_the_formgrader_has_been_touched(root, known, before):
    file = table(root, "ann,essay,1,,")
    if before == "her own cleared":
        import_marks(root, file)
    elif before == "another cleared":
        mark(root, "ann", "essay", 2)
        reported(root)
    comment, extra = "Look." if before == "a comment" else None, 0.5 if before == "extra" else None
    mark(root, "ann", "essay", None, comment, extra)
    assert "Marks added: 1." in import_marks(root, file)
    assert reported(root) == {"ann": (f"{9 + (extra or 0):g}", "0")}
    with gradebook(root) as book:
        assert book.find_submission(TINY, "ann").score == 9 + (extra or 0)


@pytest.mark.parametrize("row", ["ann,essay,0,,", "ann,essay,0,Thin.,ana", "ANN,essay,0.0,,"])
@pytest.mark.parametrize("exported", [True, False])
def test_an_old_table_of_marks_is_left_out_after_a_resubmission(root, tiny, row, exported):
    grade(root, hand_in(root, ann=solved(tiny)))
    import_marks(root, file := table(root, row))
    grade(root, hand_in(root, ann=solved(tiny, essay="A new view.")))
    if exported:
        regress(root, "marks", "export", TINY, "--out", "pages")
    assert "Left out: ana.csv, row 2: ann, essay: it has changed" in import_marks(root, file)
    assert reported(root) == {"ann": ("8", "2")}


@pytest.mark.parametrize("cell", ["essay", "test_triple"])
def test_a_formgrader_tab_from_before_a_resubmission_cannot_mark_the_new_answer(root, tiny, cell):
    grade(root, hand_in(root, ann=solved(tiny, triple="def triple(x):\n    return 0")))
    with gradebook(root) as book:
        in_the_tab = {
            n: book.find_grade(n, "assignment_90", TINY, "ann").id for n in (cell, "test_double")
        }
    grade(root, hand_in(root, ann=solved(tiny, essay="A new view.")))
    with gradebook(root) as book:
        assert book.find_grade_by_id(in_the_tab["test_double"])
        with pytest.raises(MissingEntry):  # what the formgrader asks before it saves
            book.find_grade_by_id(in_the_tab[cell])


DRAWS = "import matplotlib.pyplot as plt\nplt.plot([0, double(1)])\nplt.show()"
BROKEN = "def double(x):\n    return x / 0"


@pytest.mark.parametrize(
    ("first", "second", "waiting"),
    [
        ({"double": BROKEN}, {}, "2"),
        ({}, {"double": BROKEN}, "2"),
        ({}, {"double": "def double(x):\n    return -2 * x"}, "2"),
        ({}, {"triple": None}, "0"),
    ],
)
def test_a_figures_mark_waits_when_another_cell_changes_the_picture(root, first, second, waiting):
    asked = graded_cell(f"### BEGIN SOLUTION\n{DRAWS}\n### END SOLUTION", "figure", 2, True)
    asked.update(cell_type="code", outputs=[], execution_count=None)
    master = add_to_master(root, asked)
    grade(root, hand_in(root, ann=solved(master, essay=None, figure=DRAWS, **first)))
    mark(root, "ann", "figure", 1)
    regress(root, "grade", TINY, "--again", "--out", "out")
    assert scores(root)["ann"][1] == "0"
    grade(root, hand_in(root, ann=solved(master, essay=None, figure=DRAWS, **second)))
    assert scores(root)["ann"][1] == waiting


def test_a_mark_waits_when_a_figure_that_goes_on_from_a_text_changes(root, tiny):
    def with_a_figure(**changes):
        notebook = solved(tiny, **changes)
        return with_cells(notebook, DRAWS, at=len(notebook.cells))

    grade(root, hand_in(root, ann=with_a_figure(double=BROKEN)))
    mark(root, "ann", "essay", 0)
    grade(root, hand_in(root, ann=with_a_figure()))
    assert scores(root) == {"ann": ("8", "2")}


@pytest.mark.parametrize("change", ["a late hand-in", "marks imported", "a third marker"])
def test_no_answer_changes_marker_when_the_pages_are_exported_again(root, tiny, change):
    def shares(split):
        regress(root, "marks", "export", TINY, "--out", "pages", "--split", split)
        return {name: on_page(root / f"pages/{name}.html") for name in ("ana", "ben")}

    grade(root, hand_in(root, **{f"s{k}": solved(tiny, essay=f"View {k}.") for k in range(8)}))
    before = shares("ana,ben")
    if change == "marks imported":
        items = [(known, 1, "", 1) for known in list(before["ana"].values())[:3]]
        import_marks(root, saved_page(root / "1", "ana", items))
    grade(root, hand_in(root, "late", a=solved(tiny, essay="Late.")))
    after = shares("cy,ben,ana" if change == "a third marker" else "ana,ben")
    assert before["ben"].items() <= after["ben"].items()
    assert not before["ana"].keys() & after["ben"].keys()


@pytest.mark.parametrize("command", [["report", TINY], ["term"], ["student", "ann"]])
def test_deleting_the_gradebook_after_any_command_changes_no_grade(root, tiny, command):
    configure(root, ZERO)
    with gradebook(root) as book:
        book.add_assignment(TINY, duedate="2026-03-01 12:00:00 UTC")
        book.add_student("ann", first_name="Ann", email="a@example.org")
        book.add_student("cy", first_name="Cy")
    source = hand_in(root, **{"a@example.org": solved(tiny), "bo": solved(tiny, essay=None)})
    grade(root, write_files(source, {"bo/timestamp.txt": b"2026-03-02 12:00:00 UTC"}))
    mark(root, "ann", "essay", 1.5, "Good.")
    regress(root, *command)
    (root / "grading/gradebook.db").unlink()
    grade(root, source)
    assert scores(root) == {"ann": ("9.5", "0"), "bo": ("0", "0"), "cy": ("", "0")}
    assert "Good." in feedback(root, "ann")


@pytest.mark.parametrize("accident", ["older facts", "no facts", "no last newline"])
def test_no_mark_is_lost_to_an_accident_with_the_facts(root, known, tmp_path, accident):
    facts = root / "grading/facts"
    shutil.copytree(facts, tmp_path / "backup")
    import_marks(root, table(root, "ann,essay,1,,"))
    if accident == "no last newline":
        log = facts / f"{TINY}.jsonl"
        log.write_bytes(log.read_bytes().rstrip())
        (root / "grading/gradebook.db").unlink()
    else:
        shutil.rmtree(facts)
    if accident == "older facts":
        shutil.copytree(tmp_path / "backup", facts)
    decide(root, "ann", "--extend", TINY, "--days", "1")
    assert reported(root) == {"ann": ("9", "0")}


@pytest.mark.parametrize(("first", "second"), [("5", "6"), ("6", "5"), ("6", "6")])
def test_marking_one_member_of_a_group_marks_them_all(root, tiny, first, second):
    lines = [f"Participant {n},Member {n},{n}@example.org,,Team A,,10,Yes" for n in (5, 6, 7)]
    grade(root, moodle(root, "a.zip", {"Team A_1": solved(tiny)}), sheet(root, WORKSHEET, *lines))
    import_marks(root, table(root, f"{first},essay,1,,"))
    mark(root, second, "essay", 2)
    assert reported(root) == dict.fromkeys("567", ("10", "0"))


@pytest.mark.parametrize("cleared_by", ["--use", "--undo", "the formgrader"])
def test_a_flag_holds_the_grade_each_time_that_it_is_raised(root, full, cleared_by):
    def flag(on):
        with gradebook(root) as book:
            book.find_submission_notebook("assignment_90", TINY, "11").flagged = on
            book.db.commit()

    lms = sheet(root, "Student,ID,Tiny (7)", "Points Possible,,10", "Ann,11,")
    grade(root, source := hand_in(root, **{"11": full}), lms)
    flag(True)
    history = regress(root, "student", "11")
    if cleared_by == "--use":
        decide(root, "11", "--use", source / "11" / FILE)
    elif cleared_by == "--undo":
        decide(root, "11", "--undo", re.search(r"(\d+) .* flagged, by", history)[1])
    else:
        flag(False)
    assert totals(root)["11"][0] == "8"
    flag(True)
    grade(root, source, lms)
    assert uploaded(root) == {} and "Flagged" in grades(root)["11"]["note"]


def test_the_report_compares_the_markers_averages(root, tiny):
    grade(root, hand_in(root, **dict.fromkeys("abc", solved(tiny))))
    import_marks(root, table(root, "a,essay,2,,ana", "b,essay,1,,ana", "c,essay,0,,ben"))
    reported(root)
    text = " ".join(re.sub("<.*?>", " ", (root / "out/report.html").read_text("utf-8")).split())
    assert "essay ana 2 1.5 of 2 essay ben 1 0 of 2" in text


@pytest.mark.parametrize("name", ["90", "Assignment 90", "90_Tiny"])
def test_an_assignment_is_understood_as_people_write_it(root, known, name):
    import_marks(root, sheet(root, "assignment,student_id,question,mark", f"{name},ann,essay,1"))
    assert reported(root) == {"ann": ("9", "0")}
