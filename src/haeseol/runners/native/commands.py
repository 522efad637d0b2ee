"""`judge` and `run`, as the `haeseol` command and the downloaded judge both have them."""

import json
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import asdict
from pathlib import Path

from haeseol.base.faults import Refusal, excerpt, quote, suggest
from haeseol.base.files import MAX_FILE_BYTES, read_code, read_text
from haeseol.base.text import clean_case
from haeseol.content.interfaces.interface import MAX_OUTPUT
from haeseol.content.spec import Spec
from haeseol.judge import hints
from haeseol.judge.answers import Answers
from haeseol.judge.inputs import ProblemCode
from haeseol.judge.mending import Search
from haeseol.judge.trials import stored_trials
from haeseol.judge.verdict import NAMES, Result, Run, Stage, Trial
from haeseol.judge.words import describe, describe_fix
from haeseol.languages import SUFFIXES, language_of, named
from haeseol.languages.program import Program
from haeseol.runners.native.executor import LocalExecutor

Progress = Callable[[str], None]

_FIELDS_OF_A_PASS = ("verdict", "tried", "mistake", "hint", "notes")
_SHOWN_LINES, _SHOWN_WIDTH = 200, 1000  # of an output that was asked for


def read_program(file: Path, spec: Spec, pypy: bool) -> Program:
    source, language = read_code(file), language_of(file.name)
    if not language:
        raise Refusal(file, 1, f"채점할 수 없는 언어입니다. {SUFFIXES} 파일을 쓰세요.")
    # The problem's own solution is run as its page says, as `check` runs it.
    if pypy or any(spec.sources.get(name) == source for name in spec.pypy):
        language = named(language.faster)
    if not language:
        raise Refusal(file, 1, "`--pypy`는 Python 파일에만 쓸 수 있습니다.")
    return Program(str(file), source, language)


def report(
    executor: LocalExecutor,
    program: Program,
    result: Result,
    page: str,
    *,
    as_json: bool,
    seeks_fix: bool,
    waiting: Callable[[], AbstractContextManager[Progress]],
) -> None:
    """A person gets the verdict before the search for the faulty line begins."""
    if not as_json:
        _print_result(result, executor.spec, program, page)
        sys.stdout.flush()
    fix = None
    if seeks_fix and result.verdict != "AC" and program.language.dialect:
        try:
            with waiting() as progress:
                fix = Search(executor.code, executor, program, result, progress).run()
            said = describe_fix(fix, program)
        except KeyboardInterrupt:  # the verdict stands, and is still to be saved
            said = "틀린 줄 찾기를 멈췄습니다."
        if not as_json:
            print(said)
    if as_json:
        fields = asdict(result)
        if result.verdict == "AC":
            fields = {name: fields[name] for name in _FIELDS_OF_A_PASS}
        fields |= {"fix_line": fix.line if fix else 0, "fix": fix.text if fix else ""}
        print(json.dumps(fields))  # in ASCII, which every console and pipe can carry


def _print_result(result: Result, spec: Spec, program: Program, page: str) -> None:
    print(describe(result, spec, program, page))
    if result.verdict == "TLE" and hints.advises_faster_runtime(result):
        print("PyPy가 설치되어 있으면 `--pypy`로 채점해 볼 수 있습니다.")
    if excerpt(result.input) != result.input.removesuffix("\n"):
        print("반례 전체는 `--save 이름`으로 저장하거나 `--json`으로 받을 수 있습니다.")


def counterexample_files(result: Result, input_path: Path, answer_path: Path) -> dict[Path, str]:
    if max(len(result.input.encode()), len(result.expected.encode())) > MAX_FILE_BYTES:
        raise Refusal(input_path, 1, "반례가 2 MB를 넘어 저장하지 않았습니다. --json으로 받으세요.")
    return {input_path: result.input, answer_path: result.expected}


def run_program(
    executor: LocalExecutor, program: Program, case: str | None, typed: Path | None
) -> int:
    """On the samples, one case or the input in a file. Gives the exit status."""
    code = executor.code
    if case is not None and typed:
        raise Refusal(typed, 1, "`--case`와 `--input`은 하나만 쓰세요.")
    if typed:
        return _run_typed(executor, program, typed)
    status = 0
    for trial in _chosen(code, case):
        run = executor.judged(program, trial)
        verdict = code.verdict(trial, run)
        _print_run(code.spec, program, trial, run, verdict)
        if verdict == "CE":  # the same on every input
            return 1
        status |= verdict != "AC"
    return status


def _chosen(code: ProblemCode, name: str | None) -> list[Trial]:
    names = [case.name for case in code.cases]
    samples = [case.name for case in code.cases if case.is_sample]
    wanted = samples if name is None else [name]
    if trials := [trial for trial in stored_trials(code) if trial.name in wanted]:
        return trials
    message = "예제가 없습니다. `--case`나 `--input`으로 입력을 고르세요."
    if name is not None:
        message = f"`{name}` 케이스가 없습니다. {suggest(name, names)}"
    raise Refusal(f"{code.spec.folder}/cases", 1, message)


def _run_typed(executor: LocalExecutor, program: Program, file: Path) -> int:
    code, answers = executor.code, Answers(executor.code, executor)
    text = code.tidy(clean_case(read_text(file)))
    if objection := code.objection(text):
        raise Refusal(file, 1, f"문제의 조건에 맞지 않는 입력입니다({objection}). 입력을 고치세요.")
    right = answers.run(text) if answers.can_run() else None
    if right and not right.failure:
        trial = Trial(Stage.TYPED, text, right.output)
        run = executor.judged(program, trial)
        verdict = code.verdict(trial, run)
        _print_run(code.spec, program, trial, run, verdict)
        return int(verdict != "AC")
    run = executor.fresh(program, text, code.spec.limits_of(program), MAX_OUTPUT)
    _print_run(code.spec, program, Trial(Stage.TYPED, text, ""), run, run.failure, has_answer=False)
    cause = "기준 풀이가 이 입력에서 실패해" if right else "여기서 실행할 수 있는 기준 풀이가 없어"
    print(f"{cause} 맞는 답은 알 수 없습니다.")
    return int(bool(run.failure))


def _print_run(
    spec: Spec, program: Program, trial: Trial, run: Run, verdict: str, has_answer: bool = True
) -> None:
    what = spec.interface.answer_word
    heading = f"{NAMES[verdict]} ({verdict})" if verdict else "실행했습니다"
    place = f"{program.label}:{run.line}: " if run.line else ""
    text = f"{place}{trial.origin}: {heading}"
    if verdict != "CE":
        text += quote("입력", trial.input) + _at_length(f"내 {what}", run.output)
        if has_answer:
            text += _at_length(f"맞는 {what}", trial.expected)
    if run.printed:
        text += _at_length("함수가 출력한 것(채점하지 않음)", run.printed)
    if run.error:
        text += _at_length("오류" if run.failure else "표준 오류", run.error)
    if cause := hints.error_cause(program, Result(verdict, 0, error=run.error)):
        text += f"\n{cause}"
    print(text)


def _at_length(label: str, text: str) -> str:
    shown = excerpt(text, _SHOWN_LINES, _SHOWN_WIDTH) or "(비어 있음)"
    return f"\n  {label}:\n    " + shown.replace("\n", "\n    ")
