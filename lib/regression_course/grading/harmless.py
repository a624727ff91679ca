"""Turn a student's Markdown into HTML that cannot run anything."""

import re

import mistune
import nh3

_MOST_TEXT = 50_000
_PICTURE = re.compile(r"data:image/(?:png|jpeg|gif);base64,[A-Za-z0-9+/=]+")
_markdown = mistune.create_markdown(escape=True, plugins=["table", "strikethrough"])


def html(text: str) -> str:
    """One line of HTML, which the formgrader's own Markdown step passes through unchanged.

    Mathematics stays as it was typed, because the formgrader's MathJax can be made to run scripts.
    """
    pictures: dict[str, str] = {}

    def set_aside(found: re.Match[str]) -> str:
        pictures[name := f"picture-{len(pictures)}"] = found[0]
        return name

    def allowed(tag: str, attribute: str, value: str) -> str | None:
        if attribute == "src":
            return pictures.pop(value, None)
        return value if attribute != "href" or re.match(r"https?://", value) else None

    text = _PICTURE.sub(set_aside, text)
    if len(text) > _MOST_TEXT:
        text = f"{text[:_MOST_TEXT]}\n\n[cut short]"
    try:
        rendered = str(_markdown(text))
    except RecursionError:
        rendered = f"<pre>{nh3.clean_text(text)}</pre>"
    clean = nh3.clean(rendered, attribute_filter=allowed).replace("\n", "&#10;")
    return f'<div class="tex2jax_ignore">{clean}</div>'
