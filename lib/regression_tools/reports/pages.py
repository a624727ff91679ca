"""What all the pages share. Every value is escaped, unless a filter here has made it harmless."""

import functools
import re
from typing import Any

import jinja2
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from regression_tools import markup, times
from regression_tools.assignment.master import Master
from regression_tools.assignment.questions import Question
from regression_tools.classroom.answers import Cell, answer_cells, by_id
from regression_tools.classroom.course import Assignment, safe
from regression_tools.grades.result import Result

_MOST_CODE = 20_000
_LINK = re.compile(r"\[([^]]+)\]\([^)]*/course/(\d+)_")
_lexer = PythonLexer()
_formatter = HtmlFormatter(style="xcode")  # whose colours all stand out enough from the background


def page_name(result: Result) -> str:
    """The name of a student's feedback file: their id, if that can be a file's name."""
    unfit = re.search(r"[/\\\x00-\x1f]", result.id) or len(result.id.encode()) > 200
    return f"{safe(result.student.id) if unfit else result.id}.html"


def graded_cells(assignment: Assignment, result: Result) -> dict[str, Cell]:
    """The student's repaired notebook, with the outputs of grading, by cell id."""
    return by_id(assignment.graded(result.judged)) if result.judged else {}


def label(question: Question) -> str:
    """A written question goes by its heading, and any other by its name in the notebook."""
    heading = re.sub(r" \([^()]*\)$", "", question.heading)
    return heading if question.kind == "written" and heading else f"`{question.name}`"


def with_pictures(text: str, master: Master) -> str:
    """Part of a master, with its pasted pictures in place and without its heading."""
    for cell in master.notebook.cells:
        for name, formats in cell.get("attachments", {}).items():
            shown = [line for line in cell.source.splitlines() if f"(attachment:{name})" in line]
            picture = _inline(formats)
            for line in shown:
                text = text.replace(line, line.replace(f"(attachment:{name})", picture))
    text = re.sub(r"\A#+ .*", "", text)
    return re.sub(r"(?s)<details>.*?</details>", "", text).strip()


def unfolded(cell: Any) -> str:
    """A text cell with its folds open and its pasted pictures in place."""
    text = re.sub(r"<details><summary>(.*?)</summary>", r"*\1*", cell.source)
    for name, formats in cell.get("attachments", {}).items():
        text = text.replace(f"(attachment:{name})", _inline(formats))
    return text.replace("</details>", "")


def _inline(formats: dict[str, str]) -> str:
    """A pasted picture, in its first format, as the target of a Markdown image."""
    mime, data = next(iter(formats.items()))
    return f"(data:{mime};base64,{''.join(data.split())})"


def reread(question: Question) -> str:
    _, _, rest = question.prompt.partition("**Reread:**")
    paragraph, _, _ = rest.partition("\n\n")
    links = _LINK.findall(paragraph)
    return " and ".join(f"“{section}” in lesson {int(number)}" for section, number in links)


def number(value: float | None) -> str:
    return "" if value is None else f"{round(value, 2):g}"


def render(template: str, **values: Any) -> bytes:
    return _pages.get_template(template).render(**values).encode(errors="replace")


def _cached(convert: Any) -> Any:
    """Questions, advice and many answers recur from page to page."""
    return functools.lru_cache(256)(lambda text: Markup(convert(text)))


_pages = jinja2.Environment(
    loader=jinja2.PackageLoader(__package__), autoescape=True, trim_blocks=True
)
_pages.filters |= {
    "number": number,
    "span": times.span,
    "label": label,
    "reread": reread,
    "unfolded": unfolded,
    "with_pictures": with_pictures,
    "code": _cached(lambda source: highlight(source[:_MOST_CODE], _lexer, _formatter)),
    "markdown": _cached(markup.html),
    "line": _cached(markup.line),
}
_pages.globals |= {"page_name": page_name, "answer_cells": answer_cells}
_pages.globals["code_style"] = _formatter.get_style_defs(".highlight")
