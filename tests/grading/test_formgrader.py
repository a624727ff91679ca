"""Marking in nbgrader's formgrader, in a real browser."""

from browser import chromium_page, jupyter_server, screenshot
from classroom import TINY, grade, grades, solved, with_cells, write_zip
from playwright.sync_api import expect

RUN = "top.studentScriptRan=1"
SCRIPTS = f"""I think $x_1 < x_2$, **because** of the slope.

<script>{RUN}</script><img src=x onerror="{RUN}"> <svg onload="{RUN}"></svg>

[a link](javascript:{RUN}) $\\href{{javascript:{RUN}}}{{more}}$ ![x](x"onerror="{RUN})

$$ </div><img src=x onerror="{RUN}"> $$
"""
SHOWS = f"""from IPython.display import HTML, SVG, Javascript, Markdown, display
text = '<img src=x onerror="{RUN}">'
print(text)
display(HTML(text), Markdown(text), Javascript("{RUN}"), SVG('<svg onload="{RUN}"></svg>'))
raise ValueError(text)"""


def assert_no_script(frame):
    frame.wait_for_load_state()
    assert frame.evaluate("top.studentScriptRan") is None
    assert frame.locator(f'[onerror], [onload], [href*="{RUN}"]').count() == 0


def test_a_mark_reaches_the_grades_and_the_feedback_and_no_script_runs(root, tiny, tmp_path):
    notebook = with_cells(with_cells(solved(tiny, essay=SCRIPTS), SHOWS), SCRIPTS, kind="markdown")
    name = f"Ann <img src=x onerror={RUN}>_31_assignsubmission_file/assignment_90.ipynb"
    source = write_zip(root / "class.zip", {name: notebook})
    grade(root, source)
    assert (grades(root)["31"]["score"], grades(root)["31"]["awaiting_manual"]) == ("8", "2")

    with chromium_page() as page:
        page.route(lambda url: url.startswith("https:"), lambda route: route.abort())
        with jupyter_server(["jupyter", "lab"], root, tmp_path / "jupyter") as server:
            page.goto(server.address("lab"))
            page.get_by_role("menuitem", name="Nbgrader").click()
            page.get_by_role("menuitem", name="Formgrader", exact=True).click()
            frame = page.wait_for_selector("iframe[src*=formgrader]").content_frame()
            frame.get_by_role("link", name="Manual Grading").click()
            frame.get_by_role("link", name=TINY).click()
            frame.get_by_role("link", name="assignment_90").click()
            expect(frame.get_by_role("link", name="Submission #1")).to_be_visible()
            assert_no_script(frame)
            with page.expect_response(lambda response: "/api/comments" in response.url):
                frame.get_by_role("link", name="Submission #1").click()
            expect(frame.locator("input#test_double")).to_have_attribute("placeholder", "4")
            for field, text, saved in [
                ("input#essay", "1.5", "/api/grade/"),
                ("#essay-comment", "Name the units.", "/api/comment/"),
            ]:
                with page.expect_response(lambda response, saved=saved: saved in response.url):
                    frame.locator(field).fill(text)
                    frame.locator(field).blur()
            expect(frame.locator(".nbgrader_cell strong")).to_have_text("because")
            assert_no_script(frame)
            screenshot(page, "formgrader")

        grade(root, source)
        assert (grades(root)["31"]["score"], grades(root)["31"]["awaiting_manual"]) == ("9.5", "0")
        page.goto((root / "out" / "report.html").as_uri())
        assert_no_script(page)
        page.get_by_role("link", name="31").click()
        expect(page.get_by_text("9.5 of 10 points")).to_be_visible()
        expect(page.get_by_text("Name the units.")).to_be_visible()
        assert_no_script(page)
