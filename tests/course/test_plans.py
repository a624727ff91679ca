"""The ready-made plans can be taught as they stand, and a plan with a gap says so."""

import re
from datetime import timedelta

import pytest
from support import ASSIGNMENTS, ROOT, UNITS

from regression_tools import plan, prerequisites
from regression_tools.authoring import routes
from regression_tools.exams import choose
from regression_tools.student import bundle

KNOWN = list(UNITS.values())
PLANS = routes.plans(ROOT)
each_plan = pytest.mark.parametrize("path", PLANS, ids=lambda path: path.stem)


def needs(name):
    return [unit.number for unit in prerequisites.of(UNITS[name], KNOWN)]


def edited(path, folder, old, new):
    assert old in (text := path.read_text("utf-8"))
    (folder / plan.FILE).write_text(text.replace(old, new), encoding="utf-8")
    return plan.read(ROOT, folder / plan.FILE)


def test_prerequisites_are_read_from_links_and_ranges():
    assert needs("04_multiple_regression") == ["02", "03"]
    assert needs("case_6_what_causes_what") == ["18", "19", "20"]
    assert needs("case_7_how_likely") == ["19", "21", "22"]
    assert needs("16_capstone") == ["08", "09", "10", "11", "12", "13", "14"]


def test_every_unit_but_the_first_states_earlier_lessons_that_it_needs():
    for name in ASSIGNMENTS[1:]:
        assert needs(name) and max(needs(name)) < UNITS[name].number, name


@each_plan
def test_nothing_comes_before_its_prerequisite(path):
    term = PLANS[path]
    assert list(prerequisites.faults(term, KNOWN)) == []
    order = term.chosen(KNOWN)
    for place, unit in enumerate(order):
        assert set(prerequisites.of(unit, KNOWN)) <= set(order[:place]), unit.name
    for name, exam in term.exams.items():  # it is sat before its own week's work is due
        assert all(term.slot(u).week < exam.week for u in exam.units or [exam.follows]), name


@each_plan
def test_the_weeks_hours_and_supervised_share_are_as_the_plan_states(path):
    term, text = PLANS[path], path.read_text("utf-8")
    weeks = routes.weekly_hours(ROOT, term)
    assert sorted(weeks) == list(range(1, int(re.search(r"in (\d+) weeks", text)[1]) + 1))
    assert max(weeks.values()) <= int(re.search(r"at most (\d+) hours", text)[1])
    groups = {term.group_of(name) for name in term.exams}
    assert not groups & {term.group_of(name) for name in term.slots}
    assert sum(group.weight for group in term.groups.values()) == 100
    supervised = sum(term.groups[group].weight for group in groups)
    assert supervised == int(re.search(r"(\d+)% of the grade", text)[1]) >= 40


@each_plan
def test_one_date_moves_the_whole_term(path, tmp_path):
    term, moved = PLANS[path], edited(path, tmp_path, "2027-01-11", "2027-09-20")
    for name in [*term.slots, *term.exams]:
        assert term.slot(name).due is None
        assert moved.end_of_week(name) - term.end_of_week(name) == timedelta(weeks=36)


@each_plan
def test_each_exam_can_be_written(path):
    for name, exam in PLANS[path].exams.items():
        if exam.follows:
            assert UNITS[exam.follows].master.with_name("follow_up.py").is_file()
            continue
        chosen = choose.choose(name, exam, choose.bank(ROOT))
        assert exam.minutes - 2 <= sum(template.minutes for template in chosen) <= exam.minutes


def test_a_plan_says_what_it_lacks_or_has_too_late(tmp_path):
    path = ROOT / "course" / "plans" / "statistics_12.toml"
    without = edited(path, tmp_path, "19 = { week = 9 }", "")
    assert list(prerequisites.faults(without, KNOWN)) == [
        "case_6_what_causes_what builds on 19_logs_interactions_splines, which course.toml lacks.",
        "final asks about 19_logs_interactions_splines, which course.toml lacks.",
    ]
    late = edited(path, tmp_path, "19 = { week = 9 }", "19 = { week = 11 }")
    (fault,) = prerequisites.faults(late, KNOWN)
    assert fault.startswith("case_6_what_causes_what is in week 10, but needs 19_")


def test_a_bundle_says_what_it_lacks(monkeypatch):
    monkeypatch.chdir(ROOT)
    assert bundle.missing_prerequisites(bundle.choose("01,02")) == []
    assert bundle.missing_prerequisites(bundle.choose("01,03")) == [
        "03_exploring_data builds on 02_matrix_least_squares, which this bundle lacks."
    ]


def test_the_start_page_has_the_routes_of_the_plans():
    page = re.sub(r"(?m)^# ?", "", UNITS["00_start_here"].lesson_text.read_text("utf-8"))
    assert len(PLANS) == 4 and routes.table(ROOT) in page, routes.table(ROOT)
    for primer, unit in routes.READ_BEFORE.items():
        assert primer == "00_start_here" or f"({primer}.ipynb) | Lesson {int(unit)} |" in page
