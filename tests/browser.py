"""Start a Jupyter server on loopback, and drive Chromium against it."""

import contextlib
import json
import os
import shutil
import socket
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

import psutil
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

PATIENCE = 300  # seconds; only a failing test waits this long
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]


@dataclass(frozen=True)
class Server:
    url: str  # ends in a slash
    token: str
    process: psutil.Process
    log: Path

    def address(self, path=""):
        """The address of `path` that also logs the browser in."""
        return f"{self.url}{path}?token={self.token}"


@contextlib.contextmanager
def jupyter_server(command, cwd, state, env=None):
    """Run `command`, such as ["jupyter", "lab"], with Jupyter's own files kept under `state`."""
    state.mkdir(parents=True, exist_ok=True)
    folders = ["CONFIG", "DATA", "RUNTIME"]
    env = {**os.environ, **(env or {}), "IPYTHONDIR": str(state / "ipython")}
    env |= {f"JUPYTER_{name}_DIR": str(state / name.lower()) for name in folders}
    with socket.create_server(("127.0.0.1", 0)) as free:
        options = ["--no-browser", f"--port={free.getsockname()[1]}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.append("--allow-root")
    log = state / "server.log"
    with log.open("wb") as output:
        process = psutil.Popen(
            [*map(str, command), *options],
            cwd=cwd,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
    try:
        info = _wait_until_listening(process, state / "runtime", log)
        yield Server(info["url"], info["token"], process, log)
    finally:
        with contextlib.suppress(psutil.NoSuchProcess):
            family = [process, *process.children(recursive=True)]
            process.terminate()
            for survivor in psutil.wait_procs(family, timeout=20)[1]:
                survivor.kill()


def _wait_until_listening(process, runtime, log):
    deadline = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < deadline:
        for file in runtime.glob("jpserver-*.json"):
            with contextlib.suppress(ValueError, ConnectionError):  # half written, or not yet up
                info = json.loads(file.read_text("utf-8"))
                socket.create_connection(("127.0.0.1", info["port"])).close()
                return info
        time.sleep(0.2)
    pytest.fail(f"The server did not start:\n{log.read_text('utf-8')}")


@contextlib.contextmanager
def chromium_page():
    """A page in the Chromium on PATH, or the one that $CHROMIUM names."""
    program = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    if not program:
        pytest.skip("Chromium is not installed.")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program, args=_QUIET, timeout=PATIENCE * 1000
        )
        with contextlib.closing(browser):
            page = browser.new_page(viewport={"width": 1280, "height": 900})
            page.set_default_timeout(PATIENCE * 1000)
            yield page


def barriers(page):
    """What axe-core finds serious or critical on the page as it stands, in light and in dark."""
    found = []
    for scheme in ["light", "dark"]:
        page.emulate_media(color_scheme=scheme)
        page.evaluate("document.getAnimations().forEach(change => change.finish())")
        for fault in Axe().run(page).response["violations"]:
            if fault["impact"] in ("serious", "critical"):
                first = fault["nodes"][0]
                found.append((scheme, fault["id"], first["html"][:200], first["failureSummary"]))
    page.emulate_media(color_scheme="light")
    return found


def screenshot(page, name):
    """Save a picture of the page, if $SCREENSHOTS names a folder for it."""
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder, f"{name}.png"))
