"""`$…$` and `$$…$$` as MathML, made at build time."""

import re
from collections.abc import Iterator
from functools import lru_cache
from html import escape
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.extensions import Extension
from markdown.inlinepatterns import InlineProcessor
from math_core import LatexError, LatexToMathML

from haeseol.pages.outline import Outline

# "$5 and $6" is not a formula: the dollars of an inline one touch their contents.
_FORMULA = r"(?<![\\$])(?:\$\$((?:(?!\n\n)[^$\x02])+)\$\$|\$(?!\s)([^$\n\x02]+)(?<![\s\\])\$(?!\d))"
_CODE_SPAN = re.compile(r"(?<!`)(`+)(?!`).+?(?<!`)\1(?!`)")
_TAIL = re.compile(r"[가-힣]{0,5}[.,]?")
_CONVERTER = LatexToMathML(fancy_error=False)


@lru_cache(maxsize=4096)
def _mathml(latex: str, block: bool) -> str:
    return _CONVERTER.convert_with_local_state(latex, displaystyle=block)


def formula_errors(outline: Outline) -> Iterator[tuple[int, str]]:
    text = "\n".join(_CODE_SPAN.sub("\x02", line.text) for line in outline.prose)
    for match in re.finditer(_FORMULA, text):
        try:
            _mathml(match[1] or match[2], bool(match[1]))
        except LatexError as error:
            number = outline.prose[text.count("\n", 0, match.start())].number
            yield number, f"수식을 읽을 수 없습니다({error}). LaTeX 표기를 고치세요."


class _Processor(InlineProcessor):
    def handleMatch(  # type: ignore[override]
        self, m: re.Match[str], data: str
    ) -> tuple[Element | str, int, int]:
        try:
            html = _mathml(m[1] or m[2], bool(m[1]))
        except LatexError:  # reported by `formula_errors`
            html = f"<code>{escape(m[0])}</code>"
        if m[1]:
            html = f'<span class="hs-formula hs-formula--block">{html}</span>'
            return self.md.htmlStash.store(html), *m.span()
        # A particle or a full stop belongs to the formula's word, and must not start a line.
        tail = match[0] if (match := _TAIL.match(data, m.end())) else ""
        html = f'<span class="hs-word"><span class="hs-formula">{html}</span>{tail}</span>'
        return self.md.htmlStash.store(html), m.start(), m.end() + len(tail)


class Formulas(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        if "$" not in md.ESCAPED_CHARS:
            md.ESCAPED_CHARS = [*md.ESCAPED_CHARS, "$"]
        # After code spans, and before backslash escapes would eat LaTeX commands.
        md.inlinePatterns.register(_Processor(_FORMULA, md), "formula", 189)
