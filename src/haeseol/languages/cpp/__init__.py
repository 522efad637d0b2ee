"""C++."""

import re
from pathlib import Path

from haeseol.base.cache import digest
from haeseol.languages.braces import bare_code, typed_functions
from haeseol.languages.c import COMPILER_NOTE, C, gnu_toolchain
from haeseol.languages.call import Call, Declared
from haeseol.languages.causes import Cost
from haeseol.languages.cpp.headers import precompiled
from haeseol.languages.language import InBrowser, Layout, Workshop, count_lines
from haeseol.languages.signature import UNKNOWN, Signature, Type

HERE = Path(__file__).parent  # it holds bits/stdc++.h, for compilers that lack it
# What LeetCode puts before a program.
_GIVEN = "#include <bits/stdc++.h>\nusing namespace std;\n#line 1\n"
# A `main` that tries the function out is common, and harmless.
_WITHOUT_MAIN = "#define main haeseol_unused_main\n#line 1\n"

_SPELLINGS = {"int": "int", "long": "long long", "float": "double", "bool": "bool", "str": "string"}
_SCALARS = {written: ours for ours, written in _SPELLINGS.items()} | {
    "long": "long",
    "float": "float",
    "char": "str",
}


class Cpp(C):
    key = "cpp"
    name = "C++"
    suffixes = (".cpp", ".cc", ".cxx")
    aliases = ("c++",)
    rank = 4
    is_common = True

    signs = r"^\s*(#include\s*<\w+(\/stdc\+\+\.h)?>|using namespace\b|public:)"
    signs_weight = 4
    accepts = ("c",)
    whole_program = r"#include[\s\S]*\b(main|solution)\s*\("
    costly_calls = {
        Cost.SHIFTING: r"\.erase\(\w+\.begin|\.insert\(0",
        Cost.SEARCHING: r"\.(remove|count|contains)\(|\b(find|count)\(\w+\.begin",
        Cost.PERMUTING: r"permutation",
        Cost.HEAP: r"priority_queue",
    }

    toolchain = gnu_toolchain("g++", "c++", ["gnu++20", "gnu++17", "gnu++14"])
    in_browser = InBrowser(
        engine="clang",
        editor="cpp",
        options=(
            *("clang++", "Main.cpp", "-std=gnu++20", "-fno-exceptions"),
            *("-include", "include/gnu.h", "-Wno-c++11-narrowing"),
            "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
        ),
        note=COMPILER_NOTE,
    )
    takes_functions = True

    out_of_memory = r"std::bad_alloc"
    causes = {r"(?m)^driver:": "함수의 이름과 매개변수, 반환 타입을 문제의 선언과 맞춰 보세요."}

    def declared(self, source: str) -> list[Declared]:
        return typed_functions(source, _SCALARS)

    def starter(self, call: Call) -> str:
        head = _head(call.signature)
        if call.in_class:
            return f"class Solution {{\npublic:\n    {head} {{\n        \n    }}\n}};\n"
        includes = "#include <string>\n#include <vector>\n\nusing namespace std;\n\n"
        return f"{includes}{head} {{\n    \n}}\n"

    def driver(self, call: Call, source: str) -> str:
        target = _target(call.signature.name, bare_code(source))
        return call.fill(HERE / "driver.cpp.in", call.in_class, TARGET=target)

    def lay_out(self, source: str, call: Call | None) -> Layout:
        text = source
        if call:
            given = _GIVEN if call.in_class else ""
            text = f"{given}{_WITHOUT_MAIN}{source}\n{self.driver(call, source)}"
        return Layout({"Main.cpp": text}, "Main.cpp", count_lines(source))

    def compiler(self, workshop: Workshop) -> list[str]:
        return [*super().compiler(workshop), "-idirafter", str(HERE)]

    def build(self, layout: Layout, workshop: Workshop) -> str:
        compiler = self.compiler(workshop)

        def compile_header(header: Path, target: Path) -> str:
            return workshop.run([*compiler, "-x", "c++-header", str(header), "-o", str(target)])

        if workshop.cache:
            key, source = digest(workshop.identity, compiler), layout.files[layout.own]
            ready = precompiled(source, key, workshop.cache, compile_header)
            if ready and not workshop.run([*compiler, *ready, *self.linking(layout)]):
                return ""
        return super().build(layout, workshop)  # a complaint is always that of a plain compile


def _head(signature: Signature) -> str:
    listed = ", ".join(f"{_spelled(kind)} {name}" for name, kind in signature.parameters)
    return f"{_spelled(signature.result)} {signature.name}({listed})"


def _spelled(kind: Type) -> str:
    return "vector<" * kind.depth + _SPELLINGS.get(kind.scalar, UNKNOWN) + ">" * kind.depth


def _target(name: str, code: str) -> str:
    """C++ cannot look a function up as it runs, so the source says where it is."""
    places = [match.start() for match in re.finditer(rf"[\w>&*]\s*\b{name}\s*\(", code)]
    at_top_level = any(code.count("{", 0, at) == code.count("}", 0, at) for at in places)
    if at_top_level and f"Solution::{name}" not in code:
        return f"&{name}"
    if places and re.search(r"\b(class|struct) Solution\b", code):
        return f"&Solution::{name}"
    return "nullptr"


LANGUAGE = Cpp()
