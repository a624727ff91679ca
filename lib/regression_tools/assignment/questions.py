"""Read what a master asks, once: each question's kind, prompt, points, tests and scheme."""

import ast
import functools
import re
from dataclasses import dataclass
from typing import Literal

from nbformat import NotebookNode

from regression_tools.assignment import reach
from regression_tools.errors import CourseError

Kind = Literal["function", "value", "written"]
# "given" is the course's own code, such as imports. A "demo" uses the student's answers, unscored.
# A case's "truth" is drawn by the judge. A "task" is nbgrader's: a question with no answer cell.
Role = Literal["answer", "written", "task", "test", "given", "demo", "truth", "other"]
STUDENT_ID = "student_id"
# A blank written answer: nbgrader's, and ours. In JupyterLab, keys typed at a text cell that is
# not open for editing are shortcuts, some of which delete cells.
STOCK_BLANK = "YOUR ANSWER HERE"
WRITTEN_BLANK = (
    f"{STOCK_BLANK}. Click this line once and press Enter to open it. Replace all its text with "
    "your answer, then press Shift+Enter."
)
_SCHEME = re.compile(r"^.*BEGIN MARK SCHEME.*\n((?s:.*?))^.*END MARK SCHEME.*$", re.M)


@dataclass(frozen=True)
class Test:
    """A cell that the judge scores. `visible` is the part of `source` that students have."""

    cell_id: str
    exercise: str
    points: float
    source: str
    visible: str
    uses: tuple[str, ...]  # the answers that it is handed, its exercise first


@dataclass(frozen=True)
class Question:
    name: str
    kind: Kind
    prompt: str
    model: str
    scheme: str
    tests: tuple[Test, ...]
    points: dict[str, float]  # by scored cell
    form: Literal["code", "markdown", "task"]

    @property
    def worth(self) -> float:
        return sum(self.points.values())

    @property
    def heading(self) -> str:
        found = re.search(r"^#+ +(.*)", self.prompt, re.M)
        return found[1] if found else ""


def grade_id(cell: NotebookNode) -> str:
    return str(cell.metadata.get("nbgrader", {}).get("grade_id", ""))


def role(cell: NotebookNode) -> Role:
    marks = cell.metadata.get("nbgrader", {})
    if marks.get("task"):
        return "task"
    if marks.get("solution"):
        return "written" if marks.get("grade") else "answer"
    if cell.cell_type != "code" or not marks:
        return "other"
    if marks.get("grade"):
        return "test"
    if grade_id(cell) == "truth":
        return "truth"
    return "demo" if _uses_answers(cell.source) else "given"


@functools.cache
def _uses_answers(source: str) -> bool:
    blocks = (node for node in reach.nodes([source]) if isinstance(node, ast.withitem))
    return any(ast.unparse(block.context_expr) == "check.finished_answers()" for block in blocks)


def read(notebook: NotebookNode, release: NotebookNode) -> dict[str, Question]:
    """The questions in the order in which they are asked."""
    cells = list(zip(notebook.cells, release.cells, strict=True))
    names = [cell.id for cell in notebook.cells if role(cell) == "answer"]
    tests = [_test(cell, shown, names) for cell, shown in cells if role(cell) == "test"]
    questions: dict[str, Question] = {}
    prompt: list[str] = []
    for cell, shown in cells:
        kind = role(cell)
        if kind == "other" and cell.cell_type == "markdown":
            if cell.source.lstrip().startswith("#"):  # a heading starts a new prompt
                prompt = []
            prompt.append(shown.source)
        elif kind in ("answer", "written", "task"):
            text = shown.source if kind == "task" else "\n\n".join(prompt)
            questions[cell.id] = _question(cell, text, tests)
            prompt = []
    return questions


def _question(cell: NotebookNode, prompt: str, tests: list[Test]) -> Question:
    own = tuple(test for test in tests if test.exercise == cell.id)
    is_task = role(cell) == "task"
    kind: Kind
    if role(cell) == "answer":
        kind = "value" if sets_a_value(cell) else "function"
        points = {test.cell_id: test.points for test in own}
    else:
        kind = "written"
        points = {cell.id: float(cell.metadata.nbgrader.points)}
    return Question(
        name=cell.id,
        kind=kind,
        prompt=prompt,
        model="" if is_task else _model_answer(cell),
        scheme=_scheme(cell),
        tests=own,
        points=points,
        form="task" if is_task else cell.cell_type,
    )


def _model_answer(cell: NotebookNode) -> str:
    lines = _SCHEME.sub("", cell.source).splitlines()
    return "\n".join(line for line in lines if not re.search("(BEGIN|END) SOLUTION", line)).strip()


def _scheme(cell: NotebookNode) -> str:
    found = _SCHEME.search(cell.source)
    if not found:
        return ""
    scheme = found[1]
    if cell.cell_type == "code":  # there it is written as comments
        scheme = re.sub(r"(?m)^ *# ?", "", scheme)
    return scheme.strip()


def sets_a_value(cell: NotebookNode) -> bool:
    """Whether an answer cell, in a master or as handed out, asks for a value and not a function."""
    for node in reach.nodes([cell.source]):
        match node:
            case ast.FunctionDef(name=name) | ast.Assign([ast.Name(id=name)], ast.Lambda()):
                if name == grade_id(cell):
                    return False
    return True


def _test(cell: NotebookNode, shown: NotebookNode, answers: list[str]) -> Test:
    try:
        body = ast.parse(cell.source).body
    except SyntaxError as error:
        raise CourseError(f"The test cell {cell.id}, line {error.lineno}: {error.msg}.") from None
    for line in body:
        if isinstance(line, ast.FunctionDef):
            continue
        used = {node.id for node in ast.walk(line) if isinstance(node, ast.Name)}
        is_score = line is body[-1] and isinstance(line, ast.Expr) and "print" not in used
        if (is_score or used.intersection(answers)) and "@check.exercise" in cell.source:
            raise CourseError(
                f"The test cell {cell.id}, line {line.lineno}: this belongs inside its function. "
                "A cell earns all its points or none, so for partial credit use several cells."
            )
    for node in body:
        if isinstance(node, ast.FunctionDef) and node.name == cell.id:
            uses = tuple(argument.arg for argument in node.args.args)
            checked = "check.exercise" in map(ast.unparse, node.decorator_list)
            if checked and uses and set(uses) <= set(answers):
                points = float(cell.metadata.nbgrader.points)
                return Test(cell.id, uses[0], points, cell.source, shown.source, uses)
    raise CourseError(
        f"The test cell {cell.id} must hold `@check.exercise` and `def {cell.id}(f)`, where f is "
        "the id of an answer cell."
    )
