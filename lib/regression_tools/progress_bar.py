"""Show how far a long job has got, if a person is watching."""

import contextlib
import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def shown(items: Iterable[T], total: int, label: str) -> Iterable[T]:
    if not (total and sys.stderr.isatty()):
        return items
    from rich.console import Console
    from rich.progress import track

    # Without auto_refresh there is no thread, which could hold a lock when workers fork.
    console = Console(stderr=True)
    return track(items, label, total, auto_refresh=False, console=console, transient=True)


@contextlib.contextmanager
def doing(label: str) -> Iterator[None]:
    """Name a step that cannot be counted, for as long as it lasts."""
    if not sys.stderr.isatty():
        yield
        return
    line = f"{label}..."
    print(line, end="\r", file=sys.stderr, flush=True)
    try:
        yield
    finally:
        print(" " * len(line), end="\r", file=sys.stderr, flush=True)
