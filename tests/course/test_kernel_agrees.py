"""Each answer in each attempts.py gets the same visible verdicts in a kernel and the judge."""

import numpy as np
import pytest
from classroom import as_work
from judged import Overheard, judged
from jupyter_client.manager import start_new_kernel
from support import ASSIGNMENTS, PROJECT, UNITS, each, master

from regression_course import cases
from regression_tools.assignment.master import Master
from regression_tools.authoring import variants
from regression_tools.judge.trial_run import submission

AFRESH = """
for _name in [name for name in globals() if name[0] != "_"]:
    del globals()[_name]
globals().update(_fresh)
"""


@pytest.fixture(scope="session")
def kernel():
    manager, client = start_new_kernel(startup_timeout=300)

    def run(source):
        """The first line of the cell's error, if any."""
        reply = client.execute_interactive(
            source, allow_stdin=False, stop_on_error=False, output_hook=id
        )
        return reply["content"].get("evalue", "").partition("\n")[0]

    yield run
    client.stop_channels()
    manager.shutdown_kernel(now=True)


def of_a_unit(unit):
    """Each attempt's name, the code to type in, its tests, and the judge's advice on those."""
    for attempt, _, visible in judged(unit).tried:
        tests = master(unit).questions[attempt.exercise].tests
        yield attempt.name, attempt.source, tests, visible


def of_a_case(unit):
    """The same for each analysis. The judge has the student's version, which holds no key."""
    released = Master(master(unit).release, master(unit).release, UNITS[unit].release.parent)
    case = cases.Case(master(unit).folder / master(unit).tables)
    practice = {key["kind"]: label for label, key in case.about["practice"].items()}
    judge = Overheard(released)
    for name, analysis in variants.analyses(UNITS[unit], master(unit)).items():
        label = practice[analysis.kinds[0]] if analysis.kinds else "practice 1"
        values = {"student_id": label} | analysis(case.variant(label).tables)
        answers = {
            key: f"{key} = {np.asarray(list(v) if isinstance(v, set) else v).tolist()!r}"
            for key, v in values.items()
        }
        verdicts = judge.run(as_work(submission(released, answers)), demos=False).verdicts
        advice = [v.advice * (v.state != "passed") for v in verdicts]
        yield name, "\n".join(answers.values()), released.tests, advice


@pytest.mark.parametrize("unit", each([name for name in ASSIGNMENTS if name != PROJECT]))
def test_a_kernel_and_the_judge_say_the_same(kernel, unit):
    kernel(f"%reset -f\nimport os as _os\n_os.chdir({str(UNITS[unit].release.parent)!r})")
    assert {kernel(cell.source) for cell in master(unit).cells("given")} == {""}
    kernel("_fresh = dict(globals())")
    models = [q.model for q in master(unit).questions.values() if q.kind == "function"]
    said = {}
    for name, code, tests, advice in (of_a_case if UNITS[unit].is_case else of_a_unit)(unit):
        assert kernel("\n".join([AFRESH, *models])) == ""
        kernel(code)
        in_kernel = [kernel(test.visible) for test in tests]
        said[name] = in_kernel, [text.partition("\n")[0] for text in advice]
    assert {name: both for name, both in said.items() if both[0] != both[1]} == {}
    assert {any(in_kernel) for in_kernel, _ in said.values()} == {True, False}
