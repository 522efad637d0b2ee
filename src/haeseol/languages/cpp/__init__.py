"""C++."""

import re
from pathlib import Path

from haeseol.base.cache import digest
from haeseol.languages.braces import bare_code, class_named, declared_functions
from haeseol.languages.c import COMPILER_NOTE, SLOWDOWN, C, gnu_toolchain
from haeseol.languages.call import Call, Declared, unused_name
from haeseol.languages.causes import Cost
from haeseol.languages.cpp.headers import precompiled, precompiled_for_guesses
from haeseol.languages.language import InBrowser, Layout, Workshop, count_lines
from haeseol.languages.signature import NOTHING, UNKNOWN, Signature, Type

HERE = Path(__file__).parent  # it holds bits/stdc++.h, for compilers that lack it
# What LeetCode puts before a program.
_LIBRARY = "#include <bits/stdc++.h>\nusing namespace std;\n"
_NODES = {
    "ListNode": """struct ListNode {
    int val;
    ListNode* next;
    ListNode(int val = 0, ListNode* next = nullptr) : val(val), next(next) {}
};
""",
    "TreeNode": """struct TreeNode {
    int val;
    TreeNode *left, *right;
    TreeNode(int val = 0, TreeNode* left = nullptr, TreeNode* right = nullptr)
        : val(val), left(left), right(right) {}
};
""",
}

_SPELLINGS = {
    "int": "int",
    "long": "long long",
    "float": "double",
    "bool": "bool",
    "str": "string",
    "ListNode": "ListNode*",
    "TreeNode": "TreeNode*",
    NOTHING: "void",
}
_SCALARS = {written: ours for ours, written in _SPELLINGS.items()} | {
    **dict.fromkeys(("long", "long int", "long long int", "int64_t"), "long"),
    **dict.fromkeys(("uint32_t", "unsigned", "unsigned int", "size_t"), "long"),
    **dict.fromkeys(("short", "int32_t"), "int"),
    "auto": UNKNOWN,
    "long double": "float",
    "float": "float",
    "char": "str",
}
_ALIAS = re.compile(r"\busing\s+(\w+)\s*=|\btypedef\b[^;]*?(\w+)\s*;|#\s*define\s+(\w+)")
_MACRO = re.compile(r"(?m)^\s*#\s*define\s+(\w+)")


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
        slowdown=SLOWDOWN,
        note=COMPILER_NOTE,
    )
    takes_functions = True

    out_of_memory = r"std::bad_alloc"

    def declared(self, source: str) -> list[Declared]:
        # An alias that the program made, such as `ll`, is left for a case to explain.
        aliases = dict.fromkeys(map("".join, _ALIAS.findall(bare_code(source))), UNKNOWN)
        return declared_functions(source, aliases | _SCALARS, ("vector",))

    def starter(self, call: Call) -> str:
        head, preface = _head(call.signature), call.preface(self.comment)
        if call.in_class:
            return f"{preface}class Solution {{\npublic:\n    {head} {{\n        \n    }}\n}};\n"
        includes = "#include <string>\n#include <vector>\n\nusing namespace std;\n\n"
        return f"{includes}{preface}{head} {{\n    \n}}\n"

    def driver(self, call: Call, source: str) -> str:
        code = bare_code(source)
        macros = sorted({"main", *_MACRO.findall(code)})
        return call.fill(
            HERE / "driver.cpp.in",
            call.in_class,
            UNDEFINE="\n".join(f"#undef {name}" for name in macros),
            DRIVER=unused_name("HaeseolDriver", source),
            TARGET=_target(call.signature.name, code),
        )

    def lay_out(self, source: str, call: Call | None) -> Layout:
        text = f"{_given(call, source)}{source}\n{self.driver(call, source)}" if call else source
        return Layout({"Main.cpp": text}, "Main.cpp", count_lines(source))

    def compiler(self, workshop: Workshop) -> list[str]:
        return [*super().compiler(workshop), "-idirafter", str(HERE)]

    def build(self, layout: Layout, workshop: Workshop) -> str:
        compiler = self.compiler(workshop)

        def compile_header(header: Path, target: Path) -> str:
            return workshop.run([*compiler, "-x", "c++-header", str(header), "-o", str(target)])

        key, source = digest(workshop.identity, compiler), layout.files[layout.own]
        if workshop.hasty:
            ready = precompiled_for_guesses(source, key, workshop.folder.parent, compile_header)
            return workshop.run([*compiler, *ready, *self.linking(layout)])
        if workshop.cache:
            ready = precompiled(source, key, workshop.cache, compile_header)
            if ready and not workshop.run([*compiler, *ready, *self.linking(layout)]):
                return ""
        return super().build(layout, workshop)  # a complaint is always that of a plain compile


def _given(call: Call, source: str) -> str:
    """What stands before the program."""
    parts = [_LIBRARY] if call.in_class else []
    parts += [_NODES[name] for name in call.given_nodes if not class_named(name, source)]
    # A `main` that tries the function out is common, and harmless.
    parts.append(f"#define main {unused_name('haeseol_unused_main', source)}\n#line 1\n")
    return "".join(parts)


def _head(signature: Signature) -> str:
    types = [_spelled(kind) for _, kind in signature.parameters]
    if signature.in_place and signature.answer.depth:
        types[0] += "&"
    listed = ", ".join(f"{kind} {name}" for kind, name in zip(types, signature.names, strict=True))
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
