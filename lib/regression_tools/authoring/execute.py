"""Run a lesson, and keep only the outputs that are the same on every run."""

import re
from pathlib import Path

from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode

from regression_tools import progress_bar
from regression_tools.errors import CourseError

_WIDGET = "application/vnd.jupyter.widget-view+json"
_FEW_COLLECTIONS = "__import__('gc').set_threshold(50_000)"  # imports make objects, and no garbage


def execute(notebook: NotebookNode, path: Path) -> None:
    """Fill in the outputs of the notebook that belongs at `path`. A warning is an error."""
    client = NotebookClient(
        notebook,
        timeout=600,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        extra_arguments=["--log-level=ERROR", f"--IPKernelApp.exec_lines={_FEW_COLLECTIONS}"],
        shutdown_kernel="immediate",  # there is nothing to save, and unloading libraries is slow
        resources={"metadata": {"path": str(path.parent)}},
    )
    try:
        with client.setup_kernel():
            places = range(len(notebook.cells))
            for place in progress_bar.shown(places, len(places), f"Running {path.stem} "):
                number = client.code_cells_executed + 1
                client.execute_cell(notebook.cells[place], place, execution_count=number)
    except CellExecutionError as error:
        plain = re.sub(r"\x1b\[[\d;]*m", "", str(error))
        raise CourseError(f"{path.name} failed.\n{plain}") from error
    notebook.metadata.language_info = {"name": "python", "pygments_lexer": "ipython3"}
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            if output.get("name") == "stderr":
                raise CourseError(f"{path.name} shows a warning: {output.text.strip()}")
            output.get("data", {}).pop(_WIDGET, None)  # its id is random, and dead once saved
