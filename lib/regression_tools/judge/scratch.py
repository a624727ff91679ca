"""Measure what a student's process has written."""

import contextlib
import os
import stat
from collections.abc import Iterator
from pathlib import Path


def holds_more(folder: Path, pid: int, most_files: int, most_bytes: float) -> bool:
    for count, file in enumerate(_files(folder, pid), start=1):
        most_bytes -= file.st_size
        if count > most_files or most_bytes < 0:
            return True
    return False


def _files(folder: Path, pid: int) -> Iterator[os.stat_result]:
    waiting = [str(folder)]
    while waiting:
        with contextlib.suppress(OSError), os.scandir(waiting.pop()) as entries:  # just deleted
            for entry in entries:
                waiting += [entry.path] if entry.is_dir(follow_symlinks=False) else []
                yield entry.stat(follow_symlinks=False)
    # A temporary file has no name, but Linux lists it among those that the process has open.
    with contextlib.suppress(OSError), os.scandir(f"/proc/{pid}/fd") as opened:
        for entry in opened:
            if stat.S_ISREG((file := entry.stat()).st_mode) and not file.st_nlink:
                yield file
