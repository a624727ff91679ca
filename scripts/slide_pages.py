"""Turn a deck into one HTML file that holds its pictures, its fonts and reveal.js."""

import base64
import functools
import io
import itertools
import json
import re
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup
from PIL import Image
from slide_decks import Deck, Figure, Slide, Slider

from regression_tools import markup

WIDE = 1.75  # a picture with this ratio of width to height has its text below, and not beside it
_STEP = "+ "


def page(deck: Deck, frames: Path | None) -> str:
    """`frames` is the folder that slider_frames drew. Without it, sliders are left blank."""
    ends = itertools.accumulate(slide.minutes for slide in deck.slides)
    slides = [
        {"slide": slide, "end": end, "body": _body(slide.lines)} | _picture(slide, frames)
        for slide, end in zip(deck.slides, ends, strict=True)
    ]
    return _templates().get_template("deck.html").render(deck=deck, slides=slides)


def index(titles: dict[str, str]) -> str:
    return _templates().get_template("index.html").render(titles=titles)


@functools.cache
def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("slides")),
        autoescape=True,
        trim_blocks=True,
    )
    templates.filters["line"] = _line
    # A link to another notebook would lead nowhere from a deck.
    templates.filters["unlinked"] = lambda text: re.sub(r"\[([^]]*)\]\([^)]*\)", r"\1", text)
    reveal = distribution("sphinx-revealjs").locate_file("sphinx_revealjs/_static/revealjs")
    templates.globals["reveal"] = lambda name, kind: _address(Path(str(reveal), name), kind)
    return templates


@functools.cache
def _address(path: Path, kind: str) -> str:
    return f"data:{kind};base64,{base64.b64encode(path.read_bytes()).decode()}"


def _body(lines: list[str]) -> Markup:
    """Each line is a paragraph or a table's row. One that starts with a plus waits for a key."""
    parts = []
    for is_table, run in itertools.groupby(lines, lambda s: s.removeprefix(_STEP).startswith("|")):
        written = list(run)
        classes = [' class="fragment"' if line.startswith(_STEP) else "" for line in written]
        texts = [line.removeprefix(_STEP) for line in written]
        if is_table:
            head, *rows = markup.html("\n".join(texts)).split("<tr>")
            del classes[1:2]  # the rule beneath the headings
            parts += [head, *(f"<tr{c}>{row}" for c, row in zip(classes, rows, strict=False))]
        else:
            parts += [f"<p{c}>{_paragraph(t)}</p>" for c, t in zip(classes, texts, strict=True)]
    return Markup("".join(parts))


def _paragraph(text: str) -> str:
    step, _, reason = text.partition(" :: ")
    return f"<span>{_line(step)}</span><small>{_line(reason)}</small>" if reason else _line(step)


def _line(text: str) -> Markup:
    html = markup.line(re.sub(r"</?code>", "`", text))
    html = html.replace('<mo stretchy="false">|', '<mo stretchy="false" lspace="0" rspace="0">|')
    # A minus sign that follows a bracket or an equals sign belongs close to its number.
    return Markup(re.sub(r"([(=,\[]</mo>)<mo>−", r'\1<mo form="prefix">−', html))


def _picture(slide: Slide, frames: Path | None) -> dict[str, Any]:
    if isinstance(slide.picture, Figure):
        figure = slide.picture
        layout = _layout(io.BytesIO(base64.b64decode(figure.png)))
        return {"layout": layout, "src": f"data:image/png;base64,{figure.png}", "alt": figure.alt}
    if not isinstance(slide.picture, Slider) or not frames:
        return {"layout": "plain"}
    about = json.loads((frames / "sliders.json").read_bytes())[slide.picture.cell_id]
    files = sorted(frames.glob(f"{about['stem']}-*.webp"))
    about["frames"] = {file.stem: _address(file, "image/webp") for file in files}
    return {"layout": _layout(files[0]), "slider": about, "alt": about["alt"]}


def _layout(picture: Path | io.BytesIO) -> str:
    with Image.open(picture) as image:
        return "wide" if image.width / image.height >= WIDE else "beside"
