"""Markdown as Koreans type it on GitHub and velog."""

import re
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.extensions import Extension
from markdown.inlinepatterns import InlineProcessor
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from markdown.util import AtomicString

_ITEM = re.compile(r"( *)([-*+]|\d{1,9}[.)])( {1,4})(?=\S)")
_RULE = re.compile(r" *([-*])( *\1){2,} *")
_INTERRUPTS = re.compile(r" *(#{1,6} |///|=== |\?\?\?|!!!|\x02)")
# Stars with an operand on each side: N*M, 2**N, (a+b)*c. Emphasis that ends in a digit or a
# Latin letter is followed by a space or a particle, so it never matches.
_OPERATOR = r"(?<=[A-Za-z0-9)\]])\*{1,2}(?=[A-Za-z0-9])|(?<=[A-Za-z0-9)\]])\*(?=\([-A-Za-z0-9])"
# `vector<int>` and `a<b` are text. Only the tags that people use in Markdown stay tags.
_NOT_A_TAG = (
    r"<(?!!--|/?(?i:a|abbr|b|br|center|cite|code|del|details|div|em|font|i|iframe|img|ins|kbd|li"
    r"|mark|ol|p|s|small|source|span|strong|sub|summary|sup|table|td|th|tr|u|ul|var|video|wbr)"
    r"(?:\s+[a-z-]+=[^<>]*)?\s*/?>)"
)
_SHORT_CODE = re.compile(r"<code>[ -;=-~]{1,24}</code>[가-힣]{0,5}[.,]?")
_URL = r"(?<![A-Za-z0-9\"'=<(/])https?://[A-Za-z0-9][-\w.~:/?#@!$&+,;=%]*[\w/=]"


@dataclass(frozen=True)
class _Item:
    marker: int  # the columns as typed
    content: int
    moved_to: int  # the marker's column as Python-Markdown needs it


class _Lists(Preprocessor):
    """Gives a list the blank line before it and the four-space nesting that the parser needs.

    Fences are placeholders by now, so code is never touched.
    """

    def run(self, lines: list[str]) -> list[str]:
        result: list[str] = []
        items: list[_Item] = []
        spaced = False  # whether the item in hand has had a blank line
        for line in lines:
            indent = len(line) - len(line.lstrip(" "))
            after_text = bool(result and result[-1].strip())
            match = None if _RULE.fullmatch(line) else _ITEM.match(line)
            if match and not items and after_text and match[2][:-1] not in ("", "1"):
                match = None  # "2026. 12. 25" in the middle of a paragraph
            if match:
                was_open, base = bool(items), items[0].moved_to if items else indent
                while items and indent < items[-1].marker + 2:
                    items.pop()
                column = items[-1].moved_to + 4 if items else min(base, indent)
                items.append(_Item(indent, match.end(), column))
                if after_text and (spaced or not was_open):
                    result.append("")
                spaced = False
                line = f"{' ' * column}{match[2].replace(')', '.')} {line[match.end() :]}"
            elif items and line.strip() and (not after_text or _INTERRUPTS.match(line)):
                while items and indent < items[-1].marker + 2:
                    items.pop()
                if items:
                    typed = items[-1].marker + 4 if indent >= items[-1].marker + 4 else indent
                    line = " " * (items[-1].moved_to + 4) + line[typed:]
                if after_text and (not items or "\x02" in line):
                    result.append("")
                spaced = True
            result.append(line)
        return result


class _Text(InlineProcessor):
    """Hides what it matches from the patterns that come later."""

    def handleMatch(  # type: ignore[override]
        self, m: re.Match[str], data: str
    ) -> tuple[Element | str, int, int]:
        return m[0], *m.span()


class _BareLink(InlineProcessor):
    """A URL ends where the ASCII ends, so a particle after it stays outside the link."""

    ANCESTOR_EXCLUDES = ("a",)

    def __init__(self, md: Markdown) -> None:
        super().__init__(_URL, md)
        self.compiled_re = re.compile(_URL, re.ASCII)

    def handleMatch(  # type: ignore[override]
        self, m: re.Match[str], data: str
    ) -> tuple[Element | str, int, int]:
        link = Element("a", href=m[0])
        link.text = AtomicString(m[0])
        return link, *m.span()


class _Unbroken(Postprocessor):
    """A short code span and its particle are one word, and stay on one line."""

    def run(self, text: str) -> str:
        return _SHORT_CODE.sub(r'<span class="hs-word">\g<0></span>', text)


class KoreanTyping(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.preprocessors.register(_Lists(md), "github_lists", 19)
        md.inlinePatterns.register(_Text(_NOT_A_TAG, md), "not_a_tag", 95)
        md.inlinePatterns.register(_BareLink(md), "bare_link", 85)
        md.inlinePatterns.register(_Text(_OPERATOR, md), "operators", 75)
        md.postprocessors.register(_Unbroken(md), "unbroken_code", 35)  # before fences come back
