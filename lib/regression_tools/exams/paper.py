"""papers.pdf and solutions.pdf. All text reaches typst as data, so none is run as markup."""

import json
import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from matplotlib import font_manager, ft2font

from regression_course.bank import Choice, Number
from regression_course.bank.html import html, line
from regression_tools.errors import CourseError
from regression_tools.exams.frozen import Frozen, Question, Store, Version
from regression_tools.words import counted

_TEMPLATES = Path(__file__).with_name("templates")
_BLOCKS = {"div", "table", "thead", "tbody", "tr", "ul", "ol"}
_LONGEST_NAME = 90
_ALWAYS_PRINTED = 0x250  # typst's own font has the Latin letters, which come before this


def require_typst() -> None:
    try:
        import typst  # noqa: F401
    except ImportError:
        raise CourseError(
            'Printing needs typst. Install it with: pip install -c constraints.txt -e ".[teach]"'
        ) from None


def pdfs(exam: Frozen, store: Store) -> dict[str, bytes]:
    import typst

    units = {pool.draws[0].unit for pool in exam.pools}
    data = {
        "title": exam.title,
        "about": exam.about,
        "minutes": counted(exam.minutes, "minute"),
        "points": counted(exam.worth, "point"),
        "units": [unit if unit.startswith("primer") else unit[:2] for unit in sorted(units)],
        "follows": bool(exam.follows),
        "versions": [_version(exam, version) for version in exam.versions],
    }
    shown = [q.picture for version in exam.versions for _, q in exam.questions(version)]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for path in _TEMPLATES.glob("*.typ"):
            shutil.copy(path, folder)
        for name in {*shown, *(version.picture for version in exam.versions)} - {""}:
            (folder / name).write_bytes(store.picture(name))
        (folder / "exam.json").write_text(json.dumps(data), encoding="utf-8")
        fonts = typst.Fonts()
        return {
            f"{name}.pdf": typst.compile(str(folder / f"{name}.typ"), font_paths=fonts)
            for name in ("papers", "solutions")
        }


def without_a_font(names: Iterable[str]) -> list[str]:
    """The names that have a letter which no font on this computer can print."""
    names = list(names)
    wanted = {c for name in names for c in name if c.isalpha() and ord(c) >= _ALWAYS_PRINTED}
    if not wanted:
        return []
    for path in font_manager.findSystemFonts():
        try:
            font = ft2font.FT2Font(path)
        except (OSError, RuntimeError):
            continue
        wanted = {letter for letter in wanted if not font.get_char_index(ord(letter))}
    return [name for name in names if wanted & set(name)]


def _version(exam: Frozen, version: Version) -> dict[str, Any]:
    values = version.own.values if version.own else {}
    return {
        "label": _one_line(version.label),
        "name": _one_line(version.who.name if version.who else ""),
        "picture": version.picture,
        "own": bool(version.own),
        "values": [[name, _summary(value)] for name, value in values.items()],
        "questions": [_question(points, each) for points, each in exam.questions(version)],
    }


def _question(points: float, question: Question) -> dict[str, Any]:
    answer = question.answer
    shown: dict[str, Any] = {
        "points": counted(round(points, 2), "point"),
        "minutes": question.minutes,
        "source": f"{question.template}, {question.unit}",
        "kind": question.kind,
        "situation": _tree(html(question.situation)),
        "question": _tree(html(question.question)),
        "instruction": question.instruction,
        "picture": question.picture,
        "alt": question.alt,
        "solution": _tree(html(question.solution)),
    }
    if isinstance(answer, Choice):
        options = [_tree(line(option.text)) for option in answer.options]
        return shown | {"form": "choice", "options": options, "right": answer.right}
    if isinstance(answer, Number):
        key = f"{answer.key} ± {answer.tolerance:g}" if answer.tolerance else answer.key
        mistakes = [
            [f"{m.value:.5g}".replace("-", "−"), _tree(line(m.reply))] for m in answer.mistakes
        ]
        return shown | {"form": "number", "key": key, "mistakes": mistakes}
    scheme = [_tree(line(entry)) for entry in answer.scheme]
    each = counted(round(points / len(scheme), 2), "point")
    return shown | {"form": "written", "scheme": scheme, "each": each}


def _tree(markup: str) -> dict[str, Any]:
    """The bank's HTML as nested data, which `rich` in shared.typ sets."""

    def node(element: ElementTree.Element) -> dict[str, Any]:
        children: list[object] = [element.text]
        for inner in element:
            children += [node(inner), inner.tail]
        inside = [child for child in children if child and not _is_layout(child, element)]
        return {"tag": element.tag, "style": element.get("style", ""), "inside": inside}

    return node(ElementTree.fromstring(f"<div>{markup}</div>"))


def _is_layout(child: object, parent: ElementTree.Element) -> bool:
    return isinstance(child, str) and child.isspace() and "\n" in child and parent.tag in _BLOCKS


def _summary(value: Any) -> str:
    if isinstance(value, list):
        if len(value) > 8:
            return f"a list of {len(value)}"
        return ", ".join(map(_summary, value)) or "none"
    return _one_line(value) if isinstance(value, str) else f"{value:.5g}".replace("-", "−")


def _one_line(text: str) -> str:
    return " ".join(text.encode(errors="replace").decode().split())[:_LONGEST_NAME]
