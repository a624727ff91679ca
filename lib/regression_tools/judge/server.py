"""The program that students' processes come from. `launcher` starts it with a bare environment.

On Linux it imports the libraries once and forks for each submission. Elsewhere it serves one.
"""

import contextlib
import gc
import json
import os
import signal
import socket
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import psutil

gc.set_threshold(50_000)  # first, as importing the libraries makes many objects, and no garbage

from regression_tools.judge import sandbox  # noqa: E402
from regression_tools.judge.shell import (  # noqa: E402
    Shell,
    allow_thread_pools,
    make_repeatable,
    make_shell,
)
from regression_tools.judge.wire import Wire  # noqa: E402
from regression_tools.judge.worker import Worker  # noqa: E402

# Each library does a good deal on its first use only. A submission forked after this is spared it.
_WARM_UP = """
def _warm_up():
    import sys
    from regression_course import data, plots
    from regression_course.check import plain

    table = plain.decode(plain.encode(data.load("fish").dropna()))
    x, y = table[["Height", "Width"]], table[~(table["Width"] < 0)]["Weight"]
    if linear := sys.modules.get("sklearn.linear_model"):
        linear.LinearRegression().fit(x.to_numpy(), y.to_numpy())
    ax = plots.points(plots.axes("x", "y"), x["Height"], y)
    plots.show(plots.line(ax, 0, 1, label="z"), alt="")

_warm_up()
"""


def main(settings: dict[str, Any]) -> None:
    reader, writer = os.dup(0), os.dup(1)
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    shell = make_shell()
    if not settings["fork"]:
        threading.Thread(target=_end_with, args=[settings["judge"]], daemon=True).start()
        _serve(shell, Wire(os.fdopen(reader, "rb"), os.fdopen(writer, "wb")), settings["scratch"])
        return
    os.close(writer)
    control = socket.socket(fileno=reader)
    try:
        confine = sandbox.prepare(settings["as_nobody"]) if settings["sandbox"] else None
    except Exception as error:  # the libraries raise several kinds, and all mean the same
        control.send(json.dumps({"no_sandbox": str(error)}).encode())
        return
    # Whatever is loaded or cached now is not paid for again by each submission.
    for statement in settings["imports"]:
        with contextlib.suppress(ImportError):  # a module beside the notebook, or a slip in it
            exec(statement, {})
    Worker(shell, None).run(_WARM_UP)  # type: ignore[arg-type]
    shell.user_ns.pop("_warm_up", None)
    gc.freeze()
    with contextlib.suppress(ConnectionError):  # the judge had no code to run, and has gone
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
                    allow_thread_pools()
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
    sys.path.insert(0, os.getcwd())  # as in a kernel, a module beside the notebook can be imported
    make_repeatable()
    Worker(shell, wire).serve()


def _end_with(judge: int) -> None:
    """Without a fork server, nothing else would stop a student's loop if the judge were killed."""
    with contextlib.suppress(psutil.Error):
        process = psutil.Process(judge)
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.5)
    os._exit(1)


if __name__ == "__main__":
    main(json.loads(sys.argv[1]))
    os._exit(0)  # there is nothing to save, and unloading the libraries is slow
