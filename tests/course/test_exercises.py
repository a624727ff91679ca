"""The tests of the tests. They find every exercise and attempt by themselves."""

import functools
import json
import re
from unittest import mock

import numpy as np
import pytest
from judged import judged
from support import WITH_EXERCISES, each, master, model

from regression_course import check
from regression_course.check import plain
from regression_course.check.failures import CheckFailure
from regression_tools.judge.trial_run import model_answers


@pytest.fixture(scope="module", params=each(WITH_EXERCISES))
def unit(request):
    return request.param


def shown(outcome, cells):
    wanted = {cell.id for cell in cells}
    return [output for c in outcome.notebook.cells if c.id in wanted for output in c.outputs]


def complaints(verdicts):
    return [f"{v.cell_id}: {v.advice} {v.details}" for v in verdicts if v.state != "passed"]


def asked(unit, *kinds):
    return [question for question in master(unit).questions.values() if question.kind in kinds]


def choices(unit):
    return [q for q in asked(unit, "value") if "check.choice(" in q.tests[0].source]


def value_of(unit, source, name):
    """What `source` sets `name` to, after the course's own cells and no other answer."""
    namespace = dict(given(unit))
    exec(source, namespace)
    return namespace[name]


@functools.cache
def given(unit):
    namespace = {}
    for cell in master(unit).cells("given"):
        exec(cell.source, namespace)
    return namespace


def options(unit, name):
    """The options that the visible check of a choice offers."""
    with mock.patch.object(check, "choice") as choice:
        exec(master(unit).questions[name].tests[0].visible, given(unit) | {name: "anything"})
    return choice.call_args.args[1]


def passes(unit, source, name, value):
    try:
        exec(source, given(unit) | {name: value})
    except CheckFailure:
        return False
    return True


def test_the_model_answers_get_full_marks_and_run_on_real_data(unit):
    outcome = judged(unit).model
    assert complaints(outcome.verdicts) == []
    outputs = shown(outcome, master(unit).cells("demo"))
    assert outputs
    assert [output for output in outputs if output.output_type == "error"] == []


def test_a_blank_is_not_attempted_and_gets_nothing(unit):
    outcome = judged(unit).blank
    assert {verdict.state for verdict in outcome.verdicts} == {"not attempted"}
    outputs = shown(outcome, master(unit).cells("given", "demo"))
    assert [output for output in outputs if output.output_type == "error"] == []


def test_every_other_right_answer_gets_full_marks(unit):
    right = [(a, verdicts) for a, verdicts, _ in judged(unit).tried if a.message is None]
    assert {a.exercise for a, _ in right} == set(master(unit).exercises)
    assert {a.name: lost for a, verdicts in right if (lost := complaints(verdicts))} == {}


def test_every_known_wrong_answer_loses_marks_and_draws_its_message(unit):
    wrong = [(a, verdicts) for a, verdicts, _ in judged(unit).tried if a.message is not None]
    for exercise in master(unit).exercises:
        attempts = [a for a, _ in wrong if a.exercise == exercise]
        messages = {a.message for a in attempts}
        if master(unit).questions[exercise] in choices(unit):
            chosen = {value_of(unit, a.source, exercise) for a in attempts}
            others = set(options(unit, exercise)) - {getattr(model(unit), exercise)}
            assert chosen == others and len(messages) == len(others) >= 2, exercise
        else:
            assert len(messages) >= 3, exercise
    missed = {}
    for attempt, verdicts in wrong:
        told = [v.advice for v in verdicts if v.state == "failed"]
        if not any(attempt.message in advice for advice in told):
            missed[attempt.name] = told or "full marks"
    assert missed == {}


def test_an_answer_that_builds_on_another_says_so(unit):
    answers = model_answers(master(unit))
    cells = master(unit).release.cells
    for name in master(unit).exercises:
        prompt = cells[[cell.id for cell in cells].index(name) - 1].source
        for other in set(master(unit).exercises) - {name}:
            if re.search(rf"(?<![\w.]){other}\(", answers[name]):
                assert f"`{other}`" in prompt, f"{name} builds on {other} without saying so"


def test_hard_coding_the_visible_examples_gets_nothing(unit):
    for test in (test for question in asked(unit, "function") for test in question.tests):
        namespace = dict(vars(model(unit)))
        parrot = Parrot(namespace[test.exercise])
        namespace[test.exercise] = parrot
        for visible in (t.visible for t in master(unit).tests if t.exercise == test.exercise):
            exec(visible, namespace)
        parrot.teacher = None
        exec(test.visible, namespace)
        with pytest.raises(CheckFailure) as failure:
            exec(test.source, namespace)
        assert "hidden case" in failure.value.details, f"{test.cell_id} needs check.hidden()"


def test_the_answer_to_a_value_or_choice_needs_no_other_answer(unit):
    for question in asked(unit, "value"):
        value = value_of(unit, question.model, question.name)
        assert all(passes(unit, t.source, question.name, value) for t in question.tests)


def test_the_visible_check_of_a_choice_passes_every_option_and_grading_only_one(unit):
    for question in choices(unit):
        name, (test,), offered = question.name, question.tests, options(unit, question.name)
        assert all(f'`"{option}"`' in question.prompt for option in offered), name
        assert all(passes(unit, test.visible, name, option) for option in offered), name
        assert sum(passes(unit, test.source, name, option) for option in offered) == 1, name


def test_a_near_miss_passes_the_visible_check_of_a_value_and_fails_grading(unit):
    for question in (q for q in asked(unit, "value") if q not in choices(unit)):
        name, (test,) = question.name, question.tests
        right = getattr(model(unit), name)
        if "check.labels(" in test.visible:
            with mock.patch.object(check, "labels", wraps=check.labels) as labels:
                passes(unit, test.visible, name, right)
            others = [label for label in labels.call_args.kwargs["among"] if label not in right]
            misses = [[*right[1:], other] for other in others[:3]]
        else:
            misses = [np.asarray(right) * factor for factor in (0.96, 1.04)]
        assert any(passes(unit, test.visible, name, miss) for miss in misses), name
        assert not any(passes(unit, test.source, name, miss) for miss in misses), name


class Parrot:
    """Learns what the model answer does on each input, then repeats it and knows nothing else."""

    def __init__(self, teacher):
        self.teacher, self.known, self.last = teacher, {}, None

    def __call__(self, *args, **kwargs):
        seen = [
            arg.rpartition("/")[2] if isinstance(arg, str) else arg  # a file's folder varies
            for arg in args
        ]
        key = json.dumps(plain.encode((seen, kwargs), lambda _: None))
        if self.teacher:
            try:
                self.last = result = self.teacher(*args, **kwargs)
            except Exception as error:
                result = error
            generators = [arg for arg in args if hasattr(arg, "bit_generator")]
            self.known[key] = result, [rng.bit_generator.state for rng in generators]
        result, states = self.known.get(key, (self.last, []))
        for rng, state in zip(
            [a for a in args if hasattr(a, "bit_generator")], states, strict=False
        ):
            rng.bit_generator.state = state
        if isinstance(result, Exception):
            raise result
        return result
