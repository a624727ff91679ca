"""A case's keys: each variant's truth, which is frozen, and its rules, which today's code makes."""

import json
import runpy
import zipfile
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd

from regression_course.cases import analyses
from regression_course.cases.rules import KINDS, Rule

Key = dict[str, Any]


def key_file(tables: Path) -> Path:
    return tables.with_name(tables.name.replace("tables", "key"))


class Keys:
    """Those that can be had here. `sources` is the folder of generator.py and attempts.py.

    A key that holds its own rules is judged by those. Each practice key does, since students have
    no generator.
    """

    def __init__(self, practice: dict[str, Key], file: Path, sources: Path) -> None:
        self._practice, self._file, self._sources = practice, file, sources
        self._rules: dict[str, dict[str, Rule]] = {}
        self._answers: dict[tuple[str, str], analyses.Answers] = {}

    @cached_property
    def by_label(self) -> dict[str, Key]:
        if not self._file.exists():
            return self._practice
        with zipfile.ZipFile(self._file) as archive:
            return dict(json.loads(archive.read("keys.json")) | self._practice)

    def rules(self, label: str) -> dict[str, Rule]:
        if label not in self._rules:
            key = self.by_label[label]
            if "rules" in key:
                found = {name: _stored(*rule) for name, rule in key["rules"].items()}
            else:
                found = self._generator["rules"](key["kind"], key["truth"])
            self._rules[label] = found
        return self._rules[label]

    def mistakes(
        self, label: str, rule: str, tables: Callable[[], dict[str, pd.DataFrame]]
    ) -> list[tuple[str, Any]]:
        """Each known mistake's message, with the value that it gives on this variant."""
        key = self.by_label[label]
        if "rules" in key:
            return self.rules(label)[rule].mistakes
        found = []
        for name, way in self._analyses.items():
            if rule in way.messages and key["kind"] in way.kinds:
                if (label, name) not in self._answers:
                    self._answers[label, name] = way(tables())
                answers = self._answers[label, name]
                message = way.messages[rule].format_map(key["truth"] | answers)
                found.append((message, analyses.value_for(self.rules(label)[rule], answers)))
        return found

    @cached_property
    def _generator(self) -> dict[str, Any]:
        return runpy.run_path(str(self._sources / "generator.py"))

    @cached_property
    def _analyses(self) -> dict[str, analyses.Analysis]:
        return analyses.read(self._sources / "attempts.py")


def _stored(kind: str, fields: dict[str, Any]) -> Rule:
    known = KINDS[kind].__dataclass_fields__
    return KINDS[kind](**{name: value for name, value in fields.items() if name in known})
