"""Keep each master as it was last read, since reading one takes nbgrader and a second or two.

What is kept is filed under a digest of every byte that went into it, so it cannot be stale.
"""

import json
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from regression_tools import versions
from regression_tools.grades.result import Questions
from regression_tools.layout import Unit
from regression_tools.saving import digest, save

if TYPE_CHECKING:
    from regression_tools.assignment.master import Master

_TOOLS = Path(__file__).parents[1]


class Kept:
    def __init__(self, unit: Unit, folder: Path, code: str) -> None:
        self.unit = unit
        self.folder = folder
        handed_out = digest(unit.release.read_bytes()) if unit.release.exists() else ""
        self.key = digest(json.dumps([code, versions.of_a_folder(unit.master.parent), handed_out]))
        self._read: Master | None = None

    def master(self) -> "Master":
        from nbformat import from_dict

        from regression_tools.assignment.master import Master

        def parts(master: Master) -> list[Any]:
            return [master.notebook, master.release, master.earlier, master.private]

        notebook, released, earlier, private = self._kept("master", parts)
        folder = self.unit.master.parent
        return Master(from_dict(notebook), from_dict(released), folder, earlier, tuple(private))

    def questions(self) -> Questions:
        def asked(master: "Master") -> dict[str, Any]:
            points = {name: question.points for name, question in master.scored.items()}
            of_tests = master.tests_version, master.rules_version
            return asdict(Questions(points, master.worth(), master.exercises, *of_tests))

        return Questions(**self._kept("questions", asked))

    def version(self) -> str:
        """Changes with anything in the master, the library or the judge that a run depends on."""

        def worked_out(master: "Master") -> str:
            from regression_tools.assignment import reach

            judge = [path.read_text("utf-8") for path in sorted(_TOOLS.glob("judge/*.py"))]
            parts = [master.version, master.rules_version, judge, reach.version(judge)]
            return digest(json.dumps([*parts, versions.installed()]))

        return str(self._kept("version", worked_out))

    def _kept(self, what: str, work_out: Callable[["Master"], Any]) -> Any:
        path = self.folder / f"{self.unit.name}.{what}.{self.key}.json"
        if not path.exists():
            from regression_tools.assignment import release

            self._read = self._read or release.load(self.unit)
            for old in self.folder.glob(f"{self.unit.name}.{what}.*.json"):
                old.unlink()
            save(path, json.dumps(work_out(self._read)).encode())
        return json.loads(path.read_bytes())
