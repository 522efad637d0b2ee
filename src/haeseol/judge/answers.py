"""What a problem's own programs answer. Each is run once on an input, whoever asks."""

from haeseol.base.cache import digest
from haeseol.base.faults import Refusal, quote
from haeseol.base.packed import pack
from haeseol.judge.executor import Executor
from haeseol.judge.inputs import ProblemCode
from haeseol.judge.verdict import NAMES, Run, Stage, Trial


class Answers:
    """A program is given by its file's name, and is the reference if none is."""

    def __init__(self, code: ProblemCode, executor: Executor) -> None:
        self.spec, self.known, self.executor = code.spec, code.known, executor

    def run(self, text: str, name: str = "") -> Run:
        name = name or self.spec.reference
        key = name, digest(text)
        if key in self.known.runs:
            return self.known.runs[key].open()
        run = self.executor.own(self.spec.program(name), text)
        if not run.failure:
            self.known.runs[key] = pack(run)
        return run

    def trial(self, stage: Stage, text: str, name: str = "") -> Trial:
        """The input with its answer, from a program that has no right to fail."""
        run = self.run(text, name)
        if not run.failure:
            return Trial(stage, text, run.output, reference_seconds=run.seconds)
        program = self.spec.program(name or self.spec.reference)
        error = quote("오류", "\n".join(program.language.gist(run.error))) if run.error else ""
        message = f"문제 쪽 프로그램이 실패했습니다({NAMES[run.failure]}). 이 파일을 고치세요."
        raise Refusal(program.label, run.line or 1, message + quote("입력", text) + error)

    def of(self, text: str, name: str = "") -> str:
        return self.trial(Stage.TYPED, text, name).expected
