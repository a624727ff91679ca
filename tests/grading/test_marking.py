"""Marking pages in a real browser, and merging what markers send back."""

import re

import pytest
from browser import chromium_page, screenshot
from classroom import (
    ADDS,
    FILE,
    TINY,
    edit_master,
    feedback,
    grade,
    gradebook,
    hand_in,
    mark,
    regress,
    reported,
    run,
    scores,
    solved,
    write_zip,
)
from support import ASSIGNMENTS, master

from regression_tools.assignment import release, schemes
from regression_tools.errors import CourseError
from regression_tools.layout import Unit

pytestmark = pytest.mark.usefixtures("quick")
HEADER = "assignment,student_id,question,mark,comment"
SCRIPT = '<img src=x onerror="window.ran=1"><script>window.ran=1</script> </template> $x^2$'
SCHEME = """=== BEGIN SOLUTION ===
Because $y = 2x$.
=== BEGIN MARK SCHEME ===
- 1 point: names the factor.
- 1 point: gives the reason.
=== END MARK SCHEME ===
=== END SOLUTION ==="""


def imported(root, *lines):
    (root / "marks.csv").write_text("\n".join(lines), "utf-8")
    done = run(root, "regress", "marks", "import", "marks.csv", check=False)
    regress(root, "report", TINY, "--out", "out")
    return done


def test_two_hundred_answers_are_marked_from_the_keyboard_and_merged(root, tmp_path):
    edit_master(root, lambda cells: cells["essay"].update(source=SCHEME))
    tiny = release.load(Unit(root, TINY))
    essays = [f"View {k % 20}. {SCRIPT}" for k in range(200)]
    files = {
        f"Simulated Name_{k + 1}_assignsubmission_file/{FILE}": solved(tiny, essay=e)
        for k, e in enumerate(essays)
    }
    grade(root, write_zip(root / "class.zip", files))
    regress(root, "marks", "export", TINY, "--out", "pages", "--split", "ana, ben")
    text = (root / "pages/ana.html").read_text("utf-8")
    assert "Simulated Name" not in text and "check.hidden" not in text

    with chromium_page() as page:
        page.context.set_offline(True)
        for marker, keys in [("ana", ["a", "Enter"]), ("ben", ["2", "q", "Enter"])]:
            page.goto((root / f"pages/{marker}.html").as_uri())
            page.keyboard.type("1cSay why.\n")
            for count in range(1, 100):
                if count == 50:  # as after closing the tab
                    page.goto("about:blank")
                    page.goto((root / f"pages/{marker}.html").as_uri())
                    assert page.inner_text("#place").startswith("Answer 51 of 100. Marked: 50")
                    screenshot(page, "marking")
                for key in keys:
                    page.keyboard.press(key)
            assert page.evaluate("window.ran") is None and page.locator("#answer math").count() == 1
            assert page.evaluate(
                "[document.documentElement, asked, answer].every(e => e.scrollHeight <= "
                "e.clientHeight)"
            )
            with page.expect_download() as download:
                page.keyboard.press("s")
            download.value.save_as(tmp_path / f"{marker}.json")

    for added in (200, 0):
        assert f"Marks added: {added}." in regress(
            root, "marks", "import", *tmp_path.glob("*.json")
        )
    regress(root, "report", TINY, "--out", "out")
    assert sorted(scores(root).values()) == [("10", "0")] * 99 + [("9", "0")] * 101
    assert sum("Say why." in feedback(root, student) for student in scores(root)) == 101
    with gradebook(root) as book:
        assert book.average_assignment_score(TINY) == pytest.approx(9.495)


def test_what_cannot_be_taken_is_reported_and_overwrites_nothing(root, tiny):
    names = ["fine", "conflict", "range", "changed", "twice"]
    grade(root, hand_in(root, **dict.fromkeys(names, solved(tiny))))
    regress(root, "marks", "export", TINY, "--out", "pages")
    mark(root, "conflict", "essay", 1)
    grade(root, hand_in(root, changed=solved(tiny, essay="New.")))
    lines = [f"90,{name},essay,{3 if name == 'range' else 2}," for name in [*names, "nobody"]]
    done = imported(
        root, HEADER, *lines, "90,twice,essay,0,", "90,fine,essai,1,", "77,fine,essay,1,"
    )
    assert done.returncode == 1
    for told in [
        "conflict, essay stays 1, as you gave it",
        "out of range",
        "has changed",
        "marks conflict",
        "nobody has no",
        "not one of",
        "no assignment",
    ]:
        assert told in done.stdout
    assert scores(root) == dict.fromkeys(names, ("8", "2")) | {
        "fine": ("10", "0"),
        "conflict": ("9", "0"),
    }


def test_a_pages_mark_on_an_answer_that_has_since_changed_is_left_out(root, tiny):
    grade(root, hand_in(root, ann=solved(tiny)))
    regress(root, "marks", "export", TINY, "--out", "pages")
    with chromium_page() as page:
        page.goto((root / "pages/marking.html").as_uri())
        with page.expect_download() as download:
            page.keyboard.type("m1,5\ns")
        download.value.save_as(root / "saved.json")
    grade(root, hand_in(root, ann=solved(tiny, essay="New.")))
    with pytest.raises(CourseError, match="left out or waiting: 1"):
        regress(root, "marks", "import", "saved.json")
    grade(root, hand_in(root, ann=solved(tiny, triple=ADDS)))
    regress(root, "marks", "import", "saved.json")
    regress(root, "report", TINY, "--out", "out")
    assert scores(root) == {"ann": ("5.5", "0")}


def test_a_table_of_marks_is_read_however_it_was_saved(root, tiny):
    grade(root, hand_in(root, ann=solved(tiny)))
    lines = [
        "\ufeffMarks, week 2",
        "",
        "Assignment;Student ID;Question;Mark;Comment",
        f"{TINY};ANN;Essay;1,5;Gut, ja",
        ";;;;",
    ]
    assert imported(root, *lines).returncode == 0
    assert scores(root) == {"ann": ("9.5", "0")} and "Gut, ja" in feedback(root, "ann")
    (root / "marks.csv").write_text(f"{HEADER}\n90,ann,essay,1,5,Good")
    with pytest.raises(CourseError, match="row 2, has too many cells"):
        regress(root, "marks", "import", "marks.csv")


def test_every_scheme_in_the_course_has_lines_to_tick_that_add_up_to_its_points():
    asked = [(name, q) for name in ASSIGNMENTS for q in master(name).questions.values()]
    written = [(name, question) for name, question in asked if question.kind == "written"]
    assert {question.form for _, question in written} >= {"code", "markdown"}
    for name, question in written:
        ticks = sum(line.points for line in schemes.lines(question))
        assert ticks == question.worth, f"{name}: {question.name}"


TEN = "\n".join(f"- 1 point: makes point {k}." for k in range(1, 11))


@pytest.fixture
def marking_page(root):
    """A page with 90 answers to a question that has a scheme of ten lines."""

    def ten_lines(cells):
        cells["essay"].source = re.sub(r"(?s)- 1 point.*reason\.", TEN, SCHEME)
        cells["essay"].metadata.nbgrader.points = 10

    edit_master(root, ten_lines)
    notebook = solved(release.load(Unit(root, TINY)))
    grade(root, hand_in(root, **{f"s{k}": notebook for k in range(90)}))
    regress(root, "marks", "export", TINY, "--out", "pages")
    with chromium_page() as page:
        page.goto((root / "pages/marking.html").as_uri())
        yield page


def test_a_marker_can_type_what_she_means(root, marking_page):
    page = marking_page
    page.keyboard.type("2310")
    assert page.input_value("#mark") == "3"
    ticked = page.locator("#asked .line[aria-pressed=true] kbd").all_inner_texts()
    assert ticked == ["2", "3", "10"]

    page.keyboard.type("cGood\nacGood start, but brief.\n")
    assert page.locator("#phrases button").last.get_attribute("title") == "Good start, but brief."

    page.keyboard.type("m12")
    assert "Marked: 2." in page.inner_text("#place")
    page.fill("#mark", "5")
    page.keyboard.press("Enter")
    for count in range(80):
        page.fill("#comment", f"Remark number {count}, which is of some length.")
        page.keyboard.press("Enter")
    assert page.locator("#answer").bounding_box()["height"] > 400
    screenshot(page, "marking-many-comments")

    page.focus("#save")
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    download.value.save_as(root / "saved.json")
    regress(root, "marks", "import", "saved.json")
    (student,) = [name for name, shown in reported(root).items() if shown == ("11", "0")]
    missed = re.findall(r"makes point (\d+)", feedback(root, student))
    assert missed == ["1", "4", "5", "6", "7", "8", "9"]
