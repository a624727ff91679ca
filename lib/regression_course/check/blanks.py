"""Say why a check finds no answer, from the code that has run and from the saved notebook."""

import ast
import functools
import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from regression_course.check.failures import CheckFailure, misspelling

# Where JupyterLab and VS Code tell a kernel its notebook's path. Colab has no such file.
_PATHS = ["__session__", "__vsc_ipynb_file__"]


class _Binding(NamedTuple):
    name: str
    statement: ast.stmt
    cell: int  # its place in the order of running


def slip(name: str, sources: Iterable[str]) -> CheckFailure | None:
    """An answer that was typed but does not count, among cells that ran in this order."""
    bindings = []
    for cell, source in enumerate(sources):
        bindings += [_Binding(bound, statement, cell) for bound, statement in _bound_in(source)]
    own = [binding for binding in bindings if binding.name == name]
    if own:
        last = own[-1]
        if isinstance(last.statement, ast.FunctionDef):
            return _leftover_raise(last.statement)
        if not _is_stub(last.statement):
            return None
        # A name that was set before the blank's own cell is earlier work, and no slip.
        start = [binding.cell for binding in bindings].index(last.cell)
        bindings = bindings[start:]
    values = [binding.name for binding in bindings if isinstance(binding.statement, ast.Assign)]
    if theirs := misspelling(name, values):
        return CheckFailure(
            f"You have set {theirs}, but the checks look for {name}. If that is your answer, give "
            "it that name exactly, and run its cell again."
        )
    if any(not _is_stub(binding.statement) for binding in own):
        return CheckFailure(
            f"You set {name}, but the leftover line `{name} = ...` runs afterwards and blanks it. "
            "Delete that line, and run your answer again."
        )
    return None


def _leftover_raise(function: ast.FunctionDef) -> CheckFailure | None:
    work = [line for line in function.body if not _is_stub(line) and not _is_docstring(line)]
    if work and any(map(_is_stub, function.body)):
        return CheckFailure(
            f"{function.name} still has the line `raise NotImplementedError()`, and stops there. "
            "Delete that line, and run the cell again."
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


@functools.lru_cache(maxsize=2000)  # every check looks through all that the kernel has run
def _bound_in(source: str) -> list[tuple[str, ast.stmt]]:
    """Each name that a cell sets or defines outside a function, with the statement."""
    lines = [line for line in source.splitlines() if not line.startswith(("%", "!"))]
    try:
        cell = ast.parse("\n".join(lines))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []
    found: list[tuple[str, ast.stmt]] = []
    waiting: list[ast.AST] = list(cell.body)
    while waiting:
        node = waiting.pop(0)
        if isinstance(node, ast.FunctionDef):
            found.append((node.name, node))
        elif isinstance(node, ast.Assign):
            found += [(name, node) for name in _names_set(node)]
        elif isinstance(node, ast.If | ast.For | ast.While | ast.With | ast.Try):
            waiting = [*ast.iter_child_nodes(node), *waiting]
    return found


def _names_set(assignment: ast.Assign) -> Iterator[str]:
    for target in assignment.targets:
        for part in ast.walk(target):
            if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store):
                yield part.id


def _is_stub(node: ast.stmt) -> bool:
    match node:
        case ast.Assign(value=ast.Constant(value=value)):
            return value is ...
        case ast.Raise(exc=ast.Call(func=ast.Name(id="NotImplementedError"))):
            return True
    return False


def _is_docstring(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
