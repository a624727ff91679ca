"""The package declares what it imports, and its pins suit the systems that the docs name."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name
from support import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]


def test_every_imported_package_is_declared():
    imported = set()
    for path in ROOT.glob("lib/**/*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = (
                    [node.module]
                    if isinstance(node, ast.ImportFrom)
                    else [a.name for a in node.names]
                )
                imported |= {name.partition(".")[0] for name in names}
    needs = [*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["teach"]]
    declared = {canonicalize_name(Requirement(need).name) for need in needs}
    providers = packages_distributions()
    outside = imported - sys.stdlib_module_names - {"regression_course", "regression_tools"}
    assert {
        n for n in outside if declared.isdisjoint(map(canonicalize_name, providers.get(n, [n])))
    } == set()


def test_a_students_install_has_nothing_for_printing():
    assert "typst" not in {Requirement(need).name for need in PROJECT["dependencies"]}


def test_no_python_or_mac_is_promised_a_pin_that_has_no_wheel_for_it():
    assert list(SpecifierSet(PROJECT["requires-python"]).filter(["3.11", "3.14", "3.15"])) == [
        "3.11",
        "3.14",
    ]
    lines = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    pins = [Requirement(line) for line in lines if line.startswith("nbconvert")]
    intel_mac = {"sys_platform": "darwin", "platform_machine": "x86_64"}
    assert [str(p.specifier) for p in pins if not p.marker or p.marker.evaluate(intel_mac)] == [
        "==7.17.2"
    ]
