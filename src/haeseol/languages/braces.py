"""Reading the languages that are written with braces: C, C++, Java and JavaScript."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from haeseol.languages.call import Declared
from haeseol.languages.signature import Type, spelled_type

_NOISE = re.compile(
    r"""
    (?P<number> \b\d[\w.']* )  # in which an apostrophe only separates digits
    | //.* | /\*[\s\S]*?\*/
    | \"\"\"[\s\S]*?\"\"\" | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*'
    """,
    re.X,
)
# What stands before a declaration and is no part of it: directives, annotations and labels.
_ASIDES = re.compile(
    r"(?m)^[ \t]*#(?:.*\\\n)*.*|@\w+(?:\s*\([^()]*\))?|\[\[.*?\]\]"
    r"|\b(?:public|private|protected)\s*:"
)
_MODIFIERS = re.compile(
    r"\b(?:const|constexpr|inline|virtual|struct|final|static|public|private|protected"
    r"|synchronized|strictfp)\b|\bstd::|\bjava\.(?:util|lang)\.|&"
)
_CLASS = re.compile(
    r"\b(?:class|struct|interface|enum|record)\s+(\w+)[^()]*$|\brecord\s+(\w+)\s*\("
)
_HEAD = re.compile(
    r"\s*(?P<result>[^()=\s][^()=]*?)(?:\s|(?<=[*&>\]]))(?:\w+::)?(?P<name>\w+)"
    r"\s*\((?P<listed>[^()]*)\)(?P<brackets>(?:\s*\[\s*\])*)[^()=]*"
)
_PARAMETER = re.compile(
    r"\s*(?P<type>[^=]+?)\s*\b(?P<name>\w+)(?P<brackets>(?:\s*\[\s*\])*)\s*(?:=.*)?", re.S
)


@dataclass(frozen=True)
class Block:
    """What a pair of braces holds, and the text that leads up to it."""

    owners: tuple[str, ...]  # the classes around it, with "" for any other block
    start: int  # of its head, in the source
    head: str
    body: str

    @property
    def class_name(self) -> str:
        match = _CLASS.search(self.head)
        return (match[1] or match[2]) if match else ""


@dataclass(frozen=True)
class Written:
    """A parameter or a result, with its type in the program's own words."""

    name: str
    type: str
    line: int


@dataclass(frozen=True)
class TypedFunction:
    block: Block
    name: str
    parameters: tuple[Written, ...]
    result: Written


def bare_code(source: str) -> str:
    """With comments and strings blanked, so that offsets and lines stay."""
    return _NOISE.sub(lambda match: match["number"] or re.sub(r".", " ", match[0]), source)


def blocks(source: str) -> list[Block]:
    """In the order in which they begin."""
    code = _ASIDES.sub(lambda match: re.sub(r".", " ", match[0]), bare_code(source))
    found: list[Block] = []
    opened: list[Block] = []
    start = 0
    for mark in re.finditer(r"[{};]", code):
        if mark[0] == "{":
            owners = (*opened[-1].owners, opened[-1].class_name) if opened else ()
            opened.append(Block(owners, start, code[start : mark.start()], ""))
        elif mark[0] == "}" and opened:
            block = opened.pop()
            body = code[block.start + len(block.head) : mark.end()]
            found.append(Block(block.owners, block.start, block.head, body))
        start = mark.end()
    return sorted(found + opened, key=lambda block: block.start)


def class_named(name: str, source: str) -> Block | None:
    """The outermost one."""
    named = (block for block in blocks(source) if block.class_name == name)
    return min(named, key=lambda block: len(block.owners), default=None)


def line_at(source: str, offset: int) -> int:
    return source.count("\n", 0, offset) + 1


def typed_functions(source: str) -> list[TypedFunction]:
    """Those whose types stand before their names: the methods of `Solution`, then the free ones."""
    found = []
    for block in blocks(source):
        if block.owners not in ((), ("Solution",)) or not (head := _HEAD.fullmatch(block.head)):
            continue
        parameters = []
        for offset, text in _split(head["listed"]):
            if part := _PARAMETER.fullmatch(text):
                at = block.start + head.start("listed") + offset + part.start("type")
                written = _plain(part["type"] + part["brackets"])
                parameters.append(Written(part["name"], written, line_at(source, at)))
        line = line_at(source, block.start + head.start("result"))
        result = Written("", _plain(head["result"] + head["brackets"]), line)
        if result.type:  # or it is a constructor
            found.append(TypedFunction(block, head["name"], tuple(parameters), result))
    return sorted(found, key=lambda function: not function.block.owners)


def declared_functions(
    source: str, scalars: Mapping[str, str], lists: Collection[str]
) -> list[Declared]:
    """`scalars` turns the language's types into ours, and `lists` names its generic lists."""

    def ours(written: Written) -> Type:
        return spelled_type(written.type, scalars, lists, written.line)

    return [
        Declared(
            function.name,
            tuple((each.name, ours(each)) for each in function.parameters),
            ours(function.result),
            function.result.line,
            function.block.body,
        )
        for function in typed_functions(source)
        if function.name != "main"
    ]


def _split(listed: str) -> Iterator[tuple[int, str]]:
    """Each parameter, after its offset. A comma between angle brackets is part of a type."""
    start = depth = 0
    for mark in re.finditer(r"[<>,]", listed):
        if mark[0] == "<":
            depth += 1
        elif mark[0] == ">":
            depth -= 1
        elif not depth:
            yield start, listed[start : mark.start()]
            start = mark.end()
    yield start, listed[start:]


def _plain(written: str) -> str:
    """Without modifiers, and with spaces only between words and after commas."""
    words = " ".join(_MODIFIERS.sub(" ", written).replace("...", "[]").split())
    return re.sub(r" ?([<>\[\]*]) ?", r"\1", words)
