"""The instructor's plan for a term, from course.toml. The file and every key in it are optional."""

import difflib
import re
import tomllib
from datetime import UTC, date, datetime, timedelta, tzinfo
from pathlib import Path
from typing import Annotated, Any, Self
from zoneinfo import ZoneInfo, available_timezones

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    PlainValidator,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from regression_tools import layout, times
from regression_tools.errors import CourseError

FILE = "course.toml"


def _zone(value: Any) -> tzinfo:
    if value == "UTC":
        return UTC
    zones = sorted(zone for zone in available_timezones() if "/" in zone)
    if value not in zones:
        nearest = difflib.get_close_matches(str(value), zones, n=1) or ["Europe/London"]
        raise ValueError(f'should be a zone such as "{nearest[0]}", not {value!r}')
    return ZoneInfo(value)


def _due(value: Any, info: ValidationInfo) -> datetime:
    text = value.isoformat() if isinstance(value, date) else str(value).strip()
    if ":" not in text:
        text += " 23:59:59"
    try:
        return times.utc(text, (info.context or {}).get("timezone") or UTC)
    except CourseError as error:
        raise ValueError(str(error)) from None


Weight = Annotated[float, Field(ge=0, lt=1e9)]
Count = Annotated[int, Field(ge=0)]


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)


class Slot(_Table):
    """The place of one unit or exam in the term. `due` is in UTC."""

    week: Count | None = None
    due: Annotated[datetime, PlainValidator(_due)] | None = None
    weight: Weight | None = None
    group: str | None = None


class Exam(Slot):
    """It asks about `units`, or else `follows` a case. `include` and `exclude` name templates."""

    points: Annotated[float, Field(gt=0, lt=1e6)]
    units: list[str] = []
    follows: str | None = None
    minutes: Annotated[int, Field(gt=0)] | None = None
    versions: Annotated[int, Field(ge=1, le=26)] = 1
    include: list[str] = []
    exclude: list[str] = []

    @field_validator("units", mode="before")
    @classmethod
    def _units(cls, names: Any, info: ValidationInfo) -> Any:
        if not isinstance(names, list):
            return names
        return list(dict.fromkeys(_unit(str(name), info).name for name in names))

    @field_validator("follows")
    @classmethod
    def _case(cls, name: str, info: ValidationInfo) -> str:
        unit = _unit(name, info)
        if not unit.is_case:
            raise ValueError(f"should be a case, such as case_1, not {name!r}")
        return unit.name


class Group(_Table):
    weight: Weight
    drop_lowest: Count | None = None


class Plan(_Table):
    timezone: Annotated[tzinfo, PlainValidator(_zone)] | None = None
    seed: str | int = ""
    address: Annotated[str, Field(pattern="^https?://")] = ""  # of the wheel, for Colab
    starts: date | None = None
    slots: dict[str, Slot] = Field({}, alias="units")  # by unit; empty for the whole course
    exams: dict[str, Exam] = {}
    groups: dict[str, Group] = {}

    @field_validator("slots", mode="before")
    @classmethod
    def _by_full_name(cls, slots: Any, info: ValidationInfo) -> Any:
        if not isinstance(slots, dict):
            return slots
        found = {}
        for name, slot in slots.items():
            unit = _unit(name, info)
            if unit.name in found:
                raise ValueError(f"{unit.name} is listed twice")
            found[unit.name] = slot
        return found

    @model_validator(mode="after")
    def _all_work_has_a_place(self, info: ValidationInfo) -> Self:
        known: list[layout.Unit] = (info.context or {}).get("units", [])
        for name, exam in self.exams.items():
            taken = {n.casefold() for u in known for n in (u.name, u.number)} | {"students"}
            if not re.fullmatch(r"[^\W\d][\w-]*", name) or name.casefold() in taken:
                raise ValueError(f"exams.{name} needs another name, such as midterm or quiz_1")
            if not self.groups and exam.weight is None:
                raise ValueError(f"exams.{name} needs a weight, since there are no [groups]")
        for name in [*(unit.name for unit in self.chosen(known) if unit.has_master), *self.exams]:
            group = self.group_of(name)
            if (self.groups or self.slot(name).group) and group not in self.groups:
                raise ValueError(f'{name} falls in the group "{group}", which is not in [groups]')
        return self

    def slot(self, name: str) -> Slot:
        return self.exams.get(name) or self.slots.get(name) or Slot()

    def chosen(self, units: list[layout.Unit]) -> list[layout.Unit]:
        """The units in the plan, in its order."""
        by_name = {unit.name: unit for unit in units}
        return [by_name[name] for name in self.slots or by_name if name in by_name]

    def group_of(self, name: str) -> str:
        if group := self.slot(name).group:
            return group
        if name in self.exams:
            return "exams"
        return "cases" if name.startswith("case_") else "assignments"

    def end_of_week(self, name: str) -> datetime | None:
        """When this is due if it has no date of its own, in UTC."""
        week = self.slot(name).week
        if self.starts is None or week is None:
            return None
        last_day = self.starts + timedelta(weeks=week, days=-1)
        return times.utc(f"{last_day} 23:59:59", self.timezone or UTC)


def read(root: Path, path: Path | None = None) -> Plan:
    path = path or root / FILE
    try:
        text = path.read_text(encoding="utf-8-sig") if path.exists() else ""
        settings = tomllib.loads(text)
    except ValueError as error:
        raise CourseError(f"{FILE} cannot be read: {error}.") from None
    try:
        zone = Plan.model_validate({k: v for k, v in settings.items() if k == "timezone"}).timezone
        return Plan.model_validate(
            settings, context={"timezone": zone, "units": layout.units(root)}
        )
    except ValidationError as error:
        raise CourseError(f"{FILE}: {_told(error)}") from None


def _unit(name: str, info: ValidationInfo) -> layout.Unit:
    try:
        return layout.pick((info.context or {})["units"], name, "unit")
    except CourseError as error:
        raise ValueError(str(error)) from None


def _told(error: ValidationError) -> str:
    """The first fault, after the key that has it."""
    fault = error.errors()[0]
    wording = {
        "extra_forbidden": "is not a key that a plan can have",
        "missing": "is missing",
        "dict_type": "should be a table, such as [units.02]",
        "model_type": "should be a table, such as { week = 2 }",
        "string_pattern_mismatch": "should be a web address",
        "date_type": "should be a date such as 2027-01-11, without quotation marks",
    }
    text = wording.get(fault["type"]) or re.sub("^(Value error,|Input) ", "", fault["msg"])
    told = f"{'.'.join(map(str, fault['loc']))}: {text}" if fault["loc"] else text
    return told if told.endswith((".", "?")) else f"{told}."
