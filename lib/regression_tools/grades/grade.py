"""The one function that makes a grade. It opens no file, and changes nothing that it is given."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, tzinfo
from pathlib import PurePath

from regression_tools import times
from regression_tools.errors import CourseError
from regression_tools.grades import hand_ins, marks
from regression_tools.grades.facts import (
    WHOLE,
    Answer,
    Comment,
    Excuse,
    Extension,
    Extra,
    Flag,
    HandIn,
    Judged,
    Mark,
    Use,
    Word,
    latest,
    of,
)
from regression_tools.grades.marks import Cell
from regression_tools.grades.result import Deadline, Part, Questions, Record, Result

_VERY_LATE = 366 * 86400


def grade(record: Record, questions: Questions, plan: Deadline) -> Result:
    excuse = latest(record.facts, Excuse)
    extension = latest(record.facts, Extension)
    result = Result(
        record.student,
        record.student.id,
        excused=bool(excuse and excuse.on),
        extension=extension.seconds if extension else 0,
    )
    if questions.on_paper:
        result = _on_paper(result, record, questions)
    else:
        result = _as_handed_in(result, record, questions, plan)
    result = _with_a_whole_score(result, record, questions)
    if result.excused:
        return replace(result, held_because="excused", notes=("Excused", *result.notes))
    return result


def last_run(runs: Sequence[Judged], questions: Questions) -> Judged | None:
    """The latest that ran to its end under today's tests or, failing that, the nearest to it."""

    def rank(judged: Judged) -> tuple[bool, bool]:
        return not judged.problem, _is_current(judged, questions)

    return max(reversed(runs), key=rank, default=None)


def _is_current(judged: Judged, questions: Questions) -> bool:
    tested = {cell for name in questions.tested for cell in questions.points[name]}
    return (
        judged.tests in ("", questions.tests)
        and judged.rules in ("", questions.rules)
        and tested <= {finding.cell_id for finding in judged.findings}
    )


def _on_paper(result: Result, record: Record, questions: Questions) -> Result:
    words = of(record.facts, Word)
    parts = {}
    for name, points in questions.points.items():
        cells = {cell: Cell(maximum, None, [Answer()]) for cell, maximum in points.items()}
        parts[name] = _part(name, cells, words)
    result = replace(result, parts=parts, concerns=_about_marks(parts))
    if not any(part.marks for part in parts.values()):
        return replace(result, status="ungraded", held_because="has no mark yet")
    held = "awaits manual marks" if result.waiting else ""
    return replace(result, status="graded", score=result.earned, held_because=held)


def _as_handed_in(result: Result, record: Record, questions: Questions, plan: Deadline) -> Result:
    handed_in = of(record.facts, HandIn)
    hand_in = hand_ins.counting(record.facts, plan.zone)
    if not handed_in:
        return replace(result, held_because="missing", notes=("Nothing was handed in",))
    if not hand_in:
        result = replace(result, status="unreadable", held_because="unreadable")
        last = handed_in[-1]
        return replace(result, hand_in=last, notes=(last.problem, *last.notes))

    result = replace(result, hand_in=hand_in, time=hand_ins.time(hand_in, plan.zone))
    judged = last_run(record.runs.get(hand_in.file, []), questions)
    if not judged:
        concern = "Not graded yet: run `regress grade`"
        return replace(result, status="ungraded", held_because="ungraded", concerns=(concern,))
    if judged.problem:
        result = replace(result, status="unreadable", held_because="unreadable")
        return replace(result, concerns=(judged.problem,))

    parts = _parts(record, judged, questions)
    notes, passed_over = _about_files(hand_in, handed_in)
    result = replace(
        result,
        status="graded",
        judged=judged,
        parts=parts,
        notes=(*hand_in.notes, *judged.repairs, *notes),
        concerns=(*passed_over, *_about_marks(parts)),
    )
    result = _with_lateness(result, plan)
    result = _with_the_flag(result, record, _doubts(result, record, questions, plan))
    if not _is_current(judged, questions):
        held = "the tests have changed since it was graded: run `regress grade`"
        return replace(result, held_because=held, concerns=(*result.concerns, f"Held: {held}"))
    if result.waiting:
        return replace(result, held_because="awaits manual marks")
    if result.flagged:
        return replace(result, held_because="flagged")
    return result


def _parts(record: Record, judged: Judged, questions: Questions) -> dict[str, Part]:
    findings = {finding.cell_id: finding for finding in judged.findings}
    # What was said of a hand-in goes with it when it is withdrawn.
    files = {"", *(hand_in.file for hand_in in of(record.facts, HandIn))}
    words = [word for word in of(record.facts, Word) if word.file in files]
    runs = [run for run in [*record.runs[judged.file], judged] if not run.problem]
    parts = {}
    for name, points in questions.points.items():
        answers = [run.answer(name) for run in runs]
        cells = {}
        for cell, maximum in points.items():
            auto: float | None = None
            if cell in findings:
                auto = maximum if findings[cell].state == "passed" else 0
            elif name not in questions.tested and not answers[-1].text:
                auto = 0  # a blank written answer needs no marker
            cells[cell] = Cell(maximum, auto, answers)
        failures = [findings[c] for c in points if c in findings and findings[c].state != "passed"]
        parts[name] = replace(_part(name, cells, words), failures=failures)
    return parts


def _part(name: str, cells: dict[str, Cell], words: list[Word]) -> Part:
    given = [word for word in words if isinstance(word, Mark | Extra)]
    scores = {
        cell_id: marks.score(cell, [word for word in given if word.cell == cell_id])
        for cell_id, cell in cells.items()
    }
    answers = next(iter(cells.values())).answers
    said = [comment for comment in of(words, Comment) if comment.cell == name]
    return Part(name, answers, cells, scores, comments=marks.comments(said, answers))


def _about_marks(parts: dict[str, Part]) -> tuple[str, ...]:
    found = []
    for name, part in parts.items():
        found += [f"{name} {score.why}" for score in part.scores.values() if score.why]
    return tuple(dict.fromkeys(found))


def _about_files(counts: HandIn, handed_in: list[HandIn]) -> tuple[list[str], list[str]]:
    """What the student is told of their other hand-ins, and what the instructor is."""
    notes, concerns = [], []
    if any(other.notebook not in ("", counts.notebook) for other in handed_in):
        notes.append("Resubmitted; the earlier file is kept")
    at = [other.uid for other in handed_in].index(counts.uid)
    for other in handed_in[at + 1 :]:
        if other.problem or (other.blank and not counts.blank):
            problem = other.problem or "it has no answers"
            notes.append(f"Another file of yours was passed over, so this one counts: {problem}")
            concerns.append(f"Passed over another file, in {PurePath(other.source).name}")
    return notes, concerns


def _with_lateness(result: Result, plan: Deadline) -> Result:
    earned = max(result.earned, 0)
    if not (plan.due and result.time and result.time > result.due(plan.due)):
        return replace(result, score=earned)
    seconds = (result.time - result.due(plan.due)).total_seconds()
    asked_for = plan.penalty(result.student, result.earned, seconds)
    penalty = min(max(asked_for, 0), earned)
    result = replace(result, seconds_late=seconds, penalty=penalty, score=earned - penalty)
    late = f"Late by {times.span(seconds)}, penalty {penalty:g}"
    if penalty:
        return replace(result, concerns=(*result.concerns, late))
    return replace(result, notes=(*result.notes, late))


def _doubts(result: Result, record: Record, questions: Questions, plan: Deadline) -> list[str]:
    """Reasons for the instructor to look at a hand-in before its grade is final."""
    assert result.hand_in and result.judged
    hand_in = result.hand_in
    doubts = []
    if hand_in.doubtful:
        doubts.append("Another file may be the right one")

    others = [h for h in hand_ins.candidates(record.facts) if not h.blank and h.uid != hand_in.uid]
    unordered = [h for h in others if hand_ins.is_later(hand_in, h, plan.zone) is None]
    files = [other.file for other in unordered]
    if hand_in.file in files and files[-1] != hand_in.file:
        doubts.append("This is an earlier file again, and replaces a later one")
    came_with_it = [other for other in unordered if other.run == hand_in.run]
    if hand_in.run > 0 and any(other.file != hand_in.file for other in came_with_it):
        doubts.append("Two files of theirs came together, and either may be the later")

    points = _automatic(result.judged, questions)
    for rival in hand_ins.rivals(record.facts, plan.zone):
        run = last_run(record.runs.get(rival.file, []), questions)
        if run and _automatic(run, questions) > points:
            doubts.append(
                f"It earns {points:g} automatic points, and replaces {rival.notebook}, from "
                f"{PurePath(rival.source).name}, which earns {_automatic(run, questions):g}. "
                "Choose with `regress student --use`"
            )

    if plan.due and plan.penalty(result.student, questions.worth, _VERY_LATE):
        doubts += _about_its_time(hand_in, others, result.due(plan.due), plan.zone)
    return [*doubts, *record.table_doubts]


def _about_its_time(
    hand_in: HandIn, others: list[HandIn], due: datetime, zone: tzinfo | None
) -> list[str]:
    """Why we cannot tell whether it was late. If no source gives times, the LMS does that."""
    if hand_in.time:
        try:
            times.utc(hand_in.time, zone)
        except CourseError as error:
            return [f"It may be late, but its time {error}"]
        return []
    if hand_in.when <= f"{due:%F %T}":  # it reached us in time
        return []
    for other in others:
        time = hand_ins.time(other, zone)
        if other.file == hand_in.file and time and time <= due:  # the same file came in time
            return []
    if any(other.time for other in others):
        return [
            "It may be late: it has no time, and replaces work that has one. Put a timestamp.txt "
            "beside it and grade it again, or accept it with `regress student --use`"
        ]
    return []


def _automatic(judged: Judged, questions: Questions) -> float:
    points = {cell: most for cells in questions.points.values() for cell, most in cells.items()}
    return sum(points.get(f.cell_id, 0) for f in judged.findings if f.state == "passed")


def _with_the_flag(result: Result, record: Record, doubts: list[str]) -> Result:
    """A doubt raises the flag, until the instructor clears it or chooses this file."""
    assert result.hand_in
    raised = False
    for fact in record.facts:
        if isinstance(fact, HandIn) and fact.uid == result.hand_in.uid:
            unsettled = doubts
        elif isinstance(fact, Flag | Use):
            raised = isinstance(fact, Flag) and fact.on
            if not raised and fact.file == result.hand_in.file:
                unsettled = []
    if not (raised or unsettled):
        return result
    concerns = (*result.concerns, *unsettled, "Flagged in the formgrader")
    return replace(result, flagged=True, concerns=concerns)


def _with_a_whole_score(result: Result, record: Record, questions: Questions) -> Result:
    given = [mark for mark in of(record.facts, Mark) if mark.cell == WHOLE]
    whole = marks.score(Cell(questions.worth, None, [Answer()]), given)
    if whole.why:
        concerns = (*result.concerns, f"The whole score {whole.why}")
        return replace(result, held_because="awaits manual marks", concerns=concerns)
    if not whole.mark:
        return result
    notes = () if questions.on_paper else ("The instructor has set this score",)
    return replace(
        result,
        status="graded",
        held_because="",
        score=whole.points,
        whole=whole.mark,
        penalty=0,
        notes=(*notes, *result.notes),
        concerns=(),
    )
