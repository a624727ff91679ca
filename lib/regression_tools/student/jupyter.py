"""Start JupyterLab on a student's folder."""

import os
from pathlib import Path

from regression_tools.student import materials, saves

# Turns off the extensions that are for teachers and authors, and JupyterLab's news. Saves often,
# and adds the small extensions in labextensions/.
_CONFIG = Path(__file__).with_name("jupyter_config")


def launch(directory: Path, options: list[str]) -> None:
    """Serve `directory` until the student stops it. Their `options` replace our defaults."""
    earlier = os.environ.get("JUPYTER_CONFIG_PATH")
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, [str(_CONFIG), earlier]))
    # Otherwise a "python3" kernel left by another installation could run the notebooks.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    os.environ.setdefault("PYTHONSTARTUP", str(Path(__file__).with_name("kernel_startup.py")))
    from jupyterlab.labapp import LabApp

    defaults = {
        ("--ServerApp.ip", "--ip"): "127.0.0.1",
        ("--ServerApp.root_dir", "--notebook-dir"): directory.resolve(),
        ("--LabApp.default_url",): f"/lab/tree/{materials.START_PAGE}",
        ("--LabApp.extension_manager",): "readonly",
        ("--LabApp.extra_labextensions_path",): _CONFIG / "labextensions",
        ("--ContentsManager.pre_save_hook",): f"{saves.__name__}.before_save",
    }
    given = {option.partition("=")[0] for option in options}
    ours = [f"{names[0]}={value}" for names, value in defaults.items() if given.isdisjoint(names)]
    LabApp.launch_instance([*ours, *options])
