"""Draw a pool for each chosen template, and make the versions from the pools."""

import random
import secrets
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from regression_course.bank import Choice, Item, Number, Template
from regression_course.bank.items import LETTERS
from regression_tools import plan, progress_bar, workers
from regression_tools.errors import CourseError
from regression_tools.exams import pictures
from regression_tools.exams.choose import bank, choose, shares
from regression_tools.exams.frozen import Frozen, Pool, Question, Store, Version

POOL = 20
_MOST_TRIES = 3 * POOL


def draw(root: Path, name: str, exam: plan.Exam, store: Store, used: Collection[str]) -> Frozen:
    """The seeds are secret, since students have the open templates."""
    chosen = choose(name, exam, bank(root), secrets.randbits(48), used)
    assert exam.minutes
    with workers.pool(len(chosen)) as pool:
        jobs = [pool.submit(_draws, root, each.name, secrets.randbits(48)) for each in chosen]
        drawn = [job.result() for job in progress_bar.shown(jobs, len(jobs), "Drawing questions")]
    pools = []
    for points, draws in zip(shares(exam.points, [t.minutes for t in chosen]), drawn, strict=True):
        kept = [replace(each, picture=store.keep(png)) if png else each for each, png in draws]
        pools.append(Pool(points, kept))
    pools.sort(key=lambda each: (each.is_written, each.points))
    return Frozen(name, exam.minutes, exam.units, pools)


def add_versions(exam: Frozen, count: int) -> None:
    while len(exam.versions) < count:
        taken = [pick for version in exam.versions for pick in version.picks]
        picks = []
        for p in _new_order(exam):
            draws = exam.pools[p].draws
            earlier = [draws[d] for pool, d in taken if pool == p]
            likeness = [_likeness(each, earlier) for each in draws]
            picks.append((p, likeness.index(min(likeness))))
        exam.versions.append(Version(LETTERS[len(exam.versions)], picks))


def today(root: Path, frozen: Question) -> Question | None:
    """What the same template and seed give now, if the template is still there."""
    if not (template := bank(root).get(frozen.template)):
        return None
    return Question.of(template, frozen.seed, _item(template, frozen.seed))


def _draws(root: Path, name: str, first_seed: int) -> list[tuple[Question, bytes]]:
    """Some are alike only if the template has too few different ones."""
    template = bank(root)[name]
    different: dict[object, tuple[Question, Item]] = {}
    repeats = []
    for seed in range(first_seed, first_seed + _MOST_TRIES):
        item = _item(template, seed)
        question = Question.of(template, seed, item)
        content = question.asked, question.solution
        if content in different:
            repeats.append((question, item))
        else:
            different[content] = question, item
        if len(different) == POOL:
            break
    printer = pictures.Printer()
    kept = [*different.values(), *repeats][:POOL]
    return [(question, printer.png(item.figure) if item.figure else b"") for question, item in kept]


def _item(template: Template, seed: int) -> Item:
    try:
        return template.draw(seed)
    except Exception as error:  # it is a program, and can fail in any way
        raise CourseError(f"The template {template.name} fails with {error!r}.") from None


def _new_order(exam: Frozen) -> list[int]:
    """Questions change places only with their equals, so each number has the same points."""
    orders = [[pool for pool, _ in version.picks] for version in exam.versions]
    ranks = [(pool.is_written, pool.points) for pool in exam.pools]

    def shuffled() -> list[int]:
        return sorted(range(len(ranks)), key=lambda p: (ranks[p], random.random()))

    def places_shared(order: list[int]) -> list[int]:
        shared = (sum(a == b for a, b in zip(order, other, strict=True)) for other in orders)
        return sorted(shared, reverse=True)

    return min((shuffled() for _ in range(50)), key=places_shared)


def _likeness(draw: Question, earlier: list[Question]) -> tuple[int, ...]:
    """How much use a look at the earlier versions would be."""
    same_answer = same_letter = 0
    for other in earlier:
        ours, theirs = draw.answer, other.answer
        if isinstance(ours, Number) and isinstance(theirs, Number):
            same_answer += ours.is_right(theirs.value)
        elif isinstance(ours, Choice) and isinstance(theirs, Choice):
            same_answer += ours.options[ours.right].text == theirs.options[theirs.right].text
            same_letter += ours.right == theirs.right
    same_question = sum(draw.asked == other.asked for other in earlier)
    return same_question, same_answer, same_letter
