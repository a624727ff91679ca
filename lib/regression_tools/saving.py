"""Write a file so that an interruption never leaves half of one."""

import hashlib
import io
import zipfile
from pathlib import Path

from regression_tools.errors import CourseError, InUse


def save(path: Path, data: bytes) -> bool:
    """Replace the file in one step. Returns False if it held `data` already."""
    if path.exists() and path.read_bytes() == data:
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    draft.write_bytes(data)
    try:
        draft.replace(path)
    except PermissionError:  # as on Windows, while Excel has it
        draft.unlink()
        raise InUse(f"{path} is open in another program. Close it, and run this again.") from None
    return True


def save_zip(path: Path, data: bytes) -> None:
    require_zip(path)
    save(path, data)


def require_zip(path: Path) -> None:
    """So that a slip in a command cannot write a zip over some other file."""
    if path.exists() and not zipfile.is_zipfile(path):
        raise CourseError(f"{path} exists and is not a zip file. Choose another name.")


def zipped(files: dict[str, bytes], programs: tuple[str, ...] = ()) -> bytes:
    """An undated zip, so that the same files give the same bytes."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (0o100755 if name in programs else 0o100644) << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED)
    return content.getvalue()


def digest(data: bytes | str) -> str:
    return hashlib.sha256(data if isinstance(data, bytes) else data.encode()).hexdigest()[:16]
