"""An assignment's worked solutions, as a notebook that students may have once it is due.

It is made from the student version and the model answers, so it never holds a hidden test or a
scheme. Each mistake is told in the words of a visible check, or of a case's feedback.
"""

import ast
import re
import tempfile
import textwrap
from pathlib import Path

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from regression_course.cases import analyses
from regression_tools.assignment import pairs
from regression_tools.assignment.master import Master
from regression_tools.assignment.questions import STUDENT_ID, Question, role
from regression_tools.authoring import attempts
from regression_tools.authoring.execute import execute
from regression_tools.errors import CourseError
from regression_tools.layout import Unit
from regression_tools.saving import save

_MOST_MISTAKES = 3
_HIDDEN = re.compile(r"(?m)^.*BEGIN HIDDEN TESTS(?s:.*?)END HIDDEN TESTS.*\n?")
_HINT = re.compile(r"(?s)<details><summary>Hint.*?</details>\s*")
_INSTRUCTIONS = re.compile(r"(?s)\n\nReplace each .*?(?=\n\n|\Z)")
_ON_PRACTICE = """\
These solutions are worked on the table `"practice 1"`, so your own numbers will differ. To see the
same code meet another situation, change the id in the notebook to `"practice 2"`, and run it again.
"""


def notebook(unit: Unit, master: Master) -> NotebookNode:
    """With its outputs. It has been run beside the students' files alone, and passed its checks."""
    cells = _model_report(unit) if master.is_report else _answers(unit, master)
    title, _, rest = cells[0].source.partition("\n")
    opening = rest if title.startswith("#") else ""
    cells[0].source = f"# {master.title}: worked solutions\n{opening}"
    worked = new_notebook(cells=cells)
    if kernel := master.release.metadata.get("kernelspec"):
        worked.metadata.kernelspec = kernel
    if not master.is_report:
        with tempfile.TemporaryDirectory() as scratch:
            for name, path in master.files.items():
                save(Path(scratch, name), path.read_bytes())
            execute(worked, Path(scratch, unit.master.name))
    worked.cells = [cell for cell in worked.cells if not cell.metadata.get("is_check")]
    for place, cell in enumerate(worked.cells):
        cell.id = f"cell-{place}"
    return worked


def reasons(unit: Unit) -> dict[str, str]:
    """Why each answer works, by its name."""
    text = unit.reasons.read_text("utf-8-sig") if unit.reasons.is_file() else ""
    _, *parts = re.split(r"(?m)^## +`?(\w+)`? *$", text)
    return {name: why.strip() for name, why in zip(parts[::2], parts[1::2], strict=True)}


def _model_report(unit: Unit) -> list[NotebookNode]:
    """Every project is different, so the lesson's report stands for them all."""
    if not unit.lesson.is_file():
        raise CourseError(f"{unit.name} has no model answer, and no lesson with a model report.")
    return list(pairs.read(unit.lesson).cells)


def _answers(unit: Unit, master: Master) -> list[NotebookNode]:
    cells = []
    why = reasons(unit)
    analysed = analyses.read(unit.attempts) if unit.is_case and unit.attempts.is_file() else {}
    tried = attempts.read(unit.attempts) if unit.attempts.is_file() else []
    for shown, whole in zip(master.release.cells, master.notebook.cells, strict=True):
        question = master.questions.get(shown.id)
        if shown.id == STUDENT_ID and unit.is_case:
            cells += [
                new_markdown_cell(_ON_PRACTICE),
                new_code_cell(f'{STUDENT_ID} = "practice 1"'),
            ]
        elif question and question.form != "task":
            cells.append(_cell(whole, _HIDDEN.sub("", question.model)))
            if notes := _notes(question, why, tried, analysed):
                cells.append(new_markdown_cell(notes))
        else:
            without_hints = _HINT.sub("", shown.source)
            cells.append(_cell(shown, _INSTRUCTIONS.sub("", without_hints).strip()))
            if role(shown) == "test":
                cells[-1].metadata.is_check = True
    if sound := [f"- {_in_words(name)}." for name, each in analysed.items() if not each.kinds]:
        opening = "## Other right ways\n\nEach of these analyses also earns every automatic mark.\n"
        cells.append(new_markdown_cell("\n".join([opening, *sound])))
    return cells


def _notes(
    question: Question,
    why: dict[str, str],
    tried: list[attempts.Attempt],
    analysed: dict[str, analyses.Analysis],
) -> str:
    """What stands beneath a model answer. It may be empty."""
    notes = []
    if question.name in why:
        notes.append(f"**Why it works.** {why[question.name]}")
    notes += _another_way(question, tried)
    mistakes = _in_a_case(question, analysed) or _mistakes(question, tried)
    if mistakes:
        notes += ["**Common mistakes.**", *mistakes[:_MOST_MISTAKES]]
    return "\n\n".join(notes)


def _cell(original: NotebookNode, source: str) -> NotebookNode:
    if original.cell_type == "code":
        return new_code_cell(source)
    cell = new_markdown_cell(source)
    pairs.attach(cell, original.get("attachments", {}))
    return cell


def _another_way(question: Question, tried: list[attempts.Attempt]) -> list[str]:
    for attempt in tried:
        # Some only show that the checks accept the same answer, typed in another way.
        only_typed = question.kind == "value" and not re.search(r"\w\([^)]", attempt.source)
        if attempt.exercise == question.name and attempt.message is None and not only_typed:
            return ["**Another right way.**", _fenced(attempt.source)]
    return []


def _mistakes(question: Question, tried: list[attempts.Attempt]) -> list[str]:
    """What the visible checks say to known wrong answers, with the code of those that are short."""
    nodes = [node for test in question.tests for node in ast.walk(ast.parse(test.visible))]
    texts = [n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)]
    sentences = [text for text in texts if re.fullmatch(r"[A-Z`].* .*[.?]", text)]
    found: dict[str, str] = {}
    for attempt in tried:
        if attempt.exercise == question.name and attempt.message:
            told = next((text for text in sentences if attempt.message in text), "")
            item = f"- “{told}”"
            if question.kind == "function" and attempt.source.count("\n") < 8:
                code = re.sub(r"(?m)^(import|from) .*\n+", "", attempt.source)
                item += f"\n\n{textwrap.indent(_fenced(code), '  ')}"
            found.setdefault(told, item)
    return [item for told, item in found.items() if told]


def _in_a_case(question: Question, analysed: dict[str, analyses.Analysis]) -> list[str]:
    """A sentence that is filled in from a table's numbers or its truth is left out."""
    found = []
    for name, analysis in analysed.items():
        sentences = re.split(r"(?<=[.?]) (?=[A-Z])", analysis.messages.get(question.name, ""))
        if told := " ".join(text for text in sentences if "{" not in text):
            found.append(f"- *{_in_words(name)}.* “{told}”")
    return found


def _in_words(name: str) -> str:
    words = name.replace("_", " ").capitalize()
    return re.sub(r"(?i)\b(aic|bic|hc3|rmse|svr)\b", lambda found: found[0].upper(), words)


def _fenced(code: str) -> str:
    return f"```python\n{code}\n```"
