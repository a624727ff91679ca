"""The check beneath a lesson's "Your turn" cell.

The answers are in the TOML files beside this one, so that a cell does not show its own.
"""

import tomllib
from importlib import resources
from typing import Any

import numpy as np

NOT_TRIED = "○ Your turn: replace the three dots, and run this cell."


def check(name: str, answer: Any) -> None:
    """Say whether `answer` is right. The name "07-bias" means the table `bias` of 07.toml."""
    print(verdict(name, answer))


def key(name: str) -> dict[str, Any]:
    """The right answer to this turn, its tolerance if it has one, and its likely mistakes."""
    lesson, _, turn = name.partition("-")
    file = resources.files(__name__) / f"{lesson}.toml"
    turns = tomllib.loads(file.read_text(encoding="utf-8")) if file.is_file() else {}
    if turn not in turns:
        raise LookupError(f"No turn is called {name!r}. Put back the name that the cell had.")
    return turns[turn]


def verdict(name: str, answer: Any) -> str:
    """What to tell a student who gave this answer."""
    turn = key(name)
    if answer is ... or (isinstance(answer, list | tuple) and any(a is ... for a in answer)):
        return NOT_TRIED
    count = np.size(turn["answer"])
    wanted = "one number" if count == 1 else f"{count} numbers"
    if answer is None:
        return f"✗ Not yet. That gives None, and the answer is {wanted}."
    try:
        given = np.asarray(answer, dtype=float).ravel()
    except (TypeError, ValueError):
        return f"✗ Not yet. The answer is {wanted}, and yours is of type {type(answer).__name__}."

    def matches(value: Any) -> bool:
        tolerance = turn.get("within", 0.01 * np.abs(value) + 1e-9)
        return given.size == np.size(value) and bool(np.all(np.abs(given - value) <= tolerance))

    if matches(turn["answer"]):
        return "✓ That is right."
    for value, message in turn["mistakes"]:
        if matches(value):
            return f"✗ Not yet. {message}"
    if given.size != count:
        return f"✗ Not yet. The answer is {wanted}, and you gave {given.size}."
    return "✗ Not yet. Check each step, and keep three figures if you round. The solution is below."
