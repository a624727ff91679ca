"""Which mark and which comment count, of all that people have said about one answer."""

from collections.abc import Sequence
from dataclasses import dataclass

from regression_tools.grades.facts import Answer, Comment, Extra, Mark


@dataclass(frozen=True)
class Cell:
    """One scored cell. `auto` is None if a person must give the mark.

    `answers` has what each run of this hand-in has shown, and today's comes last.
    """

    maximum: float
    auto: float | None
    answers: Sequence[Answer]


@dataclass(frozen=True)
class Score:
    """`why` tells the instructor why a mark that was given does not hold."""

    points: float = 0
    waiting: bool = False
    mark: Mark | None = None
    extra: float | None = None
    why: str = ""


def score(cell: Cell, words: Sequence[Mark | Extra]) -> Score:
    """`words` are all that were given for this cell, oldest first."""
    standing = [word for word in words if not outdated(word, cell)]
    if words and not standing and words[-1].score is not None:
        last = words[-1]
        what = "extra credit" if isinstance(last, Extra) else "mark"
        why = f"{outdated(last, cell)} since its manual {what} of {last.score:g}, so mark it again"
        return Score(waiting=True, why=why)

    extras = [word.score for word in standing if isinstance(word, Extra)]
    extra = extras[-1] if extras else None
    marks = deciding([word for word in standing if isinstance(word, Mark)])
    if len({mark.score for mark in marks}) > 1:
        given = " and ".join(f"{mark.score:g} by {mark.by}" for mark in marks)
        return Score(waiting=True, extra=extra, why=f"has marks that conflict, {given}")
    mark = marks[-1] if marks else None
    points = mark.score if mark else cell.auto
    if points is None:
        return Score(waiting=True, extra=extra)
    if not 0 <= points <= cell.maximum:
        why = f"has a mark of {points:g}, outside 0 to {cell.maximum:g}, so mark it again"
        return Score(waiting=True, mark=mark, extra=extra, why=why)
    return Score(points + (extra or 0), mark=mark, extra=extra)


def outdated(word: Mark | Extra, cell: Cell) -> str:
    """What has happened since this was given, or "" if it still holds."""
    if not is_on(word.answer, cell.answers):
        return "has changed"
    if word.maximum != cell.maximum:
        return f"has gone from {word.maximum:g} points to {cell.maximum:g}"
    if isinstance(word, Mark) and word.auto != cell.auto and word.score not in (None, cell.auto):
        return "has a new automatic verdict"
    return ""


def is_on(seen: Answer, answers: Sequence[Answer]) -> bool:
    """Running a hand-in again may redraw a figure, but must not add one or take one away."""
    return seen in answers and seen.figures == answers[-1].figures


def deciding(marks: Sequence[Mark]) -> list[Mark]:
    """The instructor's last mark, or else the last of each marker."""
    live = since_cleared(marks)
    instructors = [mark for mark in live if mark.instructor]
    if instructors:
        return [instructors[-1]]
    last_of_each = {mark.by: mark for mark in live}
    return [mark for mark in last_of_each.values() if mark.score is not None]


def since_cleared(marks: Sequence[Mark]) -> list[Mark]:
    """When the instructor clears a mark, all that was said before goes with it."""
    kept: list[Mark] = []
    for mark in marks:
        if mark.instructor and mark.score is None:
            kept = []
        else:
            kept.append(mark)
    return kept


def comments(said: Sequence[Comment], answers: Sequence[Answer]) -> list[Comment]:
    """The instructor's last, or else each marker's. One on an earlier answer does if none else."""
    current = [comment for comment in said if comment.answer in answers]
    kept: dict[str, Comment] = {}
    for comment in current or said[-1:]:
        if comment.instructor:
            kept = {comment.by: comment} if comment.text else {}
        elif not any(other.instructor for other in kept.values()):
            kept[comment.by] = comment
    by_text = {comment.text: comment for comment in kept.values() if comment.text}
    return list(by_text.values())
