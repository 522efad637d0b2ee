"""The judge's entry point inside Pyodide. worker.js calls `handle`; the page only shows replies.

Python is interrupted when its time is up. Where that does not stop it, the page ends the worker,
so before each run it is told how long to wait and what to show.
"""

import json
import os
import re
from dataclasses import replace
from functools import lru_cache

from haeseol.base.faults import Refusal
from haeseol.base.text import clean_case, clean_code
from haeseol.content import spec
from haeseol.content.languages import LANGUAGES, PYTHON
from haeseol.content.spec import Limits
from haeseol.judge.inputs import ProblemCode
from haeseol.judge.modules import Modules
from haeseol.judge.program import Candidate, output_limit
from haeseol.judge.trials import Judge
from haeseol.judge.verdict import MAX_OUTPUT, NAMES, Result, Run, Stage, Trial
from haeseol.runners.pyodide import figure, foreign, replies, shims, stepping
from haeseol.runners.pyodide.run import BrowserLimit, Host, run

# A program gets the stated limit plus this many times what the reference took here.
REFERENCE_FACTOR = 5
ROUGH_SECONDS = 1
STEP_SECONDS = 8
OWN = Limits(300, 2048)
MAX_KEPT = 20_000  # letters of an input and its answer; more would count against a program's memory

shims.install()


class _Executor:
    def __init__(self, host: Host, code: ProblemCode, candidate: Candidate, judging: bool) -> None:
        self.host, self.spec, self.interface = host, code.spec, code.interface
        self.described, self.judging = candidate, judging
        self.reference_seconds: dict[int, float] = {}
        self.answers = _answers(code)
        self.errors: dict[int, str] = {}

    def can_run(self, name: str) -> bool:
        return name.endswith(".py")

    def own(self, name: str, text: str, seconds: float = 0) -> Run:
        limits = Limits(seconds, self.described.limits.megabytes) if seconds else OWN
        is_answer = name == self.spec.reference and not seconds
        if not (is_answer and (done := self.answers.get(text))):
            done = run(self.host, self.spec.sources[name], self.interface, text, limits, MAX_OUTPUT)
        if is_answer and not done.failure and len(text) + len(done.output) < MAX_KEPT:
            self.answers[text] = done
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
        self._watch(limits.seconds + (3 if self.described.language == PYTHON else 1), stuck)
        most = (
            output_limit(self.spec, trial.expected)
            if self.spec.reference or self.judging
            else MAX_OUTPUT
        )
        runner = run if self.described.language == PYTHON else foreign.run
        done = runner(self.host, self.described.source, self.interface, trial.input, limits, most)
        self.errors[hash(trial.input)] = done.error
        self._watch(OWN.seconds, {"limit": "이 기기에서는 기준 풀이조차 너무 오래 걸립니다."})
        return done

    def diagnose(self, text: str) -> str:
        """The browser's one build of a C or C++ program always reports, on standard error."""
        place = re.search(r"Main\.c\w*:(\d+): (runtime error: .*)", self.errors.get(hash(text), ""))
        return f"{place[1]}: {place[2]}" if place else ""

    def _watch(self, seconds: float, reply: replies.Reply) -> None:
        self.host.post(json.dumps({"watch": seconds, "otherwise": reply}))


@lru_cache(maxsize=1)
def _problem(text: str) -> ProblemCode:
    problem = spec.from_json(text)
    runnable = problem.reference.endswith(".py")
    modules = Modules(problem.folder, problem.sources)
    return ProblemCode(problem if runnable else replace(problem, reference=""), modules)


@lru_cache(maxsize=1)
def _answers(code: ProblemCode) -> dict[str, Run]:
    """The reference's, by input, for a reader's next attempt."""
    return {}


def handle(host: Host, action: str, problem: str, key: str, source: str, text: str) -> str:
    """`prepare` a program for its compiler, `judge` it, `run` or `step` it on `text`, or `draw` that."""
    code = _problem(problem)
    language = next(each for each in LANGUAGES if each.key == key)
    candidate = Candidate(language, clean_code(source), code.spec.limits[key])
    executor = _Executor(host, code, candidate, action == "judge")
    judge = Judge(code, executor, candidate, lambda said: host.post(json.dumps({"progress": said})))
    reply: replies.Reply
    try:
        if action == "prepare":
            reply = {"source": foreign.prepared(language, candidate.source, code.interface)}
        elif action == "judge":
            result = judge.decide()
            foreign.check_width(language, candidate.source, result)
            reply = replies.of_result(result, code.spec)
        else:
            reply = _on_input(host, judge, action, text)
    except BrowserLimit as limit:
        reply = {"limit": str(limit)}
    except Refusal as refusal:
        heading = "내 코드가 아니라 이 문제의 채점 자료에 오류가 있습니다"
        reply = {"verdict": "ERROR", "heading": heading, "error": str(refusal)}
    return json.dumps(reply)


def _on_input(host: Host, judge: Judge, action: str, typed: str) -> replies.Reply:
    text = judge.code.tidy(clean_case(typed) or "\n")
    if judge.code.objection(text):
        text = judge.code.tidy(text.lstrip("\n") or "\n")
    if objection := judge.code.objection(text):
        return {"heading": "문제의 조건에 맞지 않는 입력입니다", "note": objection}
    if action == "draw":
        return {"figure": figure.redraw(host, judge.spec, text)}
    trial = Trial(Stage.TYPED, text, judge.answer(text) if judge.spec.reference else "")
    if action == "step":
        return _step(host, judge, trial)
    return replies.of_own_input(judge.attempt(trial), judge.spec)


def _step(host: Host, judge: Judge, trial: Trial) -> replies.Reply:
    code, candidate = judge.code, judge.candidate
    host.post(
        json.dumps(
            {"watch": 2 * STEP_SECONDS + 5, "otherwise": {"limit": "한 줄이 너무 오래 걸립니다."}}
        )
    )
    limits = Limits(STEP_SECONDS, candidate.limits.megabytes)
    # A plain run first says which line of the output is wrong, as the checker sees it.
    plain = run(
        host, candidate.source, code.interface, trial.input, replace(limits, seconds=1), MAX_OUTPUT
    )
    if plain.failure == "CE":
        return {"heading": NAMES["CE"], "error": plain.error, "line": plain.line}
    wrong_from = None
    if judge.spec.reference and not judge.spec.signature and code.verdict(trial, plain) == "WA":
        line = code.wrong_line(trial, plain.output)
        mine, right = (
            text.split("\n")[line - 1 : line] or [""] for text in (plain.output, trial.expected)
        )
        before = "".join(plain.output.splitlines(keepends=True)[: line - 1])
        wrong_from = len((before + os.path.commonprefix([mine[0], right[0]])).encode())
    recorder = stepping.Recorder(
        host.size, lambda: wrong_from is not None and host.size() > wrong_from
    )
    traced = run(
        host, candidate.source, code.interface, trial.input, limits, MAX_OUTPUT, recorder.follow
    )
    recorder.is_cut |= traced.failure == "TLE"
    if not recorder.first:
        return {"heading": "실행한 줄이 없습니다", "error": traced.error}
    verdict = code.verdict(trial, plain) if judge.spec.reference or plain.failure else "AC"
    reply = stepping.steps_of(recorder, failed=verdict == "RE")
    return reply | {
        "outcome": verdict,
        "input": trial.input,
        "output": (traced.printed if judge.spec.signature else traced.output)[:20_000],
    }
