"""What the feedback and the class report share. Every value is escaped unless marked safe."""

import re
from typing import Any

import jinja2
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from regression_course.grading.master import Master
from regression_course.grading.results import Result

_MOST_CODE = 20_000
_lexer, _formatter = PythonLexer(), HtmlFormatter()


def page_name(result: Result) -> str:
    """The name of a student's feedback file: their id, if that can be a file's name."""
    student_id = result.record.student_id
    unfit = re.search(r"[/\\\x00-\x1f]", student_id) or len(student_id.encode()) > 200
    return f"{result.record.key if unfit else student_id}.html"


def render(template: str, master: Master, **values: Any) -> bytes:
    title = master.release.cells[0].source.partition("\n")[0].lstrip("# ")
    return _pages.get_template(template).render(master=master, title=title, **values).encode()


_pages = jinja2.Environment(
    loader=jinja2.PackageLoader("regression_course.grading"), autoescape=True, trim_blocks=True
)
_pages.filters["number"] = lambda value: "" if value is None else f"{round(value, 2):g}"
_pages.filters["code"] = lambda source: Markup(highlight(source[:_MOST_CODE], _lexer, _formatter))
_pages.globals |= {"page_name": page_name, "code_style": _formatter.get_style_defs(".highlight")}
