"""Build the lessons and student assignments as a static book, with sliders and the bundle."""

import argparse
import functools
import gc
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from regression_tools import layout, listing, progress_bar, threads

os.environ.update(threads.ONE_EACH)  # before numpy loads

import nbformat  # noqa: E402
import site_front  # noqa: E402
import site_pictures  # noqa: E402
import site_practice  # noqa: E402
import slider_frames  # noqa: E402
from bs4 import BeautifulSoup  # noqa: E402
from sphinx.cmd.build import build_main  # noqa: E402

ROOT = Path(__file__).resolve().parents[1]
CONFIG = Path(__file__).resolve().with_name("site")
BUNDLE = "regression-course.zip"
MOST_MB = 100
HOW_TO_RUN = """\
<p class="how-to-run">To run this page, <a href="{up}{bundle}" download>download the course</a>,
<a href="{up}docs/students.html">start it</a> and open <code>{name}</code>.</p>"""


def listed_units() -> list[layout.Unit]:
    listed = {ROOT / name for name in listing.notebooks(ROOT)}
    return [unit for unit in layout.units(ROOT) if listed & {unit.lesson, unit.release}]


def stage(source: Path, frames: dict[Path, Path], site: Path) -> None:
    """Copy in the pages, and nothing else, so that Sphinx never sees a solution."""
    units = listed_units()
    lessons = [unit.lesson for unit in units if unit.lesson.is_file()]
    primers = [page for page in lessons if page.name.startswith("primer")]
    practice = [page for page in lessons if page.stem == "practice"]
    others = [p for p in lessons if not p.name[0].isdigit() and p not in [*primers, *practice]]
    set_work = [unit for unit in units if unit.release.is_file()]
    parts = {
        "Lessons": [page for page in lessons if page.name[0].isdigit()],
        "Test yourself": practice,
        "Primers": primers,
        "Reference": [*others, ROOT / "docs" / "students.md", *ROOT.glob("docs/data.md")],
        "Assignments": [unit.release for unit in set_work if not unit.is_case],
        "Cases": [unit.release for unit in set_work if unit.is_case],
    }
    index = site_front.page(ROOT, frames, site, BUNDLE)
    for caption, pages in parts.items():
        names = [page.relative_to(ROOT).as_posix() for page in pages]
        index += "\n".join(["\n```{toctree}", f":caption: {caption}", ":hidden:", "", *names])
        index += "\n```\n"
        for page, name in zip(pages, names, strict=True):
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            if page.suffix == ".ipynb":
                nbformat.write(for_reading(page, name, frames.get(page)), source / name)
            else:
                shutil.copy(page, source / name)
    (source / "index.md").write_text(index, encoding="utf-8")


def for_reading(page: Path, name: str, frames: Path | None) -> nbformat.NotebookNode:
    notebook = nbformat.read(page, as_version=4)
    up = "../" * name.count("/")
    notebook.metadata.language_info = {"name": "python", "pygments_lexer": "ipython3"}
    if page.stem == "practice":  # the page has its own practice, in place of the notebook's
        app = nbformat.v4.new_markdown_cell(site_practice.APP)
        notebook.cells = [app if cell.cell_type == "code" else cell for cell in notebook.cells]
    sliders = json.loads((frames / "sliders.json").read_bytes()) if frames else {}
    folder = f"{up}frames/{page.stem}/"
    for at, cell in enumerate(notebook.cells):
        shown = [o for o in cell.get("outputs", []) if "image/png" in o.get("data", {})]
        for place, output in enumerate(shown):  # myst-nb would drop an image's own alt text
            source = f"data:image/png;base64,{output.data['image/png']}"
            alt = output.metadata.get("image/png", {}).get("alt", "")
            file = slider_frames.narrow_still(at, place)
            narrow = folder + file if frames and (frames / file).is_file() else ""
            output.data = {"text/html": site_pictures.figure(source, alt, narrow)}
        if about := sliders.get(cell.id):
            figure = site_pictures.slider(about, folder)
            cell.outputs[-1:] = [nbformat.v4.new_output("display_data", {"text/html": figure})]
    if any(cell.cell_type == "code" for cell in notebook.cells):
        title, _, rest = notebook.cells[0].source.partition("\n")
        how_to_run = HOW_TO_RUN.format(up=up, bundle=BUNDLE, name=name)
        notebook.cells[0].source = f"{title}\n\n{how_to_run}\n{rest}"
    return notebook


def copy_frames(frames: dict[Path, Path], site: Path) -> None:
    for lesson, folder in frames.items():
        (site / "frames" / lesson.stem).mkdir(parents=True, exist_ok=True)
        for path in folder.iterdir():
            if re.fullmatch(r"(still)?[\d-]+(narrow)?\.webp", path.name):
                shutil.copy(path, site / "frames" / lesson.stem)


def index_terms(site: Path) -> None:
    """List where each term of the glossary is taught, for the search page to put first."""
    terms = []
    for glossary in site.glob("course/glossary.html"):
        page = BeautifulSoup(glossary.read_bytes(), "html.parser")
        for row in page.select("tr:has(strong):has(a)"):
            term, meaning, place = row("td")
            name = term.get_text()
            parts = [part.strip() for part in re.split("[()]", name)]
            spellings = [name, *(part for part in parts if part)]
            terms.append(
                [spellings, meaning.get_text(), f"course/{place.a['href']}", place.a.get_text()]
            )
    (site / "_static" / "terms.js").write_text(
        f"const TERMS = {json.dumps(terms)};", encoding="utf-8"
    )


def main() -> int:
    """A broken link or an unknown LaTeX command is reported, and fails the build."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", nargs="?", type=Path, default=ROOT / "build" / "site")
    parser.add_argument(
        "--sliders", default="", metavar="01,02", help="draw only these, to be quick"
    )
    parser.add_argument(
        "--draws", type=int, default=site_practice.DRAWS, help="of each practice question"
    )
    options = parser.parse_args()
    gc.set_threshold(50_000)  # Sphinx keeps every page in memory, as millions of objects
    site = options.site.resolve()
    wanted = tuple(options.sliders.split(","))
    if (site / "searchindex.js").is_file():  # an earlier build, which may have pages since removed
        shutil.rmtree(site)
    lessons = [u.lesson for u in listed_units() if u.lesson.is_file() and u.name.startswith(wanted)]
    with ProcessPoolExecutor() as pool, tempfile.TemporaryDirectory() as scratch:
        draw = functools.partial(slider_frames.draw, cache=ROOT / "build" / "frames")
        drawn = progress_bar.shown(pool.map(draw, lessons), len(lessons), "Drawing figures ")
        frames = dict(zip(lessons, drawn, strict=True))
        ask = functools.partial(
            site_practice.draw, draws=options.draws, cache=ROOT / "build" / "practice"
        )
        listed = [ROOT / name for name in listing.contents("course/questions")]
        files = [path for path in listed if path.is_file()]
        questions = list(progress_bar.shown(pool.map(ask, files), len(files), "Drawing questions "))
        source = Path(scratch, "source")
        stage(source, frames, site)
        folders = ["-c", CONFIG, "-d", Path(scratch, "doctrees"), source, site]
        quiet = [] if sys.stdout.isatty() else ["-q"]  # at a terminal, Sphinx shows its progress
        status = build_main([*quiet, "-W", "--keep-going", *map(str, folders)])
    copy_frames(frames, site)
    site_practice.publish(site, questions)
    index_terms(site)
    regress = Path(sys.executable).with_name("regress")
    status |= subprocess.run([regress, "bundle", "--public", site / BUNDLE], cwd=ROOT).returncode
    size = sum(path.stat().st_size for path in site.rglob("*")) / 1e6
    if size > MOST_MB:
        print(f"The site is {size:.0f} MB, and must stay under {MOST_MB}.", file=sys.stderr)
        status |= 1
    print("The site has faults, listed above." if status else f"Open {site / 'index.html'}")
    return status


if __name__ == "__main__":
    sys.exit(main())
