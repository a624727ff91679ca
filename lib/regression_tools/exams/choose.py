"""Choose an exam's templates from the bank, and share its points among them. Nothing is drawn."""

import difflib
import functools
import math
import random
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from regression_course.bank import templates
from regression_course.bank.templates import Template
from regression_tools import plan
from regression_tools.errors import CourseError

_STEPS = [1, 0.5, 0.25, 0.1, 0.01]  # in which points are given, the roundest first
_ROUNDING = 0.3  # the most by which a question's points may be off its exact share


@functools.cache
def bank(root: Path) -> dict[str, Template]:
    """The course folder's templates by name, both open and kept back."""
    found: dict[str, Template] = {}
    paths = [*root.glob("course/questions/*.py"), *root.glob("solutions/*/questions.py")]
    for path in sorted(paths):
        try:
            found |= {template.name: template for template in templates.read(path)}
        except Exception as error:  # it is a program, and can fail in any way
            raise CourseError(f"{path.relative_to(root)} fails with {error!r}.") from None
    return found


def choose(
    name: str,
    exam: plan.Exam,
    known: Mapping[str, Template],
    seed: int = 0,
    used: Collection[str] = (),
) -> list[Template]:
    """Templates that fill the minutes, or else a CourseError, whatever the seed.

    Those that other exams have `used` are taken last.
    """
    _check(name, exam, known)
    assert exam.minutes
    chosen = [known[each] for each in dict.fromkeys(exam.include)]
    others = [
        template
        for template in known.values()
        if template.unit in exam.units and template.name not in [*exam.include, *exam.exclude]
    ]
    if (least := _minutes(chosen)) > exam.minutes:
        raise _refusal(name, f"those in `include` take {least:g} minutes, not {exam.minutes}")
    if (most := _minutes([*chosen, *others])) < exam.minutes:
        raise _refusal(
            name,
            f"the bank has {most:g} minutes of questions on these units, not {exam.minutes}. "
            "Give fewer minutes, or more units",
        )

    def crowding(template: Template) -> tuple[float, ...]:
        kept_back_is_next = 2 * sum(each.is_kept_back for each in chosen) <= len(chosen)
        neighbours = [each for each in chosen if each.unit == template.unit]
        alike = sum(each.kind == template.kind for each in chosen)
        alike += 2 * sum(each.section == template.section for each in neighbours)
        return (
            template.is_kept_back != kept_back_is_next,
            len(neighbours),
            alike + 2 * (template.name in used),
        )

    random.Random(seed).shuffle(others)
    while fitting := [t for t in others if _minutes([*chosen, t]) <= exam.minutes]:
        # A last minute on its own is hard to fill.
        neat = [t for t in fitting if exam.minutes - _minutes([*chosen, t]) != 1]
        best = min(neat or fitting, key=crowding)
        chosen.append(best)
        others.remove(best)
    if not chosen:
        raise _refusal(name, "no question on these units is that short. Give more minutes")
    return chosen


def shares(points: float, minutes: Sequence[float]) -> list[float]:
    """Round points for each question, in proportion to its minutes, which add up to `points`."""
    exact = [points * each / sum(minutes) for each in minutes]
    for step in _STEPS:
        count = round(points / step, 6)
        if count.is_integer():
            counts = _apportioned([each / step for each in exact], int(count))
            rounded = [round(each * step, 2) for each in counts]
            if all(abs(a - b) <= _ROUNDING * b for a, b in zip(rounded, exact, strict=True)):
                return rounded
    return exact


def _apportioned(exact: list[float], total: int) -> list[int]:
    """Whole numbers with this total. Those that lose most by rounding down are rounded up."""
    counts = [math.floor(each) for each in exact]
    by_loss = sorted(range(len(exact)), key=lambda k: counts[k] - exact[k])
    spare = total - sum(counts)
    for k in by_loss[:spare]:
        counts[k] += 1
    return counts


def _check(name: str, exam: plan.Exam, known: Mapping[str, Template]) -> None:
    if not (exam.units or exam.include):
        raise _refusal(name, 'give it `units`, such as ["01", "02"], or a case that it `follows`')
    if not exam.minutes:
        raise _refusal(name, "give it `minutes`")
    for wanted in [*exam.include, *exam.exclude]:
        if wanted not in known:
            nearest = difflib.get_close_matches(wanted, known, n=1)
            hint = f". The nearest is {nearest[0]}" if nearest else ""
            raise _refusal(name, f"there is no template called {wanted!r}{hint}")
        if wanted in exam.include and wanted in exam.exclude:
            raise _refusal(name, f"{wanted} is in both `include` and `exclude`")
    for unit in exam.units:
        if not any(template.unit == unit for template in known.values()):
            raise _refusal(name, f"the bank has no questions on {unit}")


def _minutes(chosen: Sequence[Template]) -> float:
    return sum(template.minutes for template in chosen)


def _refusal(name: str, reason: str) -> CourseError:
    return CourseError(f"{plan.FILE}: exams.{name}: {reason}.")
