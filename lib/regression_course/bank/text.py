"""Pieces of an item's text, in the part of Markdown that docs/writing.md lists."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

_CODE_OR_FORMULA = re.compile(r"(```.*?```|`[^`\n]*`|\$[^$\n]*\$)", re.S)


def table(columns: Mapping[str, Iterable[Any]], across: bool = False) -> str:
    """A table as a block of its own. With `across`, each entry of `columns` is a row."""
    lines = [[name, *map(_shown, values)] for name, values in columns.items()]
    rows = lines if across else [list(row) for row in zip(*lines, strict=True)]
    rows.insert(1, ["---", *["---:"] * (len(rows[0]) - 1)])
    return "\n\n" + "\n".join(f"| {' | '.join(row)} |" for row in rows) + "\n\n"


def output(*lines: str) -> str:
    """Code, or what it prints, as a block of its own."""
    return "\n\n```\n" + "\n".join(lines) + "\n```\n\n"


def listed(values: Iterable[Any], joint: str = "") -> str:
    """Such as "1, 2.5 and 3" or, with the joint " + ", "1 + 2.5 + 3"."""
    *others, last = map(_shown, values)
    if joint or not others:
        return joint.join([*others, last])
    return f"{', '.join(others)} and {last}"


def tidy(text: str) -> str:
    """Set negative numbers as a book would, so that a template can write f"{a} + {b}"."""
    pieces = _CODE_OR_FORMULA.split(text.strip())
    for k, piece in enumerate(pieces):
        if piece.startswith("`"):
            continue
        minus = "-" if piece.startswith("$") else "−"
        piece = re.sub(r"(?<![\w)-])-(0(?:\.0+)?)(?!\.?\d)", r"\1", piece)
        piece = re.sub(r"(?<![\w)²-])-(?=\d)", minus, piece)
        piece = re.sub(rf"\+ {minus}(?=\d)", f"{minus} ", piece)
        piece = re.sub(rf"([−×/-]|\\times) ({minus}\d+(?:\.\d+)?)", r"\1 (\2)", piece)
        pieces[k] = re.sub(r"\n{3,}", "\n\n", piece)
    return "".join(pieces)


def _shown(value: Any) -> str:
    return value if isinstance(value, str) else f"{value:.10g}"
