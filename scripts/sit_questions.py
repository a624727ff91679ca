"""Write questions as a student sees them, for a reader to sit. Then compare their answers.

sit_questions.py write FOLDER 01 02 --seeds 0,1    FOLDER/questions.md, figures, FOLDER.keys.json
sit_questions.py mark FOLDER                       reads FOLDER/answers.txt: "7: B", "8: 1.25"
"""

import argparse
import itertools
import json
import sys
from pathlib import Path

from regression_course import bank
from regression_course.bank.items import LETTERS

ROOT = Path(__file__).resolve().parents[1]


def shown(item: bank.Item, picture: str) -> str:
    parts = [item.situation]
    if item.figure:
        parts.append(f"![{item.figure.alt}]({picture})")
    parts.append(item.question)
    if isinstance(item.answer, bank.Choice):
        options = zip(LETTERS, item.answer.options, strict=False)
        parts.append("\n".join(f"- {letter}. {option.text}" for letter, option in options))
    elif isinstance(item.answer, bank.Number):
        parts.append(item.answer.instruction)
    else:
        parts.append("Answer in a few sentences, on one line.")
    return "\n\n".join(parts)


def key(template: bank.Template, seed: int, item: bank.Item) -> dict[str, object]:
    answer = item.answer
    about: dict[str, object] = {"template": template.name, "seed": seed, "solution": item.solution}
    if isinstance(answer, bank.Choice):
        return about | {"letter": answer.key, "replies": [o.reply for o in answer.options]}
    if isinstance(answer, bank.Number):
        replies = [f"{mistake.value:g}: {mistake.reply}" for mistake in answer.mistakes]
        return about | {"value": answer.value, "tolerance": answer.tolerance, "replies": replies}
    return about | {"scheme": answer.scheme}


def keys_file(folder: Path) -> Path:
    """Outside the folder, so that the reader can be given all of it."""
    return folder.resolve().with_name(f"{folder.resolve().name}.keys.json")


def write(folder: Path, names: list[str], seeds: list[int]) -> None:
    everything = [*bank.open_templates(), *bank.kept_back(ROOT)]
    chosen = [t for t in everything if t.unit.startswith(tuple(names or [""])) or t.name in names]
    if not chosen:
        sys.exit(f"No unit or template is called {' or '.join(names)}.")
    folder.mkdir(parents=True, exist_ok=True)
    pages, keys = [], {}
    for place, (seed, template) in enumerate(itertools.product(seeds, chosen), 1):
        item = template.draw(seed)
        if item.figure:
            (folder / f"{place}.png").write_bytes(item.figure.png(dpi=100))
        pages.append(f"## {place}\n\n{shown(item, f'{place}.png')}\n")
        keys[place] = key(template, seed, item)
    (folder / "questions.md").write_text("\n".join(pages), "utf-8")
    keys_file(folder).write_text(json.dumps(keys, indent=1, ensure_ascii=False), "utf-8")
    print(f"Wrote {len(keys)} questions in {folder}, and their keys in {keys_file(folder)}.")


def agrees(given: str, key: dict) -> bool:
    if "letter" in key:
        return given.upper() == key["letter"]
    try:
        value = float(given.replace("−", "-").rstrip("%"))
    except ValueError:
        return False
    return abs(value - key["value"]) <= key["tolerance"] + 1e-9


def mark(folder: Path) -> int:
    keys = json.loads(keys_file(folder).read_text("utf-8"))
    lines = (folder / "answers.txt").read_text("utf-8").splitlines()
    answers = {}
    for line in lines:
        place, _, given = line.partition(":")
        answers[place.strip()] = given.strip()
    marked = disagreements = 0
    for place, key in keys.items():
        given = answers.get(place, "")
        name = f"{place} ({key['template']}, seed {key['seed']})"
        if "scheme" in key:
            print(f"{name} is for you to judge.\n  Answer: {given}\n  Scheme: {key['scheme']}")
            continue
        marked += 1
        if not agrees(given, key):
            disagreements += 1
            expected = key.get("letter", key.get("value"))
            print(f"{name} DISAGREES: {given or 'no answer'}, not {expected}.\n  {key['solution']}")
    print(f"{disagreements} of {marked} answers disagree with the key.")
    return int(disagreements > 0)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("action", choices=["write", "mark"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*", help="units or templates; by default, all")
    parser.add_argument("--seeds", default="0,1")
    options = parser.parse_args()
    if options.action == "mark":
        return mark(options.folder)
    write(options.folder, options.names, [int(seed) for seed in options.seeds.split(",")])
    return 0


if __name__ == "__main__":
    sys.exit(main())
