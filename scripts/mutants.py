"""Change each model answer mechanically, and list the mutants that keep full marks."""

import ast
import copy
import re
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from regression_course.check.compare import VALUES
from regression_tools import layout
from regression_tools.assignment import release
from regression_tools.judge.limits import Limits
from regression_tools.judge.trial_run import model_answers, submission
from regression_tools.judge.verdicts import Judge

OPERATORS: dict[type, list[type]] = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Div],
    ast.Div: [ast.Mult],
    ast.Pow: [ast.Mult],
    ast.FloorDiv: [ast.Mod],
    ast.Mod: [ast.FloorDiv],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
}
PAIRS = [("min", "max"), ("argmin", "argmax"), ("minimum", "maximum"), ("mean", "sum")]
PAIRS += [("any", "all"), ("ones", "zeros"), ("std", "var"), ("ceil", "floor")]
NAMES = dict(PAIRS) | {second: first for first, second in PAIRS}
FATES = {
    "survived": "",
    "told only that the values are wrong": re.escape(VALUES),
    "told only too high or too low": r"The result is too (high|low)( in every entry)?\.",
    "told more": "(?s).*",
}


def changed(node: ast.AST, **fields: object) -> ast.AST:
    node = copy.copy(node)
    vars(node).update(fields)
    return node


def replacements(node: ast.AST) -> Iterator[ast.AST]:
    if isinstance(node, ast.BinOp | ast.BoolOp | ast.AugAssign):
        yield from (changed(node, op=kind()) for kind in OPERATORS.get(type(node.op), []))
    match node:
        case ast.BinOp(op=ast.Add() | ast.Sub() | ast.Mult()):
            yield from (node.left, node.right)
        case ast.BinOp(op=ast.Div() | ast.Pow()):
            yield node.left
        case ast.BoolOp():
            yield from node.values
        case ast.UnaryOp():
            yield node.operand
        case ast.Compare(ops=[first, *rest]):
            yield from (changed(node, ops=[kind(), *rest]) for kind in OPERATORS[type(first)])
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value) | float(value)):
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.Attribute(attr="T"):
            yield node.value
        case ast.Attribute(attr=name) if name in NAMES:
            yield changed(node, attr=NAMES[name])
        case ast.Name(id="min" | "max" as name):
            yield changed(node, id=NAMES[name])


class Swap(ast.NodeTransformer):
    def __init__(self, old: ast.AST, new: ast.AST) -> None:
        self.old, self.new = old, new

    def visit(self, node: ast.AST) -> ast.AST:
        return self.new if node is self.old else self.generic_visit(node)


def mutants(source: str) -> Iterator[str]:
    """Each distinct version of the answer with one change to it."""
    seen = {ast.unparse(ast.parse(source))}

    def parsed() -> tuple[ast.Module, list[ast.AST]]:
        tree = ast.parse(source)
        return tree, [
            node
            for statement in getattr(tree.body[0], "body", tree.body)
            for node in ast.walk(statement)
        ]

    for index, original in enumerate(parsed()[1]):
        for new in replacements(original):
            tree, nodes = parsed()
            mutant = ast.unparse(Swap(nodes[index], new).visit(tree))
            if mutant not in seen:
                seen.add(mutant)
                yield mutant


def tried(unit: layout.Unit) -> tuple[Counter[str], list[str]]:
    """How many mutants met each fate, and the change in each that survives."""
    master = release.load(unit)
    answers = model_answers(master)
    fates = Counter[str]()
    survived = []
    # A right answer needs at most a tenth of the usual limit, so this spares a wait on each hang.
    with Judge(master, Limits(cpu_seconds=Limits.cpu_seconds / 5)) as judge:

        def told(name: str, source: str) -> str:
            verdicts = judge.grade(submission(master, answers | {name: source}), only=name)
            return next((v.advice for v in verdicts if v.state != "passed"), "")

        for name in master.exercises:
            if told(name, answers[name]):
                sys.exit(f"The model answer to {name} fails, so its mutants prove nothing.")
            lines = ast.unparse(ast.parse(answers[name])).splitlines()
            for mutant in mutants(answers[name]):
                advice = told(name, mutant)
                fate = next(fate for fate, words in FATES.items() if re.fullmatch(words, advice))
                fates[fate] += 1
                if not advice:
                    pairs = zip(lines, mutant.splitlines(), strict=False)
                    old, new = next(pair for pair in pairs if pair[0] != pair[1])
                    survived.append(f"  {name}\n    - {old.strip()}\n    + {new.strip()}")
    return fates, survived


def main(names: list[str]) -> None:
    # A case is judged on conclusions, within tolerances: scripts/bench_cases.py measures those.
    known = [u for u in layout.course_units(Path.cwd()) if u.has_master and not u.is_case]
    known = [unit for unit in known if release.load(unit).exercises]  # the project has none
    units = [layout.pick(known, name, "assignment") for name in names] or known
    total = Counter[str]()
    with ProcessPoolExecutor(1 if len(units) == 1 else None) as pool:
        for unit, (fates, survived) in zip(units, pool.map(tried, units), strict=True):
            print(
                f"{unit.name}: {len(survived)} of {fates.total()} survive",
                *survived,
                sep="\n",
                flush=True,
            )
            total += fates
    made = total.total()
    caught = made - total["survived"]
    print(f"{caught} of {made} mutants lose marks ({caught / made:.1%}).")
    for fate in ("told only that the values are wrong", "told only too high or too low"):
        print(f"Of those, {total[fate]} are {fate} ({total[fate] / caught:.1%}).")
    # A unit whose exercise is judged by its result, such as 09, has many mutants that are right.
    vague = total["told only that the values are wrong"] >= caught / 3
    sys.exit(not names and (caught < 0.95 * made or vague))


if __name__ == "__main__":
    main(sys.argv[1:])
