"""Running a notebook's cells in a kernel, within limits."""

import os
import re
import sys
import time
from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from haeseol.base import reads
from haeseol.notebooks import limits


class CellFailure(Exception):
    def __init__(self, number: int, source_line: str, cause: str) -> None:
        super().__init__(number, source_line, cause)
        self.number, self.source_line, self.cause = number, source_line, cause


def execute(notebook: NotebookNode, folder: Path, snippets: Path, scratch: Path) -> list[Path]:
    """Fill in its outputs, and give the files whose content it read.

    It runs in `folder`, imports from `snippets` too, and can write only under `scratch`.
    """
    try:
        with reads.observing(None):
            _run_cells(notebook, folder, snippets, scratch)
    finally:
        with reads.observing(None):
            seen = list(reads.read_journal(str(scratch / "reads")))
        if observer := reads.current():
            observer.reads.update(seen)
    return sorted(Path(path) for how, path in seen if how == reads.CONTENT)


def _run_cells(notebook: NotebookNode, folder: Path, snippets: Path, scratch: Path) -> None:
    started: list[NotebookNode] = []
    deadline = time.monotonic() + limits.TOTAL_SECONDS

    def seconds_for(cell: NotebookNode) -> int:
        return max(1, min(limits.CELL_SECONDS, round(deadline - time.monotonic())))

    def on_cell_start(cell: NotebookNode, cell_index: int) -> None:
        started.append(cell)
        if time.monotonic() > deadline:
            raise CellTimeoutError

    client = _Client(
        notebook,
        _kernel_manager(scratch, snippets),
        timeout_func=seconds_for,
        force_raise_errors=True,
        record_timing=False,
        coalesce_streams=True,
        shutdown_kernel="immediate",
        on_cell_start=on_cell_start,
    )
    try:
        with open(os.devnull, "w") as quiet:
            client.execute(cwd=folder, env=_environment(scratch), stdout=quiet, stderr=quiet)
    except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
        line = _failed_line(error, started[-1].source)
        raise CellFailure(len(started), line, _cause(error, scratch)) from None


def _cause(error: Exception, scratch: Path) -> str:
    if (words := limits.last_words(scratch)).exists():
        return words.read_text("utf-8")
    if isinstance(error, CellExecutionError):
        return f"{error.ename}: {error.evalue}"
    if isinstance(error, CellTimeoutError):
        return (
            f"셀 하나는 {limits.CELL_SECONDS}초, 노트북 전체는 {limits.TOTAL_SECONDS}초 안에 "
            "끝나야 합니다"
        )
    return "커널이 죽었습니다"


def _failed_line(error: Exception, source: str) -> str:
    lines = source.split("\n")
    if isinstance(error, CellExecutionError):
        without_colors = re.sub(r"\x1b\[[\d;]*m", "", error.traceback)
        place = re.search(r"Cell In\[\d+\], line (\d+)", without_colors)
        if place and int(place[1]) <= len(lines):
            return lines[int(place[1]) - 1]
    return lines[0]


def _environment(scratch: Path) -> dict[str, str]:
    (scratch / "tmp").mkdir()
    return os.environ | {
        "IPYTHONDIR": str(scratch / "ipython"),
        "JUPYTER_RUNTIME_DIR": str(scratch),
        "MPLBACKEND": "module://matplotlib_inline.backend_inline",
        "PYTHONDONTWRITEBYTECODE": "1",
        "PYTHONHASHSEED": "0",
        "TMPDIR": str(scratch / "tmp"),
    }


def _kernel_manager(scratch: Path, snippets: Path) -> AsyncKernelManager:
    warden = [sys.executable, "-P", "-m", "haeseol.notebooks.warden", str(os.getpid())]
    argv = [*warden, str(scratch), str(snippets), "-f", "{connection_file}"]

    class OurKernel(KernelSpecManager):
        """It is this Python, whatever the notebook names or the user has registered."""

        def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
            return KernelSpec(argv=argv, language="python")

    return AsyncKernelManager(
        kernel_spec_manager=OurKernel(),
        connection_file=str(scratch / "connection.json"),
        **({"transport": "ipc", "ip": f"{scratch}/kernel"} if os.name == "posix" else {}),
    )


class _Client(NotebookClient):
    @asynccontextmanager
    async def async_setup_kernel(self, **options: Any) -> AsyncGenerator[None, None]:
        """nbclient's own swallows SIGINT and SIGTERM, so that a build would go on after Ctrl-C."""
        try:
            await self.async_start_new_kernel(**options)
            await self.async_start_new_kernel_client()
            yield
        finally:
            if self.km:
                await self._async_cleanup_kernel()
