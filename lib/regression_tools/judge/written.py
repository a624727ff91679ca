"""Put all that a marker must see of a written answer into its one cell, once it has been run."""

from nbformat import NotebookNode

from regression_tools.assignment.notebooks import PASTED
from regression_tools.assignment.questions import role
from regression_tools.judge.repair import Repaired, below
from regression_tools.judge.submission import display_output, text_output
from regression_tools.judge.worker import MOST_DISPLAYS, MOST_TEXT

SAVED = "Saved in the notebook that was handed in. Grading could not draw this picture."
SAVED_TEXT = "Saved in the notebook that was handed in. Grading could not produce this output."


def gather(repaired: Repaired, handed_in: NotebookNode) -> None:
    """`handed_in` comes from `parse`, and has the pictures that were on the student's screen."""
    cells = {cell.id: cell for cell in repaired.notebook.cells}
    saved = {cell.source: cell.metadata.saved_pictures for cell in handed_in.cells}
    printed = {cell.source: cell.metadata.saved_text for cell in handed_in.cells}
    tasks = [cell for cell in cells.values() if role(cell) == "task"]
    for task in tasks:
        for part in below(list(cells.values()), task.id):
            if part.cell_type == "code":
                _add_saved_text(part, printed.get(part.source, ""))
                _add_saved(part, saved.get(part.source, []))
    for name, ids in repaired.parts.items():
        distinct = {cells[part].source.strip(): cells[part] for part in ids}
        parts = list(distinct.values())
        for part in parts:
            if part.cell_type == "code":
                _add_saved(part, saved.get(part.source, []))
        if not parts:
            continue
        if cells[name].cell_type == "code":
            outputs = [output for part in parts for output in _outputs(part)]
            cells[name].update(source="\n\n".join(map(_as_code, parts)), outputs=outputs)
        else:
            cells[name].source = "\n\n".join(map(_as_text, parts))
        repaired.notebook.cells = [
            cell for cell in repaired.notebook.cells if cell.id == name or cell.id not in ids
        ]


def _add_saved_text(cell: NotebookNode, text: str) -> None:
    if text and _failed(cell):
        cell.outputs += [text_output(f"{SAVED_TEXT}\n"), text_output(text[:MOST_TEXT])]


def _failed(cell: NotebookNode) -> bool:
    return any(output.output_type == "error" for output in cell.outputs)


def _add_saved(cell: NotebookNode, pictures: list[str]) -> None:
    drew = any("image/png" in output.get("data", {}) for output in cell.outputs)
    if drew and not _failed(cell):
        return
    for picture in pictures[:MOST_DISPLAYS]:
        cell.outputs += [text_output(f"{SAVED}\n"), display_output(SAVED, picture)]


def _outputs(cell: NotebookNode) -> list[NotebookNode]:
    outputs = list(cell.get("outputs", []))
    for picture in PASTED.findall(cell.source)[:MOST_DISPLAYS]:
        label = "Pasted into the notebook, and not drawn by its code."
        outputs += [text_output(f"{label}\n"), display_output(label, picture)]
    return outputs


def _as_code(cell: NotebookNode) -> str:
    source = PASTED.sub("[a pasted picture]", cell.source)
    if cell.cell_type == "code":
        return source
    return "\n".join(f"# {line}" for line in source.splitlines())


def _as_text(cell: NotebookNode) -> str:
    if cell.cell_type != "code":
        return str(cell.source)
    blocks = [_fenced(cell.source)]
    for output in cell.outputs:
        data = output.get("data", {})
        if "image/png" in data:
            blocks.append(f"![Figure](data:image/png;base64,{''.join(data['image/png'].split())})")
        else:
            text = output.get("text") or data.get("text/plain") or output.get("evalue", "")
            blocks.append(_fenced(text))
    return "\n\n".join(blocks)


def _fenced(text: str) -> str:
    return f"````\n{text.rstrip()}\n````"
