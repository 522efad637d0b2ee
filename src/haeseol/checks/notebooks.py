"""Running a notebook, and turning it into a page of the site.

mkdocs-jupyter renders what the cells put out. Prose and code go through the site's own
Markdown instead, which gives them anchors, formulas, checked links and the copy button.
"""

import base64
import copy
import json
import logging
import os
import re
import sys
import tempfile
import warnings
from collections.abc import AsyncGenerator, Iterator
from contextlib import asynccontextmanager
from html import escape
from importlib.resources import files
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

import nbformat
from bs4 import BeautifulSoup, Tag
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from mkdocs_jupyter.convert import nb2html
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError

from haeseol.base import reads
from haeseol.base.faults import Refusal
from haeseol.checks.downloads import standalone
from haeseol.checks.exhibits import Exhibits, Notebook
from haeseol.checks.prose import line_in_json
from haeseol.checks.report import Report, held
from haeseol.content.page import Page
from haeseol.markdown.code import OUTPUT_ATTRIBUTE
from haeseol.markdown.facts import Code
from haeseol.runners.native.mirror import mirrored

CELL_SECONDS = 60

_v4: Any = nbformat.v4
logging.getLogger("mkdocs.mkdocs-jupyter").setLevel(logging.WARNING)  # it names each scratch file


def check_notebook(page: Page) -> Report:
    if page.faults:
        return Report()  # reported with the page's text
    notebook = _read(page)
    unrun = copy.deepcopy(notebook)
    with mirrored(page.root) as root:
        seen = _execute(page, notebook, root)
    images: dict[str, bytes] = {}
    with reads.observing(None):
        markdown = _without_paths(
            "\n\n".join(_as_markdown(page, notebook, images)), root, page.root
        )
    used = [Path(path).relative_to(root) for path in seen if Path(path).is_relative_to(root)]
    exhibits = Exhibits(notebook=Notebook(markdown, images, standalone(page, unrun, used)))
    report = held("notebooks", 1, exhibits)
    for cell in notebook.cells:
        if cell.cell_type == "code" and cell.execution_count:
            exhibits.labels[Code("python", cell.source).key] = ""
        elif cell.cell_type == "code" and cell.source.strip():
            line = line_in_json(page, cell.source.split("\n")[0])
            report.notices.append(
                page.fault(line, "건너뛴 셀이어서 '테스트하지 않은 코드' 표시를 붙였습니다.")
            )
    return report


def _without_paths(text: str, *roots: Path) -> str:
    for root in roots:
        text = text.replace(f"{root}{os.sep}", "").replace(str(root), ".")
    for folder in sys.prefix, sys.base_prefix, Path.home():
        text = (
            re.sub(rf"(?<![\w/.]){re.escape(os.path.join(folder, ''))}(?=[\w.])", "…/", text)
            if len(str(folder)) > 4
            else text
        )
    return text


def _read(page: Page) -> Any:
    """Stored outputs are dropped: the page shows only what runs now."""
    try:
        with warnings.catch_warnings(action="ignore"):
            notebook = nbformat.reads(page.text, as_version=4)  # type: ignore[no-untyped-call]
        for index, cell in enumerate(notebook.cells):
            cell.id = f"cell-{index}"
            if cell.cell_type == "code":
                cell.outputs, cell.execution_count = [], None
    except Exception as error:
        line = getattr(error.__cause__, "lineno", 1)
        raise Refusal(
            page.path, line, "노트북 형식이 아닙니다. Jupyter에서 다시 저장하세요."
        ) from None
    notebook.nbformat_minor = 5
    return notebook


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


def _execute(page: Page, notebook: Any, root: Path) -> list[str]:
    """Run it in the copy of the site at `root`, and give the files whose content it read."""
    setup = files("haeseol.checks").joinpath("kernel_setup.py").read_text("utf-8")
    watcher = "__import__('haeseol.checks.kernel_reads').checks.kernel_reads"
    observer, home = reads.current(), root.with_name("kernel")
    record = home / "reads.json"
    notebook.cells.insert(0, _v4.new_code_cell(f"{setup}\n{watcher}.start()"))
    notebook.cells.append(_v4.new_code_cell(f"{watcher}.save({str(record)!r})"))
    started: list[Any] = []
    with reads.observing(None), open(os.devnull, "w") as quiet:
        home.mkdir()
        # No kernel folders: the kernel is this Python, whatever the user has registered.
        manager = AsyncKernelManager(
            kernel_spec_manager=KernelSpecManager(kernel_dirs=[]),
            **({"transport": "ipc", "ip": f"{home}/kernel"} if os.name == "posix" else {}),
        )
        client = _Client(
            notebook,
            manager,
            timeout=CELL_SECONDS,
            force_raise_errors=True,
            record_timing=False,
            coalesce_streams=True,
            shutdown_kernel="immediate",
            on_cell_start=lambda cell, cell_index: started.append(cell),
        )
        settings = {"IPYTHONDIR": str(home), "PYTHONDONTWRITEBYTECODE": "1", "PYTHONHASHSEED": "0"}
        try:
            client.execute(
                cwd=(root / "docs" / page.uri).parent,
                env=os.environ | settings,
                stderr=quiet,
            )
        except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
            if observer:  # the last cell, which tells what was read, did not run
                observer.reads.add((reads.UNSEEN, ""))
            lines = started[-1].source.split("\n")
            if isinstance(error, CellExecutionError):
                cause = _without_paths(f"{error.ename}: {error.evalue}", root)
                plain = re.sub(r"\x1b\[[\d;]*m", "", error.traceback)
                place = re.search(r"Cell In\[\d+\], line (\d+)", plain)
                lines = lines[int(place[1]) - 1 :] if place else lines
            else:
                cause = f"{CELL_SECONDS}초 안에 끝나지 않았거나 커널이 죽었습니다"
            message = f"{len(started) - 1}번째 셀이 실패했습니다({cause}). 셀을 고치세요."
            raise Refusal(page.path, line_in_json(page, next(iter(lines), "")), message) from None
        seen = [(how, path) for how, path in json.loads(record.read_text("utf-8"))]
    del notebook.cells[0], notebook.cells[-1]
    if observer:
        observer.reads.update(seen)
    return [path for how, path in seen if how == reads.CONTENT]


def _as_markdown(page: Page, notebook: Any, images: dict[str, bytes]) -> Iterator[str]:
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            yield _with_attachments(cell, images, page.path.stem)
        elif cell.cell_type == "code" and cell.source.strip():
            ticks = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", cell.source))])
            yield f"{ticks}python\n{cell.source}\n{ticks}"
            for output in _rendered_outputs(cell):
                for image in output.find_all("img"):
                    _move_to_file(image, images, page.path.stem, cell.metadata.get("alt"))
                for text in output.find_all("pre"):
                    text[OUTPUT_ATTRIBUTE] = ""
                # On one line, so that Markdown leaves it alone.
                html = output.decode_contents().strip().replace("\n", "&#10;")
                yield f'<div class="hs-output" tabindex="0" data-pagefind-ignore>{html}</div>'


def _with_attachments(cell: Any, images: dict[str, bytes], stem: str) -> str:
    """A pasted image becomes a file beside the page."""

    def as_file(match: re.Match[str]) -> str:
        for kind, data in cell.get("attachments", {}).get(unquote(match[2]), {}).items():
            name = (
                f"{stem}-image-{len(images) + 1}.{re.sub(r'[^a-z].*', '', kind.partition('/')[2])}"
            )
            images[name] = (
                data.encode() if data.lstrip().startswith("<") else base64.b64decode(data)
            )
            return (
                f'<img src="{quote(name)}" alt="{escape(match[1])}">'
                if match[0][0] == "!"
                else f'src="{quote(name)}"'
            )
        return match[0]

    source = re.sub(r"!\[([^\]]*)\]\(attachment:([^)]+)\)", as_file, cell.source)
    return re.sub(r'src=()"attachment:([^"]+)"', as_file, source)


def _rendered_outputs(cell: Any) -> list[Tag]:
    # Warnings on stderr name local paths, and are not results.
    outputs = [output for output in cell.outputs if output.get("name") != "stderr"]
    if not outputs:
        return []
    single = _v4.new_notebook(cells=[_v4.new_code_cell("", outputs=outputs)])
    with tempfile.TemporaryDirectory(prefix="haeseol-") as folder:
        path = Path(folder, "cell.ipynb")
        path.write_text(json.dumps(single), "utf-8")
        html = nb2html(str(path), no_input=True)
    body = re.sub(r"(?s)<(style|script)\b.*?</\1>", "", html)
    return list(BeautifulSoup(body, "html.parser").select(".jp-OutputArea-output"))


def _move_to_file(image: Tag, images: dict[str, bytes], stem: str, alt: str | None) -> None:
    if match := re.match(r"data:image/(\w+)[^,]*;base64,", source := str(image.get("src"))):
        name = f"{stem}-plot-{len(images) + 1}.{match[1]}"
        images[name] = base64.b64decode(source[match.end() :])
        image.attrs.clear()
        image.attrs.update(src=name, alt=alt or "위 코드가 그린 그래프")
