"""Marks every piece of code that reaches the HTML, however it was written, and expands includes."""

import re
from collections.abc import Callable
from functools import partial
from html import escape, unescape
from pathlib import Path
from typing import Any

from markdown import Markdown
from markdown.extensions import Extension
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor

from haeseol.languages import HOST, Language
from haeseol.markdown.expansion import Expander, SourceOf
from haeseol.markdown.facts import Directive, Fact, mark, marked_code, outside_code
from haeseol.markdown.formulas import block_formula
from haeseol.markdown.includes import is_directive
from haeseol.markdown.versions import other_excerpts, versions_html

# A notebook's outputs carry this attribute: they are results, not code.
OUTPUT_ATTRIBUTE = "data-hs-output"

_PRE = re.compile(rf"(?is)<pre\b(?![^>]*{OUTPUT_ATTRIBUTE})[^>]*>(.*?)</pre>")
_STYLING_TAG = re.compile(r"</?(?:code|span|b|i|em|strong)\b[^>]*>")
_STATEMENT = re.compile(r"(?m)^>>> .*(?:\n\.\.\.(?: .*)?$)*")
_COMPOUND = re.compile(r">>> (@|(def|class|for|while|if|with|try|async)\b|match\b.*:\n)")
_AFTER_FENCES = 24  # a preprocessor's priority
_AFTER_RAW_HTML = 6  # a postprocessor's: the stashed HTML is back in the text by then

Formatter = Callable[..., str]


class _LooseIncludes(Preprocessor):
    """Expands the includes outside fences, which are placeholders by now."""

    def __init__(self, md: Markdown, expander: Expander) -> None:
        super().__init__(md)
        self.expander = expander
        self.directives: dict[str, str] = {}  # by the words that each brought in

    def run(self, lines: list[str]) -> list[str]:
        expander = self.expander
        found = [line for line in lines if is_directive(line)]
        self.directives = {
            _words("\n".join(expander.expand([line]))): line.strip() for line in found
        }
        if expander.appended:
            lines = [*lines, "", *(f'--8<-- "{name}"' for name in expander.appended)]
        lines = expander.expand(lines)

        facts: list[Fact] = [*map(Directive, found), *dict.fromkeys(expander.flaws)]
        expander.flaws.clear()
        if facts:
            lines += ["", self.md.htmlStash.store("".join(map(mark, facts))), ""]
        return lines


class _UnfencedCode(Postprocessor):
    """Marks indented blocks, and each `<pre>` that was typed."""

    def __init__(self, md: Markdown, loose: _LooseIncludes) -> None:
        super().__init__(md)
        self.loose = loose

    def run(self, text: str) -> str:
        return outside_code(text, lambda html: _PRE.sub(self._marked, html))

    def _marked(self, pre: re.Match[str]) -> str:
        shown = unescape(_STYLING_TAG.sub("", pre[1])).strip("\n")
        typed = self.loose.directives.get(_words(shown), shown)
        return marked_code("", typed, pre[0])


def _words(text: str) -> str:
    return " ".join(text.split())


def _copying_commands(html: str, session: str) -> str:
    """A `pycon` block whose copy button gives code that runs: no prompts and no results."""
    commands = []
    for statement in _STATEMENT.findall(session):
        commands += [line[4:] for line in statement.splitlines()]
        if _COMPOUND.match(statement):
            commands.append("")  # the shell waits for one
    attribute = "".join(f"{escape(command)}&#10;" for command in commands)
    return html.replace("<div", f'<div data-copy="{attribute}"', 1)


class Code(Extension):
    def __init__(
        self, root: Path, highlight: bool, snippets: dict[str, Any] | None, source_of: SourceOf
    ) -> None:
        """Without `highlight` the parse is for its facts alone."""
        super().__init__()
        self.root, self.highlight = root, highlight
        self.snippets, self.source_of = snippets, source_of

    def extendMarkdown(self, md: Markdown) -> None:
        expander = Expander(md, self.root, self.snippets, self.source_of)
        loose = _LooseIncludes(md, expander)
        md.preprocessors.register(loose, "snippet", _AFTER_FENCES)
        md.postprocessors.register(_UnfencedCode(md, loose), "other_code", _AFTER_RAW_HTML)
        fences: Any = md.preprocessors["fenced_code_block"]
        for fence in fences.extension.superfences:
            fence["formatter"] = self._marking(fence["formatter"], expander)

    def _marking(self, formatter: Formatter, expander: Expander) -> Formatter:
        """A fence's formatter that expands its includes first, and marks what it gives."""

        def format_fence(src: str, language: str | None, **options: Any) -> str:
            name = (language or "").lower()
            if name == "math":
                return block_formula(src)
            text = "\n".join(expander.expand(src.split("\n"))) if "8<" in src else src
            if not self.highlight:
                html = ""
            elif name == "mermaid":
                html = f'<pre class="mermaid"><code>{escape(text)}</code></pre>'
            else:
                html = formatter(src=text, language=language, **options)
            if name == "pycon":
                html = _copying_commands(html, text)
            versions: dict[Language, str] = {HOST: marked_code(name, src, html)}
            text_of = partial(self.source_of, expander.md)
            # A title, an id or lit rows would be true of the typed one alone.
            plain = {"md": expander.md, "options": {}, "classes": [], "id_value": "", "attrs": {}}
            page = expander.md.lines  # type: ignore[attr-defined]
            for other, typed in other_excerpts(src, page, text_of).items():
                text = "\n".join(expander.expand(typed.split("\n")))
                html = formatter(src=text, language=other.key, **plain) if self.highlight else ""
                versions[other] = marked_code(other.key, typed, html, is_version=True)
            return versions_html(versions)

        return format_fence
