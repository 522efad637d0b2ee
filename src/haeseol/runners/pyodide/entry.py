"""The judge's entry point inside Pyodide. worker.js calls `handle`; the page only shows replies."""

import json
import os
from dataclasses import replace
from functools import lru_cache

from haeseol.base.faults import Refusal
from haeseol.base.text import clean_case, clean_code
from haeseol.content import spec
from haeseol.content.interfaces.interface import MAX_OUTPUT
from haeseol.content.spec import Limits
from haeseol.judge.inputs import ProblemCode
from haeseol.judge.modules import Modules
from haeseol.judge.recording import known_from
from haeseol.judge.trials import Judge, stored_trials
from haeseol.judge.verdict import NAMES, Run, Stage, Trial
from haeseol.languages import named
from haeseol.languages.language import BrowserLimit
from haeseol.languages.program import Program
from haeseol.runners.pyodide import ahead, figure, jvm, mending, parting, replies, shims, stepping
from haeseol.runners.pyodide.executor import BrowserExecutor
from haeseol.runners.pyodide.run import FILE, Host, run
from haeseol.runners.stepping.recorder import Recorder

STEP_SECONDS = 8
MAX_STEPPED_OUTPUT = 20_000
_NOT_SHRUNK = (
    "기준 풀이를 브라우저에서 실행할 수 없어, 미리 답을 구해 둔 입력에서 반례를 골랐습니다."
)

shims.install()


@lru_cache(maxsize=1)
def _problem(text: str) -> ProblemCode:
    """Kept, with all that is known of it, for the reader's next attempt."""
    problem = spec.from_json(text)
    return ProblemCode(problem, Modules(problem.folder, problem.sources), known_from(problem))


def _without_reference(host: Host, judge: Judge) -> Judge:
    """For an input whose answer is in no recording, and cannot be worked out here."""
    code = ProblemCode(replace(judge.spec, reference=""), judge.code.host)
    executor = BrowserExecutor(host, code.spec, judging=False)
    return Judge(code, executor, judge.program)


def handle(host: Host, action: str, problem: str, key: str, source: str, text: str) -> str:
    """`prepare` a program for its engine, `judge` it, or try it on the `samples`.

    With `text`: `run` or `step` the program on it, or `draw` the solution's figure of it.
    To `explain` is to give the cause of `text`, a compiler's complaint.
    For the faulty line, `text` is JSON: `mend` it, `vouch` for a guess, or step to where runs `part`.
    One worker may `work out` the problem's inputs and answers, and another `learn` them from `text`.
    """
    code, language = _problem(problem), named(key)
    assert language
    program = Program("", clean_code(source), language)
    executor = BrowserExecutor(host, code.spec, judging=action == "judge")
    judge = Judge(code, executor, program, lambda said: host.post(json.dumps({"progress": said})))
    reply: replies.Reply
    try:
        if action == "prepare":
            reply = {"source": language.for_browser(program.source, code.interface.call)}
        elif action == "explain":
            reply = {"hint": language.cause(text)}
        elif action == "work out":
            reply = {"known": ahead.work_out(code, executor)}
        elif action == "learn":
            ahead.learn(code, text)
            reply = {}
        elif action == "judge":
            reply = _verdict(host, judge)
        elif action == "samples":
            reply = _on_samples(judge)
        elif action == "mend":
            reply = mending.next_slice(host, code, program, text)
        elif action == "vouch":
            reply = mending.is_accepted(host, code, program, text)
        elif action == "part":
            reply = _on_input(host, judge, "step", **json.loads(text))
        else:
            reply = _on_input(host, judge, action, text)
    except BrowserLimit as limit:
        reply = {"limit": str(limit)}
    except Refusal as refusal:
        heading = "내 코드가 아니라 이 문제의 채점 자료에 오류가 있습니다"
        reply = {"verdict": "ERROR", "heading": heading, "error": str(refusal)}
    return json.dumps(reply)


def _verdict(host: Host, judge: Judge) -> replies.Reply:
    result, program = judge.decide(), judge.program
    if result.verdict == "WA":
        texts = result.input + result.expected + result.actual
        if doubt := program.language.browser_doubt(program.source, texts):
            raise BrowserLimit(doubt)
    if result.verdict in ("WA", "RE") and judge.spec.recording and not judge.answers.can_run():
        result = replace(result, notes=(*result.notes, _NOT_SHRUNK))
    is_drawable = (
        bool(result.input)
        and result.verdict != "CE"
        and figure.can_draw(host, judge.spec, result.input)
    )
    return replies.of_result(result, judge.spec) | {"drawable": is_drawable}


def _on_samples(judge: Judge) -> replies.Reply:
    names = {case.name for case in judge.code.cases if case.is_sample}
    trials = [trial for trial in stored_trials(judge.code) if trial.name in names]
    return replies.of_samples([judge.attempt(trial) for trial in trials], judge.spec)


def _on_input(
    host: Host, judge: Judge, action: str, typed: str, mended: str = "", line: int = 0
) -> replies.Reply:
    text = judge.code.tidy(clean_case(typed) or "\n")
    if judge.code.objection(text):
        text = judge.code.tidy(text.lstrip("\n") or "\n")
    if objection := judge.code.objection(text):
        return {"heading": "문제의 조건에 맞지 않는 입력입니다", "note": objection}
    if action == "draw":
        return {"figure": figure.redraw(host, judge.spec, text)}
    trial = Trial(Stage.TYPED, text, "")
    if judge.answers.can_run() or judge.answers.recalled(text, judge.spec.reference):
        trial = judge.answers.trial(Stage.TYPED, text)
    else:
        judge = _without_reference(host, judge)
    if action == "step" and jvm.runs(judge.program):
        return _step_on_jvm(host, judge, trial, mended, line)
    if action == "step":
        return _step(host, judge, trial, mended, line)
    return replies.of_own_input(judge.attempt(trial), judge.spec)


def _step(host: Host, judge: Judge, trial: Trial, mended: str, line: int) -> replies.Reply:
    """`mended` is the program with that `line` changed, if one has been found."""
    code, source = judge.code, judge.program.source
    too_long = {"limit": "한 줄이 너무 오래 걸립니다."}
    host.post(json.dumps({"watch": 2 * STEP_SECONDS + 5, "otherwise": too_long}))
    megabytes = judge.spec.limits_of(judge.program).megabytes
    # A plain run first says which line of the output is wrong, as the checker sees it.
    plain = run(host, source, code.interface, trial.input, Limits(1, megabytes), MAX_OUTPUT)
    if plain.failure == "CE":
        return _not_compiled(judge.program, plain)
    verdict, right_bytes = _how_it_went(judge, trial, plain)

    def follow(recorder: Recorder) -> Run:
        host.post(json.dumps({"watch": 2 * STEP_SECONDS + 5, "otherwise": too_long}))
        limits, text = Limits(STEP_SECONDS, megabytes), trial.input
        return run(host, recorder.source, code.interface, text, limits, MAX_OUTPUT, recorder.follow)

    follower = parting.Traced(host, follow)
    parted = parting.find(follower, source, mended, line) if mended else None
    recorder = Recorder(
        source,
        FILE,
        host.size,
        lambda: right_bytes is not None and host.size() > right_bytes,
        focus=parted.step if parted else None,
    )
    traced = follow(recorder)
    recorder.is_cut |= traced.failure == "TLE"
    if not recorder.first:
        return {"heading": "실행한 줄이 없습니다", "error": traced.error}
    printed = traced.output if code.interface.prints_answer else traced.printed
    reply = stepping.steps_of(recorder, failed=verdict == "RE")
    if parted:
        reply["parting"] = parting.described(follower, parted, source, mended, recorder.moments)
    return reply | _around_steps(verdict, trial, printed)


def _step_on_jvm(host: Host, judge: Judge, trial: Trial, mended: str, line: int) -> replies.Reply:
    how = host, judge.program, judge.code.interface, trial.input
    megabytes = judge.spec.limits_of(judge.program).megabytes
    plain = jvm.run(*how, Limits(1, megabytes), MAX_OUTPUT)
    if plain.failure == "CE":
        return _not_compiled(judge.program, plain)
    verdict, right_bytes = _how_it_went(judge, trial, plain)
    limits, source = Limits(STEP_SECONDS, megabytes), judge.program.source
    follower = parting.OnJvm(*how, limits)
    parted = parting.find(follower, source, mended, line) if mended else None
    plan = jvm.plan_around(parted.step) if parted else None
    followed = jvm.follow(*how, limits, right_bytes, plan)
    if not followed.moments:
        return {"heading": "실행한 줄이 없습니다", "error": plain.error}
    followed = replace(followed, focus=parted.step if parted else None)
    reply = stepping.steps_of(followed, failed=verdict == "RE")
    if parted:
        reply["parting"] = parting.described(follower, parted, source, mended, followed.moments)
    return reply | _around_steps(verdict, trial, followed.printed)


def _how_it_went(judge: Judge, trial: Trial, plain: Run) -> tuple[str, int | None]:
    """The verdict and, where a wrong answer was printed, how many of its bytes are right."""
    code = judge.code
    verdict = code.verdict(trial, plain) if judge.spec.reference or plain.failure else "AC"
    is_misprinted = verdict == "WA" and code.interface.prints_answer
    return verdict, _right_bytes(code, trial, plain) if is_misprinted else None


def _around_steps(verdict: str, trial: Trial, printed: str) -> replies.Reply:
    return {"outcome": verdict, "input": trial.input, "output": printed[:MAX_STEPPED_OUTPUT]}


def _not_compiled(program: Program, failed: Run) -> replies.Reply:
    hint = program.language.cause(failed.error)
    return {"heading": NAMES["CE"], "error": failed.error, "line": failed.line, "hint": hint}


def _right_bytes(code: ProblemCode, trial: Trial, wrong: Run) -> int:
    """How much of a wrong output comes before its first wrong letter."""
    index = code.wrong_line(trial, wrong.output) - 1
    mine, right = (
        "".join(text.split("\n")[index : index + 1]) for text in (wrong.output, trial.expected)
    )
    before = "".join(wrong.output.splitlines(keepends=True)[:index])
    return len((before + os.path.commonprefix([mine, right])).encode())
