"""List the files in a folder or a zip. Nothing is unpacked, so no entry can land anywhere."""

import contextlib
import functools
import io
import os
import re
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from regression_tools.errors import Unreadable
from regression_tools.judge.limits import MEGABYTE, Limits

_CLUTTER = {".ipynb_checkpoints", "__MACOSX", "__pycache__", ".DS_Store", ".git", ".venv"}


@dataclass(frozen=True)
class File:
    parts: tuple[str, ...]
    size: int = 0
    open: Callable[[], IO[bytes]] | None = None  # None for a folder

    def read(self, size: int = -1) -> bytes:
        with self.stream() as stream:
            return stream.read(size)

    @contextlib.contextmanager
    def stream(self) -> Iterator[IO[bytes]]:
        assert self.open
        try:
            with self.open() as stream:
                yield stream
        except Exception as error:  # each kind of compression has its own kinds of error
            raise Unreadable("the file is damaged, locked or encrypted") from error


def in_folder(folder: Path) -> Iterator[File]:
    """Links are not followed: a student's could lead to the master or to a classmate's work."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(set(folders) - _CLUTTER)
        for name in [*folders, *sorted(names)]:
            path = Path(parent, name)
            parts = tuple(map(_printable, path.relative_to(folder).parts))
            if path.is_dir():
                yield File(parts)
            elif path.is_file() and not path.is_symlink() and not _is_clutter(parts):
                yield File(parts, path.stat().st_size, functools.partial(io.FileIO, path))


class Zips(contextlib.ExitStack):
    """Opens zips until the block ends. Together they must keep within the limits."""

    def __init__(self, limits: Limits) -> None:
        super().__init__()
        self.limits = limits
        self.size = 0
        self.count = 0

    def files(self, source: Path | IO[bytes]) -> list[File]:
        try:
            archive = self.enter_context(zipfile.ZipFile(source))
        except (zipfile.BadZipFile, ValueError, NotImplementedError, OSError):
            raise Unreadable("the file is not a zip, or is cut short") from None
        entries = archive.infolist()
        self.count += len(entries)
        self.size += sum(entry.file_size for entry in entries)
        if self.count > self.limits.zip_files:
            raise Unreadable(f"the zip is past the limit of {self.limits.zip_files} files")
        if self.size > self.limits.zip_mb * MEGABYTE:
            raise Unreadable(f"the zip unpacks past the limit of {self.limits.zip_mb} MB")
        files = []
        for entry in entries:
            parts = tuple(p for p in re.split(r"[/\\]", _name(entry)) if p not in ("", ".", ".."))
            if parts and not _is_clutter(parts):
                opener = None if entry.is_dir() else functools.partial(archive.open, entry)
                files.append(File(parts, entry.file_size, opener))
        return files


def _name(entry: zipfile.ZipInfo) -> str:
    """Many programs write UTF-8 names without the flag that says so."""
    try:
        return entry.filename.encode("cp437").decode()
    except UnicodeError:
        return entry.filename


def _is_clutter(parts: tuple[str, ...]) -> bool:
    return bool(_CLUTTER.intersection(parts)) or parts[-1].startswith("._")


def _printable(name: str) -> str:
    return name.encode(errors="backslashreplace").decode()
