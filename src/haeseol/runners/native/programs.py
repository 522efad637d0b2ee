"""A problem's programs and a reader's, ready to run on this machine."""

import re
from dataclasses import replace

from haeseol.base.cache import Cache
from haeseol.content.languages import CPP, JAVA, JAVASCRIPT, PYPY, PYTHON, C, Language
from haeseol.content.spec import Limits, Spec
from haeseol.judge.inputs import ProblemCode
from haeseol.judge.program import Candidate, output_limit
from haeseol.judge.trials import answer_of
from haeseol.judge.verdict import MAX_OUTPUT, Result, Run, Stage, Trial
from haeseol.runners.native import machine
from haeseol.runners.native.java_source import for_warm_jvm
from haeseol.runners.native.runner import Program, shared_runner
from haeseol.runners.native.toolchains import SANITIZERS, missing_tool

MAX_WARM_INPUT = 20_000
# After so many undecided runs in a row, the warm process only slows a program down.
MAX_UNDECIDED = 2
ROUGH_SECONDS = 1
# JavaScript that the warm process, which runs a program straight through, cannot serve.
_EVENT_LOOP = re.compile(r"\b(import|async)\b")


class Programs:
    def __init__(self, spec: Spec, cache: Cache | None) -> None:
        self.code, self.cache = ProblemCode(spec), cache
        self._answers: dict[tuple[str, str], str] = {}

    def language(self, name: str) -> Language:
        """Without PyPy, a solution that asks for it can still be checked on small inputs."""
        language = self.code.spec.language(name)
        return PYTHON if language == PYPY and missing_tool(PYPY) else language

    def limits(self, name: str) -> Limits:
        return self.code.spec.limits[self.language(name).key]

    def own_program(self, name: str, small: bool = False) -> "Runnable":
        language = self.language(name)
        language = PYTHON if language == PYPY and small else language  # it starts far sooner
        return Runnable(
            self, f"{self.code.spec.folder}/{name}", self.code.spec.sources[name], language
        )

    def roomy(self, name: str) -> Limits:
        """For a run that is to give an answer, and says nothing of the program's speed."""
        stated = self.limits(name)
        return Limits(2 * stated.seconds + 5, 2 * stated.megabytes + 256)

    def own(self, name: str, text: str, limits: Limits | None = None) -> Run:
        return self.own_program(name).fresh(text, limits or self.roomy(name))

    def answer(self, name: str, text: str) -> str:
        """Remembered, since every solution is compared with the same answers."""
        if (name, text) not in self._answers:
            self._answers[name, text] = answer_of(self.code, name, text, self.own(name, text))
        return self._answers[name, text]


class Runnable:
    """A source for this problem, in a process of its own or in a warm one."""

    def __init__(self, programs: Programs, label: str, source: str, language: Language) -> None:
        self.code, self.cache = programs.code, programs.cache
        self.label, self.source, self.language = label, source, language
        self.program = self.prepare(source)
        self._undecided = 0
        self.warm_source = for_warm_jvm(source) if language == JAVA else None
        if language == JAVASCRIPT and not _EVENT_LOOP.search(source):
            self.warm_source = source

    def prepare(self, source: str, flags: tuple[str, ...] = ()) -> Program:
        where = self.cache, self.code.interface, self.language, flags
        return shared_runner().prepare(self.label, source, *where)

    def fresh(self, text: str, limits: Limits, max_output: int = MAX_OUTPUT) -> Run:
        return shared_runner().run(self.program, text, limits, max_output)

    def warm(self, text: str, limits: Limits, max_output: int = MAX_OUTPUT) -> Run | None:
        if self.warm_source is None or len(text) > MAX_WARM_INPUT:
            return None
        run = shared_runner().run_warm(self.prepare(self.warm_source), text, limits, max_output)
        self._undecided = 0 if run else self._undecided + 1
        if self._undecided >= MAX_UNDECIDED:
            self.warm_source = None
        return run

    def judged(self, trial: Trial) -> Run:
        """A run under the problem's own limits, for `judge` and `check` alike."""
        limits = self.code.spec.limits[self.language.key]
        most = output_limit(self.code.spec, trial.expected)
        run = self.attempt(trial, limits, most)
        if run.failure == "TLE" and (slowness := machine.slowness()) > 1:
            run = self.fresh(trial.input, replace(limits, seconds=slowness * limits.seconds), most)
        return run

    def attempt(self, trial: Trial, limits: Limits, max_output: int = MAX_OUTPUT) -> Run:
        """Only a pass on one of the many generated inputs may come from the warm process."""
        may_be_warm = trial.stage in (Stage.SMALL, Stage.MEDIUM)
        run = self.warm(trial.input, limits, max_output) if may_be_warm else None
        if run and self.code.verdict(trial, run) == "AC":
            return run
        fresh = self.fresh(trial.input, limits, max_output)
        if run and (run.failure, run.output) != (fresh.failure, fresh.output):
            self.warm_source = None  # it is not the same program there
        return fresh


class Submission:
    """Anyone's program, held to the problem's limits. It is the terminal's `Executor`."""

    def __init__(self, programs: Programs, label: str, source: str, language: Language) -> None:
        self.programs = programs
        self.runnable = Runnable(programs, label, source, language)
        self.described = Candidate(language, source, programs.code.spec.limits[language.key])

    def can_run(self, name: str) -> bool:
        return not missing_tool(self.programs.language(name))

    def own(self, name: str, text: str, seconds: float = 0) -> Run:
        if not seconds:
            return self.programs.own(name, text)
        program, limits = self.programs.own_program(name), self.programs.limits(name)
        limits = replace(limits, seconds=seconds)
        return program.warm(text, limits) or program.fresh(text, limits)

    def candidate(self, trial: Trial, if_stuck: Result, rough: bool = False) -> Run:
        limits, runnable = self.described.limits, self.runnable
        most = output_limit(self.programs.code.spec, trial.expected)
        if rough:
            limits = replace(limits, seconds=min(limits.seconds, ROUGH_SECONDS))
            return runnable.warm(trial.input, limits, most) or runnable.fresh(
                trial.input, limits, most
            )
        return runnable.judged(trial)

    def diagnose(self, text: str) -> str:
        """The sanitizers' first complaint, led by `line:` if it names one of the program's."""
        if self.runnable.language not in (C, CPP):
            return ""
        program = replace(self.runnable.prepare(self.runnable.source, SANITIZERS), label="@program")
        if program.compile_error:  # not every compiler ships them
            return ""
        error = shared_runner().run(program, text, Limits(10, 4096)).error
        if not (start := re.search(r"(?m)^.*(runtime error|ERROR: AddressSan|Assertion)", error)):
            return ""
        place = re.search(r"@program:(\d+)", error[start.start() :])
        return (f"{place[1]}:" if place else "") + " " + error[start.start() :].split("\n")[0]
