"""A seeded sample of what `make bank` checks, and the shape of each unit's set of questions."""

import functools
import re
from collections import Counter

import bank_checks as checks
import pytest
from support import UNITS, WITH_EXERCISES, each

from regression_course import bank

NAMES = sorted({*WITH_EXERCISES, *(template.unit for template in checks.load())})
CHECKED, DRAWN = 8, 60  # a second route costs much more than a draw


@functools.cache
def items(template):
    return [template.draw(seed) for seed in range(DRAWN)]


def of(unit):
    return [template for template in checks.load() if template.unit == unit]


@pytest.mark.parametrize("unit", each(NAMES))
def test_a_unit_has_enough_templates_of_enough_kinds(unit):
    kept = sum(template.is_kept_back for template in of(unit))
    shown = [t for t in of(unit) if not t.is_kept_back]
    practised = [t for t in shown if not isinstance(t.draw(0).answer, bank.Written)]
    if unit.startswith("primer"):
        assert len(practised) >= 3
    else:
        least_open, least_kept = (7, 4) if int(unit[:2]) <= 11 else (5, 3)
        assert len(practised) >= least_open and kept >= least_kept
        assert len({template.kind for template in of(unit)}) >= 4


@pytest.mark.parametrize("unit", each(NAMES))
def test_each_template_names_a_section_of_its_lesson(unit):
    lesson = UNITS[unit].lesson_text.read_text("utf-8")
    title, *headings = re.findall(r"(?m)^# #+ (.*)", lesson)
    assert {template.title for template in of(unit)} == {title}
    assert {template.section for template in of(unit)} - set(headings) == set()


@pytest.mark.parametrize("unit", each(NAMES))
def test_keys_agree_with_a_second_route_and_items_are_well_formed(unit):
    drawn = [(template, seed) for template in of(unit) for seed in range(CHECKED)]
    assert [(t.name, s, fault) for t, s in drawn for fault in checks.faults(t, t.draw(s))] == []


@pytest.mark.parametrize("unit", each(NAMES))
def test_a_seed_fixes_the_item_and_its_figure_can_be_drawn(unit):
    for template in of(unit):
        first, again = template.draw(0), template.draw(0)
        assert (first.situation, first.answer) == (again.situation, again.answer)
        assert first.figure is None or first.figure.png(dpi=30).startswith(b"\x89PNG")


def test_names_are_unique_and_every_second_route_has_a_template():
    names = Counter(template.name for template in checks.load())
    assert [name for name, count in names.items() if count > 1] == []
    for unit in NAMES:
        source = (checks.ROOT / "tests" / "routes" / f"{unit}.py").read_text("utf-8")
        assert set(re.findall(r"(?m)^def ([a-z]\w*)", source)) - {t.name for t in of(unit)} == set()


def test_answers_cannot_be_guessed():
    # A template that looks guessable in the sample is judged on all its draws.
    doubtful = [t for t in checks.load() if checks.best_fixed(items(t)) > checks.MOST_FIXED]
    for template in doubtful:
        drawn = [template.draw(seed) for seed in range(checks.DRAWS)]
        assert checks.best_fixed(drawn) <= checks.MOST_FIXED, template.name
    rules = checks.guessing([item for template in checks.load() for item in items(template)])
    assert rules == pytest.approx(
        dict.fromkeys(rules, rules["chance"]), abs=checks.MOST_FROM_CHANCE
    )
