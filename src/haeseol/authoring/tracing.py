"""Running an unmodified solution and keeping its variables at chosen moments."""

import ast
import copy
import pickle
import sys
import threading
import traceback
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from types import FrameType, FunctionType, ModuleType
from typing import Any

from haeseol.base.faults import Misuse, Refusal, TooLarge, suggest
from haeseol.base.files import read_code
from haeseol.base.sections import find_sections
from haeseol.base.text import clean_case
from haeseol.interpreter.inprocess import compile_file, run_main
from haeseol.languages import language_of

MAX_STEPS = 5000


@dataclass(frozen=True)
class Asked:
    """A call of `output_of` whose answer is not there yet."""

    file: str
    stdin: str
    caller: str  # the file that holds the call
    line: int


@dataclass(frozen=True)
class Drawing:
    """What `trace` shares with whoever called the figure's function."""

    driver_of: Callable[[Path], str] = lambda _: ""  # what calls a function problem's solution
    ran: dict[str, set[int]] = field(default_factory=dict)  # the lines run, by traced file
    # For `output_of`, by file and input: what the caller has run, and what it is asked to.
    outputs: dict[tuple[str, str], str] = field(default_factory=dict)
    asked: list[Asked] = field(default_factory=list)


drawing: ContextVar[Drawing] = ContextVar("drawing")

Names = str | Iterable[str]
Snapshot = Callable[[], Any]


@dataclass(frozen=True)
class Step:
    """One moment of a run. `step["name"]` is a variable's value at that moment.

    A name is looked up in the running function, then in its callers, then in the module.
    """

    event: str  # call, return, before or after
    name: str  # of the function or section
    depth: int  # how many calls of the same function are still open outside this one
    _path: Path = field(repr=False)
    _lines: range = field(repr=False)
    _variables: dict[str, Snapshot] = field(repr=False)
    _value: Snapshot = field(repr=False)

    @property
    def value(self) -> Any:
        """What the function returned."""
        if self.event != "return":
            raise Misuse("`value`는 `returns=`로 잡은 단계에만 있습니다.")
        return self._value()

    def __contains__(self, name: str) -> bool:
        return name in self._variables

    def __getitem__(self, name: str) -> Any:
        if name not in self._variables:
            raise Misuse(
                f"{self._path.name}의 `{self.name}`({self.event})에 `{name}` 변수가 없습니다. "
                + suggest(name, self._variables)
            )
        return self._variables[name]()


def output_of(file: str, stdin: str) -> str:
    """What a program of the problem, in any language, writes for `stdin`, less the last line end.

    For a function problem `stdin` holds the arguments, and the result comes as JSON.
    """
    shared, request = drawing.get(Drawing()), (file, clean_case(stdin))
    if request not in shared.outputs:
        # A figure's process starts no other. Its caller runs the program, and draws again.
        caller = sys._getframe(1)
        shared.asked.append(Asked(*request, caller.f_code.co_filename, caller.f_lineno))
        raise Misuse("`output_of`는 페이지의 `/// figure` 블록이 부르는 그림 함수에서만 쓰세요.")
    shared.ran.setdefault(file, set())
    return shared.outputs[request].removesuffix("\n")


def trace(
    file: str,
    stdin: str,
    *,
    calls: Names = (),
    returns: Names = (),
    before: Names = (),
    after: Names = (),
) -> list[Step]:
    """Run `file`, which lies beside the caller, on `stdin` and return the steps in order.

    For a function problem `stdin` holds the arguments, as a case does.
    `calls` and `returns` name functions; `before` and `after` name sections.
    """
    path = (Path(sys._getframe(1).f_code.co_filename).parent / file).resolve()
    if not path.is_file():
        raise Misuse(f"추적할 `{file}` 파일이 없습니다. figures.py 옆의 Python 풀이를 적으세요.")
    if (language := language_of(file)) and not language.is_traceable:
        raise Misuse(
            f"`trace`는 Python만 따라갈 수 있는데 `{file}` 파일은 {language.name}입니다. "
            f'`output_of("{file}", 입력)`으로 얻은 출력을 그리세요.'
        )
    events = {"call": calls, "return": returns, "before": before, "after": after}
    wanted = {
        (event, name)
        for event, names in events.items()
        for name in ([names] if isinstance(names, str) else names)
    }
    tracer = _Tracer(path, wanted)
    code, shared = compile_file(path), drawing.get(Drawing())
    driver = shared.driver_of(path)
    threading.settrace(tracer.enter)
    sys.settrace(tracer.enter)
    try:
        run_main(code, clean_case(stdin), driver)
    finally:
        sys.settrace(None)
        threading.settrace(None)
    if not tracer.steps:
        raise Misuse("추적한 단계가 없습니다. 이 입력에서 실행되는 함수나 구역의 이름을 적으세요.")
    shared.ran.setdefault(str(path), set()).update(tracer.ran)
    return tracer.steps


class _Tracer:
    def __init__(self, path: Path, wanted: set[tuple[str, str]]) -> None:
        self.path, self.filename, self.wanted = path, str(path), wanted
        self.steps: list[Step] = []
        self.ran: set[int] = set()
        source = read_code(path)
        sections, faults = find_sections(source, path)
        if faults:
            raise Refusal(faults[0].path, faults[0].line, faults[0].message)
        nodes = list(ast.walk(ast.parse(source, self.filename)))
        functions = {node.name: node for node in nodes if isinstance(node, ast.FunctionDef)}
        for event, name in sorted(wanted):
            if event in ("call", "return"):
                _require_name(path, name, "함수가", functions)
            else:
                _require_name(path, name, "구역이", sections)
        watched = {name for event, name in wanted if event in ("before", "after")}
        self.sections = {name: lines for name, lines in sections.items() if name in watched}
        self.headers = {name: _header(node) for name, node in functions.items()}
        # Executing a `def` or `class` statement is not running the section that holds it.
        self.definitions = {line for node in nodes for line in _definition_lines(node)}

    def enter(self, frame: FrameType, event: str, _: object) -> Any:
        """The trace function for a new frame. It gives the one that follows that frame's lines."""
        name = frame.f_code.co_name
        is_expression = name.startswith("<") and name != "<module>"  # a lambda or comprehension
        if frame.f_code.co_filename != self.filename or is_expression:
            return None
        if ("call", name) in self.wanted:
            self._keep("call", name, frame, self.headers[name])
        inside: list[str] = []  # the watched sections that this frame is in

        def follow(frame: FrameType, event: str, value: object) -> Any:
            line = frame.f_lineno
            if event == "line":
                self.ran.add(line)
                if line not in self.definitions:
                    now = [section for section, lines in self.sections.items() if line in lines]
                    self._cross(frame, inside, now)
                    inside[:] = now
            elif event == "return":
                self._cross(frame, inside, [])
                inside.clear()
                if ("return", name) in self.wanted:
                    self._keep("return", name, frame, range(line, line + 1), value)
            return follow

        return follow

    def _cross(self, frame: FrameType, earlier: list[str], now: list[str]) -> None:
        """Keep a step for each section left, innermost first, then for each entered."""
        for section in earlier:
            if section not in now and ("after", section) in self.wanted:
                self._keep("after", section, frame, self.sections[section])
        for section in reversed(now):
            if section not in earlier and ("before", section) in self.wanted:
                self._keep("before", section, frame, self.sections[section])

    def _keep(
        self, event: str, name: str, frame: FrameType, lines: range, value: object = None
    ) -> None:
        if len(self.steps) >= MAX_STEPS:
            raise TooLarge(f"추적한 단계가 {MAX_STEPS:,}개를 넘습니다. 더 작은 입력을 쓰세요.")
        frames = [
            outer
            for outer, _ in traceback.walk_stack(frame)
            if outer.f_code.co_filename == self.filename
        ]
        depth = sum(outer.f_code is frame.f_code for outer in frames[1:])
        variables: dict[str, Snapshot] = {}
        for outer in frames:
            for key, held in outer.f_locals.items():
                if key not in variables and _is_data(key, held):
                    variables[key] = _snapshot(held)
        self.steps.append(Step(event, name, depth, self.path, lines, variables, _snapshot(value)))


def _require_name(path: Path, name: str, what: str, known: Collection[str]) -> None:
    if name not in known:
        raise Misuse(f"{path.name}에 `{name}` {what} 없습니다. {suggest(name, known)}")


def _is_data(name: str, value: object) -> bool:
    return not name.startswith("__") and not isinstance(value, ModuleType | FunctionType | type)


def _definition_lines(node: ast.AST) -> range:
    """From the first decorator of a `def` or `class` up to its body."""
    if not isinstance(node, ast.FunctionDef | ast.ClassDef):
        return range(0)
    first = node.decorator_list[0] if node.decorator_list else node
    return range(first.lineno, node.body[0].lineno)


def _header(function: ast.FunctionDef) -> range:
    last = (function.returns or function).lineno
    return range(function.lineno, last + 1)


def _snapshot(value: object) -> Snapshot:
    """The value as it is now. What cannot be copied, such as a file, is kept as it is."""
    with suppress(Exception):
        # Pickling is far quicker than deepcopy, but cannot bring back the solution's own classes.
        if b"__main__" not in (packed := pickle.dumps(value)):
            return lambda: pickle.loads(packed)
    with suppress(Exception):
        value = copy.deepcopy(value)
    return lambda: value
