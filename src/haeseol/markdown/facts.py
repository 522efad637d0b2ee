"""What a page holds, as the parse that renders it found.

The extensions know nothing of the page or its checks. They leave marks in the HTML: `checks`
reads them to learn what to run, and `site` replaces them with what was run.
"""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass

from haeseol.base.cache import digest


@dataclass(frozen=True)
class Code:
    """A fence, an indented block or a `<pre>`. `END` follows it."""

    language: str  # empty if it names none
    source: str  # as typed, with its include lines
    line: int = 0  # of the first line of `source`
    is_version: bool = False  # of the code before it, in another language; nobody typed it

    @property
    def key(self) -> str:
        return digest(self.language, self.source.strip())


@dataclass(frozen=True)
class Block:
    name: str
    argument: str
    closed: bool
    line: int = 0

    @property
    def is_borrowed(self) -> bool:
        """Whether it names another page's figure or mistake, as `boj/1074:descent` does."""
        return ":" in self.argument


@dataclass(frozen=True)
class Directive:
    """A line that is, or was meant to be, an include. Only one outside a fence leaves a mark."""

    text: str
    line: int = 0
    in_code: bool = False


@dataclass(frozen=True)
class Flaw:
    text: str  # as typed, by which its line is found
    message: str
    starts_line: bool = False  # if it does not, it was escaped on purpose
    line: int = 0


@dataclass(frozen=True)
class End:
    of: str  # "code", or the name of a block
    line: int = 0


Fact = Code | Block | Directive | Flaw | End

_CLASSES = {kind.__name__: kind for kind in (Code, Block, Directive, Flaw, End)}
# Python-Markdown removes \x02 from what is typed, so no page can forge a mark.
_MARK = re.compile(r"<!--hs\x02(\w+) (.*?)-->\n?")


def mark(fact: Fact) -> str:
    data = json.dumps(vars(fact))
    # So that nothing in it can end the comment, or be taken for a tag, a fence or a block.
    for sign in "<>&-`/":
        data = data.replace(sign, f"\\u{ord(sign):04x}")
    return f"<!--hs\x02{type(fact).__name__} {data}-->"


def marked_code(language: str, source: str, html: str, is_version: bool = False) -> str:
    return mark(Code(language, source, is_version=is_version)) + html + mark(End("code"))


def read_marks(html: str) -> list[Fact]:
    return [_CLASSES[name](**json.loads(data)) for name, data in _MARK.findall(html)]


def outside_code(html: str, change: Callable[[str], str]) -> str:
    """The HTML with `change` applied to each stretch between its marked code."""
    parts, at = [], 0
    marks = _MARK.finditer(html)
    for opening in marks:
        if opening[1] == "Code" and (end := next((m for m in marks if m[1] == "End"), None)):
            parts += [change(html[at : opening.start()]), html[opening.start() : end.end()]]
            at = end.end()
    return "".join([*parts, change(html[at:])])


def replace_marks(html: str, text_of: Callable[[Fact], str]) -> str:
    return _MARK.sub(lambda match: text_of(_CLASSES[match[1]](**json.loads(match[2]))), html)


def without_marks(html: str) -> str:
    return _MARK.sub("", html)
