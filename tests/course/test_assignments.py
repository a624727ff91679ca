"""Every assignment has the same form, and its student version gives nothing away."""

import ast
import re
import symtable

import pytest
from support import PROJECT, ROOT, UNITS, WITH_EXERCISES, each, master

from regression_tools.assignment import pairs
from regression_tools.assignment.questions import WRITTEN_BLANK, grade_id, role
from regression_tools.authoring.build import handout

any_assignment = pytest.mark.parametrize("unit", each([*WITH_EXERCISES, PROJECT]))
with_exercises = pytest.mark.parametrize("unit", each(WITH_EXERCISES))


@any_assignment
def test_the_generated_files_are_up_to_date(unit):
    assert pairs.newest(UNITS[unit].master, UNITS[unit].master_text).run_with, "run `regress build`"
    found = {path: path.read_bytes() for path in UNITS[unit].release.parent.glob("[!.]*")}
    assert found == handout(UNITS[unit], master(unit))


@any_assignment
def test_the_student_version_holds_no_solution_hidden_test_or_marking_scheme(unit):
    released = pairs.read(UNITS[unit].release)
    text = "\n".join(cell.source for cell in released.cells)
    assert not re.search(r"(BEGIN|END) (SOLUTION|HIDDEN|MARK)|check\.hidden", text)
    for cell in released.cells:
        assert not cell.get("outputs")
        if role(cell) == "written":
            assert cell.source.strip() == WRITTEN_BLANK
        elif role(cell) == "answer" and master(unit).questions[cell.id].kind != "function":
            assert cell.source.strip() == f"{cell.id} = ...  # YOUR ANSWER HERE"
        elif role(cell) == "answer":
            (function,) = ast.parse(cell.source).body
            assert [ast.unparse(line) for line in function.body[1:]] == [
                "raise NotImplementedError()"
            ]


@with_exercises
def test_no_lesson_hint_or_library_function_prints_an_answer(unit):
    files = [*ROOT.glob("course/text/*.py"), *ROOT.glob("lib/**/*.py")]
    public = [path.read_text("utf-8") for path in files]
    public += [cell.source for cell in master(unit).release.cells]
    public = ["".join(text.split()) for text in public]
    for cell in master(unit).notebook.cells:
        if role(cell) == "answer":
            answer = re.search(r"BEGIN SOLUTION(.*)### END", cell.source, re.S)[1]
            assert not any("".join(answer.split()) in text for text in public), cell.id
            assert not any(f"def{cell.id}(" in text for text in public[: len(files)]), cell.id


@with_exercises
def test_each_exercise_has_a_prompt_a_typed_answer_and_hidden_cases(unit):
    cells = master(unit).notebook.cells
    assert 5 <= len(master(unit).exercises) <= 7
    for number, name in enumerate(master(unit).exercises, start=1):
        at, question = [grade_id(cell) for cell in cells].index(name), master(unit).questions[name]
        # A colleague's code may stand between the two halves of the prompt for a value.
        prompt = cells[at - 1].source if question.kind == "function" else question.prompt
        tests = [test for test in master(unit).tests if test.exercise == name]
        points = sum(test.points for test in tests)
        assert f"## Exercise {number}: `{name}` ({points:g} points)" in prompt
        assert "**Reread:** [" in prompt and prompt.count("<details>") == 2, name
        if question.kind == "function":
            (function,) = ast.parse(cells[at].source).body
            assert "**Example.**" in prompt, name
            assert function.name == name and ast.get_docstring(function) and function.returns
            assert all(argument.annotation for argument in function.args.args), name
        else:
            assert f"Set `{name}` to" in " ".join(prompt.split()), name
            (form,) = re.findall(rf"{name} = check\.(\w+)\(", tests[0].visible)
            assert form in ("labels", "choice") or "to within" in " ".join(prompt.split()), name
        assert tests[0].cell_id == f"test_{name}"
        assert all(test.cell_id.startswith(f"test_{name}") for test in tests)
        assert all(test.points <= tests[0].points for test in tests), name
        assert all("check.hidden(" in test.source for test in tests), name


@with_exercises
def test_the_answer_to_a_value_rebinds_no_name_that_the_course_gave(unit):
    def bound(source):
        scope = symtable.symtable(source, "cell", "exec")
        return {s.get_name() for s in scope.get_symbols() if s.is_assigned() or s.is_imported()}

    given = set().union(*(bound(cell.source) for cell in master(unit).cells("given")))
    for question in master(unit).questions.values():
        if question.kind == "value":
            assert not bound(question.model) & given, question.name


@with_exercises
def test_each_written_question_has_a_model_answer_and_a_marking_scheme(unit):
    cells = master(unit).notebook.cells
    written = [at for at, cell in enumerate(cells) if role(cell) == "written"]
    assert 1 <= len(written) <= 2
    for at in written:
        assert f"({cells[at].metadata.nbgrader.points:g} points)" in cells[at - 1].source
        assert re.search(r"BEGIN SOLUTION ===\s+\w.+BEGIN MARK SCHEME", cells[at].source, re.S)
