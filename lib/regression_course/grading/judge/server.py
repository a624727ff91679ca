"""The program that students' processes come from. `launcher` starts it with a bare environment.

On Linux it imports the libraries once and forks for each submission. Elsewhere it serves one.
"""

import gc
import json
import os
import random
import signal
import socket
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from regression_course import plots
from regression_course.grading.judge import sandbox
from regression_course.grading.judge.wire import Wire
from regression_course.grading.judge.worker import Shell, Worker, make_shell


def main(settings: dict[str, Any]) -> None:
    reader, writer = os.dup(0), os.dup(1)
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    shell = make_shell()
    if not settings["fork"]:
        _serve(shell, Wire(os.fdopen(reader, "rb"), os.fdopen(writer, "wb")), settings["scratch"])
        return
    os.close(writer)
    control = socket.socket(fileno=reader)
    try:
        confine = sandbox.prepare() if settings["sandbox"] else None
    except Exception as error:  # the libraries raise several kinds, and all mean the same
        control.send(json.dumps({"no_sandbox": str(error)}).encode())
        return
    # Whatever is loaded or cached now is not paid for again by each submission.
    exec("\n".join(settings["imports"]), {})
    plots.png(plots.points(plots.axes("x", "y"), [0, 1], [0, 1], label="z"))
    Worker(shell, None).run("_ = 1")  # type: ignore[arg-type]
    gc.freeze()
    control.send(json.dumps({"readable": list(map(str, sandbox.readable()))}).encode())
    _fork_on_request(control, shell, confine, settings["memory"])


def _fork_on_request(
    control: socket.socket, shell: Shell, confine: Callable[[Path], None] | None, memory: int
) -> None:
    child = 0
    while True:
        try:
            scratch, descriptors, _, _ = socket.recv_fds(control, 4096, 1)
        except ConnectionError:
            scratch = b""
        if child:  # also when the judge has died, so that no student's code runs on
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
        if not scratch:
            return
        child = os.fork()
        if child == 0:
            try:
                control.close()
                sandbox.limit_resources(memory)
                if confine:
                    confine(Path(os.fsdecode(scratch)))
                channel = socket.socket(fileno=descriptors[0])
                wire = Wire(channel.makefile("rb"), channel.makefile("wb"))
                _serve(shell, wire, os.fsdecode(scratch))
            finally:
                os._exit(0)
        os.close(descriptors[0])
        control.send(str(child).encode())


def _serve(shell: Shell, wire: Wire, scratch: str) -> None:
    os.dup2(1, 2)
    os.chdir(scratch)
    tempfile.tempdir = os.environ["HOME"] = scratch
    # An answer that uses unseeded global randomness still gets the same grade every time.
    random.seed(0)
    np.random.seed(0)
    Worker(shell, wire).serve()


if __name__ == "__main__":
    main(json.loads(sys.argv[1]))
    os._exit(0)  # there is nothing to save, and unloading the libraries is slow
