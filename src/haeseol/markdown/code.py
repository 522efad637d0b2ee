"""Marks every piece of code that reaches the HTML, however it was written, and expands includes."""

import re
from html import escape, unescape
from pathlib import Path
from typing import Any

from markdown import Markdown
from markdown.extensions import Extension
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from pymdownx.snippets import SnippetExtension, SnippetPreprocessor

from haeseol.base.faults import Refusal
from haeseol.base.files import read_code
from haeseol.markdown.facts import Directive, mark, marked_code, outside_code
from haeseol.markdown.formulas import block_formula
from haeseol.markdown.includes import is_directive

# A notebook's outputs carry this attribute: they are results, not code.
OUTPUT_ATTRIBUTE = "data-hs-output"

_PRE = re.compile(rf"(?is)<pre\b(?![^>]*{OUTPUT_ATTRIBUTE})[^>]*>(.*?)</pre>")


class _Snippets(SnippetPreprocessor):
    def read_lines(self, path: str) -> list[str]:
        try:
            return read_code(path).split("\n")
        except Refusal:
            return []  # reported by `read_includes`

    def expand(self, lines: list[str]) -> list[str]:
        clean = [line.rstrip() if is_directive(line) else line for line in lines]
        return list(self.run(clean))  # type: ignore[no-untyped-call]


class _LooseIncludes(Preprocessor):
    """Those outside fences, which are placeholders by now."""

    def __init__(self, md: Markdown, snippets: _Snippets, appended: list[str]) -> None:
        super().__init__(md)
        self.snippets, self.appended = snippets, appended
        self.directives: dict[str, str] = {}  # by the words that each brought in

    def run(self, lines: list[str]) -> list[str]:
        found = [line for line in lines if is_directive(line)]
        self.directives = {_words("\n".join(self.snippets.expand([d]))): d.strip() for d in found}
        marks = "".join(mark(Directive(line)) for line in found)
        tail = ["", self.md.htmlStash.store(marks), ""] if marks else []
        appended = [f'--8<-- "{name}"' for name in self.appended]
        return self.snippets.expand([*lines, "", *appended] if appended else lines) + tail


class _OtherCode(Postprocessor):
    def __init__(self, md: Markdown, loose: _LooseIncludes) -> None:
        super().__init__(md)
        self.loose = loose

    def run(self, text: str) -> str:
        return (
            outside_code(text, lambda html: _PRE.sub(self._marked, html))
            if "<pre" in text.lower()
            else text
        )

    def _marked(self, match: re.Match[str]) -> str:
        source = unescape(re.sub(r"</?(?:code|span|b|i|em|strong)\b[^>]*>", "", match[1])).strip(
            "\n"
        )
        return marked_code("", self.loose.directives.get(_words(source), source), match[0])


def _commands(session: str) -> str:
    return "".join(f"{line[4:]}\n" for line in session.split("\n") if line[:4] in (">>> ", "... "))


def _words(text: str) -> str:
    return " ".join(text.split())


class Code(Extension):
    def __init__(self, root: Path, highlight: bool, snippets: dict[str, Any] | None) -> None:
        """Without `highlight` the parse is for its facts alone."""
        super().__init__()
        self.root, self.highlight, self.snippets = root, highlight, snippets

    def extendMarkdown(self, md: Markdown) -> None:
        own = self.snippets or {}
        theirs = own.get("base_path", ["."]) if self.snippets is not None else []
        bases = [
            self.root / base
            for base in ["snippets", *(theirs if isinstance(theirs, list) else [theirs])]
        ]
        options = own | {"base_path": bases, "dedent_subsections": True, "auto_append": []}
        settings = SnippetExtension(**options)  # type: ignore[no-untyped-call]
        snippets = _Snippets(settings.getConfigs(), md)  # type: ignore[no-untyped-call]
        md.preprocessors.register(
            loose := _LooseIncludes(md, snippets, own.get("auto_append", [])), "snippet", 24
        )
        md.postprocessors.register(_OtherCode(md, loose), "other_code", 6)

        def marking(formatter: Any) -> Any:
            def format_fence(src: str, language: str | None, **options: Any) -> str:
                name = (language or "").lower()
                if name == "math":
                    return block_formula(src)
                text = "\n".join(snippets.expand(src.split("\n"))) if "8<" in src else src
                if name == "mermaid":
                    html = f'<pre class="mermaid"><code>{escape(text)}</code></pre>'
                else:
                    html = (
                        formatter(src=text, language=language, **options) if self.highlight else ""
                    )
                if name == "pycon" and html.startswith("<div"):  # copying gives code that runs
                    commands = escape(_commands(text)).replace("\n", "&#10;")
                    html = f'<div data-copy="{commands}"{html[4:]}'
                return marked_code(name, src, html)

            return format_fence

        fences: Any = md.preprocessors["fenced_code_block"]
        for fence in fences.extension.superfences:
            fence["formatter"] = marking(fence["formatter"])
