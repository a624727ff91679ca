"""Time every command, and grading beside stock nbgrader."""

import argparse
import compileall
import os
import re
import sysconfig
from pathlib import Path

import bench_commands
import bench_grading

from regression_tools import layout

CLASSES = ["right", "varied", "mixed"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts",
        nargs="*",
        help="commands, right, varied, mixed, scale, term, or a unit. Default: all",
    )
    parser.add_argument("--size", type=int, default=200, help="submissions")
    parser.add_argument("--unit", default="02", help="for right, varied, mixed and scale")
    options = parser.parse_args()
    for folder in [sysconfig.get_path("stdlib"), sysconfig.get_path("purelib"), "lib"]:
        compileall.compile_dir(folder, rx=re.compile(r"/tests?/"), quiet=2, workers=0)
    units = [unit for unit in layout.course_units(Path.cwd()) if unit.has_master]
    chosen = layout.pick(units, options.unit, "unit")
    cases = [unit.name for unit in units if unit.is_case]
    print(f"{os.cpu_count()} cores")
    for part in options.parts or ["commands", *CLASSES, "scale", "term", *cases]:
        if part == "commands":
            bench_commands.table(units)
        elif part in CLASSES:
            bench_grading.compare(chosen, options.size, part)
        elif part == "scale":
            bench_grading.scale(chosen, options.size)
        elif part == "term":
            bench_grading.term(units, options.size)
        else:
            bench_grading.alone(layout.pick(units, part, "unit"), options.size)


if __name__ == "__main__":
    main()
