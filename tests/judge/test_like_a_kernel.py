"""An answer gets the verdict that a fresh kernel would give it, and the same one every time."""

import functools

import pytest
from classroom import (
    TINY,
    add_to_master,
    as_work,
    cell,
    graded_cell,
    solved,
    with_cells,
    write_tiny_master,
)
from support import ASSIGNMENTS, master

from regression_tools.assignment import release
from regression_tools.judge.limits import Limits
from regression_tools.judge.trial_run import learn_figures, model_answers, submission
from regression_tools.judge.verdicts import Judge
from regression_tools.layout import Unit

pytestmark = pytest.mark.xdist_group("like a kernel")
DOUBLE = "def double(x):\n    return 2 * x"
COUNTER = """count = 0
def count_leaves(tree):
    global count
    if "left" in tree:
        count_leaves(tree["left"]), count_leaves(tree["right"])
    else:
        count += 1
    return count"""
COLLECTOR = """def count_leaves(tree, found=[]):
    if "left" in tree:
        count_leaves(tree["left"]), count_leaves(tree["right"])
    else:
        found.append(tree)
    return len(found)"""


@pytest.fixture(scope="module")
def judges(tmp_path_factory):
    started = []

    @functools.cache
    def judge(number):
        found = [master(name) for name in ASSIGNMENTS if name.startswith(number)]
        started.append(
            Judge(found[0] if found else write_tiny_master(tmp_path_factory.mktemp("c")), Limits())
        )
        return started[-1]

    yield judge
    for running in started:
        running.launcher.close()


def told(judge, name, source, *cells, **files):
    """Everything that the answer is told. Empty if it earns full marks."""
    notebook = with_cells(
        submission(judge.master, model_answers(judge.master) | {name: source}), *cells
    )
    verdicts = judge.run(as_work(notebook, **files), only=name).verdicts
    return " ".join(f"{v.advice} {v.details}" for v in verdicts if v.state != "passed")


@pytest.mark.parametrize(("source", "name"), [(COUNTER, "count"), (COLLECTOR, "found")])
def test_a_variable_kept_between_calls_loses_marks_and_is_named(judges, source, name):
    assert f"keeps `{name}` from one call to the next" in told(judges("10"), "count_leaves", source)


@pytest.mark.parametrize(
    "body",
    [
        (
            "from concurrent.futures import ThreadPoolExecutor\n"
            "    return list(ThreadPoolExecutor(64).map(lambda r: grow(features[r], y[r]), "
            "samples)), samples"
        ),
        (
            "from multiprocessing.pool import ThreadPool\n"
            "    return ThreadPool(4).map(lambda r: grow(features[r], y[r]), samples), "
            "samples"
        ),
        (
            "samples = [child.integers(0, len(y), len(y)) for child in "
            "rng.spawn(n_trees)]\n    return [grow(features[r], y[r]) for r in samples], "
            "samples"
        ),
    ],
)
def test_threads_and_spawned_generators_earn_full_marks(judges, body):
    source = "def grow_forest(features, y, grow, n_trees, rng):\n"
    if "spawn" not in body:
        source += "    samples = [rng.integers(0, len(y), len(y)) for _ in range(n_trees)]\n"
    assert told(judges("11"), "grow_forest", f"{source}    {body}") == ""


@pytest.mark.parametrize(
    "above",
    [
        "houses = open('C:/Users/ann/houses.csv').read()\nprint(houses[:9])\nfirst = houses[0]",
        "from google.colab import drive\ndrive.mount('/content/drive')",
        "import os\nuser = os.environ['USERNAME']",
        "from glob import glob\nfound = glob('*.csv')\nfirst = found[0]",
        "name = input()",
    ],
)
def test_a_statement_that_fails_only_at_grading_costs_nothing_else(judges, above):
    source = f"{above}\nfrom operator import mul\ndef double(x):\n    return mul(2, x)"
    assert told(judges("90"), "double", source) == ""


def test_what_depends_on_such_a_statement_is_told_which(judges):
    source = "two = int(open('C:/two.txt').read())\ndef double(x):\n    return two * x"
    assert "A path on your own computer" in (said := told(judges("90"), "double", source))
    assert "Your line: two = int(open(" in said


def test_a_statement_that_fails_anywhere_still_stops_its_cell(judges):
    assert "ZeroDivisionError" in told(judges("90"), "double", f"1 / 0\n{DOUBLE}")


def test_a_module_written_by_the_notebook_or_handed_in_beside_it_imports(judges):
    source = "from helpers import double"
    assert told(judges("90"), "double", source, f"%%writefile helpers.py\n{DOUBLE}") == ""
    assert told(judges("90"), "double", source, **{"helpers.py": DOUBLE.encode()}) == ""
    assert "hand it in too" in told(judges("90"), "double", source)


@pytest.mark.parametrize(
    "pool",
    [
        "from concurrent.futures import ProcessPoolExecutor as Pool",
        "from multiprocessing import Pool",
    ],
)
def test_processes_are_named(judges, pool):
    source = f"{pool}\ndef double(x):\n    return 2 * list(Pool(2).map(abs, [x]))[0]"
    assert "starts another process" in told(judges("90"), "double", source)


@pytest.mark.parametrize(
    "source",
    [
        "@np.errstate(all='ignore')\ndef correlation_matrix(t):\n    return np.corrcoef(t.T)",
        "import functools\ncorrelation_matrix = functools.partial(np.corrcoef, rowvar=False)",
        "from helpers import correlation_matrix",
        (
            "from concurrent.futures import ThreadPoolExecutor\n"
            "def correlation_matrix(t):\n    return ThreadPoolExecutor().submit(lambda: "
            "np.corrcoef(t.T)).result()"
        ),
    ],
)
def test_a_forbidden_call_is_seen_however_it_is_wrapped(judges, source):
    helpers = b"import numpy as np\ndef correlation_matrix(t):\n    return np.corrcoef(t.T)"
    assert "calls corrcoef" in told(
        judges("03"), "correlation_matrix", source, **{"helpers.py": helpers}
    )


@pytest.mark.parametrize(
    "guard",
    [
        "if not np.diag(r).all():\n        raise np.linalg.LinAlgError",
        (
            "with warnings.catch_warnings(action='error'):\n"
            "        try:\n            1 / np.diag(r)\n"
            "        except RuntimeWarning:\n"
            "            raise ValueError"
        ),
    ],
)
def test_a_subclass_is_its_error_and_numpys_warnings_can_be_caught(judges, guard):
    source = f"""import warnings
def back_substitute(r, b):
    {guard}
    w = np.zeros(len(b))
    for k in reversed(range(len(b))):
        w[k] = (b[k] - r[k] @ w) / r[k, k]
    return w"""
    assert told(judges("15"), "back_substitute", source) == ""


@pytest.mark.parametrize(
    "draw", ["np.random.default_rng().random()", "random.Random().random()", "secrets.token_hex()"]
)
def test_unseeded_randomness_is_the_same_on_every_run(judges, draw):
    source = f"import random, secrets, numpy as np\ndef double(x):\n    return [{draw}, {draw}]"
    first, second = (told(judges("90"), "double", source) for _ in range(2))
    assert first == second and "Got:" in first


def test_an_answer_can_import_a_library_that_the_master_does_not(judges):
    source = (
        "import statsmodels.api\nfrom sklearn.linear_model import LinearRegression\n"
        "def double(x):\n    return LinearRegression().fit([[0], [1]], [0, 2]).predict([[x]])[0]"
    )
    assert told(judges("90"), "double", source) == ""


def test_the_closing_cell_has_the_whole_time_limit(tmp_path):
    write_tiny_master(tmp_path)
    demo = graded_cell("with check.finished_answers():\n    print(double(100))", "real_data")
    add_to_master(tmp_path, demo)
    slow = "import time\ndef double(x):\n    time.sleep(x / 100)\n    return 2 * x"
    with Judge(release.load(Unit(tmp_path, TINY)), Limits(cpu_seconds=3)) as judge:
        notebook = judge.run(as_work(solved(judge.master, double=slow))).notebook
    assert cell(notebook, "real_data").outputs[0].text == "200\n"


def test_the_models_figure_stands_only_for_one_that_would_look_the_same(judges):
    def picture(**answers):
        notebook = judge.run(as_work(solved(judge.master, **answers))).notebook
        return cell(notebook, "real_data").outputs[-1].data["image/png"]

    judge = judges("02")
    predicts = "def predict_from_weights(x, w):\n    return w[0] + x @ w[1:] + {}"
    drawn = [picture(predict_from_weights=predicts.format(shift)) for shift in (0, 900)]
    assert drawn[0] != drawn[1] and judge.pictures == {}
    learn_figures(judge)
    assert [*judge.pictures.values()] == drawn[:1]
    judge.pictures = dict.fromkeys(judge.pictures, "kept")
    assert [picture(predict_from_weights=predicts.format(s)) for s in (0, 900)] == [
        "kept",
        drawn[1],
    ]
