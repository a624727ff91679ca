"""Check the question bank's keys, and that they cannot be guessed. `make bank` runs this file."""

import argparse
import contextlib
import functools
import itertools
import re
import runpy
import sys
import time
from collections import Counter
from pathlib import Path

import numpy as np
from seen import NUMBER, Seen, numbers_in

from regression_course import bank
from regression_course.bank import Choice, Number, Written, html, templates
from regression_course.bank.items import Unsuitable

ROOT = Path(__file__).resolve().parents[1]
DRAWS = 200
MOST_FIXED = 0.6
MOST_FROM_CHANCE = 0.05
WIDEST_CODE = 64  # characters, which is what fits across a sheet of paper with room to spare
HEDGE = re.compile(
    r"(?i)\b(may|might|could|probably|likely|perhaps|about|roughly|tends?|cannot|can't|depends|"
    r"not necessarily|on average|usually|some|little)\b"
)
TAG = re.compile("p|em|strong|code|pre|table|thead|tbody|tr|th|td|i|sub|sup|span")
COLOUR = re.compile(r"(?i)\b(red|blue|green|orange|purple|yellow) (line|point|curve|bar|band|dot)")


def files(unit=""):
    paths = [*ROOT.glob(f"course/questions/{unit}*.py")]
    return sorted(paths) + sorted(ROOT.glob(f"solutions/{unit}*/questions.py"))


@functools.cache
def load(unit=""):
    """The open and kept-back templates of the units whose names start with `unit`."""
    return [template for path in files(unit) for template in templates.read(path)]


@functools.cache
def routes(unit):
    path = ROOT / "tests" / "routes" / f"{unit}.py"
    return runpy.run_path(str(path)) if path.is_file() else {}


def faults(template, item):
    """What is wrong with one item."""
    yield from _text_faults(item)
    answer, route = item.answer, routes(template.unit).get(template.name)
    if isinstance(answer, Number):
        yield from _number_faults(answer)
        if route is None:
            yield f"it has no second route in tests/routes/{template.unit}.py"
        # Half of the tolerance is left for the student's own rounding.
        elif not abs((found := route(Seen.of(item))) - answer.value) <= answer.tolerance / 2 + 1e-7:
            yield f"the key is {answer.value:g}, but the second route gives {found:g}"
    elif isinstance(answer, Choice):
        yield from _choice_faults(answer)
        if route and (chosen := _matching(answer, route(Seen.of(item)))) != [answer.right]:
            texts = [answer.options[k].text for k in chosen]
            yield f"the key is {answer.options[answer.right].text!r}, but the route gives {texts}"
    elif len(answer.scheme) < 2:
        yield "its scheme has fewer than two points"


def _matching(answer, found):
    """A route gives an option, some words that only that option has, or the number in it."""
    texts = [option.text for option in answer.options]
    if not isinstance(found, str):
        return [k for k, text in enumerate(texts) if np.isclose(numbers_in(text)[0], found, 0.01)]
    return [
        k for k, text in enumerate(texts) if text == found or (found in text and found not in texts)
    ]


def _number_faults(answer):
    if not np.isfinite([answer.value, *(mistake.value for mistake in answer.mistakes)]).all():
        yield "a value is not finite"
    if not answer.mistakes:
        yield "it names no mistake"
    if any(answer.is_right(mistake.value) for mistake in answer.mistakes):
        yield "a named mistake lies within the tolerance"


def _choice_faults(answer):
    texts = [option.text.casefold().rstrip(".") for option in answer.options]
    if not 3 <= len(texts) <= 6:
        yield f"it has {len(texts)} options"
    if len(set(texts)) < len(texts):
        yield "two options are alike"
    if [k for k, option in enumerate(answer.options) if not option.reply] != [answer.right]:
        yield "each wrong option needs a reply"
    values = _values(answer) or []
    if any(np.isclose(a, b, rtol=0.01) for a, b in itertools.combinations(values, 2)):
        yield "two options are nearly the same number"


def _text_faults(item):
    answer = item.answer
    pieces = [item.situation, item.question, item.solution]
    if not all(pieces):
        yield "its situation, question or solution is empty"
    pieces += [mistake.reply for mistake in getattr(answer, "mistakes", [])]
    pieces += [f"{option.text}\n\n{option.reply}" for option in getattr(answer, "options", [])]
    text = "\n\n".join([*pieces, *getattr(answer, "scheme", [])])
    yield from _markup_faults(re.sub(r"\d+", "1", text))
    if found := re.search(r"np\.(float|int|str_)\d*\(|\bnan\b|\d\.\d*(0{8}|9{8})\d", _prose(text)):
        yield f"a number is badly printed: {found[0]}"
    if re.search(r"(?i)\b(lesson|unit|primer) \d", f"{item.situation} {item.question}"):
        yield "the prompt names a lesson"
    if COLOUR.search(text):
        yield "it refers to a colour"
    if any(len(line) > WIDEST_CODE for b in Seen.of(item).blocks for line in b.splitlines()):
        yield f"a line of code or output has more than {WIDEST_CODE} characters"
    if item.figure and len(item.figure.alt) < 30:
        yield "its figure needs alt text"


def _prose(text):
    return re.sub(r"(?s)```.*?```|`[^`\n]*`", "", text)


@functools.cache
def _markup_faults(text):
    try:
        page = html.html(text)
    except ValueError as problem:
        return [str(problem)]
    found = [
        f"it uses <{tag}>" for tag in set(re.findall(r"<(\w+)", page)) if not TAG.fullmatch(tag)
    ]
    if stray := re.search(r"[$\\{}`]", re.sub(r"(?s)<code>.*?</code>", "", page)):
        found.append(f"it has a stray {stray[0]}")
    return found


def _values(answer):
    """The options' numbers, if they differ in one number and nothing else."""
    texts = [option.text.replace("−", "-") for option in answer.options]
    values = [numbers_in(text) for text in texts]
    alike = len({re.sub(NUMBER, "", text) for text in texts}) == 1
    return [v[0] for v in values] if alike and all(len(v) == 1 for v in values) else None


def best_fixed(items):
    """The share of draws won by the best fixed answer: a number, a letter or a form of words."""
    wins = Counter()
    numbers = [item.answer for item in items if isinstance(item.answer, Number)]
    for guess in {answer.value + answer.tolerance for answer in numbers}:
        wins[guess] = sum(answer.is_right(guess) for answer in numbers)
    for answer in (item.answer for item in items if isinstance(item.answer, Choice)):
        wordings = [re.sub(NUMBER, "#", o.text.replace("−", "-")) for o in answer.options]
        wins["letter", answer.right] += 1
        wins["text", answer.options[answer.right].text] += 1
        wins["words", wordings[answer.right]] += 1 / wordings.count(wordings[answer.right])
    return max(wins.values(), default=0) / len(items)


def _guesses(answer):
    """The options among which each rule would choose at random. None, where it has no view."""
    texts = [option.text for option in answer.options]
    places, lengths = range(len(texts)), [len(text) for text in texts]
    order = np.argsort(values).tolist() if (values := _values(answer)) else []
    return {
        "shortest": [k for k in places if lengths[k] == min(lengths)],
        "longest": [k for k in places if lengths[k] == max(lengths)],
        "hedged": [k for k in places if HEDGE.search(texts[k])],
        "middle value": order[1:-1],
        "first": [0],
        "second": [1],
        "third": [2],
        "last": [len(texts) - 1],
    }


def guessing(items):
    """Each rule's share of right answers, and that of chance, over the choices among `items`."""
    answers = [item.answer for item in items if isinstance(item.answer, Choice)]
    scores = Counter()
    for answer in answers:
        everything = range(len(answer.options))
        for rule, chosen in {"chance": everything, **_guesses(answer)}.items():
            scores[rule] += (answer.right in (chosen or everything)) / len(chosen or everything)
    return {rule: score / len(answers) for rule, score in scores.items()}


class _Watched(np.random.Generator):
    """Notes each choice that `pick` makes: the line that asked, and the place of the choice."""

    def integers(self, *arguments, **options):
        drawn, caller = super().integers(*arguments, **options), sys._getframe(1)
        if caller.f_code is bank.pick.__code__:
            self.picks.append((caller.f_back.f_lineno, int(drawn)))
        return drawn


def lost_situations(template, tries=1500):
    """The choices of `pick` that are nearly always drawn again, and so are seldom seen."""
    rng, made, kept = _Watched(np.random.PCG64(0)), Counter(), Counter()
    suitable = count = 0
    while suitable < DRAWS and count < tries:
        count += 1
        rng.picks = []
        with contextlib.suppress(Unsuitable):
            template.function(rng)
            kept.update(rng.picks)
            suitable += 1
        made.update(rng.picks)
    expected = {choice: made[choice] * suitable / count for choice in made}
    return sorted(c for c in made if expected[c] >= 8 and kept[c] < expected[c] / 8)


def _check(template, draws):
    """Print the template's line of the report. Returns its items, and whether all is well."""
    started = time.process_time()
    items = [template.draw(seed) for seed in range(draws)]
    cost = (time.process_time() - started) / draws
    found = {}
    for seed, item in enumerate(items):
        for fault in faults(template, item):
            found.setdefault(re.sub(NUMBER, "#", fault)[:30], f"seed {seed}: {fault}")
    if (fixed := best_fixed(items)) > MOST_FIXED:
        found["fixed"] = f"one fixed answer wins {fixed:.0%} of draws"
    rules = guessing(items)
    best = max(rules, key=rules.get, default="")
    notes = [f"{best} wins {rules[best]:.0%}"] if rules and rules[best] > 0.5 else []
    notes += [f"line {line} seldom keeps choice {k + 1}" for line, k in lost_situations(template)]
    if template.name not in routes(template.unit) and not isinstance(items[0].answer, Written):
        notes.append("no second route")
    where = "kept" if template.is_kept_back else "open"
    print(
        f"{template.unit[:9]:9} {where} {template.kind:7} {template.name:34} "
        f"fixed {fixed:4.0%} {cost * 1000:3.0f} ms  {', '.join(notes)}"
    )
    for fault in found.values():
        print(f"    FAULT {fault}")
    return items, not found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("units", nargs="*", default=[""], help="such as 09 or primer_slopes")
    parser.add_argument("--draws", type=int, default=DRAWS)
    options = parser.parse_args()
    chosen = [template for unit in options.units for template in load(unit)]
    if not chosen:
        parser.error("there are no templates for that unit")
    results = [_check(template, options.draws) for template in chosen]
    kinds = Counter(template.kind for template in chosen)
    print(f"\n{len(chosen)} templates:", ", ".join(f"{kinds[k]} {k}" for k in bank.KINDS))
    print(f"The best fixed answer wins {max(best_fixed(items) for items, _ in results):.1%}.")
    rules = guessing([item for items, _ in results for item in items])
    print("Guessing:", ", ".join(f"{rule} {share:.1%}" for rule, share in rules.items()))
    failed = sum(not is_sound for _, is_sound in results)
    print(f"{failed} templates have faults.")
    # A single unit has too few choices for the rules to settle.
    is_whole = options.units == [""]
    if is_whole and any(abs(s - rules["chance"]) > MOST_FROM_CHANCE for s in rules.values()):
        print("FAULT a guessing rule is more than 5 points from chance.")
        return 1
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
