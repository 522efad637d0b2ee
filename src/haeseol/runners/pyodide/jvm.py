"""A Java program on the page's own JVM, which compiles at once and stops a run by itself."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from haeseol.content.interfaces import Interface
from haeseol.content.interfaces.interface import MAX_OUTPUT
from haeseol.content.spec import Limits
from haeseol.judge.verdict import Run
from haeseol.languages.language import BrowserLimit, Layout
from haeseol.languages.program import Program
from haeseol.runners.errors import first_line, has_failed_thread, without_noise
from haeseol.runners.pyodide.run import Host
from haeseol.runners.stepping import recorder
from haeseol.runners.stepping.moments import Moment, Value


def runs(program: Program) -> bool:
    return program.language.in_browser.engine == "jvm"


def run(
    host: Host, program: Program, interface: Interface, text: str, limits: Limits, max_output: int
) -> Run:
    layout = _laid_out(program, interface)
    ending = _ask(host, "run", layout, text, limits, max_output)
    if ending.get("failure") == "CE":
        complaint = ending["complaint"]
        line = first_line(complaint, program.language, layout)
        return Run("CE", error=_own_words(complaint, program, layout), line=line)
    output, printed = interface.split(ending["output"])
    error = ending["error"].rstrip()
    failure = ending.get("failure") or ""
    if not failure and ending["status"] and re.search(program.language.out_of_memory, error):
        failure = "MLE"
    if not failure and (ending["status"] or has_failed_thread(error)):
        failure, error = "RE", error or f"프로그램의 종료 코드가 {ending['status']}입니다."
    line = first_line(error, program.language, layout) if failure else None
    error = _own_words(error, program, layout)
    return Run(failure, output, error, line, ending["seconds"], printed=printed)


@dataclass(frozen=True)
class Followed:
    """What `steps_of` needs of a recorder."""

    moments: list[Moment]
    wrong: int | None
    raised: int | None
    is_cut: bool
    printed: str
    focus: int | None = None


def follow(
    host: Host,
    program: Program,
    interface: Interface,
    text: str,
    limits: Limits,
    right_bytes: int | None,
    changed_plan: Mapping[str, int] | None = None,
) -> Followed:
    """The output is wrong from the first byte beyond `right_bytes`."""
    layout = _laid_out(program, interface)
    plan = {
        "file": layout.own,
        "lines": layout.lines,
        "rightBytes": right_bytes,
        "firstSteps": recorder.FIRST_STEPS,
        "lastSteps": recorder.LAST_STEPS,
        "stepsAfter": recorder.STEPS_AFTER,
        "maxSteps": recorder.MAX_STEPS,
        "maxCalls": recorder.MAX_CALLS,
        "maxVariables": recorder.MAX_VARIABLES,
        **(changed_plan or {}),
    }
    ending = _ask(host, "follow", layout, text, limits, MAX_OUTPUT, plan=plan)
    output, printed = interface.split(ending["output"])
    moments = list(map(_moment, ending["moments"]))
    shown = output if interface.prints_answer else printed
    return Followed(moments, ending["wrong"], ending["raised"], ending["isCut"], shown)


def plan_around(step: int) -> dict[str, int]:
    """Keeps that step and those around it, wherever the output goes wrong."""
    most = max(step + recorder.STEPS_AFTER, recorder.FIRST_STEPS)
    return {"maxSteps": most, "stepsAfter": most}


def _moment(given: dict[str, Any]) -> Moment:
    variables = {
        name: Value(**{key: _frozen(part) for key, part in value.items()})
        for name, value in given["variables"]
    }
    return replace(Moment(**given), stack=tuple(given["stack"]), variables=variables)


def _frozen(part: Any) -> Any:
    return tuple(map(_frozen, part)) if isinstance(part, list) else part


def _ask(
    host: Host,
    action: str,
    layout: Layout,
    text: str,
    limits: Limits,
    max_output: int,
    **more: object,
) -> dict[str, Any]:
    """`action` is a method of the class in jvm/index.js."""
    source = json.dumps({"files": layout.files, "main": layout.main})
    allowed = {"seconds": limits.seconds, "megabytes": limits.megabytes, "maxOutput": max_output}
    ending: dict[str, Any] = json.loads(host.java(action, source, text, json.dumps(allowed | more)))
    if "limit" in ending:
        raise BrowserLimit(ending["limit"])
    return ending


@lru_cache(maxsize=16)
def _laid_out(program: Program, interface: Interface) -> Layout:
    return program.language.lay_out(program.source, interface.call)


def _own_words(error: str, program: Program, layout: Layout) -> str:
    lines = program.language.own_words(error, layout).strip("\n").split("\n")
    return "\n".join(without_noise(lines, program.language.error_start))
