"""An item's text as plain HTML, which needs no script and wraps on a phone."""

import re
import unicodedata
from html import escape
from typing import Any

import mistune

_GREEK = "alpha beta gamma delta eta theta kappa lambda mu xi pi rho sigma tau phi chi"
# All the LaTeX that an item may use, besides ^, _, \hat, \bar, \sqrt and \text. Colab has no
# library that sets formulas, and its widgets do not run MathJax.
COMMANDS = {
    **{
        name: unicodedata.lookup(f"greek small letter {name.replace('lambda', 'lamda')}")
        for name in _GREEK.split()
    },
    **{name: f"{name} " for name in ["ln", "log", "exp", "max", "min"]},
    **{"varepsilon": "ε", "Delta": "Δ", "sum": "Σ", "partial": "∂", "top": "T", "infty": "∞"},
    **{"times": "×", "cdot": "·", "pm": "±", "le": "≤", "ge": "≥", "ne": "≠", "approx": "≈"},
    **{"dots": "…", "|": "‖", ",": " ", "%": "%"},
}
_AROUND = {
    "^": "<sup>{}</sup>",
    "_": "<sub>{}</sub>",
    r"\bar": '<span style="text-decoration: overline">{}</span>',
    r"\sqrt": "√({})",
}


def html(text: str) -> str:
    """Raises ValueError at LaTeX that an item may not use. Any HTML in the text stays text."""
    return str(_markdown(text))


def line(text: str) -> str:
    """As `html`, for one line with no paragraph round it."""
    return html(text).strip().removeprefix("<p>").removesuffix("</p>")


def formula(latex: str) -> str:
    tokens = re.findall(r"\\text\{[^{}]*\}|\\[A-Za-z]+|\\.|.", latex)
    pieces = []
    while tokens:
        pieces.append(_take(tokens))
    return "".join(pieces)


def _take(tokens: list[str]) -> str:
    """Remove one symbol or group from the front of `tokens`, and return its HTML."""
    if not tokens:
        raise ValueError("A formula stops short.")
    token = tokens.pop(0)
    if token == "{":
        inside = []
        while tokens[:1] != ["}"]:
            inside.append(_take(tokens))
        tokens.pop(0)
        return "".join(inside)
    if token in _AROUND or token == r"\hat":
        if tokens[:1] == [" "]:
            tokens.pop(0)
        argument = _take(tokens)
        if token == r"\hat":
            hatted = re.sub(r"(</i>)?$", "\u0302\\g<0>", argument, count=1)
            return unicodedata.normalize("NFC", hatted)
        return _AROUND[token].format(argument)
    if token.startswith(r"\text{"):
        return escape(token[len(r"\text{") : -1])
    if token.startswith("\\"):
        if token[1:] not in COMMANDS:
            raise ValueError(f"An item's formulas cannot use {token}.")
        return COMMANDS[token[1:]]
    return f"<i>{token}</i>" if token.isalpha() else escape(token.replace("-", "−"))


def _add_formulas(md: Any) -> None:
    def parse(_: Any, found: re.Match[str], state: Any) -> int:
        state.append_token({"type": "formula", "raw": found[0].strip("$")})
        return found.end()

    md.inline.register("formula", r"\$[^$\n]+\$", parse, before="link")
    md.renderer.register("formula", lambda _, latex: formula(latex))


_markdown = mistune.create_markdown(escape=True, plugins=["table", _add_formulas])
