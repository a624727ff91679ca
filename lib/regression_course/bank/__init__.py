"""The question bank. A template draws a new item each time. See docs/writing.md to add one."""

from regression_course.bank.figures import Band, Bars, Drawing, Figure, Line, Panel, Points, plot
from regression_course.bank.flaws import Part, audit, find_the_fault
from regression_course.bank.items import Choice, Item, Number, Written, choice, number, written
from regression_course.bank.templates import (
    KINDS,
    Rng,
    Template,
    kept_back,
    open_templates,
    pick,
    require,
    template,
)
from regression_course.bank.text import listed, output, table

__all__ = [
    "KINDS",
    "Band",
    "Bars",
    "Choice",
    "Drawing",
    "Figure",
    "Item",
    "Line",
    "Number",
    "Panel",
    "Part",
    "Points",
    "Rng",
    "Template",
    "Written",
    "audit",
    "choice",
    "find_the_fault",
    "kept_back",
    "listed",
    "number",
    "open_templates",
    "output",
    "pick",
    "plot",
    "require",
    "table",
    "template",
    "written",
]
