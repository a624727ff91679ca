"""Read a number as people type it. The site's practice.js does the same, and shares the tests."""

import math
import re
import unicodedata


class Unclear(ValueError):
    """The message asks the student what they meant."""


HELP = "Type one number, such as -2.5, 3/4 or 12%, with no units."


def number(text: str, percent: bool = False) -> float:
    """With `percent`, the question asks for per cent, so "12%" is 12 and not 0.12."""
    text = re.sub("[−–]", "-", _plain_digits(text)).strip()
    has_sign = text.endswith("%")
    top, slash, bottom = text.removesuffix("%").partition("/")
    value = _decimal(top.strip())
    if slash:
        divisor = _decimal(bottom.strip())
        if divisor == 0:
            raise Unclear(HELP)
        value /= divisor
    if not math.isfinite(value):
        raise Unclear(HELP)
    return value / 100 if has_sign and not percent else value


def _plain_digits(text: str) -> str:
    """Wide digits and narrow spaces become ordinary ones. "2²" must not become 22."""
    return re.sub(r"[！-～\s]", lambda found: unicodedata.normalize("NFKC", found[0]), text)


def _decimal(text: str) -> float:
    text = re.sub(r"^([-+]) +", r"\1", text)
    if re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", text):
        whole, decimal = text.replace(",", ""), text.replace(",", ".")
        raise Unclear(f"Do you mean {whole} or {decimal}? Type the one that you mean.")
    if not re.fullmatch(r"[-+]?\d*\.\d*", text):
        grouped = re.fullmatch(
            r"([-+]?[1-9]\d{0,2}([ ,.'])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d*)?", text
        )
        if grouped:
            text = grouped[1].replace(grouped[2], "") + (grouped[3] or "")
    text = text.replace(",", ".")
    if not re.fullmatch(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", text):
        raise Unclear(HELP)
    return float(text)
