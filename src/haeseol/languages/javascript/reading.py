"""JavaScript without its comments and literals, in which every bracket is one of the program's."""

import re
from dataclasses import dataclass

from haeseol.base.text import line_at
from haeseol.languages.language import BrowserLimit

_TOKEN = re.compile(
    r"""
    (?P<comment> //.* | /\*[\s\S]*?\*/ | <!--.* | ^[ \t]*-->.* )
    | (?P<string> "(?:\\[\s\S]|[^"\\\n])*" | '(?:\\[\s\S]|[^'\\\n])*' )
    | \.\.\. | \d[\w.]* | (?:\.\s*|\#)?[\w$]+ | \+\+ | -- | \S
    """,
    re.X | re.M,
)
_PATTERN = re.compile(r"/(?:\\.|\[(?:\\.|[^]\\\n])*\]|[^/\\\n\[])+/\w*")
_TEMPLATE_TEXT = re.compile(r"(?:\\[\s\S]|\$(?!\{)|[^`\\$])*(`|\$\{)")
_OPENERS = {")": "(", "]": "[", "}": "{"}
_HEADS = ("if", "for", "while", "with")
# A slash after one of these divides, unless it is a keyword.
_VALUE = re.compile(r"""[\w$)\]"'`]|[.#]\s*[\w$]|\+\+|--""")
_BEFORE_A_VALUE = frozenset(
    (
        *("break", "case", "continue", "delete", "do", "else", "extends", "in", "instanceof"),
        *("new", "return", "throw", "typeof", "void"),
    )
)
# Only a parser knows whether these end a value. They hardly ever do.
_DOUBTFUL = ("}", "of", "yield")


@dataclass(frozen=True)
class Code:
    """Offsets are the source's. A comment is spaces, a string or a regular expression
    is an empty string, and a template is an array of its expressions."""

    text: str
    closer: dict[int, int]  # of each opening bracket


def read_code(source: str) -> Code | None:
    """None if its brackets or quotes do not match, which is a syntax error."""
    reader = _Reader(source)
    if code := reader.read():
        return code
    for slash in reader.doubts:
        if _Reader(source, division=slash).read():
            raise BrowserLimit(
                f"{line_at(source, slash)}번째 줄의 `/`가 나눗셈인지 정규식인지 가리지 못해 메모리를"
                " 잴 수 없습니다. 나눗셈이라면 그 앞의 값을 괄호로 감싸세요."
            )
    return None


class _Reader:
    def __init__(self, source: str, division: int | None = None) -> None:
        self.doubts: list[int] = []  # slashes that were only presumed to begin a pattern
        self._source, self._division = source, division
        self._letters = list(source)
        self._closer: dict[int, int] = {}
        self._opened: list[tuple[str, int, str]] = []  # a bracket, its place, the token before it
        self._last = ";"

    def read(self) -> Code | None:
        at: int | None = 0
        while at is not None and (token := _TOKEN.search(self._source, at)):
            at = self._take(token)
        if at is None or self._opened:
            return None
        return Code("".join(self._letters), self._closer)

    def _take(self, token: re.Match[str]) -> int | None:
        """Where to read on, or None if this token cannot stand here."""
        word, (start, end) = token[0], token.span()
        if token["comment"]:
            self._letters[start:end] = re.sub(r".", " ", word)
            return end
        if literal := token if token["string"] else self._pattern(start):
            return self._blank(start, literal.end(), '"', '"')
        if word == "`" or (word == "}" and self._opened and self._opened[-1][0] == "`"):
            return self._template(start)
        if word in ("'", '"'):
            return None
        if word in _OPENERS.values():
            self._opened.append((word, start, self._last))
        elif word in _OPENERS:
            if not self._opened or self._opened[-1][0] != _OPENERS[word]:
                return None
            _, opened_at, before = self._opened.pop()
            self._closer[opened_at] = start
            if word == ")" and before in _HEADS:  # a statement follows
                word = ";"
        self._last = word
        return end

    def _pattern(self, at: int) -> re.Match[str] | None:
        """The regular expression that begins here."""
        if not (pattern := _PATTERN.match(self._source, at)) or at == self._division:
            return None
        if self._last in _DOUBTFUL:
            self.doubts.append(at)
        elif _VALUE.match(self._last) and self._last not in _BEFORE_A_VALUE:
            return None
        return pattern

    def _template(self, at: int) -> int | None:
        """Its text from its backtick or from an expression's brace, up to the next of either."""
        if not (text := _TEMPLATE_TEXT.match(self._source, at + 1)):
            return None
        is_first = self._source[at] == "`"
        if is_first:
            self._opened.append(("`", at, self._last))
        is_last = text[1] == "`"
        if is_last:
            self._closer[self._opened.pop()[1]] = text.end() - 1
        return self._blank(at, text.end(), "[" if is_first else " ", "]" if is_last else ",")

    def _blank(self, start: int, end: int, first: str, last: str) -> int:
        self._letters[start:end] = first + " " * (end - start - 2) + last
        self._last = last
        return end
