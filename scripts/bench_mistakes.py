"""Count how often the checks name a mistake for a wrong value that has nothing to do with it.

    python scripts/bench_mistakes.py [DRAWS]

Run it in the course folder. Each comparison that a model answer meets is repeated with random
numbers in the answer's place: half of them near the right ones in size, and half of any size.
"""

import contextlib
import io
import numbers
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from unittest import mock

import numpy as np
import pandas as pd

from regression_course import check
from regression_course.check.failures import CheckFailure
from regression_course.check.trials import Trial, running
from regression_tools import layout
from regression_tools.assignment import release
from regression_tools.assignment.questions import role

# What `check.close` says of its own accord when it sees a relation between two values.
RELATION = re.compile(r"what it should be|wrong sign|right values, but|exactly 1|same (amount|fac)")


def comparisons(unit: layout.Unit) -> Iterator[tuple[str, str, Callable, tuple, dict]]:
    """The question's name and kind, and the call, for each `close` and `avoids` in its tests."""
    master, names = release.load(unit), {}
    for cell in master.notebook.cells:
        if role(cell) in ("given", "answer"):
            exec(cell.source, names)
    for test in master.tests:
        with (
            mock.patch.object(check, "close", wraps=check.close) as close,
            mock.patch.object(check, "avoids", wraps=check.avoids) as avoids,
        ):
            exec(test.source, names)
        kind = "function" if master.questions[test.exercise].kind == "function" else "value"
        for spy, function in [(close, check.close), (avoids, check.avoids)]:
            calls = spy.call_args_list
            for call in calls[:1] + [c for c in calls[1:] if c.kwargs.get("mistakes")]:
                yield test.exercise, kind, function, call.args, call.kwargs


def unrelated(value: Any, rng: np.random.Generator, spread: float) -> Any:
    if isinstance(value, dict):
        return {key: unrelated(item, rng, spread) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return tuple(unrelated(item, rng, spread) for item in value)
    if isinstance(value, numbers.Real | np.ndarray | pd.Series | pd.DataFrame):
        with contextlib.suppress(TypeError):  # text
            return (value + (value == 0)) * rng.lognormal(0, spread, np.shape(value))
    return value


def advice(function: Callable, *args: Any, **kwargs: Any) -> str:
    running.append(Trial({}, concealed=True))
    try:
        with np.errstate(all="ignore"):
            function(*args, **kwargs)
    except CheckFailure as failure:
        return failure.advice
    finally:
        running.pop()
    return ""


def main(draws: int) -> None:
    rng, tried, claims = np.random.default_rng(0), Counter[str](), Counter[tuple[str, ...]]()
    known = set()
    for unit in (u for u in layout.course_units(Path.cwd()) if u.has_master and not u.is_case):
        with contextlib.redirect_stdout(io.StringIO()):
            found = list(comparisons(unit))
        for name, kind, function, (right, *args), kwargs in found:
            mistakes = args[0] if function is check.avoids else kwargs.get("mistakes", {})
            known |= {(unit.number, name, message) for message in mistakes}
            for spread in [0.7, 5.0] * (draws // 2):
                said = advice(function, unrelated(right, rng, spread), *args, **kwargs)
                tried[kind] += 1
                if said in mistakes:
                    claims[kind, "a named mistake", f"{unit.number} {name}: {said}"] += 1
                elif RELATION.search(said.removesuffix(kwargs.get("otherwise") or "")):
                    claims[kind, "a relation", f"{unit.number} {name}: {said}"] += 1
    print(f"{len(known)} named mistakes.")
    for kind, count in tried.items():
        for what in ("a named mistake", "a relation"):
            false = sum(n for key, n in claims.items() if key[:2] == (kind, what))
            print(f"{kind:9}{what:16}{false:6} of {count} ({false / count:.3%})")
    for (_, _, message), count in claims.most_common(15):
        print(f"{count:6}  {message[:110]}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 400)
