"""Digests of code and folders, for telling whether something that was worked out still holds."""

import json
import os
import site
from pathlib import Path

import regression_course
from regression_tools.saving import digest


def of_the_code() -> str:
    """Changes with our own code, or with anything that is installed beside it."""
    packages = [Path(__file__).parent, Path(regression_course.__file__).parent]
    return digest(json.dumps([*map(of_a_folder, packages), installed()]))


def of_a_folder(folder: Path) -> str:
    found = []
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(set(folders) - {"__pycache__", "materials", ".ipynb_checkpoints"})
        paths = [Path(parent, name) for name in sorted(files)]
        found += [
            (str(p.relative_to(folder)), digest(p.read_bytes())) for p in paths if p.is_file()
        ]
    return digest(json.dumps(found))


def installed() -> list[str]:
    """The modules that an answer could import, and their versions."""
    folders = [*site.getsitepackages(), *os.environ.get("PYTHONPATH", "").split(os.pathsep)]
    return sorted(p.name for folder in folders if folder for p in Path(folder).glob("[!._]*"))
