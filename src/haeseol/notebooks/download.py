"""A notebook as its reader downloads it: it runs anywhere, and writes no file."""

import re
import sys
from pathlib import Path
from typing import Any

import nbformat

from haeseol.base.faults import Refusal
from haeseol.base.files import is_module, read_code
from haeseol.base.sections import without_markers
from haeseol.content.comments import without_comments
from haeseol.content.kinds import notebook_uri
from haeseol.content.page import Page, find_page
from haeseol.content.problem import imported_names

_v4: Any = nbformat.v4

_MODULE = """\
# 해설의 {name}.py. 파일을 만들지 않고 `import {name}`이 이 코드를 찾게 한다.
import sys
import types

sys.modules["{name}"] = types.ModuleType("{name}")
exec({source}, vars(sys.modules["{name}"]))"""
_FONT = """\
# 그래프의 한글에 쓸 글꼴을 이 컴퓨터에서 찾는다.
from matplotlib import font_manager, rcParams

korean = "Malgun Gothic", "AppleGothic", "Nanum", "Noto Sans CJK", "Noto Sans KR"
names = sorted({font.name for font in font_manager.fontManager.ttflist})
rcParams["font.family"] = ["DejaVu Sans", *(name for name in names if name.startswith(korean))]"""


def standalone(page: Page, notebook: Any, used: list[Path]) -> str:
    """`used` are the files of the site that the notebook read as it ran."""
    _refuse_drafts(page, used)
    code, sources = "\n".join(_code_cells(notebook)), _modules(page, used)
    leading = [
        _MODULE.format(name=name, source=_literal(sources[name]))
        for name in _imported(code, sources)
    ]
    if "matplotlib" in code:
        leading.append(_FONT)
    for cell in notebook.cells:
        if cell.cell_type == "markdown":  # a link into the site leads nowhere from a download
            cell.source = re.sub(
                r"(?<!!)\[([^\]]+)\]\((?!\w+:|#)[^)]+\)", r"\1", without_comments(cell.source)
            )
    notebook.cells[:0] = [_v4.new_code_cell(text, id=f"lead-{n}") for n, text in enumerate(leading)]
    return str(_v4.writes(notebook))


def needs_of(page: Page, notebook: Any, used: list[Path]) -> str:
    """What a reader must have to run the download, in Markdown."""
    sources = _modules(page, used)
    texts = [*_code_cells(notebook), *sources.values()]
    imported = {name.partition(".")[0] for text in texts for name in imported_names(text)}
    packages = sorted(imported - sys.stdlib_module_names - sources.keys() - {"IPython"})
    data = sorted({path.name for path in used if not is_module(path.name)})
    said = "내려받은 노트북은 Jupyter에서 엽니다."
    if sources:
        said += " 불러 쓰는 코드는 파일 안에 들어 있습니다."
    if packages:
        said += f" 설치해 둘 패키지: {_listed(packages)}."
    if data:
        said += f" 따로 있어야 하는 파일: {_listed(data)}."
    return said


def _listed(names: list[str]) -> str:
    return ", ".join(f"`` {name} ``" for name in names)


def _code_cells(notebook: Any) -> list[str]:
    return [cell.source for cell in notebook.cells if cell.cell_type == "code"]


def _modules(page: Page, used: list[Path]) -> dict[str, str]:
    files = [page.root / path for path in used if is_module(path.name)]
    return {path.stem: without_markers(read_code(path)) for path in files if path.is_file()}


def _refuse_drafts(page: Page, used: list[Path]) -> None:
    """What a notebook reads goes into its outputs and its download."""
    folders = {"/".join(path.parts[1:3]) for path in used if path.parts[:1] == ("snippets",)}
    for folder in sorted(folders):
        if notebook_uri(folder) == page.uri:
            continue  # it is hidden with that page, and an edit of the prose must not run it again
        owner = find_page(page.root, folder)
        if page.is_public and owner and not owner.is_public:
            message = (
                f"공개되지 않은 {folder} 페이지의 파일을 읽습니다. "
                f"그 페이지를 공개하거나, 노트북을 docs/{notebook_uri(folder)}로 옮기세요."
            )
            raise Refusal(page.path, 1, message)


def _imported(code: str, sources: dict[str, str], above: tuple[str, ...] = ()) -> list[str]:
    """The modules that the code imports, each after those that it imports itself."""
    ordered = []
    for imported in re.findall(r"(?m)^\s*(?:from (\w+)|import ([\w, ]+))", code):
        for name in re.findall(r"\w+", " ".join(imported)):
            if name in sources and name not in above:
                ordered += [*_imported(sources[name], sources, (*above, name)), name]
    return list(dict.fromkeys(ordered))


def _literal(source: str) -> str:
    plain = "'''" not in source and source.endswith("\n")
    return f"r'''\n{source}'''" if plain else repr(source)
