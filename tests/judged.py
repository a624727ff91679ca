"""What the judge says of a unit's model answers, a blank and each attempt. Each is run once."""

import functools
from typing import NamedTuple

from classroom import as_work
from support import UNITS, master

from regression_tools.authoring import attempts
from regression_tools.judge.limits import Limits
from regression_tools.judge.outcomes import Outcome, Verdict
from regression_tools.judge.trial_run import model_answers, submission
from regression_tools.judge.verdicts import Judge


class Tried(NamedTuple):
    attempt: attempts.Attempt
    verdicts: list[Verdict]
    visible: list[str]  # each test's advice after its visible examples alone, or ""


class Judged(NamedTuple):
    model: Outcome
    blank: Outcome
    tried: list[Tried]


class Overheard(Judge):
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
    with Overheard(master(unit), Limits()) as judge:
        model, blank = (judge.run(as_work(submission(master(unit), a))) for a in (models, {}))
        for attempt in attempts.read(UNITS[unit].attempts):
            notebook = submission(master(unit), models | {attempt.exercise: attempt.source})
            tried.append(Tried(attempt, judge.grade(notebook, attempt.exercise), judge.visible))
    return Judged(model, blank, tried)
