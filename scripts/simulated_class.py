"""Simulate a class: each student's answers are drawn from a unit's attempts.py."""

import json
import random
from collections.abc import Iterator

from regression_tools import layout
from regression_tools.assignment import release
from regression_tools.assignment.questions import STUDENT_ID
from regression_tools.authoring import attempts
from regression_tools.judge.trial_run import model_answers, submission


def skills(size: int) -> list[float]:
    """Each student's chance of getting an answer right."""
    rng = random.Random(0)
    return [rng.betavariate(5, 1.6) for _ in range(size)]


def student_id(number: int) -> str:
    return f"sim{number:03}"


def notebooks(
    unit: layout.Unit, skills: list[float], varied: bool = True, tables: str = ""
) -> Iterator[bytes]:
    """Well-formed notebooks, no two alike. Unless `varied`, each right answer is the model one.

    `tables` names the file that a case was dealt in.
    """
    master, rng = release.load(unit), random.Random(unit.name)
    if tables:
        master = master.with_tables(tables)
    models, others = model_answers(master), attempts.read(unit.attempts)
    for number, skill in enumerate(skills):
        answers = {}
        for name in master.exercises:
            right = [a.source for a in others if a.exercise == name and a.message is None]
            wrong = [a.source for a in others if a.exercise == name and a.message is not None]
            if rng.random() < skill or unit.is_case:  # a case's answers build on one another
                answers[name] = rng.choice([models[name], *right]) if varied else models[name]
            elif wrong and rng.random() < 0.8:  # some mistakes are commoner than others
                answers[name] = rng.choices(wrong, [1 / (k + 1) for k in range(len(wrong))])[0]
        answers = {name: f"# Simulated student {number}\n{code}" for name, code in answers.items()}
        answers[STUDENT_ID] = f'{STUDENT_ID} = "{student_id(number)}"'
        for cell in master.cells("written"):
            if cell.cell_type == "code":
                answers[cell.id] = models[cell.id]
            elif rng.random() < skill or len(answers) == 1:
                answers[cell.id] = f"A written answer by simulated student {number}."
        yield json.dumps(submission(master, answers)).encode()
