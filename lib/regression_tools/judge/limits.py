"""What one submission may use. Each limit can be set as c.Grading.<name> in nbgrader_config.py."""

from collections.abc import Mapping
from typing import Any

from pydantic import ConfigDict, PositiveFloat, PositiveInt, ValidationError
from pydantic.dataclasses import dataclass

from regression_tools.errors import CourseError

MEGABYTE = 1024 * 1024
_Amount = PositiveInt | PositiveFloat


@dataclass(frozen=True, config=ConfigDict(extra="forbid", strict=True))
class Limits:
    cpu_seconds: _Amount = 30  # for each cell
    memory_mb: PositiveInt = 2048
    notebook_mb: _Amount = 50
    zip_mb: _Amount = 2048
    zip_files: PositiveInt = 50_000
    scratch_mb: _Amount = 256  # all that its code writes
    scratch_files: PositiveInt = 2000
    sandbox: bool = True

    @classmethod
    def from_settings(cls, settings: Mapping[str, Any]) -> "Limits":
        try:
            return cls(**settings)
        except ValidationError as error:
            first = error.errors()[-1]
            name, known = first["loc"][0], vars(cls())
            problem = (
                f": {first['msg']}" if name in known else f" is not one of: {', '.join(known)}"
            )
            raise CourseError(f"c.Grading.{name}{problem}.") from None
