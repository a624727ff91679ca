"""Mend how nbgrader reads a due date or a roster. nbgrader_config.py calls this."""

import sys
from datetime import UTC, datetime
from pathlib import Path

from regression_tools import plan, times
from regression_tools.errors import CourseError


def read_rightly(root: Path) -> None:
    """nbgrader takes +0100 for 100 seconds and PST for UTC."""
    if "nbgrader" not in sys.modules:  # it is one of our commands, which read dates themselves
        return
    from nbgrader import utils

    def parse_utc(time: datetime | str | None) -> datetime | None:
        if not isinstance(time, str):
            return time
        try:
            return times.utc(time, plan.read(root).timezone or UTC)
        except CourseError as error:
            raise ValueError(f'"{time}" {error}.') from None

    utils.parse_utc = parse_utc
    if "nbgrader.apps.dbapp" in sys.modules:  # it is one of nbgrader's own commands
        from regression_tools.classroom import roster_import

        roster_import.take_over(root)
