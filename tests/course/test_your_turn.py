"""Each "Your turn" cell waits quietly, accepts its folded solution, and names its mistakes."""

import ast
import re
import tomllib
from importlib import resources

import numpy as np
import pandas as pd
import pytest
from support import LESSONS, UNITS, each

from regression_course import your_turn
from regression_tools.assignment import pairs

CALL = re.compile(r'your_turn\.check\(\s*"([\w-]+)"')
WITH_TURNS = [name for name in LESSONS if CALL.search(UNITS[name].lesson_text.read_text("utf-8"))]


def names_used(source):
    return {node.id for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Name)}


def names_set(statement):
    if isinstance(statement, ast.Import | ast.ImportFrom):
        return {alias.asname or alias.name for alias in statement.names}
    if isinstance(statement, ast.FunctionDef):
        return {statement.name}
    stores = [n for n in ast.walk(statement) if isinstance(getattr(n, "ctx", None), ast.Store)]
    return set().union(*(names_used(ast.unparse(store)) for store in stores))


def run_after(earlier, source):
    """Run `source` after only those earlier statements that it needs: a whole lesson is slow."""
    needed, script = names_used(source), [source]
    for statement in reversed(ast.parse("\n".join(earlier)).body):
        if names_set(statement) & needed:
            script.insert(0, ast.unparse(statement))
            needed |= names_used(script[0])
    exec("\n".join(script), {})


@pytest.mark.parametrize("unit", each(WITH_TURNS))
def test_a_turn_waits_untouched_and_accepts_its_folded_solution(unit, capsys):
    cells, earlier = pairs.read(UNITS[unit].lesson).cells, []
    for place, cell in enumerate(cells):
        if cell.cell_type != "code":
            continue
        if not CALL.search(cell.source):
            earlier.append(cell.source)
            continue
        assert "**Your turn.**" in cells[place - 1].source
        assert [output.text.strip() for output in cell.outputs] == [your_turn.NOT_TRIED]
        fold = cells[place + 1].source
        assert fold.startswith("<details><summary>Solution</summary>")
        solution = re.search(r"(?s)```python\n(.*?)```", fold)[1]
        given, blank, call = re.split(r"(?m)^(\w+) = \.\.\..*\n", cell.source)
        assert blank not in names_used("\n".join(earlier)), "it would replace the lesson's own"
        later = [c.source for c in cells[place + 1 :] if c.cell_type == "code"]
        assert blank not in names_used("\n".join(later)), "the lesson needs this name later"
        run_after(earlier, given + solution + call)
        assert capsys.readouterr().out.endswith("✓ That is right.\n"), blank


def test_every_key_is_used_and_each_of_its_mistakes_draws_its_own_message():
    files = [file for file in resources.files(your_turn).iterdir() if file.name.endswith(".toml")]
    turns = {
        f"{file.name.removesuffix('.toml')}-{name}": turn
        for file in files
        for name, turn in tomllib.loads(file.read_text("utf-8")).items()
    }
    texts = [UNITS[name].lesson_text.read_text("utf-8") for name in WITH_TURNS]
    assert sorted(turns) == sorted(CALL.findall("\n".join(texts)))
    for name, turn in turns.items():
        assert turn["mistakes"], name
        for value, message in turn["mistakes"]:
            assert your_turn.verdict(name, value) == f"✗ Not yet. {message}", name


@pytest.mark.parametrize(
    ("answer", "reply"),
    [
        (..., "replace the three dots"),
        ([..., ...], "replace the three dots"),
        (np.float32(7), "That is right"),
        (pd.Series([7.01]), "That is right"),
        (7.2, "Check each step"),
        (np.nan, "Check each step"),
        ([7, 7], "one number, and you gave 2"),
        (None, "gives None"),
        ("seven", "of type str"),
        (np.mean, "of type"),
    ],
)
def test_any_answer_gets_a_reply_and_no_error(answer, reply):
    assert reply in your_turn.verdict("07-expected-error", answer)


def test_a_changed_name_is_explained():
    with pytest.raises(LookupError, match="Put back the name"):
        your_turn.check("07-other", 1)
