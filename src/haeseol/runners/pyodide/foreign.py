"""C, C++ and JavaScript in the browser. The worker runs them; this makes them fit, and reads what came."""

import json
import re

from haeseol.base.text import bare_code
from haeseol.content.interfaces import Interface, joined
from haeseol.content.languages import CPP, JAVASCRIPT, C, Language
from haeseol.content.spec import Limits
from haeseol.judge.verdict import Result, Run
from haeseol.runners.pyodide.run import BrowserLimit, Host

# The judges have a 64-bit `long`, and WebAssembly a 32-bit one.
_WIDER = {
    r"(?<![\w])(?:long\s+long|long\s+double|long\s+int\s+long|(long))\b": "long long",
    r"\b(?:0[xX][\da-fA-F]+|\d+)[uU]?([lL])[uU]?\b": "LL",
    r"\bU?(LONG)_M(?:AX|IN)\b": "LLONG",
    r"\b(?:sto|stou|ato|strto|strtou|__builtin_(?:popcount|clz|ctz))(l)\b": "ll",
    r"\b(l)(?:abs|round)\b": "ll",
}


def prepared(language: Language, source: str, interface: Interface) -> str:
    """What the compiler, or the JavaScript engine, is given."""
    if language == JAVASCRIPT:
        if re.search(r"\bawait\b|\bsetTimeout\b|\.then\(|(?m:^\s*import\s)", bare_code(source)):
            raise BrowserLimit("`import`와 비동기 코드는 브라우저에서 실행하지 못합니다.")
        return joined(interface, language, source)
    if re.search(r"\b(try|throw)\b", bare_code(source)):
        raise BrowserLimit("브라우저의 컴파일러에는 예외(`try`, `throw`)가 없습니다.")
    for pattern, wider in _WIDER.items():
        for match in reversed(list(re.finditer(pattern, bare_code(source)))):
            if match[1]:
                source = source[: match.start(1)] + wider + source[match.end(1) :]
    source = re.sub(
        r"""(["'])(?:\\.|(?!\1).)*\1""",
        lambda text: re.sub(r"(%[-\d]*)l([dux])", r"\1ll\2", text[0]),
        source,
    )
    return joined(interface, language, source)


def run(
    host: Host, source: str, interface: Interface, text: str, limits: Limits, max_output: int
) -> Run:
    host.begin(max_output, limits.seconds, limits.megabytes)
    ending = json.loads(host.execute(text))
    stopped = host.end()
    if ending.get("limit"):
        raise BrowserLimit(ending["limit"])
    output, printed = interface.split(host.written(1))
    error = "\n".join(filter(None, [host.written(2).rstrip(), ending.get("error")]))
    failure = stopped or ending.get("failure") or ("RE" if ending["status"] else "")
    if failure == "DEVICE":
        raise BrowserLimit("이 기기의 메모리가 모자랍니다.")
    if failure == "RE" and not error:
        error = f"프로그램의 종료 코드가 {ending['status']}입니다."
    lines = [line for line in ending.get("lines", []) if line <= source.count("\n") + 1]
    return Run(failure, output, error, lines[0] if lines and failure else None, printed=printed)


def check_width(language: Language, source: str, result: Result) -> None:
    """`size_t` cannot be widened, so a wrong large number that may come from it blames nobody."""
    narrow = r"\bsize_t\b|\b(size|length)\(\)\s*\)?\s*\*|\*\s*\(?\w+\.(size|length)\(\)"
    wrong = language in (C, CPP) and result.verdict == "WA"
    if (
        wrong
        and re.search(narrow, bare_code(source))
        and re.search(r"\d{10}", result.input + result.expected + result.actual)
    ):
        raise BrowserLimit(
            "브라우저에서는 `size_t`가 32비트여서 큰 수의 계산이 달라질 수 있습니다."
        )
