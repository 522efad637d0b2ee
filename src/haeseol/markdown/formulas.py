"""`$…$` and `$$…$$` as MathML, made at build time."""

import re
from functools import lru_cache
from html import escape
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.extensions import Extension
from markdown.inlinepatterns import InlineProcessor
from math_core import LatexError, LatexToMathML

from haeseol.markdown.facts import Flaw, mark
from haeseol.markdown.inline import split_tail

# "$5 and $6" is not a formula: the dollars of an inline one touch their contents. Nor is "5$, 6$".
_FORMULA = (
    r"(?<![\\$])(?:\$\$(?P<block>(?:(?!\n\n)[^$\x02])+)\$\$"
    r"|(?!(?<=\d)\$[,.)/~가-힣])\$(?!\s)(?P<inline>[^$\n\x02]+)(?<![\s\\])\$(?!\d))"
)
_CONVERTER = LatexToMathML(fancy_error=False)


@lru_cache(maxsize=4096)
def _mathml(latex: str, block: bool) -> str:
    try:
        return _CONVERTER.convert_with_local_state(latex, displaystyle=block)
    except LatexError as error:
        message = f"수식을 읽을 수 없습니다({error}). LaTeX 표기를 고치세요."
        # A block's lines have been joined, so only its first word is still as it was typed.
        typed = next(iter(latex.split()), "") if block else latex
        return f"<code>{escape(latex)}</code>{mark(Flaw(typed, message))}"


def block_formula(latex: str) -> str:
    return f'<span class="hs-formula hs-formula--block">{_mathml(latex, True)}</span>'


class _Processor(InlineProcessor):
    def handleMatch(  # type: ignore[override]
        self, m: re.Match[str], data: str
    ) -> tuple[Element | str, int, int]:
        if m["block"]:
            return self.md.htmlStash.store(block_formula(m["block"])), *m.span()
        html = _mathml(m["inline"], block=False)
        tail, _ = split_tail(data[m.end() :])
        html = f'<span class="hs-word"><span class="hs-formula">{html}</span>{tail}</span>'
        return self.md.htmlStash.store(html), m.start(), m.end() + len(tail)


class Formulas(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        if "$" not in md.ESCAPED_CHARS:
            md.ESCAPED_CHARS = [*md.ESCAPED_CHARS, "$"]
        # After code spans, and before backslash escapes would eat LaTeX commands.
        md.inlinePatterns.register(_Processor(_FORMULA, md), "formula", 189)
