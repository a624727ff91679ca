"""What a case accepts as an answer on one variant. Its generator chooses the rules and limits."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from regression_course import check


@dataclass(kw_only=True)
class Rule:
    """`answer` names the student's variable. `advice` follows a failure that has no name."""

    answer: str
    advice: str = ""
    # In a stored key, each known mistake's message and value. The build fills these in.
    mistakes: list[tuple[str, Any]] = field(default_factory=list)

    def standard(self, value: Any) -> Any:
        """The value in the form that `fault` takes. A check fails if it has no such form."""
        raise NotImplementedError

    def fault(self, value: Any) -> str:
        """Empty if the value is right, or else what can be seen to be wrong with it."""
        raise NotImplementedError

    def distance(self, first: Any, second: Any) -> float:
        return float(np.sqrt(np.mean(np.square(np.subtract(first, second)))))

    def leeway(self, made: Any) -> float:
        """How far a value may lie from what a known mistake gives, and still be that mistake."""
        return 0

    def message(self, value: Any, mistakes: list[tuple[str, Any]]) -> str:
        """The words for a wrong value. A mistake is named only if the value matches it."""
        matches = []
        for told, made in mistakes:
            gap = self.distance(value, made)
            if gap <= self.leeway(made):
                matches.append((gap, told))
        if matches:
            return min(matches, key=lambda match: match[0])[1]
        return f"{self.fault(value)} {self.advice}".strip()


@dataclass(kw_only=True)
class Number(Rule):
    low: float
    high: float

    def standard(self, value: Any) -> float:
        return check.number(value)

    def fault(self, value: float) -> str:
        if self.low <= value <= self.high:
            return ""
        return (
            f"{value:.4g} is too {'low' if value < self.low else 'high'}: this check allows "
            f"{self.low:.4g} to {self.high:.4g}."
        )

    def leeway(self, made: float) -> float:
        rounding = 0.005 * abs(made)  # to three significant figures
        return max(rounding, min(0.05 * abs(made), (self.high - self.low) / 4))


@dataclass(kw_only=True)
class Interval(Rule):
    covers: float
    narrowest: float
    widest: float

    def standard(self, value: Any) -> tuple[float, float]:
        return check.interval(value)

    def fault(self, value: tuple[float, float]) -> str:
        low, high = value
        if not low <= self.covers <= high:
            return f"{low:.4g} to {high:.4g} misses the true value, {self.covers:.4g}."
        if high - low < self.narrowest:
            return "The interval is narrower than your data can justify."
        if high - low > self.widest:
            return "The interval is wider than it needs to be."
        return ""

    def leeway(self, made: tuple[float, float]) -> float:
        return 0.1 * min(made[1] - made[0], self.widest)


@dataclass(kw_only=True)
class Choice(Rule):
    options: list[str]
    right: list[str]

    def standard(self, value: Any) -> str:
        return check.choice(value, self.options)

    def fault(self, value: str) -> str:
        return "" if value in self.right else f'"{value}" is not what your data show.'

    def distance(self, first: str, second: str) -> float:
        return float(first != second)


@dataclass(kw_only=True)
class Labels(Rule):
    """Up to `misses` of the `needed` may be left out, and `alarms` others listed."""

    needed: list[Any]
    either_way: list[Any] = field(default_factory=list)
    misses: int = 0
    alarms: int = 0
    among: list[Any] | None = None  # given for column names, so that any spelling will do

    def standard(self, value: Any) -> set[Any]:
        return check.labels(value, self.among)

    def fault(self, value: set[Any]) -> str:
        missed = set(self.needed) - value
        extra = value - {*self.needed, *self.either_way}
        if len(missed) > self.misses:
            return (
                f"Your list leaves out {len(missed)} of the {len(self.needed)} that belong in it."
            )
        if len(extra) > self.alarms:
            return f"Your list has {len(extra)} that should not be in it."
        return ""

    def distance(self, first: Any, second: Any) -> float:
        return len(set(first) ^ set(second))

    def leeway(self, made: Any) -> float:
        return 0.2 * len((set(made) ^ set(self.needed)) - set(self.either_way))


@dataclass(kw_only=True)
class Predictions(Rule):
    """Within `rmse` of the `truth`, over the entries that are `scored` (by default all)."""

    truth: list[float]
    rmse: float
    scored: list[bool] | None = None

    def standard(self, value: Any) -> np.ndarray:
        return check.array(value, len(self.truth))

    def fault(self, value: np.ndarray) -> str:
        error = self.distance(value, self.truth)
        if error <= self.rmse:
            return ""
        return (
            f"Your predictions miss the truth by {error:.3g} (root mean square), and this check "
            f"allows {self.rmse:.3g}."
        )

    def distance(self, first: Any, second: Any) -> float:
        scored: Any = slice(None) if self.scored is None else self.scored
        return super().distance(np.asarray(first)[scored], np.asarray(second)[scored])

    def leeway(self, made: Any) -> float:
        return min(0.35 * self.distance(made, self.truth), self.rmse)


@dataclass(kw_only=True)
class Bands(Rule):
    """A row (lower, upper) for each of the `outcomes`, catching enough of them at a fair width."""

    outcomes: list[float]
    coverage: float
    widest: float  # on average

    def standard(self, value: Any) -> np.ndarray:
        ends = check.array(value, len(self.outcomes), 2)
        check.that((ends[:, 0] <= ends[:, 1]).all(), "Put the lower end first in every row.")
        return ends

    def fault(self, value: np.ndarray) -> str:
        lower, upper = value.T
        caught = np.mean((lower <= self.outcomes) & (upper >= self.outcomes))
        width = upper - lower
        if caught < self.coverage:
            return f"Your intervals catch only {caught:.0%} of the new outcomes."
        if width.mean() > self.widest:
            return f"Your intervals are {width.mean():.3g} wide, where {self.widest:.3g} is enough."
        return ""

    def leeway(self, made: Any) -> float:
        return 0.1 * min(float(np.mean(np.diff(made))), self.widest)


KINDS = {kind.__name__: kind for kind in Rule.__subclasses__()}
