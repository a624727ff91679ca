"""The course's data sets. docs/data.md gives their sources, columns and units."""

from pathlib import Path

import pandas as pd

_FOLDER = Path(__file__).parent


def names() -> list[str]:
    """The name of every data set."""
    return sorted(file.stem for file in _FOLDER.glob("*.csv"))


def path(name: str) -> str:
    """Where the data set's CSV file is on this computer."""
    if name not in names():
        raise ValueError(f"There is no data set {name!r}. Choose from: {', '.join(names())}.")
    return str(_FOLDER / f"{name}.csv")


def load(name: str) -> pd.DataFrame:
    """A fresh copy of the data set."""
    return pd.read_csv(path(name))
