"""The start page's hours follow from the rule that it states."""

import re

from support import PROJECT, ROOT, UNITS

from regression_tools.assignment import pairs
from regression_tools.authoring import hours

# A link in a table, and the first cell after it that holds only a number.
TIMED = re.compile(r"\]\(([\w./]+\.ipynb)\)\*? \|(?:[^|\n\[]*\|)?? ([\d.]+) \|")
START = UNITS["00_start_here"].lesson_text.read_text("utf-8")


def stated(page):
    return {link: float(figure) for link, figure in TIMED.findall(page)}


def estimate(link):
    return hours.hours(pairs.read((ROOT / "course" / link).resolve()))


def test_the_rule_counts_words_cells_tasks_and_points():
    text = "# %% [markdown]\n# **Question.** " + "word " * 98 + "[link](a_long/address.ipynb)\n"
    text += '\n# %% nbgrader={"grade_id": "a", "points": 5}\nx = 1\n'
    assert hours.minutes(pairs.from_text(text)) == 2 + 2 + 2 + 30
    assert hours.hours(pairs.from_text(text)) == 0.5


def test_every_lesson_primer_assignment_and_case_has_the_hours_that_the_rule_gives():
    timed = [name for name in UNITS if re.match(r"(?!00)\d|primer_", name)]
    links = {f"{name}.ipynb" for name in timed if UNITS[name].has_lesson}
    handed_out = [unit.release.relative_to(ROOT) for unit in UNITS.values() if unit.has_master]
    links |= {f"../{path.as_posix()}" for path in handed_out if path.parent.name != PROJECT}
    assert stated(START) == {link: estimate(link) for link in links | set(stated(START))}


def test_the_start_page_gives_its_own_time():
    assert "two hours" in START and estimate("00_start_here.ipynb") == 2
