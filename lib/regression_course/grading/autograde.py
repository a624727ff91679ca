"""Repair and judge notebooks, on every core, and write the copies that the formgrader shows."""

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

from regression_course.errors import CourseError
from regression_course.grading import harmless
from regression_course.grading.course import Assignment
from regression_course.grading.judge import sandbox
from regression_course.grading.judge.launcher import CAN_FORK
from regression_course.grading.judge.verdicts import Judge
from regression_course.grading.limits import MEGABYTE, Limits
from regression_course.grading.notebooks import Unreadable, parse
from regression_course.grading.receive import write_stamps
from regression_course.grading.records import Graded, Record, digest
from regression_course.grading.repair import OWN, answers, repair
from regression_course.saving import save

_worker: dict[str, Any] = {}  # what one worker process keeps from job to job


def judge_for(assignment: Assignment) -> Judge:
    private = [assignment.unit.master, assignment.store]
    return Judge(assignment.master, assignment.limits, private)


def grade_one(assignment: Assignment, judge: Judge, record: Record) -> Graded:
    if record.graded:  # its copy is about to be replaced, and the run may be killed after that
        record.graded.version = record.graded.version.partition("-")[0]
        record.save(assignment)
    master = assignment.master
    notebook, repairs = repair(master, parse(record.received(assignment).read_bytes()))
    answered = answers(master, notebook)
    verdicts = judge.grade(notebook)
    for cell in notebook.cells:
        if cell.cell_type == "markdown" and (cell.id in answered or cell.id.startswith(OWN)):
            cell.source = harmless.html(cell.source)
    path = assignment.notebook("autograded", record.key)
    save(path, json.dumps(notebook).encode())
    write_stamps(record, path.parent)
    digests = {name: digest(text.encode()) for name, text in answered.items()}
    return Graded(record.version(assignment), repairs, digests, verdicts)


def grade_all(
    assignment: Assignment, records: list[Record]
) -> Generator[tuple[Record, Graded | Unreadable], None, None]:
    """Each record with its findings, as soon as they are ready."""
    if not records:
        return
    cores = len(psutil.Process().cpu_affinity()) if CAN_FORK else os.cpu_count() or 1
    context = multiprocessing.get_context("fork" if CAN_FORK else "spawn")
    with tempfile.TemporaryDirectory(prefix="regress-", ignore_cleanup_errors=True) as scratch:
        pool = ProcessPoolExecutor(min(cores, len(records)), context, _start, (assignment, scratch))
        try:
            jobs = {pool.submit(_grade, record): record for record in records}
            for job in as_completed(jobs):
                yield jobs[job], job.result()
        except BrokenProcessPool:
            raise CourseError("A grading process was killed. Run this again to go on.") from None
        finally:
            for worker in multiprocessing.active_children():
                worker.kill()  # without waiting for a submission that hangs
            pool.shutdown(cancel_futures=True)


def _start(assignment: Assignment, scratch: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tempfile.tempdir = scratch
    _worker["assignment"] = assignment
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


def _grade(record: Record) -> Graded | Unreadable:
    assignment = _worker["assignment"]
    # Made here, where an error reaches the instructor: one in `_start` only breaks the pool.
    if "judge" not in _worker:
        _worker["judge"] = judge_for(assignment)
        if CAN_FORK:  # a result of an odd shape can make a test ask for any amount of memory
            sandbox.limit_resources(max(assignment.limits.memory_mb, Limits.memory_mb) * MEGABYTE)
    try:
        return grade_one(assignment, _worker["judge"], record)
    except (CourseError, OSError):  # the master or the machine is at fault
        raise
    except Exception as error:  # one notebook must not stop the class
        return Unreadable(f"The grader failed on this notebook, with {type(error).__name__}")
