"""Draw a case's variants on every core, keeping only those on which its marks are fair."""

import functools
import io
import json
import re
import runpy
from contextlib import redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np
import pandas as pd

from regression_course.cases import Variant
from regression_course.cases import analyses as listed
from regression_course.cases.analyses import Analysis, Answers, mistaken, sound
from regression_course.cases.keys import Key, key_file
from regression_course.check.failures import CheckFailure
from regression_tools import progress_bar, workers
from regression_tools.assignment.master import Master
from regression_tools.assignment.questions import role
from regression_tools.errors import CourseError
from regression_tools.layout import Unit
from regression_tools.saving import digest, save, zipped

__all__ = ["mistaken", "sound"]  # an instructor's own attempts.py may import them from here

VARIANTS = 100  # where there is no class to deal to
_MOST_DRAWS = 30
_MOST_BYTES = 20_000  # for each variant


@dataclass(frozen=True)
class Recipe:
    """All that a worker needs to draw and try a variant."""

    folder: Path
    model_code: str
    answers: tuple[str, ...]


def recipe(master: Master) -> Recipe:
    cells = [c for c in master.notebook.cells if role(c) in ("given", "other", "answer")]
    code = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
    code = re.sub(rf"[\w.]*load\(\s*.{re.escape(master.tables)}.\s*\)", "_on_trial", code)
    return Recipe(master.folder, code, tuple(master.exercises))


@functools.cache
def analyses(recipe: Recipe) -> dict[str, Analysis]:
    """Those in attempts.py, after the master's own answers."""
    code = compile(recipe.model_code, "<master>", "exec")

    class ModelAnswers(Analysis):
        def __call__(self, tables: dict[str, pd.DataFrame]) -> Answers:
            given = tuple(table.copy() for table in tables.values())
            case = SimpleNamespace(tables=lambda _: given if len(given) > 1 else given[0])
            names: dict[str, Any] = {"_on_trial": case}
            with redirect_stdout(io.StringIO()):
                exec(code, names)
            return {name: names[name] for name in recipe.answers}

    return {"the model answers": ModelAnswers(dict)} | listed.read(recipe.folder / "attempts.py")


def draw(
    unit: Unit,
    master: Master,
    seed: str,
    folder: Path,
    labels: list[str] | None = None,
    about: dict[str, Any] | None = None,
) -> Path:
    """Write a file of tables, and its key, in `folder`. `about` says who holds which."""
    number = unit.number.removeprefix("case_")
    if not master.tables:
        raise CourseError(f'{unit.name} must call cases.load("tables_{number}_00000000.zip").')
    labels = labels or [f"variant {k}" for k in range(VARIANTS)]
    drawn = _draw_all(unit, recipe(master), seed, labels)
    variants = {label: variant for label, (variant, _, _) in drawn.items()}
    if len({_outline(tables) for tables in variants.values()}) > 1:
        raise CourseError(f"{unit.name}: The tables' sizes or columns differ between variants.")

    keys = {label: key for label, (_, key, _) in drawn.items()}
    practice = {label: keys.pop(label) for label in drawn if label.startswith("practice")}
    names = list(variants["practice 1"])
    public = {"tables": names, "variants": len(labels), "practice": practice} | (about or {})
    files = {"about.json": _json(public)} | _csv_files(variants, names)
    tables = zipped(files)
    if len(tables) > _MOST_BYTES * len(drawn):
        raise CourseError(f"{unit.name}: A variant takes over 20 kB. Round it, or use fewer rows.")

    path = folder / f"tables_{number}_{digest(b''.join(files.values()))[:8]}.zip"
    refused = [reason for _, _, reasons in drawn.values() for reason in reasons]
    secret = {"keys.json": _json(keys), "about.json": _json({"refused": refused})}
    save(key_file(path), zipped(secret))
    save(path, tables)
    return path


def _outline(tables: dict[str, pd.DataFrame]) -> str:
    """Each table's name, length and columns."""
    return str([(name, len(table), list(table)) for name, table in tables.items()])


def _csv_files(variants: dict[str, dict[str, pd.DataFrame]], names: list[str]) -> dict[str, bytes]:
    files = {}
    for name in names:
        # Stacked first, so that a column's type is the same in every variant and gives none away.
        stacked = pd.concat({label: tables[name] for label, tables in variants.items()})
        for label in variants:
            text = stacked.loc[label].to_csv(index=False, lineterminator="\n")
            files[f"{label}/{name}.csv"] = text.encode()
    return files


Drawn = tuple[dict[str, pd.DataFrame], Key, list[str]]  # and why each draw before it was refused


def _draw_all(unit: Unit, recipe: Recipe, seed: str, labels: list[str]) -> dict[str, Drawn]:
    _generator.cache_clear()
    analyses.cache_clear()
    kinds = _generator(recipe)["KINDS"]
    analyses(recipe)  # its libraries are imported once, before the workers fork
    rng = np.random.default_rng(int(digest(f"{seed} {unit.name}"), 16))
    # Shuffled, so that neither a variant's number nor a practice's gives away its kind.
    practice_kinds = rng.permutation(kinds).tolist()
    dealt_kinds = rng.permutation(np.resize(kinds, len(labels))).tolist()
    wanted = {f"practice {k}": kind for k, kind in enumerate(practice_kinds, 1)}
    wanted |= zip(labels, dealt_kinds, strict=True)
    with workers.pool(len(wanted)) as pool:
        jobs = {
            label: pool.submit(_fair, recipe, label, kind, own)
            for (label, kind), own in zip(wanted.items(), rng.spawn(len(wanted)), strict=True)
        }
        waiting = progress_bar.shown(jobs, len(jobs), f"Drawing {unit.number} ")
        return {label: jobs[label].result() for label in waiting}


@functools.cache
def _generator(recipe: Recipe) -> dict[str, Any]:
    return runpy.run_path(str(recipe.folder / "generator.py"))


def _fair(recipe: Recipe, label: str, kind: str, rng: np.random.Generator) -> Drawn:
    generator = _generator(recipe)
    refused = []
    for _ in range(_MOST_DRAWS):
        variant = generator["draw"](kind, rng)
        variant.kind = kind
        # From here on, everything is as students and the grader will read it.
        variant.tables = {
            name: pd.read_csv(io.StringIO(table.to_csv(index=False)))
            for name, table in variant.tables.items()
        }
        if "rules" in generator:
            variant.truth = json.loads(_json(variant.truth))
            variant.rules = generator["rules"](kind, variant.truth)
        if problem := unfairness(variant, analyses(recipe)):
            refused.append(f"{kind}: {problem}")
            continue
        key = {"kind": kind, "story": variant.story, "truth": variant.truth}
        if label.startswith("practice") or "rules" not in generator:
            key["rules"] = {
                n: [type(rule).__name__, vars(rule)] for n, rule in variant.rules.items()
            }
        return variant.tables, key, refused
    raise CourseError(f"No fair variant in {_MOST_DRAWS} draws. On the last of kind {refused[-1]}")


def unfairness(variant: Variant, ways: dict[str, Analysis]) -> str:
    """Why the variant must be drawn again, or "". Its rules learn each mistake's result here."""
    for name, way in ways.items():
        if way.kinds and variant.kind not in way.kinds:
            continue
        answers = way(variant.tables)
        for title in way.messages or variant.rules:
            rule = variant.rules[title]
            try:
                value = listed.value_for(rule, answers)
            except CheckFailure as failure:
                wrong_form = f"{name} gives {title} in the wrong form: {failure.advice}"
                raise CourseError(wrong_form) from None
            fault = rule.fault(value)
            if fault and not way.kinds:
                return f"{name} fails {title}. {fault}"
            if way.kinds and not fault:
                return f"{name} passes {title}."
            if way.kinds:
                message = way.messages[title].format_map(variant.truth | answers)
                rule.mistakes.append((message, value))
    return ""


def _json(value: Any) -> bytes:
    def plain(item: Any) -> Any:
        if isinstance(item, set):
            return sorted(item)
        array = np.asarray(item)
        if array.dtype.kind == "f":
            shortened = np.vectorize(lambda number: float(f"{number:.6g}"), otypes=[float])
            array = shortened(array)
        return array.tolist()

    return json.dumps(value, default=plain, separators=(",", ":")).encode()
