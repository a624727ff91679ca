"""Each lesson's deck is a lecture of the right length, true to the lesson, that fits the screen."""

import base64
import functools
import io
import re
import shutil
import subprocess
import sys

import pytest
from browser import chromium_page
from PIL import Image
from support import ROOT

from regression_tools import listing, markup
from regression_tools.assignment import pairs
from regression_tools.errors import CourseError

sys.path.insert(0, str(ROOT / "scripts"))
import slide_decks  # noqa: E402
import slide_pages  # noqa: E402

PATHS = sorted(ROOT.glob("course/slides/*.md"))
FIRST = "01_simple_least_squares"
read = functools.cache(slide_decks.read)
each_deck = pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)
pytestmark = pytest.mark.xdist_group("slides")

# The numbers of the slides on which something leaves its box, or a figure is too small to read.
OVERFLOWING = """async () => {
  await Promise.all([...document.fonts].map((font) => font.load()));
  Reveal.layout();
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const box = (element) => element.getBoundingClientRect();
  const leaves = (a, b) => a.width > 0 && Math.max(
    b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom) > 2;
  return Reveal.getSlides().flatMap((slide, k) => {
    Reveal.slide(k);
    const all = (selector) => [...slide.querySelectorAll(selector)];
    const content = box(slide.querySelector(".content"));
    const faults = [
      ...all(".slide, h2, .content").filter((e) => leaves(box(e), screen)),
      ...all(".content :is(p, li, table, label, img, math > *)").filter(
        (e) => leaves(box(e), content)),
      ...all(".words, .words > p").filter((e) => e.scrollWidth > e.clientWidth + 2),
      ...all("img[src]").filter(
        (e) => Math.min(e.width / e.naturalWidth, e.height / e.naturalHeight) < 0.8),
    ];
    return faults.length ? [k + 1] : [];
  });
}"""


def numbers(text):
    text = text.replace("{,}", ",")
    return {float(n.replace(",", "")) for n in re.findall(r"\d+(?:,\d{3})*(?:\.\d+)?", text)}


def written(slide):
    return [slide.headline, *slide.lines]


def test_lessons_1_to_27_have_a_deck_for_each_sitting():
    wanted = set()
    for text in ROOT.glob("course/text/[0-9][0-9]_*.py"):
        if 1 <= int(text.name[:2]) <= 27:
            second = "## Second sitting" in text.read_text("utf-8")
            wanted |= {text.stem, f"{text.stem}.2"} if second else {text.stem}
    assert len(wanted) > 27
    assert {path.stem for path in PATHS} == wanted


@each_deck
def test_a_deck_opens_on_a_picture_and_lasts_fifty_minutes(path):
    slides = read(path).slides
    assert isinstance(slides[0].picture, slide_decks.Figure)
    assert 48 <= sum(slide.minutes for slide in slides) <= 52
    assert [slide.headline for slide in slides if len(slide.notes.split()) < 8] == []


@each_deck
def test_the_room_never_waits_a_quarter_of_an_hour_to_vote_or_predict(path):
    slides, waited = read(path).slides, 0
    assert sum(bool(slide.options) for slide in slides) >= 4
    for slide in slides:
        asks = slide.options or isinstance(slide.picture, slide_decks.Slider)
        waited = 0 if asks else waited + slide.minutes
        assert waited < 15, slide.headline


@each_deck
def test_a_slide_has_about_thirty_words_at_most(path):
    for slide in read(path).slides:
        prose = re.sub(r"\$+[^$]+\$+", "", " ".join(written(slide)))
        assert len(re.findall(r"[A-Za-z][\w'-]*", prose)) <= 35, slide.headline


@each_deck
def test_every_number_on_a_slide_or_in_its_notes_is_in_the_lesson(path):
    deck, known = read(path), set()
    for cell in pairs.read(deck.lesson).cells:
        known |= numbers(cell.source)
        for output in cell.get("outputs", []):
            known |= numbers(output.get("text") or output.get("data", {}).get("text/plain", ""))
    for slide in deck.slides:
        options = [f"{option.text} {option.reply}" for option in slide.options]
        said = " ".join([*written(slide), slide.notes, slide.question, *options])
        assert numbers(said) - known == set(), slide.headline


@each_deck
def test_every_formula_is_typeset(path):
    for slide in read(path).slides:
        for text in [*written(slide), slide.question, *(option.text for option in slide.options)]:
            assert not re.search(r"\$|\\[a-z]", markup.html(text)), text


def test_no_deck_is_among_the_files_that_go_to_students():
    assert [name for name in listing.package(ROOT) if "slides" in name] == []


def test_a_strip_of_a_figure_has_its_width_and_part_of_its_height(copy):
    copy.write_text("".join(f"# A\n@figure-galton {s}\n> 1 min.\n" for s in ["", "25-75"]), "utf-8")
    whole, strip = (
        Image.open(io.BytesIO(base64.b64decode(slide.picture.png)))
        for slide in slide_decks.read(copy).slides
    )
    assert strip.size == (whole.width, whole.height // 2)


@pytest.fixture
def copy(tmp_path):
    (tmp_path / "slides").mkdir()
    shutil.copy(ROOT / "course" / f"{FIRST}.ipynb", tmp_path)
    return shutil.copyfile(PATHS[0], tmp_path / "slides" / f"{FIRST}.md")


@pytest.mark.parametrize("tag", ["figure-galton", "question-units", "slider-line"])
def test_renaming_something_in_the_lesson_fails_the_build(copy, tag):
    lesson = copy.parents[1] / f"{FIRST}.ipynb"
    lesson.write_text(lesson.read_text("utf-8").replace(tag, f"{tag}-new"), "utf-8")
    with pytest.raises(CourseError, match=rf"{FIRST}.md, line \d+: The lesson has no {tag}\."):
        slide_decks.read(copy)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "has no slides"),
        ("Words", "starts with a headline"),
        ("# A\nWords", "needs notes"),
        ("# A\n? Which?\n- This => No.\n> 2 min. Ask.", "needs one reply"),
        ("# A\n@slider-line tilt=1,2", "for: intercept, slope"),
        ("# A\n@figure-galton\n@figure-squares", "room for one"),
        ("# A\n@figure-galton 60-40", "per cent from its top"),
    ],
)
def test_a_slip_in_a_deck_is_named(copy, text, message):
    copy.write_text(text, "utf-8")
    with pytest.raises(CourseError, match=message):
        slide_decks.read(copy)


@pytest.fixture(scope="module")
def page():
    with chromium_page() as page:
        page.context.set_offline(True)
        yield page


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The first deck, from the command. Only it has its slider drawn, since drawing is slow."""
    folder = tmp_path_factory.mktemp("slides")
    command = [sys.executable, ROOT / "scripts" / "build_slides.py", "1", "--to", folder]
    subprocess.run(command, check=True)
    return folder / f"{FIRST}.html"


def show(page, file, query=""):
    page.goto(file.as_uri() + query)
    page.wait_for_function("Reveal.isReady()")


def overflowing(page, file):
    show(page, file)
    found = set()
    for width, height in [(1280, 720), (1024, 768)]:
        page.set_viewport_size({"width": width, "height": height})
        found |= set(page.evaluate(OVERFLOWING))
    return sorted(found)


@each_deck
def test_no_slide_overflows(page, path, tmp_path):
    (file := tmp_path / "deck.html").write_text(slide_pages.page(read(path), None), "utf-8")
    assert overflowing(page, file) == []


def test_too_many_lines_too_long_a_formula_or_a_squeezed_figure_is_caught(page, copy):
    bodies = ["Fits", "Line\n" * 12, f"$${'x + ' * 40}x$$", f"@figure-anscombe\n$${'x+' * 9}x$$"]
    copy.write_text("".join(f"# A\n{body}\n> 1 min. Say.\n" for body in bodies), "utf-8")
    (file := copy.with_suffix(".html")).write_text(
        slide_pages.page(slide_decks.read(copy), None), "utf-8"
    )
    assert overflowing(page, file) == [2, 3, 4]


def test_a_slider_moves_offline_and_gives_the_keys_back(page, built):
    assert overflowing(page, built) == []
    at = page.evaluate("Reveal.getSlides().findIndex((slide) => slide.querySelector('input'))")
    page.evaluate("(at) => Reveal.slide(at)", at)
    picture = page.locator(".present img")
    before = picture.get_attribute("src")
    page.locator(".present input").last.click(position={"x": 2, "y": 10})
    assert picture.get_attribute("src") != before
    assert picture.evaluate("async (image) => (await image.decode(), image.naturalWidth)") > 0
    page.wait_for_function("document.activeElement === document.body")
    page.keyboard.press("PageDown")
    assert page.evaluate("Reveal.getIndices().h") == at + 1


def test_the_notes_window_gives_the_minutes_and_the_lessons_replies(page, built):
    show(page, built, "#/3")
    with page.expect_popup() as opened:
        page.keyboard.press("s")
    notes = opened.value.locator(".speaker-controls-notes .value")
    notes.get_by_text("4 min, from 7 to 11.").wait_for()
    assert read(PATHS[0]).slides[3].options[0].reply[:20] in notes.inner_text()
    opened.value.close()


def test_a_deck_prints_one_page_for_each_slide(page, built):
    show(page, built, "?print-pdf")
    page.wait_for_selector(".pdf-page")
    pdf = page.pdf(prefer_css_page_size=True)
    assert len(re.findall(rb"/Type /Page\b", pdf)) == len(read(PATHS[0]).slides)
