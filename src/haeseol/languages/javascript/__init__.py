"""JavaScript, as Node.js runs it."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from haeseol.languages.braces import bare_code
from haeseol.languages.call import Call, Declared
from haeseol.languages.causes import Cost, ErrorKind, Habit
from haeseol.languages.javascript import errors
from haeseol.languages.javascript.jsdoc import declared_functions
from haeseol.languages.javascript.mending import DIALECT
from haeseol.languages.javascript.watching import with_variables_shown
from haeseol.languages.language import (
    Bonus,
    BrowserLimit,
    InBrowser,
    Language,
    Layout,
    Toolchain,
    Workshop,
    count_lines,
)

_HERE = Path(__file__).parent
# Only on Linux does the launcher give it a stack that deep.
_DEEP_STACK = ("--stack-size=200000",) if sys.platform == "linux" else ()
# Declarations of functions are hoisted, so the program sees them although they follow it.
_NODES = {
    "ListNode": "function ListNode(val = 0, next = null) { this.val = val; this.next = next; }\n",
    "TreeNode": "function TreeNode(val = 0, left = null, right = null) "
    "{ this.val = val; this.left = left; this.right = right; }\n",
}
_IMPORT = re.compile(r"(?m)^\s*import\s[^(]")
# What node.mjs, which runs a program straight through, cannot even notice as it runs.
_BEYOND_THE_SHIM = re.compile(r"\b(import|async|await)\b")
_FRAME = re.compile(r" +at .*Main\.cjs:(\d+)")
_RUNTIME_NOISE = re.compile(r"(?m)^\s+at .*node:.*\n?|\n+Node\.js v.*")


class JavaScript(Language):
    key = "javascript"
    name = "JavaScript"
    suffixes = (".js", ".cjs", ".mjs")
    aliases = ("js",)
    rank = 6

    signs = r"^\s*(function \w+\(|(const|let|var) (\w+ *=|[\[{].*=)|console\.log\()"
    signs_weight = 1
    whole_program = r"function solution\b|require\([\s\S]*console\.log"
    reads_input = r"stdin|readFileSync"
    costly_calls = {
        Cost.SHIFTING: r"\.(un)?shift\(",
        Cost.SEARCHING: r"\.(indexOf|includes)\(",
        Cost.PERMUTING: r"permutation",
        Cost.HEAP: r"(?i)priority_?queue",
    }

    toolchain = Toolchain(
        run=(
            *("node", "--v8-pool-size=1", *_DEEP_STACK),
            *("--require", str(_HERE / "stdin.cjs"), "{dir}/{main}"),
        ),
        probes=(("node", "--version"),),
        idle_megabytes=48,
        reserved_megabytes=3 * 1024,  # each of its own threads has a stack as deep as the main one
        warm=("node", "--expose-gc", str(_HERE / "warm.mjs")),
    )
    in_browser = InBrowser(engine="script", editor="javascript", slowdown=1.2)
    time_bonus = Bonus(3, 2)
    memory_bonus = Bonus(2, 0)
    takes_functions = True
    dialect = DIALECT

    error_line = r"Main\.[cm]js:(\d+)"
    error_start = r".*\.[cm]?js:\d+$"
    out_of_memory = r"heap out of memory|Array buffer allocation failed"
    broken = r"(?m)^ReferenceError\b"
    causes = errors.CAUSES
    error_kinds = {ErrorKind.TOO_DEEP: r"call stack", ErrorKind.MISSING_ITEM: r"TypeError: Cannot"}

    def declared(self, source: str) -> list[Declared]:
        return declared_functions(source)

    def starter(self, call: Call) -> str:
        head = f"function {call.signature.name}({', '.join(call.signature.names)})"
        return f"{call.preface(self.comment)}{head} {{\n    \n}}\n"

    def driver(self, call: Call, source: str) -> str:
        own = re.findall(r"\b(?:function|class|const|let|var)\s+(\w+)", bare_code(source))
        given = "".join(_NODES[name] for name in call.given_nodes if name not in own)
        return call.fill(_HERE / "driver.js.in", is_method=False, NODES=given)

    def lay_out(self, source: str, call: Call | None) -> Layout:
        name = "Main.mjs" if not call and _IMPORT.search(source) else "Main.cjs"
        text = f"{source}\n{self.driver(call, source)}" if call else source
        return Layout({name: text}, name, count_lines(source))

    def build(self, layout: Layout, workshop: Workshop) -> str:
        if workshop.hasty:  # running it fails as surely
            return ""
        return workshop.run(["node", "--check", layout.main])

    def for_warm(self, source: str) -> str | None:
        return None if _BEYOND_THE_SHIM.search(source) else source

    def for_browser(self, source: str, call: Call | None) -> str:
        if _BEYOND_THE_SHIM.search(bare_code(source)):
            raise BrowserLimit("`import`와 비동기 코드는 브라우저에서 실행하지 못합니다.")
        return super().for_browser(with_variables_shown(source), call)

    def own_words(self, error: str, layout: Layout) -> str:
        def is_the_driver_s(line: str) -> bool:
            frame = _FRAME.match(line)
            return bool(frame and int(frame[1]) > layout.lines)

        kept = "\n".join(line for line in error.split("\n") if not is_the_driver_s(line))
        return _RUNTIME_NOISE.sub("", kept)

    def habits(self, source: str) -> Iterator[Habit]:
        return errors.habits(source)

    def gist(self, error: str) -> list[str]:
        return re.findall(r"(?m)^\w*Error: .*", error)[:1] or super().gist(error)


LANGUAGE = JavaScript()
