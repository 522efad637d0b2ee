"""Java."""

import re
from collections.abc import Iterator
from pathlib import Path

from haeseol.languages import causes
from haeseol.languages.braces import bare_code, declared_functions
from haeseol.languages.call import Call, Declared
from haeseol.languages.causes import Cost, ErrorKind, Habit
from haeseol.languages.java import driver, errors, sources
from haeseol.languages.java.mending import DIALECT
from haeseol.languages.language import (
    Bonus,
    InBrowser,
    Language,
    Layout,
    Toolchain,
    Workshop,
    count_lines,
)
from haeseol.languages.signature import NOTHING, UNKNOWN, Type

_HERE = Path(__file__).parent
_JVM = (
    *("java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Duser.language=en"),
    *("-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"),
    *("-DONLINE_JUDGE=1", "-DBOJ=1"),
)
# Concatenation inline, or every run spends its first 20 ms linking `+`.
_JAVAC_OPTIONS = ("-encoding", "UTF-8", "-proc:none", "-XDstringConcat=inline")
# What LeetCode puts before a program. It adds no line.
_GIVEN = "import java.util.*; import java.util.function.*; import java.util.stream.*; "
_OUR_FRAMES = re.compile(rf"(?m)^\s+at .*({driver.CLASS}|WarmJvm|reflect\.|Thread\.run).*\n?")
_THREAD = 'Exception in thread "main" '

_SPELLINGS = {
    "int": "int",
    "long": "long",
    "float": "double",
    "bool": "boolean",
    "str": "String",
    "ListNode": "ListNode",
    "TreeNode": "TreeNode",
    NOTHING: "void",
}
_SCALARS = {written: ours for ours, written in _SPELLINGS.items()} | {
    "Integer": "int",
    "Long": "long",
    "Double": "float",
    "float": "float",
    "Boolean": "bool",
    "char": "str",
    "Character": "str",
}


class Java(Language):
    key = "java"
    name = "Java"
    suffixes = (".java",)
    rank = 3
    is_common = True

    signs = r"^\s*(import java\.|(public\s+)?(final\s+)?class \w+\s*\{[\s\S]*\b(public|static)\s)"
    signs_weight = 2
    whole_program = r"\bclass\b[\s\S]*\b(void main|solution)\s*\("
    reads_input = r"System\.in"
    costly_calls = {
        Cost.SHIFTING: r"\.remove\(0\)|\.insert\(0",
        Cost.SEARCHING: r"\.(remove|indexOf|count|contains)\(",
        Cost.PERMUTING: r"permutation",
        Cost.HEAP: r"PriorityQueue",
    }

    toolchain = Toolchain(
        run=(*_JVM, "-Xmx{mb}m", "-Xss512m", "-cp", "{dir}", "{main}"),
        probes=(("javac", "-version"),),
        idle_megabytes=48,
        reserved_megabytes=16 * 512,  # a stack for each of its own threads; -Xmx bounds the heap
        warm=(
            *(*_JVM, "-Xms512m", "-Xmx512m", "-Xmn384m", "-XX:TieredStopAtLevel=1"),
            str(_HERE / "WarmJvm.java"),
        ),
    )
    in_browser = InBrowser(engine="jvm", editor="java", steps=True, lag=3)
    time_bonus = Bonus(2, 1)
    memory_bonus = Bonus(2, 16)
    takes_functions = True
    dialect = DIALECT

    error_line = rf"(?m)^(?:\tat [^/\n]*\()?(?!{driver.CLASS}|WarmJvm)[\w$]+\.java:(\d+)"
    error_start = r"Exception in thread |.*: error"
    out_of_memory = r"java\.lang\.OutOfMemoryError"
    causes = errors.CAUSES
    error_kinds = {
        ErrorKind.TOO_DEEP: r"StackOverflow",
        ErrorKind.MISSING_ITEM: r"OutOfBounds|EmptyStack|NoSuchElement|NullPointer",
        ErrorKind.DIVISION: r"Arithmetic",
        ErrorKind.PARSING: r"NumberFormat|InputMismatch",
    }
    wraps_at_32_bits = True

    def declared(self, source: str) -> list[Declared]:
        return declared_functions(source, _SCALARS, driver.LISTS)

    def starter(self, call: Call) -> str:
        signature = call.signature
        listed = ", ".join(f"{_spelled(kind)} {name}" for name, kind in signature.parameters)
        head = f"{_spelled(signature.result)} {signature.name}({listed})"
        return f"{call.preface(self.comment)}class Solution {{\n    public {head} {{\n        \n    }}\n}}\n"

    def driver(self, call: Call, source: str) -> str:
        return driver.generate(call, source)

    def lay_out(self, source: str, call: Call | None) -> Layout:
        stem, main = sources.names(source)
        given = _GIVEN if call and call.in_class else ""
        own = driver.made_callable(call, source) if call else source
        files = {f"{stem}.java": given + sources.without_package(own)}
        if call:
            main = driver.class_name(source)
            files[f"{main}.java"] = self.driver(call, source)
        return Layout(files, main, count_lines(source))

    def build(self, layout: Layout, workshop: Workshop) -> str:
        folder = str(workshop.folder)
        paths = [str(workshop.folder / name) for name in layout.files]
        if workshop.compile_warm([*_JAVAC_OPTIONS, "-d", folder, "-cp", folder, *paths]):
            return ""
        if workshop.hasty:  # starting javac only for its words would take a second
            return "javac"
        javac = ["javac", "-J-Dfile.encoding=UTF-8", "-J-Xmx512m", *_JAVAC_OPTIONS]
        return workshop.run([*javac, "-d", ".", *layout.files])

    def for_warm(self, source: str) -> str:
        return sources.with_own_exit(source)

    def own_words(self, error: str, layout: Layout) -> str:
        """A sentence of the driver's begins with a backquote, and is no exception to the reader."""
        return _OUR_FRAMES.sub("", error.replace(f"{_THREAD}`", "`"))

    def cause(self, error: str) -> str:
        return super().cause(errors.first_error(error))

    def habits(self, source: str) -> Iterator[Habit]:
        return errors.habits(source)

    def gist(self, error: str) -> list[str]:
        thrown = [line for line in error.split("\n") if line.startswith("Exception in")]
        return [thrown[0].removeprefix(_THREAD)] if thrown else super().gist(error)

    def stream_slip(self, source: str, output: str) -> str:
        unflushed = re.search(r"(Buffered|Print)Writer(?![\s\S]*\.(flush|close)\()", source)
        if unflushed and not output.strip():
            return f"{causes.NO_OUTPUT} `BufferedWriter`는 끝에서 `flush()`해야 합니다."
        return ""

    def slow_reading(self, source: str) -> str:
        if "Scanner" not in bare_code(source):
            return ""
        return "입력이 많을 때 `Scanner`는 느립니다. `BufferedReader`를 쓰세요."

    def notes(self, source: str, judge: str, main_class: str) -> Iterator[str]:
        if not main_class:
            return
        code = bare_code(source)
        if re.search(r"\bpackage\s", code):
            yield f"{judge}에 낼 때는 `package` 줄을 지워야 합니다."
        if not re.search(rf"\bclass\s+{main_class}\b", code):
            yield f"{judge}에 낼 때는 클래스 이름이 `{main_class}`이어야 합니다."


def _spelled(kind: Type) -> str:
    return _SPELLINGS.get(kind.scalar, UNKNOWN) + "[]" * kind.depth


LANGUAGE = Java()
