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
import tempfile
import warnings
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from typing import Any

import nbformat
from bs4 import BeautifulSoup, Tag
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from mkdocs_jupyter.convert import nb2html
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError

from haeseol.checks.report import Report
from haeseol.checks.verify import sources_of
from haeseol.pages.formulas import formula_errors
from haeseol.pages.outline import scan
from haeseol.problem.decoding import read_code
from haeseol.problem.fault import Fault, Refusal
from haeseol.problem.page import Page, walk
from haeseol.problem.sections import without_markers

CELL_SECONDS = 60

_v4: Any = nbformat.v4
logging.getLogger("mkdocs.mkdocs-jupyter").setLevel(logging.WARNING)  # it names each scratch file


def check_notebook(page: Page) -> Report:
    if page.faults:
        return Report(list(page.faults))
    notebook = _read(page)
    download = _standalone(page, notebook)
    faults = [
        Fault(str(page.path), _line_of(page, cell.source.split("\n")[number - 1]), message)
        for cell in notebook.cells
        if cell.cell_type == "markdown"
        for number, message in formula_errors(scan(cell.source))
    ]
    _execute(page, notebook)
    images: dict[str, str] = {}
    markdown = "\n\n".join(_as_markdown(page, notebook, images))
    shown = {"markdown": markdown, "images": images, "download": download}
    return Report(faults, verified={"notebooks": 1}, exhibits={"notebook": shown})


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


def _execute(page: Page, notebook: Any) -> None:
    setup = files("haeseol.checks").joinpath("kernel_setup.py").read_text("utf-8")
    notebook.cells.insert(0, _v4.new_code_cell(setup))
    started: list[Any] = []
    with tempfile.TemporaryDirectory(prefix="haeseol-") as home, open(os.devnull, "w") as quiet:
        # No kernel folders: the kernel is this Python, whatever the user has registered.
        manager = AsyncKernelManager(
            kernel_spec_manager=KernelSpecManager(kernel_dirs=[]),
            **({"transport": "ipc", "ip": f"{home}/kernel"} if os.name == "posix" else {}),
        )
        client = NotebookClient(
            notebook,
            manager,
            timeout=CELL_SECONDS,
            force_raise_errors=True,
            record_timing=False,
            coalesce_streams=True,
            shutdown_kernel="immediate",
            on_cell_start=lambda cell, cell_index: started.append(cell),
        )
        settings = {"IPYTHONDIR": home, "PYTHONDONTWRITEBYTECODE": "1", "PYTHONHASHSEED": "0"}
        try:
            client.execute(
                cwd=page.path.parent, env=os.environ | settings, stderr=quiet, cleanup_kc=True
            )
        except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
            lines = started[-1].source.split("\n")
            if isinstance(error, CellExecutionError):
                cause = f"{error.ename}: {error.evalue}"
                plain = re.sub(r"\x1b\[[\d;]*m", "", error.traceback)
                place = re.search(r"Cell In\[\d+\], line (\d+)", plain)
                lines = lines[int(place[1]) - 1 :] if place else lines
            else:
                cause = f"{CELL_SECONDS}초 안에 끝나지 않았거나 커널이 죽었습니다"
            message = f"{len(started) - 1}번째 셀이 실패했습니다({cause}). 셀을 고치세요."
            raise Refusal(page.path, _line_of(page, next(iter(lines), "")), message) from None
    del notebook.cells[0]


def _line_of(page: Page, source_line: str) -> int:
    """Where a line of a cell stands in the notebook's JSON."""
    forms = (json.dumps(source_line, ensure_ascii=escaped)[:-1] for escaped in (False, True))
    return page.text.count("\n", 0, max(0, *map(page.text.find, forms))) + 1


def _as_markdown(page: Page, notebook: Any, images: dict[str, str]) -> Iterator[str]:
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            yield cell.source
        elif cell.cell_type == "code" and cell.source.strip():
            ticks = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", cell.source))])
            yield f"{ticks}python\n{cell.source}\n{ticks}"
            for output in _rendered_outputs(cell):
                for image in output.find_all("img"):
                    _move_to_file(image, images, page.path.stem, cell.metadata.get("alt"))
                html = output.decode_contents().strip().replace(f"{page.root}{os.sep}", "")
                html = html.replace("\n", "&#10;")  # one line, so Markdown leaves it alone
                yield f'<div class="hs-output" tabindex="0" data-pagefind-ignore>{html}</div>'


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


def _move_to_file(image: Tag, images: dict[str, str], stem: str, alt: str | None) -> None:
    if match := re.match(r"data:image/(\w+)[^,]*;base64,", source := str(image.get("src"))):
        name = f"{stem}-plot-{len(images) + 1}.{match[1]}"
        images[name] = base64.b64encode(base64.b64decode(source[match.end() :])).decode()
        image.attrs.clear()
        image.attrs.update(src=name, alt=alt or "위 코드가 그린 그래프")


def _standalone(page: Page, notebook: Any) -> str:
    """The notebook for download, led by cells that write the snippets that it imports."""
    result = copy.deepcopy(notebook)
    code = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code")
    imported = set(re.findall(r"(?m)^\s*(?:from|import) (\w+)", code))
    for owner in sources_of(page):
        folder = page.root / "snippets" / owner
        for name in walk(folder):
            if name.removesuffix(".py") in imported:
                source = f"%%writefile {name}\n{without_markers(read_code(folder / name))}"
                result.cells.insert(0, _v4.new_code_cell(source, id=f"file-{len(result.cells)}"))
    return str(_v4.writes(result))
