"""Every unit and case has a page for the lab. The tests of each handout show that none has one."""

import re
import zipfile

import leaks
import pytest
from support import ASSIGNMENTS, UNITS

from regression_tools.assignment import pairs

PARTS = ["Afterwards, students can", "The 50 minutes", "For pairs", "Mistakes to expect"]


@pytest.mark.parametrize("name", ASSIGNMENTS)
def test_the_notes_plan_fifty_minutes_from_what_the_course_has(name):
    path = UNITS[name].lab_notes
    text = path.read_text("utf-8")
    assert re.findall(r"(?m)^## (.*)", text) == PARTS
    assert sum(map(int, re.findall(r"(?m)^\| (\d+) \|", text))) == 50
    links = re.findall(r"\]\(([^)#]+\.ipynb)#?([^)]*)\)", text)
    assert links
    for notebook, section in links:
        prose = "\n".join(cell.source for cell in pairs.read(path.parent / notebook).cells)
        headings = [h.replace(" ", "-") for h in re.findall(r"(?m)^#+ (.*)", prose)]
        assert section in ["", *headings]


def test_the_search_finds_notes_that_are_planted_under_another_name(tmp_path):
    with zipfile.ZipFile(tmp_path / "planted.zip", "w") as archive:
        for number, name in enumerate(ASSIGNMENTS):
            archive.write(UNITS[name].lab_notes, f"page{number}")
    assert leaks.lab_notes(leaks.unpacked(tmp_path / "planted.zip")) == ASSIGNMENTS
