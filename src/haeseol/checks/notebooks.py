"""A notebook runs from its first cell to its last, in a scratch copy of the site."""

import copy
import warnings

import nbformat
from nbformat import NotebookNode

from haeseol.base import reads
from haeseol.base.faults import Refusal, excerpt
from haeseol.checks.exhibits import Exhibits, Notebook
from haeseol.checks.local_paths import LocalPaths
from haeseol.checks.prose import line_in_json
from haeseol.checks.report import Report, held
from haeseol.content.kinds import notebook_problem
from haeseol.content.page import Page
from haeseol.markdown.facts import Code
from haeseol.notebooks.download import needs_of, standalone
from haeseol.notebooks.execution import CellFailure, execute
from haeseol.notebooks.rendering import Images, as_markdown
from haeseol.runners.native.mirror import mirrored


def check_notebook(page: Page) -> Report:
    if page.faults:
        return Report()  # reported with the page's text
    notebook = _read(page)
    unrun = copy.deepcopy(notebook)
    with mirrored(page.root) as root:
        clean = LocalPaths(root, page.root).hidden_in
        try:
            folder = (root / "docs" / page.uri).parent
            snippets = root / "snippets" / notebook_problem(page.uri)
            read = execute(notebook, folder, snippets, scratch=root.parent)
        except CellFailure as failure:
            cause = excerpt(clean(failure.cause), lines=3, width=200)
            message = f"{failure.number}번째 셀이 실패했습니다({cause}). 셀을 고치세요."
            raise Refusal(page.path, line_in_json(page, failure.source_line), message) from None
    images = Images(page.path.stem)
    with reads.observing(None):
        markdown = as_markdown(notebook, images, clean)
    used = [path.relative_to(root) for path in read if path.is_relative_to(root)]
    markdown += f"\n\n{needs_of(page, unrun, used)}\n{{.hs-label}}"
    exhibits = Exhibits(notebook=Notebook(markdown, images.files, standalone(page, unrun, used)))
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


def _read(page: Page) -> NotebookNode:
    """Stored outputs are dropped: the page shows only what runs now."""
    try:
        with warnings.catch_warnings(action="ignore"):
            notebook: NotebookNode = nbformat.reads(page.text, as_version=4)  # type: ignore[no-untyped-call]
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
