"""For `nbgrader release_assignment`, which would copy everything in an assignment's folder."""

import shutil
import tempfile
from pathlib import Path

from nbgrader.exchange.default import ExchangeReleaseAssignment

from regression_tools import listing


class ReleaseListed(ExchangeReleaseAssignment):
    def do_copy(self, src: str, dest: str, log: object = None) -> None:
        root, folder = Path(self.coursedir.root).resolve(), Path(src).resolve()
        with tempfile.TemporaryDirectory() as scratch:
            for path in (root / name for name in listing.course(root)):
                if path.is_relative_to(folder):
                    copy = Path(scratch, folder.name, path.relative_to(folder))
                    copy.parent.mkdir(parents=True, exist_ok=True)
                    shutil.copy(path, copy)
            super().do_copy(str(Path(scratch, folder.name)), dest, log)
