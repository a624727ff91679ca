"""Time the making of each open question as practice shows it, figure included."""

import statistics
import time

from regression_course import bank
from regression_course.practice import rounds
from regression_course.practice.question import Question


def seconds(template: bank.Template, seed: int) -> float:
    started = time.process_time()
    assert Question(template, seed).prompt
    return time.process_time() - started


if __name__ == "__main__":
    bank.plot("", "", "").png()  # practice loads matplotlib before it shows its menu
    times = {
        t.name: statistics.median(seconds(t, k) for k in range(3)) for t in rounds.self_marking()
    }
    slowest = max(times, key=times.__getitem__)
    print(
        f"Median {statistics.median(times.values()):.3f} s. Slowest {times[slowest]:.2f} s: "
        f"{slowest}."
    )
