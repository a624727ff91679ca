"""The static book: linked, searchable, typeset, readable offline, and free of secrets."""

import contextlib
import functools
import http.server
import json
import re
import shutil
import subprocess
import sys
import threading
import zipfile
from urllib.parse import unquote, urlsplit

import leaks
import pytest
from browser import barriers, chromium_page, screenshot
from bs4 import BeautifulSoup
from playwright.sync_api import expect
from support import ROOT, UNITS
from typed_numbers import TYPED

from regression_course import bank
from regression_course.practice import rounds
from regression_tools.assignment import pairs
from regression_tools.student import materials

pytestmark = pytest.mark.xdist_group("site")
UNIT = "01_simple_least_squares"


def build(root, site):
    command = [sys.executable, root / "scripts" / "build_site.py", site, "--sliders", "00,01"]
    command += ["--draws", "2"]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return tmp_path_factory.mktemp("site")


@pytest.fixture(scope="module")
def outcome(site):
    return build(ROOT, site)


@pytest.fixture(scope="module")
def pages(site, outcome):
    return {path: BeautifulSoup(path.read_bytes(), "html.parser") for path in site.rglob("*.html")}


def test_the_build_reports_no_fault(outcome):
    assert (outcome.returncode, outcome.stderr) == (0, "")


def test_every_link_and_anchor_works_and_nothing_loads_from_the_network(pages):
    anchors = {
        path: {"", *(tag["id"] for tag in page.select("[id]"))} for path, page in pages.items()
    }
    broken = []
    for path, page in pages.items():
        for tag in page.select("a[href], link[href], [src]"):
            address = urlsplit(tag.get("href") or tag["src"])
            if address.scheme == "data" or (address.netloc and tag.name == "a"):
                continue
            target = (path.parent / unquote(address.path)).resolve() if address.path else path
            known = unquote(address.fragment) in anchors.get(target, {""})
            if address.netloc or not target.is_file() or not known:
                broken.append((path.name, address.geturl()))
    assert broken == []


def test_each_page_has_its_figures_mathematics_and_fold_open_answers(site, pages):
    for name, path in materials.notebooks(ROOT).items():
        cells = pairs.read(path).cells
        article = pages[(site / name).with_suffix(".html")].article
        prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
        images = [
            o.metadata.get("image/png")
            for c in cells
            for o in c.get("outputs", [])
            if "metadata" in o
        ]
        assert [tag["alt"] for tag in article.select("img:not(.sliders *)")] == [
            i.alt for i in images if i
        ], name
        assert len(article.select("details > summary")) == prose.count("<details>"), name
        assert len(article("math")) >= len(re.findall(r"\$\$[^$]+\$\$|\$[^$]+\$", prose)), name
        has_code = any(c.cell_type == "code" for c in cells)
        assert bool(article.select(".how-to-run, #practice-box")) == has_code
        two_parts = article.select("msup, msub, mfrac, mover, munder")
        assert [tag for tag in two_parts if len(tag(recursive=False)) != 2] == [], name
        verbatim = {id(text) for tag in article(["pre", "code", "style"]) for text in tag.strings}
        texts = [text for text in article.strings if id(text) not in verbatim]
        assert [text for text in texts if re.search(r"\$|\\[a-z]|\*\*", text)] == [], name


def test_the_site_holds_no_secret(site, pages):
    assert len(pages) > len(UNITS)
    files = leaks.unpacked(site)
    assert leaks.search(files) == [] and leaks.lab_notes(files) == []


def test_a_planted_master_is_found_and_a_broken_link_fails_the_build(tmp_path):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    for source, name in [
        (ROOT / "docs" / "students.md", "docs/students.md"),
        (UNITS[UNIT].master, f"solutions/{UNIT}/assignment_01.ipynb"),
        (UNITS[UNIT].master, f"exercises/{UNIT}/assignment_01.ipynb"),
    ]:
        (tmp_path / name).parent.mkdir(parents=True)
        shutil.copy(source, tmp_path / name)
    outcome = build(tmp_path, tmp_path / "site")
    assert outcome.returncode and f"{UNIT}.ipynb" in outcome.stderr
    found = {leak[1:] for leak in leaks.search(leaks.unpacked(tmp_path / "site"))}
    assert found >= {(s.unit, s.cell, s.kind) for s in leaks.secrets() if s.unit == UNIT} != set()


def test_a_reader_offline_can_search_and_open_an_answer(site, outcome):
    with chromium_page() as page:
        page.context.set_offline(True)
        page.goto((site / "index.html").as_uri())
        screenshot(page, "site-1-index")
        page.get_by_placeholder("Search").fill("Anscombe")
        page.keyboard.press("Enter")
        result = page.locator("#search-results").get_by_role("link", name="1. Simple least squares")
        expect(result).to_be_visible()
        screenshot(page, "site-2-search")
        result.click()

        fraction = page.locator("math[display=block] mfrac").first
        fraction.scroll_into_view_if_needed()
        top, bottom = (part.bounding_box() for part in fraction.locator("> *").all())
        assert top["y"] + top["height"] <= bottom["y"]
        screenshot(page, "site-3-mathematics")

        answer = page.locator("details p").first
        expect(answer).to_be_hidden()
        page.locator("details summary").first.click()
        expect(answer).to_be_visible()
        screenshot(page, "site-4-answer")


def test_a_slider_loads_its_frames_on_demand_and_shows_a_still_without_scripts(site, outcome):
    address = (site / "course" / f"{UNIT}.html").as_uri()
    with chromium_page() as page:
        loaded = set()
        page.on("request", lambda request: ".webp" in request.url and loaded.add(request.url))
        page.goto(address)
        box, picture = page.locator(".sliders"), page.locator(".sliders img")
        box.scroll_into_view_if_needed()
        expect(box.locator("output")).to_have_text(["3", "0.5"])
        still = picture.screenshot()
        box.get_by_label("slope").press("End")
        expect(box.locator("output")).to_have_text(["3", "2"])
        page.wait_for_function("document.querySelector('.sliders img').complete")
        assert picture.screenshot() != still and picture.evaluate("e => e.naturalWidth") > 300
        assert len(loaded) == 2
        screenshot(page, "site-5-slider")

        plain = page.context.browser.new_page(java_script_enabled=False)
        plain.goto(address)
        assert plain.locator(".sliders input").count() == 0
        assert plain.locator(".sliders img").bounding_box()["height"] > 200


def test_every_glossary_term_leads_first_to_the_section_that_teaches_it(site, pages):
    rows = pages[site / "course" / "glossary.html"].select("tr:has(strong)")
    # Where a term is in several lessons, the glossary puts first the one that explains it.
    taught = {row.strong.get_text(): f"course/{row('td')[-1].a['href']}" for row in rows}
    terms = (site / "_static" / "terms.js").read_text("utf-8").partition("=")[2].rstrip(";")
    assert {spellings[0]: href for spellings, _, href, _ in json.loads(terms)} == taught
    with chromium_page() as page:
        for typed, term in [
            ("P value", "p-value"),
            ("sse", "sum of squared errors (SSE)"),
            ("bias", "bias"),
            ("regularization", "regularisation"),
            ("multicollinearity", "collinear (multicollinearity)"),
            ("heteroskedasticity", "unequal variance (heteroscedasticity)"),
            ("KNN", "k-nearest neighbours (KNN)"),
            ("k nearest neighbors", "k-nearest neighbours (KNN)"),
        ]:
            page.goto(f"{(site / 'search.html').as_uri()}?q={typed}")
            expect(page.locator("#search-results li a").first).to_have_attribute(
                "href", taught[term]
            )


def test_a_search_for_p_value_does_not_light_up_every_p(site, outcome):
    with chromium_page() as page, served(site) as address:
        page.goto(f"{address}/search.html?q=p-value")
        page.locator("#search-results li a").first.click()
        expect(page.locator("article .highlighted").first).to_be_attached()
        assert "p" not in page.locator("article .highlighted").all_text_contents()


def test_the_front_page_has_a_slider_the_routes_and_every_unit(site, pages):
    front = pages[site / "index.html"].article
    assert front.select_one(".sliders img") and len(front.select("tbody tr")) == 4
    cards = front.select(".cards a")
    assert len(cards) == sum(unit.has_master for unit in UNITS.values())
    assert all(card.strong.get_text().endswith("?") for card in cards)
    assert all(card.img for card in cards if "case_" not in card["href"])


def test_a_slider_speaks_shows_that_it_is_loading_and_agrees_with_its_picture(site, outcome):
    with chromium_page() as page, served(site) as address:
        page.goto(f"{address}/index.html")
        box, waiting = page.locator(".sliders"), []
        spoken = box.get_by_role("status").last
        before = spoken.text_content()
        page.route("**/frames/**", lambda route: waiting.append(route))
        with page.expect_request("**/frames/**"):
            box.get_by_label("slope").press("End")
        expect(box.get_by_role("button")).to_have_attribute("aria-busy", "true")
        assert re.search(r"\d", spoken.text_content()) and spoken.text_content() != before
        waiting[0].continue_()
        page.unroute("**/frames/**")
        expect(box.get_by_role("button")).to_have_attribute("aria-busy", "false")

        page.goto(f"{address}/search.html")
        page.go_back()
        page.wait_for_function("""() => {
            const places = [...document.querySelectorAll(".sliders input")].map(e => e.value);
            return document.querySelector(".sliders img").src.endsWith(`-${places.join("-")}.webp`);
        }""")


def test_the_menu_and_the_figures_work_by_keyboard(site, outcome):
    with chromium_page() as page:
        page.set_viewport_size({"width": 640, "height": 800})
        page.goto((site / "course" / f"{UNIT}.html").as_uri())
        for _ in range(30):
            page.keyboard.press("Tab")
            assert not page.evaluate("!!document.activeElement.closest('aside')")
        opener = page.get_by_role("button", name="Toggle site navigation sidebar")
        opener.press("Enter")
        expect(page.locator(".sidebar-drawer :focus")).to_be_in_viewport()
        page.keyboard.press("Escape")
        expect(opener).to_be_focused()

        figure = page.locator("button.figure").first
        figure.press("Enter")
        expect(page.locator("dialog img")).to_be_visible()
        assert barriers(page) == []
        page.keyboard.press("Escape")
        expect(figure).to_be_focused()


def test_on_a_phone_every_figure_is_laid_out_to_be_read_without_zooming(site, outcome):
    with chromium_page() as page:
        page.set_viewport_size({"width": 360, "height": 740})
        shrunk = "all => all.map(img => img.getBoundingClientRect().width / img.naturalWidth)"
        for name, scrolls in [(UNIT, False), ("primer_python", True)]:  # the second has diagrams
            page.goto((site / "course" / f"{name}.html").as_uri())
            assert min(page.locator("article img").evaluate_all(shrunk)) > 0.7
            assert bool(page.locator(".scrolls img").count()) == scrolls
            assert page.evaluate("document.documentElement.scrollWidth") == 360
        page.goto((site / "course" / "glossary.html").as_uri())
        sizes = "all => all.map(link => Math.min(link.offsetWidth, link.offsetHeight))"
        assert min(page.locator("td:last-child a").evaluate_all(sizes)) >= 24


@pytest.mark.parametrize(
    ("name", "width"),
    [
        ("index.html", 1280),
        (f"course/{UNIT}.html", 1280),
        (f"course/{UNIT}.html", 360),
        (f"exercises/{UNIT}/assignment_01.html", 1280),
        ("exercises/case_1_dirty_table/case_1.html", 360),
        ("course/choosing_a_model.html", 360),
        ("course/practice.html", 360),
        ("docs/students.html", 360),
        ("search.html?q=lasso", 1280),
    ],
)
def test_axe_finds_nothing_serious(site, outcome, name, width):
    with chromium_page() as page, served(site) as address:
        page.set_viewport_size({"width": width, "height": 800})
        page.goto(f"{address}/{name}")
        page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
        if "search" in name:
            expect(page.locator(".search-summary")).to_contain_text("finished")
        if "practice" in name:
            assert barriers(page) == []
            page.get_by_role("button", name="Ten mixed questions").click()
            page.get_by_role("button", name="I don't know").click()
        assert barriers(page) == []


def test_a_lesson_loads_under_2_mb_before_a_slider_is_touched(site, pages):
    for path, page in pages.items():
        addresses = {
            tag.get("src") or tag["href"] for tag in page.select("[src], link[rel=stylesheet]")
        }
        files = [path.parent / urlsplit(a).path for a in addresses if not a.startswith("data:")]
        assert sum(file.stat().st_size for file in [path, *files]) < 2e6, path.name


def test_the_bundle_can_be_downloaded_from_a_lesson_and_holds_no_secret(site, pages):
    link = pages[site / "course" / f"{UNIT}.html"].select_one(".how-to-run a[download]")
    with chromium_page() as page, served(site) as address:
        page.goto(f"{address}/course/{UNIT}.html")
        with page.expect_download() as download:
            page.get_by_role("link", name=link.get_text()).click()
        assert (
            f"regression-course/{materials.START_PAGE}"
            in zipfile.ZipFile(download.value.path()).namelist()
        )
        assert leaks.search(leaks.unpacked(download.value.path())) == []


def test_on_a_phone_no_formula_is_cut_off_and_a_tap_enlarges_a_figure(site, pages):
    too_wide = """[...document.querySelectorAll("article math > *")].filter(formula => {
        const box = formula.getBoundingClientRect();
        return !formula.closest("table") && box.width && (box.left < 0 || box.right > 390);
    }).map(formula => formula.textContent)"""
    with chromium_page() as page:
        page.set_viewport_size({"width": 390, "height": 800})
        for path in [path for path in pages if pages[path].select("div.math")]:
            page.goto(path.as_uri())
            assert page.evaluate(too_wide) == [], path.name
        page.goto((site / "course" / f"{UNIT}.html").as_uri())
        page.locator("article img").first.click()
        assert page.locator("dialog img").bounding_box()["width"] > 600
        screenshot(page, "site-6-enlarged")


def test_practice_works_on_a_phone_by_keyboard_and_brings_back_what_was_missed(site, outcome):
    def press(name):
        """Tab to the control, as someone with no mouse would."""
        control = app.get_by_role("button", name=name)
        expect(control).to_be_visible()
        for _ in range(200):
            if control.evaluate("control => control === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {name}.")

    def find(words):
        press("Ten mixed questions")
        for place in range(1, 11):
            expect(app).to_contain_text(f"Question {place} of 10")
            assert page.evaluate("document.documentElement.scrollWidth") <= 360
            if words in (text := app.inner_text()):
                return text.partition("of 10")[2]
            press("I don't know")
            press("Next")
        pytest.fail("The round did not hold the question.")

    with chromium_page() as page, served(site) as address:
        page.set_viewport_size({"width": 360, "height": 740})
        page.clock.set_fixed_time("2027-02-01T12:00")
        page.goto(f"{address}/course/practice.html")
        app = page.locator("#practice-box")
        expect(page.get_by_role("heading", name="How it works")).to_be_visible()
        first = find("for whom nothing changes")
        before, after = re.findall(r"averaged (\d+)", first)
        page.keyboard.press("Tab")
        app.get_by_label("Your answer").fill("1,579")
        page.keyboard.press("Enter")
        expect(app.get_by_role("alert")).to_contain_text("Do you mean 1579 or 1.579?")
        app.get_by_label("Your answer").fill(f"{int(after) - int(before)},0")
        page.keyboard.press("Enter")
        expect(app).to_contain_text("That is their whole change.")
        expect(app).to_contain_text(f"With nothing done, a group at {before}")
        expect(app.get_by_role("link")).to_have_attribute(
            "href", f"{UNIT}.html#Regression-to-the-mean"
        )
        screenshot(page, "site-7-practice")

        page.clock.set_fixed_time("2027-02-02T08:00")
        page.reload()
        expect(app).to_contain_text(re.compile("due now.*Shaky: 1. .*Regression to the mean"))
        app.get_by_label("I have got as far as").select_option("09_support_vector_regression")
        assert find("for whom nothing changes") != first

        page.evaluate("localStorage.setItem(RECORD_KEY, '{')")
        page.reload()
        expect(app.get_by_role("alert")).to_contain_text("set aside")
        assert "{" in page.evaluate("Object.values(localStorage)")
        press("Mock exam")
        press("I don't know")
        expect(app).not_to_contain_text("Answer:")
        press("Stop")
        expect(app).to_contain_text(re.compile("You got 0 of 1 right.*Answer:", re.S))


def test_the_sites_practice_reads_numbers_as_the_notebook_does(site, outcome):
    read = (
        "([text, percent]) => { try { return readNumber(text, percent) } catch (e) { return "
        "e.message } }"
    )
    with chromium_page() as page:
        page.goto((site / "course" / "practice.html").as_uri())
        for text, percent, meant in TYPED:
            found = page.evaluate(read, [text, percent])
            assert meant in found if isinstance(meant, str) else found == pytest.approx(meant), text


def test_practice_has_every_open_template_and_none_that_is_kept_back(site, pages):
    drawn = {path.stem for path in site.glob("practice/*.js")} - {"index"}
    assert drawn == {template.name for template in rounds.self_marking()}
    files = leaks.unpacked(site) | leaks.unpacked(site / "regression-course.zip")
    assert leaks.kept_back_templates(files) == []
    for template in bank.open_templates():
        lesson = pages[site / "course" / f"{template.unit}.html"]
        assert lesson.find(id=template.anchor), template.name


@contextlib.contextmanager
def served(folder):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
