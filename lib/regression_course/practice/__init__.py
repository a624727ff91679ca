"""Mixed practice from the question bank, in a notebook."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from regression_course.practice.record import FILE

if TYPE_CHECKING:
    from regression_course.practice.screen import Practice

_DRIVE = Path("/content/drive/MyDrive")
_COLAB_FORGETS = (
    "Colab forgets its files when you leave. To keep your record, open the Files panel on the "
    "left, choose Mount Drive, and run this cell again before you start."
)


def start(record: str | Path | None = None) -> "Practice":
    """Show the practice. `record` is the file in which it remembers how you have done."""
    from regression_course.practice.screen import Practice  # `regress progress` needs no widgets

    if record is None and "google.colab" in sys.modules:
        if _DRIVE.is_dir():
            return Practice(_DRIVE / FILE, f"Your record is {FILE}, in your Google Drive.")
        return Practice(Path(FILE), _COLAB_FORGETS)
    return Practice(Path(record or FILE))
