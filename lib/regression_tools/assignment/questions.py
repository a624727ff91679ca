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
            prompt = [*([] if cell.source.lstrip().startswith("#") else prompt), shown.source]
        if kind not in ("answer", "written", "task"):
            continue
        own = tuple(test for test in tests if test.exercise == cell.id)
        points = {test.cell_id: test.points for test in own}
        scheme = found[1] if (found := _SCHEME.search(cell.source)) else ""
        if cell.cell_type == "code":  # there it is written as comments
            scheme = re.sub(r"(?m)^ *# ?", "", scheme)
        lines = _SCHEME.sub("", "" if kind == "task" else cell.source).splitlines()
        questions[cell.id] = Question(
            cell.id,
            _kind(cell) if kind == "answer" else "written",
            "\n\n".join([shown.source] if kind == "task" else prompt),
            "\n".join(
                line for line in lines if not re.search("(BEGIN|END) SOLUTION", line)
            ).strip(),
            scheme.strip(),
            own,
            points if kind == "answer" else {cell.id: float(cell.metadata.nbgrader.points)},
            "task" if kind == "task" else cell.cell_type,
        )
        prompt = []
    return questions


def sets_a_value(cell: NotebookNode) -> bool:
    """Whether an answer cell, in a master or as handed out, asks for a value and not a function."""
    for node in reach.nodes([cell.source]):
        match node:
            case ast.FunctionDef(name=name) | ast.Assign([ast.Name(id=name)], ast.Lambda()):
                if name == grade_id(cell):
                    return False
    return True


def _kind(cell: NotebookNode) -> Kind:
    return "value" if sets_a_value(cell) else "function"


def _test(cell: NotebookNode, shown: NotebookNode, answers: list[str]) -> Test:
    try:
        body = ast.parse(cell.source).body
    except SyntaxError as error:
        raise CourseError(f"The test cell {cell.id}, line {error.lineno}: {error.msg}.") from None
    for line in (line for line in body if not isinstance(line, ast.FunctionDef)):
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
