"""A program that the page's own engines run: this reads what came of it."""

import json
import time

from haeseol.content.interfaces import Interface
from haeseol.content.spec import Limits
from haeseol.judge.verdict import Run
from haeseol.languages.language import BrowserLimit, count_lines
from haeseol.runners.pyodide.run import Host


def run(
    host: Host, source: str, interface: Interface, text: str, limits: Limits, max_output: int
) -> Run:
    host.begin(max_output, limits.seconds, limits.megabytes)
    start = time.perf_counter()
    ending = json.loads(host.execute(text))
    seconds = time.perf_counter() - start - ending.get("uncounted", 0)  # spent on weighing it
    stopped = host.end()
    if ending.get("limit"):
        raise BrowserLimit(ending["limit"])
    if stopped == "DEVICE":
        raise BrowserLimit("이 기기의 메모리가 모자랍니다.")
    output, printed = interface.split(host.written(1))
    error = "\n".join(filter(None, [host.written(2).rstrip(), ending.get("error")]))
    failure = stopped or ending.get("failure") or ("RE" if ending["status"] else "")
    if not failure:
        return Run(output=output, error=error, seconds=seconds, printed=printed)
    if failure == "RE" and not error:
        error = f"프로그램의 종료 코드가 {ending['status']}입니다."
    own_lines = (line for line in ending.get("lines", []) if line <= count_lines(source))
    return Run(failure, output, error, next(own_lines, None), printed=printed)
