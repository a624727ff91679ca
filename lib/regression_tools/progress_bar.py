"""Show how far a long job has got, if a person is watching."""

import sys
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def shown(items: Iterable[T], total: int, label: str) -> Iterable[T]:
    if not (total and sys.stderr.isatty()):
        return items
    from rich.console import Console
    from rich.progress import track

    # Without auto_refresh there is no thread, which could hold a lock when workers fork.
    return track(items, label, total, auto_refresh=False, console=Console(stderr=True))
