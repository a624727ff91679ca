"""Worked solutions wait for the last due date, and the pages that people read have no barriers."""

from datetime import timedelta

import pytest
from browser import barriers, chromium_page
from classroom import MATRIX, TINY, decide, grade, hand_in, regress, roster, solved

from regression_tools import times
from regression_tools.assignment import release
from regression_tools.errors import CourseError
from regression_tools.layout import Unit


def set_due(root, days):
    due = times.now() + timedelta(days=days)
    (root / "course.toml").write_text(f"[units]\n90 = {{ due = {due:%Y-%m-%d %H:%M:%S} }}\n")


def test_solutions_wait_for_the_due_date_and_for_every_extension(root):
    set_due(root, 1)
    with pytest.raises(CourseError, match="not due until"):
        regress(root, "solutions", TINY, "--out", "out")
    set_due(root, -1)
    roster(root, "ann", "bob")
    decide(root, "bob", "--extend", TINY, "--days", "3")
    with pytest.raises(CourseError, match="extension given to bob"):
        regress(root, "solutions", TINY, "--out", "out")
    assert not (root / "out").exists()

    set_due(root, -4)
    told = regress(root, "solutions", TINY)
    assert "no due date" not in told and "These have none: double, triple" in told
    page = root / "grading" / "results" / TINY / "solutions" / "solutions_90.html"
    assert "Because." in page.read_text("utf-8")


def test_solutions_say_so_if_there_is_no_due_date(root):
    assert "has no due date" in regress(root, "solutions", TINY, "--out", "out")
    assert (root / "out" / "solutions_90.ipynb").is_file()


def test_axe_finds_nothing_serious_on_any_page_that_grading_writes(root):
    master = release.load(Unit(root, MATRIX))
    wrong = solved(master, inverse_of_matrix="def inverse_of_matrix(mat):\n    return mat  # why?")
    grade(root, hand_in(root, ann=solved(master), bob=wrong), name=MATRIX)
    regress(root, "marks", "export", MATRIX, "--out", "out")
    regress(root, "solutions", MATRIX, "--out", "out")
    regress(root, "term", "--out", "out")
    names = ["marking", "feedback/bob", "report", "term", "solutions_02"]
    found = {}
    with chromium_page() as page:
        for name in names:
            for width in [1280, 360]:
                page.set_viewport_size({"width": width, "height": 700})
                page.goto((root / "out" / f"{name}.html").as_uri())
                found[name, width] = barriers(page)
    assert {place: faults for place, faults in found.items() if faults} == {}
