"""The checks that `make test` runs on notebooks can fail."""

import nbformat
from classroom import run
from support import ROOT


def test_nbval_fails_a_warning_a_connection_and_a_changed_number(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONSTARTUP", str(ROOT / "tests" / "strict_kernel.py"))
    connect = "with socket.create_server(('127.0.0.1', 0)) as server:\n"
    connect += "    socket.create_connection(server.getsockname()).close()"
    sources = ["import socket, warnings", "warnings.warn('x')", connect, "print(2)"]
    cells = [nbformat.v4.new_code_cell(source, execution_count=1) for source in sources]
    cells[-1].outputs = [nbformat.v4.new_output("stream", text="3\n")]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "lesson.ipynb")
    printed = run(tmp_path, "pytest", "--nbval-current-env", "--nbval", check=False).stdout
    assert "3 failed, 1 passed" in printed
    assert "must not show a warning: x" in printed and "must not use the network" in printed
