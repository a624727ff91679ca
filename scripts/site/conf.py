"""Sphinx settings for build_site.py. The pages load nothing from the network."""

import html
import operator
import re

from docutils import nodes
from latex2mathml.converter import convert
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.writers.html5 import HTML5Translator

from regression_tools.listing import contents

project = html_title = "Regression course"
extensions = ["myst_nb"]
nb_execution_mode = "off"
myst_enable_extensions = ["dollarmath"]
myst_dmath_double_inline = True
myst_heading_anchors = 4
myst_heading_slug_func = operator.methodcaller("replace", " ", "-")  # as JupyterLab names them
smartquotes = False  # so that search finds text as it was typed

html_theme = "furo"
pygments_style = "a11y-high-contrast-light"
pygments_dark_style = "a11y-high-contrast-dark"
html_css_files = ["course.css", "practice.css"]
html_static_path = [name.removeprefix("scripts/site/") for name in contents("scripts/site/static")]
html_js_files = ["course.js"]
html_copy_source = html_show_copyright = html_use_index = False
html_math_renderer = "mathml"
_PAIRS = [("{", "}"), (r"\begin", r"\end"), (r"\left", r"\right")]


def mathml(latex: str, node: nodes.Element, display: str = "inline") -> str:
    # latex2mathml needs a matrix grouped with its brackets, and leaves no space round ln or ±.
    latex = re.sub(r"(?s)\\begin\{(\wmatrix)\}.*?\\end\{\1\}", r"{\g<0>}", latex)
    markup = convert(latex, display=display)
    markup = re.sub(r"<mi>(ln|log|exp|&#x000B1;)</mi>", r"<mo>\1</mo>", markup)
    if unknown := re.search(r"\\[A-Za-z]+", markup):
        logging.getLogger(__name__).warning("Unknown LaTeX: %s", unknown[0], location=node)
    return markup


def visit_inline(writer: HTML5Translator, node: nodes.math) -> None:
    writer.body.append(mathml(node.astext(), node))
    raise nodes.SkipNode


def visit_block(writer: HTML5Translator, node: nodes.math_block) -> None:
    """Formulas that stand side by side can go on separate lines of a narrow page."""
    latex = node.astext()
    pieces = re.split(r"\\qquad\b", latex)
    whole = all(p.count(a) == p.count(b) for p in pieces for a, b in _PAIRS)
    formulas = [mathml(piece, node, "block") for piece in (pieces if whole else [latex])]
    writer.body.append(f'<div class="math">{"".join(formulas)}</div>')
    raise nodes.SkipNode


def typeset_summaries(app: Sphinx, document: nodes.document, name: str) -> None:
    """JupyterLab typesets $...$ in a fold-open question. To Markdown, that line is raw HTML."""
    for node in document.findall(nodes.raw):
        if "<summary>" in node.astext():
            pieces = node.astext().split("$")
            pieces[1::2] = [mathml(html.unescape(latex), node) for latex in pieces[1::2]]
            node[:] = [nodes.Text("".join(pieces))]


def level_captions(app: Sphinx, name: str, template: str, context: dict, document: object) -> None:
    """Sphinx makes each of the menu's captions a heading, but does not say of which level."""
    if menu := context.get("furo_navigation_tree"):
        levelled = menu.replace('role="heading"', 'role="heading" aria-level="2"')
        context["furo_navigation_tree"] = levelled


def setup(app: Sphinx) -> None:
    app.add_html_math_renderer("mathml", (visit_inline, None), (visit_block, None))
    app.connect("doctree-resolved", typeset_summaries)
    app.connect("html-page-context", level_captions, priority=900)  # after the theme's own
