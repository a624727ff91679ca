"""Draw the site's practice questions. A browser cannot run a template, so it gets a few draws."""

import json
import shutil
from pathlib import Path

from regression_course import bank
from regression_course.bank import html, templates
from regression_course.practice import record, rounds, typed
from regression_course.practice.question import UNKNOWN_MISTAKE, Question
from regression_tools.assignment import reach
from regression_tools.saving import digest

DRAWS = 12
FOLDER = "practice"
# The page is in course/, beside the lessons.
APP = f"""\
<div id="practice-box"><noscript>Practice needs JavaScript.</noscript></div>
<script src="../{FOLDER}/index.js"></script><script src="../_static/practice.js"></script>"""


def draw(source: Path, draws: int, cache: Path) -> Path:
    """The folder that holds one unit's items and figures. It is made again only after a change."""
    code = [path.read_text("utf-8") for path in (source, Path(__file__))]
    folder = cache / str(draws) / source.stem / digest(f"{code}{reach.version(code)}".encode())
    if not folder.is_dir():
        shutil.rmtree(folder.parent, ignore_errors=True)
        draft = folder.with_name("draft")
        draft.mkdir(parents=True)
        for template in templates.read(source):
            if not isinstance(template.draw(0).answer, bank.Written):
                items = [_item(template, seed, draft) for seed in range(draws)]
                script = f"PRACTICE.items[{json.dumps(template.name)}] = {json.dumps(items)};"
                (draft / f"{template.name}.js").write_text(script, "utf-8")
        draft.rename(folder)
    return folder


def _item(template: bank.Template, seed: int, folder: Path) -> dict[str, object]:
    question = Question(template, seed)
    picture = f"{template.name}-{seed}.png"
    item, answer = question.item, question.answer
    if item.figure:
        (folder / picture).write_bytes(item.figure.png())
    shown: dict[str, object] = {
        "prompt": question.prompt_with(f"../{FOLDER}/{picture}"),
        "key": question.key,
        "solution": html.html(item.solution),
    }
    if isinstance(answer, bank.Choice):
        options = [[html.line(option.text), html.line(option.reply)] for option in answer.options]
        return shown | {"options": options, "value": answer.right, "tolerance": 0}
    return shown | {
        "instruction": answer.instruction,
        "value": answer.value,
        "tolerance": answer.tolerance,
        "percent": answer.percent,
        "mistakes": [[mistake.value, html.line(mistake.reply)] for mistake in answer.mistakes],
    }


def publish(site: Path, folders: list[Path]) -> None:
    """Copy in the drawn units, and list their templates with the rules that practice follows."""
    units = {folder.parent.name for folder in folders}
    fields = ["name", "unit", "title", "section", "anchor", "minutes"]
    listed = [t for t in rounds.self_marking() if t.unit in units]
    index = {
        "templates": [{field: getattr(template, field) for field in fields} for template in listed],
        "items": {},
        "gaps": record.GAPS,
        "firstTimeRight": record.FIRST_TIME_RIGHT,
        "length": rounds.LENGTH,
        "examMinutes": rounds.EXAM_MINUTES,
        "help": typed.HELP,
        "unknownMistake": UNKNOWN_MISTAKE,
    }
    (site / FOLDER).mkdir(parents=True, exist_ok=True)
    for folder in folders:
        shutil.copytree(folder, site / FOLDER, dirs_exist_ok=True)
    (site / FOLDER / "index.js").write_text(f"const PRACTICE = {json.dumps(index)};", "utf-8")
