"""Python."""

import ast
import re
import sys
import traceback
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import ClassVar

from haeseol.interpreter import script
from haeseol.languages.call import Call, Declared
from haeseol.languages.causes import Cost, ErrorKind, Habit
from haeseol.languages.language import (
    Bonus,
    InBrowser,
    Language,
    Layout,
    Toolchain,
    Workshop,
    count_lines,
)
from haeseol.languages.python import errors
from haeseol.languages.python.mending import DIALECT
from haeseol.languages.signature import (
    NOTHING,
    TYPE_NAMES,
    UNKNOWN,
    Type,
    spelled_type,
    without_optional,
)

_LISTS = ("list", "List", "Sequence", "MutableSequence", "Iterable")
_SCALARS = {name: name for name in (*TYPE_NAMES, NOTHING)}
_SCALARS |= dict.fromkeys((*_LISTS, "Any", "object"), UNKNOWN)
_DOCSTRING = re.compile(r'\A\s*""".*?"""', re.S)


class Python(Language):
    key = "python"
    name = "Python"
    suffixes: ClassVar[tuple[str, ...]] = (".py",)
    aliases: ClassVar[tuple[str, ...]] = ("python3", "py")
    rank = 1
    is_common = True

    comment = "#"
    signs = r"^\s*(def \w+\(.*:|from [\w.]+ import |import \w+\s*$|print\(|.*= .*input\(\))"
    whole_program = (
        r"(?m)^def solution\b|(\binput\b|stdin|open\(0)[\s\S]*\b(print|write)\(|print\(.*input\("
    )
    reads_input = r"\binput\(|stdin|open\(0"
    costly_calls = {
        Cost.SHIFTING: r"\.pop\(0\)|\.insert\(0|\bdel \w+\[0\]|\[1:\]",
        Cost.SEARCHING: r"\.(remove|index|count)\("
        r"|(\bif\b|\bwhile\b|\bint\(|\bprint\()(?:(?!\bfor\b).)*?\bin\b",
        Cost.PERMUTING: r"permutation",
        Cost.COPYING: r"deepcopy",
        Cost.HEAP: r"heapq|PriorityQueue",
    }

    toolchain = Toolchain((sys.executable, script.__file__, "{dir}/{main}"))
    in_browser = InBrowser(engine="pyodide", editor="python", steps=True)
    time_bonus = Bonus(3, 2)
    memory_bonus = Bonus(2, 32)
    takes_functions = True
    dialect = DIALECT
    is_hosted = True
    faster = "pypy"

    error_line = r'(?s).*File "[^"\n]*Main\.py", line (\d+)'
    error_start = r"Traceback \(most|Exception in thread "
    out_of_memory = r"(?m)^MemoryError"
    broken = r"(?m)^(NameError|ImportError|ModuleNotFoundError)\b"
    causes = errors.CAUSES
    error_kinds = {
        ErrorKind.TOO_DEEP: r"Recursion|SIGSEGV",
        ErrorKind.MISSING_ITEM: r"IndexError|KeyError",
        ErrorKind.DIVISION: r"ZeroDivision",
        ErrorKind.PARSING: r"ValueError",
    }
    integer_advice = "`/`의 결과는 실수이므로 `//`를 쓰세요."

    def is_whole(self, source: str) -> bool:
        return super().is_whole(source) and not _syntax_error(source, "Main.py")

    def code_lines(self, source: str) -> list[str]:
        lines = super().code_lines(_DOCSTRING.sub("", source))
        return [line for line in lines if not line.startswith("from __future__")]

    def declared(self, source: str) -> list[Declared]:
        try:
            with warnings.catch_warnings(action="ignore"):
                body = ast.parse(source).body
        except (SyntaxError, ValueError):
            return []
        classes = [n for n in body if isinstance(n, ast.ClassDef) and n.name == "Solution"]
        methods = [member for owner in classes for member in owner.body]
        return [
            _declared(node)
            for node in methods + body
            if isinstance(node, ast.FunctionDef) and not node.name.startswith("_")
        ]

    def starter(self, call: Call) -> str:
        name, names = call.signature.name, ", ".join(call.signature.names)
        if call.in_class:
            return (
                call.preface(self.comment)
                + f"class Solution:\n    def {name}(self, {names}):\n        pass\n"
            )
        return call.preface(self.comment) + f"def {name}({names}):\n    pass\n"

    def driver(self, call: Call, source: str) -> str:
        template = Path(__file__).with_name("driver.py.in")
        facts = {"INCLASS": call.in_class, "INPLACE": call.signature.in_place}
        literals = {key: repr(fact) for key, fact in facts.items()}
        return call.fill(template, call.in_class, NODES=repr(call.given_nodes), **literals)

    def lay_out(self, source: str, call: Call | None) -> Layout:
        drivers = {"driver.py": self.driver(call, source)} if call else {}
        return Layout({"Main.py": source} | drivers, "Main.py", count_lines(source), tuple(drivers))

    def build(self, layout: Layout, workshop: Workshop) -> str:
        return _syntax_error(layout.files[layout.own], str(workshop.folder / layout.own))

    def cause(self, error: str) -> str:
        """Of the last exception: a traceback also quotes code, and those that were caught."""
        return super().cause("\n".join(re.findall(r"(?m)^\w+Error\b.*", error)[-1:]))

    def habits(self, source: str) -> Iterator[Habit]:
        return errors.habits(source)

    def gist(self, error: str) -> list[str]:
        return error.split("\n")[-1:] if "Traceback" in error else super().gist(error)

    def stream_slip(self, source: str, output: str) -> str:
        prompts = re.findall(r"""\binput\(\s*f?["']([^"'{\\]+)""", source)
        if any(prompt.strip() and prompt.strip() in output for prompt in prompts):
            return "`input()`에 넣은 안내문도 출력으로 채점됩니다. 괄호 안을 비우세요."
        return ""

    def slow_reading(self, source: str) -> str:
        if re.search(r"stdin|open\(0", source):
            return ""
        return "입력이 많을 때 `input()`은 느립니다. `sys.stdin.readline`을 쓰세요."

    def notes(self, source: str, judge: str, main_class: str) -> Iterator[str]:
        imported = set(re.findall(r"(?m)^\s*(?:from|import) +([A-Za-z]\w*)", source))
        for name in sorted(imported - sys.stdlib_module_names):
            yield f"`{name}`은(는) 표준 라이브러리가 아니어서 원래 채점기에는 없을 수 있습니다."


def _declared(function: ast.FunctionDef) -> Declared:
    arguments = [argument for argument in function.args.args if argument.arg != "self"]
    parameters = tuple((argument.arg, _type(argument.annotation)) for argument in arguments)
    body = "\n".join(map(ast.unparse, function.body))
    return Declared(function.name, parameters, _type(function.returns), function.lineno, body)


def _type(annotation: ast.expr | None) -> Type:
    if not annotation:
        return Type()
    written = re.sub(r"""['"]|\btyping\.""", "", ast.unparse(annotation))
    return spelled_type(without_optional(written), _SCALARS, _LISTS, annotation.lineno)


def _syntax_error(source: str, file: str) -> str:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, file, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return "".join(traceback.format_exception_only(error)).rstrip()
    return ""


LANGUAGE = Python()
