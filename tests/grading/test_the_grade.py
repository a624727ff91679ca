"""The function that makes a grade, and the one that adds grades up, as tables."""

import itertools
import random
from dataclasses import replace
from datetime import datetime

import pytest

from regression_tools.grades import facts, term
from regression_tools.grades.facts import Answer, Finding, Judged
from regression_tools.grades.grade import grade
from regression_tools.grades.ids import Id, Sender
from regression_tools.grades.result import Deadline, Questions, Record
from regression_tools.grades.roster import Student

ANN = Sender(Id("ann"))
ASKED = Questions({"f": {"test_f": 4}, "essay": {"essay": 3}}, 7, frozenset({"f"}), tests="today")
HALF_OFF = Deadline(datetime(2027, 3, 1), penalty=lambda _, earned, __: earned / 2)
A, B = Answer("a"), Answer("b")
DRAWN, REDRAWN = Answer("a", "one picture", 1), Answer("a", "another", 1)


def run(file, essay=None, passed=True, tests="today"):
    findings = (Finding("test_f", "passed" if passed else "failed"),)
    answers = {"f": Answer(str(passed))} | ({"essay": essay} if essay else {})
    return Judged(file=file, version="1", tests=tests, findings=findings, answers=answers)


RUNS = {
    "right": [run("right")],
    "wrong": [run("wrong", passed=False)],
    "a": [run("a", A)],
    "a too": [run("a too", A)],
    "b": [run("b", B)],
    "drawn": [run("drawn", DRAWN)],
    "redrawn": [run("redrawn", REDRAWN)],
    "run twice": [run("run twice", DRAWN), run("run twice", REDRAWN)],
    "now draws": [run("now draws", A), run("now draws", DRAWN)],
    "other table": [run("other table", replace(A, table="2"))],
    "stale": [run("stale", tests="yesterday")],
}


def sent(file, source="class", **more):
    return facts.HandIn(who=ANN, source=source, file=file, **more)


def mark(score, by="ana", cell="essay", answer=A, maximum=3, **more):
    signed = {"who": ANN, "by": by, "instructor": by == "instructor"}
    return facts.Mark(**signed, cell=cell, answer=answer, score=score, maximum=maximum, **more)


def override(score, passed, **more):
    return mark(score, "instructor", "test_f", Answer(str(passed)), 4, **more)


def extra(score, answer=A):
    return facts.Extra(who=ANN, cell="essay", answer=answer, score=score, maximum=3)


def whole(score):
    return mark(score, "instructor", facts.WHOLE, Answer(), 7)


def flag(on, file="right"):
    return facts.Flag(who=ANN, file=file, on=on)


def use(file):
    return facts.Use(who=ANN, file=file)


MARKS, EARLY, LATE = "awaits manual marks", "2027-02-28 12:00 UTC", "2027-03-02 12:00 UTC"
AFTER = "2027-03-05 12:00:00.0"  # when the instructor graded it
TABLE = {
    "nothing": ([], None, "missing"),
    "a PDF": ([sent("", problem="a PDF")], None, "unreadable"),
    "not yet run": ([sent("new")], None, "ungraded"),
    "a blank essay needs no marker": ([sent("right")], 4, ""),
    "run under older tests": ([sent("stale")], 4, "the tests have changed"),
    "excused": ([sent("right"), facts.Excuse(who=ANN)], 4, "excused"),
    "no longer excused": (
        [facts.Excuse(who=ANN), facts.Excuse(who=ANN, on=False)],
        None,
        "missing",
    ),
    # Which hand-in counts
    "the later": ([sent("wrong"), sent("right", "late")], 4, ""),
    "a later PDF": ([sent("right"), sent("", problem="a PDF")], 4, ""),
    "a later untouched copy": ([sent("right"), sent("wrong", blank=True)], 4, ""),
    "by number": ([sent("right", order=9), sent("wrong", "old", order=5)], 4, ""),
    "by time": ([sent("wrong", time=EARLY), sent("right", "old", time="2027-02-01 UTC")], 0, ""),
    "less, from the same source": ([sent("right"), sent("wrong")], 0, ""),
    "less, from another": ([sent("right"), sent("wrong", "late")], 0, "flagged"),
    "the better chosen": ([sent("right"), sent("wrong", "late"), use("right")], 4, ""),
    "the worse chosen": ([sent("right"), sent("wrong", "late"), use("wrong")], 0, ""),
    "new after a choice": ([sent("wrong"), use("wrong"), sent("right", "late")], 4, ""),
    "a tie": ([sent("right", doubtful=True)], 4, "flagged"),
    "a tie cleared": ([sent("right", doubtful=True), flag(False)], 4, ""),
    "flagged again": ([sent("right"), flag(True), use("right"), flag(True)], 4, "flagged"),
    # Lateness
    "late": ([sent("right", time=LATE)], 2, ""),
    "extended": ([sent("right", time=LATE), facts.Extension(who=ANN, seconds=2e5)], 4, ""),
    "no zone": ([sent("right", time="2027-03-01 01:00")], 4, "flagged"),
    "no time anywhere": ([sent("wrong"), sent("right", "email", when=AFTER)], 4, ""),
    "no time, after work that has one": (
        [sent("wrong", time=EARLY), sent("right", "email", when=AFTER)],
        4,
        "flagged",
    ),
    "the late file again, with no time": (
        [sent("right", time=LATE), sent("right", "email", when=AFTER)],
        4,
        "flagged",
    ),
    "the punctual file again, with no time": (
        [sent("right", time=EARLY), sent("right", "email", when=AFTER)],
        4,
        "",
    ),
    "no time, but here before it was due": (
        [sent("wrong", time=EARLY), sent("right", "email", when="2027-02-28 18:00:00.0")],
        4,
        "",
    ),
    "then given its time": (
        [
            sent("wrong", time=EARLY),
            sent("right", "email", when=AFTER),
            sent("right", "email", time=LATE),
        ],
        2,
        "",
    ),
    "or accepted": (
        [sent("wrong", time=EARLY), sent("right", "email", when=AFTER), use("right")],
        4,
        "",
    ),
    # People change their minds
    "unmarked": ([sent("a")], 4, MARKS),
    "marked": ([sent("a"), mark(2)], 6, ""),
    "corrected": ([sent("a"), mark(0), mark(3)], 7, ""),
    "erased": ([sent("a"), mark(2), mark(None)], 4, MARKS),
    "two agree": ([sent("a"), mark(2), mark(2, "ben")], 6, ""),
    "two conflict": ([sent("a"), mark(2), mark(1, "ben")], 4, MARKS),
    "one gives way": ([sent("a"), mark(2), mark(1, "ben"), mark(1)], 5, ""),
    "the instructor first": ([sent("a"), mark(3, "instructor"), mark(1)], 7, ""),
    "the instructor last": ([sent("a"), mark(2), mark(1, "ben"), mark(3, "instructor")], 7, ""),
    "cleared": ([sent("a"), mark(2), mark(None, "instructor")], 4, MARKS),
    "marked after that": ([sent("a"), mark(2), mark(None, "instructor"), mark(1, "ben")], 5, ""),
    "out of range": ([sent("a"), mark(25, "instructor")], 4, MARKS),
    "extra credit": ([sent("a"), extra(1), mark(3)], 8, ""),
    "extra credit alone": ([sent("a"), extra(1)], 4, MARKS),
    "a whole score": ([sent("a", time=LATE), flag(True, "a"), whole(5)], 5, ""),
    "a whole score for a PDF": ([sent("", problem="a PDF"), whole(2), whole(0)], 0, ""),
    # A mark is on what the marker saw
    "the same answer again": ([sent("a"), mark(2), sent("a too")], 6, ""),
    "another answer": ([sent("a"), mark(2), sent("b")], 4, MARKS),
    "back to the first": ([sent("a"), mark(2), sent("b"), mark(1, answer=B), sent("a too")], 6, ""),
    "another picture": ([sent("drawn"), mark(2, answer=DRAWN), sent("redrawn")], 4, MARKS),
    "another table": ([sent("a"), mark(2), sent("other table")], 4, MARKS),
    "redrawn by a second run": ([sent("run twice"), mark(2, answer=DRAWN)], 6, ""),
    "a figure appears": ([sent("now draws"), mark(0)], 4, MARKS),
    "other points": ([sent("a"), mark(2, maximum=5)], 4, MARKS),
    "an override": ([sent("wrong"), override(1, False, auto=0)], 1, ""),
    "of an earlier answer": ([sent("wrong"), override(1, False, auto=0), sent("right")], 0, MARKS),
    "of another verdict": ([sent("right"), override(1, True, auto=0)], 0, MARKS),
    "that the verdict now agrees with": ([sent("right"), override(4, True, auto=0)], 4, ""),
    "of a withdrawn file": ([sent("right"), override(1, False, auto=0, file="wrong")], 4, ""),
}


@pytest.mark.parametrize(("given", "score", "held"), TABLE.values(), ids=TABLE)
def test_the_grade(given, score, held):
    result = grade(Record(Student([ANN.id], id="ann"), tuple(given), RUNS), ASKED, HALF_OFF)
    assert (result.score, result.held_because.partition(" since")[0]) == (score, held)


def entries(shares, weights, drop, exams=0):
    group = term.Group(drop_lowest=drop)
    return [
        term.Entry(term.Item(str(k), 1, weight, group, droppable=k >= exams), "final", share=share)
        for k, (share, weight) in enumerate(zip(shares, weights, strict=True))
    ]


@pytest.mark.parametrize("case", [0.59, 0.61])
def test_the_heavy_case_is_dropped_on_either_side_of_the_lowest_share(case):
    assert term.added_up(entries([0.6, 0.9, 0.9, case], [1, 1, 1, 3], 1))[1] == pytest.approx(80)


def test_dropping_gives_the_highest_total_that_any_choice_would():
    rng = random.Random(0)
    for _ in range(300):
        size, drop, exams = rng.randint(1, 6), rng.randint(0, 7), rng.randint(0, 2)
        shares = [rng.choice([0, 0.5, 1, rng.random()]) for _ in range(size)]
        weights = [rng.choice([0.5, 1, 3, 40]) for _ in range(size)]
        choices = [
            set(range(size)) - set(dropped)
            for count in range(min(drop, size - 1) + 1)
            for dropped in itertools.combinations(range(exams, size), count)
        ]
        best = max(
            sum(shares[k] * weights[k] for k in c) / sum(weights[k] for k in c) for c in choices
        )
        assert term.added_up(entries(shares, weights, drop, exams))[1] == pytest.approx(100 * best)
