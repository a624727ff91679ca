"""Read and check a student's own table before a curve is fitted to it."""

import csv
import difflib
import io
import math
import numbers
import re
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from regression_course import dates

_HIGHEST_DEGREE = 20
_WORKBOOKS = {".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".numbers"}
_GAPS = {"", "na", "n/a", "#n/a", "nan", "null"}
_SUMMARY = re.compile(r"\b((sub)?totals?|sum|average|avg|mean|overall)\b", re.IGNORECASE)
_CURRENCY = r"[A-Z]{0,2}[$£€¥₹₩₽₺]|(?:USD|EUR|GBP|CHF)"
_QUANTITY = re.compile(
    rf"(?P<sign>[-+]?)(?P<currency>{_CURRENCY})? ?"
    r"(?P<digits>[-+]?[.,]?\d[\d.,' ]*?(?:[eE][-+]?\d+)?)"
    r" ?(?P<unit>(?:[^\W\d]|[%°$£€¥₹₩₽₺])\D*[23]?)?"
)
_LAYOUT = (
    "Tell own_data.read how many lines stand above the column names (such as skiprows=2), or "
    'what separates the columns (such as sep=";").'
)


class Unusable(ValueError):
    """The table or the request cannot be used. The message says why, and what to do."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows these lines in place of a traceback through the library."""
        return str(self).splitlines()


def read(
    path: str | Path,
    *,
    skiprows: int = 0,
    sep: str | None = None,
    decimal: str | None = None,
    thousands: str | None = None,
    encoding: str = "utf-8-sig",
) -> pd.DataFrame:
    """The table in a CSV file, with each row labelled by its number in a spreadsheet.

    Currency signs and units are dropped, so 10% becomes 10. `decimal` and `thousands` say what
    the mark means in a number such as 1.034, which stays as text if nothing settles that. Dates
    stay as text too, and a note says how to turn them into numbers.
    """
    rows, sep = _rows(Path(path), skiprows, sep, encoding)
    top = _row_of_names(rows)
    if top is None:
        raise Unusable(f"{path} holds no column names side by side. {_LAYOUT}")
    names = rows[top]
    body = {number: row for number, row in rows.items() if number > top}
    for number, row in body.items():
        if any(row[len(names) :]):
            raise Unusable(
                f"Row {number} of {path} has more cells than row {top} has names. If its numbers "
                f"hold commas, put them in quotes. Otherwise: {_LAYOUT}"
            )
    padded = [row + [""] * (len(names) - len(row)) for row in body.values()]
    cells = [[row[j] for row in padded] for j in range(len(names))]
    shown = _decimal_marks([cell for column in cells for cell in column])
    meanings = _meanings(shown, sep, decimal, thousands)
    parsed = {j: _parse(column, meanings) for j, column in enumerate(cells)}
    for name, column in zip(names, parsed.values(), strict=True):
        if note := dates.advice(name, column):
            print(note)
    return pd.DataFrame(parsed, index=list(body)).set_axis(names, axis="columns")


def columns(frame: Any, feature: Any, target: Any, degree: Any) -> tuple[np.ndarray, np.ndarray]:
    """The two columns as floats, if a polynomial of this degree can be fitted to them."""
    if not isinstance(frame, pd.DataFrame):
        raise Unusable("The table must be a pandas DataFrame. For a file, use own_data.read.")
    if not isinstance(degree, numbers.Integral) or not 1 <= int(degree) <= _HIGHEST_DEGREE:
        raise Unusable(
            f"The degree must be a whole number from 1 to {_HIGHEST_DEGREE}, not {degree!r}."
        )
    feature_cells = _column(frame, feature)
    target_cells = _column(frame, target)
    x, y = _floats(feature_cells), _floats(target_cells)
    _refuse_summaries(frame, x, y)
    _refuse_other_cells(feature_cells, x)
    _refuse_other_cells(target_cells, y)
    needed = int(degree) + 1
    different = len(np.unique(x))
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


def _column(frame: pd.DataFrame, name: Any) -> pd.Series:
    names = list(frame.columns)
    if name not in names:
        lowered = {str(other).lower(): other for other in names}
        near = difflib.get_close_matches(str(name).lower(), lowered, n=1, cutoff=0.75)
        if near:
            advice = f"Did you mean {lowered[near[0]]!r}?"
        else:
            advice = f"The columns are {names}. Not your file's names? {_LAYOUT}"
        raise Unusable(f"There is no column {name!r}. {advice}")
    if names.count(name) > 1:
        raise Unusable(f"More than one column is named {name!r}. Rename all but one.")
    cells = _parse(frame[name].tolist(), {})
    return pd.Series(cells, frame.index, dtype=object, name=name)


def _floats(column: pd.Series) -> np.ndarray:
    """nan stands for each cell that is not a number."""
    return np.array([cell if isinstance(cell, float) else np.nan for cell in column])


def _rows(
    path: Path, skiprows: int, sep: str | None, encoding: str
) -> tuple[dict[int, list[str]], str]:
    """The rows that are not empty, by their numbers, and what separates their cells."""
    if path.suffix.lower() in _WORKBOOKS:
        raise Unusable(
            f"{path} is a workbook, not a CSV file. Open it in your spreadsheet program, save the "
            'sheet as "CSV UTF-8", and read that file.'
        )
    try:
        text = path.read_text(encoding=encoding)
    except OSError as error:
        raise Unusable(f"Cannot open {path.absolute()}: {error.strerror}.") from None
    except UnicodeError:
        raise Unusable(
            f'{path} is not UTF-8 text. Save it as "CSV UTF-8", or give own_data.read its '
            'encoding, such as encoding="cp1252".'
        ) from None
    # Commas and spaces come last, since they also occur within cells.
    marks = [sep] if sep else ["\t", ";", "|", ",", " "]
    for mark in marks:
        reader = csv.reader(io.StringIO(text), delimiter=mark, skipinitialspace=True)
        try:
            rows = {n: [" ".join(cell.split()) for cell in row] for n, row in enumerate(reader, 1)}
        except csv.Error:
            raise Unusable(f"{path} is not a table, or has a quote that never closes.") from None
        rows = {number: row for number, row in rows.items() if number > skiprows and any(row)}
        if sum(len(row) > 1 for row in rows.values()) > len(rows) / 2:
            break
    return rows, mark


def _row_of_names(rows: dict[int, list[str]]) -> int | None:
    """The number of the first row in which more than one cell is filled."""
    for number, row in rows.items():
        filled = [cell for cell in row if cell]
        if len(filled) > 1:
            return number
    return None


def _meanings(
    shown: set[str], sep: str, decimal: str | None, thousands: str | None
) -> dict[str, str]:
    """What a point and a comma mean in a file whose cells have `shown` these decimal marks."""
    if thousands == ".":
        return {".": "thousands", ",": "decimal"}
    if thousands == "," or decimal == "." or (decimal is None and shown == {"."}):
        return {".": "decimal", ",": "thousands"}
    if decimal == "," or shown == {","}:
        return {",": "decimal"}  # a point could still be either
    if sep == ";":
        return {}
    return {".": "decimal"}


def _readings(cell: Any) -> tuple[dict[str, float], str]:
    """A text's value under each decimal mark that makes sense of it, and its unit."""
    text = " ".join(cell.split()) if isinstance(cell, str) else ""
    text = text.replace("−", "-").replace("’", "'")
    # Accounts put a loss in brackets, with the currency inside or outside, and a dash for nothing.
    text = re.sub(rf"^({_CURRENCY})? ?\( ?(.*?) ?\)( ?(?:{_CURRENCY}))?$", r"-\1\2\3", text)
    text = re.sub(rf"^({_CURRENCY}) ?[-–]$|^[-–] ?({_CURRENCY})$", r"\1\g<2>0", text)
    found = _QUANTITY.fullmatch(text)
    if not found:
        return {}, ""
    if found["sign"] and found["digits"][0] in "+-":  # two signs, as in -$-5
        return {}, ""
    values = {}
    for point, other in [(".", ","), (",", ".")]:
        group = f"[{other}' ]"
        whole = rf"\d*|[1-9]\d{{0,2}}({group}\d{{2,3}})*{group}\d{{3}}"
        if re.fullmatch(rf"[-+]?({whole})([{point}]\d*)?([eE].*)?", found["digits"]):
            plain = re.sub(group, "", found["digits"]).replace(point, ".")
            values[point] = float(found["sign"] + plain)
    return values, (found["currency"] or "") + (found["unit"] or "")


def _decimal_marks(cells: list[Any]) -> set[str]:
    """The decimal marks of the cells that can be read in only one way."""
    marks: set[str] = set()
    for cell in cells:
        values, _ = _readings(cell)
        if len(values) == 1:
            marks.update(values)
    return marks


def _parse(cells: list[Any], meanings: dict[str, str]) -> list[Any]:
    """A float for each gap or sure number, and text for the rest.

    `meanings` says what the mark is in 1.034 or 1,034, where the column itself does not show it.
    """
    shown = _decimal_marks(cells)
    if len(shown) == 1:
        meanings = {mark: "decimal" if mark in shown else "thousands" for mark in ".,"}
    readings = [_readings(cell) for cell in cells]
    units = {unit for values, unit in readings if values}
    if any(isinstance(cell, numbers.Real) and math.isfinite(cell) for cell in cells):
        units.add("")
    if any(re.fullmatch(_CURRENCY, unit) for unit in units):
        units.discard("")  # accounts often put the sign on their first row alone
    parsed: list[Any] = []
    for cell, (values, unit) in zip(cells, readings, strict=True):
        sizes = sorted(set(values.values()), key=abs)
        if len(sizes) == 2:
            smaller, larger = sizes
            meaning = meanings.get("." if "." in cell else ",")
            if meaning == "decimal":
                sizes = [smaller]
            elif meaning == "thousands":
                sizes = [larger]
        if len(sizes) == 1 and (len(units) == 1 or not unit):
            parsed.append(sizes[0])
        elif pd.isna(cell) is True or str(cell).strip().lower() in _GAPS:
            parsed.append(math.nan)
        else:
            parsed.append(float(cell) if isinstance(cell, numbers.Real) else str(cell))
    return parsed


def _refuse_other_cells(column: pd.Series, values: np.ndarray) -> None:
    gaps = column.isna().to_numpy()
    others = column[~np.isfinite(values) & ~gaps]
    if others.size:
        if note := dates.advice(column.name, column.tolist()):
            raise Unusable(note)
        text = str(others.iloc[0])
        problem = _why_not_a_number(text)
        raise Unusable(
            f"Column {column.name!r} holds {text!r} in row {others.index[0]}, which {problem}"
        )
    if gaps.any():
        raise Unusable(
            f"Column {column.name!r} has a gap in {gaps.sum()} of its rows, first in row "
            f"{column.index[gaps][0]}. Fill the gaps, or drop those rows with "
            f".dropna(subset=[{column.name!r}])."
        )


def _why_not_a_number(text: str) -> str:
    readings, unit = _readings(text)
    sizes = sorted(set(readings.values()), key=abs)
    if len(sizes) == 2:
        mark, word = (".", "point") if "." in text else (",", "comma")
        return (
            f"could be {sizes[0]:g} or {sizes[1]:g}. Give own_data.read "
            f'thousands="{mark}" if the {word} marks thousands, or else decimal="{mark}".'
        )
    if unit and readings:
        return "is not in the same unit as the other rows. Write them all in one unit."
    return "is not a finite number. Correct or remove that row, or choose a column of numbers."


def _refuse_summaries(frame: pd.DataFrame, x: np.ndarray, y: np.ndarray) -> None:
    """Look for a total or mean at either end of the table, and wherever a label suggests one."""
    labels = _summary_labels(frame)
    last = len(frame) - 1
    suspects = {0, last - 2, last - 1, last, *labels}
    for k in sorted(k for k in suspects if 0 <= k <= last):
        label = labels.get(k, "")
        pairs = [(v[k], _summarised_by(k, v)) for v in (x, y) if np.isfinite(v[k])]
        named = k == last and re.fullmatch(r"(grand )?totals?:?", label.strip().lower())
        if named or _summarises(pairs, labelled=bool(label)):
            row = frame.index.tolist()[k]
            which = f"Row {row}, labelled {label!r}," if label else f"Row {row}"
            remedy = "change its label" if label else "move it to the middle of the table"
            raise Unusable(
                f"{which} looks like a total or mean of other rows. Drop it with "
                f".drop(index={row!r}). If it is a real observation, {remedy}."
            )


def _summary_labels(frame: pd.DataFrame) -> dict[int, str]:
    """Each label such as "Total" or "Mean", by the position of its row."""
    labels = {}
    for _, column in frame.items():
        recurs = column.astype(str).duplicated(keep=False).tolist()
        for position, cell in enumerate(column):
            if not isinstance(cell, str) or not _SUMMARY.search(cell):
                continue
            # A label that recurs, such as a rating of "Average", is a category.
            if not recurs[position] or "subtotal" in cell.lower():
                labels[position] = cell
    return labels


def _summarised_by(position: int, values: np.ndarray) -> np.ndarray:
    """The numbers that a summary here would cover: those above it or, at the top, those below."""
    rest = values[1:] if position == 0 else values[:position]
    return rest[np.isfinite(rest)]


def _summarises(pairs: list[tuple[float, np.ndarray]], labelled: bool) -> bool:
    """Whether each value is the sum or mean of its other rows, too closely to be coincidence."""
    if not pairs or min(len(rest) for _, rest in pairs) < 2:
        return False
    chance = 1.0
    sums = finer = 0
    for value, rest in pairs:
        step = _step([value, *rest])
        slack = max(step / 2, 1e-3 * abs(value))  # a sheet adds its cells before it rounds them
        if labelled:
            subtotals = np.cumsum(rest[::-1])[1:]  # of the last two rows, the last three, and so on
            if (abs(subtotals - value) <= slack).any():
                return True
        if abs(rest.sum() - value) <= slack and abs(value) > abs(rest).max():
            chance *= 2 * slack / abs(value)
            sums += 1
        elif abs(rest.mean() - value) <= step / 2:
            chance *= step / max(np.ptp(rest), step)
            if step < 0.9 * _step(rest):  # more decimals than any other row
                finer += 1
        else:
            chance = math.inf
    if not math.isfinite(chance):
        return False
    if labelled or finer == 2:
        return True
    return chance < (0.01 if sums else 1e-4)


def _step(values: Any) -> float:
    """The coarsest grid on which all the values lie: 0.5 for 1, 2.5 and 4."""
    largest = max(map(abs, values)) or 1
    tiny = 10.0 ** (math.floor(math.log10(largest)) - 12)
    multiples = [round(value / tiny) for value in values]
    return max(math.gcd(*multiples), 1) * tiny
