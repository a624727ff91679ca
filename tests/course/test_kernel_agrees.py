"""A kernel and the judge give the same visible verdicts, and show the same figures."""

import base64
import copy
import io

import matplotlib.image
import numpy as np
import pytest
from classroom import add_figure_question, as_work, cell, place, solved, stripped, with_cells
from judged import Overheard, QuickJudge, judged
from jupyter_client.manager import start_new_kernel
from support import ASSIGNMENTS, PROJECT, UNITS, each, master

from regression_course import cases
from regression_tools.assignment.master import Master
from regression_tools.authoring import variants
from regression_tools.judge.trial_run import submission

AFRESH = """
for _name in [name for name in globals() if name[0] != "_"]:
    del globals()[_name]
globals().update(_fresh)
"""


@pytest.fixture(scope="session")
def kernel():
    manager, client = start_new_kernel(
        startup_timeout=300,
        extra_arguments=[
            "--HistoryManager.hist_file=:memory:",
            "--IPKernelApp.exec_lines=__import__('gc').set_threshold(50_000)",
        ],
    )

    def run(source, shown=None):
        """The first line of the cell's error, if any. Its outputs are added to `shown`."""
        keep = id if shown is None else lambda message: shown.append(message["content"])
        reply = client.execute_interactive(
            source, allow_stdin=False, stop_on_error=False, output_hook=keep, store_history=True
        )
        return reply["content"].get("evalue", "").partition("\n")[0]

    yield run
    client.stop_channels()
    manager.shutdown_kernel(now=True)


def of_a_unit(unit):
    """Each attempt's name, the code to type in, its tests, and the judge's advice on those."""
    for attempt, _, visible in judged(unit).tried:
        tests = master(unit).questions[attempt.exercise].tests
        yield attempt.name, attempt.source, tests, visible


def of_a_case(unit):
    """The same for each analysis. The judge has the student's version, which holds no key."""
    released = Master(master(unit).release, master(unit).release, UNITS[unit].release.parent)
    case = cases.Case(master(unit).folder / master(unit).tables)
    practice = {key["kind"]: label for label, key in case.about["practice"].items()}
    judge = Overheard(released)
    for name, analysis in variants.analyses(variants.recipe(master(unit))).items():
        label = practice[analysis.kinds[0]] if analysis.kinds else "practice 1"
        values = {"student_id": label} | analysis(case.variant(label).tables)
        answers = {
            key: f"{key} = {np.asarray(list(v) if isinstance(v, set) else v).tolist()!r}"
            for key, v in values.items()
        }
        verdicts = judge.run(as_work(submission(released, answers)), demos=False).verdicts
        advice = [v.advice * (v.state != "passed") for v in verdicts]
        yield name, "\n".join(answers.values()), released.tests, advice


@pytest.mark.parametrize("unit", each([name for name in ASSIGNMENTS if name != PROJECT]))
def test_a_kernel_and_the_judge_say_the_same(kernel, unit):
    kernel(f"%reset -f\nimport os as _os\n_os.chdir({str(UNITS[unit].release.parent)!r})")
    assert {kernel(cell.source) for cell in master(unit).cells("given")} == {""}
    kernel("_fresh = dict(globals())")
    models = [q.model for q in master(unit).questions.values() if q.kind == "function"]
    said = {}
    for name, code, tests, advice in (of_a_case if UNITS[unit].is_case else of_a_unit)(unit):
        assert kernel("\n".join([AFRESH, *models])) == ""
        kernel(code)
        in_kernel = [kernel(test.visible) for test in tests]
        said[name] = in_kernel, [text.partition("\n")[0] for text in advice]
    assert {name: both for name, both in said.items() if both[0] != both[1]} == {}
    assert {any(in_kernel) for in_kernel, _ in said.values()} == {True, False}


PLT = "import matplotlib.pyplot as plt\n"
DRAWINGS = {
    "two shows": ["plt.plot([1, 2])\nplt.show()\nplt.plot([5, 3])\nplt.show()"],
    "shown and closed": ["plt.plot([1, 2])\nplt.show()\nplt.close()"],
    "shown and cleared": ["for k in (1, 2):\n    plt.plot([k, 0])\n    plt.show()\n    plt.clf()"],
    "closed unseen": ["plt.plot([1, 2])\nplt.close()\nplt.plot([3, 1]);"],
    "closed and named": ["fig, ax = plt.subplots()\nax.plot([1, 2])\nplt.close(fig)\nfig"],
    "named and hushed": ["fig, ax = plt.subplots()\nax.plot([1, 2])\nfig;"],
    "labels but no legend": ["plt.plot([1, 2], label='a');"],
    "a legend outside": ["plt.plot([1, 2], label='a')\nplt.figlegend(bbox_to_anchor=(1.3, 1));"],
    "after many tables": ["for k in range(20):\n    display(k)\nplt.plot([1, 2]);"],
    "the course's own": ["plots.show(plots.points(plots.axes('x', 'y'), [1], [2]), alt='')"],
    "after choosing a backend": [
        "plt.switch_backend(plt.get_backend())\nplt.plot([1, 2])\nplt.show()"
    ],
    "below the stub": [None, "plt.plot([1, 2]);"],
    "in two cells": ["fig, ax = plt.subplots()\nax.plot([1, 2]);", "ax.set_title('More')\nfig"],
}


def pixels(outputs):
    pictures = [png for output in outputs if (png := output.get("data", {}).get("image/png"))]
    images = [matplotlib.image.imread(io.BytesIO(base64.b64decode(png))) for png in pictures]
    return [(image.shape, hash(image.tobytes())) for image in images]


@pytest.fixture(scope="module")
def drawing_judge(tmp_path_factory):
    return QuickJudge(add_figure_question(tmp_path_factory.mktemp("figure")))


@pytest.mark.xdist_group("figures")
@pytest.mark.parametrize("damage", [copy.copy, stripped])
@pytest.mark.parametrize("name", DRAWINGS)
def test_a_marker_is_shown_the_figures_that_a_kernel_shows(kernel, drawing_judge, name, damage):
    first, *others = DRAWINGS[name]
    notebook = solved(drawing_judge.master, figure=first)
    with_cells(notebook, *others, at=place(notebook, "figure") + 1)
    with_cells(notebook, f"{PLT}from regression_course import plots")
    on_screen = []
    kernel("%reset -f\n%matplotlib inline")
    for code in (c for c in notebook.cells if c.cell_type == "code"):
        kernel(code.source, on_screen)
    outcome = drawing_judge.run(as_work(damage(notebook)))
    assert pixels(cell(outcome.notebook, "figure").outputs) == pixels(on_screen) != []
    assert "figure" in outcome.answers


CONTRAST = (
    "postgraduate_gap = wage_fit.t_test("
    "'education[T.postgraduate] - education[T.high school] = 0').conf_int()[0]"
)
NEEDED = "len(trial) * (2.8 * overall.bse['trained'] / 1000) ** 2"


def mended(cell):
    mine = copy.deepcopy(cell)
    mine.source = cell.source.replace(".fit()", ".fit(cov_type='HC3', use_t=True)")
    return mine


# What stands in the colleague's cell's place, the question, its answer, and what the check says.
SLIPS = {
    "mended in place": (lambda c: [mended(c)], "postgraduate_gap", CONTRAST, ""),
    "mended in a copy": (lambda c: [c, mended(c)], "postgraduate_gap", CONTRAST, ""),
    "mended, then undone": (lambda c: [mended(c), c], "postgraduate_gap", CONTRAST, "one spread"),
    "an Interval": (None, "postgraduate_gap", "postgraduate_gap = pd.Interval(1, 2)", ""),
    "leftover": (None, "men_needed", f"men_needed = {NEEDED}\nmen_needed = ...", "leftover"),
    "misspelt": (None, "men_needed", "men_neded = 1579", "You have set men_neded"),
    "capitals": (None, "men_needed", "men_needed = ...\nMen_Needed = 1579", "set Men_Needed"),
    "a comma": (None, "men_needed", "men_needed = 1,579", "comma"),
    "leftover raise": (
        None,
        "confidence_intervals",
        "def confidence_intervals(*given):\n    raise NotImplementedError()\n    return 1",
        "Delete that line",
    ),
}


@pytest.mark.xdist_group("18_inference")
@pytest.mark.parametrize("name", SLIPS)
def test_a_slip_or_a_mended_colleagues_cell_fares_the_same_in_both(kernel, name):
    change, question, answer, words = SLIPS[name]
    notebook = submission(master("18_inference"), {question: answer})
    at = place(notebook, "colleague_wages")
    notebook.cells[at : at + 1] = (change or (lambda c: [c]))(notebook.cells[at])
    kernel("%reset -f")
    said = {c.id: kernel(c.source) for c in notebook.cells if c.cell_type == "code"}
    judge = Overheard(master("18_inference"))
    verdict = judge.grade(notebook, question)[0]
    assert judge.visible[0] == said[f"test_{question}"]
    assert words in judge.visible[0] and bool(words) == bool(judge.visible[0])
    assert (verdict.state == "passed") == (name.startswith("mended in"))
