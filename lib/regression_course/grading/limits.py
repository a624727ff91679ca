"""What one submission may use."""

from dataclasses import dataclass

MEGABYTE = 1024 * 1024


@dataclass(frozen=True)
class Limits:
    cpu_seconds: float = 30  # for each cell
    memory_mb: int = 2048
    notebook_mb: int = 50
    zip_mb: int = 2048
    zip_files: int = 50_000
    sandbox: bool = True
