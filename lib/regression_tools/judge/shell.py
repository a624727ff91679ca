"""IPython for a student's process: like a kernel, but repeatable, and far from their computer."""

import dis
import functools
import multiprocessing.context
import os
import random
import sys
import threading
from types import CodeType
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from IPython.core.displayhook import DisplayHook
from IPython.core.interactiveshell import InteractiveShell
from IPython.core.pylabtools import print_figure
from IPython.display import display, publish_display_data
from matplotlib.figure import Figure
from traitlets.config import Config

from regression_course.check import older_libraries

# A statement that raises one of these, or fails while using one of these names, may well have run
# on the student's own computer.
_MISSING_HERE = (OSError, ImportError, EOFError)
_SURROUNDINGS = {"os", "sys", "glob", "Path", "pathlib", "subprocess", "getpass", "get_ipython"}


class LastValue(DisplayHook):
    """Shows a cell's last value as `display` would, since it may be a figure."""

    def write_output_prompt(self) -> None:
        pass

    def write_format_data(self, format_dict: Any, md_dict: Any = None) -> None:
        publish_display_data(format_dict)


class Shell(InteractiveShell):
    """It installs nothing, and leaves the reporting of errors to the judge."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.local_names = set(_SURROUNDINGS)  # whose values depend on the computer
        self.unset: dict[str, BaseException] = {}  # names that a skipped statement would have set
        self.figures_left = 0  # for this cell: nobody would see more, or any drawn during a test

    def show_figures(self, *args: Any, **kwargs: Any) -> None:
        """What `plt.show` does in a kernel, and what happens there at the end of each cell."""
        for number in plt.get_fignums()[: self.figures_left]:
            display(plt.figure(number))
        plt.close("all")

    def picture(self, figure: Figure) -> str | None:
        if not self.figures_left:
            return None
        self.figures_left -= 1
        return print_figure(figure, "png", bbox_inches="tight", base64=True)  # type: ignore

    def showtraceback(self, *args: Any, **kwargs: Any) -> None:
        pass

    showsyntaxerror = showindentationerror = showtraceback  # type: ignore[assignment]

    def _format_exception_for_storage(self, *args: Any, **kwargs: Any) -> dict[str, Any]:
        """IPython would colour each traceback for its history, which takes longer than the cell."""
        return {}

    def system(self, command: str) -> None:  # type: ignore[override]
        print("[installs and shell commands are skipped during grading]")

    async def run_code(self, code: CodeType, result: Any = None, *, async_: bool = False) -> bool:
        """Run one statement. If it fails only for being run here, go on with its cell."""
        earlier = result and result.error_in_exec
        failed = await super().run_code(code, result, async_=async_)
        error = result.error_in_exec if failed and result else None
        steps = list(dis.get_instructions(code))
        used = {step.argval for step in steps if step.opname == "LOAD_NAME"}
        stored = {step.argval for step in steps if step.opname == "STORE_NAME"}
        needed = getattr(error, "name", None) if isinstance(error, NameError) else None
        if not (
            used & self.local_names or isinstance(error, _MISSING_HERE) or needed in self.unset
        ):
            self.local_names -= stored - _SURROUNDINGS
            return bool(failed)
        if isinstance(error, SystemExit | MemoryError):
            return True
        self.local_names |= stored
        if error:
            self.unset |= dict.fromkeys(stored, self.unset.get(str(needed), error))
            result.error_in_exec = earlier or error
        return False


def make_shell() -> Shell:
    shell = Shell.instance(
        config=Config({"HistoryManager": {"enabled": False}}), displayhook_class=LastValue
    )
    magics: Any = shell.magics_manager
    for name in ("pip", "conda", "mamba", "micromamba", "uv"):
        magics.register_function(lambda line: shell.system(line), magic_name=name)
    magics.register_function(lambda line: None, magic_name="matplotlib")
    assert shell.display_formatter
    shell.display_formatter.active_types = ["text/plain", "image/png"]
    shell.user_ns.update(exit=sys.exit, quit=sys.exit)
    shell.display_formatter.formatters["image/png"].for_type(Figure, shell.picture)
    plt.show = functools.partial(shell.show_figures)  # pyplot sets attributes, which a method lacks
    pd.set_option("display.max_columns", 20)  # as in a kernel, and not to fit a terminal
    older_libraries.keep_in_step()
    return shell


def allow_thread_pools() -> None:
    """multiprocessing's pool of threads takes locks that the sandbox has no shared memory for."""
    multiprocessing.context.BaseContext.Lock = lambda _: threading.Lock()  # type: ignore


def make_repeatable() -> None:
    """An answer that seeds nothing still gets the same grade every time."""
    random.seed(0)
    np.random.seed(0)
    source, seed = random.Random(1), random.Random.seed
    os.urandom = random._urandom = source.randbytes  # type: ignore

    def seeded(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed(self, source.getrandbits(64) if a is None else a, version)

    random.Random.seed = seeded  # type: ignore[method-assign]
    random.seed = random._inst.seed  # type: ignore[attr-defined]
