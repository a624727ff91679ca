"""The text of every page keeps the course's forms, and renders as it was meant to."""

import re

import pytest
from support import ASSIGNMENTS, LESSONS, UNITS, each

from regression_tools.assignment import pairs

NUMBERED = [name for name in LESSONS if name[0].isdigit()]
PRIMERS = [name for name in LESSONS if name.startswith("primer")]
NAMED = {
    "figure": "plots.show(",
    "slider": "explore.sliders(",
    "question": "**Question.**",
    "turn": "your_turn.check(",
}


def prose(path):
    return [cell.source for cell in pairs.read(path).cells if cell.cell_type == "markdown"]


def left_open(text):
    """The paragraphs in which a backtick or a dollar sign has no partner."""
    paragraphs = re.split(r"\n\s*\n", re.sub(r"(?s)```.*?```", "", text))
    return [
        p for p in paragraphs if p.count("`") % 2 or re.sub(r"`[^`]*`|\\\$", "", p).count("$") % 2
    ]


def test_no_code_span_or_formula_is_left_open():
    assert left_open("Fit y` to $x$.\n\nThe F$ test.\n\n`a$` costs \\$2.") == [
        "Fit y` to $x$.",
        "The F$ test.",
    ]
    pages = [UNITS[name].lesson for name in LESSONS] + [UNITS[name].master for name in ASSIGNMENTS]
    assert [p for page in pages for text in prose(page) for p in left_open(text)] == []


@pytest.mark.parametrize("unit", each(NUMBERED))
def test_a_lesson_asks_questions_answers_its_predictions_and_says_where_to_read_on(unit):
    text = "\n".join(prose(UNITS[unit].lesson))
    questions = text.split("**Question.**")[1:]
    assert len(questions) >= 4
    assert [len(re.findall(r"</summary>\s+Yes\b", q)) for q in questions] == [1] * len(questions)
    assert text.count("**Predict") == text.count("<summary>What happens</summary>") > 0
    assert len(re.findall(r"(?m)^- ", text.split("## Read further")[1])) in (2, 3)


@pytest.mark.parametrize("unit", each(NUMBERED + PRIMERS))
def test_each_sitting_gives_the_student_two_turns(unit):
    sittings = "\n".join(prose(UNITS[unit].lesson)).split("## Second sitting")
    assert min(sitting.count("**Your turn.**") for sitting in sittings) >= 2


@pytest.mark.parametrize("unit", each(NUMBERED + PRIMERS))
def test_every_figure_slider_question_and_turn_has_a_name_of_its_own(unit):
    names = []
    for cell in pairs.read(UNITS[unit].lesson).cells:
        held = [kind for kind, sign in NAMED.items() for _ in range(cell.source.count(sign))]
        tags = [tag for tag in cell.metadata.get("tags", []) if tag.split("-")[0] in NAMED]
        assert [tag.split("-")[0] for tag in tags] == held and len(held) <= 1, cell.source
        names += tags
    assert len(names) == len(set(names))
