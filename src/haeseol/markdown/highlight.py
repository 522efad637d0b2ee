"""Highlighted code: fences, and listings that show one element a line."""

from functools import cache, lru_cache
from typing import Any

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pymdownx.highlight import Highlight, HighlightExtension

from haeseol.markdown.lexing import quickened

_FORMATTER = HtmlFormatter(nowrap=True)
_lexer = cache(get_lexer_by_name)


@lru_cache(maxsize=32)
def highlighted_lines(code: str, language: str) -> list[str]:
    html: str = highlight(code, quickened(_lexer(language, stripnl=False)), _FORMATTER)
    return html.split("\n")[: code.count("\n") + 1]


def html_by_line(code: str, language: str) -> dict[str, str]:
    return dict(zip(code.split("\n"), highlighted_lines(code, language), strict=False))


class _Highlighter(Highlight):
    def __init__(self, *args: Any, **settings: Any) -> None:
        super().__init__(*args, **settings)  # type: ignore[no-untyped-call]
        if not self.noclasses:  # or each fence works out a style sheet that nothing reads
            self.pygments_style = ()

    def get_lexer(self, *args: Any) -> tuple[Lexer, str]:
        lexer, name = super().get_lexer(*args)  # type: ignore[no-untyped-call]
        return quickened(lexer), name


class Highlighting(HighlightExtension):
    """pymdownx.highlight, with its settings and its HTML."""

    def get_pymdownx_highlighter(self) -> type[Highlight]:
        return _Highlighter
