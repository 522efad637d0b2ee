"""Finding the front matter at the top of a page, and splitting it into its entries."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from haeseol.base.faults import Refusal
from haeseol.base.text import line_at

MAX_BYTES = 8 * 1024
MAX_BRACKETS = 100  # libyaml recurses on each

_BLOCK = re.compile(r"\A\s*?^---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.S | re.M)
# What was meant for front matter and is none: a row of signs, perhaps behind comments, and then
# a line such as `title: …` or `title = …`; or a JSON object.
_DAMAGED = re.compile(
    r"""(?:[\s\u200b\ufeff]|<!--.*?-->)*+
    (?P<opening>
        (?:[-–—]{2,}|—|\+{3,}|;{3,})[a-z]*+\s*+(?:\#[^\n]*\s*+|\{\s*+)*+["']?[-\w]+["']?[ ]*[:=]
        | \{\s*+"[-\w]+"\s*:
    )""",
    re.S | re.X,
)
_WORDS_AFTER_HASH = re.compile(r"[ \t]+(#(?:\S| \d).*)")
# Every scalar stays a string, so that a title such as 007 or 1e3 is not read as a number.
_LOADER: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

UNREADABLE = (
    "머리말을 읽을 수 없어 공개해도 되는 페이지인지 알 수 없습니다. "
    "파일의 첫 줄을 `---`로 열고, `title: 제목`처럼 적은 다음, `---` 줄로 닫으세요."
)


@dataclass(frozen=True)
class Entry:
    key: str
    line: int
    node: yaml.Node
    lost: str = ""  # what YAML took for a comment, though it reads as more of the value: `#3`
    first_line: int = 1  # the file's line from which YAML counts

    @property
    def text(self) -> str:
        """The value as typed; empty for a list or a mapping."""
        return self.node.value if isinstance(self.node.value, str) else ""

    @property
    def items(self) -> list["Entry"]:
        """Those of a list, each with its own line."""
        nodes = self.node.value if isinstance(self.node, yaml.SequenceNode) else []
        return [Entry(self.key, self.first_line + node.start_mark.line, node) for node in nodes]

    @property
    def children(self) -> list["Entry"]:
        if not isinstance(self.node, yaml.MappingNode):
            return []
        return [Entry(str(key.value), self.line, node) for key, node in self.node.value]


def body_start(text: str) -> int:
    """The offset at which the Markdown begins."""
    match = _BLOCK.match(text)
    return match.end() if match else 0


def read_entries(text: str, path: Path) -> list[Entry]:
    """Refuses front matter that cannot be read, since it may say that the page is private."""
    if match := _BLOCK.match(text):
        return parse_entries(match[1], path, line_at(text, match.start(1)))
    if damaged := _DAMAGED.match(text):
        raise Refusal(path, line_at(text, damaged.start("opening")), UNREADABLE)
    return []


def parse_entries(source: str, path: Path, first_line: int = 1) -> list[Entry]:
    if len(source) > MAX_BYTES or source.count("[") + source.count("{") > MAX_BRACKETS:
        message = "머리말이 너무 크거나 깊습니다. 8 KB, 괄호 100개 안으로 줄이세요."
        raise Refusal(path, first_line, message)
    try:
        root = yaml.compose(source, Loader=_LOADER)
    except (yaml.YAMLError, RecursionError) as error:
        message = "머리말이 YAML 문법에 맞지 않습니다. `:`나 `[`가 든 값은 따옴표로 감싸세요."
        raise Refusal(path, first_line + _lines_before(error), message) from None
    if root is None:
        return []
    if not isinstance(root, yaml.MappingNode):
        raise Refusal(path, first_line, "머리말은 `title: 제목`처럼 한 줄에 한 항목씩 적으세요.")
    return [
        Entry(
            key.value if isinstance(key.value, str) else "?",
            first_line + key.start_mark.line,
            node,
            _lost_words(node, source),
            first_line,
        )
        for key, node in root.value
    ]


def _lost_words(node: yaml.Node, source: str) -> str:
    for item in node.value if isinstance(node, yaml.SequenceNode) else [node]:
        is_unquoted = isinstance(item, yaml.ScalarNode) and not item.style
        if is_unquoted and (lost := _WORDS_AFTER_HASH.match(source, item.end_mark.index)):
            return lost[1]
    return ""


def _lines_before(error: Exception) -> int:
    """YAML names where a construct began and where it went wrong. The first is the better place
    to look, unless that construct is the whole front matter."""
    if not isinstance(error, yaml.MarkedYAMLError):
        return 0
    if error.context_mark and "block mapping" not in (error.context or ""):
        return error.context_mark.line
    return error.problem_mark.line if error.problem_mark else 0
