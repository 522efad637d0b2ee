"""The judge's entry point inside Pyodide. worker.js calls `handle`; the page only shows replies.

Python is interrupted when its time is up. Where that does not stop it, the page ends the worker,
so before each run it is told how long to wait and what to show.
"""

import json
from dataclasses import replace
from functools import lru_cache

from haeseol.base.faults import Refusal
from haeseol.base.text import clean_case, clean_code
from haeseol.content import spec
from haeseol.content.languages import PYTHON
from haeseol.content.spec import Limits
from haeseol.judge.inputs import ProblemCode
from haeseol.judge.program import Candidate, output_limit
from haeseol.judge.trials import Judge
from haeseol.judge.verdict import MAX_OUTPUT, Result, Run, Stage, Trial
from haeseol.runners.pyodide import replies, shims
from haeseol.runners.pyodide.run import BrowserLimit, Host, run

# A program gets the stated limit plus this many times what the reference took here.
REFERENCE_FACTOR = 5
ROUGH_SECONDS = 1
OWN = Limits(300, 2048)

shims.install()


class _Executor:
    def __init__(self, host: Host, code: ProblemCode, candidate: Candidate, judging: bool) -> None:
        self.host, self.spec, self.interface = host, code.spec, code.interface
        self.described, self.judging = candidate, judging
        self.reference_seconds: dict[int, float] = {}

    def can_run(self, name: str) -> bool:
        return name in self.spec.sources

    def own(self, name: str, text: str, seconds: float = 0) -> Run:
        limits = Limits(seconds, self.described.limits.megabytes) if seconds else OWN
        done = run(self.host, self.spec.sources[name], self.interface, text, limits, MAX_OUTPUT)
        if name == self.spec.reference:
            self.reference_seconds[hash(text)] = done.seconds
        return done

    def candidate(self, trial: Trial, if_stuck: Result, rough: bool = False) -> Run:
        limits = self.described.limits
        seconds = min(limits.seconds, ROUGH_SECONDS) if rough else limits.seconds
        seconds += REFERENCE_FACTOR * self.reference_seconds.get(hash(trial.input), 0)
        done = self._run(trial, replace(limits, seconds=seconds), if_stuck)
        if done.failure == "TLE" and seconds < 3 and not rough:  # the device may have been busy
            done = self._run(trial, replace(limits, seconds=1.5 * seconds), if_stuck)
        return done

    def _run(self, trial: Trial, limits: Limits, if_stuck: Result) -> Run:
        stuck = replies.of_result(if_stuck, self.spec) | ({} if self.judging else {"verdict": ""})
        self._watch(limits.seconds + 3, stuck)
        most = (
            output_limit(self.spec, trial.expected)
            if self.spec.reference or self.judging
            else MAX_OUTPUT
        )
        done = run(self.host, self.described.source, self.interface, trial.input, limits, most)
        self._watch(OWN.seconds, {"limit": "이 기기에서는 기준 풀이조차 너무 오래 걸립니다."})
        return done

    def diagnose(self, text: str) -> str:
        return ""

    def _watch(self, seconds: float, reply: replies.Reply) -> None:
        self.host.post(json.dumps({"watch": seconds, "otherwise": reply}))


@lru_cache(maxsize=1)
def _problem(text: str) -> tuple[ProblemCode, Limits]:
    problem, limits = spec.from_json(text)
    return ProblemCode(problem), limits


def handle(host: Host, problem: str, source: str, text: str | None = None) -> str:
    """Judge `source`, or run it once on `text`."""
    code, limits = _problem(problem)
    candidate = Candidate(PYTHON, clean_code(source), limits)
    executor = _Executor(host, code, candidate, text is None)
    judge = Judge(code, executor, candidate, lambda said: host.post(json.dumps({"progress": said})))
    try:
        reply = (
            replies.of_result(judge.decide(), code.spec)
            if text is None
            else _try_input(judge, text)
        )
    except BrowserLimit as limit:
        reply = {"limit": str(limit)}
    except Refusal as refusal:
        heading = "내 코드가 아니라 이 문제의 채점 자료에 오류가 있습니다"
        reply = {"verdict": "ERROR", "heading": heading, "error": str(refusal)}
    return json.dumps(reply)


def _try_input(judge: Judge, typed: str) -> replies.Reply:
    text = judge.code.tidy(clean_case(typed.lstrip("\n")) or "\n")
    if objection := judge.code.objection(text):
        return {"heading": "문제의 조건에 맞지 않는 입력입니다", "note": objection}
    reference = judge.spec.reference
    result = judge.attempt(Trial(Stage.TYPED, text, judge.answer(text) if reference else ""))
    return replies.of_own_input(result, judge.spec)
