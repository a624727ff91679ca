"""Practice without a browser: typed numbers, the record, the choice of questions, the widgets."""

import sys
import types
from datetime import date, timedelta

import ipywidgets as widgets
import pytest
from typed_numbers import TYPED

from regression_course import practice
from regression_course.practice import record, rounds, typed

TODAY = date(2027, 2, 1)
FIRST, NINTH = "01_simple_least_squares", "09_support_vector_regression"


@pytest.mark.parametrize(("text", "percent", "meant"), TYPED)
def test_a_typed_number_is_understood_or_the_student_is_asked(text, percent, meant):
    if isinstance(meant, str):
        with pytest.raises(typed.Unclear) as doubt:
            typed.number(text, percent)
        assert meant in str(doubt.value)
    else:
        assert typed.number(text, percent) == pytest.approx(meant)


def test_a_miss_comes_back_soon_and_then_less_often():
    kept, day, gaps = record.Record(), TODAY, []
    for is_right in [False, True, True, True, True, True, False]:
        kept.note("a", is_right, day)
        kept.note("a", True, day)  # a second try on the same day changes nothing
        gaps.append((kept.templates["a"].due - day).days)
        day = kept.templates["a"].due
    assert gaps == [1, 3, 7, 21, 60, 60, 1]


def test_a_round_mixes_the_lessons_reached_and_starts_from_what_is_due():
    kept = record.Record()
    pool = rounds.within_reach(rounds.self_marking(), NINTH, kept)
    assert max(t.unit for t in pool) == NINTH
    assert {t.unit for t in rounds.mixed(pool, kept, TODAY)} == {t.unit for t in pool}
    missed, known = pool[:3], pool[3:6]
    for template in missed + known:
        kept.note(template.name, template in known, TODAY)
    assert set(rounds.mixed(pool, kept, TODAY)).isdisjoint(missed + known)
    tomorrow = set(rounds.mixed(pool, kept, TODAY + timedelta(days=1)))
    assert tomorrow >= set(missed) and tomorrow.isdisjoint(known)


def parts(box):
    return [box, *(part for child in getattr(box, "children", ()) for part in parts(child))]


def button(screen, label):
    return next(
        p for p in parts(screen) if isinstance(p, widgets.Button) and p.description == label
    )


def words(screen):
    return " ".join(part.value for part in parts(screen) if isinstance(part, widgets.HTML))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b'{"reached": "01',
        b"[]",
        b"\xff\x00",
        b'{"reached": "", "templates": {"a": {"level": 9, "due": "2027-01-01"}}}',
    ],
)
def test_a_damaged_record_is_set_aside_each_time_with_a_message(folder, content):
    for count in (1, 2):
        (folder / record.FILE).write_bytes(content)
        assert f"set aside as practice-record-damaged-{count}.json" in words(practice.start())
    assert [path.read_bytes() for path in folder.iterdir()] == [content, content]


def test_a_double_click_counts_once_and_two_tabs_share_the_record(folder):
    one, other = practice.start(), practice.start()
    one.begin(FIRST, is_exam=True)
    other.begin(NINTH, alone=True)
    for screen in (one, other):
        skip = button(screen, "I don't know")
        skip.click()
        skip.click()
    assert set(record.read(folder / record.FILE).templates) == {
        screen.questions[0].template.name for screen in (one, other)
    }


def test_a_mock_exam_keeps_its_answers_until_the_end(folder):
    screen = practice.start()
    screen.begin(FIRST, is_exam=True)
    for _ in screen.questions:
        assert "Answer:" not in words(screen)
        button(screen, "I don't know").click()
    assert words(screen).count("Answer:") == len(screen.questions)
    assert f"You got 0 of {len(screen.questions)} right" in words(screen)


def test_only_the_lessons_handed_out_are_offered(folder):
    (folder / f"{FIRST}.ipynb").touch()
    (menu,) = (part for part in parts(practice.start()) if isinstance(part, widgets.Dropdown))
    assert [unit for _, unit in menu.options] == [FIRST]


def test_practice_goes_on_where_no_record_can_be_kept(folder):
    screen = practice.start(folder / "no such folder" / "record.json")
    button(screen, "Ten mixed questions").click()
    button(screen, "I don't know").click()
    assert "cannot keep your record" in words(screen) and "Answer:" in words(screen)


def test_on_colab_the_record_goes_to_a_mounted_drive(folder, monkeypatch):
    monkeypatch.setitem(sys.modules, "google.colab", types.ModuleType("colab"))
    monkeypatch.setattr(practice, "_DRIVE", drive := folder / "MyDrive")
    assert "Mount Drive" in words(practice.start())
    drive.mkdir()
    practice.start().begin(FIRST)
    assert record.read(drive / record.FILE).reached == FIRST
