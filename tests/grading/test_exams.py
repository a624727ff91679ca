"""An exam from its plan to the totals, and what a second run may and may not change."""

import base64
import io
import re
import shutil
import zipfile
from collections import Counter, defaultdict
from xml.etree import ElementTree

import pypdf
import pytest
from classroom import decide, import_marks, make_course, regress, roster, rows, sheet, totals
from PIL import Image
from support import ROOT

from regression_course.bank import Line, plot
from regression_tools import plan
from regression_tools.errors import CourseError
from regression_tools.exams import choose, paper, pictures
from regression_tools.exams.frozen import Frozen, Pool, Question, Store, Version

pytestmark = pytest.mark.xdist_group("exams")
BANK = r'''
"""A tiny lesson"""
from regression_course.bank import *

@template("hand", 2, "Sums")
def add_up(rng):
    a, b = rng.integers(1_000_000, 9_000_000), rng.integers(1, 99) / 100
    answer = number(-(a + b), 0.005, {"That lost a sign.": a + b})
    return Item(rf"Let $\hat y_1 = -{a}$.", f"Take away {b}, as <b> & #co do.", answer, "Subtract.")

@template("method", 2, "Sizes")
def largest(rng):
    sizes = rng.choice(900, 4, replace=False)
    options = {f"Size {size}": "Look again." for size in sizes}
    return Item("Compare.", "Which wins?", choice(f"Size {max(sizes)}", options), "The largest.")

@template("figure", 2, "Sizes")
def read_off(rng):
    top = rng.integers(2, 4)
    figure = plot('A "line"', "x", "y", Line([0, 1], [0, top]))
    return Item("A line.", "Where does it end?", number(top, 0, {}), "Look.", figure)

@template("explain", 4, "Sums")
def say_why(rng):
    return Item(f"Take {rng.integers(99)}.", "Why?", written("Says so.", "Says why."), "Because.")
'''
PLAN = """
[exams.quiz]
due = 2026-01-01
units = ["90"]
minutes = 10
points = 10
versions = 3
weight = 1
"""


def with_a_quiz(root):
    (root / "course" / "questions").mkdir(parents=True)
    (root / "course" / "questions" / "90_tiny.py").write_text(BANK)
    (root / "course.toml").write_text(PLAN)
    return root


def written(root, *options):
    choose.bank.cache_clear()  # as in a new process
    return regress(root, "exam", "quiz", "--out", "out", *options)


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def pages(path):
    return [" ".join(page.extract_text().split()) for page in pypdf.PdfReader(path).pages]


def keys(root, template):
    return [row for row in rows(root / "out/key.csv") if row["template"] == template]


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    root = with_a_quiz(make_course(tmp_path_factory.mktemp("exam") / "course"))
    roster(root, "ann", "bo", "cy")
    return root, written(root)


@pytest.fixture
def quiz(first, tmp_path):
    return shutil.copytree(first[0], tmp_path / "course")


def test_versions_have_the_same_points_by_number_and_other_answers_in_another_order(first):
    root, told = first
    versions = defaultdict(list)
    for row in rows(root / "out/key.csv"):
        versions[row["version"]].append(row)
    assert {v: [row["points"] for row in found] for v, found in versions.items()} == dict.fromkeys(
        "ABC", ["2", "2", "2", "4"]
    )
    assert len({tuple(row["template"] for row in found) for found in versions.values()}) == 3
    for template in ("add_up", "largest"):
        assert len({row["answer"] for row in keys(root, template)}) == 3
    assert re.search(r"Left out .*4 points.*say_why", told)


def test_the_key_is_right_for_what_is_printed_and_each_version_starts_a_sheet(first):
    root, _ = first
    printed = pages(root / "out/papers.pdf")
    starts = [k for k, page in enumerate(printed) if "Student id" in page]
    assert len(starts) == 3 and all(start % 2 == 0 for start in starts)
    text = " ".join(printed)
    sums = re.findall(r"= −(\d+)\. Take away ([\d.]+), as <b> & #co do", text)
    assert [float(row["answer"]) for row in keys(root, "add_up")] == pytest.approx(
        [-(float(a) + float(b)) for a, b in sums], abs=0.001
    )
    assert "Subtract." not in text and "Subtract." in " ".join(pages(root / "out/solutions.pdf"))


def test_moodle_has_twenty_draws_of_each_with_the_keys_answers_and_the_pictures(first):
    root, _ = first
    pools = defaultdict(list)
    for question in ElementTree.parse(root / "out/moodle.xml").getroot():
        if question.get("type") == "category":
            pool = pools[question.findtext("category/text").split()[-1]]
        else:
            pool.append(question)
    assert {name: len(pool) for name, pool in pools.items()} == dict.fromkeys(
        ["add_up", "largest", "read_off"], 20
    )
    answers = set()
    for question in pools["add_up"]:
        right, wrong = question.findall("answer")
        assert (right.get("fraction"), wrong.get("fraction")) == ("100", "0")
        assert wrong.findtext("feedback/text") == "That lost a sign."
        text = question.findtext("questiontext/text")
        assert "<i>ŷ</i><sub>1</sub>" in text and "&lt;b&gt; &amp; #co" in text
        answers.add((round(float(right.findtext("text")), 4), right.findtext("tolerance")))
    assert answers >= {(float(row["answer"]), row["tolerance"]) for row in keys(root, "add_up")}
    for question in pools["largest"]:
        sizes = {int(a.findtext("text")[5:]): a.get("fraction") for a in question.findall("answer")}
        assert [size for size, fraction in sizes.items() if fraction == "100"] == [max(sizes)]
    for question in pools["read_off"]:
        file = question.find("questiontext/file")
        assert f'src="@@PLUGINFILE@@/{file.get("name")}"' in question.findtext("questiontext/text")
        assert Image.open(io.BytesIO(base64.b64decode(file.text))).convert("L").getextrema() == (
            0,
            255,
        )


def test_canvas_gives_marks_for_the_keys_answers_alone_and_lists_its_pictures(first):
    root, _ = first
    with zipfile.ZipFile(root / "out/canvas.zip") as archive:
        manifest = ElementTree.fromstring(archive.read("imsmanifest.xml"))
        listed = {file.get("href") for file in manifest.iterfind(".//{*}file")}
        assert listed == set(archive.namelist()) - {"imsmanifest.xml"}
        name = manifest.find(".//{*}resource[@type='imsqti_xmlv1p2']/{*}file").get("href")
        test = ElementTree.fromstring(archive.read(name))
    groups = {group.get("title"): group for group in test.iterfind(".//{*}section/{*}section")}
    for group in groups.values():
        assert len(group.findall("{*}item")) == 20
        assert group.findtext(".//{*}selection_number") == "1"
        assert group.findtext(".//{*}points_per_item") == "2"
    ranges = set()
    for item in groups["add_up"].iterfind("{*}item"):
        # Its importer takes every range for a right answer, whatever score it sets.
        (low,), (high,) = item.findall(".//{*}vargte"), item.findall(".//{*}varlte")
        low, high = float(low.text), float(high.text)
        ranges.add((round((low + high) / 2, 4), round((high - low) / 2, 4)))
    assert ranges >= {(float(row["answer"]), 0.005) for row in keys(root, "add_up")}
    for item in groups["largest"].iterfind("{*}item"):
        sizes = {
            label.get("ident"): int(re.search(r"\d+", label.findtext(".//{*}mattext"))[0])
            for label in item.iterfind(".//{*}response_label")
        }
        (scored,) = item.findall(".//{*}respcondition[{*}setvar]")
        assert scored.findtext(".//{*}varequal") == max(sizes, key=sizes.get)
        assert {link.get("linkrefid") for link in item.iterfind(".//{*}displayfeedback")} == {
            reply.get("ident") for reply in item.iterfind("{*}itemfeedback")
        }
    for item in groups["read_off"].iterfind("{*}item"):
        link = re.search('src="%24IMS-CC-FILEBASE%24/(.*?)"', item.findtext(".//{*}mattext"))
        assert link[1] in listed


def test_a_corrected_key_reaches_the_files_and_no_edit_changes_a_paper(quiz):
    before = (quiz / "out/papers.pdf").read_bytes()
    sums, ends = keys(quiz, "add_up"), keys(quiz, "read_off")
    bank = quiz / "course/questions/90_tiny.py"
    edit(bank, "number(-(a + b), 0.005", "number(-(a + b) - 1, 0.5")
    edit(bank, "{max(sizes)}", "{min(sizes)}")
    edit(bank, "rng.integers(2, 4)", "rng.integers(5, 7)")  # the same words, over another figure
    edit(bank, "def say_why", "def renamed")
    edit(quiz / "course.toml", "minutes = 10\npoints = 10", "minutes = 500\npoints = 20")
    told = written(quiz)
    assert (quiz / "out/papers.pdf").read_bytes() == before
    assert "Corrected the key of add_up, largest." in told and "course.toml has changed" in told
    assert "Kept the earlier key of read_off, say_why," in told
    assert keys(quiz, "read_off") == ends
    assert [float(row["answer"]) for row in keys(quiz, "add_up")] == pytest.approx(
        [float(row["answer"]) - 1 for row in sums], abs=0.01
    )
    text = " ".join(pages(quiz / "out/papers.pdf"))
    printed = re.findall(r"A Size (\d+) B Size (\d+) C Size (\d+) D Size (\d+)", text)
    smallest = ["ABCD"[sizes.index(min(sizes, key=int))] for sizes in printed]
    assert [row["answer"] for row in keys(quiz, "largest")] == smallest


def test_more_versions_are_added_and_only_a_redraw_replaces_the_old(quiz):
    before = rows(quiz / "out/key.csv")
    edit(quiz / "course.toml", "versions = 3", "versions = 4")
    written(quiz)
    after = rows(quiz / "out/key.csv")
    assert after[:12] == before and {row["version"] for row in after[12:]} == {"D"}
    assert "earlier questions are kept" in written(quiz, "--redraw")
    assert rows(quiz / "out/key.csv")[:12] != before


def test_typed_marks_reach_the_totals_outlast_a_rerun_and_can_be_corrected(quiz):
    marks = quiz / "out/marks.csv"
    edit(marks, "Simulated ann,,,", "Simulated ann,,7,")
    marks.write_text(marks.read_text() + "".join(f"quiz,bo,,{k},1,,instructor\n" for k in "1234"))
    typed = marks.read_bytes()
    written(quiz)
    assert marks.read_bytes() == typed
    import_marks(quiz, marks)
    found = totals(quiz)
    assert (found["ann"], found["bo"], found["cy"][-1]) == (["7", "70"], ["4", "40"], "")
    with pytest.raises(CourseError, match="cannot be redrawn"):
        written(quiz, "--redraw")

    decide(quiz, "ann", "--score", "quiz", "--points", "9")
    edit(marks, "quiz,bo,,4,1", "quiz,bo,,4,3")
    edit(marks, "Simulated cy,,,", "Simulated cy,,0,")
    import_marks(quiz, marks)
    assert {who: found[0] for who, found in totals(quiz).items()} == dict(ann="9", bo="6", cy="0")
    assert "quiz: 6 of 10" in regress(quiz, "student", "bo")


def test_marks_by_question_do_not_silently_lose_to_an_earlier_whole_score(quiz):
    decide(quiz, "ann", "--score", "quiz", "--points", "9")
    lines = ["assignment,student_id,question,mark", "quiz,ann,1,2", "quiz,ann,2,0"]
    assert import_marks(quiz, sheet(quiz, *lines)).count("ann keeps the whole score of 9") == 1


def test_a_marks_file_that_cannot_be_read_is_never_replaced(quiz):
    marks = sheet(quiz, "who;what", "ann;7", name="out/marks.csv")
    written(quiz)
    assert marks.read_text() == "who;what\nann;7"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("minutes = 10", "minutes = 11", "has 10 minutes of questions on these units, not 11"),
        ("minutes = 10", "minutes = 1", "no question on these units is that short"),
        ("minutes = 10", "", "give it `minutes`"),
        ('["90"]', '["77"]', "no unit called '77'"),
        ('["90"]', "[]", "give it `units`"),
        ("weight", 'exclude = ["addup"]\nweight', "nearest is add_up"),
        ("minutes = 10", 'minutes = 3\ninclude = ["say_why"]', "take 4 minutes"),
        ("exams.quiz", "exams.test", "no .exams.quiz.. Its exams are test"),
    ],
)
def test_a_plan_that_cannot_be_met_gets_one_line_and_no_files(root, old, new, message):
    edit(with_a_quiz(root) / "course.toml", old, new)
    with pytest.raises(CourseError, match=message) as refusal:
        written(root)
    assert "\n" not in str(refusal.value)
    assert not (root / "out").exists() and not (root / "grading/exams").exists()


@pytest.mark.parametrize("seed", range(5))
def test_a_midterm_fills_its_minutes_evenly_and_half_is_kept_back(seed):
    known = choose.bank(ROOT)
    units = sorted({template.unit for template in known.values()})[:6]
    wanted, unwanted = [name for name, each in known.items() if each.unit == units[0]][:2]
    settings = {"units": units, "minutes": 50, "include": [wanted], "exclude": [unwanted]}
    chosen = choose.choose("midterm", plan.Exam.model_construct(**settings), known, seed)
    assert 49 <= sum(template.minutes for template in chosen) <= 50
    assert known[wanted] in chosen and known[unwanted] not in chosen
    assert abs(sum(template.is_kept_back for template in chosen) - len(chosen) / 2) <= 1.5
    by_unit = Counter(template.unit for template in chosen)
    assert len(by_unit) == 6 and max(by_unit.values()) - min(by_unit.values()) <= 2
    assert len({template.kind for template in chosen}) >= 6


@pytest.mark.parametrize("points", [1, 6, 7.5, 40, 100, 33.333])
def test_points_add_up_and_follow_the_minutes(points):
    minutes = [1, 2, 2, 2, 3, 3, 4, 2, 1]
    shares = choose.shares(points, minutes)
    assert sum(shares) == pytest.approx(points)
    assert shares == pytest.approx([points * each / 20 for each in minutes], rel=0.31)


def test_every_template_can_be_set_on_paper(tmp_path):
    draws = [Question.of(each, 0, each.draw(0)) for each in choose.bank(ROOT).values()]
    pools = [Pool(1, [draw]) for draw in draws]
    places = range(len(pools))
    versions = [Version("A", [(p, 0) for p in places[k : k + 50]]) for k in places[::50]]
    files = paper.pdfs(Frozen("all", 1, [], pools, versions), Store(tmp_path))
    text = "".join("".join(pages(io.BytesIO(files["solutions.pdf"]))).split())
    assert [draw.template for draw in draws if draw.template not in text] == []


def test_a_figure_with_longer_labels_does_not_borrow_narrow_margins():
    def ending_at(top):
        return plot("A line", "x", "y", Line([0, 1], [0, top]))

    printer = pictures.Printer()
    printer.png(ending_at(5))
    assert printer.png(ending_at(500_000)) == pictures.Printer().png(ending_at(500_000))
