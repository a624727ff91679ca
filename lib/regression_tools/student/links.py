"""Turn links to what a student lacks into plain text, and back into links once they have it."""

import json
import posixpath
import re
from collections.abc import Container
from typing import Any
from urllib.parse import unquote

_ORIGINAL = "with_links"  # in a cell's metadata
_LINK = re.compile(
    r"(?P<code>```.*?```|`[^`\n]*`)"
    r"|(?<!!)\[(?P<text>(?:[^][]|\[[^][]*\])*)\]\((?P<to>(?:[^\s()]|\([^\s()]*\))+)\)"
    r"|<a href=\"(?P<href>[^\"]+)\">(?P<inner>.*?)</a>",
    re.S,
)


def plain(source: str, name: str = "", present: Container[str] = ()) -> str:
    """The text of a cell in the notebook `name`, with relative links only to what is `present`."""

    def rewrite(found: re.Match[str]) -> str:
        address = found["to"] or found["href"] or ""
        if not re.search(r"#|\.[a-z]+$", address) or re.match(r"\w+:", address):
            return found[0]
        path = unquote(address.partition("#")[0]) or posixpath.basename(name)
        target = posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
        if target in present:
            return found[0]
        return found["text"] or found["inner"] or ""

    return _LINK.sub(rewrite, source)


def cut(content: bytes, name: str, present: Container[str]) -> bytes:
    """The notebook with no dead link. Each cell that loses one remembers how it was."""
    notebook = json.loads(content)
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown":
            cell["metadata"].setdefault(_ORIGINAL, "".join(cell["source"]))
    return _rewritten(notebook, content, name, present)


def mend(content: bytes, name: str = "", present: Container[str] | None = None) -> bytes:
    """The file with its cut links to what is `present` put back, or by default all of them."""
    if f'"{_ORIGINAL}"'.encode() not in content:
        return content
    try:
        return _rewritten(json.loads(content), content, name, present)
    except (AttributeError, KeyError, TypeError, ValueError):
        return content


def _rewritten(notebook: Any, content: bytes, name: str, present: Container[str] | None) -> bytes:
    for cell in notebook["cells"]:
        original = cell["metadata"].get(_ORIGINAL)
        if original is None or plain(original) != plain("".join(cell["source"])):
            continue  # it has no cut link, or the student has edited it
        source = original if present is None else plain(original, name, present)
        if source != "".join(cell["source"]):
            cell["source"] = source.splitlines(keepends=True)
        if source == original:
            del cell["metadata"][_ORIGINAL]
    if notebook == json.loads(content):
        return content
    return f"{json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False)}\n".encode()
