"""Run the visible checks on notebooks, and remember the runs in which nothing failed.

A run is filed under a digest of all that went into it. One that failed is always made again, as
its cause may lie outside the notebook: a busy computer, or a file at some other path.
"""

import contextlib
import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from jupyter_core.paths import jupyter_data_dir

from regression_tools import progress_bar, versions
from regression_tools.assignment.master import Master
from regression_tools.judge.choose import Work
from regression_tools.judge.limits import Limits
from regression_tools.judge.outcomes import Outcome, Verdict
from regression_tools.saving import digest, save

if TYPE_CHECKING:
    from regression_tools.judge.launcher import Launcher


class Checker:
    """One process imports the libraries for all of `masters`, if any of them has to be run."""

    def __init__(self, masters: list[Master], limits: Limits) -> None:
        self.masters = masters
        self.limits = limits
        self.code = versions.of_the_code()
        self.launcher: Launcher | None = None

    def close(self) -> None:
        if self.launcher:
            self.launcher.close()

    def run(self, master: Master, work: Work) -> Outcome:
        files = {name: digest(path.read_bytes()) for name, path in master.files.items()}
        key = digest(json.dumps([self.code, master.release, files, work.digest]))
        kept = Path(
            jupyter_data_dir(), "regression-course", "checked", f"{master.folder.name}.json"
        )
        with contextlib.suppress(OSError, KeyError, TypeError, ValueError):
            fields = json.loads(kept.read_bytes())[key]
            fields["verdicts"] = [Verdict(**verdict) for verdict in fields["verdicts"]]
            return Outcome(**fields)

        with progress_bar.doing(f"Checking {master.folder.name}"):
            outcome = self._judged(master, work)
        outcome.notebook = None
        if all(verdict.state != "failed" for verdict in outcome.verdicts):
            with contextlib.suppress(OSError):  # it only saves time
                save(kept, json.dumps({key: asdict(outcome)}).encode())
        return outcome

    def _judged(self, master: Master, work: Work) -> Outcome:
        from regression_tools.judge.launcher import Launcher, preloaded

        if not self.launcher:  # started first, so that it imports while we do
            self.launcher = Launcher(preloaded(self.masters), self.limits)
        from regression_tools.judge.verdicts import Judge

        return Judge(master, self.limits, launcher=self.launcher).run(work, demos=False)
