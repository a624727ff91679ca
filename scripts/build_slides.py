"""Build the lecture decks in course/slides/, each as one HTML file that works offline."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from importlib.util import find_spec
from pathlib import Path

import slide_decks
import slide_pages
import slider_frames

from regression_tools import progress_bar
from regression_tools.errors import CourseError

ROOT = Path(__file__).resolve().parents[1]


def build(deck: slide_decks.Deck, folder: Path) -> None:
    sliders = {
        slide.picture.cell_id: slide.picture.stops
        for slide in deck.slides
        if isinstance(slide.picture, slide_decks.Slider)
    }
    cache = ROOT / "build" / "slide-frames"
    try:
        frames = slider_frames.draw(deck.lesson, cache, sliders) if sliders else None
    except CourseError as problem:
        raise CourseError(f"{deck.name}.md: {problem}") from None
    (folder / f"{deck.name}.html").write_text(slide_pages.page(deck, frames), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", nargs="*", type=int, help="lesson numbers (default: all)")
    parser.add_argument("--to", type=Path, default=ROOT / "build" / "slides", help="the folder")
    options = parser.parse_args()
    if not find_spec("sphinx_revealjs"):
        raise CourseError('Decks need reveal.js. Run: pip install -c constraints.txt -e ".[teach]"')
    paths = sorted(ROOT.glob("course/slides/[0-9][0-9]_*.md"), key=lambda path: path.stem)
    if absent := set(options.lessons) - {int(path.name[:2]) for path in paths}:
        raise CourseError(f"Lesson {min(absent)} has no deck in course/slides/.")
    decks = [slide_decks.read(path) for path in paths]
    wanted = [d for d in decks if not options.lessons or int(d.name[:2]) in options.lessons]
    options.to.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor() as pool:
        built = pool.map(build, wanted, [options.to] * len(wanted))
        list(progress_bar.shown(built, len(wanted), "Building decks "))
    titles = {d.name: d.title for d in decks if (options.to / f"{d.name}.html").is_file()}
    (options.to / "index.html").write_text(slide_pages.index(titles), encoding="utf-8")
    print(f"Open {options.to / 'index.html'}")


if __name__ == "__main__":
    try:
        main()
    except (CourseError, OSError) as problem:
        sys.exit(str(problem))
