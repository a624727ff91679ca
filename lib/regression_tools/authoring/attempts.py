"""Other right answers and known wrong ones, as each unit's attempts.py lists them.

The file is read, never imported: `read` cuts each attempt out as the cell a student would write.
"""

import ast
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any


def right(exercise: str) -> Callable[[Any], Any]:
    """Mark a function as an answer to `exercise` that must earn full marks."""
    return lambda function: function


def wrong(exercise: str, message: str) -> Callable[[Any], Any]:
    """Mark a function as one that must lose marks and be told something containing `message`."""
    return lambda function: function


@dataclass(frozen=True)
class Attempt:
    exercise: str
    name: str
    source: str
    message: str | None  # None for a right answer


def read(path: Path) -> list[Attempt]:
    """Each attempt, renamed for its exercise, below the imports and helpers that it uses."""
    body = ast.parse(path.read_text(encoding="utf-8")).body
    marked = [(node, mark) for node in body if (mark := _mark(node))]
    shared = [node for node in body if not _mark(node)]
    attempts = []
    for function, (exercise, *message) in marked:
        assert isinstance(function, ast.FunctionDef)
        name = function.name
        function.decorator_list = function.decorator_list[1:]
        if function.args.args or function.args.vararg:
            function.name = exercise
            closing = []
            for node in ast.walk(function):
                if isinstance(node, ast.Name) and node.id == name:
                    node.id = exercise
        else:  # a function of no arguments works out the answer to a value or a choice
            closing = ast.parse(f"{exercise} = {name}()").body
        statements = [*_needed_by(function, shared), function, *closing]
        source = "\n\n".join(map(ast.unparse, statements))
        attempts.append(Attempt(exercise, name, source, message[0] if message else None))
    return attempts


def _mark(node: ast.stmt) -> list[str]:
    match node:
        case ast.FunctionDef(
            decorator_list=[ast.Call(func=ast.Name(id="right" | "wrong"), args=args), *_]
        ):
            return [ast.literal_eval(argument) for argument in args]
    return []


def _needed_by(function: ast.stmt, shared: list[ast.stmt]) -> list[ast.stmt]:
    needed = [function]
    for user in needed:  # grows as helpers bring in helpers
        used = {node.id for node in ast.walk(user) if isinstance(node, ast.Name)}
        needed += [node for node in shared if node not in needed and used & _defined_by(node)]
    return [node for node in shared if node in needed]


def _defined_by(node: ast.stmt) -> set[str]:
    match node:
        case ast.Import(names=names) | ast.ImportFrom(names=names):
            return {alias.asname or alias.name.partition(".")[0] for alias in names}
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return {name}
        case ast.Assign(targets=[ast.Name(id=name)]):
            return {name}
    return set()
