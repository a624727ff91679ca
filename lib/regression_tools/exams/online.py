"""canvas.zip and moodle.xml: a pool for each question that marks itself.

Formulas are plain HTML, so neither system needs a filter for them.
"""

import base64
import functools
import json
from html import escape
from pathlib import Path

import jinja2

from regression_course.bank import Choice, Number
from regression_course.bank import html as markup
from regression_tools.exams.frozen import Frozen, Pool, Question, Store
from regression_tools.saving import digest, zipped

# Draws share much of their text, and each is written for both systems.
html, line = functools.cache(markup.html), functools.cache(markup.line)

# The templates escape what they are given, so HTML goes into the XML as text, as both systems ask.
_templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
    undefined=jinja2.StrictUndefined,
)
_templates.filters |= {"html": html, "line": line, "number": lambda value: _decimal(value)}
_templates.tests["choice"] = lambda answer: isinstance(answer, Choice)


def pools(exam: Frozen) -> list[Pool]:
    return [pool for pool in exam.pools if not pool.is_written]


def canvas(exam: Frozen, store: Store) -> bytes:
    """A QTI 1.2 package, in the form in which Canvas exports its own quizzes."""
    # Canvas replaces whatever it has already imported under the same identifier.
    ident = "q" + digest(json.dumps([exam.name, [pool.draws[0].seed for pool in exam.pools]]))
    names = sorted({draw.picture for pool in pools(exam) for draw in pool.draws} - {""})
    given = {"exam": exam, "pools": pools(exam), "ident": ident, "pictures": names}
    files = {
        "imsmanifest.xml": _filled("canvas_manifest.xml", **given),
        f"{ident}/assessment_meta.xml": _filled("canvas_settings.xml", **given),
        f"{ident}/{ident}.xml": _filled("canvas_quiz.xml", **given),
    }
    return zipped(files | {f"pictures/{name}": store.picture(name) for name in names})


def moodle(exam: Frozen, store: Store) -> bytes:
    """Moodle XML, with a category for each pool."""

    def encoded(name: str) -> str:
        return base64.b64encode(store.picture(name)).decode()

    return _filled("moodle.xml", exam=exam, pools=pools(exam), encoded=encoded)


def _filled(name: str, **given: object) -> bytes:
    return (
        _templates.get_template(name).render(prompt=_prompt, mistakes=_mistakes, **given).encode()
    )


def _prompt(draw: Question, folder: str) -> str:
    parts = [html(draw.situation)]
    if draw.picture:
        alt = escape(draw.alt)
        parts.append(f'<p><img src="{folder}/{draw.picture}" alt="{alt}" width="440"></p>')
    parts.append(html(draw.question))
    if draw.instruction:
        parts.append(html(f"*{draw.instruction} Type the number alone.*"))
    ruled = '<table border="1" cellpadding="5" style="border-collapse: collapse">'
    return "".join(parts).replace("<table>", ruled)


def _mistakes(answer: Number) -> str:
    return "".join(html(f"If you gave {m.value:.5g}: {m.reply}") for m in answer.mistakes)


def _decimal(value: float) -> str:
    """With no exponent, and none of the noise in a float's last digits."""
    return f"{value:.10f}".rstrip("0").removesuffix(".")
