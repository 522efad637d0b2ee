"""`/// steps`: the solution on one stored case, line by line."""

import ast
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from haeseol.base.faults import Refusal, suggest
from haeseol.base.guard import guarded
from haeseol.base.packed import pack
from haeseol.base.sections import MARKER
from haeseol.checks.evidence import ran
from haeseol.checks.exhibits import Exhibits, ShownStep, Steps
from haeseol.checks.local_paths import LocalPaths
from haeseol.checks.report import Report, held
from haeseol.checks.tasks import run_task
from haeseol.content.kinds import WRITE_UP
from haeseol.content.page import Page
from haeseol.content.problem import is_sample
from haeseol.content.spec import Case
from haeseol.interpreter.inprocess import run_main
from haeseol.languages import HOST, language_of
from haeseol.languages.program import Program
from haeseol.markdown.facts import Block
from haeseol.runners.native.workspace import Workspace
from haeseol.runners.stepping.markup import value_html
from haeseol.runners.stepping.moments import Moment, changes
from haeseol.runners.stepping.recorder import Enough, Recorder

MAX_SHOWN = 60  # as many as a figure may have frames
MAX_LETTERS = 80_000  # of all the values shown, as HTML, so that a page stays light
MAX_FOLLOWED = 10_000  # steps. A longer run would hold up the build
END_SHARE = 3  # of a run that is cut, one shown step in so many is from its end
OUTPUT_LETTERS = 120  # the end of the output that a step shows
SECONDS = 20


@dataclass(frozen=True)
class _Recording:
    moments: list[Moment]
    count: int
    is_cut: bool
    lines: set[int]
    output: bytes


def check_steps(page: Page, workspace: Workspace | None, block: Block) -> Report:
    if not workspace:
        message = "`steps` 블록은 docs/problems/출처/번호.md에서만 쓸 수 있습니다."
        raise Refusal(page.path, block.line, message)
    name = _traceable_solution(workspace, block)
    if not workspace.problem.cases and page.kind == WRITE_UP:
        return Report()  # `folder_faults` asks for a sample
    case, interface = _case(workspace, block), workspace.code.interface
    if interface.objection(case.input):
        return Report()  # `check_stored_inputs` says so
    program = workspace.spec.program(name)
    file, source = f"{page.id}/{name}", program.source
    arguments = file, source, case.input, interface.driver(HOST, source)
    recording = run_task(_record, page.root, *arguments, blame=(page.path, block.line))
    if not recording.moments:
        message = f"{name}에 한 줄씩 보일 코드가 없습니다. 풀이를 쓰거나 이 블록을 지우세요."
        raise Refusal(page.path, block.line, message)
    steps = _steps(recording, program, case, LocalPaths(page.root, given=case.input))
    exhibits = Exhibits(steps={block.argument: pack(steps)})
    return held("figures", 1, exhibits, [ran(file, source, recording.lines)])


def _traceable_solution(workspace: Workspace, block: Block) -> str:
    for name in workspace.problem.solutions:
        if (language := language_of(name)) and language.is_traceable:
            return name
    message = (
        f"`steps` 블록은 {HOST.name} 풀이만 한 줄씩 보일 수 있습니다. "
        "solution.py를 더하거나 이 블록을 지우세요."
    )
    raise Refusal(workspace.problem.page.path, block.line, message)


def _case(workspace: Workspace, block: Block) -> Case:
    cases = workspace.code.cases
    for case in cases:
        if case.name == block.argument or (not block.argument and is_sample(case)):
            return case
    names = [case.name for case in cases]
    message = f"cases/에 `{block.argument}` 케이스가 없습니다. {suggest(block.argument, names)}"
    if not block.argument:
        message = "예제가 없습니다. 예제를 더하거나 `/// steps | 케이스`처럼 이름을 적으세요."
    raise Refusal(workspace.problem.page.path, block.line, message)


def _record(root: Path, file: str, source: str, text: str, driver: str) -> _Recording:
    """Runs as a task."""
    path, output = root / "snippets" / file, bytearray()
    with guarded(path, SECONDS):
        code = compile(source, str(path), "exec", dont_inherit=True)
        recorder = Recorder(
            source,
            str(path),
            _written,
            unshown=set(_preamble(ast.parse(source))),
            max_steps=MAX_FOLLOWED,
        )
        threading.settrace(recorder.follow)
        sys.settrace(recorder.follow)
        try:
            with suppress(Enough):
                run_main(code, text, driver, output)
        finally:
            sys.settrace(None)
            threading.settrace(None)
    moments = recorder.first if recorder.is_cut else recorder.moments
    return _Recording(moments, recorder.count, recorder.is_cut, recorder.lines, bytes(output))


def _written() -> int:
    return os.fstat(1).st_size


def _preamble(module: ast.Module) -> Iterator[int]:
    """Lines on which a reader would see nothing happen: imports, definitions and their like."""
    for node in module.body:
        match node:
            case ast.FunctionDef() | ast.ClassDef():
                first = min(each.lineno for each in [node, *node.decorator_list])
                yield from range(first, node.body[0].lineno)
            case ast.Import() | ast.ImportFrom() | ast.Expr(ast.Constant()):
                yield from range(node.lineno, (node.end_lineno or node.lineno) + 1)
            case ast.If(ast.Compare(ast.Name("__name__"))) if node.body[0].lineno > node.lineno:
                yield node.lineno


def _steps(recording: _Recording, program: Program, case: Case, paths: LocalPaths) -> Steps:
    """As many as a page can carry: all of them, or the start of the run and its end."""
    lines = program.source.rstrip("\n").split("\n")
    listed = [number for number, line in enumerate(lines, 1) if not MARKER.search(line)]
    moments = recording.moments
    if len(moments) > 2 * MAX_SHOWN:
        moments = moments[:MAX_SHOWN] + moments[-MAX_SHOWN:]
    every = [
        ShownStep(
            number=moment.number + 1,
            line=sum(number <= moment.line for number in listed),
            note=paths.hidden_in(moment.note),
            stack=paths.hidden_in(" → ".join(moment.stack)),
            variables=tuple(
                (variable, paths.hidden_in(value_html(change)), change.is_changed)
                for variable, change in changed.items()
            ),
            output=_ending(paths.hidden_in(_output_at(moment, recording))),
        )
        for moment, changed in zip(moments, changes(moments), strict=True)
    ]
    for room in range(min(MAX_SHOWN, len(every)), 0, -1):
        at_end = 0 if recording.is_cut else room // END_SHARE
        shown = every[: room - at_end] + every[len(every) - at_end :]
        if sum(len(html) for step in shown for _, html, _ in step.variables) <= MAX_LETTERS:
            break
    code = "\n".join(lines[number - 1] for number in listed)
    return Steps(
        program.language.key, code, case.input, tuple(shown), recording.count, recording.is_cut
    )


def _output_at(moment: Moment, recording: _Recording) -> str:
    return recording.output[: moment.written].decode(errors="replace").rstrip("\n")


def _ending(text: str) -> str:
    return text if len(text) <= OUTPUT_LETTERS else f"…{text[-OUTPUT_LETTERS:]}"
