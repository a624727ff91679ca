"""Keep a student's folder up to date with the course, without ever losing their work."""

import contextlib
import json
from collections.abc import Iterator
from pathlib import Path

from jupyter_core.paths import jupyter_data_dir

from regression_tools.errors import CourseError, Unreadable
from regression_tools.saving import save
from regression_tools.student import editions, links, materials, outdated, saves
from regression_tools.student.editions import Wording, signature, wording
from regression_tools.words import counted

DEFAULT = Path("my-work")
# Holds a signature of each notebook as it was handed out, which shows who has changed it since.
RECORD = ".handed-out.json"


def find(anywhere: bool = True) -> Path:
    """The work folder for a command that names none: the one here, or else the last one used.

    Without `anywhere`, the last one is sought only from a bundle's folder.
    """
    here = Path.cwd()
    if (DEFAULT / "exercises").is_dir():
        return DEFAULT
    places = [here, *here.parents]
    if anywhere or editions.is_unzipped_bundle(here):
        with contextlib.suppress(OSError, ValueError):
            places.append(Path(_last_used().read_text("utf-8")))
    if editions.is_unzipped_bundle(here):  # an earlier one may have been unzipped nearby
        places += _nearby(here)
    return next((place for place in places if (place / RECORD).is_file()), DEFAULT)


def _nearby(here: Path) -> list[Path]:
    """This user's work folders in other unzipped bundles, the last one used first."""
    patterns = ["..", "../regression-course*", "../../*/regression-course*"]
    records = [path for pattern in patterns for path in here.glob(f"{pattern}/{DEFAULT}/{RECORD}")]
    mine = [path for path in records if path.stat().st_uid == here.stat().st_uid]
    mine.sort(key=lambda path: path.stat().st_mtime, reverse=True)
    return [path.parent.resolve() for path in mine]


def remember(directory: Path) -> None:
    with contextlib.suppress(OSError):  # it only saves them from naming the folder
        save(_last_used(), str(directory.resolve()).encode())


def _last_used() -> Path:
    return Path(jupyter_data_dir(), "regression-course", "work-folder.txt")


def update(archive: Path, directory: Path) -> list[str]:
    """Add a bundle to a work folder, and carry their work into each corrected notebook."""
    bundle = editions.read(archive)
    if not (directory / "exercises").is_dir() and not (directory / RECORD).is_file():
        raise CourseError(
            f"{directory} is not a work folder. Name yours, or run `regress lab` to make one."
        )
    return refresh(directory, archive, bundle, carry=True)


def refresh(
    directory: Path,
    source: Path | None = None,
    bundle: editions.Bundle | None = None,
    carry: bool = False,
) -> list[str]:
    """Add missing files and update untouched ones. Returns lines that say what happened.

    `bundle` is what `source` holds. With `carry`, edited files are updated too.
    """
    _require_a_place_for_work(directory)
    record = _read_record(directory / RECORD)
    files = editions.newest(directory, bundle, keep=True)
    earlier = editions.earlier(directory)
    added = 0
    lines = []
    kept = []
    for name, newest in files.items():
        copy = directory / name
        theirs = signature(copy.read_bytes()) if copy.exists() else None
        if theirs is None:
            save(copy, newest)
            if name.endswith(".ipynb"):
                added += 1
        elif signature(newest) in (theirs, record.get(name)):
            pass
        elif theirs == record.get(name):
            save(copy, newest)
            lines.append(f"Updated {name}.")
        elif carry:
            try:
                began = earlier.get(name, {}).get(record.get(name, ""), {})
                lines += _carry(directory, name, name, files, [began])
            except Unreadable as problem:
                kept.append(f"Kept your {name}, which could not be updated: {problem}.")
                continue
        elif name in record:
            kept.append(f"Kept your {name}, which has a newer version.")
            continue  # the old signature stays, so the notice repeats until they take the new one
        else:
            kept.append(f"Kept your {name}, which differs from the course's.")
        record[name] = signature(newest)
    current = [n for n in earlier if n in files and record.get(n) == signature(files[n])]
    for copy_name, name in _outdated(directory, files, {n: earlier[n] for n in current}):
        wordings = list(earlier[name].values())
        try:
            if carry:
                lines += _carry(directory, copy_name, name, files, wordings)
            elif copy_name == name and _carried(directory, name, name, files, wordings):
                kept.append(f"Kept your {name}, which has a newer version.")
        except Unreadable as problem:
            kept.append(f"Kept your {copy_name}, which could not be updated: {problem}.")
    _mend_links(directory, files, record)
    save(directory / RECORD, json.dumps(record, indent=1).encode())
    if added:
        lines.insert(0, f"Copied {counted(added, 'notebook')} into {directory}.")
    if kept:
        lines += [*kept, _how_to_get_the_new_version(carry)]
    if not lines:
        lines.append(f"{directory} is up to date.")
    if bundle and _is_older(bundle, files):
        if carry:
            lines.append(f"{source} is older than what you have, so it replaced nothing.")
    elif source and bundle and bundle.library != _installed_library():
        lines += [
            "The course's library has changed, and the new notebooks may need it. To reinstall, "
            "shut down JupyterLab and run:",
            f'    python -m pip install "{source.resolve()}"',
        ]
    return lines


def _require_a_place_for_work(directory: Path) -> None:
    if (
        directory.resolve() == materials.root()
        or (directory / "solutions").is_dir()
        or editions.is_unzipped_bundle(directory)
    ):
        raise CourseError(f"{directory} holds the course's own files. Name a folder for your work.")
    if directory.exists() and not directory.is_dir():
        raise CourseError(f"{directory} is a file. Name a folder for your work.")


def _mend_links(directory: Path, files: dict[str, bytes], record: dict[str, str]) -> None:
    present = {name for name in [*files, *record] if (directory / name).is_file()}
    for name in files:
        if name.endswith(".ipynb"):
            path = directory / name
            save(path, links.mend(path.read_bytes(), name, present))


def _how_to_get_the_new_version(carry: bool) -> str:
    by_hand = (
        "To get the course's version, rename yours and run `regress lab` again. "
        "Then copy your answers across."
    )
    if carry:
        return by_hand
    return f"{by_hand} `regress update ZIP` does all that for you."


def _outdated(
    directory: Path, files: dict[str, bytes], earlier: dict[str, dict[str, Wording]]
) -> Iterator[tuple[str, str]]:
    """Each notebook that still has an earlier wording, and the course's name for it."""
    own = dict(outdated.own_notebooks(directory, files)) if earlier else {}
    for name, replaced in earlier.items():
        newest = wording(files[name])
        copies = {n: w for n, w in own.items() if outdated.began_as(w, replaced.values())}
        copies[name] = wording((directory / name).read_bytes())
        for copy_name, theirs in copies.items():
            if theirs and outdated.lacks_a_correction(theirs, newest, replaced.values()):
                yield copy_name, name


def _carried(
    directory: Path, copy_name: str, name: str, files: dict[str, bytes], began: list[Wording]
) -> bytes:
    """What their copy of the course's file `name` should become. Empty if it needs no change."""
    from regression_tools.student.carry import carried  # slow to load, and seldom needed

    if not name.endswith(".ipynb"):
        return files[name]
    theirs = (directory / copy_name).read_bytes()
    then = {text for edition in began for text in edition.values()}
    new = carried(theirs, files[name], (directory / name).parent, then)
    return b"" if new == theirs else links.cut(new, name, files)


def _carry(
    directory: Path, copy_name: str, name: str, files: dict[str, bytes], began: list[Wording]
) -> list[str]:
    new = _carried(directory, copy_name, name, files, began)
    if not new:
        return []
    copy = directory / copy_name
    old = saves.keep(directory, copy_name, copy.read_bytes(), "before update")
    save(copy, new)
    with_work = ", with your work in it" if name.endswith(".ipynb") else ""
    return [
        f"Updated {copy_name}{with_work}.",
        f"    Your old file: {old.relative_to(directory)}",
    ]


def _installed_library() -> dict[str, bytes]:
    return {name: path.read_bytes() for name, path in materials.library().items()}


def _is_older(bundle: editions.Bundle, files: dict[str, bytes]) -> bool:
    superseded = any(data != files[name] for name, data in bundle.files.items())
    return superseded or bundle.made < max(materials.made(materials.root()), 1)


def _read_record(path: Path) -> dict[str, str]:
    """Without a readable record, every notebook that differs counts as edited."""
    try:
        return dict(json.loads(path.read_bytes()))
    except (FileNotFoundError, TypeError, ValueError):
        return {}
