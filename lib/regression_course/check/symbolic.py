"""Sums, products and powers of sympy symbols: as plain data, and compared by value."""

from typing import Any

import numpy as np
import sympy as sp

from regression_course.check.plain import NotPlain

# sympy works out powers exactly, so unbounded ones could occupy the grader for ever.
_LARGEST_EXPONENT = 32
_LARGEST_BITS = 4096


def encode(expression: Any) -> list[Any]:
    if isinstance(expression, sp.Symbol):
        return ["symbol", expression.name]
    if isinstance(expression, sp.Rational):
        return ["rational", int(expression.p), int(expression.q)]
    if isinstance(expression, sp.Float):
        return ["float", float(expression)]
    if isinstance(expression, sp.Add | sp.Mul | sp.Pow):
        return [type(expression).__name__, *map(encode, expression.args)]
    raise NotPlain(f"sympy {type(expression).__name__}")


def decode(tree: Any) -> sp.Expr:
    match tree:
        case ["symbol", str(name)] if name.isidentifier():
            expression = sp.Symbol(name)
        case ["rational", int(numerator), int(denominator)]:
            expression = sp.Rational(numerator, denominator)
        case ["float", float(value)]:
            expression = sp.Float(value)
        case ["Add", *terms]:
            expression = sp.Add(*map(decode, terms))
        case ["Mul", *factors]:
            expression = sp.Mul(*map(decode, factors))
        case ["Pow", base, ["rational", int(), int()] | ["float", float()] as exponent] if (
            abs(decode(exponent)) <= _LARGEST_EXPONENT
        ):
            expression = sp.Pow(decode(base), decode(exponent))
        case _:
            raise NotPlain("sympy expression")
    factor = expression.as_coeff_Mul()[0]
    if factor.is_Rational and max(abs(factor.p), factor.q).bit_length() > _LARGEST_BITS:
        raise NotPlain("sympy expression")
    return expression


def sampled(actual: Any, expected: sp.Expr) -> tuple[np.ndarray, np.ndarray]:
    """Both expressions at the same few random points, where equal formulas must agree."""
    pair = [sp.sympify(actual, strict=True), expected]
    symbols = sorted(pair[0].free_symbols | pair[1].free_symbols, key=str)
    points = np.random.default_rng(0).uniform(1, 2, (3, len(symbols)))
    values = [dict(zip(symbols, map(sp.Float, point), strict=True)) for point in points]
    first, second = (np.array([complex(side.xreplace(at)) for at in values]) for side in pair)
    return first, second
