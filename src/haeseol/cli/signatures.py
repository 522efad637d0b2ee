"""A function problem's signature and values, from the code and the text that people have."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress

from haeseol.content.sources import source_of
from haeseol.languages import Language, language_of
from haeseol.languages.call import Declared
from haeseol.languages.signature import (
    TYPE_NAMES,
    UNKNOWN,
    Signature,
    Type,
    Unsupported,
    parse_signature,
    type_of,
)


def signature_among(problem: str, programs: Mapping[str, str]) -> str:
    """The best typed that any of a problem's solutions gives, or nothing if they read a stream."""
    found = [_signature(function) for _, function in _functions(problem, programs)]
    return min(filter(_is_readable, found), key=lambda text: text.count(UNKNOWN), default="")


def objections(problem: str, programs: Mapping[str, str]) -> Iterator[tuple[str, int, str]]:
    """Why a function cannot be judged: the program's name, its line and the reason."""
    best = signature_among(problem, programs)
    if best and UNKNOWN not in best:
        return
    if not best and source_of(problem).functions:
        for name, code in programs.items():
            language = language_of(name)
            if language and not language.takes_functions and not language.is_whole(code):
                yield name, 1, f"{language.name} 함수는 채점할 수 없습니다. 다른 언어로 푸세요."
    for name, function in _functions(problem, programs):
        for kind in (*dict(function.parameters).values(), function.result):
            if isinstance(kind, Unsupported):
                reason = (
                    f"`{kind.written}` 타입은 채점할 수 없습니다. "
                    f"쓸 수 있는 타입은 {', '.join(TYPE_NAMES)}와 이것들의 리스트입니다."
                )
                yield name, kind.line, reason
        try:
            parse_signature(_signature(function))
        except ValueError as error:
            yield name, function.line, str(error)


def _functions(problem: str, programs: Mapping[str, str]) -> Iterator[tuple[str, Declared]]:
    """The function that is asked for, in each program that has one."""
    source = source_of(problem)
    if source.states_limits:  # such a judge's problems are all on streams
        return
    for name, code in programs.items():
        language = language_of(name)
        if not language or (not source.functions and re.search(language.reads_input, code)):
            continue
        if function := _asked_for(language.declared(code), source.in_class):
            yield name, function


def _asked_for(declared: list[Declared], any_name: bool) -> Declared | None:
    candidates = [each for each in declared if each.name == "solution"]
    if any_name:
        candidates += sorted(declared, key=lambda each: _serves_another(each, declared))
    return next((each for each in candidates if each.parameters), None)


def _serves_another(function: Declared, declared: list[Declared]) -> bool:
    others = (each for each in declared if each.name not in (function.name, "main"))
    return any(re.search(rf"\b{function.name}\s*\(", other.body) for other in others)


def _signature(function: Declared) -> str:
    return str(Signature(function.name, function.parameters, function.result))


def _is_readable(signature: str) -> bool:
    with suppress(ValueError):
        return bool(parse_signature(signature))
    return False


def read_signature(source: str, language: Language, any_name: bool) -> str:
    """That of `solution`, with `?` for a type that the code does not give. Empty if there is none.

    With `any_name`, the first that no other calls will do, as the method of a `Solution` class.
    """
    function = _asked_for(language.declared(source), any_name)
    return _signature(function) if function else ""


def typed_by_case(signature: Signature, text: str, answer: str) -> Signature:
    """With each unknown type taken from a case's values."""

    def known(kind: Type, line: str) -> Type:
        with suppress(ValueError):
            return type_of(json.loads(line)) if kind.scalar == UNKNOWN else kind
        return kind

    pairs = zip(signature.parameters, text.splitlines(), strict=False)
    parameters = tuple((name, known(kind, line)) for (name, kind), line in pairs)
    return Signature(signature.name, parameters, known(signature.result, answer))
