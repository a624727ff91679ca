"""Every link between notebooks works, in the checkout and in a student's folder.

tests/student/test_site.py follows the same links on the site.
"""

import functools
from pathlib import Path
from urllib.parse import unquote, urlsplit

import nbformat
import pytest
from markdown_it import MarkdownIt
from support import ASSIGNMENTS, LESSONS, ROOT, UNITS

from regression_tools.assignment import pairs
from regression_tools.student import folder, materials


@functools.cache
def links_and_anchors(path):
    """JupyterLab's anchor for a heading is its text, with hyphens for spaces."""
    links, anchors = [], {""}
    for cell in pairs.read(path).cells:
        tokens = MarkdownIt().parse(cell.source) if cell.cell_type == "markdown" else []
        for before, token in zip(tokens, tokens[1:], strict=False):
            parts = token.children or []
            links += [part.attrs["href"] for part in parts if part.type == "link_open"]
            if before.type == "heading_open":
                anchors.add("".join(part.content for part in parts).replace(" ", "-"))
    return links, anchors


def broken_links(root, notebooks):
    broken = []
    for notebook in notebooks:
        for link in links_and_anchors(notebook)[0]:
            address = urlsplit(link)
            if address.scheme:
                continue
            target = (notebook.parent / unquote(address.path or notebook.name)).resolve()
            if not (target.is_relative_to(root) and target.is_file()) or (
                address.fragment and unquote(address.fragment) not in links_and_anchors(target)[1]
            ):
                broken.append(f"{notebook.relative_to(root).as_posix()}: {link}")
    return broken


def test_every_link_works_in_the_checkout():
    masters = [UNITS[name].master for name in ASSIGNMENTS]
    assert broken_links(ROOT, [*materials.notebooks(ROOT).values(), *masters]) == []


def test_every_link_works_in_a_students_folder(tmp_path):
    folder.refresh(tmp_path)
    notebooks = list(tmp_path.rglob("*.ipynb"))
    assert len(notebooks) == len(LESSONS) + len(ASSIGNMENTS)
    assert broken_links(tmp_path, notebooks) == []


def test_every_link_in_a_released_notebook_still_lands_on_its_section():
    """Students keep the notebooks that they were given, and feedback repeats their links."""
    links = Path(__file__).with_name("released_links.txt").read_text("utf-8").split()
    assert len(links) > 200
    places = [link.partition("#") for link in links]
    lost = [
        page + mark + anchor
        for page, mark, anchor in places
        if anchor not in links_and_anchors(ROOT / "course" / page)[1]
    ]
    assert lost == []


def test_the_start_page_leads_to_every_lesson_and_assignment():
    start = ROOT / materials.START_PAGE
    linked = {(start.parent / link).resolve() for link in links_and_anchors(start)[0]}
    assert set(materials.notebooks(ROOT).values()) - linked == {start}


@pytest.mark.parametrize("link", ["gone.ipynb", "page.ipynb#Other", "#one-two", "../out.ipynb"])
def test_a_missing_file_a_wrong_anchor_or_a_link_out_of_the_folder_is_caught(tmp_path, link):
    text = f"# %% [markdown]\n# ## One two\n#\n# [good](page.ipynb#One-two) [bad]({link})\n"
    page = tmp_path / "work" / "page.ipynb"
    page.parent.mkdir()
    for path in (page, tmp_path / "out.ipynb"):
        nbformat.write(pairs.from_text(text), path)
    assert broken_links(page.parent, [page]) == [f"page.ipynb: {link}"]
