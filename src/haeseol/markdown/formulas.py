r"""`$…$`, `$$…$$`, `\(…\)` and `\[…\]` as MathML, made at build time."""

import re
from collections.abc import Collection
from functools import lru_cache
from html import escape
from typing import ClassVar
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.extensions import Extension
from markdown.inlinepatterns import InlineProcessor
from math_core import LatexError, LatexToMathML

from haeseol.markdown.breaks import pieces_of
from haeseol.markdown.facts import Flaw, mark
from haeseol.markdown.inline import split_tail

# A pattern is searched for several times as quickly if it begins with a plain character, so each
# looks behind only after its first.
# "$5 and $6" is not a formula: the dollars of an inline one touch their contents. Nor is "5$, 6$".
IN_DOLLARS = (
    r"\$(?<![\\$]\$)(?:\$(?P<block>(?:(?!\n\n)[^$\x02])+)\$\$"
    r"|(?!(?<=\d\$)[,.)/~가-힣])(?!\s)(?P<inline>[^$\n\x02]+)(?<![\s\\])\$(?!\d))"
)
# After a letter or a bracket, as in `f\(x\)` and `dp\[i\]\[j\]`, these are only escapes.
IN_BRACKETS = (
    r"\\(?<![\\A-Za-z0-9\]]\\)(?:\[(?P<block>(?:(?!\n\n|\\\])[^\x02])+)\\\]"
    r"|\((?P<inline>(?:(?!\\\))[^\n\x02])+)\\\))"
)
_COMMAND = re.compile(r"(?<!\\)\\[A-Za-z]")
_PROSE = re.compile(r"[^\x00-\x7f]|\\[^\\{},;!| ]|[A-Za-z]{4}|^[A-Za-z]{3}$|^[^A-Za-z^=]*$")
_NEEDS_ITS_OWN_LINE = re.compile(r"\n|\\(?:begin|tag)\b")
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
    html = "".join(pieces_of(_mathml(latex, True)))
    return f'<span class="hs-formula hs-formula--block">{html}</span>'


def is_tex(bracketed: re.Match[str]) -> bool:
    r"""Whether this is a formula, and no `\[BOJ\]` or `\(참고\)` whose brackets were escaped."""
    text = bracketed["block"] or bracketed["inline"]
    if _COMMAND.search(text):
        return True
    if _PROSE.search(text.strip()):
        return False
    return not bracketed["block"] or (_is_alone(bracketed) and not text.isalnum())


def _is_alone(formula: re.Match[str]) -> bool:
    """Whether no word shares its line."""
    before = formula.string[: formula.start()].rpartition("\n")[2]
    after = formula.string[formula.end() :].partition("\n")[0]
    return not re.search(r"\w", before + after)


class _Processor(InlineProcessor):
    ANCESTOR_EXCLUDES: ClassVar[Collection[str]] = ("td", "th")

    def handleMatch(  # type: ignore[override]
        self, m: re.Match[str], data: str
    ) -> tuple[Element | str | None, int | None, int | None]:
        if m[0].startswith("\\") and not is_tex(m):
            return None, None, None
        latex = self._latex(m["block"] or m["inline"])
        if m["block"] and (_is_alone(m) or _NEEDS_ITS_OWN_LINE.search(latex)):
            return self.md.htmlStash.store(block_formula(latex)), *m.span()
        html = _mathml(latex, block=False)
        tail, _ = split_tail(data[m.end() :])
        *pieces, last = (f'<span class="hs-formula">{piece}</span>' for piece in pieces_of(html))
        html = f'{"".join(pieces)}<span class="hs-word">{last}{tail}</span>'
        return self.md.htmlStash.store(html), m.start(), m.end() + len(tail)

    def _latex(self, typed: str) -> str:
        return typed


class _CellProcessor(_Processor):
    """In a table the backslash before a bar only keeps it in its cell, as on GitHub."""

    ANCESTOR_EXCLUDES = ()

    def _latex(self, typed: str) -> str:
        return typed.replace("\\|", "|")


class Formulas(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        # After code spans, and before backslash escapes would eat LaTeX commands.
        for name, pattern in ("dollars", IN_DOLLARS), ("brackets", IN_BRACKETS):
            md.inlinePatterns.register(_Processor(pattern, md), f"formula_{name}", 189)
            md.inlinePatterns.register(_CellProcessor(pattern, md), f"cell_formula_{name}", 188)
