"""Search files for the parts of the masters that students must not see."""

import functools
import html
import json
import re
import tarfile
import zipfile
from dataclasses import dataclass

from support import ASSIGNMENTS, ROOT, UNITS, master

from regression_course import bank

_REGION = re.compile(
    r"BEGIN (SOLUTION|HIDDEN TESTS|MARK SCHEME)[ =]*(.*?)(?=(###|===) (END|BEGIN))", re.S
)
_SHORTEST_SENTENCE = 40  # letters; a shorter one could recur by chance


@dataclass(frozen=True)
class Secret:
    """One marked region. It has leaked if a file holds any of `pieces`, in the same form."""

    unit: str
    cell: str
    kind: str
    is_prose: bool
    pieces: tuple[str, ...]


@functools.cache
def secrets():
    found = []
    for unit in ASSIGNMENTS:
        for cell in master(unit).notebook.cells:
            for kind, text, *_ in _REGION.findall(cell.source):
                is_prose = cell.cell_type == "markdown"
                sentences = map(_prose, re.split(r"\.\s|\$[^$]*\$", text))
                long = [s for s in sentences if len(s) >= _SHORTEST_SENTENCE]
                pieces = [_prose(text), *long] if is_prose else [_code(text)]
                found.append(Secret(unit, cell.id, kind, is_prose, tuple(pieces)))
    return found


def search(files):
    """The (file, unit, cell, kind) of each secret in `files`, a dict of bytes by name."""
    found = []
    for name, content in files.items():
        text = _readable(content.decode(errors="replace"))
        forms = {True: _prose(text), False: _code(text)}
        for secret in secrets():
            if any(piece in forms[secret.is_prose] for piece in secret.pieces):
                found.append((name, secret.unit, secret.cell, secret.kind))
    return found


def kept_back_templates(files):
    """The names of those that are in `files`. An item always travels with its template's name."""
    everything = b"\n".join([*map(str.encode, files), *files.values()])
    return [t.name for t in bank.kept_back(ROOT) if t.name.encode() in everything]


def lab_notes(files):
    """The units whose lab notes are in `files`, known by the answer to their activity for pairs."""
    everything = " ".join(_prose(_readable(c.decode(errors="replace"))) for c in files.values())
    found = []
    for unit in ASSIGNMENTS:
        notes = UNITS[unit].lab_notes.read_text("utf-8")
        (answer,) = re.findall(r"(?s)What should come out.*?\n\n", notes)
        if _prose(answer) in everything:
            found.append(unit)
    return found


def unpacked(path):
    """The files in a folder, zip or tar, by name."""
    if path.is_dir():
        files = [file for file in path.rglob("*") if file.is_file()]
        return {file.relative_to(path).as_posix(): file.read_bytes() for file in files}
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            return {name: archive.read(name) for name in archive.namelist()}
    with tarfile.open(path) as archive:
        return {m.name: archive.extractfile(m).read() for m in archive if m.isfile()}


def _readable(text):
    """What a reader would see in a notebook or a page, whatever the file is called."""
    if text.lstrip().lower().startswith("<!doctype html"):
        return html.unescape(re.sub(r"<[^>]*>", "", text))
    try:
        return "".join(_strings(json.loads(text)))
    except ValueError:
        return text


def _strings(value):
    if isinstance(value, dict):
        value = [item for key, item in value.items() if key != "image/png"]
    if isinstance(value, list):
        return [text for item in value for text in _strings(item)]
    return [str(value)]


def _code(text):
    return "".join(text.split())


def _prose(text):
    """Letters and digits only, so that neither Markdown nor a comment sign hides a match."""
    return re.sub(r"[\W_]+", "", text)
