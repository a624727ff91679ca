"""A sheet for each student, on the case that they handed in."""

import io
import re
import shutil

import pypdf
import pytest
from classroom import grade, hand_in, make_course, regress, rows, sheet, solved
from matplotlib import font_manager
from PIL import Image
from support import ROOT, UNITS, each

from regression_course.bank import Number
from regression_tools import listing
from regression_tools.assignment import beside
from regression_tools.classroom.course import Course
from regression_tools.errors import CourseError
from regression_tools.exams import paper, pictures
from regression_tools.exams.follow_ups import Asker
from regression_tools.exams.frozen import Analysis

CASE = "case_1_dirty_table"
NAMES = {"ann": "王小明 محمد Ἀννα", "bo": '#panic("x") $a$ <b> *c*', "cy": "Cy", "dee": "Dee"}
FIGURE = "import matplotlib.pyplot as plt\nfor slope in (1, 2):\n    plt.plot([0, slope])"


def done_as(case, student_id, **changes):
    unwritten = {cell.id: None for cell in case.cells("written")}
    return solved(case, student_id=f'student_id = "{student_id}"', **unwritten | changes)


def sheets(root):
    """Each student's text, and their number of pictures."""
    found = {}
    for page in pypdf.PdfReader(root / "papers/papers.pdf").pages:
        text = " ".join(page.extract_text().split())
        who = re.search(r"(\w+) (More questions follow. )?Page \d of \d$", text)[1]
        before, count = found.get(who, ("", 0))
        found[who] = before + text, count + len(page.images)
    return found


def follow(root):
    return regress(root, "exam", "follow", "--out", "papers")


@pytest.mark.usefixtures("quick")
def test_each_sheet_is_on_that_students_work_and_a_rerun_only_adds_sheets(tmp_path):
    root = make_course(tmp_path / "course")
    for folder in ("solutions", "exercises"):
        shutil.copytree(ROOT / folder / CASE, root / folder / CASE)
    (root / "course.toml").write_text('[exams.follow]\nfollows = "case_1"\npoints = 6\nweight = 1')
    quoted = [f'{own},"{name.replace(chr(34), 2 * chr(34))}"' for own, name in NAMES.items()]
    regress(root, "roster", sheet(root, "id,name", *quoted))
    with pytest.raises(CourseError, match="regress grade case_1"):
        follow(root)

    case = Course.at(root).assignment(CASE).master
    ann = done_as(case, "ann", slope="slope = 7.77", weights=None, figure=FIGURE)
    bo = done_as(case, "bo", slope="slope = 1e300", cause='cause = "#panic()"', weights=None)
    grade(root, hand_in(root, ann=ann, bo=bo, cy=b"{not a notebook"), name=CASE)
    told = follow(root)
    assert "want of work that we could read: cy, dee." in told and "No font" not in told
    before, key = sheets(root), rows(root / "papers/key.csv")
    assert [row["version"] for row in key[::3]] == [*NAMES]
    assert {row["points"] for row in key} == {"2"}
    text, figures = before["ann"]
    assert figures == 1 and "practice table" not in text and "王小明" in text
    gain = float(re.search(r"Your slope was 7.77 .*? every signal by ([\d.]+)", text)[1])
    assert float(key[1]["answer"]) == pytest.approx(7.77 / gain, abs=0.001)
    assert NAMES["bo"] in before["bo"][0] and before["bo"][0].count("practice table") == 3
    assert before["dee"][1] == 0 and "analysis of a practice table" in before["dee"][0]

    regress(root, "roster", sheet(root, "id,name", "al,Al"))
    grade(root, hand_in(root, "late", dee=done_as(case, "dee")), name=CASE)
    questions = root / "solutions" / CASE / "follow_up.py"
    questions.write_text(questions.read_text().replace("slope / gain,", "slope / gain + 100,"))
    told = follow(root)
    assert "Added at the end: al." in told and "The work of dee has changed" in told
    assert {who: found for who, found in sheets(root).items() if who != "al"} == before
    corrected = rows(root / "papers/key.csv")[1]["answer"]
    assert float(corrected) == pytest.approx(7.77 / gain + 100, abs=0.001)


@pytest.mark.parametrize("name", each([name for name, unit in UNITS.items() if unit.is_case]))
def test_a_case_has_three_questions_whose_keys_follow_any_answers(name):
    asker = Asker(Course.at(ROOT).assignment(name))
    sound = asker.practice()
    assert len(asker.templates) == 3

    def asked(values, seed=1):
        own = Analysis(sound.tables, sound.table, values)
        return [asker.ask(template, seed, own, sound) for template in asker.templates]

    def scaled(value, factor):
        if isinstance(value, list):
            return [scaled(part, factor) for part in value]
        return value * factor if isinstance(value, float) else value

    other = asked({answer: scaled(value, 0.7) for answer, value in sound.values.items()})
    pairs = zip(asked(sound.values), other, strict=True)
    numbers = [(a.answer, b.answer) for a, b in pairs if isinstance(a.answer, Number)]
    assert any(not ours.is_right(theirs.value) for ours, theirs in numbers)

    for rule in asker.case(sound.tables).keys.rules(sound.table).values():
        for seed, option in enumerate(getattr(rule, "options", [])):
            for question in asked(sound.values | {rule.answer: option}, seed):
                assert "practice table" not in question.situation
    assert all("practice table" in question.situation for question in asked({}))
    for factor in (0, -1, 1e300):
        for question in asked({a: scaled(value, factor) for a, value in sound.values.items()}):
            assert not re.search(r"\b(nan|inf)\b|\d{12}", question.situation + question.solution)


def test_a_damaged_or_enormous_figure_is_left_off_and_a_large_one_shrunk():
    def png(size):
        Image.new("1", size).save(file := io.BytesIO(), "PNG")
        return file.getvalue()

    assert pictures.for_a_sheet(b"not a picture") is None
    assert pictures.for_a_sheet(png((900, 900))[:60]) is None
    assert pictures.for_a_sheet(png((9000, 9000))) is None
    assert Image.open(io.BytesIO(pictures.for_a_sheet(png((3300, 300))))).size == (1100, 100)


def test_a_name_is_reported_only_if_no_font_can_print_it(monkeypatch):
    names = ["Zoë", "김민준", "अनन्या", "สมชาย", "Анна"]
    assert paper.without_a_font(names) == []
    monkeypatch.setattr(
        font_manager, "findSystemFonts", lambda: [font_manager.findfont("DejaVu Sans")]
    )
    assert paper.without_a_font(names) == names[1:4]


def test_no_list_can_hand_out_the_questions(tmp_path):
    assert (ROOT / "solutions" / CASE / "follow_up.py").exists()
    assert not [name for name in listing.package(ROOT) if name.endswith("/follow_up.py")]
    (tmp_path / "follow_up.py").touch()
    (tmp_path / "files.toml").write_text('students = ["follow_up.py"]')
    with pytest.raises(CourseError, match="not a data file or module"):
        beside.read(tmp_path, "", "")
