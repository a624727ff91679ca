"""Small pieces of the sentences that commands print."""

from collections.abc import Sequence

_MOST_NAMED = 8


def counted(count: float, noun: str) -> str:
    """Such as "1 day" or "2.5 days"."""
    return f"{count:g} {noun}" if count == 1 else f"{count:g} {noun}s"


def some(names: Sequence[str]) -> str:
    """The names, or the first few if all would push other lines off the screen."""
    if len(names) <= _MOST_NAMED:
        return ", ".join(names)
    return f"{', '.join(names[:_MOST_NAMED])} and {len(names) - _MOST_NAMED} more"
