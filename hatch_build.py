"""Give a wheel or a source distribution the files that the course lists, and no others."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Listed(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        root = Path(self.root)
        listing = runpy.run_path(str(root / "lib" / "regression_tools" / "listing.py"))
        for name in listing["package"](root):
            inside = name
            if self.target_name == "wheel" and name.startswith("lib/"):
                inside = name.removeprefix("lib/")
            elif self.target_name == "wheel":
                # With these, `regress bundle` can write an installable course from the wheel alone.
                inside = f"regression_tools/materials/{name}"
            build_data["force_include"][str(root / name)] = inside
