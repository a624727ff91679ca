"""Judge the hand-ins that count and have no outcome yet, on every core."""

import contextlib
import gc
import json
import multiprocessing
import os
import signal
import tempfile
import threading
from collections.abc import Generator
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from typing import Any

import psutil

from regression_tools.classroom.course import Assignment
from regression_tools.classroom.facts import HandIn, Judged, Verified
from regression_tools.classroom.ledger import Ledger, work
from regression_tools.classroom.room import Room
from regression_tools.classroom.students import Student
from regression_tools.errors import CourseError, Unreadable
from regression_tools.judge import sandbox
from regression_tools.judge.launcher import CAN_FORK
from regression_tools.judge.limits import MEGABYTE, Limits
from regression_tools.judge.trial_run import learn_figures, verify
from regression_tools.judge.verdicts import Judge
from regression_tools.saving import save

_LARGE_CLASS = 4  # notebooks for each worker, from which it pays to run the model answers as well
_worker: dict[str, Any] = {}  # what one worker process keeps from job to job


def pending(ledger: Ledger, students: list[Student] | None = None) -> list[HandIn]:
    """One hand-in for each file that needs judging."""
    assignment, found = ledger.assignment, {}
    for hand_in in filter(None, map(ledger.counting, students or list(ledger.about))):
        done = ledger.outcome(hand_in.file)
        kept = assignment.judged(hand_in.file, assignment.version)
        if not (done and not done.problem and done.version == assignment.version and kept.exists()):
            found[hand_in.file] = hand_in
    return list(found.values())


def judge_all(
    room: Room, assignment: Assignment, hand_ins: list[HandIn]
) -> Generator[Judged, None, None]:
    """Record each outcome as soon as it is ready, once the master has been seen to be sound."""
    if not hand_ins:
        return
    log, verified = room.log(assignment), Verified(version=assignment.version)
    cores = len(psutil.Process().cpu_affinity()) if CAN_FORK else os.cpu_count() or 1
    context = multiprocessing.get_context("fork" if CAN_FORK else "spawn")
    with tempfile.TemporaryDirectory(prefix="regress-", ignore_cleanup_errors=True) as scratch:
        pool = ProcessPoolExecutor(
            min(cores, len(hand_ins)), context, _start, (assignment, scratch)
        )
        try:
            trial = None if verified in log.of(Verified) else pool.submit(_verify)
            large = len(hand_ins) >= _LARGE_CLASS * cores
            jobs = [pool.submit(_grade, hand_in, large) for hand_in in hand_ins]
            room.make_gradebook()  # slow the first time, so it is done while the workers start
            if trial:
                trial.result()
                log.add(verified)
            for job in as_completed(jobs):
                log.add(job.result())
                yield job.result()
        except BrokenProcessPool:
            raise CourseError("A grading process was killed. Run this again to go on.") from None
        finally:
            # Without waiting for a submission that hangs. A fork server tidies up by itself.
            for worker in list(getattr(pool, "_processes", {}).values()):
                with contextlib.suppress(psutil.Error):
                    family = [] if CAN_FORK else psutil.Process(worker.pid).children(recursive=True)
                    for process in [worker, *family]:
                        process.kill()
            pool.shutdown(cancel_futures=True)


def _start(assignment: Assignment, scratch: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tempfile.tempdir = scratch
    gc.freeze()  # or each collection would walk through all the libraries again
    _worker["assignment"] = assignment
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


def _judge() -> Judge:
    """Made in a job, where an error reaches the instructor. In `_start` it breaks the pool."""
    if "judge" not in _worker:
        assignment = _worker["assignment"]
        limits, private = (
            assignment.course.limits,
            [assignment.unit.master, assignment.course.store],
        )
        _worker["judge"] = Judge(assignment.master, limits, private)
        if CAN_FORK:  # a result of an odd shape can make a test ask for any amount of memory
            sandbox.limit_resources(max(limits.memory_mb, Limits.memory_mb) * MEGABYTE)
    return _worker["judge"]  # type: ignore[no-any-return]


def _verify() -> None:
    verify(_judge(), demos=False)


def _grade(hand_in: HandIn, large_class: bool) -> Judged:
    assignment, judge = _worker["assignment"], _judge()
    judged = Judged(file=hand_in.file, version=assignment.version)
    judged.tests = assignment.master.tests_version
    if large_class and assignment.master.cells("demo") and not _worker.get("knows figures"):
        learn_figures(judge)
        _worker["knows figures"] = True
    try:
        outcome = judge.run(work(assignment, hand_in))
    except Unreadable as error:
        judged.problem = str(error)
    except (CourseError, OSError):  # the master or the machine is at fault
        raise
    except Exception as error:  # one notebook must not stop the class
        judged.problem = f"The grader failed on this notebook, with {type(error).__name__}"
    else:
        save(assignment.judged(judged.file, judged.version), json.dumps(outcome.notebook).encode())
        judged.verdicts = [vars(verdict) for verdict in outcome.verdicts]
        judged.answers, judged.repairs = outcome.answers, outcome.repairs
        judged.student_id, judged.fits_another = outcome.student_id, outcome.fits_another
    return judged
