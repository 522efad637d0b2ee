"""A notebook that has run, as the Markdown of a page.

mkdocs-jupyter renders what the cells put out. Prose and code go through the site's own
Markdown instead, which gives them anchors, formulas, checked links and the copy button.
"""

import base64
import json
import logging
import re
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

import nbformat
from bs4 import BeautifulSoup, Tag
from mkdocs_jupyter.convert import nb2html
from nbformat import NotebookNode

from haeseol.markdown.code import OUTPUT_ATTRIBUTE

_v4: Any = nbformat.v4
logging.getLogger("mkdocs.mkdocs-jupyter").setLevel(logging.WARNING)  # it names each scratch file


@dataclass
class Images:
    """The files that go beside the page."""

    stem: str
    files: dict[str, bytes] = field(default_factory=dict)

    def add(self, kind: str, extension: str, content: bytes) -> str:
        name = f"{self.stem}-{kind}-{len(self.files) + 1}.{extension}"
        self.files[name] = content
        return name


def as_markdown(notebook: NotebookNode, images: Images, clean: Callable[[str], str]) -> str:
    """`clean` is applied to what the cells put out. Their own text stays as it ran."""
    blocks = []
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            blocks.append(_with_attachments(cell, images))
        elif cell.cell_type == "code" and cell.source.strip():
            blocks += [_fenced(cell.source), *map(clean, _output_blocks(cell, images))]
    return "\n\n".join(blocks)


def _fenced(source: str) -> str:
    longest = max(map(len, re.findall("`+", source)), default=0)
    fence = "`" * max(3, longest + 1)
    return f"{fence}python\n{source}\n{fence}"


def _output_blocks(cell: NotebookNode, images: Images) -> Iterator[str]:
    for output in _rendered_outputs(cell):
        for image in output.find_all("img"):
            _move_to_file(image, images, cell.metadata.get("alt"))
        for text in output.find_all("pre"):
            text[OUTPUT_ATTRIBUTE] = ""
        # On one line, so that Markdown leaves it alone.
        html = output.decode_contents().strip().replace("\n", "&#10;")
        yield f'<div class="hs-output" tabindex="0" data-pagefind-ignore>{html}</div>'


def _with_attachments(cell: NotebookNode, images: Images) -> str:
    """A pasted image becomes a file beside the page."""

    def saved(name: str) -> str | None:
        for media_type, data in cell.get("attachments", {}).get(unquote(name), {}).items():
            extension = re.sub(r"[^a-z].*", "", media_type.partition("/")[2])  # svg+xml is svg
            is_markup = data.lstrip().startswith("<")
            content = data.encode() if is_markup else base64.b64decode(data)
            return quote(images.add("image", extension, content))
        return None

    def in_markdown(match: re.Match[str]) -> str:
        url = saved(match["name"])
        return f'<img src="{url}" alt="{escape(match["alt"])}">' if url else match[0]

    def in_html(match: re.Match[str]) -> str:
        url = saved(match["name"])
        return f'src="{url}"' if url else match[0]

    source = re.sub(r"!\[(?P<alt>[^\]]*)\]\(attachment:(?P<name>[^)]+)\)", in_markdown, cell.source)
    return re.sub(r'src="attachment:(?P<name>[^"]+)"', in_html, source)


def _rendered_outputs(cell: NotebookNode) -> list[Tag]:
    # Warnings on stderr name local paths, and are not results.
    outputs = [output for output in cell.outputs if output.get("name") != "stderr"]
    if not outputs:
        return []
    single = _v4.new_notebook(cells=[_v4.new_code_cell("", outputs=outputs)])
    with tempfile.TemporaryDirectory(prefix="haeseol-") as folder:
        path = Path(folder, "cell.ipynb")
        path.write_text(json.dumps(single), "utf-8")
        html = nb2html(str(path), no_input=True)
    # Nearly all of the document is Jupyter's style sheet, which would take long to parse.
    body = re.sub(r"(?s)<(style|script)\b.*?</\1>", "", html)
    return list(BeautifulSoup(body, "html.parser").select(".jp-OutputArea-output"))


def _move_to_file(image: Tag, images: Images, alt: str | None) -> None:
    source = str(image.get("src"))
    if match := re.match(r"data:image/(\w+)[^,]*;base64,", source):
        name = images.add("plot", match[1], base64.b64decode(source[match.end() :]))
        image.attrs.clear()
        image.attrs.update(src=name, alt=alt or "위 코드가 그린 그래프")
