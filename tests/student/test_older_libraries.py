"""Code that only pandas 2 accepts is not right in a notebook either.

$COLAB_ENVIRONMENT names the folder that scripts/check_colab.py makes, with Colab's versions.
"""

import json
import os
import subprocess
from pathlib import Path

import pytest
from classroom import solved, write_tiny_master
from judged import QuickJudge

import regression_course

pytestmark = [
    pytest.mark.skipif("COLAB_ENVIRONMENT" not in os.environ, reason="It needs Colab's versions."),
    pytest.mark.xdist_group("older libraries"),
]
DATA = """import numpy as np, pandas as pd, seaborn as sns
frame = pd.DataFrame({"x": [np.nan, 2.0], "kind": ["a", None]}, index=["p", "q"])"""
# Each sets `two` to 2 under pandas 2 as it comes.
DIFFERENT = [
    "frame['x'].fillna(2, inplace=True); two = frame['x'].iloc[0]",
    "two = frame['x'][1]",
    "frame['x']['p'] = 2; two = frame['x'].iloc[0]",
    "column = frame['x']; column.iloc[0] = 2; two = frame['x'].iloc[0]",
    "frame['x'].to_numpy()[0] = 2; two = frame['x'].iloc[0]",
    "two = frame['x'].fillna(method='bfill').iloc[0]",
    "two = float(frame['x'].dropna())",
    "two = float(np.array([2.0]))",
    "two = 2 * (frame['kind'].dtype == object)",
    "two = frame['kind'].astype(str).nunique()",
]
SAME = [
    "two = frame['x'].fillna(2).iloc[0]",
    "frame.loc['p', 'x'] = 2; two = frame.loc['p', 'x']",
    "sns.barplot(frame, x='kind', y='x', palette='deep'); two = 2",
]
IN_A_NOTEBOOK = """
import json, sys
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
shell, said = InteractiveShell.instance(colors='NoColor'), []
for cells in json.load(sys.stdin):
    shell.reset()
    with capture_output() as seen:
        passed = [shell.run_cell(source).success for source in cells][-1]
    said.append([passed, seen.stdout])
print(json.dumps(said))
"""


@pytest.mark.parametrize("inside", [False, True])
def test_what_passes_unremarked_under_colabs_versions_passes_in_grading(tmp_path, inside):
    master = write_tiny_master(tmp_path, {"double": 2})
    quiet = "import warnings; warnings.filterwarnings('ignore')"
    notebooks, cells = [], []
    for line in DIFFERENT + SAME:
        work = [*DATA.splitlines(), line]
        lines = ["def double(x):", *(f"    {step}" for step in work)] if inside else work
        lines += ["    return two * x"] if inside else ["def double(x):\n    return two * x"]
        notebooks.append(solved(master, double="\n".join(lines)))
        setup, *rest = [c.source for c in notebooks[-1].cells if c.cell_type == "code"]
        cells.append([setup, quiet, *rest])
    python = Path(os.environ["COLAB_ENVIRONMENT"], "bin", "python")
    env = {"PYTHONPATH": str(Path(regression_course.__file__).parents[1]), "MPLBACKEND": "agg"}
    env |= {"IPYTHONDIR": str(tmp_path)}
    said = subprocess.check_output(
        [python, "-c", IN_A_NOTEBOOK], input=json.dumps(cells), env=os.environ | env, text=True
    )
    on_colab = [passed and "Before you hand in" not in text for passed, text in json.loads(said)]
    graded = [QuickJudge(master).grade(notebook)[0].state == "passed" for notebook in notebooks]
    assert on_colab == graded == [False] * len(DIFFERENT) + [True] * len(SAME)
    assert "Grading uses newer ones" in json.loads(said)[0][1]
