"""Code as highlighted lines, for listings that show one element a line."""

from functools import lru_cache

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name


@lru_cache(maxsize=256)
def highlighted_lines(code: str, language: str) -> list[str]:
    lexer = get_lexer_by_name(language, stripnl=False)
    return highlight(code, lexer, HtmlFormatter(nowrap=True)).split("\n")[: code.count("\n") + 1]
