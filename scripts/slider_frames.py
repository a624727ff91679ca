"""Draw a lesson's sliders at a grid of settings, with its own code, for the site and the decks."""

import base64
import contextlib
import io
import itertools
import json
import math
import re
import warnings
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any
from unittest import mock

import matplotlib.pyplot as plt
import narrow_figures
import numpy as np
from matplotlib.figure import Figure
from PIL import Image

from regression_course import explore, plots
from regression_tools.assignment import pairs
from regression_tools.errors import CourseError
from regression_tools.saving import digest

MOST_STOPS, MOST_FRAMES = 21, 60  # unless the prose names more settings than that
_DRAWS = re.compile(r"explore\.sliders\(|plots\.show\(")
Stops = dict[str, list[Any]]


def draw(lesson: Path, cache: Path, only: dict[str, Stops] | None = None) -> Path:
    """A folder of pictures, and sliders.json, which describes the sliders by cell id.

    `only` picks sliders by cell id, and their stops. A control that it omits stays at its start.
    Without it, each frame and still figure that can be laid out for a phone is there in that form.
    """
    notebook = pairs.read(lesson)
    versions = [notebook.metadata[stamp] for stamp in pairs.STAMPS] + [only]
    code = [Path(file).read_text("utf-8") for file in (__file__, narrow_figures.__file__)]
    folder = cache / f"{lesson.stem}-{digest(str([versions, code]))}"
    if (folder / "sliders.json").exists():
        return folder
    folder.mkdir(parents=True, exist_ok=True)
    plt.switch_backend("agg")
    cells = notebook.cells
    names: dict[str, Any] = {}  # the lesson's own variables
    found: dict[str, Any] = {}
    shown: Counter[int] = Counter()  # how many still figures each cell has drawn
    wanted = only or [cell.id for cell in cells if _DRAWS.search(cell.source)]
    last = max((at for at, cell in enumerate(cells) if cell.id in wanted), default=-1)
    for at, cell in enumerate(cells[: last + 1]):
        if cell.cell_type != "code":
            continue
        nearby = cells[max(at - 2, 0) : at + 3]
        prose = " ".join(c.source for c in nearby if c.cell_type == "markdown")

        def record(
            draw: Callable, alt: str, cell_id: str = cell.id, prose: str = prose, **controls: Any
        ) -> None:
            if cell_id in wanted:
                stops = _chosen(controls, only[cell_id]) if only else grid(controls, prose)
                stem = folder / str(len(found))
                found[cell_id] = {"alt": alt} | _frames(draw, controls, stops, stem, not only)

        def show(drawing: Any, alt: str, at: int = at) -> None:
            if not only and narrow_figures.restack(_figure(drawing)):
                _save(drawing, folder / narrow_still(at, shown[at]))
            shown[at] += 1
            plt.close("all")

        with (
            mock.patch.object(explore, "sliders", record),
            mock.patch.object(plots, "show", show),
            contextlib.redirect_stdout(io.StringIO()),
            warnings.catch_warnings(action="ignore"),
        ):
            exec(cell.source, names)
    (folder / "sliders.json").write_text(json.dumps(found), encoding="utf-8")
    return folder


def narrow_still(cell: int, place: int) -> str:
    return f"still-{cell}-{place}-narrow.webp"


def grid(controls: dict[str, Any], prose: str) -> dict[str, list[Any]]:
    """Each control's ends and start, what the prose names, and other stops spread evenly."""
    named = {
        float(n.replace("−", "-").replace(",", ""))
        for n in re.findall(r"[-−]?\d+(?:,\d{3})*(?:\.\d+)?", prose)
    }
    every = {name: _stops(control) for name, control in controls.items()}
    kept = {
        name: {0, len(stops) - 1, _start(stops, controls[name])}
        | {k for k, stop in enumerate(stops) if stop in named}
        for name, stops in every.items()
    }

    def has_room(name: str) -> bool:
        count = len(kept[name])
        frames = math.prod(len(own) for own in kept.values())
        return count < min(len(every[name]), MOST_STOPS) and frames * (1 + 1 / count) <= MOST_FRAMES

    while with_room := [name for name in kept if has_room(name)]:
        sparsest = min(with_room, key=lambda name: len(kept[name]))
        kept[sparsest].add(_middle_of_widest_gap(kept[sparsest]))
    return {name: [every[name][k] for k in sorted(own)] for name, own in kept.items()}


def _middle_of_widest_gap(places: set[int]) -> int:
    low, high = max(itertools.pairwise(sorted(places)), key=lambda gap: gap[1] - gap[0])
    return (low + high) // 2


def _chosen(controls: dict[str, Any], asked: Stops) -> Stops:
    chosen = {name: [control.value] for name, control in controls.items()}
    for name, values in asked.items():
        chosen[name] = [stop for stop in _stops(controls[name]) if stop in values]
        if missing := [value for value in values if value not in chosen[name]]:
            raise CourseError(f"The lesson's slider for {name} does not stop at {missing[0]}.")
    return chosen


def _stops(control: Any) -> list[Any]:
    if hasattr(control, "options"):
        return list(control.options)
    count = round((control.max - control.min) / control.step) + 1
    return [round(control.min + k * control.step, 9) + 0 for k in range(count)]


def _start(stops: list[Any], control: Any) -> int:
    if control.value in stops:
        return stops.index(control.value)
    return int(np.argmin(np.abs(np.subtract(stops, control.value))))


def _figure(drawing: Any) -> Figure:
    return (drawing[0] if isinstance(drawing, list) else drawing).figure


def _save(drawing: Any, path: Path) -> None:
    Image.open(io.BytesIO(base64.b64decode(plots.png(drawing)))).save(path, quality=85)


def _frames(
    draw: Callable, controls: dict[str, Any], stops: Stops, stem: Path, narrow: bool
) -> dict[str, Any]:
    problems, results = {}, {}
    for places in itertools.product(*(range(len(own)) for own in stops.values())):
        frame = "-".join([stem.name, *map(str, places)])
        try:
            drawing = draw(**{name: stops[name][k] for name, k in zip(stops, places, strict=True)})
            figure = _figure(drawing)
            results[frame] = explore.in_words(figure)
            _save(drawing, stem.with_name(f"{frame}.webp"))
            if narrow:
                narrow = narrow_figures.restack(figure)  # one refusal holds for the whole slider
            if narrow:
                _save(drawing, stem.with_name(f"{frame}-narrow.webp"))
        except ValueError as problem:
            problems[frame] = str(problem)
            plt.close("all")
    described = [
        {"name": name.replace("_", " "), "stops": own, "start": _start(own, controls[name])}
        for name, own in stops.items()
    ]
    about = {"stem": stem.name, "controls": described, "narrow": narrow}
    return about | {"problems": problems, "results": results}
