"""Read a time as people and programs write it, or refuse it if it could mean two things."""

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo, available_timezones

from regression_tools.errors import CourseError
from regression_tools.words import counted

_TIME = re.compile(
    r"(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[ T]+(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?\s*([AP]M\b)?)?"
    r"\s*(.*)",
    re.I,
)
_OFFSET = re.compile(r"(?:UTC|GMT)?([+-])(\d\d?):?(\d\d)?", re.I)


def utc(text: str, zone: tzinfo | None) -> datetime:
    """The time in UTC, with no zone attached, as nbgrader keeps it. `zone` is the course's."""
    try:
        # The year must come first, since 01/02 could be either month.
        found = _TIME.fullmatch(text.strip())
        if not found:
            raise ValueError
        *numbers, fraction, half, zone_name = found.groups("")
        year, month, day, hour, minute, second = (int(number or 0) for number in numbers)
        if half:
            hour %= 12
            if half.upper() == "PM":
                hour += 12
        microsecond = int(fraction.ljust(6, "0")[:6])
        clock = datetime(year, month, day, hour, minute, second, microsecond)
        return _in_zone(clock, zone_name, zone).astimezone(UTC).replace(tzinfo=None)
    except (ValueError, OverflowError):
        raise CourseError("is not like 2027-03-01 17:00:00 UTC") from None


def now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


def shown(time: datetime, zone: tzinfo | None) -> str:
    return f"{time.replace(tzinfo=UTC).astimezone(zone or UTC):%Y-%m-%d %H:%M %Z}"


def span(seconds: float) -> str:
    """Such as "2 minutes" or "3.5 hours"."""
    if seconds >= 2 * 86400:
        return counted(round(seconds / 86400, 1), "day")
    if seconds >= 3600:
        return counted(round(seconds / 3600, 1), "hour")
    if seconds >= 60:
        return counted(round(seconds / 60), "minute")
    return counted(max(round(seconds), 1), "second")


def _in_zone(clock: datetime, name: str, zone: tzinfo | None) -> datetime:
    if name.upper() in ("UTC", "GMT", "Z"):
        return clock.replace(tzinfo=UTC)
    if found := _OFFSET.fullmatch(name):
        offset = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
        return clock.replace(tzinfo=timezone(-offset if found[1] == "-" else offset))
    if "/" in name and name in available_timezones():
        return clock.replace(tzinfo=ZoneInfo(name))
    if not (name or zone):
        raise CourseError("has no time zone. Set `timezone` in course.toml")
    # The fold tells apart the two hours that share a clock time when summer time ends.
    for fold in (0, 1):
        local = clock.replace(tzinfo=zone, fold=fold)
        if name.upper() in ("", local.tzname()):
            return local
    raise CourseError(
        f"gives the time zone as {name[:20]}, which is ambiguous. Write an offset such as -0800, "
        "or set that zone as `timezone` in course.toml"
    )
