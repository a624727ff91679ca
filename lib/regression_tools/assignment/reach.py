"""Find the parts of the course's library that some code uses, to tell when they have changed."""

import ast
import contextlib
import functools
from collections.abc import Iterable, Iterator
from pathlib import Path

import regression_course
from regression_tools.saving import digest

_LIBRARY = Path(regression_course.__file__).parent


def nodes(sources: Iterable[str]) -> Iterator[ast.AST]:
    for source in sources:
        lines = [line for line in source.splitlines() if not line.startswith(("%", "!"))]
        with contextlib.suppress(SyntaxError):  # running the cell will report it
            yield from ast.walk(ast.parse("\n".join(lines)))


def version(sources: Iterable[str]) -> str:
    """A digest of the modules that the code imports, directly or not, and the data it names."""
    found: set[Path] = set()
    waiting = list(sources)
    while waiting:
        new = _used_by(waiting.pop(), _LIBRARY) - found
        waiting += [path.read_text(encoding="utf-8") for path in new if path.suffix == ".py"]
        found |= new
    return digest(b"".join(path.read_bytes() for path in sorted(found)))


@functools.cache
def _used_by(source: str, library: Path) -> set[Path]:
    return {path for node in nodes([source]) for path in _files(node, library)}


def _files(node: ast.AST, library: Path) -> list[Path]:
    match node:
        case ast.Import(names=names):
            modules = [alias.name for alias in names]
        case ast.ImportFrom(module=str(module), names=names):
            modules = [f"{module}.{alias.name}" for alias in names]
        case ast.Constant(value=str(name)) if name.isidentifier() and len(name) < 40:
            table = library / "data" / f"{name}.csv"
            return [table] if table.is_file() else []
        case _:
            return []
    paths = []
    for module in modules:
        package, *parts = module.split(".")
        if package != library.name:
            continue
        for depth in range(1, len(parts) + 1):
            place = library.joinpath(*parts[:depth])
            paths += [place / "__init__.py", place.with_suffix(".py")]
    return [path for path in paths if path.is_file()]
