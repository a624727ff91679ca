"""Talk to one student's process, and end it if it takes too much time, memory or disk."""

import contextlib
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import psutil

from regression_course.check import calls
from regression_course.check.answers import Callbacks
from regression_course.check.failures import CheckFailure
from regression_tools.judge import scratch
from regression_tools.judge.launcher import Launcher
from regression_tools.judge.limits import MEGABYTE

_TICK = 0.1
# The limit counts CPU time and sleep, so a busy machine changes no grade. This is the backstop.
_WALL_FACTOR = 10
_CRASHED = "Your code crashed Python, or gave a result too large to check."


class Lost(CheckFailure):
    """The process is gone, and the cell with it."""


@dataclass
class _Allowance:
    """The limit on one block of requests, and where the process stood when it began."""

    seconds: float
    began: float
    cpu: float
    resident: int
    asleep: float = 0.0


class Session:
    def __init__(self, launcher: Launcher, files: dict[str, bytes]) -> None:
        self.launcher = launcher
        self.stack = contextlib.ExitStack()
        self.process, self.wire, self.folder = self.stack.enter_context(launcher.process(files))
        self.files = files
        self.waiting = False
        self.ended_because = ""
        self.allowance: _Allowance | None = None
        self.checking = threading.Lock()  # so that no block is ended for the excess of the last
        closed = threading.Event()
        watchdog = threading.Thread(target=self._watch, args=[closed], daemon=True)
        watchdog.start()
        self.stack.callback(watchdog.join)
        self.stack.callback(closed.set)

    def close(self) -> None:
        self.stack.close()

    @contextlib.contextmanager
    def timed(self, seconds: float) -> Iterator[None]:
        """All the requests in the block share `seconds`."""
        with contextlib.suppress(psutil.Error):  # the first request will find that it has gone
            self.allowance = _Allowance(seconds, time.monotonic(), *self._usage())
        try:
            yield
        finally:
            with self.checking:
                self.allowance = None
        if excess := self._written():  # a quick cell can finish between the watchdog's looks
            self.ended_because = excess
            raise Lost(excess)

    def ask(self, callbacks: Callbacks | None = None, **request: Any) -> dict[str, Any]:
        try:
            reply = self._exchange(request)
            while callbacks and "callback" in reply:
                reply = self._exchange(_serve(callbacks, reply))
        except (EOFError, OSError, ValueError, RecursionError):
            self.ended_because = self.ended_because or _CRASHED
            raise Lost(self.ended_because) from None
        return reply

    def _exchange(self, message: dict[str, Any]) -> dict[str, Any]:
        self.waiting = True
        try:
            self.wire.send(**message)
            return self.wire.receive()
        finally:
            self.waiting = False

    def _usage(self) -> tuple[float, int]:
        return sum(self.process.cpu_times()[:2]), self.process.memory_info().rss

    def _watch(self, closed: threading.Event) -> None:
        before = 0.0
        with contextlib.suppress(psutil.Error):
            while not closed.wait(_TICK):
                with self.checking:
                    if not (allowed := self.allowance):
                        continue
                    cpu, resident = self._usage()
                    # Only Linux tells a sleeping process from one that waits for a core.
                    queued = self.launcher.server and self.process.status() != "sleeping"
                    if self.waiting and cpu == max(before, allowed.cpu) and not queued:
                        allowed.asleep += _TICK
                    before = cpu
                    if excess := self._excess(allowed, cpu, resident):
                        self.ended_because = excess
                        self.launcher.kill(self.process)
                        return

    def _excess(self, allowed: _Allowance, cpu: float, resident: int) -> str:
        memory, seconds = self.launcher.limits.memory_mb, allowed.seconds
        stuck = time.monotonic() - allowed.began > _WALL_FACTOR * seconds
        if stuck or cpu - allowed.cpu + allowed.asleep > seconds:
            return (
                f"Your code did not finish within the time limit of {seconds:g} s. Look for a "
                "loop that never ends."
            )
        if resident - allowed.resident > memory * MEGABYTE:
            return f"Your code used more than {memory} MB of memory."
        return self._written()

    def _written(self) -> str:
        """The files that came with the notebook do not count."""
        limits = self.launcher.limits
        most_files = limits.scratch_files + len(self.files)
        most_bytes = limits.scratch_mb * MEGABYTE + sum(map(len, self.files.values()))
        if scratch.holds_more(self.folder, self.process.pid, most_files, most_bytes):
            return (
                f"Your code wrote more than grading allows, which is {limits.scratch_mb:g} MB in "
                f"{limits.scratch_files} files."
            )
        return ""


def _serve(callbacks: Callbacks, request: dict[str, Any]) -> dict[str, Any]:
    try:
        return {"value": calls.serve_callback(callbacks[request["callback"]], request["arguments"])}
    except Exception as error:  # the student passed it something unfit, and is told so
        return {"error": type(error).__name__, "text": str(error)}
