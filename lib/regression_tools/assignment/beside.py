"""Read files.toml, which says what each data file or module beside a master is for."""

import json
import re
import tomllib
from pathlib import Path

from pydantic import BaseModel, ValidationError

from regression_tools.errors import CourseError

FILE = "files.toml"
# The course's own sources and secrets, which no list can hand out.
_RESERVED = re.compile(
    r"(attempts|generator|questions|follow_up|assignment_\w+|case_\d+)\.py|(key|tables)_.*\.zip"
    r"|(lab_notes|why_it_works)\.md"
    r"|handed_out\.jsonl|files\.toml|.*\.ipynb|(.*/)?(\.|__pycache__).*"
)


class Declared(BaseModel, extra="forbid", frozen=True):
    students: list[str] = []  # these travel with the notebook
    private: list[str] = []  # only the tests read these


def read(folder: Path, public: str, whole: str) -> Declared:
    """`public` is the text that students have or will write, and `whole` is all of the master's."""
    path = folder / FILE
    try:
        lists = tomllib.loads(path.read_text("utf-8-sig")) if path.exists() else {}
        declared = Declared(**lists)
    except (tomllib.TOMLDecodeError, UnicodeError, ValidationError):
        raise CourseError(
            f'{FILE} must hold only lists such as students = ["rents.csv"] and private = [].'
        ) from None
    present = [p.relative_to(folder).as_posix() for p in sorted(folder.rglob("*")) if p.is_file()]
    present = [name for name in present if not _RESERVED.fullmatch(name)]
    for name in [*declared.students, *declared.private]:
        if name not in present:
            raise CourseError(f"{FILE} lists {name}, which is not a data file or module beside it.")
    # Left out in silence, such a file would fail every answer that reads it.
    undeclared = [name for name in present if name not in [*declared.students, *declared.private]]
    if forgotten := [name for name in undeclared if _mentions(whole, name)]:
        shown = [name for name in forgotten if _mentions(public, name)]
        hidden = [name for name in forgotten if name not in shown]
        raise CourseError(
            f"It mentions {forgotten[0]}, but solutions/{folder.name}/{FILE} does not say who may "
            f"have that. If this is right, put it there, on two lines: "
            f"students = {json.dumps([*declared.students, *shown], ensure_ascii=False)} "
            f"private = {json.dumps([*declared.private, *hidden], ensure_ascii=False)}"
        )
    return declared


def _mentions(text: str, name: str) -> bool:
    top, inside, _ = name.partition("/")
    stem = re.escape(Path(top).stem)
    if name.endswith(".py"):
        return bool(re.search(rf"\b(import|from) {stem}\b", text))
    return bool(re.search(rf"(?<![\w.-]){re.escape(top)}{inside}|[\"']{stem}[\"']", text))
