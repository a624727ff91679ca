"""Measure what a classmate's answers earn on each follow-up, in a simulated class.

Usage: python scripts/bench_follow_ups.py [CASE...]. Each student has one of the repository's
tables, and one of the sound or mistaken analyses in the case's attempts.py.
"""

import itertools
import random
import sys
from pathlib import Path

from regression_course.bank import Choice, Number
from regression_course.cases import analyses
from regression_tools import layout
from regression_tools.classroom.course import Assignment, Course
from regression_tools.exams.follow_ups import Asker
from regression_tools.exams.frozen import Analysis, Question
from regression_tools.judge import case_values

SIZE = 180


def sheets(assignment: Assignment, size: int) -> list[list[Question]]:
    asker, rng = Asker(assignment), random.Random(assignment.name)
    tables, practice = assignment.master.tables, asker.practice()
    case, ways = asker.case(tables), [*analyses.read(assignment.unit.attempts).values()]
    sound = [way for way in ways if not way.messages]
    found = []
    for label in itertools.islice(itertools.cycle(case.keys.by_label), size):
        # A mistaken analysis gives only the answers that it spoils.
        answers = rng.choice(sound)(case.tables_of(label))
        if rng.random() < 0.4:
            kind = case.keys.by_label[label]["kind"]
            mistaken = [way for way in ways if kind in way.kinds] or sound
            answers |= rng.choice(mistaken)(case.tables_of(label))
        own = Analysis(tables, label, case_values.standard(case.keys.rules(label), answers.get))
        found.append([asker.ask(t, rng.getrandbits(48), own, practice) for t in asker.templates])
    return found


def share_earned(every: list[list[Question]]) -> float:
    """By copying another student's right answers, over all pairs and all but written questions."""
    earned = []
    for ours, theirs in itertools.permutations(every, 2):
        for own, other in zip(ours, theirs, strict=True):
            if isinstance(own.answer, Number) and isinstance(other.answer, Number):
                earned.append(own.answer.is_right(other.answer.value))
            elif isinstance(own.answer, Choice) and isinstance(other.answer, Choice):
                earned.append(own.answer.is_right(other.answer.right))
    return sum(earned) / len(earned)


def main() -> None:
    course = Course.at(Path.cwd())
    for name in sys.argv[1:] or [unit.name for unit in layout.units(course.root) if unit.is_case]:
        every = sheets(course.assignment(name), SIZE)
        elsewhere = sum("practice table" in each.situation for sheet in every for each in sheet)
        print(
            f"{name}: a classmate's answers earn {share_earned(every):.0%}. "
            f"{elsewhere} of {SIZE * len(every[0])} questions fell back on the practice table.",
            flush=True,
        )


if __name__ == "__main__":
    main()
