"""What a page's Markdown holds, with line numbers: fences, blocks, directives and prose."""

import re
from dataclasses import dataclass, field

from haeseol.problem.page import Page, body_of

FENCE = re.compile(r"([ \t>]*)(`{3,}(?!.*`)|~{3,})[ \t]*\{?[ \t]*\.?([\w#+-]*)")
_BLOCK = re.compile(r"[ \t]*(/{3,})[ \t]*(?:([\w-]+)[ \t]*(?:\|[ \t]*(.*?))?)?[ \t]*")
_DIRECTIVE = re.compile(r"[ \t>]*(?:[-–—‑]+ ?8 ?<|8<[-–—])")
_INVISIBLE = re.compile("[\u00a0\u200b-\u200d\u2060\ufeff]")


@dataclass(frozen=True)
class Line:
    number: int
    text: str


@dataclass
class Fence:
    number: int
    language: str
    untested: bool
    lines: list[Line] = field(default_factory=list)
    closed: bool = False


@dataclass
class Block:
    number: int
    name: str
    argument: str
    closed: bool = False


@dataclass
class Outline:
    fences: list[Fence] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)
    prose: list[Line] = field(default_factory=list)  # all that is outside fences
    untested: set[int] = field(default_factory=set)  # prose lines inside `/// untested`

    @property
    def directives(self) -> list[Line]:
        """Every line that is, or was meant to be, an include."""
        lines = self.prose + [line for fence in self.fences for line in fence.lines]
        return sorted((line for line in lines if is_directive(line.text)), key=lambda x: x.number)

    def named(self, name: str) -> list[Block]:
        return [block for block in self.blocks if block.name == name]


def is_directive(text: str) -> bool:
    return "8" in text and bool(_DIRECTIVE.match(_INVISIBLE.sub("", text)))


def outline_of(page: Page) -> Outline:
    first, body = body_of(page)
    return scan(body, first)


def scan(body: str, first: int = 1) -> Outline:
    outline = Outline()
    opened: list[tuple[str, Block]] = []
    fence, indent, ticks = None, "", ""
    for number, text in enumerate(body.split("\n"), first):
        if fence:
            if text.lstrip(" \t>").rstrip() == ticks:
                fence.closed, fence = True, None
            else:
                fence.lines.append(Line(number, text.removeprefix(indent)))
            continue
        untested = any(block.name == "untested" for _, block in opened)
        if match := FENCE.match(text):
            indent, ticks = match[1], match[2]
            outline.fences.append(fence := Fence(number, match[3].lower(), untested))
            continue
        outline.prose.append(Line(number, text))
        if untested:
            outline.untested.add(number)
        if "///" in text and (match := _BLOCK.fullmatch(text)):
            if match[2]:
                outline.blocks.append(Block(number, match[2].lower(), match[3] or ""))
                opened.append((match[1], outline.blocks[-1]))
            elif opened and opened[-1][0] == match[1]:
                opened.pop()[1].closed = True
    return outline
