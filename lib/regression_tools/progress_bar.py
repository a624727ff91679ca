"""Show how far a long job has got, if a person is watching."""

from collections.abc import Iterable
from typing import TypeVar

from rich.console import Console
from rich.progress import track

T = TypeVar("T")


def shown(items: Iterable[T], total: int, label: str) -> Iterable[T]:
    console = Console(stderr=True)
    # Without auto_refresh there is no thread, which could hold a lock when workers fork.
    hidden = not (console.is_terminal and total)
    return track(items, label, total, auto_refresh=False, console=console, disable=hidden)
