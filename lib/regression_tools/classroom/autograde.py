"""Judge hand-ins on every core."""

import importlib
import json
import tempfile
from collections.abc import Callable, Generator
from concurrent.futures import as_completed
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from regression_tools import workers
from regression_tools.classroom import answers, gradebook
from regression_tools.classroom.course import Assignment
from regression_tools.classroom.folder import Classroom
from regression_tools.errors import CourseError, Unreadable
from regression_tools.grades.facts import Finding, HandIn, Judged, Verified
from regression_tools.judge import sandbox
from regression_tools.judge.launcher import Launcher, preloaded
from regression_tools.judge.limits import MEGABYTE, Limits
from regression_tools.saving import save

if TYPE_CHECKING:
    from regression_tools.judge.verdicts import Judge

_LARGE_CLASS = 4  # notebooks for each worker, from which it pays to run the model answers as well
_worker: dict[str, Any] = {}  # what one worker process keeps from job to job


def judge_all(
    classroom: Classroom,
    assignment: Assignment,
    waiting: list[HandIn],
    meanwhile: Callable[[], object] | None,
) -> Generator[Judged, None, None]:
    """Record each run as soon as it is done, once the master has been seen to be sound."""
    log, verified = classroom.log(assignment.name), Verified(version=assignment.version)
    assignment.master  # noqa: B018 (read before the workers fork)
    if len(waiting) > 1:  # so that the workers share the libraries' memory
        importlib.import_module("regression_tools.judge.verdicts")
    with (
        tempfile.TemporaryDirectory(prefix="regress-", ignore_cleanup_errors=True) as scratch,
        workers.pool(len(waiting), _start, assignment, scratch) as pool,
    ):
        trial = None if verified in log.of(Verified) else pool.submit(_verify)
        large = len(waiting) >= _LARGE_CLASS * workers.cores()
        jobs = [pool.submit(_grade, hand_in, large) for hand_in in waiting]
        gradebook.make(classroom.course)  # slow the first time, so done while the workers start
        if meanwhile:
            meanwhile()
        if trial:
            trial.result()
            log.add(verified)
        for job in as_completed(jobs):
            log.add(job.result())
            yield job.result()


def _start(assignment: Assignment, scratch: str) -> None:
    tempfile.tempdir = scratch
    _worker["assignment"] = assignment


def _judge() -> "Judge":
    """Made in a job, where an error reaches the instructor. In `_start` it breaks the pool."""
    if "judge" not in _worker:
        assignment = _worker["assignment"]
        limits = assignment.course.limits
        private = [assignment.unit.master, assignment.course.store]
        launcher = Launcher(preloaded([assignment.master]), limits, private)
        from regression_tools.judge.verdicts import Judge  # while the launcher imports too

        _worker["judge"] = Judge(assignment.master, limits, launcher=launcher)
        if workers.CAN_FORK:  # a result of an odd shape can make a test ask for any amount
            sandbox.limit_resources(max(limits.memory_mb, Limits.memory_mb) * MEGABYTE)
    return _worker["judge"]  # type: ignore[no-any-return]


def _verify() -> None:
    judge = _judge()
    from regression_tools.judge.trial_run import verify

    verify(judge, demos=False)


def _grade(hand_in: HandIn, large_class: bool) -> Judged:
    assignment, judge = _worker["assignment"], _judge()
    master = assignment.master
    judged = Judged(
        file=hand_in.file,
        version=assignment.version,
        tests=master.tests_version,
        rules=master.rules_version,
    )
    if large_class and master.cells("demo") and not _worker.get("knows figures"):
        from regression_tools.judge.trial_run import learn_figures

        learn_figures(judge)
        _worker["knows figures"] = True
    try:
        outcome = judge.run(assignment.work(hand_in))
    except Unreadable as error:
        return replace(judged, problem=str(error))
    except (CourseError, OSError):  # the master or the machine is at fault
        raise
    except Exception as error:  # one notebook must not stop the class
        problem = f"The grader failed on this notebook, with {type(error).__name__}"
        return replace(judged, problem=problem)

    save(assignment.judged(judged.file, judged.version), json.dumps(outcome.notebook).encode())
    cells, table = answers.by_id(outcome.notebook), f"{outcome.tables} {outcome.table}".strip()
    return replace(
        judged,
        findings=tuple(Finding(v.cell_id, v.state, v.advice, v.details) for v in outcome.verdicts),
        answers={
            name: answers.as_shown(text, master.questions.get(name), cells, table)
            for name, text in outcome.answers.items()
        },
        repairs=tuple(outcome.repairs),
        typed_id=outcome.student_id,
        tables=outcome.tables,
        table=outcome.table,
        fits_another=outcome.fits_another,
        values=outcome.values if outcome.tables else None,
    )
