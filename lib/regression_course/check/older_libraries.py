"""Where pandas is older than grading's, as on Colab, make a notebook act as grading will.

Otherwise an answer could be right on the screen, and fail once it is handed in.
"""

import re
import sys
import warnings
from typing import Any

import pandas as pd
from IPython import get_ipython

from regression_course.check.failures import OUTDATED

_STUDENTS_CODE = r"(__main__|helpers)$"
# Grading has newer versions of these. numpy's compiled code warns from its caller's frame.
_NEWER = {"numpy", "pandas", "scipy", "sklearn", "__main__", "helpers"}
# pandas 2 gives no warning of these.
_SILENT = {
    r"""dtypes?\b[^\n]*?(==|!=| is| in) *[(\[]?["']?(object|O)\b|is_object_dtype""": (
        "In grading's newer pandas, a column of text does not have the dtype `object`. To find "
        "text columns, use `not pd.api.types.is_numeric_dtype(column)`."
    ),
    r"""\.astype\(["']?str["']?\)""": (
        "In grading's newer pandas, `astype(str)` leaves a gap as a gap, and does not write "
        '"nan". If the column has gaps, fill them first.'
    ),
}


class _FromNewer(type):
    """A filter can name the code that a warning is about, but not the library that gives it."""

    def __subclasscheck__(cls, category: type) -> bool:
        giver = str(sys._getframe(1).f_globals.get("__name__")).partition(".")[0]
        going = (FutureWarning, DeprecationWarning, pd.errors.ChainedAssignmentError)
        return giver in _NEWER and issubclass(category, going)


class _Going(Warning, metaclass=_FromNewer):
    """Matches each warning that something will change in a library that grading has newer."""


def keep_in_step() -> None:
    """Does nothing outside a notebook, or with pandas 3."""
    shell = get_ipython()
    if shell is None or not pd.__version__.startswith("2."):
        return
    pd.set_option("mode.copy_on_write", True)
    _refuse_what_is_going()
    # Again for each cell, since notebooks often switch all warnings off.
    shell.events.register("pre_run_cell", _refuse_what_is_going)
    shell.events.register("post_run_cell", _explain)


def _refuse_what_is_going(*_: Any) -> None:
    warnings.filterwarnings("error", category=_Going, module=_STUDENTS_CODE)


def _explain(result: Any) -> None:
    if isinstance(result.error_in_exec, Warning):
        print(OUTDATED)
    for pattern, note in _SILENT.items():
        if re.search(pattern, result.info.raw_cell):
            print(f"Before you hand in: {note}")
