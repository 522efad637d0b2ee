"""Inline Markdown as Koreans type it on GitHub and velog."""

import re
import string
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.extensions import Extension
from markdown.inlinepatterns import InlineProcessor, SubstituteTagInlineProcessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import AtomicString

from haeseol.markdown.raw import ON_FINISHED_TREE

# Stars with an operand on each side: N*M, 2**N, (a+b)*c. Emphasis that ends in a digit or a
# Latin letter is followed by a space or a particle, so it never matches.
_OPERATOR = r"\*(?<=[A-Za-z0-9)\]]\*)(?:\*?(?=[A-Za-z0-9])|(?=\([-A-Za-z0-9]))"
# `vector<int>` and `a<b` are text. Only the tags that people use in Markdown stay tags.
_NOT_A_TAG = (
    r"<(?!!--|/?(?i:a|abbr|b|br|center|cite|code|del|details|div|em|font|i|iframe|img|ins|kbd|li"
    r"|mark|ol|p|pre|s|small|source|span|strong|sub|summary|sup|table|td|th|tr|u|ul|var|video|wbr)"
    r"(?:\s+[a-z-]+=[^<>]*)?\s*/?>)"
)
_REFERENCE = re.compile(r"\[([^\]]*)\]")  # with no space before it: `[a] [b]` is not one link
_SHORT_CODE = re.compile(r"[ -~]{1,24}")
# What stays on the line of the code or the formula before it: a particle, then a stop.
_WORD_TAIL = re.compile(r"[가-힣]{0,5}[.,]?")
# Hangul that follows a letter or a digit is a particle. After a separator it is part of the address.
_URL = (
    r"(?<![A-Za-z0-9\"'=<(/])https?://[A-Za-z0-9](?:[-\w.~:/?#@!$&+,;=%]|(?<=[-/_=#+가-힣])[가-힣]"
    r"|(?<=_)\([\w가-힣]+\))*(?<=[\w/=가-힣)])"
)


class _Text(InlineProcessor):
    """Hides what it matches from the patterns that come later."""

    def handleMatch(  # type: ignore[override]
        self, m: re.Match[str], data: str
    ) -> tuple[Element | str, int, int]:
        return m[0], *m.span()


class _EscapedEntity(InlineProcessor):
    """The serializer would take an unescaped `&` before `amp;` for the entity."""

    def handleMatch(  # type: ignore[override]
        self, m: re.Match[str], data: str
    ) -> tuple[Element | str, int, int]:
        return self.md.htmlStash.store("&amp;"), *m.span()


class _BareLink(InlineProcessor):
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


class _Unbroken(Treeprocessor):
    """A short code span and its particle are one word, and stay on one line."""

    def run(self, root: Element) -> None:
        for parent in root.findall(".//code/.."):
            for index, child in enumerate(parent):
                if _is_short_code(child):
                    parent[index] = _as_word(child)


def _is_short_code(node: Element) -> bool:
    is_plain = node.tag == "code" and not node.attrib and len(node) == 0
    return is_plain and bool(_SHORT_CODE.fullmatch(node.text or ""))


def _as_word(code: Element) -> Element:
    word = Element("span", {"class": "hs-word"})
    code.tail, word.tail = split_tail(code.tail or "")
    word.append(code)
    return word


def split_tail(text: str) -> tuple[str, str]:
    """The start of a text that belongs to the word before it, and the rest."""
    tail = _WORD_TAIL.match(text)
    length = tail.end() if tail else 0
    return text[:length], text[length:]


class GitHubInlines(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.ESCAPED_CHARS = list(dict.fromkeys([*md.ESCAPED_CHARS, *string.punctuation]))
        for name in "reference", "image_reference":
            pattern: Any = md.inlinePatterns[name]
            pattern.RE_LINK = _REFERENCE
        # Each comes just before the stock pattern that would take its text: escapes at 180,
        # HTML at 90, emphasis at 70.
        md.inlinePatterns.register(
            SubstituteTagInlineProcessor(r"\\(?<!\\\\)\n", "br"), "backslash_break", 181
        )
        md.inlinePatterns.register(_EscapedEntity(r"\\(?<!\\\\)&(?=#?\w+;)", md), "ampersand", 181)
        md.inlinePatterns.register(_Text(_NOT_A_TAG, md), "not_a_tag", 95)
        md.inlinePatterns.register(_BareLink(md), "bare_link", 85)
        md.inlinePatterns.register(_Text(_OPERATOR, md), "operators", 75)
        md.treeprocessors.register(_Unbroken(md), "unbroken_code", ON_FINISHED_TREE)
