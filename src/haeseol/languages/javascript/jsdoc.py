"""The functions of a JavaScript program, typed by the comments that LeetCode puts above them."""

import re

from haeseol.languages.braces import bare_code, line_at
from haeseol.languages.call import Declared
from haeseol.languages.signature import NOTHING, UNKNOWN, Type, spelled_type, without_optional

_FUNCTION = re.compile(
    r"(?:function\s+(?P<declared>\w+)|(?<![.\w])(?P<assigned>\w+)\s*=\s*(?:function\s*\w*)?)"
    r"\s*\((?P<listed>[^()]*)\)\s*(?:\{|=>)"
)
_COMMENT_ABOVE = re.compile(r"/\*\*(?:(?!\*/)[\s\S])*\*/\s*(?:(?:var|let|const)\s+)?\Z")
_TAG = re.compile(r"@(?P<tag>param|returns?)\s*\{(?P<type>.*)\}[ \t]*(?P<name>\w*)")
_ONE_TAG = re.compile(r"@[^@\n]*")
_RESULT = ""  # in place of a parameter's name
_SCALARS = {
    "string": "str",
    "character": "str",
    "boolean": "bool",
    "ListNode": "ListNode",
    "TreeNode": "TreeNode",
    "void": NOTHING,
    "integer": "int",
    # A `number` may be whole or real, which the first case tells.
    **dict.fromkeys(("number", "any", "*", "Array"), UNKNOWN),
}


def declared_functions(source: str) -> list[Declared]:
    """Those at the top level, other than the constructors of nodes."""
    code = bare_code(source)
    heads = [
        head
        for head in _FUNCTION.finditer(code)
        if code.count("{", 0, head.start()) <= code.count("}", 0, head.start())
    ]
    ends = [*(head.start() for head in heads[1:]), len(code)]
    found = []
    for head, end in zip(heads, ends, strict=False):
        name = head["declared"] or head["assigned"]
        if name in ("ListNode", "TreeNode"):
            continue
        types = _documented(source, head.start())
        names = re.findall(r"(?:^|,)\s*(\w+)", head["listed"])
        parameters = tuple((each, types.get(each, Type())) for each in names)
        line, body = line_at(source, head.start()), code[head.end() : end]
        found.append(Declared(name, parameters, types.get(_RESULT, Type()), line, body))
    return found


def _documented(source: str, function_start: int) -> dict[str, Type]:
    if not (comment := _COMMENT_ABOVE.search(source, 0, function_start)):
        return {}
    types = {}
    for part in _ONE_TAG.finditer(source, *comment.span()):
        if tag := _TAG.match(part[0]):
            name = tag["name"] if tag["tag"] == "param" else _RESULT
            written = without_optional(tag["type"]).removeprefix("?")
            types[name] = spelled_type(written, _SCALARS, ("Array",), line_at(source, part.start()))
    return types
