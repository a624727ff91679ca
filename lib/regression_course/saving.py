"""Write a file so that an interruption never leaves half of one."""

from pathlib import Path


def save(path: Path, data: bytes) -> bool:
    """Replace the file in one step. Returns False if it held `data` already."""
    if path.exists() and path.read_bytes() == data:
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    draft.write_bytes(data)
    draft.replace(path)
    return True
