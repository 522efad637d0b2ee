"""A function problem's signature and values, from the code and the text that people have."""

import ast
import json
import re
from collections.abc import Mapping
from contextlib import suppress

from haeseol.base.text import bare_code
from haeseol.content.interfaces.signature import UNKNOWN, Signature, Type, parse_signature, type_of
from haeseol.content.languages import JAVASCRIPT, PYTHON, Language, language_of
from haeseol.content.sources import source_of

_SCALARS = {
    "Integer": "int",
    "boolean": "bool",
    "Boolean": "bool",
    "Long": "long",
    "long long": "long",
}
_SCALARS |= dict.fromkeys(["String", "string", "char", "Character"], "str")
_SCALARS |= dict.fromkeys(["double", "Double"], "float")
_SCALARS |= {name: name for name in ("int", "long", "float", "bool", "str")}


_READS = re.compile(r"\binput\(|stdin|System\.in|\bcin\b|scanf|open\(0")


def signature_among(problem: str, programs: Mapping[str, str]) -> str:
    """The best typed that any of a problem's solutions gives, or nothing if they read a stream."""
    source = source_of(problem)
    found = [
        read_signature(code, language, source.in_class)
        for name, code in programs.items()
        if (language := language_of(name))
        and not source.states_limits
        and (source.functions or not _READS.search(code))
    ]
    return min(filter(_is_readable, found), key=lambda text: text.count(UNKNOWN), default="")


def _is_readable(signature: str) -> bool:
    with suppress(ValueError):
        return bool(parse_signature(signature))
    return False


def read_signature(source: str, language: Language, any_name: bool) -> str:
    """That of `solution`, with `?` for a type that the code does not give. Empty if there is none.

    With `any_name`, the first function will do, as the method of a `Solution` class.
    """
    found = _python(source) if language == PYTHON else _braced(source, language)
    chosen = [each for each in found if each[0] == "solution"] or found * any_name
    if not chosen or not chosen[0][1]:
        return ""
    name, parameters, result = chosen[0]
    listed = ", ".join(f"{parameter}: {_type(kind)}" for parameter, kind in parameters)
    return f"{name}({listed}) -> {_type(result)}"


Found = list[tuple[str, list[tuple[str, str]], str]]


def _python(source: str) -> Found:
    try:
        body = ast.parse(source).body
    except (SyntaxError, ValueError):
        return []
    methods = [
        m
        for node in body
        if isinstance(node, ast.ClassDef) and node.name == "Solution"
        for m in node.body
    ]

    def written(node: ast.expr | None) -> str:
        return ast.unparse(node) if node else ""

    return [
        (
            node.name,
            [(a.arg, written(a.annotation)) for a in node.args.args if a.arg != "self"],
            written(node.returns),
        )
        for node in methods + body
        if isinstance(node, ast.FunctionDef) and not node.name.startswith("_")
    ]


def _braced(source: str, language: Language) -> Found:
    code = re.sub(
        r"\b(?:const|final|static|public:?|private:?|std::)(?!\w)|std::|&", " ", bare_code(source)
    )
    if language == JAVASCRIPT:
        heads = re.findall(
            r"(?:function\s+(\w+)|(\w+)\s*=\s*(?:function)?)\s*\(([^()]*)\)\s*(?:\{|=>)", code
        )
        return [
            (a or b, [(name, "") for name in re.findall(r"(?:^|,)\s*(\w+)", names)], "")
            for a, b, names in heads
        ]
    found: Found = []
    for result, name, listed in re.findall(
        r"([\w<>\[\] ]+?)\s+(\w+)\s*\(([^()]*)\)\s*(?:throws[^{]*)?\{", code
    ):
        parts = (
            re.fullmatch(r"\s*(.+?)\s*\b(\w+)((?:\[\])*)\s*", part) for part in listed.split(",")
        )
        found.append((name, [(part[2], part[1] + part[3]) for part in parts if part], result))
    return found


def _type(written: str) -> str:
    depth = written.count("<") + written.count("[")
    scalar = " ".join(re.sub(r"\w+\s*(<|\[(?!\]))|[][<>]", " ", written).split())
    return "list[" * depth + _SCALARS[scalar] + "]" * depth if scalar in _SCALARS else UNKNOWN


def as_json(text: str) -> str:
    """Each line that is a Python literal, such as `['a', True]`, as the JSON that a case holds."""
    lines = []
    for line in filter(str.strip, text.split("\n")):
        try:
            json.loads(line)
        except ValueError:
            try:
                line = json.dumps(ast.literal_eval(line.strip()), ensure_ascii=False)
            except (ValueError, SyntaxError, TypeError):
                line = line.strip()  # the caller or `check` says what is wrong with it
        lines.append(line.strip() + "\n")
    return "".join(lines)


def typed_by_case(signature: Signature, text: str, answer: str) -> Signature:
    """With each unknown type taken from a case's values."""

    def known(kind: Type, line: str) -> Type:
        with suppress(ValueError):
            return type_of(json.loads(line)) if kind.scalar == UNKNOWN else kind
        return kind

    pairs = zip(signature.parameters, text.splitlines(), strict=False)
    parameters = tuple((name, known(kind, line)) for (name, kind), line in pairs)
    return Signature(signature.name, parameters, known(signature.result, answer))
