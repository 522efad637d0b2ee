"""C, and all that C++ shares with it."""

import os
import re
import sys
from collections.abc import Iterator
from typing import ClassVar

from haeseol.languages import c_errors, causes
from haeseol.languages.braces import bare_code
from haeseol.languages.c_mending import DIALECT
from haeseol.languages.call import Call
from haeseol.languages.causes import Diagnosis, ErrorKind, Habit
from haeseol.languages.language import (
    BrowserLimit,
    InBrowser,
    Language,
    Layout,
    Toolchain,
    Workshop,
)

# Judges let a program recurse as deep as its memory allows. On Linux the launcher sees to that.
_STACK = {"darwin": ("-Wl,-stack_size,0x20000000",), "win32": ("-Wl,--stack,536870912",)}
_SANITIZERS = ("-O0", "-g", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS")
_REPORT = re.compile(r"(?m)^.*(runtime error|ERROR: AddressSan|Assertion).*")
_REPORTED = {
    "signed integer overflow": "정수가 타입의 범위를 넘었습니다(오버플로). `long long`을 쓰세요.",
    "division by zero": causes.BY_ZERO,
    "out of bounds|buffer-overflow|buffer-underflow|this->size|empty": "배열의 범위를 벗어났거나 빈 곳에서 꺼냈습니다.",
    "stack-overflow": causes.TOO_DEEP,
    "end of a value-returning": "값을 돌려주어야 하는 함수가 `return` 없이 끝났습니다.",
    "runtime error|AddressSanitizer": "정의되지 않은 동작이 일어났습니다.",
}

# The judges have a 64-bit `long`, and WebAssembly a 32-bit one. Each group gets the wider word.
_WIDER = {
    r"(?<![\w])(?:long\s+long|long\s+double|long\s+int\s+long|(long))\b": "long long",
    r"\b(?:0[xX][\da-fA-F']+|[\d']+)[uU]?([lL])[uU]?\b": "LL",
    r"\bU?(LONG)_M(?:AX|IN)\b": "LLONG",
    r"\b(?:sto|stou|ato|strto|strtou|__builtin_(?:popcount|clz|ctz))(l)\b": "ll",
    r"\b(l)(?:abs|round)\b": "ll",
}
_STRING = re.compile(r'"(?:\\.|[^"\\\n])*"')
_SIZE_ARITHMETIC = r"\bsize_t\b|\b(size|length)\(\)\s*\)?\s*\*|\*\s*\(?\w+\.(size|length)\(\)"
SLOWDOWN = 1.5  # of WebAssembly with its checks, beside the same program on a judge
COMPILER_NOTE = (
    "처음 채점할 때 컴파일러(104 MB, 압축하면 27 MB)를 받습니다. 받은 것은 이 브라우저에 남습니다."
)


def gnu_toolchain(compiler: str, kind: str, standards: list[str]) -> Toolchain:
    """The first standard that the compiler knows is used."""
    probes = tuple(
        (compiler, f"-std={standard}", "-x", kind, "-fsyntax-only", os.devnull)
        for standard in standards
    )
    return Toolchain(("{dir}/Main.exe",), probes)


class C(Language):
    key = "c"
    name = "C"
    suffixes: ClassVar[tuple[str, ...]] = (".c",)
    rank = 5

    signs = r"^\s*#include\s*<\w+\.h>"
    signs_weight = 3
    whole_program = r"#include[\s\S]*\bmain\s*\("
    reads_input = r"\bcin\b|scanf|stdin"

    toolchain = gnu_toolchain("gcc", "c", ["gnu11"])
    in_browser = InBrowser(
        engine="clang",
        editor="c",
        options=(
            *("clang", "Main.c", "-std=gnu11"),
            *("-Wno-implicit-function-declaration", "-Wno-implicit-int"),
        ),
        slowdown=SLOWDOWN,
        note=COMPILER_NOTE,
    )
    has_sanitizers = True
    dialect = DIALECT

    error_line = r"Main\.c(?:pp)?:(\d+):(?:\d+: (?:fatal )?error|.*Assertion)"
    error_start = r".*: (fatal |runtime )?error|.*Assertion|==\d+=="
    causes = c_errors.CAUSES
    error_kinds = {
        ErrorKind.TOO_DEEP: r"SIGSEGV",
        ErrorKind.MISSING_ITEM: r"SIGSEGV|SIGABRT",
        ErrorKind.DIVISION: r"SIGFPE",
    }
    wraps_at_32_bits = True

    def build(self, layout: Layout, workshop: Workshop) -> str:
        return workshop.run([*self.compiler(workshop), *self.linking(layout)])

    def compiler(self, workshop: Workshop) -> list[str]:
        program, standard = workshop.probe[:2]
        sanitizers = _SANITIZERS if workshop.sanitized else ()
        level = "-O0" if workshop.hasty else "-O2"
        return [program, standard, level, "-DONLINE_JUDGE", "-DBOJ", *sanitizers]

    def linking(self, layout: Layout) -> list[str]:
        return ["-o", "Main.exe", layout.main, "-lm", *_STACK.get(sys.platform, ())]

    def for_browser(self, source: str, call: Call | None) -> str:
        if re.search(r"\b(try|throw)\b", bare_code(source)):
            raise BrowserLimit("브라우저의 컴파일러에는 예외(`try`, `throw`)가 없습니다.")
        return super().for_browser(_with_wide_longs(source), call)

    def browser_doubt(self, source: str, texts: str) -> str:
        """`size_t` cannot be widened, so a wrong large number may come from it."""
        if re.search(_SIZE_ARITHMETIC, bare_code(source)) and re.search(r"\d{10}", texts):
            return "브라우저에서는 `size_t`가 32비트여서 큰 수의 계산이 달라질 수 있습니다."
        return ""

    def cause(self, error: str) -> str:
        return super().cause(c_errors.first_error(error))

    def habits(self, source: str) -> Iterator[Habit]:
        return c_errors.habits(source)

    def diagnosis(self, report: str, file: str) -> Diagnosis | None:
        if not (first := _REPORT.search(report)):
            return None
        place = re.compile(rf"{re.escape(file)}:(\d+)").search(report, first.start())
        for sign, cause in _REPORTED.items():
            if re.search(sign, first[0]):
                return Diagnosis(cause, int(place[1]) if place else None)
        return None

    def stream_slip(self, source: str, output: str) -> str:
        opens_file = re.search(r"\bfreopen\s*\(|\bifstream\b", source)
        return causes.OPENS_FILE if opens_file and "ONLINE_JUDGE" not in source else ""


def _with_wide_longs(source: str) -> str:
    for pattern, wider in _WIDER.items():
        for match in reversed(list(re.finditer(pattern, bare_code(source)))):
            if match[1]:
                source = source[: match.start(1)] + wider + source[match.end(1) :]
    return _STRING.sub(lambda text: re.sub(r"(%[-\d]*)l([dux])", r"\1ll\2", text[0]), source)


LANGUAGE = C()
