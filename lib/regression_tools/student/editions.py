"""The newest version of each of the course's files that a work folder has been offered.

Bundles are dated. The folder keeps their files as they came, so that it does not depend on what is
installed, and so that an older bundle or wheel can add files but never replace one. It also
keeps the text of each edition that a newer one replaced, to know that wording if it comes back.
"""

import contextlib
import hashlib
import json
import re
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path

from regression_tools.errors import CourseError
from regression_tools.saving import save, zipped
from regression_tools.student import links, materials

STORE = ".handed-out.zip"
_MOST_BYTES = 500_000_000
# No part starts with a dot or holds a drive or a backslash, so none leads out of the folder.
_PART = r"[^./\\:\0][^/\\:\0]*"
_HANDED_OUT = re.compile(rf"course/{_PART}\.ipynb|exercises(/(?!__){_PART}){{2,}}")
_LIBRARY = re.compile(r"(lib|course/questions)/(?!.*/(\.|__pyc))")
_DAMAGED = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError)
Wording = dict[str, str]  # each cell's text, by its id
_Dated = dict[str, tuple[int, bytes]]  # each file's date and content, by its name


@dataclass(frozen=True)
class Bundle:
    files: dict[str, bytes]
    made: int
    library: dict[str, bytes]


def is_unzipped_bundle(folder: Path) -> bool:
    parts = [materials.START_PAGE, "environment.yml", "lib"]
    return all((folder / part).exists() for part in parts) and not (folder / "solutions").exists()


def read(path: Path) -> Bundle:
    """A bundle's zip, or the folder that it was unzipped to."""
    if not path.exists():
        raise CourseError(f"There is no file called {path}.")
    try:
        files = _unzipped(path) if path.is_dir() else _zipped(path)
        made = int(files.get(materials.MADE, 0))
    except _DAMAGED:
        raise CourseError(f"{path} is damaged, or is not a zip file. Download it again.") from None
    library = {name: data for name, data in files.items() if _LIBRARY.match(name)}
    if not library or materials.START_PAGE not in files:
        raise CourseError(f"{path} is not a bundle of the course, or is the one for Colab.")
    handed_out = {name: data for name, data in files.items() if _HANDED_OUT.fullmatch(name)}
    return Bundle(handed_out, made, library)


def newest(directory: Path, bundle: Bundle | None = None, keep: bool = False) -> dict[str, bytes]:
    """From the installation, the folder's store and `bundle`. With `keep`, the store gets them."""
    course = materials.root()
    made = materials.made(course)
    installed = {name: (made, path.read_bytes()) for name, path in materials.files(course).items()}
    stored = _stored(directory / STORE)
    offered = {name: (bundle.made, data) for name, data in bundle.files.items()} if bundle else {}
    found = dict(installed)
    for name, (date, data) in [*stored.items(), *offered.items()]:
        if name not in found or date >= max(found[name][0], 1):
            found[name] = date, data
    latest = {name: data for name, (_, data) in sorted(found.items())}
    if keep:
        kept = {
            name: (date, data)
            for name, (date, data) in found.items()
            if date or name not in installed
        }
        replaced = earlier(directory)
        before = json.dumps(replaced)
        for source in (installed, stored, offered):
            _note_replaced(source, latest, replaced)
        if kept != stored or json.dumps(replaced) != before:
            _store(directory / STORE, kept, replaced)
    return latest


def _note_replaced(
    source: _Dated, latest: dict[str, bytes], replaced: dict[str, dict[str, Wording]]
) -> None:
    """Add to `replaced` each notebook in `source` that is worded differently from the latest."""
    for name, (_, data) in source.items():
        if data == latest[name]:
            continue
        cells = wording(data)
        if cells != wording(latest[name]):
            replaced.setdefault(name, {})[signature(data)] = cells


def _store(path: Path, kept: _Dated, replaced: dict[str, dict[str, Wording]]) -> None:
    dates = {name: date for name, (date, _) in kept.items()}
    files = {name: data for name, (_, data) in kept.items()}
    files["made.json"] = json.dumps(dates).encode()
    files["earlier.json"] = json.dumps(replaced).encode()
    save(path, zipped(files))


def earlier(directory: Path) -> dict[str, dict[str, Wording]]:
    """For each notebook, the wording of its replaced editions, by their signatures."""
    try:
        with zipfile.ZipFile(directory / STORE) as store:
            return dict(json.loads(store.read("earlier.json")))
    except (FileNotFoundError, *_DAMAGED):
        return {}


def wording(content: bytes) -> Wording:
    """Empty for a file that is no notebook."""
    try:
        cells = json.loads(links.mend(content))["cells"]
        return {cell.get("id") or str(at): "".join(cell["source"]) for at, cell in enumerate(cells)}
    except (AttributeError, KeyError, TypeError, ValueError):
        return {}


def signature(content: bytes) -> str:
    """The same for a notebook that JupyterLab has only opened, or that has had links cut."""
    with contextlib.suppress(AttributeError, KeyError, TypeError, ValueError):
        notebook = json.loads(links.mend(content))
        for stamp in ("kernelspec", "language_info"):
            notebook["metadata"].pop(stamp, None)
        content = json.dumps(notebook, sort_keys=True).encode()
    return hashlib.sha256(content).hexdigest()


def _stored(path: Path) -> _Dated:
    try:
        with zipfile.ZipFile(path) as store:
            dates = json.loads(store.read("made.json"))
            return {n: (dates[n], store.read(n)) for n in dates if _HANDED_OUT.fullmatch(n)}
    except (FileNotFoundError, *_DAMAGED):
        return {}


def _unzipped(folder: Path) -> dict[str, bytes]:
    paths = [p for part in ("course", "exercises", "lib") for p in (folder / part).rglob("*")]
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in paths if p.is_file()}


def _zipped(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        names = [name for name in archive.namelist() if not name.endswith("/")]
        if any(re.search(r"^[/\\]|^\w:|(^|[/\\])\.\.([/\\]|$)", name) for name in names):
            raise CourseError(f"{path} names a file outside its own folder, so none was taken.")
        if sum(entry.file_size for entry in archive.infolist()) > _MOST_BYTES:
            raise CourseError(f"{path} is too large to be a bundle of the course.")
        starts = [name for name in names if name.endswith(materials.START_PAGE)]
        top = min(starts, key=len, default="").removesuffix(materials.START_PAGE)
        return {n.removeprefix(top): archive.read(n) for n in names if n.startswith(top)}
