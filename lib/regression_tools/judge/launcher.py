"""Start a fresh process for a student's code."""

import contextlib
import json
import os
import site
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import matplotlib
import psutil

from regression_tools import threads
from regression_tools.assignment.master import Master
from regression_tools.errors import CourseError
from regression_tools.judge.limits import MEGABYTE, Limits
from regression_tools.judge.wire import Wire
from regression_tools.workers import CAN_FORK

# A case's own cells import little, and its answers tend to use these.
_FOR_A_CASE = "import sklearn.ensemble, sklearn.impute, statsmodels.api, statsmodels.formula.api"
_INHERITED = ["PATH", "SYSTEMROOT", "LD_LIBRARY_PATH", "PYTHONPATH", "OPENBLAS_CORETYPE"]
_INHERITED += ["PYTHONTZPATH"]


def preloaded(masters: Sequence[Master]) -> list[str]:
    """The imports to run once, before any student's process starts."""
    imports = [line for master in masters for line in master.imports]
    if any(master.tables for master in masters):
        imports.append(_FOR_A_CASE)
    return list(dict.fromkeys(imports))


def _no_sandbox(reason: str) -> CourseError:
    return CourseError(
        f"There is no sandbox for students' code here ({reason}). To run it with your own "
        "rights, pass --no-sandbox, or set c.Grading.sandbox = False in nbgrader_config.py."
    )


class Launcher:
    """`imports` are statements to run in advance. `private` are folders to keep from students.

    With `as_nobody`, which needs root, a user with no rights takes the place of Landlock.
    """

    def __init__(
        self,
        imports: list[str],
        limits: Limits,
        private: Sequence[Path] = (),
        as_nobody: bool = False,
    ) -> None:
        if limits.sandbox and not CAN_FORK:
            raise _no_sandbox("it needs Linux")
        self.limits, self.private, self.as_nobody = limits, private, as_nobody
        self.home = tempfile.TemporaryDirectory(prefix="regress-", ignore_cleanup_errors=True)
        self.server: subprocess.Popen[bytes] | None = None
        self.greeted = False
        if CAN_FORK:
            self.control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
            with theirs:
                self.server = self._start(theirs, subprocess.DEVNULL, fork=True, imports=imports)

    def close(self) -> None:
        if self.server:
            self.control.close()
            self.server.wait()
        self.home.cleanup()

    @contextlib.contextmanager
    def process(self, files: dict[str, bytes]) -> Iterator[tuple[psutil.Process, Wire, Path]]:
        """A process in a scratch folder that holds only `files`. Both are gone after the block."""
        with contextlib.ExitStack() as stack:
            scratch = stack.enter_context(
                tempfile.TemporaryDirectory(dir=self.home.name, ignore_cleanup_errors=True)
            )
            for name, data in files.items():
                path = Path(scratch, name).resolve()
                with contextlib.suppress(OSError):  # a name that this system cannot hold
                    if path.is_relative_to(Path(scratch).resolve()):
                        path.parent.mkdir(parents=True, exist_ok=True)
                        path.write_bytes(data)
            if self.server:
                self._greet()
                ours, theirs = socket.socketpair()
                with ours, theirs:
                    socket.send_fds(self.control, [os.fsencode(scratch)], [theirs.fileno()])
                    wire = Wire(ours.makefile("rb"), ours.makefile("wb"))
                pid = int(self.control.recv(32))
            else:
                alone = self._start(subprocess.PIPE, subprocess.PIPE, fork=False, scratch=scratch)
                assert alone.stdin and alone.stdout
                stack.callback(alone.wait)
                wire, pid = Wire(alone.stdout, alone.stdin), alone.pid
            stack.callback(wire.close)
            stack.callback(self.kill, psutil.Process(pid))
            try:
                # In a Windows venv, the process that we start only hands over to the real one.
                process = psutil.Process(wire.receive()["pid"])
                stack.callback(self.kill, process)
            except EOFError:
                raise CourseError("The process for students' code failed to start.") from None
            yield process, wire, Path(scratch)

    def kill(self, process: psutil.Process) -> None:
        with contextlib.suppress(psutil.NoSuchProcess):
            children = [] if self.limits.sandbox else process.children(recursive=True)
            for member in [process, *children]:
                member.kill()

    def _greet(self) -> None:
        if self.greeted:
            return
        greeting = json.loads(self.control.recv(MEGABYTE) or "{}")
        if "no_sandbox" in greeting:
            raise _no_sandbox(greeting["no_sandbox"])
        if not greeting:
            raise CourseError("The process for students' code failed to start.")
        for folder in greeting["readable"] if self.limits.sandbox else []:
            for private in self.private:
                if private.resolve().is_relative_to(folder):
                    raise _no_sandbox(f"Python imports from {folder}, which holds {private.name}")
        self.greeted = True

    def _start(self, stdin: Any, stdout: Any, **settings: Any) -> "subprocess.Popen[bytes]":
        settings |= {"sandbox": self.limits.sandbox, "memory": self.limits.memory_mb * MEGABYTE}
        settings |= {"judge": os.getpid(), "as_nobody": self.as_nobody}
        environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        environment |= threads.ONE_EACH
        environment |= dict.fromkeys(["HOME", "USERPROFILE", "IPYTHONDIR"], self.home.name)
        environment |= {
            "JOBLIB_MULTIPROCESSING": "0",  # so that n_jobs=-1 still gives its answer
            "MALLOC_ARENA_MAX": "1",  # or each thread would reserve 64 MB of the memory limit
            "MPLBACKEND": "agg",
            "MPLCONFIGDIR": matplotlib.get_cachedir(),
            "PYTHONHASHSEED": "0",
            "PYTHONUSERBASE": site.getuserbase(),
            "PYTHONUTF8": "1",
        }
        return subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.server", json.dumps(settings)],
            stdin=stdin,
            stdout=stdout,
            env=environment,
            cwd=self.home.name,
            start_new_session=CAN_FORK,  # no terminal to type into, and no Ctrl-C from it
        )
