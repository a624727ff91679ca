"""Read a deck's text, and find what it names in its lesson. docs/slides.md gives the format."""

import base64
import contextlib
import io
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from nbformat import NotebookNode
from PIL import Image

from regression_tools.assignment import pairs
from regression_tools.errors import CourseError

_FOLD = re.compile(r"<details><summary>(.*?)</summary>(.*?)</details>", re.S)


@dataclass(frozen=True)
class Figure:
    png: str  # in base64
    alt: str


@dataclass(frozen=True)
class Slider:
    cell_id: str
    stops: dict[str, list[Any]]
    outcome: str  # the lesson's answer to its own prediction


@dataclass(frozen=True)
class Option:
    text: str
    reply: str

    @property
    def right(self) -> bool:
        return self.reply.startswith("Yes")


@dataclass
class Slide:
    headline: str
    lines: list[str] = field(default_factory=list)
    picture: Figure | Slider | None = None
    question: str = ""
    options: list[Option] = field(default_factory=list)
    minutes: int = 0
    notes: str = ""


@dataclass(frozen=True)
class Deck:
    name: str
    title: str
    lesson: Path
    slides: list[Slide]


def read(path: Path) -> Deck:
    """The deck in course/slides/NN_topic.md, or in NN_topic.2.md for a second sitting."""
    stem, _, sitting = path.stem.partition(".")
    lesson = path.parents[1] / f"{stem}.ipynb"
    if not lesson.is_file():
        raise CourseError(f"{path.name} has no lesson: there is no {lesson.name}.")
    cells = pairs.read(lesson).cells
    slides: list[Slide] = []
    for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), start=1):
        try:
            _add(line.strip(), slides, cells)
        except CourseError as problem:
            raise CourseError(f"{path.name}, line {number}: {problem}") from None
    if not slides:
        raise CourseError(f"{path.name} has no slides.")
    for slide in slides:
        if not slide.minutes:
            raise CourseError(f'{path.name}: "{slide.headline}" needs notes, as in "> 2 min. ...".')
        if (slide.question or slide.options) and sum(o.right for o in slide.options) != 1:
            raise CourseError(f'{path.name}: "{slide.headline}" needs one reply that starts "Yes".')
    title = cells[0].source.partition("\n")[0].removeprefix("# ")
    return Deck(path.stem, f"{title}, sitting {sitting}" if sitting else title, lesson, slides)


def _add(line: str, slides: list[Slide], cells: list[NotebookNode]) -> None:
    if line.startswith("# "):
        slides.append(Slide(line[2:]))
    elif line and not slides:
        raise CourseError('A deck starts with a headline, as in "# Does experience pay?".')
    elif found := re.fullmatch(r"> *(?:(\d+) min\.)?(.*)", line):
        slides[-1].minutes += int(found[1] or 0)
        slides[-1].notes += f"{found[2].strip()}\n"
    elif line.startswith("? "):
        slides[-1].question = line[2:]
    elif line.startswith("- ") and slides[-1].question:
        text, _, reply = line[2:].partition(" => ")
        slides[-1].options.append(Option(text, reply))
    elif line.startswith("@"):
        _borrow(line, slides[-1], cells)
    elif line:
        slides[-1].lines.append(line)


def _borrow(line: str, slide: Slide, cells: list[NotebookNode]) -> None:
    first_word, *settings = line.split()
    tag = first_word.removeprefix("@")
    kind = tag.partition("-")[0]
    named = {name: at for at, c in enumerate(cells) for name in c.metadata.get("tags", [])}
    known = [name for name in named if name.startswith(("figure-", "slider-", "question-"))]
    if tag not in known:
        raise CourseError(f"The lesson has no {tag}. It has {', '.join(known)}.")
    cell = cells[named[tag]]
    if kind == "question":
        slide.question = cell.source.partition("<details>")[0].replace("**Question.**", "").strip()
        slide.options = [Option(text, reply.strip()) for text, reply in _FOLD.findall(cell.source)]
    elif slide.picture:
        raise CourseError("A slide has room for one figure or slider.")
    elif kind == "figure":
        slide.picture = _strip(_figure(cell), settings) if settings else _figure(cell)
    else:
        after = "".join(c.source for c in cells[named[tag] + 1 :])
        outcomes = (text for summary, text in _FOLD.findall(after) if summary == "What happens")
        outcome = next(outcomes, "")
        slide.picture = Slider(cell.id, _stops(settings, cell), outcome.strip())


def _figure(cell: NotebookNode) -> Figure:
    for output in cell.outputs:
        if png := output.get("data", {}).get("image/png"):
            return Figure(png, output.metadata["image/png"]["alt"])
    raise CourseError("The lesson has no saved picture there. Run `regress build` on it.")


def _strip(figure: Figure, settings: list[str]) -> Figure:
    found = re.fullmatch(r"(\d+)-(\d+)", " ".join(settings))
    if not found or not int(found[1]) < int(found[2]) <= 100:
        raise CourseError("Give a figure's strip in per cent from its top, as in 0-50.")
    whole = Image.open(io.BytesIO(base64.b64decode(figure.png)))
    part = io.BytesIO()
    top, bottom = (whole.height * int(edge) // 100 for edge in found.groups())
    whole.crop((0, top, whole.width, bottom)).save(part, "png")
    return Figure(base64.b64encode(part.getvalue()).decode(), f"Part of a figure. {figure.alt}")


def _stops(settings: list[str], cell: NotebookNode) -> dict[str, list[Any]]:
    controls = re.findall(r"(\w+)=explore\.", cell.source)
    stops = {}
    for setting in settings:
        name, _, values = setting.partition("=")
        stops[name] = values.split(",")
    if not stops or set(stops) - set(controls):
        raise CourseError(f"Give stops, as in {controls[0]}=1,2,3, for: {', '.join(controls)}.")
    return {name: [_value(text) for text in values] for name, values in stops.items()}


def _value(text: str) -> float | str:
    with contextlib.suppress(ValueError):
        return float(text)
    return text
