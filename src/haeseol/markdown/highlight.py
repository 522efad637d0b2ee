"""Code as highlighted lines, for listings that show one element a line."""

from functools import cache, lru_cache

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

_FORMATTER = HtmlFormatter(nowrap=True)
_lexer = cache(get_lexer_by_name)


@lru_cache(maxsize=32)
def highlighted_lines(code: str, language: str) -> list[str]:
    html: str = highlight(code, _lexer(language, stripnl=False), _FORMATTER)
    return html.split("\n")[: code.count("\n") + 1]


def html_by_line(code: str, language: str) -> dict[str, str]:
    return dict(zip(code.split("\n"), highlighted_lines(code, language), strict=False))
