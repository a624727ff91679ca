"""A process on each core. None of them outlives the command, however that ends."""

import contextlib
import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any

import psutil

from regression_tools.errors import CourseError

CAN_FORK = sys.platform == "linux"


def cores() -> int:
    return len(psutil.Process().cpu_affinity()) if CAN_FORK else os.cpu_count() or 1


@contextlib.contextmanager
def pool(
    jobs: int, start: Callable[..., None] | None = None, *arguments: Any
) -> Iterator[Executor]:
    """Each worker first calls `start(*arguments)`."""
    context = multiprocessing.get_context("fork" if CAN_FORK else "spawn")
    executor = ProcessPoolExecutor(min(cores(), jobs), context, _start, (start, arguments))
    try:
        yield executor
    except BrokenProcessPool:
        raise CourseError("One of our processes was killed. Run this again to go on.") from None
    finally:
        # Without waiting for a job that hangs. A fork server tidies up by itself.
        for worker in list(getattr(executor, "_processes", {}).values()):
            with contextlib.suppress(psutil.Error):
                family = [] if CAN_FORK else psutil.Process(worker.pid).children(recursive=True)
                for process in [worker, *family]:
                    process.kill()
        executor.shutdown(cancel_futures=True)


def _start(start: Callable[..., None] | None, arguments: tuple[Any, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.freeze()  # or each collection would walk through all the libraries again
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if start:
        start(*arguments)


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
