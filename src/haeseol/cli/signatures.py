"""A function problem's signature and values, from the code and the text that people have."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress

from haeseol.content.sources import source_of
from haeseol.languages import Language, language_of
from haeseol.languages.signature import UNKNOWN, Signature, Type, parse_signature, type_of


def signature_among(problem: str, programs: Mapping[str, str]) -> str:
    """The best typed that any of a problem's solutions gives, or nothing if they read a stream."""
    source = source_of(problem)
    if source.states_limits:  # such a judge's problems are all on streams
        return ""
    found = [
        read_signature(code, language, source.in_class)
        for name, code in programs.items()
        if (language := language_of(name))
        and (source.functions or not re.search(language.reads_input, code))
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
    declared = language.declared(source)
    function = next((each for each in declared if each.name == "solution"), None)
    if not function and any_name and declared:
        function = declared[0]
    if not function or not function.parameters:
        return ""
    return str(Signature(function.name, function.parameters, function.result))


def typed_by_case(signature: Signature, text: str, answer: str) -> Signature:
    """With each unknown type taken from a case's values."""

    def known(kind: Type, line: str) -> Type:
        with suppress(ValueError):
            return type_of(json.loads(line)) if kind.scalar == UNKNOWN else kind
        return kind

    pairs = zip(signature.parameters, text.splitlines(), strict=False)
    parameters = tuple((name, known(kind, line)) for (name, kind), line in pairs)
    return Signature(signature.name, parameters, known(signature.result, answer))
