"""Say why a check finds no answer, from the code that has run and from the saved notebook."""

import ast
import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from regression_course.check.failures import CheckFailure, misspelling

# Where JupyterLab and VS Code tell a kernel its notebook's path. Colab has no such file.
_PATHS = ["__session__", "__vsc_ipynb_file__"]


def slip(name: str, sources: Iterable[str]) -> CheckFailure | None:
    """An answer that was typed but does not count, among cells that ran in this order."""
    found = [pair for source in sources for pair in _bindings(source)]
    own = [at for at, (bound, _, _) in enumerate(found) if bound == name]
    last = found[own[-1]][1] if own else None
    if isinstance(last, ast.FunctionDef):
        work = [line for line in last.body if not _is_stub(line) and not _is_docstring(line)]
        if work and any(map(_is_stub, last.body)):
            return CheckFailure(
                f"{name} still has the line `raise NotImplementedError()`, and stops there. "
                "Delete that line, and run the cell again."
            )
        return None
    # A name that was set before the blank's own cell is earlier work, and no slip.
    since = found[own[-1]][2] if own else None
    start = next((at for at, (_, _, cell) in enumerate(found) if cell is since), 0)
    values = [bound for bound, node, _ in found[start:] if isinstance(node, ast.Assign)]
    if (last is None or _is_stub(last)) and (theirs := misspelling(name, values)):
        return CheckFailure(
            f"You have set {theirs}, but the checks look for {name}. If that is your answer, give "
            "it that name exactly, and run its cell again."
        )
    if last and _is_stub(last) and not all(_is_stub(found[at][1]) for at in own):
        return CheckFailure(
            f"You set {name}, but the leftover line `{name} = ...` runs afterwards and blanks it. "
            "Delete that line, and run your answer again."
        )
    return None


def why_not_run(name: str, namespace: dict[str, Any]) -> str:
    """Why the kernel has not heard of `name`, as far as the notebook's last save shows."""
    cells = _saved_cells(namespace)
    ids = [cell.get("metadata", {}).get("nbgrader", {}).get("grade_id") for cell in cells]
    test = f"test_{name}"
    if test not in ids:
        return (
            f"{name} is not defined. Write your answer in a code cell above this one, under that "
            "name, and run it."
        )
    if name not in ids:
        return (
            f"The cell for {name} has been deleted. Edit > Undo Cell Operation may bring it back. "
            "Or write your answer in a new code cell above this one, and run it."
        )
    cell = cells[ids.index(name)]
    if not "".join(cell["source"]).strip():
        return (
            f"The cell for {name} is empty. Click in it and press Ctrl+Z to bring its text back, "
            f"or write an answer called {name} in it. Then run it."
        )
    if cell["cell_type"] != "code":
        return (
            f"The cell for {name} has become a text cell, which Python does not run. Click it, "
            "press Esc and then Y to make it code again, and run it."
        )
    if ids.index(name) > ids.index(test):
        return (
            f"The cell for {name} lies below this check, so it has not run yet. Drag it back "
            "above the check, and run both."
        )
    return f"{name} is not defined. Run its cell, and see that your answer there has that name."


def _saved_cells(namespace: dict[str, Any]) -> list[dict[str, Any]]:
    path = next((namespace[key] for key in _PATHS if key in namespace), "")
    try:
        return list(json.loads(Path(path).read_bytes())["cells"])
    except (KeyError, OSError, TypeError, ValueError):
        return []


def _bindings(source: str) -> Iterator[tuple[str, ast.stmt, ast.Module]]:
    """Each name that a cell sets or defines outside a function, with the statement and the cell."""
    lines = [line for line in source.splitlines() if not line.startswith(("%", "!"))]
    try:
        cell = ast.parse("\n".join(lines))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return
    waiting: list[ast.AST] = list(cell.body)
    while waiting:
        node = waiting.pop(0)
        if isinstance(node, ast.FunctionDef):
            yield node.name, node, cell
        elif isinstance(node, ast.Assign):
            for part in (part for target in node.targets for part in ast.walk(target)):
                if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store):
                    yield part.id, node, cell
        elif isinstance(node, ast.If | ast.For | ast.While | ast.With | ast.Try):
            waiting[:0] = ast.iter_child_nodes(node)


def _is_stub(node: ast.stmt) -> bool:
    match node:
        case ast.Assign(value=ast.Constant(value=value)):
            return value is ...
        case ast.Raise(exc=ast.Call(func=ast.Name(id="NotImplementedError"))):
            return True
    return False


def _is_docstring(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
