"""The site's front page: a slider to try, the routes, and each unit as its question."""

import base64
import html
import io
import json
import re
from pathlib import Path

import site_pictures
from PIL import Image

from regression_tools.assignment import pairs
from regression_tools.authoring import routes
from regression_tools.student.materials import START_PAGE

_FIRST_LESSON = "01_simple_least_squares"
_ROW = re.compile(r"^\| \*?\[([^]]+)\]\(([^)]+)\.ipynb\)\*? \| ([^|]+\?) \|", re.M)
_PAGE = """\
# Regression course

Learn to predict a number from data, explain what moves it, and say how sure you are. You write each
method yourself, and the checks name your mistakes. You need basic Python and school algebra.

<p class="ways-in"><a href="course/00_start_here.html">Start here</a>
<a href="course/practice.html">Practise</a>
<a href="{bundle}" download>Download the course</a></p>

**Try it.** Each square is one miss, multiplied by itself. Move the line until their total area is
as small as you can make it. That is least squares, and it is
[lesson 1](course/01_simple_least_squares.ipynb).

{slider}

## Routes

{routes}

Every lesson can be read here, with nothing to install. To run the code and do the assignments,
follow [Taking the course](docs/students.md), which also shows the way in through Colab.

{parts}
"""


def page(root: Path, frames: dict[Path, Path], site: Path, bundle: str) -> str:
    """The page's Markdown. Its small pictures are written into `site`."""
    slider = ""
    if folder := frames.get(root / "course" / f"{_FIRST_LESSON}.ipynb"):
        about, *_ = json.loads((folder / "sliders.json").read_bytes()).values()
        slider = site_pictures.slider(about, f"frames/{_FIRST_LESSON}/")
    parts = "\n\n".join(_parts(root, site)) if (root / START_PAGE).is_file() else ""
    return _PAGE.format(bundle=bundle, slider=slider, routes=routes.table(root), parts=parts)


def _parts(root: Path, site: Path) -> list[str]:
    """The parts of the start page's map, with a card in place of each row."""
    prose = "\n".join(cell.source for cell in pairs.read(root / START_PAGE).cells)
    parts = []
    for heading, text in re.findall(r"(?ms)^### (Part [^\n]*)\n(.*?)(?=^#)", prose):
        cards = "".join(_card(root, site, *row) for row in _ROW.findall(text))
        parts.append(f'## {heading}\n\n<ul class="cards">{cards}</ul>')
    return parts


def _card(root: Path, site: Path, title: str, link: str, question: str) -> str:
    notebook = (root / "course" / f"{link}.ipynb").resolve()
    if not notebook.is_file():  # Sphinx reports the start page's link to it
        return ""
    outputs = [output for cell in pairs.read(notebook).cells for output in cell.get("outputs", [])]
    figures = [
        output.data["image/png"] for output in outputs if "image/png" in output.get("data", {})
    ]
    picture = '<span class="own-table">A case: a client, and a table of your own</span>'
    if figures:
        images = [Image.open(io.BytesIO(base64.b64decode(png))) for png in figures]
        image = next((each for each in images if each.width < 2 * each.height), images[0])
        image.thumbnail((440, 280))
        (site / "cards").mkdir(parents=True, exist_ok=True)
        image.save(site / "cards" / f"{notebook.stem}.webp", quality=80)
        picture = f'<img src="cards/{notebook.stem}.webp" alt="" loading="lazy">'
    address = notebook.relative_to(root).with_suffix(".html").as_posix()
    words = f"<strong>{html.escape(question)}</strong><span>{html.escape(title)}</span>"
    return f'<li><a href="{address}">{picture}{words}</a></li>'
