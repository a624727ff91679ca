"""Turn Markdown, with its mathematics, into HTML that cannot run or fetch anything."""

import re
from typing import Any

import mistune
import nh3
from latex2mathml.converter import convert

_MOST_TEXT = 50_000
_PICTURE = re.compile(r"data:image/(?:png|jpeg|gif);base64,[A-Za-z0-9+/=]+")
# As in pandoc, no space may follow an opening $ or precede a closing one, and no digit may follow
# that. Nor may a digit precede the opening one. So "from $5 to $8" and "5$, not 8$" are money.
_FORMULA = (
    r"\$\$[^$]{1,2000}\$\$|"
    r"(?<!\d)\$(?![\s$])(?:[^$\\]|\\.){1,500}?(?<![\s(/-])\$(?!\d)"
)
_MATHML = """
    math mrow mi mn mo ms mtext mspace msub msup msubsup mfrac msqrt mroot mover munder munderover
    mtable mtr mtd mstyle mpadded
"""
_LAYOUT = {"display", "mathvariant", "stretchy", "accent", "fence", "form", "width", "columnalign"}
_TAGS = nh3.ALLOWED_TAGS | set(_MATHML.split())
_ATTRIBUTES = nh3.ALLOWED_ATTRIBUTES | dict.fromkeys(_MATHML.split(), _LAYOUT)


def _add_formulas(markdown: Any) -> None:
    def parse(_: Any, found: re.Match[str], state: Any) -> int:
        state.append_token({"type": "formula", "raw": found[0]})
        return found.end()

    def render(_: Any, text: str) -> str:
        latex = re.sub(r"(?s)\\begin\{(\wmatrix)\}.*?\\end\{\1\}", r"{\g<0>}", text.strip("$"))
        latex = latex.replace("<", r"\lt ").replace(">", r"\gt ")  # \text{} would pass on a tag
        try:
            markup = convert(latex, display="block" if text.startswith("$$") else "inline")
        except Exception:  # each kind of slip in a formula has its own kind of error
            return nh3.clean_text(text)
        return re.sub(r"<mi>(ln|log|exp|&#x000B1;)</mi>", r"<mo>\1</mo>", markup)

    markdown.inline.register("formula", _FORMULA, parse, before="link")
    markdown.renderer.register("formula", render)


_plain = mistune.create_markdown(escape=True, plugins=["table", "strikethrough"])
_full = mistune.create_markdown(escape=True, plugins=["table", "strikethrough"])
_add_formulas(_full)


def html(text: str, mathematics: bool = True) -> str:
    """Any HTML in the text is shown as text. Only web links and pasted pictures are kept."""
    pictures: dict[str, str] = {}

    def set_aside(found: re.Match[str]) -> str:
        name = f"picture-{len(pictures)}"
        pictures[name] = found[0]
        return name

    def allowed(tag: str, attribute: str, value: str) -> str | None:
        if attribute == "src":
            return pictures.pop(value, None)
        if attribute == "href" and not re.match(r"https?://", value):
            return None
        return value

    text = _PICTURE.sub(set_aside, text)
    if len(text) > _MOST_TEXT:
        text = f"{text[:_MOST_TEXT]}\n\n[cut short]"
    try:
        rendered = str((_full if mathematics else _plain)(text))
    except RecursionError:
        rendered = f"<pre>{nh3.clean_text(text)}</pre>"
    return nh3.clean(rendered, _TAGS, attributes=_ATTRIBUTES, attribute_filter=allowed)


def line(text: str) -> str:
    """As `html`, without a paragraph round a single line."""
    return re.sub(r"^<p>((?:(?!<p>).)*)</p>\s*$", r"\1", html(text), flags=re.S)


def for_formgrader(text: str) -> str:
    """One line of HTML, which the formgrader's own Markdown step passes through unchanged.

    Mathematics stays as it was typed, because the formgrader's MathJax can be made to run scripts.
    """
    clean = html(text, mathematics=False).replace("\n", "&#10;")
    return f'<div class="tex2jax_ignore">{clean}</div>'
