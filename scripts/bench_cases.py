"""Measure how fair each case's marks are, by running analyses through its master's test cells.

Usage: python scripts/bench_cases.py [CASE...]. Exits with 1 if a case breaks a limit.
"""

import contextlib
import io
import itertools
import json
import sys
import zipfile
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from regression_course import cases
from regression_course.cases.analyses import Answers
from regression_course.cases.keys import key_file
from regression_course.check.failures import CheckFailure
from regression_tools import layout
from regression_tools.assignment import release
from regression_tools.assignment.master import Master
from regression_tools.authoring import variants

LEAST_NAMED = 0.95  # of a wrong analysis's failures draw its own message
MOST_UNEARNED = 0.25  # of the automatic marks go to a classmate's values, or to fixed ones


class Marker:
    """A master's test cells, run in this process on the files in `folder`."""

    def __init__(self, master: Master, folder: Path) -> None:
        self.given: dict[str, Any] = {}
        with contextlib.chdir(folder):
            for cell in master.cells("given"):
                exec(cell.source, self.given)
        self.case: cases.Case = self.given["case"]
        self.tests = {test: compile(test.source, test.cell_id, "exec") for test in master.tests}
        self.total = sum(test.points for test in master.tests)
        self.ids: dict[str, str] = {}  # an id that picks each variant
        for number in itertools.count():
            self.ids.setdefault(self.case.label(number), str(number))
            if len(self.ids) == self.case.about["variants"]:
                break

    def failures(self, student_id: Any, answers: Answers) -> dict[str, str]:
        """For each test of these answers, by its rule's name, the advice. "" is a pass."""
        found = {}
        for test, code in self.tests.items():
            if test.exercise in answers:
                rule = test.cell_id.removeprefix("test_")
                try:
                    with contextlib.redirect_stdout(io.StringIO()):
                        exec(code, self.given | answers | {"student_id": student_id})
                    found[rule] = ""
                except CheckFailure as failure:
                    found[rule] = failure.advice
        return found

    def shares(self, label: str, answers: Answers) -> dict[str, float]:
        """The share of all the automatic marks that each answer earns on a variant."""
        failures, earned = self.failures(self.ids[label], answers), defaultdict(float)
        for test in self.tests:
            passed = failures.get(test.cell_id.removeprefix("test_")) == ""
            earned[test.exercise] += passed * test.points / self.total
        return earned


@dataclass(frozen=True)
class Fairness:
    sound: dict[str, float]  # each analysis's lowest share of the marks
    wrong: dict[str, tuple[float, float]]  # how often each loses its marks, and is named
    classmate: float
    fixed: float
    refused: float

    def broken(self) -> list[str]:
        found = [f"{name} loses marks" for name, share in self.sound.items() if share < 1 - 1e-9]
        for name, (loses, named) in self.wrong.items():
            found += [f"{name} keeps its marks"] * (loses < 1)
            found += [f"{name} draws the wrong message"] * (named < LEAST_NAMED)
        found += ["a classmate's values earn too much"] * (self.classmate > MOST_UNEARNED)
        return found + ["a fixed answer earns too much"] * (self.fixed > MOST_UNEARNED)


def measure(unit: layout.Unit, of_each_kind: int | None = None) -> Fairness:
    """Analyse every variant, or a seeded sample. Borrowed answers are tried on every variant."""
    master = release.load(unit)
    marker = Marker(master, master.folder)
    ways = variants.analyses(variants.recipe(master))
    by_kind = defaultdict(list)
    for label in np.random.default_rng(0).permutation(sorted(marker.ids)).tolist():
        by_kind[marker.case.keys.by_label[label]["kind"]].append(label)
    sound, wrong, models = defaultdict(list), defaultdict(list), {}
    for label in (label for labels in by_kind.values() for label in labels[:of_each_kind]):
        variant = marker.case.variant(label)
        for name, way in ways.items():
            if not way.kinds:
                answers = way(variant.tables)
                models.setdefault(label, answers)
                sound[name].append(sum(marker.shares(label, answers).values()))
            elif variant.kind in way.kinds:
                answers = way(variant.tables)
                told = marker.failures(marker.ids[label], answers)
                own = {r: m.format_map(variant.truth | answers) for r, m in way.messages.items()}
                wrong[name].append([all(map(told.get, own)), own.items() <= told.items()])

    # Indexed by whose answers, then whose variant, then the question.
    borrowed = np.array(
        [
            [list(marker.shares(label, answers).values()) for label in marker.ids]
            for answers in [*models.values(), _middle(list(models.values()))]
        ]
    )
    others = np.not_equal.outer(list(models), list(marker.ids))
    with zipfile.ZipFile(key_file(marker.case.path)) as archive:
        refused = len(json.loads(archive.read("about.json"))["refused"])
    return Fairness(
        sound={name: min(shares) for name, shares in sound.items()},
        wrong={name: tuple(np.mean(runs, axis=0).tolist()) for name, runs in wrong.items()},
        classmate=float(borrowed[:-1].sum(axis=2)[others].mean()),
        fixed=float(borrowed.mean(axis=1).max(axis=0).sum()),  # the best for each question
        refused=refused / (refused + len(marker.case.keys.by_label)),
    )


def _middle(answers: list[Answers]) -> Answers:
    """The median of each numerical answer: a guess that may suit more variants than any one's."""
    found = {}
    for name in answers[0]:
        with contextlib.suppress(TypeError, ValueError):
            found[name] = np.median(np.array([each[name] for each in answers], float), axis=0)
    return found


def main(names: list[str]) -> int:
    every = [unit for unit in layout.units(Path(__file__).parents[1]) if unit.is_case]
    broken = []
    for unit in [layout.pick(every, name, "case") for name in names] or every:
        found = measure(unit)
        print(unit.name)
        for name, share in found.sound.items():
            print(f"  sound  {name:52} earns at least {share:.0%}")
        for name, (loses, named) in found.wrong.items():
            print(f"  wrong  {name:52} loses {loses:.0%}, own message {named:.0%}")
        print(
            f"  A classmate's values earn {found.classmate:.1%}, and the best fixed answer "
            f"{found.fixed:.1%}. Draws refused: {found.refused:.1%}.",
            flush=True,
        )
        broken += [f"{unit.name}: {problem}." for problem in found.broken()]
    print("\n".join(broken) or "Every case is within its limits.")
    return bool(broken)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
