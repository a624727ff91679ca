"""What the judge says of a unit's model answers, a blank and each attempt. Each is run once."""

import atexit
import functools
from typing import NamedTuple

from classroom import as_work
from support import ASSIGNMENTS, UNITS, master

from regression_tools.authoring import attempts
from regression_tools.judge import verdicts
from regression_tools.judge.launcher import Launcher
from regression_tools.judge.limits import Limits
from regression_tools.judge.outcomes import Outcome, Verdict
from regression_tools.judge.trial_run import model_answers, submission


class Tried(NamedTuple):
    attempt: attempts.Attempt
    verdicts: list[Verdict]
    visible: list[str]  # each test's advice after its visible examples alone, or ""


class Judged(NamedTuple):
    model: Outcome
    blank: Outcome
    tried: list[Tried]


@functools.cache
def launcher():
    """One for all the tests, since each would take seconds to import the same libraries."""
    imports = dict.fromkeys(line for unit in ASSIGNMENTS for line in master(unit).imports)
    shared = Launcher([*imports], Limits())
    atexit.register(shared.close)
    return shared


class QuickJudge(verdicts.Judge):
    def __init__(self, master):
        super().__init__(master, Limits(), launcher=launcher())


class Overheard(QuickJudge):
    def _verdicts(self, *arguments):
        self.visible = []
        return super()._verdicts(*arguments)

    def _try(self, master, test, submission, hidden):
        failure = super()._try(master, test, submission, hidden)
        if not hidden:
            self.visible.append(failure.advice if failure else "")
        return failure


@functools.cache
def judged(unit):
    models, tried = model_answers(master(unit)), []
    judge = Overheard(master(unit))
    model, blank = (judge.run(as_work(submission(master(unit), a))) for a in (models, {}))
    for attempt in attempts.read(UNITS[unit].attempts):
        notebook = submission(master(unit), models | {attempt.exercise: attempt.source})
        tried.append(Tried(attempt, judge.grade(notebook, attempt.exercise), judge.visible))
    return Judged(model, blank, tried)
