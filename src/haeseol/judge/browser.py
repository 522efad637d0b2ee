"""The judge's entry point inside Pyodide. worker.js calls `handle`; the page only shows replies.

A run can be stopped only by ending the worker, so before each one the page is told how long
to wait and what to show if the run never returns.
"""

import json
from typing import Any

from haeseol.judge import browser_run, browser_shims
from haeseol.judge.author import Author
from haeseol.judge.browser_run import BrowserLimit, Host
from haeseol.judge.compare import first_difference
from haeseol.judge.lessons import lesson_anchor
from haeseol.judge.trials import Judge, Trial, verdict_of
from haeseol.judge.verdict import DISCLAIMER, MAX_OUTPUT, NAMES, Limits, Result, Run, output_limit
from haeseol.problem.decoding import clean_case, clean_code
from haeseol.problem.fault import Refusal, excerpt
from haeseol.problem.kit import Case, Kit

# A program gets the stated limit plus this many times what the reference took here.
REFERENCE_FACTOR = 5
OWN_SECONDS = 300

_authors: dict[str, Author] = {}

browser_shims.install()


class _Executor:
    def __init__(self, host: Host, kit: Kit, limits: Limits, source: str, judging: bool) -> None:
        self.host, self.kit, self.limits, self.source = host, kit, limits, source
        self.judging = judging
        self.reference_seconds: dict[int, float] = {}

    def own(self, name: str, text: str) -> Run:
        run = browser_run.run(self.host, self.kit.sources[name], text, MAX_OUTPUT, 2048)
        if name == self.kit.reference:
            self.reference_seconds[hash(text)] = run.seconds
        return run

    def candidate(self, trial: Trial, if_stuck: Result) -> Run:
        scale = REFERENCE_FACTOR * self.reference_seconds.get(hash(trial.input), 0)
        stuck = _present(if_stuck) | ({} if self.judging else {"verdict": ""})
        self.watch(self.limits.seconds + scale, stuck)
        most = output_limit(trial.expected if self.kit.reference or self.judging else None)
        run = browser_run.run(self.host, self.source, trial.input, most, self.limits.megabytes)
        self.watch(OWN_SECONDS, _limit("이 기기에서는 기준 풀이조차 너무 오래 걸립니다."))
        return run

    def watch(self, seconds: float, reply: dict[str, Any]) -> None:
        self.host.post(json.dumps({"watch": seconds, "otherwise": reply}))


def handle(host: Host, problem: str, source: str, text: str | None = None) -> str:
    """Judge `source`, or run it once on `text`."""
    data = json.loads(problem)
    kit = Kit(**data["kit"] | {"cases": tuple(Case(**case) for case in data["kit"]["cases"])})
    author = _authors.setdefault(problem, Author(kit))
    executor = _Executor(host, kit, Limits(**data["limits"]), clean_code(source), text is None)

    def progress(stage: str, count: int) -> None:
        host.post(json.dumps({"progress": f"{stage} ({count}번째)"}))

    judge = Judge(author, executor, progress)
    try:
        reply = _present(judge.decide()) if text is None else _try_input(judge, text)
    except BrowserLimit as limit:
        reply = _limit(str(limit))
    except Refusal as refusal:
        heading = "내 코드가 아니라 이 문제의 채점 자료에 오류가 있습니다"
        reply = {"verdict": "ERROR", "heading": heading, "error": str(refusal)}
    return json.dumps(reply)


def _try_input(judge: Judge, typed: str) -> dict[str, Any]:
    text = clean_case(typed) or "\n"
    if judge.author.objection(text):  # spaces at the ends of lines, where they do not matter
        text = "".join(f"{line.rstrip()}\n" for line in text.strip("\n").split("\n"))
    if objection := judge.author.objection(text):
        return {"heading": "문제의 조건에 맞지 않는 입력입니다", "note": objection}
    trial = Trial("내 입력", text, judge.answer(text) if judge.kit.reference else "")
    run = judge.executor.candidate(trial, Result("TLE", 1, trial.stage, text, trial.expected))
    panes = {"actual": _cut(run.output), "error": run.error, "line": run.line}
    if not judge.kit.reference:
        return {"heading": NAMES.get(run.failure, "실행했습니다")} | panes
    verdict = verdict_of(judge.author, trial, run)
    heading = "이 입력에서는 답이 맞습니다" if verdict == "AC" else NAMES[verdict]
    return {"heading": heading, "expected": _cut(trial.expected)} | panes


def _limit(cause: str) -> dict[str, Any]:
    return {"limit": cause}


def _cut(text: str, skip: int = 0) -> str:
    rest = text.split("\n", skip)[-1] if text.count("\n") >= skip else ""
    return (f"… ({skip + 1}번째 줄부터)\n" if skip else "") + excerpt(rest, 40, 300)


def _present(result: Result) -> dict[str, Any]:
    reply: dict[str, Any] = {"verdict": result.verdict, "heading": NAMES[result.verdict]}
    if result.verdict == "AC":
        return reply | {"note": f"입력 {result.tried}개를 통과했습니다. {DISCLAIMER}"}
    reply |= {"error": result.error, "line": result.line}
    if result.verdict == "CE":
        return reply
    differs = first_difference(result.expected, result.actual) if result.verdict == "WA" else 1
    skip = differs - 3 if differs > 30 else 0
    if result.verdict == "WA" or result.actual:
        reply["actual"] = _cut(result.actual, skip)
    if result.verdict == "WA" and result.expected.count("\n") > 1:
        reply["note"] = f"{differs}번째 줄부터 다릅니다."
    return reply | {
        "origin": result.origin,
        "input": _cut(result.input),
        "whole": _cut(result.input) == result.input.removesuffix("\n"),
        "expected": _cut(result.expected, skip),
        "lesson": lesson_anchor(result.mistake),
    }
