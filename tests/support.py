"""What many tests share: the course's units, and their masters and model answers."""

import functools
import types
from pathlib import Path

import pytest

from regression_tools import layout
from regression_tools.assignment import release

ROOT = Path(__file__).parents[1]
UNITS = {unit.name: unit for unit in layout.units(ROOT)}
LESSONS = [name for name, unit in UNITS.items() if unit.has_lesson]
ASSIGNMENTS = [name for name, unit in UNITS.items() if unit.has_master]
PROJECT = "28_project"
WITH_EXERCISES = [name for name in ASSIGNMENTS if not UNITS[name].is_case and name != PROJECT]


def each(names):
    """One test for each unit. A unit's tests share a process, and so share its judge."""
    return [pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in names]


@functools.cache
def master(name):
    return release.load(UNITS[name])


@functools.cache
def model(name):
    """The unit's model answers, as attributes."""
    module = types.ModuleType(name)
    wanted = {cell.id for cell in master(name).cells("given", "answer")}
    for cell in master(name).notebook.cells:
        if cell.id in wanted:
            exec(cell.source, vars(module))
    return module
