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

    def can_run(self, name: str = "") -> bool:
        """Whether it can answer any input, and not only those of a recording."""
        name = name or self.spec.reference
        return bool(name) and self.executor.can_run(self.spec.program(name))

    def are_at_hand(self, name: str = "") -> bool:
        """Whether its answers to the problem's own small inputs can be had."""
        return self.can_run(name) or bool(self.spec.recording)

    def recalled(self, text: str, name: str) -> Run | None:
        packed = self.known.runs.get((name, digest(text)))
        return packed.open() if packed else None

    def run(self, text: str, name: str = "") -> Run:
        name = name or self.spec.reference
        if recalled := self.recalled(text, name):
            return recalled
        run = self.executor.own(self.spec.program(name), text)
        if not run.failure:
            self.known.runs[name, digest(text)] = pack(run)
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
