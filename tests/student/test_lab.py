"""A student's first session, in a real browser."""

import copy
import os
import re
import shutil
import time
import urllib.error
import urllib.request
import uuid
from datetime import date, timedelta

import nbformat
import psutil
import pytest
from browser import PATIENCE, chromium_page, jupyter_server, screenshot
from playwright.sync_api import expect
from support import master

from regression_course import bank
from regression_course.practice import record
from regression_tools.assignment.questions import WRITTEN_BLANK
from regression_tools.student import editions, materials, progress, saves

pytestmark = pytest.mark.xdist_group("lab")


@pytest.fixture(scope="module")
def work(tmp_path_factory):
    return tmp_path_factory.mktemp("lab") / "mon cours d'été"


@pytest.fixture(scope="module")
def server(work):
    command = [shutil.which("regress"), "lab", work.name]
    not_activated = {"PATH": os.defpath}
    with jupyter_server(command, work.parent, work.parent / "state", not_activated) as server:
        yield server


def status(address):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with direct.open(address) as response:
            return response.status
    except urllib.error.HTTPError as error:
        return error.code


def test_the_server_listens_on_loopback_and_wants_its_token(server):
    sockets = server.process.net_connections()
    assert {s.laddr.ip for s in sockets if s.status == psutil.CONN_LISTEN} == {"127.0.0.1"}
    assert status(f"{server.url}api/contents") == 403
    assert status(server.address(f"api/contents/{materials.START_PAGE}")) == 200


def test_the_teachers_pages_are_not_served(server):
    for path in ("formgrader", "formgraders", "assignments"):
        assert status(server.address(path)) == 404


class Notebook:
    """The notebook in front, once its kernel is ready."""

    def __init__(self, page, name, new=True):
        self.page = page
        tab = page.locator(".lm-TabBar-tab.jp-mod-current", has_text=name)
        self.panel = page.locator(f"#{tab.get_attribute('data-id')}")
        # The kernel's first reply stamps the notebook, which marks it as unsaved. An autosave can
        # clear the mark at once, so look at every frame.
        if new:
            unsaved = f".jp-mod-dirty[data-id='{tab.get_attribute('data-id')}']"
            page.wait_for_function("selector => document.querySelector(selector)", arg=unsaved)
        expect(page.locator("#jp-main-statusbar")).to_contain_text("Idle")

    def scroll_to(self, target):
        """JupyterLab draws only the cells near the screen, so go down until `target` is one."""
        scroller = self.panel.locator(".jp-WindowedPanel-outer")
        for _ in range(1000):
            if target.count() and target.first.is_visible():
                target.first.evaluate("element => element.scrollIntoView({block: 'center'})")
                return target.first
            scroller.evaluate(
                "s => s.scrollTop = s.scrollTop + s.clientHeight + 2 < s.scrollHeight"
                " ? s.scrollTop + 500 : 0"
            )
            self.page.wait_for_timeout(200)
        pytest.fail(f"The notebook has no {target}")

    def cell(self, text):
        return self.scroll_to(self.panel.locator(".jp-CodeCell", has_text=text))

    def follow(self, text):
        self.scroll_to(self.panel.get_by_role("link", name=text, exact=True)).click()

    def run_down_to(self, text):
        self.cell(text).locator(".jp-InputPrompt").click()
        self.page.get_by_role("menuitem", name="Run", exact=True).click()
        self.page.get_by_role("menuitem", name="Run All Above Selected Cell").click()
        return self.run(text)

    def run(self, text):
        self.cell(text).locator(".jp-InputPrompt").click()
        self.page.keyboard.press("Control+Enter")
        return self.cell(text).locator(".jp-OutputArea")

    def retype(self, text, source):
        self.cell(text).locator(".cm-content").click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(source)

    def saving(self):
        """Waits for the checkpoint that ends a save by hand. An autosave makes none."""
        return self.page.expect_response(
            lambda response: response.request.method == "POST" and "/checkpoints" in response.url
        )

    def save(self):
        with self.saving():
            self.page.keyboard.press("ControlOrMeta+s")


def test_a_student_follows_a_lesson_moves_a_slider_and_mends_an_answer(server, work):
    with chromium_page() as page:
        refused = []
        page.on("response", lambda reply: reply.status >= 400 and refused.append(reply.url))
        page.goto(server.address())
        start = Notebook(page, "00_start_here")
        expect(page.get_by_role("heading", name="The map of the course")).to_be_visible()
        expect(page.get_by_role("menuitem", name=re.compile("nbgrader", re.I))).to_have_count(0)
        screenshot(page, "1-start")
        start.save()
        handed_out = (materials.root() / materials.START_PAGE).read_bytes()
        saved = (work / materials.START_PAGE).read_bytes()
        assert saved != handed_out and editions.signature(saved) == editions.signature(handed_out)

        start.follow("1. Simple least squares")
        lesson = Notebook(page, "01_simple_least_squares")
        screenshot(page, "2-lesson")
        sliders = lesson.run_down_to("explore.sliders(")
        picture = sliders.get_by_alt_text("The five points with your line")
        before = picture.get_attribute("src")
        lesson.scroll_to(picture)
        screenshot(page, "3-slider")
        sliders.locator(".noUi-base").nth(1).click()
        expect(picture).not_to_have_attribute("src", before)
        screenshot(page, "4-slider-moved")

        lesson.follow("assignment 1")
        assignment = Notebook(page, "assignment_01")
        answer, checks = "def sum_squared_errors(", "def test_sum_squared_errors("
        expect(assignment.run_down_to(checks)).to_contain_text("Not attempted.")
        for name, body, message in [
            ("5-wrong", "np.mean((a - p) ** 2)", "That is the mean of the squares."),
            ("6-right", "np.sum((a - p) ** 2)", "sum_squared_errors: passed the visible checks."),
        ]:
            assignment.retype(answer, f"{answer}a, p):\n    return {body}")
            assignment.run(answer)
            output = assignment.run(checks)
            expect(output).to_contain_text(message)
            expect(output).not_to_contain_text("Traceback")
            screenshot(page, name)
        assignment.save()

        assignment.follow("Residuals and their squares")
        heading = page.get_by_role("heading", name="Residuals and their squares")
        expect(heading).to_be_in_viewport()
        screenshot(page, "7-reread")
        assert refused == []
    assert "1 passed, 0 failed" in next(progress.report(work))


def opened(page, server, path, new=True):
    """In a workspace of its own, as a second tab would be."""
    page.goto(server.address(f"lab/workspaces/{uuid.uuid4().hex}/tree/{path}"))
    return Notebook(page, path.rpartition("/")[2], new)


def sources(path):
    try:
        return [cell.source for cell in nbformat.read(path, 4).cells]
    except nbformat.reader.NotJSONError:  # Jupyter empties a file before it writes it
        return []


def test_slips_are_explained_and_a_written_answer_is_typed_as_its_blank_says(server, work):
    nbformat.write(master("01_simple_least_squares").release, work / "slips.ipynb")
    answer, checks = "def sum_squared_errors(", "def test_sum_squared_errors("
    with chromium_page() as page:
        notebook = opened(page, server, "slips.ipynb")
        expect(notebook.run(checks)).to_contain_text("comes from the set-up cell")
        screenshot(page, "8-skipped")
        expect(notebook.run_down_to(checks)).to_contain_text("○ Not attempted.")
        screenshot(page, "9-not-attempted")

        notebook.retype(answer, f"{answer}a, p):\n    open('looping', 'w')\n    while True: pass")
        notebook.run(answer)
        output = notebook.run(checks)
        wait_for(page, (work / "looping").exists)
        notebook.panel.locator('[data-command="notebook:interrupt-kernel"]').click()
        expect(output).to_contain_text("a loop that never ends")
        assert len(output.inner_text().strip().splitlines()) == 1
        screenshot(page, "10-interrupted")

        blank = notebook.scroll_to(notebook.panel.locator("p", has_text=WRITTEN_BLANK))
        screenshot(page, "11-written")
        blank.click()
        page.keyboard.press("Enter")
        expect(notebook.panel.locator(".jp-MarkdownCell .cm-focused")).to_be_visible()
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.type("Added mass costs fuel.")
        page.keyboard.press("Shift+Enter")
        wait_for(page, lambda: "Added mass costs fuel." in sources(work / "slips.ipynb"), 60)
    cells = {cell.id: cell.source for cell in nbformat.read(work / "slips.ipynb", 4).cells}
    assert cells["written_cars"] == "Added mass costs fuel."  # and only autosave saved it


def wait_for(page, condition, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        page.wait_for_timeout(250)


def write_two_cells(path):
    cells = [nbformat.v4.new_code_cell(source) for source in ("first = 0", "second = 0")]
    kernel = master("01_simple_least_squares").release.metadata
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), path)


def test_saving_by_hand_during_an_autosave_is_no_conflict(server, work):
    write_two_cells(work / "overlap.ipynb")
    held = []

    def hold_the_reply_to_the_first_save(route):
        if route.request.method == "PUT" and not held:
            held.append((route, route.fetch()))
        else:
            route.continue_()

    with chromium_page() as page:
        page.route(re.compile(r"/api/contents/overlap\.ipynb"), hold_the_reply_to_the_first_save)
        notebook = opened(page, server, "overlap.ipynb")
        wait_for(page, lambda: held)  # the file has changed, and the page does not know yet
        notebook.retype("first", "first = 'my answer'")
        with notebook.saving():
            page.keyboard.press("ControlOrMeta+s")
            page.wait_for_timeout(1000)
            assert not page.get_by_role("dialog").count()
            route, reply = held[0]
            route.fulfill(response=reply)
    assert sources(work / "overlap.ipynb") == ["first = 'my answer'", "second = 0"]


def holding(work, name, source):
    saved = (work / saves.FOLDER / name).glob("[!.]*.ipynb")  # not Jupyter's draft of a save
    return [path for path in saved if source in sources(path)]


def two_tabs(page, server, work, name):
    """The second tab, once the first has saved an answer that the second does not have."""
    write_two_cells(work / f"{name}.ipynb")
    one = opened(page, server, f"{name}.ipynb")
    one.save()
    two = opened(page.context.browser.new_page(), server, f"{name}.ipynb", new=False)
    one.retype("first", "first = 'my answer'")
    one.save()
    return two


def test_typing_in_a_stale_tab_overwrites_nothing_and_is_kept(server, work):
    with chromium_page() as page:
        two = two_tabs(page, server, work, "tabs")
        two.retype("second", "second = 1")
        notice = two.panel.get_by_role("alert")
        expect(notice.or_(two.page.get_by_role("dialog"))).to_be_visible()  # by autosave alone
        two.page.keyboard.type(" + 2\n")
        assert not two.page.get_by_role("dialog").count() and notice.count()
        wait_for(page, lambda: holding(work, "tabs", "second = 1 + 2\n"))
        (kept,) = holding(work, "tabs", "second = 1 + 2\n")
        expect(notice).to_contain_text(kept.relative_to(work).as_posix())
        assert sources(work / "tabs.ipynb") == ["first = 'my answer'", "second = 0"]
        screenshot(two.page, "13-stale")

        notice.get_by_role("button", name="Save this version instead").click()
        expect(notice).to_contain_text("The other version is the latest in earlier-saves/tabs")
        assert sources(work / "tabs.ipynb") == ["first = 0", "second = 1 + 2\n"]
        assert holding(work, "tabs", "first = 'my answer'")
        two.retype("second", "second = 3")
        two.save()
        assert sources(work / "tabs.ipynb") == ["first = 0", "second = 3"]


@pytest.mark.parametrize("way", ["menu", "notice"])
def test_reloading_keeps_what_was_typed(server, work, way):
    with chromium_page() as page:
        two = two_tabs(page, server, work, way)
        two.retype("second", "second = 1")
        if way == "menu":
            two.page.get_by_role("menuitem", name="File", exact=True).click()
            two.page.get_by_role("menuitem", name="Reload Notebook from Disk").click()
            two.page.get_by_role("dialog").get_by_role("button", name="Reload").click()
        else:
            two.page.keyboard.press("ControlOrMeta+s")
            two.page.get_by_role("button", name=re.compile("Show the other|Reload from")).click()
        expect(two.cell("my answer")).to_be_visible()
        (kept,) = holding(work, way, "second = 1")
        expect(two.panel.get_by_role("alert")).to_contain_text(kept.name)


def test_going_back_to_a_checkpoint_keeps_what_autosave_had_saved(server, work):
    write_two_cells(path := work / "back.ipynb")
    with chromium_page() as page:
        notebook = opened(page, server, path.name)
        notebook.save()
        notebook.retype("first", "first = 1")
        wait_for(page, lambda: "first = 1" in sources(path))
        page.get_by_role("menuitem", name="File", exact=True).click()
        page.get_by_role("menuitem", name="Revert Notebook to Checkpoint").click()
        page.get_by_role("dialog").get_by_role("button", name="Revert").click()
        expect(notebook.cell("first = 0")).to_be_visible()
        assert holding(work, "back", "first = 1")


def test_a_change_on_disk_that_alters_no_text_is_no_conflict(server, work):
    write_two_cells(path := work / "opened.ipynb")
    with chromium_page() as page:
        notebook = opened(page, server, path.name)
        notebook.save()
        path.write_text(f"{path.read_text()}\n")
        notebook.retype("first", "first = 1")
        page.keyboard.press("ControlOrMeta+s")
        wait_for(page, lambda: "first = 1" in sources(path) or page.get_by_role("dialog").count())
        assert "first = 1" in sources(path) and not notebook.panel.get_by_role("alert").count()


def test_an_earlier_save_is_plainly_a_copy(server, work):
    write_two_cells(work / "real.ipynb")
    kept = saves.keep(work, "real.ipynb", (work / "real.ipynb").read_bytes(), "before update")
    assert re.fullmatch(r"\w{3} \d\d \d\d\.\d\d\.\d\d", kept.name[:15])
    with chromium_page() as page:
        found = opened(page, server, kept.relative_to(work).as_posix(), new=False)
        expect(found.panel.get_by_role("alert")).to_contain_text("This is a copy")
        found.cell("first").locator(".cm-content").click()
        page.keyboard.type("more")
        assert "more" not in found.cell("first").inner_text()
        screenshot(page, "14-copy")


def test_dollar_amounts_read_as_typed_and_mathematics_still_works(server, work):
    money = ["It costs $5,000, and saves $800 a year.", "From 5$ to 8$.", "$5-$8"]
    cells = [*money, "At $5, `$1` and $2x^2$ for $8."]
    notebook = nbformat.v4.new_notebook(metadata=master("01_simple_least_squares").release.metadata)
    notebook.cells = [nbformat.v4.new_markdown_cell(text) for text in cells]
    nbformat.write(notebook, work / "money.ipynb")
    with chromium_page() as page:
        shown = opened(page, server, "money.ipynb").panel.locator(".jp-RenderedMarkdown")
        expect(shown.last.locator("mjx-container").first).to_be_visible()
        assert [text.strip() for text in shown.all_inner_texts()[:3]] == money
        assert shown.locator("mjx-container").count() == 1
        assert shown.last.locator("code").inner_text() == "$1"


def test_an_answer_that_has_become_text_is_named(server, work):
    notebook = copy.deepcopy(master("01_simple_least_squares").release)
    at = [cell.id for cell in notebook.cells].index("sum_squared_errors")
    kept = {key: notebook.cells[at][key] for key in ("id", "source", "metadata")}
    notebook.cells[at] = nbformat.v4.new_markdown_cell(**kept)
    nbformat.write(notebook, work / "retyped.ipynb")
    with chromium_page() as page:
        output = opened(page, server, "retyped.ipynb").run_down_to("def test_sum_squared_errors(")
        expect(output).to_contain_text("Not attempted")
        assert "has become a text cell" in output.inner_text()


def test_a_saved_slider_asks_to_be_run_when_its_kernel_has_gone(server, work):
    shutil.copy(materials.root() / materials.START_PAGE, work / "today.ipynb")
    with chromium_page() as page:
        lesson = opened(page, server, "today.ipynb")
        expect(lesson.run_down_to("explore.sliders(").locator(".noUi-base")).to_be_attached()
        lesson.save()
        shutil.copy(work / "today.ipynb", work / "tomorrow.ipynb")
        lesson = opened(page, server, "tomorrow.ipynb", new=False)
        expect(lesson.cell("explore.sliders(")).to_contain_text("Run this cell in JupyterLab")
        expect(page.get_by_text("model not found")).to_have_count(0)
        screenshot(page, "12-next-day")


def test_a_student_practises_and_what_they_missed_comes_back_after_a_restart(server, work):
    path, unit = work / "course" / record.FILE, "01_simple_least_squares"
    # Lesson 1 has under ten templates, so every round on it holds them all.
    known = record.Memory(4, date.today() + timedelta(days=60))
    names = [template.name for template in bank.open_templates() if template.unit == unit]
    with chromium_page() as page:
        page.goto(f"{server.address('lab/workspaces/practice/tree/course/practice.ipynb')}&reset")
        notebook = Notebook(page, "practice")
        path.write_text("{")
        screen = notebook.run("practice.start").first
        expect(screen).to_contain_text("set aside as practice-record-damaged-1.json")
        record.write(path, record.Record(unit, dict.fromkeys(names, known)))
        first = _find_the_question_on_luck(screen)

        box = screen.get_by_label("Your answer")
        box.fill("1,579")
        box.press("Enter")
        expect(screen).to_contain_text("Do you mean 1579 or 1.579?")
        before, after = re.findall(r"averaged (\d+)", first)
        box.fill(f"{int(after) - int(before)},0")
        screen.get_by_role("button", name="Check").click()
        expect(screen).to_contain_text("That is their whole change.")
        expect(screen).to_contain_text(f"With nothing done, a group at {before}")
        screenshot(page, "practice-1-reply")
        kept = record.read(path)
        assert kept.templates["gain_beyond_luck"] == record.Memory(0, date.today() + timedelta(1))

        kept.templates = dict.fromkeys(names, known)
        kept.note("gain_beyond_luck", False, date.today() - timedelta(days=1))
        record.write(path, kept)
        notebook.panel.locator("[data-command='notebook:restart-run-all']").first.click()
        page.get_by_role("button", name="Confirm Kernel Restart").click()
        expect(screen).to_contain_text("1 question is due now.")
        expect(screen).to_contain_text("Shaky: 1. Simple least squares (Regression to the mean)")
        screenshot(page, "practice-2-menu")
        assert _find_the_question_on_luck(screen) != first
        screen.get_by_role("button", name="I don't know").click()
        screen.get_by_role("link", name="Regression to the mean").click()
        expect(page.get_by_role("heading", name="Regression to the mean")).to_be_in_viewport()


def _find_the_question_on_luck(screen):
    screen.get_by_role("button", name="Ten mixed questions").click()
    for place in range(1, 11):
        expect(screen).to_contain_text(f"Question {place} of 10")
        if "for whom nothing changes" in (text := screen.inner_text()):
            return text.partition("of 10")[2]
        screen.get_by_role("button", name="I don't know").click()
        screen.get_by_role("button", name="Next").click()
    pytest.fail("The round did not hold the question.")
