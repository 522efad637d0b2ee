"""Reading the languages that are written with braces: C, C++, Java and JavaScript."""

import re
from collections.abc import Mapping

from haeseol.languages.call import Declared
from haeseol.languages.signature import spelled_type

_NOISE = re.compile(
    r"""
    (?P<number> \b\d[\w.']* )  # in which an apostrophe only separates digits
    | //.* | /\*[\s\S]*?\*/
    | \"\"\"[\s\S]*?\"\"\" | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*'
    """,
    re.X,
)
_MODIFIERS = re.compile(r"\b(?:const|final|static|public:?|private:?)(?!\w)|std::|&")
_HEAD = re.compile(r"([\w<>\[\] ]+?)\s+(\w+)\s*\(([^()]*)\)\s*(?:throws[^{]*)?\{")
_PARAMETER = re.compile(r"\s*(?P<type>.+?)\s*\b(?P<name>\w+)(?P<brackets>(?:\[\])*)\s*")


def bare_code(source: str) -> str:
    """With comments and strings blanked, so that offsets and lines stay."""
    return _NOISE.sub(lambda match: match["number"] or re.sub(r".", " ", match[0]), source)


def typed_functions(source: str, scalars: Mapping[str, str]) -> list[Declared]:
    """Those whose types stand before their names. `scalars` turns such a type into ours."""
    found = []
    for result, name, listed in _HEAD.findall(_MODIFIERS.sub(" ", bare_code(source))):
        parts = filter(None, map(_PARAMETER.fullmatch, listed.split(",")))
        parameters = tuple(
            (part["name"], spelled_type(part["type"] + part["brackets"], scalars)) for part in parts
        )
        found.append(Declared(name, parameters, spelled_type(result, scalars)))
    return found
