"""Read and check a student's own table before a curve is fitted to it."""

import csv
import difflib
import math
import numbers
import re
import warnings
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

_HIGHEST_DEGREE = 20
_SUMMARY = re.compile(r"\s*((grand )?totals?|sum|average|mean):?\s*", re.IGNORECASE)
_LAYOUT = (
    "Tell own_data.read how many lines stand above the column names (such as skiprows=2), or "
    'what separates the columns (such as sep=";").'
)


class Unusable(ValueError):
    """The table or the request cannot be used. The message says why, and what to do."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows these lines in place of a traceback through the library."""
        return str(self).splitlines()


def read(path: str | Path, **options: Any) -> pd.DataFrame:
    """The CSV file, without its empty rows. `options` go to `pd.read_csv`."""
    # Without index_col=False, a spare field on each row would shift every column along by one.
    defaults = {"sep": None, "engine": "python", "encoding": "utf-8-sig", "index_col": False}
    try:
        with warnings.catch_warnings(action="error", category=pd.errors.ParserWarning):
            frame = pd.read_csv(Path(path), **defaults | options)
    except OSError as error:
        raise Unusable(f"Cannot open {Path(path).absolute()}: {error.strerror}.") from None
    except UnicodeError:
        raise Unusable(
            f'{path} is not UTF-8 text. Save it as "CSV UTF-8", or give own_data.read its '
            'encoding, such as encoding="cp1252".'
        ) from None
    except (csv.Error, pd.errors.EmptyDataError):
        raise Unusable(f"The first line of {path} holds no column names. {_LAYOUT}") from None
    except (pd.errors.ParserError, pd.errors.ParserWarning):
        raise Unusable(f"The rows of {path} do not match its first line. {_LAYOUT}") from None
    return frame.dropna(how="all").rename(columns=lambda name: str(name).strip())


def columns(frame: Any, feature: Any, target: Any, degree: Any) -> tuple[np.ndarray, np.ndarray]:
    """The two columns as floats, if a polynomial of this degree can be fitted to them."""
    if not isinstance(frame, pd.DataFrame):
        raise Unusable("The table must be a pandas DataFrame. For a file, use own_data.read.")
    if not isinstance(degree, numbers.Integral) or not 1 <= int(degree) <= _HIGHEST_DEGREE:
        raise Unusable(
            f"The degree must be a whole number from 1 to {_HIGHEST_DEGREE}, not {degree!r}."
        )
    for label in frame.tail(1).to_numpy().ravel():
        if _SUMMARY.fullmatch(str(label)):
            raise Unusable(
                f"The last row is labelled {label!r}, so it looks like a summary of the others. "
                "Drop it with .iloc[:-1], or change that label."
            )
    x, y = _numbers(frame, feature), _numbers(frame, target)
    needed, different = int(degree) + 1, len(np.unique(x))
    if different < needed:
        raise Unusable(
            f"Degree {degree} needs at least {needed} rows with different values of {feature!r}, "
            f"and the table has {different}. Add rows or lower the degree."
        )
    _, (_, rank, _, _) = np.polynomial.Polynomial.fit(x, y, needed - 1, full=True)
    if rank != needed:
        raise Unusable(
            f"The values of {feature!r} are bunched too closely for degree {degree}. Lower the "
            "degree, or look for one value far from the rest."
        )
    return x, y


def caution(x: np.ndarray, value: Any) -> str:
    """What to bear in mind about a prediction at `value`. Empty if it lies within the data."""
    if not isinstance(value, numbers.Real) or not math.isfinite(value):
        raise Unusable(f"The value to predict at must be one finite number, not {value!r}.")
    low, high = x.min(), x.max()
    if low <= value <= high:
        return ""
    outside = f"{float(value):g} is outside the data, which run from {low:g} to {high:g}"
    if abs(value - low) > 1e6 * (high - low):  # its powers could overflow
        raise Unusable(f"{outside}, and much too far to draw. Check its units.")
    return f"Careful: {outside}."


def _numbers(frame: pd.DataFrame, name: Any) -> np.ndarray:
    names = list(frame.columns)
    if name not in names:
        lowered = {str(other).lower(): other for other in names}
        near = difflib.get_close_matches(str(name).lower(), lowered, n=1, cutoff=0.75)
        advice = (
            f"Did you mean {lowered[near[0]]!r}?"
            if near
            else f"The columns are {names}. Not your file's names? {_LAYOUT}"
        )
        raise Unusable(f"There is no column {name!r}. {advice}")
    if names.count(name) > 1:
        raise Unusable(f"More than one column is named {name!r}. Rename all but one.")
    column = frame[name]
    # Through text, or dates would pass as counts of nanoseconds.
    cells = column if pd.api.types.is_numeric_dtype(column) else column.astype(str).str.strip()
    values = pd.to_numeric(cells, errors="coerce").to_numpy(float, na_value=np.nan)
    gaps = column.isna().to_numpy()
    if (others := column[~np.isfinite(values) & ~gaps]).size:
        text = str(others.iloc[0])
        advice = (
            'Give own_data.read decimal="," or thousands=",", whichever the comma means.'
            if "," in text and text.replace(",", "").replace(".", "").strip(" -").isdigit()
            else "Correct or remove that row, or choose a column of numbers."
        )
        raise Unusable(
            f"Column {name!r} holds {text!r} in row {others.index[0]}, which is not a finite "
            f"number. {advice}"
        )
    if gaps.any():
        raise Unusable(
            f"Column {name!r} has a gap in {gaps.sum()} of its rows, first in row "
            f"{column.index[gaps][0]}. Fill the gaps, or drop those rows with "
            f".dropna(subset=[{name!r}])."
        )
    return values
